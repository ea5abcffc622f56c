"""Generated text, and the draw behind each word."""

from collections.abc import Sequence

from rich.text import Text

from tallygram.model.estimator import conditional
from tallygram.model.model import Model
from tallygram.model.sampling import CUT, DEAD_END, Draw, Sample
from tallygram.render.layout import Cells, Lines, grid, wrap
from tallygram.render.next_words import short_value
from tallygram.render.safe import safe


def sample_lines(sample: Sample, width: int, style: str = "") -> Lines:
    ending = {DEAD_END: " (nothing ever follows this)", CUT: " …"}
    return wrap((sample.text or "(empty)") + ending.get(sample.ending, ""), width, style, "  ")


def draw_lines(model: Model, draws: Sequence[Draw], width: int) -> Lines:
    """Each word's stretch of 0 to 1, and the roll that fell in it."""
    room = max(width // 4, 6)
    rows: list[Cells] = []
    for draw in draws:
        (factor,) = model.conditionals([(*draw.context, draw.word)])
        low, roll, high = (min(int(point * room), room - 1) for point in (draw.low, draw.roll, draw.high))
        track = Text.assemble(
            ("·" * low, "muted"),
            ("█" * (roll - low), "bar"),
            ("●", "key"),
            ("█" * (high - roll), "bar"),
            ("·" * (room - 1 - high), "muted"),
        )
        stretch = Text(f"{draw.low:.4f}–{draw.high:.4f}", "muted")
        rows.append(
            [f"{draw.roll:.4f}", track, stretch, short_value(factor), safe(conditional(factor.gram), "word")]
        )
    return grid(["roll", "0 to 1", "stretch", "P", "drawn"], rows, "<<<><")
