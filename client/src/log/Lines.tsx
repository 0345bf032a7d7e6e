import type { Line, Part } from "../api.ts";

const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export function Die({ face, sides = 6, idle }: { face: number; sides?: number; idle?: boolean }) {
  const name = idle ? "die idle" : "die";
  if (sides !== 6) return <span class={`${name} numbered`} aria-hidden="true">{face}</span>;
  return (
    <svg class={name} viewBox="0 0 20 20" aria-hidden="true">
      {PIPS[face - 1].map((pip) => (
        <circle key={pip} cx={5 + 5 * (pip % 3)} cy={5 + 5 * Math.floor(pip / 3)} r={1.9} />
      ))}
    </svg>
  );
}

function Run({ part }: { part: Part }) {
  if (part.kind === "strong") return <strong>{part.text}</strong>;
  if (part.kind !== "dice") return <>{part.text}</>;
  return (
    <span class="dice" role="img" aria-label={part.text}>
      {part.faces?.map((face, index) => (
        <Die key={index} face={face} sides={part.sides} idle={face < (part.at_least ?? 0)} />
      ))}
    </span>
  );
}

/** Narration from the server, with its dice drawn. */
export function Lines({ lines }: { lines: Line[] }) {
  return (
    <>
      {lines.map((line, index) => (
        <p key={index} class="line">
          {line.parts.map((part, at) => <Run key={at} part={part} />)}
        </p>
      ))}
    </>
  );
}
