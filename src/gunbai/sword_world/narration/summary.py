"""A fighter's derived numbers, to compare with the paper sheet, and what a forecast leaves out."""

from gunbai.core.arrivals import arrival_rows
from gunbai.core.game import SheetSummary
from gunbai.locale import listed, translator
from gunbai.sword_world.narration.labels import Wording, in_metres
from gunbai.sword_world.narration.refusals import explain
from gunbai.sword_world.rules.basics.derived_numbers import (
    bare_attack,
    first_line,
    suits_thief,
    weapon_attack,
)
from gunbai.sword_world.rules.magic.operations import asks_for_points
from gunbai.sword_world.rules.magic.requirements import caster_refusal, cost_of, has_focus
from gunbai.sword_world.schema import words
from gunbai.sword_world.schema.monster import Monster
from gunbai.sword_world.state import terms
from gunbai.sword_world.state.abilities import REGENERATION, Spell
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.intent import Intent
from gunbai.sword_world.state.sheet import Attack, Sheet
from gunbai.sword_world.state.terms import AVERAGE_ROLL, NO_CRITICAL, Action, School, Skill

_ = translator("sword_world")


def summarize(wording: Wording, fighter: Fighter) -> SheetSummary:
    sheet = fighter.sheet
    numbers = (
        _character_numbers(wording, fighter) if fighter.is_character else monster_numbers(wording, fighter)
    )
    for magic in sheet.magic:
        text = _("level {level}, magic power {power}").format(level=magic.level, power=magic.power)
        numbers.append((words.SCHOOLS.name(magic.school), text))
    if spells := open_spells(fighter):
        costs = [f"{wording.label(spell.name)} {_cost(fighter, spell)}" for spell in spells]
        numbers.append((_("spells and their costs"), listed(costs)))
    if fighter.stones:
        numbers.append((_("mana stones"), str(fighter.stones)))
    return SheetSummary(
        fighter.name,
        [*arrival_rows(wording.battle, fighter.index), *numbers],
        [*_warnings(wording, fighter), *left_out_of(wording, fighter)],
    )


def open_spells(fighter: Fighter) -> list[Spell]:
    return [spell for spell in fighter.sheet.spells if not fighter.has(spell.barred_to)]


def _cost(fighter: Fighter, spell: Spell) -> str:
    """A gift of mind points costs the points besides."""
    cost = cost_of(fighter, spell, Intent(Action.CAST, count=0))
    return f"{cost}+N" if asks_for_points(spell) else str(cost)


def _character_numbers(wording: Wording, fighter: Fighter) -> list[tuple[str, str]]:
    sheet = fighter.sheet
    numbers = [
        (_("adventurer level"), str(sheet.level)),
        (_("agility"), str(fighter.numbers.agility)),
        (_("life points"), f"{fighter.life}/{fighter.max_life}"),
        (_("mind points"), f"{fighter.mind}/{fighter.max_mind}"),
        (_("evasion"), str(fighter.numbers.evasion)),
        (_("armour key"), str(sheet.armor_key)),
        (_("damage reduction"), str(sheet.reduction)),
        (_("life resistance"), str(sheet.life_resistance)),
        (_("mind resistance"), str(sheet.mind_resistance)),
    ]
    if mount := sheet.mount:
        text = _("{name}: level {level}, speed {move}")
        numbers.append(
            (_("mount"), text.format(name=wording.label(mount.name), level=mount.level, move=mount.move))
        )
    ways = [(name, _weapon_numbers(attack)) for name, attack in ways_to_attack(wording, fighter)]
    return numbers + list(dict.fromkeys(ways))


def ways_to_attack(wording: Wording, fighter: Fighter) -> list[tuple[str, Attack]]:
    """Each use of each of a character's weapons, or else bare hands."""
    battle = wording.battle
    ways = []
    for item in fighter.belongings():
        thing = battle.items[item]
        for use in [] if thing.traits & terms.SHIELD else thing.uses:
            grip = _("thrown") if use.traits & terms.THROWN else f"{use.hands}H"
            way = words.MODES.label(use.mode) if use.mode else grip
            ways.append((f"{wording.label(thing.name)} ({way})", weapon_attack(battle, fighter, item, use)))
    return ways or [(wording.label("bare-hands"), bare_attack(battle, fighter))]


def _weapon_numbers(attack: Attack) -> str:
    text = _("attack {accuracy}, key {key}, critical {critical}, extra damage {damage}").format(
        accuracy=attack.accuracy,
        key=attack.key,
        critical=_("none") if attack.critical >= NO_CRITICAL else attack.critical,
        damage=attack.damage,
    )
    return (
        listed([text, _("range {length}").format(length=in_metres(attack.range))]) if attack.range else text
    )


