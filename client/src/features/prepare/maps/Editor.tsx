import column from "@iconify-icons/game-icons/ionic-column";
import brush from "@iconify-icons/game-icons/high-grass";
import tree from "@iconify-icons/game-icons/oak";
import lock from "@iconify-icons/game-icons/padlock";
import outdoors from "@iconify-icons/game-icons/pine-tree";
import road from "@iconify-icons/game-icons/stone-path";
import rough from "@iconify-icons/game-icons/stone-pile";
import light from "@iconify-icons/game-icons/torch";
import shallow_water from "@iconify-icons/game-icons/water-drop";
import deep_water from "@iconify-icons/game-icons/waves";
import bars from "@iconify-icons/game-icons/window-bars";
import wall from "@iconify-icons/game-icons/brick-wall";
import pit from "@iconify-icons/game-icons/hole";
import note from "@iconify-icons/game-icons/scroll-unfurled";
import secret from "@iconify-icons/game-icons/secret-door";
import trap from "@iconify-icons/game-icons/wolf-trap";
import cover from "@iconify-icons/game-icons/wooden-crate";
import door from "@iconify-icons/game-icons/wooden-door";
import erase from "@iconify-icons/lucide/eraser";
import floor from "@iconify-icons/lucide/shovel";
import look from "@iconify-icons/lucide/move";
import room from "@iconify-icons/lucide/square";
import { useEffect, useState } from "preact/hooks";
import { view } from "../../../api/server.ts";
import type { Segment } from "../../../api/types.ts";
import { useCamera } from "../../../board/camera.ts";
import { LockDialog } from "../../../board/DoorDialog.tsx";
import { lockOn, Locks } from "../../../board/Fixtures.tsx";
import { isOutdoors, lookOptions } from "../../../board/ground/looks.ts";
import { addExit, EXIT_ICON, openExit, SceneExits } from "../../../board/Exits.tsx";
import { Markers, NoteForm, SquareDialog } from "../../../board/Markers.tsx";
import { dab, pansPastAPen, usePen } from "../../../board/pen.tsx";
import { Picture } from "../../../board/Picture.tsx";
import { banner, Piece } from "../../../board/Piece.tsx";
import { Doors, Walls } from "../../../board/Segments.tsx";
import { type Square, Terrain } from "../../../board/Terrain.tsx";
import { inspected } from "../../../board/Tools.tsx";
import { Viewport } from "../../../board/Viewport.tsx";
import { WAY_IN_ICON, WayIn } from "../../../board/WayIn.tsx";
import { Select } from "../../../ui/fields.tsx";
import { t } from "../../../ui/words.ts";
import { TextButton } from "../../../ui/buttons.tsx";
import { useGame } from "../../game.ts";
import { type Canvas, sendTo } from "./canvas.ts";
import { fixturePen, linePen, squarePen } from "./pens.tsx";

const BUILDING = { room, wall, door, secret, window: bars, erase, lock, column };
const LAND = { tree, brush, road, rough, shallow_water, deep_water, light };
// An encounter has no exits, and its way in is set among its creatures.
const OF_A_SCENE = { exit: EXIT_ICON, entry: WAY_IN_ICON };
const ICONS = { look, floor, ...BUILDING, ...LAND, pit, cover, trap, note, ...OF_A_SCENE };

type Tool = keyof typeof ICONS;

/** How a tool is used. With `thin` lines, walls and doors lie between squares and fill none. */
function manner(tool: Tool, thin: boolean) {
  if (tool === "look" || tool === "room" || tool === "erase" || tool === "lock") return tool;
  if (tool === "light" || tool === "column" || tool in OF_A_SCENE) return tool;
  if (tool === "trap" || tool === "note") return "marker";
  return thin && ["wall", "door", "secret", "window"].includes(tool) ? "line" : "squares";
}

