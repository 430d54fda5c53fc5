-- Stone games and challenges. A row is removed a day after it last changed.
CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,   -- never reused, as old buttons carry it
    guild_id INTEGER,                       -- NULL in a DM
    challenger_id INTEGER NOT NULL,
    opponent_id INTEGER,                    -- NULL for the bot
    language TEXT NOT NULL DEFAULT 'en',    -- the board's, so that it stays the same whoever presses
    stones INTEGER NOT NULL,                -- the pile at the start
    moves TEXT NOT NULL,                    -- like '1 3 4' or '4^x'
    last_loses INTEGER NOT NULL,
    challenger_starts INTEGER NOT NULL,
    gentle INTEGER NOT NULL,
    status TEXT NOT NULL,                   -- invited, declined, withdrawn, playing, finished or resigned
    taken TEXT NOT NULL,                    -- the stones taken by each move so far, like '4 1 16'
    challenger_won INTEGER,                 -- NULL until somebody has won
    updated_at REAL NOT NULL
);
CREATE INDEX games_by_age ON games (updated_at);
