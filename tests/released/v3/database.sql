BEGIN TRANSACTION;
CREATE TABLE answers (
    round_id INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    answer TEXT NOT NULL,       -- as it was read; empty for giving up
    is_right INTEGER NOT NULL,
    mistake TEXT,
    at REAL NOT NULL,
    PRIMARY KEY (round_id, user_id)
) WITHOUT ROWID;
INSERT INTO "answers" VALUES(1,1456074443980800034,'3',1,NULL,1.76722926900000405314e+09);
INSERT INTO "answers" VALUES(2,1456074443980800033,'1',0,NULL,1767229272.00001);
INSERT INTO "answers" VALUES(2,1456074443980800034,'2',1,NULL,1.76722927200000810626e+09);
INSERT INTO "answers" VALUES(4,1456074443980800035,'',0,NULL,1.76722927800001406665e+09);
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
INSERT INTO "cards" VALUES(1456074443980800033,1456074443980800028,'set:기초','{"card_id": 0, "state": 2, "step": null, "stability": 0.212, "difficulty": 6.4133, "due": "2026-01-02T01:01:12.000012+00:00", "last_review": "2026-01-01T01:01:12.000012+00:00"}',1.76731567200001192094e+09,1,0);
INSERT INTO "cards" VALUES(1456074443980800034,1456074443980800028,'set:기초','{"card_id": 0, "state": 2, "step": null, "stability": 2.3065, "difficulty": 2.118103970459016, "due": "2026-01-03T01:01:12.000012+00:00", "last_review": "2026-01-01T01:01:12.000012+00:00"}',1.76740207200001192087e+09,1,0);
INSERT INTO "cards" VALUES(1456074443980800035,0,'tournament','{"card_id": 0, "state": 2, "step": null, "stability": 0.212, "difficulty": 6.4133, "due": "2026-01-02T01:01:18.000014+00:00", "last_review": "2026-01-01T01:01:18.000014+00:00"}',1.76731567800001406667e+09,1,0);
CREATE TABLE drafts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    at REAL NOT NULL,
    user_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    content TEXT NOT NULL       -- JSON
);
INSERT INTO "drafts" VALUES(2,1.76722566000000309944e+09,1456074443980800035,1456074443980800028,'{"text": "?", "answer": " ", "also": "", "choices": "", "explanation": "", "set_name": ""}');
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
INSERT INTO "games" VALUES(1,1456074443980800028,1456074443980800035,NULL,'en',9,'4^x',0,1,0,'playing','',NULL,1.76722564800000190732e+09);
INSERT INTO "games" VALUES(2,1456074443980800028,1456074443980800035,1456074443980800034,'en',17,'4^x',0,1,0,'invited','',NULL,1.76722565100000190735e+09);
CREATE TABLE members (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,         -- as it was at their last answer
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;
INSERT INTO "members" VALUES(1456074443980800028,1456074443980800033,'alice');
INSERT INTO "members" VALUES(1456074443980800028,1456074443980800034,'민지');
CREATE TABLE memos (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
) WITHOUT ROWID;
INSERT INTO "memos" VALUES('commands 1456074443980800000 global','8039bd61abae949cf19862aa5e01450fe4af57c67a1a5faf2a594b6a78595aa9');
INSERT INTO "memos" VALUES('expired at','1767225600.000001');
CREATE TABLE own_questions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    identity TEXT NOT NULL,
    set_name TEXT NOT NULL,
    content TEXT NOT NULL,      -- JSON
    UNIQUE (guild_id, identity)
);
INSERT INTO "own_questions" VALUES(1,1456074443980800028,'3994fe0dda9013ae','기초','{"text": "질문 0?", "answer": "b", "also": [], "choices": ["a", "b", "c"], "explanation": "", "set_name": "기초"}');
INSERT INTO "own_questions" VALUES(2,1456074443980800028,'8357b1fd563c95e7','기초','{"text": "질문 1?", "answer": "b", "also": [], "choices": ["a", "b", "c"], "explanation": "", "set_name": "기초"}');
INSERT INTO "own_questions" VALUES(3,1456074443980800028,'5fb93e50f8eed0d7','기초','{"text": "질문 2?", "answer": "b", "also": [], "choices": ["a", "b", "c"], "explanation": "", "set_name": "기초"}');
INSERT INTO "own_questions" VALUES(4,1456074443980800028,'ba57f4ce26695f27','기초','{"text": "질문 3?", "answer": "b", "also": [], "choices": ["a", "b", "c"], "explanation": "", "set_name": "기초"}');
INSERT INTO "own_questions" VALUES(5,1456074443980800028,'881f12cdd2f655eb','기초','{"text": "질문 4?", "answer": "b", "also": [], "choices": ["a", "b", "c"], "explanation": "", "set_name": "기초"}');
INSERT INTO "own_questions" VALUES(6,1456074443980800028,'12ffcb0c1f8f1c38','기초','{"text": "질문 5?", "answer": "b", "also": [], "choices": ["a", "b", "c"], "explanation": "", "set_name": "기초"}');
INSERT INTO "own_questions" VALUES(7,1456074443980800028,'e12a1c05d2ae3ff4','기초','{"text": "질문 6?", "answer": "b", "also": [], "choices": ["a", "b", "c"], "explanation": "", "set_name": "기초"}');
INSERT INTO "own_questions" VALUES(8,1456074443980800028,'5337bdb4395fdbbe','기초','{"text": "질문 7?", "answer": "b", "also": [], "choices": ["a", "b", "c"], "explanation": "", "set_name": "기초"}');
INSERT INTO "own_questions" VALUES(9,1456074443980800028,'d1b96659f8f7e1b1','기초','{"text": "질문 8?", "answer": "b", "also": [], "choices": ["a", "b", "c"], "explanation": "", "set_name": "기초"}');
INSERT INTO "own_questions" VALUES(10,1456074443980800028,'04fd485e9f17797f','기초','{"text": "질문 9?", "answer": "b", "also": [], "choices": ["a", "b", "c"], "explanation": "", "set_name": "기초"}');
INSERT INTO "own_questions" VALUES(11,1456074443980800028,'059c8fdf55e50797','기초','{"text": "질문 10?", "answer": "b", "also": [], "choices": ["a", "b", "c"], "explanation": "", "set_name": "기초"}');
INSERT INTO "own_questions" VALUES(12,1456074443980800028,'7055c5a72d28dc18','기초','{"text": "질문 11?", "answer": "b", "also": [], "choices": ["a", "b", "c"], "explanation": "", "set_name": "기초"}');
INSERT INTO "own_questions" VALUES(13,1456074443980800028,'6198581e708fa5b1','기초','{"text": "질문 12?", "answer": "b", "also": [], "choices": ["a", "b", "c"], "explanation": "", "set_name": "기초"}');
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
INSERT INTO "quizzes" VALUES(1,1456074443980800028,1456074443980800031,1456074443980800035,'set:기초',0,5,0,'revealed',1,1.76723107200001192098e+09,NULL);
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
INSERT INTO "rounds" VALUES(1,'daily',1456074443980800028,'tournament',1,'{"a":1,"b":5,"kind":"round","players":5}',NULL,1767227400.0,1,0,NULL,NULL,'2026-01-01',NULL,0,0,0,1456074443980800031,'ko',1456081993728000000,1,1,NULL,NULL);
INSERT INTO "rounds" VALUES(2,'quiz',1456074443980800028,'set:기초',0,'{"text": "질문 6?", "answer": "b", "also": [], "choices": ["a", "b", "c"], "explanation": "", "set_name": "기초"}',7,1.76722927200000596041e+09,0,0,1,1,NULL,NULL,0,0,0,1456074443980800031,'ko',1456089845465088002,1,3,NULL,NULL);
INSERT INTO "rounds" VALUES(3,'practice',1456074443980800028,'set:기초',0,'{"text": "질문 1?", "answer": "b", "also": [], "choices": ["a", "b", "c"], "explanation": "", "set_name": "기초"}',2,1.76722927500001406671e+09,1,0,NULL,NULL,NULL,1456074443980800035,0,1,0,NULL,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "rounds" VALUES(4,'practice',NULL,'tournament',1,'{"a":10,"b":1,"kind":"round","players":14}',NULL,1.76722927800001406665e+09,0,0,NULL,NULL,NULL,1456074443980800035,0,1,0,NULL,NULL,NULL,0,0,NULL,NULL);
CREATE TABLE saved_inputs (
    id INTEGER PRIMARY KEY,     -- the interaction's id
    at REAL NOT NULL,
    user_id INTEGER NOT NULL,
    guild_id INTEGER,
    input TEXT NOT NULL
);
INSERT INTO "saved_inputs" VALUES(1456074620141568000,1.76722564200000190732e+09,1456074443980800035,1456074443980800028,'{"numbers":"1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31 32 33 34 35 36 37 38 39 40 41 42 43 44 45 46 47 48 49 50 51 52 53 54 55 56 57 58 59"}');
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
INSERT INTO "schedules" VALUES(1456074443980800028,1456074443980800031,570,'0123456','tournament',0,'ko',NULL,1767313800.0);
CREATE TABLE servers (
    guild_id INTEGER PRIMARY KEY,
    language TEXT,
    time_zone TEXT,
    left_at REAL                -- when the bot was removed
);
INSERT INTO "servers" VALUES(1456074443980800028,'ko','Asia/Seoul',NULL);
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
INSERT INTO "usage" VALUES(1,1.76722560300000190733e+09,1456074443980800035,1456074443980800028,'command','tournament','{"players":16,"a":8,"b":9}','ok',0.0);
INSERT INTO "usage" VALUES(2,1.76722560600000190731e+09,1456074443980800035,1456074443980800028,'command','winrate','{"games":10,"wins":8}','ok',0.0);
INSERT INTO "usage" VALUES(3,1.76722560900000190734e+09,1456074443980800035,1456074443980800028,'command','stone','{"stones":7}','ok',0.0);
INSERT INTO "usage" VALUES(4,1.76722561200000190737e+09,1456074443980800035,1456074443980800028,'command','josephus','{"people":7,"step":3}','ok',0.0);
INSERT INTO "usage" VALUES(5,1.76722561500000190735e+09,1456074443980800035,1456074443980800028,'command','cables','{"lengths":"802 743 457 539","pieces":11}','ok',0.0);
INSERT INTO "usage" VALUES(6,1.76722561800000190737e+09,1456074443980800035,1456074443980800028,'command','meetings','{"times":"0-6, 1-4, 3-5, 4-7, 6-9, 8-10"}','ok',0.0);
INSERT INTO "usage" VALUES(7,1.76722562100000190731e+09,1456074443980800035,1456074443980800028,'command','makeone','{"n":10}','ok',0.0);
INSERT INTO "usage" VALUES(8,1.76722562400000190738e+09,1456074443980800035,1456074443980800028,'command','modpow','{"base":3,"exponent":13,"modulus":17}','ok',0.0);
INSERT INTO "usage" VALUES(9,1.76722562700000190728e+09,1456074443980800035,1456074443980800028,'command','chase','{"start":5,"target":17}','ok',0.0);
INSERT INTO "usage" VALUES(10,1.76722563000000190734e+09,1456074443980800035,1456074443980800028,'command','nextgreater','{"numbers":"9 5 4 8 2 8"}','ok',0.0);
INSERT INTO "usage" VALUES(11,1.76722563300000190741e+09,1456074443980800035,1456074443980800028,'command','lis','{"numbers":"10 20 10 30 20 50"}','ok',0.0);
INSERT INTO "usage" VALUES(12,1.76722563600000190731e+09,1456074443980800035,1456074443980800028,'command','components','{"vertices":7,"edges":"1-2, 2-5, 5-1, 3-4, 4-6"}','ok',0.0);
INSERT INTO "usage" VALUES(13,1.76722563900000190738e+09,1456074443980800035,1456074443980800028,'command','stone','{"stones":20,"moves":"1 3 4","last_loses":true}','ok',0.0);
INSERT INTO "usage" VALUES(14,1.76722564200000190732e+09,1456074443980800035,1456074443980800028,'command','lis','{"numbers":"1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31 32 33 34 35 36 37 38 39 40 41 42 43 44 45 46 47 48 49 50 51 52 53 54 55 56 57 58 59"}','ok',0.0);
INSERT INTO "usage" VALUES(15,1.76722564500000190734e+09,1456074443980800035,1456074443980800028,'command','cases','{"problem":"tournament"}','ok',0.0);
INSERT INTO "usage" VALUES(16,1.76722564800000190732e+09,1456074443980800035,1456074443980800028,'command','play','{"stones":9}','ok',0.0);
INSERT INTO "usage" VALUES(17,1.76722565100000190735e+09,1456074443980800035,1456074443980800028,'command','play','{"opponent":"Member"}','ok',0.0);
INSERT INTO "usage" VALUES(18,1.76722565400000190738e+09,1456074443980800035,1456074443980800028,'command','settings','{"language":"ko","timezone":"Asia/Seoul"}','ok',0.0);
INSERT INTO "usage" VALUES(19,1.76722565700000309942e+09,1456074443980800035,1456074443980800028,'command','questions import','{"file":"Attachment"}','ok',0.0);
INSERT INTO "usage" VALUES(20,1.76722565700000309942e+09,1456074443980800035,1456074443980800028,'button','import-save','["1"]','ok',0.0);
INSERT INTO "usage" VALUES(21,1.76722566000000309944e+09,1456074443980800035,1456074443980800028,'command','questions add','{}','ok',0.0);
INSERT INTO "usage" VALUES(22,1.76722566000000309944e+09,1456074443980800035,1456074443980800028,'form','question-add','["","?"," ","","",""]','ok',0.0);
INSERT INTO "usage" VALUES(23,1.76722566300000309942e+09,1456074443980800035,1456074443980800028,'command','questions list','{}','ok',0.0);
INSERT INTO "usage" VALUES(24,1.76722566600000309945e+09,1456074443980800035,1456074443980800028,'command','privacy','{}','ok',0.0);
INSERT INTO "usage" VALUES(25,1.76722566600000309945e+09,1456074443980800035,1456074443980800028,'button','privacy-erase','[]','ok',0.0);
INSERT INTO "usage" VALUES(26,1.76722566900000309939e+09,1456074443980800035,1456074443980800028,'command','daily setup','{"channel":1456074443980800031,"time":"09:30","topic":"tournament"}','ok',0.0);
INSERT INTO "usage" VALUES(27,1.76722926900000405314e+09,1456074443980800034,1456074443980800028,'button','answer','["1"]','ok',0.0);
INSERT INTO "usage" VALUES(28,1.76722926900000405314e+09,1456074443980800034,1456074443980800028,'form','answer','["1","3"]','ok',0.0);
INSERT INTO "usage" VALUES(29,1.76722927200000596041e+09,1456074443980800035,1456074443980800028,'command','quiz start','{"topic":"기초","seconds":0}','ok',0.0);
INSERT INTO "usage" VALUES(30,1.76722927200000810626e+09,1456074443980800034,1456074443980800028,'button','pick','["2","1"]','ok',0.0);
INSERT INTO "usage" VALUES(31,1767229272.00001,1456074443980800033,1456074443980800028,'button','pick','["2","0"]','ok',0.0);
INSERT INTO "usage" VALUES(32,1.76722927200001192092e+09,1456074443980800035,1456074443980800028,'button','reveal','["2"]','ok',0.01);
INSERT INTO "usage" VALUES(33,1.76722927500001406671e+09,1456074443980800035,1456074443980800028,'command','practice','{"topic":"기초"}','ok',0.0);
INSERT INTO "usage" VALUES(34,1.76722927800001406665e+09,1456074443980800035,1456074443980800028,'command','practice','{"topic":"tournament"}','ok',0.0);
INSERT INTO "usage" VALUES(35,1.76722927800001406665e+09,1456074443980800035,1456074443980800028,'button','practice-answer','["4"]','ok',0.0);
INSERT INTO "usage" VALUES(36,1.76722927800001406665e+09,1456074443980800035,1456074443980800028,'button','practice-show','["4"]','ok',0.0);
CREATE INDEX usage_by_guild ON usage (guild_id, at);
CREATE INDEX usage_by_user ON usage (user_id);
CREATE INDEX games_by_age ON games (updated_at);
CREATE UNIQUE INDEX one_quiz_to_a_channel ON quizzes (channel_id) WHERE stage != 'over';
CREATE INDEX quizzes_by_due ON quizzes (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX rounds_by_guild ON rounds (guild_id, asked_at);
CREATE INDEX rounds_by_owner ON rounds (owner_id) WHERE owner_id IS NOT NULL;
CREATE INDEX rounds_by_own ON rounds (own_id) WHERE own_id IS NOT NULL;
CREATE INDEX open_posts ON rounds (guild_id) WHERE is_open AND channel_id IS NOT NULL;
CREATE INDEX rounds_to_post ON rounds (post_at) WHERE post_at IS NOT NULL;
CREATE UNIQUE INDEX rounds_of_quiz ON rounds (quiz_id, position) WHERE quiz_id IS NOT NULL;
CREATE UNIQUE INDEX one_question_a_day ON rounds (guild_id, day) WHERE day IS NOT NULL;
CREATE INDEX answers_by_user ON answers (user_id);
CREATE VIEW graded AS
SELECT kind, guild_id, quiz_id, topic, asked_at, user_id, is_right, mistake
FROM rounds JOIN answers ON round_id = rounds.id
WHERE NOT is_open AND NOT is_void;
CREATE INDEX schedules_by_next ON schedules (next_at);
CREATE INDEX own_questions_by_set ON own_questions (guild_id, set_name);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('games',2);
INSERT INTO "sqlite_sequence" VALUES('drafts',2);
INSERT INTO "sqlite_sequence" VALUES('own_questions',13);
INSERT INTO "sqlite_sequence" VALUES('rounds',4);
INSERT INTO "sqlite_sequence" VALUES('quizzes',1);
COMMIT;
PRAGMA user_version = 3;
PRAGMA application_id = 0;
