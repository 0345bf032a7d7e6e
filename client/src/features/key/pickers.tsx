import pin from "@iconify-icons/lucide/map-pin";
import { useId, useState } from "preact/hooks";
import { useQuery, view } from "../../api/server.ts";
import type { LibraryEntry } from "../../api/types.ts";
import { Rooms } from "../../board/Rooms.tsx";
import { Doors, middleOf, Walls } from "../../board/Segments.tsx";
import type { Square } from "../../board/Terrain.tsx";
import { surface } from "../../board/tokens.ts";
import { NumberField, Select, TextField } from "../../ui/fields.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { t } from "../../ui/words.ts";
import { binder } from "../../ui/drafts.ts";
import { Preview } from "../prepare/maps/Preview.tsx";
import { SquarePicker } from "../scenes/SquarePicker.tsx";
import { placeLabel } from "./steps.ts";

type Band = { sheet: string; count?: number; at?: Square | null };

/** So many of a creature, from the bestiary or the homebrew, and where they stand. */
export function BandFields({ band, onChange }: { band: Band; onChange: (band: Band) => void }) {
  const [list, [placing, setPlacing]] = [useId(), useState(false)];
  const { name: scene, rooms } = view.value!.scene;
  const bind = binder(band, (change) => onChange({ ...band, ...change }));
  const creatures = useQuery<LibraryEntry[]>("shelf", { kind: "creatures" }, "once");
  return (
    <>
      <TextField
        required
        class="grows"
        label={t("page.room.creature")}
        list={list}
        {...bind("sheet")}
      />
      <datalist id={list}>
        {creatures?.map(({ name }) => <option key={name} value={name} />)}
      </datalist>
      <NumberField
        label={t("page.room.count")}
        min={1}
        {...bind("count", 1)}
      />
      {surface().rows && (
        <button
          type="button"
          aria-expanded={placing}
          title={t("page.square.choose")}
          onClick={() => setPlacing(!placing)}
        >
          <Icon of={pin} />
          {band.at ? placeLabel(band.at) : t("page.square.choose")}
        </button>
      )}
      {placing && (
        <SquarePicker
          label={t("page.square.tap")}
          scene={scene}
          value={band.at ?? null}
          onChange={(at) => onChange({ ...band, at: at ?? undefined })}
        >
          <Rooms rooms={rooms} />
        </SquarePicker>
      )}
    </>
  );
}

type Naming = {
  label: string;
  value: unknown;
  names: string[];
  /** The words for choosing none, if that is allowed. */
  none?: string;
  onChange: (name: string) => void;
};

/** A name that is no longer among them stays on offer, so that opening a form changes nothing. */
export function NamePicker({ label, value, names, none, onChange }: Naming) {
  const chosen = String(value ?? "");
  const all = [...new Set([...none ? [""] : [], ...names, chosen])];
  const options = all.map((each) => [each, each || none || ""] as const);
  return <Select label={label} value={chosen} options={options} onChange={onChange} />;
}

type Placing = {
  label: string;
  value: number[];
  places: number[][];
  onChange: (place: number[]) => void;
};

/** One of some doors or squares, from a list or by a tap on the map. */
export function PlacePicker({ label, value, places, onChange }: Placing) {
  const { overlay: { look, segments }, scene } = view.value!;
  const { rows } = surface();
  const all = places.map(String).includes(String(value)) ? places : [...places, value];
  return (
    <>
      <Select
        label={label}
        value={String(value)}
        options={all.map((each) => [String(each), placeLabel(each)])}
        onChange={(chosen) => onChange(chosen.split(",").map(Number))}
      />
      {rows && (
        <div class="place-picker">
          <Preview rows={rows} look={look}>
            <Walls segments={segments} />
            <Doors segments={segments} />
            <Rooms rooms={scene.rooms} />
            {all.map((each) => (
              <circle
                key={String(each)}
                class={String(each) === String(value) ? "place chosen" : "place"}
                cx={middleOf(each)[0]}
                cy={middleOf(each)[1]}
                r={0.7}
                onClick={() => onChange(each)}
              />
            ))}
          </Preview>
        </div>
      )}
    </>
  );
}
