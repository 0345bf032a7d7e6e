import book from "@iconify-icons/game-icons/book-cover";
import languages from "@iconify-icons/lucide/languages";
import { useState } from "preact/hooks";
import { send, view } from "../../api/server.ts";
import type { CoverCard } from "../../api/types.ts";
import { Form } from "../../ui/Dialog.tsx";
import { useKept } from "../../ui/drafts.ts";
import { TextField } from "../../ui/fields.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { t } from "../../ui/words.ts";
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
        <button type="button" onClick={() => setEditing(true)}>{t("page.cover.edit")}</button>
        <button type="button" onClick={() => open("adventure", "translate")}>
          <Icon of={languages} />
          {t(`page.translate.into.${cover.other}`)}
        </button>
      </div>
      {editing && <CoverForm old={cover} onClose={() => setEditing(false)} />}
    </Section>
  );
}

function CoverForm({ old, onClose }: { old: CoverCard; onClose: () => void }) {
  const { title, description, start } = old;
  const [draft, setDraft] = useKept("cover", { title, description, start });
  const set = (change: Partial<typeof draft>) => setDraft((was) => ({ ...was, ...change }));
  return (
    <Form
      wide
      title={t("page.cover")}
      action={t("page.save")}
      onClose={onClose}
      onSubmit={() => send({ do: "cover", ...draft })}
    >
      <div class="row">
        <TextField
          required
          class="grows"
          label={t("field.title")}
          value={draft.title}
          onInput={(title) => set({ title })}
        />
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
        value={draft.description}
        onInput={(description) => set({ description })}
      />
      <p class="hint">{t("page.cover.description.about")}</p>
    </Form>
  );
}
