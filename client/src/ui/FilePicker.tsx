import upload from "@iconify-icons/lucide/upload";
import { type Glyph, Icon } from "./Icon.tsx";

type Props = {
  label: string;
  icon?: Glyph;
  several?: boolean;
  accept?: string;
  /** It opens the camera, on a device that has one. */
  capture?: boolean;
  onPick: (file: File, ...more: File[]) => void;
};

/** A button that opens the file dialog. The same file can be chosen again once it is mended. */
export function FilePicker({ label, icon = upload, several, accept, capture, onPick }: Props) {
  const picked = (event: Event) => {
    const input = event.currentTarget as HTMLInputElement;
    const [file, ...more] = input.files ?? [];
    if (file) onPick(file, ...more);
    input.value = "";
  };
  return (
    <label class={capture ? "button takes-photo" : "button"}>
      <input
        type="file"
        class="unseen"
        multiple={several}
        accept={accept}
        capture={capture ? "environment" : undefined}
        onChange={picked}
      />
      <Icon of={icon} />
      {label}
    </label>
  );
}
