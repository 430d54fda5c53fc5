"""A simulated Discord whose clock follows the real one."""

from collections.abc import Callable
from contextvars import Context
from typing import Any

import discord
import simcord
from simcord._runtime import _CallbackRecord

_PATIENCE_SECONDS = 60
_AT_ONCE_SECONDS = 0.01


class ClockedEnv(simcord.Env):
    """Time stands still during an action, so a slow machine cannot make a reply late."""

    def __init__(self, bot: discord.Client, real_time: Callable[[], float]) -> None:
        super().__init__(bot, shard_count=1, settle_timeout=_PATIENCE_SECONDS)
        self._real_time = real_time
        self.backend.advance_clock(self._lag())

    async def catch_up(self) -> None:
        """Move to the present, running every timer that falls due on the way."""
        await self.advance_time(max(0, self._lag()))

    def _lag(self) -> float:
        return self._real_time() - self.now().timestamp()

    def _schedule_timer(
        self,
        record: _CallbackRecord,
        callback: Any,
        args: tuple[Any, ...],
        schedule_context: Context | None,
    ) -> None:
        """Leave later timers to `catch_up`, or a click would wait for the quiz's next deadline."""
        assert record.when is not None
        if record.when - self._virtual_time <= _AT_ONCE_SECONDS:
            super()._schedule_timer(record, callback, args, schedule_context)
