# A worm lies hidden under the road. ノエル's sense spell may save the party from the ambush.
game: wizards-garden
title: 街道の下のウォーム
ambush: enemies
identify: true
party:
  - name: ガレス
    school: matter
    abilities: {power: 16, control: 14, sense: 11}
    durability: 10
    skills: {shield: 4, martial: 3}
    techniques: {manipulate: 3, transform: 3}
    weapons: [{name: 戦斧, impact: 3}]
    armor: [{name: 革鎧, impact: 1}]
    spells:
      - {name: 岩の槍, technique: manipulate, class: 2, medium: designate, impact: 6,
         effect: damage, nature: physical}
  - name: ノエル
    school: energy
    abilities: {power: 13, control: 16, sense: 16}
    durability: 7
    skills: {shield: 4}
    techniques: {create: 4, perceive: 2}
    lore: {動物: 2}
    running: [地響きの感知]
    spells:
      - {name: 火の矢, technique: create, class: 4, medium: designate, impact: 5, effect: damage, nature: heat}
      - {name: 地響きの感知, technique: perceive, class: 2, medium: caster, impact: 3,
         effect: sensing, senses: tremor}
  - name: リタ
    school: life
    abilities: {power: 14, control: 14, sense: 15}
    durability: 8
    skills: {shield: 4, martial: 2}
    techniques: {enhance: 3, create: 3}
    weapons: [{name: 短弓, impact: 1, reach: long}]
    spells:
      - {name: 癒しの声, technique: create, class: 3, medium: designate, impact: 3, effect: healing}
      - {name: 鋼の肌, technique: enhance, class: 3, medium: designate, impact: 2, effect: ward, stops: physical}
enemies:
  - {monster: ウォーム, count: 2}
