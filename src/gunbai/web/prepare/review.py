"""What the game makes of a draft: its mistakes, each with its place, and every sheet that can be derived."""

import json
from abc import ABC, abstractmethod
from typing import Any

from pydantic import ValidationError

from gunbai.core.game import Encounter, SheetSummary
from gunbai.files.encounter import from_data
from gunbai.games import read_model
from gunbai.locale import translator
from gunbai.schema.encounter import SIDES, numbered
from gunbai.schema.problems import Place, Problem, problems_in, quoted
from gunbai.web.prepare.draft import Draft
from gunbai.web.prepare.shapes import Field, Group, Many, Shape, Tactic, WordOrGroup, forms_of
from gunbai.web.prepare.spelling import for_files
from gunbai.web.prepare.summaries import name_of, sheet_alone

_ = translator("web")


class Appraisal(ABC):
    """What the forecast, the plans, the balance and the downloads ask of a draft, as its `data` then was."""

    data: dict[str, Any]
    title: str
    problems: list[Problem]
    encounter: Encounter | None  # unless it has problems

    @abstractmethod
    def question(self) -> str:
        """It differs whenever the forecast could."""

    @abstractmethod
    def invitation(self) -> str | None:
        """What to say in place of the problems, while they are only that it is yet to be filled in."""

    @abstractmethod
    def file_data(self) -> dict[str, Any]: ...

    @abstractmethod
    def to_play(self) -> Encounter:
        """Raises `BadInput` while there are mistakes."""

    @abstractmethod
    def whereabouts(self, place: Place) -> list[str]:
        """A place in the page's words."""


class Review(Appraisal):
    def __init__(self, draft: Draft) -> None:
        self.forms = forms_of(draft.game)
        self.data = draft.data
        self.title = draft.title
        self.problems = []
        self.encounter = None
        self._first_copy: dict[tuple[str, int], int] = {}
        # An empty side gets a stand-in, or the mistakes that only a whole fight shows would wait for it.
        stand_ins = {side: [dict(self.forms.layout.monster)] for side in SIDES if not self.data[side]}
        self.problems += [
            Problem((side,), _("This side needs at least one combatant.")) for side in stand_ins
        ]
        try:
            model = read_model(draft.game, self.data | stand_ins)
            opening = draft.game.open_fight(model)
            self.problems += [] if stand_ins else model.oversights()
        except ValidationError as error:
            found = dict.fromkeys(problems_in(error))
            self.problems += [
                self.explained(one) for one in found if stand_ins.keys().isdisjoint(one.place[:1])
            ]
        if self.problems:
            return
        self.encounter = Encounter(draft.game, self.title, opening)
        index = 0
        for side in SIDES:
            for place, entry in enumerate(getattr(model, side)):
                if entry.count:
                    self._first_copy[side, place] = index
                index += entry.count

    def question(self) -> str:
        return json.dumps(self.data | {"title": None})

    def invitation(self) -> str | None:
        is_bare = not all(self.data[side] for side in SIDES) and all(
            len(one.place) == 1 for one in self.problems
        )
        return _("Add a party and its enemies, and the forecast appears here.") if is_bare else None

    def file_data(self) -> dict[str, Any]:
        written: dict[str, Any] = for_files(self.forms, self.forms.encounter, self.data)
        return written

    def to_play(self) -> Encounter:
        titled = for_files(self.forms, self.forms.encounter, self.data | {"title": self.title})
        return from_data(titled, source=self.title)

    def sheet(self, side: str, place: int) -> SheetSummary | None:
        """Another's mistake does not keep this one's numbers from showing."""
        if self.encounter is not None and (side, place) in self._first_copy:
            return self.forms.game.summarize(self.encounter.opening, self._first_copy[side, place])
        sound = self.data.keys() - {problem.place[0] for problem in self.problems if problem.place}
        settings = {key: self.data[key] for key in self.forms.layout.sheet_settings if key in sound}
        return sheet_alone(self.forms, self.data[side][place], settings)

    def combatants(self) -> list[str]:
        """The names that a tactic may aim at."""
        if self.encounter is None:
            return numbered([name_of(entry) for side in SIDES for entry in self.data[side]])
        return [one.name for one in self.encounter.opening.principals()]

    def whereabouts(self, place: Place) -> list[str]:
        """A place in the page's words: whose it is, and the labels that lead to the field."""
        labels = [field.label for field in self._trail(place)[0]]
        if len(place) > 1 and place[0] in SIDES:
            return [name_of(self.data[place[0]][place[1]]), *labels[1:]]
        return labels or [_("Settings")]

    def explained(self, problem: Problem) -> Problem:
        """The schema's messages are for a file, in which nothing is ever half filled in."""
        fields, value = self._trail(problem.place)
        is_missing = value is None and fields and fields[-1].required and fields[-1].name == problem.place[-1]
        if is_missing or value == "":
            return Problem(problem.place, _("Fill this in."))
        if len(problem.place) == 2 and problem.place[0] in SIDES and isinstance(value, str):
            message = _("{text} is not a combatant. If it is a file, open it with “Paste or open…”.")
            return Problem(problem.place, message.format(text=quoted(value)))
        return problem

    def _trail(self, place: Place) -> tuple[list[Field], Any]:
        """The fields on the way to a place, and the value there if the draft has one."""
        shape: Shape = self.forms.encounter
        fields: list[Field] = []
        value: Any = self.data
        for step in place:
            match shape, value:
                case (Group() as group, dict()) | (WordOrGroup(group=group), dict()):
                    field = self.forms.fields(group.choose(value)).get(str(step))
                    if field is None:
                        return fields, None
                    fields.append(field)
                    shape, value = field.shape, value.get(step)
                case (Many(item), list()) | (Tactic(Many(item)), list()):
                    shape, value = item, value[step] if isinstance(step, int) and step < len(value) else None
                case _:
                    return fields, None
        return fields, value
