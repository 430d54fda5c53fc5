"""Numbered SQL migrations, tracked by `PRAGMA user_version`. A released one is never edited."""

import sqlite3
from contextlib import closing
from pathlib import Path

from bot.i18n import Refusal, catalogue

_ = catalogue(__file__)

MIGRATIONS = sorted((Path(__file__).parent / "migrations").glob("*.sql"))


def migrate(path: Path) -> None:
    """Create the database or bring it up to date. Each migration is one transaction."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        if version > len(MIGRATIONS):
            raise Refusal(_("{path} was written by a newer Dolbot. Upgrade this one.", path=path))
        connection.execute("PRAGMA journal_mode = WAL")
        for number, script in enumerate(MIGRATIONS[version:], version + 1):
            statements = script.read_text("utf-8")
            connection.executescript(
                f"BEGIN IMMEDIATE;\n{statements}\nPRAGMA user_version = {number};\nCOMMIT;"
            )
