import quill from "@iconify-icons/game-icons/scroll-quill";
import { useState } from "preact/hooks";
import type { Advice, Headquarters } from "../../api.ts";
import { Latest } from "../../play/Latest.tsx";
import { isReferee } from "../../seats/viewer.ts";
import { useQuery } from "../../server.ts";
import { Stage } from "../../shell/Stage.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { t } from "../../words.ts";
import { Adviser } from "./Adviser.tsx";
import { Annals } from "./Annals.tsx";
import { ContinueForm } from "./ContinueForm.tsx";
import { Gauge, Order } from "./Pillars.tsx";
import { Quests } from "./Quests.tsx";
import { Roster } from "./Roster.tsx";

export function Rebellion() {
  const base = useQuery<Headquarters>("rebellion");
  const advice = useQuery<Advice>("advice");
  return (
    <Stage>
      {base && <Council base={base} advice={advice} />}
      <Latest />
    </Stage>
  );
}

function Council({ base, advice }: { base: Headquarters; advice: Advice | null }) {
  const [adjusting, setAdjusting] = useState(false);
  const { levies } = base;
  const unplayed = base.annals.length < 2 && levies.week === 1;
  const orders = { ...levies, number: levies.orders_given + 1 };
  return (
    <>
      <header class="week">
        <h2>{t("page.week", levies)}</h2>
        <p class="hint">
          {t(levies.orders_per_week > 1 ? "page.levies.wait_many" : "page.levies.wait", orders)}
        </p>
        {isReferee() && (
          <button type="button" onClick={() => setAdjusting(true)}>
            <Icon of={quill} />
            {t(unplayed ? "page.continue" : "page.adjust")}
          </button>
        )}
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
        <Annals base={base} />
        {advice && (isReferee() || advice.goal) && <Adviser base={base} advice={advice} />}
        {isReferee() && <Quests base={base} />}
        {isReferee() && <Roster base={base} />}
      </div>
      {adjusting && (
        <ContinueForm
          title={t(unplayed ? "page.continue" : "page.adjust")}
          base={base}
          onClose={() => setAdjusting(false)}
        />
      )}
    </>
  );
}
