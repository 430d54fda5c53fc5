import time

from click.testing import CliRunner

from bot.cli import main
from tests.hosting.databases import ADD_USE, bytes_of, sound, sql


def stats(*arguments):
    output = CliRunner().invoke(main, ["stats", *arguments], catch_exceptions=False).output
    return [" ".join(line.split()) for line in output.splitlines()]


def test_usage_errors_and_latency(home):
    path, now = sound(home / "dolbot.db", 0), time.time()
    assert stats() == ["The last 7 days. Uses: 0. Members: 0. Servers: 0."]
    for latency in range(1, 21):
        outcome = {1: "error", 2: "refused"}.get(latency, "ok")
        sql(path, ADD_USE, now, latency % 3, 1, "command", "stone", outcome, latency)
    sql(path, ADD_USE, now - 3 * 86_400, 9, None, "button", "explain", "expired", 3100)
    before = bytes_of(path)
    assert {
        "The last 7 days. Uses: 21. Members: 4. Servers: 1.",
        "1 4.8% failed: too late to answer",
        "/stone 20 1 10.0 19.0 20.0",
        "explain (button) 1 1 3,100.0 3,100.0 3,100.0",
        "All 21 2 11.0 20.0 3,100.0",
    } <= set(stats())
    assert "전체 20 1 10.0 19.0 20.0" in stats("--days", "1", "--lang", "ko")
    assert bytes_of(path) == before


def test_a_wrong_folder_is_named_and_no_database_is_made(home):
    assert stats() == [f"There is no database file at {home / 'dolbot.db'}."]
    assert not list(home.iterdir())
