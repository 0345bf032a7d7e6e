import gate from "@iconify-icons/game-icons/dungeon-gate";
import back from "@iconify-icons/lucide/arrow-left";
import map from "@iconify-icons/lucide/map";
import pencil from "@iconify-icons/lucide/pencil";
import play from "@iconify-icons/lucide/play";
import { useRef, useState } from "preact/hooks";
import type { EncounterPlan, LibraryEntry } from "../../../api/types.ts";
import type { Square } from "../../../board/Terrain.tsx";
import { type Command, send, useQuery } from "../../../api/server.ts";
import { goTo } from "../../../ui/screens.ts";
import { TextField } from "../../../ui/fields.tsx";
import { Icon, IconButton } from "../../../ui/Icon.tsx";
import { t } from "../../../ui/words.ts";
import { HowHard } from "../../../ui/Forecast.tsx";
import { TextButton } from "../../../ui/buttons.tsx";
import { open, reopen } from "../address.ts";
import { MapDesk } from "../maps/MapDesk.tsx";
import { EncounterForm } from "./EncounterForm.tsx";
import { GroupFields, Groups } from "./Groups.tsx";
import { Plan } from "./Plan.tsx";
import { useLibraryEntries } from "./entries.ts";
import { useGame } from "../../game.ts";

/** What the next tap on the map puts there. Groups are numbered from 1. */
type Held = { creature?: LibraryEntry; group?: number; entry?: boolean };

export function StartButton({ name, here = false }: { name: string; here?: boolean }) {
  const command = { do: "start_encounter", name, here, as_scene: true };
  const start = async () => await send(command) && goTo("fight");
  return (
    <TextButton
      class={here ? "" : "primary"}
      icon={play}
      label={t(here ? "page.encounter.here" : "page.encounter.start")}
      onClick={start}
    />
  );
}

export function Builder({ name, drawing }: { name: string; drawing: boolean }) {
  const plan = useQuery<EncounterPlan>("encounter", { name });
  const [held, hold] = useState<Held>({});
  const [renaming, setRenaming] = useState(false);
  const table = useRef<HTMLDivElement>(null);
  if (!plan) return null;
  if (drawing) {
    return (
      <>
        <header class="row drawing-on">
          <h2 class="grows">{t("page.encounter.map_of", plan)}</h2>
          <TextButton
            class="primary"
            label={t("page.encounter.drawn")}
            onClick={() => open("encounters", name)}
          />
        </header>
        <MapDesk canvas={{ ...plan, encounter: name }} />
      </>
    );
  }
  const change = (fields: Command) => send({ do: "encounter_group", encounter: name, ...fields });
  const add = async (creature: LibraryEntry, at?: Square) => {
    const group = plan.groups.length + 1;
    if (await change({ sheet: creature.source, at })) hold({ group });
  };
  const pick = (creature: LibraryEntry) => {
    if (plan.rows) hold(held.creature?.source === creature.source ? {} : { creature });
    else add(creature);
    table.current!.scrollIntoView({ block: "nearest" });
  };
  const group = held.group ? plan.groups[held.group - 1] : undefined;
  const put = async (at: Square) => {
    if (held.creature) add(held.creature, at);
    else if (group) change({ number: held.group, at });
    else if (held.entry && await send({ do: "encounter", name, entry: at })) hold({});
  };
  const idle = plan.groups.length && !plan.entry ? "no_entry" : "pick";
  const step = held.creature ? "drop" : held.entry ? "entry" : group ? "move" : idle;
  return (
    <div class="builder">
      <header class="row">
        <IconButton
          icon={back}
          label={t("page.encounters.all")}
          onClick={() => open("encounters")}
        />
        <h2>{name}</h2>
        <IconButton
          icon={pencil}
          label={t("page.encounter.details")}
          onClick={() => setRenaming(true)}
        />
        <span class="grows" />
        <TextButton
          icon={map}
          label={t("page.encounter.draw")}
          onClick={() => open("encounters", name, "map")}
        />
        {plan.rows && (
          <TextButton
            icon={gate}
            label={t("page.encounter.entry")}
            pressed={!!held.entry}
            onClick={() => hold({ entry: !held.entry })}
          />
        )}
        <HowHard encounter={name} />
        <StartButton name={name} />
      </header>
      <Bestiary
        held={held.creature}
        onPick={pick}
        onDrag={(creature) => hold({ creature })}
      />
      <div class="drafting" ref={table}>
        <p class={plan.problem ? "step lowered" : "step"} role="status">
          {plan.problem ||
            t(`page.encounter.step.${plan.rows ? step : "mapless"}`, held.creature ?? group)}
        </p>
        {plan.rows && (
          <Plan
            plan={plan}
            rows={plan.rows}
            selected={held.group}
            onSquare={put}
            onGroup={(group, at) =>
              held.creature || held.entry ? put(at) : hold(group ? { group } : { entry: true })}
          />
        )}
        <Groups plan={plan} selected={held.group} onPick={(group) => hold({ group })} />
        {group && (
          <GroupFields
            key={held.group}
            plan={plan}
            group={group}
            onChange={(fields) => change({ number: held.group, ...fields })}
            onRemove={async () => await change({ number: held.group, remove: true }) && hold({})}
          />
        )}
      </div>
      {renaming && (
        <EncounterForm
          old={plan}
          onSaved={(now) => reopen("encounters", now)}
          onClose={() => setRenaming(false)}
        />
      )}
    </div>
  );
}

type BestiaryProps = {
  held?: LibraryEntry;
  onPick: (one: LibraryEntry) => void;
  onDrag: (one: LibraryEntry) => void;
};

function Bestiary({ held, onPick, onDrag }: BestiaryProps) {
  const { emblem } = useGame().library;
  const [search, setSearch] = useState("");
  const found = useLibraryEntries("creatures", search);
  return (
    <section class="menagerie" aria-label={t("page.shelf.creatures")}>
      <form onSubmit={(event) => (event.preventDefault(), found?.[0] && onPick(found[0]))}>
        <TextField label={t("page.encounter.search")} value={search} onInput={setSearch} />
      </form>
      <div class="gallery">
        {found?.map((each) => (
          <button
            key={each.source}
            type="button"
            draggable
            aria-pressed={each.source === held?.source}
            onClick={() => onPick(each)}
            onDragStart={(event) => {
              event.dataTransfer!.setData("text/plain", each.name);
              onDrag(each);
            }}
          >
            <Icon of={emblem(each.icon)} />
            <span>
              <strong>{each.name}</strong>
              <small>{each.text}</small>
            </span>
          </button>
        ))}
        {found?.length === 0 && <p class="hint">{t("page.shelf.no_match")}</p>}
      </div>
    </section>
  );
}
