"""A problem's own programs at work: its right program, generators, validators and checker."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, suppress
from dataclasses import replace
from functools import lru_cache, partial
from itertools import islice
from threading import Lock

from bot.checking.checkable import Checkable, HelperFailed
from bot.checking.comparison import trimmed
from bot.checking.executors import built
from bot.checking.inputs import FixedInputs, GeneratedInputs, InputSource
from bot.checking.limits import USUAL_SECONDS, allowance
from bot.checking.program import MOST_OUTPUT, SPARE_OUTPUT, Program, Run
from bot.checking.source_files import as_source
from bot.checking.stretched import StretchedInputs
from bot.i18n import Message, Refusal, catalogue, quoted
from bot.languages import TOOLCHAINS, language_named
from bot.suites import Suite, Test, Tool, Unanswered
from bot.verdicts import Verdict

_ = catalogue(__file__)

NO_SOLUTION = _("The collection has no right program for this problem that works here.")
NEEDS_ACCEPTED = _(
    "An accepted program can stand in for it: another member's shared or pushed solution, or "
    "`--against` in a terminal."
)

_KATTIS_RIGHT, _KATTIS_WRONG = 42, 43
_TESTLIB_WRONG = (1, 2, 4, 7, 8)
"""A wrong answer, a wrong format, more after the end, part of the points, and an early end."""
_TESTS_FOR_A_SOLUTION = 5


class BuiltKit:
    """Each program is built when it is first needed. Most checks need no validator or checker."""

    def __init__(self, suite: Suite, closing: ExitStack) -> None:
        self._suite, self._kit, self._closing = suite, suite.kit, closing
        self._built: dict[Tool, Program | Refusal] = {}
        self._lock = Lock()
        self._validators: list[Tool] | None = None
        self.objection_to_output = lru_cache(8)(self._objection_to_output)

    def with_judges(self, problem: Checkable) -> Checkable:
        """With the checker and the validators, where there are any."""
        if self._kit.checker:
            problem = replace(problem, checker=self.objection_to_output)
        if self._kit.validators:
            problem = replace(problem, allows=self.allows, validator=self.objection_to_input)
        return problem

    def solution(self, problem: Checkable) -> Program | None:
        """The first that builds and passes the smallest tests."""
        for tool in self._kit.solutions:
            with suppress(Refusal):
                program = self._program(tool)
                tests = islice(self._suite.tests, _TESTS_FOR_A_SOLUTION)
                if all(passes(program, test, problem) for test in tests):
                    return program
        return None

    def sources(self) -> list[InputSource]:
        """Random inputs come first, since they are small. Raises Refusal."""
        kit = self._kit
        random = [GeneratedInputs(self._generators(), is_optional=True)] if kit.generators else []
        count = len(kit.inputs) + len(kit.fixed_generators)
        return [*random, *([FixedInputs(count, self._fixed_inputs)] if count else [])]

    def stretched(self, problem: Checkable) -> list[InputSource]:
        """Inputs at the problem's bounds, where a validator can vouch for them."""
        kit, seconds = self._kit, self._suite.seconds
        if not (seconds and problem.trusted and kit.validators and kit.generators):
            return []
        generated = GeneratedInputs(self._generators())
        return [StretchedInputs(problem, generated, self._complaint, seconds)]

    def allows(self, text: str) -> bool:
        return bool(self._sound_validators()) and not self.objection_to_input(text)

    def objection_to_input(self, text: str) -> Message | None:
        objections = (self._validate(tool, text) for tool in self._sound_validators())
        return next(filter(None, objections), None)

    def _complaint(self, text: str) -> str:
        """The first validator's own words, and nothing for an input that it accepts."""
        for tool in self._sound_validators()[:1]:
            program = self._program(tool, is_light=True)
            return program.run(text, SPARE_OUTPUT, arguments=tool.arguments).errors
        return ""

    def _generators(self) -> list[Program]:
        """One that does not build is left out, unless all are like that."""
        found = []
        for tool in self._kit.generators:
            with suppress(Refusal):
                found.append(self._program(tool, is_light=True))
        return found or [self._program(self._kit.generators[0])]

    def _fixed_inputs(self) -> Iterator[Unanswered]:
        yield from self._kit.inputs
        for tool in self._kit.fixed_generators:
            with suppress(Refusal):
                run = self._program(tool, is_light=True).run("", MOST_OUTPUT)
                if not run.failure:
                    yield Unanswered(tool.name, run.output)

    def _sound_validators(self) -> list[Tool]:
        """One that does not build, or rejects the smallest test, says nothing of other inputs."""
        if self._validators is None:
            sound, tests = [], list(islice(self._suite.tests, 1))
            for tool in self._kit.validators:
                with suppress(Refusal):
                    self._program(tool, is_light=True)
                    if not any(self._validate(tool, test.input) for test in tests):
                        sound.append(tool)
            self._validators = sound
        return self._validators

    def _validate(self, tool: Tool, text: str) -> Message | None:
        program = self._program(tool, is_light=True)
        run = program.run(text.replace("\r\n", "\n"), SPARE_OUTPUT, arguments=tool.arguments)
        if run.is_exhausted or run.status == (_KATTIS_RIGHT if tool.is_kattis else 0):
            return None
        return _verdict_with_words(_("The problem's validator rejects this input."), run)

    def _objection_to_output(self, test: Test, actual: str) -> Message | None:
        """Raises HelperFailed."""
        tool = self._kit.checker
        assert tool
        try:
            run = partial(self._program(tool, is_light=True).run, most_output=SPARE_OUTPUT)
        except Refusal as refusal:
            reason = _("**The checker cannot be built.** {reason}", reason=refusal.reason)
            raise HelperFailed(reason, errors=getattr(refusal, "errors", "")) from None
        ran, right, wrong = (_run_kattis if tool.is_kattis else _run_testlib)(
            run, test, actual, (test.comparison or self._suite.comparison).flags
        )
        if ran.failure in (None, Verdict.CRASHED) and ran.status == right:
            return None
        if ran.failure is Verdict.CRASHED and ran.status in wrong:
            return _verdict_with_words(_("The problem's checker rejects your output."), ran)
        raise HelperFailed(_("**The checker failed** on this input."), ran, test.input)

    def _program(self, tool: Tool, *, is_light: bool = False) -> Program:
        """A light one has little to do, so it is built without optimising, in half the time."""
        with self._lock:
            if tool not in self._built:
                try:
                    self._built[tool] = self._build(tool, is_light)
                except Refusal as refusal:
                    self._built[tool] = refusal
        if isinstance(program := self._built[tool], Refusal):
            raise program
        return program

    def _build(self, tool: Tool, is_light: bool) -> Program:
        language, suite = tool.code.language, self._suite
        toolchain = TOOLCHAINS[language]
        headers = [(name, text) for name, text in self._kit.headers if name in tool.code.text]
        beside = list(dict([*headers, *tool.beside]).items())
        flags = [
            f"{{folder}}/{name}"
            for name, _text in tool.beside
            if toolchain.is_compiled and language_named(name) == language
        ]
        if toolchain.has_sanitizers:  # which marks GCC
            flags += ["-I{folder}", *(["-O0"] if is_light else [])]
        allowed = allowance(None, language, max(USUAL_SECONDS, 2 * (suite.seconds or 0)))
        megabytes = max(allowed.megabytes, suite.megabytes or 0)
        source = as_source(tool.name, tool.code.text, language)
        return self._closing.enter_context(
            built(source, allowed.timeout, megabytes, flags, beside, is_cached=True)
        )


