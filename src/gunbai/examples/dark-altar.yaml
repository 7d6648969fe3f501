# A party with a bard breaks in on a rite of Phalaris. The crypt's ghouls come in the third round.
game: sword-world
title: 暗黒神の祭壇
distance: 12
monster_check: true
earth: false
outdoors: false
plants: false
party:
  - name: ガルド
    abilities: {dexterity: 18, agility: 10, intelligence: 11, strength: 20, life: 21, mind: 20}
    skills: {fighter: 4}
    weapons: [バトル・アックス]
    armor: {class: chain, strength: 19}
    dark_sighted: true
  - name: エレナ
    sex: female
    abilities: {dexterity: 14, agility: 14, intelligence: 14, strength: 15, life: 16, mind: 19}
    skills: {priest: 4, fighter: 3}
    god: マイリー
    weapons: [ヘビー・メイス]
    armor: チェイン・メイル
    shield: small
  - name: ジン
    abilities: {dexterity: 19, agility: 19, intelligence: 13, strength: 13, life: 14, mind: 13}
    skills: {thief: 4, ranger: 1}
    weapons: [ショート・ソード, {name: ダガー, strength: 3, count: 2}]
    armor: ソフト・レザー
    shield: small
  - name: ポポ
    rank: back
    abilities: {dexterity: 22, agility: 24, intelligence: 12, strength: 4, life: 17, mind: 22}
    skills: {bard: 3, thief: 2}
    songs: [レクイエム, レジスタンス, シング]
    weapons: [ダガー]
    armor: クロース
  - name: ミレイ
    rank: back
    abilities: {dexterity: 13, agility: 15, intelligence: 19, strength: 8, life: 12, mind: 18}
    skills: {sorcerer: 3, sage: 3}
    weapons: [メイジ・スタッフ]
    armor: クロース
    mana_stones: [4]
enemies:
  - {monster: 闇の高司祭, rank: back, god: ファラリス, mana_stones: [5]}
  - {monster: 闇の神官, count: 2, rank: back, god: ファラリス}
  - monster: スケルトン・ウォリアー
  - {monster: ゾンビ, count: 4}
  - {monster: グール, count: 2, arrives: 3}
