import campfire from "@iconify-icons/game-icons/campfire";
import checkedShield from "@iconify-icons/game-icons/checked-shield";
import cloakDagger from "@iconify-icons/game-icons/cloak-dagger";
import conversation from "@iconify-icons/game-icons/conversation";
import crossedSwords from "@iconify-icons/game-icons/crossed-swords";
import flyingFlag from "@iconify-icons/game-icons/flying-flag";
import footprint from "@iconify-icons/game-icons/footprint";
import hearts from "@iconify-icons/game-icons/hearts";
import holySymbol from "@iconify-icons/game-icons/holy-symbol";
import lizardman from "@iconify-icons/game-icons/lizardman";
import magicSwirl from "@iconify-icons/game-icons/magic-swirl";
import minotaur from "@iconify-icons/game-icons/minotaur";
import monkFace from "@iconify-icons/game-icons/monk-face";
import mummyHead from "@iconify-icons/game-icons/mummy-head";
import oakLeaf from "@iconify-icons/game-icons/oak-leaf";
import chest from "@iconify-icons/game-icons/open-treasure-chest";
import potionBall from "@iconify-icons/game-icons/potion-ball";
import rollingDices from "@iconify-icons/game-icons/rolling-dices";
import sands from "@iconify-icons/game-icons/sands-of-time";
import scroll from "@iconify-icons/game-icons/scroll-unfurled";
import shamblingZombie from "@iconify-icons/game-icons/shambling-zombie";
import slime from "@iconify-icons/game-icons/slime";
import spellBook from "@iconify-icons/game-icons/spell-book";
import surprisedSkull from "@iconify-icons/game-icons/surprised-skull";
import templarShield from "@iconify-icons/game-icons/templar-shield";
import torch from "@iconify-icons/game-icons/torch";
import twoCoins from "@iconify-icons/game-icons/two-coins";
import upgrade from "@iconify-icons/game-icons/upgrade";
import vampire from "@iconify-icons/game-icons/vampire-dracula";
import { emblem, EMBLEMS } from "../../board/emblems.ts";
import type { Glyph } from "../../ui/Icon.tsx";
import * as MONSTER_EMBLEMS from "./monsterEmblems.ts";

const OWN_EMBLEMS: Record<string, Glyph> = {
  assassin: cloakDagger,
  cleric: holySymbol,
  druid: oakLeaf,
  fighter: EMBLEMS.knight,
  magic_user: EMBLEMS.mage,
  monk: monkFace,
  paladin: templarShield,
  ranger: EMBLEMS.archer,
  thief: EMBLEMS.rogue,
  zombie: shamblingZombie,
  mummy: mummyHead,
  vampire,
  lizard: lizardman,
  minotaur,
  slime,
  ...MONSTER_EMBLEMS,
};

/** By a sheet's `icon`, or a class. */
export const emblemOf = (key: string) =>
  Object.hasOwn(OWN_EMBLEMS, key) ? OWN_EMBLEMS[key] : emblem(key);

/** For the page's own buttons. A command's buttons come with their icons. */
export const ICONS = {
  group_attack: crossedSwords,
  cast: magicSwirl,
  use: potionBall,
  scroll,
  check: rollingDices,
  track: footprint,
  reaction: conversation,
  morale: flyingFlag,
  surprise: surprisedSkull,
  learn: spellBook,
  light: torch,
  rest: campfire,
  pass_turns: sands,
  buy: twoCoins,
  buy_kit: twoCoins,
  share_spoils: chest,
  level_up: upgrade,
  hit_points: hearts,
  armour: checkedShield,
} satisfies Record<string, Glyph>;
