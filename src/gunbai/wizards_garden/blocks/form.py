"""The labels of both kinds of block, and which kind a block is."""

from collections.abc import Sequence

from gunbai.core.blocks import BlockForm, BlockReader, Field
from gunbai.wizards_garden.blocks import monster, wizard


def _reader(fields: Sequence[Field]) -> BlockReader:
    keys = {field.key for field in fields}
    is_wizard = len(keys & wizard.GROUP_OF.keys()) > len(keys & set(monster.NEEDED[1:]))
    return wizard.WizardReader(monster.LABELS) if is_wizard else monster.MonsterReader()


FORM = BlockForm(wizard.LABELS | monster.LABELS, _reader, description="description")
