- names: [pixie, ピクシー]
  level: 1
  fame: 12
  agility: 14
  move: 4
  air_move: 7
  evasion: 10
  defense: 3
  life: 7
  life_resistance: 8
  mind: 15
  mind_resistance: 9
  unknown_name: [羽のある小人, tiny winged figure]
  intellect: human
  magic: [{school: spirit, level: 2, power: 4}]
  traits: dark-sighted
  powers:
    - {name: 姿隠し, english: vanishing, range: self, helpful: true, rounds: until-dispelled, effect: {conditions: invisible, concentration: true}}
  attacks: [{name: [武器, weapon], accuracy: 8, damage: 2, weapon: true}]
