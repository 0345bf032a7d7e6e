import gate from "@iconify-icons/game-icons/dungeon-gate";
import { Icon } from "../ui/Icon.tsx";
import type { Square } from "./Terrain.tsx";

export const WAY_IN_ICON = gate;

/** Where the heroes come in, on a map that is being prepared. */
export const WayIn = ({ at }: { at: Square | null }) =>
  at && (
    <g class="way-in" transform={`translate(${at})`}>
      <rect x={-0.06} y={-0.06} width={1.12} height={1.12} rx={0.1} />
      <Icon of={gate} x={0.1} y={0.1} size={0.8} />
    </g>
  );
