"""From the tree of an adventure, with its scenes read in, to one that is ready to play."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar, cast

from pydantic import ValidationError

from gunbai.core.adventure import Adventure, Scene, rest_title
from gunbai.core.combatant import Side
from gunbai.core.game import Encounter, Game
from gunbai.core.group import Group, only
from gunbai.files.building import build_fight, game_of
from gunbai.files.document import BadFile, Fault, Node, fields_of, keys_of
from gunbai.files.pasted_entries import with_every_block_read
from gunbai.games import read_model
from gunbai.locale import translator
from gunbai.schema.adventure import AdventureModel, FightModel, RestModel
from gunbai.schema.encounter import EncounterModel, Entry
from gunbai.schema.model import Model, unknown_key
from gunbai.schema.problems import Problem, problems_in, quoted
from gunbai.schema.tactics import without_rules
from gunbai.schema.words import Vocabulary, fold

_ = translator("files")

SomeModel = TypeVar("SomeModel", bound=Model)

MOST_SHEETS = 2000  # the party's are worked out for each fight
FIRST_SCENE_ONLY = ("arrives", "position")  # of a sheet


def is_rest(scene: Node) -> bool:
    return "rest" in keys_of(scene, RestModel)


def _own_keys(node: Node, model: type[SomeModel]) -> SomeModel:
    """A rest has no keys but its own."""
    own = {w: n for w, n in fields_of(node).items() if model is RestModel or model.known_keys().get(w)}
    try:
        return model.model_validate(replace(node, value=own).data())
    except ValidationError as error:
        raise BadFile(map(node.locate, problems_in(error))) from None


class AdventureFile:
    """`document` has its pasted blocks read, and `scenes` are its scenes' trees. Raises `BadFile`."""

    def __init__(self, document: Node, faults: Iterable[Fault] = (), as_written: bool = False) -> None:
        """Unless it is `as_written`, its scenes may name somebody or something that the party has lost."""
        self.as_written = as_written
        self.faults = list(faults)
        self.game: Game = game_of(document, self.faults)
        self._schema = cast(type[Model], self.game.schema)
        self.word = keys_of(document, AdventureModel)["scenes"]
        fields = fields_of(with_every_block_read(document, self.game))
        listed = fields[self.word]
        self.scenes = [with_every_block_read(scene, self.game) for scene in listed.as_list()]
        self.document = replace(document, value=fields | {self.word: replace(listed, value=self.scenes)})
        self.model = _own_keys(self.document, AdventureModel)
        self.fights = [place for place, scene in enumerate(self.scenes) if not is_rest(scene)]
        self._check_keys(self.document, AdventureModel)
        party = fields.get(keys_of(document, EncounterModel).get("party", ""))
        if not self.fights:
            raise BadFile([*self.faults, listed.fault(_("An adventure needs at least one fight."))])
        if party is None:
            raise BadFile([*self.faults, document.fault(_("An adventure needs a “party”."))])
        if len(party.as_list()) * len(self.fights) > MOST_SHEETS:
            message = _("The party is too large: times the {count} fights, the limit is {limit:,} entries.")
            raise BadFile([party.fault(message.format(count=len(self.fights), limit=MOST_SHEETS))])

    def _check_keys(self, node: Node, model: type[Model]) -> None:
        """A misspelt key may have been meant for the model or for the encounter."""
        keys = Vocabulary({**model.known_keys().spellings, **self._schema.known_keys().spellings})
        if unknown := [word for word in fields_of(node) if keys.get(word) is None]:
            raise BadFile(node.locate(unknown_key(word, keys)) for word in unknown)

    def encounter_at(self, place: int) -> Node:
        """A fight's own tree, with the adventure's party and what else it leaves to the adventure."""
        scene, schema = self.scenes[place], self._schema
        shared = AdventureModel.other_keys(fields_of(self.document))
        shared_keys = keys_of(replace(scene, value=shared), schema)
        own = FightModel.other_keys(fields_of(scene))
        for field, word in keys_of(scene, schema).items():
            if field == "party":
                del own[word]
            elif field in shared_keys:
                inherited = shared.pop(shared_keys[field])
                if field == "spells":
                    own[word] = replace(own[word], value=_with_more(own[word], inherited))
        return replace(scene, value=shared | own)

    def build(self) -> Adventure:
        documents = {place: self.encounter_at(place) for place in self.fights}
        self._fit_rules(documents)
        scenes: list[Scene] = []
        start: Encounter | None = None
        for place, node in enumerate(self.scenes):
            with self._gathering(place):
                if place not in documents:
                    rest = _own_keys(node, RestModel)
                    title = rest.title or rest_title(rest.rest)
                    scenes.append(Scene(place + 1, title, None, rest.rest, rest.chance))
                    continue
                if place > 0 and start is None:
                    start = build_fight(documents[place])
                scenes.append(self._fight(place, documents[place]))
                start = start or scenes[-1].encounter
        if self.faults or start is None:
            raise BadFile(self.faults)
        title = self.model.title or Path(self.document.source).stem
        seats = tuple(one.index for one in start.opening.principals() if one.side is Side.PARTY)
        data = self.document.data()
        return Adventure(
            self.game,
            title,
            start.opening,
            data,
            tuple(scenes),
            seats,
            self.model.between,
            self.model.turns_back,
        )

    @contextmanager
    def _gathering(self, place: int) -> Iterator[None]:
        """Where there is no line to tell the scenes apart, a fault of the scene's own names it."""
        try:
            yield
        except BadFile as error:
            scene = _("scene {number}").format(number=place + 1)
            for fault in error.faults:
                is_plain = fault.line or (fault.path and fault.path[0] == self.document.key_for("party"))
                self.faults.append(
                    fault if is_plain else replace(fault, path=(scene, *fault.path), scene=place + 1)
                )

    def _fight(self, place: int, document: Node) -> Scene:
        node = self.scenes[place]
        self._check_keys(node, FightModel)
        own = _own_keys(node, FightModel)
        if node.get("game") is not None and game_of(node) is not self.game:
            message = _("The adventure is of {game}, and this scene is not.").format(game=self.game.title())
            raise BadFile([node.locate(Problem(("game",), message))])
        document = _with_party(document, self._party_for(place, document))
        # A named encounter's spells may be for its own party, and the adventure's for another scene.
        is_whole = node.get("game") is None and self.document.get("spells") is None
        encounter = build_fight(document, as_written=self.as_written and is_whole)
        if node.get("title") is None:
            encounter = replace(encounter, title=_first_foe(encounter, document))
        thrift = self.model.magic if own.magic is None else own.magic
        kept_back = self._kept_back(node, own, encounter)
        return Scene(place + 1, encounter.title, encounter, 0, own.chance, thrift, kept_back)

    def _party_for(self, place: int, document: Node) -> list[Node]:
        """With the tactics that the scene gives it."""
        party, given = document.get("party"), self.scenes[place].get("party_tactics")
        entries = [] if party is None else list(party.as_list())
        if place > 0:
            entries = [_without(entry, *FIRST_SCENE_ONLY) for entry in entries]
        names = [one.names()[:1] for one in entries]
        known = Vocabulary({name: [name] for own in names for name in own})
        for word, tactic in fields_of(given).items() if given and given.value else ():
            name = known.get(word)
            if name is None and self.as_written:
                message = _("{name} is nobody in the party.").format(name=quoted(word))
                raise BadFile([tactic.fault(message + known.hint(word))])
            for number, entry in enumerate(entries):
                if name in names[number]:
                    fields = fields_of(_without(entry, "tactic"))
                    entries[number] = replace(entry, value=fields | {"tactic": tactic})
        return entries

    def _kept_back(self, node: Node, own: FightModel, encounter: Encounter) -> tuple[Group, ...]:
        if not own.keep_back:
            return ()
        party = [one.index for one in encounter.opening.principals() if one.side is Side.PARTY]
        powers = [self.game.scarce_powers(encounter.opening, who) for who in party]
        known = Vocabulary({names[-1]: names for of_one in powers for names in of_one.values()})
        for number, word in enumerate(own.keep_back):
            if known.get(word) is None and self.as_written:
                message = _("Nobody in the party has {name} to run out of.").format(name=quoted(word))
                raise BadFile([node.locate(Problem(("keep_back", number), message + known.hint(word)))])
        wanted = [known.get(word) for word in own.keep_back]
        return tuple(sum(only(n) for n, names in one.items() if names[-1] in wanted) for one in powers)

    def _fit_rules(self, documents: dict[int, Node]) -> None:
        """A rule of the party's that names a foe holds in the scenes which have that foe."""
        models: dict[int, EncounterModel[Entry]] = {}
        for place, document in documents.items():
            with suppress(ValidationError):  # it is told when the scene is built
                models[place] = read_model(self.game, document.data())
                if not any(isinstance(vars(entry)["tactic"], list) for entry in models[place].party):
                    return
        names = {n: {fold(one.name) for one in model.participants()} for n, model in models.items()}
        for place, model in models.items():
            absent = set().union(*names.values()) - names[place]
            party = documents[place].get("party")
            assert party is not None
            fitted = [
                _without_rules_on(*pair, absent) for pair in zip(party.as_list(), model.party, strict=True)
            ]
            documents[place] = _with_party(documents[place], fitted)


