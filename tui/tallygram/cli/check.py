import click

from tallygram.cli import output
from tallygram.cli.options import Request, command
from tallygram.cli.teaching import asked_by, question_options


@command("check")
@question_options
@click.option(
    "--answer", required=True, help="As you would write it: 4/216, 0.0185, 1.85e-2, log2 = -5.75, PP = 3.78."
)
def check(request: Request, answer: str, **question: str | None) -> None:
    """Check an answer, and if it differs, find the convention or the slip that gives it."""
    from tallygram.render.data import ratio_cells
    from tallygram.render.results import model_fields
    from tallygram.render.totals import heading
    from tallygram.render.verdict import verdict_fields, verdict_lines
    from tallygram.teach.answers import read_answer, without_perplexity
    from tallygram.teach.checker import judge

    claims, asked, model = read_answer(answer), asked_by(request, **question), request.model
    if asked.after is not None:
        claims = without_perplexity(claims)
    with output.watching() as progress:
        verdict = judge(request.reading, request.settings, asked, claims, progress, model)
    model = model.for_law(asked.law)
    if request.format == "json":
        output.show_json({**model_fields(model), **verdict_fields(verdict)})
    elif request.format == "csv":
        reasons = [(match.explanation, " ".join(match.args)) for match in verdict.matches]
        reasons += [(slip.explanation, "") for slip in verdict.slips]
        rows = (
            [verdict.kind, *ratio_cells(verdict.score.exact), *reason] for reason in reasons or [("", "")]
        )
        output.show_csv(["verdict", "numerator", "denominator", "explanation", "args"], rows)
    else:
        output.show(heading(model, output.width()) + verdict_lines(verdict, output.width()))
