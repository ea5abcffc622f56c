"""The tutorial's own keys are pressed, and what it quotes is found on the screen."""

import re
from pathlib import Path

from driving import running
from tallygram.text.source import Source

PAGE = Path(__file__).parents[2] / "docs" / "tutorial.md"
NAMES = {"Esc": "escape", "↓": "down", "→": "right"}


def steps():
    """The keys, the typing and the quotations of each row."""
    rows = [
        line.split("|")[1:4] for line in PAGE.read_text(encoding="utf-8").splitlines() if line[:2] == "| "
    ]
    return [[re.findall("`(.+?)`", cell) for cell in row] for row in rows if row[0] != " Keys "]


async def test_each_step_of_the_tutorial_shows_what_the_page_says():
    assert len(steps()) > 10
    async with running(Source(examples=("tea",)), sentence="I like tea") as user:
        for keys, typed, quoted in steps():
            for key in keys:
                await user.press(NAMES.get(key, key.lower()))
            await user.type("".join(typed))
            assert quoted and all(text in user.screen() for text in quoted), f"{quoted}\n{user.screen()}"
