"""Lines cut into cells, and cells picked out as a key and a value."""

from collections.abc import Iterator
from dataclasses import dataclass

import polars as pl

SPACES, WIDE_SPACES, BARS = " ", "  ", "|"
_IN_QUOTES = r'"(?:[^"]|"")*"'
_TEXT = pl.col("text")


def separators_in(line: str) -> Iterator[str]:
    """Those that a line could be cut at, the most deliberate first."""
    yield from (separator for separator in ("\t", ";", ",") if separator in line)
    if any(bar in line for bar in "|│┆"):
        yield BARS
    if WIDE_SPACES in line.strip():
        yield WIDE_SPACES
    yield SPACES


def cells(separator: str, lines: pl.DataFrame) -> pl.Expr:
    """Each line as a list of cells, still padded and quoted. A quote that is never closed is a character."""
    if separator == SPACES:
        return _TEXT.str.extract_all(r"[^ \t]+")
    if separator == WIDE_SPACES:
        return _TEXT.str.extract_all(r"[^ \t]+(?: [^ \t]+)*")
    if separator == BARS:
        inner = _TEXT.str.replace_all(r"^\s*[|│]|[|│]\s*$", "")
        return inner.str.replace_many(["\\\\", "\\|", "|", "│", "┆"], ["\\\\", "|", *"\n\n\n"]).str.split(
            "\n"
        )
    if separator == "\t" or not lines["text"].str.contains('"', literal=True).any():
        return _TEXT.str.split(separator)
    pattern = f"( *{_IN_QUOTES} *|[^{separator}]*){separator}"
    return (_TEXT + separator).str.replace_all(pattern, "$1\n").str.strip_suffix("\n").str.split("\n")


def cleaned(cell: pl.Expr, separator: str, quoting: bool = True) -> pl.Expr:
    cell = cell.str.strip_chars(" \t\x1a")
    if separator == BARS:
        return cell.str.replace(r"^(?:`(.+)`|\*\*(.+)\*\*)$", "$1$2").str.replace_all(
            r"\\([[:punct:]])", "$1"
        )
    if not quoting:
        return cell
    inner = cell.str.strip_prefix('"').str.strip_suffix('"').str.replace_all('""', '"', literal=True)
    return pl.when(cell.str.contains(f"^{_IN_QUOTES}$")).then(inner.str.strip_chars(" ")).otherwise(cell)


def grid(lines: pl.DataFrame, separator: str) -> list[list[str]]:
    """The cells of a few lines, to look at."""
    rows = cells(separator, lines).list.eval(cleaned(pl.element(), separator))
    return lines.select(rows).to_series().to_list()


@dataclass(frozen=True)
class Columns:
    """Which of `width` cells hold the key and the value.

    With `is_phrase`, spaces separate the cells, and the key takes all those that are over.
    """

    separator: str
    width: int
    keys: tuple[int, ...]
    value: int
    is_phrase: bool = False
    quoting: bool = True

    def pick(self, row: list[str]) -> tuple[str, str] | None:
        """The key and value of a row of the head, if it has their cells."""
        over = len(row) - self.width
        if self.is_phrase and over > 0:
            at = self.keys[0]
            row = [*row[:at], " ".join(row[at : at + over + 1]), *row[at + over + 1 :]]
        if len(row) <= max((self.value, *self.keys)) or any(row[self.width :]):
            return None
        return " ".join(row[place] for place in self.keys), row[self.value]

    def entries(self, lines: pl.DataFrame) -> pl.DataFrame:
        row = pl.col("cells")
        over = row.list.len().cast(pl.Int64) - self.width
        quoting = self.quoting and bool(lines["text"].str.contains('"', literal=True).any())

        def cell(place: int) -> pl.Expr:
            if self.is_phrase and place == self.keys[0]:
                found = row.list.slice(place, over.clip(0) + 1).list.join(" ")
            else:
                is_after = self.is_phrase and place > self.keys[0]
                found = row.list.get(place - self.width if is_after else place, null_on_oob=True)
            return cleaned(found, self.separator, quoting)

        if self.separator == SPACES:
            fits = over >= 0 if self.is_phrase else over == 0
        else:
            fits = row.list.slice(self.width).list.join("").str.strip_chars(' "') == ""
        key = pl.concat_str(map(cell, self.keys), separator=" ") if self.keys else pl.lit(None, pl.String)
        fits &= row.list.len() > max((self.value, *self.keys))
        return (
            lines.lazy()
            .with_columns(cells=cells(self.separator, lines))
            .select("line", "text", key=key, value=pl.when(fits).then(cell(self.value)))
            .collect()
        )
