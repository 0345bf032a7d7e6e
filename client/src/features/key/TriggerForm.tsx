import trash from "@iconify-icons/lucide/trash-2";
import { send, useFetched, useQuery, view } from "../../api/server.ts";
import type {
  Journal,
  PersonCard,
  QuestList,
  SceneKey,
  TriggerCard,
  TriggerCondition,
} from "../../api/types.ts";
import { Form } from "../../ui/Dialog.tsx";
import { Choice, NumberField, Select, Switch, TextField } from "../../ui/fields.tsx";
import { IconButton } from "../../ui/Icon.tsx";
import { t } from "../../ui/words.ts";
import { binder, useDraft } from "../../ui/drafts.ts";
import { useGame } from "../game.ts";
import { BandFields, NamePicker, PlacePicker } from "./pickers.tsx";
import { type Kind, kindOf, KINDS, placeOf, told, whoLabel, type WrittenCommand } from "./steps.ts";

const MOMENTS = ["round", "enters", "out", "opens"] as const;
const DOOR_STATES = ["open", "closed", "locked", "stuck", "sealed"];
const USUAL_ROUND = 3;

/** What a trigger of this scene can name. */
type Things = Omit<SceneKey, "rooms" | "triggers"> & {
  rooms: string[];
  pages: string[];
  people: string[];
  quests: string[];
  objectives: { quest: string; name: string }[];
};

const door = (place: number[]) =>
  place.length === 2 ? { at: place, segment: undefined } : { at: undefined, segment: place };

/** A new command of each kind. There is none if the scene has nothing for it to name. */
function blanks(things: Things, when: TriggerCondition) {
  const { rooms, reserves, doors, hidden, pages, people, quests, objectives } = things;
  const room = when.enters || when.room || rooms[0];
  const who = when.enters || when.opens ? "@who" : "@all";
  const all: Record<Kind, WrittenCommand | "" | undefined> = {
    bring_in: { do: "bring_in", sheet: "", count: 2 },
    reserve: reserves[0] && { do: "bring_in", reserve: reserves[0] },
    wake_room: room && { do: "wake_room", room },
    roll_damage: { do: "roll_damage", who, formula: "1d6" },
    set_door: doors[0] && { do: "set_door", ...door(doors[0]), state: "locked" },
    reveal: hidden[0] && { do: "reveal", at: hidden[0] },
    show: pages[0] && { do: "show", page: pages[0] },
    show_room: room && { do: "show_room", room },
    objective: objectives[0] && { do: "objective", ...objectives[0] },
    end_quest: quests[0] && { do: "end_quest", name: quests[0] },
    rest: { do: "rest" },
    draw_steel: people[0] && { do: "draw_steel", who: people[0] },
    note: { do: "note", text: "", secret: true },
  };
  return all;
}

type Props = { old?: TriggerCard; of: SceneKey; onClose: () => void };

export function TriggerForm({ old, of, onClose }: Props) {
  const { scene: { name: scene }, journal } = view.value!;
  const pages = useFetched<Journal>("api/journal", { brief: "true" }, journal)?.pages ?? [];
  const quests = useQuery<QuestList>("quests")?.quests.filter((e) => e.ended === null) ?? [];
  const people = useQuery<PersonCard[]>("people")?.filter((each) => each.scene === scene) ?? [];
  const things: Things = {
    ...of,
    people: people.map((each) => each.name),
    quests: quests.map((each) => each.name),
    objectives: quests.flatMap((e) => e.objectives.map(({ name }) => ({ quest: e.name, name }))),
    rooms: of.rooms.map((each) => each.name),
    pages: pages.filter((each) => !each.seat).map((each) => each.name),
  };
  const [draft, bind, set] = useDraft(["trigger", scene, old?.name], {
    name: old?.name ?? "",
    when: old?.when ?? { round: USUAL_ROUND } as TriggerCondition,
    then: old?.then ?? [] as WrittenCommand[],
    ask: old?.ask ?? false,
  });
  const { when, then } = draft;
  const fresh = blanks(things, when);
  const save = () =>
    send({ do: "trigger", ...draft, replaces: old?.name, fresh: !old, in_scene: scene });
  return (
    <Form wide title={old?.name ?? t("page.trigger.new")} onClose={onClose} onSubmit={save}>
      <div class="row">
        <TextField required class="grows" label={t("page.name")} {...bind("name")} />
        <Switch label={t("field.ask")} {...bind("ask")} />
      </div>
      <Moment when={when} things={things} onChange={(when) => set({ when })} />
      {then.map((step, index) => (
        <fieldset key={index} class="row trigger-step">
          <legend>{kindOf(step) ? t(`page.step.${kindOf(step)}`) : t("page.step.other")}</legend>
          <StepFields
            step={step}
            things={things}
            set={(change) => set({ then: then.with(index, { ...step, ...change }) })}
          />
          <IconButton
            icon={trash}
            label={t("page.step.remove", { number: index + 1 })}
            onClick={() => set({ then: then.toSpliced(index, 1) })}
          />
        </fieldset>
      ))}
      <div class="field" role="group" aria-label={t("field.then")}>
        <span>{t(then.length ? "page.step.more" : "field.then")}</span>
        <div class="tags">
          {KINDS.filter((kind) => fresh[kind]).map((kind) => (
            <button
              key={kind}
              type="button"
              class="chip"
              onClick={() =>
                set({
                  then: [...then, fresh[kind] as WrittenCommand],
                  name: draft.name || t(`page.step.${kind}`),
                })}
            >
              + {t(`page.step.${kind}`)}
            </button>
          ))}
        </div>
      </div>
    </Form>
  );
}

