import { useEffect } from "preact/hooks";
import { GAMES } from "../games.ts";
import { connected, shutOut, view } from "../server.ts";
import { Icon } from "../ui/Icon.tsx";
import { NoticeBar } from "../ui/NoticeBar.tsx";
import { t, wordsReady } from "../words.ts";
import { Comforts } from "./Comforts.tsx";
import { screenKey } from "./screens.ts";

/** An open campaign: its tabs, and the screen that is chosen. */
export function Table() {
  const title = view.value?.title;
  useEffect(() => void (document.title = title ? `${title} · Pifia` : "Pifia"), [title]);

  if (shutOut.value) {
    return (
      <main class="home">
        <h1>Pifia</h1>
        <p class="problem" role="alert">{shutOut.value}</p>
      </main>
    );
  }
  if (!view.value || !wordsReady()) return null;
  const { screens } = GAMES[view.value.game];
  const screen = screens.find(({ key }) => key === screenKey.value) ?? screens[0];
  return (
    <div class="table" data-revision={view.value.revision}>
      <header class="masthead">
        <a class="brand" href="/" aria-label={t("page.home")}>
          <img src="/static/icon.svg" alt="" width={32} height={32} />
        </a>
        <h1>{title}</h1>
        <nav aria-label={t("page.screens")}>
          {screens.map(({ key, icon }) => (
            <a key={key} href={`#${key}`} aria-current={key === screen.key ? "page" : undefined}>
              <Icon of={icon} />
              <span>{t(`page.screen.${key}`)}</span>
            </a>
          ))}
        </nav>
        <Comforts />
      </header>
      {!connected.value && <p class="offline" role="status">{t("page.offline")}</p>}
      <screen.Show />
      <NoticeBar />
    </div>
  );
}
