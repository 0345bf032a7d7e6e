import close from "@iconify-icons/lucide/x";
import { useEffect, useState } from "preact/hooks";
import { Lines } from "../log/Lines.tsx";
import { view } from "../../api/server.ts";
import { IconButton } from "../../ui/Icon.tsx";
import { t } from "../../ui/words.ts";

const BRIEF_MS = 6000;
const MOST_ENTRIES = 4;

/** On a phone the log lies far below a long screen, so what has just happened is shown over it. */
export function Latest({ brief }: { brief?: boolean }) {
  const { log, prompts, revision } = view.value!;
  const [seen, setSeen] = useState(revision);
  const entry = log.at(-1);
  useEffect(() => {
    const timer = brief ? setTimeout(() => setSeen(revision), BRIEF_MS) : undefined;
    return () => clearTimeout(timer);
  }, [revision]);
  // It lies over the buttons, so it makes way for whoever goes on playing.
  useEffect(() => {
    const makeWay = () => setSeen(view.peek()!.revision);
    if (brief) addEventListener("pointerdown", makeWay);
    return () => removeEventListener("pointerdown", makeWay);
  }, []);
  if (!entry || entry.revision <= seen || prompts.length) return null;
  const unseen = log.slice(brief ? -MOST_ENTRIES : -1).filter((each) => each.revision > seen);
  return (
    <div key={unseen[0].revision} class="latest">
      <div tabIndex={0}>
        <Lines
          lines={unseen.flatMap((each) => each.lines)}
          links={brief ? undefined : "pointing"}
        />
      </div>
      <IconButton icon={close} label={t("page.dismiss")} onClick={() => setSeen(revision)} />
    </div>
  );
}
