"""Rewrite the manifest of saved names, while its format is unreleased: `python -m scripts.saved_names`."""

import sys
from collections.abc import Iterator
from enum import Enum

from gunbai.core.codec import FORMAT
from gunbai.core.registry import registered
from tests.saved.corpus import HERE, RELEASED
from tests.saved.snapshot import PACKAGES

MANIFEST = HERE / "manifest.txt"


def saved_names() -> Iterator[str]:
    for package in PACKAGES:
        for tag, record in registered(package).items():
            if record.transient:
                continue
            yield tag
            names = record.kind.__members__ if issubclass(record.kind, Enum) else record.fields
            yield from (f"{tag}.{name}" for name in names)
            for field, flags in record.flags.items():
                yield from (f"{tag}.{field}.{name}" for name in flags.bits)


def manifest() -> list[str]:
    return [f"format {FORMAT}", *sorted(saved_names())]


def main() -> None:
    if FORMAT in RELEASED:
        sys.exit(f"Format {FORMAT} is released. Raise FORMAT in core/codec.py, and begin its upgrade.")
    MANIFEST.write_text("\n".join(manifest()) + "\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
