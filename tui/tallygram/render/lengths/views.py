"""The explorer's five views, at any size."""

from collections.abc import Callable, Mapping

from rich.text import Text

from tallygram.errors import InputError
from tallygram.lengths.study import Study
from tallygram.lengths.view import LengthsView
from tallygram.render.layout import Lines, wrap
from tallygram.render.lengths.coin import coin_view
from tallygram.render.lengths.fit import fit_view, laws_view
from tallygram.render.lengths.strings import hidden_strings, strings_view
from tallygram.render.lengths.totals import hidden_totals, totals_view
from tallygram.render.lengths.wording import nouns, widest
from tallygram.teach.wording import counted

_VIEWS: Mapping[str, Callable[[Study, LengthsView, int, int, int | None], Lines]] = {
    "strings": strings_view,
    "totals": totals_view,
    "coin": coin_view,
    "fit": fit_view,
    "laws": laws_view,
}
_TITLES = {
    "fit": "Q4 fit",
    "laws": "Q4 ranking",
    "strings": "Q1 one length",
    "totals": "Q2 all lengths",
    "coin": "Q3 coin",
}


def view_lines(study: Study, view: LengthsView, width: int, height: int, cursor: int | None = None) -> Lines:
    """The chosen view, no wider than `width`. `cursor` is the chosen parameter, or a list's first row."""
    lines = _VIEWS[view.show](study, view, width, height, cursor)
    for line in lines:
        line.rstrip()
        line.truncate(width, overflow="ellipsis")
    return lines


def pane_lines(study: Study, view: LengthsView, width: int, height: int, cursor: int) -> Lines:
    """The same without ever waiting or failing: a fit to come, or one refused, is said in words."""
    if not study.serves(view):
        return wrap("Fitting the laws…" if view.needs_fits else "Counting…", width, "muted")
    try:
        return view_lines(study, view, width, height, cursor)[:height]
    except InputError as error:
        return wrap(str(error), width, "warning")[:height]


def last_cursor(study: Study, view: LengthsView, width: int, height: int) -> int:
    """How far a list scrolls."""
    return (hidden_strings if view.show == "strings" else hidden_totals)(study, view, width, height)


def summary(study: Study, view: LengthsView, width: int) -> Text:
    """What was measured, and its mean."""
    thing, unit = nouns(view)
    things = thing if view.over == "tokens" else f"{thing} type"
    mean = f"mean {float(study.histogram.mean):,.2f}"
    many = counted(study.histogram.total, things)
    short = mean if things == "word" else f"{things}s · {mean}"
    return widest(width, f"{many} · {mean} {unit}s", short, f"{things}s")


def captions(study: Study, view: LengthsView, width: int) -> tuple[Text, Text]:
    """For a pane's top and bottom borders: the summary, and which of the views this is."""
    places = "".join("●" if name == view.show else "·" for name in _VIEWS)
    lent = ("in scores · ", "good") if view.scores else ""
    return summary(study, view, width - 13), Text.assemble(lent, _TITLES[view.show], (f" {places}", "muted"))
