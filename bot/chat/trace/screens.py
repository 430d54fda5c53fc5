"""The pages of a trace: a step, a variable's values, all the lines, or one line's runs."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import NamedTuple, TypeVar

import msgspec

from bot import excerpts, traces
from bot.chat import custom_ids
from bot.chat.access import Who
from bot.chat.pager import Page, paginate
from bot.chat.post import (
    BLUE,
    MOST_IN_MENU,
    ORANGE,
    PRIMARY,
    Button,
    File,
    Menu,
    MenuEntry,
    Post,
    Row,
    card,
)
from bot.chat.reply import Reply
from bot.chat.routes import route
from bot.chat.uploads import Upload
from bot.i18n import Language, Refusal, catalogue, joined, paragraphs, quoted
from bot.solving import Illustration
from bot.traces import RETURNED, Trace, navigation, origins, overview, pages, sources
from bot.traces.origins import Mismatch
from bot.traces.pictures import picture
from bot.traces.references import references
from bot.traces.values import name_of_part, written
from bot.verdicts import PHONE_COLUMNS

_ = catalogue(__file__)

_FILE = "steps.bin"
_ROWS = 12
_LINES = MOST_IN_MENU
_ROOM_FOR_RUNS = 20
_OVERVIEW = _("All lines")
T = TypeVar("T")


class _Held(NamedTuple):
    """What the reply's file holds."""

    trace: Trace
    mismatch: Mismatch | None
    file: File


async def first(packed: bytes, mismatch: Mismatch | None) -> Post:
    return await _drawn(
        msgspec.msgpack.encode((packed, mismatch)), lambda held: _step_post(held, 0)
    )


@route("trace-step", Who.MEMBERS)
async def _step(reply: Reply, at: int) -> Post:
    return await _drawn(await _download(reply), lambda held: _step_post(held, at))


@route("trace-follow", Who.MEMBERS)
async def _follow(reply: Reply, at: int, variable: int, page: int | None) -> Post:
    """Without a page, the one that the step is on."""
    return await _drawn(await _download(reply), lambda held: _table_post(held, at, variable, page))


@route("trace-overview", Who.MEMBERS)
async def _overview(reply: Reply, at: int, page: int | None) -> Post:
    """Without a page, the one that the step's line is on."""
    return await _drawn(await _download(reply), lambda held: _overview_post(held, at, page))


@route("trace-runs", Who.MEMBERS)
async def _runs(reply: Reply, at: int, line: int, page: int) -> Post:
    data = await _download(reply)
    return await _drawn(data, lambda held: _runs_post(held, at, line, page, reply.language))


async def _download(reply: Reply) -> bytes:
    files = reply.interaction.message.attachments if reply.interaction.message else []
    if not (found := [each for each in files if each.filename == _FILE]):
        raise Refusal(_("The steps are no longer on this message. Press **Step through** again."))
    await reply.acknowledge()
    return await Upload.of(found[0]).read(reply)


async def _drawn(data: bytes, draw: Callable[[_Held], Post]) -> Post:
    def work() -> Post:
        try:
            packed, mismatch = msgspec.msgpack.decode(data, type=tuple[bytes, Mismatch | None])
            trace = traces.unpacked(packed)
        except ValueError:
            raise Refusal(_("I cannot read these steps. Press **Step through** again.")) from None
        return draw(_Held(trace, mismatch, File(_FILE, data)))

    return await asyncio.to_thread(work)


