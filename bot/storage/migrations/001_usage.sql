-- Times are seconds since 1970, UTC.

CREATE TABLE usage (
    id INTEGER PRIMARY KEY,
    at REAL NOT NULL,
    user_id INTEGER,            -- NULL on the row for erasing one's data
    guild_id INTEGER,           -- NULL in a DM
    kind TEXT NOT NULL,         -- command, button or form
    command TEXT NOT NULL,
    input TEXT NOT NULL,        -- JSON, cut short when long
    outcome TEXT NOT NULL,
    latency_ms REAL NOT NULL
);
CREATE INDEX usage_by_guild ON usage (guild_id, at);
CREATE INDEX usage_by_user ON usage (user_id);

-- Inputs that are too long for an Explain button to carry in its id.
CREATE TABLE saved_inputs (
    id INTEGER PRIMARY KEY,     -- the interaction's id
    at REAL NOT NULL,
    user_id INTEGER NOT NULL,
    guild_id INTEGER,
    input TEXT NOT NULL
);

-- What the process remembers about itself, such as which commands it last synced.
CREATE TABLE memos (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
) WITHOUT ROWID;
