import io

import pyte
from hypothesis import given
from hypothesis import strategies as st
from rich.console import Console
from rich.segment import Segment
from rich.style import Style
from textual._compositor import LayoutUpdate
from textual.geometry import Size
from textual.strip import Strip

from tallygram.app.mirror import Mirror

SIZE = Size(16, 2)
CONSOLE = Console(file=io.StringIO(), color_system="256", force_terminal=True)
STYLES = [
    "color(75) on color(233)",
    "bold color(75) on color(233)",
    "red",
    "reverse green",
    "on color(237)",
    "none",
]
SEGMENTS = st.builds(
    Segment,
    st.sampled_from(["abcd", "ab d", "    ", "─█ x", "字字"]),
    st.sampled_from(STYLES).map(Style.parse),
    st.none(),
)
STRIPS = st.lists(SEGMENTS, min_size=2, max_size=2).map(Strip)
FRAMES = st.lists(st.lists(STRIPS, min_size=2, max_size=2), min_size=2, max_size=2)


def seen(output):
    """Each cell as it looks: the colour and weight of a plain blank do not show."""
    screen = pyte.Screen(SIZE.width + 1, SIZE.height + 1)
    pyte.Stream(screen).feed(output)
    cells = [screen.buffer[y][x] for y in range(SIZE.height) for x in range(SIZE.width)]
    return [cell.bg if cell.data == " " and not cell.reverse else cell for cell in cells]


def sent(mirror, frame):
    return mirror.standing_in_for(LayoutUpdate(frame, SIZE.region), SIZE).render_segments(CONSOLE)


@given(st.lists(FRAMES, min_size=1, max_size=4))
def test_the_differences_draw_the_screen_that_textual_would(frames):
    mirror = Mirror()
    differences = "".join(sent(mirror, frame) for frame in frames)
    assert seen(differences) == seen(LayoutUpdate(frames[-1], SIZE.region).render_segments(CONSOLE))


@given(FRAMES)
def test_an_unchanged_screen_costs_nothing_until_the_terminal_is_resized(frame):
    mirror = Mirror()
    first = sent(mirror, frame)
    assert sent(mirror, frame) == ""
    mirror.forget()
    assert sent(mirror, frame) == first
