import type { TuningProgress } from "../api/types.ts";
import { inFlight, view } from "../api/server.ts";
import { Meters } from "./Meters.tsx";
import { useJob, Working } from "./jobs.tsx";
import { t } from "./words.ts";
import { TextButton } from "./buttons.tsx";

const WANTS = ["trivial", "easy", "demanding", "even", "deadly", "hopeless"];

export function Wants({ want, onPick }: { want: string; onPick: (want: string) => void }) {
  return (
    <div class="row wants" role="group" aria-label={t("page.tune.to")}>
      <span class="hint">{t("page.tune.to")}</span>
      {WANTS.map((each) => (
        <TextButton
          key={each}
          class="chip"
          label={t(`hardness.${each}`)}
          pressed={each === want}
          onClick={() => onPick(each === want ? "" : each)}
        />
      ))}
    </div>
  );
}

type Props = {
  asking: { want: string; encounter: string | null; room: string | null; everyone: boolean };
  onApplied: () => void;
};

export function Proposals({ asking, onApplied }: Props) {
  const { progress, problem, running, ...job } = useJob<TuningProgress>("tune", asking);
  const shown = progress && (progress.status as string) !== "starting" ? progress : null;
  const apply = async (number: number) =>
    await job.request("/apply", { id: shown!.id, number }) && onApplied();
  return (
    <>
      {problem && <p class="problem" role="alert">{problem}</p>}
      {running && (
        <Working
          done={shown?.done ?? 0}
          label={t("page.tune.progress", { fights: shown?.fights ?? 0 })}
          onCancel={job.cancel}
        />
      )}
      <div aria-live="polite">
        {shown?.lines.map((line) => <p key={line}>{line}</p>)}
        {shown?.status === "cancelled" && <p class="hint">{t("page.tune.cancelled")}</p>}
      </div>
      <div class="proposals" aria-busy={running}>
        {shown?.proposals.map((each, index) => (
          <section key={each.change} class="card forecast" data-verdict={each.verdict}>
            <h3>{each.change}</h3>
            <p>{each.odds}</p>
            <p class="hint">{each.foes}</p>
            <Meters chart={each.falls} />
            {each.changes_anything && (
              <button
                type="button"
                class="primary"
                aria-label={`${t("page.tune.apply")}: ${each.change}`}
                disabled={!!inFlight.value}
                onClick={() => apply(index + 1)}
              >
                {t("page.tune.apply")}
              </button>
            )}
          </section>
        ))}
      </div>
      {shown && shown.revision !== view.value!.revision && !inFlight.value && (
        <p class="problem">{t("page.forecast.stale")}</p>
      )}
      <p class="hint forecast-method">{t("page.tune.method")}</p>
      {!running && (
        <div class="row end">
          <TextButton label={t("page.tune.again")} onClick={job.start} />
        </div>
      )}
    </>
  );
}
