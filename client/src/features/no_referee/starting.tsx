import { signal } from "@preact/signals";
import { call } from "../../api/server.ts";
import { Choice } from "../../ui/fields.tsx";
import { t } from "../../ui/words.ts";
import { openNew } from "../history/Recover.tsx";

const byPifia = signal(false);

export const RefereeChoice = (props: { value: boolean; onChange: (byPifia: boolean) => void }) => (
  <Choice
    label={t("page.no_referee.who")}
    options={[[false, t("page.no_referee.a_person")], [true, t("page.no_referee.pifia")]]}
    {...props}
  />
);

export function WhoReferees() {
  return (
    <div class="who-referees">
      <RefereeChoice value={byPifia.value} onChange={(chosen) => byPifia.value = chosen} />
      {byPifia.value && <p class="hint">{t("page.no_referee.about")}</p>}
    </div>
  );
}

/** Pifia takes the seat before the page opens, so that the host never sees the referee's screen. */
export const startAdventure = (route: string, asked: object, pifia = byPifia.peek()) =>
  openNew(
    route,
    asked,
    async (url) => pifia && await call(`${url}api/referee`, { pifia }),
  );
