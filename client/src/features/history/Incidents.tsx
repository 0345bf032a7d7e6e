import { useEffect, useState } from "preact/hooks";
import { root } from "../../api/addresses.ts";
import type { IncidentNotice } from "../../api/types.ts";
import { call, complain } from "../../api/server.ts";
import { t } from "../../ui/words.ts";
import { TextButton } from "../../ui/buttons.tsx";

type Answer = { incidents: IncidentNotice[] };

/** The referee's trouble, with whatever has befallen the file. They stay until they are read. */
export function Incidents({ trouble }: { trouble: string }) {
  const [told, setTold] = useState<IncidentNotice[]>([]);
  const show = ({ incidents }: Answer) => setTold(incidents);
  useEffect(() => void call<Answer>("api/incidents").then(show, () => setTold([])), [trouble]);
  const latest = told.at(-1);
  const dismiss = () => call<Answer>("api/incidents", { count: told.length }).then(show, complain);
  return (
    <>
      {latest?.text !== trouble && <p class="trouble" role="status">{trouble}</p>}
      {latest && (
        <div class="incident" role="status">
          <p>
            {latest.text} {told.length > 1 && t("page.incident.times", { count: told.length })}
          </p>
          {latest.url && (
            <a href={root + latest.url.slice(1)} target="_blank">{t("page.incident.open")}</a>
          )}
          <TextButton label={t("page.incident.read")} onClick={dismiss} />
        </div>
      )}
    </>
  );
}
