import gate from "@iconify-icons/game-icons/dungeon-gate";
import hourglass from "@iconify-icons/game-icons/sands-of-time";
import scroll from "@iconify-icons/game-icons/scroll-unfurled";
import trap from "@iconify-icons/game-icons/wolf-trap";
import fitIcon from "@iconify-icons/lucide/maximize";
import zoomIn from "@iconify-icons/lucide/zoom-in";
import zoomOut from "@iconify-icons/lucide/zoom-out";
// @ts-types="@types/d3-selection"
import { pointer, select } from "d3-selection";
// @ts-types="@types/d3-zoom"
import { zoom, zoomIdentity } from "d3-zoom";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Blueprint } from "../../api.ts";
import { banner, Piece } from "../../board/Piece.tsx";
import { Doors, Walls } from "../../board/Segments.tsx";
import { type Square, Terrain } from "../../board/Terrain.tsx";
import { address } from "../../server.ts";
import { Icon, IconButton } from "../../ui/Icon.tsx";
import { t } from "../../words.ts";
import { sidesOf } from "./Groups.tsx";
import { workshop } from "./workshop.ts";

const LARGEST_SQUARE = 56;
const ARROWS: Record<string, Square> = {
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
};

type Props = {
  plan: Blueprint;
  rows: string[];
  selected?: number;
  onSquare: (square: Square) => void;
  /** The party is group 0. */
  onGroup: (group: number, at: Square) => void;
};

/** An encounter's own map. The table's board would bring the fog and tools of the scene in play. */
export function Plan({ plan, rows, selected, onSquare, onGroup }: Props) {
  const svg = useRef<SVGSVGElement>(null);
  const world = useRef<SVGGElement>(null);
  const [cursor, setCursor] = useState<Square | null>(null);
  const [width, height] = [rows[0].length, rows.length];
  const camera = useMemo(() =>
    zoom<SVGSVGElement, unknown>().scaleExtent([1, 160]).clickDistance(6)
      .on("zoom", ({ transform }) => world.current?.setAttribute("transform", `${transform}`)), []);
  const fit = () => {
    const box = svg.current!.getBoundingClientRect();
    const scale = Math.max(1, Math.min(box.width / width, box.height / height, LARGEST_SQUARE));
    const [x, y] = [(box.width - width * scale) / 2, (box.height - height * scale) / 2];
    camera.transform(select(svg.current!), zoomIdentity.translate(x, y).scale(scale));
  };
  useLayoutEffect(() => {
    select(svg.current!).call(camera).on("dblclick.zoom", null);
    fit();
    addEventListener("resize", fit);
    return () => removeEventListener("resize", fit);
  }, [width, height]);

  const inside = ([x, y]: Square) => x >= 0 && y >= 0 && x < width && y < height;
  const put = (event: MouseEvent) => {
    event.preventDefault();
    const square = pointer(event, world.current).map(Math.floor) as Square;
    setCursor(null);
    if (inside(square)) onSquare(square);
  };
  const byKey = (event: KeyboardEvent) => {
    if (event.key === "Enter" && cursor && event.target === svg.current) return onSquare(cursor);
    const [step, from] = [ARROWS[event.key], cursor ?? [width >> 1, height >> 1]];
    if (!step) return;
    event.preventDefault();
    const next: Square = [from[0] + step[0], from[1] + step[1]];
    if (inside(next)) setCursor(next);
  };
  const scaleBy = (factor: number) => camera.scaleBy(select(svg.current!), factor);
  const sides = sidesOf(plan);
  return (
    <div class="board">
      <svg
        ref={svg}
        role="application"
        aria-label={t("page.ground_of")}
        tabindex={0}
        onClick={put}
        onDrop={put}
        onDragOver={(event) => event.preventDefault()}
        onKeyDown={byKey}
      >
        <g ref={world} class="world">
          <Terrain rows={rows} picture={plan.picture && <Tiles plan={plan} rows={rows} />} />
          <Walls segments={plan.segments} faint={!!plan.picture} />
          <Doors segments={plan.segments} />
          {plan.entry && (
            <g class="way-in" transform={`translate(${plan.entry})`}>
              <rect x={-0.06} y={-0.06} width={1.12} height={1.12} rx={0.1} />
              <Icon of={gate} x={0.1} y={0.1} size={0.8} />
            </g>
          )}
          {plan.pawns.map((pawn) => {
            const group = plan.groups[pawn.group - 1];
            return (
              <Piece
                key={pawn.name}
                name={pawn.name}
                label={pawn.name}
                at={pawn.at}
                footprint={pawn.footprint}
                icon={workshop().emblem(pawn.icon)}
                side={banner(pawn.side, sides)}
                facing={workshop().faces ? group?.facing : undefined}
                badges={group?.reserve ? [hourglass] : []}
                states={{ selected: pawn.group === selected, hidden: group?.hidden }}
                onPick={() => onGroup(pawn.group, pawn.at)}
              />
            );
          })}
          {plan.markers.map(({ at, kind, text }) => (
            <g
              key={String(at)}
              class={`marker ${kind}`}
              transform={`translate(${at[0] + 0.74} ${at[1] + 0.26})`}
            >
              <title>{text}</title>
              <circle r={0.26} />
              <Icon of={kind === "trap" ? trap : scroll} x={-0.19} y={-0.19} size={0.38} />
            </g>
          ))}
          {cursor && <rect class="cursor" x={cursor[0]} y={cursor[1]} width={1} height={1} />}
        </g>
      </svg>
      <div class="camera">
        <IconButton icon={zoomIn} label={t("page.zoom_in")} onClick={() => scaleBy(1.4)} />
        <IconButton icon={zoomOut} label={t("page.zoom_out")} onClick={() => scaleBy(1 / 1.4)} />
        <IconButton icon={fitIcon} label={t("page.fit")} onClick={fit} />
      </div>
    </div>
  );
}

function Tiles({ plan: { name, picture }, rows }: { plan: Blueprint; rows: string[] }) {
  const { span, serial } = picture!;
  const tiles = [];
  for (let y = 0; y < rows.length; y += span) {
    for (let x = 0; x < rows[0].length; x += span) {
      const asked = { name, column: `${x / span}`, row: `${y / span}`, v: `${serial}` };
      const [href, side] = [address("api/encounter/tile", asked), span + 0.02];
      tiles.push(<image key={`${x},${y}`} href={href} x={x} y={y} width={side} height={side} />);
    }
  }
  return <g class="picture" clip-path="url(#floor)">{tiles}</g>;
}
