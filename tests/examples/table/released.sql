-- A database as the first release's server wrote it. Seat 0's token is released-token.
BEGIN TRANSACTION;
CREATE TABLE seats (token TEXT PRIMARY KEY, table_id INTEGER, seat INTEGER);
INSERT INTO "seats" VALUES('533aecccb4b6b7ca3e23e56b6cbea92495ed1ea5b3e22dd01993f3c97f65dde7',1,0);
CREATE TABLE tables (id INTEGER PRIMARY KEY, record TEXT NOT NULL);
INSERT INTO "tables" VALUES(1,'{"format": "cardrules-record", "format_version": 1, "game": "hokm", "options": {"players": 4, "max_rounds": null, "target": 7, "no_trump": false}, "seed": "c3bf6fa188aa078967195f1c1a3fd6a8cccd8a65033a93e2a518e9b84f3c99a8", "first": 0, "scores": [0, 0, 0, 0], "deals": ["7s 3s Jh Td Ts 8s Js 2s 3h Jc 9d 4s 5s 5h Qd 7d 2d Tc Qs 7c Ad 5c 8d 9h Ah 6c 6d 6h Th 8h 6s 9c Ks As Jd 5d 2c 4c 4d Qh 8c 9s 3d Ac 4h 3c 7h Kd Kh Qc Kc 2h"], "moves": ["trump c", "2c", "6c", "3c", "7c", "Tc"], "skips": [], "checksum": "43093aba50c3df2b70569d3ef8aa50005788fb6f44b41ad41b2adcb1b95efefe"}');
CREATE INDEX seats_by_table ON seats (table_id);
COMMIT;
