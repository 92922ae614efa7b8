"""Writing animated GIFs."""

import io
from collections.abc import Iterable, Iterator
from itertools import batched
from pathlib import Path

import numpy as np

from puzzlebobble.files import write_atomically
from puzzlebobble.palette import Pixels

_FRAMES_TO_A_PALETTE = 150


def write_gif(path: Path, frames: Iterable[Pixels], fps: float) -> None:
    """Runs of frames share a palette and are not dithered, so what stands still is stored once."""
    from PIL import Image  # slow to import

    def indexed() -> Iterator[Image.Image]:
        for run in batched(enumerate(frames), _FRAMES_TO_A_PALETTE, strict=False):
            sample = Image.fromarray(np.vstack([frame[::2, ::2] for _, frame in run[::8]]))
            palette = sample.quantize(255, Image.Quantize.MEDIANCUT, kmeans=2)
            for count, frame in run:
                image = Image.fromarray(frame).quantize(palette=palette, dither=Image.Dither.NONE)
                # A GIF counts in hundredths of a second, so the rounding is spread out.
                hundredths = round(100 * (count + 1) / fps) - round(100 * count / fps)
                image.info["duration"] = 10 * hundredths
                yield image

    images, file = indexed(), io.BytesIO()
    next(images).save(file, "GIF", save_all=True, append_images=images, loop=0)
    write_atomically(path, file.getvalue())
