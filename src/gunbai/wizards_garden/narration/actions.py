"""The label of a choice."""

from gunbai.core.fight import Choice
from gunbai.core.group import NOBODY, members
from gunbai.locale import N_, listed, translator
from gunbai.wizards_garden.narration.phrases import name_of, with_remarks
from gunbai.wizards_garden.narration.viewpoint import Viewpoint
from gunbai.wizards_garden.schema import words
from gunbai.wizards_garden.state.choices import SAME_BAND, AttackLines, Flee, Move, Parley, Surrender, Use
from gunbai.wizards_garden.state.terms import Phase

_ = translator("wizards_garden")

PASSES = {
    Phase.PARLEY: N_("Fight without a parley"),
    Phase.MOVE: N_("Stay"),
    Phase.DECLARE: N_("Cast nothing"),
    Phase.MELEE: N_("Do nothing"),
}

MOST_NAMED = 8  # targets in one label
FIRST_NAMED = 3  # where there are more


def label(view: Viewpoint, choice: Choice, who: int | None = None) -> str:
    """For a choice of `who`, by default the decider."""
    me = view.fight.fighters[view.fight.decider if who is None else who]
    if isinstance(choice, Use):
        return _aimed(view, name_of(choice.power), [int(index) for index in members(choice.targets)])
    if isinstance(choice, AttackLines):
        attacks = " / ".join("+".join(map(name_of, line)) for line in me.sheet.lines)
        return _aimed(view, attacks, [choice.target, *choice.others])
    if isinstance(choice, Move):
        stays = choice.band in (SAME_BAND, me.band)
        text = _("Stay at {band} range") if stays else _("Move to {band} range")
        text = text.format(band=words.BANDS.name(me.band if stays else choice.band))
        return with_remarks(text, words.GUARDS.name(choice.guard)) if choice.guard else text
    if isinstance(choice, Parley):
        speaker = me.index if choice.speaker == NOBODY else choice.speaker
        return _("Parley, with {name} speaking").format(name=view.name(speaker))
    if isinstance(choice, Flee):
        return _("Flee")
    return _("Surrender") if isinstance(choice, Surrender) else _(PASSES[view.fight.phase])


def _aimed(view: Viewpoint, action: str, targets: list[int]) -> str:
    if len(targets) <= MOST_NAMED:
        return f"{action} → {listed(map(view.name, targets))}" if targets else action
    names = listed(map(view.name, targets[:FIRST_NAMED]))
    return _("{action} → {names} and {count} more").format(
        action=action, names=names, count=len(targets) - FIRST_NAMED
    )
