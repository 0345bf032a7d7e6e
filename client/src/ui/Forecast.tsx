import gauge from "@iconify-icons/lucide/gauge";
import { useEffect, useState } from "preact/hooks";
import type { Forecast, Progress } from "../api/types.ts";
import { language } from "./preferences.ts";
import { call, complaint, view } from "../api/server.ts";
import { t } from "./words.ts";
import { Dialog } from "./Dialog.tsx";
import { Switch } from "./fields.tsx";
import { Icon } from "./Icon.tsx";
import { Meters } from "./Meters.tsx";
import { Proposals, Wants } from "./Tuning.tsx";
import { TextButton } from "./buttons.tsx";
import { Bars } from "./ActionList.tsx";

const POLL_MS = 120;
const WARM_AFTER_MS = 15_000;
const USUAL_FIGHTS = 1_000;
const FINE_FIGHTS = 10_000;

type Subject = { encounter: string | null; room: string | null };

let isWarm = false;

/** Once is enough, since the server keeps its workers. */
function warmUp(subject: Subject) {
  if (!isWarm) call("api/forecast/warm", subject).catch(() => isWarm = false);
  isWarm = true;
}

/** Of a prepared `encounter`, of a `room`, or else of the table as it stands. */
export function HowHard({ encounter = null, room = null }: Partial<Subject>) {
  const [open, setOpen] = useState(false);
  const warm = () => warmUp({ encounter, room });
  useEffect(() => {
    const timer = setTimeout(warm, WARM_AFTER_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <>
      <button
        type="button"
        title={t("page.forecast.title")}
        onMouseEnter={warm}
        onClick={() => setOpen(true)}
      >
        <Icon of={gauge} />
        {t("page.forecast.short")}
      </button>
      {open && <ForecastDialog encounter={encounter} room={room} onClose={() => setOpen(false)} />}
    </>
  );
}

/** The work is the server's, so it goes on while this is closed and the table is played. */
function ForecastDialog({ encounter, room, onClose }: Subject & { onClose: () => void }) {
  const [progress, setProgress] = useState<Progress | null>(null);
  const [problem, setProblem] = useState("");
  const [want, setWant] = useState("");
  const send = (route: string, body?: object) =>
    call<Progress>(`api/${route}`, body).then(
      (answer) => (setProblem(answer.problem), setProgress(answer), answer),
      (error) => void setProblem(complaint(error)),
    );
  const start = (fights: number, everyone = progress?.everyone ?? false) =>
    send("forecast", { fights, encounter, room, everyone, until_sure: fights === USUAL_FIGHTS });

  useEffect(() => {
    call<Progress>("api/forecast").then((last) => {
      const current = last.revision === view.peek()!.revision && last.status === "done";
      const isSame = last.encounter === encounter && last.room === room;
      if (isSame && (current || last.status === "running")) setProgress(last);
      else start(USUAL_FIGHTS);
    }, (error) => setProblem(complaint(error)));
  }, [language.value]);
  useEffect(() => {
    if (progress?.status !== "running") return;
    const timer = setInterval(() => send("forecast"), POLL_MS);
    return () => clearInterval(timer);
  }, [progress?.status]);

  const running = progress?.status === "running";
  const tune = (wanted: string) => {
    setWant(wanted);
    if (!wanted) start(USUAL_FIGHTS);
    else if (running) send("forecast/cancel", {});
  };
  if (want) {
    const asking = { want, encounter, room, everyone: progress?.everyone ?? false };
    return (
      <Dialog title={t("page.forecast.title")} onClose={onClose} wide>
        <Wants want={want} onPick={tune} />
        <Proposals asking={asking} onApplied={() => tune("")} />
      </Dialog>
    );
  }
  return (
    <Dialog title={t("page.forecast.title")} onClose={onClose} wide>
      <Wants want={want} onPick={tune} />
      {problem && <p class="problem" role="alert">{problem}</p>}
      {running && (
        <div class="fought">
          <progress
            max={progress.fights}
            value={progress.done}
            aria-label={t("page.forecast.progress", progress)}
          />
          <span class="hint">{t("page.forecast.progress", progress)}</span>
          <TextButton label={t("page.cancel")} onClick={() => send("forecast/cancel", {})} />
        </div>
      )}
      {progress?.status === "cancelled" && (
        <p class="hint">{t("page.forecast.cancelled", progress)}</p>
      )}
      {progress?.forecast && <Report forecast={progress.forecast} settled={!running} />}
      {progress && (!!progress.unmet || progress.everyone) && (
        <div class="row">
          <p class="grows">
            {!!progress.unmet && t("page.forecast.unmet", { count: progress.unmet })}
          </p>
          {(encounter || !Object.keys(view.value!.scene.members).length) && (
            <Switch
              label={t("page.forecast.everyone")}
              on={progress.everyone}
              onChange={(everyone) => start(USUAL_FIGHTS, everyone)}
            />
          )}
        </div>
      )}
      {progress?.forecast && progress.revision !== view.value!.revision && (
        <p class="problem">{t("page.forecast.stale")}</p>
      )}
      {room && <p class="hint">{t("page.room.method")}</p>}
      <p class="hint forecast-method">{t(`page.${encounter ? "encounter" : "forecast"}.method`)}</p>
      {!running && (progress || problem) && (
        <div class="row end">
          <TextButton label={t("page.forecast.again")} onClick={() => start(USUAL_FIGHTS)} />
          <TextButton label={t("page.forecast.finer")} onClick={() => start(FINE_FIGHTS)} />
        </div>
      )}
    </Dialog>
  );
}

function Report({ forecast, settled }: { forecast: Forecast; settled: boolean }) {
  return (
    <section class="forecast stack" data-verdict={forecast.verdict} aria-busy={!settled}>
      <h3 aria-live="polite">{forecast.headline}</h3>
      <div>{forecast.lines.map((line, index) => <p key={index}>{line}</p>)}</div>
      <div class="charts">
        {forecast.charts.map((chart) =>
          chart.key === "rounds"
            ? <Bars key={chart.key} label={chart.label} bars={chart.bars} />
            : <Meters key={chart.key} chart={chart} />
        )}
      </div>
    </section>
  );
}
