import { useSignal } from "@preact/signals";
import type { Signal } from "@preact/signals";
import type { Options, Reachable, Token } from "../../../api/types.ts";
import { SCALES } from "../../../board/tokens.ts";
import { Board, Squares } from "../../../board/Board.tsx";
import { captionOf } from "../../../board/captions.ts";
import { Caption, Piece } from "../../../board/Piece.tsx";
import type { Square } from "../../../board/Terrain.tsx";
import { ifHere, isReferee, runsFigure } from "../../../api/viewer.ts";
import { send } from "../../../api/server.ts";
import { askFor, marchesTo } from "../../../features/no_referee/wishes.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { percent, t } from "../../../ui/words.ts";
import { TextButton } from "../../../ui/buttons.tsx";
import { ACTION_ICONS, STATE_ICONS } from "../icons.ts";
import { figureById, inScene, looks, nearestFirst, table } from "../table.ts";
import { marks } from "../Vitals.tsx";
import {
  approach,
  backToCard,
  pendingMove,
  pick,
  placing,
  power,
  select,
  selected,
  targetId,
} from "./choosing.ts";
import { leadsTheParty } from "./marching.tsx";
import { TrapForm } from "./TrapForm.tsx";

const same = (a?: Square | null, b?: Square | null) => !!a && !!b && a[0] === b[0] && a[1] === b[1];
const centre = ({ at, footprint }: Token) => at!.map((edge) => edge + footprint / 2) as Square;
const covers = ({ at, footprint }: Token, [x, y]: Square) =>
  x >= at![0] && x < at![0] + footprint && y >= at![1] && y < at![1] + footprint;

export function Battlefield({ rows, options }: { rows: string[]; options: Options | null }) {
  const pointed = useSignal<Square | null>(null);
  const figure = ifHere(selected());
  const placed = inScene().filter((each) => each.at).sort((a, b) => +b.out - +a.out);
  const marches = !!figure && leadsTheParty(figure);
  const moves = placing.value || power.value || targetId.value || marches
    ? []
    : options?.moves ?? [];
  // Outside a fight a walk reaches every square, and a tint would only hide the map.
  const { fight } = table();
  const squaresOf = (...gaits: Reachable[2][]) =>
    moves.filter(([, , gait]) => gaits.includes(gait)).map(([at]) => at);

  /** Between fights, whichever of a player's figures is nearest to a door tries it. */
  function opener(door: Square) {
    const own = placed.filter((each) => runsFigure(each.name) && !each.out);
    const nearest = fight ? figure : nearestFirst(own, door)[0];
    if (nearest) select(nearest.id);
    return nearest;
  }

  function onSquare(square: Square) {
    const there = placed.findLast((each) => covers(each, square));
    const move = options?.moves.find(([at, , gait]) => gait && same(at, square));
    const mark = rows[square[1]][square[0]];
    if (placing.value) {
      return send({ ...placing.value.command, at: square }).then((done) => done && backToCard());
    }
    if (power.value) return there && pick(there);
    if (there && !(there.out && move) && !(there === figure && move)) return pick(there);
    backToCard();
    if (figure && marchesTo(mark)) return askFor("march", { who: figure.name, at: square });
    if (marches && !"#+SO".includes(mark)) {
      return send({ do: "march", who: figure.name, to: square });
    }
    // A finger misses more often than a mouse, and a player cannot always undo.
    if (move && (move[2] !== "walk" || !isReferee())) pendingMove.value = move;
    else if ("+S".includes(mark) || (mark === "/" && !figure)) {
      const own = options?.actions.find(({ commands }) => same(commands[0]?.at as Square, square));
      send(
        own?.commands[0] ??
          { do: "door", at: square, who: isReferee() ? null : opener(square)?.name },
      );
    } else if (mark === "#") select(null);
    else if (figure) send({ do: "move", who: figure.name, to: square });
  }

  return (
    <>
      {placing.value && (
        <div class="banner placing">
          <p role="status">{t("page.pick_a_square", placing.value)}</p>
          <TextButton label={t("page.cancel")} onClick={backToCard} />
        </div>
      )}
      <Board
        rows={rows}
        focus={figure?.at}
        TrapForm={TrapForm}
        onSquare={onSquare}
        onPoint={(square) => same(square, pointed.peek()) || (pointed.value = square)}
      >
        <Squares
          class="walks"
          squares={approach.value ? [approach.value] : fight ? squaresOf("walk") : []}
        />
        <Squares class="runs" squares={squaresOf("run")} />
        <Squares class="jumps" squares={squaresOf("jump", "running_jump")} />
        <Squares class="flanks" squares={fight && options?.flanks || []} />
        {figure && <Path figure={figure} moves={moves} pointed={pointed} />}
        {table().ground.map(({ at }, index) =>
          at && (
            <Icon
              key={index}
              of={ACTION_ICONS.attack}
              class="lying"
              x={at[0] + 0.02}
              y={at[1] + 0.5}
              size={0.48}
            />
          )
        )}
        {placed.map((each) => (
          <Piece
            key={each.id}
            {...each}
            {...looks(each)}
            at={each.at!}
            label={`${each.name}, ${
              each.wounds
                ? t(`page.wounds.${each.wounds}`)
                : `${t("term.vitality")} ${each.vitality.join("/")}`
            }`}
            scale={each.footprint > 1 ? 1 : SCALES[each.size]}
            health={each.vitality}
            badges={each.out ? [] : marks(each).map((mark) => STATE_ICONS[mark])}
            states={{
              selected: each.id === figure?.id,
              targeted: each.id === targetId.value,
              ready: each.to_act && !each.wounds,
              out: each.out,
              hidden: each.hidden,
            }}
            onPick={() => each.out || placing.value ? onSquare(each.at!) : pick(each)}
          />
        ))}
        <Holds figures={placed} />
        <Captions
          figures={placed.filter((each) => !each.out)}
          chances={!power.value && options?.targets || {}}
        />
      </Board>
    </>
  );
}

