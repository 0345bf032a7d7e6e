import signpost from "@iconify-icons/game-icons/direction-sign";
import door from "@iconify-icons/game-icons/wooden-door";
import stairs from "@iconify-icons/game-icons/stairs";
import arrow from "@iconify-icons/lucide/log-out";
import { signal } from "@preact/signals";
import { view } from "../api/server.ts";
import type { ExitCard } from "../api/types.ts";
import { Icon } from "../ui/Icon.tsx";
import { t } from "../ui/words.ts";
import { Caption } from "./Piece.tsx";
import { pressable } from "./pressable.ts";
import type { Square } from "./Terrain.tsx";
import { surface } from "./tokens.ts";
import { exitKind } from "./exitKinds.ts";

export const EXIT_ICON = stairs;

const ICONS = { door, way: signpost, stairs };

export const exitIcon = (at: Square | null, rows = surface().rows) => ICONS[exitKind(rows, at)];

/** The exit that is open in a dialog, by its square or else its name. A new one is only `editing`. */
export const openExit = signal<{ at: Square | null; name: string; editing?: boolean } | null>(null);

export const addExit = (at: Square | null) => openExit.value = { at, name: "", editing: true };

export function exitLabel({ name, to }: ExitCard) {
  if (!to || name.includes(to)) return name || t("page.exit");
  return t(name ? "page.exit.named_to" : "page.exit.to", { name, to });
}

type Props = { squares: Square[]; faint?: Square[]; rows: string[] | null };

/** They lie under the figures. */
export function Exits({ squares, faint = [], rows }: Props) {
  return (
    <>
      {squares.map((at) => (
        <g
          key={String(at)}
          class={faint.includes(at) ? "exit faint" : "exit"}
          transform={`translate(${at[0]} ${at[1]})`}
        >
          <rect x={0.06} y={0.06} width={0.88} height={0.88} rx={0.1} />
          <Icon of={exitIcon(at, rows)} x={0.14} y={0.14} size={0.72} />
        </g>
      ))}
    </>
  );
}

/** Those of the scene on screen. */
export function SceneExits() {
  const { exits } = view.value!.scene;
  const { rows, figures } = surface();
  // A figure's own name is written just where the exit's would be.
  const isClear = ([x, y]: Square) =>
    !figures.some(({ at, presence }) =>
      at && presence === "scene" && Math.abs(at[0] - x) <= 1 && Math.abs(at[1] - y) <= 1
    );
  return (
    <>
      <Exits
        squares={exits.flatMap(({ at }) => at ? [at] : [])}
        faint={exits.flatMap(({ at, hidden }) => at && hidden ? [at] : [])}
        rows={rows}
      />
      <g class="captions">
        {rows && exits.map(({ at, name }) =>
          at && name && isClear(at) && (
            <Caption
              key={String(at)}
              class={!at[0] ? "from-left" : at[0] === rows[0].length - 1 ? "from-right" : ""}
              x={at[0] + (!at[0] ? 0.05 : at[0] === rows[0].length - 1 ? 0.95 : 0.5)}
              y={at[1] + (at[1] === rows.length - 1 ? -0.08 : 1.24)}
              text={name}
            />
          )
        )}
      </g>
    </>
  );
}

/** Each sits in a corner, so that a figure can still walk onto its exit's square. */
export function ExitHandles({ exits }: { exits: ExitCard[] }) {
  return (
    <>
      {exits.map((each) =>
        each.at && (
          <g
            key={String(each.at)}
            class={each.hidden ? "marker faint" : "marker"}
            transform={`translate(${each.at[0] + 0.2} ${each.at[1] + 0.2})`}
            {...pressable(exitLabel(each), () => openExit.value = each)}
          >
            <circle r={0.24} />
            <Icon of={arrow} x={-0.15} y={-0.15} size={0.3} />
          </g>
        )
      )}
    </>
  );
}
