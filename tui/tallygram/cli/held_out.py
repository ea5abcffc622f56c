"""The options that say what a model is tested on."""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from tallygram.cli import output
from tallygram.cli.options import Request, read_noting, source_of
from tallygram.settings.values import read_share

if TYPE_CHECKING:
    from tallygram.model.model import Model
    from tallygram.text.corpus import Corpus


def test_options(function: click.decorators.FC) -> click.decorators.FC:
    test = click.option("--test", multiple=True, type=click.Path(readable=False), help="The text to test on.")
    share = click.option("--hold-out", metavar="SHARE", help="Or test on a share of the corpus, such as 0.1.")
    seed = click.option("--seed", type=click.IntRange(min=0), default=1, metavar="N", help="Which sentences.")
    return test(share(seed(function)))


def model_and_test(
    request: Request, test: tuple[str, ...], share: str | None, seed: int
) -> tuple[Model, Corpus]:
    from tallygram.model.model import Model
    from tallygram.model.subsets import hold_out

    if bool(test) == bool(share):
        raise click.UsageError("Give either --test FILE or --hold-out SHARE.")
    if "-" in test and request.source.piped:
        raise click.UsageError("Standard input cannot be both the corpus and the test. Name a file for one.")
    if test:
        as_text = request.settings.but(read_as="text")
        corpus = read_noting(source_of(test), as_text).corpus(as_text)
        return request.model, corpus
    held, whole = read_share("--hold-out", share), request.reading.corpus(request.settings)
    with output.watching() as progress:
        training, corpus = hold_out(whole, held, seed, progress)
        return Model.train(training, progress), corpus
