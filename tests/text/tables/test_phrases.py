from fractions import Fraction

from tallygram import Model


def test_a_few_phrases_in_a_word_list_count_as_words():
    model = Model.from_text("word,count\nthe,5\ncity,2\nNew York,3\n")
    assert model.probability("the") == Fraction(5, 10)
    assert "new_york" in model.counts()["gram"]
    assert "New York" in model.notes[0]


def test_a_bigram_beside_its_context_stays_a_bigram():
    model = Model.from_text("C(i)=5, C(want)=4, C(to)=6, C(want to)=3")
    assert model.probability("to", after="want") == Fraction(3, 4)
