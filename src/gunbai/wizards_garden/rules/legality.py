# gunbai: compiled
"""Which choices the rules allow, and why they refuse the rest."""

from enum import Enum

from mypy_extensions import i64

from gunbai.core.fight import Choice, Refusal
from gunbai.core.group import NOBODY, Group, first, has, only, rest
from gunbai.wizards_garden.rules.perception import seen_among
from gunbai.wizards_garden.rules.reach import (
    eluded_by,
    eludes,
    line_reach,
    line_targets,
    may_flee,
    screen_band,
    targets_of,
    usable_lines,
)
from gunbai.wizards_garden.state.battle import Battle, bands_apart
from gunbai.wizards_garden.state.choices import (
    SAME_BAND,
    AttackLines,
    Flee,
    Move,
    Parley,
    Pass,
    Surrender,
    Use,
)
from gunbai.wizards_garden.state.fighter import Fighter
from gunbai.wizards_garden.state.sheets import NOT_ON_SHEET, Power, action_of, is_harmful, manner_of
from gunbai.wizards_garden.state.terms import (
    ATTACKING,
    IMPROVISED_CLASS,
    LONG,
    MOVING,
    NEAR,
    Effect,
    Medium,
    Phase,
    Source,
    Stat,
)


class Reason(Enum):
    NONE = "none"
    WRONG_STEP = "wrong-step"
    NO_SUCH_BAND = "no-such-band"
    NO_SUCH_TARGET = "no-such-target"
    NOT_AT_LONG = "not-at-long"
    NOT_A_WIZARD = "not-a-wizard"
    CANNOT_SPEAK = "cannot-speak"
    NOT_ON_SHEET = "not-on-sheet"
    NO_CHARGES = "no-charges"
    OUT_OF_REACH = "out-of-reach"
    SCREENED = "screened"
    CANNOT_CHASE = "cannot-chase"
    ELUDED = "eluded"
    FORBIDDEN = "forbidden"
    UNSEEN = "unseen"
    NO_TARGET = "no-target"
    ONE_TARGET = "one-target"
    CASTER_ONLY = "caster-only"
    TARGET_DEAD = "target-dead"
    TARGET_GONE = "target-gone"
    NOT_A_FOE = "not-a-foe"
    NOT_AN_ALLY = "not-an-ally"
    ALLY_TOO_FAR = "ally-too-far"
    NO_SHIELD = "no-shield"
    NO_SUCH_CONDITION = "no-such-condition"
    NO_LINES = "no-lines"
    LINES_OUT_OF_REACH = "lines-out-of-reach"
    TOO_FEW_LINES = "too-few-lines"
    SAME_TARGET = "same-target"


def belongs_to(choice: Choice, phase: Phase) -> bool:
    """Whether `choice` is of the kind that the step asks for."""
    if isinstance(choice, Use):
        return phase is (Phase.DECLARE if choice.power.source is Source.SPELL else Phase.MELEE)
    if isinstance(choice, AttackLines):
        return phase is Phase.MELEE
    if isinstance(choice, Pass):
        return choice.phase is None or choice.phase is phase
    if isinstance(choice, Parley):
        return phase is Phase.PARLEY
    return isinstance(choice, Surrender) or phase is Phase.MOVE


