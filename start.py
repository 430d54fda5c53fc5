"""Sets Dolbot up in .venv and runs it. Needs nothing but Python 3.11 or newer.

python3 start.py demo [OPTIONS]       try the bot in a browser
python3 start.py test [PYTEST ARGS]   run the tests
"""

import hashlib
import os
import signal
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

# This file keeps to old syntax, so that an old Python gets as far as being told so.
OLDEST_PYTHON = (3, 11)
ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
TASKS = {"demo": ("demo", ["bot", "demo"]), "test": ("dev", ["pytest", "-n", "auto"])}


def main(arguments: "list[str]") -> int:
    if sys.version_info < OLDEST_PYTHON:
        found = sys.version.split()[0]
        sys.exit(f"Dolbot needs Python 3.11 or newer, and this is {found}. See python.org.")
    if not arguments or arguments[0] not in TASKS:
        print(__doc__, file=sys.stderr)
        return 0 if arguments in (["-h"], ["--help"]) else 2
    extra, module = TASKS[arguments[0]]
    os.chdir(ROOT)
    try:
        install(extra)
    except OSError as error:
        sys.exit(f"Cannot set up {VENV}: {error}")
    except KeyboardInterrupt:
        return 130
    return hand_over([str(PYTHON), "-m", *module, *arguments[1:]])


def install(extra: str) -> None:
    stamp, wanted = VENV / f"installed-{extra}", pins()
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    if not has_pip():
        create_venv()
    print("Installing into .venv. This takes a minute or two, once.", file=sys.stderr)
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*pip, "-e", f".[{extra}]", "-c", "constraints.txt"]):
        sys.exit("The installation failed, for the reason above. Run this again to retry.")
    stamp.write_text(wanted)


def pins() -> str:
    """The folder counts too: an editable install points at it."""
    files = [(ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt")]
    return hashlib.sha256(b"\0".join([*files, os.fsencode(ROOT)])).hexdigest()


def has_pip() -> bool:
    check = [str(PYTHON), "-m", "pip", "--version"]
    return PYTHON.exists() and subprocess.run(check, capture_output=True).returncode == 0


def create_venv() -> None:
    if not (find_spec("venv") and find_spec("ensurepip")):
        sys.exit("Python's venv module is missing. On Debian or Ubuntu: apt install python3-venv")
    # An environment whose Python has been removed cannot be mended, only made again.
    is_orphan = (VENV / "pyvenv.cfg").exists() and not PYTHON.exists()
    if subprocess.call([sys.executable, "-m", "venv", *["--clear"] * is_orphan, str(VENV)]):
        sys.exit(f"Cannot create {VENV}, for the reason above.")


def hand_over(command: "list[str]") -> int:
    """Signals and the exit status belong to the command."""
    if os.name != "nt":
        os.execv(command[0], command)
    signal.signal(signal.SIGINT, lambda *_: None)  # the console tells the command too
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
