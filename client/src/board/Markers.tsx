import scroll from "@iconify-icons/game-icons/scroll-unfurled";
import trap from "@iconify-icons/game-icons/wolf-trap";
import type { ComponentType } from "preact";
import { useState } from "preact/hooks";
import type { Marker } from "../api/types.ts";
import { type Command, view } from "../api/server.ts";
import { Dialog, Form } from "../ui/Dialog.tsx";
import { useKept } from "../ui/drafts.ts";
import { Select, TextField } from "../ui/fields.tsx";
import { Icon } from "../ui/Icon.tsx";
import { t } from "../ui/words.ts";
import { TextButton } from "../ui/buttons.tsx";
import { pressable } from "./pressable.ts";
import type { Square } from "./Terrain.tsx";
import { inspected } from "./Tools.tsx";

export type Sender = (command: Command) => Promise<boolean>;
/** `send` takes a command to the map in question, which may be an encounter's. */
export type AtSquare = { at: Square; send: Sender; onClose: () => void };
export type TrapForm = ComponentType<AtSquare>;

type Props = { markers: Marker[]; onPick?: (at: Square) => void };

/** Each sits in a corner of its square, so that the rest of the square can still be clicked. */
export function Markers({ markers, onPick }: Props) {
  return (
    <>
      {markers.map(({ at, kind, text, hidden, sprung }) => (
        <g
          key={String(at)}
          class={`marker ${kind} ${hidden || sprung ? "faint" : ""}`}
          transform={`translate(${at[0] + 0.74} ${at[1] + 0.26})`}
          {...onPick && pressable(`${t(`page.marker.${kind}`)}: ${text}`, () => onPick(at))}
        >
          <circle r={0.26} />
          <Icon of={kind === "trap" ? trap : scroll} x={-0.19} y={-0.19} size={0.38} />
        </g>
      ))}
    </>
  );
}

const READERS = ["private", "findable", "shown"];
const readersOf = (note: Marker) => !note.hidden ? "shown" : note.private ? "private" : "findable";

type DialogProps = {
  rows: string[];
  markers: Marker[];
  send: Sender;
  TrapForm?: TrapForm;
  onExit?: (at: Square) => void;
};

export function SquareDialog({ rows, markers, send, TrapForm, onExit }: DialogProps) {
  const [making, setMaking] = useState<"note" | "trap" | null>(null);
  const at = inspected.value;
  if (!at) return null;
  const onClose = () => (inspected.value = null, setMaking(null));
  const marker = markers.find((each) => String(each.at) === String(at));
  const act = (key: string, command: Command) => (
    <TextButton
      label={t(`page.marker.${key}`)}
      onClick={async () => await send({ ...command, at }) && onClose()}
    />
  );
  const make = (kind: "note" | "trap", key: string) => (
    <TextButton
      label={t(`page.marker.${key}`)}
      onClick={() => setMaking(kind)}
    />
  );
  if (making === "trap" && TrapForm) return <TrapForm at={at} send={send} onClose={onClose} />;
  if (making === "note") return <NoteForm at={at} send={send} old={marker} onClose={onClose} />;
  return (
    <Dialog title={t(`page.marker.${marker?.kind ?? "square"}`)} onClose={onClose}>
      {marker && <p class="line">{marker.text}</p>}
      {marker?.kind === "note" && marker.hidden && (
        <p class="hint">
          {t("page.marker.readers")}: {t(`page.marker.readers.${readersOf(marker)}`)}
        </p>
      )}
      {marker?.kind === "trap" && marker.private && <p class="hint">{t("page.marker.unnamed")}</p>}
      {!view.value!.seat && (
        <div class="row">
          {rows[at[1]]?.[at[0]] === "S" && act("reveal_door", { do: "reveal" })}
          {marker?.hidden && act("reveal", { do: "reveal" })}
          {marker && !marker.hidden && act("hide", { do: "reveal", hide: true })}
          {marker?.kind === "note" && make("note", "edit")}
          {marker && act("remove", { do: "remove_marker" })}
          {!marker && make("note", "add_note")}
          {!marker && TrapForm && make("trap", "add_trap")}
          {onExit && (
            <TextButton label={t("page.exit.add")} onClick={() => (onClose(), onExit(at))} />
          )}
        </div>
      )}
    </Dialog>
  );
}

export function NoteForm({ at, old, send, onClose }: AtSquare & { old?: Marker }) {
  const [text, setText] = useKept(["note.text", at], old?.text ?? "");
  const [readers, setReaders] = useKept<string>(
    ["note.readers", at],
    old ? readersOf(old) : "private",
  );
  const secrecy = { hidden: readers !== "shown", private: readers === "private" };
  return (
    <Form
      title={t("page.marker.note")}
      onClose={onClose}
      onSubmit={() => send({ do: "map_note", at, text, ...secrecy })}
    >
      <TextField required label={t("page.marker.text")} rows={4} value={text} onInput={setText} />
      <Select
        label={t("page.marker.readers")}
        value={readers}
        options={READERS.map((each) => [each, t(`page.marker.readers.${each}`)])}
        onChange={setReaders}
      />
    </Form>
  );
}
