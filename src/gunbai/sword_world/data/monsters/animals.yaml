- names: [dog, 犬]
  level: 1
  fame: 3
  agility: 15
  move: 20
  evasion: 9
  defense: 4
  life: 12
  life_resistance: 7
  mind: 5
  mind_resistance: 7
  unknown_name: [獣, beast]
  body: beast
  intellect: animal
  traits: wildlife
  attacks: [{name: [牙, fangs], accuracy: 8, damage: 4}]

- names: [wolf, ウルフ, 狼, オオカミ]
  level: 1
  fame: 5
  agility: 16
  move: 24
  evasion: 9
  defense: 4
  life: 14
  life_resistance: 9
  mind: 6
  mind_resistance: 8
  unknown_name: [獣, beast]
  body: beast
  intellect: animal
  traits: wildlife
  attacks: [{name: [牙, fangs], accuracy: 8, damage: 5}]

- names: [giant centipede, ジャイアント・センティピード, 大ムカデ]
  level: 2
  fame: 7
  agility: 10
  move: 12
  evasion: 10
  defense: 6
  life: 16
  life_resistance: 10
  mind: 5
  mind_resistance: 8
  unknown_name: [大きな虫, huge bug]
  body: other
  intellect: almost-none
  traits: [wildlife, mind-immune]
  attacks: [{name: [牙, fangs], accuracy: 9, damage: 6, poison: {toxicity: 9, effect: {all_rolls: -2}, rounds: 25920}}]

- names: [giant lizard, ジャイアント・リザード, 大トカゲ]
  level: 2
  fame: 8
  agility: 13
  move: 13
  evasion: 9
  defense: 6
  life: 14
  life_resistance: 10
  mind: 9
  mind_resistance: 9
  unknown_name: [大きな爬虫類, large reptile]
  body: beast
  intellect: animal
  traits: wildlife
  attacks:
    - {name: [牙, fangs], accuracy: 9, damage: 8}
    - &giant-lizard-claw {name: [爪, claw], accuracy: 10, damage: 7}
    - *giant-lizard-claw

- names: [warhorse, 軍馬, ウォーホース]
  level: 2
  fame: 5
  agility: 12
  move: 30
  evasion: 9
  defense: 5
  life: 18
  life_resistance: 11
  mind: 10
  mind_resistance: 9
  unknown_name: [大きな獣, large beast]
  body: beast
  intellect: animal
  traits: wildlife
  attacks: [{name: [蹄, hoof], accuracy: 8, damage: 10}]

- names: [vampire bat, バンパイア・バット, 吸血コウモリ]
  level: 2
  fame: 10
  agility: 19
  move: 20
  air_move: 20
  evasion: 10
  defense: 4
  life: 11
  life_resistance: 9
  mind: 6
  mind_resistance: 9
  unknown_name: [大きなコウモリ, large bat]
  body: other
  intellect: animal
  traits: [wildlife, {name: 鋭い感覚, english: keen senses, conditions: elusive}]
  attacks: [{name: [牙, fangs], accuracy: 9, damage: 5}]
  notes:
    - ["取りついて吸血（毎ラウンド打撃力10、追加ダメージ2）", "latches on and sucks blood (key 10 + 2 each round)"]

- names: [grizzly, グリズリー]
  level: 3
  fame: 6
  agility: 14
  move: 21
  evasion: 10
  defense: 7
  life: 22
  life_resistance: 12
  mind: 7
  mind_resistance: 10
  unknown_name: [大きな獣, large beast]
  body: beast
  intellect: animal
  traits: wildlife
  attacks:
    - [{name: [牙, fangs], accuracy: 10, damage: 12}, {name: [爪, claw], accuracy: 11, damage: 11}, {name: [爪, claw], accuracy: 11, damage: 11}]
    - [{name: [牙, fangs], accuracy: 10, damage: 12}, {name: [締め, crush], accuracy: 11, damage: 10, traits: strangles}]

- names: [giant toad, ジャイアント・トード]
  level: 4
  fame: 11
  agility: 8
  move: 10
  evasion: 10
  defense: 6
  life: 21
  life_resistance: 13
  mind: 6
  mind_resistance: 11
  unknown_name: [大きなカエル, huge frog]
  body: beast
  intellect: animal
  traits: wildlife
  attacks: [{name: [舌, tongue], accuracy: 10, damage: 7, traits: strangles}]
  notes:
    - ["3ラウンド締めた相手を丸呑み（毎ラウンド打撃力10、追加ダメージ4）", "swallows one held for 3 rounds (key 10 + 4 each round)"]
    - ["舌は刃で切れる（防御点4、7点）", "a blade can sever its tongue (defense 4, 7 points)"]

- names: [python, パイソン]
  level: 4
  fame: 8
  agility: 9
  move: 12
  evasion: 9
  defense: 8
  life: 20
  life_resistance: 13
  mind: 8
  mind_resistance: 11
  unknown_name: [大蛇, huge snake]
  body: other
  intellect: animal
  traits: wildlife
  attacks: [{name: [締め, crush], accuracy: 12, damage: 10, traits: strangles}]

- names: [giant webspinner, ジャイアント・ウェブスピナー]
  level: 6
  fame: 12
  agility: 14
  move: 14
  evasion: 13
  defense: 8
  life: 25
  life_resistance: 16
  mind: 8
  mind_resistance: 13
  unknown_name: [大きな虫, huge bug]
  body: other
  intellect: almost-none
  traits: [wildlife, mind-immune, sightless]
  attacks: [{name: [牙, fangs], accuracy: 13, damage: 16}]
  notes:
    - ["糸（攻撃点14、脱出の目標値＝13、命中のたびに＋2）", "thread (accuracy 14; escaped at 13, and 2 more for each hit)"]
    - ["巣（目標値＝13）", "web (avoided at 13)"]
