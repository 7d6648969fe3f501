game: wizards-garden
rules: {round: phased}
party:
  - name: Ann
    abilities: {power: 16, control: 14, sense: 12}
    durability: 8
    skills: {shield: 2}
    skill_abilities: {shield: power}
    techniques: {create: 2}
    lore: {beasts: 1}
    spells:
      - {name: Bolt, technique: create, class: 3, medium: designate, impact: 4, effect: damage}
      - {name: Wall, technique: create, class: 3, medium: touch, impact: 4, effect: ward, stops: physical}
      - {name: Hex, technique: create, class: 3, medium: word, impact: 4, effect: curse, lowers: evasion}
      - {name: Boon, technique: create, class: 3, medium: touch, impact: 4, effect: blessing, aids: sword}
      - {name: Daze, technique: create, class: 3, medium: word, impact: 4, effect: condition, condition: dazed}
      - {name: Eyes, technique: create, class: 3, medium: caster, impact: 4, effect: sensing, senses: smell}
    weapons: [{name: sword, impact: 3}, {name: club, impact: 2}]
    armor: [{name: coat, impact: 1}]
    items: [{name: wand, medium: designate, impact: 3, effect: damage, total: 6, charges: 2}]
    running: [{name: Veil, effect: concealment, impact: 3}, Wall]
    tactic:
      - {do: cast, with: Bolt}
      - {do: attack, with: sword}
      - {do: act, with: bandage, healing: 1}
      - {do: act, with: trip, condition: prone}
      - {do: act, with: untie, release: bound}
      - {do: attack, with: bare-hands}
      - {do: move, to: near}
      - {do: improvise, technique: create, medium: designate, impact: 2, effect: damage}
      - {do: act, with: shove, damage: 1}
enemies:
  - name: Bob
    durability: 5
    evasion: 5
    anti_magic: 0
    vigor: 1
    size: 0
    awareness: 1
    attacks: [[{name: bite, accuracy: 4, impact: 2}]]
    specials:
      - name: spit
        accuracy: 4
        impact: 2
        do: [{kind: heal, points: dealt, to: self}, {kind: effect, effect: bound, duration: 2, impact: 2}]
    traits:
      - {name: flight, out_of_reach_of: melee, reached_by: flight, unless: sleep}
      - {name: thorns, triggers: [{when: struck, by: melee, kind: damage, points: 1}]}
    senses: {smell: 2}
  - {monster: wolf}
