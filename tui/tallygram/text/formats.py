"""Files that are not text, refused by name."""

from pathlib import PurePath

from tallygram.errors import InputError

_SAVE_TEXT = "Save or export it as plain text (.txt) and open that."
_SAVE_CSV = "Save the sheet as CSV UTF-8 and open that."
_PDF = ("a PDF file", "Copy its text into a .txt file, or convert it with pdftotext.")
_RTF = ("an RTF file", _SAVE_TEXT)
_WORD = ("a Word file", _SAVE_TEXT)
_EXCEL = ("an Excel file", _SAVE_CSV)
_ARCHIVE = ("an archive other than .zip, .gz or .tar", "Unpack it first.")
_ARPA = ("an ARPA model", "Open the text or the counts that it was made from.")
_WORKSPACE = ("a workspace or a lesson", "Open it alone in the app, or name its corpus instead.")

_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
ZIP = (b"PK\x03\x04", b"PK\x05\x06")
_BY_START = {
    b"%PDF-": _PDF,
    b"{\\rtf": _RTF,
    _OLD_OFFICE: ("a Word or Excel file", "Save it as plain text (.txt) or as CSV UTF-8, and open that."),
    b"BZh91AY": _ARCHIVE,
    b"\xfd7zXZ": _ARCHIVE,
    b"7z\xbc\xaf": _ARCHIVE,
    b"Rar!\x1a": _ARCHIVE,
    b"\x28\xb5\x2f\xfd": _ARCHIVE,
}
# These are containers inside, so their first bytes do not tell them apart.
_BY_SUFFIX = {
    ".doc": _WORD,
    ".docx": _WORD,
    ".xls": _EXCEL,
    ".xlsx": _EXCEL,
    ".pptx": ("a PowerPoint file", _SAVE_TEXT),
    ".odt": ("an OpenDocument file", _SAVE_TEXT),
    ".ods": ("an OpenDocument spreadsheet", _SAVE_CSV),
    ".epub": ("an EPUB book", _SAVE_TEXT),
}
_BY_MEMBER = {
    "word/document.xml": _WORD,
    "xl/workbook.xml": _EXCEL,
    "ppt/presentation.xml": _BY_SUFFIX[".pptx"],
    "META-INF/manifest.xml": _BY_SUFFIX[".odt"],
    "META-INF/container.xml": _BY_SUFFIX[".epub"],
}


class NotText(InputError):
    """A file that is refused when it is named, and skipped inside a folder or an archive."""

    def __init__(self, name: str, what: str, remedy: str) -> None:
        super().__init__(f"{name} is {what}. {remedy}")
        self.name, self.what = name, what


def refuse_known_format(name: str, start: bytes) -> None:
    suffix = PurePath(name).suffix.lower()
    if suffix in _BY_SUFFIX and start.startswith((*ZIP, _OLD_OFFICE)):
        raise NotText(name, *_BY_SUFFIX[suffix])
    if suffix == ".toml":
        raise NotText(name, *_WORKSPACE)
    if start.split()[:2] == [b"\\data\\", b"ngram"]:
        raise NotText(name, *_ARPA)
    for magic, verdict in _BY_START.items():
        if start.startswith(magic):
            raise NotText(name, *verdict)


def refuse_zipped_format(name: str, members: list[str]) -> None:
    """Know an office file that has lost its suffix, as in a pipe."""
    for member, verdict in _BY_MEMBER.items():
        if member in members:
            raise NotText(name, *verdict)
