import fitIcon from "@iconify-icons/lucide/maximize";
import zoomIn from "@iconify-icons/lucide/zoom-in";
import zoomOut from "@iconify-icons/lucide/zoom-out";
// @ts-types="@types/d3-selection"
import { pointer, select } from "d3-selection";
// @ts-types="@types/d3-zoom"
import { zoom, zoomIdentity, zoomTransform } from "d3-zoom";
import type { Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Segment } from "../api.ts";
import { send, view } from "../server.ts";
import { IconButton } from "../ui/Icon.tsx";
import { t } from "../words.ts";
import { Fog, knownBounds } from "./Fog.tsx";
import { Markers, SquareDialog, type TrapForm } from "./Markers.tsx";
import { type Pen, type Point, usePen } from "./pen.ts";
import { Picture } from "./Picture.tsx";
import { Doors, Walls } from "./Segments.tsx";
import { type Square, Terrain } from "./Terrain.tsx";
import { actor } from "./tokens.ts";
import { applyTool, brushing, isBrushing, Stroke, tool, Tools } from "./Tools.tsx";

const LARGEST_SQUARE = 72;
/** Where a whole map would leave less than this for a finger, the camera follows the focus. */
const FINGER_SQUARE = 40;
const ARROWS: Record<string, Square> = {
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
};

type Props = {
  rows: string[];
  /** Layers over the map, in units of one square. */
  children: ComponentChildren;
  onSquare: (square: Square) => void;
  onPoint?: (square: Square | null) => void;
  /** Where the keyboard's cursor starts. */
  focus?: Square | null;
  /** The game's own form for a trap. */
  TrapForm?: TrapForm;
  /** In the map editor, walls show plainly over a picture. */
  editing?: boolean;
  pen?: Pen;
};

