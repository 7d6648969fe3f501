# An encounter for gunbai. Anything after a # is a comment.
#   gunbai check FILE   lists the numbers, to compare with the paper sheets
#   gunbai sim FILE     forecasts the fight
game: wizards-garden
title: My encounter
band: middle   # where everyone starts: near, middle or long
tactic: smart  # smart plays sensibly; basic just attacks the first foe

# To share a party between encounters, move the list to its own file and write `party: party.yaml`.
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

enemies:
  # A bundled monster. Any key beside it replaces the bundled value.
  - monster: Wolf
    count: 4
  # A monster written out.
  - name: Wild dog
    level: 2
    durability: 4
    evasion: 5
    anti_magic: 0
    vigor: 1
    size: -1
    awareness: 2
    attacks:  # one pair of brackets for each line of the stat block
      - [{name: Bite, accuracy: 4, impact: 2}]
