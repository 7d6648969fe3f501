"""Choices that are too many to list, which a person puts together in a form or on the map."""

from functools import partial

from gunbai.core.group import NOBODY, Group, members
from gunbai.core.table_contract.forms import Answers, Field, Form, Number, Select, SelectMany, Switch
from gunbai.core.table_contract.places import Place, on_map
from gunbai.locale import listed, translator
from gunbai.sword_world.narration.labels import EXPANSIONS, MULTIPLIED, Wording
from gunbai.sword_world.rules.magic.operations import asks_for_points
from gunbai.sword_world.rules.magic.requirements import expansion_refusal
from gunbai.sword_world.rules.magic.spell_numbers import is_area, needs_no_aim
from gunbai.sword_world.schema import words
from gunbai.sword_world.state import terms
from gunbai.sword_world.state.abilities import Spell
from gunbai.sword_world.state.battle import Battle, Phase
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.intent import DEFAULT, Expansion, Intent, Point
from gunbai.sword_world.state.terms import METRE, NO_ITEM, Action

_ = translator("sword_world")

FARTHEST = 10_000  # metres

ATTACKS = (Action.ATTACK, Action.SHOOT, Action.CHARGE, Action.RAM, Action.GRAPPLE, Action.SNIPE)


def point(place: Place) -> Point:
    x, y = on_map(place, FARTHEST)
    return Point(round(x * METRE), round(y * METRE))


def move_to(battle: Battle, place: Place) -> Intent:
    in_melee = battle.threats_to(battle.fighters[battle.decider])
    return Intent(Action.WITHDRAW if in_melee else Action.MOVE, to=point(place))


def targets_field(battle: Battle, among: Group) -> SelectMany:
    return SelectMany(
        "targets", _("Targets"), {str(who): battle.fighters[who].name for who in members(among)}
    )


def spell_field(battle: Battle, caster: Fighter) -> Select:
    label = Wording(battle).label
    spells = {str(number): label(spell.name) for number, spell in enumerate(caster.sheet.spells)}
    return Select("spell", _("Spell"), spells)


def action_forms(battle: Battle) -> list[Form]:
    if battle.phase is not Phase.DECLARING:
        return []
    fighter = battle.fighters[battle.decider]
    timing = (Switch("delay", _("Delay to the end of the round")), Switch("reconsider", _("Ask again first")))
    fields = (*_attack_fields(battle, fighter), *timing)
    forms = [Form("attack", _("Attack with options"), fields, partial(_unused_in_attack, fighter))]
    if fighter.sheet.spells:
        fields = (*_spell_fields(battle, fighter), *timing)
        forms.append(Form("spell", _("Spell with expansions"), fields, partial(_unused_in_casting, fighter)))
    return forms


def chosen_spell(caster: Fighter, answers: Answers) -> Spell:
    spells, number = caster.sheet.spells, int(answers["spell"] or 0)
    return spells[number if number < len(spells) else 0]


def points_field() -> Number:
    return Number("count", _("Mind points to give or spend"), 1, 9999, 1)


def _unused_in_casting(caster: Fighter, answers: Answers) -> list[str]:
    spell = chosen_spell(caster, answers)
    aimed = not needs_no_aim(spell)
    fits = {
        "count": asks_for_points(spell),
        "stone": caster.stones > 0,
        "targets": aimed,
        "x": aimed and is_area(spell),
        "y": aimed and is_area(spell),
    }
    for measure in (*MULTIPLIED, "boost"):
        least = Intent(Action.CAST, expansion=Expansion(**{measure: 1 if measure == "boost" else 2}))
        fits[measure] = expansion_refusal(caster, spell, least) is None
    return [key for key, fit in fits.items() if not fit]


def _unused_in_attack(fighter: Fighter, answers: Answers) -> list[str]:
    rams_bodily = answers["do"] == Action.RAM.value and not fighter.numbers.shield
    return ["with"] if rams_bodily or answers["do"] == Action.GRAPPLE.value else []


def _attack_fields(battle: Battle, fighter: Fighter) -> list[Field]:
    label = Wording(battle).label
    means = {"usual": _("as usual")}
    for item in fighter.at_hand():
        means[f"item {item}"] = label(battle.items[item].name)
    for line, attacks in enumerate(fighter.sheet.lines):
        means[f"line {line}"] = listed([label(attack.name) for attack in attacks])
    if fighter.is_character:
        means[f"item {terms.BARE_HANDS}"] = label("bare-hands")
    return [
        Select("do", _("Action"), {action.value: words.ACTIONS.name(action) for action in ATTACKS}),
        targets_field(battle, battle.foes_in_sight(fighter)),
        Select("with", _("With"), means),
        SelectMany("options", _("Options"), {str(one): words.OPTIONS.name(one) for one in words.OPTIONS}),
    ]


def _spell_fields(battle: Battle, fighter: Fighter) -> list[Field]:
    in_sight = battle.side_of(fighter) | battle.foes_in_sight(fighter)
    fields: list[Field] = [spell_field(battle, fighter), targets_field(battle, in_sight)]
    for measure in MULTIPLIED:
        fields.append(Number(measure, f"{_(EXPANSIONS[measure])} ×", 1, 99, 1))
    return [
        *fields,
        Number("boost", f"{_(EXPANSIONS['boost'])} +", 0, 15),
        points_field(),
        Number("stone", _("Points from mana stones"), 0, 9999, None),
        Number("x", _("Centre, if not the target: x (m)"), -FARTHEST, FARTHEST, None),
        Number("y", _("Centre: y (m)"), -FARTHEST, FARTHEST, None),
    ]


def composed(battle: Battle, form: str, answers: Answers) -> Intent:
    target, *others = [int(who) for who in answers["targets"]] or [NOBODY]
    shared = {"others": tuple(others), "delay": answers["delay"], "reconsider": answers["reconsider"]}
    if form == "attack":
        means, _space, number = answers["with"].partition(" ")
        return Intent(
            Action(answers["do"]),
            target,
            sum(map(int, answers["options"])),
            item=int(number) if means == "item" else NO_ITEM,
            line=int(number) if means == "line" else DEFAULT,
            **shared,
        )
    centred = answers["x"] is not None or answers["y"] is not None
    return Intent(
        Action.CAST,
        target,
        spell=int(answers["spell"]),
        count=answers["count"],
        stone=DEFAULT if answers["stone"] is None else answers["stone"],
        expansion=Expansion(**{one: answers[one] for one in (*MULTIPLIED, "boost")}),
        centre=point((answers["x"] or 0, answers["y"] or 0)) if centred else None,
        **shared,
    )
