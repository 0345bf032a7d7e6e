import { encodingQuestions } from "../api/encodings.ts";
import { Dialog } from "./Dialog.tsx";
import { t } from "./words.ts";

export function WhichEncoding() {
  const [question] = encodingQuestions.value;
  if (!question) return null;
  const { file, choices, answer } = question;
  return (
    <Dialog title={t("page.paste.encoding")} onClose={() => answer("")}>
      <p>{t("page.encoding.which", { file: file.name })}</p>
      {choices.map(([encoding, sample]) => (
        <button
          type="button"
          key={encoding}
          onClick={() => answer(encoding)}
        >
          <span class="grows">{sample}</span>
          <small>{t(`encoding.${encoding}`)}</small>
        </button>
      ))}
    </Dialog>
  );
}
