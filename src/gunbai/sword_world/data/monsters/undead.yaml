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
  attacks: [{name: [武器, weapon], accuracy: 8, damage: 4, weapon: true}]

- names: [zombie, ゾンビ]
  level: 1
  fame: 9
  agility: 7
  move: 7
  evasion: 8
  defense: 3
  life: 19
  life_resistance: 10
  mind: "-"
  mind_resistance: 9
  unknown_name: [動く死体, walking corpse]
  intellect: obeys-orders
  traits: [undead, mind-immune]
  attacks: [{name: [素手, bare hand], accuracy: 8, damage: 4}]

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
    - {name: [牙, fangs], accuracy: 10, damage: 9, poison: &paralysis {toxicity: 10, effect: {conditions: paralyzed}, delay: 1, rounds: 8640}}
    - {name: [爪, claw], accuracy: 11, damage: 8, poison: *paralysis}
    - {name: [爪, claw], accuracy: 11, damage: 8, poison: *paralysis}

- names: [lesser vampire, レッサー・バンパイア]
  level: 3
  fame: 13
  agility: 14
  move: 14
  evasion: 11
  defense: 5
  life: 14
  life_resistance: 11
  mind: 14
  mind_resistance: 11
  unknown_name: [青白い人影, pale figure]
  intellect: human
  traits:
    - undead
    - normal-weapon-proof
    - name: 恐怖の視線
      english: gaze of fear
      triggers:
        when: met
        element: gaze
        target_number: 10
        kind: effect
        rounds: until-dispelled
        effect: &frozen {name: 恐怖で麻痺, english: paralysed with fear, conditions: paralyzed, slot: mind, lasts_while: source}
    - &sunburn
      name: 日光に弱い
      english: burnt by sunlight
      while: sunlit
      triggers: {when: round-end, do: [{kind: damage, points: 1}, {kind: mind-damage, points: 1}]}
  regeneration: 3
  attacks:
    - name: [素手, bare hand]
      accuracy: 10
      damage: 5
      on_hit:
        name: 精神力奪取
        english: mind drain
        do: [{kind: mind-damage, key: 10, bonus: 3}, {kind: give-mind, points: dealt, to: self}]

# Doubtful: its text has the drain follow both a wound and a hit. The general rule says a hit.
- names: [wight, ワイト]
  level: 4
  fame: 12
  agility: 14
  move: 14
  evasion: 12
  defense: 6
  life: 14
  life_resistance: 12
  mind: 14
  mind_resistance: 12
  unknown_name: [動く死体, walking corpse]
  intellect: human
  traits: [undead, normal-weapon-proof]
  attacks:
    - {name: [爪, claw], accuracy: 12, damage: 9, on_hit: {name: 精神力奪取, english: mind drain, kind: mind-damage, key: 10, bonus: 4}}

- names: [headless horse, ヘッドレス・ホース, 首なし馬]
  level: 4
  fame: 14
  agility: 12
  move: 30
  air_move: 30
  evasion: 11
  defense: 7
  life: 20
  life_resistance: 13
  mind: "-"
  mind_resistance: 12
  unknown_name: [大きな獣, large beast]
  body: beast
  intellect: animal
  traits: [undead, normal-weapon-proof, mind-immune, sightless]
  depends_on: {name: dullahan}
  attacks: [{name: [蹄, hoof], accuracy: 10, damage: 12}]

