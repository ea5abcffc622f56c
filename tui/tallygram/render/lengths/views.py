"""The explorer's five views, at any size."""

from collections.abc import Callable, Mapping

from tallygram.errors import InputError
from tallygram.lengths.study import Study
from tallygram.lengths.view import LengthsView
from tallygram.render.layout import Lines, wrap
from tallygram.render.lengths.coin import coin_view
from tallygram.render.lengths.fit import fit_view, laws_view
from tallygram.render.lengths.strings import strings_view
from tallygram.render.lengths.totals import totals_view

_VIEWS: Mapping[str, Callable[[Study, LengthsView, int, int, int | None], Lines]] = {
    "fit": fit_view,
    "laws": laws_view,
    "strings": strings_view,
    "totals": totals_view,
    "coin": coin_view,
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
    if view.needs_fits and study.ranking is None:
        return wrap("Fitting the laws…", width, "muted")
    try:
        return view_lines(study, view, width, height, cursor)[:height]
    except InputError as error:
        return wrap(str(error), width, "warning")[:height]
