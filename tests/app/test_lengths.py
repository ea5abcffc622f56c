import threading
from fractions import Fraction

from driving import running
from tallygram.lengths import study
from tallygram.text.source import Source

BROWN = Source(examples=("brown-lengths",))


def exploring(*source, **options):
    return running(*source, pane="lengths", **options)


async def test_the_first_screen_charts_the_geometric_law_at_its_best_fit():
    async with running() as user:
        pane = user.pane("lengths")
        assert all(
            text in pane for text in ("mean 3.17", "r = 0.684", "P(#) = 0.316", "● geometric  best fit")
        )


async def test_r_moves_in_coarse_and_fine_steps_and_the_mean_follows():
    async with exploring() as user:
        await user.press(*["right"] * 7)
        assert all(
            text in user.pane("lengths") for text in ("r = 0.750", "P(#) = 0.250", "mean 4.00", "adjusted")
        )
        await user.press(".", "shift+right", ",", "left")
        assert user.workspace.lengths.r == Fraction(3, 4)


async def test_an_r_of_one_is_refused_and_another_can_be_typed():
    async with exploring() as user:
        await user.press("r", "1", "enter")
        assert "From r = 1 up" in user.screen()
        await user.press("/", "3", "enter")
        assert "r = 0.333" in user.pane("lengths")


async def test_one_key_visits_the_best_r_under_each_criterion():
    async with exploring(BROWN) as user:
        await user.press("left")
        for best in ("0.793", "0.785", "0.851", "0.673"):
            await user.press("b")
            assert f"r = {best}" in user.pane("lengths")


async def test_the_strings_of_a_length_add_up_to_one_and_scroll():
    async with exploring("cab cab aab") as user:
        await user.press("5")
        assert "Σ P(S) = 9/9 = 1" in user.pane("lengths")
        await user.press("right")
        assert "4/9 × 4/9" in user.pane("lengths")
        await user.press("end")
        assert "2/9 × 2/9" in user.pane("lengths") and "81/81  cc" in user.pane("lengths")


async def test_the_length_law_turns_the_total_into_nines():
    async with exploring(BROWN) as user:
        await user.press("6")
        assert "no limit" in user.pane("lengths")
        await user.press("space", "r", *"0.1", "enter")
        assert all(text in user.pane("lengths") for text in ("= 1/9", " 0.99 ", " 0.999 "))


async def test_the_coin_steps_and_repeats_from_its_seed():
    async with exploring() as user:
        await user.press("7", *["space"] * 16)
        first = user.pane("lengths")
        assert "made:" in first
        await user.press("backspace")
        assert "Flip the coin" in user.pane("lengths")
        await user.press(*["space"] * 16)
        assert user.pane("lengths") == first
        await user.press("n", "5", "enter")
        assert "seed 5" in user.pane("lengths")


async def test_a_run_of_the_coin_grows_to_a_hundred_thousand_words(monkeypatch):
    monkeypatch.setattr("tallygram.app.panes.lengths_display._GROWTH_INTERVAL", 0.01)
    async with exploring() as user:
        await user.press("7", "enter")
        await user.until("100,000 words")
        assert "variation 0.00" in user.pane("lengths")


async def test_the_ranking_says_where_a_law_fails_and_leads_to_a_better_one():
    async with exploring(BROWN) as user:
        await user.press("9")
        assert "expects 20.7% one-letter words" in user.pane("lengths")
        await user.press("down", "8")
        assert "● gamma-mixture" in user.pane("lengths") and "0.0004 bits" in user.pane("lengths")


async def test_a_laws_parameters_move_by_key_or_are_typed():
    async with exploring(BROWN) as user:
        await user.press(*["down"] * 4, "n", "right")
        assert "◂c 0.535▸" in user.pane("lengths")
        await user.press("r", *"b=0,c=0.5", "enter")
        assert "b 0.000" in user.pane("lengths")
        await user.press("b")
        assert "0.0317 bits" in user.pane("lengths")


async def test_no_key_waits_for_a_fit(monkeypatch):
    release, ranking = threading.Event(), study.ranking
    monkeypatch.setattr(study, "ranking", lambda histogram: release.wait(30) and ranking(histogram))
    async with exploring() as user:
        for keys, expected in ((["9"], "Fitting the laws"), (["8", "right"], "r = 0.690")):
            user.send(*keys)
            await user.until(expected)
        assert user.app.pane.study.ranking is None
        release.set()


async def test_keys_pressed_before_a_fit_lands_are_kept(monkeypatch):
    release, ranking = threading.Event(), study.ranking
    monkeypatch.setattr(study, "ranking", lambda histogram: release.wait(30) and ranking(histogram))
    async with exploring(BROWN) as user:
        user.send(*["down"] * 4, "n", "right", "right", "left", "T")
        await user.until("Theme")
        release.set()
        await user.settle()
        assert "◂c 0.535▸" in user.pane("lengths")


async def test_the_coin_keeps_a_place_for_its_chart():
    async with exploring(zoom=True) as user:
        await user.press("7")
        assert "Finished words are charted here." in user.screen()


async def test_the_scale_turns_to_logarithms_and_residuals():
    async with exploring(BROWN) as user:
        await user.press("x")
        assert "1% ┤" in user.pane("lengths")
        await user.press("x")
        assert "−17% ┤" in user.pane("lengths")


async def test_lengths_are_of_words_or_sentences_over_tokens_or_types():
    async with exploring() as user:
        await user.press("y")
        assert "word types · mean 3.50" in user.pane("lengths")
        await user.press("y", "m")
        assert "sentences · mean 3.00" in user.pane("lengths")


async def test_a_table_has_no_sentences_and_says_so():
    async with exploring("a: 4, bb: 3") as user:
        await user.press("m", "right", "down")
        assert "is a table" in user.pane("lengths")
        await user.press("m")
        assert "mean 1.43" in user.pane("lengths")


async def test_the_law_is_lent_to_the_scorer_for_the_lengths_that_it_scores():
    async with exploring() as user:
        await user.press("u")
        assert (user.workspace.lengths.scores, user.workspace.lengths.of) == (True, "sentences")
        assert "in scores" in user.pane("lengths")


async def test_zoomed_there_is_room_for_the_criteria_and_the_ranking():
    async with exploring(BROWN, size=(160, 48)) as user:
        await user.press("z")
        assert all(
            text in user.screen() for text in ("least squares", "gamma-mixture", "observed − geometric")
        )


async def test_every_key_is_harmless_in_every_view_even_with_no_corpus():
    keys = ["left", "right", "up", "down", "end", "space", "b", "b", "b", "x", ".", "down", "right", "v"]
    for source in (Source(), "a"):
        async with exploring(source) as user:
            await user.press(*keys * 5)
            assert user.workspace.lengths.show == "fit"
