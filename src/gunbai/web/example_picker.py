"""Choosing an encounter: one of the examples, or a file."""

from collections.abc import Callable
from functools import partial

from gunbai.core.game import Encounter, Game
from gunbai.files.encounter import load, loads
from gunbai.files.examples import Outline, everything_bundled, outline_of
from gunbai.files.text import decode
from gunbai.games import game_title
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

    def load_example(example: Outline) -> object:
        return picked(load(example.path))

    examples = [outline_of(path) for name, path in everything_bundled().items() if name not in NOT_FOR_PLAY]
    examples.sort(key=lambda example: example.game)
    offered = [one for one in examples if game is None or (one.game == game.key and not one.scenes)]
    tiles = [_tile(one, partial(attempt, load_example, one)) for one in offered]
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


def adventure_size(scenes: int) -> str:
    return _("{count}-scene adventure").format(count=scenes)


def _tile(example: Outline, pick: Callable[[], None]) -> Tag:
    sides = _("{party} against {enemies}").format(party=example.party, enemies=example.enemies)
    size = adventure_size(example.scenes) if example.scenes else sides
    about = tag("span.faint.small", f"{game_title(example.game)} · {size}")
    return tag("button.tile", tag("strong", example.title), about, on_click=pick)
