import swords from "@iconify-icons/game-icons/crossed-swords";
import chest from "@iconify-icons/game-icons/locked-chest";
import dice from "@iconify-icons/game-icons/rolling-dices";
import trap from "@iconify-icons/game-icons/wolf-trap";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { DungeonPreview, GeneratedLevel, GeneratedRoom } from "../../api/types.ts";
import { Exits } from "../../board/Exits.tsx";
import type { Look } from "../../board/ground/looks.ts";
import { Icon } from "../../ui/Icon.tsx";
import { t } from "../../ui/words.ts";
import { TextButton } from "../../ui/buttons.tsx";
import { boxOf } from "../../board/outline.ts";
import { Preview } from "../prepare/maps/Preview.tsx";

type Props = { dungeon: DungeonPreview; onAgain: (level: number, room: number) => void };

export function Levels({ dungeon: { levels, hook }, onAgain }: Props) {
  const [depth, setDepth] = useState(1);
  const [chosen, setChosen] = useState(0);
  const level = levels[depth - 1];
  return (
    <div class="generated">
      <div>
        {levels.length > 1 && (
          <div class="row" role="group" aria-label={t("page.generate.levels")}>
            {levels.map(({ name }, index) => (
              <TextButton
                key={name}
                class="chip"
                label={t("page.generate.level", { number: index + 1 })}
                pressed={index + 1 === depth}
                onClick={() => {
                  setDepth(index + 1);
                  setChosen(0);
                }}
              />
            ))}
          </div>
        )}
        <Plan level={level} chosen={chosen} onPick={setChosen} />
      </div>
      <div class="generated-key" key={depth}>
        {depth === 1 && <p class="hint">{hook}</p>}
        <ul aria-label={level.name}>
          {level.rooms.map((room) => (
            <Entry
              key={room.number}
              room={room}
              isOpen={room.number === chosen}
              onPick={() => setChosen(room.number === chosen ? 0 : room.number)}
              onAgain={() => onAgain(depth, room.number)}
            />
          ))}
        </ul>
      </div>
    </div>
  );
}

type PlanProps = { level: GeneratedLevel; chosen: number; onPick: (room: number) => void };

function Plan({ level, chosen, onPick }: PlanProps) {
  // Each report of progress brings the same map again, and it is costly to draw.
  const rows = useMemo(() => level.map.trimEnd().split("\n"), [level.map]);
  const fixtures = useMemo(() => level.fixtures, [JSON.stringify(level.fixtures)]);
  return (
    <Preview rows={rows} look={level.look as Look} fixtures={fixtures}>
      <Exits rows={rows} squares={level.exits} />
      {level.traps.map(([x, y]) => <Icon key={`${x} ${y}`} of={trap} x={x} y={y} size={1} />)}
      {level.rooms.map(({ number, at, to }) => (
        <g
          key={number}
          class="room"
          data-chosen={number === chosen}
          onClick={() => onPick(number)}
        >
          <rect {...boxOf(at, to)} />
          <g transform={`translate(${at[0]} ${at[1]})`}>
            <circle r={0.85} />
            <text font-size={1.05}>{number}</text>
          </g>
        </g>
      ))}
    </Preview>
  );
}

type EntryProps = { room: GeneratedRoom; isOpen: boolean; onPick: () => void; onAgain: () => void };

function Entry({ room, isOpen, onPick, onAgain }: EntryProps) {
  const { number, name, foes, treasure, verdict } = room;
  const item = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (isOpen) item.current!.scrollIntoView({ block: "nearest" });
  }, [isOpen]);
  return (
    <li ref={item}>
      <button type="button" class="quiet" aria-expanded={isOpen} onClick={onPick}>
        <b class="room-number">{number}</b>
        <span class="grows">
          <b>{name}</b> <small>{foes.join(", ")}</small>
        </span>
        {verdict && <span class="tag">{t(`hardness.${verdict}`)}</span>}
        {foes.length > 0 && !verdict && <Icon of={swords} />}
        {treasure && <Icon of={chest} />}
      </button>
      {isOpen && (
        <div class="entry">
          <TextButton icon={dice} label={t("page.generate.again")} onClick={onAgain} />
          <p>
            <i>{room.read_aloud}</i>
          </p>
          {[room.private, treasure].map((text) => text && <p key={text}>{text}</p>)}
          {room.odds && <p class="hint">{room.odds}</p>}
        </div>
      )}
    </li>
  );
}
