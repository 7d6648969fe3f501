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
from gunbai.wizards_garden.state.terms import NEAR, OUT_OF_ACTION, Medium, Status, Wits
from gunbai.wizards_garden.tactics.estimates import USUAL_ROLL
from gunbai.wizards_garden.tactics.knowledge import SideKnowledge
from gunbai.wizards_garden.tactics.looks import Exposure, Look, Output, Plight
from gunbai.wizards_garden.tactics.pairing import USUAL_CROWD, pairing_of

MOST_KINDS: Final = 8  # of a side, which stand for the rest


@final
@mypyc_attr(acyclic=True)
class Kind:
    """One combatant, or neighbours in the file who seem alike, with no effect running."""

    def __init__(self, look: Look) -> None:
        self.arms = look  # what it seems to fight with,
        self.body = look  # and what its defences seem to be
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
    """It reads no wound, band or running effect, so it holds until somebody falls, is held or is learnt."""

    def __init__(self, known: SideKnowledge, fighters: list[Fighter], kinds_by_index: list[Kind]) -> None:
        self.known: Final = known
        self.stamp: i64 = 0  # another whenever it changes
        self.kinds: Final[list[Kind]] = []
        self.count: i64 = 0  # of the kinds in use
        self.standing = 0.0
        self.life = 0.0  # the damage that would fell them all, unhurt
        # Of those who can act:
        self.healers: Group = 0
        self.has_strangers = False  # it has to be guessed what they fight with
        self.ward: Power | None = None  # the best against blows that one can give another
        self.wits = Wits.ANIMAL  # behind most of their melee
        self._crowd: i64 = 0  # `standing`, as a whole number
        self._sample_end: i64 = 0  # the kinds before this stand for all,
        self._sampled = 0.0  # and have so many standing
        self._fighters: Final = fighters
        self._kinds_by_index: Final = kinds_by_index
        self._members: Group = sum([one.bit for one in fighters])
        self._state: tuple[Group, Group, Group, Group, Group] = (-1, 0, 0, 0, 0)

    def follow(self, battle: Battle, known: Group, spent: Group) -> None:
        """`known` are those whose sheets may be read."""
        standing, known = battle.standing & self._members, known & self._members
        shown = known | battle.seen_fighting & self._members
        state = (standing, battle.disabled & standing, known, shown, spent & self._members)
        if state != self._state:
            self._state = state
            self.stamp = self.known.new_stamp()
            self._sort(standing, known, shown, spent)
            self._sum_up()

    def _sort(self, standing: Group, known: Group, shown: Group, spent: Group) -> None:
        self.count = self._crowd = 0
        self.healers = 0
        kind: Kind | None = None
        for fighter in self._fighters:
            arms = body = self.known.bare_look(fighter)
            if not known & fighter.bit:
                body = self.known.guess(fighter)
            if not shown & fighter.bit:
                arms = body
            elif spent and spent & fighter.bit:
                arms = self.known.variant(arms, Plight.SPENT)
            if kind is None or kind.arms is not arms or kind.body is not body:
                kind = self._next_kind(arms, body)
            self._kinds_by_index[fighter.index] = kind
            if fighter.status is Status.STANDING and standing & fighter.bit:
                kind.standing += 1
                self._crowd += 1
                if not fighter.is_disabled():
                    kind.able += 1
                    if arms.role.is_healer:
                        self.healers |= fighter.bit

    def _next_kind(self, arms: Look, body: Look) -> Kind:
        if self.count == len(self.kinds):
            self.kinds.append(Kind(arms))
        kind = self.kinds[self.count]
        self.count += 1
        kind.arms, kind.body, kind.standing, kind.able = arms, body, 0.0, 0.0
        return kind

    def _sum_up(self) -> None:
        self.standing = self.life = most_melee = 0.0
        self.has_strangers, self.ward, self.wits = False, None, Wits.ANIMAL
        room: i64 = MOST_KINDS
        self._sample_end = 0
        for number in range(self.count):
            kind = self.kinds[number]
            role, sheet = kind.arms.role, kind.body.role.sheet
            self.standing += kind.standing
            self.life += kind.standing * float(sheet.durability - OUT_OF_ACTION)
            if kind.standing > 0 and room > 0:
                room -= 1
                self._sample_end, self._sampled = number + 1, self.standing
            if kind.able == 0:
                continue
            self.has_strangers = self.has_strangers or self.known.is_guess(kind.arms)
            ward = role.ward
            if ward is not None and ward.medium is not Medium.CASTER:
                self.ward = stronger(self.ward, ward)
            if role.post == NEAR and kind.able * float(role.menace) > most_melee:
                most_melee, self.wits = kind.able * float(role.menace), self._wits_of(kind.arms)

    def _wits_of(self, arms: Look) -> Wits:
        """The simpler tactics take the first in front, as the mindless do."""
        is_simple = arms.body.tactic.style is not Style.SMART and not self.known.is_guess(arms)
        return Wits.MINDLESS if is_simple else arms.role.sheet.wits

    def output_of(self, battle: Battle, look: Look) -> Output:
        """Of one of their foes, against the average one of them."""
        output = look.output
        if look.output_stamp != self.stamp:
            look.output_stamp = self.stamp
            output.clear()
            for number in range(self._sample_end):
                kind = self.kinds[number]
                if kind.standing > 0:
                    pairing = pairing_of(self.known, battle, look, kind.body, self._crowd)
                    output.add(pairing.output, kind.standing / self._sampled)
        return output

    def exposure_of(self, battle: Battle, look: Look) -> Exposure:
        """Of one of their foes, to all of them together."""
        exposure = look.exposure
        if look.exposure_stamp != self.stamp:
            look.exposure_stamp = self.stamp
            exposure.clear()
            for number in range(self._sample_end):
                kind = self.kinds[number]
                if kind.able > 0:
                    self._expose(battle, look, kind, kind.able * self.standing / self._sampled)
        return exposure

    def damage_to(self, battle: Battle, look: Look) -> float:
        """That one of their foes would take in a round, if they all went for it."""
        if look.damage_stamp != self.stamp:
            look.damage_stamp, damage = self.stamp, 0.0
            for number in range(self._sample_end):
                kind = self.kinds[number]
                if kind.able > 0:
                    damage += kind.able * pairing_of(self.known, battle, kind.arms, look, USUAL_CROWD).damage
            look.damage = damage * self.standing / max(self._sampled, 1.0)
        return look.damage

    def _expose(self, battle: Battle, look: Look, kind: Kind, attackers: float) -> None:
        known = self.known
        if known.is_guess(kind.arms):
            attackers *= known.weights.wariness
        blind = 0.0 if look.veil is None else attackers * self._share_fooled(kind.body, look)
        if blind > 0:
            unseen = known.variant(look, Plight.UNSEEN)
            look.exposure.add(pairing_of(known, battle, kind.arms, unseen, USUAL_CROWD).exposure, blind)
        look.exposure.add(pairing_of(known, battle, kind.arms, look, USUAL_CROWD).exposure, attackers - blind)

    def _share_fooled(self, watcher: Look, hider: Look) -> float:
        veil, seen = hider.veil, watcher.body
        assert veil is not None
        is_monster = seen.sheet.wizardry is None
        level = awareness_of(QUIET, seen) if is_monster else i64(2 * USUAL_ROLL)
        if spots(self._fighters[0], level, veil.impact) or sense_that_finds(seen, hider.body, veil.impact):
            return 0.0
        # A monster whose senses are only guessed may well have a nose.
        return 0.5 if is_monster and self.known.is_guess(watcher) else 1.0
