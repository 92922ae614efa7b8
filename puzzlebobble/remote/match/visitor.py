"""The `join` command's director: the host's match in this machine's view, and our moves to it."""

import asyncio
from collections.abc import Iterable
from dataclasses import replace

from puzzlebobble.controller import inputs
from puzzlebobble.controller.comfort import Comfort
from puzzlebobble.controller.crosshair import Crosshair
from puzzlebobble.controller.director import Director
from puzzlebobble.controller.hand import Hand
from puzzlebobble.controller.inputs import Action, Device, Input
from puzzlebobble.controller.panel import BLANK, Round
from puzzlebobble.controller.snapshot import (
    Chair,
    Guest,
    Party,
    Screen,
    Snapshot,
    Table,
    empty_table,
)
from puzzlebobble.errors import GameError
from puzzlebobble.model.commands import Aim, Swap
from puzzlebobble.model.levels import Level, tidy
from puzzlebobble.model.notation import EMPTY
from puzzlebobble.model.rules import MAX_AIM, TICK_RATE
from puzzlebobble.model.state import GameState
from puzzlebobble.remote.match import messages as m
from puzzlebobble.remote.match.client import Client
from puzzlebobble.settings import Settings

_TRUSTED_TICKS = 30  # after our last turn, the host's angle counts again
_ASKING_TICKS = 3 * TICK_RATE
_NOTHING = Level("", ((EMPTY,) * 8,))


