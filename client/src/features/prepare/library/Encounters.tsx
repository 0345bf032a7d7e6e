import swords from "@iconify-icons/game-icons/swords-emblem";
import copy from "@iconify-icons/lucide/copy";
import layers from "@iconify-icons/lucide/layers";
import plus from "@iconify-icons/lucide/plus";
import { useState } from "preact/hooks";
import type { EncounterCard } from "../../../api/types.ts";
import { Section } from "../../play/Section.tsx";
import { send, useQuery } from "../../../api/server.ts";
import { Empty } from "../../../ui/Empty.tsx";
import { IconButton } from "../../../ui/Icon.tsx";
import { t } from "../../../ui/words.ts";
import { EditAndRemove, TextButton } from "../../../ui/buttons.tsx";
import { open, place } from "../address.ts";
import { Preview } from "../maps/Preview.tsx";
import { Builder, StartButton } from "./Builder.tsx";
import { EncounterForm } from "./EncounterForm.tsx";

const build = (name: string) => open("encounters", name);

const setOut = async (name: string) =>
  await send({ do: "start_encounter", name, as_scene: true, party: false }) && open("scenes");

export function Encounters() {
  const dockets = useQuery<EncounterCard[]>("encounters");
  const [making, setMaking] = useState<{ like?: EncounterCard } | null>(null);
  if (!dockets) return null;
  const [, opened, part] = place.value;
  if (dockets.some(({ name }) => name === opened)) {
    return <Builder key={opened} name={opened} drawing={part === "map"} />;
  }
  const another = (
    <TextButton
      class="primary"
      icon={plus}
      label={t("page.encounter.new")}
      onClick={() => setMaking({})}
    />
  );
  return (
    <div class="encounters">
      {dockets.length
        ? (
          <div class="row">
            <p class="hint grows">{t("page.encounters.about")}</p>
            {another}
          </div>
        )
        : <Empty icon={swords} text={t("page.encounters.none")}>{another}</Empty>}
      <div class="dockets">
        {dockets.map((each) => (
          <Section key={each.name} class="paper" title={each.name} icon={swords}>
            {each.rows && <Preview rows={each.rows} look={each.look} />}
            <p>{each.foes || t("page.encounter.nobody")}</p>
            {each.notes && <p class="written">{each.notes}</p>}
            <p class="hint">
              {each.size
                ? t("page.encounter.size", { width: each.size[0], height: each.size[1] })
                : t("page.encounter.mapless")}
            </p>
            <div class="row">
              <StartButton name={each.name} />
              <IconButton
                icon={copy}
                label={t("page.shelf.copy", each)}
                onClick={() =>
                  setMaking({ like: each })}
              />
              <IconButton
                icon={layers}
                label={t("page.encounter.as_scene")}
                onClick={() =>
                  setOut(each.name)}
              />
              <EditAndRemove
                name={each.name}
                onEdit={() =>
                  build(each.name)}
                onRemove={() =>
                  send({ do: "remove_encounter", name: each.name })}
              />
            </div>
            {each.on_the_table && (
              <>
                <StartButton name={each.name} here />
                <p class="hint">{t("page.encounter.here.about")}</p>
              </>
            )}
          </Section>
        ))}
      </div>
      {making && (
        <EncounterForm
          like={making.like}
          onSaved={build}
          onClose={() => setMaking(null)}
        />
      )}
    </div>
  );
}
