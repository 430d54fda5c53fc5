"""A whole check, from a source file to its result. The terminal and the runner both call this."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from functools import partial

import msgspec

from bot.checking.checkable import Checkable, HelperFailed
from bot.checking.diagnosis.remarks import diagnose
from bot.checking.executors import warm_processes
from bot.checking.functions.misuse import misuse_of
from bot.checking.inferred import find_agreement, with_inferred_inputs
from bot.checking.inputs import GeneratedInputs, GivenTests, InputSource, ShapeInputs
from bot.checking.kit_sources import describe_sources
from bot.checking.kits import NEEDS_ACCEPTED, NO_SOLUTION, BuiltKit
from bot.checking.limits import USUAL_SECONDS, JudgeLimits, allowance
from bot.checking.mending.hints import with_hints
from bot.checking.program import Program
from bot.checking.results import Reporter
from bot.checking.search import Progress, search
from bot.checking.shape_notation import read_shape
from bot.checking.source_files import NotBuilt, Source
from bot.checking.subject import Subject
from bot.checking.trials import Trials
from bot.i18n import Language, Message, Refusal, catalogue, joined
from bot.suites import Suite
from bot.teaching.contract import AnyProblem
from bot.teaching.judge import Limits
from bot.verdicts import CheckResult

_ = catalogue(__file__)

_PACKAGE_MEGABYTES = 2048  # the format's default
_MOST_SAMPLES = 8
"""More tests than this are a setter's or a judge's."""


@dataclass(frozen=True)
class CheckRequest:
    source: Source
    reader: Language
    lesson: AnyProblem | None = None
    suite: Suite = field(default_factory=Suite)
    """Used without a lesson. Its programs are the next two, which may also be commands."""
    trusted: Source | None = None
    generator: Source | None = None
    seed: int = 0
    cases: int | None = None
    """How many random inputs."""
    timeout: float | None = None
    """In place of the judge's time limit."""
    peers: Sequence[Source] = field(default=(), kw_only=True)
    """Accepted programs, for where there is no trusted one."""
    wants_line: bool = field(default=False, kw_only=True)

    @property
    def allowed(self) -> JudgeLimits:
        suite, limits = self.suite, self.lesson.judge.limits if self.lesson else None
        if suite.seconds or suite.megabytes:
            seconds, megabytes = suite.seconds or USUAL_SECONDS, suite.megabytes
            extras = suite.has_extras
            limits = Limits(seconds, megabytes or _PACKAGE_MEGABYTES, None, extras, extras)
        return allowance(limits, self.source.language, self.timeout)


def check(request: CheckRequest, progress: Progress) -> Iterator[CheckResult]:
    """The verdict as soon as it is known, then with its evidence, then with the line.

    Raises Refusal.
    """
    reporter, seed = Reporter(request.reader), request.seed
    with warm_processes(), ExitStack() as closing:
        progress.begin(_("Compiling"))
        try:
            program = _build(request.source, request.allowed, request.suite.function, closing)
        except NotBuilt as refusal:
            yield reporter.not_built(refusal)
            return
        try:
            problem, note = _checkable(request, closing)
        except Refusal as refusal:
            yield reporter.bad_tests(refusal)
            return
        said = [each for each in (describe_sources(request.suite, problem), note) if each]
        is_bare = not (said or request.suite.seconds or len(request.suite.tests) > _MOST_SAMPLES)
        reporter = replace(reporter, sources=joined(said) if said else None, is_bare=is_bare)
        trials = Trials(problem, program, request.allowed, progress.advance)
        try:
            findings = search(trials, seed, request.cases, progress)
        except HelperFailed as refusal:
            yield reporter.bad_tests(refusal)
            return
        if not (trials.done or trials.undecided):
            reason = _("No input could be made. Check that the bounds can all hold together.")
            yield reporter.bad_tests(Refusal(reason))
        elif findings.failure and findings.never_started:
            yield reporter.not_started(findings.failure)
        elif findings.failure and (misuse := misuse_of(findings.failure, trials)):
            yield reporter.not_started(findings.failure, misuse)
        else:
            yield reporter.checked(trials, findings, None)
            if findings.failure:
                progress.begin(_("Looking for the cause"))
            findings, remarks = diagnose(trials, findings, seed)
            yield (result := reporter.checked(trials, findings, remarks))
            if request.wants_line and findings.failure and result.verdict.is_failure:
                progress.begin(_("Trying small edits"))
                yield with_hints(result, trials, findings.failure, seed, request.reader)


def run_on(
    request: CheckRequest, inputs: Sequence[str], most_output: int, progress: Progress
) -> list[CheckResult]:
    """A result for each input, with nothing to compare with: one that ends normally has passed."""
    reporter, results = Reporter(request.reader), []
    with ExitStack() as closing:
        progress.begin(_("Compiling"))
        try:
            program = _build(request.source, request.allowed, request.suite.function, closing)
        except NotBuilt as refusal:
            return [reporter.not_built(refusal)] * len(inputs)
        progress.begin(_("Running"), len(inputs))
        for text in inputs:
            results.append(reporter.ran(program, text, program.run(text, most_output)))
            progress.advance()
    return results


def _checkable(request: CheckRequest, closing: ExitStack) -> tuple[Checkable, Message | None]:
    """With the reason why a source of inputs or outputs is not used, if one is not."""
    if request.lesson:
        return Checkable.from_lesson(request.lesson), None
    suite = request.suite
    sources: list[InputSource] = [GivenTests(suite.tests)] if suite.tests else []
    kit = BuiltKit(suite, closing)
    problem = kit.with_judges(Checkable(sources, rules=suite.comparison, function=suite.function))

    def build_helper(source: Source, function: str = "") -> Program:
        timeout = max(USUAL_SECONDS, request.timeout or 0)
        return _build(source, allowance(None, source.language, timeout), function, closing)

    build_solution = partial(build_helper, function=suite.function)
    has_inputs = suite.shape or request.generator or suite.kit.has_inputs
    if not has_inputs:
        return _without_inputs(request, problem, kit, build_solution)
    trusted = build_solution(request.trusted) if request.trusted else kit.solution(problem)
    agreement, note = find_agreement(
        problem, suite, () if trusted else request.peers, build_solution
    )
    if not (trusted or agreement):
        if not suite.tests:
            raise Refusal(note or joined([NO_SOLUTION, NEEDS_ACCEPTED]))
        return problem, note
    if request.generator:
        sources.append(GeneratedInputs([build_helper(request.generator)]))
    elif suite.shape:
        sources.append(ShapeInputs(shape := read_shape(suite.shape)))
        problem = replace(problem, shape=shape, allows=shape.judge_allows)
    problem = replace(problem, trusted=trusted, agreement=agreement)
    sources += [*kit.sources(), *kit.stretched(problem)]
    return problem, note


def _without_inputs(
    request: CheckRequest, problem: Checkable, kit: BuiltKit, build: Callable[[Source], Program]
) -> tuple[Checkable, Message | None]:
    suite, others = request.suite, request.peers
    if suite.kit.origin and not suite.tests:
        raise Refusal(_("The collection has neither tests nor a generator for this problem."))
    if suite.kit.validators:  # so that a failing test can shrink
        problem = replace(problem, trusted=kit.solution(problem))
    if request.trusted:
        others, suite = [request.trusted], msgspec.structs.replace(suite, peers=())
    return with_inferred_inputs(problem, suite, *find_agreement(problem, suite, others, build))


def _build(source: Source, allowed: JudgeLimits, function: str, closing: ExitStack) -> Program:
    return closing.enter_context(Subject(source, allowed, function).built())
