# Creatures that are met only when a spell brings them.

# Its move is a ruling: it never leaves its quarry's side.
- names: [illusionary beast, イリュージョナリー・ビースト, 幻の獣]
  level: 8
  fame: 16
  agility: 18
  move: 99
  evasion: 17
  defense: 13
  life: 18
  life_resistance: 17
  mind: "-"
  mind_resistance: 17
  unknown_name: [幻の獣, phantom beast]
  body: other
  intellect: obeys-orders
  traits: [mind-immune, breathless]
  immune_to: poison
  attacks: [{name: [爪, claw], accuracy: 16, damage: 15}, {name: [爪, claw], accuracy: 16, damage: 15}]

- names: [eagle, イーグル, ワシ]
  level: 2
  fame: 6
  agility: 18
  move: 8
  air_move: 30
  evasion: 11
  defense: 5
  life: 16
  life_resistance: 10
  mind: 7
  mind_resistance: 9
  unknown_name: [大きな鳥, large bird]
  body: other
  intellect: animal
  traits: [wildlife]
  conditions: airborne
  attacks: [{name: [くちばし, beak], accuracy: 9, damage: 5}, {name: [かぎ爪, talons], accuracy: 10, damage: 5}]