def refusal_of(battle: Battle, me: Fighter, choice: Choice) -> Refusal | None:
    if not belongs_to(choice, battle.phase):
        return Refusal(Reason.WRONG_STEP)
    if me.forbidden != 0:
        for power in me.in_force:
            if power.forbids & _action_in(me, choice) != 0:
                return Refusal(Reason.FORBIDDEN, me.index, power.name)
    if isinstance(choice, Use):
        return _refuse_use(battle, me, choice.power, choice.targets)
    if isinstance(choice, AttackLines):
        return _refuse_lines(battle, me, choice)
    if isinstance(choice, Move):
        if not SAME_BAND <= choice.band <= LONG:
            return Refusal(Reason.NO_SUCH_BAND)
        if choice.guard is not None and me.sheet.wizardry is None:
            return Refusal(Reason.NOT_A_WIZARD, me.index)
    elif isinstance(choice, Flee):
        if not may_flee(me):
            return Refusal(Reason.NOT_AT_LONG, me.index)
    elif isinstance(choice, Parley) and choice.speaker != NOBODY:
        if not 0 <= choice.speaker < len(battle.fighters):
            return Refusal(Reason.NO_SUCH_TARGET)
        if not has(battle.party & battle.wizards & battle.able(), choice.speaker):
            return Refusal(Reason.CANNOT_SPEAK, choice.speaker)
    return None


def _action_in(me: Fighter, choice: Choice) -> i64:
    """The kind of action that a choice is, or 0 for one that nothing forbids."""
    if isinstance(choice, Use):
        return action_of(choice.power)
    if isinstance(choice, AttackLines):
        return ATTACKING
    goes_elsewhere = isinstance(choice, Move) and choice.band != SAME_BAND and choice.band != me.band
    if goes_elsewhere or isinstance(choice, Flee):
        return MOVING
    return 0


def _refuse_use(battle: Battle, me: Fighter, power: Power, targets: Group) -> Refusal | None:
    if not _may_use(me, power):
        return Refusal(Reason.NOT_ON_SHEET, me.index, power.name)
    reason = power_problem(me, power)
    if reason is not Reason.NONE:
        return Refusal(reason, me.index, power.name, power.reach, me.band)
    if targets & ~(battle.party | battle.enemies) != 0:
        return Refusal(Reason.NO_SUCH_TARGET)
    if targets == 0 and power.effect is not Effect.OTHER:
        return Refusal(Reason.NO_TARGET, me.index, power.name)
    if rest(targets) != 0 and not power.several:
        return Refusal(Reason.ONE_TARGET, me.index, power.name)
    while targets:
        reason = target_problem(battle, me, power, battle.fighters[first(targets)])
        if reason is not Reason.NONE:
            return _refuse_target(reason, me, power, battle.fighters[first(targets)])
        targets = rest(targets)
    return None


def _refuse_target(reason: Reason, me: Fighter, power: Power, target: Fighter) -> Refusal:
    cause = eluded_by(me, manner_of(power), target) if reason is Reason.ELUDED else None
    return Refusal(reason, target.index, (cause or power).name, power.reach)


def _may_use(me: Fighter, power: Power) -> bool:
    """It is on the sheet, or is a deed, or is improvised magic (即興), which counts as class 6."""
    if power.slot == NOT_ON_SHEET:
        improvised = power.source is Source.SPELL and power.spell_class == IMPROVISED_CLASS
        return improvised or power.source is Source.DEED
    powers = me.sheet.powers
    return 0 <= power.slot < len(powers) and (powers[power.slot] is power or powers[power.slot] == power)


def power_problem(me: Fighter, power: Power) -> Reason:
    """What stops it whoever the target is."""
    if not me.may(power):
        return Reason.FORBIDDEN
    if me.is_used_up(power):
        return Reason.NO_CHARGES
    if me.band > power.reach and is_harmful(power):
        return Reason.OUT_OF_REACH
    return Reason.NONE


def target_problem(battle: Battle, me: Fighter, power: Power, target: Fighter) -> Reason:
    if not target.is_present():
        return Reason.TARGET_DEAD if target.dead else Reason.TARGET_GONE
    if power.effect is Effect.RELEASE and not target.suffers(power.condition):
        return Reason.NO_SUCH_CONDITION
    if power.source is Source.DEED:
        return Reason.NONE
    if power.medium is Medium.CASTER and target is not me:
        return Reason.CASTER_ONLY
    if target.side is me.side:
        if is_harmful(power):
            return Reason.NOT_A_FOE
        # Ruling: between allies, touch works within a band, and middle reach as far as the next band.
        return Reason.ALLY_TOO_FAR if bands_apart(me, target) > power.reach else Reason.NONE
    if not is_harmful(power) and power.effect is not Effect.OTHER:
        return Reason.NOT_AN_ALLY
    if power.effect is Effect.CURSE and not cursable(battle, power, target.bit):
        return Reason.NO_SHIELD
    return _range_problem(battle, me, power, target)


