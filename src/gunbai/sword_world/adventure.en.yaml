# An adventure for gunbai: one party, and the scenes of an evening. Anything after a # is a comment.
#   gunbai check FILE   lists the numbers, to compare with the paper sheets
#   gunbai sim FILE     forecasts whether the party gets through
game: sword-world
title: My adventure
between: care  # the party tends its wounded after each fight; `nothing` turns that off

# To share a party between files, move the list to its own file and write `party: party.yaml`.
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

# A scene is an encounter's keys, or the name of its file (`- gate.yaml`), or a rest.
scenes:
  - title: The gate
    enemies: [{monster: Goblin, count: 3}]
  - title: Wandering wolves
    chance: 1/3  # or 33%
    enemies: [{monster: Wolf, count: 3}]
  - rest: 6 hours  # sleep gives mind points back; a shorter rest only lets effects run out
  - title: The chief's hall
    distance: 8
    enemies: [{monster: Hobgoblin}, {monster: Goblin, count: 2}]
