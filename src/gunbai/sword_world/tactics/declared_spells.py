# gunbai: compiled
"""What better resistance would spare an ally, of the spells that foes have declared on it."""

from typing import Final

from mypy_extensions import i64

from gunbai.core.group import Group, members
from gunbai.sword_world.rules.basics.checks import RESISTING_BY
from gunbai.sword_world.state.abilities import Effect, Resist
from gunbai.sword_world.state.terms import RESISTING, Action
from gunbai.sword_world.tactics.beliefs import ITS_MAGIC
from gunbai.sword_world.tactics.deliberation import Deliberation
from gunbai.sword_world.tactics.estimates import odds_on
from gunbai.sword_world.tactics.judgement import Seen

FROM_A_STRANGE_SPELL: Final = 0.04  # what each point of resistance is taken to spare


def spared_by_bracing(thinking: Deliberation) -> float:
    """抵抗専念 holds from the start of the round."""
    return _spared(thinking, thinking.me, thinking.foes, RESISTING_BY, RESISTING_BY)


def spared_by_effect(thinking: Deliberation, ally: Seen, effect: Effect) -> float:
    """It helps only against those who are slower than its caster."""
    if not thinking.judgement.under_spells & ally.fighter.bit:
        return 0.0
    slower: Group = 0
    for foe in thinking.battle.opponents(thinking.fighter):
        if foe.declared.delay or foe.numbers.order < thinking.fighter.numbers.order:
            slower |= foe.bit
    spared = _spared(thinking, ally, slower & thinking.foes, effect.life_resistance, effect.mind_resistance)
    return spared * thinking.weights.steeling


def _spared(thinking: Deliberation, ally: Seen, foes: Group, to_life: i64, to_mind: i64) -> float:
    """In the balance of forces, by so much more of each resistance."""
    part = 0.0
    for index in members(foes & thinking.battle.waiting):
        caster = thinking.seen(index)
        intent = caster.fighter.declared
        if intent.action is Action.CAST and intent.names(ally.fighter.index):
            part += _part_spared(thinking, ally, caster, to_life, to_mind)
    return min(1.0, part) * ally.stake


def _part_spared(thinking: Deliberation, ally: Seen, caster: Seen, to_life: i64, to_mind: i64) -> float:
    """Of all that the ally has to lose."""
    spell = caster.fighter.sheet.spells[caster.fighter.declared.spell]
    for prospect in thinking.judgement.between(thinking.battle, caster.look, ally.look).menu.all:
        if prospect.spell is spell and spell.resist is not Resist.NONE and prospect.works > 0.0:
            bonus = to_life if spell.by_life else to_mind
            margin = prospect.margin - RESISTING_BY * i64(ally.fighter.stance & RESISTING != 0)
            fewer = (odds_on(margin) - odds_on(margin - bonus)) / odds_on(prospect.margin)
            taken = 0.5 * (prospect.wound / ally.life + prospect.mind / float(max(1, ally.fighter.mind)))
            # Damage that resisting only lessens is not worth a round.
            return fewer * (
                prospect.holds() + prospect.fells + taken * float(spell.resist is not Resist.REDUCES)
            )
    return 0.0 if caster.look.insight & ITS_MAGIC else FROM_A_STRANGE_SPELL * float(to_mind)
