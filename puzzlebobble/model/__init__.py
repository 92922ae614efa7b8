"""Rules and physics. No clock, no I/O; lengths are bubble diameters and time is ticks."""

from puzzlebobble.model.board import Board
from puzzlebobble.model.commands import Aim, Command, Fire, Swap
from puzzlebobble.model.flights import Flight, guide, landings
from puzzlebobble.model.game import Game
from puzzlebobble.model.geometry import Cell
from puzzlebobble.model.levels import Level, format_pack, parse_pack
from puzzlebobble.model.match import Match
from puzzlebobble.model.rules import Rules

__all__ = [
    "Aim",
    "Board",
    "Cell",
    "Command",
    "Fire",
    "Flight",
    "Game",
    "Level",
    "Match",
    "Rules",
    "Swap",
    "format_pack",
    "guide",
    "landings",
    "parse_pack",
]