def _step_post(held: _Held, at: int) -> Post:
    trace, mismatch, file = held
    last = len(trace.steps) - 1
    at = min(at, last)
    wrong = origins.wrong_step(trace, mismatch) if mismatch else None
    lead = origins.tell_origin(trace, mismatch) if mismatch and at in (0, wrong) else None
    event = pages.event(trace, at)
    if at == last:
        event = joined([event, pages.ending(trace)])
    elif at == 0 and trace.ending == "cut":
        lead = paragraphs(lead, pages.ending(trace))
    code = excerpts.fenced(pages.code_lines(trace, at, 2, PHONE_COLUMNS))
    is_alarming = at == wrong or trace.steps[at].kind == "crash"
    about = joined([paragraphs(lead, event), code], "\n")
    embed = card(pages.title(trace, at), about, ORANGE if is_alarming else BLUE)
    drawn = picture(trace, at)
    variables = pages.variable_lines(trace, at, 7, PHONE_COLUMNS, drawn.name if drawn else "")
    printed = pages.output_lines(trace, at, 3, PHONE_COLUMNS)
    for heading, lines in (
        (pages.VARIABLES, variables),
        (pages.STACK, pages.stack_lines(trace, at, PHONE_COLUMNS)),
        (pages.RESULT if trace.is_function else pages.OUTPUT, printed),
    ):
        embed.add_section(heading, [excerpts.fenced(lines)] if lines else [])
    if drawn:
        embed.illustrate(Illustration(drawn.picture.png(), drawn.picture.caption))
    rows = [
        _arrows(paginate(trace.steps, 1, at, _step.id), _step.id),
        _skips(trace, at),
        [*_ways_to_the_fault(held, at, wrong), Button(_OVERVIEW, _overview.id(at, None))],
        [Menu(_("Follow a variable…"), _variable_entries(trace, at))],
        [Menu(_("Go to the last change of…"), _origin_entries(trace, at))],
    ]
    return Post(embeds=[embed], rows=rows, files=[file])


def _skips(trace: Trace, at: int) -> Row:
    places = (
        (_("Next turn"), navigation.after_turn(trace, at)),
        (_("Skip loop"), navigation.after_loop(trace, at)),
        (_("Skip call"), navigation.after_call(trace, at)),
    )
    return [Button(label, _step.id(place)) for label, place in places if place is not None]


def _ways_to_the_fault(held: _Held, at: int, wrong: int | None) -> Row:
    trace, mismatch, _file = held
    last = len(trace.steps) - 1
    trail = [each.at for each in origins.trail(trace, mismatch)] if mismatch else []
    if at in (wrong, *trail) and (earlier := [place for place in trail if place < at]):
        return [Button(_("Where that value was set"), _step.id(earlier[0]), PRIMARY)]
    if trace.ending == "crashed" and wrong in (None, last):
        return [Button(_("Go to the crash"), _step.id(last), PRIMARY)] * (at != last)
    label = _("Go to the result") if trace.is_function else _("Go to the wrong output")
    return [] if wrong is None or wrong == at else [Button(label, _step.id(wrong), PRIMARY)]


def _variable_entries(trace: Trace, at: int) -> list[MenuEntry]:
    names = list(trace.steps[at].variables)
    return [
        MenuEntry(name, _follow.id(at, names.index(name), None))
        for name in navigation.by_recency(trace, at)
        if name != RETURNED and name.strip("*`")
    ][:MOST_IN_MENU]


def _origin_entries(trace: Trace, at: int) -> list[MenuEntry]:
    """Of what the line names. For what it has itself changed, the change before that."""
    entries: list[MenuEntry] = []
    for reference in references(trace, at)[:10]:
        place = sources.last_change(trace, at, reference)
        if place == at:
            before = navigation.previous_in_call(trace, at)
            if before is None or reference.name not in trace.steps[before].variables:
                continue
            place = sources.last_change(trace, before, reference)
        name = name_of_part(reference.name, trace.value(at, reference.name), reference.path)
        value = written(reference.value(trace, place), trace.language, 40)
        about = _("Step {at:d}, line {line:d}", at=place + 1, line=trace.steps[place].line)
        unique = custom_ids.tagged(_step.id(place), len(entries))
        entries.append(MenuEntry(f"{name} = {value}", unique, description=about))
    return entries


