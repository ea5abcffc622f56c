"""The same work in other libraries, each run as a process: python peers.py NAME FILE"""

import sys
import time
from pathlib import Path

WORD = r"[\pL\pN]+(?:['-][\pL\pN]+)*"


def counter(path):
    import re
    from collections import Counter

    print(
        Counter(re.findall(r"\w+(?:['-]\w+)*", Path(path).read_text(encoding="utf-8").lower())).most_common(
            10
        )
    )


def duckdb(path):
    import duckdb

    query = """
        SELECT word, count(*) AS count
        FROM (SELECT unnest(regexp_extract_all(lower(line), $word)) AS word
              FROM read_csv($path, columns={'line': 'VARCHAR'}, delim=chr(1), quote='', escape='',
                            header=false, auto_detect=false))
        GROUP BY word ORDER BY count DESC, word LIMIT 10
    """
    print(duckdb.execute(query, {"word": WORD, "path": path}).fetchall())


def _nltk_model(path):
    from nltk.lm import KneserNeyInterpolated
    from nltk.lm.preprocessing import padded_everygram_pipeline

    model = KneserNeyInterpolated(3, discount=0.75)
    model.fit(*padded_everygram_pipeline(3, [line.split() for line in _lines(path)]))
    return model


def nltk_train(path):
    print(len(_nltk_model(path).vocab))


def nltk_use(path):
    """Print the seconds for a word scored (twice, for want of an exact path) and for one generated."""
    from nltk.lm.preprocessing import pad_both_ends
    from nltk.util import trigrams

    model, grams = _nltk_model(path), list(trigrams(pad_both_ends(_lines(path)[0].split(), 3)))
    start = time.perf_counter()
    model.perplexity(grams)
    middle = time.perf_counter()
    model.generate(3, text_seed=_lines(path)[0].split()[:2], random_seed=1)
    print(*[(middle - start) / len(grams)] * 2, (time.perf_counter() - middle) / 3)


def tallygram_use(path):
    from tallygram import Model

    model = Model.from_files(path, preset="nltk", order=3, smoothing="kneser-ney", case="keep")
    model = model.under(punctuation="attached", sentences="lines")
    lines = _lines(path)[:200]
    for work in (
        lambda: model.perplexity("\n".join(lines)).predicted,
        lambda: sum(len(model.score(line).factors) for line in lines),
        lambda: sum(len(text.split()) + 1 for text in model.generate(50)),
    ):
        start, words = time.perf_counter(), work()
        print((time.perf_counter() - start) / words)


def _lines(path):
    return Path(path).read_text(encoding="utf-8").splitlines()


if __name__ == "__main__":
    globals()[sys.argv[1]](sys.argv[2])
