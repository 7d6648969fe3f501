"""The labels of both kinds of block, and which kind a block is."""

from collections.abc import Callable, Sequence

from gunbai.core.blocks import BlockForm, Draft, Field, Holds, Label
from gunbai.sword_world.blocks import character, monster

# Only Sword World 2.0 and 2.5 have these.
LATER_EDITION = ("防護点", "先制値", "弱点値", "命中力", "戦闘特技")
LABELS = {
    **character.LABELS,
    **monster.LABELS,
    **{word: Label([word], Holds.NOTHING, repeats=True) for word in LATER_EDITION},
}


def _start(fields: Sequence[Field]) -> tuple[Draft, Callable[[Field], None]]:
    for field in fields:
        if field.key in LATER_EDITION:
            raise monster.later_edition(field.label)
    keys = {field.key for field in fields}
    if len(keys & character.LABELS.keys()) > len(keys & monster.LABELS.keys()):
        reader: character.CharacterReader | monster.MonsterReader = character.CharacterReader(fields)
    else:
        reader = monster.MonsterReader(fields)
    return reader.draft, reader.read


FORM = BlockForm(LABELS, _start)
