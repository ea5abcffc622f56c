"""The commands beside Counter, DuckDB, KenLM and NLTK."""

import importlib.util
import shutil
import subprocess
import sys

from inputs import Missing
from timing import HERE, TALLYGRAM, race, report, report_speed

PEER = [sys.executable, HERE / "peers.py"]


def count(inputs):
    peers = {"Counter": "counter", "DuckDB": "duckdb"}
    if not importlib.util.find_spec("duckdb"):
        report(peers.popitem()[0], "not measured", "it is not installed")
    commands = [[*PEER, peer, inputs.gcide] for peer in peers.values()]
    ours, *theirs = race([*TALLYGRAM, "count", inputs.gcide, "--top", 10], *commands, rounds=15)
    for name, timing in zip(peers, theirs, strict=True):
        report_speed(f"count 40 MB, against {name}", ours, timing)


def kenlm(inputs):
    if not (shutil.which("lmplz") and shutil.which("query")):
        raise Missing("KenLM's lmplz and query are not on the PATH")
    arpa, test = inputs.folder / "peer.arpa", inputs.head(inputs.bible, 5000)
    model = [inputs.gcide, "--preset", "kenlm", "--order", 5]
    perplexity, export, lmplz, query = race(
        [*TALLYGRAM, "perplexity", *model, "--test", test],
        [*TALLYGRAM, "export", *model, "-o", inputs.folder / "ours.arpa", "--force"],
        ["lmplz", "-o", 5, "-S", "2G", "-T", inputs.folder, "--text", inputs.gcide, "--arpa", arpa],
        ["sh", "-c", 'query -v summary "$0" < "$1"', arpa, test],
    )
    both = type(lmplz)(lmplz.seconds + query.seconds, max(lmplz.megabytes, query.megabytes))
    report_speed("order 5, 40 MB to perplexity, against KenLM", perplexity, both)
    report_speed("order 5, 40 MB to ARPA, against lmplz", export, lmplz)


def nltk(inputs):
    if not importlib.util.find_spec("nltk"):
        raise Missing("nltk is not installed")
    million = inputs.head(inputs.gcide, 176_000)
    model = ["--preset", "nltk", "--order", 3, "--smoothing", "kneser-ney", "--case", "keep"]
    model += ["--punctuation", "attached", "--sentences", "lines"]
    ours, theirs = race([*TALLYGRAM, "count", million, *model, "--top", 1], [*PEER, "nltk_train", million])
    report_speed("train trigrams on 1M words, against nltk.lm", ours, theirs)
    runs = (subprocess.check_output([*PEER, name, inputs.bible]) for name in ("tallygram_use", "nltk_use"))
    for work, *printed in zip(
        ("score a text", "score each sentence exactly", "generate"),
        *(run.split() for run in runs),
        strict=True,
    ):
        own, peer = map(float, printed)
        detail = f"{own * 1000:.3f} ms a word against {peer * 1000:,.0f} ms"
        report(f"{work}, against nltk.lm", f"{peer / own:,.0f}× as fast", detail)
