-- A history as release 1.0 wrote it. Never edit this file.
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
        );
INSERT INTO "games" VALUES('daily-359',1.79818009771338725094e+09,1.79818009772362732891e+09,'hard',6,1,0,5,NULL,NULL,NULL,'glint','423460',359,0,0,0);
INSERT INTO "games" VALUES('5f8e8ec729a755f0f0954be1',1.7981800981613092422e+09,1.7981800981962454319e+09,'normal',6,1,0,5,NULL,NULL,NULL,'coven','3',NULL,0,1,1);
INSERT INTO "games" VALUES('4f465f74e37942aa87e8dbb5',1.79818009865973281857e+09,1.79818009866962051396e+09,'normal',7,2,0,5,NULL,NULL,NULL,'coven,bossy','3',NULL,0,0,1);
INSERT INTO "games" VALUES('b002e39776d5e58fad6a9685',1.7981800990500633716e+09,1.79818009905300688739e+09,'normal',6,1,0,3,'d51d20f5b5b9c677a023e1f7b86eb5a5','pets',NULL,'gnu','0',NULL,1,0,0);
CREATE TABLE lexicons (
            fingerprint TEXT PRIMARY KEY,
            words BLOB NOT NULL  -- a word list in our own format, compressed with zlib
        );
INSERT INTO "lexicons" VALUES('d51d20f5b5b9c677a023e1f7b86eb5a5',X'789C535628CF2F4AC949CDCE2C51C8C92C2E5130E44A4E2CE134E4D4E24AC94F07D3E979A5601A0020740B71');
CREATE TABLE turns (
            game TEXT NOT NULL REFERENCES games,
            turn INTEGER NOT NULL,
            guess TEXT NOT NULL,
            feedback TEXT NOT NULL,  -- of each open board, separated by commas
            PRIMARY KEY (game, turn)
        );
INSERT INTO "turns" VALUES('daily-359',0,'crane','bbbgb');
INSERT INTO "turns" VALUES('daily-359',1,'glint','ggggg');
INSERT INTO "turns" VALUES('5f8e8ec729a755f0f0954be1',0,'crane','gbbyy');
INSERT INTO "turns" VALUES('4f465f74e37942aa87e8dbb5',0,'crane','gbbyy,bbbbb');
INSERT INTO "turns" VALUES('b002e39776d5e58fad6a9685',0,'cat','bbb');
COMMIT;
PRAGMA user_version = 1;
