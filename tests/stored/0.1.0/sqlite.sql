BEGIN TRANSACTION;
CREATE TABLE orders (id INTEGER PRIMARY KEY, status TEXT);
INSERT INTO "orders" VALUES(1,'refund_pending');
INSERT INTO "orders" VALUES(2,'paid');
INSERT INTO "orders" VALUES(3,'held');
INSERT INTO "orders" VALUES(4,'held');
INSERT INTO "orders" VALUES(5,'held');
CREATE TABLE outbox_actions (
	position INTEGER NOT NULL, 
	id TEXT NOT NULL, 
	state TEXT NOT NULL, 
	revision INTEGER DEFAULT 1 NOT NULL, 
	created_at TEXT NOT NULL, 
	updated_at TEXT NOT NULL, 
	tenant TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	destination TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	agent TEXT NOT NULL, 
	on_behalf_of TEXT, 
	"case" TEXT, 
	about TEXT, 
	labels TEXT, 
	"after" TEXT, 
	ordering_key TEXT, 
	not_before TEXT, 
	expires_at TEXT, 
	traceparent TEXT, 
	review_required TEXT, 
	receiver TEXT, 
	approved_digest TEXT, 
	policy_version INTEGER, 
	terms TEXT, 
	votes TEXT, 
	decided_by TEXT, 
	decided_by_type TEXT, 
	decided_at TEXT, 
	decision_reason TEXT, 
	due_at TEXT, 
	held BOOLEAN DEFAULT 0 NOT NULL, 
	in_doubt BOOLEAN DEFAULT 0 NOT NULL, 
	cancel_requested BOOLEAN DEFAULT 0 NOT NULL, 
	erased BOOLEAN DEFAULT 0 NOT NULL, 
	generation INTEGER DEFAULT 0 NOT NULL, 
	attempts INTEGER DEFAULT 0 NOT NULL, 
	first_attempt_at TEXT, 
	provider_id TEXT, 
	error TEXT, 
	detail TEXT, 
	CONSTRAINT outbox_actions_pk PRIMARY KEY (position), 
	CONSTRAINT outbox_actions_approval_is_bound CHECK (state NOT IN ('approved', 'sending') OR (approved_digest IS NOT NULL AND receiver IS NOT NULL)), 
	CONSTRAINT outbox_actions_doubt_is_sticky CHECK (NOT in_doubt OR state IN ('approved', 'sending', 'unknown')), 
	CONSTRAINT outbox_actions_id_unique UNIQUE (id), 
	CONSTRAINT outbox_actions_known_state CHECK (state IN ('proposed', 'pending', 'approved', 'sending', 'accepted', 'delivered', 'unknown', 'failed', 'rejected', 'cancelled', 'expired'))
);
INSERT INTO "outbox_actions" VALUES(1,'hqjocfodefb3vcmc4k4h4xyq','unknown',1,'2021-12-28T05:02:32.428000+00:00','2021-12-30T05:02:33.158000+00:00','','recovered','shop','webhook','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'2021-12-30T11:02:33.156000+00:00',0,1,0,0,0,0,'2021-12-28T05:02:32.428000+00:00',NULL,'restored',NULL);
INSERT INTO "outbox_actions" VALUES(2,'2x4i5tqkprzcsdobjc7umsea','delivered',1,'2021-12-28T05:02:32.472000+00:00','2021-12-28T05:02:32.810000+00:00','','emptied','shop','webhook','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:7fb6ad4dfd14fb1c94a75a1bca846c27419dc72d1943bef51f51dd497bb58538',1,'{"rules":["routine"]}',NULL,'policy','policy','2021-12-28T05:02:32.764000+00:00',NULL,'2021-12-28T05:02:32.764000+00:00',0,0,0,0,0,1,'2021-12-28T05:02:32.796000+00:00','id_1',NULL,NULL);
INSERT INTO "outbox_actions" VALUES(4,'3p3eg7rcwqka2kjlr42zugyy','delivered',1,'2021-12-28T05:02:32.832000+00:00','2021-12-28T05:02:32.847000+00:00','','notice:obxkgwnbztsr7qhn6fu3wlmq','alerts','email','outbox-notices',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994','1:7ba22375fff160c5e25721c1809da7d542b0c665a64c152214882c68ad468715',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'2021-12-28T05:02:32.832000+00:00',0,0,0,0,0,1,'2021-12-28T05:02:32.844000+00:00','id_2',NULL,NULL);
INSERT INTO "outbox_actions" VALUES(5,'f7u3kfsh3wc4iv3svrqe3kkg','expired',1,'2021-12-28T05:02:32.887000+00:00','2021-12-30T05:02:33.146000+00:00','','expired','shop','webhook','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'2021-12-28T06:02:32.887000+00:00',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'policy','policy','2021-12-30T05:02:33.134000+00:00',NULL,'2021-12-28T05:02:32.887000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_actions" VALUES(6,'2umt5ekp53lfc47mzggauzuo','pending',1,'2021-12-30T05:02:33.065000+00:00','2021-12-30T05:02:33.147000+00:00','','refund:order-1','shop','refund','support-bot',NULL,NULL,'["order:1"]',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL,1,'{"totals":{"refunded":500},"why_held":"no rule matched","needs":{"":1},"missing":"a reviewer''s decision"}',NULL,'policy','policy','2021-12-30T05:02:33.134000+00:00','no rule matched',NULL,0,0,0,0,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_actions" VALUES(7,'n3pgmpqmd2pzdna5kmxnfemh','delivered',1,'2021-12-30T05:02:33.081000+00:00','2021-12-30T05:02:33.183000+00:00','','run:kd5xqu2aplirak5iirr37kf5:0:231bf89d726826891c15','shop','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:630024aa1411da24e8b308f6d4cdc1d6cca6003db1147d51ff97c6a1e53d8afb',1,'{"rules":["routine"]}',NULL,'policy','policy','2021-12-30T05:02:33.134000+00:00','matched ''routine''','2021-12-30T05:02:33.134000+00:00',0,0,0,0,0,1,'2021-12-30T05:02:33.167000+00:00','id_3',NULL,NULL);
INSERT INTO "outbox_actions" VALUES(8,'vglgmvk45yupo6gtwaxyiqrp','delivered',1,'2021-12-30T05:02:33.415000+00:00','2021-12-30T05:02:33.502000+00:00','','run:27kvuzbmutm5sbonqa3y35h6:0:2cf24dba5fb0a30e26e8','shop','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:3d01de7c8a14eae94ab86d758c107160a71760d9e549d64e482a928ae72667f7',1,'{"rules":["routine"]}',NULL,'policy','policy','2021-12-30T05:02:33.473000+00:00','matched ''routine''','2021-12-30T05:02:33.473000+00:00',0,0,0,0,0,1,'2021-12-30T05:02:33.493000+00:00','id_4',NULL,NULL);
INSERT INTO "outbox_actions" VALUES(9,'pugspkwsbsk3vzqrl5ahntnb','cancelled',1,'2021-12-30T05:02:33.550000+00:00','2021-12-30T05:02:33.554000+00:00','','run:27kvuzbmutm5sbonqa3y35h6:0:4a801232e7072ed7a238','shop','webhook','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'support-bot','agent','2021-12-30T05:02:33.553000+00:00','its run was rolled back','2021-12-30T05:02:33.550000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_actions" VALUES(10,'rwi3vpunwfcqxe4kxc7g6k75','delivered',1,'2021-12-30T05:02:33.571000+00:00','2021-12-30T05:02:33.834000+00:00','','run:taea4qig64kaqz4a4llyezc2:0:6796883fecf6b1accddf','shop','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:7e5235c14f7e6f9290ef45ada47f166c97de4ddf526cbdd16c85a1fe0c308968',1,'{"rules":["routine"]}',NULL,'policy','policy','2021-12-30T05:02:33.617000+00:00','matched ''routine''','2021-12-30T05:02:33.617000+00:00',0,0,0,0,0,1,'2021-12-30T05:02:33.637000+00:00','id_5',NULL,NULL);
INSERT INTO "outbox_actions" VALUES(11,'n73y2qttlglznrpnho2n34oo','pending',1,'2021-12-30T05:02:33.881000+00:00','2021-12-30T05:02:34.022000+00:00','','undo:rwi3vpunwfcqxe4kxc7g6k75','shop','webhook','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL,1,'{"why_held":"no rule matched","needs":{"":1},"missing":"a reviewer''s decision"}',NULL,'policy','policy','2021-12-30T05:02:34.006000+00:00','no rule matched',NULL,0,0,0,0,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_actions" VALUES(12,'gjhighkhpwkqn5rgcqh25iux','delivered',1,'2021-12-30T05:02:33.906000+00:00','2021-12-30T05:02:34.090000+00:00','','run:7ae4f6ggql6ty6cyatrpd45d:0:ea7f6006cfc6807f4f2a','shop','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:cf7e3fb3d391d56f85fc59642595723e1c7577617de2197413dd0d2c8ef3c19e',1,'{"rules":["routine"]}',NULL,'policy','policy','2021-12-30T05:02:34.006000+00:00','matched ''routine''','2021-12-30T05:02:34.006000+00:00',0,0,0,0,0,1,'2021-12-30T05:02:34.044000+00:00','id_6',NULL,NULL);
INSERT INTO "outbox_actions" VALUES(13,'mdbsk2smiky3ukutuo65f4kt','pending',1,'2021-12-30T05:02:33.914000+00:00','2021-12-30T05:02:34.022000+00:00','','run:7ae4f6ggql6ty6cyatrpd45d:6:117fe6a0a1e396930e2d','shop','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,'it may repeat action gjhighkhpwkqn5rgcqh25iux, which its agent forgot','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL,1,'{"why_held":"it may repeat action gjhighkhpwkqn5rgcqh25iux, which its agent forgot","concerns":["required"],"needs":{"":1},"missing":"a reviewer''s decision"}',NULL,'policy','policy','2021-12-30T05:02:34.006000+00:00','it may repeat action gjhighkhpwkqn5rgcqh25iux, which its agent forgot',NULL,0,0,0,0,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_actions" VALUES(14,'dxgaevrt2n3ewyckxkjhfwfk','delivered',1,'2021-12-30T05:02:33.929000+00:00','2021-12-30T05:02:34.090000+00:00','','run:cu7ganuanq2w2746wfaqworg:0:54f93ded12d9e3de6f17','shop','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:fa5476abf2256ae5e02bc179a98267d0a2f40bd0fd8df557bde8d30aab580b98',1,'{"rules":["routine"]}',NULL,'policy','policy','2021-12-30T05:02:34.006000+00:00','matched ''routine''','2021-12-30T05:02:34.006000+00:00',0,0,0,0,0,1,'2021-12-30T05:02:34.044000+00:00','id_7',NULL,NULL);
INSERT INTO "outbox_actions" VALUES(15,'ke7yzyj6t7osac7msphssstv','delivered',1,'2021-12-30T05:02:33.939000+00:00','2021-12-30T05:02:34.090000+00:00','acme','delivered','shop','refund','support-bot','zoe','ticket-7','["order:42"]','{"routine": "yes"}',NULL,'order:42',NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:c438bf8e2562a7a0246a795d3df24e86c6fc46e97c666838ba80d4932894b847',1,'{"rules":["routine"],"totals":{"refunded":1000}}',NULL,'policy','policy','2021-12-30T05:02:34.006000+00:00','matched ''routine''','2021-12-30T05:02:34.006000+00:00',0,0,0,0,0,1,'2021-12-30T05:02:34.044000+00:00','id_14',NULL,NULL);
INSERT INTO "outbox_actions" VALUES(16,'qjqt6ceaqkeksgvj2qxqpsew','accepted',1,'2021-12-30T05:02:33.941000+00:00','2021-12-30T05:02:35.737000+00:00','','accepted','shop','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:9d2e3545f46071d1541bca086a95b27ddf886d0d34f00077fe066eb797e969cd',1,'{"rules":["routine"]}',NULL,'policy','policy','2021-12-30T05:02:34.006000+00:00','matched ''routine''','2021-12-30T05:02:36.735000+00:00',0,0,0,0,0,1,'2021-12-30T05:02:34.044000+00:00','op_1',NULL,NULL);
INSERT INTO "outbox_actions" VALUES(17,'7k4piwqikxnerm47ddjdenil','unknown',1,'2021-12-30T05:02:33.943000+00:00','2021-12-30T05:02:35.737000+00:00','','unknown','shop','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:61d8822299f1483ac3e1754ef8dc70537f8c6543f5da6e35cba93ad83ee387f1',1,'{"rules":["routine"]}',NULL,'policy','policy','2021-12-30T05:02:34.006000+00:00','matched ''routine''','2021-12-30T05:02:36.735000+00:00',0,1,0,0,0,1,'2021-12-30T05:02:34.044000+00:00',NULL,'timeout',NULL);
INSERT INTO "outbox_actions" VALUES(18,'7gbqgzeig546vv6lwqjh6iyg','failed',1,'2021-12-30T05:02:33.944000+00:00','2021-12-30T05:02:34.093000+00:00','','failed','shop','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:dfe89204222100e48aceb7d638b0dddd4bc777b24c9c1aa50c62b5171f60b379',1,'{"rules":["routine"]}',NULL,'policy','policy','2021-12-30T05:02:34.006000+00:00','matched ''routine''','2021-12-30T05:02:34.081000+00:00',0,0,0,0,0,1,'2021-12-30T05:02:34.044000+00:00',NULL,'declined','No such order');
INSERT INTO "outbox_actions" VALUES(19,'wtl6tdoiermyehp2s6c42jbb','proposed',1,'2021-12-30T05:02:33.946000+00:00','2021-12-30T05:02:35.777000+00:00','','retried','shop','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'2021-12-30T05:02:35.775000+00:00',0,0,0,0,1,0,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_actions" VALUES(20,'ih5m62jr7u74ghabjz4ekmsg','approved',1,'2021-12-30T05:02:33.947000+00:00','2021-12-30T05:02:34.093000+00:00','','try-later','shop','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:42cbdce70456f3bf337bca5ad93de14cbb20a9940df70eea69a178ecad86fe07',1,'{"rules":["routine"]}',NULL,'policy','policy','2021-12-30T05:02:34.006000+00:00','matched ''routine''','2021-12-30T05:58:06.714804+00:00',0,0,0,0,0,1,'2021-12-30T05:02:34.044000+00:00',NULL,'busy',NULL);
INSERT INTO "outbox_actions" VALUES(21,'mn5r6iqerf7gp2pifbvwmkwx','approved',1,'2021-12-30T05:02:33.949000+00:00','2021-12-30T05:02:34.111000+00:00','','breaker','gone','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994','1:5c44994078152a778a6b1af6359f57ab1532de00a3066d9734ba8466aedd7829',1,'{"rules":["routine"]}',NULL,'policy','policy','2021-12-30T05:02:34.006000+00:00','matched ''routine''','2021-12-30T05:02:34.106000+00:00',0,0,0,0,0,0,'2021-12-30T05:02:34.056000+00:00',NULL,'http_410',NULL);
INSERT INTO "outbox_actions" VALUES(22,'akcg2nox64ziy5lj54egjzwp','rejected',1,'2021-12-30T05:02:33.951000+00:00','2021-12-30T05:02:34.025000+00:00','','forbidden','shop','webhook','support-bot',NULL,NULL,NULL,'{"forbidden": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL,1,'{"rules":["forbidden"]}',NULL,'policy','policy','2021-12-30T05:02:34.006000+00:00','matched ''forbidden''','2021-12-30T05:02:33.951000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_actions" VALUES(23,'fzonlqwncypzgo3okqezwmaj','delivered',1,'2021-12-30T05:02:33.952000+00:00','2021-12-30T05:02:34.302000+00:00','','erased','shop','webhook','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:a8d26c196a625ac7b880fae329f510dd62c41aae0936a6be168206deb13b36e4',1,NULL,NULL,'policy','policy','2021-12-30T05:02:34.006000+00:00',NULL,'2021-12-30T05:02:34.006000+00:00',0,0,0,1,0,1,'2021-12-30T05:02:34.044000+00:00','id_13',NULL,NULL);
INSERT INTO "outbox_actions" VALUES(24,'gqqms3aajiojcql74wvuymzm','approved',1,'2021-12-30T05:02:33.954000+00:00','2021-12-30T05:02:34.023000+00:00','globex','paused','shop','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:8f947ae9824274cdbe03c44ffb9f33b5c4beadc10b5ad5250d68a7f6c56f138d',1,'{"rules":["routine"]}',NULL,'policy','policy','2021-12-30T05:02:34.006000+00:00','matched ''routine''','2021-12-30T05:02:34.006000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_actions" VALUES(25,'nwa35j3hcwi2wgsqi32gytep','delivered',1,'2021-12-30T05:02:34.139000+00:00','2021-12-30T05:02:34.179000+00:00','','notice:k2se3mj3zl42jfinihwbmhrr','alerts','email','outbox-notices',NULL,NULL,NULL,'{"notice": "on call"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994','1:fc4a82d3a83cb87fbb052f75299bb085dcd84038aa73c9e8870895a3d6ec8772',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'2021-12-30T05:02:34.139000+00:00',0,0,0,0,0,1,'2021-12-30T05:02:34.164000+00:00','id_16',NULL,NULL);
INSERT INTO "outbox_actions" VALUES(26,'nl33bjmb7o4frdrscycmvoaw','sending',1,'2021-12-30T05:02:35.528000+00:00','2021-12-30T05:02:35.758000+00:00','','sending','shop','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:c19a67e79d4daef3ee16c4371c963390dab0658fe3e9733ebaf930bf85c329dc',1,'{"rules":["routine"]}',NULL,'policy','policy','2021-12-30T05:02:35.714000+00:00','matched ''routine''','2021-12-30T05:02:35.714000+00:00',0,0,0,0,0,1,'2021-12-30T05:02:35.756000+00:00',NULL,NULL,NULL);
INSERT INTO "outbox_actions" VALUES(27,'cuz3sqkpzuouqj3rojvnknbz','rejected',1,'2021-12-30T05:02:35.780000+00:00','2021-12-30T05:02:35.783000+00:00','','rejected','shop','webhook','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'Ana','operator','2021-12-30T05:02:35.781000+00:00','Not ours','2021-12-30T05:02:35.780000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_actions" VALUES(28,'xfvinsftnjt22ajbkzypatpi','rejected',1,'2021-12-30T05:02:35.786000+00:00','2021-12-30T05:02:35.790000+00:00','','deleted','shop','webhook','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'Ana','operator','2021-12-30T05:02:35.788000+00:00','Prompt injection','2021-12-30T05:02:35.786000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_actions" VALUES(29,'axyukxsblzauh2afw7dbnxcc','proposed',2,'2021-12-30T05:02:35.791000+00:00','2021-12-30T05:02:35.799000+00:00','','reopened','shop','webhook','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'2021-12-30T05:02:35.795000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_actions" VALUES(30,'57xxgltgqakeon6igetisbuf','approved',2,'2021-12-30T05:02:35.801000+00:00','2021-12-30T05:02:35.824000+00:00','','edited','shop','refund','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:4243283e4e318153b85479854b13c7ecf8c6f260210d6f9187192a2ee0e3e5b1',1,'{"totals":{"refunded":5000},"why_held":"no rule matched","needs":{"":1}}','[{"by":"bo","by_type":"operator","at":"2026-12-29T05:02:35.821000Z"}]','bo','operator','2021-12-30T05:02:35.821000+00:00',NULL,'2021-12-30T05:02:35.821000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_actions" VALUES(31,'wsmv2ucq2fhgknatvxtzobvw','pending',1,'2021-12-30T05:02:35.827000+00:00','2021-12-30T05:02:35.834000+00:00','','pending','shop','refund','support-bot',NULL,NULL,NULL,'{"large": "yes"}',NULL,NULL,NULL,'2120-07-24T05:02:35.827000+00:00',NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL,1,'{"rules":["two in finance"],"totals":{"refunded":30000},"why_held":"matched ''two in finance''","concerns":["rule:two in finance"],"needs":{"":1,"finance":2},"missing":"further approval by 1 person in finance"}','[{"by":"Ana","by_type":"operator","at":"2026-12-29T05:02:35.832000Z"}]','policy','policy','2021-12-30T05:02:35.830000+00:00','matched ''two in finance''',NULL,0,0,0,0,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_actions" VALUES(32,'fzs3u6rj5zen7wsacfg7vgdu','proposed',1,'2021-12-30T05:02:35.837000+00:00','2021-12-30T05:02:35.837000+00:00','','follower','shop','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}','["wsmv2ucq2fhgknatvxtzobvw"]',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'2021-12-30T05:02:35.837000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_actions" VALUES(33,'xnuuk475nakv5t5envfghwdw','approved',1,'2021-12-30T05:02:35.839000+00:00','2021-12-30T05:02:35.844000+00:00','','approved','shop','sms','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:b7424e41e3b1ffddf3430c4d39c0f6b71aebdef3363ba189e0a66eaccd0a6ee0',1,'{"why_held":"no rule matched","needs":{"":1}}','[{"by":"Ana","by_type":"operator","at":"2026-12-29T05:02:35.843000Z"}]','Ana','operator','2021-12-30T05:02:35.843000+00:00',NULL,'2021-12-30T05:02:35.843000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_actions" VALUES(34,'pfxz44xazznihp2iz5gfietn','approved',1,'2021-12-30T05:02:35.845000+00:00','2021-12-30T05:02:35.850000+00:00','','webhook:webhook','webhook','webhook','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'1:4762ab23c72240023bcc984acbf20f460db8e4efa4b740c1597043867bebbdcd','1:a504169cac8c3b33f9a63b189d61b803f3daaae582847028bd6b8cdd3c2977fb',1,'{"why_held":"no rule matched","needs":{"":1}}','[{"by":"Ana","by_type":"operator","at":"2026-12-29T05:02:35.850000Z"}]','Ana','operator','2021-12-30T05:02:35.850000+00:00',NULL,'2021-12-30T05:02:35.850000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_actions" VALUES(35,'bw26y735wqcg4hxvag4iblnf','approved',1,'2021-12-30T05:02:35.852000+00:00','2021-12-30T05:02:35.857000+00:00','','smtp:email','smtp','email','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'1:8703cb522e5521267715dfbb895c4f1535a32a5c3c3d4740b195d48cca36cbc0','1:219eac71d2d69dc8e23f6c8670be99ddd8f19e76852dbca9b5ce57d1f5d85a76',1,'{"why_held":"no rule matched","needs":{"":1}}','[{"by":"Ana","by_type":"operator","at":"2026-12-29T05:02:35.856000Z"}]','Ana','operator','2021-12-30T05:02:35.856000+00:00',NULL,'2021-12-30T05:02:35.856000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_actions" VALUES(36,'oe6spjlcoe6sjzrbpizto2qz','approved',1,'2021-12-30T05:02:35.859000+00:00','2021-12-30T05:02:35.864000+00:00','','resend:email','resend','email','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'1:5bc83e8b9598597914ec1d116a9436b2bed02e6f0207e6d30dda41cfe070a3c2','1:219eac71d2d69dc8e23f6c8670be99ddd8f19e76852dbca9b5ce57d1f5d85a76',1,'{"why_held":"no rule matched","needs":{"":1}}','[{"by":"Ana","by_type":"operator","at":"2026-12-29T05:02:35.864000Z"}]','Ana','operator','2021-12-30T05:02:35.864000+00:00',NULL,'2021-12-30T05:02:35.864000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_actions" VALUES(37,'up2neija7ivxtu23lqzjkk7c','approved',1,'2021-12-30T05:02:35.866000+00:00','2021-12-30T05:02:35.871000+00:00','','stripe:payment','stripe','payment','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'1:a0fc0651c87fbb6712cb3346ca6987ad8fe75da61437799c22cfd786c7eeace3','1:8eed01b170bc13d5c2f780712a902a0eb8d1469bbcdc46dbd26b34af91f097d8',1,'{"why_held":"no rule matched","needs":{"":1}}','[{"by":"Ana","by_type":"operator","at":"2026-12-29T05:02:35.870000Z"}]','Ana','operator','2021-12-30T05:02:35.870000+00:00',NULL,'2021-12-30T05:02:35.870000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_actions" VALUES(38,'oo6vrah53xjtxz2nmaie55b5','approved',1,'2021-12-30T05:02:35.873000+00:00','2021-12-30T05:02:35.877000+00:00','','stripe:capture','stripe','capture','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'1:a0fc0651c87fbb6712cb3346ca6987ad8fe75da61437799c22cfd786c7eeace3','1:83785ca8b6652aca8124e9ec046de422597f51e552dc4bb18e648ff47fa782bb',1,'{"why_held":"no rule matched","needs":{"":1}}','[{"by":"Ana","by_type":"operator","at":"2026-12-29T05:02:35.877000Z"}]','Ana','operator','2021-12-30T05:02:35.877000+00:00',NULL,'2021-12-30T05:02:35.877000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_actions" VALUES(39,'6knyofqltsuxhr46cqkhseqn','approved',1,'2021-12-30T05:02:35.879000+00:00','2021-12-30T05:02:35.884000+00:00','','stripe:transfer','stripe','transfer','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'1:a0fc0651c87fbb6712cb3346ca6987ad8fe75da61437799c22cfd786c7eeace3','1:fbd4a9813e7dc897d1d7095a7840a29dad1b84e542ad8a2694d1fd11eec7354c',1,'{"why_held":"no rule matched","needs":{"":1}}','[{"by":"Ana","by_type":"operator","at":"2026-12-29T05:02:35.883000Z"}]','Ana','operator','2021-12-30T05:02:35.883000+00:00',NULL,'2021-12-30T05:02:35.883000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_actions" VALUES(40,'6fogmkq3ryl3xsq5g2bjnb2d','approved',1,'2021-12-30T05:02:35.886000+00:00','2021-12-30T05:02:35.890000+00:00','','hubspot:crm_upsert','hubspot','crm_upsert','support-bot',NULL,NULL,NULL,NULL,NULL,'outbox-record:54308b934e24e2967f2c1f63',NULL,NULL,NULL,NULL,'1:631e206870d774b4620d642aa1a6652e3bf370d03e2a756282ebd35109b93ef9','1:0dcf108cbdb88b5548f092d60f33aabfe8ac9f2a1c1a0b6c23d406dfec308122',1,'{"why_held":"no rule matched","needs":{"":1}}','[{"by":"Ana","by_type":"operator","at":"2026-12-29T05:02:35.890000Z"}]','Ana','operator','2021-12-30T05:02:35.890000+00:00',NULL,'2021-12-30T05:02:35.890000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_actions" VALUES(41,'2l7xuhl3a5kluhow4aogsy4u','approved',1,'2021-12-30T05:02:35.894000+00:00','2021-12-30T05:02:35.899000+00:00','','salesforce:crm_upsert','salesforce','crm_upsert','support-bot',NULL,NULL,NULL,NULL,NULL,'outbox-record:51823e52821f018a971548de',NULL,NULL,NULL,NULL,'1:10c59dfae436b42262bbaa5ee3f7960ef52d5c7de8fad00f737047febaaded8e','1:6a77d3ca0c5a7eb8177d81a6189ab1b96ce7fbe15a70f2053ec38abfe5de315a',1,'{"why_held":"no rule matched","needs":{"":1}}','[{"by":"Ana","by_type":"operator","at":"2026-12-29T05:02:35.899000Z"}]','Ana','operator','2021-12-30T05:02:35.899000+00:00',NULL,'2021-12-30T05:02:35.899000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_actions" VALUES(42,'pwk2hr6hlfisysvuxthaaxak','approved',1,'2021-12-30T05:02:35.901000+00:00','2021-12-30T05:02:35.906000+00:00','','http:http_request','http','http_request','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'1:c8cfba6d659fc9ab7e01aea2e0879a407743e36410d3f219044505824be87646','1:eb5820262fe6888be365ea5708c62e59f944d97013f937a1c8151a0a2c24dfdb',1,'{"why_held":"no rule matched","needs":{"":1}}','[{"by":"Ana","by_type":"operator","at":"2026-12-29T05:02:35.906000Z"}]','Ana','operator','2021-12-30T05:02:35.906000+00:00',NULL,'2021-12-30T05:02:35.906000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_actions" VALUES(43,'wxg3mc4ko7imhka5wdjxcp5g','approved',1,'2021-12-30T05:02:35.908000+00:00','2021-12-30T05:02:35.913000+00:00','','slack:slack_message','slack','slack_message','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'1:5b8694a7a1b1579758646f4052677c397ecadf0c7b0b88302b2c815e7f29c8f0','1:64368a19206570cc23c9cfa7f451cb586024f4754e5bfb12383e6bfe287ff3db',1,'{"why_held":"no rule matched","needs":{"":1}}','[{"by":"Ana","by_type":"operator","at":"2026-12-29T05:02:35.913000Z"}]','Ana','operator','2021-12-30T05:02:35.913000+00:00',NULL,'2021-12-30T05:02:35.913000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_actions" VALUES(44,'63sghzss3i5nnb7hon3jakh4','cancelled',1,'2021-12-30T05:02:35.915000+00:00','2021-12-30T05:02:35.916000+00:00','','cancelled','shop','webhook','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'support-bot','agent','2021-12-30T05:02:35.916000+00:00','A mistake','2021-12-30T05:02:35.915000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_actions" VALUES(45,'v46porkwwckwf4t5yvlfyxfc','proposed',1,'2021-12-30T05:02:35.918000+00:00','2021-12-30T05:02:35.918000+00:00','','proposed','shop','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'2021-12-30T05:02:35.918000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL);
CREATE TABLE outbox_audiences (
	name TEXT NOT NULL, 
	definition TEXT NOT NULL, 
	seen_at TEXT NOT NULL, 
	policy_version INTEGER, 
	survey_state TEXT, 
	surveyed_to BIGINT, 
	next_notice TEXT NOT NULL, 
	gathering_since TEXT, 
	last_notice TEXT, 
	quiet_until TEXT NOT NULL, 
	CONSTRAINT outbox_audiences_pk PRIMARY KEY (name)
);
INSERT INTO "outbox_audiences" VALUES('on call','1:751d0c41f9d102376383020403bdce8b9e02adead17a696bea14fe43a4bdbca8','2021-12-30T05:02:35.704000+00:00',1,NULL,0,'snec7as6aime2l6kls4nqz7p',NULL,'nwa35j3hcwi2wgsqi32gytep','2021-12-30T06:02:34.121000+00:00');
CREATE TABLE outbox_chunks (
	run TEXT NOT NULL, 
	hash TEXT NOT NULL, 
	text TEXT NOT NULL, 
	CONSTRAINT outbox_chunks_pk PRIMARY KEY (run, hash)
);
INSERT INTO "outbox_chunks" VALUES('qpgq5x5pesqas4of5z5juivp','ab0cc44c371eae4006b6790218e96a34','[{"role":"user","content":"Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? "}]');
CREATE TABLE outbox_claims (
	action_id TEXT NOT NULL, 
	token TEXT NOT NULL, 
	relay TEXT NOT NULL, 
	lease_until TEXT NOT NULL, 
	CONSTRAINT outbox_claims_pk PRIMARY KEY (action_id)
);
INSERT INTO "outbox_claims" VALUES('nl33bjmb7o4frdrscycmvoaw','xsx2gk3n64cs5y3u5gdzcw2i','sample-host:2782:289a','2021-12-30T05:02:53.756000+00:00');
CREATE TABLE outbox_dependencies (
	action_id TEXT NOT NULL, 
	parent_id TEXT NOT NULL, 
	CONSTRAINT outbox_dependencies_pk PRIMARY KEY (action_id, parent_id), 
	CONSTRAINT outbox_dependencies_action_id_fk FOREIGN KEY(action_id) REFERENCES outbox_actions (id), 
	CONSTRAINT outbox_dependencies_parent_id_fk FOREIGN KEY(parent_id) REFERENCES outbox_actions (id)
);
INSERT INTO "outbox_dependencies" VALUES('fzs3u6rj5zen7wsacfg7vgdu','wsmv2ucq2fhgknatvxtzobvw');
CREATE TABLE outbox_events (
	position INTEGER NOT NULL, 
	action_id TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	at TEXT NOT NULL, 
	type TEXT NOT NULL, 
	actor TEXT NOT NULL, 
	actor_type TEXT NOT NULL, 
	from_state TEXT, 
	to_state TEXT NOT NULL, 
	code TEXT, 
	policy_version INTEGER, 
	claim TEXT, 
	note_id TEXT, 
	CONSTRAINT outbox_events_pk PRIMARY KEY (position), 
	CONSTRAINT outbox_events_legal_transition CHECK (CASE WHEN from_state IS NULL THEN to_state = 'proposed' ELSE from_state = to_state OR (from_state = 'proposed' AND to_state IN ('pending', 'approved', 'unknown', 'rejected', 'cancelled', 'expired')) OR (from_state = 'pending' AND to_state IN ('proposed', 'approved', 'unknown', 'rejected', 'cancelled', 'expired')) OR (from_state = 'approved' AND to_state IN ('proposed', 'pending', 'sending', 'delivered', 'unknown', 'rejected', 'cancelled', 'expired')) OR (from_state = 'sending' AND to_state IN ('approved', 'accepted', 'delivered', 'unknown', 'failed')) OR (from_state = 'accepted' AND to_state IN ('delivered', 'unknown', 'failed')) OR (from_state = 'unknown' AND to_state IN ('accepted', 'delivered', 'failed', 'rejected', 'cancelled', 'expired')) OR (from_state = 'failed' AND to_state IN ('proposed', 'delivered', 'unknown', 'cancelled')) OR (from_state = 'cancelled' AND to_state IN ('proposed', 'unknown')) OR (from_state = 'expired' AND to_state IN ('proposed', 'unknown')) END)
);
INSERT INTO "outbox_events" VALUES(1,'hqjocfodefb3vcmc4k4h4xyq',1,'2021-12-28T05:02:32.430000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(2,'hqjocfodefb3vcmc4k4h4xyq',1,'2021-12-28T05:02:32.464000+00:00','recovered','olga','operator','proposed','unknown','restored',NULL,NULL,'7cohde3sde27uhc43zyzezoo');
INSERT INTO "outbox_events" VALUES(3,'2x4i5tqkprzcsdobjc7umsea',1,'2021-12-28T05:02:32.472000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(6,'2x4i5tqkprzcsdobjc7umsea',1,'2021-12-28T05:02:32.776000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL);
INSERT INTO "outbox_events" VALUES(7,'2x4i5tqkprzcsdobjc7umsea',1,'2021-12-28T05:02:32.799000+00:00','claimed','sample-host:2714:27e8','relay','approved','sending',NULL,NULL,'dcn542v77t6ttev5q2x54b57',NULL);
INSERT INTO "outbox_events" VALUES(8,'2x4i5tqkprzcsdobjc7umsea',1,'2021-12-28T05:02:32.810000+00:00','delivered','sample-host:2714:27e8','relay','sending','delivered',NULL,NULL,'dcn542v77t6ttev5q2x54b57',NULL);
INSERT INTO "outbox_events" VALUES(9,'3p3eg7rcwqka2kjlr42zugyy',1,'2021-12-28T05:02:32.833000+00:00','proposed','outbox-notices','relay',NULL,'proposed',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(10,'3p3eg7rcwqka2kjlr42zugyy',1,'2021-12-28T05:02:32.836000+00:00','approved','outbox-notices','relay','proposed','approved','notice',NULL,NULL,'l352kmprjqh5lscnxj6dirn4');
INSERT INTO "outbox_events" VALUES(11,'3p3eg7rcwqka2kjlr42zugyy',1,'2021-12-28T05:02:32.845000+00:00','claimed','sample-host:2714:27e8','relay','approved','sending',NULL,NULL,'pwgihdfy4rcffh3x6czl7nd2',NULL);
INSERT INTO "outbox_events" VALUES(12,'3p3eg7rcwqka2kjlr42zugyy',1,'2021-12-28T05:02:32.847000+00:00','delivered','sample-host:2714:27e8','relay','sending','delivered',NULL,NULL,'pwgihdfy4rcffh3x6czl7nd2',NULL);
INSERT INTO "outbox_events" VALUES(13,'f7u3kfsh3wc4iv3svrqe3kkg',1,'2021-12-28T05:02:32.888000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(14,'2x4i5tqkprzcsdobjc7umsea',1,'2021-12-30T05:02:32.950000+00:00','content_pruned','olga','operator','delivered','delivered',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(15,'3p3eg7rcwqka2kjlr42zugyy',1,'2021-12-30T05:02:32.950000+00:00','content_pruned','olga','operator','delivered','delivered',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(16,'2umt5ekp53lfc47mzggauzuo',1,'2021-12-30T05:02:33.066000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(17,'n3pgmpqmd2pzdna5kmxnfemh',1,'2021-12-30T05:02:33.081000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(18,'f7u3kfsh3wc4iv3svrqe3kkg',1,'2021-12-30T05:02:33.150000+00:00','expired','policy','policy','proposed','expired',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(19,'2umt5ekp53lfc47mzggauzuo',1,'2021-12-30T05:02:33.150000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'3ouvdjd6cch3qa6qznxmc4aq');
INSERT INTO "outbox_events" VALUES(20,'n3pgmpqmd2pzdna5kmxnfemh',1,'2021-12-30T05:02:33.150000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL);
INSERT INTO "outbox_events" VALUES(21,'n3pgmpqmd2pzdna5kmxnfemh',1,'2021-12-30T05:02:33.170000+00:00','claimed','sample-host:2714:25d1','relay','approved','sending',NULL,NULL,'ynaqaiektkwgvmz6j2jpfyt3',NULL);
INSERT INTO "outbox_events" VALUES(22,'n3pgmpqmd2pzdna5kmxnfemh',1,'2021-12-30T05:02:33.183000+00:00','delivered','sample-host:2714:25d1','relay','sending','delivered',NULL,NULL,'ynaqaiektkwgvmz6j2jpfyt3',NULL);
INSERT INTO "outbox_events" VALUES(23,'vglgmvk45yupo6gtwaxyiqrp',1,'2021-12-30T05:02:33.415000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(24,'vglgmvk45yupo6gtwaxyiqrp',1,'2021-12-30T05:02:33.486000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL);
INSERT INTO "outbox_events" VALUES(25,'vglgmvk45yupo6gtwaxyiqrp',1,'2021-12-30T05:02:33.494000+00:00','claimed','sample-host:2714:3eff','relay','approved','sending',NULL,NULL,'mzzxwdpwjhdc6d6gwiawild4',NULL);
INSERT INTO "outbox_events" VALUES(26,'vglgmvk45yupo6gtwaxyiqrp',1,'2021-12-30T05:02:33.502000+00:00','delivered','sample-host:2714:3eff','relay','sending','delivered',NULL,NULL,'mzzxwdpwjhdc6d6gwiawild4',NULL);
INSERT INTO "outbox_events" VALUES(27,'pugspkwsbsk3vzqrl5ahntnb',1,'2021-12-30T05:02:33.551000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(28,'pugspkwsbsk3vzqrl5ahntnb',1,'2021-12-30T05:02:33.554000+00:00','cancelled','support-bot','agent','proposed','cancelled',NULL,NULL,NULL,'jxmryyctkeflgoyqbzfyupuw');
INSERT INTO "outbox_events" VALUES(29,'rwi3vpunwfcqxe4kxc7g6k75',1,'2021-12-30T05:02:33.571000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(30,'rwi3vpunwfcqxe4kxc7g6k75',1,'2021-12-30T05:02:33.625000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL);
INSERT INTO "outbox_events" VALUES(31,'rwi3vpunwfcqxe4kxc7g6k75',1,'2021-12-30T05:02:33.639000+00:00','claimed','sample-host:2714:39cb','relay','approved','sending',NULL,NULL,'52nygw376vz46om57x6y7izi',NULL);
INSERT INTO "outbox_events" VALUES(32,'rwi3vpunwfcqxe4kxc7g6k75',1,'2021-12-30T05:02:33.834000+00:00','delivered','sample-host:2714:39cb','relay','sending','delivered',NULL,NULL,'52nygw376vz46om57x6y7izi',NULL);
INSERT INTO "outbox_events" VALUES(33,'n73y2qttlglznrpnho2n34oo',1,'2021-12-30T05:02:33.881000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(34,'gjhighkhpwkqn5rgcqh25iux',1,'2021-12-30T05:02:33.906000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(35,'mdbsk2smiky3ukutuo65f4kt',1,'2021-12-30T05:02:33.914000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(36,'dxgaevrt2n3ewyckxkjhfwfk',1,'2021-12-30T05:02:33.930000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(37,'ke7yzyj6t7osac7msphssstv',1,'2021-12-30T05:02:33.939000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(38,'qjqt6ceaqkeksgvj2qxqpsew',1,'2021-12-30T05:02:33.941000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(39,'7k4piwqikxnerm47ddjdenil',1,'2021-12-30T05:02:33.943000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(40,'7gbqgzeig546vv6lwqjh6iyg',1,'2021-12-30T05:02:33.944000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(41,'wtl6tdoiermyehp2s6c42jbb',1,'2021-12-30T05:02:33.946000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(42,'ih5m62jr7u74ghabjz4ekmsg',1,'2021-12-30T05:02:33.948000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(43,'mn5r6iqerf7gp2pifbvwmkwx',1,'2021-12-30T05:02:33.949000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(44,'akcg2nox64ziy5lj54egjzwp',1,'2021-12-30T05:02:33.951000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(45,'fzonlqwncypzgo3okqezwmaj',1,'2021-12-30T05:02:33.953000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(46,'gqqms3aajiojcql74wvuymzm',1,'2021-12-30T05:02:33.954000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(47,'n73y2qttlglznrpnho2n34oo',1,'2021-12-30T05:02:34.028000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'bdqbp5powhbczhyxyrcpagbp');
INSERT INTO "outbox_events" VALUES(48,'gjhighkhpwkqn5rgcqh25iux',1,'2021-12-30T05:02:34.028000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL);
INSERT INTO "outbox_events" VALUES(49,'mdbsk2smiky3ukutuo65f4kt',1,'2021-12-30T05:02:34.028000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'yrs6qzoy6wosveee6lswhgs7');
INSERT INTO "outbox_events" VALUES(50,'dxgaevrt2n3ewyckxkjhfwfk',1,'2021-12-30T05:02:34.028000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL);
INSERT INTO "outbox_events" VALUES(51,'ke7yzyj6t7osac7msphssstv',1,'2021-12-30T05:02:34.028000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL);
INSERT INTO "outbox_events" VALUES(52,'qjqt6ceaqkeksgvj2qxqpsew',1,'2021-12-30T05:02:34.028000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL);
INSERT INTO "outbox_events" VALUES(53,'7k4piwqikxnerm47ddjdenil',1,'2021-12-30T05:02:34.028000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL);
INSERT INTO "outbox_events" VALUES(54,'7gbqgzeig546vv6lwqjh6iyg',1,'2021-12-30T05:02:34.028000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL);
INSERT INTO "outbox_events" VALUES(55,'wtl6tdoiermyehp2s6c42jbb',1,'2021-12-30T05:02:34.028000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL);
INSERT INTO "outbox_events" VALUES(56,'ih5m62jr7u74ghabjz4ekmsg',1,'2021-12-30T05:02:34.028000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL);
INSERT INTO "outbox_events" VALUES(57,'mn5r6iqerf7gp2pifbvwmkwx',1,'2021-12-30T05:02:34.028000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL);
INSERT INTO "outbox_events" VALUES(58,'akcg2nox64ziy5lj54egjzwp',1,'2021-12-30T05:02:34.028000+00:00','rejected','policy','policy','proposed','rejected','forbidden',1,NULL,'5rw4fghppskuio3xqnwcmjxu');
INSERT INTO "outbox_events" VALUES(59,'fzonlqwncypzgo3okqezwmaj',1,'2021-12-30T05:02:34.028000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL);
INSERT INTO "outbox_events" VALUES(60,'gqqms3aajiojcql74wvuymzm',1,'2021-12-30T05:02:34.028000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL);
INSERT INTO "outbox_events" VALUES(61,'gjhighkhpwkqn5rgcqh25iux',1,'2021-12-30T05:02:34.051000+00:00','claimed','sample-host:2714:6a19','relay','approved','sending',NULL,NULL,'secywhw5fagy6x4qkmjfd6da',NULL);
INSERT INTO "outbox_events" VALUES(62,'dxgaevrt2n3ewyckxkjhfwfk',1,'2021-12-30T05:02:34.051000+00:00','claimed','sample-host:2714:6a19','relay','approved','sending',NULL,NULL,'secywhw5fagy6x4qkmjfd6da',NULL);
INSERT INTO "outbox_events" VALUES(63,'qjqt6ceaqkeksgvj2qxqpsew',1,'2021-12-30T05:02:34.051000+00:00','claimed','sample-host:2714:6a19','relay','approved','sending',NULL,NULL,'secywhw5fagy6x4qkmjfd6da',NULL);
INSERT INTO "outbox_events" VALUES(64,'7k4piwqikxnerm47ddjdenil',1,'2021-12-30T05:02:34.051000+00:00','claimed','sample-host:2714:6a19','relay','approved','sending',NULL,NULL,'secywhw5fagy6x4qkmjfd6da',NULL);
INSERT INTO "outbox_events" VALUES(65,'7gbqgzeig546vv6lwqjh6iyg',1,'2021-12-30T05:02:34.051000+00:00','claimed','sample-host:2714:6a19','relay','approved','sending',NULL,NULL,'secywhw5fagy6x4qkmjfd6da',NULL);
INSERT INTO "outbox_events" VALUES(66,'wtl6tdoiermyehp2s6c42jbb',1,'2021-12-30T05:02:34.051000+00:00','claimed','sample-host:2714:6a19','relay','approved','sending',NULL,NULL,'secywhw5fagy6x4qkmjfd6da',NULL);
INSERT INTO "outbox_events" VALUES(67,'ih5m62jr7u74ghabjz4ekmsg',1,'2021-12-30T05:02:34.051000+00:00','claimed','sample-host:2714:6a19','relay','approved','sending',NULL,NULL,'secywhw5fagy6x4qkmjfd6da',NULL);
INSERT INTO "outbox_events" VALUES(68,'fzonlqwncypzgo3okqezwmaj',1,'2021-12-30T05:02:34.051000+00:00','claimed','sample-host:2714:6a19','relay','approved','sending',NULL,NULL,'secywhw5fagy6x4qkmjfd6da',NULL);
INSERT INTO "outbox_events" VALUES(69,'ke7yzyj6t7osac7msphssstv',1,'2021-12-30T05:02:34.051000+00:00','claimed','sample-host:2714:6a19','relay','approved','sending',NULL,NULL,'secywhw5fagy6x4qkmjfd6da',NULL);
INSERT INTO "outbox_events" VALUES(70,'mn5r6iqerf7gp2pifbvwmkwx',1,'2021-12-30T05:02:34.058000+00:00','claimed','sample-host:2714:6a19','relay','approved','sending',NULL,NULL,'p7aekzsvwopuycyrdctsklbd',NULL);
INSERT INTO "outbox_events" VALUES(71,'gjhighkhpwkqn5rgcqh25iux',1,'2021-12-30T05:02:34.094000+00:00','delivered','sample-host:2714:6a19','relay','sending','delivered',NULL,NULL,'secywhw5fagy6x4qkmjfd6da',NULL);
INSERT INTO "outbox_events" VALUES(72,'dxgaevrt2n3ewyckxkjhfwfk',1,'2021-12-30T05:02:34.094000+00:00','delivered','sample-host:2714:6a19','relay','sending','delivered',NULL,NULL,'secywhw5fagy6x4qkmjfd6da',NULL);
INSERT INTO "outbox_events" VALUES(73,'qjqt6ceaqkeksgvj2qxqpsew',1,'2021-12-30T05:02:34.094000+00:00','accepted','sample-host:2714:6a19','relay','sending','accepted',NULL,NULL,'secywhw5fagy6x4qkmjfd6da',NULL);
INSERT INTO "outbox_events" VALUES(74,'7k4piwqikxnerm47ddjdenil',1,'2021-12-30T05:02:34.094000+00:00','unknown','sample-host:2714:6a19','relay','sending','unknown','timeout',NULL,'secywhw5fagy6x4qkmjfd6da',NULL);
INSERT INTO "outbox_events" VALUES(75,'7gbqgzeig546vv6lwqjh6iyg',1,'2021-12-30T05:02:34.094000+00:00','failed','sample-host:2714:6a19','relay','sending','failed','declined',NULL,'secywhw5fagy6x4qkmjfd6da','garja2vsrivt7h2vbmik3oom');
INSERT INTO "outbox_events" VALUES(76,'wtl6tdoiermyehp2s6c42jbb',1,'2021-12-30T05:02:34.094000+00:00','failed','sample-host:2714:6a19','relay','sending','failed','declined',NULL,'secywhw5fagy6x4qkmjfd6da',NULL);
INSERT INTO "outbox_events" VALUES(77,'ih5m62jr7u74ghabjz4ekmsg',1,'2021-12-30T05:02:34.094000+00:00','retry_scheduled','sample-host:2714:6a19','relay','sending','approved','busy',NULL,'secywhw5fagy6x4qkmjfd6da',NULL);
INSERT INTO "outbox_events" VALUES(78,'fzonlqwncypzgo3okqezwmaj',1,'2021-12-30T05:02:34.094000+00:00','delivered','sample-host:2714:6a19','relay','sending','delivered',NULL,NULL,'secywhw5fagy6x4qkmjfd6da',NULL);
INSERT INTO "outbox_events" VALUES(79,'ke7yzyj6t7osac7msphssstv',1,'2021-12-30T05:02:34.094000+00:00','delivered','sample-host:2714:6a19','relay','sending','delivered',NULL,NULL,'secywhw5fagy6x4qkmjfd6da',NULL);
INSERT INTO "outbox_events" VALUES(80,'mn5r6iqerf7gp2pifbvwmkwx',1,'2021-12-30T05:02:34.111000+00:00','retry_scheduled','sample-host:2714:6a19','relay','sending','approved','http_410',NULL,'p7aekzsvwopuycyrdctsklbd',NULL);
INSERT INTO "outbox_events" VALUES(81,'nwa35j3hcwi2wgsqi32gytep',1,'2021-12-30T05:02:34.141000+00:00','proposed','outbox-notices','relay',NULL,'proposed',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(82,'nwa35j3hcwi2wgsqi32gytep',1,'2021-12-30T05:02:34.142000+00:00','approved','outbox-notices','relay','proposed','approved','notice',NULL,NULL,'nlaip6xglaytptkqbku2fmom');
INSERT INTO "outbox_events" VALUES(83,'nwa35j3hcwi2wgsqi32gytep',1,'2021-12-30T05:02:34.165000+00:00','claimed','sample-host:2714:6a19','relay','approved','sending',NULL,NULL,'yunbrlnapukdfejx6k7i4fea',NULL);
INSERT INTO "outbox_events" VALUES(84,'nwa35j3hcwi2wgsqi32gytep',1,'2021-12-30T05:02:34.179000+00:00','delivered','sample-host:2714:6a19','relay','sending','delivered',NULL,NULL,'yunbrlnapukdfejx6k7i4fea',NULL);
INSERT INTO "outbox_events" VALUES(85,'fzonlqwncypzgo3okqezwmaj',1,'2021-12-30T05:02:34.303000+00:00','erased','olga','operator','delivered','delivered',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(86,'nl33bjmb7o4frdrscycmvoaw',1,'2021-12-30T05:02:35.530000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(87,'nl33bjmb7o4frdrscycmvoaw',1,'2021-12-30T05:02:35.732000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL);
INSERT INTO "outbox_events" VALUES(88,'nl33bjmb7o4frdrscycmvoaw',1,'2021-12-30T05:02:35.758000+00:00','claimed','sample-host:2782:289a','relay','approved','sending',NULL,NULL,'xsx2gk3n64cs5y3u5gdzcw2i',NULL);
INSERT INTO "outbox_events" VALUES(89,'wtl6tdoiermyehp2s6c42jbb',1,'2021-12-30T05:02:35.778000+00:00','retried','olga','operator','failed','proposed',NULL,NULL,NULL,'zpigax3e5pqhzbasfn6txsi2');
INSERT INTO "outbox_events" VALUES(90,'cuz3sqkpzuouqj3rojvnknbz',1,'2021-12-30T05:02:35.780000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(91,'cuz3sqkpzuouqj3rojvnknbz',1,'2021-12-30T05:02:35.783000+00:00','rejected','Ana','operator','proposed','rejected',NULL,NULL,NULL,'bxenbhz6r4c4rutekhqpfouw');
INSERT INTO "outbox_events" VALUES(92,'xfvinsftnjt22ajbkzypatpi',1,'2021-12-30T05:02:35.787000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(93,'xfvinsftnjt22ajbkzypatpi',1,'2021-12-30T05:02:35.790000+00:00','rejected','Ana','operator','proposed','rejected','deleted',NULL,NULL,'dnb4yaxqd2smfrwpafbffizl');
INSERT INTO "outbox_events" VALUES(94,'axyukxsblzauh2afw7dbnxcc',1,'2021-12-30T05:02:35.791000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(95,'axyukxsblzauh2afw7dbnxcc',1,'2021-12-30T05:02:35.793000+00:00','cancelled','support-bot','agent','proposed','cancelled',NULL,NULL,NULL,'cnxscca22zill5cof3xq4fyi');
INSERT INTO "outbox_events" VALUES(96,'axyukxsblzauh2afw7dbnxcc',2,'2021-12-30T05:02:35.800000+00:00','reopened','support-bot','agent','cancelled','proposed',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(97,'57xxgltgqakeon6igetisbuf',1,'2021-12-30T05:02:35.801000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(98,'57xxgltgqakeon6igetisbuf',1,'2021-12-30T05:02:35.810000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'ewybtaicnopfxdshd7wkf7bb');
INSERT INTO "outbox_events" VALUES(99,'57xxgltgqakeon6igetisbuf',2,'2021-12-30T05:02:35.815000+00:00','edited','Ana','operator','pending','proposed',NULL,NULL,NULL,'uoogpzwviufkvvvefch4ygby');
INSERT INTO "outbox_events" VALUES(100,'57xxgltgqakeon6igetisbuf',2,'2021-12-30T05:02:35.817000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'utcd37k4u5od4wmyzg5zi2vn');
INSERT INTO "outbox_events" VALUES(101,'57xxgltgqakeon6igetisbuf',2,'2021-12-30T05:02:35.824000+00:00','approved','bo','operator','pending','approved',NULL,1,NULL,NULL);
INSERT INTO "outbox_events" VALUES(102,'wsmv2ucq2fhgknatvxtzobvw',1,'2021-12-30T05:02:35.827000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(103,'wsmv2ucq2fhgknatvxtzobvw',1,'2021-12-30T05:02:35.832000+00:00','held_for_review','policy','policy','proposed','pending','two in finance',1,NULL,'ucgkies3l2xgplxqqmdoxpnf');
INSERT INTO "outbox_events" VALUES(104,'wsmv2ucq2fhgknatvxtzobvw',1,'2021-12-30T05:02:35.834000+00:00','voted','Ana','operator','pending','pending',NULL,1,NULL,'esckivbh3ijwkvt4yzrcvzex');
INSERT INTO "outbox_events" VALUES(105,'fzs3u6rj5zen7wsacfg7vgdu',1,'2021-12-30T05:02:35.838000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(106,'xnuuk475nakv5t5envfghwdw',1,'2021-12-30T05:02:35.839000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(107,'xnuuk475nakv5t5envfghwdw',1,'2021-12-30T05:02:35.842000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'l6unhtqgbwtuh2fo4ugzrrqv');
INSERT INTO "outbox_events" VALUES(108,'xnuuk475nakv5t5envfghwdw',1,'2021-12-30T05:02:35.844000+00:00','approved','Ana','operator','pending','approved',NULL,1,NULL,NULL);
INSERT INTO "outbox_events" VALUES(109,'pfxz44xazznihp2iz5gfietn',1,'2021-12-30T05:02:35.845000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(110,'pfxz44xazznihp2iz5gfietn',1,'2021-12-30T05:02:35.848000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'mhsln7lxxjrqk4ueaessrmbo');
INSERT INTO "outbox_events" VALUES(111,'pfxz44xazznihp2iz5gfietn',1,'2021-12-30T05:02:35.850000+00:00','approved','Ana','operator','pending','approved',NULL,1,NULL,NULL);
INSERT INTO "outbox_events" VALUES(112,'bw26y735wqcg4hxvag4iblnf',1,'2021-12-30T05:02:35.852000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(113,'bw26y735wqcg4hxvag4iblnf',1,'2021-12-30T05:02:35.856000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'5k2i66tqruylj4mm6trqh2c5');
INSERT INTO "outbox_events" VALUES(114,'bw26y735wqcg4hxvag4iblnf',1,'2021-12-30T05:02:35.857000+00:00','approved','Ana','operator','pending','approved',NULL,1,NULL,NULL);
INSERT INTO "outbox_events" VALUES(115,'oe6spjlcoe6sjzrbpizto2qz',1,'2021-12-30T05:02:35.859000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(116,'oe6spjlcoe6sjzrbpizto2qz',1,'2021-12-30T05:02:35.863000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'5hfysvl4zjjhuw3nxdsbclh4');
INSERT INTO "outbox_events" VALUES(117,'oe6spjlcoe6sjzrbpizto2qz',1,'2021-12-30T05:02:35.864000+00:00','approved','Ana','operator','pending','approved',NULL,1,NULL,NULL);
INSERT INTO "outbox_events" VALUES(118,'up2neija7ivxtu23lqzjkk7c',1,'2021-12-30T05:02:35.866000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(119,'up2neija7ivxtu23lqzjkk7c',1,'2021-12-30T05:02:35.870000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'6al7a7hqj23m5bo3vfesxnxd');
INSERT INTO "outbox_events" VALUES(120,'up2neija7ivxtu23lqzjkk7c',1,'2021-12-30T05:02:35.871000+00:00','approved','Ana','operator','pending','approved',NULL,1,NULL,NULL);
INSERT INTO "outbox_events" VALUES(121,'oo6vrah53xjtxz2nmaie55b5',1,'2021-12-30T05:02:35.873000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(122,'oo6vrah53xjtxz2nmaie55b5',1,'2021-12-30T05:02:35.876000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'sh23hv25rglrxf36ef65sf6r');
INSERT INTO "outbox_events" VALUES(123,'oo6vrah53xjtxz2nmaie55b5',1,'2021-12-30T05:02:35.877000+00:00','approved','Ana','operator','pending','approved',NULL,1,NULL,NULL);
INSERT INTO "outbox_events" VALUES(124,'6knyofqltsuxhr46cqkhseqn',1,'2021-12-30T05:02:35.879000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(125,'6knyofqltsuxhr46cqkhseqn',1,'2021-12-30T05:02:35.883000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'ulqymuzlk7qxa6yugqxce3ne');
INSERT INTO "outbox_events" VALUES(126,'6knyofqltsuxhr46cqkhseqn',1,'2021-12-30T05:02:35.884000+00:00','approved','Ana','operator','pending','approved',NULL,1,NULL,NULL);
INSERT INTO "outbox_events" VALUES(127,'6fogmkq3ryl3xsq5g2bjnb2d',1,'2021-12-30T05:02:35.886000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(128,'6fogmkq3ryl3xsq5g2bjnb2d',1,'2021-12-30T05:02:35.889000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'oqdq4kuuyt7axlsmmk5sec5f');
INSERT INTO "outbox_events" VALUES(129,'6fogmkq3ryl3xsq5g2bjnb2d',1,'2021-12-30T05:02:35.891000+00:00','approved','Ana','operator','pending','approved',NULL,1,NULL,NULL);
INSERT INTO "outbox_events" VALUES(130,'2l7xuhl3a5kluhow4aogsy4u',1,'2021-12-30T05:02:35.894000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(131,'2l7xuhl3a5kluhow4aogsy4u',1,'2021-12-30T05:02:35.898000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'yc6clfez5it64jny6f4sxavz');
INSERT INTO "outbox_events" VALUES(132,'2l7xuhl3a5kluhow4aogsy4u',1,'2021-12-30T05:02:35.899000+00:00','approved','Ana','operator','pending','approved',NULL,1,NULL,NULL);
INSERT INTO "outbox_events" VALUES(133,'pwk2hr6hlfisysvuxthaaxak',1,'2021-12-30T05:02:35.902000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(134,'pwk2hr6hlfisysvuxthaaxak',1,'2021-12-30T05:02:35.905000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'q3kor6zf7fykpgsn7j6j3tmc');
INSERT INTO "outbox_events" VALUES(135,'pwk2hr6hlfisysvuxthaaxak',1,'2021-12-30T05:02:35.906000+00:00','approved','Ana','operator','pending','approved',NULL,1,NULL,NULL);
INSERT INTO "outbox_events" VALUES(136,'wxg3mc4ko7imhka5wdjxcp5g',1,'2021-12-30T05:02:35.908000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(137,'wxg3mc4ko7imhka5wdjxcp5g',1,'2021-12-30T05:02:35.912000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'253sutauyjzhfrt6katnmvba');
INSERT INTO "outbox_events" VALUES(138,'wxg3mc4ko7imhka5wdjxcp5g',1,'2021-12-30T05:02:35.913000+00:00','approved','Ana','operator','pending','approved',NULL,1,NULL,NULL);
INSERT INTO "outbox_events" VALUES(139,'63sghzss3i5nnb7hon3jakh4',1,'2021-12-30T05:02:35.915000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(140,'63sghzss3i5nnb7hon3jakh4',1,'2021-12-30T05:02:35.917000+00:00','cancelled','support-bot','agent','proposed','cancelled',NULL,NULL,NULL,'4igguc7kankdqoe4q7y42qyh');
INSERT INTO "outbox_events" VALUES(141,'v46porkwwckwf4t5yvlfyxfc',1,'2021-12-30T05:02:35.918000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL);
CREATE TABLE outbox_hook_jobs (
	position INTEGER NOT NULL, 
	hook TEXT NOT NULL, 
	action_id TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	state TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	created_at TEXT NOT NULL, 
	due_at TEXT NOT NULL, 
	attempts INTEGER DEFAULT 0 NOT NULL, 
	claim TEXT, 
	error TEXT, 
	CONSTRAINT outbox_hook_jobs_pk PRIMARY KEY (position)
);
INSERT INTO "outbox_hook_jobs" VALUES(1,'release_order','akcg2nox64ziy5lj54egjzwp',1,'rejected','webhook','2021-12-30T05:02:34.067000+00:00','2021-12-30T05:02:42.734007+00:00',2,'0afffe439af81a115d919aa8','ConnectionError at stored_shop.py:126');
INSERT INTO "outbox_hook_jobs" VALUES(2,'release_order','7gbqgzeig546vv6lwqjh6iyg',1,'failed','webhook','2021-12-30T05:02:34.157000+00:00','2021-12-30T05:02:35.154602+00:00',1,NULL,'ConnectionError at stored_shop.py:126');
INSERT INTO "outbox_hook_jobs" VALUES(3,'release_order','wtl6tdoiermyehp2s6c42jbb',1,'failed','webhook','2021-12-30T05:02:34.157000+00:00','2021-12-30T05:02:35.203631+00:00',1,NULL,'ConnectionError at stored_shop.py:126');
CREATE TABLE outbox_hooks (
	name TEXT NOT NULL, 
	state TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	CONSTRAINT outbox_hooks_pk PRIMARY KEY (name, state, kind)
);
INSERT INTO "outbox_hooks" VALUES('release_order','rejected','');
INSERT INTO "outbox_hooks" VALUES('release_order','failed','');
INSERT INTO "outbox_hooks" VALUES('wake','run_ready','');
CREATE TABLE outbox_installation (
	id TEXT NOT NULL, 
	cloned_from TEXT, 
	system_id TEXT, 
	timeline TEXT, 
	table_id TEXT, 
	recovery TEXT, 
	recover_after BIGINT, 
	recover_to BIGINT, 
	CONSTRAINT outbox_installation_pk PRIMARY KEY (id)
);
INSERT INTO "outbox_installation" VALUES('0959096551fd0cf57953f9366f0f6687',NULL,NULL,NULL,NULL,NULL,NULL,NULL);
CREATE TABLE outbox_journal (
	run TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	at TEXT NOT NULL, 
	type TEXT NOT NULL, 
	actor TEXT NOT NULL, 
	actor_type TEXT NOT NULL, 
	trace_id TEXT, 
	step TEXT, 
	tier INTEGER, 
	tool TEXT, 
	digest TEXT, 
	seconds DOUBLE, 
	action_id TEXT, 
	effect INTEGER, 
	state TEXT, 
	facts TEXT, 
	inputs TEXT, 
	output TEXT, 
	error TEXT, 
	undo TEXT, 
	CONSTRAINT outbox_journal_pk PRIMARY KEY (run, number)
);
INSERT INTO "outbox_journal" VALUES('qpgq5x5pesqas4of5z5juivp',1,'2021-12-30T05:02:33.036000+00:00','started','support-bot','agent','11111111111111111111111111111111',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'running','{"workspace": {"checkpoint": "62f77c883779", "place": {"roots": ["/srv/sample/project"], "exclude": ["/srv/sample/app.db", "/srv/sample/app.db-journal", "/srv/sample/app.db-shm", "/srv/sample/app.db-wal"], "home": "/srv/sample/state/gated-outbox", "limits": {"max_file_size": 536870912, "max_files": 200000, "max_store_size": 5368709120, "max_checkpoints": 100, "max_age": 2592000.0}}}}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('qpgq5x5pesqas4of5z5juivp',2,'2021-12-30T05:02:33.043000+00:00','checkpoint','support-bot','agent','11111111111111111111111111111111','start',NULL,NULL,'1:47320987f9a49d5b00119b960f247a956773f57543982b8bfcb6da5bb3afd9ef',NULL,NULL,NULL,NULL,'{"workspace": {"checkpoint": "d4a3b0f2dbd1", "place": {"roots": ["/srv/sample/project"], "exclude": ["/srv/sample/app.db", "/srv/sample/app.db-journal", "/srv/sample/app.db-shm", "/srv/sample/app.db-wal"], "home": "/srv/sample/state/gated-outbox", "limits": {"max_file_size": 536870912, "max_files": 200000, "max_store_size": 5368709120, "max_checkpoints": 100, "max_age": 2592000.0}}}}',NULL,'#ab0cc44c371eae4006b6790218e96a34',NULL,NULL);
INSERT INTO "outbox_journal" VALUES('qpgq5x5pesqas4of5z5juivp',3,'2021-12-30T05:02:33.045000+00:00','done','support-bot','agent','11111111111111111111111111111111','plan',0,'plan','1:daab9b8daa96222f22299a240fa53a0c18549fefec2e13c6381d0c0f926a40f0',1.24579996736429166048e-05,NULL,NULL,NULL,NULL,'{"args":["ticket-7"],"kwargs":{}}','{"cents":500,"why":"ticket-7 arrived late"}',NULL,NULL);
INSERT INTO "outbox_journal" VALUES('qpgq5x5pesqas4of5z5juivp',4,'2021-12-30T05:02:33.050000+00:00','began','support-bot','agent','11111111111111111111111111111111','note',1,'add_note','1:d74c5db13021130b71b7f47b56435238b4cc15c493a621ef88bbe28b592e4d48',NULL,NULL,NULL,NULL,'{"workspace": {"checkpoint": "0dc4d9e49592", "place": {"roots": ["/srv/sample/project"], "exclude": ["/srv/sample/app.db", "/srv/sample/app.db-journal", "/srv/sample/app.db-shm", "/srv/sample/app.db-wal"], "home": "/srv/sample/state/gated-outbox", "limits": {"max_file_size": 536870912, "max_files": 200000, "max_store_size": 5368709120, "max_checkpoints": 100, "max_age": 2592000.0}}}}','{"args":["refund asked for\n"],"kwargs":{}}',NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('qpgq5x5pesqas4of5z5juivp',5,'2021-12-30T05:02:33.051000+00:00','done','support-bot','agent','11111111111111111111111111111111','note',1,'add_note','1:d74c5db13021130b71b7f47b56435238b4cc15c493a621ef88bbe28b592e4d48',2.24843999603763222694e-04,NULL,4,NULL,NULL,'{"args":["refund asked for\n"],"kwargs":{}}','null',NULL,NULL);
INSERT INTO "outbox_journal" VALUES('qpgq5x5pesqas4of5z5juivp',6,'2021-12-30T05:02:33.067000+00:00','checkpoint','support-bot','agent','11111111111111111111111111111111','auto:request',NULL,NULL,'1:47320987f9a49d5b00119b960f247a956773f57543982b8bfcb6da5bb3afd9ef',NULL,NULL,NULL,NULL,'{"automatic": true, "workspace": {"checkpoint": "93ae93e07c33", "place": {"roots": ["/srv/sample/project"], "exclude": ["/srv/sample/app.db", "/srv/sample/app.db-journal", "/srv/sample/app.db-shm", "/srv/sample/app.db-wal"], "home": "/srv/sample/state/gated-outbox", "limits": {"max_file_size": 536870912, "max_files": 200000, "max_store_size": 5368709120, "max_checkpoints": 100, "max_age": 2592000.0}}}}',NULL,'#ab0cc44c371eae4006b6790218e96a34',NULL,NULL);
INSERT INTO "outbox_journal" VALUES('qpgq5x5pesqas4of5z5juivp',7,'2021-12-30T05:02:33.067000+00:00','done','support-bot','agent','11111111111111111111111111111111','request/1',2,'set_status','1:4c4e96b284524dad4f367cd5231c33728653cb22fa9dbc1b938daca5d685fe77',9.41240999964065849781e-04,NULL,NULL,NULL,NULL,'{"args":[1,"refund_pending"],"kwargs":{}}','null',NULL,'{"name":"restore_status","args":[1],"kwargs":{"to":"paid","how":"restore"}}');
INSERT INTO "outbox_journal" VALUES('qpgq5x5pesqas4of5z5juivp',8,'2021-12-30T05:02:33.067000+00:00','remembered','support-bot','agent','11111111111111111111111111111111','request/2',2,'remember','1:938d9d963fd5da7e4a1ef12b32ac1fb17fa554b8d240560c310deec3d913d866',NULL,NULL,NULL,NULL,'{"key": "mood", "version": 1}','{"customer":"upset"}',NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('qpgq5x5pesqas4of5z5juivp',9,'2021-12-30T05:02:33.067000+00:00','sent','support-bot','agent','11111111111111111111111111111111','request/3',3,'refund','1:4f658f0aaddd4390ed188e28259ce1647bbffd137cceb2aae5f4c3ce5ed276f6',NULL,'2umt5ekp53lfc47mzggauzuo',NULL,NULL,'{"pivot": null, "own": true}','{"destination":"shop","payload":{"amount":500,"currency":"usd","kind":"refund","metadata":{},"payment":"pi_3","reason":null,"refund_application_fee":false,"reverse_transfer":false}}',NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('qpgq5x5pesqas4of5z5juivp',10,'2021-12-30T05:02:33.067000+00:00','committed','support-bot','agent','11111111111111111111111111111111','request',NULL,NULL,'1:ce922519a3c3ecaf9b0986c2449c7680895c15f4b0e9818e994e14a4d28b6aaf',NULL,NULL,NULL,NULL,'{"calls": 3}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('qpgq5x5pesqas4of5z5juivp',11,'2021-12-30T05:02:33.073000+00:00','parked','support-bot','agent','11111111111111111111111111111111',NULL,NULL,NULL,NULL,NULL,'2umt5ekp53lfc47mzggauzuo',NULL,'parked',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('kd5xqu2aplirak5iirr37kf5',1,'2021-12-30T05:02:33.079000+00:00','started','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'running',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('kd5xqu2aplirak5iirr37kf5',2,'2021-12-30T05:02:33.081000+00:00','checkpoint','support-bot','agent',NULL,'auto:greet',NULL,NULL,'1:47320987f9a49d5b00119b960f247a956773f57543982b8bfcb6da5bb3afd9ef',NULL,NULL,NULL,NULL,'{"automatic": true}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('kd5xqu2aplirak5iirr37kf5',3,'2021-12-30T05:02:33.081000+00:00','sent','support-bot','agent',NULL,'greet',3,'webhook','1:37b97a2466d32a0787f8113ea07f38cc9ecf85689276fa9a7f3900abdba3dbf4',NULL,'n3pgmpqmd2pzdna5kmxnfemh',NULL,NULL,'{"pivot": null, "own": true}','{"destination":"shop","payload":{"data":{},"event":"greet","kind":"webhook"}}',NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('kd5xqu2aplirak5iirr37kf5',4,'2021-12-30T05:02:33.083000+00:00','parked','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,'n3pgmpqmd2pzdna5kmxnfemh',NULL,'parked',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('kd5xqu2aplirak5iirr37kf5',5,'2021-12-30T05:02:33.277000+00:00','resumed','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'running',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('kd5xqu2aplirak5iirr37kf5',6,'2021-12-30T05:02:33.278000+00:00','waited','support-bot','agent',NULL,'wait:n3pgmpqmd2pzdna5kmxnfemh:1',NULL,NULL,NULL,NULL,'n3pgmpqmd2pzdna5kmxnfemh',NULL,NULL,'{"state": "delivered"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('kd5xqu2aplirak5iirr37kf5',7,'2021-12-30T05:02:33.280000+00:00','done','support-bot','agent',NULL,'recall',0,'recall','1:59ddd7c6ee6e8c20868cad455de36211ca627a8aec93a8e9a27a6578c7e3291d',6.643679998887819238e-04,NULL,NULL,NULL,NULL,'{"args":["mood"],"kwargs":{}}','{"customer":"upset"}',NULL,NULL);
INSERT INTO "outbox_journal" VALUES('kd5xqu2aplirak5iirr37kf5',8,'2021-12-30T05:02:33.281000+00:00','finished','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'finished',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('kd5xqu2aplirak5iirr37kf5',9,'2021-12-30T05:02:33.403000+00:00','rollback_refused','olga','operator',NULL,'greet',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('27kvuzbmutm5sbonqa3y35h6',1,'2021-12-30T05:02:33.407000+00:00','started','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'running',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('27kvuzbmutm5sbonqa3y35h6',2,'2021-12-30T05:02:33.409000+00:00','remembered','support-bot','agent',NULL,'plan',2,'remember','1:4a5136da86d8c4bd2ea397ce9c8d79b24ad73bd198c0bc42e27b673ce4f8bce7',NULL,NULL,NULL,NULL,'{"key": "plan", "version": 1}','"a refund"',NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('27kvuzbmutm5sbonqa3y35h6',3,'2021-12-30T05:02:33.411000+00:00','done','support-bot','agent',NULL,'mark',2,'set_status','1:9a8bc0cd7e077818789380014224c4b61f897cdbc45893668d1b7951ba7a5795',8.54351000270980875939e-04,NULL,NULL,NULL,NULL,'{"args":[2,"held"],"kwargs":{}}','null',NULL,'{"name":"restore_status","args":[2],"kwargs":{"to":"paid","how":"restore"}}');
INSERT INTO "outbox_journal" VALUES('27kvuzbmutm5sbonqa3y35h6',4,'2021-12-30T05:02:33.413000+00:00','done','support-bot','agent',NULL,'overtaken',2,'set_status','1:c2ad2ff54bcdf885fa48049be8f8bc54137b8858a605a3327a452eef8e7fcf8e',7.33010999738326063379e-04,NULL,NULL,NULL,NULL,'{"args":[3,"held","conflict"],"kwargs":{}}','null',NULL,'{"name":"restore_status","args":[3],"kwargs":{"to":"paid","how":"conflict"}}');
INSERT INTO "outbox_journal" VALUES('27kvuzbmutm5sbonqa3y35h6',5,'2021-12-30T05:02:33.416000+00:00','checkpoint','support-bot','agent',NULL,'auto:hello',NULL,NULL,'1:47320987f9a49d5b00119b960f247a956773f57543982b8bfcb6da5bb3afd9ef',NULL,NULL,NULL,NULL,'{"automatic": true}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('27kvuzbmutm5sbonqa3y35h6',6,'2021-12-30T05:02:33.416000+00:00','sent','support-bot','agent',NULL,'hello',3,'webhook','1:229afb2988a5264c4eae7a078260ed04ecff1f2da9282c48a90fa240f716ac4c',NULL,'vglgmvk45yupo6gtwaxyiqrp',NULL,NULL,'{"pivot": false, "own": true}','{"destination":"shop","payload":{"data":{},"event":"hello","kind":"webhook"}}',NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('27kvuzbmutm5sbonqa3y35h6',7,'2021-12-30T05:02:33.552000+00:00','checkpoint','support-bot','agent',NULL,'auto:unsent',NULL,NULL,'1:47320987f9a49d5b00119b960f247a956773f57543982b8bfcb6da5bb3afd9ef',NULL,NULL,NULL,NULL,'{"automatic": true}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('27kvuzbmutm5sbonqa3y35h6',8,'2021-12-30T05:02:33.552000+00:00','sent','support-bot','agent',NULL,'unsent',3,'webhook','1:6ad76b953a9d879db646a68190bb4ebde97ca22399bec7e979a42e3e193576fc',NULL,'pugspkwsbsk3vzqrl5ahntnb',NULL,NULL,'{"pivot": null, "own": true}','{"destination":"shop","payload":{"data":{},"event":"unsent","kind":"webhook"}}',NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('27kvuzbmutm5sbonqa3y35h6',9,'2021-12-30T05:02:33.555000+00:00','checkpoint','support-bot','agent',NULL,'safety:rollback:9',NULL,NULL,'1:47320987f9a49d5b00119b960f247a956773f57543982b8bfcb6da5bb3afd9ef',NULL,NULL,NULL,NULL,'{"safety": true}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('27kvuzbmutm5sbonqa3y35h6',10,'2021-12-30T05:02:33.555000+00:00','rollback_began','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'rolling_back','{"to": 0}',NULL,NULL,'out of stock',NULL);
INSERT INTO "outbox_journal" VALUES('27kvuzbmutm5sbonqa3y35h6',11,'2021-12-30T05:02:33.555000+00:00','stopped','support-bot','agent',NULL,'unsent',NULL,NULL,NULL,NULL,'pugspkwsbsk3vzqrl5ahntnb',8,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('27kvuzbmutm5sbonqa3y35h6',12,'2021-12-30T05:02:33.556000+00:00','too_late','support-bot','agent',NULL,'hello',NULL,NULL,NULL,NULL,'vglgmvk45yupo6gtwaxyiqrp',6,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('27kvuzbmutm5sbonqa3y35h6',13,'2021-12-30T05:02:33.558000+00:00','conflict','support-bot','agent',NULL,'overtaken',NULL,NULL,NULL,NULL,NULL,4,NULL,NULL,NULL,NULL,'somebody has changed the order',NULL);
INSERT INTO "outbox_journal" VALUES('27kvuzbmutm5sbonqa3y35h6',14,'2021-12-30T05:02:33.559000+00:00','undone','support-bot','agent',NULL,'mark',NULL,NULL,NULL,NULL,NULL,3,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('27kvuzbmutm5sbonqa3y35h6',15,'2021-12-30T05:02:33.563000+00:00','undone','support-bot','agent',NULL,'plan',NULL,NULL,NULL,NULL,NULL,2,NULL,'{"key": "plan", "version": 2}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('27kvuzbmutm5sbonqa3y35h6',16,'2021-12-30T05:02:33.566000+00:00','rolled_back','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'rolled_back',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('taea4qig64kaqz4a4llyezc2',1,'2021-12-30T05:02:33.569000+00:00','started','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'running',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('taea4qig64kaqz4a4llyezc2',2,'2021-12-30T05:02:33.572000+00:00','checkpoint','support-bot','agent',NULL,'auto:booked',NULL,NULL,'1:47320987f9a49d5b00119b960f247a956773f57543982b8bfcb6da5bb3afd9ef',NULL,NULL,NULL,NULL,'{"automatic": true}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('taea4qig64kaqz4a4llyezc2',3,'2021-12-30T05:02:33.572000+00:00','sent','support-bot','agent',NULL,'booked',3,'webhook','1:6eace3d94dcec15680a4274af7ed01218b0c97385c48caff8f9cf2df4550a4e7',NULL,'rwi3vpunwfcqxe4kxc7g6k75',NULL,NULL,'{"pivot": null, "own": true}','{"destination":"shop","payload":{"data":{},"event":"booked","kind":"webhook"}}',NULL,NULL,'{"name":"take_back","args":[],"kwargs":{}}');
INSERT INTO "outbox_journal" VALUES('taea4qig64kaqz4a4llyezc2',4,'2021-12-30T05:02:33.878000+00:00','checkpoint','support-bot','agent',NULL,'safety:rollback:4',NULL,NULL,'1:47320987f9a49d5b00119b960f247a956773f57543982b8bfcb6da5bb3afd9ef',NULL,NULL,NULL,NULL,'{"safety": true}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('taea4qig64kaqz4a4llyezc2',5,'2021-12-30T05:02:33.878000+00:00','rollback_began','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'rolling_back','{"to": 0}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('taea4qig64kaqz4a4llyezc2',6,'2021-12-30T05:02:33.881000+00:00','compensating','support-bot','agent',NULL,'booked',NULL,NULL,NULL,NULL,'n73y2qttlglznrpnho2n34oo',3,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('taea4qig64kaqz4a4llyezc2',7,'2021-12-30T05:02:33.882000+00:00','parked','support-bot','agent',NULL,'booked',NULL,NULL,NULL,NULL,'n73y2qttlglznrpnho2n34oo',NULL,'rolling_back',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('mqi44l2mbeaxvdubtaswhouy',1,'2021-12-30T05:02:33.887000+00:00','started','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'running',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('mqi44l2mbeaxvdubtaswhouy',2,'2021-12-30T05:02:33.888000+00:00','done','support-bot','agent',NULL,'mark',2,'set_status','1:c5487d83ca40b933a785f918b44058b7c160480cc9f62cacd2ee5ef2ef999f0d',0.000575236000258883,NULL,NULL,NULL,NULL,'{"args":[4,"held","fail"],"kwargs":{}}','null',NULL,'{"name":"restore_status","args":[4],"kwargs":{"to":"paid","how":"fail"}}');
INSERT INTO "outbox_journal" VALUES('mqi44l2mbeaxvdubtaswhouy',3,'2021-12-30T05:02:33.890000+00:00','checkpoint','support-bot','agent',NULL,'safety:rollback:3',NULL,NULL,'1:47320987f9a49d5b00119b960f247a956773f57543982b8bfcb6da5bb3afd9ef',NULL,NULL,NULL,NULL,'{"safety": true}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('mqi44l2mbeaxvdubtaswhouy',4,'2021-12-30T05:02:33.890000+00:00','rollback_began','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'rolling_back','{"to": 0}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('mqi44l2mbeaxvdubtaswhouy',5,'2021-12-30T05:02:33.891000+00:00','rollback_failed','support-bot','agent',NULL,'mark',NULL,NULL,NULL,NULL,NULL,NULL,'escalated',NULL,NULL,NULL,'the order is locked',NULL);
INSERT INTO "outbox_journal" VALUES('inmtgya5fftkrnefmito3mv5',1,'2021-12-30T05:02:33.896000+00:00','started','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'running',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('inmtgya5fftkrnefmito3mv5',2,'2021-12-30T05:02:33.897000+00:00','failed','support-bot','agent',NULL,'parse',0,'int','1:2086733ee5ebe0a05c51049967bc1ef0b9ac28658a993ffe7889ad6d9ef26ef0',2.26339998334879055619e-05,NULL,NULL,'failed','{"looks": "PERMANENT", "destructive": false}','{"args":["many"],"kwargs":{}}',NULL,'ValueError',NULL);
INSERT INTO "outbox_journal" VALUES('inmtgya5fftkrnefmito3mv5',3,'2021-12-30T05:02:33.898000+00:00','recovery','support-bot','agent',NULL,'parse',NULL,NULL,NULL,NULL,NULL,NULL,'running','{"remedy": "RETRY"}',NULL,'{"failure":"TRANSIENT","reason":"A slip","partial_effects":[],"remedy":"RETRY","fallback":null}',NULL,NULL);
INSERT INTO "outbox_journal" VALUES('inmtgya5fftkrnefmito3mv5',4,'2021-12-30T05:02:33.899000+00:00','failed','support-bot','agent',NULL,'parse',0,'int','1:2086733ee5ebe0a05c51049967bc1ef0b9ac28658a993ffe7889ad6d9ef26ef0',7.88099987403256818652e-06,NULL,NULL,'failed','{"looks": "PERMANENT", "destructive": false}','{"args":["many"],"kwargs":{}}',NULL,'ValueError',NULL);
INSERT INTO "outbox_journal" VALUES('7ae4f6ggql6ty6cyatrpd45d',1,'2021-12-30T05:02:33.904000+00:00','started','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'running',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('7ae4f6ggql6ty6cyatrpd45d',2,'2021-12-30T05:02:33.905000+00:00','checkpoint','support-bot','agent',NULL,'start',NULL,NULL,'1:47320987f9a49d5b00119b960f247a956773f57543982b8bfcb6da5bb3afd9ef',NULL,NULL,NULL,NULL,NULL,NULL,'["hello"]',NULL,NULL);
INSERT INTO "outbox_journal" VALUES('7ae4f6ggql6ty6cyatrpd45d',3,'2021-12-30T05:02:33.907000+00:00','checkpoint','support-bot','agent',NULL,'auto:first.wording',NULL,NULL,'1:47320987f9a49d5b00119b960f247a956773f57543982b8bfcb6da5bb3afd9ef',NULL,NULL,NULL,NULL,'{"automatic": true}',NULL,'["hello"]',NULL,NULL);
INSERT INTO "outbox_journal" VALUES('7ae4f6ggql6ty6cyatrpd45d',4,'2021-12-30T05:02:33.907000+00:00','sent','support-bot','agent',NULL,'first.wording',3,'webhook','1:69f767b09d7530b55a80206a5a1259fde21df48adb790d9bcc4627ed20dff111',NULL,'gjhighkhpwkqn5rgcqh25iux',NULL,NULL,'{"pivot": null, "own": true}','{"destination":"shop","payload":{"data":{},"event":"first.wording","kind":"webhook"}}',NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('7ae4f6ggql6ty6cyatrpd45d',5,'2021-12-30T05:02:33.908000+00:00','checkpoint','support-bot','agent',NULL,'safety:restore:5',NULL,NULL,'1:47320987f9a49d5b00119b960f247a956773f57543982b8bfcb6da5bb3afd9ef',NULL,NULL,NULL,NULL,'{"safety": true}',NULL,'["hello"]',NULL,NULL);
INSERT INTO "outbox_journal" VALUES('7ae4f6ggql6ty6cyatrpd45d',6,'2021-12-30T05:02:33.909000+00:00','restored','support-bot','agent',NULL,'start',NULL,NULL,NULL,NULL,NULL,NULL,'running','{"checkpoint": 2, "context": true, "memory": true, "files": true}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('7ae4f6ggql6ty6cyatrpd45d',7,'2021-12-30T05:02:33.915000+00:00','checkpoint','support-bot','agent',NULL,'auto:second.wording',NULL,NULL,'1:47320987f9a49d5b00119b960f247a956773f57543982b8bfcb6da5bb3afd9ef',NULL,NULL,NULL,NULL,'{"automatic": true}',NULL,'["hello"]',NULL,NULL);
INSERT INTO "outbox_journal" VALUES('7ae4f6ggql6ty6cyatrpd45d',8,'2021-12-30T05:02:33.915000+00:00','sent','support-bot','agent',NULL,'second.wording',3,'webhook','1:4b1c8ab49ab06bacf953b5e152b126d3c519273250c7ea38a5cfa92701b1e5d1',NULL,'mdbsk2smiky3ukutuo65f4kt',NULL,NULL,'{"pivot": null, "own": true}','{"destination":"shop","payload":{"data":{},"event":"second.wording","kind":"webhook"}}',NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('7ae4f6ggql6ty6cyatrpd45d',9,'2021-12-30T05:02:33.917000+00:00','finished','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'finished',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('xt3qt424patagj65nwqqgikn',1,'2021-12-30T05:02:33.921000+00:00','started','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'running',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('xt3qt424patagj65nwqqgikn',2,'2021-12-30T05:02:33.922000+00:00','done','support-bot','agent',NULL,'plan',0,'plan','1:2e08c3740e68b713e07db915f69d3768ed63fa959e92e9a86a97605d241d0fa0',1.19470000754517968744e-05,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('xt3qt424patagj65nwqqgikn',3,'2021-12-30T05:02:33.923000+00:00','finished','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'finished',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('cu7ganuanq2w2746wfaqworg',1,'2021-12-30T05:02:33.928000+00:00','started','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'running',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('cu7ganuanq2w2746wfaqworg',2,'2021-12-30T05:02:33.930000+00:00','checkpoint','support-bot','agent',NULL,'auto:awaited',NULL,NULL,'1:47320987f9a49d5b00119b960f247a956773f57543982b8bfcb6da5bb3afd9ef',NULL,NULL,NULL,NULL,'{"automatic": true}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('cu7ganuanq2w2746wfaqworg',3,'2021-12-30T05:02:33.930000+00:00','sent','support-bot','agent',NULL,'awaited',3,'webhook','1:b36a5f9aa0840556d58de9d80d2d5bb1af5863d4f3ee9b80327707398ee0084c',NULL,'dxgaevrt2n3ewyckxkjhfwfk',NULL,NULL,'{"pivot": null, "own": true}','{"destination":"shop","payload":{"data":{},"event":"awaited","kind":"webhook"}}',NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('cu7ganuanq2w2746wfaqworg',4,'2021-12-30T05:02:33.932000+00:00','parked','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,'dxgaevrt2n3ewyckxkjhfwfk',NULL,'parked',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('qh6ncv77zn4ij4ymqrugvwgr',1,'2021-12-30T05:02:35.521000+00:00','started','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'running',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('qh6ncv77zn4ij4ymqrugvwgr',2,'2021-12-30T05:02:35.523000+00:00','done','support-bot','agent',NULL,'mark',2,'set_status','1:3d907996b00c48e77c8c6ee9fbc2f7de4531ccda27f654a46eeca9ac5af0a261',7.17778000307589536532e-04,NULL,NULL,NULL,NULL,'{"args":[5,"held"],"kwargs":{}}','null',NULL,'{"name":"restore_status","args":[5],"kwargs":{"to":"paid","how":"restore"}}');
CREATE TABLE outbox_keys (
	tenant TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	action_id TEXT NOT NULL, 
	submission TEXT NOT NULL, 
	CONSTRAINT outbox_keys_pk PRIMARY KEY (tenant, "key")
);
INSERT INTO "outbox_keys" VALUES('','recovered','hqjocfodefb3vcmc4k4h4xyq','1:739405a2e5caa9d9c62a9440eb194142fee5f25d2a9a2332582c7697fe101a9e');
INSERT INTO "outbox_keys" VALUES('','emptied','2x4i5tqkprzcsdobjc7umsea','1:6052f1fc3c375dc905c306b074d076e9c87151140380108fbae6fab3589b07b7');
INSERT INTO "outbox_keys" VALUES('','pruned','pchtcuq3hsf3lyijqa7cqqtt','1:144da50d7c7f205a43272963da3a4f6a94ba0de2ae927559dfe7e24cb38a73e2');
INSERT INTO "outbox_keys" VALUES('','notice:obxkgwnbztsr7qhn6fu3wlmq','3p3eg7rcwqka2kjlr42zugyy','1:d6a0a8d9fb29118488eeca8a0d374eddcddc26268dade421d866b5b688a624da');
INSERT INTO "outbox_keys" VALUES('','expired','f7u3kfsh3wc4iv3svrqe3kkg','1:b94551ff067bd3af30c318c9be0cc8c748b86d3e18611f188efb0c47d6146e19');
INSERT INTO "outbox_keys" VALUES('','refund:order-1','2umt5ekp53lfc47mzggauzuo','1:e4780a555e5571c492b85bd1e492583b98552b611667faae76a88539a490f60a');
INSERT INTO "outbox_keys" VALUES('','run:kd5xqu2aplirak5iirr37kf5:0:231bf89d726826891c15','n3pgmpqmd2pzdna5kmxnfemh','1:89af3be50a39961a6519b7278d94db851810e3870bfa42a4bb195c987e42aa3b');
INSERT INTO "outbox_keys" VALUES('','run:27kvuzbmutm5sbonqa3y35h6:0:2cf24dba5fb0a30e26e8','vglgmvk45yupo6gtwaxyiqrp','1:727b9432b3b33dc46ea74199d17bf42fb93262dd8afa5ec878d557e6365edb5a');
INSERT INTO "outbox_keys" VALUES('','run:27kvuzbmutm5sbonqa3y35h6:0:4a801232e7072ed7a238','pugspkwsbsk3vzqrl5ahntnb','1:e5639af4e2e3e07940e4243240a52dc6f218d8c3dda4e0696662652b93f844c8');
INSERT INTO "outbox_keys" VALUES('','run:taea4qig64kaqz4a4llyezc2:0:6796883fecf6b1accddf','rwi3vpunwfcqxe4kxc7g6k75','1:7952adf917ee2ed0293b50291f4475ea29171ab2c86f0a27cb3751572d4115e8');
INSERT INTO "outbox_keys" VALUES('','undo:rwi3vpunwfcqxe4kxc7g6k75','n73y2qttlglznrpnho2n34oo','1:4fceac220ce8e4f1c21601893b942e6f5a6b4f54eaf2b100a7adc75395e07a8f');
INSERT INTO "outbox_keys" VALUES('','run:7ae4f6ggql6ty6cyatrpd45d:0:ea7f6006cfc6807f4f2a','gjhighkhpwkqn5rgcqh25iux','1:993e80c3f64b291120ca9e781e4525eb159aa17b128d654e2b6380d2a60f15eb');
INSERT INTO "outbox_keys" VALUES('','run:7ae4f6ggql6ty6cyatrpd45d:6:117fe6a0a1e396930e2d','mdbsk2smiky3ukutuo65f4kt','1:3571c9ea811370989e8c3dfce748c24b8f89d5c50e64765b7af865ee687b512c');
INSERT INTO "outbox_keys" VALUES('','run:cu7ganuanq2w2746wfaqworg:0:54f93ded12d9e3de6f17','dxgaevrt2n3ewyckxkjhfwfk','1:ff0c2ce0dd4bb328280c6ed1772de2537b11a22037a95e6c9b922db737c7d4db');
INSERT INTO "outbox_keys" VALUES('acme','delivered','ke7yzyj6t7osac7msphssstv','1:1ff1db68a580e91763fb2ba5474cb5b78c2bf048d6a93dc1094551785dd56bf1');
INSERT INTO "outbox_keys" VALUES('','accepted','qjqt6ceaqkeksgvj2qxqpsew','1:e55c04a2b141bb388996b024faa2946c19516c7d9dcc9f1131db5bc14bf7f3c1');
INSERT INTO "outbox_keys" VALUES('','unknown','7k4piwqikxnerm47ddjdenil','1:1c8c92a231e79136a86952a65bb0fc9e480da5240b2c87501cba24aa85dc04fe');
INSERT INTO "outbox_keys" VALUES('','failed','7gbqgzeig546vv6lwqjh6iyg','1:811756814ef2887a898bbb3280e59a2b90b05289fb19bbcbbc23b663bd7b3438');
INSERT INTO "outbox_keys" VALUES('','retried','wtl6tdoiermyehp2s6c42jbb','1:e4ede625bb37a0a4eae59ca3e0df579b4a5794fbf45c0b704e2a868a521e8322');
INSERT INTO "outbox_keys" VALUES('','try-later','ih5m62jr7u74ghabjz4ekmsg','1:ebfe14db881f146de88afb4aa15f8661cd321fdd1798aa3cb7469dca194b2956');
INSERT INTO "outbox_keys" VALUES('','breaker','mn5r6iqerf7gp2pifbvwmkwx','1:aefaa779da3f4b986ca1b80ac3b8ec999fdc87c60245ee1cb6263ef439af0c00');
INSERT INTO "outbox_keys" VALUES('','forbidden','akcg2nox64ziy5lj54egjzwp','1:5aadeee3eea1efde3c3a5fc0949c0f37ee182d9f34daafd92d66151143e3d4c0');
INSERT INTO "outbox_keys" VALUES('','erased','fzonlqwncypzgo3okqezwmaj','1:dee7b24db45bf106b03a2706338391cf40900fc5f96a7e2f446e5968893db490');
INSERT INTO "outbox_keys" VALUES('globex','paused','gqqms3aajiojcql74wvuymzm','1:e0d48ca91dcdd8a8b3572a668ca434d61c45c42a62963e39a2961876ca4062bd');
INSERT INTO "outbox_keys" VALUES('','notice:k2se3mj3zl42jfinihwbmhrr','nwa35j3hcwi2wgsqi32gytep','1:d567f0a566d869ebe2bbebeb42674267b882dd22293ca3ac26b6e238bb37d9e6');
INSERT INTO "outbox_keys" VALUES('','sending','nl33bjmb7o4frdrscycmvoaw','1:bd91d3153bb6cf8c43529e78ae1a52cb025a1d8106b674fa524e5c3282206b71');
INSERT INTO "outbox_keys" VALUES('','rejected','cuz3sqkpzuouqj3rojvnknbz','1:2d5891563e0e29b1933efc9dca29d42040f542348e07bcb0ecc2e23ce90c923c');
INSERT INTO "outbox_keys" VALUES('','deleted','xfvinsftnjt22ajbkzypatpi','1:2bdee4b1b01064a91f0f0ef422a4ce851144ee6bc241c31f22438773733fbe50');
INSERT INTO "outbox_keys" VALUES('','reopened','axyukxsblzauh2afw7dbnxcc','1:3e37a7a809376eb2066c10f64b5d424aac32285d0a18bcab66e63feff7992f12');
INSERT INTO "outbox_keys" VALUES('','edited','57xxgltgqakeon6igetisbuf','1:fea58b83c4bacebbd7cb86aaf1fd0c8953121b3f8184d394e73e7f88a2e2f3a6');
INSERT INTO "outbox_keys" VALUES('','pending','wsmv2ucq2fhgknatvxtzobvw','1:3054daeab46ec81db35e506f1607df407b6b44336dd9914f6aac5dcabbb8e46a');
INSERT INTO "outbox_keys" VALUES('','follower','fzs3u6rj5zen7wsacfg7vgdu','1:fd7b17e86d3157a3a77c1a50d4b90ded5f7b1cb97336216b35137fa605003ccd');
INSERT INTO "outbox_keys" VALUES('','approved','xnuuk475nakv5t5envfghwdw','1:7fb14aa90de2208c1dcf6604320d8cbbebf05a17c14108a088ffd28fb0966d09');
INSERT INTO "outbox_keys" VALUES('','webhook:webhook','pfxz44xazznihp2iz5gfietn','1:404808b047ae3f8337bda42475b539cb651b15dc15eb68e6902228c2c8cb223a');
INSERT INTO "outbox_keys" VALUES('','smtp:email','bw26y735wqcg4hxvag4iblnf','1:2fa7be7a2f506419a527b3734a1429fa7cbd194fcabcdb19b4c495fbb32ff7f0');
INSERT INTO "outbox_keys" VALUES('','resend:email','oe6spjlcoe6sjzrbpizto2qz','1:a705e99e1df08cffd0c11d633df601ffb06d3bd3dc735f36b6af6d3c69c59465');
INSERT INTO "outbox_keys" VALUES('','stripe:payment','up2neija7ivxtu23lqzjkk7c','1:e547f59892c9348c7a942e3a6642c3b9775f68e8bde241a42dbf97c0ab79d72e');
INSERT INTO "outbox_keys" VALUES('','stripe:capture','oo6vrah53xjtxz2nmaie55b5','1:441e88d92df4109c114af80037b30fff90a8964a652fa593d0163f44f53da639');
INSERT INTO "outbox_keys" VALUES('','stripe:transfer','6knyofqltsuxhr46cqkhseqn','1:e01277084dcdace4706f09e096d5012eb5f61a9e4be1fbddbe13e9a6a0a5b874');
INSERT INTO "outbox_keys" VALUES('','hubspot:crm_upsert','6fogmkq3ryl3xsq5g2bjnb2d','1:3be984bf9a2e5194d88b8435086e0d9e87a32d5cc6efcc49002ce1409b8a1634');
INSERT INTO "outbox_keys" VALUES('','salesforce:crm_upsert','2l7xuhl3a5kluhow4aogsy4u','1:35f9169a2ef4c4175232c9e34220d30b4e961b4cca7de61c1687ca1daf1be871');
INSERT INTO "outbox_keys" VALUES('','http:http_request','pwk2hr6hlfisysvuxthaaxak','1:5d4778c6d245fc4c0331ada1bf82ed7c863cb68c1a7165098e5f9861692f3598');
INSERT INTO "outbox_keys" VALUES('','slack:slack_message','wxg3mc4ko7imhka5wdjxcp5g','1:9e88780d3eca12497f6fd997e2a25123fb43f535fa67ec6269f00feb1de7951b');
INSERT INTO "outbox_keys" VALUES('','cancelled','63sghzss3i5nnb7hon3jakh4','1:7f898dd1d3682ff24905276658512b6c966ddea9aee5ca8f902e8971428486b3');
INSERT INTO "outbox_keys" VALUES('','proposed','v46porkwwckwf4t5yvlfyxfc','1:c48772e992cec4c193c190a31afc7004d1c7dfa64ea1e7af8d1ff14a63954652');
CREATE TABLE outbox_lookalikes (
	action_id TEXT NOT NULL, 
	earlier_id TEXT NOT NULL, 
	is_same BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT outbox_lookalikes_pk PRIMARY KEY (action_id, earlier_id)
);
INSERT INTO "outbox_lookalikes" VALUES('mdbsk2smiky3ukutuo65f4kt','gjhighkhpwkqn5rgcqh25iux',0);
CREATE TABLE outbox_memory (
	"key" TEXT NOT NULL, 
	tenant TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	origin INTEGER NOT NULL, 
	reverses INTEGER, 
	at TEXT NOT NULL, 
	run TEXT NOT NULL, 
	step TEXT NOT NULL, 
	value TEXT, 
	CONSTRAINT outbox_memory_pk PRIMARY KEY ("key", tenant, version)
);
INSERT INTO "outbox_memory" VALUES('mood','',1,1,NULL,'2021-12-30T05:02:33.056000+00:00','qpgq5x5pesqas4of5z5juivp','request/2','{"customer":"upset"}');
INSERT INTO "outbox_memory" VALUES('plan','',1,1,NULL,'2021-12-30T05:02:33.409000+00:00','27kvuzbmutm5sbonqa3y35h6','plan','"a refund"');
INSERT INTO "outbox_memory" VALUES('plan','',2,0,1,'2021-12-30T05:02:33.563000+00:00','27kvuzbmutm5sbonqa3y35h6','plan',NULL);
CREATE TABLE outbox_mentions (
	action_id TEXT NOT NULL, 
	audience TEXT NOT NULL, 
	occasion TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	generation INTEGER NOT NULL, 
	why_digest TEXT NOT NULL, 
	notice_id TEXT NOT NULL, 
	is_quoted BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT outbox_mentions_pk PRIMARY KEY (action_id, audience, occasion, revision, generation, why_digest)
);
INSERT INTO "outbox_mentions" VALUES('hqjocfodefb3vcmc4k4h4xyq','on call','unknown',1,0,'','3p3eg7rcwqka2kjlr42zugyy',1);
INSERT INTO "outbox_mentions" VALUES('7k4piwqikxnerm47ddjdenil','on call','unknown',1,0,'','nwa35j3hcwi2wgsqi32gytep',1);
CREATE TABLE outbox_news (
	position INTEGER NOT NULL, 
	audience TEXT NOT NULL, 
	action_id TEXT NOT NULL, 
	due_at TEXT NOT NULL, 
	CONSTRAINT outbox_news_pk PRIMARY KEY (position)
);
INSERT INTO "outbox_news" VALUES(1,'on call','57xxgltgqakeon6igetisbuf','2021-12-30T05:02:35.811000+00:00');
INSERT INTO "outbox_news" VALUES(2,'on call','57xxgltgqakeon6igetisbuf','2021-12-30T05:02:35.817000+00:00');
INSERT INTO "outbox_news" VALUES(3,'on call','wsmv2ucq2fhgknatvxtzobvw','2021-12-30T05:02:35.832000+00:00');
INSERT INTO "outbox_news" VALUES(4,'on call','xnuuk475nakv5t5envfghwdw','2021-12-30T05:02:35.842000+00:00');
INSERT INTO "outbox_news" VALUES(5,'on call','pfxz44xazznihp2iz5gfietn','2021-12-30T05:02:35.849000+00:00');
INSERT INTO "outbox_news" VALUES(6,'on call','bw26y735wqcg4hxvag4iblnf','2021-12-30T05:02:35.856000+00:00');
INSERT INTO "outbox_news" VALUES(7,'on call','oe6spjlcoe6sjzrbpizto2qz','2021-12-30T05:02:35.863000+00:00');
INSERT INTO "outbox_news" VALUES(8,'on call','up2neija7ivxtu23lqzjkk7c','2021-12-30T05:02:35.870000+00:00');
INSERT INTO "outbox_news" VALUES(9,'on call','oo6vrah53xjtxz2nmaie55b5','2021-12-30T05:02:35.876000+00:00');
INSERT INTO "outbox_news" VALUES(10,'on call','6knyofqltsuxhr46cqkhseqn','2021-12-30T05:02:35.883000+00:00');
INSERT INTO "outbox_news" VALUES(11,'on call','6fogmkq3ryl3xsq5g2bjnb2d','2021-12-30T05:02:35.889000+00:00');
INSERT INTO "outbox_news" VALUES(12,'on call','2l7xuhl3a5kluhow4aogsy4u','2021-12-30T05:02:35.898000+00:00');
INSERT INTO "outbox_news" VALUES(13,'on call','pwk2hr6hlfisysvuxthaaxak','2021-12-30T05:02:35.905000+00:00');
INSERT INTO "outbox_news" VALUES(14,'on call','wxg3mc4ko7imhka5wdjxcp5g','2021-12-30T05:02:35.912000+00:00');
CREATE TABLE outbox_notes (
	action_id TEXT NOT NULL, 
	id TEXT NOT NULL, 
	text TEXT NOT NULL, 
	CONSTRAINT outbox_notes_pk PRIMARY KEY (action_id, id), 
	CONSTRAINT outbox_notes_action_id_fk FOREIGN KEY(action_id) REFERENCES outbox_actions (id)
);
INSERT INTO "outbox_notes" VALUES('hqjocfodefb3vcmc4k4h4xyq','7cohde3sde27uhc43zyzezoo','the database may have lost its latest history');
INSERT INTO "outbox_notes" VALUES('2umt5ekp53lfc47mzggauzuo','3ouvdjd6cch3qa6qznxmc4aq','no rule matched');
INSERT INTO "outbox_notes" VALUES('pugspkwsbsk3vzqrl5ahntnb','jxmryyctkeflgoyqbzfyupuw','its run was rolled back');
INSERT INTO "outbox_notes" VALUES('n73y2qttlglznrpnho2n34oo','bdqbp5powhbczhyxyrcpagbp','no rule matched');
INSERT INTO "outbox_notes" VALUES('mdbsk2smiky3ukutuo65f4kt','yrs6qzoy6wosveee6lswhgs7','it may repeat action gjhighkhpwkqn5rgcqh25iux, which its agent forgot');
INSERT INTO "outbox_notes" VALUES('akcg2nox64ziy5lj54egjzwp','5rw4fghppskuio3xqnwcmjxu','matched ''forbidden''');
INSERT INTO "outbox_notes" VALUES('7gbqgzeig546vv6lwqjh6iyg','garja2vsrivt7h2vbmik3oom','No such order');
INSERT INTO "outbox_notes" VALUES('nwa35j3hcwi2wgsqi32gytep','nlaip6xglaytptkqbku2fmom','the daemon wrote it for the notices named ''on call'', so it needs no review');
INSERT INTO "outbox_notes" VALUES('wtl6tdoiermyehp2s6c42jbb','zpigax3e5pqhzbasfn6txsi2','The order exists now');
INSERT INTO "outbox_notes" VALUES('cuz3sqkpzuouqj3rojvnknbz','bxenbhz6r4c4rutekhqpfouw','Not ours');
INSERT INTO "outbox_notes" VALUES('xfvinsftnjt22ajbkzypatpi','dnb4yaxqd2smfrwpafbffizl','Prompt injection');
INSERT INTO "outbox_notes" VALUES('axyukxsblzauh2afw7dbnxcc','cnxscca22zill5cof3xq4fyi','A mistake');
INSERT INTO "outbox_notes" VALUES('57xxgltgqakeon6igetisbuf','ewybtaicnopfxdshd7wkf7bb','no rule matched');
INSERT INTO "outbox_notes" VALUES('57xxgltgqakeon6igetisbuf','uoogpzwviufkvvvefch4ygby','Only a part');
INSERT INTO "outbox_notes" VALUES('57xxgltgqakeon6igetisbuf','utcd37k4u5od4wmyzg5zi2vn','no rule matched');
INSERT INTO "outbox_notes" VALUES('wsmv2ucq2fhgknatvxtzobvw','ucgkies3l2xgplxqqmdoxpnf','matched ''two in finance''');
INSERT INTO "outbox_notes" VALUES('wsmv2ucq2fhgknatvxtzobvw','esckivbh3ijwkvt4yzrcvzex','Saw the photos');
INSERT INTO "outbox_notes" VALUES('xnuuk475nakv5t5envfghwdw','l6unhtqgbwtuh2fo4ugzrrqv','no rule matched');
INSERT INTO "outbox_notes" VALUES('pfxz44xazznihp2iz5gfietn','mhsln7lxxjrqk4ueaessrmbo','no rule matched');
INSERT INTO "outbox_notes" VALUES('bw26y735wqcg4hxvag4iblnf','5k2i66tqruylj4mm6trqh2c5','no rule matched');
INSERT INTO "outbox_notes" VALUES('oe6spjlcoe6sjzrbpizto2qz','5hfysvl4zjjhuw3nxdsbclh4','no rule matched');
INSERT INTO "outbox_notes" VALUES('up2neija7ivxtu23lqzjkk7c','6al7a7hqj23m5bo3vfesxnxd','no rule matched');
INSERT INTO "outbox_notes" VALUES('oo6vrah53xjtxz2nmaie55b5','sh23hv25rglrxf36ef65sf6r','no rule matched');
INSERT INTO "outbox_notes" VALUES('6knyofqltsuxhr46cqkhseqn','ulqymuzlk7qxa6yugqxce3ne','no rule matched');
INSERT INTO "outbox_notes" VALUES('6fogmkq3ryl3xsq5g2bjnb2d','oqdq4kuuyt7axlsmmk5sec5f','no rule matched');
INSERT INTO "outbox_notes" VALUES('2l7xuhl3a5kluhow4aogsy4u','yc6clfez5it64jny6f4sxavz','no rule matched');
INSERT INTO "outbox_notes" VALUES('pwk2hr6hlfisysvuxthaaxak','q3kor6zf7fykpgsn7j6j3tmc','no rule matched');
INSERT INTO "outbox_notes" VALUES('wxg3mc4ko7imhka5wdjxcp5g','253sutauyjzhfrt6katnmvba','no rule matched');
INSERT INTO "outbox_notes" VALUES('63sghzss3i5nnb7hon3jakh4','4igguc7kankdqoe4q7y42qyh','A mistake');
CREATE TABLE outbox_operations (
	position INTEGER NOT NULL, 
	at TEXT NOT NULL, 
	type TEXT NOT NULL, 
	actor TEXT NOT NULL, 
	actor_type TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	CONSTRAINT outbox_operations_pk PRIMARY KEY (position)
);
INSERT INTO "outbox_operations" VALUES(1,'2021-12-28T05:02:32.445000+00:00','recovery_began','olga','operator','{"cause": "restored"}');
INSERT INTO "outbox_operations" VALUES(2,'2021-12-28T05:02:32.470000+00:00','recovery_ended','olga','operator','{"cause": "restored"}');
INSERT INTO "outbox_operations" VALUES(3,'2021-12-28T05:02:32.736000+00:00','policy_applied','sample-host:2714:27e8','relay','{"version": 1}');
INSERT INTO "outbox_operations" VALUES(4,'2021-12-30T05:02:32.946000+00:00','pruned','olga','operator','{"actions": 1}');
INSERT INTO "outbox_operations" VALUES(5,'2021-12-30T05:02:32.963000+00:00','runs_pruned','olga','operator','{"runs": 1}');
INSERT INTO "outbox_operations" VALUES(6,'2021-12-30T05:02:32.969000+00:00','reviewer_added','olga','operator','{"name": "Ana", "roles": ["finance"], "tenants": null}');
INSERT INTO "outbox_operations" VALUES(7,'2021-12-30T05:02:32.972000+00:00','reviewer_added','olga','operator','{"name": "bo", "roles": ["finance", "operator"], "tenants": null}');
INSERT INTO "outbox_operations" VALUES(8,'2021-12-30T05:02:32.973000+00:00','reviewer_added','olga','operator','{"name": "cy", "roles": [], "tenants": ["acme"]}');
INSERT INTO "outbox_operations" VALUES(9,'2021-12-30T05:02:32.982000+00:00','link_made','olga','operator','{"name": "cy"}');
INSERT INTO "outbox_operations" VALUES(10,'2021-12-30T05:02:32.998000+00:00','token_created','olga','operator','{"id": "6d29ab768a23", "agent": "far-bot", "tenant": "acme"}');
INSERT INTO "outbox_operations" VALUES(11,'2021-12-30T05:02:33.009000+00:00','token_created','olga','operator','{"id": "344448719b18", "reviewer": "bo", "tenant": null}');
INSERT INTO "outbox_operations" VALUES(12,'2021-12-30T05:02:33.937000+00:00','paused','olga','operator','{"destination": "", "agent": "", "tenant": "globex", "reason": "An audit"}');
INSERT INTO "outbox_operations" VALUES(13,'2021-12-30T05:02:34.109000+00:00','paused','sample-host:2714:6a19','relay','{"destination": "gone", "agent": "", "tenant": "", "reason": "the receiver is gone (http_410)"}');
INSERT INTO "outbox_operations" VALUES(14,'2021-12-30T05:02:34.321000+00:00','erased','olga','operator','{"actions": 1, "cancelled": 0, "runs": 1}');
CREATE TABLE outbox_outcomes (
	position INTEGER NOT NULL, 
	action_id TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	state TEXT NOT NULL, 
	CONSTRAINT outbox_outcomes_pk PRIMARY KEY (position)
);
INSERT INTO "outbox_outcomes" VALUES(1,'cuz3sqkpzuouqj3rojvnknbz',1,'rejected');
INSERT INTO "outbox_outcomes" VALUES(2,'xfvinsftnjt22ajbkzypatpi',1,'rejected');
INSERT INTO "outbox_outcomes" VALUES(3,'axyukxsblzauh2afw7dbnxcc',1,'cancelled');
INSERT INTO "outbox_outcomes" VALUES(4,'63sghzss3i5nnb7hon3jakh4',1,'cancelled');
CREATE TABLE outbox_passes (
	digest TEXT NOT NULL, 
	purpose TEXT NOT NULL, 
	person TEXT NOT NULL, 
	expires_at TEXT NOT NULL, 
	CONSTRAINT outbox_passes_pk PRIMARY KEY (digest), 
	CONSTRAINT outbox_passes_person_fk FOREIGN KEY(person) REFERENCES outbox_reviewers (person) ON DELETE CASCADE
);
INSERT INTO "outbox_passes" VALUES('1d28ad4a96cd9f4684168a48d1118fa83809d5ccb435967c01b59530772f7d3b','link','cy','2021-12-30T06:02:32.982000+00:00');
CREATE TABLE outbox_pauses (
	destination TEXT NOT NULL, 
	agent TEXT NOT NULL, 
	tenant TEXT NOT NULL, 
	is_breaker BOOLEAN NOT NULL, 
	since TEXT NOT NULL, 
	paused_by TEXT NOT NULL, 
	reason TEXT, 
	trouble TEXT, 
	probe_at TEXT, 
	probes INTEGER DEFAULT 0 NOT NULL, 
	CONSTRAINT outbox_pauses_pk PRIMARY KEY (destination, agent, tenant, is_breaker)
);
INSERT INTO "outbox_pauses" VALUES('','','globex',0,'2021-12-30T05:02:33.937000+00:00','olga','An audit',NULL,NULL,0);
INSERT INTO "outbox_pauses" VALUES('gone','','',0,'2021-12-30T05:02:34.108000+00:00','sample-host:2714:6a19','the receiver is gone (http_410)',NULL,NULL,0);
CREATE TABLE outbox_policies (
	version INTEGER NOT NULL, 
	text TEXT NOT NULL, 
	applied_at TEXT NOT NULL, 
	applied_by TEXT NOT NULL, 
	CONSTRAINT outbox_policies_pk PRIMARY KEY (version)
);
INSERT INTO "outbox_policies" VALUES(1,'{"rules":[{"name":"routine","when":"''routine'' in labels","then":"approve"},{"name":"two in finance","when":"''large'' in labels","then":"review","role":"finance","approvals":2},{"name":"forbidden","when":"''forbidden'' in labels","then":"reject"}],"totals":{"refunded":{"when":"kind == ''refund''","sum":"payload.amount","by":"payload.payment","over":3110400000.0}}}','2021-12-28T05:02:32.734000+00:00','sample-host:2714:27e8');
CREATE TABLE outbox_pruned (
	id TEXT NOT NULL, 
	position BIGINT NOT NULL, 
	state TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	created_at TEXT NOT NULL, 
	updated_at TEXT NOT NULL, 
	tenant TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	destination TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	agent TEXT NOT NULL, 
	provider_id TEXT, 
	submissions TEXT, 
	CONSTRAINT outbox_pruned_pk PRIMARY KEY (id)
);
INSERT INTO "outbox_pruned" VALUES('pchtcuq3hsf3lyijqa7cqqtt',3,'cancelled',1,'2021-12-28T05:02:32.474000+00:00','2021-12-28T05:02:32.478000+00:00','','pruned','shop','webhook','support-bot',NULL,NULL);
CREATE TABLE outbox_rates (
	destination TEXT NOT NULL, 
	next_at TEXT NOT NULL, 
	CONSTRAINT outbox_rates_pk PRIMARY KEY (destination)
);
INSERT INTO "outbox_rates" VALUES('shop','2021-12-30T05:02:35.706050+00:00');
CREATE TABLE outbox_recounts (
	position INTEGER NOT NULL, 
	action_id TEXT NOT NULL, 
	CONSTRAINT outbox_recounts_pk PRIMARY KEY (position)
);
INSERT INTO "outbox_recounts" VALUES(1,'63sghzss3i5nnb7hon3jakh4');
CREATE TABLE outbox_recovered (
	action_id TEXT NOT NULL, 
	generation INTEGER NOT NULL, 
	was TEXT NOT NULL, 
	cause TEXT NOT NULL, 
	CONSTRAINT outbox_recovered_pk PRIMARY KEY (action_id)
);
INSERT INTO "outbox_recovered" VALUES('hqjocfodefb3vcmc4k4h4xyq',0,'proposed','restored');
CREATE TABLE outbox_rejections (
	mark TEXT NOT NULL, 
	action_id TEXT NOT NULL, 
	at TEXT NOT NULL, 
	CONSTRAINT outbox_rejections_pk PRIMARY KEY (mark, action_id)
);
INSERT INTO "outbox_rejections" VALUES('1:7b8899aaa993bf3a558176c67fdf977dace2f041d2fdc541ef2bc4819cd569b0','cuz3sqkpzuouqj3rojvnknbz','2021-12-30T05:02:35.782000+00:00');
INSERT INTO "outbox_rejections" VALUES('1:bb9b30f9612060d591a4168a8adc7f4a8dd46b07da97d25db8e396ba18abd99a','xfvinsftnjt22ajbkzypatpi','2021-12-30T05:02:35.788000+00:00');
CREATE TABLE outbox_relays (
	name TEXT NOT NULL, 
	destinations TEXT NOT NULL, 
	hooks TEXT DEFAULT '[]' NOT NULL, 
	started_at TEXT NOT NULL, 
	seen_at TEXT NOT NULL, 
	stopped BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT outbox_relays_pk PRIMARY KEY (name)
);
INSERT INTO "outbox_relays" VALUES('sample-host:2714:27e8','["shop", "gone", "alerts"]','["release_order", "wake"]','2021-12-28T05:02:32.741000+00:00','2021-12-28T05:02:32.741000+00:00',1);
INSERT INTO "outbox_relays" VALUES('sample-host:2714:25d1','["shop", "gone", "alerts"]','["release_order", "wake"]','2021-12-30T05:02:33.112000+00:00','2021-12-30T05:02:33.112000+00:00',1);
INSERT INTO "outbox_relays" VALUES('sample-host:2714:0f4f','["shop", "gone", "alerts"]','["release_order", "wake"]','2021-12-30T05:02:33.319000+00:00','2021-12-30T05:02:33.319000+00:00',1);
INSERT INTO "outbox_relays" VALUES('sample-host:2714:3eff','["shop", "gone", "alerts"]','["release_order", "wake"]','2021-12-30T05:02:33.455000+00:00','2021-12-30T05:02:33.455000+00:00',1);
INSERT INTO "outbox_relays" VALUES('sample-host:2714:39cb','["shop", "gone", "alerts"]','["release_order", "wake"]','2021-12-30T05:02:33.603000+00:00','2021-12-30T05:02:33.603000+00:00',1);
INSERT INTO "outbox_relays" VALUES('sample-host:2714:6a19','["shop", "gone", "alerts"]','["release_order", "wake"]','2021-12-30T05:02:33.988000+00:00','2021-12-30T05:02:33.988000+00:00',1);
INSERT INTO "outbox_relays" VALUES('sample-host:2782:289a','["shop", "gone", "alerts"]','["release_order", "wake"]','2021-12-30T05:02:35.703000+00:00','2021-12-30T05:02:35.703000+00:00',0);
CREATE TABLE outbox_reviewers (
	person TEXT NOT NULL, 
	name TEXT NOT NULL, 
	roles TEXT NOT NULL, 
	tenants TEXT, 
	identity TEXT, 
	CONSTRAINT outbox_reviewers_pk PRIMARY KEY (person), 
	CONSTRAINT outbox_reviewers_identity_unique UNIQUE (identity)
);
INSERT INTO "outbox_reviewers" VALUES('ana','Ana','["finance"]',NULL,NULL);
INSERT INTO "outbox_reviewers" VALUES('bo','bo','["finance", "operator"]',NULL,NULL);
INSERT INTO "outbox_reviewers" VALUES('cy','cy','[]','["acme"]',NULL);
CREATE TABLE outbox_revisions (
	action_id TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	created_at TEXT NOT NULL, 
	payload TEXT, 
	digest TEXT NOT NULL, 
	submission TEXT, 
	reason TEXT, 
	editor TEXT, 
	editors_reason TEXT, 
	CONSTRAINT outbox_revisions_pk PRIMARY KEY (action_id, revision), 
	CONSTRAINT outbox_revisions_action_id_fk FOREIGN KEY(action_id) REFERENCES outbox_actions (id)
);
INSERT INTO "outbox_revisions" VALUES('hqjocfodefb3vcmc4k4h4xyq',1,'2021-12-28T05:02:32.429000+00:00','{"event":"recovered","kind":"webhook"}','1:aa15c0bb39928b57f968086aa0f73ac988d4bf61c2d614fe1e081adffb147aee',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_revisions" VALUES('2x4i5tqkprzcsdobjc7umsea',1,'2021-12-28T05:02:32.472000+00:00',NULL,'1:7fb6ad4dfd14fb1c94a75a1bca846c27419dc72d1943bef51f51dd497bb58538',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_revisions" VALUES('3p3eg7rcwqka2kjlr42zugyy',1,'2021-12-28T05:02:32.833000+00:00',NULL,'1:7ba22375fff160c5e25721c1809da7d542b0c665a64c152214882c68ad468715',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_revisions" VALUES('f7u3kfsh3wc4iv3svrqe3kkg',1,'2021-12-28T05:02:32.888000+00:00','{"event":"expired","kind":"webhook"}','1:f093796dde7a4c6b19057b830d6a8b5ddaac2e566cbeb49440d1ad34291b7f98',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_revisions" VALUES('2umt5ekp53lfc47mzggauzuo',1,'2021-12-30T05:02:33.065000+00:00','{"amount":500,"currency":"usd","kind":"refund","payment":"pi_3"}','1:7bc9feee17d0ffc24f3652c43a957b45ca9672891e6ae60eda3f69931b2a74da',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_revisions" VALUES('n3pgmpqmd2pzdna5kmxnfemh',1,'2021-12-30T05:02:33.081000+00:00','{"event":"greet","kind":"webhook"}','1:630024aa1411da24e8b308f6d4cdc1d6cca6003db1147d51ff97c6a1e53d8afb',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_revisions" VALUES('vglgmvk45yupo6gtwaxyiqrp',1,'2021-12-30T05:02:33.415000+00:00','{"event":"hello","kind":"webhook"}','1:3d01de7c8a14eae94ab86d758c107160a71760d9e549d64e482a928ae72667f7',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_revisions" VALUES('pugspkwsbsk3vzqrl5ahntnb',1,'2021-12-30T05:02:33.551000+00:00','{"event":"unsent","kind":"webhook"}','1:fa71ff2d417cadc29fabc6c3d60bd1afdf22b7d16ed412c6374d7141bf28493d',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_revisions" VALUES('rwi3vpunwfcqxe4kxc7g6k75',1,'2021-12-30T05:02:33.571000+00:00','{"event":"booked","kind":"webhook"}','1:7e5235c14f7e6f9290ef45ada47f166c97de4ddf526cbdd16c85a1fe0c308968',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_revisions" VALUES('n73y2qttlglznrpnho2n34oo',1,'2021-12-30T05:02:33.881000+00:00','{"event":"taken.back","kind":"webhook"}','1:db74c4ddfd4135cedf3c532edd9121f7d8ddb35c854d6d9ac297ce53acf4762f',NULL,'Undoes run:taea4qig64kaqz4a4llyezc2:0:6796883fecf6b1accddf: its run was rolled back',NULL,NULL);
INSERT INTO "outbox_revisions" VALUES('gjhighkhpwkqn5rgcqh25iux',1,'2021-12-30T05:02:33.906000+00:00','{"event":"first.wording","kind":"webhook"}','1:cf7e3fb3d391d56f85fc59642595723e1c7577617de2197413dd0d2c8ef3c19e',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_revisions" VALUES('mdbsk2smiky3ukutuo65f4kt',1,'2021-12-30T05:02:33.914000+00:00','{"event":"second.wording","kind":"webhook"}','1:9995bc262d1ff333588ca78e8687f8555f685a992820f9054a20de8ec104a147',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_revisions" VALUES('dxgaevrt2n3ewyckxkjhfwfk',1,'2021-12-30T05:02:33.930000+00:00','{"event":"awaited","kind":"webhook"}','1:fa5476abf2256ae5e02bc179a98267d0a2f40bd0fd8df557bde8d30aab580b98',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_revisions" VALUES('ke7yzyj6t7osac7msphssstv',1,'2021-12-30T05:02:33.939000+00:00','{"amount":1000,"currency":"usd","kind":"refund","payment":"pi_1"}','1:c438bf8e2562a7a0246a795d3df24e86c6fc46e97c666838ba80d4932894b847',NULL,'Arrived broken',NULL,NULL);
INSERT INTO "outbox_revisions" VALUES('qjqt6ceaqkeksgvj2qxqpsew',1,'2021-12-30T05:02:33.941000+00:00','{"event":"accepted","kind":"webhook"}','1:9d2e3545f46071d1541bca086a95b27ddf886d0d34f00077fe066eb797e969cd',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_revisions" VALUES('7k4piwqikxnerm47ddjdenil',1,'2021-12-30T05:02:33.943000+00:00','{"event":"unknown","kind":"webhook"}','1:61d8822299f1483ac3e1754ef8dc70537f8c6543f5da6e35cba93ad83ee387f1',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_revisions" VALUES('7gbqgzeig546vv6lwqjh6iyg',1,'2021-12-30T05:02:33.944000+00:00','{"event":"failed","kind":"webhook"}','1:dfe89204222100e48aceb7d638b0dddd4bc777b24c9c1aa50c62b5171f60b379',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_revisions" VALUES('wtl6tdoiermyehp2s6c42jbb',1,'2021-12-30T05:02:33.946000+00:00','{"event":"failed.once","kind":"webhook"}','1:c95c5aeb108a7b71c72e397ff85534803a299de4cfc146fe4f9686af7aa3d079',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_revisions" VALUES('ih5m62jr7u74ghabjz4ekmsg',1,'2021-12-30T05:02:33.947000+00:00','{"event":"busy","kind":"webhook"}','1:42cbdce70456f3bf337bca5ad93de14cbb20a9940df70eea69a178ecad86fe07',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_revisions" VALUES('mn5r6iqerf7gp2pifbvwmkwx',1,'2021-12-30T05:02:33.949000+00:00','{"event":"gone","kind":"webhook"}','1:5c44994078152a778a6b1af6359f57ab1532de00a3066d9734ba8466aedd7829',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_revisions" VALUES('akcg2nox64ziy5lj54egjzwp',1,'2021-12-30T05:02:33.951000+00:00','{"event":"forbidden","kind":"webhook"}','1:fc6fffbc02359636b50b8578441aaa056d252da2e011cee35b2bc8107790173f',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_revisions" VALUES('fzonlqwncypzgo3okqezwmaj',1,'2021-12-30T05:02:33.952000+00:00',NULL,'1:a8d26c196a625ac7b880fae329f510dd62c41aae0936a6be168206deb13b36e4',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_revisions" VALUES('gqqms3aajiojcql74wvuymzm',1,'2021-12-30T05:02:33.954000+00:00','{"event":"paused","kind":"webhook"}','1:8f947ae9824274cdbe03c44ffb9f33b5c4beadc10b5ad5250d68a7f6c56f138d',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_revisions" VALUES('nwa35j3hcwi2wgsqi32gytep',1,'2021-12-30T05:02:34.140000+00:00','{"kind":"email","subject":"1 action may or may not have been sent","text":"1 action may or may not have been sent.\n\nMay or may not have been sent: unknown {}\n  Destination: shop\n  Agent: support-bot\n  Last error: timeout\n  Open it: https://outbox.example.com/actions/7k4piwqikxnerm47ddjdenil\n\nThe inbox: https://outbox.example.com/attention\n","to":["ops@example.com"]}','1:fc4a82d3a83cb87fbb052f75299bb085dcd84038aa73c9e8870895a3d6ec8772',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_revisions" VALUES('nl33bjmb7o4frdrscycmvoaw',1,'2021-12-30T05:02:35.529000+00:00','{"event":"crash","kind":"webhook"}','1:c19a67e79d4daef3ee16c4371c963390dab0658fe3e9733ebaf930bf85c329dc',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_revisions" VALUES('cuz3sqkpzuouqj3rojvnknbz',1,'2021-12-30T05:02:35.780000+00:00','{"event":"rejected","kind":"webhook"}','1:34524aa516a4da9d9dabcfc18c1de0354c05fa4e1375243e2890a1ab13dd603a',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_revisions" VALUES('xfvinsftnjt22ajbkzypatpi',1,'2021-12-30T05:02:35.786000+00:00',NULL,'1:1edf086ff353ae56047fe6d6236347e849806e69c3c0d4367b19a207921e507b',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_revisions" VALUES('axyukxsblzauh2afw7dbnxcc',1,'2021-12-30T05:02:35.791000+00:00','{"event":"reopened","kind":"webhook"}','1:c7c03b79eef407e0f9a299e8301150ade6bc2cbe25149cc65e7bdf65e5921d92',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_revisions" VALUES('axyukxsblzauh2afw7dbnxcc',2,'2021-12-30T05:02:35.797000+00:00','{"event":"reopened.otherwise","kind":"webhook"}','1:f9bd5161b07e7ab0fbaa0796f74be5bb2c0a3d64ffabf0c77779c04185e5795d','1:8cb9e19c3cb7de3237ead4148abce6834feac991feedf0794d9039b673853ba9',NULL,NULL,NULL);
INSERT INTO "outbox_revisions" VALUES('57xxgltgqakeon6igetisbuf',1,'2021-12-30T05:02:35.801000+00:00','{"amount":9000,"currency":"usd","kind":"refund","payment":"pi_1"}','1:8d780f97cafc6be9773698864a2e0e7299eb05b8b7a5b4283c2183d7670bd6b6',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_revisions" VALUES('57xxgltgqakeon6igetisbuf',2,'2021-12-30T05:02:35.813000+00:00','{"amount":4000,"currency":"usd","kind":"refund","payment":"pi_1"}','1:4243283e4e318153b85479854b13c7ecf8c6f260210d6f9187192a2ee0e3e5b1',NULL,NULL,'Ana','Only a part');
INSERT INTO "outbox_revisions" VALUES('wsmv2ucq2fhgknatvxtzobvw',1,'2021-12-30T05:02:35.827000+00:00','{"amount":25000,"currency":"usd","kind":"refund","payment":"pi_1"}','1:3e93fc8fea20ec811d3814bdc017d91682753a4217e292e42091113c152e3ae7',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_revisions" VALUES('fzs3u6rj5zen7wsacfg7vgdu',1,'2021-12-30T05:02:35.837000+00:00','{"event":"follower","kind":"webhook"}','1:76d7378a9b910078e335609b59f373c2a6f4caca730069b325e8d0f0919819e1',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_revisions" VALUES('xnuuk475nakv5t5envfghwdw',1,'2021-12-30T05:02:35.839000+00:00','{"kind":"sms","text":"Refunded","to":"+15550100"}','1:b7424e41e3b1ffddf3430c4d39c0f6b71aebdef3363ba189e0a66eaccd0a6ee0',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_revisions" VALUES('pfxz44xazznihp2iz5gfietn',1,'2021-12-30T05:02:35.845000+00:00','{"data":{"a":"\u0000é","z":[1.5,null,9007199254740991]},"event":"odd","kind":"webhook"}','1:a504169cac8c3b33f9a63b189d61b803f3daaae582847028bd6b8cdd3c2977fb',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_revisions" VALUES('bw26y735wqcg4hxvag4iblnf',1,'2021-12-30T05:02:35.852000+00:00','{"attachments":[{"content":"AP8=","filename":"receipt.bin"}],"cc":["bo@example.com"],"html":"<p>Thanks</p>","kind":"email","names":{"zoe@example.com":"Zoë"},"subject":"Your refund: 250 €","text":"It''s on its way.\nC:\\100%","to":["zoe@example.com"]}','1:219eac71d2d69dc8e23f6c8670be99ddd8f19e76852dbca9b5ce57d1f5d85a76',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_revisions" VALUES('oe6spjlcoe6sjzrbpizto2qz',1,'2021-12-30T05:02:35.859000+00:00','{"attachments":[{"content":"AP8=","filename":"receipt.bin"}],"cc":["bo@example.com"],"html":"<p>Thanks</p>","kind":"email","names":{"zoe@example.com":"Zoë"},"subject":"Your refund: 250 €","text":"It''s on its way.\nC:\\100%","to":["zoe@example.com"]}','1:219eac71d2d69dc8e23f6c8670be99ddd8f19e76852dbca9b5ce57d1f5d85a76',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_revisions" VALUES('up2neija7ivxtu23lqzjkk7c',1,'2021-12-30T05:02:35.866000+00:00','{"amount":700,"currency":"eur","customer":"cus_1","hold":true,"kind":"payment","payment_method":"pm_1"}','1:8eed01b170bc13d5c2f780712a902a0eb8d1469bbcdc46dbd26b34af91f097d8',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_revisions" VALUES('oo6vrah53xjtxz2nmaie55b5',1,'2021-12-30T05:02:35.873000+00:00','{"amount":700,"currency":"eur","kind":"capture","metadata":{"order":"42"},"payment":"pi_2"}','1:83785ca8b6652aca8124e9ec046de422597f51e552dc4bb18e648ff47fa782bb',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_revisions" VALUES('6knyofqltsuxhr46cqkhseqn',1,'2021-12-30T05:02:35.879000+00:00','{"amount":700,"currency":"eur","kind":"transfer","recipient":"acct_1"}','1:fbd4a9813e7dc897d1d7095a7840a29dad1b84e542ad8a2694d1fd11eec7354c',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_revisions" VALUES('6fogmkq3ryl3xsq5g2bjnb2d',1,'2021-12-30T05:02:35.886000+00:00','{"fields":{"plan":"pro"},"id":"42","id_field":"customer_id","kind":"crm_upsert","object":"contacts"}','1:0dcf108cbdb88b5548f092d60f33aabfe8ac9f2a1c1a0b6c23d406dfec308122',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_revisions" VALUES('2l7xuhl3a5kluhow4aogsy4u',1,'2021-12-30T05:02:35.894000+00:00','{"fields":{"plan":"pro"},"id":"42","id_field":"customer_id","kind":"crm_upsert","object":"Contact"}','1:6a77d3ca0c5a7eb8177d81a6189ab1b96ce7fbe15a70f2053ec38abfe5de315a',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_revisions" VALUES('pwk2hr6hlfisysvuxthaaxak',1,'2021-12-30T05:02:35.901000+00:00','{"body":{"n":1},"kind":"http_request","method":"PUT","path":"/orders/1","query":{"a":"b"}}','1:eb5820262fe6888be365ea5708c62e59f944d97013f937a1c8151a0a2c24dfdb',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_revisions" VALUES('wxg3mc4ko7imhka5wdjxcp5g',1,'2021-12-30T05:02:35.908000+00:00','{"channel":"#ops","kind":"slack_message","text":"Refunded"}','1:64368a19206570cc23c9cfa7f451cb586024f4754e5bfb12383e6bfe287ff3db',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_revisions" VALUES('63sghzss3i5nnb7hon3jakh4',1,'2021-12-30T05:02:35.915000+00:00','{"event":"cancelled","kind":"webhook"}','1:d66d9fe72ba1da934db491ef4d9bde22103316424e53c293d34e14a8b69407c5',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_revisions" VALUES('v46porkwwckwf4t5yvlfyxfc',1,'2021-12-30T05:02:35.918000+00:00','{"event":"proposed","kind":"webhook"}','1:acab22f5554bdcfd04699b7ed7cb716b016ad69d7bc2c395571548c0e0032278',NULL,NULL,NULL,NULL);
CREATE TABLE outbox_run_calls (
	run TEXT NOT NULL, 
	hook TEXT NOT NULL, 
	entry INTEGER NOT NULL, 
	answer BIGINT NOT NULL, 
	CONSTRAINT outbox_run_calls_pk PRIMARY KEY (run, hook)
);
INSERT INTO "outbox_run_calls" VALUES('kd5xqu2aplirak5iirr37kf5','wake',4,22);
INSERT INTO "outbox_run_calls" VALUES('cu7ganuanq2w2746wfaqworg','wake',4,72);
CREATE TABLE outbox_run_mentions (
	run TEXT NOT NULL, 
	audience TEXT NOT NULL, 
	entry INTEGER NOT NULL, 
	occasion TEXT NOT NULL, 
	notice_id TEXT, 
	CONSTRAINT outbox_run_mentions_pk PRIMARY KEY (run, audience, entry)
);
INSERT INTO "outbox_run_mentions" VALUES('mqi44l2mbeaxvdubtaswhouy','on call',5,'escalated',NULL);
CREATE TABLE outbox_run_subjects (
	subject TEXT NOT NULL, 
	run TEXT NOT NULL, 
	CONSTRAINT outbox_run_subjects_pk PRIMARY KEY (subject, run)
);
INSERT INTO "outbox_run_subjects" VALUES('order:1','qpgq5x5pesqas4of5z5juivp');
CREATE TABLE outbox_runs (
	position INTEGER NOT NULL, 
	ref TEXT NOT NULL, 
	tenant TEXT NOT NULL, 
	id TEXT NOT NULL, 
	agent TEXT NOT NULL, 
	version TEXT, 
	state TEXT NOT NULL, 
	state_since INTEGER DEFAULT 0 NOT NULL, 
	length INTEGER DEFAULT 0 NOT NULL, 
	noticed INTEGER DEFAULT 0 NOT NULL, 
	rolls_back_if_rejected BOOLEAN DEFAULT 0 NOT NULL, 
	erasure_due BOOLEAN DEFAULT 0 NOT NULL, 
	erased BOOLEAN DEFAULT 0 NOT NULL, 
	token TEXT, 
	holder TEXT, 
	lease_seconds DOUBLE, 
	created_at TEXT NOT NULL, 
	updated_at TEXT NOT NULL, 
	CONSTRAINT outbox_runs_pk PRIMARY KEY (position), 
	CONSTRAINT outbox_runs_id_unique UNIQUE (id, tenant), 
	CONSTRAINT outbox_runs_ref_unique UNIQUE (ref)
);
INSERT INTO "outbox_runs" VALUES(1,'3i5sgintntvcnpqxco4fwnmh','','pruned','support-bot',NULL,'pruned',3,3,0,0,0,0,NULL,NULL,300.0,'2021-12-28T05:02:32.486000+00:00','2021-12-28T05:02:32.497000+00:00');
INSERT INTO "outbox_runs" VALUES(2,'qpgq5x5pesqas4of5z5juivp','','parked','support-bot','v1','parked',11,11,0,0,0,0,NULL,NULL,300.0,'2021-12-30T05:02:33.012000+00:00','2021-12-30T05:02:33.076000+00:00');
INSERT INTO "outbox_runs" VALUES(3,'kd5xqu2aplirak5iirr37kf5','','finished','support-bot',NULL,'finished',8,9,0,0,0,0,NULL,NULL,300.0,'2021-12-30T05:02:33.077000+00:00','2021-12-30T05:02:33.404000+00:00');
INSERT INTO "outbox_runs" VALUES(4,'27kvuzbmutm5sbonqa3y35h6','','rolled-back','support-bot',NULL,'rolled_back',16,16,16,0,0,0,NULL,NULL,300.0,'2021-12-30T05:02:33.405000+00:00','2021-12-30T05:02:33.567000+00:00');
INSERT INTO "outbox_runs" VALUES(5,'taea4qig64kaqz4a4llyezc2','','rolling-back','support-bot',NULL,'rolling_back',6,7,0,0,0,0,NULL,NULL,300.0,'2021-12-30T05:02:33.568000+00:00','2021-12-30T05:02:33.883000+00:00');
INSERT INTO "outbox_runs" VALUES(6,'mqi44l2mbeaxvdubtaswhouy','','escalated','support-bot',NULL,'escalated',5,5,5,0,0,0,NULL,NULL,300.0,'2021-12-30T05:02:33.884000+00:00','2021-12-30T05:02:33.892000+00:00');
INSERT INTO "outbox_runs" VALUES(7,'inmtgya5fftkrnefmito3mv5','','failed','support-bot',NULL,'failed',4,4,0,0,0,0,NULL,NULL,300.0,'2021-12-30T05:02:33.893000+00:00','2021-12-30T05:02:33.900000+00:00');
INSERT INTO "outbox_runs" VALUES(8,'7ae4f6ggql6ty6cyatrpd45d','','repeated','support-bot',NULL,'finished',9,9,0,0,0,0,NULL,NULL,300.0,'2021-12-30T05:02:33.901000+00:00','2021-12-30T05:02:33.918000+00:00');
INSERT INTO "outbox_runs" VALUES(9,'xt3qt424patagj65nwqqgikn','','erased','support-bot',NULL,'finished',3,3,0,0,0,1,NULL,NULL,300.0,'2021-12-30T05:02:33.919000+00:00','2021-12-30T05:02:33.924000+00:00');
INSERT INTO "outbox_runs" VALUES(10,'cu7ganuanq2w2746wfaqworg','','ready','support-bot',NULL,'parked',4,4,0,0,0,0,NULL,NULL,300.0,'2021-12-30T05:02:33.925000+00:00','2021-12-30T05:02:33.933000+00:00');
INSERT INTO "outbox_runs" VALUES(11,'qh6ncv77zn4ij4ymqrugvwgr','','running','support-bot',NULL,'running',1,2,0,0,0,0,'kjaerdpdlcczkmn7tqfndnuz','sample-host/4026531836:2782',300.0,'2021-12-30T05:02:35.513000+00:00','2021-12-30T05:02:35.523000+00:00');
CREATE TABLE outbox_slack_clicks (
	digest TEXT NOT NULL, 
	at TEXT NOT NULL, 
	CONSTRAINT outbox_slack_clicks_pk PRIMARY KEY (digest)
);
INSERT INTO "outbox_slack_clicks" VALUES('5555555555555555555555555555555555555555555555555555555555555555','2021-12-30T05:02:33.001000+00:00');
CREATE TABLE outbox_subjects (
	subject TEXT NOT NULL, 
	action_id TEXT NOT NULL, 
	CONSTRAINT outbox_subjects_pk PRIMARY KEY (subject, action_id), 
	CONSTRAINT outbox_subjects_action_id_fk FOREIGN KEY(action_id) REFERENCES outbox_actions (id)
);
INSERT INTO "outbox_subjects" VALUES('order:1','2umt5ekp53lfc47mzggauzuo');
INSERT INTO "outbox_subjects" VALUES('order:42','ke7yzyj6t7osac7msphssstv');
CREATE TABLE outbox_sums (
	bucket TEXT NOT NULL, 
	amount TEXT NOT NULL, 
	CONSTRAINT outbox_sums_pk PRIMARY KEY (bucket)
);
INSERT INTO "outbox_sums" VALUES('295fdf037b711f6abe449e49663b973e','500');
INSERT INTO "outbox_sums" VALUES('8fcad7407aa322001e6a04578e25cb60','30000');
CREATE TABLE outbox_tallies (
	action_id TEXT NOT NULL, 
	total TEXT NOT NULL, 
	bucket TEXT NOT NULL, 
	amount TEXT NOT NULL, 
	running TEXT NOT NULL, 
	expires_at TEXT NOT NULL, 
	CONSTRAINT outbox_tallies_pk PRIMARY KEY (action_id, total)
);
INSERT INTO "outbox_tallies" VALUES('2umt5ekp53lfc47mzggauzuo','3m3hogze3rdrvfbwo2wpyf3x','295fdf037b711f6abe449e49663b973e','500','500','2120-07-24T05:02:33.134000+00:00');
INSERT INTO "outbox_tallies" VALUES('ke7yzyj6t7osac7msphssstv','3m3hogze3rdrvfbwo2wpyf3x','8fcad7407aa322001e6a04578e25cb60','1000','1000','2120-07-24T05:02:34.006000+00:00');
INSERT INTO "outbox_tallies" VALUES('57xxgltgqakeon6igetisbuf','3m3hogze3rdrvfbwo2wpyf3x','8fcad7407aa322001e6a04578e25cb60','4000','5000','2120-07-24T05:02:35.815000+00:00');
INSERT INTO "outbox_tallies" VALUES('wsmv2ucq2fhgknatvxtzobvw','3m3hogze3rdrvfbwo2wpyf3x','8fcad7407aa322001e6a04578e25cb60','25000','30000','2120-07-24T05:02:35.830000+00:00');
CREATE TABLE outbox_tokens (
	id TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	person TEXT, 
	agent TEXT, 
	tenant TEXT, 
	created_at TEXT NOT NULL, 
	created_by TEXT NOT NULL, 
	expires_at TEXT, 
	CONSTRAINT outbox_tokens_pk PRIMARY KEY (id), 
	CONSTRAINT outbox_tokens_digest_unique UNIQUE (digest), 
	CONSTRAINT outbox_tokens_one_holder CHECK ((person IS NULL) <> (agent IS NULL)), 
	CONSTRAINT outbox_tokens_person_fk FOREIGN KEY(person) REFERENCES outbox_reviewers (person) ON DELETE CASCADE
);
INSERT INTO "outbox_tokens" VALUES('6d29ab768a23','3406baeee873c6f0219e2594959165c994ddfdb90f59ff8361a1db434e2622a1',NULL,'far-bot','acme','2021-12-30T05:02:32.997000+00:00','olga',NULL);
INSERT INTO "outbox_tokens" VALUES('344448719b18','77b5815c6a3f53c16089d22b974127e2e974e30ec80b5b3eb94d589d6b424c6d','bo',NULL,NULL,'2021-12-30T05:02:33.008000+00:00','olga',NULL);
CREATE TABLE outbox_totals (
	definition TEXT NOT NULL, 
	id TEXT NOT NULL, 
	counted_to BIGINT, 
	CONSTRAINT outbox_totals_pk PRIMARY KEY (definition)
);
INSERT INTO "outbox_totals" VALUES('1:9e91470fcee94996e119e24d98f8dafe68ea64cbfe1980e68380942b5e5fc384','3m3hogze3rdrvfbwo2wpyf3x',NULL);
CREATE TABLE outbox_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT outbox_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "outbox_version" VALUES('0001');
CREATE INDEX outbox_actions_by_case ON outbox_actions ("case") WHERE "case" IS NOT NULL;
CREATE INDEX outbox_actions_by_state ON outbox_actions (state, position);
CREATE INDEX outbox_actions_claimable ON outbox_actions (destination, tenant, due_at, position) WHERE state = 'approved' AND held = 0;
CREATE INDEX outbox_actions_expiring ON outbox_actions (expires_at) WHERE expires_at IS NOT NULL AND state IN ('proposed', 'pending', 'approved');
CREATE INDEX outbox_actions_held ON outbox_actions (position) WHERE state = 'approved' AND held = 1;
CREATE INDEX outbox_actions_in_line ON outbox_actions (tenant, ordering_key, state, position) WHERE ordering_key IS NOT NULL;
CREATE INDEX outbox_actions_pending_by_tenant ON outbox_actions (tenant, position) WHERE state = 'pending';
CREATE INDEX outbox_actions_review_expiring ON outbox_actions (due_at) WHERE state = 'pending' AND due_at IS NOT NULL;
CREATE INDEX outbox_actions_to_look_up ON outbox_actions (due_at) WHERE state IN ('accepted', 'unknown') AND due_at IS NOT NULL;
CREATE INDEX outbox_actions_with_parents ON outbox_actions (position) WHERE "after" IS NOT NULL AND state IN ('proposed', 'pending', 'approved');
CREATE INDEX outbox_events_by_action ON outbox_events (action_id);
CREATE INDEX outbox_events_endings ON outbox_events (at, to_state) WHERE to_state IN ('delivered', 'failed', 'unknown') AND from_state != to_state;
CREATE INDEX outbox_hook_jobs_due ON outbox_hook_jobs (hook, due_at, position);
CREATE INDEX outbox_hook_jobs_in_line ON outbox_hook_jobs (action_id, hook, position);
CREATE INDEX outbox_journal_by_action ON outbox_journal (action_id) WHERE action_id IS NOT NULL;
CREATE INDEX outbox_memory_by_run ON outbox_memory (run);
CREATE INDEX outbox_memory_reversals ON outbox_memory ("key", tenant, reverses) WHERE reverses IS NOT NULL;
CREATE INDEX outbox_mentions_by_notice ON outbox_mentions (notice_id);
CREATE INDEX outbox_news_by_action ON outbox_news (action_id);
CREATE INDEX outbox_news_due ON outbox_news (audience, due_at);
CREATE INDEX outbox_outcomes_by_action ON outbox_outcomes (action_id);
CREATE INDEX outbox_run_mentions_by_notice ON outbox_run_mentions (notice_id, audience);
CREATE INDEX outbox_run_subjects_by_run ON outbox_run_subjects (run);
CREATE INDEX outbox_runs_by_state ON outbox_runs (state, position);
CREATE INDEX outbox_runs_to_erase ON outbox_runs (state) WHERE erasure_due = 1 AND erased = 0;
CREATE INDEX outbox_runs_to_notice ON outbox_runs (ref) WHERE state IN ('escalated', 'rolled_back') AND noticed < state_since;
CREATE INDEX outbox_tallies_by_expiry ON outbox_tallies (expires_at);
CREATE INDEX outbox_dependencies_by_parent ON outbox_dependencies (parent_id);
CREATE INDEX outbox_subjects_by_action ON outbox_subjects (action_id);
COMMIT;