def monster_numbers(wording: Wording, fighter: Fighter) -> list[tuple[str, str]]:
    sheet = fighter.sheet
    mind = fighter.mind if fighter.max_mind else "-"
    numbers = [
        (_("monster level"), str(sheet.level)),
        (_("fame"), str(sheet.fame)),
        (_("intellect"), words.INTELLECTS.label(sheet.intellect)),
        (_("agility / move"), f"{sheet.agility} / {sheet.move}"),
        (_("evasion points"), str(sheet.evasion + AVERAGE_ROLL)),
        (_("defence"), str(sheet.reduction)),
        (_("life / resistance"), f"{fighter.life} / {sheet.life_resistance + AVERAGE_ROLL}"),
        (_("mind / resistance"), f"{mind} / {sheet.mind_resistance + AVERAGE_ROLL}"),
    ]
    if sheet.traits & terms.BODILESS:
        of_a_body = (_("evasion points"), _("defence"), _("life / resistance"))
        numbers = [(label, "-" if label in of_a_body else value) for label, value in numbers]
    for line in sheet.lines:
        numbers.append((_("attack / strike points"), listed([_blow(wording, one) for one in line])))
    named = [trait for trait in words.MONSTER_TRAITS if sheet.traits & trait == trait]
    traits = [
        words.MONSTER_TRAITS.label(one)
        for one in named
        if one != terms.GIANT or not sheet.traits & terms.HUGE
    ]
    traits += [wording.label(one.label) for one in sheet.abilities if one.label != REGENERATION]
    if traits:
        numbers.append((_("traits"), listed(traits)))
    for label, elements in (
        (_("weak to"), sheet.weak_to),
        (_("strong to"), sheet.strong_to),
        (_("immune to"), sheet.immune_to),
    ):
        if elements:
            numbers.append(
                (label, listed([words.ELEMENTS.name(one) for one in words.ELEMENTS if elements & one]))
            )
    for ability in sheet.abilities:
        if ability.label == REGENERATION:
            numbers += [(_("regeneration"), str(one.spell.lead.points)) for one in ability.triggers]
    return numbers + _flight(fighter) + _peculiarities(sheet)


def _flight(fighter: Fighter) -> list[tuple[str, str]]:
    """Most that can fly fight on the ground unless the GM says otherwise."""
    if not (speed := fighter.sheet.air_move):
        return []
    unused = _("{speed} (unused unless it has the condition “airborne” or “aloft”)").format(speed=speed)
    return [(_("speed in the air"), str(speed) if fighter.conditions & terms.AIRBORNE else unused)]


def _peculiarities(sheet: Sheet) -> list[tuple[str, str]]:
    """Under the names of their keys."""
    names = Monster.bestiary.names
    partners = [
        f"{link.kind if (index := names.get(link.kind)) is None else names.name(index)} ×{link.count}"
        for link in sheet.links
    ]
    limb = sheet.limb and _("defence {defense}, life {life}").format(
        defense=sheet.limb.defense, life=sheet.limb.life
    )
    values = {
        "most_on_one": sheet.most_on_one,
        "camouflage": sheet.camouflage,
        "teleport": sheet.teleport and in_metres(sheet.teleport),
        "limb": limb,
        "depends_on": partners and listed(partners),
    }
    return [
        (Monster.known_keys().name(key).replace("_", " "), str(value))
        for key, value in values.items()
        if value
    ]


def _blow(wording: Wording, attack: Attack) -> str:
    text = f"{wording.label(attack.name)} {attack.accuracy + AVERAGE_ROLL} / {attack.damage}"
    for rider in attack.riders:
        spell = rider.spell
        if spell.element & terms.POISON:
            text = _("{blow} + poison (toxicity {toxicity})").format(blow=text, toxicity=spell.target_number)
        else:
            text += f" + {wording.label(spell.name)}"
    return text


def _warnings(wording: Wording, fighter: Fighter) -> list[str]:
    battle, sheet = wording.battle, fighter.sheet
    warnings = []
    if sheet.thief and not suits_thief(battle, fighter):
        if fighter.numbers.skill is Skill.UNSKILLED:
            message = _("The gear is too heavy for the thief skill, so {who} fights unskilled.")
        else:
            message = _("The gear is too heavy for the thief skill, so {who} fights as a fighter.")
        warnings.append(message.format(who=fighter.name))
    if sheet.ranger > fighter.numbers.skill_level and fighter.has(terms.ARMOR_BARS_RANGER):
        warnings.append(_("The armour is too heavy for the ranger skill, so missiles do not use it."))
    blows = [attack for _name, attack in ways_to_attack(wording, fighter)] if fighter.is_character else []
    if sheet.mount is None and any(attack.traits & terms.CHARGE_ONLY for attack in blows):
        warnings.append(_("A lance is of no use on foot. Give {who} a “mount”.").format(who=fighter.name))
    if any(magic.school is School.ANCIENT for magic in sheet.magic) and not has_focus(battle, fighter):
        warnings.append(_("With no focus in hand, ancient magic is at -2 and fails on 2 to 4."))
    shoots = fighter.is_character or first_line(fighter, True) >= 0
    if fighter.folded.out_of_reach_of & terms.BY_MELEE and not (shoots or sheet.spells):
        message = _(
            "{who} keeps out of melee and has no missile or spell, so it attacks only those who can reach it."
        )
        warnings.append(message.format(who=fighter.name))
    refusals = [caster_refusal(battle, fighter, spell) for spell in open_spells(fighter)]
    reasons = [explain(wording, fighter.index, refusal) for refusal in refusals if refusal is not None]
    return warnings + [
        _("As things stand, {reason}.").format(reason=reason) for reason in dict.fromkeys(reasons)
    ]


def left_out_of(wording: Wording, fighter: Fighter) -> list[str]:
    sheet = fighter.sheet
    return [
        _("{who}: {thing} (not played; the GM applies it)").format(who=sheet.name, thing=wording.label(note))
        for note in sheet.notes
    ]