/** A map that pans and zooms. Arrow keys move a cursor, and Enter is a click on its square. */
export function Board({ rows, children, onSquare, onPoint, focus, TrapForm, editing, pen }: Props) {
  const svg = useRef<SVGSVGElement>(null);
  const world = useRef<SVGGElement>(null);
  const [cursor, setCursor] = useState<Square | null>(null);
  const [width, height] = [rows[0].length, rows.length];
  const { segments, picture } = view.value!.overlay;
  const latest = useRef({ rows, focus, pen });
  latest.current = { rows, focus, pen };
  const pans = (event: MouseEvent & TouchEvent) =>
    latest.current.pen
      ? event.touches?.length > 1 || event.button === 1
      : !event.button && !isBrushing();
  const camera = useMemo(() =>
    zoom<SVGSVGElement, unknown>().scaleExtent([1, 160]).clickDistance(6)
      .filter((event) => event.type === "wheel" || pans(event))
      .on("zoom", ({ transform }) => world.current?.setAttribute("transform", `${transform}`)), []);

  const look = ([x, y]: Square, scale: number) => {
    const box = svg.current!.getBoundingClientRect();
    const view = zoomIdentity.translate(box.width / 2 - x * scale, box.height / 2 - y * scale);
    camera.transform(select(svg.current!), view.scale(scale));
  };
  const fit = () => {
    const box = svg.current!.getBoundingClientRect();
    const [left, top, right, bottom] = knownBounds(latest.current.rows);
    const snug = Math.min(box.width / (right - left), box.height / (bottom - top));
    look([(left + right) / 2, (top + bottom) / 2], Math.max(1, Math.min(snug, LARGEST_SQUARE)));
  };
  /** A player's own figure is kept in view, and large enough to tap. */
  const follow = () => {
    const { focus } = latest.current;
    if (!focus || !view.peek()!.seat) return;
    const [box, now] = [svg.current!.getBoundingClientRect(), zoomTransform(svg.current!)];
    const [x, y] = now.apply([focus[0] + 0.5, focus[1] + 0.5]);
    const nearEdge = Math.min(x, y, box.width - x, box.height - y) < 1.5 * now.k;
    if (nearEdge || now.k < FINGER_SQUARE * 0.6) {
      look([focus[0] + 0.5, focus[1] + 0.5], Math.max(now.k, FINGER_SQUARE));
    }
  };
  useLayoutEffect(() => {
    select(svg.current!).call(camera).on("dblclick.zoom", null);
    let fitted = 0;
    // Only a change of width refits, so that a bar that comes and goes leaves the camera alone.
    const resized = new ResizeObserver(([{ contentRect }]) => {
      if (contentRect.width !== fitted) fit(), follow();
      fitted = contentRect.width;
    });
    resized.observe(svg.current!);
    fit();
    return () => resized.disconnect();
  }, [width, height]);
  useLayoutEffect(() => {
    setCursor(null);
    follow();
  }, [String(focus)]);
  const watching = view.value!.seat?.figures.length === 0;
  useLayoutEffect(fit, [watching && String(knownBounds(rows))]);

  const inside = ([x, y]: Square) => x >= 0 && y >= 0 && x < width && y < height;
  const squareAt = (event: MouseEvent) => {
    const square = pointer(event, world.current).map(Math.floor) as Square;
    return inside(square) ? square : null;
  };
  const { stroke, handlers } = usePen(pen, (event) => pointer(event, world.current));
  const act = (square: Square) => {
    const middle: Point = [square[0] + 0.5, square[1] + 0.5];
    if (pen) pen.draw(middle, middle);
    else if (tool.value) applyTool(square);
    else onSquare(square);
  };
  const swing = (door: Segment) =>
    send({ do: "swing", segment: door.slice(0, 4), who: actor(focus) });
  const byKey = (event: KeyboardEvent) => {
    const from = cursor ?? focus ?? [width >> 1, height >> 1];
    const step = ARROWS[event.key];
    if (event.key === "Enter" && cursor && event.target === svg.current) return act(cursor);
    if (!step) return;
    event.preventDefault();
    svg.current!.focus();
    const next: Square = [from[0] + step[0], from[1] + step[1]];
    if (!inside(next)) return;
    setCursor(next);
    onPoint?.(next);
  };
  const click = (event: MouseEvent) => {
    const square = squareAt(event);
    setCursor(null);
    if (square && !isBrushing() && !pen) act(square);
  };
  const scaleBy = (factor: number) => camera.scaleBy(select(svg.current!), factor);

  return (
    <div class="board">
      <svg
        ref={svg}
        role="application"
        aria-label={t("page.board")}
        tabindex={0}
        onClick={click}
        onKeyDown={byKey}
        class={tool.value || pen ? "tooled" : ""}
        {...(handlers ?? brushing(squareAt))}
        onMouseMove={(event) => onPoint?.(squareAt(event))}
        onMouseLeave={() => onPoint?.(null)}
      >
        <g ref={world} class="world">
          <Terrain rows={rows} picture={picture && <Picture rows={rows} picture={picture} />} />
          <Fog rows={rows} />
          <Walls segments={segments} faint={!!picture && !editing} />
          {children}
          <Doors segments={segments} onDoor={watching ? undefined : swing} />
          <Markers />
          <Stroke />
          <Trace pen={pen} stroke={stroke} />
          {cursor && <rect class="cursor" x={cursor[0]} y={cursor[1]} width={1} height={1} />}
        </g>
      </svg>
      <div class="camera">
        <IconButton icon={zoomIn} label={t("page.zoom_in")} onClick={() => scaleBy(1.4)} />
        <IconButton icon={zoomOut} label={t("page.zoom_out")} onClick={() => scaleBy(1 / 1.4)} />
        <IconButton icon={fitIcon} label={t("page.fit")} onClick={fit} />
        {!view.value!.seat && !pen && <Tools />}
      </div>
      <SquareDialog rows={rows} TrapForm={TrapForm} />
    </div>
  );
}

/** A part of its own, so that a drag redraws nothing else. */
function Trace({ pen, stroke }: { pen?: Pen; stroke: Signal<[Point, Point] | null> }) {
  return <>{stroke.value && pen?.trace(...stroke.value)}</>;
}

/** A tint over some squares. */
export function Squares({ squares, class: name }: { squares: Square[]; class: string }) {
  const path = squares.map(([x, y]) => `M${x + 0.06} ${y + 0.06}h.88v.88h-.88z`).join("");
  return <path class={name} d={path} />;
}
