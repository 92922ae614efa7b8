"""A client's connection to a host, which comes back by itself when it is cut."""

import asyncio
import io
import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import count
from urllib.parse import parse_qs, urlsplit

import aiohttp
import numpy as np
from PIL import Image

from puzzlebobble.controller.panel import HEIGHT, WIDTH
from puzzlebobble.errors import GameError, InputError
from puzzlebobble.palette import Pixels
from puzzlebobble.remote.match import messages as m
from puzzlebobble.remote.match import wire
from puzzlebobble.remote.match.mirror import Mirror

_RETRY_SECONDS = 0.25
_GIVE_UP_SECONDS = 60
_PICTURE_SECONDS = 0.04
_LARGEST_PICTURE = 1 << 20


def parse_link(link: str) -> tuple[str, str]:
    """The WebSocket's address, and the code."""
    with suppress(ValueError):
        url = urlsplit(link.strip() if "://" in link else f"http://{link.strip()}")
        code = parse_qs(url.query).get("code", [""])[0]
        if url.scheme in ("http", "ws") and url.hostname and url.port and code:
            return f"ws://{url.netloc}/ws", code
    raise InputError(f"{link}: give the host's whole link, as in http://HOST:PORT/?code=CODE")


class Client:
    def __init__(self, link: str, name: str, *, plays: bool) -> None:
        self.mirror = Mirror()
        self.failure: GameError | None = None
        self.connected = False
        self.picture: Callable[[], Pixels] = lambda: np.zeros((HEIGHT, WIDTH, 3), np.uint8)
        self._address, self._code = parse_link(link)
        self._name, self._plays = name, plays
        self._outbox: asyncio.Queue[m.Payload] = asyncio.Queue(256)
        self._request_ids = (f"{secrets.token_hex(3)}.{number}" for number in count())

    def send(self, request: m.Payload) -> None:
        if self.connected and not self._outbox.full():
            self._outbox.put_nowait(request)

    async def run(self) -> None:
        """Until the host ends the session, or `failure` says why not."""
        heard_at = time.monotonic()
        async with aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(total=5)) as http:
            while not self.mirror.ended and not self.failure:
                try:
                    async with http.ws_connect(
                        self._address, heartbeat=5, max_msg_size=wire.LARGEST_MESSAGE
                    ) as socket:
                        await self._talk(socket, http)
                    heard_at = time.monotonic()
                except (aiohttp.ClientError, OSError) as error:
                    if not self.mirror.you or time.monotonic() - heard_at > _GIVE_UP_SECONDS:
                        self.failure = GameError(
                            f"cannot reach the host: {str(error) or 'no answer'}"
                        )
                except (ValueError, LookupError, InputError) as error:
                    self.failure = GameError(f"cannot understand the host: {error}")
                await asyncio.sleep(_RETRY_SECONDS)

    async def _talk(
        self, socket: aiohttp.ClientWebSocketResponse, http: aiohttp.ClientSession
    ) -> None:
        mirror, self._outbox, self.connected = self.mirror, asyncio.Queue(256), True
        about = m.PROTOCOL, self._name, self._code, mirror.resume
        self.send(m.JoinGame("player" if self._plays else "observer", *about))
        writer = asyncio.create_task(self._write(socket))
        viewer = asyncio.create_task(self._fetch_pictures(http))
        try:
            async for message in socket:
                if message.type is aiohttp.WSMsgType.TEXT and not mirror.hear(
                    wire.decode(message.data)
                ):
                    self.send(m.RequestState())
                if mirror.refusal and not mirror.you:
                    words = mirror.refusal.detail or mirror.refusal.reason
                    self.failure = InputError(f"the host refused: {words}")
                    return
        finally:
            self.connected = False
            writer.cancel()
            viewer.cancel()

    async def _fetch_pictures(self, http: aiohttp.ClientSession) -> None:
        """Of a bonus round, while there is one."""
        address = self._address.replace("ws:", "http:", 1).removesuffix("ws") + "round"
        while self.connected:
            await asyncio.sleep(_PICTURE_SECONDS)
            if self.mirror.session and self.mirror.session.bonus:
                with suppress(aiohttp.ClientError, OSError):
                    async with http.get(
                        address, params={"resume": self.mirror.resume}, allow_redirects=False
                    ) as answer:
                        fits = (answer.content_length or _LARGEST_PICTURE) < _LARGEST_PICTURE
                        image = Image.open(
                            io.BytesIO(await answer.read() if fits else b""), formats=["JPEG"]
                        )
                    if image.size == (WIDTH, HEIGHT):
                        self.picture = partial(np.asarray, image.convert("RGB"))

    async def _write(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        with suppress(ConnectionError):
            while request := await self._outbox.get():
                header = wire.Header("", 0, next(self._request_ids))
                (packed,) = wire.pack([request])
                await socket.send_frame(
                    wire.encode(header, packed, "requests"), aiohttp.WSMsgType.TEXT
                )
