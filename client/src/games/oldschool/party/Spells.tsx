import pencil from "@iconify-icons/lucide/pencil";
import { useState } from "preact/hooks";
import { isReferee } from "../../../api/viewer.ts";
import type {
  OldschoolCard,
  OldschoolSpell,
  OldschoolToken,
  Spellbook,
} from "../../../api/types.ts";
import { Prompts } from "../../../features/log/Prompts.tsx";
import { send, useQuery } from "../../../api/server.ts";
import { Dialog, Form } from "../../../ui/Dialog.tsx";
import { NumberField, Select, Stepper, Switch, TextField } from "../../../ui/fields.tsx";
import { t } from "../../../ui/words.ts";
import { Opener, Send, TextButton } from "../../../ui/buttons.tsx";
import { useDraft } from "../../../ui/drafts.ts";
import { IconButton } from "../../../ui/Icon.tsx";
import { CommandForm } from "../../../ui/CommandForm.tsx";
import { ICONS } from "../icons.ts";
import { choices, nameOf } from "../table.ts";
import { Castings } from "./Castings.tsx";
import { editor, Part } from "./editing.tsx";

type Props = { figure: OldschoolToken; card: OldschoolCard };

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
      <Castings card={card} />
      {!!book.length && <p>{t("page.spells.book", { names: book.join(", ") })}</p>}
    </Part>
  );
}

function Book({ figure, card, onClose }: Props & { onClose: () => void }) {
  const who = figure.name;
  const grimoire = useQuery<Spellbook>("grimoire", { who });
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
                  <IconButton
                    icon={pencil}
                    label={t("page.edit", spell)}
                    onClick={() => setEditing(spell)}
                  />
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
      {isReferee() && grimoire?.learns && (
        <CommandForm given={{ do: "learn", who }}>
          {({ spell }) =>
            !!spell && (
              <TextButton
                label={t("page.spells.write_in")}
                onClick={() => editor(figure)("spellbook")([...spellbook, spell])}
              />
            )}
        </CommandForm>
      )}
      <Prompts />
      {isReferee() && card.prepared.some(({ count, left }) => left < count) && (
        <Send label={t("page.spells.restore")} command={{ do: "correct", who, spent: [] }} />
      )}
    </Dialog>
  );
}

type SpellProps = {
  first: OldschoolSpell;
  onSave: (spell: OldschoolSpell | null) => Promise<boolean>;
  onClose: () => void;
};

function SpellForm({ first, onSave, onClose }: SpellProps) {
  const [spell, bind, set] = useDraft(["spell.spell", first.name], first);
  return (
    <Form wide title={first.name} onClose={onClose} onSubmit={() => onSave(spell)}>
      <TextField label={t("page.description")} {...bind("text", "")} />
      <div class="row">
        {(["damage", "heals"] as const).map((key) => (
          <TextField key={key} class="number" label={t(`page.field.${key}`)} {...bind(key, "")} />
        ))}
        {(["turns", "rounds", "attack", "armour"] as const).map((key) => (
          <NumberField key={key} label={t(`page.field.${key}`)} {...bind(key, 0)} />
        ))}
      </div>
      <div class="row">
        <Select
          label={t("page.sheet.save")}
          options={(["none", "half", "negates"] as const).map((
            key,
          ) => [key, t(`page.spells.save.${key}`)])}
          {...bind("save", "none")}
        />
        <Select<string | null>
          label={t("page.field.colour")}
          value={spell.colour ?? null}
          options={[[null, "—"], ...choices("colour")]}
          onChange={(colour) => set({ colour } as OldschoolSpell)}
        />
        {(["per_level", "helpless", "shines", "cursed"] as const).map((key) => (
          <Switch key={key} label={t(`page.field.${key}`)} {...bind(key)} />
        ))}
        <TextButton
          label={t("page.remove", first)}
          onClick={async () => await onSave(null) && onClose()}
        />
      </div>
    </Form>
  );
}
