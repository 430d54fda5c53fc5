import pytest

from bot.storage.database import Database


@pytest.fixture
def path(tmp_path):
    return tmp_path / "data" / "dolbot.db"


@pytest.fixture
async def database(path):
    database = await Database.open(path)
    yield database
    await database.close()
