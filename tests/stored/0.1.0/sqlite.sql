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
INSERT INTO "outbox_actions" VALUES(1,'x3wsu2d6zx5iwaowgg7y54wu','unknown',1,'2021-12-28T05:40:42.367000+00:00','2021-12-30T05:40:43.423000+00:00','','recovered','shop','webhook','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'2021-12-30T11:40:43.421000+00:00',0,1,0,0,0,0,'2021-12-28T05:40:42.367000+00:00',NULL,'restored',NULL);
INSERT INTO "outbox_actions" VALUES(2,'zkc4qlcobxvkrb4fxnjp42zl','delivered',1,'2021-12-28T05:40:42.421000+00:00','2021-12-28T05:40:42.865000+00:00','','emptied','shop','webhook','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:7fb6ad4dfd14fb1c94a75a1bca846c27419dc72d1943bef51f51dd497bb58538',1,'{"rules":["routine"]}',NULL,'policy','policy','2021-12-28T05:40:42.802000+00:00',NULL,'2021-12-28T05:40:42.802000+00:00',0,0,0,0,0,1,'2021-12-28T05:40:42.845000+00:00','id_1',NULL,NULL);
INSERT INTO "outbox_actions" VALUES(4,'kvles26sgfl43wjmrgiy4qno','delivered',1,'2021-12-28T05:40:42.441000+00:00','2021-12-28T05:40:42.900000+00:00','','call:cd94958106d472f57eea:2d8da95f123f35913a28:1','shop','webhook','support-bot',NULL,'long-ago',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:cd8475892ce6bce1dda6aab1174726cd5af629a6fad0cf49e5d3d9d6077b4657',1,'{"rules":["routine"]}',NULL,'policy','policy','2021-12-28T05:40:42.802000+00:00',NULL,'2021-12-28T05:40:42.802000+00:00',0,0,0,0,0,1,'2021-12-28T05:40:42.855000+00:00','id_2',NULL,NULL);
INSERT INTO "outbox_actions" VALUES(5,'vovjfg7n3yy2p4esscbxdq5j','delivered',1,'2021-12-28T05:40:42.894000+00:00','2021-12-28T05:40:42.912000+00:00','','notice:oyqfvouyz23g2oc6n6wka3g3','alerts','email','outbox-notices',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994','1:93f31bc972222623e0e5a9dbc514c127ef2a32578578063ea6498ba647490124',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'2021-12-28T05:40:42.894000+00:00',0,0,0,0,0,1,'2021-12-28T05:40:42.907000+00:00','id_3',NULL,NULL);
INSERT INTO "outbox_actions" VALUES(6,'gti6xz4sysexchyxzlfqtscq','expired',1,'2021-12-28T05:40:42.962000+00:00','2021-12-30T05:40:43.407000+00:00','','expired','shop','webhook','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'2021-12-28T06:40:42.961000+00:00',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'policy','policy','2021-12-30T05:40:43.385000+00:00',NULL,'2021-12-28T05:40:42.962000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_actions" VALUES(7,'axzrcalvptxcbzt3lg3jwo3l','delivered',1,'2021-12-30T05:40:43.149000+00:00','2021-12-30T05:40:43.458000+00:00','','call:8022316adb1c4b70ffb5:a70f51904cbd75a6d2d2:1','shop','webhook','support-bot',NULL,'keyless',NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:2d95b51c9430669a6c21048f4ae216b21f502389bef02ee8d1ee1893e0fa6683',1,'{"rules":["routine"]}',NULL,'policy','policy','2021-12-30T05:40:43.385000+00:00','matched ''routine''','2021-12-30T05:40:43.385000+00:00',0,0,0,0,0,1,'2021-12-30T05:40:43.437000+00:00','id_4',NULL,NULL);
INSERT INTO "outbox_actions" VALUES(8,'wtw74cphjub3uulhv4rv6s3k','delivered',1,'2021-12-30T05:40:43.165000+00:00','2021-12-30T05:40:43.458000+00:00','','tool-list','shop','webhook','support-bot',NULL,'list',NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:fc034c012fed6fe2b51c49b1b3de790384038c37b9b20fd5c335bfcd5ed71389',1,'{"rules":["routine"]}',NULL,'policy','policy','2021-12-30T05:40:43.385000+00:00','matched ''routine''','2021-12-30T05:40:43.385000+00:00',0,0,0,0,0,1,'2021-12-30T05:40:43.437000+00:00','id_5',NULL,NULL);
INSERT INTO "outbox_actions" VALUES(9,'yysuo7usucwyxgbreuk7sf5i','delivered',1,'2021-12-30T05:40:43.165000+00:00','2021-12-30T05:40:43.458000+00:00','','tool-list#2','shop','webhook','support-bot',NULL,'list',NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:31edee3bcb580e8f69a1889e7e81991dc3cd846541d33a2ff72618fa2a5e11b1',1,'{"rules":["routine"]}',NULL,'policy','policy','2021-12-30T05:40:43.385000+00:00','matched ''routine''','2021-12-30T05:40:43.385000+00:00',0,0,0,0,0,1,'2021-12-30T05:40:43.437000+00:00','id_6',NULL,NULL);
INSERT INTO "outbox_actions" VALUES(10,'plwhm4auqcnvnnvfzrw3gbr7','delivered',2,'2021-12-30T05:40:43.180000+00:00','2021-12-30T05:40:43.458000+00:00','','tool-reopening','shop','webhook','support-bot',NULL,'reopening',NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:fef90988aec218c6517e425a8ac58b9f3d02f8ed0cc713f57737e7a609212ba3',1,'{"rules":["routine"]}',NULL,'policy','policy','2021-12-30T05:40:43.385000+00:00','matched ''routine''','2021-12-30T05:40:43.385000+00:00',0,0,0,0,0,1,'2021-12-30T05:40:43.437000+00:00','id_7',NULL,NULL);
INSERT INTO "outbox_actions" VALUES(11,'zjzd7d442clntqncgycid35z','pending',1,'2021-12-30T05:40:43.298000+00:00','2021-12-30T05:40:43.410000+00:00','','refund:order-1','shop','refund','support-bot',NULL,NULL,'["order:1"]',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL,1,'{"totals":{"refunded":500},"why_held":"no rule matched","needs":{"":1},"missing":"a reviewer''s decision"}',NULL,'policy','policy','2021-12-30T05:40:43.385000+00:00','no rule matched',NULL,0,0,0,0,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_actions" VALUES(12,'dgdwhueex2eemzeo366onhls','delivered',1,'2021-12-30T05:40:43.318000+00:00','2021-12-30T05:40:43.458000+00:00','','run:b47n5dllbloxflx3h7p3weiw:0:231bf89d726826891c15','shop','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:630024aa1411da24e8b308f6d4cdc1d6cca6003db1147d51ff97c6a1e53d8afb',1,'{"rules":["routine"]}',NULL,'policy','policy','2021-12-30T05:40:43.385000+00:00','matched ''routine''','2021-12-30T05:40:43.385000+00:00',0,0,0,0,0,1,'2021-12-30T05:40:43.437000+00:00','id_8',NULL,NULL);
INSERT INTO "outbox_actions" VALUES(13,'iob5bzek6ewxwru47qhpbqu5','delivered',1,'2021-12-30T05:40:43.692000+00:00','2021-12-30T05:40:43.783000+00:00','','run:7npw6tt534ex6dua6ez47n5q:0:2cf24dba5fb0a30e26e8','shop','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:3d01de7c8a14eae94ab86d758c107160a71760d9e549d64e482a928ae72667f7',1,'{"rules":["routine"]}',NULL,'policy','policy','2021-12-30T05:40:43.750000+00:00','matched ''routine''','2021-12-30T05:40:43.750000+00:00',0,0,0,0,0,1,'2021-12-30T05:40:43.773000+00:00','id_9',NULL,NULL);
INSERT INTO "outbox_actions" VALUES(14,'5zi3g22bufvuqnvendexsaai','cancelled',1,'2021-12-30T05:40:43.978000+00:00','2021-12-30T05:40:43.981000+00:00','','run:7npw6tt534ex6dua6ez47n5q:0:4a801232e7072ed7a238','shop','webhook','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'support-bot','agent','2021-12-30T05:40:43.981000+00:00','its run was rolled back','2021-12-30T05:40:43.978000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_actions" VALUES(15,'zxw33oion64kn5w24jmw4cbz','delivered',1,'2021-12-30T05:40:43.997000+00:00','2021-12-30T05:40:44.076000+00:00','','run:m7fwvgz3mgstxedb7s2ogwz6:0:6796883fecf6b1accddf','shop','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:7e5235c14f7e6f9290ef45ada47f166c97de4ddf526cbdd16c85a1fe0c308968',1,'{"rules":["routine"]}',NULL,'policy','policy','2021-12-30T05:40:44.040000+00:00','matched ''routine''','2021-12-30T05:40:44.040000+00:00',0,0,0,0,0,1,'2021-12-30T05:40:44.067000+00:00','id_10',NULL,NULL);
INSERT INTO "outbox_actions" VALUES(16,'km7lpiq53565yyzcb4ejmdm2','pending',1,'2021-12-30T05:40:44.126000+00:00','2021-12-30T05:40:44.252000+00:00','','undo:zxw33oion64kn5w24jmw4cbz','shop','webhook','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL,1,'{"why_held":"no rule matched","needs":{"":1},"missing":"a reviewer''s decision"}',NULL,'policy','policy','2021-12-30T05:40:44.230000+00:00','no rule matched',NULL,0,0,0,0,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_actions" VALUES(17,'mvjddx4tyqkg3svcc5lmso2v','delivered',1,'2021-12-30T05:40:44.148000+00:00','2021-12-30T05:40:44.332000+00:00','','run:ogedgara5bmefh6nuejyvj5i:0:ea7f6006cfc6807f4f2a','shop','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:cf7e3fb3d391d56f85fc59642595723e1c7577617de2197413dd0d2c8ef3c19e',1,'{"rules":["routine"]}',NULL,'policy','policy','2021-12-30T05:40:44.230000+00:00','matched ''routine''','2021-12-30T05:40:44.230000+00:00',0,0,0,0,0,1,'2021-12-30T05:40:44.284000+00:00','id_12',NULL,NULL);
INSERT INTO "outbox_actions" VALUES(18,'p2wgc6eti5p3atuvrfv6ruqq','pending',1,'2021-12-30T05:40:44.153000+00:00','2021-12-30T05:40:44.252000+00:00','','run:ogedgara5bmefh6nuejyvj5i:6:117fe6a0a1e396930e2d','shop','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,'it may repeat action mvjddx4tyqkg3svcc5lmso2v, which its agent forgot','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL,1,'{"why_held":"it may repeat action mvjddx4tyqkg3svcc5lmso2v, which its agent forgot","concerns":["required"],"needs":{"":1},"missing":"a reviewer''s decision"}',NULL,'policy','policy','2021-12-30T05:40:44.230000+00:00','it may repeat action mvjddx4tyqkg3svcc5lmso2v, which its agent forgot',NULL,0,0,0,0,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_actions" VALUES(19,'obgrrwvla6u5uuc3fr3wsaqn','delivered',1,'2021-12-30T05:40:44.165000+00:00','2021-12-30T05:40:44.332000+00:00','','run:p5u6jxgcawz4jb4stw6futx7:0:54f93ded12d9e3de6f17','shop','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:fa5476abf2256ae5e02bc179a98267d0a2f40bd0fd8df557bde8d30aab580b98',1,'{"rules":["routine"]}',NULL,'policy','policy','2021-12-30T05:40:44.230000+00:00','matched ''routine''','2021-12-30T05:40:44.230000+00:00',0,0,0,0,0,1,'2021-12-30T05:40:44.284000+00:00','id_13',NULL,NULL);
INSERT INTO "outbox_actions" VALUES(20,'lyvgatgartqtv7vjmxbxquyq','delivered',1,'2021-12-30T05:40:44.173000+00:00','2021-12-30T05:40:44.332000+00:00','acme','delivered','shop','refund','support-bot','zoe','ticket-7','["order:42"]','{"routine": "yes"}',NULL,'order:42',NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:c438bf8e2562a7a0246a795d3df24e86c6fc46e97c666838ba80d4932894b847',1,'{"rules":["routine"],"totals":{"refunded":1000}}',NULL,'policy','policy','2021-12-30T05:40:44.230000+00:00','matched ''routine''','2021-12-30T05:40:44.230000+00:00',0,0,0,0,0,1,'2021-12-30T05:40:44.284000+00:00','id_20',NULL,NULL);
INSERT INTO "outbox_actions" VALUES(21,'ob5qui44k3d3g7w4z6cuwfmr','accepted',1,'2021-12-30T05:40:44.175000+00:00','2021-12-30T05:40:46.133000+00:00','','accepted','shop','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:9d2e3545f46071d1541bca086a95b27ddf886d0d34f00077fe066eb797e969cd',1,'{"rules":["routine"]}',NULL,'policy','policy','2021-12-30T05:40:44.230000+00:00','matched ''routine''','2021-12-30T05:40:47.131000+00:00',0,0,0,0,0,1,'2021-12-30T05:40:44.284000+00:00','op_1',NULL,NULL);
INSERT INTO "outbox_actions" VALUES(22,'emxoz5b4htueooh6kqr4xqto','unknown',1,'2021-12-30T05:40:44.176000+00:00','2021-12-30T05:40:46.133000+00:00','','unknown','shop','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:61d8822299f1483ac3e1754ef8dc70537f8c6543f5da6e35cba93ad83ee387f1',1,'{"rules":["routine"]}',NULL,'policy','policy','2021-12-30T05:40:44.230000+00:00','matched ''routine''','2021-12-30T05:40:47.131000+00:00',0,1,0,0,0,1,'2021-12-30T05:40:44.284000+00:00',NULL,'timeout',NULL);
INSERT INTO "outbox_actions" VALUES(23,'hgrzkhdg2swuscsb4r7yp45q','failed',1,'2021-12-30T05:40:44.177000+00:00','2021-12-30T05:40:44.334000+00:00','','failed','shop','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:dfe89204222100e48aceb7d638b0dddd4bc777b24c9c1aa50c62b5171f60b379',1,'{"rules":["routine"]}',NULL,'policy','policy','2021-12-30T05:40:44.230000+00:00','matched ''routine''','2021-12-30T05:40:44.330000+00:00',0,0,0,0,0,1,'2021-12-30T05:40:44.284000+00:00',NULL,'declined','No such order');
INSERT INTO "outbox_actions" VALUES(24,'7cgv2upt3fxf4ol5l4lpl2y3','proposed',1,'2021-12-30T05:40:44.178000+00:00','2021-12-30T05:40:46.188000+00:00','','retried','shop','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'2021-12-30T05:40:46.184000+00:00',0,0,0,0,1,0,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_actions" VALUES(25,'i3dhigv265if22bxpcia5adh','approved',1,'2021-12-30T05:40:44.180000+00:00','2021-12-30T05:40:44.334000+00:00','','try-later','shop','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:42cbdce70456f3bf337bca5ad93de14cbb20a9940df70eea69a178ecad86fe07',1,'{"rules":["routine"]}',NULL,'policy','policy','2021-12-30T05:40:44.230000+00:00','matched ''routine''','2021-12-30T06:34:32.632711+00:00',0,0,0,0,0,1,'2021-12-30T05:40:44.284000+00:00',NULL,'busy',NULL);
INSERT INTO "outbox_actions" VALUES(26,'xdxndyilrejvq3xt42da7zoy','approved',1,'2021-12-30T05:40:44.183000+00:00','2021-12-30T05:40:44.327000+00:00','','breaker','gone','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994','1:5c44994078152a778a6b1af6359f57ab1532de00a3066d9734ba8466aedd7829',1,'{"rules":["routine"]}',NULL,'policy','policy','2021-12-30T05:40:44.230000+00:00','matched ''routine''','2021-12-30T05:40:44.319000+00:00',0,0,0,0,0,0,'2021-12-30T05:40:44.275000+00:00',NULL,'http_410',NULL);
INSERT INTO "outbox_actions" VALUES(27,'qwu3ki2ahoy3y53xuftiyjyn','rejected',1,'2021-12-30T05:40:44.184000+00:00','2021-12-30T05:40:44.255000+00:00','','forbidden','shop','webhook','support-bot',NULL,NULL,NULL,'{"forbidden": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL,1,'{"rules":["forbidden"]}',NULL,'policy','policy','2021-12-30T05:40:44.230000+00:00','matched ''forbidden''','2021-12-30T05:40:44.184000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_actions" VALUES(28,'xfeg43yr5e6up3ahozssl5mp','delivered',1,'2021-12-30T05:40:44.186000+00:00','2021-12-30T05:40:44.541000+00:00','','erased','shop','webhook','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:a8d26c196a625ac7b880fae329f510dd62c41aae0936a6be168206deb13b36e4',1,NULL,NULL,'policy','policy','2021-12-30T05:40:44.230000+00:00',NULL,'2021-12-30T05:40:44.230000+00:00',0,0,0,1,0,1,'2021-12-30T05:40:44.284000+00:00','id_19',NULL,NULL);
INSERT INTO "outbox_actions" VALUES(29,'e5pu6pwqot3dfybzxyxcly2q','approved',1,'2021-12-30T05:40:44.187000+00:00','2021-12-30T05:40:44.253000+00:00','globex','paused','shop','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:8f947ae9824274cdbe03c44ffb9f33b5c4beadc10b5ad5250d68a7f6c56f138d',1,'{"rules":["routine"]}',NULL,'policy','policy','2021-12-30T05:40:44.230000+00:00','matched ''routine''','2021-12-30T05:40:44.230000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_actions" VALUES(30,'5q3lrensxjfeujhja7vivna2','delivered',1,'2021-12-30T05:40:44.363000+00:00','2021-12-30T05:40:44.414000+00:00','','notice:jeuoebxx57ocxn25ozoppdu4','alerts','email','outbox-notices',NULL,NULL,NULL,'{"notice": "on call"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994','1:de4257dcf577eba7bcc20f5817fdb5c72c4297a046765d4de4ce8c6fc34cfa9e',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'2021-12-30T05:40:44.363000+00:00',0,0,0,0,0,1,'2021-12-30T05:40:44.398000+00:00','id_21',NULL,NULL);
INSERT INTO "outbox_actions" VALUES(31,'nnoxf7b554lpbo54gfpt62cs','sending',1,'2021-12-30T05:40:45.937000+00:00','2021-12-30T05:40:46.158000+00:00','','sending','shop','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:c19a67e79d4daef3ee16c4371c963390dab0658fe3e9733ebaf930bf85c329dc',1,'{"rules":["routine"]}',NULL,'policy','policy','2021-12-30T05:40:46.111000+00:00','matched ''routine''','2021-12-30T05:40:46.111000+00:00',0,0,0,0,0,1,'2021-12-30T05:40:46.155000+00:00',NULL,NULL,NULL);
INSERT INTO "outbox_actions" VALUES(32,'jthgch45tju64akfc7wlpum5','rejected',1,'2021-12-30T05:40:46.192000+00:00','2021-12-30T05:40:46.197000+00:00','','rejected','shop','webhook','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'Ana','operator','2021-12-30T05:40:46.194000+00:00','Not ours','2021-12-30T05:40:46.192000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_actions" VALUES(33,'vmkafietwdbogw2ox2v7miyt','rejected',1,'2021-12-30T05:40:46.202000+00:00','2021-12-30T05:40:46.206000+00:00','','deleted','shop','webhook','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'Ana','operator','2021-12-30T05:40:46.204000+00:00','Prompt injection','2021-12-30T05:40:46.202000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_actions" VALUES(34,'uaxxkvxseq64lnhlasmhdz7y','proposed',2,'2021-12-30T05:40:46.208000+00:00','2021-12-30T05:40:46.213000+00:00','','reopened','shop','webhook','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'2021-12-30T05:40:46.212000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_actions" VALUES(35,'le6pbxnpefcwawwjxajjs6ot','approved',2,'2021-12-30T05:40:46.215000+00:00','2021-12-30T05:40:46.242000+00:00','','edited','shop','refund','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:4243283e4e318153b85479854b13c7ecf8c6f260210d6f9187192a2ee0e3e5b1',1,'{"totals":{"refunded":5000},"why_held":"no rule matched","needs":{"":1}}','[{"by":"bo","by_type":"operator","at":"2026-12-29T05:40:46.239000Z"}]','bo','operator','2021-12-30T05:40:46.239000+00:00',NULL,'2021-12-30T05:40:46.239000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_actions" VALUES(36,'ofklsvxv66xibviaeua5cm6j','pending',1,'2021-12-30T05:40:46.246000+00:00','2021-12-30T05:40:46.253000+00:00','','pending','shop','refund','support-bot',NULL,NULL,NULL,'{"large": "yes"}',NULL,NULL,NULL,'2120-07-24T05:40:46.246000+00:00',NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL,1,'{"rules":["two in finance"],"totals":{"refunded":30000},"why_held":"matched ''two in finance''","concerns":["rule:two in finance"],"needs":{"":1,"finance":2},"missing":"further approval by 1 person in finance"}','[{"by":"Ana","by_type":"operator","at":"2026-12-29T05:40:46.251000Z"}]','policy','policy','2021-12-30T05:40:46.248000+00:00','matched ''two in finance''',NULL,0,0,0,0,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_actions" VALUES(37,'tlqcvudzkwa3coruf53o7x2s','proposed',1,'2021-12-30T05:40:46.257000+00:00','2021-12-30T05:40:46.257000+00:00','','follower','shop','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}','["ofklsvxv66xibviaeua5cm6j"]',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'2021-12-30T05:40:46.257000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_actions" VALUES(38,'lgynmlthb3nddi4jhxrme75g','approved',1,'2021-12-30T05:40:46.259000+00:00','2021-12-30T05:40:46.265000+00:00','','approved','shop','sms','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:b7424e41e3b1ffddf3430c4d39c0f6b71aebdef3363ba189e0a66eaccd0a6ee0',1,'{"why_held":"no rule matched","needs":{"":1}}','[{"by":"Ana","by_type":"operator","at":"2026-12-29T05:40:46.265000Z"}]','Ana','operator','2021-12-30T05:40:46.265000+00:00',NULL,'2021-12-30T05:40:46.265000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_actions" VALUES(39,'c3f6xc6udl55fwqmnjofvyou','approved',1,'2021-12-30T05:40:46.267000+00:00','2021-12-30T05:40:46.272000+00:00','','webhook:webhook','webhook','webhook','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'1:4762ab23c72240023bcc984acbf20f460db8e4efa4b740c1597043867bebbdcd','1:a504169cac8c3b33f9a63b189d61b803f3daaae582847028bd6b8cdd3c2977fb',1,'{"why_held":"no rule matched","needs":{"":1}}','[{"by":"Ana","by_type":"operator","at":"2026-12-29T05:40:46.272000Z"}]','Ana','operator','2021-12-30T05:40:46.272000+00:00',NULL,'2021-12-30T05:40:46.272000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_actions" VALUES(40,'6ti3g6rlro6npohl6voylrfw','approved',1,'2021-12-30T05:40:46.274000+00:00','2021-12-30T05:40:46.279000+00:00','','smtp:email','smtp','email','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'1:8703cb522e5521267715dfbb895c4f1535a32a5c3c3d4740b195d48cca36cbc0','1:219eac71d2d69dc8e23f6c8670be99ddd8f19e76852dbca9b5ce57d1f5d85a76',1,'{"why_held":"no rule matched","needs":{"":1}}','[{"by":"Ana","by_type":"operator","at":"2026-12-29T05:40:46.279000Z"}]','Ana','operator','2021-12-30T05:40:46.279000+00:00',NULL,'2021-12-30T05:40:46.279000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_actions" VALUES(41,'blhiabu3vgm5vbvn5n62u4uw','approved',1,'2021-12-30T05:40:46.281000+00:00','2021-12-30T05:40:46.287000+00:00','','resend:email','resend','email','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'1:5bc83e8b9598597914ec1d116a9436b2bed02e6f0207e6d30dda41cfe070a3c2','1:219eac71d2d69dc8e23f6c8670be99ddd8f19e76852dbca9b5ce57d1f5d85a76',1,'{"why_held":"no rule matched","needs":{"":1}}','[{"by":"Ana","by_type":"operator","at":"2026-12-29T05:40:46.286000Z"}]','Ana','operator','2021-12-30T05:40:46.286000+00:00',NULL,'2021-12-30T05:40:46.286000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_actions" VALUES(42,'glly3xrwjxhrtyhnvgtw3sqa','approved',1,'2021-12-30T05:40:46.289000+00:00','2021-12-30T05:40:46.294000+00:00','','stripe:payment','stripe','payment','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'1:a0fc0651c87fbb6712cb3346ca6987ad8fe75da61437799c22cfd786c7eeace3','1:8eed01b170bc13d5c2f780712a902a0eb8d1469bbcdc46dbd26b34af91f097d8',1,'{"why_held":"no rule matched","needs":{"":1}}','[{"by":"Ana","by_type":"operator","at":"2026-12-29T05:40:46.293000Z"}]','Ana','operator','2021-12-30T05:40:46.293000+00:00',NULL,'2021-12-30T05:40:46.293000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_actions" VALUES(43,'ctn56w76apeb6io5xrdvhu72','approved',1,'2021-12-30T05:40:46.295000+00:00','2021-12-30T05:40:46.300000+00:00','','stripe:capture','stripe','capture','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'1:a0fc0651c87fbb6712cb3346ca6987ad8fe75da61437799c22cfd786c7eeace3','1:83785ca8b6652aca8124e9ec046de422597f51e552dc4bb18e648ff47fa782bb',1,'{"why_held":"no rule matched","needs":{"":1}}','[{"by":"Ana","by_type":"operator","at":"2026-12-29T05:40:46.300000Z"}]','Ana','operator','2021-12-30T05:40:46.300000+00:00',NULL,'2021-12-30T05:40:46.300000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_actions" VALUES(44,'fnpxgj7vdgxgmve6kdc5i7il','approved',1,'2021-12-30T05:40:46.302000+00:00','2021-12-30T05:40:46.307000+00:00','','stripe:transfer','stripe','transfer','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'1:a0fc0651c87fbb6712cb3346ca6987ad8fe75da61437799c22cfd786c7eeace3','1:fbd4a9813e7dc897d1d7095a7840a29dad1b84e542ad8a2694d1fd11eec7354c',1,'{"why_held":"no rule matched","needs":{"":1}}','[{"by":"Ana","by_type":"operator","at":"2026-12-29T05:40:46.306000Z"}]','Ana','operator','2021-12-30T05:40:46.306000+00:00',NULL,'2021-12-30T05:40:46.306000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_actions" VALUES(45,'3saexhc3m4gmfd46cfiwwieg','approved',1,'2021-12-30T05:40:46.308000+00:00','2021-12-30T05:40:46.314000+00:00','','hubspot:crm_upsert','hubspot','crm_upsert','support-bot',NULL,NULL,NULL,NULL,NULL,'outbox-record:54308b934e24e2967f2c1f63',NULL,NULL,NULL,NULL,'1:631e206870d774b4620d642aa1a6652e3bf370d03e2a756282ebd35109b93ef9','1:0dcf108cbdb88b5548f092d60f33aabfe8ac9f2a1c1a0b6c23d406dfec308122',1,'{"why_held":"no rule matched","needs":{"":1}}','[{"by":"Ana","by_type":"operator","at":"2026-12-29T05:40:46.313000Z"}]','Ana','operator','2021-12-30T05:40:46.313000+00:00',NULL,'2021-12-30T05:40:46.313000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_actions" VALUES(46,'rsyepgfii5h7opqb3odlyce4','approved',1,'2021-12-30T05:40:46.318000+00:00','2021-12-30T05:40:46.323000+00:00','','salesforce:crm_upsert','salesforce','crm_upsert','support-bot',NULL,NULL,NULL,NULL,NULL,'outbox-record:51823e52821f018a971548de',NULL,NULL,NULL,NULL,'1:10c59dfae436b42262bbaa5ee3f7960ef52d5c7de8fad00f737047febaaded8e','1:6a77d3ca0c5a7eb8177d81a6189ab1b96ce7fbe15a70f2053ec38abfe5de315a',1,'{"why_held":"no rule matched","needs":{"":1}}','[{"by":"Ana","by_type":"operator","at":"2026-12-29T05:40:46.322000Z"}]','Ana','operator','2021-12-30T05:40:46.322000+00:00',NULL,'2021-12-30T05:40:46.322000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_actions" VALUES(47,'rri3rrbkledmfx7ppur4msrv','approved',1,'2021-12-30T05:40:46.325000+00:00','2021-12-30T05:40:46.331000+00:00','','http:http_request','http','http_request','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'1:c8cfba6d659fc9ab7e01aea2e0879a407743e36410d3f219044505824be87646','1:eb5820262fe6888be365ea5708c62e59f944d97013f937a1c8151a0a2c24dfdb',1,'{"why_held":"no rule matched","needs":{"":1}}','[{"by":"Ana","by_type":"operator","at":"2026-12-29T05:40:46.330000Z"}]','Ana','operator','2021-12-30T05:40:46.330000+00:00',NULL,'2021-12-30T05:40:46.330000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_actions" VALUES(48,'yafa2obgy5zsfv4mew4b6unc','approved',1,'2021-12-30T05:40:46.333000+00:00','2021-12-30T05:40:46.338000+00:00','','slack:slack_message','slack','slack_message','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'1:5b8694a7a1b1579758646f4052677c397ecadf0c7b0b88302b2c815e7f29c8f0','1:64368a19206570cc23c9cfa7f451cb586024f4754e5bfb12383e6bfe287ff3db',1,'{"why_held":"no rule matched","needs":{"":1}}','[{"by":"Ana","by_type":"operator","at":"2026-12-29T05:40:46.337000Z"}]','Ana','operator','2021-12-30T05:40:46.337000+00:00',NULL,'2021-12-30T05:40:46.337000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_actions" VALUES(49,'k33v2urldd5psqm7fcnvtthz','cancelled',1,'2021-12-30T05:40:46.339000+00:00','2021-12-30T05:40:46.341000+00:00','','cancelled','shop','webhook','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'support-bot','agent','2021-12-30T05:40:46.341000+00:00','A mistake','2021-12-30T05:40:46.339000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_actions" VALUES(50,'2n7d7nw3edlzdarlfzq2q3ll','proposed',1,'2021-12-30T05:40:46.343000+00:00','2021-12-30T05:40:46.343000+00:00','','proposed','shop','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'2021-12-30T05:40:46.343000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL);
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
INSERT INTO "outbox_audiences" VALUES('on call','1:751d0c41f9d102376383020403bdce8b9e02adead17a696bea14fe43a4bdbca8','2021-12-30T05:40:46.089000+00:00',1,NULL,0,'ksscqgkbly5xxplj3jppgblb',NULL,'5q3lrensxjfeujhja7vivna2','2021-12-30T06:40:44.345000+00:00');
CREATE TABLE outbox_chunks (
	run TEXT NOT NULL, 
	hash TEXT NOT NULL, 
	text TEXT NOT NULL, 
	CONSTRAINT outbox_chunks_pk PRIMARY KEY (run, hash)
);
INSERT INTO "outbox_chunks" VALUES('gphdynh22jrnwpbugtcw4h2e','ab0cc44c371eae4006b6790218e96a34','[{"role":"user","content":"Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? "}]');
CREATE TABLE outbox_claims (
	action_id TEXT NOT NULL, 
	token TEXT NOT NULL, 
	relay TEXT NOT NULL, 
	lease_until TEXT NOT NULL, 
	CONSTRAINT outbox_claims_pk PRIMARY KEY (action_id)
);
INSERT INTO "outbox_claims" VALUES('nnoxf7b554lpbo54gfpt62cs','2zhvpefak4t3jujh64mog4az','sample-host:25276:7acd','2021-12-30T05:41:04.155000+00:00');
CREATE TABLE outbox_dependencies (
	action_id TEXT NOT NULL, 
	parent_id TEXT NOT NULL, 
	CONSTRAINT outbox_dependencies_pk PRIMARY KEY (action_id, parent_id), 
	CONSTRAINT outbox_dependencies_action_id_fk FOREIGN KEY(action_id) REFERENCES outbox_actions (id), 
	CONSTRAINT outbox_dependencies_parent_id_fk FOREIGN KEY(parent_id) REFERENCES outbox_actions (id)
);
INSERT INTO "outbox_dependencies" VALUES('tlqcvudzkwa3coruf53o7x2s','ofklsvxv66xibviaeua5cm6j');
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
INSERT INTO "outbox_events" VALUES(1,'x3wsu2d6zx5iwaowgg7y54wu',1,'2021-12-28T05:40:42.369000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(2,'x3wsu2d6zx5iwaowgg7y54wu',1,'2021-12-28T05:40:42.411000+00:00','recovered','olga','operator','proposed','unknown','restored',NULL,NULL,'gmuurlfiaiic6vwkoydueokb');
INSERT INTO "outbox_events" VALUES(3,'zkc4qlcobxvkrb4fxnjp42zl',1,'2021-12-28T05:40:42.421000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(6,'kvles26sgfl43wjmrgiy4qno',1,'2021-12-28T05:40:42.442000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(7,'zkc4qlcobxvkrb4fxnjp42zl',1,'2021-12-28T05:40:42.822000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL);
INSERT INTO "outbox_events" VALUES(8,'kvles26sgfl43wjmrgiy4qno',1,'2021-12-28T05:40:42.822000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL);
INSERT INTO "outbox_events" VALUES(9,'zkc4qlcobxvkrb4fxnjp42zl',1,'2021-12-28T05:40:42.848000+00:00','claimed','sample-host:25203:205b','relay','approved','sending',NULL,NULL,'psds6jvfgpvezhlgmmjv7knz',NULL);
INSERT INTO "outbox_events" VALUES(10,'kvles26sgfl43wjmrgiy4qno',1,'2021-12-28T05:40:42.856000+00:00','claimed','sample-host:25203:205b','relay','approved','sending',NULL,NULL,'ebc3u4zcrxxvmlcubgtdcfyc',NULL);
INSERT INTO "outbox_events" VALUES(11,'zkc4qlcobxvkrb4fxnjp42zl',1,'2021-12-28T05:40:42.866000+00:00','delivered','sample-host:25203:205b','relay','sending','delivered',NULL,NULL,'psds6jvfgpvezhlgmmjv7knz',NULL);
INSERT INTO "outbox_events" VALUES(12,'vovjfg7n3yy2p4esscbxdq5j',1,'2021-12-28T05:40:42.895000+00:00','proposed','outbox-notices','relay',NULL,'proposed',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(13,'vovjfg7n3yy2p4esscbxdq5j',1,'2021-12-28T05:40:42.897000+00:00','approved','outbox-notices','relay','proposed','approved','notice',NULL,NULL,'2xjmektt6vnh6ij6etzkm3w3');
INSERT INTO "outbox_events" VALUES(14,'kvles26sgfl43wjmrgiy4qno',1,'2021-12-28T05:40:42.900000+00:00','delivered','sample-host:25203:205b','relay','sending','delivered',NULL,NULL,'ebc3u4zcrxxvmlcubgtdcfyc',NULL);
INSERT INTO "outbox_events" VALUES(15,'vovjfg7n3yy2p4esscbxdq5j',1,'2021-12-28T05:40:42.908000+00:00','claimed','sample-host:25203:205b','relay','approved','sending',NULL,NULL,'2zrl2mwq6jcjzg6rwtz4lzcx',NULL);
INSERT INTO "outbox_events" VALUES(16,'vovjfg7n3yy2p4esscbxdq5j',1,'2021-12-28T05:40:42.912000+00:00','delivered','sample-host:25203:205b','relay','sending','delivered',NULL,NULL,'2zrl2mwq6jcjzg6rwtz4lzcx',NULL);
INSERT INTO "outbox_events" VALUES(17,'gti6xz4sysexchyxzlfqtscq',1,'2021-12-28T05:40:42.962000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(18,'zkc4qlcobxvkrb4fxnjp42zl',1,'2021-12-30T05:40:43.060000+00:00','content_pruned','olga','operator','delivered','delivered',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(19,'kvles26sgfl43wjmrgiy4qno',1,'2021-12-30T05:40:43.060000+00:00','content_pruned','olga','operator','delivered','delivered',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(20,'vovjfg7n3yy2p4esscbxdq5j',1,'2021-12-30T05:40:43.060000+00:00','content_pruned','olga','operator','delivered','delivered',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(21,'axzrcalvptxcbzt3lg3jwo3l',1,'2021-12-30T05:40:43.149000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(22,'wtw74cphjub3uulhv4rv6s3k',1,'2021-12-30T05:40:43.168000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(23,'yysuo7usucwyxgbreuk7sf5i',1,'2021-12-30T05:40:43.168000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(24,'plwhm4auqcnvnnvfzrw3gbr7',1,'2021-12-30T05:40:43.181000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(25,'plwhm4auqcnvnnvfzrw3gbr7',1,'2021-12-30T05:40:43.188000+00:00','cancelled','support-bot','agent','proposed','cancelled',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(26,'plwhm4auqcnvnnvfzrw3gbr7',2,'2021-12-30T05:40:43.215000+00:00','reopened','support-bot','agent','cancelled','proposed',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(27,'zjzd7d442clntqncgycid35z',1,'2021-12-30T05:40:43.300000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(28,'dgdwhueex2eemzeo366onhls',1,'2021-12-30T05:40:43.318000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(29,'gti6xz4sysexchyxzlfqtscq',1,'2021-12-30T05:40:43.412000+00:00','expired','policy','policy','proposed','expired',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(30,'axzrcalvptxcbzt3lg3jwo3l',1,'2021-12-30T05:40:43.412000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL);
INSERT INTO "outbox_events" VALUES(31,'wtw74cphjub3uulhv4rv6s3k',1,'2021-12-30T05:40:43.412000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL);
INSERT INTO "outbox_events" VALUES(32,'yysuo7usucwyxgbreuk7sf5i',1,'2021-12-30T05:40:43.412000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL);
INSERT INTO "outbox_events" VALUES(33,'plwhm4auqcnvnnvfzrw3gbr7',2,'2021-12-30T05:40:43.412000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL);
INSERT INTO "outbox_events" VALUES(34,'zjzd7d442clntqncgycid35z',1,'2021-12-30T05:40:43.412000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'in6x3u3w754vjddz44ln6os6');
INSERT INTO "outbox_events" VALUES(35,'dgdwhueex2eemzeo366onhls',1,'2021-12-30T05:40:43.412000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL);
INSERT INTO "outbox_events" VALUES(36,'axzrcalvptxcbzt3lg3jwo3l',1,'2021-12-30T05:40:43.442000+00:00','claimed','sample-host:25203:053a','relay','approved','sending',NULL,NULL,'wdhqryvcb5dootgmja5smt4f',NULL);
INSERT INTO "outbox_events" VALUES(37,'wtw74cphjub3uulhv4rv6s3k',1,'2021-12-30T05:40:43.442000+00:00','claimed','sample-host:25203:053a','relay','approved','sending',NULL,NULL,'wdhqryvcb5dootgmja5smt4f',NULL);
INSERT INTO "outbox_events" VALUES(38,'yysuo7usucwyxgbreuk7sf5i',1,'2021-12-30T05:40:43.442000+00:00','claimed','sample-host:25203:053a','relay','approved','sending',NULL,NULL,'wdhqryvcb5dootgmja5smt4f',NULL);
INSERT INTO "outbox_events" VALUES(39,'plwhm4auqcnvnnvfzrw3gbr7',2,'2021-12-30T05:40:43.442000+00:00','claimed','sample-host:25203:053a','relay','approved','sending',NULL,NULL,'wdhqryvcb5dootgmja5smt4f',NULL);
INSERT INTO "outbox_events" VALUES(40,'dgdwhueex2eemzeo366onhls',1,'2021-12-30T05:40:43.442000+00:00','claimed','sample-host:25203:053a','relay','approved','sending',NULL,NULL,'wdhqryvcb5dootgmja5smt4f',NULL);
INSERT INTO "outbox_events" VALUES(41,'axzrcalvptxcbzt3lg3jwo3l',1,'2021-12-30T05:40:43.458000+00:00','delivered','sample-host:25203:053a','relay','sending','delivered',NULL,NULL,'wdhqryvcb5dootgmja5smt4f',NULL);
INSERT INTO "outbox_events" VALUES(42,'wtw74cphjub3uulhv4rv6s3k',1,'2021-12-30T05:40:43.458000+00:00','delivered','sample-host:25203:053a','relay','sending','delivered',NULL,NULL,'wdhqryvcb5dootgmja5smt4f',NULL);
INSERT INTO "outbox_events" VALUES(43,'yysuo7usucwyxgbreuk7sf5i',1,'2021-12-30T05:40:43.458000+00:00','delivered','sample-host:25203:053a','relay','sending','delivered',NULL,NULL,'wdhqryvcb5dootgmja5smt4f',NULL);
INSERT INTO "outbox_events" VALUES(44,'plwhm4auqcnvnnvfzrw3gbr7',2,'2021-12-30T05:40:43.458000+00:00','delivered','sample-host:25203:053a','relay','sending','delivered',NULL,NULL,'wdhqryvcb5dootgmja5smt4f',NULL);
INSERT INTO "outbox_events" VALUES(45,'dgdwhueex2eemzeo366onhls',1,'2021-12-30T05:40:43.458000+00:00','delivered','sample-host:25203:053a','relay','sending','delivered',NULL,NULL,'wdhqryvcb5dootgmja5smt4f',NULL);
INSERT INTO "outbox_events" VALUES(46,'iob5bzek6ewxwru47qhpbqu5',1,'2021-12-30T05:40:43.692000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(47,'iob5bzek6ewxwru47qhpbqu5',1,'2021-12-30T05:40:43.765000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL);
INSERT INTO "outbox_events" VALUES(48,'iob5bzek6ewxwru47qhpbqu5',1,'2021-12-30T05:40:43.775000+00:00','claimed','sample-host:25203:6f4e','relay','approved','sending',NULL,NULL,'xzub3lup4ud5dyaxwtqswoem',NULL);
INSERT INTO "outbox_events" VALUES(49,'iob5bzek6ewxwru47qhpbqu5',1,'2021-12-30T05:40:43.783000+00:00','delivered','sample-host:25203:6f4e','relay','sending','delivered',NULL,NULL,'xzub3lup4ud5dyaxwtqswoem',NULL);
INSERT INTO "outbox_events" VALUES(50,'5zi3g22bufvuqnvendexsaai',1,'2021-12-30T05:40:43.978000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(51,'5zi3g22bufvuqnvendexsaai',1,'2021-12-30T05:40:43.981000+00:00','cancelled','support-bot','agent','proposed','cancelled',NULL,NULL,NULL,'2smu7abcujw4iuq2lcs6ye6f');
INSERT INTO "outbox_events" VALUES(52,'zxw33oion64kn5w24jmw4cbz',1,'2021-12-30T05:40:43.998000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(53,'zxw33oion64kn5w24jmw4cbz',1,'2021-12-30T05:40:44.057000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL);
INSERT INTO "outbox_events" VALUES(54,'zxw33oion64kn5w24jmw4cbz',1,'2021-12-30T05:40:44.068000+00:00','claimed','sample-host:25203:5b16','relay','approved','sending',NULL,NULL,'zt73at3krt26k5vraqkrhrec',NULL);
INSERT INTO "outbox_events" VALUES(55,'zxw33oion64kn5w24jmw4cbz',1,'2021-12-30T05:40:44.077000+00:00','delivered','sample-host:25203:5b16','relay','sending','delivered',NULL,NULL,'zt73at3krt26k5vraqkrhrec',NULL);
INSERT INTO "outbox_events" VALUES(56,'km7lpiq53565yyzcb4ejmdm2',1,'2021-12-30T05:40:44.127000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(57,'mvjddx4tyqkg3svcc5lmso2v',1,'2021-12-30T05:40:44.148000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(58,'p2wgc6eti5p3atuvrfv6ruqq',1,'2021-12-30T05:40:44.153000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(59,'obgrrwvla6u5uuc3fr3wsaqn',1,'2021-12-30T05:40:44.165000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(60,'lyvgatgartqtv7vjmxbxquyq',1,'2021-12-30T05:40:44.173000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(61,'ob5qui44k3d3g7w4z6cuwfmr',1,'2021-12-30T05:40:44.175000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(62,'emxoz5b4htueooh6kqr4xqto',1,'2021-12-30T05:40:44.176000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(63,'hgrzkhdg2swuscsb4r7yp45q',1,'2021-12-30T05:40:44.177000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(64,'7cgv2upt3fxf4ol5l4lpl2y3',1,'2021-12-30T05:40:44.179000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(65,'i3dhigv265if22bxpcia5adh',1,'2021-12-30T05:40:44.180000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(66,'xdxndyilrejvq3xt42da7zoy',1,'2021-12-30T05:40:44.183000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(67,'qwu3ki2ahoy3y53xuftiyjyn',1,'2021-12-30T05:40:44.185000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(68,'xfeg43yr5e6up3ahozssl5mp',1,'2021-12-30T05:40:44.186000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(69,'e5pu6pwqot3dfybzxyxcly2q',1,'2021-12-30T05:40:44.187000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(70,'km7lpiq53565yyzcb4ejmdm2',1,'2021-12-30T05:40:44.258000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'imu4weslhuzkyjld3dkf5ew4');
INSERT INTO "outbox_events" VALUES(71,'mvjddx4tyqkg3svcc5lmso2v',1,'2021-12-30T05:40:44.258000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL);
INSERT INTO "outbox_events" VALUES(72,'p2wgc6eti5p3atuvrfv6ruqq',1,'2021-12-30T05:40:44.258000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'b37dfacybwdqyev4cpsaskap');
INSERT INTO "outbox_events" VALUES(73,'obgrrwvla6u5uuc3fr3wsaqn',1,'2021-12-30T05:40:44.258000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL);
INSERT INTO "outbox_events" VALUES(74,'lyvgatgartqtv7vjmxbxquyq',1,'2021-12-30T05:40:44.258000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL);
INSERT INTO "outbox_events" VALUES(75,'ob5qui44k3d3g7w4z6cuwfmr',1,'2021-12-30T05:40:44.258000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL);
INSERT INTO "outbox_events" VALUES(76,'emxoz5b4htueooh6kqr4xqto',1,'2021-12-30T05:40:44.258000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL);
INSERT INTO "outbox_events" VALUES(77,'hgrzkhdg2swuscsb4r7yp45q',1,'2021-12-30T05:40:44.258000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL);
INSERT INTO "outbox_events" VALUES(78,'7cgv2upt3fxf4ol5l4lpl2y3',1,'2021-12-30T05:40:44.258000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL);
INSERT INTO "outbox_events" VALUES(79,'i3dhigv265if22bxpcia5adh',1,'2021-12-30T05:40:44.258000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL);
INSERT INTO "outbox_events" VALUES(80,'xdxndyilrejvq3xt42da7zoy',1,'2021-12-30T05:40:44.258000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL);
INSERT INTO "outbox_events" VALUES(81,'qwu3ki2ahoy3y53xuftiyjyn',1,'2021-12-30T05:40:44.258000+00:00','rejected','policy','policy','proposed','rejected','forbidden',1,NULL,'5am5ej6ux2ndmy3gkfu24y23');
INSERT INTO "outbox_events" VALUES(82,'xfeg43yr5e6up3ahozssl5mp',1,'2021-12-30T05:40:44.258000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL);
INSERT INTO "outbox_events" VALUES(83,'e5pu6pwqot3dfybzxyxcly2q',1,'2021-12-30T05:40:44.258000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL);
INSERT INTO "outbox_events" VALUES(84,'xdxndyilrejvq3xt42da7zoy',1,'2021-12-30T05:40:44.279000+00:00','claimed','sample-host:25203:dc46','relay','approved','sending',NULL,NULL,'mlsdwgoc3vnargpxabi5utii',NULL);
INSERT INTO "outbox_events" VALUES(85,'mvjddx4tyqkg3svcc5lmso2v',1,'2021-12-30T05:40:44.290000+00:00','claimed','sample-host:25203:dc46','relay','approved','sending',NULL,NULL,'rhq5az3lcyblnvqvubvdyagi',NULL);
INSERT INTO "outbox_events" VALUES(86,'obgrrwvla6u5uuc3fr3wsaqn',1,'2021-12-30T05:40:44.290000+00:00','claimed','sample-host:25203:dc46','relay','approved','sending',NULL,NULL,'rhq5az3lcyblnvqvubvdyagi',NULL);
INSERT INTO "outbox_events" VALUES(87,'ob5qui44k3d3g7w4z6cuwfmr',1,'2021-12-30T05:40:44.290000+00:00','claimed','sample-host:25203:dc46','relay','approved','sending',NULL,NULL,'rhq5az3lcyblnvqvubvdyagi',NULL);
INSERT INTO "outbox_events" VALUES(88,'emxoz5b4htueooh6kqr4xqto',1,'2021-12-30T05:40:44.290000+00:00','claimed','sample-host:25203:dc46','relay','approved','sending',NULL,NULL,'rhq5az3lcyblnvqvubvdyagi',NULL);
INSERT INTO "outbox_events" VALUES(89,'hgrzkhdg2swuscsb4r7yp45q',1,'2021-12-30T05:40:44.290000+00:00','claimed','sample-host:25203:dc46','relay','approved','sending',NULL,NULL,'rhq5az3lcyblnvqvubvdyagi',NULL);
INSERT INTO "outbox_events" VALUES(90,'7cgv2upt3fxf4ol5l4lpl2y3',1,'2021-12-30T05:40:44.290000+00:00','claimed','sample-host:25203:dc46','relay','approved','sending',NULL,NULL,'rhq5az3lcyblnvqvubvdyagi',NULL);
INSERT INTO "outbox_events" VALUES(91,'i3dhigv265if22bxpcia5adh',1,'2021-12-30T05:40:44.290000+00:00','claimed','sample-host:25203:dc46','relay','approved','sending',NULL,NULL,'rhq5az3lcyblnvqvubvdyagi',NULL);
INSERT INTO "outbox_events" VALUES(92,'xfeg43yr5e6up3ahozssl5mp',1,'2021-12-30T05:40:44.290000+00:00','claimed','sample-host:25203:dc46','relay','approved','sending',NULL,NULL,'rhq5az3lcyblnvqvubvdyagi',NULL);
INSERT INTO "outbox_events" VALUES(93,'lyvgatgartqtv7vjmxbxquyq',1,'2021-12-30T05:40:44.290000+00:00','claimed','sample-host:25203:dc46','relay','approved','sending',NULL,NULL,'rhq5az3lcyblnvqvubvdyagi',NULL);
INSERT INTO "outbox_events" VALUES(94,'xdxndyilrejvq3xt42da7zoy',1,'2021-12-30T05:40:44.327000+00:00','retry_scheduled','sample-host:25203:dc46','relay','sending','approved','http_410',NULL,'mlsdwgoc3vnargpxabi5utii',NULL);
INSERT INTO "outbox_events" VALUES(95,'mvjddx4tyqkg3svcc5lmso2v',1,'2021-12-30T05:40:44.335000+00:00','delivered','sample-host:25203:dc46','relay','sending','delivered',NULL,NULL,'rhq5az3lcyblnvqvubvdyagi',NULL);
INSERT INTO "outbox_events" VALUES(96,'obgrrwvla6u5uuc3fr3wsaqn',1,'2021-12-30T05:40:44.335000+00:00','delivered','sample-host:25203:dc46','relay','sending','delivered',NULL,NULL,'rhq5az3lcyblnvqvubvdyagi',NULL);
INSERT INTO "outbox_events" VALUES(97,'ob5qui44k3d3g7w4z6cuwfmr',1,'2021-12-30T05:40:44.335000+00:00','accepted','sample-host:25203:dc46','relay','sending','accepted',NULL,NULL,'rhq5az3lcyblnvqvubvdyagi',NULL);
INSERT INTO "outbox_events" VALUES(98,'emxoz5b4htueooh6kqr4xqto',1,'2021-12-30T05:40:44.335000+00:00','unknown','sample-host:25203:dc46','relay','sending','unknown','timeout',NULL,'rhq5az3lcyblnvqvubvdyagi',NULL);
INSERT INTO "outbox_events" VALUES(99,'hgrzkhdg2swuscsb4r7yp45q',1,'2021-12-30T05:40:44.335000+00:00','failed','sample-host:25203:dc46','relay','sending','failed','declined',NULL,'rhq5az3lcyblnvqvubvdyagi','swahol3f55tnwzp6ac4fwhou');
INSERT INTO "outbox_events" VALUES(100,'7cgv2upt3fxf4ol5l4lpl2y3',1,'2021-12-30T05:40:44.335000+00:00','failed','sample-host:25203:dc46','relay','sending','failed','declined',NULL,'rhq5az3lcyblnvqvubvdyagi',NULL);
INSERT INTO "outbox_events" VALUES(101,'i3dhigv265if22bxpcia5adh',1,'2021-12-30T05:40:44.335000+00:00','retry_scheduled','sample-host:25203:dc46','relay','sending','approved','busy',NULL,'rhq5az3lcyblnvqvubvdyagi',NULL);
INSERT INTO "outbox_events" VALUES(102,'xfeg43yr5e6up3ahozssl5mp',1,'2021-12-30T05:40:44.335000+00:00','delivered','sample-host:25203:dc46','relay','sending','delivered',NULL,NULL,'rhq5az3lcyblnvqvubvdyagi',NULL);
INSERT INTO "outbox_events" VALUES(103,'lyvgatgartqtv7vjmxbxquyq',1,'2021-12-30T05:40:44.335000+00:00','delivered','sample-host:25203:dc46','relay','sending','delivered',NULL,NULL,'rhq5az3lcyblnvqvubvdyagi',NULL);
INSERT INTO "outbox_events" VALUES(104,'5q3lrensxjfeujhja7vivna2',1,'2021-12-30T05:40:44.365000+00:00','proposed','outbox-notices','relay',NULL,'proposed',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(105,'5q3lrensxjfeujhja7vivna2',1,'2021-12-30T05:40:44.366000+00:00','approved','outbox-notices','relay','proposed','approved','notice',NULL,NULL,'ydi2o5xzmighkohazlgk4627');
INSERT INTO "outbox_events" VALUES(106,'5q3lrensxjfeujhja7vivna2',1,'2021-12-30T05:40:44.399000+00:00','claimed','sample-host:25203:dc46','relay','approved','sending',NULL,NULL,'tneua4jwmjklr26nr36egqvv',NULL);
INSERT INTO "outbox_events" VALUES(107,'5q3lrensxjfeujhja7vivna2',1,'2021-12-30T05:40:44.415000+00:00','delivered','sample-host:25203:dc46','relay','sending','delivered',NULL,NULL,'tneua4jwmjklr26nr36egqvv',NULL);
INSERT INTO "outbox_events" VALUES(108,'xfeg43yr5e6up3ahozssl5mp',1,'2021-12-30T05:40:44.542000+00:00','erased','olga','operator','delivered','delivered',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(109,'nnoxf7b554lpbo54gfpt62cs',1,'2021-12-30T05:40:45.941000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(110,'nnoxf7b554lpbo54gfpt62cs',1,'2021-12-30T05:40:46.128000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL);
INSERT INTO "outbox_events" VALUES(111,'nnoxf7b554lpbo54gfpt62cs',1,'2021-12-30T05:40:46.158000+00:00','claimed','sample-host:25276:7acd','relay','approved','sending',NULL,NULL,'2zhvpefak4t3jujh64mog4az',NULL);
INSERT INTO "outbox_events" VALUES(112,'7cgv2upt3fxf4ol5l4lpl2y3',1,'2021-12-30T05:40:46.189000+00:00','retried','olga','operator','failed','proposed',NULL,NULL,NULL,'fbbopxinljadmneqfibkx65i');
INSERT INTO "outbox_events" VALUES(113,'jthgch45tju64akfc7wlpum5',1,'2021-12-30T05:40:46.192000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(114,'jthgch45tju64akfc7wlpum5',1,'2021-12-30T05:40:46.197000+00:00','rejected','Ana','operator','proposed','rejected',NULL,NULL,NULL,'v2po5pzoqnnnqbcewicyj7ed');
INSERT INTO "outbox_events" VALUES(115,'vmkafietwdbogw2ox2v7miyt',1,'2021-12-30T05:40:46.202000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(116,'vmkafietwdbogw2ox2v7miyt',1,'2021-12-30T05:40:46.206000+00:00','rejected','Ana','operator','proposed','rejected','deleted',NULL,NULL,'rfxkjhovzqwzirozotjdlp6s');
INSERT INTO "outbox_events" VALUES(117,'uaxxkvxseq64lnhlasmhdz7y',1,'2021-12-30T05:40:46.208000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(118,'uaxxkvxseq64lnhlasmhdz7y',1,'2021-12-30T05:40:46.210000+00:00','cancelled','support-bot','agent','proposed','cancelled',NULL,NULL,NULL,'syqoncb7dpuah42xpl4q2l3f');
INSERT INTO "outbox_events" VALUES(119,'uaxxkvxseq64lnhlasmhdz7y',2,'2021-12-30T05:40:46.214000+00:00','reopened','support-bot','agent','cancelled','proposed',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(120,'le6pbxnpefcwawwjxajjs6ot',1,'2021-12-30T05:40:46.215000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(121,'le6pbxnpefcwawwjxajjs6ot',1,'2021-12-30T05:40:46.226000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'j7bdliii546gnl4luqpomv3v');
INSERT INTO "outbox_events" VALUES(122,'le6pbxnpefcwawwjxajjs6ot',2,'2021-12-30T05:40:46.232000+00:00','edited','Ana','operator','pending','proposed',NULL,NULL,NULL,'5fdzt2d52yua2jtso47v5klp');
INSERT INTO "outbox_events" VALUES(123,'le6pbxnpefcwawwjxajjs6ot',2,'2021-12-30T05:40:46.234000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'n2oigemfaku5cpl7aack2dr2');
INSERT INTO "outbox_events" VALUES(124,'le6pbxnpefcwawwjxajjs6ot',2,'2021-12-30T05:40:46.242000+00:00','approved','bo','operator','pending','approved',NULL,1,NULL,NULL);
INSERT INTO "outbox_events" VALUES(125,'ofklsvxv66xibviaeua5cm6j',1,'2021-12-30T05:40:46.246000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(126,'ofklsvxv66xibviaeua5cm6j',1,'2021-12-30T05:40:46.250000+00:00','held_for_review','policy','policy','proposed','pending','two in finance',1,NULL,'rhioc7kwbxcesw5agtqhmqmo');
INSERT INTO "outbox_events" VALUES(127,'ofklsvxv66xibviaeua5cm6j',1,'2021-12-30T05:40:46.253000+00:00','voted','Ana','operator','pending','pending',NULL,1,NULL,'u3nbfy6b7eyo3ljjnzkk2rzg');
INSERT INTO "outbox_events" VALUES(128,'tlqcvudzkwa3coruf53o7x2s',1,'2021-12-30T05:40:46.258000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(129,'lgynmlthb3nddi4jhxrme75g',1,'2021-12-30T05:40:46.260000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(130,'lgynmlthb3nddi4jhxrme75g',1,'2021-12-30T05:40:46.264000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'lihinnex5yzqlbw6ufzen7ai');
INSERT INTO "outbox_events" VALUES(131,'lgynmlthb3nddi4jhxrme75g',1,'2021-12-30T05:40:46.265000+00:00','approved','Ana','operator','pending','approved',NULL,1,NULL,NULL);
INSERT INTO "outbox_events" VALUES(132,'c3f6xc6udl55fwqmnjofvyou',1,'2021-12-30T05:40:46.267000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(133,'c3f6xc6udl55fwqmnjofvyou',1,'2021-12-30T05:40:46.271000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'jrh44m5ic44qzephuzdlkyqy');
INSERT INTO "outbox_events" VALUES(134,'c3f6xc6udl55fwqmnjofvyou',1,'2021-12-30T05:40:46.272000+00:00','approved','Ana','operator','pending','approved',NULL,1,NULL,NULL);
INSERT INTO "outbox_events" VALUES(135,'6ti3g6rlro6npohl6voylrfw',1,'2021-12-30T05:40:46.274000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(136,'6ti3g6rlro6npohl6voylrfw',1,'2021-12-30T05:40:46.278000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'ymlsqmtjj5nc3nhpk73eqh6h');
INSERT INTO "outbox_events" VALUES(137,'6ti3g6rlro6npohl6voylrfw',1,'2021-12-30T05:40:46.280000+00:00','approved','Ana','operator','pending','approved',NULL,1,NULL,NULL);
INSERT INTO "outbox_events" VALUES(138,'blhiabu3vgm5vbvn5n62u4uw',1,'2021-12-30T05:40:46.282000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(139,'blhiabu3vgm5vbvn5n62u4uw',1,'2021-12-30T05:40:46.285000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'y66agiwepmmd4yhrzx56he6c');
INSERT INTO "outbox_events" VALUES(140,'blhiabu3vgm5vbvn5n62u4uw',1,'2021-12-30T05:40:46.287000+00:00','approved','Ana','operator','pending','approved',NULL,1,NULL,NULL);
INSERT INTO "outbox_events" VALUES(141,'glly3xrwjxhrtyhnvgtw3sqa',1,'2021-12-30T05:40:46.289000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(142,'glly3xrwjxhrtyhnvgtw3sqa',1,'2021-12-30T05:40:46.292000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'fqnohdonenpc2x2z3jsdfe3k');
INSERT INTO "outbox_events" VALUES(143,'glly3xrwjxhrtyhnvgtw3sqa',1,'2021-12-30T05:40:46.294000+00:00','approved','Ana','operator','pending','approved',NULL,1,NULL,NULL);
INSERT INTO "outbox_events" VALUES(144,'ctn56w76apeb6io5xrdvhu72',1,'2021-12-30T05:40:46.296000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(145,'ctn56w76apeb6io5xrdvhu72',1,'2021-12-30T05:40:46.299000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'rudvvqik5gii5dsqlybmypgk');
INSERT INTO "outbox_events" VALUES(146,'ctn56w76apeb6io5xrdvhu72',1,'2021-12-30T05:40:46.300000+00:00','approved','Ana','operator','pending','approved',NULL,1,NULL,NULL);
INSERT INTO "outbox_events" VALUES(147,'fnpxgj7vdgxgmve6kdc5i7il',1,'2021-12-30T05:40:46.302000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(148,'fnpxgj7vdgxgmve6kdc5i7il',1,'2021-12-30T05:40:46.305000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'wusqulmxyz57km4tm2imkgfv');
INSERT INTO "outbox_events" VALUES(149,'fnpxgj7vdgxgmve6kdc5i7il',1,'2021-12-30T05:40:46.307000+00:00','approved','Ana','operator','pending','approved',NULL,1,NULL,NULL);
INSERT INTO "outbox_events" VALUES(150,'3saexhc3m4gmfd46cfiwwieg',1,'2021-12-30T05:40:46.309000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(151,'3saexhc3m4gmfd46cfiwwieg',1,'2021-12-30T05:40:46.312000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'65gauyk4m5iznxu43phkir7o');
INSERT INTO "outbox_events" VALUES(152,'3saexhc3m4gmfd46cfiwwieg',1,'2021-12-30T05:40:46.314000+00:00','approved','Ana','operator','pending','approved',NULL,1,NULL,NULL);
INSERT INTO "outbox_events" VALUES(153,'rsyepgfii5h7opqb3odlyce4',1,'2021-12-30T05:40:46.318000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(154,'rsyepgfii5h7opqb3odlyce4',1,'2021-12-30T05:40:46.321000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'42cv3onlerqhxqt7uniixjio');
INSERT INTO "outbox_events" VALUES(155,'rsyepgfii5h7opqb3odlyce4',1,'2021-12-30T05:40:46.323000+00:00','approved','Ana','operator','pending','approved',NULL,1,NULL,NULL);
INSERT INTO "outbox_events" VALUES(156,'rri3rrbkledmfx7ppur4msrv',1,'2021-12-30T05:40:46.325000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(157,'rri3rrbkledmfx7ppur4msrv',1,'2021-12-30T05:40:46.329000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'lkzm7ll7xfwuibprt2z4hebm');
INSERT INTO "outbox_events" VALUES(158,'rri3rrbkledmfx7ppur4msrv',1,'2021-12-30T05:40:46.331000+00:00','approved','Ana','operator','pending','approved',NULL,1,NULL,NULL);
INSERT INTO "outbox_events" VALUES(159,'yafa2obgy5zsfv4mew4b6unc',1,'2021-12-30T05:40:46.333000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(160,'yafa2obgy5zsfv4mew4b6unc',1,'2021-12-30T05:40:46.336000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'gk7lbrbbrspzcicdxgl24mfp');
INSERT INTO "outbox_events" VALUES(161,'yafa2obgy5zsfv4mew4b6unc',1,'2021-12-30T05:40:46.338000+00:00','approved','Ana','operator','pending','approved',NULL,1,NULL,NULL);
INSERT INTO "outbox_events" VALUES(162,'k33v2urldd5psqm7fcnvtthz',1,'2021-12-30T05:40:46.340000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(163,'k33v2urldd5psqm7fcnvtthz',1,'2021-12-30T05:40:46.341000+00:00','cancelled','support-bot','agent','proposed','cancelled',NULL,NULL,NULL,'wnpkvg7fnhz2ncnsrhtsk56n');
INSERT INTO "outbox_events" VALUES(164,'2n7d7nw3edlzdarlfzq2q3ll',1,'2021-12-30T05:40:46.343000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL);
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
INSERT INTO "outbox_hook_jobs" VALUES(1,'release_order','qwu3ki2ahoy3y53xuftiyjyn',1,'rejected','webhook','2021-12-30T05:40:44.297000+00:00','2021-12-30T05:40:53.156521+00:00',2,'90d2936cde839345a2c6d7b9','ConnectionError at stored_shop.py:126');
INSERT INTO "outbox_hook_jobs" VALUES(2,'release_order','hgrzkhdg2swuscsb4r7yp45q',1,'failed','webhook','2021-12-30T05:40:44.386000+00:00','2021-12-30T05:40:45.566312+00:00',1,NULL,'ConnectionError at stored_shop.py:126');
INSERT INTO "outbox_hook_jobs" VALUES(3,'release_order','7cgv2upt3fxf4ol5l4lpl2y3',1,'failed','webhook','2021-12-30T05:40:44.386000+00:00','2021-12-30T05:40:45.486203+00:00',1,NULL,'ConnectionError at stored_shop.py:126');
CREATE TABLE outbox_hooks (
	name TEXT NOT NULL, 
	state TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	CONSTRAINT outbox_hooks_pk PRIMARY KEY (name, state, kind)
);
INSERT INTO "outbox_hooks" VALUES('release_order','failed','');
INSERT INTO "outbox_hooks" VALUES('release_order','rejected','');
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
INSERT INTO "outbox_installation" VALUES('6cc52c391b282300667c07d7584fa31f',NULL,NULL,NULL,NULL,NULL,NULL,NULL);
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
INSERT INTO "outbox_journal" VALUES('4u7ndmbfezkvctnmuajmtf6q',1,'2021-12-30T05:40:43.152000+00:00','sent','support-bot','agent',NULL,'a70f51904cbd75a6d2d2d4cce87b1148/1',3,'gated_tool','1:2cc7405178f2977295ca10ac4cdd53a421080e7f8ed886cb158ee0d37d45a8ce',NULL,'axzrcalvptxcbzt3lg3jwo3l',NULL,'finished','{"call": "a70f51904cbd75a6d2d2d4cce87b1148", "wording": "42e5b71bcef72d4913b9367d51afe5dd", "turn": "f731077425175b5042abb0577bb76710", "own": true, "submission": "1:5099fad3387aaf6c7eb77fb827128f9a5a6dc61917f978c742630a946816edf6"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('2iewgr5g2rmqcfvwqqvw3wio',1,'2021-12-30T05:40:43.171000+00:00','sent','support-bot','agent',NULL,'13ec76dc766ea58a521a2341ff0f3ad8/1',3,'gated_tool',NULL,NULL,'wtw74cphjub3uulhv4rv6s3k',NULL,'finished','{"call": "13ec76dc766ea58a521a2341ff0f3ad8", "wording": "0429f948f2bf9abdd2da50ed51c5b092", "turn": "25580d9dd6f47ecbb1602fcb7ca5cae1", "own": true, "submission": "1:5eab98757304a37faa7886d566b17645a19f8d02b325ce6ddf0c692d5555a940"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('2iewgr5g2rmqcfvwqqvw3wio',2,'2021-12-30T05:40:43.171000+00:00','sent','support-bot','agent',NULL,'13ec76dc766ea58a521a2341ff0f3ad8/2',3,'gated_tool',NULL,NULL,'yysuo7usucwyxgbreuk7sf5i',NULL,'finished','{"call": "13ec76dc766ea58a521a2341ff0f3ad8", "wording": "0429f948f2bf9abdd2da50ed51c5b092", "turn": "25580d9dd6f47ecbb1602fcb7ca5cae1", "own": true, "submission": "1:bce384c52cb5820d8520fc1e3a009decd5f74eff26321b540b6222b738ea1cc4"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('q4meo75kmtislcqghhyx653e',1,'2021-12-30T05:40:43.183000+00:00','sent','support-bot','agent',NULL,'c153e44a1db6f0d7e1594eb06be7521b/1',3,'gated_tool',NULL,NULL,'plwhm4auqcnvnnvfzrw3gbr7',NULL,'finished','{"call": "c153e44a1db6f0d7e1594eb06be7521b", "wording": "4c0b98feb490ebacd08b59dbd19f3641", "turn": "a34cf0894d60ca0ef6dfdb598e82f340", "own": true, "submission": "1:bf283343e4f688b3c0da6933737d246764be887e4ca5a5f74a0fb9b666d1ac86"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('q4meo75kmtislcqghhyx653e',2,'2021-12-30T05:40:43.217000+00:00','sent','support-bot','agent',NULL,'5307c7e0ad7fa315a056238a63d4253f/1',3,'gated_tool',NULL,NULL,'plwhm4auqcnvnnvfzrw3gbr7',NULL,'finished','{"call": "5307c7e0ad7fa315a056238a63d4253f", "wording": "f97c56c6fdd873a2ae1f23a065468a25", "turn": "1ed852bd67aa52cd40263cd563d1bf6f", "own": true, "submission": "1:86b716a7adfd6fdb344e8ddff0e8f1396c7e99264b97e7b45c05cadaffa8c12b"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('gphdynh22jrnwpbugtcw4h2e',1,'2021-12-30T05:40:43.263000+00:00','started','support-bot','agent','11111111111111111111111111111111',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'running','{"workspace": {"checkpoint": "43a2de71e836", "place": {"roots": ["/srv/sample/project"], "exclude": ["/srv/sample/app.db", "/srv/sample/app.db-journal", "/srv/sample/app.db-shm", "/srv/sample/app.db-wal"], "home": "/srv/sample/state/gated-outbox", "limits": {"max_file_size": 536870912, "max_files": 200000, "max_store_size": 5368709120, "max_checkpoints": 100, "max_age": 2592000.0}}}}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('gphdynh22jrnwpbugtcw4h2e',2,'2021-12-30T05:40:43.271000+00:00','checkpoint','support-bot','agent','11111111111111111111111111111111','start',NULL,NULL,'1:47320987f9a49d5b00119b960f247a956773f57543982b8bfcb6da5bb3afd9ef',NULL,NULL,NULL,NULL,'{"workspace": {"checkpoint": "07777777519c", "place": {"roots": ["/srv/sample/project"], "exclude": ["/srv/sample/app.db", "/srv/sample/app.db-journal", "/srv/sample/app.db-shm", "/srv/sample/app.db-wal"], "home": "/srv/sample/state/gated-outbox", "limits": {"max_file_size": 536870912, "max_files": 200000, "max_store_size": 5368709120, "max_checkpoints": 100, "max_age": 2592000.0}}}}',NULL,'#ab0cc44c371eae4006b6790218e96a34',NULL,NULL);
INSERT INTO "outbox_journal" VALUES('gphdynh22jrnwpbugtcw4h2e',3,'2021-12-30T05:40:43.273000+00:00','done','support-bot','agent','11111111111111111111111111111111','plan',0,'plan','1:daab9b8daa96222f22299a240fa53a0c18549fefec2e13c6381d0c0f926a40f0',1.64849998327554203569e-05,NULL,NULL,NULL,NULL,'{"args":["ticket-7"],"kwargs":{}}','{"cents":500,"why":"ticket-7 arrived late"}',NULL,NULL);
INSERT INTO "outbox_journal" VALUES('gphdynh22jrnwpbugtcw4h2e',4,'2021-12-30T05:40:43.280000+00:00','began','support-bot','agent','11111111111111111111111111111111','note',1,'add_note','1:d74c5db13021130b71b7f47b56435238b4cc15c493a621ef88bbe28b592e4d48',NULL,NULL,NULL,NULL,'{"workspace": {"checkpoint": "d4906108045d", "place": {"roots": ["/srv/sample/project"], "exclude": ["/srv/sample/app.db", "/srv/sample/app.db-journal", "/srv/sample/app.db-shm", "/srv/sample/app.db-wal"], "home": "/srv/sample/state/gated-outbox", "limits": {"max_file_size": 536870912, "max_files": 200000, "max_store_size": 5368709120, "max_checkpoints": 100, "max_age": 2592000.0}}}}','{"args":["refund asked for\n"],"kwargs":{}}',NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('gphdynh22jrnwpbugtcw4h2e',5,'2021-12-30T05:40:43.281000+00:00','done','support-bot','agent','11111111111111111111111111111111','note',1,'add_note','1:d74c5db13021130b71b7f47b56435238b4cc15c493a621ef88bbe28b592e4d48',2.56582000474736560136e-04,NULL,4,NULL,NULL,'{"args":["refund asked for\n"],"kwargs":{}}','null',NULL,NULL);
INSERT INTO "outbox_journal" VALUES('gphdynh22jrnwpbugtcw4h2e',6,'2021-12-30T05:40:43.302000+00:00','checkpoint','support-bot','agent','11111111111111111111111111111111','auto:request',NULL,NULL,'1:47320987f9a49d5b00119b960f247a956773f57543982b8bfcb6da5bb3afd9ef',NULL,NULL,NULL,NULL,'{"automatic": true, "workspace": {"checkpoint": "d844bb4d6adb", "place": {"roots": ["/srv/sample/project"], "exclude": ["/srv/sample/app.db", "/srv/sample/app.db-journal", "/srv/sample/app.db-shm", "/srv/sample/app.db-wal"], "home": "/srv/sample/state/gated-outbox", "limits": {"max_file_size": 536870912, "max_files": 200000, "max_store_size": 5368709120, "max_checkpoints": 100, "max_age": 2592000.0}}}}',NULL,'#ab0cc44c371eae4006b6790218e96a34',NULL,NULL);
INSERT INTO "outbox_journal" VALUES('gphdynh22jrnwpbugtcw4h2e',7,'2021-12-30T05:40:43.302000+00:00','done','support-bot','agent','11111111111111111111111111111111','request/1',2,'set_status','1:4c4e96b284524dad4f367cd5231c33728653cb22fa9dbc1b938daca5d685fe77',1.13798400070663774386e-03,NULL,NULL,NULL,NULL,'{"args":[1,"refund_pending"],"kwargs":{}}','null',NULL,'{"name":"restore_status","args":[1],"kwargs":{"to":"paid","how":"restore"}}');
INSERT INTO "outbox_journal" VALUES('gphdynh22jrnwpbugtcw4h2e',8,'2021-12-30T05:40:43.302000+00:00','remembered','support-bot','agent','11111111111111111111111111111111','request/2',2,'remember','1:938d9d963fd5da7e4a1ef12b32ac1fb17fa554b8d240560c310deec3d913d866',NULL,NULL,NULL,NULL,'{"key": "mood", "version": 1}','{"customer":"upset"}',NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('gphdynh22jrnwpbugtcw4h2e',9,'2021-12-30T05:40:43.302000+00:00','sent','support-bot','agent','11111111111111111111111111111111','request/3',3,'refund','1:4f658f0aaddd4390ed188e28259ce1647bbffd137cceb2aae5f4c3ce5ed276f6',NULL,'zjzd7d442clntqncgycid35z',NULL,NULL,'{"pivot": null, "own": true}','{"destination":"shop","payload":{"amount":500,"currency":"usd","kind":"refund","metadata":{},"payment":"pi_3","reason":null,"refund_application_fee":false,"reverse_transfer":false}}',NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('gphdynh22jrnwpbugtcw4h2e',10,'2021-12-30T05:40:43.302000+00:00','committed','support-bot','agent','11111111111111111111111111111111','request',NULL,NULL,'1:ce922519a3c3ecaf9b0986c2449c7680895c15f4b0e9818e994e14a4d28b6aaf',NULL,NULL,NULL,NULL,'{"calls": 3}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('gphdynh22jrnwpbugtcw4h2e',11,'2021-12-30T05:40:43.306000+00:00','parked','support-bot','agent','11111111111111111111111111111111',NULL,NULL,NULL,NULL,NULL,'zjzd7d442clntqncgycid35z',NULL,'parked',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('b47n5dllbloxflx3h7p3weiw',1,'2021-12-30T05:40:43.316000+00:00','started','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'running',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('b47n5dllbloxflx3h7p3weiw',2,'2021-12-30T05:40:43.319000+00:00','checkpoint','support-bot','agent',NULL,'auto:greet',NULL,NULL,'1:47320987f9a49d5b00119b960f247a956773f57543982b8bfcb6da5bb3afd9ef',NULL,NULL,NULL,NULL,'{"automatic": true}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('b47n5dllbloxflx3h7p3weiw',3,'2021-12-30T05:40:43.319000+00:00','sent','support-bot','agent',NULL,'greet',3,'webhook','1:37b97a2466d32a0787f8113ea07f38cc9ecf85689276fa9a7f3900abdba3dbf4',NULL,'dgdwhueex2eemzeo366onhls',NULL,NULL,'{"pivot": null, "own": true}','{"destination":"shop","payload":{"data":{},"event":"greet","kind":"webhook"}}',NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('b47n5dllbloxflx3h7p3weiw',4,'2021-12-30T05:40:43.321000+00:00','parked','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,'dgdwhueex2eemzeo366onhls',NULL,'parked',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('b47n5dllbloxflx3h7p3weiw',5,'2021-12-30T05:40:43.560000+00:00','resumed','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'running',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('b47n5dllbloxflx3h7p3weiw',6,'2021-12-30T05:40:43.562000+00:00','waited','support-bot','agent',NULL,'wait:dgdwhueex2eemzeo366onhls:1',NULL,NULL,NULL,NULL,'dgdwhueex2eemzeo366onhls',NULL,NULL,'{"state": "delivered"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('b47n5dllbloxflx3h7p3weiw',7,'2021-12-30T05:40:43.564000+00:00','done','support-bot','agent',NULL,'recall',0,'recall','1:59ddd7c6ee6e8c20868cad455de36211ca627a8aec93a8e9a27a6578c7e3291d',8.21161999738251324743e-04,NULL,NULL,NULL,NULL,'{"args":["mood"],"kwargs":{}}','{"customer":"upset"}',NULL,NULL);
INSERT INTO "outbox_journal" VALUES('b47n5dllbloxflx3h7p3weiw',8,'2021-12-30T05:40:43.565000+00:00','finished','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'finished',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('b47n5dllbloxflx3h7p3weiw',9,'2021-12-30T05:40:43.682000+00:00','rollback_refused','olga','operator',NULL,'greet',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('7npw6tt534ex6dua6ez47n5q',1,'2021-12-30T05:40:43.686000+00:00','started','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'running',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('7npw6tt534ex6dua6ez47n5q',2,'2021-12-30T05:40:43.687000+00:00','remembered','support-bot','agent',NULL,'plan',2,'remember','1:4a5136da86d8c4bd2ea397ce9c8d79b24ad73bd198c0bc42e27b673ce4f8bce7',NULL,NULL,NULL,NULL,'{"key": "plan", "version": 1}','"a refund"',NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('7npw6tt534ex6dua6ez47n5q',3,'2021-12-30T05:40:43.688000+00:00','done','support-bot','agent',NULL,'mark',2,'set_status','1:9a8bc0cd7e077818789380014224c4b61f897cdbc45893668d1b7951ba7a5795',4.69429000077070668339e-04,NULL,NULL,NULL,NULL,'{"args":[2,"held"],"kwargs":{}}','null',NULL,'{"name":"restore_status","args":[2],"kwargs":{"to":"paid","how":"restore"}}');
INSERT INTO "outbox_journal" VALUES('7npw6tt534ex6dua6ez47n5q',4,'2021-12-30T05:40:43.690000+00:00','done','support-bot','agent',NULL,'overtaken',2,'set_status','1:c2ad2ff54bcdf885fa48049be8f8bc54137b8858a605a3327a452eef8e7fcf8e',5.20864999998593702912e-04,NULL,NULL,NULL,NULL,'{"args":[3,"held","conflict"],"kwargs":{}}','null',NULL,'{"name":"restore_status","args":[3],"kwargs":{"to":"paid","how":"conflict"}}');
INSERT INTO "outbox_journal" VALUES('7npw6tt534ex6dua6ez47n5q',5,'2021-12-30T05:40:43.692000+00:00','checkpoint','support-bot','agent',NULL,'auto:hello',NULL,NULL,'1:47320987f9a49d5b00119b960f247a956773f57543982b8bfcb6da5bb3afd9ef',NULL,NULL,NULL,NULL,'{"automatic": true}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('7npw6tt534ex6dua6ez47n5q',6,'2021-12-30T05:40:43.692000+00:00','sent','support-bot','agent',NULL,'hello',3,'webhook','1:229afb2988a5264c4eae7a078260ed04ecff1f2da9282c48a90fa240f716ac4c',NULL,'iob5bzek6ewxwru47qhpbqu5',NULL,NULL,'{"pivot": false, "own": true}','{"destination":"shop","payload":{"data":{},"event":"hello","kind":"webhook"}}',NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('7npw6tt534ex6dua6ez47n5q',7,'2021-12-30T05:40:43.979000+00:00','checkpoint','support-bot','agent',NULL,'auto:unsent',NULL,NULL,'1:47320987f9a49d5b00119b960f247a956773f57543982b8bfcb6da5bb3afd9ef',NULL,NULL,NULL,NULL,'{"automatic": true}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('7npw6tt534ex6dua6ez47n5q',8,'2021-12-30T05:40:43.979000+00:00','sent','support-bot','agent',NULL,'unsent',3,'webhook','1:6ad76b953a9d879db646a68190bb4ebde97ca22399bec7e979a42e3e193576fc',NULL,'5zi3g22bufvuqnvendexsaai',NULL,NULL,'{"pivot": null, "own": true}','{"destination":"shop","payload":{"data":{},"event":"unsent","kind":"webhook"}}',NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('7npw6tt534ex6dua6ez47n5q',9,'2021-12-30T05:40:43.982000+00:00','checkpoint','support-bot','agent',NULL,'safety:rollback:9',NULL,NULL,'1:47320987f9a49d5b00119b960f247a956773f57543982b8bfcb6da5bb3afd9ef',NULL,NULL,NULL,NULL,'{"safety": true}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('7npw6tt534ex6dua6ez47n5q',10,'2021-12-30T05:40:43.982000+00:00','rollback_began','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'rolling_back','{"to": 0}',NULL,NULL,'out of stock',NULL);
INSERT INTO "outbox_journal" VALUES('7npw6tt534ex6dua6ez47n5q',11,'2021-12-30T05:40:43.982000+00:00','stopped','support-bot','agent',NULL,'unsent',NULL,NULL,NULL,NULL,'5zi3g22bufvuqnvendexsaai',8,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('7npw6tt534ex6dua6ez47n5q',12,'2021-12-30T05:40:43.983000+00:00','too_late','support-bot','agent',NULL,'hello',NULL,NULL,NULL,NULL,'iob5bzek6ewxwru47qhpbqu5',6,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('7npw6tt534ex6dua6ez47n5q',13,'2021-12-30T05:40:43.984000+00:00','conflict','support-bot','agent',NULL,'overtaken',NULL,NULL,NULL,NULL,NULL,4,NULL,NULL,NULL,NULL,'somebody has changed the order',NULL);
INSERT INTO "outbox_journal" VALUES('7npw6tt534ex6dua6ez47n5q',14,'2021-12-30T05:40:43.986000+00:00','undone','support-bot','agent',NULL,'mark',NULL,NULL,NULL,NULL,NULL,3,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('7npw6tt534ex6dua6ez47n5q',15,'2021-12-30T05:40:43.989000+00:00','undone','support-bot','agent',NULL,'plan',NULL,NULL,NULL,NULL,NULL,2,NULL,'{"key": "plan", "version": 2}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('7npw6tt534ex6dua6ez47n5q',16,'2021-12-30T05:40:43.992000+00:00','rolled_back','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'rolled_back',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('m7fwvgz3mgstxedb7s2ogwz6',1,'2021-12-30T05:40:43.996000+00:00','started','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'running',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('m7fwvgz3mgstxedb7s2ogwz6',2,'2021-12-30T05:40:43.998000+00:00','checkpoint','support-bot','agent',NULL,'auto:booked',NULL,NULL,'1:47320987f9a49d5b00119b960f247a956773f57543982b8bfcb6da5bb3afd9ef',NULL,NULL,NULL,NULL,'{"automatic": true}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('m7fwvgz3mgstxedb7s2ogwz6',3,'2021-12-30T05:40:43.998000+00:00','sent','support-bot','agent',NULL,'booked',3,'webhook','1:6eace3d94dcec15680a4274af7ed01218b0c97385c48caff8f9cf2df4550a4e7',NULL,'zxw33oion64kn5w24jmw4cbz',NULL,NULL,'{"pivot": null, "own": true}','{"destination":"shop","payload":{"data":{},"event":"booked","kind":"webhook"}}',NULL,NULL,'{"name":"take_back","args":[],"kwargs":{}}');
INSERT INTO "outbox_journal" VALUES('m7fwvgz3mgstxedb7s2ogwz6',4,'2021-12-30T05:40:44.124000+00:00','checkpoint','support-bot','agent',NULL,'safety:rollback:4',NULL,NULL,'1:47320987f9a49d5b00119b960f247a956773f57543982b8bfcb6da5bb3afd9ef',NULL,NULL,NULL,NULL,'{"safety": true}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('m7fwvgz3mgstxedb7s2ogwz6',5,'2021-12-30T05:40:44.124000+00:00','rollback_began','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'rolling_back','{"to": 0}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('m7fwvgz3mgstxedb7s2ogwz6',6,'2021-12-30T05:40:44.127000+00:00','compensating','support-bot','agent',NULL,'booked',NULL,NULL,NULL,NULL,'km7lpiq53565yyzcb4ejmdm2',3,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('m7fwvgz3mgstxedb7s2ogwz6',7,'2021-12-30T05:40:44.127000+00:00','parked','support-bot','agent',NULL,'booked',NULL,NULL,NULL,NULL,'km7lpiq53565yyzcb4ejmdm2',NULL,'rolling_back',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('ngdldihtce3n4ab7vw5yek3n',1,'2021-12-30T05:40:44.132000+00:00','started','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'running',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('ngdldihtce3n4ab7vw5yek3n',2,'2021-12-30T05:40:44.133000+00:00','done','support-bot','agent',NULL,'mark',2,'set_status','1:c5487d83ca40b933a785f918b44058b7c160480cc9f62cacd2ee5ef2ef999f0d',4.58982999589352402836e-04,NULL,NULL,NULL,NULL,'{"args":[4,"held","fail"],"kwargs":{}}','null',NULL,'{"name":"restore_status","args":[4],"kwargs":{"to":"paid","how":"fail"}}');
INSERT INTO "outbox_journal" VALUES('ngdldihtce3n4ab7vw5yek3n',3,'2021-12-30T05:40:44.134000+00:00','checkpoint','support-bot','agent',NULL,'safety:rollback:3',NULL,NULL,'1:47320987f9a49d5b00119b960f247a956773f57543982b8bfcb6da5bb3afd9ef',NULL,NULL,NULL,NULL,'{"safety": true}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('ngdldihtce3n4ab7vw5yek3n',4,'2021-12-30T05:40:44.134000+00:00','rollback_began','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'rolling_back','{"to": 0}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('ngdldihtce3n4ab7vw5yek3n',5,'2021-12-30T05:40:44.135000+00:00','rollback_failed','support-bot','agent',NULL,'mark',NULL,NULL,NULL,NULL,NULL,NULL,'escalated',NULL,NULL,NULL,'the order is locked',NULL);
INSERT INTO "outbox_journal" VALUES('3gqtzuiivcp42cysrgddtjqa',1,'2021-12-30T05:40:44.140000+00:00','started','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'running',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('3gqtzuiivcp42cysrgddtjqa',2,'2021-12-30T05:40:44.140000+00:00','failed','support-bot','agent',NULL,'parse',0,'int','1:2086733ee5ebe0a05c51049967bc1ef0b9ac28658a993ffe7889ad6d9ef26ef0',1.49530005728593096137e-05,NULL,NULL,'failed','{"looks": "PERMANENT", "destructive": false}','{"args":["many"],"kwargs":{}}',NULL,'ValueError',NULL);
INSERT INTO "outbox_journal" VALUES('3gqtzuiivcp42cysrgddtjqa',3,'2021-12-30T05:40:44.141000+00:00','recovery','support-bot','agent',NULL,'parse',NULL,NULL,NULL,NULL,NULL,NULL,'running','{"remedy": "RETRY"}',NULL,'{"failure":"TRANSIENT","reason":"A slip","partial_effects":[],"remedy":"RETRY","fallback":null}',NULL,NULL);
INSERT INTO "outbox_journal" VALUES('3gqtzuiivcp42cysrgddtjqa',4,'2021-12-30T05:40:44.142000+00:00','failed','support-bot','agent',NULL,'parse',0,'int','1:2086733ee5ebe0a05c51049967bc1ef0b9ac28658a993ffe7889ad6d9ef26ef0',6.59000033920165151357e-06,NULL,NULL,'failed','{"looks": "PERMANENT", "destructive": false}','{"args":["many"],"kwargs":{}}',NULL,'ValueError',NULL);
INSERT INTO "outbox_journal" VALUES('ogedgara5bmefh6nuejyvj5i',1,'2021-12-30T05:40:44.146000+00:00','started','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'running',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('ogedgara5bmefh6nuejyvj5i',2,'2021-12-30T05:40:44.146000+00:00','checkpoint','support-bot','agent',NULL,'start',NULL,NULL,'1:47320987f9a49d5b00119b960f247a956773f57543982b8bfcb6da5bb3afd9ef',NULL,NULL,NULL,NULL,NULL,NULL,'["hello"]',NULL,NULL);
INSERT INTO "outbox_journal" VALUES('ogedgara5bmefh6nuejyvj5i',3,'2021-12-30T05:40:44.148000+00:00','checkpoint','support-bot','agent',NULL,'auto:first.wording',NULL,NULL,'1:47320987f9a49d5b00119b960f247a956773f57543982b8bfcb6da5bb3afd9ef',NULL,NULL,NULL,NULL,'{"automatic": true}',NULL,'["hello"]',NULL,NULL);
INSERT INTO "outbox_journal" VALUES('ogedgara5bmefh6nuejyvj5i',4,'2021-12-30T05:40:44.148000+00:00','sent','support-bot','agent',NULL,'first.wording',3,'webhook','1:69f767b09d7530b55a80206a5a1259fde21df48adb790d9bcc4627ed20dff111',NULL,'mvjddx4tyqkg3svcc5lmso2v',NULL,NULL,'{"pivot": null, "own": true}','{"destination":"shop","payload":{"data":{},"event":"first.wording","kind":"webhook"}}',NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('ogedgara5bmefh6nuejyvj5i',5,'2021-12-30T05:40:44.149000+00:00','checkpoint','support-bot','agent',NULL,'safety:restore:5',NULL,NULL,'1:47320987f9a49d5b00119b960f247a956773f57543982b8bfcb6da5bb3afd9ef',NULL,NULL,NULL,NULL,'{"safety": true}',NULL,'["hello"]',NULL,NULL);
INSERT INTO "outbox_journal" VALUES('ogedgara5bmefh6nuejyvj5i',6,'2021-12-30T05:40:44.150000+00:00','restored','support-bot','agent',NULL,'start',NULL,NULL,NULL,NULL,NULL,NULL,'running','{"checkpoint": 2, "context": true, "memory": true, "files": true}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('ogedgara5bmefh6nuejyvj5i',7,'2021-12-30T05:40:44.154000+00:00','checkpoint','support-bot','agent',NULL,'auto:second.wording',NULL,NULL,'1:47320987f9a49d5b00119b960f247a956773f57543982b8bfcb6da5bb3afd9ef',NULL,NULL,NULL,NULL,'{"automatic": true}',NULL,'["hello"]',NULL,NULL);
INSERT INTO "outbox_journal" VALUES('ogedgara5bmefh6nuejyvj5i',8,'2021-12-30T05:40:44.154000+00:00','sent','support-bot','agent',NULL,'second.wording',3,'webhook','1:4b1c8ab49ab06bacf953b5e152b126d3c519273250c7ea38a5cfa92701b1e5d1',NULL,'p2wgc6eti5p3atuvrfv6ruqq',NULL,NULL,'{"pivot": null, "own": true}','{"destination":"shop","payload":{"data":{},"event":"second.wording","kind":"webhook"}}',NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('ogedgara5bmefh6nuejyvj5i',9,'2021-12-30T05:40:44.155000+00:00','finished','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'finished',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('m7r3i5iu7iplrgpqw4qfvw35',1,'2021-12-30T05:40:44.159000+00:00','started','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'running',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('m7r3i5iu7iplrgpqw4qfvw35',2,'2021-12-30T05:40:44.160000+00:00','done','support-bot','agent',NULL,'plan',0,'plan','1:2e08c3740e68b713e07db915f69d3768ed63fa959e92e9a86a97605d241d0fa0',9.59400040301261469721e-06,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('m7r3i5iu7iplrgpqw4qfvw35',3,'2021-12-30T05:40:44.161000+00:00','finished','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'finished',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('p5u6jxgcawz4jb4stw6futx7',1,'2021-12-30T05:40:44.164000+00:00','started','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'running',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('p5u6jxgcawz4jb4stw6futx7',2,'2021-12-30T05:40:44.166000+00:00','checkpoint','support-bot','agent',NULL,'auto:awaited',NULL,NULL,'1:47320987f9a49d5b00119b960f247a956773f57543982b8bfcb6da5bb3afd9ef',NULL,NULL,NULL,NULL,'{"automatic": true}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('p5u6jxgcawz4jb4stw6futx7',3,'2021-12-30T05:40:44.166000+00:00','sent','support-bot','agent',NULL,'awaited',3,'webhook','1:b36a5f9aa0840556d58de9d80d2d5bb1af5863d4f3ee9b80327707398ee0084c',NULL,'obgrrwvla6u5uuc3fr3wsaqn',NULL,NULL,'{"pivot": null, "own": true}','{"destination":"shop","payload":{"data":{},"event":"awaited","kind":"webhook"}}',NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('p5u6jxgcawz4jb4stw6futx7',4,'2021-12-30T05:40:44.167000+00:00','parked','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,'obgrrwvla6u5uuc3fr3wsaqn',NULL,'parked',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('ded7wntib2syjgshroq4reau',1,'2021-12-30T05:40:45.928000+00:00','started','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'running',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('ded7wntib2syjgshroq4reau',2,'2021-12-30T05:40:45.931000+00:00','done','support-bot','agent',NULL,'mark',2,'set_status','1:3d907996b00c48e77c8c6ee9fbc2f7de4531ccda27f654a46eeca9ac5af0a261',7.28765000530984252691e-04,NULL,NULL,NULL,NULL,'{"args":[5,"held"],"kwargs":{}}','null',NULL,'{"name":"restore_status","args":[5],"kwargs":{"to":"paid","how":"restore"}}');
CREATE TABLE outbox_keys (
	tenant TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	action_id TEXT NOT NULL, 
	submission TEXT NOT NULL, 
	CONSTRAINT outbox_keys_pk PRIMARY KEY (tenant, "key")
);
INSERT INTO "outbox_keys" VALUES('','recovered','x3wsu2d6zx5iwaowgg7y54wu','1:739405a2e5caa9d9c62a9440eb194142fee5f25d2a9a2332582c7697fe101a9e');
INSERT INTO "outbox_keys" VALUES('','emptied','zkc4qlcobxvkrb4fxnjp42zl','1:6052f1fc3c375dc905c306b074d076e9c87151140380108fbae6fab3589b07b7');
INSERT INTO "outbox_keys" VALUES('','pruned','3igezk5xesfkpqmhjz54sbvp','1:144da50d7c7f205a43272963da3a4f6a94ba0de2ae927559dfe7e24cb38a73e2');
INSERT INTO "outbox_keys" VALUES('','call:cd94958106d472f57eea:2d8da95f123f35913a28:1','kvles26sgfl43wjmrgiy4qno','1:7887a5fb5a5b070bf54e2109042f459cfd95db1194e7a6f17db3ccc2c7ad2dab');
INSERT INTO "outbox_keys" VALUES('','notice:oyqfvouyz23g2oc6n6wka3g3','vovjfg7n3yy2p4esscbxdq5j','1:55a2c06d5bfcc97da8637b723aae5c90569c44a94a771e0f14eba0d2ce1cb991');
INSERT INTO "outbox_keys" VALUES('','expired','gti6xz4sysexchyxzlfqtscq','1:b94551ff067bd3af30c318c9be0cc8c748b86d3e18611f188efb0c47d6146e19');
INSERT INTO "outbox_keys" VALUES('','call:8022316adb1c4b70ffb5:a70f51904cbd75a6d2d2:1','axzrcalvptxcbzt3lg3jwo3l','1:5099fad3387aaf6c7eb77fb827128f9a5a6dc61917f978c742630a946816edf6');
INSERT INTO "outbox_keys" VALUES('','tool-list','wtw74cphjub3uulhv4rv6s3k','1:5eab98757304a37faa7886d566b17645a19f8d02b325ce6ddf0c692d5555a940');
INSERT INTO "outbox_keys" VALUES('','tool-list#2','yysuo7usucwyxgbreuk7sf5i','1:bce384c52cb5820d8520fc1e3a009decd5f74eff26321b540b6222b738ea1cc4');
INSERT INTO "outbox_keys" VALUES('','tool-reopening','plwhm4auqcnvnnvfzrw3gbr7','1:bf283343e4f688b3c0da6933737d246764be887e4ca5a5f74a0fb9b666d1ac86');
INSERT INTO "outbox_keys" VALUES('','refund:order-1','zjzd7d442clntqncgycid35z','1:e4780a555e5571c492b85bd1e492583b98552b611667faae76a88539a490f60a');
INSERT INTO "outbox_keys" VALUES('','run:b47n5dllbloxflx3h7p3weiw:0:231bf89d726826891c15','dgdwhueex2eemzeo366onhls','1:89af3be50a39961a6519b7278d94db851810e3870bfa42a4bb195c987e42aa3b');
INSERT INTO "outbox_keys" VALUES('','run:7npw6tt534ex6dua6ez47n5q:0:2cf24dba5fb0a30e26e8','iob5bzek6ewxwru47qhpbqu5','1:727b9432b3b33dc46ea74199d17bf42fb93262dd8afa5ec878d557e6365edb5a');
INSERT INTO "outbox_keys" VALUES('','run:7npw6tt534ex6dua6ez47n5q:0:4a801232e7072ed7a238','5zi3g22bufvuqnvendexsaai','1:e5639af4e2e3e07940e4243240a52dc6f218d8c3dda4e0696662652b93f844c8');
INSERT INTO "outbox_keys" VALUES('','run:m7fwvgz3mgstxedb7s2ogwz6:0:6796883fecf6b1accddf','zxw33oion64kn5w24jmw4cbz','1:7952adf917ee2ed0293b50291f4475ea29171ab2c86f0a27cb3751572d4115e8');
INSERT INTO "outbox_keys" VALUES('','undo:zxw33oion64kn5w24jmw4cbz','km7lpiq53565yyzcb4ejmdm2','1:4fceac220ce8e4f1c21601893b942e6f5a6b4f54eaf2b100a7adc75395e07a8f');
INSERT INTO "outbox_keys" VALUES('','run:ogedgara5bmefh6nuejyvj5i:0:ea7f6006cfc6807f4f2a','mvjddx4tyqkg3svcc5lmso2v','1:993e80c3f64b291120ca9e781e4525eb159aa17b128d654e2b6380d2a60f15eb');
INSERT INTO "outbox_keys" VALUES('','run:ogedgara5bmefh6nuejyvj5i:6:117fe6a0a1e396930e2d','p2wgc6eti5p3atuvrfv6ruqq','1:3571c9ea811370989e8c3dfce748c24b8f89d5c50e64765b7af865ee687b512c');
INSERT INTO "outbox_keys" VALUES('','run:p5u6jxgcawz4jb4stw6futx7:0:54f93ded12d9e3de6f17','obgrrwvla6u5uuc3fr3wsaqn','1:ff0c2ce0dd4bb328280c6ed1772de2537b11a22037a95e6c9b922db737c7d4db');
INSERT INTO "outbox_keys" VALUES('acme','delivered','lyvgatgartqtv7vjmxbxquyq','1:1ff1db68a580e91763fb2ba5474cb5b78c2bf048d6a93dc1094551785dd56bf1');
INSERT INTO "outbox_keys" VALUES('','accepted','ob5qui44k3d3g7w4z6cuwfmr','1:e55c04a2b141bb388996b024faa2946c19516c7d9dcc9f1131db5bc14bf7f3c1');
INSERT INTO "outbox_keys" VALUES('','unknown','emxoz5b4htueooh6kqr4xqto','1:1c8c92a231e79136a86952a65bb0fc9e480da5240b2c87501cba24aa85dc04fe');
INSERT INTO "outbox_keys" VALUES('','failed','hgrzkhdg2swuscsb4r7yp45q','1:811756814ef2887a898bbb3280e59a2b90b05289fb19bbcbbc23b663bd7b3438');
INSERT INTO "outbox_keys" VALUES('','retried','7cgv2upt3fxf4ol5l4lpl2y3','1:e4ede625bb37a0a4eae59ca3e0df579b4a5794fbf45c0b704e2a868a521e8322');
INSERT INTO "outbox_keys" VALUES('','try-later','i3dhigv265if22bxpcia5adh','1:ebfe14db881f146de88afb4aa15f8661cd321fdd1798aa3cb7469dca194b2956');
INSERT INTO "outbox_keys" VALUES('','breaker','xdxndyilrejvq3xt42da7zoy','1:aefaa779da3f4b986ca1b80ac3b8ec999fdc87c60245ee1cb6263ef439af0c00');
INSERT INTO "outbox_keys" VALUES('','forbidden','qwu3ki2ahoy3y53xuftiyjyn','1:5aadeee3eea1efde3c3a5fc0949c0f37ee182d9f34daafd92d66151143e3d4c0');
INSERT INTO "outbox_keys" VALUES('','erased','xfeg43yr5e6up3ahozssl5mp','1:dee7b24db45bf106b03a2706338391cf40900fc5f96a7e2f446e5968893db490');
INSERT INTO "outbox_keys" VALUES('globex','paused','e5pu6pwqot3dfybzxyxcly2q','1:e0d48ca91dcdd8a8b3572a668ca434d61c45c42a62963e39a2961876ca4062bd');
INSERT INTO "outbox_keys" VALUES('','notice:jeuoebxx57ocxn25ozoppdu4','5q3lrensxjfeujhja7vivna2','1:577c76a10045d6145e4a79397932105743763ea5beab099fbd58d5d9ce31b884');
INSERT INTO "outbox_keys" VALUES('','sending','nnoxf7b554lpbo54gfpt62cs','1:bd91d3153bb6cf8c43529e78ae1a52cb025a1d8106b674fa524e5c3282206b71');
INSERT INTO "outbox_keys" VALUES('','rejected','jthgch45tju64akfc7wlpum5','1:2d5891563e0e29b1933efc9dca29d42040f542348e07bcb0ecc2e23ce90c923c');
INSERT INTO "outbox_keys" VALUES('','deleted','vmkafietwdbogw2ox2v7miyt','1:2bdee4b1b01064a91f0f0ef422a4ce851144ee6bc241c31f22438773733fbe50');
INSERT INTO "outbox_keys" VALUES('','reopened','uaxxkvxseq64lnhlasmhdz7y','1:3e37a7a809376eb2066c10f64b5d424aac32285d0a18bcab66e63feff7992f12');
INSERT INTO "outbox_keys" VALUES('','edited','le6pbxnpefcwawwjxajjs6ot','1:fea58b83c4bacebbd7cb86aaf1fd0c8953121b3f8184d394e73e7f88a2e2f3a6');
INSERT INTO "outbox_keys" VALUES('','pending','ofklsvxv66xibviaeua5cm6j','1:3054daeab46ec81db35e506f1607df407b6b44336dd9914f6aac5dcabbb8e46a');
INSERT INTO "outbox_keys" VALUES('','follower','tlqcvudzkwa3coruf53o7x2s','1:fd7b17e86d3157a3a77c1a50d4b90ded5f7b1cb97336216b35137fa605003ccd');
INSERT INTO "outbox_keys" VALUES('','approved','lgynmlthb3nddi4jhxrme75g','1:7fb14aa90de2208c1dcf6604320d8cbbebf05a17c14108a088ffd28fb0966d09');
INSERT INTO "outbox_keys" VALUES('','webhook:webhook','c3f6xc6udl55fwqmnjofvyou','1:404808b047ae3f8337bda42475b539cb651b15dc15eb68e6902228c2c8cb223a');
INSERT INTO "outbox_keys" VALUES('','smtp:email','6ti3g6rlro6npohl6voylrfw','1:2fa7be7a2f506419a527b3734a1429fa7cbd194fcabcdb19b4c495fbb32ff7f0');
INSERT INTO "outbox_keys" VALUES('','resend:email','blhiabu3vgm5vbvn5n62u4uw','1:a705e99e1df08cffd0c11d633df601ffb06d3bd3dc735f36b6af6d3c69c59465');
INSERT INTO "outbox_keys" VALUES('','stripe:payment','glly3xrwjxhrtyhnvgtw3sqa','1:e547f59892c9348c7a942e3a6642c3b9775f68e8bde241a42dbf97c0ab79d72e');
INSERT INTO "outbox_keys" VALUES('','stripe:capture','ctn56w76apeb6io5xrdvhu72','1:441e88d92df4109c114af80037b30fff90a8964a652fa593d0163f44f53da639');
INSERT INTO "outbox_keys" VALUES('','stripe:transfer','fnpxgj7vdgxgmve6kdc5i7il','1:e01277084dcdace4706f09e096d5012eb5f61a9e4be1fbddbe13e9a6a0a5b874');
INSERT INTO "outbox_keys" VALUES('','hubspot:crm_upsert','3saexhc3m4gmfd46cfiwwieg','1:3be984bf9a2e5194d88b8435086e0d9e87a32d5cc6efcc49002ce1409b8a1634');
INSERT INTO "outbox_keys" VALUES('','salesforce:crm_upsert','rsyepgfii5h7opqb3odlyce4','1:35f9169a2ef4c4175232c9e34220d30b4e961b4cca7de61c1687ca1daf1be871');
INSERT INTO "outbox_keys" VALUES('','http:http_request','rri3rrbkledmfx7ppur4msrv','1:5d4778c6d245fc4c0331ada1bf82ed7c863cb68c1a7165098e5f9861692f3598');
INSERT INTO "outbox_keys" VALUES('','slack:slack_message','yafa2obgy5zsfv4mew4b6unc','1:9e88780d3eca12497f6fd997e2a25123fb43f535fa67ec6269f00feb1de7951b');
INSERT INTO "outbox_keys" VALUES('','cancelled','k33v2urldd5psqm7fcnvtthz','1:7f898dd1d3682ff24905276658512b6c966ddea9aee5ca8f902e8971428486b3');
INSERT INTO "outbox_keys" VALUES('','proposed','2n7d7nw3edlzdarlfzq2q3ll','1:c48772e992cec4c193c190a31afc7004d1c7dfa64ea1e7af8d1ff14a63954652');
CREATE TABLE outbox_lookalikes (
	action_id TEXT NOT NULL, 
	earlier_id TEXT NOT NULL, 
	is_same BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT outbox_lookalikes_pk PRIMARY KEY (action_id, earlier_id)
);
INSERT INTO "outbox_lookalikes" VALUES('p2wgc6eti5p3atuvrfv6ruqq','mvjddx4tyqkg3svcc5lmso2v',0);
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
INSERT INTO "outbox_memory" VALUES('mood','',1,1,NULL,'2021-12-30T05:40:43.287000+00:00','gphdynh22jrnwpbugtcw4h2e','request/2','{"customer":"upset"}');
INSERT INTO "outbox_memory" VALUES('plan','',1,1,NULL,'2021-12-30T05:40:43.687000+00:00','7npw6tt534ex6dua6ez47n5q','plan','"a refund"');
INSERT INTO "outbox_memory" VALUES('plan','',2,0,1,'2021-12-30T05:40:43.989000+00:00','7npw6tt534ex6dua6ez47n5q','plan',NULL);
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
INSERT INTO "outbox_mentions" VALUES('x3wsu2d6zx5iwaowgg7y54wu','on call','unknown',1,0,'','vovjfg7n3yy2p4esscbxdq5j',1);
INSERT INTO "outbox_mentions" VALUES('emxoz5b4htueooh6kqr4xqto','on call','unknown',1,0,'','5q3lrensxjfeujhja7vivna2',1);
CREATE TABLE outbox_news (
	position INTEGER NOT NULL, 
	audience TEXT NOT NULL, 
	action_id TEXT NOT NULL, 
	due_at TEXT NOT NULL, 
	CONSTRAINT outbox_news_pk PRIMARY KEY (position)
);
INSERT INTO "outbox_news" VALUES(1,'on call','le6pbxnpefcwawwjxajjs6ot','2021-12-30T05:40:46.227000+00:00');
INSERT INTO "outbox_news" VALUES(2,'on call','le6pbxnpefcwawwjxajjs6ot','2021-12-30T05:40:46.234000+00:00');
INSERT INTO "outbox_news" VALUES(3,'on call','ofklsvxv66xibviaeua5cm6j','2021-12-30T05:40:46.250000+00:00');
INSERT INTO "outbox_news" VALUES(4,'on call','lgynmlthb3nddi4jhxrme75g','2021-12-30T05:40:46.264000+00:00');
INSERT INTO "outbox_news" VALUES(5,'on call','c3f6xc6udl55fwqmnjofvyou','2021-12-30T05:40:46.271000+00:00');
INSERT INTO "outbox_news" VALUES(6,'on call','6ti3g6rlro6npohl6voylrfw','2021-12-30T05:40:46.278000+00:00');
INSERT INTO "outbox_news" VALUES(7,'on call','blhiabu3vgm5vbvn5n62u4uw','2021-12-30T05:40:46.285000+00:00');
INSERT INTO "outbox_news" VALUES(8,'on call','glly3xrwjxhrtyhnvgtw3sqa','2021-12-30T05:40:46.292000+00:00');
INSERT INTO "outbox_news" VALUES(9,'on call','ctn56w76apeb6io5xrdvhu72','2021-12-30T05:40:46.299000+00:00');
INSERT INTO "outbox_news" VALUES(10,'on call','fnpxgj7vdgxgmve6kdc5i7il','2021-12-30T05:40:46.305000+00:00');
INSERT INTO "outbox_news" VALUES(11,'on call','3saexhc3m4gmfd46cfiwwieg','2021-12-30T05:40:46.312000+00:00');
INSERT INTO "outbox_news" VALUES(12,'on call','rsyepgfii5h7opqb3odlyce4','2021-12-30T05:40:46.322000+00:00');
INSERT INTO "outbox_news" VALUES(13,'on call','rri3rrbkledmfx7ppur4msrv','2021-12-30T05:40:46.329000+00:00');
INSERT INTO "outbox_news" VALUES(14,'on call','yafa2obgy5zsfv4mew4b6unc','2021-12-30T05:40:46.336000+00:00');
CREATE TABLE outbox_notes (
	action_id TEXT NOT NULL, 
	id TEXT NOT NULL, 
	text TEXT NOT NULL, 
	CONSTRAINT outbox_notes_pk PRIMARY KEY (action_id, id), 
	CONSTRAINT outbox_notes_action_id_fk FOREIGN KEY(action_id) REFERENCES outbox_actions (id)
);
INSERT INTO "outbox_notes" VALUES('x3wsu2d6zx5iwaowgg7y54wu','gmuurlfiaiic6vwkoydueokb','the database may have lost its latest history');
INSERT INTO "outbox_notes" VALUES('zjzd7d442clntqncgycid35z','in6x3u3w754vjddz44ln6os6','no rule matched');
INSERT INTO "outbox_notes" VALUES('5zi3g22bufvuqnvendexsaai','2smu7abcujw4iuq2lcs6ye6f','its run was rolled back');
INSERT INTO "outbox_notes" VALUES('km7lpiq53565yyzcb4ejmdm2','imu4weslhuzkyjld3dkf5ew4','no rule matched');
INSERT INTO "outbox_notes" VALUES('p2wgc6eti5p3atuvrfv6ruqq','b37dfacybwdqyev4cpsaskap','it may repeat action mvjddx4tyqkg3svcc5lmso2v, which its agent forgot');
INSERT INTO "outbox_notes" VALUES('qwu3ki2ahoy3y53xuftiyjyn','5am5ej6ux2ndmy3gkfu24y23','matched ''forbidden''');
INSERT INTO "outbox_notes" VALUES('hgrzkhdg2swuscsb4r7yp45q','swahol3f55tnwzp6ac4fwhou','No such order');
INSERT INTO "outbox_notes" VALUES('5q3lrensxjfeujhja7vivna2','ydi2o5xzmighkohazlgk4627','the daemon wrote it for the notices named ''on call'', so it needs no review');
INSERT INTO "outbox_notes" VALUES('7cgv2upt3fxf4ol5l4lpl2y3','fbbopxinljadmneqfibkx65i','The order exists now');
INSERT INTO "outbox_notes" VALUES('jthgch45tju64akfc7wlpum5','v2po5pzoqnnnqbcewicyj7ed','Not ours');
INSERT INTO "outbox_notes" VALUES('vmkafietwdbogw2ox2v7miyt','rfxkjhovzqwzirozotjdlp6s','Prompt injection');
INSERT INTO "outbox_notes" VALUES('uaxxkvxseq64lnhlasmhdz7y','syqoncb7dpuah42xpl4q2l3f','A mistake');
INSERT INTO "outbox_notes" VALUES('le6pbxnpefcwawwjxajjs6ot','j7bdliii546gnl4luqpomv3v','no rule matched');
INSERT INTO "outbox_notes" VALUES('le6pbxnpefcwawwjxajjs6ot','5fdzt2d52yua2jtso47v5klp','Only a part');
INSERT INTO "outbox_notes" VALUES('le6pbxnpefcwawwjxajjs6ot','n2oigemfaku5cpl7aack2dr2','no rule matched');
INSERT INTO "outbox_notes" VALUES('ofklsvxv66xibviaeua5cm6j','rhioc7kwbxcesw5agtqhmqmo','matched ''two in finance''');
INSERT INTO "outbox_notes" VALUES('ofklsvxv66xibviaeua5cm6j','u3nbfy6b7eyo3ljjnzkk2rzg','Saw the photos');
INSERT INTO "outbox_notes" VALUES('lgynmlthb3nddi4jhxrme75g','lihinnex5yzqlbw6ufzen7ai','no rule matched');
INSERT INTO "outbox_notes" VALUES('c3f6xc6udl55fwqmnjofvyou','jrh44m5ic44qzephuzdlkyqy','no rule matched');
INSERT INTO "outbox_notes" VALUES('6ti3g6rlro6npohl6voylrfw','ymlsqmtjj5nc3nhpk73eqh6h','no rule matched');
INSERT INTO "outbox_notes" VALUES('blhiabu3vgm5vbvn5n62u4uw','y66agiwepmmd4yhrzx56he6c','no rule matched');
INSERT INTO "outbox_notes" VALUES('glly3xrwjxhrtyhnvgtw3sqa','fqnohdonenpc2x2z3jsdfe3k','no rule matched');
INSERT INTO "outbox_notes" VALUES('ctn56w76apeb6io5xrdvhu72','rudvvqik5gii5dsqlybmypgk','no rule matched');
INSERT INTO "outbox_notes" VALUES('fnpxgj7vdgxgmve6kdc5i7il','wusqulmxyz57km4tm2imkgfv','no rule matched');
INSERT INTO "outbox_notes" VALUES('3saexhc3m4gmfd46cfiwwieg','65gauyk4m5iznxu43phkir7o','no rule matched');
INSERT INTO "outbox_notes" VALUES('rsyepgfii5h7opqb3odlyce4','42cv3onlerqhxqt7uniixjio','no rule matched');
INSERT INTO "outbox_notes" VALUES('rri3rrbkledmfx7ppur4msrv','lkzm7ll7xfwuibprt2z4hebm','no rule matched');
INSERT INTO "outbox_notes" VALUES('yafa2obgy5zsfv4mew4b6unc','gk7lbrbbrspzcicdxgl24mfp','no rule matched');
INSERT INTO "outbox_notes" VALUES('k33v2urldd5psqm7fcnvtthz','wnpkvg7fnhz2ncnsrhtsk56n','A mistake');
CREATE TABLE outbox_operations (
	position INTEGER NOT NULL, 
	at TEXT NOT NULL, 
	type TEXT NOT NULL, 
	actor TEXT NOT NULL, 
	actor_type TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	CONSTRAINT outbox_operations_pk PRIMARY KEY (position)
);
INSERT INTO "outbox_operations" VALUES(1,'2021-12-28T05:40:42.387000+00:00','recovery_began','olga','operator','{"cause": "restored"}');
INSERT INTO "outbox_operations" VALUES(2,'2021-12-28T05:40:42.419000+00:00','recovery_ended','olga','operator','{"cause": "restored"}');
INSERT INTO "outbox_operations" VALUES(3,'2021-12-28T05:40:42.770000+00:00','policy_applied','sample-host:25203:205b','relay','{"version": 1}');
INSERT INTO "outbox_operations" VALUES(4,'2021-12-30T05:40:43.054000+00:00','pruned','olga','operator','{"actions": 1}');
INSERT INTO "outbox_operations" VALUES(5,'2021-12-30T05:40:43.080000+00:00','runs_pruned','olga','operator','{"runs": 2}');
INSERT INTO "outbox_operations" VALUES(6,'2021-12-30T05:40:43.085000+00:00','reviewer_added','olga','operator','{"name": "Ana", "roles": ["finance"], "tenants": null}');
INSERT INTO "outbox_operations" VALUES(7,'2021-12-30T05:40:43.089000+00:00','reviewer_added','olga','operator','{"name": "bo", "roles": ["finance", "operator"], "tenants": null}');
INSERT INTO "outbox_operations" VALUES(8,'2021-12-30T05:40:43.091000+00:00','reviewer_added','olga','operator','{"name": "cy", "roles": [], "tenants": ["acme"]}');
INSERT INTO "outbox_operations" VALUES(9,'2021-12-30T05:40:43.103000+00:00','link_made','olga','operator','{"name": "cy"}');
INSERT INTO "outbox_operations" VALUES(10,'2021-12-30T05:40:43.126000+00:00','token_created','olga','operator','{"id": "f284be615106", "agent": "far-bot", "tenant": "acme"}');
INSERT INTO "outbox_operations" VALUES(11,'2021-12-30T05:40:43.143000+00:00','token_created','olga','operator','{"id": "2870ba3c7ca0", "reviewer": "bo", "tenant": null}');
INSERT INTO "outbox_operations" VALUES(12,'2021-12-30T05:40:44.172000+00:00','paused','olga','operator','{"destination": "", "agent": "", "tenant": "globex", "reason": "An audit"}');
INSERT INTO "outbox_operations" VALUES(13,'2021-12-30T05:40:44.325000+00:00','paused','sample-host:25203:dc46','relay','{"destination": "gone", "agent": "", "tenant": "", "reason": "the receiver is gone (http_410)"}');
INSERT INTO "outbox_operations" VALUES(14,'2021-12-30T05:40:44.559000+00:00','erased','olga','operator','{"actions": 1, "cancelled": 0, "runs": 1}');
CREATE TABLE outbox_outcomes (
	position INTEGER NOT NULL, 
	action_id TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	state TEXT NOT NULL, 
	CONSTRAINT outbox_outcomes_pk PRIMARY KEY (position)
);
INSERT INTO "outbox_outcomes" VALUES(1,'jthgch45tju64akfc7wlpum5',1,'rejected');
INSERT INTO "outbox_outcomes" VALUES(2,'vmkafietwdbogw2ox2v7miyt',1,'rejected');
INSERT INTO "outbox_outcomes" VALUES(3,'uaxxkvxseq64lnhlasmhdz7y',1,'cancelled');
INSERT INTO "outbox_outcomes" VALUES(4,'k33v2urldd5psqm7fcnvtthz',1,'cancelled');
CREATE TABLE outbox_passes (
	digest TEXT NOT NULL, 
	purpose TEXT NOT NULL, 
	person TEXT NOT NULL, 
	expires_at TEXT NOT NULL, 
	CONSTRAINT outbox_passes_pk PRIMARY KEY (digest), 
	CONSTRAINT outbox_passes_person_fk FOREIGN KEY(person) REFERENCES outbox_reviewers (person) ON DELETE CASCADE
);
INSERT INTO "outbox_passes" VALUES('908dc322ec788cff181155cbe0e2daade269502246d27980dd25daa91f2c9de7','link','cy','2021-12-30T06:40:43.103000+00:00');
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
INSERT INTO "outbox_pauses" VALUES('','','globex',0,'2021-12-30T05:40:44.171000+00:00','olga','An audit',NULL,NULL,0);
INSERT INTO "outbox_pauses" VALUES('gone','','',0,'2021-12-30T05:40:44.324000+00:00','sample-host:25203:dc46','the receiver is gone (http_410)',NULL,NULL,0);
CREATE TABLE outbox_policies (
	version INTEGER NOT NULL, 
	text TEXT NOT NULL, 
	applied_at TEXT NOT NULL, 
	applied_by TEXT NOT NULL, 
	CONSTRAINT outbox_policies_pk PRIMARY KEY (version)
);
INSERT INTO "outbox_policies" VALUES(1,'{"rules":[{"name":"routine","when":"''routine'' in labels","then":"approve"},{"name":"two in finance","when":"''large'' in labels","then":"review","role":"finance","approvals":2},{"name":"forbidden","when":"''forbidden'' in labels","then":"reject"}],"totals":{"refunded":{"when":"kind == ''refund''","sum":"payload.amount","by":"payload.payment","over":3110400000.0}}}','2021-12-28T05:40:42.768000+00:00','sample-host:25203:205b');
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
INSERT INTO "outbox_pruned" VALUES('3igezk5xesfkpqmhjz54sbvp',3,'cancelled',1,'2021-12-28T05:40:42.423000+00:00','2021-12-28T05:40:42.428000+00:00','','pruned','shop','webhook','support-bot',NULL,NULL);
CREATE TABLE outbox_rates (
	destination TEXT NOT NULL, 
	next_at TEXT NOT NULL, 
	CONSTRAINT outbox_rates_pk PRIMARY KEY (destination)
);
INSERT INTO "outbox_rates" VALUES('shop','2021-12-30T05:40:46.104050+00:00');
CREATE TABLE outbox_recounts (
	position INTEGER NOT NULL, 
	action_id TEXT NOT NULL, 
	CONSTRAINT outbox_recounts_pk PRIMARY KEY (position)
);
INSERT INTO "outbox_recounts" VALUES(1,'k33v2urldd5psqm7fcnvtthz');
CREATE TABLE outbox_recovered (
	action_id TEXT NOT NULL, 
	generation INTEGER NOT NULL, 
	was TEXT NOT NULL, 
	cause TEXT NOT NULL, 
	CONSTRAINT outbox_recovered_pk PRIMARY KEY (action_id)
);
INSERT INTO "outbox_recovered" VALUES('x3wsu2d6zx5iwaowgg7y54wu',0,'proposed','restored');
CREATE TABLE outbox_rejections (
	mark TEXT NOT NULL, 
	action_id TEXT NOT NULL, 
	at TEXT NOT NULL, 
	CONSTRAINT outbox_rejections_pk PRIMARY KEY (mark, action_id)
);
INSERT INTO "outbox_rejections" VALUES('1:7b8899aaa993bf3a558176c67fdf977dace2f041d2fdc541ef2bc4819cd569b0','jthgch45tju64akfc7wlpum5','2021-12-30T05:40:46.196000+00:00');
INSERT INTO "outbox_rejections" VALUES('1:bb9b30f9612060d591a4168a8adc7f4a8dd46b07da97d25db8e396ba18abd99a','vmkafietwdbogw2ox2v7miyt','2021-12-30T05:40:46.204000+00:00');
CREATE TABLE outbox_relays (
	name TEXT NOT NULL, 
	destinations TEXT NOT NULL, 
	hooks TEXT DEFAULT '[]' NOT NULL, 
	started_at TEXT NOT NULL, 
	seen_at TEXT NOT NULL, 
	stopped BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT outbox_relays_pk PRIMARY KEY (name)
);
INSERT INTO "outbox_relays" VALUES('sample-host:25203:205b','["shop", "gone", "alerts"]','["release_order", "wake"]','2021-12-28T05:40:42.779000+00:00','2021-12-28T05:40:42.779000+00:00',1);
INSERT INTO "outbox_relays" VALUES('sample-host:25203:053a','["shop", "gone", "alerts"]','["release_order", "wake"]','2021-12-30T05:40:43.365000+00:00','2021-12-30T05:40:43.365000+00:00',1);
INSERT INTO "outbox_relays" VALUES('sample-host:25203:28a0','["shop", "gone", "alerts"]','["release_order", "wake"]','2021-12-30T05:40:43.606000+00:00','2021-12-30T05:40:43.606000+00:00',1);
INSERT INTO "outbox_relays" VALUES('sample-host:25203:6f4e','["shop", "gone", "alerts"]','["release_order", "wake"]','2021-12-30T05:40:43.732000+00:00','2021-12-30T05:40:43.732000+00:00',1);
INSERT INTO "outbox_relays" VALUES('sample-host:25203:5b16','["shop", "gone", "alerts"]','["release_order", "wake"]','2021-12-30T05:40:44.030000+00:00','2021-12-30T05:40:44.030000+00:00',1);
INSERT INTO "outbox_relays" VALUES('sample-host:25203:dc46','["shop", "gone", "alerts"]','["release_order", "wake"]','2021-12-30T05:40:44.218000+00:00','2021-12-30T05:40:44.218000+00:00',1);
INSERT INTO "outbox_relays" VALUES('sample-host:25276:7acd','["shop", "gone", "alerts"]','["release_order", "wake"]','2021-12-30T05:40:46.088000+00:00','2021-12-30T05:40:46.088000+00:00',0);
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
INSERT INTO "outbox_revisions" VALUES('x3wsu2d6zx5iwaowgg7y54wu',1,'2021-12-28T05:40:42.368000+00:00','{"event":"recovered","kind":"webhook"}','1:aa15c0bb39928b57f968086aa0f73ac988d4bf61c2d614fe1e081adffb147aee',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_revisions" VALUES('zkc4qlcobxvkrb4fxnjp42zl',1,'2021-12-28T05:40:42.421000+00:00',NULL,'1:7fb6ad4dfd14fb1c94a75a1bca846c27419dc72d1943bef51f51dd497bb58538',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_revisions" VALUES('kvles26sgfl43wjmrgiy4qno',1,'2021-12-28T05:40:42.442000+00:00',NULL,'1:cd8475892ce6bce1dda6aab1174726cd5af629a6fad0cf49e5d3d9d6077b4657',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_revisions" VALUES('vovjfg7n3yy2p4esscbxdq5j',1,'2021-12-28T05:40:42.894000+00:00',NULL,'1:93f31bc972222623e0e5a9dbc514c127ef2a32578578063ea6498ba647490124',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_revisions" VALUES('gti6xz4sysexchyxzlfqtscq',1,'2021-12-28T05:40:42.962000+00:00','{"event":"expired","kind":"webhook"}','1:f093796dde7a4c6b19057b830d6a8b5ddaac2e566cbeb49440d1ad34291b7f98',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_revisions" VALUES('axzrcalvptxcbzt3lg3jwo3l',1,'2021-12-30T05:40:43.149000+00:00','{"event":"keyless","kind":"webhook"}','1:2d95b51c9430669a6c21048f4ae216b21f502389bef02ee8d1ee1893e0fa6683',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_revisions" VALUES('wtw74cphjub3uulhv4rv6s3k',1,'2021-12-30T05:40:43.167000+00:00','{"event":"list.first","kind":"webhook"}','1:fc034c012fed6fe2b51c49b1b3de790384038c37b9b20fd5c335bfcd5ed71389',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_revisions" VALUES('yysuo7usucwyxgbreuk7sf5i',1,'2021-12-30T05:40:43.167000+00:00','{"event":"list.second","kind":"webhook"}','1:31edee3bcb580e8f69a1889e7e81991dc3cd846541d33a2ff72618fa2a5e11b1',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_revisions" VALUES('plwhm4auqcnvnnvfzrw3gbr7',1,'2021-12-30T05:40:43.181000+00:00','{"event":"stopped","kind":"webhook"}','1:c17138660c4ea2efff3ad18a6c08c7de33b28a6ec9d576ceb7b1f5f3ad5fd5b7',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_revisions" VALUES('plwhm4auqcnvnnvfzrw3gbr7',2,'2021-12-30T05:40:43.210000+00:00','{"event":"instead","kind":"webhook"}','1:fef90988aec218c6517e425a8ac58b9f3d02f8ed0cc713f57737e7a609212ba3','1:86b716a7adfd6fdb344e8ddff0e8f1396c7e99264b97e7b45c05cadaffa8c12b',NULL,NULL,NULL);
INSERT INTO "outbox_revisions" VALUES('zjzd7d442clntqncgycid35z',1,'2021-12-30T05:40:43.298000+00:00','{"amount":500,"currency":"usd","kind":"refund","payment":"pi_3"}','1:7bc9feee17d0ffc24f3652c43a957b45ca9672891e6ae60eda3f69931b2a74da',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_revisions" VALUES('dgdwhueex2eemzeo366onhls',1,'2021-12-30T05:40:43.318000+00:00','{"event":"greet","kind":"webhook"}','1:630024aa1411da24e8b308f6d4cdc1d6cca6003db1147d51ff97c6a1e53d8afb',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_revisions" VALUES('iob5bzek6ewxwru47qhpbqu5',1,'2021-12-30T05:40:43.692000+00:00','{"event":"hello","kind":"webhook"}','1:3d01de7c8a14eae94ab86d758c107160a71760d9e549d64e482a928ae72667f7',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_revisions" VALUES('5zi3g22bufvuqnvendexsaai',1,'2021-12-30T05:40:43.978000+00:00','{"event":"unsent","kind":"webhook"}','1:fa71ff2d417cadc29fabc6c3d60bd1afdf22b7d16ed412c6374d7141bf28493d',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_revisions" VALUES('zxw33oion64kn5w24jmw4cbz',1,'2021-12-30T05:40:43.998000+00:00','{"event":"booked","kind":"webhook"}','1:7e5235c14f7e6f9290ef45ada47f166c97de4ddf526cbdd16c85a1fe0c308968',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_revisions" VALUES('km7lpiq53565yyzcb4ejmdm2',1,'2021-12-30T05:40:44.126000+00:00','{"event":"taken.back","kind":"webhook"}','1:db74c4ddfd4135cedf3c532edd9121f7d8ddb35c854d6d9ac297ce53acf4762f',NULL,'Undoes run:m7fwvgz3mgstxedb7s2ogwz6:0:6796883fecf6b1accddf: its run was rolled back',NULL,NULL);
INSERT INTO "outbox_revisions" VALUES('mvjddx4tyqkg3svcc5lmso2v',1,'2021-12-30T05:40:44.148000+00:00','{"event":"first.wording","kind":"webhook"}','1:cf7e3fb3d391d56f85fc59642595723e1c7577617de2197413dd0d2c8ef3c19e',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_revisions" VALUES('p2wgc6eti5p3atuvrfv6ruqq',1,'2021-12-30T05:40:44.153000+00:00','{"event":"second.wording","kind":"webhook"}','1:9995bc262d1ff333588ca78e8687f8555f685a992820f9054a20de8ec104a147',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_revisions" VALUES('obgrrwvla6u5uuc3fr3wsaqn',1,'2021-12-30T05:40:44.165000+00:00','{"event":"awaited","kind":"webhook"}','1:fa5476abf2256ae5e02bc179a98267d0a2f40bd0fd8df557bde8d30aab580b98',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_revisions" VALUES('lyvgatgartqtv7vjmxbxquyq',1,'2021-12-30T05:40:44.173000+00:00','{"amount":1000,"currency":"usd","kind":"refund","payment":"pi_1"}','1:c438bf8e2562a7a0246a795d3df24e86c6fc46e97c666838ba80d4932894b847',NULL,'Arrived broken',NULL,NULL);
INSERT INTO "outbox_revisions" VALUES('ob5qui44k3d3g7w4z6cuwfmr',1,'2021-12-30T05:40:44.175000+00:00','{"event":"accepted","kind":"webhook"}','1:9d2e3545f46071d1541bca086a95b27ddf886d0d34f00077fe066eb797e969cd',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_revisions" VALUES('emxoz5b4htueooh6kqr4xqto',1,'2021-12-30T05:40:44.176000+00:00','{"event":"unknown","kind":"webhook"}','1:61d8822299f1483ac3e1754ef8dc70537f8c6543f5da6e35cba93ad83ee387f1',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_revisions" VALUES('hgrzkhdg2swuscsb4r7yp45q',1,'2021-12-30T05:40:44.177000+00:00','{"event":"failed","kind":"webhook"}','1:dfe89204222100e48aceb7d638b0dddd4bc777b24c9c1aa50c62b5171f60b379',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_revisions" VALUES('7cgv2upt3fxf4ol5l4lpl2y3',1,'2021-12-30T05:40:44.179000+00:00','{"event":"failed.once","kind":"webhook"}','1:c95c5aeb108a7b71c72e397ff85534803a299de4cfc146fe4f9686af7aa3d079',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_revisions" VALUES('i3dhigv265if22bxpcia5adh',1,'2021-12-30T05:40:44.180000+00:00','{"event":"busy","kind":"webhook"}','1:42cbdce70456f3bf337bca5ad93de14cbb20a9940df70eea69a178ecad86fe07',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_revisions" VALUES('xdxndyilrejvq3xt42da7zoy',1,'2021-12-30T05:40:44.183000+00:00','{"event":"gone","kind":"webhook"}','1:5c44994078152a778a6b1af6359f57ab1532de00a3066d9734ba8466aedd7829',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_revisions" VALUES('qwu3ki2ahoy3y53xuftiyjyn',1,'2021-12-30T05:40:44.184000+00:00','{"event":"forbidden","kind":"webhook"}','1:fc6fffbc02359636b50b8578441aaa056d252da2e011cee35b2bc8107790173f',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_revisions" VALUES('xfeg43yr5e6up3ahozssl5mp',1,'2021-12-30T05:40:44.186000+00:00',NULL,'1:a8d26c196a625ac7b880fae329f510dd62c41aae0936a6be168206deb13b36e4',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_revisions" VALUES('e5pu6pwqot3dfybzxyxcly2q',1,'2021-12-30T05:40:44.187000+00:00','{"event":"paused","kind":"webhook"}','1:8f947ae9824274cdbe03c44ffb9f33b5c4beadc10b5ad5250d68a7f6c56f138d',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_revisions" VALUES('5q3lrensxjfeujhja7vivna2',1,'2021-12-30T05:40:44.364000+00:00','{"kind":"email","subject":"1 action may or may not have been sent","text":"1 action may or may not have been sent.\n\nMay or may not have been sent: unknown {}\n  Destination: shop\n  Agent: support-bot\n  Last error: timeout\n  Open it: https://outbox.example.com/actions/emxoz5b4htueooh6kqr4xqto\n\nThe inbox: https://outbox.example.com/attention\n","to":["ops@example.com"]}','1:de4257dcf577eba7bcc20f5817fdb5c72c4297a046765d4de4ce8c6fc34cfa9e',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_revisions" VALUES('nnoxf7b554lpbo54gfpt62cs',1,'2021-12-30T05:40:45.938000+00:00','{"event":"crash","kind":"webhook"}','1:c19a67e79d4daef3ee16c4371c963390dab0658fe3e9733ebaf930bf85c329dc',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_revisions" VALUES('jthgch45tju64akfc7wlpum5',1,'2021-12-30T05:40:46.192000+00:00','{"event":"rejected","kind":"webhook"}','1:34524aa516a4da9d9dabcfc18c1de0354c05fa4e1375243e2890a1ab13dd603a',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_revisions" VALUES('vmkafietwdbogw2ox2v7miyt',1,'2021-12-30T05:40:46.202000+00:00',NULL,'1:1edf086ff353ae56047fe6d6236347e849806e69c3c0d4367b19a207921e507b',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_revisions" VALUES('uaxxkvxseq64lnhlasmhdz7y',1,'2021-12-30T05:40:46.208000+00:00','{"event":"reopened","kind":"webhook"}','1:c7c03b79eef407e0f9a299e8301150ade6bc2cbe25149cc65e7bdf65e5921d92',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_revisions" VALUES('uaxxkvxseq64lnhlasmhdz7y',2,'2021-12-30T05:40:46.212000+00:00','{"event":"reopened.otherwise","kind":"webhook"}','1:f9bd5161b07e7ab0fbaa0796f74be5bb2c0a3d64ffabf0c77779c04185e5795d','1:8cb9e19c3cb7de3237ead4148abce6834feac991feedf0794d9039b673853ba9',NULL,NULL,NULL);
INSERT INTO "outbox_revisions" VALUES('le6pbxnpefcwawwjxajjs6ot',1,'2021-12-30T05:40:46.215000+00:00','{"amount":9000,"currency":"usd","kind":"refund","payment":"pi_1"}','1:8d780f97cafc6be9773698864a2e0e7299eb05b8b7a5b4283c2183d7670bd6b6',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_revisions" VALUES('le6pbxnpefcwawwjxajjs6ot',2,'2021-12-30T05:40:46.229000+00:00','{"amount":4000,"currency":"usd","kind":"refund","payment":"pi_1"}','1:4243283e4e318153b85479854b13c7ecf8c6f260210d6f9187192a2ee0e3e5b1',NULL,NULL,'Ana','Only a part');
INSERT INTO "outbox_revisions" VALUES('ofklsvxv66xibviaeua5cm6j',1,'2021-12-30T05:40:46.246000+00:00','{"amount":25000,"currency":"usd","kind":"refund","payment":"pi_1"}','1:3e93fc8fea20ec811d3814bdc017d91682753a4217e292e42091113c152e3ae7',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_revisions" VALUES('tlqcvudzkwa3coruf53o7x2s',1,'2021-12-30T05:40:46.257000+00:00','{"event":"follower","kind":"webhook"}','1:76d7378a9b910078e335609b59f373c2a6f4caca730069b325e8d0f0919819e1',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_revisions" VALUES('lgynmlthb3nddi4jhxrme75g',1,'2021-12-30T05:40:46.260000+00:00','{"kind":"sms","text":"Refunded","to":"+15550100"}','1:b7424e41e3b1ffddf3430c4d39c0f6b71aebdef3363ba189e0a66eaccd0a6ee0',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_revisions" VALUES('c3f6xc6udl55fwqmnjofvyou',1,'2021-12-30T05:40:46.267000+00:00','{"data":{"a":"\u0000é","z":[1.5,null,9007199254740991]},"event":"odd","kind":"webhook"}','1:a504169cac8c3b33f9a63b189d61b803f3daaae582847028bd6b8cdd3c2977fb',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_revisions" VALUES('6ti3g6rlro6npohl6voylrfw',1,'2021-12-30T05:40:46.274000+00:00','{"attachments":[{"content":"AP8=","filename":"receipt.bin"}],"cc":["bo@example.com"],"html":"<p>Thanks</p>","kind":"email","names":{"zoe@example.com":"Zoë"},"subject":"Your refund: 250 €","text":"It''s on its way.\nC:\\100%","to":["zoe@example.com"]}','1:219eac71d2d69dc8e23f6c8670be99ddd8f19e76852dbca9b5ce57d1f5d85a76',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_revisions" VALUES('blhiabu3vgm5vbvn5n62u4uw',1,'2021-12-30T05:40:46.281000+00:00','{"attachments":[{"content":"AP8=","filename":"receipt.bin"}],"cc":["bo@example.com"],"html":"<p>Thanks</p>","kind":"email","names":{"zoe@example.com":"Zoë"},"subject":"Your refund: 250 €","text":"It''s on its way.\nC:\\100%","to":["zoe@example.com"]}','1:219eac71d2d69dc8e23f6c8670be99ddd8f19e76852dbca9b5ce57d1f5d85a76',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_revisions" VALUES('glly3xrwjxhrtyhnvgtw3sqa',1,'2021-12-30T05:40:46.289000+00:00','{"amount":700,"currency":"eur","customer":"cus_1","hold":true,"kind":"payment","payment_method":"pm_1"}','1:8eed01b170bc13d5c2f780712a902a0eb8d1469bbcdc46dbd26b34af91f097d8',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_revisions" VALUES('ctn56w76apeb6io5xrdvhu72',1,'2021-12-30T05:40:46.296000+00:00','{"amount":700,"currency":"eur","kind":"capture","metadata":{"order":"42"},"payment":"pi_2"}','1:83785ca8b6652aca8124e9ec046de422597f51e552dc4bb18e648ff47fa782bb',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_revisions" VALUES('fnpxgj7vdgxgmve6kdc5i7il',1,'2021-12-30T05:40:46.302000+00:00','{"amount":700,"currency":"eur","kind":"transfer","recipient":"acct_1"}','1:fbd4a9813e7dc897d1d7095a7840a29dad1b84e542ad8a2694d1fd11eec7354c',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_revisions" VALUES('3saexhc3m4gmfd46cfiwwieg',1,'2021-12-30T05:40:46.309000+00:00','{"fields":{"plan":"pro"},"id":"42","id_field":"customer_id","kind":"crm_upsert","object":"contacts"}','1:0dcf108cbdb88b5548f092d60f33aabfe8ac9f2a1c1a0b6c23d406dfec308122',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_revisions" VALUES('rsyepgfii5h7opqb3odlyce4',1,'2021-12-30T05:40:46.318000+00:00','{"fields":{"plan":"pro"},"id":"42","id_field":"customer_id","kind":"crm_upsert","object":"Contact"}','1:6a77d3ca0c5a7eb8177d81a6189ab1b96ce7fbe15a70f2053ec38abfe5de315a',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_revisions" VALUES('rri3rrbkledmfx7ppur4msrv',1,'2021-12-30T05:40:46.325000+00:00','{"body":{"n":1},"kind":"http_request","method":"PUT","path":"/orders/1","query":{"a":"b"}}','1:eb5820262fe6888be365ea5708c62e59f944d97013f937a1c8151a0a2c24dfdb',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_revisions" VALUES('yafa2obgy5zsfv4mew4b6unc',1,'2021-12-30T05:40:46.333000+00:00','{"channel":"#ops","kind":"slack_message","text":"Refunded"}','1:64368a19206570cc23c9cfa7f451cb586024f4754e5bfb12383e6bfe287ff3db',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_revisions" VALUES('k33v2urldd5psqm7fcnvtthz',1,'2021-12-30T05:40:46.340000+00:00','{"event":"cancelled","kind":"webhook"}','1:d66d9fe72ba1da934db491ef4d9bde22103316424e53c293d34e14a8b69407c5',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_revisions" VALUES('2n7d7nw3edlzdarlfzq2q3ll',1,'2021-12-30T05:40:46.343000+00:00','{"event":"proposed","kind":"webhook"}','1:acab22f5554bdcfd04699b7ed7cb716b016ad69d7bc2c395571548c0e0032278',NULL,NULL,NULL,NULL);
CREATE TABLE outbox_run_calls (
	run TEXT NOT NULL, 
	hook TEXT NOT NULL, 
	entry INTEGER NOT NULL, 
	answer BIGINT NOT NULL, 
	CONSTRAINT outbox_run_calls_pk PRIMARY KEY (run, hook)
);
INSERT INTO "outbox_run_calls" VALUES('b47n5dllbloxflx3h7p3weiw','wake',4,45);
INSERT INTO "outbox_run_calls" VALUES('p5u6jxgcawz4jb4stw6futx7','wake',4,96);
CREATE TABLE outbox_run_mentions (
	run TEXT NOT NULL, 
	audience TEXT NOT NULL, 
	entry INTEGER NOT NULL, 
	occasion TEXT NOT NULL, 
	notice_id TEXT, 
	CONSTRAINT outbox_run_mentions_pk PRIMARY KEY (run, audience, entry)
);
INSERT INTO "outbox_run_mentions" VALUES('ngdldihtce3n4ab7vw5yek3n','on call',5,'escalated',NULL);
CREATE TABLE outbox_run_subjects (
	subject TEXT NOT NULL, 
	run TEXT NOT NULL, 
	CONSTRAINT outbox_run_subjects_pk PRIMARY KEY (subject, run)
);
INSERT INTO "outbox_run_subjects" VALUES('order:1','gphdynh22jrnwpbugtcw4h2e');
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
INSERT INTO "outbox_runs" VALUES(1,'hf7ijb475itfydr5itagxx5h','','conversation:cd94958106d472f57eea4728165daee0:1','support-bot',NULL,'pruned',0,1,0,0,0,0,NULL,NULL,NULL,'2021-12-28T05:40:42.446000+00:00','2021-12-28T05:40:42.446000+00:00');
INSERT INTO "outbox_runs" VALUES(2,'lqb25zlsagtyykqpa45qvj4r','','pruned','support-bot',NULL,'pruned',3,3,0,0,0,0,NULL,NULL,300.0,'2021-12-28T05:40:42.457000+00:00','2021-12-28T05:40:42.469000+00:00');
INSERT INTO "outbox_runs" VALUES(3,'4u7ndmbfezkvctnmuajmtf6q','','conversation:8022316adb1c4b70ffb565c15e635e04:1','support-bot',NULL,'finished',0,1,0,0,0,0,NULL,NULL,NULL,'2021-12-30T05:40:43.151000+00:00','2021-12-30T05:40:43.151000+00:00');
INSERT INTO "outbox_runs" VALUES(4,'2iewgr5g2rmqcfvwqqvw3wio','','conversation:d3cca28df0a4b4d417723869e5aad6cd:1','support-bot',NULL,'finished',0,2,0,0,0,0,NULL,NULL,NULL,'2021-12-30T05:40:43.170000+00:00','2021-12-30T05:40:43.171000+00:00');
INSERT INTO "outbox_runs" VALUES(5,'q4meo75kmtislcqghhyx653e','','conversation:9281cc94fec007f6541c55c4b4146195:1','support-bot',NULL,'finished',0,2,0,0,0,0,NULL,NULL,NULL,'2021-12-30T05:40:43.183000+00:00','2021-12-30T05:40:43.217000+00:00');
INSERT INTO "outbox_runs" VALUES(6,'gphdynh22jrnwpbugtcw4h2e','','parked','support-bot','v1','parked',11,11,0,0,0,0,NULL,NULL,300.0,'2021-12-30T05:40:43.224000+00:00','2021-12-30T05:40:43.311000+00:00');
INSERT INTO "outbox_runs" VALUES(7,'b47n5dllbloxflx3h7p3weiw','','finished','support-bot',NULL,'finished',8,9,0,0,0,0,NULL,NULL,300.0,'2021-12-30T05:40:43.313000+00:00','2021-12-30T05:40:43.683000+00:00');
INSERT INTO "outbox_runs" VALUES(8,'7npw6tt534ex6dua6ez47n5q','','rolled-back','support-bot',NULL,'rolled_back',16,16,16,0,0,0,NULL,NULL,300.0,'2021-12-30T05:40:43.684000+00:00','2021-12-30T05:40:43.993000+00:00');
INSERT INTO "outbox_runs" VALUES(9,'m7fwvgz3mgstxedb7s2ogwz6','','rolling-back','support-bot',NULL,'rolling_back',6,7,0,0,0,0,NULL,NULL,300.0,'2021-12-30T05:40:43.994000+00:00','2021-12-30T05:40:44.128000+00:00');
INSERT INTO "outbox_runs" VALUES(10,'ngdldihtce3n4ab7vw5yek3n','','escalated','support-bot',NULL,'escalated',5,5,5,0,0,0,NULL,NULL,300.0,'2021-12-30T05:40:44.129000+00:00','2021-12-30T05:40:44.137000+00:00');
INSERT INTO "outbox_runs" VALUES(11,'3gqtzuiivcp42cysrgddtjqa','','failed','support-bot',NULL,'failed',4,4,0,0,0,0,NULL,NULL,300.0,'2021-12-30T05:40:44.137000+00:00','2021-12-30T05:40:44.143000+00:00');
INSERT INTO "outbox_runs" VALUES(12,'ogedgara5bmefh6nuejyvj5i','','repeated','support-bot',NULL,'finished',9,9,0,0,0,0,NULL,NULL,300.0,'2021-12-30T05:40:44.144000+00:00','2021-12-30T05:40:44.156000+00:00');
INSERT INTO "outbox_runs" VALUES(13,'m7r3i5iu7iplrgpqw4qfvw35','','erased','support-bot',NULL,'finished',3,3,0,0,0,1,NULL,NULL,300.0,'2021-12-30T05:40:44.157000+00:00','2021-12-30T05:40:44.161000+00:00');
INSERT INTO "outbox_runs" VALUES(14,'p5u6jxgcawz4jb4stw6futx7','','ready','support-bot',NULL,'parked',4,4,0,0,0,0,NULL,NULL,300.0,'2021-12-30T05:40:44.162000+00:00','2021-12-30T05:40:44.168000+00:00');
INSERT INTO "outbox_runs" VALUES(15,'ded7wntib2syjgshroq4reau','','running','support-bot',NULL,'running',1,2,0,0,0,0,'kplycjpdri6eddiifkc5r5hn','sample-host/4026531836:25276',300.0,'2021-12-30T05:40:45.921000+00:00','2021-12-30T05:40:45.931000+00:00');
CREATE TABLE outbox_slack_clicks (
	digest TEXT NOT NULL, 
	at TEXT NOT NULL, 
	CONSTRAINT outbox_slack_clicks_pk PRIMARY KEY (digest)
);
INSERT INTO "outbox_slack_clicks" VALUES('5555555555555555555555555555555555555555555555555555555555555555','2021-12-30T05:40:43.130000+00:00');
CREATE TABLE outbox_subjects (
	subject TEXT NOT NULL, 
	action_id TEXT NOT NULL, 
	CONSTRAINT outbox_subjects_pk PRIMARY KEY (subject, action_id), 
	CONSTRAINT outbox_subjects_action_id_fk FOREIGN KEY(action_id) REFERENCES outbox_actions (id)
);
INSERT INTO "outbox_subjects" VALUES('order:1','zjzd7d442clntqncgycid35z');
INSERT INTO "outbox_subjects" VALUES('order:42','lyvgatgartqtv7vjmxbxquyq');
CREATE TABLE outbox_sums (
	bucket TEXT NOT NULL, 
	amount TEXT NOT NULL, 
	CONSTRAINT outbox_sums_pk PRIMARY KEY (bucket)
);
INSERT INTO "outbox_sums" VALUES('a1976a58dc0e4d5475b9b4c28825f01a','500');
INSERT INTO "outbox_sums" VALUES('bcea2c2464757bba9de6720bc3a875a4','30000');
CREATE TABLE outbox_tallies (
	action_id TEXT NOT NULL, 
	total TEXT NOT NULL, 
	bucket TEXT NOT NULL, 
	amount TEXT NOT NULL, 
	running TEXT NOT NULL, 
	expires_at TEXT NOT NULL, 
	CONSTRAINT outbox_tallies_pk PRIMARY KEY (action_id, total)
);
INSERT INTO "outbox_tallies" VALUES('zjzd7d442clntqncgycid35z','ltt6zlv6mdw4acb22n4bbnia','a1976a58dc0e4d5475b9b4c28825f01a','500','500','2120-07-24T05:40:43.385000+00:00');
INSERT INTO "outbox_tallies" VALUES('lyvgatgartqtv7vjmxbxquyq','ltt6zlv6mdw4acb22n4bbnia','bcea2c2464757bba9de6720bc3a875a4','1000','1000','2120-07-24T05:40:44.230000+00:00');
INSERT INTO "outbox_tallies" VALUES('le6pbxnpefcwawwjxajjs6ot','ltt6zlv6mdw4acb22n4bbnia','bcea2c2464757bba9de6720bc3a875a4','4000','5000','2120-07-24T05:40:46.232000+00:00');
INSERT INTO "outbox_tallies" VALUES('ofklsvxv66xibviaeua5cm6j','ltt6zlv6mdw4acb22n4bbnia','bcea2c2464757bba9de6720bc3a875a4','25000','30000','2120-07-24T05:40:46.248000+00:00');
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
INSERT INTO "outbox_tokens" VALUES('f284be615106','e3ebaf8c26def618d4fe53ce930d65da92c35258c3f54393185c8e0fb6da67aa',NULL,'far-bot','acme','2021-12-30T05:40:43.123000+00:00','olga',NULL);
INSERT INTO "outbox_tokens" VALUES('2870ba3c7ca0','e23f65c126465b381b0d8276bb0a49d63c7f743bd2005dc3e1ded56822ab8d84','bo',NULL,NULL,'2021-12-30T05:40:43.141000+00:00','olga',NULL);
CREATE TABLE outbox_totals (
	definition TEXT NOT NULL, 
	id TEXT NOT NULL, 
	counted_to BIGINT, 
	CONSTRAINT outbox_totals_pk PRIMARY KEY (definition)
);
INSERT INTO "outbox_totals" VALUES('1:9e91470fcee94996e119e24d98f8dafe68ea64cbfe1980e68380942b5e5fc384','ltt6zlv6mdw4acb22n4bbnia',NULL);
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
