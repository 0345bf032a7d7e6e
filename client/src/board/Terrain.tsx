import crate from "@iconify-icons/game-icons/wooden-crate";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { Icon } from "../ui/Icon.tsx";

export type Square = [number, number];

const ROCK = "#S";
const WALL_LINE = "#S+/?";
const UNSEEN = "?";

/** One path for all these squares, a rectangle for each run in a row. */
export function runs(rows: string[], marks: (mark: string) => boolean): string {
  let path = "";
  rows.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) {
      const start = x;
      while (x < row.length && marks(row[x])) x++;
      if (x > start) path += `M${start} ${y}h${x - start}v1h${start - x}z`;
    }
  });
  return path;
}

/** The edges between squares that are `inside` and squares that are `outside`. */
function edges(rows: string[], inside: (m: string) => boolean, outside: (m: string) => boolean) {
  const beyond = (x: number, y: number) => rows[y]?.[x] !== undefined && outside(rows[y][x]);
  let path = "";
  rows.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) {
      if (!inside(row[x])) continue;
      if (beyond(x, y - 1)) path += `M${x} ${y}h1`;
      if (beyond(x, y + 1)) path += `M${x} ${y + 1}h1`;
      if (beyond(x - 1, y)) path += `M${x} ${y}v1`;
      if (beyond(x + 1, y)) path += `M${x + 1} ${y}v1`;
    }
  });
  return path;
}

/** A second map on the page needs an `id`, to keep its outlines apart. */
type Props = { rows: string[]; picture?: ComponentChildren; id?: string };

/** The map itself, drawn as on a dungeon plan. A picture takes the place of its floor. */
export function Terrain({ rows, picture, id = "" }: Props) {
  const [below, above] = useMemo(() => {
    const isRock = (mark: string) => ROCK.includes(mark);
    const isOpen = (mark: string) => !isRock(mark) && mark !== UNSEEN;
    const [floor, walls] = [runs(rows, isOpen), edges(rows, isOpen, isRock)];
    const pits = runs(rows, (mark) => mark === "O");
    const brinks = edges(rows, (mark) => mark === "O", (mark) => mark !== "O");
    const fittings = rows.flatMap((row, y) =>
      [...row.matchAll(/[%+/S]/g)].map(({ 0: mark, index: x }) => (
        <Fitting
          key={`${x},${y}`}
          mark={mark}
          x={x}
          y={y}
          upright={[y - 1, y + 1].every((beside) => WALL_LINE.includes(rows[beside]?.[x] ?? "#"))}
        />
      ))
    );
    const ground = (
      <>
        <defs>
          <pattern id="grid" width={1} height={1} patternUnits="userSpaceOnUse">
            <path class="grid" d="M0 0H1V1H0z" />
          </pattern>
          <pattern id="hatch" width={0.8} height={0.8} patternUnits="userSpaceOnUse">
            <path
              class="hatch"
              d="M.02 .07h.36M.02 .2h.36M.02 .33h.36M.47 .02v.36M.6 .02v.36M.73 .02v.36M.07 .42v.36M.2 .42v.36M.33 .42v.36M.42 .47h.36M.42 .6h.36M.42 .73h.36"
            />
          </pattern>
          <clipPath id={`${id}floor`}>
            <path d={floor} />
          </clipPath>
          <clipPath id={`${id}pits`}>
            <path d={pits} />
          </clipPath>
        </defs>
        <path class="masonry" d={walls} />
        <path class="hatching" d={walls} />
        <path class="floor" d={floor} />
      </>
    );
    const features = (
      <>
        <path d={floor} fill="url(#grid)" />
        <path class="shade" d={walls} clip-path={`url(#${id}floor)`} />
        <path class="pit" d={pits} />
        <g clip-path={`url(#${id}pits)`}>
          {[0.9, 0.6, 0.3].map((width) => (
            <path key={width} class="depth" d={brinks} stroke-width={width} />
          ))}
        </g>
        <path class="brink" d={brinks} />
        <path class="wall" d={walls} />
        {fittings}
      </>
    );
    return [ground, features];
  }, [rows.join("\n")]);
  return (
    <g class={picture ? "terrain pictured" : "terrain"} aria-hidden="true">
      {below}
      {picture}
      {above}
    </g>
  );
}

function Fitting(
  { mark, x, y, upright }: { mark: string; x: number; y: number; upright: boolean },
) {
  if (mark === "%") return <Icon of={crate} class="cover" x={x + 0.1} y={y + 0.1} size={0.8} />;
  if (mark === "S") return <text class="secret" x={x + 0.5} y={y + 0.72}>S</text>;
  return (
    <g class="door" transform={`translate(${x + 0.5} ${y + 0.5}) rotate(${upright ? 90 : 0})`}>
      <path class="jamb" d="M-.5 -.16h.12v.32h-.12zM.38 -.16h.12v.32h-.12z" />
      <rect
        class="leaf"
        x={-0.38}
        y={-0.11}
        width={0.76}
        height={0.22}
        transform={mark === "/" ? "rotate(-70 -.38 0) scale(1 .6)" : undefined}
      />
    </g>
  );
}
