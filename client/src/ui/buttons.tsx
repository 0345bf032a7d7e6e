import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import close from "@iconify-icons/lucide/x";
import pencil from "@iconify-icons/lucide/pencil";
import trash from "@iconify-icons/lucide/trash-2";
import { type Command, send } from "../api/server.ts";
import { type Glyph, Icon, IconButton } from "./Icon.tsx";
import { t } from "./words.ts";

type Look = { label: string; icon?: Glyph; class?: string; disabled?: boolean; pressed?: boolean };

export function TextButton({ label, icon, pressed, ...rest }: Look & { onClick: () => unknown }) {
  return (
    <button type="button" aria-pressed={pressed} {...rest}>
      {icon && <Icon of={icon} />}
      {label}
    </button>
  );
}

export type SendProps = Look & { command: Command; onDone?: () => unknown };

/** A button that sends a command. `onDone` follows if the command was applied. */
export function Send({ command, onDone, ...look }: SendProps) {
  return <TextButton {...look} onClick={async () => await send(command) && onDone?.()} />;
}

type OpenerProps = Look & {
  /** Shows only the icon. */
  square?: boolean;
  children: (close: () => void) => ComponentChildren;
};

/** A button, and the dialog that it opens. */
export function Opener({ square, children, ...look }: OpenerProps) {
  const [open, setOpen] = useState(false);
  const onClick = () => setOpen(true);
  return (
    <>
      {square
        ? <IconButton icon={look.icon!} label={look.label} onClick={onClick} />
        : <TextButton {...look} onClick={onClick} />}
      {open && children(() => setOpen(false))}
    </>
  );
}

type RemoveProps = { name: string; cross?: boolean; onClick: () => void };

/** Removing asks no question, since undo brings it back. */
export function Remove({ name, cross, onClick }: RemoveProps) {
  const label = t("page.remove", { name });
  return <IconButton icon={cross ? close : trash} label={label} onClick={onClick} />;
}

type EditProps = { name: string; onEdit: () => void; onRemove: () => void };

export function EditAndRemove({ name, onEdit, onRemove }: EditProps) {
  return (
    <div class="keeping">
      <IconButton icon={pencil} label={t("page.edit", { name })} onClick={onEdit} />
      <Remove name={name} onClick={onRemove} />
    </div>
  );
}
