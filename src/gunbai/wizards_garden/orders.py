"""The standing orders that a plan can give, as far as a combatant's wits and its side's knowledge go."""

from collections.abc import Iterator
from typing import Any

from gunbai.core.group import Group, members
from gunbai.core.orders import Order
from gunbai.core.tactics import Pick, When
from gunbai.locale import translator
from gunbai.schema.aims import Aim, aim_at_weakest_ally, aims_at_foes, aims_by_name
from gunbai.wizards_garden.narration.phrases import name_of
from gunbai.wizards_garden.rules.perception import concealment
from gunbai.wizards_garden.rules.resistance import own_resistance, resisting_stat
from gunbai.wizards_garden.schema import words
from gunbai.wizards_garden.schema.orders import SOURCES_OF_VERB, VERBS, PlainOrder, Verb
from gunbai.wizards_garden.state.battle import Battle
from gunbai.wizards_garden.state.fighter import Fighter
from gunbai.wizards_garden.state.sheets import Power, is_harmful
from gunbai.wizards_garden.state.terms import LONG, MIDDLE, NEAR, Effect, Medium, Sense, Source, Wits

_ = translator("wizards_garden")

NOW_OR_ALWAYS = (When.ALWAYS, When.FIRST_ROUND)


def orders_for(battle: Battle, me: Fighter) -> list[Order]:
    """An animal only picks its prey and its attack. The cunning also tell foes apart and pick a band."""
    if me.sheet.wits is Wits.MINDLESS:
        return []
    is_cunning = me.sheet.wits is Wits.CUNNING
    sheets = [one.sheet for one in battle.fighters]
    foes = aims_at_foes(battle, me, _in_plain_sight(battle, me), sheets, is_cunning)
    allies = [aim_at_weakest_ally(battle, me), *aims_by_name(battle, battle.side_of(me), sheets)]
    orders = []
    for aim in foes if me.sheet.lines else ():
        text = _("attack {targets}").format(targets=aim.text)
        orders.append(_order("lines", Verb.ATTACK, text, target=_target(aim)))
    for power in me.sheet.powers:
        if power.effect is not Effect.OTHER:
            orders += _uses(battle, me, power, foes if is_harmful(power) else allies)
    for band in (NEAR, MIDDLE, LONG) if is_cunning else ():
        name = words.BANDS.name(band)
        text = _("keep to {band} range").format(band=name)
        occasions = (*NOW_OR_ALWAYS, When.UNHURT if band == NEAR else When.HURT, When.BELOW_HALF)
        orders.append(_order(f"band {band}", Verb.MOVE, text, occasions=occasions, to=name))
    return orders


def _in_plain_sight(battle: Battle, me: Fighter) -> Group:
    foes = [battle.fighters[index] for index in members(battle.standing_foes(me))]
    return sum(foe.bit for foe in foes if concealment(foe, Sense.SIGHT) is None)


def _uses(battle: Battle, me: Fighter, power: Power, aims: list[Aim]) -> Iterator[Order]:
    verb = next(verb for verb, sources in reversed(SOURCES_OF_VERB.items()) if power.source in sources)
    family, means = f"{verb.value} {power.name}", name_of(power)
    word = words.UNARMED.name(power.name) if power.name in words.UNARMED.spellings else power.name
    heals = power.effect is Effect.HEALING
    occasions: tuple[When, ...] = (When.ALLY_HURT, When.ALLY_BELOW_HALF) if heals else NOW_OR_ALWAYS
    if power.source is Source.WEAPON:
        template, occasions = _("attack {targets} with {means}"), NOW_OR_ALWAYS[:1]
    else:
        template = _("use {means} on {targets}")
    if power.medium is Medium.CASTER:
        yield _order(family, verb, _("use {means}").format(means=means), occasions=occasions, with_=word)
        return
    if power.several and not _rests_on_a_secret(battle, me, power, aims[0].group):
        everyone = _("every foe in reach") if is_harmful(power) else _("every ally in reach")
        text = template.format(means=means, targets=everyone)
        yield _order(family, verb, text, occasions=occasions, with_=word)
    for aim in aims:
        if not _rests_on_a_secret(battle, me, power, aim.group):
            variant = aim.pick not in (None, Pick.WEAKEST) or (power.several and aim.pick is not None)
            text = template.format(means=means, targets=aim.text)
            yield _order(family, verb, text, variant, occasions, with_=word, target=_target(aim))


def _rests_on_a_secret(battle: Battle, me: Fighter, power: Power, targets: Group) -> bool:
    """Whether it would find a weakness, a resistance below 0, of a foe whom the side has not identified."""
    foes = [battle.fighters[index] for index in members(targets)]
    return is_harmful(power) and any(
        own_resistance(battle.setup, foe, resisting_stat(power)) < 0
        for foe in foes
        if not battle.knows(me, foe)
    )


def _target(aim: Aim) -> str | list[str]:
    return aim.targets[0] if len(aim.targets) == 1 else list(aim.targets)


def _order(
    family: str,
    verb: Verb,
    text: str,
    variant: bool = False,
    occasions: tuple[When, ...] = (When.ALWAYS,),
    **keys: Any,
) -> Order:
    return Order(family, (PlainOrder.rewritten({}, do=VERBS.name(verb), **keys),), text, variant, occasions)
