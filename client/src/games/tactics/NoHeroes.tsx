import { t } from "../../ui/words.ts";
import { Send } from "../../ui/buttons.tsx";

/** What to do about a campaign with no heroes. */
export function NoHeroes() {
  return (
    <>
      <p class="hint">{t("page.muster.about")}</p>
      <Send label={t("page.muster")} command={{ do: "muster" }} />
    </>
  );
}
