"""The parts of an encounter file that every game shares."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count
from typing import Annotated, Any, Generic, Self, TypeVar

from pydantic import model_validator

from gunbai.core.combatant import Side
from gunbai.core.fight import LAST_ROUND
from gunbai.core.morale import BreakingPoint
from gunbai.locale import translator
from gunbai.schema.fields import Within
from gunbai.schema.model import Model, Name, key
from gunbai.schema.problems import Place, Problem, error_at, errors_at
from gunbai.schema.tactics import Conditions
from gunbai.schema.words import fold

_ = translator("schema")

MOST_COMBATANTS = 500
MOST_ENTRIES = 2 * MOST_COMBATANTS  # some may have a count of 0
MOST_SHARED = 10_000  # the encounter's own spells and rules are worked out for each entry
SIDES = ("party", "enemies")


class Entry(Model):
    """One item of a side's list: a combatant, or `count` alike."""

    name: Name = key("名前", "名称")
    count: Annotated[int, Within(0, MOST_COMBATANTS)] = key("数", "人数", "体数", default=1)
    arrives: Annotated[int, Within(1, LAST_ROUND)] = key("登場ラウンド", "登場", default=1)
    flees: Conditions = key("逃走条件", "逃亡条件", default=[])
    surrenders: Conditions = key("降伏条件", "降参条件", default=[])

    def is_late(self) -> bool:
        return self.arrives > 1

    def starts_standing(self) -> bool:
        """False for one who is already down when the fight opens."""
        return True


GameEntry = TypeVar("GameEntry", bound=Entry)


@dataclass(frozen=True)
class Participant(Generic[GameEntry]):
    """One combatant of the fight, with the name that no other has."""

    index: int
    side: Side
    name: str
    entry: GameEntry


class EncounterModel(Model, Generic[GameEntry]):
    """A game's schema subclasses this, naming its own entries: `EncounterModel[Character | Monster]`."""

    game: str = key("ゲーム", "システム")
    title: str = key("題名", "タイトル", default="", max_length=200)
    party: list[GameEntry] = key("パーティ", "パーティー", "味方")
    enemies: list[GameEntry] = key("敵", "エネミー")
    party_flees: Conditions = key(
        "パーティの撤退条件", "パーティの逃走条件", "撤退条件", "party_retreats", default=[]
    )
    party_surrenders: Conditions = key("パーティの降伏条件", default=[])
    enemies_flee: Conditions = key("敵の逃走条件", "敵の逃亡条件", "敵の撤退条件", default=[])
    enemies_surrender: Conditions = key("敵の降伏条件", "敵の降参条件", default=[])

    def breaking_point(self, entry: Entry, side: Side) -> BreakingPoint:
        """Each of the entry's own keys takes the place of its side's."""
        is_party = side is Side.PARTY
        flees = entry.flees or (self.party_flees if is_party else self.enemies_flee)
        surrenders = entry.surrenders or (self.party_surrenders if is_party else self.enemies_surrender)
        return BreakingPoint(tuple(flees), tuple(surrenders))

    def participants(self) -> list[Participant[GameEntry]]:
        """Everyone in file order, the party first."""
        copies = [
            (side, entry)
            for side, entries in ((Side.PARTY, self.party), (Side.ENEMIES, self.enemies))
            for entry in entries
            for _copy in range(entry.count)
        ]
        names = numbered([entry.name for _side, entry in copies])
        return [Participant(index, side, names[index], entry) for index, (side, entry) in enumerate(copies)]

    def oversights(self) -> list[Problem]:
        """Mistakes to refuse as an encounter is written. One that is saved or played on may have them."""
        return []

    def entry_places(self) -> dict[int, Place]:
        """Where each entry stands in the file, by its `id`: two entries may be equal."""
        return {id(entry): (side, index) for side in SIDES for index, entry in enumerate(getattr(self, side))}

    @classmethod
    def with_defaults(cls, fields: dict[str, Any]) -> dict[str, Any]:
        """A crowd is refused before each of its entries is read."""
        for side in SIDES:
            if isinstance(entries := fields.get(side), list) and len(entries) > MOST_ENTRIES:
                raise error_at([side], _too_many(len(entries)))
        lengths = {name: len(value) for name, value in fields.items() if isinstance(value, list)}
        listed = sum(lengths.pop(side, 0) for side in SIDES)
        if listed * sum(lengths.values()) > MOST_SHARED:
            message = _(
                "There are too many shared spells, rules and conditions: times the {entries} entries, "
                "the limit is {limit:,}. Give them to those who use them."
            )
            raise error_at(
                [max(lengths, key=lengths.__getitem__)], message.format(entries=listed, limit=MOST_SHARED)
            )
        return fields

    @model_validator(mode="after")
    def _check_headcount(self) -> Self:
        problems = [
            Problem((side,), _("Nobody on this side can fight. Add at least one standing combatant."))
            for side, entries in zip(SIDES, (self.party, self.enemies), strict=True)
            if not any(entry.count and entry.starts_standing() for entry in entries)
        ]
        problems += [
            Problem((side, number, "arrives"), _("One who is down cannot arrive later."))
            for side in SIDES
            for number, entry in enumerate(getattr(self, side))
            if entry.is_late() and not entry.starts_standing()
        ]
        headcount = sum(entry.count for entry in self.party + self.enemies)
        if headcount > MOST_COMBATANTS:
            problems.append(Problem(("enemies",), _too_many(headcount)))
        if problems:
            raise errors_at(problems)
        return self


def _too_many(headcount: int) -> str:
    message = _("There are {headcount} combatants, and the limit is {limit}.")
    return message.format(headcount=headcount, limit=MOST_COMBATANTS)


def with_number(name: str, number: int) -> str:
    """A dash keeps the number apart from one that ends the name."""
    return f"{name}-{number}" if name[-1:].isdigit() else f"{name}{number}"


def numbered(names: Sequence[str]) -> list[str]:
    """The names made unique: those that repeat become ゴブリン1, ゴブリン2 ..., and the rest are kept."""
    repeats = Counter(map(fold, names))
    taken = {name for name, times in repeats.items() if times == 1}
    numbers = {name: count(1) for name in repeats}

    def with_free_number(name: str) -> str:
        candidates = (with_number(name, number) for number in numbers[fold(name)])
        free = next(candidate for candidate in candidates if fold(candidate) not in taken)
        taken.add(fold(free))
        return free

    return [name if repeats[fold(name)] == 1 else with_free_number(name) for name in names]
