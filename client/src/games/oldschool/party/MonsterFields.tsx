import type { Monster, MonsterAttack } from "../../../api/types.ts";
import { NumberField, Switch, TextField } from "../../../ui/fields.tsx";
import { t } from "../../../ui/words.ts";
import { Remove, TextButton } from "../../../ui/buttons.tsx";

const NUMBERS = [
  "hit_dice",
  "extra_hit_points",
  "armour_class",
  "movement",
  "flying",
  "swimming",
  "morale",
] as const;
const MARKS = ["undead", "mindless", "special", "giant_kin", "person"] as const;

type Props = { sheet: Monster; onChange: (changes: Partial<Monster>) => unknown };

export function MonsterFields({ sheet, onChange }: Props) {
  const change = (index: number, changes: Partial<MonsterAttack>) =>
    onChange({ attacks: sheet.attacks.map((a, at) => at === index ? { ...a, ...changes } : a) });
  const fresh = {
    name: t("page.field.blow"),
    damage: "1d6",
    count: 1,
    ranged: false,
    instead: false,
    range: 0,
    type: null,
  };
  return (
    <>
      <div class="row">
        {[...NUMBERS, "challenge_level" as const].map((key) => (
          <NumberField
            key={key}
            label={t(`page.field.${key}`)}
            value={sheet[key] ?? sheet.hit_dice}
            onChange={(value) => onChange({ [key]: value })}
          />
        ))}
      </div>
      <div class="row">
        {MARKS.map((key) => (
          <Switch
            key={key}
            label={t(`page.field.${key}`)}
            on={sheet[key]}
            onChange={(on) => onChange({ [key]: on })}
          />
        ))}
      </div>
      {sheet.attacks.map((attack, index) => (
        <div key={index} class="row">
          <TextField
            class="grows"
            label={t("page.field.blow")}
            value={attack.name}
            onChange={(name) => change(index, { name })}
          />
          <TextField
            class="number"
            label={t("page.field.damage")}
            value={attack.damage}
            onChange={(damage) => change(index, { damage })}
          />
          <NumberField
            label={t("page.field.count")}
            value={attack.count}
            onChange={(count) => change(index, { count })}
          />
          <Switch
            label={t("page.field.ranged")}
            on={attack.ranged}
            onChange={(ranged) => change(index, { ranged })}
          />
          <Remove
            cross
            name={attack.name}
            onClick={() => onChange({ attacks: sheet.attacks.filter((each) => each !== attack) })}
          />
        </div>
      ))}
      <div class="row">
        <TextButton
          label={t("page.field.another_blow")}
          onClick={() => onChange({ attacks: [...sheet.attacks, fresh] })}
        />
      </div>
    </>
  );
}
