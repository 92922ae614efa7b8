"""Getting pictures onto walls: real ones, the terminal and GIF files."""
