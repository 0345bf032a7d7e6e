import { view } from "../api/server.ts";
import { type Glyph, Icon } from "../ui/Icon.tsx";
import { pictureUrl } from "../ui/PictureField.tsx";
import { pressable } from "./pressable.ts";
import type { Square } from "./Terrain.tsx";

export const FACINGS = ["n", "ne", "e", "se", "s", "sw", "w", "nw"] as const;

// Sides differ by shape as well as by colour: round, eight-sided, square, six-sided.
const SHAPES = [
  "M0 -.42a.42 .42 0 1 0 .001 0z",
  "M-.17 -.42h.34l.25 .25v.34l-.25 .25h-.34l-.25 -.25v-.34z",
  "M-.38 -.38h.76v.76h-.76z",
  "M0 -.46l.4 .23v.46l-.4 .23l-.4 -.23v-.46z",
];

/** Which shape and colour a side has, among all the `sides` in play. */
export function banner(side: string, sides: string[]): number {
  const usual = ["heroes", "enemies"];
  if (usual.includes(side)) return usual.indexOf(side);
  return 2 + Math.max(0, sides.filter((each) => !usual.includes(each)).indexOf(side)) % 2;
}

/** A figure with no portrait shows its `icon`. */
type Looks = { icon: Glyph; side: number; name?: string };

export function portraitOf(name = ""): string {
  const { portraits } = view.value!;
  return Object.hasOwn(portraits, name) ? portraits[name] : "";
}

function Face({ icon, side, name }: Looks) {
  const picture = portraitOf(name);
  return (
    <>
      <path class="base" d={SHAPES[side]} />
      {picture
        ? (
          <image
            class="likeness"
            href={pictureUrl(picture)}
            x={-0.34}
            y={-0.34}
            width={0.68}
            height={0.68}
            preserveAspectRatio="xMidYMin slice"
          />
        )
        : <Icon of={icon} class="emblem" x={-0.28} y={-0.29} size={0.56} />}
    </>
  );
}

/** A figure's token, off the board. */
export function Portrait({ icon, side, name, out }: Looks & { out?: boolean }) {
  return (
    <svg
      class={`portrait side-${side} ${out ? "out" : ""}`}
      viewBox="-.5 -.5 1 1"
      aria-hidden="true"
    >
      <Face icon={icon} side={side} name={name} />
    </svg>
  );
}

type Props = {
  name: string;
  label: string;
  at: Square;
  icon: Glyph;
  side: number;
  footprint?: number;
  scale?: number;
  facing?: typeof FACINGS[number];
  health?: [number, number];
  badges?: Glyph[];
  /** Any of: selected, targeted, ready, spent, out, hidden. */
  states?: Record<string, boolean>;
  /** With none, it is only drawn. */
  onPick?: () => void;
};

export function Piece(piece: Props) {
  const { at: [x, y], footprint = 1, scale = 1, facing, health, states = {} } = piece;
  const marks = Object.keys(states).filter((state) => states[state]).join(" ");
  const half = footprint / 2;
  const control = piece.onPick && {
    ...pressable(piece.label, piece.onPick),
    tabindex: states.out ? -1 : 0,
    "aria-pressed": !!states.selected,
  };
  return (
    <g
      class={`piece side-${piece.side} ${marks}`}
      style={{ transform: `translate(${x + half}px, ${y + half}px)` }}
      {...control}
      data-name={piece.name}
      data-at={`${x},${y}`}
    >
      <rect class="reach" x={-half} y={-half} width={footprint} height={footprint} />
      <g transform={`scale(${footprint * scale})`}>
        <circle class="halo" r={0.52} />
        <Face icon={piece.icon} side={piece.side} name={piece.name} />
      </g>
      {health && !states.out && (
        <g key={health[0]} class="health" transform={`translate(-.3 ${half - 0.24})`}>
          <rect class="lost" width={0.6} height={0.11} rx={0.05} />
          <rect
            class={health[0] * 3 <= health[1] ? "left low" : "left"}
            width={0.6 * Math.max(0, health[0]) / health[1]}
            height={0.11}
            rx={0.05}
          />
        </g>
      )}
      {facing && !states.out && (
        <path
          class="wedge"
          d="M-.17 -.4L0 -.62L.17 -.4q-.17 -.06 -.34 0z"
          transform={`scale(${footprint * scale}) rotate(${45 * FACINGS.indexOf(facing)})`}
        />
      )}
      {piece.badges?.slice(0, 3).map((badge, index) => (
        <g
          key={index}
          class="badge"
          transform={`translate(${0.12 - half} ${0.12 - half + index * 0.3})`}
        >
          <circle r={0.17} />
          <Icon of={badge} x={-0.13} y={-0.13} size={0.26} />
        </g>
      ))}
    </g>
  );
}

/** Text on the board, drawn large and scaled down, as browsers round tiny font sizes. */
export function Caption(
  { x, y, text, class: name = "" }: { x: number; y: number; text: string; class?: string },
) {
  return (
    <text
      class={`caption ${name}`}
      transform={`translate(${x} ${y}) scale(.02)`}
      aria-hidden="true"
    >
      {text}
    </text>
  );
}
