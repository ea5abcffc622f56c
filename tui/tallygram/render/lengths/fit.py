"""Choose r, then do better: a law over the observed lengths, and the laws in rank order."""

from rich.text import Text

from tallygram.lengths import coin
from tallygram.lengths.laws import Law
from tallygram.lengths.quality import quality
from tallygram.lengths.study import Study
from tallygram.lengths.view import LengthsView
from tallygram.render.layout import Lines, beside, wrap
from tallygram.render.lengths import controls, tables
from tallygram.render.lengths.columns import chart
from tallygram.render.lengths.wording import FORMULAS, bits, failure, nouns, widest

_CRITERIA_WIDTH = 28
_RANKING_WIDTH = 40


def fit_view(study: Study, view: LengthsView, width: int, height: int, cursor: int | None) -> Lines:
    law, histogram = study.law(view), study.histogram
    below = _below(study, view, law, width, height, cursor)
    room = height - len(below)
    if room < 28 or view.scale == "residuals":
        return [*chart(histogram, law, view.scale, width, room), *below]
    title = Text(f"observed − {law.name}", "muted")
    residuals = [Text(), title, *chart(histogram, law, "residuals", width, 9)]
    return [*chart(histogram, law, view.scale, width, room - len(residuals)), *residuals, *below]


def laws_view(study: Study, view: LengthsView, width: int, height: int, cursor: int | None) -> Lines:
    """Every law here is at its best fit, however it was moved on the chart."""
    assert study.ranking
    lines = tables.ranking_table(study.ranking, view.law, width)
    if height >= 14:
        lines += [*tables.left_out(study.ranking, width), Text()]
    if reason := study.ranking.left_out.get(view.law):
        return lines + wrap(f"No {view.law} fit: {reason}.", width, "warning")
    law = study.ranking.law(view.law)
    below = wrap(failure(law, study.histogram, view, brief=height < 24), width)
    if height < 14:
        return lines + below
    if height >= 24:
        below = [*controls.parameters(law, None, width), *wrap(FORMULAS[law.name], width, "muted"), *below]
    room = height - len(lines) - len(below) - 1
    if room < 5:
        return lines + below
    legend = controls.legend(view, "observed", law.name, "best fit", width)
    return [*lines, *chart(study.histogram, law, view.scale, width, room), legend, *below]


def has_room_for_ranking(width: int, height: int) -> bool:
    return width >= 130 and height >= 26


def _below(study: Study, view: LengthsView, law: Law, width: int, height: int, cursor: int | None) -> Lines:
    """The caption, and with more room the law's failure, the criteria and the ranking."""
    if height < 14:
        return _caption(study, view, law, width, cursor)
    side: Lines = []
    left = width
    if width >= 68:
        side, left = tables.criteria_table(study.histogram, view), width - _CRITERIA_WIDTH
    if has_room_for_ranking(width, height) and study.ranking:
        ranking = tables.ranking_table(study.ranking, view.law, _RANKING_WIDTH)
        side, left = beside(side, ranking, _CRITERIA_WIDTH), left - _RANKING_WIDTH
    lines = _caption(study, view, law, left - 2 * bool(side), cursor)
    if height >= 26:
        lines += [*wrap(FORMULAS[law.name], left - 2, "muted"), Text()]
    lines += wrap(failure(law, study.histogram, view, brief=height < 18), left - 2)
    return [Text(), *(beside(lines, side, left) if side else lines)]


def _caption(study: Study, view: LengthsView, law: Law, width: int, cursor: int | None) -> Lines:
    legend = controls.legend(view, "observed", law.name, controls.standing(view, width), width)
    fit = quality(law, study.histogram)
    loss, variation = f"{bits(fit.kl_bits)} bits lost", f"variation {fit.total_variation:.3f}"
    losses = (f"{loss} a {nouns(view)[0]} · {variation}", f"{loss} · {variation}", loss)
    if law.r is None:
        return [legend, *controls.parameters(law, cursor, width), widest(width, *losses)]
    mean = f"mean {float(coin.mean(law.r)):,.2f}"
    return [legend, controls.slider(law.r, width), widest(width, *(f"{mean} · {text}" for text in losses))]
