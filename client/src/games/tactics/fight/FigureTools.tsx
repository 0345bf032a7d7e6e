import end from "@iconify-icons/lucide/x";
import { useState } from "preact/hooks";
import type { Card, Token } from "../../../api/types.ts";
import { type Command, send } from "../../../api/server.ts";
import { goTo } from "../../../ui/screens.ts";
import { useDraft, useKept } from "../../../ui/drafts.ts";
import { Dialog, Form } from "../../../ui/Dialog.tsx";
import { Group, NumberField, Several, Switch, TextField } from "../../../ui/fields.tsx";
import { IconButton } from "../../../ui/Icon.tsx";
import { t } from "../../../ui/words.ts";
import { Send, TextButton } from "../../../ui/buttons.tsx";
import { areHostile, names } from "../../../features/play/sides.ts";
import { EffectsEditor, freshEffect } from "../EffectsEditor.tsx";
import { SideField } from "../SideField.tsx";
import { inScene, library, table, termName } from "../table.ts";
import { PoolSteppers } from "../Vitals.tsx";
import { placing } from "./choosing.ts";

type Props = { figure: Token; card: Card | null; onClose: () => void };

/** The referee's last word on one figure. */
export function FigureTools({ figure, card, onClose }: Props) {
  const who = figure.name;
  const [amount, setAmount] = useState(1);
  const [afflicting, setAfflicting] = useState(false);
  const tool = (key: string, command: Command) => (
    <Send label={t(`page.tool.${key}`)} command={{ who, ...command }} onDone={onClose} />
  );
  const place = () => {
    placing.value = { what: who, command: { do: "place", who } };
    onClose();
    goTo("fight");
  };
  if (afflicting) return <Affliction who={who} onClose={onClose} />;
  return (
    <Dialog wide title={who} onClose={onClose}>
      <div class="row">
        <PoolSteppers figure={figure} />
        <NumberField label={t("page.points")} min={0} value={amount} onInput={setAmount} />
        {tool("damage", { do: "damage", amount })}
        {tool("heal", { do: "heal", amount })}
        <TextButton label={t("page.tool.effect")} onClick={() => setAfflicting(true)} />
      </div>
      <Shoves who={who} onDone={onClose} />
      <Conditions figure={figure} card={card} />
      <Holders figure={figure} card={card} />
      <h3>{t("page.in_the_scene")}</h3>
      <div class="row">
        {table().rows && <TextButton label={t("page.tool.place")} onClick={place} />}
        {figure.presence !== "scene" && tool("return", { do: "place" })}
        {table().fight && tool("fresh_turn", { do: "correct", fresh_turn: true })}
        {tool(figure.hidden ? "reveal" : "hide", { do: "correct", hidden: !figure.hidden })}
        {tool(figure.surrendered ? "resume" : "surrender", {
          do: "surrender",
          resume: figure.surrendered,
        })}
        {figure.presence === "scene" && tool("flee", { do: "flee" })}
        {figure.presence === "scene" &&
          tool("reserve", { do: "reserve", group: t("page.reserve") })}
        {tool("remove", { do: "remove_figure" })}
        <SideField
          value={figure.side}
          onChange={(side) => send({ do: "change_side", who, side })}
        />
      </div>
    </Dialog>
  );
}

/** Where a push ended, when no board shows it. */
export function Shoves({ who, onDone }: { who: string; onDone?: () => void }) {
  return (
    <Group label={t("page.if_pushed")}>
      <div class="row">
        {["wall", "pit"].map((into) => (
          <Send
            key={into}
            label={t(`page.tool.${into}`)}
            command={{ do: "shove", who, into }}
            onDone={onDone}
          />
        ))}
      </div>
    </Group>
  );
}

/** The referee's say on who holds a figure. */
export function Holders({ figure, card }: Omit<Props, "onClose">) {
  const all = inScene().filter((each) =>
    !each.out && !each.surrendered && areHostile(each, figure)
  );
  const enemies = table().rows ? all.filter((each) => card?.contacts.includes(each.name)) : all;

  const hold = (by: string[]) => send({ do: "engage", who: figure.name, by });
  return (
    <Several
      inOrder
      label={t("page.held_by")}
      names={names(enemies)}
      value={figure.held_by}
      onChange={hold}
    />
  );
}

function Conditions({ figure, card }: Omit<Props, "onClose">) {
  const who = figure.name;
  const [{ rounds, damage }, bind] = useDraft(null, { rounds: 0, damage: 0 });
  const set = (condition: string, on: boolean) =>
    send({
      do: "condition",
      who,
      ...on ? { add: condition, rounds: rounds || null, damage } : { remove: condition },
    });
  return (
    <>
      <h3>{t("page.conditions")}</h3>
      <div class="row">
        <NumberField label={t("page.rounds_or_none")} min={0} {...bind("rounds")} />
        <NumberField label={t("page.amount.add_condition")} min={0} {...bind("damage")} />
        <p class="hint grows">{t("page.conditions.about")}</p>
      </div>
      <div class="row">
        {library()?.choices.condition.map((condition) => (
          <Switch
            key={condition}
            label={termName(condition)}
            on={figure.conditions.some((each) => each === condition)}
            onChange={(on) => set(condition, on)}
          />
        ))}
      </div>
      {card?.effects.map((effect, index) => (
        <div key={effect} class="row">
          <span class="grows">{effect}</span>
          <IconButton
            icon={end}
            label={t("page.end_effect", { effect })}
            onClick={() => send({ do: "end_effect", who, number: index + 1 })}
          />
        </div>
      ))}
    </>
  );
}

/** A trap, an event or a blessing, made up on the spot. */
function Affliction({ who, onClose }: { who: string; onClose: () => void }) {
  const [name, setName] = useKept(["effect.name", who], "");
  const [effects, setEffects] = useKept(["effect.effects", who], [freshEffect()]);
  return (
    <Form
      wide
      title={t("page.effect_on", { who })}
      action={t("page.apply")}
      onClose={onClose}
      onSubmit={() => send({ do: "effect", who, name, effects })}
    >
      <TextField label={t("page.name")} value={name} onInput={setName} />
      <EffectsEditor effects={effects} onChange={setEffects} />
    </Form>
  );
}
