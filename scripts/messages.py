"""Bring the Japanese catalogues up to date with the source, and list what is still untranslated.

Run `uv run scripts/messages.py [PACKAGE ...]`, fill in the empty `msgstr` lines, and run it again.
"""

import sys
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

SOURCE = Path(__file__).parent.parent / "src" / "gunbai"
CATALOGUES = SOURCE / "locale" / "ja" / "LC_MESSAGES"
HEADER = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=utf-8\\n"\n\n'


def packages() -> list[str]:
    return sorted(path.parent.name for path in SOURCE.glob("*/__init__.py"))


def updated_catalogue(package: str) -> Catalog:
    """The package's messages as the source has them now, with the translations already made."""
    path = CATALOGUES / f"{package}.po"
    known = Catalog()
    if path.exists():
        with path.open("rb") as file:
            known = read_po(file)
    catalogue = Catalog(locale="ja", fuzzy=False)
    for _file, _line, message, _comments, _context in extract_from_dir(SOURCE / package):
        catalogue.add(message, known[message].string if message in known else "").flags.clear()
    return catalogue


def save(package: str, catalogue: Catalog) -> None:
    CATALOGUES.mkdir(parents=True, exist_ok=True)
    with (CATALOGUES / f"{package}.po").open("wb") as file:
        file.write(HEADER.encode())
        write_po(file, catalogue, width=0, omit_header=True, no_location=True)
    with (CATALOGUES / f"{package}.mo").open("wb") as file:
        write_mo(file, catalogue)


def main() -> None:
    for package in sys.argv[1:] or packages():
        catalogue = updated_catalogue(package)
        if len(catalogue):
            save(package, catalogue)
        for message in catalogue:
            if message.id and not message.string:
                print(f"{package}: {message.id}")


if __name__ == "__main__":
    main()
