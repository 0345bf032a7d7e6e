import { signal } from "@preact/signals";
import { root } from "./addresses.ts";
import { language } from "../ui/preferences.ts";
import { t } from "../ui/words.ts";
import { browsing, lookingAs, notice, show, view } from "./state.ts";

const WRITE_TIMEOUT_MS = 30_000;

/** How many changes have been asked for and not yet answered. */
export const inFlight = signal(0);

export async function whileInFlight<T>(work: Promise<T>): Promise<T> {
  inFlight.value = inFlight.peek() + 1;
  try {
    return await work;
  } finally {
    inFlight.value = inFlight.peek() - 1;
  }
}

export class Refused extends Error {
  constructor(
    message: string,
    readonly code: string,
    readonly overridable = false,
    readonly choices: [string, string][] = [],
  ) {
    super(message);
  }
}

/** An error page that is not one of Pifia's refusals, such as a proxy's. It may pass. */
class Unanswered extends Error {
  constructor(readonly status: number) {
    super();
  }
}

export function complaint(error: unknown): string {
  if (error instanceof Refused) return error.message;
  if (error instanceof Unanswered) return t("page.unanswered", { status: error.status });
  const late = error instanceof DOMException && error.name === "TimeoutError";
  return t(late ? "page.timed_out" : "page.unsent");
}

/** Shows why a call failed, and answers that it did not work. */
export function complain(error: unknown): false {
  notice.value = {
    message: complaint(error),
    until: error instanceof Refused ? undefined : "heard",
  };
  return false;
}

export function address(route: string, parameters: Record<string, string> = {}) {
  const query = new URLSearchParams({ ...parameters, lang: language.peek() });
  if (lookingAs !== null) query.set("as", lookingAs);
  if (browsing.peek()) query.set("scene", browsing.peek());
  return `${route.replace(/^\//, root)}?${query}`;
}

export async function refusal(response: Response): Promise<Error> {
  const { error, view: fresh } = await response.json().catch(() => null) ?? {};
  if (typeof error?.message !== "string") return new Unanswered(response.status);
  if (fresh) show(fresh);
  return new Refused(error.shown ?? error.message, error.code, error.overridable, error.choices);
}

export async function fetched<T>(url: string, options: RequestInit = {}): Promise<T> {
  const response = await fetch(url, options);
  if (!response.ok) throw await refusal(response);
  return response.json();
}

const writes = new Map<string, Promise<unknown>>();

/** A change that is asked for again before its answer has come is sent once. */
export function call<T>(
  route: string,
  body?: unknown,
  parameters?: Record<string, string>,
  method = body === undefined ? "GET" : "POST",
): Promise<T> {
  const url = address(route, parameters);
  if (method === "GET") return fetched(url);
  // A file takes as long as its size asks.
  if (body instanceof Blob) return whileInFlight(fetched(url, { method, body }));
  const text = JSON.stringify(body) ?? null;
  const key = `${method} ${url} ${view.peek()?.revision} ${text}`;
  if (!writes.has(key)) {
    const options = { method, body: text, signal: AbortSignal.timeout(WRITE_TIMEOUT_MS) };
    writes.set(key, whileInFlight(fetched(url, options)).finally(() => writes.delete(key)));
  }
  return writes.get(key) as Promise<T>;
}

export const RETRY_MS = 700;

export const pause = (milliseconds: number) =>
  new Promise((wake) => setTimeout(wake, milliseconds));
