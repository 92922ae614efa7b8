"""The sound of each thing that happens. All are in the music's key, C."""

from collections.abc import Sequence

from puzzlebobble.sound.synth import (
    GLASS,
    MARIMBA,
    REED,
    Partials,
    Wave,
    at_peak,
    mix,
    noise,
    puff,
    tone,
)

POP_NOTES = 72, 74, 76, 79, 81, 84, 86, 88, 91, 93, 96, 98


def _run(notes: Sequence[int], gap: float, seconds: float, partials: Partials) -> Wave:
    return mix((n * gap, tone(note, seconds, partials)) for n, note in enumerate(notes))


def _together(*sounds: Wave) -> Wave:
    return mix((0, sound) for sound in sounds)


def synthesise() -> dict[str, Wave]:
    chord = _together(*(tone(note, 1.3, GLASS) for note in (72, 76, 79, 84))) * 0.5
    fanfare = mix([(0, _run([60, 64, 67, 72, 76], 0.09, 0.35, REED)), (0.5, chord)])
    frost = _run([103, 98, 101, 95, 99, 92], 0.16, 0.5, GLASS) * 0.2
    sounds = {
        "fire": (0.3, _together(tone(48, 0.2, REED, slide=14), puff(0.12, 500, 3000) * 0.5)),
        "rolling": (0.13, noise(1, 90, 700)),
        "bounce": (0.24, _together(tone(79, 0.09, MARIMBA), puff(0.03, 1200, 4000) * 0.4)),
        "stick": (0.28, _together(tone(55, 0.13, MARIMBA, slide=-3), tone(91, 0.05, GLASS) * 0.4)),
        "swap": (0.15, _run([76, 72], 0.06, 0.1, MARIMBA)),
        "drop": (0.24, _run([91, 88, 84, 79, 76, 72], 0.055, 0.3, MARIMBA)),
        "gutter": (0.2, tone(55, 0.35, REED, slide=-9)),
        "hurry": (0.2, _run([83, 83], 0.12, 0.11, REED)),
        "creak": (0.2, _run([43, 44, 43, 44], 0.06, 0.12, REED)),
        "press": (0.36, _together(tone(38, 0.5, REED, slide=-6), puff(0.3, 80, 900) * 0.8)),
        "won": (0.32, fanfare),
        "lost": (0.28, _together(_run([67, 63, 60, 55, 48], 0.2, 0.8, REED), frost)),
        "cursor": (0.1, tone(84, 0.06, MARIMBA)),
    }
    for step, note in enumerate(POP_NOTES):
        blip = tone(note - 12, 0.05, slide=19) * 0.7
        sounds[f"pop{step}"] = 0.19, _together(blip, tone(note, 0.26, GLASS))
    return {name: at_peak(sound, peak) for name, (peak, sound) in sounds.items()}
