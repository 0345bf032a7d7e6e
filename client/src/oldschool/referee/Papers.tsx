import { Latest } from "../../play/Latest.tsx";
import { Notebook } from "../../play/Notebook.tsx";
import { RandomTables } from "../../play/RandomTables.tsx";
import { Stage } from "../../shell/Stage.tsx";
import { t } from "../../words.ts";

export function Papers() {
  return (
    <Stage>
      <Notebook />
      <RandomTables help={t("page.papers.cues")} />
      <Latest />
    </Stage>
  );
}
