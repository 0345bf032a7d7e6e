import { useId } from "preact/hooks";
import type { Arrow, Diagram, Miniature, Part } from "../../api/types.ts";
import { emblem } from "../../board/emblems.ts";
import { Caption, Piece } from "../../board/Piece.tsx";
import { Terrain } from "../../board/Terrain.tsx";
import { SCALES } from "../../board/tokens.ts";
import { areaPath } from "../../board/outline.ts";
import { Prose } from "./Prose.tsx";

/** Of the outer wall, only this much is shown. */
const RIM = 0.3;
/** Tokens are drawn smaller than in play, to leave room for arrows and labels. */
const SHRUNK = 0.68;
/** How far from each end an arrow stops, and how far aside it runs of one that comes back. */
const GAPS = {
  hold: [0.27, 0.27, 0.11],
  push: [0.32, 0, 0],
  clear: [0.35, 0.35, 0],
  blocked: [0.35, 0.35, 0],
};

/** A corner of a board, drawn as in play. The server has worked out every mark on it. */
export function Drawing({ diagram, caption }: { diagram: Diagram; caption: Part[] }) {
  const { rows, miniatures, shadings, arrows } = diagram;
  const [width, height] = [rows[0].length, rows.length].map((side) => side - 2 + 2 * RIM);
  const notes = miniatures.filter((each) => each.note).map((each) => `${each.name}: ${each.note}.`);
  return (
    <figure class="drawing" style={{ "--across": width }}>
      <div inert>
        <svg viewBox={`${1 - RIM} ${1 - RIM} ${width} ${height}`} aria-hidden="true">
          <Terrain rows={rows} id={useId()} />
          {shadings.map(({ kind, squares }) => (
            <path key={kind} class={`shading ${kind}-shading`} d={areaPath(squares)} />
          ))}
          {miniatures.map((figure) => (
            <Piece
              key={figure.name}
              {...figure}
              label={figure.name}
              icon={emblem(figure.icon)}
              side={figure.hero ? 0 : 1}
              facing={figure.facing ?? undefined}
              scale={figure.footprint > 1 ? 0.85 : SHRUNK * SCALES[figure.size]}
              onPick={() => {}}
            />
          ))}
          {arrows.map((arrow, index) => <Pointer key={index} arrow={arrow} />)}
          {miniatures.map((figure) => <Labels key={figure.name} figure={figure} />)}
        </svg>
      </div>
      <figcaption>
        <p>
          <Prose parts={caption} />
          <span class="unseen">{notes.join(" ")}</span>
        </p>
        {shadings.map(({ kind, legend }) => (
          <small key={kind}>
            <svg class="swatch" viewBox="0 0 1 1" aria-hidden="true">
              <path class={`shading ${kind}-shading`} d={areaPath([[0, 0]])} />
            </svg>
            {legend}
          </small>
        ))}
      </figcaption>
    </figure>
  );
}

function Labels({ figure: { at: [x, y], footprint, name, note } }: { figure: Miniature }) {
  const middle = x + footprint / 2;
  return (
    <>
      <Caption x={middle} y={y + footprint - 0.02} text={name} />
      {note && <Caption class="finding" x={middle} y={y + 0.17} text={note} />}
    </>
  );
}

function Pointer({ arrow: { kind, start: [x, y], end: [toX, toY] } }: { arrow: Arrow }) {
  const [from, short, aside] = GAPS[kind];
  const tip = Math.hypot(toX - x, toY - y) - short;
  const degrees = Math.atan2(toY - y, toX - x) * 180 / Math.PI;
  return (
    <g class={`pointer ${kind}`} transform={`translate(${x} ${y}) rotate(${degrees})`}>
      <path class="shaft" d={`M${from} ${aside}H${tip - 0.15}`} />
      <path class="tip" d={`M${tip} ${aside}l-.18 -.09v.18z`} />
    </g>
  );
}
