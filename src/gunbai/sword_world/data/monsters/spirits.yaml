# It flies its move at a foe and bursts. The burst is resisted as magic is, at no stated number: this is its bonus + 7.
- names: [will-o'-wisp, ウィル・オー・ウィスプ]
  level: 2
  fame: 12
  agility: 18
  move: 20
  air_move: 20
  evasion: 12
  defense: 0
  life: 1
  life_resistance: 8
  mind: "-"
  mind_resistance: 10
  unknown_name: [光の球, ball of light]
  body: other
  intellect: almost-none
  traits:
    - spirit
    - mind-immune
    - breathless
    - sightless
    - &floats {name: 浮遊, english: floating, out_of_reach_of: earth-magic}
    - {name: 崩壊, english: burst, triggers: {when: struck, at_least: 1, kind: damage, key: 10, target_number: 9}}
  immune_to: poison
  powers:
    - {name: 崩壊, english: burst, range: 20, shot: true, target_number: 9, do: [{kind: damage, key: 10}, {kind: slay, to: self}]}
  attacks: []

- names: [shade, シェイド]
  level: 2
  fame: 12
  agility: 18
  move: 20
  air_move: 20
  evasion: 12
  defense: 0
  life: 1
  life_resistance: 8
  mind: "-"
  mind_resistance: 10
  unknown_name: [闇の塊, patch of darkness]
  body: other
  intellect: almost-none
  traits:
    - spirit
    - mind-immune
    - breathless
    - sightless
    - *floats
    - {name: 闇, english: darkness, hit_against: -4}
    - {name: 崩壊, english: burst, triggers: {when: struck, at_least: 1, kind: mind-damage, key: 10, target_number: 9}}
  immune_to: poison
  powers:
    - {name: 崩壊, english: burst, range: 20, shot: true, target_number: 9, do: [{kind: mind-damage, key: 10}, {kind: slay, to: self}]}
  attacks: []

- names: [salamander, サラマンダー]
  level: 4
  fame: 12
  agility: 10
  move: 6
  evasion: 11
  defense: 6
  life: 10
  life_resistance: 11
  mind: 20
  mind_resistance: 13
  unknown_name: [燃えるトカゲ, burning lizard]
  body: beast
  traits: [spirit, normal-weapon-proof, mind-immune, breathless, sightless]
  immune_to: [fire, poison]
  breath: {name: 炎, english: flame, range: 10, key: 10, power: 5, element: fire, shot: true}
  weak_to: water
  attacks: []

- names: [sylph, シルフ]
  level: 4
  fame: 12
  agility: 10
  move: 18
  air_move: 18
  evasion: 11
  defense: 6
  life: 10
  life_resistance: 11
  mind: 20
  mind_resistance: 13
  unknown_name: [透き通った女, translucent woman]
  body: other
  intellect: human
  traits: [spirit, normal-weapon-proof, mind-immune, breathless, sightless, *floats]
  immune_to: poison
  magic: [{school: spirit, level: 4, power: 6, spirits: wind}]
  breath: {name: かまいたち, english: cutting wind, range: touch, key: 10, power: 6, element: wind}
  attacks: []

# Doubtful: the stones have no stated range. This is Stone Blast's.
- names: [gnome, ノーム]
  level: 4
  fame: 12
  agility: 10
  move: 6
  evasion: 11
  defense: 6
  life: 10
  life_resistance: 11
  mind: 20
  mind_resistance: 13
  unknown_name: [岩のような小人, small stony figure]
  traits: [spirit, normal-weapon-proof, mind-immune, breathless, sightless]
  immune_to: poison
  magic: [{school: spirit, level: 4, power: 5, spirits: earth}]
  breath: {name: 石つぶて, english: hurled stones, range: 30, key: 20, power: 5, element: earth}
  teleport: 10  # through the ground
  attacks: []

# Doubtful: the chill has no stated range. This is the salamander's.
- names: [frau, フラウ]
  level: 4
  fame: 12
  agility: 10
  move: 18
  air_move: 18
  evasion: 12
  defense: 6
  life: 10
  life_resistance: 11
  mind: 20
  mind_resistance: 13
  unknown_name: [白い女, white woman]
  body: other
  intellect: human
  traits: [spirit, normal-weapon-proof, mind-immune, breathless, sightless, *floats]
  immune_to: [cold, poison]
  breath: {name: 冷気, english: chill, range: 10, key: 10, power: 6, element: cold}
  magic: [{school: spirit, level: 4, power: 6, spirits: cold}]
  attacks: []

- names: [leprechaun, レプラコーン]
  level: 4
  fame: 12
  agility: 18
  move: 16
  air_move: 6
  evasion: 14
  defense: 6
  life: 10
  life_resistance: 11
  mind: 20
  mind_resistance: 13
  unknown_name: [裸の小鬼, small naked figure]
  intellect: human
  traits: [spirit, normal-weapon-proof, mind-immune, breathless, sightless]
  immune_to: poison
  teleport: 100  # anywhere in sight
  magic: [{school: spirit, level: 4, power: 6}]
  rare_spells: Forget
  only_spells: [Confusion, Forget]
  attacks: [{name: [牙, fangs], accuracy: 11, damage: 7}]

# Its charm is the spell, which its power makes 14 to resist.
- names: [dryad, ドライアード]
  level: 5
  fame: 12
  agility: 19
  move: 19
  evasion: 14
  defense: 7
  life: 10
  life_resistance: 12
  mind: 20
  mind_resistance: 14
  unknown_name: [緑の髪の女, green-haired woman]
  intellect: human
  traits: [spirit, normal-weapon-proof, mind-immune, breathless, sightless]
  immune_to: poison
  magic: [{school: spirit, level: 5, power: 7, spirits: plants}]
  attacks: [{name: [素手, bare hand], accuracy: 12, damage: 6}]
