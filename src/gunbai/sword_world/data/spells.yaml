# The spells that every caster of the school and level knows. An encounter adds its own in the same form.

- {name: エネルギー・ボルト, english: Energy Bolt, school: ancient, level: 1, cost: 5, range: 30, kind: damage, key: 10, shot: true}
- {name: エンチャント・ウェポン, english: Enchant Weapon, school: ancient, level: 1, cost: 3, range: 10, kind: effect, helpful: true, rune: true, effect: {key: 5}}
- {name: カウンター・マジック, english: Counter Magic, school: ancient, level: 1, cost: 3, range: 10, kind: effect, helpful: true, rune: true, effect: {mind_resistance: 2}}
- {name: プロテクション, english: Protection, school: ancient, level: 1, cost: 3, range: 10, kind: effect, helpful: true, rune: true, effect: {ward: 1}}
- {name: スリープ・クラウド, english: Sleep Cloud, school: ancient, level: 1, cost: 5, range: 30, kind: effect, radius: 5, element: poison, effect: {conditions: asleep, slot: mind, ends_on_blow: true, resisted_each_round: true}}
- {name: ディスペル・マジック, english: Dispel Magic, school: ancient, level: 1, cost: 5, range: 10, kind: dispel, resist: none}
- {name: ディスペル・マジック（範囲）, english: Dispel Magic (area), school: ancient, level: 1, cost: 5, range: 10, kind: dispel, resist: none, radius: 5}
- {name: ファイア・ウェポン, english: Fire Weapon, school: ancient, level: 2, cost: 10, range: 10, kind: effect, helpful: true, effect: {key: 10, elements: fire, target_score: true}}
- {name: ライトニング, english: Lightning, school: ancient, level: 3, cost: 15, range: self, kind: damage, key: 20, element: lightning, line: 20}
- {name: フィジカル・エンチャント（器用度＋）, english: Physical Enchant (dexterity +), school: ancient, level: 3, cost: 12, range: 10, kind: effect, helpful: true, resist: negates, effect: {dexterity: 6, slot: body, target_score: true}}
- {name: フィジカル・エンチャント（敏捷度＋）, english: Physical Enchant (agility +), school: ancient, level: 3, cost: 12, range: 10, kind: effect, helpful: true, resist: negates, effect: {agility: 6, slot: body, target_score: true}}
- {name: フィジカル・エンチャント（筋力＋）, english: Physical Enchant (strength +), school: ancient, level: 3, cost: 12, range: 10, kind: effect, helpful: true, resist: negates, effect: {strength: 6, slot: body, target_score: true}}
- {name: フィジカル・エンチャント（器用度－）, english: Physical Enchant (dexterity -), school: ancient, level: 3, cost: 12, range: 10, kind: effect, effect: {dexterity: -6, slot: body, target_score: true}}
- {name: フィジカル・エンチャント（敏捷度－）, english: Physical Enchant (agility -), school: ancient, level: 3, cost: 12, range: 10, kind: effect, effect: {agility: -6, slot: body, target_score: true}}
- {name: フィジカル・エンチャント（筋力－）, english: Physical Enchant (strength -), school: ancient, level: 3, cost: 12, range: 10, kind: effect, effect: {strength: -6, slot: body, target_score: true}}
- {name: ファイアボール, english: Fireball, school: ancient, level: 4, cost: 20, range: 20, kind: damage, key: 20, element: fire, radius: 3}
- {name: パラライズ, english: Paralyze, school: ancient, level: 4, cost: 20, range: 10, kind: effect, rounds: until-dispelled, effect: {conditions: paralyzed, concentration: true, target_score: true}}
- {name: ブリザード, english: Blizzard, school: ancient, level: 5, cost: 25, range: 20, kind: damage, key: 20, element: cold, radius: 5}

