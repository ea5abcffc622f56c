"""Tables as the commands meet them: partial, typed from a question, or exported and read back."""

from itertools import permutations

import pytest

from commands import answer, refusal, run

PARTIAL = "i: 2533\nwant: 927\ni want: 827\nwant to: 608\nto eat: 686"


def exact(table, *args):
    return answer("next", "--text", table, *args)["rows"][0]["exact"]


def read_back(tmp_path, text, form, *switches):
    path = tmp_path / "exported"
    path.write_bytes(run("count", "--text", text, "--format", form, *switches).stdout_bytes)
    return path


def test_n_of_a_partial_table_is_the_sum_of_the_word_counts_that_it_lists():
    assert exact(PARTIAL + "\nN = 3460", "--word", "i") == "2533/3460"
    assert answer("count", "--text", PARTIAL)["tokens"] == 3460


def test_a_lower_order_of_a_partial_table_has_only_the_rows_that_it_lists():
    rows = answer("count", "--text", "a b c: 2\na d e: 7\na b: 3\na f: 1", "--order", 2)["rows"]
    assert [(row["gram"], row["probability"]) for row in rows] == [(["a", "b"], 3 / 4), (["a", "f"], 1 / 4)]
    assert "no bigrams" in run("count", "--text", "a b c: 2\na d e: 7", "--order", 2).stderr


def test_the_working_says_when_a_context_has_no_count_of_its_own():
    assert "sum of its listed followers" in run("next", "--text", PARTIAL, "--after=to", "--word=eat").stdout


def test_an_n_gram_commoner_than_its_context_is_refused():
    assert '"a b" occurs 5 times, but "a" only 2' in refusal("count", "--text", "a: 2, a b: 5")


def test_the_total_of_a_matrix_row_is_the_count_of_its_context():
    matrix = ",i,want,Total\ni,5,827,2533\nwant,2,0,927\nTotal,7,827,3460"
    assert exact(matrix, "--after", "i", "--word", "want") == "827/2533"
    assert exact(",a,b,Total\na,.25,.75,1\nb,.5,.5,1", "--word", "a") is None


@pytest.mark.parametrize(
    "table",
    [
        "(I, am): 1\n(I, do): 3",
        "I: 4\n(I am): 1\n(am Sam): 1",
        'bigram,count\n"(I,am)",1\n"(I,do)",3',
        "{('i','am'): 1, ('i','do'): 3}",
        "P(I/<s>) = 1\nP(am/I) = 1/4\nP(</s>/am) = 1\nP(</s>) = 0.1",
    ],
)
def test_bigrams_in_brackets_or_with_a_slash_for_the_bar_are_bigrams(table):
    assert exact(table, "--after", "I", "--word", "am") == "1/4"


def test_a_row_of_total_words_is_no_word():
    assert answer("count", "--text", "a: 4, b: 3, total words = 7")["tokens"] == 7


def test_advice_fits_the_table():
    assert "--markers none" in run("score", "--text", PARTIAL, "-s", "i want").stderr
    assert "smoothing" not in run("score", "--text", "P(a) = 0.2, P(b) = 0.8", "-s", "c").stderr


@pytest.mark.parametrize("form", ["text", "csv", "json"])
class TestAnExportReadsBack:
    def test_with_its_stated_vocabulary(self, tmp_path, form):
        path = read_back(tmp_path, "a: 4, b: 3, V = 10", form)
        assert answer("score", path, "-s", "a", "--k", 1)["results"][0]["exact"] == "5/17"

    def test_with_no_end_marker_that_only_v_held(self, tmp_path, form):
        path = read_back(tmp_path, "a a b", form, "--vocab-adds", "end")
        assert answer("score", path, "-s", "a", "--k", 1)["results"][0]["exact"] == "3/7"

    def test_however_long_it_is(self, tmp_path, form):
        text = " ".join(['"a"', "a", *(f"w{number}" for number in range(25_000))])
        counted = answer("count", read_back(tmp_path, text, form, "--punctuation", "attached"), "--top", 1)
        assert (counted["types"], counted["rows"][0]["gram"], counted["notes"]) == (25_002, ['"a"'], [])


@pytest.mark.parametrize("mark", [":", " =", " -"])
def test_words_and_bigrams_with_marks_may_come_in_any_order(mark):
    for rows in permutations(["i want: 827", "want to: 608", "i: 2533", "want: 927"]):
        assert exact("\n".join(rows).replace(":", mark), "--after", "want") == "608/927"
