"""Imported by a Python program's first line. It writes the log that `log.py` describes."""

import os
import sys
from _json import encode_basestring
from itertools import islice

MOST_STEPS, MOST_BYTES, FEW_RUNS, MOST_SKIPPED, STARTS, BODIES, SILENT, WORDS = "SETTINGS"
WIDTHS = (100, 20, *[8] * 8)
KINDS = {list: "list", tuple: "tuple", set: "set", frozenset: "set", bytearray: "list"}

last, steps, written, cells, own_file, own_module = {}, 0, 0, 0, "", ""
runs, skipped, is_full, is_in_gap = {}, 0, False, False


def raw(text):
    return f'["raw",0,[{encode_basestring(text)}]]'


def show(value, depth):
    """None for what is not data."""
    global cells
    kind = type(value)
    cells -= 1
    if kind is int:
        return str(value) if value.bit_length() < 400 else raw(f"~2**{value.bit_length()}")
    if kind is bool or value is None:
        return "null" if value is None else "true" if value else "false"
    if kind is float:
        return repr(value) if value - value == 0 else raw(repr(value))
    if kind is str:
        most = 40 if depth else 1000
        return encode_basestring(value[:most] + "…" * (len(value) > most))
    if depth == len(WIDTHS) or cells < 0:
        return raw("…")
    if isinstance(value, dict):
        return group("map", len(value), dict.items(value), depth, 2)
    name = KINDS.get(kind) or {"deque": "queue", "array": "list"}.get(kind.__name__)
    if name or isinstance(value, (list, tuple)):
        return group(name or "tuple", len(value), value, depth)
    return show_other(value, kind, depth)


def show_other(value, kind, depth):
    global cells
    if kind.__module__ == own_module:
        cells -= 10
        slots = [(name, getattr(value, name, None)) for name in getattr(kind, "__slots__", ())]
        fields = slots or vars(value).items()
        return group(kind.__name__, len(fields), fields, depth, 2)
    if kind.__module__ == "queue":
        name = {"PriorityQueue": "heap", "LifoQueue": "stack"}.get(kind.__name__, "queue")
        return group(name, len(value.queue), value.queue, depth)
    if kind.__module__ == "numpy":
        is_array = getattr(value, "ndim", 0)
        return group("list", len(value), value, depth) if is_array else show(value.item(), depth)
    if kind.__name__ in ("bytes", "range", "complex", "Decimal", "Fraction"):
        return raw(str(value[:100] if kind is bytes else value)[:100])
    return None


def group(kind, size, items, depth, arity=1):
    global cells
    part = list(islice(items, WIDTHS[depth]))
    if set(map(type, part)) == {int} and -(10**30) < min(part) <= max(part) < 10**30:
        cells -= len(part)
        return f'["{kind}",{size},{part}]'
    shown = []
    for item in part:
        if cells < 0:
            break
        for each in item if arity == 2 else (item,):
            shown.append(show(each, depth + 1) or raw("…"))
    return f'["{kind}",{size},[{",".join(shown)}]]'


def variables(frame):
    is_module = frame.f_code.co_name == "<module>"
    own = {} if is_module else frame.f_locals
    for name, value in own.items():
        if name == "self" and hasattr(value, "__dict__"):
            yield from ((f"self.{field}", each) for field, each in vars(value).items())
        else:
            yield ("^" + name if name in frame.f_code.co_freevars else name), value
    for name, value in list(frame.f_globals.items()):
        if name in WORDS and name not in own:
            yield "^" + name, value


def write(text):
    global written
    data = f"\x1e{text}\n".encode(errors="replace")
    written += len(data)
    while data:
        data = data[os.write(2, data) :]


def cut():
    write("X")
    os._exit(0)


def skips(key):
    global skipped, is_in_gap
    count = runs.get(key, 0)
    if count < FEW_RUNS or not is_full:
        runs[key] = count + 1
        return False
    if not is_in_gap:
        is_in_gap = True
        write("X")
    skipped += 1
    if skipped > MOST_SKIPPED or written > MOST_BYTES:
        cut()
    return True


def step(kind, line, frame, *more):
    global steps, cells, is_full, is_in_gap
    if skips((kind, line)):
        return
    try:
        sys.stdout.flush()
        printed = os.fstat(1).st_size
    except (OSError, ValueError, AttributeError):  # it has closed or replaced its output
        printed = 0
    fields = [kind, str(line), str(printed)]
    for name, value in (*more, *variables(frame)):
        cells = 600
        try:
            text = name not in ("_", "^_", "^__name__") and show(value, 0)
        except Exception:  # an object that is half made, or unlike its kind
            continue
        if text:
            fields.append(name if last.get(name) == text else f"{name}={text}")
            last[name] = text
    write("\t".join(fields))
    steps += 1
    is_full, is_in_gap = steps > 0.8 * MOST_STEPS or written > 0.6 * MOST_BYTES, False
    if steps >= MOST_STEPS or written > MOST_BYTES:
        cut()


def follow(line):
    """A tracer for one frame. It tells of a line when the next begins, and so has its effect."""
    has_raised = False

    def finish(frame, following):
        kind = "l"
        if line in BODIES:
            kinds, first, end = BODIES[line]
            kind = kinds[not first <= following <= end]
        if line and line not in SILENT:
            step(kind, line, frame)

    def trace(frame, event, result):
        nonlocal line, has_raised
        if event == "line":
            actual = frame.f_lineno - 1
            start = STARTS.get(actual, actual)
            if start != line or actual not in STARTS:
                finish(frame, start)
                line = start
                if not skips(line):
                    write(f"@\t{line}")
            has_raised = False
        elif event == "exception":
            has_raised = not issubclass(result[0], StopIteration)
            if issubclass(result[0], SystemExit):
                finish(frame, 0)
                line = 0
        elif event == "return":
            if not has_raised and result is not None:
                step("r", line, frame, ("return", result))
            elif not has_raised:
                finish(frame, 0)
            write("<")
        return trace

    return trace


def on_call(frame, _event, _argument):
    code = frame.f_code
    is_function = code.co_flags & 1 and code.co_name[0] != "<" and code.co_name != "__lt__"
    if code.co_filename != own_file or not is_function:
        return None
    write(f">\t{code.co_name}")
    line = frame.f_lineno - 1
    step("c", STARTS.get(line, line), frame)
    return follow(0)


def start():
    global own_file, own_module
    frame = sys._getframe(1)
    own_file, own_module = frame.f_code.co_filename, frame.f_globals["__name__"]
    if "threading" in WORDS:
        import threading

        threading.settrace(on_call)
    frame.f_trace = follow(0)
    sys.settrace(on_call)
