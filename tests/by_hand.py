"""Words and sentences worked out a character at a time, sharing no code or pattern with the product."""

import unicodedata

import regex

MARKERS = {"<s>": "<s>", "<bos>": "<s>", "</s>": "</s>", "<\\s>": "</s>", "<eos>": "</s>", "<unk>": "<unk>"}


def tidy(text, case):
    for written, plain in {"’": "'", "ﬁ": "fi", "\u00ad": "", "\u200e": "", "\ufe0f": ""}.items():
        text = text.replace(written, plain)
    kept = ""
    for character in text:
        if character not in "\u200c\u200d" or not "\u0900" <= kept[-1:] <= "\u097f":
            kept += character
    kept = unicodedata.normalize("NFC", kept)
    return unicodedata.normalize("NFC", kept.replace("İ", "i").lower()) if case == "lower" else kept


def kind(text, at):
    """L, M or N for a character of a word, H for a Han character, and otherwise the empty string."""
    if at >= len(text):
        return ""
    if unicodedata.name(text[at], "").startswith("CJK UNIFIED"):
        return "H"
    category = unicodedata.category(text[at])[0]
    return category if category in "LMN" else ""


def in_word(text, at):
    return kind(text, at) in ("L", "M", "N")


def past_initials(text, at):
    end, found = at, 0
    while kind(text, end) == "L":
        dot = end + 1
        while kind(text, dot) == "M":
            dot += 1
        if text[dot : dot + 1] != ".":
            break
        end, found = dot + 1, found + 1
    return end if found >= 2 else at


def joins_digits(text, at):
    def digits(start, count):
        return len(text[start : start + count]) == count and text[start : start + count].isdecimal()

    if not text[at - 1].isdecimal():
        return False
    if text[at] == ".":
        return digits(at + 1, 1)
    while text[at : at + 1] == "," and digits(at + 1, 2) and text[at + 3 : at + 4] == ",":
        at += 3
    return text[at : at + 1] == "," and digits(at + 1, 3)


def past_word(text, at):
    at = past_initials(text, at)
    while at < len(text):
        if in_word(text, at) or joins_digits(text, at):
            at += 1
        elif text[at] in "'-\u200c\u200d" and in_word(text, at + 1):
            at = past_initials(text, at + 1)
        else:
            break
    return at


def words(text, case="lower", punctuation="drop"):
    """Every token, typed markers among them."""
    text = tidy(text, case)
    if punctuation == "attached":
        return [MARKERS.get(word.lower(), word) for word in text.split()]
    found, at = [], 0
    while at < len(text):
        end = at + 1
        if typed := next((typed for typed in MARKERS if text[at : at + len(typed)].lower() == typed), None):
            found.append(MARKERS[typed])
            end = at + len(typed)
        elif kind(text, at) == "H":
            while kind(text, end) == "M":
                end += 1
            found.append(text[at:end])
        elif in_word(text, at):
            end = past_word(text, at)
            found.append(text[at:end])
        elif punctuation == "keep" and unicodedata.category(text[at])[0] in "PS":
            found.append(text[at])
        at = end
    return found


def letters(word):
    return [word] if word == "<unk>" else regex.findall(r"\X", word)


def ends_sentence(piece, following):
    """For the words that the tests write with, which have no stop standing by itself."""
    if piece in ("Dr.", "e.g.", "J.", "U.K.", "डॉ."):
        return False
    if piece == "No.":
        return not following[0].isdigit()
    if piece == "etc." or piece.endswith(("...", ".”", "?)")):
        return not following.lstrip("“(")[0].islower()
    return piece[-1] in ".!?।"


def sentences(text, rule, **convention):
    """For a text that is not hard-wrapped."""
    groups = [[]]
    for paragraph in regex.split(r"\n\s*\n", text):
        pieces = [
            (piece, number) for number, line in enumerate(paragraph.split("\n")) for piece in line.split()
        ]
        for at, (piece, line) in enumerate(pieces):
            before, line_before = pieces[at - 1]
            at_line = rule != "punctuation" and line != line_before
            if at == 0 or at_line or (rule != "lines" and ends_sentence(before, piece)):
                groups.append([])
            groups[-1] += words(piece, **convention)
    return [group for group in groups if group]
