"""The boards in messages: whole, and what a tick changes on them."""

from collections.abc import Iterator, Sequence
from itertools import batched, zip_longest

import numpy as np

from puzzlebobble.controller.snapshot import Snapshot, Table
from puzzlebobble.model import events as ev
from puzzlebobble.model.geometry import ROW_HEIGHT
from puzzlebobble.model.state import GameState, Shot
from puzzlebobble.palette import COLOURS, NAMES
from puzzlebobble.remote.match import coordinates as at
from puzzlebobble.remote.match import messages as m
from puzzlebobble.remote.match.coordinates import INKS, bubble_id

HOST = "host"
_PIECES_A_SEGMENT = 28  # at up to 200 bytes each, beside the first segment's other keys
_LONGEST_PATH = 400  # points
_FLAGS = {"show_background": True, "show_borders": True}
_FLAGS |= dict.fromkeys(("show_grid", "show_removed", "show_conditions"), False)
_CALM, _ALARMED, _METAL = "ff4d5480", "ff4d54ff", "e6b45cff"


def whole(snapshot: Snapshot, theme: str) -> Iterator[m.MapState]:
    games = [table.game for table in snapshot.tables]
    pieces = [
        m.Piece(at.seat_id(index), at.of_launcher(games[chair.board].board, chair.board), _METAL,
                "", "adversary" if chair.by_bot else "pc", "", 1, chair.name, "")
        for index, chair in enumerate(snapshot.party.chairs)
    ]  # fmt: skip
    for z, game in enumerate(games):
        for number, (location, colour) in _resting(game, z).items():
            name, tag = NAMES[colour], NAMES[colour] * bool(COLOURS[colour].effect)
            look = INKS[colour], COLOURS[colour].mark.name.lower()
            pieces.append(
                m.Piece(bubble_id(z, number), location, *look, "object", tag, 1, name, "")
            )
    first, *others = batched(pieces, _PIECES_A_SEGMENT, strict=False)
    level, total = snapshot.stage, 1 + len(others)
    about = snapshot.level, snapshot.attempt, level.name, level.tip, level.shots_to_beat
    yield m.MapState(
        m.Segment(1, total),
        list(first),
        [region for z, game in enumerate(games) for region in _regions(game, z)],
        [],
        m.Background(theme, 1),
        _FLAGS,
        m.Grid(*games[0].board.size, 1, "dotted", "00000000", 0, 0, 0),
        m.Stage(*about, len(games), games[0].rules, scripted=bool(level.script)),
    )
    for current, some in enumerate(others, 2):
        yield m.MapState(m.Segment(current, total), list(some), [], [])


def pieces(before: GameState | None, game: GameState, z: int) -> Iterator[m.UpdateRegion]:
    """Those of a scripted stage that have changed, by their middles. Size 0 removes one."""
    moved = before is None or before.board.ceiling != game.board.ceiling
    for index, (was, piece) in enumerate(zip_longest(before.pieces if before else (), game.pieces)):
        if piece is None:
            nowhere = m.Location(0, 0, z)
            yield m.UpdateRegion(
                f"piece{index}", nowhere, m.Extent(0, 0, 0), nowhere, _METAL, "square"
            )
        elif moved or piece != was:
            middle = m.Location(*at.of_points(game.board, np.array([(piece.x, piece.y)]))[0], z)
            size = m.Extent(round(piece.width, 2), round(piece.height / ROW_HEIGHT, 2), 0)
            ink = bytes([*piece.colour, 255]).hex()
            yield m.UpdateRegion(
                f"piece{index}",
                middle,
                size,
                middle,
                ink,
                "round" if piece.round else "square",
                piece.solid,
                piece.label,
            )


def flying(game: GameState, shot: Shot, z: int) -> Iterator[m.Payload]:
    yield from (_add(z, shot.id, shot.colour), m.UpdateMap("add_token", _token(game, shot, z)))


def _token(game: GameState, shot: Shot, z: int) -> m.Token:
    path = shot.flight.path[shot.step :: shot.flight.steps_per_tick]
    points = at.of_points(game.board, np.vstack([path, shot.flight.path[-1:]])[:_LONGEST_PATH])
    return m.Token(bubble_id(z, shot.id), m.Location(*points[0], z), points)


