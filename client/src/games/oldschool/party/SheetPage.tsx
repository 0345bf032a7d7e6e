import type { ComponentChildren } from "preact";
import { isReferee } from "../../../api/viewer.ts";
import type { Character, OldschoolCard, OldschoolToken } from "../../../api/types.ts";
import { PortraitButton } from "../../../features/journal/PortraitButton.tsx";
import { send } from "../../../api/server.ts";
import { NumberField, Select, Stepper, Switch, TextField } from "../../../ui/fields.tsx";
import { percent, t } from "../../../ui/words.ts";
import { Opener } from "../../../ui/buttons.tsx";
import { CommandForm } from "../../../ui/CommandForm.tsx";
import { signed } from "../../../ui/spelling.ts";
import { States } from "../controls.tsx";
import { Corrections } from "../fight/Corrections.tsx";
import { ICONS } from "../icons.ts";
import { Prerequisites } from "../referee/Prerequisites.tsx";
import { Project } from "../referee/Research.tsx";
import { choices, looks, nameOf, table, useParticulars } from "../table.ts";
import { editor, Part } from "./editing.tsx";
import { Gear, Load } from "./Gear.tsx";
import { MonsterFields } from "./MonsterFields.tsx";
import { Purse } from "./Purse.tsx";
import { Retainers } from "./Retainers.tsx";
import { Spells } from "./Spells.tsx";

type Props = { figure: OldschoolToken; card: OldschoolCard };

export function SheetPage({ figure }: { figure: OldschoolToken }) {
  const card = useParticulars(figure.name);
  if (!card) return null;
  const { character, monster } = card;
  const edit = editor(figure);
  const props = { figure, card };
  return (
    <article class="paper sheet record" aria-label={figure.name}>
      <header>
        <PortraitButton {...looks(figure)} />
        <TextField class="name" label={figure.title} value={figure.name} onChange={edit("name")} />
        {character && isReferee() && <Identity figure={figure} sheet={character} />}
      </header>
      <States figure={figure} />
      {table().projects.filter(({ who }) => who === figure.name).map((project) => (
        <Project key={project.who} project={project} />
      ))}
      <Prerequisites who={figure.name} card={card} />
      {card.warnings.map((warning) => <p key={warning} class="caution">{warning}</p>)}
      {character && <ScoreBoxes {...props} />}
      <Numbers {...props} />
      {character && <Experience {...props} />}
      {monster && (
        <MonsterFields
          sheet={monster}
          onChange={(sheet) => send({ do: "edit_sheet", who: figure.name, sheet })}
        />
      )}
      <div class="sheet-columns">
        <div>
          <Part title={t("page.sheet.weapons")}>
            <ul class="ledger">
              {card.weapons.map(({ name, text, reason }, index) => (
                <li key={index}>
                  <span class="grows">
                    {name} <small>{reason}</small>
                  </span>
                  <b>{text}</b>
                </li>
              ))}
            </ul>
          </Part>
          <Gear {...props} />
          <Purse {...props} />
          <Load {...props} />
        </div>
        <div>
          {character && card.casts && <Spells {...props} />}
          <Traits {...props} />
          {character && <Skills {...props} />}
          <Retainers figure={figure} />
        </div>
      </div>
      <TextField
        rows={3}
        label={t("page.sheet.notes")}
        value={(character ?? monster)!.notes}
        onChange={edit("notes")}
      />
      {isReferee() && (
        <div class="row end">
          {character && (
            <Switch
              label={t("page.sheet.feminine")}
              on={character.feminine}
              onChange={edit("feminine")}
            />
          )}
          <Opener label={t("page.correct")}>
            {(close) => <Corrections figure={figure} onClose={close} />}
          </Opener>
        </div>
      )}
    </article>
  );
}

/** A homebrew entry that has been deleted is no longer offered. */
const offered = (kind: string, id?: string) => choices(kind).find(([code]) => code === id)?.[0];

function Identity({ figure, sheet }: { figure: OldschoolToken; sheet: Character }) {
  const edit = editor(figure);
  return (
    <>
      <Select<string>
        label={t("page.sheet.class")}
        value={offered("class", sheet.own_class?.source) ?? sheet.class}
        options={choices("class")}
        onChange={edit("class")}
      />
      <Select<string>
        label={t("page.sheet.race")}
        value={offered("race", sheet.own_race?.source) ?? sheet.race}
        options={choices("race")}
        onChange={edit("race")}
      />
      <Select<string | null>
        label={t("page.sheet.alignment")}
        value={sheet.alignment}
        options={[[null, "—"], ...choices("alignment")]}
        onChange={edit("alignment")}
      />
      <NumberField label={t("page.sheet.level")} value={sheet.level} onChange={edit("level")} />
    </>
  );
}

