import { effect, signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import type { View } from "./api.ts";
import { root } from "./addresses.ts";
import { language } from "./preferences.ts";
import { capitalised, hasWords, t, wordsGame } from "./words.ts";

export type Command = Record<string, unknown>;
/** One that `awaits` an answer goes once no prompt is open. */
export type Notice = { message: string; override?: () => void; awaits?: boolean };

const SILENCE_MS = 25_000;
const RETRY_MS = 700;
const ATTEMPTS = 4;
const DOUBLE_TAP_MS = 400;
/** These do not depend on how the table stood, so a change meanwhile does not make them stale. */
const TIMELESS = ["answer", "habits", "note", "roll"];
const CONTROLS = ["answer", "cancel", "habits", "undo", "redo"];

/** The seat whose eyes the referee is looking through. */
export const lookingAs = new URLSearchParams(location.search).get("as");
/** While it is on, the players hear nothing of what the referee does. */
export const secretly = signal(false);
export const view = signal<View | null>(null);
export const connected = signal(true);
/** Why the campaign cannot be shown at all. */
export const shutOut = signal<Refused | null>(null);
export const notice = signal<Notice | null>(null);

export class Refused extends Error {
  constructor(
    message: string,
    readonly code: string,
    readonly overridable = false,
    readonly field = "",
  ) {
    super(message);
  }
}

export const complaint = (error: unknown) =>
  error instanceof Refused ? error.message : t("page.unsent");

/** Shows why a call failed, and answers that it did not work. */
export function complain(error: unknown): false {
  notice.value = { message: complaint(error) };
  return false;
}

export function address(route: string, parameters: Record<string, string> = {}) {
  const query = new URLSearchParams({ ...parameters, lang: language.peek() });
  if (lookingAs !== null) query.set("as", lookingAs);
  return `${route.replace(/^\//, root)}?${query}`;
}

async function refusal(response: Response): Promise<Refused> {
  const { error, view: fresh } = await response.json().catch(() => ({}));
  if (fresh) show(fresh);
  return new Refused(
    error?.message ?? response.statusText,
    error?.code,
    error?.overridable,
    error?.field,
  );
}

export async function call<T>(
  route: string,
  body?: unknown,
  parameters?: Record<string, string>,
  method = body === undefined ? "GET" : "POST",
): Promise<T> {
  const options = { method, body: body instanceof Blob ? body : JSON.stringify(body) ?? null };
  const response = await fetch(address(route, parameters), options);
  if (!response.ok) throw await refusal(response);
  return response.json();
}

export const ask = <T>(name: string, asked: object = {}) =>
  call<T>(`api/queries/${name}`, undefined, { with: JSON.stringify(asked) });

/** A query's answer, asked again after every change. The last one stays until the next comes. */
export function useQuery<T>(name: string, asked: object | null = {}): T | null {
  const [answer, setAnswer] = useState<T | null>(null);
  useEffect(() => {
    let wanted = true;
    if (asked === null) setAnswer(null);
    else {
      ask<T>(name, asked).then(
        (found) => wanted && setAnswer(found),
        (error) => wanted && error instanceof Refused && setAnswer(null),
      );
    }
    return () => void (wanted = false);
  }, [
    name,
    JSON.stringify(asked),
    view.value?.revision,
    view.value?.seat?.figures.join(),
    language.value,
    connected.value,
  ]);
  return asked === null ? null : answer;
}

function show(next: View) {
  if (next.revision < (view.peek()?.revision ?? 0)) return;
  wordsGame.value = next.game;
  view.value = next;
  if (notice.peek()?.awaits && !next.prompts.length) notice.value = null;
}

const pause = (milliseconds: number) => new Promise((wake) => setTimeout(wake, milliseconds));

// A page served over plain HTTP on a LAN has no `crypto.randomUUID`.
const freshId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** Its id makes a retry harmless, even across a restart of the server. */
async function post(command: Command): Promise<void> {
  const { seat, revision: seen } = view.peek()!;
  const stamped: Command = { ...command, id: freshId() };
  const kind = String(command.do);
  if (seat ? !TIMELESS.includes(kind) : kind === "undo" || kind === "end_turn") {
    stamped.revision = seen;
  }
  if (secretly.peek() && !CONTROLS.includes(kind)) stamped.secret = true;
  for (let attempt = 1;; attempt++) {
    try {
      const { revision } = await call<{ revision: number }>("api/commands", stamped);
      if (view.peek()!.revision < revision) show(await call<View>("api/view"));
      return;
    } catch (error) {
      if (error instanceof Refused || attempt === ATTEMPTS) throw error;
      await pause(RETRY_MS);
    }
  }
}

/** A person sees a form's labels, and not the paths of a command's fields. */
function labelled(error: unknown): string {
  const path = error instanceof Refused ? error.field : "";
  const field = path.split(".").at(-1);
  const label = [`term.${field}`, `page.field.${field}`].find(hasWords);
  return label ? complaint(error).replace(path, capitalised(t(label))) : complaint(error);
}

let queue: Promise<unknown> = Promise.resolve();
let lastTap = { commands: "", until: 0 };

/** On a player's phone, the same thing sent again at once is a finger that bounced. */
function isDoubleTap(commands: string): boolean {
  if (view.peek()?.seat && commands === lastTap.commands && Date.now() < lastTap.until) return true;
  lastTap = { commands, until: Infinity };
  return false;
}

/**
 * Send commands in order, after any sent before, and stop at the first that is refused.
 * A function is called when its turn comes, for a command that depends on the table as it is then.
 */
export function send(...commands: (Command | (() => Promise<Command>))[]): Promise<boolean> {
  if (isDoubleTap(JSON.stringify(commands))) return Promise.resolve(false);
  const tap = lastTap;
  const sent = queue.then(async () => {
    notice.value = null;
    for (const [index, each] of commands.entries()) {
      let command: Command = {};
      try {
        command = typeof each === "function" ? await each() : each;
        await post(command);
      } catch (error) {
        const forced = [{ ...command, force: true }, ...commands.slice(index + 1)];
        const overridable = error instanceof Refused && error.overridable;
        notice.value = {
          message: labelled(error),
          awaits: error instanceof Refused && error.code === "action_open",
          override: overridable ? () => send(...forced) : undefined,
        };
        return false;
      }
    }
    return true;
  });
  queue = sent.then(() => tap.until = Date.now() + DOUBLE_TAP_MS);
  return sent;
}

/** Read with `fetch`, since `EventSource` hides the heartbeats that show a stream is alive. */
async function listen(stream: AbortController) {
  const giveUp = () => {
    connected.value = false;
    stream.abort();
  };
  let watchdog = setTimeout(giveUp, SILENCE_MS);
  try {
    const response = await fetch(address("api/stream"), { signal: stream.signal });
    if (!response.ok) throw await refusal(response);
    const reader = response.body!.pipeThrough(new TextDecoderStream()).getReader();
    let pending = "";
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      clearTimeout(watchdog);
      watchdog = setTimeout(giveUp, SILENCE_MS);
      const lines = (pending + chunk.value).split("\n");
      pending = lines.pop()!;
      for (const line of lines) if (line.startsWith("data: ")) show(JSON.parse(line.slice(6)));
      connected.value = true;
      shutOut.value = null;
    }
  } finally {
    clearTimeout(watchdog);
  }
}

export async function watch() {
  let stream = new AbortController();
  const reconnect = () => stream.abort();
  // Phones drop a stream without a word while they sleep.
  document.addEventListener("visibilitychange", () => document.hidden || reconnect());
  addEventListener("online", reconnect);
  addEventListener("offline", reconnect);
  addEventListener("pageshow", (event) => event.persisted && reconnect());
  effect(() => void (language.value && reconnect()));
  while (true) {
    stream = new AbortController();
    await listen(stream).catch((error) => {
      if (error instanceof Refused) shutOut.value = error;
    });
    if (stream.signal.aborted) continue;
    connected.value = false;
    await pause(shutOut.peek() ? 5 * RETRY_MS : RETRY_MS);
  }
}
