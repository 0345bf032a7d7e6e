import { useState } from "preact/hooks";
import { isReferee } from "../../../api/viewer.ts";
import type { OldschoolToken } from "../../../api/types.ts";
import { Choice, NumberField, Select, Switch, TextField } from "../../../ui/fields.tsx";
import { t } from "../../../ui/words.ts";
import { Send } from "../../../ui/buttons.tsx";
import { useDraft } from "../../../ui/drafts.ts";
import { names } from "../../../features/play/sides.ts";
import { Among, LabelledStepper, Offers } from "../controls.tsx";
import {
  alive,
  characters,
  choices,
  figureOptions,
  inScene,
  library,
  party,
  table,
  useAllBut,
  useOneOf,
} from "../table.ts";

type Kind = "check" | "skill" | "save";
type TrialProps = { among: OldschoolToken[]; first: string[]; kind: Kind; onDone?: () => void };

const ofClass = (...callings: string[]) =>
  characters().filter(({ calling }) => callings.includes(calling!));

const Nobody = ({ why }: { why: string }) => <p class="hint">{t(why)}</p>;

/** A check, a skill or a save, for one figure or many, with damage for those who fail. */
export function TrialRoll({ among, first, kind: firstKind, onDone }: TrialProps) {
  const [kind, setKind] = useState(firstKind);
  const [chosen, choose] = useState(first);
  const [about, bindAbout] = useDraft(null, { check: "strength", skill: "hear", save: "other" });
  const [how, bind] = useDraft(null, { modifier: 0, secret: false, damage: "", half: false });
  const [difficulty, setDifficulty] = useState(7);
  const who = chosen.filter((name) => names(among).includes(name));
  const ours = names(party()).filter((name) => names(among).includes(name));
  const own = Object.keys(table().skills).map((name) => [name, name] as const);
  const options = {
    check: choices("score", "term"),
    skill: [...choices("skill"), ...own],
    save: choices("danger"),
  };
  const subject = {
    check: { score: about.check, difficulty },
    skill: { skill: about.skill, difficulty },
    save: { against: about.save },
  };
  const command = { do: kind, who, ...subject[kind], ...how };
  const detail = who.length > 1 ? t("page.trial.odds_of", { name: who[0] }) : undefined;
  return (
    <>
      <Choice
        label={t("page.field.kind")}
        value={kind}
        options={(["check", "skill", "save"] as const).map((key) => [key, t(`page.trial.${key}`)])}
        onChange={setKind}
      />
      <Among label={t("page.who")} figures={among} value={who} onChange={choose}>
        {ours.length > 1 && (
          <Switch
            label={t("page.trial.party")}
            on={ours.every((name) => who.includes(name))}
            onChange={(on) => choose(on ? ours : [])}
          />
        )}
      </Among>
      <Select label={t(`page.trial.${kind}.of`)} options={options[kind]} {...bindAbout(kind)} />
      <div class="row">
        {kind !== "save" && (
          <LabelledStepper
            label={t("page.difficulty")}
            min={2}
            value={difficulty}
            onChange={setDifficulty}
          />
        )}
        {isReferee() && <LabelledStepper label={t("page.modifier")} {...bind("modifier")} />}
      </div>
      {isReferee() && (
        <div class="row">
          <TextField class="number" label={t("page.trial.damage")} hint="2d6" {...bind("damage")} />
          {how.damage && <Switch label={t("page.spells.save.half")} {...bind("half")} />}
          <Switch label={t("page.trial.secret")} {...bind("secret")} />
        </div>
      )}
      <Offers offers={[{ label: t("page.trial.roll"), command, detail }]} onDone={onDone} />
    </>
  );
}

export function Reaction({ onDone }: { onDone?: () => void }) {
  const [who, setWho] = useOneOf(["", ...names(characters())]);
  const [modifier, setModifier] = useState(0);
  const offer = (people: boolean) => ({
    label: t(people ? "page.reaction.people" : "page.reaction.monsters"),
    detail: t(people ? "page.reaction.opposed" : "page.reaction.hostile"),
    command: { do: "reaction", who: who || null, people, modifier },
  });
  return (
    <>
      <div class="row">
        <Select
          label={t("page.reaction.speaker")}
          value={who}
          options={[["", t("page.retainers.nobody")], ...figureOptions(characters())]}
          onChange={setWho}
        />
        <LabelledStepper label={t("page.modifier")} value={modifier} onChange={setModifier} />
      </div>
      <Offers offers={[offer(false), offer(true)]} onDone={onDone} />
    </>
  );
}

export function Morale() {
  const sides = table().sides.filter(({ key }) =>
    inScene().some((each) => each.side === key && each.fighting)
  );
  const [side, setSide] = useOneOf(sides.map(({ key }) => key).reverse());
  return (
    <>
      {sides.length > 1 && (
        <Choice
          label={t("page.side")}
          value={side}
          options={sides.map(({ key, name }) => [key, name])}
          onChange={setSide}
        />
      )}
      <MoraleRoll key={side} among={inScene().filter((each) => each.side === side)} />
    </>
  );
}

