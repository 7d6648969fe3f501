"""The manual behind the help button: the Markdown in this folder, as plain pages that need no socket.

Pictures go inside the page, so the players' part is one request to the one path that their port serves.
"""

import base64
import re
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from jinja2 import Template
from markdown_it import MarkdownIt
from starlette.responses import HTMLResponse, RedirectResponse, Response

from gunbai.locale import current_language, translator
from gunbai.web.frame import FAN_URL, THEME_COOKIE

_ = translator("web")

HERE = Path(__file__).parent
FOR_PLAYERS = "players.md"
CHAPTERS = {
    "en": ("start.md", FOR_PLAYERS),
    "ja": (
        "start.md",
        "prepare.md",
        "room.md",
        "online.md",
        FOR_PLAYERS,
        "sword-world.md",
        "wizards-garden.md",
    ),
}


class Chapter(NamedTuple):
    title: str
    sections: dict[str, str]  # by anchor
    html: str


def gm_manual(name: str) -> Response:
    """Another name leads to the first chapter, as when the language has been switched to one without it."""
    names = CHAPTERS[current_language()]
    return _page(name, names) if name in names else RedirectResponse("../" * name.count("/") + names[0])


def players_manual() -> Response:
    return _page(FOR_PLAYERS, (FOR_PLAYERS,))


def _page(name: str, names: tuple[str, ...]) -> Response:
    spoken = current_language()
    chapters = {one: _chapter(HERE / spoken / one) for one in names}
    words = {"language": spoken, "contents": _("Contents"), "icon": FAN_URL, "theme_cookie": THEME_COOKIE}
    return HTMLResponse(_template().render(chapters=chapters, current=name, style=_style(), **words))


@cache
def _chapter(file: Path) -> Chapter:
    markdown = MarkdownIt("js-default")
    tokens = markdown.parse(file.read_text(encoding="utf-8"))
    sections = {}
    for opening, text in pairwise(tokens):
        if opening.type == "heading_open":
            # As GitHub makes it, so that the same links work there.
            anchor = re.sub(r"[^\w -]", "", text.content.lower()).replace(" ", "-")
            opening.attrSet("id", anchor)
            if opening.tag == "h2":
                sections[anchor] = text.content
        for picture in (span for span in text.children or () if span.type == "image"):
            content = (file.parent / str(picture.attrs["src"])).read_bytes()
            picture.attrSet("src", f"data:image/png;base64,{base64.b64encode(content).decode()}")
    return Chapter(tokens[1].content, sections, markdown.renderer.render(tokens, markdown.options, {}))


@cache
def _template() -> Template:
    template: Template = Template((HERE / "page.html").read_text(encoding="utf-8"), autoescape=True)
    return template


@cache
def _style() -> str:
    return "".join(
        file.read_text(encoding="utf-8") for file in (HERE.parent / "theme.css", HERE / "manual.css")
    )
