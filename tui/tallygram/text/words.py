"""Pieces to words: the spelling is tidied, and then punctuation is dropped, kept or left attached."""

import numpy as np
import polars as pl
from numpy.typing import NDArray

from tallygram.settings import END, MARKERS, START, UNKNOWN, Settings
from tallygram.text.batches import flattened
from tallygram.text.corpus import Wholes
from tallygram.text.pieces import TYPED_END, TYPED_START, TYPED_UNKNOWN

# Soft hyphens, direction marks, word joiners, byte order marks and variation selectors.
_INVISIBLE = r"[\u00ad\u2060\ufeff\p{Bidi_Control}\p{Variation_Selector}]"
_RESPELLED = {
    **{"’": "'", "\u2010": "-", "\u2011": "-"},
    **{"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "ﬅ": "st", "ﬆ": "st", "ĳ": "ij", "Ĳ": "IJ"},
}

# Unbounded, the search for a last group of three would take quadratic time on 11,11,11,…
_NUMBER = r"\d(?:(?:,\d\d){0,8},\d{3}|\.\d+)*"
_RUN = rf"(?:{_NUMBER}|[\p{{L}}\p{{M}}\p{{N}}])"
INITIALS = r"(?:\p{L}\p{M}*\.){2,}"
_PART = f"(?:{INITIALS}|{_RUN}){_RUN}*"
_WORD = rf"{'|'.join(MARKERS)}|{_PART}(?:['\-\u200c\u200d]{_PART})*"
# A flag, or an emoji with its modifiers, is one mark.
_MARK = r"\p{Regional_Indicator}{2}|[^\p{Cc}\p{Cf}](?:\p{Emoji_Modifier}|\u200d\p{Extended_Pictographic})*"
_TOKEN = {"drop": _WORD, "keep": f"{_WORD}|{_MARK}"}


def tidied(strings: pl.Series, case: str) -> pl.Series:
    """One spelling for each word, and for each marker."""
    string = pl.first()
    is_unusual = (string.str.len_bytes() != string.str.len_chars()) | string.str.starts_with("<")
    plain = string.str.to_lowercase() if case == "lower" else string
    tidy, unusual = strings.to_frame().select_seq(plain=plain, unusual=is_unusual)
    if not unusual.any():
        return tidy
    respelled = strings.filter(unusual).to_frame().select_seq(_respelled(string, case)).to_series()
    return tidy.scatter(unusual.arg_true(), respelled)


def _respelled(string: pl.Expr, case: str) -> pl.Expr:
    string = string.str.replace_all(_INVISIBLE, "").str.replace_many(_RESPELLED)
    string = string.str.replace_all(r"(\p{Devanagari})[\u200c\u200d]+", "$1")
    if case == "lower":
        string = string.str.replace_all("İ|I\u0307", "i").str.to_lowercase()
    for typed, marker in ((TYPED_START, START), (TYPED_END, END), (TYPED_UNKNOWN, UNKNOWN)):
        string = string.str.replace(f"^{typed}$", marker)
    return string.str.normalize("NFC")


def tokens_of(pieces: pl.Series, settings: Settings) -> tuple[pl.Series, Wholes]:
    """The tokens end to end, typed markers among them, and how many each piece has."""
    tidy = tidied(pieces, settings.case)
    if settings.punctuation == "attached":
        is_token = tidy != ""
        return tidy.filter(is_token), is_token.to_numpy().astype(np.int64)
    return flattened(tidy.str.extract_all(_TOKEN[settings.punctuation]))


def are_words(tokens: pl.Series) -> NDArray[np.bool_]:
    """Which tokens have a length: not the markers, nor those of punctuation alone."""
    return (tokens.str.contains(r"[\p{L}\p{M}\p{N}]") & ~tokens.is_in(MARKERS)).to_numpy()
