import gzip
import io
import os
import subprocess
import sys
import tarfile
import threading
import zipfile
from pathlib import Path

import pytest

from tallygram.errors import InputError
from tallygram.progress import unwatched
from tallygram.settings import Settings
from tallygram.text import limits
from tallygram.text.files import documents
from tallygram.text.source import Source

PNG = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"
BOOK = b"Project Gutenberg's Tea\n*** START OF THE PROJECT GUTENBERG EBOOK TEA ***\ntea\n"


def read(*paths, progress=unwatched, **switches):
    notes = []
    found = documents(Source(paths), Settings.of(**switches), notes, progress)
    return [(document.name, "".join(document.blocks)) for document in found], notes


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def tarred(files):
    data = io.BytesIO()
    with tarfile.open(fileobj=data, mode="w:gz") as archive:
        for name, content in files.items():
            entry = tarfile.TarInfo(name)
            entry.size = len(content)
            archive.addfile(entry, io.BytesIO(content))
    return data.getvalue()


@pytest.fixture
def write(tmp_path):
    def write(name, data):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
        return path

    return write


def test_every_part_of_a_source_is_read_and_only_files_take_the_named_encoding(write):
    source = Source((write("a.txt", b"\xf7\xe0\xe9"),), ("चाय",), ("story-hindi",), write("in", b"piped"))
    texts = {each.name: "".join(each.blocks) for each in documents(source, Settings(encoding="cp1251"), [])}
    assert texts.pop("story-hindi").startswith("बीजों")
    assert texts == {"a.txt": "чай", "standard input": "piped", "typed text": "चाय"}


def test_a_folder_is_read_in_order_and_no_file_is_skipped_without_a_word(write, tmp_path):
    files = {"b.txt": b"b", "a/z.txt": b"z", ".git/HEAD": b"x", "c.pdf": b"%PDF-1.7", "d.png": PNG}
    for name, data in files.items():
        write(f"notes/{name}", data)
    folder = tmp_path / "notes"
    (folder / "loop").symlink_to(folder)
    (folder / "self").symlink_to("self")
    os.mkfifo(folder / "pipe")
    assert read(folder) == (
        [("notes/a/z.txt", "z"), ("notes/b.txt", "b")],
        [
            "Skipped notes/.git: hidden.",
            "Skipped notes/loop: a link to what was already read.",
            "Skipped notes/pipe: not an ordinary file.",
            "Skipped notes/self: a broken link.",
            "Skipped notes/c.pdf: a PDF file.",
            "Skipped notes/d.png: a binary file.",
        ],
    )


def test_notes_stay_few_when_the_files_are_many(write):
    _, notes = read(write("all.zip", zipped({f"{number:03}.png": PNG for number in range(300)})))
    assert notes[3:] == ["Skipped all.zip/003.png: a binary file.", "Skipped 296 more files: a binary file."]


@pytest.mark.parametrize("pack", [zipped, tarred])
def test_an_archive_gives_its_text_files(write, pack):
    files = {"a.txt": b"a", "b/c.txt": b"c", "__MACOSX/._a.txt": b"x", "in.zip": zipped({"d.txt": b"d"})}
    texts, notes = read(write("all", pack(files)))
    assert texts == [("all/a.txt", "a"), ("all/b/c.txt", "c")]
    assert notes == [
        "Skipped all/__MACOSX/._a.txt: hidden.",
        "Skipped all/in.zip: an archive inside an archive.",
    ]


def test_gzip_is_known_by_its_bytes_also_inside_a_zip(write):
    data = gzip.compress(b"one ") + gzip.compress(b"two")
    assert read(write("a.txt", data))[0] == [("a.txt", "one two")]
    assert read(write("a.zip", zipped({"a.gz": data})))[0] == [("a.zip/a.gz", "one two")]


