"""What the length explorer knows about one corpus."""

from __future__ import annotations

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import TYPE_CHECKING

from tallygram.errors import InputError
from tallygram.lengths.alphabet import STAND_IN, Alphabet
from tallygram.lengths.choice import adjusted, chosen_r
from tallygram.lengths.histogram import Histogram
from tallygram.lengths.laws import Law, geometric
from tallygram.lengths.quality import Ranking, ranking
from tallygram.lengths.view import LengthsView
from tallygram.progress import Progress, unwatched
from tallygram.settings import Settings

if TYPE_CHECKING:
    from tallygram.text.reading import Reading


@dataclass(frozen=True, eq=False)
class Study:
    """The slow parts are None until a view has needed them. Nothing that is asked of a study is slow."""

    histogram: Histogram
    alphabet: Alphabet | None = None
    ranking: Ranking | None = None

    def serves(self, view: LengthsView) -> bool:
        lacks_fits = view.needs_fits and self.ranking is None
        return not lacks_fits and not (view.needs_alphabet and self.alphabet is None)

    def r(self, view: LengthsView) -> Fraction:
        return chosen_r(self.histogram, view)

    def law(self, view: LengthsView) -> Law:
        if view.law == "geometric":
            return geometric(self.r(view))
        assert self.ranking
        return adjusted(self.ranking.law(view.law), view)

    def fitted(self) -> Study:
        return replace(self, ranking=ranking(self.histogram))

    def keeping_fits(self, earlier: Study | None) -> Study:
        if earlier and not self.ranking and earlier.histogram == self.histogram:
            return replace(self, ranking=earlier.ranking)
        return self


def measure(
    reading: Reading, settings: Settings, of: str, over: str, *, spelled: bool, progress: Progress = unwatched
) -> Study:
    """The lengths and, if `spelled`, the letters of the words or the words of the sentences."""
    if reading.kind == "lengths" and over == "types":
        raise InputError(f"{reading.name} is a table of lengths, which has no types. Count over tokens.")
    histogram = Histogram.of(reading.length_counts(settings, of, over, progress))
    if not spelled:
        return Study(histogram)
    if reading.kind == "lengths":
        return Study(histogram, STAND_IN)
    corpus = reading.corpus(settings.but(unit="letter" if of == "words" else "word"), progress)
    return Study(histogram, Alphabet.ranked(corpus.vocabulary, corpus.counts))
