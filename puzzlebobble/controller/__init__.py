"""Ticks, screens and players: turns inputs into the model's commands, and publishes snapshots."""
