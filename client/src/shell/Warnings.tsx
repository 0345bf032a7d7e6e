import { connected, view } from "../server.ts";
import { t } from "../words.ts";

/** What stands between this page and the campaign's file, for as long as it does. */
export function Warnings() {
  if (!connected.value) return <p class="offline" role="status">{t("page.offline")}</p>;
  const { trouble } = view.value!;
  return trouble ? <p class="trouble" role="status">{trouble}</p> : null;
}
