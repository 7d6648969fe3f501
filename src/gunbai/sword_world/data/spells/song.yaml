# Bards' songs (呪歌). They reach friend and foe alike. The book gives no range, and 50 m is a ruling.

- &song {name: モラル, english: Morale, cost: 0, range: self, radius: 50, element: sound, rounds: until-dispelled, kind: effect, helpful: true, effect: {attack: 1, slot: mind, sung: true}}
# Doubtful: the translation also adds 1 to life and mind themselves, which reads as a slip for their two rolls.
- {<<: *song, name: レジスタンス, english: Resistance, effect: {life_resistance: 1, mind_resistance: 1, sung: true}}
- {<<: *song, name: アーリーバード, english: Early Bird, kind: cure, cures: asleep, effect: {traits: sleepless, slot: mind, sung: true}}
- {<<: *song, name: ピース（呪歌）, english: Peace (song), helpful: false, effect: {attack: -1, slot: mind, sung: true}}
- {<<: *song, name: シング, english: Sing, helpful: false, only: humanoid, effect: {conditions: silenced, slot: mind, sung: true}}
- {<<: *song, name: ダンス, english: Dance, helpful: false, effect: {attack: -4, evasion: -4, bars: [ancient, spirit, song], slot: mind, sung: true}}
# Ruling: a blow ends it, in place of the book's fresh roll.
- {<<: *song, name: チャーム（呪歌）, english: Charm (song), helpful: false, effect: {conditions: dazed, ends_on_blow: true, slot: mind, sung: true}}
# Ruling: the bard, who picks the place in the order, takes the last.
- {<<: *song, name: マーチ, english: March, helpful: false, effect: {order: 1, slot: mind, sung: true}}

# These are resisted in their fourth round.
- <<: *song
  name: ノスタルジィ
  english: Nostalgia
  helpful: false
  resist: none
  effect:
    slot: mind
    sung: true
    triggers: {when: round-end, after: 3, once: true, resist: negates, kind: effect, rounds: 360, effect: {name: 望郷, english: homesick, conditions: fleeing, slot: mind}}
- <<: *song
  name: ララバイ
  english: Lullaby
  helpful: false
  resist: none
  effect:
    slot: mind
    sung: true
    triggers:
      when: round-end
      after: 3
      once: true
      resist: negates
      kind: effect
      rounds: until-dispelled
      effect:
        name: まどろみ
        english: drowsiness
        slot: mind
        sung: true
        triggers: {when: round-end, after: 8, kind: effect, rounds: until-dispelled, effect: {name: asleep, conditions: asleep, ends_on_blow: true, slot: mind}}
- <<: *song
  name: レクイエム
  english: Requiem
  helpful: false
  resist: none
  only_undead: true
  effect: {sung: true, triggers: {when: round-end, after: 3, once: true, resist: negates, kind: requiem, only_undead: true, rounds: 360}}
