import treasureMap from "@iconify-icons/game-icons/treasure-map";
import fresh from "@iconify-icons/lucide/file-plus";
import redoIcon from "@iconify-icons/lucide/redo-2";
import scaling from "@iconify-icons/lucide/scaling";
import undoIcon from "@iconify-icons/lucide/undo-2";
import { useEffect, useState } from "preact/hooks";
import { send, view } from "../../../api/server.ts";

import { Empty } from "../../../ui/Empty.tsx";
import { Switch } from "../../../ui/fields.tsx";
import { FilePicker } from "../../../ui/FilePicker.tsx";
import { IconButton } from "../../../ui/Icon.tsx";
import { t } from "../../../ui/words.ts";
import { TextButton } from "../../../ui/buttons.tsx";
import { SceneBar } from "../../scenes/SceneBar.tsx";
import { type Canvas, tableCanvas } from "./canvas.ts";
import { Editor } from "./Editor.tsx";
import { Import } from "./Import.tsx";
import { Levels } from "./Levels.tsx";
import { NewMap } from "./NewMap.tsx";
import { Resize } from "./Resize.tsx";

/** While this desk is open, a file may be dropped anywhere on the page. */
function useDrop(onFiles: (files: File[]) => void) {
  useEffect(() => {
    const take = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (event.type === "drop") onFiles([...event.dataTransfer.files]);
    };
    const listening = new AbortController();
    addEventListener("dragover", take, { signal: listening.signal });
    addEventListener("drop", take, { signal: listening.signal });
    return () => listening.abort();
  }, []);
}

export function TableMap() {
  return (
    <>
      <SceneBar />
      <MapDesk key={view.value!.scene.name} canvas={tableCanvas()} />
    </>
  );
}

export function MapDesk({ canvas }: { canvas: Canvas }) {
  const { undo, redo } = view.value!;
  const { rows, picture } = canvas;
  const [files, setFiles] = useState<File[]>([]);
  const chosen = files.map((each) => `${each.name} ${each.lastModified}`).join();
  const areLevels = files.length > 1 && !canvas.encounter;
  const [open, setOpen] = useState<"new" | "resize" | null>(null);
  const [thin, setThin] = useState(!!picture);
  useEffect(() => setThin(!!picture), [picture?.serial]);
  useDrop(setFiles);
  const close = () => setOpen(null);
  const starts = (
    <>
      <FilePicker
        label={t("page.maps.import")}
        several={!canvas.encounter}
        onPick={(...picked) => setFiles(picked)}
      />
      <TextButton icon={fresh} label={t("page.maps.new")} onClick={() => setOpen("new")} />
    </>
  );
  return (
    <section class="map-desk">
      {!rows && <Empty icon={treasureMap} text={t("page.maps.empty")}>{starts}</Empty>}
      {rows && (
        <div class="row">
          {starts}
          {!picture && (
            <TextButton
              icon={scaling}
              label={t("page.maps.size")}
              onClick={() => setOpen("resize")}
            />
          )}

          <Switch label={t("page.maps.thin")} on={thin} onChange={setThin} />
          <IconButton
            icon={undoIcon}
            label={t("page.maps.undo")}
            disabled={!undo}
            onClick={() => send({ do: "undo" })}
          />
          <IconButton
            icon={redoIcon}
            label={t("page.maps.redo")}
            disabled={!redo}
            onClick={() => send({ do: "redo" })}
          />
        </div>
      )}
      {rows && <Editor canvas={canvas} rows={rows} thin={thin} />}
      {areLevels && (
        <Levels
          key={chosen}
          canvas={canvas}
          files={files}
          onClose={() => setFiles([])}
        />
      )}
      {files[0] && !areLevels && (
        <Import
          key={chosen}
          canvas={canvas}
          file={files[0]}
          onClose={() => setFiles([])}
        />
      )}
      {open === "new" && <NewMap canvas={canvas} onClose={close} />}
      {open === "resize" && rows && <Resize canvas={canvas} rows={rows} onClose={close} />}
    </section>
  );
}
