"""Plays the cues and the music. With no sound card it does nothing, and says nothing."""

import math
from concurrent.futures import Future, ThreadPoolExecutor

from panda3d import core

from puzzlebobble.controller.menu import Menu
from puzzlebobble.controller.snapshot import Screen, Snapshot
from puzzlebobble.settings.schema import SoundSettings
from puzzlebobble.sound import cues, effects, music
from puzzlebobble.sound.cues import Cue
from puzzlebobble.sound.synth import as_wav
from puzzlebobble.view.surface import quietly

_FOLDER = "/puzzlebobble-sounds"  # in Panda3D's own file system, in memory
_VOICES = 2  # of each effect: starting one that still rings would click
_WIDEST = math.radians(28)  # OpenAL's stereo speakers stand at 30 degrees
_FADE = 0.06  # of full volume, each tick
_DUCKED = 0.3  # the music, on a pause or a result

core.VirtualFileSystem.get_global_ptr().mount(core.VirtualFileMountRamdisk(), _FOLDER, 0)


def _synthesise() -> dict[str, bytes]:
    tunes = {"calm": music.synthesise(music.CALM), "hurried": music.synthesise(music.HURRIED)}
    return {name: as_wav(sound) for name, sound in (effects.synthesise() | tunes).items()}


class Speaker:
    def __init__(self) -> None:
        self._manager: core.AudioManager | None = None
        self._files: Future[dict[str, bytes]] | None = None
        self._voices: dict[str, list[core.AudioSound]] = {}
        self._waiting: list[Cue] = []
        self._menu: Menu | None = None

    @property
    def ready(self) -> bool:
        return bool(self._voices)

    def open(self) -> None:
        if self._manager is not None:
            return
        with quietly():
            self._manager = core.AudioManager.create_AudioManager()
        if self._manager.is_valid():
            worker = ThreadPoolExecutor(1, "synthesis")
            self._files = worker.submit(_synthesise)
            worker.shutdown(wait=False)

    def follow(self, snapshot: Snapshot, volumes: SoundSettings) -> None:
        if self._manager is None or self._files is None or not self._files.done():
            return
        if not self._voices:
            self._load(self._manager, self._files.result())
        loud = 0 if snapshot.comfort.muted else 1 / 100
        self._play_effects(snapshot, volumes.effects * loud)
        self._play_music(snapshot, volumes.music * loud)
        self._manager.update()

    def close(self) -> None:
        if self._manager is not None:
            self._voices.clear()
            self._manager.shutdown()

    def _load(self, manager: core.AudioManager, files: dict[str, bytes]) -> None:
        for name, data in files.items():
            path = core.Filename(f"{_FOLDER}/{name}.wav")
            core.VirtualFileSystem.get_global_ptr().write_file(path, data, False)
            voices = (manager.get_sound(path, True, manager.SM_sample) for _ in range(_VOICES))
            self._voices[name] = list(voices)
        for name in ("rolling", "calm", "hurried"):
            loop = self._voices[name][0]
            loop.set_loop(True)
            loop.set_volume(0)

    def _play_effects(self, snapshot: Snapshot, volume: float) -> None:
        audible = snapshot.screen is not Screen.TITLE and not snapshot.still
        waiting = [*self._waiting, *cues.of_all(snapshot.tables)] if audible else []
        if snapshot.menu and self._menu and snapshot.menu != self._menu and not snapshot.desk:
            waiting.append(Cue("cursor"))
        self._menu = snapshot.menu
        self._waiting = [cue._replace(delay=cue.delay - 1) for cue in waiting if cue.delay]
        for cue in waiting:
            free = [one for one in self._voices[cue.name] if one.status() != one.PLAYING]
            if volume and free and not cue.delay:
                _place(free[0], cue.side)
                free[0].set_volume(volume)
                free[0].play()

        rolling = self._voices["rolling"][0]
        speed, side = cues.rumble(snapshot.own) if audible else (0, 0)
        if speed:
            _place(rolling, side)
            rolling.set_play_rate(0.5 + 1.5 * speed)
        _fade(rolling, volume * min(speed * 2, 1) * (speed > 0.05), 4 * _FADE)

    def _play_music(self, snapshot: Snapshot, volume: float) -> None:
        playing = snapshot.screen is Screen.PLAY
        wanted, other = self._voices["calm"][0], self._voices["hurried"][0]
        if snapshot.screen is not Screen.TITLE and cues.near_the_line(snapshot.own.game):
            wanted, other = other, wanted
        if wanted.status() != wanted.PLAYING and other.status() == other.PLAYING:
            wanted.set_time(other.get_time() / other.length() % 1 * wanted.length())  # same bar
        _fade(
            wanted, volume * (1 if playing or snapshot.screen is Screen.TITLE else _DUCKED), _FADE
        )
        _fade(other, 0, _FADE)


def _place(sound: core.AudioSound, side: float) -> None:
    angle = min(max(side, -1), 1) * _WIDEST
    sound.set_3d_attributes(math.sin(angle), math.cos(angle), 0, 0, 0, 0)


def _fade(loop: core.AudioSound, volume: float, step: float) -> None:
    """A step towards `volume`. A loop plays only while it can be heard."""
    now = loop.get_volume()
    if now == 0 and (loop.status() == loop.PLAYING) != bool(volume):
        loop.play() if volume else loop.stop()
    if abs(volume - now) > 1e-6:
        loop.set_volume(min(max(volume, now - step), now + step))
