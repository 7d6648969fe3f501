# Spirit magic (精霊魔法). Water is always at hand, since a flask of it serves.

- {name: ファイア・ボルト, english: Fire Bolt, level: 1, cost: 5, range: 10, kind: damage, key: 10, element: fire, shot: true, spirit: fire, needs: flame}
- {name: スネア, english: Snare, level: 1, cost: 3, range: 10, kind: effect, spirit: earth, needs: earth, effect: {conditions: prone}}
- {name: ディストラクション, english: Distraction, level: 1, cost: 3, range: 10, kind: effect, rounds: end-of-next-round, effect: {conditions: [silenced, distracted], attack: -1, evasion: -1, slot: mind}}

# These two are hurled at once. Their hour of light or darkness is the GM's.
- {name: ウィル・オー・ウィスプ, english: Will-o'-Wisp, level: 2, cost: 6, range: 20, kind: damage, key: 10, shot: true, spirit: light}
- {name: シェイド, english: Shade, level: 2, cost: 6, range: 20, kind: mind-damage, key: 10, shot: true, spirit: darkness}
- {name: ファナティシズム, english: Fanaticism, level: 2, cost: 6, range: 10, kind: effect, helpful: true, resist: negates, casters: male, effect: {attack: 2, evasion: -2, slot: mind}}
- {name: ホールド, english: Hold, level: 2, cost: 10, range: 10, kind: effect, spirit: earth, needs: earth, effect: {conditions: rooted, attack: -2, evasion: -2}}
- {name: コンフュージョン, english: Confusion, level: 2, cost: 6, range: 10, kind: effect, effect: {conditions: confused, slot: mind}}
- {name: ウォーター・スクリーン, english: Water Screen, level: 2, cost: 6, range: 10, kind: effect, helpful: true, spirit: water, effect: {ward: 1, elements: fire, douses: 2}}
# Only the winged can cast it. Ruling: one who has forgotten friend and foe acts as the confused do.
- {name: フォーゲット, english: Forget, level: 2, cost: 8, range: 10, kind: effect, rare: true, effect: {conditions: confused, slot: mind}}

- {name: ストーン・ブラスト, english: Stone Blast, level: 3, cost: 12, range: 30, kind: damage, key: 20, element: earth, spirit: earth, needs: earth}
- {name: バインディング, english: Binding, level: 3, cost: 12, range: 10, kind: effect, spirit: plants, needs: plants, effect: {conditions: bound, evasion: -4}}
- {name: ヒーリング, english: Healing, level: 3, cost: 15, range: touch, kind: full-heal, resist: negates, not_on: construct, casters: female, expands: false}
- {name: ミュート, english: Mute, level: 3, cost: 9, range: 10, kind: effect, spirit: wind, needs: outdoors, effect: {conditions: silenced}}
- {name: サイレンス, english: Silence, level: 3, cost: 15, range: 30, kind: effect, radius: 5, zone: true, spirit: wind, needs: outdoors, effect: {conditions: silenced, immune_to: sound}, if_resisted: {immune_to: sound}}
- {name: インビジビリティ, english: Invisibility, level: 3, cost: 12, range: self, kind: effect, helpful: true, expands: false, rounds: until-dispelled, effect: {conditions: invisible, concentration: true}}

# Doubtful: the translation gives a touch, and yet lets the distance be expanded.
- {name: スリープ, english: Sleep, level: 4, cost: 20, range: touch, kind: effect, rounds: until-dispelled, never_expands: targets, effect: {conditions: asleep, slot: mind, target_score: true}}
- {name: フィア, english: Fear, level: 4, cost: 12, range: 10, kind: panic, spirit: darkness}
- {name: ウォーター・ウォーキング, english: Water Walking, level: 4, cost: 12, range: 10, kind: effect, helpful: true, resist: negates, spirit: water, rounds: 360, effect: {conditions: afloat}}
# Ruling: one who stood in water is then under it, and has no voice.
- {name: シンク, english: Sink, level: 4, cost: 16, range: 10, kind: effect, spirit: water, rounds: 360, effect: {while: in-water, conditions: silenced, attack: -2, evasion: -2}}
# Ruling: it is opened underfoot, as a pit 10 m deep.
- {name: トンネル, english: Tunnel, level: 4, cost: 16, range: 10, kind: effect, not_on: giant, spirit: earth, needs: earth, never_expands: [targets, range], effect: {conditions: fettered, forbids: [shoot], out_of_reach_of: [melee, missiles], unless: airborne}}
- {name: レストア・ヘルス, english: Restore Health, level: 4, cost: 20, range: touch, kind: cure-poison, casters: female, never_expands: targets}

# It needs no clear line, and so never strays in a grapple.
- {name: バルキリー・ジャベリン, english: Valkyrie Javelin, level: 5, cost: 25, range: 20, kind: damage, key: 30, casters: male}
- {name: シュート・アロー, english: Shoot Arrow, level: 5, cost: 20, range: 30, kind: arrow, resist: none, key: 20, shot: true, never_expands: certainty, spirit: wind, needs: outdoors}
- {name: ミサイル・プロテクション, english: Missile Protection, level: 5, cost: 20, range: 20, kind: effect, helpful: true, radius: 5, zone: true, among: allies, spirit: wind, needs: outdoors, effect: {conditions: missile-proof}}
- {name: チャーム, english: Charm, level: 5, cost: 25, range: 20, kind: effect, spirit: plants, needs: plants, rounds: until-dispelled, effect: {conditions: charmed, slot: mind, lasts_while: source, target_score: true}}

- {name: ディクリーズ・ウォーター・プレッシャー, english: Decrease Water Pressure, level: 6, cost: 24, range: 10, kind: effect, helpful: true, spirit: water, rounds: 360, effect: {conditions: amphibious, target_score: true}}

- name: ウインド・ストーム
  english: Windstorm
  level: 7
  cost: 35
  range: 30
  kind: effect
  radius: 10
  zone: true
  among: others
  spirit: wind
  needs: outdoors
  effect: {all_rolls: -4, move: 1, target_score: true, triggers: {when: round-end, kind: damage, key: 10, element: wind}}
  if_resisted: {all_rolls: -2, conditions: hampered, target_score: true, triggers: {when: round-end, kind: damage, key: 0, critical: false, element: wind}}
# A friend pulls the trapped out in a round. That is the GM's to rule, so in a forecast they stay.
- {name: クラック, english: Crack, level: 7, cost: 35, range: 30, kind: damage, key: 30, resist: negates, not_on: giant, spirit: earth, needs: earth, rounds: until-dispelled, effect: {conditions: rooted, attack: -4, evasion: -4, tenacity: irremovable}}
- {name: バルキリー・ブレッシング, english: Valkyrie Blessing, level: 7, cost: 28, range: 10, kind: effect, helpful: true, casters: male, effect: {absorbs: 50, target_score: true}}

# Ruling: the ice neither melts nor is broken during the fight.
- {name: アイス・コフィン, english: Ice Coffin, level: 8, cost: 32, range: 30, kind: effect, element: cold, not_on: giant, spirit: cold, needs: ice, rounds: until-dispelled, never_expands: targets, effect: {conditions: knocked-out, tenacity: irremovable}}
- {name: アイス・ストーム, english: Ice Storm, level: 8, cost: 40, range: 30, kind: damage, key: 30, element: cold, radius: 10, spirit: cold, needs: ice}
- name: サフォケイト
  english: Suffocate
  level: 8
  cost: 40
  range: 10
  kind: effect
  not_on: [plant, breathless]
  spirit: wind
  needs: outdoors
  never_expands: [targets, range]
  effect: {conditions: silenced, all_rolls: -4, target_score: true, triggers: {when: round-end, after: life, kind: slay}}
- {name: ファイア・ストーム, english: Firestorm, level: 8, cost: 40, range: 30, kind: damage, key: 30, element: fire, radius: 10, spirit: fire, needs: flame}

- name: アースクエイク
  english: Earthquake
  level: 9
  cost: 45
  range: 30
  kind: effect
  radius: 10
  zone: true
  among: others
  spirit: earth
  needs: earth
  effect: {all_rolls: -4, move: 1, unless: airborne, target_score: true, triggers: {when: round-end, kind: damage, key: 20}}
  if_resisted: {all_rolls: -4, move: 1, unless: airborne, target_score: true, triggers: {when: round-end, kind: damage, key: 10, critical: false}}
- name: フリーズ
  english: Freeze
  level: 9
  cost: 36
  range: 30
  element: cold
  spirit: cold
  needs: ice
  do: [{kind: slay, not_on: &bloodless [undead, construct, spirit]}, {kind: effect, only: *bloodless}]
  rounds: until-dispelled
  effect: {conditions: paralyzed, tenacity: irremovable}

- &neutralize {name: ニュートラライズ・エレメンタル（地）, english: Neutralize Elemental (earth), level: 10, cost: 50, range: self, kind: effect, helpful: true, radius: 100, zone: true, effect: {stills: earth, target_score: true}}
- {<<: *neutralize, name: ニュートラライズ・エレメンタル（水）, english: Neutralize Elemental (water), effect: {stills: water, target_score: true}}
- {<<: *neutralize, name: ニュートラライズ・エレメンタル（火）, english: Neutralize Elemental (fire), effect: {stills: fire, target_score: true}}
- {<<: *neutralize, name: ニュートラライズ・エレメンタル（風）, english: Neutralize Elemental (wind), effect: {stills: wind, target_score: true}}
- {<<: *neutralize, name: ニュートラライズ・エレメンタル（氷）, english: Neutralize Elemental (ice), effect: {stills: cold, target_score: true}}
- {<<: *neutralize, name: ニュートラライズ・エレメンタル（植物）, english: Neutralize Elemental (plants), effect: {stills: plants, target_score: true}}

# Summons.
- {name: コントロール・プラント, english: Control Plant, level: 5, cost: 20, range: 10, spirit: plants, needs: plants, rounds: until-dispelled, summons: {creature: animated tree}, effect: {concentration: true, target_score: true}}
# It takes three hours, so a sheet names the one spirit that its caster keeps, and a casting lets that loose.
- &control {name: フル・コントロール・スピリット（サラマンダー）, english: Full Control Spirit (salamander), level: 7, cost: 35, range: 10, rare: true, rounds: until-dispelled, effect: {target_score: true}, spirit: fire, summons: {creature: salamander}}
- {<<: *control, name: フル・コントロール・スピリット（シルフ）, english: Full Control Spirit (sylph), spirit: wind, summons: {creature: sylph}}
- {<<: *control, name: フル・コントロール・スピリット（ノーム）, english: Full Control Spirit (gnome), spirit: earth, summons: {creature: gnome}}
- {<<: *control, name: フル・コントロール・スピリット（フラウ）, english: Full Control Spirit (frau), spirit: cold, summons: {creature: frau}}
- {<<: *control, name: フル・コントロール・スピリット（ウィスプ）, english: Full Control Spirit (wisp), spirit: light, summons: {creature: will-o'-wisp}}
- {<<: *control, name: フル・コントロール・スピリット（シェイド）, english: Full Control Spirit (shade), spirit: darkness, summons: {creature: shade}}

# Walls.
- &wall {name: スピリット・ウォール（ノーム）, english: Spirit Wall (gnome), level: 6, cost: 30, range: 30, rounds: 360, spirit: earth, needs: earth, wall: {blocks: [passage, missiles, sight]}}
- {<<: *wall, name: スピリット・ウォール（ドライアード）, english: Spirit Wall (dryad), spirit: plants, needs: plants}
- {<<: *wall, name: スピリット・ウォール（フラウ）, english: Spirit Wall (frau), spirit: cold, needs: ice, wall: {blocks: [passage, missiles], crossing: {kind: damage, key: 10, element: cold}}}
- {<<: *wall, name: スピリット・ウォール（サラマンダー）, english: Spirit Wall (salamander), spirit: fire, needs: flame, wall: {blocks: sight, crossing: {kind: damage, key: 10, element: fire}}}
- {<<: *wall, name: スピリット・ウォール（ウィスプ）, english: Spirit Wall (wisp), spirit: light, needs: [], wall: {blocks: sight, crossing: {kind: damage, key: 10}}}
- {<<: *wall, name: スピリット・ウォール（シェイド）, english: Spirit Wall (shade), spirit: darkness, needs: [], wall: {blocks: sight, crossing: {kind: mind-damage, key: 10}}}
- {<<: *wall, name: スピリット・ウォール（シルフ）, english: Spirit Wall (sylph), spirit: wind, needs: outdoors, wall: {blocks: missiles, repels: true}}
- <<: *wall
  name: スピリット・ウォール（ウンディーネ）
  english: Spirit Wall (undine)
  spirit: water
  needs: []
  wall:
    blocks: missiles
    repels: true
    crossing:
      rounds: 360
      effect: {name: 水の壁の中, english: inside the wall of water, conditions: [dazed, silenced], target_score: true, triggers: {when: round-end, after: life, kind: slay, not_on: breathless}}
