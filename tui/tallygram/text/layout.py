"""How a document is laid out, which says whether its line breaks and its stops end sentences."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from itertools import pairwise
from unicodedata import east_asian_width

from tallygram.settings import Settings
from tallygram.text.pieces import CLOSERS, TYPED_START

STOPS = ".!?।॥。！？۔؟"
SAMPLE = 100_000
WRAPPING_WIDTHS = range(40, 131)

_EACH_STOP = frozenset(STOPS)
_MARKED = re.compile(rf"\s*{TYPED_START}")
_STOP = re.compile(rf"[{STOPS}](?:(?<![.!?])|[{CLOSERS}]*(?!\S))")


class Layout(IntEnum):
    PLAIN = 0
    WRAPPED = 1
    MARKED = 2


@dataclass(frozen=True)
class Opening:
    """The start of a document, after `line` lines of the stream."""

    name: str
    layout: Layout
    line: int


def wrapping_notes(documents: Sequence[Opening], settings: Settings) -> tuple[str, ...]:
    """Wrapping is a guess that changes the sentences, so the user hears of it."""
    names = [document.name for document in documents if document.layout == Layout.WRAPPED]
    if not names or settings.sentences != "auto":
        return ()
    where = f"{names[0]} and {len(names) - 1} more" if len(names) > 1 else names[0]
    return (f"Sentences run on across the wrapped lines of {where}; --sentences lines ends one at each.",)


def layout_of(text: str) -> Layout:
    """Judge a document by its opening."""
    sample = text[:SAMPLE]
    lines = [line.rstrip() for line in sample.split("\n")]
    filled = [line for line in lines if line]
    if "<" in sample and 2 * sum(1 for line in filled if _MARKED.match(line)) > len(filled):
        return Layout.MARKED
    return (
        Layout.WRAPPED
        if _is_wrapped(lines) and 20 * len(_STOP.findall(sample)) >= len(filled)
        else Layout.PLAIN
    )


def _is_wrapped(lines: list[str]) -> bool:
    """Whether line breaks tend to come at a margin, in the middle of a sentence."""
    breaks = [(line, following) for line, following in pairwise(lines) if line and following]
    full = sorted((line for line, _ in breaks), key=len)[len(breaks) * 9 // 10] if breaks else ""
    if len(full) > WRAPPING_WIDTHS.stop or _cells(full) not in WRAPPING_WIDTHS:
        return False
    unstopped = [(line, following) for line, following in breaks if not _ends_with_stop(line)]
    run_on = [following.lstrip()[0] for line, following in unstopped if len(line) >= 0.7 * len(full)]
    return (
        len(run_on) > max(len(unstopped) / 2, len(breaks) / 3)
        # Verse, and sentences typed one to a line, begin nearly every line with a capital.
        and sum(map(str.isupper, run_on)) < 0.8 * len(run_on)
        and any(map(_ends_with_stop, lines))
    )


def _ends_with_stop(line: str) -> bool:
    return line.rstrip(CLOSERS)[-1:] in _EACH_STOP


def _cells(line: str) -> int:
    return sum(2 if east_asian_width(character) in "WF" else 1 for character in line)
