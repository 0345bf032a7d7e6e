// @ts-types="@types/d3-selection"
import { pointer, select } from "d3-selection";
// @ts-types="@types/d3-zoom"
import { zoom, zoomIdentity, zoomTransform } from "d3-zoom";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { knownBounds } from "./Fog.tsx";
import type { Point } from "./pen.tsx";
import type { Square } from "./Terrain.tsx";

const LARGEST_SQUARE = 72;
/** Where a whole map would leave less than this for a finger, the camera follows a figure. */
const FINGER_SQUARE = 40;
/** To keep a foe in view too, it zooms out as far as this. */
const WATCHING_SQUARE = 24;
const FRAMED_SQUARE = 52;
const FRAME_MARGIN = 2;
const AHEAD = 3;

type Framing = {
  rows: string[];
  /** A square to keep in view, and large enough to tap. */
  follows?: Square | null;
  /** Squares to keep in view with that one, as many as fit. The nearest come first. */
  watches?: Square[];
  /** Squares to start on, in place of the whole map. A new one out of view frames them again. */
  frames?: Square[];
  /** Whether a press starts a pan. */
  pans?: (event: MouseEvent & TouchEvent) => boolean;
};

export type Camera = ReturnType<typeof useCamera>;

/** Pans and zooms a `world`, measured in squares, inside an `svg`. */
export function useCamera(framing: Framing) {
  const svg = useRef<SVGSVGElement>(null);
  const world = useRef<SVGGElement>(null);
  const latest = useRef(framing);
  latest.current = framing;
  const [width, height] = [framing.rows[0].length, framing.rows.length];
  const lens = useMemo(() =>
    zoom<SVGSVGElement, unknown>().scaleExtent([1, 160]).clickDistance(6)
      .filter((event) => event.type === "wheel" || (latest.current.pans?.(event) ?? !event.button))
      .on("zoom", ({ transform }) => world.current?.setAttribute("transform", `${transform}`)), []);

  const look = ([x, y]: Point, scale: number) => {
    const box = svg.current!.getBoundingClientRect();
    const [left, top, right, bottom] = knownBounds(latest.current.rows);
    // It stops at the map's edges, so that no room is spent on what lies beyond.
    const offset = (at: number, from: number, to: number, room: number) => {
      const half = Math.min(room / scale, to - from) / 2;
      return room / 2 - scale * Math.max(from + half, Math.min(to - half, at));
    };
    const view = zoomIdentity
      .translate(offset(x, left, right, box.width), offset(y, top, bottom, box.height));
    lens.transform(select(svg.current!), view.scale(scale));
  };
  const fit = () => {
    const box = svg.current!.getBoundingClientRect();
    const [left, top, right, bottom] = knownBounds(latest.current.rows);
    const snug = Math.min(box.width / (right - left), box.height / (bottom - top));
    look([(left + right) / 2, (top + bottom) / 2], Math.max(1, Math.min(snug, LARGEST_SQUARE)));
  };
  /** The middle of some squares, and the scale at which they fit with a margin around them. */
  const around = (squares: Square[], margin: number) => {
    const box = svg.current!.getBoundingClientRect();
    const [across, down] = [0, 1].map((axis) => {
      const along = squares.map((square) => square[axis]);
      const [low, high] = [Math.min(...along), Math.max(...along) + 1];
      return { middle: (low + high) / 2, span: high - low + 2 * margin };
    });
    const scale = Math.min(box.width / across.span, box.height / down.span);
    return { middle: [across.middle, down.middle] as Point, scale };
  };
  const isNearEdge = ([x, y]: Square, margin: number) => {
    const [box, now] = [svg.current!.getBoundingClientRect(), zoomTransform(svg.current!)];
    const [left, top] = now.apply([x + 0.5, y + 0.5]);
    return Math.min(left, top, box.width - left, box.height - top) < margin * now.k;
  };
  const frame = () => {
    fit();
    const { frames = [] } = latest.current;
    if (!frames.length) return;
    const { middle, scale: snug } = around(frames, FRAME_MARGIN);
    const scale = Math.min(snug, FRAMED_SQUARE);
    if (scale > 1.3 * zoomTransform(svg.current!).k) look(middle, scale);
  };
  /** Centres a square that is within `margin` squares of the edge, or smaller than `least`. */
  const show = (square: Square, margin = 0.4, least = 0) => {
    const { k } = zoomTransform(svg.current!);
    const middle: Point = [square[0] + 0.5, square[1] + 0.5];
    if (isNearEdge(square, margin) || k < least * 0.6) look(middle, Math.max(k, least));
  };
  /** Zooms out, if it must, until so many squares fit across. */
  const widen = (squares: number) => {
    const scale = svg.current!.getBoundingClientRect().width / squares;
    const { follows } = latest.current;
    if (scale >= zoomTransform(svg.current!).k) return;
    if (follows) look([follows[0] + 0.5, follows[1] + 0.5], scale);
    else lens.scaleTo(select(svg.current!), scale);
  };
  const follow = (margin = 1.5) => {
    const { follows, watches = [] } = latest.current;
    if (!follows) return;
    const apart = ([x, y]: Square) => Math.hypot(x - follows[0], y - follows[1]);
    const kept = [follows];
    for (const each of watches.toSorted((a, b) => apart(a) - apart(b))) {
      if (around([...kept, each], 1).scale >= WATCHING_SQUARE) kept.push(each);
    }
    if (kept.length === 1) return show(follows, margin, FINGER_SQUARE);
    const [{ middle, scale }, { k }] = [around(kept, 1), zoomTransform(svg.current!)];
    if (k < WATCHING_SQUARE || kept.some((each) => isNearEdge(each, 0.9))) {
      look(middle, Math.min(scale, Math.max(k, FINGER_SQUARE)));
    }
  };
  useLayoutEffect(() => {
    select(svg.current!).call(lens).on("dblclick.zoom", null);
    let fitted = 0;
    // Only a change of width refits, so that a bar that comes and goes leaves the camera alone.
    const resized = new ResizeObserver(([{ contentRect }]) => {
      if (contentRect.width !== fitted) frame(), follow();
      fitted = contentRect.width;
    });
    resized.observe(svg.current!);
    fit();
    return () => resized.disconnect();
  }, [width, height]);
  useLayoutEffect(() => follow(), [String(framing.follows), String(framing.watches)]);
  const framed = useRef(framing.frames);
  useLayoutEffect(() => {
    const before = new Set(framed.current?.map(String));

    const fresh = framing.frames?.filter((each) => !before.has(String(each)));
    framed.current = framing.frames;
    if (fresh?.some((each) => isNearEdge(each, 0))) frame();
  }, [String(framing.frames)]);
  // Ground that has just been seen lies ahead of the figure, and often off the edge.
  useLayoutEffect(() => follow(AHEAD), [String(knownBounds(framing.rows))]);

  const inside = ([x, y]: Square) => x >= 0 && y >= 0 && x < width && y < height;
  const pointAt = (event: MouseEvent): Point => pointer(event, world.current);
  const squareAt = (event: MouseEvent) => {
    const square = pointAt(event).map(Math.floor) as Square;
    return inside(square) ? square : null;
  };
  const scaleBy = (factor: number) => lens.scaleBy(select(svg.current!), factor);
  const middle: Square = [width >> 1, height >> 1];
  return { svg, world, middle, fit, show, widen, scaleBy, inside, pointAt, squareAt };
}
