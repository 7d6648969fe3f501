# Ancient magic (古代語魔法). A rare spell is one that the book calls lost, or that needs a rare thing to work on.

- {name: エネルギー・ボルト, english: Energy Bolt, level: 1, cost: 5, range: 30, kind: damage, key: 10, shot: true}
- {name: エンチャント・ウェポン, english: Enchant Weapon, level: 1, cost: 3, range: 10, kind: effect, helpful: true, rune: true, effect: {key: 5}}
- {name: カウンター・マジック, english: Counter Magic, level: 1, cost: 3, range: 10, kind: effect, helpful: true, rune: true, effect: {mind_resistance: 2}}
- {name: プロテクション, english: Protection, level: 1, cost: 3, range: 10, kind: effect, helpful: true, rune: true, effect: {ward: 1}}
# Ruling: it counts as a spell on the mind, and lasts 18 rounds at most. The book gives it no type and no end.
- {name: スリープ・クラウド, english: Sleep Cloud, level: 1, cost: 5, range: 30, kind: effect, radius: 5, element: poison, never_expands: duration, effect: {conditions: asleep, slot: mind, ends_on_blow: true, resisted_each_round: true}}
- {name: ディスペル・マジック, english: Dispel Magic, level: 1, cost: 5, range: 10, kind: dispel, resist: none}
- {name: ディスペル・マジック（範囲）, english: Dispel Magic (area), level: 1, cost: 5, range: 10, kind: dispel, resist: none, radius: 5}
# Ruling: nobody rolls to see through this or Conceal Self, which the book allows one who is suspicious.
- {name: カメレオン, english: Chameleon, level: 1, cost: 3, range: self, kind: effect, helpful: true, rounds: until-dispelled, effect: &unseen {conditions: invisible, concentration: true}}
# Ruling: Light wins where the two meet. In the book each cancels the other.
- {name: ダークネス, english: Darkness, level: 1, cost: 3, range: 10, kind: effect, resist: none, radius: 10, zone: true, rounds: 4320, effect: {conditions: blind, unless: lit, spares: [dark-sighted, sightless]}}
- {name: ライト, english: Light, level: 1, cost: 3, range: 10, kind: effect, helpful: true, rune: true, radius: 10, zone: true, rounds: 4320, effect: {conditions: lit}}
- {name: ディクリーズ・ウェイト, english: Decrease Weight, level: 1, cost: 3, range: 10, kind: effect, helpful: true, rare: true, rune: true, effect: {burden: -1}}

- {name: ファイア・ウェポン, english: Fire Weapon, level: 2, cost: 10, range: 10, kind: effect, helpful: true, effect: {key: 10, elements: fire, target_score: true}}

- {name: ライトニング, english: Lightning, level: 3, cost: 15, range: self, kind: damage, key: 20, element: lightning, line: 20}
- &enchant {name: フィジカル・エンチャント（器用度＋）, english: Physical Enchant (dexterity +), level: 3, cost: 12, range: 10, kind: effect, helpful: true, resist: negates, only: humanoid, not_on: &no-folk [giant, undead, construct, spirit, demon], effect: {dexterity: 6, slot: body, target_score: true}}
- {<<: *enchant, name: フィジカル・エンチャント（敏捷度＋）, english: Physical Enchant (agility +), effect: {agility: 6, slot: body, target_score: true}}
- {<<: *enchant, name: フィジカル・エンチャント（筋力＋）, english: Physical Enchant (strength +), effect: {strength: 6, slot: body, target_score: true}}
- {<<: *enchant, name: フィジカル・エンチャント（器用度－）, english: Physical Enchant (dexterity -), helpful: false, effect: {dexterity: -6, slot: body, target_score: true}}
- {<<: *enchant, name: フィジカル・エンチャント（敏捷度－）, english: Physical Enchant (agility -), helpful: false, effect: {agility: -6, slot: body, target_score: true}}
- {<<: *enchant, name: フィジカル・エンチャント（筋力－）, english: Physical Enchant (strength -), helpful: false, effect: {strength: -6, slot: body, target_score: true}}
- {name: インクリーズ・ウェイト, english: Increase Weight, level: 3, cost: 9, range: 10, kind: effect, resist: none, rare: true, effect: {burden: 1}}
- {name: レビテーション, english: Levitation, level: 3, cost: 9, range: self, kind: effect, helpful: true, effect: {conditions: rooted, out_of_reach_of: [melee, earth-magic], reached_by: airborne, target_score: true}}

