import { signal } from "@preact/signals";
import type { Button, Reachable, Token } from "../../../api/types.ts";
import type { Square } from "../../../board/Terrain.tsx";
import { inHand, runsFigure } from "../../../api/viewer.ts";
import type { Command } from "../../../api/server.ts";
import { goTo } from "../../../ui/screens.ts";
import { areHostile } from "../../../features/play/sides.ts";
import { table } from "../table.ts";

export const selectedId = signal<number | null>(null);
export const targetId = signal<number | null>(null);
/** A spell or an item that waits for its target. */
export const power = signal<Button | null>(null);
/** A run or a jump, which costs more than a walk and so waits to be confirmed. */
export const pendingMove = signal<Reachable | null>(null);
/** Where closing in on the target would end. */
export const approach = signal<Square | null>(null);
/** A command that needs a square: the next one clicked becomes its `at`. */
export const placing = signal<{ what: string; command: Command } | null>(null);

export const selected = () => inHand(table().figures, selectedId.value);

export function select(id: number | null) {
  selectedId.value = id;
  targetId.value =
    power.value =
    pendingMove.value =
    placing.value =
      null;
}

export function openSheet(id: number) {
  select(id);
  goTo("party");
}

export const backToCard = () => select(selectedId.value);

/** While the selected figure can still act, clicking its enemy aims at it. A player can only aim. */
export function pick(figure: Token) {
  const actor = selected();
  const able = actor && (actor.to_act || (!table().fight && !actor.out));
  const aims = able && areHostile(actor, figure) && !figure.out && targetId.value !== figure.id;
  if (!aims && !power.value && runsFigure(figure.name)) return select(figure.id);
  targetId.value = figure.id;
  pendingMove.value = null;
}

/** Escape drops the last thing chosen. */
export function stepBack() {
  if (placing.value || pendingMove.value || power.value || targetId.value) backToCard();
  else select(null);
}
