import { useEffect } from "preact/hooks";
import { root } from "../api/addresses.ts";
import { OpenNotes } from "../board/OpenNotes.tsx";
import { surface } from "../board/tokens.ts";
import { GAMES } from "./byKey.ts";
import { GameContext, useGame } from "../features/game.ts";
import { Recover } from "../features/history/Recover.tsx";
import { Arrivals } from "../features/journal/Arrivals.tsx";
import { JOURNAL } from "../features/journal/Journal.tsx";
import { TheEnd } from "../features/no_referee/TheEnd.tsx";
import { isHost } from "../features/no_referee/wishes.ts";
import { PREPARE } from "../features/prepare/Prepare.tsx";
import { SEATS } from "../features/seats/Seats.tsx";
import { Television } from "../features/seats/Television.tsx";
import { runsFigure } from "../api/viewer.ts";
import { lookingAs, shutOut, view } from "../api/server.ts";
import { Icon } from "../ui/Icon.tsx";
import { NoticeBar } from "../ui/NoticeBar.tsx";
import { t, wordsReady } from "../ui/words.ts";
import { Preferences } from "./Preferences.tsx";
import { Logo, LogoHeading } from "../ui/Logo.tsx";
import { Keys } from "./Keys.tsx";
import { screenKey } from "../ui/screens.ts";
import { Warnings } from "../features/history/Warnings.tsx";

/** An open campaign: its tabs, and the screen that is chosen. */
export function Table() {
  const title = view.value?.title;
  useEffect(() => void (document.title = title ? `${title} · Pifia` : "Pifia"), [title]);

  if (shutOut.value) {
    return (
      <main class="home">
        <LogoHeading />
        <p class="problem" role="alert">{shutOut.value.message}</p>
        {shutOut.value.code === "damaged_campaign" && <Recover url="" />}
      </main>
    );
  }
  if (!view.value || !wordsReady()) return null;
  const { seat, game } = view.value;
  return (
    <GameContext.Provider value={GAMES[game]}>
      {seat && !seat.figures.length ? <Television /> : <Screens />}
    </GameContext.Provider>
  );
}

function Screens() {
  const { title, seat, revision } = view.value!;
  const game = useGame();
  const own = seat ? game.playerScreens : game.screens;
  // A game's last screen is its rules, which stay after those of play.
  const hosts = !seat ? [PREPARE, SEATS] : isHost() ? [SEATS] : [];
  const screens = [...own.toSpliced(-1, 0, JOURNAL), ...hosts];
  const screen = screens.find(({ key }) => key === screenKey.value) ?? screens[0];
  return (
    <div class={seat ? "table seated" : "table"} data-revision={revision}>
      <header class="masthead">
        {seat && !isHost()
          ? (
            <span class="brand">
              <Logo size={32} />
            </span>
          )
          : (
            <a class="brand" href={root} aria-label={t("page.home")}>
              <Logo size={32} />
            </a>
          )}
        <h1>{title}</h1>
        <nav aria-label={t("page.screens")}>
          {screens.map(({ key, icon }) => (
            <a key={key} href={`#${key}`} aria-current={key === screen.key ? "page" : undefined}>
              <Icon of={icon} />
              <span>{t(`page.screen.${key}`)}</span>
            </a>
          ))}
        </nav>
        <Keys />
        <Preferences />
      </header>
      <Warnings />
      <OpenNotes />
      {seat && lookingAs !== null && <p class="offline">{t("page.looking_as", seat)}</p>}
      {seat && !surface().figures.some(({ name }) => runsFigure(name)) && (
        <p class="banner" role="status">{t("page.seat.figures_gone")}</p>
      )}
      <TheEnd />
      {screen && <screen.Show />}
      <Arrivals />
      <NoticeBar />
    </div>
  );
}
