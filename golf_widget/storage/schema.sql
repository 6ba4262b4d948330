-- Version 2. docs/formats.md describes it, and migrations.py makes it from earlier ones.
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);

CREATE TABLE matches (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    stamp INTEGER NOT NULL,
    saved REAL NOT NULL,
    seed TEXT NOT NULL,
    kind TEXT NOT NULL,
    level TEXT NOT NULL,
    finished INTEGER NOT NULL,
    summary TEXT NOT NULL,
    header TEXT NOT NULL,
    ending TEXT NOT NULL
);
CREATE INDEX matches_by_seed ON matches (seed);
CREATE INDEX matches_by_time ON matches (saved);
CREATE INDEX matches_unfinished ON matches (saved) WHERE NOT finished;

CREATE TABLE holes (
    match INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    hole INTEGER NOT NULL,
    moves TEXT NOT NULL,
    PRIMARY KEY (match, hole)
);

CREATE TABLE results (
    match INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    player TEXT NOT NULL,
    first INTEGER NOT NULL,
    ended REAL NOT NULL,
    kind TEXT NOT NULL,
    level TEXT NOT NULL,
    seats INTEGER NOT NULL,
    holes INTEGER NOT NULL,
    total INTEGER NOT NULL,
    best_hole INTEGER NOT NULL,
    won INTEGER NOT NULL,
    decisions INTEGER,
    lost REAL,
    evaluator TEXT,
    PRIMARY KEY (match, seat)
);
CREATE INDEX results_ungraded ON results (match) WHERE decisions IS NULL;

CREATE TABLE mistakes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    match INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    position TEXT NOT NULL,
    played TEXT NOT NULL,
    cost REAL NOT NULL,
    theme TEXT NOT NULL,
    streak INTEGER,
    due REAL NOT NULL,
    UNIQUE (match, seat, position),
    FOREIGN KEY (match, seat) REFERENCES results ON DELETE CASCADE
);