@pytest.mark.parametrize(
    ("name", "data", "message"),
    [
        ("a.pdf", b"%PDF-1.7", "a PDF file. .*pdftotext"),
        ("a.docx", zipped({"x.xml": b"<a/>"}), "a Word file. .*plain text"),
        ("a", zipped({"word/document.xml": b"<a/>"}), "a Word file"),
        ("a.doc", b"\xd0\xcf\x11\xe0", "a Word file"),
        ("a.xlsx", zipped({"x.xml": b"<a/>"}), "an Excel file. .*CSV UTF-8"),
        ("a.txt", b"{\\rtf1 tea}", "an RTF file"),
        ("a.gz", gzip.compress(b"%PDF-1.7"), "a PDF file"),
        ("a.png", PNG, "a binary file"),
        ("a.gz", gzip.compress(bytes(range(32, 127)) * 99)[:-9], "damaged or cut short"),
        ("a.zip", zipped({"a.txt": b"tea"})[:-9], "damaged or cut short"),
        ("a.gz", gzip.compress(gzip.compress(gzip.compress(b"tea"))), "an archive inside an archive"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_not_text_is_refused_with_what_to_do(write, name, data, message):
    with pytest.raises(InputError, match=f"^{name} is {message}"):
        read(write(name, data))


def test_a_missing_file_is_refused_before_any_is_read(write, tmp_path):
    with pytest.raises(InputError, match=r"There is no file .*nowhere.txt"):
        next(documents(Source((write("a.txt", b"a"), tmp_path / "nowhere.txt")), Settings(), []))


def test_colour_codes_do_not_become_words(write):
    assert read(write("log", b"I \x1b[01;31m\x1b[Klike\x1b[m tea"))[0] == [("log", "I like tea")]


def test_a_device_is_refused():
    with pytest.raises(InputError, match="is a device"):
        read(Path(os.devnull))


def test_typed_text_with_half_a_character_is_refused():
    with pytest.raises(InputError, match="not valid UTF-8"):
        next(documents(Source(texts=("caf\udce9",)), Settings(), []))


def test_a_pipe_can_be_read_again(tmp_path):
    pipe = tmp_path / "pipe"
    os.mkfifo(pipe)
    threading.Thread(target=pipe.write_bytes, args=(zipped({"a.txt": b"tea"}),), daemon=True).start()
    assert read(pipe)[0] == read(pipe)[0] == [("pipe/a.txt", "tea")]


@pytest.mark.parametrize("pack", [bytes, gzip.compress, lambda data: zipped({"a": data})])
def test_input_over_the_limit_is_refused_before_any_is_counted(write, monkeypatch, pack):
    monkeypatch.setattr(limits, "MAX_BYTES", 5_000_000)
    with pytest.raises(InputError, match=r"over .* GB unpacked"):
        next(documents(Source((write("big", pack(b"a " * 3_000_000)),)), Settings(), []))


def test_the_limits_are_on_all_files_together(write, monkeypatch):
    paths = [write(f"{name}.gz", gzip.compress(b"a " * 300)) for name in "ab"]
    monkeypatch.setattr(limits, "MAX_BYTES", 1000)
    with pytest.raises(InputError, match=r"With b.gz, the input is over"):
        read(*paths)
    monkeypatch.setattr(limits, "MAX_FILES", 1)
    with pytest.raises(InputError, match="over 1 files"):
        read(*paths)


def test_gutenberg_is_left_out_with_a_note_unless_it_is_kept(write):
    path = write("tea.txt", BOOK)
    note = "Left out Project Gutenberg's header and licence in tea.txt; --gutenberg keep keeps them."
    assert read(path) == ([("tea.txt", "\n\ntea\n")], [note])
    assert read(path, gutenberg="keep") == ([("tea.txt", BOOK.decode())], [])


def test_progress_rises_to_one_over_all_the_files(write):
    data, shares = b"some words\n" * 100_000, []
    paths = (
        write("a.txt", data),
        write("b.zip", zipped({"z": data, "y": data})),
        write("c.gz", gzip.compress(data)),
    )
    read(*paths, progress=lambda stage, share: shares.append(share))
    assert len(shares) > 8
    assert shares == sorted(shares)
    assert shares[-1] == 1


def test_an_error_raised_to_stop_the_work_is_not_called_damage(write):
    def stop(stage, share):
        raise InterruptedError

    with pytest.raises(InterruptedError):
        read(write("a.gz", gzip.compress(b"tea")), progress=stop)


def test_reading_files_loads_no_heavy_library():
    code = "import sys, tallygram.text.files; print({'polars', 'numpy', 'chardet'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
