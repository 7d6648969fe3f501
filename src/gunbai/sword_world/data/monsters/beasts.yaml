# The song has no stated range or end. These are a bard's song's and Charm's.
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
  powers:
    - name: 魅了の歌
      english: charming song
      range: self
      radius: 50
      among: foes
      element: sound
      target_number: 10
      rounds: until-dispelled
      effect: {name: 魅了, english: charmed, conditions: charmed, slot: mind, lasts_while: source}
  attacks: [{name: [かぎ爪, talon], accuracy: 11, damage: 6}]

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
  traits:
    - sleepless
    - dark-sighted
    - name: 石化の顔
      english: petrifying face
      triggers:
        when: met
        element: gaze
        target_number: 10
        <<: &petrifies
          kind: effect
          not_on: [undead, construct, spirit]
          rounds: until-dispelled
          effect: {name: 石化, english: petrified, conditions: petrified, tenacity: irremovable}
  immune_to: poison
  attacks:
    - {name: [蛇, snakes], accuracy: 10, damage: 7, traits: each-foe, poison: {toxicity: 10, key: 10, bonus: 3, resist: negates}}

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
  attacks:
    - name: [くちばし, beak]
      accuracy: 11
      damage: 9
      on_hit: {<<: *petrifies, name: 石化のくちばし, english: petrifying beak, target_number: 11, resisted_by: life}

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
  traits: [sleepless, dark-sighted, &swims {name: 水中適応, english: at home in water, conditions: amphibious}]
  immune_to: poison
  magic: [{school: spirit, level: 4, power: 6}]
  most_on_one: 3
  attacks:
    - &scylla-fangs {name: [牙, fangs], accuracy: 11, damage: 12}
    - *scylla-fangs
    - *scylla-fangs
    - *scylla-fangs
    - *scylla-fangs
    - *scylla-fangs

