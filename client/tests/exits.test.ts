import assert from "node:assert/strict";
import { exitKind } from "../src/board/exitKinds.ts";

Deno.test("only an exit in the open floor is drawn as stairs", () => {
  const rows = ["##/##", "..=.#", "#...#", "#####"];
  const squares: [number, number][] = [[2, 0], [0, 1], [2, 1], [2, 2]];
  assert.deepEqual(squares.map((at) => exitKind(rows, at)), ["door", "way", "way", "stairs"]);
  assert.equal(exitKind(null, null), "way");
});
