"""The bundled spells, and finding spells by any of their names."""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from gunbai.schema.bundled import read_bundled
from gunbai.schema.problems import error_at
from gunbai.schema.words import Vocabulary, fold
from gunbai.sword_world.rules.magic.spell_numbers import teaches
from gunbai.sword_world.schema.spells import SpellModel
from gunbai.sword_world.state.terms import School

BUNDLED = Path(__file__).parent.parent / "data" / "spells"
SCHOOLS = (School.ANCIENT, School.SPIRIT, School.HOLY, School.DARK, School.DRAGON, School.SONG)


@cache
def spells_of(school: School) -> list[SpellModel]:
    """Each school is read only when somebody has it."""
    entries = read_bundled(BUNDLED / f"{school.value}.yaml")
    return [SpellModel.model_validate({"school": school, **entry}) for entry in entries]


def bundled_spells(skills: Iterable[School] = SCHOOLS) -> list[SpellModel]:
    """All that these skills teach, at any level."""
    schools = [school for school in SCHOOLS if any(teaches(skill, school) for skill in skills)]
    return [model for school in schools for model in spells_of(school)]


def plain_name(name: str) -> str:
    """Without what tells its forms apart, as in フィジカル・エンチャント（筋力＋）."""
    return re.split(r" \(|（", name)[0]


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


def songs_named(wanted: list[str], models: list[SpellModel]) -> list[SpellModel]:
    """A song needs no suffix here to tell it from the spell of its name."""
    full_names = Vocabulary({model.name: map(plain_name, model.names()) for model in models})
    return spells_named([full_names.get(word) or word for word in wanted], models, "songs")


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
