"""The real process, started as `python -m bot`, over real sockets."""

import sqlite3
from contextlib import closing

from tests.rig.launch import BotProcess

COMMANDS = [
    ("tournament", (16, 8, 9), "round 4"),
    ("stone", (7,), "CY"),
    ("winrate", (10, 8), "1 more win"),
]


async def test_it_answers_and_explains_and_logs_each_use(stub):
    async with BotProcess(stub) as bot:
        for name, numbers, expected in COMMANDS:
            plain = await (await stub.slash(name, *numbers)).final()
            assert expected in plain.text.replace("**", "") and not plain.files
            lesson = await (await stub.slash(name, *numbers, explain=True)).final()
            assert expected in lesson.text.replace("**", "")
            assert len(lesson.text) > 3 * len(plain.text)
            assert [picture[:4] for picture in lesson.files.values()] == [b"\x89PNG"]
        assert await bot.terminate() == 0
        with closing(sqlite3.connect(bot.database)) as connection:
            rows = connection.execute("SELECT command, user_id, outcome FROM usage").fetchall()
    assert rows == [(name, 1, "ok") for name, *_ in COMMANDS for _explain in (False, True)]
    assert not stub.refused
