"""Input that has been read once, and gives a corpus under any convention."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

import numpy as np
import polars as pl

from tallygram.errors import InputError
from tallygram.progress import Progress, unwatched
from tallygram.settings import MARKERS, Settings
from tallygram.text.corpus import Corpus
from tallygram.text.document import Document
from tallygram.text.files import documents
from tallygram.text.histograms import histogram, sentence_lengths, word_lengths
from tallygram.text.keys import check_total, merged
from tallygram.text.layout import wrapping_notes
from tallygram.text.memo import Memo
from tallygram.text.prose import Prose
from tallygram.text.source import Source
from tallygram.text.spelling import spelled
from tallygram.text.stream import stream_of
from tallygram.text.tables import read_table
from tallygram.text.tables.phrases import with_phrases_joined
from tallygram.text.tables.raw import RawTable
from tallygram.text.typed import tokenise, tokenise_context

__all__ = ["Reading", "read", "tokenise", "tokenise_context"]

PREVIEW = 100_000


class Reading:
    """Independent of case, punctuation, unit and sentences. Any thread may use it.

    `size` is the input's length in characters, and `preview` is its opening.
    """

    def __init__(self, source: Source, settings: Settings, progress: Progress) -> None:
        self.name, self.size, self.preview = source.name, 0, ""
        self._decoding = _decoding(settings)
        self._notes: list[str] = []
        self._tables: list[RawTable] = []
        self._corpora: Memo[Corpus] = Memo()
        self._letter_corpora: Memo[Corpus] = Memo()
        self._histograms: Memo[dict[int, int]] = Memo()
        self.prose = Prose(stream_of(self._texts(source, settings, progress)))
        self.kind = _common_kind(self._tables, self.prose.stream.names)
        if self._tables and len(self.prose.stream):
            self._notes.append("The text and the tables are added up as word counts, with no sentences.")

    def serves(self, settings: Settings) -> bool:
        """Whether the input need not be read again for these settings."""
        return _decoding(settings) == self._decoding

    def corpus(self, settings: Settings, progress: Progress = unwatched) -> Corpus:
        corpus = words = self._words(settings, progress)
        if settings.unit == "letter" and self.kind != "lengths":
            corpus = self._letter_corpora.get(_spelling(settings), lambda: spelled(words, progress))
        elif self.kind == "text":
            corpus = replace(
                words,
                sequence_count=self.prose.sentence_count(settings, progress),
                sequences=partial(self.prose.sequences, settings),
                notes=words.notes + wrapping_notes(self.prose.stream.documents, settings),
            )
        return replace(corpus, settings=settings)

    def length_counts(
        self, settings: Settings, of: str = "words", over: str = "tokens", progress: Progress = unwatched
    ) -> dict[int, int]:
        """Words by their letters or sentences by their words, over every one or the distinct ones."""
        key = (of, over, _spelling(settings), of == "sentences" and settings.sentences)
        return dict(self._histograms.get(key, lambda: self._length_counts(settings, of, over, progress)))

    def _length_counts(self, settings: Settings, of: str, over: str, progress: Progress) -> dict[int, int]:
        words = self._words(settings, progress)
        if words.length_table is not None:
            return dict(words.length_table)
        if of == "sentences" and self.kind != "text":
            raise InputError(f"{self.name} is a table, which has no sentences. Open a text to measure them.")
        if of == "sentences":
            found = sentence_lengths(
                words.vocabulary, self.prose.sequences(settings, progress), over, progress
            )
        else:
            found = word_lengths(words.vocabulary, words.counts, over, progress)
        if not found:
            raise InputError(
                f"{self.name} has no counts of single words, so it gives no lengths. "
                "Open a text, a table of word counts or a table of lengths."
            )
        return found

    def _texts(self, source: Source, settings: Settings, progress: Progress) -> Iterator[Document]:
        """The documents that are text. The tables are put aside."""
        for document in documents(source, settings, self._notes, progress):
            found = read_table(Document(document.name, self._measured(document.blocks)), settings)
            if isinstance(found, Document):
                yield found
            else:
                self._tables.append(with_phrases_joined(found))
                self._notes.extend(self._tables[-1].notes)

    def _measured(self, blocks: Iterator[str]) -> Iterator[str]:
        if 0 < len(self.preview) < PREVIEW and not self.preview.endswith("\n"):
            self.preview += "\n"
        for block in blocks:
            self.size += len(block)
            self.preview += block[: PREVIEW - len(self.preview)]
            yield block

    def _words(self, settings: Settings, progress: Progress) -> Corpus:
        """The corpus of words, as yet without its sentences."""
        return self._corpora.get(_spelling(settings), lambda: self._count_words(settings, progress))

    def _count_words(self, settings: Settings, progress: Progress) -> Corpus:
        corpus = partial(Corpus, self.name, self.kind, settings, notes=tuple(self._notes))
        if self.kind == "lengths":
            rows = pl.concat([table.rows for table in self._tables])
            check_total(rows["count"].to_numpy().sum(dtype=np.float64), self.name)
            lengths = histogram(rows["length"].to_numpy(), rows["count"].to_numpy())
            return corpus(pl.Series(sorted(MARKERS)), np.zeros(len(MARKERS), np.int64), length_table=lengths)
        words = self.prose.words(settings, progress)
        if self.kind == "text":
            if not words.counts.any():
                raise InputError(self._no_words(settings))
            return corpus(words.lexicon.vocabulary, words.counts)
        tables = self._tables
        if words.counts.any():
            rows = pl.DataFrame({"key": words.lexicon.vocabulary, "count": words.counts})
            tables = [*tables, replace(tables[0], rows=rows.filter(pl.col("count") > 0))]
        vocabulary, table = merged(tables, settings.case, progress)
        if self.kind == "counts" and not any(counts.any() for counts in table.counts):
            raise InputError(f"Every count in {self.name} is 0. Give at least one word a count above 0.")
        counts = np.zeros(len(vocabulary), np.int64)
        counts[table.grams[0][:, 0]] = table.counts[0]
        return corpus(vocabulary, counts, table=table)

    def _no_words(self, settings: Settings) -> str:
        if len(self.prose.stream) and settings.punctuation == "drop":
            return f"{self.name} has no words. Give some text, or count its marks with --punctuation keep."
        return f"{self.name or 'The input'} has no words. Give some text, or counts such as a: 4, b: 3."


def read(source: Source, settings: Settings, progress: Progress = unwatched) -> Reading:
    return Reading(source, settings, progress)


def _decoding(settings: Settings) -> tuple[str | None, ...]:
    return settings.read_as, settings.encoding, settings.gutenberg


def _spelling(settings: Settings) -> tuple[str, str]:
    return settings.case, settings.punctuation


def _common_kind(tables: Sequence[RawTable], texts: Sequence[str]) -> str:
    """What the documents add up to. Text adds to counts of single words, and otherwise like adds to like."""
    if not tables:
        return "text"
    first = tables[0]
    for table in tables:
        if table.kind != first.kind:
            raise InputError(
                f"{first.name} is a table of {first.kind} and {table.name} is one of {table.kind}, "
                "which do not add up. Open them one at a time."
            )
        if texts and (table.kind != "counts" or table.rows["key"].str.contains(" ", literal=True).any()):
            held = "n-gram counts" if table.kind == "counts" else table.kind
            raise InputError(
                f"{texts[0]} is text and {table.name} is a table of {held}, which do not add up. "
                "Open them one at a time, or use --read-as text."
            )
    return first.kind
