"""Starting a program so that it, and all that it starts, can be measured and ended."""

import ctypes
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from subprocess import PIPE, Popen
from typing import IO

import psutil

_STOP_SIGNALS = tuple(
    getattr(signal, name)
    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK")
    if hasattr(signal, name)
)
_PR_SET_CHILD_SUBREAPER = 36


class Family:
    """A running program and its descendants. Only one may run at a time."""

    def __init__(self, command: Sequence[str], stdin: IO[bytes]) -> None:
        self._strangers = set(psutil.Process().children(recursive=True))
        self._members: set[psutil.Process] = set()
        self.head = Popen(command, stdin=stdin, stdout=PIPE, stderr=PIPE, start_new_session=True)

    def memory(self) -> int:
        """Resident bytes. A limit on address space would stop a JVM from starting at all."""
        total = 0
        for member in self._living():
            with suppress(psutil.Error):
                total += member.memory_info().rss
        return total

    def end(self) -> None:
        members = self._living()  # first, while parents still lead to their children
        if sys.platform != "win32":
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self.head.pid, signal.SIGKILL)
        self.head.kill()
        self.head.wait()
        for _generation in range(5):  # one may start another just before it is killed
            if not members:
                break
            for member in members:
                with suppress(psutil.Error):
                    member.kill()
            psutil.wait_procs(members, timeout=1)
            members = self._living()

    def _living(self) -> list[psutil.Process]:
        """Members are remembered, because outside Linux an orphan is no longer our descendant."""
        self._members |= set(psutil.Process().children(recursive=True)) - self._strangers
        self._members = {member for member in self._members if member.is_running()}
        return list(self._members)


@contextmanager
def adopting_orphans() -> Iterator[None]:
    """On Linux, makes a process whose parent has ended our child, wherever it has moved to."""
    if sys.platform != "linux":
        yield
        return
    prctl = ctypes.CDLL(None).prctl
    prctl(_PR_SET_CHILD_SUBREAPER, ctypes.c_ulong(1), 0, 0, 0)
    try:
        yield
    finally:
        prctl(_PR_SET_CHILD_SUBREAPER, ctypes.c_ulong(0), 0, 0, 0)


@contextmanager
def on_stop_signals(handle: Callable[[int], object]) -> Iterator[None]:
    """Handles Ctrl-C and its like for a while, except those that are being ignored."""
    is_main = threading.current_thread() is threading.main_thread()
    before = {
        number: signal.signal(number, lambda caught, frame: handle(caught))
        for number in _STOP_SIGNALS
        if is_main and signal.getsignal(number) not in (signal.SIG_IGN, None)
    }
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


@contextmanager
def holding_signals() -> Iterator[list[int]]:
    """Lists stop signals and delivers them afterwards, so that none can cut a clean-up short."""
    held: list[int] = []
    try:
        with on_stop_signals(held.append):
            yield held
    finally:
        if held:
            signal.raise_signal(held[0])
