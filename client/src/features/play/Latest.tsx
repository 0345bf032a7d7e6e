import close from "@iconify-icons/lucide/x";
import { useEffect, useState } from "preact/hooks";
import { Lines } from "../log/Lines.tsx";
import type { Entry, Line, Part } from "../../api/types.ts";
import { view } from "../../api/server.ts";
import { IconButton } from "../../ui/Icon.tsx";
import { t } from "../../ui/words.ts";

const BRIEF_MS = 6000;
const ROLL_MS = 1500;
const MOST_ENTRIES = 6;
const MOST_LINES = 3;

const has = (kind: Part["kind"]) => ({ parts }: Line) => parts.some((each) => each.kind === kind);

/** Of a long entry with no roll, such as a stay in town, the first lines that stress something. */
function gist({ lines }: Entry) {
  const stressed = lines.filter(has("strong")).slice(0, MOST_LINES);
  const isLong = lines.length > MOST_LINES && !lines.some(has("dice"));
  return isLong && stressed.length ? stressed : lines;
}

/** Whatever follows a roll, such as the end of the fight, waits until there was time to read it. */
function useRollByRoll(entries: Entry[]) {
  const [read, setRead] = useState(0);
  const roll = entries.find(({ revision, lines }) => revision > read && lines.some(has("dice")));
  useEffect(() => {
    const timer = roll && setTimeout(() => setRead(roll.revision), ROLL_MS);
    return () => clearTimeout(timer);
  }, [roll?.revision]);
  return roll ? entries.slice(0, entries.indexOf(roll) + 1) : entries;
}

/** On a phone the log lies far below a long screen, so what has just happened is shown over it. */
export function Latest({ brief }: { brief?: boolean }) {
  const { log, prompts, revision } = view.value!;
  const [seen, setSeen] = useState(revision);
  const latest = log.slice(brief ? -MOST_ENTRIES : -1);
  const unseen = useRollByRoll(latest.filter((each) => each.revision > seen));
  const entry = unseen.at(-1);
  useEffect(() => {
    const timer = brief ? setTimeout(() => setSeen(revision), BRIEF_MS) : undefined;
    return () => clearTimeout(timer);
  }, [revision, entry?.revision]);
  // It lies over the buttons, so it makes way for whoever goes on playing.
  useEffect(() => {
    const makeWay = () => setSeen(view.peek()!.revision);
    if (brief) addEventListener("pointerdown", makeWay);
    return () => removeEventListener("pointerdown", makeWay);
  }, []);
  if (!entry || prompts.length) return null;
  return (
    <div key={unseen[0].revision} class="latest">
      <div tabIndex={0}>
        <Lines
          lines={brief ? unseen.flatMap(gist) : entry.lines}
          links={brief ? undefined : "pointing"}
        />
      </div>
      <IconButton icon={close} label={t("page.dismiss")} onClick={() => setSeen(revision)} />
    </div>
  );
}
