import dice from "@iconify-icons/game-icons/rolling-dices";
import quill from "@iconify-icons/game-icons/quill-ink";
import scales from "@iconify-icons/game-icons/scales";
import tome from "@iconify-icons/game-icons/book-cover";
import { useContext } from "preact/hooks";
import type { Block, Grid, Part } from "../api.ts";
import { Lines } from "../log/Lines.tsx";
import { Icon } from "../ui/Icon.tsx";
import { t } from "../words.ts";
import { Setting } from "./Dials.tsx";
import { Drawing } from "./Drawing.tsx";
import { Marked, Prose, Reading } from "./Prose.tsx";
import { matches } from "./search.ts";

const SEALS = { ruling: scales, ours: quill, base: tome, example: dice };
/** No longer than this, a column's cells are numbers or as good as. */
const TERSE = 9;

export type Sealed = keyof typeof SEALS;

/** Says what a passage is, when it is not the rulebook's own rule. */
export function Seal({ of }: { of: Sealed }) {
  return (
    <span class={`seal ${of}-seal`}>
      <Icon of={SEALS[of]} />
      {t(`page.manual.${of}`)}
    </span>
  );
}

export const sealsOf = ({ source, ruling, numbers, played }: Block): Sealed[] =>
  ruling ? ["ruling"] : played ? ["example"] : source ? [source] : numbers ? ["ours"] : [];

/** The body of a section. */
export function Rule({ blocks, title }: { blocks: Block[]; title: string }) {
  return (
    <>
      {blocks.map((block, index) => {
        const [seal] = sealsOf(block);
        // Neighbours of one source read as one note.
        const same = seal === block.source && index && sealsOf(blocks[index - 1])[0] === seal;
        const carries = same || (seal === "ours" && index && blocks[index - 1].source === seal);
        return (
          <div key={index} class={`passage ${seal ?? ""} ${carries ? "carried-on" : ""}`}>
            {seal && !carries && <Seal of={seal} />}
            <Passage block={block} title={title} />
          </div>
        );
      })}
    </>
  );
}

function Passage({ block, title }: { block: Block; title: string }) {
  const { text, items, steps, grids, diagram, played, ruling, numbers } = block;
  return (
    <>
      {ruling && <Setting dial={ruling} />}
      {diagram ? <Drawing diagram={diagram} caption={text} /> : !!text.length && (
        <p>
          <Prose parts={text} />
        </p>
      )}
      {items && <ul>{items.map(item)}</ul>}
      {steps && <ol>{steps.map(item)}</ol>}
      {grids?.map((grid) => <Folding key={grid.title} grid={grid} name={grid.title || title} />)}
      {played && (
        <div class="played">
          <Lines lines={played} />
        </div>
      )}
      {numbers?.map((dial) => <Setting key={dial.key} dial={dial} />)}
    </>
  );
}

const item = (parts: Part[], index: number) => (
  <li key={index}>
    <Prose parts={parts} />
  </li>
);

function Folding({ grid, name }: { grid: Grid; name: string }) {
  const { sought } = useContext(Reading);
  const table = <Tabled grid={grid} name={name} />;
  if (!grid.title) return table;
  const found = matches([grid.title, ...grid.head, ...grid.rows.flat()].join(" "), sought).length;
  return (
    <details open={!!found}>
      <summary>{grid.title}</summary>
      {table}
    </details>
  );
}

function Tabled({ grid: { head, rows }, name }: { grid: Grid; name: string }) {
  const kinds = head.map((_, at) =>
    at && rows.every((row) => row[at].length <= TERSE) ? "terse" : ""
  );
  return (
    <div class="tabled" role="group" tabIndex={0} aria-label={t("page.manual.table", { name })}>
      <table>
        <thead>
          <tr>
            {head.map((text, at) => (
              <th key={at} scope="col" class={kinds[at]}>
                <Marked text={text} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([first, ...cells], index) => (
            <tr key={index}>
              <th scope="row">
                <Marked text={first} />
              </th>
              {cells.map((text, at) => (
                <td key={at} class={kinds[at + 1]}>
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
