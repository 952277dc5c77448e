-- A database at schema 0001. The token `sample` plays seat 0 of both tables.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE events (
	table_id VARCHAR NOT NULL,
	number INTEGER NOT NULL,
	kind VARCHAR NOT NULL,
	seat INTEGER,
	move TEXT,
	ply INTEGER NOT NULL,
	at DATETIME NOT NULL,
	PRIMARY KEY (table_id, number),
	FOREIGN KEY(table_id) REFERENCES tables (id)
);
INSERT INTO "events" VALUES('unfinished',0,'move',NULL,'deal BMQ BQQ HQQ BQH',1,'2026-12-25 11:46:27.925541');
INSERT INTO "events" VALUES('unfinished',1,'move',0,'take 1 B@-3,1 M@-2,0 Q@-2,1',2,'2026-12-25 11:46:27.926602');
INSERT INTO "events" VALUES('unfinished',2,'move',1,'take 1 B@-3,1 Q@-2,0 Q@-2,1',3,'2026-12-25 11:46:27.926811');
INSERT INTO "events" VALUES('unfinished',3,'take-back',0,NULL,1,'2026-12-25 11:46:27.926906');
INSERT INTO "events" VALUES('unfinished',4,'move',0,'take 1 M@-3,1 Q@-2,0 B@-2,1',2,'2026-12-25 11:46:27.926980');
INSERT INTO "events" VALUES('unfinished',5,'move',1,'take 1 B@-3,1 Q@-2,0 Q@-2,1',3,'2026-12-25 11:46:27.927105');
INSERT INTO "events" VALUES('unfinished',6,'move',0,'take 1 H@-5,1 Q@-4,0 Q@-4,1',4,'2026-12-25 11:46:27.927524');
INSERT INTO "events" VALUES('unfinished',7,'move',NULL,'deal GQM B*MH HQT*',5,'2026-12-25 11:46:27.927667');
INSERT INTO "events" VALUES('finished',0,'move',NULL,'deal GM*H BMQ BT*H HTM',1,'2026-12-25 11:46:27.935256');
INSERT INTO "events" VALUES('finished',1,'move',0,'take 1 G@-3,1 M*@-2,0 H@-2,1',2,'2026-12-25 11:46:27.935610');
INSERT INTO "events" VALUES('finished',2,'move',1,'take 2',3,'2026-12-25 11:46:27.935749');
INSERT INTO "events" VALUES('finished',3,'move',0,'take 1 B@-5,1 M@-4,0 Q@-4,1',4,'2026-12-25 11:46:27.936011');
INSERT INTO "events" VALUES('finished',4,'move',NULL,'deal QQT* H*QQ BH*M',5,'2026-12-25 11:46:27.936142');
INSERT INTO "events" VALUES('finished',5,'move',1,'take 2',6,'2026-12-25 11:46:27.936225');
INSERT INTO "events" VALUES('finished',6,'move',0,'take 1 H@-7,1 T@-6,0 M@-6,1',7,'2026-12-25 11:46:27.936667');
INSERT INTO "events" VALUES('finished',7,'move',1,'take 1',8,'2026-12-25 11:46:27.936787');
INSERT INTO "events" VALUES('finished',8,'move',NULL,'deal HHQ B*HQ B*HT',9,'2026-12-25 11:46:27.936868');
INSERT INTO "events" VALUES('finished',9,'move',0,'take 1 B@-9,1 H*@-8,0 M@-8,1',10,'2026-12-25 11:46:27.937344');
INSERT INTO "events" VALUES('finished',10,'move',1,'take 1',11,'2026-12-25 11:46:27.937459');
INSERT INTO "events" VALUES('finished',11,'move',0,'take 1 B*@-11,1 H@-10,0 Q@-10,1',12,'2026-12-25 11:46:27.937864');
INSERT INTO "events" VALUES('finished',12,'move',NULL,'deal HQT* BQH MQT',13,'2026-12-25 11:46:27.938003');
INSERT INTO "events" VALUES('finished',13,'move',1,'take 1',14,'2026-12-25 11:46:27.938083');
INSERT INTO "events" VALUES('finished',14,'move',0,'take 1 H@-13,1 Q@-12,0 T*@-12,1',15,'2026-12-25 11:46:27.938633');
INSERT INTO "events" VALUES('finished',15,'move',1,'take 1',16,'2026-12-25 11:46:27.938730');
INSERT INTO "events" VALUES('finished',16,'move',NULL,'deal B*QQ G*QH BQT',17,'2026-12-25 11:46:27.938828');
INSERT INTO "events" VALUES('finished',17,'move',0,'take 1 M@-15,1 Q@-14,0 T@-14,1',18,'2026-12-25 11:46:27.939352');
INSERT INTO "events" VALUES('finished',18,'move',1,'take 1',19,'2026-12-25 11:46:27.939455');
INSERT INTO "events" VALUES('finished',19,'move',0,'take 1 G*@-17,1 Q@-16,0 H@-16,1',20,'2026-12-25 11:46:27.939843');
INSERT INTO "events" VALUES('finished',20,'move',NULL,'deal BQM* GQM GQQ',21,'2026-12-25 11:46:27.939963');
INSERT INTO "events" VALUES('finished',21,'move',1,'take 1',22,'2026-12-25 11:46:27.940031');
INSERT INTO "events" VALUES('finished',22,'move',0,'take 1 B@-19,1 Q@-18,0 M*@-18,1',23,'2026-12-25 11:46:27.942997');
INSERT INTO "events" VALUES('finished',23,'move',1,'take 1',24,'2026-12-25 11:46:27.943141');
INSERT INTO "events" VALUES('finished',24,'move',NULL,'deal H*QQ HM*T MTQ',25,'2026-12-25 11:46:27.943235');
INSERT INTO "events" VALUES('finished',25,'move',0,'take 1 G@-21,1 Q@-20,0 Q@-20,1',26,'2026-12-25 11:46:27.943652');
INSERT INTO "events" VALUES('finished',26,'move',1,'take 1',27,'2026-12-25 11:46:27.943757');
INSERT INTO "events" VALUES('finished',27,'move',0,'take 1 H@-23,1 M*@-22,0 T@-22,1',28,'2026-12-25 11:46:27.944151');
INSERT INTO "events" VALUES('finished',28,'move',NULL,'deal HQM HT*Q H*QQ',29,'2026-12-25 11:46:27.944271');
INSERT INTO "events" VALUES('finished',29,'move',1,'take 1',30,'2026-12-25 11:46:27.944336');
INSERT INTO "events" VALUES('finished',30,'move',0,'take 1 H@-25,1 Q@-24,0 M@-24,1',31,'2026-12-25 11:46:27.944801');
INSERT INTO "events" VALUES('finished',31,'move',1,'take 1',32,'2026-12-25 11:46:27.944900');
INSERT INTO "events" VALUES('finished',32,'move',NULL,'deal QQT MQQ GMH',33,'2026-12-25 11:46:27.944977');
INSERT INTO "events" VALUES('finished',33,'move',0,'take 1 H*@-27,1 Q@-26,0 Q@-26,1',34,'2026-12-25 11:46:27.945504');
INSERT INTO "events" VALUES('finished',34,'move',1,'take 1',35,'2026-12-25 11:46:27.945590');
INSERT INTO "events" VALUES('finished',35,'move',0,'take 1 M@-29,1 Q@-28,0 Q@-28,1',36,'2026-12-25 11:46:27.945955');
INSERT INTO "events" VALUES('finished',36,'move',NULL,'deal G*QQ G*HQ GQH*',37,'2026-12-25 11:46:27.946061');
INSERT INTO "events" VALUES('finished',37,'move',1,'take 1',38,'2026-12-25 11:46:27.946123');
INSERT INTO "events" VALUES('finished',38,'move',0,'take 1 G*@-31,1 Q@-30,0 Q@-30,1',39,'2026-12-25 11:46:27.946507');
INSERT INTO "events" VALUES('finished',39,'move',1,'take 1',40,'2026-12-25 11:46:27.946597');
INSERT INTO "events" VALUES('finished',40,'move',NULL,'deal B*MH BMQ BTH',41,'2026-12-25 11:46:27.946671');
INSERT INTO "events" VALUES('finished',41,'move',0,'take 1 G@-33,1 Q@-32,0 H*@-32,1',42,'2026-12-25 11:46:27.947129');
INSERT INTO "events" VALUES('finished',42,'move',1,'take 1',43,'2026-12-25 11:46:27.947227');
INSERT INTO "events" VALUES('finished',43,'move',0,'take 1 B@-35,1 M@-34,0 Q@-34,1',44,'2026-12-25 11:46:27.947622');
INSERT INTO "events" VALUES('finished',44,'move',NULL,'deal BHG BQM M*QQ',45,'2026-12-25 11:46:27.947753');
INSERT INTO "events" VALUES('finished',45,'move',1,'take 1',46,'2026-12-25 11:46:27.947813');
INSERT INTO "events" VALUES('finished',46,'move',0,'take 1 B@-37,1 H@-36,0 G@-36,1',47,'2026-12-25 11:46:27.948198');
INSERT INTO "events" VALUES('finished',47,'move',1,'take 1',48,'2026-12-25 11:46:27.948288');
CREATE TABLE seats (
	table_id VARCHAR NOT NULL,
	seat INTEGER NOT NULL,
	name VARCHAR NOT NULL,
	kind VARCHAR NOT NULL,
	bot VARCHAR,
	PRIMARY KEY (table_id, seat),
	FOREIGN KEY(table_id) REFERENCES tables (id)
);
INSERT INTO "seats" VALUES('unfinished',0,'Ann','person',NULL);
INSERT INTO "seats" VALUES('unfinished',1,'Robot','bot','greedy');
INSERT INTO "seats" VALUES('finished',0,'Zoë','person',NULL);
INSERT INTO "seats" VALUES('finished',1,'Metagenes','automaton',NULL);
CREATE TABLE tables (
	id VARCHAR NOT NULL,
	game VARCHAR NOT NULL,
	options JSON NOT NULL,
	edition VARCHAR NOT NULL,
	edition_copy TEXT,
	secret VARCHAR NOT NULL,
	hide_scores BOOLEAN NOT NULL,
	created DATETIME NOT NULL,
	updated DATETIME NOT NULL,
	ply INTEGER NOT NULL,
	machine_to_move BOOLEAN NOT NULL,
	verdict TEXT,
	tie_break TEXT,
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('unfinished','akropolis','{"players": 2, "long": true, "variants": ["houses"]}','standard-1',NULL,'sample-1',1,'2026-12-25 11:46:27.925380','2026-12-25 11:46:27.927667',5,1,NULL,NULL);
INSERT INTO "tables" VALUES('finished','akropolis','{"players": 1, "opponent": "metagenes"}','mine','format = 1
game = "akropolis"
id = "mine"

starting_tile = "H*@0,0 Q@1,0 Q@-1,1 Q@0,-1"
starting_stones = [1, 2, 3, 4]  # by seat
prices = [0, 1, 2, 3, 4, 5]     # by position in the Construction Site

[stars]
houses = 1
markets = 2
barracks = 2
temples = 2
gardens = 3

[tiles]
two = [
  "B*HQ", "B*HT", "B*MH", "B*QQ", "BH*M", "BHG", "BMQ", "BMQ", "BQH", "BQM",
  "BQM*", "BQT", "BT*H", "BTH", "G*HQ", "G*QH", "G*QQ", "GM*H", "GMH", "GQH*",
  "GQM", "GQQ", "H*QQ", "H*QQ", "H*QQ", "HHQ", "HM*T", "HQM", "HQT*", "HT*Q",
  "HTM", "M*QQ", "MQQ", "MQT", "MTQ", "QQT", "QQT*",
]
three = [
  "B*QH", "BG*H", "BGQ", "BHM", "H*TM", "HHQ", "HMQ", "HQM", "HQQ", "HQT",
  "M*QQ", "QQT*",
]
four = [
  "B*QQ", "BHQ", "BQH", "BQQ", "G*MH", "GHQ", "H*QM", "HHQ", "HMQ", "HMT*",
  "HTQ", "M*QT",
]','sample-2',0,'2026-12-25 11:46:27.935147','2026-12-25 11:46:27.948288',48,0,'Metagenes wins with 138 points.',NULL);
CREATE TABLE tokens (
	table_id VARCHAR NOT NULL,
	digest VARCHAR NOT NULL,
	seat INTEGER,
	PRIMARY KEY (table_id, digest),
	FOREIGN KEY(table_id) REFERENCES tables (id)
);
INSERT INTO "tokens" VALUES('unfinished','af2bdbe1aa9b6ec1e2ade1d694f41fc71a831d0268e9891562113d8a62add1bf',0);
INSERT INTO "tokens" VALUES('finished','af2bdbe1aa9b6ec1e2ade1d694f41fc71a831d0268e9891562113d8a62add1bf',0);
CREATE INDEX ix_tables_machine_to_move ON tables (machine_to_move);
COMMIT;
