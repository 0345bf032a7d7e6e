import { oldschool } from "./oldschool/screens.ts";
import type { Game } from "./shell/screens.ts";
import { tactics } from "./tactics/screens.ts";

export const GAMES: Record<string, Game> = { tactics, oldschool };
