"""A controller worked from a terminal's keys, for trying a game out."""

import socket
import time
from collections.abc import Callable
from contextlib import suppress

from puzzlebobble.errors import printable
from puzzlebobble.remote.pymlgame.protocol import BUTTONS, LARGEST_PACKET
from puzzlebobble.remote.terminal_keys import TerminalKeys
from puzzlebobble.udp import drain

KEYS = "arrows: D-pad   space: A   b: B   enter: Start   q: quit"
_BUTTON_FOR = {"space": "a", "enter": "start"}
_HELD_SECONDS = 0.11  # a terminal reports no release; this outlasts the gaps of auto-repeat
_REPEAT_SECONDS = 1.0
_ASK_AGAIN_SECONDS = 5.0  # the game may have been restarted


def run(udp: socket.socket, keys: TerminalKeys, running: Callable[[], bool]) -> None:
    """`udp` is connected to the game."""

    def send(message: str) -> None:
        with suppress(OSError):
            udp.send(f"/controller/{message}".encode())

    uid = last_reply = last_states = ""
    held_until: dict[str, float] = {}
    asked_at = answered_at = sent_at = -_ASK_AGAIN_SECONDS
    while running():
        now = time.monotonic()
        if now - asked_at >= (_ASK_AGAIN_SECONDS if uid else _REPEAT_SECONDS):
            if uid and answered_at < asked_at:
                print("The game has stopped answering; still trying.")
                uid = last_reply = ""
            send(f"new/{udp.getsockname()[1]}")
            asked_at = now
        for packet, _ in drain(udp, LARGEST_PACKET):
            kind, _, rest = packet.decode(errors="replace")[1:].partition("/")
            if kind == "uid":
                print("Joined.\n" * (rest != uid), end="")
                uid, answered_at = rest, now
            if kind == "rumble" or (kind == "message" and rest != last_reply):
                print(printable(f"{kind}: {rest}"))
                last_reply = rest if kind == "message" else last_reply
        typed = [_BUTTON_FOR.get(key.name, key.name) for key in keys.poll()]
        if "q" in typed:
            break
        held_until |= dict.fromkeys(set(typed) & set(BUTTONS), now + _HELD_SECONDS)
        states = "".join(str(int(held_until.get(button, 0) > now)) for button in BUTTONS)
        if uid and (states != last_states or now - sent_at >= _REPEAT_SECONDS):
            send(f"{uid}/states/{states}")
            last_states, sent_at = states, now
        time.sleep(0.01)
    if uid:
        send(f"{uid}/kthxbye")
