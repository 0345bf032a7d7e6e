import owl from "@iconify-icons/game-icons/owl";
import type { OrderCard, RebellionView } from "../../../api/types.ts";
import { mayAlsoSend } from "../../../api/viewer.ts";
import { send } from "../../../api/server.ts";
import { Stepper } from "../../../ui/fields.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import { percent, t } from "../../../ui/words.ts";
import { TextButton } from "../../../ui/buttons.tsx";
import { signed, termName } from "../table.ts";
import { ORDER_ICONS, type Pillar, PILLAR_ICONS, type Pillars } from "./emblems.ts";

type GaugeProps = { pillar: Pillar; level: number; highest: number; cap?: number; goal?: number };

export function Gauge({ pillar, level, highest, cap, goal }: GaugeProps) {
  const notches = Array.from({ length: highest }, (_, index) => index + 1);
  const look = (notch: number) =>
    [notch <= level && "full", notch > (cap ?? highest) && "barred", notch === goal && "goal"]
      .filter(Boolean).join(" ");
  return (
    <div class={`gauge ${pillar}`}>
      <Icon of={PILLAR_ICONS[pillar]} />
      <h3>{termName(pillar)}</h3>
      <b key={level}>{level}</b>
      <div
        class="notches"
        role="meter"
        aria-label={termName(pillar)}
        aria-valuenow={level}
        aria-valuemin={0}
        aria-valuemax={highest}
      >
        {notches.map((notch) => <i key={notch} class={look(notch)} />)}
        {cap !== undefined && cap < highest && <u style={{ left: `${100 * cap / highest}%` }} />}
      </div>
      <small>
        <span>{cap !== undefined && t("page.cap", { cap })}</span>
        {!!goal && <span>{t("page.goal_of", { goal })}</span>}
      </small>
    </div>
  );
}

export function Order({ card, advised }: { card: OrderCard; advised: boolean }) {
  const { button, bands } = card;
  return (
    <section class={`paper order ${advised ? "advised" : ""}`} aria-label={button.label}>
      {advised && (
        <span class="ribbon">
          <Icon of={owl} /> {t("page.advised")}
        </span>
      )}
      <TextButton
        class={button.refusal ? "" : "primary"}
        icon={ORDER_ICONS[card.order]}
        label={button.label}
        disabled={!mayAlsoSend("week")}
        onClick={() => send(...button.commands)}
      />
      <p class="errand">{t(`page.errand.${card.order}`)}</p>
      <p class="hint">
        {button.refusal || t("page.order_roll", { ...card, pillar: termName(card.leans_on) })}
      </p>
      <div class="bands" aria-hidden="true">
        {bands.map(({ band, odds }) => <i key={band} class={band} style={{ flex: odds.chance }} />)}
      </div>
      <ul>
        {bands.map(({ band, totals, odds }) => (
          <li key={band} class={odds.chance ? band : `${band} never`}>
            <b>{totals}</b>
            <span>{odds.label}</span>
            <span title={odds.exact}>{percent(odds.chance, odds.chance ? 1 : 0)}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}

type SteppersProps = {
  base: Pick<RebellionView, "keys" | "highest">;
  value: Pillars;
  /** They are changes to the pillars, and not their levels. */
  changes?: boolean;
  onChange: (values: Pillars) => void;
};

export function PillarSteppers({ base, value: values, changes, onChange }: SteppersProps) {
  return (
    <div class="pillar-steppers">
      {base.keys.map((pillar, index) => (
        <div key={pillar} class={`field ${pillar}`}>
          <span>
            <Icon of={PILLAR_ICONS[pillar]} /> {termName(pillar)}
          </span>
          <Stepper
            label={termName(pillar)}
            value={values[index]}
            shown={changes ? signed(values[index]) : undefined}
            min={changes ? -base.highest : 0}
            max={base.highest}
            onChange={(value) => onChange(values.with(index, value) as Pillars)}
          />
        </div>
      ))}
    </div>
  );
}
