# gunbai: compiled
"""A fighter's working numbers, from abilities, skills, the gear in hand and spells on the body."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from gunbai.sword_world.rules.basics.rating import rating
from gunbai.sword_world.state.abilities import SPELL_CRITICAL, Effect
from gunbai.sword_world.state.battle import Battle
from gunbai.sword_world.state.fighter import Fighter, Numbers
from gunbai.sword_world.state.sheet import OWN_STRENGTH, Attack, Item, Use
from gunbai.sword_world.state.terms import (
    AIRBORNE,
    AMBIDEXTROUS,
    ARMOR_BARS_RANGER,
    ARMOR_BARS_THIEF,
    AS_FIGHTER,
    AS_THIEF,
    AVERAGE_ROLL,
    BARE_HANDS,
    CHARGE_ONLY,
    EACH_FOE,
    HAMPERED,
    HASTED,
    METRE,
    MISSILE,
    MONSTER_WEAPON,
    MOUNTED,
    NO_ITEM,
    OFF_HAND,
    SHIELD,
    SLOWED,
    SUPERNATURAL,
    School,
    Skill,
)

BARE_HANDS_NAME: Final = "bare-hands"
KEY_PER_POINT: Final = 5  # a monster's fixed value gains a point where a character's key gains five
USUAL_KEY: Final = 10


def bonus(score: i64) -> i64:
    """能力値ボーナス."""
    return score // 6


def half(score: i64) -> i64:
    """Ruling: halves round up."""
    return (score + 1) // 2


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Alterations:
    """What a fighter's effects together make of its body and its gear."""

    def __init__(self, fighter: Fighter) -> None:
        self.dexterity: i64 = 0
        self.agility: i64 = 0
        self.strength: i64 = 0
        self.burden: i64 = 0
        self.armor: i64 = 0
        self.armor_instead: i64 = 0
        self.move: i64 = 0
        self.order: i64 = 0
        self.lost_blows: i64 = 0
        for effect in fighter.folded.in_force:
            self.dexterity += effect.dexterity
            self.agility += effect.agility
            self.strength += effect.strength
            self.burden += effect.burden
            self.armor += effect.armor
            self.armor_instead = max(self.armor_instead, effect.armor_instead)
            self.move = effect.move or self.move
            self.order = effect.order or self.order
            self.lost_blows += effect.lost_blows


def derive_numbers(battle: Battle, fighter: Fighter) -> None:
    battle.break_routine(fighter)
    altered = Alterations(fighter)
    if fighter.is_character:
        numbers = fighter.numbers = _character_numbers(battle, fighter, altered)
        attack = _usual_weapon_attack(battle, fighter)
        numbers.usual_attacks = (attack,)
        numbers.wields_first_weapon = attack.item == fighter.first_weapon
    else:
        numbers = fighter.numbers = _monster_numbers(fighter, altered)
        numbers.usual_attacks = monster_attacks(fighter, first_line(fighter, False))
        numbers.wields_first_weapon = first_line(fighter, False) == 0
    numbers.order = altered.order or numbers.agility
    for effect in fighter.folded.in_force:
        if effect.unarmed_key and numbers.usual_attacks and numbers.usual_attacks[0].item < 0:
            numbers.usual_attacks = (_conjured_attack(battle, fighter, effect),) * effect.unarmed_blows
            numbers.wields_first_weapon = True
            break
    numbers.lone_attack = lone_attack(numbers.usual_attacks)


def lone_attack(attacks: tuple[Attack, ...]) -> Attack | None:
    """The one blow at one foe, if that is all there is."""
    return attacks[0] if len(attacks) == 1 and not attacks[0].traits & EACH_FOE else None


