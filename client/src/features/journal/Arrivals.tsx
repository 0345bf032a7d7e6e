/** What comes to a viewer by itself: a page that is shown, a whisper, and last time's recap. */
import close from "@iconify-icons/lucide/x";
import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { call, lookingAs, view } from "../../api/server.ts";
import type { Entry, ReadPage } from "../../api/types.ts";
import { IconButton } from "../../ui/Icon.tsx";
import { remembered } from "../../ui/preferences.ts";
import { t } from "../../ui/words.ts";
import { TextButton } from "../../ui/buttons.tsx";
import { useFightBegan } from "../scenes/fighting.ts";
import { Lines } from "../log/Lines.tsx";
import { PageText, Reader } from "./Reader.tsx";
import { opened, openPage, type PageKey, usePage } from "./reading.ts";
import { WhisperForm, whispering } from "./Whisper.tsx";

/** A recap that was opened this long ago opens again, since it is by then another sitting. */
const SITTING_MS = 6 * 3600_000;
const ON_TV_MS = 30_000;
const BRIEF_LETTERS = 400;
const MOST_UNREAD = 5;

const unread = signal<PageKey[]>([]);

const scope = `${location.pathname}.${lookingAs ?? ""}`;
const noticed = remembered<string>(`noticed.${scope}`, "0");
const recapRead = remembered<string>(`recap.${scope}`, "[]");

async function openRecap() {
  const page = await call<ReadPage | null>("api/journal/recap").catch(() => null);
  const [name, at] = JSON.parse(recapRead.peek());
  if (!page || (page.name === name && Date.now() - at < SITTING_MS)) return;
  recapRead.value = JSON.stringify([page.name, Date.now()]);
  openPage(page);
}

/** Opens the pages that somebody else has shown, and answers with their latest whisper. */
function useArrivals() {
  const { log, seat, revision } = view.value!;
  const [whisper, setWhisper] = useState<Entry | null>(null);
  useEffect(() => {
    // A campaign that has gone back to a backup counts from a lower number again.
    const since = Math.min(Number(noticed.peek()), revision);
    const others = log.filter(({ cue }) => cue && cue.by !== (seat?.name ?? ""));
    const news = others.filter((entry) => entry.revision > since);
    const shown = seat ? news.filter(({ cue }) => cue!.page).map(({ cue }) => cue!) : [];
    const whispered = news.findLast(({ cue }) => !cue!.page);
    // Pifia may show several at once, where a person would wait for each to be read.
    const inTurn = view.peek()!.no_referee && seat?.figures.length;
    const pages = shown.map(({ page, seat }) => ({ name: page, seat }));
    if (inTurn) unread.value = [...unread.peek(), ...pages].slice(-MOST_UNREAD);
    else if (pages.length) openPage(pages.at(-1)!);
    if (whispered) setWhisper(whispered);
    if (news.length || since === revision) noticed.value = String(revision);
  }, [revision]);
  useEffect(() => {
    const [next, ...rest] = unread.value;
    if (!next || opened.value) return;
    unread.value = rest;
    openPage(next);
  }, [unread.value, opened.value]);
  useEffect(() => void openRecap(), []);
  const inForce = log.some((entry) => entry.revision === whisper?.revision);
  return [inForce ? whisper : null, () => setWhisper(null)] as const;
}

export function Arrivals() {
  const [whisper, dismiss] = useArrivals();
  const answer = () => {
    whispering.value = whisper!.cue!.by ? [whisper!.cue!.by] : [];
    dismiss();
  };
  return (
    <>
      {whisper && (
        <div class="whispered" role="status">
          <div class="grows">
            <Lines lines={whisper.lines} />
          </div>
          <TextButton label={t("page.whisper.answer")} onClick={answer} />
          <IconButton icon={close} label={t("page.dismiss")} onClick={dismiss} />
        </div>
      )}
      {opened.value && <Reader of={opened.value} />}
      {whispering.value && <WhisperForm />}
    </>
  );
}

export function OnTelevision() {
  useArrivals();
  return opened.value && <Projected of={opened.value} />;
}

/**
 * Nobody touches a TV, so the page goes once play moves on and there has been time to read it, or
 * as soon as a fight begins.
 */
function Projected({ of }: { of: PageKey }) {
  const [page, { revision }] = [usePage(of), view.value!];
  const [readAt, setReadAt] = useState<number | null>(null);
  useEffect(() => {
    setReadAt(null);
    const since = view.peek()!.revision;
    const timer = setTimeout(() => setReadAt(since), ON_TV_MS);
    return () => clearTimeout(timer);
  }, [of]);
  const fightBegan = useFightBegan(of);
  const isOver = page === null || fightBegan || (readAt !== null && revision > readAt);
  useEffect(() => void (isOver && (opened.value = null)), [isOver]);
  if (!page) return null;
  return (
    <section
      class={page.picture || page.text.length > BRIEF_LETTERS ? "projected" : "projected brief"}
      aria-label={page.name}
      onClick={() => opened.value = null}
    >
      <h2>{page.name}</h2>
      <PageText page={page} />
    </section>
  );
}
