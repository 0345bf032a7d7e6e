import quill from "@iconify-icons/game-icons/scroll-quill";
import { signal } from "@preact/signals";
import type { Advice, RebellionView } from "../../../api/types.ts";
import { Latest } from "../../../features/play/Latest.tsx";
import { isReferee } from "../../../api/viewer.ts";
import { useQuery } from "../../../api/server.ts";
import { goTo } from "../../../ui/screens.ts";
import { Stage } from "../../../features/play/Stage.tsx";
import { t } from "../../../ui/words.ts";
import { Adviser } from "./Adviser.tsx";
import { PastWeeks } from "./PastWeeks.tsx";
import { ContinueForm } from "./ContinueForm.tsx";
import { Gauge, Order } from "./Pillars.tsx";
import { Quests } from "../../../features/quests/Quests.tsx";
import { TextButton } from "../../../ui/buttons.tsx";
import { Roster } from "./Roster.tsx";

const adjusting = signal(false);

/** Leads to the form in which the referee says how the campaign stands. */
export function openAdjusting() {
  adjusting.value = true;
  goTo("rebellion");
}

export function Rebellion() {
  const base = useQuery<RebellionView>("rebellion");
  const advice = useQuery<Advice>("advice");
  return (
    <Stage>
      {base && <Council base={base} advice={advice} />}
      <Latest />
    </Stage>
  );
}

function Council({ base, advice }: { base: RebellionView; advice: Advice | null }) {
  const { levies } = base;
  const unplayed = base.annals.length < 2 && levies.week === 1;
  const adjust = t(unplayed ? "page.continue" : "page.adjust");
  const orders = { ...levies, number: levies.orders_given + 1 };
  return (
    <>
      <header class="week">
        <h2>{t("page.week", levies)}</h2>
        <p class="hint">
          {t(levies.orders_per_week > 1 ? "page.levies.wait_many" : "page.levies.wait", orders)}
        </p>
        {isReferee() && <TextButton icon={quill} label={adjust} onClick={openAdjusting} />}
      </header>
      <div class="pillars">
        {base.keys.map((pillar, index) => (
          <Gauge
            key={pillar}
            pillar={pillar}
            level={base.pillars[index]}
            highest={base.highest}
            cap={pillar === "military" ? base.cap : undefined}
            goal={advice?.goal?.pillars[index]}
          />
        ))}
        {base.keys.map((pillar) => {
          const card = base.orders.find((each) => each.raises === pillar)!;
          return <Order key={card.order} card={card} advised={advice?.order === card.order} />;
        })}
      </div>
      <div class="halves">
        <Quests />
        {advice && (isReferee() || advice.goal) && <Adviser base={base} advice={advice} />}
        <PastWeeks base={base} />
        {isReferee() && <Roster base={base} />}
      </div>
      {adjusting.value && (
        <ContinueForm
          title={adjust}
          base={base}
          onClose={() => adjusting.value = false}
        />
      )}
    </>
  );
}
