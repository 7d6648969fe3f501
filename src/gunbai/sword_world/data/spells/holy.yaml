# Holy magic (神聖魔法), and then the spells of each god (特殊神聖魔法).

- {name: キュアー・ウーンズ, english: Cure Wounds, level: 1, cost: 5, range: 10, kind: heal, resist: negates, key: 10, not_on: construct, never_expands: boost}
- {name: サニティ, english: Sanity, level: 1, cost: 3, range: touch, kind: calm, resist: negates, never_expands: targets}
- {name: ターン・アンデッド, english: Turn Undead, level: 1, cost: 5, range: 10, kind: panic, radius: 5, only_undead: true}
- {name: トランスファー・メンタルパワー, english: Transfer Mental Power, level: 1, cost: 1, range: touch, kind: give-mind, expands: false}

- {name: フォース, english: Force, level: 2, cost: 10, range: 10, kind: damage, key: 10, shot: true}
- {name: ホーリー・ウェポン, english: Holy Weapon, level: 2, cost: 8, range: 10, kind: effect, helpful: true, effect: {key: 10, only_undead: true}}
- {name: キュアー・ブラインドネス, english: Cure Blindness, level: 2, cost: 6, range: touch, kind: cure, cures: blind, expands: false}

# The book has it fail inside Darkness. That is the GM's.
- {name: ホーリー・ライト, english: Holy Light, level: 3, cost: 12, range: self, kind: damage, key: 20, radius: 10, only_undead: true, rounds: 1, effect: {conditions: blind}}
- {name: キュアー・ポイズン, english: Cure Poison, level: 3, cost: 9, range: touch, kind: cure-poison, never_expands: targets}

# Ruling: it stays where it was cast, and both kinds may stand together. In the book the later replaces the earlier.
- &circle {name: プロテクティブ・サークル, english: Protective Circle, level: 4, cost: 16, range: self, kind: effect, helpful: true, radius: 5, zone: true, effect: {ward: 2, elements: fire}}
- {<<: *circle, name: プロテクティブ・サークル（冷気）, english: Protective Circle (cold), effect: {ward: 2, elements: cold}}

- {name: リムーブ・カース, english: Remove Curse, level: 5, cost: 20, range: touch, kind: uncurse, helpful: true, never_expands: targets}

- {name: エクソシズム, english: Exorcism, level: 6, cost: 30, range: 10, kind: slay, only: haunt}

- {name: フォース・イクスプロージョン, english: Force Explosion, level: 7, cost: 35, range: self, kind: damage, key: 30, radius: 10}

- {name: リフレッシュ, english: Refresh, level: 8, cost: 40, range: 10, resist: negates, not_on: construct, do: [{kind: full-heal}, {kind: cure-poison}, {kind: cure, cures: petrified}]}

- {name: セーブ・ソウル, english: Save Soul, level: 10, cost: 40, range: touch, kind: slay, only: undead, never_expands: targets}
- {name: レスキュー, english: Rescue, level: 10, cost: 50, range: self, kind: send-away, radius: 10, among: allies}

- {name: バニッシュ, english: Banish, gods: Pharis, level: 8, cost: 32, range: 30, kind: slay, only: [spirit, undead, demon, construct, conjured]}
# Ruling: the caster's side within 100 m are the believers in sight. The bonuses are two levels of the fighter skill.
- {name: ジハド, english: Jihad, gods: Pharis, level: 10, cost: 50, range: self, kind: effect, helpful: true, radius: 100, among: allies, rounds: until-dispelled, never_expands: area, effect: {attack: 2, evasion: 2, damage: 2, slot: mind, target_score: true}}
# Ruling: it carries as far as a bard's song.
- {name: バトルソング, english: Battle Song, gods: Myrii, level: 5, cost: 20, range: self, kind: effect, helpful: true, element: sound, radius: 50, among: allies, rounds: until-dispelled, never_expands: area, effect: {attack: 2, slot: mind, sung: true, target_score: true}}
- {name: ディバイン・アーマー, english: Divine Armor, gods: Myrii, level: 7, cost: 21, range: self, kind: effect, helpful: true, effect: {armor_instead: 30, target_score: true}}
# Ruling: it is a weapon for one hand. In two, the book gives it key 35.
- {name: ディバイン・ウェポン, english: Divine Weapon, gods: Myrii, level: 7, cost: 21, range: self, kind: effect, helpful: true, effect: {unarmed_key: 30, target_score: true}}
- {name: ウィーク・ポイント, english: Weak Point, gods: Rahda, level: 3, cost: 15, range: 10, kind: effect, effect: {conditions: exposed, target_score: true}}
# Ruling: it is kept for a death check, or a resistance that negates. The book allows an evasion too.
- {name: ラック, english: Luck, gods: Cha Za, level: 1, cost: 1, range: self, kind: effect, helpful: true, expands: false, every: 8640, rounds: until-dispelled, effect: {conditions: lucky, tenacity: irremovable}}
# Ruling: beasts fight from hunger, which it does not still.
- {name: ピース, english: Peace, gods: Marfa, level: 3, cost: 15, range: self, kind: effect, radius: 10, not_on: wildlife, rounds: 360, effect: {conditions: dazed, slot: mind, ends_on_blow: true, target_score: true}}
- {name: リターン・ホーム, english: Return Home, gods: Marfa, level: 6, cost: 24, range: self, kind: send-away, expands: false}
# Its 30 cm are a touch. Ruling: the metal is the armour worn.
- name: ヒート・メタル
  english: Heat Metal
  gods: Braki
  level: 5
  cost: 25
  range: touch
  kind: effect
  resist: none
  only: metal-armored
  rounds: until-dispelled
  never_expands: targets
  effect: {concentration: true, triggers: {when: round-end, kind: damage, key: 10, element: fire}}

# The book lets any number come. The gods whose animals are too small to fight are left out.
- &servant {name: サモン・サーバント（狼）, english: Summon Servant (wolves), gods: [Myrii, Cha Za, Fenes, Phalaris], level: 8, cost: 32, range: self, needs: outdoors, rounds: 360, effect: {target_score: true}, summons: {creature: wolf, count: 3}}
- {<<: *servant, name: サモン・サーバント（犬）, english: Summon Servant (dogs), gods: [Pharis, Fenes], summons: {creature: dog, count: 3}}
- {<<: *servant, name: サモン・サーバント（馬）, english: Summon Servant (horses), gods: [Pharis, Marfa], summons: {creature: warhorse, count: 3}}
- {<<: *servant, name: サモン・サーバント（ワシ）, english: Summon Servant (eagles), gods: [Myrii, Wehner], summons: {creature: eagle, count: 3}}
- {<<: *servant, name: サモン・サーバント（熊）, english: Summon Servant (bears), gods: Ganeed, summons: {creature: grizzly, count: 3}}
