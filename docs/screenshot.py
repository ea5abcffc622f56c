"""Draw the README's picture from the running app: python docs/screenshot.py"""

import asyncio
import re
import sys
from pathlib import Path

DOCS = Path(__file__).parent
sys.path.append(str(DOCS.parent / "tests"))

from driving import running  # noqa: E402
from tallygram.text.source import Source  # noqa: E402


async def main():
    async with running(Source(examples=("tea",)), sentence="I like tea") as user:
        picture = user.app.export_screenshot(title="tallygram")
    # Use the reader's own fonts, and fetch none.
    picture = re.sub(r"@font-face \{.*?\}\s*", "", picture, flags=re.DOTALL)
    picture = picture.replace("Fira Code", "'DejaVu Sans Mono', Menlo, Consolas")
    # For viewers that drop spaces and ignore textLength: at this size a character is one cell wide.
    picture = picture.replace("<svg ", '<svg xml:space="preserve" ').replace("size: 20px", "size: 20.26px")
    (DOCS / "screenshot.svg").write_text(re.sub(r"terminal-\d+", "terminal", picture), encoding="utf-8")


asyncio.run(main())
