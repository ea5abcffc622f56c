"""The explorer's views at full length, as the command prints them."""

from rich.text import Text

from tallygram.lengths.mass import MOST_LISTED, is_listed
from tallygram.lengths.study import Study
from tallygram.lengths.view import LengthsView
from tallygram.render.layout import Lines
from tallygram.render.lengths import tables
from tallygram.render.lengths.views import summary, view_lines

_HEIGHTS = {"fit": 22, "laws": 28, "strings": 20, "totals": 17, "coin": 22}


def report(study: Study, view: LengthsView, width: int) -> Lines:
    """The summary and the view. The chart of one law is followed by the ranking of all."""
    height = _HEIGHTS[view.show]
    if view.show == "strings" and study.alphabet and is_listed(study.alphabet, view.length):
        height += MOST_LISTED
    heading = summary(study, view, width)
    heading.stylize("heading")
    lines = [heading, Text(), *view_lines(study, view, width, height)]
    if view.show == "fit":
        assert study.ranking
        ranking = tables.ranking_table(study.ranking, view.law, width)
        lines += [Text(), *ranking, *tables.left_out(study.ranking, width)]
    # A pane pads a short view to its height; a page has no use for that.
    return [line for line, before in zip(lines, [heading, *lines], strict=False) if line or before]
