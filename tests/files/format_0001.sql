BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE changes (
	dataset_id BIGINT NOT NULL, 
	revision INTEGER NOT NULL, 
	user_id BIGINT NOT NULL, 
	user_name TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	action TEXT NOT NULL, 
	added INTEGER NOT NULL, 
	changed INTEGER NOT NULL, 
	removed INTEGER NOT NULL, 
	first_number INTEGER NOT NULL, 
	detail TEXT NOT NULL, 
	schema_before TEXT, 
	schema_after TEXT, 
	undone BOOLEAN NOT NULL, 
	PRIMARY KEY (dataset_id, revision), 
	FOREIGN KEY(dataset_id) REFERENCES datasets (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "changes" VALUES(3788516340079,1,9007199254740992,'Terminal',1.79888646394143843654e+09,'create',0,0,0,0,'',NULL,NULL,0);
INSERT INTO "changes" VALUES(3788516340079,2,9007199254740992,'Terminal',1.79888646394393658632e+09,'settings',0,0,0,0,'/kriteria umum tambah lebar, jenis kategori','{"kind":"umum"}','{"kind":"umum","columns":[{"name":"lebar","slot":0},{"name":"jenis","slot":1,"levels":[]}],"width":2}',0);
INSERT INTO "changes" VALUES(3788516340079,3,9007199254740992,'Terminal',1.79888646394633960725e+09,'add',1,0,0,1,'','{"kind":"umum","columns":[{"name":"lebar","slot":0},{"name":"jenis","slot":1,"levels":[]}],"width":2}','{"kind":"umum","columns":[{"name":"lebar","slot":0},{"name":"jenis","slot":1,"levels":["a"]}],"width":2}',0);
INSERT INTO "changes" VALUES(3788516340079,4,9007199254740992,'Terminal',1.79888646394885230068e+09,'add',1,0,0,2,'','{"kind":"umum","columns":[{"name":"lebar","slot":0},{"name":"jenis","slot":1,"levels":["a"]}],"width":2}','{"kind":"umum","columns":[{"name":"lebar","slot":0},{"name":"jenis","slot":1,"levels":["a","b"]}],"width":2}',0);
INSERT INTO "changes" VALUES(3788516340079,5,9007199254740992,'Terminal',1.79888646395177412033e+09,'settings',0,0,0,0,'/klasifikasi ','{"kind":"umum","columns":[{"name":"lebar","slot":0},{"name":"jenis","slot":1,"levels":["a","b"]}],"width":2}','{"kind":"umum","columns":[{"name":"lebar","slot":0},{"name":"jenis","slot":1,"levels":["a","b"]}],"width":2,"target":{"slot":1,"positive":0.0}}',0);
INSERT INTO "changes" VALUES(98213262203508,1,9007199254740992,'Terminal',1.79888646348296070095e+09,'create',10,0,0,1,'',NULL,NULL,0);
INSERT INTO "changes" VALUES(98213262203508,2,9007199254740992,'Terminal',1.7988864635015220642e+09,'edit',0,1,0,9,'keputusan',NULL,NULL,0);
INSERT INTO "changes" VALUES(98213262203508,3,9007199254740992,'Terminal',1.79888646350867080687e+09,'settings',0,0,0,0,'/kriteria rasio beban = skor / umur','{"kind":"pelanggan","columns":[{"name":"umur","slot":0,"unit":"age","cuts":[40.0,50.0]},{"name":"jk","slot":1,"levels":["L","P"],"unit":"sex","left_out":"protected"},{"name":"skor","slot":2,"cuts":[4.0,5.0,6.0]}],"width":3}','{"kind":"pelanggan","columns":[{"name":"umur","slot":0,"unit":"age","cuts":[40.0,50.0]},{"name":"jk","slot":1,"levels":["L","P"],"unit":"sex","left_out":"protected"},{"name":"skor","slot":2,"cuts":[4.0,5.0,6.0]},{"name":"beban","slot":3,"ratio":[2,0]}],"width":4}',0);
INSERT INTO "changes" VALUES(98213262203508,4,9007199254740992,'Terminal',1.79888646351102566723e+09,'settings',0,0,0,0,'/kriteria syarat umur >= 21','{"kind":"pelanggan","columns":[{"name":"umur","slot":0,"unit":"age","cuts":[40.0,50.0]},{"name":"jk","slot":1,"levels":["L","P"],"unit":"sex","left_out":"protected"},{"name":"skor","slot":2,"cuts":[4.0,5.0,6.0]},{"name":"beban","slot":3,"ratio":[2,0]}],"width":4}','{"kind":"pelanggan","columns":[{"name":"umur","slot":0,"unit":"age","cuts":[40.0,50.0]},{"name":"jk","slot":1,"levels":["L","P"],"unit":"sex","left_out":"protected"},{"name":"skor","slot":2,"cuts":[4.0,5.0,6.0]},{"name":"beban","slot":3,"ratio":[2,0]}],"width":4,"gates":[{"slot":0,"at_least":21.0}]}',0);
INSERT INTO "changes" VALUES(98213262203508,5,9007199254740992,'Terminal',1.79888646393757629395e+09,'settings',0,0,0,0,'/ambang 60','{"kind":"pelanggan","columns":[{"name":"umur","slot":0,"unit":"age","cuts":[40.0,50.0]},{"name":"jk","slot":1,"levels":["L","P"],"unit":"sex","left_out":"protected"},{"name":"skor","slot":2,"cuts":[4.0,5.0,6.0]},{"name":"beban","slot":3,"ratio":[2,0]}],"width":4,"gates":[{"slot":0,"at_least":21.0}]}','{"kind":"pelanggan","columns":[{"name":"umur","slot":0,"unit":"age","cuts":[40.0,50.0]},{"name":"jk","slot":1,"levels":["L","P"],"unit":"sex","left_out":"protected"},{"name":"skor","slot":2,"cuts":[4.0,5.0,6.0]},{"name":"beban","slot":3,"ratio":[2,0]}],"width":4,"cutoff":0.6,"gates":[{"slot":0,"at_least":21.0}]}',0);
INSERT INTO "changes" VALUES(251262472786080,1,9007199254740992,'Terminal',1.79888646348400235179e+09,'create',20,0,0,1,'',NULL,NULL,0);
INSERT INTO "changes" VALUES(251262472786080,2,9007199254740992,'Terminal',1.79888646350592255589e+09,'edit',0,1,0,1,'minat, jurusan, kelas, id',NULL,NULL,0);
INSERT INTO "changes" VALUES(251262472786080,3,9007199254740992,'Terminal',1.79888646351311707501e+09,'settings',0,0,0,0,'/kriteria bobot IPA=2','{"kind":"siswa","columns":[{"name":"IPA","slot":0,"unit":"mark"},{"name":"IPS","slot":1,"unit":"mark"},{"name":"Bahasa","slot":2,"unit":"mark"}],"width":3,"majors":[{"name":"IPA","subjects":[0]},{"name":"IPS","subjects":[1]},{"name":"Bahasa","subjects":[2]}]}','{"kind":"siswa","columns":[{"name":"IPA","slot":0,"unit":"mark","weight":2.0},{"name":"IPS","slot":1,"unit":"mark"},{"name":"Bahasa","slot":2,"unit":"mark"}],"width":3,"majors":[{"name":"IPA","subjects":[0]},{"name":"IPS","subjects":[1]},{"name":"Bahasa","subjects":[2]}]}',0);
INSERT INTO "changes" VALUES(251262472786080,4,9007199254740992,'Terminal',1.79888646351506662369e+09,'settings',0,0,0,0,'/kuota IPA=8','{"kind":"siswa","columns":[{"name":"IPA","slot":0,"unit":"mark","weight":2.0},{"name":"IPS","slot":1,"unit":"mark"},{"name":"Bahasa","slot":2,"unit":"mark"}],"width":3,"majors":[{"name":"IPA","subjects":[0]},{"name":"IPS","subjects":[1]},{"name":"Bahasa","subjects":[2]}]}','{"kind":"siswa","columns":[{"name":"IPA","slot":0,"unit":"mark","weight":2.0},{"name":"IPS","slot":1,"unit":"mark"},{"name":"Bahasa","slot":2,"unit":"mark"}],"width":3,"majors":[{"name":"IPA","subjects":[0],"seats":8},{"name":"IPS","subjects":[1]},{"name":"Bahasa","subjects":[2]}]}',0);
INSERT INTO "changes" VALUES(251262472786080,5,9007199254740992,'Terminal',1.79888646383451223376e+09,'settings',0,0,0,0,'/kuota minimal IPA=60','{"kind":"siswa","columns":[{"name":"IPA","slot":0,"unit":"mark","weight":2.0},{"name":"IPS","slot":1,"unit":"mark"},{"name":"Bahasa","slot":2,"unit":"mark"}],"width":3,"majors":[{"name":"IPA","subjects":[0],"seats":8},{"name":"IPS","subjects":[1]},{"name":"Bahasa","subjects":[2]}]}','{"kind":"siswa","columns":[{"name":"IPA","slot":0,"unit":"mark","weight":2.0},{"name":"IPS","slot":1,"unit":"mark"},{"name":"Bahasa","slot":2,"unit":"mark"}],"width":3,"majors":[{"name":"IPA","subjects":[0],"seats":8,"minimum":60.0},{"name":"IPS","subjects":[1]},{"name":"Bahasa","subjects":[2]}]}',0);
INSERT INTO "changes" VALUES(251262472786080,6,9007199254740992,'Terminal',1.79888646395710730552e+09,'delete',0,0,1,20,'',NULL,NULL,0);
CREATE TABLE chats (
	id BIGINT NOT NULL, 
	title TEXT NOT NULL, 
	language TEXT NOT NULL, 
	pelanggan BIGINT, 
	siswa BIGINT, 
	umum BIGINT, 
	visiting BIGINT, 
	moved_to BIGINT, 
	PRIMARY KEY (id)
);
INSERT INTO "chats" VALUES(9007199254740992,'','id',98213262203508,251262472786080,3788516340079,NULL,NULL);
CREATE TABLE datasets (
	id BIGINT NOT NULL, 
	chat_id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	schema TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	history_revision INTEGER NOT NULL, 
	row_count INTEGER NOT NULL, 
	next_number INTEGER NOT NULL, 
	closed BOOLEAN NOT NULL, 
	sealed BOOLEAN NOT NULL, 
	example BOOLEAN NOT NULL, 
	accepting BOOLEAN NOT NULL, 
	link TEXT, 
	secret TEXT NOT NULL, 
	staging BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "datasets" VALUES(98213262203508,9007199254740992,'contoh','{"kind":"pelanggan","columns":[{"name":"umur","slot":0,"unit":"age","cuts":[40.0,50.0]},{"name":"jk","slot":1,"levels":["L","P"],"unit":"sex","left_out":"protected"},{"name":"skor","slot":2,"cuts":[4.0,5.0,6.0]},{"name":"beban","slot":3,"ratio":[2,0]}],"width":4,"cutoff":0.6,"gates":[{"slot":0,"at_least":21.0}]}',5,5,10,11,0,0,1,1,NULL,'d17cc1efa43bea44e31e959e2d686f5b',0);
INSERT INTO "datasets" VALUES(251262472786080,9007199254740992,'contoh','{"kind":"siswa","columns":[{"name":"IPA","slot":0,"unit":"mark","weight":2.0},{"name":"IPS","slot":1,"unit":"mark"},{"name":"Bahasa","slot":2,"unit":"mark"}],"width":3,"majors":[{"name":"IPA","subjects":[0],"seats":8,"minimum":60.0},{"name":"IPS","subjects":[1]},{"name":"Bahasa","subjects":[2]}]}',6,6,19,21,0,0,1,1,NULL,'9ffb4ced4292b75fe6922fdcc05a0aa1',0);
INSERT INTO "datasets" VALUES(3788516340079,9007199254740992,'bunga','{"kind":"umum","columns":[{"name":"lebar","slot":0},{"name":"jenis","slot":1,"levels":["a","b"]}],"width":2,"target":{"slot":1,"positive":0.0}}',5,5,2,3,0,0,0,1,NULL,'d37e802de3f476f140bfd75498cd01c3',0);
CREATE TABLE forms (
	token TEXT NOT NULL, 
	chat_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	dataset_id BIGINT, 
	command TEXT NOT NULL, 
	state TEXT NOT NULL, 
	listening BOOLEAN NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (token)
);
INSERT INTO "forms" VALUES('cbaa8ca132',9007199254740992,9007199254740992,251262472786080,'tambah_siswa','{"answers": {}}',1,1.79888646395950198178e+09);
CREATE TABLE inbox (
	id INTEGER NOT NULL, 
	"key" TEXT NOT NULL, 
	chat_id BIGINT, 
	payload TEXT, 
	attempts SMALLINT NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE members (
	dataset_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	link TEXT, 
	number INTEGER, 
	claimed BOOLEAN NOT NULL, 
	PRIMARY KEY (dataset_id, user_id), 
	FOREIGN KEY(dataset_id) REFERENCES datasets (id) ON DELETE CASCADE
);
CREATE TABLE outbox (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	chat_id BIGINT NOT NULL, 
	dataset_id BIGINT, 
	payload TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	content BLOB
);
CREATE TABLE published (
	dataset_id BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	major TEXT NOT NULL, 
	status SMALLINT NOT NULL, 
	PRIMARY KEY (dataset_id, number), 
	FOREIGN KEY(dataset_id) REFERENCES datasets (id) ON DELETE CASCADE
);
CREATE TABLE rows (
	dataset_id BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	born INTEGER NOT NULL, 
	died INTEGER, 
	name TEXT NOT NULL, 
	search_name TEXT NOT NULL, 
	packed BLOB NOT NULL, 
	outcome SMALLINT NOT NULL, 
	class_name TEXT NOT NULL, 
	reference TEXT NOT NULL, 
	source TEXT NOT NULL, 
	author BIGINT NOT NULL, 
	notes TEXT NOT NULL, 
	PRIMARY KEY (dataset_id, number, born), 
	FOREIGN KEY(dataset_id) REFERENCES datasets (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "rows" VALUES(3788516340079,1,3,NULL,'','',X'000000000000F03F0000000000000000',-1,'','','',9007199254740992,'');
INSERT INTO "rows" VALUES(3788516340079,2,4,NULL,'','',X'0000000000000040000000000000F03F',-1,'','','',9007199254740992,'');
INSERT INTO "rows" VALUES(98213262203508,1,1,NULL,'Pelanggan A','pelanggan a',X'000000000000464000000000000000006666666666660C40',1,'','','',0,'');
INSERT INTO "rows" VALUES(98213262203508,2,1,NULL,'Pelanggan B','pelanggan b',X'0000000000004A40000000000000F03FD7A3703D0AD71240',1,'','','',0,'');
INSERT INTO "rows" VALUES(98213262203508,3,1,NULL,'Pelanggan C','pelanggan c',X'0000000000004E40000000000000F03F3D0AD7A3703D1A40',0,'','','',0,'');
INSERT INTO "rows" VALUES(98213262203508,4,1,NULL,'Pelanggan D','pelanggan d',X'0000000000004C4000000000000000003333333333331B40',0,'','','',0,'');
INSERT INTO "rows" VALUES(98213262203508,5,1,NULL,'Pelanggan E','pelanggan e',X'00000000008049400000000000000000C3F5285C8FC21B40',0,'','','',0,'');
INSERT INTO "rows" VALUES(98213262203508,6,1,NULL,'Pelanggan F','pelanggan f',X'0000000000004740000000000000F03F14AE47E17A141A40',0,'','','',0,'');
INSERT INTO "rows" VALUES(98213262203508,7,1,NULL,'Pelanggan G','pelanggan g',X'000000000000484000000000000000000000000000001140',1,'','','',0,'');
INSERT INTO "rows" VALUES(98213262203508,8,1,NULL,'Pelanggan H','pelanggan h',X'0000000000004D40000000000000F03FD7A3703D0AD71640',1,'','','',0,'');
INSERT INTO "rows" VALUES(98213262203508,9,1,2,'Pelanggan I','pelanggan i',X'0000000000804740000000000000F03F3333333333331840',-1,'','','',0,'');
INSERT INTO "rows" VALUES(98213262203508,9,2,NULL,'Pelanggan I','pelanggan i',X'0000000000804740000000000000F03F3333333333331840',-1,'','','',0,'{"decision":{"accepted":true,"date":"2027-01-02","author":"Terminal","chance":0.2353}}');
INSERT INTO "rows" VALUES(98213262203508,10,1,NULL,'Pelanggan J','pelanggan j',X'0000000000004A4000000000000000000000000000001440',-1,'','','',0,'');
INSERT INTO "rows" VALUES(251262472786080,1,1,2,'Siswa A','siswa a',X'00000000000049400000000000004E400000000000805140',-1,'','','',0,'');
INSERT INTO "rows" VALUES(251262472786080,1,2,NULL,'Siswa A','siswa a',X'00000000000049400000000000004E400000000000805140',-1,'X-1','007','',0,'{"interest":["IPS"],"placement":"IPA","by_hand":[-5,-4,-3]}');
INSERT INTO "rows" VALUES(251262472786080,2,1,NULL,'Siswa B','siswa b',X'000000000040504000000000000054400000000000405240',-1,'','','',0,'');
INSERT INTO "rows" VALUES(251262472786080,3,1,NULL,'Siswa C','siswa c',X'000000000000524000000000008051400000000000405040',-1,'','','',0,'');
INSERT INTO "rows" VALUES(251262472786080,4,1,NULL,'Siswa D','siswa d',X'0000000000C0544000000000004050400000000000005440',-1,'','','',0,'');
INSERT INTO "rows" VALUES(251262472786080,5,1,NULL,'Siswa E','siswa e',X'000000000000444000000000008054400000000000405240',-1,'','','',0,'');
INSERT INTO "rows" VALUES(251262472786080,6,1,NULL,'Siswa F','siswa f',X'0000000000C057400000000000C051400000000000405540',-1,'','','',0,'');
INSERT INTO "rows" VALUES(251262472786080,7,1,NULL,'Siswa G','siswa g',X'0000000000004E4000000000008052400000000000005840',-1,'','','',0,'');
INSERT INTO "rows" VALUES(251262472786080,8,1,NULL,'Siswa H','siswa h',X'0000000000C052400000000000C052400000000000005740',-1,'','','',0,'');
INSERT INTO "rows" VALUES(251262472786080,9,1,NULL,'Siswa I','siswa i',X'0000000000C054400000000000804B400000000000805140',-1,'','','',0,'');
INSERT INTO "rows" VALUES(251262472786080,10,1,NULL,'Siswa J','siswa j',X'0000000000C056400000000000004E400000000000405040',-1,'','','',0,'');
INSERT INTO "rows" VALUES(251262472786080,11,1,NULL,'Siswa K','siswa k',X'00000000000057400000000000C056400000000000804B40',-1,'','','',0,'');
INSERT INTO "rows" VALUES(251262472786080,12,1,NULL,'Siswa L','siswa l',X'000000000000534000000000000054400000000000804D40',-1,'','','',0,'');
INSERT INTO "rows" VALUES(251262472786080,13,1,NULL,'Siswa M','siswa m',X'0000000000C0524000000000004050400000000000805240',-1,'','','',0,'');
INSERT INTO "rows" VALUES(251262472786080,14,1,NULL,'Siswa N','siswa n',X'000000000080524000000000000053400000000000405640',-1,'','','',0,'');
INSERT INTO "rows" VALUES(251262472786080,15,1,NULL,'Siswa O','siswa o',X'0000000000804F400000000000C053400000000000405140',-1,'','','',0,'');
INSERT INTO "rows" VALUES(251262472786080,16,1,NULL,'Siswa P','siswa p',X'0000000000004D4000000000004057400000000000005340',-1,'','','',0,'');
INSERT INTO "rows" VALUES(251262472786080,17,1,NULL,'Siswa Q','siswa q',X'000000000080544000000000000049400000000000005440',-1,'','','',0,'');
INSERT INTO "rows" VALUES(251262472786080,18,1,NULL,'Siswa R','siswa r',X'000000000040544000000000004050400000000000005640',-1,'','','',0,'');
INSERT INTO "rows" VALUES(251262472786080,19,1,NULL,'Siswa S','siswa s',X'000000000000534000000000008052400000000000805140',-1,'','','',0,'');
INSERT INTO "rows" VALUES(251262472786080,20,1,6,'Siswa T','siswa t',X'00000000004053400000000000C051400000000000804B40',-1,'','','',0,'');
CREATE TABLE uploads (
	token TEXT NOT NULL, 
	content BLOB NOT NULL, 
	PRIMARY KEY (token), 
	FOREIGN KEY(token) REFERENCES forms (token) ON DELETE CASCADE
);
CREATE INDEX datasets_by_chat ON datasets (chat_id);
CREATE UNIQUE INDEX datasets_by_link ON datasets (link);
CREATE INDEX forms_by_user ON forms (chat_id, user_id);
CREATE UNIQUE INDEX inbox_by_key ON inbox ("key");
CREATE INDEX inbox_waiting ON inbox (chat_id, id) WHERE chat_id IS NOT NULL;
CREATE INDEX outbox_by_chat ON outbox (chat_id, id);
CREATE INDEX members_by_user ON members (user_id);
DELETE FROM "sqlite_sequence";
COMMIT;
