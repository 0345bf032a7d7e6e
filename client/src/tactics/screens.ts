import swords from "@iconify-icons/game-icons/crossed-swords";
import scales from "@iconify-icons/game-icons/scales";
import company from "@iconify-icons/game-icons/three-friends";
import type { Game } from "../shell/screens.ts";
import { Fight } from "./fight/Fight.tsx";
import { Party } from "./party/Party.tsx";
import { Rules } from "./Rules.tsx";
import { diceGroups } from "./table.ts";

export const tactics: Game = {
  icon: swords,
  diceGroups,
  screens: [
    { key: "fight", icon: swords, Show: Fight },
    { key: "party", icon: company, Show: Party },
    { key: "rules", icon: scales, Show: Rules },
  ],
};
