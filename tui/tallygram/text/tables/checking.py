"""From entries as written to checked rows. The first bad one is refused, with its line."""

import re
from collections.abc import Callable
from dataclasses import dataclass

import polars as pl

from tallygram.errors import InputError, quoted
from tallygram.settings.values import MAX_ORDER
from tallygram.text.tables import names
from tallygram.text.tables.numbers import MAX_TOTAL, read_count, read_length, read_probability

_KEY = pl.col("key")
# An n-gram as a question prints it: (I, am).
_BRACKETED = r"^\([^\s,()]+(?:(?:, ?| )[^\s,()]+)+\)$"


@dataclass(frozen=True)
class Checker:
    """`unit` is what the entries' numbers count, lines or rows, and `example` is a good one."""

    name: str
    unit: str
    example: str

    def rows(self, entries: pl.DataFrame, kind: str, notes: list[str], may_have_total: bool) -> pl.DataFrame:
        if entries.is_empty():
            raise InputError(f"{self.name} is a table with no rows. Add some, or add --read-as text.")
        self._refuse_first(entries.filter(pl.col("value").is_null()), self._misfit)
        self._refuse_mixture(entries)
        if kind == "probabilities":
            values = self._read(entries, "value", "probability", lambda cell: str(read_probability(cell)))
            entries = entries.with_columns(probability=values)
            if may_have_total and _is_total(entries) and values[-1] == "1":
                entries = self._without_total(entries, notes)
            return self._with_words(entries).select("key", "probability")
        entries = entries.with_columns(count=self._counts(entries))
        total = int(entries["count"].cast(pl.Int128).sum())
        if may_have_total and self._ends_in_total(entries, total):
            entries, total = self._without_total(entries, notes), total // 2
        if total >= MAX_TOTAL:
            raise InputError(
                f"{self.name} has counts that add up to {total:,}. The most is just under 10^18."
            )
        return (
            self._lengths(entries) if kind == "lengths" else self._with_words(entries).select("key", "count")
        )

    def _refuse_mixture(self, entries: pl.DataFrame) -> None:
        if call := re.match(r"(?i)(?:(p|pr|prob)|c|count) ?\(", self.example):
            other = r"(?i)^(?:c|count) ?\(" if call[1] else r"(?i)^(?:p|pr|prob) ?\("
            self._refuse_first(
                entries.filter(pl.col("text").str.contains(other)),
                lambda text: (
                    f"with {quoted(text)}, the table has both counts and probabilities. Keep one kind."
                ),
            )

    def _counts(self, entries: pl.DataFrame) -> pl.Series:
        counts = entries["value"].cast(pl.Int64, strict=False)
        is_odd = ~counts.is_between(0, MAX_TOTAL - 1).fill_null(False)
        if not is_odd.any():
            return counts
        return counts.scatter(
            is_odd.arg_true(), self._read(entries.filter(is_odd), "value", "count", read_count)
        )

    def _read(
        self, entries: pl.DataFrame, column: str, what: str, read: Callable[[str], object]
    ) -> pl.Series:
        """Read each distinct cell once: a long table has few distinct counts."""
        known = {}
        for cell in entries[column].unique(maintain_order=True):
            try:
                known[cell] = read(cell.strip())
            except ValueError as advice:
                row = entries.filter(pl.col(column) == cell).row(0, named=True)
                whose = f" for {quoted(row['key'])}" if row["key"] and column != "key" else ""
                shown = quoted(cell) if cell else "missing"
                raise self._refusal(row["line"], f"the {what}{whose} is {shown}. {advice}") from None
        return entries[column].replace_strict(known)

    def _ends_in_total(self, entries: pl.DataFrame, total: int) -> bool:
        last = entries.row(-1, named=True)
        others = total - last["count"]
        is_largest = bool((entries["count"][:-1] < last["count"]).all())
        if last["key"] is None:
            return len(entries) > 5 and last["count"] == others and is_largest
        if len(entries) < 3 or not (_is_total(entries) or not last["key"].strip()):
            return False
        if last["count"] != others and is_largest and last["key"][:1].isupper():
            raise self._refusal(
                last["line"],
                f"the total is {last['count']:,}, but the rows above add up to {others:,}. "
                "Correct or remove it; if it is a word, write it in lowercase.",
            )
        return bool(last["count"] == others)

    def _without_total(self, entries: pl.DataFrame, notes: list[str]) -> pl.DataFrame:
        notes.append(
            f"{self.name}, {self.unit} {entries['line'][-1]}: left out as the total of the rows above."
        )
        return entries[:-1]

    def _lengths(self, entries: pl.DataFrame) -> pl.DataFrame:
        if entries["key"].null_count() == len(entries):
            entries = entries.with_columns(key=pl.int_range(1, pl.len() + 1).cast(pl.String))
        entries = entries.with_columns(_KEY.fill_null(""))
        entries = entries.with_columns(length=self._read(entries, "key", "length", read_length))
        entries = entries.filter((pl.col("length") > 0) | (pl.col("count") > 0))
        self._refuse_first(
            entries.filter(pl.col("length") == 0),
            lambda _: "the length is 0, but lengths start at 1. If these are words, add --read-as counts.",
        )
        return entries.select("length", "count")

    def _with_words(self, entries: pl.DataFrame) -> pl.DataFrame:
        key = _KEY.fill_null("")
        phrases = entries["key"].filter(entries["key"].str.contains("[ ,]"))
        if entries["key"].str.contains(r"""^\(['"].*['"],?\)$""").all():
            # Python's tuples, as NLTK and pandas write n-grams.
            key = key.str.replace_all(r"""^\(['"]|['"],?\)$|['"], ?['"]""", " ")
        elif len(phrases) and phrases.str.contains(_BRACKETED).all():
            key = pl.when(key.str.contains(_BRACKETED)).then(key.str.replace_all("[(),]", " ")).otherwise(key)
        entries = entries.with_columns(key.str.replace_all(r"\s{2,}|[^\S ]", " ").str.strip_chars(" "))
        self._refuse_first(
            entries.filter(_KEY == ""),
            lambda _: "this row has a number but no word. Add the word, or remove it.",
        )
        spaces = entries["key"].str.count_matches(" ", literal=True)
        if spaces.median() == 0:
            self._refuse_first(
                entries.filter(spaces > 0).filter(
                    pl.col("text").str.contains(r" [0-9]{1,3} [0-9]{3}$") & _KEY.str.contains(" [0-9]+$")
                ),
                lambda text: (
                    f"in {quoted(text)}, it is not clear where the count starts. Put a colon before it."
                ),
            )
        self._refuse_first(
            entries.filter(spaces >= MAX_ORDER),
            lambda text: (
                f"{quoted(text)} has over {MAX_ORDER} words, the most in an n-gram. "
                "If this is not a table, add --read-as text."
            ),
        )
        return entries

    def _misfit(self, text: str) -> str:
        return (
            f"{quoted(text.strip())} is not a row like {quoted(self.example.strip())}. "
            "Correct it, or add --read-as text if this is not a table."
        )

    def _refuse_first(self, bad: pl.DataFrame, problem: Callable[[str], str]) -> None:
        if not bad.is_empty():
            raise self._refusal(bad["line"][0], problem(bad["text"][0] or ""))

    def _refusal(self, number: int, problem: str) -> InputError:
        return InputError(f"{self.name}, {self.unit} {number}: {problem}")


def _is_total(entries: pl.DataFrame) -> bool:
    """Under one row alone, "total" may well be a word."""
    return len(entries) > 2 and names.plain(entries["key"][-1] or "") in names.TOTAL
