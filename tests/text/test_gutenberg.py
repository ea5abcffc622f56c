import pytest

from tallygram.text.gutenberg import without_boilerplate

HEADER = "The Project Gutenberg eBook of Tea\n\nTitle: Tea\n\n"
START = "*** START OF THE PROJECT GUTENBERG EBOOK TEA ***\n"
END = "*** END OF THE PROJECT GUTENBERG EBOOK TEA ***\n"
LICENCE = "\nTerms of Project Gutenberg.\n\nWrite to hear about new eBooks.\n"
BOOK = HEADER + START + "I like tea\n" + END + LICENCE


def kept(*blocks):
    found = []
    text = "".join(without_boilerplate(iter(blocks), lambda: found.append(True)))
    assert text.count("\n") == "".join(blocks).count("\n")
    assert bool(found) == (text != "".join(blocks))
    return text.split()


@pytest.mark.parametrize(
    ("start", "end"),
    [
        (START, END),
        (
            "***START OF THIS PROJECT GUTENBERG EBOOK TEA***\n",
            "***END OF THIS PROJECT GUTENBERG EBOOK TEA***\n",
        ),
        ("*** START OF THE PROJECT GUTENBERG EBOOK A LONG\nTITLE ***\n", END),
        (START, "End of Project Gutenberg’s Tea, by\nA. Writer\n\n" + END),
        (
            "*END*THE SMALL PRINT! FOR PUBLIC DOMAIN ETEXTS*END*\n",
            "End of the Project Gutenberg Etext of Tea\n",
        ),
    ],
)
@pytest.mark.parametrize("licence", [LICENCE, "\nTerms of Project Gutenberg, cut short\n", ""])
def test_only_the_book_is_kept_under_old_and_new_markers(start, end, licence):
    assert kept(HEADER + start + "I like tea\n" + end + licence) == ["I", "like", "tea"]


def test_books_joined_to_other_text_lose_only_their_own_boilerplate():
    words = kept("before\n" + BOOK + "between\n" + BOOK + "after\n")
    assert " ".join(words) == "before I like tea between I like tea after"


def test_a_book_with_no_licence_does_not_take_the_next_book_for_one():
    assert " ".join(kept(START + "first\n" + END + "between\n" + BOOK)) == "first between I like tea"


def test_a_licence_may_lie_across_blocks():
    filler = "tea\n" * 20_000
    assert set(kept(HEADER + START + filler, filler, filler + END, LICENCE)) == {"tea"}


def test_a_text_about_project_gutenberg_is_left_whole():
    assert kept("Project Gutenberg began in 1971.\n") == ["Project", "Gutenberg", "began", "in", "1971."]
