import pytest

from tallygram.lengths.histogram import Histogram
from tallygram.settings import Settings
from tallygram.text.reading import read
from tallygram.text.source import Source


@pytest.fixture(scope="session")
def brown():
    return Histogram.of(read(Source(examples=("brown-lengths",)), Settings()).length_counts(Settings()))
