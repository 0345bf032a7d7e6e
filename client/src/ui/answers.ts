/** What a person has answered in a command's form. */

import type { FormField } from "../api/types.ts";

export type Answers = Record<string, unknown>;

/** The answer to a choice of several. It names every option, so the server can tell a new one. */
export const switched = (options: string[], chosen: string[]) =>
  Object.fromEntries(options.map((name) => [name, chosen.includes(name)]));

/** An answer shows at once, without waiting for the server, unless it is no longer an option. */
export function shownValue({ kind, value, options = [] }: FormField, answer: unknown): unknown {
  if (answer === undefined || Array.isArray(answer)) return value;
  const codes = options.map(([code]) => code);
  if (kind !== "several") return !codes.length || codes.includes(answer) ? answer : value;
  const said = new Map(Object.entries(answer!));
  return codes.filter((name) => said.get(String(name)) ?? (value as unknown[]).includes(name));
}
