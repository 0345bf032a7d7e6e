import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import type { TableUses } from "../../../api/types.ts";
import { Prompts } from "../../../features/log/Prompts.tsx";
import { send, useQuery, view } from "../../../api/server.ts";
import { Dialog } from "../../../ui/Dialog.tsx";
import { asOptions, NumberField, Select, Switch, TextField } from "../../../ui/fields.tsx";
import { t } from "../../../ui/words.ts";
import { Send, TextButton } from "../../../ui/buttons.tsx";
import { binder } from "../../../ui/drafts.ts";
import { names } from "../../../features/play/sides.ts";
import { Among, Offers } from "../controls.tsx";
import { figureOptions, party, table, useOneOf } from "../table.ts";

const AMOUNTS = ["gold", "silver", "copper", "gems", "gem_value", "experience"] as const;
const NOTHING = {
  gold: 0,
  silver: 0,
  copper: 0,
  gems: 0,
  gem_value: 50,
  experience: 0,
  item: "",
  unidentified: false,
};

/** A treasure as it is written down, before it joins the spoils. */
type Found = typeof NOTHING;

const isSomething = ({ gold, silver, copper, gems, experience, item }: Found) =>
  !!(gold || silver || copper || gems || experience || item.trim());

const adding = (
  { gold, silver, copper, gems, gem_value, experience, item, unidentified }: Found,
) => ({
  do: "add_spoils",
  coins: { gold, silver, copper },
  gems: gems ? [{ count: gems, value: gem_value }] : [],
  items: item.trim() ? [{ name: item.trim(), unidentified }] : [],
  experience,
});

export const spoilsOpen = signal(false);

export function hasSpoils() {
  const { coins, gems, items, experience } = table().spoils;
  return !!(coins || gems.length || items.length || experience);
}

export function SpoilsDialog({ onClose }: { onClose: () => void }) {
  const { coins, gems, items, experience } = table().spoils;
  const sharers = party().filter((each) => each.share);
  const [among, setAmong] = useState(
    names(sharers.filter((each) => each.name in view.value!.scene.party)),
  );
  const heap = [coins, ...gems, experience && t("experience", { points: experience })];
  const share = { label: t("page.spoils.share"), command: { do: "share_spoils", among } };
  const [found, setFound] = useState(NOTHING);
  const closeIfEmpty = () => hasSpoils() || onClose();
  const add = async () => {
    const added = isSomething(found) && await send(adding(found));
    if (added) setFound(NOTHING);
    return added;
  };
  const addAndShare = async () => await add() && await send(share.command) && closeIfEmpty();
  return (
    <Dialog wide title={t("page.spoils")} onClose={onClose}>
      <section class="paper hoard">
        {hasSpoils()
          ? <h2>{heap.filter(Boolean).join(" · ")}</h2>
          : <p class="hint empty">{t("page.spoils.none")}</p>}
        {items.map(({ name, text, about, unidentified }) => (
          <div key={name} class="row">
            <div class="grows">
              <Select
                label={about ? `${text} (${about})` : text}
                value=""
                options={[["", t("page.spoils.who_takes")], ...figureOptions(party())]}
                onChange={(who) => send({ do: "take_spoils", who, item: name })}
              />
            </div>
            {unidentified && (
              <Send label={t("page.treasure.identify")} command={{ do: "identify", item: name }} />
            )}
          </div>
        ))}
        {hasSpoils() && (
          <>
            <Among
              label={t("page.spoils.among")}
              figures={sharers}
              value={among}
              onChange={setAmong}
            />
            <div class="row">
              <div class="grows">
                {isSomething(found)
                  ? (
                    <TextButton
                      class="primary"
                      label={t("page.spoils.add_and_share")}
                      onClick={addAndShare}
                    />
                  )
                  : <Offers offers={[share]} onDone={closeIfEmpty} />}
              </div>
              <Send label={t("page.spoils.abandon")} command={{ do: "abandon_spoils" }} />
            </div>
          </>
        )}
      </section>
      <Treasure found={found} onInput={setFound} onAdd={add} />
      <Prompts />
    </Dialog>
  );
}

type TreasureProps = { found: Found; onInput: (found: Found) => void; onAdd: () => unknown };

function Treasure({ found, onInput, onAdd }: TreasureProps) {
  const tables = useQuery<TableUses>("table_uses")?.loot ?? [];
  const [level, setLevel] = useState(1);
  const [loot, setLoot] = useOneOf([...tables].reverse());
  const bind = binder(found, (change) => onInput({ ...found, ...change }));
  const submit = (event: Event) => {
    event.preventDefault();
    onAdd();
  };
  return (
    <>
      <h3>{t("page.spoils.found")}</h3>
      <form class="row" onSubmit={submit}>
        {AMOUNTS.map((key) => (
          <NumberField key={key} label={t(`page.field.${key}`)} min={0} {...bind(key)} />
        ))}
        <TextField class="grows" label={t("page.item")} {...bind("item")} />
        {found.item.trim() && (
          <Switch label={t("page.treasure.unidentified")} {...bind("unidentified")} />
        )}
        <button type="submit">
          {t("page.spoils.add")}
        </button>
      </form>
      <div class="row">
        <NumberField label={t("page.treasure.level")} min={0} value={level} onInput={setLevel} />
        <Send label={t("page.treasure.hoard")} command={{ do: "hoard", level }} />
        {loot && (
          <>
            <Select
              label={t("page.spoils.table")}
              value={loot}
              options={asOptions(tables)}
              onChange={setLoot}
            />
            <Send label={t("page.spoils.roll")} command={{ do: "loot", table: loot }} />
          </>
        )}
      </div>
    </>
  );
}
