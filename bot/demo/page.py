"""simcord's preview, made live: it shows what the bot does by itself, between the clicks.

The preview is built for still scenes and has no hooks for this, so private methods are overridden.
simcord is pinned, and tests/demo drives each of them in a browser.
"""

import asyncio
import time
from collections.abc import Mapping, Sequence
from importlib.resources import files
from typing import Any

from simcord.actors import MemberActor
from simcord.builders import ChannelHandle
from simcord.preview import Preview
from simcord.preview._pages import _Page
from simcord.preview._server import PreviewServer

from bot.demo.clock import ClockedEnv

_TICK_SECONDS = 0.25
_ADDITIONS = {
    "/text.js": "countdown.js",
    "/timeline.js": "following.js",
    "/preview.css": "spacing.css",
}


class LivePreview(Preview):
    env: ClockedEnv

    def __init__(
        self,
        env: ClockedEnv,
        channel: ChannelHandle,
        members: Sequence[MemberActor],
        locales: Mapping[int, str],
        port: int,
    ) -> None:
        super().__init__(
            env,
            channel,
            tuple(members),
            layout="channel",
            display="responsive",
            width=960,
            height=720,
            locale=locales[members[0].id],
            timezone=_local_zone(),
            presentation_time=None,
            assets=None,
            port=port,
        )
        self._server = _AmendingServer(self, port)
        self._locales = locales
        self._turn = asyncio.Lock()  # simcord refuses a second operation; this makes it wait
        self._events_shown = 0
        self._buttons_changed_at: dict[tuple[str, str], int] = {}

    async def follow_clock(self, stop: asyncio.Event) -> None:
        """Tick until `stop` is set, or the session is ended from the page."""
        while not stop.is_set():
            async with self._turn:
                await self.env.catch_up()
                if self._closed:
                    return
                if self._events_shown != len(self.env.backend.transcript):
                    await self.refresh()
                    self._events_shown = len(self.env.backend.transcript)
            await asyncio.sleep(_TICK_SECONDS)

    async def _action(self, context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        async with self._turn:
            page = self._get_page(context_id)
            if self._still_applies(page, body):
                body = {**body, "published_revision": page.revision}
            return await super()._action(context_id, body)

    def _still_applies(self, page: _Page, body: object) -> bool:
        """simcord drops any action from a page that is a tick behind. Only one kind must go.

        A click names its button by position, and after a reveal another button is in that place.
        """
        if not isinstance(body, Mapping) or not isinstance(body.get("published_revision"), int):
            return False
        changed_at = self._buttons_changed_at.get((page.id, str(body.get("target_id"))), 0)
        return bool(body["published_revision"] >= changed_at)

    def _publish(self, page: _Page, **options: Any) -> None:
        before = _buttons(page)
        super()._publish(page, **options)
        page.snapshot["profile"]["locale"] = self._locales[page.viewer.id]
        for message_id, buttons in _buttons(page).items():
            if before.get(message_id, buttons) != buttons:
                self._buttons_changed_at[page.id, message_id] = page.revision

    def _initial_target(self, viewer: Any, channel_id: int) -> None:
        """With no message in focus, the page stays at the newest one."""


class _AmendingServer(PreviewServer):
    async def _static(self, request: Any) -> Any:
        response = await super()._static(request)
        if addition := _ADDITIONS.get(request.path):
            response.text += files("bot.demo").joinpath(addition).read_text("utf-8")
        return response


def _buttons(page: _Page) -> dict[str, Any]:
    messages = page.snapshot.get("messages", {})
    return {message_id: message["components"] for message_id, message in messages.items()}


def _local_zone() -> str:
    """Python cannot name the system's zone. The signs of the Etc zones are reversed."""
    hours, rest = divmod(time.localtime().tm_gmtoff, 3600)
    return "UTC" if rest or not hours else f"Etc/GMT{-hours:+d}"
