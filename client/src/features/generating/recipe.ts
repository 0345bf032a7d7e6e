/** What a dungeon is made from. It lives in the address, so a reload keeps it and Back undoes a roll. */

export type Recipe = {
  seed: number;
  theme: string;
  levels: number | null;
  rooms: number | null;
  risk: string;
  again: [number, number][];
  /** Pifia is to referee it, so its secrets are kept from the screen. */
  unseen: boolean;
};

export const RISKS = ["easy", "demanding", "even", "deadly"];

export const freshSeed = () => 1 + Math.floor(Math.random() * 999_999);

export function readRecipe([seed, theme, levels, rooms, risk, again, unseen]: string[]): Recipe {
  const rolls = again ? again.split("_") : [];
  return {
    seed: Number(seed ?? 1),
    theme: theme ?? "",
    levels: levels ? Number(levels) : null,
    rooms: rooms ? Number(rooms) : null,
    risk: risk || "demanding",
    again: rolls.map((each) => each.split(".").map(Number) as [number, number]),
    unseen: !!unseen,
  };
}

export function writeRecipe({ seed, theme, levels, rooms, risk, again, unseen }: Recipe) {
  const rolls = again.map((each) => each.join(".")).join("_");
  return [seed, theme, levels ?? "", rooms ?? "", risk, rolls, ...unseen ? ["unseen"] : []]
    .map(String);
}
