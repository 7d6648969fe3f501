"""Choosing an encounter: one of the examples, or a file."""

from collections.abc import Callable
from functools import cache, partial
from pathlib import Path

from gunbai.core.adventure import Adventure
from gunbai.core.combatant import Side
from gunbai.core.game import Encounter, Game
from gunbai.files.encounter import load, loads
from gunbai.files.examples import everything_bundled
from gunbai.files.text import decode
from gunbai.locale import translator
from gunbai.web.file_chooser import file_chooser
from gunbai.web.notices import problem_label, shown_in
from gunbai.web.panel import Panel, Tag, tag

_ = translator("web")

NOT_FOR_PLAY = ("bench-melee",)


def example_picker(
    picked: Callable[[Encounter], object],
    game: Game | None = None,
    opened: Callable[[str, str], object] | None = None,
) -> None:
    """`opened`, if given, takes a file's text and name in place of `picked`. `BadInput` is shown in place.

    With a `game` it is for that game's next fight, so no adventure is offered.
    """

    def attempt(choose: Callable[..., object], *what: object) -> None:
        with shown_in(problem):
            choose(*what)

    def read_file(content: bytes, name: str) -> object:
        text = decode(content, name)
        return opened(text, name) if opened else picked(loads(text, source=name))

    examples = [_example(path) for name, path in everything_bundled().items() if name not in NOT_FOR_PLAY]
    examples.sort(key=lambda example: example.game.key)
    offered = [
        one for one in examples if game is None or (one.game is game and not isinstance(one, Adventure))
    ]
    tiles = [_tile(one, partial(attempt, picked, one)) for one in offered]
    upload = file_chooser(partial(attempt, read_file))
    open_file = tag(
        "button.tile.file",
        tag("strong", _("Open a file…")),
        tag(
            "span.faint.small",
            _("An encounter in YAML") if game else _("An encounter or an adventure in YAML"),
        ),
        opens=upload.html_id,
    )
    Panel(tag(".tiles", tiles, open_file))
    problem = problem_label()


@cache
def _example(path: Path) -> Encounter:
    return load(path)


def adventure_size(scenes: int) -> str:
    return _("{count}-scene adventure").format(count=scenes)


def _tile(encounter: Encounter, pick: Callable[[], None]) -> Tag:
    fight = encounter.opening
    sides = [one.side for one in fight.principals()]
    size = _("{party} against {enemies}").format(
        party=sides.count(Side.PARTY), enemies=sides.count(Side.ENEMIES)
    )
    if isinstance(encounter, Adventure):
        size = adventure_size(len(encounter.scenes))
    about = tag("span.faint.small", f"{encounter.game.title()} · {size}")
    return tag("button.tile", tag("strong", encounter.title), about, on_click=pick)
