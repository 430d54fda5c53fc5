"""A large input for a problem whose generators make only small ones, to try a program's speed."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from random import Random

from bot.checking.checkable import Checkable, HelperFailed
from bot.checking.inputs import Draw, GeneratedInputs, InputSource, Stage, Stretched
from bot.checking.program import MOST_OUTPUT
from bot.i18n import catalogue
from bot.inference.probing import probe

_ = catalogue(__file__)

_SAMPLES = 20
_LONGEST_SAMPLE = 5000
_LARGE_ALREADY = 200_000
_EASY = 0.25
"""Of the time limit, for the trusted program."""


@dataclass
class StretchedInputs(InputSource):
    problem: Checkable
    generated: GeneratedInputs
    complaint: Callable[[str], str]
    seconds: float

    def stages(self, seed: int, cases: int | None) -> Iterator[Stage]:
        if cases != 0:
            yield Stage(_("A largest input"), len(self._inputs), [[each] for each in self._inputs])

    def small(self, seed: int) -> Iterator[Draw]:
        return iter(())

    def retreats_from(self, given: Draw) -> bool:
        return isinstance(given, Stretched)

    @cached_property
    def _inputs(self) -> Sequence[Stretched]:
        problem, texts = self.problem, list[str]()
        assert problem.trusted
        for drawn in islice(self.generated.small(0), _SAMPLES):
            with suppress(HelperFailed):
                texts.append(problem.write(drawn, None))
        if any(len(text) > _LARGE_ALREADY for text in texts):
            return []
        structure = probe([text for text in texts if len(text) <= _LONGEST_SAMPLE], self.complaint)
        cases = structure and structure.has_stated_range and structure.random(Random(0), None)
        if not (structure and cases and problem.allows(text := structure.layout.write(cases))):
            return []
        run = problem.trusted.run(text, MOST_OUTPUT)
        is_easy = not run.failure and run.seconds <= _EASY * self.seconds
        return [Stretched("", text, run.seconds)] if is_easy else []
