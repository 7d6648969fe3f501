# gunbai: compiled
"""A tactic written as a list of rules."""

from gunbai.core.fight import Choice
from gunbai.core.group import Group, without
from gunbai.core.tactics import all_hold
from gunbai.wizards_garden.rules.legality import (
    Reason,
    belongs_to,
    legal_targets,
    natural_targets,
    power_problem,
    refusal_of,
)
from gunbai.wizards_garden.state.battle import Battle
from gunbai.wizards_garden.state.choices import AttackLines, Move, Rule, Use
from gunbai.wizards_garden.state.fighter import Fighter, is_same_effect
from gunbai.wizards_garden.state.sheets import Power, is_harmful
from gunbai.wizards_garden.state.terms import Effect
from gunbai.wizards_garden.tactics.aiming import group_of, in_need, pick_line_targets, pick_targets
from gunbai.wizards_garden.tactics.knowledge import SideKnowledge
from gunbai.wizards_garden.tactics.positioning import is_at_bay


def ruled_choice(known: SideKnowledge, battle: Battle, me: Fighter, rules: tuple[Rule, ...]) -> Choice | None:
    """The action of the first rule for this step whose conditions hold and whose action is legal."""
    for rule in rules:
        if belongs_to(rule.choice, battle.phase) and all_hold(rule.when, battle, me):
            choice = _aimed(known, battle, me, rule)
            if choice is not None and refusal_of(battle, me, choice) is None:
                return choice
    return None


def _aimed(known: SideKnowledge, battle: Battle, me: Fighter, rule: Rule) -> Choice | None:
    choice = rule.choice
    if isinstance(choice, AttackLines):
        return pick_line_targets(battle, me, rule.pick, rule.named)
    if isinstance(choice, Move) and is_at_bay(known, battle, me, choice.band):
        return None
    if not isinstance(choice, Use):
        return choice
    power = choice.power
    if power_problem(me, power) is not Reason.NONE:
        return None
    if power.effect is Effect.OTHER and rule.pick is None and not rule.named:
        return choice
    among = natural_targets(battle, me, power)
    if rule.named:
        among = group_of(rule.named) & (battle.standing if is_harmful(power) else battle.present)
    among = in_need(battle, me, power, legal_targets(battle, me, power, among))
    if battle.casting:
        among = without(among, _about_to_bear(battle, me, power))
    return me.use(power, pick_targets(battle, me, power, rule.pick, among)) if among else None


def _about_to_bear(battle: Battle, me: Fighter, power: Power) -> Group:
    """Those on whom an ally has declared the same spell, if a second would add nothing."""
    taken: Group = 0
    if power.effect is not Effect.DAMAGE and power.effect is not Effect.HEALING:
        for ally in battle.comrades(me):
            declared = ally.declared
            if declared is not None and is_same_effect(declared.power, power):
                taken |= declared.targets
    return taken
