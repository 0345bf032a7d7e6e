import { useQuery } from "../../../api/server.ts";
import type { AwardOdds } from "../../../api/types.ts";
import type { Awards, GameQuests } from "../../../features/game.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { percent, t } from "../../../ui/words.ts";
import { signed, termName } from "../table.ts";
import { PILLAR_ICONS, type Pillars } from "./emblems.ts";
import { PillarSteppers } from "./Pillars.tsx";

const KEYS = ["military", "treasury", "supply", "legitimacy"] as const;

function AwardAdvice({ awards }: { awards: Awards }) {
  const odds = useQuery<AwardOdds | null>("award_odds", { awards });
  if (!odds) return <p class="hint">{t("page.awards.no_goal")}</p>;
  const [now, after] = [percent(odds.now), percent(odds.after)];
  return (
    <div>
      <p role="status">{t("page.awards.goal", { weeks: odds.weeks, now, after })}</p>
      <table class="award-odds">
        <thead>
          <tr>
            <td />
            {KEYS.map((pillar) => (
              <th key={pillar} scope="col" class={pillar} title={termName(pillar)}>
                <Icon of={PILLAR_ICONS[pillar]} />
                <span class="unseen">{termName(pillar)}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {(["more", "less"] as const).map((way) => (
            <tr key={way}>
              <th scope="row">{t(`page.awards.${way}`)}</th>
              {odds[way].map((chance, index) => <td key={index}>{percent(chance)}</td>)}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export const quests: GameQuests = {
  Award: ({ of, amount }) => (
    <span class={`tag ${of}`}>
      <Icon of={PILLAR_ICONS[of as typeof KEYS[number]]} />
      {signed(amount)} {termName(of)}
    </span>
  ),
  AwardFields: ({ awards, most, onChange }) => (
    <PillarSteppers
      changes
      base={{ keys: [...KEYS], highest: most }}
      value={KEYS.map((pillar) => awards[pillar] ?? 0) as Pillars}
      onChange={(values) => onChange(Object.fromEntries(KEYS.map((e, at) => [e, values[at]])))}
    />
  ),
  AwardAdvice,
};
