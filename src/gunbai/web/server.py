"""Putting the pages behind the guard, and running them."""

import gc
import socket
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module

import uvicorn
from fastapi import FastAPI
from nicegui import app, core, ui

from gunbai.locale import translator
from gunbai.web.frame import FAN, FAULT, problem_page
from gunbai.web.guard import Guard
from gunbai.web.site import Site

_ = translator("web")

PAGES = ("home", "gm_screen.page", "players", "prepare.shelves")
RECONNECT_SECONDS = 30  # a page that has been away for longer is loaded afresh
SAVE_AGAIN_SECONDS = 2


def serve(
    site: Site, listener: socket.socket, on_ready: Callable[[], None], asked_language: str | None
) -> None:
    """Run until Ctrl-C. Without an `asked_language`, each browser is spoken to in its own."""
    for module in PAGES:
        import_module(f"gunbai.web.{module}")
    app.state.site = site
    app.on_startup(on_ready)
    app.timer(SAVE_AGAIN_SECONDS, site.drafts.save_again)
    app.on_shutdown(site.drafts.save_again)
    app.on_page_exception(_error_page)
    # NiceGUI would print what any browser sends in the GM's terminal.
    core.sio.on("log", lambda *_message: None)
    core.sio.on("alive", lambda _socket: None)  # answered, for `connection.js`
    pages = FastAPI(openapi_url=None)
    ui.run_with(
        pages,
        favicon=FAN,
        dark=None,
        tailwind=False,
        reconnect_timeout=RECONNECT_SECONDS,
        show_welcome_message=False,
    )
    config = uvicorn.Config(
        Guard(pages, site.address, site.store, asked_language),
        log_level="error",  # the access log would hold the secrets
        proxy_headers=False,
        ws_per_message_deflate=False,  # compressing a step takes longer than sending it
        timeout_graceful_shutdown=2,
    )
    gc.freeze()  # or a full collection would walk all that is imported, in the middle of a step
    with suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])


def _error_page() -> None:
    """NiceGUI's own would show the exception, to the players too."""
    problem_page(_(FAULT), None)
