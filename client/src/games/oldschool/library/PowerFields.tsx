import pencil from "@iconify-icons/lucide/pencil";
import { useState } from "preact/hooks";
import type { PowerChoices, PowerReading } from "../../../api/types.ts";
import { useQuery } from "../../../api/server.ts";
import { Group, TextField } from "../../../ui/fields.tsx";
import { IconButton } from "../../../ui/Icon.tsx";
import { capitalised, t } from "../../../ui/words.ts";
import { Remove, TextButton } from "../../../ui/buttons.tsx";
import { type Draft, KINDS, rowsOf, TRAITS } from "./parts.ts";
import { Choices, labelOf, Parts } from "./Parts.tsx";

const SAVES = { "page.spells.save": ["none", "half", "negates"] };

type Props = { shelf: string; draft: Draft; set: (change: Draft) => void };

/** The traits and powers of a creature, a spell or a thing, each read back in a sentence. */
export function PowerFields({ shelf, draft, set }: Props) {
  const choices = useQuery<PowerChoices>("power_choices", {}, "bundled");
  const [open, setOpen] = useState(-1);
  if (!choices) return null;
  const spell = shelf === "spells";
  const powers = draft.powers as Draft[] | undefined ?? [];
  const attacks = (draft.attacks as { name: string }[] | undefined ?? []).map(({ name }) => name);
  const add = (power: Draft) => {
    // A spell with one way goes by its own name.
    set({ powers: [...powers, spell && !powers.length ? { ...power, name: "" } : power] });
    setOpen(powers.length);
  };
  const traits = draft.traits as Draft | undefined ?? {};
  const adding = t(spell ? "page.power_form.add_way" : "page.power_form.add");
  return (
    <Choices.Provider value={{ codes: { ...choices.codes, ...SAVES }, attacks }}>
      {!spell && (
        <fieldset class="stack">
          <legend>{labelOf({ key: "traits" })}</legend>
          <Reading asked={{ traits }} otherwise={t("page.power_form.no_traits")} />
          <Parts
            name={labelOf({ key: "traits" })}
            parts={TRAITS}
            draft={traits}
            onChange={(traits) => set({ traits })}
          />
          {shelf === "creatures" && <Parts name="" parts={[KINDS]} draft={draft} onChange={set} />}
        </fieldset>
      )}
      {powers.map((power, index) => (
        <Power
          key={index}
          spell={spell}
          power={power}
          open={index === open}
          onOpen={() => setOpen(index === open ? -1 : index)}
          onChange={(now) => set({ powers: powers.map((old, at) => at === index ? now : old) })}
          onRemove={() => (set({ powers: powers.filter((_, at) => at !== index) }), setOpen(-1))}
        />
      ))}
      <Group label={adding}>
        <div class="row">
          {choices.presets.filter(({ shelves }) => shelves.includes(shelf)).map(({ power }) => (
            <TextButton key={power.name} label={String(power.name)} onClick={() => add(power)} />
          ))}
          <TextButton
            label={t("page.power_form.blank")}
            onClick={() => add({ name: t("page.power_form.unnamed") })}
          />
        </div>
      </Group>
    </Choices.Provider>
  );
}

function Reading({ asked, otherwise = "" }: { asked: Draft; otherwise?: string }) {
  const { text = "", problem } = useQuery<PowerReading>("power_reading", asked) ?? {};
  return (
    <p class={problem ? "read-back wrong" : text ? "read-back" : "hint"} role="status">
      {problem || capitalised(text) || otherwise}
    </p>
  );
}

type PowerProps = {
  spell: boolean;
  power: Draft;
  open: boolean;
  onOpen: () => void;
  onChange: (power: Draft) => void;
  onRemove: () => void;
};

function Power({ spell, power, open, onOpen, onChange, onRemove }: PowerProps) {
  const name = String(power.name || t("entry.effect"));
  const rows = rowsOf(spell);
  return (
    <section class="stack power-card" aria-label={name}>
      <header>
        <div class="grows">
          <h3>{name}</h3>
          <Reading asked={{ power }} />
        </div>
        <IconButton
          icon={pencil}
          label={t("page.power_form.edit", { name })}
          pressed={open}
          onClick={onOpen}
        />
        <Remove cross name={name} onClick={onRemove} />
      </header>
      {open && (
        <>
          <TextField
            label={t("page.name")}
            value={String(power.name ?? "")}
            onInput={(name) => onChange({ ...power, name })}
          />
          {Object.entries(rows).map(([key, parts]) => (
            <Parts
              key={key}
              name={labelOf({ key })}
              parts={parts}
              among={Object.values(rows).flat()}
              draft={power}
              onChange={onChange}
            />
          ))}
          <p class="hint">{t("page.power_form.letters")}</p>
        </>
      )}
    </section>
  );
}
