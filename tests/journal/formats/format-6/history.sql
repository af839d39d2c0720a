BEGIN TRANSACTION;
CREATE TABLE analyses (  -- can be worked out again
            subject TEXT PRIMARY KEY,  -- such as a game
            key TEXT NOT NULL,  -- a digest of all that the result depends on
            result TEXT NOT NULL  -- JSON
        );
CREATE TABLE changes (  -- each row that a change touched, so that it can be undone
            number INTEGER NOT NULL,  -- of the change
            description TEXT NOT NULL,
            name TEXT NOT NULL,  -- of the table
            before TEXT,  -- the row as a JSON list; null if it was added
            after TEXT  -- null if it was removed
        );
INSERT INTO "changes" VALUES(1798549631697566731,'the import','real_games',NULL,'[1700, "mooch", null, null, 1, 3, null, 0, null]');
INSERT INTO "changes" VALUES(1798549631697566731,'the import','real_games',NULL,'[1701, "bloom", "slate,bloom", "bgbbb,ggggg", 1, 2, null, 0, null]');
INSERT INTO "changes" VALUES(1798549631697566731,'the import','real_games',NULL,'[1995, "plumb", "crane,plumb", "bbbbb,ggggg", 1, 2, null, 0, null]');
INSERT INTO "changes" VALUES(1798549632182037453,'adding the answer of puzzle 1996 (2026-12-06)','past_answers',NULL,'[1996, "cloak", null]');
INSERT INTO "changes" VALUES(1798549633641881844,'saving your game of puzzle 1702 (2026-02-15)','real_games',NULL,'[1702, "skull", "crane", "bbbbb", 0, null, 0, 0, null]');
INSERT INTO "changes" VALUES(1798549633995840239,'fetching answers','past_answers',NULL,'[1997, "mochi", 1]');
INSERT INTO "changes" VALUES(1798549634009175042,'removing your game of puzzle 1701 (2026-02-14)','real_games','[1701, "bloom", "slate,bloom", "bgbbb,ggggg", 1, 2, null, 0, null]',NULL);
CREATE TABLE drills (  -- the schedule of `wordle train`
            position TEXT PRIMARY KEY,  -- the mode and the rows: hard crane=bbygb moist=bbbbg
            kind TEXT NOT NULL,
            day TEXT,  -- of the user's game; null for a generated position
            is_real INTEGER NOT NULL,  -- whether that game was a real puzzle
            reviewed TEXT NOT NULL,  -- ISO 8601, with its offset from UTC
            due TEXT NOT NULL,  -- likewise
            stability REAL NOT NULL,  -- this and the next are the memory model of FSRS
            difficulty REAL NOT NULL
        );
INSERT INTO "drills" VALUES('es:normal corte=bbbgg','second',NULL,0,'2026-12-29T13:55:19.287419+00:00','2026-12-30T13:55:19.287419+00:00',0.212,6.4133);
CREATE TABLE games (
            id TEXT PRIMARY KEY,
            started REAL NOT NULL,  -- seconds since 1970
            updated REAL NOT NULL,
            mode TEXT NOT NULL,
            rounds INTEGER,
            boards INTEGER NOT NULL,
            absurd INTEGER NOT NULL,
            length INTEGER NOT NULL,
            lexicon TEXT REFERENCES lexicons,  -- null for the bundled dictionary
            words TEXT,  -- the names of the lists that it was made from
            answers TEXT,
            secrets TEXT NOT NULL,  -- separated by commas
            seed TEXT,
            daily INTEGER,
            practice INTEGER NOT NULL,
            hints INTEGER NOT NULL,
            gave_up INTEGER NOT NULL
        , dictionary TEXT, finished INTEGER NOT NULL DEFAULT 0, puzzle INTEGER, seconds REAL);
INSERT INTO "games" VALUES('0064ce012214a8137f7ab4fc',1.7985496334300684929e+09,1798549633.64221,'normal',6,1,0,5,NULL,NULL,NULL,'skull',NULL,NULL,0,0,1,'english 3',1,1702,0.04);
CREATE TABLE helper_rows (
            game TEXT PRIMARY KEY,  -- a real puzzle's number, or another game's words and rules
            rows TEXT NOT NULL,  -- as `wordle solve` takes them: crane=bbygb moist=bbbbg
            excluded TEXT NOT NULL,  -- words that the game refused, separated by spaces
            step INTEGER NOT NULL  -- of help
        );
CREATE TABLE lexicons (
            fingerprint TEXT PRIMARY KEY,
            words BLOB NOT NULL  -- a word list in our own format, compressed with zlib
        );
CREATE TABLE past_answers (puzzle INTEGER PRIMARY KEY, answer TEXT NOT NULL, fetched INTEGER);
INSERT INTO "past_answers" VALUES(1996,'cloak',NULL);
INSERT INTO "past_answers" VALUES(1997,'mochi',1);
CREATE TABLE real_games (  -- a null is something that is not known
            puzzle INTEGER PRIMARY KEY,
            answer TEXT,
            guesses TEXT,  -- separated by commas
            feedback TEXT,  -- likewise
            won INTEGER,
            score INTEGER,
            hard INTEGER,
            helped INTEGER NOT NULL
        , from_archive INTEGER);
INSERT INTO "real_games" VALUES(1700,'mooch',NULL,NULL,1,3,NULL,0,NULL);
INSERT INTO "real_games" VALUES(1702,'skull','crane','bbbbb',0,NULL,0,0,NULL);
INSERT INTO "real_games" VALUES(1995,'plumb','crane,plumb','bbbbb,ggggg',1,2,NULL,0,NULL);
CREATE TABLE turns (
            game TEXT NOT NULL REFERENCES games,
            turn INTEGER NOT NULL,
            guess TEXT NOT NULL,
            feedback TEXT NOT NULL,  -- of each open board, separated by commas
            PRIMARY KEY (game, turn)
        );
INSERT INTO "turns" VALUES('0064ce012214a8137f7ab4fc',0,'crane','bbbbb');
CREATE INDEX games_by_time ON games (finished, updated);
COMMIT;
PRAGMA user_version = 6;
