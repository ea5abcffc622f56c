"""The ten estimators again, in plain Python from their definitions, as a check on the model."""

from collections import Counter
from fractions import Fraction


class Book:
    def __init__(self, sentences, settings):
        self.s = settings
        padded = [["<s>"] * settings.starts + words + ["</s>"] * settings.ends for words in sentences]
        self.raw = Counter(
            tuple(words[i : i + n])
            for words in padded
            for n in range(1, settings.n + 1)
            for i in range(len(words) - n + 1)
        )
        self.words = {word for words in padded for word in words} - {"<s>"}
        self.words |= {"<unk>"} if settings.is_smoothed else set()

    def count(self, gram):
        if gram == ("<s>",):
            return 0
        if "kneser-ney" in self.s.smoothing and len(gram) < self.s.n and gram[0] != "<s>":
            return sum(longer[1:] == gram for longer in self.raw)
        return self.raw[gram]

    def discounts(self, order):
        n = Counter(self.count(gram) for gram in self.raw if len(gram) == order)
        if n[1] and n[2] and n[3]:
            y = Fraction(n[1], n[1] + 2 * n[2])
            found = [j - (j + 1) * y * n[j + 1] / n[j] for j in (1, 2, 3)]
            if all(0 < d <= j for j, d in enumerate(found, 1)):
                return [0, *found]
        return [0, Fraction(1, 2), 1, Fraction(3, 2)]

    def p(self, word, context):
        method, d, size = self.s.smoothing, self.s.discount, len(self.words)
        if context is None:
            return Fraction(1, size)
        shorter = context[1:] if context else None
        seen = {w: c for w in self.words if (c := self.count((*context, w)))}
        c, total, followers = seen.get(word, 0), sum(seen.values()), len(seen)
        if method == "mle":
            return Fraction(c, total) if total else None
        if method == "add-k":
            return (c + self.s.k) / (total + self.s.k * size)
        if method == "interpolation":
            terms = [Fraction(1, size)]
            for start in range(len(context) + 1):
                if all_of := sum(self.raw[*context[start:], w] for w in self.words):
                    terms.append(Fraction(self.raw[*context[start:], word], all_of))
            return sum(terms) / len(terms)
        lower = self.p(word, shorter)
        if method == "stupid-backoff":
            return Fraction(c, total) if c else lower * Fraction(2, 5)
        if not total:
            return lower
        if method == "witten-bell":
            return (c + followers * lower) / (total + followers)
        if method == "modified-kneser-ney":
            taken = self.discounts(len(context) + 1)
            return (c - taken[min(c, 3)] + sum(taken[min(n, 3)] for n in seen.values()) * lower) / total
        if method == "discount-backoff":
            room = sum(self.p(w, shorter) for w in self.words - set(seen))
            return (c - d) / total if c else d * followers / total * lower / room
        if method == "good-turing":
            n = Counter(seen.values())
            if not c:
                return Fraction(n[1], total * (size - followers))
            return (Fraction((c + 1) * n[c + 1], n[c]) if n[c + 1] else Fraction(c)) / total
        return (max(c - d, 0) + d * followers * lower) / total
