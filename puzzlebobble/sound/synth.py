"""Oscillators, envelopes and mixing. A wave is mono, from -1 to 1."""

import io
import wave
from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

type Wave = NDArray[np.float32]
type Partials = Sequence[tuple[float, float, float]]  # frequency ratio, strength, length ratio

RATE = 32_000
_ATTACK_SECONDS = 0.003  # any steeper and it clicks

SINE: Partials = [(1, 1, 1)]
MARIMBA: Partials = [(1, 1, 1), (4, 0.3, 0.3), (9.2, 0.06, 0.1)]
GLASS: Partials = [(1, 1, 1), (2, 0.3, 0.7), (2.76, 0.25, 0.4), (5.4, 0.1, 0.2)]
REED: Partials = [(1, 1, 1), (2, 0.45, 0.7), (3, 0.3, 0.5), (4, 0.12, 0.35)]


def hertz(note: float) -> float:
    """Notes are MIDI numbers: 60 is middle C."""
    return float(440 * 2 ** ((note - 69) / 12))


def _times(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float32) / RATE


def _struck(times: Wave, seconds: float) -> Wave:
    """Rises at once, and has died away to exactly nothing after `seconds`."""
    left = (1 - times / np.float32(seconds)).clip(0)
    return np.asarray((times / _ATTACK_SECONDS).clip(0, 1) * left * left * left, np.float32)


def tone(note: float, seconds: float, partials: Partials = SINE, slide: float = 0) -> Wave:
    """A struck note that slides by `slide` semitones as it fades."""
    times = _times(seconds)
    bend = np.float32((2 ** (slide / 12) - 1) / seconds / 2)
    phase = (times + bend * times * times) * np.float32(2 * np.pi * hertz(note))
    total = np.zeros_like(times)
    for ratio, strength, length in partials:
        total += np.sin(phase * np.float32(ratio)) * _struck(times, seconds * length) * strength
    return total


def noise(seconds: float, low: float, high: float) -> Wave:
    """Steady noise between two frequencies. Its end joins its start."""
    count = round(seconds * RATE)
    frequencies = np.fft.rfftfreq(count, 1 / RATE)
    phases = np.exp(2j * np.pi * np.random.default_rng(count).random(len(frequencies)))
    band = (frequencies >= low) & (frequencies <= high)
    return at_peak(np.fft.irfft(band * phases / np.sqrt(frequencies + 1), count), 1)


def puff(seconds: float, low: float, high: float) -> Wave:
    return noise(seconds, low, high) * _struck(_times(seconds), seconds)


def mix(parts: Iterable[tuple[float, Wave]], loop_seconds: float | None = None) -> Wave:
    """Waves at their starting times. In a loop, what rings past the end sounds at the start."""
    placed = [(round(start * RATE), sound) for start, sound in parts]
    length = max(start + len(sound) for start, sound in placed)
    loop = round(loop_seconds * RATE) if loop_seconds else length
    total = np.zeros(-(-length // loop) * loop, np.float32)
    for start, sound in placed:
        total[start : start + len(sound)] += sound
    return np.asarray(total.reshape(-1, loop).sum(axis=0), np.float32)


def at_peak(sound: NDArray[np.floating], peak: float) -> Wave:
    return np.asarray(sound * (peak / abs(sound).max()), np.float32)


def as_wav(sound: Wave) -> bytes:
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 2, RATE, 0, "NONE", ""))
        writer.writeframes((sound * 32767).astype(np.int16).tobytes())
    return file.getvalue()
