- names: [ogre, オーガー]
  level: 5
  fame: 10
  agility: 10
  move: 15
  evasion: 11
  defense: 8
  life: 21
  life_resistance: 14
  mind: 10
  mind_resistance: 12
  unknown_name: [巨大な人影, huge figure]
  traits: [giant, dark-sighted]
  attacks:
    - [{name: [棍棒, club], accuracy: 13, damage: 12, weapon: true, traits: blunt}]
    - [{name: [腕, fist], accuracy: 13, damage: 12}]

- names: [troll, トロール]
  level: 6
  fame: 11
  agility: 12
  move: 24
  evasion: 13
  defense: 11
  life: 21
  life_resistance: 15
  mind: 14
  mind_resistance: 14
  unknown_name: [巨大な人影, huge figure]
  traits: [giant, dark-sighted]
  camouflage: 13
  attacks: [{name: [腕, fist], accuracy: 14, damage: 13}]

- names: [hill giant, ヒル・ジャイアント]
  level: 8
  fame: 12
  agility: 8
  move: 16
  evasion: 13
  defense: 12
  life: 35
  life_resistance: 19
  mind: 16
  mind_resistance: 16
  unknown_name: [巨大な人影, huge figure]
  traits: huge
  attacks: [{name: [腕, fist], accuracy: 16, damage: 17}]

- names: [fire giant, ファイア・ジャイアント]
  level: 11
  fame: 12
  agility: 9
  move: 20
  evasion: 16
  defense: 15
  life: 45
  life_resistance: 24
  mind: 15
  mind_resistance: 19
  unknown_name: [巨大な人影, huge figure]
  intellect: human
  traits: [huge, dark-sighted]
  immune_to: fire
  magic: [{school: spirit, level: 7, power: 9, spirits: fire}]
  attacks: [{name: [腕, fist], accuracy: 19, damage: 21}]