def needs_wizard(curse: Power) -> bool:
    """Only a wizard has a shield to lower."""
    return curse.lowers is Stat.SHIELD


def cursable(battle: Battle, curse: Power, among: Group) -> Group:
    return among & battle.wizards if needs_wizard(curse) else among


def _range_problem(battle: Battle, me: Fighter, power: Power, foe: Fighter) -> Reason:
    """`targets_of` decides. The rest only finds the words for a refusal."""
    screen: i64 = NEAR
    if foe.band > power.reach:
        screen = screen_band(battle, me)
    if targets_of(battle, me, power, foe.bit, screen):
        return Reason.NONE
    if not seen_among(battle, me, foe.bit):
        return Reason.UNSEEN
    if eludes(foe, me, power):
        return Reason.ELUDED
    if not me.may(power):
        return Reason.FORBIDDEN
    if me.band > power.reach:
        return Reason.OUT_OF_REACH
    return Reason.CANNOT_CHASE if me.forbidden & MOVING else Reason.SCREENED


def natural_targets(battle: Battle, me: Fighter, power: Power) -> Group:
    """Those at whom `power` would be pointed, in reach or not: standing foes, or allies still present."""
    if is_harmful(power) or (power.source is Source.DEED and power.effect is Effect.OTHER):
        return battle.standing_foes(me)
    return me.bit if power.medium is Medium.CASTER else battle.side_of(me) & battle.present


def legal_targets(battle: Battle, me: Fighter, power: Power, among: Group) -> Group:
    legal: Group = 0
    while among:
        target = battle.fighters[first(among)]
        if target_problem(battle, me, power, target) is Reason.NONE:
            legal |= target.bit
        among = rest(among)
    return legal


def _refuse_lines(battle: Battle, me: Fighter, choice: AttackLines) -> Refusal | None:
    if len(me.sheet.lines) == 0:
        return Refusal(Reason.NO_LINES, me.index)
    lines = usable_lines(battle, me)
    if len(lines) == 0:
        for line in me.sheet.lines:
            if me.band <= line_reach(line):  # so it is the foes who are out of its reach
                return _refuse_line_target(battle, me, line, choice.target, 0) or Refusal(
                    Reason.NO_SUCH_TARGET
                )
        return Refusal(Reason.LINES_OUT_OF_REACH, me.index)
    if len(choice.others) >= len(lines):
        return Refusal(Reason.TOO_FEW_LINES, me.index, "", len(lines))
    taken: Group = 0
    for number, index in enumerate([int(choice.target), *choice.others]):
        refusal = _refuse_line_target(battle, me, lines[number], index, taken)
        if refusal is not None:
            return refusal
        taken |= only(index)
    return None


def _refuse_line_target(
    battle: Battle, me: Fighter, line: tuple[Power, ...], index: i64, taken: Group
) -> Refusal | None:
    if not 0 <= index < len(battle.fighters):
        return Refusal(Reason.NO_SUCH_TARGET)
    if has(taken, index):
        return Refusal(Reason.SAME_TARGET, index)
    target = battle.fighters[index]
    if not target.is_present() or target.side is me.side:
        return _refuse_target(target_problem(battle, me, line[0], target), me, line[0], target)
    # One idle curse or short attack does not stop the whole line.
    if line_targets(battle, me, line, target.bit, screen_band(battle, me)):
        return None
    longest = next(attack for attack in line if attack.reach == line_reach(line))
    return _refuse_target(_range_problem(battle, me, longest, target), me, longest, target)
