import eye from "@iconify-icons/lucide/eye";
import cloud from "@iconify-icons/lucide/cloud-fog";
import pin from "@iconify-icons/lucide/map-pin";
import ruler from "@iconify-icons/lucide/ruler";
import { signal } from "@preact/signals";
import { send, view } from "../api/server.ts";
import { IconButton } from "../ui/Icon.tsx";
import { t } from "../ui/words.ts";
import { point } from "./Pings.tsx";
import type { Square } from "./Terrain.tsx";
import { boxOf } from "./outline.ts";

const ICONS = { reveal: eye, hide: cloud, mark: pin, point: ruler };
// The click that ends a drag comes after it, and must still find the tool in hand.
const PUT_DOWN_MS = 350;

export const tool = signal<keyof typeof ICONS | null>(null);
/** The square whose note, trap or secret door is open in a dialog. */
export const inspected = signal<Square | null>(null);
const stroke = signal<[Square, Square] | null>(null);

export const isBrushing = () => ["reveal", "hide", "point"].includes(tool.peek() ?? "");

export function applyTool(at: Square, to = at) {
  if (tool.value === "point") {
    setTimeout(() => tool.peek() === "point" && !stroke.peek() && (tool.value = null), PUT_DOWN_MS);
    return point(at, to);
  }
  if (isBrushing()) return send({ do: "brush", at, to, hide: tool.value === "hide" });
  inspected.value = at;
  tool.value = null;
}

/** With a brush in hand, a drag marks out a rectangle. */
export const brushing = (squareAt: (event: MouseEvent) => Square | null) => ({
  class: "tooled",
  ...isBrushing() && { onClick: undefined },
  onPointerDown(event: PointerEvent) {
    const square = isBrushing() && squareAt(event);
    if (!square) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    stroke.value = [square, square];
  },
  onPointerMove(event: PointerEvent) {
    const to = stroke.value && squareAt(event);
    if (!stroke.value || !to || String(to) === String(stroke.value[1])) return;
    stroke.value = [stroke.value[0], to];
    if (tool.value === "point") point(...stroke.value);
  },
  onPointerUp() {
    if (stroke.value) applyTool(...stroke.value);
    stroke.value = null;
  },
});

export function Stroke() {
  if (!stroke.value || tool.value === "point") return null;
  return <rect class="cursor" {...boxOf(...stroke.value)} />;
}

/** Anyone may point. The tools for fog and hidden things are the referee's. */
export function Tools() {
  const { seat, overlay } = view.value!;
  const referees = overlay.fog ? ["reveal", "hide", "mark"] as const : ["mark"] as const;
  const tools = ["point", ...seat ? [] : referees] as const;
  return (
    <>
      {tools.map((each) => (
        <IconButton
          key={each}
          icon={ICONS[each]}
          label={t(`page.board_tool.${each}`)}
          pressed={tool.value === each}
          onClick={() => tool.value = tool.value === each ? null : each}
        />
      ))}
      {tool.value && <p class="hint" role="status">{t(`page.board_tool.${tool.value}.how`)}</p>}
    </>
  );
}
