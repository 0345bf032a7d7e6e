import plus from "@iconify-icons/lucide/plus";
import printer from "@iconify-icons/lucide/printer";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isReferee, runsFigure } from "../../../api/viewer.ts";
import { Portrait } from "../../../board/Piece.tsx";
import { DiceChoice } from "../../../features/log/Habits.tsx";
import { Latest } from "../../../features/play/Latest.tsx";
import { openDesk } from "../../../ui/screens.ts";
import { Stage } from "../../../features/play/Stage.tsx";
import { ReadOnly, Select } from "../../../ui/fields.tsx";
import { Hint } from "../../../ui/Hint.tsx";
import { Icon, IconButton } from "../../../ui/Icon.tsx";
import { t } from "../../../ui/words.ts";
import { Quests } from "../../../features/quests/Quests.tsx";
import { Opener, Send } from "../../../ui/buttons.tsx";
import { ICONS } from "../icons.ts";
import { characters, looks, onSide, select, selected, table } from "../table.ts";
import { Create } from "./Create.tsx";
import { MarchingOrder } from "./MarchingOrder.tsx";
import { SheetPage } from "./SheetPage.tsx";

export function Party() {
  const figure = selected() ?? (isReferee() ? onSide("heroes")[0] : undefined);
  const listed = table().figures.filter((each) => runsFigure(each.name)).filter((each) =>
    each.side === "heroes" || each.presence === "away" || each.id === figure?.id
  );
  const others = table().figures.filter((each) => !listed.includes(each));
  // With real dice a new character arrives some answers after it was asked for.
  const newest = Math.max(0, ...characters().map((each) => each.id));
  const known = useRef(newest);
  useLayoutEffect(() => {
    if (newest > known.current) select(newest);
    known.current = newest;
  }, [newest]);
  return (
    <Stage>
      <nav
        class="company-tabs"
        hidden={!isReferee() && listed.length < 2}
        aria-label={t("page.screen.party")}
      >
        {listed.map((each) => (
          <button
            key={each.id}
            type="button"
            class="figure"
            aria-pressed={each.id === figure?.id}
            onClick={() => select(each.id)}
          >
            <Portrait {...looks(each)} />
            <strong>{each.name}</strong>
            {each.can_level && <Icon of={ICONS.level_up} class="raised" />}
          </button>
        ))}
        {isReferee() && (
          <>
            <Opener icon={plus} class={figure ? "" : "primary"} label={t("page.create.guided")}>
              {(close) => <Create onClose={close} />}
            </Opener>
            <Send
              icon={ICONS.check}
              label={t("page.create.random")}
              command={{ do: "create_at_random" }}
            />
            <MarchingOrder />
            {figure && (
              <IconButton
                icon={printer}
                label={t("page.party.print")}
                onClick={() => openDesk("print")}
              />
            )}
          </>
        )}
        {isReferee() && !!others.length && (
          <Select<number | null>
            label={t("page.party.others")}
            value={null}
            options={[
              [null, t("page.party.others")],
              ...others.map(({ id, name }) => [id, name] as const),
            ]}
            onChange={select}
          />
        )}
      </nav>
      {figure && <Hint name={isReferee() ? "record" : "own_record"} />}
      {figure
        ? (
          <ReadOnly.Provider value={!isReferee()}>
            <SheetPage key={figure.id} figure={figure} />
          </ReadOnly.Provider>
        )
        : isReferee() && <p class="hint empty">{t("page.party.none")}</p>}
      {figure && !isReferee() && (
        <div class="row">
          <DiceChoice label={t("page.dice")} who={[figure.name]} />
          {figure.side === "heroes" && <MarchingOrder />}
        </div>
      )}
      <Latest />
      {!isReferee() && <Quests />}
    </Stage>
  );
}
