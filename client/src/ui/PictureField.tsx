import camera from "@iconify-icons/lucide/camera";
import image from "@iconify-icons/lucide/image-plus";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { address, call, complain, notice } from "../api/server.ts";
import type { Uploaded } from "../api/types.ts";
import { t } from "./words.ts";
import { TextButton } from "./buttons.tsx";
import { FilePicker } from "./FilePicker.tsx";

const KINDS = "image/*,.heic,.heif,.avif";

export const pictureUrl = (id: string) => address(`api/pictures/${id}`);

type Props = { label: string; value: string; onChange: (id: string) => void };

/** Its value is a picture's id, or empty. A drop or a paste anywhere in its dialog fills it. */
export function PictureField({ label, value, onChange }: Props) {
  const [uploaded, setUploaded] = useState<Uploaded | null>(null);
  const [busy, setBusy] = useState(false);
  const field = useRef<HTMLDivElement>(null);
  const latest = useRef({ onChange, file: null as File | null });
  latest.current.onChange = onChange;

  const change = (id: string) => {
    latest.current.onChange(id);
    // So that its form knows that something has been entered.
    field.current?.dispatchEvent(new Event("input", { bubbles: true }));
  };
  const take = async (file: File) => {
    latest.current.file = file;
    notice.value = null;
    setBusy(true);
    const answer = await call<Uploaded>("api/pictures", file).catch(complain);
    if (latest.current.file !== file) return;
    latest.current.file = null;
    setBusy(false);
    if (!answer) return;
    setUploaded(answer);
    change(answer.id);
  };
  useLayoutEffect(() => {
    const around: HTMLElement = field.current!.closest("dialog") ?? field.current!;
    const listening = new AbortController();
    const options = { signal: listening.signal };
    const arrives = (event: Event, data: DataTransfer | null) => {
      if (!data?.files[0]) return;
      event.preventDefault();
      take(data.files[0]);
    };
    around.addEventListener("drop", (event) => arrives(event, event.dataTransfer), options);
    around.addEventListener("dragover", (event) => {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    }, options);
    around.addEventListener("paste", (event) => {
      // A word processor puts a picture of the copied text beside the text.
      const typing = (event.target as Element).matches("textarea, [type=text]");
      if (typing && event.clipboardData?.getData("text/plain")) return;
      arrives(event, event.clipboardData);
    }, options);
    // Saving now would leave the picture out.
    around.addEventListener("submit", (event) => {
      if (!latest.current.file) return;
      event.preventDefault();
      event.stopPropagation();
      notice.value = { message: t("page.picture.wait") };
    }, { ...options, capture: true });
    return () => listening.abort();
  }, []);

  const source = value && (uploaded?.id === value ? uploaded.preview : pictureUrl(value));
  return (
    <div ref={field} class="field picture-field" role="group" aria-label={label} aria-busy={busy}>
      <span>{label}</span>
      <div class="row">
        {source && <img src={source} alt={label} />}
        <FilePicker accept={KINDS} icon={image} label={t("page.picture.choose")} onPick={take} />
        <FilePicker
          accept="image/*"
          icon={camera}
          label={t("page.picture.camera")}
          onPick={take}
          capture
        />
        {value && (
          <TextButton
            label={t("page.picture.clear")}
            onClick={() => change("")}
          />
        )}
        <p class={busy ? "hint" : "hint droppable"} role="status">
          {t(busy ? "page.picture.sending" : "page.picture.drop")}
        </p>
      </div>
    </div>
  );
}
