"""A class of guests, each typing two keys a second. Parsing their screens would load the machine."""

import contextlib
import os
import random
import re
import select
import statistics
import time
from pathlib import Path

from timing import TALLYGRAM, report

from terminal import Terminal

GUESTS, SECONDS = 30, 20
TYPED = " I like coffee" + "\x7f" * 14


def measure(inputs):
    with contextlib.ExitStack() as stack:
        terminals = []
        for _ in range(GUESTS):
            terminals.append(stack.enter_context(Terminal([*TALLYGRAM, "--guest"])))
            terminals[-1].wait_for("1/54", 60)
        terminals[-1].settle(1)
        times = _type_together([terminal._fd for terminal in terminals])
        memory = max(map(_proportional_megabytes, terminals))
    within = sum(seconds <= 0.1 for seconds in times) / len(times)
    slow = statistics.quantiles(times, n=20)[-1]
    report(
        f"{GUESTS} guests: keys answered within 100 ms", f"{within:.1%}", f"95% within {slow * 1000:.0f} ms"
    )
    report("the largest guest's memory (PSS)", f"{memory:.0f} MB")


def _type_together(descriptors):
    dice, start, times = random.Random(1), time.monotonic(), []
    due = {descriptor: start + dice.random() / 2 + 0.5 for descriptor in descriptors}
    typed, sent = dict.fromkeys(descriptors, 0), {}
    while (now := time.monotonic()) < start + SECONDS:
        for descriptor in select.select(descriptors, [], [], max(min(due.values()) - now, 0))[0]:
            os.read(descriptor, 1 << 16)
            if descriptor in sent:
                times.append(time.monotonic() - sent.pop(descriptor))
        for descriptor in [descriptor for descriptor, moment in due.items() if moment <= time.monotonic()]:
            os.write(descriptor, TYPED[typed[descriptor] % len(TYPED)].encode())
            sent.setdefault(descriptor, time.monotonic())
            typed[descriptor] += 1
            due[descriptor] += dice.uniform(0.3, 0.7)
    return times


def _proportional_megabytes(terminal):
    return int(re.search(r"Pss: +(\d+)", Path(f"/proc/{terminal.pid}/smaps_rollup").read_text())[1]) / 1024
