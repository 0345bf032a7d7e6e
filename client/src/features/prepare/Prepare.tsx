import download from "@iconify-icons/lucide/download";
import printer from "@iconify-icons/lucide/printer";
import paste from "@iconify-icons/lucide/clipboard-paste";
import cauldron from "@iconify-icons/game-icons/cauldron";
import swords from "@iconify-icons/game-icons/swords-emblem";
import map from "@iconify-icons/lucide/map";
import treasureMap from "@iconify-icons/game-icons/treasure-map";
import { HISTORY } from "../history/History.tsx";
import type { Desk, Screen } from "../../ui/screens.ts";
import { Stage } from "../play/Stage.tsx";
import { t } from "../../ui/words.ts";
import { TextButton } from "../../ui/buttons.tsx";
import { KEY } from "../key/Key.tsx";
import { ADVENTURE } from "../quests/Adventure.tsx";
import { SCENES } from "../scenes/Scenes.tsx";
import { open, place } from "./address.ts";
import { Exports } from "./import_export/Exports.tsx";
import { PasteBox } from "./import_export/PasteBox.tsx";
import { Print } from "./import_export/Print.tsx";
import { Encounters } from "./library/Encounters.tsx";
import { Homebrew } from "./library/Homebrew.tsx";
import { TableMap } from "./maps/MapDesk.tsx";

export const PREPARE: Screen = { key: "prepare", icon: treasureMap, Show: Prepare };

const DESKS: Desk[] = [
  { key: "encounters", icon: swords, Show: Encounters, fills: true },
  { key: "homebrew", icon: cauldron, Show: Homebrew },
  SCENES,
  { key: "map", icon: map, Show: TableMap, fills: true },
  KEY,
  ADVENTURE,
  { key: "sheets", icon: paste, Show: PasteBox },
  { key: "print", icon: printer, Show: Print },
  { key: "export", icon: download, Show: Exports },
  HISTORY,
];

function Prepare() {
  const desk = DESKS.find(({ key }) => key === place.value[0]) ?? DESKS[0];
  return (
    <Stage fills={desk.fills}>
      <div class="desks" role="group" aria-label={t("page.screen.prepare")}>
        {DESKS.map(({ key, icon }) => (
          <TextButton
            key={key}
            icon={icon}
            label={t(`page.desk.${key}`)}
            pressed={key === desk.key}
            onClick={() => open(key)}
          />
        ))}
      </div>
      <desk.Show />
    </Stage>
  );
}
