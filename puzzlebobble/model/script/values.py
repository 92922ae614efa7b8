"""The small values that a Game JSON file is made of."""

from typing import Annotated

from msgspec import Meta, Struct

WIDTH, HEIGHT = 640, 390
FARTHEST = 100_000

type Pixel = Annotated[float, Meta(ge=-FARTHEST, le=FARTHEST)]
type Speed = Annotated[int, Meta(ge=0, le=4)]
type Frame = Annotated[int, Meta(ge=0, le=10_000)]
type Percent = Annotated[float, Meta(ge=0, le=10_000)]
type Count = Annotated[int, Meta(ge=-(10**9), le=10**9)]

KEYS = {
    "id": "ID",
    "object": "objectID",
    "other": "object2ID",
    "graphic": "graphicID",
    "background": "backgroundID",
    "objects": "gameObjects",
    "bounds": "boundingArea",
    "frame_width": "frameWidth",
    "frame_height": "frameHeight",
    "frame_count": "frameCount",
}


class ScriptError(ValueError):
    """Text that is no script. `place` is a JSON path, or a line and column."""

    def __init__(self, place: str, cause: str) -> None:
        super().__init__(f"{place}: {cause}")


class Value(Struct, frozen=True, rename=KEYS):
    pass


class Vector(Value, frozen=True):
    """Pixels from the top left of the 640 x 390 stage."""

    x: Pixel
    y: Pixel


class Area(Value, frozen=True):
    """A rectangle from its top left corner or, with no width, a circle from its centre."""

    x: Pixel
    y: Pixel
    width: Pixel = 0
    height: Pixel = 0
    radius: Annotated[float, Meta(ge=0, le=FARTHEST)] = 0


def key_of(kind: str) -> str:
    return kind[0].lower() + kind[1:]


class Entry(Value, frozen=True, tag_field="ID", tag=key_of):
    """A trigger or an action."""
