"""One side of an adventure as a plan sees it: orders for its scenes, and how the party spends its magic."""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any

from gunbai.analysis.order_book import MOST_ORDERS, Candidate, OrderBook, Wording, sentence
from gunbai.analysis.rehearsals import Step
from gunbai.core.adventure import Adventure
from gunbai.core.combatant import Side
from gunbai.core.game import Encounter
from gunbai.core.group import only
from gunbai.core.orders import Amendment, Order
from gunbai.files.encounter import from_saved
from gunbai.locale import N_, listed, translator
from gunbai.schema.adventure import FREELY, SPARINGLY, THRIFTS, AdventureModel, FightModel
from gunbai.schema.encounter import EncounterModel
from gunbai.schema.words import Vocabulary

_ = translator("analysis")

SPENDING = {FREELY: N_("spend magic freely"), SPARINGLY: N_("spend magic sparingly")}


@dataclass(frozen=True)
class Meaning:
    """What a candidate comes to in the scenes at some `places`: the order of that number in each one's
    book, or else a `thrift`, or something that is `saved`."""

    places: tuple[int, ...]
    numbers: tuple[int, ...] = ()
    thrift: int | None = None
    saved: str = ""


class AdventureOrderBook:
    """It answers as a `OrderBook` does, and has one for each fight, by its place among the scenes."""

    def __init__(self, adventure: Adventure, side: Side) -> None:
        self.encounter, self.side = adventure, side
        scenes = enumerate(adventure.scenes)
        self._books = {place: OrderBook(one.encounter, side) for place, one in scenes if one.encounter}
        self._scarce = {place: self._scarce_in(one.encounter) for place, one in self._books.items()}
        found = list(islice((*self._economies(), *self._orders()), MOST_ORDERS))
        self.candidates = [candidate for candidate, _meaning in found]
        self._meanings = [meaning for _candidate, meaning in found]
        self.has_wits = any(book.has_wits for book in self._books.values())
        self.is_restyled = any(book.is_restyled for book in self._books.values())
        self.start = adventure.with_fights([book.start for book in self._books.values()])

    def _scarce_in(self, encounter: Encounter) -> dict[str, dict[int, int]]:
        """What the party can run out of: who has it, and at what place on the sheet."""
        found: dict[str, dict[int, int]] = defaultdict(dict)
        for who in range(len(self.encounter.seats)) if self.side is Side.PARTY else ():
            powers = Vocabulary(encounter.game.scarce_powers(encounter.opening, who))
            for slot in powers:
                found[powers.name(slot)][who] = slot
        return found

    def _economies(self) -> Iterator[tuple[Candidate, Meaning]]:
        *earlier, last = self._books
        if not earlier or not self._scarce[last]:
            return
        for thrift, words in SPENDING.items():
            for places in dict.fromkeys([tuple(earlier), *((place,) for place in earlier)]):
                order = Order(f"magic {places}", (), self._in_scenes(_(words), places))
                yield Candidate((), order), Meaning(places, thrift=thrift)
        for place in (last, *earlier[1:]):
            before = tuple(one for one in earlier if one < place)
            for name in self._scarce[place]:
                text = _("save {thing} for scene {scene}").format(thing=name, scene=self._heading(place))
                yield (
                    Candidate((), Order(f"save {name}", (), text, place != last)),
                    Meaning(before, saved=name),
                )

    def _orders(self) -> Iterator[tuple[Candidate, Meaning]]:
        """An order that can be given in several scenes is tried in them all, and then in each alone."""
        alike: dict[object, dict[int, int]] = defaultdict(dict)
        for place, book in self._books.items():
            for number, candidate in enumerate(book.candidates):
                alike[self._units(place, candidate), json.dumps(candidate.order.rules)][place] = number
        found = []
        for numbers in alike.values():
            place, number = next(iter(numbers.items()))
            first = self._books[place].candidates[number]
            order, units = first.order, self._units(place, first)
            if len(numbers) < len(self._books) and not order.variant:
                order = replace(order, family=f"{order.family} {tuple(numbers)}")
            found.append((number, Candidate(units, order), Meaning(tuple(numbers), tuple(numbers.values()))))
            for one, its_number in numbers.items() if len(numbers) > 1 and not order.variant else ():
                alone = Candidate(units, replace(order, variant=True))
                found.append((number, alone, Meaning((one,), (its_number,))))
        found.sort(key=lambda one: (one[1].order.variant, one[0]))
        return ((candidate, meaning) for _number, candidate, meaning in found)

    def _units(self, place: int, candidate: Candidate) -> tuple[int, ...]:
        """The party is the same in every scene, and no two scenes' enemies are."""
        apart = 0 if self.side is Side.PARTY else place * MOST_ORDERS
        return tuple(apart + self._books[place].units[unit].place for unit in candidate.units)

    def _heading(self, place: int) -> str:
        return self.encounter.scenes[place].heading

    def _in_scenes(self, deed: str, places: Sequence[int]) -> str:
        if len(places) == len(self._books):
            return deed
        return _("in scene {scenes}, {deed}").format(scenes=listed(map(self._heading, places)), deed=deed)

    def amendments(self, number: int) -> list[Amendment]:
        meaning = self._meanings[number]
        if meaning.numbers:
            pairs = zip(meaning.places, meaning.numbers, strict=True)
            return [replace(one, place=at) for at, own in pairs for one in self._books[at].amendments(own)]
        if meaning.thrift is not None:
            return [Amendment(place, thrift=meaning.thrift) for place in meaning.places]
        return [
            Amendment(place, who, kept_back=only(slot))
            for place in meaning.places
            for who, slot in self._scarce[place].get(meaning.saved, {}).items()
        ]

    def wording(self, step: Step) -> Wording:
        meaning, order = self._meanings[step.order], self.candidates[step.order].order
        if meaning.numbers:
            book, own = self._books[meaning.places[0]], Step(meaning.numbers[0], step.when)
            deed = self._in_scenes(book.deed(own), meaning.places)
            return book.wording(own)._replace(text=sentence(book.called(book.given(own)), deed))
        opening = self.encounter.opening
        having = {who for scarce in self._scarce.values() for who in scarce.get(meaning.saved, ())}
        names = [opening.combatant(who).name for who in sorted(having or self.encounter.seats)]
        who = listed(names) if having else _("Party")
        return Wording(names, sentence(who, order.text), [self._economy_keys({}, meaning)])

    def restyling(self) -> Wording:
        return next(book for book in self._books.values() if book.is_restyled).restyling()

    def tactics_by_index(self, steps: Sequence[Step]) -> dict[int, Any]:
        """Each scene has its own."""
        return {}

    def with_steps(self, steps: Sequence[Step]) -> Encounter:
        data = dict(self.encounter.data)
        scenes = list(AdventureModel.listed(data, "scenes"))
        for place, book in self._books.items():
            own: list[Step] = []
            for step in reversed(steps):
                meaning = self._meanings[step.order]
                if place in meaning.places and meaning.numbers:
                    own.insert(0, Step(meaning.numbers[meaning.places.index(place)], step.when))
                elif place in meaning.places:
                    scenes[place] = self._economy_keys(scenes[place], meaning)
            if own or book.is_restyled:
                scenes[place] = self._with_orders(scenes[place], book, own)
        word = next(word for word in data if AdventureModel.known_keys().get(word) == "scenes")
        return from_saved(data | {word: scenes}, source=f"{self.encounter.title}.yaml")

    def _economy_keys(self, scene: dict[str, Any], meaning: Meaning) -> dict[str, Any]:
        if meaning.thrift is not None:
            return FightModel.rewritten(scene, magic=THRIFTS.name(meaning.thrift))
        return FightModel.rewritten(scene, keep_back=[*FightModel.listed(scene, "keep_back"), meaning.saved])

    def _with_orders(self, scene: dict[str, Any], book: OrderBook, steps: list[Step]) -> dict[str, Any]:
        if self.side is Side.ENEMIES:
            enemies = EncounterModel.listed(dict(book.with_steps(steps).data), "enemies")
            return EncounterModel.rewritten(scene, enemies=enemies)
        (earlier,) = FightModel.listed(scene, "party_tactics") or [{}]
        given = {book.written_name(unit): tactic for unit, tactic in book.tactics(steps)}
        return FightModel.rewritten(scene, party_tactics=earlier | given)
