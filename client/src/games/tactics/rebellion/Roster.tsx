import pikeman from "@iconify-icons/game-icons/pikeman";
import banner from "@iconify-icons/game-icons/tattered-banner";
import pencil from "@iconify-icons/lucide/pencil";
import { useState } from "preact/hooks";
import type { RebellionView } from "../../../api/types.ts";
import { Section } from "../../../features/play/Section.tsx";
import { send } from "../../../api/server.ts";
import { Form } from "../../../ui/Dialog.tsx";
import { useKept } from "../../../ui/drafts.ts";
import { NumberField, Stepper } from "../../../ui/fields.tsx";
import { Icon, IconButton } from "../../../ui/Icon.tsx";
import { t } from "../../../ui/words.ts";
import { openSheet } from "../fight/choosing.ts";
import { Member } from "../Member.tsx";
import { NoHeroes } from "../NoHeroes.tsx";
import { table } from "../table.ts";

const MOST_DRAWN = 60;

export function Roster({ base }: { base: RebellionView }) {
  const { heroes, soldiers, levies, muster, pillars: [level] } = base;
  const [editing, setEditing] = useState(false);
  const drawn = Array.from({ length: Math.min(levies.count, MOST_DRAWN) });
  return (
    <Section title={t("page.roster")} icon={banner}>
      <div class="row">
        <p class="grows">{t("page.fighters", { level, fighters: muster[level] })}</p>
        <IconButton
          icon={pencil}
          label={t("page.fighters.edit")}
          onClick={() => setEditing(true)}
        />
      </div>
      {editing && <MusterForm muster={muster} onClose={() => setEditing(false)} />}
      {!heroes.length && !soldiers.length && <NoHeroes />}
      <SideFigures title={t("page.roster.heroes", { count: heroes.length })} names={heroes} />
      <SideFigures title={t("page.roster.soldiers", { count: soldiers.length })} names={soldiers} />
      <h3>{t("page.roster.levies", levies)}</h3>
      <div class="row">
        <p class="grows levies">{drawn.map((_, index) => <Icon key={index} of={pikeman} />)}</p>
        <Stepper
          label={t("page.levies")}
          value={levies.count}
          min={0}
          onChange={(levies) => send({ do: "rebellion", levies })}
        />
      </div>
    </Section>
  );
}

function MusterForm({ muster, onClose }: { muster: number[]; onClose: () => void }) {
  const [fighters, setFighters] = useKept("muster", muster);
  return (
    <Form
      title={t("page.fighters.edit")}
      onClose={onClose}
      onSubmit={() => send({ do: "muster_table", fighters })}
    >
      <p class="hint">{t("page.fighters.about")}</p>
      <div class="row">
        {fighters.map((count, level) => (
          <NumberField
            key={level}
            label={t("page.fighters.level", { level })}
            min={0}
            value={count}
            onInput={(count) => setFighters(fighters.with(level, count))}
          />
        ))}
      </div>
    </Form>
  );
}

function SideFigures({ title, names }: { title: string; names: string[] }) {
  const figures = table().figures.filter((each) => names.includes(each.name));
  if (!figures.length) return null;
  return (
    <>
      <h3>{title}</h3>
      <div class="company">
        {figures.map((each) => (
          <Member
            key={each.id}
            figure={each}
            onClick={() => openSheet(each.id)}
          />
        ))}
      </div>
    </>
  );
}
