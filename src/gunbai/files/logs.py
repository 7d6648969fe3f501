"""A fight's log as a document."""

import re
from collections.abc import Iterable, Sequence
from typing import TypeAlias

from gunbai.core.referee import Referee
from gunbai.core.round_sections import round_sections
from gunbai.files.party_knowledge import players_log
from gunbai.files.printable import printable
from gunbai.locale import translator

_ = translator("files")

# A heading, which may be empty, and the lines under it.
Section: TypeAlias = tuple[str, Sequence[str]]

# What Markdown or HTML would act on anywhere in a line, and what would only at its start.
MARKUP = re.compile(r"[\\`*_\[\]<>&|~#$]|^[-+=]|(?<=\d)[.)](?= |$)|:(?=//)|(?<=www)\.|@", re.IGNORECASE)


def fight_log(referee: Referee, *, reveal: bool = False, markdown: bool = True) -> str:
    """The fight so far, as the party saw it. With `reveal` it is the GM's log, under the GM's title."""
    game, fight, events = referee.game, referee.fight, referee.events
    lines = game.narrate(fight, events) if reveal else players_log(game.tabletop(), fight, events)
    sections = [
        (_("Round {number}").format(number=one.number) if one.number else one.heading, one.lines)
        for one in round_sections(lines, referee.round_headings(events))
    ]
    title = referee.title if reveal else _("A fight in {game}").format(game=game.title())
    return log_document(title, sections, markdown=markdown)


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