export function Editor({ canvas, rows, thin }: { canvas: Canvas; rows: string[]; thin: boolean }) {
  const { segments, markers, picture, pawns, encounter, fixtures } = canvas;
  const { TrapForm, emblem } = useGame().library;
  const [chosen, setTool] = useState<Tool>("look");
  const [marking, setMarking] = useState<Square | null>(null);
  const [door, setDoor] = useState<number[] | null>(null);
  // The palette has room for the tools of a building or for those of the land, and turns between them.
  const [land, setLand] = useState(isOutdoors(canvas.look));
  useEffect(() => setLand(isOutdoors(canvas.look)), [isOutdoors(canvas.look)]);
  const tools = (Object.keys(ICONS) as Tool[])
    .filter((each) => each !== (thin ? "room" : "erase") && !(each in (land ? BUILDING : LAND)))
    .filter((each) => !(encounter && each in OF_A_SCENE));
  const tool = tools.includes(chosen) ? chosen : "look";

  const how = manner(tool, thin);
  const pen = how === "line" || how === "erase"
    ? linePen(canvas, rows, tool)
    : how === "room" || how === "squares"
    ? squarePen(canvas, rows, tool)
    : how === "light" || how === "column"
    ? fixturePen(canvas, rows, how)
    : undefined;
  const camera = useCamera({ rows, pans: pen && pansPastAPen });
  const { handlers, trace } = usePen(pen, camera.pointAt);
  const send = sendTo(canvas);
  const inspect = (at: Square) => inspected.value = at;
  const onDoor = (door: Segment) => {
    const segment = door.slice(0, 4) as number[];
    return how === "lock" ? setDoor(segment) : send({ do: "swing", segment });
  };
  const onSquare = (at: Square) => {
    const isHere = (square: Square | null) => String(square) === String(at);
    const exit = !encounter && view.value!.scene.exits.find((each) => isHere(each.at));
    if (pen) dab(pen, at);
    else if (how === "exit") addExit(at);
    else if (how === "entry") send({ do: "set_entry", at: isHere(canvas.entry) ? null : at });
    else if (how === "lock" && "+S/".includes(rows[at[1]][at[0]])) setDoor(at);
    else if (markers.some((each) => isHere(each.at))) inspect(at);
    else if (how === "marker") setMarking(at);
    else if (exit) openExit.value = exit;
  };
  const MarkerForm = tool === "trap" ? TrapForm : NoteForm;
  const button = (each: Tool) => (
    <TextButton
      key={each}
      class="tool"
      icon={ICONS[each]}
      label={t(`page.maps.tool.${each}`)}
      pressed={each === tool}
      onClick={() => setTool(each)}
    />
  );
  const underTheMap = (
    <>
      {!picture && (
        <Select
          label={t("field.look")}
          value={canvas.look}
          options={lookOptions()}
          onChange={(look) => send({ do: "set_look", look })}
        />
      )}
      {tools.filter((each) => each in OF_A_SCENE).map(button)}
    </>
  );
  const sides = pawns.map(({ side }) => side);
  return (
    <>
      <div class="palette" role="group" aria-label={t("page.maps.tools")}>
        {tools.filter((each) => !(each in OF_A_SCENE)).map(button)}
        <TextButton
          class="quiet"
          icon={land ? wall : outdoors}
          label={t(land ? "page.maps.tools.building" : "page.maps.tools.land")}
          onClick={() => setLand(!land)}
        />
      </div>
      <p class="hint" role="status">
        {t(`page.maps.how.${thin && how === "look" ? "thin" : how}`)}
      </p>
      <Viewport camera={camera} onSquare={onSquare} gestures={handlers} tools={underTheMap}>
        <Terrain
          look={canvas.look}
          fixtures={fixtures}
          rows={rows}
          picture={picture && <Picture rows={rows} picture={picture} encounter={encounter} />}
        />
        <Walls segments={segments} />
        <WayIn at={canvas.entry} />
        <g class="pawns">
          {pawns.map((pawn) => (
            <Piece
              key={pawn.name}
              {...pawn}
              label={pawn.name}
              icon={emblem(pawn.icon)}
              side={banner(pawn.side, sides)}
            />
          ))}
        </g>
        <Doors segments={segments} onDoor={onDoor} />
        <Locks fixtures={fixtures} />
        {!encounter && <SceneExits />}
        <Markers markers={markers} onPick={inspect} />
        {trace}
      </Viewport>
      <SquareDialog
        rows={rows}
        markers={markers}
        TrapForm={TrapForm}
        send={send}
        onExit={encounter ? undefined : addExit}
      />
      {door && (
        <LockDialog
          door={door}
          lock={lockOn(fixtures, door)}
          sender={send}
          onClose={() => setDoor(null)}
        />
      )}
      {marking && <MarkerForm at={marking} send={send} onClose={() => setMarking(null)} />}
    </>
  );
}