- {name: ファイア・ボルト, english: Fire Bolt, school: spirit, level: 1, cost: 5, range: 10, kind: damage, key: 10, element: fire, shot: true, needs: flame}
- {name: スネア, english: Snare, school: spirit, level: 1, cost: 3, range: 10, kind: effect, needs: earth, effect: {conditions: prone}}
- {name: ディストラクション, english: Distraction, school: spirit, level: 1, cost: 3, range: 10, kind: effect, rounds: end-of-next-round, effect: {conditions: [silenced, distracted], attack: -1, evasion: -1, slot: mind}}
- {name: ウィル・オー・ウィスプ, english: Will-o'-Wisp, school: spirit, level: 2, cost: 6, range: 20, kind: damage, key: 10, shot: true}
- {name: シェイド, english: Shade, school: spirit, level: 2, cost: 6, range: 20, kind: mind-damage, key: 10, shot: true}
- {name: ファナティシズム, english: Fanaticism, school: spirit, level: 2, cost: 6, range: 10, kind: effect, helpful: true, resist: negates, casters: male, effect: {attack: 2, evasion: -2, slot: mind}}
- {name: ホールド, english: Hold, school: spirit, level: 2, cost: 10, range: 10, kind: effect, needs: earth, effect: {conditions: rooted, attack: -2, evasion: -2}}
- {name: コンフュージョン, english: Confusion, school: spirit, level: 2, cost: 6, range: 10, kind: effect, effect: {conditions: confused, slot: mind}}
- {name: ウォーター・スクリーン, english: Water Screen, school: spirit, level: 2, cost: 6, range: 10, kind: effect, helpful: true, effect: {ward: 1, elements: fire}}
- {name: ストーン・ブラスト, english: Stone Blast, school: spirit, level: 3, cost: 12, range: 30, kind: damage, key: 20, element: earth, needs: earth}
- {name: バインディング, english: Binding, school: spirit, level: 3, cost: 12, range: 10, kind: effect, effect: {conditions: bound, evasion: -4}}
- {name: ヒーリング, english: Healing, school: spirit, level: 3, cost: 15, range: touch, kind: full-heal, resist: negates, casters: female, expands: false}
- {name: ミュート, english: Mute, school: spirit, level: 3, cost: 9, range: 10, kind: effect, effect: {conditions: silenced}}
- {name: サイレンス, english: Silence, school: spirit, level: 3, cost: 15, range: 30, kind: effect, radius: 5, zone: true, effect: {conditions: silenced}}
- {name: スリープ, english: Sleep, school: spirit, level: 4, cost: 20, range: touch, kind: effect, rounds: until-dispelled, effect: {conditions: asleep, slot: mind, target_score: true}}
- {name: フィア, english: Fear, school: spirit, level: 4, cost: 12, range: 10, kind: panic}
- {name: バルキリー・ジャベリン, english: Valkyrie Javelin, school: spirit, level: 5, cost: 25, range: 20, kind: damage, key: 30, shot: true, casters: male}
- {name: シュート・アロー, english: Shoot Arrow, school: spirit, level: 5, cost: 20, range: 30, kind: arrow, resist: none, key: 20, shot: true}
- {name: ミサイル・プロテクション, english: Missile Protection, school: spirit, level: 5, cost: 20, range: 20, kind: effect, helpful: true, radius: 5, zone: true, effect: {conditions: missile-proof}}

- {name: キュアー・ウーンズ, english: Cure Wounds, school: holy, level: 1, cost: 5, range: 10, kind: heal, resist: negates, key: 10}
- {name: サニティ, english: Sanity, school: holy, level: 1, cost: 3, range: touch, kind: calm, resist: negates}
- {name: ターン・アンデッド, english: Turn Undead, school: holy, level: 1, cost: 5, range: 10, kind: panic, radius: 5, only_undead: true}
- {name: トランスファー・メンタルパワー, english: Transfer Mental Power, school: holy, level: 1, cost: 1, range: touch, kind: give-mind}
- {name: フォース, english: Force, school: holy, level: 2, cost: 10, range: 10, kind: damage, key: 10, shot: true}
- {name: ホーリー・ウェポン, english: Holy Weapon, school: holy, level: 2, cost: 8, range: 10, kind: effect, helpful: true, effect: {key: 10, only_undead: true}}
- {name: ホーリー・ライト, english: Holy Light, school: holy, level: 3, cost: 12, range: self, kind: damage, key: 20, radius: 10, only_undead: true, rounds: 1, effect: {attack: -4, evasion: -4}}
- {name: キュアー・ポイズン, english: Cure Poison, school: holy, level: 3, cost: 9, range: touch, kind: cure-poison}
- {name: プロテクティブ・サークル, english: Protective Circle, school: holy, level: 4, cost: 16, range: self, kind: effect, helpful: true, radius: 5, zone: true, effect: {ward: 2, elements: [fire, cold]}}

# A dark priest has the holy list besides.
- {name: ウーンズ, english: Wounds, school: dark, level: 1, cost: 5, range: 10, kind: damage, resist: negates, key: 10, only_living: true}
- {name: ブラインドネス, english: Blindness, school: dark, level: 2, cost: 8, range: touch, kind: effect, effect: {attack: -4, evasion: -4}}
