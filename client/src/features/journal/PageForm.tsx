import { send } from "../../api/server.ts";
import type { ReadPage } from "../../api/types.ts";
import { isReferee } from "../../api/viewer.ts";
import { Form } from "../../ui/Dialog.tsx";
import { Select, TextField } from "../../ui/fields.tsx";
import { PictureField } from "../../ui/PictureField.tsx";
import { t } from "../../ui/words.ts";
import { useDraft } from "../../ui/drafts.ts";
import { KINDS } from "./kinds.ts";

type Props = { old?: ReadPage; onClose: () => void; onSaved?: (name: string) => void };

export function PageForm({ old, onClose, onSaved }: Props) {
  const start = { name: "", kind: "note", text: "", picture: "", private: "", ...old };
  const { name, kind, text, picture, private: secret } = start;
  const [page, bind] = useDraft(["journal", old?.name], { name, kind, text, picture, secret });

  const save = async () => {
    const { secret, ...open } = page;
    const fields = { ...open, ...isReferee() && { private: secret } };
    const saved = await send({ do: "write_page", ...fields, replaces: old?.name, fresh: !old });
    if (saved) onSaved?.(page.name);
    return saved;
  };
  return (
    <Form wide title={old?.name ?? t("page.journal.new")} onClose={onClose} onSubmit={save}>
      <div class="row">
        <TextField required class="grows" label={t("page.name")} {...bind("name")} />
        <Select
          label={t("field.kind")}
          options={Object.keys(KINDS).map((each) => [each, t(`value.kind.${each}`)] as const)}
          {...bind("kind")}
        />
      </div>
      <TextField
        rows={8}
        label={t("page.journal.text")}
        hint={t("page.journal.markup")}
        {...bind("text")}
      />
      <PictureField label={t("field.picture")} {...bind("picture")} />
      {isReferee() && <TextField rows={3} label={t("field.private")} {...bind("secret")} />}
    </Form>
  );
}