- {name: ファイアボール, english: Fireball, level: 4, cost: 20, range: 20, kind: damage, key: 20, element: fire, radius: 3}
- {name: パラライズ, english: Paralyze, level: 4, cost: 20, range: 10, kind: effect, rounds: until-dispelled, never_expands: targets, effect: {conditions: paralyzed, concentration: true, target_score: true}}
- {name: コンシール・セルフ, english: Conceal Self, level: 4, cost: 16, range: self, kind: effect, helpful: true, rounds: until-dispelled, effect: *unseen}

- {name: ブリザード, english: Blizzard, level: 5, cost: 25, range: 20, kind: damage, key: 20, element: cold, radius: 5}
- {name: フライト, english: Flight, level: 5, cost: 20, range: self, kind: effect, helpful: true, rounds: 360, effect: {conditions: airborne, move: 50, out_of_reach_of: melee, reached_by: airborne, target_score: true}}
# The book also ends that spirit's spells in the place, and sends its lesser spirits home. That is the GM's.
- &suppress {name: サプレス・エレメンタル（地）, english: Suppress Elemental (earth), level: 5, cost: 20, range: 10, kind: effect, resist: none, radius: 5, zone: true, effect: {stills: earth, target_score: true}}
- {<<: *suppress, name: サプレス・エレメンタル（水）, english: Suppress Elemental (water), effect: {stills: water, target_score: true}}
- {<<: *suppress, name: サプレス・エレメンタル（火）, english: Suppress Elemental (fire), effect: {stills: fire, target_score: true}}
- {<<: *suppress, name: サプレス・エレメンタル（風）, english: Suppress Elemental (wind), effect: {stills: wind, target_score: true}}

- {name: アシッド・クラウド, english: Acid Cloud, level: 6, cost: 30, range: 30, kind: damage, key: 30, element: poison, radius: 5}
- {name: スティール・マインド, english: Steal Mind, level: 6, cost: 24, range: 10, resist: negates, rare: true, do: [{kind: mind-damage, key: 20}, {kind: give-mind, points: dealt, to: self}]}
- {name: スロウ, english: Slow, level: 6, cost: 24, range: 10, kind: effect, only: humanoid, not_on: *no-folk, effect: {conditions: slowed, slot: body, target_score: true}}
- {name: ヘイスト, english: Haste, level: 6, cost: 24, range: 10, kind: effect, helpful: true, only: humanoid, not_on: *no-folk, effect: {conditions: hasted, slot: body, target_score: true}}
# Ruling: the book gives the roped no number to evade with, and -4 is Binding's. So it is for Lightning Bind.
- {name: ルーン・ロープ, english: Rune Rope, level: 6, cost: 24, range: 10, kind: effect, not_on: huge, effect: {conditions: fettered, evasion: -4, allows_only: [cast, surrender], bars: [ancient, spirit, song], target_score: true}}

# Ruling: what is moved is lifted out of the melee, and the caster's sight is 100 m.
- {name: テレキネシス, english: Telekinesis, level: 7, cost: 28, range: 100, kind: effect, not_on: giant, rounds: until-dispelled, never_expands: [targets, range], effect: {conditions: rooted, out_of_reach_of: [melee, earth-magic], reached_by: airborne, concentration: true}}
# The translation has it expand a “target score”, its usual slip for the number of targets.
- {name: テレポート, english: Teleport, level: 7, cost: 35, range: touch, kind: send-away, resist: negates, not_on: giant}
- {name: フル・ポテンシャル, english: Full Potential, level: 7, cost: 28, range: 10, kind: effect, helpful: true, only: humanoid, not_on: *no-folk, effect: {dexterity: 6, agility: 6, strength: 6, slot: body, target_score: true}}
- name: ブレード・ネット
  english: Blade Net
  level: 7
  cost: 28
  range: 10
  kind: effect
  not_on: huge
  effect: {all_rolls: -4, target_score: true, triggers: {when: acts, kind: damage, key: 20}}
  if_resisted: {all_rolls: -2, target_score: true, triggers: {when: acts, kind: damage, key: 10, critical: false}}
