"""Where everyone stands, and who is engaged, when the fight opens."""

from collections import defaultdict
from collections.abc import Sequence
from decimal import Decimal

from gunbai.core.combatant import Side
from gunbai.core.tactics import Style
from gunbai.sword_world.rules.basics.effect_changes import end_unsupported_effects
from gunbai.sword_world.rules.basics.engagement import can_engage, engage, engage_within_reach
from gunbai.sword_world.rules.basics.positions import forward
from gunbai.sword_world.rules.basics.reach import can_meet
from gunbai.sword_world.schema.combatant import CombatantModel
from gunbai.sword_world.schema.numbers import centimetres
from gunbai.sword_world.state.battle import Battle
from gunbai.sword_world.state.fighter import Fighter
from gunbai.sword_world.state.terms import HIDDEN, METRE
from gunbai.sword_world.tactics.looks import PLAIN_ATTACK
from gunbai.sword_world.tactics.matchup import Way, as_points

SPACING = METRE
ROW_DEPTH = 2 * METRE
BACK_RANK = 5 * METRE


def deploy(battle: Battle, entries: Sequence[CombatantModel], distance: Decimal) -> None:
    """Ruling: each rank is a line, a metre apart; the back rank is 5 m behind; a corridor makes more rows.

    At no distance every front-ranker is engaged with every other, but for the hidden and those with a place
    of their own. Each later wave forms its own ranks, where its side began.
    """
    waves: dict[tuple[Side, int], dict[str, list[Fighter]]] = defaultdict(lambda: {"front": [], "back": []})
    for fighter, entry in zip(battle.fighters, entries, strict=False):
        if entry.position is None:
            waves[fighter.side, entry.arrives][entry.rank].append(fighter)
        else:
            fighter.x, fighter.y = map(centimetres, entry.position)
    brawlers: dict[Side, list[Fighter]] = {side: [] for side in Side}
    for (side, _round), ranks in waves.items():
        line = 0 if side is Side.PARTY else max(centimetres(distance), METRE)
        if not ranks["front"] and not distance:
            ranks = {"front": ranks["back"], "back": []}
        if side is Side.ENEMIES and battle.settings.frontage:
            ranks = {name: _hardest_first(battle, rank) for name, rank in ranks.items()}
        depth = _form_rows(battle, ranks["front"], line, 0)
        _form_rows(battle, ranks["back"], line, depth + BACK_RANK)
        brawlers[side] += [
            one for one in ranks["front"] if battle.standing & one.bit and not one.conditions & HIDDEN
        ]
    for fighter in [] if distance else brawlers[Side.PARTY]:
        for foe in brawlers[Side.ENEMIES]:
            has_room = not battle.settings.frontage or can_engage(battle, fighter, foe)
            if has_room and can_meet(battle, fighter, foe):
                engage(battle, fighter, foe)
    for fighter in battle.fighters:
        if battle.able() & battle.party & fighter.bit:
            engage_within_reach(battle, fighter)
    end_unsupported_effects(battle)
    battle.just_engaged = 0


def _hardest_first(battle: Battle, rank: list[Fighter]) -> list[Fighter]:
    """Ruling: in a corridor `smart` foes put their hardest hitters first. Others keep the file's order."""
    if any(foe.sheet.style is not Style.SMART for foe in rank):
        return rank
    prey = battle.fighters[0]

    def harm(foe: Fighter) -> float:
        way = Way(battle, foe, foe.numbers.usual_attacks, prey, PLAIN_ATTACK)
        return -1.0 if foe.conditions & HIDDEN else as_points(way, prey)

    rows = {
        foe.index: n // battle.settings.frontage for n, foe in enumerate(sorted(rank, key=harm, reverse=True))
    }
    return sorted(rank, key=lambda foe: rows[foe.index])


def _form_rows(battle: Battle, rank: list[Fighter], line: int, behind: int) -> int:
    """Place a rank `behind` its side's line, and return how far behind that its last row stands."""
    # The hidden stand beyond the others, so that no gap in a row gives them away.
    in_sight = [fighter for fighter in rank if not fighter.conditions & HIDDEN]
    count = len(in_sight or rank)
    width = battle.settings.frontage or len(rank) or 1
    for number, fighter in enumerate([*in_sight, *(one for one in rank if one not in in_sight)]):
        row, place = divmod(number, width)
        fighter.x = line - forward(fighter) * (behind + row * ROW_DEPTH)
        fighter.y = place_in_row(place, max(1, min(width, count - row * width)))
    return behind + max(0, count - 1) // width * ROW_DEPTH


def place_in_row(place: int, row: int) -> int:
    return (2 * place - row + 1) * SPACING // 2
