import dice from "@iconify-icons/game-icons/rolling-dices";
import troops from "@iconify-icons/game-icons/rally-the-troops";
import more from "@iconify-icons/lucide/ellipsis";
import { useState } from "preact/hooks";
import { Portrait } from "../../board/Piece.tsx";
import { send } from "../../server.ts";
import { goTo } from "../../shell/screens.ts";
import { once } from "../../ui/Actions.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { t } from "../../words.ts";
import { tactics } from "../screens.ts";
import { inScene, looks, sideName, table } from "../table.ts";
import { SideAdvice } from "./Advice.tsx";
import { select, selectedId } from "./choosing.ts";
import { reserveGroups, Reserves, SceneTools } from "./SceneTools.tsx";

export async function endFight() {
  const hasSpoils = tactics.screens.some(({ key }) => key === "journey");
  if (await send({ do: "end_fight" }) && hasSpoils) goTo("journey");
}

/** The round, whose turn it is, who has yet to act, and the one button that moves things on. */
export function TurnBar() {
  const { fight, decided, initiative } = table();
  const [open, setOpen] = useState<"scene" | "reserves" | null>(null);
  const acting = inScene().filter((each) => each.side === fight?.side && !each.out);
  const close = () => setOpen(null);
  return (
    <div class="turn-bar">
      <h2>
        <small>{fight ? t("page.round", fight) : t("page.no_fight")}</small>
        {decided
          ? t("page.decided")
          : fight?.side
          ? sideName(fight.side)
          : t("page.before_the_roll")}
      </h2>
      <div class="acting" role="group" aria-label={t("page.yet_to_act")}>
        {acting.map((figure) => (
          <button
            key={figure.id}
            type="button"
            class={figure.to_act ? "quiet square" : "quiet square spent"}
            title={figure.name}
            aria-label={t(figure.to_act ? "page.to_act" : "page.has_acted", figure)}
            aria-pressed={figure.id === selectedId.value}
            onClick={() => select(figure.id)}
          >
            <Portrait {...looks(figure)} />
          </button>
        ))}
      </div>
      <SideAdvice />
      {!!reserveGroups().length && (
        <button type="button" onClick={() => setOpen("reserves")}>
          <Icon of={troops} />
          {t("page.reinforcements")}
        </button>
      )}
      <button type="button" onClick={() => setOpen("scene")}>
        <Icon of={more} />
        {t("page.scene")}
      </button>
      {decided
        ? (
          <button type="button" class="primary" onClick={once(endFight)}>
            {t("page.end_fight")}
          </button>
        )
        : fight?.side
        ? (
          <button type="button" class="primary" onClick={once(() => send({ do: "end_turn" }))}>
            {t("page.end_turn")}
          </button>
        )
        : (
          <button type="button" class="primary" onClick={once(() => send(...initiative.commands))}>
            <Icon of={dice} />
            {initiative.label}
          </button>
        )}
      {open === "scene" && <SceneTools onClose={close} onEndFight={endFight} />}
      {open === "reserves" && <Reserves onClose={close} />}
    </div>
  );
}
