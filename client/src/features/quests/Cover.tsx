import book from "@iconify-icons/game-icons/book-cover";
import languages from "@iconify-icons/lucide/languages";
import { useState } from "preact/hooks";
import { send, view } from "../../api/server.ts";
import type { CoverCard } from "../../api/types.ts";
import { Form } from "../../ui/Dialog.tsx";
import { TextField } from "../../ui/fields.tsx";
import { t } from "../../ui/words.ts";
import { TextButton } from "../../ui/buttons.tsx";
import { useDraft } from "../../ui/drafts.ts";
import { NamePicker } from "../key/pickers.tsx";
import { Section } from "../play/Section.tsx";
import { open } from "../prepare/address.ts";

/** The title and the blurb of the adventure that the campaign exports. */
export function Cover({ cover }: { cover: CoverCard }) {
  const [editing, setEditing] = useState(false);
  const [blurb] = cover.description.split("\n\n");
  return (
    <Section title={t("page.cover")} icon={book}>
      <p>
        <strong>{cover.title}</strong>
      </p>
      <p class="hint">{blurb || t("page.cover.none")}</p>
      <div class="row">
        <TextButton label={t("page.cover.edit")} onClick={() => setEditing(true)} />
        <TextButton
          icon={languages}
          label={t(`page.translate.into.${cover.other}`)}
          onClick={() => open("adventure", "translate")}
        />
      </div>
      {editing && <CoverForm old={cover} onClose={() => setEditing(false)} />}
    </Section>
  );
}

function CoverForm({ old, onClose }: { old: CoverCard; onClose: () => void }) {
  const { title, description, start } = old;
  const [draft, bind, set] = useDraft("cover", { title, description, start });
  return (
    <Form
      wide
      title={t("page.cover")}
      onClose={onClose}
      onSubmit={() => send({ do: "cover", ...draft })}
    >
      <div class="row">
        <TextField required class="grows" label={t("field.title")} {...bind("title")} />
        <NamePicker
          label={t("field.start")}
          none={t("page.cover.with_the_party")}
          names={view.value!.scene.scenes}
          value={draft.start}
          onChange={(start) => set({ start })}
        />
      </div>
      <TextField
        rows={9}
        label={t("page.cover.description")}
        hint={t("page.journal.markup")}
        {...bind("description")}
      />
      <p class="hint">{t("page.cover.description.about")}</p>
    </Form>
  );
}
