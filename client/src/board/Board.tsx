import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Segment } from "../api/types.ts";
import { send, view } from "../api/server.ts";
import { useCamera } from "./camera.ts";
import { DoorDialog } from "./DoorDialog.tsx";
import { addExit, ExitHandles, SceneExits } from "./Exits.tsx";
import { lockOn, Locks } from "./Fixtures.tsx";
import { Fog, knownBounds } from "./Fog.tsx";
import { Markers, SquareDialog, type TrapForm } from "./Markers.tsx";
import { Picture } from "./Picture.tsx";
import { Pings } from "./Pings.tsx";
import { SceneRooms } from "./Rooms.tsx";
import { Doors, Walls } from "./Segments.tsx";
import { aimingHandlers, dragsTemplate, Template, TemplateBar } from "./Template.tsx";
import { type Square, Terrain } from "./Terrain.tsx";
import { actor, foesSquares, standingOn } from "./tokens.ts";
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
  /** Where the figures stand. A map opens on them, if the whole of it would leave them small. */
  frames?: Square[];
  /** The game's own form for a trap. */
  TrapForm?: TrapForm;
};

/** The map that is on the table, with its fog, doors and markers. */
export function Board({ rows, children, onSquare, onPoint, focus, frames, TrapForm }: Props) {
  const { seat, scene: { exits }, overlay: { segments, picture, markers, fixtures, look } } = view
    .value!;
  const camera = useCamera({
    rows,
    frames,
    follows: seat && focus,
    watches: seat ? foesSquares() : [],
    pans: (event) => !event.button && !isBrushing() && !dragsTemplate(event),
  });
  const watching = seat?.figures.length === 0;
  useLayoutEffect(() => void (watching && camera.fit()), [watching && String(knownBounds(rows))]);

  const [door, setDoor] = useState<number[] | null>(null);
  const lock = door && lockOn(fixtures, door);
  useLayoutEffect(() => void (lock || setDoor(null)), [!lock]);
  const swing = (door: Segment) => {
    const segment = door.slice(0, 4) as number[];
    if (door[4] === "+" && lockOn(fixtures, segment)) setDoor(segment);
    else send({ do: "swing", segment, who: actor(focus) });
  };
  const tap = (at: Square) =>
    !watching && rows[at[1]][at[0]] === "+" && lockOn(fixtures, at) ? setDoor(at) : onSquare(at);
  return (
    <>
      <Viewport
        camera={camera}
        focus={focus}
        onSquare={tool.value ? applyTool : tap}
        onPoint={onPoint}
        tools={!watching && <Tools />}
        gestures={tool.value ? brushing(camera.squareAt) : undefined}
        {...!tool.value && aimingHandlers(camera)}
      >
        <Terrain
          rows={rows}
          look={look}
          fixtures={fixtures}
          picture={picture && <Picture rows={rows} picture={picture} />}
        />
        <Fog rows={rows} />
        <Walls segments={segments} faint={!!picture} />
        <SceneExits />
        {children}
        <Doors segments={segments} onDoor={watching ? undefined : swing} />
        <Locks fixtures={fixtures} />
        <Markers markers={markers} onPick={(at) => inspected.value = at} />
        <SceneRooms />
        {!watching && <ExitHandles exits={exits} />}
        <Template rows={rows} />
        <Stroke />
        <Pings />
      </Viewport>
      <TemplateBar camera={camera} />
      {door && lock && (
        <DoorDialog
          door={door}
          lock={lock}
          who={seat ? actor(focus) : standingOn(focus)}
          onClose={() => setDoor(null)}
        />
      )}
      <SquareDialog
        rows={rows}
        markers={markers}
        TrapForm={TrapForm}
        send={send}
        onExit={addExit}
      />
    </>
  );
}

/** A tint over some squares. */
export function Squares({ squares, class: name }: { squares: Square[]; class: string }) {
  const path = squares.map(([x, y]) => `M${x + 0.06} ${y + 0.06}h.88v.88h-.88z`).join("");
  return <path class={name} d={path} />;
}
