import type { EncounterCard, EncounterPlan } from "../../../api/types.ts";
import { send, view } from "../../../api/server.ts";
import { isOutdoors, type Look, lookOptions } from "../../../board/ground/looks.ts";
import { Form } from "../../../ui/Dialog.tsx";
import { Choice, NumberField, Select, TextField } from "../../../ui/fields.tsx";
import { t } from "../../../ui/words.ts";
import { useDraft } from "../../../ui/drafts.ts";

type Ground = "same" | "table" | "room" | "none";
type Props = {
  old?: EncounterPlan;
  like?: EncounterCard;
  onSaved: (name: string) => void;
  onClose: () => void;
};

const LONGEST_SIDE = 100;

function room(width: number, height: number, look: Look) {
  if (isOutdoors(look)) return Array(height).fill(".".repeat(width)).join("\n");
  const wall = "#".repeat(width + 2);
  return [wall, ...Array(height).fill(`#${".".repeat(width)}#`), wall].join("\n");
}

/** An encounter's name, notes and map: a new one's, an `old` one's, or a copy's. */
export function EncounterForm({ old, like, onSaved, onClose }: Props) {
  const laid = !!(view.value!.table as { rows?: string[] | null }).rows;
  const grounds = [(old || like) && "same", laid && "table", "room", "none"].filter(Boolean);
  const [draft, bind] = useDraft(["encounter.draft", old?.name], {
    name: old?.name ?? (like ? t("page.shelf.copy_name", like) : ""),
    notes: (old ?? like)?.notes ?? "",
    ground: grounds[0] as Ground,
    look: (old ?? like)?.look ?? "dungeon" as Look,
    width: 14,
    height: 10,
  });
  const save = async () => {
    const { notes, ground, width, height, look } = draft;
    const name = draft.name.trim().normalize("NFC");
    const map = ground === "room"
      ? { map: room(width, height, look), look }
      : ground !== "same" && { ground };
    const which = old ? { replaces: old.name } : { fresh: true, copy_of: like?.name };
    const saved = await send({ do: "encounter", name, notes, ...map, ...which });
    if (saved) onSaved(name);
    return saved;
  };
  return (
    <Form title={old?.name ?? t("page.encounter.new")} onClose={onClose} onSubmit={save}>
      <TextField required label={t("page.name")} {...bind("name")} />
      <Choice
        label={t("page.ground_of")}
        options={(grounds as Ground[]).map((each) => [each, t(`page.ground_of.${each}`)])}
        {...bind("ground")}
      />
      <p class="hint">{t(`page.ground_of.${draft.ground}.about`)}</p>
      {draft.ground === "room" && (
        <div class="row">
          {(["width", "height"] as const).map((side) => (
            <NumberField
              key={side}
              label={t(`page.ground_of.${side}`)}
              min={1}
              max={LONGEST_SIDE}
              {...bind(side)}
            />
          ))}
          <Select label={t("field.look")} options={lookOptions()} {...bind("look")} />
        </div>
      )}
      <TextField rows={3} label={t("page.encounter.notes")} {...bind("notes")} />
    </Form>
  );
}
