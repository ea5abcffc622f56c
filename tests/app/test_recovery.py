import os
import stat
from pathlib import Path

import pytest

from tallygram.errors import InputError
from tallygram.teach.workspace import Workspace
from tallygram.text.source import Source

Recovery = pytest.importorskip("tallygram.app.recovery", reason="recovery needs POSIX file locks").Recovery

TYPED = Workspace(Source(texts=("my typing",)), sentence="typing")


def files():
    return sorted(path for path in Path.home().rglob("*") if path.is_file())


def killed(recovery):
    """The system closes a process's files however it ends."""
    os.close(recovery._own._lock)


def test_the_copy_is_private_and_goes_when_there_is_nothing_to_keep():
    recovery = Recovery()
    recovery.keep(TYPED)
    assert [stat.S_IMODE(path.stat().st_mode) for path in (*files(), files()[0].parent)] == [
        0o600,
        0o600,
        0o700,
    ]
    recovery.keep(None)
    assert files() == []


def test_running_apps_neither_overwrite_nor_offer_each_others_copies():
    first, second = Recovery(), Recovery()
    first.keep(TYPED)
    second.keep(Workspace(sentence="other"))
    assert Recovery().claim() is None
    killed(first)
    assert Recovery().claim() == TYPED
    assert Recovery().claim() is None


def test_nothing_is_written_after_quitting():
    recovery = Recovery()
    recovery.keep(TYPED)
    recovery.close()
    recovery.keep(TYPED)
    assert files() == []


def test_a_damaged_copy_is_passed_over_and_left():
    recovery = Recovery()
    recovery.keep(TYPED)
    killed(recovery)
    damaged = files()[0].with_name("9999.toml")
    damaged.write_text("format = 2")
    assert Recovery().claim() == TYPED
    assert damaged.read_text() == "format = 2"


def test_the_user_is_told_when_no_copy_can_be_kept(monkeypatch, tmp_path):
    (tmp_path / "file").touch()
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "file"))
    monkeypatch.setenv("HOME", str(tmp_path / "file"))
    with pytest.raises(InputError, match="No recovery copy can be kept"):
        Recovery().keep(TYPED)
