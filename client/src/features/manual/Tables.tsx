import { useContext } from "preact/hooks";
import type { ManualTable } from "../../api/types.ts";
import { Marked, Reading, RuleLink } from "./Prose.tsx";
import { matches } from "./search.ts";

/** No longer than this, a column's cells are numbers or as good as. */
const TERSE = 9;
const FEW = 3;

/** Those with titles are folded, but for the first of a few and any that hold what is sought. */
export function Tables({ grids }: { grids: ManualTable[] }) {
  const { sought } = useContext(Reading);
  const holdsSought = ({ title, head, rows }: ManualTable) =>
    matches([title, ...head, ...rows.flat()].join(" "), sought).length > 0;
  return (
    <>
      {grids.map((grid, index) =>
        !grid.title
          ? <Table key={index} {...grid} />
          : (
            <details key={index} open={holdsSought(grid) || (!index && grids.length <= FEW)}>
              <summary>{grid.title}</summary>
              <Table {...grid} />
            </details>
          )
      )}
    </>
  );
}

/** How it is made to fit a phone: rows as cards, headings on end, or tighter cells. */
function narrowing(head: string[], wordy: number): string {
  if (wordy >= 3) return "carded";
  if (head.length > 8) return "packed";
  return head.length > 5 && head.slice(1).some((text) => text.length > 5) ? "upended" : "";
}

function Table({ head, rows, pages }: ManualTable) {
  const kinds = head.map((_, at) => rows.every((row) => row[at].length <= TERSE) ? "terse" : "");
  const wordy = kinds.slice(1).filter((kind) => !kind).length;
  return (
    <div class={`tabled ${narrowing(head, wordy)}`}>
      <table>
        <thead>
          <tr>
            {head.map((text, at) => (
              <th key={at} scope="col" class={at ? kinds[at] : ""}>
                <span>
                  <Marked text={text} />
                </span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([first, ...cells], index) => (
            <tr key={index}>
              <th scope="row">
                {pages[index]
                  ? (
                    <RuleLink rule={pages[index]} class="see">
                      <Marked text={first} />
                    </RuleLink>
                  )
                  : <Marked text={first} />}
              </th>
              {cells.map((text, at) => (
                <td key={at} class={kinds[at + 1]} data-head={head[at + 1]}>
                  <Marked text={text} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
