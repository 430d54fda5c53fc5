"""The buttons that have a run recorded: a member's own, or that of a collection's program."""

from bot.chat import custom_ids
from bot.chat.access import Who
from bot.chat.check import progress, submission
from bot.chat.check.submission import Submission
from bot.chat.post import Button, Post
from bot.chat.reply import Reply
from bot.chat.routes import route
from bot.chat.trace import screens
from bot.collection import CollectedProblem, catalog
from bot.i18n import catalogue, shortened
from bot.storage import saved_inputs
from bot.submissions import checks, recordings, targets
from bot.submissions.jobs import Jobs
from bot.submissions.targets import CheckTarget, TargetKey
from bot.suites import Suite
from bot.traces.origins import Mismatch, find_mismatch
from bot.verdicts import CheckResult, Verdict

_ = catalogue(__file__)

_LABEL = _("Step through")


def own_button(
    target: CheckTarget, held: Submission, result: CheckResult, suite: Suite
) -> Button | None:
    """Its handler reads the program and the input from the report's files."""
    has_failed = result.verdict.is_failure and result.input and not result.is_input_cut
    has_run = held.own_input and result.verdict is not Verdict.NOT_BUILT
    if target.is_in_mock or not (has_failed or has_run):
        return None
    # Where several outputs are right, the first word that differs need not be a wrong one.
    checker = target.lesson.judge.objection if target.lesson else suite.kit.checker
    has_one_answer = not (checker or suite.comparison.has_other_answers)
    mismatch = None
    if has_one_answer and result.expected is not None and result.actual is not None:
        mismatch = find_mismatch(result.expected, result.actual, target.is_function)
    word, rest = mismatch or (None, "")
    room = custom_ids.LONGEST - len(_own.id(*held.key, word, ""))
    custom_id = _own.id(*held.key, word, shortened(rest, room))
    if len(custom_id) > custom_ids.LONGEST or not custom_id.isprintable():
        custom_id = _own.id(*held.key, None, "")
    return Button(_LABEL, custom_id)


def right_button(target: CheckTarget, held: Submission) -> Button | None:
    """On a run with the member's own input. One of our own problems has its lesson instead."""
    is_apt = held.own_input and not (target.lesson or target.is_function or target.is_in_mock)
    if is_apt and target.collected:
        label = _("Step through the right program")
        return Button(label, _solution.id(None, target.collected.id))
    return None


def solution_button(reply: Reply, problem: CollectedProblem, text: str) -> Button:
    return Button(_LABEL, _solution.id(reply.save_input(text), problem.id))


@route("trace-own", Who.MEMBERS)
async def _own(
    reply: Reply, task_id: int, lesson_id: str, is_own: bool, word: int | None, rest: str
) -> None:
    await reply.defer()
    key = TargetKey(task_id, lesson_id, is_own)
    held = await submission.load(reply, key)
    held = held._replace(own_input=held.own_input or await submission.load_failing_input(reply))

    async def work(jobs: Jobs) -> Post:
        target = await targets.find(reply.database, reply.server_id, key)
        if target.lesson and checks.is_our_program(target.lesson.id, held.code.text):
            reply.services.open_questions.refuse_if_program_is_open(
                reply.guild_id, reply.user_id, target.lesson.id
            )
        packed = await recordings.of_own(jobs, target, held.code, held.own_input)
        return await screens.first(packed, None if word is None else Mismatch(word, rest))

    again = Button(_LABEL, _own.id(*key, word, rest))
    await progress.follow(reply, Post(progress.STARTING, rows=[[again]], files=held.files), work)


@route("trace-solution", Who.MEMBERS)
async def _solution(reply: Reply, row: int | None, problem_id: str) -> None:
    """Without a saved row, the input is a file on the message."""
    await reply.defer()
    if row is None:
        text = await submission.load_input(reply)
    else:
        text = await saved_inputs.load(reply.services.batches, row)
    await open_solution(reply, await catalog.get(reply.database, problem_id), text)


async def open_solution(reply: Reply, problem: CollectedProblem, text: str) -> None:
    """In private, since others may have yet to solve it."""
    await recordings.check_may_see_solution(reply.database, reply.server_id, reply.user_id, problem)

    async def work(jobs: Jobs) -> Post:
        return await screens.first(await recordings.of_solution(jobs, problem, text), None)

    again = Button(_LABEL, _solution.id(None, problem.id))
    files = Submission(TargetKey(), submission.NO_CODE, text).files
    await progress.follow(reply, Post(progress.STARTING, rows=[[again]], files=files), work)
