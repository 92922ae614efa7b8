"""Builds the game's art from code: `make art`. The game itself loads only the results."""
