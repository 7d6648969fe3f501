# gunbai: compiled
"""Smart's moves and declarations before anything has happened to anyone, which fight after fight repeats."""

from typing import Final, TypeAlias, final

from mypy_extensions import i64, mypyc_attr

from gunbai.core.fight import Choice
from gunbai.core.group import WORD, Group
from gunbai.wizards_garden.state.battle import Battle
from gunbai.wizards_garden.state.fighter import Fighter
from gunbai.wizards_garden.state.terms import Guard, Phase

MOST_OPENINGS: Final = 509  # that a side keeps; a prime, so that positions spread over the places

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
    def __init__(self, battle: Battle, me: Fighter, choice: Choice) -> None:
        self.choice: Final = choice
        self._decider: Final = me.index
        self._phase: Final = battle.phase
        self._groups: Final = _groups(battle)
        self._declared: Final = [ally.declared for ally in battle.comrades(me)]

    def applies(self, battle: Battle, me: Fighter) -> bool:
        if self._decider != me.index or self._phase is not battle.phase or self._groups != _groups(battle):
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
    def __init__(self) -> None:
        self._kept: Final[list[Opening | None]] = [None] * MOST_OPENINGS

    def recall(self, battle: Battle, me: Fighter) -> Opening | None:
        opening = self._kept[_place(battle, me)]
        return opening if opening is not None and opening.applies(battle, me) else None

    def keep(self, battle: Battle, me: Fighter, choice: Choice) -> None:
        self._kept[_place(battle, me)] = Opening(battle, me, choice)


def _place(battle: Battle, me: Fighter) -> i64:
    """By what most often differs between one fight's opening and another's."""
    turn = 2 * int(me.index) + (battle.phase is Phase.MOVE)
    return (turn + 2 * WORD * (battle.identified + WORD * battle.at_near)) % MOST_OPENINGS
