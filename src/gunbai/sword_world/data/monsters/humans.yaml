- names: [bandit, 山賊]
  level: 1
  fame: 5
  agility: 10
  move: 10
  evasion: 8
  defense: 4
  life: 10
  life_resistance: 8
  mind: 10
  mind_resistance: 8
  unknown_name: [武装した人間, armed human]
  intellect: human
  attacks: [{name: [武器, weapon], accuracy: 8, damage: 5, weapon: true}]

# Doubtful: the translation has 2 mind points. Its resistance of 9, and every other human's mind, point to 12.
- names: [soldier, 兵士]
  level: 1
  fame: 5
  agility: 12
  move: 12
  evasion: 9
  defense: 5
  life: 12
  life_resistance: 9
  mind: 12
  mind_resistance: 9
  unknown_name: [武装した人間, armed human]
  intellect: human
  attacks: [{name: [武器, weapon], accuracy: 8, damage: 5, weapon: true}]

- names: [dark acolyte, 闇の神官]
  level: 1
  fame: 10
  agility: 12
  move: 12
  evasion: 9
  defense: 4
  life: 12
  life_resistance: 9
  mind: 12
  mind_resistance: 9
  unknown_name: [黒衣の人間, black-robed human]
  intellect: human
  magic: [{school: dark, level: 1, power: 3}]
  attacks: [{name: [武器, weapon], accuracy: 8, damage: 5, weapon: true}]

- names: [bandit chief, 山賊の頭目]
  level: 3
  fame: 5
  agility: 12
  move: 12
  evasion: 11
  defense: 6
  life: 12
  life_resistance: 11
  mind: 12
  mind_resistance: 11
  unknown_name: [武装した人間, armed human]
  intellect: human
  attacks: [{name: [武器, weapon], accuracy: 10, damage: 7, weapon: true}]

- names: [dark priest, 闇司祭, ダークプリースト]
  level: 3
  fame: 10
  agility: 14
  move: 14
  evasion: 11
  defense: 7
  life: 14
  life_resistance: 11
  mind: 14
  mind_resistance: 11
  unknown_name: [黒衣の人間, black-robed human]
  intellect: human
  magic: [{school: dark, level: 3, power: 5}]
  attacks: [{name: [武器, weapon], accuracy: 10, damage: 8, weapon: true}]

- names: [knight, 騎士]
  level: 5
  fame: 5
  agility: 14
  move: 14
  evasion: 13
  defense: 10
  life: 14
  life_resistance: 13
  mind: 14
  mind_resistance: 13
  unknown_name: [武装した人間, armed human]
  intellect: human
  attacks: [{name: [武器, weapon], accuracy: 12, damage: 10, weapon: true}]

# Doubtful: the translation has a power of 5, as for the priest of level 3. The other two have their level + 2.
- names: [dark high priest, 闇の高司祭]
  level: 5
  fame: 10
  agility: 16
  move: 16
  evasion: 13
  defense: 9
  life: 16
  life_resistance: 13
  mind: 16
  mind_resistance: 13
  unknown_name: [黒衣の人間, black-robed human]
  intellect: human
  magic: [{school: dark, level: 5, power: 7}]
  attacks: [{name: [武器, weapon], accuracy: 12, damage: 11, weapon: true}]
