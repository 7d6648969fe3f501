"""Opening a file of the user's."""

from collections.abc import Callable

from nicegui import ui
from nicegui.events import UploadEventArguments

from gunbai.files.text import MOST_BYTES


def file_chooser(chosen: Callable[[bytes, str], object]) -> ui.upload:
    """For a tag's `opens`. `chosen` is given the file's name and no more of it than shows it too large."""

    async def read(event: UploadEventArguments) -> None:
        content = await anext(event.file.iterate(chunk_size=MOST_BYTES + 1), b"")
        upload.reset()
        chosen(content, event.file.name)

    upload = ui.upload(on_upload=read, auto_upload=True).classes("hidden")
    return upload
