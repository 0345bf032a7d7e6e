import { useLayoutEffect, useRef } from "preact/hooks";
import type { AimView, Caught } from "../api/types.ts";
import { send } from "../api/server.ts";
import { percent, t } from "../ui/words.ts";
import { TextButton } from "../ui/buttons.tsx";
import { aimedAt, type Aiming, aiming, fall, hovered, kept, pinned } from "./aiming.ts";
import type { Camera } from "./camera.ts";
import { areaPath, outlinePath } from "./outline.ts";
import { Caption } from "./Piece.tsx";
import type { Square } from "./Terrain.tsx";
import { surface } from "./tokens.ts";

/** So many squares across hold a fireball and its caster. */
const SQUARES_IN_VIEW = 16;

const put = (where: typeof pinned) => (at: Square | null) =>
  String(at) === String(where.peek()) || (where.value = at);

/** While an area is aimed, one finger drags it, and two move the map. */
export const dragsTemplate = (event: TouchEvent) => !!aiming.peek() && event.touches?.length === 1;

/** What the board's viewport does while an area is being aimed. */
export function aimingHandlers(camera: Camera) {
  if (!aiming.value?.squares) return {};
  const drag = (event: PointerEvent) => {
    const at = event.pointerType === "touch" && event.isPrimary && camera.squareAt(event);
    if (at) put(pinned)(at);
  };
  return {
    onSquare: put(pinned),
    onPoint: put(hovered),
    gestures: { onPointerDown: drag, onPointerMove: drag },
  };
}

/** It covers the whole board, so that no token or door takes the tap. */
export function Template({ rows }: { rows: string[] }) {
  if (!aiming.value) return null;
  const { squares = [], caught = [], refusal } = fall.value ?? {};
  const centres = aiming.value.squares ? [...kept.value, pinned.value ?? hovered.value] : [];
  return (
    <g class={refusal ? "template barred" : "template"}>
      <path class="area" d={areaPath(squares)} />
      <path class="edge" d={outlinePath(squares)} />
      {centres.map((at, index) =>
        at && (
          <path
            key={index}
            class="centre"
            d={`M${at[0] + 0.5} ${at[1] + 0.28}v.44m-.22 -.22h.44`}
          />
        )
      )}
      {caught.map((each) => <Mark key={each.name} {...each} />)}
      <rect class="cover" width={rows[0].length} height={rows.length} />
    </g>
  );
}

function Mark({ name, friend, saves, spared }: Caught) {
  const { at, footprint = 1 } = surface().figures.find((each) => each.name === name) ?? {};
  if (!at) return null;
  const half = footprint / 2;
  const note = spared ? t("page.template.spared") : saves !== null && percent(saves);
  return (
    <g
      class={`mark ${spared ? "spared" : friend ? "friend" : "foe"}`}
      data-caught={name}
      transform={`translate(${at[0] + half} ${at[1] + half})`}
    >
      <circle r={half} />
      {note && <Caption class="odds" x={0} y={0.12} text={note} />}
    </g>
  );
}

/** Under the board: whom it catches, and the button that lets it fly. */
export const TemplateBar = ({ camera }: { camera: Camera }) =>
  aiming.value && <Bar camera={camera} aimed={aiming.value} />;

function Bar({ camera, aimed }: { camera: Camera; aimed: Aiming }) {
  const bar = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    camera.widen(SQUARES_IN_VIEW);
    camera.svg.current!.scrollIntoView({ block: "nearest" });
    bar.current!.scrollIntoView({ block: "nearest" });
    const escape = (event: KeyboardEvent) => {
      if (event.key !== "Escape" || document.querySelector("dialog[open]")) return;
      event.stopPropagation();
      aiming.peek()?.onEnd(false);
    };
    addEventListener("keydown", escape, true);
    return () => removeEventListener("keydown", escape, true);
  }, []);
  const command = aimedAt(pinned.value);
  const another = () => {
    kept.value = [...kept.value, pinned.value!];
    pinned.value = null;
  };
  return (
    <section ref={bar} class="template-bar" aria-label={aimed.name}>
      <p role="status" tabIndex={0}>
        <strong>{aimed.name}.</strong>{" "}
        {fall.value ? <Catch {...fall.value} /> : t("page.template.how")}
      </p>
      <div class="row">
        <TextButton label={t("page.cancel")} onClick={() => aimed.onEnd(false)} />
        {aimed.onNames && (
          <TextButton
            label={t("page.template.by_names")}
            onClick={aimed.onNames}
          />
        )}
        {pinned.value && kept.value.length + 1 < aimed.squares && (
          <TextButton label={t("page.template.another")} onClick={another} />
        )}
        <TextButton
          class={fall.value?.refusal ? "" : "primary"}
          label={t(aimed.command.do === "cast" ? "page.template.cast" : "page.template.use")}
          disabled={!command}
          onClick={async () => await send(command!) && aimed.onEnd(true)}
        />
      </div>
    </section>
  );
}

function Catch({ caught, refusal }: AimView) {
  const reached = caught.filter((each) => !each.spared);
  const [friends, foes] = [true, false].map((so) => reached.filter((each) => each.friend === so));
  const listed = (some: Caught[]) =>
    some.map(({ name, saves }) => saves === null ? name : `${name} (${percent(saves)})`).join(", ");
  return (
    <>
      {refusal && <b class="warned">{`${refusal} `}</b>}
      {friends.length > 0 && (
        <span class="friends">
          {t("page.template.friends", { count: friends.length })} {listed(friends)}.{" "}
        </span>
      )}
      {foes.length > 0 && `${t("page.template.foes", { count: foes.length })} ${listed(foes)}. `}
      {reached.some((each) => each.saves !== null) && `${t("page.template.saves")} `}
      {caught.map((each) => each.spared).filter(Boolean).join(" ")}
      {!caught.length && !refusal && t("page.template.nobody")}
    </>
  );
}
