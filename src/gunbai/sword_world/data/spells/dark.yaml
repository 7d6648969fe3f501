# Dark magic (暗黒魔法), and then the spells of each dark god. A dark priest has the holy list besides.

- {name: ウーンズ, english: Wounds, level: 1, cost: 5, range: 10, kind: damage, resist: negates, key: 10, not_on: &lifeless [undead, construct]}
- {name: メンタル・アタック, english: Mental Attack, level: 1, cost: 0, range: touch, kind: mind-damage, points: twice-paid, resist: negates, never_expands: targets}

- {name: ブラインドネス, english: Blindness, level: 2, cost: 8, range: touch, kind: effect, never_expands: targets, effect: {conditions: blind, spares: sightless}}

- {name: ポイズン（麻痺毒）, english: Poison (paralysis), level: 3, cost: 15, range: touch, kind: effect, element: poison, delay: 1, rounds: 4320, never_expands: targets, effect: {conditions: [paralyzed, poisoned], target_score: true}}
- name: ポイズン（ダメージ毒）
  english: Poison (damage)
  level: 3
  cost: 15
  range: touch
  kind: effect
  key: 20
  element: poison
  rounds: rolled
  never_expands: targets
  effect: {conditions: poisoned, target_score: true, triggers: {when: round-end, kind: damage, points: 1, element: poison}}

- {name: スティール・ライフ, english: Steal Life, level: 4, cost: 20, range: 30, resist: negates, not_on: *lifeless, barred_to: undead, do: [{kind: damage, key: 10}, {kind: heal, points: dealt, to: self}]}

# Ruling: the mesmerised stand idle, as do the mad below. What they are told to do is the GM's.
- {name: メズマライズ, english: Mesmerize, level: 6, cost: 24, range: 30, kind: effect, effect: {conditions: dazed, slot: mind}}

# Doubtful: the translation's -2 may be to both numbers for a leg, or to attack for an arm and evasion for a leg.
- &cripple {name: クリップル（脚）, english: Cripple (leg), level: 8, cost: 40, range: 30, kind: effect, rounds: until-dispelled, effect: {conditions: hampered, attack: -2, evasion: -2, tenacity: curse, target_score: true}}
- {<<: *cripple, name: クリップル（頭）, english: Cripple (head), effect: {conditions: [blind, silenced], immune_to: sound, tenacity: curse, target_score: true}}
# Ruling: it is the weapon arm, and what is taken up afterwards is in the other hand.
- {name: クリップル（腕）, english: Cripple (arm), level: 8, cost: 40, range: 30, only: humanoid, do: [{kind: effect}, {kind: disarm}], rounds: until-dispelled, effect: {attack: -2, tenacity: curse, target_score: true}}

# The one chance in 36 that the insane go berserk is not rolled.
- {name: インサニティ, english: Insanity, gods: nameless, level: 1, cost: 3, range: 10, kind: effect, effect: {conditions: dazed, slot: mind}}
# Ruling: they fall at life 0. In the book they fight on until a death check fails.
- {name: バーサーク, english: Berserk, gods: nameless, level: 3, cost: 15, range: touch, kind: effect, never_expands: targets, effect: {conditions: frenzied, attack: 2, damage: 2, evasion: -4, slot: mind}}
- {name: ルナティック・シード, english: Lunatic Seed, gods: nameless, level: 4, cost: 20, range: touch, kind: effect, rounds: until-dispelled, never_expands: targets, effect: {conditions: dazed, slot: mind, tenacity: curse}}
# Ruling: one round's dance reaches all within 50 m who can see.
- {name: ルナティック・ダンス, english: Lunatic Dance, gods: nameless, level: 5, cost: 25, range: self, kind: effect, element: gaze, radius: 50, rounds: 4320, never_expands: area, effect: {conditions: dazed, slot: mind}}
- {name: デス, english: Death, gods: Kardis, level: 9, cost: 45, range: 10, kind: slay, not_on: *lifeless, never_expands: range}

# Summon Servant is on the holy list, which dark priests have too.
- {name: クリエイト・ゾンビ, english: Create Zombie, level: 5, cost: 25, range: 10, needs: corpses, rounds: until-dispelled, summons: {creature: zombie, most: 3}, effect: {tenacity: irremovable}}
