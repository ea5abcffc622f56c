from pathlib import Path

import pytest

from tallygram.cli.launch import first_workspace
from tallygram.errors import InputError
from tallygram.settings import Settings
from tallygram.text.source import Source


def test_with_no_corpus_the_app_starts_on_the_tea_example():
    workspace, _ = first_workspace(Source(), Settings())
    assert (workspace.source.examples, workspace.sentence, workspace.pane) == (
        ("tea",),
        "I like tea",
        "score",
    )


def test_with_a_corpus_the_scorer_starts_empty():
    workspace, _ = first_workspace(Source(paths=(Path("book.txt"),)), Settings(encoding="cp1251"))
    assert (workspace.sentence, workspace.settings.encoding) == ("", "cp1251")


def test_switches_win_over_those_of_a_workspace(tmp_path):
    path = tmp_path / "demo.toml"
    path.write_text('format = 1\n[settings]\norder = 2\ncase = "keep"')
    workspace, file = first_workspace(Source(paths=(path,)), Settings(order=3))
    assert (workspace.settings, file) == (Settings(order=3, case="keep"), path)


def test_a_workspace_does_not_add_up_with_other_files():
    with pytest.raises(InputError, match="Open it alone"):
        first_workspace(Source(paths=(Path("demo.toml"), Path("book.txt"))), Settings())
