import type { Token } from "../../api.ts";
import { Portrait } from "../../board/Piece.tsx";
import { looks } from "../table.ts";
import { Pools, States } from "../Vitals.tsx";

type Props = { figure: Token; chosen?: boolean; onClick: () => void };

/** One of the company, and how they fare. */
export function Member({ figure, chosen, onClick }: Props) {
  return (
    <button type="button" class="figure" aria-pressed={chosen} onClick={onClick}>
      <Portrait {...looks(figure)} />
      <span>
        <strong>{figure.name}</strong>
        <Pools figure={figure} />
        <States figure={figure} />
      </span>
    </button>
  );
}
