# gunbai: compiled
"""A fighter's working numbers, from abilities, skills, the gear in hand and spells on the body."""

from typing import Final

from mypy_extensions import i64

from gunbai.sword_world.state.battle import Battle
from gunbai.sword_world.state.fighter import Fighter, Numbers
from gunbai.sword_world.state.sheet import OWN_STRENGTH, Attack, Item, Use
from gunbai.sword_world.state.terms import (
    AMBIDEXTROUS,
    ARMOR_BARS_RANGER,
    ARMOR_BARS_THIEF,
    AS_FIGHTER,
    AS_THIEF,
    BARE_HANDS,
    CHARGE_ONLY,
    METRE,
    MISSILE,
    MONSTER_WEAPON,
    MOUNTED,
    NO_ITEM,
    OFF_HAND,
    SHIELD,
    Skill,
)

BARE_HANDS_NAME: Final = "bare-hands"


def bonus(score: i64) -> i64:
    """能力値ボーナス."""
    return score // 6


def half(score: i64) -> i64:
    """Ruling: halves round up."""
    return (score + 1) // 2


def derive_numbers(battle: Battle, fighter: Fighter) -> None:
    dexterity: i64 = 0
    agility: i64 = 0
    strength: i64 = 0
    for effect in fighter.folded.in_force:
        dexterity += effect.dexterity
        agility += effect.agility
        strength += effect.strength
    if fighter.is_character:
        fighter.numbers = _character_numbers(battle, fighter, dexterity, agility, strength)
        attack = _usual_weapon_attack(battle, fighter)
        fighter.numbers.usual_attacks = (attack,)
        fighter.numbers.wields_first_weapon = attack.item == fighter.first_weapon
    else:
        fighter.numbers = _monster_numbers(fighter, dexterity, agility, strength)
        fighter.numbers.usual_attacks = monster_attacks(fighter, first_line(fighter, False))
        fighter.numbers.wields_first_weapon = first_line(fighter, False) == 0


def _character_numbers(
    battle: Battle, fighter: Fighter, dexterity: i64, agility: i64, strength: i64
) -> Numbers:
    sheet = fighter.sheet
    skill = combat_skill(battle, fighter)
    level = sheet.fighter if skill is Skill.FIGHTER else sheet.thief if skill is Skill.THIEF else 0
    agility = max(1, sheet.agility + agility)
    pace = sheet.mount.move if sheet.mount is not None and fighter.conditions & MOUNTED else agility
    shield: i64 = 0
    for item in fighter.in_hand():
        shield = max(shield, battle.items[item].evasion)
    return Numbers(
        skill=skill,
        skill_level=level,
        dexterity_bonus=bonus(max(1, sheet.dexterity + dexterity)),
        agility_bonus=bonus(agility),
        strength_bonus=bonus(max(1, sheet.strength + strength)),
        agility=agility,
        walk=pace * METRE,
        evasion=skilled(level, bonus(agility)) + shield + sheet.evasion,
        shield=shield,
    )


def _monster_numbers(fighter: Fighter, dexterity: i64, agility: i64, strength: i64) -> Numbers:
    """A monster has no bonuses of its own; a spell on an ability moves its fixed values a point for six."""
    sheet = fighter.sheet
    return Numbers(
        dexterity_bonus=bonus(dexterity),
        agility_bonus=bonus(agility),
        strength_bonus=bonus(strength),
        agility=max(1, sheet.agility + agility),
        walk=sheet.move * METRE,
        evasion=sheet.evasion + bonus(agility),
    )


def skilled(level: i64, ability_bonus: i64) -> i64:
    """A skill plus a bonus. The unskilled roll bare dice (平目)."""
    if level == 0:
        return 0
    return level + ability_bonus


def suits_thief(battle: Battle, fighter: Fighter) -> bool:
    if fighter.has(ARMOR_BARS_THIEF):
        return False
    return all(battle.items[item].strength <= half(fighter.sheet.strength) for item in fighter.in_hand())


def combat_skill(battle: Battle, fighter: Fighter) -> Skill:
    """Ruling: unless one is picked for the round, the higher skill that the gear allows; thief on a tie."""
    sheet = fighter.sheet
    prefers_thief = sheet.thief >= sheet.fighter or fighter.conditions & AS_THIEF != 0
    if (
        sheet.thief > 0
        and prefers_thief
        and not fighter.conditions & AS_FIGHTER
        and suits_thief(battle, fighter)
    ):
        return Skill.THIEF
    return Skill.FIGHTER if sheet.fighter > 0 else Skill.UNSKILLED


