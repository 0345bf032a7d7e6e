import type { Item, Spell, Trait, Weapon } from "../../../api/types.ts";
import { useQuery } from "../../../api/server.ts";
import { Form } from "../../../ui/Dialog.tsx";
import { binder, useKept } from "../../../ui/drafts.ts";
import { NumberField, Select, Switch, TextField } from "../../../ui/fields.tsx";
import { capitalised, t } from "../../../ui/words.ts";
import { EffectsEditor } from "../EffectsEditor.tsx";
import { library } from "../table.ts";

export type Kind = "weapons" | "spells" | "items" | "traits";
export type Gear = Trait & Partial<Weapon & Spell & Item>;

const FLAGS = {
  weapons: ["thrown", "natural", "ready", "broken"],
  spells: ["lasting", "epic"],
  items: ["unidentified"],
  traits: [],
} as const;
const STRENGTH = "strength";

type Props = {
  kind: Kind;
  gear?: Gear;
  onSave: (gear: Gear) => Promise<boolean>;
  onClose: () => void;
};

export function GearForm({ kind, gear, onSave, onClose }: Props) {
  const blank = kind === "weapons" ? { name: "", dice: STRENGTH } : { name: "" };
  const [draft, setDraft] = useKept<Gear>(["gear.draft", kind, gear?.name], gear ?? blank);
  const set = (change: Partial<Gear>) => setDraft((old) => ({ ...old, ...change }));
  const bind = binder(draft, set);
  const bundled: Gear[] = library()?.[kind] ?? [];
  const summary = useQuery<string>("gear", { [kind]: { ...draft, name: draft.name || "…" } });
  return (
    <Form
      wide
      title={gear?.name ?? t(`page.${kind}.add`)}
      onClose={onClose}
      onSubmit={() => onSave(draft)}
    >
      <div class="row">
        <TextField class="grows" required label={t("page.name")} {...bind("name")} />
        {!gear && (
          <Select
            label={t("page.copy_of")}
            value={bundled.find((each) => each.source === draft.source) ?? null}
            options={[[null, "—"], ...bundled.map((each) => [each, each.name] as const)]}
            onChange={(each) => setDraft(each ?? blank)}
          />
        )}
      </div>
      <div class="row">
        {(kind === "weapons" || kind === "spells") && (
          <DiceFields
            dice={draft.dice ?? 0}
            onChange={(dice) => set({ dice })}
          />
        )}
        <NumberField
          label={t(`page.range.${kind === "weapons" ? "weapon" : "power"}`)}
          class="roomy"
          min={0}
          value={draft.touch ? 0 : draft.range ?? 0}
          onInput={(range) => set(kind === "spells" ? { range, touch: !range } : { range })}
        />
        {kind === "weapons" && (
          <Select
            label={t("page.breaks_on")}
            value={draft.breaks_on ?? null}
            options={[
              [null, t("page.as_the_campaign")],
              [0, t("page.asking.never")],
              ...[1, 2, 3, 4, 5, 6].map((face) => [face, t("page.or_less", { face })] as const),
            ]}
            onChange={(breaks_on) => set({ breaks_on })}
          />
        )}
        {kind === "items" && (
          <>
            <NumberField label={t("page.how_many")} min={1} {...bind("count", 1)} />
            <Switch
              label={t("page.charged")}
              on={draft.charges != null}
              onChange={(on) => set({ charges: on ? 3 : null })}
            />
            {draft.charges != null && (
              <NumberField label={t("page.charges")} min={0} {...bind("charges", 0)} />
            )}
          </>
        )}
        {FLAGS[kind].map((flag) => (
          <Switch key={flag} label={t(`page.flag.${flag}`)} {...bind(flag)} />
        ))}
      </div>
      <TextField label={t("page.description")} {...bind("description", "")} />
      <EffectsEditor effects={draft.effects ?? []} onChange={(effects) => set({ effects })} />
      <p class="gear-summary" role="status">{summary && capitalised(summary)}</p>
    </Form>
  );
}

/** A number of dice, or Strength and so many more. */
function DiceFields(
  { dice, onChange }: { dice: number | string; onChange: (dice: number | string) => void },
) {
  const byStrength = typeof dice === "string";
  const count = byStrength ? Number(dice.slice(STRENGTH.length)) : dice;
  const set = (strength: boolean, count: number) =>
    onChange(strength ? `${STRENGTH}${count < 0 ? "" : "+"}${count}` : count);
  return (
    <>
      <Select
        label={t("page.damage_dice")}
        value={byStrength}
        options={[[false, t("page.dice.fixed")], [true, t("page.dice.by_strength")]]}
        onChange={(strength) => set(strength, strength ? 0 : 3)}
      />
      <NumberField label={t("page.dice")} value={count} onInput={(now) => set(byStrength, now)} />
    </>
  );
}
