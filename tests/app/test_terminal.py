"""The installed command, in a pseudo-terminal."""

import os
import re
import shlex
import shutil
import signal
import subprocess
import sys
import time
import unicodedata
from pathlib import Path

import pytest

Terminal = pytest.importorskip("terminal", reason="there are no pseudo-terminals here").Terminal

TALLYGRAM = str(Path(sys.executable).with_name("tallygram"))
CTRL_N, CTRL_Q, ESCAPE = "\x0e", "\x11", "\x1b"
PATIENCE = 60


def started(*arguments, showing="2 sentences", **options):
    terminal = Terminal([TALLYGRAM, *arguments], **options)
    terminal.wait_for(showing, PATIENCE)
    terminal.settle()
    return terminal


def eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return result


def copies():
    return "".join(path.read_text() for path in Path.home().rglob("recovery/*.toml"))


def test_the_first_frame_needs_none_of_the_heavy_libraries():
    code = "import sys, tallygram.cli.launch, tallygram.app.run; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert not {"polars", "numpy", "scipy", "chardet", "textual.widgets._text_area"} & set(loaded.split())


def test_piped_text_opens_with_a_working_keyboard_and_leaves_no_file(tmp_path):
    command = ["sh", "-c", f"printf 'red fish. blue fish. old fish.' | {shlex.quote(TALLYGRAM)}"]
    with Terminal(command, env={"TMPDIR": str(tmp_path)}) as terminal:
        terminal.wait_for("3 sentences", PATIENCE)
        terminal.send("blue fish")
        terminal.wait_for("> blue fish")
        terminal.send(CTRL_Q)
        eventually(lambda: terminal.screen() is not None and not terminal.alive())
    assert not list(tmp_path.iterdir())


def test_with_no_terminal_the_message_suggests_what_to_do():
    result = subprocess.run(
        [TALLYGRAM], stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=PATIENCE
    )
    assert result.returncode == 1
    assert "ssh -t" in result.stderr
    assert "tallygram count" in result.stderr


def test_old_style_mouse_bytes_are_ignored():
    with started() as terminal:
        os.write(terminal._fd, bytes.fromhex("1B 5B 4D 20 8E 25"))
        terminal.send(" too")
        terminal.wait_for("> I like tea too ")


def test_a_paste_of_five_megabytes_is_refused_by_a_field_and_counted_by_the_corpus():
    text = "one two three four.\n" * 250_000
    with started() as terminal:
        terminal.paste(text)
        terminal.wait_for("this field holds 20,000", PATIENCE)
        terminal.send(CTRL_N * 2)
        terminal.paste(text)
        terminal.wait_for("250,000 sentences", PATIENCE)


def test_nothing_is_sent_while_idle_and_at_most_6_kb_for_a_key():
    keys = ["x", CTRL_N, CTRL_N, "y", CTRL_N, "\x1b[B", "z", "z", "c", "\x1b[C", ESCAPE, "?", ESCAPE, "o"]
    with started(env={"COLORTERM": "truecolor"}) as terminal:
        terminal.settle(1.5)
        for key in keys:
            before = terminal.bytes_read
            terminal.send(key)
            eventually(lambda before=before: terminal.screen() and terminal.bytes_read > before)
            terminal.settle()
            assert terminal.bytes_read - before <= 6000, repr(key)
        before = terminal.bytes_read
        terminal.settle(1.2)
        assert terminal.bytes_read == before


@pytest.mark.parametrize("ending", [signal.SIGKILL, signal.SIGHUP])
def test_typing_survives_a_kill_or_a_hang_up_and_is_offered_back_once(ending):
    with started() as terminal:
        terminal.send(CTRL_N * 2 + "my own words")
        terminal.wait_for("my own words")
        if ending == signal.SIGKILL:
            eventually(lambda: "my own words" in copies())
            with started() as other:
                assert "Restore" not in other.screen()
        os.kill(terminal.pid, ending)
        eventually(lambda: not terminal.alive())
    with started(showing="Restore your work?") as terminal:
        terminal.send("y")
        terminal.wait_for("│ my own words", PATIENCE)
        terminal.send(CTRL_Q)
        terminal.wait_for("Lose your typing?")
        terminal.send("y")
        eventually(lambda: terminal.screen() is not None and not terminal.alive())
    assert copies() == ""


def test_a_guest_leaves_nothing_behind():
    with started("--guest") as terminal:
        terminal.send(" typed")
        terminal.wait_for("typed")
        os.kill(terminal.pid, signal.SIGHUP)
        eventually(lambda: not terminal.alive())
    assert not list(Path.home().iterdir())


@pytest.mark.parametrize(
    ("environment", "allowed"),
    [
        ({"NO_COLOR": "1"}, "default"),
        ({"TERM": "xterm"}, "default|(bright)?(red|green|brown|blue|magenta|cyan)"),
    ],
)
def test_the_screen_keeps_to_the_colours_that_the_terminal_has(environment, allowed):
    with started() as plain:
        expected = plain.screen()
    with Terminal([TALLYGRAM], env=environment) as terminal:
        eventually(lambda: terminal.screen() == expected)
        cells = [cell for row in terminal._screen.buffer.values() for cell in row.values()]
        assert {cell.bg for cell in cells} == {"default"}
        assert all(re.fullmatch(allowed, cell.fg) for cell in cells)
        assert "".join(cell.data for cell in cells if cell.reverse).split()[:2] == ["3", "Score"]


@pytest.mark.skipif(not shutil.which("tmux"), reason="tmux is not installed")
def test_hindi_leaves_the_borders_straight_in_tmux(tmp_path_factory):
    socket = tmp_path_factory.mktemp("t") / "s"

    def tmux(*arguments):
        command = ["tmux", "-u", "-S", str(socket), "-f", os.devnull, *arguments]
        environment = {**os.environ, "LC_ALL": "C.UTF-8"}
        return subprocess.run(command, capture_output=True, text=True, check=True, env=environment).stdout

    def is_straight():
        """Each row, as tmux holds it, is measured as the C library would."""
        rows = tmux("capture-pane", "-p").split("\n")[1:23]
        return all(_borders(row) >= {0, 39, 40, 79} for row in rows)

    tmux("new-session", "-d", "-x", "80", "-y", "24", f"{shlex.quote(TALLYGRAM)} --example story-hindi")
    try:
        eventually(lambda: "sentences" in tmux("capture-pane", "-p"))
        for keys in ([" किताबें पढ़ीं हिंदी विद्यार्थियों की"], ["C-n", "C-n", "किसी"], ["C-n", "Down", "Down"]):
            tmux("send-keys", *keys)
            time.sleep(1)
            assert is_straight(), tmux("capture-pane", "-p")
        assert "किसी" in tmux("capture-pane", "-p")
    finally:
        tmux("kill-server")


def _borders(row):
    columns, x = set(), 0
    for character in row:
        if character in "│▐╭╮╰╯":
            columns.add(x)
        x += unicodedata.category(character) not in ("Mn", "Cf")
    return columns


def test_zooming_the_counts_of_a_book_sends_at_most_6_kb():
    with started(
        "--example", "story-english", showing="sentences", env={"COLORTERM": "truecolor"}
    ) as terminal:
        terminal.wait_for("bits lost", PATIENCE)
        terminal.send(ESCAPE + "2")
        terminal.wait_for("Filter")
        terminal.settle()
        before = terminal.bytes_read
        terminal.send("z")
        terminal.wait_for("slope", PATIENCE)
        terminal.settle()
        assert terminal.bytes_read - before <= 6000
