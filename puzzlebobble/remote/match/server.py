"""The host's sockets: the phone page, and a WebSocket for each client, in the game's own loop."""

import asyncio
import logging
import socket
import sys
from collections.abc import Callable
from contextlib import suppress

import segno
from aiohttp import WSMsgType, web

from puzzlebobble import udp
from puzzlebobble.controller.inputs import Input
from puzzlebobble.controller.snapshot import Snapshot
from puzzlebobble.errors import InputError
from puzzlebobble.palette import Pixels
from puzzlebobble.remote.match import site
from puzzlebobble.remote.match.host import Host
from puzzlebobble.remote.match.wire import LARGEST_MESSAGE
from puzzlebobble.settings import Settings

MOST_CLIENTS = 160
_MOST_CONNECTIONS = 400  # with those that only fetch the page
_MOST_STRANGERS = 16  # connections from one address that have not joined
_JOIN_SECONDS = 10
_HEARTBEAT_SECONDS = 6
_LONGEST_BACKLOG = 4 << 20  # bytes: more than the snapshot of the largest board

logging.getLogger("aiohttp").setLevel(
    logging.CRITICAL
)  # it prints a traceback for each bad request


class _Line:
    """Sends from a queue, so that a slow client holds up nobody."""

    def __init__(self, socket: web.WebSocketResponse, request: web.Request) -> None:
        self.address = request.remote or ""
        self._socket = socket
        self._transport = request.transport
        self._queue: asyncio.Queue[bytes] = asyncio.Queue()
        self._backlog = 0
        self.writer = asyncio.create_task(self._write())

    def send(self, message: bytes) -> None:
        self._backlog += len(message)
        if self._backlog > _LONGEST_BACKLOG:
            self.abort()
        with suppress(asyncio.QueueShutDown):
            self._queue.put_nowait(message)

    def close(self) -> None:
        """After what is queued."""
        self._queue.shutdown()

    def abort(self) -> None:
        self._queue.shutdown(immediate=True)
        self.writer.cancel()
        if self._transport:
            self._transport.abort()

    async def _write(self) -> None:
        with suppress(asyncio.QueueShutDown, ConnectionError):
            while message := await self._queue.get():
                await self._socket.send_frame(message, WSMsgType.TEXT)
                self._backlog -= len(message)
        await self._socket.close()


class _TurnAway(asyncio.Protocol):
    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        transport.close()


class MatchServer:
    def __init__(self, port: int, settings: Settings) -> None:
        try:
            self._socket = socket.create_server(
                (udp.interface(lan=settings.lan), port), backlog=128
            )
        except OSError as error:
            raise InputError(f"server: cannot listen on port {port} ({error.strerror})") from None
        self._host = Host(settings)
        address = udp.own_address() if settings.lan else udp.LOOPBACK
        self.link = f"http://{address}:{self._socket.getsockname()[1]}/?code={self._host.code}"
        self._picture: Callable[[], Pixels] | None = None
        self._lines: set[_Line] = set()
        self._listener: asyncio.Server | None = None
        self._task: asyncio.Task[None] | None = None
        self._closing = asyncio.Event()

    def announce(self) -> None:
        if sys.stdout.isatty():
            segno.make(self.link, error="L").terminal(compact=True, border=2)
        hint = " (add --lan for other machines)" * (udp.LOOPBACK in self.link)
        print(f"Join at {self.link}{hint}", flush=True)

    def poll(self) -> list[Input]:
        return self._host.poll()

    def follow(self, snapshot: Snapshot) -> None:
        self._host.follow(snapshot)
        self._picture = snapshot.bonus.picture if snapshot.bonus else None
        self._task = self._task or asyncio.create_task(self._serve())

    def close(self) -> None:
        self._host.close()
        self._closing.set()
        if self._listener:
            self._listener.close()
        self._socket.close()

    async def _serve(self) -> None:
        app = site.application()
        app.router.add_get("/ws", self._talk)
        app.router.add_get("/round", self._show_round)
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.3, keepalive_timeout=10)
        await runner.setup()
        server = runner.server
        assert server

        def accept() -> asyncio.Protocol:
            return server() if len(server.connections) < _MOST_CONNECTIONS else _TurnAway()

        if not self._closing.is_set():
            self._listener = await asyncio.get_running_loop().create_server(
                accept, sock=self._socket
            )
            await self._closing.wait()
        for line in self._lines:
            line.close()
        if self._lines:
            await asyncio.wait([line.writer for line in self._lines], timeout=0.3)
        await runner.cleanup()

    async def _show_round(self, request: web.Request) -> web.Response:
        if not self._picture or not self._host.knows(request.query.get("resume", "")):
            raise web.HTTPNotFound
        return web.Response(
            body=await asyncio.to_thread(site.as_jpeg, self._picture), content_type="image/jpeg"
        )

    def _end_if_silent(self, line: _Line) -> None:
        if not self._host.has_joined(line):
            line.abort()

    async def _talk(self, request: web.Request) -> web.StreamResponse:
        origin = request.headers.get("Origin")
        if origin is not None and origin.lower().partition("://")[2] != request.host.lower():
            raise web.HTTPForbidden(text="a foreign origin")
        strangers = [one for one in self._lines if not self._host.has_joined(one)]
        from_there = sum(one.address == request.remote for one in strangers)
        crowded = from_there >= _MOST_STRANGERS and not udp.is_loopback(request.remote or "")
        if crowded or len(self._lines) >= MOST_CLIENTS:
            raise web.HTTPServiceUnavailable(text="full")
        client = web.WebSocketResponse(
            timeout=1, heartbeat=_HEARTBEAT_SECONDS, compress=False, max_msg_size=LARGEST_MESSAGE
        )
        await client.prepare(request)
        self._lines.add(line := _Line(client, request))
        self._host.connect(line)
        loop = asyncio.get_running_loop()
        timer = loop.call_later(_JOIN_SECONDS, self._end_if_silent, line)
        try:
            async for message in client:
                if message.type in (WSMsgType.TEXT, WSMsgType.BINARY):
                    self._host.hear(line, message.data)
                    await asyncio.sleep(0)  # a burst from one client must not hold up a tick
        finally:
            timer.cancel()
            self._host.disconnect(line)
            self._lines.discard(line)
            line.writer.cancel()
        return client
