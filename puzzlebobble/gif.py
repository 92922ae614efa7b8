"""Writing animated GIFs."""

import io
from collections.abc import Iterable, Iterator
from pathlib import Path

from puzzlebobble.files import write_atomically
from puzzlebobble.palette import Pixels


def write_gif(path: Path, frames: Iterable[Pixels], fps: float, sample: Pixels) -> None:
    """One palette, taken from `sample`, and no dithering: what stands still is stored once."""
    from PIL import Image  # slow to import

    palette = Image.fromarray(sample).quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=2)

    def indexed() -> Iterator[Image.Image]:
        for count, frame in enumerate(frames):
            image = Image.fromarray(frame).quantize(palette=palette, dither=Image.Dither.NONE)
            # A GIF counts in hundredths of a second, so the rounding is spread over the frames.
            image.info["duration"] = 10 * (
                round(100 * (count + 1) / fps) - round(100 * count / fps)
            )
            yield image

    images, file = indexed(), io.BytesIO()
    next(images).save(file, "GIF", save_all=True, append_images=images, loop=0)
    write_atomically(path, file.getvalue())