def _table_post(held: _Held, at: int, variable: int, number: int | None) -> Post:
    trace = held.trace
    name = list(trace.steps[at].variables)[variable]
    changes = navigation.history(trace, at, name)
    if number is None:
        number = max(0, sum(change.at <= at for change in changes) - 1) // _ROWS
    to = partial(_follow.id, at, variable)
    page = paginate(changes, _ROWS, number, to)
    rows = pages.history_lines(trace, name, page.items, 80)
    steps, lines = (len(str(max(row[column] for row in rows))) for column in (0, 1))
    table = "\n".join(f"{step:>{steps}} {line:>{lines}}| {value}" for step, line, value in rows)
    lead = _.plural(
        "{name} takes {n} value.", "{name} takes {n} values.", len(changes), name=quoted(name)
    )
    legend = _("Each row has the step, its line and the new value.")
    about = joined(
        [joined([lead, legend]), excerpts.fenced(excerpts.beginning(table, _ROWS, PHONE_COLUMNS))],
        "\n",
    )
    embed = card(
        _("Values {first:d}–{last:d}", first=page.start + 1, last=page.start + len(rows)), about
    )
    entries = [
        MenuEntry(
            value,
            _step.id(step - 1),
            description=_("Step {at:d}, line {line:d}", at=step, line=line),
        )
        for step, line, value in rows
    ]
    menu = Menu(_("Go to one of these steps…"), entries)
    return Post(embeds=[embed], rows=[_arrows(page, to), [menu], [_back(at)]], files=[held.file])


def _overview_post(held: _Held, at: int, number: int | None) -> Post:
    trace = held.trace
    lines = overview.lines(trace)
    if number is None:
        number = sum(line.number < trace.steps[at].line for line in lines) // _LINES
    to = partial(_overview.id, at)
    page = paginate(lines, _LINES, number, to)
    listing = excerpts.fenced(overview.rows(trace, lines, page.items, PHONE_COLUMNS))
    title = _("Lines {first:d}–{last:d}", first=page.items[0].number, last=page.items[-1].number)
    entries = [
        MenuEntry(
            f"{line.number}: {trace.lines[line.number - 1].strip()}",
            _runs.id(at, line.number, 0),
            description=overview.tally(trace, line),
        )
        for line in page.items
        if line.steps
    ]
    return Post(
        embeds=[card(title, joined([overview.lead(trace), listing], "\n"))],
        rows=[_arrows(page, to), [Menu(_("See each run of a line…"), entries)], [_back(at)]],
        files=[held.file],
    )


def _runs_post(held: _Held, at: int, number: int, page_number: int, language: Language) -> Post:
    trace = held.trace
    lines = overview.lines(trace)
    place, line = next(each for each in enumerate(lines) if each[1].number == number)
    to = partial(_runs.id, at, number)
    width = len(str(line.steps[-1] + 1))

    def row(step: int) -> str:
        return f"{step + 1:>{width}}| {overview.run_text(trace, step, language)}"

    def wrapped(step: int) -> list[str]:
        return pages.wrapped(row(step), PHONE_COLUMNS, width + 2, 4)

    tallest = max(2, *(len(wrapped(step)) for step in line.steps[:_ROWS]))
    page = paginate(line.steps, _ROOM_FOR_RUNS // tallest, page_number, to)
    table = [text for step in page.items for text in wrapped(step)]
    entries = [MenuEntry(row(step).strip(), _step.id(step)) for step in page.items]
    about = [
        excerpts.fenced(pages.code_lines(trace, line.steps[0], 0, PHONE_COLUMNS)),
        _("Each row has the step, and the values after it."),
        excerpts.fenced(table),
    ]
    title = _("Line {line:d}: {tally}", line=number, tally=overview.tally(trace, line))
    rows = [
        _arrows(page, to),
        [Menu(_("Go to one of these steps…"), entries)],
        [Button(_OVERVIEW, _overview.id(at, place // _LINES)), _back(at)],
    ]
    return Post(embeds=[card(title, joined(about, "\n"))], rows=rows, files=[held.file])


def _arrows(page: Page[T], to: Callable[[int], str]) -> Row:
    first, last = (
        Button(arrow, to(number), disabled=number == page.number)
        for arrow, number in (("⏮", 0), ("⏭", page.total - 1))
    )
    return [first, *page.buttons, last] if page.buttons else []


def _back(at: int) -> Button:
    return Button(_("Back to step {at:d}", at=at + 1), _step.id(at))
