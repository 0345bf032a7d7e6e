import { Latest } from "../../../features/play/Latest.tsx";
import { Section } from "../../../features/play/Section.tsx";
import { Stage } from "../../../features/play/Stage.tsx";
import { t } from "../../../ui/words.ts";
import { names } from "../../../features/play/sides.ts";
import { Wanderers } from "../fight/Tracker.tsx";
import { ICONS } from "../icons.ts";
import { alive, inScene, party } from "../table.ts";
import { Clock, Lights } from "./Clock.tsx";
import { Research, Study } from "./Research.tsx";
import {
  Award,
  Disguise,
  Doors,
  Morale,
  Reaction,
  Tracking,
  TrialRoll,
  Turning,
} from "./Rolls.tsx";

export function Referee() {
  const first = names(party()).slice(0, 1);
  const trial = () => <TrialRoll among={inScene().filter(alive)} first={first} kind="check" />;
  return (
    <Stage>
      <Wanderers />
      <div class="timekeeping">
        <Clock />
        <Lights />
      </div>
      <div class="screen-cards">
        <Section title={t("page.trial")} icon={ICONS.check}>{trial()}</Section>
        <Section title={t("page.reaction")} icon={ICONS.reaction}>
          <Reaction />
        </Section>
        <Section title={t("page.morale")} icon={ICONS.morale}>
          <Morale />
        </Section>
        <Section title={t("page.turning")} icon={ICONS.turn_undead}>
          <Turning />
        </Section>
        <Section title={t("page.doors")} icon={ICONS.search}>
          <Doors />
        </Section>
        <Section title={t("page.research")} icon={ICONS.research}>
          <Research />
        </Section>
        <Section title={t("page.spells.learn")} icon={ICONS.learn}>
          <Study />
        </Section>
        <Section title={t("skill.track")} icon={ICONS.track}>
          <Tracking />
        </Section>
        <Section title={t("page.disguise")} icon={ICONS.disguise}>
          <Disguise />
        </Section>
        <Section title={t("page.field.experience")} icon={ICONS.level_up}>
          <Award />
        </Section>
      </div>
      <Latest />
    </Stage>
  );
}
