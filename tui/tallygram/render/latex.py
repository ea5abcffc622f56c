"""Model answers, worksheets and keys as a whole document for XeLaTeX."""

from tallygram.render.maths import inline
from tallygram.render.tex import SCRIPTS, TEX, escaped
from tallygram.teach.page import PART, QUESTION, SHEET, Block, Maths, Page, Paragraph, Part

_PREAMBLE = r"""% !TEX program = xelatex
\documentclass[10pt,a4paper]{article}
\usepackage[hmargin=18mm,vmargin=14mm]{geometry}
\usepackage{amsmath,fontspec}
\IfFontExistsTF{Noto Serif}{\setmainfont{Noto Serif}[Scale=0.92]}{}
\AtBeginDocument{\addfontfeatures{Ligatures=TeXOff}}
% A character that the font lacks is shown by its number.
\newcommand\glyph[1]{\iffontchar\font"#1 \symbol{"#1}\else[U+#1]\fi}
% \fontforscript{command}{features}{fonts}: the first of the fonts that is installed.
\ExplSyntaxOn
\NewDocumentCommand\fontforscript{mmm}{
  \clist_map_inline:nn{#3}{\IfFontExistsTF{##1}{\clist_map_break:n{\newfontfamily#1{##1}[#2]}}{}}
  \cs_if_exist:NF#1{\PackageWarning{tallygram}{Install~one~of~#3}\cs_new:Npn#1{}}}
\ExplSyntaxOff
\setlength\parindent{0pt}
\setlength\parskip{3pt}
\setlength\leftskip{1em}
\setlength\lineskiplimit{3pt}
\setlength\lineskip{5pt}
\pagestyle{empty}
\setlength\rightskip{0pt plus 1fil}
\newcommand\heading[3]{\par\addvspace{#1}{\leftskip=0pt\bfseries#2 #3\par}\nopagebreak}
"""

_HEADINGS = {
    SHEET: r"\clearpage\heading{0pt}{\Large}{%s}",
    QUESTION: r"\heading{9pt}{\large}{%s}",
    PART: r"\heading{6pt}{}{%s}",
}
_HAN_FONTS = "Noto Serif CJK SC,Noto Sans CJK SC,Songti SC,SimSun,FandolSong-Regular.otf"


def latex(page: Page) -> str:
    chunks = []
    for section in page:
        chunks.append(_HEADINGS[section.rank] % escaped(section.heading))
        chunks += map(_block, section.blocks)
    body = "\n\n".join(chunks)
    fonts = "".join(_font(script) for script in SCRIPTS if rf"{{\in{script} " in body)
    return f"{_PREAMBLE}{fonts}\\begin{{document}}\n\n{body}\n\n\\end{{document}}\n"


def _font(script: str) -> str:
    if script == "Han":
        return rf"\fontforscript\inHan{{}}{{{_HAN_FONTS}}}" + "\n"
    fonts = f"Noto Serif {script},Noto Sans {script},Kohinoor {script},Nirmala UI"
    return rf"\fontforscript\in{script}{{Script={script}}}{{{fonts}}}" + "\n"


def _part(part: Part) -> str:
    # Maths in a paragraph breaks at its signs, where a display would run off the page.
    return escaped(part) if isinstance(part, str) else rf"$\displaystyle {inline(part, TEX)}$"


def _block(block: Block) -> str:
    if isinstance(block, Maths):
        return _part(block)
    if isinstance(block, Paragraph):
        text = "".join(map(_part, block.parts))
        return rf"{{\bfseries\boldmath {text}}}" if block.role == "answer" else text
    header, *rows = (" & ".join(map(_cell, row)) + r" \\" for row in (block.header, *block.rows))
    columns = block.sides.replace("<", "l").replace(">", "r")
    return "\n".join([rf"\begin{{tabular}}{{{columns}}}", header + r" \hline", *rows, r"\end{tabular}"])


def _cell(cell: Part) -> str:
    return escaped(cell if isinstance(cell, str) else inline(cell))
