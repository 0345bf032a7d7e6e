import type { Effect } from "../../../api/types.ts";
import type { AtSquare } from "../../../board/Markers.tsx";
import { Form } from "../../../ui/Dialog.tsx";
import { useKept } from "../../../ui/drafts.ts";
import { TextField } from "../../../ui/fields.tsx";
import { t } from "../../../ui/words.ts";
import { EffectsEditor, freshEffect } from "../EffectsEditor.tsx";

export function TrapForm({ at, send, onClose }: AtSquare) {
  const [name, setName] = useKept(["trap.name", at], "");
  const [effects, setEffects] = useKept<Effect[]>(["trap.effects", at], [{
    ...freshEffect(),
    resisted_by: "agility",
  }]);
  return (
    <Form
      wide
      title={t("page.marker.trap")}
      onClose={onClose}
      onSubmit={() => send({ do: "trap", at, name, effects })}
    >
      <TextField required label={t("page.name")} value={name} onInput={setName} />
      <EffectsEditor effects={effects} onChange={setEffects} />
    </Form>
  );
}