# The poison has no stated onset. This is the ghoul's.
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
  traits: [sleepless, dark-sighted]
  immune_to: poison
  magic: [{school: dark, level: 5, power: 7}]
  most_on_one: 1
  attacks:
    - {name: [牙, fangs], accuracy: 12, damage: 15}
    - {name: [蛇の牙, snake's fangs], accuracy: 12, damage: 13, poison: {toxicity: 12, effect: {conditions: silenced}, delay: 1, rounds: 8640}}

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
  traits: [dark-sighted, *swims]
  magic: [{school: dragon, level: 5, power: 7}]
  attacks: [{name: [武器, weapon], accuracy: 13, damage: 10, weapon: true}]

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
  traits: [giant, dark-sighted]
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

# The paralysis has no stated onset. This is the ghoul's, and death follows an hour after it.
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
  traits: [sleepless, dark-sighted]
  immune_to: poison
  magic: [{school: dark, level: 5, power: 8}]
  attacks:
    - {name: [牙, fangs], accuracy: 13, damage: 15}
    - name: [針, sting]
      accuracy: 13
      damage: 17
      poison:
        toxicity: 13
        delay: 1
        rounds: 360
        effect: {conditions: paralyzed, triggers: {name: 致死毒, english: deadly poison, when: runs-out, kind: slay}}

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
  traits: huge
  attacks:
    - {name: [牙, fangs], accuracy: 14, damage: 17}
    - &wyvern-talon {name: [かぎ爪, talon], accuracy: 15, damage: 16}
    - *wyvern-talon
    - {name: [尻尾, tail], accuracy: 14, damage: 16, poison: {toxicity: 14, key: 20, bonus: 7}}

# The gaze has no stated range. This is that of Petrification.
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
  traits:
    - sleepless
    - huge
    - name: 毒の血
      english: poisonous blood
      triggers:
        when: struck
        at_least: 1
        kind: effect
        rounds: until-dispelled
        effect:
          name: 毒血にぬれた武器
          english: blood-soaked weapon
          lasts_while: weapon
          triggers: {name: 毒の血, when: round-end, kind: damage, key: 10, bonus: 8, element: poison, target_number: 15, resisted_by: life}
  immune_to: poison
  powers:
    - {<<: *petrifies, name: 石化の視線, english: petrifying gaze, range: 10, target_number: 15, every: 2, mirrored_at: 19}
  attacks: [{name: [牙, fangs], accuracy: 15, damage: 18}]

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
  traits: [huge, &floats {name: 浮遊, english: floating, out_of_reach_of: earth-magic}]
  attacks:
    - {name: [牙, fangs], accuracy: 15, damage: 18}
    - {name: [尻尾, tail], accuracy: 15, damage: 17}

# The rays have no stated range. This is the basilisk's. Ruling: the fifth ruins any weapon that is not magic.
- names: [buckbaird, バグベアード]
  level: 9
  fame: 15
  agility: 11
  move: 15
  air_move: 15
  evasion: 16
  defense: 12
  life: 27
  life_resistance: 19
  mind: 17
  mind_resistance: 17
  unknown_name: [宙に浮く目玉, floating eye]
  body: other
  intellect: human
  traits: [sleepless, *floats]
  immune_to: poison
  powers:
    - &ray {face: 1, name: 麻痺光線, english: paralysing ray, range: 10, target_number: 16, rounds: 6, effect: {conditions: paralyzed}}
    - {<<: *ray, face: 2, name: 催眠光線, english: sleep ray, rounds: end-of-next-round, effect: {conditions: asleep, ends_on_blow: true}}
    - {<<: *ray, face: 3, name: 冷凍光線, english: freezing ray, element: cold, rounds: until-dispelled, effect: {conditions: knocked-out, tenacity: irremovable}}
    - {<<: *ray, face: 4, name: 洗脳光線, english: brainwashing ray, rounds: 18, effect: {conditions: charmed, slot: mind}}
    - face: 5
      name: 金属破壊光線
      english: metal-destroying ray
      range: 10
      resist: none
      do: [{kind: ruin-weapon}, {kind: effect, only: metal-armored, not_on: magic-armored}]
      rounds: until-dispelled
      effect: {name: 鎧が壊れている, english: armour ruined, armor: -99, tenacity: irremovable}
  attacks: [{name: [体当たり, ram], accuracy: 17, damage: 18, traits: blunt}]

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
  traits:
    - huge
    - *swims
    - name: 首の切断
      english: severed neck
      triggers:
        when: struck
        by: blade
        at_least: 6
        to: self
        kind: effect
        rounds: 5
        effect:
          name: 首を1本失う
          english: a head lost
          lost_blows: 1
          stacks: true
          halted_by: [fire, lightning]
          triggers: {name: 首の再生, english: head regrowth, when: runs-out, kind: heal, points: 6}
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

# The roar has no stated range. This is a bard's song's.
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
  traits: [sleepless, huge, dark-sighted]
  immune_to: [fire, poison]
  breath: {name: 炎のブレス, english: fire breath, cone: 20, element: fire, key: 20, bonus: 10, target_number: 17}
  powers:
    - {name: 恐怖の咆哮, english: roar of fear, range: self, radius: 50, element: sound, kind: panic, target_number: 17}
  attacks:
    - {name: [牙, fangs], accuracy: 17, damage: 22}
    - &lesser-dragon-talon {name: [かぎ爪, talon], accuracy: 18, damage: 21}
    - *lesser-dragon-talon
    - {name: [尻尾, tail], accuracy: 17, damage: 21}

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
  traits: [sleepless, huge, dark-sighted]
  immune_to: [fire, poison]
  magic: [{school: ancient, level: 10, power: 13}, {school: dragon, level: 10, power: 13}]
  breath: {name: 炎のブレス, english: fire breath, cone: 30, element: fire, key: 30, bonus: 15, target_number: 22}
  powers:
    - {name: 恐怖の咆哮, english: roar of fear, range: self, radius: 50, element: sound, kind: panic, target_number: 22}
  attacks:
    - {name: [牙, fangs], accuracy: 22, damage: 28}
    - &elder-dragon-talon {name: [かぎ爪, talon], accuracy: 23, damage: 27}
    - *elder-dragon-talon
    - {name: [尻尾, tail], accuracy: 22, damage: 27}
