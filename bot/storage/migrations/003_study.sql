-- Ids that go into buttons are AUTOINCREMENT, so an old button never reaches a newer row.

CREATE TABLE servers (
    guild_id INTEGER PRIMARY KEY,
    language TEXT,
    time_zone TEXT,
    left_at REAL                -- when the bot was removed
);

CREATE TABLE members (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,         -- as it was at their last answer
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;

CREATE TABLE quizzes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    host_id INTEGER,            -- NULL once erased
    topic TEXT NOT NULL,
    level INTEGER NOT NULL,     -- 0: rising
    length INTEGER NOT NULL,
    seconds INTEGER NOT NULL,   -- 0: the host sets the pace
    stage TEXT NOT NULL DEFAULT 'asking',   -- asking, revealed or over
    position INTEGER NOT NULL DEFAULT 1,
    due_at REAL,                -- when the stage ends
    ending TEXT                 -- finished, stopped, idle or lost
);
CREATE UNIQUE INDEX one_quiz_to_a_channel ON quizzes (channel_id) WHERE stage != 'over';
CREATE INDEX quizzes_by_due ON quizzes (due_at) WHERE due_at IS NOT NULL;

-- One question as it was asked: in a quiz, as a daily question, or in one member's practice.
CREATE TABLE rounds (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kind TEXT NOT NULL,         -- quiz, daily or practice
    guild_id INTEGER,           -- for practice, only when the question is that server's own
    topic TEXT NOT NULL,        -- a problem's id, or set:NAME
    level INTEGER NOT NULL,
    content TEXT NOT NULL,      -- JSON: the question's values, or a copy of an own question
    own_id INTEGER,
    asked_at REAL NOT NULL,
    is_open INTEGER NOT NULL DEFAULT 1,
    is_void INTEGER NOT NULL DEFAULT 0,

    quiz_id INTEGER REFERENCES quizzes ON DELETE CASCADE,
    position INTEGER,
    day TEXT,                   -- a daily question's local date
    owner_id INTEGER,           -- who is practising
    hints_used INTEGER NOT NULL DEFAULT 0,
    keeps_topic INTEGER NOT NULL DEFAULT 0,
    keeps_level INTEGER NOT NULL DEFAULT 0,

    channel_id INTEGER,
    language TEXT,
    message_id INTEGER,
    was_sent INTEGER NOT NULL DEFAULT 0,    -- set before sending: a message may exist
    revision INTEGER NOT NULL DEFAULT 0,
    post_at REAL,               -- when to send or edit the message; NULL if it is up to date
    failing_since REAL
);
CREATE INDEX rounds_by_guild ON rounds (guild_id, asked_at);
CREATE INDEX rounds_by_owner ON rounds (owner_id) WHERE owner_id IS NOT NULL;
CREATE INDEX rounds_by_own ON rounds (own_id) WHERE own_id IS NOT NULL;
CREATE INDEX open_posts ON rounds (guild_id) WHERE is_open AND channel_id IS NOT NULL;
CREATE INDEX rounds_to_post ON rounds (post_at) WHERE post_at IS NOT NULL;
CREATE UNIQUE INDEX rounds_of_quiz ON rounds (quiz_id, position) WHERE quiz_id IS NOT NULL;
CREATE UNIQUE INDEX one_question_a_day ON rounds (guild_id, day) WHERE day IS NOT NULL;

CREATE TABLE answers (
    round_id INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    answer TEXT NOT NULL,       -- as it was read; empty for giving up
    is_right INTEGER NOT NULL,
    mistake TEXT,
    at REAL NOT NULL,
    PRIMARY KEY (round_id, user_id)
) WITHOUT ROWID;
CREATE INDEX answers_by_user ON answers (user_id);

-- An open question is left out, or a score would give its answer away.
CREATE VIEW graded AS
SELECT kind, guild_id, quiz_id, topic, asked_at, user_id, is_right, mistake
FROM rounds JOIN answers ON round_id = rounds.id
WHERE NOT is_open AND NOT is_void;

CREATE TABLE cards (
    user_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,  -- 0 unless the topic is a server's own set
    topic TEXT NOT NULL,
    memory TEXT NOT NULL,       -- JSON from fsrs
    due_at REAL NOT NULL,
    level INTEGER NOT NULL,
    run INTEGER NOT NULL,       -- right answers in a row at this level
    PRIMARY KEY (user_id, guild_id, topic)
) WITHOUT ROWID;

CREATE TABLE schedules (
    guild_id INTEGER PRIMARY KEY,
    channel_id INTEGER NOT NULL,
    minute INTEGER NOT NULL,    -- after local midnight
    weekdays TEXT NOT NULL,     -- digits, Monday being 0
    topic TEXT NOT NULL,
    level INTEGER NOT NULL,     -- 0: any
    language TEXT NOT NULL,     -- used unless the server has set one
    paused TEXT,                -- organiser, channel, permission or questions
    next_at REAL
);
CREATE INDEX schedules_by_next ON schedules (next_at);

CREATE TABLE own_questions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    identity TEXT NOT NULL,
    set_name TEXT NOT NULL,
    content TEXT NOT NULL,      -- JSON
    UNIQUE (guild_id, identity)
);
CREATE INDEX own_questions_by_set ON own_questions (guild_id, set_name);

-- What an organiser has typed or uploaded and not yet saved. Kept for a day or two.
CREATE TABLE drafts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    at REAL NOT NULL,
    user_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    content TEXT NOT NULL       -- JSON
);
