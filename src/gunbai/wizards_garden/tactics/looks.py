# gunbai: compiled
"""All that decides how a combatant's attacks and defences fare, and the figures that are kept for it."""

from enum import Enum
from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from gunbai.wizards_garden.rules.perception import mask_of
from gunbai.wizards_garden.state.fighter import Fighter
from gunbai.wizards_garden.state.sheets import Power
from gunbai.wizards_garden.state.terms import MIDDLE, NEAR, Guard, Sense
from gunbai.wizards_garden.tactics.role import Role, padding_of


class Plight(Enum):
    UNSEEN = "unseen"  # by its attacker
    SPENT = "spent"  # it has no charges left in its own powers


@final
@mypyc_attr(acyclic=True)
class Appraisal:
    """Of one attack."""

    def __init__(self, chance: float, points: i64) -> None:
        self.chance: Final = chance  # to hit
        self.points: Final = points  # of the effect check


@final
@mypyc_attr(acyclic=True)
class Output:
    """The harm that one does in a round and its help to its own side, by where it stands."""

    def __init__(self) -> None:
        self.near = 0.0
        self.middle = 0.0
        self.long = 0.0
        self.damage = 0.0  # the part that wounds, from its post
        self.recoil = 0.0  # the damage that its blows bring on itself

    def at(self, band: i64) -> float:
        if band == NEAR:
            return self.near
        return self.middle if band == MIDDLE else self.long

    def add(self, other: "Output", times: float) -> None:
        self.near += other.near * times
        self.middle += other.middle * times
        self.long += other.long * times
        self.damage += other.damage * times
        self.recoil += other.recoil * times


@final
@mypyc_attr(acyclic=True)
class Exposure:
    """The harm that one would take in a round, by how it comes."""

    def __init__(self) -> None:
        # What goes at one target:
        self.blows = 0.0  # in melee,
        self.second_blows = 0.0  # from the attack lines that need another,
        self.aimed = 0.0  # at middle range,
        self.far = 0.0  # and at any.
        # What takes whoever is in its reach:
        self.around_near = 0.0
        self.around_middle = 0.0
        self.snares = 0.0  # the part of `around_near` that is the blows of those who cannot move
        self.damage = 0.0  # the part of it all that wounds, if it is that of a whole side

    def add(self, other: "Exposure", times: float) -> None:
        self.blows += other.blows * times
        self.second_blows += other.second_blows * times
        self.aimed += other.aimed * times
        self.far += other.far * times
        self.around_near += other.around_near * times
        self.around_middle += other.around_middle * times
        self.snares += other.snares * times


@final
@mypyc_attr(acyclic=True)
class Pairing:
    """What one look does to another in a round."""

    def __init__(self) -> None:
        self.output: Final = Output()  # of the attacker
        self.exposure: Final = Exposure()  # of the target,
        self.damage = 0.0  # and the part of that which wounds


@final
@mypyc_attr(acyclic=True)
class Look:
    """A sheet, the effects that run on it and its guard. A side has one object for each that it has met."""

    def __init__(
        self, number: i64, role: Role, body: Fighter, change: object = None, is_guess: bool = False
    ) -> None:
        self.number: Final = number
        self.role: Final = role
        self.body: Final = body  # an unhurt double, for the rules to be asked about
        self.is_guess: Final = is_guess  # it stands for a stranger
        self.veil: Final = mask_of(body, Sense.SIGHT)
        self.padding: Final = padding_of(body.sheet.armor + body.in_force)
        self.change: Final = change  # from the look that it is a variant of
        self.first_variant: Look | None = None
        self.next_variant: Look | None = None  # of that same look
        # Of its attacks, by the target's number.
        self.appraisals: Final[list[Appraisal | None]] = []
        self.pairings: Final[list[Pairing | None]] = []

    def double(self) -> Fighter:
        """A copy of its `body`, which may be changed."""
        body = self.body
        twin = Fighter(body.index, body.side, "", "", body.sheet, body.tactic)
        twin.restore(body)
        return twin

    def add_variant(self, number: i64, change: object) -> "Look":
        """`change` is a `Power` that it bears as well, a `Guard` or a `Plight`."""
        body = self.body
        if isinstance(change, Power):
            body = body.supposing(change)
        elif isinstance(change, Guard):
            body = self.double()
            body.guard = change
        variant = Look(number, self.role, body, change)
        variant.next_variant = self.first_variant
        self.first_variant = variant
        return variant
