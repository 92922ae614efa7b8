"""The payloads of the Proelia session messages, and of the requests that this game adds.

A class's name, in snake case, is its type on the wire. Keys that Proelia lacks have defaults.
"""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from puzzlebobble.model.rules import Rules

PROTOCOL = 1

type Id = Annotated[str, Meta(max_length=64)]
type Coordinate = Annotated[float, Meta(ge=-1000, le=1000)]
type Attributes = dict[str, str]
type Path = list[tuple[float, float]]


class Part(Struct, frozen=True, omit_defaults=True):
    pass


class Location(Part, frozen=True):
    x: Coordinate
    y: Coordinate
    z: Coordinate


class Extent(Part, frozen=True):
    width: float
    height: float
    depth: float


class Assignment(Part, frozen=True):
    participant_id: Id
    user_id: Id


class Guide(Part, frozen=True):
    path: Path
    landing: Location | None
    certain: bool = True


class Token(Part, frozen=True):
    participant_id: Id
    location: Location
    path: Path | None = None  # of a shot: where it is at each tick


class Region(Part, frozen=True):
    region_id: Id
    location: Location
    size: Extent
    color: str
    name: str = ""


class Piece(Part, frozen=True):
    participant_id: Id
    location: Location
    color: str
    marker: str
    type: Literal["pc", "adversary", "object"]
    tag: str
    size: int
    name: str
    image: str


class Segment(Part, frozen=True):
    current: Annotated[int, Meta(ge=1)]
    total: Annotated[int, Meta(ge=1, le=2000)]


class Background(Part, frozen=True):
    image: str
    scale: float


class Grid(Part, frozen=True):
    width: Annotated[int, Meta(ge=8, le=64)]
    height: Annotated[int, Meta(ge=8, le=66)]
    side_length: int
    line_style: Literal["solid", "dashed", "dotted"]
    line_color: str
    line_thickness: float
    line_x_offset: float
    line_y_offset: float


class Stage(Part, frozen=True):
    level: int
    attempt: int
    name: str
    tip: str
    par: int
    boards: Annotated[int, Meta(ge=1, le=4)]
    rules: Rules
    scripted: bool = False


class Bonus(Part, frozen=True):
    title: str
    instructions: str
    intro: bool
    time_left: float | None
    result: Literal["won", "lost", "timeout"] | None


class Waiting(Part, frozen=True):
    user_id: Id
    name: str
    ready: bool


class Payload(Part, frozen=True):
    pass


class StartSession(Payload, frozen=True):
    assignments: list[Assignment]


class SessionState(Payload, frozen=True):
    assignments: list[Assignment]
    started: str
    turn: str
    screen: Literal["title", "attract", "play", "pause", "won", "lost", "game_over", "bonus"]
    mode: Literal["campaign", "endless", "daily", "versus", "coop"]
    rounds: int
    queue: list[Waiting]
    observers: int
    bonus: Bonus | None = None
    you: Id = ""  # this and `resume` go only to that user
    resume: Id = ""


class EndSession(Payload, frozen=True):
    session_id: Id


class StartEncounter(Payload, frozen=True):
    pass


class EndEncounter(Payload, frozen=True):
    pass


class AddParticipant(Payload, frozen=True):
    participant_id: Id
    user_id: Id
    attributes: Attributes


class RemoveParticipant(Payload, frozen=True):
    participant_id: Id


class AssignParticipant(Payload, frozen=True):
    participant_id: Id
    user_id: Id


class UpdateParticipant(Payload, frozen=True):
    participant_id: Id
    attributes: Attributes
    token_image: str
    encounter_state: Literal["active", "removed"]
    guide: Guide | None = None


class ParticipantState(UpdateParticipant, frozen=True):
    pass


class UpdateTurn(Payload, frozen=True):
    participant: str


class UpdateRegion(Payload, frozen=True):
    region_id: Id
    location: Location
    size: Extent
    anchor: Location
    color: str
    shape: Literal["", "round", "square"] = ""  # of a scripted stage's piece
    solid: bool = False
    label: str = ""


class UpdateMap(Payload, frozen=True):
    action: Literal["add_token", "move_token", "remove_token", "move_region"]
    token: Token | None = None
    region: Region | None = None


class MapState(Payload, frozen=True):
    """All but the lists is in the first segment alone."""

    segment: Segment
    participants: list[Piece]
    regions: list[Region]
    tiles: list[Attributes]
    background: Background | None = None
    flags: dict[str, bool] | None = None
    grid: Grid | None = None
    stage: Stage | None = None


class JoinGame(Payload, frozen=True):
    role: Literal["player", "observer"]
    protocol: int
    name: str = ""
    code: Id = ""
    resume: Id = ""


class SubmitMove(Payload, frozen=True):
    move: Literal["aim", "fire", "swap", "click"]
    participant_id: Id = ""
    angle: Coordinate | None = None
    location: Location | None = None


class UpdateCharacter(Payload, frozen=True):
    attributes: Attributes
    participant_id: Id = ""


class RequestState(Payload, frozen=True):
    pass


class RequestRejected(Payload, frozen=True):
    reason: Literal["full", "not_your_turn", "not_allowed", "bad_request"]
    detail: str = ""


REQUESTS = JoinGame, SubmitMove, UpdateCharacter, RequestState
