BEGIN TRANSACTION;
CREATE TABLE orders (id INTEGER PRIMARY KEY, status TEXT);
INSERT INTO "orders" VALUES(1,'refund_pending');
INSERT INTO "orders" VALUES(2,'paid');
INSERT INTO "orders" VALUES(3,'held');
INSERT INTO "orders" VALUES(4,'held');
INSERT INTO "orders" VALUES(5,'held');
INSERT INTO "orders" VALUES(6,'asked');
INSERT INTO "orders" VALUES(7,'asked');
INSERT INTO "orders" VALUES(8,'asked');
INSERT INTO "orders" VALUES(9,'asked');
INSERT INTO "orders" VALUES(10,'asked');
CREATE TABLE outbox_accounts (
	destination TEXT NOT NULL, 
	tenant TEXT NOT NULL, 
	receiver TEXT NOT NULL, 
	account TEXT NOT NULL, 
	CONSTRAINT outbox_accounts_pk PRIMARY KEY (destination, tenant, receiver)
);
INSERT INTO "outbox_accounts" VALUES('stripe','','1:a0fc0651c87fbb6712cb3346ca6987ad8fe75da61437799c22cfd786c7eeace3','acct_shop');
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
	detail TEXT, sendable_since TEXT, changes_asked_of INTEGER, assignee TEXT, parked BOOLEAN DEFAULT 0 NOT NULL, hold_repeats BOOLEAN DEFAULT 0 NOT NULL, submission TEXT, edited_submission TEXT, was_reversed BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT outbox_actions_pk PRIMARY KEY (position), 
	CONSTRAINT outbox_actions_approval_is_bound CHECK (state NOT IN ('approved', 'sending') OR (approved_digest IS NOT NULL AND receiver IS NOT NULL)), 
	CONSTRAINT outbox_actions_doubt_is_sticky CHECK (NOT in_doubt OR state IN ('approved', 'sending', 'unknown')), 
	CONSTRAINT outbox_actions_id_unique UNIQUE (id), 
	CONSTRAINT outbox_actions_known_state CHECK (state IN ('proposed', 'pending', 'approved', 'sending', 'accepted', 'delivered', 'unknown', 'failed', 'rejected', 'cancelled', 'expired', 'reversed'))
);
INSERT INTO "outbox_actions" VALUES(1,'jjoptgr5sdsva64nckcfmbdg','unknown',1,'2026-12-29T11:43:45.932000+00:00','2022-01-01T11:43:49.330000+00:00','','recovered','shop','webhook','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'2022-01-01T17:43:49.327000+00:00',0,1,0,0,0,0,'2021-12-28T11:43:45.932000+00:00',NULL,'restored',NULL,NULL,NULL,NULL,0,0,'1:739405a2e5caa9d9c62a9440eb194142fee5f25d2a9a2332582c7697fe101a9e',NULL,0);
INSERT INTO "outbox_actions" VALUES(2,'33m36mh6jdypnfox3seyopk6','delivered',1,'2026-12-29T11:43:46.033000+00:00','2021-12-30T11:43:47.072000+00:00','','emptied','shop','webhook','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:7fb6ad4dfd14fb1c94a75a1bca846c27419dc72d1943bef51f51dd497bb58538',1,'{"rules":["routine"],"receiver":"shop.example.com/actions, account main (552111)"}',NULL,'policy','policy','2026-12-31T11:43:46.774000+00:00',NULL,'2021-12-30T11:43:46.774000+00:00',0,0,0,0,0,1,'2021-12-30T11:43:46.925000+00:00','id_1',NULL,NULL,NULL,NULL,NULL,0,0,'1:6052f1fc3c375dc905c306b074d076e9c87151140380108fbae6fab3589b07b7',NULL,0);
INSERT INTO "outbox_actions" VALUES(4,'ahjvvdfkq2rp3pfzbf43qco6','delivered',1,'2026-12-29T11:43:46.066000+00:00','2021-12-30T11:43:47.090000+00:00','','call:cd94958106d472f57eea:2d8da95f123f35913a28:1','shop','webhook','support-bot',NULL,'long-ago',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:cd8475892ce6bce1dda6aab1174726cd5af629a6fad0cf49e5d3d9d6077b4657',1,'{"rules":["routine"],"receiver":"shop.example.com/actions, account main (552111)"}',NULL,'policy','policy','2026-12-31T11:43:46.774000+00:00',NULL,'2021-12-30T11:43:46.774000+00:00',0,0,0,0,0,1,'2021-12-30T11:43:46.996000+00:00','id_2',NULL,NULL,NULL,NULL,NULL,0,1,'1:7887a5fb5a5b070bf54e2109042f459cfd95db1194e7a6f17db3ccc2c7ad2dab',NULL,0);
INSERT INTO "outbox_actions" VALUES(5,'7wx34pn7zkvokz6oqx4wxpmd','delivered',1,'2026-12-31T11:43:47.157000+00:00','2021-12-30T11:43:47.194000+00:00','','notice:qcxo7vpirxpapod7vamndze6','alerts','email','outbox-notices',NULL,NULL,NULL,'{"notice": "on call"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994','1:1a4cc6e26efe9076f27d72fab9ca2bf52fdef53549e61b89b9fda438356a304a',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'2021-12-30T11:43:47.157000+00:00',0,0,0,0,0,1,'2021-12-30T11:43:47.183000+00:00','id_3',NULL,NULL,NULL,NULL,NULL,0,0,'1:ec24e3a3c04a0231c79a346c5533e0bdda4d49773ac32509002c44217ad02817',NULL,0);
INSERT INTO "outbox_actions" VALUES(6,'xvcovrvzq3zvp4qhxd75huup','expired',1,'2026-12-31T11:43:47.311000+00:00','2022-01-01T11:43:48.885000+00:00','','expired','shop','webhook','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'2021-12-30T12:43:47.311000+00:00',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'policy','policy','2026-12-31T11:43:48.473000+00:00',NULL,'2021-12-30T11:43:47.311000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'1:b94551ff067bd3af30c318c9be0cc8c748b86d3e18611f188efb0c47d6146e19',NULL,0);
INSERT INTO "outbox_actions" VALUES(7,'yzbm6fjoslekuly5wbitiriw','delivered',1,'2026-12-31T11:43:47.820000+00:00','2022-01-01T11:43:49.467000+00:00','','call:8022316adb1c4b70ffb5:a70f51904cbd75a6d2d2:1','shop','webhook','support-bot',NULL,'keyless',NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:2d95b51c9430669a6c21048f4ae216b21f502389bef02ee8d1ee1893e0fa6683',1,'{"rules":["routine"],"receiver":"shop.example.com/actions, account main (552111)"}',NULL,'policy','policy','2026-12-31T11:43:48.473000+00:00','matched ''routine''','2022-01-01T11:43:48.473000+00:00',0,0,0,0,0,1,'2022-01-01T11:43:49.373000+00:00','id_4',NULL,NULL,NULL,NULL,NULL,0,1,'1:5099fad3387aaf6c7eb77fb827128f9a5a6dc61917f978c742630a946816edf6',NULL,0);
INSERT INTO "outbox_actions" VALUES(8,'wlgrsx777tkx7zz2fhhj2qqm','delivered',1,'2026-12-31T11:43:47.838000+00:00','2022-01-01T11:43:49.467000+00:00','','tool-list','shop','webhook','support-bot',NULL,'list',NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:fc034c012fed6fe2b51c49b1b3de790384038c37b9b20fd5c335bfcd5ed71389',1,'{"rules":["routine"],"receiver":"shop.example.com/actions, account main (552111)"}',NULL,'policy','policy','2026-12-31T11:43:48.473000+00:00','matched ''routine''','2022-01-01T11:43:48.473000+00:00',0,0,0,0,0,1,'2022-01-01T11:43:49.373000+00:00','id_5',NULL,NULL,NULL,NULL,NULL,0,0,'1:5eab98757304a37faa7886d566b17645a19f8d02b325ce6ddf0c692d5555a940',NULL,0);
INSERT INTO "outbox_actions" VALUES(9,'cayctjyss7v2ieclpnvx36oj','delivered',1,'2026-12-31T11:43:47.838000+00:00','2022-01-01T11:43:49.467000+00:00','','tool-list#2','shop','webhook','support-bot',NULL,'list',NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:31edee3bcb580e8f69a1889e7e81991dc3cd846541d33a2ff72618fa2a5e11b1',1,'{"rules":["routine"],"receiver":"shop.example.com/actions, account main (552111)"}',NULL,'policy','policy','2026-12-31T11:43:48.473000+00:00','matched ''routine''','2022-01-01T11:43:48.473000+00:00',0,0,0,0,0,1,'2022-01-01T11:43:49.373000+00:00','id_6',NULL,NULL,NULL,NULL,NULL,0,0,'1:bce384c52cb5820d8520fc1e3a009decd5f74eff26321b540b6222b738ea1cc4',NULL,0);
INSERT INTO "outbox_actions" VALUES(10,'pvf4vlev4qt4oywpb6wjtzt7','delivered',2,'2026-12-31T11:43:47.855000+00:00','2022-01-01T11:43:49.467000+00:00','','tool-reopening','shop','webhook','support-bot',NULL,'reopening',NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:fef90988aec218c6517e425a8ac58b9f3d02f8ed0cc713f57737e7a609212ba3',1,'{"rules":["routine"],"receiver":"shop.example.com/actions, account main (552111)"}',NULL,'policy','policy','2026-12-31T11:43:48.473000+00:00','matched ''routine''','2022-01-01T11:43:48.473000+00:00',0,0,0,0,0,1,'2022-01-01T11:43:49.373000+00:00','id_7',NULL,NULL,NULL,NULL,NULL,0,0,'1:86b716a7adfd6fdb344e8ddff0e8f1396c7e99264b97e7b45c05cadaffa8c12b',NULL,0);
INSERT INTO "outbox_actions" VALUES(11,'vcq3hk6pxdj6nl37ewq7nv7x','pending',1,'2026-12-31T11:43:48.019000+00:00','2022-01-01T11:43:48.966000+00:00','','refund:order-1','shop','refund','support-bot',NULL,NULL,'["order:1"]',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL,1,'{"totals":{"refunded":500},"receiver":"shop.example.com/actions, account main (552111)","why_held":"no rule matched","needs":{"":1},"missing":"a reviewer''s decision"}',NULL,'policy','policy','2026-12-31T11:43:48.473000+00:00','no rule matched',NULL,0,0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'1:e4780a555e5571c492b85bd1e492583b98552b611667faae76a88539a490f60a',NULL,0);
INSERT INTO "outbox_actions" VALUES(12,'gywtuai2vx6sankzlrv6glrt','delivered',1,'2026-12-31T11:43:48.039000+00:00','2022-01-01T11:43:49.467000+00:00','','run:pj3jyxoe5d7guybu6lusig3x:0:231bf89d726826891c15','shop','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:630024aa1411da24e8b308f6d4cdc1d6cca6003db1147d51ff97c6a1e53d8afb',1,'{"rules":["routine"],"receiver":"shop.example.com/actions, account main (552111)"}',NULL,'policy','policy','2026-12-31T11:43:48.473000+00:00','matched ''routine''','2022-01-01T11:43:48.473000+00:00',0,0,0,0,0,1,'2022-01-01T11:43:49.373000+00:00','id_8',NULL,NULL,NULL,NULL,NULL,0,1,'1:89af3be50a39961a6519b7278d94db851810e3870bfa42a4bb195c987e42aa3b',NULL,0);
INSERT INTO "outbox_actions" VALUES(13,'pwtijscfxrbbfflphsque6hb','delivered',1,'2026-12-31T11:43:50.021000+00:00','2022-01-01T11:43:50.341000+00:00','','run:rm3loc5xbqjxg4lqf6niy62h:0:2cf24dba5fb0a30e26e8','shop','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:3d01de7c8a14eae94ab86d758c107160a71760d9e549d64e482a928ae72667f7',1,'{"rules":["routine"],"receiver":"shop.example.com/actions, account main (552111)"}',NULL,'policy','policy','2026-12-31T11:43:50.164000+00:00','matched ''routine''','2022-01-01T11:43:50.164000+00:00',0,0,0,0,0,1,'2022-01-01T11:43:50.279000+00:00','id_9',NULL,NULL,NULL,NULL,NULL,0,1,'1:727b9432b3b33dc46ea74199d17bf42fb93262dd8afa5ec878d557e6365edb5a',NULL,0);
INSERT INTO "outbox_actions" VALUES(14,'kimxkgsmgjq7w2s4zj6ojgp5','cancelled',1,'2026-12-31T11:43:50.841000+00:00','2022-01-01T11:43:50.871000+00:00','','run:rm3loc5xbqjxg4lqf6niy62h:0:4a801232e7072ed7a238','shop','webhook','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'support-bot','agent','2026-12-31T11:43:50.871000+00:00','its run was rolled back','2022-01-01T11:43:50.841000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,1,'1:e5639af4e2e3e07940e4243240a52dc6f218d8c3dda4e0696662652b93f844c8',NULL,0);
INSERT INTO "outbox_actions" VALUES(15,'jkyjuxiwxyhia33nioylwqb7','delivered',1,'2026-12-31T11:43:50.930000+00:00','2022-01-01T11:43:51.494000+00:00','','run:x3kh6aettqa4tnmtb6utm3ot:0:6796883fecf6b1accddf','shop','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:7e5235c14f7e6f9290ef45ada47f166c97de4ddf526cbdd16c85a1fe0c308968',1,'{"rules":["routine"],"receiver":"shop.example.com/actions, account main (552111)"}',NULL,'policy','policy','2026-12-31T11:43:51.332000+00:00','matched ''routine''','2022-01-01T11:43:51.332000+00:00',0,0,0,0,0,1,'2022-01-01T11:43:51.401000+00:00','id_10',NULL,NULL,NULL,NULL,NULL,0,1,'1:7952adf917ee2ed0293b50291f4475ea29171ab2c86f0a27cb3751572d4115e8',NULL,0);
INSERT INTO "outbox_actions" VALUES(16,'jj6qgudgkxpuotzjtjb7miw5','pending',1,'2026-12-31T11:43:51.671000+00:00','2022-01-01T11:43:52.351000+00:00','','undo:jkyjuxiwxyhia33nioylwqb7','shop','webhook','support-bot',NULL,NULL,NULL,NULL,'["jkyjuxiwxyhia33nioylwqb7"]',NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL,1,'{"receiver":"shop.example.com/actions, account main (552111)","why_held":"no rule matched","needs":{"":1},"missing":"a reviewer''s decision"}',NULL,'policy','policy','2026-12-31T11:43:52.084000+00:00','no rule matched',NULL,0,0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'1:4fceac220ce8e4f1c21601893b942e6f5a6b4f54eaf2b100a7adc75395e07a8f',NULL,0);
INSERT INTO "outbox_actions" VALUES(17,'3dnrfywve5sb6kjbojto5455','delivered',1,'2026-12-31T11:43:51.713000+00:00','2022-01-01T11:43:52.949000+00:00','','run:723jlauoaorun53agoqh5cu2:0:ea7f6006cfc6807f4f2a','shop','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:cf7e3fb3d391d56f85fc59642595723e1c7577617de2197413dd0d2c8ef3c19e',1,'{"rules":["routine"],"receiver":"shop.example.com/actions, account main (552111)"}',NULL,'policy','policy','2026-12-31T11:43:52.084000+00:00','matched ''routine''','2022-01-01T11:43:52.084000+00:00',0,0,0,0,0,1,'2022-01-01T11:43:52.635000+00:00','id_13',NULL,NULL,NULL,NULL,NULL,0,1,'1:993e80c3f64b291120ca9e781e4525eb159aa17b128d654e2b6380d2a60f15eb',NULL,0);
INSERT INTO "outbox_actions" VALUES(18,'m2nz2qqxkf6hsgzp5tc674yw','pending',1,'2026-12-31T11:43:51.720000+00:00','2022-01-01T11:43:52.351000+00:00','','run:723jlauoaorun53agoqh5cu2:6:117fe6a0a1e396930e2d','shop','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,'it may repeat action 3dnrfywve5sb6kjbojto5455, which its agent forgot','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL,1,'{"receiver":"shop.example.com/actions, account main (552111)","why_held":"it may repeat action 3dnrfywve5sb6kjbojto5455, which its agent forgot","concerns":["required"],"needs":{"":1},"missing":"a reviewer''s decision"}',NULL,'policy','policy','2026-12-31T11:43:52.084000+00:00','it may repeat action 3dnrfywve5sb6kjbojto5455, which its agent forgot',NULL,0,0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,1,'1:3571c9ea811370989e8c3dfce748c24b8f89d5c50e64765b7af865ee687b512c',NULL,0);
INSERT INTO "outbox_actions" VALUES(19,'jcrjklquefmh377nmxg7fh3f','delivered',1,'2026-12-31T11:43:51.735000+00:00','2022-01-01T11:43:52.949000+00:00','','run:wtmd32i6amfjgivjeszuxak7:0:54f93ded12d9e3de6f17','shop','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:fa5476abf2256ae5e02bc179a98267d0a2f40bd0fd8df557bde8d30aab580b98',1,'{"rules":["routine"],"receiver":"shop.example.com/actions, account main (552111)"}',NULL,'policy','policy','2026-12-31T11:43:52.084000+00:00','matched ''routine''','2022-01-01T11:43:52.084000+00:00',0,0,0,0,0,1,'2022-01-01T11:43:52.635000+00:00','id_14',NULL,NULL,NULL,NULL,NULL,0,1,'1:ff0c2ce0dd4bb328280c6ed1772de2537b11a22037a95e6c9b922db737c7d4db',NULL,0);
INSERT INTO "outbox_actions" VALUES(20,'q2c2zvs7ja375mz426aflgw6','delivered',1,'2026-12-31T11:43:51.751000+00:00','2022-01-01T11:43:52.949000+00:00','','taught','shop','webhook','support-bot',NULL,NULL,'["supplier:9"]','{"payee": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:93e58219aaf475540fa0d61d53b97b3d864cf7a24e3139a5d21e51f75fecd7d2',1,'{"receiver":"shop.example.com/actions, account main (552111)","why_held":"first time to this payee; no rule matched","concerns":["stranger:payee:1474da39"],"needs":{"":1}}','[{"by":"Ana","by_type":"operator","at":"2026-12-31T11:43:51.786000Z","with_edit":false}]','Ana','operator','2026-12-31T11:43:51.786000+00:00',NULL,'2022-01-01T11:43:51.786000+00:00',0,0,0,0,0,1,'2022-01-01T11:43:52.635000+00:00','id_11',NULL,NULL,'2022-01-01T11:43:51.786000+00:00',NULL,NULL,0,0,'1:9729ae0221e1515f9cdb776a1f485c0bb107536449d97a5ee10ff57b62ca51bb',NULL,0);
INSERT INTO "outbox_actions" VALUES(21,'kpux5nfmbfzxnw3k2l5plv5b','delivered',1,'2026-12-31T11:43:51.812000+00:00','2022-01-01T11:43:52.949000+00:00','','standing','shop','webhook','support-bot',NULL,NULL,NULL,'{"credit": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:10c23b825caf0867689d5187e2f8460f06aa060f1c94b1db403da2c9dc432cff',1,'{"rules":["credits"],"receiver":"shop.example.com/actions, account main (552111)","why_held":"matched ''credits''","concerns":["rule:credits"],"needs":{"":1}}','[{"by":"Ana","by_type":"operator","at":"2026-12-31T11:43:51.835000Z","with_edit":false}]','Ana','operator','2026-12-31T11:43:51.835000+00:00',NULL,'2022-01-01T11:43:51.835000+00:00',0,0,0,0,0,1,'2022-01-01T11:43:52.635000+00:00','id_12',NULL,NULL,'2022-01-01T11:43:51.835000+00:00',NULL,NULL,0,0,'1:e44472a8dd2ba4bdbb405173f5bcf07bed7a7d3e8e8a28a2f95bb30746b97806',NULL,0);
INSERT INTO "outbox_actions" VALUES(22,'i6xhontekhlho2iqshgrfmff','delivered',1,'2026-12-31T11:43:51.852000+00:00','2022-01-01T11:43:52.949000+00:00','','standing-used','shop','webhook','support-bot',NULL,NULL,NULL,'{"credit": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:b2e91e2b1b60211823d00de280c9b903e12a8cc1a958531c13472fe877e4cefc',1,'{"rules":["credits"],"receiver":"shop.example.com/actions, account main (552111)","why_held":"matched ''credits''","concerns":["rule:credits"],"needs":{"":1},"standing":"agnemli7mei4umcdvl45jn2m"}',NULL,'policy','policy','2026-12-31T11:43:52.084000+00:00','standing approval agnemli7mei4umcdvl45jn2m, given by Ana','2022-01-01T11:43:52.084000+00:00',0,0,0,0,0,1,'2022-01-01T11:43:52.635000+00:00','id_15',NULL,NULL,NULL,NULL,NULL,0,0,'1:5b3f358ec52c514942adbc50d15916b87203ac4ea0b1f8294b2e99e4dafeb3a6',NULL,0);
INSERT INTO "outbox_actions" VALUES(23,'kabxqgqdvonwwaqf4de7acm2','pending',1,'2026-12-31T11:43:51.855000+00:00','2022-01-01T11:43:52.365000+00:00','','spot-check','shop','webhook','support-bot',NULL,NULL,NULL,'{"sampled": "yes"}',NULL,NULL,NULL,NULL,NULL,'it is a spot check of ''sampled'', which sends 100% of what it approves to review','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL,1,'{"rules":["sampled"],"receiver":"shop.example.com/actions, account main (552111)","why_held":"it is a spot check of ''sampled'', which sends 100% of what it approves to review","concerns":["sample:sampled"],"needs":{"":1},"missing":"a reviewer''s decision"}',NULL,'policy','policy','2026-12-31T11:43:52.084000+00:00','it is a spot check of ''sampled'', which sends 100% of what it approves to review',NULL,0,0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'1:e4e830188fa4799a16d5fe7724346d7b401357759cd9393a7218256e886e2e12',NULL,0);
INSERT INTO "outbox_actions" VALUES(24,'vqtxfgfsh3dzkxo6cxalubda','delivered',1,'2026-12-31T11:43:51.860000+00:00','2022-01-01T11:43:52.949000+00:00','acme','delivered','shop','refund','support-bot','zoe','ticket-7','["order:42"]','{"routine": "yes"}',NULL,'order:42',NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:c438bf8e2562a7a0246a795d3df24e86c6fc46e97c666838ba80d4932894b847',1,'{"rules":["routine"],"totals":{"refunded":1000},"receiver":"shop.example.com/actions, account main (552111)"}',NULL,'policy','policy','2026-12-31T11:43:52.084000+00:00','matched ''routine''','2022-01-01T11:43:52.084000+00:00',0,0,0,0,0,1,'2022-01-01T11:43:52.635000+00:00','id_25',NULL,NULL,NULL,NULL,NULL,0,0,'1:1ff1db68a580e91763fb2ba5474cb5b78c2bf048d6a93dc1094551785dd56bf1',NULL,0);
INSERT INTO "outbox_actions" VALUES(25,'l7dydxzk4imreqgwzhzsktaj','accepted',1,'2026-12-31T11:43:51.863000+00:00','2022-01-01T11:43:57.298000+00:00','','accepted','shop','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:9d2e3545f46071d1541bca086a95b27ddf886d0d34f00077fe066eb797e969cd',1,'{"rules":["routine"],"receiver":"shop.example.com/actions, account main (552111)"}',NULL,'policy','policy','2026-12-31T11:43:52.084000+00:00','matched ''routine''','2022-01-01T11:43:59.616000+00:00',0,0,0,0,0,1,'2022-01-01T11:43:52.635000+00:00','op_1',NULL,NULL,NULL,NULL,NULL,0,0,'1:e55c04a2b141bb388996b024faa2946c19516c7d9dcc9f1131db5bc14bf7f3c1',NULL,0);
INSERT INTO "outbox_actions" VALUES(26,'fysbc3v2iy6kiz6yeackvnrw','unknown',1,'2026-12-31T11:43:51.866000+00:00','2022-01-01T11:43:57.298000+00:00','','unknown','shop','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:61d8822299f1483ac3e1754ef8dc70537f8c6543f5da6e35cba93ad83ee387f1',1,'{"rules":["routine"],"receiver":"shop.example.com/actions, account main (552111)"}',NULL,'policy','policy','2026-12-31T11:43:52.084000+00:00','matched ''routine''','2022-01-01T11:43:59.616000+00:00',0,1,0,0,0,1,'2022-01-01T11:43:52.635000+00:00',NULL,'timeout',NULL,NULL,NULL,NULL,0,0,'1:1c8c92a231e79136a86952a65bb0fc9e480da5240b2c87501cba24aa85dc04fe',NULL,0);
INSERT INTO "outbox_actions" VALUES(27,'5i7vgp3co6zb7yvfkqxeditb','failed',1,'2026-12-31T11:43:51.868000+00:00','2022-01-01T11:43:52.960000+00:00','','failed','shop','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:dfe89204222100e48aceb7d638b0dddd4bc777b24c9c1aa50c62b5171f60b379',1,'{"rules":["routine"],"receiver":"shop.example.com/actions, account main (552111)"}',NULL,'policy','policy','2026-12-31T11:43:52.084000+00:00','matched ''routine''','2022-01-01T11:43:52.921000+00:00',0,0,0,0,0,1,'2022-01-01T11:43:52.635000+00:00',NULL,'declined','No such order',NULL,NULL,NULL,0,0,'1:811756814ef2887a898bbb3280e59a2b90b05289fb19bbcbbc23b663bd7b3438',NULL,0);
INSERT INTO "outbox_actions" VALUES(28,'gchzkgbd6bwigdswsani7mbp','proposed',1,'2026-12-31T11:43:51.872000+00:00','2022-01-01T11:43:57.523000+00:00','','retried','shop','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'2022-01-01T11:43:57.519000+00:00',0,0,0,0,1,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'1:e4ede625bb37a0a4eae59ca3e0df579b4a5794fbf45c0b704e2a868a521e8322',NULL,0);
INSERT INTO "outbox_actions" VALUES(29,'7fe342guueqmsxztj5egcf6p','approved',1,'2026-12-31T11:43:51.876000+00:00','2022-01-01T11:43:52.960000+00:00','','try-later','shop','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:42cbdce70456f3bf337bca5ad93de14cbb20a9940df70eea69a178ecad86fe07',1,'{"rules":["routine"],"receiver":"shop.example.com/actions, account main (552111)"}',NULL,'policy','policy','2026-12-31T11:43:52.084000+00:00','matched ''routine''','2022-01-01T12:40:35.306618+00:00',0,0,0,0,0,1,'2022-01-01T11:43:52.635000+00:00',NULL,'busy',NULL,NULL,NULL,NULL,0,0,'1:ebfe14db881f146de88afb4aa15f8661cd321fdd1798aa3cb7469dca194b2956',NULL,0);
INSERT INTO "outbox_actions" VALUES(30,'sb4ouis2bsph64uvqg56vvvs','approved',1,'2026-12-31T11:43:51.880000+00:00','2022-01-01T11:43:53.136000+00:00','','breaker','gone','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994','1:5c44994078152a778a6b1af6359f57ab1532de00a3066d9734ba8466aedd7829',1,'{"rules":["routine"],"receiver":"stand_in (44c994)"}',NULL,'policy','policy','2026-12-31T11:43:52.084000+00:00','matched ''routine''','2022-01-01T11:43:53.126000+00:00',0,0,0,0,0,0,'2022-01-01T11:43:52.712000+00:00',NULL,'http_410',NULL,NULL,NULL,NULL,0,0,'1:aefaa779da3f4b986ca1b80ac3b8ec999fdc87c60245ee1cb6263ef439af0c00',NULL,0);
INSERT INTO "outbox_actions" VALUES(31,'fw2lyyv5lfiobhsosfyjrexw','rejected',1,'2026-12-31T11:43:51.884000+00:00','2022-01-01T11:43:52.368000+00:00','','forbidden','shop','webhook','support-bot',NULL,NULL,NULL,'{"forbidden": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL,1,'{"rules":["forbidden"],"receiver":"shop.example.com/actions, account main (552111)"}',NULL,'policy','policy','2026-12-31T11:43:52.084000+00:00','matched ''forbidden''','2022-01-01T11:43:51.884000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'1:5aadeee3eea1efde3c3a5fc0949c0f37ee182d9f34daafd92d66151143e3d4c0',NULL,0);
INSERT INTO "outbox_actions" VALUES(32,'7m263ewhuntgimlizhebpcyd','delivered',1,'2026-12-31T11:43:51.886000+00:00','2022-01-01T11:43:53.531000+00:00','','erased','shop','webhook','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:a8d26c196a625ac7b880fae329f510dd62c41aae0936a6be168206deb13b36e4',1,NULL,NULL,'policy','policy','2026-12-31T11:43:52.084000+00:00',NULL,'2022-01-01T11:43:52.084000+00:00',0,0,0,1,0,1,'2022-01-01T11:43:52.635000+00:00','id_21',NULL,NULL,NULL,NULL,NULL,0,0,'1:dee7b24db45bf106b03a2706338391cf40900fc5f96a7e2f446e5968893db490',NULL,0);
INSERT INTO "outbox_actions" VALUES(33,'56wfupobzhmjxmamcvsivbtw','approved',1,'2026-12-31T11:43:51.890000+00:00','2022-01-01T11:43:52.358000+00:00','globex','paused','shop','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:8f947ae9824274cdbe03c44ffb9f33b5c4beadc10b5ad5250d68a7f6c56f138d',1,'{"rules":["routine"],"receiver":"shop.example.com/actions, account main (552111)"}',NULL,'policy','policy','2026-12-31T11:43:52.084000+00:00','matched ''routine''','2022-01-01T11:43:52.084000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,0,'1:e0d48ca91dcdd8a8b3572a668ca434d61c45c42a62963e39a2961876ca4062bd',NULL,0);
INSERT INTO "outbox_actions" VALUES(34,'jmot7kbbnv2alss4zwrwp2ej','reversed',1,'2026-12-31T11:43:51.892000+00:00','2022-01-01T11:43:57.544000+00:00','','reversed','shop','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,'the provider gave it back after an earlier attempt','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:5b6517dd43d6797071f8942158163a965dc6795e0e9fb4bdce51a06d6d1e1996',1,'{"rules":["routine"],"receiver":"shop.example.com/actions, account main (552111)"}',NULL,'policy','policy','2026-12-31T11:43:52.084000+00:00','matched ''routine''','2022-01-01T11:43:52.084000+00:00',0,0,0,0,0,1,'2022-01-01T11:43:52.635000+00:00','id_22','reversed','Returned',NULL,NULL,NULL,0,0,'1:366170f41ac661e06fd830302d622e2da9f97c81e43820f9357133abe2ce7140',NULL,1);
INSERT INTO "outbox_actions" VALUES(35,'kxo6ua67q5brwwf6sgbohpku','delivered',1,'2026-12-31T11:43:51.896000+00:00','2022-01-01T11:43:52.949000+00:00','','bounced','shop','email','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:219eac71d2d69dc8e23f6c8670be99ddd8f19e76852dbca9b5ce57d1f5d85a76',1,'{"rules":["routine"],"receiver":"shop.example.com/actions, account main (552111)"}',NULL,'policy','policy','2026-12-31T11:43:52.084000+00:00','matched ''routine''','2022-01-01T11:43:52.084000+00:00',0,0,0,0,0,1,'2022-01-01T11:43:52.635000+00:00','id_23',NULL,NULL,NULL,NULL,NULL,0,0,'1:b5ad176c0aa9b8b6ddc9c723c609fc84eb042956688f2e09192a11bdbec27974',NULL,0);
INSERT INTO "outbox_actions" VALUES(36,'mign6jdbemqqbmf4jrfi6knq','delivered',1,'2026-12-31T11:43:51.899000+00:00','2022-01-01T11:43:58.369000+00:00','','resolved','shop','webhook','support-bot',NULL,NULL,'["order:43"]','{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:61d8822299f1483ac3e1754ef8dc70537f8c6543f5da6e35cba93ad83ee387f1',1,'{"rules":["routine"],"receiver":"shop.example.com/actions, account main (552111)"}',NULL,'policy','policy','2026-12-31T11:43:52.084000+00:00','matched ''routine''','2022-01-01T11:43:59.616000+00:00',0,0,0,0,0,1,'2022-01-01T11:43:52.635000+00:00',NULL,NULL,'They have it',NULL,NULL,NULL,0,0,'1:1c8c92a231e79136a86952a65bb0fc9e480da5240b2c87501cba24aa85dc04fe',NULL,0);
INSERT INTO "outbox_actions" VALUES(37,'5ptkhgayc2tahi7hsupb3mjt','delivered',1,'2026-12-31T11:43:51.902000+00:00','2022-01-01T11:43:53.153000+00:00','','called','tools','tool_call','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:11a4a60b518bf24989d481468076e5d5982884626aed9faeb35b8576fcd223e1','1:f2958a4f8621104aa3c1601ef3ecab812c7ed08c0c4b25acbaa0b7049acf7be3',1,'{"rules":["routine tickets"],"receiver":"python (d223e1)","tool":"1:a2e1209523850c3e763f55c73076820b12f02cada245bacc3d51427fa3e36c4a"}',NULL,'policy','policy','2026-12-31T11:43:52.192000+00:00','matched ''routine tickets''','2022-01-01T11:43:52.192000+00:00',0,0,0,0,0,1,'2022-01-01T11:43:52.809000+00:00',NULL,NULL,NULL,NULL,NULL,NULL,0,0,'1:ba084a3ef4565b0817f0d00827f6f7bf9854c9483aeafd47b344a0430471ab14',NULL,0);
INSERT INTO "outbox_actions" VALUES(38,'enzhnnyo6uclik4jyfqbm6u6','approved',1,'2026-12-31T11:43:51.905000+00:00','2022-01-01T11:43:57.671000+00:00','','call-approved','tools','tool_call','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'1:11a4a60b518bf24989d481468076e5d5982884626aed9faeb35b8576fcd223e1','1:d35715ec9558925f33bf0af92e493aaada25dddcfb162e62a5f158948f83d8bb',1,'{"receiver":"python (d223e1)","tool":"1:a2e1209523850c3e763f55c73076820b12f02cada245bacc3d51427fa3e36c4a","why_held":"no rule matched","needs":{"":1}}','[{"by":"Ana","by_type":"operator","at":"2026-12-31T11:43:57.669000Z","with_edit":false}]','Ana','operator','2026-12-31T11:43:57.669000+00:00',NULL,'2022-01-01T11:43:57.669000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL,'2022-01-01T11:43:57.669000+00:00',NULL,NULL,0,0,'1:56a6b1d43c280d2b89dde8fa670a12348007de249d12dc21226acca8cc66ce1c',NULL,0);
INSERT INTO "outbox_actions" VALUES(39,'4ughyl4u6s3jqcjh7ywh4zxf','delivered',1,'2026-12-31T11:43:53.196000+00:00','2022-01-01T11:43:53.299000+00:00','','notice:b2afg3qs2wmxjrwu7xlowges','alerts','email','outbox-notices',NULL,NULL,NULL,'{"notice": "on call"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994','1:255cd2d9d8a734e2eb2f89949f821c8f4ad45072d81d6ad6c0fb7208d883f102',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'2022-01-01T11:43:53.196000+00:00',0,0,0,0,0,1,'2022-01-01T11:43:53.280000+00:00','id_27',NULL,NULL,NULL,NULL,NULL,0,0,'1:37cf9d67beafad354935cb76467b8699f84c2ae37a6883e06b52826e9f71675e',NULL,0);
INSERT INTO "outbox_actions" VALUES(40,'c7lwtnviotfgp3txbxn5wbam','sending',1,'2026-12-31T11:43:56.679000+00:00','2022-01-01T11:43:57.366000+00:00','','sending','shop','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:c19a67e79d4daef3ee16c4371c963390dab0658fe3e9733ebaf930bf85c329dc',1,'{"rules":["routine"],"receiver":"shop.example.com/actions, account main (552111)"}',NULL,'policy','policy','2026-12-31T11:43:57.219000+00:00','matched ''routine''','2022-01-01T11:43:57.219000+00:00',0,0,0,0,0,1,'2022-01-01T11:43:57.360000+00:00',NULL,NULL,NULL,NULL,NULL,NULL,0,0,'1:bd91d3153bb6cf8c43529e78ae1a52cb025a1d8106b674fa524e5c3282206b71',NULL,0);
INSERT INTO "outbox_actions" VALUES(41,'scgdbop5lnvjar7tawflgwvo','pending',1,'2026-12-31T11:43:57.562000+00:00','2022-01-01T11:43:57.581000+00:00','','sent-back','shop','webhook','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'a reviewer asked for changes','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL,1,'{"receiver":"shop.example.com/actions, account main (552111)","why_held":"no rule matched; a reviewer asked for changes","concerns":["changes_requested:0"],"needs":{"":1},"missing":"a reviewer''s decision"}',NULL,'policy','policy','2026-12-31T11:43:57.570000+00:00','no rule matched',NULL,0,0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,1,NULL,0,0,'1:8bd51bec6dc026f39b7be8c3f04b7106f8e335d2ad278f2131f2b85ead997cf7',NULL,0);
INSERT INTO "outbox_actions" VALUES(42,'2v5cfz732trcrx2b3443yzh2','rejected',1,'2026-12-31T11:43:57.677000+00:00','2022-01-01T11:43:57.687000+00:00','','rejected','shop','webhook','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'Ana','operator','2026-12-31T11:43:57.681000+00:00','Not ours','2022-01-01T11:43:57.677000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'1:2d5891563e0e29b1933efc9dca29d42040f542348e07bcb0ecc2e23ce90c923c',NULL,0);
INSERT INTO "outbox_actions" VALUES(43,'avd3secpgfjzbalfjbbzi5cv','rejected',1,'2026-12-31T11:43:57.696000+00:00','2022-01-01T11:43:57.712000+00:00','','deleted','shop','webhook','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'Ana','operator','2026-12-31T11:43:57.701000+00:00','Prompt injection','2022-01-01T11:43:57.696000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'1:2bdee4b1b01064a91f0f0ef422a4ce851144ee6bc241c31f22438773733fbe50',NULL,0);
INSERT INTO "outbox_actions" VALUES(44,'5qnrjz5kuv6a3bk6lb5j4jwt','proposed',2,'2026-12-31T11:43:57.719000+00:00','2022-01-01T11:43:57.732000+00:00','','reopened','shop','webhook','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'2022-01-01T11:43:57.729000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'1:8cb9e19c3cb7de3237ead4148abce6834feac991feedf0794d9039b673853ba9',NULL,0);
INSERT INTO "outbox_actions" VALUES(45,'mmdo4qilh4vbhwvnmpg54mgd','approved',2,'2026-12-31T11:43:57.736000+00:00','2022-01-01T11:43:57.794000+00:00','','edited','shop','refund','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:4243283e4e318153b85479854b13c7ecf8c6f260210d6f9187192a2ee0e3e5b1',1,'{"totals":{"refunded":5000},"receiver":"shop.example.com/actions, account main (552111)","why_held":"no rule matched","needs":{"":1}}','[{"by":"bo","by_type":"operator","at":"2026-12-31T11:43:57.793000Z","with_edit":false}]','bo','operator','2026-12-31T11:43:57.793000+00:00',NULL,'2022-01-01T11:43:57.793000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL,'2022-01-01T11:43:57.793000+00:00',NULL,NULL,0,0,'1:fea58b83c4bacebbd7cb86aaf1fd0c8953121b3f8184d394e73e7f88a2e2f3a6','1:59c3798e8aaaf2bc3d66f585c195bf74c7a077b83a7062f4503efa7eb508dc73',0);
INSERT INTO "outbox_actions" VALUES(46,'yvjml7bnodwyzgmxk57mv6i5','pending',1,'2026-12-31T11:43:57.801000+00:00','2022-01-01T11:43:57.824000+00:00','','pending','shop','refund','support-bot',NULL,NULL,NULL,'{"large": "yes"}',NULL,NULL,NULL,'2120-07-26T11:43:57.800000+00:00',NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL,1,'{"rules":["two in finance"],"totals":{"refunded":30000},"receiver":"shop.example.com/actions, account main (552111)","why_held":"matched ''two in finance''","concerns":["rule:two in finance"],"needs":{"":1,"finance":2},"missing":"further approval by 1 person in finance"}','[{"by":"Ana","by_type":"operator","at":"2026-12-31T11:43:57.815000Z","with_edit":false}]','policy','policy','2026-12-31T11:43:57.808000+00:00','matched ''two in finance''',NULL,0,0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,'bo',0,0,'1:3054daeab46ec81db35e506f1607df407b6b44336dd9914f6aac5dcabbb8e46a',NULL,0);
INSERT INTO "outbox_actions" VALUES(47,'vz4rwhb6exxa376jke3zh2lg','proposed',1,'2026-12-31T11:43:57.831000+00:00','2022-01-01T11:43:57.831000+00:00','','follower','shop','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}','["yvjml7bnodwyzgmxk57mv6i5"]',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'2022-01-01T11:43:57.831000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'1:fd7b17e86d3157a3a77c1a50d4b90ded5f7b1cb97336216b35137fa605003ccd',NULL,0);
INSERT INTO "outbox_actions" VALUES(48,'yvqzosfnq2ywazff6hxzb2oc','approved',1,'2026-12-31T11:43:57.837000+00:00','2022-01-01T11:43:57.853000+00:00','','approved','shop','sms','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:b7424e41e3b1ffddf3430c4d39c0f6b71aebdef3363ba189e0a66eaccd0a6ee0',1,'{"receiver":"shop.example.com/actions, account main (552111)","why_held":"no rule matched","needs":{"":1}}','[{"by":"Ana","by_type":"operator","at":"2026-12-31T11:43:57.851000Z","with_edit":false}]','Ana','operator','2026-12-31T11:43:57.851000+00:00',NULL,'2022-01-01T11:43:57.851000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL,'2022-01-01T11:43:57.851000+00:00',NULL,NULL,0,0,'1:7fb14aa90de2208c1dcf6604320d8cbbebf05a17c14108a088ffd28fb0966d09',NULL,0);
INSERT INTO "outbox_actions" VALUES(49,'bjr4m2yunft35bu5n4yk7vzk','approved',1,'2026-12-31T11:43:57.858000+00:00','2022-01-01T11:43:57.876000+00:00','','webhook:webhook','webhook','webhook','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'1:4762ab23c72240023bcc984acbf20f460db8e4efa4b740c1597043867bebbdcd','1:a504169cac8c3b33f9a63b189d61b803f3daaae582847028bd6b8cdd3c2977fb',1,'{"receiver":"partner.example.com/hooks (ebbdcd)","why_held":"the action holds a NUL character, which rules can''t read","concerns":["unreadable"],"needs":{"":1}}','[{"by":"Ana","by_type":"operator","at":"2026-12-31T11:43:57.875000Z","with_edit":false}]','Ana','operator','2026-12-31T11:43:57.875000+00:00',NULL,'2022-01-01T11:43:57.875000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL,'2022-01-01T11:43:57.875000+00:00',NULL,NULL,0,0,'1:404808b047ae3f8337bda42475b539cb651b15dc15eb68e6902228c2c8cb223a',NULL,0);
INSERT INTO "outbox_actions" VALUES(50,'v5xsgxye7pmfe3ji5ow6v44x','approved',1,'2026-12-31T11:43:57.881000+00:00','2022-01-01T11:43:57.901000+00:00','','smtp:email','smtp','email','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'1:8703cb522e5521267715dfbb895c4f1535a32a5c3c3d4740b195d48cca36cbc0','1:219eac71d2d69dc8e23f6c8670be99ddd8f19e76852dbca9b5ce57d1f5d85a76',1,'{"receiver":"mail.example.com:587 (36cbc0)","why_held":"no rule matched","needs":{"":1}}','[{"by":"Ana","by_type":"operator","at":"2026-12-31T11:43:57.900000Z","with_edit":false}]','Ana','operator','2026-12-31T11:43:57.900000+00:00',NULL,'2022-01-01T11:43:57.900000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL,'2022-01-01T11:43:57.900000+00:00',NULL,NULL,0,0,'1:2fa7be7a2f506419a527b3734a1429fa7cbd194fcabcdb19b4c495fbb32ff7f0',NULL,0);
INSERT INTO "outbox_actions" VALUES(51,'hv5owws5cdytnwu3nbibwayt','approved',1,'2026-12-31T11:43:57.906000+00:00','2022-01-01T11:43:58.200000+00:00','','resend:email','resend','email','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'1:5bc83e8b9598597914ec1d116a9436b2bed02e6f0207e6d30dda41cfe070a3c2','1:219eac71d2d69dc8e23f6c8670be99ddd8f19e76852dbca9b5ce57d1f5d85a76',1,'{"receiver":"api.resend.com (70a3c2)","why_held":"no rule matched","needs":{"":1}}','[{"by":"Ana","by_type":"operator","at":"2026-12-31T11:43:58.199000Z","with_edit":false}]','Ana','operator','2026-12-31T11:43:58.199000+00:00',NULL,'2022-01-01T11:43:58.199000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL,'2022-01-01T11:43:58.199000+00:00',NULL,NULL,0,0,'1:a705e99e1df08cffd0c11d633df601ffb06d3bd3dc735f36b6af6d3c69c59465',NULL,0);
INSERT INTO "outbox_actions" VALUES(52,'ygatcuqtioso43rskbgx2nob','approved',1,'2026-12-31T11:43:58.206000+00:00','2022-01-01T11:43:58.236000+00:00','','stripe:payment','stripe','payment','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'1:a0fc0651c87fbb6712cb3346ca6987ad8fe75da61437799c22cfd786c7eeace3','1:8eed01b170bc13d5c2f780712a902a0eb8d1469bbcdc46dbd26b34af91f097d8',1,'{"receiver":"api.stripe.com (eeace3)","why_held":"no rule matched","needs":{"":1}}','[{"by":"Ana","by_type":"operator","at":"2026-12-31T11:43:58.235000Z","with_edit":false}]','Ana','operator','2026-12-31T11:43:58.235000+00:00',NULL,'2022-01-01T11:43:58.235000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL,'2022-01-01T11:43:58.235000+00:00',NULL,NULL,0,0,'1:e547f59892c9348c7a942e3a6642c3b9775f68e8bde241a42dbf97c0ab79d72e',NULL,0);
INSERT INTO "outbox_actions" VALUES(53,'o4zpqzwuzdzlbl6vbx6v46uw','approved',1,'2026-12-31T11:43:58.243000+00:00','2022-01-01T11:43:58.266000+00:00','','stripe:capture','stripe','capture','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'1:a0fc0651c87fbb6712cb3346ca6987ad8fe75da61437799c22cfd786c7eeace3','1:83785ca8b6652aca8124e9ec046de422597f51e552dc4bb18e648ff47fa782bb',1,'{"receiver":"api.stripe.com (eeace3)","why_held":"no rule matched","needs":{"":1}}','[{"by":"Ana","by_type":"operator","at":"2026-12-31T11:43:58.265000Z","with_edit":false}]','Ana','operator','2026-12-31T11:43:58.265000+00:00',NULL,'2022-01-01T11:43:58.265000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL,'2022-01-01T11:43:58.265000+00:00',NULL,NULL,0,0,'1:441e88d92df4109c114af80037b30fff90a8964a652fa593d0163f44f53da639',NULL,0);
INSERT INTO "outbox_actions" VALUES(54,'eoupuf2qzcltibetzby6or7x','approved',1,'2026-12-31T11:43:58.270000+00:00','2022-01-01T11:43:58.287000+00:00','','stripe:transfer','stripe','transfer','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'1:a0fc0651c87fbb6712cb3346ca6987ad8fe75da61437799c22cfd786c7eeace3','1:fbd4a9813e7dc897d1d7095a7840a29dad1b84e542ad8a2694d1fd11eec7354c',1,'{"receiver":"api.stripe.com (eeace3)","why_held":"no rule matched","needs":{"":1}}','[{"by":"Ana","by_type":"operator","at":"2026-12-31T11:43:58.286000Z","with_edit":false}]','Ana','operator','2026-12-31T11:43:58.286000+00:00',NULL,'2022-01-01T11:43:58.286000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL,'2022-01-01T11:43:58.286000+00:00',NULL,NULL,0,0,'1:e01277084dcdace4706f09e096d5012eb5f61a9e4be1fbddbe13e9a6a0a5b874',NULL,0);
INSERT INTO "outbox_actions" VALUES(55,'an6dmpqiahvc24fi3uixtapo','approved',1,'2026-12-31T11:43:58.291000+00:00','2022-01-01T11:43:58.306000+00:00','','hubspot:crm_upsert','hubspot','crm_upsert','support-bot',NULL,NULL,NULL,NULL,NULL,'outbox-record:54308b934e24e2967f2c1f63',NULL,NULL,NULL,NULL,'1:631e206870d774b4620d642aa1a6652e3bf370d03e2a756282ebd35109b93ef9','1:0dcf108cbdb88b5548f092d60f33aabfe8ac9f2a1c1a0b6c23d406dfec308122',1,'{"receiver":"api.hubapi.com, account 12345678 (b93ef9)","why_held":"no rule matched","needs":{"":1}}','[{"by":"Ana","by_type":"operator","at":"2026-12-31T11:43:58.305000Z","with_edit":false}]','Ana','operator','2026-12-31T11:43:58.305000+00:00',NULL,'2022-01-01T11:43:58.305000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL,'2022-01-01T11:43:58.305000+00:00',NULL,NULL,0,0,'1:3be984bf9a2e5194d88b8435086e0d9e87a32d5cc6efcc49002ce1409b8a1634',NULL,0);
INSERT INTO "outbox_actions" VALUES(56,'garbxqmkmuf7z22atjqyirr7','approved',1,'2026-12-31T11:43:58.312000+00:00','2022-01-01T11:43:58.325000+00:00','','salesforce:crm_upsert','salesforce','crm_upsert','support-bot',NULL,NULL,NULL,NULL,NULL,'outbox-record:51823e52821f018a971548de',NULL,NULL,NULL,NULL,'1:10c59dfae436b42262bbaa5ee3f7960ef52d5c7de8fad00f737047febaaded8e','1:6a77d3ca0c5a7eb8177d81a6189ab1b96ce7fbe15a70f2053ec38abfe5de315a',1,'{"receiver":"crm.example.com (aded8e)","why_held":"no rule matched","needs":{"":1}}','[{"by":"Ana","by_type":"operator","at":"2026-12-31T11:43:58.324000Z","with_edit":false}]','Ana','operator','2026-12-31T11:43:58.324000+00:00',NULL,'2022-01-01T11:43:58.324000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL,'2022-01-01T11:43:58.324000+00:00',NULL,NULL,0,0,'1:35f9169a2ef4c4175232c9e34220d30b4e961b4cca7de61c1687ca1daf1be871',NULL,0);
INSERT INTO "outbox_actions" VALUES(57,'q2j5yv3ubosbyae4uifvle2f','approved',1,'2026-12-31T11:43:58.330000+00:00','2022-01-01T11:43:58.344000+00:00','','http:http_request','http','http_request','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'1:c8cfba6d659fc9ab7e01aea2e0879a407743e36410d3f219044505824be87646','1:eb5820262fe6888be365ea5708c62e59f944d97013f937a1c8151a0a2c24dfdb',1,'{"receiver":"api.example.com/v1 (e87646)","why_held":"no rule matched","needs":{"":1}}','[{"by":"Ana","by_type":"operator","at":"2026-12-31T11:43:58.343000Z","with_edit":false}]','Ana','operator','2026-12-31T11:43:58.343000+00:00',NULL,'2022-01-01T11:43:58.343000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL,'2022-01-01T11:43:58.343000+00:00',NULL,NULL,0,0,'1:5d4778c6d245fc4c0331ada1bf82ed7c863cb68c1a7165098e5f9861692f3598',NULL,0);
INSERT INTO "outbox_actions" VALUES(58,'plultnpzz2vzl34ewzflcnhg','approved',1,'2026-12-31T11:43:58.349000+00:00','2022-01-01T11:43:58.363000+00:00','','slack:slack_message','slack','slack_message','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'1:5b8694a7a1b1579758646f4052677c397ecadf0c7b0b88302b2c815e7f29c8f0','1:64368a19206570cc23c9cfa7f451cb586024f4754e5bfb12383e6bfe287ff3db',1,'{"receiver":"slack.com/api (29c8f0)","why_held":"no rule matched","needs":{"":1}}','[{"by":"Ana","by_type":"operator","at":"2026-12-31T11:43:58.362000Z","with_edit":false}]','Ana','operator','2026-12-31T11:43:58.362000+00:00',NULL,'2022-01-01T11:43:58.362000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL,'2022-01-01T11:43:58.362000+00:00',NULL,NULL,0,0,'1:9e88780d3eca12497f6fd997e2a25123fb43f535fa67ec6269f00feb1de7951b',NULL,0);
INSERT INTO "outbox_actions" VALUES(59,'ns5dwjv3t33dspd2i6te4vgw','cancelled',1,'2026-12-31T11:43:58.372000+00:00','2022-01-01T11:43:58.374000+00:00','','cancelled','shop','webhook','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'support-bot','agent','2026-12-31T11:43:58.374000+00:00','A mistake','2022-01-01T11:43:58.372000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'1:7f898dd1d3682ff24905276658512b6c966ddea9aee5ca8f902e8971428486b3',NULL,0);
INSERT INTO "outbox_actions" VALUES(60,'re2fhidzrudoqbtclclxxmrq','proposed',1,'2026-12-31T11:43:58.376000+00:00','2022-01-01T11:43:58.376000+00:00','','proposed','shop','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'2022-01-01T11:43:58.376000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'1:c48772e992cec4c193c190a31afc7004d1c7dfa64ea1e7af8d1ff14a63954652',NULL,0);
INSERT INTO "outbox_actions" VALUES(61,'6vhafblyz3g33gg2q6w5nrd6','proposed',1,'2026-12-31T11:43:58.378000+00:00','2022-01-01T11:43:58.378000+00:00','','repeat','shop','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'2022-01-01T11:43:58.378000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,1,'1:1c8c92a231e79136a86952a65bb0fc9e480da5240b2c87501cba24aa85dc04fe',NULL,0);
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
INSERT INTO "outbox_audiences" VALUES('on call','1:751d0c41f9d102376383020403bdce8b9e02adead17a696bea14fe43a4bdbca8','2022-01-01T11:43:57.141000+00:00',1,NULL,0,'3oy2rph6te3pqaewsl4mdp5w',NULL,'4ughyl4u6s3jqcjh7ywh4zxf','2022-01-01T12:43:53.168000+00:00');
CREATE TABLE outbox_chunks (
	run TEXT NOT NULL, 
	hash TEXT NOT NULL, 
	text TEXT NOT NULL, 
	CONSTRAINT outbox_chunks_pk PRIMARY KEY (run, hash)
);
INSERT INTO "outbox_chunks" VALUES('u2vlbtdjupgnfhkdkv7qxhza','ab0cc44c371eae4006b6790218e96a34','[{"role":"user","content":"Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? "}]');
CREATE TABLE outbox_claims (
	action_id TEXT NOT NULL, 
	token TEXT NOT NULL, 
	relay TEXT NOT NULL, 
	lease_until TEXT NOT NULL, 
	CONSTRAINT outbox_claims_pk PRIMARY KEY (action_id)
);
INSERT INTO "outbox_claims" VALUES('c7lwtnviotfgp3txbxn5wbam','ud43wvlyovelpxl4rbydg7yr','sample-host:19895:c83d','2022-01-01T11:44:15.360000+00:00');
CREATE TABLE outbox_covers (
	person TEXT NOT NULL, 
	role TEXT NOT NULL, 
	starts_at TEXT NOT NULL, 
	ends_at TEXT NOT NULL, 
	given_by TEXT NOT NULL, 
	CONSTRAINT outbox_covers_pk PRIMARY KEY (person, role, starts_at), 
	CONSTRAINT outbox_covers_person_fk FOREIGN KEY(person) REFERENCES outbox_reviewers (person) ON DELETE CASCADE
);
INSERT INTO "outbox_covers" VALUES('cy','finance','2022-01-01T11:43:47.791000+00:00','2022-01-02T00:00:00.000000+00:00','olga');
CREATE TABLE outbox_dependencies (
	action_id TEXT NOT NULL, 
	parent_id TEXT NOT NULL, 
	CONSTRAINT outbox_dependencies_pk PRIMARY KEY (action_id, parent_id), 
	CONSTRAINT outbox_dependencies_action_id_fk FOREIGN KEY(action_id) REFERENCES outbox_actions (id), 
	CONSTRAINT outbox_dependencies_parent_id_fk FOREIGN KEY(parent_id) REFERENCES outbox_actions (id)
);
INSERT INTO "outbox_dependencies" VALUES('jj6qgudgkxpuotzjtjb7miw5','jkyjuxiwxyhia33nioylwqb7');
INSERT INTO "outbox_dependencies" VALUES('vz4rwhb6exxa376jke3zh2lg','yvjml7bnodwyzgmxk57mv6i5');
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
	note_id TEXT, login TEXT DEFAULT NULL, grounds TEXT, receiver TEXT, provider_id TEXT, 
	CONSTRAINT outbox_events_pk PRIMARY KEY (position), 
	CONSTRAINT outbox_events_legal_transition CHECK (CASE WHEN from_state IS NULL THEN to_state = 'proposed' ELSE from_state = to_state OR (from_state = 'proposed' AND to_state IN ('pending', 'approved', 'unknown', 'rejected', 'cancelled', 'expired')) OR (from_state = 'pending' AND to_state IN ('proposed', 'approved', 'unknown', 'rejected', 'cancelled', 'expired')) OR (from_state = 'approved' AND to_state IN ('proposed', 'pending', 'sending', 'delivered', 'unknown', 'rejected', 'cancelled', 'expired')) OR (from_state = 'sending' AND to_state IN ('approved', 'accepted', 'delivered', 'unknown', 'failed')) OR (from_state = 'accepted' AND to_state IN ('delivered', 'unknown', 'failed', 'reversed')) OR (from_state = 'unknown' AND to_state IN ('accepted', 'delivered', 'failed', 'rejected', 'cancelled', 'expired', 'reversed')) OR (from_state = 'failed' AND to_state IN ('proposed', 'delivered', 'unknown', 'cancelled')) OR (from_state = 'cancelled' AND to_state IN ('proposed', 'unknown')) OR (from_state = 'expired' AND to_state IN ('proposed', 'unknown')) OR (from_state = 'delivered' AND to_state IN ('reversed')) OR (from_state = 'reversed' AND to_state IN ('proposed', 'unknown', 'cancelled')) END)
);
INSERT INTO "outbox_events" VALUES(1,'jjoptgr5sdsva64nckcfmbdg',1,'2026-12-31T11:43:45.936000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(2,'jjoptgr5sdsva64nckcfmbdg',1,'2026-12-31T11:43:45.997000+00:00','recovered','olga','operator','proposed','unknown','restored',NULL,NULL,'7asfh4f4tn7ekcmjy3jcdc5u',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(3,'33m36mh6jdypnfox3seyopk6',1,'2026-12-31T11:43:46.034000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(6,'ahjvvdfkq2rp3pfzbf43qco6',1,'2026-12-31T11:43:46.066000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(7,'33m36mh6jdypnfox3seyopk6',1,'2026-12-31T11:43:46.854000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL,NULL,'{"rules":["routine"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(8,'ahjvvdfkq2rp3pfzbf43qco6',1,'2026-12-31T11:43:46.854000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL,NULL,'{"rules":["routine"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(9,'33m36mh6jdypnfox3seyopk6',1,'2026-12-31T11:43:46.931000+00:00','claimed','sample-host:19284:969b','relay','approved','sending',NULL,NULL,'eeaptge6vjkifbi7a5zbcd5i',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(10,'ahjvvdfkq2rp3pfzbf43qco6',1,'2026-12-31T11:43:47.014000+00:00','claimed','sample-host:19284:969b','relay','approved','sending',NULL,NULL,'ofvno26xnitspavu3mytns5y',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(11,'33m36mh6jdypnfox3seyopk6',1,'2026-12-31T11:43:47.072000+00:00','delivered','sample-host:19284:969b','relay','sending','delivered',NULL,NULL,'eeaptge6vjkifbi7a5zbcd5i',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','id_1');
INSERT INTO "outbox_events" VALUES(12,'ahjvvdfkq2rp3pfzbf43qco6',1,'2026-12-31T11:43:47.090000+00:00','delivered','sample-host:19284:969b','relay','sending','delivered',NULL,NULL,'ofvno26xnitspavu3mytns5y',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','id_2');
INSERT INTO "outbox_events" VALUES(13,'7wx34pn7zkvokz6oqx4wxpmd',1,'2026-12-31T11:43:47.162000+00:00','proposed','outbox-notices','relay',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(14,'7wx34pn7zkvokz6oqx4wxpmd',1,'2026-12-31T11:43:47.166000+00:00','approved','outbox-notices','relay','proposed','approved','notice',NULL,NULL,'dn4ne6quecutcip62xmzzzqc',NULL,NULL,'1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994',NULL);
INSERT INTO "outbox_events" VALUES(15,'7wx34pn7zkvokz6oqx4wxpmd',1,'2026-12-31T11:43:47.185000+00:00','claimed','sample-host:19284:969b','relay','approved','sending',NULL,NULL,'bzezhvwfbqmnylhwhnp22sy7',NULL,NULL,NULL,'1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994',NULL);
INSERT INTO "outbox_events" VALUES(16,'7wx34pn7zkvokz6oqx4wxpmd',1,'2026-12-31T11:43:47.194000+00:00','delivered','sample-host:19284:969b','relay','sending','delivered',NULL,NULL,'bzezhvwfbqmnylhwhnp22sy7',NULL,NULL,NULL,'1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994','id_3');
INSERT INTO "outbox_events" VALUES(17,'xvcovrvzq3zvp4qhxd75huup',1,'2026-12-31T11:43:47.312000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(18,'33m36mh6jdypnfox3seyopk6',1,'2026-12-31T11:43:47.659000+00:00','content_pruned','olga','operator','delivered','delivered',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(19,'ahjvvdfkq2rp3pfzbf43qco6',1,'2026-12-31T11:43:47.659000+00:00','content_pruned','olga','operator','delivered','delivered',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(20,'yzbm6fjoslekuly5wbitiriw',1,'2026-12-31T11:43:47.820000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(21,'wlgrsx777tkx7zz2fhhj2qqm',1,'2026-12-31T11:43:47.842000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(22,'cayctjyss7v2ieclpnvx36oj',1,'2026-12-31T11:43:47.842000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(23,'pvf4vlev4qt4oywpb6wjtzt7',1,'2026-12-31T11:43:47.856000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(24,'pvf4vlev4qt4oywpb6wjtzt7',1,'2026-12-31T11:43:47.863000+00:00','cancelled','support-bot','agent','proposed','cancelled',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(25,'pvf4vlev4qt4oywpb6wjtzt7',2,'2026-12-31T11:43:47.885000+00:00','reopened','support-bot','agent','cancelled','proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(26,'vcq3hk6pxdj6nl37ewq7nv7x',1,'2026-12-31T11:43:48.021000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(27,'gywtuai2vx6sankzlrv6glrt',1,'2026-12-31T11:43:48.040000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(28,'xvcovrvzq3zvp4qhxd75huup',1,'2026-12-31T11:43:49.000000+00:00','expired','policy','policy','proposed','expired',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(29,'yzbm6fjoslekuly5wbitiriw',1,'2026-12-31T11:43:49.000000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL,NULL,'{"rules":["routine"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(30,'wlgrsx777tkx7zz2fhhj2qqm',1,'2026-12-31T11:43:49.000000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL,NULL,'{"rules":["routine"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(31,'cayctjyss7v2ieclpnvx36oj',1,'2026-12-31T11:43:49.000000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL,NULL,'{"rules":["routine"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(32,'pvf4vlev4qt4oywpb6wjtzt7',2,'2026-12-31T11:43:49.000000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL,NULL,'{"rules":["routine"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(33,'vcq3hk6pxdj6nl37ewq7nv7x',1,'2026-12-31T11:43:49.000000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'ptg4gz7ioc3afjp53vgfifh7',NULL,'{}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(34,'gywtuai2vx6sankzlrv6glrt',1,'2026-12-31T11:43:49.000000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL,NULL,'{"rules":["routine"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(35,'yzbm6fjoslekuly5wbitiriw',1,'2026-12-31T11:43:49.386000+00:00','claimed','sample-host:19284:89fe','relay','approved','sending',NULL,NULL,'loosdou2vi4wczwggsvt4vzu',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(36,'wlgrsx777tkx7zz2fhhj2qqm',1,'2026-12-31T11:43:49.386000+00:00','claimed','sample-host:19284:89fe','relay','approved','sending',NULL,NULL,'loosdou2vi4wczwggsvt4vzu',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(37,'cayctjyss7v2ieclpnvx36oj',1,'2026-12-31T11:43:49.386000+00:00','claimed','sample-host:19284:89fe','relay','approved','sending',NULL,NULL,'loosdou2vi4wczwggsvt4vzu',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(38,'pvf4vlev4qt4oywpb6wjtzt7',2,'2026-12-31T11:43:49.386000+00:00','claimed','sample-host:19284:89fe','relay','approved','sending',NULL,NULL,'loosdou2vi4wczwggsvt4vzu',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(39,'gywtuai2vx6sankzlrv6glrt',1,'2026-12-31T11:43:49.386000+00:00','claimed','sample-host:19284:89fe','relay','approved','sending',NULL,NULL,'loosdou2vi4wczwggsvt4vzu',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(40,'yzbm6fjoslekuly5wbitiriw',1,'2026-12-31T11:43:49.469000+00:00','delivered','sample-host:19284:89fe','relay','sending','delivered',NULL,NULL,'loosdou2vi4wczwggsvt4vzu',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','id_4');
INSERT INTO "outbox_events" VALUES(41,'wlgrsx777tkx7zz2fhhj2qqm',1,'2026-12-31T11:43:49.469000+00:00','delivered','sample-host:19284:89fe','relay','sending','delivered',NULL,NULL,'loosdou2vi4wczwggsvt4vzu',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','id_5');
INSERT INTO "outbox_events" VALUES(42,'cayctjyss7v2ieclpnvx36oj',1,'2026-12-31T11:43:49.469000+00:00','delivered','sample-host:19284:89fe','relay','sending','delivered',NULL,NULL,'loosdou2vi4wczwggsvt4vzu',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','id_6');
INSERT INTO "outbox_events" VALUES(43,'pvf4vlev4qt4oywpb6wjtzt7',2,'2026-12-31T11:43:49.469000+00:00','delivered','sample-host:19284:89fe','relay','sending','delivered',NULL,NULL,'loosdou2vi4wczwggsvt4vzu',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','id_7');
INSERT INTO "outbox_events" VALUES(44,'gywtuai2vx6sankzlrv6glrt',1,'2026-12-31T11:43:49.469000+00:00','delivered','sample-host:19284:89fe','relay','sending','delivered',NULL,NULL,'loosdou2vi4wczwggsvt4vzu',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','id_8');
INSERT INTO "outbox_events" VALUES(45,'pwtijscfxrbbfflphsque6hb',1,'2026-12-31T11:43:50.021000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(46,'pwtijscfxrbbfflphsque6hb',1,'2026-12-31T11:43:50.196000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL,NULL,'{"rules":["routine"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(47,'pwtijscfxrbbfflphsque6hb',1,'2026-12-31T11:43:50.282000+00:00','claimed','sample-host:19284:846d','relay','approved','sending',NULL,NULL,'yldxbt2w5mk3cxyu4kjlewzo',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(48,'pwtijscfxrbbfflphsque6hb',1,'2026-12-31T11:43:50.341000+00:00','delivered','sample-host:19284:846d','relay','sending','delivered',NULL,NULL,'yldxbt2w5mk3cxyu4kjlewzo',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','id_9');
INSERT INTO "outbox_events" VALUES(49,'kimxkgsmgjq7w2s4zj6ojgp5',1,'2026-12-31T11:43:50.841000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(50,'kimxkgsmgjq7w2s4zj6ojgp5',1,'2026-12-31T11:43:50.871000+00:00','cancelled','support-bot','agent','proposed','cancelled',NULL,NULL,NULL,'bezkum53rp7gjinspqtmk6qe',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(51,'jkyjuxiwxyhia33nioylwqb7',1,'2026-12-31T11:43:50.930000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(52,'jkyjuxiwxyhia33nioylwqb7',1,'2026-12-31T11:43:51.374000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL,NULL,'{"rules":["routine"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(53,'jkyjuxiwxyhia33nioylwqb7',1,'2026-12-31T11:43:51.409000+00:00','claimed','sample-host:19284:00a0','relay','approved','sending',NULL,NULL,'2njgzsterbn5ikirc65cs56e',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(54,'jkyjuxiwxyhia33nioylwqb7',1,'2026-12-31T11:43:51.517000+00:00','delivered','sample-host:19284:00a0','relay','sending','delivered',NULL,NULL,'2njgzsterbn5ikirc65cs56e',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','id_10');
INSERT INTO "outbox_events" VALUES(55,'jj6qgudgkxpuotzjtjb7miw5',1,'2026-12-31T11:43:51.673000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(56,'3dnrfywve5sb6kjbojto5455',1,'2026-12-31T11:43:51.713000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(57,'m2nz2qqxkf6hsgzp5tc674yw',1,'2026-12-31T11:43:51.720000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(58,'jcrjklquefmh377nmxg7fh3f',1,'2026-12-31T11:43:51.735000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(59,'q2c2zvs7ja375mz426aflgw6',1,'2026-12-31T11:43:51.751000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(60,'q2c2zvs7ja375mz426aflgw6',1,'2026-12-31T11:43:51.782000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'y3hptazrggupvon5pnnzwqup',NULL,'{"concerns":["stranger:payee:1474da39"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(61,'q2c2zvs7ja375mz426aflgw6',1,'2026-12-31T11:43:51.792000+00:00','approved','Ana','operator','pending','approved',NULL,1,NULL,NULL,NULL,'{"click":"ov4f65tg4hauomhhyk5axkxf"}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(62,'kpux5nfmbfzxnw3k2l5plv5b',1,'2026-12-31T11:43:51.812000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(63,'kpux5nfmbfzxnw3k2l5plv5b',1,'2026-12-31T11:43:51.833000+00:00','held_for_review','policy','policy','proposed','pending','credits',1,NULL,'7pp3tpcake7ml5uarwsw6fmy',NULL,'{"rules":["credits"],"concerns":["rule:credits"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(64,'kpux5nfmbfzxnw3k2l5plv5b',1,'2026-12-31T11:43:51.848000+00:00','approved','Ana','operator','pending','approved',NULL,1,NULL,NULL,NULL,'{"rules":["credits"],"click":"vc4a6sakeon6j3lbuo2q3yvj"}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(65,'i6xhontekhlho2iqshgrfmff',1,'2026-12-31T11:43:51.852000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(66,'kabxqgqdvonwwaqf4de7acm2',1,'2026-12-31T11:43:51.855000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(67,'vqtxfgfsh3dzkxo6cxalubda',1,'2026-12-31T11:43:51.861000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(68,'l7dydxzk4imreqgwzhzsktaj',1,'2026-12-31T11:43:51.864000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(69,'fysbc3v2iy6kiz6yeackvnrw',1,'2026-12-31T11:43:51.866000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(70,'5i7vgp3co6zb7yvfkqxeditb',1,'2026-12-31T11:43:51.869000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(71,'gchzkgbd6bwigdswsani7mbp',1,'2026-12-31T11:43:51.873000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(72,'7fe342guueqmsxztj5egcf6p',1,'2026-12-31T11:43:51.877000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(73,'sb4ouis2bsph64uvqg56vvvs',1,'2026-12-31T11:43:51.880000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(74,'fw2lyyv5lfiobhsosfyjrexw',1,'2026-12-31T11:43:51.884000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(75,'7m263ewhuntgimlizhebpcyd',1,'2026-12-31T11:43:51.887000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(76,'56wfupobzhmjxmamcvsivbtw',1,'2026-12-31T11:43:51.890000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(77,'jmot7kbbnv2alss4zwrwp2ej',1,'2026-12-31T11:43:51.893000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(78,'kxo6ua67q5brwwf6sgbohpku',1,'2026-12-31T11:43:51.896000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(79,'mign6jdbemqqbmf4jrfi6knq',1,'2026-12-31T11:43:51.900000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(80,'5ptkhgayc2tahi7hsupb3mjt',1,'2026-12-31T11:43:51.902000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(81,'enzhnnyo6uclik4jyfqbm6u6',1,'2026-12-31T11:43:51.906000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(82,'jj6qgudgkxpuotzjtjb7miw5',1,'2026-12-31T11:43:52.372000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'lgqh7hygpirfe55iyxzvns4w',NULL,'{}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(83,'3dnrfywve5sb6kjbojto5455',1,'2026-12-31T11:43:52.372000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL,NULL,'{"rules":["routine"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(84,'m2nz2qqxkf6hsgzp5tc674yw',1,'2026-12-31T11:43:52.372000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'zkv7vtdth7ak3ore7dabobvd',NULL,'{"concerns":["required"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(85,'jcrjklquefmh377nmxg7fh3f',1,'2026-12-31T11:43:52.372000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL,NULL,'{"rules":["routine"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(86,'i6xhontekhlho2iqshgrfmff',1,'2026-12-31T11:43:52.372000+00:00','approved','policy','policy','proposed','approved','standing approval agnemli7mei4umcdvl45jn2m, given by Ana',1,NULL,'nuldx5jd4b7sf4ro5guitehn',NULL,'{"rules":["credits"],"concerns":["rule:credits"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(87,'kabxqgqdvonwwaqf4de7acm2',1,'2026-12-31T11:43:52.372000+00:00','held_for_review','policy','policy','proposed','pending','sampled',1,NULL,'fo5uajbwbosl6yrppew3dubs',NULL,'{"rules":["sampled"],"concerns":["sample:sampled"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(88,'vqtxfgfsh3dzkxo6cxalubda',1,'2026-12-31T11:43:52.372000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL,NULL,'{"rules":["routine"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(89,'l7dydxzk4imreqgwzhzsktaj',1,'2026-12-31T11:43:52.372000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL,NULL,'{"rules":["routine"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(90,'fysbc3v2iy6kiz6yeackvnrw',1,'2026-12-31T11:43:52.372000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL,NULL,'{"rules":["routine"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(91,'5i7vgp3co6zb7yvfkqxeditb',1,'2026-12-31T11:43:52.372000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL,NULL,'{"rules":["routine"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(92,'gchzkgbd6bwigdswsani7mbp',1,'2026-12-31T11:43:52.372000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL,NULL,'{"rules":["routine"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(93,'7fe342guueqmsxztj5egcf6p',1,'2026-12-31T11:43:52.372000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL,NULL,'{"rules":["routine"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(94,'sb4ouis2bsph64uvqg56vvvs',1,'2026-12-31T11:43:52.372000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL,NULL,'{"rules":["routine"]}','1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994',NULL);
INSERT INTO "outbox_events" VALUES(95,'fw2lyyv5lfiobhsosfyjrexw',1,'2026-12-31T11:43:52.372000+00:00','rejected','policy','policy','proposed','rejected','forbidden',1,NULL,'s4wjgry4d72mpdvanuwjpvsv',NULL,'{"rules":["forbidden"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(96,'7m263ewhuntgimlizhebpcyd',1,'2026-12-31T11:43:52.372000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL,NULL,'{"rules":["routine"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(97,'56wfupobzhmjxmamcvsivbtw',1,'2026-12-31T11:43:52.372000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL,NULL,'{"rules":["routine"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(98,'jmot7kbbnv2alss4zwrwp2ej',1,'2026-12-31T11:43:52.372000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL,NULL,'{"rules":["routine"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(99,'kxo6ua67q5brwwf6sgbohpku',1,'2026-12-31T11:43:52.372000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL,NULL,'{"rules":["routine"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(100,'mign6jdbemqqbmf4jrfi6knq',1,'2026-12-31T11:43:52.372000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL,NULL,'{"rules":["routine"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(101,'5ptkhgayc2tahi7hsupb3mjt',1,'2026-12-31T11:43:52.372000+00:00','approved','policy','policy','proposed','approved','routine tickets',1,NULL,NULL,NULL,'{"rules":["routine tickets"],"tool":"open_ticket"}','1:11a4a60b518bf24989d481468076e5d5982884626aed9faeb35b8576fcd223e1',NULL);
INSERT INTO "outbox_events" VALUES(102,'enzhnnyo6uclik4jyfqbm6u6',1,'2026-12-31T11:43:52.372000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'xezsirngo4qjn2kzfrxnfyx5',NULL,'{"tool":"open_ticket"}','1:11a4a60b518bf24989d481468076e5d5982884626aed9faeb35b8576fcd223e1',NULL);
INSERT INTO "outbox_events" VALUES(103,'q2c2zvs7ja375mz426aflgw6',1,'2026-12-31T11:43:52.659000+00:00','claimed','sample-host:19284:6501','relay','approved','sending',NULL,NULL,'hau2fa5wrh56mo7z5v75u7dp',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(104,'kpux5nfmbfzxnw3k2l5plv5b',1,'2026-12-31T11:43:52.659000+00:00','claimed','sample-host:19284:6501','relay','approved','sending',NULL,NULL,'hau2fa5wrh56mo7z5v75u7dp',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(105,'3dnrfywve5sb6kjbojto5455',1,'2026-12-31T11:43:52.659000+00:00','claimed','sample-host:19284:6501','relay','approved','sending',NULL,NULL,'hau2fa5wrh56mo7z5v75u7dp',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(106,'jcrjklquefmh377nmxg7fh3f',1,'2026-12-31T11:43:52.659000+00:00','claimed','sample-host:19284:6501','relay','approved','sending',NULL,NULL,'hau2fa5wrh56mo7z5v75u7dp',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(107,'i6xhontekhlho2iqshgrfmff',1,'2026-12-31T11:43:52.659000+00:00','claimed','sample-host:19284:6501','relay','approved','sending',NULL,NULL,'hau2fa5wrh56mo7z5v75u7dp',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(108,'l7dydxzk4imreqgwzhzsktaj',1,'2026-12-31T11:43:52.659000+00:00','claimed','sample-host:19284:6501','relay','approved','sending',NULL,NULL,'hau2fa5wrh56mo7z5v75u7dp',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(109,'fysbc3v2iy6kiz6yeackvnrw',1,'2026-12-31T11:43:52.659000+00:00','claimed','sample-host:19284:6501','relay','approved','sending',NULL,NULL,'hau2fa5wrh56mo7z5v75u7dp',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(110,'5i7vgp3co6zb7yvfkqxeditb',1,'2026-12-31T11:43:52.659000+00:00','claimed','sample-host:19284:6501','relay','approved','sending',NULL,NULL,'hau2fa5wrh56mo7z5v75u7dp',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(111,'gchzkgbd6bwigdswsani7mbp',1,'2026-12-31T11:43:52.659000+00:00','claimed','sample-host:19284:6501','relay','approved','sending',NULL,NULL,'hau2fa5wrh56mo7z5v75u7dp',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(112,'7fe342guueqmsxztj5egcf6p',1,'2026-12-31T11:43:52.659000+00:00','claimed','sample-host:19284:6501','relay','approved','sending',NULL,NULL,'hau2fa5wrh56mo7z5v75u7dp',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(113,'7m263ewhuntgimlizhebpcyd',1,'2026-12-31T11:43:52.659000+00:00','claimed','sample-host:19284:6501','relay','approved','sending',NULL,NULL,'hau2fa5wrh56mo7z5v75u7dp',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(114,'jmot7kbbnv2alss4zwrwp2ej',1,'2026-12-31T11:43:52.659000+00:00','claimed','sample-host:19284:6501','relay','approved','sending',NULL,NULL,'hau2fa5wrh56mo7z5v75u7dp',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(115,'kxo6ua67q5brwwf6sgbohpku',1,'2026-12-31T11:43:52.659000+00:00','claimed','sample-host:19284:6501','relay','approved','sending',NULL,NULL,'hau2fa5wrh56mo7z5v75u7dp',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(116,'mign6jdbemqqbmf4jrfi6knq',1,'2026-12-31T11:43:52.659000+00:00','claimed','sample-host:19284:6501','relay','approved','sending',NULL,NULL,'hau2fa5wrh56mo7z5v75u7dp',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(117,'vqtxfgfsh3dzkxo6cxalubda',1,'2026-12-31T11:43:52.659000+00:00','claimed','sample-host:19284:6501','relay','approved','sending',NULL,NULL,'hau2fa5wrh56mo7z5v75u7dp',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(118,'sb4ouis2bsph64uvqg56vvvs',1,'2026-12-31T11:43:52.725000+00:00','claimed','sample-host:19284:6501','relay','approved','sending',NULL,NULL,'32pn4e5cmrapzu7bpckpyfob',NULL,NULL,NULL,'1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994',NULL);
INSERT INTO "outbox_events" VALUES(119,'5ptkhgayc2tahi7hsupb3mjt',1,'2026-12-31T11:43:52.811000+00:00','claimed','sample-host:19284:6501','relay','approved','sending',NULL,NULL,'qj4qntsg4nm6yhhqgtl7jw3g',NULL,NULL,NULL,'1:11a4a60b518bf24989d481468076e5d5982884626aed9faeb35b8576fcd223e1',NULL);
INSERT INTO "outbox_events" VALUES(120,'q2c2zvs7ja375mz426aflgw6',1,'2026-12-31T11:43:52.969000+00:00','delivered','sample-host:19284:6501','relay','sending','delivered',NULL,NULL,'hau2fa5wrh56mo7z5v75u7dp',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','id_11');
INSERT INTO "outbox_events" VALUES(121,'kpux5nfmbfzxnw3k2l5plv5b',1,'2026-12-31T11:43:52.969000+00:00','delivered','sample-host:19284:6501','relay','sending','delivered',NULL,NULL,'hau2fa5wrh56mo7z5v75u7dp',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','id_12');
INSERT INTO "outbox_events" VALUES(122,'3dnrfywve5sb6kjbojto5455',1,'2026-12-31T11:43:52.969000+00:00','delivered','sample-host:19284:6501','relay','sending','delivered',NULL,NULL,'hau2fa5wrh56mo7z5v75u7dp',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','id_13');
INSERT INTO "outbox_events" VALUES(123,'jcrjklquefmh377nmxg7fh3f',1,'2026-12-31T11:43:52.969000+00:00','delivered','sample-host:19284:6501','relay','sending','delivered',NULL,NULL,'hau2fa5wrh56mo7z5v75u7dp',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','id_14');
INSERT INTO "outbox_events" VALUES(124,'i6xhontekhlho2iqshgrfmff',1,'2026-12-31T11:43:52.969000+00:00','delivered','sample-host:19284:6501','relay','sending','delivered',NULL,NULL,'hau2fa5wrh56mo7z5v75u7dp',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','id_15');
INSERT INTO "outbox_events" VALUES(125,'l7dydxzk4imreqgwzhzsktaj',1,'2026-12-31T11:43:52.969000+00:00','accepted','sample-host:19284:6501','relay','sending','accepted',NULL,NULL,'hau2fa5wrh56mo7z5v75u7dp',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','op_1');
INSERT INTO "outbox_events" VALUES(126,'fysbc3v2iy6kiz6yeackvnrw',1,'2026-12-31T11:43:52.969000+00:00','unknown','sample-host:19284:6501','relay','sending','unknown','timeout',NULL,'hau2fa5wrh56mo7z5v75u7dp',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(127,'5i7vgp3co6zb7yvfkqxeditb',1,'2026-12-31T11:43:52.969000+00:00','failed','sample-host:19284:6501','relay','sending','failed','declined',NULL,'hau2fa5wrh56mo7z5v75u7dp','pqhxhnmvchoq6ubdf6wlsa7w',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(128,'gchzkgbd6bwigdswsani7mbp',1,'2026-12-31T11:43:52.969000+00:00','failed','sample-host:19284:6501','relay','sending','failed','declined',NULL,'hau2fa5wrh56mo7z5v75u7dp',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(129,'7fe342guueqmsxztj5egcf6p',1,'2026-12-31T11:43:52.969000+00:00','retry_scheduled','sample-host:19284:6501','relay','sending','approved','busy',NULL,'hau2fa5wrh56mo7z5v75u7dp',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(130,'7m263ewhuntgimlizhebpcyd',1,'2026-12-31T11:43:52.969000+00:00','delivered','sample-host:19284:6501','relay','sending','delivered',NULL,NULL,'hau2fa5wrh56mo7z5v75u7dp',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','id_21');
INSERT INTO "outbox_events" VALUES(131,'jmot7kbbnv2alss4zwrwp2ej',1,'2026-12-31T11:43:52.969000+00:00','delivered','sample-host:19284:6501','relay','sending','delivered',NULL,NULL,'hau2fa5wrh56mo7z5v75u7dp',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','id_22');
INSERT INTO "outbox_events" VALUES(132,'kxo6ua67q5brwwf6sgbohpku',1,'2026-12-31T11:43:52.969000+00:00','delivered','sample-host:19284:6501','relay','sending','delivered',NULL,NULL,'hau2fa5wrh56mo7z5v75u7dp',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','id_23');
INSERT INTO "outbox_events" VALUES(133,'mign6jdbemqqbmf4jrfi6knq',1,'2026-12-31T11:43:52.969000+00:00','unknown','sample-host:19284:6501','relay','sending','unknown','timeout',NULL,'hau2fa5wrh56mo7z5v75u7dp',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(134,'vqtxfgfsh3dzkxo6cxalubda',1,'2026-12-31T11:43:52.969000+00:00','delivered','sample-host:19284:6501','relay','sending','delivered',NULL,NULL,'hau2fa5wrh56mo7z5v75u7dp',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','id_25');
INSERT INTO "outbox_events" VALUES(135,'sb4ouis2bsph64uvqg56vvvs',1,'2026-12-31T11:43:53.136000+00:00','retry_scheduled','sample-host:19284:6501','relay','sending','approved','http_410',NULL,'32pn4e5cmrapzu7bpckpyfob',NULL,NULL,NULL,'1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994',NULL);
INSERT INTO "outbox_events" VALUES(136,'5ptkhgayc2tahi7hsupb3mjt',1,'2026-12-31T11:43:53.153000+00:00','delivered','sample-host:19284:6501','relay','sending','delivered',NULL,NULL,'qj4qntsg4nm6yhhqgtl7jw3g',NULL,NULL,NULL,'1:11a4a60b518bf24989d481468076e5d5982884626aed9faeb35b8576fcd223e1',NULL);
INSERT INTO "outbox_events" VALUES(137,'4ughyl4u6s3jqcjh7ywh4zxf',1,'2026-12-31T11:43:53.197000+00:00','proposed','outbox-notices','relay',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(138,'4ughyl4u6s3jqcjh7ywh4zxf',1,'2026-12-31T11:43:53.199000+00:00','approved','outbox-notices','relay','proposed','approved','notice',NULL,NULL,'p3pcc4jhnw3uxh5ymwhvomn5',NULL,NULL,'1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994',NULL);
INSERT INTO "outbox_events" VALUES(139,'4ughyl4u6s3jqcjh7ywh4zxf',1,'2026-12-31T11:43:53.282000+00:00','claimed','sample-host:19284:6501','relay','approved','sending',NULL,NULL,'vwqifqmykwn5bcvi3zn5gg2t',NULL,NULL,NULL,'1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994',NULL);
INSERT INTO "outbox_events" VALUES(140,'4ughyl4u6s3jqcjh7ywh4zxf',1,'2026-12-31T11:43:53.299000+00:00','delivered','sample-host:19284:6501','relay','sending','delivered',NULL,NULL,'vwqifqmykwn5bcvi3zn5gg2t',NULL,NULL,NULL,'1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994','id_27');
INSERT INTO "outbox_events" VALUES(141,'7m263ewhuntgimlizhebpcyd',1,'2026-12-31T11:43:53.532000+00:00','erased','olga','operator','delivered','delivered',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(142,'c7lwtnviotfgp3txbxn5wbam',1,'2026-12-31T11:43:56.683000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(143,'c7lwtnviotfgp3txbxn5wbam',1,'2026-12-31T11:43:57.264000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL,NULL,'{"rules":["routine"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(144,'c7lwtnviotfgp3txbxn5wbam',1,'2026-12-31T11:43:57.366000+00:00','claimed','sample-host:19895:c83d','relay','approved','sending',NULL,NULL,'ud43wvlyovelpxl4rbydg7yr',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(145,'gchzkgbd6bwigdswsani7mbp',1,'2026-12-31T11:43:57.524000+00:00','retried','olga','operator','failed','proposed',NULL,NULL,NULL,'y5ltlefvijf23j45psvbdmci',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(146,'jmot7kbbnv2alss4zwrwp2ej',1,'2026-12-31T11:43:57.545000+00:00','reversed','shop','operator','delivered','reversed','reversed',NULL,NULL,'5ch2ezrjbew6hzg6piountnn',NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','id_22');
INSERT INTO "outbox_events" VALUES(147,'kxo6ua67q5brwwf6sgbohpku',1,'2026-12-31T11:43:57.556000+00:00','bounced','shop','operator','delivered','delivered','recipient_2',NULL,NULL,'nc6e3w2mba3rla534misasue',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(148,'scgdbop5lnvjar7tawflgwvo',1,'2026-12-31T11:43:57.562000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(149,'scgdbop5lnvjar7tawflgwvo',1,'2026-12-31T11:43:57.576000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'oyxurap2xvqzxn5d24sihgpd',NULL,'{}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(150,'scgdbop5lnvjar7tawflgwvo',1,'2026-12-31T11:43:57.582000+00:00','changes_requested','Ana','operator','pending','pending',NULL,NULL,NULL,'lqkb6nspppfv2ismnulg2ujv',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(151,'enzhnnyo6uclik4jyfqbm6u6',1,'2026-12-31T11:43:57.671000+00:00','approved','Ana','operator','pending','approved',NULL,1,NULL,NULL,NULL,'{"click":"a5okp6s4koclhhppbgyjwmqt"}','1:11a4a60b518bf24989d481468076e5d5982884626aed9faeb35b8576fcd223e1',NULL);
INSERT INTO "outbox_events" VALUES(152,'2v5cfz732trcrx2b3443yzh2',1,'2026-12-31T11:43:57.677000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(153,'2v5cfz732trcrx2b3443yzh2',1,'2026-12-31T11:43:57.688000+00:00','rejected','Ana','operator','proposed','rejected',NULL,NULL,NULL,'5xetfh7kk6rpohl2lks4na5k',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(154,'avd3secpgfjzbalfjbbzi5cv',1,'2026-12-31T11:43:57.697000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(155,'avd3secpgfjzbalfjbbzi5cv',1,'2026-12-31T11:43:57.713000+00:00','rejected','Ana','operator','proposed','rejected','deleted',NULL,NULL,'bgt7qgczwpl5njqfivtv24l3',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(156,'5qnrjz5kuv6a3bk6lb5j4jwt',1,'2026-12-31T11:43:57.719000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(157,'5qnrjz5kuv6a3bk6lb5j4jwt',1,'2026-12-31T11:43:57.724000+00:00','cancelled','support-bot','agent','proposed','cancelled',NULL,NULL,NULL,'xdl7ahfbpubfo4fpeo5yvcns',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(158,'5qnrjz5kuv6a3bk6lb5j4jwt',2,'2026-12-31T11:43:57.733000+00:00','reopened','support-bot','agent','cancelled','proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(159,'mmdo4qilh4vbhwvnmpg54mgd',1,'2026-12-31T11:43:57.737000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(160,'mmdo4qilh4vbhwvnmpg54mgd',1,'2026-12-31T11:43:57.763000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'wr4vtg55x5hcrxtpvcaga7g6',NULL,'{}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(161,'mmdo4qilh4vbhwvnmpg54mgd',2,'2026-12-31T11:43:57.776000+00:00','edited','Ana','operator','pending','proposed',NULL,NULL,NULL,'spmwvfnbmfsqwt67dooo2qfa',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(162,'mmdo4qilh4vbhwvnmpg54mgd',2,'2026-12-31T11:43:57.783000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'ze3aa7sa3blrijwj77v2nz33',NULL,'{}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(163,'mmdo4qilh4vbhwvnmpg54mgd',2,'2026-12-31T11:43:57.795000+00:00','approved','bo','operator','pending','approved',NULL,1,NULL,NULL,NULL,'{"click":"opruerqfd65ziux4a55c46ny"}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(164,'yvjml7bnodwyzgmxk57mv6i5',1,'2026-12-31T11:43:57.801000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(165,'yvjml7bnodwyzgmxk57mv6i5',1,'2026-12-31T11:43:57.813000+00:00','held_for_review','policy','policy','proposed','pending','two in finance',1,NULL,'pnigkh7p3gcmkicpqub7efxf',NULL,'{"rules":["two in finance"],"concerns":["rule:two in finance"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(166,'yvjml7bnodwyzgmxk57mv6i5',1,'2026-12-31T11:43:57.818000+00:00','voted','Ana','operator','pending','pending',NULL,1,NULL,'c263nvlskiu4quvgwtdg34nt',NULL,'{"rules":["two in finance"],"click":"mcyalwuxamszq4zugvgpqhsp"}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(167,'yvjml7bnodwyzgmxk57mv6i5',1,'2026-12-31T11:43:57.826000+00:00','assigned','olga','operator','pending','pending',NULL,NULL,NULL,'2g4mumqx6xqzwsu5vwhjb33i',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(168,'vz4rwhb6exxa376jke3zh2lg',1,'2026-12-31T11:43:57.831000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(169,'yvqzosfnq2ywazff6hxzb2oc',1,'2026-12-31T11:43:57.837000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(170,'yvqzosfnq2ywazff6hxzb2oc',1,'2026-12-31T11:43:57.849000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'lbbugicjyy6pbjrsnbal4bl6',NULL,'{}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(171,'yvqzosfnq2ywazff6hxzb2oc',1,'2026-12-31T11:43:57.854000+00:00','approved','Ana','operator','pending','approved',NULL,1,NULL,NULL,NULL,'{"click":"emaphgqjdqgrwn2lb42dyed2"}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(172,'bjr4m2yunft35bu5n4yk7vzk',1,'2026-12-31T11:43:57.859000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(173,'bjr4m2yunft35bu5n4yk7vzk',1,'2026-12-31T11:43:57.873000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'dyisetg2f5sknqp3jf7qlb3k',NULL,'{"concerns":["unreadable"]}','1:4762ab23c72240023bcc984acbf20f460db8e4efa4b740c1597043867bebbdcd',NULL);
INSERT INTO "outbox_events" VALUES(174,'bjr4m2yunft35bu5n4yk7vzk',1,'2026-12-31T11:43:57.876000+00:00','approved','Ana','operator','pending','approved',NULL,1,NULL,NULL,NULL,'{"click":"zqkgw4ti6pwps3o4pac73xr7"}','1:4762ab23c72240023bcc984acbf20f460db8e4efa4b740c1597043867bebbdcd',NULL);
INSERT INTO "outbox_events" VALUES(175,'v5xsgxye7pmfe3ji5ow6v44x',1,'2026-12-31T11:43:57.882000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(176,'v5xsgxye7pmfe3ji5ow6v44x',1,'2026-12-31T11:43:57.897000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'t6wugw7gjp45zhezkgbkvyi2',NULL,'{}','1:8703cb522e5521267715dfbb895c4f1535a32a5c3c3d4740b195d48cca36cbc0',NULL);
INSERT INTO "outbox_events" VALUES(177,'v5xsgxye7pmfe3ji5ow6v44x',1,'2026-12-31T11:43:57.901000+00:00','approved','Ana','operator','pending','approved',NULL,1,NULL,NULL,NULL,'{"click":"sjjymwhuk6m2ivjgkabtn2dp"}','1:8703cb522e5521267715dfbb895c4f1535a32a5c3c3d4740b195d48cca36cbc0',NULL);
INSERT INTO "outbox_events" VALUES(178,'hv5owws5cdytnwu3nbibwayt',1,'2026-12-31T11:43:57.906000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(179,'hv5owws5cdytnwu3nbibwayt',1,'2026-12-31T11:43:58.197000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'ig7wanhpzyguhagclnt252ca',NULL,'{}','1:5bc83e8b9598597914ec1d116a9436b2bed02e6f0207e6d30dda41cfe070a3c2',NULL);
INSERT INTO "outbox_events" VALUES(180,'hv5owws5cdytnwu3nbibwayt',1,'2026-12-31T11:43:58.201000+00:00','approved','Ana','operator','pending','approved',NULL,1,NULL,NULL,NULL,'{"click":"l5qnlgq333uej7bocql7qocd"}','1:5bc83e8b9598597914ec1d116a9436b2bed02e6f0207e6d30dda41cfe070a3c2',NULL);
INSERT INTO "outbox_events" VALUES(181,'ygatcuqtioso43rskbgx2nob',1,'2026-12-31T11:43:58.206000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(182,'ygatcuqtioso43rskbgx2nob',1,'2026-12-31T11:43:58.225000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'rmdyhgi76ybor5zysd3djhhm',NULL,'{}','1:a0fc0651c87fbb6712cb3346ca6987ad8fe75da61437799c22cfd786c7eeace3',NULL);
INSERT INTO "outbox_events" VALUES(183,'ygatcuqtioso43rskbgx2nob',1,'2026-12-31T11:43:58.236000+00:00','approved','Ana','operator','pending','approved',NULL,1,NULL,NULL,NULL,'{"click":"u5ovenpfn7lossdejtirn7uv"}','1:a0fc0651c87fbb6712cb3346ca6987ad8fe75da61437799c22cfd786c7eeace3',NULL);
INSERT INTO "outbox_events" VALUES(184,'o4zpqzwuzdzlbl6vbx6v46uw',1,'2026-12-31T11:43:58.244000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(185,'o4zpqzwuzdzlbl6vbx6v46uw',1,'2026-12-31T11:43:58.263000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'u75oav6mvpi7jem4oogorrh7',NULL,'{}','1:a0fc0651c87fbb6712cb3346ca6987ad8fe75da61437799c22cfd786c7eeace3',NULL);
INSERT INTO "outbox_events" VALUES(186,'o4zpqzwuzdzlbl6vbx6v46uw',1,'2026-12-31T11:43:58.267000+00:00','approved','Ana','operator','pending','approved',NULL,1,NULL,NULL,NULL,'{"click":"h3jaisu7zh25ac7xhtwh4z5y"}','1:a0fc0651c87fbb6712cb3346ca6987ad8fe75da61437799c22cfd786c7eeace3',NULL);
INSERT INTO "outbox_events" VALUES(187,'eoupuf2qzcltibetzby6or7x',1,'2026-12-31T11:43:58.271000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(188,'eoupuf2qzcltibetzby6or7x',1,'2026-12-31T11:43:58.284000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'7edmpcmdqptcy4oytbianuei',NULL,'{}','1:a0fc0651c87fbb6712cb3346ca6987ad8fe75da61437799c22cfd786c7eeace3',NULL);
INSERT INTO "outbox_events" VALUES(189,'eoupuf2qzcltibetzby6or7x',1,'2026-12-31T11:43:58.287000+00:00','approved','Ana','operator','pending','approved',NULL,1,NULL,NULL,NULL,'{"click":"drhkszbbjg3ohlde2ofo3xhd"}','1:a0fc0651c87fbb6712cb3346ca6987ad8fe75da61437799c22cfd786c7eeace3',NULL);
INSERT INTO "outbox_events" VALUES(190,'an6dmpqiahvc24fi3uixtapo',1,'2026-12-31T11:43:58.291000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(191,'an6dmpqiahvc24fi3uixtapo',1,'2026-12-31T11:43:58.303000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'pilww4x5dnl4otfnvkpy47tc',NULL,'{}','1:631e206870d774b4620d642aa1a6652e3bf370d03e2a756282ebd35109b93ef9',NULL);
INSERT INTO "outbox_events" VALUES(192,'an6dmpqiahvc24fi3uixtapo',1,'2026-12-31T11:43:58.306000+00:00','approved','Ana','operator','pending','approved',NULL,1,NULL,NULL,NULL,'{"click":"deb3vcdz5dmodmkejmhq2oe5"}','1:631e206870d774b4620d642aa1a6652e3bf370d03e2a756282ebd35109b93ef9',NULL);
INSERT INTO "outbox_events" VALUES(193,'garbxqmkmuf7z22atjqyirr7',1,'2026-12-31T11:43:58.312000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(194,'garbxqmkmuf7z22atjqyirr7',1,'2026-12-31T11:43:58.323000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'6wklcu3cllh2gxotsmsnwx6k',NULL,'{}','1:10c59dfae436b42262bbaa5ee3f7960ef52d5c7de8fad00f737047febaaded8e',NULL);
INSERT INTO "outbox_events" VALUES(195,'garbxqmkmuf7z22atjqyirr7',1,'2026-12-31T11:43:58.326000+00:00','approved','Ana','operator','pending','approved',NULL,1,NULL,NULL,NULL,'{"click":"ra2i5iteica3eht3lajccrs2"}','1:10c59dfae436b42262bbaa5ee3f7960ef52d5c7de8fad00f737047febaaded8e',NULL);
INSERT INTO "outbox_events" VALUES(196,'q2j5yv3ubosbyae4uifvle2f',1,'2026-12-31T11:43:58.330000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(197,'q2j5yv3ubosbyae4uifvle2f',1,'2026-12-31T11:43:58.342000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'h4yi4ejmvapo3our7yy33fl7',NULL,'{}','1:c8cfba6d659fc9ab7e01aea2e0879a407743e36410d3f219044505824be87646',NULL);
INSERT INTO "outbox_events" VALUES(198,'q2j5yv3ubosbyae4uifvle2f',1,'2026-12-31T11:43:58.345000+00:00','approved','Ana','operator','pending','approved',NULL,1,NULL,NULL,NULL,'{"click":"uto7636h66yqqlla2vrqal3q"}','1:c8cfba6d659fc9ab7e01aea2e0879a407743e36410d3f219044505824be87646',NULL);
INSERT INTO "outbox_events" VALUES(199,'plultnpzz2vzl34ewzflcnhg',1,'2026-12-31T11:43:58.349000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(200,'plultnpzz2vzl34ewzflcnhg',1,'2026-12-31T11:43:58.360000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'ik2njvjxnku3afvk7d3g4hq3',NULL,'{}','1:5b8694a7a1b1579758646f4052677c397ecadf0c7b0b88302b2c815e7f29c8f0',NULL);
INSERT INTO "outbox_events" VALUES(201,'plultnpzz2vzl34ewzflcnhg',1,'2026-12-31T11:43:58.363000+00:00','approved','Ana','operator','pending','approved',NULL,1,NULL,NULL,NULL,'{"click":"rzq6pjgjvlghsgroaxofomj2"}','1:5b8694a7a1b1579758646f4052677c397ecadf0c7b0b88302b2c815e7f29c8f0',NULL);
INSERT INTO "outbox_events" VALUES(202,'mign6jdbemqqbmf4jrfi6knq',1,'2026-12-31T11:43:58.370000+00:00','resolved','olga','operator','unknown','delivered',NULL,NULL,NULL,'mgfvzmrcxbetkjpc6gv6loy3',NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(203,'ns5dwjv3t33dspd2i6te4vgw',1,'2026-12-31T11:43:58.372000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(204,'ns5dwjv3t33dspd2i6te4vgw',1,'2026-12-31T11:43:58.374000+00:00','cancelled','support-bot','agent','proposed','cancelled',NULL,NULL,NULL,'7ab3zbq5sclbyw5krtbqvrhh',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(205,'re2fhidzrudoqbtclclxxmrq',1,'2026-12-31T11:43:58.376000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(206,'6vhafblyz3g33gg2q6w5nrd6',1,'2026-12-31T11:43:58.378000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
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
INSERT INTO "outbox_hook_jobs" VALUES(1,'release_order','fw2lyyv5lfiobhsosfyjrexw',1,'rejected','webhook','2022-01-01T11:43:52.829000+00:00','2022-01-01T11:44:04.630426+00:00',2,'e1e110116524924071bf029b','ConnectionError at stored_shop.py:158');
INSERT INTO "outbox_hook_jobs" VALUES(2,'release_order','5i7vgp3co6zb7yvfkqxeditb',1,'failed','webhook','2022-01-01T11:43:53.147000+00:00','2022-01-01T11:43:54.151101+00:00',1,NULL,'ConnectionError at stored_shop.py:158');
INSERT INTO "outbox_hook_jobs" VALUES(3,'release_order','gchzkgbd6bwigdswsani7mbp',1,'failed','webhook','2022-01-01T11:43:53.147000+00:00','2022-01-01T11:43:54.423954+00:00',1,NULL,'ConnectionError at stored_shop.py:158');
CREATE TABLE outbox_hooks (
	name TEXT NOT NULL, 
	state TEXT NOT NULL, 
	kind TEXT NOT NULL, renewed_at TEXT, 
	CONSTRAINT outbox_hooks_pk PRIMARY KEY (name, state, kind)
);
INSERT INTO "outbox_hooks" VALUES('release_order','rejected','','2022-01-01T11:43:57.140000+00:00');
INSERT INTO "outbox_hooks" VALUES('release_order','failed','','2022-01-01T11:43:57.140000+00:00');
INSERT INTO "outbox_hooks" VALUES('wake','run_ready','','2022-01-01T11:43:57.140000+00:00');
CREATE TABLE outbox_installation (
	id TEXT NOT NULL, 
	cloned_from TEXT, 
	system_id TEXT, 
	timeline TEXT, 
	table_id TEXT, 
	recovery TEXT, 
	recover_after BIGINT, 
	recover_to BIGINT, branch TEXT, branch_timeline TEXT, 
	CONSTRAINT outbox_installation_pk PRIMARY KEY (id)
);
INSERT INTO "outbox_installation" VALUES('c6227239ecf2f79a52bbb1bea09c614d',NULL,'2369691','111','1798717425394880860',NULL,NULL,NULL,NULL,NULL);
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
INSERT INTO "outbox_journal" VALUES('eruoufefvm4vbnrpxs3effpt',1,'2022-01-01T11:43:47.823000+00:00','sent','support-bot','agent',NULL,'a70f51904cbd75a6d2d2d4cce87b1148/1',3,'gated_tool','1:2cc7405178f2977295ca10ac4cdd53a421080e7f8ed886cb158ee0d37d45a8ce',NULL,'yzbm6fjoslekuly5wbitiriw',NULL,'finished','{"call": "a70f51904cbd75a6d2d2d4cce87b1148", "wording": "42e5b71bcef72d4913b9367d51afe5dd", "turn": "f731077425175b5042abb0577bb76710", "own": true, "submission": "1:5099fad3387aaf6c7eb77fb827128f9a5a6dc61917f978c742630a946816edf6"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('hbjmvttevakkgsbvzce3kh2l',1,'2022-01-01T11:43:47.845000+00:00','sent','support-bot','agent',NULL,'13ec76dc766ea58a521a2341ff0f3ad8/1',3,'gated_tool',NULL,NULL,'wlgrsx777tkx7zz2fhhj2qqm',NULL,'finished','{"call": "13ec76dc766ea58a521a2341ff0f3ad8", "wording": "0429f948f2bf9abdd2da50ed51c5b092", "turn": "25580d9dd6f47ecbb1602fcb7ca5cae1", "own": true, "submission": "1:5eab98757304a37faa7886d566b17645a19f8d02b325ce6ddf0c692d5555a940"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('hbjmvttevakkgsbvzce3kh2l',2,'2022-01-01T11:43:47.845000+00:00','sent','support-bot','agent',NULL,'13ec76dc766ea58a521a2341ff0f3ad8/2',3,'gated_tool',NULL,NULL,'cayctjyss7v2ieclpnvx36oj',NULL,'finished','{"call": "13ec76dc766ea58a521a2341ff0f3ad8", "wording": "0429f948f2bf9abdd2da50ed51c5b092", "turn": "25580d9dd6f47ecbb1602fcb7ca5cae1", "own": true, "submission": "1:bce384c52cb5820d8520fc1e3a009decd5f74eff26321b540b6222b738ea1cc4"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('stoqzbo47rcnrnuxsh3sz5zt',1,'2022-01-01T11:43:47.857000+00:00','sent','support-bot','agent',NULL,'c153e44a1db6f0d7e1594eb06be7521b/1',3,'gated_tool',NULL,NULL,'pvf4vlev4qt4oywpb6wjtzt7',NULL,'finished','{"call": "c153e44a1db6f0d7e1594eb06be7521b", "wording": "4c0b98feb490ebacd08b59dbd19f3641", "turn": "a34cf0894d60ca0ef6dfdb598e82f340", "own": true, "submission": "1:bf283343e4f688b3c0da6933737d246764be887e4ca5a5f74a0fb9b666d1ac86"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('stoqzbo47rcnrnuxsh3sz5zt',2,'2022-01-01T11:43:47.889000+00:00','sent','support-bot','agent',NULL,'5307c7e0ad7fa315a056238a63d4253f/1',3,'gated_tool',NULL,NULL,'pvf4vlev4qt4oywpb6wjtzt7',NULL,'finished','{"call": "5307c7e0ad7fa315a056238a63d4253f", "wording": "f97c56c6fdd873a2ae1f23a065468a25", "turn": "1ed852bd67aa52cd40263cd563d1bf6f", "own": true, "submission": "1:86b716a7adfd6fdb344e8ddff0e8f1396c7e99264b97e7b45c05cadaffa8c12b"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('u2vlbtdjupgnfhkdkv7qxhza',1,'2022-01-01T11:43:47.961000+00:00','started','support-bot','agent','11111111111111111111111111111111',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'running','{"workspace": {"checkpoint": "356abdd39d59", "place": {"roots": ["/srv/sample/project"], "exclude": ["/srv/sample/app.db", "/srv/sample/app.db-journal", "/srv/sample/app.db-shm", "/srv/sample/app.db-wal"], "home": "/srv/sample/state/gated-outbox", "limits": {"max_file_size": 536870912, "max_files": 200000, "max_store_size": 5368709120, "max_checkpoints": 100, "max_age": 2592000.0}}}}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('u2vlbtdjupgnfhkdkv7qxhza',2,'2022-01-01T11:43:47.978000+00:00','checkpoint','support-bot','agent','11111111111111111111111111111111','start',NULL,NULL,'1:47320987f9a49d5b00119b960f247a956773f57543982b8bfcb6da5bb3afd9ef',NULL,NULL,NULL,NULL,'{"workspace": {"checkpoint": "c477e05046c9", "place": {"roots": ["/srv/sample/project"], "exclude": ["/srv/sample/app.db", "/srv/sample/app.db-journal", "/srv/sample/app.db-shm", "/srv/sample/app.db-wal"], "home": "/srv/sample/state/gated-outbox", "limits": {"max_file_size": 536870912, "max_files": 200000, "max_store_size": 5368709120, "max_checkpoints": 100, "max_age": 2592000.0}}}}',NULL,'#ab0cc44c371eae4006b6790218e96a34',NULL,NULL);
INSERT INTO "outbox_journal" VALUES('u2vlbtdjupgnfhkdkv7qxhza',3,'2022-01-01T11:43:47.980000+00:00','done','support-bot','agent','11111111111111111111111111111111','plan',0,'plan','1:daab9b8daa96222f22299a240fa53a0c18549fefec2e13c6381d0c0f926a40f0',7.72749999669031240046e-05,NULL,NULL,NULL,NULL,'{"args":["ticket-7"],"kwargs":{}}','{"cents":500,"why":"ticket-7 arrived late"}',NULL,NULL);
INSERT INTO "outbox_journal" VALUES('u2vlbtdjupgnfhkdkv7qxhza',4,'2022-01-01T11:43:47.995000+00:00','began','support-bot','agent','11111111111111111111111111111111','note',1,'add_note','1:d74c5db13021130b71b7f47b56435238b4cc15c493a621ef88bbe28b592e4d48',NULL,NULL,NULL,NULL,'{"workspace": {"checkpoint": "30bd088d0757", "place": {"roots": ["/srv/sample/project"], "exclude": ["/srv/sample/app.db", "/srv/sample/app.db-journal", "/srv/sample/app.db-shm", "/srv/sample/app.db-wal"], "home": "/srv/sample/state/gated-outbox", "limits": {"max_file_size": 536870912, "max_files": 200000, "max_store_size": 5368709120, "max_checkpoints": 100, "max_age": 2592000.0}}}}','{"args":["refund asked for\n"],"kwargs":{}}',NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('u2vlbtdjupgnfhkdkv7qxhza',5,'2022-01-01T11:43:47.997000+00:00','done','support-bot','agent','11111111111111111111111111111111','note',1,'add_note','1:d74c5db13021130b71b7f47b56435238b4cc15c493a621ef88bbe28b592e4d48',3.30592999489454086869e-04,NULL,4,NULL,NULL,'{"args":["refund asked for\n"],"kwargs":{}}','null',NULL,NULL);
INSERT INTO "outbox_journal" VALUES('u2vlbtdjupgnfhkdkv7qxhza',6,'2022-01-01T11:43:48.023000+00:00','checkpoint','support-bot','agent','11111111111111111111111111111111','auto:request',NULL,NULL,'1:47320987f9a49d5b00119b960f247a956773f57543982b8bfcb6da5bb3afd9ef',NULL,NULL,NULL,NULL,'{"workspace": {"checkpoint": "2c3f1e6f0327", "place": {"roots": ["/srv/sample/project"], "exclude": ["/srv/sample/app.db", "/srv/sample/app.db-journal", "/srv/sample/app.db-shm", "/srv/sample/app.db-wal"], "home": "/srv/sample/state/gated-outbox", "limits": {"max_file_size": 536870912, "max_files": 200000, "max_store_size": 5368709120, "max_checkpoints": 100, "max_age": 2592000.0}}}, "automatic": true}',NULL,'#ab0cc44c371eae4006b6790218e96a34',NULL,NULL);
INSERT INTO "outbox_journal" VALUES('u2vlbtdjupgnfhkdkv7qxhza',7,'2022-01-01T11:43:48.023000+00:00','done','support-bot','agent','11111111111111111111111111111111','request/1',2,'set_status','1:4c4e96b284524dad4f367cd5231c33728653cb22fa9dbc1b938daca5d685fe77',1.11503100015397649258e-03,NULL,NULL,NULL,NULL,'{"args":[1,"refund_pending"],"kwargs":{}}','null',NULL,'{"name":"restore_status","args":[1],"kwargs":{"to":"paid","how":"restore"}}');
INSERT INTO "outbox_journal" VALUES('u2vlbtdjupgnfhkdkv7qxhza',8,'2022-01-01T11:43:48.023000+00:00','remembered','support-bot','agent','11111111111111111111111111111111','request/2',2,'remember','1:938d9d963fd5da7e4a1ef12b32ac1fb17fa554b8d240560c310deec3d913d866',NULL,NULL,NULL,NULL,'{"key": "mood", "version": 1}','{"customer":"upset"}',NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('u2vlbtdjupgnfhkdkv7qxhza',9,'2022-01-01T11:43:48.023000+00:00','sent','support-bot','agent','11111111111111111111111111111111','request/3',3,'refund','1:4f658f0aaddd4390ed188e28259ce1647bbffd137cceb2aae5f4c3ce5ed276f6',NULL,'vcq3hk6pxdj6nl37ewq7nv7x',NULL,NULL,'{"pivot": null, "own": true}','{"destination":"shop","payload":{"amount":500,"currency":"usd","kind":"refund","metadata":{},"payment":"pi_3","reason":null,"refund_application_fee":false,"reverse_transfer":false}}',NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('u2vlbtdjupgnfhkdkv7qxhza',10,'2022-01-01T11:43:48.023000+00:00','committed','support-bot','agent','11111111111111111111111111111111','request',NULL,NULL,'1:ce922519a3c3ecaf9b0986c2449c7680895c15f4b0e9818e994e14a4d28b6aaf',NULL,NULL,NULL,NULL,'{"calls": 3}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('u2vlbtdjupgnfhkdkv7qxhza',11,'2022-01-01T11:43:48.027000+00:00','parked','support-bot','agent','11111111111111111111111111111111',NULL,NULL,NULL,NULL,NULL,'vcq3hk6pxdj6nl37ewq7nv7x',NULL,'parked',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('pj3jyxoe5d7guybu6lusig3x',1,'2022-01-01T11:43:48.037000+00:00','started','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'running',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('pj3jyxoe5d7guybu6lusig3x',2,'2022-01-01T11:43:48.041000+00:00','checkpoint','support-bot','agent',NULL,'auto:greet',NULL,NULL,'1:47320987f9a49d5b00119b960f247a956773f57543982b8bfcb6da5bb3afd9ef',NULL,NULL,NULL,NULL,'{"automatic": true}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('pj3jyxoe5d7guybu6lusig3x',3,'2022-01-01T11:43:48.041000+00:00','sent','support-bot','agent',NULL,'greet',3,'webhook','1:37b97a2466d32a0787f8113ea07f38cc9ecf85689276fa9a7f3900abdba3dbf4',NULL,'gywtuai2vx6sankzlrv6glrt',NULL,NULL,'{"pivot": null, "own": true}','{"destination":"shop","payload":{"data":{},"event":"greet","kind":"webhook"}}',NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('pj3jyxoe5d7guybu6lusig3x',4,'2022-01-01T11:43:48.044000+00:00','parked','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,'gywtuai2vx6sankzlrv6glrt',NULL,'parked',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('pj3jyxoe5d7guybu6lusig3x',5,'2022-01-01T11:43:49.666000+00:00','resumed','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'running',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('pj3jyxoe5d7guybu6lusig3x',6,'2022-01-01T11:43:49.667000+00:00','waited','support-bot','agent',NULL,'wait:gywtuai2vx6sankzlrv6glrt:1',NULL,NULL,NULL,NULL,'gywtuai2vx6sankzlrv6glrt',NULL,NULL,'{"state": "delivered"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('pj3jyxoe5d7guybu6lusig3x',7,'2022-01-01T11:43:49.670000+00:00','done','support-bot','agent',NULL,'recall',0,'recall','1:59ddd7c6ee6e8c20868cad455de36211ca627a8aec93a8e9a27a6578c7e3291d',1.04224200003955047577e-03,NULL,NULL,NULL,NULL,'{"args":["mood"],"kwargs":{}}','{"customer":"upset"}',NULL,NULL);
INSERT INTO "outbox_journal" VALUES('pj3jyxoe5d7guybu6lusig3x',8,'2022-01-01T11:43:49.671000+00:00','finished','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'finished',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('pj3jyxoe5d7guybu6lusig3x',9,'2022-01-01T11:43:50.006000+00:00','rollback_refused','olga','operator',NULL,'greet',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('rm3loc5xbqjxg4lqf6niy62h',1,'2022-01-01T11:43:50.012000+00:00','started','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'running',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('rm3loc5xbqjxg4lqf6niy62h',2,'2022-01-01T11:43:50.014000+00:00','remembered','support-bot','agent',NULL,'plan',2,'remember','1:4a5136da86d8c4bd2ea397ce9c8d79b24ad73bd198c0bc42e27b673ce4f8bce7',NULL,NULL,NULL,NULL,'{"key": "plan", "version": 1}','"a refund"',NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('rm3loc5xbqjxg4lqf6niy62h',3,'2022-01-01T11:43:50.016000+00:00','done','support-bot','agent',NULL,'mark',2,'set_status','1:9a8bc0cd7e077818789380014224c4b61f897cdbc45893668d1b7951ba7a5795',8.87120999323087744414e-04,NULL,NULL,NULL,NULL,'{"args":[2,"held"],"kwargs":{}}','null',NULL,'{"name":"restore_status","args":[2],"kwargs":{"to":"paid","how":"restore"}}');
INSERT INTO "outbox_journal" VALUES('rm3loc5xbqjxg4lqf6niy62h',4,'2022-01-01T11:43:50.019000+00:00','done','support-bot','agent',NULL,'overtaken',2,'set_status','1:c2ad2ff54bcdf885fa48049be8f8bc54137b8858a605a3327a452eef8e7fcf8e',6.84770999214379116892e-04,NULL,NULL,NULL,NULL,'{"args":[3,"held","conflict"],"kwargs":{}}','null',NULL,'{"name":"restore_status","args":[3],"kwargs":{"to":"paid","how":"conflict"}}');
INSERT INTO "outbox_journal" VALUES('rm3loc5xbqjxg4lqf6niy62h',5,'2022-01-01T11:43:50.022000+00:00','checkpoint','support-bot','agent',NULL,'auto:hello',NULL,NULL,'1:47320987f9a49d5b00119b960f247a956773f57543982b8bfcb6da5bb3afd9ef',NULL,NULL,NULL,NULL,'{"automatic": true}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('rm3loc5xbqjxg4lqf6niy62h',6,'2022-01-01T11:43:50.022000+00:00','sent','support-bot','agent',NULL,'hello',3,'webhook','1:229afb2988a5264c4eae7a078260ed04ecff1f2da9282c48a90fa240f716ac4c',NULL,'pwtijscfxrbbfflphsque6hb',NULL,NULL,'{"pivot": false, "own": true}','{"destination":"shop","payload":{"data":{},"event":"hello","kind":"webhook"}}',NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('rm3loc5xbqjxg4lqf6niy62h',7,'2022-01-01T11:43:50.859000+00:00','checkpoint','support-bot','agent',NULL,'auto:unsent',NULL,NULL,'1:47320987f9a49d5b00119b960f247a956773f57543982b8bfcb6da5bb3afd9ef',NULL,NULL,NULL,NULL,'{"automatic": true}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('rm3loc5xbqjxg4lqf6niy62h',8,'2022-01-01T11:43:50.859000+00:00','sent','support-bot','agent',NULL,'unsent',3,'webhook','1:6ad76b953a9d879db646a68190bb4ebde97ca22399bec7e979a42e3e193576fc',NULL,'kimxkgsmgjq7w2s4zj6ojgp5',NULL,NULL,'{"pivot": null, "own": true}','{"destination":"shop","payload":{"data":{},"event":"unsent","kind":"webhook"}}',NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('rm3loc5xbqjxg4lqf6niy62h',9,'2022-01-01T11:43:50.872000+00:00','checkpoint','support-bot','agent',NULL,'safety:rollback:9',NULL,NULL,'1:47320987f9a49d5b00119b960f247a956773f57543982b8bfcb6da5bb3afd9ef',NULL,NULL,NULL,NULL,'{"safety": true}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('rm3loc5xbqjxg4lqf6niy62h',10,'2022-01-01T11:43:50.872000+00:00','rollback_began','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'rolling_back','{"to": 0}',NULL,NULL,'out of stock',NULL);
INSERT INTO "outbox_journal" VALUES('rm3loc5xbqjxg4lqf6niy62h',11,'2022-01-01T11:43:50.872000+00:00','stopped','support-bot','agent',NULL,'unsent',NULL,NULL,NULL,NULL,'kimxkgsmgjq7w2s4zj6ojgp5',8,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('rm3loc5xbqjxg4lqf6niy62h',12,'2022-01-01T11:43:50.884000+00:00','too_late','support-bot','agent',NULL,'hello',NULL,NULL,NULL,NULL,'pwtijscfxrbbfflphsque6hb',6,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('rm3loc5xbqjxg4lqf6niy62h',13,'2022-01-01T11:43:50.888000+00:00','conflict','support-bot','agent',NULL,'overtaken',NULL,NULL,NULL,NULL,NULL,4,NULL,NULL,NULL,NULL,'somebody has changed the order',NULL);
INSERT INTO "outbox_journal" VALUES('rm3loc5xbqjxg4lqf6niy62h',14,'2022-01-01T11:43:50.894000+00:00','undone','support-bot','agent',NULL,'mark',NULL,NULL,NULL,NULL,NULL,3,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('rm3loc5xbqjxg4lqf6niy62h',15,'2022-01-01T11:43:50.918000+00:00','undone','support-bot','agent',NULL,'plan',NULL,NULL,NULL,NULL,NULL,2,NULL,'{"key": "plan", "version": 2}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('rm3loc5xbqjxg4lqf6niy62h',16,'2022-01-01T11:43:50.923000+00:00','rolled_back','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'rolled_back',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('x3kh6aettqa4tnmtb6utm3ot',1,'2022-01-01T11:43:50.928000+00:00','started','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'running',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('x3kh6aettqa4tnmtb6utm3ot',2,'2022-01-01T11:43:50.931000+00:00','checkpoint','support-bot','agent',NULL,'auto:booked',NULL,NULL,'1:47320987f9a49d5b00119b960f247a956773f57543982b8bfcb6da5bb3afd9ef',NULL,NULL,NULL,NULL,'{"automatic": true}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('x3kh6aettqa4tnmtb6utm3ot',3,'2022-01-01T11:43:50.931000+00:00','sent','support-bot','agent',NULL,'booked',3,'webhook','1:6eace3d94dcec15680a4274af7ed01218b0c97385c48caff8f9cf2df4550a4e7',NULL,'jkyjuxiwxyhia33nioylwqb7',NULL,NULL,'{"pivot": null, "own": true}','{"destination":"shop","payload":{"data":{},"event":"booked","kind":"webhook"}}',NULL,NULL,'{"name":"take_back","args":[],"kwargs":{}}');
INSERT INTO "outbox_journal" VALUES('x3kh6aettqa4tnmtb6utm3ot',4,'2022-01-01T11:43:51.657000+00:00','checkpoint','support-bot','agent',NULL,'safety:rollback:4',NULL,NULL,'1:47320987f9a49d5b00119b960f247a956773f57543982b8bfcb6da5bb3afd9ef',NULL,NULL,NULL,NULL,'{"safety": true}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('x3kh6aettqa4tnmtb6utm3ot',5,'2022-01-01T11:43:51.657000+00:00','rollback_began','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'rolling_back','{"to": 0}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('x3kh6aettqa4tnmtb6utm3ot',6,'2022-01-01T11:43:51.674000+00:00','compensating','support-bot','agent',NULL,'booked',NULL,NULL,NULL,NULL,'jj6qgudgkxpuotzjtjb7miw5',3,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('x3kh6aettqa4tnmtb6utm3ot',7,'2022-01-01T11:43:51.674000+00:00','parked','support-bot','agent',NULL,'booked',NULL,NULL,NULL,NULL,'jj6qgudgkxpuotzjtjb7miw5',NULL,'rolling_back',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('xqa5qsjcr4u5funlw66owrss',1,'2022-01-01T11:43:51.687000+00:00','started','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'running',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('xqa5qsjcr4u5funlw66owrss',2,'2022-01-01T11:43:51.693000+00:00','done','support-bot','agent',NULL,'mark',2,'set_status','1:c5487d83ca40b933a785f918b44058b7c160480cc9f62cacd2ee5ef2ef999f0d',1.63963700015301583334e-03,NULL,NULL,NULL,NULL,'{"args":[4,"held","fail"],"kwargs":{}}','null',NULL,'{"name":"restore_status","args":[4],"kwargs":{"to":"paid","how":"fail"}}');
INSERT INTO "outbox_journal" VALUES('xqa5qsjcr4u5funlw66owrss',3,'2022-01-01T11:43:51.696000+00:00','checkpoint','support-bot','agent',NULL,'safety:rollback:3',NULL,NULL,'1:47320987f9a49d5b00119b960f247a956773f57543982b8bfcb6da5bb3afd9ef',NULL,NULL,NULL,NULL,'{"safety": true}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('xqa5qsjcr4u5funlw66owrss',4,'2022-01-01T11:43:51.696000+00:00','rollback_began','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'rolling_back','{"to": 0}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('xqa5qsjcr4u5funlw66owrss',5,'2022-01-01T11:43:51.698000+00:00','rollback_failed','support-bot','agent',NULL,'mark',NULL,NULL,NULL,NULL,NULL,NULL,'escalated',NULL,NULL,NULL,'the order is locked',NULL);
INSERT INTO "outbox_journal" VALUES('pmekdxfxflrvpqvzudpjpxon',1,'2022-01-01T11:43:51.704000+00:00','started','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'running',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('pmekdxfxflrvpqvzudpjpxon',2,'2022-01-01T11:43:51.705000+00:00','failed','support-bot','agent',NULL,'parse',0,'int','1:2086733ee5ebe0a05c51049967bc1ef0b9ac28658a993ffe7889ad6d9ef26ef0',2.14120000237016938626e-05,NULL,NULL,'failed','{"looks": "PERMANENT", "destructive": false}','{"args":["many"],"kwargs":{}}',NULL,'ValueError',NULL);
INSERT INTO "outbox_journal" VALUES('pmekdxfxflrvpqvzudpjpxon',3,'2022-01-01T11:43:51.706000+00:00','recovery','support-bot','agent',NULL,'parse',NULL,NULL,NULL,NULL,NULL,NULL,'running','{"remedy": "RETRY"}',NULL,'{"failure":"TRANSIENT","reason":"A slip","partial_effects":[],"remedy":"RETRY","fallback":null}',NULL,NULL);
INSERT INTO "outbox_journal" VALUES('pmekdxfxflrvpqvzudpjpxon',4,'2022-01-01T11:43:51.707000+00:00','failed','support-bot','agent',NULL,'parse',0,'int','1:2086733ee5ebe0a05c51049967bc1ef0b9ac28658a993ffe7889ad6d9ef26ef0',8.13299993751570582389e-06,NULL,NULL,'failed','{"looks": "PERMANENT", "destructive": false}','{"args":["many"],"kwargs":{}}',NULL,'ValueError',NULL);
INSERT INTO "outbox_journal" VALUES('723jlauoaorun53agoqh5cu2',1,'2022-01-01T11:43:51.711000+00:00','started','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'running',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('723jlauoaorun53agoqh5cu2',2,'2022-01-01T11:43:51.712000+00:00','checkpoint','support-bot','agent',NULL,'start',NULL,NULL,'1:47320987f9a49d5b00119b960f247a956773f57543982b8bfcb6da5bb3afd9ef',NULL,NULL,NULL,NULL,NULL,NULL,'["hello"]',NULL,NULL);
INSERT INTO "outbox_journal" VALUES('723jlauoaorun53agoqh5cu2',3,'2022-01-01T11:43:51.714000+00:00','checkpoint','support-bot','agent',NULL,'auto:first.wording',NULL,NULL,'1:47320987f9a49d5b00119b960f247a956773f57543982b8bfcb6da5bb3afd9ef',NULL,NULL,NULL,NULL,'{"automatic": true}',NULL,'["hello"]',NULL,NULL);
INSERT INTO "outbox_journal" VALUES('723jlauoaorun53agoqh5cu2',4,'2022-01-01T11:43:51.714000+00:00','sent','support-bot','agent',NULL,'first.wording',3,'webhook','1:69f767b09d7530b55a80206a5a1259fde21df48adb790d9bcc4627ed20dff111',NULL,'3dnrfywve5sb6kjbojto5455',NULL,NULL,'{"pivot": null, "own": true}','{"destination":"shop","payload":{"data":{},"event":"first.wording","kind":"webhook"}}',NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('723jlauoaorun53agoqh5cu2',5,'2022-01-01T11:43:51.715000+00:00','checkpoint','support-bot','agent',NULL,'safety:restore:5',NULL,NULL,'1:47320987f9a49d5b00119b960f247a956773f57543982b8bfcb6da5bb3afd9ef',NULL,NULL,NULL,NULL,'{"safety": true}',NULL,'["hello"]',NULL,NULL);
INSERT INTO "outbox_journal" VALUES('723jlauoaorun53agoqh5cu2',6,'2022-01-01T11:43:51.716000+00:00','restored','support-bot','agent',NULL,'start',NULL,NULL,NULL,NULL,NULL,NULL,'running','{"checkpoint": 2, "context": true, "memory": true, "files": true}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('723jlauoaorun53agoqh5cu2',7,'2022-01-01T11:43:51.722000+00:00','checkpoint','support-bot','agent',NULL,'auto:second.wording',NULL,NULL,'1:47320987f9a49d5b00119b960f247a956773f57543982b8bfcb6da5bb3afd9ef',NULL,NULL,NULL,NULL,'{"automatic": true}',NULL,'["hello"]',NULL,NULL);
INSERT INTO "outbox_journal" VALUES('723jlauoaorun53agoqh5cu2',8,'2022-01-01T11:43:51.722000+00:00','sent','support-bot','agent',NULL,'second.wording',3,'webhook','1:4b1c8ab49ab06bacf953b5e152b126d3c519273250c7ea38a5cfa92701b1e5d1',NULL,'m2nz2qqxkf6hsgzp5tc674yw',NULL,NULL,'{"pivot": null, "own": true}','{"destination":"shop","payload":{"data":{},"event":"second.wording","kind":"webhook"}}',NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('723jlauoaorun53agoqh5cu2',9,'2022-01-01T11:43:51.723000+00:00','finished','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'finished',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('f6rqfgx3legerhgjr33fgxly',1,'2022-01-01T11:43:51.727000+00:00','started','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'running',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('f6rqfgx3legerhgjr33fgxly',2,'2022-01-01T11:43:51.728000+00:00','done','support-bot','agent',NULL,'plan',0,'plan','1:2e08c3740e68b713e07db915f69d3768ed63fa959e92e9a86a97605d241d0fa0',1.36799999381764791905e-05,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('f6rqfgx3legerhgjr33fgxly',3,'2022-01-01T11:43:51.729000+00:00','finished','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'finished',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('wtmd32i6amfjgivjeszuxak7',1,'2022-01-01T11:43:51.733000+00:00','started','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'running',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('wtmd32i6amfjgivjeszuxak7',2,'2022-01-01T11:43:51.735000+00:00','checkpoint','support-bot','agent',NULL,'auto:awaited',NULL,NULL,'1:47320987f9a49d5b00119b960f247a956773f57543982b8bfcb6da5bb3afd9ef',NULL,NULL,NULL,NULL,'{"automatic": true}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('wtmd32i6amfjgivjeszuxak7',3,'2022-01-01T11:43:51.736000+00:00','sent','support-bot','agent',NULL,'awaited',3,'webhook','1:b36a5f9aa0840556d58de9d80d2d5bb1af5863d4f3ee9b80327707398ee0084c',NULL,'jcrjklquefmh377nmxg7fh3f',NULL,NULL,'{"pivot": null, "own": true}','{"destination":"shop","payload":{"data":{},"event":"awaited","kind":"webhook"}}',NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('wtmd32i6amfjgivjeszuxak7',4,'2022-01-01T11:43:51.738000+00:00','parked','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,'jcrjklquefmh377nmxg7fh3f',NULL,'parked',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('cc52ciyydt3nwd7kbo7ye2q3',1,'2022-01-01T11:43:56.656000+00:00','started','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'running',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('cc52ciyydt3nwd7kbo7ye2q3',2,'2022-01-01T11:43:56.665000+00:00','done','support-bot','agent',NULL,'mark',2,'set_status','1:3d907996b00c48e77c8c6ee9fbc2f7de4531ccda27f654a46eeca9ac5af0a261',2.60119599988684058189e-03,NULL,NULL,NULL,NULL,'{"args":[5,"held"],"kwargs":{}}','null',NULL,'{"name":"restore_status","args":[5],"kwargs":{"to":"paid","how":"restore"}}');
CREATE TABLE outbox_keys (
	tenant TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	action_id TEXT NOT NULL, 
	submission TEXT NOT NULL, 
	CONSTRAINT outbox_keys_pk PRIMARY KEY (tenant, "key")
);
INSERT INTO "outbox_keys" VALUES('','recovered','jjoptgr5sdsva64nckcfmbdg','1:739405a2e5caa9d9c62a9440eb194142fee5f25d2a9a2332582c7697fe101a9e');
INSERT INTO "outbox_keys" VALUES('','emptied','33m36mh6jdypnfox3seyopk6','1:6052f1fc3c375dc905c306b074d076e9c87151140380108fbae6fab3589b07b7');
INSERT INTO "outbox_keys" VALUES('','pruned','zzyjwteb2edm3wvqsdaeuvbj','1:144da50d7c7f205a43272963da3a4f6a94ba0de2ae927559dfe7e24cb38a73e2');
INSERT INTO "outbox_keys" VALUES('','call:cd94958106d472f57eea:2d8da95f123f35913a28:1','ahjvvdfkq2rp3pfzbf43qco6','1:7887a5fb5a5b070bf54e2109042f459cfd95db1194e7a6f17db3ccc2c7ad2dab');
INSERT INTO "outbox_keys" VALUES('','notice:qcxo7vpirxpapod7vamndze6','7wx34pn7zkvokz6oqx4wxpmd','1:ec24e3a3c04a0231c79a346c5533e0bdda4d49773ac32509002c44217ad02817');
INSERT INTO "outbox_keys" VALUES('','expired','xvcovrvzq3zvp4qhxd75huup','1:b94551ff067bd3af30c318c9be0cc8c748b86d3e18611f188efb0c47d6146e19');
INSERT INTO "outbox_keys" VALUES('','call:8022316adb1c4b70ffb5:a70f51904cbd75a6d2d2:1','yzbm6fjoslekuly5wbitiriw','1:5099fad3387aaf6c7eb77fb827128f9a5a6dc61917f978c742630a946816edf6');
INSERT INTO "outbox_keys" VALUES('','tool-list','wlgrsx777tkx7zz2fhhj2qqm','1:5eab98757304a37faa7886d566b17645a19f8d02b325ce6ddf0c692d5555a940');
INSERT INTO "outbox_keys" VALUES('','tool-list#2','cayctjyss7v2ieclpnvx36oj','1:bce384c52cb5820d8520fc1e3a009decd5f74eff26321b540b6222b738ea1cc4');
INSERT INTO "outbox_keys" VALUES('','tool-reopening','pvf4vlev4qt4oywpb6wjtzt7','1:bf283343e4f688b3c0da6933737d246764be887e4ca5a5f74a0fb9b666d1ac86');
INSERT INTO "outbox_keys" VALUES('','refund:order-1','vcq3hk6pxdj6nl37ewq7nv7x','1:e4780a555e5571c492b85bd1e492583b98552b611667faae76a88539a490f60a');
INSERT INTO "outbox_keys" VALUES('','run:pj3jyxoe5d7guybu6lusig3x:0:231bf89d726826891c15','gywtuai2vx6sankzlrv6glrt','1:89af3be50a39961a6519b7278d94db851810e3870bfa42a4bb195c987e42aa3b');
INSERT INTO "outbox_keys" VALUES('','run:rm3loc5xbqjxg4lqf6niy62h:0:2cf24dba5fb0a30e26e8','pwtijscfxrbbfflphsque6hb','1:727b9432b3b33dc46ea74199d17bf42fb93262dd8afa5ec878d557e6365edb5a');
INSERT INTO "outbox_keys" VALUES('','run:rm3loc5xbqjxg4lqf6niy62h:0:4a801232e7072ed7a238','kimxkgsmgjq7w2s4zj6ojgp5','1:e5639af4e2e3e07940e4243240a52dc6f218d8c3dda4e0696662652b93f844c8');
INSERT INTO "outbox_keys" VALUES('','run:x3kh6aettqa4tnmtb6utm3ot:0:6796883fecf6b1accddf','jkyjuxiwxyhia33nioylwqb7','1:7952adf917ee2ed0293b50291f4475ea29171ab2c86f0a27cb3751572d4115e8');
INSERT INTO "outbox_keys" VALUES('','undo:jkyjuxiwxyhia33nioylwqb7','jj6qgudgkxpuotzjtjb7miw5','1:4fceac220ce8e4f1c21601893b942e6f5a6b4f54eaf2b100a7adc75395e07a8f');
INSERT INTO "outbox_keys" VALUES('','run:723jlauoaorun53agoqh5cu2:0:ea7f6006cfc6807f4f2a','3dnrfywve5sb6kjbojto5455','1:993e80c3f64b291120ca9e781e4525eb159aa17b128d654e2b6380d2a60f15eb');
INSERT INTO "outbox_keys" VALUES('','run:723jlauoaorun53agoqh5cu2:6:117fe6a0a1e396930e2d','m2nz2qqxkf6hsgzp5tc674yw','1:3571c9ea811370989e8c3dfce748c24b8f89d5c50e64765b7af865ee687b512c');
INSERT INTO "outbox_keys" VALUES('','run:wtmd32i6amfjgivjeszuxak7:0:54f93ded12d9e3de6f17','jcrjklquefmh377nmxg7fh3f','1:ff0c2ce0dd4bb328280c6ed1772de2537b11a22037a95e6c9b922db737c7d4db');
INSERT INTO "outbox_keys" VALUES('','taught','q2c2zvs7ja375mz426aflgw6','1:9729ae0221e1515f9cdb776a1f485c0bb107536449d97a5ee10ff57b62ca51bb');
INSERT INTO "outbox_keys" VALUES('','standing','kpux5nfmbfzxnw3k2l5plv5b','1:e44472a8dd2ba4bdbb405173f5bcf07bed7a7d3e8e8a28a2f95bb30746b97806');
INSERT INTO "outbox_keys" VALUES('','standing-used','i6xhontekhlho2iqshgrfmff','1:5b3f358ec52c514942adbc50d15916b87203ac4ea0b1f8294b2e99e4dafeb3a6');
INSERT INTO "outbox_keys" VALUES('','spot-check','kabxqgqdvonwwaqf4de7acm2','1:e4e830188fa4799a16d5fe7724346d7b401357759cd9393a7218256e886e2e12');
INSERT INTO "outbox_keys" VALUES('acme','delivered','vqtxfgfsh3dzkxo6cxalubda','1:1ff1db68a580e91763fb2ba5474cb5b78c2bf048d6a93dc1094551785dd56bf1');
INSERT INTO "outbox_keys" VALUES('','accepted','l7dydxzk4imreqgwzhzsktaj','1:e55c04a2b141bb388996b024faa2946c19516c7d9dcc9f1131db5bc14bf7f3c1');
INSERT INTO "outbox_keys" VALUES('','unknown','fysbc3v2iy6kiz6yeackvnrw','1:1c8c92a231e79136a86952a65bb0fc9e480da5240b2c87501cba24aa85dc04fe');
INSERT INTO "outbox_keys" VALUES('','failed','5i7vgp3co6zb7yvfkqxeditb','1:811756814ef2887a898bbb3280e59a2b90b05289fb19bbcbbc23b663bd7b3438');
INSERT INTO "outbox_keys" VALUES('','retried','gchzkgbd6bwigdswsani7mbp','1:e4ede625bb37a0a4eae59ca3e0df579b4a5794fbf45c0b704e2a868a521e8322');
INSERT INTO "outbox_keys" VALUES('','try-later','7fe342guueqmsxztj5egcf6p','1:ebfe14db881f146de88afb4aa15f8661cd321fdd1798aa3cb7469dca194b2956');
INSERT INTO "outbox_keys" VALUES('','breaker','sb4ouis2bsph64uvqg56vvvs','1:aefaa779da3f4b986ca1b80ac3b8ec999fdc87c60245ee1cb6263ef439af0c00');
INSERT INTO "outbox_keys" VALUES('','forbidden','fw2lyyv5lfiobhsosfyjrexw','1:5aadeee3eea1efde3c3a5fc0949c0f37ee182d9f34daafd92d66151143e3d4c0');
INSERT INTO "outbox_keys" VALUES('','erased','7m263ewhuntgimlizhebpcyd','1:dee7b24db45bf106b03a2706338391cf40900fc5f96a7e2f446e5968893db490');
INSERT INTO "outbox_keys" VALUES('globex','paused','56wfupobzhmjxmamcvsivbtw','1:e0d48ca91dcdd8a8b3572a668ca434d61c45c42a62963e39a2961876ca4062bd');
INSERT INTO "outbox_keys" VALUES('','reversed','jmot7kbbnv2alss4zwrwp2ej','1:366170f41ac661e06fd830302d622e2da9f97c81e43820f9357133abe2ce7140');
INSERT INTO "outbox_keys" VALUES('','bounced','kxo6ua67q5brwwf6sgbohpku','1:b5ad176c0aa9b8b6ddc9c723c609fc84eb042956688f2e09192a11bdbec27974');
INSERT INTO "outbox_keys" VALUES('','resolved','mign6jdbemqqbmf4jrfi6knq','1:1c8c92a231e79136a86952a65bb0fc9e480da5240b2c87501cba24aa85dc04fe');
INSERT INTO "outbox_keys" VALUES('','called','5ptkhgayc2tahi7hsupb3mjt','1:ba084a3ef4565b0817f0d00827f6f7bf9854c9483aeafd47b344a0430471ab14');
INSERT INTO "outbox_keys" VALUES('','call-approved','enzhnnyo6uclik4jyfqbm6u6','1:56a6b1d43c280d2b89dde8fa670a12348007de249d12dc21226acca8cc66ce1c');
INSERT INTO "outbox_keys" VALUES('','notice:b2afg3qs2wmxjrwu7xlowges','4ughyl4u6s3jqcjh7ywh4zxf','1:37cf9d67beafad354935cb76467b8699f84c2ae37a6883e06b52826e9f71675e');
INSERT INTO "outbox_keys" VALUES('','sending','c7lwtnviotfgp3txbxn5wbam','1:bd91d3153bb6cf8c43529e78ae1a52cb025a1d8106b674fa524e5c3282206b71');
INSERT INTO "outbox_keys" VALUES('','sent-back','scgdbop5lnvjar7tawflgwvo','1:8bd51bec6dc026f39b7be8c3f04b7106f8e335d2ad278f2131f2b85ead997cf7');
INSERT INTO "outbox_keys" VALUES('','rejected','2v5cfz732trcrx2b3443yzh2','1:2d5891563e0e29b1933efc9dca29d42040f542348e07bcb0ecc2e23ce90c923c');
INSERT INTO "outbox_keys" VALUES('','deleted','avd3secpgfjzbalfjbbzi5cv','1:2bdee4b1b01064a91f0f0ef422a4ce851144ee6bc241c31f22438773733fbe50');
INSERT INTO "outbox_keys" VALUES('','reopened','5qnrjz5kuv6a3bk6lb5j4jwt','1:3e37a7a809376eb2066c10f64b5d424aac32285d0a18bcab66e63feff7992f12');
INSERT INTO "outbox_keys" VALUES('','edited','mmdo4qilh4vbhwvnmpg54mgd','1:fea58b83c4bacebbd7cb86aaf1fd0c8953121b3f8184d394e73e7f88a2e2f3a6');
INSERT INTO "outbox_keys" VALUES('','pending','yvjml7bnodwyzgmxk57mv6i5','1:3054daeab46ec81db35e506f1607df407b6b44336dd9914f6aac5dcabbb8e46a');
INSERT INTO "outbox_keys" VALUES('','follower','vz4rwhb6exxa376jke3zh2lg','1:fd7b17e86d3157a3a77c1a50d4b90ded5f7b1cb97336216b35137fa605003ccd');
INSERT INTO "outbox_keys" VALUES('','approved','yvqzosfnq2ywazff6hxzb2oc','1:7fb14aa90de2208c1dcf6604320d8cbbebf05a17c14108a088ffd28fb0966d09');
INSERT INTO "outbox_keys" VALUES('','webhook:webhook','bjr4m2yunft35bu5n4yk7vzk','1:404808b047ae3f8337bda42475b539cb651b15dc15eb68e6902228c2c8cb223a');
INSERT INTO "outbox_keys" VALUES('','smtp:email','v5xsgxye7pmfe3ji5ow6v44x','1:2fa7be7a2f506419a527b3734a1429fa7cbd194fcabcdb19b4c495fbb32ff7f0');
INSERT INTO "outbox_keys" VALUES('','resend:email','hv5owws5cdytnwu3nbibwayt','1:a705e99e1df08cffd0c11d633df601ffb06d3bd3dc735f36b6af6d3c69c59465');
INSERT INTO "outbox_keys" VALUES('','stripe:payment','ygatcuqtioso43rskbgx2nob','1:e547f59892c9348c7a942e3a6642c3b9775f68e8bde241a42dbf97c0ab79d72e');
INSERT INTO "outbox_keys" VALUES('','stripe:capture','o4zpqzwuzdzlbl6vbx6v46uw','1:441e88d92df4109c114af80037b30fff90a8964a652fa593d0163f44f53da639');
INSERT INTO "outbox_keys" VALUES('','stripe:transfer','eoupuf2qzcltibetzby6or7x','1:e01277084dcdace4706f09e096d5012eb5f61a9e4be1fbddbe13e9a6a0a5b874');
INSERT INTO "outbox_keys" VALUES('','hubspot:crm_upsert','an6dmpqiahvc24fi3uixtapo','1:3be984bf9a2e5194d88b8435086e0d9e87a32d5cc6efcc49002ce1409b8a1634');
INSERT INTO "outbox_keys" VALUES('','salesforce:crm_upsert','garbxqmkmuf7z22atjqyirr7','1:35f9169a2ef4c4175232c9e34220d30b4e961b4cca7de61c1687ca1daf1be871');
INSERT INTO "outbox_keys" VALUES('','http:http_request','q2j5yv3ubosbyae4uifvle2f','1:5d4778c6d245fc4c0331ada1bf82ed7c863cb68c1a7165098e5f9861692f3598');
INSERT INTO "outbox_keys" VALUES('','slack:slack_message','plultnpzz2vzl34ewzflcnhg','1:9e88780d3eca12497f6fd997e2a25123fb43f535fa67ec6269f00feb1de7951b');
INSERT INTO "outbox_keys" VALUES('','cancelled','ns5dwjv3t33dspd2i6te4vgw','1:7f898dd1d3682ff24905276658512b6c966ddea9aee5ca8f902e8971428486b3');
INSERT INTO "outbox_keys" VALUES('','proposed','re2fhidzrudoqbtclclxxmrq','1:c48772e992cec4c193c190a31afc7004d1c7dfa64ea1e7af8d1ff14a63954652');
INSERT INTO "outbox_keys" VALUES('','repeat','6vhafblyz3g33gg2q6w5nrd6','1:1c8c92a231e79136a86952a65bb0fc9e480da5240b2c87501cba24aa85dc04fe');
CREATE TABLE outbox_known_lists (
	name TEXT NOT NULL, 
	definition TEXT NOT NULL, 
	read_to BIGINT, 
	CONSTRAINT outbox_known_lists_pk PRIMARY KEY (name)
);
INSERT INTO "outbox_known_lists" VALUES('payee','1:eec913295a849fdc4409ba33ec99a6784f715760d0e9a0e8591a7b72c5122418',NULL);
CREATE TABLE outbox_known_subjects (
	subject TEXT NOT NULL, 
	mark TEXT NOT NULL, 
	tenant TEXT NOT NULL, 
	CONSTRAINT outbox_known_subjects_pk PRIMARY KEY (subject, mark)
);
INSERT INTO "outbox_known_subjects" VALUES('supplier:1','556dc2dcf13b19805c173e55850c3b910d6b645beb8287e82d178a502cbb66ee','');
CREATE TABLE outbox_known_values (
	mark TEXT NOT NULL, 
	list TEXT NOT NULL, 
	source TEXT NOT NULL, 
	tenant TEXT NOT NULL, 
	value TEXT, 
	likeness TEXT, 
	at TEXT NOT NULL, 
	actor TEXT NOT NULL, 
	action_id TEXT, 
	CONSTRAINT outbox_known_values_pk PRIMARY KEY (mark, list, source)
);
INSERT INTO "outbox_known_values" VALUES('556dc2dcf13b19805c173e55850c3b910d6b645beb8287e82d178a502cbb66ee','payee','added','','acct_1','e848bc2ef223efd34b30f4b4795c9889','2022-01-01T11:43:51.745000+00:00','olga',NULL);
CREATE TABLE outbox_lessons (
	position INTEGER NOT NULL, 
	action_id TEXT NOT NULL, 
	CONSTRAINT outbox_lessons_pk PRIMARY KEY (position)
);
INSERT INTO "outbox_lessons" VALUES(1,'q2c2zvs7ja375mz426aflgw6');
INSERT INTO "outbox_lessons" VALUES(2,'kpux5nfmbfzxnw3k2l5plv5b');
CREATE TABLE outbox_listings (
	position INTEGER NOT NULL, 
	is_waiting BOOLEAN NOT NULL, 
	kind TEXT NOT NULL, 
	rule TEXT NOT NULL, 
	minus_amount DOUBLE NOT NULL, 
	deadline TEXT NOT NULL, 
	terms TEXT NOT NULL, 
	CONSTRAINT outbox_listings_pk PRIMARY KEY (position)
);
INSERT INTO "outbox_listings" VALUES(1,0,'webhook','',0.0,'8994-12-31T00:00:00.000000+00:00','2ff80e9159b5 51a4384a6064 8fc42c6ddf99 11e0eed8d369 9a4b6f884971 b42dad5453b2 1c9a44eb2e8e 584826e70485 71ccb7a35a45 3cd15f8f2940 22d05529f90e 4c9a9c93d4c4 37902992b3ef');
INSERT INTO "outbox_listings" VALUES(2,0,'webhook','routine',0.0,'8995-01-02T00:00:00.000000+00:00','1619f023ebc7 2ff80e9159b5 09ede0e1e2ba 22d05529f90e 4c9a9c93d4c4 37902992b3ef');
INSERT INTO "outbox_listings" VALUES(4,0,'webhook','routine',0.0,'8995-01-02T00:00:00.000000+00:00','2ff80e9159b5 0f5264038205 6d0a578ca2f2 53b9e9679a8e f35a0433a417 6cc00f0f89a5 ef575e8837d0 cc279c3d61ad 202cb962ac59 b50a2d5cb974 c4ca4238a0b9 09ede0e1e2ba 22d05529f90e 4c9a9c93d4c4 37902992b3ef');
INSERT INTO "outbox_listings" VALUES(5,0,'email','',0.0,'8994-12-31T00:00:00.000000+00:00','0c83f57c786a ed2b5c0139ce 53b9e9679a8e efd2af60c850 eb8dc3db451a e847897826ce 12aea85353c8 1a79a4d60de6 4d236d9a2d10 c4ca4238a0b9 418c5509e217 9a4b6f884971 e81c4e4f2b7b d529e941509e b42dad5453b2 8c00c19e66a7 789183b7e986 51a4384a6064 6990a54322d9 fb54f3c5992b b33aed8f3134 434990c8a25d fabcaa978715 98bd1c45684c cb5e100e5a9a 273a9f24fbf7 7cef8a734855 0d149b90e739 5e056c500a1c c7422f801352 ebb67a4271ab 92dd29cd7c31 8fc42c6ddf99 af1cd994dfcb 4c4a9fd7f4a4 344550d86e24 4c9a9c93d4c4 37902992b3ef');
INSERT INTO "outbox_listings" VALUES(6,0,'webhook','',0.0,'8995-01-02T00:00:00.000000+00:00','c4bfb2a0bab0 2ff80e9159b5 22d05529f90e 4c9a9c93d4c4 37902992b3ef');
INSERT INTO "outbox_listings" VALUES(7,0,'webhook','routine',0.0,'8995-01-02T00:00:00.000000+00:00','a6105c0a611b 2ff80e9159b5 aee1ec3018af 53b9e9679a8e 1383084da92d 82d88c1e8f28 e815f9e8edad 958019d6fca3 c4ca4238a0b9 09ede0e1e2ba 22d05529f90e 4c9a9c93d4c4 37902992b3ef');
INSERT INTO "outbox_listings" VALUES(8,0,'webhook','routine',0.0,'8995-01-02T00:00:00.000000+00:00','a6105c0a611b 10ae9fc7d453 2ff80e9159b5 39ab32c5aeb5 8b04d5e3775d 09ede0e1e2ba 22d05529f90e 4c9a9c93d4c4 37902992b3ef');
INSERT INTO "outbox_listings" VALUES(9,0,'webhook','routine',0.0,'8995-01-02T00:00:00.000000+00:00','a6105c0a611b 10ae9fc7d453 2ff80e9159b5 39ab32c5aeb5 c81e728d9d4c a9f0e61a137d 09ede0e1e2ba 22d05529f90e 4c9a9c93d4c4 37902992b3ef');
INSERT INTO "outbox_listings" VALUES(10,0,'webhook','routine',0.0,'8995-01-02T00:00:00.000000+00:00','a6105c0a611b 2ff80e9159b5 c0d2131c493e 39ab32c5aeb5 8dee49165153 09ede0e1e2ba 22d05529f90e 4c9a9c93d4c4 37902992b3ef');
INSERT INTO "outbox_listings" VALUES(11,1,'refund','',-5.0,'8995-01-02T00:00:00.000000+00:00','8701182034bf e4da3b7fbbce df6f85687a0d 70a17ffa722a c4ca4238a0b9 0cdb5b8ad56b 72ab8af56bdd eccbc87e4b5c 748b90ab821b 4c9a9c93d4c4 37902992b3ef 186fae6becd3');
INSERT INTO "outbox_listings" VALUES(12,0,'webhook','routine',0.0,'8995-01-02T00:00:00.000000+00:00','a6105c0a611b 2ff80e9159b5 a53108f7543b 6bc584610c04 cfcd208495d5 9b04d152845e c951ebe76930 f25e803245d8 77f6fbc1bc9e 09ede0e1e2ba 22d05529f90e 4c9a9c93d4c4 37902992b3ef');
INSERT INTO "outbox_listings" VALUES(13,0,'webhook','routine',0.0,'8995-01-02T00:00:00.000000+00:00','a6105c0a611b 2ff80e9159b5 a53108f7543b a48e166a54cb cfcd208495d5 ce13d445c30e 5d41402abc4b 09ede0e1e2ba 22d05529f90e 4c9a9c93d4c4 37902992b3ef');
INSERT INTO "outbox_listings" VALUES(14,0,'webhook','',0.0,'8995-01-02T00:00:00.000000+00:00','2ff80e9159b5 584826e70485 a53108f7543b a77b3598941c f554f5f98448 469bba0a5642 a48e166a54cb cfcd208495d5 c877f7f45dec e8e26f03f525 29e11ea8ec6c ac1dd209cbcc f30341ef0eb3 22d05529f90e 4c9a9c93d4c4 37902992b3ef');
INSERT INTO "outbox_listings" VALUES(15,0,'webhook','routine',0.0,'8995-01-02T00:00:00.000000+00:00','a6105c0a611b 2ff80e9159b5 a53108f7543b 63575b7d7417 cfcd208495d5 42885cc65664 1418baade5ef 93c48f50989f 09ede0e1e2ba 22d05529f90e 4c9a9c93d4c4 37902992b3ef');
INSERT INTO "outbox_listings" VALUES(16,1,'webhook','',0.0,'8995-01-02T00:00:00.000000+00:00','2ff80e9159b5 2dce8f543e8c 884ae02cf9a0 c530e6768a5f a53108f7543b 63575b7d7417 cfcd208495d5 42885cc65664 1418baade5ef 584826e70485 a77b3598941c f554f5f98448 469bba0a5642 bad841dbbeb7 22d05529f90e 4c9a9c93d4c4 37902992b3ef 186fae6becd3');
INSERT INTO "outbox_listings" VALUES(17,0,'webhook','routine',0.0,'8995-01-02T00:00:00.000000+00:00','a6105c0a611b 2ff80e9159b5 a53108f7543b 08419be89740 9ae792933fab cfcd208495d5 1b7a94fce2a8 91ba4a4478a6 b0ba5c44aaf6 8b04d5e3775d 577c2beb07f6 09ede0e1e2ba 22d05529f90e 4c9a9c93d4c4 37902992b3ef');
INSERT INTO "outbox_listings" VALUES(18,1,'webhook','',0.0,'8995-01-02T00:00:00.000000+00:00','a6105c0a611b 2ff80e9159b5 a53108f7543b 08419be89740 9ae792933fab 1679091c5a88 eb160de1de89 cb0099a3d263 0f018e195ecb a9f0e61a137d 577c2beb07f6 22d05529f90e 4c9a9c93d4c4 37902992b3ef 186fae6becd3');
INSERT INTO "outbox_listings" VALUES(19,0,'webhook','routine',0.0,'8995-01-02T00:00:00.000000+00:00','a6105c0a611b 2ff80e9159b5 a53108f7543b c1864b746a6e cfcd208495d5 f1e215103441 23a13b01435c 09ede0e1e2ba 22d05529f90e 4c9a9c93d4c4 37902992b3ef');
INSERT INTO "outbox_listings" VALUES(20,0,'webhook','',0.0,'8995-01-02T00:00:00.000000+00:00','a6105c0a611b ece9cad2a8f1 2ff80e9159b5 99b0e8da24e2 45c48cce2e2d e8225e82fbd9 4c122831efef 22d05529f90e 4c9a9c93d4c4 37902992b3ef');
INSERT INTO "outbox_listings" VALUES(21,0,'webhook','credits',0.0,'8995-01-02T00:00:00.000000+00:00','a6105c0a611b 2ff80e9159b5 eeeaea9366c4 cee631121c2e 660cb6fe7437 32b2ab66776b 22d05529f90e 4c9a9c93d4c4 37902992b3ef');
INSERT INTO "outbox_listings" VALUES(22,0,'webhook','credits',0.0,'8995-01-02T00:00:00.000000+00:00','a6105c0a611b 2ff80e9159b5 eeeaea9366c4 1aec9c5d0644 94f6d7e04a4d 660cb6fe7437 32b2ab66776b 22d05529f90e 4c9a9c93d4c4 37902992b3ef');
INSERT INTO "outbox_listings" VALUES(23,1,'webhook','sampled',0.0,'8995-01-02T00:00:00.000000+00:00','a6105c0a611b 2ff80e9159b5 b2e189abf85e 0ba4439ee9a4 1e44d801f1e0 7e4f117ca9b6 22d05529f90e 4c9a9c93d4c4 37902992b3ef 186fae6becd3');
INSERT INTO "outbox_listings" VALUES(24,0,'refund','routine',-10.0,'8995-01-02T00:00:00.000000+00:00','c88a65120330 a6105c0a611b df6f85687a0d 52604aaf9d0f d3d9446802a4 cdfee2bc43d6 8f14e45fceea 70a17ffa722a a1d0c6e83f02 0e3a8d38d6a0 241441e184ca 54ddc3c7d064 0cdb5b8ad56b 72ab8af56bdd c4ca4238a0b9 09ede0e1e2ba 748b90ab821b 2e5bbadca163 37902992b3ef');
INSERT INTO "outbox_listings" VALUES(25,0,'webhook','routine',0.0,'8995-01-02T00:00:00.000000+00:00','a6105c0a611b 2ff80e9159b5 3e4d891a5df3 09ede0e1e2ba 22d05529f90e 4c9a9c93d4c4 37902992b3ef');
INSERT INTO "outbox_listings" VALUES(26,0,'webhook','routine',0.0,'8995-01-02T00:00:00.000000+00:00','a6105c0a611b ad921d604863 2ff80e9159b5 09ede0e1e2ba 22d05529f90e 4c9a9c93d4c4 37902992b3ef');
INSERT INTO "outbox_listings" VALUES(27,0,'webhook','routine',0.0,'8995-01-02T00:00:00.000000+00:00','a6105c0a611b 26934eb37700 2ff80e9159b5 09ede0e1e2ba 22d05529f90e 4c9a9c93d4c4 37902992b3ef');
INSERT INTO "outbox_listings" VALUES(28,0,'webhook','routine',0.0,'8995-01-02T00:00:00.000000+00:00','a6105c0a611b a7ed4b1e36eb 2ff80e9159b5 26934eb37700 e2eff6c2dafd 09ede0e1e2ba 22d05529f90e 4c9a9c93d4c4 37902992b3ef');
INSERT INTO "outbox_listings" VALUES(29,0,'webhook','routine',0.0,'8995-01-02T00:00:00.000000+00:00','a6105c0a611b 2ff80e9159b5 080f651e3fcc c18788c2f274 8bc1b2f84252 09ede0e1e2ba 22d05529f90e 4c9a9c93d4c4 37902992b3ef');
INSERT INTO "outbox_listings" VALUES(30,0,'webhook','routine',0.0,'8995-01-02T00:00:00.000000+00:00','a6105c0a611b 90b1eae09c89 2ff80e9159b5 50c1f58be7f5 09ede0e1e2ba 22d05529f90e 4c9a9c93d4c4 37902992b3ef');
INSERT INTO "outbox_listings" VALUES(31,0,'webhook','forbidden',0.0,'8995-01-02T00:00:00.000000+00:00','a6105c0a611b 2ff80e9159b5 350f9d68221a 73d808003f59 2ac7008d0e92 22d05529f90e 4c9a9c93d4c4 37902992b3ef');
INSERT INTO "outbox_listings" VALUES(33,0,'webhook','routine',0.0,'8995-01-02T00:00:00.000000+00:00','a6105c0a611b d13c3f7baed5 2ff80e9159b5 09ede0e1e2ba 22d05529f90e 52430c40e05e 37902992b3ef');
INSERT INTO "outbox_listings" VALUES(34,0,'webhook','routine',0.0,'8995-01-02T00:00:00.000000+00:00','a6105c0a611b 2ff80e9159b5 943c52935ea9 09ede0e1e2ba 22d05529f90e 4c9a9c93d4c4 37902992b3ef');
INSERT INTO "outbox_listings" VALUES(35,0,'email','routine',0.0,'8995-01-02T00:00:00.000000+00:00','a6105c0a611b 0c83f57c786a ab1b501fac1a c88a65120330 71d3e8b42792 1e11b989ba2f c1111bd512b2 ad7532d5b386 0ecb30008954 1a79a4d60de6 4d236d9a2d10 76cec4168e20 62cc0b4ebb0b df6f85687a0d 6c9882bbac1c 0d149b90e739 03c7c0ace395 ed2b5c0139ce 584826e70485 c83b72dd0014 4a8a08f09d37 f899139df5e1 09ede0e1e2ba 344550d86e24 4c9a9c93d4c4 37902992b3ef');
INSERT INTO "outbox_listings" VALUES(36,0,'webhook','routine',0.0,'8995-01-02T00:00:00.000000+00:00','a6105c0a611b 2ff80e9159b5 fafdd4fbb3fe 70a17ffa722a 17e62166fc85 ad921d604863 09ede0e1e2ba 22d05529f90e 4c9a9c93d4c4 37902992b3ef');
INSERT INTO "outbox_listings" VALUES(37,0,'tool_call','routine tickets',0.0,'8995-01-02T00:00:00.000000+00:00','a6105c0a611b 4f3325274228 39ab32c5aeb5 53b9e9679a8e c4ca4238a0b9 7cef8a734855 cdfee2bc43d6 3c108f96f7eb 1112db0a2f8e 4c9a9c93d4c4 37902992b3ef');
INSERT INTO "outbox_listings" VALUES(38,1,'tool_call','',0.0,'8995-01-02T00:00:00.000000+00:00','39ab32c5aeb5 53b9e9679a8e 787d5f05953e c81e728d9d4c 7cef8a734855 cdfee2bc43d6 1112db0a2f8e 4c9a9c93d4c4 37902992b3ef 186fae6becd3');
INSERT INTO "outbox_listings" VALUES(39,0,'email','',0.0,'8995-01-02T00:00:00.000000+00:00','0c83f57c786a ed2b5c0139ce 53b9e9679a8e efd2af60c850 8503e93231e9 e847897826ce 12aea85353c8 1a79a4d60de6 4d236d9a2d10 c81e728d9d4c ebb67a4271ab 9a4b6f884971 e81c4e4f2b7b d529e941509e b42dad5453b2 8c00c19e66a7 789183b7e986 ad921d604863 6990a54322d9 fb54f3c5992b b33aed8f3134 434990c8a25d fabcaa978715 98bd1c45684c cb5e100e5a9a 90272dda245a 7cef8a734855 0d149b90e739 5e056c500a1c c7422f801352 95e190aec32e 189db80da1f5 8fc42c6ddf99 af1cd994dfcb 4c4a9fd7f4a4 344550d86e24 4c9a9c93d4c4 37902992b3ef');
CREATE TABLE outbox_logins (
	login TEXT NOT NULL, 
	agent TEXT, 
	tenant TEXT, 
	CONSTRAINT outbox_logins_pk PRIMARY KEY (login)
);
CREATE TABLE outbox_lookalikes (
	action_id TEXT NOT NULL, 
	earlier_id TEXT NOT NULL, 
	is_same BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT outbox_lookalikes_pk PRIMARY KEY (action_id, earlier_id)
);
INSERT INTO "outbox_lookalikes" VALUES('m2nz2qqxkf6hsgzp5tc674yw','3dnrfywve5sb6kjbojto5455',0);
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
INSERT INTO "outbox_memory" VALUES('mood','',1,1,NULL,'2022-01-01T11:43:48.004000+00:00','u2vlbtdjupgnfhkdkv7qxhza','request/2','{"customer":"upset"}');
INSERT INTO "outbox_memory" VALUES('plan','',1,1,NULL,'2022-01-01T11:43:50.014000+00:00','rm3loc5xbqjxg4lqf6niy62h','plan','"a refund"');
INSERT INTO "outbox_memory" VALUES('plan','',2,0,1,'2022-01-01T11:43:50.917000+00:00','rm3loc5xbqjxg4lqf6niy62h','plan',NULL);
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
INSERT INTO "outbox_mentions" VALUES('jjoptgr5sdsva64nckcfmbdg','on call','unknown',1,0,'','7wx34pn7zkvokz6oqx4wxpmd',1);
INSERT INTO "outbox_mentions" VALUES('fysbc3v2iy6kiz6yeackvnrw','on call','unknown',1,0,'','4ughyl4u6s3jqcjh7ywh4zxf',1);
INSERT INTO "outbox_mentions" VALUES('mign6jdbemqqbmf4jrfi6knq','on call','unknown',1,0,'','4ughyl4u6s3jqcjh7ywh4zxf',1);
CREATE TABLE outbox_news (
	position INTEGER NOT NULL, 
	audience TEXT NOT NULL, 
	action_id TEXT NOT NULL, 
	due_at TEXT NOT NULL, 
	CONSTRAINT outbox_news_pk PRIMARY KEY (position)
);
INSERT INTO "outbox_news" VALUES(1,'on call','jmot7kbbnv2alss4zwrwp2ej','2022-01-01T11:43:57.545000+00:00');
INSERT INTO "outbox_news" VALUES(2,'on call','scgdbop5lnvjar7tawflgwvo','2022-01-01T11:43:57.577000+00:00');
INSERT INTO "outbox_news" VALUES(3,'on call','scgdbop5lnvjar7tawflgwvo','2022-01-01T11:43:57.583000+00:00');
INSERT INTO "outbox_news" VALUES(4,'on call','mmdo4qilh4vbhwvnmpg54mgd','2022-01-01T11:43:57.764000+00:00');
INSERT INTO "outbox_news" VALUES(5,'on call','mmdo4qilh4vbhwvnmpg54mgd','2022-01-01T11:43:57.784000+00:00');
INSERT INTO "outbox_news" VALUES(6,'on call','yvjml7bnodwyzgmxk57mv6i5','2022-01-01T11:43:57.814000+00:00');
INSERT INTO "outbox_news" VALUES(7,'on call','yvqzosfnq2ywazff6hxzb2oc','2022-01-01T11:43:57.850000+00:00');
INSERT INTO "outbox_news" VALUES(8,'on call','bjr4m2yunft35bu5n4yk7vzk','2022-01-01T11:43:57.873000+00:00');
INSERT INTO "outbox_news" VALUES(9,'on call','v5xsgxye7pmfe3ji5ow6v44x','2022-01-01T11:43:57.898000+00:00');
INSERT INTO "outbox_news" VALUES(10,'on call','hv5owws5cdytnwu3nbibwayt','2022-01-01T11:43:58.197000+00:00');
INSERT INTO "outbox_news" VALUES(11,'on call','ygatcuqtioso43rskbgx2nob','2022-01-01T11:43:58.225000+00:00');
INSERT INTO "outbox_news" VALUES(12,'on call','o4zpqzwuzdzlbl6vbx6v46uw','2022-01-01T11:43:58.263000+00:00');
INSERT INTO "outbox_news" VALUES(13,'on call','eoupuf2qzcltibetzby6or7x','2022-01-01T11:43:58.285000+00:00');
INSERT INTO "outbox_news" VALUES(14,'on call','an6dmpqiahvc24fi3uixtapo','2022-01-01T11:43:58.304000+00:00');
INSERT INTO "outbox_news" VALUES(15,'on call','garbxqmkmuf7z22atjqyirr7','2022-01-01T11:43:58.323000+00:00');
INSERT INTO "outbox_news" VALUES(16,'on call','q2j5yv3ubosbyae4uifvle2f','2022-01-01T11:43:58.342000+00:00');
INSERT INTO "outbox_news" VALUES(17,'on call','plultnpzz2vzl34ewzflcnhg','2022-01-01T11:43:58.361000+00:00');
CREATE TABLE outbox_notes (
	action_id TEXT NOT NULL, 
	id TEXT NOT NULL, 
	text TEXT NOT NULL, 
	CONSTRAINT outbox_notes_pk PRIMARY KEY (action_id, id), 
	CONSTRAINT outbox_notes_action_id_fk FOREIGN KEY(action_id) REFERENCES outbox_actions (id)
);
INSERT INTO "outbox_notes" VALUES('jjoptgr5sdsva64nckcfmbdg','7asfh4f4tn7ekcmjy3jcdc5u','the database may have lost its latest history');
INSERT INTO "outbox_notes" VALUES('7wx34pn7zkvokz6oqx4wxpmd','dn4ne6quecutcip62xmzzzqc','the daemon wrote it for the notices named ''on call'', so it needs no review');
INSERT INTO "outbox_notes" VALUES('vcq3hk6pxdj6nl37ewq7nv7x','ptg4gz7ioc3afjp53vgfifh7','no rule matched');
INSERT INTO "outbox_notes" VALUES('kimxkgsmgjq7w2s4zj6ojgp5','bezkum53rp7gjinspqtmk6qe','its run was rolled back');
INSERT INTO "outbox_notes" VALUES('q2c2zvs7ja375mz426aflgw6','y3hptazrggupvon5pnnzwqup','first time to this payee; no rule matched');
INSERT INTO "outbox_notes" VALUES('kpux5nfmbfzxnw3k2l5plv5b','7pp3tpcake7ml5uarwsw6fmy','matched ''credits''');
INSERT INTO "outbox_notes" VALUES('jj6qgudgkxpuotzjtjb7miw5','lgqh7hygpirfe55iyxzvns4w','no rule matched');
INSERT INTO "outbox_notes" VALUES('m2nz2qqxkf6hsgzp5tc674yw','zkv7vtdth7ak3ore7dabobvd','it may repeat action 3dnrfywve5sb6kjbojto5455, which its agent forgot');
INSERT INTO "outbox_notes" VALUES('i6xhontekhlho2iqshgrfmff','nuldx5jd4b7sf4ro5guitehn','standing approval agnemli7mei4umcdvl45jn2m, given by Ana');
INSERT INTO "outbox_notes" VALUES('kabxqgqdvonwwaqf4de7acm2','fo5uajbwbosl6yrppew3dubs','it is a spot check of ''sampled'', which sends 100% of what it approves to review');
INSERT INTO "outbox_notes" VALUES('fw2lyyv5lfiobhsosfyjrexw','s4wjgry4d72mpdvanuwjpvsv','matched ''forbidden''');
INSERT INTO "outbox_notes" VALUES('enzhnnyo6uclik4jyfqbm6u6','xezsirngo4qjn2kzfrxnfyx5','no rule matched');
INSERT INTO "outbox_notes" VALUES('5i7vgp3co6zb7yvfkqxeditb','pqhxhnmvchoq6ubdf6wlsa7w','No such order');
INSERT INTO "outbox_notes" VALUES('4ughyl4u6s3jqcjh7ywh4zxf','p3pcc4jhnw3uxh5ymwhvomn5','the daemon wrote it for the notices named ''on call'', so it needs no review');
INSERT INTO "outbox_notes" VALUES('gchzkgbd6bwigdswsani7mbp','y5ltlefvijf23j45psvbdmci','The order exists now');
INSERT INTO "outbox_notes" VALUES('jmot7kbbnv2alss4zwrwp2ej','5ch2ezrjbew6hzg6piountnn','Returned');
INSERT INTO "outbox_notes" VALUES('kxo6ua67q5brwwf6sgbohpku','nc6e3w2mba3rla534misasue','bo@example.com: no reason given');
INSERT INTO "outbox_notes" VALUES('scgdbop5lnvjar7tawflgwvo','oyxurap2xvqzxn5d24sihgpd','no rule matched');
INSERT INTO "outbox_notes" VALUES('scgdbop5lnvjar7tawflgwvo','lqkb6nspppfv2ismnulg2ujv','Name the order');
INSERT INTO "outbox_notes" VALUES('2v5cfz732trcrx2b3443yzh2','5xetfh7kk6rpohl2lks4na5k','Not ours');
INSERT INTO "outbox_notes" VALUES('avd3secpgfjzbalfjbbzi5cv','bgt7qgczwpl5njqfivtv24l3','Prompt injection');
INSERT INTO "outbox_notes" VALUES('5qnrjz5kuv6a3bk6lb5j4jwt','xdl7ahfbpubfo4fpeo5yvcns','A mistake');
INSERT INTO "outbox_notes" VALUES('mmdo4qilh4vbhwvnmpg54mgd','wr4vtg55x5hcrxtpvcaga7g6','no rule matched');
INSERT INTO "outbox_notes" VALUES('mmdo4qilh4vbhwvnmpg54mgd','spmwvfnbmfsqwt67dooo2qfa','Only a part');
INSERT INTO "outbox_notes" VALUES('mmdo4qilh4vbhwvnmpg54mgd','ze3aa7sa3blrijwj77v2nz33','no rule matched');
INSERT INTO "outbox_notes" VALUES('yvjml7bnodwyzgmxk57mv6i5','pnigkh7p3gcmkicpqub7efxf','matched ''two in finance''');
INSERT INTO "outbox_notes" VALUES('yvjml7bnodwyzgmxk57mv6i5','c263nvlskiu4quvgwtdg34nt','Saw the photos');
INSERT INTO "outbox_notes" VALUES('yvjml7bnodwyzgmxk57mv6i5','2g4mumqx6xqzwsu5vwhjb33i','To bo');
INSERT INTO "outbox_notes" VALUES('yvqzosfnq2ywazff6hxzb2oc','lbbugicjyy6pbjrsnbal4bl6','no rule matched');
INSERT INTO "outbox_notes" VALUES('bjr4m2yunft35bu5n4yk7vzk','dyisetg2f5sknqp3jf7qlb3k','the action holds a NUL character, which rules can''t read');
INSERT INTO "outbox_notes" VALUES('v5xsgxye7pmfe3ji5ow6v44x','t6wugw7gjp45zhezkgbkvyi2','no rule matched');
INSERT INTO "outbox_notes" VALUES('hv5owws5cdytnwu3nbibwayt','ig7wanhpzyguhagclnt252ca','no rule matched');
INSERT INTO "outbox_notes" VALUES('ygatcuqtioso43rskbgx2nob','rmdyhgi76ybor5zysd3djhhm','no rule matched');
INSERT INTO "outbox_notes" VALUES('o4zpqzwuzdzlbl6vbx6v46uw','u75oav6mvpi7jem4oogorrh7','no rule matched');
INSERT INTO "outbox_notes" VALUES('eoupuf2qzcltibetzby6or7x','7edmpcmdqptcy4oytbianuei','no rule matched');
INSERT INTO "outbox_notes" VALUES('an6dmpqiahvc24fi3uixtapo','pilww4x5dnl4otfnvkpy47tc','no rule matched');
INSERT INTO "outbox_notes" VALUES('garbxqmkmuf7z22atjqyirr7','6wklcu3cllh2gxotsmsnwx6k','no rule matched');
INSERT INTO "outbox_notes" VALUES('q2j5yv3ubosbyae4uifvle2f','h4yi4ejmvapo3our7yy33fl7','no rule matched');
INSERT INTO "outbox_notes" VALUES('plultnpzz2vzl34ewzflcnhg','ik2njvjxnku3afvk7d3g4hq3','no rule matched');
INSERT INTO "outbox_notes" VALUES('mign6jdbemqqbmf4jrfi6knq','mgfvzmrcxbetkjpc6gv6loy3','They have it');
INSERT INTO "outbox_notes" VALUES('ns5dwjv3t33dspd2i6te4vgw','7ab3zbq5sclbyw5krtbqvrhh','A mistake');
CREATE TABLE outbox_operations (
	position INTEGER NOT NULL, 
	at TEXT NOT NULL, 
	type TEXT NOT NULL, 
	actor TEXT NOT NULL, 
	actor_type TEXT NOT NULL, 
	subject TEXT NOT NULL, login TEXT DEFAULT NULL, 
	CONSTRAINT outbox_operations_pk PRIMARY KEY (position)
);
INSERT INTO "outbox_operations" VALUES(1,'2026-12-31T11:43:45.962000+00:00','recovery_began','olga','operator','{"cause": "restored"}',NULL);
INSERT INTO "outbox_operations" VALUES(2,'2026-12-31T11:43:45.964000+00:00','paused','olga','operator','{"destination": "", "agent": "", "tenant": "", "reason": "a lost action that is proposed again would be sent twice; once the agents have caught up, run `outbox recover` again before you resume"}',NULL);
INSERT INTO "outbox_operations" VALUES(3,'2026-12-31T11:43:46.010000+00:00','recovery_ended','olga','operator','{"cause": "restored"}',NULL);
INSERT INTO "outbox_operations" VALUES(4,'2026-12-31T11:43:46.030000+00:00','resumed','olga','operator','{"destination": "", "agent": "", "tenant": ""}',NULL);
INSERT INTO "outbox_operations" VALUES(5,'2026-12-31T11:43:46.723000+00:00','policy_applied','sample-host:19284:969b','relay','{"version": 1}',NULL);
INSERT INTO "outbox_operations" VALUES(6,'2026-12-31T11:43:47.640000+00:00','pruned','olga','operator','{"actions": 1, "entries": [[7, 8]], "remains": "3742f2b6a50172efc16270d755964b07d02167d9ec5c20067e58f338b43fc558"}',NULL);
INSERT INTO "outbox_operations" VALUES(7,'2026-12-31T11:43:47.688000+00:00','runs_pruned','olga','operator','{"runs": 2}',NULL);
INSERT INTO "outbox_operations" VALUES(8,'2026-12-31T11:43:47.704000+00:00','reviewer_added','olga','operator','{"name": "Ana", "roles": ["finance"], "tenants": null}',NULL);
INSERT INTO "outbox_operations" VALUES(9,'2026-12-31T11:43:47.716000+00:00','reviewer_added','olga','operator','{"name": "bo", "roles": ["finance", "operator"], "tenants": null}',NULL);
INSERT INTO "outbox_operations" VALUES(10,'2026-12-31T11:43:47.720000+00:00','reviewer_added','olga','operator','{"name": "cy", "roles": [], "tenants": ["acme"]}',NULL);
INSERT INTO "outbox_operations" VALUES(11,'2026-12-31T11:43:47.745000+00:00','link_made','olga','operator','{"name": "cy"}',NULL);
INSERT INTO "outbox_operations" VALUES(12,'2026-12-31T11:43:47.766000+00:00','token_created','olga','operator','{"id": "254b8904a070", "agent": "far-bot", "tenant": "acme", "all_tenants": false}',NULL);
INSERT INTO "outbox_operations" VALUES(13,'2026-12-31T11:43:47.784000+00:00','token_created','olga','operator','{"id": "cc5296ba0911", "agent": "wide-bot", "tenant": null, "all_tenants": true}',NULL);
INSERT INTO "outbox_operations" VALUES(14,'2026-12-31T11:43:47.793000+00:00','cover_given','olga','operator','{"name": "cy", "role": "finance", "until": "2027-01-01T00:00:00+00:00"}',NULL);
INSERT INTO "outbox_operations" VALUES(15,'2026-12-31T11:43:47.812000+00:00','token_created','olga','operator','{"id": "81b76ab40199", "reviewer": "bo", "tenant": null, "all_tenants": false}',NULL);
INSERT INTO "outbox_operations" VALUES(16,'2026-12-31T11:43:51.749000+00:00','known_added','olga','operator','{"list": "payee", "tenant": null, "values": 1}',NULL);
INSERT INTO "outbox_operations" VALUES(17,'2026-12-31T11:43:51.840000+00:00','standing_given','Ana','operator','{"id": "agnemli7mei4umcdvl45jn2m", "action": "kpux5nfmbfzxnw3k2l5plv5b", "uses": 10, "until": "2109-02-19T11:43:51.835000+00:00", "rules": ["credits"]}',NULL);
INSERT INTO "outbox_operations" VALUES(18,'2026-12-31T11:43:51.858000+00:00','paused','olga','operator','{"destination": "", "agent": "", "tenant": "globex", "reason": "An audit"}',NULL);
INSERT INTO "outbox_operations" VALUES(19,'2026-12-31T11:43:53.133000+00:00','paused','sample-host:19284:6501','relay','{"destination": "gone", "agent": "", "tenant": "", "reason": "the receiver is gone (http_410)"}',NULL);
INSERT INTO "outbox_operations" VALUES(20,'2026-12-31T11:43:53.567000+00:00','erased','olga','operator','{"actions": 1, "cancelled": 0, "runs": 1}',NULL);
CREATE TABLE outbox_outcomes (
	position INTEGER NOT NULL, 
	action_id TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	state TEXT NOT NULL, 
	CONSTRAINT outbox_outcomes_pk PRIMARY KEY (position)
);
INSERT INTO "outbox_outcomes" VALUES(1,'gchzkgbd6bwigdswsani7mbp',1,'retried');
INSERT INTO "outbox_outcomes" VALUES(2,'jmot7kbbnv2alss4zwrwp2ej',1,'reversed');
INSERT INTO "outbox_outcomes" VALUES(3,'scgdbop5lnvjar7tawflgwvo',1,'changes_requested');
INSERT INTO "outbox_outcomes" VALUES(4,'2v5cfz732trcrx2b3443yzh2',1,'rejected');
INSERT INTO "outbox_outcomes" VALUES(5,'avd3secpgfjzbalfjbbzi5cv',1,'rejected');
INSERT INTO "outbox_outcomes" VALUES(6,'5qnrjz5kuv6a3bk6lb5j4jwt',1,'cancelled');
INSERT INTO "outbox_outcomes" VALUES(7,'5qnrjz5kuv6a3bk6lb5j4jwt',2,'reopened');
INSERT INTO "outbox_outcomes" VALUES(8,'ns5dwjv3t33dspd2i6te4vgw',1,'cancelled');
CREATE TABLE outbox_passes (
	digest TEXT NOT NULL, 
	purpose TEXT NOT NULL, 
	person TEXT NOT NULL, 
	expires_at TEXT NOT NULL, 
	CONSTRAINT outbox_passes_pk PRIMARY KEY (digest), 
	CONSTRAINT outbox_passes_person_fk FOREIGN KEY(person) REFERENCES outbox_reviewers (person) ON DELETE CASCADE
);
INSERT INTO "outbox_passes" VALUES('8c489db29993f3990ea068dce25f0dbe96e71196e87980d6a1ba93d1b6956e4f','link','cy','2022-01-01T12:43:47.746000+00:00');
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
INSERT INTO "outbox_pauses" VALUES('','','globex',0,'2022-01-01T11:43:51.858000+00:00','olga','An audit',NULL,NULL,0);
INSERT INTO "outbox_pauses" VALUES('gone','','',0,'2022-01-01T11:43:53.132000+00:00','sample-host:19284:6501','the receiver is gone (http_410)',NULL,NULL,0);
CREATE TABLE outbox_policies (
	version INTEGER NOT NULL, 
	text TEXT NOT NULL, 
	applied_at TEXT NOT NULL, 
	applied_by TEXT NOT NULL, 
	CONSTRAINT outbox_policies_pk PRIMARY KEY (version)
);
INSERT INTO "outbox_policies" VALUES(1,'{"rules":[{"name":"known payees","when":"kind == ''webhook'' && ''payee'' in labels && known.payee","then":"approve"},{"name":"routine tickets","when":"kind == ''tool_call'' && payload.tool == ''open_ticket'' && ''routine'' in labels","then":"approve"},{"name":"sampled","when":"''sampled'' in labels","then":"approve","sample":"100%"},{"name":"credits","when":"''credit'' in labels","then":"review","standing_for":3110400000.0,"standing_uses":20},{"name":"routine","when":"''routine'' in labels","then":"approve"},{"name":"two in finance","when":"''large'' in labels","then":"review","role":"finance","approvals":2},{"name":"forbidden","when":"''forbidden'' in labels","then":"reject"}],"totals":{"refunded":{"when":"kind == ''refund''","sum":"payload.amount","by":"payload.payment","over":3110400000.0}},"known":{"payee":{"when":"kind == ''webhook'' && ''payee'' in labels","values":"payload.data.payee"}},"approvals_last":3110400000.0}','2021-12-30T11:43:46.716000+00:00','sample-host:19284:969b');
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
	submissions TEXT, digests TEXT, was_reversed BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT outbox_pruned_pk PRIMARY KEY (id)
);
INSERT INTO "outbox_pruned" VALUES('zzyjwteb2edm3wvqsdaeuvbj',3,'cancelled',1,'2026-12-29T11:43:46.038000+00:00','2026-12-27T11:43:46.044000+00:00','','pruned','shop','webhook','support-bot',NULL,NULL,'1:144da50d7c7f205a43272963da3a4f6a94ba0de2ae927559dfe7e24cb38a73e2 1:1845421f17261d284e51439ccebb092c12b5f09d399cb8bb71f9fff7d047d25c',0);
CREATE TABLE outbox_rates (
	destination TEXT NOT NULL, 
	next_at TEXT NOT NULL, 
	CONSTRAINT outbox_rates_pk PRIMARY KEY (destination)
);
INSERT INTO "outbox_rates" VALUES('shop','2022-01-01T11:43:57.287050+00:00');
CREATE TABLE outbox_recounts (
	position INTEGER NOT NULL, 
	action_id TEXT NOT NULL, 
	CONSTRAINT outbox_recounts_pk PRIMARY KEY (position)
);
INSERT INTO "outbox_recounts" VALUES(1,'plultnpzz2vzl34ewzflcnhg');
INSERT INTO "outbox_recounts" VALUES(2,'ns5dwjv3t33dspd2i6te4vgw');
CREATE TABLE outbox_recovered (
	action_id TEXT NOT NULL, 
	generation INTEGER NOT NULL, 
	was TEXT NOT NULL, 
	cause TEXT NOT NULL, 
	CONSTRAINT outbox_recovered_pk PRIMARY KEY (action_id)
);
INSERT INTO "outbox_recovered" VALUES('jjoptgr5sdsva64nckcfmbdg',0,'proposed','restored');
CREATE TABLE outbox_rejections (
	mark TEXT NOT NULL, 
	action_id TEXT NOT NULL, 
	at TEXT NOT NULL, 
	CONSTRAINT outbox_rejections_pk PRIMARY KEY (mark, action_id)
);
INSERT INTO "outbox_rejections" VALUES('=1:7b8899aaa993bf3a558176c67fdf977dace2f041d2fdc541ef2bc4819cd569b0','2v5cfz732trcrx2b3443yzh2','2022-01-01T11:43:57.684000+00:00');
INSERT INTO "outbox_rejections" VALUES('=1:26de1c43e76c0b03e97b94a6369bf1d2e188bce5124640f972c7ee7a5d1762ce','2v5cfz732trcrx2b3443yzh2','2022-01-01T11:43:57.684000+00:00');
INSERT INTO "outbox_rejections" VALUES('=1:24b1f621b444eb27ef2000c2ae14e806e0f8fc6e04a53bc5d0a00e4ab167d6aa','avd3secpgfjzbalfjbbzi5cv','2022-01-01T11:43:57.702000+00:00');
INSERT INTO "outbox_rejections" VALUES('=1:bb9b30f9612060d591a4168a8adc7f4a8dd46b07da97d25db8e396ba18abd99a','avd3secpgfjzbalfjbbzi5cv','2022-01-01T11:43:57.702000+00:00');
CREATE TABLE outbox_relays (
	name TEXT NOT NULL, 
	destinations TEXT NOT NULL, 
	hooks TEXT DEFAULT '[]' NOT NULL, 
	started_at TEXT NOT NULL, 
	seen_at TEXT NOT NULL, 
	stopped BOOLEAN DEFAULT 0 NOT NULL, receivers TEXT DEFAULT '{}' NOT NULL, policy_differs BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT outbox_relays_pk PRIMARY KEY (name)
);
INSERT INTO "outbox_relays" VALUES('sample-host:19284:969b','["shop", "gone", "alerts", "tools"]','["release_order", "wake"]','2021-12-30T11:43:46.739000+00:00','2021-12-30T11:43:46.739000+00:00',1,'{"shop": "1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111", "gone": "1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994", "alerts": "1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994", "tools": "1:11a4a60b518bf24989d481468076e5d5982884626aed9faeb35b8576fcd223e1"}',0);
INSERT INTO "outbox_relays" VALUES('sample-host:19284:89fe','["shop", "gone", "alerts", "tools"]','["release_order", "wake"]','2022-01-01T11:43:48.272000+00:00','2022-01-01T11:43:48.272000+00:00',1,'{"shop": "1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111", "gone": "1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994", "alerts": "1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994", "tools": "1:11a4a60b518bf24989d481468076e5d5982884626aed9faeb35b8576fcd223e1"}',0);
INSERT INTO "outbox_relays" VALUES('sample-host:19284:a0bb','["shop", "gone", "alerts", "tools"]','["release_order", "wake"]','2022-01-01T11:43:49.798000+00:00','2022-01-01T11:43:49.798000+00:00',1,'{"shop": "1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111", "gone": "1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994", "alerts": "1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994", "tools": "1:11a4a60b518bf24989d481468076e5d5982884626aed9faeb35b8576fcd223e1"}',0);
INSERT INTO "outbox_relays" VALUES('sample-host:19284:846d','["shop", "gone", "alerts", "tools"]','["release_order", "wake"]','2022-01-01T11:43:50.125000+00:00','2022-01-01T11:43:50.125000+00:00',1,'{"shop": "1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111", "gone": "1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994", "alerts": "1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994", "tools": "1:11a4a60b518bf24989d481468076e5d5982884626aed9faeb35b8576fcd223e1"}',0);
INSERT INTO "outbox_relays" VALUES('sample-host:19284:00a0','["shop", "gone", "alerts", "tools"]','["release_order", "wake"]','2022-01-01T11:43:51.313000+00:00','2022-01-01T11:43:51.313000+00:00',1,'{"shop": "1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111", "gone": "1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994", "alerts": "1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994", "tools": "1:11a4a60b518bf24989d481468076e5d5982884626aed9faeb35b8576fcd223e1"}',0);
INSERT INTO "outbox_relays" VALUES('sample-host:19284:6501','["shop", "gone", "alerts", "tools"]','["release_order", "wake"]','2022-01-01T11:43:52.028000+00:00','2022-01-01T11:43:52.028000+00:00',1,'{"shop": "1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111", "gone": "1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994", "alerts": "1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994", "tools": "1:11a4a60b518bf24989d481468076e5d5982884626aed9faeb35b8576fcd223e1"}',0);
INSERT INTO "outbox_relays" VALUES('sample-host:19895:c83d','["shop", "gone", "alerts", "tools"]','["release_order", "wake"]','2022-01-01T11:43:57.136000+00:00','2022-01-01T11:43:57.136000+00:00',0,'{"shop": "1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111", "gone": "1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994", "alerts": "1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994", "tools": "1:11a4a60b518bf24989d481468076e5d5982884626aed9faeb35b8576fcd223e1"}',0);
CREATE TABLE outbox_results (
	action_id TEXT NOT NULL, 
	generation INTEGER NOT NULL, 
	state TEXT NOT NULL, 
	value TEXT NOT NULL, 
	CONSTRAINT outbox_results_pk PRIMARY KEY (action_id)
);
INSERT INTO "outbox_results" VALUES('5ptkhgayc2tahi7hsupb3mjt',0,'delivered','{"ticket": 101, "queue": "support"}');
CREATE TABLE outbox_reversals (
	provider_id TEXT NOT NULL, 
	action_id TEXT NOT NULL, 
	CONSTRAINT outbox_reversals_pk PRIMARY KEY (provider_id, action_id)
);
INSERT INTO "outbox_reversals" VALUES('id_22','jmot7kbbnv2alss4zwrwp2ej');
CREATE TABLE outbox_reviewers (
	person TEXT NOT NULL, 
	name TEXT NOT NULL, 
	roles TEXT NOT NULL, 
	tenants TEXT, 
	identity TEXT, vouched_until TEXT, 
	CONSTRAINT outbox_reviewers_pk PRIMARY KEY (person), 
	CONSTRAINT outbox_reviewers_identity_unique UNIQUE (identity)
);
INSERT INTO "outbox_reviewers" VALUES('ana','Ana','["finance"]',NULL,NULL,NULL);
INSERT INTO "outbox_reviewers" VALUES('bo','bo','["finance", "operator"]',NULL,NULL,NULL);
INSERT INTO "outbox_reviewers" VALUES('cy','cy','[]','["acme"]',NULL,NULL);
CREATE TABLE outbox_revisions (
	action_id TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	created_at TEXT NOT NULL, 
	payload TEXT, 
	digest TEXT NOT NULL, 
	submission TEXT, 
	reason TEXT, 
	editor TEXT, 
	editors_reason TEXT, with_defaults TEXT, unchecked BOOLEAN DEFAULT 0 NOT NULL, rewrites TEXT, 
	CONSTRAINT outbox_revisions_pk PRIMARY KEY (action_id, revision), 
	CONSTRAINT outbox_revisions_action_id_fk FOREIGN KEY(action_id) REFERENCES outbox_actions (id)
);
INSERT INTO "outbox_revisions" VALUES('jjoptgr5sdsva64nckcfmbdg',1,'2021-12-30T11:43:45.934000+00:00','{"event":"recovered","kind":"webhook"}','1:aa15c0bb39928b57f968086aa0f73ac988d4bf61c2d614fe1e081adffb147aee',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('33m36mh6jdypnfox3seyopk6',1,'2021-12-30T11:43:46.034000+00:00',NULL,'1:7fb6ad4dfd14fb1c94a75a1bca846c27419dc72d1943bef51f51dd497bb58538',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('ahjvvdfkq2rp3pfzbf43qco6',1,'2021-12-30T11:43:46.066000+00:00',NULL,'1:cd8475892ce6bce1dda6aab1174726cd5af629a6fad0cf49e5d3d9d6077b4657',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('7wx34pn7zkvokz6oqx4wxpmd',1,'2021-12-30T11:43:47.160000+00:00','{"kind":"email","subject":"1 action may or may not have been sent","text":"1 action may or may not have been sent.\n\nMay or may not have been sent: recovered {}\n  Destination: shop\n  Agent: support-bot\n  Last error: restored\n  Open it: https://outbox.example.com/actions/jjoptgr5sdsva64nckcfmbdg\n\nThe inbox: https://outbox.example.com/attention\n","to":["ops@example.com"]}','1:1a4cc6e26efe9076f27d72fab9ca2bf52fdef53549e61b89b9fda438356a304a',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('xvcovrvzq3zvp4qhxd75huup',1,'2021-12-30T11:43:47.312000+00:00','{"event":"expired","kind":"webhook"}','1:f093796dde7a4c6b19057b830d6a8b5ddaac2e566cbeb49440d1ad34291b7f98',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('yzbm6fjoslekuly5wbitiriw',1,'2022-01-01T11:43:47.820000+00:00','{"event":"keyless","kind":"webhook"}','1:2d95b51c9430669a6c21048f4ae216b21f502389bef02ee8d1ee1893e0fa6683',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('wlgrsx777tkx7zz2fhhj2qqm',1,'2022-01-01T11:43:47.840000+00:00','{"event":"list.first","kind":"webhook"}','1:fc034c012fed6fe2b51c49b1b3de790384038c37b9b20fd5c335bfcd5ed71389',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('cayctjyss7v2ieclpnvx36oj',1,'2022-01-01T11:43:47.840000+00:00','{"event":"list.second","kind":"webhook"}','1:31edee3bcb580e8f69a1889e7e81991dc3cd846541d33a2ff72618fa2a5e11b1',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('pvf4vlev4qt4oywpb6wjtzt7',1,'2022-01-01T11:43:47.855000+00:00','{"event":"stopped","kind":"webhook"}','1:c17138660c4ea2efff3ad18a6c08c7de33b28a6ec9d576ceb7b1f5f3ad5fd5b7',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('pvf4vlev4qt4oywpb6wjtzt7',2,'2022-01-01T11:43:47.881000+00:00','{"event":"instead","kind":"webhook"}','1:fef90988aec218c6517e425a8ac58b9f3d02f8ed0cc713f57737e7a609212ba3','1:86b716a7adfd6fdb344e8ddff0e8f1396c7e99264b97e7b45c05cadaffa8c12b',NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('vcq3hk6pxdj6nl37ewq7nv7x',1,'2022-01-01T11:43:48.019000+00:00','{"amount":500,"currency":"usd","kind":"refund","payment":"pi_3"}','1:7bc9feee17d0ffc24f3652c43a957b45ca9672891e6ae60eda3f69931b2a74da',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('gywtuai2vx6sankzlrv6glrt',1,'2022-01-01T11:43:48.040000+00:00','{"event":"greet","kind":"webhook"}','1:630024aa1411da24e8b308f6d4cdc1d6cca6003db1147d51ff97c6a1e53d8afb',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('pwtijscfxrbbfflphsque6hb',1,'2022-01-01T11:43:50.021000+00:00','{"event":"hello","kind":"webhook"}','1:3d01de7c8a14eae94ab86d758c107160a71760d9e549d64e482a928ae72667f7',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('kimxkgsmgjq7w2s4zj6ojgp5',1,'2022-01-01T11:43:50.841000+00:00','{"event":"unsent","kind":"webhook"}','1:fa71ff2d417cadc29fabc6c3d60bd1afdf22b7d16ed412c6374d7141bf28493d',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('jkyjuxiwxyhia33nioylwqb7',1,'2022-01-01T11:43:50.930000+00:00','{"event":"booked","kind":"webhook"}','1:7e5235c14f7e6f9290ef45ada47f166c97de4ddf526cbdd16c85a1fe0c308968',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('jj6qgudgkxpuotzjtjb7miw5',1,'2022-01-01T11:43:51.671000+00:00','{"event":"taken.back","kind":"webhook"}','1:db74c4ddfd4135cedf3c532edd9121f7d8ddb35c854d6d9ac297ce53acf4762f',NULL,'Undoes run:x3kh6aettqa4tnmtb6utm3ot:0:6796883fecf6b1accddf: its run was rolled back',NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('3dnrfywve5sb6kjbojto5455',1,'2022-01-01T11:43:51.713000+00:00','{"event":"first.wording","kind":"webhook"}','1:cf7e3fb3d391d56f85fc59642595723e1c7577617de2197413dd0d2c8ef3c19e',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('m2nz2qqxkf6hsgzp5tc674yw',1,'2022-01-01T11:43:51.720000+00:00','{"event":"second.wording","kind":"webhook"}','1:9995bc262d1ff333588ca78e8687f8555f685a992820f9054a20de8ec104a147',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('jcrjklquefmh377nmxg7fh3f',1,'2022-01-01T11:43:51.735000+00:00','{"event":"awaited","kind":"webhook"}','1:fa5476abf2256ae5e02bc179a98267d0a2f40bd0fd8df557bde8d30aab580b98',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('q2c2zvs7ja375mz426aflgw6',1,'2022-01-01T11:43:51.751000+00:00','{"data":{"payee":"acct_9"},"event":"payout","kind":"webhook"}','1:93e58219aaf475540fa0d61d53b97b3d864cf7a24e3139a5d21e51f75fecd7d2',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('kpux5nfmbfzxnw3k2l5plv5b',1,'2022-01-01T11:43:51.812000+00:00','{"data":{"cents":500},"event":"credit","kind":"webhook"}','1:10c23b825caf0867689d5187e2f8460f06aa060f1c94b1db403da2c9dc432cff',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('i6xhontekhlho2iqshgrfmff',1,'2022-01-01T11:43:51.852000+00:00','{"data":{"cents":300},"event":"credit","kind":"webhook"}','1:b2e91e2b1b60211823d00de280c9b903e12a8cc1a958531c13472fe877e4cefc',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('kabxqgqdvonwwaqf4de7acm2',1,'2022-01-01T11:43:51.855000+00:00','{"event":"sampled","kind":"webhook"}','1:3a07356c2ea634aef6e2d4d3415bb3afaa60851a05dab807efbe91fc4aaed19b',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('vqtxfgfsh3dzkxo6cxalubda',1,'2022-01-01T11:43:51.861000+00:00','{"amount":1000,"currency":"usd","kind":"refund","payment":"pi_1"}','1:c438bf8e2562a7a0246a795d3df24e86c6fc46e97c666838ba80d4932894b847',NULL,'Arrived broken',NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('l7dydxzk4imreqgwzhzsktaj',1,'2022-01-01T11:43:51.863000+00:00','{"event":"accepted","kind":"webhook"}','1:9d2e3545f46071d1541bca086a95b27ddf886d0d34f00077fe066eb797e969cd',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('fysbc3v2iy6kiz6yeackvnrw',1,'2022-01-01T11:43:51.866000+00:00','{"event":"unknown","kind":"webhook"}','1:61d8822299f1483ac3e1754ef8dc70537f8c6543f5da6e35cba93ad83ee387f1',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('5i7vgp3co6zb7yvfkqxeditb',1,'2022-01-01T11:43:51.869000+00:00','{"event":"failed","kind":"webhook"}','1:dfe89204222100e48aceb7d638b0dddd4bc777b24c9c1aa50c62b5171f60b379',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('gchzkgbd6bwigdswsani7mbp',1,'2022-01-01T11:43:51.872000+00:00','{"event":"failed.once","kind":"webhook"}','1:c95c5aeb108a7b71c72e397ff85534803a299de4cfc146fe4f9686af7aa3d079',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('7fe342guueqmsxztj5egcf6p',1,'2022-01-01T11:43:51.876000+00:00','{"event":"busy","kind":"webhook"}','1:42cbdce70456f3bf337bca5ad93de14cbb20a9940df70eea69a178ecad86fe07',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('sb4ouis2bsph64uvqg56vvvs',1,'2022-01-01T11:43:51.880000+00:00','{"event":"gone","kind":"webhook"}','1:5c44994078152a778a6b1af6359f57ab1532de00a3066d9734ba8466aedd7829',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('fw2lyyv5lfiobhsosfyjrexw',1,'2022-01-01T11:43:51.884000+00:00','{"event":"forbidden","kind":"webhook"}','1:fc6fffbc02359636b50b8578441aaa056d252da2e011cee35b2bc8107790173f',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('7m263ewhuntgimlizhebpcyd',1,'2022-01-01T11:43:51.886000+00:00',NULL,'1:a8d26c196a625ac7b880fae329f510dd62c41aae0936a6be168206deb13b36e4',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('56wfupobzhmjxmamcvsivbtw',1,'2022-01-01T11:43:51.890000+00:00','{"event":"paused","kind":"webhook"}','1:8f947ae9824274cdbe03c44ffb9f33b5c4beadc10b5ad5250d68a7f6c56f138d',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('jmot7kbbnv2alss4zwrwp2ej',1,'2022-01-01T11:43:51.893000+00:00','{"event":"reversed","kind":"webhook"}','1:5b6517dd43d6797071f8942158163a965dc6795e0e9fb4bdce51a06d6d1e1996',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('kxo6ua67q5brwwf6sgbohpku',1,'2022-01-01T11:43:51.896000+00:00','{"attachments":[{"content":"AP8=","filename":"receipt.bin"}],"cc":["bo@example.com"],"html":"<p>Thanks</p>","kind":"email","names":{"zoe@example.com":"Zoë"},"subject":"Your refund: 250 €","text":"It''s on its way.\nC:\\100%","to":["zoe@example.com"]}','1:219eac71d2d69dc8e23f6c8670be99ddd8f19e76852dbca9b5ce57d1f5d85a76',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('mign6jdbemqqbmf4jrfi6knq',1,'2022-01-01T11:43:51.899000+00:00','{"event":"unknown","kind":"webhook"}','1:61d8822299f1483ac3e1754ef8dc70537f8c6543f5da6e35cba93ad83ee387f1',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('5ptkhgayc2tahi7hsupb3mjt',1,'2022-01-01T11:43:51.902000+00:00','{"arguments":{"order":1},"kind":"tool_call","tool":"open_ticket"}','1:f2958a4f8621104aa3c1601ef3ecab812c7ed08c0c4b25acbaa0b7049acf7be3',NULL,NULL,NULL,NULL,'{"arguments":{"order":1,"queue":"support"},"kind":"tool_call","tool":"open_ticket"}',0,'[[80, {"with_defaults": null}]]');
INSERT INTO "outbox_revisions" VALUES('enzhnnyo6uclik4jyfqbm6u6',1,'2022-01-01T11:43:51.905000+00:00','{"arguments":{"order":2},"kind":"tool_call","tool":"open_ticket"}','1:d35715ec9558925f33bf0af92e493aaada25dddcfb162e62a5f158948f83d8bb',NULL,NULL,NULL,NULL,'{"arguments":{"order":2,"queue":"support"},"kind":"tool_call","tool":"open_ticket"}',0,'[[81, {"with_defaults": null}]]');
INSERT INTO "outbox_revisions" VALUES('4ughyl4u6s3jqcjh7ywh4zxf',1,'2022-01-01T11:43:53.196000+00:00','{"kind":"email","subject":"2 actions may or may not have been sent","text":"2 actions may or may not have been sent.\n\nMay or may not have been sent: unknown {}\n  Destination: shop\n  Agent: support-bot\n  Last error: timeout\n  Open it: https://outbox.example.com/actions/fysbc3v2iy6kiz6yeackvnrw\n\nMay or may not have been sent: unknown {}\n  Destination: shop\n  Agent: support-bot\n  Last error: timeout\n  Open it: https://outbox.example.com/actions/mign6jdbemqqbmf4jrfi6knq\n\nThe inbox: https://outbox.example.com/attention\n","to":["ops@example.com"]}','1:255cd2d9d8a734e2eb2f89949f821c8f4ad45072d81d6ad6c0fb7208d883f102',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('c7lwtnviotfgp3txbxn5wbam',1,'2022-01-01T11:43:56.681000+00:00','{"event":"crash","kind":"webhook"}','1:c19a67e79d4daef3ee16c4371c963390dab0658fe3e9733ebaf930bf85c329dc',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('scgdbop5lnvjar7tawflgwvo',1,'2022-01-01T11:43:57.562000+00:00','{"event":"sent.back","kind":"webhook"}','1:f0c95884b1df8e6948282f1a721e3b32e1bc10883e9940326e873e57a1a00402',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('2v5cfz732trcrx2b3443yzh2',1,'2022-01-01T11:43:57.677000+00:00','{"event":"rejected","kind":"webhook"}','1:34524aa516a4da9d9dabcfc18c1de0354c05fa4e1375243e2890a1ab13dd603a',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('avd3secpgfjzbalfjbbzi5cv',1,'2022-01-01T11:43:57.696000+00:00',NULL,'1:1edf086ff353ae56047fe6d6236347e849806e69c3c0d4367b19a207921e507b',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('5qnrjz5kuv6a3bk6lb5j4jwt',1,'2022-01-01T11:43:57.719000+00:00','{"event":"reopened","kind":"webhook"}','1:c7c03b79eef407e0f9a299e8301150ade6bc2cbe25149cc65e7bdf65e5921d92',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('5qnrjz5kuv6a3bk6lb5j4jwt',2,'2022-01-01T11:43:57.730000+00:00','{"event":"reopened.otherwise","kind":"webhook"}','1:f9bd5161b07e7ab0fbaa0796f74be5bb2c0a3d64ffabf0c77779c04185e5795d','1:8cb9e19c3cb7de3237ead4148abce6834feac991feedf0794d9039b673853ba9',NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('mmdo4qilh4vbhwvnmpg54mgd',1,'2022-01-01T11:43:57.736000+00:00','{"amount":9000,"currency":"usd","kind":"refund","payment":"pi_1"}','1:8d780f97cafc6be9773698864a2e0e7299eb05b8b7a5b4283c2183d7670bd6b6',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('mmdo4qilh4vbhwvnmpg54mgd',2,'2022-01-01T11:43:57.770000+00:00','{"amount":4000,"currency":"usd","kind":"refund","payment":"pi_1"}','1:4243283e4e318153b85479854b13c7ecf8c6f260210d6f9187192a2ee0e3e5b1',NULL,NULL,'Ana','Only a part',NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('yvjml7bnodwyzgmxk57mv6i5',1,'2022-01-01T11:43:57.801000+00:00','{"amount":25000,"currency":"usd","kind":"refund","payment":"pi_1"}','1:3e93fc8fea20ec811d3814bdc017d91682753a4217e292e42091113c152e3ae7',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('vz4rwhb6exxa376jke3zh2lg',1,'2022-01-01T11:43:57.831000+00:00','{"event":"follower","kind":"webhook"}','1:76d7378a9b910078e335609b59f373c2a6f4caca730069b325e8d0f0919819e1',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('yvqzosfnq2ywazff6hxzb2oc',1,'2022-01-01T11:43:57.837000+00:00','{"kind":"sms","text":"Refunded","to":"+15550100"}','1:b7424e41e3b1ffddf3430c4d39c0f6b71aebdef3363ba189e0a66eaccd0a6ee0',NULL,NULL,NULL,NULL,'{"kind":"sms","sender":"Shop","text":"Refunded","to":"+15550100"}',0,NULL);
INSERT INTO "outbox_revisions" VALUES('bjr4m2yunft35bu5n4yk7vzk',1,'2022-01-01T11:43:57.859000+00:00','{"data":{"a":"\u0000é","z":[1.5,null,9007199254740991]},"event":"odd","kind":"webhook"}','1:a504169cac8c3b33f9a63b189d61b803f3daaae582847028bd6b8cdd3c2977fb',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('v5xsgxye7pmfe3ji5ow6v44x',1,'2022-01-01T11:43:57.881000+00:00','{"attachments":[{"content":"AP8=","filename":"receipt.bin"}],"cc":["bo@example.com"],"html":"<p>Thanks</p>","kind":"email","names":{"zoe@example.com":"Zoë"},"subject":"Your refund: 250 €","text":"It''s on its way.\nC:\\100%","to":["zoe@example.com"]}','1:219eac71d2d69dc8e23f6c8670be99ddd8f19e76852dbca9b5ce57d1f5d85a76',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('hv5owws5cdytnwu3nbibwayt',1,'2022-01-01T11:43:57.906000+00:00','{"attachments":[{"content":"AP8=","filename":"receipt.bin"}],"cc":["bo@example.com"],"html":"<p>Thanks</p>","kind":"email","names":{"zoe@example.com":"Zoë"},"subject":"Your refund: 250 €","text":"It''s on its way.\nC:\\100%","to":["zoe@example.com"]}','1:219eac71d2d69dc8e23f6c8670be99ddd8f19e76852dbca9b5ce57d1f5d85a76',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('ygatcuqtioso43rskbgx2nob',1,'2022-01-01T11:43:58.206000+00:00','{"amount":700,"currency":"eur","customer":"cus_1","hold":true,"kind":"payment","payment_method":"pm_1"}','1:8eed01b170bc13d5c2f780712a902a0eb8d1469bbcdc46dbd26b34af91f097d8',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('o4zpqzwuzdzlbl6vbx6v46uw',1,'2022-01-01T11:43:58.244000+00:00','{"amount":700,"currency":"eur","kind":"capture","metadata":{"order":"42"},"payment":"pi_2"}','1:83785ca8b6652aca8124e9ec046de422597f51e552dc4bb18e648ff47fa782bb',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('eoupuf2qzcltibetzby6or7x',1,'2022-01-01T11:43:58.271000+00:00','{"amount":700,"currency":"eur","kind":"transfer","recipient":"acct_1"}','1:fbd4a9813e7dc897d1d7095a7840a29dad1b84e542ad8a2694d1fd11eec7354c',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('an6dmpqiahvc24fi3uixtapo',1,'2022-01-01T11:43:58.291000+00:00','{"fields":{"plan":"pro"},"id":"42","id_field":"customer_id","kind":"crm_upsert","object":"contacts"}','1:0dcf108cbdb88b5548f092d60f33aabfe8ac9f2a1c1a0b6c23d406dfec308122',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('garbxqmkmuf7z22atjqyirr7',1,'2022-01-01T11:43:58.312000+00:00','{"fields":{"plan":"pro"},"id":"42","id_field":"customer_id","kind":"crm_upsert","object":"Contact"}','1:6a77d3ca0c5a7eb8177d81a6189ab1b96ce7fbe15a70f2053ec38abfe5de315a',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('q2j5yv3ubosbyae4uifvle2f',1,'2022-01-01T11:43:58.330000+00:00','{"body":{"n":1},"kind":"http_request","method":"PUT","path":"/orders/1","query":{"a":"b"}}','1:eb5820262fe6888be365ea5708c62e59f944d97013f937a1c8151a0a2c24dfdb',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('plultnpzz2vzl34ewzflcnhg',1,'2022-01-01T11:43:58.349000+00:00','{"channel":"#ops","kind":"slack_message","text":"Refunded"}','1:64368a19206570cc23c9cfa7f451cb586024f4754e5bfb12383e6bfe287ff3db',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('ns5dwjv3t33dspd2i6te4vgw',1,'2022-01-01T11:43:58.372000+00:00','{"event":"cancelled","kind":"webhook"}','1:d66d9fe72ba1da934db491ef4d9bde22103316424e53c293d34e14a8b69407c5',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('re2fhidzrudoqbtclclxxmrq',1,'2022-01-01T11:43:58.376000+00:00','{"event":"proposed","kind":"webhook"}','1:acab22f5554bdcfd04699b7ed7cb716b016ad69d7bc2c395571548c0e0032278',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('6vhafblyz3g33gg2q6w5nrd6',1,'2022-01-01T11:43:58.378000+00:00','{"event":"unknown","kind":"webhook"}','1:61d8822299f1483ac3e1754ef8dc70537f8c6543f5da6e35cba93ad83ee387f1',NULL,NULL,NULL,NULL,NULL,0,NULL);
CREATE TABLE outbox_run_calls (
	run TEXT NOT NULL, 
	hook TEXT NOT NULL, 
	entry INTEGER NOT NULL, 
	answer BIGINT NOT NULL, 
	CONSTRAINT outbox_run_calls_pk PRIMARY KEY (run, hook)
);
INSERT INTO "outbox_run_calls" VALUES('pj3jyxoe5d7guybu6lusig3x','wake',4,44);
INSERT INTO "outbox_run_calls" VALUES('wtmd32i6amfjgivjeszuxak7','wake',4,123);
CREATE TABLE outbox_run_mentions (
	run TEXT NOT NULL, 
	audience TEXT NOT NULL, 
	entry INTEGER NOT NULL, 
	occasion TEXT NOT NULL, 
	notice_id TEXT, 
	CONSTRAINT outbox_run_mentions_pk PRIMARY KEY (run, audience, entry)
);
INSERT INTO "outbox_run_mentions" VALUES('xqa5qsjcr4u5funlw66owrss','on call',5,'escalated',NULL);
CREATE TABLE outbox_run_subjects (
	subject TEXT NOT NULL, 
	run TEXT NOT NULL, 
	CONSTRAINT outbox_run_subjects_pk PRIMARY KEY (subject, run)
);
INSERT INTO "outbox_run_subjects" VALUES('order:1','u2vlbtdjupgnfhkdkv7qxhza');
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
INSERT INTO "outbox_runs" VALUES(1,'kf2vqy3feackv6xdgboxkcca','','conversation:cd94958106d472f57eea4728165daee0:1','support-bot',NULL,'pruned',0,1,0,0,0,0,NULL,NULL,NULL,'2021-12-30T11:43:46.074000+00:00','2021-12-30T11:43:46.075000+00:00');
INSERT INTO "outbox_runs" VALUES(2,'ijysqdjyqepobxmk53qawu6a','','pruned','support-bot',NULL,'pruned',3,3,0,0,0,0,NULL,NULL,300.0,'2021-12-30T11:43:46.090000+00:00','2021-12-30T11:43:46.106000+00:00');
INSERT INTO "outbox_runs" VALUES(3,'eruoufefvm4vbnrpxs3effpt','','conversation:8022316adb1c4b70ffb565c15e635e04:1','support-bot',NULL,'finished',0,1,0,0,0,0,NULL,NULL,NULL,'2022-01-01T11:43:47.822000+00:00','2022-01-01T11:43:47.822000+00:00');
INSERT INTO "outbox_runs" VALUES(4,'hbjmvttevakkgsbvzce3kh2l','','conversation:d3cca28df0a4b4d417723869e5aad6cd:1','support-bot',NULL,'finished',0,2,0,0,0,0,NULL,NULL,NULL,'2022-01-01T11:43:47.844000+00:00','2022-01-01T11:43:47.844000+00:00');
INSERT INTO "outbox_runs" VALUES(5,'stoqzbo47rcnrnuxsh3sz5zt','','conversation:9281cc94fec007f6541c55c4b4146195:1','support-bot',NULL,'finished',0,2,0,0,0,0,NULL,NULL,NULL,'2022-01-01T11:43:47.857000+00:00','2022-01-01T11:43:47.888000+00:00');
INSERT INTO "outbox_runs" VALUES(6,'u2vlbtdjupgnfhkdkv7qxhza','','parked','support-bot','v1','parked',11,11,0,0,0,0,NULL,NULL,300.0,'2022-01-01T11:43:47.897000+00:00','2022-01-01T11:43:48.032000+00:00');
INSERT INTO "outbox_runs" VALUES(7,'pj3jyxoe5d7guybu6lusig3x','','finished','support-bot',NULL,'finished',8,9,0,0,0,0,NULL,NULL,300.0,'2022-01-01T11:43:48.034000+00:00','2022-01-01T11:43:50.008000+00:00');
INSERT INTO "outbox_runs" VALUES(8,'rm3loc5xbqjxg4lqf6niy62h','','rolled-back','support-bot',NULL,'rolled_back',16,16,16,0,0,0,NULL,NULL,300.0,'2022-01-01T11:43:50.009000+00:00','2022-01-01T11:43:50.924000+00:00');
INSERT INTO "outbox_runs" VALUES(9,'x3kh6aettqa4tnmtb6utm3ot','','rolling-back','support-bot',NULL,'rolling_back',6,7,0,0,0,0,NULL,NULL,300.0,'2022-01-01T11:43:50.925000+00:00','2022-01-01T11:43:51.677000+00:00');
INSERT INTO "outbox_runs" VALUES(10,'xqa5qsjcr4u5funlw66owrss','','escalated','support-bot',NULL,'escalated',5,5,5,0,0,0,NULL,NULL,300.0,'2022-01-01T11:43:51.681000+00:00','2022-01-01T11:43:51.699000+00:00');
INSERT INTO "outbox_runs" VALUES(11,'pmekdxfxflrvpqvzudpjpxon','','failed','support-bot',NULL,'failed',4,4,0,0,0,0,NULL,NULL,300.0,'2022-01-01T11:43:51.700000+00:00','2022-01-01T11:43:51.708000+00:00');
INSERT INTO "outbox_runs" VALUES(12,'723jlauoaorun53agoqh5cu2','','repeated','support-bot',NULL,'finished',9,9,0,0,0,0,NULL,NULL,300.0,'2022-01-01T11:43:51.709000+00:00','2022-01-01T11:43:51.724000+00:00');
INSERT INTO "outbox_runs" VALUES(13,'f6rqfgx3legerhgjr33fgxly','','erased','support-bot',NULL,'finished',3,3,0,0,0,1,NULL,NULL,300.0,'2022-01-01T11:43:51.724000+00:00','2022-01-01T11:43:51.729000+00:00');
INSERT INTO "outbox_runs" VALUES(14,'wtmd32i6amfjgivjeszuxak7','','ready','support-bot',NULL,'parked',4,4,0,0,0,0,NULL,NULL,300.0,'2022-01-01T11:43:51.730000+00:00','2022-01-01T11:43:51.739000+00:00');
INSERT INTO "outbox_runs" VALUES(15,'cc52ciyydt3nwd7kbo7ye2q3','','running','support-bot',NULL,'running',1,2,0,0,0,0,'4pxhlztouncl4ib6i2gpotue','sample-host/4026531836:19895',300.0,'2022-01-01T11:43:56.633000+00:00','2022-01-01T11:43:56.664000+00:00');
CREATE TABLE outbox_sealer (
	id INTEGER NOT NULL, 
	progress TEXT NOT NULL, 
	CONSTRAINT outbox_sealer_pk PRIMARY KEY (id)
);
INSERT INTO "outbox_sealer" VALUES(1,'{"tree":{"size":164,"peaks":["ed9294f458361c0ee64e76117214cd4849734f5cad32f3110502d3f54cef796d","e8f8dee5810264cce9216db6d4804155c1d7a3f2a964441ac540ff2e860bfb9f","f54c19950d1ed19f38507eb1473dc6fb924a223c503c18541c5553769fcf69ee"]},"reach":{"event":{"to":144,"gaps":[],"marked":144},"operation":{"to":20,"gaps":[],"marked":20}},"complete_to":"2026-12-31T11:43:57.426000Z","behind_since":null,"checkpointed":164,"marked_at":"2026-12-31T11:43:57.426000Z","writers":[]}');
CREATE TABLE outbox_seals (
	number INTEGER NOT NULL, 
	digest TEXT NOT NULL, 
	leaf TEXT NOT NULL, 
	node TEXT, 
	event BIGINT, 
	operation BIGINT, 
	facts TEXT, 
	salt TEXT, 
	subjects_salt TEXT, 
	pruned_by BIGINT, 
	action_id TEXT, 
	CONSTRAINT outbox_seals_pk PRIMARY KEY (number)
);
INSERT INTO "outbox_seals" VALUES(0,'cb51a1f96f9e5aa2c904ac342fbf177976647cfae1e0c8d07510bbc17d332751','f97dce983dee7cbfd3e11d9325df0a805881c5e212428a90806a71926de1cd92',NULL,1,NULL,'{"at":"2026-12-31T11:43:47.260000+00:00","kind":"webhook","payload":"fd935dbda5ffd42d39c997d853f8b2533d05a85a339e0e771e442c96068cff36"}','898370370b3f875083b6472635f7fa98',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(1,'35dd1c084147e8e72208193b02fdd1b9f367679cc3ed8b0375d679cdb78d9a0e','d36e738493ea9124e913465d6c60088ecdcab2c2f23b6886fc95c790fdb80cc6','5f5ac80ef5497a17ad764b1a9a927167d57ee53419099b50d6e6e68c5a089dbc',NULL,1,'{"at":"2026-12-31T11:43:47.260000+00:00"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(2,'47064689adc62aa344578581c1c8746dbf736c5b32f355543c95c2db2f27e21d','4c61a0a50b02535b2e73c231f6b742ec81ff09265371bb65430b6fee38f04b23',NULL,NULL,2,'{"at":"2026-12-31T11:43:47.260000+00:00"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(3,'40ef60e8767d0fa10781f3a6c20c5df32d8ee66295067f3a7cd84a912c633907','e5debf7f7a7020ad458834b9868c9c4ea005ee21b081afad7cbdf63add085518','3fe6672b6f37b6f8778997ce71466eec55dcb46f2a104c4335e1735b97e35045',2,NULL,'{"at":"2026-12-31T11:43:47.260000+00:00","kind":"webhook","note":"01f74ba81fc24b5b992427dbcc4bda6885d7edd9cd27ebb51886ae0ff5cd6d8c","payload":"1cc15f76314e6f88d9c224d199a825fac2bfecbc013cbfd7e6c052a23844970b","row":"6baeb3a5293b1a874026ca3411e5656ef6a32d910ab3166b476772506c9e5f81"}','385cb6e1746833fc873618497ab6444d',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(4,'509229a6da1f9a681e499793ef660c718401ebfb71a87f146938d634ce3bb4e1','5a140e14e3f0f3167b86b2efb3351779641ee816d8070a0b1b022e9e3d41f60c',NULL,NULL,3,'{"at":"2026-12-31T11:43:47.260000+00:00"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(5,'ad8617d32c6eddecadb659a618a655016e853d6925137f1978795ea612b83d88','09b0be995d910f365b644eccf0289d3c47bcdaaa839c146d1fd2a2e94bbcc9f9','5391bed1ec62ec3e3a2a913582ab5ae989979d29551c496af954ae68304b2659',NULL,4,'{"at":"2026-12-31T11:43:47.260000+00:00"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(6,'5fede7e0e85c2974e2dead4a8ce41a381d7dfdea6182ae0e30977216f4eaec60','85ce093935b68e7f8159ec4f72786c4a8f169f9bb14d630e938567016111c615',NULL,3,NULL,'{"at":"2026-12-31T11:43:47.260000+00:00","kind":"webhook","payload":"02074c024da6125162153fec36be9b1aa7d40699dd67595d912cdcc1ec0c1ed7"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(7,'68bc76ca385d6efa8bff3bb2147e4cf89951a12dbff7f59349ac08f370d42522','8a61dcd8b3a585e30d0530070095f3365357120b324678445b97f572284c054d','c32d06c8f786b6212658cfd79b41face7af6472c853813c63a34ffbca904df68',NULL,NULL,NULL,NULL,NULL,6,'zzyjwteb2edm3wvqsdaeuvbj');
INSERT INTO "outbox_seals" VALUES(8,'a67f5fb3c855633e24ac522ac53adec6b1ae5a878d44342e9d429d174d5f7932','1a1c8d8b93115121f894e28d5d5248fed58e7f3cb2a1251fac08a9d81490359e',NULL,NULL,NULL,NULL,NULL,NULL,6,'zzyjwteb2edm3wvqsdaeuvbj');
INSERT INTO "outbox_seals" VALUES(9,'8fa336b9e61b21261d4bb5fd984838b20e12223e2a12a8dda241f6e2e5495942','f75258cbddf335317ab93e136bd3d584617dd066efa225df132dcc0f118776d9','85328922aa82ed301e255484ff0166de8c11c741ee32f7814a5034820ad803c5',6,NULL,'{"at":"2026-12-31T11:43:47.260000+00:00","kind":"webhook","payload":"755b1940bb45019b536e530621459615305ead3719e19629d15ca9498b489162","subjects":"68ebde606d28bb3fe16d7de1c3bae1d9bc62343bcc6bda1dff75ff77589122b3"}',NULL,'d650843d499f8d7b2edac34f9c5ba986',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(10,'5b447be874e1b3b610de9bb4bf23629cc30f86b5e1be731dcfc6c770e7539e90','f2a12e38799eea23c61bb9543c52d71ed915e6ce7ddccb25ecc08d66d74564be',NULL,NULL,5,'{"at":"2026-12-31T11:43:47.260000+00:00"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(11,'3c7c485e1f69f538f9235166aaf3aba68bba93be304575334bcfd0ae05fa79ee','62447f0a1dc80d4c7a7bbd46f89e9bb4352fd0b43f9c75d749f5612a347ee0f4','c21ba0679a0cbf3da44607661b42dae8d7765270151ea84c1a3ccb049839d727',7,NULL,'{"at":"2026-12-31T11:43:47.260000+00:00","kind":"webhook","payload":"d1981659d6b37261114b1032b7facf85192cda17868e99aebc09c831fa975001"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(12,'d133a58a9b2da3b0fcc80fabf672a9387e4ebbebd2b496964dbb2c6dca0405c0','a0a4e13a258d6d6642f58aaf762c34ba56c61f5e5ce10a1ae498476a01c13575',NULL,8,NULL,'{"at":"2026-12-31T11:43:47.260000+00:00","kind":"webhook","payload":"7f19ddf167ebc9f4aa45a01a69c4b4d7e58913258998990ab24a82ef6d4405b0","subjects":"731da3c7cdf8f3a82f5e9a99b43ce0d479c107b1a96be35ff892e657c525f72d"}',NULL,'7ec22e2bb09318bd9f0697c9b5fd9fe8',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(13,'642a9f448a776fcab66ee9e03440eb251148c0f1e7456109728bb1068f64c473','6d206e3606b301be67c19c3b2f7071c2a4969e5af0aaf484575411f18deb2c27','d474f3a159dd48bfd2c89cbb6ed9c599e6c2639e3896136808b475bbe6812b41',9,NULL,'{"at":"2026-12-31T11:43:47.260000+00:00","kind":"webhook","payload":"4c749a7817b2aed7f9ca943c16db399ff9782850a6c2b3689eb053015a82779b"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(14,'6df62e390653f38c96786194f6db8e85f256041b63b33db8eef6fef0184e8ae8','6bfe4aebba3c93cc1a308b0070afcb7a63a2a30ced4208efac421e2f7cadb31e',NULL,10,NULL,'{"at":"2026-12-31T11:43:47.260000+00:00","kind":"webhook","payload":"26679274111d7bc6518e2e62e00e10055fc274e9d2d0d0daf6fb8cc481a932ba","subjects":"366ff8e78137087e7e6623be7111981aa87572496e79d0f27cee51532ec7b658"}',NULL,'96a9037d96415505eeb1b542b765863d',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(15,'46a4a64dad608dc1e0c7dd197416749c581d449ebe057b915f1bab5725bbc5ac','fdafe71dfa4fbc67a83e2c10c7ba685772e0a6cb2556e96e13274974e814bde5','36a5b4fd08089f156154dd45b5c7eae40709df6f518a52523256f663e84852d5',11,NULL,'{"at":"2026-12-31T11:43:47.260000+00:00","kind":"webhook","payload":"e79ba83e4270441e789e37b672d7286aeaafebecb7028dabacb7c875dfe8523a","row":"f00b46a33679c0e4eac9b32d899798b43fabe1bb132cb81070602cd116420600"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(16,'395217bb979742211ffefefc54128b342fa963b327b68340697b4bea34fe7129','e06834211cdf98e9f48772ff2931c891ca3e15e8c1c20f54e7cbd44a40b62ad1',NULL,12,NULL,'{"at":"2026-12-31T11:43:47.260000+00:00","kind":"webhook","payload":"b5b374ee61d04997c9dbc405f51b3d7e2de5b3d742f4aba75edc504ed7db62f5","row":"9fe7b1e67ea415fc104c72fac1a5db1f8da40f6777093e6d93957da3866c191b","subjects":"4f0731948c8b33534bbfa6690868e38c834b8ab77c335f58bd2379509897a9fd"}',NULL,'762c5ecc3505c5fa7991ef1e16ba87f4',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(17,'e35a953b643657332949cd01bf064cb413da920ab7742bf435096ced0729b5e0','0e739898beaa56f43e43c199ebfda738d8838a9297abe4a5e58840b36638eaf5','73a361e8766bc34f1bdf6378e6a2c493a6c174274c0b9d19e7bdc42514abbcc4',13,NULL,'{"at":"2026-12-31T11:43:47.260000+00:00","kind":"email","payload":"073aee33c01168c766c3f9cb1f5621fc9c7ee09ea4e7ff29e91773d5cee7b8cb"}','d31bb28cc6220fe1a69053bdc64c9235',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(18,'fe59a7e15c5ef1ad777b6f9a4e2171804e76e1ebcb939ce3ff3743c7f283778f','02cc949c8b3e7891591a7c3e59587868cfe15f3dda0de4841d07edb4247419d8',NULL,14,NULL,'{"at":"2026-12-31T11:43:47.260000+00:00","kind":"email","note":"e6f10db1a014a7852c98198ab92991ad3aff96a1fc996796d21c80af5aabfb4f","payload":"e868bd7e1078cfe4455ff062f459b4d42df116d294fa6aa9432d9307da0169dc"}','bbc77220e3aafdf429614da0bbbb2899',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(19,'2672b7998a6e2d5bf223c31ac4b38f4c4c8b78b1b5519f8a9f72b5579b065115','79bfcdf769a01f990eeb4eef81f92d09319297f13864cdf90c993ec4d4e1ce52','3cebc747a06867597967c0f8b7f001075eff9ac5baf24d6123d9e42d69f89b71',15,NULL,'{"at":"2026-12-31T11:43:47.260000+00:00","kind":"email","payload":"f34e43861b5508936ba68aeea399ce48817573585ac5de2758492e0fe8d90b0b"}','f358e0b2558445dd6c54a96aead3b7dc',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(20,'51eea73aa4082267521b82aaf8a153ac55aa6ab972304d5e6253a9cee9fd8679','c35e222631a1ce2a92d594d3715c1c79cbf13df24c8965ae6a841c569980477c',NULL,16,NULL,'{"at":"2026-12-31T11:43:47.260000+00:00","kind":"email","payload":"bf4a8059b4391053723ee24c3df09da086b534bc36a89c499974e2b6665e2b37","row":"db463b616c757fd8916aafb9fae4566648a439eb98c1e25f88494acbdde55c9b"}','93999b901c88c0ab2497050f6e0574c7',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(21,'4d495c603b09386544ca121faa6b25fb828fd10b25d025f003e8e57a5644e8c6','e0ddac64576232a59622e9bf15fdb07ea6bdc1adbf454f95173e2e6eaa03ccdf','c94ad621985027b41caf8ca0fb58abd08e7e8b785bd11044afcf751986f5c325',17,NULL,'{"at":"2026-12-31T11:43:47.561000+00:00","kind":"webhook","payload":"5e4a144b2f737ed7f91f09cf39a0841760a3ca17349c987741b05e1464ca360e","row":"29b50ee4b9cb63b6e90f73d7aca5d8cead797a4a14da42433bebd6b04e5fb017"}','58c332bbfd6a20f06e41232d2042a9c5',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(22,'950c43d94efd9d85bdc253d4712214352229696d96958f8a554415a042b0fbcf','0ba1ae6e01bed285fe0f2012b2fcb27aa5a9bb31c2e59603ab6db742aa115909',NULL,NULL,6,'{"at":"2026-12-31T11:43:49.559000+00:00"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(23,'584c0921371316cd1256207be32a6efb9020b51714e56d1e6e45fd6018b0b6f8','2062131665e99bf804821085ff4c131ff818d513dd3c6402e0d0175eddebb625','ba982aa1a5b5f4f5e5b685ffecc401d92c435a80327d847b1e5c3e1e8b9cd5fb',18,NULL,'{"at":"2026-12-31T11:43:49.559000+00:00","kind":"webhook","row":"dc84d0a464e6676c85cd8f1152f141b7add5dfc6d4dbf6d941b10c46d4ae7997"}','051398ebefca8421cea64b767fe31144',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(24,'16699fb5744abfd57038b163c446b2182629a5a8cdca791471a08c78e73072ff','b7ab2e1fcab4122ce86e83d25c0b89a808f8968f55d82568c659c3f109731cde',NULL,19,NULL,'{"at":"2026-12-31T11:43:49.559000+00:00","kind":"webhook","row":"9607c1306efbd37de79ca595b5aca645d9451ef475af8c160926e8c0a62e7e7d","subjects":"9776236549f0c1d6b33218bbeab10750f22cb8235b0fe7ca17b795f0296e6482"}','e135107e4ee5396ce723eff942d89dd9','fd9c96b7925539978410815191852419',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(25,'06591582d38991ad61c3f20a5d7c8b73d086d5fddcb09b4601f75c7109019300','8df4da726698b1746bcec4b750d6361ad21afc46f851acdc45f44885ba711ef6','9b1cbf27d5f8532833e0d431e07a94daa9fb72072d833ea7305b3f7d7fe76461',NULL,7,'{"at":"2026-12-31T11:43:49.559000+00:00"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(26,'6c22da966353dee64ac6cfe16eef2a858d7c591f0f5eae02f5a06318c45dea45','bf8ea33ad5f6385d9020cb767684cd8fc97dd9dc8e9be0eba726eb0082e03399',NULL,NULL,8,'{"at":"2026-12-31T11:43:49.559000+00:00"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(27,'e00a8e229952e21d458765e6798b596a3b6b8b3284851125aa50224df82fade6','7626ecc3522ac84174bd02f3946215777a78f2d4978eff5d83c132a4391b892f','5593d0a29b9faa56404117b7c52519b4c47f79269c7bf25e2830e698c0268f3d',NULL,9,'{"at":"2026-12-31T11:43:49.559000+00:00"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(28,'d57cefc85a5ad0ed61d97a578b6c0c74e5e6bd2998d1c3af3c6b3fbd96d1d536','8d1f9438e91834e59a0bacf6ae4b2eb48c003f3dea2f714a7e5fb0badaf3685f',NULL,NULL,10,'{"at":"2026-12-31T11:43:49.559000+00:00"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(29,'fe4453d6a673e61c97c63889a2da15013b5908c573c46e88bd5e863455a11734','8de2b05c40584406a662ff0fe6fa7b21b13541ba6119c79e4593e3730c2ba729','95e9b784c5e7d5cccd5017bd9f3c6d7ff49f9d544c2238f125b13ccbddc3b485',NULL,11,'{"at":"2026-12-31T11:43:49.559000+00:00"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(30,'35ead0b0dea3f4ec56107c59c75350ce34597464a53cfeb687c68aca7a5946d3','7fb56d96d52ee65863235f62948319323a607eb67548b1510ca2710a0cbc0b70',NULL,NULL,12,'{"at":"2026-12-31T11:43:49.559000+00:00"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(31,'5ed1109d3ca7c20f89041a31b9b8227018a16e60a8b172cc56f7feaf0777592e','93caa3e79e7adbd723d693b67297978f1a8abd73dd5e8b6b5937809ee7294fac','7941fe169e735dbc1f4cb0e05ec068219a09b15751b5a3cbb86b4a7fbe777783',NULL,13,'{"at":"2026-12-31T11:43:49.559000+00:00"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(32,'6825275992717df51b6f8fe0286b9afc36f70ee74fdc109eb30726062b5d3401','c4daa0590aedda40f171d60eb68d434680988f0a0a1cd2ad5d160ecc32eaa0a7',NULL,NULL,14,'{"at":"2026-12-31T11:43:49.559000+00:00"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(33,'79069ad437b4a63c296c523be9d4ecd8326e4a5d99734520ccb0e51c72cd9632','b42d12748965d399960551fc20a3e768f01d842292b6cf22ce10ff930d6a1e12','5972576924d121741283b5b7efb889c1a16c1b18ed0fa8dbbf1716e5acfedd3e',NULL,15,'{"at":"2026-12-31T11:43:49.559000+00:00"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(34,'bc8c1a613a92f0bd9cb5a6b60154def087824c13b9619b159387e353298b307d','702e348d7baae5f8e8bbdccd3cd1adec7cfc35317a0d00258a68141cdfe73860',NULL,20,NULL,'{"at":"2026-12-31T11:43:49.559000+00:00","kind":"webhook","payload":"a385416100f508f4428458c47bc90f9a2adbdffff72822da0ccd580ab7b24a71","subjects":"64b43f173f834425689fce92762f6a5cafbecabeb722071178773eedd35eb788"}','091baf8d7516c8ff3d4d1aaaf73c6531','7be77262170f91b139a4fff9950cc0ee',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(35,'349a034872b2f999a4a5ebe8298cabb6d4f9373827ddf88a75c144874276877d','0ff200bc2cc4153ccf7756467b23c18f5b69020caec72a318b74e935b2be4d7e','7447567b42313c8c7681313d7c3eecb471ced9e4d963f4c87ac32632e50721b3',21,NULL,'{"at":"2026-12-31T11:43:49.559000+00:00","kind":"webhook","payload":"a106773ccb2a67b00d3902ac1a686c0cda3f3b8dcbd731073dcdacb7405d6141","subjects":"449ec0a129786c9329b0e27e6897aa02fc5bd0a2f84eef040accc6c6289baccf"}','620e5911345ce4e1a699c2e5da94f676','a46038a2e88da7e889045cf2d7c0a309',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(36,'9e592765bef8a1d2be4abe085b637894d1493a5ffe2c1893358f74b80e314cbb','721daf0a9fee238e03f9abd7333c871d8ea013aaff72333f41f72282acb07fb0',NULL,22,NULL,'{"at":"2026-12-31T11:43:49.559000+00:00","kind":"webhook","payload":"2a4dc4f7b0e4a5c0ce412d7a4d322c9ce5f3c51923e449656dfde8f5d7d320a6","subjects":"5739d2aef27357e49437ce46e4d692fd5afefc269df6e8a17f3bd9c6a9efe92c"}','5281d2be4eac78ef24fefdb581c0e7cf','7f3236983db212a149312709bc0e9663',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(37,'56cc992c3dcb3d134d9f45f92493e30185916f98858a4e87753588663a421eaf','347b39448f3feaf168575b39bb5fd075f25625a6d1f9f45875001d86704269a3','062414c5bdf3fc7984adbc19190f619642a182f8891c3c6023870c570bae049e',23,NULL,'{"at":"2026-12-31T11:43:49.559000+00:00","kind":"webhook","payload":"401d51b62e354388c2d5fe82d60ef75355438d7aa0813c70d625bfa583c683b3","subjects":"5491b9ab346de97001eb7401a01857a1a0138add2121eb7e1dad299cc18706c3"}','f88f76123e1242f433636a603367efca','3cc661d154b1ddf426e28ab1e2df474a',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(38,'b49787dfcdbbb03b5d65fbe5512374282ef1e4a3103e968e8f6e19d9c49dc9b5','9b47f209d8cfb51f54c97dd2798fff947dcd44f30bea4c79ea54644e1f2c2cd6',NULL,24,NULL,'{"at":"2026-12-31T11:43:49.559000+00:00","kind":"webhook","payload":"e9be7161e82d29cdc0dc37ce6de855193535f894ed678ceb269199b66face9a9","subjects":"e6d6f1bf080f9b63445cf05353052fdd3ae9bf645a9af3b27445245f83982651"}','562a618be6561a49226df0b46c4fc18b','daae6b738ee620bc3e35f95155efa467',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(39,'7c12d4b3b2bd7d60474bdd064e08d42910a4687c6de967ae5875ddb9c7a80d3e','5c1c56c6a3e1d22ab218d468d3d7c7fbd23eaa70594f47de2b6aec016d975e86','9f245820f310e9e057b6c9ebf1e065219c29c93f3bf3ed63a914f2204c412bae',25,NULL,'{"at":"2026-12-31T11:43:49.559000+00:00","kind":"webhook","payload":"30c8268178b0f09f5dd7d1f1d47b0c1a95cd1585d0c55d5e91fdf334a01c8698","subjects":"eff0a7dc476e12e4469d77198a3244a50fe4ac8ec1be17e162b712f53b68640d"}','91e5398144d69ce2ef757e31d8b90243','8544de2090001d5b86ebb68bd168849c',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(40,'e6253baa5820da4d055652a88c3db625169624706ea8705715fea833461d0856','cb8ec96a58d5be8043930f22f92a568bcd8773c4f0ef98e043a19820850634dc',NULL,26,NULL,'{"at":"2026-12-31T11:43:49.559000+00:00","kind":"refund","payload":"b1ad0714c07bb5d997b79d3b1bfc295ed53c17498cba9a044467f6bfeeebefcd","subjects":"3f5c6e09d15b8d02f62f22361210152156fa4e1dcf7bd0e1116881ff2915ff6d"}','f173bdce1de39bb2274dab562b9988d4','89d17c7910b9c0585139783fb6721f74',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(41,'907ecd35651f59d00e0f4cbb3a897477e7fb37375e8c7eb79380418062b0a3dd','ddba83b28c75bc5b78dd2b70d8d91726ced2eb052076ec3d71881abdabd48dc3','eea5d7889c3359e26b55db02858e54c33b53f3a042dc4cc99c437a2a62fc4f36',27,NULL,'{"at":"2026-12-31T11:43:49.559000+00:00","kind":"webhook","payload":"f4275a454b1baee715251af0ff85d0ac82d06275d342eb93fc88bbbac09db44d"}','8d24196f2fbcfe19cb53dfe6c5eb81c0',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(42,'e06fc3c497d3691c9eb4b88e3224b4ae881073d91ac401999dc73995f7294556','0d98238e8522fe4aaf49d86a0d90b8cb68778bcebbd2d56903b54a112bfbc170',NULL,28,NULL,'{"at":"2026-12-31T11:43:49.559000+00:00","kind":"webhook","payload":"b1c36908d064148d59d170987e4ff519450fa1016b31949e24a365e6bfaed38b","row":"4270045dd4dcb88fbeb85e39c41d08a7fd279044ad8105b880a585926c1aa8bc"}','77708359f554251cd43e459dfcebf98d',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(43,'c66d5808f6a38b82c38f48b57b2a076cb97fb52817defcc4afb193ce52fa8ae6','e61d2f22ae7b53810698828dcc53221bed787f2c1325320ed9038473714d5a3c','a3475f08b0c0e32042cdde1a0d76c3fe42b3ae9b00105fe8952c62c86f475865',29,NULL,'{"at":"2026-12-31T11:43:49.559000+00:00","kind":"webhook","payload":"d522b8e629e2d495a1692d9cd496d0ac79081043e8736c24926d518b7e6cc28d","subjects":"2d2e7e1ad725a4c00cbb13bc575d0753d19b7aaaa04b3f3c192333de5868b0d4"}','80ce3f06f61804f4eff3ec4f99dc6a92','880ac29d2ad66d587788b8c8a7cb8181',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(44,'337af0113245d8d6290ff3c33ff0836e956f628c3bb959631cf27ca4bb5db0af','de2334c8d56ad8b1994068fb9a0f5e40a7938b03239dddcc3ad729921a8e6e5d',NULL,30,NULL,'{"at":"2026-12-31T11:43:49.559000+00:00","kind":"webhook","payload":"307b13e86977baa1e98d49814d5d5a821582ffcb231540407afb8f5bd6876884","subjects":"924145c62166aa77e7804db67bc5c9e6077a5aa315c4875d60b9596929bffb88"}','e2de418d1a14e03acaa86be3f7fb1619','0084d9582fc695ab0a096a1d200fcedc',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(45,'ddf225b2caf4991ddb170a8024e90a42285206027bba4ad885998d8691f96860','bbfd8357f41623ebcec75f2867454e3cf592e5794464746e338cf6de5ed83443','f79844385b0af05fd49c0536f72572250255e26b34e8d0e5ffcf27b0c47cf8d1',31,NULL,'{"at":"2026-12-31T11:43:49.559000+00:00","kind":"webhook","payload":"4794c11fb581725899149259bf3aa4d340953d00ffda83e9a88de33926fe5abe","subjects":"aff87708713b066f143c26c8ed750385ed76c8842b45728a20ad1f5aeea916e8"}','a40006e2474c0f939f0c4fd698c4fe10','03a8e5d1db103ccc391bcedec15d018f',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(46,'a1aa76104641206e8671870835bca5e59b94c5856244488a15848be64c4c7dd7','0c46cbb792cec04159dab8a6d31db701837afeb161845a87d53ac56380ade6f0',NULL,32,NULL,'{"at":"2026-12-31T11:43:49.559000+00:00","kind":"webhook","payload":"31c42e132ee5e4ca899b50c9f5c79f4fcaf402b570ee46fde5b76017b36628c9","subjects":"814300c6f9839a2538e11ba2887b5cad3b7900dad20aca9ea22e5e84846212db"}','fc293d15c5cfb47bf464debf880dd87a','36e68babb76da67541895f1753585af5',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(47,'739a76231f7c4498cdb7c62e236705fa78814821c060e40afb17667989338e86','88669fed6b1ead12131bee22bb2abc14b9d587931886ec5a16e37938cf014ef0','3ae2efcd331a821585534f6cdb07e71b461d9d802de7dbcdbe11f9d4e6d84fc6',33,NULL,'{"at":"2026-12-31T11:43:49.559000+00:00","kind":"refund","note":"5c91721b6a39d6d7f478f3db22d2d98931186560f908b1ff3fe6ee37fadcaa07","payload":"7cf3f7cf05439fad6b93111082820835418947c75149ef04b9ac6fa8a4406106","row":"86e298e7ae96eb5c5b0aed1fb2d7974faca6637411b3467796063eadb9d2c271","subjects":"70990515a1049ecf8e239bb6f8aa636ca7760853cbba5772c27bce77316fb4d2"}','7d87b2fa26c18557394e7974299a92c1','e959251c60e23e361cec221313c145eb',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(48,'1b5b6cdb5dc0dd0fc516b0f3fe27e6e992552c1751e3176d514818d6b1ff1982','e69628876ca14dd0bc07ff657e23dc3ccae58ac93463d49eeb00cc8995b7741b',NULL,34,NULL,'{"at":"2026-12-31T11:43:49.559000+00:00","kind":"webhook","payload":"4026c5c21c86bd8c62ba94c36a105ac8fa8e771aa880751a50f19cc34e48c1cc"}','e9cf362d5864869c453e3ee0f2285eab',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(49,'12305e04b1b700ced1468a26380ee5bdb47da09e658228b56bfe56dd91962472','2980a50c95acf963f98a86612e62e1c1d7b299803a3f247a231c50e95553249e','0aa6f1fe908f72011b11dc4c78e3096cf453973ac9bb417320cdc0b9138ec3aa',35,NULL,'{"at":"2026-12-31T11:43:49.559000+00:00","kind":"webhook","payload":"9ba57bff8b2ac93f738846e826931b6b948caaca7702f3fcbac473d55f47c908","subjects":"ce568d97dfe362c33e2e648906a4bb20fddadb6e97db4a80a01d03b3c7589d46"}','82acb7d4feaa63be36bbc6a340a2e591','3516c58110210ef1fb1a816cc52776ba',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(50,'854ac876f2e653586d6e46e3f9f3bc4e3e9b1ea4186d104c9919a958d5a2e45c','320b0357b3e8a6731357b07835cb3729d50bcea3a0656574f023df62ec78dd0c',NULL,36,NULL,'{"at":"2026-12-31T11:43:49.559000+00:00","kind":"webhook","payload":"8b6ca59b27d863e6444cf582f55757d241a1291bef82507221afa5346e53d68f","subjects":"a6eb94bb51c2ad5efef98d3b4a88dfdb91a9ef94cb1aa3dfcd8f27c0e4fbc1c6"}','6f56527c9750b1cc57a3b783fabd9867','76e45d5cbb8b9b4bee6e879beef02aed',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(51,'97ce0043f0033ce78993a146b5fb9de88f9cd2eb4453240e10b4e85d19b5305d','cc7590985ddaa1be0eca6df9a1245bc70d0bb22f784e2e26ec9e91fe03c9f520','344c043d17d493ccb1a1075139cd97915b745c677cb3bedb0d40329c2d47e9e4',37,NULL,'{"at":"2026-12-31T11:43:49.559000+00:00","kind":"webhook","payload":"780e6df82d3a868ff27490b646f8faae1196a9e599712e53dec0cced0dfa89c9","subjects":"8c510b348f9e8e17f86947ef16e38374fca8e0ea32729d90a21c7de46b8e47a6"}','e01828e24bca7f0c0e524e8020e0ad67','4fcfb759e80f8b20ef046cc21189a58b',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(52,'3fa6101b18d3b4b96c1a172f3feafe49c90ad66881428e63f94f342bf55994fe','48a37843bedf98f2e7b6ccedc14af8b466b766eaa37adcc3b5d360c3c50b4a53',NULL,38,NULL,'{"at":"2026-12-31T11:43:49.559000+00:00","kind":"webhook","payload":"ceaf67184e3331a008a75f72886ac2c29b65cc94d316ee9868800d4505239fcb","subjects":"f5c1902973d815acfdf4678e269804cffed58c8864cc2f4690d291f4d3baf356"}','a722966ca014105a7853f96138ba8a42','03addb9edaf498bca032aa98eb3dffba',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(53,'c081e8e454dcf70e5dddb6d3ca388749275f9e228fab1788d0ab19176e8cf72d','b4e35c6890bfc6b852e6396bc4dd3ee98ee066fbf6ba865ba12fa367cd10dae7','28b39385fb573091e7306fd32e8c499f3f7510578abd95aa74d873b019542ed2',39,NULL,'{"at":"2026-12-31T11:43:49.559000+00:00","kind":"webhook","payload":"09394e18fca2c09355ef24016b676f1dc32b155ec4a87b6d32457b25b64f3983"}','902e7679a430807ed0a6f3e01e1c863a',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(54,'1eb908952573955615995f7aa29d8d4d84ea53ca30b0694c93bd43d5fc67b827','8d875aaf7e53e23f0e407ddf7b7de9ac5c91e5fdc05b677420bded79e1539424',NULL,40,NULL,'{"at":"2026-12-31T11:43:49.559000+00:00","kind":"webhook","payload":"af529b4c34bfd6380152947a3f8962f35e2a24f7d6c8730deedbce358160893a","row":"131d23f5556be16019a6d5ddcabf33c183b2f5f9c3d6b7dad376ccc632fc380e","subjects":"d59aae89d1bcd6a362ad4aa592097f922854e636950253ffd1ad259b8d534dc4"}','45c1e96698484575ebd24ec521b6b6ee','53d91bf524d7396aabed425b39876031',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(55,'09d0e4a92a8a2bc9bea75ae60222cb49d96425373f58fecd46a24da55ce74c60','d068d7833caa30b79833ecda4792c78598bcc99fb8b7c32f41e007165160666d','ead79ef6158eb5f54fde88c066e6fb135acb0f88dd3dd00144fc9323e6a9272b',41,NULL,'{"at":"2026-12-31T11:43:49.559000+00:00","kind":"webhook","payload":"299d8d6800129e84819019c33128de5fead1a51611af1a799912ab6b09b5a4c5","row":"364217dbe61994ea2dae1418badec6b05466b2d1090f55c50a12c27241f5daed","subjects":"53e79a02d7ea8e41fbe59f5325f0a1178d54040c51feecc2174754e9c5551f97"}','d556be0c131e2bb950e610893f996710','0c508c06a4b6d63c156cff7e243b3316',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(56,'e11609f89cc6b62102e8c1a487408595fdc56857976e1aaff56fccdd1fa57633','75b18bdc1cfb4404a0bc3cbd5a0405a355d34bb79e316530fb73cb2ec72ad7be',NULL,42,NULL,'{"at":"2026-12-31T11:43:49.559000+00:00","kind":"webhook","payload":"b95f539924e2f88c11806ae35fd5ad8da3d0666bb1a4443fab01eaf3a96842ed","row":"55ec818fbb8cf7e2f8ed0193316aef238c73ed417546bef18d3819f990b99e04","subjects":"ebbff73f031d382ead75fcdf5ddb7cfc6f57c4931d9b59c2a1bae6badb2d80c9"}','81c6d917ebc83d8d74751dbfb519da2b','07c36eec95c8e34d18a7bfa22d2bb1b6',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(57,'34cda7373ffb4f471028a441f0e798ef15d1b3a57db575b3ded74d79803c4c59','393caf912dd9a4cf85b39571106e85c395f31cd8e54c2bf106374fdd33a35520','16ba1f6b2cb5a859df26a9e8b0135a9c947b4e3f30604a73ac7575b2119777a7',43,NULL,'{"at":"2026-12-31T11:43:49.559000+00:00","kind":"webhook","payload":"95b9b6d0e4615d8e2fdaf9d67efbfed3f942d8c9d32b8754031053d8623fa150","row":"d088d2d02f5dd07970ca11a511bb2618aee908c1b7cacc51723ae31c30884184","subjects":"b62b1e908c7777d00b7808cda538071a19686dce52dc83caf9cf80be668f829c"}','a3efd509a674492f6d9bc69333a64282','4811127f80ef5e195463c1a830e66a6f',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(58,'4afeab4485c60650feb7ac1915525b00e997392e938ad6e80ff9d191933757d2','db8a9adae68fc808632d82b5765fd836214eec14b39acfc4d48e129eef6412b5',NULL,44,NULL,'{"at":"2026-12-31T11:43:49.559000+00:00","kind":"webhook","payload":"2a7b8f64c0df3d7a13d866c49cbc9b2da6ea92025087ef0180dc53057337f806","row":"cb73afd64fbc2b1750afc6d9b65c338e647daebabee1de6b803d6b3713f20fa8"}','9c3c38c7bd0e1f5b0bfee66ae388edfc',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(59,'7ed2d6e7974eda8caf0360ead966101d8ae1fb63cc4a0e392011a288a73762a8','601468fa48f85acf7dfcc918c3d1497bae33ce6739f32c8260ae0402a7edc274','9fde2dfe080b5c6b624733de06c3dcb0e6ee3202172f201a1bfbe888f8b1c868',45,NULL,'{"at":"2026-12-31T11:43:50.738000+00:00","kind":"webhook","payload":"7483ded23ab84dbfbb7dbf1dbb8b01f74afa307d54592e137c3a172e0e5e7e83"}','f1227e32c92e6f101a5ca19323063e09',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(60,'8ec3a5c62d334b3ee7ecdfb82de722ffdda379aab435468015e351c0493da9d5','ac72486c9ba20eb03df48890ef4cfd64d889b92f46a109875515a6cd229f80e7',NULL,46,NULL,'{"at":"2026-12-31T11:43:50.738000+00:00","kind":"webhook","payload":"d9249a570a9b22b17a1b4f7ae8130d903af48bb241abf91d6f53cb6f5ca525ba"}','83f98ae6acf69ee2cd9a95709b4aa7c5',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(61,'1959c19df7aaf689627cc55e32fa26b70d1a7c95210e71a963f3e9de416aeb1a','680ffdf19cd120238d735e73cbd9994b469b4ab80790e35cd95e72e1ea870092','aa6368dba042865217728bdfb4e743f6b403f60f1124769763889b05a7f35ce3',47,NULL,'{"at":"2026-12-31T11:43:50.738000+00:00","kind":"webhook","payload":"4b7a2098cf1bfbc54fc8e069a95fbca8cf9609c543c033df0f622c57d7e4d170"}','d20a9e976f2f432c80bc5d6e0ca25f23',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(62,'694ea686fb530c04bf1341b077b311c1a7dbfe464b6d6e2cf5f7af89812d22ea','6a3e3eada9693b25ac6a7e4031e0443708ff8a1ba068ec877ee88e770799a3c4',NULL,48,NULL,'{"at":"2026-12-31T11:43:50.738000+00:00","kind":"webhook","payload":"f63abafe42e08a0bd052c6598dee49730d7afe63e105939a4e9a01707b26f1e2","row":"2edc2d6b873eab6ab7b6d9430391090dea5df4c7aa52ec37845756ba63eea963"}','97bfd228c03dc8f1e93dd8ee19efdb8b',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(63,'211cba9b5605d6d196bfde5f7116a9a4e1e902e41fac4d55a9a6bd37595bbe31','e0da1b9dc73e0b5c3d9ab59844114797221548a0c45d7d1c612f8f6b2dbb81e8','b39d8f143a394b1d127320d30a96cf6c64fffe32afb2b8ea4bfb4b7051cd7bf5',49,NULL,'{"at":"2026-12-31T11:43:51.599000+00:00","kind":"webhook","payload":"a36e9babac2e506c72118d35821029c1ddc334a5e2d1ec569e16cc60bfbd50bf"}','2f8494a6e4c51df250ee13b861e9d83b',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(64,'ad68d4c7e379a974862ec42e44cdbeec8c0669cb83e5c2e1429c97e5756fe4fd','c009bcc648b131c523fd64b2f8a33a6f7494d66a16a96695c7a9c6e24b5270d8',NULL,50,NULL,'{"at":"2026-12-31T11:43:51.599000+00:00","kind":"webhook","note":"3c941ba713989edf58ca08bd739b1b6503dec1a813d15b8a57246ce9e94e8202","payload":"d0e20f454897fe8dd2848af45d3fb73f809265c9f6ff357186702661da7936a2","row":"1f691c51db50f88d33489db2d10d7c9fd61065663aeb3c5642f9d1d384e22a62"}','72513f8e5ad0541e81cfe70acaf082f7',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(65,'759419c41bb133d3fe569e49f3f913049ef55ede7f835105d0087ade65454bc4','a9cdb65957a24f47450ac3c577b6ead6a2d0b1c5beacdd5f98b51c7d199ccd32','ee04cf46b362c4f4b1a398f7563ba0b8856e33867ba8f1aeb8ebd539bfe43739',51,NULL,'{"at":"2026-12-31T11:43:51.599000+00:00","kind":"webhook","payload":"47144cb4e9b95779aeb32f76aea7bcd61616d82edbab72c6c4c35e6daedf5547"}','0549040eeaf264d94ae3eb975f635629',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(66,'24f3870d426e14c04ea9b50896d4abc7b8f03407d523f99e43517d8f88021f57','4521e155cd6a1cbe27385dab19c551d6724b6148e4d221ee75d153976c40e628',NULL,52,NULL,'{"at":"2026-12-31T11:43:51.599000+00:00","kind":"webhook","payload":"03d551fae740fa5d9fdca2f1da21b9ed4f730921f4f7850907297c5274dc0ab8"}','bb89ab960297234816fffedf10670e8c',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(67,'6d67bd2cefa166964b8dac76e2771f54fd84102315352f2ccc354f2934dd3541','8823542702aa97d9d83ef9a7a8f64dc49f04dee40a27dbb8b0bd9b9d0e06fc0c','b9074b4ec213097c9eced1ce280992471b38e8c98496bb9d17bc3b89960136a8',53,NULL,'{"at":"2026-12-31T11:43:51.599000+00:00","kind":"webhook","payload":"5eafd0fe1b72e86a70fdadbab811fadd61c20bd34bc91fcf1a2e175ae0b35560"}','080809c1f42d684a257683fe9a972a64',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(68,'410f6bc112b3d9baa077c37fd003b213e3dca2567ac56715d23eb23ed42fee63','91e9d2505423c606aec2c8bd82be1f56696a2cd665235086c89fed4d7a10004d',NULL,54,NULL,'{"at":"2026-12-31T11:43:51.599000+00:00","kind":"webhook","payload":"5d11aff8d1da05e4e326cbe2f451a3215f6d30a90cc0c02b6c1cbbd97db29124","row":"5cfcd568d61e124f9173a4e0286a0284e8a8e9596b711591effbcf144f2efac5"}','9b693d32bee4f9de1af014df7aa8f98e',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(69,'e5cffbade54f8a99e77f0f328330537e7dad855ee3899e1d957fb12306b2a18d','09fb51b9ae550d3b076839d853241d702c8a4b08f4d4c78052e0e672e90d8dcd','45e412e22b1fc69c059044b19c56dba642570fd4381a1bf438534e15026112f8',55,NULL,'{"after":["jkyjuxiwxyhia33nioylwqb7"],"at":"2026-12-31T11:43:53.352000+00:00","kind":"webhook","payload":"5afd3c35787a9b81391f8a405c3e4fa96db7d050bb14c182ffd561e3e2b9da16"}','4cd83753bc60060f062147b73bb6595a',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(70,'ba078583db961aac57b0f3d6b023bcdea31ed390b559e41fc1586bdffa222152','cb796a987e197b6cfecbdd5fa64aceb275a9fd91e33380fa6181d1512f2b547c',NULL,56,NULL,'{"at":"2026-12-31T11:43:53.352000+00:00","kind":"webhook","payload":"09d42551f6c97b8702f3ce60bf1301eb4f12fc9d3590bc03fc2b8ce936d0e5f7"}','d811c77e951acf007fa1040c8cd0ef59',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(71,'41e708ab4a91c15af31fb4f666be22f6b7e14bdb9a55e2649a116a715c6cf528','786705474165c8f89b01c0289de5cb19fe67e6faa20fe19ce68e235a08e4f834','45a76a24e4173706e492d6efeef6d885abfec624d7d20deac2cbe8408ecb3b0b',57,NULL,'{"at":"2026-12-31T11:43:53.352000+00:00","kind":"webhook","payload":"d741339ca42ce03c543b478e3dc1c57664034cb8d8ecfd72d6598abf180f1b3a"}','6aa962d8e83fe6ec2c625aa18ac617bd',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(72,'fd017ab2e3a0a135c9bdb208f24f22905a30be2a0abd11e641585f7040d5ebfb','0dc497599d47783169d1e403c0d06b71af2a1b325da22e7d58e9882f5481a513',NULL,58,NULL,'{"at":"2026-12-31T11:43:53.352000+00:00","kind":"webhook","payload":"76f6d246b6a397244c22e9537f7b80a648b944d6deb448e145aafca81ca25672"}','8de3adbd84311159031101ff62218674',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(73,'3910a291ece8e2e51ac67b68860f0b3f2a17c42dd8d37678c0bda0d00821b5e0','8f8a7c9bc1b068a9d7512d8ae196ea00bbe9f9ebce6c28e92f3d3b3adc5989dd','1be16e824844b886a5068115125982fea1b54b24c41f61b31737c915d36be3d7',NULL,16,'{"at":"2026-12-31T11:43:53.352000+00:00"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(74,'907b87ac88d48a074f23e6acd8fe8ef94e3da96414b9a89d3cd51b8ee339ee61','38d17cf4534f71c40ccd88eef490e114020137e63afd765f220ca44fd74af5aa',NULL,59,NULL,'{"at":"2026-12-31T11:43:53.352000+00:00","kind":"webhook","payload":"bc4e3169e7f65d0905ca18e5b565be371673fc5c627c440a99ffd3df9b5314ad","subjects":"f6491923e62274344b3e0b3192af95ff1562a3526123c2441bc30b798db1f06a"}','82df7ac1586eae9874f8622108d87121','f9c9e84264d968af39e53d91f345f490',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(75,'0de0e07312b38b56e40746028ed39d812d17b8fa080b62272bb8112d9d71b932','e70fcd216d3028e277344b8278198be2a9106ab18030d9448593cddbf7d7dad8','759dc632e98125d1c9e7cbd58ed80468d7be63c4623472eb80d12df8a21593e9',60,NULL,'{"at":"2026-12-31T11:43:53.352000+00:00","kind":"webhook","note":"9abc4c3a17a54bd4cf2d6336cb9e110f69e9633e96627122f30ef4b0fc2ca6b5","payload":"b4cc6e9f67d3adab7194fce02420c6022f8d110623cdc79b8af6035ec86dce88","subjects":"bb7fe51889e3e9740df6d74a44715463cd4af371bd299ac18e017fd32f1bc356"}','bb8d1b8219c13a0449b4ecb06307b4b2','e4655bc6ffd275df86d087d6f257165b',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(76,'3316cc4f531c38dbdf0058806eb232c2dcbe2e69717269bf0c609bd9b8f8c11f','e37c5163dddb1bbf1c94ff4059cc5780eff31f58ca6b830d7bd75b9af2486af9',NULL,61,NULL,'{"at":"2026-12-31T11:43:53.352000+00:00","kind":"webhook","payload":"5f9fdd09ec3c50574299e5e6d6593204c95f43b6762e3fe0f95820fd00b8c72d","subjects":"9befbeb39ed7f572e9bac0718276922beb76b964eba77462fd8403a535889dfb"}','c743299eb64c48c87777ed5caa8d6556','7c0dace1983952dc6d88e930053da18d',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(77,'742faa46476ffa632afcfd8e9b7f3f7c2f0d5f8ee7dbbc0a034ccba6f76f67e0','8ac273379c0d210a8c836ae24f9056dd7f48cd5e421d4b97a9902499de739e92','dfd7b760c0925384ded8bfdff896879b83b2d9d93f8d2b9b1134555f73932464',62,NULL,'{"at":"2026-12-31T11:43:53.352000+00:00","kind":"webhook","payload":"f2b49a94e13aa29dd3aa06aefc2ccfdafcbb0d9d697149f5b2c5f080943bf8d5"}','df340669868c0e2476dde9bebf96f484',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(78,'81d7b11a5c76ebfc2fc7084d36043f49540db32a175bcf30272fb70f4ebca505','f45f3a4d81ddc93862fe907528ab92944acc3387fe73c1fbfd18a0aa575586d1',NULL,63,NULL,'{"at":"2026-12-31T11:43:53.352000+00:00","kind":"webhook","note":"293d7b5271b672c05103aba7779d65da0429931c213bf6a3c00a48b130e96670","payload":"12bb9316de161ee3db54f4ef9ca5c7cff20f5c0aa7b22d587a3f90a73d7ad80b"}','38b254081989d1fdaec8ad507a807990',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(79,'3b4fb94468a5e8c7e90e6da57e98c83310615586d9760c5339055be73aa79e19','07c5d44113eb3a5fcdd62c05bfb4fd72f027f714fd7968c2d3ba0f7909c0665c','1f8a61c9ebda31021121a7d3c1a1aa296f89f2abd86ffab91031cf2d302c2c94',NULL,17,'{"at":"2026-12-31T11:43:53.352000+00:00"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(80,'d59c01080ecaf64e8694bc576d35eb14ba4d4733cb466c3fb3cf457d3c807947','2257b24ce51309be115bc06050d3af4aa0aa40b09296783ec51e5b5ece02dd77',NULL,64,NULL,'{"at":"2026-12-31T11:43:53.352000+00:00","kind":"webhook","payload":"f13c704a7a8c702e3ce58fe304e6245b04eda896e2e9905def51139edf3b4670"}','02c93ed1984f66c2a0a88423390ba2c6',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(81,'e7c4bcfab748b5339d4609ec6cc3139f75ba57da23eb01299c76d76be4d95979','66c8caa989c673a9faa422af573d4e02492c01e52e0e35711e79ce228d845152','8890155d5636b527f29d424054807bf7f2d198d00658612cc43c327f7c73744c',65,NULL,'{"at":"2026-12-31T11:43:53.352000+00:00","kind":"webhook","payload":"814ec66bd0140c0e1c75be7ded221fd80631cfd59accd84468c2db3c2a636aa3"}','fd578f3be6107a231b8535ad691fcf76',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(82,'e1f2bf9db96132b96d50eb81f4d8f39ccc0a304fcfb9d7040714d51f2cc976bf','db8032b13a0004461df22edf7c6425d393f6d7919257f0a8a52129cac8553775',NULL,66,NULL,'{"at":"2026-12-31T11:43:53.352000+00:00","kind":"webhook","payload":"cae13e349ab47f437338ff81fe2ad71fa1aaecbe567ce7d075bd3bca892c73b0"}','d5479ba360172dcf463160ed9cfb9a89',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(83,'94a7b53b39d59ba876f9e472ea1f2111392a28f8937cf7e49225526e07b03c21','6c91d62533784a294cda6b408a4b703ef90d63fe8dfc3ccb2e578bb36a128319','e4c3b429e0e6076c3f37656ba899f262cf0787fcc6227d5968cb6efb27411aee',NULL,18,'{"at":"2026-12-31T11:43:53.352000+00:00"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(84,'55168cbc60133f79b0e30bf7a4ad0df2199da649b5e6229b190e673c266fea63','75206d77b1425c7a2cd810d1d6ba19a0fef5748e48c5c15f02e2531a13ca0257',NULL,67,NULL,'{"at":"2026-12-31T11:43:53.352000+00:00","kind":"refund","payload":"1ffa3c089969f302b31a0dcae513d03a628b89ea125e8d22c7722568f262f211","subjects":"98259d686921e11eb794a1ba643eb34321871761628cc9ec8df27d16f72759ec"}','8286723ab02639f511f435152faac17d','97013b676aaed294033b83270a67eec1',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(85,'8318bfbc3a958d61e4142f8778520625ff86f77993177d4dcf409e6f38e0d767','326fdad14e194b251ac8e30a2aaae3e56cfb60297f78183371f905ce4df05ec5','a14994a3c39a152d8b63e9c5484b76ac94efed2bdb98233a026a76d1d079c1ed',68,NULL,'{"at":"2026-12-31T11:43:53.352000+00:00","kind":"webhook","payload":"9c4a5ca0b04ab767fdda8c590019dacdd36474030a23e8e1f6456580cface6c4"}','4138115f7b15c62cee926bfda367e6c8',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(86,'c00661d63493c19182dc7f434108527af100faae4af459373927f74c01616203','a1bd7881ac168a1b3aada41047c1137d369989a1f298ffdc587ad0f781cc9a84',NULL,69,NULL,'{"at":"2026-12-31T11:43:53.352000+00:00","kind":"webhook","payload":"fe31ef38efc02bf1eaa8f361f10c4c9af72a2e0a005e2d7c699f51dce67a72fb"}','86f0f543b0054cbbb513697fc13b1b74',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(87,'abe755b1125391340ed372d49d5033acb42318b795a51c0f157df88ec961946b','af43230fc7840c7ad9c6c41d542eedebd8b5b8b4bb1296081115634111f5dfa1','8e78344747c6f0e9d7d7a65db6b6f8390f7d4e0c947ba1aedf2c3c71a59fec05',70,NULL,'{"at":"2026-12-31T11:43:53.352000+00:00","kind":"webhook","payload":"5ed7f6ab4948f8798f519a1e0676e6f1963d953682be5bdeb01a047d880d1fae"}','db2d6f3d57e70c20d3d8dc71a6b05249',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(88,'fcc53fda8a04d77ef7b00018e0f7b4be6a91f565a00dd21cded13a348c1d4c0c','84f0cfe04f6a4bf84b44609e2a3059aac9a2a041b73f1f40e16ddc60d6a926d4',NULL,71,NULL,'{"at":"2026-12-31T11:43:53.352000+00:00","kind":"webhook","payload":"d5cbf103f44d16257d0530878b1633ceccc17a14941580d27ce4de09605b44bc"}','358dbf754761c53db263acdd1c7640f9',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(89,'e6a78dd2162cebd9f957fb495f4caa38783c98b6a3f4c9a2682abed467562bea','ae687b53c65bcb7f17bcf9f1c8b50cf184dca78764f26eea9b3c34aa698c2943','e8d7e24f3a1df9eb3415bce405a5ee3f346688d69ccb1f1c0e024eeda8290f3d',72,NULL,'{"at":"2026-12-31T11:43:53.352000+00:00","kind":"webhook","payload":"90bebe1c6d124213c5203a8b6fde96678b84fd76bd3904831bfac3750af0e11d"}','e1ca1933eda5a9c24b12479bb5966c1b',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(90,'035d3141b5fc9d60bf3823075f54a6bd361aaea1549e15270e4f351bfff39380','2bd86c97ea91b442ea285f05ed4b424595e40823d5dfa0ff66a2e5bcce7ee83a',NULL,73,NULL,'{"at":"2026-12-31T11:43:53.352000+00:00","kind":"webhook","payload":"1cfc45d81c7c230259f2f99a10ab204a070643ddc972e7bbadf1f2cb8dd49032"}','a4eef851e52f98e520a0b7fea4210f15',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(91,'0ff11ff7e7c6b512212f29395cfcaa7ca0f42b15ddadf06c9dfe64e0fd376a04','66d76cd434e6b7a57fc40d27e0dc673cafa5a35d82d247c53245d13c625bf87e','bba8398e40575f6b85023f585589251d1028b1238557c8ed0a10ee8f93d72c58',74,NULL,'{"at":"2026-12-31T11:43:53.352000+00:00","kind":"webhook","payload":"4d352edd0e1d67a9c83e1757b6d3dba7efdd1eaaae1f8a3f1fc07600ac9d1842"}','23aeed43bfb51805cfd2cff8c56aa8ca',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(92,'db9d1ef3085bd182b7e21fa78e27cc49545b3e37dab2a7a0a8aa7bfa6fb236e2','434b9e972540010ce3d2e63f129837fe0c124d31229a57b629da6ea09aa7a47c',NULL,75,NULL,'{"at":"2026-12-31T11:43:53.352000+00:00","kind":"webhook","payload":"b88b02d425aecd12fc79d88f5993ea1adb9adae64ac284fb65bf6c2a1d32c981","subjects":"9792e832ce02187e8913a85edabe4227b89a46d89ee50ebcae9add7f93637a5f"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(93,'f259cd19cade81ae60e88f22fc83d984d310deb09f256feaea94158570a73a16','7c9abb82af7b2731d3cffa150bb94e822c3f3bacfe56dbd8e758fd8a618f36e2','7a23748040291fb2f550d7e48ecbf4c55f0cb7a08ece35d490225d2dcd90154b',76,NULL,'{"at":"2026-12-31T11:43:53.352000+00:00","kind":"webhook","payload":"acb6bb248decb88bfc59d9ab31d43f2301875f2830aff12b1bb564f67b9a05b7"}','ffbbe66ce36492926b5a4c67f0e738ac',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(94,'9d0dfa2c67b94511181aedebafb2560601f79edc84bcf9b29f48208a92bad09c','dc42168d5534ade943709a6cadd33dba8bb40451c142a9125d21c00dda737688',NULL,77,NULL,'{"at":"2026-12-31T11:43:53.352000+00:00","kind":"webhook","payload":"e19345372ae4f6ae41dfcdf6acff0adbe3549088c2120e8be2197db2121abead"}','bf602cebc78f09f705243426738c5193',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(95,'bd7883d9d4e8f562931ae29634226fae0b15a80b6c5aae59e07352dc74ef8aab','7bdb0989d83186eab6545e806c99e84fab03fcefa70862091c08d7430c121e9a','3d4d85774ede5ca06458997a94ea6c66d2d30d4e905fb371e7bc780367bbf8e6',78,NULL,'{"at":"2026-12-31T11:43:53.352000+00:00","kind":"email","payload":"c0876998cfe39e36f3b13ce7ad9c44dd40f939f537d527d568e2e01b8fd387c7"}','318a8bea580dd19adbeafc9e17cd3899',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(96,'824672cc69963939768e7dbf0b8a6e2a63944abb90e287e75ee86b3cae4dcc9a','02d89d58784b0ac3ab72f49a04797886257053dcedb9c2699341b8d0c536ee69',NULL,79,NULL,'{"at":"2026-12-31T11:43:53.352000+00:00","kind":"webhook","payload":"8c5da270173952437355d6d58e3e33dde3b4383f2fb20783d563fd19881716a5","subjects":"8433a80c3bda235e985216acf392ac23165a5b97036af67addf439745110e86b"}','ba22b383c9d31ca9a64e051112664e83','4272a395c6b13defd2a7b11a92154a0e',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(97,'bb8c3aef7283ea366fb35feb961a74b5033e04e80f84a59a8153cced826f6d76','b930ce7b1141599d32c058a60bf280035601974f007fd2e74bf33459b0ec50bd','c38a9d8bdb806e65748d1853e05f90f972e403dd82d5e03eabdf9255fecb92f9',80,NULL,'{"at":"2026-12-31T11:43:53.352000+00:00","kind":"tool_call","payload":"58016f94a6a0840981a62b90d434a94dff396d86ede1c98af93c268517dea8c0"}','ed507cd9ec5d115def3ec4f97c8c3946',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(98,'06baf2afd4016c595c8644d00d37807b8c7ec2349abb64b8d92c02451e8e6e0d','e672c4e7cbbb596bcf7877494f296ca4b6fa5a51b4dcdfebfedf3b847396d220',NULL,81,NULL,'{"at":"2026-12-31T11:43:53.352000+00:00","kind":"tool_call","payload":"f6076a69a7b1ac91f58f69b7a52510c8f24938227d00905dff41fe07ca3b114d"}','f603c86a224bf445fcf58f1bba5dc0a8',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(99,'271545abd9ea4882052ef1bc46d70476d0a19b7d0ed158b8f9b050936ddb5403','27bd2f16efcf9be99d2d4ee2830aa047faf028d773c2a0c7bf3075714b2e95e2','136928b5b528abb777b54d29b733bd4ae481fcc6c677dd44d698fe670a8ff820',82,NULL,'{"after":["jkyjuxiwxyhia33nioylwqb7"],"at":"2026-12-31T11:43:53.352000+00:00","kind":"webhook","note":"d8080a15969c2bda1360454586591df59448e0ae4dfe6f82e920bf679628ccc8","payload":"b20f905122348ef9da3771c31cc4648feba490cdf83a77a56b60c8d4e0c5d0b4","row":"c42887b711036ac56c4a4cc7a101afeb880ec5e3bf8556290d896f30ecea4006"}','5470821eb0a9f5ef653097c637af9731',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(100,'43fde7fd9ccd61b9fcb5e7b1845ec484917ed583af58a4848f14a50326fd2f90','96afa732ede58b1e81fc5212e65e0e12f0686bf54308d54b20b330baceca2c4d',NULL,83,NULL,'{"at":"2026-12-31T11:43:53.352000+00:00","kind":"webhook","payload":"0c51d1a120e7b31568a179db3ec084596ef02e9d3ad3563f8b49f63e12ec2935"}','acfa1a94fc6575af9e2254dccfa376c7',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(101,'40253c6233f5dbb884ce74d33264ca9e51338c732d49d16ab464ae057806cda6','2acbc8228d3921dafe8f3f86f1dbd908a8283386dd50c3b84ccf5a6d1662d1f6','9431252874f2f8340c69565f0e3aab31142799f4cdd285795770c99c277e3a13',84,NULL,'{"at":"2026-12-31T11:43:53.352000+00:00","kind":"webhook","note":"485335a249112ddb150bfbdb0c59980b059d2b083ec53153f1c77dbb412ea052","payload":"90bf30509bab481865e9c6a6909d3cd37721a881bc81e4f054b7909802a8936b","row":"5d41c96607e529e7af581e68a02b7dae67dfda3876f78654786a2635907d0f2f"}','ecd4eab324637358cdb3c98bfda9b309',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(102,'549b82816905a9d9de556e9725c2f92b158505ca1227ad14bfe9115119d9731d','187a2ae49743afb1dfe0e57961d5687fd532f6e5caffbe9ce42ceafdba0190ba',NULL,85,NULL,'{"at":"2026-12-31T11:43:53.352000+00:00","kind":"webhook","payload":"81c94a8ae1c3c8e3484172729bc7afa7b495f8ad03de85921a2e5ca816ada574"}','1174cb5a019bd2e126d0c1e59cd482f0',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(103,'ce73e7f1ac2ef58578d7197663b8ea99af6ca4a27cbf3b71eb11f96e4d24eab1','e771b753def201f0a6c50cb84b0fbe96c9af359b953834821e004752677712bc','504073916119c0446d9b0a895b5166d30c18d1d08e2bc4ac2fd38bd4d2f5ede9',86,NULL,'{"at":"2026-12-31T11:43:53.352000+00:00","kind":"webhook","note":"cf61f79198d5f148f6334bb08b5cdcbdcf37d9f568c8043d58802540a04aa875","payload":"981a8259ad863d7ff8817388250b1085ef5df2fe7b5039b316968650d82d64b5"}','af76c68cd2d29789c33c4168a192973f',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(104,'4ff8b5e9a509109e13f4162af2e0674023cc3b00cdc24388b6ee941c532d7d91','8fd6425eb45a06f819e870af4725739ca6908399e31d9a5aa7012a82d3ecc3df',NULL,87,NULL,'{"at":"2026-12-31T11:43:53.352000+00:00","kind":"webhook","note":"c67b930b7873e7fea452aaebc057c61f30801fa710cff9a3dae26fa0f7ea73bb","payload":"b60cb67926f1db786900d5c20e0dfa900cf5e5d6fc9f3b8b4dee9ad39c2c4bb8","row":"bd1b252f5e6e846e3ec7f9a00632154a9ed56f3a155748b9e8fb47ea147162b9"}','91f08f28bc1bdb1e50d22c909371914e',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(105,'836b4c97f36f848da9026e37e12fb857060b995d8ad4b8d2c82d097f2bfd949c','8f1bcda396c240760267c0a9cf22f9ff8446b8dcd7842fad44bc95061f0e15fb','8ddb147a0239e93aa8d32e282ffabdbf2cf3b553d90ad75f3e94bebb2d35bca4',88,NULL,'{"at":"2026-12-31T11:43:53.352000+00:00","kind":"refund","payload":"7ecb7c1bcea363dee8a7b9e8420b45f6b42bcaf94522a9d062956a24b351f8c5","subjects":"1a833d3994f82a8976b61c44536dbd9e1a6f62a26acb179c98de774e0f9d07e4"}','be05e6b151047e477bd4e4801826c5ed','885d98d07daa91c67e4a61068b0e97b0',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(106,'6c87766a1a32b487535ba65782cf657dc962c0ca8d8ba5776949d8d38a54afe8','53345b63170270b977cad32bade7b04124f5b86b37051726324aa19088e46417',NULL,89,NULL,'{"at":"2026-12-31T11:43:53.352000+00:00","kind":"webhook","payload":"9deec2dc5e93b3a349653dd6e9f98699f0a829fe39457db7ad16346f8bc3165f"}','7a35370db39c5bb170b43b5d35ccd4b8',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(107,'c0eb501d2470d57db956120244df2585f80f7ea0a567c12e80a95ca73f4c89d6','bc940f63815e5756268cbe7b2468eaa52e7890e559cda7f13e3949e64ac9121e','3fb92a2b0b18de412fee567096ecfacd611372c1aae5908b121e0a533fa4c2e6',90,NULL,'{"at":"2026-12-31T11:43:53.352000+00:00","kind":"webhook","payload":"1c165fb00d68ce6ec259358e48e8f29bfda235e28f7b6605e23d66472158d82c"}','1af775eb0bd81596ca31625d51d4eb56',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(108,'c5ad27861f8ef2acc7da55a3dd703a3d3b36de28f1019a3b6935e21f60f9b042','f87963d82438338859753a5da73ca564b1358298e8e9424d7877b9f2926274ea',NULL,91,NULL,'{"at":"2026-12-31T11:43:53.352000+00:00","kind":"webhook","payload":"1aa23ff49d3577c7539b5c7ab70715740ac74f9aa789b48ad4e58dce07b4653d"}','2d3083e5083e92f96e8a37bc582ef2b8',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(109,'153001ca42e4f14ff15144154037ea9573ac16732a580480ee3382d2bd0e1302','138cd6dee109f6fff6607e016cc8bf062066d3dd7fead9afa21fb5d0dff97c85','34440e0a53ecc5916dbf06b17f25d28768b6d175967777fe3c2e1373d7f5bf2b',92,NULL,'{"at":"2026-12-31T11:43:53.352000+00:00","kind":"webhook","payload":"55b63d43c69ffe414c9f42d41a0b9cfce7a1eb8cda2eae8fd90f1e1efceceb2e"}','6307172c5b55f8b4435f24f1231494c9',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(110,'7230bcc4b826fa681a18c599f9c85a2e0d610fecd6fda1439f8b709c7e1943c7','d33504da0adb1641ba173779ccc12deb9e8bad50244197df4cc0ebf56cb21bba',NULL,93,NULL,'{"at":"2026-12-31T11:43:53.352000+00:00","kind":"webhook","payload":"4c1c96c0ba51826b60e800634d1d5d35bf1da56655b68e5e787796ecfbf64831"}','abf030ef952faad230a279fc09a80964',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(111,'9504132fb97a1d0c494b4091227428e09aa5fcdb9083a43d105df3fb6e6f2763','ba93577a0f20979a0ac6ecaab46cb19147f343d99b4bb98c682bce046f52b3b6','f3d11e2fd526f6c0d0f041682fc33f21ada887b03db92e857b2be7a93db0c727',94,NULL,'{"at":"2026-12-31T11:43:53.352000+00:00","kind":"webhook","payload":"4073dfa3c560be6b259e2258c4f1d716959863558002bddc711325ab6f67a676"}','89e8d4bc1e06ca1f98d0f205cc77d2e0',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(112,'2b14e36db2aac940628027b97c3fe1868eff5f363abf21137c0db0b9b0631153','458966ac6e22bffa4a11e9145f2a5d309d71d8f45d148a2b37243e62a149aaeb',NULL,95,NULL,'{"at":"2026-12-31T11:43:53.352000+00:00","kind":"webhook","note":"0252b26052f1c1cb9c39f1338a0543250b9c00cd39a1ee5234238ab3d2bba8a0","payload":"541e105f4f6f432d256a8c2a864a310427287768e9a94a30a7e3fca040e21b97","row":"b260604702cc9cbb826f5853e5acf413c31c6e378e2be3b355a2d6583749b81d"}','be18fb57fa42ca52f1431847ef6fc1f4',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(113,'2e1853e284785a03d8898f8bd64af14fa555cfca407715b5105447ec38e38a20','77a976e1394121a842a1c07b8ac7e13971e7471da53f4e9fa1121f6f8d902f78','9f8eeec690db590e6f9d5e517e4cfda7f1edc9e470660036092a8bb7466993e1',96,NULL,'{"at":"2026-12-31T11:43:53.352000+00:00","kind":"webhook","payload":"f1a93a024e70f48b512e23ffdf83569cd7df3aabde76691a303f79437f1d24fd","subjects":"df612ad7ab0b0efc131922706f5faa37fd9024b15d168e97ffb1e58277a5cb5c"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(114,'399181d52550d2efc5458aceaf09a6e174aece19b09977331413f9bfffcae5bf','d156db7c048f55beacdfa25f2c92dec2e3601534ede135ca281f2134e318319f',NULL,97,NULL,'{"at":"2026-12-31T11:43:53.352000+00:00","kind":"webhook","payload":"fcc7cb99d266b1b1ac80ec8f9743d287b31ae3438aef4e15f4de6bca1796cb74","row":"958305aa39b17806f1c490a310b335d7ec44ab6f6bda641be8cac30467e71b94"}','e2629c63eb422fccdec323b40d378269',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(115,'4b7368e2b18024dbbe8a92d140b633d0306941338ba5f69702ddbb0e1d89c357','5556b085505c3b77193122cf6098713f6981a9faab2f0a289cf3ddb4174ce71d','3e3628d467e9e4e8295c275710bfc4647b4fa58d8a887b76731b077d9dc11ea9',98,NULL,'{"at":"2026-12-31T11:43:53.352000+00:00","kind":"webhook","payload":"24cea2227f94b68dbe7dc3b41626f38ca5ac22dfcde4d7a61092a752715f1e8a"}','6c4e40b77490d3d1ee68fcae91178c2b',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(116,'5b319ec1f0626bf52f208505f1c85a52ed379b97beecdf2f637a8c46b5f462f7','172a103bd163bf3793e268c970a35daeb4d1f8d7ce2deb25677acdb955839c07',NULL,99,NULL,'{"at":"2026-12-31T11:43:53.352000+00:00","kind":"email","payload":"33dd966e7ae982f258705d2c8281a77780d8d79d7043d54f8bb99382907a39fc"}','f5173d93ca52119f1de6215a61168a0c',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(117,'cec7dcae4b17eb66c90a81d48455b47ec587cc028a9460ad4f8cde623a4faf20','cc78981bda3b6d18122839c640bfdfa705027a12179316dfff40079e2c0e9293','b9738effeaa1e738e3f954039cf596253a5352d6d2f622251f12b2577253984f',100,NULL,'{"at":"2026-12-31T11:43:53.352000+00:00","kind":"webhook","payload":"da780f974f2ac3a3655b161053674764eeec45825d6c2f246badbda301a07ea7","subjects":"8916a2f76cb61b16b687a5a1fcc7897cebd52bd30785f9b81afbf9cfaf1c5625"}','09ee05f8806b26f198a27924bea891b8','c2f5c68d107751afd28ecef0a17d24b9',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(118,'6c286e3ac4bbbbfc69f3efb314dfd252c19886d4db717b34fe5f928b9c6cf144','c65a4929b95873fbe7183365e93d9977bad86a54fde2243d2365cd1fe823b991',NULL,101,NULL,'{"at":"2026-12-31T11:43:53.352000+00:00","kind":"tool_call","payload":"991be87ca5c6e8b1b55fb835aff5a9b45cc31ca74992ad459d7742414d028741"}','94b1bc6f892e2b80b5eb119e1bc44467',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(119,'247846df345cfc95a79ba72f8b9bd23d50a54d1ec5e4769adc2548f6da29f988','d55950a035d43073b87a1c022c3046ebc2edaf5b507f55a4b3497c32532973d5','4a26f6df03246a413764c0c114e8013a8212984b3c4f85453e45ba38c9290b75',102,NULL,'{"at":"2026-12-31T11:43:53.352000+00:00","kind":"tool_call","note":"f6e968ad1b4d56bbb4529b73b16b3f912583c237f058d8427248a7a7d7fd6c96","payload":"7ffda3982119ed202f14749d06a9f6a3b2307a13404e4c63244650635d8f70fb","row":"d59566a35307635ac3402e750f3928670f1f98ecac864c2478507b7e631eef21"}','9558302805a9d729d6b94060b96f14a4',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(120,'45c82bf5cdfac7db77efa51ea97af7f8d562d9aecc4d35f235a59177161a9779','aec48244ffcab501e09acb71b23d817d812bd920e7a4c9f0435fd5402b90d2a0',NULL,103,NULL,'{"at":"2026-12-31T11:43:53.352000+00:00","kind":"webhook","payload":"0651a5b17e8f8a7fe5620ffcae4c77046582332f998bdf36ff366a51fa48e925","subjects":"ceacccc0c498b63fa8e0a890416c0402d091eb743aa01940513a5b5f7f6f6034"}','5b55e92260882802dbd2a5347d7b19e6','78ee88bd41556d885ebbabc2179c65f4',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(121,'9dd15980aaabe80f55d94ae6f3aec52e14a9cf54677f269b3d779feccb14cbaf','ef590c9ed4d982635b255f1c8511a614ebd416593354dc19f317f948e70b6c0f','cf3e10f984bba7d81a820a9b1171d354d94b001b2a9ad5ba0200f4f708b00edf',104,NULL,'{"at":"2026-12-31T11:43:53.352000+00:00","kind":"webhook","payload":"7e84fd8b21b9bd202c2a87ff67572d647ace0526401a11f3bcac2dbed8ae8462"}','5b393a2c5940ced8680b92cad95bbe99',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(122,'f0671fa421f6ecfc4650f46e40f592afd0bd60f9216db5b0791474169166eafe','f15777cc2645f712e22ef254d90950a79c9f2b080536764c91e68eae6b92618c',NULL,105,NULL,'{"at":"2026-12-31T11:43:53.352000+00:00","kind":"webhook","payload":"cdd1f02bb9e536a2ec37b3ec6876bb3c641774f66c553ba1e8983ec3ac8b633e"}','29d601f7e9b6e6c6807e7453cb0bdc0b',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(123,'685b4db5754fcf8eac7adff18cc242c268e5081f771ca9520ec27b549a75d1cc','e6c3fdb53c85a12fbe78937534cd9f89fb44fad40a619146bb4df11d3b34c759','e728435ed61fef6feed12d99861f0a073e4af00fbffb57dd0553e79fdecdf1bd',106,NULL,'{"at":"2026-12-31T11:43:53.352000+00:00","kind":"webhook","payload":"df4651ce30e919a312d949de5a4cf2938f5a864a55e9592ee148836396502ac6"}','789da1faeb3a29abe347541197f6dd9f',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(124,'7a6550e31eadec7e061156d3e873602ec1dd08b03a3630714a6401b9530c8199','313d663b27792a6ec0bd7c6feb3c4baaa4ee44e6219756f98a7e3239ccb6f3b4',NULL,107,NULL,'{"at":"2026-12-31T11:43:53.352000+00:00","kind":"webhook","payload":"bac6cb42c115cba4ab019b7d7084bbf6da1ea4586c49df9521d5dcd1ff6c9ae0"}','6dfdb018aa4ec67500d051f6af1a293f',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(125,'685eac22a045a7dbf5ba5200f822ea79ff4c59e4d7bc08932ef09620741b1a2e','a55a0fce6c09f4bc186eabc2844e75f62ae6a98e50246cd770b6e8ff4af26699','1f20fb788a25202dd35932787b27e332fe7c985e329908326a34af1f95de7adf',108,NULL,'{"at":"2026-12-31T11:43:53.352000+00:00","kind":"webhook","payload":"af53aed88e5450bd41b7e2749996d9a96b1cb96c5599cd1d7daf38ed9753b8ac"}','17e93a7b48ace4628125503246053be6',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(126,'58f61669a0930cff008a86e105fa9762c036853e128fe5c27e60edb6ce425dc0','5f0c9ee36a86674a962ae6c1642dcb155ae612ad66da4236276dddef0c173da0',NULL,109,NULL,'{"at":"2026-12-31T11:43:53.352000+00:00","kind":"webhook","payload":"c4f4f9321b2ef558dd62a0e1ecf6ac08cacc9c43b1952dfa44f1fddbbe5ca03f"}','5e1155a773cadfa1ff1a41e23db820b5',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(127,'9deb71d95491623004407db2e2ab9ecd466b9e63b051ec9e1b392fd267417162','9acaf62153f37d499c8dba83b82661cacc23088a6ade3fd72ad33c813f7f268d','ed9294f458361c0ee64e76117214cd4849734f5cad32f3110502d3f54cef796d',110,NULL,'{"at":"2026-12-31T11:43:53.352000+00:00","kind":"webhook","payload":"d8fbea70244a0a2a4f00c451455987a54e42b87e28f867cc0b91628b1a14a62d"}','c87bc089680c1307e1a21aa94ff7eb0c',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(128,'df921a992c9f3d6f7801e7c5282df50f04165e3193be10ef40262ef3c03f45e4','5bdf3675274e7b61b4067b56bc3bfcb5afa853735b3c9ec1a502a836a75f01d8',NULL,111,NULL,'{"at":"2026-12-31T11:43:53.352000+00:00","kind":"webhook","payload":"8928f12333930368728851b3496af01837ef2832c423a6376a635663b2b4a187"}','86a916e8c9c61f71ec152bfeaee42d93',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(129,'cb1a7a4afbbaa06caa15900a66c8a7ffffbd545cdd8c4908e15faec3e44ebbbf','4e69faad46000dc147bab71f51468af68b0b1f180f270576a5c562bd9d5eb5d1','868e42c0aeaf25fdf716011aa49aecd9ce5da2440f37bc7e03ea4e05a1f87b8d',112,NULL,'{"at":"2026-12-31T11:43:53.352000+00:00","kind":"webhook","payload":"eac47b565a728d61531aaff55c7fe5089590bec8fc8c371e3729569ec735ec3d"}','4cea7385a3eb879097d40f93a866da61',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(130,'e7340748c2abdd558610b5f0cb22cfbb3ac61805fd218576294129087e31f4a5','0f7f799158928cc9ef9449cfb6a0e7eefc1bae3faea26891e3738371cf0f7204',NULL,113,NULL,'{"at":"2026-12-31T11:43:53.352000+00:00","kind":"webhook","payload":"c879bc969133886d3dec48eddd342227fe04827b25a69857956798ed30e12e29","subjects":"813a0cfc86e19efe1e51e9673f5f70c298db911e72c4c5a18bad77758027c8d9"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(131,'56a1137053676d4cf496bda45c52dcae8d7e356435497ff7ab7f9e7d943eb506','d766b91f5c31709704f1439348c2e89ffd5b5bccdc859817cc42775f185c699f','450479fd8f931231625a07be44a8e49ffded3e104e6506573715ae14efafb645',114,NULL,'{"at":"2026-12-31T11:43:53.352000+00:00","kind":"webhook","payload":"74ca3d04a5ed65f8f2716253c1ee7e456a51f6201f67a92e20fdabb64b5ed325"}','1289ee9d9d2acb2f4dd4dd58e75461fc',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(132,'65cac901954dc8d2203a46062fdc5f82ca80e7b4e7c89b5fac2c6e49c6ee7c3e','dc90662d65a1c00b6cad1043a6bbdbebb7e308ec604d8ab0611958a1e8b6be5c',NULL,115,NULL,'{"at":"2026-12-31T11:43:53.352000+00:00","kind":"email","payload":"d46146e4dd954265fb1a95724e0454216fe880553836a33d2fc8ee4223c91487"}','52936a86a5f7a2696769f7671fe6e556',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(133,'6fb4d37b2f07d30b609ea5445560728096baee366392abb5a22b8e89015cd219','f522c66ba718e7516341869bc3de2df6fa85270e68bb6c12c1ca91bfae5cfc27','2e5b16e38cc02eb68af6bea20c48d955df8b3f40f63b3c2842f53409a3b2c8ca',116,NULL,'{"at":"2026-12-31T11:43:53.352000+00:00","kind":"webhook","payload":"8ae435bc1642705e0067cb6efaf495d3d55140c65a4f661024ddcd9a53fb4a90","subjects":"2bf82f5139d2159f59fa332443f2fc89cc2c50daf9d6ed5f38877880cd1f4b83"}','52803abd73d65f3575cd565ca5f05cdd','a4793c8fa1a39112e278994e98fa882e',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(134,'6b682c1f1c760ea22915ee3bca93728090e9050bf7816c7416b1a1e681f7f32c','cdbedbe9f5890f85558bf0984c07e273a02f12587e3d4e196746ac5a31ddd4b0',NULL,117,NULL,'{"at":"2026-12-31T11:43:53.352000+00:00","kind":"refund","payload":"f0dad993810027058db0a6cc31bf6f3fe6c9ba7fb2a5a04b754b2781d393d643","subjects":"bb77ec2d0ab1f6c5cfdcb1e14c50be5c42dfa384d4218f24baf2b498e710feb3"}','357c08f7bc84215f46066a025ecbb377','055088918dbbd72e7ba08b698fe0233f',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(135,'b5ea380c000934415cb088b6e9c1a8f0d961677f4593cc4f32f92c38a3f09153','f1b14b4af59c5792124eb0e26f9e8053c24686a752e971c8be04e85682ad8969','9fa475d03e86e7059bcaf8ebc2d253cd53578ed6b2b4f7ad6c230a7aec234cbd',118,NULL,'{"at":"2026-12-31T11:43:53.352000+00:00","kind":"webhook","payload":"9d1dd91b87181c136f6eb964fa1cbcc68e52a4b940b9b02ccc1e4a056f480033"}','f3dd5bc06a99fc9f024b2996ef48f4c8',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(136,'fc7dc9a77fd6d661956adc10bcea5c38983bd51e512b39b4dfb8f96f2f7fa2fc','fb08a123f1b3638f51f271c5a834c2e719259a75216e4dc5d5f55ab1c5d9e1e7',NULL,119,NULL,'{"at":"2026-12-31T11:43:53.352000+00:00","kind":"tool_call","payload":"d3d66c88ebcc336f41f4833cd5595c5b8f1b3bdc7d2c801d61d0f99dba126666"}','33dc29bbe33473139aea29e24a74136a',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(137,'39cec108f9a5e20deb9842efd4438eace3d6751557ff24b7807b267a302753ec','46e0a9a62dcb3a53bc158b54a04366daeae411b4a036d3179906f1f33209da64','4c20cba8593ff295c644f6e9f878096b0d3581efe0ed3c218027525a14124fec',120,NULL,'{"at":"2026-12-31T11:43:53.352000+00:00","kind":"webhook","payload":"c4999cb0efa0e48e037f4a1e7129777d5f01d99b887670b28e616fd73ff316f2","row":"a6c587c1248790032517281f20ca99adbbc5192e1551d72c556ea39ddaa930d6","subjects":"cb505173901f1225770ef71653e976b897d4abe23ddd49cde8b72f67864f905f"}','7f882faf5db5d6ba21f2c9f1e4c143a7','997282b8fffb23c4ddee546656f9774b',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(138,'7cac067271867179bcea8ae0b55c33e52c8f93478c0c798bb8652b108cfa31ea','8dfed59220178ff8dc9d83b1df32b18c7a64b4d6cf7fb810f313537d6c1e9d6b',NULL,121,NULL,'{"at":"2026-12-31T11:43:53.352000+00:00","kind":"webhook","payload":"e6c01f9e6e3d4034ff30a96d3125dda7d5d3c24d02dd0551f7e7862045e0708c","row":"7aeca6b7a1bff0b0bd731bf98e341f0592c25166b1910eeaa1c9e60b21951e57"}','4092d2662d79ab34599edbec3eff7fc6',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(139,'0a440b05bd3f4ce2d1b0268aea5b519fef608eef234d05bb2b086fe13ed486b2','87f188eaa794dd9d163a4596b2bd6b2daaa13bbebac419c9e5e111c7987e76b8','07f00cb35a9a31284f9aedd12c4d3490e561e119308bd7ec5023a834da041790',122,NULL,'{"at":"2026-12-31T11:43:53.352000+00:00","kind":"webhook","payload":"b42b46a7d2e6e68eb265b287ece38da63ff3db02ecb24a351a4a2ac014b66048","row":"ac527da623bb2b74aebd1d8830d8db738b4997042e8956eb2d09da215c3b055f"}','9bfdc926f273b668661cf772637cbb59',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(140,'12864d42af640f9534408dbe6540213fd4418a229f7588e9f50f8ac5f60a5345','a47b2ee2b6d068405b028901a2a0951af9f57bfaa2a5b06f7c0be8779dc542eb',NULL,123,NULL,'{"at":"2026-12-31T11:43:53.352000+00:00","kind":"webhook","payload":"1d77add4fd8c3e2ce38779880171a1cff608743302747ae6c73f50264377319e","row":"b0b7f8581413dfc3d77dcfae7687de9d7237f14a1719b3ee22ee340d6128951e"}','907a51547f72ad79c1e699d6b0250d74',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(141,'70ead3a32c721cda1c83d3380f346c4b5d8e6193eb84198e34c58a7d1a289fc1','d65745bec8174cb74021ccc63922864d20b3aa4710816010c2ea1a6191665b18','e2fe85ba729df6f570cfdfe3ec4f024e2a28b44a466f992a1747f6353c1461d5',124,NULL,'{"at":"2026-12-31T11:43:53.352000+00:00","kind":"webhook","payload":"b8fd15e3fb4d3bdf6c4f44f96c55a08bc023c5cee5d05e7dab31fb71166963b4","row":"2a3bec8cd1408e4cb52bd3b10e539e9af992b49480b782da090c970fce82e616"}','262e20adccc3e0f8cc920c9f42434cec',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(142,'4004876bfcf9bf97a8152b9f885eef05fcae5f1619fe60c2295a94f243ea2bab','bf2ad626232fdd1190f43b831e770d5a804249ed1ea57524c13cbcab0ba1ac27',NULL,125,NULL,'{"at":"2026-12-31T11:43:53.352000+00:00","kind":"webhook","payload":"5275f383b97af58ce55a8a2064c212bc98e0e2aae9df39cf3cc850d1a68e0386","row":"9db3a91064b1c56c11402982036f6679b64537d6d05b48959a0612b1cf567753"}','c84cc53b7e308d3f850c5a698ea97a25',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(143,'546900e59efae8ffc2615a6a337c98586933843f4e36eebc4c88b8bad26ac223','00aaca2508ab9b98663f516d88a64849744edea566ca953cb1e3a18954e42f1d','b6914d212cc05197ef88cd11bd7185b7fea03deadca2f28acedd4f6e8b997139',126,NULL,'{"at":"2026-12-31T11:43:53.352000+00:00","kind":"webhook","payload":"e1456d9d7d9ce612c43d200c718d84368cb9944c6ddc5172849486917642db62","row":"5aa9985e42eb11fd390fcaa101713968f0fb8983149ffdf94ba0e2296245118d"}','57c1da54bc32c1fbcc3c8a4e7f73d463',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(144,'cb1e1d974beb3c512920693256425d2171d1b1f2d101aaee73cd16807a62c547','0cf44b12470a84a4abd7f53091df3fc149101f2b52f42c2d1c7c87c6dba871b8',NULL,127,NULL,'{"at":"2026-12-31T11:43:53.352000+00:00","kind":"webhook","note":"6ba493f0c5b2b1352c33efc1a3ef1df8c6fec84c22cb83fa31e28ea2197484f4","payload":"8c6a4778ae4b8fb7682434e36d47f45b4f11160f8666ad6b7a6ba44078fde669","row":"3a59fe77988e9cf01f7188c0b051aad569edde26ef945f5a6a49dbc3d0a27b19"}','47e8f91f0315a9be643938a9df618d5f',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(145,'0f62ac51d9eaefd1f91565886d1fb98696d5c5fc19b2762e457f789e5d0807aa','fbcee98bd6a7974edc8397582108f77431eb7c45763b2022b4979a1142124e40','aaf8e394984d4854d7223684b7eda12e5f29eae4baf26d96c8931fc0988405ac',128,NULL,'{"at":"2026-12-31T11:43:53.352000+00:00","kind":"webhook","payload":"abead29daa3b84e6436aae62c1e18efaf692ffb2e622d2a937c9cbd02650c898","row":"d32117cebbf0abc8a833a9aa8f03a7b3909813aad743f652eef8cf48fee13a78"}','002b2e78431f68c6178d9b8643c6a8b2',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(146,'710e37d7dc48f14fa665ffafd692c272ecd1960807db3f5198b98e2fd59ee311','7f92984427bb62a1059ae57821bf4f155860f8feb2c32755c9a86c359f664274',NULL,129,NULL,'{"at":"2026-12-31T11:43:53.352000+00:00","kind":"webhook","payload":"7ac15e33f336ea23797554b6931a3060ebfe2ce16b7e1b93d326941fef99206c","row":"46a754b85d36f5403d02df52412da86b5f26da346901578755ff6f2a5aa05622"}','723f913c606a540ea4f1866b2894e8e2',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(147,'51c68ba4fac59f6b098a050218202cef3325f54b1ce6f256e85da5372461549d','2827337a748dc79b82d6ce843c1bf092dde01c7d12b8a8f456b755d27992abf6','efcbe46d929621c48124e78e62e06ba4165eb353fde2ff82839130d4a4cab9fd',130,NULL,'{"at":"2026-12-31T11:43:53.352000+00:00","kind":"webhook","payload":"8a94f1c0a53f17acfdda243390741f3872ea3a13d7866b835d676e7a7e7cb076","row":"41dcd6e7b4c2dc931db0f6f3a002db8a8e2880651072b2133e3c393834896820","subjects":"48f69a1abc768184d2b7f24ab3a2da97994dd7d91b874f5a7e4dcffe203d1f55"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(148,'7e7dc121dc25c28f8b6c6b43bb39b796f6b6f2dad8fb4655c220e0c873c6e5f4','73fcd6f721c3a93bfa014217f6d866bbf89613ee628a0481ef8dc9bf97a37f2d',NULL,131,NULL,'{"at":"2026-12-31T11:43:53.352000+00:00","kind":"webhook","payload":"5b584f50f75025e0689bf45f9047e228d5b9a587fae91093c103b0c78368df0d","row":"e5100987c5014056df54239c27c19b3367e308b49ce4795e17fab768702ebd36"}','a8295e08e36e7406f970cfdaff010b1e',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(149,'5a871338c91d039c4d6e3787f76ea7f620593b8147c38dca8134398a54bb9247','9309e8b047ba35695a53eca1035c83be569be10a079fb3dffaf37e8f7160ee6b','cc9461cb8cacbc41e04c4d7802c31021fb106af3c6f279db1a3da079e622a9f7',132,NULL,'{"at":"2026-12-31T11:43:53.352000+00:00","kind":"email","payload":"122a8dc865c425eff8d848683696720b5d097e5f74d9a06e1c4cbac2f114f1ac","row":"851a26bf81476c630b52045c09287771622140916523f158082aba5847a9f41a"}','46efb75990c798b886ed7343f9c9fe38',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(150,'9d1fa7d92a84a694ab831c5f3816abfe5faed7f204ce1cb69e9ffc7fb67928a3','dc5f6708d75d2dcca2531cc34e6d26ffa22ed21349a0c49e8506116836dbdc55',NULL,133,NULL,'{"at":"2026-12-31T11:43:53.352000+00:00","kind":"webhook","payload":"f25cb242aa36217007767675bfd36b12174acc4967a8688aae34416ce698c499","row":"cd14cbe6ff2f1e98df819be5f8b5e8f87d1c33bd390026af7c84769c8ef787b3","subjects":"54e48467f0eebb9760850c2a1285b995e997367c5bb41e569359a60a07e1f0b1"}','4359d5f9fe24ca3e6d6521d514da193e','fd1ed680876540f792402c2d532ead82',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(151,'2045d442de34260d67a52d10ab48d5d99ccc389882af7acb2a9be8a18a2d32ca','eac0e02833058f3fcc1586ecc983f3d6169db1498ee9da1e366978bac2ce95a9','0ab1ff3a008fef2c7632c14a929f2d45bd2e5042fe88649aa0397e8a856bbb74',134,NULL,'{"at":"2026-12-31T11:43:53.352000+00:00","kind":"refund","payload":"2ae149832d9a21537b1c0e16bfbef15ce41f68030f30bde1d5938d795920063c","row":"62b1e2062836d2a890d200f37022952cb49b3bc10b20c281e52ef6921ba4b3f3","subjects":"a78ee56ad4638eccd2c135e16660dcec9b67d9fc179440830fb12bb212c60798"}','c1bd3c9ff43b9f7b4b3079c2a208bf14','a254f7aae9c239660406336f4a9984eb',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(152,'ac124c5c8e2b522705a9beac7bc4bfdf7e3f71531275f37275cb45971c27eae5','3bfd2212978e73f23fb9efb46dfd476b633065a4c14514171a5579b6425365e8',NULL,NULL,19,'{"at":"2026-12-31T11:43:53.352000+00:00"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(153,'72d6260ef262f1e35dba8a50a11c4cee99d564236df3f802bfb73496afeb80d7','f03d3e9864eaba196aaf1dd324a943d33759182e815d27659528a94efd4c5b2a','2e84cdbd285d626bbf58cffa8afe0d284e0b3a8475847ced4396aea9fdc84565',135,NULL,'{"at":"2026-12-31T11:43:53.352000+00:00","kind":"webhook","payload":"e4c99ae3ef818593118eb42d48f013cc2e98932cbc01b725a5a9229fdf2d0a11","row":"a850bd287f8f477c07b3731654b98914dbdac9feab3f7ba0def998d688aa3abb"}','90b0214fd479b8db3e4d92fb99c34ccb',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(154,'e22809aa8889b0d4be2435c7dd98b706164325fce4350e26f626288f53a98ffe','ce97f1737659ec1c9b480919e23b1b06e2413ca55bd08d66bf3f467267e11b2a',NULL,136,NULL,'{"at":"2026-12-31T11:43:53.352000+00:00","kind":"tool_call","payload":"6273c289fdea24a2b9adfc60f077efaf85f07ca57945c2e788e7039f7ac775f1","row":"bd9a76a5b365491260489d653016e8166fe9184c612b6e8ee5bf10d018b95c3f"}','6f015ef995f89b84e98552bb1aa093de',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(155,'4f80f5b6dba35d1b8c82d0593c6fdb3d6c62713e9987f9b2695684f8248b18a1','15d0abe5cdcc79d2446293dec1dda10ae960630d985f2c762c3aa9fe0f2009d7','780cc5830ef1544ee66556c05541b251d90c9c67974c55a60c83ecfd6490a91c',137,NULL,'{"at":"2026-12-31T11:43:53.352000+00:00","kind":"email","payload":"3754fd5f16184af4b99b098874e1859d5efba75a00c7ddef04eb2201cbff6a93"}','15dc517bae291a22414d7ad6b811769c',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(156,'e78d97a0923d67345edb3332da8d043bb8dfef9676b189e8e68b606ff58e0e4a','fb1b8d83f6184308064fea16ba57c5019ea43f3b6fe212aa620edf888699d25d',NULL,138,NULL,'{"at":"2026-12-31T11:43:53.352000+00:00","kind":"email","note":"efa8fbd49fd313878c033222e5cf853abb3bbe14d69a744a2ea02ca0029e7494","payload":"8d03c2e79e5be0061e701ac11b947679f7a7caec67fe719aa54ec3d13c7c8867"}','1904f0e4a99d941871151fcc3d040e28',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(157,'23ebc2ec0c4141da061f89cd81870eda7bd7311526df5da915b03784b029972e','6e19ebe7303360b0833caa7aed4d0d54e888debb77f5f34bd858cbcd6d3f622e','0d36cd80ca1ff7cc4f74da1b2ed8c37cb6c1a4911891b99a5fd57e8dd916117f',139,NULL,'{"at":"2026-12-31T11:43:53.352000+00:00","kind":"email","payload":"d2498f2f87f675620954aba7224c631fb68c932746b31880f99e754298fc9b70"}','643393db7fd63e648e0f568eb8c57a54',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(158,'9bb3d9adb1ea33795f90812aceaf60ed3c180b080a544f266f3eeb1ffc5f10b7','314099d6e09c509bba86ccbe1729967ff0e113fb030459bf6da5967441b617ec',NULL,140,NULL,'{"at":"2026-12-31T11:43:53.352000+00:00","kind":"email","payload":"6c5385b534694544dbeff6b3cd02b8b79d56ba022b5ddbd7f6dbdc34743455f4","row":"7c017b4c8d3a589791722cbfa9e7743f5340c1d0055e73022b3878bf4ad0fdf2"}','fc1c51ca1722c3744c6d33555f32aae3',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(159,'ac33c0e37209595cedc184e25ea98f703c80e09276e0ac0d77c59bcaa1295696','30a77d92530e05703f53a358851b6fc347b8b48eaa20accae2a30d56929be85b','e8f8dee5810264cce9216db6d4804155c1d7a3f2a964441ac540ff2e860bfb9f',141,NULL,'{"at":"2026-12-31T11:43:57.426000+00:00","kind":"webhook","row":"5c2586876235a3940fad03af0dcb91919dfe5bbc906d8a7d0b1847f6b0684e84"}','ac558f2b41aea764549d767c582bdeea',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(160,'0423a3cb70a7468ff8432d44a8300f89327ec9e8d88c9606c40a48dae7928d29','3fed35cf0098ffc57760f217ca31ed35b51bb1e9e45fade93bfded8570d8db46',NULL,NULL,20,'{"at":"2026-12-31T11:43:57.426000+00:00"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(161,'60a5b8ce1f4fc864bd58ceeb9fe11083d0ef7e612b025b63f0107df1762b3bd3','549d2040f82de9b93a16608d203da74896e5d91a8a3de2e145b318e7c90e90df','4592d7f922ac64b540405448f634900503e213bc6da379f0c98027f2b2acbaef',142,NULL,'{"at":"2026-12-31T11:43:57.426000+00:00","kind":"webhook","payload":"900fd4b27c5255488b15af3653739904b2cd52312e45a584dc40ca559fbd726d"}','65aba02e759a70b978286f47d2ba3ef1',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(162,'47503c150c5c540a5084cc03f47f2d6d79e07ba8160647fbbd6aea7e846efa63','48afcc585492f07d1c38b084d15eed6948a885603acbda37114c6d957c9122d5',NULL,143,NULL,'{"at":"2026-12-31T11:43:57.426000+00:00","kind":"webhook","payload":"741489750f706ce7ceb5e43fc3f3f2e22c95321c25355c98f8c99e057dc3d830"}','03330d58bdd5208e29abe745c1f9d62d',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(163,'9e0ffb146fe2049fb476b3246561c2099a135bf3e50cb03b2cf800869a2ca662','dbf290c2f8bcd95f1f9dbcfdfd9a19bb9676837d010d1112e02a991a41daabda','f54c19950d1ed19f38507eb1473dc6fb924a223c503c18541c5553769fcf69ee',144,NULL,'{"at":"2026-12-31T11:43:57.426000+00:00","kind":"webhook","payload":"57aa7f3c6e43f31a71f18a53cf72b3aa544b831006c728b67f4b54daf378e1d4","row":"7a41104e860cb9ba5ef02dfc8cd4ce00be5f05ee4b0724ff4b086b29a2fce244"}','8b3f00552ea2898b5730b28932f76c71',NULL,NULL,NULL);
CREATE TABLE outbox_sent_ids (
	id TEXT NOT NULL, 
	action_id TEXT NOT NULL, 
	generation INTEGER NOT NULL, 
	CONSTRAINT outbox_sent_ids_pk PRIMARY KEY (id)
);
INSERT INTO "outbox_sent_ids" VALUES('0d32e8c31d077bf1e6f3afbba5383210595286eb','jjoptgr5sdsva64nckcfmbdg',0);
INSERT INTO "outbox_sent_ids" VALUES('a68fa70360706ac556cd1877fc791f3cfd6c4d0e','33m36mh6jdypnfox3seyopk6',0);
INSERT INTO "outbox_sent_ids" VALUES('2814562f26e1a9a14350ce33424d2a9159cfbab5','ahjvvdfkq2rp3pfzbf43qco6',0);
INSERT INTO "outbox_sent_ids" VALUES('90eaccc855ae7b7431e27feb95d6753d256e4c95','7wx34pn7zkvokz6oqx4wxpmd',0);
INSERT INTO "outbox_sent_ids" VALUES('8458faf03625150a1ad23028848d7e038a0370fc','yzbm6fjoslekuly5wbitiriw',0);
INSERT INTO "outbox_sent_ids" VALUES('ac9a3860364ac2f776aa35caa5d12d0220c7e3fb','wlgrsx777tkx7zz2fhhj2qqm',0);
INSERT INTO "outbox_sent_ids" VALUES('37efdf55ac36eba381039b76a61cf1c54f4d2932','cayctjyss7v2ieclpnvx36oj',0);
INSERT INTO "outbox_sent_ids" VALUES('c6de30cd873f851a70a480178b48cde15a8e6351','pvf4vlev4qt4oywpb6wjtzt7',0);
INSERT INTO "outbox_sent_ids" VALUES('bf97f521c83101a2c596d8a4e0c59e0b18af618d','gywtuai2vx6sankzlrv6glrt',0);
INSERT INTO "outbox_sent_ids" VALUES('a8fbcd56cbdf488e2741e12283eb347f818c4434','pwtijscfxrbbfflphsque6hb',0);
INSERT INTO "outbox_sent_ids" VALUES('f95d35afe71e2c463d3993493eed8399d317510b','jkyjuxiwxyhia33nioylwqb7',0);
INSERT INTO "outbox_sent_ids" VALUES('c21424f6ec85328ff46ebb3ba61844432120181b','q2c2zvs7ja375mz426aflgw6',0);
INSERT INTO "outbox_sent_ids" VALUES('32fa4af03db1729663de4b6e8b6ad703f43452b9','kpux5nfmbfzxnw3k2l5plv5b',0);
INSERT INTO "outbox_sent_ids" VALUES('99c7e3a7acbbc5e18c2d1cf37ef444f2eef96a0e','3dnrfywve5sb6kjbojto5455',0);
INSERT INTO "outbox_sent_ids" VALUES('756143662c6bf9a39bbf632659a14ba1d490da92','jcrjklquefmh377nmxg7fh3f',0);
INSERT INTO "outbox_sent_ids" VALUES('edacc895a8ac4125c4ef16ab5ffdd386897402a4','i6xhontekhlho2iqshgrfmff',0);
INSERT INTO "outbox_sent_ids" VALUES('ee6158e2245db6ece711b64e932123630dc0191f','l7dydxzk4imreqgwzhzsktaj',0);
INSERT INTO "outbox_sent_ids" VALUES('e1f7e23b5572bc3406bfd6ef77c8e61c164a7198','fysbc3v2iy6kiz6yeackvnrw',0);
INSERT INTO "outbox_sent_ids" VALUES('a33aa1da9a145dc3b08b2418c49930643b88b967','5i7vgp3co6zb7yvfkqxeditb',0);
INSERT INTO "outbox_sent_ids" VALUES('4d9a14c1ee0d0c4c4699c492d45a925d66b3682a','gchzkgbd6bwigdswsani7mbp',0);
INSERT INTO "outbox_sent_ids" VALUES('11b07d0b783f4293f13ab9bc586f096077e4ec18','7fe342guueqmsxztj5egcf6p',0);
INSERT INTO "outbox_sent_ids" VALUES('3a78018acdf25df380f398d5536abf9664010d92','7m263ewhuntgimlizhebpcyd',0);
INSERT INTO "outbox_sent_ids" VALUES('f8dc0488a7cff40f880d2657e2dd9fde3cb47f91','jmot7kbbnv2alss4zwrwp2ej',0);
INSERT INTO "outbox_sent_ids" VALUES('11b619b8a7166e85c697611b14c7904e393fbae8','kxo6ua67q5brwwf6sgbohpku',0);
INSERT INTO "outbox_sent_ids" VALUES('5c224882c3a3ac957f003bc1bfba951c471468bc','mign6jdbemqqbmf4jrfi6knq',0);
INSERT INTO "outbox_sent_ids" VALUES('eada00c2ab662a755b1313f4a38c939b639167a3','vqtxfgfsh3dzkxo6cxalubda',0);
INSERT INTO "outbox_sent_ids" VALUES('2edb5ec690d9a89cc0c08a71a2124b0507859366','sb4ouis2bsph64uvqg56vvvs',0);
INSERT INTO "outbox_sent_ids" VALUES('48c4417c229942dc00f963722ea97543183c5a48','5ptkhgayc2tahi7hsupb3mjt',0);
INSERT INTO "outbox_sent_ids" VALUES('ba64923ef01fe0c9bc03b2d3fe9c39cffe38e488','4ughyl4u6s3jqcjh7ywh4zxf',0);
INSERT INTO "outbox_sent_ids" VALUES('6dca236124afc6a0d9cf8adc59990cc70415e48c','c7lwtnviotfgp3txbxn5wbam',0);
CREATE TABLE outbox_slack_clicks (
	digest TEXT NOT NULL, 
	at TEXT NOT NULL, 
	CONSTRAINT outbox_slack_clicks_pk PRIMARY KEY (digest)
);
INSERT INTO "outbox_slack_clicks" VALUES('5555555555555555555555555555555555555555555555555555555555555555','2022-01-01T11:43:47.788000+00:00');
CREATE TABLE outbox_spot_checks (
	action_id TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	scope TEXT NOT NULL, 
	instead_of TEXT, 
	at TEXT NOT NULL, 
	CONSTRAINT outbox_spot_checks_pk PRIMARY KEY (action_id)
);
INSERT INTO "outbox_spot_checks" VALUES('kabxqgqdvonwwaqf4de7acm2',1,'1:3261cc5a2b0415125e187ebd06d63f765ffb4b1f3b757a25f00c374e3ad840fb',NULL,'2022-01-01T11:43:52.332000+00:00');
CREATE TABLE outbox_standing_approvals (
	id TEXT NOT NULL, 
	action_id TEXT NOT NULL, 
	tenant TEXT NOT NULL, 
	scope TEXT NOT NULL, 
	policy_version INTEGER NOT NULL, 
	coverage TEXT, 
	needs TEXT NOT NULL, 
	given_by TEXT NOT NULL, 
	given_by_type TEXT NOT NULL, 
	given_at TEXT NOT NULL, 
	ends_at TEXT NOT NULL, 
	uses INTEGER NOT NULL, 
	used INTEGER DEFAULT 0 NOT NULL, 
	revoked_by TEXT, 
	CONSTRAINT outbox_standing_approvals_pk PRIMARY KEY (id)
);
INSERT INTO "outbox_standing_approvals" VALUES('agnemli7mei4umcdvl45jn2m','kpux5nfmbfzxnw3k2l5plv5b','','1:b75a1f76ec7aea3af7f51742898642746b652f4ebccf8fddba7b6cce91a57121',1,'{"rules":["credits"],"caps":[[["data","cents"],500]],"free":[],"fixed":"1:f50732df8678aeca673fd688c659f4065c9826cb2f49e2ee209087e8ac8b237e","what":"''webhook'' actions that the agent ''support-bot'' proposes, to ''shop'' at shop.example.com/actions, account main (552111)","fields":{"event":"only \"credit\"","data.cents":"above zero, and at most 500 (5,000 in all)"},"most":null}','{"": 1}','Ana','operator','2022-01-01T11:43:51.835000+00:00','2104-02-21T11:43:51.835000+00:00',10,1,NULL);
CREATE TABLE outbox_subjects (
	subject TEXT NOT NULL, 
	action_id TEXT NOT NULL, 
	CONSTRAINT outbox_subjects_pk PRIMARY KEY (subject, action_id), 
	CONSTRAINT outbox_subjects_action_id_fk FOREIGN KEY(action_id) REFERENCES outbox_actions (id)
);
INSERT INTO "outbox_subjects" VALUES('order:1','vcq3hk6pxdj6nl37ewq7nv7x');
INSERT INTO "outbox_subjects" VALUES('supplier:9','q2c2zvs7ja375mz426aflgw6');
INSERT INTO "outbox_subjects" VALUES('order:42','vqtxfgfsh3dzkxo6cxalubda');
INSERT INTO "outbox_subjects" VALUES('order:43','mign6jdbemqqbmf4jrfi6knq');
CREATE TABLE outbox_sums (
	bucket TEXT NOT NULL, 
	amount TEXT NOT NULL, 
	CONSTRAINT outbox_sums_pk PRIMARY KEY (bucket)
);
INSERT INTO "outbox_sums" VALUES('08dbb000374095dfc70d79e0c59eaab7','500');
INSERT INTO "outbox_sums" VALUES('fdac43eba1b703fb2343b1d39f04edf2','30000');
CREATE TABLE outbox_tallies (
	action_id TEXT NOT NULL, 
	total TEXT NOT NULL, 
	bucket TEXT NOT NULL, 
	amount TEXT NOT NULL, 
	running TEXT NOT NULL, 
	expires_at TEXT NOT NULL, 
	CONSTRAINT outbox_tallies_pk PRIMARY KEY (action_id, total)
);
INSERT INTO "outbox_tallies" VALUES('vcq3hk6pxdj6nl37ewq7nv7x','56mh36qvnpgnzzio6fo76gwz','08dbb000374095dfc70d79e0c59eaab7','500','500','2120-07-26T11:43:48.473000+00:00');
INSERT INTO "outbox_tallies" VALUES('vqtxfgfsh3dzkxo6cxalubda','56mh36qvnpgnzzio6fo76gwz','fdac43eba1b703fb2343b1d39f04edf2','1000','1000','2120-07-26T11:43:52.084000+00:00');
INSERT INTO "outbox_tallies" VALUES('mmdo4qilh4vbhwvnmpg54mgd','56mh36qvnpgnzzio6fo76gwz','fdac43eba1b703fb2343b1d39f04edf2','4000','5000','2120-07-26T11:43:57.777000+00:00');
INSERT INTO "outbox_tallies" VALUES('yvjml7bnodwyzgmxk57mv6i5','56mh36qvnpgnzzio6fo76gwz','fdac43eba1b703fb2343b1d39f04edf2','25000','30000','2120-07-26T11:43:57.808000+00:00');
PRAGMA writable_schema=ON;
INSERT INTO sqlite_master(type,name,tbl_name,rootpage,sql)VALUES('table','outbox_terms','outbox_terms',0,'CREATE VIRTUAL TABLE outbox_terms USING fts5(terms, content=outbox_listings, content_rowid=position, tokenize=ascii, detail=none, columnsize=0)');
CREATE TABLE 'outbox_terms_config'(k PRIMARY KEY, v) WITHOUT ROWID;
INSERT INTO "outbox_terms_config" VALUES('version',4);
CREATE TABLE 'outbox_terms_data'(id INTEGER PRIMARY KEY, block BLOB);
INSERT INTO "outbox_terms_data" VALUES(1,X'25834F');
INSERT INTO "outbox_terms_data" VALUES(10,X'0000000002010800000001070101');
INSERT INTO "outbox_terms_data" VALUES(962072674305,X'00000AE80D3030336337633061636533393523020B38306636353165336663631D030A343139626538393734301101020B396564653065316532626102020301010102010202020501010101010103010101020B626134343339656539613417020B6338336635376337383661051E04030A646235623861643536620B0D020B6431343962393065373339051E04020B653361386433386436613018030A6362333030303839353423020B663031386531393565636212030A3532363430333832303504010C3130616539666337643435330801020B31313264623061326638652501030A6530656564386433363901020B32616561383533353363380522020B333833303834646139326407020B34313862616164653565660F01020B363139663032336562633702030A3739303931633561383812020B376536323136366663383524020B38366661653662656364330B0502050F030A3964623830646131663527020B6137396134643630646536051E04030A6563396335643036343416020B623761393466636532613811020B633961343465623265386501020B653131623938396261326623030A3434643830316631653017010C32303263623936326163353904020B3264303535323966393065010102020101010102010101010101010101010102010101010101020102020B336131336230313433356313020B343134343165313834636118020B36393334656233373730301B01020B373361396632346662663705020B39653131656138656336630E020B61633730303864306539321F020B646365386635343365386310020B653562626164636131363318020B6666383065393135396235010102020101010102010101010101010101010102010101010101020102010C3332623261623636373736621501020B3434353530643836653234051E04020B35306639643638323231611F020B373930323939326233656601010201010101010101010101010101010101010101010101010101010102010101010101020B39616233326335616562350801011B01020B633130386639366637656225030A6431356638663239343001020B653464383931613564663319010C34313863353530396532313705020B32383835636336353636340F01020B33343939306338613235640522020B356334386363653265326414020B36396262613061353634320E02020B613861303866303964333723020B633132323833316566656614030A346139666437663461340522030A396139633933643463340101020101010101010101010101010101010101010102010101010101030101010101020B6432333664396132643130051E04020B663333323532373432323825010C3530633166353862653766351E020B31613433383461363036340104020B323433306334306530356521030A3630346161663964306618020B33623965393637396138650401021E0101020B346464633363376430363418020B37376332626562303766361101020B3834383236653730343835010D0213020B64343134303261626334620D020B65303536633530306131630522010C36326363306234656262306223020B33353735623764373431370F01020B36306362366665373433371501020B39393061353433323264390522020B62633538343631306330340C020B633938383262626163316323030A6330306630663839613504020B643061353738636132663204010C3730613137666661373232610B0D0C020B316363623761333561343501030A6433653862343237393223020B32616238616635366264640B0D020B33643830383030336635391F020B34386239306162383231620B0D020B366365633431363865323023020B37663666626331626339650C020B383764356630353935336526030A393138336237653938360522020B636566386137333438353505200101020B653466313137636139623617010C38326438386331653866323807020B353033653933323331653927020B37303131383230333462660B020B383461653032636639613010020B62303464356533373735640809030A633162326638343235321D020B63303063313965363661370522020B64656534393136353135330A020B663134653435666365656118030A63343263366464663939010422010C39303237326464613234356127030A623165616530396338391E020B316261346134343738613611020B326464323963643763333105020B33633438663530393839660F020B343363353239333565613922030A6636643765303461346416020B353830313964366663613307030A6531393061656333326527020B38626431633435363834630522020B396230653864613234653214020B6134623666383834393731010422030A653739323933336661621101020B62303464313532383435650C010C61316430633665383366303218020B34386531363661353463620D01020B35333130386637353433620C01010101010101020B3631303563306136313162070101010201020201010101010101010101010101010201010101020B37376233353938393431630E02030A656434623165333665621C020B39663065363161313337640909020B623162353031666163316123020B63316464323039636263630E020B643735333264356233383623030A393231643630343836331A0A03020B656531656333303138616607020B66316364393934646663620522010C62306261356334346161663611020B326531383961626638356517020B33336165643866333133340522020B3432646164353435336232010422020B353061326435636239373404020B616438343164626265623710010C6330643231333163343933650A020B313131316264353132623223030A383634623734366136651304093738386332663237341D020B346266623261306261623006030A63613432333861306239040102040D0D020B353330653637363861356610020B37343232663830313335320522020B3831653732386439643463091D01030A3362373264643030313423030A373766376634356465630E030A38613635313230333330180B020B39353165626537363933300C020B623030393961336432363312030A356531303065356139610522020B633237396333643631616404020B6466656532626334336436180D01020B65313364343435633330650D030A6536333131323163326515020B66636432303834393564350C010101010102010C64313363336637626165643521020B336439343436383032613418020B35323965393431353039650522020B66366638353638376130640B0D0B010C6532656666366332646166641C020B34646133623766626263650B020B38313566396538656461640704096334653466326237620522030A3232356538326662643914030A343738393738323663650522030A653236663033663532350E020B623136306465316465383912030A3864633364623435316105030A623637613432373161620522020B63636263383765346235630B030A6539636164326138663114020B6432623563303133396365051E04020B65656165613933363663341501020B663537356538383337643004030A643261663630633835300522010C66316532313531303334343113020B32356538303332343564380C020B33303334316566306562330E030A3561303433336134313704020B35353466356639383434380E02020B383939313339646635653123020B61626361613937383731350522030A6664643466626233666524020B62353466336335393932620522040F0E0E230E100E100E0D0E0D100F0D0F0E0F0E0D0E120D100D0E0E0E0D0F2B0E0E0F0E0E0E0E0E2B10100E32120E0D0E0F0F0F0E0F0E0E0E2F100E0F0F0E0D130E0F110E0F0F0F0F0F0E0E0D0E110E0D0F0E0F0E0E0E0E110E0F0E0E0E0F0D0F0E0E0F0F0D0E0E0E0E0D0E0D0F0E100E0E0F0F15280F0D0F0E0E0E0F0E0F0F0E0F100E0E0F0E0D0C0E120E0F100D0D0E0E0E0E0E100E0D140F0E0F100F0E0E0D0D0E0D0E0D0E0E0D100F0E0E0F0E0E0D0F0E0F0D');
CREATE TABLE 'outbox_terms_idx'(segid, term, pgno, PRIMARY KEY(segid, term)) WITHOUT ROWID;
INSERT INTO "outbox_terms_idx" VALUES(7,X'',2);
CREATE TABLE outbox_tokens (
	id TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	person TEXT, 
	agent TEXT, 
	tenant TEXT, 
	created_at TEXT NOT NULL, 
	created_by TEXT NOT NULL, 
	expires_at TEXT, all_tenants BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT outbox_tokens_pk PRIMARY KEY (id), 
	CONSTRAINT outbox_tokens_digest_unique UNIQUE (digest), 
	CONSTRAINT outbox_tokens_one_holder CHECK ((person IS NULL) <> (agent IS NULL)), 
	CONSTRAINT outbox_tokens_person_fk FOREIGN KEY(person) REFERENCES outbox_reviewers (person) ON DELETE CASCADE
);
INSERT INTO "outbox_tokens" VALUES('254b8904a070','8880ae2fb6324f3c86e08954cb2cb9232e01e81f6e633a367c8044a07b40b672',NULL,'far-bot','acme','2022-01-01T11:43:47.764000+00:00','olga',NULL,0);
INSERT INTO "outbox_tokens" VALUES('cc5296ba0911','7af5406469ff2c22848a7d64c75716e057d5ebe8ee799382ec9662ec3429473d',NULL,'wide-bot',NULL,'2022-01-01T11:43:47.781000+00:00','olga',NULL,1);
INSERT INTO "outbox_tokens" VALUES('81b76ab40199','27db99bd9c350ac6acf296891440475ed1abd755913a6d9649ea0491f27acfb1','bo',NULL,NULL,'2022-01-01T11:43:47.810000+00:00','olga',NULL,0);
CREATE TABLE outbox_tool_lists (
	destination TEXT NOT NULL, 
	tenant TEXT NOT NULL, 
	relay TEXT NOT NULL, 
	receiver TEXT NOT NULL, 
	digests TEXT, 
	problem TEXT, 
	changed_at TEXT NOT NULL, 
	CONSTRAINT outbox_tool_lists_pk PRIMARY KEY (destination, tenant, relay)
);
INSERT INTO "outbox_tool_lists" VALUES('tools','','sample-host:19895:c83d','1:11a4a60b518bf24989d481468076e5d5982884626aed9faeb35b8576fcd223e1','{"open_ticket": "1:a2e1209523850c3e763f55c73076820b12f02cada245bacc3d51427fa3e36c4a"}',NULL,'2022-01-01T11:43:57.280000+00:00');
CREATE TABLE outbox_tools (
	digest TEXT NOT NULL, 
	definition TEXT NOT NULL, 
	CONSTRAINT outbox_tools_pk PRIMARY KEY (digest)
);
INSERT INTO "outbox_tools" VALUES('1:a2e1209523850c3e763f55c73076820b12f02cada245bacc3d51427fa3e36c4a','{"name": "open_ticket", "title": null, "description": "Open a ticket about an order.", "input_schema": {"$comment": "stored_shop:open_ticket", "type": "object", "required": ["order"], "additionalProperties": false, "properties": {"order": {"type": "integer"}, "queue": {"type": "string", "default": "support"}}}, "output_schema": null}');
CREATE TABLE outbox_totals (
	definition TEXT NOT NULL, 
	id TEXT NOT NULL, 
	counted_to BIGINT, 
	CONSTRAINT outbox_totals_pk PRIMARY KEY (definition)
);
INSERT INTO "outbox_totals" VALUES('1:9e91470fcee94996e119e24d98f8dafe68ea64cbfe1980e68380942b5e5fc384','56mh36qvnpgnzzio6fo76gwz',NULL);
CREATE TABLE outbox_traffic (
	tenant TEXT NOT NULL, 
	hour TEXT NOT NULL, 
	destination TEXT NOT NULL, 
	relay TEXT NOT NULL, 
	sent INTEGER DEFAULT 0 NOT NULL, 
	troubled INTEGER DEFAULT 0 NOT NULL, 
	latest TEXT NOT NULL, 
	tried_at TEXT NOT NULL, 
	sent_at TEXT, 
	error TEXT, 
	CONSTRAINT outbox_traffic_pk PRIMARY KEY (tenant, hour, destination, relay)
);
INSERT INTO "outbox_traffic" VALUES('','2021-12-30T11:00:00.000000+00:00','shop','sample-host:19284:969b',2,0,'++','2021-12-30T11:43:47.089000+00:00','2021-12-30T11:43:47.089000+00:00',NULL);
INSERT INTO "outbox_traffic" VALUES(' ','2021-12-30T11:00:00.000000+00:00','shop','sample-host:19284:969b',2,0,'++','2021-12-30T11:43:47.089000+00:00','2021-12-30T11:43:47.089000+00:00',NULL);
INSERT INTO "outbox_traffic" VALUES('','2021-12-30T11:00:00.000000+00:00','alerts','sample-host:19284:969b',0,0,'+','2021-12-30T11:43:47.193000+00:00','2021-12-30T11:43:47.193000+00:00',NULL);
INSERT INTO "outbox_traffic" VALUES(' ','2021-12-30T11:00:00.000000+00:00','alerts','sample-host:19284:969b',0,0,'+','2021-12-30T11:43:47.193000+00:00','2021-12-30T11:43:47.193000+00:00',NULL);
INSERT INTO "outbox_traffic" VALUES('','2022-01-01T11:00:00.000000+00:00','shop','sample-host:19284:89fe',5,0,'+++++','2022-01-01T11:43:49.415000+00:00','2022-01-01T11:43:49.415000+00:00',NULL);
INSERT INTO "outbox_traffic" VALUES(' ','2022-01-01T11:00:00.000000+00:00','shop','sample-host:19284:89fe',5,0,'+++++','2022-01-01T11:43:49.415000+00:00','2022-01-01T11:43:49.415000+00:00',NULL);
INSERT INTO "outbox_traffic" VALUES('','2022-01-01T11:00:00.000000+00:00','shop','sample-host:19284:846d',1,0,'+','2022-01-01T11:43:50.338000+00:00','2022-01-01T11:43:50.338000+00:00',NULL);
INSERT INTO "outbox_traffic" VALUES(' ','2022-01-01T11:00:00.000000+00:00','shop','sample-host:19284:846d',1,0,'+','2022-01-01T11:43:50.338000+00:00','2022-01-01T11:43:50.338000+00:00',NULL);
INSERT INTO "outbox_traffic" VALUES('','2022-01-01T11:00:00.000000+00:00','shop','sample-host:19284:00a0',1,0,'+','2022-01-01T11:43:51.466000+00:00','2022-01-01T11:43:51.466000+00:00',NULL);
INSERT INTO "outbox_traffic" VALUES(' ','2022-01-01T11:00:00.000000+00:00','shop','sample-host:19284:00a0',1,0,'+','2022-01-01T11:43:51.466000+00:00','2022-01-01T11:43:51.466000+00:00',NULL);
INSERT INTO "outbox_traffic" VALUES('','2022-01-01T11:00:00.000000+00:00','shop','sample-host:19284:6501',9,5,'-+++----++','2022-01-01T11:43:52.921000+00:00','2022-01-01T11:43:52.921000+00:00','timeout');
INSERT INTO "outbox_traffic" VALUES(' ','2022-01-01T11:00:00.000000+00:00','shop','sample-host:19284:6501',10,5,'+-+++----+','2022-01-01T11:43:52.921000+00:00','2022-01-01T11:43:52.921000+00:00','timeout');
INSERT INTO "outbox_traffic" VALUES('acme','2022-01-01T11:00:00.000000+00:00','shop','sample-host:19284:6501',1,0,'+','2022-01-01T11:43:52.921000+00:00','2022-01-01T11:43:52.921000+00:00',NULL);
INSERT INTO "outbox_traffic" VALUES('','2022-01-01T11:00:00.000000+00:00','gone','sample-host:19284:6501',0,1,'-','2022-01-01T11:43:53.126000+00:00',NULL,'http_410');
INSERT INTO "outbox_traffic" VALUES(' ','2022-01-01T11:00:00.000000+00:00','gone','sample-host:19284:6501',0,1,'-','2022-01-01T11:43:53.126000+00:00',NULL,'http_410');
INSERT INTO "outbox_traffic" VALUES('','2022-01-01T11:00:00.000000+00:00','tools','sample-host:19284:6501',1,0,'+','2022-01-01T11:43:53.150000+00:00','2022-01-01T11:43:53.150000+00:00',NULL);
INSERT INTO "outbox_traffic" VALUES(' ','2022-01-01T11:00:00.000000+00:00','tools','sample-host:19284:6501',1,0,'+','2022-01-01T11:43:53.150000+00:00','2022-01-01T11:43:53.150000+00:00',NULL);
INSERT INTO "outbox_traffic" VALUES('','2022-01-01T11:00:00.000000+00:00','alerts','sample-host:19284:6501',0,0,'+','2022-01-01T11:43:53.298000+00:00','2022-01-01T11:43:53.298000+00:00',NULL);
INSERT INTO "outbox_traffic" VALUES(' ','2022-01-01T11:00:00.000000+00:00','alerts','sample-host:19284:6501',0,0,'+','2022-01-01T11:43:53.298000+00:00','2022-01-01T11:43:53.298000+00:00',NULL);
CREATE TABLE outbox_unlisted (
	position INTEGER NOT NULL, 
	action_id TEXT NOT NULL, 
	CONSTRAINT outbox_unlisted_pk PRIMARY KEY (position)
);
INSERT INTO "outbox_unlisted" VALUES(1,'7m263ewhuntgimlizhebpcyd');
INSERT INTO "outbox_unlisted" VALUES(2,'c7lwtnviotfgp3txbxn5wbam');
INSERT INTO "outbox_unlisted" VALUES(3,'gchzkgbd6bwigdswsani7mbp');
INSERT INTO "outbox_unlisted" VALUES(4,'jmot7kbbnv2alss4zwrwp2ej');
INSERT INTO "outbox_unlisted" VALUES(5,'kxo6ua67q5brwwf6sgbohpku');
INSERT INTO "outbox_unlisted" VALUES(6,'scgdbop5lnvjar7tawflgwvo');
INSERT INTO "outbox_unlisted" VALUES(7,'scgdbop5lnvjar7tawflgwvo');
INSERT INTO "outbox_unlisted" VALUES(8,'enzhnnyo6uclik4jyfqbm6u6');
INSERT INTO "outbox_unlisted" VALUES(9,'enzhnnyo6uclik4jyfqbm6u6');
INSERT INTO "outbox_unlisted" VALUES(10,'2v5cfz732trcrx2b3443yzh2');
INSERT INTO "outbox_unlisted" VALUES(11,'avd3secpgfjzbalfjbbzi5cv');
INSERT INTO "outbox_unlisted" VALUES(12,'avd3secpgfjzbalfjbbzi5cv');
INSERT INTO "outbox_unlisted" VALUES(13,'5qnrjz5kuv6a3bk6lb5j4jwt');
INSERT INTO "outbox_unlisted" VALUES(14,'5qnrjz5kuv6a3bk6lb5j4jwt');
INSERT INTO "outbox_unlisted" VALUES(15,'mmdo4qilh4vbhwvnmpg54mgd');
INSERT INTO "outbox_unlisted" VALUES(16,'mmdo4qilh4vbhwvnmpg54mgd');
INSERT INTO "outbox_unlisted" VALUES(17,'mmdo4qilh4vbhwvnmpg54mgd');
INSERT INTO "outbox_unlisted" VALUES(18,'mmdo4qilh4vbhwvnmpg54mgd');
INSERT INTO "outbox_unlisted" VALUES(19,'yvjml7bnodwyzgmxk57mv6i5');
INSERT INTO "outbox_unlisted" VALUES(20,'yvjml7bnodwyzgmxk57mv6i5');
INSERT INTO "outbox_unlisted" VALUES(21,'yvjml7bnodwyzgmxk57mv6i5');
INSERT INTO "outbox_unlisted" VALUES(22,'yvqzosfnq2ywazff6hxzb2oc');
INSERT INTO "outbox_unlisted" VALUES(23,'yvqzosfnq2ywazff6hxzb2oc');
INSERT INTO "outbox_unlisted" VALUES(24,'bjr4m2yunft35bu5n4yk7vzk');
INSERT INTO "outbox_unlisted" VALUES(25,'bjr4m2yunft35bu5n4yk7vzk');
INSERT INTO "outbox_unlisted" VALUES(26,'v5xsgxye7pmfe3ji5ow6v44x');
INSERT INTO "outbox_unlisted" VALUES(27,'v5xsgxye7pmfe3ji5ow6v44x');
INSERT INTO "outbox_unlisted" VALUES(28,'hv5owws5cdytnwu3nbibwayt');
INSERT INTO "outbox_unlisted" VALUES(29,'hv5owws5cdytnwu3nbibwayt');
INSERT INTO "outbox_unlisted" VALUES(30,'ygatcuqtioso43rskbgx2nob');
INSERT INTO "outbox_unlisted" VALUES(31,'ygatcuqtioso43rskbgx2nob');
INSERT INTO "outbox_unlisted" VALUES(32,'o4zpqzwuzdzlbl6vbx6v46uw');
INSERT INTO "outbox_unlisted" VALUES(33,'o4zpqzwuzdzlbl6vbx6v46uw');
INSERT INTO "outbox_unlisted" VALUES(34,'eoupuf2qzcltibetzby6or7x');
INSERT INTO "outbox_unlisted" VALUES(35,'eoupuf2qzcltibetzby6or7x');
INSERT INTO "outbox_unlisted" VALUES(36,'an6dmpqiahvc24fi3uixtapo');
INSERT INTO "outbox_unlisted" VALUES(37,'an6dmpqiahvc24fi3uixtapo');
INSERT INTO "outbox_unlisted" VALUES(38,'garbxqmkmuf7z22atjqyirr7');
INSERT INTO "outbox_unlisted" VALUES(39,'garbxqmkmuf7z22atjqyirr7');
INSERT INTO "outbox_unlisted" VALUES(40,'q2j5yv3ubosbyae4uifvle2f');
INSERT INTO "outbox_unlisted" VALUES(41,'q2j5yv3ubosbyae4uifvle2f');
INSERT INTO "outbox_unlisted" VALUES(42,'plultnpzz2vzl34ewzflcnhg');
INSERT INTO "outbox_unlisted" VALUES(43,'plultnpzz2vzl34ewzflcnhg');
INSERT INTO "outbox_unlisted" VALUES(44,'mign6jdbemqqbmf4jrfi6knq');
INSERT INTO "outbox_unlisted" VALUES(45,'ns5dwjv3t33dspd2i6te4vgw');
CREATE TABLE outbox_version (
	version_num VARCHAR(32) NOT NULL, oldest_client TEXT DEFAULT '0002', oldest_gate TEXT DEFAULT '0002', 
	CONSTRAINT outbox_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "outbox_version" VALUES('0002','0002','0002');
CREATE TABLE outbox_watches (
	action_id TEXT NOT NULL, 
	generation INTEGER NOT NULL, 
	destination TEXT NOT NULL, 
	since TEXT NOT NULL, 
	due_at TEXT NOT NULL, 
	CONSTRAINT outbox_watches_pk PRIMARY KEY (action_id, generation)
);
INSERT INTO "outbox_watches" VALUES('vqtxfgfsh3dzkxo6cxalubda',0,'shop','2022-01-01T11:43:52.635000+00:00','2022-01-01T12:43:52.635000+00:00');
CREATE INDEX outbox_actions_by_case ON outbox_actions ("case") WHERE "case" IS NOT NULL;
CREATE INDEX outbox_actions_by_state ON outbox_actions (state, position);
CREATE INDEX outbox_actions_expiring ON outbox_actions (expires_at) WHERE expires_at IS NOT NULL AND state IN ('proposed', 'pending', 'approved');
CREATE INDEX outbox_actions_held ON outbox_actions (position) WHERE state = 'approved' AND held = 1;
CREATE INDEX outbox_actions_in_line ON outbox_actions (tenant, ordering_key, state, position) WHERE ordering_key IS NOT NULL;
CREATE INDEX outbox_actions_pending_by_tenant ON outbox_actions (tenant, position) WHERE state = 'pending';
CREATE INDEX outbox_actions_review_expiring ON outbox_actions (due_at) WHERE state = 'pending' AND due_at IS NOT NULL;
CREATE INDEX outbox_actions_to_look_up ON outbox_actions (due_at) WHERE state IN ('accepted', 'unknown') AND due_at IS NOT NULL;
CREATE INDEX outbox_actions_with_parents ON outbox_actions (position) WHERE "after" IS NOT NULL AND state IN ('proposed', 'pending', 'approved');
CREATE INDEX outbox_events_by_action ON outbox_events (action_id);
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
CREATE INDEX outbox_actions_lapsing ON outbox_actions (sendable_since) WHERE state = 'approved' AND votes IS NOT NULL;
CREATE INDEX outbox_actions_by_assignee ON outbox_actions (assignee, state, position) WHERE assignee IS NOT NULL;
CREATE INDEX outbox_actions_claimable ON outbox_actions (destination, tenant, due_at, position) WHERE state = 'approved' AND held = 0 AND parked = 0;
CREATE INDEX outbox_actions_parked ON outbox_actions (tenant) WHERE parked = 1;
CREATE INDEX outbox_pauses_by_tenant ON outbox_pauses (is_breaker, tenant);
CREATE INDEX outbox_watches_due ON outbox_watches (destination, due_at);
CREATE INDEX outbox_actions_unsent_notices ON outbox_actions (agent, state, destination) WHERE agent = 'outbox-notices' AND state = 'approved';
CREATE INDEX outbox_spot_checks_by_scope ON outbox_spot_checks (scope);
CREATE INDEX outbox_known_values_by_likeness ON outbox_known_values (likeness);
CREATE INDEX outbox_known_subjects_by_mark ON outbox_known_subjects (mark);
CREATE INDEX outbox_standing_approvals_by_scope ON outbox_standing_approvals (scope, ends_at);
CREATE INDEX outbox_standing_approvals_by_action ON outbox_standing_approvals (action_id);
CREATE INDEX outbox_actions_by_submission ON outbox_actions (submission, tenant, state, updated_at);
CREATE INDEX outbox_actions_by_edit ON outbox_actions (edited_submission) WHERE edited_submission IS NOT NULL;
CREATE INDEX outbox_events_setbacks ON outbox_events (position) WHERE type IN ('held_for_review', 'rejected', 'cancelled', 'edited', 'withdrawn');
CREATE INDEX outbox_listings_waiting ON outbox_listings (position) WHERE is_waiting = 1;
CREATE INDEX outbox_listings_by_kind ON outbox_listings (kind, position) WHERE is_waiting = 1;
CREATE INDEX outbox_listings_by_rule ON outbox_listings (rule, position) WHERE is_waiting = 1;
CREATE INDEX outbox_listings_by_minus_amount ON outbox_listings (minus_amount, position) WHERE is_waiting = 1;
CREATE INDEX outbox_listings_by_deadline ON outbox_listings (deadline, position) WHERE is_waiting = 1;
CREATE INDEX outbox_sent_ids_by_action ON outbox_sent_ids (action_id);
CREATE INDEX outbox_actions_by_provider_id ON outbox_actions (provider_id) WHERE provider_id IS NOT NULL;
CREATE INDEX outbox_pruned_by_provider_id ON outbox_pruned (provider_id) WHERE provider_id IS NOT NULL;
CREATE INDEX outbox_seals_by_event ON outbox_seals (event) WHERE event IS NOT NULL;
CREATE INDEX outbox_seals_by_operation ON outbox_seals (operation) WHERE operation IS NOT NULL;
CREATE TRIGGER outbox_listings_insert AFTER INSERT ON outbox_listings BEGIN INSERT INTO outbox_terms (rowid, terms) VALUES (NEW.position, NEW.terms); END;
CREATE TRIGGER outbox_listings_delete AFTER DELETE ON outbox_listings BEGIN INSERT INTO outbox_terms (outbox_terms, rowid, terms) VALUES ('delete', OLD.position, OLD.terms); END;
PRAGMA writable_schema=OFF;
COMMIT;
