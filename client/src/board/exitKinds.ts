/**
 * What an exit looks like, judged by its square. One in a doorway is a door, one on a road or at the
 * edge of the map is a way to walk along, and any other goes up or down.
 */
export function exitKind(rows: string[] | null | undefined, at: [number, number] | null) {
  if (!rows || !at) return "way";
  const [x, y] = at;
  const mark = rows[y]?.[x] ?? "?";
  if ("+/S".includes(mark)) return "door";
  const isAtTheEdge = !x || !y || x === rows[0].length - 1 || y === rows.length - 1;
  return mark === "=" || isAtTheEdge ? "way" : "stairs";
}
