import type { Options } from "../../api.ts";
import { Portrait } from "../../board/Piece.tsx";
import { isReferee } from "../../seats/viewer.ts";
import { percent, t } from "../../words.ts";
import { inScene, looks, table } from "../table.ts";
import { Pools, States } from "../Vitals.tsx";
import { pick, selected, targetId } from "./choosing.ts";

/** With miniatures on a real table: a rank of cards for each side. */
export function Ranks({ options }: { options: Options | null }) {
  const chances = options?.targets ?? {};
  return (
    <div class="ranks">
      {table().sides.map((side) => (
        <section key={side.key} aria-label={side.name}>
          <h3>{side.name}</h3>
          <div class="rank">
            {inScene().filter((each) => each.side === side.key).map((figure) => (
              <button
                key={figure.id}
                type="button"
                class={`figure ${figure.to_act ? "ready" : ""} ${
                  figure.id === targetId.value ? "targeted" : ""
                }`}
                data-name={figure.name}
                aria-pressed={figure.id === selected()?.id}
                onClick={() => pick(figure)}
              >
                <Portrait {...looks(figure)} />
                <span>
                  <strong>{figure.name}</strong>
                  <Pools figure={figure} />
                  <States figure={figure} />
                </span>
                {typeof chances[figure.name] === "number" && (
                  <b class="chance">{percent(chances[figure.name]!)}</b>
                )}
              </button>
            ))}
          </div>
        </section>
      ))}
      {isReferee() && <p class="hint">{t("page.no_board.about")}</p>}
    </div>
  );
}
