import printer from "@iconify-icons/lucide/printer";
import { useEffect, useState } from "preact/hooks";
import type { Printout } from "../../../api/types.ts";
import { language } from "../../../ui/preferences.ts";
import { call, connected, view } from "../../../api/server.ts";
import { Empty } from "../../../ui/Empty.tsx";
import { asOptions, Choice, Select } from "../../../ui/fields.tsx";
import { t } from "../../../ui/words.ts";
import { TextButton } from "../../../ui/buttons.tsx";
import { PrintedPage } from "./PrintedPage.tsx";

export function Print() {
  const [layout, setLayout] = useState("sheets");
  const [who, setWho] = useState("");
  const [shown, setShown] = useState<Printout & { layout: string } | null>(null);

  useEffect(() => {
    let wanted = true;
    call<Printout>("api/printout", undefined, { layout, who }).then(
      (printout) => wanted && setShown({ ...printout, layout }),
      // The chosen figure may have left the campaign.
      () => wanted && setWho(""),
    );
    return () => void (wanted = false);
  }, [layout, who, view.value!.revision, language.value, connected.value]);

  if (!shown) return null;
  const { layouts, figures, pages } = shown;
  return (
    <>
      <div class="row paper-choices">
        <Choice
          label={t("page.print.layout")}
          value={layout}
          options={layouts.map((each) => [each, t(`page.print.${each}`)])}
          onChange={setLayout}
        />
        {layout === "sheets" && (
          <Select
            label={t("page.print.who")}
            value={who}
            options={[["", t("page.print.party")], ...asOptions(figures)]}
            onChange={setWho}
          />
        )}
        <TextButton
          class="primary"
          icon={printer}
          label={t("page.print.now")}
          disabled={!pages.length || shown.layout !== layout}
          onClick={() => print()}
        />
      </div>
      {!pages.length && (
        <Empty
          icon={printer}
          text={t(shown.layout === "sheets" ? "page.print.no_sheets" : "page.print.no_map")}
        />
      )}
      <div class="printout" data-layout={shown.layout}>
        {pages.map((page, n) => <PrintedPage key={`${n} ${page.title}`} page={page} />)}
      </div>
    </>
  );
}
