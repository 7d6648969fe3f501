# Dragon magic (竜語魔法), which needs no voice.

- {name: ヘビー・スケイル, english: Heavy Scale, level: 1, cost: 4, range: self, kind: effect, helpful: true, effect: {armor: 5, target_score: true}}

- {name: ソードクロー, english: Swordclaw, level: 2, cost: 8, range: self, kind: effect, helpful: true, effect: {unarmed_key: 15, unarmed_blows: 2, target_score: true}}
- {name: ポイズン・プルーフ, english: Poison Proof, level: 2, cost: 8, range: self, kind: effect, helpful: true, effect: {immune_to: poison}}

- {name: ファイア・プルーフ, english: Fire Proof, level: 3, cost: 12, range: self, kind: effect, helpful: true, effect: {immune_to: fire}}
# Ruling: its caster swoops to fight, and so stays within reach.
- {name: ドラゴンズ・ウィング, english: Dragon's Wings, level: 3, cost: 12, range: self, kind: effect, helpful: true, rounds: 360, effect: {conditions: airborne, move: 30, target_score: true}}

- &counter {name: カウンター・スピリット（ノーム）, english: Counter Spirit (gnome), level: 4, cost: 16, range: self, kind: effect, helpful: true, effect: {name: カウンター・スピリット, english: Counter Spirit, stills: earth}}
- {<<: *counter, name: カウンター・スピリット（ウンディーネ）, english: Counter Spirit (undine), effect: {name: カウンター・スピリット, english: Counter Spirit, stills: water}}
- {<<: *counter, name: カウンター・スピリット（サラマンダー）, english: Counter Spirit (salamander), effect: {name: カウンター・スピリット, english: Counter Spirit, stills: fire}}
- {<<: *counter, name: カウンター・スピリット（シルフ）, english: Counter Spirit (sylph), effect: {name: カウンター・スピリット, english: Counter Spirit, stills: wind}}
- {<<: *counter, name: カウンター・スピリット（フラウ）, english: Counter Spirit (frau), effect: {name: カウンター・スピリット, english: Counter Spirit, stills: cold}}
- {<<: *counter, name: カウンター・スピリット（ウィスプ）, english: Counter Spirit (wisp), effect: {name: カウンター・スピリット, english: Counter Spirit, stills: light}}
- {<<: *counter, name: カウンター・スピリット（シェイド）, english: Counter Spirit (shade), effect: {name: カウンター・スピリット, english: Counter Spirit, stills: darkness}}
- {name: ファイア・ブレス, english: Fire Breath, level: 4, cost: 20, cone: 10, kind: damage, key: 20, element: fire}

- {name: ドラゴンズ・ロアー, english: Dragon's Roar, level: 5, cost: 25, range: self, kind: panic, element: sound, radius: 10, never_expands: area}
- {name: パーシャル・ドラゴン, english: Partial Dragon, level: 5, cost: 25, range: self, kind: effect, helpful: true, effect: {conditions: airborne, move: 30, armor: 5, unarmed_key: 15, unarmed_blows: 2, immune_to: [fire, poison], target_score: true}}

# The book forbids it on its caster, and the point of life does not heal while it lasts. Both are the GM's.
- name: ブラッド・プロテクション
  english: Blood Protection
  level: 6
  cost: 24
  range: 10
  helpful: true
  do: [{kind: effect}, {kind: damage, points: 1, to: self}]
  rounds: until-dispelled
  never_expands: range
  effect: {ward: 1, lasts_while: source, tenacity: curse, target_score: true}

# Summons.
- &summon {name: サモン・レプタイル（大トカゲ）, english: Summon Reptile (giant lizard), level: 2, cost: 10, range: self, summons: {creature: giant lizard, reluctant: true}, effect: {traits: conjured, tenacity: irremovable}}
- {<<: *summon, name: サモン・レプタイル（パイソン）, english: Summon Reptile (python), summons: {creature: python, reluctant: true}}
- {<<: *summon, name: サモン・ワイバーン, english: Summon Wyvern, level: 6, cost: 30, summons: {creature: wyvern, reluctant: true}}
- {<<: *summon, name: サモン・ワーム, english: Summon Wyrm, level: 7, cost: 35, summons: {creature: wyrm, reluctant: true}}
- {<<: *summon, name: サモン・レッサー・ドラゴン, english: Summon Lesser Dragon, level: 9, cost: 45, summons: {creature: lesser dragon, reluctant: true}}
