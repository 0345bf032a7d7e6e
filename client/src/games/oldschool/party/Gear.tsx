import pencil from "@iconify-icons/lucide/pencil";
import plus from "@iconify-icons/lucide/plus";
import { useState } from "preact/hooks";
import { isReferee } from "../../../api/viewer.ts";
import type {
  Carried,
  OldschoolCard,
  OldschoolItem as Item,
  OldschoolToken,
} from "../../../api/types.ts";
import { type Command, send } from "../../../api/server.ts";
import { Dialog, Form } from "../../../ui/Dialog.tsx";
import { useDraft, useKept } from "../../../ui/drafts.ts";
import { NumberField, Select, Switch, TextField } from "../../../ui/fields.tsx";
import { IconButton } from "../../../ui/Icon.tsx";
import { t } from "../../../ui/words.ts";
import { Opener, TextButton } from "../../../ui/buttons.tsx";
import { signed } from "../../../ui/spelling.ts";
import { ICONS } from "../icons.ts";
import { choices, companionsOf, nameOf } from "../table.ts";
import { editor, Part } from "./editing.tsx";
import { Shop, shopping } from "./Shop.tsx";

type Props = { figure: OldschoolToken; card: OldschoolCard };

const ITEM_NUMBERS = ["count", "load", "bulk", "armour", "magic", "range"] as const;

/** Without the fields that were left blank, so that a bare name is read as the thing it names. */
const asTyped = (item: Item) => ({
  ...Object.fromEntries(Object.entries(item).filter(([, value]) => value && value !== "none")),
  name: item.name,
  unidentified: !!item.unidentified,
});

export function Gear({ figure, card }: Props) {
  const who = figure.name;
  const [open, setOpen] = useState<number | null>(null);
  const tools = (
    <>
      {isReferee() && (
        <Opener square icon={plus} label={t("page.gear.new")}>
          {(close) => (
            <ItemForm
              first={{ name: "" }}
              onClose={close}
              onSubmit={(item) => send({ do: "add_item", who, item: asTyped(item) })}
            />
          )}
        </Opener>
      )}
      <TextButton icon={ICONS.buy} label={t("page.shop")} onClick={() => shopping.value = who} />
    </>
  );
  return (
    <Part title={t("page.gear")} tools={tools}>
      {!card.items.length && <p class="hint">{t("page.gear.none")}</p>}
      <ul class="ledger">
        {card.items.map(({ item, text }, index) => (
          <li key={index}>
            <span class="grows">
              {item.count !== undefined && `${item.count} × `}
              {item.name} <small>{text}</small>
              {item.cursed && <span class="tag grave">{t("page.field.cursed")}</span>}
            </span>
            {!!item.burns && (
              <IconButton
                icon={ICONS.light}
                label={t("page.lights.light", item)}
                onClick={() => send({ do: "light", who, item: item.name })}
              />
            )}
            <IconButton icon={pencil} label={t("page.edit", item)} onClick={() => setOpen(index)} />
          </li>
        ))}
      </ul>
      {open !== null && card.items[open] && (
        <Handle
          figure={figure}
          card={card}
          carried={card.items[open]}
          onClose={() => setOpen(null)}
        />
      )}
      {shopping.value === who && <Shop figure={figure} card={card} />}
    </Part>
  );
}

