import pytest

from tallygram.render.corpus import concordance
from tallygram.text.concordance import Occurrence


@pytest.mark.parametrize("width", range(10, 40))
def test_a_line_never_begins_in_the_middle_of_a_word(width):
    before = "किसी के कुरते में बटन नहीं "
    (line,) = concordance([Occurrence("story", 1, before, "है", "।")], 0, 1, width)
    assert line.plain.split()[0] in [*before.split(), "है।"]
