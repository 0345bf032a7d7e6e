import hourglass from "@iconify-icons/game-icons/sands-of-time";
import type { EncounterPlan } from "../../../api/types.ts";
import { useCamera } from "../../../board/camera.ts";
import { Locks } from "../../../board/Fixtures.tsx";
import { Markers } from "../../../board/Markers.tsx";
import { Picture } from "../../../board/Picture.tsx";
import { banner, Piece } from "../../../board/Piece.tsx";
import { Doors, Walls } from "../../../board/Segments.tsx";
import { type Square, Terrain } from "../../../board/Terrain.tsx";
import { Viewport } from "../../../board/Viewport.tsx";
import { WayIn } from "../../../board/WayIn.tsx";
import { sidesOf } from "./Groups.tsx";
import { useGame } from "../../game.ts";

type Props = {
  plan: EncounterPlan;
  rows: string[];
  selected?: number;
  onSquare: (square: Square) => void;
  /** The party is group 0. */
  onGroup: (group: number, at: Square) => void;
};

/** An encounter's own map. The table's board would bring the fog and tools of the scene in play. */
export function Plan({ plan, rows, selected, onSquare, onGroup }: Props) {
  const { emblem, faces } = useGame().library;
  const camera = useCamera({ rows });
  const dropping = {
    onDragOver: (event: DragEvent) => event.preventDefault(),
    onDrop(event: DragEvent) {
      const square = camera.squareAt(event);
      event.preventDefault();
      if (square) onSquare(square);
    },
  };
  const sides = sidesOf(plan);
  return (
    <Viewport camera={camera} onSquare={onSquare} gestures={dropping}>
      <Terrain
        look={plan.look}
        fixtures={plan.fixtures}
        rows={rows}
        picture={plan.picture && (
          <Picture rows={rows} picture={plan.picture} encounter={plan.name} />
        )}
      />
      <Walls segments={plan.segments} faint={!!plan.picture} />
      <Doors segments={plan.segments} />
      <Locks fixtures={plan.fixtures} />
      <WayIn at={plan.entry} />
      {plan.pawns.map((pawn) => {
        const group = plan.groups[pawn.group - 1];
        return (
          <Piece
            key={pawn.name}
            name={pawn.name}
            label={pawn.name}
            at={pawn.at}
            footprint={pawn.footprint}
            icon={emblem(pawn.icon)}
            side={banner(pawn.side, sides)}
            facing={faces ? group?.facing : undefined}
            badges={group?.reserve ? [hourglass] : []}
            states={{ selected: pawn.group === selected, hidden: group?.hidden }}
            onPick={() => onGroup(pawn.group, pawn.at)}
          />
        );
      })}
      <Markers markers={plan.markers} />
    </Viewport>
  );
}
