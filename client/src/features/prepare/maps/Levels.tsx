import up from "@iconify-icons/lucide/arrow-up";
import { useEffect, useState } from "preact/hooks";
import { complaint, sendFile } from "../../../api/server.ts";
import { Exits } from "../../../board/Exits.tsx";
import { Form } from "../../../ui/Dialog.tsx";
import { TextField } from "../../../ui/fields.tsx";
import { IconButton } from "../../../ui/Icon.tsx";
import { t } from "../../../ui/words.ts";
import { type Canvas, postLevels } from "./canvas.ts";
import { nameFor, type Reading } from "./Import.tsx";
import { Preview } from "./Preview.tsx";

type Level = { file: File; name: string; reading?: Reading; problem?: string };

/** Several maps at once, from the top level down. Each becomes a scene. */
export function Levels(
  { canvas, files, onClose }: { canvas: Canvas; files: File[]; onClose: () => void },
) {
  const [levels, setLevels] = useState<Level[]>(() =>
    files.toSorted((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }))
      .map((file) => ({ file, name: "" }))
  );
  const set = (file: File, change: Partial<Level>) =>
    setLevels((all) => all.map((each) => each.file === file ? { ...each, ...change } : each));
  useEffect(() => {
    for (const file of files) {
      sendFile<Reading>("api/maps/preview", file).then(
        (reading) => set(file, { reading, name: nameFor(file, reading) }),
        (error) => set(file, { problem: complaint(error) }),
      );
    }
  }, []);
  const raise = (index: number) =>
    setLevels(levels.toSpliced(index - 1, 2, levels[index], levels[index - 1]));
  return (
    <Form
      wide
      title={t("page.levels", { count: files.length })}
      action={t("page.levels.make")}
      onClose={onClose}
      onSubmit={() => postLevels(canvas, levels)}
    >
      <p class="hint">{t("page.levels.about")}</p>
      {levels.map(({ file, name, reading, problem }, index) => (
        <div key={files.indexOf(file)} class="row level">
          {reading && (
            <Preview rows={reading.rows}>
              <Exits
                rows={reading.rows}
                squares={reading.stairs.map((each) => each.at)}
              />
            </Preview>
          )}
          <div class="grows">
            <TextField
              label={file.name}
              value={name}
              onInput={(name) =>
                set(file, { name })}
            />
            {problem
              ? <p class="problem" role="alert">{problem}</p>
              : <p class="hint">{reading?.contents.join(" · ") ?? t("page.maps.reading")}</p>}
            {reading?.warnings.map((each) => <p key={each} class="hint">{each}</p>)}
            {reading && index < levels.length - 1 &&
              !reading.stairs.some((each) =>
                each.way === "down"
              ) && <p class="problem">{t("page.levels.no_stairs")}</p>}
          </div>
          <IconButton
            icon={up}
            label={t("page.levels.raise", { name: file.name })}
            disabled={!index}
            onClick={() =>
              raise(index)}
          />
        </div>
      ))}
    </Form>
  );
}
