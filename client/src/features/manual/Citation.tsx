import { useEffect } from "preact/hooks";
import { Dialog } from "../../ui/Dialog.tsx";
import { t } from "../../ui/words.ts";
import { TextButton } from "../../ui/buttons.tsx";
import { addressOf, cited } from "./cited.ts";
import { Reading } from "./Prose.tsx";
import { Rule } from "./Rule.tsx";
import { useManual, usePage } from "./useManual.ts";

/** The rule that a line of the log cites, over whatever screen is open, which stays as it was. */
export function Citation() {
  const manual = useManual(!!cited.value);
  const close = () => void (cited.value = "");
  useEffect(() => close, []);
  const sections = manual?.chapters.flatMap((chapter) => chapter.sections);
  const section = usePage(cited.value) ?? sections?.find(({ key }) => key === cited.value);
  if (!section) return null;
  return (
    <Dialog wide title={section.title} onClose={close}>
      <Reading.Provider value={{ follow: (rule) => void (cited.value = rule), sought: [] }}>
        <section key={section.key} class="paper folio">
          <Rule blocks={section.blocks} />
        </section>
      </Reading.Provider>
      <div class="row spread cited">
        <a href={addressOf(section.key)} onClick={close}>{t("page.manual.open")}</a>
        <TextButton class="primary" label={t("page.manual.back")} onClick={close} />
      </div>
    </Dialog>
  );
}
