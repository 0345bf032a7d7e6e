import trash from "@iconify-icons/lucide/trash-2";
import type { Effect } from "../../api/types.ts";
import { NumberField, Select, TextField } from "../../ui/fields.tsx";
import { IconButton } from "../../ui/Icon.tsx";
import { capitalised, t } from "../../ui/words.ts";
import { TextButton } from "../../ui/buttons.tsx";
import { library, termName } from "./table.ts";

/** What each kind of effect starts as, which also says which fields it has. */
const FRESH: Record<Effect["what"], Partial<Effect>> = {
  damage: { amount: 2, against: "total_armour" },
  heal: { amount: 2 },
  bonus: { amount: 1, to: "martial" },
  add_condition: { amount: 0, condition: "stunned" },
  remove_condition: { condition: "poisoned" },
  restore_uses: {},
  text: { text: "" },
};

const LASTING = ["bonus", "add_condition", "remove_condition", "text"];

export const freshEffect = (what: Effect["what"] = "damage"): Effect => ({ what, ...FRESH[what] });

type Props = { effects: Effect[]; onChange: (effects: Effect[]) => void };

export function EffectsEditor({ effects, onChange }: Props) {
  return (
    <div class="stack">
      {effects.map((effect, index) => (
        <fieldset key={index} class="row effect">
          <legend>{t("page.effect_number", { number: index + 1 })}</legend>
          <EffectFields
            effect={effect}
            onChange={(now) => onChange(effects.map((each, at) => at === index ? now : each))}
          />
          <IconButton
            icon={trash}
            label={t("page.remove_effect")}
            onClick={() => onChange(effects.filter((_, at) => at !== index))}
          />
          {!effect.lasts && ["bonus", "add_condition"].includes(effect.what) && (
            <p class="hint">{t(`page.lasts.unsaid.${effect.what}`)}</p>
          )}
        </fieldset>
      ))}
      <div class="row">
        <TextButton
          label={t("page.add_effect")}
          onClick={() => onChange([...effects, freshEffect()])}
        />
      </div>
    </div>
  );
}

function EffectFields({ effect, onChange }: { effect: Effect; onChange: (now: Effect) => void }) {
  const choices = library()?.choices ?? {};
  const fresh = FRESH[effect.what];
  const named = (prefix: string) => (code: string) => capitalised(t(`${prefix}.${code}`));
  const select = (
    key: keyof Effect,
    name: (code: string) => string,
    usual: string | null = null,
    codes = choices[key],
  ) => {
    const options = (codes ?? []).map((code): [unknown, string] => [code, name(code)]);
    const optional = usual === null && !(key in fresh);
    return (
      <Select
        label={t(`page.effect.${key}`)}
        value={effect[key] ?? usual}
        options={optional ? [[null, t(`page.effect.${key}.none`)], ...options] : options}
        onChange={(value) =>
          onChange(
            key === "what" ? freshEffect(value as Effect["what"]) : { ...effect, [key]: value },
          )}
      />
    );
  };
  const number = (key: "amount" | "radius" | "rounds", label: string, usual: number) => (
    <NumberField
      label={label}
      value={effect[key] ?? usual}
      onInput={(value) => onChange({ ...effect, [key]: value })}
    />
  );
  return (
    <>
      {select("what", named("page.what"), "damage")}
      {"condition" in fresh && select("condition", termName)}
      {"amount" in fresh && number("amount", t(`page.amount.${effect.what}`), 0)}
      {"to" in fresh && select("to", termName)}
      {"against" in fresh && select("against", termName, "total_armour")}
      {"text" in fresh && (
        <TextField
          class="grows"
          label={t("page.what.text")}
          value={effect.text ?? ""}
          onInput={(text) => onChange({ ...effect, text })}
        />
      )}
      {select("whom", named("page.whom"), "target")}
      {effect.whom === "area" && number("radius", t("page.effect.radius"), 1)}
      {effect.whom === "area" && select("among", named("among"), "everyone")}
      {select("resisted_by", termName, null, choices.attribute)}
      {LASTING.includes(effect.what) && select("lasts", named("page.lasts"))}
      {effect.lasts === "rounds" && number("rounds", t("page.rounds"), 1)}
    </>
  );
}
