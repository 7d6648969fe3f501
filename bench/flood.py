"""How long the GM's step takes to show while the players' port is flooded, against a quiet port.

Run `uv run --no-editable python -m bench.flood`. It needs Chromium on the PATH. The floods come from another
process, over 150 connections, and go only to the server that this starts.
"""

import asyncio
import re
import sys
import tempfile
from collections.abc import Awaitable, Callable
from contextlib import suppress
from multiprocessing import get_context
from pathlib import Path
from statistics import median
from urllib.parse import urlsplit

import nicegui
from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from bench.table import TIMED_CLICK
from tests.web.served import CHROMIUM, Server, chromium, visit

CONNECTIONS = 150
STEPS = 20
PAUSE_MS = 300


async def requests(address: str) -> None:
    parts = urlsplit(address)
    reader, writer = await asyncio.open_connection(parts.hostname, parts.port, limit=1 << 20)
    while True:
        writer.write(
            f"GET {parts.path} HTTP/1.1\r\nHost: {parts.netloc}\r\nAccept-Encoding: gzip\r\n\r\n".encode()
        )
        head = await reader.readuntil(b"\r\n\r\n")
        if length := re.search(rb"content-length: (\d+)", head):
            await reader.readexactly(int(length[1]))
        else:
            await reader.readuntil(b"\r\n0\r\n\r\n")


async def messages(address: str) -> None:
    async with connect(address.replace("http", "ws", 1), proxy=None) as socket:
        await socket.send("40")
        while True:
            await socket.send('42["alive"]')
            await asyncio.sleep(0)


FLOODS: dict[str, tuple[Callable[[str], Awaitable[None]], str]] = {
    "requests with no link": (requests, "{origin}/"),
    "page loads": (requests, "{link}"),
    "the largest file": (requests, f"{{link}}_nicegui/{nicegui.__version__}/static/quasar.umd.prod.js"),
    "socket messages": (messages, "{link}_nicegui_ws/socket.io/?EIO=4&transport=websocket"),
}


def flood(send: Callable[[str], Awaitable[None]], address: str) -> None:
    async def again_and_again() -> None:
        while True:
            with suppress(OSError, EOFError, WebSocketException):
                await send(address)

    async def all_at_once() -> None:
        await asyncio.gather(*(again_and_again() for _ in range(CONNECTIONS)))

    asyncio.run(all_at_once())


def measure(kind: str | None) -> list[float]:
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder), "goblin-camp") as server,
        chromium() as browser,
    ):
        page = visit(browser.new_page(), server.gm)
        page.locator("[data-focus]").evaluate(TIMED_CLICK)
        if kind:
            send, address = FLOODS[kind]
            address = address.format(origin=server.origin, link=server.players)
            flooder = get_context("spawn").Process(target=flood, args=(send, address), daemon=True)
            flooder.start()
        times = []
        for button in ["Undo", "Redo"] * (STEPS // 2):
            page.wait_for_timeout(PAUSE_MS)
            times.append(page.get_by_label(button, exact=True).evaluate(TIMED_CLICK))
        if kind:
            assert flooder.is_alive()
            flooder.kill()
        assert not server.errors, server.errors
    return times


def main() -> None:
    if CHROMIUM is None:
        sys.exit("Chromium is not on the PATH.")
    quiet = measure(None)
    print(f"{'no flood':25}median {median(quiet):4.0f} ms          slowest of {STEPS} {max(quiet):4.0f} ms")
    for kind in FLOODS:
        times = measure(kind)
        middle, slowest = median(times), max(times)
        ratio = middle / median(quiet)
        print(f"{kind:25}median {middle:4.0f} ms  {ratio:4.1f} x  slowest of {STEPS} {slowest:4.0f} ms")


if __name__ == "__main__":
    main()
