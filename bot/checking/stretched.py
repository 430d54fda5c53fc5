"""The smallest and largest inputs that a validator allows, which generators seldom make."""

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
from bot.inputs.reductions import size_of

_ = catalogue(__file__)

_SAMPLES = _DRAWS = 20
_SMALLEST = 3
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
            yield Stage(
                _("The smallest and largest inputs"),
                len(self._inputs),
                [[each] for each in self._inputs],
            )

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
        structure = probe([text for text in texts if len(text) <= _LONGEST_SAMPLE], self.complaint)
        if not (structure and structure.has_stated_range):
            return []
        rng, has_large = Random(0), any(len(text) > _LARGE_ALREADY for text in texts)
        tiny = filter(None, (structure.random(rng, 0) for _draw in range(_DRAWS)))
        drawn = sorted(tiny, key=lambda cases: size_of(structure, cases))[:_SMALLEST]
        if not has_large and (largest := structure.random(rng, None)):
            drawn.append(largest)
        made = map(structure.layout.write, [*drawn, *structure.corners()])
        found = []
        for text in filter(problem.allows, sorted(dict.fromkeys(made), key=len)):
            run = problem.trusted.run(text, MOST_OUTPUT)
            if not run.failure and run.output.strip() and run.seconds <= _EASY * self.seconds:
                found.append(Stretched("", text, run.seconds))
        return found
