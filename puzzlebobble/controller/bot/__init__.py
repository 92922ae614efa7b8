"""The bot. It sees a `GameState`, as a person does, and answers with a person's commands."""
