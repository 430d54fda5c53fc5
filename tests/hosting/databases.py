"""Database files in every state that a host may meet."""

import shutil
import sqlite3
from contextlib import closing

from bot.storage.files import beside
from bot.storage.schema import MIGRATIONS, migrate

ADD_USE = (
    "INSERT INTO usage (at, user_id, guild_id, kind, command, input, outcome, latency_ms)"
    " VALUES (?, ?, ?, ?, ?, '{}', ?, ?)"
)


def sql(path, statement, *values):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(statement, values).fetchall()


def uses(path):
    return sql(path, "SELECT count(*) FROM usage")[0][0]


def add_uses(connection, count):
    with connection:
        rows = [(n, n, 1, "command", "stone", "ok", 1) for n in range(count)]
        connection.executemany(ADD_USE, rows)


def sound(path, count=500):
    migrate(path)
    with closing(sqlite3.connect(path)) as connection:
        add_uses(connection, count)
    return path


def crashed(path):
    """Has 500 rows in the file, and 3 that are only in its -wal."""
    live = sound(path.parent / "live" / path.name)
    with closing(sqlite3.connect(live)) as connection:
        add_uses(connection, 3)
        for suffix in ("", "-wal"):
            shutil.copy(beside(live, suffix), beside(path, suffix))
    shutil.rmtree(live.parent)
    return path


def overwritten(path):
    """Damaged where only a full check looks, with a -wal beside it."""
    with crashed(path).open("r+b") as file:
        file.seek(-5 * 4096, 2)
        file.write(b"\xff" * 5 * 4096)


def cut_short(path):
    path.write_bytes(sound(path).read_bytes()[:-9000])


def emptied(path):
    crashed(path).write_bytes(b"")


def newer(path):
    sql(sound(path), f"PRAGMA user_version = {len(MIGRATIONS) + 1}")


UNFIT = {
    "overwritten": (overwritten, "damaged"),
    "cut short": (cut_short, "damaged"),
    "emptied": (emptied, "damaged"),
    "text": (lambda path: path.write_text("my notes\n" * 99), "not a database"),
    "one byte": (lambda path: path.write_text("\n"), "not a database"),
    "foreign": (lambda path: sql(path, "CREATE TABLE recipes (name)"), "not a Dolbot database"),
    "newer": (newer, "newer Dolbot"),
}


def bytes_of(path):
    """An empty -wal, which reading may leave, holds nothing."""
    wal = beside(path, "-wal")
    return path.read_bytes(), wal.read_bytes() if wal.exists() else b""
