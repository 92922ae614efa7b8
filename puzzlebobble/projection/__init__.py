"""The game outside its window: pictures for LED walls, and messages for OSC. Needs no GPU."""
