import { useState } from "preact/hooks";
import { Select, TextField } from "../../ui/fields.tsx";
import { t } from "../../ui/words.ts";
import { sideOptions } from "../../features/play/sides.ts";

/** One of the sides in play, or the name of a new one. */
export function SideField(
  { value, onChange }: { value: string; onChange: (side: string) => void },
) {
  const [naming, setNaming] = useState(false);
  if (naming) return <TextField label={t("page.new_side")} value="" onChange={pick} />;
  const options = new Map<string | null, string>(sideOptions());
  if (!options.has(value)) options.set(value, value);
  options.set(null, `${t("page.new_side")}…`);
  return <Select label={t("page.side")} value={value} options={[...options]} onChange={pick} />;

  function pick(side: string | null) {
    setNaming(side === null);
    if (side?.trim()) onChange(side);
  }
}
