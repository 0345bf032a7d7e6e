import { useState } from "preact/hooks";
import type { Sheet } from "../api.ts";
import { emblem } from "../board/emblems.ts";
import { send } from "../server.ts";
import { Form } from "../ui/Dialog.tsx";
import { NumberField, TextField } from "../ui/fields.tsx";
import { Icon } from "../ui/Icon.tsx";
import { folded, t } from "../words.ts";
import { SideField } from "./SideField.tsx";
import { library, table } from "./table.ts";

type Props = { side: string; onClose: () => void; onAdded?: (id: number) => void };

/** A new figure, from the bestiary or from a blank sheet. */
export function AddFigure({ side: usual, onClose, onAdded }: Props) {
  const [draft, setDraft] = useState({ name: "", side: usual, count: 1, reserve: "" });
  const [search, setSearch] = useState("");
  const [chosen, setChosen] = useState<Sheet | null>(null);
  const bundled = library();
  if (!bundled) return null;
  const sheet = chosen ?? bundled.blank;
  const found = bundled.creatures.filter((each) => folded(each.name).includes(folded(search)));
  const add = async () => {
    const { name, ...standing } = draft;
    const added = await send({
      do: "add_figure",
      sheet: { ...sheet, name: name.trim() || sheet.name },
      ...standing,
    });
    if (added) onAdded?.(table().figures.at(-1)!.id);
    return added;
  };
  return (
    <Form wide title={t("page.add_figure")} action={t("page.add")} onClose={onClose} onSubmit={add}>
      <div class="row">
        <TextField
          class="grows"
          label={t("page.name")}
          hint={sheet.name}
          value={draft.name}
          onInput={(name) =>
            setDraft({ ...draft, name })}
        />
        <SideField
          value={draft.side}
          onChange={(side) =>
            setDraft({ ...draft, side })}
        />
        <NumberField
          label={t("page.how_many")}
          min={1}
          value={draft.count}
          onInput={(count) =>
            setDraft({ ...draft, count })}
        />
        <TextField
          label={t("page.reserve_group")}
          hint={t("page.enters_now")}
          value={draft.reserve}
          onInput={(reserve) =>
            setDraft({ ...draft, reserve })}
        />
      </div>
      <TextField label={t("page.search_bestiary")} value={search} onInput={setSearch} />
      <div class="gallery">
        {[bundled.blank, ...found].map((each) => (
          <button
            key={each.name}
            type="button"
            aria-pressed={each === sheet}
            onClick={() => setChosen(each)}
          >
            <Icon of={emblem(each.icon)} />
            <span>
              <strong>{each === bundled.blank ? t("page.blank_sheet") : each.name}</strong>
              <small>
                {t(`size.${each.size ?? "normal"}`)} · {t("term.vitality")} {each.vitality}
              </small>
            </span>
          </button>
        ))}
      </div>
    </Form>
  );
}
