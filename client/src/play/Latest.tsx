import close from "@iconify-icons/lucide/x";
import { useState } from "preact/hooks";
import { Lines } from "../log/Lines.tsx";
import { view } from "../server.ts";
import { IconButton } from "../ui/Icon.tsx";
import { t } from "../words.ts";

/** On a phone the log lies far below a long screen, so what has just happened is shown over it. */
export function Latest() {
  const { log, prompts, revision } = view.value!;
  const [seen, setSeen] = useState(revision);
  const entry = log.at(-1);
  if (!entry || entry.revision <= seen || prompts.length) return null;
  return (
    <div key={entry.revision} class="latest">
      <div tabIndex={0}>
        <Lines lines={entry.lines} />
      </div>
      <IconButton icon={close} label={t("page.dismiss")} onClick={() => setSeen(revision)} />
    </div>
  );
}
