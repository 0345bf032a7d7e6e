import { useState } from "preact/hooks";
import type { Holder, RebellionView, TravelView } from "../../../api/types.ts";
import { send, useQuery } from "../../../api/server.ts";
import { Form } from "../../../ui/Dialog.tsx";
import { NumberField } from "../../../ui/fields.tsx";
import { t } from "../../../ui/words.ts";
import { useDraft } from "../../../ui/drafts.ts";
import { NoHeroes } from "../NoHeroes.tsx";
import { table, termName } from "../table.ts";
import { POOLS } from "../Vitals.tsx";
import { PillarSteppers } from "./Pillars.tsx";

/** Only what the referee has changed. */
type Left = Partial<Record<typeof POOLS[number] | "gold", number>> & {
  uses?: Record<string, number>;
};

type Props = { title: string; base: RebellionView; onClose: () => void };

export function ContinueForm({ title, base, onClose }: Props) {
  const { week, count: levies, orders_per_week } = base.levies;
  const [draft, bind] = useDraft(null, { pillars: base.pillars, week, levies, orders_per_week });
  const [current, setCurrent] = useState(new Map<string, Left>());
  const company = useQuery<TravelView>("journey")?.company;
  const number = (key: "week" | "levies" | "orders_per_week", min: number) => (
    <NumberField class="grows" label={t(`page.continue.${key}`)} min={min} {...bind(key)} />
  );
  return (
    <Form
      wide
      title={title}
      onClose={onClose}
      onSubmit={() => send({ do: "continue", ...draft, current: Object.fromEntries(current) })}
    >
      <p class="hint">{t("page.continue.about")}</p>
      <PillarSteppers
        base={base}
        {...bind("pillars")}
      />
      <div class="row">
        {number("week", 1)} {number("levies", 0)} {number("orders_per_week", 1)}
      </div>
      {company && !company.length && <NoHeroes />}
      {!!company?.length && (
        <details>
          <summary>{t("page.continue.figures")}</summary>
          <div class="on-paper">
            {company.map((holder) => (
              <OnPaper
                key={holder.name}
                holder={holder}
                left={current.get(holder.name) ?? {}}
                onChange={(left) => setCurrent(new Map(current).set(holder.name, left))}
              />
            ))}
          </div>
        </details>
      )}
    </Form>
  );
}

type PaperProps = { holder: Holder; left: Left; onChange: (left: Left) => void };

function OnPaper({ holder, left, onChange }: PaperProps) {
  const figure = table().figures.find((each) => each.name === holder.name);
  if (!figure) return null;
  return (
    <fieldset class="row">
      <legend>{holder.name}</legend>
      {POOLS.filter((pool) => figure[pool][1]).map((pool) => (
        <NumberField
          key={pool}
          label={termName(pool)}
          min={0}
          max={figure[pool][1]}
          value={left[pool] ?? figure[pool][0]}
          onInput={(value) => onChange({ ...left, [pool]: value })}
        />
      ))}
      <NumberField
        label={t("page.gold")}
        min={0}
        value={left.gold ?? holder.gold}
        onInput={(gold) => onChange({ ...left, gold })}
      />
      {Object.entries(holder.uses).map(([name, [now, full]]) => (
        <NumberField
          key={name}
          label={t("page.continue.uses", { name })}
          min={0}
          max={full}
          value={left.uses?.[name] ?? now}
          onInput={(value) => onChange({ ...left, uses: { ...left.uses, [name]: value } })}
        />
      ))}
    </fieldset>
  );
}
