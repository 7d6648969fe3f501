"""What the sheets say that a forecast cannot play."""

from collections.abc import Iterator, Sequence

from gunbai.locale import translator
from gunbai.schema.problems import quoted
from gunbai.schema.words import Vocabulary
from gunbai.wizards_garden.narration.phrases import effect_text, name_of, named
from gunbai.wizards_garden.schema import words
from gunbai.wizards_garden.state.fighter import Fighter
from gunbai.wizards_garden.state.records import powers_of, records_of
from gunbai.wizards_garden.state.sheets import condition_names, is_only_a_name
from gunbai.wizards_garden.state.terms import Effect

_ = translator("wizards_garden")


def left_out(fighters: Sequence[Fighter]) -> list[str]:
    notes = [text for fighter in fighters for text in _unplayed(fighter)]
    return list(dict.fromkeys([*notes, *_unknown_conditions(fighters)]))


def _unplayed(fighter: Fighter) -> list[str]:
    """The notes, and whichever of its powers is only a name."""
    sheet = fighter.sheet
    names = [
        named(power, effect_text(power))
        for power in powers_of(fighter)
        if (power.effect is Effect.OTHER and not power.steps) or is_only_a_name(power)
    ]
    return [_("{head}: {body}").format(head=sheet.name, body=text) for text in (*sheet.profile.notes, *names)]


def _unknown_conditions(fighters: Sequence[Fighter]) -> Iterator[str]:
    """Those that a record asks about but nothing can bring, which are often misspelt.

    They are no errors: the GM, or one who joins later, may yet bring them.
    """
    records = [(one.sheet.name, record) for one in fighters for record in records_of(one)]
    laid = [power for _owner, power in records if power.effect is not Effect.RELEASE]
    brought = {
        name: (name,) for power in laid for name in condition_names(power)
    } | words.CONDITIONS.spellings
    known = Vocabulary(brought)
    message = _("{owner}: {power} names the condition {name}, which nothing here can bring.")
    for owner, power in records:
        for name in (*power.only_while, *power.unless, *power.reached_by):
            if name not in brought:
                hint = known.hint(name) if known.nearest(name) else ""
                yield message.format(owner=owner, power=name_of(power), name=quoted(name)) + hint
