import bandit from "@iconify-icons/game-icons/bandit";
import barbute from "@iconify-icons/game-icons/barbute";
import bat from "@iconify-icons/game-icons/bat";
import bearHead from "@iconify-icons/game-icons/bear-head";
import bowman from "@iconify-icons/game-icons/bowman";
import crossbow from "@iconify-icons/game-icons/crossbow";
import dragonHead from "@iconify-icons/game-icons/dragon-head";
import dwarfFace from "@iconify-icons/game-icons/dwarf-face";
import ghost from "@iconify-icons/game-icons/ghost";
import giant from "@iconify-icons/game-icons/giant";
import goblinHead from "@iconify-icons/game-icons/goblin-head";
import golemHead from "@iconify-icons/game-icons/golem-head";
import hood from "@iconify-icons/game-icons/hood";
import hound from "@iconify-icons/game-icons/hound";
import longLeggedSpider from "@iconify-icons/game-icons/long-legged-spider";
import ogre from "@iconify-icons/game-icons/ogre";
import orcHead from "@iconify-icons/game-icons/orc-head";
import person from "@iconify-icons/game-icons/person";
import rat from "@iconify-icons/game-icons/rat";
import scorpion from "@iconify-icons/game-icons/scorpion";
import skullCrossedBones from "@iconify-icons/game-icons/skull-crossed-bones";
import vikingHead from "@iconify-icons/game-icons/viking-head";
import visoredHelm from "@iconify-icons/game-icons/visored-helm";
import warlockHood from "@iconify-icons/game-icons/warlock-hood";
import wizardFace from "@iconify-icons/game-icons/wizard-face";
import wolfHead from "@iconify-icons/game-icons/wolf-head";
import womanElfFace from "@iconify-icons/game-icons/woman-elf-face";
import type { Glyph } from "../ui/Icon.tsx";

/** What a sheet's `icon` may be. Each is named by `page.emblem.<key>`. */
export const EMBLEMS: Record<string, Glyph> = {
  person,
  knight: visoredHelm,
  warrior: vikingHead,
  guard: barbute,
  archer: bowman,
  crossbowman: crossbow,
  mage: wizardFace,
  warlock: warlockHood,
  bandit,
  rogue: hood,
  elf: womanElfFace,
  dwarf: dwarfFace,
  goblin: goblinHead,
  orc: orcHead,
  skeleton: skullCrossedBones,
  ghost,
  ogre,
  giant,
  golem: golemHead,
  dragon: dragonHead,
  wolf: wolfHead,
  hound,
  bear: bearHead,
  rat,
  bat,
  spider: longLeggedSpider,
  scorpion,
};

export const emblem = (key = "") => Object.hasOwn(EMBLEMS, key) ? EMBLEMS[key] : person;
