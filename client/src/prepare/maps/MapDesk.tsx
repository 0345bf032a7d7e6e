import fresh from "@iconify-icons/lucide/file-plus";
import redoIcon from "@iconify-icons/lucide/redo-2";
import undoIcon from "@iconify-icons/lucide/undo-2";
import upload from "@iconify-icons/lucide/upload";
import { useEffect, useRef, useState } from "preact/hooks";
import { surface } from "../../board/tokens.ts";
import { send, view } from "../../server.ts";
import { Switch } from "../../ui/fields.tsx";
import { Icon, IconButton } from "../../ui/Icon.tsx";
import { t } from "../../words.ts";
import { Editor } from "./Editor.tsx";
import { Import } from "./Import.tsx";
import { NewMap } from "./NewMap.tsx";

/** While this desk is open, a file may be dropped anywhere on the page. */
function useDrop(onFile: (file: File) => void) {
  useEffect(() => {
    const take = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (event.type === "drop" && event.dataTransfer.files[0]) onFile(event.dataTransfer.files[0]);
    };
    const listening = new AbortController();
    addEventListener("dragover", take, { signal: listening.signal });
    addEventListener("drop", take, { signal: listening.signal });
    return () => listening.abort();
  }, []);
}

export function MapDesk() {
  const { undo, redo, overlay: { picture } } = view.value!;
  const { rows } = surface();
  const [file, setFile] = useState<File | null>(null);
  const [starting, setStarting] = useState(false);
  const [thin, setThin] = useState(!!picture);
  const chooser = useRef<HTMLInputElement>(null);
  useEffect(() => setThin(!!picture), [picture?.serial]);
  useDrop(setFile);
  const chosen = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    setFile(input.files?.[0] ?? null);
    input.value = "";
  };
  return (
    <section class="map-desk">
      <div class="row">
        <button type="button" onClick={() => chooser.current!.click()}>
          <Icon of={upload} />
          {t("page.maps.import")}
        </button>
        <input ref={chooser} type="file" hidden onChange={chosen} />
        <button type="button" onClick={() => setStarting(true)}>
          <Icon of={fresh} />
          {t("page.maps.new")}
        </button>
        {rows && <Switch label={t("page.maps.thin")} on={thin} onChange={setThin} />}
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
      {rows ? <Editor rows={rows} thin={thin} /> : <p class="empty">{t("page.maps.empty")}</p>}
      {file && (
        <Import
          key={`${file.name} ${file.lastModified}`}
          file={file}
          onClose={() => setFile(null)}
        />
      )}
      {starting && <NewMap onClose={() => setStarting(false)} />}
    </section>
  );
}
