"""The shape of a whole file. The docstrings go into the JSON Schema."""

from collections.abc import Iterator
from typing import Annotated, Any

import msgspec
from msgspec import Meta

from puzzlebobble.model.script.then import Action
from puzzlebobble.model.script.values import Area, Value, Vector
from puzzlebobble.model.script.when import GameStart, Trigger

MOST_OBJECTS = 2000
MOST_GRAPHICS = 100
LONGEST_SECONDS = 600

type Version = Annotated[int, Meta(ge=1, le=5)]
type _Side = Annotated[float, Meta(ge=0, le=4096)]
type _Colour = Annotated[str, Meta(pattern="^#[0-9a-fA-F]{6}$")]


class Behaviour(Value, frozen=True):
    """When all the triggers hold, the actions happen to the object that has the behaviour."""

    triggers: tuple[Trigger, ...] = ()
    actions: tuple[Action, ...] = ()

    @property
    def at_start(self) -> bool:
        return GameStart() in self.triggers


class GameObject(Value, frozen=True):
    """A sprite, or in a stage a piece. `colour`, `label` and `hidden` are for pieces."""

    id: int
    name: str = ""
    graphic: int | None = None
    position: Vector | None = None
    bounds: Area | None = None
    behaviours: tuple[Behaviour, ...] = ()
    colour: _Colour | tuple[_Colour, ...] = ()
    label: str = ""
    hidden: bool = False


class Graphic(Value, frozen=True):
    """One horizontal strip of frames. Only the file name in `url` is used."""

    id: int
    frame_width: _Side
    frame_height: _Side
    frame_count: Annotated[int, Meta(ge=0, le=1000)] = 1
    url: Annotated[str, Meta(max_length=2000)] = ""


class Layout(Value, frozen=True):
    """Makes the file a stage: rows as in a level pack, the first colours, and the solid objects."""

    rows: tuple[str, ...]
    queue: tuple[Annotated[int, Meta(ge=0, le=7)], ...] = ()
    solid: tuple[int, ...] = ()
    slope: Annotated[float, Meta(ge=0, le=90)] | None = None
    par: Annotated[int, Meta(ge=1, le=9999)] | None = None


class Document(Value, frozen=True):
    """A Game JSON file: a bonus round or, with `board`, a stage."""

    version: Version = 5
    title: str = ""
    instructions: str = ""
    duration: Annotated[float, Meta(ge=0, le=LONGEST_SECONDS)] = 0
    background: int | None = None
    objects: Annotated[tuple[GameObject, ...], Meta(max_length=MOST_OBJECTS)] = ()
    graphics: Annotated[tuple[Graphic, ...], Meta(max_length=MOST_GRAPHICS)] = ()
    board: Layout | None = None

    def behaviours(self) -> Iterator[tuple[GameObject, Behaviour]]:
        """In file order, without those that lack triggers or actions."""
        for owner in self.objects:
            yield from ((owner, one) for one in owner.behaviours if one.triggers and one.actions)


def json_schema() -> dict[str, Any]:
    dialect = "https://json-schema.org/draft/2020-12/schema"
    return {"$schema": dialect} | msgspec.json.schema(Document)
