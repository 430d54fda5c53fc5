import logging

import pytest
import simcord

from tests.chat.world import World


@pytest.fixture
async def world(tmp_path, caplog):
    """Fails the test on any logged error or cut text. A test that expects one clears `caplog`."""
    world = World(tmp_path / "dolbot.db")
    env = simcord.Env(await world.new_bot(), shard_count=1)
    try:
        await env.start()
        world.furnish(env)
        await env.settle()
        yield world
    finally:
        await env.shutdown()
        await world.close_bot(world.bot, world.database)
    problems = [
        record
        for record in caplog.get_records("call")
        if record.levelno >= logging.ERROR or record.name == "bot.chat.post"
    ]
    assert not problems and not env.errors


@pytest.fixture(params=["en", "ko"])
def language(request):
    return request.param
