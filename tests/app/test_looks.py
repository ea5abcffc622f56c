from pathlib import Path

import pytest
from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style

import tallygram
from driving import running
from tallygram.app.looks import LOOKS, remembered
from tallygram.app.plain import AsciiOnly
from tallygram.cli.launch import THEMES
from tallygram.render.layout import TERMINAL_STYLES


def contrast(first, second):
    """The contrast ratio of WCAG 2."""

    def luminance(colour):
        parts = (
            c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour.triplet.normalized
        )
        return sum(weight * part for weight, part in zip((0.2126, 0.7152, 0.0722), parts, strict=True))

    darker, lighter = sorted(map(luminance, (first, second)))
    return (lighter + 0.05) / (darker + 0.05)


def test_every_theme_colours_every_role_and_can_be_named_on_the_command_line():
    assert tuple(LOOKS) == THEMES
    for look in LOOKS.values():
        assert set(TERMINAL_STYLES) <= set(look.roles)


@pytest.mark.parametrize(("theme", "least"), [("dark", 4.5), ("light", 4.5), ("high-contrast", 7)])
def test_all_text_stands_out_from_the_page(theme, least):
    look = LOOKS[theme]
    for role in set(look.roles) - {"border", "bar"}:
        style = Style.parse(look.page) + Style.parse(look.roles[role])
        assert contrast(style.color, style.bgcolor) >= least, role


async def test_a_theme_repaints_every_cell_and_is_remembered():
    async with running(sentence="I like tea") as user:
        await user.press("escape", "T")
        strips = user.app.screen._compositor.render_strips()
        backgrounds = {part.style.bgcolor.triplet.hex for strip in strips for part in strip if part.text}
        assert "#ffffff" in backgrounds
        assert "#121212" not in backgrounds
    assert remembered() == "light"


@pytest.mark.parametrize(
    ("line", "plain"),
    [
        ("╭─ Σ = 1 ─────╮", "+- sum = 1 ---+"),
        ("1.2 × 10⁻³⁶⁰    ", "1.2 x 10^-360   "),
        ("log₁₀ −1.7 ≈ ███▌ चाय", "log10 -1.7 ~ #### चाय"),
    ],
)
def test_ascii_keeps_the_meaning_and_the_width(line, plain):
    assert "".join(part.text for part in AsciiOnly().apply([Segment(line)], None)) == plain
    assert cell_len(plain) == cell_len(line)


async def test_the_whole_app_can_be_drawn_in_ascii():
    async with running(sentence="I like tea", options={"ascii": True}) as user:
        for keys in ([], ["escape", "z"], ["2"], ["4"], ["c"], ["escape", "?"], ["escape", "o"]):
            await user.press(*keys)
            assert user.screen().isascii()
            assert "??" not in user.screen()


def test_every_symbol_that_the_program_writes_has_an_ascii_spelling():
    folder = Path(tallygram.__file__).parent
    sources = [
        path for part in ("app", "render", "lengths", "model") for path in (folder / part).rglob("*.py")
    ]
    symbols = {
        c for path in sources for c in path.read_text(encoding="utf-8") if not "\u0900" <= c <= "\u097f"
    }
    spelled = {c: AsciiOnly().apply([Segment(c + " " * 8)], None)[0].text for c in symbols if not c.isascii()}
    never_drawn = set("¡␛ー、。")  # In patterns for LaTeX, and in a docstring.
    assert {c for c, plain in spelled.items() if "?" in plain or not plain.isascii()} <= never_drawn
