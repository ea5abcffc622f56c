import click

from tallygram.cli import output
from tallygram.cli.held_out import model_and_test, test_options
from tallygram.cli.options import Request, command


@command("compare")
@click.option("-s", "--sentence", help="Test on this sentence.")
@test_options
@click.option("--sweep", "sweeps", is_flag=True, help="Try many values of the estimator's k or d instead.")
def compare(
    request: Request,
    sentence: str | None,
    test: tuple[str, ...],
    hold_out: str | None,
    seed: int,
    sweeps: bool,
) -> None:
    """Compare the estimators at each order, up to --order or 3."""
    from rich.text import Text

    from tallygram.model import comparison
    from tallygram.render import comparison as views
    from tallygram.render.results import model_fields
    from tallygram.render.safe import safe

    if (sentence is not None) == bool(test or hold_out):
        raise click.UsageError("Give one of -s SENTENCE, --test FILE and --hold-out SHARE.")
    model, text = (
        model_and_test(request, test, hold_out, seed) if sentence is None else (request.model, sentence)
    )
    width = output.width()
    with output.watching() as progress:
        if sweeps:
            swept = comparison.sweep(model, text, progress)
            trials, lines = list(swept.trials.values()), views.sweep_lines(swept, width, 14)
        else:
            found = comparison.compare(model, text, request.settings.order or 3, progress)
            trials, lines = list(found.trials.values()), views.comparison_lines(found, width)
            order = min(found.orders[-1], max(model.settings.n, 2))
            context = found.context(order)
            lines += [Text(), *views.mass_lines(found.masses(order, context), context, width)]
    names = ["order", "smoothing", "k", "discount", "log10", "perplexity", "unknown"]
    rows = [
        [s.n, s.smoothing, float(s.k), float(s.discount), result.log10, result.perplexity, result.unknown]
        for s, result in ((trial.model.settings, trial.result) for trial in trials)
    ]
    if request.format == "json":
        output.show_json(
            {**model_fields(model), "rows": [dict(zip(names, row, strict=True)) for row in rows]}
        )
    elif request.format == "csv":
        output.show_csv(names, rows)
    else:
        output.show([safe(model.corpus.name, "heading"), views.tested_line(trials[0]), Text(), *lines])
