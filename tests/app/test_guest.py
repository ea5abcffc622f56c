import os
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from driving import running
from tallygram.text.source import Source

WATCHED = []


def _audit(event, arguments):
    if (
        WATCHED
        and event in ("open", "os.scandir", "os.listdir", "os.mkdir")
        and not isinstance(arguments[0], int)
    ):
        WATCHED[-1].append(Path(os.fsdecode(arguments[0] or ".")).absolute())


sys.addaudithook(_audit)


@contextmanager
def paths_touched():
    WATCHED.append([])
    try:
        yield WATCHED[-1]
    finally:
        WATCHED.pop()


@pytest.fixture
def classroom(tmp_path, monkeypatch):
    (tmp_path / "named.txt").write_text("the named corpus")
    (tmp_path / "marks.txt").write_text("private marks")
    monkeypatch.chdir(tmp_path)
    return Source(paths=(tmp_path / "named.txt",))


async def test_the_picker_offers_a_guest_only_the_examples_and_what_the_teacher_named(classroom, tmp_path):
    async with running(classroom, guest=True) as user:
        await user.press("ctrl+o", "tab")
        assert "marks" not in user.screen()
        await user.press(*str(tmp_path / "marks.txt"), "enter", "f2")
        assert "Nothing matches" in user.screen()
        await user.press("ctrl+u", *"sam", "enter")
        assert user.workspace.source.examples == ("sam",)
        await user.press("ctrl+o", "enter")
        assert user.workspace.source == classroom


async def test_no_action_of_a_guest_touches_a_file_that_was_not_named(classroom, tmp_path):
    async with running(classroom, guest=True, sentence="the corpus") as user:
        await user.press("ctrl+p")
        titles = [offer.action.title for offer in user.app.front.items if offer.action.title != "Quit"]
        await user.press("escape")
        assert len(titles) > 20
        assert not [title for title in titles if title.startswith("Save")]
        with paths_touched() as touched:
            for title in titles:
                await user.press("ctrl+p")
                await user.paste(title)
                await user.press("enter", "ctrl+s", "enter")
                while user.app.dialogs:
                    await user.press("escape")
    private = {path for path in touched if path.is_relative_to(tmp_path) or path.is_relative_to(Path.home())}
    assert private <= set(classroom.paths)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["marks.txt", "named.txt"]
    assert not list(Path.home().iterdir())


async def test_a_guests_input_is_bounded(classroom):
    async with running(classroom, guest=True, pane="corpus") as user:
        await user.paste("a b\n" * 70_000)
        assert "over 250 KB" in user.screen()
        await user.paste("a b\n" * 40_000)
        await user.paste("a b\n" * 40_000)
        assert "The editor holds 250 KB" in user.screen()
        assert len(user.workspace.source.texts[0]) == len("the named corpus") + 160_000
