"""Putting the pages behind the guard, and running them."""

import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

import uvicorn
from fastapi import FastAPI
from nicegui import app, ui
from starlette.middleware.gzip import GZipMiddleware

from gunbai.garbage_collection import keep_collections_short
from gunbai.locale import translator
from gunbai.web import routes  # noqa: F401 (importing it adds them)
from gunbai.web.frame import FAN, FAULT, problem_page
from gunbai.web.guard import PLAYERS_PAGE, GmGuard, Guard, PlayersGuard
from gunbai.web.limits import SERVER_LIMITS, Limits
from gunbai.web.site import Site
from gunbai.web.sockets import keep_sockets_to_their_links

_ = translator("web")

RECONNECT_SECONDS = 30  # a page that has been away for longer is loaded afresh
SAVE_AGAIN_SECONDS = 2
SWITCH_SECONDS = 0.0005  # after each query or write, a step waits this long for a thread that works out odds
# Windows's usual loop stops listening for good if a phone hangs up while it is being accepted.
LOOP = "asyncio:SelectorEventLoop" if sys.platform == "win32" else "auto"


def serve(
    site: Site, gm_socket: socket.socket, on_ready: Callable[[], None], asked_language: str | None
) -> None:
    """Run until Ctrl-C. Without an `asked_language`, each browser is spoken to in its own."""
    app.state.site = site
    app.timer(SAVE_AGAIN_SECONDS, site.drafts.save_again)
    app.on_shutdown(site.drafts.save_again)
    app.on_page_exception(_error_page)
    keep_sockets_to_their_links()
    pages = FastAPI(openapi_url=None)
    ui.run_with(
        pages,
        favicon=FAN,
        dark=None,
        tailwind=False,
        gzip_middleware_factory=partial(GZipMiddleware, compresslevel=3),  # 9 takes several times as long
        reconnect_timeout=RECONNECT_SECONDS,
        show_welcome_message=False,
    )
    port = site.players_port
    for_gm = GmGuard(pages, lambda: port.address, site.store, asked_language)
    for_players = PlayersGuard(Limits(pages, PLAYERS_PAGE), lambda: port.address, site.store, asked_language)
    app.on_startup(lambda: port.open(_config(for_players, lifespan="off", **SERVER_LIMITS)))
    app.on_shutdown(port.close)
    app.on_startup(on_ready)
    sys.setswitchinterval(SWITCH_SECONDS)
    keep_collections_short()
    with suppress(KeyboardInterrupt):
        uvicorn.Server(_config(for_gm)).run([gm_socket])


def _config(guard: Guard, **settings: Any) -> uvicorn.Config:
    return uvicorn.Config(
        guard,
        loop=LOOP,
        log_level="error",  # the access log would hold the secrets
        proxy_headers=False,
        ws_per_message_deflate=False,  # compressing a step takes longer than sending it
        timeout_graceful_shutdown=2,
        **settings,
    )


def _error_page() -> None:
    """NiceGUI's own would show the exception, to the players too."""
    problem_page(_(FAULT), None)
