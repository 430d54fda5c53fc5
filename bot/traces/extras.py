"""The lines that print more than the answer, as debugging prints do."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations

_MOST_LINES = 10


def find_extras(printed: Sequence[tuple[str, int]], expected: Sequence[str]) -> set[int]:
    """`printed` has each word with its line. The other lines print as many words as are expected.

    Empty unless that is clear: a count and a list that are both too large are a wrong answer.
    """
    counts = Counter(line for _word, line in reversed(printed))  # an answer tends to come last
    if not (0 < len(expected) < len(printed) and len(counts) <= _MOST_LINES):
        return set()
    shapes = list(map(_shape, expected))
    odd = {line for word, line in printed if _shape(word) not in shapes}
    likely: set[int] = set()
    for kept in _choices(counts, len(expected)):
        words, extras = [word for word, line in printed if line in kept], counts.keys() - kept
        if words == list(expected):
            return extras
        is_clear = bool(odd) or (len(expected) == 1 and printed[-1][1] in kept)
        if is_clear and not likely and list(map(_shape, words)) == shapes:
            likely = extras
    return likely


def _choices(counts: Counter[int], total: int) -> Iterator[set[int]]:
    for size in range(1, len(counts)):
        for lines in combinations(counts, size):
            if sum(counts[line] for line in lines) == total:
                yield set(lines)


def _shape(word: str) -> str:
    if re.fullmatch(r"-?\d+(?:\.\d+)?", word):
        return "0"
    return "a" if word.isalnum() else re.sub(r"\w+", "", word)
