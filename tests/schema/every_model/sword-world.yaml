game: sword-world
conditions: [{name: Fog, attack: -1}]
rules: {weapon_modifiers: true}
party:
  - name: Ann
    abilities: {dexterity: 14, agility: 14, intelligence: 14, strength: 18, life: 18, mind: 18}
    skills: {fighter: 2, sorcerer: 1, priest: 1, bard: 1}
    god: Cha Za
    songs: [Morale]
    rare_spells: [Decrease Weight]
    weapons: [{name: bastard sword, strength: 14}, {name: long spear, strength: 5}]
    armor: {name: mail, class: chain}
    shield: {name: door, class: large, carried: back}
    mount: {name: elk, level: 3, move: 20}
    runes: [Protection, Charm, Spark]
    spells:
      - {name: Thorn, school: ancient, cost: 5, range: 10, kind: damage, key: 10}
      - {name: Mist, school: innate, cost: 5, range: 10, kind: effect, radius: 3, effect: {attack: -1}}
      - {name: Mend, school: holy, cost: 5, range: touch, kind: heal, points: 3}
      - {name: Wake, school: holy, cost: 5, range: touch, kind: cure, cures: asleep}
      - {name: Pack, school: holy, cost: 5, range: 10, summons: {creature: wolf}}
      - {name: Hedge, school: holy, cost: 5, range: 10, wall: {blocks: sight, crossing: {kind: damage, key: 10, effect: {attack: -1}}}}
      - name: Leech
        school: holy
        cost: 5
        range: 10
        do: [{kind: damage, key: 10}, {kind: heal, points: 2, to: self}]
        effect:
          out_of_reach_of: melee
          triggers: [{when: struck, kind: damage, points: 2, power: 3, effect: {attack: -1}}]
    tactic:
      - {do: cast, with: Thorn, expand: {boost: 1}}
      - {do: attack, with: bastard sword, target: Bob}
      - {do: defend}
enemies:
  - name: Bob
    level: 2
    agility: 10
    evasion: 9
    defense: 4
    life: 14
    attacks: [[{name: fang, accuracy: 9, damage: 6, traits: [strangles], poison: {toxicity: 9, key: 5, effect: {attack: -1}}}]]
    limb: {defense: 4, life: 7}
    depends_on: [{name: pixie}]
    magic: [{school: spirit, level: 1, power: 2}]
    breath: [{range: 10, key: 10, power: 3}]
  - {monster: pixie, only_spells: [Snare], position: [12, 0]}
spells:
  - {name: Charm, school: ancient, cost: 5, range: 10, kind: effect, effect: {key: 5}, rune: true}
  - {name: Spark, school: ancient, cost: 5, range: 10, kind: damage, key: 10, rune: true}
