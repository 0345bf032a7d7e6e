import { view } from "../api/server.ts";
import type { Square } from "./Terrain.tsx";

type Token = {
  name: string;
  at: Square | null;
  side: string;
  icon: string;
  /** An old-school character with no icon goes by their class. */
  calling?: string | null;
  presence: string;
  footprint?: number;
  out?: boolean;
  fighting?: boolean;
};

/** What the views of both games have. */
export const surface = () => view.value!.table as { rows: string[] | null; figures: Token[] };

/** Of those on that square, one who is still up comes first. */
export function standingOn(at?: Square | null): string | undefined {
  const there = surface().figures.filter((each) => at && String(each.at) === String(at));
  return (there.find((each) => !each.out && each.fighting !== false) ?? there[0])?.name;
}

/** The player's figure on that square, or else their first. The referee acts as nobody. */
export function actor(at?: Square | null): string | undefined {
  const own = view.value!.seat?.figures;
  const there = surface().figures.find((each) => String(each.at) === String(at));
  return there && own?.includes(there.name) ? there.name : own?.[0];
}

/** Where the party's foes stand, of those that are still up. */
export const foesSquares = () =>
  surface().figures.flatMap(({ at, side, presence, out, fighting }) =>
    at && side === "enemies" && presence === "scene" && !out && fighting !== false ? [at] : []
  );

/** How much of its square a token of each size fills. */
export const SCALES: Record<string, number> = {
  tiny: 0.62,
  small: 0.8,
  normal: 1,
  large: 1.18,
  huge: 1,
};
