# An encounter for gunbai. Anything after a # is a comment.
#   gunbai check FILE   lists the numbers, to compare with the paper sheets
#   gunbai sim FILE     forecasts the fight
game: sword-world
title: My encounter
distance: 10   # metres between the sides at the start
tactic: smart  # smart plays sensibly; basic just attacks the first foe

# To share a party between encounters, move the list to its own file and write `party: party.yaml`.
party:
  - name: Bram
    abilities: {dexterity: 14, agility: 13, intelligence: 10, strength: 16, life: 18, mind: 12}
    skills: {fighter: 2}
    weapons:
      - {name: Broadsword, strength: 16}  # strength is the weapon's required strength
    armor: {class: hard-leather, strength: 13}
    shield: small  # or large; leave the line out for none
  - name: Iris
    rank: back  # starts behind the front line
    abilities: {dexterity: 12, agility: 15, intelligence: 18, strength: 10, life: 12, mind: 18}
    skills: {priest: 2, fighter: 1}  # also thief, ranger, sage, bard, sorcerer, shaman
    weapons: [Light mace]
    armor: soft-leather

enemies:
  # A bundled monster. Any key beside it replaces the bundled value.
  - monster: Goblin
    count: 4
  # A monster written out.
  - name: Bandit
    level: 2
    agility: 12
    move: 12
    attacks:
      - {name: Club, accuracy: 11, damage: 10}
    evasion: 10
    defense: 5
    life: 12
    life_resistance: 10
    mind: 10
    mind_resistance: 9
