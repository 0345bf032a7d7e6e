import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { ask, type Command, complain, send, useQuery } from "../api/server.ts";
import type { Button, FilledForm, FormField } from "../api/types.ts";
import { isReferee, runsFigure } from "../api/viewer.ts";
import { ActionList } from "./ActionList.tsx";
import { type Answers, shownValue, switched } from "./answers.ts";
import { TextButton } from "./buttons.tsx";
import { Dialog, Form } from "./Dialog.tsx";
import {
  Choice,
  LabelledStepper,
  NumberField,
  Select,
  Several,
  Switch,
  TextField,
} from "./fields.tsx";
import { t } from "./words.ts";

/** More options than this wrap as chips. */
const MOST_SEGMENTS = 4;

type Props = {
  /** The command's tag, and those of its fields that are settled. */
  given: Command;
  /** Those to start from. */
  answers?: Answers;
  /** With it, the form is a dialog. */
  onClose?: () => void;
  onDone?: () => void;
  title?: string;
  wide?: boolean;
  /** They go between the fields and the buttons, and are told the fields' values. */
  children?: (values: Answers) => ComponentChildren;
};

/** The form that a command declares. The server fills it in again after each answer. */
export function CommandForm(
  { given, answers: first = {}, onClose, onDone, children, ...dialog }: Props,
) {
  const [answers, setAnswers] = useState(first);
  const asked = { given, answers, who: given.who };
  const form = useQuery<FilledForm>("form", asked);
  if (!form) return null;

  // A button that was drawn before the last answer would leave that answer out.
  const press = async ({ label }: Button) => {
    const isCurrent = JSON.stringify(form.answers) === JSON.stringify(answers);
    const now = isCurrent ? form : await ask<FilledForm>("form", asked).catch(complain);
    const button = now && now.buttons.find((each) => each.label === label);
    const worked = !!button && await send(...button.commands);
    if (worked) onDone?.();
    return worked;
  };
  const fields = form.fields.filter((each) => isReferee() || !each.referee_only)
    .map((each) => ({ ...each, value: shownValue(each, answers[each.key]) }));
  const [button] = form.buttons;
  const body = (
    <>
      <div class="row command-form">
        {fields.map((field) => (
          <Field
            key={field.key}
            field={field}
            onChange={(now) => setAnswers((old) => ({ ...old, [field.key]: now }))}
          />
        ))}
        {form.submits && !onClose && (
          <TextButton
            label={button.label}
            onClick={() => press(button)}
          />
        )}
      </div>
      {children?.({
        ...given,
        ...Object.fromEntries(fields.map(({ key, value }) => [key, value])),
      })}
      {!form.submits && button && (
        <ActionList
          buttons={form.buttons}
          onPress={async (each) => await press(each) && onClose?.()}
        />
      )}
    </>
  );
  if (!onClose) return body;
  const frame = { title: form.title, onClose, ...dialog };
  return form.submits
    ? <Form {...frame} action={button.label} onSubmit={() => press(button)}>{body}</Form>
    : <Dialog {...frame}>{body}</Dialog>;
}

function Field({ field, onChange }: { field: FormField; onChange: (value: unknown) => void }) {
  const { key, kind, label = "", value, options = [], party = [] } = field;
  const [min, all] = [field.least ?? undefined, options.map(([each]) => String(each))];
  switch (kind) {
    case "note":
      return <p class="hint">{label}</p>;
    case "text":
      return <TextField label={label} hint={field.hint} value={String(value)} onInput={onChange} />;
    case "number":
      return <NumberField label={label} min={min} value={Number(value)} onInput={onChange} />;
    case "stepper":
      return <LabelledStepper label={label} min={min} value={Number(value)} onChange={onChange} />;
    case "switch":
      return <Switch label={label} on={!!value} onChange={onChange} />;
    case "list":
      return <Select {...{ label, value, options, onChange }} />;
    case "choice":
      return <Choice {...{ label, value, options, onChange }} wraps={all.length > MOST_SEGMENTS} />;
  }
  const names = key === "who" ? all.filter(runsFigure) : all;
  const [chosen, ours] = [value as string[], party.filter((name) => names.includes(name))];
  const choose = (now: string[]) => onChange(switched(all, now));
  return (
    <Several label={label} names={names} value={chosen} onChange={choose}>
      {ours.length > 1 && (
        <Switch
          label={t("form.whole_party")}
          on={ours.every((name) => chosen.includes(name))}
          onChange={(on) => choose(on ? ours : [])}
        />
      )}
    </Several>
  );
}
