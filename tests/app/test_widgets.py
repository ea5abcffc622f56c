from rich.text import Text

from driving import running
from tallygram.app.dialogs.dialog import Dialog
from tallygram.app.widgets.lines import Rows

HOSTILE = "a\x1b[2Jb [/] [sic] \u202egnp\x07"


async def test_a_field_draws_control_characters_and_markup_as_text():
    async with running() as user:
        await user.paste(HOSTILE)
        assert "> a␛[2Jb [/] [sic] \ufffdgnp␇" in user.screen()
        assert not {"\x1b", "\u202e", "\x07"} & set(user.screen())


async def test_a_field_refuses_a_huge_paste_and_keeps_what_it_had():
    async with running(sentence="tea") as user:
        await user.paste("word " * 1_000_000)
        assert "5,000,000 characters, and this field holds 20,000" in user.screen()
        assert user.workspace.sentence == "tea"


async def test_every_way_of_editing_a_field_reaches_the_workspace():
    async with running(sentence="one two three four") as user:
        for keys, left in [
            (["ctrl+w"], "one two three "),
            (["backspace", "home", "delete"], "ne two three"),
            (["ctrl+right", "ctrl+u"], "two three"),
            (["ctrl+right", "ctrl+k"], "two "),
        ]:
            await user.press(*keys)
            assert user.workspace.sentence == left


async def test_only_the_rows_in_sight_of_a_million_are_made():
    made = []

    def fetch(start, stop):
        made.extend(range(start, stop))
        return [Text(f"row {number}") for number in range(start, stop)]

    class Million(Dialog):
        def show(self, snapshot):
            self.body.show(Rows(1_000_000, fetch), cursor=self.body.cursor or 0)

    async with running() as user:
        user.app.call_later(lambda: user.app.open(Million("Rows")))
        await user.settle()
        await user.press("end", "up")
        assert "row 999999" in user.screen()
        assert user.app.front.body.cursor == 999_998
        assert len(set(made)) <= 40


async def test_a_long_field_scrolls_to_its_cursor():
    async with running() as user:
        await user.paste("first " + "middle " * 2000 + "last")
        assert "middle last" in user.pane("score").split("\n")[1]
        await user.press("home")
        assert "> first middle" in user.pane("score").split("\n")[1]
        await user.press("ctrl+k", "a")
        assert "> a  " in user.pane("score").split("\n")[1]
