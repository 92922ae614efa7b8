"""The game as OSC messages."""
