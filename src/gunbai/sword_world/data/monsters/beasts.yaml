- names: [harpy, ハーピィ, deela, ディーラ, ハーピー]
  level: 3
  fame: 13
  agility: 16
  move: 6
  air_move: 30
  evasion: 11
  defense: 6
  life: 9
  life_resistance: 10
  mind: 12
  mind_resistance: 11
  unknown_name: [女の顔の鳥, bird with a woman's face]
  body: biped
  intellect: human
  attacks: [{name: [かぎ爪, talon], accuracy: 11, damage: 6}]
  notes:
    - ["歌による魅了（抵抗の目標値＝10）", "charming song (resisted at 10)"]

- names: [medusa, メデューサ, メドゥーサ]
  level: 3
  fame: 12
  agility: 14
  move: 14
  evasion: 11
  defense: 5
  life: 14
  life_resistance: 11
  mind: 18
  mind_resistance: 12
  unknown_name: [髪のうごめく女, woman with writhing hair]
  intellect: human
  traits: sleepless
  immune_to: poison
  attacks: [{name: [蛇, snakes], accuracy: 10, damage: 7}]
  notes:
    - ["蛇は接敵している全員を攻撃する", "the snakes attack everyone engaged with her"]
    - ["毒（毒性値10、打撃力10、追加ダメージ3、抵抗すれば無効）", "poison (toxicity 10, key 10 + 3, none if resisted)"]
    - ["顔を見ると石化（抵抗の目標値＝10）", "her face petrifies (resisted at 10)"]

- names: [cockatrice, コカトリス]
  level: 4
  fame: 15
  agility: 11
  move: 10
  evasion: 11
  defense: 7
  life: 16
  life_resistance: 12
  mind: 8
  mind_resistance: 11
  unknown_name: [トカゲの尾の鳥, lizard-tailed bird]
  body: biped
  intellect: animal
  traits: sleepless
  immune_to: poison
  attacks: [{name: [くちばし, beak], accuracy: 11, damage: 9}]
  notes:
    - ["くちばしが命中すると石化（生命力抵抗の目標値＝11）", "a hit of its beak petrifies (life resistance at 11)"]

- names: [scylla, スキュラ]
  level: 4
  fame: 13
  agility: 12
  move: 12
  evasion: 11
  defense: 7
  life: 18
  life_resistance: 13
  mind: 15
  mind_resistance: 12
  unknown_name: [触手のある女, woman with tentacles]
  body: other
  intellect: human
  traits: sleepless
  immune_to: poison
  magic: [{school: spirit, level: 4, power: 6}]
  attacks:
    - &scylla-fangs {name: [牙, fangs], accuracy: 11, damage: 12}
    - *scylla-fangs
    - *scylla-fangs
    - *scylla-fangs
    - *scylla-fangs
    - *scylla-fangs
  notes:
    - ["同じ目標への攻撃は3回まで", "at most 3 attacks on one target"]

- names: [chimera, キマイラ, キメラ]
  level: 5
  fame: 13
  agility: 12
  move: 12
  evasion: 12
  defense: 9
  life: 24
  life_resistance: 15
  mind: 18
  mind_resistance: 14
  unknown_name: [異形の獣, strange beast]
  body: beast
  intellect: human
  traits: sleepless
  immune_to: poison
  magic: [{school: dark, level: 5, power: 7}]
  attacks:
    - {name: [牙, fangs], accuracy: 12, damage: 15}
    - {name: [蛇の牙, snake's fangs], accuracy: 12, damage: 13, poison: {toxicity: 12, effect: {conditions: silenced}, delay: 1, rounds: 8640}}
  notes:
    - ["同じ目標への攻撃は1回まで", "at most 1 attack on one target"]

- names: [noble lizardman, ノーブル・リザードマン]
  level: 5
  fame: 15
  agility: 14
  move: 10
  evasion: 14
  defense: 10
  life: 20
  life_resistance: 14
  mind: 14
  mind_resistance: 13
  unknown_name: [鱗のある人影, scaly figure]
  intellect: human
  attacks: [{name: [武器, weapon], accuracy: 13, damage: 10, weapon: true}]
  notes:
    - ["竜語魔法5レベル（魔力7）", "dragon magic 5 (power 7)"]

- names: [minotaur, ミノタウロス]
  level: 6
  fame: 12
  agility: 10
  move: 15
  evasion: 12
  defense: 10
  life: 25
  life_resistance: 16
  mind: 10
  mind_resistance: 13
  unknown_name: [巨大な人影, huge figure]
  traits: giant
  attacks:
    - [{name: [武器, weapon], accuracy: 13, damage: 16, weapon: true}]
    - [{name: [締め, crush], accuracy: 15, damage: 14, traits: strangles}]

- names: [griffon, グリフォン, griffin]
  level: 6
  fame: 12
  agility: 14
  move: 6
  air_move: 40
  evasion: 13
  defense: 10
  life: 26
  life_resistance: 16
  mind: 14
  mind_resistance: 14
  unknown_name: [大きな獣, large beast]
  body: beast
  intellect: animal
  attacks:
    - {name: [爪, claw], accuracy: 14, damage: 15}
    - {name: [爪, claw], accuracy: 14, damage: 15}
    - {name: [くちばし, beak], accuracy: 13, damage: 15}

- names: [manticore, マンティコア]
  level: 6
  fame: 12
  agility: 10
  move: 21
  evasion: 12
  defense: 10
  life: 23
  life_resistance: 15
  mind: 18
  mind_resistance: 15
  unknown_name: [異形の獣, strange beast]
  body: beast
  intellect: high
  traits: sleepless
  immune_to: poison
  magic: [{school: dark, level: 5, power: 8}]
  attacks:
    - {name: [牙, fangs], accuracy: 13, damage: 15}
    - {name: [針, sting], accuracy: 13, damage: 17, poison: {toxicity: 13, effect: {conditions: paralyzed}, delay: 1}}
  notes:
    - ["毒を受けると1時間で死亡", "its poison kills in an hour"]

# Doubtful: the translation leaves out its mind points and their resistance.
- names: [wyvern, ワイバーン]
  level: 7
  fame: 10
  agility: 18
  move: 8
  air_move: 35
  evasion: 13
  defense: 11
  life: 25
  life_resistance: 17
  mind: 14
  mind_resistance: 15
  unknown_name: [翼のある巨獣, huge winged beast]
  body: beast
  intellect: animal
  attacks:
    - {name: [牙, fangs], accuracy: 14, damage: 17}
    - &wyvern-talon {name: [かぎ爪, talon], accuracy: 15, damage: 16}
    - *wyvern-talon
    - {name: [尻尾, tail], accuracy: 14, damage: 16}
  notes:
    - ["尻尾の毒（毒性値14、打撃力20、追加ダメージ7）", "poison on the tail (toxicity 14, key 20 + 7)"]

- names: [basilisk, バジリスク]
  level: 8
  fame: 9
  agility: 12
  move: 10
  evasion: 14
  defense: 12
  life: 25
  life_resistance: 18
  mind: 12
  mind_resistance: 16
  unknown_name: [八本脚の大トカゲ, eight-legged lizard]
  body: beast
  intellect: animal
  traits: sleepless
  immune_to: poison
  attacks: [{name: [牙, fangs], accuracy: 15, damage: 18}]
  notes:
    - ["石化の視線（抵抗の目標値＝15、2ラウンドに1回）", "petrifying gaze (resisted at 15, once in 2 rounds)"]
    - ["毒の血（毒性値15、打撃力10、追加ダメージ8）", "poisonous blood (toxicity 15, key 10 + 8)"]

- names: [wyrm, ワーム]
  level: 8
  fame: 18
  agility: 12
  move: 35
  air_move: 35
  evasion: 14
  defense: 11
  life: 25
  life_resistance: 18
  mind: 16
  mind_resistance: 16
  unknown_name: [翼のある大蛇, winged serpent]
  body: other
  intellect: human
  attacks:
    - {name: [牙, fangs], accuracy: 15, damage: 18}
    - {name: [尻尾, tail], accuracy: 15, damage: 17}

- names: [hydra, ヒュドラ, ヒドラ]
  level: 10
  fame: 13
  agility: 9
  move: 12
  evasion: 15
  defense: 14
  life: 54
  life_resistance: 25
  mind: 10
  mind_resistance: 17
  unknown_name: [多頭の大蛇, many-headed serpent]
  body: other
  intellect: animal
  attacks:
    - &hydra-fangs {name: [牙, fangs], accuracy: 17, damage: 20}
    - *hydra-fangs
    - *hydra-fangs
    - *hydra-fangs
    - *hydra-fangs
    - *hydra-fangs
    - *hydra-fangs
    - *hydra-fangs
    - *hydra-fangs
  notes:
    - ["刃で6点以上のダメージを受けると首が落ち、5ラウンド後に再生する", "a cut of 6 or more takes off a head, which grows back in 5 rounds"]

- names: [lesser dragon, レッサー・ドラゴン]
  level: 10
  fame: 10
  agility: 10
  move: 10
  air_move: 30
  evasion: 15
  defense: 15
  life: 50
  life_resistance: 24
  mind: 20
  mind_resistance: 19
  unknown_name: [翼のある巨獣, huge winged beast]
  body: beast
  traits: sleepless
  immune_to: [fire, poison]
  attacks:
    - {name: [牙, fangs], accuracy: 17, damage: 22}
    - &lesser-dragon-talon {name: [かぎ爪, talon], accuracy: 18, damage: 21}
    - *lesser-dragon-talon
    - {name: [尻尾, tail], accuracy: 17, damage: 21}
  notes:
    - ["前方半径20メートルに炎を吐く（抵抗の目標値＝17、打撃力20、追加ダメージ10）", "breathes fire 20 m ahead (resisted at 17, key 20 + 10)"]
    - ["恐怖の咆哮（抵抗の目標値＝17）", "roar of fear (resisted at 17)"]

- names: [elder dragon, エルダー・ドラゴン]
  level: 15
  fame: 10
  agility: 10
  move: 10
  air_move: 30
  evasion: 20
  defense: 21
  life: 70
  life_resistance: 32
  mind: 30
  mind_resistance: 26
  unknown_name: [翼のある巨獣, huge winged beast]
  body: beast
  intellect: high
  traits: sleepless
  immune_to: [fire, poison]
  magic: [{school: ancient, level: 10, power: 13}]
  attacks:
    - {name: [牙, fangs], accuracy: 22, damage: 28}
    - &elder-dragon-talon {name: [かぎ爪, talon], accuracy: 23, damage: 27}
    - *elder-dragon-talon
    - {name: [尻尾, tail], accuracy: 22, damage: 27}
  notes:
    - ["竜語魔法10レベル（魔力13）", "dragon magic 10 (power 13)"]
    - ["前方半径30メートルに炎を吐く（抵抗の目標値＝22、打撃力30、追加ダメージ15）", "breathes fire 30 m ahead (resisted at 22, key 30 + 15)"]
    - ["恐怖の咆哮（抵抗の目標値＝22）", "roar of fear (resisted at 22)"]
