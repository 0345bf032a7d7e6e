import { useState } from "preact/hooks";
import { type Command, send } from "../api/server.ts";
import type { Button, FormStart } from "../api/types.ts";
import { ActionList } from "./ActionList.tsx";
import { CommandForm } from "./CommandForm.tsx";
import type { Glyph } from "./Icon.tsx";

type Props = {
  buttons: Button[];
  /** By kind, for the buttons that the page makes itself. */
  icons?: Record<string, Glyph>;
  /** Added to the last command of the button that is pressed. */
  extra?: Command;
  onDone?: () => void;
  /** Hears a button that has yet to be given its target. */
  onAsk?: (button: Button) => void;
};

/** The server's buttons. Each sends its commands, or opens its form. */
export function Actions({ buttons, icons, extra, onDone, onAsk }: Props) {
  const [form, setForm] = useState<FormStart | null>(null);
  const press = async (button: Button) => {
    const { commands } = button;
    if (button.form) setForm(button.form);
    else if (!commands.length) onAsk?.(button);
    else if (await send(...commands.slice(0, -1), { ...commands.at(-1), ...extra })) onDone?.();
  };
  return (
    <>
      <ActionList buttons={buttons} icons={icons} onPress={press} />
      {form && <CommandForm {...form} onClose={() => setForm(null)} onDone={onDone} />}
    </>
  );
}
