"""The choices worth showing to whoever must decide. Improvised spells and deeds are too many to list."""

from gunbai.core.fight import Choice
from gunbai.core.group import members, only, rest
from gunbai.wizards_garden.rules.legality import legal_targets, natural_targets
from gunbai.wizards_garden.state.battle import Battle
from gunbai.wizards_garden.state.choices import FLEE, MOVES, PASS, SURRENDER, AttackLines, Parley, Use
from gunbai.wizards_garden.state.fighter import Fighter
from gunbai.wizards_garden.state.sheets import Power
from gunbai.wizards_garden.state.terms import Phase


def list_candidates(battle: Battle, me: Fighter) -> list[Choice]:
    if battle.phase is Phase.PARLEY:
        return [*(Parley(index) for index in members(battle.party & battle.wizards & battle.able())), PASS]
    if battle.phase is Phase.MOVE:
        return [*MOVES, FLEE, SURRENDER]
    if battle.phase is Phase.DECLARE:
        return [*(use for spell in me.sheet.spells for use in _uses(battle, me, spell)), PASS]
    lines = [AttackLines(foe) for foe in members(battle.standing_foes(me))] if me.sheet.lines else []
    return [*lines, *(use for arm in me.sheet.arms for use in _uses(battle, me, arm)), PASS]


def _uses(battle: Battle, me: Fighter, power: Power) -> list[Use]:
    targets = natural_targets(battle, me, power)
    at_one = [Use(power, only(index)) for index in members(targets)]
    everyone = legal_targets(battle, me, power, targets)
    return [Use(power, everyone), *at_one] if power.several and rest(everyone) else at_one
