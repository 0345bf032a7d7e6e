import whisperIcon from "@iconify-icons/lucide/message-circle-more";
import { effect, signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { secretly, send, view } from "../../api/server.ts";
import { confidant } from "../../api/state.ts";
import { Form } from "../../ui/Dialog.tsx";
import { useKept } from "../../ui/drafts.ts";
import { asOptions, Group, Select, Switches, TextField } from "../../ui/fields.tsx";
import { IconButton } from "../../ui/Icon.tsx";
import { t } from "../../ui/words.ts";
import { useOtherSeats } from "./reading.ts";

/** The seats that the whisper being written starts out addressed to. */
export const whispering = signal<string[] | null>(null);

export const WhisperButton = () => (
  <IconButton
    icon={whisperIcon}
    label={t("page.whisper")}
    onClick={() => whispering.value = []}
  />
);

export function WhisperForm() {
  const [to, setTo] = useState(whispering.value ?? []);
  const [text, setText] = useKept<string>("whisper", "");
  return (
    <Form
      title={t("page.whisper")}
      action={t("page.whisper.send")}
      onClose={() => whispering.value = null}
      onSubmit={() => send({ do: "whisper", text, to })}
    >
      <TextField required rows={3} label={t("page.journal.text")} value={text} onInput={setText} />
      <Group label={t(view.value!.seat ? "page.whisper.also_to" : "page.whisper.to")}>
        <Switches names={useOtherSeats()} value={to} onChange={setTo} />
      </Group>
    </Form>
  );
}

effect(() => void (secretly.value === "off" && (confidant.value = "")));

/** While the referee acts in secret, one seat may be let in on it. */
export function Confidant() {
  const seats = asOptions(useOtherSeats());
  return (
    <div class="confidant">
      <Select
        label={t("page.confidant")}
        value={confidant.value}
        options={[["", t("page.confidant.nobody")], ...seats]}
        onChange={(name) => confidant.value = name}
      />
    </div>
  );
}
