# Over the mountains with no healer: the wounds add up, and the potions and the wand must last.
game: wizards-garden
title: 霧の峠越え
identify: true
party:
  - name: アルマ
    school: energy
    abilities: {power: 15, control: 14, sense: 17}
    durability: 8
    skills: {shield: 3}
    techniques: {create: 4, transform: 3}
    items: [{name: 火花の杖, medium: designate, total: 7, impact: 4, effect: damage, nature: heat, charges: 3}]
    spells:
      - {name: 雷撃, technique: create, class: 3, medium: designate, impact: 5, effect: damage, nature: lightning}
      - {name: 魔力の鎧, technique: transform, class: 2, medium: caster, impact: 2, effect: ward, stops: physical}
  - name: ガレス
    school: matter
    abilities: {power: 16, control: 14, sense: 11}
    durability: 10
    skills: {shield: 4, martial: 3}
    techniques: {manipulate: 3}
    weapons: [{name: 戦斧, impact: 3}]
    armor: [{name: 革鎧, impact: 1}]
    spells:
      - {name: 岩の槍, technique: manipulate, class: 2, medium: designate, impact: 6, effect: damage, nature: physical}
  - name: セシル
    school: life
    abilities: {power: 13, control: 16, sense: 15}
    durability: 7
    skills: {shield: 3, martial: 2}
    techniques: {manipulate: 4}
    lore: {動物: 2}
    weapons: [{name: 短弓, impact: 1, reach: long}]
    items: [{name: 治癒の小瓶, medium: touch, impact: 4, effect: healing, charges: 3}]
    spells:
      - {name: 眠りの歌, technique: manipulate, class: 4, medium: designate, impact: 2, effect: sleep, duration: 2}
scenes:
  - title: 麓の狼
    enemies: [{monster: ウルフ, count: 6}]
  - title: 地中の影
    chance: 1/2
    enemies: [{monster: ウォーム, count: 2}]
  - title: 熊の洞穴
    enemies: [{monster: ケイブベア, count: 3}]
  - title: 峠の火蜥蜴
    enemies: [{monster: エンバードレイク}, {monster: ランタンスプライト, count: 2}]
