import { useLayoutEffect } from "preact/hooks";
import type { Options } from "../../../api/types.ts";
import { Latest } from "../../../features/play/Latest.tsx";
import { Backdrop, SceneBar } from "../../../features/scenes/SceneBar.tsx";
import { ifHere, isReferee } from "../../../api/viewer.ts";
import { useQuery, view } from "../../../api/server.ts";
import { Stage } from "../../../features/play/Stage.tsx";
import { t } from "../../../ui/words.ts";
import { useEscape } from "../../../ui/keys.ts";
import { figureById, table } from "../table.ts";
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
