import { call, notice, Refused } from "../../server.ts";
import { t } from "../../words.ts";

export const complaint = (error: unknown) =>
  error instanceof Refused ? error.message : t("page.unsent");

let queue: Promise<unknown> = Promise.resolve();

/** Posts to a route under `api/maps`, after whatever was sent before, and says if it worked. */
export function post(route: string, body: unknown, parameters?: Record<string, string>) {
  const sent = queue.then(async () => {
    notice.value = null;
    try {
      await call(`api/maps/${route}`, body, parameters);
      return true;
    } catch (error) {
      notice.value = { message: complaint(error) };
      return false;
    }
  });
  queue = sent;
  return sent;
}
