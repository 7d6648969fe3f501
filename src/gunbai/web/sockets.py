"""What a page's socket may say. One Socket.IO server carries the GM's pages and the players'."""

import inspect
import logging
from collections.abc import Callable
from contextlib import suppress
from typing import Any
from urllib.parse import parse_qsl

from nicegui import Client, core
from starlette.requests import HTTPConnection

LINK = "gunbai.link"  # in a request's scope: the link by which the guard admitted it
ABOUT_A_PAGE = ("handshake", "event", "javascript_response", "ack")


def keep_sockets_to_their_links() -> None:
    """NiceGUI takes a socket's word for which page it belongs to."""
    handlers = core.sio.handlers["/"]
    for name in ABOUT_A_PAGE:
        core.sio.on(name, _for_own_pages(handlers[name]))
    core.sio.on("alive", lambda *_message: None)  # answered, for `connection.js`
    # What any browser sends, well formed or not, would be printed in the GM's terminal.
    core.sio.on("log", lambda *_message: None)
    for server in (core.sio, core.sio.eio):
        server.logger.setLevel(logging.CRITICAL)


def keeps_to(link: str, request: HTTPConnection) -> bool:
    """Whether any page or session that the request names was opened by the same link."""
    return all(
        _link_of_page(value) in (None, link)
        if key == "client_id"
        else _link_of_session(value) in (None, link)
        for key, value in parse_qsl(request.scope["query_string"].decode("latin-1"))
        if key in ("client_id", "sid")
    )


def _link_of_page(client_id: str) -> str | None:
    client = Client.instances.get(client_id)
    return None if client is None else client.request.scope.get(LINK, "")


def _link_of_session(session: str) -> str | None:
    environ = core.sio.environ.get(session)
    return None if environ is None else environ["asgi.scope"].get(LINK, "")


def _for_own_pages(handler: Callable[[str, Any], Any]) -> Callable[..., Any]:
    async def checked(socket: str, message: Any = None, *_more: Any) -> Any:
        with suppress(LookupError, TypeError, ValueError):  # a page's own faults are caught further in
            if _link_of_page(message["client_id"]) == core.sio.get_environ(socket)["asgi.scope"][LINK]:
                answer = handler(socket, message)
                return await answer if inspect.isawaitable(answer) else answer
        return False

    return checked
