import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import type { Glyph } from "../ui/Icon.tsx";

/** Its tab is labelled by `page.screen.<key>`. */
export type Screen = { key: string; icon: Glyph; Show: ComponentType };

/** The Home screen labels it by `page.game.<key>` and `page.game.<key>.about`. */
export type Game = {
  icon: Glyph;
  screens: Screen[];
  /** What a seat with figures gets in their place. */
  playerScreens?: Screen[];
  /** The board and the round, with no controls, for a seat with no figures. */
  Watch?: ComponentType;
  /** The groups of figures that can roll other dice than the rest of the table. */
  diceGroups: () => { name: string; figures: string[] }[];
};

export const screenKey = signal(location.hash.slice(1));
addEventListener("hashchange", () => screenKey.value = location.hash.slice(1));

export const goTo = (key: string) => location.hash = key;
