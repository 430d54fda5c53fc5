"""start.py's decisions. pip is replaced, so nothing is downloaded."""

import subprocess
import sys

import pytest

import start


@pytest.fixture
def installs(tmp_path, monkeypatch):
    """What pip was asked to install, in a checkout whose .venv is already there."""
    for name in ("pyproject.toml", "constraints.txt", "python"):
        (tmp_path / name).write_text(name)
    asked = []
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(start, "ROOT", tmp_path)
    monkeypatch.setattr(start, "VENV", tmp_path)
    monkeypatch.setattr(start, "PYTHON", tmp_path / "python")
    monkeypatch.setattr(start, "has_pip", lambda: True)
    monkeypatch.setattr(start, "hand_over", lambda command: command[1:])
    monkeypatch.setattr(subprocess, "call", lambda command: asked.append(command[-3]))
    return asked


def test_it_installs_again_only_when_the_pins_change(installs, tmp_path):
    assert start.main(["demo", "--lang", "ko"]) == ["-m", "bot", "demo", "--lang", "ko"]
    assert start.main(["test", "-x"]) == ["-m", "pytest", "-n", "auto", "-x"]
    start.main(["demo"])
    assert installs == [".[demo]", ".[dev]"]
    (tmp_path / "constraints.txt").write_text("newer")
    start.main(["demo"])
    assert installs == [".[demo]", ".[dev]", ".[demo]"]


def test_a_failed_install_is_tried_again(installs, monkeypatch):
    with monkeypatch.context() as failing, pytest.raises(SystemExit, match="installation failed"):
        failing.setattr(subprocess, "call", lambda command: 1)
        start.main(["demo"])
    start.main(["demo"])
    assert installs == [".[demo]"]


def test_an_old_python_is_named(installs, monkeypatch):
    monkeypatch.setattr(sys, "version_info", (3, 9, 2))
    with pytest.raises(SystemExit, match=r"needs Python 3\.11"):
        start.main(["demo"])


def test_a_missing_venv_module_is_named(installs, monkeypatch):
    monkeypatch.setattr(start, "has_pip", lambda: False)
    monkeypatch.setitem(sys.modules, "ensurepip", None)
    with pytest.raises(SystemExit, match="python3-venv"):
        start.main(["demo"])


def test_the_exit_status_is_passed_on():
    program = "import start, sys; sys.exit(start.hand_over([sys.executable, '-c', 'exit(5)']))"
    assert subprocess.run([sys.executable, "-c", program], cwd=start.ROOT).returncode == 5
