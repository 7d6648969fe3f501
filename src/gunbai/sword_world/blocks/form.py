"""The labels of both kinds of block, and which kind a block is."""

import re
from collections.abc import Sequence

from gunbai.core.blocks import BlockForm, BlockReader, Field, ForeignBlock, Holds, Label
from gunbai.locale import translator
from gunbai.schema.blocks import NUMBER
from gunbai.schema.fields import whole_number
from gunbai.sword_world.blocks import character, monster
from gunbai.sword_world.state.terms import AVERAGE_ROLL

_ = translator("sword_world")

DICE = re.compile(r"[0-9]\s?d(?![a-z])", re.IGNORECASE)
# Only Sword World 2.0 and 2.5 have these.
LATER_EDITION = ("防護点", "先制値", "弱点値", "命中力", "戦闘特技")
LABELS = {
    **character.LABELS,
    **monster.LABELS,
    **{word: Label([word], Holds.NOTHING, repeats=True) for word in LATER_EDITION},
}


def _is_of_later_edition(field: Field) -> bool:
    """It writes 3(10) for 10(3), and dice for 打撃点."""
    pair = NUMBER.match(field.text) if field.key else None
    if (
        pair
        and pair["bracket"]
        and whole_number(pair["bracket"]) == whole_number(pair["number"]) + AVERAGE_ROLL
    ):
        return True
    return field.key in LATER_EDITION or (field.key == "damage" and DICE.match(field.text) is not None)


def _reader(fields: Sequence[Field]) -> BlockReader:
    for field in fields:
        if _is_of_later_edition(field):
            message = _(
                "This is a Sword World 2.x block (2.0, 2.5): it has “{sign}”. gunbai plays the first edition."
            )
            raise ForeignBlock(message.format(sign=field.label if field.key in LATER_EDITION else field))
    keys = {field.key for field in fields}
    if len(keys & character.LABELS.keys()) > len(keys & monster.LABELS.keys()):
        return character.CharacterReader(fields)
    return monster.MonsterReader(fields)


FORM = BlockForm(LABELS, _reader)
