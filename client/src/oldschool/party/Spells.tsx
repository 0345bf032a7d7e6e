import pencil from "@iconify-icons/lucide/pencil";
import { useState } from "preact/hooks";
import { isReferee } from "../../seats/viewer.ts";
import type { Fighter, Grimoire, OldschoolSpell, Particulars } from "../../api.ts";
import { Prompts } from "../../log/Prompts.tsx";
import { type Command, send, useQuery } from "../../server.ts";
import { Dialog, Form } from "../../ui/Dialog.tsx";
import { NumberField, Select, Stepper, Switch, TextField } from "../../ui/fields.tsx";
import { type Glyph, Icon } from "../../ui/Icon.tsx";
import { t } from "../../words.ts";
import { Among, Offers, Opener, Send } from "../controls.tsx";
import { ICONS } from "../icons.ts";
import { alive, choices, inScene, nameOf, useDraft, useOneOf } from "../table.ts";
import { editor, Part } from "./editing.tsx";

type Props = { figure: Fighter; card: Particulars };
type Casting = { label: string; note: string; icon: Glyph; command: Command; spent?: boolean };

export function Spells({ figure, card }: Props) {
  const tools = (
    <Opener icon={ICONS.learn} label={t("page.spells.prepare")}>
      {(close) => <Book figure={figure} card={card} onClose={close} />}
    </Opener>
  );
  const book = card.character!.spellbook.map((spell) => spell.name);
  return (
    <Part title={t("page.spells")} tools={tools}>
      {!card.prepared.length && <p class="hint">{t("page.spells.none")}</p>}
      <Castings figure={figure} card={card} />
      {!!book.length && <p>{t("page.spells.book", { names: book.join(", ") })}</p>}
    </Part>
  );
}

type Aiming = { at?: Fighter; onDone?: () => void };

/**
 * Prepared spells, magic items and a paladin's hands, each of which then asks for its targets.
 * Aimed `at` an enemy, only the spells that are left and could harm it.
 */
export function Castings({ figure, card, ...aiming }: Props & Aiming) {
  const [casting, setCasting] = useState<Casting | null>(null);
  const who = figure.name;
  const castings: Casting[] = [
    ...card.prepared.filter(({ harmful, left }) => !aiming.at || (harmful && left)).map((
      { spell, count, left },
    ) => ({
      label: `${spell.name} (${left}/${count})`,
      note: spell.text ?? "",
      icon: ICONS.cast,
      command: { do: "cast", who, spell: spell.name },
      spent: !left,
    })),
    ...card.items.filter(({ item }) => item.spell && !aiming.at).map(({ item }) => ({
      label: item.name,
      note: item.spell!.text ?? "",
      icon: ICONS.use,
      command: { do: "use", who, item: item.name },
    })),
  ];
  if (figure.calling === "paladin" && !aiming.at) {
    const command = { do: "lay_on_hands", who };
    castings.push({ label: t("page.spells.hands"), note: "", icon: ICONS.lay_on_hands, command });
  }
  if (!castings.length) return null;
  return (
    <div class="actions">
      {castings.map((each) => (
        <div key={each.label} class={each.spent ? "action barred" : "action"}>
          <button type="button" onClick={() => setCasting(each)}>
            <Icon of={each.icon} />
            <span>
              <strong>{each.label}</strong>
              <small>{each.note}</small>
            </span>
          </button>
        </div>
      ))}
      {casting && <Aim casting={casting} {...aiming} onClose={() => setCasting(null)} />}
    </div>
  );
}

function Aim(
  { casting: { label, note, command }, at, onDone, onClose }: Aiming & {
    casting: Casting;
    onClose: () => void;
  },
) {
  const [chosen, choose] = useState(at ? [at.name] : []);
  const single = command.do === "lay_on_hands";
  const target = single ? chosen[0] ?? command.who : chosen;
  const cast = async () => {
    const worked = await send({ ...command, target });
    if (worked) onDone?.();
    return worked;
  };
  return (
    <Form
      title={label}
      action={t(command.do === "cast" ? "page.spells.cast" : "page.spells.use")}
      onClose={onClose}
      onSubmit={cast}
    >
      <p class="hint">{note}</p>
      <Among
        label={t("page.targets")}
        figures={inScene().filter(alive)}
        chosen={chosen}
        onChange={(now) => choose(single ? now.slice(-1) : now)}
      />
    </Form>
  );
}

