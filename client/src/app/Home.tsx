import { useEffect, useState } from "preact/hooks";
import type { Listing } from "../api/types.ts";
import { GAMES } from "./byKey.ts";
import { openNew } from "../features/history/Recover.tsx";
import { startAdventure, WhoReferees } from "../features/no_referee/starting.tsx";
import { Adventures } from "./Adventures.tsx";
import { CampaignList } from "./CampaignList.tsx";
import { language } from "../ui/preferences.ts";
import { call, complain, complaint } from "../api/server.ts";
import { Form } from "../ui/Dialog.tsx";
import { TextField } from "../ui/fields.tsx";
import { FilePicker } from "../ui/FilePicker.tsx";
import { Icon } from "../ui/Icon.tsx";
import { t, wordsReady } from "../ui/words.ts";
import { Preferences } from "./Preferences.tsx";
import { LogoHeading } from "../ui/Logo.tsx";
import { TextButton } from "../ui/buttons.tsx";

export function Home() {
  const [listing, setListing] = useState<Listing | null>(null);
  const [problem, setProblem] = useState("");
  const [naming, setNaming] = useState<{ game: string; title: string } | null>(null);
  const failed = (error: unknown) => setProblem(complaint(error));
  const found = (founding: object, route = "/api/campaigns") =>
    openNew(route, founding).catch(failed);

  useEffect(() => void call<Listing>("/api/campaigns").then(setListing, failed), [language.value]);

  if (!wordsReady()) return null;
  return (
    <main class="home">
      <div class="row end">
        <Preferences />
      </div>
      <LogoHeading>
        <p>{t("page.motto")}</p>
      </LogoHeading>
      {problem && (
        <p
          key={problem}
          ref={(shown) => shown?.scrollIntoView({ block: "nearest" })}
          class="problem"
          role="alert"
        >
          {problem}
        </p>
      )}
      {listing && <CampaignList listing={listing} onChange={setListing} />}
      {listing?.folder && (
        <section>
          <h2>{t("page.start")}</h2>
          <div class="games">
            {listing.games.filter((game) => game in GAMES).map((game) => (
              <article key={game} class="paper" data-game={game}>
                <h3>
                  <Icon of={GAMES[game].icon} />
                  {t(`page.game.${game}`)}
                </h3>
                <p>{t(`page.game.${game}.about`)}</p>
                <div class="row">
                  <TextButton
                    class="primary"
                    label={t("page.play_demo")}
                    onClick={() =>
                      found({ game, demo: true })}
                  />
                  <TextButton
                    label={t("page.new_campaign")}
                    onClick={() =>
                      setNaming({ game, title: "" })}
                  />
                </div>
              </article>
            ))}
          </div>
          <h2>{t("page.bundled.heading")}</h2>
          <WhoReferees />
          <Adventures
            offered={listing.adventures}
            onChoose={(adventure) =>
              startAdventure("/api/adventures/bundled", { adventure }).catch(failed)}
          />
          <div class="row">
            <FilePicker
              label={t("page.adventure.play")}
              onPick={(file) => startAdventure("/api/adventures", file).catch(failed)}
            />
            <FilePicker label={t("page.restore")} onPick={(file) => found(file, "/api/restore")} />
          </div>
          <p class="hint">{t("page.saved_in", { folder: listing.folder })}</p>
        </section>
      )}
      <footer class="hint">{t("page.credits")}</footer>
      {naming && (
        <Form
          title={t("page.new_campaign")}
          action={t("page.create")}
          onClose={() => setNaming(null)}
          onSubmit={() => openNew("/api/campaigns", naming).then(() => true, complain)}
        >
          <TextField
            label={t("page.title")}
            value={naming.title}
            onInput={(title) => setNaming({ ...naming, title })}
          />
        </Form>
      )}
    </main>
  );
}
