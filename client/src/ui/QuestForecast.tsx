import gauge from "@iconify-icons/lucide/gauge";
import { useState } from "preact/hooks";
import { send, view } from "../api/server.ts";
import type { QuestProgress, StopCard } from "../api/types.ts";
import { Dialog } from "./Dialog.tsx";
import { Switch } from "./fields.tsx";
import { useJob, Working } from "./jobs.tsx";
import { Meters } from "./Meters.tsx";
import { percent, t } from "./words.ts";
import { Opener, TextButton } from "./buttons.tsx";

type Place = { scene: string; room: string };

const isSame = (a: Place, b: Place) => a.scene === b.scene && a.room === b.room;

function toggled(places: Place[], place: Place, on: boolean): Place[] {
  const others = places.filter((each) => !isSame(each, place));
  return [...others, ...(on ? [place] : [])].map(({ scene, room }) => ({ scene, room }));
}

export function QuestForecast({ name }: { name: string }) {
  const [skip, setSkip] = useState<Place[]>([]);
  return (
    <Opener icon={gauge} label={t("page.quest_forecast")}>
      {(close) => (
        <Dialog wide title={t("page.quest_forecast.title", { name })} onClose={close}>
          <Forecast quest={name} skip={skip} onSkip={setSkip} />
        </Dialog>
      )}
    </Opener>
  );
}

type Props = { quest: string; skip: Place[]; onSkip: (skip: Place[]) => void };

function Forecast({ quest, skip, onSkip }: Props) {
  const { progress, problem, running, ...job } = useJob<QuestProgress>("quest_forecast", {
    quest,
    skip,
  });
  const { stops = [], report = null, runs = 0, done = 0 } = progress ?? {};
  const markRest = async (stop: StopCard, on: boolean) => {
    const rests = toggled(stops.filter((each) => each.rests), stop, on);
    if (await send({ do: "quest", name: quest, rests })) job.start();
  };
  const again = () => problem && skip.length ? onSkip([]) : job.start();
  return (
    <>
      {problem && <p class="problem" role="alert">{problem}</p>}
      <div class="forecast quest-verdict" data-verdict={report?.verdict} aria-busy={running}>
        {running && (
          <Working
            done={done}
            label={t("page.quest_forecast.progress", { runs })}
            onCancel={job.cancel}
          />
        )}
        {report && <h3 aria-live="polite">{report.headline}</h3>}
        {report && <p>{report.lines.join(" ")}</p>}
        {progress?.status === "cancelled" && (
          <p class="hint">{t("page.quest_forecast.cancelled")}</p>
        )}
      </div>
      {!!stops.length && <p class="hint">{t("page.quest_forecast.legend")}</p>}
      <ol class="stops">
        {stops.map((stop) => (
          <Stop
            key={`${stop.scene}/${stop.room}`}
            stop={stop}
            onRest={(on) => markRest(stop, on)}
            onSkip={(on) => onSkip(toggled(skip, stop, on))}
          />
        ))}
      </ol>
      {report && <Meters chart={report.falls} />}
      {report && !running && progress!.revision !== view.value!.revision && (
        <p class="problem">{t("page.forecast.stale")}</p>
      )}
      <p class="hint forecast-method">{t("page.quest_forecast.method")}</p>
      {!running && (
        <div class="row end">
          <TextButton label={t("page.forecast.again")} onClick={again} />
        </div>
      )}
    </>
  );
}

type StopProps = { stop: StopCard; onRest: (on: boolean) => void; onSkip: (on: boolean) => void };

function Stop({ stop, onRest, onSkip }: StopProps) {
  const { through, lost } = stop;
  const bar = { "--share": `${100 * (through ?? 0)}%`, "--lost": `${100 * lost}%` };
  return (
    <li class={stop.worst ? "worst" : ""}>
      <div class="place">
        <strong>{stop.room || stop.scene}</strong>
        <small>{[stop.room && stop.scene, stop.foes].filter(Boolean).join(" · ")}</small>
      </div>
      <div class="passing">
        <div class="through" title={t("quest_forecast.through")}>
          <i style={bar} />
          <b>{through === null ? "—" : percent(through)}</b>
        </div>
        <small>
          {stop.left.map(({ label, chance }) => <span key={label}>{label} {percent(chance)}</span>)}
        </small>
      </div>
      <div class="row" role="group" aria-label={stop.room || stop.scene}>
        <Switch label={t("page.quest_forecast.skip")} on={stop.skipped} onChange={onSkip} />
        <Switch label={t("page.quest_forecast.rest")} on={stop.rests} onChange={onRest} />
      </div>
    </li>
  );
}
