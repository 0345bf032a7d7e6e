import arrow from "@iconify-icons/lucide/arrow-up";
import { useState } from "preact/hooks";
import type { Card, Options, Token } from "../../api.ts";
import { FACINGS, Portrait } from "../../board/Piece.tsx";
import { isReferee } from "../../seats/viewer.ts";
import { send, useQuery } from "../../server.ts";
import { Actions } from "../../ui/Actions.tsx";
import { Select, Switch } from "../../ui/fields.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { t } from "../../words.ts";
import { Checks } from "../Checks.tsx";
import { ACTION_ICONS } from "../icons.ts";
import { areHostile, inScene, looks, table, termName } from "../table.ts";
import { Pools, States } from "../Vitals.tsx";
import { FigureAdvice } from "./Advice.tsx";
import { targetId } from "./choosing.ts";
import { FigureTools } from "./FigureTools.tsx";

export function FigureHeading({ figure }: { figure: Token }) {
  return (
    <header class="figure-heading">
      <Portrait {...looks(figure)} />
      <div>
        <h2>{figure.name}</h2>
        <Pools figure={figure} />
      </div>
    </header>
  );
}

export function FigureCard({ figure, options }: { figure: Token; options: Options | null }) {
  const card = useQuery<Card>("figure", { who: figure.name });
  const [open, setOpen] = useState<"tools" | "checks" | null>(null);
  const others = inScene().filter((each) => each.id !== figure.id);
  const close = () => setOpen(null);
  return (
    <section class="stack figure-card" aria-label={figure.name}>
      <div class="row">
        <FigureHeading figure={figure} />
        {isReferee() && (
          <button type="button" onClick={() => setOpen("tools")}>{t("page.referee_tools")}</button>
        )}
      </div>
      <States figure={figure} />
      {card && <Stats card={card} />}
      {card?.effects.map((effect) => <p key={effect} class="hint">{effect}</p>)}
      {isReferee() && !table().rows && <Holders figure={figure} card={card} />}
      {isReferee() && <FigureAdvice figure={figure} />}
      {options && <Actions buttons={options.actions} icons={ACTION_ICONS} />}
      <div class="row">
        <Select
          label={t("page.act_on")}
          value={null}
          options={[[null, "—"], ...others.map(({ id, name }) => [id, name] as const)]}
          onChange={(id) => targetId.value = id}
        />
        <button type="button" onClick={() => setOpen("checks")}>{t("page.check")}</button>
      </div>
      {figure.at && <Facings figure={figure} />}
      {open === "tools" && <FigureTools figure={figure} card={card} onClose={close} />}
      {open === "checks" && <Checks who={figure.name} onClose={close} />}
    </section>
  );
}

export function Stats({ card }: { card: Card }) {
  return (
    <>
      <dl class="stats">
        {card.stats.filter(({ key }) => key !== "armour").map(({ key, value, change, reason }) => (
          <div
            key={key}
            title={`${termName(key)}: ${reason}`}
            class={change ? change > 0 ? "raised" : "lowered" : ""}
          >
            <dt>{t(`page.short.${key}`)}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {card.immune && <p class="hint">{t("page.immune")}</p>}
    </>
  );
}

function Facings({ figure }: { figure: Token }) {
  return (
    <div class="field" role="group" aria-label={t("page.facing")}>
      <span>{t("page.facing")}</span>
      <div class="segments facings">
        {FACINGS.map((facing, index) => (
          <button
            key={facing}
            type="button"
            aria-label={t(`facing.${facing}`)}
            aria-pressed={facing === figure.facing}
            style={{ "--turn": `${45 * index}deg` }}
            onClick={() => send({ do: "move", who: figure.name, facing })}
          >
            <Icon of={arrow} />
          </button>
        ))}
      </div>
    </div>
  );
}

/** The referee's say on who holds a figure. */
export function Holders({ figure, card }: { figure: Token; card: Card | null }) {
  const all = inScene().filter((each) => !each.out && areHostile(each, figure));
  const enemies = table().rows ? all.filter((each) => card?.contacts.includes(each.name)) : all;
  const set = (name: string, on: boolean) => {
    const others = figure.held_by.filter((each) => each !== name);
    return send({ do: "engage", who: figure.name, by: on ? [...others, name] : others });
  };
  if (!enemies.length) return null;
  return (
    <div class="field" role="group" aria-label={t("page.held_by")}>
      <span>{t("page.held_by")}</span>
      <div class="row">
        {enemies.map(({ name }) => (
          <Switch
            key={name}
            label={name}
            on={figure.held_by.includes(name)}
            onChange={(on) => set(name, on)}
          />
        ))}
      </div>
    </div>
  );
}