def _character_numbers(battle: Battle, fighter: Fighter, altered: Alterations) -> Numbers:
    """What has become too heavy costs a point for each of 必要筋力: in hand to hit, and worn to evade."""
    sheet = fighter.sheet
    skill = combat_skill(battle, fighter)
    level = sheet.fighter if skill is Skill.FIGHTER else sheet.thief if skill is Skill.THIEF else 0
    agility = max(1, sheet.agility + altered.agility)
    strength = max(1, sheet.strength + altered.strength)
    pace = sheet.mount.move if sheet.mount is not None and fighter.conditions & MOUNTED else agility
    shield: i64 = 0
    overload: i64 = 0
    for item in fighter.in_hand():
        shield = max(shield, battle.items[item].evasion)
        overload = max(overload, battle.items[item].strength + altered.burden - strength)
    evasion = skilled(level, bonus(agility)) + shield + sheet.evasion + _evasion_by_tempo(fighter, agility)
    numbers = Numbers(
        skill=skill,
        skill_level=level,
        dexterity_bonus=bonus(max(1, sheet.dexterity + altered.dexterity)),
        agility_bonus=bonus(agility),
        strength_bonus=bonus(strength),
        agility=_at_tempo(fighter, agility),
        walk=_walk(fighter, altered.move or pace),
        evasion=evasion - max(0, sheet.armor_strength - strength),
        shield=shield,
        armor=(altered.armor_instead or sheet.armor_key) + altered.armor,
    )
    numbers.overload = overload
    return numbers


def _monster_numbers(fighter: Fighter, altered: Alterations) -> Numbers:
    """A monster has no bonuses of its own; a spell on an ability moves its fixed values a point for six.

    Ruling: an armour of magic gives it its level and the key's average roll, if that is more than its own.
    """
    sheet = fighter.sheet
    agility = max(1, sheet.agility + altered.agility)
    pace = sheet.air_move if sheet.air_move and fighter.conditions & AIRBORNE else sheet.move
    armor = sheet.reduction
    if altered.armor_instead:
        armor = max(armor, sheet.level + rating(altered.armor_instead, AVERAGE_ROLL))
    numbers = Numbers(
        dexterity_bonus=bonus(altered.dexterity),
        agility_bonus=bonus(altered.agility),
        strength_bonus=bonus(altered.strength),
        agility=_at_tempo(fighter, agility),
        walk=_walk(fighter, altered.move or pace),
        evasion=sheet.evasion + bonus(altered.agility) + _evasion_by_tempo(fighter, agility),
        armor=armor + altered.armor // KEY_PER_POINT,
    )
    numbers.lost_blows = altered.lost_blows
    return numbers


def _at_tempo(fighter: Fighter, number: i64) -> i64:
    """Haste doubles agility and speed, and Slow halves them."""
    if fighter.conditions & HASTED:
        return 2 * number
    return half(number) if fighter.conditions & SLOWED else number


def _evasion_by_tempo(fighter: Fighter, agility: i64) -> i64:
    """The game's tables for Haste and Slow."""
    if fighter.conditions & HASTED:
        return (agility + 3) // 6
    if fighter.conditions & SLOWED:
        return -((agility + 6) // 12)
    return 0


def _walk(fighter: Fighter, pace: i64) -> i64:
    walk = _at_tempo(fighter, pace) * METRE
    return half(walk) if fighter.conditions & HAMPERED else walk


def _conjured_attack(battle: Battle, fighter: Fighter, effect: Effect) -> Attack:
    """Ruling: a monster counts its usual blow as of key 10."""
    if fighter.is_character:
        use = Use(1, effect.unarmed_key, SPELL_CRITICAL, traits=SUPERNATURAL)
        blow = _by_dragon_skill(fighter, weapon_attack(battle, fighter, BARE_HANDS, use))
    else:
        gain = (effect.unarmed_key - USUAL_KEY) // KEY_PER_POINT
        blow = fighter.numbers.usual_attacks[0].changed(0, gain, SUPERNATURAL)
    return Attack(effect.label, blow.accuracy, blow.damage, blow.key, blow.critical, blow.traits, blow.item)


def _by_dragon_skill(fighter: Fighter, blow: Attack) -> Attack:
    """A dragon priest's claws use that skill. Ruling: unless the combat skill is higher."""
    numbers = fighter.numbers
    for magic in fighter.sheet.magic:
        if magic.school is School.DRAGON and magic.level > numbers.skill_level:
            dexterity, strength = numbers.dexterity_bonus, numbers.strength_bonus
            accuracy = skilled(magic.level, dexterity) - skilled(numbers.skill_level, dexterity)
            damage = skilled(magic.level, strength) - skilled(numbers.skill_level, strength)
            return blow.changed(accuracy, damage, 0)
    return blow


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
    accuracy = skilled(level, numbers.dexterity_bonus) + use.accuracy - numbers.overload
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
    if numbers.lost_blows:
        attacks = attacks[: max(0, len(attacks) - numbers.lost_blows)]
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
