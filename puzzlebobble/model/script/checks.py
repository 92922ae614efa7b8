"""Faults that types alone cannot show."""

from collections.abc import Iterator

from puzzlebobble.model.geometry import CLASSIC
from puzzlebobble.model.levels import Level
from puzzlebobble.model.notation import NotationError, Rows, parse_rows
from puzzlebobble.model.popping import COLOURS
from puzzlebobble.model.script import then, when
from puzzlebobble.model.script.document import Document, GameObject, Layout
from puzzlebobble.model.script.reserved import BUBBLE, DIAMETER, MEANINGFUL
from puzzlebobble.model.script.script import Script
from puzzlebobble.model.script.values import KEYS, WIDTH, Entry, ScriptError, key_of

MOST_ENTRIES = 30_000
MOST_WORK = 1_000_000  # objects, triggers and actions, times seconds: it bounds `simulate`
_MOST_ROWS = CLASSIC.rows - 2
_MOST_COLUMNS = WIDTH // DIAMETER

type _Faults = Iterator[tuple[str, str]]


def check(script: Script) -> None:
    for place, cause in _faults(script):
        raise ScriptError(place, cause)


def check_board(board: Layout) -> Rows:
    try:
        rows = parse_rows(list(enumerate(board.rows)))
    except NotationError as error:
        raise ScriptError(f"$.board.rows[{error.line}]", error.cause) from None
    if not Level("", rows).playable:
        raise ScriptError("$.board.rows", "there are no bubbles of any colour")
    if len(rows) > _MOST_ROWS or len(rows[0]) > _MOST_COLUMNS:
        cause = f"a stage has at most {_MOST_ROWS} rows of {_MOST_COLUMNS} bubbles"
        raise ScriptError("$.board.rows", cause)
    present = {colour for row in rows for colour in row}
    for index, colour in enumerate(board.queue):
        if colour not in present:
            raise ScriptError(f"$.board.queue[{index}]", f"colour {colour} is not on the board")
    return rows


def _faults(script: Script) -> _Faults:
    document = script.document
    yield from _size_faults(script)
    objects: dict[int, GameObject] = {}
    for index, one in enumerate(document.objects):
        if objects.setdefault(one.id, one) is not one:
            yield f"$.gameObjects[{index}].ID", f"another object has the ID {one.id}"
    if document.background and document.background not in script.graphics:
        yield "$.backgroundID", f"no graphic has the ID {document.background}"
    for index, one in enumerate(document.objects):
        place = f"$.gameObjects[{index}]"
        yield from _dangling(place, one, script, objects)
        if one.position is None and (one.graphic is not None or one.bounds):
            yield place, "object missing required field `position`"
    for place, _, entry in _entries(document):
        yield from _dangling(place, entry, script, objects)
    if document.board:
        yield from _stage_faults(document, document.board, objects)


def _size_faults(script: Script) -> _Faults:
    entries = sum(1 for _ in _entries(script.document))
    if entries > MOST_ENTRIES:
        yield "$.gameObjects", f"more than the limit of {MOST_ENTRIES:,} triggers and actions"
    parts = entries + len(script.document.objects)
    if not script.document.board and parts * (script.seconds or 0) > MOST_WORK:
        limit = f"the limit is {MOST_WORK // parts} seconds"
        yield "$.duration", f"with {parts:,} objects, triggers and actions, {limit}"


def _entries(document: Document) -> Iterator[tuple[str, GameObject, Entry]]:
    for index, owner in enumerate(document.objects):
        for number, behaviour in enumerate(owner.behaviours):
            place = f"$.gameObjects[{index}].behaviours[{number}]"
            for key in ("triggers", "actions"):
                for order, entry in enumerate(getattr(behaviour, key)):
                    yield f"{place}.{key}[{order}]", owner, entry


def _dangling(place: str, value: object, script: Script, objects: dict[int, GameObject]) -> _Faults:
    for field in ("object", "other", "graphic"):
        noun, known = ("graphic", script.graphics) if field == "graphic" else ("object", objects)
        if (target := getattr(value, field, None)) is not None and target not in known:
            yield f"{place}.{KEYS[field]}", f"no {noun} has the ID {target}"


def _stage_faults(document: Document, board: Layout, objects: dict[int, GameObject]) -> _Faults:
    unused = set(MEANINGFUL)
    for index, one in enumerate(document.objects):
        if one.name.startswith("@") and one.name not in unused:
            cause = f"names with @ are reserved, each for one object: {', '.join(MEANINGFUL)}"
            yield f"$.gameObjects[{index}].name", cause
        unused.discard(one.name)
    for index, solid in enumerate(board.solid):
        if solid not in objects:
            yield f"$.board.solid[{index}]", f"no object has the ID {solid}"
        elif objects[solid].name in MEANINGFUL:
            yield f"$.board.solid[{index}]", f"{objects[solid].name} cannot be solid"
        elif objects[solid].graphic is None and not objects[solid].bounds:
            yield f"$.board.solid[{index}]", "it needs a boundingArea or a graphic to have a shape"
    for place, owner, entry in _entries(document):
        kind = key_of(type(entry).__name__)
        if isinstance(entry, when.TimeExact | when.TimeRandom) and not document.duration:
            yield place, f"{kind} counts in percent of `duration`, and this stage has none"
        if isinstance(entry, then.MoveSwap) and objects[entry.object].name in MEANINGFUL:
            yield place, f"{kind} has no meaning on {objects[entry.object].name}"
        if ".actions" in place and type(entry) not in MEANINGFUL.get(owner.name, [type(entry)]):
            yield place, f"{kind} has no meaning on {owner.name}"
        for key in ("frame", "frame2") if owner.name == BUBBLE and ".actions" in place else ():
            if getattr(entry, key, 0) >= COLOURS:
                yield f"{place}.{key}", f"a frame of {BUBBLE} is a colour, 0 to {COLOURS - 1}"
