import close from "@iconify-icons/lucide/x";
import { notice } from "../api/server.ts";
import { t } from "./words.ts";
import { IconButton } from "./Icon.tsx";
import { useKeys } from "./keys.ts";
import { TextButton } from "./buttons.tsx";

/** Why the last command was refused, and the referee's way past it. */
export function NoticeBar() {
  useKeys({ override: () => notice.value?.override?.() });
  if (!notice.value) return null;
  const { message, override } = notice.value;
  return (
    <div class="notice" role="alert">
      <p>{message}</p>
      {override && <TextButton label={t("page.override")} onClick={override} />}
      <IconButton icon={close} label={t("page.dismiss")} onClick={() => notice.value = null} />
    </div>
  );
}
