"""What a report says about the programs and the made-up inputs that it rests on."""

from collections.abc import Iterator

from bot.checking.inferred import inferred_source
from bot.checking.inputs import FixedInputs, GeneratedInputs, GivenTests, Largest, Stretched
from bot.checking.trials import Trial, Trials
from bot.i18n import Message, catalogue, joined
from bot.suites import Test

_ = catalogue(__file__)

_FAR_SLOWER = 10
_NOTICEABLE_SECONDS = 1
_FEW_NUMBERS, _LARGE_INPUT = 40, 50_000
"""Characters. The length of a few numbers says nothing of the work that they ask for."""
_MORE = _(
    "Only the samples were run. An accepted program to compare with would give more, best with "
    "the problem's statement: a member's shared or pushed code, or `--against` in a terminal."
)


def is_questioned(trial: Trial) -> bool:
    return trial.problem.agreement is not None and not isinstance(trial.drawn, Test)


def grounds_of(trial: Trial) -> Iterator[Message]:
    agreement = trial.problem.agreement
    if isinstance(trial.drawn, Stretched):
        yield _(
            "I made this input up. The validator allows it, but the judge may have none like it."
        )
    if agreement and is_questioned(trial):
        doubt = _("Accepted programs can be wrong too.")
        if inferred_source(trial.problem):
            doubt = _("I made this input up, so check that the statement allows it.")
        yield joined([agreement.vouch_for(trial.expected), doubt])


def grounds_of_a_pass(trials: Trials, is_bare: bool) -> Iterator[Message]:
    """`is_bare` is for a problem of which nothing is known but its samples."""
    problem, source = trials.problem, inferred_source(trials.problem)
    if is_bare and all(isinstance(each, GivenTests) for each in problem.sources):
        yield _MORE
    yield from _untried_speed(trials)
    if not problem.agreement:
        return
    who = problem.agreement.who
    if not has_compared(trials):
        yield _("Only the samples were run: no other input got one answer from {who}.", who=who)
    elif source is None:
        yield _("It was compared with {who}.", who=who)
    elif source.structure.has_stated_range:
        yield _("It was compared with {who}, on inputs within the statement's ranges.", who=who)
    else:
        yield _(
            "It was compared with {who}, on inputs much like the samples. A statement with its "
            "ranges would give more.",
            who=who,
        )


def _untried_speed(trials: Trials) -> Iterator[Message]:
    """Many generators are written to find short counterexamples, and print nothing large."""
    if not any(isinstance(each, GeneratedInputs | FixedInputs) for each in trials.problem.sources):
        return
    # A very long input's text is not kept.
    longest = max(len(trial.text) or _LARGE_INPUT for trial in trials.done)
    if _FEW_NUMBERS < longest < _LARGE_INPUT:
        yield _(
            "The longest input had {count} characters. If the problem allows far longer ones, "
            "**speed was not tested,** and it may still time out.",
            count=longest,
        )


def has_compared(trials: Trials) -> bool:
    agreement = trials.problem.agreement
    return agreement is None or agreement.has_answered


def far_slower(trials: Trials, *among: Trial) -> Message | None:
    """On a largest input, if those trials have one."""
    agreement = trials.problem.agreement
    theirs: float | None
    for trial in among:
        if isinstance(trial.drawn, Stretched) and trial.run.seconds > trials.allowed.seconds:
            who, theirs = _("the right program"), trial.drawn.seconds
        elif agreement and isinstance(trial.drawn, Largest):
            who, theirs = agreement.who, agreement.seconds_on(trial.text)
        else:
            continue
        own = min(trial.run.seconds, trial.run.timeout)
        if theirs is not None and own > max(_NOTICEABLE_SECONDS, _FAR_SLOWER * theirs):
            took = _("over {seconds:.1f} s", seconds=own)
            return _(
                "**Far slower:** on a largest input it took {own}, and {who} at most "
                "{theirs:.2f} s.",
                own=took if trial.run.is_exhausted else _("{seconds:.2g} s", seconds=own),
                who=who,
                theirs=max(0.01, theirs),
            )
    return None
