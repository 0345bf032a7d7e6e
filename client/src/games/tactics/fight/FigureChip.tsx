import type { ComponentChildren } from "preact";
import type { Token } from "../../../api/types.ts";
import { Portrait } from "../../../board/Piece.tsx";
import { looks } from "../table.ts";

type Props = { figure: Token; label?: string; onClick: () => void; children?: ComponentChildren };

export function FigureChip({ figure, label, onClick, children }: Props) {
  return (
    <button type="button" class="chip" aria-label={label} onClick={onClick}>
      <Portrait {...looks(figure)} />
      {figure.name}
      {children}
    </button>
  );
}
