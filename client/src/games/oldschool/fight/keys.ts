import { useLayoutEffect } from "preact/hooks";
import { runsFigure } from "../../../api/viewer.ts";
import { focusFirstAction, focusHome } from "../../../ui/focus.ts";
import { useKeys } from "../../../ui/keys.ts";
import { areHostile } from "../../../features/play/sides.ts";
import { after, nearestFirst, nextToAct } from "../../../features/play/cycling.ts";
import { inScene, select, selected, targetId } from "../table.ts";

const standing = () => inScene().filter((each) => each.fighting);

function next() {
  const own = standing().filter((each) => runsFigure(each.name));
  select(nextToAct(own, selected()?.id)?.id ?? null);
  focusHome();
}

function aim() {
  const figure = selected();
  if (!figure) return;

  const foes = standing().filter((each) => areHostile(figure, each));
  targetId.value = after(nearestFirst(foes, figure), targetId.value)?.id ?? null;
}

export function useFightKeys() {
  useKeys({ next, aim, actions: focusFirstAction });
  const target = targetId.value;
  useLayoutEffect(() => void (target && focusFirstAction()), [target]);
}
