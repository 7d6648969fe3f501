# The game's conditions, as the same records that users write. Each key is the label that rules and saves use.

# What an encounter or a GM may put on anyone.
situations:
  prone: {name: 転倒, conditions: prone}
  hidden: {name: 潜伏, conditions: hidden}
  asleep: {name: 睡眠, conditions: asleep, ends_on_blow: true}
  blind: {name: 盲目, also: 暗闇, conditions: blind}
  dark: {name: 闇の中, english: in the dark, conditions: blind, unless: lit, spares: [dark-sighted, sightless]}
  half-blind: {name: 視覚以外で知覚, conditions: half-blind, attack: -2, evasion: -2}
  bad-footing: {name: 足場が悪い, attack: -2, evasion: -2}
  in-water: {name: 腰まで水中, conditions: in-water, unless: [afloat, amphibious], attack: -2, evasion: -2}
  under-water: {name: 水中, unless: amphibious, attack: -4, evasion: -4}
  airborne: {name: 飛行, conditions: [elusive, airborne]}
  aloft: {name: 上空, conditions: airborne, out_of_reach_of: melee, reached_by: airborne, unless: [asleep, paralyzed, bound, fettered]}
  keen-sensed: {name: 鋭敏な感覚, conditions: elusive}
  sunlit: {name: 日光, english: in sunlight, conditions: sunlit}
  # Three ways to face a gaze.
  eyes-averted: {name: 目をそらす, conditions: eyes-averted}
  by-reflection: {name: 鏡越しに戦う, english: fighting by a reflection, attack: -2, evasion: -2, immune_to: gaze}
  mirror: {name: 鏡を構える, english: holding up a mirror, conditions: mirror}

# What the rules themselves bring.
results:
  aiming: {name: 照準中, conditions: aiming}
  as-fighter: {name: ファイター技能で戦う, english: as a fighter, conditions: as-fighter}
  as-thief: {name: シーフ技能で戦う, english: as a thief, conditions: as-thief}
  concentrating: {name: 集中, conditions: concentrating}
  enraged: {name: 激怒, conditions: frenzied}
  entangled: {name: 絡まれている, conditions: entangled}
  enwrapped: {name: 糸にくるまれている, english: wrapped up whole, conditions: paralyzed}
  grappling: {name: 組み合い中, conditions: grappling}
  knocked-out: {name: 気絶, conditions: knocked-out}
  latched: {name: 取りつかれている, english: latched on to, conditions: [seized, grappling]}
  loading: {name: 装填中, conditions: loading}
  maimed: {name: 部位を失い逃走, english: maimed and fleeing, conditions: fleeing, lost_blows: 1}
  mounted: {name: 騎乗中, conditions: mounted}
  pinned: {name: 押さえ込まれている, conditions: pinned}
  poisoned: {name: 毒, conditions: poisoned}
  pursued: {name: 追われている, conditions: pursued}
  seized: {name: 締めつけられている, english: in a crushing hold, conditions: [seized, silenced], evasion: -4}
  singing: {name: 演奏中, conditions: [concentrating, singing]}
  stopped: {name: 活動停止, conditions: paralyzed}
  strangled: {name: 絞められている, conditions: strangled}
  surprised: {name: 不意打ちを受けた, conditions: surprised, evasion: -4}
  # Ruling: what a failed riding roll costs.
  unsteady: {name: 馬を御せない, english: struggling with the mount, allows_only: [wait, defend, resist, surrender, drop]}

  # The panic table (恐慌表).
  berserk: {name: 逆上, attack: 2, evasion: -4, bars: [ancient, spirit, holy, dark, dragon, song, common], slot: mind, magical: true}
  frightened: {name: おびえ, all_rolls: -1, slot: mind, magical: true}
  frightened-2: {label: frightened, name: おびえ, all_rolls: -2, slot: mind, magical: true}
  frightened-3: {label: frightened, name: おびえ, all_rolls: -3, slot: mind, magical: true}
  fleeing: {name: 恐慌で逃走, english: fleeing in panic, conditions: fleeing, slot: mind, magical: true}
  frozen: {name: 恐怖で硬直, english: frozen with fear, conditions: paralyzed, slot: mind, magical: true}

  # Requiem's table.
  lulled: {name: 鎮魂, attack: -1, evasion: -1, sung: true, magical: true}
  lulled-2: {label: lulled, name: 鎮魂, attack: -2, evasion: -2, sung: true, magical: true}
  lulled-3: {label: lulled, name: 鎮魂, attack: -3, evasion: -3, sung: true, magical: true}
  laid-to-rest: {name: 鎮魂で硬直, english: stilled by the requiem, conditions: paralyzed, sung: true, magical: true}

# What each condition does, whatever brought it. The first that forbids an action gives the reason.
meanings:
  - {while: [asleep, paralyzed, dazed, surprised], allows_only: [], refusal: CANNOT_ACT}
  - {while: [charmed, frenzied, swallowed], allows_only: wait, refusal: COMPELLED}
  - {while: bound, allows_only: [wait, escape, surrender], refusal: MUST_BREAK_FREE}
  - {while: seized, unless: grappling, allows_only: [wait, escape, surrender], refusal: MUST_BREAK_FREE}
  - {while: fleeing, allows_only: [wait, escape, surrender, flee, stand, drop], refusal: MUST_FLEE}
  # Ruling: the pinned, like the strangled, cannot attack.
  - {while: [pinned, strangled], allows_only: [wait, escape, surrender, cast, drop], refusal: HELD_DOWN}
  - {while: grappling, allows_only: [wait, escape, surrender, cast, drop, attack, strangle, pin], refusal: GRAPPLING}

  # Ruling: grapplers lie prone, but attack each other with no penalty for it.
  - {label: prone, while: prone, unless: grappling, attack: -2}
  # Ruling: each of these three replaces the ones after it.
  - {label: entangled, while: entangled, evasion: -4}
  - {label: grappling, while: grappling, unless: entangled, evasion: -2}
  - {label: prone, while: prone, unless: [entangled, grappling], evasion: -2}

  - {while: eyes-averted, conditions: blind}
  # Another sense has its own -2 in place of this.
  - {label: blind, while: blind, unless: half-blind, spares: sightless, attack: -4, evasion: -4}
  - {label: blind, while: blind, spares: sightless, immune_to: gaze}
  - {label: swallowed, while: swallowed, attack: -4, out_of_reach_of: [melee, missiles, magic]}
  - {label: elusive, while: [elusive, airborne], hit_against: -2}
  - {label: airborne, while: airborne, out_of_reach_of: earth-magic}
