import hourglass from "@iconify-icons/game-icons/backward-time";
import { useEffect, useState } from "preact/hooks";
import type { History as Past, Moment } from "../api.ts";
import { language } from "../preferences.ts";
import type { Desk } from "../prepare/Prepare.tsx";
import { call, notice, view } from "../server.ts";
import { t } from "../words.ts";
import { openCopy } from "./Recover.tsx";

export const HISTORY: Desk = { key: "history", icon: hourglass, Show: History };

const when = (at: string) =>
  new Date(at).toLocaleString(language.value, { dateStyle: "medium", timeStyle: "short" });

const failed = (error: Error) => notice.value = { message: error.message };

function History() {
  const [past, setPast] = useState<Past | null>(null);
  const [older, setOlder] = useState<Moment[]>([]);
  useEffect(() => {
    call<Past>("api/history").then((found) => (setPast(found), setOlder([])), failed);
  }, [view.value!.revision, language.value]);
  if (!past) return null;
  const moments = [...past.moments, ...older];
  const earliest = moments.at(-1)!.revision;
  const more = () =>
    call<Past>("api/history", undefined, { before: String(earliest) })
      .then((found) => setOlder([...older, ...found.moments]), failed);
  const open = (asked: object) => (
    <button
      type="button"
      onClick={() => openCopy("api/history", asked).catch(failed)}
    >
      {t("page.history.open")}
    </button>
  );
  return (
    <>
      <section class="card gear history" aria-label={t("page.history.backups")}>
        <details>
          <summary>{t("page.history.backups.count", { count: past.backups.length })}</summary>
          <p class="hint">{t("page.history.backups.about", past)}</p>
          <ul>
            {past.backups.map(({ name, at, revision }) => (
              <li key={name}>
                <span class="grows">
                  {when(at)} <small>#{revision}</small>
                </span>
                {open({ backup: name })}
              </li>
            ))}
          </ul>
        </details>
      </section>
      <section class="card gear history" aria-label={t("page.history.moments")}>
        <h2>{t("page.history.moments")}</h2>
        <p class="hint">{t("page.history.about")}</p>
        <ul>
          {moments.map(({ revision, at, text }) => (
            <li key={revision}>
              <span class="grows">
                <small>{when(at)} · #{revision}</small>
                <span class="told">{text}</span>
              </span>
              {open({ revision })}
            </li>
          ))}
        </ul>
        {earliest > 1 && <button type="button" onClick={more}>{t("page.earlier")}</button>}
      </section>
    </>
  );
}
