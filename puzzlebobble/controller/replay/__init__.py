"""Recording games, and playing them again."""
