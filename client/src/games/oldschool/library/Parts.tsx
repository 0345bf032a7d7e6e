import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { asOptions, Group, NumberField, Select, Switch, TextField } from "../../../ui/fields.tsx";
import { capitalised, hasWords, t } from "../../../ui/words.ts";
import { Remove, TextButton } from "../../../ui/buttons.tsx";
import { nameOf } from "../table.ts";
import { applies, changed, type Draft, isMain, type Part } from "./parts.ts";

/** The codes of each family, and the names of the attacks that a power may go with. */
export const Choices = createContext({
  codes: {} as Record<string, string[]>,
  attacks: [] as string[],
});

/** The label that an error would name it by, unless the form has a fuller one. */
export function labelOf({ key, labels = "page.power_field" }: Pick<Part, "key" | "labels">) {
  const homes = [labels, "field", "page.field", "term", "page.brew"];
  return capitalised(t(homes.map((home) => `${home}.${key}`).find(hasWords) ?? key));
}

type PickerProps = {
  label: string;
  prompt: string;
  options: (readonly [string, string])[];
  onPick: (code: string) => void;
};

/** A list that adds what is picked from it, and is then ready for another. */
function Picker({ label, prompt, options, onPick }: PickerProps) {
  if (!options.length) return null;
  return (
    <select
      class="power-picker"
      aria-label={label}
      value=""
      onChange={({ currentTarget }) => (onPick(currentTarget.value), currentTarget.value = "")}
    >
      <option value="">{prompt}</option>
      {options.map(([code, text]) => <option key={code} value={code}>{text}</option>)}
    </select>
  );
}

type Props = {
  name: string;
  parts: Part[];
  /** All those of the draft, if these are only a row of them. */
  among?: Part[];
  draft: Draft;
  onChange: (draft: Draft) => void;
};

/** The fields that apply and are needed or in use, and a list of the others that apply. */
export function Parts({ name, parts, among = parts, draft, onChange }: Props) {
  const put = (key: string, value: unknown) => onChange(changed(among, draft, key, value));
  const isShown = (part: Part) => isMain(part, draft) || draft[part.key] !== undefined;
  const others = parts.filter((part) => applies(part, draft) && !isShown(part));
  return (
    <div class="row power-parts">
      {parts.filter(isShown).map((part) => (
        <div key={part.key} class="power-part" data-kind={part.kind}>
          <Field
            part={part}
            value={draft[part.key]}
            onChange={(value) =>
              put(part.key, value)}
          />
          {!isMain(part, draft) && part.kind !== "flag" && (
            <Remove
              cross
              name={labelOf(part)}
              onClick={() => put(part.key, undefined)}
            />
          )}
        </div>
      ))}
      <Picker
        label={t("page.power_form.more_of", { name })}
        prompt={t("page.power_form.more")}
        options={others.map((part) => [part.key, labelOf(part)])}
        onPick={(key) => put(key, others.find((part) => part.key === key)!.first)}
      />
    </div>
  );
}

type FieldProps = { part: Part; value: unknown; onChange: (value: unknown) => void };

function Field({ part, value = part.usual, onChange }: FieldProps) {
  const { codes, attacks } = useContext(Choices);
  const [label, family] = [labelOf(part), part.family ?? ""];
  const options = (codes[family] ?? []).map((code) => [code, nameOf(family, code)] as const);
  switch (part.kind) {
    case "text":
    case "dice":
      return <TextField label={label} value={String(value ?? "")} onInput={onChange} />;
    case "number":
      return <NumberField label={label} value={Number(value)} onInput={onChange} />;
    case "flag":
      return <Switch label={label} on={!!value} onChange={(on) => onChange(on || undefined)} />;
    case "one":
      return <Select label={label} value={value} options={options} onChange={onChange} />;
    case "attack": {
      const named = [...new Set([...attacks, ...value ? [String(value)] : []])];
      const any = ["", t("page.power_form.any_attack")] as const;
      const all = [any, ...asOptions(named)];
      if (!named.length) return null;
      return <Select label={label} value={value} options={all} onChange={onChange} />;
    }
    case "several": {
      const chosen = value as string[] | undefined ?? [];
      return (
        <Group label={label}>
          <div class="row">
            {chosen.map((code) => (
              <Switch
                key={code}
                on
                label={nameOf(family, code)}
                onChange={() => onChange(chosen.filter((each) => each !== code))}
              />
            ))}
            <Picker
              label={t("page.power_form.another", { name: label })}
              prompt={t("page.power_form.pick")}
              options={options.filter(([code]) => !chosen.includes(code))}
              onPick={(code) => onChange([...chosen, code])}
            />
          </div>
        </Group>
      );
    }
    case "nested":
      return (
        <fieldset>
          <legend>{label}</legend>
          <Parts
            name={label}
            parts={part.parts!}
            draft={value as Draft ?? {}}
            onChange={onChange}
          />
        </fieldset>
      );
    case "list": {
      const drafts = value as Draft[] | undefined ?? [];
      const numbered = (index: number) => `${label} ${index + 1}`;
      return (
        <fieldset class="stack">
          <legend>{label}</legend>
          {drafts.map((draft, index) => (
            <div key={index} class="power-step">
              <Parts
                name={numbered(index)}
                parts={part.parts!}
                draft={draft}
                onChange={(now) => onChange(drafts.map((old, at) => at === index ? now : old))}
              />
              <Remove
                cross
                name={numbered(index)}
                onClick={() => onChange(drafts.filter((_, at) => at !== index))}
              />
            </div>
          ))}
          <TextButton
            label={t(`page.power_form.another.${part.key}`)}
            onClick={() => onChange([...drafts, ...part.first as Draft[]])}
          />
        </fieldset>
      );
    }
  }
}
