import type { AtSquare } from "../../../board/Markers.tsx";
import { Form } from "../../../ui/Dialog.tsx";
import { Select, TextField } from "../../../ui/fields.tsx";
import { t } from "../../../ui/words.ts";
import { useDraft } from "../../../ui/drafts.ts";
import { choices } from "../table.ts";

export function TrapForm({ at, send, onClose }: AtSquare) {
  const [trap, bind] = useDraft(["trap.trap", at], {
    name: "",
    damage: "1d6",
    save: "devices" as string | null,
  });
  return (
    <Form
      title={t("page.marker.trap")}
      onClose={onClose}
      onSubmit={() => send({ do: "trap", at, ...trap })}
    >
      <TextField required label={t("page.name")} {...bind("name")} />
      <div class="row">
        <TextField class="number" label={t("page.field.damage")} {...bind("damage")} />
        <Select
          label={t("page.trap.save")}
          options={[[null, t("page.trap.no_save")], ...choices("danger")]}
          {...bind("save")}
        />
      </div>
    </Form>
  );
}
