"""The words that may come next."""

from collections.abc import Sequence

from rich.text import Text

from tallygram.model.distribution import Distribution
from tallygram.model.estimator import conditional
from tallygram.model.score import Factor
from tallygram.render.layout import Cells, Lines, bar, clipped, grid, wrap
from tallygram.render.numbers import short_decimal, value_of
from tallygram.render.safe import safe
from tallygram.render.totals import distribution_sum
from tallygram.teach.wording import counted


def short_value(factor: Factor, room: int = 11) -> str:
    """The fraction if it is short, and otherwise the decimal."""
    fraction = value_of(factor.value)
    return fraction if len(fraction) <= room else short_decimal(float(factor.value.value or 0))


def next_lines(spread: Distribution, top: int, width: int) -> Lines:
    rows, tied = spread.leading(top)
    largest = max((float(factor.value.value or 0) for _, factor in rows), default=0) or 1
    table: list[Cells] = []
    for word, factor in rows:
        value, fraction = float(factor.value.value or 0), value_of(factor.value)
        cells: Cells = [fraction if len(fraction) <= 24 else "", Text(short_decimal(value, 8), "muted")]
        table.append([*cells, Text(bar(value / largest, width // 4), "bar"), safe(word, "word")])
    lines = [*wrap(conditional((*spread.context, "w")), width, "heading"), *grid([], table, "><<<")]
    if tied:
        lines.append(Text(f"and {counted(tied, 'more word')} tied with the last", "muted"))
    if not rows:
        lines += wrap("Nothing ever follows this context. Smoothing would give an answer.", width, "warning")
    return [*lines, Text(distribution_sum(spread))]


def suggestion_line(rows: Sequence[tuple[str, Factor]], tied: int, width: int) -> Text:
    """Tab 1/2 coffee · tea: the likeliest next words, with · between those that tie, and +N for more ties."""
    line = Text.assemble(("Tab", "key")) if rows else Text()
    values = [factor.exact for _, factor in rows]
    for place, (word, factor) in enumerate(rows):
        is_tied = place > 0 and values[place] == values[place - 1]
        lead = " · " if is_tied else f"{'  ' if place else ' '}{short_value(factor, 7)} "
        item = Text.assemble((lead, "muted"), safe(clipped(word, 16), "word"))
        if place and line.cell_len + item.cell_len + 5 * (place < len(rows) - 1 or tied > 0) > width:
            left = values[place:].count(values[place - 1]) + tied * (values[-1] == values[place - 1])
            return line.append(f" +{left:,}" * bool(left), "muted")
        line.append_text(item)
    return line.append(f" +{tied:,}" * bool(tied), "muted")
