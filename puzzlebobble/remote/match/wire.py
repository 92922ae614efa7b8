"""The envelope: the one encoder and the one decoder of match messages."""

import re
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from itertools import count
from typing import Any, Literal, NamedTuple

import msgspec
from msgspec import Raw, Struct

from puzzlebobble.remote.match import messages
from puzzlebobble.remote.match.messages import Id, Part, Payload

PREFIX = "com.pilgrimagesoftware.proelia."
ANNOTATION_BYTES = 8192
LARGEST_MESSAGE = ANNOTATION_BYTES + 1024
ROOM = ANNOTATION_BYTES - 600  # for payloads, beside the longest header

type Channel = Literal["session", "requests"]

_TYPES: dict[str, type[Payload]] = {
    PREFIX + re.sub(r"\B([A-Z])", r"_\1", name).lower(): kind
    for name, kind in vars(messages).items()
    if isinstance(kind, type) and issubclass(kind, Payload) and kind is not Payload
}
_NAMES = {kind: name for name, kind in _TYPES.items()}
_HEADER = PREFIX + "session"
_IDS = count(1)


class Header(Part, frozen=True):
    session_id: Id
    sequence_number: int
    request_id: Id = ""
    tick: int = 0
    direct: bool = False  # to one client alone, so it repeats the latest sequence number


class Message(NamedTuple):
    header: Header
    payloads: list[Payload]


class _Annotation(Struct):
    type: str
    value: Raw


class _Envelope(Struct):
    annotations: list[_Annotation]


def timestamp() -> str:
    return datetime.now(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")


def pack(payloads: Iterable[Payload]) -> Iterator[list[Raw]]:
    """Serialised, in as few runs as fit a message each."""
    run: list[Raw] = []
    size = 0
    for payload in payloads:
        raw = Raw(msgspec.json.encode({"type": _NAMES[type(payload)], "value": payload}))
        if run and size + len(raw) > ROOM:
            yield run
            run, size = [], 0
        run.append(raw)
        size += len(raw) + 1
    if run:
        yield run


def encode(header: Header, packed: list[Raw], channel: Channel = "session") -> bytes:
    envelope = {
        "id": str(next(_IDS)),
        "channel_id": channel,
        "thread_id": header.session_id,
        "created_at": timestamp(),
        "machine_only": True,
        "source": {"name": "puzzlebobble"},
        "user": {"id": "host" if channel == "session" else ""},
        "annotations": [{"type": _HEADER, "value": header}, *packed],
    }
    return msgspec.json.encode(envelope)


def decode(text: str | bytes) -> Message:
    """Raises `ValueError`. Unknown keys and annotation types are ignored."""
    try:
        annotations = msgspec.json.decode(text, type=_Envelope).annotations
        headers = [
            msgspec.json.decode(a.value, type=Header) for a in annotations if a.type == _HEADER
        ]
        known = (a for a in annotations if a.type in _TYPES)
        payloads = [msgspec.json.decode(a.value, type=_TYPES[a.type]) for a in known]
    except RecursionError:
        raise ValueError("nested too deeply") from None
    if len(headers) != 1:
        raise ValueError("a message has exactly one session header")
    return Message(headers[0], payloads)


def schema() -> dict[str, Any]:
    """JSON Schema for a message of either channel."""
    kinds: dict[str, type] = {_HEADER: Header, **_TYPES}
    values, definitions = msgspec.json.schema_components(kinds.values())
    header, *payloads = (
        _object(type={"const": name}, value=value)
        for name, value in zip(kinds, values, strict=True)
    )
    text, annotations = {"type": "string"}, {"prefixItems": [header], "items": {"oneOf": payloads}}
    envelope = _object(
        id=text,
        channel_id={"enum": ["session", "requests"]},
        thread_id=text,
        created_at=text | {"pattern": "Z$"},
        machine_only={"const": True},
        source={"type": "object"},
        user={"type": "object"},
        annotations={"type": "array", "minItems": 2} | annotations,
    )
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        **envelope,
        "$defs": definitions,
    }


def _object(**properties: object) -> dict[str, object]:
    return {"type": "object", "properties": properties, "required": list(properties)}
