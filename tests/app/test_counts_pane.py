import re

from driving import running
from tallygram.text.source import Source


def words(user):
    return re.findall(r"\d\.\d{4} [^a-z<]*(\S.*?) *[│▐]$", user.pane("counts"), re.MULTILINE)


async def test_the_table_follows_the_corpus_and_marks_the_scored_words():
    async with running(sentence="tea") as user:
        assert words(user) == ["i", "like", "coffee", "tea"]
        assert re.findall(r"▸.* (\w+) +│", user.pane("counts")) == ["tea"]
        await user.press("escape", "1", "enter")
        await user.type(" tea tea ")
        assert "N = 8 · V = 4" in user.pane("counts")
        assert "Σ = 1" in user.pane("counts")


async def test_rows_are_sorted_and_filtered_by_key():
    async with running() as user:
        await user.press("escape", "2", "r")
        assert words(user) == ["coffee", "i", "like", "tea"]
        await user.press("/", "e")
        assert words(user) == ["coffee", "like", "tea"]
        await user.press("escape", "escape")
        assert len(words(user)) == 4


async def test_the_last_of_many_rows_is_one_key_away():
    async with running(Source(texts=(" ".join(f"w{n}x" for n in range(10_000, 60_000)),))) as user:
        await user.press("escape", "2", "down", "end")
        assert user.workspace.counts.selected == ("w59999x",)
        assert "w59999x" in user.pane("counts")


async def test_the_matrix_shows_counts_then_probabilities_then_reconstituted_counts():
    async with running(sentence="I like", settings={"order": 2, "k": 1}) as user:
        await user.press("escape", "2", "b")
        assert re.search(r"0 +2 +0 │ 2 i\b", user.pane("counts"))
        await user.press("b")
        assert re.search(r"1/8 +3/8 +1/8 │ 1 i\b", user.pane("counts"))
        await user.press("b")
        assert re.search(r"0.25 +0.75 +0.25 │ 2 i\b", user.pane("counts"))


async def test_zoomed_it_plots_frequency_against_rank():
    async with running("a: 12, b: 6, c: 4, d: 3") as user:
        await user.press("escape", "2", "z")
        assert "slope −1.00" in user.screen()
        assert "12/25" in user.screen()


async def test_a_table_of_lengths_has_no_words():
    async with running(Source(examples=("brown-lengths",))) as user:
        assert "table of lengths" in user.pane("counts")
        assert "table of lengths" in user.pane("score")


async def test_the_counts_are_exported(tmp_path):
    async with running("a b a") as user:
        await user.press("escape", "2", "e")
        await user.paste(str(tmp_path / "mine"))
        await user.press("enter")
    assert (tmp_path / "mine.csv").read_text().splitlines()[1].startswith("a,2,0.666")


async def test_a_bigrams_fraction_has_a_heading():
    async with running(settings={"order": 2}) as user:
        assert "C/C(h) P(w|h)" in user.pane("counts")


async def test_a_table_with_no_room_for_bars_draws_none():
    async with running("a b c: 1234567\nb c d: 2", settings={"k": 1}) as user:
        assert re.search(r"1,234,567 \S+ a b c", user.pane("counts"))


async def test_a_partial_table_says_why_it_has_no_sum():
    async with running("i want: 827\nwant to: 608") as user:
        assert "Σ unknown: a partial table" in user.pane("counts")
        assert "N = 0" not in user.pane("counts")
