"""Reading in the parties and encounters that a file names."""

import os
from dataclasses import replace
from pathlib import Path
from typing import cast

from gunbai.errors import BadInput
from gunbai.files.building import game_of
from gunbai.files.document import BadFile, Node, fields_of, keys_of
from gunbai.files.examples import bundled_examples
from gunbai.files.text import read_text
from gunbai.files.yaml_reader import YamlReader
from gunbai.locale import translator
from gunbai.schema.adventure import MOST_SCENES, AdventureModel, FightModel, is_adventure
from gunbai.schema.encounter import SIDES, EncounterModel
from gunbai.schema.model import Model
from gunbai.schema.problems import quoted

_ = translator("files")

SUFFIXES = (".yaml", ".yml")


class Sources:
    """Names are of files in `folder`. Without one, no file is read."""

    def __init__(self, folder: Path | None = None) -> None:
        self.reader = YamlReader()
        self._folder = folder

    def read_in(self, document: Node) -> Node:
        """An encounter or an adventure, with nothing left to read in."""
        if not is_adventure(document.value):
            return self._with_sides(document, self._folder)
        fields = fields_of(document)
        word = keys_of(document, AdventureModel)["scenes"]
        scenes = [scene for scene in fields[word].as_list() if scene.value is not None]
        if len(scenes) > MOST_SCENES:
            message = _("There are {count} scenes, and the limit is {limit}.")
            raise self._refusal(fields[word], message.format(count=len(scenes), limit=MOST_SCENES))
        schema = cast(type[Model], game_of(document, self.reader.faults).schema)
        fields[word] = replace(fields[word], value=[self._scene(scene, schema) for scene in scenes])
        return self._with_sides(_without_blanks(replace(document, value=fields), schema), self._folder)

    def _refusal(self, node: Node, message: str) -> BadFile:
        return BadFile([*self.reader.faults, node.fault(message)])

    def _scene(self, scene: Node, schema: type[Model]) -> Node:
        """Its own keys take the place of those of the encounter that it names, whose party is left out."""
        if isinstance(scene.value, dict):
            scene = _without_blanks(scene, FightModel, schema)
            own = fields_of(self._with_sides(scene, self._folder))
            name = own.pop(keys_of(scene, FightModel).get("encounter", ""), None)
        else:
            own, name = {}, scene
        if name is None:
            return replace(scene, value=own)
        if isinstance(name.value, list | dict):
            raise self._refusal(name, _("A scene is an encounter’s file, an encounter’s keys, or a rest."))
        document, folder = self._encounter(name)
        if not isinstance(document.value, dict):
            raise self._refusal(name, _("{name} is not an encounter.").format(name=quoted(name.value)))
        if is_adventure(document.value):
            message = _("{name} is an adventure. A scene must be one encounter, or a rest.")
            raise self._refusal(name, message.format(name=quoted(name.value)))
        document = _without_blanks(document, schema)
        keys = keys_of(document, EncounterModel)
        fields = {word: node for word, node in fields_of(document).items() if word != keys.get("party")}
        if "title" not in keys:
            title = Path(document.source).stem
            fields[EncounterModel.known_keys().name("title")] = replace(name, value=title)
        read = self._with_sides(replace(document, value=fields), folder)
        replaced = [word for field, word in keys_of(read, schema).items() if field in keys_of(scene, schema)]
        return replace(read, value={w: n for w, n in fields_of(read).items() if w not in replaced} | own)

    def _encounter(self, name: Node) -> tuple[Node, Path]:
        if self._folder is None:
            raise self._refusal(
                name, _("Other files cannot be read from here. Write the scene in its place.")
            )
        path = _path(name, self._folder)
        candidates = [path, *(Path(f"{path}{suffix}") for suffix in SUFFIXES)]
        path = next(filter(os.path.isfile, candidates), bundled_examples().get(str(name.value), path))
        return self._file(name, path), path.parent

    def _with_sides(self, document: Node, folder: Path | None) -> Node:
        fields = fields_of(document)
        for word, node in fields.items():
            side = EncounterModel.known_keys().get(word)
            if side in SIDES and (isinstance(node.value, list) or _names_a_file(node)):
                fields[word] = replace(node, value=self._entries(node, side, folder))
        return replace(document, value=fields)

    def _entries(self, listed: Node, side: str, folder: Path | None) -> list[Node]:
        entries = []
        for item in listed.as_list():
            if _names_a_file(item):
                entries += self._entries_of_file(item, side, folder)
            elif item.value is not None:
                entries.append(item)
        return entries

    def _entries_of_file(self, name: Node, side: str, folder: Path | None) -> list[Node]:
        """A file holds a list of combatants, or one, or is an encounter whose same side is wanted."""
        if folder is None:
            message = _("Other files cannot be read from here. Write the combatants in its place.")
            raise BadFile([name.fault(message)])
        document = self._file(name, _path(name, folder))
        entries = (document.get(side) or document).as_list()
        if any(map(_names_a_file, entries)):
            message = _(
                "{name} does not list its combatants, but names a file. Name the file that lists them."
            )
            raise self._refusal(name, message.format(name=quoted(name.value)))
        return entries

    def _file(self, name: Node, path: Path) -> Node:
        try:
            text = read_text(path)
        except BadInput as error:
            raise self._refusal(name, str(error)) from None
        return self.reader.read(text, str(path))


def _without_blanks(node: Node, *models: type[Model]) -> Node:
    """A key with no value is as if left out, so it must not hide one that the adventure gives."""
    known = [word for model in models for word in keys_of(node, model).values()]
    given = {word: one for word, one in fields_of(node).items() if one.value is not None or word not in known}
    return replace(node, value=given)


def _path(name: Node, folder: Path) -> Path:
    return folder / str(name.value).replace("\\", "/")


def _names_a_file(node: Node) -> bool:
    return isinstance(node.value, str) and node.value.lower().endswith(SUFFIXES)
