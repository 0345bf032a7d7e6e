import mapIcon from "@iconify-icons/lucide/map";
import plus from "@iconify-icons/lucide/plus";
import { useEffect } from "preact/hooks";
import { isReferee, runsFigure } from "../../seats/viewer.ts";
import { Board } from "../../board/Board.tsx";
import { MapForm } from "../../board/MapForm.tsx";
import { Piece } from "../../board/Piece.tsx";
import type { Square } from "../../board/Terrain.tsx";
import { Latest } from "../../play/Latest.tsx";
import { send } from "../../server.ts";
import { Stage } from "../../shell/Stage.tsx";
import { HowHard } from "../../ui/Forecast.tsx";
import { t } from "../../words.ts";
import { Opener, Send } from "../controls.tsx";
import { ICONS } from "../icons.ts";
import {
  figureById,
  inScene,
  looks,
  select,
  selected,
  selectedId,
  table,
  targetId,
} from "../table.ts";
import { AddMonsters } from "./AddMonsters.tsx";
import { AttackPanel, FigurePanel } from "./Panels.tsx";
import { hasSpoils, SpoilsDialog, spoilsOpen } from "./Spoils.tsx";
import { pick, Tracker, Wanderers } from "./Tracker.tsx";
import { TrapForm } from "./TrapForm.tsx";

export function Fight() {
  const { fight, figures } = table();
  const [figure, target] = [selected(), figureById(targetId.value)];

  useEffect(() => {
    if (fight && !figure?.to_act) select(null);
  }, [fight?.round, fight?.step]);
  useEffect(() => {
    const escape = ({ key }: KeyboardEvent) => {
      if (key !== "Escape" || document.querySelector("dialog[open]")) return;
      select(targetId.value === null ? null : selectedId.value);
    };
    addEventListener("keydown", escape);
    return () => removeEventListener("keydown", escape);
  }, []);

  const panel = !figure
    ? <p class="hint empty">{t(figures.length ? "page.fight.pick" : "page.fight.nobody")}</p>
    : target
    ? <AttackPanel key={`${figure.id}.${target.id}`} figure={figure} target={target} />
    : <FigurePanel key={figure.id} figure={figure} />;
  return (
    <Stage fills panel={panel}>
      <Watch />
      <Latest brief />
      {spoilsOpen.value && <SpoilsDialog onClose={() => spoilsOpen.value = false} />}
    </Stage>
  );
}

/** The round, the board and the tracker. Alone, it is what a TV shows. */
export function Watch() {
  const { rows } = table();
  return (
    <>
      <RoundBar />
      <Wanderers />
      <div class={rows ? "melee mapped" : "melee"}>
        {rows && <Dungeon rows={rows} />}
        <Tracker />
      </div>
    </>
  );
}

function RoundBar() {
  const { fight, sides, decided, aftermath, rows } = table();
  const acting = fight?.order[fight.step] ?? [];
  const whose = sides.filter(({ key }) => acting.includes(key)).map(({ name }) => name);
  const end = async () => spoilsOpen.value = await send({ do: "end_fight" }) && hasSpoils();
  const ours = inScene().filter((each) => runsFigure(each.name) && acting.includes(each.side));
  const lastToAct = !isReferee() && acting.length === 1 && !!ours.length &&
    !inScene().some((each) => each.to_act && !ours.includes(each));
  const heading = !fight
    ? "exploring"
    : fight.round
    ? "round"
    : whose.length
    ? "surprised"
    : "ready";
  return (
    <div class="turn-bar">
      <h2 class="grows">
        {t(`page.fight.${heading}`, { round: fight?.round })}
        <small>{whose.join(" + ")}{whose.length > 1 && ` · ${t("page.fight.at_once")}`}</small>
      </h2>
      {lastToAct && <Send label={t("page.fight.end_turn")} command={{ do: "end_turn" }} />}
      {isReferee() && (
        <>
          {!fight && !decided && (
            <Send
              icon={ICONS.surprise}
              label={t("page.fight.surprise")}
              command={{ do: "surprise" }}
            />
          )}
          {!acting.length && !decided && (
            <Send
              class="primary"
              label={t("page.fight.initiative")}
              command={{ do: "initiative" }}
            />
          )}
          {!!acting.length && (
            <Send
              class={decided ? "" : "primary"}
              label={t("page.fight.end_turn")}
              command={{ do: "end_turn" }}
            />
          )}
          {(fight || aftermath) && (
            <button type="button" class={decided ? "primary" : ""} onClick={end}>
              {t("page.fight.end")}
            </button>
          )}
          {!fight && (
            <Send
              icon={ICONS.pass_turns}
              label={t("page.clock.turn")}
              command={{ do: "pass_turns" }}
            />
          )}
          {!decided && <HowHard />}
          <Opener icon={plus} label={t("page.fight.monsters")}>
            {(close) => <AddMonsters onClose={close} />}
          </Opener>
          <button type="button" aria-pressed={hasSpoils()} onClick={() => spoilsOpen.value = true}>
            {t("page.spoils")}
          </button>
          <Opener square icon={mapIcon} label={t("page.map")}>
            {(close) => <MapForm rows={rows} onClose={close} />}
          </Opener>
        </>
      )}
    </div>
  );
}

function Dungeon({ rows }: { rows: string[] }) {
  const figure = selected();
  const onSquare = (at: Square) => {
    const mark = rows[at[1]][at[0]];
    const there = inScene().find((each) => each.fighting && String(each.at) === String(at));
    if (there) pick(there);
    else if (mark === "+" || mark === "S" || (mark === "/" && !figure)) {
      send({ do: "door", at, who: isReferee() ? null : figure?.name });
    } else if (figure && mark !== "#") send({ do: "move", who: figure.name, to: at });
    else select(null);
  };
  const shown = inScene().filter(({ at, status }) =>
    at && status !== "fled" && status !== "turned"
  );
  return (
    <Board rows={rows} onSquare={onSquare} focus={figure?.at} TrapForm={TrapForm}>
      {shown.sort((a, b) => +a.fighting - +b.fighting).map((each) => (
        <Piece
          key={each.id}
          {...looks(each)}
          name={each.name}
          label={`${each.name} ${
            each.wounds ? t(`page.wounds.${each.wounds}`) : each.hit_points.join("/")
          }`}
          at={each.at!}
          health={each.hit_points}
          badges={table().lights.filter((l) => l.bearer === each.name).map(() => ICONS.light)}
          states={{
            selected: each.id === figure?.id,
            targeted: each.id === targetId.value,
            ready: each.to_act,
            out: !each.fighting,
            hidden: each.hidden,
          }}
          onPick={() => pick(each)}
        />
      ))}
    </Board>
  );
}
