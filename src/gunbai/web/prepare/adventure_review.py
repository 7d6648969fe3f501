"""What the game makes of an adventure in the library, with its party and its encounters as they are now."""

import json
from dataclasses import replace
from functools import lru_cache
from typing import Any

from pydantic import ValidationError

from gunbai.core.adventure import Adventure
from gunbai.core.game import Game
from gunbai.errors import BadInput
from gunbai.files.document import BadFile, Fault
from gunbai.files.encounter import from_saved
from gunbai.locale import current_language, translator
from gunbai.schema.adventure import AdventureModel, FightModel, RestModel
from gunbai.schema.encounter import EncounterModel
from gunbai.schema.problems import Place, Problem, problems_in, quoted
from gunbai.table.library import Library
from gunbai.web.prepare.draft import ENCOUNTER, title_of
from gunbai.web.prepare.references import References, is_rest
from gunbai.web.prepare.review import Appraisal

_ = translator("web")


class AdventureReview(Appraisal):
    encounter: Adventure | None

    def __init__(self, library: Library, game: Game, data: dict[str, Any]) -> None:
        self.data, self.title = data, title_of({ENCOUNTER: data})
        self.references = References(library, game, data)
        self._written = self.references.as_one_file()
        self.problems = [*self._party_problems(), *self._scene_problems()]
        self.encounter = None
        if not self.problems:
            try:
                self.encounter = replace(_built(self.question(), current_language()), title=self.title)
            except BadFile as error:
                self.problems = [*dict.fromkeys(map(self._placed, error.faults))]

    def _party_problems(self) -> list[Problem]:
        name, party = self.data.get("party"), self.references.party
        if party is not None and party.data:
            return []
        gone = _("The party {name} has been deleted from the library. Choose another.").format(
            name=quoted(name)
        )
        return [
            Problem(
                ("party",),
                _("Nobody is in this party yet.") if party else gone if name else _("Choose a party."),
            )
        ]

    def _scene_problems(self) -> list[Problem]:
        problems = []
        for place, (scene, kept) in enumerate(
            zip(self.data["scenes"], self.references.encounters, strict=True)
        ):
            try:
                if is_rest(scene):
                    RestModel.model_validate({"rest": ""} | scene)
                else:
                    FightModel.model_validate(scene)
            except ValidationError as error:
                problems += [
                    Problem(("scenes", place, *one.place), one.message) for one in problems_in(error)
                ]
            if not is_rest(scene) and (kept is None or not kept.data[ENCOUNTER]["enemies"]):
                gone = _("Its encounter has been deleted from the library. Remove this scene.")
                problems.append(
                    Problem(("scenes", place), _("Its encounter has no enemies yet.") if kept else gone)
                )
        if all(map(is_rest, self.data["scenes"])):
            problems.append(Problem(("scenes",), _("Add at least one fight.")))
        return problems

    def _placed(self, fault: Fault) -> Problem:
        is_partys = bool(fault.path) and EncounterModel.known_keys().get(fault.path[0]) == "party"
        place: Place = (
            ("scenes", fault.scene - 1) if fault.scene else ("party",) if is_partys else ("scenes",)
        )
        return Problem(place, " › ".join([*fault.path[1:], fault.message]))

    def question(self) -> str:
        return json.dumps(AdventureModel.rewritten(self._written, title=None))

    def invitation(self) -> str | None:
        is_bare = "party" not in self.data or all(map(is_rest, self.data["scenes"]))
        return _("Choose a party and add its fights, and the forecast appears here.") if is_bare else None

    def file_data(self) -> dict[str, Any]:
        return self._written

    def to_play(self) -> Adventure:
        if self.encounter is None:
            first = self.problems[0]
            raise BadInput(" › ".join([*self.whereabouts(first.place), first.message]))
        return replace(self.encounter, data=self._written)

    def whereabouts(self, place: Place) -> list[str]:
        if len(place) == 1:
            return [_("Party") if place == ("party",) else _("Scenes")]
        return [f"{int(place[1]) + 1}. {self.scene_title(int(place[1]))}"]

    def scene_title(self, place: int) -> str:
        scene, kept = self.data["scenes"][place], self.references.encounters[place]
        if is_rest(scene):
            return str(scene.get("title") or _("Rest"))
        return title_of(kept.data) if kept else _("Deleted encounter")


@lru_cache(maxsize=8)
def _built(question: str, _language: str) -> Adventure:
    adventure = from_saved(json.loads(question), source="")
    assert isinstance(adventure, Adventure)
    return adventure
