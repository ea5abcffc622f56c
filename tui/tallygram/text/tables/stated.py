"""What a question states beside its rows: V = 1446, or N = 8."""

import polars as pl

from tallygram.errors import quoted
from tallygram.text.tables.layout import refusal
from tallygram.text.tables.numbers import read_count

_FIGURE = r"\s*[=:]\s*([0-9०-९]+(?:(?:,[0-9०-९]{2})*(?:,[0-9०-९]{3})+)?)[\s,;.]*$"
_VOCABULARY = r"^(?:# )?\s*(?:V|\|V\||(?i:vocab(?:ulary)?[ _]size)(?: \(?V\)?)?)" + _FIGURE
_TOKENS = r"^\s*N" + _FIGURE
_TEXT = pl.col("text")


def is_statement(text: pl.Expr) -> pl.Expr:
    return text.str.contains(_VOCABULARY) | text.str.contains(_TOKENS)


def are_keys(entries: pl.DataFrame) -> bool:
    """Among capital letters or tags, as in N: 4, V: 3, ADJ: 1, these are rows like any other."""
    others = entries.filter(~is_statement(_TEXT))["text"].str.extract(r"^([^\s(]+)\s*[:=]")
    if others.is_empty():
        return True
    is_capital = (others == others.str.to_uppercase()) & others.str.contains(r"^\p{Lu}")
    return bool(is_capital.fill_null(False).all() or others.str.contains("^[B-HJ-Z]$").any())


def vocabulary_size(name: str, statements: pl.DataFrame) -> int | None:
    found = _figure(name, statements, _VOCABULARY)
    return found[1] if found else None


def check_tokens(name: str, statements: pl.DataFrame, rows: pl.DataFrame) -> None:
    """A stated N that the counts do not reach would otherwise give wrong probabilities in silence."""
    found = _figure(name, statements, _TOKENS)
    if found and {"key", "count"} <= set(rows.columns):
        line, stated = found
        total = int(rows.filter(~pl.col("key").str.contains(" "))["count"].sum())
        if total != stated:
            remedy = (
                f"Add a row for the rest, as other: {stated - total}." if stated > total else "Correct it."
            )
            raise refusal(name, line, f"N is {stated:,}, but the words' counts add up to {total:,}. {remedy}")


def _figure(name: str, statements: pl.DataFrame, pattern: str) -> tuple[int, int] | None:
    found = (
        statements.select("line", _TEXT.str.extract(pattern)).drop_nulls().unique("text", maintain_order=True)
    )
    if found.is_empty():
        return None
    line, figure = found.row(-1)
    try:
        if len(found) == 1 and (number := read_count(figure)):
            return line, number
    except ValueError:
        pass
    raise refusal(
        name, line, f"the stated size is {quoted(figure)}. Give it once, as a whole number above 0."
    )
