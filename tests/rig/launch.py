"""A bot as a subprocess, always behind the shim. Reading its RSS and CPU time needs Linux."""

import asyncio
import contextlib
import os
import signal
import sqlite3
import sys
import tempfile
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Self

from tests.rig.discord_stub import TOKEN, DiscordStub

HERE = Path(__file__).resolve().parent
PROJECT = HERE.parent.parent
_INHERITED = ("PATH", "LANG", "LC_ALL", "TZ", "TMPDIR", "LD_LIBRARY_PATH")  # no proxies, no secrets


class BotProcess:
    """Use as `async with BotProcess(stub) as bot`: started, then killed."""

    def __init__(
        self,
        stub: DiscordStub,
        module: str = "bot",
        *,
        args: Sequence[str] = (),
        cwd: str | Path | None = None,
        python: str | Path = sys.executable,
        database: Path | None = None,
        env: Mapping[str, str] | None = None,
        wait: bool = True,
    ) -> None:
        self.stub, self.module, self.args, self.python = stub, module, args, python
        self._scratch = tempfile.TemporaryDirectory(prefix="rig-")
        self.cwd = cwd or self._scratch.name  # away from any real .env
        self._log = Path(self._scratch.name, "output.log")
        self.database = (database or Path(self._scratch.name, "bot.db")).absolute()
        self.env = {name: os.environ[name] for name in _INHERITED if name in os.environ}
        self.env |= {"DISCORD_TOKEN": TOKEN, "DATABASE_PATH": str(self.database)}
        self.env |= {"PYTHONUNBUFFERED": "1", "PYTHONPATH": str(PROJECT), **(env or {})}
        self.ready_seconds = 0.0
        self._enter = self.start if wait else self.spawn

    async def __aenter__(self) -> Self:
        try:
            await self._enter()
        except BaseException:
            await self.__aexit__()
            raise
        return self

    async def __aexit__(self, *_: object) -> None:
        if hasattr(self, "process"):
            await self.kill()
        self._scratch.cleanup()

    async def spawn(self) -> None:
        """Start without waiting, for a bot that is expected to refuse to start."""
        if hasattr(self, "process") and self.running:
            raise RuntimeError("already running")
        command = (self.python, HERE / "shim.py", str(self.stub.port), self.module, *self.args)
        with self._log.open("ab") as log:
            self.process = await asyncio.create_subprocess_exec(
                *command,
                cwd=self.cwd,
                env=self.env,
                stdin=asyncio.subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )

    async def start(self, timeout: float = 30) -> None:
        """Start, and wait until every shard has had READY and commands are registered."""
        stub, began = self.stub, time.perf_counter()
        target = stub.counts["identify"] + stub.shards

        def ready() -> bool:
            return stub.counts["identify"] >= target and any(stub.commands.values())

        await self.spawn()
        with contextlib.suppress(TimeoutError):
            await stub.until(lambda: ready() or not self.running, timeout)
        if not ready():
            raise RuntimeError(f"not ready (exit code {self.process.returncode}):\n{self.output}")
        self.ready_seconds = time.perf_counter() - began

    async def wait(self, timeout: float = 15) -> int:
        """The exit code (negative: ended by that signal), or TimeoutError."""
        return await asyncio.wait_for(self.process.wait(), timeout)

    async def send(self, signum: int, timeout: float = 15) -> int:
        if self.running:
            with contextlib.suppress(ProcessLookupError):
                self.process.send_signal(signum)
        return await self.wait(timeout)

    async def terminate(self, timeout: float = 15) -> int:
        return await self.send(signal.SIGTERM, timeout)

    async def kill(self) -> int:
        return await self.send(signal.SIGKILL)

    async def restart(self, *, kill: bool = False) -> None:
        """Stop, then start again with the same stub and database."""
        await (self.kill() if kill else self.terminate())
        await self.start()

    @property
    def running(self) -> bool:
        return self.process.returncode is None

    @property
    def pid(self) -> int:
        return self.process.pid

    @property
    def output(self) -> str:
        """Standard output and error of every run so far."""
        return self._log.read_text(errors="replace")

    @property
    def rss_mb(self) -> float:
        return self._status("VmRSS") / 1024

    @property
    def peak_rss_mb(self) -> float:
        return self._status("VmHWM") / 1024

    @property
    def cpu_seconds(self) -> float:
        """Of all its threads, those that have ended too. /proc would round this to 10 ms."""
        return time.clock_gettime(~self.pid << 3 | 2)  # what clock_getcpuclockid gives on Linux

    @property
    def logged(self) -> int:
        """How many usage rows are stored."""
        return int(self.rows("SELECT count(*) FROM usage")[0][0])

    def rows(self, sql: str, *values: object) -> list[Any]:
        """Read the database without changing it, so that recovering it is left to the bot."""
        uri = f"{self.database.as_uri()}?mode=ro"
        with contextlib.closing(sqlite3.connect(uri, uri=True)) as connection:
            return connection.execute(sql, values).fetchall()

    def _status(self, key: str) -> int:
        return int(Path(f"/proc/{self.pid}/status").read_text().split(f"{key}:")[1].split()[0])


async def run_to_end(stub: DiscordStub, *args: str, **options: Any) -> tuple[int, str]:
    """The exit code and output of `python -m bot ARGS`."""
    async with BotProcess(stub, args=args, wait=False, **options) as bot:
        return await bot.wait(30), bot.output
