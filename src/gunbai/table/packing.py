"""How a step's passages and moment lie in the database.

Moments differ little, so each is compressed against a baseline: the text of an earlier one. It needs no other
step to be read, so undo is as quick at any depth, and steps can be dropped and renumbered freely.
"""

import sqlite3
import zlib
from contextlib import suppress
from functools import lru_cache
from typing import Any

import zstandard

from gunbai.core import codec
from gunbai.locale import translator
from gunbai.table.database import Database, UnusableData
from gunbai.table.moment import Moment, Passage

_ = translator("table")

AGAINST_BASELINE = b"B"  # then the baseline's id. Anything else is zlib's, which starts with "x"
ID_BYTES = 4
LEVEL = 9
DRIFT = 6  # a moment that takes more than a sixth of its baseline's room starts another


def packed_passages(passages: tuple[Passage, ...]) -> bytes:
    return zlib.compress(codec.dumps(passages).encode())


def packed_moment(sql: sqlite3.Connection, game: int, moment: Moment) -> bytes:
    text = codec.dumps(moment).encode()
    latest = sql.execute("SELECT id, text FROM baselines WHERE game = ? ORDER BY id DESC", [game]).fetchone()
    with suppress(zlib.error):  # a damaged baseline spoils no later step
        if latest and len(blob := _against(latest[0], latest[1], text)) * DRIFT <= len(latest[1]):
            return blob
    baseline = zlib.compress(text)
    added = sql.execute("INSERT INTO baselines VALUES (NULL, ?, ?)", [game, baseline])
    assert added.lastrowid is not None
    return _against(added.lastrowid, baseline, text)


def unpacked(database: Database, sql: sqlite3.Connection, blob: bytes) -> Any:
    try:
        return codec.loads(_text(sql, blob).decode())
    except (TypeError, zlib.error, zstandard.ZstdError, codec.UnreadableSave) as error:
        message = _(
            "This game in {file} is damaged, or was saved by a newer gunbai. It has been left as it is."
        )
        raise UnusableData(message.format(file=database.path)) from error


def _against(id: int, baseline: bytes, text: bytes) -> bytes:
    compressor = zstandard.ZstdCompressor(LEVEL, _dictionary(baseline), write_checksum=True)
    return AGAINST_BASELINE + id.to_bytes(ID_BYTES) + compressor.compress(text)


def _text(sql: sqlite3.Connection, blob: bytes) -> bytes:
    if blob[:1] != AGAINST_BASELINE:
        return zlib.decompress(blob)
    id, frame = int.from_bytes(blob[1 : 1 + ID_BYTES]), blob[1 + ID_BYTES :]
    [baseline] = sql.execute("SELECT text FROM baselines WHERE id = ?", [id]).fetchone() or [b""]
    return zstandard.ZstdDecompressor(_dictionary(baseline)).decompress(frame)


@lru_cache(maxsize=4)
def _dictionary(baseline: bytes) -> zstandard.ZstdCompressionDict:
    return zstandard.ZstdCompressionDict(zlib.decompress(baseline), zstandard.DICT_TYPE_RAWCONTENT)
