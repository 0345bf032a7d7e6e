import back from "@iconify-icons/lucide/arrow-left";
import close from "@iconify-icons/lucide/x";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { isReferee, runsFigure } from "../../../api/viewer.ts";
import type { Button, OldschoolToken } from "../../../api/types.ts";
import { Portrait } from "../../../board/Piece.tsx";
import { type Command, useQuery } from "../../../api/server.ts";
import { Approach } from "../../../features/no_referee/Approach.tsx";
import { PersonPage } from "../../../features/quests/PersonPage.tsx";
import { goTo } from "../../../ui/screens.ts";
import { Actions } from "../../../ui/Actions.tsx";
import { LabelledStepper, Switch } from "../../../ui/fields.tsx";
import { IconButton } from "../../../ui/Icon.tsx";
import { t } from "../../../ui/words.ts";
import { Opener } from "../../../ui/buttons.tsx";
import { useDraft } from "../../../ui/drafts.ts";
import { areHostile } from "../../../features/play/sides.ts";
import { CommandForm } from "../../../ui/CommandForm.tsx";
import { States, Vitals } from "../controls.tsx";
import { ICONS } from "../icons.ts";
import { Castings } from "../party/Castings.tsx";
import { inScene, looks, select, table, useParticulars } from "../table.ts";
import { CardAdvice } from "./Advice.tsx";
import { Corrections, Wounds } from "./Corrections.tsx";
import { Powers } from "./Powers.tsx";

function Heading({ figure }: { figure: OldschoolToken }) {
  return (
    <div class="figure-heading">
      <Portrait {...looks(figure)} />
      <div>
        <h2>{figure.name}</h2>
        <span class="name-line">
          <small>{figure.title}</small>
          <Vitals figure={figure} />
        </span>
      </div>
    </div>
  );
}

export function FigurePanel({ figure }: { figure: OldschoolToken }) {
  const card = useParticulars(figure.name);
  const who = figure.name;
  const buttons = useQuery<Button[]>("actions", { who });
  const exploring = !isReferee() && !table().fight && table().rows;
  const faced = !exploring && inScene().some((each) => each.fighting && areHostile(figure, each));
  const waits = !isReferee() && table().fight && !figure.to_act;
  const hints = [
    card?.monster?.notes,
    waits
      ? t("page.fight.not_now", figure)
      : faced
      ? t("page.fight.aim")
      : table().rows && t("page.fight.walk"),
  ];
  return (
    <div class="stack figure-panel">
      <div class="row">
        <Heading figure={figure} />
        <IconButton icon={ICONS.scroll} label={t("page.sheet")} onClick={() => goTo("party")} />
        {isReferee() && (
          <IconButton
            icon={close}
            label={t("page.close")}
            onClick={() => select(null)}
          />
        )}
      </div>
      <States figure={figure} />
      <PersonPage figure={figure} />
      <p class="hint">{hints.filter(Boolean).join(" ")}</p>
      <Actions buttons={buttons ?? []} />

      {card && buttons && <Castings card={card} besideBoard />}
      <Powers figure={figure} card={card} />
      {isReferee() && card && buttons && <CardAdvice figure={figure} />}
      {isReferee() && <Wounds figure={figure} />}
      <div class="row">
        <Opener class="grows" icon={ICONS.check} label={t("form.skill")}>
          {(close) => (
            <CommandForm
              given={{ do: "skill" }}
              answers={{ do: "save", who: [who] }}
              onClose={close}
            />
          )}
        </Opener>
        {isReferee() && (
          <Opener class="grows" label={t("page.correct")}>
            {(close) => <Corrections figure={figure} onClose={close} />}
          </Opener>
        )}
      </div>
    </div>
  );
}

/** With no referee, a tap on someone who is at peace with the party. */
export function NeutralPanel(
  { figure, target }: { figure: OldschoolToken; target: OldschoolToken },
) {
  const leave = () => select(figure.id);
  return (
    <div class="stack target-panel">
      <div class="row">
        <IconButton icon={back} label={t("page.back")} onClick={leave} />
        <Heading figure={target} />
      </div>
      <States figure={target} />
      <Approach who={target.name} onDone={leave} />
    </div>
  );
}

export function AttackPanel(
  { figure, target }: { figure: OldschoolToken; target: OldschoolToken },
) {
  const [how, bind] = useDraft(null, { defensive: false, backstab: false, unaware: false });
  const [modifier, setModifier] = useState(0);
  const asked = { who: figure.name, target: target.name, ...how, modifier };
  // A switch holds at once, even for a button that was answered before it was flipped.
  const restated = (command: Command) => ({
    ...command,
    ...Object.fromEntries(Object.entries(asked).filter(([key]) => key in command)),
  });
  const buttons = useQuery<Button[]>("attacks", asked)
    ?.map((button) => ({ ...button, commands: button.commands.map(restated) }));
  const card = useParticulars(figure.name);
  const switches = {
    defensive: figure.calling === "fighter",
    backstab: figure.calling === "thief" || figure.calling === "assassin",
    unaware: isReferee() && !!target.calling,
  };
  // With real dice, the attack ends some answers after its button was pressed.
  const atFirst = useRef({ toAct: figure.to_act, standing: target.fighting }).current;
  useLayoutEffect(() => {
    if (atFirst.toAct && !figure.to_act) select(null);
    else if (atFirst.standing && !target.fighting) select(figure.id);
  }, [figure.to_act, target.fighting]);
  const weapons = buttons && (card || figure.calling !== "magic_user") && (
    <Actions key="weapons" buttons={buttons} />
  );
  const spells = card && buttons && <Castings key="spells" card={card} at={target} besideBoard />;
  return (
    <div class="stack target-panel">
      <div class="row">
        <IconButton icon={back} label={t("page.back")} onClick={() => select(figure.id)} />
        <div class="grows">
          <h2>{t("page.fight.against", { who: figure.name, target: target.name })}</h2>
          <Vitals figure={target} />
        </div>
        {runsFigure(target.name) && (
          <IconButton
            icon={looks(target).icon}
            label={t("page.fight.switch", target)}
            onClick={() => select(target.id)}
          />
        )}
      </div>
      {figure.calling === "magic_user" ? [spells, weapons] : [weapons, spells]}
      <div class="row">
        {isReferee() && (
          <LabelledStepper label={t("page.modifier")} value={modifier} onChange={setModifier} />
        )}
        {(["defensive", "backstab", "unaware"] as const).filter((key) => switches[key]).map((
          key,
        ) => <Switch key={key} label={t(`page.fight.${key}`)} {...bind(key)} />)}
      </div>
    </div>
  );
}
