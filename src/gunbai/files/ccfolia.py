"""CCFOLIA's clipboard format: https://docs.ccfolia.com/developer-api/clipboard-api"""

import json
from collections.abc import Mapping

from gunbai.core.game import Encounter
from gunbai.core.referee import Referee
from gunbai.files.pieces import Piece, pieces_of
from gunbai.files.printable import UNPRINTABLE
from gunbai.locale import translator

_ = translator("files")

# As CCFOLIA lists them. Every room takes the commands of the plain DiceBot.
DICE_BOT_TITLES = {"SwordWorld": "ソード・ワールド"}


def ccfolia_pieces(
    source: Encounter | Referee, *, reveal: bool = False, names: Mapping[int, str] | None = None
) -> dict[str, str]:
    """Each piece's name, and the one line of JSON to paste on the board.

    Foes' numbers and true names, and foes in hiding, are left out unless `reveal`. `names` picks the
    combatants, by their index, and says what to call each.
    """
    return {piece.name: _paste(piece) for piece in pieces_of(source, reveal, names)}


def room_settings(encounter: Encounter) -> list[str]:
    """What the GM must set by hand for the palettes to work: a pasted piece cannot name its dice bot."""
    title = DICE_BOT_TITLES.get(encounter.game.piece_sheet(encounter.opening, 0).dice_bot)
    message = _("Set the CCFOLIA room's dice bot to {title}, or the palette's K commands will not roll.")
    return [message.format(title=title)] if title else []


def _paste(piece: Piece) -> str:
    data = {
        "name": piece.name,
        "memo": piece.memo,
        "initiative": piece.initiative,
        "status": [{"label": one.label, "value": one.value, "max": one.most} for one in piece.bars],
        "params": [{"label": label, "value": value} for label, value in piece.numbers],
        "commands": "\n".join(piece.palette),
    }
    text = json.dumps({"kind": "character", "data": data}, ensure_ascii=False, separators=(",", ":"))
    return UNPRINTABLE.sub(lambda match: f"\\u{ord(match[0]):04x}", text)
