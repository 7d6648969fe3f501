# gunbai: compiled
"""Everyone in order: of agility for acting, and of intelligence for declaring."""

from mypy_extensions import i64

from gunbai.sword_world.state.battle import Battle, Tier


def sort_by_agility(battle: Battle) -> None:
    """Ruling: a change of agility moves one's place in the order from the next round."""
    battle.by_agility = _tiers(battle, [fighter.numbers.order for fighter in battle.fighters])
    battle.order_changed = False


def sort_by_intelligence(battle: Battle) -> None:
    """At the start, and whenever a sheet changes."""
    battle.by_intelligence = _tiers(battle, [fighter.sheet.intelligence for fighter in battle.fighters])


def _tiers(battle: Battle, scores: list[i64]) -> list[Tier]:
    """The fighters grouped by their `scores`, highest first."""
    groups: dict[int, int] = {}
    for fighter in battle.fighters:
        score: int = scores[fighter.index]
        groups[score] = groups.get(score, 0) | fighter.bit
    return [Tier(score, groups[score]) for score in sorted(groups, reverse=True)]
