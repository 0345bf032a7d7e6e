import quill from "@iconify-icons/game-icons/scroll-quill";
import friends from "@iconify-icons/game-icons/three-friends";
import { useState } from "preact/hooks";
import { Section } from "../../features/play/Section.tsx";
import { openDesk } from "../../ui/screens.ts";
import { t } from "../../ui/words.ts";
import { TextButton } from "../../ui/buttons.tsx";
import { AddFigure } from "./AddFigure.tsx";
import { openSheet } from "./fight/choosing.ts";
import { NoHeroes } from "./NoHeroes.tsx";
import { openAdjusting } from "./rebellion/Rebellion.tsx";

/** The first steps of a campaign with nobody in it. */
export function Welcome() {
  const [adding, setAdding] = useState(false);
  return (
    <div class="halves welcome">
      <Section class="paper" title={t("page.welcome.party")} icon={friends}>
        <NoHeroes />
        <TextButton label={t("page.welcome.hero")} onClick={() => setAdding(true)} />
        <TextButton label={t("page.welcome.import")} onClick={() => openDesk("sheets")} />
      </Section>
      <Section class="paper" title={t("page.welcome.under_way")} icon={quill}>
        <p class="hint">{t("page.welcome.under_way.about")}</p>
        <TextButton label={t("page.continue")} onClick={openAdjusting} />
      </Section>
      {adding && <AddFigure side="heroes" onAdded={openSheet} onClose={() => setAdding(false)} />}
    </div>
  );
}
