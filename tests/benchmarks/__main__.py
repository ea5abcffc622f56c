"""Time tallygram beside its peers, and print ratios: python tests/benchmarks [PART ...]"""

import compileall
import os
import platform
import sys
import tempfile
from pathlib import Path

sys.path.append(str(Path(__file__).parents[1]))

import against_peers
import features
import guests
import screen
from inputs import Inputs, Missing

import tallygram

PARTS = {
    "count": against_peers.count,
    "kenlm": against_peers.kenlm,
    "nltk": against_peers.nltk,
    "app": screen.measure,
    "guests": guests.measure,
    "fits": features.fits,
    "growth": features.growth,
    "features": features.measure,
}

if unknown := set(sys.argv[1:]) - set(PARTS):
    sys.exit(f"There is no part {', '.join(unknown)}. Choose from {', '.join(PARTS)}.")
# An installed program has its bytecode, and an edited checkout may not.
compileall.compile_dir(Path(tallygram.__file__).parent, quiet=2)
print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}")
with tempfile.TemporaryDirectory() as folder:
    inputs = Inputs(Path(folder))
    for name in sys.argv[1:] or PARTS:
        print(f"\n{name}", flush=True)
        try:
            PARTS[name](inputs)
        except Missing as missing:
            print(f"  not measured: {missing}")
