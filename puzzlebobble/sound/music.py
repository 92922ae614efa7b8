"""The tune: sixteen bars for marimba, bass and brushes, at any tempo."""

from collections.abc import Iterator
from functools import cache
from itertools import batched

from puzzlebobble.sound.synth import GLASS, MARIMBA, REED, Wave, at_peak, mix, puff, tone

CALM, HURRIED = 108, 152  # beats a minute

# A bar is its chord and eight quavers. Digits count up the C major scale; a dot is a rest.
_TUNE = """
    C 3.56.5.3   Am 6.5.3.1.   F 4.68.6.4   G 5..7.52.
    C 3.56.8.9   Am 8.6.5.3.   Dm 46.8.65.  G 2.5.7...
    F 8.8.6.89   G 9.7.5.7.    Em 7.75.3.5  Am 6..8.63.
    Dm 4.46.8.6  G 7.57.9.7    C 8.5.3.53   G 2...5.7.
"""
_BARS = list(batched(_TUNE.split(), 2, strict=True))
_SCALE = 72, 74, 76, 77, 79, 81, 83, 84, 86
_CHORDS = {
    "C": (48, 52, 55),
    "Dm": (50, 53, 57),
    "Em": (52, 55, 59),
    "F": (41, 45, 48),
    "G": (43, 47, 50),
    "Am": (45, 48, 52),
}
_SWING = 0.14  # of a quaver, by which each second one is late


def synthesise(tempo: int) -> Wave:
    quaver = 30 / tempo
    notes = _score(hurried=tempo >= HURRIED)
    parts = [((count + count % 2 * _SWING) * quaver, sound) for count, sound in notes]
    return at_peak(mix(parts, loop_seconds=len(_BARS) * 8 * quaver), 0.3)


def _score(*, hurried: bool) -> Iterator[tuple[int, Wave]]:
    """Each sound, with the quaver that it falls on."""
    lead = cache(lambda note: tone(note, 0.55, MARIMBA) * 0.5)
    bass = cache(lambda note: tone(note, 0.5, REED) * 0.5)
    comp = cache(lambda note: tone(note, 0.3, GLASS) * 0.1)
    kick, brush = tone(43, 0.14, slide=-14) * 0.5, puff(0.07, 4000, 9000) * 0.1
    for bar, (chord, melody) in enumerate(_BARS):
        root, _, fifth = notes = _CHORDS[chord]
        for count, degree in enumerate(melody, bar * 8):
            if degree != ".":
                yield count, lead(_SCALE[int(degree) - 1])
                yield count + 3, lead(_SCALE[int(degree) - 1]) * 0.16  # an echo
            if count % 4 == 0:
                yield from ((count, bass(fifth - 12 if count % 8 else root)), (count, kick))
            elif count % 4 == 2:
                yield from ((count, comp(note % 12 + 60)) for note in notes)
            elif hurried:
                yield count, bass(root) * 0.5
            yield count, brush * (1 if count % 2 else 0.5)
