"""The bundled spells, and finding spells by any of their names."""

from functools import cache
from pathlib import Path

from gunbai.schema.bundled import read_bundled
from gunbai.schema.problems import error_at
from gunbai.schema.words import Vocabulary, fold
from gunbai.sword_world.schema.spells import SpellModel

BUNDLED = Path(__file__).parent.parent / "data" / "spells.yaml"


@cache
def bundled_spells() -> list[SpellModel]:
    return [SpellModel.model_validate(entry) for entry in read_bundled(BUNDLED)]


def spell_names(models: list[SpellModel]) -> Vocabulary[str]:
    """Each spell's own name, by any of its names."""
    return Vocabulary({model.name: model.names() for model in models})


def spell_book(models: list[SpellModel]) -> list[SpellModel]:
    """A later spell takes the place of an earlier one that has any of its names."""
    book: dict[int, SpellModel] = {}
    places: dict[str, int] = {}
    for number, model in enumerate(models):
        names = [fold(name) for name in model.names()]
        place = next((places[name] for name in names if name in places), number)
        book[place] = model
        places |= dict.fromkeys(names, place)
    return list(book.values())


def spells_named(
    wanted: list[str], models: list[SpellModel], field: str, ignored: Vocabulary[str] | None = None
) -> list[SpellModel]:
    """An unknown name is an error at its place in `field`, unless it is one to be `ignored`."""
    names = spell_names(models)
    by_name = {model.name: model for model in models}
    found = {}
    for place, word in enumerate(wanted):
        if ignored and ignored.get(word) and not names.get(word):
            continue
        try:
            name = names.read(word)
        except ValueError as error:
            raise error_at([field, place], str(error)) from None
        found[name] = by_name[name]
    return list(found.values())
