"""A client's copy of the host's match, kept up from its messages."""

from collections.abc import Iterable

from puzzlebobble.remote.match import messages as m
from puzzlebobble.remote.match.shadow import Shadow
from puzzlebobble.remote.match.wire import Message
from puzzlebobble.settings import check_rules


class Mirror:
    def __init__(self) -> None:
        self.session: m.SessionState | None = None
        self.you = self.resume = ""
        self.seats: dict[str, m.Attributes] = {}
        self.guides: dict[str, m.Guide | None] = {}
        self.stage: m.Stage | None = None
        self.boards: list[Shadow] = []
        self.refusal: m.RequestRejected | None = None
        self.ended = False
        self._sequence: int | None = None  # None until a snapshot has come
        self._segments: list[m.MapState] = []

    @property
    def own_seat(self) -> str:
        assignments = self.session.assignments if self.session else ()
        return next((one.participant_id for one in assignments if one.user_id == self.you), "")

    def hear(self, message: Message) -> bool:
        """False if a message has been missed, so that the state must be asked for."""
        header, payloads = message
        first = payloads[0] if payloads else None
        if isinstance(first, m.SessionState) and first.you:
            self.you, self.resume, self._sequence = first.you, first.resume, header.sequence_number
            self.seats = {}
        elif not header.direct:
            if self._sequence is None or header.sequence_number <= self._sequence:
                return True
            if header.sequence_number > self._sequence + 1:
                self._sequence = None
                return False
            self._sequence += 1
        self._apply(payloads)
        return True

    def _apply(self, payloads: Iterable[m.Payload]) -> None:
        for payload in payloads:
            match payload:
                case m.SessionState():
                    self.session = payload
                case m.EndSession():
                    self.ended = True
                case m.RequestRejected():
                    self.refusal = payload
                case m.MapState(segment):
                    self._segments = [*self._segments[: segment.current - 1], payload]
                    if len(self._segments) == segment.total:
                        self._load(self._segments)
                case m.RemoveParticipant(name):
                    self.seats.pop(name, None)
                case m.AddParticipant(name, _, attributes) | m.UpdateParticipant(name, attributes):
                    if name.startswith("seat"):
                        self.guides[name] = getattr(payload, "guide", None) or self.guides.get(name)
                        self.seats[name] = self.seats.get(name, {}) | attributes
                    elif self.boards:
                        self._board_of(name).describe(name, attributes)
                case m.UpdateRegion(shape="round" | "square") if self.boards:
                    self.boards[int(payload.location.z)].place(payload)
                case m.UpdateMap(action, m.Token() as token) if self.boards:
                    self._board_of(token.participant_id).change(action, token)
                case m.UpdateMap(_, _, m.Region() as region) if self.boards:
                    self.boards[int(region.location.z)].move(region)

    def _board_of(self, bubble: str) -> Shadow:
        return self.boards[int(bubble[1:].partition(".")[0])]

    def _load(self, segments: list[m.MapState]) -> None:
        first = segments[0]
        if not first.stage or not first.grid:
            raise ValueError("a map without its grid or stage")
        check_rules(first.stage.rules)
        self.stage = first.stage
        self.boards = [Shadow(first.grid, first.stage.rules) for _ in range(first.stage.boards)]
        for region in first.regions:
            self.boards[int(region.location.z)].move(region)
        for piece in (piece for segment in segments for piece in segment.participants):
            if piece.type == "object":
                self.boards[int(piece.location.z)].put(piece)
