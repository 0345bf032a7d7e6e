import { signal } from "@preact/signals";
import { onEvent } from "../api/events.ts";
import { address, complain, view } from "../api/server.ts";
import { fetched, pause } from "../api/requests.ts";
import type { Ping } from "../api/types.ts";
import { t } from "../ui/words.ts";
import { Caption } from "./Piece.tsx";
import type { Square } from "./Terrain.tsx";

const SHOWN_MS = 4000;
const BETWEEN_MS = 120;

/** The latest of each person. */
const pings = signal<(Ping & { serial: number })[]>([]);
let serial = 0;

onEvent<Ping>("ping", (heard) => {
  if (heard.scene !== view.peek()?.scene.name) return;
  const ping = { ...heard, serial: ++serial };
  pings.value = [...pings.value.filter(({ by }) => by !== ping.by), ping];
  setTimeout(() => pings.value = pings.value.filter((each) => each !== ping), SHOWN_MS);
});

let next: { at: Square; to: Square } | null = null;
let sending = false;

/** While a ruler is dragged, only its latest position waits to be sent. */
export async function point(at: Square, to: Square) {
  next = { at, to };
  if (sending) return;
  sending = true;
  while (next) {
    const body = JSON.stringify(next);
    next = null;
    await fetched(address("api/pings"), { method: "POST", body }).catch(complain);
    await pause(BETWEEN_MS);
  }
  sending = false;
}

export function Pings() {
  return (
    <>
      {pings.value.map(({ by, at, to: [x, y], squares, serial }) => {
        const name = by || t("page.ping.referee");
        const text = squares ? t("page.ping.ruler", { name, count: squares }) : name;
        return (
          <g key={serial} class="ping" transform="translate(.5 .5)" role="img" aria-label={text}>
            {!!squares && <path d={`M${at}L${x},${y}`} />}
            <circle cx={x} cy={y} r={squares ? 0.3 : 0.7} />
            <Caption x={x} y={y - (squares ? 0.5 : 0.9)} text={text} />
          </g>
        );
      })}
    </>
  );
}
