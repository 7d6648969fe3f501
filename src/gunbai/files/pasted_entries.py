"""Stat blocks that stand in an encounter file in place of entries."""

from dataclasses import replace

from gunbai.core.game import Game
from gunbai.files.document import BadFile, Fault, Node, fields_of
from gunbai.schema.encounter import SIDES, EncounterModel
from gunbai.schema.problems import Place
from gunbai.schema.words import Vocabulary

TEXT_KEY = Vocabulary({"text": ["text", "テキスト", "block", "データ", "貼り付け"]})


def with_blocks_read(document: Node, game: Game) -> tuple[Node, dict[Place, list[Fault]]]:
    """The encounter with an entry for each block, and the faults of those that could not be read."""
    fields = fields_of(document)
    sides = {
        word: side
        for word, listed in fields.items()
        if (side := EncounterModel.known_keys().get(word)) in SIDES
        and (isinstance(listed.value, list) or _is_bare_block(listed))
    }
    if not any(_texts_of(item) for word in sides for item in fields[word].as_list()):
        return replace(document, value=fields), {}
    from gunbai.files.pasted import LONGEST_TEXT, PastedEntry, entries_of, too_long  # slow to import

    unread: dict[Place, list[Fault]] = {}
    room = LONGEST_TEXT  # for all the texts together, since aliases can repeat one
    for word, side in sides.items():
        entries: list[PastedEntry] = []
        for item in fields[word].as_list():
            texts = _texts_of(item)
            room -= sum(len(str(text.value)) for text in texts.values())
            if room < 0:
                raise too_long(item)
            entries += entries_of(item, texts, game) if texts else [PastedEntry(item)]
        unread |= {(side, place): entry.faults for place, entry in enumerate(entries) if entry.faults}
        fields[word] = replace(fields[word], value=[entry.node for entry in entries])
    return replace(document, value=fields), unread


def with_every_block_read(document: Node, game: Game) -> Node:
    """Raises `BadFile` if any could not be."""
    document, unread = with_blocks_read(document, game)
    if unread:
        raise BadFile(fault for faults in unread.values() for fault in faults)
    return document


def _is_bare_block(node: Node) -> bool:
    """A lone word is not one: it is more likely a monster's name that lacks its `monster:`."""
    return isinstance(node.value, str) and len(node.value.split()) > 2


def _texts_of(item: Node) -> dict[str, Node]:
    """An entry's text, under each spelling of its key that is used."""
    if isinstance(item.value, dict):
        return {word: node for word, node in item.value.items() if TEXT_KEY.get(word)}
    return {"text": item} if _is_bare_block(item) else {}
