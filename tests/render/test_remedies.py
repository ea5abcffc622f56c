import pytest

from tallygram.render.remedies import without_flags


@pytest.mark.parametrize(
    ("message", "shown"),
    [
        ("Correct it, or add --read-as text.", "Correct it, or choose “read as: text” (^t)."),
        ("--encoding names another.", "“encoding” (^t) names another."),
        ("Use tallygram perplexity --test FILE.", "Use tallygram perplexity --test FILE."),
        ('"--order 2" is not a row.', '"--order 2" is not a row.'),
    ],
)
def test_a_switchs_flag_becomes_its_row_in_the_dialog_and_nothing_else_changes(message, shown):
    assert without_flags(message).replace("\xa0", " ") == shown
