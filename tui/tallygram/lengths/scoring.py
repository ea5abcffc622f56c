"""The law that gives a score its length factor."""

from tallygram.lengths.choice import chosen_law
from tallygram.lengths.laws import Law, geometric
from tallygram.lengths.view import LengthsView
from tallygram.settings import Settings
from tallygram.text.reading import Reading


def scoring_law(reading: Reading, settings: Settings, view: LengthsView) -> Law:
    """It measures whatever the model's sequences are. A given r needs no data."""
    if view.law == "geometric" and view.r is not None:
        return geometric(view.r)
    of = "words" if settings.unit == "letter" else "sentences"
    return chosen_law(reading.length_counts(settings, of, view.over), view)
