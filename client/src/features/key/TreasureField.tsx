import { useQuery } from "../../api/server.ts";
import type { LibraryEntry } from "../../api/types.ts";
import { TextField } from "../../ui/fields.tsx";
import { t } from "../../ui/words.ts";
import { useSettled } from "../play/settled.ts";

/** A treasure as text, with a list of the gear that it can name, and how the server reads it. */
export function TreasureField(
  { value, onInput }: { value: string; onInput: (now: string) => void },
) {
  const treasure = useSettled(value).trim();
  const reading = useQuery<string>("treasure_reading", treasure ? { treasure } : null);
  const weapons = useQuery<LibraryEntry[]>("shelf", { kind: "weapons" }, "once") ?? [];
  const items = useQuery<LibraryEntry[]>("shelf", { kind: "items" }, "once") ?? [];
  const names = [...items, ...weapons].map((each) => each.name).sort((a, b) => a.localeCompare(b));
  const add = (list: HTMLSelectElement) => {
    onInput([value.replace(/[\s,;]+$/, ""), list.value].filter(Boolean).join(", "));
    list.value = "";
  };
  return (
    <>
      <TextField
        rows={2}
        label={t("field.treasure")}
        hint={t("page.room.treasure.hint")}
        value={value}
        onInput={onInput}
      />
      <div class="row treasure-items">
        <select
          aria-label={t("page.room.treasure.add")}
          value=""
          onChange={(event) => add(event.currentTarget)}
        >
          <option value="">{t("page.room.treasure.add")}</option>
          {names.map((name, index) => <option key={index} value={name}>{name}</option>)}
        </select>
        <p class="hint grows">{t("page.room.treasure.details")}</p>
      </div>
      {reading && <p class="hint" role="status">{reading}</p>}
    </>
  );
}
