import close from "@iconify-icons/lucide/x";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { notice } from "../server.ts";
import { t } from "../words.ts";
import { ReadOnly } from "./fields.tsx";
import { IconButton } from "./Icon.tsx";
import { NoticeBar } from "./NoticeBar.tsx";

type Props = { title: string; onClose: () => void; children: ComponentChildren; wide?: boolean };

/** Open for as long as it is rendered. */
export function Dialog({ title, onClose, children, wide }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    notice.value = null;
    dialog.current!.showModal();
    const first = dialog.current!.querySelector<HTMLElement>("form input, form textarea");
    first?.focus();
    // What is typed replaces a suggested value, instead of joining it.
    if (first instanceof HTMLInputElement) first.select();
    const shown = dialog.current!;
    return () => {
      // Nothing behind it can take the focus until it has closed.
      shown.close();
      opener?.focus();
    };
  }, []);
  return (
    <dialog
      ref={dialog}
      class={wide ? "wide" : ""}
      aria-label={title}
      onClose={(event) => event.currentTarget.isConnected && onClose()}
    >
      <header>
        <h2>{title}</h2>
        <IconButton icon={close} label={t("page.close")} onClick={onClose} />
      </header>
      <div class="body">
        <ReadOnly.Provider value={false}>{children}</ReadOnly.Provider>
      </div>
      <NoticeBar />
    </dialog>
  );
}

/** A dialog that closes once `onSubmit` says it worked, and otherwise keeps what was typed. */
export function Form(
  { action, onSubmit, children, ...dialog }: Props & {
    action: string;
    onSubmit: () => Promise<boolean>;
  },
) {
  const sending = useRef(false);
  const submit = async (event: Event) => {
    event.preventDefault();
    if (sending.current) return;
    sending.current = true;
    const worked = await onSubmit();
    sending.current = false;
    if (worked) dialog.onClose();
  };
  return (
    <Dialog {...dialog}>
      <form class="stack" onSubmit={submit}>
        {children}
        <div class="row end">
          <button type="button" onClick={dialog.onClose}>{t("page.cancel")}</button>
          <button type="submit" class="primary">{action}</button>
        </div>
      </form>
    </Dialog>
  );
}
