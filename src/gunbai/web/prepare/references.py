"""An adventure in the library names its party and its encounters, so a change to one reaches every adventure.

A party goes by its name, and an encounter by its id, which a new title leaves as it is.
"""

from itertools import count
from typing import Any

from gunbai.core.adventure import Adventure, duration_text
from gunbai.core.game import Game
from gunbai.errors import BadInput
from gunbai.locale import translator
from gunbai.schema.adventure import AdventureModel, FightModel, RestModel
from gunbai.schema.encounter import EncounterModel
from gunbai.table.library import Kept, Library, Shelf
from gunbai.web.prepare.draft import ENCOUNTER, Draft, title_of
from gunbai.web.prepare.drafts import Drafts, KeptDraft
from gunbai.web.prepare.files import blank, editable
from gunbai.web.prepare.shapes import forms_of
from gunbai.web.prepare.spelling import for_files

_ = translator("web")

Data = dict[str, Any]


def blank_adventure(library: Library, game: Game) -> Data:
    """With the party that was last kept."""
    forms = forms_of(game)
    parties = [
        one for one in library.listed(Shelf.PARTIES, game.key) if not all(map(forms.is_monster, one.data))
    ]
    party = {"party": parties[0].name} if parties else {}
    return {"game": blank(game)["game"], **party, "scenes": []}


def is_rest(scene: Data) -> bool:
    return "encounter" not in scene


class References:
    """What an adventure's names stand for at this moment. None is for what the library no longer has."""

    def __init__(self, library: Library, game: Game, data: Data) -> None:
        self._data, self._forms = data, forms_of(game)
        self.party = library.find(Shelf.PARTIES, game.key, data.get("party", ""))
        self.encounters = [
            library.find(Shelf.ENCOUNTERS, game.key, scene.get("encounter", "")) for scene in data["scenes"]
        ]

    def as_one_file(self) -> Data:
        """With its keys in the current language. What is missing is left empty."""
        forms = self._forms
        shared = {"game": self._data["game"], "party": self.party.data if self.party else []}
        own = {key: value for key, value in self._data.items() if key not in (*shared, "scenes")}
        written = for_files(forms, forms.encounter, shared)
        scenes = [self._scene(*pair) for pair in zip(self._data["scenes"], self.encounters, strict=True)]
        game, party = ({word: value} for word, value in written.items())
        return AdventureModel.rewritten(game | AdventureModel.rewritten({}, **own) | party, scenes=scenes)

    def _scene(self, scene: Data, kept: Kept | None) -> Data:
        if is_rest(scene):
            return RestModel.rewritten({}, **scene)
        written = {}
        if kept is not None:
            # With its `game` it is a whole encounter, which may have spells for a party of its own.
            left_out = ("party",) if "spells" in kept.data[ENCOUNTER] else ("party", "game")
            data = {key: value for key, value in kept.data[ENCOUNTER].items() if key not in left_out}
            written = for_files(self._forms, self._forms.encounter, data | {"title": title_of(kept.data)})
        return written | FightModel.rewritten({}, **(scene | {"encounter": None}))


def users_of(library: Library, shelf: Shelf, game: str, name: str) -> list[Kept]:
    """The adventures that name a party or an encounter, once for each time."""

    def names(data: Data) -> list[Any]:
        scenes = [scene.get("encounter") for scene in data["scenes"]]
        return {Shelf.PARTIES: [data.get("party")], Shelf.ENCOUNTERS: scenes}.get(shelf, [])

    return [
        one
        for one in library.listed(Shelf.ADVENTURES, game)
        for used in names(one.data[ENCOUNTER])
        if used == name
    ]


def keep_party(library: Library, game: Game, wanted: str, entries: list[Any]) -> str:
    """Under a name that is free, which it returns."""
    taken = {kept.name for kept in library.listed(Shelf.PARTIES, game.key)}
    names = (wanted if number == 1 else f"{wanted} {number}" for number in count(1))
    name = next(name for name in names if name not in taken)
    library.keep(Shelf.PARTIES, game.key, name, entries)
    return name


def keep_party_of(library: Library, game: Game, title: str, encounter: Data) -> str:
    """That of an encounter as forms edit it."""
    party = [forms_of(game).self_contained(one, encounter) for one in encounter["party"]]
    return keep_party(library, game, _("The party of {title}").format(title=title), party)


def rename_party(drafts: Drafts, party: Kept, name: str) -> None:
    library = drafts.library
    if library.find(Shelf.PARTIES, party.game, name):
        raise BadInput(_("The library already has one of this name."))
    library.keep(Shelf.PARTIES, party.game, name, drafts.open(party.name, party.shelf, party.game).stored)
    for adventure in users_of(library, party.shelf, party.game, party.name):
        drafts.open(adventure.name, Shelf.ADVENTURES).change(lambda data: data.update(party=name))
    library.discard(Shelf.PARTIES, party.game, party.name)


def take_apart(drafts: Drafts, adventure: Adventure) -> Data:
    """Keep its party and each of its fights in the library, and give the adventure that names them."""
    game, written = adventure.game, dict(adventure.data)
    shared = editable(game, AdventureModel.other_keys(written))
    party = keep_party_of(drafts.library, game, adventure.title, shared)
    scenes = []
    for scene, keys in zip(adventure.scenes, AdventureModel.listed(written, "scenes"), strict=True):
        if scene.encounter is None:
            spoken = duration_text(scene.minutes)  # "an hour" is no length that a file can have
            scenes.append(RestModel.own_fields(keys) | ({"rest": spoken} if spoken[0].isdigit() else {}))
        else:
            draft = drafts.create(game, editable(game, scene.encounter.data) | {"title": scene.title})
            scenes.append(FightModel.own_fields(keys) | {"encounter": draft.id})
    named = {"game": blank(game)["game"], "title": adventure.title, "party": party, "scenes": scenes}
    return AdventureModel.own_fields(written) | named


def write_back(drafts: Drafts, draft: Draft, changed: Data) -> list[str]:
    """Put each part of a changed `as_one_file` where it is kept. Returns the names of those that are revised.

    An encounter that another scene uses too is left as it is, and this scene gets a copy.
    """
    game, revised = draft.game, []
    references = References(drafts.library, game, draft.data)
    before, scenes = references.as_one_file(), []
    party = EncounterModel.listed(changed, "party")
    if references.party and party != EncounterModel.listed(before, "party"):
        kept = drafts.open(references.party.name, Shelf.PARTIES, game.key)
        assert isinstance(kept, KeptDraft)
        side = str(kept.place[0])
        kept.change(lambda data: data.update({side: editable(game, {"party": party})["party"]}))
        revised.append(kept.title)
    old_scenes, new_scenes = (AdventureModel.listed(one, "scenes") for one in (before, changed))
    for scene, used, old, new in zip(
        draft.data["scenes"], references.encounters, old_scenes, new_scenes, strict=True
    ):
        if used is None:
            scenes.append(scene)
            continue
        name = used.name
        was, now = (editable(game, FightModel.other_keys(one)) for one in (old, new))
        if differences := {key: value for key, value in now.items() if value != was.get(key)}:
            if len(users_of(drafts.library, used.shelf, game.key, name)) > 1:
                name = drafts.create(game, used.data[ENCOUNTER] | differences).id
            else:
                _revise(drafts.open(name), differences)
                revised.append(title_of(used.data))
        scenes.append(FightModel.own_fields(new) | {"encounter": name})
    draft.change(lambda data: data.update(scenes=scenes))
    return revised


def _revise(encounter: Draft, keys: Data) -> None:
    encounter.change(lambda data: data.update(keys))
