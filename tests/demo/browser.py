"""A member's hands on the demo's page, in the system's Chromium."""

import os
import shutil
from contextlib import asynccontextmanager

from playwright.async_api import async_playwright, expect

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)
_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
]
_PATIENCE_MS = 60_000

expect.set_options(timeout=_PATIENCE_MS)


@asynccontextmanager
async def chromium():
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=CHROMIUM, args=_FLAGS + ["--no-sandbox"] * is_root
        )
        try:
            yield browser
        finally:
            await browser.close()


class Tab:
    def __init__(self, page):
        self.page = page
        self.messages = page.locator(".channel-message")
        self.newest = self.messages.last
        self.composer = page.locator("#channel-composer-input")
        self.form = page.locator(".modal-dialog")
        self.requested = []
        self.errors = []
        self._receipts = []
        page.on("response", self._note)
        page.set_default_timeout(_PATIENCE_MS)
        page.on("request", lambda request: self.requested.append(request.url))
        page.on("pageerror", lambda error: self.errors.append(error))

    @classmethod
    async def open(cls, browser, url, width=1100, height=900, **options):
        tab = cls(await browser.new_page(viewport={"width": width, "height": height}, **options))
        await tab.page.goto(url)
        await tab.newest.wait_for()
        await tab.ready()
        return tab

    async def ready(self):
        await self.page.locator("#preview-app[aria-busy=false]").wait_for()
        await self.page.wait_for_function("() => window.simcordPreview.ready")

    async def view_as(self, name):
        await self.page.locator("#viewer-picker").select_option(label=name)
        await self.ready()

    def field(self, name):
        return self.page.locator(f'.command-option-input[data-option="{name}"]')

    async def compose(self, command, **options):
        await self.composer.fill(f"/{command}")
        await self.page.locator(".command-entry").get_by_text(f"/{command}", exact=True).click()
        for name in options:  # before any typing, whose suggestions would replace this list
            if not await self.field(name).count():
                if not await self._suggestion(name).is_visible():
                    await self.page.locator(".command-ghost").click()
                await self._suggestion(name).click()
        for name, value in options.items():
            await self.field(name).fill(str(value))

    def _suggestion(self, label):
        return self.page.locator(".command-suggestion").get_by_text(label, exact=True)

    async def send(self):
        async def enter():
            await self.page.keyboard.press("Escape")  # or Enter would pick a suggestion
            await self.page.keyboard.press("Enter")

        await self._acting("run_command", enter)

    async def run(self, command, **options):
        await self.compose(command, **options)
        await self.send()

    def button(self, label):
        return self.messages.get_by_role("button", name=label, exact=True).last

    async def press(self, label):
        await self._acting("click", self.button(label).click)

    async def submit(self, typed=None):
        if typed is not None:
            await self.form.locator(".modal-input").fill(typed)
        await self._acting("modal_submit", self.form.locator("[type=submit]").click)

    async def _acting(self, kind, gesture):
        """The page ignores a gesture while it reports a new size. The server must lose none."""
        for _attempt in range(5):
            await self.ready()
            before = len(self._receipts)
            await gesture()
            await self.ready()
            for response in self._receipts[before:]:
                if response.request.post_data_json["kind"] == kind:
                    receipt = await response.json()
                    assert receipt["settlement"] == "settled", receipt
                    return
        raise AssertionError(f"the page sent no {kind}")

    def _note(self, response):
        if response.url.endswith("/api/action"):
            self._receipts.append(response)
