"""The progress bar. It is drawn on stderr, and only on a terminal."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from bot.checking.search import Progress
from bot.i18n import Language, Message

if TYPE_CHECKING:
    import rich.progress


class _Bar(Progress):
    def __init__(self, display: "rich.progress.Progress", language: Language) -> None:
        self._display, self._language = display, language
        self._task = display.add_task("", visible=False)

    def begin(self, stage: Message, runs: int | None = None) -> None:
        self._display.remove_task(self._task)
        self._task = self._display.add_task(stage.text(self._language), total=runs)

    def advance(self) -> None:
        self._display.advance(self._task)


@contextmanager
def progress_bar(language: Language) -> Iterator[Progress]:
    if not sys.stderr.isatty():
        yield Progress()
        return
    from rich import console, progress

    with progress.Progress(
        "{task.description}",
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        console=console.Console(stderr=True),
        transient=True,
    ) as display:
        yield _Bar(display, language)
