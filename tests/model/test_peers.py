"""The same numbers as NLTK and KenLM, where the definitions agree."""

import math
import shutil
import subprocess

import pytest
from hypothesis import given
from hypothesis import strategies as st
from nltk import lm
from nltk.lm.preprocessing import padded_everygram_pipeline

from tallygram import InputError, Model
from tallygram_corpora import examples
from training import lines, sentences

NLTK = {
    "mle": lm.MLE,
    "add-k": lm.Laplace,
    "witten-bell": lm.WittenBellInterpolated,
    "absolute": lambda order: lm.AbsoluteDiscountingInterpolated(order, discount=0.75),
    "kneser-ney": lambda order: lm.KneserNeyInterpolated(order, discount=0.75),
    "stupid-backoff": lambda order: lm.StupidBackoff(order=order),
}
BACKING_OFF = [
    "interpolation",
    "absolute",
    "witten-bell",
    "kneser-ney",
    "modified-kneser-ney",
    "discount-backoff",
]
STORY = examples()["story-english"].path.read_text(encoding="utf-8")


@given(sentences, st.integers(2, 4), st.sampled_from(list(NLTK)), st.data())
def test_the_nltk_preset_gives_nltks_probabilities(corpus, order, smoothing, data):
    peer = NLTK[smoothing](order)
    peer.fit(*padded_everygram_pipeline(order, corpus))
    model = Model.from_text(lines(corpus), preset="nltk", order=order, smoothing=smoothing, read_as="text")
    # Above bigrams, NLTK's Kneser-Ney does not sum to 1 after <s>.
    starts = ["<s>"] * (smoothing != "kneser-ney" or order == 2)
    context = data.draw(st.lists(st.sampled_from([*"abc", *starts]), min_size=order - 1, max_size=order - 1))
    for word in ("a", "b", "</s>", "zebra"):
        ours = model.probability(word, after=" ".join(context))
        assert float(ours or 0) == pytest.approx(peer.score(word, context))


@pytest.mark.parametrize("order", [2, 3, 5])
@pytest.mark.parametrize("smoothing", BACKING_OFF)
def test_kenlm_loads_the_arpa_file_and_gives_our_scores(tmp_path, order, smoothing):
    kenlm = pytest.importorskip("kenlm", reason="the kenlm module is not installed")
    for text in (STORY, "a b\nb"):
        model = Model.from_text(text, order=order, smoothing=smoothing, read_as="text")
        model.export(tmp_path / "model.arpa", overwrite=True)
        peer = kenlm.Model(str(tmp_path / "model.arpa"))
        for sentence in [*model.generate(20), "the ferry was late", "a zebra b the the"]:
            if sentence:
                assert peer.score(sentence) == pytest.approx(model.score(sentence).log10, rel=1e-5)


@pytest.mark.parametrize("smoothing", ["mle", "add-k", "good-turing", "stupid-backoff"])
def test_an_estimator_that_arpa_cannot_express_is_refused_and_nothing_is_written(tmp_path, smoothing):
    with pytest.raises(InputError, match="ARPA"):
        Model.from_text("a b c", order=2, smoothing=smoothing).export(tmp_path / "model.arpa")
    assert not list(tmp_path.iterdir())


@pytest.mark.skipif(not shutil.which("lmplz"), reason="KenLM's lmplz and query are not on the PATH")
@pytest.mark.parametrize("order", [2, 3, 4, 5])
def test_the_kenlm_preset_gives_the_perplexity_of_lmplz_and_query(tmp_path, order):
    text = [line for line in STORY.replace(". ", ".\n").splitlines() if line.strip()]
    training, test = "\n".join(text[:-30]) + "\n", "\n".join(text[-40:]) + "\n"
    build = ["lmplz", "-o", str(order), "-S", "100M", "--discount_fallback", "--arpa", tmp_path / "peer.arpa"]
    subprocess.run(build, input=training.encode(), check=True, capture_output=True)
    query = subprocess.run(
        ["query", tmp_path / "peer.arpa"], input=test.encode(), check=True, capture_output=True
    )
    theirs = float(query.stdout.decode().split("including OOVs:")[1].split()[0])
    ours = Model.from_text(training, preset="kenlm", order=order).perplexity(test).perplexity
    assert math.isclose(ours, theirs, rel_tol=1e-4)
