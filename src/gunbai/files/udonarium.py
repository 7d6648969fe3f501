"""Udonarium's saved pieces: a zip with an XML file for each."""

import io
from collections.abc import Mapping
from xml.etree.ElementTree import Element, SubElement, tostring
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from gunbai.core.game import Encounter
from gunbai.core.referee import Referee
from gunbai.files.pieces import Piece, pieces_of
from gunbai.files.printable import printable
from gunbai.locale import translator

_ = translator("files")

# The inventory lists these without being set up, whatever the language.
BAR_NAMES = ("HP", "MP")
INITIATIVE_NAME = "敏捷度"
ON_THE_TABLE = {"location.name": "table"} | dict.fromkeys(
    ("location.x", "location.y", "posZ", "rotate", "roll"), "0"
)


def udonarium_zip(
    source: Encounter | Referee, *, reveal: bool = False, names: Mapping[int, str] | None = None
) -> bytes:
    """A zip to drop on the table. `reveal` and `names` are as for `ccfolia_pieces`."""
    content = io.BytesIO()
    with ZipFile(content, "w") as archive:
        for number, piece in enumerate(pieces_of(source, reveal, names), 1):
            archive.writestr(ZipInfo(f"piece{number}.xml"), _xml(piece), ZIP_DEFLATED)
    return content.getvalue()


def _xml(piece: Piece) -> str:
    root = Element("character", ON_THE_TABLE)
    character = _data(root, "character")
    _data(_data(character, "image"), "imageIdentifier", type="image")
    common = _data(character, "common")
    _data(common, "name", piece.name)
    _data(common, "size", "1")
    detail = _data(character, "detail")
    if piece.bars:
        resources = _data(detail, _("Resources"))
        for name, bar in zip(BAR_NAMES, piece.bars, strict=False):
            _data(resources, name, str(bar.most), type="numberResource", currentValue=str(bar.value))
        numbers = _data(detail, _("Numbers"))
        rows = {INITIATIVE_NAME: str(piece.initiative)} if piece.initiative else {}
        for label, value in (rows | dict(piece.numbers)).items():
            _data(numbers, label, value)
        if piece.memo:
            _data(numbers, _("Notes"), piece.memo, type="note")
    SubElement(root, "chat-palette", dicebot=piece.dice_bot).text = "\n".join(piece.palette)
    return '<?xml version="1.0" encoding="UTF-8"?>\n' + tostring(root, "unicode", short_empty_elements=False)


def _data(parent: Element, name: str, text: str = "", **attributes: str) -> Element:
    """XML cannot hold control characters, even as references."""
    element = SubElement(parent, "data", {**attributes, "name": printable(name)})
    element.text = "\n".join(map(printable, text.split("\n")))
    return element
