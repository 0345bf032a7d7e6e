import type { Game } from "../features/game.ts";
import * as listed from "./games.ts";

export const GAMES: Record<string, Game> = listed;
