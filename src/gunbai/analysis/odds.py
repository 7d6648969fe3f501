"""Exact odds: of one choice, of all the decider's, and of everything one combatant can do to another."""

from dataclasses import dataclass, replace
from typing import Any

from gunbai.analysis.subject import Subject, find_combatant, snapshot
from gunbai.core.combatant import Side
from gunbai.core.fight import Choice, Fight
from gunbai.core.game import Encounter, MalformedChoice
from gunbai.core.group import NOBODY, first, has, members
from gunbai.core.odds import CUT, Odds, Standoff, without_dice
from gunbai.core.referee import IllegalChoice, Referee
from gunbai.errors import BadInput
from gunbai.locale import translator

_ = translator("analysis")

GLANCE = 1e-5  # a cut that is several times quicker, and right to the figures that a page shows


def odds(
    referee: Referee, choice: Choice, target: int | str | None = None, *, cut: float = CUT
) -> Odds | None:
    """The odds of one of the decider's choices against `target`, by default the first that it is aimed at.

    None if it is aimed at nobody, or not at `target`. They are for the fight as it stands: whoever acts
    first may change it. The highest totals, together less likely than `cut`, are left out.
    Raises `IllegalChoice`.
    """
    if not 0 < cut < 1:
        raise ValueError(f"cut must be between 0 and 1, not {cut}")
    if (reason := referee.why_not(choice)) is not None:
        raise IllegalChoice(reason)
    index = NOBODY if target is None else find_combatant(referee.fight, target)
    return referee.game.odds(referee.fight, choice, index, cut)


@dataclass(frozen=True)
class Option:
    label: str
    odds: Odds


@dataclass(frozen=True)
class Comparison:
    """What `attacker` can do to `target`, side by side."""

    encounter: Encounter
    attacker: int
    target: int
    options: list[Option]

    def as_json(self) -> dict[str, Any]:
        fight = self.encounter.opening
        return {
            "game": self.encounter.game.key,
            "title": self.encounter.title,
            "attacker": fight.combatant(self.attacker).name,
            "target": fight.combatant(self.target).name,
            "life": fight.combatant(self.target).life,
            "options": [{"label": option.label, **option.odds.as_json()} for option in self.options],
        }


def compare_odds(
    moment: Subject,
    attacker: int | str | None = None,
    target: int | str | None = None,
    *,
    also: list[dict[str, Any]] | None = None,
) -> Comparison:
    """Every legal attack and spell of `attacker` against `target`, whoever's turn it is.

    The defaults are the decider or the first of the party, and the first standing foe. What needs the two
    to be nearer is included, with a remark. `also` are further choices in a tactic rule's words, such as a
    combination of options; they come first. One who is due is taken to have arrived. Raises `BadInput`.
    """
    encounter = snapshot(moment)
    game, fight = encounter.game, encounter.opening
    usual = _foremost(fight, Side.PARTY) if fight.decider == NOBODY else fight.decider
    me = fight.combatant(usual if attacker is None else find_combatant(fight, attacker))
    if not has(fight.standing | fight.due, me.index):
        raise BadInput(_("{name} is out of the fight.").format(name=me.name))
    foes = Side.ENEMIES if me.side is Side.PARTY else Side.PARTY
    index = _foremost(fight, foes) if target is None else find_combatant(fight, target)
    if awaited := fight.due & (me.bit | fight.combatant(index).bit):
        fight = without_dice(fight)
        for who in members(awaited):
            fight.enter(who)
        encounter = Encounter(game, encounter.title, fight)
    standoffs = list(game.standoffs(fight, me.index, index))
    asked = [_asked_for(encounter, standoffs, index, words) for words in also or []]
    usual_choices = [(standoff, one) for standoff in standoffs for one in standoff.fight.legal_choices()]
    options: dict[str, Option] = {}
    for (scene, supposing), choice in [*asked, *usual_choices]:
        label = game.describe(scene, choice)
        if label not in options and (found := game.odds(scene, choice, index, CUT)):
            remarks = (*found.remarks, supposing) if supposing else found.remarks
            options[label] = Option(label, replace(found, remarks=remarks))
    return Comparison(encounter, me.index, index, list(options.values()))


def _foremost(fight: Fight, side: Side) -> int:
    group = fight.group_of(side)
    return first(group & fight.standing or fight.due_on(side) or group)


def _asked_for(
    encounter: Encounter, standoffs: list[Standoff], target: int, words: dict[str, Any]
) -> tuple[Standoff, Choice]:
    """The choice in the first standoff that allows it."""
    game, name = encounter.game, encounter.opening.combatant(target).name
    aimed = words if game.names_target(words) else {**words, "target": name}
    reasons = []
    for standoff in standoffs:
        try:
            choice = game.choice(standoff.fight, aimed)
        except MalformedChoice as error:
            raise BadInput(*str(error).splitlines()) from None
        if (refusal := standoff.fight.refusal(choice)) is not None:
            reasons.append(game.explain(standoff.fight, refusal))
        elif game.odds(standoff.fight, choice, target, GLANCE) is None:
            message = _("“{action}” is not an attack or a spell on {target}.")
            raise BadInput(message.format(action=game.describe(standoff.fight, choice), target=name))
        else:
            return standoff, choice
    raise BadInput(*dict.fromkeys(reasons))
