import type { ComponentType } from "preact";
import type { Volume } from "../../api.ts";
import type { TrapForm } from "../../board/Markers.tsx";
import { useQuery, view } from "../../server.ts";
import type { Glyph } from "../../ui/Icon.tsx";
import { folded } from "../../words.ts";
import { oldschoolWorkshop } from "./oldschool/workshop.tsx";
import { tacticsWorkshop } from "./tactics/workshop.tsx";

export type EditorProps<T = { name: string }> = {
  kind: string;
  entry?: T;
  onSave: (entry: T) => Promise<boolean>;
  onClose: () => void;
};

/** What a game lends these desks. Each of its `kinds` is labelled by `page.shelf.<kind>`. */
export type Workshop = {
  kinds: Record<string, Glyph>;
  Editor: ComponentType<EditorProps>;
  TrapForm: TrapForm;
  emblem: (icon: string) => Glyph;
  defaults: () => Record<string, number>;
  faces: boolean;
};

const WORKSHOPS: Record<string, Workshop> = {
  tactics: tacticsWorkshop,
  oldschool: oldschoolWorkshop,
};

export const workshop = () => WORKSHOPS[view.value!.game];

/** A kind's entries whose names hold `search`, whatever their case and accents. */
export function useShelf(kind: string, search: string): Volume[] | null {
  const wanted = folded(search.trim());
  return useQuery<Volume[]>("shelf", { kind })?.filter((e) => folded(e.name).includes(wanted)) ??
    null;
}
