import chest from "@iconify-icons/game-icons/locked-chest";
import swords from "@iconify-icons/game-icons/crossed-swords";
import check from "@iconify-icons/lucide/check";
import list from "@iconify-icons/lucide/list-ordered";
import plus from "@iconify-icons/lucide/plus";
import redraw from "@iconify-icons/lucide/scan";
import { useEffect, useState } from "preact/hooks";
import { send, useQuery, view } from "../../api/server.ts";
import type { RoomLine, SceneKey, TriggerCard } from "../../api/types.ts";
import { useCamera } from "../../board/camera.ts";
import { SceneExits } from "../../board/Exits.tsx";
import { Markers } from "../../board/Markers.tsx";
import { dab, pansPastAPen, type Pen, type Point, usePen } from "../../board/pen.tsx";
import { Picture } from "../../board/Picture.tsx";
import { openRoom, SceneRooms } from "../../board/Rooms.tsx";
import { Doors, Walls } from "../../board/Segments.tsx";
import { type Square, Terrain } from "../../board/Terrain.tsx";
import { surface } from "../../board/tokens.ts";
import { Viewport } from "../../board/Viewport.tsx";
import { Icon, IconButton } from "../../ui/Icon.tsx";
import type { Desk } from "../../ui/screens.ts";
import { t } from "../../ui/words.ts";
import { EditAndRemove, Remove, Send, TextButton } from "../../ui/buttons.tsx";
import { boxOf, squareNear } from "../../board/outline.ts";
import { useGame } from "../game.ts";
import { SceneBar } from "../scenes/SceneBar.tsx";
import { RoomForm } from "./RoomForm.tsx";
import { summary } from "./steps.ts";
import { TriggerForm } from "./TriggerForm.tsx";

export const KEY: Desk = { key: "key", icon: list, Show: KeyDesk, fills: true };

function KeyDesk() {
  return (
    <>
      <SceneBar />
      <Key key={view.value!.scene.name} />
    </>
  );
}

function Key() {
  const key = useQuery<SceneKey>("key");
  const [{ rows }, { SceneSettings }] = [surface(), useGame().library];
  // The room whose rectangle is being drawn: a new one has no name yet.
  const [drawing, setDrawing] = useState<{ name?: string } | null>(null);
  const [adding, setAdding] = useState<{ corners?: [Square, Square] } | null>(null);
  const [editing, setEditing] = useState<{ old?: TriggerCard } | null>(null);
  const drawn = (at: Square, to: Square) => {
    if (drawing?.name) send({ do: "room", name: drawing.name, at, to });
    else setAdding({ corners: [at, to] });
    setDrawing(null);
  };
  return (
    <section class="key-desk">
      <div class="key-list">
        <div class="row">
          <TextButton
            icon={plus}
            label={t("field.room")}
            pressed={rows ? !!drawing : undefined}
            onClick={() => rows ? setDrawing(drawing ? null : {}) : setAdding({})}
          />
          <TextButton icon={plus} label={t("page.trigger")} onClick={() => setEditing({})} />
        </div>
        {drawing && <p class="hint" role="status">{t("page.room.draw")}</p>}
        {key && !key.rooms.length && !key.triggers.length && !drawing && (
          <p class="hint">{t("page.key.about")}</p>
        )}
        <ul aria-label={t("page.desk.key")}>
          {key?.rooms.map((room) => (
            <RoomItem
              key={room.name}
              room={room}
              onRedraw={rows && (() => setDrawing(room))}
            />
          ))}
          {key?.triggers.map((each) => (
            <TriggerItem
              key={each.name}
              trigger={each}
              onEdit={() => setEditing({ old: each })}
            />
          ))}
          {SceneSettings && (
            <li>
              <SceneSettings />
            </li>
          )}
        </ul>
      </div>
      {rows && <KeyMap rows={rows} onDraw={drawing && drawn} />}
      {adding && <RoomForm corners={adding.corners} onClose={() => setAdding(null)} />}
      {editing && key && <TriggerForm {...editing} of={key} onClose={() => setEditing(null)} />}
    </section>
  );
}

