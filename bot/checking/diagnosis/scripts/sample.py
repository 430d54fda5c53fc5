"""Run on a program's first line, this keeps writing to stderr where it is, and what it holds.

Python runs no handler during a library call, so the place comes from `faulthandler`.
"""

import builtins
import faulthandler
import json
import os
import resource
import signal
import sys
from collections import deque
from itertools import count, islice
from pathlib import Path
from types import FrameType

STEP = 0.01
LOOKED_AT = 30_000
LONG_LIST = 1000

path = sys._getframe(1).f_code.co_filename
text = Path(path).read_text("utf-8")
turns = vars(builtins)["dolbot_turns"] = [0] * globals()["DOLBOT_SITES"]
numbers = count(1)


def is_queue(name: str, value: object) -> bool:
    return type(value) is deque or (type(value) is list and f"{name}.pop(0)" in text)


def held_kilobytes() -> int:
    """Linux counts a parent's memory in the peak."""
    if sys.platform == "linux":
        return int(Path("/proc/self/statm").read_text().split()[1]) * resource.getpagesize() >> 10
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> 10


def report_values(frame: FrameType) -> None:
    callers = [f for f in (frame, frame.f_back) if f and f.f_code.co_filename == path]
    scopes = [frame.f_globals, *(caller.f_locals for caller in callers)]
    queues, lists, bits = [], [], 0
    for name, value in [pair for scope in scopes for pair in scope.items()]:
        if type(value) in (list, tuple, deque) and len(value) >= LONG_LIST:
            lists.append(name)
        if type(value) is int:
            bits = max(bits, value.bit_length())
        elif is_queue(name, value):
            # An entry that holds a whole grid would take too long to compare.
            looked_at = LOOKED_AT if value and len(repr(value[-1])) < 100 else 0
            newest = [repr(entry) for entry in islice(reversed(value), looked_at)]
            queues.append((len(value), name, len(newest), len(set(newest))))
    notes = [bits, max(queues, default=None), lists]
    os.write(2, f"\ndolbot-values {json.dumps(notes)}\n".encode())


def sample(_number: int, frame: FrameType | None) -> None:
    signal.setitimer(signal.ITIMER_PROF, 0)
    try:
        os.write(2, f"\ndolbot-sample {held_kilobytes()};;{' '.join(map(str, turns))}\n".encode())
        if frame and ((number := next(numbers)) in (4, 8, 16, 32) or number % 64 == 0):
            report_values(frame)
    finally:
        signal.setitimer(signal.ITIMER_PROF, STEP, STEP)


signal.signal(signal.SIGPROF, sample)
faulthandler.register(signal.SIGPROF, all_threads=False, chain=True)
signal.setitimer(signal.ITIMER_PROF, STEP, STEP)
