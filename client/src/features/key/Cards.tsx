/** What the key puts beside the referee's screen: a trigger that waits, and a room's card. */
import zap from "@iconify-icons/lucide/zap";
import unfold from "@iconify-icons/lucide/chevron-down";
import close from "@iconify-icons/lucide/x";
import pencil from "@iconify-icons/lucide/pencil";
import { useEffect, useState } from "preact/hooks";
import { useQuery, view } from "../../api/server.ts";
import type { RoomCard, RoomMark, TriggerCard } from "../../api/types.ts";
import { openRoom } from "../../board/Rooms.tsx";
import { HowHard } from "../../ui/Forecast.tsx";
import { Icon, IconButton } from "../../ui/Icon.tsx";
import { remembered } from "../../ui/preferences.ts";
import { t } from "../../ui/words.ts";
import { Send } from "../../ui/buttons.tsx";
import { useFightBegan } from "../scenes/fighting.ts";
import { RoomForm } from "./RoomForm.tsx";
import { summary } from "./steps.ts";

const PASSED_SHOWN = 3;

/** For each scene, how many of the rooms that were entered have had their cards closed. */
const closed = remembered<string>(`rooms.${location.pathname}`, "{}");

export function KeyCards() {
  return view.value!.seat ? null : (
    <>
      <WaitingTrigger />
      <OpenRoom />
    </>
  );
}

function WaitingTrigger() {
  const { scene, prompts } = view.value!;
  const waiting = useQuery<TriggerCard[]>("waiting_triggers", scene.triggers ? {} : null);
  if (!waiting?.length || prompts.length) return null;
  const [trigger] = waiting;
  const named = { name: trigger.name, in_scene: trigger.scene };
  return (
    <section class="key-card waiting" aria-label={t("page.trigger")}>
      <header>
        <Icon of={zap} />
        <h2 aria-live="polite">{trigger.name}</h2>
        {waiting.length > 1 && <span class="tag">+{waiting.length - 1}</span>}
      </header>
      <div class="texts" tabIndex={0}>
        {trigger.problem && <p class="problem" role="alert">{trigger.problem}</p>}
        <p>{trigger.scene !== scene.name && `${trigger.scene}. `}{summary(trigger)}</p>
      </div>
      <div class="row end">
        <Send label={t("page.trigger.dismiss")} command={{ do: "dismiss_trigger", ...named }} />
        <Send
          class="primary"
          label={t(trigger.problem ? "page.trigger.retry" : "page.trigger.fire")}
          command={{ do: "fire_trigger", ...named }}
        />
      </div>
    </section>
  );
}

/** The rooms that have been entered since a card was last closed, the latest first. */
function useArrivals(): [RoomMark[], () => void] {
  const { name, rooms } = view.value!.scene;
  const latest = Math.max(0, ...rooms.map((each) => each.entered));
  const marks = JSON.parse(closed.value);
  const read = () => void (closed.value = JSON.stringify({ ...marks, [name]: latest }));
  const seen: number = marks[name] ?? 0;
  // After an undo, the same room is new again.
  useEffect(() => void (seen > latest && read()), [seen > latest]);
  const fresh = rooms.filter((each) => each.entered > seen);
  return [fresh.sort((a, b) => b.entered - a.entered), read];
}

let lastArrival = "";

function OpenRoom() {
  const { name: scene, rooms } = view.value!.scene;
  const [fresh, read] = useArrivals();
  const arrival = JSON.stringify([scene, fresh[0]?.name]);
  useEffect(() => {
    if (arrival !== lastArrival) openRoom.value = fresh[0]?.name ?? "";
    lastArrival = arrival;
  }, [arrival]);
  const name = rooms.find((each) => each.name === openRoom.value)?.name;
  const room = useQuery<RoomCard>("room", name ? { room: name } : null);
  if (!room || room.name !== name) return null;
  const passed = fresh.filter((each) => each.name !== name).slice(0, PASSED_SHOWN);
  const leave = () => {
    openRoom.value = "";
    read();
  };
  return <Card key={name} room={room} passed={passed} onClose={leave} />;
}

type CardProps = { room: RoomCard; passed: RoomMark[]; onClose: () => void };

function Card({ room, passed, onClose }: CardProps) {
  const [editing, setEditing] = useState(false);
  const { name, number, read_aloud, occupants, spoils } = room;
  const asleep = room.woken ? [] : room.monsters.map((each) => `${each.sheet} ×${each.count ?? 1}`);
  const monsters = [...asleep, ...occupants].join(", ");
  const button = (tag: string, label: string, isNext: boolean) => (
    <Send class={isNext ? "primary" : ""} label={label} command={{ do: tag, room: name }} />
  );
  const toShow = !!read_aloud && !room.shown;
  // A fight needs the column for its figures. The card comes back afterwards, for the treasure.
  const [unfoldings, setUnfoldings] = useState(0);
  const folded = useFightBegan(unfoldings) && !room.can_wake;
  return (
    <section
      class={folded ? "key-card folded" : "key-card"}
      aria-label={t("page.room.label", room)}
    >
      <header>
        <b class="room-number">{number}</b>
        <h2 aria-live="polite">{name}</h2>
        {passed.map((each) => (
          <button
            key={each.name}
            type="button"
            class="quiet square"
            aria-label={t("page.room.label", each)}
            title={each.name}
            onClick={() => openRoom.value = each.name}
          >
            <b class="room-number">{each.number}</b>
          </button>
        ))}
        {folded
          ? (
            <IconButton
              icon={unfold}
              label={t("page.room.unfold")}
              onClick={() => setUnfoldings(unfoldings + 1)}
            />
          )
          : (
            <IconButton
              icon={pencil}
              label={t("page.edit", room)}
              onClick={() => setEditing(true)}
            />
          )}
        <IconButton icon={close} label={t("page.room.close")} onClick={onClose} />
      </header>
      <div class="texts" tabIndex={0}>
        {read_aloud && <blockquote>{read_aloud}</blockquote>}
        {room.private && <p>{room.private}</p>}
        {monsters && (
          <p>
            <b>{t("field.monsters")}.</b> {monsters}
          </p>
        )}
        {spoils && !room.looted && (
          <p>
            <b>{t("field.treasure")}.</b> {room.treasure || spoils}
          </p>
        )}
        {!(read_aloud || room.private || monsters || (spoils && !room.looted)) && (
          <p class="hint">{t("page.room.empty")}</p>
        )}
      </div>
      <div class="row">
        {!room.at && button("enter_room", t("page.room.enter"), !room.entered)}
        {read_aloud && button("show_room", t("page.room.show"), toShow)}
        {room.can_wake && button("wake_room", t("page.room.wake"), !toShow)}
        {spoils && !room.looted && button("loot_room", t("page.room.loot"), !toShow && !monsters)}
        {monsters && <HowHard room={name} />}
      </div>
      {editing && <RoomForm old={room} onClose={() => setEditing(false)} />}
    </section>
  );
}
