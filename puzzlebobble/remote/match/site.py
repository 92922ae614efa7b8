"""What the server gives besides the match: the phone page, its look, and the sounds."""

import asyncio
import io
from collections.abc import Callable
from functools import cache, lru_cache
from pathlib import Path

import msgspec
from aiohttp import web
from font_fredoka_one import FredokaOne
from PIL import Image

from puzzlebobble import assets
from puzzlebobble.palette import COLOURS, Pixels
from puzzlebobble.sound import effects
from puzzlebobble.sound.synth import as_wav
from puzzlebobble.themes import themes

PAGE = Path(__file__).parent / "page"
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}
_TYPES |= {
    ".png": "image/png",
    ".ttf": "font/ttf",
    ".json": "application/json",
    ".wav": "audio/wav",
}
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; connect-src 'self' ws:; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}


def files() -> dict[str, bytes]:
    """All that the page loads, but for sounds."""
    paths = {path.name: path for path in PAGE.iterdir()}
    paths |= {"marks.png": assets.MODELS / "marks.png", "font.ttf": Path(FredokaOne)}
    look = {"colours": [colour._asdict() for colour in COLOURS], "themes": themes()}
    return {name: path.read_bytes() for name, path in paths.items()} | {
        "look.json": msgspec.json.encode(look, enc_hook=list)
    }


def application() -> web.Application:
    contents = files()

    async def page(request: web.Request) -> web.Response:
        return _respond(contents, request.match_info["name"] or "index.html")

    async def sound(request: web.Request) -> web.Response:
        return _respond(await asyncio.to_thread(_sounds), request.match_info["name"])

    app = web.Application(client_max_size=1024)
    app.router.add_get("/sounds/{name}", sound)
    app.router.add_get(r"/{name:([\w]+\.[\w]+)?}", page)
    return app


@lru_cache(maxsize=1)
def as_jpeg(picture: Callable[[], Pixels]) -> bytes:
    file = io.BytesIO()
    Image.fromarray(picture()).save(file, "JPEG", quality=80)
    return file.getvalue()


@cache
def _sounds() -> dict[str, bytes]:
    return {f"{name}.wav": as_wav(wave) for name, wave in effects.synthesise().items()}


def _respond(contents: dict[str, bytes], name: str) -> web.Response:
    if name not in contents:
        raise web.HTTPNotFound
    return web.Response(
        body=contents[name], content_type=_TYPES[Path(name).suffix], headers=_HEADERS
    )
