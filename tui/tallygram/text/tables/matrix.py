"""Words across the top: the textbook's bigram matrix, or one row of counts under its words."""

from functools import partial

import polars as pl

from tallygram.text.tables import names
from tallygram.text.tables.cells import SPACES, WIDE_SPACES, cells, cleaned, separators_in
from tallygram.text.tables.head import Head, is_comment
from tallygram.text.tables.layout import Layout, mostly
from tallygram.text.tables.numbers import are_probabilities, is_number


def as_matrix(head: Head) -> Layout | None:
    for place in head.header_places():
        if is_comment(head.texts[place]):
            continue
        for separator in separators_in(head.texts[place]):
            if separator != WIDE_SPACES and (layout := _layout(head, place, separator)):
                return layout
    return None


def _layout(head: Head, place: int, separator: str) -> Layout | None:
    top, *rows = head.grid(separator)[place:]
    if (
        not rows
        or not any(map(is_number, rows[0]))
        or len(top) < 2
        or 2 * sum(map(is_number, top)) >= len(top)
    ):
        return None
    titles = [names.column_name(cell) for cell in top[:20]]
    if sum(len(title) > 1 and title in names.KNOWN - {"total"} for title in titles) >= 2 and len(top) < 8:
        return None
    width = len(rows[0])
    is_labelled = not is_number(rows[0][0])
    words = top[-(width - is_labelled) :]
    if len(words) < 2 or len(words) != width - is_labelled or len(top) > width or not all(words):
        return None
    # With spaces between the cells, these are rows such as want to: 608.
    if separator == SPACES and is_number(top[-1]):
        return None
    values = [[cell for cell in row[is_labelled:] if cell] for row in rows]
    fits = [2 * sum(map(is_number, row)) > len(row) for row in values]
    if len(rows) == 1:
        is_across = names.plain(rows[0][0]) in names.COUNT or not is_labelled
        is_short = all(" " not in word for word in words) and len(set(words)) == len(words)
        if not (
            is_across
            and is_short
            and all(map(is_number, values[0]))
            and (separator != SPACES or is_labelled or head.is_stated)
        ):
            return None
    else:
        lowered = {word.lower() for word in words}
        shared = sum(row[0].lower() in lowered or row[0].lower() == "<s>" for row in rows)
        if not (is_labelled and mostly(fits) and 2 * shared >= min(len(rows), len(words))):
            return None
    kind = "probabilities" if are_probabilities([cell for row in values for cell in row[:50]]) else "counts"
    entries = partial(_entries, separator, words, is_labelled, len(rows) > 1, head.kind(kind))
    title = tuple(head.texts[:place])
    return Layout(head.kind(kind), entries, head.numbers[place] + 1, head.texts[place + 1], title)


def _entries(
    separator: str, words: list[str], is_labelled: bool, has_context: bool, kind: str, lines: pl.DataFrame
) -> pl.DataFrame:
    """An empty cell gives no entry. A row of the wrong width gives one, with no value."""
    row, word = pl.col("cells"), pl.col("word")
    rows = lines.with_columns(cells=cells(separator, lines).list.eval(cleaned(pl.element(), separator)))
    fits = row.list.len() == len(words) + is_labelled
    misfits = rows.filter(~fits).select("line", "text", key=pl.lit(""), value=pl.lit(None, pl.String))
    entries = (
        rows.filter(fits)
        .select("line", label=row.list.first(), value=row.list.slice(int(is_labelled)))
        .explode("value")
        .with_columns(word=pl.lit(pl.Series(words)).gather(pl.int_range(pl.len()) % len(words)))
        .filter(pl.col("value") != "")
    )
    key = word
    if has_context:
        # The last row and the last column may hold sums. That of a row of counts is its context's own count.
        margins = ["Total", "TOTAL", "Sum", "Σ"]
        is_sum = word.is_in(margins) & (word == words[-1])
        key = pl.when(is_sum).then("label").otherwise(pl.col("label") + " " + word)
        entries = entries.filter(~is_sum | (kind == "counts"))
        entries = entries.filter(~(pl.col("label").is_in(margins) & (pl.col("line") == lines["line"].max())))
    return pl.concat([entries.select("line", text=key, key=key, value="value"), misfits]).sort(
        "line", maintain_order=True
    )
