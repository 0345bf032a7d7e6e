import { useMemo } from "preact/hooks";
import type { Segment } from "../api/types.ts";
import { t } from "../ui/words.ts";
import { Windows } from "./ground/layers.tsx";
import { pressable } from "./pressable.ts";

/** Segments are measured in hundredths of a square. */
export const UNIT = 100;

const DOORS: Record<string, string> = { "+": "closed", "/": "open", "S": "secret" };

export const asLine = ([x1, y1, x2, y2]: Segment | number[]) =>
  `M${x1 / UNIT} ${y1 / UNIT}L${x2 / UNIT} ${y2 / UNIT}`;

/** The middle of a square, or of a door that is a segment. */
export const middleOf = ([x, y, toX, toY]: number[]) =>
  toX === undefined ? [x + 0.5, y + 0.5] : [(x + toX) / 2 / UNIT, (y + toY) / 2 / UNIT];

export function Walls({ segments, faint }: { segments: Segment[]; faint?: boolean }) {
  const [walls, windows] = useMemo(
    () =>
      ["#", "|"].map((kind) => segments.filter((each) => each[4] === kind).map(asLine).join("")),
    [segments],
  );
  return (
    <>
      {walls && <path class={faint ? "thin-wall faint" : "thin-wall"} d={walls} />}
      <Windows d={windows} />
    </>
  );
}

export function Doors(
  { segments, onDoor }: { segments: Segment[]; onDoor?: (door: Segment) => void },
) {
  return (
    <>
      {segments.filter((each) => each[4] in DOORS).map((door) => {
        const [state, line] = [DOORS[door[4]], asLine(door)];
        const control = onDoor && pressable(t(`page.maps.door.${state}`), () => onDoor(door));
        return (
          <g key={line} class={`thin-door is-${state}`} {...control}>
            <path class="grip" d={line} />
            <path class="frame" d={line} />
            <path class="plank" d={line} />
            {state === "secret" && (
              <text
                class="secret"
                x={(door[0] + door[2]) / 2 / UNIT}
                y={(door[1] + door[3]) / 2 / UNIT + 0.22}
              >
                S
              </text>
            )}
          </g>
        );
      })}
    </>
  );
}
