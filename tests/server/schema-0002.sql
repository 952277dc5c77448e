-- A database at schema 0002. The token `sample` plays seat 0, and `invitation` opens `waiting`.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0002');
CREATE TABLE events (
	table_id VARCHAR NOT NULL,
	number INTEGER NOT NULL,
	kind VARCHAR NOT NULL,
	seat INTEGER,
	move TEXT,
	ply INTEGER NOT NULL,
	at DATETIME NOT NULL, detail VARCHAR,
	PRIMARY KEY (table_id, number),
	FOREIGN KEY(table_id) REFERENCES tables (id)
);
INSERT INTO "events" VALUES('timed',0,'join',1,NULL,0,'2026-01-01 00:00:00.000000',NULL);
INSERT INTO "events" VALUES('timed',1,'move',NULL,'deal B*HQ QQT* B*HT H*QQ HQM',1,'2026-01-01 00:00:00.000000',NULL);
INSERT INTO "events" VALUES('timed',2,'move',0,'take 1 B*@-3,1 H@-2,0 Q@-2,1',2,'2026-01-01 00:00:00.000000',NULL);
INSERT INTO "events" VALUES('timed',3,'ask',0,NULL,2,'2026-01-01 00:00:00.000000','1');
INSERT INTO "events" VALUES('timed',4,'accept',2,NULL,2,'2026-01-01 00:00:00.000000',NULL);
INSERT INTO "events" VALUES('timed',5,'accept',1,NULL,2,'2026-01-01 00:00:00.000000',NULL);
INSERT INTO "events" VALUES('timed',6,'take-back',0,NULL,1,'2026-01-01 00:00:00.000000',NULL);
INSERT INTO "events" VALUES('timed',7,'move',0,'take 1 B*@-3,1 H@-2,0 Q@-2,1',2,'2026-01-01 00:00:00.000000',NULL);
INSERT INTO "events" VALUES('timed',8,'hand-over',2,NULL,2,'2026-01-01 00:00:00.000000','novice');
INSERT INTO "events" VALUES('timed',9,'reclaim',2,NULL,2,'2026-01-01 00:00:00.000000',NULL);
INSERT INTO "events" VALUES('timed',10,'resign',1,NULL,2,'2026-01-01 00:00:00.000000','greedy');
INSERT INTO "events" VALUES('timed',11,'move',1,'take 1 Q@-3,1 Q@-2,0 T*@-2,1',3,'2026-01-01 00:00:00.000000',NULL);
INSERT INTO "events" VALUES('timed',12,'timeout',2,NULL,3,'2026-01-01 00:11:40.000000',NULL);
INSERT INTO "events" VALUES('timed',13,'rematch',NULL,NULL,3,'2026-01-01 00:11:40.000000','rematch');
INSERT INTO "events" VALUES('rematch',0,'move',NULL,'deal B*HQ QQT* B*HT H*QQ HQM',1,'2026-01-01 00:11:40.000000',NULL);
INSERT INTO "events" VALUES('rematch',1,'resign',2,NULL,1,'2026-01-01 00:11:40.000000','greedy');
INSERT INTO "events" VALUES('rematch',2,'resign',1,NULL,1,'2026-01-01 00:11:40.000000',NULL);
INSERT INTO "events" VALUES('companion',0,'move',NULL,'deal H*QQ H*QQ BQM BHG',1,'2026-01-01 00:11:40.000000',NULL);
INSERT INTO "events" VALUES('companion',1,'correct',0,NULL,0,'2026-01-01 00:11:40.000000','deal H*QQ H*QQ BQM BHG');
INSERT INTO "events" VALUES('companion',2,'move',NULL,'deal H*QQ H*QQ BQM BHG',1,'2026-01-01 00:11:40.000000',NULL);
INSERT INTO "events" VALUES('retried',0,'move',NULL,'deal B*HQ QQT* B*HT H*QQ HQM',1,'2026-01-01 00:11:40.000000',NULL);
CREATE TABLE seats (
	table_id VARCHAR NOT NULL,
	seat INTEGER NOT NULL,
	name VARCHAR NOT NULL,
	kind VARCHAR NOT NULL,
	bot VARCHAR, stand_in VARCHAR, out VARCHAR,
	PRIMARY KEY (table_id, seat),
	FOREIGN KEY(table_id) REFERENCES tables (id)
);
INSERT INTO "seats" VALUES('waiting',0,'Ann','person',NULL,NULL,NULL);
INSERT INTO "seats" VALUES('waiting',1,'','open',NULL,NULL,NULL);
INSERT INTO "seats" VALUES('timed',0,'Ann','person',NULL,NULL,NULL);
INSERT INTO "seats" VALUES('timed',1,'Bob','person',NULL,'greedy','resigned');
INSERT INTO "seats" VALUES('timed',2,'Cat','person',NULL,NULL,'timeout');
INSERT INTO "seats" VALUES('rematch',0,'Bob','person',NULL,NULL,NULL);
INSERT INTO "seats" VALUES('rematch',1,'Cat','person',NULL,NULL,'resigned');
INSERT INTO "seats" VALUES('rematch',2,'Ann','person',NULL,'greedy','resigned');
INSERT INTO "seats" VALUES('companion',0,'Ann','person',NULL,NULL,NULL);
INSERT INTO "seats" VALUES('companion',1,'Bob','person',NULL,NULL,NULL);
INSERT INTO "seats" VALUES('retried',0,'Ann','person',NULL,NULL,NULL);
INSERT INTO "seats" VALUES('retried',1,'Random','bot','random',NULL,NULL);
INSERT INTO "seats" VALUES('retried',2,'Random 2','bot','random',NULL,NULL);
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
	tie_break TEXT, hints BOOLEAN DEFAULT 0 NOT NULL, turn_seconds INTEGER, reserve_seconds INTEGER, origin VARCHAR DEFAULT 'dealt' NOT NULL, lots BOOLEAN DEFAULT 0 NOT NULL, known_deals JSON, actor INTEGER, deadline DATETIME,
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('waiting','akropolis','{"players": 2}','standard-1',NULL,'the-secret-of-every-table',0,'2026-01-01 00:00:00.000000','2026-01-01 00:00:00.000000',0,0,NULL,NULL,0,NULL,NULL,'dealt',1,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('timed','akropolis','{"players": 3}','standard-1',NULL,'the-secret-of-every-table',0,'2026-01-01 00:00:00.000000','2026-01-01 00:11:40.000000',3,0,'Bob resigned. Cat ran out of time. Ann wins.',NULL,1,60,600,'dealt',0,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('rematch','akropolis','{"players": 3}','standard-1',NULL,'the-secret-of-every-table',0,'2026-01-01 00:11:40.000000','2026-01-01 00:11:40.000000',1,0,'Cat resigned. Ann resigned. Bob wins.',NULL,1,60,600,'dealt',0,NULL,NULL,NULL);
INSERT INTO "tables" VALUES('companion','akropolis','{"players": 2}','standard-1',NULL,'the-secret-of-every-table',0,'2026-01-01 00:11:40.000000','2026-01-01 00:11:40.000000',1,0,NULL,NULL,0,NULL,NULL,'companion',0,NULL,0,NULL);
INSERT INTO "tables" VALUES('retried','akropolis','{"players": 3}','standard-1',NULL,'the-secret-of-every-table',0,'2026-01-01 00:11:40.000000','2026-01-01 00:11:40.000000',1,0,NULL,NULL,0,NULL,NULL,'dealt',0,'{"tiles": ["deal B*HQ QQT* B*HT H*QQ HQM"]}',0,NULL);
CREATE TABLE tokens (
	table_id VARCHAR NOT NULL,
	digest VARCHAR NOT NULL,
	seat INTEGER, role VARCHAR DEFAULT 'host' NOT NULL,
	PRIMARY KEY (table_id, digest),
	FOREIGN KEY(table_id) REFERENCES tables (id)
);
INSERT INTO "tokens" VALUES('waiting','af2bdbe1aa9b6ec1e2ade1d694f41fc71a831d0268e9891562113d8a62add1bf',0,'host');
INSERT INTO "tokens" VALUES('waiting','a3013c082c75edc913598c3baac1afa18f7633fe8f014896ab2f1a72ff83d8ba',NULL,'invited');
INSERT INTO "tokens" VALUES('waiting','b4b1a0b74abb6ae88eb7278c1c12dac61e03d4d0d5fc93b958a9bb49f2b5b1f3',NULL,'watcher');
INSERT INTO "tokens" VALUES('timed','1912a63e5472a5b494125f2066c76705b64e14ed2938ebf2d7c94f1585a00eac',2,'host');
INSERT INTO "tokens" VALUES('timed','af2bdbe1aa9b6ec1e2ade1d694f41fc71a831d0268e9891562113d8a62add1bf',0,'host');
INSERT INTO "tokens" VALUES('timed','1fc12b6133f4cb4891eea66e60582792a920549eec1fc789ca2cd25e506893dd',NULL,'watcher');
INSERT INTO "tokens" VALUES('timed','768277fdaab7cd8a79e8c7dacf6257afb8645b7f570044b15302b047caa1b04f',NULL,'invited');
INSERT INTO "tokens" VALUES('timed','928677788fb9e3ba13ba4c7e252a00345f9b2cb9d2ff5aa1fa46f39426041420',1,'guest');
INSERT INTO "tokens" VALUES('rematch','1912a63e5472a5b494125f2066c76705b64e14ed2938ebf2d7c94f1585a00eac',1,'host');
INSERT INTO "tokens" VALUES('rematch','1fc12b6133f4cb4891eea66e60582792a920549eec1fc789ca2cd25e506893dd',NULL,'watcher');
INSERT INTO "tokens" VALUES('rematch','768277fdaab7cd8a79e8c7dacf6257afb8645b7f570044b15302b047caa1b04f',NULL,'invited');
INSERT INTO "tokens" VALUES('rematch','928677788fb9e3ba13ba4c7e252a00345f9b2cb9d2ff5aa1fa46f39426041420',0,'guest');
INSERT INTO "tokens" VALUES('rematch','af2bdbe1aa9b6ec1e2ade1d694f41fc71a831d0268e9891562113d8a62add1bf',2,'host');
INSERT INTO "tokens" VALUES('companion','6929bc5170f5a99396f779114fab9a3f606d81815ec936f59de161e1f0e91e57',1,'host');
INSERT INTO "tokens" VALUES('companion','af2bdbe1aa9b6ec1e2ade1d694f41fc71a831d0268e9891562113d8a62add1bf',0,'host');
INSERT INTO "tokens" VALUES('retried','af2bdbe1aa9b6ec1e2ade1d694f41fc71a831d0268e9891562113d8a62add1bf',0,'host');
CREATE INDEX ix_tables_machine_to_move ON tables (machine_to_move);
CREATE INDEX ix_tables_deadline ON tables (deadline);
COMMIT;
