"""A fight's log as a document."""

import re
from collections.abc import Iterable, Sequence
from typing import TypeAlias

from gunbai.files.printable import printable

# A heading, which may be empty, and the lines under it.
Section: TypeAlias = tuple[str, Sequence[str]]

# What Markdown or HTML would act on anywhere in a line, and what would only at its start.
MARKUP = re.compile(r"[\\`*_\[\]<>&|~#$]|^[-+=]|(?<=\d)[.)](?= |$)|:(?=//)|(?<=www)\.|@", re.IGNORECASE)


def log_document(title: str, sections: Iterable[Section], *, markdown: bool = True) -> str:
    """Any log as Markdown or plain text, in which whatever users typed stays text."""
    heading, subheading, item = ("# ", "## ", "- ") if markdown else ("", "", "  ")
    escape = _as_markdown if markdown else printable
    paragraphs = [heading + escape(title)]
    for name, lines in sections:
        parts = [subheading + escape(name) if name else "", "\n".join(item + escape(line) for line in lines)]
        paragraphs.append(("\n\n" if markdown else "\n").join(filter(None, parts)))
    return "\n\n".join(filter(None, paragraphs)) + "\n"


def _as_markdown(text: str) -> str:
    return MARKUP.sub(r"\\\g<0>", printable(text).strip())
