import assert from "node:assert/strict";
import type { FormField } from "../src/api/types.ts";
import { shownValue, switched } from "../src/ui/answers.ts";

const field = (kind: FormField["kind"], value: unknown, ...codes: string[]): FormField => ({
  key: "who",
  kind,
  value,
  options: codes.map((code) => [code, code]),
});

Deno.test("an answer shows at once, unless it is no longer an option", () => {
  assert.equal(shownValue(field("number", 7), 0), 0);
  assert.equal(shownValue(field("number", 7), undefined), 7);
  assert.equal(shownValue(field("list", "Ana", "Ana", "Teo"), "Teo"), "Teo");
  assert.equal(shownValue(field("list", "Ana", "Ana"), "Teo"), "Ana");
});

Deno.test("among several, a newcomer is as the server says and the others as they were left", () => {
  const answer = switched(["Ana", "Teo"], ["Teo"]);
  const later = field("several", ["Ana", "constructor"], "Ana", "Teo", "constructor", "Iria");
  assert.deepEqual(shownValue(later, answer), ["Teo", "constructor"]);
});
