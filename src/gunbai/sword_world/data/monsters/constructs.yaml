- names: [oak, オーク]
  level: 2
  fame: 13
  agility: 14
  move: 14
  evasion: 10
  defense: 6
  life: 12
  life_resistance: 10
  mind: "-"
  mind_resistance: 10
  unknown_name: [木の人形, wooden figure]
  intellect: obeys-orders
  traits: [construct, mind-immune]
  attacks: [{name: [腕, fist], accuracy: 10, damage: 6}]

- names: [stone servant, ストーン・サーバント]
  level: 3
  fame: 15
  agility: 12
  move: 12
  evasion: 11
  defense: 8
  life: 16
  life_resistance: 11
  mind: "-"
  mind_resistance: 11
  unknown_name: [石の人形, stone figure]
  intellect: obeys-orders
  traits: [construct, mind-immune]
  attacks: [{name: [腕, fist], accuracy: 11, damage: 13}]

- names: [bone servant, ボーン・サーバント]
  level: 3
  fame: 15
  agility: 12
  move: 18
  evasion: 11
  defense: 5
  life: 15
  life_resistance: 11
  mind: "-"
  mind_resistance: 11
  unknown_name: [動く骨, walking bones]
  intellect: obeys-orders
  traits: [construct, mind-immune, blade-proof]
  attacks:
    - [{name: [武器, weapon], accuracy: 11, damage: 9, weapon: true}]
    - [{name: [腕, fist], accuracy: 11, damage: 8}]

- names: [gargoyle, ガーゴイル]
  level: 3
  fame: 12
  agility: 12
  move: 10
  air_move: 15
  evasion: 11
  defense: 8
  life: 16
  life_resistance: 11
  mind: 10
  mind_resistance: 10
  unknown_name: [翼のある石像, winged statue]
  intellect: human
  traits: [construct, sightless]
  attacks:
    - {name: [牙, fangs], accuracy: 10, damage: 10}
    - {name: [爪, claw], accuracy: 11, damage: 9}

# Doubtful: its gas must hit, but the translation gives no attack points. These are its level + 7, as its toxicity is.
- names: [gizmo, ギズモ]
  level: 3
  fame: 15
  agility: 10
  move: 13
  evasion: 10
  defense: 5
  life: 14
  life_resistance: 11
  mind: "-"
  mind_resistance: 11
  unknown_name: [黒いガス, black vapour]
  body: other
  intellect: none
  traits: [construct, mind-immune, weapon-proof, sightless]
  weak_to: fire
  immune_to: [cold, wind, earth]
  attacks:
    - name: [毒ガス, noxious gas]
      accuracy: 10
      damage: 0
      traits: harmless
      on_hit: {kind: damage, key: 10, bonus: 3, element: poison, target_number: 10, resisted_by: life}

- names: [skeleton warrior, スケルトン・ウォリアー, 竜牙兵]
  level: 5
  fame: 14
  agility: 18
  move: 14
  evasion: 14
  defense: 10
  life: 16
  life_resistance: 13
  mind: "-"
  mind_resistance: 13
  unknown_name: [動く骨, walking bones]
  intellect: obeys-orders
  traits: [construct, mind-immune, blade-proof]
  attacks: [{name: [武器, weapon], accuracy: 12, damage: 11, weapon: true}]

- names: [iron golem, アイアン・ゴーレム]
  level: 9
  fame: 12
  agility: 6
  move: 8
  evasion: 14
  defense: 14
  life: 50
  life_resistance: 23
  mind: "-"
  mind_resistance: 17
  unknown_name: [鉄の巨像, iron statue]
  intellect: obeys-orders
  traits: [construct, mind-immune, critical-proof, {name: 鉄の体, english: iron body, no_criticals_from: fire}]
  immune_to: [cold, lightning, earth, wind]
  attacks: [{name: [腕, fist], accuracy: 17, damage: 19}]
