import { surface } from "../../board/tokens.ts";
import { useGame } from "../game.ts";
import { OnTelevision } from "../journal/Arrivals.tsx";
import { Lines } from "../log/Lines.tsx";
import { TheEnd } from "../no_referee/TheEnd.tsx";
import { view } from "../../api/server.ts";
import { Logo } from "../../ui/Logo.tsx";
import { Warnings } from "../history/Warnings.tsx";
import { t } from "../../ui/words.ts";

const LAST_ENTRIES = 6;

/** The board, the round and the last rolls, large. It has no controls. */
export function Television() {
  const { title, log, prompts, revision } = view.value!;
  const { rows, figures } = surface();
  const { Watch } = useGame();
  return (
    <div class="table television" data-revision={revision}>
      <main inert>
        {rows || figures.length ? <Watch /> : (
          <div class="curtain">
            <Logo size={160} />
            <p>{t("page.seat.curtain")}</p>
          </div>
        )}
      </main>
      <OnTelevision />
      <aside>
        <h1>{title}</h1>
        <Warnings />
        <TheEnd />
        <div class="entries" role="log">
          {log.slice(-LAST_ENTRIES).map((entry) => (
            <article key={entry.revision}>
              <Lines lines={entry.lines} />
            </article>
          ))}
          {prompts.map((prompt) => (
            <article key={prompt.action}>
              <Lines lines={prompt.lines} />
              <p class="awaited">{prompt.text}</p>
            </article>
          ))}
        </div>
      </aside>
    </div>
  );
}
