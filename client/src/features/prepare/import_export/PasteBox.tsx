import quill from "@iconify-icons/game-icons/scroll-quill";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Newcomer, PastePreview } from "../../../api/types.ts";
import { Rows } from "../../play/RandomTables.tsx";
import { Section } from "../../play/Section.tsx";
import { language } from "../../../ui/preferences.ts";
import { call, complaint, send, view } from "../../../api/server.ts";
import { asOptions, Choice, Select, TextField } from "../../../ui/fields.tsx";
import { FilePicker } from "../../../ui/FilePicker.tsx";
import { capitalised, t } from "../../../ui/words.ts";
import { TextButton } from "../../../ui/buttons.tsx";
import { binder } from "../../../ui/drafts.ts";

const DESTINATIONS = ["auto", "heroes", "enemies", "bestiary"];
const KINDS = ["sheets", "table", "gear", "dice"];
const TYPING_MS = 300;
const UNSAID = { kind: "", encoding: "", into: "auto", name: "", who: "" };

type Source = { data: Blob; file?: string; text?: string };
type Options = typeof UNSAID;
/** The answer to one source with its options, so that a stale one is never confirmed. */
type Outcome = { source: Source; options: Options; seen?: PastePreview; problem?: string };

const counted = (seen: PastePreview) => ({
  count: seen.sheets.length,
  name: seen.table?.name ?? seen.who,
});

function post(source: Source, options: Options, preview: boolean): Promise<Outcome> {
  const said = Object.fromEntries(Object.entries(options).filter(([, value]) => value));
  return call<PastePreview>("api/paste", source.data, { ...said, preview: String(preview) }).then(
    (seen) => ({ source, options, seen, problem: seen.problem }),
    (error) => ({ source, options, problem: complaint(error) }),
  );
}

