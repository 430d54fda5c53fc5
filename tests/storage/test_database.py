import asyncio
import sqlite3
from contextlib import closing

import pytest

from bot.storage import batches, usage
from bot.storage.batches import Batches
from bot.storage.database import Unavailable

INSERT = "INSERT INTO memos VALUES (?, '')"


async def names(database):
    return [name for (name,) in await database.all("SELECT name FROM memos")]


async def test_a_commit_never_saves_another_coroutines_half_done_work(database):
    async def fails():
        async with database.transaction() as transaction:
            await transaction.run(INSERT, "half")
            assert await names(database) == []
            await asyncio.sleep(0.01)
            raise KeyError

    async def succeeds():
        async with database.transaction() as transaction:
            await transaction.run(INSERT, "whole")

    first, _ = await asyncio.gather(fails(), succeeds(), return_exceptions=True)
    assert isinstance(first, KeyError)
    assert await names(database) == ["whole"]
    assert await database.value("PRAGMA journal_mode") == "wal"


async def test_a_cancelled_transaction_is_rolled_back(database):
    async def hangs():
        async with database.transaction() as transaction:
            await transaction.run(INSERT, "half")
            started.set()
            await asyncio.Event().wait()

    started = asyncio.Event()
    task = asyncio.create_task(hangs())
    await started.wait()
    task.cancel()
    async with database.transaction() as transaction:
        await transaction.run(INSERT, "next")
    assert await names(database) == ["next"]


async def test_a_full_disk_is_an_outage_and_bad_sql_is_not(database):
    with pytest.raises(sqlite3.OperationalError):
        async with database.transaction() as transaction:
            await transaction.run("SELECT nothing FROM nowhere")
    with pytest.raises(Unavailable, match="full"):
        async with database.transaction() as transaction:
            await transaction.value("PRAGMA max_page_count = 1")
            await transaction.run(INSERT, "x" * 100_000)


async def test_batches_wait_out_a_lock_within_a_bound(database, path, monkeypatch):
    monkeypatch.setattr(batches, "MOST_QUEUED", 3)
    queue = Batches(database, delay=60)
    with closing(sqlite3.connect(path, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        for name in "abcde":
            queue.add(batches.inserting("memos", ["name", "value"]), [name, ""])
        assert not await queue.flush()
    await queue.close()
    assert await names(database) == ["a", "b", "c"]


async def test_a_batched_row_is_stored_exactly(database):
    queue, text = Batches(database, delay=60), '{"typed":"돌 \\"🪨\\" \'); --"}'
    use = usage.Use(1_800_000_000.25, 2**63 - 1, None, "form", "123", text, "ok", 0.5)
    usage.record(queue, use)
    await queue.close()
    assert tuple(await database.one("SELECT * FROM usage")) == (1, *use)