_Ruling = tuple[Run, int, tuple[int, ...]]
"""A checker's run, with the statuses by which it says right and wrong."""


def _run_testlib(
    run: Callable[..., Run], test: Test, actual: str, _flags: tuple[str, ...]
) -> _Ruling:
    files = [("test.in", test.input), ("test.out", actual), ("test.ans", test.output)]
    return run("", arguments=[name for name, _text in files], files=files), 0, _TESTLIB_WRONG


def _run_kattis(
    run: Callable[..., Run], test: Test, actual: str, flags: tuple[str, ...]
) -> _Ruling:
    files = [("test.in", test.input), ("test.ans", f"{test.output}\n")]
    ran = run(f"{actual}\n", arguments=["test.in", "test.ans", "./", *flags], files=files)
    return ran, _KATTIS_RIGHT, (_KATTIS_WRONG,)


def passes(program: Program, test: Test, problem: Checkable) -> bool:
    run = program.run(test.input.replace("\r\n", "\n"), MOST_OUTPUT)
    if run.failure:
        return False
    test = Test(test.name, test.input, trimmed(test.output), test.comparison)
    try:
        return problem.rules.has_other_answers or problem.accepts(test, None, trimmed(run.output))
    except HelperFailed:  # the checker is at fault, which the check will come to say
        return True


def _verdict_with_words(verdict: Message, run: Run) -> Message:
    if not (lines := (run.errors.strip() or run.output.strip()).splitlines()):
        return verdict
    return _("{verdict} It says: {words}", verdict=verdict, words=quoted(lines[-1], 200))
