"""Choosing an encounter: one of the examples, or a file."""

from collections.abc import Callable
from functools import cache, partial
from pathlib import Path

from nicegui import ui
from nicegui.events import UploadEventArguments

from gunbai.core.combatant import Side
from gunbai.core.game import Encounter, Game
from gunbai.errors import BadInput
from gunbai.files.encounter import load, loads
from gunbai.files.examples import bundled_examples
from gunbai.files.text import MOST_BYTES, decode
from gunbai.locale import translator
from gunbai.web.panel import Panel, Tag, tag

_ = translator("web")

NOT_FOR_PLAY = ("bench-melee",)


def encounter_picker(picked: Callable[[Encounter], object], game: Game | None = None) -> None:
    """`picked` may raise `BadInput`, which is shown in place."""

    def pick(read: Callable[[], Encounter]) -> None:
        try:
            picked(read())
            problem.text = ""
        except BadInput as error:
            problem.text = str(error)

    async def read_file(event: UploadEventArguments) -> None:
        content = await anext(event.file.iterate(chunk_size=MOST_BYTES + 1), b"")
        upload.reset()
        pick(lambda: loads(decode(content, event.file.name), source=event.file.name))

    examples = [
        partial(_example, path) for name, path in bundled_examples().items() if name not in NOT_FOR_PLAY
    ]
    examples.sort(key=lambda read: read().game.key)
    tiles = [_tile(read(), partial(pick, read)) for read in examples if game in (None, read().game)]
    upload = ui.upload(on_upload=read_file, auto_upload=True).classes("hidden")
    open_file = tag(
        "button.tile.file",
        tag("strong", _("Open a file…")),
        tag("span.faint.small", _("An encounter in YAML")),
        opens=upload.html_id,
    )
    Panel(tag(".tiles", tiles, open_file))
    problem = ui.label().classes("problem").props("role=alert")


@cache
def _example(path: Path) -> Encounter:
    return load(path)


def _tile(encounter: Encounter, pick: Callable[[], None]) -> Tag:
    fight = encounter.opening
    sides = [fight.combatant(who).side for who in range(fight.headcount())]
    size = _("{party} against {enemies}").format(
        party=sides.count(Side.PARTY), enemies=sides.count(Side.ENEMIES)
    )
    about = tag("span.faint.small", f"{encounter.game.title()} · {size}")
    return tag("button.tile", tag("strong", encounter.title), about, on_click=pick)
