"""Small fights whose numbers are easy to follow."""

from gunbai.files.examples import example_text

# Ann hits on 2D+5 >= 13, and is hit only on a dodge of double ones.
BRIDGE = """
game: sword-world
title: The bridge
distance: 0
tactic: basic
party:
  - name: Ann
    abilities: {dexterity: 12, agility: 18, intelligence: 12, strength: 16, life: 18, mind: 12}
    skills: {fighter: 3}
    weapons: [{name: Sword, class: sword, strength: 16, hands: 1}]
  - name: Bea
    abilities: {dexterity: 12, agility: 12, intelligence: 18, strength: 10, life: 14, mind: 20}
    skills: {sorcerer: 2, fighter: 1}
    weapons: [{name: Staff, class: staff, strength: 10, hands: 2}]
enemies:
  - name: Bandit
    unknown_name: Stranger
    count: 2
    level: 1
    agility: 6
    move: 6
    attacks: [{name: Club, accuracy: 6, damage: 5}]
    evasion: 13
    defense: 2
    life: 9
    life_resistance: 8
    mind: 7
    mind_resistance: 8
"""

# Mira has 魔力 13 in three schools, and needs a 7 against an ogre.
ARCHMAGE = """
game: sword-world
title: The tower
distance: 8
party:
  - name: Mira
    abilities: {dexterity: 12, agility: 18, intelligence: 18, strength: 10, life: 14, mind: 24}
    skills: {sorcerer: 10, shaman: 10, dark_priest: 10, bard: 3}
    sex: female
    songs: [Morale, Lullaby]
    focus: true
  - name: Ann
    abilities: {dexterity: 12, agility: 12, intelligence: 12, strength: 16, life: 18, mind: 12}
    skills: {fighter: 9}
    weapons: [{name: Sword, class: sword, strength: 16, hands: 1}]
enemies:
  - {monster: ogre, name: Ogre, count: 2, life: 99, mind_resistance: 20}
"""

PARLEY = """
game: wizards-garden
title: The gate
parley: true
party:
  - name: Ann
    abilities: {power: 14, control: 14, sense: 14}
    durability: 10
    band: long
    tactic: [{do: parley}, {do: flee}]
enemies:
  - {name: Guard, durability: 20, evasion: 0, anti_magic: 0, vigor: 0, size: 0, awareness: 0, hostility: 1,
     notes: breathes fire}
"""

WOLVES = example_text("wolves")
