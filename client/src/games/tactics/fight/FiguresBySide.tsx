import type { Options, Side } from "../../../api/types.ts";
import { isReferee } from "../../../api/viewer.ts";
import { openDesk } from "../../../ui/screens.ts";
import { Hint } from "../../../ui/Hint.tsx";
import { percent, t } from "../../../ui/words.ts";
import { TextButton } from "../../../ui/buttons.tsx";
import { Member } from "../Member.tsx";
import { inScene, table } from "../table.ts";
import { pick, selected, targetId } from "./choosing.ts";

/** With miniatures on a real table: a rank of cards for each side. */
export function FiguresBySide({ options }: { options: Options | null }) {
  const { sides, fight, at_peace } = table();
  // A phone shows only the first ranks, and a player mostly taps enemies.
  const isFoe = (side: Side) => +(!isReferee() && side.hostile_to.includes(selected()?.side ?? ""));
  return (
    <div class="ranks">
      {sides.toSorted((a, b) => isFoe(b) - isFoe(a)).map((side) => (
        <SideFigures key={side.key} side={side} chances={options?.targets ?? {}} />
      ))}
      {isReferee() && (at_peace && !fight ? <NoEnemies /> : <Hint name="miniatures" />)}
    </div>
  );
}

function SideFigures({ side, chances }: { side: Side; chances: Options["targets"] }) {
  const figures = inScene().filter((each) => each.side === side.key);
  if (!figures.length) return null;
  return (
    <section aria-label={side.name}>
      <h3>{side.name}</h3>
      <div class="rank">
        {figures.map((figure) => {
          const chance = chances[figure.name];
          const looks = [figure.to_act && "ready", figure.id === targetId.value && "targeted"];
          return (
            <Member
              key={figure.id}
              figure={figure}
              class={looks.filter(Boolean).join(" ")}
              chosen={figure.id === selected()?.id}
              onClick={() => pick(figure)}
            >
              {typeof chance === "number" && <b class="chance">{percent(chance)}</b>}
            </Member>
          );
        })}
      </div>
    </section>
  );
}

function NoEnemies() {
  return (
    <div class="stack no-enemies">
      <p class="hint">{t("page.no_enemies")}</p>
      <div class="row">
        <TextButton label={t("page.lay_a_board")} onClick={() => openDesk("map")} />
        <TextButton label={t("page.prepared_encounters")} onClick={() => openDesk("encounters")} />
      </div>
    </div>
  );
}
