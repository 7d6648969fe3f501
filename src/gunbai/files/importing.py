"""Pasted text into entries that an encounter can take."""

from dataclasses import dataclass, field
from typing import Any

from pydantic import ValidationError

from gunbai.core.blocks import NAME, NOTES
from gunbai.errors import BadInput
from gunbai.files.document import BadFile, Node
from gunbai.files.pasted import Paste
from gunbai.files.yaml_writer import as_yaml
from gunbai.games import game_named
from gunbai.locale import translator
from gunbai.schema.model import Model
from gunbai.schema.problems import problems_in
from gunbai.schema.words import few_hints

_ = translator("files")


@dataclass(frozen=True)
class Imported:
    """`entries` have English keys, and go as they are under `party` or `enemies` of `from_data`.

    `remarks` are for the user: what forecasts will leave out, and what the blocks left to a default.
    `skipped_lines` are the numbers of the lines that were taken for prose.
    """

    game: str
    entries: list[dict[str, Any]]
    remarks: list[str]
    skipped_lines: list[int]
    _models: list[Model] = field(repr=False, compare=False)

    def as_yaml(self) -> str:
        """The entries as a list for an encounter file, with keys in the current language."""
        return as_yaml(_in_own_words(self.entries, self._models))


@few_hints()
def read_blocks(
    text: str, *, game: str | None = None, name: str | None = None, source: str = "text"
) -> Imported:
    """Read the stat blocks in `text`. Raises `BadInput`, naming each faulty line of `source`.

    The labels tell the game unless it is given. `name` is for a block that has none.
    """
    whole = Node(text, source, text_line=1)
    try:
        named = None if game is None else game_named(game)
    except ValueError as error:
        raise BadInput(str(error)) from None
    paste = Paste.by_likeliest_game(whole) if named is None else Paste(whole, named)
    if name is not None and len(paste.blocks) > 1:
        raise BadFile([whole.fault(_("There are several blocks, so write each name above its block."))])
    entries = paste.entries({} if name is None else {NAME: Node(name, source)})
    faults = [fault for entry in entries for fault in entry.faults]
    models, remarks = [], []
    for entry in entries:
        if entry.draft is None or entry.faults:
            continue
        try:
            model = entry.draft.model.model_validate(entry.node.data())
        except ValidationError as error:
            faults += map(entry.node.locate, problems_in(error))
            continue
        models.append(model)
        unplayed = _("“{note}” is kept as a note. Forecasts leave it out.")
        said = [unplayed.format(note=note) for note in entry.draft.values.get(NOTES, [])]
        remarks += [f"{model.name}: {remark}" for remark in said + entry.draft.remarks]
    if faults:
        raise BadFile(faults)
    data = [_name_first(entry.node.data()) for entry in entries]
    return Imported(paste.game.key, data, remarks, paste.skipped_lines(), models)


def _name_first(entry: dict[str, Any]) -> dict[str, Any]:
    return {NAME: entry[NAME]} | entry


def _in_own_words(data: Any, read: Any) -> Any:
    """`data` with its keys in the current language. `read` is what the schema made of it."""
    if isinstance(data, list):
        return [_in_own_words(*pair) for pair in zip(data, read, strict=True)]
    if isinstance(data, dict) and isinstance(read, Model):
        keys = read.known_keys()
        fields = {keys.read(word): value for word, value in data.items()}
        return {keys.name(key): _in_own_words(value, getattr(read, key)) for key, value in fields.items()}
    return dict(data) if isinstance(data, dict) else data
