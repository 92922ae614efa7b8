from contextlib import ExitStack, closing

import pytest

from puzzlebobble.errors import GameError
from puzzlebobble.view.view import View
from tests.support.processes import missing


@pytest.fixture
def watch():
    """Gives a view that has followed a player's session so far."""
    with ExitStack() as views:

        def watch(player):
            try:
                view = views.enter_context(closing(View(player.settings, offscreen=True)))
            except GameError as error:
                missing(f"Mesa's EGL: {error}")
            for snapshot in player.seen:
                view.follow(snapshot)
            view.draw(0)
            return view

        yield watch
