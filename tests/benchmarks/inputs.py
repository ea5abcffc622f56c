"""The texts that are timed."""

import gzip
import itertools
import random
import shutil
import subprocess
from functools import cached_property
from pathlib import Path

from tallygram_corpora import examples


class Missing(Exception):
    """Something that a measurement needs is not installed."""


class Inputs:
    def __init__(self, folder):
        self.folder = folder

    def saved(self, name, text):
        path = self.folder / name
        path.write_text(text, encoding="utf-8")
        return path

    @cached_property
    def gcide(self):
        """40 MB of English. DuckDB needs UTF-8, and KenLM takes a blank line for a sentence."""
        packed = Path("/usr/share/dictd/gcide.dict.dz")
        if not packed.exists():
            raise Missing("Debian's dict-gcide is not installed")
        lines = gzip.decompress(packed.read_bytes()).decode("cp1252").splitlines()
        return self.saved("gcide.txt", "".join(f"{line}\n" for line in lines if line.strip()))

    @cached_property
    def bible(self):
        """4 MB of English, a verse on each line."""
        if not shutil.which("bible"):
            raise Missing("Debian's bible-kjv is not installed")
        text = subprocess.run(["bible", "-l0", "Gen1:1-Rev22:21"], capture_output=True, text=True).stdout
        verses = (line.split(maxsplit=1)[1] for line in text.splitlines() if line.startswith(" "))
        return self.saved("bible.txt", "\n".join(verses) + "\n")

    @cached_property
    def hindi(self):
        """About 30 MB in Devanagari: the Hindi story's words and compounds of them, drawn by Zipf's law."""
        dice = random.Random(1)
        story = examples()["story-hindi"].path.read_text(encoding="utf-8").split()
        words = list(dict.fromkeys(word.strip('।,?!“”"') for word in story))
        words += ["".join(dice.sample(words, 2)) for _ in range(100_000)]
        weights = list(itertools.accumulate(1 / rank for rank in range(1, len(words) + 1)))
        sentences = (dice.choices(words, cum_weights=weights, k=dice.randint(4, 20)) for _ in range(130_000))
        return self.saved("hindi.txt", "".join(" ".join(sentence) + "।\n" for sentence in sentences))

    def head(self, path, lines):
        with path.open(encoding="utf-8") as file:
            return self.saved(f"{lines}-{path.name}", "".join(itertools.islice(file, lines)))
