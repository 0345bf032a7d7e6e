import secretIcon from "@iconify-icons/lucide/eye-off";
import redoIcon from "@iconify-icons/lucide/redo-2";
import undoIcon from "@iconify-icons/lucide/undo-2";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Cue, Entry } from "../../api/types.ts";
import { openPage } from "../journal/reading.ts";
import { Confidant, WhisperButton } from "../journal/Whisper.tsx";
import { Citation } from "../manual/Citation.tsx";
import { language } from "../../ui/preferences.ts";
import { call, secretly, send, view } from "../../api/server.ts";
import { IconButton } from "../../ui/Icon.tsx";
import { t } from "../../ui/words.ts";
import { TextButton } from "../../ui/buttons.tsx";
import { Composer } from "./Composer.tsx";
import { DiceMode } from "./Habits.tsx";
import { Lines } from "./Lines.tsx";

const PAGE = 100;

export function Log() {
  const { log, undo, redo, revision, seat, seated } = view.value!;
  const secret = secretly.value === "on";
  const [wanted, setWanted] = useState(0);
  const [older, setOlder] = useState<Entry[]>([]);
  const list = useRef<HTMLDivElement>(null);
  const entries = [...older.filter((entry) => entry.revision < (log[0]?.revision ?? 0)), ...log];

  useEffect(() => {
    if (!wanted) return;
    call<{ entries: Entry[] }>("api/log", undefined, { limit: String(wanted) })
      .then((page) => setOlder(page.entries), () => setWanted(0));
  }, [wanted, revision, language.value]);
  useLayoutEffect(() => {
    const toLatest = () => list.current?.scrollTo({ top: list.current.scrollHeight });
    const resized = new ResizeObserver(toLatest);
    resized.observe(list.current!);
    return () => resized.disconnect();
  }, [log.at(-1)?.revision]);
  useEffect(() => {
    addEventListener("keydown", undoByKeyboard);
    return () => removeEventListener("keydown", undoByKeyboard);
  }, []);

  return (
    <section class="log" aria-label={t("page.log")}>
      <header>
        <h2>{t("page.log")}</h2>
        {!seat && <DiceMode />}
        {(seat || !!seated) && <WhisperButton />}
        {!seat && (!!seated || secret) && (
          <IconButton
            icon={secretIcon}
            label={t("page.secretly")}
            pressed={secret}
            onClick={() => secretly.value = secret ? "off" : "on"}
          />
        )}
        <IconButton
          icon={undoIcon}
          label={undo ? t("page.undo_this", { action: undo }) : t("page.undo")}
          disabled={!undo}
          repeats={!seat}
          onClick={() => send({ do: "undo" })}
        />
        {!seat && (
          <IconButton
            icon={redoIcon}
            label={redo ? t("page.redo_this", { action: redo }) : t("page.redo")}
            disabled={!redo}
            repeats
            onClick={() => send({ do: "redo" })}
          />
        )}
      </header>
      {!seat && secret && <Confidant />}
      <div ref={list} class="entries" role="log" tabIndex={0} aria-label={t("page.log")}>
        {entries[0]?.revision > 1 && entries.length >= wanted && (
          <TextButton
            class="quiet"
            label={t("page.earlier")}
            onClick={() => setWanted(entries.length + PAGE)}
          />
        )}
        {entries.map((entry) => (
          <article key={entry.revision}>
            {entry.secret && (seat || !!seated) && <span class="tag">{t("page.unheard")}</span>}

            <Lines lines={entry.lines} links={entry === log.at(-1) ? "tabbing" : "pointing"} />
            {entry.cue?.page && <ReadButton cue={entry.cue} opens={entry.revision === 1} />}
          </article>
        ))}
      </div>
      <Composer />
      <Citation />
    </section>
  );
}

/** The campaign's first entry leads to an adventure's introduction. */
function ReadButton({ cue, opens }: { cue: Cue; opens: boolean }) {
  return (
    <TextButton
      class={opens ? "read-page primary" : "read-page"}
      label={t(opens ? "page.log.introduction" : "page.log.read")}
      onClick={() => openPage({ name: cue.page, seat: cue.seat })}
    />
  );
}

function undoByKeyboard(event: KeyboardEvent) {
  const typing = (event.target as HTMLElement).matches("input, textarea");
  if (typing || !(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z") return;
  event.preventDefault();
  send({ do: event.shiftKey ? "redo" : "undo" });
}
