from collections.abc import Mapping

import click

from tallygram.cli import output
from tallygram.cli.options import Request, command
from tallygram.lengths.view import CHOICES, RANGES, LengthsView

# An option that belongs to one view asks for that view.
_VIEW_OF = {"length": "strings", "weighted": "totals", "seed": "coin", "steps": "coin", "run": "coin"}


@command("lengths")
@click.option(
    "--show",
    type=click.Choice(CHOICES["show"]),
    help="A law over the lengths; all the laws; the strings of one length; the total over lengths; the coin.",
)
@click.option("--of", type=click.Choice(CHOICES["of"]), help="Words by letters, or sentences by words.")
@click.option("--over", type=click.Choice(CHOICES["over"]), help="Every occurrence, or each distinct one.")
@click.option(
    "--law", type=click.Choice(CHOICES["law"]), metavar="NAME", help=f"{', '.join(CHOICES['law'])}."
)
@click.option("--r", metavar="N", help="The geometric law's r, from 0 to below 1. By default the best.")
@click.option("--criterion", type=click.Choice(CHOICES["criterion"]), help="What makes an r the best.")
@click.option("--parameters", metavar="TEXT", help="Another law's values, as b=2,c=0.5.")
@click.option("--scale", type=click.Choice(CHOICES["scale"]), help="What the chart's height shows.")
@click.option("--length", metavar="N", help="List the strings of this length, and add them up.")
@click.option("--weighted/--no-weighted", default=None, help="Total the lengths with or without the law.")
@click.option("--steps", metavar="N", help="Take N steps of the coin procedure: a letter, a flip, …")
@click.option("--run", metavar="N", help="Make N words with the coin. By default 100,000.")
@click.option("--seed", metavar="N", help="The same seed gives the same flips. By default 0.")
def lengths(request: Request, **options: object) -> None:
    """Chart word or sentence lengths, and fit laws to them."""
    view = _view({name: value for name, value in options.items() if value is not None})
    from tallygram.lengths.study import measure
    from tallygram.render.lengths import export
    from tallygram.render.lengths.report import report

    reading = request.reading
    with output.watching() as progress:
        study = measure(
            reading, request.settings, view.of, view.over, spelled=view.needs_alphabet, progress=progress
        )
    if request.format == "json" or view.needs_fits or view.show == "fit":
        study = study.fitted()
    if request.format == "json":
        output.show_json(export.document(study, view))
    elif request.format == "csv":
        rows = export.rows(study, view)
        output.show_csv(list(rows[0]), (list(row.values()) for row in rows))
    else:
        output.show(report(study, view, output.width()))


def _view(given: Mapping[str, object]) -> LengthsView:
    views = {_VIEW_OF[name] for name in given if name in _VIEW_OF} | {given.get("show")} - {None}
    if len(views) > 1:
        raise click.UsageError(
            f"These options ask for different views: {', '.join(sorted(map(str, views)))}."
        )
    show = views.pop() if views else "fit"
    if given.get("law", "geometric") != "geometric" and (show == "coin" or given.keys() & {"r", "criterion"}):
        raise click.UsageError("Only the geometric law has an r and a coin. Another takes --parameters.")
    if show == "laws" and given.keys() & {"r", "criterion", "parameters"}:
        raise click.UsageError("--show laws gives each law at its best fit. Use --show fit to adjust one.")
    implied: dict[str, object] = {"show": show}
    if show == "totals":
        implied["weighted"] = bool(given.keys() & {"r", "law", "criterion"})
    if show == "coin" and "steps" not in given:
        implied["run"] = RANGES["run"][-1]
    return LengthsView().but(**{**implied, **given})
