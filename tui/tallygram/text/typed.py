"""A sentence or a context as it is typed, read by the rules and the code of a corpus."""

import re
from itertools import islice

import polars as pl

from tallygram.errors import InputError
from tallygram.progress import unwatched
from tallygram.settings import Settings
from tallygram.text.corpus import Wholes
from tallygram.text.document import Document
from tallygram.text.letters import letters_of
from tallygram.text.pieces import split, uncut
from tallygram.text.prose import Prose
from tallygram.text.stream import stream_of
from tallygram.text.words import tokens_of


def tokenise(text: str, settings: Settings) -> list[list[str]]:
    """Sentences of words, or words of letters, with no <s> or </s>. The text is never taken for a table."""
    prose = Prose(stream_of([Document("typed text", iter([_checked(text)]))]))
    sentences = prose.sequences(settings, unwatched)
    words = prose.words(settings, unwatched).lexicon.vocabulary.gather(sentences.symbols)
    return _grouped(*letters_of(words)) if settings.unit == "letter" else _grouped(words, sentences.lengths)


def tokenise_context(text: str, settings: Settings) -> list[str]:
    """The symbols of a text in one list, with typed markers in their places."""
    if settings.unit == "word":
        return typed_words(_checked(text), settings).to_list()
    # An apostrophe or a hyphen is a letter of some words, and may be asked about by itself.
    words, _ = tokens_of(split(_checked(text)).pieces, settings.but(punctuation="attached"))
    return letters_of(words)[0].to_list()


def typed_words(text: str, settings: Settings) -> pl.Series:
    found = split(text)
    pieces = uncut(found.pieces, found.gaps) if settings.punctuation == "attached" else found.pieces
    return tokens_of(pieces, settings)[0]


def _checked(text: str) -> str:
    if re.search("[\ud800-\udfff]", text):
        raise InputError(
            "The typed text has bytes that are not UTF-8. Set the terminal to UTF-8 and retype it."
        )
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _grouped(symbols: pl.Series, lengths: Wholes) -> list[list[str]]:
    remaining = iter(symbols.to_list())
    return [list(islice(remaining, length)) for length in lengths.tolist()]
