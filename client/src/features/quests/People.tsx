import talk from "@iconify-icons/game-icons/conversation";
import book from "@iconify-icons/lucide/book-open";
import { useState } from "preact/hooks";
import { send, useQuery, view } from "../../api/server.ts";
import type { LibraryEntry, PersonCard } from "../../api/types.ts";
import type { Square } from "../../board/Terrain.tsx";
import { Form } from "../../ui/Dialog.tsx";
import { asOptions, Select, TextField } from "../../ui/fields.tsx";
import { IconButton } from "../../ui/Icon.tsx";
import { PictureField, pictureUrl } from "../../ui/PictureField.tsx";
import { goTo } from "../../ui/screens.ts";
import { t } from "../../ui/words.ts";
import { EditAndRemove, TextButton } from "../../ui/buttons.tsx";
import { useDraft } from "../../ui/drafts.ts";
import { openPage } from "../journal/reading.ts";
import { Section } from "../play/Section.tsx";
import { SquarePicker } from "../scenes/SquarePicker.tsx";

export function People() {
  const people = useQuery<PersonCard[]>("people");
  const [opened, setOpened] = useState<{ old?: PersonCard } | null>(null);
  const add = <TextButton label={t("page.person.new")} onClick={() => setOpened({})} />;
  return (
    <Section title={t("page.people")} icon={talk} tools={add}>
      {people && !people.length && <p class="hint empty">{t("page.people.none")}</p>}
      <ul class="people">
        {people?.map((each) => (
          <li key={each.name} class="row">
            {each.picture && <img src={pictureUrl(each.picture)} alt="" />}
            <p class="grows">
              <strong>{each.name}</strong> <small>{each.scene}</small>
            </p>
            {each.has_page && (
              <IconButton
                icon={book}
                label={t("page.person.page", each)}
                onClick={() => (openPage({ name: each.name }), goTo("journal"))}
              />
            )}
            <EditAndRemove
              name={each.name}
              onEdit={() => setOpened({ old: each })}
              onRemove={() => send({ do: "remove_figure", who: [each.name], in_scene: each.scene })}
            />
          </li>
        ))}
      </ul>
      {opened && <PersonForm {...opened} onClose={() => setOpened(null)} />}
    </Section>
  );
}

function PersonForm({ old, onClose }: { old?: PersonCard; onClose: () => void }) {
  const { name: here, scenes } = view.value!.scene;
  const creatures = useQuery<LibraryEntry[]>("shelf", { kind: "creatures" }, "once") ?? [];
  const [draft, bind, set] = useDraft(["person", old?.name], {
    name: old?.name ?? "",
    picture: old?.picture ?? "",
    text: old?.text ?? "",
    private: old?.private ?? "",
    sheet: old?.sheet ?? "",
    in_scene: old?.scene ?? here,
    at: null as Square | null,
  });
  const sheet = draft.sheet !== old?.sheet && draft.sheet || undefined;
  const sheets = creatures.map((each) => [each.source, each.name] as const);
  return (
    <Form
      title={old?.name ?? t("page.person.new")}
      onClose={onClose}
      onSubmit={() => send({ do: "person", ...draft, sheet, replaces: old?.name, fresh: !old })}
    >
      <div class="row">
        <TextField required class="grows" label={t("page.name")} {...bind("name")} />
        {!old && scenes.length > 1 && (
          <Select
            label={t("field.scene")}
            value={draft.in_scene}
            options={asOptions(scenes)}
            onChange={(in_scene) => set({ in_scene, at: null })}
          />
        )}
      </div>
      <PictureField label={t("field.picture")} {...bind("picture")} />
      <TextField rows={3} label={t("page.person.text")} {...bind("text")} />
      <TextField rows={2} label={t("page.person.private")} {...bind("private")} />
      <Select
        label={t("page.person.sheet")}
        options={old?.sheet ? sheets : [["", t("page.person.sheet.usual")], ...sheets]}
        {...bind("sheet")}
      />
      {!old && (
        <SquarePicker
          label={t("page.square.tap")}
          scene={draft.in_scene}
          value={draft.at}
          onChange={(at) => set({ at })}
        />
      )}
    </Form>
  );
}