def shoots_as_ranger(fighter: Fighter) -> bool:
    return fighter.sheet.ranger > fighter.numbers.skill_level and not fighter.has(ARMOR_BARS_RANGER)


def find_use(item: Item, hands: i64, mode: str, wanted: i64) -> Use | None:
    """The first way to use `item` that has the `wanted` traits. A missile is one only if that is wanted."""
    for use in item.uses:
        if (
            use.hands == hands
            and (not mode or use.mode == mode)
            and use.traits & (wanted | MISSILE) == wanted
            and (wanted != 0 or not use.traits & CHARGE_ONLY)
        ):
            return use
    return None


def weapon_attack(battle: Battle, fighter: Fighter, item: i64, use: Use) -> Attack:
    """攻撃力, 打撃力, クリティカル値 and 追加ダメージ for one use of a weapon, or of BARE_HANDS."""
    sheet = fighter.sheet
    numbers = fighter.numbers
    level = numbers.skill_level
    as_thief = numbers.skill is Skill.THIEF
    if use.traits & MISSILE and shoots_as_ranger(fighter):
        level, as_thief = sheet.ranger, False
    accuracy = skilled(level, numbers.dexterity_bonus) + use.accuracy
    for held in fighter.in_hand():
        if held != item:
            accuracy -= battle.items[held].hindrance
    traits = use.traits
    if item == fighter.off_hand and item != fighter.main_hand and not fighter.has(AMBIDEXTROUS):
        traits |= OFF_HAND
    damage = skilled(level, numbers.strength_bonus if use.pull == OWN_STRENGTH else use.pull) + use.damage
    if traits & CHARGE_ONLY and sheet.mount is not None:  # a lance has the horse's weight behind it
        damage += sheet.mount.level
    return Attack(
        name=BARE_HANDS_NAME if item == BARE_HANDS else battle.items[item].name,
        accuracy=accuracy,
        damage=damage,
        key=use.key,
        critical=use.critical - 1 if as_thief else use.critical,
        traits=traits,
        item=item,
        strength=0 if item == BARE_HANDS else battle.items[item].strength,
        range=use.range + use.range_per_strength * sheet.strength,
    )


def bare_attack(battle: Battle, fighter: Fighter) -> Attack:
    """A character's bare hands, or a monster's first attack that needs no weapon, or else its very first."""
    use = fighter.sheet.bare_hands
    if use is not None:
        return weapon_attack(battle, fighter, BARE_HANDS, use)
    attacks = [attack for line in fighter.sheet.lines for attack in line]
    natural = [attack for attack in attacks if not attack.traits & (MONSTER_WEAPON | MISSILE)]
    chosen = (natural or attacks or [Attack(BARE_HANDS_NAME, 0, 0)])[0]
    numbers = fighter.numbers
    return Attack(
        BARE_HANDS_NAME, chosen.accuracy + numbers.dexterity_bonus, chosen.damage + numbers.strength_bonus
    )


def _usual_weapon_attack(battle: Battle, fighter: Fighter) -> Attack:
    for item in fighter.in_hand():
        use = find_use(battle.items[item], fighter.hands_on(item), "", 0)
        if use is not None and not battle.items[item].traits & SHIELD:
            return weapon_attack(battle, fighter, item, use)
    return bare_attack(battle, fighter)


def monster_attacks(fighter: Fighter, line: i64) -> tuple[Attack, ...]:
    """One line of a monster's block. Ruling: without its weapon it loses the attacks that need one."""
    if not 0 <= line < len(fighter.sheet.lines):
        return ()
    attacks = fighter.sheet.lines[line]
    numbers = fighter.numbers
    if fighter.hands_on(NO_ITEM) == 2:
        attacks = tuple(attack for attack in attacks if not attack.traits & MONSTER_WEAPON)
    if numbers.dexterity_bonus or numbers.strength_bonus:
        attacks = tuple(attack.changed(numbers.dexterity_bonus, numbers.strength_bonus) for attack in attacks)
    return attacks


def first_line(fighter: Fighter, missile: bool) -> i64:
    """A monster's first usable line of melee attacks, or of missiles; -1 if it has none."""
    for line in range(i64(len(fighter.sheet.lines))):
        attacks = monster_attacks(fighter, line)
        if attacks and (attacks[0].traits & MISSILE != 0) == missile:
            return line
    return -1
