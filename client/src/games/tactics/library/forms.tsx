import plus from "@iconify-icons/lucide/plus";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Heritage, Sheet } from "../../../api/types.ts";
import { emblem } from "../../../board/emblems.ts";
import { Portrait } from "../../../board/Piece.tsx";
import { type Gear, GearForm, type Kind } from "../party/GearForm.tsx";
import { Details, WornField } from "../party/SheetPage.tsx";
import { library, termName } from "../table.ts";
import { Form } from "../../../ui/Dialog.tsx";
import { NumberField, TextField } from "../../../ui/fields.tsx";
import { IconButton } from "../../../ui/Icon.tsx";
import { t } from "../../../ui/words.ts";
import type { EditorProps } from "../../../features/game.ts";
import { EditAndRemove } from "../../../ui/buttons.tsx";
import { type Bind, useDraft } from "../../../ui/drafts.ts";

type Carrier = { name: string } & Partial<Record<Kind, Gear[]>>;
type CarrierProps<T> = EditorProps<T> & {
  blank: T;
  carries: Kind[];
  children: (draft: T, bind: Bind<T>, set: (change: Partial<T>) => void) => ComponentChildren;
};

/** A form for something with lists of gear. Each piece opens in a form of its own, over it. */
function CarrierForm<T extends Carrier>(
  { kind, entry, blank, carries, onSave, onClose, children }: CarrierProps<T>,
) {
  const [draft, bind, set] = useDraft(["entry.draft", kind, entry?.name], entry ?? blank);
  const [piece, setPiece] = useState<{ kind: Kind; index: number } | null>(null);
  const listed = (kind: Kind): Gear[] => draft[kind] ?? [];
  const exchange = (kind: Kind, index: number, ...now: Gear[]) => {
    set({ [kind]: listed(kind).toSpliced(index, 1, ...now) } as Partial<T>);
    return Promise.resolve(true);
  };
  return (
    <>
      <Form
        wide
        title={entry?.name ?? t(`page.shelf.${kind}.new`)}
        onClose={onClose}
        onSubmit={() => onSave(draft)}
      >
        <div class="sheet paper">
          {children(draft, bind, set)}
          {carries.map((kind) => (
            <section key={kind} class="gear" aria-label={t(`page.${kind}`)}>
              <h2>
                {t(`page.${kind}`)}
                <IconButton
                  icon={plus}
                  label={t(`page.${kind}.add`)}
                  onClick={() => setPiece({ kind, index: listed(kind).length })}
                />
              </h2>
              <ul>
                {listed(kind).map(({ name, description }, index) => (
                  <li key={index}>
                    <span class="grows">
                      <strong>{name}</strong>
                      <small>{description}</small>
                    </span>
                    <EditAndRemove
                      name={name}
                      onEdit={() => setPiece({ kind, index })}
                      onRemove={() => exchange(kind, index)}
                    />
                  </li>
                ))}
              </ul>
            </section>
          ))}
        </div>
      </Form>
      {piece && (
        <GearForm
          kind={piece.kind}
          gear={listed(piece.kind)[piece.index]}
          onSave={(gear) => exchange(piece.kind, piece.index, gear)}
          onClose={() => setPiece(null)}
        />
      )}
    </>
  );
}

export function CreatureForm(props: EditorProps<Sheet>) {
  const offered = library();
  if (!offered) return null;
  const numbers = [...offered.choices.attribute, "vitality", "mana", "fortune"] as "aim"[];
  return (
    <CarrierForm<Sheet>
      {...props}
      blank={{ ...offered.blank, name: "" }}
      carries={["weapons", "spells", "items", "traits"]}
    >
      {(sheet, bind, set) => (
        <>
          <header>
            <Portrait icon={emblem(sheet.icon)} side={1} />
            {(["name", "race", "class"] as const).map((key) => (
              <TextField
                key={key}
                class={key}
                required={key === "name"}
                list={`own-${key}`}
                label={t(`page.${key}`)}
                {...bind(key, "")}
              />
            ))}
          </header>
          <div class="attributes">
            {numbers.map((key) => (
              <NumberField
                key={key}
                label={termName(key)}
                {...bind(key, 0)}
              />
            ))}
          </div>
          <div class="row">
            <WornField field="worn_armour" sheet={sheet} among={offered.armours} edit={set} />
            <WornField field="shield" sheet={sheet} among={offered.shields} edit={set} />
          </div>
          <Details sheet={sheet} offered={offered} edit={set} />
        </>
      )}
    </CarrierForm>
  );
}

export function HeritageForm(props: EditorProps<Heritage>) {
  return (
    <CarrierForm<Heritage> {...props} blank={{ name: "" }} carries={["traits"]}>
      {(_, bind) => (
        <>
          <TextField required label={t("page.name")} {...bind("name")} />
          <TextField rows={2} label={t("page.description")} {...bind("description", "")} />
          <p class="hint">{t("page.heritage.about")}</p>
        </>
      )}
    </CarrierForm>
  );
}
