import campfire from "@iconify-icons/game-icons/campfire";
import signs from "@iconify-icons/game-icons/direction-signs";
import friends from "@iconify-icons/game-icons/three-friends";
import { useState } from "preact/hooks";
import type { TableSheet, TravelView } from "../../../api/types.ts";
import { Rows } from "../../../features/play/RandomTables.tsx";
import { Section } from "../../../features/play/Section.tsx";
import { useQuery } from "../../../api/server.ts";
import { NumberField, Select } from "../../../ui/fields.tsx";
import { t } from "../../../ui/words.ts";
import { Send } from "../../../ui/buttons.tsx";
import { Member } from "../Member.tsx";
import { NoHeroes } from "../NoHeroes.tsx";
import { onSide } from "../table.ts";
import { Hazards } from "./Hazards.tsx";

export function Road({ camp }: { camp: TravelView }) {
  const [staying, setStaying] = useState<string[]>([]);
  const who = camp.party.filter((name) => !staying.includes(name));
  const toggle = (name: string) =>
    setStaying(who.includes(name) ? [...staying, name] : staying.filter((each) => each !== name));
  const company = onSide("heroes");
  const rest = !!company.length && (
    <Send
      icon={campfire}
      label={t("page.rest")}
      command={{
        do: "rest",
        careful: true,
        who: company.map((e) => e.name),
      }}
    />
  );
  return (
    <div class="halves road">
      <Travel usual={camp.events} who={who} />
      <Section title={t("page.travellers")} icon={friends} tools={rest}>
        {company.length ? <p class="hint">{t("page.travellers.about")}</p> : <NoHeroes />}
        <div class="company">
          {company.map((each) => (
            <Member
              key={each.id}
              figure={each}
              chosen={who.includes(each.name)}
              // The last one stays chosen, since a command that names nobody means everybody.
              onClick={() => (who.length > 1 || who[0] !== each.name) && toggle(each.name)}
            />
          ))}
        </div>
      </Section>
      <Hazards camp={camp} who={who} />
    </div>
  );
}

function Travel({ usual, who }: { usual: string; who: string[] }) {
  const tables = useQuery<TableSheet[]>("tables");
  const [chosen, setChosen] = useState("");
  const [modifier, setModifier] = useState(0);
  const named = (name: string) => tables?.find((each) => each.name === name);
  const table = named(chosen) ?? named(usual);
  return (
    <Section class="paper" title={t("page.travel")} icon={signs}>
      {tables && !table && <p class="hint empty">{t("page.travel.no_tables")}</p>}
      {table && (
        <>
          <Send
            class="primary"
            label={t("page.travel.roll", table)}
            command={{ do: "travel", table: table.name, modifier, who }}
          />
          <div class="row">
            <div class="grows">
              <Select
                label={t("page.travel.table")}
                value={table.name}
                options={tables!.map(({ name }) => [name, name])}
                onChange={setChosen}
              />
            </div>
            <NumberField label={t("page.modifier")} value={modifier} onInput={setModifier} />
          </div>
          <Rows table={table} modified={!!modifier} />
        </>
      )}
    </Section>
  );
}
