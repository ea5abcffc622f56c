"""Where sentences end. That is always between two pieces, and depends on how one ends and the next begins."""

from dataclasses import dataclass

import numpy as np
import polars as pl
from numpy.typing import NDArray

from tallygram.parallel import in_parallel
from tallygram.progress import Progress
from tallygram.settings import Settings
from tallygram.text.batches import slices
from tallygram.text.corpus import Ids
from tallygram.text.layout import STOPS, Layout
from tallygram.text.pieces import BLANK_LINE, CLOSERS, GLUED, LINE, TYPED_END, TYPED_START, Gaps
from tallygram.text.words import INITIALS

Kinds = NDArray[np.uint8]

# A stop, and a closing quote after it, are as far back as the rules look.
LOOK_BACK = 2

_ABBREVIATIONS = (
    "mr mrs ms dr prof st mt messrs mme mlle rev hon capt col lt sgt smt shri vs cf viz ph.d "
    "डॉ डा प्रो पं श्री कु स्व मो रु ई"
)
_MAY_END_A_SENTENCE = "etc jr sr inc ltd co corp bros al esq dept govt approx"
_BEFORE_A_NUMBER = "no nos vol fig eq ch sec p pp rs jan feb mar apr jun jul aug sep sept oct nov dec"
# The names of Latin letters, as Hindi writes initials. सी, जी and पी are left out: they are words too.
_HINDI_INITIALS = "ए बी डी एफ एच जे के एल एम एन आर एस टी यू वी"

# How a piece ends, and how it begins.
NO_STOP, HARD, SOFT, NUMBER_FOLLOWS, LIST_NUMBER, CLOSER, MARKER = range(7)
OTHER, LOWERCASE, DIGIT, TRAILING = range(4)

_ENDS_SENTENCE = np.zeros((MARKER + 1, TRAILING + 1), np.bool_)
_ENDS_SENTENCE[HARD, [OTHER, LOWERCASE, DIGIT]] = True
_ENDS_SENTENCE[LIST_NUMBER, [OTHER, LOWERCASE, DIGIT]] = True
_ENDS_SENTENCE[SOFT, [OTHER, DIGIT]] = True
_ENDS_SENTENCE[NUMBER_FOLLOWS, [OTHER, LOWERCASE]] = True


def _last_word(pattern: str) -> str:
    return rf"(?:^|[^\p{{L}}\p{{M}}\p{{N}}'’]|^['’])(?:{pattern})$"


def _any_of(words: str) -> str:
    return "(?i:" + "|".join(words.replace(".", r"\.").split()) + r")\."


# A straight double quote by itself may as well open a sentence as close one.
_LONE_CLOSER = r"(?:[”’»)\]}」』）]|'')+"
_BOUNDARY = f"^(?:{TYPED_START}|{TYPED_END})$"
_HARD = rf"(?:[{STOPS}]|\p{{Devanagari}}\|)$"
_SOFT = rf"(?:[{STOPS}…][{CLOSERS}“‘«]+|\.\.|…)$"
_ANY_ENDING = f"{_HARD}|{_SOFT}|^{_LONE_CLOSER}$|{_BOUNDARY}"

# The first that fits decides. A lone I is the pronoun, and not an initial.
_ENDINGS = (
    (MARKER, _BOUNDARY),
    (CLOSER, f"^{_LONE_CLOSER}$"),
    (NO_STOP, _last_word(rf"{_any_of(f'{_ABBREVIATIONS} {_HINDI_INITIALS}')}|{INITIALS}|[\p{{Lu}}--I]\.")),
    (SOFT, f"{_SOFT}|{_last_word(_any_of(_MAY_END_A_SENTENCE))}"),
    (NUMBER_FOLLOWS, _last_word(_any_of(_BEFORE_A_NUMBER))),
    (LIST_NUMBER, r"^\d{1,3}\.$"),
)
_BEGINNINGS = ((LOWERCASE, r"^[\p{P}]*\p{Ll}"), (DIGIT, r"^\d"))
_TRAILING = f"^(?:[{STOPS}]+[{CLOSERS}]*|{_LONE_CLOSER})$"


@dataclass(frozen=True, eq=False)
class Edges:
    """How each distinct piece ends, and whether it is only stops and closers."""

    pieces: pl.Series
    endings: Kinds
    trails: NDArray[np.bool_]

    def beginnings(self, numbers: Ids, after: Kinds) -> Kinds:
        """How some pieces begin, as far as that matters after these endings. Mostly it does not."""
        kinds = np.where(self.trails.take(numbers), TRAILING, OTHER).astype(np.uint8)
        unsure = np.flatnonzero(((after == SOFT) | (after == NUMBER_FOLLOWS)) & (kinds == OTHER))
        if len(unsure):
            kinds[unsure] = _first_fit(self.pieces.gather(numbers[unsure]), _BEGINNINGS, OTHER)
        return kinds


def edges_of(pieces: pl.Series, progress: Progress) -> Edges:
    endings, trails = zip(*in_parallel(_endings, slices(pieces, "Finding sentences", progress)), strict=True)
    return Edges(pieces, np.concatenate(endings), np.concatenate(trails))


def _endings(pieces: pl.Series) -> tuple[Kinds, NDArray[np.bool_]]:
    has_ending = pieces.str.contains(_ANY_ENDING)
    endings, trails = np.full(len(pieces), NO_STOP, np.uint8), np.zeros(len(pieces), np.bool_)
    if has_ending.any():
        ended, places = pieces.filter(has_ending), np.flatnonzero(has_ending.to_numpy())
        endings[places] = _first_fit(ended, _ENDINGS, HARD)
        trails[places] = ended.str.contains(_TRAILING).to_numpy()
    return endings, trails


def _first_fit(pieces: pl.Series, rules: tuple[tuple[int, str], ...], otherwise: int) -> Kinds:
    fits = pieces.to_frame().select_seq(
        pl.first().str.contains(rule).alias(str(kind)) for kind, rule in rules
    )
    kinds = np.full(len(pieces), otherwise, np.uint8)
    for kind, _ in reversed(rules):
        kinds[fits[str(kind)].to_numpy()] = kind
    return kinds


def sentence_starts(
    edges: Edges, numbers: Ids, gaps: Gaps, layouts: Kinds, settings: Settings
) -> NDArray[np.bool_]:
    """Whether a sentence has just ended at each place, given its piece, its gap and its document's layout."""
    is_auto = settings.sentences == "auto"

    starts: NDArray[np.bool_] = gaps >= (LINE if settings.sentences == "lines" else BLANK_LINE)
    if is_auto:
        starts |= (gaps == LINE) & (layouts != Layout.WRAPPED.value)

    endings = edges.endings.take(numbers[:-1])
    places = np.flatnonzero(endings != NO_STOP)
    ending = endings[places]
    ends = ending == MARKER
    if settings.sentences != "lines":
        closers = np.flatnonzero((ending == CLOSER) & (places > 0))
        ending[closers[np.isin(endings[places[closers] - 1], (HARD, SOFT))]] = SOFT
        ending[(ending == LIST_NUMBER) & (gaps[places] >= LINE)] = NO_STOP
        at_stop = _ENDS_SENTENCE[ending, edges.beginnings(numbers[places + 1], ending)]
        ends |= at_stop & (layouts[places] != Layout.MARKED.value) if is_auto else at_stop
    starts[places[ends] + 1] = True

    if settings.punctuation == "attached":
        starts &= gaps != GLUED
    return starts
