import pytest

from driving import running
from tallygram.app.dialogs import practice
from tallygram.teach.drawing import Draft
from tallygram.text.source import Source

OWN_LESSON = 'format = 1\n[[steps]]\ntitle = "Mine [b]"\ntext = "N is {N} \\u001b[/]."\n'


@pytest.fixture
def about_tea(monkeypatch):
    monkeypatch.setattr(practice, "draft", lambda *_: Draft("I like tea\nI like coffee", "I like tea"))


async def start(user, name):
    await user.press("escape", "l", *name, "enter")


async def test_one_key_opens_the_model_answer_and_arrows_change_the_question():
    async with running(sentence="I like tea") as user:
        for ending in ("1/54 ≈ 0.018519", "PP ≈ 3.7798", "P(tea) = 1/6", "r = 13/19"):
            await user.press("right" if user.app.dialogs else "f9")
            await user.press("end")
            assert ending in user.screen().partition("Final answer")[2]


async def test_the_model_answer_follows_the_pane_and_says_what_it_lacks():
    async with running(Source(examples=("brown-lengths",))) as user:
        await user.press("f9")
        assert "[fit of r]" in user.screen()
        await user.press("right")
        assert "has no words to score" in user.screen()
    async with running() as user:
        await user.press("f9", "s")
        assert "There is no sentence yet" in user.screen()


async def test_the_model_answer_is_saved_in_the_format_of_its_name(tmp_path):
    async with running(sentence="I like tea") as user:
        await user.press("f9")
        await user.press("s")
        await user.paste(str(tmp_path / "tea.tex"))
        await user.press("enter")
        assert r"\frac{4}{216}" in (tmp_path / "tea.tex").read_text()


async def test_copying_claims_no_success_and_a_guest_cannot_save():
    async with running(sentence="I like tea", guest=True) as user:
        await user.press("f9")
        await user.press("m")
        assert user.app.clipboard.startswith("#### Question")
        assert "which may refuse" in user.screen()
        await user.press("s")
        assert "Save" not in user.screen()


async def test_practice_marks_an_answer_without_giving_it_away(about_tea):
    async with running(sentence="mine") as user:
        await user.press("escape", "p")
        await user.press(*"1/16", "enter")
        assert "divided by V = 4" in user.screen()
        assert "1/54" not in user.screen()
        await user.press("backspace", "backspace", *"54", "enter")
        assert "Correct" in user.screen()
        await user.press("enter")
        assert "question 2" in user.screen()
        assert "solved 1" in user.screen()
        assert "1/54" not in user.screen()
        await user.press("escape")
        assert user.workspace.sentence == "mine"


async def test_the_working_is_shown_a_step_at_a_time(about_tea):
    async with running() as user:
        await user.press("escape", "p")
        await user.press("tab", "tab")
        assert "N = 3 + 3 = 6" in user.screen()
        assert "Step 2" not in user.screen()
        await user.press(*["tab"] * 9, *"1/54", "enter")
        assert "P(i like tea) = 1/54" in user.screen()
        assert "solved 0" in user.screen()


async def test_every_kind_of_question_can_be_drawn():
    async with running() as user:
        await user.press("escape", "p")
        for kind in practice.KINDS:
            await user.press("ctrl+t")
            assert f" {kind} · set" in user.screen()
            assert "Given" in user.screen()


async def test_a_lesson_sets_the_panes_and_keys_go_on_and_back():
    async with running() as user:
        await start(user, "unigrams")
        await user.press("f8", "]")
        assert "3/9 One factor for each word" in user.screen()
        assert "4/216 = 1/54" in user.pane("score")
        await user.press("f7")
        assert (user.workspace.step, user.workspace.sentence) == (1, "")
        await user.press(*["f8"] * 8)
        assert "last step" in user.screen()
        assert "F8 finish" not in user.screen()
        assert user.workspace.sentence == "red green"


async def test_a_lessons_numbers_follow_an_edit_which_is_not_dropped_unasked():
    async with running() as user:
        await start(user, "unigrams")
        assert "there are N = 6" in user.screen()
        await user.type("we all ")
        assert "there are N = 8" in user.screen()
        await user.press("f8")
        assert "Lose your typing?" in user.screen()
        await user.press("n")
        assert "1/9" in user.screen()
        assert "we all" in user.pane("corpus")
        await user.press("f8", "y")
        assert "2/9" in user.screen()


async def test_a_teachers_own_lesson_is_opened_and_its_text_stays_text(tmp_path):
    (tmp_path / "mine.toml").write_text(OWN_LESSON)
    async with running() as user:
        await start(user, "own")
        await user.paste(str(tmp_path / "mine.toml"))
        await user.press("enter")
        assert "Mine [b]" in user.screen()
        assert "N is 6 ␛[/]." in user.screen()
        await start(user, "leave")
        assert "Mine" not in user.screen()


async def test_a_guest_has_only_the_bundled_lessons_and_the_teachers(tmp_path):
    (tmp_path / "mine.toml").write_text(OWN_LESSON)
    async with running(guest=True, lesson=str(tmp_path / "mine.toml")) as user:
        await start(user, "bigrams")
        await user.press("escape", "l")
        assert "of your own" not in user.screen()
        assert str(tmp_path) not in user.screen()
        await user.press(*"mine", "enter")
        assert "Mine [b]" in user.screen()


async def test_a_workspace_whose_lesson_is_gone_or_shorter_still_opens(tmp_path):
    async with running(lesson=str(tmp_path / "gone.toml"), sentence="tea") as user:
        assert "could not be read" in " ".join(user.screen().split())
        assert "1/6" in user.pane("score")
    async with running(lesson="unigrams", step=50) as user:
        assert "9/9" in user.screen()


async def test_f8_offers_the_lessons_even_while_typing():
    async with running() as user:
        await user.press("f8", "enter", "f8")
        assert (user.workspace.lesson, user.workspace.step) == ("unigrams", 1)
