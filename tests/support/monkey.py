"""Random input from every source, with every output watching for what must never happen."""

from collections import Counter
from random import Random

from puzzlebobble.controller import inputs
from puzzlebobble.controller.campaign import Campaign
from puzzlebobble.controller.director import Venue
from puzzlebobble.controller.editor.in_game import GameWithEditor
from puzzlebobble.controller.inputs import Device
from puzzlebobble.controller.replay.archive import Archive, load_replay, recent
from puzzlebobble.controller.session import Session
from puzzlebobble.controller.snapshot import Screen
from puzzlebobble.model import events as ev
from puzzlebobble.model import parse_pack
from puzzlebobble.projection.led.layout import Shape
from puzzlebobble.projection.led.picture import paint
from puzzlebobble.projection.osc.extras import Extras
from puzzlebobble.projection.osc.frozen_bubble import Narrator
from puzzlebobble.remote.match import messages as m
from puzzlebobble.remote.match.host import Host
from puzzlebobble.scripts import BONUS_ROUNDS, STAGES, load_script
from puzzlebobble.settings import Override, Sources
from tests.support.games import DOOMED, ONE_SHOT
from tests.support.matches import Peer, copied_boards

_KEYS = (
    ["left", "right", "up", "down"] * 5 + ["space"] * 6 + ["escape", "enter", "tab", "page_down"]
)
_KEYS += list("adwshmr123tvnczq[]-=,.")
_BUTTONS = ["left", "right", "up", "down", "a", "a", "b", "x", "y", "start"]
_MOUSE = ["left_button", "right_button", "wheel_up", "menu_button"]
_SEATS = [
    [],
    ["keys", "keys2"],
    ["guest", "osc", "easy"],
    ["pad2", "controller2", "mouse", "guest"],
]
_SHAPES = [Shape(40, 16), Shape(16, 16), Shape(64, 32, sideways=True)]
_LONGEST_STAY = 60 * 120  # ticks, on a screen that random input should soon leave


def _touch(random):
    device = random.choice([Device.KEYBOARD] * 3 + list(Device))
    name = random.choice({Device.KEYBOARD: _KEYS, Device.MOUSE: _MOUSE}.get(device, _BUTTONS))
    unit = random.randrange(2) * (device in (Device.PAD, Device.CONTROLLER))
    down, up = inputs.KeyDown(name, device, unit), inputs.KeyUp(name, device, unit)
    others = [
        inputs.KeyTyped(name),
        inputs.Character(random.choice("aé\b\x1b")),
        inputs.FocusLost(),
        inputs.PointAt((random.uniform(-9, 9), random.uniform(-4, 14))),
        inputs.Hover(random.randrange(40)),
        inputs.Click(random.randrange(12), random.random() < 0.2),
        inputs.Tilt(random.choice([0, 0, -1, 0.4]), unit),
        inputs.Step(random.choice([-1, 1])),
        inputs.Sweep(random.choice([0, 0, 0, -1, 1])),
        inputs.TurnTo(random.randrange(-90, 90)),
        inputs.Trigger(),
        inputs.Exchange(),
        inputs.Pause(random.choice([None, False, False])),
        inputs.SetDifficulty(random.randint(1, 3)),
        inputs.Name("ab"),
    ]
    return random.choice([[down, up]] * 6 + [[down], [up]] + [[random.choice(others)]] * 4)


def _campaign():
    plain = parse_pack(f"{ONE_SHOT}\n\n6 * 6 R 6 B 6 S\n\n{DOOMED}")
    levels = [*plain[:2], load_script(STAGES[2]).script.level, plain[2]]
    return Campaign(plain, levels, [1, 2, 2, 3], {1: BONUS_ROUNDS[0]})


class _Ledger:
    """Every bubble that has been spawned rests, flies, or has been seen to leave."""

    def __init__(self):
        self._present = {}

    def check(self, board, table):
        present = self._present.setdefault(board, set())
        for event in table.events:
            match event:
                case ev.Started(bubbles):
                    present.clear()
                    present |= {one.id for one in bubbles}
                case ev.Lowered(bubbles) | ev.Arrived(bubbles):
                    present |= {one.id for one in bubbles}
                case ev.Fired(bubble):
                    present.add(bubble.id)
                case ev.Popped(rings):
                    present -= {one.id for ring in rings for one in ring}
                case ev.Dropped(bubbles):
                    present -= {one.id for one in bubbles}
                case ev.Missed(bubble):
                    present.remove(bubble.id)
        game = table.game
        if game.status.name == "PLAYING" and table.events:
            flying = {game.shot.id} if game.shot else set()
            assert present == {game.ids[cell] for cell in game.board.cells()} | flying


def _visit(random, host, peers):
    peer = random.choice([*peers, None])
    if peer is None and len(peers) < 4:
        peers.append(Peer(host))
        peers[-1].ask(m.JoinGame("player", 1, "Guest", host.code))
    elif peer and random.random() < 0.02:
        host.disconnect(peer)
        peers.remove(peer)
    elif peer:
        move = random.choice(["fire", "aim", "swap", "click"])
        peer.ask(
            m.SubmitMove(move, location=m.Location(random.uniform(0, 8), random.uniform(0, 9), 0))
        )


def rampage(seed, ticks, folder):
    """Returns how many ticks were spent on each screen."""
    random, seen = Random(seed), Counter()
    chosen = {"mode": ["campaign", "versus", "endless", "coop", "daily"][seed % 5], "difficulty": 1}
    chosen |= {"party.seats": random.choice(_SEATS), "server.grace_seconds": 1}
    (folder / "config.toml").write_text("")
    sources = Sources(folder / "config.toml", [Override("", *pair) for pair in chosen.items()])
    venue = Venue(menus=seed % 3 > 0, unattended=seed % 3 == 0, link="http://127.0.0.1:1/?code=x")
    archive = Archive(folder / "replays")
    session = Session(_campaign(), sources.load(), seed, venue=venue, archive=archive)
    director = GameWithEditor(session, folder / "pack.txt")
    host, peers = Host(session.settings, lambda: seen.total() / 60), []
    watcher = Peer(host)
    watcher.ask(m.JoinGame("observer", 1, "", host.code))
    tellers, ledger, stay, before = (Narrator().messages, Extras().messages), _Ledger(), 0, None
    for tick in range(ticks):
        if tick and random.random() < 0.02:
            _visit(random, host, peers)
        now = director.tick([*host.poll(), *(_touch(random) if random.random() < 0.2 else ())])
        director.closed = session.closed = False
        while director.changes:
            change = director.changes.pop()
            sources.change(change.key, change.value, lasting=False)
            director.apply(sources.settings())
        host.follow(now)
        assert all(one[0].startswith("/") for tell in tellers for one in tell(now))
        assert tick % 7 or paint(now, _SHAPES[tick % 3]).size
        if now.screen not in (Screen.TITLE, Screen.EDIT, Screen.BONUS):
            for board, table in enumerate(now.tables):
                ledger.check(board, table)
            assert copied_boards(watcher.mirror) == [table.game.board for table in now.tables]
        stay, before = (stay + 1) * (now.screen is before), now.screen
        assert stay < _LONGEST_STAY or now.screen in (Screen.PLAY, Screen.EDIT), now.screen
        seen[now.screen] += 1
    director.wind_up()
    archive.close()
    assert all(map(load_replay, recent(folder / "replays")))
    return seen
