"""What a question is asked about: an encounter, or a live fight as it stands, and somebody in it."""

from string import digits
from typing import TypeAlias

from gunbai.core.fight import Fight
from gunbai.core.game import Encounter
from gunbai.core.odds import without_dice
from gunbai.core.referee import Referee
from gunbai.errors import BadInput
from gunbai.locale import translator
from gunbai.schema.problems import quoted
from gunbai.schema.words import Vocabulary, fold

_ = translator("analysis")

Subject: TypeAlias = Encounter | Referee


def snapshot(subject: Subject) -> Encounter:
    if isinstance(subject, Referee):
        return Encounter(subject.game, subject.title, without_dice(subject.fight))
    return subject.single()


def find_combatant(fight: Fight, who: int | str) -> int:
    """By index or by name. The name of several alike means the first who stands. Raises `BadInput`."""
    everyone = fight.everyone()
    if isinstance(who, int):
        found = [one for one in everyone if one.index == who]
    else:
        alike = [one for one in everyone if fold(one.name).rstrip(digits) == fold(who)]
        named = [one for one in everyone if fold(one.name) == fold(who)]
        found = named or sorted(alike, key=lambda one: not fight.standing & one.bit)
    if not found:
        names = Vocabulary({one.index: [one.name] for one in everyone})
        raise BadInput(_("{name} is nobody in this fight.").format(name=quoted(who)) + names.hint(who))
    return found[0].index
