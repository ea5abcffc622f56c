"""Notes on the files read, kept few when the files are many."""

from collections import Counter
from dataclasses import dataclass, field

from tallygram.text.formats import NotText

_NAMED = 4


@dataclass
class FileNotes:
    """Adds to `sentences`. The first few files of each sort are named, and the rest are counted."""

    sentences: list[str]
    _seen: Counter[str] = field(default_factory=Counter)
    _places: dict[str, int] = field(default_factory=dict)

    def skipped(self, file: NotText) -> None:
        self._add(f"Skipped {{}}: {file.what}.", file.name)

    def encoding(self, name: str, encoding: str) -> None:
        self._add(f"Read {{}} as {encoding}; --encoding names another.", name)

    def gutenberg(self, name: str) -> None:
        self._add("Left out Project Gutenberg's header and licence in {}; --gutenberg keep keeps them.", name)

    def _add(self, sentence: str, name: str) -> None:
        self._seen[sentence] += 1
        more = self._seen[sentence] - _NAMED
        if more <= 1:
            self._places[sentence] = len(self.sentences)
            self.sentences.append(sentence.format(name))
        else:
            self.sentences[self._places[sentence]] = sentence.format(f"{more:,} more files")
