import type { ComponentProps } from "preact";
import type { Button, OldschoolToken } from "../../api/types.ts";
import { type Command, send, useQuery } from "../../api/server.ts";
import { Actions } from "../../ui/Actions.tsx";
import { Group, Several, Switches } from "../../ui/fields.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { type Shortcut, useKeys } from "../../ui/keys.ts";
import { t } from "../../ui/words.ts";
import { Send, type SendProps } from "../../ui/buttons.tsx";
import { names } from "../../features/play/sides.ts";
import { withTime } from "./fight/states.ts";
import { ICONS } from "./icons.ts";
import { table } from "./table.ts";

export type Offer = { label: string; command: Command; detail?: string };

/** Buttons for these commands, each with the odds or the refusal that the server finds for it. */
export function Offers({ offers, onDone }: { offers: Offer[]; onDone?: () => void }) {
  const commands = offers.map((offer) => offer.command);
  const answers = useQuery<Button[]>("buttons", commands.length ? { commands } : null);
  const buttons = offers.map(({ label, command, detail }, index): Button => ({
    ...answers?.[index],
    kind: String(command.do),
    label,
    detail: answers?.[index]?.detail || detail,
    // The server may have put a move before it.
    commands: [...answers?.[index]?.commands.slice(0, -1) ?? [], command],
  }));
  return <Actions buttons={buttons} icons={ICONS} onDone={onDone} />;
}

export function KeyedSend({ shortcut, ...button }: SendProps & { shortcut: Shortcut }) {
  useKeys({ [shortcut]: () => send(button.command) });
  return <Send {...button} />;
}

type AmongProps = Omit<ComponentProps<typeof Several>, "names"> & { figures: OldschoolToken[] };

/** Some figures out of several, listed side by side. */
export function Among({ figures, label, ...rest }: AmongProps) {
  const listed = table().sides.flatMap(({ key }) => figures.filter((each) => each.side === key));
  return (
    <Group label={label}>
      <Switches names={names(listed)} {...rest} />
    </Group>
  );
}

export function Vitals({ figure }: { figure: OldschoolToken }) {
  if (figure.wounds) return <span class="pools">{t(`page.wounds.${figure.wounds}`)}</span>;
  return (
    <span class="pools">
      <span class="vitality" title={t("page.sheet.hit_points")}>
        <Icon of={ICONS.hit_points} />
        <span class="unseen">{t("page.sheet.hit_points")}</span>
        {figure.hit_points.join("/")}
      </span>
      <span class="mana" title={t("page.sheet.armour_class")}>
        <Icon of={ICONS.armour} />
        <span class="unseen">{t("page.sheet.armour_class")}</span>
        {figure.armour_class}
      </span>
    </span>
  );
}

/** Whatever is out of the ordinary about a figure. */
export function States({ figure }: { figure: OldschoolToken }) {
  const fallen = figure.status === "active" && figure.hit_points[0] <= 0;
  const grave = figure.status !== "active" ? figure.status : fallen && "unconscious";
  const marks = (["hidden", "defensive", "can_level"] as const).filter((mark) => figure[mark]);
  return (
    <span class="tags">
      {grave && <span class="tag grave">{t(`page.state.${grave}`)}</span>}
      {figure.presence !== "scene" && (
        <span class="tag">{t(`page.state.${figure.presence}`, figure)}</span>
      )}
      {marks.map((mark) => <span key={mark} class="tag">{t(`page.state.${mark}`)}</span>)}
      {figure.burden !== "light" && (
        <span class="tag">
          {t("page.state.burden", { burden: t(`burden.${figure.burden}`) })}
        </span>
      )}
      {figure.states.map((each) => <span key={each.key} class="tag">{withTime(each)}</span>)}
      {figure.effects.filter(({ name }) => figure.states.every(({ effect }) => effect !== name))
        .map(({ name }) => <span key={name} class="tag">{name}</span>)}
    </span>
  );
}
