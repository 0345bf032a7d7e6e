import campfire from "@iconify-icons/game-icons/campfire";
import plus from "@iconify-icons/lucide/plus";
import { useState } from "preact/hooks";
import { Portrait } from "../../board/Piece.tsx";
import { send } from "../../server.ts";
import { Stage } from "../../shell/Stage.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { t } from "../../words.ts";
import { AddFigure } from "../AddFigure.tsx";
import { select, selected } from "../fight/choosing.ts";
import { looks, onSide, table } from "../table.ts";
import { Pools } from "../Vitals.tsx";
import { SheetPage } from "./SheetPage.tsx";

export function Party() {
  const [adding, setAdding] = useState(false);
  const figure = selected() ?? onSide("heroes")[0] ?? table().figures[0];
  return (
    <Stage>
      <div class="party">
        <nav class="roster" aria-label={t("page.figures")}>
          <div class="row">
            <button type="button" onClick={() => setAdding(true)}>
              <Icon of={plus} />
              {t("page.add")}
            </button>
            <button type="button" onClick={() => send({ do: "rest" })}>
              <Icon of={campfire} />
              {t("page.rest")}
            </button>
          </div>
          {table().sides.map((side) => (
            <section key={side.key}>
              <h2>{side.name}</h2>
              {onSide(side.key).map((each) => (
                <button
                  key={each.id}
                  type="button"
                  class="figure"
                  aria-pressed={each.id === figure.id}
                  onClick={() => select(each.id)}
                >
                  <Portrait {...looks(each)} />
                  <span>
                    <strong>{each.name}</strong>
                    <Pools figure={each} />
                  </span>
                </button>
              ))}
            </section>
          ))}
        </nav>
        {figure
          ? <SheetPage key={figure.id} figure={figure} />
          : <p class="hint empty">{t("page.no_party")}</p>}
      </div>
      {adding && <AddFigure side="heroes" onAdded={select} onClose={() => setAdding(false)} />}
    </Stage>
  );
}