type PathProps = { figure: Token; moves: Reachable[]; pointed: Signal<Square | null> };

function Path({ figure, moves, pointed }: PathProps) {
  const target = figureById(targetId.value);
  if (target?.at && figure.at) {
    return <path class="aim" d={`M${centre(figure)}L${centre(target)}`} />;
  }
  const previous = new Map(moves.map(([at, before]) => [String(at), before]));
  const squares: Square[] = [];
  let square = pendingMove.value?.[0] ?? pointed.value ?? undefined;
  for (; square && squares.length <= moves.length; square = previous.get(String(square))) {
    squares.push(square);
  }
  if (squares.length < 2) return null;
  const points = squares.map((each) => each.map((edge) => edge + figure.footprint / 2));
  return (
    <g class="path">
      <path d={`M${points.join("L")}`} />
      <circle cx={points[0][0]} cy={points[0][1]} r={0.14} />
    </g>
  );
}

/** A short bar between each figure and those that hold it. */
function Holds({ figures }: { figures: Token[] }) {
  const byName = new Map(figures.map((each) => [each.name, each]));
  const bar = (held: Token, holder?: Token) => {
    if (!holder) return "";
    const [[x, y], [toX, toY]] = [centre(held), centre(holder)];
    const length = Math.hypot(toX - x, toY - y) || 1;
    const along = (d: number) => `${x + (toX - x) * d / length} ${y + (toY - y) * d / length}`;
    return `M${along(held.footprint * 0.36)}L${along(length - holder.footprint * 0.36)}`;
  };
  const path = figures.flatMap((held) => held.held_by.map((by) => bar(held, byName.get(by))));
  return <path class="holds" d={path.join("")} />;
}

function Captions({ figures, chances }: { figures: Token[]; chances: Options["targets"] }) {
  return (
    <>
      {figures.map((each) => {
        const [x, y] = centre(each);
        const [west, south] = [each.at![0], each.at![1] + each.footprint - 1];
        const flanked = [west - 1, west + each.footprint].some((column) =>
          figures.some((other) => covers(other, [column, south]))
        );
        const name = captionOf(each.name, flanked && each.footprint === 1);
        // Over its head is where the name of a figure just north of it goes.
        const crowded = figures.some((other) => covers(other, [Math.floor(x), each.at![1] - 1]));
        return (
          <g key={each.id} class="captions" style={{ transform: `translate(${x}px, ${y}px)` }}>
            <Caption x={0} y={each.footprint / 2 + 0.22} text={name} />
            {typeof chances[each.name] === "number" && (
              <Caption
                class="odds"
                x={0}
                y={crowded ? 0.14 : -each.footprint / 2 - 0.02}
                text={percent(chances[each.name]!)}
              />
            )}
          </g>
        );
      })}
    </>
  );
}
