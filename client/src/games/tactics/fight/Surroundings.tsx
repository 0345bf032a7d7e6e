import { view } from "../../../api/server.ts";
import { exitIcon, exitLabel, openExit } from "../../../board/Exits.tsx";
import { askFor, mayAsk, noReferee } from "../../../features/no_referee/wishes.ts";
import { TextButton } from "../../../ui/buttons.tsx";
import { t } from "../../../ui/words.ts";
import { inScene } from "../table.ts";
import { FigureChip } from "./FigureChip.tsx";

/** With no referee, a phone lists the people and the exits that its board is too small to show. */
export function Surroundings() {
  if (!mayAsk("exit")) return null;
  const people = inScene().filter(({ name }) =>
    noReferee()!.wishes.some(({ wish, who }) => wish === "talk" && who === name)
  );
  // Those at hand are in the scene's bar.
  const exits = view.value!.scene.exits.filter(({ at, near }) => at && !near.length);
  if (!people.length && !exits.length) return null;
  return (
    <div class="row surroundings" role="group" aria-label={t("page.surroundings")}>
      {people.map((each) => (
        <FigureChip
          key={each.id}
          figure={each}
          label={t("page.wish.talk", { who: each.name })}
          onClick={() => askFor("talk", { who: each.name })}
        />
      ))}
      {exits.map((each) => (
        <TextButton
          key={String(each.at)}
          class="chip"
          icon={exitIcon(each.at)}
          label={each.name || exitLabel(each)}
          onClick={() => openExit.value = each}
        />
      ))}
    </div>
  );
}
