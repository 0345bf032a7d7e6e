/** The sides and the figures, as both games list them. */

import { view } from "../../api/server.ts";
import { banner } from "../../board/Piece.tsx";
import { t } from "../../ui/words.ts";

type Side = { key: string; name: string; hostile_to: string[] };
type Sided = { side: string };

export const sides = () => (view.value!.table as { sides: Side[] }).sides;
export const names = (figures: { name: string }[]) => figures.map((each) => each.name);
export const bannerOf = (side: string) => banner(side, sides().map(({ key }) => key));

export const areHostile = (a: Sided, b: Sided) =>
  !!sides().find((side) => side.key === a.side)?.hostile_to.includes(b.side);

/** The usual two sides and any others in play, to choose from. */
export function sideOptions(): [string, string][] {
  const usual: [string, string][] = [["heroes", t("side.heroes")], ["enemies", t("side.enemies")]];
  return [...new Map([...usual, ...sides().map(({ key, name }) => [key, name] as const)])];
}
