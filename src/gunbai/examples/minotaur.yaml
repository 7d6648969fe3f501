# One large monster holds a passage in which two can fight abreast.
game: sword-world
title: 迷宮のミノタウロス
distance: 14
frontage: 2
monster_check: true
flame: true
earth: false
party:
  - name: ブラン
    abilities: {dexterity: 18, agility: 13, intelligence: 9, strength: 19, life: 20, mind: 13}
    skills: {fighter: 4}
    weapons: [ロング・スピア]
    armor: {class: plate, strength: 19}
  - name: イリス
    sex: female
    abilities: {dexterity: 14, agility: 18, intelligence: 13, strength: 15, life: 17, mind: 18}
    skills: {fighter: 4, priest: 3}
    weapons: [{name: ブロード・ソード, magic: 1}]
    armor: チェイン・メイル
    shield: small
  - name: フィン
    sex: male
    rank: back
    abilities: {dexterity: 20, agility: 20, intelligence: 19, strength: 8, life: 10, mind: 17}
    skills: {shaman: 2, ranger: 3, sage: 1}
    weapons: [ロング・ボウ, ダガー]
    armor: {class: soft-leather, strength: 4}
    runes: [プロテクション]
enemies:
  - monster: ミノタウロス
