"""The kinds of bubble, and what a landing does among them.

On bit masks, as the bot tries a thousand landings for each shot.
"""

from typing import NamedTuple

from puzzlebobble.model.flood import Bits

LETTERS = "01234567*RBS"  # each kind in a level pack: the colours, then the special bubbles
COLOURS, KINDS = 8, len(LETTERS)
STAR, RAINBOW, BOMB, STONE = range(COLOURS, KINDS)

type Layers = list[int]  # the cells of each kind of bubble


class Landing(NamedTuple):
    layers: Layers  # afterwards
    rings: list[int]  # what popped, from the landed bubble outwards
    dropped: int
    tinted: int  # rainbows that took the shot's colour, whether or not they then popped


def land(bits: Bits, before: Layers, cell: int, colour: int, group: int) -> Landing:
    layers = before.copy()
    layers[colour] |= cell
    around = bits.neighbours(cell)
    rings = bits.rings(cell, layers[colour])
    if stars := around & layers[STAR]:
        rings = [*rings, stars, layers[colour] - sum(rings)]
    elif sum(rings).bit_count() < group:
        rings = []
    bombs = around & layers[BOMB]
    if not rings and not bombs:
        return Landing(layers, rings, 0, 0)

    tinted = _tint(bits, layers, rings, colour, group) if layers[RAINBOW] and rings else 0
    if bombs:
        rings = rings or [cell]
        rings += _blast(bits, layers, bombs, spared=sum(rings) | layers[STONE])
    left = sum(layers) - sum(rings)
    # The last coloured bubble takes everything with it, even a stone in the top row.
    held = left - unsupported(bits, left)
    held = held if held & sum(layers[:COLOURS]) else 0
    return Landing([layer & held for layer in layers], [*filter(None, rings)], left - held, tinted)


def chain_target(bits: Bits, layers: Layers, colour: int, group: int) -> int:
    """The highest free cell at which one more bubble of this colour would pop, or 0."""
    free = bits.neighbours(layers[colour]) & bits.everywhere & ~sum(layers) & ~bits.rows[-1]
    while free:
        cell = free & -free
        if sum(bits.rings(cell, layers[colour])).bit_count() >= group:
            return cell
        free ^= cell
    return 0


def unsupported(bits: Bits, bubbles: int) -> int:
    """Those with no path to the ceiling, in any of the six directions."""
    return bubbles - sum(bits.rings(bubbles & bits.rows[0], bubbles))


def _tint(bits: Bits, layers: Layers, rings: list[int], colour: int, group: int) -> int:
    """Rainbows beside a pop take its colour, and may pop in turn. Changes `layers` and `rings`."""
    tinted = 0
    while fresh := bits.neighbours(sum(rings)) & layers[RAINBOW]:
        tinted |= fresh
        layers[RAINBOW] ^= fresh
        layers[colour] |= fresh
        while fresh:
            more = bits.rings(fresh & -fresh, layers[colour] & ~sum(rings))
            fresh &= ~sum(more)
            if sum(more).bit_count() >= group:
                rings += more
    return tinted


def _blast(bits: Bits, layers: Layers, bombs: int, spared: int) -> list[int]:
    """The bombs, those that they set off, and last all that touches any of them."""
    chain = bits.rings(bombs, layers[BOMB])
    return [*chain, bits.neighbours(sum(chain)) & sum(layers) & ~spared & ~layers[BOMB]]
