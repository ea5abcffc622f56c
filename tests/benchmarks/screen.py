"""The app in a pseudo-terminal at 80×24, beside a bare Textual app."""

import re
import statistics
import sys
import time

from timing import HERE, TALLYGRAM, report, started

BARE = [sys.executable, HERE / "bare_app.py"]
ESCAPE, DOWN, PAGE_DOWN, RIGHT, LEFT, BACKSPACE = "\x1b", "\x1b[B", "\x1b[6~", "\x1b[C", "\x1b[D", "\x7f"
# The keys that lead to a place from the scorer, and the keys that are timed there.
KEYS = {
    "a letter in the scorer": ("", "the whole of the moon and of the sun"),
    "the next factor": ("", [RIGHT] * 7 + [LEFT] * 6),
    "the next row of counts": ("2", [DOWN] * 15),
    "the next page of counts": ("2", [PAGE_DOWN] * 15),
    "a letter in the filter": ("2/", [*"ther", *[BACKSPACE] * 3, *"ion"]),
    "a step of r": ("4", [LEFT] * 8 + [RIGHT] * 8),
    "scrolling the corpus": ("1", [PAGE_DOWN] * 15),
}


def first_frame(command, sign):
    start = time.monotonic()
    with started(command) as terminal:
        return time.monotonic() - start + terminal.wait_for(sign)


def answer_time(terminal, key, sign=None):
    """Seconds until the screen shows the sign, or else any change, and the bytes that the key costs."""
    before, sent = terminal.screen(), terminal.bytes_read
    changed = re.compile(rf"\A(?!{re.escape(before)}\Z)")
    terminal.send(key)
    seconds = terminal.wait_for(sign or changed)
    terminal.settle(0.12)
    return seconds, terminal.bytes_read - sent


def measure(inputs):
    frames = [(first_frame(TALLYGRAM, "3 Score"), first_frame(BARE, "typed 0")) for _ in range(9)]
    ours, bare = map(statistics.median, zip(*frames, strict=True))
    report(
        "first frame, against a bare app", f"{ours / bare:.2f}× as long", f"{ours:.2f} s against {bare:.2f} s"
    )
    with started(BARE) as terminal:
        terminal.wait_for("typed 0")
        echo = statistics.median(answer_time(terminal, "a", f"typed {n}")[0] for n in range(1, 30))

    def against_echo(what, times):
        median = statistics.median(times)
        detail = f"{median * 1000:.0f} ms against {echo * 1000:.0f} ms; slowest {max(times) * 1000:.0f} ms"
        report(what, f"{median / echo:.2f}× as long", detail)

    against_echo("a key while 40 MB loads at order 5", _while_loading(inputs))
    with started([*TALLYGRAM, inputs.gcide]) as terminal:
        terminal.wait_for("3 Score")
        load = terminal.wait_for("Σ", 60)
        terminal.wait_for("mean", 60)
        terminal.settle(1)
        against_echo("a letter in the scorer, to its new product", _until_scored(terminal))
        sizes = []
        for what, (way, keys) in KEYS.items():
            times, costs = _timed_keys(terminal, way, keys)
            against_echo(what, times)
            sizes += costs
        report("bytes for a key", f"{statistics.median(sizes):,.0f}", f"at most {max(sizes):,}")
        sent = terminal.bytes_read
        terminal.settle(3)
        report("bytes in 3 s of rest", f"{terminal.bytes_read - sent}")
        for what, key, sign in (("case", "C", "case kept"), ("punctuation", "P", "punctuation kept")):
            terminal.send(key)
            change = terminal.wait_for(sign, 60)
            report(
                f"change {what}, against the first load",
                f"{change / load:.2f}× as long",
                f"{change:.2f} s against {load:.2f} s",
            )
            terminal.settle(1)


def _timed_keys(terminal, way, keys):
    for key in way:
        terminal.send(key)
        terminal.settle(0.3)
    results = [answer_time(terminal, key) for key in keys if key != " " or terminal.send(key)]
    for _ in range(1 + bool(way)):
        terminal.send(ESCAPE)
        terminal.settle(0.4)
    return zip(*results, strict=True)


def _until_scored(terminal):
    word = "abcdefghijklmnop"
    times = [answer_time(terminal, key, re.compile(rf"│ +{word[:n]} +│"))[0] for n, key in enumerate(word, 1)]
    terminal.send(BACKSPACE * len(word))
    terminal.settle()
    return times


def _while_loading(inputs):
    times, typed = [], ""
    with started([*TALLYGRAM, inputs.gcide, "--order", "5", "--smoothing", "kneser-ney"]) as terminal:
        terminal.wait_for("3 Score")
        while "Σ" not in terminal.screen() and len(typed) < 300:
            typed += "abcdefg"[len(typed) % 7]
            terminal.send(typed[-1])
            times.append(
                terminal.wait_for(re.compile(rf"> {typed}" if len(typed) < 30 else rf"{typed[-20:]} +│"))
            )
            time.sleep(0.1)
    return times
