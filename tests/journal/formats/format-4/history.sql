-- A history of schema 4. Never edit this file.
BEGIN TRANSACTION;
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
        , dictionary TEXT, finished INTEGER NOT NULL DEFAULT 0);
INSERT INTO "games" VALUES('a2af16b263299a0c8be00a44',1.79819625016301894195e+09,1.79819625017967247961e+09,'normal',6,1,0,5,NULL,NULL,NULL,'ought','1',NULL,0,0,0,'english 2',1);
CREATE TABLE lexicons (
            fingerprint TEXT PRIMARY KEY,
            words BLOB NOT NULL  -- a word list in our own format, compressed with zlib
        );
CREATE TABLE past_answers (puzzle INTEGER PRIMARY KEY, answer TEXT NOT NULL);
INSERT INTO "past_answers" VALUES(5,'mochi');
CREATE TABLE real_analyses (  -- can be worked out again
            puzzle INTEGER PRIMARY KEY,
            key TEXT NOT NULL,  -- of all that it depends on
            skill INTEGER,
            luck INTEGER,
            solver_score INTEGER NOT NULL
        );
INSERT INTO "real_analyses" VALUES(1700,'english 2 mooch crane,moist,mooch False',96,66,4);
INSERT INTO "real_analyses" VALUES(1701,'english 2 bloom slate,lorry,blood,bloom False',75,54,4);
INSERT INTO "real_analyses" VALUES(1702,'english 2 skull crane,moist,spiky,skulk,bulky,sulky False',42,31,3);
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
INSERT INTO "real_games" VALUES(1701,'bloom','slate,lorry,blood,bloom','bgbbb,yybbb,ggggb,ggggg',1,4,0,0);
INSERT INTO "real_games" VALUES(1702,'skull','crane,moist,spiky,skulk,bulky,sulky','bbbbb,bbbyb,gbbyb,ggggb,byyyb,gyyyb',0,NULL,0,0);
CREATE TABLE turns (
            game TEXT NOT NULL REFERENCES games,
            turn INTEGER NOT NULL,
            guess TEXT NOT NULL,
            feedback TEXT NOT NULL,  -- of each open board, separated by commas
            PRIMARY KEY (game, turn)
        );
INSERT INTO "turns" VALUES('a2af16b263299a0c8be00a44',0,'crane','bbbbb');
INSERT INTO "turns" VALUES('a2af16b263299a0c8be00a44',1,'ought','ggggg');
CREATE INDEX games_by_time ON games (finished, updated);
COMMIT;
PRAGMA user_version = 4;
