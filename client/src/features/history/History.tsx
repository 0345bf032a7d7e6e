import hourglass from "@iconify-icons/game-icons/backward-time";
import chest from "@iconify-icons/game-icons/locked-chest";
import { useEffect, useState } from "preact/hooks";
import type { History as Past, Moment } from "../../api/types.ts";
import { Section } from "../play/Section.tsx";
import { language } from "../../ui/preferences.ts";
import type { Desk } from "../../ui/screens.ts";
import { call, complain, view } from "../../api/server.ts";
import { t, when } from "../../ui/words.ts";
import { TextButton } from "../../ui/buttons.tsx";
import { openNew } from "./Recover.tsx";

export const HISTORY: Desk = { key: "history", icon: hourglass, Show: History };

function History() {
  const [past, setPast] = useState<Past | null>(null);
  const [older, setOlder] = useState<Moment[]>([]);
  useEffect(() => {
    call<Past>("api/history").then((found) => (setPast(found), setOlder([])), complain);
  }, [view.value!.revision, language.value]);
  if (!past) return null;
  const moments = [...past.moments, ...older];
  const earliest = moments.at(-1)!.revision;
  const more = () =>
    call<Past>("api/history", undefined, { before: String(earliest) })
      .then((found) => setOlder([...older, ...found.moments]), complain);
  const open = (asked: object) => (
    <TextButton
      label={t("page.history.open")}
      onClick={() => openNew("api/history", asked).catch(complain)}
    />
  );
  return (
    <>
      <Section class="gear history" title={t("page.history.backups")} icon={chest}>
        <p class="hint">{t("page.history.backups.about", past)}</p>
        <details>
          <summary>{t("page.history.backups.count", { count: past.backups.length })}</summary>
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
      </Section>
      <Section class="gear history" title={t("page.history.moments")} icon={hourglass}>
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
        {earliest > 1 && <TextButton label={t("page.earlier")} onClick={more} />}
      </Section>
    </>
  );
}
