import sleepers from "@iconify-icons/game-icons/crossed-swords";
import { signal } from "@preact/signals";
import { view } from "../api/server.ts";
import { Icon } from "../ui/Icon.tsx";
import { t } from "../ui/words.ts";
import { pressable } from "./pressable.ts";
import type { Square } from "./Terrain.tsx";
import { boxOf } from "./outline.ts";

type Area = {
  number: number;
  name?: string;
  at: Square | null;
  to: Square | null;
  asleep?: number;
};

/** The name of the room whose card the referee has asked for. */
export const openRoom = signal("");

/** Each number sits on a corner, so that every square under it can still be tapped. */
export function Rooms({ rooms, onPick }: { rooms: Area[]; onPick?: (name: string) => void }) {
  return (
    <>
      {rooms.map(({ number, name = "", at, to, asleep }) =>
        at && to && (
          <g key={number} class={name && name === openRoom.value ? "room open" : "room"}>
            <rect {...boxOf(at, to)} />
            <g
              transform={`translate(${at[0]} ${at[1]})`}
              {...onPick && pressable(t("page.room.label", { number, name }), () => onPick(name))}
            >
              <circle r={0.4} />
              <text font-size={number > 99 ? 0.34 : 0.52}>{number}</text>
            </g>
            {!!asleep && (
              <g class="asleep" transform={`translate(${at[0]} ${at[1]})`}>
                <title>{t("page.room.asleep", { count: asleep })}</title>
                <rect
                  x={0.44}
                  y={-0.28}
                  width={asleep > 9 ? 1.3 : 1.04}
                  height={0.56}
                  rx={0.28}
                />
                <Icon of={sleepers} x={0.56} y={-0.19} size={0.38} />
                <text x={asleep > 9 ? 1.3 : 1.18} font-size={0.42}>{asleep}</text>
              </g>
            )}
          </g>
        )
      )}
    </>
  );
}

/** Those of the scene on screen. A seat is sent none. */
export const SceneRooms = () => (
  <Rooms
    rooms={view.value!.scene.rooms}
    onPick={(name) => openRoom.value = name}
  />
);
