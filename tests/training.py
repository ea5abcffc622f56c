"""Models from typed text, and random corpora and settings for the laws."""

from hypothesis import strategies as st

from tallygram.model.model import Model
from tallygram.settings import SMOOTHINGS, Settings
from tallygram.text.reading import read
from tallygram.text.source import Source

TEA = "I like tea\nI like coffee\n"
SAM = "I am Sam\nSam I am\nI do not like green eggs and ham\n"
NORMALISED = [name for name in SMOOTHINGS if name not in ("good-turing", "stupid-backoff")]


def corpus_of(text, **switches):
    settings = Settings.of(**switches)
    return read(Source(texts=(text,)), settings).corpus(settings)


def train(text, **switches):
    return Model.train(corpus_of(text, **switches))


def lines(sentences):
    return "\n".join(" ".join(sentence) for sentence in sentences)


sentences = st.lists(st.lists(st.sampled_from("abcde"), min_size=1, max_size=7), min_size=1, max_size=12)
contexts = st.lists(st.sampled_from(["a", "b", "c", "z", "<s>"]), max_size=4)


def models(smoothings=SMOOTHINGS, **more):
    return st.fixed_dictionaries(
        {
            "read_as": st.just("text"),
            "order": st.integers(1, 5),
            "smoothing": st.sampled_from(smoothings),
            "k": st.sampled_from(["1", "1/3"]),
            "discount": st.sampled_from(["3/4", "1/10"]),
            "markers": st.sampled_from(["auto", "none", "both", "start", "end"]),
            **{name: st.sampled_from(values) for name, values in more.items()},
        }
    )
