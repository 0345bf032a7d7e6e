import dice from "@iconify-icons/game-icons/rolling-dices";
import troops from "@iconify-icons/game-icons/rally-the-troops";
import more from "@iconify-icons/lucide/ellipsis";
import { useState } from "preact/hooks";
import { Portrait } from "../../../board/Piece.tsx";
import { PartyBar } from "../../../features/no_referee/PartyBar.tsx";
import { isReferee, runsFigure } from "../../../api/viewer.ts";
import { send, view } from "../../../api/server.ts";
import { goTo } from "../../../ui/screens.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { useKeys } from "../../../ui/keys.ts";
import { t } from "../../../ui/words.ts";
import { Send, TextButton } from "../../../ui/buttons.tsx";
import { AddFigure } from "../AddFigure.tsx";
import { inScene, looks, sideName, table } from "../table.ts";
import { awaitsPlaying, SideAdvice } from "./Advice.tsx";
import { pick, select, selected } from "./choosing.ts";
import { isTravelling, MarchingSwitch } from "./marching.tsx";
import { reserveGroups, Reserves, SceneTools } from "./SceneTools.tsx";

const endFight = async () => await send({ do: "end_fight" }) && goTo("journey");
const endTurn = () => send({ do: "end_turn" });

/** The round, whose turn it is, who has yet to act, and the one button that moves things on. */
export function TurnBar() {
  const { fight, decided } = table();
  const { unmet } = view.value!.scene;
  const acting = inScene().filter((each) =>
    each.side === fight?.side && !each.out && !unmet.includes(each.name)
  );
  const othersWait = table().figures.some((each) => each.to_act && !runsFigure(each.name));
  const ours = acting.filter((each) => runsFigure(each.name));
  const idle = ours.filter((each) => each.to_act).map((each) => each.name);
  const round = !fight ? "page.no_fight" : fight.round ? "page.round" : "page.surprise_round";
  const phase = fight ? "page.before_the_roll" : "page.exploring";
  return (
    <div class={fight ? "turn-bar fighting" : "turn-bar"}>
      <h2>
        <small>{t(round, fight ?? {})}</small>
        {decided && isReferee() ? t("page.decided") : fight?.side ? sideName(fight.side) : t(phase)}
      </h2>
      <div class="acting" role="group" aria-label={t("page.yet_to_act")}>
        {acting.filter((each) => isReferee() || !each.wounds).map((figure) => (
          <button
            key={figure.id}
            type="button"
            class={figure.to_act ? "quiet square" : "quiet square spent"}
            title={figure.name}
            aria-label={t(figure.to_act ? "page.to_act" : "page.has_acted", figure)}
            aria-pressed={figure.id === selected()?.id}
            onClick={() => runsFigure(figure.name) ? select(figure.id) : pick(figure)}
          >
            <Portrait {...looks(figure)} />
          </button>
        ))}
      </div>
      <PartyBar />
      {isReferee()
        ? <RefereeControls />
        : othersWait
        ? !!idle.length && <Send label={t("page.pass")} command={{ do: "pass", who: idle }} />
        : !!ours.length && <TextButton label={t("page.end_turn")} onClick={endTurn} />}
    </div>
  );
}

function RefereeControls() {
  const { fight, at_peace, decided, initiative } = table();
  const [open, setOpen] = useState<"scene" | "reserves" | "enemies" | null>(null);
  const close = () => setOpen(null);
  const [label, moveOn] = decided
    ? [t("page.end_fight"), endFight]
    : fight?.side
    ? [t("page.end_turn"), endTurn]
    : at_peace && !fight
    ? [t("page.add_enemies"), () => setOpen("enemies")]
    : [initiative.label, () => send(...initiative.commands)];
  useKeys({ move_on: moveOn });
  return (
    <>
      <SideAdvice />
      <MarchingSwitch />
      {!!reserveGroups().length && (
        <button
          type="button"
          class="tool"
          title={t("page.reinforcements")}
          onClick={() => setOpen("reserves")}
        >
          <Icon of={troops} />
          <span>{t("page.reinforcements")}</span>
        </button>
      )}
      <button type="button" class="tool" title={t("page.scene")} onClick={() => setOpen("scene")}>
        <Icon of={more} />
        <span>{t("page.scene")}</span>
      </button>
      <button
        type="button"
        class={(awaitsPlaying() && !decided) || (at_peace && isTravelling()) ? "" : "primary"}
        onClick={moveOn}
      >
        {!fight?.side && !at_peace && <Icon of={dice} />}
        {label}
      </button>
      {open === "scene" && <SceneTools onClose={close} onEndFight={endFight} />}
      {open === "enemies" && <AddFigure side="enemies" onClose={close} />}
      {open === "reserves" && <Reserves onClose={close} />}
    </>
  );
}
