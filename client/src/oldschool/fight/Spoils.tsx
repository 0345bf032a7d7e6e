import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { Prompts } from "../../log/Prompts.tsx";
import { send } from "../../server.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { NumberField, Select, TextField } from "../../ui/fields.tsx";
import { t } from "../../words.ts";
import { Among, Offers, Send } from "../controls.tsx";
import { figureOptions, names, party, table, useDraft, useOneOf } from "../table.ts";

const NOTHING = { gold: 0, silver: 0, copper: 0, gems: 0, gem_value: 50, experience: 0 };

export const spoilsOpen = signal(false);

export function hasSpoils() {
  const { coins, gems, items, experience } = table().spoils;
  return !!(coins || gems.length || items.length || experience);
}

export function SpoilsDialog({ onClose }: { onClose: () => void }) {
  const { coins, gems, items, experience } = table().spoils;
  const sharers = party().filter((each) => each.share);
  const [among, setAmong] = useState(names(sharers.filter((each) => each.presence === "scene")));
  const heap = [coins, ...gems, experience && t("experience", { points: experience })];
  const share = { label: t("page.spoils.share"), command: { do: "share_spoils", among } };
  return (
    <Dialog wide title={t("page.spoils")} onClose={onClose}>
      <section class="paper hoard">
        {hasSpoils()
          ? <h2>{heap.filter(Boolean).join(" · ")}</h2>
          : <p class="hint empty">{t("page.spoils.none")}</p>}
        {items.map(({ name, text }) => (
          <Select
            key={name}
            label={text}
            value=""
            options={[["", t("page.spoils.who_takes")], ...figureOptions(party())]}
            onChange={(who) => send({ do: "take_spoils", who, item: name })}
          />
        ))}
        {hasSpoils() && (
          <>
            <Among
              label={t("page.spoils.among")}
              figures={sharers}
              chosen={among}
              onChange={setAmong}
            />
            <div class="row">
              <div class="grows">
                <Offers offers={[share]} onDone={() => hasSpoils() || onClose()} />
              </div>
              <Send label={t("page.spoils.abandon")} command={{ do: "abandon_spoils" }} />
            </div>
          </>
        )}
      </section>
      <Treasure />
      <Prompts />
    </Dialog>
  );
}

function Treasure() {
  const [found, set] = useDraft({ ...NOTHING, item: "" });
  const [loot, setLoot] = useOneOf([...table().tables].reverse());
  const keys = Object.keys(NOTHING) as (keyof typeof NOTHING)[];
  const add = async () => {
    const { gold, silver, copper, experience } = found;
    const gems = found.gems ? [{ count: found.gems, value: found.gem_value }] : [];
    const items = found.item.trim() ? [found.item] : [];
    if (
      await send({ do: "add_spoils", coins: { gold, silver, copper }, gems, items, experience })
    ) {
      keys.forEach((key) => set(key)(NOTHING[key]));
      set("item")("");
    }
  };
  return (
    <>
      <h3>{t("page.spoils.found")}</h3>
      <div class="row">
        {keys.map((key) => (
          <NumberField
            key={key}
            label={t(`page.field.${key}`)}
            min={0}
            value={found[key]}
            onInput={set(key)}
          />
        ))}
        <TextField class="grows" label={t("page.item")} value={found.item} onInput={set("item")} />
        <button type="button" onClick={add}>{t("page.spoils.add")}</button>
      </div>
      <div class="row">
        <Select
          label={t("page.spoils.table")}
          value={loot}
          options={table().tables.map((name) => [name, name])}
          onChange={setLoot}
        />
        <Send label={t("page.spoils.roll")} command={{ do: "loot", table: loot }} />
      </div>
    </>
  );
}
