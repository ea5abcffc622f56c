"""Why is my number different? An answer is right, right under another convention, a slip, or unexplained."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from weakref import WeakKeyDictionary

from tallygram.lengths.laws import Law
from tallygram.model.model import Model
from tallygram.model.score import Score
from tallygram.progress import Progress, unwatched
from tallygram.settings import SWITCHES, Settings, flag
from tallygram.teach.answers import Claim, read_answer
from tallygram.teach.asked import Asked
from tallygram.teach.differences import difference
from tallygram.teach.slips import Slip, slips
from tallygram.teach.variations import Search, Trial
from tallygram.text.reading import Reading

CORRECT, CONVENTION, SLIP, UNEXPLAINED = "correct", "convention", "slip", "unexplained"


@dataclass(frozen=True, eq=False)
class Match:
    """`settings` give the answer. `changes` are how they differ, as they would be typed."""

    settings: Settings
    changes: dict[str, str]
    score: Score
    explanation: str

    @property
    def args(self) -> list[str]:
        """What to add to a command line."""
        args = []
        for name, value in self.changes.items():
            is_flag = isinstance(getattr(Settings, name), bool)
            args += [flag(name if value == "yes" else f"no_{name}")] if is_flag else [flag(name), value]
        return args


@dataclass(frozen=True, eq=False)
class Verdict:
    """`claims` are what the answer was taken to mean. `untried` names switches left out to save time."""

    score: Score
    claims: tuple[Claim, ...]
    matches: tuple[Match, ...] = ()
    slips: tuple[Slip, ...] = ()
    untried: tuple[str, ...] = ()

    @cached_property
    def fitting(self) -> Claim | None:
        return next((claim for claim in self.claims if claim.fits(self.score)), None)

    @property
    def kind(self) -> str:
        return (
            CORRECT if self.fitting else CONVENTION if self.matches else SLIP if self.slips else UNEXPLAINED
        )


@dataclass(eq=False)
class _Searched:
    """The scores do not depend on the answer, so they are kept while it is being typed."""

    key: object
    conventions: list[Trial]
    untried: set[str]
    models: list[Trial] | None = None


_latest: WeakKeyDictionary[Reading, _Searched] = WeakKeyDictionary()


def check(
    reading: Reading,
    settings: Settings,
    sentence: str,
    answer: str,
    law: Law | None = None,
    progress: Progress = unwatched,
    reuse: Model | None = None,
) -> Verdict:
    """Judge an answer for a sentence: its probability, a logarithm of that, or its perplexity."""
    return judge(reading, settings, Asked(sentence, law), read_answer(answer), progress, reuse)


def judge(
    reading: Reading,
    settings: Settings,
    asked: Asked,
    claims: tuple[Claim, ...],
    progress: Progress = unwatched,
    reuse: Model | None = None,
) -> Verdict:
    model = Model.train(reading.corpus(settings, progress), progress, reuse)
    model = model.for_law(asked.law)
    base = Trial.of(model, asked.score)
    verdict = Verdict(base.score, claims)
    if verdict.fitting:
        return verdict
    search = Search(reading, model, asked.score, base, progress)
    searched = _latest.get(reading)
    if searched is None or searched.key != (settings, asked):
        searched = _latest[reading] = _Searched((settings, asked), search.conventions(), search.untried)
    matches = _matches(base, searched.conventions, claims)
    verdict = Verdict(base.score, claims, matches, tuple(slips(model, base.score, claims)))
    if verdict.kind == UNEXPLAINED:
        # Last, since among so many numbers a match is likelier to be chance than a slip is.
        if searched.models is None:
            searched.models = search.models()
            searched.untried |= search.untried
        verdict = replace(verdict, matches=_matches(base, searched.models, claims))
    return replace(verdict, untried=tuple(name for name in SWITCHES if name in searched.untried))


def _matches(base: Trial, trials: Sequence[Trial], claims: Sequence[Claim]) -> tuple[Match, ...]:
    """Fewest changes first, leaving out any that only adds idle changes to another."""
    fitting = [trial for trial in trials if any(claim.fits(trial.score) for claim in claims)]
    matches: list[Match] = []
    for trial in sorted(fitting, key=lambda trial: len(trial.settings.changes(base.settings))):
        changes = trial.settings.changes(base.settings)
        if not any(match.changes.items() <= changes.items() for match in matches):
            matches.append(Match(trial.settings, changes, trial.score, difference(base, trial)))
    return tuple(matches)
