import { useState } from "preact/hooks";
import { root } from "../addresses.ts";
import { call, complaint } from "../server.ts";
import { t } from "../words.ts";

/** Asks for a new campaign, and goes to it. */
export const openCopy = (route: string, asked: object) =>
  call<{ url: string }>(route, asked).then(({ url }) => location.assign(root + url.slice(1)));

/** Opens a copy of the latest good backup of the campaign at `url`. */
export function Recover({ url }: { url: string }) {
  const [problem, setProblem] = useState("");
  const recover = () =>
    openCopy(`${url}api/recover`, {}).catch((error) => setProblem(complaint(error)));
  return problem
    ? <p role="alert">{problem}</p>
    : <button type="button" onClick={recover}>{t("page.recover")}</button>;
}
