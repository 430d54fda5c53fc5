"""A trace in a terminal."""

from collections.abc import Iterator

import click
from rich.cells import set_cell_size

from bot import excerpts
from bot.cli.terminal import paragraph
from bot.excerpts import WIDEST
from bot.i18n import Language, Refusal, catalogue, quoted
from bot.traces import RETURNED, Trace, navigation, overview, pages
from bot.traces.values import as_json, read_value, written

_ = catalogue(__file__)

_CODE_COLUMNS = 40


def every_step(trace: Trace, language: Language) -> Iterator[str]:
    yield _heading(language)
    depths = [0]
    for call in trace.calls[1:]:
        depths.append(depths[call.caller] + bool(call.line))
    for at, step in enumerate(trace.steps):
        if at in trace.gaps:
            yield "    …"
        effects = [pages.OUTCOMES[step.kind].text(language)] if step.kind in pages.OUTCOMES else []
        effects += pages.changes(trace, at)
        if RETURNED in step.variables:
            effects.append(f"→ {written(trace.value(at, RETURNED), trace.language, 80)}")
        new = trace.printed(at)[len(trace.printed(at - 1)) :]
        if new and not trace.is_function:
            effects.append(_("prints {text}", text=written(new, most=80)).text(language))
        code = "· " * min(depths[step.call], 8) + trace.code(at).strip()
        code = set_cell_size(excerpts.beginning(code, 1, _CODE_COLUMNS)[0], _CODE_COLUMNS)
        told = click.style(excerpts.visible("; ".join(effects)), "cyan") if effects else ""
        yield f"{at + 1:5} {step.line:5}  {code}  {told}".rstrip()
    yield "\n" + paragraph(pages.ending(trace), language)


def page(trace: Trace, at: int, language: Language) -> Iterator[str]:
    yield click.style(pages.title(trace, at).text(language), bold=True)
    yield paragraph(pages.event(trace, at), language) + "\n"
    yield from pages.code_lines(trace, at, 4, WIDEST)
    for heading, lines in (
        (pages.VARIABLES, pages.variable_lines(trace, at, 60, WIDEST)),
        (pages.STACK, pages.stack_lines(trace, at, WIDEST)),
        (
            pages.RESULT if trace.is_function else pages.OUTPUT,
            pages.output_lines(trace, at, 8, WIDEST),
        ),
    ):
        if lines:
            yield "\n" + click.style(heading.text(language), bold=True)
            yield from lines
    if at == len(trace.steps) - 1:
        yield "\n" + paragraph(pages.ending(trace), language)


def counts(trace: Trace, language: Language) -> Iterator[str]:
    lines = overview.lines(trace)
    yield paragraph(overview.lead(trace), language) + "\n"
    yield from overview.rows(trace, lines, lines, WIDEST)


def table(trace: Trace, name: str, language: Language) -> Iterator[str]:
    """Of every variable that has the name."""
    places = {
        trace.calls[step.call].name if step.is_own(name) else None: at
        for at, step in enumerate(trace.steps)
        if name in step.variables
    }
    if not places:
        raise Refusal(_("The run has no variable {name}.", name=quoted(name)))
    rows = [row for at in places.values() for row in navigation.history(trace, at, name)]
    rows.sort(key=lambda row: row.at)
    yield _heading(language) + "  " + excerpts.visible(name)
    yield from (
        f"{at:5} {line:5}  {text}"
        for at, line, text in pages.history_lines(trace, name, rows, WIDEST)
    )
    if trace.ending != "finished":
        yield "\n" + paragraph(pages.ending(trace), language)


def as_object(trace: Trace) -> dict[str, object]:
    values = [as_json(read_value(text)) for text in trace.values]
    steps = []
    for at, step in enumerate(trace.steps):
        variables = {name: values[place] for name, place in step.variables.items()}
        returned = {"returned": variables.pop(RETURNED)} if RETURNED in variables else {}
        about = {"line": step.line, "kind": step.kind, "function": trace.calls[step.call].name}
        printed = trace.printed(at)[len(trace.printed(at - 1)) :]
        rest = {"depth": len(trace.stack(at)), "printed": printed, **returned}
        rest |= {"follows_gap": True} if at in trace.gaps else {}
        steps.append({**about, "variables": variables, **rest})
    return {"steps": steps, "output": trace.output, "ending": trace.ending, "error": trace.error}


def errors(text: str) -> str:
    return "\n".join(excerpts.beginning(text, widest=150))


def _heading(language: Language) -> str:
    return " " + click.style(_("Step  Line").text(language), bold=True)
