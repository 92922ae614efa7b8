"""From held keys and remote steps to the notches that the launcher turns in a tick."""

from puzzlebobble.model.rules import MAX_AIM, TICK_RATE

COARSE_STEP = MAX_AIM // 20

_SWEEP_STEPS_PER_SECOND = 40
_TAP_TICKS = 9  # a key that is down no longer than this turns just one notch
_RAMP_TICKS = 36
_SLOWEST, _FASTEST = 0.8, 5.5  # notches a tick


class Steering:
    def __init__(self) -> None:
        self.sweep = 0
        self._ticks = 0
        self._nudges: list[int] = []
        self._held = 0
        self._held_ticks = 0
        self._carry = 0.0

    def nudge(self, notches: int) -> None:
        self._nudges.append(notches)

    def tick(self, held: int) -> int | None:
        """This tick's turn, or None if nothing is turning. `held` is the keys' direction."""
        turns, self._nudges = self._nudges, []
        self._ticks += 1
        if (
            self.sweep
            and self._ticks * _SWEEP_STEPS_PER_SECOND % TICK_RATE < _SWEEP_STEPS_PER_SECOND
        ):
            turns.append(self.sweep * COARSE_STEP)
        if held != self._held or turns:
            self._held, self._held_ticks, self._carry = held, 0, 0.0
        self._held_ticks += 1
        if held and self._held_ticks > _TAP_TICKS:
            ramp = min((self._held_ticks - _TAP_TICKS) / _RAMP_TICKS, 1)
            notches, self._carry = divmod(self._carry + _SLOWEST + ramp * (_FASTEST - _SLOWEST), 1)
            if notches:
                turns.append(held * int(notches))
        return sum(turns) if turns else None
