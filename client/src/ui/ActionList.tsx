import chart from "@iconify-icons/lucide/chart-column";
import { useState } from "preact/hooks";
import type { Button, Chance, Odds } from "../api/types.ts";
import { percent, t } from "./words.ts";
import { type Glyph, Icon, IconButton } from "./Icon.tsx";

type Props = {
  buttons: Button[];
  /** By kind, for the buttons that the page makes itself. */
  icons?: Record<string, Glyph>;
  onPress: (button: Button) => unknown;
};

/** An icon that a command names. The build puts them all in one file, beside this script. */
export const namedIcon = (icon: string): Glyph => ({
  body: `<use href="${new URL(`buttons.svg#${icon}`, import.meta.url)}"/>`,
});

/** Buttons with their odds. A barred one is grey and says why; pressing it offers the override. */
export function ActionList({ buttons, icons, onPress }: Props) {
  const reasons = new Set(buttons.map((button) => button.refusal));
  const shared = buttons.length > 1 && reasons.size === 1 ? buttons[0].refusal : "";

  return (
    <div class="actions">
      {shared && <p class="hint">{shared}</p>}
      {buttons.map((button, index) => (
        <Action
          key={`${button.label}${index}`}
          button={button}
          icon={icons?.[button.kind] ?? (button.icon ? namedIcon(button.icon) : undefined)}
          note={(shared ? "" : button.refusal) || button.detail}
          onPress={() => onPress(button)}
        />
      ))}
    </div>
  );
}

type ActionProps = { button: Button; icon?: Glyph; note?: string; onPress: () => void };

function Action({ button, icon, note, onPress }: ActionProps) {
  const [open, setOpen] = useState(false);
  const { odds } = button;
  return (
    <div class={button.refusal ? "action barred" : "action"} data-kind={button.kind}>
      <button type="button" onClick={onPress}>
        {icon && <Icon of={icon} />}
        <span>
          <strong>{button.label}</strong>
          {note && <small>{note}</small>}
        </span>
        {odds && <b class="chance">{percent(odds.main.chance)}</b>}
      </button>
      {odds && !!(odds.others.length || odds.spread.length) && (
        <IconButton
          icon={chart}
          label={t("page.show_odds")}
          onClick={() => setOpen(!open)}
        />
      )}
      {odds && open && <OddsDetail odds={odds} />}
    </div>
  );
}

function OddsDetail({ odds }: { odds: Odds }) {
  return (
    <div class="odds">
      <dl>
        {[odds.main, ...odds.others].map(({ label, chance, exact }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{percent(chance, 1)} {exact.length < 16 && <small>{exact}</small>}</dd>
          </div>
        ))}
      </dl>
      {!!odds.spread.length && <Bars label={odds.spread_label} bars={odds.spread} />}
    </div>
  );
}

export function Bars({ label, bars }: { label: string; bars: Chance[] }) {
  const tallest = Math.max(...bars.map((bar) => bar.chance));
  return (
    <figure class="bars">
      <ol tabIndex={0} aria-label={label}>
        {bars.map((bar) => (
          <li key={bar.label}>
            <small>{percent(bar.chance)}</small>
            <i style={{ height: `${3 * bar.chance / tallest}rem` }} />
            <b>{bar.label}</b>
          </li>
        ))}
      </ol>
      <figcaption>{label}</figcaption>
    </figure>
  );
}
