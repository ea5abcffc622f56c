"""The laws in rank order, and the best r under each criterion."""

from rich.text import Text

from tallygram.lengths.criteria import best_rs
from tallygram.lengths.histogram import Histogram
from tallygram.lengths.laws import Law
from tallygram.lengths.parameters import PARAMETERS
from tallygram.lengths.quality import Quality, Ranking
from tallygram.lengths.view import LengthsView
from tallygram.render.layout import Lines, grid, wrap
from tallygram.render.lengths.wording import CRITERIA, bits, parameter
from tallygram.render.numbers import signed


def criteria_table(histogram: Histogram, view: LengthsView) -> Lines:
    chosen = view.criterion if view.r is None and view.law == "geometric" else None
    rows = [
        _row(CRITERIA[name], ["none" if r is None else parameter(float(r))], name == chosen)
        for name, r in best_rs(histogram).items()
    ]
    return grid(["  best r by", "r"], rows, "<>")


def ranking_table(ranking: Ranking, chosen: str, width: int) -> Lines:
    """As many columns as fit. The narrowest gives each AIC as its distance from the best."""
    best = ranking.fitted[0].aic
    if width < 50:
        header = ["  law", "bits", "TV", "ΔAIC"]
        rows = [
            _row(
                _short(item.law.name), [*_losses(item, 3), _compact(item.aic - best)], item.law.name == chosen
            )
            for item in ranking.fitted
        ]
        rows += [
            [Text(f"  {_short(name)}", "muted"), Text("no fit", "muted"), "", ""] for name in ranking.left_out
        ]
        return grid(header, rows, "<>>>", gap=1)

    header = ["  law", "bits lost", "variation", "AIC", "log likelihood", "parameters"]
    rows = [
        _row(
            item.law.name,
            [*_losses(item, 4), f"{item.aic:,.1f}", _nats(item), _values(item.law)],
            item.law.name == chosen,
        )
        for item in ranking.fitted
    ]
    for kept in ((0, 1, 2, 3, 4, 5), (0, 1, 2, 3, 5), (0, 1, 2, 3, 4), (0, 1, 2, 3)):
        sides = "".join("<>>>><"[column] for column in kept)
        table = grid([header[n] for n in kept], [[row[n] for n in kept] for row in rows], sides)
        if max(map(len, table)) <= width:
            return table
    return ranking_table(ranking, chosen, 49)


def left_out(ranking: Ranking, width: int) -> Lines:
    """One sentence for each reason."""
    names: dict[str, list[str]] = {}
    for name, reason in ranking.left_out.items():
        names.setdefault(reason, []).append(name)
    sentences = (f"No fit for {', '.join(laws)}: {reason}." for reason, laws in names.items())
    return [line for sentence in sentences for line in wrap(sentence, width, "muted", "  ")]


def _row(name: str, cells: list[str], is_chosen: bool) -> list[Text | str]:
    style = "answer" if is_chosen else ""
    return [Text(cell, style) for cell in (f"{'▸' if is_chosen else ' '} {name}", *cells)]


def _losses(item: Quality, places: int) -> list[str]:
    return [bits(item.kl_bits), signed(item.total_variation, places)]


def _nats(item: Quality) -> str:
    return f"{item.log_likelihood:z,.1f}".replace("-", "−")


def _values(law: Law) -> str:
    pairs = zip(PARAMETERS[law.name], law.values, strict=True)
    return "  ".join(f"{item.symbol} = {parameter(value)}" for item, value in pairs)


def _short(name: str) -> str:
    return name.replace("negative-", "neg-")


def _compact(number: float) -> str:
    if number < 99.95:
        return f"{number:.1f}"
    for suffix in ("", "k", "M", "G", "T", "P"):
        if number < 9999.5:
            return f"{number:.0f}{suffix}"
        number /= 1000
    return f"{number:.0f}E"
