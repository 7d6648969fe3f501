# gunbai: compiled
"""Who stands on one side, as a tactic sees it, and how any look fares against them all."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from gunbai.core.group import Group
from gunbai.core.tactics import Style
from gunbai.wizards_garden.rules.perception import awareness_of, sense_that_finds, spots
from gunbai.wizards_garden.rules.resistance import QUIET
from gunbai.wizards_garden.state.battle import Battle
from gunbai.wizards_garden.state.fighter import Fighter, stronger
from gunbai.wizards_garden.state.sheets import Power
from gunbai.wizards_garden.state.terms import NEAR, OUT_OF_ACTION, Medium, Wits
from gunbai.wizards_garden.tactics.estimates import USUAL_ROLL
from gunbai.wizards_garden.tactics.knowledge import SideKnowledge
from gunbai.wizards_garden.tactics.looks import Exposure, Look, Output, Plight
from gunbai.wizards_garden.tactics.pairing import USUAL_CROWD, pairing_of

MOST_KINDS: Final = 8  # of a side, which stand for the rest
MOST_LINEUPS: Final = 1000  # that are kept of a side,
PLACES: Final = 251  # and the chains that they are kept in; a prime


@final
@mypyc_attr(acyclic=True)
class Kind:
    """One combatant, or neighbours in the file who seem alike, with no effect running."""

    def __init__(self, arms: Look, body: Look) -> None:
        self.arms: Final = arms  # what it seems to fight with,
        self.body: Final = body  # and what its defences seem to be
        self.standing = 0.0  # how many
        self.able = 0.0
        # Each one's, as the `Survey` finds them:
        self.threat = 0.0  # its output from its post
        self.taken = 0.0  # of a foe: the damage that it would take in a round, if all went for it
        # Of a foe, for `worth_of_wound`.
        self.least = 0.0
        self.pressure = 0.0
        self.slack = 0.0

    def worth_of_wound(self, left: float) -> float:
        """Of a point of damage to a foe who needs `left` more to fall. On the average unhurt one it is 1."""
        return self.least + self.pressure / (self.slack + left)


@final
@mypyc_attr(acyclic=True)
class Lineup:
    """It reads no wound, band or running effect, so it serves whenever the same are up, held and known."""

    def __init__(
        self,
        known: SideKnowledge,
        fighters: list[Fighter],
        standing: Group,
        read: Group,
        shown: Group,
        spent: Group,
    ) -> None:
        """The sheets of `read` are known, and what those of `shown` fight with."""
        self.known: Final = known
        self.key = 0  # among the `Lineups`
        self.next_in_place: Lineup | None = None
        self.kinds: Final[list[Kind]] = []
        self.standing = 0.0
        self.life = 0.0  # the damage that would fell them all, unhurt
        # Of those who can act:
        self.healers: Group = 0
        self.has_strangers = False  # it has to be guessed what they fight with
        self.ward: Power | None = None  # the best against blows that one can give another
        self.wits = Wits.ANIMAL  # behind most of their melee
        self._crowd: i64 = 0  # `standing`, as a whole number
        self._sample: Final[list[Kind]] = []  # these stand for all,
        self._sampled = 0.0  # and have so many standing
        self._members: Final = fighters
        self._first: Final[i64] = fighters[0].index if fighters else 0
        self._by_index: Final[list[Kind]] = []  # from `_first`
        # Against them all, by the number of a look:
        self._outputs: Final[list[Output | None]] = []
        self._exposures: Final[list[Exposure | None]] = []
        for fighter in fighters:
            arms = body = known.bare_look(fighter)
            if not read & fighter.bit:
                body = known.guess(fighter)
            if not shown & fighter.bit:
                arms = body
            elif spent & fighter.bit:
                arms = known.variant(arms, Plight.SPENT)
            self._enrol(fighter, arms, body, standing & fighter.bit != 0)
        self._sum_up()

    def _enrol(self, fighter: Fighter, arms: Look, body: Look, stands: bool) -> None:
        kinds = self.kinds
        if len(kinds) == 0 or kinds[-1].arms is not arms or kinds[-1].body is not body:
            kinds.append(Kind(arms, body))
        kind = kinds[-1]
        while len(self._by_index) <= fighter.index - self._first:
            self._by_index.append(kind)
        if not stands:
            return
        kind.standing += 1
        self._crowd += 1
        if not fighter.is_disabled():
            kind.able += 1
            if arms.role.is_healer:
                self.healers |= fighter.bit

    def _sum_up(self) -> None:
        most_melee = 0.0
        for kind in self.kinds:
            role, sheet = kind.arms.role, kind.body.role.sheet
            self.standing += kind.standing
            self.life += kind.standing * float(sheet.durability - OUT_OF_ACTION)
            if kind.standing > 0 and len(self._sample) < MOST_KINDS:
                self._sample.append(kind)
                self._sampled = self.standing
            if kind.able == 0:
                continue
            self.has_strangers = self.has_strangers or kind.arms.is_guess
            ward = role.ward
            if ward is not None and ward.medium is not Medium.CASTER:
                self.ward = stronger(self.ward, ward)
            if role.post == NEAR and kind.able * float(role.menace) > most_melee:
                most_melee, self.wits = kind.able * float(role.menace), self._wits_of(kind.arms)

    def kind_of(self, member: Fighter) -> Kind:
        return self._by_index[member.index - self._first]

    def _wits_of(self, arms: Look) -> Wits:
        """The simpler tactics take the first in front, as the mindless do."""
        is_simple = arms.body.tactic.style is not Style.SMART and not arms.is_guess
        return Wits.MINDLESS if is_simple else arms.role.sheet.wits

    def output_of(self, battle: Battle, look: Look) -> Output:
        """Of one of their foes, against the average one of them."""
        kept = self._outputs
        output = kept[look.number] if look.number < len(kept) else None
        if output is None:
            self.known.make_room(kept, look.number)
            output = kept[look.number] = Output()
            for kind in self._sample:
                pairing = pairing_of(self.known, battle, look, kind.body, self._crowd)
                output.add(pairing.output, kind.standing / self._sampled)
        return output

    def exposure_of(self, battle: Battle, look: Look) -> Exposure:
        """Of one of their foes, to all of them together."""
        kept = self._exposures
        exposure = kept[look.number] if look.number < len(kept) else None
        if exposure is None:
            self.known.make_room(kept, look.number)
            exposure = kept[look.number] = Exposure()
            for kind in self._sample:
                if kind.able > 0:
                    self._expose(battle, look, kind, kind.able * self.standing / self._sampled, exposure)
        return exposure

    def _expose(self, battle: Battle, look: Look, kind: Kind, attackers: float, exposure: Exposure) -> None:
        known = self.known
        pairing = pairing_of(known, battle, kind.arms, look, USUAL_CROWD)
        exposure.damage += attackers * pairing.damage
        if kind.arms.is_guess:
            attackers *= known.weights.wariness
        blind = 0.0 if look.veil is None else attackers * self._share_fooled(kind.body, look)
        if blind > 0:
            unseen = known.variant(look, Plight.UNSEEN)
            exposure.add(pairing_of(known, battle, kind.arms, unseen, USUAL_CROWD).exposure, blind)
        exposure.add(pairing.exposure, attackers - blind)

    def _share_fooled(self, watcher: Look, hider: Look) -> float:
        veil, seen = hider.veil, watcher.body
        assert veil is not None
        is_monster = seen.sheet.wizardry is None
        level = awareness_of(QUIET, seen) if is_monster else i64(2 * USUAL_ROLL)
        if spots(self._members[0], level, veil.impact) or sense_that_finds(seen, hider.body, veil.impact):
            return 0.0
        # A monster whose senses are only guessed may well have a nose.
        return 0.5 if is_monster and watcher.is_guess else 1.0


@final
@mypyc_attr(acyclic=True)
class Lineups:
    """Those of one side that have been met. Fight after fight goes through much the same ones."""

    def __init__(self, known: SideKnowledge, fighters: list[Fighter]) -> None:
        self._known: Final = known
        self._fighters: Final = fighters
        self._members: Final[Group] = sum([one.bit for one in fighters])
        self._shift: Final = int(fighters[0].index) if fighters else 0
        self._width: Final = self._members.bit_length() - self._shift
        self._met: list[Lineup | None] = [None] * PLACES  # by key; a dictionary would box every one
        self._count: i64 = 0

    def present(self, battle: Battle, read: Group, spent: Group) -> Lineup:
        """`read` are those whose sheets are known."""
        members, width = self._members, self._width
        shown = read | battle.seen_fighting
        key = (spent & members) << width | read & members
        key = (key << width | shown & members) << width | battle.disabled & battle.standing & members
        key = (key << width | battle.standing & members) >> self._shift
        lineup = self._met[key % PLACES]
        while lineup is not None:
            if lineup.key == key:
                return lineup
            lineup = lineup.next_in_place
        return self._keep(key, Lineup(self._known, self._fighters, battle.standing, read, shown, spent))

    def _keep(self, key: int, lineup: Lineup) -> Lineup:
        if self._count == MOST_LINEUPS:
            self._met, self._count = [None] * PLACES, 0
        lineup.key, lineup.next_in_place = key, self._met[key % PLACES]
        self._met[key % PLACES] = lineup
        self._count += 1
        return lineup
