import { useState } from "preact/hooks";
import type { Sheet } from "../../api/types.ts";
import { emblem } from "../../board/emblems.ts";
import { send } from "../../api/server.ts";
import { Form } from "../../ui/Dialog.tsx";
import { useDraft, useKept } from "../../ui/drafts.ts";
import { NumberField, Switch, TextField } from "../../ui/fields.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { folded, t } from "../../ui/words.ts";
import { placing } from "./fight/choosing.ts";
import { SideField } from "./SideField.tsx";
import { library, table, termName } from "./table.ts";

const HERO_FORTUNE = 3;

/** With no `onAdded` it was opened over the fight, whose board can then say where they go. */
type Props = { side: string; onClose: () => void; onAdded?: (id: number) => void };

/** A new figure, from the bestiary or from a blank sheet. */
export function AddFigure({ side, onClose, onAdded }: Props) {
  const [draft, bind] = useDraft(["figure.draft", side], {
    name: "",
    side,
    count: 1,
    reserve: "",
    hidden: false,
  });
  const [search, setSearch] = useState("");
  const [chosen, setChosen] = useKept<Sheet | null>(["figure.chosen", side], null);
  const [fortune, setFortune] = useKept(["figure.fortune", side], HERO_FORTUNE);
  const bundled = library();
  if (!bundled) return null;

  const isHero = !chosen && draft.side === "heroes";
  const sheet = chosen ?? (isHero ? { ...bundled.blank, fortune } : bundled.blank);
  const found = bundled.creatures.filter((each) => folded(each.name).includes(folded(search)));
  const add = async () => {
    const { name: typed, ...standing } = draft;
    const name = typed.trim() || sheet.name;
    const command = { do: "add_figure", sheet: { ...sheet, name }, ...standing };
    if (table().rows && !onAdded && !draft.reserve) {
      placing.value = { what: name, command };
      return true;
    }
    const added = await send(command);
    if (added) onAdded?.(table().figures.at(-1)!.id);
    return added;
  };
  return (
    <Form wide title={t("page.add_figure")} action={t("page.add")} onClose={onClose} onSubmit={add}>
      <div class="row">
        <TextField class="grows" label={t("page.name")} hint={sheet.name} {...bind("name")} />
        <SideField {...bind("side")} />
        <NumberField label={t("page.how_many")} min={1} {...bind("count")} />
        {isHero && (
          <NumberField label={termName("fortune")} min={0} value={fortune} onInput={setFortune} />
        )}
        <TextField
          label={t("page.reserve_group")}
          hint={t("page.enters_now")}
          {...bind("reserve")}
        />
      </div>
      <div class="row">
        <TextField
          class="grows"
          label={t("page.search_bestiary")}
          value={search}
          onInput={setSearch}
        />
        <Switch label={t("page.in_hiding")} {...bind("hidden")} />
      </div>
      <div class="gallery">
        {[bundled.blank, ...found].map((each) => (
          <button
            key={each.name}
            type="button"
            aria-pressed={each === (chosen ?? bundled.blank)}
            onClick={() => setChosen(each === bundled.blank ? null : each)}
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
