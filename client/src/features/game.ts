/** What shared screens may ask of a game. They get it by `useGame`, and never import one. */
import { type ComponentType, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { TrapForm } from "../board/Markers.tsx";
import type { Glyph } from "../ui/Icon.tsx";
import type { Screen } from "../ui/screens.ts";

export type EditorProps<T = { name: string }> = {
  kind: string;
  entry?: T;
  onSave: (entry: T) => Promise<boolean>;
  onClose: () => void;
};

/** What the desks for maps, encounters and homebrew need of a game. */
export type GameLibrary = {
  /** Each is labelled by `page.shelf.<kind>`. */
  kinds: Record<string, Glyph>;
  Editor: ComponentType<EditorProps>;
  TrapForm: TrapForm;
  /** What else the game keeps for each scene, to go under its key. */
  SceneSettings?: ComponentType;
  /** What a random table's rows may name after `!`. */
  cueHelp: () => string;
  emblem: (icon: string) => Glyph;
  defaults: () => Record<string, number>;
  /** The saves that may avoid a trigger's damage, if the game has any. */
  saves?: () => (readonly [unknown, string])[];
  hasWanderers?: boolean;
  /** Whether figures face a direction. */
  faces: boolean;
};

/** What a quest gives, by pillar or as `experience`. */
export type Awards = Record<string, number>;

export type GameQuests = {
  Award: ComponentType<{ of: string; amount: number }>;
  AwardFields: ComponentType<{ awards: Awards; most: number; onChange: (awards: Awards) => void }>;
  /** What these awards would do, for the dialog that ends a quest. */
  AwardAdvice?: ComponentType<{ awards: Awards }>;
};

/** The Home screen labels it by `page.game.<key>` and `page.game.<key>.about`. */
export type Game = {
  icon: Glyph;
  screens: Screen[];
  /** What a seat with figures gets in their place. */
  playerScreens: Screen[];
  /** The board and the round, with no controls, for a seat with no figures. */
  Watch: ComponentType;
  /** The figure that is in hand. */
  selected: () => { name: string } | undefined;
  library: GameLibrary;
  quests: GameQuests;
};

export const GameContext = createContext<Game | null>(null);

/** The game of the open campaign. */
export const useGame = () => useContext(GameContext)!;