export function PasteBox() {
  const { game, revision } = view.value!;
  const [source, setSource] = useState<Source | null>(null);
  const [options, setOptions] = useState(UNSAID);
  const [outcome, setOutcome] = useState<Outcome | null>(null);
  const [done, setDone] = useState<PastePreview | null>(null);
  const [busy, setBusy] = useState(false);
  const sending = useRef(false);
  const result = useRef<HTMLDivElement>(null);

  const set = (change: Partial<Options>) => setOptions((now) => ({ ...now, ...change }));
  const choose = (next: Source | null) => {
    if (!next || next.file || source?.file) setOptions({ ...UNSAID, into: options.into });
    if (!next) setOutcome(null);
    setSource(next);
    setDone(null);
  };
  const pick = (file: File) => choose({ data: file, file: file.name });

  useEffect(() => {
    if (!source || busy) return;
    let wanted = true;
    const look = () => post(source, options, true).then((seen) => wanted && setOutcome(seen));
    const timer = setTimeout(look, source.file && !options.name ? 0 : TYPING_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [source, options, revision, language.value]);
  useEffect(() => {
    result.current?.scrollIntoView({ block: "nearest" });
  }, [outcome?.source.file, outcome?.seen?.kind]);

  const { seen, problem } = source && outcome || {};
  const confirm = async () => {
    if (sending.current || !seen) return;
    sending.current = true;
    setBusy(true);
    const after = seen.kind === "dice"
      ? await send({ do: "roll", expression: seen.dice }) && outcome
      : await post(source!, options, false);
    if (after && after.seen) {
      choose(null);
      setDone(after.seen);
    } else if (after) setOutcome(after);
    sending.current = false;
    setBusy(false);
  };
  const dropped = (event: DragEvent) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    pick(file);
  };

  const current = outcome?.source === source && outcome?.options === options;
  return (
    <div class="paper-import" onDragOver={(event) => event.preventDefault()} onDrop={dropped}>
      <Section title={t("page.desk.sheets")} icon={quill}>
        <p class="hint">{t("page.paste.about")}</p>
        <TextField
          label={t("page.paste.box")}
          hint={t(`page.sheets.example.${game}`)}
          rows={4}
          value={source?.text ?? ""}
          onInput={(text) => choose(text.trim() ? { data: new Blob([text]), text } : null)}
        />
        <div class="row">
          <FilePicker label={t("page.sheets.choose")} onPick={pick} />
          <span class="hint grows">{source?.file ?? t("page.sheets.drop")}</span>
        </div>
        {seen && <Choices seen={seen} options={options} set={set} isFile={!!source?.file} />}
      </Section>
      <div ref={result} class="stack">
        {done && (
          <p class="card raised" role="status">
            {t(`page.paste.done.${done.kind}`, counted(done))}
          </p>
        )}
        {seen?.taken && (
          <div class="row spread">
            <h2 class="grows">{seen.taken}</h2>
            <TextButton label={t("page.cancel")} onClick={() => choose(null)} />
            {!problem && (
              <TextButton
                class="primary"
                label={t(`page.paste.confirm.${seen.kind}`, counted(seen))}
                disabled={busy || !current}
                onClick={confirm}
              />
            )}
          </div>
        )}
        {problem && <p class="problem" role="alert">{problem}</p>}
        {!!seen?.gear.length && <p class="paper">{seen.gear.join(", ")}</p>}
        {seen?.reading && <p class="paper">{capitalised(seen.reading)}.</p>}
        {!!seen?.remarks.length && (
          <section class="card paper-remarks">
            <h3>{t("page.sheets.remarks")}</h3>
            <ul>{seen.remarks.map((remark, n) => <li key={n}>{remark}</li>)}</ul>
          </section>
        )}
      </div>
      {seen?.sheets.map((sheet, n) => (
        <Arriving key={n} sheet={sheet} destination={seen.destinations[n]} />
      ))}
      {seen?.table && (
        <article class="paper paper-newcomer" aria-label={seen.table.name}>
          <header class="row spread">
            <h2>{seen.table.name}</h2>
            <small>{seen.table.dice}</small>
          </header>
          <Rows table={seen.table} />
        </article>
      )}
    </div>
  );
}

type ChoicesProps = {
  seen: PastePreview;
  options: Options;
  set: (change: Partial<Options>) => void;
  isFile: boolean;
};

/** Only those that bear on what was pasted. Typed text has no encoding to choose. */
function Choices({ seen, options, set, isFile }: ChoicesProps) {
  const bind = binder(options, set);
  return (
    <div class="row">
      <Select
        label={t("page.paste.kind")}
        options={["", ...KINDS].map((each) => [each, t(`page.paste.kind.${each || "auto"}`)])}
        {...bind("kind")}
      />
      {isFile && (seen.encoding || seen.problem) && (
        <Select
          label={t("page.paste.encoding")}
          options={[["", t("page.paste.encoding.auto")], ...seen.encodings]}
          {...bind("encoding")}
        />
      )}
      {seen.kind === "sheets" && (
        <Choice
          label={t("page.sheets.into")}
          options={DESTINATIONS.map((each) => [each, t(`page.sheets.into.${each}`)])}
          {...bind("into")}
        />
      )}
      {seen.kind === "table" && (
        <TextField label={t("page.name")} hint={seen.table?.name} {...bind("name")} />
      )}
      {!!seen.figures.length && (
        <Select
          label={t("page.paste.who")}
          value={options.who || seen.who}
          options={asOptions(seen.figures)}
          onChange={(who) => set({ who })}
        />
      )}
    </div>
  );
}

function Arriving({ sheet, destination }: { sheet: Newcomer; destination: string }) {
  return (
    <article class="paper paper-newcomer" aria-label={sheet.name}>
      <header class="row spread">
        <h2>{sheet.name}</h2>
        <small>{sheet.title} → {destination}</small>
      </header>
      <dl>
        {sheet.numbers.map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {sheet.lists.map(([label, text]) => (
        <p key={label}>
          <strong>{label}:</strong> {text}
        </p>
      ))}
    </article>
  );
}
