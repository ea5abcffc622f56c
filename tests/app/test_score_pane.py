import re
import threading

from driving import running
from tallygram.app.dialogs import compare

LONG = " ".join(["I like tea"] * 100)


async def test_the_first_screen_shows_the_whole_product():
    async with running(sentence="I like tea") as user:
        assert "= 4/216 = 1/54 ≈ 0.018519" in user.pane("score")
        assert "log₁₀ −1.732 · perplexity 3.78" in user.pane("score")


async def test_a_zero_names_its_factor_and_one_key_smooths_it():
    async with running("red blue red") as user:
        await user.type("red green")
        assert "P(green) = 0: an unknown word" in user.pane("score")
        assert "F2 add-one" in user.pane("score")
        await user.press("f2")
        assert "= 3/36 = 1/12" in user.pane("score")
        assert "V = 2 + <unk> = 3" in user.pane("score")


async def test_moving_along_the_factors_shows_the_running_product_and_opens_one():
    async with running(sentence="I like tea", settings={"k": 1}) as user:
        await user.press("escape", "right", "right")
        assert "= 9/121" in user.pane("score")
        await user.press("enter", "right")
        assert "(1 + 1)/(6 + 5) = 2/11" in user.screen()


async def test_a_long_product_stays_in_sight_while_its_factors_scroll():
    async with running(sentence=LONG) as user:
        assert "× 10⁻¹⁷⁴" in user.pane("score")
        assert "–300 of 300" in user.pane("score")
        await user.press("up")
        assert "of 300, multiplied" in user.pane("score")


async def test_shuffling_changes_a_bigram_score_but_not_a_unigram_one():
    async with running(sentence="I like tea") as user:
        await user.press("f3")
        assert sorted(user.workspace.sentence.split()) == ["i", "like", "tea"]
        assert user.pane("score").count("1 1/54") == 2
    async with running(sentence="I like tea", settings={"order": 2}, size=(160, 48)) as user:
        await user.press("f3")
        assert "= 0" in user.pane("score")
        assert "1/2" in user.pane("score")


async def test_pasted_lines_are_ranked_and_can_be_taken_back():
    async with running() as user:
        await user.paste("tea tea\nI like")
        shown = user.pane("score")
        assert shown.index("1/9 I like") < shown.index("1/36 tea tea")
        await user.press("escape", "u")
        assert (user.workspace.sentence, user.workspace.kept) == ("I like", ("tea tea",))
        await user.press("escape", "delete", "y")
        assert user.workspace.kept == ()


async def test_tab_accepts_the_likeliest_next_word_and_ties_show():
    async with running(settings={"order": 2}) as user:
        await user.press("tab", "tab")
        assert user.workspace.sentence == "i like"
        assert "1/2 coffee · tea" in user.pane("score")


async def test_the_checker_finds_a_convention_and_enter_adopts_it():
    async with running(sentence="I like tea") as user:
        await user.press("f4")
        await user.type("1/512")
        assert "</s>" in user.pane("score")
        await user.press("enter")
        assert "2. markers end" in user.screen()
        await user.press("enter", "f4")
        assert "= 1/512" in user.pane("score")


async def test_zoomed_it_is_a_worked_solution():
    async with running(sentence="I like tea", size=(160, 60)) as user:
        await user.press("ctrl+l")
        assert all(heading in user.screen() for heading in ("Question", "Given", "To find", "Final answer"))


async def test_the_length_law_supplies_a_factor():
    async with running("a: 4, b: 3, c: 1", sentence="cab", settings={"unit": "letter"}) as user:
        user.app.change(lengths=user.workspace.lengths.but(r="1/2"))
        await user.press("escape", "4", "u")
        assert "3/1024" in user.pane("score")
        assert "heads" in user.pane("score")


async def test_compare_adopts_the_chosen_estimator_and_the_best_k():
    async with running(
        "a a a b", sentence="a a b", settings={"vocab_adds": "none", "markers": "none"}
    ) as user:
        await user.press("f5", "down", "s")
        assert "add-one" in user.screen()
        await user.press("enter")
        assert (user.workspace.settings.smoothing, user.workspace.settings.k) == ("add-k", 1)


async def test_generating_shows_each_draw():
    async with running(settings={"order": 2}) as user:
        await user.press("f6")
        assert "P(i | <s>)" in user.screen()
        assert "P(like | i)" not in user.screen()
        await user.press("space")
        assert "P(like | i)" in user.screen()
        await user.press("enter", "u")
        assert user.workspace.sentence in ("i like tea", "i like coffee")


async def test_labels_close_up_to_keep_a_short_bigram_product_in_sight():
    async with running("I am Sam", sentence="I am Sam", settings={"order": 2}) as user:
        assert "i|<s>   am|i   sam|am   </s>|sam" in user.pane("score")


async def test_a_tall_pane_lists_each_factors_surprise():
    async with running("a: 4, b: 2, c: 1, d: 1", sentence="a b c", size=(160, 48)) as user:
        rows = re.findall(r"(0\.\d+) +(\d\.\d\d) +█\S* +(\w)", user.pane("score"))
        assert rows == [("0.5", "1.00", "a"), ("0.125", "2.00", "b"), ("0.0156", "3.00", "c")]


async def test_a_kept_sentence_is_still_the_one_compared():
    async with running(sentence="I like tea") as user:
        await user.press("enter", "f5")
        assert "“I like tea”" in user.screen()
        await user.press("escape", "ctrl+t")
        assert "P = 1/54" in user.screen()


async def test_a_sweeps_progress_stands_below_the_finished_table(monkeypatch):
    release, sweep = threading.Event(), compare.sweep

    def slowly(model, test, progress):
        progress("Sweeping", 0.5)
        release.wait(30)
        return sweep(model, test, progress)

    monkeypatch.setattr(compare, "sweep", slowly)
    async with running("a b c\n" * 20, size=(160, 48)) as user:
        await user.press("f5", "down")
        user.send("s")
        await user.until("Sweeping")
        assert "held out" in user.screen() and "★ lowest" in user.screen()
        release.set()
        await user.settle()
        assert "Sweeping" not in user.screen() and "Best of" in user.screen()
