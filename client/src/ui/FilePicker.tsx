import upload from "@iconify-icons/lucide/upload";
import { Icon } from "./Icon.tsx";

/** A button that opens the file dialog. The same file can be chosen again once it is mended. */
export function FilePicker({ label, onPick }: { label: string; onPick: (file: File) => void }) {
  const picked = (event: Event) => {
    const input = event.currentTarget as HTMLInputElement;
    const file = input.files?.[0];
    if (file) onPick(file);
    input.value = "";
  };
  return (
    <label class="button">
      <input type="file" class="unseen" onChange={picked} />
      <Icon of={upload} />
      {label}
    </label>
  );
}