- {name: ベンド・バー, english: Bend Bar, level: 7, cost: 21, range: 10, kind: ruin-weapon, resist: none}
# Ruling: the animal is a harmless one, and so out of the fight.
- {name: ポリモルフ, english: Polymorph, level: 7, cost: 35, range: touch, kind: effect, only: [humanoid, wildlife], not_on: *no-folk, rounds: until-dispelled, never_expands: targets, effect: {conditions: knocked-out, target_score: true}}
- {name: マジック・リフレクション, english: Magic Reflection, level: 7, cost: 35, range: self, kind: effect, helpful: true, rare: true, rounds: until-dispelled, effect: {conditions: reflecting, target_score: true}}

- {name: スタン・クラウド, english: Stun Cloud, level: 8, cost: 40, range: 30, kind: effect, radius: 5, element: poison, rare: true, rounds: 360, effect: {conditions: knocked-out, target_score: true}}
- {name: フォース・フィールド, english: Force Field, level: 8, cost: 32, range: self, kind: effect, helpful: true, effect: {ward: 30, elements: weapons, target_score: true}}
- name: ライトニング・バインド
  english: Lightning Bind
  level: 8
  cost: 40
  range: 10
  kind: effect
  element: lightning
  not_on: huge
  effect: {conditions: [dazed], evasion: -4, target_score: true, triggers: {when: round-end, kind: damage, key: 20, element: lightning}}
  if_resisted: {all_rolls: -4, target_score: true, triggers: {when: round-end, kind: damage, key: 10, critical: false, element: lightning}}

- {name: ディスインテグレート, english: Disintegrate, level: 9, cost: 45, range: touch, kind: slay, not_on: giant, never_expands: targets}
- {name: ペトリフィケーション, english: Petrification, level: 9, cost: 36, range: 10, kind: effect, not_on: [undead, construct, spirit], rounds: until-dispelled, effect: {conditions: petrified, target_score: true}}
- {name: ルーン・シールド, english: Rune Shield, level: 9, cost: 36, range: self, helpful: true, do: [{kind: effect}, {kind: dispel}], effect: {conditions: spell-proof, target_score: true}}

- {name: デス・クラウド, english: Death Cloud, level: 10, cost: 50, range: 30, kind: slay, radius: 5, element: poison}
- &cancellation {name: パーフェクト・キャンセレーション, english: Perfect Cancellation, level: 10, cost: 50, range: 10, kind: cancel-magic, resist: none, rare: true}
- {<<: *cancellation, name: パーフェクト・キャンセレーション（範囲）, english: Perfect Cancellation (area), radius: 5}
- {name: メテオ・ストライク, english: Meteor Strike, level: 10, cost: 50, range: 30, kind: damage, key: 50, radius: 10, needs: outdoors}

# Summons.
- {name: オーク, english: Oak, level: 2, cost: 8, range: touch, rounds: 360, summons: {creature: oak}, effect: &puppet {traits: puppet, tenacity: irremovable}}
- {name: ストーン・サーバント, english: Stone Servant, level: 3, cost: 12, range: touch, rounds: 360, summons: {creature: stone servant}, effect: *puppet}
# Doubtful: the translation makes it permanent, and yet lets its duration be expanded.
- {name: ボーン・サーバント, english: Bone Servant, level: 3, cost: 15, range: touch, rare: true, rounds: until-dispelled, summons: {creature: bone servant}, effect: *puppet}
# Ruling: it is not lost, but its dragon's tooth is rare.
- {name: スケルトン・ウォリアー, english: Skeleton Warrior, level: 5, cost: 20, range: touch, rare: true, rounds: until-dispelled, summons: {creature: skeleton warrior}, effect: *puppet}
- {name: クリエイト・アンデッド, english: Create Undead, level: 6, cost: 24, range: touch, rare: true, needs: corpses, rounds: until-dispelled, summons: {creature: zombie, most: 3}, effect: {tenacity: irremovable}}
- {name: ディスペル・オーダー, english: Dispel Order, level: 7, cost: 21, range: touch, kind: cure, cures: summoned, only: puppet, helpful: false, resist: none, never_expands: targets}
# Ruling: one beast at a time. The book lets the targets be expanded.
- {name: イリュージョナリー・ビースト, english: Illusionary Beast, level: 8, cost: 40, range: 10, helpful: false, never_expands: targets, summons: {creature: illusionary beast}, effect: {target_score: true}}
