type Square = readonly [number, number];

export const areaPath = (squares: readonly Square[]) =>
  squares.map(([x, y]) => `M${x} ${y}h1v1h-1z`).join("");

/** The edges that part those squares from all others. */
export function outlinePath(squares: readonly Square[]): string {
  const inside = new Set(squares.map(String));
  const edge = (x: number, y: number, path: string) => inside.has(`${x},${y}`) ? "" : path;
  return squares.flatMap(([x, y]) => [
    edge(x, y - 1, `M${x} ${y}h1`),
    edge(x, y + 1, `M${x} ${y + 1}h1`),
    edge(x - 1, y, `M${x} ${y}v1`),
    edge(x + 1, y, `M${x + 1} ${y}v1`),
  ]).join("");
}

/** Stretches of a row, each as its first square and its length. */
export const stretchesPath = (stretches: [number, number, number][]) =>
  stretches.map(([x, y, length]) => `M${x} ${y}h${length}v1h${-length}z`).join("");

/** The rectangle that has these two squares at opposite corners. */
export const boxOf = ([x, y]: Square, [toX, toY]: Square) => ({
  x: Math.min(x, toX),
  y: Math.min(y, toY),
  width: Math.abs(toX - x) + 1,
  height: Math.abs(toY - y) + 1,
});

/** The square of the map that is under a point, or nearest to it. */
export const squareNear = (rows: string[], [x, y]: Square): [number, number] => [
  Math.max(0, Math.min(rows[0].length - 1, Math.floor(x))),
  Math.max(0, Math.min(rows.length - 1, Math.floor(y))),
];
