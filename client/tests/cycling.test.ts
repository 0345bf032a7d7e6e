import assert from "node:assert/strict";
import { after, nearestFirst, nextToAct } from "../src/features/play/cycling.ts";

const figure = (id: number, to_act: boolean, at: [number, number] | null = null) => ({
  id,
  to_act,
  at,
});

Deno.test("the key goes round those who have yet to act, and then round everyone", () => {
  const some = [figure(1, true), figure(2, false), figure(3, true)];
  assert.deepEqual([undefined, 1, 2, 3].map((id) => nextToAct(some, id)?.id), [1, 3, 1, 1]);
  assert.equal(nextToAct([figure(1, false), figure(2, false)], 1)?.id, 2);
  assert.equal(after([], 1), undefined);
});

Deno.test("foes come nearest first, and as listed when there is no board", () => {
  const foes = [figure(1, true, [5, 0]), figure(2, true, [3, 3]), figure(3, true, [0, 1])];
  assert.deepEqual(nearestFirst(foes, figure(9, true, [0, 0])).map(({ id }) => id), [3, 2, 1]);
  assert.deepEqual(nearestFirst(foes, figure(9, true)).map(({ id }) => id), [1, 2, 3]);
});
