"""Text to pieces: what lies between white space, the same under every convention.

A piece is also cut around a typed marker or a Han character, and after a stop that needs no space.
Otherwise every line of Chinese would be a distinct piece, and a sentence could end inside one.
"""

import re
from dataclasses import dataclass

import numpy as np
import polars as pl
from numpy.typing import NDArray

from tallygram.text.batches import flattened, runs
from tallygram.text.corpus import Wholes

Gaps = NDArray[np.uint8]
Bytes = NDArray[np.uint8]

# What comes before a piece. Each line end adds one to SPACE.
GLUED, SPACE, LINE, BLANK_LINE = range(4)

TYPED_START = r"(?i:<s>|<bos>)"
TYPED_END = r"(?i:<[/\\]s>|<eos>)"
TYPED_UNKNOWN = r"(?i:<unk>)"
TYPED_MARKER = f"{TYPED_START}|{TYPED_END}|{TYPED_UNKNOWN}"
CLOSERS = "\"'”’»›)\\]}」』）》】_*"

_HAN = r"\p{Han}\p{Hiragana}\p{Katakana}ー"
_TIGHT_STOPS = "。！？।॥"
# No text holds a NUL, so one can mark each cut.
_CUTS = {
    rf"{TYPED_MARKER}|[{_HAN}]\p{{M}}*": "\0${0}\0",
    rf"[。！？][{_TIGHT_STOPS}]*[{CLOSERS}]*": "${0}\0",
    rf"([।॥][{CLOSERS}]*)(\p{{P}}*\p{{L}})": "${1}\0${2}",
}
_ODD_SPACE = r"[\s\u200b--[ \n]]"
_IDEOGRAPH = "[\u3400-\u4dbf\u4e00-\u9fff\U00020000-\U0002a6df]"
_UP_TO_LAST_SPACE = re.compile(r"(?s).*[^\S\x1c-\x1f]")
_UP_TO_LAST_IDEOGRAPH = re.compile(f"(?>.*?{_IDEOGRAPH}).*(?={_IDEOGRAPH})")


@dataclass(frozen=True, eq=False)
class Split:
    """Pieces as stretches of UTF-8, since few are ever needed as strings.

    `gaps` has what comes before each piece, and `newlines` how many pieces come before each line end.
    """

    data: Bytes
    starts: Wholes
    sizes: Wholes
    gaps: Gaps
    newlines: Wholes

    def spaced(self, which: Wholes | slice) -> bytes:
        """Some pieces, each with a space after it."""
        sizes = self.sizes[which] + 1
        data = self.data.take(runs(self.starts[which], sizes))
        data[sizes.cumsum() - 1] = ord(" ")
        return data.tobytes()

    def strings(self) -> pl.Series:
        return strings_of(self.spaced(slice(None)))


def strings_of(spaced: bytes) -> pl.Series:
    return flattened(pl.Series([spaced.decode()]).str.split(" "))[0].head(-1)


def split(text: str) -> Split:
    if not text.isascii() or any(character in text for character in "<\t\v\f\r"):
        text = _marked(text)
    # The padding lets a hash read eight bytes from anywhere.
    data = np.frombuffer(b" %b        " % text.encode(), np.uint8)
    is_newline = data == ord("\n")
    is_gap = is_space = is_newline | (data == ord(" "))
    if is_cut := "\0" in text:
        is_gap = is_space | (data == 0)
    edges = np.flatnonzero(is_gap[1:] != is_gap[:-1])
    starts, sizes = edges[::2] + 1, edges[1::2] - edges[::2]
    gaps = np.full(len(starts), SPACE, np.uint8)
    if is_cut:
        gaps[np.diff(np.flatnonzero(is_space).searchsorted(starts), prepend=0) == 0] = GLUED
    newlines = starts.searchsorted(np.flatnonzero(is_newline))
    line_starts = newlines[: newlines.searchsorted(len(starts))]
    gaps[line_starts] = LINE
    gaps[line_starts[1:][line_starts[1:] == line_starts[:-1]]] = BLANK_LINE
    return Split(data, starts, sizes, gaps, newlines)


def _marked(text: str) -> str:
    """The text with plain spaces, and a NUL at each cut."""
    whole, edits = pl.Series([text]), {_ODD_SPACE: " ", **_CUTS}
    if not whole.str.contains("|".join(edits)).item():
        return text
    for pattern, replacement in edits.items():
        whole = whole.str.replace_all(pattern, replacement)
    return str(whole.item())


def last_boundary(text: str) -> int:
    """Where a text can be divided with no effect on its pieces, or 0."""
    found = _UP_TO_LAST_SPACE.match(text) or _UP_TO_LAST_IDEOGRAPH.match(text)
    return found.end() if found else 0


def uncut(pieces: pl.Series, gaps: Gaps) -> pl.Series:
    """Put cut pieces together again, each in the place of its first part. The other places are empty."""
    if pieces.is_empty():
        return pieces
    is_first = np.append(True, gaps[1:] != GLUED)
    spaced = pl.Series(["", " "]).gather(is_first.view(np.uint8)) + pieces
    # The text begins with a space, so that string 0 of the split is the empty one.
    return spaced.str.join().str.split(" ").explode(empty_as_null=False).gather(is_first.cumsum() * is_first)
