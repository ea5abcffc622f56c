"""The estimators. Each is written once, and runs on exact numbers and on arrays alike.

`lower` is P′, the word's probability under the next lower order, which ends in 1/V.
"""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache, reduce
from operator import add

from tallygram.model.evidence import Evidence
from tallygram.model.worked import N, Worked, choose, named


def mle(seen: Evidence[N]) -> N:
    """Believe the corpus: a word's probability is its share of what was seen."""
    return seen.count / seen.total


def add_k(seen: Evidence[N], k: N, size: N) -> N:
    """Start each of the V words at a count of k, and not at 0."""
    return (seen.count + k) / (seen.total + k * size)


def interpolation(orders: Sequence[tuple[N, N, object]]) -> N:
    """Mix the orders, each a weight, an estimate and whether its context was seen, rescaling to 1."""
    mixed: N = reduce(add, (choose(was_seen, weight * estimate, 0) for weight, estimate, was_seen in orders))
    used: N = reduce(add, (choose(was_seen, weight, 0) for weight, _, was_seen in orders))
    return choose(1 - used > 0, mixed / named("Σλ", used, "the weights of the orders that apply"), mixed)


def absolute(seen: Evidence[N], lower: N, discount: N) -> N:
    """Take d from each count, and share what was taken as the lower order would."""
    leftover = named(seen.label("λ"), discount * seen.followers / seen.total, "the leftover weight")
    return (seen.count - choose(seen.count > 0, discount, 0)) / seen.total + leftover * lower


def witten_bell(seen: Evidence[N], lower: N) -> N:
    """Expect a new word as often as a new word turned up so far."""
    return (seen.count + seen.followers * lower) / (seen.total + seen.followers)


def three_discounts(seen: Evidence[N], lower: N, discounts: Sequence[N]) -> N:
    """Modified Kneser-Ney: discount counts of 1, of 2, and of 3 or more by different amounts."""
    once, twice, often = discounts
    frequent = named(seen.label("F₃"), seen.followers - seen.singletons - seen.doubletons, "those seen more")
    taken = once * seen.singletons + twice * seen.doubletons + often * frequent
    leftover = named(seen.label("λ"), taken / seen.total, "the leftover weight")
    discount = choose(seen.count > 2, often, choose(seen.count > 1, twice, choose(seen.count > 0, once, 0)))
    return (seen.count - discount) / seen.total + leftover * lower


@lru_cache(maxsize=64)
def estimate_discounts(counts_of_counts: tuple[int, ...], order: str) -> list[Worked]:
    """Dⱼ = j − (j + 1) Y nⱼ₊₁/nⱼ, or 1/2, 1 and 3/2 unless each is above 0 and at most j."""
    marks = "₁₂₃₄"
    n = [
        Worked(count, f"n{marks[j]}", f"{order}s counted {j + 1}") for j, count in enumerate(counts_of_counts)
    ]
    y = named("Y", n[0] / (n[0] + 2 * n[1]))
    found = [j - (j + 1) * y * n[j] / n[j - 1] for j in (1, 2, 3)]
    if all(discount > 0 and not discount > j for j, discount in enumerate(found, 1)):
        return [named(f"D{marks[j]}", discount, f"a {order} discount") for j, discount in enumerate(found)]
    reason = f"the fallback, as the {order} counts give no usable discounts"
    return [Worked(Fraction(j + 1, 2), f"D{marks[j]}", reason) for j in range(3)]


def discount_backoff(seen: Evidence[N], lower: N, discount: N, room: N) -> N:
    """Take d from each count, and give it to the unseen words only. `room` is their share under P′."""
    freed = named(seen.label("α"), discount * seen.followers / seen.total, "the mass freed for unseen words")
    unseen = choose(room > 0, freed * lower / room, 0)
    return choose(seen.count > 0, (seen.count - choose(room > 0, discount, 0)) / seen.total, unseen)


def room_below(seen: Evidence[N], discount_below: N, vocabulary: N) -> N:
    """What the lower order gives to all the words that never followed this context."""
    if seen.lower is None:
        room = (vocabulary - seen.followers) / vocabulary
    else:
        room = (seen.lower.total - seen.followers_below + discount_below * seen.followers) / seen.lower.total
    return named(seen.label("R"), room, "the unseen words' share under the lower order")


def good_turing(seen: Evidence[N], vocabulary: N) -> N:
    """Count each word as those seen once more were counted, and give the singletons' share to the unseen."""
    as_often, once_more = seen.seen_as_often(0), seen.seen_as_often(1)
    revised = named("c*", choose(once_more > 0, (seen.count + 1) * once_more / as_often, seen.count))
    unseen = named(seen.label("F₀"), vocabulary - seen.followers, "the words never seen")
    share = choose(unseen > 0, seen.singletons / seen.total / unseen, 0)
    return choose(seen.count > 0, revised / seen.total, share)


def stupid_backoff(seen: Evidence[N], lower: N, penalty: N) -> N:
    """Believe the corpus where it has evidence; elsewhere take 0.4 of the lower order."""
    return choose(seen.count > 0, mle(seen), penalty * lower)
