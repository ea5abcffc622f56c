import gc
import threading
import weakref
from pathlib import Path

import pytest

from driving import running
from tallygram.app.actions import declared_in
from tallygram.app.commands import MODULES
from tallygram.model.model import Model
from tallygram.text import reading
from tallygram.text.source import Source

TITLES = ("1 Corpus", "2 Counts", "3 Score", "4 Lengths")


def panes_in_sight(user):
    return [title for title in TITLES if f" {title} " in user.screen()]


async def test_the_first_screen_has_the_convention_four_panes_and_one_line_of_keys():
    async with running(Source(examples=("tea",)), sentence="I like tea") as user:
        lines = user.screen().split("\n")
        assert lines[0].split() == [
            "tallygram",
            "tea",
            "lowercase",
            "·",
            "no",
            "punctuation",
            "·",
            "no",
            "markers",
            "·",
            "unigram",
            "·",
            "MLE",
        ]
        assert lines[1].startswith("╭─ 1 Corpus ────── text · 2 sentences ─╮╭─ 2 Counts ─")
        assert lines[10].startswith("╭─ 3 Score ─")
        assert lines[11].startswith("│ > I like tea ")
        assert lines[23].startswith(" F1 Help  ^n Pane  ^l Zoom  ^t Conventions  ^o Open  ^q Quit")


async def test_keys_that_arrive_together_act_in_the_order_typed():
    async with running("") as user:
        await user.press(*"tex", "backspace", "a", "ctrl+n", "ctrl+n", *"a b", "escape", "2", "z")
        workspace = user.workspace
        assert (workspace.sentence, workspace.source.texts) == ("tea", ("a b",))
        assert (workspace.pane, workspace.zoom) == ("counts", True)


async def test_plain_keys_are_typed_in_a_field_and_are_commands_outside_it():
    async with running() as user:
        await user.type("q1z?")
        assert (user.workspace.sentence, user.workspace.pane) == ("q1z?", "score")
        await user.press("escape", "1", "3", "4")
        assert (user.workspace.sentence, user.workspace.pane) == ("q1z?", "lengths")
        assert "? Help" in user.screen()


async def test_escape_and_a_quick_key_that_arrive_as_one_still_act_as_two():
    async with running() as user:
        await user.press("alt+2")
        assert (user.workspace.pane, user.workspace.sentence) == ("counts", "")


async def test_zoom_shows_one_pane_follows_the_focus_and_outlasts_escape():
    async with running() as user:
        await user.press("ctrl+l", "escape")
        assert panes_in_sight(user) == ["3 Score"]
        await user.press("2")
        assert panes_in_sight(user) == ["2 Counts"]
        await user.press("z")
        assert panes_in_sight(user) == list(TITLES)


@pytest.mark.parametrize("size", [(79, 24), (80, 23), (20, 5)])
async def test_a_small_terminal_shows_one_pane_at_a_time(size):
    async with running() as user:
        await user.resize(*size)
        assert panes_in_sight(user) == ["3 Score"]
        await user.press("ctrl+n", "ctrl+n")
        assert panes_in_sight(user) == ["1 Corpus"]
        await user.resize(80, 24)
        assert panes_in_sight(user) == list(TITLES)


async def test_a_click_moves_to_a_pane_unless_a_dialog_is_open():
    async with running(size=(160, 48)) as user:
        await user.click(150, 1)
        assert user.workspace.pane == "counts"
        await user.press("o")
        await user.click(2, 2)
        assert user.workspace.pane == "counts"


@pytest.mark.parametrize("number", "1234")
async def test_each_pane_has_its_own_help_and_the_keys_that_work_everywhere(number):
    async with running(size=(100, 90)) as user:
        await user.press("escape", number, "?")
        screen, pane = user.screen(), user.app.pane
        assert f"Help: {pane.NAME.capitalize()}" in screen
        assert " ".join(pane.ABOUT.split()[:4]) in screen
        assert "^t c           Conventions and model" in screen
        assert "F8 Lessons" in screen and "F5 Compare  F6 Generate" in screen


async def test_closing_a_dialog_returns_to_the_field():
    async with running() as user:
        await user.press("t", "f1", "x", "escape", "e", "ctrl+t", "escape", "a")
        assert user.workspace.sentence == "tea"


async def test_the_palette_runs_an_action_of_any_pane():
    async with running() as user:
        await user.press("ctrl+r", *"case lower", "enter")
        assert "case kept" in user.screen()
        await user.press("ctrl+p", *"edit the text", "enter", "!")
        assert user.workspace.source.texts == ("I like tea\nI like coffee!",)


