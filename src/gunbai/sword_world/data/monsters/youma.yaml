- names: [kobold, コボルド]
  level: 1
  fame: 6
  agility: 14
  move: 8
  evasion: 10
  defense: 3
  life: 8
  life_resistance: 8
  mind: 8
  mind_resistance: 8
  unknown_name: [小柄な妖魔, small humanoid]
  traits: dark-sighted
  attacks: [[{name: [武器, weapon], accuracy: 8, damage: 5, weapon: true}], [{name: [牙, fangs], accuracy: 8, damage: 5}]]

- names: [imp, インプ]
  level: 1
  fame: 12
  agility: 14
  move: 7
  air_move: 7
  evasion: 9
  defense: 3
  life: 8
  life_resistance: 8
  mind: 14
  mind_resistance: 9
  unknown_name: [翼のある小鬼, winged creature]
  intellect: human
  magic: [{school: dark, level: 1, power: 3}]
  traits: dark-sighted
  attacks: [{name: [尻尾, tail], accuracy: 8, damage: 4, poison: {toxicity: 10, effect: {conditions: paralyzed}, delay: 1, rounds: 360}}]

- names: [goblin, ゴブリン]
  level: 2
  fame: 5
  agility: 13
  move: 8
  evasion: 10
  defense: 5
  life: 12
  life_resistance: 10
  mind: 10
  mind_resistance: 9
  unknown_name: [小柄な妖魔, small humanoid]
  traits: dark-sighted
  attacks: [[{name: [武器, weapon], accuracy: 9, damage: 7, weapon: true}], [{name: [牙, fangs], accuracy: 9, damage: 7}]]

- names: [hobgoblin, ホブゴブリン]
  level: 3
  fame: 8
  agility: 12
  move: 8
  evasion: 11
  defense: 7
  life: 15
  life_resistance: 11
  mind: 12
  mind_resistance: 11
  unknown_name: [大柄な妖魔, burly humanoid]
  traits: dark-sighted
  attacks: [[{name: [武器, weapon], accuracy: 10, damage: 10, weapon: true}], [{name: [牙, fangs], accuracy: 10, damage: 10}]]

- names: [goblin shaman, ゴブリン・シャーマン]
  level: 3
  fame: 10
  agility: 13
  move: 8
  evasion: 11
  defense: 6
  life: 12
  life_resistance: 11
  mind: 15
  mind_resistance: 11
  unknown_name: [小柄な妖魔, small humanoid]
  intellect: human
  magic: [{school: spirit, level: 3, power: 5}, {school: dark, level: 1, power: 3}]
  traits: dark-sighted
  attacks: [[{name: [武器, weapon], accuracy: 10, damage: 8, weapon: true}], [{name: [牙, fangs], accuracy: 10, damage: 8}]]

- names: [dark elf, ダークエルフ]
  level: 3
  fame: 11
  agility: 19
  move: 19
  evasion: 12
  defense: 6
  life: 10
  life_resistance: 10
  mind: 17
  mind_resistance: 15
  unknown_name: [細身の人影, slender figure]
  intellect: high
  magic: [{school: spirit, level: 3, power: 6}, {school: dark, level: 1, power: 4}]
  traits: dark-sighted
  attacks: [{name: [武器, weapon], accuracy: 9, damage: 6, weapon: true, poison: {toxicity: 10, key: 10, bonus: 3, resist: negates}}]

- names: [goblin lord, ゴブリン・ロード]
  level: 4
  fame: 10
  agility: 12
  move: 10
  evasion: 12
  defense: 7
  life: 18
  life_resistance: 13
  mind: 15
  mind_resistance: 12
  unknown_name: [大柄な妖魔, burly humanoid]
  intellect: human
  traits: dark-sighted
  attacks: [[{name: [武器, weapon], accuracy: 11, damage: 11, weapon: true}], [{name: [牙, fangs], accuracy: 11, damage: 11}]]

- names: [dark elf leader, ダークエルフ・リーダー]
  level: 6
  fame: 11
  agility: 19
  move: 19
  evasion: 15
  defense: 9
  life: 10
  life_resistance: 13
  mind: 17
  mind_resistance: 18
  unknown_name: [細身の人影, slender figure]
  intellect: high
  magic: [{school: spirit, level: 6, power: 9}, {school: dark, level: 5, power: 8}]
  traits: dark-sighted
  attacks: [{name: [武器, weapon], accuracy: 12, damage: 9, weapon: true, poison: {toxicity: 13, effect: {conditions: paralyzed}, delay: 1, rounds: 4320}}]
