/** The order in which the keyboard goes round the figures. */

type Figure = { id: number; at: [number, number] | null; to_act: boolean };

/** The one after that `id`, round and round. */
export const after = <T extends Figure>(figures: T[], id?: number | null) =>
  figures.at((figures.findIndex((each) => each.id === id) + 1) % figures.length);

/** Of those who have yet to act, or of all if none has. */
export function nextToAct<T extends Figure>(figures: T[], id?: number) {
  const ready = figures.filter((each) => each.to_act);
  return after(ready.length ? ready : figures, id);
}

/** With no board, everyone is equally near. */
export const nearestFirst = <T extends Figure>(figures: T[], { at: from }: Figure) => {
  const away = ({ at }: Figure) => at && from ? Math.hypot(at[0] - from[0], at[1] - from[1]) : 0;
  return figures.toSorted((a, b) => away(a) - away(b));
};
