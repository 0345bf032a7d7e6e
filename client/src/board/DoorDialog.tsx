import type { Button, Lock } from "../api/types.ts";
import { send, useQuery, view } from "../api/server.ts";
import { Actions } from "../ui/Actions.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Choice } from "../ui/fields.tsx";
import { t } from "../ui/words.ts";
import { TextButton } from "../ui/buttons.tsx";
import type { Sender } from "./Markers.tsx";

const KINDS = ["none", "locked", "stuck", "sealed"];

/** A door's square, or the ends of its segment, as a command names it. */
const named = (door: number[]) => door.length === 2 ? { at: door } : { segment: door };

type Props = { door: number[]; lock?: Lock; onClose: () => void };

function LockChoice({ door, lock, onClose, sender }: Props & { sender: Sender }) {
  const now = lock?.kind ?? "none";
  return (
    <Choice
      label={t("field.lock")}
      value={now}
      options={KINDS.map((each) => [each, t(`value.lock.${each}`)])}
      onChange={async (kind) => {
        if (kind === now || await sender({ do: "door_lock", lock: kind, ...named(door) })) {
          onClose();
        }
      }}
    />
  );
}

/** For the editor, whose map may be an encounter's. */
export function LockDialog(props: Props & { sender: Sender }) {
  return (
    <Dialog title={t("field.door")} onClose={props.onClose}>
      <LockChoice {...props} />
      <p class="hint">{t("page.door.about")}</p>
    </Dialog>
  );
}

/** What can be done in play about a door that will not open. */
export function DoorDialog({ door, lock, who, onClose }: Props & { lock: Lock; who?: string }) {
  const buttons = useQuery<Button[]>("door", who ? { who, ...named(door) } : null);
  const opening = { do: door.length === 2 ? "door" : "swing", ...named(door) };
  return (
    <Dialog title={t(`page.door.${lock.kind}`)} onClose={onClose}>
      <p class="hint">{who ? t("page.door.who", { who }) : t("page.door.nobody")}</p>
      {buttons && <Actions buttons={buttons} onDone={onClose} />}
      {!view.value!.seat && (
        <>
          {!lock.known && <p class="hint">{t("page.door.untried")}</p>}
          <LockChoice door={door} lock={lock} sender={send} onClose={onClose} />
          <TextButton
            label={t("page.door.open")}
            onClick={async () => await send(opening) && onClose()}
          />
        </>
      )}
    </Dialog>
  );
}