function ScoreBoxes({ figure, card }: Props) {
  return (
    <div class="score-boxes">
      {card.scores.map(({ key, value, bonus, chance, gives }) => (
        <div key={key} class="score">
          <NumberField
            label={t(`term.${key}`)}
            value={value}
            onChange={(now) => editor(figure)("scores")({ [key]: now })}
          />
          <button
            type="button"
            onClick={() => send({ do: "check", who: figure.name, score: key })}
          >
            <span class="unseen">{t("page.sheet.check", { what: t(`term.${key}`) })}</span>
            <b>{signed(bonus)}</b>
            <small>{percent(chance)}</small>
          </button>
          <small>{gives}</small>
        </div>
      ))}
    </div>
  );
}

function Box(
  { label, note, children }: { label: string; note?: string; children: ComponentChildren },
) {
  return (
    <div class="box" role="group" aria-label={label}>
      <h3>{label}</h3>
      <div>{children}</div>
      <small>{note}</small>
    </div>
  );
}

function HitPoints({ figure }: { figure: OldschoolToken }) {
  const [now, full] = figure.hit_points;
  return (
    <div class="box wounds">
      <h3>{t("page.sheet.hit_points")}</h3>
      <div>
        <Stepper
          label={t("page.sheet.hit_points")}
          value={now}
          max={full}
          onChange={(hit_points) => send({ do: "correct", who: figure.name, hit_points })}
        />
        <NumberField
          label={t("page.sheet.maximum")}
          value={full}
          onChange={editor(figure)("hit_points")}
        />
      </div>
    </div>
  );
}

function Numbers({ figure, card }: Props) {
  const who = figure.name;
  return (
    <div class="boxes">
      {isReferee()
        ? <HitPoints figure={figure} />
        : <Box label={t("page.sheet.hit_points")}>{figure.hit_points.join(" / ")}</Box>}
      <Box label={t("page.sheet.armour_class")} note={card.armour}>
        {figure.armour_class} <small>[{card.descending}]</small>
      </Box>
      <Box label={t("page.sheet.attack")}>{signed(card.attack_bonus)}</Box>
      <Box label={t("page.sheet.save")}>
        <button type="button" onClick={() => send({ do: "save", who })}>
          {card.save} <small>{percent(card.save_chance)}</small>
        </button>
      </Box>
      <Box label={t("page.sheet.movement")} note={card.pace}>{figure.movement}</Box>
    </div>
  );
}

function Experience({ figure, card }: Props) {
  const { next, experience_bonus: bonus } = card;
  const { experience, level } = card.character!;
  return (
    <div class="row experience">
      <NumberField
        label={t("page.field.experience")}
        value={experience}
        onChange={editor(figure)("experience")}
      />
      {next && (
        <>
          <label class="grows">
            <small>
              {t("page.sheet.towards", { level: level + 1, needed: next.needed, bonus })}
            </small>
            <progress max={next.needed - next.start} value={experience - next.start} />
          </label>
          {(isReferee() || figure.can_level) && (
            <Opener
              icon={ICONS.level_up}
              class={figure.can_level ? "primary" : ""}
              label={t("page.level_up")}
            >
              {(close) => (
                <CommandForm given={{ do: "level_up", who: figure.name }} onClose={close}>
                  {() => (
                    <ul class="ledger">{next.gains.map((gain) => <li key={gain}>{gain}</li>)}</ul>
                  )}
                </CommandForm>
              )}
            </Opener>
          )}
        </>
      )}
    </div>
  );
}

function Traits({ figure, card }: Props) {
  const sheet = card.character;
  const list = (key: string) => (text: string) =>
    editor(figure)(key)(text.split(",").map((each) => each.trim()).filter(Boolean));
  return (
    <Part title={t("page.sheet.traits")}>
      <ul class="ledger">
        {card.traits.map((trait) => <li key={trait}>{trait}</li>)}
        {sheet && <li>{t("page.sheet.speaks", card)}</li>}
      </ul>
      {sheet && isReferee() && (
        <TextField
          label={t("page.sheet.languages")}
          value={sheet.languages.join(", ")}
          onChange={list("languages")}
        />
      )}
      {sheet && isReferee() && (sheet.class === "fighter" || !!sheet.styles.length) && (
        <TextField
          label={t("page.sheet.styles")}
          value={sheet.styles.map((style) => nameOf("style", style)).join(", ")}
          onChange={list("styles")}
        />
      )}
    </Part>
  );
}

function Skills({ figure, card }: Props) {
  const own = card.character!.skills;
  return (
    <Part title={t("page.sheet.skills")}>
      <ul class="ledger skills">
        {card.skills.map(({ key, name, group, value, trained, chance }) => (
          <li key={key}>
            <span class="grows">
              {trained ? <b>{name}</b> : name} <small>{group}</small>
            </span>
            <NumberField
              label={name}
              value={value}
              onChange={(now) => editor(figure)("skills")({ ...own, [key]: now })}
            />
            <button
              type="button"
              class="chance"
              onClick={() => send({ do: "skill", who: figure.name, skill: key })}
            >
              <span class="unseen">{t("page.sheet.check", { what: name })}</span>
              {percent(chance)}
            </button>
          </li>
        ))}
      </ul>
    </Part>
  );
}