function Handle(
  { figure, card, carried, onClose }: Props & { carried: Carried; onClose: () => void },
) {
  const { item, text, resale } = carried;
  const [count, setCount] = useState(1);
  const [editing, setEditing] = useState(false);
  const act = (command: Command) => async () =>
    await send({ who: figure.name, item: item.name, ...command }) && onClose();
  if (editing) {
    const items = (now: Item) => card.items.map((each) => each === carried ? now : each.item);
    return (
      <ItemForm
        first={item}
        onClose={onClose}
        onSubmit={(now) => editor(figure)("items")(items(now))}
      />
    );
  }
  return (
    <Dialog title={item.name} onClose={onClose}>
      <p class="hint">{[text, item.text || item.spell?.text].filter(Boolean).join(" · ")}</p>
      <div class="row">
        <NumberField label={t("page.field.count")} min={1} value={count} onInput={setCount} />
        {(isReferee() || !item.unidentified) && (
          <TextButton
            label={t("page.gear.sell", { resale })}
            onClick={act({ do: "sell", count })}
          />
        )}
        <TextButton label={t("page.gear.drop")} onClick={act({ do: "drop", count })} />
      </div>
      <div class="row">
        {companionsOf(figure).map(({ name }) => (
          <TextButton
            key={name}
            label={t("page.gear.give", { name })}
            onClick={act({ do: "give", to: name, count })}
          />
        ))}
      </div>
      <div class="row">
        <TextButton
          label={t(item.stowed ? "page.gear.ready" : "page.gear.stow")}
          onClick={act({ do: "stow", stowed: !item.stowed })}
        />
        {carried.sip && <TextButton label={t("page.treasure.sip")} onClick={act({ do: "sip" })} />}
        {!!item.uncharged && (
          <TextButton label={t("page.treasure.charge")} onClick={act({ do: "charge_wand" })} />
        )}
        {isReferee() && item.unidentified && (
          <TextButton label={t("page.treasure.identify")} onClick={act({ do: "identify" })} />
        )}
        {isReferee() && <TextButton label={t("page.correct")} onClick={() => setEditing(true)} />}
      </div>
    </Dialog>
  );
}

type ItemProps = { first: Item; onSubmit: (item: Item) => Promise<boolean>; onClose: () => void };

function ItemForm({ first, onSubmit, onClose }: ItemProps) {
  const [item, bind, set] = useDraft<Item>(["item.item", first.name], {
    count: 1,
    kind: "none",
    ...first,
  });
  const [spell, setSpell] = useKept(["item.spell", first.name], first.spell?.name ?? "");
  const stored = spell === (first.spell?.name ?? "") ? first.spell : spell || null;
  return (
    <Form
      wide
      title={t("page.item")}
      onClose={onClose}
      onSubmit={() => onSubmit({ ...item, spell: stored } as Item)}
    >
      <div class="row">
        <TextField required class="grows" label={t("page.name")} {...bind("name")} />
        <Select<string>
          label={t("page.field.kind")}
          options={choices("kind")}
          value={item.kind!}
          onChange={(kind) => set({ kind } as Item)}
        />
        <TextField class="number" label={t("page.field.damage")} {...bind("damage", "")} />
        <Select
          label={t("page.sheet.style")}
          value={item.style?.[0] ?? ""}
          options={[["", "—"], ...choices("style")]}
          onChange={(style) => set({ style: style ? [style] : [] })}
        />
      </div>
      <div class="row">
        {ITEM_NUMBERS.map((key) => (
          <NumberField key={key} label={t(`page.field.${key}`)} {...bind(key, 0)} />
        ))}
      </div>
      <div class="row">
        <TextField class="grows" label={t("page.field.spell")} value={spell} onInput={setSpell} />
        <NumberField
          label={t("page.field.charges")}
          value={item.charges ?? 0}
          onInput={(charges) => set({ charges: charges || null })}
        />
        <Switch label={t("page.field.cursed")} {...bind("cursed")} />
      </div>
      <div class="row">
        <Switch label={t("page.treasure.unidentified")} {...bind("unidentified")} />
        {item.unidentified && (
          <TextField
            class="grows"
            label={t(first.true_name ? "field.true_name" : "field.looks")}
            {...bind(first.true_name ? "true_name" : "looks", "")}
          />
        )}
      </div>
    </Form>
  );
}

export function Load({ figure, card }: Props) {
  const burden = nameOf("burden", figure.burden);
  return (
    <Part title={t("page.load")}>
      <ul class="ledger sum">
        {card.load.map(({ label, detail, value }, index) => (
          <li key={index}>
            <span class="grows">
              {label} <small>{detail}</small>
            </span>
            <b>{signed(value)}</b>
          </li>
        ))}
        <li class="whole">
          <span class="grows">
            {t("page.load.total", { burden, movement: figure.movement })}{" "}
            <small>{t("page.load.kilos", card)}</small>
          </span>
          <b>{figure.load}</b>
        </li>
      </ul>
    </Part>
  );
}
