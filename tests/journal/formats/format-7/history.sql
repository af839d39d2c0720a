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
        , is_undone INTEGER NOT NULL DEFAULT 0);
INSERT INTO "changes" VALUES(1798914188622482043,'saving the game CRANE MOIST ALONG COULD','games',NULL,'["typed-66cbc9eae8", 1798914188.6221728, 1798914188.62223, "normal", 7, 2, 0, 5, null, null, null, "along,could", null, null, 0, 0, 0, "english 3", 1, null, null, "elsewhere"]',0);
INSERT INTO "changes" VALUES(1798914188622482043,'saving the game CRANE MOIST ALONG COULD','turns',NULL,'["typed-66cbc9eae8", 0, "crane", "bbygb,gbbbb"]',0);
INSERT INTO "changes" VALUES(1798914188622482043,'saving the game CRANE MOIST ALONG COULD','turns',NULL,'["typed-66cbc9eae8", 1, "moist", "bybbb,bgbbb"]',0);
INSERT INTO "changes" VALUES(1798914188622482043,'saving the game CRANE MOIST ALONG COULD','turns',NULL,'["typed-66cbc9eae8", 2, "along", "ggggg,byybb"]',0);
INSERT INTO "changes" VALUES(1798914188622482043,'saving the game CRANE MOIST ALONG COULD','turns',NULL,'["typed-66cbc9eae8", 3, "could", "ggggg"]',0);
INSERT INTO "changes" VALUES(1798914189278086591,'saving the game CRANE ALONG COULD','games',NULL,'["typed-518fbb530b", 1798914189.2777505, 1798914189.2778158, "normal", 7, 2, 0, 5, null, null, null, "along,could", null, null, 0, 0, 0, "english 3", 1, null, null, "elsewhere"]',0);
INSERT INTO "changes" VALUES(1798914189278086591,'saving the game CRANE ALONG COULD','turns',NULL,'["typed-518fbb530b", 0, "crane", "bbygb,gbbbb"]',0);
INSERT INTO "changes" VALUES(1798914189278086591,'saving the game CRANE ALONG COULD','turns',NULL,'["typed-518fbb530b", 1, "along", "ggggg,byybb"]',0);
INSERT INTO "changes" VALUES(1798914189278086591,'saving the game CRANE ALONG COULD','turns',NULL,'["typed-518fbb530b", 2, "could", "ggggg"]',0);
INSERT INTO "changes" VALUES(1798914199619214196,'saving your game of puzzle 1700 (2026-02-13)','real_games',NULL,'[1700, "mooch", "crane,mooch", "ybbbb,ggggg", 1, 2, 0, 0, null]',0);
INSERT INTO "changes" VALUES(1798914199878352203,'the import','real_games','[1701, "bloom", null, null, 1, 4, null, 0, null]',NULL,1);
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
        , dictionary TEXT, finished INTEGER NOT NULL DEFAULT 0, puzzle INTEGER, seconds REAL, origin TEXT NOT NULL DEFAULT 'play');
INSERT INTO "games" VALUES('late-daily-60',1.79891418838649821279e+09,1.79891418839048480987e+09,'normal',6,1,0,5,NULL,NULL,NULL,'crook','167437',60,0,0,1,'english 3',1,NULL,NULL,'late daily');
INSERT INTO "games" VALUES('typed-66cbc9eae8',1.7989141886221728325e+09,1798914188.62223,'normal',7,2,0,5,NULL,NULL,NULL,'along,could',NULL,NULL,0,0,0,'english 3',1,NULL,NULL,'elsewhere');
INSERT INTO "games" VALUES('fetched-75fd91f1d698d962d6490f1f',1798914188.9353,1.79891418896970343588e+09,'normal',6,1,0,5,NULL,NULL,NULL,'plumb',NULL,NULL,0,0,0,'english 3',0,2000,NULL,'fetched');
INSERT INTO "games" VALUES('a1b2',1.79891418897148346904e+09,1.79891418897170662881e+09,'normal',NULL,1,1,5,NULL,NULL,NULL,'ponce',NULL,NULL,0,0,0,NULL,0,NULL,NULL,'play');
INSERT INTO "games" VALUES('typed-518fbb530b',1.79891418927775049206e+09,1.7989141892778158188e+09,'normal',7,2,0,5,NULL,NULL,NULL,'along,could',NULL,NULL,0,0,0,'english 3',1,NULL,NULL,'elsewhere');
CREATE TABLE helper_rows (
            game TEXT PRIMARY KEY,  -- a real puzzle's number, or another game's words and rules
            rows TEXT NOT NULL,  -- as `wordle solve` takes them: crane=bbygb moist=bbbbg
            excluded TEXT NOT NULL  -- words that the game refused, separated by spaces
        );
INSERT INTO "helper_rows" VALUES('es normal boards=1 rounds=6 absurd=False','raton=ggbgg','');
INSERT INTO "helper_rows" VALUES('de normal boards=1 rounds=6 absurd=False','heute=bgbbg','');
INSERT INTO "helper_rows" VALUES('1d1880fb37d1aae9a170116204dbfcfa normal boards=2 rounds=7 absurd=False','crane=bbbbb,ybbbb','');
CREATE TABLE lexicons (
            fingerprint TEXT PRIMARY KEY,
            words BLOB NOT NULL  -- a word list in our own format, compressed with zlib
        );
CREATE TABLE past_answers (puzzle INTEGER PRIMARY KEY, answer TEXT NOT NULL, fetched INTEGER);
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
INSERT INTO "real_games" VALUES(1700,'mooch','crane,mooch','ybbbb,ggggg',1,2,0,0,NULL);
CREATE TABLE turns (
            game TEXT NOT NULL REFERENCES games,
            turn INTEGER NOT NULL,
            guess TEXT NOT NULL,
            feedback TEXT NOT NULL,  -- of each open board, separated by commas
            PRIMARY KEY (game, turn)
        );
INSERT INTO "turns" VALUES('typed-66cbc9eae8',0,'crane','bbygb,gbbbb');
INSERT INTO "turns" VALUES('typed-66cbc9eae8',1,'moist','bybbb,bgbbb');
INSERT INTO "turns" VALUES('typed-66cbc9eae8',2,'along','ggggg,byybb');
INSERT INTO "turns" VALUES('typed-66cbc9eae8',3,'could','ggggg');
INSERT INTO "turns" VALUES('fetched-75fd91f1d698d962d6490f1f',0,'crane','bbbbb');
INSERT INTO "turns" VALUES('a1b2',0,'ponds','gggbb');
INSERT INTO "turns" VALUES('a1b2',1,'fence','bbggg');
INSERT INTO "turns" VALUES('typed-518fbb530b',0,'crane','bbygb,gbbbb');
INSERT INTO "turns" VALUES('typed-518fbb530b',1,'along','ggggg,byybb');
INSERT INTO "turns" VALUES('typed-518fbb530b',2,'could','ggggg');
CREATE INDEX games_by_time ON games (finished, updated);
COMMIT;
PRAGMA user_version = 7;
