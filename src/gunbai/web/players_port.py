"""The port that phones and tunnels reach. It has a server of its own, which never serves the GM."""

import asyncio
import socket
from contextlib import AbstractContextManager, nullcontext
from contextvars import Context
from dataclasses import replace

import uvicorn

from gunbai.errors import BadInput
from gunbai.web.address import Address, listen
from gunbai.web.claim import FolderClaim


class _Server(uvicorn.Server):
    def capture_signals(self) -> AbstractContextManager[None]:  # type: ignore[override]
        """Ctrl-C is for the GM's server, which then closes this one."""
        return nullcontext()


class PlayersPort:
    def __init__(self, claimed: FolderClaim) -> None:
        self._claim = claimed
        self._changing = asyncio.Lock()

    @property
    def address(self) -> Address:
        return self._claim.address

    def open(self, config: uvicorn.Config) -> None:
        assert self._claim.players_socket is not None
        self._config = config
        self._serve(self._claim.players_socket)

    async def close(self) -> None:
        self._server.should_exit = True
        await self._serving

    def name_tunnel(self, origin: str | None) -> None:
        """Pages that came by the tunnel before are cut off."""
        before = self.address.public
        self._claim.choose(replace(self.address, public=origin))
        if before not in (None, origin):
            self._drop_connections()

    async def share(self, shared: bool) -> None:
        """Listen on every network, or on none. Pages that are still welcome reconnect by themselves."""
        async with self._changing:
            if shared == self.address.shared:
                return
            self._drop_connections()
            await self.close()
            try:
                self._serve(listen(self.address.port, shared))
            except BadInput:
                shared = False
                self._serve(listen(self.address.port, shared))
                raise
            finally:
                self._claim.choose(replace(self.address, shared=shared))

    def _serve(self, listener: socket.socket) -> None:
        self._server = _Server(self._config)
        # With a context of its own, so that no request inherits that of the GM's click.
        self._serving = asyncio.create_task(self._server.serve([listener]), context=Context())

    def _drop_connections(self) -> None:
        for connection in list(self._server.server_state.connections):
            connection.transport.abort()
