import { useState } from "preact/hooks";
import { root } from "../../api/addresses.ts";
import { call, complaint, sendFile } from "../../api/server.ts";
import { t } from "../../ui/words.ts";
import { TextButton } from "../../ui/buttons.tsx";

/** Until the page is left, asking for the same thing again is the same request. */
const ids = new Map<string, string>();
addEventListener("pageshow", () => ids.clear());

function idOf(route: string, asked: object): string {
  const what = asked instanceof File ? [asked.name, asked.size, asked.lastModified] : asked;
  const key = JSON.stringify([route, what]);
  if (!ids.has(key)) ids.set(key, crypto.getRandomValues(new Uint32Array(4)).join("-"));
  return ids.get(key)!;
}

/** Asks for a new campaign, and goes to it once it is `ready`. */
export async function openNew(route: string, asked: object, ready?: (url: string) => unknown) {
  const once = { id: idOf(route, asked) };
  const { url }: { url: string } = await (
    asked instanceof File ? sendFile(route, asked, once) : call(route, asked, once)
  );
  await ready?.(url);
  location.assign(root + url.slice(1));
}

/** Opens a copy of the latest good backup of the campaign at `url`. */
export function Recover({ url }: { url: string }) {
  const [problem, setProblem] = useState("");
  const recover = () =>
    openNew(`${url}api/recover`, {}).catch((error) => setProblem(complaint(error)));
  return problem
    ? <p role="alert">{problem}</p>
    : <TextButton label={t("page.recover")} onClick={recover} />;
}
