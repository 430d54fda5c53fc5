"""Small facts that the process keeps about itself between runs."""

from bot.storage.database import Database, Reader


async def recall(reader: Reader, name: str) -> str | None:
    value: str | None = await reader.value("SELECT value FROM memos WHERE name = ?", name)
    return value


async def remember(database: Database, name: str, value: str) -> None:
    async with database.transaction() as transaction:
        await transaction.run("INSERT OR REPLACE INTO memos VALUES (?, ?)", name, value)
