# gunbai: compiled
"""Sets of combatants, as the bits of an int: they copy for free and keep file order."""

from typing import Final, TypeAlias

from mypy_extensions import i64

Group: TypeAlias = int

NOBODY: Final[i64] = -1
WORD: Final = 60  # bits
CROWD: Final = 1 << WORD  # from here up a group is a long integer, and dear to take apart
FEW: Final = 1 << 12  # below this a table is quicker than arithmetic
LENGTH_TO_FIRST: Final = bytes([(group & -group).bit_length() for group in range(FEW)])
BITS_IN_BYTE: Final = bytes([byte.bit_count() for byte in range(256)])


def only(index: i64) -> Group:
    """The group whose one member is `index`."""
    return 1 << int(index)


def has(group: Group, index: i64) -> bool:
    return (group >> int(index)) & 1 != 0


def first(group: Group) -> i64:
    """The member who comes first in the file, or NOBODY for an empty group."""
    if group < FEW:
        place: i64 = group
        return i64(LENGTH_TO_FIRST[place]) - 1
    length: i64 = (group & -group).bit_length()
    return length - 1


def rest(group: Group) -> Group:
    """The group without its first member."""
    return group & (group - 1)


def without(group: Group, others: Group) -> Group:
    """As `group & ~others`, which is three times as dear in a crowd."""
    return group ^ (group & others)


def with_or_without(group: Group, others: Group, belong: bool) -> Group:
    return group | others if belong else without(group, others)


def members(group: Group) -> list[i64]:
    indexes: list[i64] = []
    offset: i64 = 0
    while group:
        word = group & (CROWD - 1)
        while word:
            indexes.append(offset + first(word))
            word = rest(word)
        group >>= WORD
        offset += WORD
    return indexes


def size(group: Group) -> i64:
    if group >= CROWD:
        return group.bit_count()
    count: i64 = 0
    word: i64 = group
    while word:
        count += BITS_IN_BYTE[word & 255]
        word >>= 8
    return count
