"""A sentence or a context as it is typed, read by the rules and the code of a corpus."""

import re
from functools import lru_cache
from itertools import pairwise
from threading import Lock

import numpy as np
import polars as pl

from tallygram.errors import InputError
from tallygram.progress import unwatched
from tallygram.settings import END, START, Settings
from tallygram.text.batches import offsets
from tallygram.text.corpus import Wholes
from tallygram.text.layout import layout_of
from tallygram.text.letters import letters_of
from tallygram.text.pieces import BLANK_LINE, Gaps, split, uncut
from tallygram.text.sentences import edges_of, sentence_starts
from tallygram.text.words import tokens_of

# Two threads that ask at once would both miss the cache.
_in_turn = Lock()


def tokenise(text: str, settings: Settings) -> list[list[str]]:
    """Sentences of words, or words of letters, with no <s> or </s>. The text is never taken for a table."""
    convention = Settings(
        case=settings.case, punctuation=settings.punctuation, unit=settings.unit, sentences=settings.sentences
    )
    with _in_turn:
        return [list(sequence) for sequence in _sequences(_checked(text), convention)]


# Several panes ask for the same sentence on each key, and the checker does so under hundreds of models.
@lru_cache(maxsize=32)
def _sequences(text: str, settings: Settings) -> list[list[str]]:
    found = split(text)
    pieces = found.strings()
    symbols, sizes = words_of(pieces, found.gaps, settings)
    if settings.unit == "letter":
        symbols, sizes = letters_of(symbols)
        bounds = offsets(sizes)
    else:
        found.gaps[:1] = BLANK_LINE
        edges, places = edges_of(pieces, unwatched), np.arange(len(sizes), dtype=np.int32)
        layouts = np.full(len(sizes), layout_of(text), np.uint8)
        bounds = offsets(sizes)[
            np.append(sentence_starts(edges, places, found.gaps, layouts, settings), True)
        ]
    listed = symbols.to_list()
    sequences = (
        [symbol for symbol in listed[start:stop] if symbol not in (START, END)]
        for start, stop in pairwise(bounds.tolist())
    )
    return [sequence for sequence in sequences if sequence]


def tokenise_context(text: str, settings: Settings) -> list[str]:
    """The symbols of a text in one list, with typed markers in their places."""
    found = split(_checked(text))
    if settings.unit == "word":
        return words_of(found.strings(), found.gaps, settings)[0].to_list()
    # An apostrophe or a hyphen is a letter of some words, and may be asked about by itself.
    words, _ = tokens_of(found.strings(), settings.but(punctuation="attached"))
    return letters_of(words)[0].to_list()


def words_of(pieces: pl.Series, gaps: Gaps, settings: Settings) -> tuple[pl.Series, Wholes]:
    is_attached = settings.punctuation == "attached"
    return tokens_of(uncut(pieces, gaps) if is_attached else pieces, settings)


def _checked(text: str) -> str:
    if re.search("[\ud800-\udfff]", text):
        raise InputError(
            "The typed text has bytes that are not UTF-8. Set the terminal to UTF-8 and retype it."
        )
    return re.sub("\r\n?|[\x85\u2028\u2029]", "\n", text)
