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
  traits: [spirit, mind-immune, breathless]
  immune_to: poison
  attacks: []
  notes:
    - ["崩壊（必中、打撃力10、追加ダメージ2。接近戦で壊した者も受ける）", "bursts (always hits, key 10 + 2; also on one who breaks it hand to hand)"]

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
  traits: [spirit, mind-immune, breathless, {name: 闇, english: darkness, hit_against: -4}]
  immune_to: poison
  attacks: []
  notes:
    - ["崩壊（必中、精神点に打撃力10、追加ダメージ2。接近戦で壊した者も受ける）", "bursts (always hits, key 10 + 2 to mind; also on one who breaks it hand to hand)"]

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
  traits: [spirit, normal-weapon-proof, mind-immune, breathless]
  immune_to: [fire, poison]
  breath: {name: 炎, english: flame, range: 10, key: 10, power: 5, element: fire, shot: true}
  attacks: []
  notes:
    - ["水に弱い（ウォーター・スクリーンで2点）", "hurt by water (2 points from a Water Screen)"]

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
  traits: [spirit, normal-weapon-proof, mind-immune, breathless]
  immune_to: poison
  magic: [{school: spirit, level: 4, power: 6}]
  only_spells: [Mute, Silence]
  breath: {name: かまいたち, english: cutting wind, range: touch, key: 10, power: 6}
  attacks: []

# The stones have no stated range. This is Stone Blast's.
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
  traits: [spirit, normal-weapon-proof, mind-immune, breathless]
  immune_to: poison
  magic: [{school: spirit, level: 4, power: 5}]
  only_spells: [Snare, Hold, Stone Blast]
  breath: {name: 石つぶて, english: hurled stones, range: 30, key: 20, power: 5, element: earth}
  attacks: []

# The chill has no stated range. This is the salamander's. Its spirit magic of level 4 holds no spell of ice.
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
  traits: [spirit, normal-weapon-proof, mind-immune, breathless]
  immune_to: [cold, poison]
  breath: {name: 冷気, english: chill, range: 10, key: 10, power: 6, element: cold}
  attacks: []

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
  traits: [spirit, normal-weapon-proof, mind-immune, breathless]
  immune_to: poison
  magic: [{school: spirit, level: 5, power: 7}]
  only_spells: [Binding]
  attacks: [{name: [素手, bare hand], accuracy: 12, damage: 6}]
  notes:
    - ["魅了（抵抗の目標値＝14）", "charm (resisted at 14)"]
