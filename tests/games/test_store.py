import asyncio

import pytest

from bot.games import store
from bot.games.match import LIFETIME
from bot.storage.database import Database
from tests.games.test_match import ANN, BEN, between_members, opened


@pytest.fixture
async def database(tmp_path):
    opened_database = await Database.open(tmp_path / "games.db")
    yield opened_database
    await opened_database.close()


async def test_a_game_comes_back_as_it_was_stored(database):
    over = opened(2, "2 3", True, challenger_starts=False, guild_id=5, language="ko")
    for match in (over, between_members(30, "3^x", 9, 1), opened(9, "1", gentle=True)):
        stored = await store.create(database, match, 10)
        assert await store.find(database, stored.id, 11) == stored


async def test_of_simultaneous_changes_only_the_first_is_stored(database):
    match = await store.create(database, between_members(8, "4^x"), 0)
    changes = [match.played(ANN, 1, None), match.played(ANN, 4, None), match.resigned(BEN)]
    seen = await asyncio.gather(*(store.advance(database, match, after, 1) for after in changes))
    assert {(game.taken, game.status) for game in seen} == {((1,), "playing")}


async def test_a_move_cannot_undo_a_resignation(database):
    match = await store.create(database, between_members(8, "4^x"), 0)
    resigned = await store.advance(database, match, match.resigned(BEN), 1)
    assert await store.advance(database, match, match.played(ANN, 1, None), 2) == resigned


async def test_expired_games_are_removed_and_their_ids_are_not_reused(database):
    assert await store.remove_expired(database, 0) is None
    first = await store.create(database, between_members(8, "4^x"), 0)
    second = await store.create(database, between_members(8, "4^x"), 50)
    assert await store.remove_expired(database, LIFETIME - 1) == LIFETIME
    assert await store.find(database, first.id, LIFETIME) is None
    assert await store.remove_expired(database, LIFETIME) == LIFETIME + 50
    assert await store.remove_expired(database, LIFETIME + 50) is None
    assert (await store.create(database, first, LIFETIME + 60)).id > second.id