# Neither healing nor Turn Undead harms it, so it is not `undead`. Ruling: having no life, it is a construct.
- names: [chariot, チャリオット, dullahan's chariot, デュラハンの戦車, チャリオット・オブ・デュラハン]
  level: 4
  fame: 14
  agility: 16
  move: 30
  air_move: 30
  evasion: 13
  defense: 8
  life: 30
  life_resistance: 15
  mind: "-"
  mind_resistance: 12
  unknown_name: [黒い馬車, black carriage]
  body: other
  intellect: none
  traits: [construct, normal-weapon-proof, solid, mind-immune, sightless]
  immune_to: cold
  depends_on:
    - {name: dullahan, carried: {name: 戦車を駆る, english: driving the chariot, hit_against: -2, allows_only: [defend, resist]}}
    - {name: headless horse, count: 2, carried: {name: 戦車を引く, english: drawing the chariot, allows_only: [defend, resist]}}
  attacks: [{name: [体当たり, ram], accuracy: 14, damage: 15, traits: [blunt, runs-down]}]

# Ruling: the possessed lash out at whoever is nearest. Possession has no stated range: this is Exorcism's.
- names: [specter, スペクター, spectre]
  level: 5
  fame: 14
  agility: 24
  move: 24
  air_move: 24
  evasion: "-"
  defense: "-"
  life: "-"
  mind: 20
  mind_resistance: 14
  unknown_name: [透き通った人影, translucent figure]
  body: other
  intellect: human
  traits: [undead, haunt, bodiless, {name: 浮遊, english: floating, out_of_reach_of: earth-magic}]
  powers:
    - name: 憑依
      english: possession
      range: 10
      element: possession
      not_on: [undead, construct, spirit]
      target_number: 12
      rounds: until-dispelled
      effect: {name: 憑依されている, english: possessed, conditions: frenzied, concentration: true, tenacity: irremovable}
      if_resisted: {name: 憑依を退けた, english: proof against possession, immune_to: possession, tenacity: irremovable}
  attacks: []

- names: [mummy, マミー]
  level: 6
  fame: 14
  agility: 10
  move: 14
  evasion: 13
  defense: 8
  life: 7
  life_resistance: 13
  mind: "-"
  mind_resistance: 14
  unknown_name: [包帯の人影, bandaged figure]
  intellect: obeys-orders
  traits: [undead, mind-immune]
  weak_to: fire
  attacks:
    - name: [腕, fist]
      accuracy: 14
      damage: 8
      on_hit:
        name: マミーの呪い
        english: mummy's curse
        target_number: 13
        rounds: until-dispelled
        effect: {conditions: unhealing, tenacity: curse}

- names: [dullahan, デュラハン]
  level: 7
  fame: 14
  agility: 16
  move: 16
  evasion: 15
  defense: 12
  life: 20
  life_resistance: 16
  mind: 20
  mind_resistance: 16
  unknown_name: [首のない騎士, headless knight]
  intellect: human
  traits: [undead, normal-weapon-proof]
  attacks: [{name: [武器, weapon], accuracy: 14, damage: 14, weapon: true}]
  # Each comes once only.
  powers:
    - &calls {name: 首なし馬の召喚, english: call the horses, range: self, every: 9999, rounds: until-dispelled, summons: {creature: headless horse, count: 2, unless_listed: true, takes_no_action: true}, effect: {tenacity: irremovable}}
    - {<<: *calls, name: 戦車の召喚, english: call the chariot, summons: {creature: dullahan's chariot, unless_listed: true, takes_no_action: true}}

- names: [wraith, レイス]
  level: 8
  fame: 14
  agility: 24
  move: 24
  air_move: 24
  evasion: "-"
  defense: "-"
  life: "-"
  mind: 16
  mind_resistance: 16
  unknown_name: [透き通った人影, translucent figure]
  body: other
  intellect: high
  traits:
    - undead
    - bodiless
    - {name: 浮遊, english: floating, out_of_reach_of: earth-magic}
    - {name: 日光で消滅, english: undone by sunlight, while: sunlit, triggers: [{when: met, to: self, kind: slay}, {when: round-end, kind: slay}]}
  magic: [{school: ancient, level: 8, power: 11}]
  attacks: []

- names: [vampire, バンパイア, ヴァンパイア, 吸血鬼]
  level: 10
  fame: 13
  agility: 20
  move: 20
  air_move: 20
  evasion: 19
  defense: 12
  life: 26
  life_resistance: 20
  mind: 26
  mind_resistance: 20
  unknown_name: [青白い人影, pale figure]
  intellect: high
  traits:
    - undead
    - normal-weapon-proof
    - name: 恐怖の視線
      english: gaze of fear
      triggers:
        when: met
        element: gaze
        target_number: 17
        kind: effect
        rounds: until-dispelled
        effect: *frozen
    - *sunburn
  regeneration: 3
  magic: [{school: dark, level: 8, power: 11}]
  powers:
    - {name: 霧になる, english: turning to mist, range: self, helpful: true, kind: send-away}
  attacks:
    - name: [素手, bare hand]
      accuracy: 17
      damage: 14
      on_hit:
        name: 精神力奪取
        english: mind drain
        do: [{kind: mind-damage, key: 10, bonus: 10}, {kind: give-mind, points: dealt, to: self}]
