# An adventure for gunbai: one party, and the scenes of an evening. Anything after a # is a comment.
#   gunbai check FILE   lists the numbers, to compare with the paper sheets
#   gunbai sim FILE     forecasts whether the party gets through
game: wizards-garden
title: My adventure
between: care  # the party tends its wounded after each fight; `nothing` turns that off

# To share a party between files, move the list to its own file and write `party: party.yaml`.
party:
  - name: Iris
    school: energy  # matter, energy, space or life
    abilities: {power: 14, control: 13, sense: 16}
    durability: 7
    skills: {shield: 3, martial: 0}
    techniques: {create: 3}  # erase, enhance, manipulate, perceive, create, transform
    spells:
      - name: Fire arrow
        technique: create
        class: 3
        medium: designate   # caster, touch, designate, word or sight
        impact: 4
        effect: damage      # or ward, healing, condition, blessing, curse ...
        delivery: sure-hit  # or aimed
        nature: heat
  - name: Bram
    school: matter
    abilities: {power: 15, control: 16, sense: 10}
    durability: 9
    skills: {shield: 2, martial: 3}
    weapons:
      - {name: Sword, impact: 3}

# A scene is an encounter's keys, or the name of its file (`- ford.yaml`).
scenes:
  - title: The edge of the wood
    enemies: [{monster: Wolf, count: 2}]
  - title: A straggler
    chance: 1/3  # or 33%
    enemies: [{monster: Wolf}]
  - title: The den
    band: near
    enemies: [{monster: Wolf, count: 2}]
