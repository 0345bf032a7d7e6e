import flag from "@iconify-icons/game-icons/flying-flag";
import download from "@iconify-icons/lucide/download";
import { useState } from "preact/hooks";
import { refusal, whileInFlight } from "../../api/requests.ts";
import { address, complain, complaint, notice, sendFile, useQuery } from "../../api/server.ts";
import type { AdventureAdded, CoverCard } from "../../api/types.ts";
import { Switch } from "../../ui/fields.tsx";
import { FilePicker } from "../../ui/FilePicker.tsx";
import type { Desk } from "../../ui/screens.ts";
import { t } from "../../ui/words.ts";
import { TextButton } from "../../ui/buttons.tsx";
import { GenerateButton, Generator, isGenerating } from "../generating/Generator.tsx";
import { Cover } from "./Cover.tsx";
import { People } from "./People.tsx";
import { Quests } from "./Quests.tsx";
import { isTranslating, Translation } from "./Translation.tsx";

export const ADVENTURE: Desk = { key: "adventure", icon: flag, Show: Adventure };

function Adventure() {
  const cover = useQuery<CoverCard>("cover");
  if (isGenerating()) return <Generator />;
  if (!cover) return null;
  if (isTranslating()) return <Translation language={cover.other} />;
  return (
    <>
      <Files title={cover.title} />
      <div class="halves">
        <Quests />
        <div class="stack">
          <Cover cover={cover} />
          <People />
        </div>
      </div>
    </>
  );
}

function told({ renamed, kept, ...added }: AdventureAdded): string {
  return [
    t("page.adventure.added", added),
    renamed.length && t("page.adventure.renamed", { names: renamed.join(", ") }),
    kept.length && t("page.adventure.kept", { names: kept.join(", ") }),
  ].filter(Boolean).join(" ");
}

/** It is fetched first, since a link would save a refusal as if it were the file. */
async function save(title: string, heroes: boolean) {
  const response = await fetch(address("api/adventure", { heroes: String(heroes) }));
  if (!response.ok) throw await refusal(response);
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await response.blob());
  link.download = `${title}.zip`;
  link.click();
  URL.revokeObjectURL(link.href);
}

function Files({ title }: { title: string }) {
  const [report, setReport] = useState("");
  const [heroes, setHeroes] = useState(false);
  const [saving, setSaving] = useState(false);
  const add = async (file: File) => {
    notice.value = null;
    setReport("");
    try {
      setReport(told(await sendFile("api/adventure", file)));
    } catch (error) {
      notice.value = { message: t("page.adventure.refused", { cause: complaint(error) }) };
    }
  };
  const give = () => {
    setSaving(true);
    whileInFlight(save(title, heroes)).catch(complain).finally(() => setSaving(false));
  };
  return (
    <div class="row adventure-files">
      <p class={report ? "grows raised" : "grows hint"} role="status">
        {report || t("page.adventure.about")}
      </p>
      <GenerateButton />
      <FilePicker label={t("page.adventure.add")} onPick={add} />
      <div class="row">
        <TextButton
          icon={download}
          label={t("page.adventure.export")}
          disabled={saving}
          onClick={give}
        />
        <Switch label={t("page.adventure.heroes")} on={heroes} onChange={setHeroes} />
      </div>
    </div>
  );
}
