import { effect, signal } from "@preact/signals";
import type { TurnAdvice as Advice } from "../../api/types.ts";
import { pause as sleep } from "../../api/requests.ts";
import { call, notice, Refused, view } from "../../api/server.ts";
import { t } from "../../ui/words.ts";

export type Whose = { side: string; who?: string };
type Status = "playing" | "waiting" | "paused" | "done";

const STEP_MS = 1100;
const HASTY_STEP_MS = 350;

/** The turn that the table is playing, and the reason for each of its steps so far. */
export const playing = signal<{ whose: Whose; turn: string; status: Status } | null>(null);
export const steps = signal<Advice[]>([]);

let latestRun = 0;
let lastStep: Promise<unknown> = Promise.resolve();

function until(holds: () => boolean): Promise<void> {
  return new Promise((wake) => {
    const stop = effect(() => void (holds() && queueMicrotask(() => (stop(), wake()))));
  });
}

function become(status: Status) {
  if (playing.value) playing.value = { ...playing.value, status };
}

export function pause() {
  latestRun++;
  become("paused");
}

export function dismiss() {
  latestRun++;
  playing.value = null;
  steps.value = [];
}

/** It stops for an undo, and when a question is cancelled: else it would play the same again. */
export async function play(whose: Whose, turn: string, oneStep = false) {
  const run = ++latestRun;
  const hasty = matchMedia("(prefers-reduced-motion: reduce)").matches;
  if (playing.value?.turn !== turn) steps.value = [];
  playing.value = { whose, turn, status: "playing" };
  notice.value = null;
  await lastStep;
  try {
    while (run === latestRun) {
      const stepping = step(whose);
      lastStep = stepping.catch(() => {});
      const { status } = await stepping;
      if (run !== latestRun) return;
      if (status === "done") return become("done");
      if (view.value!.prompts.length) {
        const before = view.value!.log.at(-1)?.revision;
        if (!await answered(run, whose)) return;
        if (view.value!.log.at(-1)?.revision === before) return pause();
        become("playing");
      }
      if (oneStep) return pause();
      await sleep(hasty ? HASTY_STEP_MS : STEP_MS);
      if (run === latestRun && view.value!.redo) return pause();
    }
  } catch (error) {
    notice.value = { message: error instanceof Refused ? error.message : t("page.unsent") };
    pause();
  }
}

async function step(whose: Whose): Promise<Advice> {
  const { redo, log } = view.value!;
  const inForce = steps.value.filter(({ revision }) => !redo || revision <= log.at(-1)!.revision);
  const advice = await call<Advice>("api/advice/step", whose);
  if (advice.status === "played") steps.value = [...inForce, advice];
  await until(() => view.value!.revision >= advice.revision);
  return advice;
}

/** Waits for people, and has the server answer whatever falls to the played side meanwhile. */
async function answered(run: number, whose: Whose): Promise<boolean> {
  become("waiting");
  while (run === latestRun && view.value!.prompts.length) {
    const seen = view.value!.revision;
    await until(() => view.value!.revision > seen);
    if (run === latestRun && view.value!.prompts.length) await call("api/advice/answer", whose);
  }
  return run === latestRun;
}
