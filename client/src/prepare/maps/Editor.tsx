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
import { Board } from "../../board/Board.tsx";
import { NoteForm, type TrapForm } from "../../board/Markers.tsx";
import { Caption } from "../../board/Piece.tsx";
import type { Square } from "../../board/Terrain.tsx";
import { surface } from "../../board/tokens.ts";
import { inspected, tool as boardTool } from "../../board/Tools.tsx";
import { TrapForm as OldschoolTrap } from "../../oldschool/fight/TrapForm.tsx";
import { view } from "../../server.ts";
import { TrapForm as TacticsTrap } from "../../tactics/fight/TrapForm.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { t } from "../../words.ts";
import { linePen, squarePen } from "./pens.tsx";

const ICONS = { look, room, floor, wall, door, secret, erase, pit, cover, trap, note };
const TRAP_FORMS: Record<string, TrapForm> = { tactics: TacticsTrap, oldschool: OldschoolTrap };

type Tool = keyof typeof ICONS;

/** How a tool is used. With `thin` lines, walls and doors lie between squares and fill none. */
function manner(tool: Tool, thin: boolean) {
  if (tool === "look" || tool === "room" || tool === "erase") return tool;
  if (tool === "trap" || tool === "note") return "marker";
  return thin && ["wall", "door", "secret"].includes(tool) ? "line" : "squares";
}

export function Editor({ rows, thin }: { rows: string[]; thin: boolean }) {
  const { game, overlay: { segments, markers } } = view.value!;
  const [chosen, setTool] = useState<Tool>("look");
  const [marking, setMarking] = useState<Square | null>(null);
  const tools = (Object.keys(ICONS) as Tool[]).filter((each) => each !== (thin ? "room" : "erase"));
  const tool = tools.includes(chosen) ? chosen : "look";
  useEffect(() => void (boardTool.value = null), [tool]);

  const how = manner(tool, thin);
  const pen = how === "line" || how === "erase"
    ? linePen(rows, segments, tool)
    : how === "room" || how === "squares"
    ? squarePen(rows, tool)
    : undefined;
  const onSquare = (at: Square) => {
    if (markers.some((each) => String(each.at) === String(at))) inspected.value = at;
    else if (how === "marker") setMarking(at);
  };
  const MarkerForm = tool === "trap" ? TRAP_FORMS[game] : NoteForm;
  return (
    <>
      <div class="palette" role="group" aria-label={t("page.maps.tools")}>
        {tools.map((each) => (
          <button
            key={each}
            type="button"
            aria-pressed={each === tool}
            onClick={() => setTool(each)}
          >
            <Icon of={ICONS[each]} />
            {t(`page.maps.tool.${each}`)}
          </button>
        ))}
      </div>
      <p class="hint" role="status">{t(`page.maps.how.${how}`)}</p>
      <Board editing rows={rows} pen={pen} onSquare={onSquare} TrapForm={TRAP_FORMS[game]}>
        {surface().figures.map(({ name, at, footprint = 1 }) =>
          at && (
            <g key={name} class="pawn">
              <circle cx={at[0] + footprint / 2} cy={at[1] + footprint / 2} r={0.36 * footprint} />
              <Caption x={at[0] + footprint / 2} y={at[1] + footprint / 2 + 0.08} text={name} />
            </g>
          )
        )}
      </Board>
      {marking && <MarkerForm at={marking} onClose={() => setMarking(null)} />}
    </>
  );
}
