import back from "@iconify-icons/lucide/arrow-left";
import { useLayoutEffect, useState } from "preact/hooks";
import { send, useQuery } from "../../api/server.ts";
import type { TextToTranslate, TranslationPart } from "../../api/types.ts";
import { Switch, TextField } from "../../ui/fields.tsx";
import { IconButton } from "../../ui/Icon.tsx";
import { t } from "../../ui/words.ts";
import { open, place } from "../prepare/address.ts";

const LETTERS_A_ROW = 50;

export const isTranslating = () => place.value[1] === "translate";

const isDone = ({ translation, bundled }: TextToTranslate) => !!(translation || bundled);

const rowsFor = (text: string) =>
  text.split("\n").reduce((rows, line) => rows + 1 + Math.floor(line.length / LETTERS_A_ROW), 0);

/** Every text of the adventure, beside its translation into that `language`. */
export function Translation({ language }: { language: string }) {
  const parts = useQuery<TranslationPart[]>("translation");
  // Those that were left when the list was narrowed, so that none goes from under the cursor.
  const [left, setLeft] = useState<Set<string> | null>(null);
  // A box is saved as it is left, which closing or reloading the page would not do.
  useLayoutEffect(() => {
    const warn = (event: Event) => {
      const box = document.activeElement;
      if (box?.closest(".translated") && box.closest("[data-typing]")) event.preventDefault();
    };
    addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, []);
  const all = parts?.flatMap((each) => each.texts) ?? [];
  const pending = all.filter((each) => !isDone(each)).map((each) => each.source);
  return (
    <section class="translation" aria-label={t(`page.translate.into.${language}`)}>
      <div class="row">
        <IconButton
          icon={back}
          label={t("page.translate.back")}
          onClick={() => open("adventure")}
        />
        <h2 class="grows">{t(`page.translate.into.${language}`)}</h2>
        <p role="status">
          {parts &&
            t("page.translate.count", { done: all.length - pending.length, all: all.length })}
        </p>
        <Switch
          label={t("page.translate.pending")}
          on={!!left}
          onChange={(on) => setLeft(on ? new Set(pending) : null)}
        />
      </div>
      <p class="hint">{t("page.translate.about")}</p>
      {parts?.map(({ name, texts }, index) => {
        const shown = texts.filter((each) => left?.has(each.source) ?? true);
        return !!shown.length && (
          <section key={index} class="card" aria-label={name}>
            <h3>{name}</h3>
            {shown.map((each) => <Text key={each.source} text={each} />)}
          </section>
        );
      })}
    </section>
  );
}

function Text({ text: { source, translation, bundled, earlier } }: { text: TextToTranslate }) {
  const [typing, setTyping] = useState(false);
  const save = async (other: string) => {
    const saved = await send({ do: "translate", texts: [[source, other]] });
    setTyping(!saved);
    return saved;
  };
  const rows = rowsFor(source);
  return (
    <div data-typing={typing || undefined}>
      <TextField
        class="translated"
        rows={rows > 1 ? rows : undefined}
        label={source}
        hint={bundled}
        value={translation}
        onInput={(typed) => setTyping(typed !== translation)}
        onChange={save}
      />
      {earlier && (
        <div class="row end">
          <small class="lowered">{t("page.translate.outdated")}</small>
          <button type="button" title={earlier} onClick={() => save(earlier)}>
            {t("page.translate.earlier")}
          </button>
        </div>
      )}
    </div>
  );
}
