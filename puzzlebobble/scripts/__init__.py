"""Game JSON files on disk, and their pictures."""

from puzzlebobble.scripts.clicks import read_clicks
from puzzlebobble.scripts.loading import BONUS_ROUNDS, STAGES, Loaded, load_script, paint_round

__all__ = ["BONUS_ROUNDS", "STAGES", "Loaded", "load_script", "paint_round", "read_clicks"]