def _first_foe(encounter: Encounter, document: Node) -> str:
    """Its name as it is written, without the number that tells it from its fellows."""
    foe = next(one.name for one in encounter.opening.principals() if one.side is Side.ENEMIES)
    entries = (document.get("enemies") or document).as_list()
    written = [name for entry in entries for name in entry.names()[:1]]
    return max(filter(foe.startswith, written), key=len, default=foe)


def _without_rules_on(node: Node, entry: Entry, names: set[str]) -> Node:
    data = node.data()
    kept: Any = without_rules(entry, data, lambda rule: any(fold(name) in names for name in rule.target))
    return node if kept is data else Node.of(kept, node.source, node.line)


def _with_party(document: Node, entries: list[Node]) -> Node:
    word = keys_of(document, EncounterModel).get("party")
    if word is None:
        return document
    fields = fields_of(document)
    return replace(document, value=fields | {word: replace(fields[word], value=entries)})


def _without(node: Node, *fields: str) -> Node:
    if not isinstance(node.value, dict):
        return node
    gone = [node.key_for(field) for field in fields]
    return replace(node, value={word: inner for word, inner in node.value.items() if word not in gone})


def _with_more(own: Node, inherited: Node) -> list[Node]:
    """A scene's spell takes the place of the adventure's of that name."""

    def name(spell: Node) -> object:
        word = keys_of(spell, Entry).get("name")
        return word and fields_of(spell)[word].value

    names = [name(spell) for spell in own.as_list()]
    return [*(spell for spell in inherited.as_list() if name(spell) not in names), *own.as_list()]
