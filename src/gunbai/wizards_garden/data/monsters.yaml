# The wolf is the example of the game's rules page, and the worm is from its wiki.
# Those marked `original` were made up for gunbai, as was every `kind` and every description.

- names: [Wolf, ウルフ, 狼]
  level: 3
  unknown_name: {en: Dog, ja: 犬}
  kind: {en: animal, ja: 動物}
  durability: 5
  hostility: 2
  fame: 3
  evasion: 6
  anti_magic: 0
  frequency: 5
  vigor: 2
  size: -1
  awareness: 3
  appearing: {en: a few to a dozen or more, ja: 数体〜十数体}
  attacks: [[{name: {en: bite, ja: 噛み付き}, accuracy: 5, impact: 2}]]
  senses: {smell: 3}
  description: {en: A pack hunter of woods and hills with a keen nose., ja: 鼻の利く、山野の群れの狩人。}

- names: [Worm, ウォーム, ワーム]
  level: 5
  unknown_name: {en: Crawling thing, ja: 這いずるもの}
  kind: {en: animal, ja: 動物}
  durability: 10
  hostility: 5
  fame: 6
  evasion: 3
  anti_magic: 0
  frequency: 3
  vigor: 3
  size: 4
  awareness: -4
  attacks:
    - [{name: {en: bite, ja: 噛み付き}, accuracy: 8, impact: 3}]
    - [{name: {en: digest, ja: 消化}, accuracy: 7, impact: 3}]
  senses: {tremor: 4}
  hiding: 3
  hidden_from: [sight]
  description:
    en: It lies under the ground and feels for footsteps. The wiki gives no evasion, so the 3 is gunbai’s own.
    ja: 地中に潜み、足音を待つ。Wikiに回避値の記載がないため、3はgunbai独自の値。

- names: [Cave Bear, ケイブベア, 洞穴熊]
  original: true
  level: 5
  unknown_name: {en: Large beast, ja: 大きな獣}
  kind: {en: animal, ja: 動物}
  durability: 12
  hostility: 4
  fame: 2
  evasion: 4
  anti_magic: 0
  frequency: 4
  vigor: 3
  size: 2
  awareness: 1
  appearing: {en: one, ja: 1体}
  attacks:
    - - {name: {en: claw, ja: 爪}, accuracy: 6, impact: 2}
      - {name: {en: bite, ja: 噛み付き}, accuracy: 5, impact: 3}
  senses: {smell: 2}
  description: {en: It brings claws and teeth to bear on one victim., ja: 爪と牙を一人に集中させる。}

- names: [Ember Drake, エンバードレイク, 火蜥蜴]
  original: true
  level: 7
  unknown_name: {en: Red lizard, ja: 赤いトカゲ}
  kind: {en: dragon, ja: 竜}
  durability: 14
  hostility: 6
  fame: 5
  evasion: 5
  anti_magic: 2
  frequency: 2
  vigor: 3
  size: 2
  awareness: 2
  appearing: {en: one or two, ja: 1〜2体}
  attacks:
    - [{name: {en: bite, ja: 噛み付き}, accuracy: 7, impact: 3}]
    - [{name: {en: tail, ja: 尻尾}, accuracy: 5, impact: 2}]
  specials:
    - {name: {en: fire breath, ja: 炎のブレス}, accuracy: 6, impact: 3, nature: heat, reach: middle,
       several: true, charges: 2}
  armor: [{name: {en: ember scales, ja: 熾火の鱗}, impact: 6, stops: heat}]
  senses: {heat: 3}
  description: {en: It has fire for two breaths and fears none itself., ja: 炎を二度まで吐く。自身は熱をものともしない。}

- names: [Lantern Sprite, ランタンスプライト, 灯の精]
  original: true
  level: 3
  unknown_name: {en: Drifting light, ja: 漂う光}
  kind: {en: fairy, ja: 妖精}
  durability: 3
  hostility: 1
  fame: 5
  evasion: 7
  anti_magic: 3
  frequency: 2
  vigor: 0
  size: -4
  awareness: 4
  appearing: {en: one to a few, ja: 1〜数体}
  attacks: [[{name: {en: spark, ja: 火花}, accuracy: 4, impact: 1, nature: heat, reach: middle}]]
  specials:
    - {name: {en: drowsy dust, ja: 眠りの粉}, accuracy: 5, impact: 2, condition: sleep, duration: 2,
       delivery: sure-hit, reach: middle}
    - {name: {en: dazzle, ja: 目くらまし}, accuracy: 6, impact: 3, lowers: shield, duration: 3,
       delivery: sure-hit, reach: middle}
  senses: {mana-sight: 3}
  hiding: 4
  description: {en: A prankster that sees magic itself., ja: 魔力そのものを見る悪戯者。}

- names: [Strangler Vine, ストラングラーヴァイン, 絞め蔦]
  original: true
  level: 4
  unknown_name: {en: Ivy, ja: 蔦}
  kind: {en: plant, ja: 植物}
  durability: 8
  hostility: 6
  fame: 4
  evasion: 2
  anti_magic: 1
  frequency: 3
  vigor: -1
  size: 2
  awareness: -5
  appearing: {en: one to a few, ja: 1〜数体}
  attacks:
    - [{name: {en: coil, ja: 巻き付き}, accuracy: 5, impact: 2, condition: bound, duration: 2}]
    - [{name: {en: poison thorn, ja: 毒の棘}, accuracy: 6, impact: 2, nature: poison}]
  traits: [{name: {en: rooted, ja: 根付き}, forbids: move}]
  band: near  # it cannot get there by itself
  senses: {tremor: 2}
  hiding: 4
  hidden_from: [sight, hearing, heat]
  description: {en: It passes for ivy until someone brushes it., ja: 触れられるまではただの蔦にしか見えない。}

- names: [Bandit Archer, 野盗の射手]
  original: true
  level: 2
  unknown_name: {en: Stranger, ja: 人影}
  kind: {en: human, ja: 人間}
  durability: 5
  hostility: 4
  fame: 1
  evasion: 4
  anti_magic: 0
  frequency: 4
  vigor: 1
  size: 0
  awareness: 2
  wits: cunning
  appearing: {en: a few, ja: 数人}
  attacks: [[{name: {en: bow, ja: 弓}, accuracy: 5, impact: 2, reach: long}]]
  hiding: 2
  description: {en: No wizard. He shoots from as far off as he can., ja: 魔法は使えず、できるだけ遠くから射かけてくる。}
