import re
import shutil
import subprocess
from fractions import Fraction

import pytest
from markdown_it import MarkdownIt

from tallygram.lengths.laws import geometric
from tallygram.render.pages import page_text
from tallygram.render.solution import solution_lines
from tallygram.settings import SMOOTHINGS
from tallygram.teach.asked import Asked
from tallygram.teach.drawing import KINDS
from tallygram.teach.practice import sheets
from training import SAM, TEA, train

AWKWARD = r"a_b 50% $x$ #1 \end{document} {z} }{ ~^ &amp; a--b <b>x</b> [a](b) *x* `c` a|b ^^5c www.a.org"
HINDI = "मैं चाय पीता हूँ"

needs_xelatex = pytest.mark.skipif(not shutil.which("xelatex"), reason="xelatex is not installed")


def page_of(text, **switches):
    return Asked(text).solution(train(text, punctuation="attached", read_as="text", **switches)).page


def compiled(page, folder):
    (folder / "page.tex").write_text(page_text(page, "latex"), encoding="utf-8")
    command = ["xelatex", "-interaction=nonstopmode", "-halt-on-error", "-no-shell-escape", "page.tex"]
    result = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
    assert result.returncode == 0, result.stdout[-2000:]
    return (folder / "page.log").read_text(errors="replace")


def test_fractions_are_stacked_in_text():
    text = page_text(Asked("I like tea").solution(train(TEA)).page, "text")
    assert "       2     2     1\n  P = ─── × ─── × ───\n       6     6     6\n" in text


def test_a_wide_screen_sets_the_question_beside_the_working():
    first = solution_lines(Asked("I like tea").solution(train(TEA)), 158)[0].plain
    assert re.fullmatch("Question +Step 1. Count the corpus", first)


def test_words_stay_words_in_markdown():
    html = MarkdownIt("commonmark").enable("table").render(page_text(page_of(AWKWARD), "markdown"))
    tags = {"h4", "p", "strong", "span", "table", "thead", "tbody", "tr", "th", "td"}
    assert set(re.findall(r"<(\w+)", html)) == tags
    cells = re.findall(r'<td style="text-align:left">(.*)</td>', re.sub("</?span>", "", html))
    words = AWKWARD.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;").split()
    assert cells == words


def test_markdown_has_tex_only_where_there_are_no_words():
    displays = re.findall(r"^\$\$\n(.*)\n\$\$$", page_text(page_of("tea milk"), "markdown"), re.MULTILINE)
    assert r"P = \frac{1}{2} \times  \frac{1}{2}" in displays
    assert not any("tea" in display for display in displays)


@pytest.mark.parametrize("format", ["text", "markdown", "latex", "json"])
def test_no_escape_character_is_written(format):
    assert "\x1b" not in page_text(page_of("a\x1b[31mb c"), format)


@needs_xelatex
def test_awkward_words_and_hindi_compile_and_are_printed_as_typed(tmp_path):
    log = compiled(page_of(f"{AWKWARD} {HINDI} привет 😀", order=2), tmp_path)
    if "Install one of" in log or not shutil.which("pdftotext"):
        pytest.skip("it compiled, but reading it back needs a Devanagari font and pdftotext")
    assert "Missing character" not in log
    text = subprocess.run(["pdftotext", "page.pdf", "-"], cwd=tmp_path, capture_output=True, text=True).stdout
    for word in (*AWKWARD.split(), "चाय", "[U+1F600]"):
        assert word in text


@needs_xelatex
def test_every_estimator_and_every_kind_of_question_compiles_within_the_margins(tmp_path):
    page = sheets(list(KINDS), len(KINDS), 1, 1)[1]
    for smoothing in SMOOTHINGS:
        model = train(SAM, order=3, smoothing=smoothing)
        page += Asked("Sam I like you", is_perplexity=True).solution(model).page
    page += Asked("sam " * 90, geometric(Fraction(9, 10))).solution(train(SAM)).page
    log = compiled(page, tmp_path)
    assert "Missing character" not in log
    assert "Overfull" not in log
    assert r"\glyph{" not in page_text(page, "latex")
