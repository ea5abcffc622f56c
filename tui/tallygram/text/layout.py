"""How a document is laid out, which says whether its line breaks and its stops end sentences."""

import re
from enum import IntEnum
from itertools import pairwise
from unicodedata import east_asian_width

from tallygram.text.pieces import CLOSERS, TYPED_START

STOPS = ".!?।॥。！？۔؟"
SAMPLE = 100_000
WRAPPING_WIDTHS = range(40, 131)

_MARKED = re.compile(rf"\s*{TYPED_START}")
_STOP = re.compile(rf"[{STOPS}](?:(?<![.!?])|[{CLOSERS}]*(?!\S))")
_LAST_STOP = re.compile(rf"[{STOPS}][{CLOSERS}]*$")


class Layout(IntEnum):
    PLAIN = 0
    WRAPPED = 1
    MARKED = 2


def layout_of(text: str) -> Layout:
    """Judge a document by its opening."""
    sample = text[:SAMPLE]
    lines = [line.rstrip() for line in sample.split("\n")]
    filled = [line for line in lines if line]
    if "<" in sample and 2 * sum(1 for line in filled if _MARKED.match(line)) > len(filled):
        return Layout.MARKED
    breaks = [(line, following) for line, following in pairwise(lines) if line and following]
    has_stops = 20 * len(_STOP.findall(sample)) >= len(filled)
    return Layout.WRAPPED if breaks and has_stops and _are_forced(breaks) else Layout.PLAIN


def _are_forced(breaks: list[tuple[str, str]]) -> bool:
    """Whether most of these line breaks come at a margin, in the middle of a sentence."""
    full = sorted((line for line, _ in breaks), key=len)[len(breaks) * 9 // 10]
    if len(full) > WRAPPING_WIDTHS.stop or _cells(full) not in WRAPPING_WIDTHS:
        return False
    run_on = [
        following.lstrip()[0]
        for line, following in breaks
        if len(line) >= 0.7 * len(full) and not _LAST_STOP.search(line[-4:])
    ]
    # Verse, and sentences typed one to a line, begin nearly every line with a capital.
    return 2 * len(run_on) > len(breaks) and sum(map(str.isupper, run_on)) < 0.8 * len(run_on)


def _cells(line: str) -> int:
    return sum(2 if east_asian_width(character) in "WF" else 1 for character in line)
