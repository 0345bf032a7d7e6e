import { TextButton } from "../../ui/buttons.tsx";
import { t } from "../../ui/words.ts";
import { askFor, noReferee } from "./wishes.ts";

/** For a figure that is at peace with the party: talk to it, or pick a fight. */
export function Approach({ who, onDone }: { who: string; onDone: () => void }) {
  const talks = noReferee()!.wishes.some((each) => each.wish === "talk" && each.who === who);
  const ask = (wish: "talk" | "attack") => async () => await askFor(wish, { who }) && onDone();
  return (
    <div class="row">
      {talks && (
        <TextButton
          class="primary grows"
          label={t("page.wish.talk", { who })}
          onClick={ask("talk")}
        />
      )}
      <TextButton label={t("page.wish.attack", { who })} onClick={ask("attack")} />
    </div>
  );
}