def _in_flight(before: Shot, shot: Shot, game: GameState, z: int) -> Iterator[m.Payload]:
    """Only a scripted stage changes a shot on its way."""
    if shot.flight is not before.flight:
        yield m.UpdateMap("move_token", _token(game, shot, z))
    if shot.colour != before.colour:
        yield m.UpdateParticipant(bubble_id(z, shot.id), _look(shot.colour), "", "active")


def changes(before: GameState, table: Table, z: int) -> Iterator[m.Payload]:
    game = table.game
    for event in table.events:
        match event:
            case ev.Fired(bubble):
                shot = game.shot if game.shot and game.shot.id == bubble.id else None
                yield from flying(game, shot, z) if shot else [_add(z, bubble.id, bubble.colour)]
            case ev.Popped(rings, points):
                for ring, bubbles in enumerate(rings):
                    cause = {"cause": "popped", "ring": str(ring), "points": str(points)}
                    yield from _leave(before, bubbles, z, cause)
            case ev.Dropped(bubbles, points):
                yield from _leave(before, bubbles, z, {"cause": "dropped", "points": str(points)})
            case ev.Missed(bubble):
                yield from _leave(before, [bubble], z, {"cause": "missed"})
            case ev.Gone(number):
                yield m.RemoveParticipant(bubble_id(z, number))
    if game.shot and before.shot and game.shot.id == before.shot.id:
        yield from _in_flight(before.shot, game.shot, game, z)
    if game.pieces or before.pieces:
        yield from pieces(before, game, z)
    if game.board is not before.board:
        yield from _rearrange(before, table, z)


def _rearrange(before: GameState, table: Table, z: int) -> Iterator[m.Payload]:
    game, was = table.game, _resting(before, z)
    shots = {event.bubble.id for event in table.events if isinstance(event, ev.Stuck)}
    for number, (location, colour) in _resting(game, z).items():
        token = m.Token(bubble_id(z, number), location)
        if number not in was and number not in shots:
            yield from (_add(z, number, colour), m.UpdateMap("add_token", token))
            continue
        if number in shots or was[number][0] != location:
            yield m.UpdateMap("move_token", token)
        if number in was and was[number][1] != colour:
            yield m.UpdateParticipant(token.participant_id, _look(colour), "", "active")
    (_, line_before), (ceiling, line) = _regions(before, z), _regions(game, z)
    if line.location != line_before.location:
        yield from (m.UpdateMap("move_region", region=region) for region in (ceiling, line))
    if line.color != line_before.color:
        yield m.UpdateRegion(line.region_id, line.location, line.size, line.location, line.color)


def _leave(
    game: GameState, bubbles: Sequence[ev.Bubble], z: int, cause: m.Attributes
) -> Iterator[m.Payload]:
    places = at.of_points(game.board, np.array([bubble.position for bubble in bubbles]))
    for bubble, place in zip(bubbles, places, strict=True):
        name = bubble_id(z, bubble.id)
        yield m.UpdateParticipant(name, cause | _look(bubble.colour), "", "removed")
        yield m.UpdateMap("remove_token", m.Token(name, m.Location(*place, z)))


def _look(colour: int) -> m.Attributes:
    return {"kind": NAMES[colour], "color": INKS[colour]}


def _add(z: int, number: int, colour: int, more: m.Attributes | None = None) -> m.AddParticipant:
    return m.AddParticipant(bubble_id(z, number), HOST, _look(colour) | (more or {}))


def _resting(game: GameState, z: int) -> dict[int, tuple[m.Location, int]]:
    board = game.board
    return {game.ids[cell]: (at.of_cell(board, cell, z), board[cell]) for cell in board.cells()}


def _regions(game: GameState, z: int) -> tuple[m.Region, m.Region]:
    (columns, rows), dropped = game.board.size, game.board.ceiling
    ceiling = m.Location(-0.5, -0.5 - dropped, z), m.Extent(columns, dropped, 0), _METAL
    line = m.Location(-0.5, rows - dropped - 0.5, z), m.Extent(columns, 1, 0)
    colour = _ALARMED if game.board.room <= 2 else _CALM
    return m.Region(f"ceiling{z}", *ceiling, "ceiling"), m.Region(
        f"danger{z}", *line, colour, "danger"
    )
