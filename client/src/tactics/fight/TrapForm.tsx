import { useState } from "preact/hooks";
import type { Effect } from "../../api.ts";
import type { Square } from "../../board/Terrain.tsx";
import { send } from "../../server.ts";
import { Form } from "../../ui/Dialog.tsx";
import { TextField } from "../../ui/fields.tsx";
import { t } from "../../words.ts";
import { EffectsEditor, freshEffect } from "../EffectsEditor.tsx";

export function TrapForm({ at, onClose }: { at: Square; onClose: () => void }) {
  const [name, setName] = useState("");
  const [effects, setEffects] = useState<Effect[]>([{ ...freshEffect(), resisted_by: "agility" }]);
  return (
    <Form
      wide
      title={t("page.marker.trap")}
      action={t("page.save")}
      onClose={onClose}
      onSubmit={() => send({ do: "trap", at, name, effects })}
    >
      <TextField required label={t("page.name")} value={name} onInput={setName} />
      <EffectsEditor effects={effects} onChange={setEffects} />
    </Form>
  );
}
