- names: [dog, 犬]
  level: 1
  fame: 3
  agility: 15
  move: 20
  evasion: 9
  defense: 4
  life: 12
  life_resistance: 7
  mind: 5
  mind_resistance: 7
  unknown_name: [獣, beast]
  body: beast
  intellect: animal
  traits: wildlife
  attacks: [{name: [牙, fangs], accuracy: 8, damage: 4}]

- names: [wolf, ウルフ, 狼, オオカミ]
  level: 1
  fame: 5
  agility: 16
  move: 24
  evasion: 9
  defense: 4
  life: 14
  life_resistance: 9
  mind: 6
  mind_resistance: 8
  unknown_name: [獣, beast]
  body: beast
  intellect: animal
  traits: wildlife
  attacks: [{name: [牙, fangs], accuracy: 8, damage: 5}]

- names: [giant centipede, ジャイアント・センティピード, 大ムカデ]
  level: 2
  fame: 7
  agility: 10
  move: 12
  evasion: 10
  defense: 6
  life: 16
  life_resistance: 10
  mind: 5
  mind_resistance: 8
  unknown_name: [大きな虫, huge bug]
  body: other
  intellect: almost-none
  traits: [wildlife, mind-immune]
  attacks: [{name: [牙, fangs], accuracy: 9, damage: 6, poison: {toxicity: 9, effect: {all_rolls: -2}, rounds: 25920}}]

- names: [giant lizard, ジャイアント・リザード, 大トカゲ]
  level: 2
  fame: 8
  agility: 13
  move: 13
  evasion: 9
  defense: 6
  life: 14
  life_resistance: 10
  mind: 9
  mind_resistance: 9
  unknown_name: [大きな爬虫類, large reptile]
  body: beast
  intellect: animal
  traits: wildlife
  attacks:
    - {name: [牙, fangs], accuracy: 9, damage: 8}
    - &giant-lizard-claw {name: [爪, claw], accuracy: 10, damage: 7}
    - *giant-lizard-claw

- names: [warhorse, 軍馬, ウォーホース]
  level: 2
  fame: 5
  agility: 12
  move: 30
  evasion: 9
  defense: 5
  life: 18
  life_resistance: 11
  mind: 10
  mind_resistance: 9
  unknown_name: [大きな獣, large beast]
  body: beast
  intellect: animal
  traits: wildlife
  attacks: [{name: [蹄, hoof], accuracy: 8, damage: 10}]

- names: [vampire bat, バンパイア・バット, 吸血コウモリ]
  level: 2
  fame: 10
  agility: 19
  move: 20
  air_move: 20
  evasion: 10
  defense: 4
  life: 11
  life_resistance: 9
  mind: 6
  mind_resistance: 9
  unknown_name: [大きなコウモリ, large bat]
  body: other
  intellect: animal
  traits:
    - wildlife
    - sightless
    - {name: 飛行, english: on the wing, conditions: airborne, unless: [grappling, asleep, paralyzed]}
  attacks:
    - name: [牙, fangs]
      accuracy: 9
      damage: 5
      traits: latches
      on_hit:
        name: 吸血
        english: bloodsucking
        rounds: until-dispelled
        effect:
          name: 血を吸われている
          english: being bled
          lasts_while: hold
          triggers: {name: 吸血, when: round-end, after: 1, kind: damage, key: 10, bonus: 2}

# Doubtful: whether the hug's +4 to the bite is beside the -4 to evasion of all who are held. It is played so.
- names: [grizzly, グリズリー]
  level: 3
  fame: 6
  agility: 14
  move: 21
  evasion: 10
  defense: 7
  life: 22
  life_resistance: 12
  mind: 7
  mind_resistance: 10
  unknown_name: [大きな獣, large beast]
  body: beast
  intellect: animal
  traits: wildlife
  attacks:
    - [{name: [牙, fangs], accuracy: 10, damage: 12}, {name: [爪, claw], accuracy: 11, damage: 11}, {name: [爪, claw], accuracy: 11, damage: 11}]
    - [{name: [牙, fangs], accuracy: 10, damage: 12}, {name: [締め, crush], accuracy: 11, damage: 10, traits: hugs}]

- names: [giant toad, ジャイアント・トード]
  level: 4
  fame: 11
  agility: 8
  move: 10
  evasion: 10
  defense: 6
  life: 21
  life_resistance: 13
  mind: 6
  mind_resistance: 11
  unknown_name: [大きなカエル, huge frog]
  body: beast
  intellect: animal
  traits: wildlife
  limb: {defense: 4, life: 7}
  attacks:
    - name: [舌, tongue]
      accuracy: 10
      damage: 7
      traits: strangles
      on_hit:
        name: 丸呑み
        english: swallowing
        not_on: giant
        rounds: until-dispelled
        effect:
          name: 口へ引き寄せられている
          english: being drawn to the mouth
          lasts_while: hold
          triggers:
            name: 丸呑み
            english: swallowing
            when: round-end
            after: 3
            kind: effect
            rounds: until-dispelled
            effect:
              name: 呑まれている
              english: swallowed
              conditions: swallowed
              lasts_while: source
              triggers: {name: 消化, english: digestion, when: round-end, kind: damage, key: 10, bonus: 4}

- names: [python, パイソン]
  level: 4
  fame: 8
  agility: 9
  move: 12
  evasion: 9
  defense: 8
  life: 20
  life_resistance: 13
  mind: 8
  mind_resistance: 11
  unknown_name: [大蛇, huge snake]
  body: other
  intellect: animal
  traits: wildlife
  attacks: [{name: [締め, crush], accuracy: 12, damage: 10, traits: strangles}]

# Doubtful: the translation gives its mind resistance as 13, and as 5 + 7. The second fits its level and its mind.
- names: [rock worm, ロック・ワーム]
  level: 5
  fame: 10
  agility: 5
  move: 12
  evasion: 10
  defense: 10
  life: 28
  life_resistance: 15
  mind: 9
  mind_resistance: 12
  unknown_name: [巨大なミミズ, huge worm]
  body: other
  intellect: animal
  traits: [wildlife, huge]
  attacks: [{name: [酸, acid], accuracy: 13, damage: 0, traits: harmless, on_hit: {kind: damage, key: 10, bonus: 5}}]

# It is met in its nest, so each foe must keep clear of the web once.
- names: [giant webspinner, ジャイアント・ウェブスピナー]
  level: 6
  fame: 12
  agility: 14
  move: 14
  evasion: 13
  defense: 8
  life: 25
  life_resistance: 16
  mind: 8
  mind_resistance: 13
  unknown_name: [大きな虫, huge bug]
  body: other
  intellect: almost-none
  traits:
    - wildlife
    - mind-immune
    - sightless
    - name: 巣
      english: web
      triggers:
        when: met
        dodged: true
        kind: effect
        target_number: 13
        rounds: until-dispelled
        effect: &webbed {name: 糸に絡まれている, english: webbed, conditions: [stuck, rooted], attack: -4, evasion: -4, bars: ancient, tightens: 2}
  attacks:
    - [{name: [牙, fangs], accuracy: 13, damage: 16}]
    - - name: [糸, thread]
        accuracy: 14
        damage: 0
        traits: harmless
        on_hit: {resist: none, target_number: 13, rounds: until-dispelled, effect: *webbed}
