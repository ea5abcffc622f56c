import click

from tallygram.cli import output
from tallygram.cli.options import Request, command
from tallygram.lengths.view import CHOICES
from tallygram.model.score import MISSING_ENTRY
from tallygram.settings import END, START


def length_law_options(function: click.decorators.FC) -> click.decorators.FC:
    r = click.option("--r", metavar="N", help="Multiply by the geometric length factor (1 − r) r^(l−1).")
    law = click.option(
        "--law", type=click.Choice(CHOICES["law"]), metavar="NAME", help="Or by a law fitted to the corpus."
    )
    return r(law(function))


@command("score")
@click.option("-s", "--sentence", "texts", multiple=True, required=True, help="Repeat it to rank several.")
@length_law_options
@click.option("--working", is_flag=True, help="Derive every factor.")
def score(request: Request, texts: tuple[str, ...], r: str | None, law: str | None, working: bool) -> None:
    """Score sentences: a factor for each word, and their exact product."""
    from tallygram.render.data import ratio_cells
    from tallygram.render.results import model_fields, score_fields

    length_law = request.length_law(r, law)
    model = request.model.for_law(length_law)
    scores = [model.score(text, length_law) for text in texts]
    if request.format == "json":
        output.show_json({**model_fields(model), "results": list(map(score_fields, scores))})
    elif request.format == "csv":
        header = ["text", "numerator", "denominator", "log10", "perplexity"]
        output.show_csv(header, ([s.text, *ratio_cells(s.exact), s.log10, s.perplexity] for s in scores))
    else:
        from rich.text import Text

        from tallygram.render.derivation import derivation_lines
        from tallygram.render.score import ranking_lines, score_lines
        from tallygram.render.totals import heading

        width, blocks = output.width(), []
        for result in scores:
            blocks.append(score_lines(result, width))
            blocks += [derivation_lines(factor, width) for factor in dict.fromkeys(result.factors) if working]
        blocks += [ranking_lines(scores, width)] * (len(scores) > 1)
        output.show(heading(model, width) + [line for block in blocks for line in (*block, Text())][:-1])
    culprits = [result.culprit for result in scores if result.culprit]
    if model.is_partial:
        if any(factor.problem == MISSING_ENTRY and {START, END} & set(factor.gram) for factor in culprits):
            output.note("If the question has no <s> or no </s>, add --markers none, start or end.")
    elif culprits and not model.settings.is_smoothed and model.corpus.kind != "probabilities":
        output.note("For add-one smoothing, add --smoothing add-k.")
