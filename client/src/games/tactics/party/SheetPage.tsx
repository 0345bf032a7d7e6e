import { useState } from "preact/hooks";
import type { Card, GearBonus, Library, Options, Sheet, Token } from "../../../api/types.ts";
import { EMBLEMS } from "../../../board/emblems.ts";
import { PortraitButton } from "../../../features/journal/PortraitButton.tsx";
import { AskingChoice, DiceChoice } from "../../../features/log/Habits.tsx";
import { send, useQuery } from "../../../api/server.ts";
import { NumberField, Select, Switch, TextField } from "../../../ui/fields.tsx";
import { t } from "../../../ui/words.ts";
import { Send, TextButton } from "../../../ui/buttons.tsx";
import { Checks } from "../Checks.tsx";
import { FigureTools } from "../fight/FigureTools.tsx";
import { figureById, library, looks, termName } from "../table.ts";
import { PoolSteppers, States } from "../Vitals.tsx";
import { editorOf } from "./editing.ts";
import { GearList } from "./GearList.tsx";

type Numeric = { [K in keyof Sheet]-?: number extends Sheet[K] ? K : never }[keyof Sheet];

/** A character sheet, edited in place: each field is saved as it is left. */
export function SheetPage({ figure }: { figure: Token }) {
  const card = useQuery<Card>("figure", { who: figure.name });
  const options = useQuery<Options>("options", { who: figure.name });
  const [open, setOpen] = useState<"tools" | "checks" | null>(null);
  const bundled = library();
  if (!card || !bundled) return null;
  const [{ sheet }, who, edit] = [card, figure.name, editorOf(figure.id)];
  const number = (key: Numeric, label = termName(key)) => (
    <NumberField
      label={label}
      value={sheet[key] ?? 0}
      onChange={(now) => edit({ [key]: now })}
    />
  );
  const text = (key: "name" | "race" | "class") => (
    <TextField
      class={key}
      label={t(`page.${key}`)}
      list={`own-${key}`}
      value={sheet[key] ?? ""}
      onChange={(now) =>
        key === "name"
          ? edit({ name: now })
          : send(() =>
            Promise.resolve({ do: "heritage", who: figureById(figure.id)?.name, [key]: now })
          )}
    />
  );
  const total = card.stats.find(({ key }) => key === "total_armour")!;
  return (
    <article class="sheet paper" aria-label={t("page.sheet_of", { who })}>
      <header>
        <PortraitButton {...looks(figure)} />
        {text("name")}
        {text("race")}
        {text("class")}
      </header>
      <div class="row spread">
        <PoolSteppers figure={figure} />
        <div class="row">
          <TextButton label={t("page.check")} onClick={() => setOpen("checks")} />
          <Send label={t("page.rest")} command={{ do: "rest", careful: true, who }} />
          <TextButton label={t("page.referee_tools")} onClick={() => setOpen("tools")} />
        </div>
      </div>
      <States figure={figure} />
      {card.effects.map((effect) => <p key={effect} class="hint">{effect}</p>)}

      <h2>{t("page.attributes")}</h2>
      <div class="attributes">
        {card.stats.filter((stat) => stat !== total).map(({ key, value, change }) => (
          <div key={key}>
            {number(key as Numeric)}
            {!!change && (
              <small class={change > 0 ? "raised" : "lowered"}>{t("page.now", { value })}</small>
            )}
          </div>
        ))}
        {(["vitality", "mana", "fortune"] as const).map((pool) => (
          <div key={pool} class="maximum">
            {number(pool, t("page.maximum", { what: termName(pool) }))}
          </div>
        ))}
      </div>

      {figure.side === "heroes" && !sheet.fortune && <p class="hint">{t("page.no_fortune")}</p>}
      <h2>{t("page.defences")}</h2>
      <div class="row">
        <WornField field="worn_armour" sheet={sheet} among={bundled.armours} edit={edit} />
        <WornField field="shield" sheet={sheet} among={bundled.shields} edit={edit} />
        <p class="grows total">
          <strong>{termName("total_armour")} {total.value}</strong>
          <small>{card.immune ? t("page.immune") : total.reason}</small>
        </p>
      </div>

      {(["weapons", "spells", "items", "traits"] as const).map((kind) => (
        <GearList
          key={kind}
          kind={kind}
          figure={figure}
          options={options}
          card={card}
          edit={edit}
        />
      ))}

      <h2>{t("page.details")}</h2>
      <Details sheet={sheet} offered={bundled} edit={edit} />

      <h2>{t("page.at_the_table")}</h2>
      <div class="row">
        <DiceChoice label={t("page.dice")} who={[who]} />
        <AskingChoice who={who} choice="reroll" />
        <AskingChoice who={who} choice="push" />
      </div>
      {open === "tools" && (
        <FigureTools
          figure={figure}
          card={card}
          onClose={() => setOpen(null)}
        />
      )}
      {open === "checks" && <Checks who={who} onClose={() => setOpen(null)} />}
    </article>
  );
}

type Editing = { sheet: Sheet; edit: (change: Partial<Sheet>) => unknown };

/** With the lists from which a race and a class of the campaign's own are suggested. */
export function Details({ sheet, offered, edit }: Editing & { offered: Library }) {
  return (
    <>
      <div class="row">
        <Select
          label={t("page.size")}
          value={sheet.size ?? "normal"}
          options={offered.choices.size.map((size) => [size, t(`size.${size}`)])}
          onChange={(size) => edit({ size } as Partial<Sheet>)}
        />
        <Select<Sheet["footprint"]>
          label={t("page.footprint")}
          value={sheet.footprint ?? null}
          options={[[null, t("page.footprint.by_size")], [1, "1×1"], [2, "2×2"]]}
          onChange={(footprint) => edit({ footprint })}
        />
        <Select
          label={t("page.emblem")}
          value={sheet.icon || "person"}
          options={Object.keys(EMBLEMS).map((key) => [key, t(`page.emblem.${key}`)])}
          onChange={(icon) => edit({ icon })}
        />
        <NumberField
          label={t("page.gold")}
          value={sheet.gold ?? 0}
          onChange={(gold) => edit({ gold })}
        />
        <Switch
          label={t("page.fearsome")}
          on={!!sheet.fearsome}
          onChange={(fearsome) => edit({ fearsome })}
        />
      </div>
      <TextField
        label={t("page.notes")}
        rows={3}
        value={sheet.notes ?? ""}
        onChange={(notes) => edit({ notes })}
      />
      {Object.entries({ race: offered.races, class: offered.classes }).map(([key, own]) => (
        <datalist key={key} id={`own-${key}`}>
          {own.map(({ name }) => <option key={name} value={name} />)}
        </datalist>
      ))}
    </>
  );
}

type WornProps = Editing & { field: "worn_armour" | "shield"; among: GearBonus[] };

/** One of ours by name, or any number. */
export function WornField({ field, sheet, among, edit }: WornProps) {
  const value = sheet[field] ?? 0;
  const names = new Map([
    [0, t("page.none")],
    ...among.map((each) => [each.value, each.name] as const),
  ]);
  if (!names.has(value)) names.set(value, t("page.other"));
  const set = (now: number) => edit({ [field]: now });
  return (
    <>
      <Select label={t(`page.${field}`)} value={value} options={[...names]} onChange={set} />
      <NumberField label={t(`page.${field}.number`)} value={value} onChange={set} />
    </>
  );
}
