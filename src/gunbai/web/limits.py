"""How much the players' port takes. All pages share one event loop, so this keeps the GM's quick.

Behind a tunnel everyone has the same address, and a header that says otherwise can be made up. So requests
are counted for each link, once the guard has found that link good: a stranger uses up nobody's share.
"""

import asyncio
from typing import Any, NamedTuple

from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose
from token_bucket import Limiter, MemoryStorage
from uvicorn.protocols.http.h11_impl import H11Protocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from gunbai.locale import translator

_ = translator("web")


class Rate(NamedTuple):
    at_once: int
    each_second: float

    def limiter(self) -> Limiter:
        return Limiter(self.each_second, self.at_once, MemoryStorage())


MOST_BYTES = 16 * 1024  # of a request's head, of its body, and of a socket's message
MOST_CONNECTIONS = 200  # macOS gives a program 256 files
FIRST_REQUEST_SECONDS = 10
REFUSAL_SECONDS = 0.25  # answered at once, a flood would only come round sooner
BETWEEN_REQUESTS = 0.005  # seconds, in which the GM's click gets ahead of a crowd that came at once
PAGES = Rate(40, 0.5)
SOCKETS = Rate(60, 2)
OTHER_REQUESTS = Rate(500, 20)  # a first visit fetches some 15 files
MESSAGES = Rate(100, 50)  # any more wait their turn
SOCKET_MESSAGES = Rate(60, 10)
SOCKET_BYTES = Rate(2 * MOST_BYTES, MOST_BYTES // 2)
POLICY_VIOLATION = 1008
BETWEEN_PACKETS = b"\x1e"  # where a socket is blocked, Engine.IO posts its messages in batches


class Limits:
    """For requests that have been admitted, and so have their link as `root_path`."""

    def __init__(self, app: ASGIApp, page: str) -> None:
        self._app = RequestBodyLimitMiddleware(app, MOST_BYTES)
        self._page = page
        self._pages = PAGES.limiter()
        self._sockets = SOCKETS.limiter()
        self._others = OTHER_REQUESTS.limiter()
        self._messages = MESSAGES.limiter()
        self._queue = asyncio.Lock()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        link, own_messages = scope["root_path"], SOCKET_MESSAGES.limiter()

        async def counted() -> Message:
            message = await receive()
            if message["type"] == "websocket.receive":
                if not own_messages.consume(link):
                    await send({"type": "websocket.close", "code": POLICY_VIOLATION})
                    return {"type": "websocket.disconnect", "code": POLICY_VIOLATION}
                await self._wait_for_turn(link, 1)
            elif body := message.get("body"):
                await self._wait_for_turn(link, body.count(BETWEEN_PACKETS) + 1)
            return message

        head = len(scope["raw_path"] + scope["query_string"]) + sum(len(a + b) for a, b in scope["headers"])
        if head > MOST_BYTES:
            await refuse_slowly(scope, receive, send, _("This request is too large."), 431)
        elif not self._limiter_of(scope).consume(link):
            await refuse_slowly(scope, receive, send, _("Too many requests. Try again in a moment."), 429)
        else:
            async with self._queue:
                await asyncio.sleep(BETWEEN_REQUESTS)
            await self._app(scope, counted, send)

    def _limiter_of(self, scope: Scope) -> Limiter:
        if scope["type"] == "websocket":
            return self._sockets
        return self._pages if scope["path"] == scope["root_path"] + self._page else self._others

    async def _wait_for_turn(self, link: str, messages: int) -> None:
        while not self._messages.consume(link, min(messages, MESSAGES.at_once)):
            await asyncio.sleep(REFUSAL_SECONDS)


async def refuse_slowly(scope: Scope, receive: Receive, send: Send, reason: str, status: int) -> None:
    await asyncio.sleep(REFUSAL_SECONDS)
    refusal = PlainTextResponse(reason, status) if scope["type"] == "http" else WebSocketClose()
    await refusal(scope, receive, send)


class _Http(H11Protocol):
    """uvicorn's `limit_concurrency` and timeouts pass over a connection that never finishes a request."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        if len(self.connections) > MOST_CONNECTIONS:
            transport.abort()
        else:
            self.loop.call_later(FIRST_REQUEST_SECONDS, self._drop_if_silent)

    def _drop_if_silent(self) -> None:
        if self.cycle is None and self in self.connections:
            self.transport.abort()


class _WebSocket(WebSocketsSansIOProtocol):
    """Pings, and whatever follows a close, are parsed without ever being seen as messages."""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._bytes = SOCKET_BYTES.limiter()

    def data_received(self, data: bytes) -> None:
        if self._bytes.consume("received", len(data)):
            super().data_received(data)
        else:
            self.transport.abort()


SERVER_LIMITS: dict[str, Any] = {
    "http": _Http,
    "ws": _WebSocket,
    "h11_max_incomplete_event_size": MOST_BYTES,
    "ws_max_size": MOST_BYTES,
}
