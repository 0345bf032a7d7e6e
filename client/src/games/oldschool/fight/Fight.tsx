import { useLayoutEffect, useRef } from "preact/hooks";
import { mayAsk } from "../../../features/no_referee/wishes.ts";
import { Latest } from "../../../features/play/Latest.tsx";
import { Backdrop, SceneBar } from "../../../features/scenes/SceneBar.tsx";
import { view } from "../../../api/server.ts";
import { ifHere, isReferee } from "../../../api/viewer.ts";
import { Stage } from "../../../features/play/Stage.tsx";
import { t } from "../../../ui/words.ts";
import { useEscape } from "../../../ui/keys.ts";
import { figureById, select, selected, selectedId, table, targetId } from "../table.ts";
import { Arriving } from "./AddMonsters.tsx";
import { Dungeon } from "./Dungeon.tsx";
import { FirstSteps } from "./FirstSteps.tsx";
import { useFightKeys } from "./keys.ts";
import { AttackPanel, FigurePanel, NeutralPanel } from "./Panels.tsx";
import { PowersAtWork } from "./Powers.tsx";
import { RoundBar } from "./RoundBar.tsx";
import { SpoilsDialog, spoilsOpen } from "./Spoils.tsx";
import { Tracker, Wanderers } from "./Tracker.tsx";

export function Fight() {
  const { fight, figures, rows } = table();
  const [figure, target] = [ifHere(selected()), ifHere(figureById(targetId.value))];
  useFightKeys();

  // A deferred effect could run after a key press, and drop the figure that it had just chosen.
  useLayoutEffect(() => {
    if (fight && !figure?.to_act) select(null);
  }, [fight?.round, fight?.step]);
  // A player's next figure comes to hand once this one has acted, by whatever means.
  const ready = useRef<number | null>(null);
  useLayoutEffect(() => {
    if (!isReferee() && ready.current === figure?.id && !figure.to_act) select(null);
    ready.current = figure?.to_act ? figure.id : null;
  }, [figure?.id, figure?.to_act]);
  // Under a player's board the buttons scroll, and those of a new choice start from the first.
  useLayoutEffect(() => {
    if (!isReferee() && rows) document.querySelector(".stage")?.scrollTo(0, 0);
  }, [figure?.id, target?.id]);
  useLayoutEffect(() => {
    if (!figure) select(null);
  }, [view.value!.scene.name, !figure]);
  useEscape(() => select(targetId.value === null ? null : selectedId.value));

  const panel = !figure
    ? !!figures.length && (
      <p class="hint empty">
        {t(
          !isReferee() && selected()
            ? "page.scenes.not_here"
            : rows
            ? "page.fight.pick_or_move"
            : "page.fight.pick",
        )}
      </p>
    )
    : target?.side === "bystanders" && target.fighting && mayAsk("march")
    ? <NeutralPanel figure={figure} target={target} />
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
  const { rows, figures } = table();
  const { scene } = view.value!;
  if (isReferee() && !figures.length && !rows && scene.scenes.length < 2) {
    return (
      <>
        <RoundBar />
        <FirstSteps />
      </>
    );
  }
  return (
    <>
      <SceneBar />
      <RoundBar />
      <Backdrop />
      <Wanderers />
      <Arriving />
      <PowersAtWork />
      <div class={rows ? "melee mapped" : "melee"}>
        {rows && <Dungeon key={scene.name} rows={rows} />}
        <Tracker />
      </div>
    </>
  );
}
