import campfire from "@iconify-icons/game-icons/campfire";
import plus from "@iconify-icons/lucide/plus";
import printer from "@iconify-icons/lucide/printer";
import { useState } from "preact/hooks";
import { openDesk } from "../../../ui/screens.ts";
import { Stage } from "../../../features/play/Stage.tsx";
import { Hint } from "../../../ui/Hint.tsx";
import { t } from "../../../ui/words.ts";
import { Send, TextButton } from "../../../ui/buttons.tsx";
import { AddFigure } from "../AddFigure.tsx";
import { select, selected } from "../fight/choosing.ts";
import { Member } from "../Member.tsx";
import { onSide, table } from "../table.ts";
import { Welcome } from "../Welcome.tsx";
import { SheetPage } from "./SheetPage.tsx";

export function Party() {
  const [adding, setAdding] = useState(false);
  const figure = selected() ?? onSide("heroes")[0] ?? table().figures[0];
  if (!figure) {
    return (
      <Stage>
        <Welcome />
      </Stage>
    );
  }
  return (
    <Stage>
      <Hint name="sheet" />
      <div class="party">
        <nav class="roster" aria-label={t("page.figures")}>
          <div class="row">
            <TextButton icon={plus} label={t("page.add")} onClick={() => setAdding(true)} />
            <Send icon={campfire} label={t("page.rest")} command={{ do: "rest", careful: true }} />
            <TextButton
              icon={printer}
              label={t("page.print_sheets")}
              onClick={() => openDesk("print")}
            />
          </div>
          {table().sides.map((side) => (
            <section key={side.key}>
              <h2>{side.name}</h2>
              {onSide(side.key).map((each) => (
                <Member
                  key={each.id}
                  figure={each}
                  chosen={each.id === figure.id}
                  onClick={() => select(each.id)}
                />
              ))}
            </section>
          ))}
        </nav>
        <SheetPage key={figure.id} figure={figure} />
      </div>
      {adding && <AddFigure side="heroes" onAdded={select} onClose={() => setAdding(false)} />}
    </Stage>
  );
}