function Book({ figure, card, onClose }: Props & { onClose: () => void }) {
  const who = figure.name;
  const grimoire = useQuery<Grimoire>("grimoire", { who });
  const { prepared, spellbook } = card.character!;
  const [editing, setEditing] = useState<OldschoolSpell | null>(null);
  const count = (name: string) => prepared.filter((spell) => spell.name === name).length;
  const prepare = (name: string, now: number) => {
    const rest = prepared.map((spell) => spell.name).filter((each) => each !== name);
    return send({ do: "prepare", who, spells: [...rest, ...Array(now).fill(name)] });
  };
  if (editing) {
    const save = (now: OldschoolSpell | null) => {
      const swap = (all: OldschoolSpell[]) =>
        all.flatMap((s) => s.name === editing.name ? now ?? [] : s);
      return send({
        do: "edit_sheet",
        who,
        sheet: { spellbook: swap(spellbook), prepared: swap(prepared) },
      });
    };
    return <SpellForm first={editing} onSave={save} onClose={onClose} />;
  }
  return (
    <Dialog wide title={`${t("page.spells")} · ${who}`} onClose={onClose}>
      {grimoire && !grimoire.circles.length && <p class="hint empty">{t("page.spells.no_slots")}
      </p>}
      {grimoire?.circles.map(({ tradition, level, slots, spells }) => (
        <Part
          key={`${tradition}${level}`}
          title={t("page.spells.circle", { list: nameOf("class", tradition), level })}
          tools={<b>{spells.reduce((sum, { name }) => sum + count(name), 0)} / {slots}</b>}
        >
          <ul class="ledger">
            {spells.map((spell) => (
              <li key={spell.name}>
                <span class="grows">
                  <b>{spell.name}</b> <small>{spell.text}</small>
                  {spell.colour && <span class="tag">{nameOf("colour", spell.colour)}</span>}
                  {spell.cursed && <span class="tag grave">{t("page.field.cursed")}</span>}
                </span>
                {isReferee() && spellbook.some(({ name }) => name === spell.name) && (
                  <button
                    type="button"
                    class="quiet square"
                    aria-label={t("page.edit", spell)}
                    onClick={() => setEditing(spell)}
                  >
                    <Icon of={pencil} />
                  </button>
                )}
                <Stepper
                  label={spell.name}
                  min={0}
                  value={count(spell.name)}
                  onChange={(now) => prepare(spell.name, now)}
                />
              </li>
            ))}
          </ul>
        </Part>
      ))}
      {isReferee() && grimoire?.limits && <Learning figure={figure} book={spellbook} />}
      <Prompts />
      {isReferee() && card.prepared.some(({ count, left }) => left < count) && (
        <Send label={t("page.spells.restore")} command={{ do: "correct", who, spent: [] }} />
      )}
    </Dialog>
  );
}

/** With the `book`, the referee may also write a spell in with no roll. */
export function Learning({ figure, book }: { figure: Fighter; book?: OldschoolSpell[] }) {
  const grimoire = useQuery<Grimoire>("grimoire", { who: figure.name });
  const unlearnt = grimoire?.unlearnt ?? [];
  const [spell, setSpell] = useOneOf(unlearnt.map((each) => each.source!));
  if (!spell) return null;
  const command = { do: "learn", who: figure.name, spell };
  const chosen = unlearnt.find((each) => each.source === spell)!;
  return (
    <>
      <Select
        label={t("page.spells.new")}
        value={spell}
        options={unlearnt.map(({ source, level = 1, name }) => [source!, `${level} · ${name}`])}
        onChange={setSpell}
      />
      <Offers offers={[{ label: t("page.spells.learn"), command, detail: chosen.text }]} />
      <p class="hint">{grimoire?.limits}</p>
      {book && (
        <button type="button" onClick={() => editor(figure)("spellbook")([...book, spell])}>
          {t("page.spells.write_in")}
        </button>
      )}
    </>
  );
}

type SpellProps = {
  first: OldschoolSpell;
  onSave: (spell: OldschoolSpell | null) => Promise<boolean>;
  onClose: () => void;
};

function SpellForm({ first, onSave, onClose }: SpellProps) {
  const [spell, set] = useDraft(first);
  return (
    <Form
      wide
      title={first.name}
      action={t("page.save")}
      onClose={onClose}
      onSubmit={() => onSave(spell)}
    >
      <TextField label={t("page.description")} value={spell.text ?? ""} onInput={set("text")} />
      <div class="row">
        {(["damage", "heals"] as const).map((key) => (
          <TextField
            key={key}
            class="number"
            label={t(`page.field.${key}`)}
            value={spell[key] ?? ""}
            onInput={set(key)}
          />
        ))}
        {(["turns", "rounds", "attack", "armour"] as const).map((key) => (
          <NumberField
            key={key}
            label={t(`page.field.${key}`)}
            value={spell[key] ?? 0}
            onInput={set(key)}
          />
        ))}
      </div>
      <div class="row">
        <Select
          label={t("page.sheet.save")}
          value={spell.save ?? "none"}
          options={(["none", "half", "negates"] as const).map((
            key,
          ) => [key, t(`page.spells.save.${key}`)])}
          onChange={set("save")}
        />
        <Select<string | null>
          label={t("page.field.colour")}
          value={spell.colour ?? null}
          options={[[null, "—"], ...choices("colour")]}
          onChange={(colour) => set("colour")(colour as OldschoolSpell["colour"])}
        />
        {(["per_level", "helpless", "shines", "cursed"] as const).map((key) => (
          <Switch key={key} label={t(`page.field.${key}`)} on={!!spell[key]} onChange={set(key)} />
        ))}
        <button type="button" onClick={async () => await onSave(null) && onClose()}>
          {t("page.remove", first)}
        </button>
      </div>
    </Form>
  );
}
