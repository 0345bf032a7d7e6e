import type { Fixtures, Lock } from "../api/types.ts";
import { middleOf } from "./Segments.tsx";

const disc = ([x, y]: number[], r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 0 0 ${2 * r} 0a${r} ${r} 0 0 0 ${-2 * r} 0`;
const FLAME = "m0 -.2c.04 .1 .13 .14 .13 .24a.13 .13 0 0 1 -.26 0c0 -.08 .1 -.12 .13 -.24z";
/** A padlock, a wedged plank and a crossed ring. */
const SIGNS: Record<Lock["kind"], string> = {
  locked: "M-.1 -.02h.2v.14h-.2zM-.06 -.02v-.05a.06 .06 0 0 1 .12 0v.05",
  stuck: "M-.12 -.08l.24 .16M-.12 .08l.24 -.16",
  sealed: `${disc([0, 0], 0.11)}M0 -.11v.22M-.11 0h.22`,
};

/** Columns and lights. */
export function Furniture({ fixtures: { columns, lights } }: { fixtures: Fixtures }) {
  const flames = lights.map(({ at: [x, y] }) => [x + 0.5, y + 0.5]);
  const discs = (centres: number[][], radius: number) =>
    centres.map((at) => disc(at, radius)).join("");
  return (
    <>
      <path class="cast" d={discs(columns, 0.19)} transform="translate(.05 .06)" />
      <path class="pillar-top" d={discs(columns, 0.18)} />
      <path class="glow" d={discs(flames, 0.46)} />
      <path class="glow" d={discs(flames, 0.3)} />
      <path class="flame" d={flames.map((at) => `M${at}${FLAME}`).join("")} />
    </>
  );
}

export const lockOn = ({ locks }: Fixtures, door: unknown[]) =>
  locks.find((each) => !each.gone && String(each.door) === String(door));

/** The referee sees those that the party has not tried, faintly. */
export function Locks({ fixtures }: { fixtures: Fixtures }) {
  return (
    <>
      {fixtures.locks.filter((each) => !each.gone).map(({ door, kind, known }) => (
        <g
          key={String(door)}
          class={known ? "door-lock" : "door-lock untried"}
          data-lock={kind}
          transform={`translate(${middleOf(door)})`}
        >
          <circle r={0.22} />
          <path d={SIGNS[kind]} />
        </g>
      ))}
    </>
  );
}
