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
INSERT INTO "changes" VALUES(1798914188622482043,'saving the game CRANE MOIST ALONG COULD','games',NULL,'["typed-66cbc9eae8", 1798914188.6221728, 1798914188.62223, "normal", 7, 2, 0, 5, null, null, null, "along,could", null, null, 0, 0, 0, "english 3", 1, null, null]');
INSERT INTO "changes" VALUES(1798914188622482043,'saving the game CRANE MOIST ALONG COULD','turns',NULL,'["typed-66cbc9eae8", 0, "crane", "bbygb,gbbbb"]');
INSERT INTO "changes" VALUES(1798914188622482043,'saving the game CRANE MOIST ALONG COULD','turns',NULL,'["typed-66cbc9eae8", 1, "moist", "bybbb,bgbbb"]');
INSERT INTO "changes" VALUES(1798914188622482043,'saving the game CRANE MOIST ALONG COULD','turns',NULL,'["typed-66cbc9eae8", 2, "along", "ggggg,byybb"]');
INSERT INTO "changes" VALUES(1798914188622482043,'saving the game CRANE MOIST ALONG COULD','turns',NULL,'["typed-66cbc9eae8", 3, "could", "ggggg"]');
INSERT INTO "changes" VALUES(1798914189278086591,'saving the game CRANE ALONG COULD','games',NULL,'["typed-518fbb530b", 1798914189.2777505, 1798914189.2778158, "normal", 7, 2, 0, 5, null, null, null, "along,could", null, null, 0, 0, 0, "english 3", 1, null, null]');
INSERT INTO "changes" VALUES(1798914189278086591,'saving the game CRANE ALONG COULD','turns',NULL,'["typed-518fbb530b", 0, "crane", "bbygb,gbbbb"]');
INSERT INTO "changes" VALUES(1798914189278086591,'saving the game CRANE ALONG COULD','turns',NULL,'["typed-518fbb530b", 1, "along", "ggggg,byybb"]');
INSERT INTO "changes" VALUES(1798914189278086591,'saving the game CRANE ALONG COULD','turns',NULL,'["typed-518fbb530b", 2, "could", "ggggg"]');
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
        , dictionary TEXT, finished INTEGER NOT NULL DEFAULT 0, puzzle INTEGER, seconds REAL);
INSERT INTO "games" VALUES('late-daily-60',1.79891418838649821279e+09,1.79891418839048480987e+09,'normal',6,1,0,5,NULL,NULL,NULL,'crook','167437',60,0,0,1,'english 3',1,NULL,NULL);
INSERT INTO "games" VALUES('typed-66cbc9eae8',1.7989141886221728325e+09,1798914188.62223,'normal',7,2,0,5,NULL,NULL,NULL,'along,could',NULL,NULL,0,0,0,'english 3',1,NULL,NULL);
INSERT INTO "games" VALUES('fetched-75fd91f1d698d962d6490f1f',1798914188.9353,1.79891418896970343588e+09,'normal',6,1,0,5,NULL,NULL,NULL,'plumb',NULL,NULL,0,0,0,'english 3',0,2000,NULL);
INSERT INTO "games" VALUES('a1b2',1.79891418897148346904e+09,1.79891418897170662881e+09,'normal',NULL,1,1,5,NULL,NULL,NULL,'',NULL,NULL,0,0,0,NULL,0,NULL,NULL);
INSERT INTO "games" VALUES('typed-518fbb530b',1.79891418927775049206e+09,1.7989141892778158188e+09,'normal',7,2,0,5,NULL,NULL,NULL,'along,could',NULL,NULL,0,0,0,'english 3',1,NULL,NULL);
CREATE TABLE helper_rows (
            game TEXT PRIMARY KEY,  -- a real puzzle's number, or another game's words and rules
            rows TEXT NOT NULL,  -- as `wordle solve` takes them: crane=bbygb moist=bbbbg
            excluded TEXT NOT NULL,  -- words that the game refused, separated by spaces
            step INTEGER NOT NULL  -- of help
        );
INSERT INTO "helper_rows" VALUES('85aea0ce180fe4534f8fa4e9cf6d5f32 Rules(mode=<Mode.NORMAL: ''normal''>, rounds=6, boards=1, absurd=False)','raton=ggbgg','',4);
INSERT INTO "helper_rows" VALUES('bf0cc7b36c480a7fceeea23d878debc8 Rules(mode=<Mode.NORMAL: ''normal''>, rounds=6, boards=1, absurd=False)','heute=bgbbg','',4);
INSERT INTO "helper_rows" VALUES('1d1880fb37d1aae9a170116204dbfcfa Rules(mode=<Mode.NORMAL: ''normal''>, rounds=7, boards=2, absurd=False)','crane=bbbbb,ybbbb','',4);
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
PRAGMA user_version = 6;