function RoomItem({ room, onRedraw }: { room: RoomLine; onRedraw: (() => void) | null }) {
  const { name, number, glimpse, monsters, treasure, entered } = room;
  const isOpen = openRoom.value === name;
  return (
    <li>
      <button type="button" aria-pressed={isOpen} onClick={() => openRoom.value = name}>
        <b class="room-number">{number}</b>
        <span>
          <b>{name}</b>
          <small>{glimpse}</small>
        </span>
        {!!monsters && <Sign icon={swords} label={t("page.room.monsters", { count: monsters })} />}
        {treasure && <Sign icon={chest} label={t("field.treasure")} />}
        {entered && <Sign icon={check} label={t("page.room.entered")} />}
      </button>
      {isOpen && (
        <div class="row end">
          {onRedraw && (
            <IconButton icon={redraw} label={t("page.room.redraw")} onClick={onRedraw} />
          )}
          <Remove
            name={room.name}
            onClick={() =>
              send({ do: "remove_room", room: name })}
          />
        </div>
      )}
    </li>
  );
}

const Sign = ({ icon, label }: { icon: typeof check; label: string }) => (
  <i role="img" aria-label={label} title={label}>
    <Icon of={icon} />
  </i>
);

function TriggerItem({ trigger, onEdit }: { trigger: TriggerCard; onEdit: () => void }) {
  const { name, status } = trigger;
  const isSpent = status === "fired" || status === "dismissed";
  return (
    <li class="trigger">
      <p>
        <b>{name}</b> <span class="tag">{t(`page.trigger.status.${status}`)}</span>
      </p>
      <p class="hint">{summary(trigger)}</p>
      <div class="row spread">
        <Send
          class="quiet"
          label={t(isSpent ? "page.trigger.arm" : "page.trigger.fire_now")}
          command={{ do: isSpent ? "arm_trigger" : "fire_trigger", name }}
        />
        <EditAndRemove
          name={name}
          onEdit={onEdit}
          onRemove={() => send({ do: "remove_trigger", name })}
        />
      </div>
    </li>
  );
}

type MapProps = { rows: string[]; onDraw: ((at: Square, to: Square) => void) | null };

/** A room is drawn by a drag, or by its two corners one after the other. */
function KeyMap({ rows, onDraw }: MapProps) {
  const { overlay: { look, fixtures, picture, segments, markers }, scene } = view.value!;
  const [corner, setCorner] = useState<Square | null>(null);
  useEffect(() => setCorner(null), [!onDraw]);
  const square = (point: Point) => squareNear(rows, point);
  const pen: Pen | undefined = onDraw
    ? {
      draw(from, to) {
        const isTap = String(square(from)) === String(square(to));
        if (isTap && !corner) setCorner(square(from));
        else onDraw(isTap ? corner! : square(from), square(to));
      },
      trace: (from, to) => <rect class="sketch" {...boxOf(square(from), square(to))} />,
    }
    : undefined;
  const camera = useCamera({ rows, pans: pen && pansPastAPen });
  const { handlers, trace } = usePen(pen, camera.pointAt);
  const onSquare = ([x, y]: Square) => {
    if (pen) return dab(pen, [x, y]);
    const room = scene.rooms.findLast(({ at, to }) =>
      at && to && at[0] <= x && x <= to[0] && at[1] <= y && y <= to[1]
    );
    if (room) openRoom.value = room.name;
  };
  return (
    <Viewport camera={camera} onSquare={onSquare} gestures={handlers}>
      <Terrain
        {...{ rows, look, fixtures }}
        picture={picture && <Picture rows={rows} picture={picture} />}
      />
      <Walls segments={segments} />
      <Doors segments={segments} />
      <SceneExits />
      <Markers markers={markers} />
      <SceneRooms />
      {corner && <rect class="sketch" {...boxOf(corner, corner)} />}
      {trace}
    </Viewport>
  );
}
