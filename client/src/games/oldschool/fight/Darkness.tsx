import { useQuery } from "../../../api/server.ts";
import { stretchesPath } from "../../../board/outline.ts";

/** In the dark, the referee's board is shaded wherever no light or darkvision reaches. */
export function Darkness({ rows }: { rows: string[] }) {
  const lit = useQuery<[number, number, number][]>("lit");
  if (!lit) return null;

  const board = `M0 0h${rows[0].length}v${rows.length}H0z`;
  return <path class="gloom" fill-rule="evenodd" d={board + stretchesPath(lit)} />;
}
