# An evening in an abandoned mine. The party wins each fight alone, but mind points and ghoul's poison carry on.
game: sword-world
title: 廃坑の一夜
monster_check: true
party:
  - name: アルト
    abilities: {dexterity: 15, agility: 14, intelligence: 10, strength: 18, life: 18, mind: 12}
    skills: {fighter: 3, ranger: 1}
    weapons: [バスタード・ソード]
    armor: {class: chain, strength: 18}
  - name: セラ
    sex: female
    abilities: {dexterity: 13, agility: 12, intelligence: 14, strength: 14, life: 16, mind: 19}
    skills: {priest: 3, fighter: 2}
    weapons: [ライト・メイス]
    armor: ハード・レザー
    shield: small
  - name: キリ
    abilities: {dexterity: 19, agility: 19, intelligence: 13, strength: 12, life: 13, mind: 14}
    skills: {thief: 3, ranger: 2}
    weapons: [ショート・ソード, {name: ダガー, strength: 3, count: 2}]
    armor: ソフト・レザー
    shield: small
  - name: ユーグ
    rank: back
    abilities: {dexterity: 12, agility: 15, intelligence: 19, strength: 8, life: 11, mind: 18}
    skills: {sorcerer: 2, sage: 2}
    weapons: [メイジ・スタッフ]
    armor: クロース
    mana_stones: [3]
scenes:
  - title: 坑道の見張り
    distance: 12
    surprise: roll
    enemies:
      - {monster: ホブゴブリン, count: 3}
      - {monster: ゴブリン・ロード, count: 2}
  - title: 迷い込んだ熊
    chance: 1/3
    outdoors: false
    enemies:
      - monster: グリズリー
  - title: 崩れた採掘場
    outdoors: false
    enemies:
      - {monster: グール, count: 3}
  - rest: 1 hour  # too short to sleep: try 6 hours
  - title: 族長の広間
    outdoors: false
    enemies:
      - {monster: オーガー, count: 2}
      - {monster: ゴブリン・ロード, count: 2}
      - {monster: ゴブリン・シャーマン, rank: back, sex: male}
