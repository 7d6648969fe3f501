- names: [hellhound, ヘルハウンド]
  level: 5
  fame: 14
  agility: 15
  move: 18
  evasion: 12
  defense: 8
  life: 16
  life_resistance: 13
  mind: 12
  mind_resistance: 13
  unknown_name: [黒い犬, black dog]
  body: beast
  intellect: animal
  immune_to: fire
  traits: [demon, dark-sighted]
  breath: {name: 炎のブレス, english: fire breath, cone: 5, element: fire, key: 10, bonus: 5, target_number: 12, chance: 1}
  attacks: [{name: [牙, fangs], accuracy: 12, damage: 12}]

- names: [grunel, グルネル]
  level: 5
  fame: 13
  agility: 14
  move: 15
  evasion: 12
  defense: 9
  life: 22
  life_resistance: 14
  mind: 20
  mind_resistance: 14
  unknown_name: [尾のある人影, tailed figure]
  intellect: human
  magic: [{school: ancient, level: 5, power: 7}, {school: dark, level: 3, power: 5}]
  traits: [demon, dark-sighted]
  attacks:
    - [{name: [武器, weapon], accuracy: 12, damage: 13, weapon: true}, {name: [尻尾, tail], accuracy: 12, damage: 13}]
    - [{name: [武器, weapon], accuracy: 12, damage: 13, weapon: true}, {name: [締め, crush], accuracy: 12, damage: 13, traits: strangles}]
