"""What a problem says about its quiz questions."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Any

from bot.i18n import Message
from bot.problems.answers import AnswerForm
from bot.problems.mistakes import Diagnosis

LEVELS = (1, 2, 3)

Values = dict[str, Any]
"""A question's numbers, as JSON. They are stored, so a released kind keeps reading its old ones."""


@dataclass(frozen=True, kw_only=True)
class Question:
    prompt: Message
    """Complete in itself: the rules, the numbers, and what to give as the answer."""
    form: AnswerForm
    key: str
    """One right answer, as `form.read` gives it."""
    also: frozenset[str] = frozenset()
    """The other right answers."""
    hints: tuple[Message, ...] = ()
    """From a nudge to the first step done. None gives the answer away."""
    reason: Message | None = None
    """Why the key is right, in a sentence or two with the question's numbers."""
    diagnoses: Mapping[str, Diagnosis] = field(default_factory=dict)
    """By wrong answer. Leave out any that would match by chance."""
    given: Any = None
    """The problem's input whose explanation shows the working. It is declined while open."""

    def is_right(self, answer: str) -> bool:
        return answer == self.key or answer in self.also


@dataclass(frozen=True)
class QuestionKind:
    id: str
    """Permanent: it is stored with the values."""
    generate: Callable[[Random, int], Values]
    """Values for a level. The asker draws several, and prefers those with the most diagnoses."""
    pose: Callable[[Values], Question]
    levels: tuple[int, ...] = LEVELS
    weight: int = 1
