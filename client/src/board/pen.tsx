import { type Signal, useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { Square } from "./Terrain.tsx";

/** In squares, with fractions. */
export type Point = [number, number];

/** While a board has a pen, one finger or the mouse draws, and two fingers still pan and zoom. */
export type Pen = {
  draw: (from: Point, to: Point) => void;
  trace: (from: Point, to: Point) => ComponentChildren;
};

export const pansPastAPen = (event: MouseEvent & TouchEvent) =>
  event.touches?.length > 1 || event.button === 1;

/** What the keyboard draws: a stroke of no length. */
export const dab = (pen: Pen, [x, y]: Square) => pen.draw([x + 0.5, y + 0.5], [x + 0.5, y + 0.5]);

export function usePen(pen: Pen | undefined, pointAt: (event: PointerEvent) => Point) {
  const stroke = useSignal<[Point, Point] | null>(null);
  const drop = () => stroke.value = null;
  const handlers = pen && {
    class: "tooled",
    onClick: undefined,
    onPointerDown(event: PointerEvent) {
      if (!event.isPrimary || event.button) return drop();
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      stroke.value = [pointAt(event), pointAt(event)];
    },
    onPointerMove(event: PointerEvent) {
      if (stroke.value) stroke.value = [stroke.value[0], pointAt(event)];
    },
    onPointerUp() {
      if (stroke.value) pen.draw(...stroke.value);
      drop();
    },
    onPointerCancel: drop,
  };
  return { handlers, trace: <Trace pen={pen} stroke={stroke} /> };
}

/** A part of its own, so that a drag redraws nothing else. */
function Trace({ pen, stroke }: { pen?: Pen; stroke: Signal<[Point, Point] | null> }) {
  return <>{stroke.value && pen?.trace(...stroke.value)}</>;
}
