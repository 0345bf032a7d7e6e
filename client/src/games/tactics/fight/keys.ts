import { useLayoutEffect } from "preact/hooks";
import type { Options, Token } from "../../../api/types.ts";
import { FACINGS } from "../../../board/Piece.tsx";
import { runsFigure } from "../../../api/viewer.ts";
import { send } from "../../../api/server.ts";
import { focusFirstAction, focusHome } from "../../../ui/focus.ts";
import { useKeys } from "../../../ui/keys.ts";
import { areHostile } from "../../../features/play/sides.ts";
import { after, nearestFirst, nextToAct } from "../../../features/play/cycling.ts";
import { figureById, inScene, table } from "../table.ts";
import { pendingMove, power, select, selected, targetId } from "./choosing.ts";

function next() {
  const own = inScene().filter((each) => !each.out && runsFigure(each.name));
  const figure = nextToAct(own, selected()?.id);
  if (figure) select(figure.id);
  focusHome();
}

/** Nearest first, and those that it can reach before the rest. */
function aim(chances: Options["targets"]) {
  const figure = selected();
  if (!figure) return;
  const unreached = ({ name }: Token) => +!(name in chances);
  const foes = inScene().filter((each) => !each.out && areHostile(figure, each));
  const inOrder = nearestFirst(foes, figure).sort((a, b) => unreached(a) - unreached(b));
  pendingMove.value = null;
  targetId.value = after(inOrder, targetId.value)?.id ?? null;
}

function turn(eighths: number) {
  const id = selected()?.id;
  if (id === undefined || !table().rows) return;
  // Worked out when its turn comes, so that two quick presses turn it twice.
  send(() => {
    const { name, facing } = figureById(id)!;
    const turned = FACINGS.at((FACINGS.indexOf(facing) + eighths) % FACINGS.length);
    return Promise.resolve({ do: "move", who: name, facing: turned });
  });
}

export function useFightKeys(options: Options | null) {
  useKeys({
    next,
    aim: () => aim(options?.targets ?? {}),
    actions: focusFirstAction,
    turn_left: () => turn(-1),
    turn_right: () => turn(1),
  });
  const choice = targetId.value ?? pendingMove.value ?? power.value;
  useLayoutEffect(() => void (choice && focusFirstAction()), [choice]);
}
