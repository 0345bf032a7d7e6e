import { useLayoutEffect, useRef } from "preact/hooks";
import type { Options, Token } from "../../../api/types.ts";
import { Latest } from "../../../features/play/Latest.tsx";
import { Backdrop, SceneBar } from "../../../features/scenes/SceneBar.tsx";
import { ifHere, isReferee, runsFigure } from "../../../api/viewer.ts";
import { useQuery, view } from "../../../api/server.ts";
import { Stage } from "../../../features/play/Stage.tsx";
import { t } from "../../../ui/words.ts";
import { useEscape } from "../../../ui/keys.ts";
import { figureById, inScene, table } from "../table.ts";
import { Welcome } from "../Welcome.tsx";
import { Battlefield } from "./Battlefield.tsx";
import { pendingMove, power, select, selected, stepBack, targetId } from "./choosing.ts";
import { FigureCard } from "./FigureCard.tsx";
import { useFightKeys } from "./keys.ts";
import { MovePanel } from "./MovePanel.tsx";
import { PowerPanel } from "./PowerPanel.tsx";
import { FiguresBySide } from "./FiguresBySide.tsx";
import { TargetPanel } from "./TargetPanel.tsx";
import { TurnBar } from "./TurnBar.tsx";

export function Fight() {
  const { fight } = table();
  const [figure, target] = [ifHere(selected()), ifHere(figureById(targetId.value))];
  const { scene } = view.value!;
  const answer = useQuery<Options>("options", figure ? { who: figure.name } : null);
  const options = answer?.who === figure?.name ? answer : null;
  useFightKeys(options);
  useNextHero(figure, options);

  // A deferred effect could run after a key press, and drop the figure that it had just chosen.
  useLayoutEffect(() => {
    if (fight?.side && figure && figure.side !== fight.side) select(null);
  }, [fight?.side, fight?.round]);
  useLayoutEffect(() => {
    if (!figure) select(null);
  }, [scene.name, !figure]);
  useEscape(stepBack);

  if (isReferee() && !table().figures.length && !table().rows && scene.scenes.length < 2) {
    return (
      <Stage>
        <Welcome />
      </Stage>
    );
  }
  const panel = !figure
    ? <p class="hint empty">{t(whatNext())}</p>
    : power.value
    ? <PowerPanel figure={figure} power={power.value} target={target} />
    : target
    ? <TargetPanel key={`${figure.id}.${target.id}`} figure={figure} target={target} />
    : pendingMove.value && options
    ? <MovePanel figure={figure} move={pendingMove.value} options={options} />
    : <FigureCard key={figure.id} figure={figure} options={options} />;
  return (
    <Stage fills panel={panel}>
      <Field options={options} />
      <Latest brief />
    </Stage>
  );
}

/** A player's next hero comes to hand once this one has fallen, or can neither act nor move. */
function useNextHero(figure: Token | undefined, options: Options | null) {
  const { fight } = table();
  const isStuck = !!fight && !!options && !options.moves.some(([, , gait]) => gait);
  const isDone = !!figure && (figure.out || (!figure.to_act && isStuck));
  const playing = useRef(figure?.id);
  useLayoutEffect(() => {
    if (isReferee() || !figure) return;
    if (figure.to_act || (!fight && !figure.out)) playing.current = figure.id;
    if (!isDone || playing.current !== figure.id) return;
    const own = inScene().filter((each) => runsFigure(each.name) && !each.out);
    const next = own.find((each) => each.to_act) ?? (figure.out ? own[0] : undefined);
    if (next) select(next.id);
  }, [figure?.id, figure?.to_act, isDone]);
}

function whatNext() {
  const { figures, rows } = table();
  if (!figures.length) return "page.no_figures";
  if (!isReferee() && selected()) return "page.scenes.not_here";
  return rows ? "page.pick_a_figure" : "page.pick_a_card";
}

export const Watch = () => <Field options={null} />;

function Field({ options }: { options: Options | null }) {
  const { rows } = table();
  return (
    <>
      <SceneBar />
      <TurnBar />
      <Backdrop />
      {rows
        ? <Battlefield key={view.value!.scene.name} rows={rows} options={options} />
        : <FiguresBySide options={options} />}
    </>
  );
}
