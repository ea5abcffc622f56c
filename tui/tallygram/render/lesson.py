"""A lesson's step, in the few lines above the panes."""

from rich.text import Text

from tallygram.render.layout import Lines, clipped, pad, wrap
from tallygram.render.safe import safe
from tallygram.render.solution import block_lines
from tallygram.teach.lessons import PLACEHOLDER, Lesson
from tallygram.teach.page import Paragraph, say

_EDGE = Text("▌ ", "heading")


def waiting(text: str) -> Paragraph:
    """A step's text before its numbers are known."""
    return say(PLACEHOLDER.sub(lambda found: "…" if found[1] else found[0][0], text))


def lesson_lines(lesson: Lesson, step: int, text: Paragraph, width: int) -> Lines:
    """Every step of a lesson takes the same height where it can, so that the panes stay put."""
    room, last = width - _EDGE.cell_len - 1, len(lesson.steps) - 1
    keys = Text.assemble(("F7", "key"), (" back  ", "muted")) if step else Text()
    keys += Text.assemble(("F8", "key"), (" next" if step < last else " finish", "muted"))
    place = f"{step + 1}/{last + 1} "
    title = clipped(lesson.steps[step].title or lesson.title, max(room - keys.cell_len - len(place) - 1, 4))
    heading = pad(Text.assemble((place, "muted"), safe(title, "heading")), room - keys.cell_len) + keys
    body = block_lines(text, room)
    usual = max(len(wrap(other.text, room)) for other in lesson.steps)
    return [Text.assemble(_EDGE, line) for line in (heading, *body, *[Text()] * (min(usual, 3) - len(body)))]
