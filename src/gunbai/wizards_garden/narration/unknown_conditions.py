"""Conditions that a record asks about but nothing in the fight can bring, which are often misspelt."""

from collections.abc import Iterator, Sequence

from gunbai.locale import translator
from gunbai.schema.problems import quoted
from gunbai.schema.words import Vocabulary
from gunbai.wizards_garden.narration.phrases import name_of, with_its_parts
from gunbai.wizards_garden.narration.summary import powers_of
from gunbai.wizards_garden.schema import words
from gunbai.wizards_garden.state.fighter import Fighter
from gunbai.wizards_garden.state.sheets import condition_names
from gunbai.wizards_garden.state.terms import Effect

_ = translator("wizards_garden")


def unknown_conditions(fighters: Sequence[Fighter]) -> Iterator[str]:
    """These are no errors: the GM, or one who joins later, may yet bring them."""
    records = [
        (one.sheet.name, part)
        for one in fighters
        for power in powers_of(one)
        for part in with_its_parts(power)
    ]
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
