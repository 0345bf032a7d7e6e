import pauseIcon from "@iconify-icons/lucide/pause";
import playIcon from "@iconify-icons/lucide/play";
import stepIcon from "@iconify-icons/lucide/step-forward";
import close from "@iconify-icons/lucide/x";
import { useEffect, useState } from "preact/hooks";
import type { TurnAdvice } from "../../api/types.ts";
import { language } from "../../ui/preferences.ts";
import { call, view } from "../../api/server.ts";
import { Icon, IconButton } from "../../ui/Icon.tsx";
import { t } from "../../ui/words.ts";
import { TextButton } from "../../ui/buttons.tsx";
import { dismiss, pause, play, playing, steps } from "./autoplay.ts";

const isBusy = () => ["playing", "waiting"].includes(playing.value?.status ?? "");

/** Starts playing a side's turn, or pauses it. `turn` is any text that changes with the turn. */
export const playOrPause = (side: string | undefined, turn: string) =>
  isBusy() ? pause() : side && play({ side }, turn);

type SideProps = { side: string; turn: string; primary?: boolean };

export function PlayTheirTurn({ side, turn, primary }: SideProps) {
  return (
    <TextButton
      class={primary ? "primary" : ""}
      icon={playIcon}
      label={t("page.advice.side")}
      disabled={isBusy()}
      onClick={() => play({ side }, turn)}
    />
  );
}

/** In the turn bar, for as long as the turn that was played lasts. */
export function PlayedSteps({ turn }: { turn: string }) {
  useEffect(() => void (playing.value?.turn === turn || dismiss()), [turn]);
  return playing.value && <Strip />;
}

/** The reason for the last step, the earlier ones on demand, and the controls. */
function Strip() {
  const { whose, turn, status } = playing.value!;
  const [all, setAll] = useState(false);
  const told = steps.value;
  const note = status === "waiting" || status === "done" ? t(`page.advice.${status}`) : "";
  return (
    <section class="advice" aria-label={t("page.advice.strip")} data-status={status}>
      <p role="status">{told.at(-1)?.text} {note && <em>{note}</em>}</p>
      <button type="button" class="quiet" aria-expanded={all} onClick={() => setAll(!all)}>
        {t("page.advice.steps", { count: told.length })}
      </button>
      {isBusy() && <IconButton icon={pauseIcon} label={t("page.advice.pause")} onClick={pause} />}
      {status === "paused" && (
        <>
          <IconButton
            icon={playIcon}
            label={t("page.advice.resume")}
            onClick={() => play(whose, turn)}
          />
          <IconButton
            icon={stepIcon}
            label={t("page.advice.step")}
            onClick={() => play(whose, turn, true)}
          />
        </>
      )}
      {!isBusy() && <IconButton icon={close} label={t("page.close")} onClick={dismiss} />}
      {all && (
        <ol tabIndex={0}>{told.map(({ revision, text }) => <li key={revision}>{text}</li>)}</ol>
      )}
    </section>
  );
}

type FigureProps = { figure: { name: string; side: string }; turn: string; itsTurn: boolean };

/** On a figure's card, in its turn: what the table would have it do. */
export function FigureAdvice({ figure, turn, itsTurn }: FigureProps) {
  const [advice, setAdvice] = useState<TurnAdvice | null>(null);
  const whose = { side: figure.side, who: figure.name };
  useEffect(() => {
    let wanted = true;
    if (itsTurn) {
      call<TurnAdvice>("api/advice", whose)
        .catch(() => null)
        .then((answer) => wanted && setAdvice(answer));
    }
    return () => void (wanted = false);
  }, [figure.name, itsTurn, view.value!.revision, language.value]);
  if (!itsTurn || advice?.who !== figure.name) return null;
  return (
    <div class="action advised">
      <button type="button" disabled={isBusy()} onClick={() => play(whose, turn)}>
        <Icon of={playIcon} />
        <span>
          <strong>{t("page.advice.figure", figure)}</strong>
          <small>{advice.text}</small>
        </span>
      </button>
      <IconButton
        icon={stepIcon}
        label={t("page.advice.step")}
        disabled={isBusy()}
        onClick={() => play(whose, turn, true)}
      />
    </div>
  );
}
