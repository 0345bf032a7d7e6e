import pencil from "@iconify-icons/lucide/pencil";
import plus from "@iconify-icons/lucide/plus";
import { useState } from "preact/hooks";
import type { Card, Options, Token } from "../../../api/types.ts";
import { send } from "../../../api/server.ts";
import { Stepper } from "../../../ui/fields.tsx";
import { IconButton } from "../../../ui/Icon.tsx";
import { t } from "../../../ui/words.ts";
import { Remove } from "../../../ui/buttons.tsx";
import type { Edit } from "./editing.ts";
import { type Gear, GearForm, type Kind } from "./GearForm.tsx";
import { PowerButton } from "./PowerButton.tsx";

type Props = { kind: Kind; figure: Token; options: Options | null; card: Card; edit: Edit };

/** A sheet's weapons, spells, items or traits. */
export function GearList({ kind, figure, options, card, edit }: Props) {
  const [editing, setEditing] = useState<{ old?: Gear } | null>(null);
  const who = figure.name;
  const list: Gear[] = card.sheet[kind] ?? [];
  /** Puts `now` in the place of `old`; either may be missing. */
  const exchange = (old?: Gear, now?: Gear) =>
    edit((sheet) => {
      const gear: Gear[] = [...sheet[kind] ?? []];
      const index = gear.findIndex((each) => JSON.stringify(each) === JSON.stringify(old));
      gear.splice(index < 0 ? gear.length : index, 1, ...now ? [now] : []);
      return { [kind]: gear };
    });
  return (
    <section class="gear" aria-label={t(`page.${kind}`)}>
      <h2>
        {t(`page.${kind}`)}
        <IconButton icon={plus} label={t(`page.${kind}.add`)} onClick={() => setEditing({})} />
      </h2>
      {!list.length && <p class="hint">{t(`page.${kind}.none`)}</p>}
      <ul>
        {list.map((gear, index) => {
          const spell = kind === "spells" ? card.spells[index] : null;
          const text = spell?.text ?? card[kind][index] as string;
          return (
            <li key={index}>
              <span class="grows">
                <strong>{gear.name}{(gear.count ?? 1) > 1 && ` ×${gear.count}`}</strong>
                {kind === "weapons" && gear.name === card.in_hand && (
                  <span class="tag">{t("page.in_hand")}</span>
                )}
                <small>{[text, gear.description].filter(Boolean).join(" · ")}</small>
              </span>
              {spell && (
                <Stepper
                  label={t("page.uses_of", gear)}
                  value={spell.left}
                  shown={`${spell.left}/${spell.uses}`}
                  min={0}
                  max={spell.uses}
                  onChange={(left) => send({ do: "correct", who, uses: { [gear.name]: left } })}
                />
              )}
              {kind !== "weapons" && (
                <PowerButton
                  figure={figure}
                  options={options}
                  kind={spell ? "cast" : "use"}
                  name={gear.name}
                />
              )}
              <IconButton
                icon={pencil}
                label={t("page.edit", gear)}
                onClick={() => setEditing({ old: gear })}
              />
              <Remove name={gear.name} onClick={() => exchange(gear)} />
            </li>
          );
        })}
      </ul>
      {editing && (
        <GearForm
          kind={kind}
          gear={editing.old}
          onSave={(now) => exchange(editing.old, now)}
          onClose={() => setEditing(null)}
        />
      )}
    </section>
  );
}
