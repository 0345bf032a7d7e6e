import sword from "@iconify-icons/game-icons/broadsword";
import dragon from "@iconify-icons/game-icons/dragon-head";
import dwarf from "@iconify-icons/game-icons/dwarf-face";
import potion from "@iconify-icons/game-icons/potion-ball";
import book from "@iconify-icons/game-icons/spell-book";
import star from "@iconify-icons/game-icons/star-swirl";
import helm from "@iconify-icons/game-icons/visored-helm";
import { TrapForm } from "../fight/TrapForm.tsx";
import type { Heritage, Sheet } from "../../../api/types.ts";
import { emblem } from "../../../board/emblems.ts";
import { GearForm, type Kind } from "../party/GearForm.tsx";
import { table } from "../table.ts";
import type { EditorProps, GameLibrary } from "../../../features/game.ts";
import { t } from "../../../ui/words.ts";
import { CreatureForm, HeritageForm } from "./forms.tsx";

function Editor({ kind, entry, ...rest }: EditorProps) {
  if (kind === "creatures") return <CreatureForm kind={kind} entry={entry as Sheet} {...rest} />;
  if (kind === "races" || kind === "classes") {
    return <HeritageForm kind={kind} entry={entry as Heritage} {...rest} />;
  }
  return <GearForm kind={kind as Kind} gear={entry} {...rest} />;
}

export const library: GameLibrary = {
  kinds: {
    creatures: dragon,
    weapons: sword,
    spells: book,
    items: potion,
    traits: star,
    races: dwarf,
    classes: helm,
  },
  Editor,
  emblem,
  defaults: () => table().defaults,
  TrapForm,
  cueHelp: () => t("page.hazard.cue", { cue: `{!${t("page.name")}}` }),
  faces: true,
};
