"""Every feature through the commands, the library and the app, and how time grows with the text."""

import re
import time

from timing import TALLYGRAM, race, report, seconds_of, started, timed

from tallygram import Model
from tallygram.settings import SMOOTHINGS

MODEL = ["--order", "3", "--smoothing", "kneser-ney"]
F3, F4, F5, F6 = "\x1bOR", "\x1bOS", "\x1b[15~", "\x1b[17~"


def fits(inputs):
    Model.from_example("story-english").lengths()  # This loads SciPy.
    brown = Model.from_example("brown-lengths")
    report("all seven laws fitted to Brown", f"{seconds_of(brown.lengths):.2f} s")


def growth(inputs):
    text = inputs.gcide.read_text(encoding="utf-8")
    for layout, whole in (("in lines", text), ("on one line", text.replace("\n", " "))):
        small, large = inputs.saved("4.txt", whole[: len(whole) // 10]), inputs.saved("40.txt", whole)
        for order in range(1, 6):
            tenth, full = race(
                *([*TALLYGRAM, "count", path, "--order", order, "--top", 1] for path in (small, large))
            )
            report(
                f"4 to 40 MB {layout}, order {order}",
                f"{full.seconds / tenth.seconds:.1f}× as long",
                str(full),
            )
    with (huge := inputs.folder / "1000.txt").open("w", encoding="utf-8") as file:
        file.writelines([text] * 26)
    report("1 GB as unigrams", "", str(timed([*TALLYGRAM, "count", huge, "--top", 1])))
    huge.unlink()


def measure(inputs):
    corpora = [
        inputs.saved("tea.txt", "I like tea\nI like coffee\n"),
        inputs.bible,
        inputs.hindi,
        inputs.gcide,
    ]
    print(f"  {'seconds, trigrams under Kneser-Ney':<40}" + "".join(f"{path.stem:>9}" for path in corpora))
    for interface in (_commands, _library, _app):
        columns = [dict(interface(path, _sentence(path), inputs)) for path in corpora]
        for feature in columns[0]:
            cells = "".join(f"{column[feature]:9.3f}" for column in columns)
            print(f"  {interface.__name__[1:] + ': ' + feature:<40}{cells}", flush=True)


def _sentence(path):
    with path.open(encoding="utf-8") as file:
        return " ".join(re.findall(r"[^\s\d.,;:।-]+", file.readline())[:8])


def _commands(path, sentence, inputs):
    for arguments in (
        ["count", "--top", "10"],
        ["count", "--format", "csv"],
        ["count", "--matrix", "probabilities"],
        ["score", "-s", sentence],
        ["next", "--format", "json"],
        ["perplexity", "--hold-out", "0.1"],
        ["compare", "--hold-out", "0.1"],
        ["compare", "--sweep", "--hold-out", "0.1"],
        ["generate", "-n", "20"],
        ["lengths"],
        ["solve", "-s", sentence],
        ["check", "-s", sentence, "--answer", "0.7771"],
        ["export", "--force", "-o", str(inputs.folder / "model.arpa")],
    ):
        name = " ".join(arguments[:1] if "-s" in arguments else arguments[:2])
        yield name, timed([*TALLYGRAM, *arguments, path, *MODEL]).seconds


def _library(path, sentence, inputs):
    start = time.perf_counter()
    model = Model.from_files(path, order=3, smoothing="kneser-ney")
    yield "train", time.perf_counter() - start
    for name in SMOOTHINGS:
        yield (
            f"first score, {name}",
            seconds_of(lambda name=name: model.under(smoothing=name).score(sentence)),
        )
    yield "score", seconds_of(lambda: model.score(sentence))
    yield "next", seconds_of(lambda: model.next(sentence))
    yield "counts", seconds_of(model.counts)
    yield "generate 20", seconds_of(lambda: model.generate(20))
    yield "perplexity of 1,000 lines", seconds_of(lambda: model.perplexity(inputs.head(path, 1000)))
    yield "lengths", seconds_of(model.lengths)
    yield "check", seconds_of(lambda: model.check(sentence, "0.7771"))


def _app(path, sentence, inputs):
    saved = inputs.folder / f"{path.stem}-{time.monotonic_ns()}.toml"
    steps = (
        ("worked solution", ["\x0c"], "Question"),
        ("shuffle", ["\x0c", F3], r"▸\d"),
        ("compare", [F5], "★"),
        ("sweep", ["s"], "Best of"),
        ("generate", ["\x1b", F6], "roll"),
        ("sort", ["\x1b", "\x1b", "2", "r"], "a to z"),
        ("concordance", ["\x1b[B"], r"─ (first )?[\d,]+ (of [\d,]+ )?× "),
        ("filter", ["/", sentence[0]], "found"),
        ("matrix", ["\x1b", "b"], "bigram counts"),
        ("fit seven laws", ["4", "v"], "lognormal|poisson"),
        ("check", ["3", F4, "0.7771"], "✗"),
        ("save the workspace", ["\x13", str(saved), "\r"], "Saved"),
    )
    with started([*TALLYGRAM, path, *MODEL, "-s", sentence], 160, 48) as terminal:
        yield "open, to the score", terminal.wait_for("perplexity", 120)
        for name, keys, sign in steps:
            for key in keys:
                terminal.settle(0.4, 120)
                terminal.send(key)
            yield name, terminal.wait_for(re.compile(sign), 120)
