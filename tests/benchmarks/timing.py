"""Whole processes, timed in turn so that each meets the same machine."""

import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from terminal import Terminal

HERE = Path(__file__).parent
TALLYGRAM = [Path(sys.executable).with_name("tallygram")]

# A small parent of its own, since a child's peak memory starts from its parent's.
_WATCH = (
    "import resource, subprocess, sys, time; start = time.perf_counter();"
    "subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True);"
    "print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
)


@dataclass(frozen=True)
class Timing:
    seconds: float
    megabytes: float

    def __str__(self):
        return f"{self.seconds:.2f} s, {self.megabytes:,.0f} MB"


def timed(command):
    run = subprocess.run([sys.executable, "-c", _WATCH, *map(str, command)], capture_output=True, text=True)
    if run.returncode:
        sys.exit(f"{command} failed:\n{run.stderr}")
    seconds, kilobytes = map(float, run.stdout.split())
    return Timing(seconds, kilobytes / 1024)


def race(*commands, rounds=3):
    """Each command's median time and peak memory."""
    runs = zip(*([timed(command) for command in commands] for _ in range(rounds)), strict=True)
    return [Timing(statistics.median(t.seconds for t in own), max(t.megabytes for t in own)) for own in runs]


@contextmanager
def started(command, *size):
    """An app in a terminal, with no recovery copy from an earlier run to offer."""
    with tempfile.TemporaryDirectory() as home:
        environment = {"XDG_STATE_HOME": home, "XDG_CONFIG_HOME": home}
        with Terminal(command, *size, env=environment) as terminal:
            yield terminal


def seconds_of(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def report(what, figure, detail=""):
    print(f"  {what:<50}{figure:>12}  {detail}".rstrip(), flush=True)


def report_speed(what, ours, peer):
    report(what, f"{peer.seconds / ours.seconds:.1f}× as fast", f"{ours} against {peer}")
