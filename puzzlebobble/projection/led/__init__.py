"""The game as a picture for a wall of any size. Values are before gamma."""