type MomentProps = {
  when: TriggerCondition;
  things: Things;
  onChange: (when: TriggerCondition) => void;
};

function Moment({ when, things: { rooms, figures, doors }, onChange }: MomentProps) {
  const first = { round: USUAL_ROUND, enters: rooms[0], out: figures[0], opens: doors[0] };
  const kind = MOMENTS.find((each) => when[each])!;
  const offered = MOMENTS.filter((each) => first[each] || each === kind);
  return (
    <div class="row">
      <Choice
        label={t("field.when")}
        value={kind}
        options={offered.map((each) => [each, t(`page.when.${each}`)])}
        onChange={(chosen) => chosen !== kind && onChange({ [chosen]: first[chosen] })}
      />
      {kind === "round" && (
        <NumberField
          label={t("field.round")}
          min={1}
          value={when.round!}
          onInput={(round) => round > 0 && onChange({ ...when, round })}
        />
      )}
      {kind === "round" && !!rooms.length && (
        <NamePicker
          label={t("page.when.fight_in")}
          none={t("page.when.anywhere")}
          names={rooms}
          value={when.room}
          onChange={(room) => onChange({ ...when, room })}
        />
      )}
      {(kind === "enters" || kind === "out") && (
        <NamePicker
          label={t(`field.${kind}`)}
          names={kind === "out" ? figures : rooms}
          value={when[kind]}
          onChange={(name) => onChange({ [kind]: name })}
        />
      )}
      {kind === "opens" && (
        <PlacePicker
          label={t("page.step.set_door")}
          places={doors}
          value={when.opens!}
          onChange={(opens) => onChange({ opens })}
        />
      )}
    </div>
  );
}

type StepProps = { step: WrittenCommand; things: Things; set: (change: WrittenCommand) => void };

function StepFields({ step, things, set }: StepProps) {
  const [saves, bind] = [useGame().library.saves?.(), binder(step, set)];
  const naming = (key: string, label: string, names: string[], none?: string) => (
    <NamePicker
      {...{ label, names, none }}
      value={step[key]}
      onChange={(name) => set({ [key]: name || undefined })}
    />
  );
  const text = (key: string, label: string) => (
    <TextField
      required
      class="grows"
      label={label}
      value={String(step[key])}
      onInput={(typed) => set({ [key]: typed })}
    />
  );
  switch (kindOf(step)) {
    case "bring_in":
      return (
        <>
          <BandFields
            band={step as { sheet: string }}
            onChange={(band) => set({ ...band, ...band.at && { room: undefined } })}
          />
          {!step.at && naming("room", t("page.step.where"), things.rooms, t("page.step.unseen"))}
        </>
      );
    case "reserve":
      return naming("reserve", t("field.reserve"), things.reserves);
    case "wake_room":
    case "show_room":
      return naming("room", t("field.room"), things.rooms);
    case "show":
      return naming("page", t("field.page"), things.pages);
    case "end_quest":
      return naming("name", t("field.quest"), things.quests);
    case "rest":
      return <p class="grows">{told(step)}</p>;
    case "draw_steel":
      return naming("who", t("field.who"), things.people);
    case "objective": {
      const label = ({ quest, name }: WrittenCommand) => `${quest} · ${name}`;
      return (
        <NamePicker
          label={t("page.objective")}
          names={things.objectives.map(label)}
          value={label(step)}
          onChange={(chosen) => set(things.objectives.find((e) => label(e) === chosen) ?? {})}
        />
      );
    }
    case "roll_damage": {
      const victims = [...new Set(["@who", "@all", ...things.figures, String(step.who)])];
      return (
        <>
          {text("formula", t("page.step.dice"))}
          <Select
            label={t("page.step.victim")}
            value={String(step.who)}
            options={victims.map((each) => [each, whoLabel(each)])}
            onChange={(who) => set({ who })}
          />
          {saves && (
            <Select
              label={t("field.save")}
              value={step.save ?? null}
              options={saves}
              onChange={(save) => set({ save })}
            />
          )}
        </>
      );
    }
    case "set_door":
      return (
        <>
          <Select
            label={t("field.state")}
            value={String(step.state)}
            options={DOOR_STATES.map((each) => [each, t(`page.step.door.${each}`)])}
            onChange={(state) => set({ state })}
          />
          <PlacePicker
            label={t("page.step.set_door")}
            places={things.doors}
            value={placeOf(step)}
            onChange={(place) => set(door(place))}
          />
        </>
      );
    case "reveal":
      return (
        <PlacePicker
          label={t("page.step.hidden")}
          places={things.hidden}
          value={placeOf(step)}
          onChange={(at) => set({ at })}
        />
      );
    case "note":
      return (
        <>
          {text("text", t("field.text"))}
          <Switch label={t("page.step.only_me")} {...bind("secret")} />
        </>
      );
  }
  return <p class="grows">{told(step)}</p>;
}
