-- A database as the chat bot of 0.2.0 wrote it in Chinese. Ann and Bob play in one group, and Eve waits in another.
BEGIN TRANSACTION;
CREATE TABLE seats (
    seat INTEGER, user TEXT UNIQUE, name TEXT, table_id INTEGER REFERENCES tables ON DELETE CASCADE
);
INSERT INTO "seats" VALUES(0,'ann','Ann',1);
INSERT INTO "seats" VALUES(1,'bob','Bob',1);
INSERT INTO "seats" VALUES(0,'eve','小红',3);
CREATE TABLE tables (
    id INTEGER PRIMARY KEY AUTOINCREMENT, chat TEXT UNIQUE, deadline REAL, record TEXT
);
INSERT INTO "tables" VALUES(1,'group',60.0,'{"abandoned":false,"chance":["0507010c090004060b0a030802","0c0208060a030107000405090b"],"cut":false,"deal":0,"deals":["8c 2d As Td 8d 3h Qh BJ 7d 2h Ad 7c 8s Ts 6h Kd 4c Ks 4d Ah Th 3d 9c 4s Jd 5c 3s 3c 7s 6s Jc 5s 6d Ac 4h 2s 9s 2c 5h Qs 6c LJ 8h Jh 5d Qc Js Tc 7h Kh Qd 9d 9h Kc","7h 5s Tc 8d As 3c 5h Jh 2c 2h 4d 4s 4h 3d 3s Qh Qc Jd Th 9s 9c 6c Ah 9d 8s 8c 8h Td 6s 6d 7d 5d Ad Kh LJ 9h 2s Ac Jc Js 4c 7c Kd 5c Ks Ts 6h BJ 3h Kc Qd 7s Qs 2d"],"first":0,"format":"cardrules-record","format_version":2,"game":"doudizhu","given":[],"lot":"","moves":["pass","pass","pass","pass","pass","pass","pass","pass"],"options":{"all_pass":"redeal","bidding":"rob","bomb_factors":{"hard":4,"long":4,"rocket":4,"soft":2,"wild":4},"clumped":false,"doubling":"app","kitty_bonus":false,"landlord":null,"max_rounds":1,"max_stake":null,"must_bid":false,"open_hands":true,"players":3,"reveal_hands":true,"rules":{"adjacent_trio":true,"both_jokers":true,"four_with_two":true,"max_repeat":4,"own_rank":false,"twin_pairs":true},"spring":2,"wild_ranks":1},"resigned":null,"round":1,"scores":[0,0,0],"seed":"f9d156c5196816bda60669d861a9bedaa1a4c08662568f086abaee00982721b7","skips":[],"checksum":"186298bbbf052b2779491d8bea7def031463334efa397dd3d7feacbeec4dee8e"}');
INSERT INTO "tables" VALUES(3,'other',60.0,NULL);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('tables',3);
COMMIT;
