# The numbers are the game's. `body`, `intellect`, `traits`, `unknown_name` and the names of attacks are this
# project's own reading of each monster. A name given as [Japanese, English] is shown in the reader's language.

- names: [kobold, コボルド]
  level: 1
  fame: 6
  agility: 14
  move: 8
  evasion: 10
  defense: 3
  life: 8
  life_resistance: 8
  mind: 8
  mind_resistance: 8
  unknown_name: &small [小柄な妖魔, small humanoid]
  attacks: [[{name: &weapon [武器, weapon], accuracy: 8, damage: 5, weapon: true}], [{name: &fangs [牙, fangs], accuracy: 8, damage: 5}]]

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
  unknown_name: &beast [獣, beast]
  body: beast
  intellect: animal
  traits: wildlife
  attacks: [{name: *fangs, accuracy: 8, damage: 4}]

- names: [imp, インプ]
  level: 1
  fame: 12
  agility: 14
  move: 7
  air_move: 7
  evasion: 9
  defense: 3
  life: 8
  life_resistance: 8
  mind: 14
  mind_resistance: 9
  unknown_name: [翼のある小鬼, winged creature]
  intellect: human
  magic: [{school: dark, level: 1, power: 3}]
  attacks: [{name: [尻尾, tail], accuracy: 8, damage: 4, poison: {toxicity: 10, effect: {conditions: paralyzed}, delay: 1, rounds: 360}}]

- names: [skeleton, スケルトン]
  level: 1
  fame: 10
  agility: 14
  move: 14
  evasion: 9
  defense: 3
  life: 7
  life_resistance: 8
  mind: "-"
  mind_resistance: 9
  unknown_name: [動く骨, walking bones]
  intellect: obeys-orders
  traits: [undead, mind-immune, blade-proof]
  attacks: [{name: *weapon, accuracy: 8, damage: 4, weapon: true}]

- names: [goblin, ゴブリン]
  level: 2
  fame: 5
  agility: 13
  move: 8
  evasion: 10
  defense: 5
  life: 12
  life_resistance: 10
  mind: 10
  mind_resistance: 9
  unknown_name: *small
  attacks: [[{name: *weapon, accuracy: 9, damage: 7, weapon: true}], [{name: *fangs, accuracy: 9, damage: 7}]]

- names: [hobgoblin, ホブゴブリン]
  level: 3
  fame: 8
  agility: 12
  move: 8
  evasion: 11
  defense: 7
  life: 15
  life_resistance: 11
  mind: 12
  mind_resistance: 11
  unknown_name: &burly [大柄な妖魔, burly humanoid]
  attacks: [[{name: *weapon, accuracy: 10, damage: 10, weapon: true}], [{name: *fangs, accuracy: 10, damage: 10}]]

- names: [goblin shaman, ゴブリン・シャーマン]
  level: 3
  fame: 10
  agility: 13
  move: 8
  evasion: 11
  defense: 6
  life: 12
  life_resistance: 11
  mind: 15
  mind_resistance: 11
  unknown_name: *small
  intellect: human
  magic: [{school: spirit, level: 3, power: 5}, {school: dark, level: 1, power: 3}]
  attacks: [[{name: *weapon, accuracy: 10, damage: 8, weapon: true}], [{name: *fangs, accuracy: 10, damage: 8}]]

- names: [dark elf, ダークエルフ]
  level: 3
  fame: 11
  agility: 19
  move: 19
  evasion: 12
  defense: 6
  life: 10
  life_resistance: 10
  mind: 17
  mind_resistance: 15
  unknown_name: [細身の人影, slender figure]
  intellect: high
  magic: [{school: spirit, level: 3, power: 6}, {school: dark, level: 1, power: 4}]
  attacks: [{name: *weapon, accuracy: 9, damage: 6, weapon: true}]
  notes: [[武器に塗った毒, the poison on its weapon]]

- names: [ghoul, グール]
  level: 3
  fame: 10
  agility: 14
  move: 14
  evasion: 11
  defense: 5
  life: 14
  life_resistance: 11
  mind: 10
  mind_resistance: 10
  unknown_name: [動く死体, walking corpse]
  traits: [undead]
  attacks:
    - {name: *fangs, accuracy: 10, damage: 9, poison: &paralysis {toxicity: 10, effect: {conditions: paralyzed}, delay: 1, rounds: 8640}}
    - {name: &claw [爪, claw], accuracy: 11, damage: 8, poison: *paralysis}
    - {name: *claw, accuracy: 11, damage: 8, poison: *paralysis}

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
  unknown_name: &large-beast [大きな獣, large beast]
  body: beast
  intellect: animal
  traits: wildlife
  attacks:
    - [{name: *fangs, accuracy: 10, damage: 12}, {name: *claw, accuracy: 11, damage: 11}, {name: *claw, accuracy: 11, damage: 11}]
    - [{name: *fangs, accuracy: 10, damage: 12}, {name: &hug [締め, crush], accuracy: 11, damage: 10, traits: strangles}]

- names: [goblin lord, ゴブリン・ロード]
  level: 4
  fame: 10
  agility: 12
  move: 10
  evasion: 12
  defense: 7
  life: 18
  life_resistance: 13
  mind: 15
  mind_resistance: 12
  unknown_name: *burly
  intellect: human
  attacks: [[{name: *weapon, accuracy: 11, damage: 11, weapon: true}], [{name: *fangs, accuracy: 11, damage: 11}]]

- names: [werewolf, ワーウルフ]
  level: 4
  fame: 8
  agility: 16
  move: 24
  evasion: 12
  defense: 8
  life: 20
  life_resistance: 13
  mind: 14
  mind_resistance: 12
  unknown_name: [獣のような人影, shaggy figure]
  intellect: human
  traits: normal-weapon-proof
  attacks: [{name: *fangs, accuracy: 11, damage: 12}]

- names: [ogre, オーガー]
  level: 5
  fame: 10
  agility: 10
  move: 15
  evasion: 11
  defense: 8
  life: 21
  life_resistance: 14
  mind: 10
  mind_resistance: 12
  unknown_name: &giant [巨大な人影, huge figure]
  traits: giant
  attacks:
    - [{name: [棍棒, club], accuracy: 13, damage: 12, weapon: true, traits: blunt}]
    - [{name: &fist [腕, fist], accuracy: 13, damage: 12}]

- names: [troll, トロール]
  level: 6
  fame: 11
  agility: 12
  move: 24
  evasion: 13
  defense: 11
  life: 21
  life_resistance: 15
  mind: 14
  mind_resistance: 14
  unknown_name: *giant
  traits: giant
  attacks: [{name: *fist, accuracy: 14, damage: 13}]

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
  unknown_name: *giant
  traits: giant
  attacks:
    - [{name: *weapon, accuracy: 13, damage: 16, weapon: true}]
    - [{name: *hug, accuracy: 15, damage: 14, traits: strangles}]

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
  unknown_name: *large-beast
  body: beast
  intellect: animal
  attacks:
    - {name: *claw, accuracy: 14, damage: 15}
    - {name: *claw, accuracy: 14, damage: 15}
    - {name: [くちばし, beak], accuracy: 13, damage: 15}
