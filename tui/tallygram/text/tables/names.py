"""The column names that make a header, in English and Hindi. In each role, the earlier name is preferred."""

import re
import unicodedata
from collections.abc import Sequence


def _names(text: str) -> tuple[str, ...]:
    return tuple(unicodedata.normalize("NFC", text).split())


KEY = _names(
    "gram word wordform type ngram unigram bigram trigram token term words tokens types grams ngrams bigrams "
    "trigrams unigrams phrase cluster letter character char symbol lemma headword item key w "
    "शब्द पद अक्षर वर्ण टोकन shabd"
)
COUNT = _names(
    "count counts wordcount rawcount rawfrequency absolutefrequency cw countw countstar count1 "
    "freq frequency frequencies freqs wordfrequency occurrences observed tally cnt numberofwords noofwords "
    "times number total n c f गिनती आवृत्ति बारंबारता बारम्बारता संख्या गणना शब्दसंख्या शब्दोंकीसंख्या ginti"
)
PROBABILITY = _names("fraction probability prob probabilities mleprobability pw p प्रायिकता संभावना सम्भावना")
LENGTH = _names("length wordlength sentencelength len lengths letters लंबाई लम्बाई शब्दलंबाई शब्दकीलंबाई")
RANK = _names("rank index id no sno srno slno unnamed0 क्रम क्रमांक क्रमसंख्या क्रसं")
CONTEXT = _names("context history given previous prev previousword first firstword संदर्भ")
NEXT = _names("second secondword third thirdword next nextword")
NUMBERED = tuple(f"{stem}{place}" for place in range(6) for stem in ("w", "word", "token"))
KNOWN = frozenset((*KEY, *COUNT, *PROBABILITY, *LENGTH, *RANK, *CONTEXT, *NEXT, *NUMBERED, "complete"))
TOTAL = _names("total totals grandtotal totalcount totaltokens totalwords sum σ कुल योग कुलयोग कुलशब्द")


def plain(cell: str) -> str:
    """A name without its case, spaces and punctuation: "Word Count" and word_count are one."""
    kept = (char for char in cell[:60].lower() if unicodedata.category(char)[0] in "LMN")
    return unicodedata.normalize("NFC", "".join(kept))


def column_name(cell: str) -> str:
    """As `plain`, also without a unit, as in "Length (letters)"."""
    name = plain(cell)
    unit = re.fullmatch(r"([^(]+)\([^%]*\)", cell[:60])
    return plain(unit[1]) if unit and name not in KNOWN else name


def places(names: Sequence[str], role: Sequence[str]) -> list[int]:
    """The columns that have a role, best first."""
    return [place for wanted in role for place, name in enumerate(names) if name == wanted]


def key_places(titles: list[str]) -> list[int]:
    """The columns that make up an n-gram, in its order."""
    if len(numbered := places(titles, NUMBERED)) >= 2:
        return numbered
    before, after = places(titles, CONTEXT)[:1], places(titles, NEXT)
    word = [] if before and after else places(titles, KEY)[:1]
    if word and "gram" in titles[word[0]]:
        return word
    return before + word + after or numbered
