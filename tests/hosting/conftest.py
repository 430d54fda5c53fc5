import pytest

from tests.rig.discord_stub import DiscordStub


@pytest.fixture
async def stub():
    async with DiscordStub() as stub:
        yield stub
