"""From held keys, sticks and remote steps to where the launcher points in each tick."""

from puzzlebobble.model.rules import MAX_AIM, TICK_RATE

COARSE_STEP = MAX_AIM // 20

_SWEEP_STEPS_PER_SECOND = 40
_TAP_TICKS = 9  # a key that is down no longer than this turns just one notch
_RAMP_TICKS = 36
_SLOWEST, _FASTEST = 0.8, 5.5  # notches a tick


class Steering:
    def __init__(self) -> None:
        self.sweep = 0
        self.tilt = 0.0
        self._ticks = 0
        self._target: int | None = None
        self._nudges: list[int] = []
        self._held = 0
        self._held_ticks = 0
        self._carry = 0.0

    def nudge(self, notches: int) -> None:
        self._nudges.append(notches)

    def turn_to(self, notch: int) -> None:
        self._target, self._nudges = notch, []

    def tick(self, aim: int, held: int) -> int | None:
        """The new aim, or None if nothing is turning. `held` is the keys' direction."""
        turns, self._nudges = self._nudges, []
        if self._target is not None:
            turns.append(self._target - aim)
            self._target = None
        self._ticks += 1
        beat = self._ticks * _SWEEP_STEPS_PER_SECOND % TICK_RATE < _SWEEP_STEPS_PER_SECOND
        if self.sweep and beat:
            turns.append(self.sweep * COARSE_STEP)
        if held != self._held or turns:
            self._held, self._held_ticks, self._carry = held, 0, 0.0
        self._held_ticks += 1
        self._carry += self._speed()
        if notches := int(self._carry):
            self._carry -= notches
            turns.append(notches)
        return aim + sum(turns) if turns else None

    def _speed(self) -> float:
        if self._held and self._held_ticks > _TAP_TICKS:
            ramp = min((self._held_ticks - _TAP_TICKS) / _RAMP_TICKS, 1)
            return self._held * (_SLOWEST + ramp * (_FASTEST - _SLOWEST))
        return self.tilt * abs(self.tilt) * _FASTEST  # squared, for fine aim near the middle
