"""An adventure: one party, and the fights and rests that it meets in an evening."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NoReturn

from gunbai.core.fight import Fight
from gunbai.core.game import Encounter
from gunbai.core.group import Group
from gunbai.core.itinerary import USUAL_THRIFT, Itinerary, Leg
from gunbai.core.tactics import When
from gunbai.errors import BadInput
from gunbai.locale import translator

_ = translator("core")

MINUTES_IN_HOUR = 60
MINUTES_IN_DAY = 24 * MINUTES_IN_HOUR


@dataclass(frozen=True)
class Scene:
    """A fight, whose `encounter` has the party as it sets out, or else a rest of some `minutes`.

    `number` is its place in the file, from 1. `thrift` and `kept_back` are as in a `Leg`.
    """

    number: int
    title: str
    encounter: Encounter | None = None
    minutes: int = 0
    chance: Fraction = Fraction(1)
    thrift: int = USUAL_THRIFT
    kept_back: tuple[Group, ...] = ()

    @property
    def heading(self) -> str:
        return f"{self.number}. {self.title}"

    def leg(self) -> Leg:
        fight = None if self.encounter is None else self.encounter.opening
        return Leg(fight, self.minutes, *self.chance.as_integer_ratio(), self.thrift, self.kept_back)


@dataclass(frozen=True)
class Adventure(Encounter):
    """The party sets out as it is in `opening`, where it has the indexes `seats`.

    That is the first fight's opening, unless the adventure is the rest of one that is being played.
    """

    scenes: tuple[Scene, ...] = ()
    seats: tuple[int, ...] = ()
    tends: bool = True  # whether the party gives first aid and heals between scenes
    turns_back: When = When.NEVER  # before a fight: ONE_DOWN, HALF_DOWN or NEVER

    @property
    def fights(self) -> list[Encounter]:
        return [scene.encounter for scene in self.scenes if scene.encounter is not None]

    def with_fights(self, fights: list[Encounter]) -> "Adventure":
        """With these in place of its `fights`."""
        others = iter(fights)
        scenes = tuple(replace(one, encounter=next(others)) if one.encounter else one for one in self.scenes)
        pairs = zip(self.fights, fights, strict=True)
        opening = next((new.opening for old, new in pairs if old.opening is self.opening), self.opening)
        return replace(self, opening=opening, scenes=scenes)

    def itinerary(self) -> Itinerary:
        party, legs = len(self.seats), tuple(scene.leg() for scene in self.scenes)
        fewest = {When.ONE_DOWN: party, When.HALF_DOWN: party // 2 + 1}.get(self.turns_back, 0)
        return Itinerary(self.opening, self.seats, legs, self.tends, fewest)

    def playable(self) -> Fight | Itinerary:
        return self.itinerary()

    def single(self) -> NoReturn:
        message = _("{title} is an adventure, and this takes one fight. Give it the file of one scene.")
        raise BadInput(message.format(title=self.title))


def duration_text(minutes: int) -> str:
    if minutes % MINUTES_IN_DAY == 0:
        count = minutes // MINUTES_IN_DAY
        return _("a day") if count == 1 else _("{count} days").format(count=count)
    if minutes % MINUTES_IN_HOUR == 0:
        count = minutes // MINUTES_IN_HOUR
        return _("an hour") if count == 1 else _("{count} hours").format(count=count)
    return _("a minute") if minutes == 1 else _("{count} minutes").format(count=minutes)


def rest_title(minutes: int) -> str:
    return _("Rest for {duration}").format(duration=duration_text(minutes))
