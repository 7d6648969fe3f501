# In its beast's shape.
- names: [werewolf, ワーウルフ]
  level: 4
  fame: 8
  agility: 16
  move: 24
  evasion: 12
  defense: 8
  life: 20
  life_resistance: 13
  mind: 14
  mind_resistance: 12
  unknown_name: [獣のような人影, shaggy figure]
  intellect: animal
  traits: normal-weapon-proof
  notes: [["感染（強度7）", "infection (intensity 7)"]]
  attacks: [{name: [牙, fangs], accuracy: 11, damage: 12}]
