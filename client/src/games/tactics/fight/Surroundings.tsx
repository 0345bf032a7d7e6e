import { view } from "../../../api/server.ts";
import { exitIcon, exitLabel, openExit } from "../../../board/Exits.tsx";
import { Portrait } from "../../../board/Piece.tsx";
import { askFor, mayAsk, noReferee } from "../../../features/no_referee/wishes.ts";
import { TextButton } from "../../../ui/buttons.tsx";
import { t } from "../../../ui/words.ts";
import { inScene, looks } from "../table.ts";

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
        <button
          key={each.id}
          type="button"
          class="chip"
          aria-label={t("page.wish.talk", { who: each.name })}
          onClick={() => askFor("talk", { who: each.name })}
        >
          <Portrait {...looks(each)} />
          {each.name}
        </button>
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
