import { useEffect, useState } from "preact/hooks";
import type { Fixtures, Marker, Segment } from "../../../api/types.ts";
import { Locks } from "../../../board/Fixtures.tsx";
import { type Look, lookOptions } from "../../../board/ground/looks.ts";
import { Exits } from "../../../board/Exits.tsx";
import { Rooms } from "../../../board/Rooms.tsx";
import type { Square } from "../../../board/Terrain.tsx";
import { Markers } from "../../../board/Markers.tsx";
import { Doors, Walls } from "../../../board/Segments.tsx";
import { complaint, encodingOf, sendFile, view } from "../../../api/server.ts";
import { Dialog, Form } from "../../../ui/Dialog.tsx";
import { NumberField, Select, Switch } from "../../../ui/fields.tsx";
import { t } from "../../../ui/words.ts";
import { type Canvas, post, postLevels } from "./canvas.ts";
import { Preview } from "./Preview.tsx";

type Shown = { url: string; size: [number, number]; box: [number, number, number, number] };
export type Reading = {
  format: string;
  title: string;
  summary: string;
  contents: string[];
  fixtures: Fixtures;
  rows: string[];
  segments: Segment[];
  markers: Marker[];
  /** Without the notes that the rooms and stairs stand for. */
  unkeyed: Marker[];
  rooms: { number: number; at: Square; to: Square }[];
  stairs: { at: Square; way: "up" | "down" }[];
  picture: Shown | null;
  warnings: string[];
};
type Props = { canvas: Canvas; file: File; onClose: () => void };

/** Shows what a file holds, and lays it only when asked. */
export function Import({ canvas, file, onClose }: Props) {
  const [preview, setPreview] = useState<Reading | null>(null);
  const [problem, setProblem] = useState("");
  useEffect(() => {
    sendFile<Reading>("api/maps/preview", file).then(setPreview, (e) => setProblem(complaint(e)));
  }, []);
  if (!preview) {
    return (
      <Dialog title={file.name} onClose={onClose}>
        {problem
          ? <p class="problem" role="alert">{problem}</p>
          : <p role="status">{t("page.maps.reading")}</p>}
      </Dialog>
    );
  }
  const Step = preview.format === "picture" ? Gridding : Review;
  return <Step canvas={canvas} file={file} preview={preview} onClose={onClose} />;
}

export const layLabel = ({ encounter }: Canvas) => t(encounter ? "page.maps.use" : "page.maps.lay");

export const Replaces = ({ canvas }: { canvas: Canvas }) =>
  canvas.rows && <p class="hint">{t("page.maps.replaces")}</p>;

const NAME_LENGTH = 100;

export const nameFor = (file: File, { title }: Reading) =>
  title || file.name.replace(/\.\w+$/, "").slice(0, NAME_LENGTH);

const makesAScene = ({ encounter, rows }: Canvas) =>
  !encounter && !!(rows || view.value!.scene.picture);

const importLabel = (canvas: Canvas) =>
  makesAScene(canvas) ? t("page.levels.make_one") : layLabel(canvas);

const lay = ({ canvas, file, preview }: Props & { preview: Reading }, more: object) =>
  canvas.encounter
    ? post(canvas, "import", file, { ...more, encoding: encodingOf(file) })
    : postLevels(canvas, [{ file, name: nameFor(file, preview) }], more);

const Outcome = ({ canvas }: { canvas: Canvas }) =>
  makesAScene(canvas)
    ? <p class="hint">{t("page.levels.new_scene")}</p>
    : <Replaces canvas={canvas} />;

function Review({ canvas, file, preview, onClose }: Props & { preview: Reading }) {
  const { rows, segments, markers, picture, fixtures } = preview;
  const [look, setLook] = useState<Look>(preview.format === "text" ? canvas.look : "dungeon");
  const [width, height] = [rows[0].length, rows.length];
  const image = picture && (
    <image
      href={picture.url}
      preserveAspectRatio="none"
      width={width * picture.size[0] / picture.box[2]}
      height={height * picture.size[1] / picture.box[3]}
    />
  );
  return (
    <Form
      wide
      title={preview.title || file.name}
      action={importLabel(canvas)}
      onClose={onClose}
      onSubmit={() => lay({ canvas, file, preview, onClose }, { look })}
    >
      <Preview rows={rows} look={look} fixtures={fixtures} picture={image}>
        <Walls segments={segments} />
        <Doors segments={segments} />
        <Locks fixtures={fixtures} />
        <Markers markers={canvas.encounter ? markers : preview.unkeyed} />
        {!canvas.encounter && (
          <>
            <Exits rows={rows} squares={preview.stairs.map((each) => each.at)} />
            <Rooms rooms={preview.rooms} />
          </>
        )}
      </Preview>
      <div class="row">
        <p class="grows">{preview.summary} {preview.contents.join(" · ")}</p>
        {!picture && (
          <Select label={t("field.look")} value={look} options={lookOptions()} onChange={setLook} />
        )}
      </div>
      {preview.warnings.length > 0 && (
        <ul class="dropped">{preview.warnings.map((each) => <li key={each}>{each}</li>)}</ul>
      )}
      <Outcome canvas={canvas} />
    </Form>
  );
}

/** A plain picture has no grid until the referee fits one to it. */
function Gridding({ canvas, file, preview, onClose }: Props & { preview: Reading }) {
  const { url, size: [width, height], box } = preview.picture!;
  const [square, setSquare] = useState(box[2] / preview.rows[0].length);
  const [left, setLeft] = useState(0);
  const [top, setTop] = useState(0);
  const [closer, setCloser] = useState(false);
  const side = Math.max(1, square);
  const grid = { square: String(square), left: String(left), top: String(top) };
  const [across, down] = closer ? [left + 8 * side, top + 5 * side] : [width, height];
  return (
    <Form
      wide
      title={file.name}
      action={importLabel(canvas)}
      onClose={onClose}
      onSubmit={() => lay({ canvas, file, preview, onClose }, grid)}
    >
      <Preview box={[0, 0, across, down]}>
        <pattern
          id="fitted"
          x={left}
          y={top}
          width={side}
          height={side}
          patternUnits="userSpaceOnUse"
        >
          <path class="fitted" d={`M0 0H${side}V${side}H0z`} stroke-width={across / 400} />
        </pattern>
        <image href={url} width={width} height={height} />
        <rect width={width} height={height} fill="url(#fitted)" />
      </Preview>
      <p class="hint">{t("page.maps.grid")}</p>
      <div class="row">
        <NumberField
          label={t("page.maps.columns")}
          min={1}
          value={Math.round((width - left) / side)}
          onInput={(columns) => columns > 0 && setSquare((width - left) / columns)}
        />
        <label class="field number">
          <span>{t("page.maps.square")}</span>
          <input
            type="number"
            step="any"
            required
            value={+square.toFixed(2)}
            onChange={({ currentTarget: { valueAsNumber } }) => setSquare(valueAsNumber || square)}
          />
        </label>
        <NumberField label={t("page.maps.left")} min={0} value={left} onInput={setLeft} />
        <NumberField label={t("page.maps.top")} min={0} value={top} onInput={setTop} />
        <Switch label={t("page.maps.closer")} on={closer} onChange={setCloser} />
      </div>
      <Outcome canvas={canvas} />
    </Form>
  );
}
