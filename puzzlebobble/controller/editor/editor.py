"""What each key and click does in the editor."""

import logging
from collections.abc import Iterable
from functools import lru_cache

from puzzlebobble.controller import inputs
from puzzlebobble.controller.bot.player import Pondering
from puzzlebobble.controller.bot.search import Thought
from puzzlebobble.controller.bot.skills import SKILLS
from puzzlebobble.controller.bot.solver import par_from, solve
from puzzlebobble.controller.comfort import Comfort
from puzzlebobble.controller.director import Director
from puzzlebobble.controller.editor.draft import Draft
from puzzlebobble.controller.editor.tools import BRUSHES, SAVE_FIRST, TOOLS
from puzzlebobble.controller.editor.trial import Trial
from puzzlebobble.controller.inputs import Action, Device, Input
from puzzlebobble.controller.keyboard import Keyboard
from puzzlebobble.controller.menu import ARROWS, Menu, Shortcut
from puzzlebobble.controller.snapshot import Desk, Screen, Snapshot, Table
from puzzlebobble.errors import InputError
from puzzlebobble.model.game import Game
from puzzlebobble.model.geometry import Cell, Point
from puzzlebobble.model.levels import LONGEST_NAME, Level, as_name
from puzzlebobble.model.notation import EMPTY, LARGEST
from puzzlebobble.model.rules import Rules
from puzzlebobble.model.state import Status
from puzzlebobble.settings import Settings

log = logging.getLogger(__name__)

_TRIES = 5
_SLOPE_STEP = 5
_AS_KEYS = {"a": "space", "b": "delete", "start": "tab", "x": "z", "y": "t"}  # a pad's buttons
_AS_KEYS |= {way: way for way in ARROWS}
_VIEWING = {
    "f1": Action.FIRST_PERSON,
    "f2": Action.TOP_VIEW,
    "f3": Action.THIRD_PERSON,
    "f11": Action.FULLSCREEN,
    "wheel_up": Action.ZOOM_IN,
    "wheel_down": Action.ZOOM_OUT,
}


