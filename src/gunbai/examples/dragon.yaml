# Veterans of levels 8 and 9 face a lesser dragon before its lair, spread out against its breath.
game: sword-world
title: 火竜の巣
distance: 15
monster_check: true
plants: false
party:
  - name: レオン
    position: [0, -3]
    abilities: {dexterity: 19, agility: 18, intelligence: 12, strength: 20, life: 21, mind: 15}
    skills: {fighter: 9, ranger: 2}
    weapons: [グレート・ソード+1]
    armor: {class: plate, strength: 20, magic: 1}
  - name: ヒルダ
    sex: female
    position: [0, 3]
    abilities: {dexterity: 15, agility: 14, intelligence: 14, strength: 17, life: 18, mind: 21}
    skills: {priest: 8, fighter: 8}
    god: マイリー
    weapons: [ヘビー・メイス+1]
    armor: {class: plate, strength: 17}
    shield: small
    mana_stones: [8]
  - name: ロウ
    position: [-2, 0]
    abilities: {dexterity: 21, agility: 21, intelligence: 14, strength: 14, life: 15, mind: 14}
    skills: {thief: 9, ranger: 3}
    weapons: [{name: ショート・ソード, magic: 2}]
    armor: {class: soft-leather, magic: 1}
    shield: small
  - name: シルヴァ
    sex: male
    position: [-5, -8]
    abilities: {dexterity: 20, agility: 20, intelligence: 20, strength: 7, life: 11, mind: 18}
    skills: {shaman: 8, ranger: 4}
    weapons: [ショート・ボウ, ダガー]
    armor: {class: soft-leather, strength: 4}
    mana_stones: [6]
  - name: オルガ
    position: [-5, 8]
    abilities: {dexterity: 12, agility: 13, intelligence: 21, strength: 9, life: 13, mind: 21}
    skills: {sorcerer: 8, sage: 6}
    weapons: [メイジ・スタッフ]
    armor: ソフト・レザー
    mana_stones: [10]
enemies:
  - monster: レッサー・ドラゴン
