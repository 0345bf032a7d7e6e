import minus from "@iconify-icons/lucide/minus";
import plus from "@iconify-icons/lucide/plus";
import { type ComponentChildren, type ComponentProps, createContext } from "preact";
import { useContext, useRef, useState } from "preact/hooks";
import { t } from "./words.ts";
import { IconButton } from "./Icon.tsx";
import { Steps } from "./steps.ts";
import { TextButton } from "./buttons.tsx";
import { signed } from "./spelling.ts";

/** Inside it, fields only show their values. A dialog opened from there has its own live ones. */
export const ReadOnly = createContext(false);

/** `onInput` hears every key, for a form's draft; `onChange` only the end, for a command. */
type Field<T> = {
  label: string;
  value: T;
  onInput?: (value: T) => void;
  onChange?: (value: T) => unknown;
  class?: string;
};

/**
 * What is being typed stays put, whatever the server sends meanwhile. A text that is refused stays
 * too, marked as unsaved, until it is mended, Escape drops it or the value changes.
 */
function useTyping<T>({ value, onInput, onChange }: Field<T>, read: (text: string) => T | null) {
  const [typed, setTyped] = useState<string | null>(null);
  const [refused, setRefused] = useState<{ text: string; over: T } | null>(null);
  if (refused && refused.over !== value) setRefused(null);
  const textOf = (event: Event) => (event.currentTarget as HTMLInputElement).value;
  return {
    value: typed ?? refused?.text ?? String(value),
    "aria-invalid": refused ? true : undefined,
    onKeyDown(event: KeyboardEvent) {
      if (!refused || event.key !== "Escape") return;
      event.preventDefault();
      setTyped(null);
      setRefused(null);
    },
    readOnly: useContext(ReadOnly),
    onInput(event: Event) {
      const now = read(textOf(event));
      setTyped(textOf(event));
      if (now !== null) onInput?.(now);
    },
    async onChange(event: Event) {
      const text = textOf(event);
      const now = read(text);
      const outcome = now !== null && now !== value ? await onChange?.(now) : true;
      setRefused(outcome === false && typeof now === "string" ? { text, over: value } : null);
      setTyped((latest) => latest === text ? null : latest);
    },
  };
}

export function TextField(
  field: Field<string> & { rows?: number; required?: boolean; list?: string; hint?: string },
) {
  const typing = useTyping(field, (text) => text);
  const shared = { ...typing, required: field.required, placeholder: field.hint };
  return (
    <label class={`field ${field.class ?? ""}`}>
      <span>{field.label}</span>
      {field.rows
        ? <textarea rows={field.rows} {...shared} />
        : <input type="text" list={field.list} autocomplete="off" {...shared} />}
    </label>
  );
}

export function NumberField(field: Field<number> & { min?: number; max?: number }) {
  const typing = useTyping(field, (text) => text === "" ? null : Number(text));
  return (
    <label class={`field number ${field.class ?? ""}`}>
      <span>{field.label}</span>
      <input type="number" min={field.min} max={field.max} {...typing} />
    </label>
  );
}

type Chooser<T> = {
  label: string;
  value: T;
  options: readonly (readonly [T, string])[];
  onChange: (value: T) => unknown;
};

export function Select<T>({ label, value, options, onChange }: Chooser<T>) {
  return (
    <label class="field">
      <span>{label}</span>
      <select
        disabled={useContext(ReadOnly)}
        value={String(options.findIndex(([each]) => each === value))}
        onChange={(event) => onChange(options[Number(event.currentTarget.value)][0])}
      >
        {options.map(([, text], index) => <option key={index} value={index}>{text}</option>)}
      </select>
    </label>
  );
}

/** For a list of names that are their own labels. */
export const asOptions = (names: readonly string[]) => names.map((name) => [name, name] as const);

/** Several controls under one label. */
export function Group({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <div class="field" role="group" aria-label={label}>
      <span>{label}</span>
      {children}
    </div>
  );
}

/** A few options, all in view. If it `wraps`, they are chips on as many lines as they need. */
export function Choice<T>(
  { label, value, options, onChange, wraps }: Chooser<T> & { wraps?: boolean },
) {
  return (
    <Group label={label}>
      <div class={wraps ? "row" : "segments"}>
        {options.map(([each, text]) => (
          <TextButton
            key={text}
            class={wraps ? "chip" : undefined}
            label={text}
            pressed={each === value}
            onClick={() => onChange(each)}
          />
        ))}
      </div>
    </Group>
  );
}

export function Switch(
  { label, on, onChange }: { label: string; on: boolean; onChange: (on: boolean) => unknown },
) {
  return <TextButton class="chip" label={label} pressed={on} onClick={() => onChange(!on)} />;
}

type SwitchesProps = {
  names: readonly string[];
  value: string[];
  onChange: (chosen: string[]) => unknown;
  /** Those chosen come back in the order of `names`, and not in the order of the taps. */
  inOrder?: boolean;
  labelOf?: (name: string) => string;
  /** A switch that goes before the others. */
  children?: ComponentChildren;
};

export function Switches({ names, value, onChange, inOrder, labelOf, children }: SwitchesProps) {
  const toggle = (name: string) => (on: boolean) => {
    const now = on ? [...value, name] : value.filter((each) => each !== name);
    return onChange(inOrder ? names.filter((each) => now.includes(each)) : now);
  };
  return (
    <div class="row">
      {children}
      {names.map((name) => (
        <Switch
          key={name}
          label={labelOf?.(name) ?? name}
          on={value.includes(name)}
          onChange={toggle(name)}
        />
      ))}
    </div>
  );
}

/** Some names out of several. With none to choose from, it takes no room. */
export function Several({ label, ...switches }: SwitchesProps & { label: string }) {
  if (!switches.names.length && !switches.children) return null;
  return (
    <Group label={label}>
      <Switches {...switches} />
    </Group>
  );
}

type Stepping = { label: string; value: number; min?: number; max?: number; shown?: string };

export function Stepper(
  { label, value, min = -Infinity, max = Infinity, shown, onChange }: Stepping & {
    onChange: (value: number) => unknown;
  },
) {
  const [steps] = useState(() => new Steps());
  const latest = useRef(value);
  latest.current = value;
  steps.from(value);
  const step = async (by: number) => {
    const next = steps.from(value) + by;
    if (by < 0 ? next < min : next > max) return;
    await steps.ask(next, onChange(next));
    steps.from(latest.current);
  };
  if (useContext(ReadOnly)) return <b>{shown ?? value}</b>;
  return (
    <div class="stepper" data-repeats role="group" aria-label={label}>
      <IconButton
        icon={minus}
        label={t("page.lower", { what: label })}
        disabled={value <= min}
        onClick={() => step(-1)}
      />
      <output>{shown ?? value}</output>
      <IconButton
        icon={plus}
        label={t("page.raise", { what: label })}
        disabled={value >= max}
        onClick={() => step(1)}
      />
    </div>
  );
}

/** With no `min` it is a modifier, and shows its sign. */
export function LabelledStepper(stepper: ComponentProps<typeof Stepper>) {
  return (
    <div class="field">
      <span>{stepper.label}</span>
      <Stepper {...stepper} shown={stepper.min === undefined ? signed(stepper.value) : undefined} />
    </div>
  );
}
