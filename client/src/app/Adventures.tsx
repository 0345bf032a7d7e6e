import type { BundledAdventure } from "../api/types.ts";
import { Icon } from "../ui/Icon.tsx";
import { t } from "../ui/words.ts";
import { TextButton } from "../ui/buttons.tsx";
import { GAMES } from "./byKey.ts";

type Props = { offered: BundledAdventure[]; onChoose: (id: string) => void };

/** The adventures that come with Pifia. */
export function Adventures({ offered, onChoose }: Props) {
  return (
    <div class="games">
      {offered.filter(({ game }) => game in GAMES).map(({ id, game, title, about }) => (
        <article key={id} class="paper" data-adventure={id}>
          <h3>
            <Icon of={GAMES[game].icon} />
            {title}
          </h3>
          <p>{about}</p>
          <div class="row">
            <TextButton
              class="primary"
              label={t("page.bundled.play")}
              onClick={() =>
                onChoose(id)}
            />
          </div>
        </article>
      ))}
    </div>
  );
}
