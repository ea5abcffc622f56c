import gzip
from fractions import Fraction
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tallygram.errors import InputError
from tallygram.settings import PRESETS, Settings
from tallygram.teach.workspace import Workspace, apply, load, written
from tallygram.text.source import Source

FORMAT_1 = Path(__file__).with_name("format-1.toml")


def saved(workspace, folder):
    path = folder / "demo.toml"
    path.write_text(written(workspace, folder), encoding="utf-8", newline="")
    return path


def test_a_file_of_format_1_still_opens():
    workspace = load(FORMAT_1)
    assert workspace.source == Source(
        paths=(FORMAT_1.resolve().parent / "texts/more.txt",),
        texts=("मुझे चाय पसंद है\nI like milk",),
        examples=("tea",),
    )
    assert workspace.settings == Settings(
        order=2, smoothing="add-k", k=Fraction(1, 2), vocab_adds=frozenset({"end", "unk"})
    )
    assert (workspace.sentence, workspace.answer) == ("I like tea", "1/54")
    assert workspace.kept == ("tea like I", "I like coffee")
    assert (workspace.pane, workspace.zoom, workspace.lesson, workspace.step) == (
        "counts",
        True,
        "unigrams",
        2,
    )
    assert (workspace.counts.sort, workspace.counts.selected) == ("word", ("i", "like"))
    assert (workspace.lengths.r, workspace.lengths.show) == (Fraction(3, 4), "laws")


def test_every_part_of_a_workspace_survives_saving(tmp_path):
    workspace = load(FORMAT_1)
    assert load(saved(workspace, tmp_path)) == workspace


@given(
    text=st.text() | st.text('"\\\r\n\x7fa'),
    sentence=st.text(st.characters(exclude_characters="\n", exclude_categories=["Cs"])),
    preset=st.sampled_from(list(PRESETS)),
)
def test_any_typing_survives_saving(tmp_path, text, sentence, preset):
    workspace = Workspace(Source(texts=(text,)), Settings.of(preset=preset), sentence, (sentence,))
    assert load(saved(workspace, tmp_path)) == workspace


def test_a_workspace_moves_together_with_its_files(tmp_path):
    here, there = tmp_path / "here", tmp_path / "there"
    here.mkdir()
    saved(Workspace(Source(paths=(here / "book.txt",)), lesson=str(here / "week1.toml")), here)
    here.rename(there)
    moved = load(there / "demo.toml")
    assert (moved.source.paths, moved.lesson) == ((there / "book.txt",), str(there / "week1.toml"))


def test_piped_input_is_saved_as_its_text(tmp_path):
    piped = tmp_path / "stdin"
    piped.write_bytes(gzip.compress("café au lait\n".encode()))
    assert load(saved(Workspace(Source(piped=piped)), tmp_path)).source == Source(texts=("café au lait\n",))


def test_a_table_changes_only_what_it_names():
    before = Workspace(Source(examples=("tea",)), Settings(case="keep"), "I like tea")
    after = apply(before, {"settings": {"order": 2}, "zoom": True}, Path())
    assert after == Workspace(before.source, Settings(case="keep", order=2), "I like tea", zoom=True)


def test_a_file_saved_by_notepad_opens(tmp_path):
    path = tmp_path / "demo.toml"
    path.write_bytes(b'\xef\xbb\xbfformat = 1\r\nsentence = "tea"\r\n')
    assert load(path).sentence == "tea"


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"format = 2\nfuture = true", "newer tallygram"),
        (b"format = 1\nsentence = ", "is damaged"),
        (b"format = 1\nx = " + b"[" * 5000, "is damaged"),
        (b"[project]\nname = 'other'", "not a tallygram file"),
        (b"format = true", "not a tallygram file"),
        (b"\xff\xfe\x00", "not UTF-8"),
        (b"format = 1\nsentense = 'tea'", 'no key "sentense"'),
        (b"format = 1\nsentence = 4", "must be text in quotes"),
        (b"format = 1\npane = 'fifth'", "Choose from corpus"),
        (b"format = 1\nkept = [1]", "An item of kept"),
        (b"format = 1\ncorpus = 'tea'", "must be a table"),
        (b"format = 1\n[corpus]\nfile = 'a'", "files, examples and texts"),
        (b"format = 1\n[settings]\norder = 9", "from 1 to 5"),
        (b"format = 1\nsentence = '" + b"a" * 20_001 + b"'", "The most is 20,000"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_named_with_its_fault_and_left_untouched(tmp_path, content, message):
    path = tmp_path / "demo.toml"
    path.write_bytes(content)
    with pytest.raises(InputError, match=f"demo.toml.*{message}"):
        load(path)
    assert path.read_bytes() == content
