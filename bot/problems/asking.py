"""Choosing fresh questions for a problem, and posing stored ones again."""

import json
from collections.abc import Container
from random import Random

from bot.problems.contract import AnyProblem
from bot.problems.questions import Question, Values

_CANDIDATES = 4
_ROUNDS = 50


def fingerprint(values: Values) -> str:
    return json.dumps(values, sort_keys=True, separators=(",", ":"), ensure_ascii=False)


def pose(problem: AnyProblem, values: Values) -> Question:
    return next(kind for kind in problem.questions if kind.id == values["kind"]).pose(values)


def generate(problem: AnyProblem, rng: Random, level: int, asked: Container[str] = ()) -> Values:
    """New values, preferring those on which the known mistakes give different answers.

    `asked` holds fingerprints to avoid. One repeats only if nothing else turns up.
    """
    kinds = [kind for kind in problem.questions if level in kind.levels]
    for _round in range(_ROUNDS):
        (kind,) = rng.choices(kinds, [kind.weight for kind in kinds])
        drawn = [{"kind": kind.id, **kind.generate(rng, level)} for _ in range(_CANDIDATES)]
        # Through JSON, so that a question is posed from the same values now and after a restart.
        texts = [fingerprint(values) for values in drawn]
        if fresh := [text for text in texts if text not in asked]:
            texts = fresh
            break
    candidates: list[Values] = [json.loads(text) for text in texts]
    return max(candidates, key=lambda values: _mistakes_told_apart(kind.pose(values)))


def _mistakes_told_apart(question: Question) -> int:
    return len({found.mistake for found in question.diagnoses.values() if found.mistake})