async def test_no_pane_takes_a_key_that_should_work_everywhere():
    shared = {key for module in MODULES for action in declared_in(module) for key in action.keys}
    async with running() as user:
        for pane in user.app.panes.values():
            own = {key for offer in pane.offers() for key in offer.action.keys}
            assert own & shared <= {"escape", "tab", "shift+tab"}, pane.NAME


async def test_only_what_changed_is_redone(monkeypatch):
    calls, read, train = [], reading.read, Model.train
    async with running() as user:
        monkeypatch.setattr(reading, "read", lambda *a, **k: calls.append("read") or read(*a, **k))
        monkeypatch.setattr(Model, "train", lambda *a, **k: calls.append("train") or train(*a, **k))
        await user.press(*"tea", "escape", "4", "right", "z", "2", "down")
        assert calls == []
        await user.press("C")
        assert calls == ["train"]
        await user.press("R")
        assert calls == ["train", "read", "train"]


async def test_a_slow_load_shows_progress_leaves_the_keys_alive_and_can_be_cancelled(monkeypatch):
    def endless(source, settings, progress):
        while True:
            progress("Reading", 0.5)
            threading.Event().wait(0.005)

    async with running(Source(examples=("tea",))) as user:
        model = user.app.snapshot.model
        monkeypatch.setattr(reading, "read", endless)
        user.send("ctrl+o", *"sam", "enter")
        await user.until("Reading ▕█████     ▏ 50%")
        user.send("!")
        await user.until("I am Sam!")
        await user.press("ctrl+c")
        assert (user.workspace.source.examples, user.workspace.settings.order) == (("tea",), None)
        assert user.app.snapshot.model is model
        assert "50%" not in user.screen()


async def test_a_fault_in_the_model_is_shown_and_the_app_goes_on(monkeypatch):
    async with running() as user:
        monkeypatch.setattr(Model, "train", lambda *a, **k: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            await user.press("escape", "C")
        await user.press("3", "i", "x")
        assert "ZeroDivisionError" in user.screen()
        assert "lowercase" in user.screen()
        assert user.workspace.sentence == "x"


def test_the_manual_has_every_key_that_works_everywhere():
    manual = (Path(__file__).parents[2] / "docs" / "keys.md").read_text(encoding="utf-8")
    for action in (action for module in MODULES for action in declared_in(module)):
        for key in action.keys:
            name = key.replace("escape", "esc")
            assert f"`{name}`" in (manual if len(key) == 1 else manual.lower()), action.title


async def test_a_long_convention_takes_a_second_line_rather_than_lose_its_end():
    async with running(settings={"preset": "nltk", "order": 2, "smoothing": "kneser-ney"}) as user:
        top = user.screen().partition("╭")[0]
        assert all(part in top for part in ("lowercase", "Kneser-Ney", "full padding", "unigram base"))
        await user.press("ctrl+t", "0", "escape")
        assert user.screen().split("\n")[1].startswith("╭")


async def test_the_footer_offers_more_as_it_has_room():
    async with running(sentence="I like tea") as user:
        assert user.screen().endswith("^o Open  ^q Quit  F4 Check  ^p More")
        await user.resize(160, 48)
        assert "F8 Lessons  F3 Shuffle  F5 Compare  F6 Generate" in user.screen()
        await user.press("ctrl+p")
        assert user.screen().index("Lessons: start one") < user.screen().index("Keep the sentence")


async def test_a_zoomed_pane_keeps_the_way_back_in_the_footer():
    async with running(pane="lengths", zoom=True) as user:
        assert "z Zoom" in user.screen()


async def test_hidden_panes_let_go_of_a_model_that_was_replaced():
    async with running(sentence="I like tea", settings={"order": 2}) as user:
        old = weakref.ref(user.app.snapshot.model)
        await user.press("escape", "4", "z", "C")
        gc.collect()
        assert old() is None
        await user.press("z")
        assert "<s> I" in user.pane("counts") and "= 1/2" in user.pane("score")


async def test_the_corpus_name_comes_before_the_brand(tmp_path):
    book = tmp_path / "alice-gutenberg.txt"
    book.write_text("I like tea")
    async with running(Source(paths=(book,)), settings={"order": 2}) as user:
        assert user.screen().startswith(" alice-gutenberg.txt ")
