import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Card, Options, Thing, Token, TravelView } from "../../../api/types.ts";
import { AskingChoice, DiceChoice } from "../../../features/log/Habits.tsx";
import { Latest } from "../../../features/play/Latest.tsx";
import { runsFigure } from "../../../api/viewer.ts";
import { type Command, useQuery } from "../../../api/server.ts";
import { Stage } from "../../../features/play/Stage.tsx";
import { Choice } from "../../../ui/fields.tsx";
import { t } from "../../../ui/words.ts";
import { Send, TextButton } from "../../../ui/buttons.tsx";
import { CommandForm } from "../../../ui/CommandForm.tsx";
import { Checks } from "../Checks.tsx";
import { select, selected } from "../fight/choosing.ts";
import { table } from "../table.ts";
import { FigureHeading, States, Stats } from "../Vitals.tsx";
import { PowerButton } from "./PowerButton.tsx";

/** A player's own sheet: to read, and to use and hand over what is on it. */
export function OwnSheet() {
  const own = table().figures.filter((each) => runsFigure(each.name));
  const figure = selected();
  return (
    <Stage>
      {own.length > 1 && (
        <Choice
          label={t("page.figures")}
          value={figure!.id}
          options={own.map(({ id, name }) => [id, name])}
          onChange={select}
        />
      )}
      {figure && <Page key={figure.id} figure={figure} />}
      <Latest />
    </Stage>
  );
}

function Page({ figure }: { figure: Token }) {
  const who = figure.name;
  const [card, camp] = [useQuery<Card>("figure", { who }), useQuery<TravelView>("journey")];
  const options = useQuery<Options>("options", { who });
  const [checking, setChecking] = useState(false);
  const [giving, setGiving] = useState<Thing | "gold" | null>(null);
  if (!card || !camp) return null;
  const { sheet } = card;
  const held = camp.company.find((each) => each.name === who);
  const act = (label: string, command: Command) => (
    <Send label={t(label)} command={{ who, ...command }} />
  );
  const give = (what: Thing | "gold") => (
    <TextButton
      label={t("form.give")}
      onClick={() => setGiving(what)}
    />
  );
  return (
    <article class="sheet paper" aria-label={t("page.sheet_of", { who })}>
      <div class="row">
        <FigureHeading figure={figure} />
        <TextButton label={t("page.check")} onClick={() => setChecking(true)} />
      </div>
      <States figure={figure} />
      <Stats card={card} />
      {card.effects.map((effect) => <p key={effect} class="hint">{effect}</p>)}
      <List title={t("page.belongings")}>
        {held?.things.map((thing) => {
          const item = sheet.items?.find(({ name }) => name === thing.name);
          return (
            <Entry key={`${thing.name}${thing.which}`} {...thing}>
              {thing.weapon && thing.name === card.in_hand && (
                <span class="tag">{t("page.in_hand")}</span>
              )}
              {thing.weapon && thing.name !== card.in_hand &&
                act("page.wield", { do: "wield", weapon: thing.name })}
              {item?.unidentified && act("page.identify", { do: "identify", item: thing.name })}
              {item && (
                <PowerButton figure={figure} options={options} kind="use" name={item.name} />
              )}
              {give(thing)}
            </Entry>
          );
        })}
        {!!held?.gold && (
          <Entry name={t("page.gold")} text={String(held.gold)}>{give("gold")}</Entry>
        )}
      </List>
      {!!camp.spoils.things.length && (
        <List title={t("page.unclaimed")}>
          {camp.spoils.things.map(({ name, which, ...thing }) => (
            <Entry key={`${name}${which}`} name={name} {...thing}>
              {act("page.take", { do: "give", who: "", to: who, item: name, which })}
            </Entry>
          ))}
        </List>
      )}
      {!!sheet.spells?.length && (
        <List title={t("page.spells")}>
          {sheet.spells.map(({ name }, index) => (
            <Entry key={name} name={name} text={card.spells[index].text}>
              <b>{card.spells[index].left}/{card.spells[index].uses}</b>
              <PowerButton figure={figure} options={options} kind="cast" name={name} />
            </Entry>
          ))}
        </List>
      )}
      {!!sheet.traits?.length && (
        <List title={t("page.traits")}>
          {sheet.traits.map(({ name }, index) => (
            <Entry key={name} name={name} text={card.traits[index]}>
              <PowerButton figure={figure} options={options} kind="use" name={name} />
            </Entry>
          ))}
        </List>
      )}
      {sheet.notes && <p class="line">{sheet.notes}</p>}
      <h2>{t("page.at_the_table")}</h2>
      <DiceChoice label={t("page.dice")} who={[who]} />
      <AskingChoice who={who} choice="reroll" />
      <AskingChoice who={who} choice="push" />
      {checking && <Checks who={who} onClose={() => setChecking(false)} />}
      {giving && (
        <CommandForm
          title={giving === "gold" ? t("page.gold") : giving.name}
          given={{
            do: "give",
            who,
            ...giving !== "gold" && { item: giving.name, which: giving.which },
          }}
          onClose={() => setGiving(null)}
        />
      )}
    </article>
  );
}

function List({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="gear own" aria-label={title}>
      <h2>{title}</h2>
      <ul>{children}</ul>
    </section>
  );
}

type EntryProps = { name: string; text: string; count?: number; children?: ComponentChildren };

function Entry({ name, text, count = 1, children }: EntryProps) {
  return (
    <li>
      <span class="grows">
        <strong>{name}{count > 1 && ` ×${count}`}</strong>
        <small>{text}</small>
      </span>
      {children}
    </li>
  );
}
