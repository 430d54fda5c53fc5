"""All that the engine needs of a problem, wherever it comes from."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

import msgspec

from bot.checking import comparison
from bot.checking.agreement import Agreement
from bot.checking.inputs import InputSource, LessonInputs, Seeded
from bot.checking.program import MOST_OUTPUT, Program, Run, Stop
from bot.i18n import Message, Refusal, catalogue
from bot.inputs.shape import Shape
from bot.suites import Comparison, Test, Unanswered
from bot.teaching.contract import AnyProblem

_ = catalogue(__file__)


class HelperFailed(Refusal):
    """One of the problem's own programs failed, so nothing can be said of the one checked."""

    def __init__(
        self, reason: Message, run: Run | None = None, text: str | None = None, errors: str = ""
    ) -> None:
        super().__init__(reason)
        self.run, self.text, self.errors = run, text, run.errors if run else errors


@dataclass(frozen=True)
class Checkable:
    sources: Sequence[InputSource]
    """Tried in this order."""
    trusted: Program | None = None
    """Gives the output for an input that comes without one."""
    agreement: Agreement | None = field(default=None, kw_only=True)
    """Stands in for that, on some inputs."""
    shape: Shape[Any] | None = None
    allows: Callable[[Any], bool] = lambda given: True
    """What an input may be shrunk to: the values of the shape, or without a shape its text."""
    validator: Callable[[str], Message | None] | None = None
    """The problem's own, which objects to an illegal input. A failure on one does not count."""
    checker: Callable[[Test, str], Message | None] | None = None
    """The problem's own, which objects to a wrong output."""
    rules: Comparison = Comparison()  # noqa: RUF009 (it is frozen)
    function: str = ""
    lesson: AnyProblem | None = None
    """For a problem that we teach, which answers and judges by itself, and knows its mistakes."""

    @classmethod
    def from_lesson(cls, lesson: AnyProblem) -> "Checkable":
        judge = lesson.judge
        return cls([LessonInputs(lesson)], shape=judge.shape, allows=judge.allows, lesson=lesson)

    def write(self, drawn: Any, stop: Stop | None) -> str:
        if isinstance(drawn, Unanswered):
            return drawn.input
        if not isinstance(drawn, Seeded):
            assert self.shape
            return self.shape.write(drawn)
        generator, seed = drawn
        run = generator.run("", MOST_OUTPUT, stop, [str(seed)])
        if run.failure:
            raise HelperFailed(
                _("**The generator failed** with the seed {seed:d}.", seed=seed), run
            )
        if not run.output:  # a blank line can be a whole input
            reason = _("The generator printed nothing with the seed {seed:d}.", seed=seed)
            raise HelperFailed(reason, run)
        return run.output

    def answer(self, given: Any, text: str, stop: Stop | None) -> str | None:
        """None for an input on which other programs do not agree."""
        if self.lesson:
            return self.lesson.answer(given)
        if self.agreement:
            return self.agreement.answer(text, stop)
        assert self.trusted
        run = self.trusted.run(text, MOST_OUTPUT, stop)
        if run.failure:
            raise HelperFailed(_("**The trusted program failed** on this input."), run, text)
        return comparison.trimmed(run.output)

    def forbids(self, text: str) -> bool:
        """A lax validator allows a blank first line, which right programs read in two ways."""
        starts_blank = text.startswith("\n") and text.strip()
        return bool(self.validator and (starts_blank or self.validator(text)))

    def rules_for(self, test: Test) -> Comparison:
        own = test.comparison or self.rules
        return msgspec.structs.replace(own, has_other_answers=self.rules.has_other_answers)

    def accepts(self, test: Test, given: Any, actual: str) -> bool:
        if self.lesson:
            is_same = comparison.same_on_baekjoon(test.output, actual)
            return is_same or self.lesson.judge.accepts(given, actual, test.output)
        if self.checker:
            return actual == test.output or not self.checker(test, actual)
        if self.rules.as_on_baekjoon and comparison.same_on_baekjoon(test.output, actual):
            return True
        same = comparison.same_result if self.function else comparison.same_output
        return same(self.rules_for(test), test.output, actual)

    def doubt_about(self, test: Test, actual: str) -> Message | None:
        if self.checker:
            return None
        doubt = comparison.doubt_about_result if self.function else comparison.doubt_about
        return doubt(self.rules_for(test), test.output, actual)
