-- Version 4. docs/reference/formats.md describes it, and migrations.py brings earlier versions up to it.
CREATE TABLE IF NOT EXISTS settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);

CREATE TABLE IF NOT EXISTS matches (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    stamp INTEGER NOT NULL,
    saved REAL NOT NULL,
    seed TEXT NOT NULL,
    kind TEXT NOT NULL,
    level TEXT NOT NULL,
    finished INTEGER NOT NULL,
    summary TEXT NOT NULL,
    header TEXT NOT NULL,
    ending TEXT NOT NULL,
    begun REAL
);
CREATE INDEX IF NOT EXISTS matches_by_seed ON matches (seed);
CREATE INDEX IF NOT EXISTS matches_by_time ON matches (saved);
CREATE INDEX IF NOT EXISTS matches_unfinished ON matches (saved) WHERE NOT finished;

CREATE TABLE IF NOT EXISTS holes (
    match INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    hole INTEGER NOT NULL,
    moves TEXT NOT NULL,
    PRIMARY KEY (match, hole)
);

CREATE TABLE IF NOT EXISTS results (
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
    graded_holes INTEGER,
    given_up REAL,
    squares REAL,
    leaks TEXT,
    layout TEXT,
    handed_over INTEGER,
    PRIMARY KEY (match, seat)
);
CREATE INDEX IF NOT EXISTS results_ungraded ON results (match) WHERE graded_holes IS NULL;

CREATE TABLE IF NOT EXISTS mistakes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    match INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    position TEXT NOT NULL,
    played TEXT NOT NULL,
    cost REAL NOT NULL,
    theme TEXT NOT NULL,
    streak INTEGER,
    due REAL NOT NULL,
    principle TEXT,
    stability REAL,
    difficulty REAL,
    reviewed REAL,
    UNIQUE (match, seat, position),
    FOREIGN KEY (match, seat) REFERENCES results ON DELETE CASCADE
);
CREATE INDEX IF NOT EXISTS mistakes_by_due ON mistakes (due, match, seat);

CREATE TABLE IF NOT EXISTS retries (position TEXT PRIMARY KEY, answered REAL NOT NULL, solved INTEGER NOT NULL);

CREATE TABLE IF NOT EXISTS chosen (name TEXT NOT NULL);

CREATE TABLE IF NOT EXISTS lessons (
    player TEXT NOT NULL,
    lesson TEXT NOT NULL,
    done REAL NOT NULL,
    PRIMARY KEY (player, lesson)
);

CREATE TABLE IF NOT EXISTS answers (
    player TEXT NOT NULL,
    answered REAL NOT NULL,
    position TEXT NOT NULL,
    puzzle_rating REAL NOT NULL,
    solved INTEGER NOT NULL,
    rating REAL NOT NULL,
    deviation REAL NOT NULL,
    PRIMARY KEY (player, answered, position)
);
