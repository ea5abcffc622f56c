from dataclasses import replace

import pytest

from driving import running
from tallygram.text.source import Source

LONG = "".join(
    f"Line {n} has some ordinary words{' and a rabbit' * (n % 500 == 0)}.\n" for n in range(1, 9001)
)


def words(user):
    return int(user.app.snapshot.corpus.counts.sum())


def file(tmp_path, content, name="book.txt"):
    path = tmp_path / name
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return Source(paths=(path,))


async def select(user, *gram):
    user.app.call_later(user.app.change, counts=replace(user.workspace.counts, selected=gram))
    await user.settle()


async def test_each_edit_is_counted_and_the_file_is_never_written(tmp_path):
    source = file(tmp_path, "I like tea")
    async with running(source, pane="corpus") as user:
        await user.press("enter", *"so do you")
        assert words(user) == 6
        assert "text · 2 sentences" in user.pane("corpus")
        await user.press(*["ctrl+z"] * 9)
        assert words(user) == 3
    assert source.paths[0].read_text() == "I like tea"


async def test_a_table_with_a_typo_names_its_line_and_keeps_the_last_good_model():
    async with running("a: 4\nb: 3\nc: 1", pane="corpus") as user:
        assert "table of counts" in user.pane("corpus")
        await user.type("x")
        assert "line 3" in user.pane("corpus")
        assert words(user) == 8
        await user.press("backspace", "0")
        assert "line 3" not in user.pane("corpus")
        assert words(user) == 17


async def test_a_file_that_was_refused_can_be_put_right_in_the_pane(tmp_path):
    async with running(file(tmp_path, "word,count\ntea,2\nmilk,x", "counts.csv"), pane="corpus") as user:
        await user.press("backspace", "5")
        assert words(user) == 7


@pytest.mark.parametrize(
    ("text", "why"), [(LONG, "opening only"), ("tea " * 5001, "long lines")], ids=["size", "line"]
)
async def test_past_the_editors_limits_the_text_is_previewed_and_all_counted(tmp_path, text, why):
    source = file(tmp_path, text)
    async with running(source, pane="corpus") as user:
        await user.press("enter", "b")
        assert f"read-only: {why}" in user.pane("corpus")
        assert text[:20] in user.pane("corpus")
        assert (user.workspace.source, words(user)) == (source, len(text.split()))


async def test_a_paste_goes_in_at_the_cursor_with_any_line_ends():
    async with running("a", pane="corpus") as user:
        await user.paste(" b\rc\r\nd")
        assert user.workspace.source.texts == ("a b\nc\nd",)


async def test_a_huge_paste_becomes_the_corpus_and_counts_as_typing():
    async with running(Source(examples=("tea",)), pane="corpus") as user:
        await user.paste("ab cd ef\r" * 560_000)
        assert words(user) == 3 * 560_000
        assert "read-only" in user.pane("corpus")
        await user.press("ctrl+q")
        assert "Lose your typing?" in user.screen()


async def test_emptying_the_corpus_asks_only_if_it_was_typed():
    async with running(Source(examples=("tea",)), pane="corpus") as user:
        await user.press("f2")
        assert "Type or paste a text" in user.pane("corpus")
        await user.press(*"my own", "f2", "n", "!")
        assert user.workspace.source.texts == ("my own!",)
        await user.press("f2", "y", "b")
        assert user.workspace.source.texts == ("b",)


async def test_the_notes_on_reading_are_shown(tmp_path):
    async with running(file(tmp_path, "Un café très agréable à côté du théâtre.".encode("cp1252"))) as user:
        assert "1252" in user.pane("corpus")
        assert "Un café très" in user.pane("corpus")


async def test_a_missing_file_is_named(tmp_path):
    async with running(Source(paths=(tmp_path / "gone.txt",)), pane="corpus", zoom=True) as user:
        assert "gone.txt" in user.app.snapshot.problem
        assert "There is no file" in user.pane("corpus")


async def test_the_selected_row_is_marked_in_a_short_text():
    async with running("Tea, not teak.\nI like tea") as user:
        await select(user, "tea")
        strips = user.app.screen._compositor.render_strips()[2:4]
        assert [part.text for strip in strips for part in strip.crop(0, 40) if part.style.underline] == [
            "Tea",
            "tea",
        ]
        assert "2 × tea" in user.pane("corpus")


async def test_the_selected_row_gives_numbered_lines_of_a_long_text(tmp_path):
    async with running(file(tmp_path, LONG), pane="corpus", zoom=True) as user:
        await select(user, "rabbit")
        lines = [line for line in user.screen().split("\n") if "a rabbit." in line]
        assert [int(line.split()[1]) for line in lines] == list(range(500, 9001, 500))
        assert len({line.index("rabbit") for line in lines}) == 1
        await user.press("escape")
        assert "Line 1 has" in user.screen()


async def test_nothing_in_a_text_or_its_name_reaches_the_terminal_as_a_command(tmp_path):
    source = file(tmp_path, "plain words [/] \x1b[2J \u202eabc and more plain words", "[red]\x1b[1m.txt")
    async with running(source, size=(160, 48)) as user:
        for keys in ([], ["ctrl+n", "ctrl+n"], ["ctrl+o"]):
            await user.press(*keys)
            assert "[/] ␛[2J \ufffdabc" in user.screen()
            assert "[red]␛[1m.txt" in user.screen()
            assert not {"\x1b", "\u202e"} & set(user.screen())


async def test_a_book_is_entered_for_reading_and_edited_where_one_has_scrolled_to(tmp_path):
    source = file(tmp_path, LONG[:100_000])
    async with running(source, pane="corpus") as user:
        await user.press("b", "pagedown")
        assert user.workspace.source == source
        first = user.pane("corpus").split("\n")[1][2:9]
        await user.press("enter", "!")
        assert f"\n!{first}" in user.workspace.source.texts[0]


async def test_a_note_takes_one_line_and_zoomed_it_names_the_switch_as_the_app_does(tmp_path):
    book = tmp_path / "book.txt"
    start, end = (f"*** {edge} OF THE PROJECT GUTENBERG EBOOK TEA ***" for edge in ("START", "END"))
    book.write_text(f"A header.\n{start}\nI like tea.\n{end}\nA licence.\n")
    async with running(Source(paths=(book,))) as user:
        assert "│ Left out Project Gutenberg's header… │" in user.pane("corpus")
        assert "zoom for the note" in user.pane("corpus")
        await user.press("escape", "1", "z")
        assert "“gutenberg: keep” (^t)" in user.screen()


async def test_a_refusal_names_the_dialog_and_not_a_flag():
    async with running("!!!", pane="corpus", zoom=True) as user:
        assert "“punctuation: keep” (^t)" in user.screen()
