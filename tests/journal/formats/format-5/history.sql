BEGIN TRANSACTION;
CREATE TABLE analyses (  -- can be worked out again
            subject TEXT PRIMARY KEY,  -- such as a game
            key TEXT NOT NULL,  -- a digest of all that the result depends on
            result TEXT NOT NULL  -- JSON
        );
INSERT INTO "analyses" VALUES('1700','f7769d790fbccc390e85b0f6c6f8274b mooch (''crane'', ''moist'', ''mooch'') False','[[3.0382, [[0.036488945, 0.07888217427649769, 96, 53, false, "opener"], [0.089031577, -0.2416270865203999, 91, 93, false, "weak_letters"], [0.0, -0.0009756097560975618, 100, 50, true, null]]], 4]');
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
INSERT INTO "drills" VALUES('normal crane=ybgbb','second',NULL,0,'2026-12-25T20:47:17.557581+00:00','2026-12-26T20:47:17.557581+00:00',0.212,6.4133);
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
        , dictionary TEXT, finished INTEGER NOT NULL DEFAULT 0, puzzle INTEGER);
INSERT INTO "games" VALUES('7a14bcd852b542d276c9a0c0',1.79823163265075230596e+09,1.79823163286470818524e+09,'normal',6,1,0,5,NULL,NULL,NULL,'mooch',NULL,NULL,0,0,0,'english 3',1,1700);
INSERT INTO "games" VALUES('580010c7fba290b3f0dd04e6',1.79823163365010857579e+09,1.79823163382624578478e+09,'normal',6,1,0,5,NULL,NULL,NULL,'bloom',NULL,NULL,0,0,0,'english 3',0,1701);
CREATE TABLE helper_rows (
            game TEXT PRIMARY KEY,  -- a real puzzle's number, or another game's words and rules
            rows TEXT NOT NULL,  -- as `wordle solve` takes them: crane=bbygb moist=bbbbg
            excluded TEXT NOT NULL,  -- words that the game refused, separated by spaces
            step INTEGER NOT NULL  -- of help
        );
INSERT INTO "helper_rows" VALUES('1703','crane=bbbbb','',2);
CREATE TABLE last_import (  -- each row that it changed, so that it can be undone
            name TEXT NOT NULL,  -- of the table
            before TEXT,  -- the row as a JSON list; null if it is new
            after TEXT NOT NULL
        );
INSERT INTO "last_import" VALUES('real_games',NULL,'[1702, "skull", null, null, 0, null, null, 0]');
CREATE TABLE lexicons (
            fingerprint TEXT PRIMARY KEY,
            words BLOB NOT NULL  -- a word list in our own format, compressed with zlib
        );
CREATE TABLE past_answers (puzzle INTEGER PRIMARY KEY, answer TEXT NOT NULL);
CREATE TABLE real_games (  -- a null is something that is not known
            puzzle INTEGER PRIMARY KEY,
            answer TEXT,
            guesses TEXT,  -- separated by commas
            feedback TEXT,  -- likewise
            won INTEGER,
            score INTEGER,
            hard INTEGER,
            helped INTEGER NOT NULL
        );
INSERT INTO "real_games" VALUES(1700,'mooch','crane,moist,mooch','ybbbb,ggbbb,ggggg',1,3,0,0);
INSERT INTO "real_games" VALUES(1702,'skull',NULL,NULL,0,NULL,NULL,0);
CREATE TABLE turns (
            game TEXT NOT NULL REFERENCES games,
            turn INTEGER NOT NULL,
            guess TEXT NOT NULL,
            feedback TEXT NOT NULL,  -- of each open board, separated by commas
            PRIMARY KEY (game, turn)
        );
INSERT INTO "turns" VALUES('7a14bcd852b542d276c9a0c0',0,'crane','ybbbb');
INSERT INTO "turns" VALUES('7a14bcd852b542d276c9a0c0',1,'moist','ggbbb');
INSERT INTO "turns" VALUES('7a14bcd852b542d276c9a0c0',2,'mooch','ggggg');
INSERT INTO "turns" VALUES('580010c7fba290b3f0dd04e6',0,'slate','bgbbb');
CREATE INDEX games_by_time ON games (finished, updated);
COMMIT;
PRAGMA user_version = 5;
