"""Stat blocks that stand in an encounter file in place of entries."""

from dataclasses import replace

from gunbai.core.game import Game
from gunbai.files.document import Fault, Node
from gunbai.files.pasted import Paste, PastedEntry
from gunbai.locale import translator
from gunbai.schema.encounter import MOST_COMBATANTS, SIDES, EncounterModel
from gunbai.schema.model import repeated_key
from gunbai.schema.problems import Place
from gunbai.schema.words import Vocabulary

_ = translator("files")

TEXT_KEY = Vocabulary({"text": ["text", "テキスト", "block", "データ", "貼り付け"]})


def with_blocks_read(document: Node, game: Game) -> tuple[Node, dict[Place, list[Fault]]]:
    """The encounter with an entry for each block, and the faults of those that could not be read."""
    assert isinstance(document.value, dict)
    fields = dict(document.value)
    unread: dict[Place, list[Fault]] = {}
    for word, listed in fields.items():
        side = EncounterModel.known_keys().get(word)
        if side in SIDES and (isinstance(listed.value, list) or _is_bare_block(listed)):
            entries: list[PastedEntry] = []
            for item in listed.value if isinstance(listed.value, list) else [listed]:
                entries += _entries_of(item, game) if len(entries) <= MOST_COMBATANTS else [PastedEntry(item)]
            unread |= {(side, place): entry.faults for place, entry in enumerate(entries) if entry.faults}
            fields[word] = replace(listed, value=[entry.node for entry in entries])
    return replace(document, value=fields), unread


def _is_bare_block(node: Node) -> bool:
    """A lone word is not one: it is more likely a monster's name that lacks its `monster:`."""
    return isinstance(node.value, str) and len(node.value.split()) > 2


def _entries_of(item: Node, game: Game) -> list[PastedEntry]:
    if _is_bare_block(item):
        return Paste(item, game).entries({})
    fields = item.value if isinstance(item.value, dict) else {}
    words = [word for word in fields if TEXT_KEY.get(word)]
    if not words:
        return [PastedEntry(item)]
    text = fields[words[-1]]
    if len(words) > 1:
        return [PastedEntry(item, faults=[text.fault(repeated_key(words[-1], words[0]))])]
    if not isinstance(text.value, str):
        message = _("Write “{key}: |” here, and the block on the lines under it, indented.")
        return [PastedEntry(item, faults=[text.fault(message.format(key=words[0]))])]
    return Paste(text, game).entries({word: node for word, node in fields.items() if word not in words})
