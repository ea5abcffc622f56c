"""The count table, a row at a time, so that a million rows cost no more than a screenful."""

from dataclasses import dataclass, replace

from rich.text import Text

from tallygram.model.distribution import Distribution
from tallygram.model.model import Model
from tallygram.model.rows import Row, Rows
from tallygram.render.layout import Lines, bar, wrap
from tallygram.render.numbers import short_decimal, value_of
from tallygram.render.safe import safe
from tallygram.render.totals import distribution_sum, heading
from tallygram.teach.wording import counted

_LONGEST_FRACTION = 24


def _name(order: int) -> str:
    return "P(w)" if order == 1 else "P(w|h)"


@dataclass(frozen=True)
class Columns:
    """The width of each column, or 0 where it is left out. `largest` is the value of a full bar."""

    count: int
    fraction: int
    decimal: int
    bar: int
    largest: float
    order: int
    shows_counts: bool

    @classmethod
    def of(cls, rows: Rows) -> "Columns":
        """What the counts and fractions of these rows need, before any width is known."""
        model, order = rows.model, rows.order
        counts = rows.counts()
        sample = Rows(model, order, rows.chosen[[0, int(counts.argmax()), -1]] if len(rows) else rows.chosen)
        worked = [*sample.worked(), *rows[:30].worked()]
        count = 0 if model.corpus.kind == "probabilities" else len(f"{counts.max(initial=0):,}")
        fraction = max((len(value_of(row.factor.value)) for row in worked), default=3)
        fraction = max(fraction, len(_name(order))) if fraction <= _LONGEST_FRACTION else 0
        largest = max((float(row.factor.value.value or 0) for row in worked), default=1) if order == 1 else 1
        return cls(count, fraction, 0, 0, largest or 1, order, not model.settings.is_smoothed)

    def fitted(self, model: Model, width: int) -> "Columns":
        """The words come first, then the count, the decimal and the rest."""
        count, fraction, order = self.count, self.fraction, self.order
        decimal = 6 if width < 70 else 8
        words = (1 if model.settings.unit == "letter" else 6) * order + 3
        room = width - 2 - words - (decimal + 1)
        if count and max(count, 5) + 1 + fraction + 1 + 4 > room:
            # Under MLE the fraction's numerator is the count, so the one column says both.
            is_enough = not model.settings.is_smoothed and fraction < room
            count, fraction = (0, fraction) if is_enough else (count, 0)
        count = count and max(count, 5)
        room -= (count + 1) * bool(count) + (fraction + 1) * bool(fraction)
        gaps = 4 if room > 16 else 0
        bars = min(room - 1 - gaps, width // 4) if room > 3 else 0
        return replace(self, count=count, fraction=fraction, decimal=decimal, bar=bars)

    @property
    def _gap(self) -> str:
        return "  " if self.decimal > 6 and self.bar > 11 else " "

    def header(self, model: Model) -> Text:
        name = _name(self.order)
        is_both = self.shows_counts and not self.count and model.corpus.kind != "probabilities"
        fraction = ("C(w)/N" if self.order == 1 else "C/C(h)") if is_both else name
        if len(fraction) > self.fraction:
            fraction = "C/N"
        gram = model.settings.unit if self.order == 1 else f"context {model.settings.unit}"
        cells = self._cells("count", fraction, "" if self.fraction and not is_both else name, " " * self.bar)
        return Text("  " + self._gap.join([*filter(None, cells), gram]), "muted")

    def line(self, row: Row, is_marked: bool = False) -> Text:
        value = row.factor.value.value
        fraction = value_of(row.factor.value)
        count, fraction, decimal, bars = self._cells(
            f"{row.count or 0:,}",
            fraction if len(fraction) <= self.fraction else "",
            "?" if value is None else short_decimal(float(value), self.decimal),
            bar(float(value or 0) / self.largest, self.bar) if self.bar else "",
        )
        cells = [(count, ""), (fraction, ""), (decimal, "muted" if fraction else ""), (bars, "bar")]
        return Text.assemble(
            ("▸ ", "key") if is_marked else "  ",
            *((text + self._gap, style) for text, style in cells if text),
            safe("".join(f"{word} " for word in row.factor.context)),
            safe(row.factor.word, "key" if is_marked else "word"),
        )

    def _cells(self, count: str, fraction: str, decimal: str, bars: str) -> tuple[str, str, str, str]:
        return (
            count.rjust(self.count) if self.count else "",
            fraction.rjust(self.fraction) if self.fraction else "",
            decimal.ljust(self.decimal),
            bars,
        )


def table_lines(rows: Rows, top: int, width: int) -> Lines:
    """The first rows under the model's heading, as the command prints them in a terminal."""
    model, shown = rows.model, rows[:top]
    columns = Columns.of(shown).fitted(model, width)
    footer = [distribution_sum(Distribution(model, ()))] if rows.order == 1 else []
    if len(rows) > top:
        footer.append(f"{counted(len(rows) - top, 'more row')}: use --top N, or a pipe for all")
    table = [columns.header(model), *map(columns.line, shown.worked())]
    return [*heading(model, width), *table, *wrap(" · ".join(footer), width, "muted")]
