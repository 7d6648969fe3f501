"""One side as a plan sees it: whom it can give orders, which ones, and how they are written into the file."""

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain, groupby, islice, zip_longest
from typing import Any, NamedTuple

from gunbai.analysis.rehearsals import Step
from gunbai.core.combatant import Side
from gunbai.core.game import Encounter
from gunbai.core.orders import Amendment, Order
from gunbai.core.tactics import Style, When
from gunbai.files.encounter import from_saved
from gunbai.games import read_model
from gunbai.locale import N_, listed, translator
from gunbai.schema.aims import called
from gunbai.schema.encounter import Entry
from gunbai.schema.tactics import CONDITIONS, STYLES, split_fallback, style_of

_ = translator("analysis")

MOST_UNITS = 16
MOST_ORDERS = 2500
OCCASIONS = {
    When.ALWAYS: "{deed}",
    When.FIRST_ROUND: N_("in the first round, {deed}"),
    When.LATER_ROUNDS: N_("from the second round on, {deed}"),
    When.UNHURT: N_("while unhurt, {deed}"),
    When.HURT: N_("once hurt, {deed}"),
    When.BELOW_HALF: N_("when below half life, {deed}"),
    When.ALLY_HURT: N_("when anyone on the side is hurt, {deed}"),
    When.ALLY_BELOW_HALF: N_("when anyone on the side is below half life, {deed}"),
    When.ENGAGED: N_("when in melee, {deed}"),
    When.NOT_ENGAGED: N_("when not in melee, {deed}"),
    When.SEVERAL_FOES: N_("until only one foe is left, {deed}"),
    When.LAST_FOE: N_("when only one foe is left, {deed}"),
    When.NO_FOE_HELPLESS: N_("unless a foe is already helpless, {deed}"),
}


@dataclass(frozen=True)
class Unit:
    """One entry of the file, all of whose copies share a tactic."""

    place: int  # in its side's list
    members: tuple[int, ...]
    entry: Entry


@dataclass(frozen=True)
class Candidate:
    units: tuple[int, ...]  # who would be given it
    order: Order


class Wording(NamedTuple):
    """An order as a plan tells it, and as a file has it."""

    who: list[str]
    text: str
    rules: list[dict[str, Any]]


def sentence(who: str, deed: str) -> str:
    return _("{who}: {deed}.").format(who=who, deed=deed)


