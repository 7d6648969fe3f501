# gunbai: compiled
"""Smart's moves and declarations before anything has happened to anyone, which fight after fight repeats."""

from typing import Final, TypeAlias, final

from mypy_extensions import i64, mypyc_attr

from gunbai.core.fight import Choice
from gunbai.core.group import WORD, Group
from gunbai.wizards_garden.state.battle import Battle
from gunbai.wizards_garden.state.fighter import Fighter
from gunbai.wizards_garden.state.terms import Guard

MOST_OPENINGS: Final[i64] = 32  # that are kept of one combatant

Groups: TypeAlias = tuple[Group, Group, Group, Group, Group, Group, Group, Group, Group]


def is_opening(battle: Battle, me: Fighter) -> bool:
    """Whether all that `smart` reads of the fight is in what an `Opening` tells apart."""
    if battle.round > 1 or battle.seen_fighting != 0 or len(battle.fighters) > WORD:
        return False
    if me.kept_back != 0 or me.fights_ahead != 0.0:
        return False
    for one in battle.fighters:
        if one.life != one.max_life or one.fooled_by != 0 or one.was_held or one.guard is not Guard.BEST:
            return False
        if len(one.effects) + len(one.spent) + len(one.defences_shown) + len(one.resistances_shown) != 0:
            return False
    return True


def _groups(battle: Battle) -> Groups:
    return (
        battle.at_near,
        battle.at_middle,
        battle.identified,
        battle.casting,
        battle.seen_healing,
        battle.standing,
        battle.present,
        battle.party,
        battle.enemies,
    )


@final
@mypyc_attr(acyclic=True)
class Opening:
    def __init__(self, battle: Battle, me: Fighter, choice: Choice, earlier: "Opening | None") -> None:
        self.choice: Final = choice
        self.earlier: Final = earlier
        self.number: Final[i64] = 1 if earlier is None else earlier.number + 1
        self._phase: Final = battle.phase
        self._groups: Final = _groups(battle)
        self._declared: Final = [ally.declared for ally in battle.comrades(me)]

    def applies(self, battle: Battle, me: Fighter, groups: Groups) -> bool:
        if self._phase is not battle.phase or self._groups != groups:
            return False
        for ally, then in zip(battle.comrades(me), self._declared):  # noqa: B905  `strict` is dear
            now = ally.declared
            if now is not then and (
                now is None or then is None or now.power is not then.power or now.targets != then.targets
            ):
                return False
        return True


@final
@mypyc_attr(acyclic=True)
class Openings:
    def __init__(self, battle: Battle) -> None:
        self._latest: Final[list[Opening | None]] = [None] * len(battle.fighters)

    def recall(self, battle: Battle, me: Fighter) -> Opening | None:
        groups = _groups(battle)
        opening = self._latest[me.index]
        while opening is not None and not opening.applies(battle, me, groups):
            opening = opening.earlier
        return opening

    def keep(self, battle: Battle, me: Fighter, choice: Choice) -> None:
        latest = self._latest[me.index]
        if latest is not None and latest.number == MOST_OPENINGS:
            latest = None
        self._latest[me.index] = Opening(battle, me, choice, latest)
