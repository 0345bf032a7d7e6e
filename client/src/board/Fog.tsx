import { view } from "../api/server.ts";
import { runs } from "./ground/shapes.ts";
import { tool } from "./Tools.tsx";
import { stretchesPath } from "./outline.ts";

/** Left, top, right and bottom of what is not under fog. */
export function knownBounds(rows: string[]): [number, number, number, number] {
  const known = rows.map((row) => /[^?](.*[^?])?/.exec(row));
  const found = known.filter((match) => match !== null);
  if (!found.length) return [0, 0, rows[0].length, rows.length];
  return [
    Math.min(...found.map((match) => match.index)),
    known.findIndex(Boolean),
    Math.max(...found.map((match) => match.index + match[0].length)),
    known.findLastIndex(Boolean) + 1,
  ];
}

/** For players, remembered ground is dim. For the referee, so is what they have never seen. */
export function Fog({ rows }: { rows: string[] }) {
  const { overlay, seat, seated } = view.value!;
  if (!overlay.fog) return null;
  if (seat) {
    const known = runs(rows, (mark) => mark !== "?");
    return (
      <path
        class="fog remembered"
        clip-path="url(#floor)"
        d={known + stretchesPath(overlay.in_sight)}
      />
    );
  }
  if (!seated && !tool.value) return null;
  return <path class="fog" clip-path="url(#floor)" d={stretchesPath(overlay.unseen)} />;
}
