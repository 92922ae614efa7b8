"""How bad a board is: roughly, the shots that it still needs, plus the risk of losing."""

from puzzlebobble.model.flood import Bits
from puzzlebobble.model.popping import COLOURS, Layers

CLEAR, LOST = -1000.0, 1000.0

# Fitted by play at difficulty 1.
_PER_GROUP = 1.0
_PER_LONER = 0.95  # more, as it takes two shots
_PER_COLOUR = 0.9
_PER_ANCHOR = 1.0  # a group in the top row must be popped, as it can never drop
_PER_ANCHORED_LONER = 0.35
_PER_CONTACT = 0.22  # the more they touch, the harder they are to cut loose
_PER_READY_COLOUR = 0.35  # off, for a pair in the open
_CROWDING = 4.0  # for a row at the line that is in use
_CROWDING_PER_BUBBLE = 1.5
_CROWDING_PER_LONER = 4.0
_CROWDING_FADE = 0.5  # with each row away from it


class Judge:
    """For boards whose ceiling is `ceiling` rows down, with the share of a row already used up."""

    def __init__(self, bits: Bits, ceiling: float, costs: dict[int, tuple[float, int]]) -> None:
        self._bits = bits
        self._costs = costs  # of one colour's cells; most moves leave most colours as they were
        safe = max(len(bits.rows) - 1 - int(ceiling), 0)
        self._over_the_line = sum(bits.rows[safe:])
        self._rows = [
            (row, _CROWDING_FADE ** (room - ceiling % 1))
            for room, row in enumerate(bits.rows[:safe][::-1][:8])
        ]

    def cost(self, layers: Layers) -> float:
        bubbles = sum(layers)
        if not bubbles:
            return CLEAR
        if bubbles & self._over_the_line:
            return LOST
        total = _PER_CONTACT * self._bits.contacts(bubbles)
        in_the_open = self._bits.neighbours(self._bits.clear_below(bubbles))
        loners = bubbles
        for layer in layers[:COLOURS]:
            if layer:
                cost, paired = self._costs.get(layer) or self._colour_cost(layer)
                loners ^= paired
                total += cost - _PER_READY_COLOUR if paired & in_the_open else cost
        for row, weight in self._rows:
            if present := bubbles & row:
                crowd = _CROWDING + _CROWDING_PER_BUBBLE * present.bit_count()
                total += weight * (crowd + _CROWDING_PER_LONER * (row & loners).bit_count())
        return total

    def _colour_cost(self, layer: int) -> tuple[float, int]:
        """And which of the bubbles have a neighbour of their colour."""
        paired, top = layer & self._bits.neighbours(layer), layer & self._bits.rows[0]
        cost = _PER_COLOUR + _PER_GROUP * max(self._bits.groups(layer), 1)
        cost += _PER_LONER * (layer - paired).bit_count()
        cost += _PER_ANCHOR * (top & ~(top << 1)).bit_count()
        cost += _PER_ANCHORED_LONER * (top & ~paired).bit_count()
        self._costs[layer] = cost, paired
        return cost, paired
