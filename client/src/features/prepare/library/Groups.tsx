import { useState } from "preact/hooks";
import type { EncounterPlan, GroupCard } from "../../../api/types.ts";
import { banner, FACINGS, Portrait } from "../../../board/Piece.tsx";
import { NumberField, Select, Switch, TextField } from "../../../ui/fields.tsx";
import { capitalised, t } from "../../../ui/words.ts";
import { Remove } from "../../../ui/buttons.tsx";
import { useGame } from "../../game.ts";

const USUAL_SIDES = ["heroes", "enemies"];

export const sidesOf = (plan: EncounterPlan) => [
  ...new Set([...USUAL_SIDES, ...[...plan.groups, ...plan.pawns].map(({ side }) => side)]),
];

type Props = { plan: EncounterPlan; selected?: number; onPick: (group?: number) => void };

export function Groups({ plan, selected, onPick }: Props) {
  const { emblem } = useGame().library;
  const sides = sidesOf(plan);
  return (
    <div class="squads" role="group" aria-label={t("page.encounter.groups")}>
      {plan.groups.map((group, index) => (
        <button
          key={index}
          type="button"
          aria-pressed={index + 1 === selected}
          onClick={() => onPick(index + 1 === selected ? undefined : index + 1)}
        >
          <Portrait icon={emblem(group.icon)} side={banner(group.side, sides)} />
          <span>
            {group.name} ×{group.count}
            <small>
              {[
                group.hidden && t("page.group.hidden"),
                group.reserve && t("page.group.waits", group),
              ].filter(Boolean).join(" · ")}
            </small>
          </span>
        </button>
      ))}
    </div>
  );
}

type FieldsProps = {
  plan: EncounterPlan;
  group: GroupCard;
  onChange: (fields: Partial<GroupCard>) => Promise<boolean>;
  onRemove: () => void;
};

export function GroupFields({ plan, group, onChange, onRemove }: FieldsProps) {
  const { faces } = useGame().library;
  const [naming, setNaming] = useState(false);
  const pickSide = (side: string | null) => {
    setNaming(side === null);
    if (side?.trim()) onChange({ side });
  };
  const sides = sidesOf(plan).map((side) =>
    [side, USUAL_SIDES.includes(side) ? t(`side.${side}`) : side] as const
  );
  return (
    <div class="row squad" role="group" aria-label={group.name}>
      <NumberField
        label={t("page.how_many")}
        min={1}
        value={group.count}
        onChange={(count) => onChange({ count })}
      />
      {naming
        ? <TextField label={t("page.group.new_side")} value="" onChange={pickSide} />
        : (
          <Select<string | null>
            label={t("page.group.side")}
            value={group.side}
            options={[...sides, [null, `${t("page.group.new_side")}…`]]}
            onChange={pickSide}
          />
        )}
      {faces && plan.rows && (
        <Select
          label={t("page.group.facing")}
          value={group.facing}
          options={FACINGS.map((each) => [each, capitalised(t(`facing.${each}`))])}
          onChange={(facing) => onChange({ facing })}
        />
      )}
      <TextField
        class="grows"
        label={t("page.group.reserve")}
        hint={t("page.group.from_the_start")}
        value={group.reserve}
        onChange={(reserve) => onChange({ reserve })}
      />
      <Switch
        label={t("page.group.hidden")}
        on={group.hidden}
        onChange={(hidden) => onChange({ hidden })}
      />
      <Remove name={group.name} onClick={onRemove} />
    </div>
  );
}
