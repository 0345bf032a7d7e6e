/** An area that is being aimed at the board. The server says where it would fall. */
import { computed, effect, signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { AimView } from "../api/types.ts";
import { pause } from "../api/requests.ts";
import { ask, type Command, view } from "../api/server.ts";
import type { Square } from "./Terrain.tsx";

const BETWEEN_QUERIES_MS = 70;

export type Aiming = {
  name: string;
  /** It lacks only its squares. */
  command: Command;
  /** How many it may take. With none, it surrounds its user. */
  squares: number;
  start?: Square | null;
  /** Whether it was sent, or else given up. */
  onEnd: (sent: boolean) => void;
  /** Leaves the board, to tick names instead. */
  onNames?: () => void;
};

export const aiming = signal<Aiming | null>(null);
/** Squares that are settled, for a power with several. */
export const kept = signal<Square[]>([]);
/** Until a square is clicked or tapped, the template follows the pointer. */
export const pinned = signal<Square | null>(null);
export const hovered = signal<Square | null>(null);
export const fall = signal<AimView | null>(null);

/** The command with its squares, or null while it still needs one. */
export function aimedAt(last: Square | null): Command | null {
  if (!aiming.value) return null;
  const { command, squares } = aiming.value;
  const [at, ...also] = [...kept.value, ...last ? [last] : []];
  if (!squares) return command;
  return at ? { ...command, at, ...also.length && { also } } : null;
}

const wanted = computed(() => {
  const command = aimedAt(pinned.value ?? hovered.value);
  return command ? JSON.stringify([command, view.value?.revision]) : "";
});

let asking = false;

/** One query at a time, always for the latest square, however fast the pointer goes. */
async function catchUp() {
  asking = true;
  for (let asked = ""; wanted.peek() && asked !== wanted.peek();) {
    asked = wanted.peek();
    const answer = await ask<AimView>("aim", { command: JSON.parse(asked)[0] }).catch(() => null);
    fall.value = wanted.peek() ? answer : null;
    await pause(BETWEEN_QUERIES_MS);
    if (!fall.peek() && answer) asked = "";
  }
  asking = false;
}

effect(() => {
  if (!wanted.value) fall.value = null;
  else if (!asking) catchUp();
});

/** The board aims it for as long as this is rendered. */
export function AimOnBoard(props: Aiming) {
  useLayoutEffect(() => {
    kept.value = [];
    hovered.value = null;
    pinned.value = props.start ?? null;
    aiming.value = props;
    return () => void (aiming.peek() === props && (aiming.value = null));
  }, [JSON.stringify([props.command, props.start])]);
  return null;
}
