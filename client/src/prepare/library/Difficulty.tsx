import gauge from "@iconify-icons/lucide/gauge";
import { useEffect, useState } from "preact/hooks";
import type { Chance } from "../../api.ts";
import { call, Refused } from "../../server.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { percent, t } from "../../words.ts";

type Chart = { key: string; label: string; bars: Chance[] };
type Progress = {
  status: string;
  done: number;
  fights: number;
  problem: string;
  forecast: { verdict: string; headline: string; lines: string[]; charts: Chart[] } | null;
};

const ROUTE = "api/encounter/forecast";
const POLL_MS = 300;
const FIGHTS = 300;

export function Difficulty({ name }: { name: string }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" onClick={() => setOpen(true)}>
        <Icon of={gauge} />
        {t("page.forecast.short")}
      </button>
      {open && (
        <Dialog wide title={t("page.forecast.title")} onClose={() => setOpen(false)}>
          <Weighing name={name} />
        </Dialog>
      )}
    </>
  );
}

function Weighing({ name }: { name: string }) {
  const [progress, setProgress] = useState<Progress | null>(null);
  const [problem, setProblem] = useState("");
  const ask = (body?: object) =>
    call<Progress>(ROUTE, body).then(
      (answer) => (setProblem(answer.problem), setProgress(answer)),
      (error) => setProblem(error instanceof Refused ? error.message : t("page.unsent")),
    );
  const running = progress?.status === "running";
  useEffect(() => void ask({ name, fights: FIGHTS }), [name]);
  useEffect(() => {
    if (!running) return;
    const timer = setInterval(() => ask(), POLL_MS);
    return () => clearInterval(timer);
  }, [running]);
  const forecast = progress?.forecast;
  return (
    <>
      {problem && <p class="problem" role="alert">{problem}</p>}
      {running && (
        <div class="fought">
          <progress
            max={progress.fights}
            value={progress.done}
            aria-label={t("page.forecast.progress", progress)}
          />
          <span class="hint">{t("page.forecast.progress", progress)}</span>
        </div>
      )}
      {forecast && (
        <section class="forecast stack" data-verdict={forecast.verdict} aria-busy={running}>
          <h3 aria-live="polite">{forecast.headline}</h3>
          <div>{forecast.lines.map((line, index) => <p key={index}>{line}</p>)}</div>
          <div class="charts">
            {forecast.charts.filter(({ key }) =>
              key !== "rounds"
            ).map((chart) => (
              <figure key={chart.key} class={`meters ${chart.key}`}>
                <figcaption>{chart.label}</figcaption>
                <dl>
                  {chart.bars.map(({ label, chance }) => (
                    <div key={label}>
                      <dt title={label}>{label}</dt>
                      <dd>
                        <i style={{ "--share": `${100 * chance}%` }} />
                        <b>{percent(chance)}</b>
                      </dd>
                    </div>
                  ))}
                </dl>
              </figure>
            ))}
          </div>
        </section>
      )}
      <p class="hint forecast-method">{t("page.encounter.method")}</p>
    </>
  );
}
