"""Text to pieces: what lies between white space, the same under every convention.

A piece is also cut around a typed marker or a Han character, and after a stop that needs no space.
Otherwise every line of Chinese would be a distinct piece, and a sentence could end inside one.
"""

import re
from dataclasses import dataclass

import numpy as np
import polars as pl
from numpy.typing import NDArray

from tallygram.text.batches import flattened, offsets
from tallygram.text.corpus import Wholes

Gaps = NDArray[np.uint8]

# What comes before a piece. Each line end adds one to SPACE.
GLUED, SPACE, LINE, BLANK_LINE = range(4)

TYPED_START = r"(?i:<s>|<bos>)"
TYPED_END = r"(?i:<[/\\]s>|<eos>)"
TYPED_UNKNOWN = r"(?i:<unk>)"
TYPED_MARKER = f"{TYPED_START}|{TYPED_END}|{TYPED_UNKNOWN}"
CLOSERS = "\"'”’»›)\\]}」』）》】_*"

_HAN = r"\p{Han}\p{Hiragana}\p{Katakana}ー"
_TIGHT_STOPS = "。！？।॥"
_NEEDS_CUTTING = rf"{TYPED_MARKER}|[{_HAN}。！？]|[।॥]\p{{P}}*\p{{L}}"
_OTHER = f"[^<{_HAN}{_TIGHT_STOPS}]"
_PART = rf"{TYPED_MARKER}|[{_HAN}]\p{{M}}*|{_OTHER}*[{_TIGHT_STOPS}]+[{CLOSERS}]*|{_OTHER}+|<"
_ODD_SPACE = r"[\s\u200b--[ \n]]"
_IDEOGRAPH = "[\u3400-\u4dbf\u4e00-\u9fff\U00020000-\U0002a6df]"
_UP_TO_LAST_SPACE = re.compile(r"(?s).*[^\S\x1c-\x1f]")
_UP_TO_LAST_IDEOGRAPH = re.compile(f"(?>.*?{_IDEOGRAPH}).*(?={_IDEOGRAPH})")


@dataclass(frozen=True, eq=False)
class Split:
    """`gaps` has what comes before each piece, and `newlines` how many pieces come before each line end."""

    pieces: pl.Series
    gaps: Gaps
    newlines: Wholes


def split(text: str) -> Split:
    whole, is_ascii = pl.Series([text]), text.isascii()
    if not is_ascii or any(space in text for space in "\t\v\f\r"):
        whole = whole.str.replace_all(_ODD_SPACE, " ")
    lines = pl.first().str.split("\n").explode(empty_as_null=False)
    pieces, sizes = flattened(
        whole.to_frame().select_seq(lines.str.strip_chars(" ").str.split(" ")).to_series()
    )
    is_piece = pieces != ""
    newlines = sizes[:-1].cumsum()
    newlines -= np.flatnonzero((~is_piece).to_numpy()).searchsorted(newlines)
    pieces = pieces.filter(is_piece)
    gaps = np.full(len(pieces), SPACE, np.uint8)
    if (not is_ascii or "<" in text) and whole.str.contains(_NEEDS_CUTTING).item():
        pieces, gaps, newlines = _cut(pieces, newlines)
    line_starts = newlines[: newlines.searchsorted(len(pieces))]
    gaps[line_starts] = LINE
    gaps[line_starts[1:][line_starts[1:] == line_starts[:-1]]] = BLANK_LINE
    return Split(pieces, gaps, newlines)


def last_boundary(text: str) -> int:
    """Where a text can be divided with no effect on its pieces, or 0."""
    found = _UP_TO_LAST_SPACE.match(text) or _UP_TO_LAST_IDEOGRAPH.match(text)
    return found.end() if found else 0


def _cut(pieces: pl.Series, newlines: Wholes) -> tuple[pl.Series, Gaps, Wholes]:
    needs_cutting = pieces.str.contains(_NEEDS_CUTTING)
    parts, part_counts = flattened(pieces.filter(needs_cutting).str.extract_all(_PART))
    is_cut, sizes = needs_cutting.to_numpy(), np.ones(len(pieces), np.int64)
    sizes[is_cut] = part_counts
    order = np.arange(len(pieces)).repeat(sizes)
    order[is_cut.repeat(sizes)] = len(pieces) + np.arange(len(parts))
    starts, gaps = offsets(sizes), np.full(len(order), GLUED, np.uint8)
    gaps[starts[:-1]] = SPACE
    return pl.concat([pieces, parts]).gather(order), gaps, starts[newlines]


def uncut(pieces: pl.Series, gaps: Gaps) -> pl.Series:
    """Put cut pieces together again, each in the place of its first part. The other places are empty."""
    if pieces.is_empty():
        return pieces
    is_first = np.append(True, gaps[1:] != GLUED)
    spaced = pl.Series(["", " "]).gather(is_first.view(np.uint8)) + pieces
    # The text begins with a space, so that string 0 of the split is the empty one.
    return spaced.str.join().str.split(" ").explode(empty_as_null=False).gather(is_first.cumsum() * is_first)
