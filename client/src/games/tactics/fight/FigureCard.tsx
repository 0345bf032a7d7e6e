import arrow from "@iconify-icons/lucide/arrow-up";
import { useState } from "preact/hooks";
import type { Card, Options, Token } from "../../../api/types.ts";
import { FACINGS } from "../../../board/Piece.tsx";
import { isReferee } from "../../../api/viewer.ts";
import { send, useQuery } from "../../../api/server.ts";
import { PersonPage } from "../../../features/quests/PersonPage.tsx";
import { Actions } from "../../../ui/Actions.tsx";
import { Group, Select } from "../../../ui/fields.tsx";
import { Hint } from "../../../ui/Hint.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import { percent, t } from "../../../ui/words.ts";
import { TextButton } from "../../../ui/buttons.tsx";
import { Checks } from "../Checks.tsx";
import { inScene, nearestFirst, table } from "../table.ts";
import { FigureHeading, States, Stats } from "../Vitals.tsx";
import { FigureChip } from "./FigureChip.tsx";
import { CardAdvice } from "./Advice.tsx";
import { power, targetId } from "./choosing.ts";
import { FigureTools, Holders, Shoves } from "./FigureTools.tsx";
import { Surroundings } from "./Surroundings.tsx";

export function FigureCard({ figure, options }: { figure: Token; options: Options | null }) {
  const card = useQuery<Card>("figure", { who: figure.name });
  const [open, setOpen] = useState<"tools" | "checks" | null>(null);
  const others = inScene().filter((each) => each.id !== figure.id);
  const close = () => setOpen(null);
  const byHand = isReferee() && !table().rows;
  const onTheDefensive = table().fight?.side && table().fight?.side !== figure.side;
  return (
    <section class="stack figure-card" aria-label={figure.name}>
      <div class="row">
        <FigureHeading figure={figure} />
        <TextButton label={t("page.check")} onClick={() => setOpen("checks")} />
        {isReferee() && (
          <TextButton
            label={t("page.referee_tools")}
            onClick={() => setOpen("tools")}
          />
        )}
      </div>
      <States figure={figure} />
      <PersonPage figure={figure} />
      {card && <Stats card={card} />}
      {card?.effects.map((effect) => <p key={effect} class="hint">{effect}</p>)}
      {figure.at && figure.to_act && <Hint name="fight" />}
      {figure.at && options && <WithinReach figure={figure} chances={options.targets} />}
      <Surroundings />
      {byHand && onTheDefensive && !figure.out && <Shoves who={figure.name} />}
      {isReferee() && <CardAdvice figure={figure} />}
      {options && (
        <Actions
          buttons={options.actions}
          onAsk={(button) => power.value = button}
        />
      )}
      {byHand && <Holders figure={figure} card={card} />}
      {figure.at && <Facings figure={figure} />}
      <Select
        label={t("page.act_on")}
        value={null}
        options={[[null, "—"], ...others.map(({ id, name }) => [id, name] as const)]}
        onChange={(id) => targetId.value = id}
      />
      {open === "tools" && <FigureTools figure={figure} card={card} onClose={close} />}
      {open === "checks" && <Checks who={figure.name} onClose={close} />}
    </section>
  );
}

/** Shown on a phone, whose board is too small to hold them all. */
function WithinReach({ figure, chances }: { figure: Token; chances: Options["targets"] }) {
  const enemies = nearestFirst(inScene(), figure.at).filter(({ name }) =>
    Object.hasOwn(chances, name)
  );
  if (!enemies.length) return null;
  return (
    <div class="row within-reach" role="group" aria-label={t("page.within_reach")}>
      {enemies.map((enemy) => (
        <FigureChip
          key={enemy.id}
          figure={enemy}
          onClick={() => targetId.value = enemy.id}
        >
          {chances[enemy.name] !== null && <b class="chance">{percent(chances[enemy.name]!)}</b>}
        </FigureChip>
      ))}
    </div>
  );
}

function Facings({ figure }: { figure: Token }) {
  return (
    <Group label={t("page.facing")}>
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
    </Group>
  );
}
