"""The window, or a buffer where there is no display, and what is drawn on it in which order."""

import atexit
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

import numpy as np
from panda3d import core

from puzzlebobble.errors import GameError
from puzzlebobble.palette import Pixels
from puzzlebobble.view import gpu

CLOSE_REQUEST = "close-request"
_SOFTWARE = re.compile("llvmpipe|softpipe|swrast|swiftshader|software|basic render", re.IGNORECASE)
# Without ShowBase nothing sweeps Panda3D's cached states, so each is freed once it is unused.
# The model cache is off: with no home folder, it would be made in the working one.
_CONFIG = """
notify-level fatal
textures-power-2 none
textures-auto-power-2 false
gl-check-errors false
x-wm-class puzzlebobble
text-encoding utf8
auto-flip true
garbage-collect-states false
model-cache-dir
audio-library-name p3openal_audio
"""
# macOS has modern GLSL only when asked for 3.2, but asking a 3.1 driver for it opens no window.
core.load_prc_file_data("", _CONFIG + ("gl-version 3 2" if sys.platform == "darwin" else ""))


# Left to the interpreter's exit, graphics objects die in any order and can crash the driver.
atexit.register(core.GraphicsEngine.get_global_ptr().remove_all_windows)


@contextmanager
def quietly() -> Iterator[None]:
    """Hide what drivers print on their own about missing hardware."""
    kept, nowhere = os.dup(2), os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, 2)
    try:
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)
        os.close(nowhere)


class Surface:
    def __init__(self, size: tuple[int, int], *, offscreen: bool) -> None:
        self._engine = core.GraphicsEngine.get_global_ptr()
        with quietly():
            self.output = self._open(size, offscreen)
        self.window = self.output if isinstance(self.output, core.GraphicsWindow) else None
        self.software = bool(_SOFTWARE.search(self.output.get_gsg().driver_renderer))
        self.output.set_clear_color_active(False)  # the backdrop covers every pixel
        self._scene = self.output.make_display_region()
        self._hud = self.output.make_display_region()
        self._hud.sort = 10
        self._smooth: core.GraphicsOutput | None = None

    @property
    def size(self) -> tuple[int, int]:
        return max(self.output.get_x_size(), 1), max(self.output.get_y_size(), 1)

    def show(self, scene: core.NodePath, hud: core.NodePath, *, high: bool) -> None:
        """Draw what these two cameras see from now on; in high quality, the scene multisampled."""
        self._hud.camera = hud
        self._scene.camera = scene
        self._drop_smoothing()
        if not high:
            return
        wanted = _framebuffer()
        wanted.multisamples, wanted.back_buffers = 4, 0
        picture = gpu.smooth(core.Texture())
        # Size 0 follows the window's.
        self._smooth = self.output.make_texture_buffer("smooth", 0, 0, picture, False, wanted)
        if self._smooth:
            self._smooth.make_display_region().camera = scene
            self._scene.camera = gpu.picture_camera(picture, gpu.shader("picture", "finish", True))

    def render(self) -> None:
        self._engine.render_frame()

    def take_events(self) -> None:
        """Notice keys, resizing and closing. Panda3D does so only in a frame: here an empty one."""
        outputs = [one for one in (self.output, self._smooth) if one]
        for output in outputs:
            output.active = False
        self._engine.render_frame()
        for output in outputs:
            output.active = True

    def pixels(self) -> Pixels:
        """Render a frame and return it as rows of RGB, top first."""
        self.render()
        picture = self.output.get_screenshot()
        rows = np.frombuffer(picture.get_ram_image_as("RGB").get_data(), np.uint8)
        return rows.reshape(picture.get_y_size(), -1, 3)[::-1].copy()

    def save(self, path: Path) -> None:
        self.render()
        image = core.PNMImage()
        self.output.get_screenshot(image)
        image.remove_alpha()
        if not image.write(core.Filename.from_os_specific(str(path))):
            raise GameError(f"{path}: cannot write the screenshot")

    def close(self) -> None:
        self._drop_smoothing()
        self._engine.remove_window(self.output)

    def _drop_smoothing(self) -> None:
        if self._smooth:
            self._engine.remove_window(self._smooth)
            self._smooth = None

    def _open(self, size: tuple[int, int], offscreen: bool) -> core.GraphicsOutput:
        headless = offscreen and sys.platform == "linux"
        if sys.platform == "linux" and not offscreen and not os.environ.get("DISPLAY"):
            raise GameError("no display")  # Panda3D would try :0, which may be somebody else's
        pipe = _pipe("p3headlessgl" if headless else "pandagl")
        if not offscreen and not (pipe and pipe.is_valid()):
            raise GameError("no display")
        if pipe and not offscreen and pipe.display_width:
            shrink = min(pipe.display_width / size[0], pipe.display_height / size[1], 1)
            size = round(size[0] * shrink), round(size[1] * shrink)
        properties = core.WindowProperties(size=size, title="puzzlebobble", origin=(-2, -2))
        kind = (
            core.GraphicsPipe.BF_refuse_window if offscreen else core.GraphicsPipe.BF_require_window
        )
        output = pipe and self._engine.make_output(
            pipe, "game", 0, _framebuffer(), properties, kind
        )
        if isinstance(output, core.GraphicsWindow):
            output.set_close_request_event(
                CLOSE_REQUEST
            )  # it stays open, so the game can ask first
        self._engine.open_windows()
        if not output or not output.is_valid() or not output.get_gsg().supports_buffer_texture:
            if output:
                self._engine.remove_window(output)
            raise GameError("no OpenGL 3.1 (on Debian: apt install libgl1 libegl1 libgl1-mesa-dri)")
        return output


@cache
def _pipe(module: str) -> core.GraphicsPipe | None:
    """Kept for good: destroying one shuts EGL down for every other."""
    return core.GraphicsPipeSelection.get_global_ptr().make_module_pipe(module)


def _framebuffer() -> core.FrameBufferProperties:
    wanted = core.FrameBufferProperties()
    wanted.rgb_color = True
    wanted.set_rgba_bits(8, 8, 8, 0)
    wanted.depth_bits = 24
    wanted.back_buffers = 1
    return wanted
