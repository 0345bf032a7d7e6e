import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";

/** In squares, with fractions. */
export type Point = [number, number];

/** While a board has a pen, one finger or the mouse draws, and two fingers still pan and zoom. */
export type Pen = {
  draw: (from: Point, to: Point) => void;
  trace: (from: Point, to: Point) => ComponentChildren;
};

export function usePen(pen: Pen | undefined, pointAt: (event: PointerEvent) => Point) {
  const stroke = useSignal<[Point, Point] | null>(null);
  const drop = () => stroke.value = null;
  const handlers = pen && {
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
  return { stroke, handlers };
}
