import pytest

from bot.settings import NAMES
from tests.rig.discord_stub import DiscordStub


@pytest.fixture
async def stub():
    async with DiscordStub() as stub:
        yield stub


@pytest.fixture
def home(tmp_path, monkeypatch):
    """An empty working folder, and no settings from whoever runs the tests."""
    monkeypatch.chdir(tmp_path)
    for name in (*NAMES, "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    return tmp_path
