# An enemy wizard with a quick-cast sleep, a curse and a wand, behind two bears and an archer.
game: wizards-garden
title: はぐれ魔法使い
identify: true
party:
  - name: アルマ
    school: energy
    abilities: {power: 15, control: 14, sense: 17}
    durability: 8
    skills: {shield: 3}
    techniques: {create: 4, transform: 3}
    spells:
      - {name: 雷撃, technique: create, class: 3, medium: designate, impact: 5, effect: damage, nature: lightning}
      - {name: 吹雪, technique: create, class: 5, medium: word, impact: 4, effect: damage, nature: cold}
      - {name: 魔力の鎧, technique: transform, class: 2, medium: caster, impact: 2, effect: ward, stops: physical}
  - name: ベルク
    school: matter
    abilities: {power: 16, control: 16, sense: 10}
    durability: 10
    skills: {shield: 3, martial: 4}
    techniques: {enhance: 3}
    weapons: [{name: 大剣, impact: 4}]
    spells:
      - {name: 剛力, technique: enhance, class: 2, medium: touch, impact: 3, effect: blessing, aids: weapons}
  - name: セシル
    school: life
    abilities: {power: 13, control: 16, sense: 15}
    durability: 7
    skills: {shield: 3}
    techniques: {create: 3, manipulate: 4}
    lore: {人間: 2}
    items: [{name: 治癒の小瓶, medium: touch, impact: 3, effect: healing, charges: 1}]
    spells:
      - {name: 癒しの光, technique: create, class: 3, medium: designate, impact: 4, effect: healing}
      - {name: 眠りの歌, technique: manipulate, class: 4, medium: designate, impact: 2, effect: sleep, duration: 2}
enemies:
  - name: ヴァルド
    unknown_name: 黒衣の男
    kind: 人間
    fame: 5
    school: life
    abilities: {power: 15, control: 16, sense: 15}
    durability: 9
    skills: {shield: 3}
    techniques: {manipulate: 4, erase: 4, transform: 2}
    running: [樹皮の肌]
    items: [{name: 火花の杖, medium: designate, total: 6, impact: 2, effect: damage, nature: heat, charges: 2}]
    spells:
      - {name: 毒の息, technique: erase, class: 1, medium: designate, impact: 3, effect: damage, nature: poison}
      - {name: まどろみ, technique: manipulate, class: 2, medium: designate, impact: 1, effect: sleep,
         duration: 1, quick: true}
      - {name: 楯崩し, technique: erase, class: 2, medium: word, impact: 3, effect: curse, lowers: shield, duration: 3}
      - {name: 樹皮の肌, technique: transform, class: 2, medium: caster, impact: 2, effect: ward, stops: physical}
  - {monster: ケイブベア, count: 2}
  - {monster: 野盗の射手}
