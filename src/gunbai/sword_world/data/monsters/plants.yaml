- names: [creeping tree, クリーピング・ツリー]
  level: 2
  fame: 10
  agility: 11
  move: 12
  evasion: 8
  defense: 6
  life: 25
  life_resistance: 12
  mind: "-"
  mind_resistance: 10
  unknown_name: [動く木, moving tree]
  body: other
  intellect: none
  traits: [plant, mind-immune, breathless, sightless]
  weak_to: fire
  attacks: [{name: [枝, branch], accuracy: 9, damage: 5, traits: strangles}]

# An ordinary tree under Control Plant.
- names: [animated tree, 操られた樹木]
  level: 5
  fame: 15
  agility: 6
  move: 6
  evasion: 12
  defense: 7
  life: 30
  life_resistance: 15
  mind: "-"
  mind_resistance: 12
  unknown_name: [動く木, moving tree]
  body: other
  intellect: none
  traits: [plant, mind-immune, breathless, sightless]
  weak_to: fire
  attacks: [{name: [枝, branch], accuracy: 12, damage: 10}]
