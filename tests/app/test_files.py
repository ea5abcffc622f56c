import pytest

from driving import running
from tallygram.teach.workspace import load
from tallygram.text.source import Source

TEA = Source(examples=("tea",))


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    (tmp_path / "books").mkdir()
    (tmp_path / "books" / "one.txt").write_text("red fish blue fish")
    (tmp_path / "books" / "two.txt").write_text("old fish")
    monkeypatch.chdir(tmp_path)
    return tmp_path


def words(user):
    return int(user.app.snapshot.corpus.counts.sum())


async def test_an_example_brings_its_sentence_and_switches_and_takes_them_away_again():
    async with running(TEA, sentence="I like tea", settings={"case": "keep"}) as user:
        await user.press("ctrl+o", *"sam", "enter")
        assert (user.workspace.sentence, user.workspace.settings.changes()) == (
            "I am Sam",
            {"order": "2", "case": "keep"},
        )
        await user.press("ctrl+o", "down", "enter")
        assert (user.workspace.sentence, user.workspace.settings.changes()) == ("a b a", {"case": "keep"})


async def test_a_typed_sentence_stays_when_another_corpus_is_opened():
    async with running(TEA) as user:
        await user.press(*"my words", "ctrl+o", *"sam", "enter")
        assert user.workspace.sentence == "my words"


async def test_the_picker_walks_folders_and_adds_a_second_file_once():
    async with running(TEA) as user:
        await user.press("ctrl+o", "tab", "down", "enter", "down", "enter")
        assert words(user) == 4
        await user.press("ctrl+o", *"two", "f2")
        assert words(user) == 6
        assert "one.txt + 1 more" in user.screen()
        await user.press("ctrl+o", *"two", "f2")
        assert "two.txt is in the corpus already" in user.screen()


async def test_a_whole_folder_opens_as_one_corpus():
    async with running(TEA) as user:
        await user.press("ctrl+o", *"books/", "end", "enter")
        assert words(user) == 6


async def test_a_path_dropped_on_the_terminal_opens_and_is_read_afresh_each_time(folder):
    path = folder / "my notes.txt"
    async with running(TEA) as user:
        for text in ("a b", "a b c"):
            path.write_text(text)
            await user.press("ctrl+o")
            await user.paste(f"'{path}' ")
            await user.press("enter")
            assert words(user) == len(text.split())
            assert f"│ {text}  " in user.pane("corpus")


async def test_a_binary_file_is_refused_and_the_last_good_model_stays(folder):
    (folder / "paper.pdf").write_bytes(b"%PDF-1.7\n\x00\x01\x02")
    async with running(TEA) as user:
        await user.press("ctrl+o", *"paper", "enter")
        assert "PDF" in user.pane("corpus")
        assert words(user) == 6


async def test_opening_or_quitting_asks_before_typing_is_lost():
    async with running(TEA, pane="corpus") as user:
        await user.press(*"mine", "ctrl+o", *"sam", "enter", "escape", "ctrl+q")
        assert "Lose your typing?" in user.screen()
        await user.press("n")
        assert user.workspace.source.texts[0].endswith("mine")
        await user.press("escape", *"quy")
        assert user.app.return_code is None
        await user.press("ctrl+q", "ctrl+q", "y")
        assert user.app.return_code == 0


async def test_a_saved_workspace_opens_as_it_was_and_quitting_no_longer_asks(folder):
    async with running(TEA, pane="corpus") as user:
        await user.press(*"mine", "escape", "C", "z", "s", *"demo", "enter")
        saved = user.workspace
        assert "Saved demo.toml" in user.screen()
        await user.press("q")
        assert user.app.return_code == 0
    async with running(TEA) as user:
        await user.press("ctrl+o", *"demo", "enter")
        assert user.workspace == saved == load(folder / "demo.toml")


async def test_a_file_is_overwritten_only_with_consent(folder):
    path = folder / "workspace.toml"
    path.write_text("precious")
    async with running(TEA) as user:
        await user.press("ctrl+s", "enter", "enter", "n")
        assert path.read_text() == "precious"
        await user.press("ctrl+s", "enter", "y")
        assert load(path).source == TEA


async def test_saving_into_a_missing_folder_asks_again():
    async with running(TEA) as user:
        await user.press("ctrl+s", *"nowhere/demo", "enter")
        assert "There is no folder nowhere" in user.screen()
        assert "Save the workspace" in user.screen()


async def test_a_newer_workspace_is_refused_and_changes_nothing(folder):
    (folder / "next.toml").write_text("format = 2")
    async with running(TEA) as user:
        await user.press("ctrl+o", *"next", "enter")
        assert "newer tallygram" in user.screen()
        assert user.workspace.source == TEA


async def test_a_picture_of_the_screen_can_be_saved(folder):
    async with running(TEA) as user:
        await user.press("ctrl+p", *"picture", "enter", "enter")
        assert "coffee" in (folder / "tallygram.svg").read_text(encoding="utf-8")
