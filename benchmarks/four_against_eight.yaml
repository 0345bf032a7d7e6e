# The demo's four heroes against six who fight hand to hand and two archers.
title: Four against eight
map: |
  ####################
  #..................#
  #..................#
  #...%.......##.....#
  #...........##.....#
  #..................#
  #.......OO.........#
  #.......OO.....%...#
  #..................#
  #..................#
  #..................#
  #....%.............#
  #..........OO......#
  #..........OO......#
  #.....##...........#
  #.....##.......%...#
  #..................#
  #..................#
  #..................#
  ####################
figures:
  - {name: Morvan, side: heroes, at: [5, 9], facing: e, movement: 5, martial: 4, strength: 4,
     aim: 3, armour: 3, agility: 3, intelligence: 3, courage: 4, perception: 1, vitality: 6,
     fortune: 3, worn_armour: 1, shield: 5, weapons: [sword, dagger], items: [healing_potion]}
  - {name: Manrique, side: heroes, at: [5, 10], facing: e, movement: 5, martial: 4, strength: 4,
     aim: 2, armour: 3, agility: 2, intelligence: 2, courage: 5, vitality: 7, fortune: 3,
     worn_armour: 1, weapons: [greatsword, throwing_knife], items: [bulls_blood]}
  - {name: Elian, side: heroes, at: [3, 9], facing: e, movement: 5, martial: 2, strength: 2,
     aim: 3, armour: 3, agility: 3, intelligence: 5, courage: 3, perception: 1, vitality: 5,
     mana: 6, fortune: 3, weapons: [staff], items: [mana_potion],
     spells: [ember_dart, mend_flesh, keen_edge, grasping_roots, rain_of_cinders]}
  - {name: Hano, side: heroes, at: [3, 11], facing: e, movement: 6, martial: 3, strength: 3,
     aim: 5, armour: 3, agility: 4, intelligence: 3, courage: 3, perception: 2, vitality: 5,
     fortune: 3, weapons: [long_bow, short_sword], items: [antidote], traits: [slippery]}
  - {from: bandit, side: enemies, at: [13, 6], facing: w}
  - {from: bandit, side: enemies, at: [13, 8], facing: w}
  - {from: bandit, side: enemies, at: [13, 10], facing: w}
  - {from: bandit, side: enemies, at: [14, 12], facing: w}
  - {from: hound, side: enemies, at: [14, 9], facing: w}
  - {from: hound, side: enemies, at: [14, 14], facing: w}
  - {from: archer, side: enemies, at: [15, 7], facing: w}
  - {from: archer, side: enemies, at: [16, 11], facing: w}
