import close from "@iconify-icons/lucide/x";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { notice } from "../api/server.ts";
import { t } from "./words.ts";
import { takeRestored } from "./drafts.ts";
import { ReadOnly } from "./fields.tsx";
import { IconButton } from "./Icon.tsx";
import { guardPage } from "./leaving.ts";
import { NoticeBar } from "./NoticeBar.tsx";
import { Pending } from "./Pending.tsx";
import { TextButton } from "./buttons.tsx";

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
  // The browser would close it unasked, and `onClose` may want to keep it open.
  const leave = (event: Event) => {
    event.preventDefault();
    event.stopPropagation();
    if (event.cancelable) onClose();
  };
  // A phone's Back button cannot always be refused.
  const closed = () => {
    if (!dialog.current?.isConnected) return;
    dialog.current.showModal();
    onClose();
  };
  return (
    <dialog
      ref={dialog}
      class={wide ? "wide" : ""}
      aria-label={title}
      onKeyDown={(event) => event.key === "Escape" && !event.defaultPrevented && leave(event)}
      onCancel={(event) => event.target === dialog.current && leave(event)}
      onClose={closed}
    >
      <header>
        <h2>{title}</h2>
        <IconButton icon={close} label={t("page.close")} onClick={onClose} />
      </header>
      <div class="body">
        <ReadOnly.Provider value={false}>{children}</ReadOnly.Provider>
      </div>
      <NoticeBar />
      <Pending />
    </dialog>
  );
}

/**
 * A dialog that closes once `onSubmit` says it worked, and otherwise keeps what was typed.
 * Once something has been entered, Escape, the cross, Back and leaving the page all ask first.
 */
export function Form(
  { action = t("page.save"), onSubmit, children, ...dialog }: Props & {
    action?: string;
    onSubmit: () => Promise<boolean>;
  },
) {
  const sending = useRef(0);
  const [restored] = useState(takeRestored);
  const entered = useRef(restored);
  const [leaving, setLeaving] = useState(false);
  useLayoutEffect(() => {
    const atRisk = () => entered.current && !sending.current;
    return guardPage({ atRisk, onHeld: () => setLeaving(true) });
  }, []);
  const submit = async (event: Event) => {
    event.preventDefault();
    // One that waits for an override gives way to the corrected form.
    if (sending.current && !notice.peek()?.override) return;
    sending.current++;
    const worked = await onSubmit().finally(() => sending.current--);
    if (!worked) return;
    entered.current = false;
    dialog.onClose();
  };
  const hearChoice = ({ target }: Event) => {
    if ((target as Element).closest("[aria-pressed], .stepper button")) entered.current = true;
  };
  return (
    <>
      <Dialog {...dialog} onClose={() => entered.current ? setLeaving(true) : dialog.onClose()}>
        <form
          class="stack"
          onSubmit={submit}
          onInput={() => entered.current = true}
          onClick={hearChoice}
        >
          {restored && <p class="hint" role="status">{t("page.draft.restored")}</p>}
          {children}
          <div class="row end">
            <TextButton label={t("page.cancel")} onClick={dialog.onClose} />
            <button type="submit" class="primary">{action}</button>
          </div>
        </form>
      </Dialog>
      {leaving && <Discard onDiscard={dialog.onClose} onClose={() => setLeaving(false)} />}
    </>
  );
}

function Discard({ onDiscard, onClose }: { onDiscard: () => void; onClose: () => void }) {
  return (
    <Dialog title={t("page.draft.unsaved")} onClose={onClose}>
      <div class="row end">
        <TextButton label={t("page.draft.discard")} onClick={onDiscard} />
        <button type="button" class="primary" autofocus onClick={onClose}>
          {t("page.draft.keep")}
        </button>
      </div>
    </Dialog>
  );
}
