import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Segment } from "../api.ts";
import { send, view } from "../server.ts";
import { useCamera } from "./camera.ts";
import { Fog, knownBounds } from "./Fog.tsx";
import { Markers, SquareDialog, type TrapForm } from "./Markers.tsx";
import { dab, pansPastAPen, type Pen, usePen } from "./pen.tsx";
import { Picture } from "./Picture.tsx";
import { Doors, Walls } from "./Segments.tsx";
import { type Square, Terrain } from "./Terrain.tsx";
import { actor } from "./tokens.ts";
import { applyTool, brushing, inspected, isBrushing, Stroke, tool, Tools } from "./Tools.tsx";
import { Viewport } from "./Viewport.tsx";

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

/** The map that is on the table, with its fog, doors and markers. */
export function Board({ rows, children, onSquare, onPoint, focus, TrapForm, editing, pen }: Props) {
  const { seat, overlay: { segments, picture, markers } } = view.value!;
  const camera = useCamera({
    rows,
    follows: seat && focus,
    pans: (event) => pen ? pansPastAPen(event) : !event.button && !isBrushing(),
  });
  const watching = seat?.figures.length === 0;
  useLayoutEffect(() => void (watching && camera.fit()), [watching && String(knownBounds(rows))]);

  const { trace, handlers } = usePen(pen, camera.pointAt);
  const act = (square: Square) => {
    if (pen) dab(pen, square);
    else if (tool.value) applyTool(square);
    else onSquare(square);
  };
  const swing = (door: Segment) =>
    send({ do: "swing", segment: door.slice(0, 4), who: actor(focus) });
  return (
    <>
      <Viewport
        camera={camera}
        focus={focus}
        onSquare={act}
        onPoint={onPoint}
        tools={!seat && !pen && <Tools />}
        gestures={handlers ?? (tool.value ? brushing(camera.squareAt) : undefined)}
      >
        <Terrain rows={rows} picture={picture && <Picture rows={rows} picture={picture} />} />
        <Fog rows={rows} />
        <Walls segments={segments} faint={!!picture && !editing} />
        {children}
        <Doors segments={segments} onDoor={watching ? undefined : swing} />
        <Markers markers={markers} onPick={(at) => inspected.value = at} />
        <Stroke />
        {trace}
      </Viewport>
      <SquareDialog rows={rows} TrapForm={TrapForm} />
    </>
  );
}

/** A tint over some squares. */
export function Squares({ squares, class: name }: { squares: Square[]; class: string }) {
  const path = squares.map(([x, y]) => `M${x + 0.06} ${y + 0.06}h.88v.88h-.88z`).join("");
  return <path class={name} d={path} />;
}
