import owl from "@iconify-icons/game-icons/owl";
import { useState } from "preact/hooks";
import type { Advice, RebellionView } from "../../../api/types.ts";
import { language } from "../../../ui/preferences.ts";
import { Section } from "../../../features/play/Section.tsx";
import { isReferee } from "../../../api/viewer.ts";
import { send } from "../../../api/server.ts";
import { Form } from "../../../ui/Dialog.tsx";
import { NumberField, Switch } from "../../../ui/fields.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import { percent, t } from "../../../ui/words.ts";
import { EditAndRemove, TextButton } from "../../../ui/buttons.tsx";
import { Chart } from "./Chart.tsx";
import { ORDER_ICONS, type Pillars } from "./emblems.ts";
import { PillarSteppers } from "./Pillars.tsx";

const A_YEAR = 52;

type Props = { base: RebellionView; advice: Advice };

export function Adviser({ base, advice }: Props) {
  const [editing, setEditing] = useState(false);
  const { goal } = advice;
  const tools = goal && isReferee() && (
    <EditAndRemove
      name={t("page.the_goal")}
      onEdit={() => setEditing(true)}
      onRemove={() => send({ do: "drop_goal" })}
    />
  );
  return (
    <Section title={t("page.adviser")} icon={owl} tools={tools} class="adviser">
      {!goal && (
        <>
          <p class="hint empty">{t("page.adviser.none")}</p>
          <TextButton label={t("page.set_goal")} onClick={() => setEditing(true)} />
        </>
      )}
      {goal && (
        <p class="verdict">
          <b class="chance">{percent(advice.chance, 1)}</b>
          {t("page.adviser.chance", { ...advice, ...goal, goal: goal.pillars.join(" · ") })}
        </p>
      )}
      {advice.warnings.map((warning) => <p key={warning} class="warning">{warning}</p>)}
      {advice.order && <Counsel advice={advice} />}
      {goal && isReferee() && (
        <Switch
          label={t(advice.shared ? "page.adviser.shared" : "page.adviser.share")}
          on={advice.shared}
          onChange={(shared) => send({ do: "share_adviser", shared })}
        />
      )}
      {editing && <GoalForm base={base} advice={advice} onClose={() => setEditing(false)} />}
    </Section>
  );
}

function Counsel({ advice: { orders, order: best, curve, weeks } }: { advice: Advice }) {
  const levels = [0, 0.5, 1].map((level): [number, string] => [level, percent(level)]);
  const points = (cost: number) =>
    (100 * cost).toLocaleString(language.value, { maximumFractionDigits: 2 });
  const price = (cost: number) =>
    cost < 5e-5
      ? t("page.adviser.no_cost")
      : t("page.adviser.cost", { points: points(cost), count: +(100 * cost).toFixed(2) });
  return (
    <>
      <ul class="counsel">
        {orders.map(({ order, chance, cost }) => (
          <li key={order} class={order === best ? "best" : ""}>
            <Icon of={ORDER_ICONS[order]} />
            <span>{t(`order.${order}`)}</span>
            <small>{order === best ? t("page.adviser.best") : price(cost)}</small>
            <span>{percent(chance, 2)}</span>
          </li>
        ))}
      </ul>
      <figure>
        <Chart label={t("page.adviser.curve")} height={120} weeks={[0, weeks]} levels={levels}>
          {({ x, y }) => {
            const line = curve.map((chance, week) => [x(week), y(chance)]).join(" ");
            return (
              <g class="hope">
                <polygon points={`${line} ${x(weeks)},${y(0)}`} />
                <polyline class="course" points={line} />
              </g>
            );
          }}
        </Chart>
        <figcaption class="hint">{t("page.adviser.curve")}</figcaption>
      </figure>
    </>
  );
}

function GoalForm({ base, advice, onClose }: Props & { onClose: () => void }) {
  const middle = base.highest / 2;
  const [pillars, setPillars] = useState<Pillars>(
    advice.goal?.pillars ?? [middle, middle, middle, middle],
  );
  const [weeks, setWeeks] = useState(advice.weeks || A_YEAR);
  return (
    <Form
      title={t("page.set_goal")}
      onClose={onClose}
      onSubmit={() => send({ do: "goal", pillars, weeks })}
    >
      <p class="hint">{t("page.goal.about")}</p>
      <PillarSteppers base={base} value={pillars} onChange={setPillars} />
      <NumberField label={t("page.goal.weeks")} min={1} value={weeks} onInput={setWeeks} />
    </Form>
  );
}