class Editor(Director):
    def __init__(self, draft: Draft, settings: Settings) -> None:
        super().__init__(settings)
        self.window_closing = False
        self._draft = draft
        self._keyboard = Keyboard({})
        self._comfort = Comfort("top", settings.view.fullscreen)
        self._menu = TOOLS
        self._in_menu = self._mirror = self._stroke = self._pointing = False
        self._cursor = Cell(0, 0)
        self._on_the_board = False  # the pointer
        self._brush = BRUSHES["6"]
        self._name: str | None = None  # while one is being typed
        self._message = f"Editing {draft.path}"
        self._verdict: tuple[Level, Pondering[list[Game]]] | None = None
        self._trial: Trial | None = None

    def tick(self, received: Iterable[Input] = ()) -> Snapshot:
        if self._trial:
            received = list(received)
            if snapshot := self._trial.tick(received):
                return snapshot
            self._message, self._trial = self._trial.outcome, None
            received = [one for one in received if isinstance(one, inputs.Close)]
        for one in received:
            self._receive(one)
        self._ponder()
        return self._snapshot()

    def wind_up(self) -> None:
        worth_keeping = any(level.playable for level in self._draft.levels)
        if self._draft.unsaved and worth_keeping and not self.closed:
            log.warning("unsaved work is in %s", self._draft.rescue())

    def _receive(self, received: Input) -> None:
        match received:
            case inputs.KeyDown(name, device) if self._keyboard.press(name, device):
                self._pointing = device is Device.MOUSE
                self._stroke = False
                self._key(_AS_KEYS.get(name, "") if device is Device.PAD else name)
            case inputs.KeyUp(name, device):
                self._keyboard.release(name, device)
            case inputs.FocusLost():
                self._keyboard.release_all(*Device)
            case inputs.Character(text) if self._name is not None:
                typed = self._name[:-1] if text == "\b" else self._name + text * text.isprintable()
                self._name = typed[:LONGEST_NAME]
            case inputs.PointAt(place):
                self._point(place)
            case inputs.Hover(index):
                self._menu, self._on_the_board = self._menu.at(index), False
            case inputs.Click(index):
                self._menu = self._menu.at(index)
                self._choose()
            case inputs.Close():
                self.window_closing = True
                self._do("q")

    def _key(self, key: str) -> None:
        asking = self._menu.page is SAVE_FIRST.page
        if self._name is not None:
            if key in ("enter", "tab", "left_button"):
                self._draft.change(name=as_name(self._name))
            elif key != "escape":
                return
            self._name = None
        elif key in ARROWS and (asking or self._in_menu):
            moved = self._menu.pushed(*ARROWS[key])
            self._menu = moved if isinstance(moved, Menu) else self._menu
        elif key in ("space", "enter") and (asking or self._in_menu):
            self._choose()
        elif asking:
            self._do("stay" * (key == "escape"))
        elif key in BRUSHES and not self._keyboard.is_down("control"):
            self._brush = BRUSHES[key]
            self._paint(self._brush)
        else:
            self._do("w" if key == "s" else key)

    def _choose(self) -> None:
        effect = self._menu.current.effect
        assert isinstance(effect, Shortcut)
        if effect.key in BRUSHES:
            self._brush, self._in_menu = BRUSHES[effect.key], False
        else:
            self._do(effect.key)

    def _do(self, key: str) -> None:
        draft, step = self._draft, -1 if key in ("page_up", ",", "[", "-") else 1
        self._comfort = self._comfort.after(_VIEWING.get(key))
        match key:
            case "left" | "right" | "up" | "down":
                right, down = ARROWS[key]
                self._cursor = Cell(self._cursor.row + down, self._cursor.column + right)
            case "space" | "delete" | "backspace":
                self._paint(self._brush if key == "space" else EMPTY)
            case "left_button" | "right_button":
                self._drag()
            case "tab":
                self._in_menu = not self._in_menu
            case "page_up" | "page_down":
                draft.turn(step)
            case "," | ".":
                draft.move(step)
            case "[" | "]":
                draft.widen(step)
            case "-" | "=" | "+":
                slope = min(max(self._rules.slope + step * _SLOPE_STEP, 0), 90)
                draft.change(slope=None if slope == self.settings.physics.slope else slope)
            case "z":
                draft.undo()
            case "y":
                draft.redo()
            case "n" | "c":
                draft.add(copy=key == "c")
            case "d":
                draft.delete()
            case "m":
                self._mirror = not self._mirror
            case "enter":
                self._name = draft.level.name
            case "t" | "v" | "p":
                self._try(key)
            case "w" | "save":
                self._save(and_close=key == "save")
            case "q" | "escape" if draft.unsaved:
                self._menu = SAVE_FIRST
            case "q" | "escape" | "discard":
                self.closed = True
            case "stay":
                self._menu, self.window_closing = TOOLS, False

    @property
    def _rules(self) -> Rules:
        return self._draft.level.rules(self.settings.game_rules())

    def _cells(self) -> tuple[Cell, ...]:
        """The cursor, brought back onto the board, and its mirror image."""
        size = _shown(self._draft.level, self._rules)[0].game.board.size
        row = min(max(self._cursor.row, 0), size.rows - 1, LARGEST - 1)
        last = size.columns - 1 - row % 2
        self._cursor = Cell(row, min(max(self._cursor.column, 0), last))
        return (self._cursor, Cell(row, last - self._cursor.column))[: 1 + self._mirror]

    def _paint(self, colour: int) -> None:
        self._message = ""
        self._stroke |= self._draft.paint(self._cells(), colour, same_stroke=self._stroke)

    def _point(self, place: Point) -> None:
        board = _shown(self._draft.level, self._rules)[0].game.board
        cell = board.cell_at(place)
        self._pointing, self._on_the_board = True, cell is not None
        if cell and cell != self._cursor:
            self._cursor, self._in_menu = cell, False
            if cell.row < board.size.rows - 2:  # lower down the table would grow under the pointer
                self._drag()

    def _drag(self) -> None:
        for button, colour in (("left_button", self._brush), ("right_button", EMPTY)):
            if self._on_the_board and self._keyboard.is_down(button, Device.MOUSE):
                self._paint(colour)

    def _try(self, key: str) -> None:
        level = self._draft.level
        judged = self._verdict and self._verdict[0] == level and self._verdict[1].result
        if not level.playable:
            self._message = "Paint a coloured bubble first."
        elif key == "t":
            self._keyboard.release_all(*Device)
            self._trial = Trial(level, self.settings, self._comfort.fullscreen)
        elif key == "v":
            self._verdict = level, Pondering(self._judge(level))
        elif judged or level.par:
            self._draft.change(par=par_from(judged) if judged else None)
        else:
            self._message = "Ask for a verdict first."

    def _judge(self, level: Level) -> Thought[list[Game]]:
        games = []
        for seed in range(_TRIES):
            self._message = f"The bot is playing: try {seed + 1} of {_TRIES}"
            games.append(
                (yield from solve(level, self.settings.game_rules(), SKILLS["hard"], seed))
            )
        wins, par = sum(game.status is Status.WON for game in games), par_from(games)
        advice = f"A fair par is {par}; P sets it." if par else "It may not be winnable."
        self._message = f"The bot won {wins} of {_TRIES}. {advice}"
        return games

    def _ponder(self) -> None:
        if self._verdict and self._verdict[0].rows != self._draft.level.rows:
            self._verdict, self._message = None, ""
        if self._verdict:
            self._verdict[1].tick()

    def _save(self, *, and_close: bool) -> None:
        try:
            self._draft.save()
        except InputError as error:
            self._message = str(error)
            self._do("stay")
        else:
            self._message, self.closed = f"Saved as {self._draft.path}", and_close

    def _snapshot(self) -> Snapshot:
        draft = self._draft
        table, unsupported = _shown(draft.level, self._rules)
        naming = self._name is not None
        message = f"Name: {self._name}_   (Enter to keep it)" if naming else self._message
        return Snapshot(
            screen=Screen.EDIT,
            screen_seconds=0,
            attempt=0,
            level=draft.index + 1,
            level_count=len(draft.levels),
            stage=draft.level,
            tables=(table,),
            comfort=self._comfort,
            menu=self._menu,
            still=True,
            pointing=self._pointing,
            desk=Desk(
                self._cells(), unsupported, self._brush, self._in_menu, draft.unsaved, message
            ),
            notice=self.notice,
        )


@lru_cache(maxsize=2)
def _shown(level: Level, rules: Rules) -> tuple[Table, tuple[Cell, ...]]:
    """And its unsupported bubbles."""
    table = Table.of(level, rules)
    return table, tuple(table.game.board.unsupported())
