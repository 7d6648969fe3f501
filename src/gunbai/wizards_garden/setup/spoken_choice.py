"""A person's choice, from the same words as a tactic rule."""

from collections.abc import Mapping
from typing import Any

from pydantic import ValidationError

from gunbai.core.fight import Choice
from gunbai.core.game import MalformedChoice
from gunbai.core.group import Group
from gunbai.core.tactics import Pick, When
from gunbai.locale import translator
from gunbai.schema.problems import Place, error_at, problems_in
from gunbai.schema.words import Vocabulary
from gunbai.wizards_garden.fight import GardenFight
from gunbai.wizards_garden.rules.legality import legal_targets, natural_targets
from gunbai.wizards_garden.schema.orders import LacksPower, Roster, order_model
from gunbai.wizards_garden.state.choices import AttackLines, Rule, Use
from gunbai.wizards_garden.state.fighter import Fighter
from gunbai.wizards_garden.state.sheets import Power
from gunbai.wizards_garden.state.terms import Effect
from gunbai.wizards_garden.tactics.aiming import aim_lines, group_of, pick_line_targets, pick_targets

_ = translator("wizards_garden")


def spoken_choice(fight: GardenFight, words: Mapping[str, Any]) -> Choice:
    me = fight.fighters[fight.decider]
    model = order_model(dict(words))
    try:
        rule = model.model_validate(dict(words)).rule(me.sheet, _roster(fight))
        if any(when is not When.ALWAYS for when in rule.when):
            raise error_at(["when"], _("Only a tactic rule has a condition."))
    except ValidationError as error:
        lines = [
            ": ".join([*_keys(model.known_keys(), one.place), one.message]) for one in problems_in(error)
        ]
        raise MalformedChoice("\n".join(lines)) from None
    except LacksPower as error:
        raise MalformedChoice(str(error)) from None
    # A random target is drawn on a copy, so that a choice that is then refused has used no dice.
    scene = fight.copy() if rule.pick is Pick.RANDOM else fight
    assert isinstance(scene, GardenFight)
    me = scene.fighters[me.index]
    if isinstance(rule.choice, Use):
        return Use(rule.choice.power, _targets(scene, me, rule.choice.power, rule))
    if isinstance(rule.choice, AttackLines):
        # With no legal target, an illegal one lets the refusal say what is wrong.
        lines_choice = aim_lines(list(rule.named)) if rule.named else pick_line_targets(scene, me, rule.pick)
        return lines_choice or AttackLines(scene.nearest(scene.standing_foes(me)))
    return rule.choice


def _keys(known: Vocabulary[str], place: Place) -> list[str]:
    """The keys of `place`, in the current language."""
    parts = [part for part in place if isinstance(part, str)]
    return [known.name(field) if (field := known.get(part)) else part for part in parts]


def _roster(fight: GardenFight) -> Roster:
    """A foe also answers to its unknown name, unless that is somebody's true one."""
    true_names = Roster.of([[one.name] for one in fight.fighters], []).names
    names = [
        [one.name] if true_names.get(one.alias) is not None else [one.name, one.alias]
        for one in fight.fighters
    ]
    return Roster.of(names, [one.sheet for one in fight.fighters])


def _targets(fight: GardenFight, me: Fighter, power: Power, rule: Rule) -> Group:
    if rule.named:
        return group_of(rule.named)
    if power.effect is Effect.OTHER and rule.pick is None:
        return 0
    natural = natural_targets(fight, me, power)
    # With no legal target, an illegal one lets the refusal say what is wrong.
    return pick_targets(fight, me, power, rule.pick, legal_targets(fight, me, power, natural) or natural)
