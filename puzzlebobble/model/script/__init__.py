"""Playtin's Game JSON, versions 1 to 5: bonus rounds, and stages with rules of their own."""

from puzzlebobble.model.script.actor import Sprite
from puzzlebobble.model.script.engine import Engine, simulate
from puzzlebobble.model.script.reading import parse_script
from puzzlebobble.model.script.script import Script
from puzzlebobble.model.script.values import HEIGHT, WIDTH, ScriptError

__all__ = [
    "HEIGHT",
    "WIDTH",
    "Engine",
    "Script",
    "ScriptError",
    "Sprite",
    "parse_script",
    "simulate",
]