class OrderBook:
    """`start` is the encounter with every unit that has the wits for orders falling back on `smart`."""

    def __init__(self, encounter: Encounter, side: Side) -> None:
        self.encounter, self.side = encounter, side
        self._model: Any = read_model(encounter.game, dict(encounter.data))
        self._rules: dict[tuple[int, str], Any] = {}
        self.units: list[Unit] = []
        orders = []
        for unit in self._entries():
            if len(self.units) < MOST_UNITS and (
                own := encounter.game.orders(encounter.opening, unit.members[0])
            ):
                self.units.append(unit)
                orders.append(own)
        self.candidates = list(islice(_candidates(orders), MOST_ORDERS))
        self.restyled = [unit for unit in self.units if style_of(self._tactic(unit)) is not Style.SMART]
        self.start = self.with_steps(()) if self.restyled else encounter
        self.has_wits, self.is_restyled = bool(self.units), bool(self.restyled)

    def _entries(self) -> Iterator[Unit]:
        places = self._model.entry_places()
        own = [one for one in self._model.participants() if one.side is self.side]
        for identity, copies in groupby(own, lambda one: id(one.entry)):
            alike = list(copies)
            if alike[0].entry.starts_standing():
                yield Unit(places[identity][1], tuple(one.index for one in alike), alike[0].entry)

    def _tactic(self, unit: Unit) -> Any:
        own = vars(unit.entry)["tactic"]
        return self._model.tactic if own is None else own

    def amendments(self, number: int) -> list[Amendment]:
        candidate, given = self.candidates[number], []
        for unit in (self.units[one] for one in candidate.units):
            rules = tuple(self._rule(unit.members[0], words) for words in candidate.order.rules)
            given += [Amendment(0, who, rules) for who in unit.members]
        return given

    def _rule(self, who: int, words: Mapping[str, Any]) -> Any:
        """Many orders share a rule, and reading one is slow."""
        key = who, repr(words)
        if key not in self._rules:
            self._rules[key] = self.encounter.game.rule(self.start.opening, who, words)
        return self._rules[key]

    def names(self, units: Sequence[Unit]) -> list[str]:
        return [self.start.opening.combatant(who).name for unit in units for who in unit.members]

    def called(self, units: Sequence[Unit]) -> str:
        return listed(called(self.names([unit])) for unit in units)

    def given(self, step: Step) -> list[Unit]:
        return [self.units[number] for number in self.candidates[step.order].units]

    def deed(self, step: Step) -> str:
        return _(OCCASIONS[step.when]).format(deed=self.candidates[step.order].order.text)

    def written(self, step: Step) -> list[dict[str, Any]]:
        when = {} if step.when is When.ALWAYS else {_("when"): CONDITIONS.name(step.when)}
        return [when | dict(words) for words in self.candidates[step.order].order.rules]

    def wording(self, step: Step) -> Wording:
        units = self.given(step)
        return Wording(self.names(units), sentence(self.called(units), self.deed(step)), self.written(step))

    def restyling(self) -> Wording:
        text = sentence(self.called(self.restyled), _("play sensibly (smart) in all else"))
        return Wording(self.names(self.restyled), text, [])

    def written_name(self, unit: Unit) -> str:
        data = type(self._model).listed(dict(self.encounter.data), self.side.value)[unit.place]
        return str([*unit.entry.listed(data, "name"), *unit.entry.listed(data, "monster")][0])

    def tactics_by_index(self, steps: Sequence[Step]) -> dict[int, Any]:
        return {who: tactic for unit, tactic in self.tactics(steps) for who in unit.members}

    def tactics(self, steps: Sequence[Step]) -> Iterator[tuple[Unit, Any]]:
        """For each unit whose tactic changes: its orders, the rules that it had, and `smart`."""
        smart = STYLES.name(Style.SMART)
        for unit in self.units:
            orders = [words for step in steps if unit in self.given(step) for words in self.written(step)]
            if orders or unit in self.restyled:
                rules = orders + [words for words in self._own_rules(unit) if words not in orders]
                yield unit, [*rules, smart] if rules else smart

    def _own_rules(self, unit: Unit) -> Iterator[Mapping[str, Any]]:
        """Its own, or those at the top of the file that it can follow, which its own would replace."""
        model, data = type(self._model), dict(self.encounter.data)
        own = type(unit.entry).listed(model.listed(data, self.side.value)[unit.place], "tactic")
        has_own = vars(unit.entry)["tactic"] is not None
        for words in split_fallback(own if has_own else model.listed(data, "tactic"))[0]:
            with suppress(ValueError):
                self.encounter.game.rule(self.encounter.opening, unit.members[0], words)
                yield words

    def with_steps(self, steps: Sequence[Step]) -> Encounter:
        model, data = type(self._model), dict(self.encounter.data)
        entries = list(model.listed(data, self.side.value))
        for unit, tactic in self.tactics(steps):
            entries[unit.place] = type(unit.entry).rewritten(entries[unit.place], tactic=tactic)
        word = next(word for word in data if model.known_keys().get(word) == self.side.value)
        return from_saved(data | {word: entries}, source=f"{self.encounter.title}.yaml")


def _candidates(orders: list[list[Order]]) -> Iterator[Candidate]:
    """Each order for each unit, and for all who can follow it together. The variants come last."""
    followers: dict[str, list[tuple[int, Order]]] = defaultdict(list)
    for unit, own in enumerate(orders):
        for order in own:
            followers[json.dumps(order.rules)].append((unit, order))
    lists = [[Candidate((unit,), order) for order in own] for unit, own in enumerate(orders)]
    teams = [dict(team) for team in followers.values()]
    lists.append([Candidate(tuple(team), next(iter(team.values()))) for team in teams if len(team) > 1])
    in_turns = filter(None, chain.from_iterable(zip_longest(*lists)))
    yield from sorted(in_turns, key=lambda candidate: candidate.order.variant)