export function MoraleRoll({ among, onDone }: { among: OldschoolToken[]; onDone?: () => void }) {
  const standing = among.filter((each) => each.fighting);
  // The players decide for their own characters, so those start left out.
  const heroes = characters().filter((each) => !each.service);
  const [who, choose] = useAllBut(names(standing), names(heroes));
  const [how, bind] = useDraft(null, { modifier: 0, surrender: false });
  if (!standing.length) return <Nobody why="page.morale.nobody" />;
  const command = { do: "morale", who, ...how };
  const offers = Object.entries(library()?.morale ?? {}).map(([key, difficulty]) => ({
    label: `${t(`page.morale.${key}`)} (${difficulty}+)`,
    command: { ...command, difficulty },
  }));
  return (
    <>
      <Among label={t("page.who")} figures={standing} value={who} onChange={choose} />
      <div class="row">
        <LabelledStepper label={t("page.modifier")} {...bind("modifier")} />
        <Switch label={t("page.morale.surrender")} {...bind("surrender")} />
      </div>
      <Offers offers={[...offers, { label: t("page.morale.own"), command }]} onDone={onDone} />
    </>
  );
}

export function Turning() {
  const undead = inScene().filter((each) => each.undead && each.fighting);
  const [targets, choose] = useAllBut(names(undead));
  const [modifier, setModifier] = useState(0);
  if (!ofClass("cleric").length) return <Nobody why="page.turning.no_cleric" />;
  if (!undead.length) return <Nobody why="page.turning.no_undead" />;
  const offers = ofClass("cleric").map(({ name: who }) => ({
    label: who,
    command: { do: "turn_undead", who, targets, modifier },
  }));
  return (
    <>
      <Among label={t("page.targets")} figures={undead} value={targets} onChange={choose} />
      <LabelledStepper label={t("page.modifier")} value={modifier} onChange={setModifier} />
      <Offers offers={offers} />
    </>
  );
}

export function Doors() {
  const [who, setWho] = useOneOf(names(party()));
  if (!who) return <Nobody why="page.party.none" />;
  return (
    <>
      <Select
        label={t("page.who")}
        value={who}
        options={figureOptions(party())}
        onChange={setWho}
      />
      <Offers
        offers={[
          { label: t("page.doors.search"), command: { do: "search", who } },
          { label: t("page.doors.passing"), command: { do: "search", who, passive: true } },
        ]}
      />
    </>
  );
}

export function Tracking() {
  const [who, setWho] = useOneOf(names([...ofClass("ranger"), ...party()]));
  const [harder, setHarder] = useState(0);
  if (!who) return <Nobody why="page.party.none" />;
  const offers = choices("ground").map(([ground, label]) => ({
    label,
    command: { do: "track", who, ground, harder },
  }));
  return (
    <>
      <div class="row">
        <Select
          label={t("page.who")}
          value={who}
          options={figureOptions(party())}
          onChange={setWho}
        />
        <LabelledStepper label={t("page.track.harder")} value={harder} onChange={setHarder} />
      </div>
      <Offers offers={offers} />
    </>
  );
}

export function Disguise() {
  const assassins = table().figures.filter((each) => each.calling === "assassin" && alive(each));
  const [who, setWho] = useOneOf(names(assassins));
  const watchers = table().figures.filter((each) => each.calling && each.name !== who);
  const [observer, setObserver] = useOneOf(["", ...names(watchers)]);
  const [how, bind] = useDraft(null, { modifier: 0, difficulty: 12 });
  if (!who) return <Nobody why="page.disguise.nobody" />;
  const command = { do: "disguise", who, observer: observer || null, ...how };
  return (
    <>
      <div class="row">
        <Select
          label={t("page.who")}
          value={who}
          options={figureOptions(assassins)}
          onChange={setWho}
        />
        <Select
          label={t("page.disguise.observer")}
          value={observer}
          options={[["", t("someone")], ...figureOptions(watchers)]}
          onChange={setObserver}
        />
      </div>
      <div class="row">
        <LabelledStepper label={t("page.difficulty")} min={2} {...bind("difficulty")} />
        <LabelledStepper label={t("page.modifier")} {...bind("modifier")} />
      </div>
      <Offers offers={[{ label: t("page.disguise.roll"), command }]} />
    </>
  );
}

export function Award() {
  const [who, choose] = useAllBut(names(characters()));
  const [experience, setExperience] = useState(100);
  return (
    <>
      <Among label={t("page.who")} figures={characters()} value={who} onChange={choose} />
      <div class="row">
        <NumberField
          label={t("page.award.each")}
          min={0}
          value={experience}
          onInput={setExperience}
        />
        <Send label={t("page.award")} command={{ do: "award", who, experience }} />
      </div>
    </>
  );
}
