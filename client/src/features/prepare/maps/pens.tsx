import type { Segment } from "../../../api/types.ts";
import type { Pen, Point } from "../../../board/pen.tsx";
import { asLine, UNIT } from "../../../board/Segments.tsx";
import type { Square } from "../../../board/Terrain.tsx";
import { boxOf, squareNear } from "../../../board/outline.ts";
import { type Canvas, post, sendTo } from "./canvas.ts";

/** How near to a line, in squares, a tap picks it and a stroke sticks to its end. */
const NEAR = 0.25;

const within = (value: number, most: number) => Math.max(0, Math.min(most, value));
const apart = (a: Point, b: Point) => Math.hypot(a[0] - b[0], a[1] - b[1]);
const ends = (
  [x1, y1, x2, y2]: Segment,
): Point[] => [[x1 / UNIT, y1 / UNIT], [x2 / UNIT, y2 / UNIT]];

function nearest<T>(options: T[], distance: (option: T) => number): T | undefined {
  const near = options.filter((each) => distance(each) <= NEAR);
  return near.sort((a, b) => distance(a) - distance(b))[0];
}

function awayFrom(segment: Segment, point: Point): number {
  const [[x, y], [toX, toY]] = ends(segment);
  const [dx, dy] = [toX - x, toY - y];
  const along = within(((point[0] - x) * dx + (point[1] - y) * dy) / (dx * dx + dy * dy), 1);
  return apart(point, [x + along * dx, y + along * dy]);
}

export function squarePen(canvas: Canvas, rows: string[], paint: string): Pen {
  const square = (point: Point) => squareNear(rows, point);
  return {
    draw: (from, to) => post(canvas, "draw", { paint, at: square(from), to: square(to) }),
    trace: (from, to) => <rect class="sketch" {...boxOf(square(from), square(to))} />,
  };
}

/** A tap puts a light on a square or a column on a corner, or takes it away. A drag sizes a light. */
export function fixturePen(canvas: Canvas, rows: string[], tool: "light" | "column"): Pen {
  const inset = tool === "light" ? 0.5 : 0;
  const square = ([x, y]: Point): Square => [
    within(Math.round(x - inset), rows[0].length - 1),
    within(Math.round(y - inset), rows.length - 1),
  ];
  const reach = (from: Point, to: Point) =>
    inset && Math.round(Math.max(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1])));
  const { lights, columns } = canvas.fixtures;
  const taken = (inset ? lights.map((each) => each.at) : columns).map(String);
  return {
    draw(from, to) {
      const [at, radius] = [square(from), reach(from, to)];
      const change = radius ? { radius } : { remove: taken.includes(String(at)) };
      sendTo(canvas)({ do: inset ? "map_light" : "column", at, ...change });
    },
    trace(from, to) {
      const [[x, y], half] = [square(from), reach(from, to) + (inset || 0.2)];
      const size = { width: 2 * half, height: 2 * half };
      return <rect class="sketch" x={x + inset - half} y={y + inset - half} {...size} />;
    },
  };
}

/** A drag snaps to half squares and to other lines' ends. A tap takes a line, or a square's edge. */
export function linePen(canvas: Canvas, rows: string[], paint: string): Pen {
  const { segments } = canvas;
  const [width, height] = [rows[0].length, rows.length];
  const corners = segments.flatMap(ends);
  const snapped = (point: Point): Point =>
    nearest(corners, (each) => apart(each, point)) ??
      [within(Math.round(2 * point[0]) / 2, width), within(Math.round(2 * point[1]) / 2, height)];
  const edge = (point: Point): Point[] => {
    const [x, y] = [within(point[0], width - 0.01), within(point[1], height - 0.01)];
    const [left, top, column, row] = [Math.floor(x), Math.floor(y), Math.round(x), Math.round(y)];
    return Math.abs(x - column) < Math.abs(y - row)
      ? [[column, top], [column, top + 1]]
      : [[left, row], [left + 1, row]];
  };
  const tapped = (point: Point): Point[] => {
    const pickable = segments.filter((each) => paint === "erase" || each[4] !== "#");
    const picked = nearest(pickable, (each) => awayFrom(each, point));
    return picked ? ends(picked) : edge(point);
  };
  const line = (from: Point, to: Point) =>
    (apart(from, to) < NEAR ? tapped(from) : [snapped(from), snapped(to)]).flat()
      .map((value) => Math.round(value * UNIT));
  return {
    draw: (from, to) => sendTo(canvas)({ do: "draw_segment", paint, segment: line(from, to) }),
    trace: (from, to) => <path class="sketch" d={asLine(line(from, to))} />,
  };
}
