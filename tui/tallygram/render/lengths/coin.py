"""The coin procedure, a step at a time or many words at once."""

from fractions import Fraction

from rich.text import Text

from tallygram.lengths import coin
from tallygram.lengths.histogram import Histogram
from tallygram.lengths.laws import geometric
from tallygram.lengths.quality import quality
from tallygram.lengths.study import Study
from tallygram.lengths.view import LengthsView
from tallygram.render.layout import Lines, beside, grid, pad, wrap
from tallygram.render.lengths import controls
from tallygram.render.lengths.columns import chart
from tallygram.render.lengths.strings import stand_in_note
from tallygram.render.lengths.wording import equals, exactly, joined, nouns, reads_as_fraction, widest
from tallygram.render.numbers import equals_decimal, from_log10
from tallygram.render.safe import safe
from tallygram.teach.wording import counted

_LONGEST_SPELLED = 30


def coin_view(study: Study, view: LengthsView, width: int, height: int, cursor: int | None) -> Lines:
    assert study.alphabet
    r = study.r(view)
    mean = f"mean = 1/(1 − r) {equals(exactly(coin.mean(r), 6, as_fraction=reads_as_fraction(r)))}"
    mean = mean.replace("\xa0", " ")
    below = [controls.slider(r, width), widest(width, f"{mean} · seed {view.seed}", mean)]
    below = [Text()] * (height >= 14) + below
    room = height - len(below)
    walk = coin.walk(study.alphabet, r, view.seed, view.steps)
    if view.run:
        return _run(coin.run(r, view.seed, view.run), view, r, width, room) + below
    made = coin.run(r, view.seed, len(walk.ends))
    if width >= 74:
        # The chart is on the left, so that the user's words stay in the last column.
        left = width - min(width // 2, 56)
        steps = _steps(view, walk, width - left, room)
        drawn = _run(made, view, r, left - 2, room) if made else _awaited(view, left - 2, room)
        return beside(drawn, steps, left) + below
    steps = _steps(view, walk, width, room)
    return steps + [Text()] * (room - len(steps)) + below


def _run(made: Histogram | None, view: LengthsView, r: Fraction, width: int, height: int) -> Lines:
    thing, law = nouns(view)[0], geometric(r)
    if made is None:
        return wrap(f"No {thing} ended in {coin.MOST_FLIPS:,} flips. Try a smaller r.", width, "warning")
    below = [controls.legend(view, counted(made.total, thing), law.name, "", width)]
    mean, gap = f"their mean {float(made.mean):,.3f}", f"variation {quality(law, made).total_variation:.4f}"
    below.append(widest(width, f"{mean} · total {gap} from the law", f"{mean} · {gap}", gap))
    if made.total < view.run:
        below += wrap(f"Stopped at {coin.MOST_FLIPS:,} flips.", width, "warning")
    return chart(made, law, view.scale, width, height - len(below)) + below


def _awaited(view: LengthsView, width: int, height: int) -> Lines:
    """The chart's place, until there is something to chart."""
    lines = wrap(f"Finished {nouns(view)[0]}s are charted here.", width, "muted")
    lines = [*[Text()] * (height // 2), *(pad(line, width, "^") for line in lines)]
    return lines + [Text()] * (height - len(lines))


def _steps(view: LengthsView, walk: coin.Walk, width: int, height: int) -> Lines:
    thing, unit = nouns(view)
    rules = [
        *wrap(f"1. Pick a {unit} by its probability.", width, indent="   "),
        *wrap("2. Flip the coin.", width),
        *wrap(f"   Heads, r: pick another {unit}.", width),
        *wrap(f"   Tails, 1 − r: the {thing} ends.", width),
        *stand_in_note(walk.alphabet, width),
    ]
    if not view.steps:
        return [Text(f"Make a {thing} with a coin", "heading"), *rules]
    above = [*rules, Text()] if height >= 15 else stand_in_note(walk.alphabet, width)
    below = [_probability(view, walk, width), *_made(view, walk, width, max((height - 12) // 3, 1))]
    places = walk.current[-max(height - len(above) - len(below) - 1, 1) :]
    rows = [_step(view, walk, place, 15 if width >= 70 else 9 if width >= 50 else 7) for place in places]
    return [*above, *grid([f"P({unit})", "flip", "", unit], rows, "><<<", gap=1), *below]


def _step(view: LengthsView, walk: coin.Walk, place: int, room: int) -> list[Text | str]:
    rank = int(walk.ranks[place])
    count, total = int(walk.alphabet.counts[rank]), walk.alphabet.total
    picked = f"{count}/{total}" if len(f"{total}") <= room else exactly(Fraction(count, total), room + 4)
    symbol = safe(walk.alphabet.symbol(rank), "word")
    if place == len(walk.flips):
        return [picked, Text("…", "muted"), "", symbol]
    chance = exactly(walk.flip_chance(place), room, as_fraction=reads_as_fraction(walk.r))
    side = Text("heads", "good") if walk.flips[place] else Text("tails", "warning")
    return [picked, f"× {chance}", Text.assemble(side, " "), symbol]


def _spelled(view: LengthsView, walk: coin.Walk, places: range) -> str:
    spelling = joined(view, walk.spelled(places[:_LONGEST_SPELLED]))
    return spelling + "…" * (len(places) > _LONGEST_SPELLED)


def _probability(view: LengthsView, walk: coin.Walk, width: int) -> Text:
    exact, logarithm = walk.probability
    values = [f"≈ {from_log10(logarithm)}"] if exact is None else [equals_decimal(exact)]
    if exact is not None and 1 < exact.denominator < 10**40:
        values.insert(0, f"= {exact} {values[0]}")
    is_done = len(walk.flips) == len(walk.ranks) and not walk.flips[-1]
    names = [f"P({_spelled(view, walk, walk.current)})", "P"] if is_done else ["so far"]
    wordings = (f"{name} {value}".replace("\xa0", " ") for name in names for value in values)
    return widest(width, *(safe(wording, "answer" if is_done else "") for wording in wordings))


def _made(view: LengthsView, walk: coin.Walk, width: int, height: int) -> Lines:
    """The finished words, newest first."""
    words = [_spelled(view, walk, places) for places in reversed(walk.last_words(width * height // 3))]
    if not words:
        return []
    label = f"{len(walk.ends):,} made: "
    lines = wrap(label + (" " if view.of == "words" else " · ").join(words), width, "word")[:height]
    lines[0].stylize("muted", 0, len(label))
    return [Text()] * (height > 1) + lines