class Visitor(Director):
    def __init__(self, client: Client, settings: Settings) -> None:
        super().__init__(settings)
        self.client = client
        self._task: asyncio.Task[None] | None = None
        self._hand = Hand(settings.bindings())
        self._comfort = Comfort(settings.view.camera, settings.view.fullscreen)
        self._crosshair = Crosshair()
        self._pointing = False
        self._aim, self._aim_ticks = 0, 0
        self._idle = Table.of(_NOTHING, settings.game_rules())
        self._game: GameState = self._idle.game
        self._screen, self._ticks = Screen.TITLE, 0
        self._asking = 0  # ticks for which one more press leaves the game

    def tick(self, received: Iterable[Input] = ()) -> Snapshot:
        self._task = self._task or asyncio.create_task(self.client.run())
        for one in received:
            self._crosshair.receive(one)
            self._receive(one)
        self._comfort = self._comfort.panned(self._hand.keyboard)
        self._asking = max(self._asking - 1, 0)
        self._send_moves()
        try:
            snapshot = self._snapshot()
        except (ValueError, LookupError) as error:
            raise GameError(f"cannot understand the host: {error}") from None
        self._game = snapshot.own.game
        self.closed |= self.client.mirror.ended or bool(self.client.failure)
        return snapshot

    def hang_up(self) -> None:
        if self._task:
            self._task.cancel()

    def _receive(self, received: Input) -> None:
        hand, action = self._hand, None
        hand.steer(received)
        match received:
            case inputs.KeyDown(name, device) if hand.keyboard.press(name, device):
                action, self._pointing = hand.keyboard.meaning(name, device), device is Device.MOUSE
            case inputs.KeyUp(name, device):
                hand.keyboard.release(name, device)
            case inputs.KeyTyped(name):
                action = hand.keyboard.meaning(name, Device.KEYBOARD)
            case inputs.FocusLost():
                hand.keyboard.release_all(*Device)
            case inputs.PointAt():
                self._pointing = True
            case inputs.Trigger():
                action = Action.TRIGGER
            case inputs.Exchange():
                action = Action.SWAP
            case inputs.Close():
                self.closed = True
        self._comfort = self._comfort.after(action)
        playing = self._screen is Screen.PLAY and self.client.mirror.own_seat
        if action in (Action.QUIT, Action.PAUSE):
            self.closed |= bool(self._asking) or (action is Action.QUIT and not playing)
            self._asking = _ASKING_TICKS
        action = Action.TRIGGER if action is Action.GO_ON and not playing else action
        hand.act(action, coarse=isinstance(received, inputs.KeyTyped))

    def _send_moves(self) -> None:
        clicks = self._crosshair.tick()
        for x, y in clicks if self._screen is Screen.BONUS else ():
            self.client.send(m.SubmitMove("click", location=m.Location(x, y, 0)))
        self._aim_ticks -= 1
        aim = self._aim if self._aim_ticks > 0 else self._game.aim
        for command in self._hand.tick(self._game, aim):
            if isinstance(command, Aim):
                aim = self._aim = min(max(command.notch, -MAX_AIM), MAX_AIM)
                self._aim_ticks = _TRUSTED_TICKS
            angle = self._game.rules.degrees(aim)
            if isinstance(command, Swap):
                self.client.send(m.SubmitMove("swap"))
            else:
                self.client.send(
                    m.SubmitMove("aim" if isinstance(command, Aim) else "fire", angle=angle)
                )

    def _snapshot(self) -> Snapshot:
        mirror = self.client.mirror
        session, stage = mirror.session, mirror.stage
        if session and session.bonus:
            return self._bonus_snapshot(session.bonus)
        seats = dict(sorted(mirror.seats.items()))
        by_board = {int(seat["board"]): name for name, seat in seats.items()}
        if not (
            session and stage and session.screen != "title" and len(by_board) == len(mirror.boards)
        ):
            return self._without_a_match(Screen.TITLE, _NOTHING, self._idle)
        screen = Screen.PLAY if session.screen == "attract" else Screen[session.screen.upper()]
        self._screen, self._ticks = screen, (self._ticks + 1) * (screen is self._screen)
        own = int(seats[mirror.own_seat]["board"]) if mirror.own_seat in seats else None
        steering = (
            self._aim_ticks > 0 and screen is Screen.PLAY and session.turn in ("", mirror.own_seat)
        )
        tables = tuple(
            board.tick(
                seats[by_board[z]],
                self._aim if steering and z == own else None,
                running=screen is not Screen.PAUSE,
                guide=mirror.guides.get(by_board[z]) if stage.scripted else None,
            )
            for z, board in enumerate(mirror.boards)
        )
        chairs = tuple(
            Chair(name, tidy(seat["name"]), int(seat["board"]), False, int(seat["wins"]))
            for name, seat in seats.items()
        )
        waiting = tuple(Guest(one.user_id, tidy(one.name), one.ready) for one in session.queue)
        turn = list(seats).index(session.turn) if session.turn in seats else None
        return Snapshot(
            screen=screen,
            screen_seconds=self._ticks / TICK_RATE,
            attempt=stage.attempt,
            level=stage.level,
            level_count=stage.level,
            stage=Level(tidy(stage.name), _NOTHING.rows, par=stage.par, tip=tidy(stage.tip, 100)),
            tables=tables,
            comfort=self._comfort,
            mode=session.mode,
            still=screen is Screen.PAUSE,
            pointing=self._pointing,
            party=Party(chairs, waiting, turn, session.rounds, own_board=own or 0),
            banner=self._banner(),
            notice=self.notice,
        )

    def _without_a_match(self, screen: Screen, stage: Level, table: Table) -> Snapshot:
        self._screen, self._ticks = screen, (self._ticks + 1) * (screen is self._screen)
        plain = Snapshot(screen, self._ticks / TICK_RATE, 0, 1, 1, stage, (table,), self._comfort)
        return replace(plain, pointing=self._pointing, banner=self._banner(), notice=self.notice)

    def _bonus_snapshot(self, told: m.Bonus) -> Snapshot:
        about = told.title, told.instructions, told.intro, told.time_left, told.result
        bonus = Round(*about, self._crosshair.place, self.client.picture)
        plain = self._without_a_match(Screen.BONUS, BLANK, empty_table())
        return plain.playing(bonus)

    def _banner(self) -> str:
        mirror = self.client.mirror
        if self._asking:
            return "Only the host can pause. Press again to leave."
        if not self.client.connected or not mirror.session:
            return "Reconnecting..." if mirror.you else "Connecting..."
        screen, queue = mirror.session.screen, [one.user_id for one in mirror.session.queue]
        if mirror.you in queue:
            idle = screen in ("title", "attract")
            return (
                "Fire to start"
                if idle
                else f"You are number {queue.index(mirror.you) + 1} in the queue"
            )
        if screen == "title":
            return "Waiting for a game"
        words = {
            "pause": "Paused",
            "won": "Fire to go on",
            "lost": "Fire to go on",
            "game_over": "Fire to play again",
        }
        return words.get(screen, "") if mirror.own_seat or screen == "pause" else ""
