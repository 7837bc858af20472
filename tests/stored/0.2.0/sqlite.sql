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
INSERT INTO "outbox_actions" VALUES(1,'je244oicdmwl7dd2jhgfhvzh','unknown',1,'2026-12-30T07:18:56.871000+00:00','2022-01-02T07:18:59.639000+00:00','','recovered','shop','webhook','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'2022-01-02T13:18:59.635000+00:00',0,1,0,0,0,0,'2021-12-29T07:18:56.871000+00:00',NULL,'restored',NULL,NULL,NULL,NULL,0,0,'1:739405a2e5caa9d9c62a9440eb194142fee5f25d2a9a2332582c7697fe101a9e',NULL,0);
INSERT INTO "outbox_actions" VALUES(2,'k7fxtovfsb6sy7c7zwmwhglq','delivered',1,'2026-12-30T07:18:57.017000+00:00','2021-12-31T07:18:57.905000+00:00','','emptied','shop','webhook','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:7fb6ad4dfd14fb1c94a75a1bca846c27419dc72d1943bef51f51dd497bb58538',1,'{"rules":["routine"],"receiver":"shop.example.com/actions, account main (552111)"}',NULL,'policy','policy','2027-01-01T07:18:57.594000+00:00',NULL,'2021-12-31T07:18:57.594000+00:00',0,0,0,0,0,1,'2021-12-31T07:18:57.761000+00:00','id_1',NULL,NULL,NULL,NULL,NULL,0,0,'1:6052f1fc3c375dc905c306b074d076e9c87151140380108fbae6fab3589b07b7',NULL,0);
INSERT INTO "outbox_actions" VALUES(4,'iazoogx7jvl5vg6fkho55obh','delivered',1,'2026-12-30T07:18:57.062000+00:00','2021-12-31T07:18:58.072000+00:00','','call:cd94958106d472f57eea:2d8da95f123f35913a28:1','shop','webhook','support-bot',NULL,'long-ago',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:cd8475892ce6bce1dda6aab1174726cd5af629a6fad0cf49e5d3d9d6077b4657',1,'{"rules":["routine"],"receiver":"shop.example.com/actions, account main (552111)"}',NULL,'policy','policy','2027-01-01T07:18:57.594000+00:00',NULL,'2021-12-31T07:18:57.594000+00:00',0,0,0,0,0,1,'2021-12-31T07:18:57.869000+00:00','id_2',NULL,NULL,NULL,NULL,NULL,0,1,'1:7887a5fb5a5b070bf54e2109042f459cfd95db1194e7a6f17db3ccc2c7ad2dab',NULL,0);
INSERT INTO "outbox_actions" VALUES(5,'uxkr5pmd6atlm5hbxgczyy6h','delivered',1,'2027-01-01T07:18:58.041000+00:00','2021-12-31T07:18:58.099000+00:00','','notice:hx5rmudg4plhio3kfh3voviz','alerts','email','outbox-notices',NULL,NULL,NULL,'{"notice": "on call"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994','1:64f83536fcbbe6cf567aa7d02e240bb6aa6ead185269addb8b6ddeb590222529',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'2021-12-31T07:18:58.041000+00:00',0,0,0,0,0,1,'2021-12-31T07:18:58.090000+00:00','id_3',NULL,NULL,NULL,NULL,NULL,0,0,'1:d63252dffda4d102b108b84fc7e634c74df51d329c95c1a3aa781f99a833af35',NULL,0);
INSERT INTO "outbox_actions" VALUES(6,'zqfyfxnlxeymsaafjo45y24t','expired',1,'2027-01-01T07:18:58.310000+00:00','2022-01-02T07:18:59.591000+00:00','','expired','shop','webhook','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'2021-12-31T08:18:58.309000+00:00',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'policy','policy','2027-01-01T07:18:59.524000+00:00',NULL,'2021-12-31T07:18:58.310000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'1:b94551ff067bd3af30c318c9be0cc8c748b86d3e18611f188efb0c47d6146e19',NULL,0);
INSERT INTO "outbox_actions" VALUES(7,'mlwxl5ictgj4u3tiwqxvqhxx','delivered',1,'2027-01-01T07:18:58.994000+00:00','2022-01-02T07:18:59.780000+00:00','','call:8022316adb1c4b70ffb5:a70f51904cbd75a6d2d2:1','shop','webhook','support-bot',NULL,'keyless',NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:2d95b51c9430669a6c21048f4ae216b21f502389bef02ee8d1ee1893e0fa6683',1,'{"rules":["routine"],"receiver":"shop.example.com/actions, account main (552111)"}',NULL,'policy','policy','2027-01-01T07:18:59.524000+00:00','matched ''routine''','2022-01-02T07:18:59.524000+00:00',0,0,0,0,0,1,'2022-01-02T07:18:59.708000+00:00','id_4',NULL,NULL,NULL,NULL,NULL,0,1,'1:5099fad3387aaf6c7eb77fb827128f9a5a6dc61917f978c742630a946816edf6',NULL,0);
INSERT INTO "outbox_actions" VALUES(8,'dcyazjpfpvkxbk5hfb5cgpue','delivered',1,'2027-01-01T07:18:59.029000+00:00','2022-01-02T07:18:59.780000+00:00','','tool-list','shop','webhook','support-bot',NULL,'list',NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:fc034c012fed6fe2b51c49b1b3de790384038c37b9b20fd5c335bfcd5ed71389',1,'{"rules":["routine"],"receiver":"shop.example.com/actions, account main (552111)"}',NULL,'policy','policy','2027-01-01T07:18:59.524000+00:00','matched ''routine''','2022-01-02T07:18:59.524000+00:00',0,0,0,0,0,1,'2022-01-02T07:18:59.708000+00:00','id_5',NULL,NULL,NULL,NULL,NULL,0,0,'1:5eab98757304a37faa7886d566b17645a19f8d02b325ce6ddf0c692d5555a940',NULL,0);
INSERT INTO "outbox_actions" VALUES(9,'6kxth5c3ivpwkqgv7agmfbuh','delivered',1,'2027-01-01T07:18:59.029000+00:00','2022-01-02T07:18:59.780000+00:00','','tool-list#2','shop','webhook','support-bot',NULL,'list',NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:31edee3bcb580e8f69a1889e7e81991dc3cd846541d33a2ff72618fa2a5e11b1',1,'{"rules":["routine"],"receiver":"shop.example.com/actions, account main (552111)"}',NULL,'policy','policy','2027-01-01T07:18:59.524000+00:00','matched ''routine''','2022-01-02T07:18:59.524000+00:00',0,0,0,0,0,1,'2022-01-02T07:18:59.708000+00:00','id_6',NULL,NULL,NULL,NULL,NULL,0,0,'1:bce384c52cb5820d8520fc1e3a009decd5f74eff26321b540b6222b738ea1cc4',NULL,0);
INSERT INTO "outbox_actions" VALUES(10,'f57xq4wsopqocmoesnt4xice','delivered',2,'2027-01-01T07:18:59.060000+00:00','2022-01-02T07:18:59.780000+00:00','','tool-reopening','shop','webhook','support-bot',NULL,'reopening',NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:fef90988aec218c6517e425a8ac58b9f3d02f8ed0cc713f57737e7a609212ba3',1,'{"rules":["routine"],"receiver":"shop.example.com/actions, account main (552111)"}',NULL,'policy','policy','2027-01-01T07:18:59.524000+00:00','matched ''routine''','2022-01-02T07:18:59.524000+00:00',0,0,0,0,0,1,'2022-01-02T07:18:59.708000+00:00','id_7',NULL,NULL,NULL,NULL,NULL,0,0,'1:86b716a7adfd6fdb344e8ddff0e8f1396c7e99264b97e7b45c05cadaffa8c12b',NULL,0);
INSERT INTO "outbox_actions" VALUES(11,'llvebvbo7gpjzdvhwcfkovuy','pending',1,'2027-01-01T07:18:59.287000+00:00','2022-01-02T07:18:59.602000+00:00','','refund:order-1','shop','refund','support-bot',NULL,NULL,'["order:1"]',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL,1,'{"totals":{"refunded":500},"receiver":"shop.example.com/actions, account main (552111)","why_held":"no rule matched","needs":{"":1},"missing":"a reviewer''s decision"}',NULL,'policy','policy','2027-01-01T07:18:59.524000+00:00','no rule matched',NULL,0,0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'1:e4780a555e5571c492b85bd1e492583b98552b611667faae76a88539a490f60a',NULL,0);
INSERT INTO "outbox_actions" VALUES(12,'wo3zwzez2dgpfdjghkukkl2y','delivered',1,'2027-01-01T07:18:59.321000+00:00','2022-01-02T07:18:59.780000+00:00','','run:ezcfwl4lqjwbzbwaq342etm4:0:231bf89d726826891c15','shop','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:630024aa1411da24e8b308f6d4cdc1d6cca6003db1147d51ff97c6a1e53d8afb',1,'{"rules":["routine"],"receiver":"shop.example.com/actions, account main (552111)"}',NULL,'policy','policy','2027-01-01T07:18:59.524000+00:00','matched ''routine''','2022-01-02T07:18:59.524000+00:00',0,0,0,0,0,1,'2022-01-02T07:18:59.708000+00:00','id_8',NULL,NULL,NULL,NULL,NULL,0,1,'1:89af3be50a39961a6519b7278d94db851810e3870bfa42a4bb195c987e42aa3b',NULL,0);
INSERT INTO "outbox_actions" VALUES(13,'gju7z7r5idngmfhlpkxfr7uc','delivered',1,'2027-01-01T07:19:00.752000+00:00','2022-01-02T07:19:01.156000+00:00','','run:qulwbcvtpjqcto2ncvavdfyv:0:2cf24dba5fb0a30e26e8','shop','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:3d01de7c8a14eae94ab86d758c107160a71760d9e549d64e482a928ae72667f7',1,'{"rules":["routine"],"receiver":"shop.example.com/actions, account main (552111)"}',NULL,'policy','policy','2027-01-01T07:19:00.970000+00:00','matched ''routine''','2022-01-02T07:19:00.970000+00:00',0,0,0,0,0,1,'2022-01-02T07:19:01.077000+00:00','id_9',NULL,NULL,NULL,NULL,NULL,0,1,'1:727b9432b3b33dc46ea74199d17bf42fb93262dd8afa5ec878d557e6365edb5a',NULL,0);
INSERT INTO "outbox_actions" VALUES(14,'j2x4rabtsdr4nagybdgg6xvv','cancelled',1,'2027-01-01T07:19:01.392000+00:00','2022-01-02T07:19:01.398000+00:00','','run:qulwbcvtpjqcto2ncvavdfyv:0:4a801232e7072ed7a238','shop','webhook','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'support-bot','agent','2027-01-01T07:19:01.397000+00:00','its run was rolled back','2022-01-02T07:19:01.392000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,1,'1:e5639af4e2e3e07940e4243240a52dc6f218d8c3dda4e0696662652b93f844c8',NULL,0);
INSERT INTO "outbox_actions" VALUES(15,'ybgv5p3jq7cxbij6zmrjgfth','delivered',1,'2027-01-01T07:19:01.457000+00:00','2022-01-02T07:19:02.245000+00:00','','run:7jhokfczfyf5fgbp7alnl7kc:0:6796883fecf6b1accddf','shop','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:7e5235c14f7e6f9290ef45ada47f166c97de4ddf526cbdd16c85a1fe0c308968',1,'{"rules":["routine"],"receiver":"shop.example.com/actions, account main (552111)"}',NULL,'policy','policy','2027-01-01T07:19:01.978000+00:00','matched ''routine''','2022-01-02T07:19:01.978000+00:00',0,0,0,0,0,1,'2022-01-02T07:19:02.174000+00:00','id_10',NULL,NULL,NULL,NULL,NULL,0,1,'1:7952adf917ee2ed0293b50291f4475ea29171ab2c86f0a27cb3751572d4115e8',NULL,0);
INSERT INTO "outbox_actions" VALUES(16,'bwwjw6sp5g7cbgage3jghym3','pending',1,'2027-01-01T07:19:02.582000+00:00','2022-01-02T07:19:03.369000+00:00','','undo:ybgv5p3jq7cxbij6zmrjgfth','shop','webhook','support-bot',NULL,NULL,NULL,NULL,'["ybgv5p3jq7cxbij6zmrjgfth"]',NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL,1,'{"receiver":"shop.example.com/actions, account main (552111)","why_held":"no rule matched","needs":{"":1},"missing":"a reviewer''s decision"}',NULL,'policy','policy','2027-01-01T07:19:03.157000+00:00','no rule matched',NULL,0,0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'1:4fceac220ce8e4f1c21601893b942e6f5a6b4f54eaf2b100a7adc75395e07a8f',NULL,0);
INSERT INTO "outbox_actions" VALUES(17,'tnaezg3so4pssk37a2xyijoc','delivered',1,'2027-01-01T07:19:02.650000+00:00','2022-01-02T07:19:03.778000+00:00','','run:ntpocylnjilbik64adk52l37:0:ea7f6006cfc6807f4f2a','shop','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:cf7e3fb3d391d56f85fc59642595723e1c7577617de2197413dd0d2c8ef3c19e',1,'{"rules":["routine"],"receiver":"shop.example.com/actions, account main (552111)"}',NULL,'policy','policy','2027-01-01T07:19:03.157000+00:00','matched ''routine''','2022-01-02T07:19:03.157000+00:00',0,0,0,0,0,1,'2022-01-02T07:19:03.482000+00:00','id_13',NULL,NULL,NULL,NULL,NULL,0,1,'1:993e80c3f64b291120ca9e781e4525eb159aa17b128d654e2b6380d2a60f15eb',NULL,0);
INSERT INTO "outbox_actions" VALUES(18,'il7tsdxdif5cvnpeldhmsh65','pending',1,'2027-01-01T07:19:02.665000+00:00','2022-01-02T07:19:03.369000+00:00','','run:ntpocylnjilbik64adk52l37:6:117fe6a0a1e396930e2d','shop','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,'it may repeat action tnaezg3so4pssk37a2xyijoc, which its agent forgot','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL,1,'{"receiver":"shop.example.com/actions, account main (552111)","why_held":"it may repeat action tnaezg3so4pssk37a2xyijoc, which its agent forgot","concerns":["required"],"needs":{"":1},"missing":"a reviewer''s decision"}',NULL,'policy','policy','2027-01-01T07:19:03.157000+00:00','it may repeat action tnaezg3so4pssk37a2xyijoc, which its agent forgot',NULL,0,0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,1,'1:3571c9ea811370989e8c3dfce748c24b8f89d5c50e64765b7af865ee687b512c',NULL,0);
INSERT INTO "outbox_actions" VALUES(19,'dw2l5mxtgl4kedjxtpg2ko5b','delivered',1,'2027-01-01T07:19:02.703000+00:00','2022-01-02T07:19:03.778000+00:00','','run:udo52qq6xgndxcvbeiaud7lh:0:54f93ded12d9e3de6f17','shop','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:fa5476abf2256ae5e02bc179a98267d0a2f40bd0fd8df557bde8d30aab580b98',1,'{"rules":["routine"],"receiver":"shop.example.com/actions, account main (552111)"}',NULL,'policy','policy','2027-01-01T07:19:03.157000+00:00','matched ''routine''','2022-01-02T07:19:03.157000+00:00',0,0,0,0,0,1,'2022-01-02T07:19:03.482000+00:00','id_14',NULL,NULL,NULL,NULL,NULL,0,1,'1:ff0c2ce0dd4bb328280c6ed1772de2537b11a22037a95e6c9b922db737c7d4db',NULL,0);
INSERT INTO "outbox_actions" VALUES(20,'r5ba3jalyfzn57627eirkapo','delivered',1,'2027-01-01T07:19:02.737000+00:00','2022-01-02T07:19:03.778000+00:00','','taught','shop','webhook','support-bot',NULL,NULL,'["supplier:9"]','{"payee": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:93e58219aaf475540fa0d61d53b97b3d864cf7a24e3139a5d21e51f75fecd7d2',1,'{"receiver":"shop.example.com/actions, account main (552111)","why_held":"first time to this payee; no rule matched","concerns":["stranger:payee:1474da39"],"needs":{"":1}}','[{"by":"Ana","by_type":"operator","at":"2027-01-01T07:19:02.798000Z","with_edit":false}]','Ana','operator','2027-01-01T07:19:02.798000+00:00',NULL,'2022-01-02T07:19:02.798000+00:00',0,0,0,0,0,1,'2022-01-02T07:19:03.482000+00:00','id_11',NULL,NULL,'2022-01-02T07:19:02.798000+00:00',NULL,NULL,0,0,'1:9729ae0221e1515f9cdb776a1f485c0bb107536449d97a5ee10ff57b62ca51bb',NULL,0);
INSERT INTO "outbox_actions" VALUES(21,'4oqtu6arz4syqgxygusbfoot','delivered',1,'2027-01-01T07:19:02.824000+00:00','2022-01-02T07:19:03.778000+00:00','','standing','shop','webhook','support-bot',NULL,NULL,NULL,'{"credit": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:10c23b825caf0867689d5187e2f8460f06aa060f1c94b1db403da2c9dc432cff',1,'{"rules":["credits"],"receiver":"shop.example.com/actions, account main (552111)","why_held":"matched ''credits''","concerns":["rule:credits"],"needs":{"":1}}','[{"by":"Ana","by_type":"operator","at":"2027-01-01T07:19:02.857000Z","with_edit":false}]','Ana','operator','2027-01-01T07:19:02.857000+00:00',NULL,'2022-01-02T07:19:02.857000+00:00',0,0,0,0,0,1,'2022-01-02T07:19:03.482000+00:00','id_12',NULL,NULL,'2022-01-02T07:19:02.857000+00:00',NULL,NULL,0,0,'1:e44472a8dd2ba4bdbb405173f5bcf07bed7a7d3e8e8a28a2f95bb30746b97806',NULL,0);
INSERT INTO "outbox_actions" VALUES(22,'3dadojcx5v7smvaan55gdbto','delivered',1,'2027-01-01T07:19:02.877000+00:00','2022-01-02T07:19:03.778000+00:00','','standing-used','shop','webhook','support-bot',NULL,NULL,NULL,'{"credit": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:b2e91e2b1b60211823d00de280c9b903e12a8cc1a958531c13472fe877e4cefc',1,'{"rules":["credits"],"receiver":"shop.example.com/actions, account main (552111)","why_held":"matched ''credits''","concerns":["rule:credits"],"needs":{"":1},"standing":"3xewfszblgcuyhpo5kzdxcls"}',NULL,'policy','policy','2027-01-01T07:19:03.157000+00:00','standing approval 3xewfszblgcuyhpo5kzdxcls, given by Ana','2022-01-02T07:19:03.157000+00:00',0,0,0,0,0,1,'2022-01-02T07:19:03.482000+00:00','id_15',NULL,NULL,NULL,NULL,NULL,0,0,'1:5b3f358ec52c514942adbc50d15916b87203ac4ea0b1f8294b2e99e4dafeb3a6',NULL,0);
INSERT INTO "outbox_actions" VALUES(23,'qesim7jadhbiqyxopeg6y6xh','pending',1,'2027-01-01T07:19:02.880000+00:00','2022-01-02T07:19:03.379000+00:00','','spot-check','shop','webhook','support-bot',NULL,NULL,NULL,'{"sampled": "yes"}',NULL,NULL,NULL,NULL,NULL,'it is a spot check of ''sampled'', which sends 100% of what it approves to review','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL,1,'{"rules":["sampled"],"receiver":"shop.example.com/actions, account main (552111)","why_held":"it is a spot check of ''sampled'', which sends 100% of what it approves to review","concerns":["sample:sampled"],"needs":{"":1},"missing":"a reviewer''s decision"}',NULL,'policy','policy','2027-01-01T07:19:03.157000+00:00','it is a spot check of ''sampled'', which sends 100% of what it approves to review',NULL,0,0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'1:e4e830188fa4799a16d5fe7724346d7b401357759cd9393a7218256e886e2e12',NULL,0);
INSERT INTO "outbox_actions" VALUES(24,'q6dophb2cdriumgusvmcmuop','delivered',1,'2027-01-01T07:19:02.886000+00:00','2022-01-02T07:19:03.778000+00:00','acme','delivered','shop','refund','support-bot','zoe','ticket-7','["order:42"]','{"routine": "yes"}',NULL,'order:42',NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:c438bf8e2562a7a0246a795d3df24e86c6fc46e97c666838ba80d4932894b847',1,'{"rules":["routine"],"totals":{"refunded":1000},"receiver":"shop.example.com/actions, account main (552111)"}',NULL,'policy','policy','2027-01-01T07:19:03.157000+00:00','matched ''routine''','2022-01-02T07:19:03.157000+00:00',0,0,0,0,0,1,'2022-01-02T07:19:03.482000+00:00','id_25',NULL,NULL,NULL,NULL,NULL,0,0,'1:1ff1db68a580e91763fb2ba5474cb5b78c2bf048d6a93dc1094551785dd56bf1',NULL,0);
INSERT INTO "outbox_actions" VALUES(25,'sdbstw4ljji3msaliyoacqhy','accepted',1,'2027-01-01T07:19:02.889000+00:00','2022-01-02T07:19:07.423000+00:00','','accepted','shop','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:9d2e3545f46071d1541bca086a95b27ddf886d0d34f00077fe066eb797e969cd',1,'{"rules":["routine"],"receiver":"shop.example.com/actions, account main (552111)"}',NULL,'policy','policy','2027-01-01T07:19:03.157000+00:00','matched ''routine''','2022-01-02T07:19:09.371000+00:00',0,0,0,0,0,1,'2022-01-02T07:19:03.482000+00:00','op_1',NULL,NULL,NULL,NULL,NULL,0,0,'1:e55c04a2b141bb388996b024faa2946c19516c7d9dcc9f1131db5bc14bf7f3c1',NULL,0);
INSERT INTO "outbox_actions" VALUES(26,'ns7depjoigo255leqwsc5llr','unknown',1,'2027-01-01T07:19:02.892000+00:00','2022-01-02T07:19:07.423000+00:00','','unknown','shop','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:61d8822299f1483ac3e1754ef8dc70537f8c6543f5da6e35cba93ad83ee387f1',1,'{"rules":["routine"],"receiver":"shop.example.com/actions, account main (552111)"}',NULL,'policy','policy','2027-01-01T07:19:03.157000+00:00','matched ''routine''','2022-01-02T07:19:09.371000+00:00',0,1,0,0,0,1,'2022-01-02T07:19:03.482000+00:00',NULL,'timeout',NULL,NULL,NULL,NULL,0,0,'1:1c8c92a231e79136a86952a65bb0fc9e480da5240b2c87501cba24aa85dc04fe',NULL,0);
INSERT INTO "outbox_actions" VALUES(27,'2udmotzo3sdoqxpc4m4mg5lh','failed',1,'2027-01-01T07:19:02.894000+00:00','2022-01-02T07:19:03.797000+00:00','','failed','shop','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:dfe89204222100e48aceb7d638b0dddd4bc777b24c9c1aa50c62b5171f60b379',1,'{"rules":["routine"],"receiver":"shop.example.com/actions, account main (552111)"}',NULL,'policy','policy','2027-01-01T07:19:03.157000+00:00','matched ''routine''','2022-01-02T07:19:03.745000+00:00',0,0,0,0,0,1,'2022-01-02T07:19:03.482000+00:00',NULL,'declined','No such order',NULL,NULL,NULL,0,0,'1:811756814ef2887a898bbb3280e59a2b90b05289fb19bbcbbc23b663bd7b3438',NULL,0);
INSERT INTO "outbox_actions" VALUES(28,'hbc7gkze7khmnc22xkvvrkxr','proposed',1,'2027-01-01T07:19:02.897000+00:00','2022-01-02T07:19:07.665000+00:00','','retried','shop','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'2022-01-02T07:19:07.659000+00:00',0,0,0,0,1,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'1:e4ede625bb37a0a4eae59ca3e0df579b4a5794fbf45c0b704e2a868a521e8322',NULL,0);
INSERT INTO "outbox_actions" VALUES(29,'dcrjdy2tx3dpyheamcz7zswk','approved',1,'2027-01-01T07:19:02.901000+00:00','2022-01-02T07:19:03.797000+00:00','','try-later','shop','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:42cbdce70456f3bf337bca5ad93de14cbb20a9940df70eea69a178ecad86fe07',1,'{"rules":["routine"],"receiver":"shop.example.com/actions, account main (552111)"}',NULL,'policy','policy','2027-01-01T07:19:03.157000+00:00','matched ''routine''','2022-01-02T08:24:04.821141+00:00',0,0,0,0,0,1,'2022-01-02T07:19:03.482000+00:00',NULL,'busy',NULL,NULL,NULL,NULL,0,0,'1:ebfe14db881f146de88afb4aa15f8661cd321fdd1798aa3cb7469dca194b2956',NULL,0);
INSERT INTO "outbox_actions" VALUES(30,'imtayzqusose22mfpncbvher','approved',1,'2027-01-01T07:19:02.914000+00:00','2022-01-02T07:19:03.840000+00:00','','breaker','gone','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994','1:5c44994078152a778a6b1af6359f57ab1532de00a3066d9734ba8466aedd7829',1,'{"rules":["routine"],"receiver":"stand_in (44c994)"}',NULL,'policy','policy','2027-01-01T07:19:03.157000+00:00','matched ''routine''','2022-01-02T07:19:03.829000+00:00',0,0,0,0,0,0,'2022-01-02T07:19:03.528000+00:00',NULL,'http_410',NULL,NULL,NULL,NULL,0,0,'1:aefaa779da3f4b986ca1b80ac3b8ec999fdc87c60245ee1cb6263ef439af0c00',NULL,0);
INSERT INTO "outbox_actions" VALUES(31,'5zxmusqn22bph5oiixfiaiw3','rejected',1,'2027-01-01T07:19:02.919000+00:00','2022-01-02T07:19:03.382000+00:00','','forbidden','shop','webhook','support-bot',NULL,NULL,NULL,'{"forbidden": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL,1,'{"rules":["forbidden"],"receiver":"shop.example.com/actions, account main (552111)"}',NULL,'policy','policy','2027-01-01T07:19:03.157000+00:00','matched ''forbidden''','2022-01-02T07:19:02.919000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'1:5aadeee3eea1efde3c3a5fc0949c0f37ee182d9f34daafd92d66151143e3d4c0',NULL,0);
INSERT INTO "outbox_actions" VALUES(32,'n22h623iz63rvmb5lavmy7fm','delivered',1,'2027-01-01T07:19:02.933000+00:00','2022-01-02T07:19:04.445000+00:00','','erased','shop','webhook','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:a8d26c196a625ac7b880fae329f510dd62c41aae0936a6be168206deb13b36e4',1,NULL,NULL,'policy','policy','2027-01-01T07:19:03.157000+00:00',NULL,'2022-01-02T07:19:03.157000+00:00',0,0,0,1,0,1,'2022-01-02T07:19:03.482000+00:00','id_21',NULL,NULL,NULL,NULL,NULL,0,0,'1:dee7b24db45bf106b03a2706338391cf40900fc5f96a7e2f446e5968893db490',NULL,0);
INSERT INTO "outbox_actions" VALUES(33,'hdwxequ5wsloswworhu6f5ce','approved',1,'2027-01-01T07:19:02.937000+00:00','2022-01-02T07:19:03.376000+00:00','globex','paused','shop','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:8f947ae9824274cdbe03c44ffb9f33b5c4beadc10b5ad5250d68a7f6c56f138d',1,'{"rules":["routine"],"receiver":"shop.example.com/actions, account main (552111)"}',NULL,'policy','policy','2027-01-01T07:19:03.157000+00:00','matched ''routine''','2022-01-02T07:19:03.157000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,0,'1:e0d48ca91dcdd8a8b3572a668ca434d61c45c42a62963e39a2961876ca4062bd',NULL,0);
INSERT INTO "outbox_actions" VALUES(34,'wzkqsp2224qcex6nzae2pun6','reversed',1,'2027-01-01T07:19:02.941000+00:00','2022-01-02T07:19:07.695000+00:00','','reversed','shop','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:5b6517dd43d6797071f8942158163a965dc6795e0e9fb4bdce51a06d6d1e1996',1,'{"rules":["routine"],"receiver":"shop.example.com/actions, account main (552111)"}',NULL,'policy','policy','2027-01-01T07:19:03.157000+00:00','matched ''routine''','2022-01-02T07:19:03.157000+00:00',0,0,0,0,0,1,'2022-01-02T07:19:03.482000+00:00','id_22','reversed','Returned',NULL,NULL,NULL,0,0,'1:366170f41ac661e06fd830302d622e2da9f97c81e43820f9357133abe2ce7140',NULL,1);
INSERT INTO "outbox_actions" VALUES(35,'oneeolme4mwh44dsrlzu4evd','delivered',1,'2027-01-01T07:19:02.946000+00:00','2022-01-02T07:19:03.778000+00:00','','bounced','shop','email','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:219eac71d2d69dc8e23f6c8670be99ddd8f19e76852dbca9b5ce57d1f5d85a76',1,'{"rules":["routine"],"receiver":"shop.example.com/actions, account main (552111)"}',NULL,'policy','policy','2027-01-01T07:19:03.157000+00:00','matched ''routine''','2022-01-02T07:19:03.157000+00:00',0,0,0,0,0,1,'2022-01-02T07:19:03.482000+00:00','id_23',NULL,NULL,NULL,NULL,NULL,0,0,'1:b5ad176c0aa9b8b6ddc9c723c609fc84eb042956688f2e09192a11bdbec27974',NULL,0);
INSERT INTO "outbox_actions" VALUES(36,'tqy6pjr3puzfprf2qbr35gh2','delivered',1,'2027-01-01T07:19:02.952000+00:00','2022-01-02T07:19:08.559000+00:00','','resolved','shop','webhook','support-bot',NULL,NULL,'["order:43"]','{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:61d8822299f1483ac3e1754ef8dc70537f8c6543f5da6e35cba93ad83ee387f1',1,'{"rules":["routine"],"receiver":"shop.example.com/actions, account main (552111)"}',NULL,'policy','policy','2027-01-01T07:19:03.157000+00:00','matched ''routine''','2022-01-02T07:19:09.371000+00:00',0,0,0,0,0,1,'2022-01-02T07:19:03.482000+00:00',NULL,NULL,'They have it',NULL,NULL,NULL,0,0,'1:1c8c92a231e79136a86952a65bb0fc9e480da5240b2c87501cba24aa85dc04fe',NULL,0);
INSERT INTO "outbox_actions" VALUES(37,'tjisus27xgfhl4yafgeaebxb','delivered',1,'2027-01-01T07:19:02.956000+00:00','2022-01-02T07:19:03.855000+00:00','','called','tools','tool_call','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:11a4a60b518bf24989d481468076e5d5982884626aed9faeb35b8576fcd223e1','1:f2958a4f8621104aa3c1601ef3ecab812c7ed08c0c4b25acbaa0b7049acf7be3',1,'{"rules":["routine tickets"],"receiver":"python (d223e1)","tool":"1:a2e1209523850c3e763f55c73076820b12f02cada245bacc3d51427fa3e36c4a"}',NULL,'policy','policy','2027-01-01T07:19:03.260000+00:00','matched ''routine tickets''','2022-01-02T07:19:03.260000+00:00',0,0,0,0,0,1,'2022-01-02T07:19:03.616000+00:00',NULL,NULL,NULL,NULL,NULL,NULL,0,0,'1:ba084a3ef4565b0817f0d00827f6f7bf9854c9483aeafd47b344a0430471ab14',NULL,0);
INSERT INTO "outbox_actions" VALUES(38,'qsyjnnhxu2ltv63v3gczsosa','approved',1,'2027-01-01T07:19:02.961000+00:00','2022-01-02T07:19:08.109000+00:00','','call-approved','tools','tool_call','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'1:11a4a60b518bf24989d481468076e5d5982884626aed9faeb35b8576fcd223e1','1:d35715ec9558925f33bf0af92e493aaada25dddcfb162e62a5f158948f83d8bb',1,'{"receiver":"python (d223e1)","tool":"1:a2e1209523850c3e763f55c73076820b12f02cada245bacc3d51427fa3e36c4a","why_held":"no rule matched","needs":{"":1}}','[{"by":"Ana","by_type":"operator","at":"2027-01-01T07:19:08.108000Z","with_edit":false}]','Ana','operator','2027-01-01T07:19:08.108000+00:00',NULL,'2022-01-02T07:19:08.108000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL,'2022-01-02T07:19:08.108000+00:00',NULL,NULL,0,0,'1:56a6b1d43c280d2b89dde8fa670a12348007de249d12dc21226acca8cc66ce1c',NULL,0);
INSERT INTO "outbox_actions" VALUES(39,'2rpxbsabmtsy2s7pnwos3kf3','delivered',1,'2027-01-01T07:19:03.905000+00:00','2022-01-02T07:19:03.990000+00:00','','notice:muktapspoekgb7ntyb723sjw','alerts','email','outbox-notices',NULL,NULL,NULL,'{"notice": "on call"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994','1:f89da562ce47f0710638e43c7cc2b4a4b9cbee091ddf9c432b8ca82cd3ba11e7',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'2022-01-02T07:19:03.905000+00:00',0,0,0,0,0,1,'2022-01-02T07:19:03.958000+00:00','id_27',NULL,NULL,NULL,NULL,NULL,0,0,'1:c52a7d8ee837bc74d75e89ec4d71240770849c20492a994defbddf26cd648c24',NULL,0);
INSERT INTO "outbox_actions" VALUES(40,'cd3zfdrdjvxcmxqrjbduomhe','sending',1,'2027-01-01T07:19:06.746000+00:00','2022-01-02T07:19:07.505000+00:00','','sending','shop','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:c19a67e79d4daef3ee16c4371c963390dab0658fe3e9733ebaf930bf85c329dc',1,'{"rules":["routine"],"receiver":"shop.example.com/actions, account main (552111)"}',NULL,'policy','policy','2027-01-01T07:19:07.309000+00:00','matched ''routine''','2022-01-02T07:19:07.309000+00:00',0,0,0,0,0,1,'2022-01-02T07:19:07.493000+00:00',NULL,NULL,NULL,NULL,NULL,NULL,0,0,'1:bd91d3153bb6cf8c43529e78ae1a52cb025a1d8106b674fa524e5c3282206b71',NULL,0);
INSERT INTO "outbox_actions" VALUES(41,'bk34tlrk4o7b7vn7d5ahmqil','pending',1,'2027-01-01T07:19:07.713000+00:00','2022-01-02T07:19:07.727000+00:00','','sent-back','shop','webhook','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'a reviewer asked for changes','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL,1,'{"receiver":"shop.example.com/actions, account main (552111)","why_held":"no rule matched; a reviewer asked for changes","concerns":["changes_requested:0"],"needs":{"":1},"missing":"a reviewer''s decision"}',NULL,'policy','policy','2027-01-01T07:19:07.720000+00:00','no rule matched',NULL,0,0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,1,NULL,0,0,'1:8bd51bec6dc026f39b7be8c3f04b7106f8e335d2ad278f2131f2b85ead997cf7',NULL,0);
INSERT INTO "outbox_actions" VALUES(42,'5jhiuyudvtoc6otlikdq3gac','rejected',1,'2027-01-01T07:19:08.113000+00:00','2022-01-02T07:19:08.117000+00:00','','rejected','shop','webhook','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'Ana','operator','2027-01-01T07:19:08.115000+00:00','Not ours','2022-01-02T07:19:08.113000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'1:2d5891563e0e29b1933efc9dca29d42040f542348e07bcb0ecc2e23ce90c923c',NULL,0);
INSERT INTO "outbox_actions" VALUES(43,'wpadolhxctlqasqocmteym5y','rejected',1,'2027-01-01T07:19:08.122000+00:00','2022-01-02T07:19:08.128000+00:00','','deleted','shop','webhook','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'Ana','operator','2027-01-01T07:19:08.124000+00:00','Prompt injection','2022-01-02T07:19:08.122000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'1:2bdee4b1b01064a91f0f0ef422a4ce851144ee6bc241c31f22438773733fbe50',NULL,0);
INSERT INTO "outbox_actions" VALUES(44,'gf4ghpu54a6wbwwmbfwlomls','proposed',2,'2027-01-01T07:19:08.132000+00:00','2022-01-02T07:19:08.142000+00:00','','reopened','shop','webhook','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'2022-01-02T07:19:08.140000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'1:8cb9e19c3cb7de3237ead4148abce6834feac991feedf0794d9039b673853ba9',NULL,0);
INSERT INTO "outbox_actions" VALUES(45,'scmbljhxggc3r2w4m4w3dsfc','approved',2,'2027-01-01T07:19:08.147000+00:00','2022-01-02T07:19:08.197000+00:00','','edited','shop','refund','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:4243283e4e318153b85479854b13c7ecf8c6f260210d6f9187192a2ee0e3e5b1',1,'{"totals":{"refunded":5000},"receiver":"shop.example.com/actions, account main (552111)","why_held":"no rule matched","needs":{"":1}}','[{"by":"bo","by_type":"operator","at":"2027-01-01T07:19:08.195000Z","with_edit":false}]','bo','operator','2027-01-01T07:19:08.195000+00:00',NULL,'2022-01-02T07:19:08.195000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL,'2022-01-02T07:19:08.195000+00:00',NULL,NULL,0,0,'1:fea58b83c4bacebbd7cb86aaf1fd0c8953121b3f8184d394e73e7f88a2e2f3a6','1:59c3798e8aaaf2bc3d66f585c195bf74c7a077b83a7062f4503efa7eb508dc73',0);
INSERT INTO "outbox_actions" VALUES(46,'c6fjxqtkwkowjql5aa5tv3ge','pending',1,'2027-01-01T07:19:08.205000+00:00','2022-01-02T07:19:08.232000+00:00','','pending','shop','refund','support-bot',NULL,NULL,NULL,'{"large": "yes"}',NULL,NULL,NULL,'2120-07-27T07:19:08.204000+00:00',NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL,1,'{"rules":["two in finance"],"totals":{"refunded":30000},"receiver":"shop.example.com/actions, account main (552111)","why_held":"matched ''two in finance''","concerns":["rule:two in finance"],"needs":{"":1,"finance":2},"missing":"further approval by 1 person in finance"}','[{"by":"Ana","by_type":"operator","at":"2027-01-01T07:19:08.223000Z","with_edit":false}]','policy','policy','2027-01-01T07:19:08.213000+00:00','matched ''two in finance''',NULL,0,0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,'bo',0,0,'1:3054daeab46ec81db35e506f1607df407b6b44336dd9914f6aac5dcabbb8e46a',NULL,0);
INSERT INTO "outbox_actions" VALUES(47,'vv6b5oqvsskstvqroa5ox6mn','proposed',1,'2027-01-01T07:19:08.242000+00:00','2022-01-02T07:19:08.242000+00:00','','follower','shop','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}','["c6fjxqtkwkowjql5aa5tv3ge"]',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'2022-01-02T07:19:08.242000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'1:fd7b17e86d3157a3a77c1a50d4b90ded5f7b1cb97336216b35137fa605003ccd',NULL,0);
INSERT INTO "outbox_actions" VALUES(48,'xfrqq3ubyq3crxibygirugvu','approved',1,'2027-01-01T07:19:08.246000+00:00','2022-01-02T07:19:08.262000+00:00','','approved','shop','sms','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:b7424e41e3b1ffddf3430c4d39c0f6b71aebdef3363ba189e0a66eaccd0a6ee0',1,'{"receiver":"shop.example.com/actions, account main (552111)","why_held":"no rule matched","needs":{"":1}}','[{"by":"Ana","by_type":"operator","at":"2027-01-01T07:19:08.261000Z","with_edit":false}]','Ana','operator','2027-01-01T07:19:08.261000+00:00',NULL,'2022-01-02T07:19:08.261000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL,'2022-01-02T07:19:08.261000+00:00',NULL,NULL,0,0,'1:7fb14aa90de2208c1dcf6604320d8cbbebf05a17c14108a088ffd28fb0966d09',NULL,0);
INSERT INTO "outbox_actions" VALUES(49,'uknurjti2cotepdvuohg5jc2','approved',1,'2027-01-01T07:19:08.267000+00:00','2022-01-02T07:19:08.284000+00:00','','webhook:webhook','webhook','webhook','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'1:4762ab23c72240023bcc984acbf20f460db8e4efa4b740c1597043867bebbdcd','1:a504169cac8c3b33f9a63b189d61b803f3daaae582847028bd6b8cdd3c2977fb',1,'{"receiver":"partner.example.com/hooks (ebbdcd)","why_held":"the action holds a NUL character, which rules can''t read","concerns":["unreadable"],"needs":{"":1}}','[{"by":"Ana","by_type":"operator","at":"2027-01-01T07:19:08.283000Z","with_edit":false}]','Ana','operator','2027-01-01T07:19:08.283000+00:00',NULL,'2022-01-02T07:19:08.283000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL,'2022-01-02T07:19:08.283000+00:00',NULL,NULL,0,0,'1:404808b047ae3f8337bda42475b539cb651b15dc15eb68e6902228c2c8cb223a',NULL,0);
INSERT INTO "outbox_actions" VALUES(50,'dqjp2azeijkunwxzdygbwige','approved',1,'2027-01-01T07:19:08.299000+00:00','2022-01-02T07:19:08.322000+00:00','','smtp:email','smtp','email','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'1:8703cb522e5521267715dfbb895c4f1535a32a5c3c3d4740b195d48cca36cbc0','1:219eac71d2d69dc8e23f6c8670be99ddd8f19e76852dbca9b5ce57d1f5d85a76',1,'{"receiver":"mail.example.com:587 (36cbc0)","why_held":"no rule matched","needs":{"":1}}','[{"by":"Ana","by_type":"operator","at":"2027-01-01T07:19:08.321000Z","with_edit":false}]','Ana','operator','2027-01-01T07:19:08.321000+00:00',NULL,'2022-01-02T07:19:08.321000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL,'2022-01-02T07:19:08.321000+00:00',NULL,NULL,0,0,'1:2fa7be7a2f506419a527b3734a1429fa7cbd194fcabcdb19b4c495fbb32ff7f0',NULL,0);
INSERT INTO "outbox_actions" VALUES(51,'snooqgabt762vx6ksre6rnit','approved',1,'2027-01-01T07:19:08.329000+00:00','2022-01-02T07:19:08.356000+00:00','','resend:email','resend','email','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'1:5bc83e8b9598597914ec1d116a9436b2bed02e6f0207e6d30dda41cfe070a3c2','1:219eac71d2d69dc8e23f6c8670be99ddd8f19e76852dbca9b5ce57d1f5d85a76',1,'{"receiver":"api.resend.com (70a3c2)","why_held":"no rule matched","needs":{"":1}}','[{"by":"Ana","by_type":"operator","at":"2027-01-01T07:19:08.354000Z","with_edit":false}]','Ana','operator','2027-01-01T07:19:08.354000+00:00',NULL,'2022-01-02T07:19:08.354000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL,'2022-01-02T07:19:08.354000+00:00',NULL,NULL,0,0,'1:a705e99e1df08cffd0c11d633df601ffb06d3bd3dc735f36b6af6d3c69c59465',NULL,0);
INSERT INTO "outbox_actions" VALUES(52,'qqdwoo5g6y2mrhx5nwgqwf5a','approved',1,'2027-01-01T07:19:08.361000+00:00','2022-01-02T07:19:08.380000+00:00','','stripe:payment','stripe','payment','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'1:a0fc0651c87fbb6712cb3346ca6987ad8fe75da61437799c22cfd786c7eeace3','1:8eed01b170bc13d5c2f780712a902a0eb8d1469bbcdc46dbd26b34af91f097d8',1,'{"receiver":"api.stripe.com (eeace3)","why_held":"no rule matched","needs":{"":1}}','[{"by":"Ana","by_type":"operator","at":"2027-01-01T07:19:08.379000Z","with_edit":false}]','Ana','operator','2027-01-01T07:19:08.379000+00:00',NULL,'2022-01-02T07:19:08.379000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL,'2022-01-02T07:19:08.379000+00:00',NULL,NULL,0,0,'1:e547f59892c9348c7a942e3a6642c3b9775f68e8bde241a42dbf97c0ab79d72e',NULL,0);
INSERT INTO "outbox_actions" VALUES(53,'kzaj26zqdraddaqvowtercaz','approved',1,'2027-01-01T07:19:08.385000+00:00','2022-01-02T07:19:08.403000+00:00','','stripe:capture','stripe','capture','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'1:a0fc0651c87fbb6712cb3346ca6987ad8fe75da61437799c22cfd786c7eeace3','1:83785ca8b6652aca8124e9ec046de422597f51e552dc4bb18e648ff47fa782bb',1,'{"receiver":"api.stripe.com (eeace3)","why_held":"no rule matched","needs":{"":1}}','[{"by":"Ana","by_type":"operator","at":"2027-01-01T07:19:08.402000Z","with_edit":false}]','Ana','operator','2027-01-01T07:19:08.402000+00:00',NULL,'2022-01-02T07:19:08.402000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL,'2022-01-02T07:19:08.402000+00:00',NULL,NULL,0,0,'1:441e88d92df4109c114af80037b30fff90a8964a652fa593d0163f44f53da639',NULL,0);
INSERT INTO "outbox_actions" VALUES(54,'nr7gbya5difimhafe5dx7hg5','approved',1,'2027-01-01T07:19:08.410000+00:00','2022-01-02T07:19:08.428000+00:00','','stripe:transfer','stripe','transfer','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'1:a0fc0651c87fbb6712cb3346ca6987ad8fe75da61437799c22cfd786c7eeace3','1:fbd4a9813e7dc897d1d7095a7840a29dad1b84e542ad8a2694d1fd11eec7354c',1,'{"receiver":"api.stripe.com (eeace3)","why_held":"no rule matched","needs":{"":1}}','[{"by":"Ana","by_type":"operator","at":"2027-01-01T07:19:08.427000Z","with_edit":false}]','Ana','operator','2027-01-01T07:19:08.427000+00:00',NULL,'2022-01-02T07:19:08.427000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL,'2022-01-02T07:19:08.427000+00:00',NULL,NULL,0,0,'1:e01277084dcdace4706f09e096d5012eb5f61a9e4be1fbddbe13e9a6a0a5b874',NULL,0);
INSERT INTO "outbox_actions" VALUES(55,'27u5xqf3cujakugkjaquz5tu','approved',1,'2027-01-01T07:19:08.433000+00:00','2022-01-02T07:19:08.453000+00:00','','hubspot:crm_upsert','hubspot','crm_upsert','support-bot',NULL,NULL,NULL,NULL,NULL,'outbox-record:54308b934e24e2967f2c1f63',NULL,NULL,NULL,NULL,'1:631e206870d774b4620d642aa1a6652e3bf370d03e2a756282ebd35109b93ef9','1:0dcf108cbdb88b5548f092d60f33aabfe8ac9f2a1c1a0b6c23d406dfec308122',1,'{"receiver":"api.hubapi.com, account 12345678 (b93ef9)","why_held":"no rule matched","needs":{"":1}}','[{"by":"Ana","by_type":"operator","at":"2027-01-01T07:19:08.452000Z","with_edit":false}]','Ana','operator','2027-01-01T07:19:08.452000+00:00',NULL,'2022-01-02T07:19:08.452000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL,'2022-01-02T07:19:08.452000+00:00',NULL,NULL,0,0,'1:3be984bf9a2e5194d88b8435086e0d9e87a32d5cc6efcc49002ce1409b8a1634',NULL,0);
INSERT INTO "outbox_actions" VALUES(56,'4jbrea2hb5zgivazgy76i3u4','approved',1,'2027-01-01T07:19:08.464000+00:00','2022-01-02T07:19:08.484000+00:00','','salesforce:crm_upsert','salesforce','crm_upsert','support-bot',NULL,NULL,NULL,NULL,NULL,'outbox-record:51823e52821f018a971548de',NULL,NULL,NULL,NULL,'1:10c59dfae436b42262bbaa5ee3f7960ef52d5c7de8fad00f737047febaaded8e','1:6a77d3ca0c5a7eb8177d81a6189ab1b96ce7fbe15a70f2053ec38abfe5de315a',1,'{"receiver":"crm.example.com (aded8e)","why_held":"no rule matched","needs":{"":1}}','[{"by":"Ana","by_type":"operator","at":"2027-01-01T07:19:08.483000Z","with_edit":false}]','Ana','operator','2027-01-01T07:19:08.483000+00:00',NULL,'2022-01-02T07:19:08.483000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL,'2022-01-02T07:19:08.483000+00:00',NULL,NULL,0,0,'1:35f9169a2ef4c4175232c9e34220d30b4e961b4cca7de61c1687ca1daf1be871',NULL,0);
INSERT INTO "outbox_actions" VALUES(57,'ipggq62x2o5yndtisdipsegz','approved',1,'2027-01-01T07:19:08.490000+00:00','2022-01-02T07:19:08.515000+00:00','','http:http_request','http','http_request','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'1:c8cfba6d659fc9ab7e01aea2e0879a407743e36410d3f219044505824be87646','1:eb5820262fe6888be365ea5708c62e59f944d97013f937a1c8151a0a2c24dfdb',1,'{"receiver":"api.example.com/v1 (e87646)","why_held":"no rule matched","needs":{"":1}}','[{"by":"Ana","by_type":"operator","at":"2027-01-01T07:19:08.513000Z","with_edit":false}]','Ana','operator','2027-01-01T07:19:08.513000+00:00',NULL,'2022-01-02T07:19:08.513000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL,'2022-01-02T07:19:08.513000+00:00',NULL,NULL,0,0,'1:5d4778c6d245fc4c0331ada1bf82ed7c863cb68c1a7165098e5f9861692f3598',NULL,0);
INSERT INTO "outbox_actions" VALUES(58,'5z4cdglxzs5ncpx5ehywvd2t','approved',1,'2027-01-01T07:19:08.520000+00:00','2022-01-02T07:19:08.548000+00:00','','slack:slack_message','slack','slack_message','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'1:5b8694a7a1b1579758646f4052677c397ecadf0c7b0b88302b2c815e7f29c8f0','1:64368a19206570cc23c9cfa7f451cb586024f4754e5bfb12383e6bfe287ff3db',1,'{"receiver":"slack.com/api (29c8f0)","why_held":"no rule matched","needs":{"":1}}','[{"by":"Ana","by_type":"operator","at":"2027-01-01T07:19:08.547000Z","with_edit":false}]','Ana','operator','2027-01-01T07:19:08.547000+00:00',NULL,'2022-01-02T07:19:08.547000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL,'2022-01-02T07:19:08.547000+00:00',NULL,NULL,0,0,'1:9e88780d3eca12497f6fd997e2a25123fb43f535fa67ec6269f00feb1de7951b',NULL,0);
INSERT INTO "outbox_actions" VALUES(59,'3nb5dn47m4ux62ipvjmgy3kq','cancelled',1,'2027-01-01T07:19:08.564000+00:00','2022-01-02T07:19:08.568000+00:00','','cancelled','shop','webhook','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'support-bot','agent','2027-01-01T07:19:08.568000+00:00','A mistake','2022-01-02T07:19:08.564000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'1:7f898dd1d3682ff24905276658512b6c966ddea9aee5ca8f902e8971428486b3',NULL,0);
INSERT INTO "outbox_actions" VALUES(60,'i5i6jdmtxtv2l3mp27hev7af','proposed',1,'2027-01-01T07:19:08.573000+00:00','2022-01-02T07:19:08.573000+00:00','','proposed','shop','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'2022-01-02T07:19:08.573000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'1:c48772e992cec4c193c190a31afc7004d1c7dfa64ea1e7af8d1ff14a63954652',NULL,0);
INSERT INTO "outbox_actions" VALUES(61,'iqrvopdl4iaygc25s2q2ja4z','proposed',1,'2027-01-01T07:19:08.576000+00:00','2022-01-02T07:19:08.576000+00:00','','repeat','shop','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'2022-01-02T07:19:08.576000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,1,'1:1c8c92a231e79136a86952a65bb0fc9e480da5240b2c87501cba24aa85dc04fe',NULL,0);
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
INSERT INTO "outbox_audiences" VALUES('on call','1:751d0c41f9d102376383020403bdce8b9e02adead17a696bea14fe43a4bdbca8','2022-01-02T07:19:07.264000+00:00',1,NULL,0,'flbu75iglxtvb7njldnjqwos',NULL,'2rpxbsabmtsy2s7pnwos3kf3','2022-01-02T08:19:03.873000+00:00');
CREATE TABLE outbox_chunks (
	run TEXT NOT NULL, 
	hash TEXT NOT NULL, 
	text TEXT NOT NULL, 
	CONSTRAINT outbox_chunks_pk PRIMARY KEY (run, hash)
);
INSERT INTO "outbox_chunks" VALUES('neopk36s5hdfqtckhzgz6kc7','ab0cc44c371eae4006b6790218e96a34','[{"role":"user","content":"Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? "}]');
CREATE TABLE outbox_claims (
	action_id TEXT NOT NULL, 
	token TEXT NOT NULL, 
	relay TEXT NOT NULL, 
	lease_until TEXT NOT NULL, 
	CONSTRAINT outbox_claims_pk PRIMARY KEY (action_id)
);
INSERT INTO "outbox_claims" VALUES('cd3zfdrdjvxcmxqrjbduomhe','nu2s4fevpk3vuhhiretsf4ic','sample-host:23319:318c','2022-01-02T07:19:25.493000+00:00');
CREATE TABLE outbox_covers (
	person TEXT NOT NULL, 
	role TEXT NOT NULL, 
	starts_at TEXT NOT NULL, 
	ends_at TEXT NOT NULL, 
	given_by TEXT NOT NULL, 
	CONSTRAINT outbox_covers_pk PRIMARY KEY (person, role, starts_at), 
	CONSTRAINT outbox_covers_person_fk FOREIGN KEY(person) REFERENCES outbox_reviewers (person) ON DELETE CASCADE
);
INSERT INTO "outbox_covers" VALUES('cy','finance','2022-01-02T07:18:58.956000+00:00','2022-01-03T00:00:00.000000+00:00','olga');
CREATE TABLE outbox_dependencies (
	action_id TEXT NOT NULL, 
	parent_id TEXT NOT NULL, 
	CONSTRAINT outbox_dependencies_pk PRIMARY KEY (action_id, parent_id), 
	CONSTRAINT outbox_dependencies_action_id_fk FOREIGN KEY(action_id) REFERENCES outbox_actions (id), 
	CONSTRAINT outbox_dependencies_parent_id_fk FOREIGN KEY(parent_id) REFERENCES outbox_actions (id)
);
INSERT INTO "outbox_dependencies" VALUES('bwwjw6sp5g7cbgage3jghym3','ybgv5p3jq7cxbij6zmrjgfth');
INSERT INTO "outbox_dependencies" VALUES('vv6b5oqvsskstvqroa5ox6mn','c6fjxqtkwkowjql5aa5tv3ge');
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
INSERT INTO "outbox_events" VALUES(1,'je244oicdmwl7dd2jhgfhvzh',1,'2027-01-01T07:18:56.875000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(2,'je244oicdmwl7dd2jhgfhvzh',1,'2027-01-01T07:18:56.958000+00:00','recovered','olga','operator','proposed','unknown','restored',NULL,NULL,'gvqfah4ttfdhh7cftwklter6',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(3,'k7fxtovfsb6sy7c7zwmwhglq',1,'2027-01-01T07:18:57.017000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(6,'iazoogx7jvl5vg6fkho55obh',1,'2027-01-01T07:18:57.062000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(7,'k7fxtovfsb6sy7c7zwmwhglq',1,'2027-01-01T07:18:57.661000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL,NULL,'{"rules":["routine"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(8,'iazoogx7jvl5vg6fkho55obh',1,'2027-01-01T07:18:57.661000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL,NULL,'{"rules":["routine"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(9,'k7fxtovfsb6sy7c7zwmwhglq',1,'2027-01-01T07:18:57.769000+00:00','claimed','sample-host:23219:4ee5','relay','approved','sending',NULL,NULL,'junhfj43nmxyavdbcj6r6bax',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(10,'iazoogx7jvl5vg6fkho55obh',1,'2027-01-01T07:18:57.871000+00:00','claimed','sample-host:23219:4ee5','relay','approved','sending',NULL,NULL,'ezfdrs7uge6qfakhpvd2turp',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(11,'k7fxtovfsb6sy7c7zwmwhglq',1,'2027-01-01T07:18:57.906000+00:00','delivered','sample-host:23219:4ee5','relay','sending','delivered',NULL,NULL,'junhfj43nmxyavdbcj6r6bax',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','id_1');
INSERT INTO "outbox_events" VALUES(12,'uxkr5pmd6atlm5hbxgczyy6h',1,'2027-01-01T07:18:58.048000+00:00','proposed','outbox-notices','relay',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(13,'uxkr5pmd6atlm5hbxgczyy6h',1,'2027-01-01T07:18:58.060000+00:00','approved','outbox-notices','relay','proposed','approved','notice',NULL,NULL,'viwny2tikzveng6crulcdeip',NULL,NULL,'1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994',NULL);
INSERT INTO "outbox_events" VALUES(14,'iazoogx7jvl5vg6fkho55obh',1,'2027-01-01T07:18:58.073000+00:00','delivered','sample-host:23219:4ee5','relay','sending','delivered',NULL,NULL,'ezfdrs7uge6qfakhpvd2turp',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','id_2');
INSERT INTO "outbox_events" VALUES(15,'uxkr5pmd6atlm5hbxgczyy6h',1,'2027-01-01T07:18:58.092000+00:00','claimed','sample-host:23219:4ee5','relay','approved','sending',NULL,NULL,'uw6vilk5tvwndbj2jrkguh66',NULL,NULL,NULL,'1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994',NULL);
INSERT INTO "outbox_events" VALUES(16,'uxkr5pmd6atlm5hbxgczyy6h',1,'2027-01-01T07:18:58.099000+00:00','delivered','sample-host:23219:4ee5','relay','sending','delivered',NULL,NULL,'uw6vilk5tvwndbj2jrkguh66',NULL,NULL,NULL,'1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994','id_3');
INSERT INTO "outbox_events" VALUES(17,'zqfyfxnlxeymsaafjo45y24t',1,'2027-01-01T07:18:58.310000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(18,'k7fxtovfsb6sy7c7zwmwhglq',1,'2027-01-01T07:18:58.777000+00:00','content_pruned','olga','operator','delivered','delivered',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(19,'iazoogx7jvl5vg6fkho55obh',1,'2027-01-01T07:18:58.777000+00:00','content_pruned','olga','operator','delivered','delivered',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(20,'mlwxl5ictgj4u3tiwqxvqhxx',1,'2027-01-01T07:18:58.995000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(21,'dcyazjpfpvkxbk5hfb5cgpue',1,'2027-01-01T07:18:59.034000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(22,'6kxth5c3ivpwkqgv7agmfbuh',1,'2027-01-01T07:18:59.034000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(23,'f57xq4wsopqocmoesnt4xice',1,'2027-01-01T07:18:59.060000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(24,'f57xq4wsopqocmoesnt4xice',1,'2027-01-01T07:18:59.072000+00:00','cancelled','support-bot','agent','proposed','cancelled',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(25,'f57xq4wsopqocmoesnt4xice',2,'2027-01-01T07:18:59.120000+00:00','reopened','support-bot','agent','cancelled','proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(26,'llvebvbo7gpjzdvhwcfkovuy',1,'2027-01-01T07:18:59.289000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(27,'wo3zwzez2dgpfdjghkukkl2y',1,'2027-01-01T07:18:59.321000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(28,'zqfyfxnlxeymsaafjo45y24t',1,'2027-01-01T07:18:59.606000+00:00','expired','policy','policy','proposed','expired',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(29,'mlwxl5ictgj4u3tiwqxvqhxx',1,'2027-01-01T07:18:59.606000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL,NULL,'{"rules":["routine"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(30,'dcyazjpfpvkxbk5hfb5cgpue',1,'2027-01-01T07:18:59.606000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL,NULL,'{"rules":["routine"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(31,'6kxth5c3ivpwkqgv7agmfbuh',1,'2027-01-01T07:18:59.606000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL,NULL,'{"rules":["routine"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(32,'f57xq4wsopqocmoesnt4xice',2,'2027-01-01T07:18:59.606000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL,NULL,'{"rules":["routine"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(33,'llvebvbo7gpjzdvhwcfkovuy',1,'2027-01-01T07:18:59.606000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'4e5447tu3p6mh2ee6vuayb5e',NULL,'{}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(34,'wo3zwzez2dgpfdjghkukkl2y',1,'2027-01-01T07:18:59.606000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL,NULL,'{"rules":["routine"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(35,'mlwxl5ictgj4u3tiwqxvqhxx',1,'2027-01-01T07:18:59.721000+00:00','claimed','sample-host:23219:5e31','relay','approved','sending',NULL,NULL,'gf4uah75kg5pc4nywmj7r7sc',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(36,'dcyazjpfpvkxbk5hfb5cgpue',1,'2027-01-01T07:18:59.721000+00:00','claimed','sample-host:23219:5e31','relay','approved','sending',NULL,NULL,'gf4uah75kg5pc4nywmj7r7sc',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(37,'6kxth5c3ivpwkqgv7agmfbuh',1,'2027-01-01T07:18:59.721000+00:00','claimed','sample-host:23219:5e31','relay','approved','sending',NULL,NULL,'gf4uah75kg5pc4nywmj7r7sc',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(38,'f57xq4wsopqocmoesnt4xice',2,'2027-01-01T07:18:59.721000+00:00','claimed','sample-host:23219:5e31','relay','approved','sending',NULL,NULL,'gf4uah75kg5pc4nywmj7r7sc',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(39,'wo3zwzez2dgpfdjghkukkl2y',1,'2027-01-01T07:18:59.721000+00:00','claimed','sample-host:23219:5e31','relay','approved','sending',NULL,NULL,'gf4uah75kg5pc4nywmj7r7sc',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(40,'mlwxl5ictgj4u3tiwqxvqhxx',1,'2027-01-01T07:18:59.794000+00:00','delivered','sample-host:23219:5e31','relay','sending','delivered',NULL,NULL,'gf4uah75kg5pc4nywmj7r7sc',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','id_4');
INSERT INTO "outbox_events" VALUES(41,'dcyazjpfpvkxbk5hfb5cgpue',1,'2027-01-01T07:18:59.794000+00:00','delivered','sample-host:23219:5e31','relay','sending','delivered',NULL,NULL,'gf4uah75kg5pc4nywmj7r7sc',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','id_5');
INSERT INTO "outbox_events" VALUES(42,'6kxth5c3ivpwkqgv7agmfbuh',1,'2027-01-01T07:18:59.794000+00:00','delivered','sample-host:23219:5e31','relay','sending','delivered',NULL,NULL,'gf4uah75kg5pc4nywmj7r7sc',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','id_6');
INSERT INTO "outbox_events" VALUES(43,'f57xq4wsopqocmoesnt4xice',2,'2027-01-01T07:18:59.794000+00:00','delivered','sample-host:23219:5e31','relay','sending','delivered',NULL,NULL,'gf4uah75kg5pc4nywmj7r7sc',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','id_7');
INSERT INTO "outbox_events" VALUES(44,'wo3zwzez2dgpfdjghkukkl2y',1,'2027-01-01T07:18:59.794000+00:00','delivered','sample-host:23219:5e31','relay','sending','delivered',NULL,NULL,'gf4uah75kg5pc4nywmj7r7sc',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','id_8');
INSERT INTO "outbox_events" VALUES(45,'gju7z7r5idngmfhlpkxfr7uc',1,'2027-01-01T07:19:00.752000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(46,'gju7z7r5idngmfhlpkxfr7uc',1,'2027-01-01T07:19:01.016000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL,NULL,'{"rules":["routine"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(47,'gju7z7r5idngmfhlpkxfr7uc',1,'2027-01-01T07:19:01.084000+00:00','claimed','sample-host:23219:e63e','relay','approved','sending',NULL,NULL,'p5jxbwcrb7d2nq2ciidymnwh',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(48,'gju7z7r5idngmfhlpkxfr7uc',1,'2027-01-01T07:19:01.158000+00:00','delivered','sample-host:23219:e63e','relay','sending','delivered',NULL,NULL,'p5jxbwcrb7d2nq2ciidymnwh',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','id_9');
INSERT INTO "outbox_events" VALUES(49,'j2x4rabtsdr4nagybdgg6xvv',1,'2027-01-01T07:19:01.392000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(50,'j2x4rabtsdr4nagybdgg6xvv',1,'2027-01-01T07:19:01.399000+00:00','cancelled','support-bot','agent','proposed','cancelled',NULL,NULL,NULL,'aqoefqt2p7l4golsgrgb3rcm',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(51,'ybgv5p3jq7cxbij6zmrjgfth',1,'2027-01-01T07:19:01.458000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(52,'ybgv5p3jq7cxbij6zmrjgfth',1,'2027-01-01T07:19:02.056000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL,NULL,'{"rules":["routine"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(53,'ybgv5p3jq7cxbij6zmrjgfth',1,'2027-01-01T07:19:02.180000+00:00','claimed','sample-host:23219:8e99','relay','approved','sending',NULL,NULL,'yoxb32jmb4kfbzxshlkzaspl',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(54,'ybgv5p3jq7cxbij6zmrjgfth',1,'2027-01-01T07:19:02.245000+00:00','delivered','sample-host:23219:8e99','relay','sending','delivered',NULL,NULL,'yoxb32jmb4kfbzxshlkzaspl',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','id_10');
INSERT INTO "outbox_events" VALUES(55,'bwwjw6sp5g7cbgage3jghym3',1,'2027-01-01T07:19:02.584000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(56,'tnaezg3so4pssk37a2xyijoc',1,'2027-01-01T07:19:02.650000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(57,'il7tsdxdif5cvnpeldhmsh65',1,'2027-01-01T07:19:02.666000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(58,'dw2l5mxtgl4kedjxtpg2ko5b',1,'2027-01-01T07:19:02.704000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(59,'r5ba3jalyfzn57627eirkapo',1,'2027-01-01T07:19:02.737000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(60,'r5ba3jalyfzn57627eirkapo',1,'2027-01-01T07:19:02.794000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'zocs5ybamxpbev2kndq6o6w7',NULL,'{"concerns":["stranger:payee:1474da39"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(61,'r5ba3jalyfzn57627eirkapo',1,'2027-01-01T07:19:02.806000+00:00','approved','Ana','operator','pending','approved',NULL,1,NULL,NULL,NULL,'{"click":"ogtnuy3aslrk2xkviire75ye"}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(62,'4oqtu6arz4syqgxygusbfoot',1,'2027-01-01T07:19:02.825000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(63,'4oqtu6arz4syqgxygusbfoot',1,'2027-01-01T07:19:02.853000+00:00','held_for_review','policy','policy','proposed','pending','credits',1,NULL,'qcwnll6w5im4z6uhavjjjcz7',NULL,'{"rules":["credits"],"concerns":["rule:credits"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(64,'4oqtu6arz4syqgxygusbfoot',1,'2027-01-01T07:19:02.872000+00:00','approved','Ana','operator','pending','approved',NULL,1,NULL,NULL,NULL,'{"rules":["credits"],"click":"zrapbyfdny75f65ktsosd5ci"}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(65,'3dadojcx5v7smvaan55gdbto',1,'2027-01-01T07:19:02.877000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(66,'qesim7jadhbiqyxopeg6y6xh',1,'2027-01-01T07:19:02.881000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(67,'q6dophb2cdriumgusvmcmuop',1,'2027-01-01T07:19:02.887000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(68,'sdbstw4ljji3msaliyoacqhy',1,'2027-01-01T07:19:02.889000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(69,'ns7depjoigo255leqwsc5llr',1,'2027-01-01T07:19:02.892000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(70,'2udmotzo3sdoqxpc4m4mg5lh',1,'2027-01-01T07:19:02.894000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(71,'hbc7gkze7khmnc22xkvvrkxr',1,'2027-01-01T07:19:02.898000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(72,'dcrjdy2tx3dpyheamcz7zswk',1,'2027-01-01T07:19:02.901000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(73,'imtayzqusose22mfpncbvher',1,'2027-01-01T07:19:02.914000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(74,'5zxmusqn22bph5oiixfiaiw3',1,'2027-01-01T07:19:02.924000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(75,'n22h623iz63rvmb5lavmy7fm',1,'2027-01-01T07:19:02.934000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(76,'hdwxequ5wsloswworhu6f5ce',1,'2027-01-01T07:19:02.937000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(77,'wzkqsp2224qcex6nzae2pun6',1,'2027-01-01T07:19:02.942000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(78,'oneeolme4mwh44dsrlzu4evd',1,'2027-01-01T07:19:02.947000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(79,'tqy6pjr3puzfprf2qbr35gh2',1,'2027-01-01T07:19:02.952000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(80,'tjisus27xgfhl4yafgeaebxb',1,'2027-01-01T07:19:02.956000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(81,'qsyjnnhxu2ltv63v3gczsosa',1,'2027-01-01T07:19:02.962000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(82,'bwwjw6sp5g7cbgage3jghym3',1,'2027-01-01T07:19:03.386000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'detedje2lwoa73o6mzqxe5xo',NULL,'{}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(83,'tnaezg3so4pssk37a2xyijoc',1,'2027-01-01T07:19:03.386000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL,NULL,'{"rules":["routine"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(84,'il7tsdxdif5cvnpeldhmsh65',1,'2027-01-01T07:19:03.386000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'z2mhwqjp4q6rltzh2fc4tu6k',NULL,'{"concerns":["required"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(85,'dw2l5mxtgl4kedjxtpg2ko5b',1,'2027-01-01T07:19:03.386000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL,NULL,'{"rules":["routine"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(86,'3dadojcx5v7smvaan55gdbto',1,'2027-01-01T07:19:03.386000+00:00','approved','policy','policy','proposed','approved','standing approval 3xewfszblgcuyhpo5kzdxcls, given by Ana',1,NULL,'kpelldiielfk5j2ioyq6aq53',NULL,'{"rules":["credits"],"concerns":["rule:credits"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(87,'qesim7jadhbiqyxopeg6y6xh',1,'2027-01-01T07:19:03.386000+00:00','held_for_review','policy','policy','proposed','pending','sampled',1,NULL,'sd25wersafirkdaoca3f7kxo',NULL,'{"rules":["sampled"],"concerns":["sample:sampled"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(88,'q6dophb2cdriumgusvmcmuop',1,'2027-01-01T07:19:03.386000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL,NULL,'{"rules":["routine"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(89,'sdbstw4ljji3msaliyoacqhy',1,'2027-01-01T07:19:03.386000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL,NULL,'{"rules":["routine"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(90,'ns7depjoigo255leqwsc5llr',1,'2027-01-01T07:19:03.386000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL,NULL,'{"rules":["routine"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(91,'2udmotzo3sdoqxpc4m4mg5lh',1,'2027-01-01T07:19:03.386000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL,NULL,'{"rules":["routine"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(92,'hbc7gkze7khmnc22xkvvrkxr',1,'2027-01-01T07:19:03.386000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL,NULL,'{"rules":["routine"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(93,'dcrjdy2tx3dpyheamcz7zswk',1,'2027-01-01T07:19:03.386000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL,NULL,'{"rules":["routine"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(94,'imtayzqusose22mfpncbvher',1,'2027-01-01T07:19:03.386000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL,NULL,'{"rules":["routine"]}','1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994',NULL);
INSERT INTO "outbox_events" VALUES(95,'5zxmusqn22bph5oiixfiaiw3',1,'2027-01-01T07:19:03.386000+00:00','rejected','policy','policy','proposed','rejected','forbidden',1,NULL,'x5c7t5xznqc3kjoa3zonoyml',NULL,'{"rules":["forbidden"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(96,'n22h623iz63rvmb5lavmy7fm',1,'2027-01-01T07:19:03.386000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL,NULL,'{"rules":["routine"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(97,'hdwxequ5wsloswworhu6f5ce',1,'2027-01-01T07:19:03.386000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL,NULL,'{"rules":["routine"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(98,'wzkqsp2224qcex6nzae2pun6',1,'2027-01-01T07:19:03.386000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL,NULL,'{"rules":["routine"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(99,'oneeolme4mwh44dsrlzu4evd',1,'2027-01-01T07:19:03.386000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL,NULL,'{"rules":["routine"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(100,'tqy6pjr3puzfprf2qbr35gh2',1,'2027-01-01T07:19:03.386000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL,NULL,'{"rules":["routine"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(101,'tjisus27xgfhl4yafgeaebxb',1,'2027-01-01T07:19:03.386000+00:00','approved','policy','policy','proposed','approved','routine tickets',1,NULL,NULL,NULL,'{"rules":["routine tickets"],"tool":"open_ticket"}','1:11a4a60b518bf24989d481468076e5d5982884626aed9faeb35b8576fcd223e1',NULL);
INSERT INTO "outbox_events" VALUES(102,'qsyjnnhxu2ltv63v3gczsosa',1,'2027-01-01T07:19:03.386000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'rxegt7xpyg7ofa3dtjqbjhd5',NULL,'{"tool":"open_ticket"}','1:11a4a60b518bf24989d481468076e5d5982884626aed9faeb35b8576fcd223e1',NULL);
INSERT INTO "outbox_events" VALUES(103,'r5ba3jalyfzn57627eirkapo',1,'2027-01-01T07:19:03.502000+00:00','claimed','sample-host:23219:d858','relay','approved','sending',NULL,NULL,'uhhuafgo3ildtzl4yzynaujw',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(104,'4oqtu6arz4syqgxygusbfoot',1,'2027-01-01T07:19:03.502000+00:00','claimed','sample-host:23219:d858','relay','approved','sending',NULL,NULL,'uhhuafgo3ildtzl4yzynaujw',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(105,'tnaezg3so4pssk37a2xyijoc',1,'2027-01-01T07:19:03.502000+00:00','claimed','sample-host:23219:d858','relay','approved','sending',NULL,NULL,'uhhuafgo3ildtzl4yzynaujw',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(106,'dw2l5mxtgl4kedjxtpg2ko5b',1,'2027-01-01T07:19:03.502000+00:00','claimed','sample-host:23219:d858','relay','approved','sending',NULL,NULL,'uhhuafgo3ildtzl4yzynaujw',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(107,'3dadojcx5v7smvaan55gdbto',1,'2027-01-01T07:19:03.502000+00:00','claimed','sample-host:23219:d858','relay','approved','sending',NULL,NULL,'uhhuafgo3ildtzl4yzynaujw',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(108,'sdbstw4ljji3msaliyoacqhy',1,'2027-01-01T07:19:03.502000+00:00','claimed','sample-host:23219:d858','relay','approved','sending',NULL,NULL,'uhhuafgo3ildtzl4yzynaujw',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(109,'ns7depjoigo255leqwsc5llr',1,'2027-01-01T07:19:03.502000+00:00','claimed','sample-host:23219:d858','relay','approved','sending',NULL,NULL,'uhhuafgo3ildtzl4yzynaujw',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(110,'2udmotzo3sdoqxpc4m4mg5lh',1,'2027-01-01T07:19:03.502000+00:00','claimed','sample-host:23219:d858','relay','approved','sending',NULL,NULL,'uhhuafgo3ildtzl4yzynaujw',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(111,'hbc7gkze7khmnc22xkvvrkxr',1,'2027-01-01T07:19:03.502000+00:00','claimed','sample-host:23219:d858','relay','approved','sending',NULL,NULL,'uhhuafgo3ildtzl4yzynaujw',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(112,'dcrjdy2tx3dpyheamcz7zswk',1,'2027-01-01T07:19:03.502000+00:00','claimed','sample-host:23219:d858','relay','approved','sending',NULL,NULL,'uhhuafgo3ildtzl4yzynaujw',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(113,'n22h623iz63rvmb5lavmy7fm',1,'2027-01-01T07:19:03.502000+00:00','claimed','sample-host:23219:d858','relay','approved','sending',NULL,NULL,'uhhuafgo3ildtzl4yzynaujw',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(114,'wzkqsp2224qcex6nzae2pun6',1,'2027-01-01T07:19:03.502000+00:00','claimed','sample-host:23219:d858','relay','approved','sending',NULL,NULL,'uhhuafgo3ildtzl4yzynaujw',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(115,'oneeolme4mwh44dsrlzu4evd',1,'2027-01-01T07:19:03.502000+00:00','claimed','sample-host:23219:d858','relay','approved','sending',NULL,NULL,'uhhuafgo3ildtzl4yzynaujw',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(116,'tqy6pjr3puzfprf2qbr35gh2',1,'2027-01-01T07:19:03.502000+00:00','claimed','sample-host:23219:d858','relay','approved','sending',NULL,NULL,'uhhuafgo3ildtzl4yzynaujw',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(117,'q6dophb2cdriumgusvmcmuop',1,'2027-01-01T07:19:03.502000+00:00','claimed','sample-host:23219:d858','relay','approved','sending',NULL,NULL,'uhhuafgo3ildtzl4yzynaujw',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(118,'imtayzqusose22mfpncbvher',1,'2027-01-01T07:19:03.539000+00:00','claimed','sample-host:23219:d858','relay','approved','sending',NULL,NULL,'wxly43tz4outlf6i3admeuwc',NULL,NULL,NULL,'1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994',NULL);
INSERT INTO "outbox_events" VALUES(119,'tjisus27xgfhl4yafgeaebxb',1,'2027-01-01T07:19:03.619000+00:00','claimed','sample-host:23219:d858','relay','approved','sending',NULL,NULL,'wkfxqd757bu36gbjmqgkocq6',NULL,NULL,NULL,'1:11a4a60b518bf24989d481468076e5d5982884626aed9faeb35b8576fcd223e1',NULL);
INSERT INTO "outbox_events" VALUES(120,'r5ba3jalyfzn57627eirkapo',1,'2027-01-01T07:19:03.806000+00:00','delivered','sample-host:23219:d858','relay','sending','delivered',NULL,NULL,'uhhuafgo3ildtzl4yzynaujw',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','id_11');
INSERT INTO "outbox_events" VALUES(121,'4oqtu6arz4syqgxygusbfoot',1,'2027-01-01T07:19:03.806000+00:00','delivered','sample-host:23219:d858','relay','sending','delivered',NULL,NULL,'uhhuafgo3ildtzl4yzynaujw',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','id_12');
INSERT INTO "outbox_events" VALUES(122,'tnaezg3so4pssk37a2xyijoc',1,'2027-01-01T07:19:03.806000+00:00','delivered','sample-host:23219:d858','relay','sending','delivered',NULL,NULL,'uhhuafgo3ildtzl4yzynaujw',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','id_13');
INSERT INTO "outbox_events" VALUES(123,'dw2l5mxtgl4kedjxtpg2ko5b',1,'2027-01-01T07:19:03.806000+00:00','delivered','sample-host:23219:d858','relay','sending','delivered',NULL,NULL,'uhhuafgo3ildtzl4yzynaujw',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','id_14');
INSERT INTO "outbox_events" VALUES(124,'3dadojcx5v7smvaan55gdbto',1,'2027-01-01T07:19:03.806000+00:00','delivered','sample-host:23219:d858','relay','sending','delivered',NULL,NULL,'uhhuafgo3ildtzl4yzynaujw',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','id_15');
INSERT INTO "outbox_events" VALUES(125,'sdbstw4ljji3msaliyoacqhy',1,'2027-01-01T07:19:03.806000+00:00','accepted','sample-host:23219:d858','relay','sending','accepted',NULL,NULL,'uhhuafgo3ildtzl4yzynaujw',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','op_1');
INSERT INTO "outbox_events" VALUES(126,'ns7depjoigo255leqwsc5llr',1,'2027-01-01T07:19:03.806000+00:00','unknown','sample-host:23219:d858','relay','sending','unknown','timeout',NULL,'uhhuafgo3ildtzl4yzynaujw',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(127,'2udmotzo3sdoqxpc4m4mg5lh',1,'2027-01-01T07:19:03.806000+00:00','failed','sample-host:23219:d858','relay','sending','failed','declined',NULL,'uhhuafgo3ildtzl4yzynaujw','3fcfkfgryvqiifwdzevmksbb',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(128,'hbc7gkze7khmnc22xkvvrkxr',1,'2027-01-01T07:19:03.806000+00:00','failed','sample-host:23219:d858','relay','sending','failed','declined',NULL,'uhhuafgo3ildtzl4yzynaujw',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(129,'dcrjdy2tx3dpyheamcz7zswk',1,'2027-01-01T07:19:03.806000+00:00','retry_scheduled','sample-host:23219:d858','relay','sending','approved','busy',NULL,'uhhuafgo3ildtzl4yzynaujw',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(130,'n22h623iz63rvmb5lavmy7fm',1,'2027-01-01T07:19:03.806000+00:00','delivered','sample-host:23219:d858','relay','sending','delivered',NULL,NULL,'uhhuafgo3ildtzl4yzynaujw',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','id_21');
INSERT INTO "outbox_events" VALUES(131,'wzkqsp2224qcex6nzae2pun6',1,'2027-01-01T07:19:03.806000+00:00','delivered','sample-host:23219:d858','relay','sending','delivered',NULL,NULL,'uhhuafgo3ildtzl4yzynaujw',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','id_22');
INSERT INTO "outbox_events" VALUES(132,'oneeolme4mwh44dsrlzu4evd',1,'2027-01-01T07:19:03.806000+00:00','delivered','sample-host:23219:d858','relay','sending','delivered',NULL,NULL,'uhhuafgo3ildtzl4yzynaujw',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','id_23');
INSERT INTO "outbox_events" VALUES(133,'tqy6pjr3puzfprf2qbr35gh2',1,'2027-01-01T07:19:03.806000+00:00','unknown','sample-host:23219:d858','relay','sending','unknown','timeout',NULL,'uhhuafgo3ildtzl4yzynaujw',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(134,'q6dophb2cdriumgusvmcmuop',1,'2027-01-01T07:19:03.806000+00:00','delivered','sample-host:23219:d858','relay','sending','delivered',NULL,NULL,'uhhuafgo3ildtzl4yzynaujw',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','id_25');
INSERT INTO "outbox_events" VALUES(135,'imtayzqusose22mfpncbvher',1,'2027-01-01T07:19:03.840000+00:00','retry_scheduled','sample-host:23219:d858','relay','sending','approved','http_410',NULL,'wxly43tz4outlf6i3admeuwc',NULL,NULL,NULL,'1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994',NULL);
INSERT INTO "outbox_events" VALUES(136,'tjisus27xgfhl4yafgeaebxb',1,'2027-01-01T07:19:03.856000+00:00','delivered','sample-host:23219:d858','relay','sending','delivered',NULL,NULL,'wkfxqd757bu36gbjmqgkocq6',NULL,NULL,NULL,'1:11a4a60b518bf24989d481468076e5d5982884626aed9faeb35b8576fcd223e1',NULL);
INSERT INTO "outbox_events" VALUES(137,'2rpxbsabmtsy2s7pnwos3kf3',1,'2027-01-01T07:19:03.907000+00:00','proposed','outbox-notices','relay',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(138,'2rpxbsabmtsy2s7pnwos3kf3',1,'2027-01-01T07:19:03.909000+00:00','approved','outbox-notices','relay','proposed','approved','notice',NULL,NULL,'xs6g7imwxgjmpo4ttrivjhrd',NULL,NULL,'1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994',NULL);
INSERT INTO "outbox_events" VALUES(139,'2rpxbsabmtsy2s7pnwos3kf3',1,'2027-01-01T07:19:03.959000+00:00','claimed','sample-host:23219:d858','relay','approved','sending',NULL,NULL,'ti5yzmi675xy66xhzjlt7co6',NULL,NULL,NULL,'1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994',NULL);
INSERT INTO "outbox_events" VALUES(140,'2rpxbsabmtsy2s7pnwos3kf3',1,'2027-01-01T07:19:03.991000+00:00','delivered','sample-host:23219:d858','relay','sending','delivered',NULL,NULL,'ti5yzmi675xy66xhzjlt7co6',NULL,NULL,NULL,'1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994','id_27');
INSERT INTO "outbox_events" VALUES(141,'n22h623iz63rvmb5lavmy7fm',1,'2027-01-01T07:19:04.445000+00:00','erased','olga','operator','delivered','delivered',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(142,'cd3zfdrdjvxcmxqrjbduomhe',1,'2027-01-01T07:19:06.751000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(143,'cd3zfdrdjvxcmxqrjbduomhe',1,'2027-01-01T07:19:07.375000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL,NULL,'{"rules":["routine"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(144,'cd3zfdrdjvxcmxqrjbduomhe',1,'2027-01-01T07:19:07.507000+00:00','claimed','sample-host:23319:318c','relay','approved','sending',NULL,NULL,'nu2s4fevpk3vuhhiretsf4ic',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(145,'hbc7gkze7khmnc22xkvvrkxr',1,'2027-01-01T07:19:07.666000+00:00','retried','olga','operator','failed','proposed',NULL,NULL,NULL,'pvkvmrfj4pgc2hf32hg6ps7d',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(146,'wzkqsp2224qcex6nzae2pun6',1,'2027-01-01T07:19:07.695000+00:00','reversed','shop','operator','delivered','reversed','reversed',NULL,NULL,'hd5berbsmhpk5jvz725ukbxf',NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','id_22');
INSERT INTO "outbox_events" VALUES(147,'oneeolme4mwh44dsrlzu4evd',1,'2027-01-01T07:19:07.708000+00:00','bounced','shop','operator','delivered','delivered','recipient_2',NULL,NULL,'vwxa2orizknmlml4svz5jvlj',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(148,'bk34tlrk4o7b7vn7d5ahmqil',1,'2027-01-01T07:19:07.713000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(149,'bk34tlrk4o7b7vn7d5ahmqil',1,'2027-01-01T07:19:07.723000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'2melsrjr5lsssa7agoqeyh7c',NULL,'{}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(150,'bk34tlrk4o7b7vn7d5ahmqil',1,'2027-01-01T07:19:07.728000+00:00','changes_requested','Ana','operator','pending','pending',NULL,NULL,NULL,'i4rj26tui2a54sis2xhw76tn',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(151,'qsyjnnhxu2ltv63v3gczsosa',1,'2027-01-01T07:19:08.109000+00:00','approved','Ana','operator','pending','approved',NULL,1,NULL,NULL,NULL,'{"click":"nroxevpwgdysn327rvennuio"}','1:11a4a60b518bf24989d481468076e5d5982884626aed9faeb35b8576fcd223e1',NULL);
INSERT INTO "outbox_events" VALUES(152,'5jhiuyudvtoc6otlikdq3gac',1,'2027-01-01T07:19:08.113000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(153,'5jhiuyudvtoc6otlikdq3gac',1,'2027-01-01T07:19:08.118000+00:00','rejected','Ana','operator','proposed','rejected',NULL,NULL,NULL,'iej7l6kb33est77s25fkzafk',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(154,'wpadolhxctlqasqocmteym5y',1,'2027-01-01T07:19:08.122000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(155,'wpadolhxctlqasqocmteym5y',1,'2027-01-01T07:19:08.128000+00:00','rejected','Ana','operator','proposed','rejected','deleted',NULL,NULL,'6krwhyjxezjiah3aq3lnumf3',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(156,'gf4ghpu54a6wbwwmbfwlomls',1,'2027-01-01T07:19:08.132000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(157,'gf4ghpu54a6wbwwmbfwlomls',1,'2027-01-01T07:19:08.136000+00:00','cancelled','support-bot','agent','proposed','cancelled',NULL,NULL,NULL,'uy33bcwm2fv7qf2i3nhndswb',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(158,'gf4ghpu54a6wbwwmbfwlomls',2,'2027-01-01T07:19:08.143000+00:00','reopened','support-bot','agent','cancelled','proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(159,'scmbljhxggc3r2w4m4w3dsfc',1,'2027-01-01T07:19:08.147000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(160,'scmbljhxggc3r2w4m4w3dsfc',1,'2027-01-01T07:19:08.168000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'74cooyho33tqejawbd4xt6zb',NULL,'{}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(161,'scmbljhxggc3r2w4m4w3dsfc',2,'2027-01-01T07:19:08.179000+00:00','edited','Ana','operator','pending','proposed',NULL,NULL,NULL,'etmuktyondnm5qumhxwyriea',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(162,'scmbljhxggc3r2w4m4w3dsfc',2,'2027-01-01T07:19:08.186000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'xlyk2ymfjnfo7qvkfv4kglll',NULL,'{}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(163,'scmbljhxggc3r2w4m4w3dsfc',2,'2027-01-01T07:19:08.198000+00:00','approved','bo','operator','pending','approved',NULL,1,NULL,NULL,NULL,'{"click":"vicxamcknjw6heuorqrgctqy"}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(164,'c6fjxqtkwkowjql5aa5tv3ge',1,'2027-01-01T07:19:08.205000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(165,'c6fjxqtkwkowjql5aa5tv3ge',1,'2027-01-01T07:19:08.220000+00:00','held_for_review','policy','policy','proposed','pending','two in finance',1,NULL,'mezuymmbfbgtbshv7t2x4xo4',NULL,'{"rules":["two in finance"],"concerns":["rule:two in finance"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(166,'c6fjxqtkwkowjql5aa5tv3ge',1,'2027-01-01T07:19:08.226000+00:00','voted','Ana','operator','pending','pending',NULL,1,NULL,'dol2mg55en7zsrwa7velzx62',NULL,'{"rules":["two in finance"],"click":"3cpqg5rz6kjpvi26yezamtpr"}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(167,'c6fjxqtkwkowjql5aa5tv3ge',1,'2027-01-01T07:19:08.234000+00:00','assigned','olga','operator','pending','pending',NULL,NULL,NULL,'q2rj6xb3n7cuurv4puc5fcx4',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(168,'vv6b5oqvsskstvqroa5ox6mn',1,'2027-01-01T07:19:08.242000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(169,'xfrqq3ubyq3crxibygirugvu',1,'2027-01-01T07:19:08.247000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(170,'xfrqq3ubyq3crxibygirugvu',1,'2027-01-01T07:19:08.259000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'aeoz4swxdlgvlpgknij3kdr5',NULL,'{}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(171,'xfrqq3ubyq3crxibygirugvu',1,'2027-01-01T07:19:08.263000+00:00','approved','Ana','operator','pending','approved',NULL,1,NULL,NULL,NULL,'{"click":"2qtqcmuo4ft6v4bglepapsd4"}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(172,'uknurjti2cotepdvuohg5jc2',1,'2027-01-01T07:19:08.267000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(173,'uknurjti2cotepdvuohg5jc2',1,'2027-01-01T07:19:08.280000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'esjos5uxh5yszz2nr3dbvn5i',NULL,'{"concerns":["unreadable"]}','1:4762ab23c72240023bcc984acbf20f460db8e4efa4b740c1597043867bebbdcd',NULL);
INSERT INTO "outbox_events" VALUES(174,'uknurjti2cotepdvuohg5jc2',1,'2027-01-01T07:19:08.284000+00:00','approved','Ana','operator','pending','approved',NULL,1,NULL,NULL,NULL,'{"click":"riretqey6lvdktk3ovyd7rbz"}','1:4762ab23c72240023bcc984acbf20f460db8e4efa4b740c1597043867bebbdcd',NULL);
INSERT INTO "outbox_events" VALUES(175,'dqjp2azeijkunwxzdygbwige',1,'2027-01-01T07:19:08.299000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(176,'dqjp2azeijkunwxzdygbwige',1,'2027-01-01T07:19:08.319000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'3kzd52yom7tsh3khw2uyzcum',NULL,'{}','1:8703cb522e5521267715dfbb895c4f1535a32a5c3c3d4740b195d48cca36cbc0',NULL);
INSERT INTO "outbox_events" VALUES(177,'dqjp2azeijkunwxzdygbwige',1,'2027-01-01T07:19:08.323000+00:00','approved','Ana','operator','pending','approved',NULL,1,NULL,NULL,NULL,'{"click":"3jdwuvbqmg33ifn4ypk4nugx"}','1:8703cb522e5521267715dfbb895c4f1535a32a5c3c3d4740b195d48cca36cbc0',NULL);
INSERT INTO "outbox_events" VALUES(178,'snooqgabt762vx6ksre6rnit',1,'2027-01-01T07:19:08.330000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(179,'snooqgabt762vx6ksre6rnit',1,'2027-01-01T07:19:08.351000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'ukffponimcgclp66j3ep72bg',NULL,'{}','1:5bc83e8b9598597914ec1d116a9436b2bed02e6f0207e6d30dda41cfe070a3c2',NULL);
INSERT INTO "outbox_events" VALUES(180,'snooqgabt762vx6ksre6rnit',1,'2027-01-01T07:19:08.356000+00:00','approved','Ana','operator','pending','approved',NULL,1,NULL,NULL,NULL,'{"click":"bcmjklfhz4ids33jsgtnbhjv"}','1:5bc83e8b9598597914ec1d116a9436b2bed02e6f0207e6d30dda41cfe070a3c2',NULL);
INSERT INTO "outbox_events" VALUES(181,'qqdwoo5g6y2mrhx5nwgqwf5a',1,'2027-01-01T07:19:08.361000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(182,'qqdwoo5g6y2mrhx5nwgqwf5a',1,'2027-01-01T07:19:08.377000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'nqqzonkc276bqkq4yjtqayqe',NULL,'{}','1:a0fc0651c87fbb6712cb3346ca6987ad8fe75da61437799c22cfd786c7eeace3',NULL);
INSERT INTO "outbox_events" VALUES(183,'qqdwoo5g6y2mrhx5nwgqwf5a',1,'2027-01-01T07:19:08.381000+00:00','approved','Ana','operator','pending','approved',NULL,1,NULL,NULL,NULL,'{"click":"xtw5rd3y6xl6o245lg7gnvqz"}','1:a0fc0651c87fbb6712cb3346ca6987ad8fe75da61437799c22cfd786c7eeace3',NULL);
INSERT INTO "outbox_events" VALUES(184,'kzaj26zqdraddaqvowtercaz',1,'2027-01-01T07:19:08.385000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(185,'kzaj26zqdraddaqvowtercaz',1,'2027-01-01T07:19:08.400000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'3hugqrnkvagp65yo56vvmssp',NULL,'{}','1:a0fc0651c87fbb6712cb3346ca6987ad8fe75da61437799c22cfd786c7eeace3',NULL);
INSERT INTO "outbox_events" VALUES(186,'kzaj26zqdraddaqvowtercaz',1,'2027-01-01T07:19:08.403000+00:00','approved','Ana','operator','pending','approved',NULL,1,NULL,NULL,NULL,'{"click":"5dzfnluitzziwv6sijm2frok"}','1:a0fc0651c87fbb6712cb3346ca6987ad8fe75da61437799c22cfd786c7eeace3',NULL);
INSERT INTO "outbox_events" VALUES(187,'nr7gbya5difimhafe5dx7hg5',1,'2027-01-01T07:19:08.411000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(188,'nr7gbya5difimhafe5dx7hg5',1,'2027-01-01T07:19:08.424000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'oyrj7r5slffv67wyrxofnukr',NULL,'{}','1:a0fc0651c87fbb6712cb3346ca6987ad8fe75da61437799c22cfd786c7eeace3',NULL);
INSERT INTO "outbox_events" VALUES(189,'nr7gbya5difimhafe5dx7hg5',1,'2027-01-01T07:19:08.428000+00:00','approved','Ana','operator','pending','approved',NULL,1,NULL,NULL,NULL,'{"click":"ocg6kzdrm6blrfzs2e6rauvr"}','1:a0fc0651c87fbb6712cb3346ca6987ad8fe75da61437799c22cfd786c7eeace3',NULL);
INSERT INTO "outbox_events" VALUES(190,'27u5xqf3cujakugkjaquz5tu',1,'2027-01-01T07:19:08.434000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(191,'27u5xqf3cujakugkjaquz5tu',1,'2027-01-01T07:19:08.450000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'y7vbzltwbhn4x3oltxw6t7qk',NULL,'{}','1:631e206870d774b4620d642aa1a6652e3bf370d03e2a756282ebd35109b93ef9',NULL);
INSERT INTO "outbox_events" VALUES(192,'27u5xqf3cujakugkjaquz5tu',1,'2027-01-01T07:19:08.453000+00:00','approved','Ana','operator','pending','approved',NULL,1,NULL,NULL,NULL,'{"click":"ah2xrkmanjkwfdfzof7dlko2"}','1:631e206870d774b4620d642aa1a6652e3bf370d03e2a756282ebd35109b93ef9',NULL);
INSERT INTO "outbox_events" VALUES(193,'4jbrea2hb5zgivazgy76i3u4',1,'2027-01-01T07:19:08.464000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(194,'4jbrea2hb5zgivazgy76i3u4',1,'2027-01-01T07:19:08.480000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'lsof7jxenvbukh2dyeqykpcb',NULL,'{}','1:10c59dfae436b42262bbaa5ee3f7960ef52d5c7de8fad00f737047febaaded8e',NULL);
INSERT INTO "outbox_events" VALUES(195,'4jbrea2hb5zgivazgy76i3u4',1,'2027-01-01T07:19:08.484000+00:00','approved','Ana','operator','pending','approved',NULL,1,NULL,NULL,NULL,'{"click":"fizokxv44rx5gh6ygknn3ue2"}','1:10c59dfae436b42262bbaa5ee3f7960ef52d5c7de8fad00f737047febaaded8e',NULL);
INSERT INTO "outbox_events" VALUES(196,'ipggq62x2o5yndtisdipsegz',1,'2027-01-01T07:19:08.490000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(197,'ipggq62x2o5yndtisdipsegz',1,'2027-01-01T07:19:08.510000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'44al2q44xngsz5gza2sxwakh',NULL,'{}','1:c8cfba6d659fc9ab7e01aea2e0879a407743e36410d3f219044505824be87646',NULL);
INSERT INTO "outbox_events" VALUES(198,'ipggq62x2o5yndtisdipsegz',1,'2027-01-01T07:19:08.515000+00:00','approved','Ana','operator','pending','approved',NULL,1,NULL,NULL,NULL,'{"click":"cd7i4zrp3rdpamde5utzoa6c"}','1:c8cfba6d659fc9ab7e01aea2e0879a407743e36410d3f219044505824be87646',NULL);
INSERT INTO "outbox_events" VALUES(199,'5z4cdglxzs5ncpx5ehywvd2t',1,'2027-01-01T07:19:08.520000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(200,'5z4cdglxzs5ncpx5ehywvd2t',1,'2027-01-01T07:19:08.544000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'p5ngtxhzfy7ef5xg6izyurhx',NULL,'{}','1:5b8694a7a1b1579758646f4052677c397ecadf0c7b0b88302b2c815e7f29c8f0',NULL);
INSERT INTO "outbox_events" VALUES(201,'5z4cdglxzs5ncpx5ehywvd2t',1,'2027-01-01T07:19:08.548000+00:00','approved','Ana','operator','pending','approved',NULL,1,NULL,NULL,NULL,'{"click":"i4cqjxd5qjphize3ktqd644k"}','1:5b8694a7a1b1579758646f4052677c397ecadf0c7b0b88302b2c815e7f29c8f0',NULL);
INSERT INTO "outbox_events" VALUES(202,'tqy6pjr3puzfprf2qbr35gh2',1,'2027-01-01T07:19:08.559000+00:00','resolved','olga','operator','unknown','delivered',NULL,NULL,NULL,'al7iy7qw745gkl7zz3qvlve6',NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(203,'3nb5dn47m4ux62ipvjmgy3kq',1,'2027-01-01T07:19:08.565000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(204,'3nb5dn47m4ux62ipvjmgy3kq',1,'2027-01-01T07:19:08.569000+00:00','cancelled','support-bot','agent','proposed','cancelled',NULL,NULL,NULL,'naxooog4grjllnztdttzvr3t',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(205,'i5i6jdmtxtv2l3mp27hev7af',1,'2027-01-01T07:19:08.573000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(206,'iqrvopdl4iaygc25s2q2ja4z',1,'2027-01-01T07:19:08.576000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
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
INSERT INTO "outbox_hook_jobs" VALUES(1,'release_order','5zxmusqn22bph5oiixfiaiw3',1,'rejected','webhook','2022-01-02T07:19:03.653000+00:00','2022-01-02T07:19:14.354440+00:00',2,'28279d1eac2c01934b375772','ConnectionError at stored_shop.py:158');
INSERT INTO "outbox_hook_jobs" VALUES(2,'release_order','2udmotzo3sdoqxpc4m4mg5lh',1,'failed','webhook','2022-01-02T07:19:03.947000+00:00','2022-01-02T07:19:05.135567+00:00',1,NULL,'ConnectionError at stored_shop.py:158');
INSERT INTO "outbox_hook_jobs" VALUES(3,'release_order','hbc7gkze7khmnc22xkvvrkxr',1,'failed','webhook','2022-01-02T07:19:03.947000+00:00','2022-01-02T07:19:04.827232+00:00',1,NULL,'ConnectionError at stored_shop.py:158');
CREATE TABLE outbox_hooks (
	name TEXT NOT NULL, 
	state TEXT NOT NULL, 
	kind TEXT NOT NULL, renewed_at TEXT, 
	CONSTRAINT outbox_hooks_pk PRIMARY KEY (name, state, kind)
);
INSERT INTO "outbox_hooks" VALUES('release_order','rejected','','2022-01-02T07:19:07.262000+00:00');
INSERT INTO "outbox_hooks" VALUES('release_order','failed','','2022-01-02T07:19:07.262000+00:00');
INSERT INTO "outbox_hooks" VALUES('wake','run_ready','','2022-01-02T07:19:07.262000+00:00');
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
INSERT INTO "outbox_installation" VALUES('f34e12189204963a207bc5186647d3ef',NULL,'2149017','113','1798787936171602464',NULL,NULL,NULL,NULL,NULL);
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
INSERT INTO "outbox_journal" VALUES('vm2sibyfg7dgnwtrakdi2bj2',1,'2022-01-02T07:18:59.004000+00:00','sent','support-bot','agent',NULL,'a70f51904cbd75a6d2d2d4cce87b1148/1',3,'gated_tool','1:2cc7405178f2977295ca10ac4cdd53a421080e7f8ed886cb158ee0d37d45a8ce',NULL,'mlwxl5ictgj4u3tiwqxvqhxx',NULL,'finished','{"call": "a70f51904cbd75a6d2d2d4cce87b1148", "wording": "42e5b71bcef72d4913b9367d51afe5dd", "turn": "f731077425175b5042abb0577bb76710", "own": true, "submission": "1:5099fad3387aaf6c7eb77fb827128f9a5a6dc61917f978c742630a946816edf6"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('fa57a2e72d4a74jmbd6fnmcs',1,'2022-01-02T07:18:59.039000+00:00','sent','support-bot','agent',NULL,'13ec76dc766ea58a521a2341ff0f3ad8/1',3,'gated_tool',NULL,NULL,'dcyazjpfpvkxbk5hfb5cgpue',NULL,'finished','{"call": "13ec76dc766ea58a521a2341ff0f3ad8", "wording": "0429f948f2bf9abdd2da50ed51c5b092", "turn": "25580d9dd6f47ecbb1602fcb7ca5cae1", "own": true, "submission": "1:5eab98757304a37faa7886d566b17645a19f8d02b325ce6ddf0c692d5555a940"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('fa57a2e72d4a74jmbd6fnmcs',2,'2022-01-02T07:18:59.039000+00:00','sent','support-bot','agent',NULL,'13ec76dc766ea58a521a2341ff0f3ad8/2',3,'gated_tool',NULL,NULL,'6kxth5c3ivpwkqgv7agmfbuh',NULL,'finished','{"call": "13ec76dc766ea58a521a2341ff0f3ad8", "wording": "0429f948f2bf9abdd2da50ed51c5b092", "turn": "25580d9dd6f47ecbb1602fcb7ca5cae1", "own": true, "submission": "1:bce384c52cb5820d8520fc1e3a009decd5f74eff26321b540b6222b738ea1cc4"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('xokovzdqri4bey25nt66bkza',1,'2022-01-02T07:18:59.063000+00:00','sent','support-bot','agent',NULL,'c153e44a1db6f0d7e1594eb06be7521b/1',3,'gated_tool',NULL,NULL,'f57xq4wsopqocmoesnt4xice',NULL,'finished','{"call": "c153e44a1db6f0d7e1594eb06be7521b", "wording": "4c0b98feb490ebacd08b59dbd19f3641", "turn": "a34cf0894d60ca0ef6dfdb598e82f340", "own": true, "submission": "1:bf283343e4f688b3c0da6933737d246764be887e4ca5a5f74a0fb9b666d1ac86"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('xokovzdqri4bey25nt66bkza',2,'2022-01-02T07:18:59.124000+00:00','sent','support-bot','agent',NULL,'5307c7e0ad7fa315a056238a63d4253f/1',3,'gated_tool',NULL,NULL,'f57xq4wsopqocmoesnt4xice',NULL,'finished','{"call": "5307c7e0ad7fa315a056238a63d4253f", "wording": "f97c56c6fdd873a2ae1f23a065468a25", "turn": "1ed852bd67aa52cd40263cd563d1bf6f", "own": true, "submission": "1:86b716a7adfd6fdb344e8ddff0e8f1396c7e99264b97e7b45c05cadaffa8c12b"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('neopk36s5hdfqtckhzgz6kc7',1,'2022-01-02T07:18:59.206000+00:00','started','support-bot','agent','11111111111111111111111111111111',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'running','{"workspace": {"checkpoint": "3abb34956e22", "place": {"roots": ["/srv/sample/project"], "exclude": ["/srv/sample/app.db", "/srv/sample/app.db-journal", "/srv/sample/app.db-shm", "/srv/sample/app.db-wal"], "home": "/srv/sample/state/gated-outbox", "limits": {"max_file_size": 536870912, "max_files": 200000, "max_store_size": 5368709120, "max_checkpoints": 100, "max_age": 2592000.0}}}}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('neopk36s5hdfqtckhzgz6kc7',2,'2022-01-02T07:18:59.225000+00:00','checkpoint','support-bot','agent','11111111111111111111111111111111','start',NULL,NULL,'1:47320987f9a49d5b00119b960f247a956773f57543982b8bfcb6da5bb3afd9ef',NULL,NULL,NULL,NULL,'{"workspace": {"checkpoint": "e839f6741938", "place": {"roots": ["/srv/sample/project"], "exclude": ["/srv/sample/app.db", "/srv/sample/app.db-journal", "/srv/sample/app.db-shm", "/srv/sample/app.db-wal"], "home": "/srv/sample/state/gated-outbox", "limits": {"max_file_size": 536870912, "max_files": 200000, "max_store_size": 5368709120, "max_checkpoints": 100, "max_age": 2592000.0}}}}',NULL,'#ab0cc44c371eae4006b6790218e96a34',NULL,NULL);
INSERT INTO "outbox_journal" VALUES('neopk36s5hdfqtckhzgz6kc7',3,'2022-01-02T07:18:59.229000+00:00','done','support-bot','agent','11111111111111111111111111111111','plan',0,'plan','1:daab9b8daa96222f22299a240fa53a0c18549fefec2e13c6381d0c0f926a40f0',7.82970000727800652384e-05,NULL,NULL,NULL,NULL,'{"args":["ticket-7"],"kwargs":{}}','{"cents":500,"why":"ticket-7 arrived late"}',NULL,NULL);
INSERT INTO "outbox_journal" VALUES('neopk36s5hdfqtckhzgz6kc7',4,'2022-01-02T07:18:59.249000+00:00','began','support-bot','agent','11111111111111111111111111111111','note',1,'add_note','1:d74c5db13021130b71b7f47b56435238b4cc15c493a621ef88bbe28b592e4d48',NULL,NULL,NULL,NULL,'{"workspace": {"checkpoint": "d753669a0e19", "place": {"roots": ["/srv/sample/project"], "exclude": ["/srv/sample/app.db", "/srv/sample/app.db-journal", "/srv/sample/app.db-shm", "/srv/sample/app.db-wal"], "home": "/srv/sample/state/gated-outbox", "limits": {"max_file_size": 536870912, "max_files": 200000, "max_store_size": 5368709120, "max_checkpoints": 100, "max_age": 2592000.0}}}}','{"args":["refund asked for\n"],"kwargs":{}}',NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('neopk36s5hdfqtckhzgz6kc7',5,'2022-01-02T07:18:59.253000+00:00','done','support-bot','agent','11111111111111111111111111111111','note',1,'add_note','1:d74c5db13021130b71b7f47b56435238b4cc15c493a621ef88bbe28b592e4d48',4.32564000220736488699e-04,NULL,4,NULL,NULL,'{"args":["refund asked for\n"],"kwargs":{}}','null',NULL,NULL);
INSERT INTO "outbox_journal" VALUES('neopk36s5hdfqtckhzgz6kc7',6,'2022-01-02T07:18:59.292000+00:00','checkpoint','support-bot','agent','11111111111111111111111111111111','auto:request',NULL,NULL,'1:47320987f9a49d5b00119b960f247a956773f57543982b8bfcb6da5bb3afd9ef',NULL,NULL,NULL,NULL,'{"workspace": {"checkpoint": "ff7bbe252485", "place": {"roots": ["/srv/sample/project"], "exclude": ["/srv/sample/app.db", "/srv/sample/app.db-journal", "/srv/sample/app.db-shm", "/srv/sample/app.db-wal"], "home": "/srv/sample/state/gated-outbox", "limits": {"max_file_size": 536870912, "max_files": 200000, "max_store_size": 5368709120, "max_checkpoints": 100, "max_age": 2592000.0}}}, "automatic": true}',NULL,'#ab0cc44c371eae4006b6790218e96a34',NULL,NULL);
INSERT INTO "outbox_journal" VALUES('neopk36s5hdfqtckhzgz6kc7',7,'2022-01-02T07:18:59.292000+00:00','done','support-bot','agent','11111111111111111111111111111111','request/1',2,'set_status','1:4c4e96b284524dad4f367cd5231c33728653cb22fa9dbc1b938daca5d685fe77',1.78287800008547492325e-03,NULL,NULL,NULL,NULL,'{"args":[1,"refund_pending"],"kwargs":{}}','null',NULL,'{"name":"restore_status","args":[1],"kwargs":{"to":"paid","how":"restore"}}');
INSERT INTO "outbox_journal" VALUES('neopk36s5hdfqtckhzgz6kc7',8,'2022-01-02T07:18:59.292000+00:00','remembered','support-bot','agent','11111111111111111111111111111111','request/2',2,'remember','1:938d9d963fd5da7e4a1ef12b32ac1fb17fa554b8d240560c310deec3d913d866',NULL,NULL,NULL,NULL,'{"key": "mood", "version": 1}','{"customer":"upset"}',NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('neopk36s5hdfqtckhzgz6kc7',9,'2022-01-02T07:18:59.292000+00:00','sent','support-bot','agent','11111111111111111111111111111111','request/3',3,'refund','1:4f658f0aaddd4390ed188e28259ce1647bbffd137cceb2aae5f4c3ce5ed276f6',NULL,'llvebvbo7gpjzdvhwcfkovuy',NULL,NULL,'{"pivot": null, "own": true}','{"destination":"shop","payload":{"amount":500,"currency":"usd","kind":"refund","metadata":{},"payment":"pi_3","reason":null,"refund_application_fee":false,"reverse_transfer":false}}',NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('neopk36s5hdfqtckhzgz6kc7',10,'2022-01-02T07:18:59.292000+00:00','committed','support-bot','agent','11111111111111111111111111111111','request',NULL,NULL,'1:ce922519a3c3ecaf9b0986c2449c7680895c15f4b0e9818e994e14a4d28b6aaf',NULL,NULL,NULL,NULL,'{"calls": 3}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('neopk36s5hdfqtckhzgz6kc7',11,'2022-01-02T07:18:59.297000+00:00','parked','support-bot','agent','11111111111111111111111111111111',NULL,NULL,NULL,NULL,NULL,'llvebvbo7gpjzdvhwcfkovuy',NULL,'parked',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('ezcfwl4lqjwbzbwaq342etm4',1,'2022-01-02T07:18:59.317000+00:00','started','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'running',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('ezcfwl4lqjwbzbwaq342etm4',2,'2022-01-02T07:18:59.323000+00:00','checkpoint','support-bot','agent',NULL,'auto:greet',NULL,NULL,'1:47320987f9a49d5b00119b960f247a956773f57543982b8bfcb6da5bb3afd9ef',NULL,NULL,NULL,NULL,'{"automatic": true}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('ezcfwl4lqjwbzbwaq342etm4',3,'2022-01-02T07:18:59.323000+00:00','sent','support-bot','agent',NULL,'greet',3,'webhook','1:37b97a2466d32a0787f8113ea07f38cc9ecf85689276fa9a7f3900abdba3dbf4',NULL,'wo3zwzez2dgpfdjghkukkl2y',NULL,NULL,'{"pivot": null, "own": true}','{"destination":"shop","payload":{"data":{},"event":"greet","kind":"webhook"}}',NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('ezcfwl4lqjwbzbwaq342etm4',4,'2022-01-02T07:18:59.339000+00:00','parked','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,'wo3zwzez2dgpfdjghkukkl2y',NULL,'parked',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('ezcfwl4lqjwbzbwaq342etm4',5,'2022-01-02T07:19:00.241000+00:00','resumed','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'running',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('ezcfwl4lqjwbzbwaq342etm4',6,'2022-01-02T07:19:00.246000+00:00','waited','support-bot','agent',NULL,'wait:wo3zwzez2dgpfdjghkukkl2y:1',NULL,NULL,NULL,NULL,'wo3zwzez2dgpfdjghkukkl2y',NULL,NULL,'{"state": "delivered"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('ezcfwl4lqjwbzbwaq342etm4',7,'2022-01-02T07:19:00.252000+00:00','done','support-bot','agent',NULL,'recall',0,'recall','1:59ddd7c6ee6e8c20868cad455de36211ca627a8aec93a8e9a27a6578c7e3291d',1.48578500011353753507e-03,NULL,NULL,NULL,NULL,'{"args":["mood"],"kwargs":{}}','{"customer":"upset"}',NULL,NULL);
INSERT INTO "outbox_journal" VALUES('ezcfwl4lqjwbzbwaq342etm4',8,'2022-01-02T07:19:00.254000+00:00','finished','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'finished',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('ezcfwl4lqjwbzbwaq342etm4',9,'2022-01-02T07:19:00.697000+00:00','rollback_refused','olga','operator',NULL,'greet',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('qulwbcvtpjqcto2ncvavdfyv',1,'2022-01-02T07:19:00.719000+00:00','started','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'running',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('qulwbcvtpjqcto2ncvavdfyv',2,'2022-01-02T07:19:00.727000+00:00','remembered','support-bot','agent',NULL,'plan',2,'remember','1:4a5136da86d8c4bd2ea397ce9c8d79b24ad73bd198c0bc42e27b673ce4f8bce7',NULL,NULL,NULL,NULL,'{"key": "plan", "version": 1}','"a refund"',NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('qulwbcvtpjqcto2ncvavdfyv',3,'2022-01-02T07:19:00.738000+00:00','done','support-bot','agent',NULL,'mark',2,'set_status','1:9a8bc0cd7e077818789380014224c4b61f897cdbc45893668d1b7951ba7a5795',5.56765000055747805163e-03,NULL,NULL,NULL,NULL,'{"args":[2,"held"],"kwargs":{}}','null',NULL,'{"name":"restore_status","args":[2],"kwargs":{"to":"paid","how":"restore"}}');
INSERT INTO "outbox_journal" VALUES('qulwbcvtpjqcto2ncvavdfyv',4,'2022-01-02T07:19:00.744000+00:00','done','support-bot','agent',NULL,'overtaken',2,'set_status','1:c2ad2ff54bcdf885fa48049be8f8bc54137b8858a605a3327a452eef8e7fcf8e',1.59221400008391356095e-03,NULL,NULL,NULL,NULL,'{"args":[3,"held","conflict"],"kwargs":{}}','null',NULL,'{"name":"restore_status","args":[3],"kwargs":{"to":"paid","how":"conflict"}}');
INSERT INTO "outbox_journal" VALUES('qulwbcvtpjqcto2ncvavdfyv',5,'2022-01-02T07:19:00.753000+00:00','checkpoint','support-bot','agent',NULL,'auto:hello',NULL,NULL,'1:47320987f9a49d5b00119b960f247a956773f57543982b8bfcb6da5bb3afd9ef',NULL,NULL,NULL,NULL,'{"automatic": true}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('qulwbcvtpjqcto2ncvavdfyv',6,'2022-01-02T07:19:00.753000+00:00','sent','support-bot','agent',NULL,'hello',3,'webhook','1:229afb2988a5264c4eae7a078260ed04ecff1f2da9282c48a90fa240f716ac4c',NULL,'gju7z7r5idngmfhlpkxfr7uc',NULL,NULL,'{"pivot": false, "own": true}','{"destination":"shop","payload":{"data":{},"event":"hello","kind":"webhook"}}',NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('qulwbcvtpjqcto2ncvavdfyv',7,'2022-01-02T07:19:01.394000+00:00','checkpoint','support-bot','agent',NULL,'auto:unsent',NULL,NULL,'1:47320987f9a49d5b00119b960f247a956773f57543982b8bfcb6da5bb3afd9ef',NULL,NULL,NULL,NULL,'{"automatic": true}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('qulwbcvtpjqcto2ncvavdfyv',8,'2022-01-02T07:19:01.394000+00:00','sent','support-bot','agent',NULL,'unsent',3,'webhook','1:6ad76b953a9d879db646a68190bb4ebde97ca22399bec7e979a42e3e193576fc',NULL,'j2x4rabtsdr4nagybdgg6xvv',NULL,NULL,'{"pivot": null, "own": true}','{"destination":"shop","payload":{"data":{},"event":"unsent","kind":"webhook"}}',NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('qulwbcvtpjqcto2ncvavdfyv',9,'2022-01-02T07:19:01.400000+00:00','checkpoint','support-bot','agent',NULL,'safety:rollback:9',NULL,NULL,'1:47320987f9a49d5b00119b960f247a956773f57543982b8bfcb6da5bb3afd9ef',NULL,NULL,NULL,NULL,'{"safety": true}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('qulwbcvtpjqcto2ncvavdfyv',10,'2022-01-02T07:19:01.400000+00:00','rollback_began','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'rolling_back','{"to": 0}',NULL,NULL,'out of stock',NULL);
INSERT INTO "outbox_journal" VALUES('qulwbcvtpjqcto2ncvavdfyv',11,'2022-01-02T07:19:01.400000+00:00','stopped','support-bot','agent',NULL,'unsent',NULL,NULL,NULL,NULL,'j2x4rabtsdr4nagybdgg6xvv',8,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('qulwbcvtpjqcto2ncvavdfyv',12,'2022-01-02T07:19:01.403000+00:00','too_late','support-bot','agent',NULL,'hello',NULL,NULL,NULL,NULL,'gju7z7r5idngmfhlpkxfr7uc',6,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('qulwbcvtpjqcto2ncvavdfyv',13,'2022-01-02T07:19:01.412000+00:00','conflict','support-bot','agent',NULL,'overtaken',NULL,NULL,NULL,NULL,NULL,4,NULL,NULL,NULL,NULL,'somebody has changed the order',NULL);
INSERT INTO "outbox_journal" VALUES('qulwbcvtpjqcto2ncvavdfyv',14,'2022-01-02T07:19:01.425000+00:00','undone','support-bot','agent',NULL,'mark',NULL,NULL,NULL,NULL,NULL,3,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('qulwbcvtpjqcto2ncvavdfyv',15,'2022-01-02T07:19:01.435000+00:00','undone','support-bot','agent',NULL,'plan',NULL,NULL,NULL,NULL,NULL,2,NULL,'{"key": "plan", "version": 2}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('qulwbcvtpjqcto2ncvavdfyv',16,'2022-01-02T07:19:01.443000+00:00','rolled_back','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'rolled_back',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('7jhokfczfyf5fgbp7alnl7kc',1,'2022-01-02T07:19:01.454000+00:00','started','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'running',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('7jhokfczfyf5fgbp7alnl7kc',2,'2022-01-02T07:19:01.459000+00:00','checkpoint','support-bot','agent',NULL,'auto:booked',NULL,NULL,'1:47320987f9a49d5b00119b960f247a956773f57543982b8bfcb6da5bb3afd9ef',NULL,NULL,NULL,NULL,'{"automatic": true}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('7jhokfczfyf5fgbp7alnl7kc',3,'2022-01-02T07:19:01.459000+00:00','sent','support-bot','agent',NULL,'booked',3,'webhook','1:6eace3d94dcec15680a4274af7ed01218b0c97385c48caff8f9cf2df4550a4e7',NULL,'ybgv5p3jq7cxbij6zmrjgfth',NULL,NULL,'{"pivot": null, "own": true}','{"destination":"shop","payload":{"data":{},"event":"booked","kind":"webhook"}}',NULL,NULL,'{"name":"take_back","args":[],"kwargs":{}}');
INSERT INTO "outbox_journal" VALUES('7jhokfczfyf5fgbp7alnl7kc',4,'2022-01-02T07:19:02.540000+00:00','checkpoint','support-bot','agent',NULL,'safety:rollback:4',NULL,NULL,'1:47320987f9a49d5b00119b960f247a956773f57543982b8bfcb6da5bb3afd9ef',NULL,NULL,NULL,NULL,'{"safety": true}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('7jhokfczfyf5fgbp7alnl7kc',5,'2022-01-02T07:19:02.540000+00:00','rollback_began','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'rolling_back','{"to": 0}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('7jhokfczfyf5fgbp7alnl7kc',6,'2022-01-02T07:19:02.586000+00:00','compensating','support-bot','agent',NULL,'booked',NULL,NULL,NULL,NULL,'bwwjw6sp5g7cbgage3jghym3',3,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('7jhokfczfyf5fgbp7alnl7kc',7,'2022-01-02T07:19:02.586000+00:00','parked','support-bot','agent',NULL,'booked',NULL,NULL,NULL,NULL,'bwwjw6sp5g7cbgage3jghym3',NULL,'rolling_back',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('q2lykufq3p7wx4nvrbuklmz4',1,'2022-01-02T07:19:02.599000+00:00','started','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'running',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('q2lykufq3p7wx4nvrbuklmz4',2,'2022-01-02T07:19:02.602000+00:00','done','support-bot','agent',NULL,'mark',2,'set_status','1:c5487d83ca40b933a785f918b44058b7c160480cc9f62cacd2ee5ef2ef999f0d',9.82945000032486859709e-04,NULL,NULL,NULL,NULL,'{"args":[4,"held","fail"],"kwargs":{}}','null',NULL,'{"name":"restore_status","args":[4],"kwargs":{"to":"paid","how":"fail"}}');
INSERT INTO "outbox_journal" VALUES('q2lykufq3p7wx4nvrbuklmz4',3,'2022-01-02T07:19:02.608000+00:00','checkpoint','support-bot','agent',NULL,'safety:rollback:3',NULL,NULL,'1:47320987f9a49d5b00119b960f247a956773f57543982b8bfcb6da5bb3afd9ef',NULL,NULL,NULL,NULL,'{"safety": true}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('q2lykufq3p7wx4nvrbuklmz4',4,'2022-01-02T07:19:02.608000+00:00','rollback_began','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'rolling_back','{"to": 0}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('q2lykufq3p7wx4nvrbuklmz4',5,'2022-01-02T07:19:02.613000+00:00','rollback_failed','support-bot','agent',NULL,'mark',NULL,NULL,NULL,NULL,NULL,NULL,'escalated',NULL,NULL,NULL,'the order is locked',NULL);
INSERT INTO "outbox_journal" VALUES('5ytyu23ws4j2icekmoz7geho',1,'2022-01-02T07:19:02.625000+00:00','started','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'running',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('5ytyu23ws4j2icekmoz7geho',2,'2022-01-02T07:19:02.629000+00:00','failed','support-bot','agent',NULL,'parse',0,'int','1:2086733ee5ebe0a05c51049967bc1ef0b9ac28658a993ffe7889ad6d9ef26ef0',2.55979994108201935887e-05,NULL,NULL,'failed','{"looks": "PERMANENT", "destructive": false}','{"args":["many"],"kwargs":{}}',NULL,'ValueError',NULL);
INSERT INTO "outbox_journal" VALUES('5ytyu23ws4j2icekmoz7geho',3,'2022-01-02T07:19:02.634000+00:00','recovery','support-bot','agent',NULL,'parse',NULL,NULL,NULL,NULL,NULL,NULL,'running','{"remedy": "RETRY"}',NULL,'{"failure":"TRANSIENT","reason":"A slip","partial_effects":[],"remedy":"RETRY","fallback":null}',NULL,NULL);
INSERT INTO "outbox_journal" VALUES('5ytyu23ws4j2icekmoz7geho',4,'2022-01-02T07:19:02.636000+00:00','failed','support-bot','agent',NULL,'parse',0,'int','1:2086733ee5ebe0a05c51049967bc1ef0b9ac28658a993ffe7889ad6d9ef26ef0',1.85179997060913592576e-05,NULL,NULL,'failed','{"looks": "PERMANENT", "destructive": false}','{"args":["many"],"kwargs":{}}',NULL,'ValueError',NULL);
INSERT INTO "outbox_journal" VALUES('ntpocylnjilbik64adk52l37',1,'2022-01-02T07:19:02.646000+00:00','started','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'running',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('ntpocylnjilbik64adk52l37',2,'2022-01-02T07:19:02.647000+00:00','checkpoint','support-bot','agent',NULL,'start',NULL,NULL,'1:47320987f9a49d5b00119b960f247a956773f57543982b8bfcb6da5bb3afd9ef',NULL,NULL,NULL,NULL,NULL,NULL,'["hello"]',NULL,NULL);
INSERT INTO "outbox_journal" VALUES('ntpocylnjilbik64adk52l37',3,'2022-01-02T07:19:02.655000+00:00','checkpoint','support-bot','agent',NULL,'auto:first.wording',NULL,NULL,'1:47320987f9a49d5b00119b960f247a956773f57543982b8bfcb6da5bb3afd9ef',NULL,NULL,NULL,NULL,'{"automatic": true}',NULL,'["hello"]',NULL,NULL);
INSERT INTO "outbox_journal" VALUES('ntpocylnjilbik64adk52l37',4,'2022-01-02T07:19:02.655000+00:00','sent','support-bot','agent',NULL,'first.wording',3,'webhook','1:69f767b09d7530b55a80206a5a1259fde21df48adb790d9bcc4627ed20dff111',NULL,'tnaezg3so4pssk37a2xyijoc',NULL,NULL,'{"pivot": null, "own": true}','{"destination":"shop","payload":{"data":{},"event":"first.wording","kind":"webhook"}}',NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('ntpocylnjilbik64adk52l37',5,'2022-01-02T07:19:02.657000+00:00','checkpoint','support-bot','agent',NULL,'safety:restore:5',NULL,NULL,'1:47320987f9a49d5b00119b960f247a956773f57543982b8bfcb6da5bb3afd9ef',NULL,NULL,NULL,NULL,'{"safety": true}',NULL,'["hello"]',NULL,NULL);
INSERT INTO "outbox_journal" VALUES('ntpocylnjilbik64adk52l37',6,'2022-01-02T07:19:02.659000+00:00','restored','support-bot','agent',NULL,'start',NULL,NULL,NULL,NULL,NULL,NULL,'running','{"checkpoint": 2, "context": true, "memory": true, "files": true}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('ntpocylnjilbik64adk52l37',7,'2022-01-02T07:19:02.669000+00:00','checkpoint','support-bot','agent',NULL,'auto:second.wording',NULL,NULL,'1:47320987f9a49d5b00119b960f247a956773f57543982b8bfcb6da5bb3afd9ef',NULL,NULL,NULL,NULL,'{"automatic": true}',NULL,'["hello"]',NULL,NULL);
INSERT INTO "outbox_journal" VALUES('ntpocylnjilbik64adk52l37',8,'2022-01-02T07:19:02.669000+00:00','sent','support-bot','agent',NULL,'second.wording',3,'webhook','1:4b1c8ab49ab06bacf953b5e152b126d3c519273250c7ea38a5cfa92701b1e5d1',NULL,'il7tsdxdif5cvnpeldhmsh65',NULL,NULL,'{"pivot": null, "own": true}','{"destination":"shop","payload":{"data":{},"event":"second.wording","kind":"webhook"}}',NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('ntpocylnjilbik64adk52l37',9,'2022-01-02T07:19:02.671000+00:00','finished','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'finished',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('rfzh3kx2qgyhag477x2oexy6',1,'2022-01-02T07:19:02.679000+00:00','started','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'running',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('rfzh3kx2qgyhag477x2oexy6',2,'2022-01-02T07:19:02.680000+00:00','done','support-bot','agent',NULL,'plan',0,'plan','1:2e08c3740e68b713e07db915f69d3768ed63fa959e92e9a86a97605d241d0fa0',1.81669993253308348357e-05,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('rfzh3kx2qgyhag477x2oexy6',3,'2022-01-02T07:19:02.681000+00:00','finished','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'finished',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('udo52qq6xgndxcvbeiaud7lh',1,'2022-01-02T07:19:02.697000+00:00','started','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'running',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('udo52qq6xgndxcvbeiaud7lh',2,'2022-01-02T07:19:02.705000+00:00','checkpoint','support-bot','agent',NULL,'auto:awaited',NULL,NULL,'1:47320987f9a49d5b00119b960f247a956773f57543982b8bfcb6da5bb3afd9ef',NULL,NULL,NULL,NULL,'{"automatic": true}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('udo52qq6xgndxcvbeiaud7lh',3,'2022-01-02T07:19:02.705000+00:00','sent','support-bot','agent',NULL,'awaited',3,'webhook','1:b36a5f9aa0840556d58de9d80d2d5bb1af5863d4f3ee9b80327707398ee0084c',NULL,'dw2l5mxtgl4kedjxtpg2ko5b',NULL,NULL,'{"pivot": null, "own": true}','{"destination":"shop","payload":{"data":{},"event":"awaited","kind":"webhook"}}',NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('udo52qq6xgndxcvbeiaud7lh',4,'2022-01-02T07:19:02.708000+00:00','parked','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,'dw2l5mxtgl4kedjxtpg2ko5b',NULL,'parked',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('md7hv63gpgsfij7mrnzxclwz',1,'2022-01-02T07:19:06.727000+00:00','started','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'running',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('md7hv63gpgsfij7mrnzxclwz',2,'2022-01-02T07:19:06.733000+00:00','done','support-bot','agent',NULL,'mark',2,'set_status','1:3d907996b00c48e77c8c6ee9fbc2f7de4531ccda27f654a46eeca9ac5af0a261',1.83230100083164870738e-03,NULL,NULL,NULL,NULL,'{"args":[5,"held"],"kwargs":{}}','null',NULL,'{"name":"restore_status","args":[5],"kwargs":{"to":"paid","how":"restore"}}');
CREATE TABLE outbox_keys (
	tenant TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	action_id TEXT NOT NULL, 
	submission TEXT NOT NULL, 
	CONSTRAINT outbox_keys_pk PRIMARY KEY (tenant, "key")
);
INSERT INTO "outbox_keys" VALUES('','recovered','je244oicdmwl7dd2jhgfhvzh','1:739405a2e5caa9d9c62a9440eb194142fee5f25d2a9a2332582c7697fe101a9e');
INSERT INTO "outbox_keys" VALUES('','emptied','k7fxtovfsb6sy7c7zwmwhglq','1:6052f1fc3c375dc905c306b074d076e9c87151140380108fbae6fab3589b07b7');
INSERT INTO "outbox_keys" VALUES('','pruned','rpj3uix7xnvch7h72rbvi4kn','1:144da50d7c7f205a43272963da3a4f6a94ba0de2ae927559dfe7e24cb38a73e2');
INSERT INTO "outbox_keys" VALUES('','call:cd94958106d472f57eea:2d8da95f123f35913a28:1','iazoogx7jvl5vg6fkho55obh','1:7887a5fb5a5b070bf54e2109042f459cfd95db1194e7a6f17db3ccc2c7ad2dab');
INSERT INTO "outbox_keys" VALUES('','notice:hx5rmudg4plhio3kfh3voviz','uxkr5pmd6atlm5hbxgczyy6h','1:d63252dffda4d102b108b84fc7e634c74df51d329c95c1a3aa781f99a833af35');
INSERT INTO "outbox_keys" VALUES('','expired','zqfyfxnlxeymsaafjo45y24t','1:b94551ff067bd3af30c318c9be0cc8c748b86d3e18611f188efb0c47d6146e19');
INSERT INTO "outbox_keys" VALUES('','call:8022316adb1c4b70ffb5:a70f51904cbd75a6d2d2:1','mlwxl5ictgj4u3tiwqxvqhxx','1:5099fad3387aaf6c7eb77fb827128f9a5a6dc61917f978c742630a946816edf6');
INSERT INTO "outbox_keys" VALUES('','tool-list','dcyazjpfpvkxbk5hfb5cgpue','1:5eab98757304a37faa7886d566b17645a19f8d02b325ce6ddf0c692d5555a940');
INSERT INTO "outbox_keys" VALUES('','tool-list#2','6kxth5c3ivpwkqgv7agmfbuh','1:bce384c52cb5820d8520fc1e3a009decd5f74eff26321b540b6222b738ea1cc4');
INSERT INTO "outbox_keys" VALUES('','tool-reopening','f57xq4wsopqocmoesnt4xice','1:bf283343e4f688b3c0da6933737d246764be887e4ca5a5f74a0fb9b666d1ac86');
INSERT INTO "outbox_keys" VALUES('','refund:order-1','llvebvbo7gpjzdvhwcfkovuy','1:e4780a555e5571c492b85bd1e492583b98552b611667faae76a88539a490f60a');
INSERT INTO "outbox_keys" VALUES('','run:ezcfwl4lqjwbzbwaq342etm4:0:231bf89d726826891c15','wo3zwzez2dgpfdjghkukkl2y','1:89af3be50a39961a6519b7278d94db851810e3870bfa42a4bb195c987e42aa3b');
INSERT INTO "outbox_keys" VALUES('','run:qulwbcvtpjqcto2ncvavdfyv:0:2cf24dba5fb0a30e26e8','gju7z7r5idngmfhlpkxfr7uc','1:727b9432b3b33dc46ea74199d17bf42fb93262dd8afa5ec878d557e6365edb5a');
INSERT INTO "outbox_keys" VALUES('','run:qulwbcvtpjqcto2ncvavdfyv:0:4a801232e7072ed7a238','j2x4rabtsdr4nagybdgg6xvv','1:e5639af4e2e3e07940e4243240a52dc6f218d8c3dda4e0696662652b93f844c8');
INSERT INTO "outbox_keys" VALUES('','run:7jhokfczfyf5fgbp7alnl7kc:0:6796883fecf6b1accddf','ybgv5p3jq7cxbij6zmrjgfth','1:7952adf917ee2ed0293b50291f4475ea29171ab2c86f0a27cb3751572d4115e8');
INSERT INTO "outbox_keys" VALUES('','undo:ybgv5p3jq7cxbij6zmrjgfth','bwwjw6sp5g7cbgage3jghym3','1:4fceac220ce8e4f1c21601893b942e6f5a6b4f54eaf2b100a7adc75395e07a8f');
INSERT INTO "outbox_keys" VALUES('','run:ntpocylnjilbik64adk52l37:0:ea7f6006cfc6807f4f2a','tnaezg3so4pssk37a2xyijoc','1:993e80c3f64b291120ca9e781e4525eb159aa17b128d654e2b6380d2a60f15eb');
INSERT INTO "outbox_keys" VALUES('','run:ntpocylnjilbik64adk52l37:6:117fe6a0a1e396930e2d','il7tsdxdif5cvnpeldhmsh65','1:3571c9ea811370989e8c3dfce748c24b8f89d5c50e64765b7af865ee687b512c');
INSERT INTO "outbox_keys" VALUES('','run:udo52qq6xgndxcvbeiaud7lh:0:54f93ded12d9e3de6f17','dw2l5mxtgl4kedjxtpg2ko5b','1:ff0c2ce0dd4bb328280c6ed1772de2537b11a22037a95e6c9b922db737c7d4db');
INSERT INTO "outbox_keys" VALUES('','taught','r5ba3jalyfzn57627eirkapo','1:9729ae0221e1515f9cdb776a1f485c0bb107536449d97a5ee10ff57b62ca51bb');
INSERT INTO "outbox_keys" VALUES('','standing','4oqtu6arz4syqgxygusbfoot','1:e44472a8dd2ba4bdbb405173f5bcf07bed7a7d3e8e8a28a2f95bb30746b97806');
INSERT INTO "outbox_keys" VALUES('','standing-used','3dadojcx5v7smvaan55gdbto','1:5b3f358ec52c514942adbc50d15916b87203ac4ea0b1f8294b2e99e4dafeb3a6');
INSERT INTO "outbox_keys" VALUES('','spot-check','qesim7jadhbiqyxopeg6y6xh','1:e4e830188fa4799a16d5fe7724346d7b401357759cd9393a7218256e886e2e12');
INSERT INTO "outbox_keys" VALUES('acme','delivered','q6dophb2cdriumgusvmcmuop','1:1ff1db68a580e91763fb2ba5474cb5b78c2bf048d6a93dc1094551785dd56bf1');
INSERT INTO "outbox_keys" VALUES('','accepted','sdbstw4ljji3msaliyoacqhy','1:e55c04a2b141bb388996b024faa2946c19516c7d9dcc9f1131db5bc14bf7f3c1');
INSERT INTO "outbox_keys" VALUES('','unknown','ns7depjoigo255leqwsc5llr','1:1c8c92a231e79136a86952a65bb0fc9e480da5240b2c87501cba24aa85dc04fe');
INSERT INTO "outbox_keys" VALUES('','failed','2udmotzo3sdoqxpc4m4mg5lh','1:811756814ef2887a898bbb3280e59a2b90b05289fb19bbcbbc23b663bd7b3438');
INSERT INTO "outbox_keys" VALUES('','retried','hbc7gkze7khmnc22xkvvrkxr','1:e4ede625bb37a0a4eae59ca3e0df579b4a5794fbf45c0b704e2a868a521e8322');
INSERT INTO "outbox_keys" VALUES('','try-later','dcrjdy2tx3dpyheamcz7zswk','1:ebfe14db881f146de88afb4aa15f8661cd321fdd1798aa3cb7469dca194b2956');
INSERT INTO "outbox_keys" VALUES('','breaker','imtayzqusose22mfpncbvher','1:aefaa779da3f4b986ca1b80ac3b8ec999fdc87c60245ee1cb6263ef439af0c00');
INSERT INTO "outbox_keys" VALUES('','forbidden','5zxmusqn22bph5oiixfiaiw3','1:5aadeee3eea1efde3c3a5fc0949c0f37ee182d9f34daafd92d66151143e3d4c0');
INSERT INTO "outbox_keys" VALUES('','erased','n22h623iz63rvmb5lavmy7fm','1:dee7b24db45bf106b03a2706338391cf40900fc5f96a7e2f446e5968893db490');
INSERT INTO "outbox_keys" VALUES('globex','paused','hdwxequ5wsloswworhu6f5ce','1:e0d48ca91dcdd8a8b3572a668ca434d61c45c42a62963e39a2961876ca4062bd');
INSERT INTO "outbox_keys" VALUES('','reversed','wzkqsp2224qcex6nzae2pun6','1:366170f41ac661e06fd830302d622e2da9f97c81e43820f9357133abe2ce7140');
INSERT INTO "outbox_keys" VALUES('','bounced','oneeolme4mwh44dsrlzu4evd','1:b5ad176c0aa9b8b6ddc9c723c609fc84eb042956688f2e09192a11bdbec27974');
INSERT INTO "outbox_keys" VALUES('','resolved','tqy6pjr3puzfprf2qbr35gh2','1:1c8c92a231e79136a86952a65bb0fc9e480da5240b2c87501cba24aa85dc04fe');
INSERT INTO "outbox_keys" VALUES('','called','tjisus27xgfhl4yafgeaebxb','1:ba084a3ef4565b0817f0d00827f6f7bf9854c9483aeafd47b344a0430471ab14');
INSERT INTO "outbox_keys" VALUES('','call-approved','qsyjnnhxu2ltv63v3gczsosa','1:56a6b1d43c280d2b89dde8fa670a12348007de249d12dc21226acca8cc66ce1c');
INSERT INTO "outbox_keys" VALUES('','notice:muktapspoekgb7ntyb723sjw','2rpxbsabmtsy2s7pnwos3kf3','1:c52a7d8ee837bc74d75e89ec4d71240770849c20492a994defbddf26cd648c24');
INSERT INTO "outbox_keys" VALUES('','sending','cd3zfdrdjvxcmxqrjbduomhe','1:bd91d3153bb6cf8c43529e78ae1a52cb025a1d8106b674fa524e5c3282206b71');
INSERT INTO "outbox_keys" VALUES('','sent-back','bk34tlrk4o7b7vn7d5ahmqil','1:8bd51bec6dc026f39b7be8c3f04b7106f8e335d2ad278f2131f2b85ead997cf7');
INSERT INTO "outbox_keys" VALUES('','rejected','5jhiuyudvtoc6otlikdq3gac','1:2d5891563e0e29b1933efc9dca29d42040f542348e07bcb0ecc2e23ce90c923c');
INSERT INTO "outbox_keys" VALUES('','deleted','wpadolhxctlqasqocmteym5y','1:2bdee4b1b01064a91f0f0ef422a4ce851144ee6bc241c31f22438773733fbe50');
INSERT INTO "outbox_keys" VALUES('','reopened','gf4ghpu54a6wbwwmbfwlomls','1:3e37a7a809376eb2066c10f64b5d424aac32285d0a18bcab66e63feff7992f12');
INSERT INTO "outbox_keys" VALUES('','edited','scmbljhxggc3r2w4m4w3dsfc','1:fea58b83c4bacebbd7cb86aaf1fd0c8953121b3f8184d394e73e7f88a2e2f3a6');
INSERT INTO "outbox_keys" VALUES('','pending','c6fjxqtkwkowjql5aa5tv3ge','1:3054daeab46ec81db35e506f1607df407b6b44336dd9914f6aac5dcabbb8e46a');
INSERT INTO "outbox_keys" VALUES('','follower','vv6b5oqvsskstvqroa5ox6mn','1:fd7b17e86d3157a3a77c1a50d4b90ded5f7b1cb97336216b35137fa605003ccd');
INSERT INTO "outbox_keys" VALUES('','approved','xfrqq3ubyq3crxibygirugvu','1:7fb14aa90de2208c1dcf6604320d8cbbebf05a17c14108a088ffd28fb0966d09');
INSERT INTO "outbox_keys" VALUES('','webhook:webhook','uknurjti2cotepdvuohg5jc2','1:404808b047ae3f8337bda42475b539cb651b15dc15eb68e6902228c2c8cb223a');
INSERT INTO "outbox_keys" VALUES('','smtp:email','dqjp2azeijkunwxzdygbwige','1:2fa7be7a2f506419a527b3734a1429fa7cbd194fcabcdb19b4c495fbb32ff7f0');
INSERT INTO "outbox_keys" VALUES('','resend:email','snooqgabt762vx6ksre6rnit','1:a705e99e1df08cffd0c11d633df601ffb06d3bd3dc735f36b6af6d3c69c59465');
INSERT INTO "outbox_keys" VALUES('','stripe:payment','qqdwoo5g6y2mrhx5nwgqwf5a','1:e547f59892c9348c7a942e3a6642c3b9775f68e8bde241a42dbf97c0ab79d72e');
INSERT INTO "outbox_keys" VALUES('','stripe:capture','kzaj26zqdraddaqvowtercaz','1:441e88d92df4109c114af80037b30fff90a8964a652fa593d0163f44f53da639');
INSERT INTO "outbox_keys" VALUES('','stripe:transfer','nr7gbya5difimhafe5dx7hg5','1:e01277084dcdace4706f09e096d5012eb5f61a9e4be1fbddbe13e9a6a0a5b874');
INSERT INTO "outbox_keys" VALUES('','hubspot:crm_upsert','27u5xqf3cujakugkjaquz5tu','1:3be984bf9a2e5194d88b8435086e0d9e87a32d5cc6efcc49002ce1409b8a1634');
INSERT INTO "outbox_keys" VALUES('','salesforce:crm_upsert','4jbrea2hb5zgivazgy76i3u4','1:35f9169a2ef4c4175232c9e34220d30b4e961b4cca7de61c1687ca1daf1be871');
INSERT INTO "outbox_keys" VALUES('','http:http_request','ipggq62x2o5yndtisdipsegz','1:5d4778c6d245fc4c0331ada1bf82ed7c863cb68c1a7165098e5f9861692f3598');
INSERT INTO "outbox_keys" VALUES('','slack:slack_message','5z4cdglxzs5ncpx5ehywvd2t','1:9e88780d3eca12497f6fd997e2a25123fb43f535fa67ec6269f00feb1de7951b');
INSERT INTO "outbox_keys" VALUES('','cancelled','3nb5dn47m4ux62ipvjmgy3kq','1:7f898dd1d3682ff24905276658512b6c966ddea9aee5ca8f902e8971428486b3');
INSERT INTO "outbox_keys" VALUES('','proposed','i5i6jdmtxtv2l3mp27hev7af','1:c48772e992cec4c193c190a31afc7004d1c7dfa64ea1e7af8d1ff14a63954652');
INSERT INTO "outbox_keys" VALUES('','repeat','iqrvopdl4iaygc25s2q2ja4z','1:1c8c92a231e79136a86952a65bb0fc9e480da5240b2c87501cba24aa85dc04fe');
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
INSERT INTO "outbox_known_subjects" VALUES('supplier:9','93765ef363250c6aef697c9b257800ec1094c6ae903934fcfcfa0f392956055a','');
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
INSERT INTO "outbox_known_values" VALUES('556dc2dcf13b19805c173e55850c3b910d6b645beb8287e82d178a502cbb66ee','payee','added','','acct_1','e848bc2ef223efd34b30f4b4795c9889','2022-01-02T07:19:02.727000+00:00','olga',NULL);
INSERT INTO "outbox_known_values" VALUES('93765ef363250c6aef697c9b257800ec1094c6ae903934fcfcfa0f392956055a','payee','1:eec913295a849fdc4409ba33ec99a6784f715760d0e9a0e8591a7b72c5122418','','acct_9','8d9331fb756e96c6cf9f62bbbf520878','2022-01-02T07:19:02.798000+00:00','Ana','r5ba3jalyfzn57627eirkapo');
CREATE TABLE outbox_lessons (
	position INTEGER NOT NULL, 
	action_id TEXT NOT NULL, 
	CONSTRAINT outbox_lessons_pk PRIMARY KEY (position)
);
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
INSERT INTO "outbox_listings" VALUES(5,0,'email','',0.0,'8994-12-31T00:00:00.000000+00:00','0c83f57c786a ed2b5c0139ce 53b9e9679a8e efd2af60c850 3bf10716aba8 e847897826ce 12aea85353c8 1a79a4d60de6 4d236d9a2d10 c4ca4238a0b9 418c5509e217 9a4b6f884971 e81c4e4f2b7b d529e941509e b42dad5453b2 8c00c19e66a7 789183b7e986 51a4384a6064 6990a54322d9 fb54f3c5992b b33aed8f3134 434990c8a25d fabcaa978715 98bd1c45684c cb5e100e5a9a 273a9f24fbf7 7cef8a734855 0d149b90e739 5e056c500a1c c7422f801352 ebb67a4271ab 7fe86bc058bf 9188905e74c2 8fc42c6ddf99 af1cd994dfcb 4c4a9fd7f4a4 344550d86e24 4c9a9c93d4c4 37902992b3ef');
INSERT INTO "outbox_listings" VALUES(6,0,'webhook','',0.0,'8995-01-02T00:00:00.000000+00:00','c4bfb2a0bab0 2ff80e9159b5 22d05529f90e 4c9a9c93d4c4 37902992b3ef');
INSERT INTO "outbox_listings" VALUES(7,0,'webhook','routine',0.0,'8995-01-02T00:00:00.000000+00:00','a6105c0a611b 2ff80e9159b5 aee1ec3018af 53b9e9679a8e 1383084da92d 82d88c1e8f28 e815f9e8edad 958019d6fca3 c4ca4238a0b9 09ede0e1e2ba 22d05529f90e 4c9a9c93d4c4 37902992b3ef');
INSERT INTO "outbox_listings" VALUES(8,0,'webhook','routine',0.0,'8995-01-02T00:00:00.000000+00:00','a6105c0a611b 10ae9fc7d453 2ff80e9159b5 39ab32c5aeb5 8b04d5e3775d 09ede0e1e2ba 22d05529f90e 4c9a9c93d4c4 37902992b3ef');
INSERT INTO "outbox_listings" VALUES(9,0,'webhook','routine',0.0,'8995-01-02T00:00:00.000000+00:00','a6105c0a611b 10ae9fc7d453 2ff80e9159b5 39ab32c5aeb5 c81e728d9d4c a9f0e61a137d 09ede0e1e2ba 22d05529f90e 4c9a9c93d4c4 37902992b3ef');
INSERT INTO "outbox_listings" VALUES(10,0,'webhook','routine',0.0,'8995-01-02T00:00:00.000000+00:00','a6105c0a611b 2ff80e9159b5 c0d2131c493e 39ab32c5aeb5 8dee49165153 09ede0e1e2ba 22d05529f90e 4c9a9c93d4c4 37902992b3ef');
INSERT INTO "outbox_listings" VALUES(11,1,'refund','',-5.0,'8995-01-02T00:00:00.000000+00:00','8701182034bf e4da3b7fbbce df6f85687a0d 70a17ffa722a c4ca4238a0b9 0cdb5b8ad56b 72ab8af56bdd eccbc87e4b5c 748b90ab821b 4c9a9c93d4c4 37902992b3ef 186fae6becd3');
INSERT INTO "outbox_listings" VALUES(12,0,'webhook','routine',0.0,'8995-01-02T00:00:00.000000+00:00','a6105c0a611b 2ff80e9159b5 a53108f7543b 2390cad17567 58238e9ae2dd cfcd208495d5 9b04d152845e c951ebe76930 f25e803245d8 77f6fbc1bc9e 09ede0e1e2ba 22d05529f90e 4c9a9c93d4c4 37902992b3ef');
INSERT INTO "outbox_listings" VALUES(13,0,'webhook','routine',0.0,'8995-01-02T00:00:00.000000+00:00','a6105c0a611b 2ff80e9159b5 a53108f7543b 1c3592ccfc3f cfcd208495d5 ce13d445c30e 5d41402abc4b 09ede0e1e2ba 22d05529f90e 4c9a9c93d4c4 37902992b3ef');
INSERT INTO "outbox_listings" VALUES(14,0,'webhook','',0.0,'8995-01-02T00:00:00.000000+00:00','2ff80e9159b5 584826e70485 a53108f7543b a77b3598941c f554f5f98448 469bba0a5642 1c3592ccfc3f cfcd208495d5 c877f7f45dec e8e26f03f525 29e11ea8ec6c ac1dd209cbcc f30341ef0eb3 22d05529f90e 4c9a9c93d4c4 37902992b3ef');
INSERT INTO "outbox_listings" VALUES(15,0,'webhook','routine',0.0,'8995-01-02T00:00:00.000000+00:00','a6105c0a611b 2ff80e9159b5 a53108f7543b f8d7dd158b19 cfcd208495d5 42885cc65664 1418baade5ef 93c48f50989f 09ede0e1e2ba 22d05529f90e 4c9a9c93d4c4 37902992b3ef');
INSERT INTO "outbox_listings" VALUES(16,1,'webhook','',0.0,'8995-01-02T00:00:00.000000+00:00','2ff80e9159b5 2dce8f543e8c 0317d9ee6376 c530e6768a5f a53108f7543b f8d7dd158b19 cfcd208495d5 42885cc65664 1418baade5ef 584826e70485 a77b3598941c f554f5f98448 469bba0a5642 bad841dbbeb7 22d05529f90e 4c9a9c93d4c4 37902992b3ef 186fae6becd3');
INSERT INTO "outbox_listings" VALUES(17,0,'webhook','routine',0.0,'8995-01-02T00:00:00.000000+00:00','a6105c0a611b 2ff80e9159b5 a53108f7543b 0f0c32ad7ea9 cfcd208495d5 1b7a94fce2a8 91ba4a4478a6 b0ba5c44aaf6 8b04d5e3775d 577c2beb07f6 09ede0e1e2ba 22d05529f90e 4c9a9c93d4c4 37902992b3ef');
INSERT INTO "outbox_listings" VALUES(18,1,'webhook','',0.0,'8995-01-02T00:00:00.000000+00:00','a6105c0a611b 2ff80e9159b5 a53108f7543b 0f0c32ad7ea9 1679091c5a88 eb160de1de89 cb0099a3d263 0f018e195ecb a9f0e61a137d 577c2beb07f6 22d05529f90e 4c9a9c93d4c4 37902992b3ef 186fae6becd3');
INSERT INTO "outbox_listings" VALUES(19,0,'webhook','routine',0.0,'8995-01-02T00:00:00.000000+00:00','a6105c0a611b 2ff80e9159b5 a53108f7543b 83f674b91e99 cfcd208495d5 f1e215103441 23a13b01435c 09ede0e1e2ba 22d05529f90e 4c9a9c93d4c4 37902992b3ef');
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
INSERT INTO "outbox_listings" VALUES(39,0,'email','',0.0,'8995-01-02T00:00:00.000000+00:00','0c83f57c786a ed2b5c0139ce 53b9e9679a8e efd2af60c850 8d8963db24d2 08419be89740 e847897826ce 12aea85353c8 1a79a4d60de6 4d236d9a2d10 c81e728d9d4c ebb67a4271ab 9a4b6f884971 e81c4e4f2b7b d529e941509e b42dad5453b2 8c00c19e66a7 789183b7e986 ad921d604863 6990a54322d9 fb54f3c5992b b33aed8f3134 434990c8a25d fabcaa978715 98bd1c45684c cb5e100e5a9a 90272dda245a 7cef8a734855 0d149b90e739 5e056c500a1c c7422f801352 294ceb575587 fe131d7f5a6b 85e175bffa64 8fc42c6ddf99 af1cd994dfcb 4c4a9fd7f4a4 344550d86e24 4c9a9c93d4c4 37902992b3ef');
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
INSERT INTO "outbox_lookalikes" VALUES('il7tsdxdif5cvnpeldhmsh65','tnaezg3so4pssk37a2xyijoc',0);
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
INSERT INTO "outbox_memory" VALUES('mood','',1,1,NULL,'2022-01-02T07:18:59.264000+00:00','neopk36s5hdfqtckhzgz6kc7','request/2','{"customer":"upset"}');
INSERT INTO "outbox_memory" VALUES('plan','',1,1,NULL,'2022-01-02T07:19:00.726000+00:00','qulwbcvtpjqcto2ncvavdfyv','plan','"a refund"');
INSERT INTO "outbox_memory" VALUES('plan','',2,0,1,'2022-01-02T07:19:01.434000+00:00','qulwbcvtpjqcto2ncvavdfyv','plan',NULL);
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
INSERT INTO "outbox_mentions" VALUES('je244oicdmwl7dd2jhgfhvzh','on call','unknown',1,0,'','uxkr5pmd6atlm5hbxgczyy6h',1);
INSERT INTO "outbox_mentions" VALUES('ns7depjoigo255leqwsc5llr','on call','unknown',1,0,'','2rpxbsabmtsy2s7pnwos3kf3',1);
INSERT INTO "outbox_mentions" VALUES('tqy6pjr3puzfprf2qbr35gh2','on call','unknown',1,0,'','2rpxbsabmtsy2s7pnwos3kf3',1);
CREATE TABLE outbox_news (
	position INTEGER NOT NULL, 
	audience TEXT NOT NULL, 
	action_id TEXT NOT NULL, 
	due_at TEXT NOT NULL, 
	CONSTRAINT outbox_news_pk PRIMARY KEY (position)
);
INSERT INTO "outbox_news" VALUES(1,'on call','wzkqsp2224qcex6nzae2pun6','2022-01-02T07:19:07.695000+00:00');
INSERT INTO "outbox_news" VALUES(2,'on call','bk34tlrk4o7b7vn7d5ahmqil','2022-01-02T07:19:07.724000+00:00');
INSERT INTO "outbox_news" VALUES(3,'on call','bk34tlrk4o7b7vn7d5ahmqil','2022-01-02T07:19:07.732000+00:00');
INSERT INTO "outbox_news" VALUES(4,'on call','scmbljhxggc3r2w4m4w3dsfc','2022-01-02T07:19:08.169000+00:00');
INSERT INTO "outbox_news" VALUES(5,'on call','scmbljhxggc3r2w4m4w3dsfc','2022-01-02T07:19:08.186000+00:00');
INSERT INTO "outbox_news" VALUES(6,'on call','c6fjxqtkwkowjql5aa5tv3ge','2022-01-02T07:19:08.220000+00:00');
INSERT INTO "outbox_news" VALUES(7,'on call','xfrqq3ubyq3crxibygirugvu','2022-01-02T07:19:08.260000+00:00');
INSERT INTO "outbox_news" VALUES(8,'on call','uknurjti2cotepdvuohg5jc2','2022-01-02T07:19:08.280000+00:00');
INSERT INTO "outbox_news" VALUES(9,'on call','dqjp2azeijkunwxzdygbwige','2022-01-02T07:19:08.319000+00:00');
INSERT INTO "outbox_news" VALUES(10,'on call','snooqgabt762vx6ksre6rnit','2022-01-02T07:19:08.352000+00:00');
INSERT INTO "outbox_news" VALUES(11,'on call','qqdwoo5g6y2mrhx5nwgqwf5a','2022-01-02T07:19:08.377000+00:00');
INSERT INTO "outbox_news" VALUES(12,'on call','kzaj26zqdraddaqvowtercaz','2022-01-02T07:19:08.401000+00:00');
INSERT INTO "outbox_news" VALUES(13,'on call','nr7gbya5difimhafe5dx7hg5','2022-01-02T07:19:08.424000+00:00');
INSERT INTO "outbox_news" VALUES(14,'on call','27u5xqf3cujakugkjaquz5tu','2022-01-02T07:19:08.450000+00:00');
INSERT INTO "outbox_news" VALUES(15,'on call','4jbrea2hb5zgivazgy76i3u4','2022-01-02T07:19:08.480000+00:00');
INSERT INTO "outbox_news" VALUES(16,'on call','ipggq62x2o5yndtisdipsegz','2022-01-02T07:19:08.511000+00:00');
INSERT INTO "outbox_news" VALUES(17,'on call','5z4cdglxzs5ncpx5ehywvd2t','2022-01-02T07:19:08.544000+00:00');
CREATE TABLE outbox_notes (
	action_id TEXT NOT NULL, 
	id TEXT NOT NULL, 
	text TEXT NOT NULL, 
	CONSTRAINT outbox_notes_pk PRIMARY KEY (action_id, id), 
	CONSTRAINT outbox_notes_action_id_fk FOREIGN KEY(action_id) REFERENCES outbox_actions (id)
);
INSERT INTO "outbox_notes" VALUES('je244oicdmwl7dd2jhgfhvzh','gvqfah4ttfdhh7cftwklter6','the database may have lost its latest history');
INSERT INTO "outbox_notes" VALUES('uxkr5pmd6atlm5hbxgczyy6h','viwny2tikzveng6crulcdeip','the daemon wrote it for the notices named ''on call'', so it needs no review');
INSERT INTO "outbox_notes" VALUES('llvebvbo7gpjzdvhwcfkovuy','4e5447tu3p6mh2ee6vuayb5e','no rule matched');
INSERT INTO "outbox_notes" VALUES('j2x4rabtsdr4nagybdgg6xvv','aqoefqt2p7l4golsgrgb3rcm','its run was rolled back');
INSERT INTO "outbox_notes" VALUES('r5ba3jalyfzn57627eirkapo','zocs5ybamxpbev2kndq6o6w7','first time to this payee; no rule matched');
INSERT INTO "outbox_notes" VALUES('4oqtu6arz4syqgxygusbfoot','qcwnll6w5im4z6uhavjjjcz7','matched ''credits''');
INSERT INTO "outbox_notes" VALUES('bwwjw6sp5g7cbgage3jghym3','detedje2lwoa73o6mzqxe5xo','no rule matched');
INSERT INTO "outbox_notes" VALUES('il7tsdxdif5cvnpeldhmsh65','z2mhwqjp4q6rltzh2fc4tu6k','it may repeat action tnaezg3so4pssk37a2xyijoc, which its agent forgot');
INSERT INTO "outbox_notes" VALUES('3dadojcx5v7smvaan55gdbto','kpelldiielfk5j2ioyq6aq53','standing approval 3xewfszblgcuyhpo5kzdxcls, given by Ana');
INSERT INTO "outbox_notes" VALUES('qesim7jadhbiqyxopeg6y6xh','sd25wersafirkdaoca3f7kxo','it is a spot check of ''sampled'', which sends 100% of what it approves to review');
INSERT INTO "outbox_notes" VALUES('5zxmusqn22bph5oiixfiaiw3','x5c7t5xznqc3kjoa3zonoyml','matched ''forbidden''');
INSERT INTO "outbox_notes" VALUES('qsyjnnhxu2ltv63v3gczsosa','rxegt7xpyg7ofa3dtjqbjhd5','no rule matched');
INSERT INTO "outbox_notes" VALUES('2udmotzo3sdoqxpc4m4mg5lh','3fcfkfgryvqiifwdzevmksbb','No such order');
INSERT INTO "outbox_notes" VALUES('2rpxbsabmtsy2s7pnwos3kf3','xs6g7imwxgjmpo4ttrivjhrd','the daemon wrote it for the notices named ''on call'', so it needs no review');
INSERT INTO "outbox_notes" VALUES('hbc7gkze7khmnc22xkvvrkxr','pvkvmrfj4pgc2hf32hg6ps7d','The order exists now');
INSERT INTO "outbox_notes" VALUES('wzkqsp2224qcex6nzae2pun6','hd5berbsmhpk5jvz725ukbxf','Returned');
INSERT INTO "outbox_notes" VALUES('oneeolme4mwh44dsrlzu4evd','vwxa2orizknmlml4svz5jvlj','bo@example.com: no reason given');
INSERT INTO "outbox_notes" VALUES('bk34tlrk4o7b7vn7d5ahmqil','2melsrjr5lsssa7agoqeyh7c','no rule matched');
INSERT INTO "outbox_notes" VALUES('bk34tlrk4o7b7vn7d5ahmqil','i4rj26tui2a54sis2xhw76tn','Name the order');
INSERT INTO "outbox_notes" VALUES('5jhiuyudvtoc6otlikdq3gac','iej7l6kb33est77s25fkzafk','Not ours');
INSERT INTO "outbox_notes" VALUES('wpadolhxctlqasqocmteym5y','6krwhyjxezjiah3aq3lnumf3','Prompt injection');
INSERT INTO "outbox_notes" VALUES('gf4ghpu54a6wbwwmbfwlomls','uy33bcwm2fv7qf2i3nhndswb','A mistake');
INSERT INTO "outbox_notes" VALUES('scmbljhxggc3r2w4m4w3dsfc','74cooyho33tqejawbd4xt6zb','no rule matched');
INSERT INTO "outbox_notes" VALUES('scmbljhxggc3r2w4m4w3dsfc','etmuktyondnm5qumhxwyriea','Only a part');
INSERT INTO "outbox_notes" VALUES('scmbljhxggc3r2w4m4w3dsfc','xlyk2ymfjnfo7qvkfv4kglll','no rule matched');
INSERT INTO "outbox_notes" VALUES('c6fjxqtkwkowjql5aa5tv3ge','mezuymmbfbgtbshv7t2x4xo4','matched ''two in finance''');
INSERT INTO "outbox_notes" VALUES('c6fjxqtkwkowjql5aa5tv3ge','dol2mg55en7zsrwa7velzx62','Saw the photos');
INSERT INTO "outbox_notes" VALUES('c6fjxqtkwkowjql5aa5tv3ge','q2rj6xb3n7cuurv4puc5fcx4','To bo');
INSERT INTO "outbox_notes" VALUES('xfrqq3ubyq3crxibygirugvu','aeoz4swxdlgvlpgknij3kdr5','no rule matched');
INSERT INTO "outbox_notes" VALUES('uknurjti2cotepdvuohg5jc2','esjos5uxh5yszz2nr3dbvn5i','the action holds a NUL character, which rules can''t read');
INSERT INTO "outbox_notes" VALUES('dqjp2azeijkunwxzdygbwige','3kzd52yom7tsh3khw2uyzcum','no rule matched');
INSERT INTO "outbox_notes" VALUES('snooqgabt762vx6ksre6rnit','ukffponimcgclp66j3ep72bg','no rule matched');
INSERT INTO "outbox_notes" VALUES('qqdwoo5g6y2mrhx5nwgqwf5a','nqqzonkc276bqkq4yjtqayqe','no rule matched');
INSERT INTO "outbox_notes" VALUES('kzaj26zqdraddaqvowtercaz','3hugqrnkvagp65yo56vvmssp','no rule matched');
INSERT INTO "outbox_notes" VALUES('nr7gbya5difimhafe5dx7hg5','oyrj7r5slffv67wyrxofnukr','no rule matched');
INSERT INTO "outbox_notes" VALUES('27u5xqf3cujakugkjaquz5tu','y7vbzltwbhn4x3oltxw6t7qk','no rule matched');
INSERT INTO "outbox_notes" VALUES('4jbrea2hb5zgivazgy76i3u4','lsof7jxenvbukh2dyeqykpcb','no rule matched');
INSERT INTO "outbox_notes" VALUES('ipggq62x2o5yndtisdipsegz','44al2q44xngsz5gza2sxwakh','no rule matched');
INSERT INTO "outbox_notes" VALUES('5z4cdglxzs5ncpx5ehywvd2t','p5ngtxhzfy7ef5xg6izyurhx','no rule matched');
INSERT INTO "outbox_notes" VALUES('tqy6pjr3puzfprf2qbr35gh2','al7iy7qw745gkl7zz3qvlve6','They have it');
INSERT INTO "outbox_notes" VALUES('3nb5dn47m4ux62ipvjmgy3kq','naxooog4grjllnztdttzvr3t','A mistake');
CREATE TABLE outbox_operations (
	position INTEGER NOT NULL, 
	at TEXT NOT NULL, 
	type TEXT NOT NULL, 
	actor TEXT NOT NULL, 
	actor_type TEXT NOT NULL, 
	subject TEXT NOT NULL, login TEXT DEFAULT NULL, 
	CONSTRAINT outbox_operations_pk PRIMARY KEY (position)
);
INSERT INTO "outbox_operations" VALUES(1,'2027-01-01T07:18:56.924000+00:00','recovery_began','olga','operator','{"cause": "restored"}',NULL);
INSERT INTO "outbox_operations" VALUES(2,'2027-01-01T07:18:56.926000+00:00','paused','olga','operator','{"destination": "", "agent": "", "tenant": "", "reason": "a lost action that is proposed again would be sent twice; once the agents have caught up, run `outbox recover` again before you resume"}',NULL);
INSERT INTO "outbox_operations" VALUES(3,'2027-01-01T07:18:56.982000+00:00','recovery_ended','olga','operator','{"cause": "restored"}',NULL);
INSERT INTO "outbox_operations" VALUES(4,'2027-01-01T07:18:57.010000+00:00','resumed','olga','operator','{"destination": "", "agent": "", "tenant": ""}',NULL);
INSERT INTO "outbox_operations" VALUES(5,'2027-01-01T07:18:57.502000+00:00','policy_applied','sample-host:23219:4ee5','relay','{"version": 1}',NULL);
INSERT INTO "outbox_operations" VALUES(6,'2027-01-01T07:18:58.757000+00:00','pruned','olga','operator','{"actions": 1, "entries": [[7, 8]], "remains": "2a26f2d717a111eddbfb3b466d94b7ac7e84cc23b0332bb671eb452e4674ecf9"}',NULL);
INSERT INTO "outbox_operations" VALUES(7,'2027-01-01T07:18:58.817000+00:00','runs_pruned','olga','operator','{"runs": 2}',NULL);
INSERT INTO "outbox_operations" VALUES(8,'2027-01-01T07:18:58.840000+00:00','reviewer_added','olga','operator','{"name": "Ana", "roles": ["finance"], "tenants": null}',NULL);
INSERT INTO "outbox_operations" VALUES(9,'2027-01-01T07:18:58.869000+00:00','reviewer_added','olga','operator','{"name": "bo", "roles": ["finance", "operator"], "tenants": null}',NULL);
INSERT INTO "outbox_operations" VALUES(10,'2027-01-01T07:18:58.874000+00:00','reviewer_added','olga','operator','{"name": "cy", "roles": [], "tenants": ["acme"]}',NULL);
INSERT INTO "outbox_operations" VALUES(11,'2027-01-01T07:18:58.899000+00:00','link_made','olga','operator','{"name": "cy"}',NULL);
INSERT INTO "outbox_operations" VALUES(12,'2027-01-01T07:18:58.925000+00:00','token_created','olga','operator','{"id": "fef8e04cc6f9", "agent": "far-bot", "tenant": "acme", "all_tenants": false}',NULL);
INSERT INTO "outbox_operations" VALUES(13,'2027-01-01T07:18:58.945000+00:00','token_created','olga','operator','{"id": "f74be898cbda", "agent": "wide-bot", "tenant": null, "all_tenants": true}',NULL);
INSERT INTO "outbox_operations" VALUES(14,'2027-01-01T07:18:58.959000+00:00','cover_given','olga','operator','{"name": "cy", "role": "finance", "until": "2027-01-02T00:00:00+00:00"}',NULL);
INSERT INTO "outbox_operations" VALUES(15,'2027-01-01T07:18:58.983000+00:00','token_created','olga','operator','{"id": "fea181902ed6", "reviewer": "bo", "tenant": null, "all_tenants": false}',NULL);
INSERT INTO "outbox_operations" VALUES(16,'2027-01-01T07:19:02.734000+00:00','known_added','olga','operator','{"list": "payee", "tenant": null, "values": 1}',NULL);
INSERT INTO "outbox_operations" VALUES(17,'2027-01-01T07:19:02.863000+00:00','standing_given','Ana','operator','{"id": "3xewfszblgcuyhpo5kzdxcls", "action": "4oqtu6arz4syqgxygusbfoot", "uses": 10, "until": "2109-02-20T07:19:02.857000+00:00", "rules": ["credits"]}',NULL);
INSERT INTO "outbox_operations" VALUES(18,'2027-01-01T07:19:02.884000+00:00','paused','olga','operator','{"destination": "", "agent": "", "tenant": "globex", "reason": "An audit"}',NULL);
INSERT INTO "outbox_operations" VALUES(19,'2027-01-01T07:19:03.836000+00:00','paused','sample-host:23219:d858','relay','{"destination": "gone", "agent": "", "tenant": "", "reason": "the receiver is gone (http_410)"}',NULL);
INSERT INTO "outbox_operations" VALUES(20,'2027-01-01T07:19:04.483000+00:00','erased','olga','operator','{"actions": 1, "cancelled": 0, "runs": 1}',NULL);
CREATE TABLE outbox_outcomes (
	position INTEGER NOT NULL, 
	action_id TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	state TEXT NOT NULL, 
	CONSTRAINT outbox_outcomes_pk PRIMARY KEY (position)
);
INSERT INTO "outbox_outcomes" VALUES(1,'hbc7gkze7khmnc22xkvvrkxr',1,'retried');
INSERT INTO "outbox_outcomes" VALUES(2,'wzkqsp2224qcex6nzae2pun6',1,'reversed');
INSERT INTO "outbox_outcomes" VALUES(3,'bk34tlrk4o7b7vn7d5ahmqil',1,'changes_requested');
INSERT INTO "outbox_outcomes" VALUES(4,'5jhiuyudvtoc6otlikdq3gac',1,'rejected');
INSERT INTO "outbox_outcomes" VALUES(5,'wpadolhxctlqasqocmteym5y',1,'rejected');
INSERT INTO "outbox_outcomes" VALUES(6,'gf4ghpu54a6wbwwmbfwlomls',1,'cancelled');
INSERT INTO "outbox_outcomes" VALUES(7,'gf4ghpu54a6wbwwmbfwlomls',2,'reopened');
INSERT INTO "outbox_outcomes" VALUES(8,'3nb5dn47m4ux62ipvjmgy3kq',1,'cancelled');
CREATE TABLE outbox_passes (
	digest TEXT NOT NULL, 
	purpose TEXT NOT NULL, 
	person TEXT NOT NULL, 
	expires_at TEXT NOT NULL, 
	CONSTRAINT outbox_passes_pk PRIMARY KEY (digest), 
	CONSTRAINT outbox_passes_person_fk FOREIGN KEY(person) REFERENCES outbox_reviewers (person) ON DELETE CASCADE
);
INSERT INTO "outbox_passes" VALUES('e5cc8b3014ee25c42b986c000d107b435685dc54b52a57e6057d598aa7438e4d','link','cy','2022-01-02T08:18:58.900000+00:00');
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
INSERT INTO "outbox_pauses" VALUES('','','globex',0,'2022-01-02T07:19:02.884000+00:00','olga','An audit',NULL,NULL,0);
INSERT INTO "outbox_pauses" VALUES('gone','','',0,'2022-01-02T07:19:03.835000+00:00','sample-host:23219:d858','the receiver is gone (http_410)',NULL,NULL,0);
CREATE TABLE outbox_policies (
	version INTEGER NOT NULL, 
	text TEXT NOT NULL, 
	applied_at TEXT NOT NULL, 
	applied_by TEXT NOT NULL, 
	CONSTRAINT outbox_policies_pk PRIMARY KEY (version)
);
INSERT INTO "outbox_policies" VALUES(1,'{"rules":[{"name":"known payees","when":"kind == ''webhook'' && ''payee'' in labels && known.payee","then":"approve"},{"name":"routine tickets","when":"kind == ''tool_call'' && payload.tool == ''open_ticket'' && ''routine'' in labels","then":"approve"},{"name":"sampled","when":"''sampled'' in labels","then":"approve","sample":"100%"},{"name":"credits","when":"''credit'' in labels","then":"review","standing_for":3110400000.0,"standing_uses":20},{"name":"routine","when":"''routine'' in labels","then":"approve"},{"name":"two in finance","when":"''large'' in labels","then":"review","role":"finance","approvals":2},{"name":"forbidden","when":"''forbidden'' in labels","then":"reject"}],"totals":{"refunded":{"when":"kind == ''refund''","sum":"payload.amount","by":"payload.payment","over":3110400000.0}},"known":{"payee":{"when":"kind == ''webhook'' && ''payee'' in labels","values":"payload.data.payee"}},"approvals_last":3110400000.0}','2021-12-31T07:18:57.496000+00:00','sample-host:23219:4ee5');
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
INSERT INTO "outbox_pruned" VALUES('rpj3uix7xnvch7h72rbvi4kn',3,'cancelled',1,'2026-12-30T07:18:57.022000+00:00','2026-12-28T07:18:57.036000+00:00','','pruned','shop','webhook','support-bot',NULL,NULL,'1:144da50d7c7f205a43272963da3a4f6a94ba0de2ae927559dfe7e24cb38a73e2 1:1845421f17261d284e51439ccebb092c12b5f09d399cb8bb71f9fff7d047d25c',0);
CREATE TABLE outbox_rates (
	destination TEXT NOT NULL, 
	next_at TEXT NOT NULL, 
	CONSTRAINT outbox_rates_pk PRIMARY KEY (destination)
);
INSERT INTO "outbox_rates" VALUES('shop','2022-01-02T07:19:07.412050+00:00');
CREATE TABLE outbox_recounts (
	position INTEGER NOT NULL, 
	action_id TEXT NOT NULL, 
	CONSTRAINT outbox_recounts_pk PRIMARY KEY (position)
);
INSERT INTO "outbox_recounts" VALUES(1,'5z4cdglxzs5ncpx5ehywvd2t');
INSERT INTO "outbox_recounts" VALUES(2,'3nb5dn47m4ux62ipvjmgy3kq');
CREATE TABLE outbox_recovered (
	action_id TEXT NOT NULL, 
	generation INTEGER NOT NULL, 
	was TEXT NOT NULL, 
	cause TEXT NOT NULL, 
	CONSTRAINT outbox_recovered_pk PRIMARY KEY (action_id)
);
INSERT INTO "outbox_recovered" VALUES('je244oicdmwl7dd2jhgfhvzh',0,'proposed','restored');
CREATE TABLE outbox_rejections (
	mark TEXT NOT NULL, 
	action_id TEXT NOT NULL, 
	at TEXT NOT NULL, 
	CONSTRAINT outbox_rejections_pk PRIMARY KEY (mark, action_id)
);
INSERT INTO "outbox_rejections" VALUES('1:f86417d5029e364d6ff2216ab9429fe3582e37ca16dc77b08405298365309855','bk34tlrk4o7b7vn7d5ahmqil','2022-01-02T07:19:07.732000+00:00');
INSERT INTO "outbox_rejections" VALUES('1:145c15eea23b3a36facf819e7e9972c12cdb7ffcd11ae3fb7058a81ff720aa7f','bk34tlrk4o7b7vn7d5ahmqil','2022-01-02T07:19:07.732000+00:00');
INSERT INTO "outbox_rejections" VALUES('=1:26de1c43e76c0b03e97b94a6369bf1d2e188bce5124640f972c7ee7a5d1762ce','5jhiuyudvtoc6otlikdq3gac','2022-01-02T07:19:08.116000+00:00');
INSERT INTO "outbox_rejections" VALUES('=1:7b8899aaa993bf3a558176c67fdf977dace2f041d2fdc541ef2bc4819cd569b0','5jhiuyudvtoc6otlikdq3gac','2022-01-02T07:19:08.116000+00:00');
INSERT INTO "outbox_rejections" VALUES('=1:24b1f621b444eb27ef2000c2ae14e806e0f8fc6e04a53bc5d0a00e4ab167d6aa','wpadolhxctlqasqocmteym5y','2022-01-02T07:19:08.124000+00:00');
INSERT INTO "outbox_rejections" VALUES('=1:bb9b30f9612060d591a4168a8adc7f4a8dd46b07da97d25db8e396ba18abd99a','wpadolhxctlqasqocmteym5y','2022-01-02T07:19:08.124000+00:00');
CREATE TABLE outbox_relays (
	name TEXT NOT NULL, 
	destinations TEXT NOT NULL, 
	hooks TEXT DEFAULT '[]' NOT NULL, 
	started_at TEXT NOT NULL, 
	seen_at TEXT NOT NULL, 
	stopped BOOLEAN DEFAULT 0 NOT NULL, receivers TEXT DEFAULT '{}' NOT NULL, policy_differs BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT outbox_relays_pk PRIMARY KEY (name)
);
INSERT INTO "outbox_relays" VALUES('sample-host:23219:4ee5','["shop", "gone", "alerts", "tools"]','["release_order", "wake"]','2021-12-31T07:18:57.520000+00:00','2021-12-31T07:18:57.520000+00:00',1,'{"shop": "1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111", "gone": "1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994", "alerts": "1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994", "tools": "1:11a4a60b518bf24989d481468076e5d5982884626aed9faeb35b8576fcd223e1"}',0);
INSERT INTO "outbox_relays" VALUES('sample-host:23219:5e31','["shop", "gone", "alerts", "tools"]','["release_order", "wake"]','2022-01-02T07:18:59.477000+00:00','2022-01-02T07:18:59.477000+00:00',1,'{"shop": "1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111", "gone": "1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994", "alerts": "1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994", "tools": "1:11a4a60b518bf24989d481468076e5d5982884626aed9faeb35b8576fcd223e1"}',0);
INSERT INTO "outbox_relays" VALUES('sample-host:23219:2aa3','["shop", "gone", "alerts", "tools"]','["release_order", "wake"]','2022-01-02T07:19:00.374000+00:00','2022-01-02T07:19:00.374000+00:00',1,'{"shop": "1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111", "gone": "1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994", "alerts": "1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994", "tools": "1:11a4a60b518bf24989d481468076e5d5982884626aed9faeb35b8576fcd223e1"}',0);
INSERT INTO "outbox_relays" VALUES('sample-host:23219:e63e','["shop", "gone", "alerts", "tools"]','["release_order", "wake"]','2022-01-02T07:19:00.896000+00:00','2022-01-02T07:19:00.896000+00:00',1,'{"shop": "1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111", "gone": "1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994", "alerts": "1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994", "tools": "1:11a4a60b518bf24989d481468076e5d5982884626aed9faeb35b8576fcd223e1"}',0);
INSERT INTO "outbox_relays" VALUES('sample-host:23219:8e99','["shop", "gone", "alerts", "tools"]','["release_order", "wake"]','2022-01-02T07:19:01.900000+00:00','2022-01-02T07:19:01.900000+00:00',1,'{"shop": "1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111", "gone": "1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994", "alerts": "1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994", "tools": "1:11a4a60b518bf24989d481468076e5d5982884626aed9faeb35b8576fcd223e1"}',0);
INSERT INTO "outbox_relays" VALUES('sample-host:23219:d858','["shop", "gone", "alerts", "tools"]','["release_order", "wake"]','2022-01-02T07:19:03.092000+00:00','2022-01-02T07:19:03.092000+00:00',1,'{"shop": "1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111", "gone": "1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994", "alerts": "1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994", "tools": "1:11a4a60b518bf24989d481468076e5d5982884626aed9faeb35b8576fcd223e1"}',0);
INSERT INTO "outbox_relays" VALUES('sample-host:23319:318c','["shop", "gone", "alerts", "tools"]','["release_order", "wake"]','2022-01-02T07:19:07.257000+00:00','2022-01-02T07:19:07.257000+00:00',0,'{"shop": "1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111", "gone": "1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994", "alerts": "1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994", "tools": "1:11a4a60b518bf24989d481468076e5d5982884626aed9faeb35b8576fcd223e1"}',0);
CREATE TABLE outbox_results (
	action_id TEXT NOT NULL, 
	generation INTEGER NOT NULL, 
	state TEXT NOT NULL, 
	value TEXT NOT NULL, 
	CONSTRAINT outbox_results_pk PRIMARY KEY (action_id)
);
INSERT INTO "outbox_results" VALUES('tjisus27xgfhl4yafgeaebxb',0,'delivered','{"ticket": 101, "queue": "support"}');
CREATE TABLE outbox_reversals (
	provider_id TEXT NOT NULL, 
	action_id TEXT NOT NULL, 
	CONSTRAINT outbox_reversals_pk PRIMARY KEY (provider_id, action_id)
);
INSERT INTO "outbox_reversals" VALUES('id_22','wzkqsp2224qcex6nzae2pun6');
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
INSERT INTO "outbox_revisions" VALUES('je244oicdmwl7dd2jhgfhvzh',1,'2021-12-31T07:18:56.873000+00:00','{"event":"recovered","kind":"webhook"}','1:aa15c0bb39928b57f968086aa0f73ac988d4bf61c2d614fe1e081adffb147aee',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('k7fxtovfsb6sy7c7zwmwhglq',1,'2021-12-31T07:18:57.017000+00:00',NULL,'1:7fb6ad4dfd14fb1c94a75a1bca846c27419dc72d1943bef51f51dd497bb58538',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('iazoogx7jvl5vg6fkho55obh',1,'2021-12-31T07:18:57.062000+00:00',NULL,'1:cd8475892ce6bce1dda6aab1174726cd5af629a6fad0cf49e5d3d9d6077b4657',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('uxkr5pmd6atlm5hbxgczyy6h',1,'2021-12-31T07:18:58.043000+00:00','{"kind":"email","subject":"1 action may or may not have been sent","text":"1 action may or may not have been sent.\n\nMay or may not have been sent: recovered {}\n  Destination: shop\n  Agent: support-bot\n  Last error: restored\n  Open it: https://outbox.example.com/actions/je244oicdmwl7dd2jhgfhvzh\n\nThe inbox: https://outbox.example.com/attention\n","to":["ops@example.com"]}','1:64f83536fcbbe6cf567aa7d02e240bb6aa6ead185269addb8b6ddeb590222529',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('zqfyfxnlxeymsaafjo45y24t',1,'2021-12-31T07:18:58.310000+00:00','{"event":"expired","kind":"webhook"}','1:f093796dde7a4c6b19057b830d6a8b5ddaac2e566cbeb49440d1ad34291b7f98',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('mlwxl5ictgj4u3tiwqxvqhxx',1,'2022-01-02T07:18:58.995000+00:00','{"event":"keyless","kind":"webhook"}','1:2d95b51c9430669a6c21048f4ae216b21f502389bef02ee8d1ee1893e0fa6683',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('dcyazjpfpvkxbk5hfb5cgpue',1,'2022-01-02T07:18:59.032000+00:00','{"event":"list.first","kind":"webhook"}','1:fc034c012fed6fe2b51c49b1b3de790384038c37b9b20fd5c335bfcd5ed71389',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('6kxth5c3ivpwkqgv7agmfbuh',1,'2022-01-02T07:18:59.032000+00:00','{"event":"list.second","kind":"webhook"}','1:31edee3bcb580e8f69a1889e7e81991dc3cd846541d33a2ff72618fa2a5e11b1',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('f57xq4wsopqocmoesnt4xice',1,'2022-01-02T07:18:59.060000+00:00','{"event":"stopped","kind":"webhook"}','1:c17138660c4ea2efff3ad18a6c08c7de33b28a6ec9d576ceb7b1f5f3ad5fd5b7',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('f57xq4wsopqocmoesnt4xice',2,'2022-01-02T07:18:59.112000+00:00','{"event":"instead","kind":"webhook"}','1:fef90988aec218c6517e425a8ac58b9f3d02f8ed0cc713f57737e7a609212ba3','1:86b716a7adfd6fdb344e8ddff0e8f1396c7e99264b97e7b45c05cadaffa8c12b',NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('llvebvbo7gpjzdvhwcfkovuy',1,'2022-01-02T07:18:59.288000+00:00','{"amount":500,"currency":"usd","kind":"refund","payment":"pi_3"}','1:7bc9feee17d0ffc24f3652c43a957b45ca9672891e6ae60eda3f69931b2a74da',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('wo3zwzez2dgpfdjghkukkl2y',1,'2022-01-02T07:18:59.321000+00:00','{"event":"greet","kind":"webhook"}','1:630024aa1411da24e8b308f6d4cdc1d6cca6003db1147d51ff97c6a1e53d8afb',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('gju7z7r5idngmfhlpkxfr7uc',1,'2022-01-02T07:19:00.752000+00:00','{"event":"hello","kind":"webhook"}','1:3d01de7c8a14eae94ab86d758c107160a71760d9e549d64e482a928ae72667f7',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('j2x4rabtsdr4nagybdgg6xvv',1,'2022-01-02T07:19:01.392000+00:00','{"event":"unsent","kind":"webhook"}','1:fa71ff2d417cadc29fabc6c3d60bd1afdf22b7d16ed412c6374d7141bf28493d',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('ybgv5p3jq7cxbij6zmrjgfth',1,'2022-01-02T07:19:01.458000+00:00','{"event":"booked","kind":"webhook"}','1:7e5235c14f7e6f9290ef45ada47f166c97de4ddf526cbdd16c85a1fe0c308968',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('bwwjw6sp5g7cbgage3jghym3',1,'2022-01-02T07:19:02.582000+00:00','{"event":"taken.back","kind":"webhook"}','1:db74c4ddfd4135cedf3c532edd9121f7d8ddb35c854d6d9ac297ce53acf4762f',NULL,'Undoes run:7jhokfczfyf5fgbp7alnl7kc:0:6796883fecf6b1accddf: its run was rolled back',NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('tnaezg3so4pssk37a2xyijoc',1,'2022-01-02T07:19:02.650000+00:00','{"event":"first.wording","kind":"webhook"}','1:cf7e3fb3d391d56f85fc59642595723e1c7577617de2197413dd0d2c8ef3c19e',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('il7tsdxdif5cvnpeldhmsh65',1,'2022-01-02T07:19:02.666000+00:00','{"event":"second.wording","kind":"webhook"}','1:9995bc262d1ff333588ca78e8687f8555f685a992820f9054a20de8ec104a147',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('dw2l5mxtgl4kedjxtpg2ko5b',1,'2022-01-02T07:19:02.704000+00:00','{"event":"awaited","kind":"webhook"}','1:fa5476abf2256ae5e02bc179a98267d0a2f40bd0fd8df557bde8d30aab580b98',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('r5ba3jalyfzn57627eirkapo',1,'2022-01-02T07:19:02.737000+00:00','{"data":{"payee":"acct_9"},"event":"payout","kind":"webhook"}','1:93e58219aaf475540fa0d61d53b97b3d864cf7a24e3139a5d21e51f75fecd7d2',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('4oqtu6arz4syqgxygusbfoot',1,'2022-01-02T07:19:02.825000+00:00','{"data":{"cents":500},"event":"credit","kind":"webhook"}','1:10c23b825caf0867689d5187e2f8460f06aa060f1c94b1db403da2c9dc432cff',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('3dadojcx5v7smvaan55gdbto',1,'2022-01-02T07:19:02.877000+00:00','{"data":{"cents":300},"event":"credit","kind":"webhook"}','1:b2e91e2b1b60211823d00de280c9b903e12a8cc1a958531c13472fe877e4cefc',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('qesim7jadhbiqyxopeg6y6xh',1,'2022-01-02T07:19:02.880000+00:00','{"event":"sampled","kind":"webhook"}','1:3a07356c2ea634aef6e2d4d3415bb3afaa60851a05dab807efbe91fc4aaed19b',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('q6dophb2cdriumgusvmcmuop',1,'2022-01-02T07:19:02.887000+00:00','{"amount":1000,"currency":"usd","kind":"refund","payment":"pi_1"}','1:c438bf8e2562a7a0246a795d3df24e86c6fc46e97c666838ba80d4932894b847',NULL,'Arrived broken',NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('sdbstw4ljji3msaliyoacqhy',1,'2022-01-02T07:19:02.889000+00:00','{"event":"accepted","kind":"webhook"}','1:9d2e3545f46071d1541bca086a95b27ddf886d0d34f00077fe066eb797e969cd',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('ns7depjoigo255leqwsc5llr',1,'2022-01-02T07:19:02.892000+00:00','{"event":"unknown","kind":"webhook"}','1:61d8822299f1483ac3e1754ef8dc70537f8c6543f5da6e35cba93ad83ee387f1',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('2udmotzo3sdoqxpc4m4mg5lh',1,'2022-01-02T07:19:02.894000+00:00','{"event":"failed","kind":"webhook"}','1:dfe89204222100e48aceb7d638b0dddd4bc777b24c9c1aa50c62b5171f60b379',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('hbc7gkze7khmnc22xkvvrkxr',1,'2022-01-02T07:19:02.897000+00:00','{"event":"failed.once","kind":"webhook"}','1:c95c5aeb108a7b71c72e397ff85534803a299de4cfc146fe4f9686af7aa3d079',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('dcrjdy2tx3dpyheamcz7zswk',1,'2022-01-02T07:19:02.901000+00:00','{"event":"busy","kind":"webhook"}','1:42cbdce70456f3bf337bca5ad93de14cbb20a9940df70eea69a178ecad86fe07',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('imtayzqusose22mfpncbvher',1,'2022-01-02T07:19:02.914000+00:00','{"event":"gone","kind":"webhook"}','1:5c44994078152a778a6b1af6359f57ab1532de00a3066d9734ba8466aedd7829',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('5zxmusqn22bph5oiixfiaiw3',1,'2022-01-02T07:19:02.924000+00:00','{"event":"forbidden","kind":"webhook"}','1:fc6fffbc02359636b50b8578441aaa056d252da2e011cee35b2bc8107790173f',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('n22h623iz63rvmb5lavmy7fm',1,'2022-01-02T07:19:02.933000+00:00',NULL,'1:a8d26c196a625ac7b880fae329f510dd62c41aae0936a6be168206deb13b36e4',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('hdwxequ5wsloswworhu6f5ce',1,'2022-01-02T07:19:02.937000+00:00','{"event":"paused","kind":"webhook"}','1:8f947ae9824274cdbe03c44ffb9f33b5c4beadc10b5ad5250d68a7f6c56f138d',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('wzkqsp2224qcex6nzae2pun6',1,'2022-01-02T07:19:02.942000+00:00','{"event":"reversed","kind":"webhook"}','1:5b6517dd43d6797071f8942158163a965dc6795e0e9fb4bdce51a06d6d1e1996',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('oneeolme4mwh44dsrlzu4evd',1,'2022-01-02T07:19:02.947000+00:00','{"attachments":[{"content":"AP8=","filename":"receipt.bin"}],"cc":["bo@example.com"],"html":"<p>Thanks</p>","kind":"email","names":{"zoe@example.com":"Zoë"},"subject":"Your refund: 250 €","text":"It''s on its way.\nC:\\100%","to":["zoe@example.com"]}','1:219eac71d2d69dc8e23f6c8670be99ddd8f19e76852dbca9b5ce57d1f5d85a76',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('tqy6pjr3puzfprf2qbr35gh2',1,'2022-01-02T07:19:02.952000+00:00','{"event":"unknown","kind":"webhook"}','1:61d8822299f1483ac3e1754ef8dc70537f8c6543f5da6e35cba93ad83ee387f1',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('tjisus27xgfhl4yafgeaebxb',1,'2022-01-02T07:19:02.956000+00:00','{"arguments":{"order":1},"kind":"tool_call","tool":"open_ticket"}','1:f2958a4f8621104aa3c1601ef3ecab812c7ed08c0c4b25acbaa0b7049acf7be3',NULL,NULL,NULL,NULL,'{"arguments":{"order":1,"queue":"support"},"kind":"tool_call","tool":"open_ticket"}',0,'[[80, {"with_defaults": null}]]');
INSERT INTO "outbox_revisions" VALUES('qsyjnnhxu2ltv63v3gczsosa',1,'2022-01-02T07:19:02.962000+00:00','{"arguments":{"order":2},"kind":"tool_call","tool":"open_ticket"}','1:d35715ec9558925f33bf0af92e493aaada25dddcfb162e62a5f158948f83d8bb',NULL,NULL,NULL,NULL,'{"arguments":{"order":2,"queue":"support"},"kind":"tool_call","tool":"open_ticket"}',0,'[[81, {"with_defaults": null}]]');
INSERT INTO "outbox_revisions" VALUES('2rpxbsabmtsy2s7pnwos3kf3',1,'2022-01-02T07:19:03.906000+00:00','{"kind":"email","subject":"2 actions may or may not have been sent","text":"2 actions may or may not have been sent.\n\nMay or may not have been sent: unknown {}\n  Destination: shop\n  Agent: support-bot\n  Last error: timeout\n  Open it: https://outbox.example.com/actions/ns7depjoigo255leqwsc5llr\n\nMay or may not have been sent: unknown {}\n  Destination: shop\n  Agent: support-bot\n  Last error: timeout\n  Open it: https://outbox.example.com/actions/tqy6pjr3puzfprf2qbr35gh2\n\nThe inbox: https://outbox.example.com/attention\n","to":["ops@example.com"]}','1:f89da562ce47f0710638e43c7cc2b4a4b9cbee091ddf9c432b8ca82cd3ba11e7',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('cd3zfdrdjvxcmxqrjbduomhe',1,'2022-01-02T07:19:06.748000+00:00','{"event":"crash","kind":"webhook"}','1:c19a67e79d4daef3ee16c4371c963390dab0658fe3e9733ebaf930bf85c329dc',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('bk34tlrk4o7b7vn7d5ahmqil',1,'2022-01-02T07:19:07.713000+00:00','{"event":"sent.back","kind":"webhook"}','1:f0c95884b1df8e6948282f1a721e3b32e1bc10883e9940326e873e57a1a00402',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('5jhiuyudvtoc6otlikdq3gac',1,'2022-01-02T07:19:08.113000+00:00','{"event":"rejected","kind":"webhook"}','1:34524aa516a4da9d9dabcfc18c1de0354c05fa4e1375243e2890a1ab13dd603a',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('wpadolhxctlqasqocmteym5y',1,'2022-01-02T07:19:08.122000+00:00',NULL,'1:1edf086ff353ae56047fe6d6236347e849806e69c3c0d4367b19a207921e507b',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('gf4ghpu54a6wbwwmbfwlomls',1,'2022-01-02T07:19:08.132000+00:00','{"event":"reopened","kind":"webhook"}','1:c7c03b79eef407e0f9a299e8301150ade6bc2cbe25149cc65e7bdf65e5921d92',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('gf4ghpu54a6wbwwmbfwlomls',2,'2022-01-02T07:19:08.140000+00:00','{"event":"reopened.otherwise","kind":"webhook"}','1:f9bd5161b07e7ab0fbaa0796f74be5bb2c0a3d64ffabf0c77779c04185e5795d','1:8cb9e19c3cb7de3237ead4148abce6834feac991feedf0794d9039b673853ba9',NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('scmbljhxggc3r2w4m4w3dsfc',1,'2022-01-02T07:19:08.147000+00:00','{"amount":9000,"currency":"usd","kind":"refund","payment":"pi_1"}','1:8d780f97cafc6be9773698864a2e0e7299eb05b8b7a5b4283c2183d7670bd6b6',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('scmbljhxggc3r2w4m4w3dsfc',2,'2022-01-02T07:19:08.174000+00:00','{"amount":4000,"currency":"usd","kind":"refund","payment":"pi_1"}','1:4243283e4e318153b85479854b13c7ecf8c6f260210d6f9187192a2ee0e3e5b1',NULL,NULL,'Ana','Only a part',NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('c6fjxqtkwkowjql5aa5tv3ge',1,'2022-01-02T07:19:08.205000+00:00','{"amount":25000,"currency":"usd","kind":"refund","payment":"pi_1"}','1:3e93fc8fea20ec811d3814bdc017d91682753a4217e292e42091113c152e3ae7',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('vv6b5oqvsskstvqroa5ox6mn',1,'2022-01-02T07:19:08.242000+00:00','{"event":"follower","kind":"webhook"}','1:76d7378a9b910078e335609b59f373c2a6f4caca730069b325e8d0f0919819e1',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('xfrqq3ubyq3crxibygirugvu',1,'2022-01-02T07:19:08.246000+00:00','{"kind":"sms","text":"Refunded","to":"+15550100"}','1:b7424e41e3b1ffddf3430c4d39c0f6b71aebdef3363ba189e0a66eaccd0a6ee0',NULL,NULL,NULL,NULL,'{"kind":"sms","sender":"Shop","text":"Refunded","to":"+15550100"}',0,NULL);
INSERT INTO "outbox_revisions" VALUES('uknurjti2cotepdvuohg5jc2',1,'2022-01-02T07:19:08.267000+00:00','{"data":{"a":"\u0000é","z":[1.5,null,9007199254740991]},"event":"odd","kind":"webhook"}','1:a504169cac8c3b33f9a63b189d61b803f3daaae582847028bd6b8cdd3c2977fb',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('dqjp2azeijkunwxzdygbwige',1,'2022-01-02T07:19:08.299000+00:00','{"attachments":[{"content":"AP8=","filename":"receipt.bin"}],"cc":["bo@example.com"],"html":"<p>Thanks</p>","kind":"email","names":{"zoe@example.com":"Zoë"},"subject":"Your refund: 250 €","text":"It''s on its way.\nC:\\100%","to":["zoe@example.com"]}','1:219eac71d2d69dc8e23f6c8670be99ddd8f19e76852dbca9b5ce57d1f5d85a76',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('snooqgabt762vx6ksre6rnit',1,'2022-01-02T07:19:08.330000+00:00','{"attachments":[{"content":"AP8=","filename":"receipt.bin"}],"cc":["bo@example.com"],"html":"<p>Thanks</p>","kind":"email","names":{"zoe@example.com":"Zoë"},"subject":"Your refund: 250 €","text":"It''s on its way.\nC:\\100%","to":["zoe@example.com"]}','1:219eac71d2d69dc8e23f6c8670be99ddd8f19e76852dbca9b5ce57d1f5d85a76',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('qqdwoo5g6y2mrhx5nwgqwf5a',1,'2022-01-02T07:19:08.361000+00:00','{"amount":700,"currency":"eur","customer":"cus_1","hold":true,"kind":"payment","payment_method":"pm_1"}','1:8eed01b170bc13d5c2f780712a902a0eb8d1469bbcdc46dbd26b34af91f097d8',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('kzaj26zqdraddaqvowtercaz',1,'2022-01-02T07:19:08.385000+00:00','{"amount":700,"currency":"eur","kind":"capture","metadata":{"order":"42"},"payment":"pi_2"}','1:83785ca8b6652aca8124e9ec046de422597f51e552dc4bb18e648ff47fa782bb',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('nr7gbya5difimhafe5dx7hg5',1,'2022-01-02T07:19:08.411000+00:00','{"amount":700,"currency":"eur","kind":"transfer","recipient":"acct_1"}','1:fbd4a9813e7dc897d1d7095a7840a29dad1b84e542ad8a2694d1fd11eec7354c',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('27u5xqf3cujakugkjaquz5tu',1,'2022-01-02T07:19:08.434000+00:00','{"fields":{"plan":"pro"},"id":"42","id_field":"customer_id","kind":"crm_upsert","object":"contacts"}','1:0dcf108cbdb88b5548f092d60f33aabfe8ac9f2a1c1a0b6c23d406dfec308122',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('4jbrea2hb5zgivazgy76i3u4',1,'2022-01-02T07:19:08.464000+00:00','{"fields":{"plan":"pro"},"id":"42","id_field":"customer_id","kind":"crm_upsert","object":"Contact"}','1:6a77d3ca0c5a7eb8177d81a6189ab1b96ce7fbe15a70f2053ec38abfe5de315a',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('ipggq62x2o5yndtisdipsegz',1,'2022-01-02T07:19:08.490000+00:00','{"body":{"n":1},"kind":"http_request","method":"PUT","path":"/orders/1","query":{"a":"b"}}','1:eb5820262fe6888be365ea5708c62e59f944d97013f937a1c8151a0a2c24dfdb',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('5z4cdglxzs5ncpx5ehywvd2t',1,'2022-01-02T07:19:08.520000+00:00','{"channel":"#ops","kind":"slack_message","text":"Refunded"}','1:64368a19206570cc23c9cfa7f451cb586024f4754e5bfb12383e6bfe287ff3db',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('3nb5dn47m4ux62ipvjmgy3kq',1,'2022-01-02T07:19:08.565000+00:00','{"event":"cancelled","kind":"webhook"}','1:d66d9fe72ba1da934db491ef4d9bde22103316424e53c293d34e14a8b69407c5',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('i5i6jdmtxtv2l3mp27hev7af',1,'2022-01-02T07:19:08.573000+00:00','{"event":"proposed","kind":"webhook"}','1:acab22f5554bdcfd04699b7ed7cb716b016ad69d7bc2c395571548c0e0032278',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('iqrvopdl4iaygc25s2q2ja4z',1,'2022-01-02T07:19:08.576000+00:00','{"event":"unknown","kind":"webhook"}','1:61d8822299f1483ac3e1754ef8dc70537f8c6543f5da6e35cba93ad83ee387f1',NULL,NULL,NULL,NULL,NULL,0,NULL);
CREATE TABLE outbox_run_calls (
	run TEXT NOT NULL, 
	hook TEXT NOT NULL, 
	entry INTEGER NOT NULL, 
	answer BIGINT NOT NULL, 
	CONSTRAINT outbox_run_calls_pk PRIMARY KEY (run, hook)
);
INSERT INTO "outbox_run_calls" VALUES('ezcfwl4lqjwbzbwaq342etm4','wake',4,44);
INSERT INTO "outbox_run_calls" VALUES('udo52qq6xgndxcvbeiaud7lh','wake',4,123);
CREATE TABLE outbox_run_mentions (
	run TEXT NOT NULL, 
	audience TEXT NOT NULL, 
	entry INTEGER NOT NULL, 
	occasion TEXT NOT NULL, 
	notice_id TEXT, 
	CONSTRAINT outbox_run_mentions_pk PRIMARY KEY (run, audience, entry)
);
INSERT INTO "outbox_run_mentions" VALUES('q2lykufq3p7wx4nvrbuklmz4','on call',5,'escalated',NULL);
CREATE TABLE outbox_run_subjects (
	subject TEXT NOT NULL, 
	run TEXT NOT NULL, 
	CONSTRAINT outbox_run_subjects_pk PRIMARY KEY (subject, run)
);
INSERT INTO "outbox_run_subjects" VALUES('order:1','neopk36s5hdfqtckhzgz6kc7');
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
INSERT INTO "outbox_runs" VALUES(1,'xqrsg3fhbgljrx6ah6co6egl','','conversation:cd94958106d472f57eea4728165daee0:1','support-bot',NULL,'pruned',0,1,0,0,0,0,NULL,NULL,NULL,'2021-12-31T07:18:57.068000+00:00','2021-12-31T07:18:57.068000+00:00');
INSERT INTO "outbox_runs" VALUES(2,'i5i44tlf43lqf3x54lvpe6kh','','pruned','support-bot',NULL,'pruned',3,3,0,0,0,0,NULL,NULL,300.0,'2021-12-31T07:18:57.102000+00:00','2021-12-31T07:18:57.126000+00:00');
INSERT INTO "outbox_runs" VALUES(3,'vm2sibyfg7dgnwtrakdi2bj2','','conversation:8022316adb1c4b70ffb565c15e635e04:1','support-bot',NULL,'finished',0,1,0,0,0,0,NULL,NULL,NULL,'2022-01-02T07:18:58.997000+00:00','2022-01-02T07:18:58.998000+00:00');
INSERT INTO "outbox_runs" VALUES(4,'fa57a2e72d4a74jmbd6fnmcs','','conversation:d3cca28df0a4b4d417723869e5aad6cd:1','support-bot',NULL,'finished',0,2,0,0,0,0,NULL,NULL,NULL,'2022-01-02T07:18:59.038000+00:00','2022-01-02T07:18:59.038000+00:00');
INSERT INTO "outbox_runs" VALUES(5,'xokovzdqri4bey25nt66bkza','','conversation:9281cc94fec007f6541c55c4b4146195:1','support-bot',NULL,'finished',0,2,0,0,0,0,NULL,NULL,NULL,'2022-01-02T07:18:59.062000+00:00','2022-01-02T07:18:59.124000+00:00');
INSERT INTO "outbox_runs" VALUES(6,'neopk36s5hdfqtckhzgz6kc7','','parked','support-bot','v1','parked',11,11,0,0,0,0,NULL,NULL,300.0,'2022-01-02T07:18:59.138000+00:00','2022-01-02T07:18:59.307000+00:00');
INSERT INTO "outbox_runs" VALUES(7,'ezcfwl4lqjwbzbwaq342etm4','','finished','support-bot',NULL,'finished',8,9,0,0,0,0,NULL,NULL,300.0,'2022-01-02T07:18:59.310000+00:00','2022-01-02T07:19:00.707000+00:00');
INSERT INTO "outbox_runs" VALUES(8,'qulwbcvtpjqcto2ncvavdfyv','','rolled-back','support-bot',NULL,'rolled_back',16,16,16,0,0,0,NULL,NULL,300.0,'2022-01-02T07:19:00.711000+00:00','2022-01-02T07:19:01.445000+00:00');
INSERT INTO "outbox_runs" VALUES(9,'7jhokfczfyf5fgbp7alnl7kc','','rolling-back','support-bot',NULL,'rolling_back',6,7,0,0,0,0,NULL,NULL,300.0,'2022-01-02T07:19:01.447000+00:00','2022-01-02T07:19:02.588000+00:00');
INSERT INTO "outbox_runs" VALUES(10,'q2lykufq3p7wx4nvrbuklmz4','','escalated','support-bot',NULL,'escalated',5,5,5,0,0,0,NULL,NULL,300.0,'2022-01-02T07:19:02.591000+00:00','2022-01-02T07:19:02.614000+00:00');
INSERT INTO "outbox_runs" VALUES(11,'5ytyu23ws4j2icekmoz7geho','','failed','support-bot',NULL,'failed',4,4,0,0,0,0,NULL,NULL,300.0,'2022-01-02T07:19:02.616000+00:00','2022-01-02T07:19:02.639000+00:00');
INSERT INTO "outbox_runs" VALUES(12,'ntpocylnjilbik64adk52l37','','repeated','support-bot',NULL,'finished',9,9,0,0,0,0,NULL,NULL,300.0,'2022-01-02T07:19:02.641000+00:00','2022-01-02T07:19:02.673000+00:00');
INSERT INTO "outbox_runs" VALUES(13,'rfzh3kx2qgyhag477x2oexy6','','erased','support-bot',NULL,'finished',3,3,0,0,0,1,NULL,NULL,300.0,'2022-01-02T07:19:02.674000+00:00','2022-01-02T07:19:02.686000+00:00');
INSERT INTO "outbox_runs" VALUES(14,'udo52qq6xgndxcvbeiaud7lh','','ready','support-bot',NULL,'parked',4,4,0,0,0,0,NULL,NULL,300.0,'2022-01-02T07:19:02.692000+00:00','2022-01-02T07:19:02.712000+00:00');
INSERT INTO "outbox_runs" VALUES(15,'md7hv63gpgsfij7mrnzxclwz','','running','support-bot',NULL,'running',1,2,0,0,0,0,'g2x5rnpva53pvwj4iqfpm7eg','sample-host/4026531836:23319',300.0,'2022-01-02T07:19:06.707000+00:00','2022-01-02T07:19:06.733000+00:00');
CREATE TABLE outbox_sealer (
	id INTEGER NOT NULL, 
	progress TEXT NOT NULL, 
	CONSTRAINT outbox_sealer_pk PRIMARY KEY (id)
);
INSERT INTO "outbox_sealer" VALUES(1,'{"tree":{"size":164,"peaks":["9c1d04bc67545957d443967e0cab09fd5a51f5d37e817345e19e348aa85924ad","c48e1176586d785152e3ac20c690c96d8fab3c66c340d1ed3f76079c89e24b52","06a4f00ab9e60bdab674b256a26ea907ada5c391cd5a153eb6455fd3aeb27560"]},"reach":{"event":{"to":144,"gaps":[],"marked":144},"operation":{"to":20,"gaps":[],"marked":20}},"complete_to":"2027-01-01T07:19:07.567000Z","behind_since":null,"checkpointed":164,"marked_at":"2027-01-01T07:19:07.567000Z","writers":[]}');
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
INSERT INTO "outbox_seals" VALUES(0,'8a3457ae540a59f9e76a00c35681cc0d6bd3c81b94344f80555cfcfc8464e59e','f53c194a56120b0ac576229447f680edfdd3f63c31f3ddd292cc28de35a125fb',NULL,1,NULL,'{"at":"2027-01-01T07:18:58.231000+00:00","kind":"webhook","payload":"0f683e26f043e7a92efcc024176dbf7b04e264e662ad0a2ff2f574c0df55cba0"}','7129f393eaf94df57e66bd3845cfd4b0',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(1,'372a8984423f77dba7963ef978b91b2d628e12f9ec4b516ac2a6ed9146e8f197','a2ea66158e91682b05b6f59a6c44c66366bd8b4d2f539e8e2b2c3a5b8f56a247','6ee00cfa154a9a89efa4d6d2b3cb54d1ac16eff451befd86f16f657a3ba565fa',NULL,1,'{"at":"2027-01-01T07:18:58.231000+00:00"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(2,'70dd38f05033d06fef7f5bf52178bb93f691de23f896ac0174944e86aa2278d6','992ad431ccf311b8b50af8b889da6b3d8149ca4554b2afb6c108ab232822aefe',NULL,NULL,2,'{"at":"2027-01-01T07:18:58.231000+00:00"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(3,'438b795fe00e8a7ccb60629dff803333b0ce7611b6e45e71ce0c175e0af0bb40','cf13054fc10ce0cfdbd5b46f4bebe1e3912d3db31cdb522fae12378a89f30bb2','5b45d3fc35ca4b93998b01a42c13ddc073783419fd293cf7543d76ddf544fe28',2,NULL,'{"at":"2027-01-01T07:18:58.231000+00:00","kind":"webhook","note":"cb0b48ef99800f53769135005ac8eb9ce85ea1961e389a1ceb9af8dcd3b93961","payload":"3079a76aaed9a0478cfe8f76cde184b4948b9230006d678dfa7059b5772407a5","row":"d923782e775637bd935de1b283c02f369093a237e14b4ee83e36754d3f5dfce2"}','70607475636ccd5799d02380ea6e3322',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(4,'80f642cbcf9e50b989186b9b705fc3f53b11dc1bc24aae35690ac9443ca6f50b','76485d702e0a93c87e303e8f6b13a637fcd14741f46229f4cbf77a1635d80b70',NULL,NULL,3,'{"at":"2027-01-01T07:18:58.231000+00:00"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(5,'123263c5a80ae21df8ba6287ae25849586db4a09de28ea8d44bb70f239942369','b608c84e27642ff4ddd2ab6c1e2e5de3be0f538cb0dc2803b1796ef8ec4c80e3','7d0ec28f7c0ea8fbd92ee45007ef24f76bed5fb9b3289ed0f9c507994bdcc714',NULL,4,'{"at":"2027-01-01T07:18:58.231000+00:00"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(6,'2a09dc946b9f5a6266f0269e0f600a260edaec02c3369c400b66d29bbf4b2034','b2a6c41904daf3fb36cc757dab2569cc6f91bb6a12acaa211a7772bb78094610',NULL,3,NULL,'{"at":"2027-01-01T07:18:58.231000+00:00","kind":"webhook","payload":"4e8b860f933ee517b8590195678d3b38b848993f2b7c82249d8e3a02a2e8ab9f"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(7,'ea4d4e7f8de02ccfa2e360461513405684950a4934825ab12aad9c6b7c841d55','1a0297bb278c16bdb4c517a1cd58dc5eb498f193d7619c994d2b316875ec59c0','550d30b854e7fe97f02f4fc2eef4a7e524e78950b78ebd266c47dbae8450f0d2',NULL,NULL,NULL,NULL,NULL,6,'rpj3uix7xnvch7h72rbvi4kn');
INSERT INTO "outbox_seals" VALUES(8,'5ca807ca29e2f96dd994c7497398b88713fc2848b00a734af18877b40c7abee1','e1df024d133cbb770ef123ac9176e4a224c19677ab194eed0727e45e5481ca94',NULL,NULL,NULL,NULL,NULL,NULL,6,'rpj3uix7xnvch7h72rbvi4kn');
INSERT INTO "outbox_seals" VALUES(9,'e9f2596db8290f8876ce8fc7a429361751c3b18db62fd10a67a6cea32a5b9b95','d89ed22fbef0cc8842d1440328def517819e1e6405e73b8aa36cfa6fb994bb17','383fbbf1a521ccc5bb3fd7554d792f8a4d1a4ad50ff9dcb8c520c54b7119e4fe',6,NULL,'{"at":"2027-01-01T07:18:58.231000+00:00","kind":"webhook","payload":"922b3d531994c806aaca3fe74350f67bf55c6b20ae25406ddcb9feb27c6dabf0","subjects":"331c8fddbf12985c01b1b6d11de0315ffda106e75cab461e80514067ec0c2cf4"}',NULL,'92a0410cb8857d3d1a8c4a85df05bd91',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(10,'f6f1f227fbbf6a3a57691c32107f4095ade611e18025dbb0182e55fc45395a30','032e29768dfb57f1b28ab093a9e9141ec07e0db8e189e1fc937290988ca31456',NULL,NULL,5,'{"at":"2027-01-01T07:18:58.231000+00:00"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(11,'f84f5694412727c3b5b02f62766448211987cf46187b459eed15972facec519d','edf365e7427b392d561965e1617ed7be65e266558a10323569597e66f4b3fd32','347fd3f546b24838af786d6e7fd2d7201ca8d1c99e4d0377d38a7c5dc63b006b',7,NULL,'{"at":"2027-01-01T07:18:58.231000+00:00","kind":"webhook","payload":"a6e822658351ec7159ee07931ae119e0c4cf4724624a417cbf1eec3b01c91dc8"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(12,'8b89721bb6dc8d06b837ba73cc75b7bc2965e82cc7cf171e673ce4bfba8578af','e137bdb000b8d1c94fc4d7da66e2ce789b4960c9f4494a8b444cb6cbe3771ca0',NULL,8,NULL,'{"at":"2027-01-01T07:18:58.231000+00:00","kind":"webhook","payload":"1bc2c0ee48f30e0621cce795dc4869a934923edf8d216f796edef251162ce55e","subjects":"7cd83a3bad58defc4b1c614f5184289a5e7e296a4e0f162c0106e78ef0fcecfb"}',NULL,'59ca6a5ee411a5f772300a436c91a772',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(13,'671c6ecb9a3e5bad120f06a333abc79be0406e0582f76213e7c72e4dcfae37a1','3de7ce6f2088ac0917b954540558d72d7d924dbad89dbac6936fb9106baa479e','76e92bd693d5fb41ffde700e51f4a5646c344ea88b739f4bc2719a965011cbbd',9,NULL,'{"at":"2027-01-01T07:18:58.231000+00:00","kind":"webhook","payload":"9fa559fdd95f3b3962df4c2440b4c09766da9e7d28e92ecd330ad9eabeccaaaf"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(14,'bfed84651b811ea67ad083273bd25b63a735272d8a00eff54fdb10b0fe96c580','4ad43d557ff9fcb78b055b28e4d9bf74031c21b6c01696a76c416964909f1d4c',NULL,10,NULL,'{"at":"2027-01-01T07:18:58.231000+00:00","kind":"webhook","payload":"305fb16399c7173d57ed90507bad8295adfd72d5862d226e848eb6f2ef5bac47","subjects":"f082c11d2c4f42d00c2ad40d283cf2c6106ddab1f660750923e09e8d6c955d9c"}',NULL,'2d5783b929193aed533f4a02a954e299',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(15,'775264661a54c80b4953eb563e0e9cc8cfb2c61e14d129521ea015d67d67eeb7','5361d6a5665912fb9bb964c78de11179ceef17b555c0e4ecbc64a6ef1e42ee03','87f0b86c215e9b590470b1036235087ff5b2ca96a709386190f75cbddad174cb',11,NULL,'{"at":"2027-01-01T07:18:58.231000+00:00","kind":"webhook","payload":"626f40e2b7b808f2138a1aee02d2d85ebc505a34d956ba3a2e60ef3ca9d7ebaf","row":"5a2c50cad1289668d1acbff702bab0800936959ac2c9518a9fdf4a0c785aa751"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(16,'881bd01921e7aae24ec9780e81c50f9a626117f87fe3f1ea8ccad3b69426da7a','4f35602018b55787735bd248be6a2a3f1d51e5efcf47a9ca4d36578892e9189e',NULL,12,NULL,'{"at":"2027-01-01T07:18:58.231000+00:00","kind":"email","payload":"ebcafa763ca9c60327c2c3386ef8cac40cb3e138a8bbe66ce04c2cf4ccf8068d"}','c71df4c1721f6633f26b714710f364fd',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(17,'942e80c734f24a9f6517292b3a0f3ac23f049d19e342e75ba13c5ccd45ea8fa9','8563c1107df6cabd25aaa2db1fa393b9a287874f35cfae2a6c692179335690d2','35ba079b39ec54e1dfb713ada70dca864cb736a93a22174ff7ad2d3de0b6b558',13,NULL,'{"at":"2027-01-01T07:18:58.231000+00:00","kind":"email","note":"de15f2e659b966285b003a7d10a31142df1345a408d642afe10126606b6abdf5","payload":"11815d3b1b1f53b65b7a6f3e8c36354872c579200dd5e323d28aff653c0248fa"}','4b350b2c77f12a8a31802c749da08b91',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(18,'6a2166f512504768efc620b6861041b49135efed8e687652810a01fa7763d3a6','cc4decfecb2354361a4b5a114318e87766d065d89e5f291a9a4ea83969d3806d',NULL,14,NULL,'{"at":"2027-01-01T07:18:58.231000+00:00","kind":"webhook","payload":"0dbf3cc5918a3e21c72118a1ffb4c4b135722c940e63c4404d3b1c4fbfe4cfca","row":"e10ba35930ddbe259d3b21a9da6358328390f75107daf459599163062c75b667","subjects":"a7c7807b4397da3302278f216b0de1df2919e3542a93ae075209accee9591e44"}',NULL,'373e902f27313c6ae7b97887cab8dee1',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(19,'7b99aa3320205acd250d2ade6d3b72b00c83ab07301edfd727988dfec55abe94','3264623a0128dd972dbda8709ab9d3440fd09bf25c80edf16246ecfb8dbd40cc','101c001864a125d8e7f480ff74fcc33a9fcded200a898450387d28e24ccf4ec2',15,NULL,'{"at":"2027-01-01T07:18:58.231000+00:00","kind":"email","payload":"07c42a28eb32bf7878508477520d8aa1b92e1bc89c6e1d0ae1f7cabf0f03b1cd"}','c63964d986aa40bc574eac1ab924030b',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(20,'7f2a89d8d94fc141d345bc6e22b4da1f26bfb57da1dd6bd5a7896935ab0fd48f','d713340501a3e7f1563dc4822d792ac68e7621bfaad63d557445c7a004898e65',NULL,16,NULL,'{"at":"2027-01-01T07:18:58.231000+00:00","kind":"email","payload":"5f65031b397e63e9fc131ece4d6c20b5e727e0f9e822cda16a12cce3aaa634d7","row":"d578a73655d9af314670d9570cd28fc74c6b44eb36be6641dc0c1541c8abeb11"}','510daff634d574c2d6c0a5a6bf529f3d',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(21,'ccad16dbf303771b5d30d5747ea42509d5ca747f3dbc64ea305b2fcfb4c2fff0','58c67a05314b9f34254603ac834ce362e64068f198c86ac029cb02eaef81cb6c','fdc86081a00c2b9a8e80222f599b941321a961d0a9503456eacddbf3d2706b49',17,NULL,'{"at":"2027-01-01T07:18:58.668000+00:00","kind":"webhook","payload":"dd9f194d60189810301bc5dd07ac69ca3132622ab8f875f1009a7f75c92de9ab","row":"dc0589e5943cf089863723c482619a5cca50edb8e22d01978d25a0aaa9180a82"}','9bd5ea8223eea1e61a8322ed24308615',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(22,'74525963eebe7394bc902573c40b45135717e98a7ef85ff1e7e031a3f038de6e','694c031422a0a7856ef20427adfecf3d24b38aa3d51142c2bf8ec1cff7521827',NULL,NULL,6,'{"at":"2027-01-01T07:19:00.013000+00:00"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(23,'da05d748e72f209b87016aa223f2c807d5a299b56a0cf62a82e5b73bb2a5a07d','535838d4fbea5396bdb7a9daa8e3c6ee26e58ea10eb34fb1fc5cd4d0aa75aab2','fe09133442220831268a2f822073c8674d90f88a3f9befcd5f1c4c009db5ddb1',18,NULL,'{"at":"2027-01-01T07:19:00.013000+00:00","kind":"webhook","row":"70efe45af5e5c07ccb5fafb17de77659731e17f9ae79aa8dcb11264208de28d4"}','f0b317acd8a0fa15be57da19c728fed8',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(24,'3519572e3d8237af1c50aa25c5ff24c4d63c70895e1b01853f8d5ff4bbd2222f','c11fc21fdbad35dfdfe33d4c20a6ca6aa0864e26fd7945011bb62ffa3422f372',NULL,19,NULL,'{"at":"2027-01-01T07:19:00.013000+00:00","kind":"webhook","row":"fdbfdd6f232e5bfc0aecb9d56935aa0226b471cbfaab0e3a73fabbfb5980fcd2","subjects":"96555822892011924de32a843851b743fcfaac746218cd6bc1be0260e508d6a2"}','6452e2cffd66399eb27397f5d6d887a7','bb21a2472fae1c5d80df048019e54eb4',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(25,'fd2cd883cb0efffa8a9760727d319f711bfd4ba0c26ad8870fe1a862a8955004','a2e9c772611cce1213ef40a1ad32891e2fd1fed5480f274010800dfe3330226b','1c5ff0e99f764f7179eb84c45ac72dfad1cc2cec48534e8923312fb211d47d87',NULL,7,'{"at":"2027-01-01T07:19:00.013000+00:00"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(26,'b8bdb2fd0ce8bafa26c9dc169e839b3ef06990ce43e59b4c1d4589f5f8af7fe7','d10cfa0d552722e49f5d29667429949893ee8b5814bde4f1135b69df35b66319',NULL,NULL,8,'{"at":"2027-01-01T07:19:00.013000+00:00"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(27,'a39bb6ea617c21ca07ff8f78469a54aa66a58daecfbd038178d06cdc766c23db','ced93d20af575d80c441dd9154456c27edd3320548348e2d28b781b75bb63ce5','acd12e1ec606e4be91d715299a794036585614b55e26cd218e9c4caedad0c663',NULL,9,'{"at":"2027-01-01T07:19:00.013000+00:00"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(28,'5dcdb099dd0d03940362bdb3ae4feeb21bdc590ce8ac744cb20796466f0e4a68','7bdce6560cb09ca0d6a183fbcbf0bd75f1db43a320dfa102ffb85411a88316a6',NULL,NULL,10,'{"at":"2027-01-01T07:19:00.013000+00:00"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(29,'61008b8a33cd14cd9bd8ed3ffe8251d0b716eee247dc3cf123240f12805dede3','33c3bb671b21762fb451e7d31caaff5fcb5407e84ba3a5e6b1e14349490fe57e','5f78b0d457cf586c3f7914ccb26f43aba217a978cbfb08667c49efea2749ce80',NULL,11,'{"at":"2027-01-01T07:19:00.013000+00:00"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(30,'33df1934c6f6327a494eefded236bba00837da4bbff19947c3f51da6beeb72bf','296619ee225491630abaaa88e00ac09d50bbb6002a4cc3dd86dc98568cce0569',NULL,NULL,12,'{"at":"2027-01-01T07:19:00.013000+00:00"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(31,'69dce2b2d01fd51bb5e364a2ed9f52837fd1e0dafd2d7e243b3729184f13cc8b','d4dc6a22cdf9d16a6a304b0d66eee6b22eb7363b574ed1e6b81168c602b83569','c3f5c1ab545c81725531df42d7c7c5f579226faea9dc948b34f64292c47d1bda',NULL,13,'{"at":"2027-01-01T07:19:00.013000+00:00"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(32,'331c28b8bf1d342ea8a8f5dd4b48c03e69f7b490503b4989b1c4118084393669','5fe372662570314bae6aec2cd482f4f1f290d23a73f585ead710b6d8b8f7e2ba',NULL,NULL,14,'{"at":"2027-01-01T07:19:00.013000+00:00"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(33,'6a9544bd9f2bf6bef912d7fd2d520374b527eb4d98d06a517a75f1bc78a8c1d6','3482304b7d6ffe1b688ffa92a0125f24aced4f73f9c457b96cc122da5e94fdf1','ba4c7e6cabd6ae2fb554f9cdf051df2b0019fba61e8ac641db4cd21b73123093',NULL,15,'{"at":"2027-01-01T07:19:00.013000+00:00"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(34,'3a084c5d8561f926723172ea8987df320eda51dcb1d5e17a92782d6f46fab3dd','c8f3bc3992e4cbcd07fa84239fd60c74310662b22186964465b99dae41af24aa',NULL,20,NULL,'{"at":"2027-01-01T07:19:00.013000+00:00","kind":"webhook","payload":"3ba94b5ab1a94b7611c3e85d00e21d485eaa4834d3fac0aed8504b73cbb52dba","subjects":"dee49d6ee7d43d4523e2cd1d523e6f43d4ffd0cba3897865b9756c4fd95f9a70"}','cd68d76a1599b4f03bdfc85b2d438ba2','4b439839516ddec1463422685c09f747',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(35,'18afe62087c34ba313acde6e47aecf444838f320d92643d6b0234e8abd7e7df9','65c125c4033fd0953380e5f87f83e96372a23ba1e0d2d6108b5a220155707c28','ffb2111a6bdbdf2531f8569a529eafe9907a27ab6dd2d6b4e2049bbb844c63e7',21,NULL,'{"at":"2027-01-01T07:19:00.013000+00:00","kind":"webhook","payload":"6f27170c30b3e093b0d35fcc962980403e7fcd9fc34fc576cc6264e767d9299c","subjects":"13c7157a806d79a5430fdf41c3d02752d3ed468fe6a2b286642037cb51959a39"}','29e63bc680372517bf4c75c393bde826','50a9f25f03ca231d02d4cd97912389f9',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(36,'e96d26c9895bb04243cb76624534454abf1ed1a0ea37d8ae4a0127a5b735251a','21b90d4a4d3aaf986bf4529b4ade18e5f631a5d822ff44361f63a8866eeea0c9',NULL,22,NULL,'{"at":"2027-01-01T07:19:00.013000+00:00","kind":"webhook","payload":"04baaa90b6b752f741a450b675787475354e67ce1d62f8b4dcfb2611a0594ce6","subjects":"bc0ee1af3cb3c5f1773ead606448e166d4b3ed6c78381784f251b5b146e6e63a"}','c2b3c00636108513c6fb93a366abe33d','7edaf88b33033999778bb37586c28496',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(37,'b15faef3a00fb28a214d556d5042a9073f7cf81890aa844728532bcbb4dd1db3','cc747d7f3d07bb1e1fc1a7743dc62495bc04ed6280d1296ec7bf884222059093','feebac4c1ea7caa136a1e2d9d3a9da442cbe76f26b35b1d1636166cf9e3470cc',23,NULL,'{"at":"2027-01-01T07:19:00.013000+00:00","kind":"webhook","payload":"f599c8e64c00eed6fe8360234a7efd15eebbd34a7266cc287bd6dab3abd38eba","subjects":"ac1814dbdf282cd9a2165f438fe12b71c1c072b999ea9496f66a8a5c2b7fce5d"}','359658d3e50dc873846b84cb47311ecb','701b2a1f083dcefdda7b17ec612a1211',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(38,'a8bbfd9d78d32a6bda09b747cd62d4fc47ae9ccfa7eb7d72c626ee9bae2130bf','d462b0afb3cc970ff6aa6359bf7d91249b9c2f02fecccd40ed6d1a3e14e375bc',NULL,24,NULL,'{"at":"2027-01-01T07:19:00.013000+00:00","kind":"webhook","payload":"b8cf5d5198c378eceb00488389049f916a756119d0530c0f5908646003086ac4","subjects":"df6f3622b61ab8ca2116640d42fa82d95a300ba9576288ed9573911ebb081b3d"}','d9131c726e6c9ff410ac7e3e605b2066','c34cbdbb82bc7a60266e0d0a1d475a32',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(39,'28fff74007b28b27d3a5bc9f5a6eb5e5e7ec5edfb639668c7a7b675d4e843d37','06c35c4d5713a72c2ccd1e3ed333ab35379830f62d7d05ac842702b754febec5','23418ad99a892acbe3c8acb0a7c29cf1334b7a8aefb5a720a06281b151255ecf',25,NULL,'{"at":"2027-01-01T07:19:00.013000+00:00","kind":"webhook","payload":"2140987fa1d8d68dde4e75f40e9e3a053b762232b18fce44a525c5d4350613e2","subjects":"0464b9d92e86df28053c50363024f0850c7fe8197c9c1f7c6a05ae5bf42ceb76"}','7011518da3490b267f94c350db72c9ba','a26f2cf47cec80b709a6682765fb60ea',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(40,'33617ff58e913fe69e34386494955c1fe7e2d7ed57b5b52be3db73b9a48b0e8f','f8e1f68ae1b4ef175f689fa359cdae02d45acc04388e76d2b3bbca5a6b9925ef',NULL,26,NULL,'{"at":"2027-01-01T07:19:00.013000+00:00","kind":"refund","payload":"f12d78bcc21db6acfa07294dd001b21a7088305a90e52c0521276bd6b2cdcae2","subjects":"843bc0bb4ae36212e8001d4a64fe37ea0d0b6257a4b6bd8e4d98b3b055d6f776"}','07152face3a8479b5f523d5d503d9942','18156de50b38f0d8d0d5033d03a96505',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(41,'fd29d8c5b7530b9a161e8452f03592c1b493c8dd839df2f55052c0a872cc6a19','47c79487eef3cfc49857866f7332cfc81f93d84ddb62edb4464d09c710b65f95','81a987f052f456f7ac80ab1fbf7c63427d353101078b3d23b941ee4514f19384',27,NULL,'{"at":"2027-01-01T07:19:00.013000+00:00","kind":"webhook","payload":"60c3ddf3267828d1728396cf80d1e3c5bcdd4da6ffc376f2f5bde5640aee9ac7"}','1a0069792841490ad59e281d736252fe',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(42,'e79ceb4fc14b3bf36939d2214345cd4f654f387a8f77dd60e7e9855ef8c61601','387f5fa852a0d0d50abade4cc2a0f28f9ef72bfff974975089837746228c26b7',NULL,28,NULL,'{"at":"2027-01-01T07:19:00.013000+00:00","kind":"webhook","payload":"98c75b42a450d73c4afaa0ea9dcd3b3e0d4d9ee72384891d9f2360f32db800d0","row":"55c2fa846e31b3683bcd7356adf41213aad5993f3a1d462c701abfa5618835d8"}','9d7ffad0faf63aea4a0e2d89f23d0893',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(43,'ecad5b07d0cf910262afc1984b7210a758ac48ad6a4263300220006650250fc5','f84beb6e187ef7269b39079a7867be7925e4fe376b68c8a12bab3bc02ee4a6d4','4bb09be1fc23705e13d9b8527ac99cc0ec860d99a536e47f4f3f5addc9637934',29,NULL,'{"at":"2027-01-01T07:19:00.013000+00:00","kind":"webhook","payload":"f7ca1b25951fb5aed41146dc3abe93df346c65122ffcf8d9a14a764beb5508b9","subjects":"d91829a323fdef2df4f021749578c8ffa15e5323f51e9c402c18e4e65a036263"}','8d6577d4af858f993afbb62db5074bcf','5937b7ad98f66493783a7839abe9d97a',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(44,'f3e921a89135fa97bdd2dfa5403c13c23b0337b4bb6bd0fce19d55516a949a33','d36a44a2dca67ca09956869f7a63ad2f1e2a54b54a1e847fa8d01aa2275fd924',NULL,30,NULL,'{"at":"2027-01-01T07:19:00.013000+00:00","kind":"webhook","payload":"69054db1c5abe987afd1ac60f67d94885ede973a532bfe172ecdb57a73159c5c","subjects":"6b0131e4d2652480813cebaf2a0977a1bf38b4e858867e2d51ef670bffb50039"}','69a5ce12fc841ef2cd989d554bd9a1d6','2e4c19e8b6d756aeb18dee74814fa313',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(45,'d7d73e6682354ffcba5ab40757e4f94d4c8741e6397d7ec64dedd1abcceda3c9','57e91a55609e731738a1c88c589103de1098866387f4accccbc7881d5c9e0d11','faf726601811f07765742513c96f52a29080f2428a24c480fcdbb4d2f5671910',31,NULL,'{"at":"2027-01-01T07:19:00.013000+00:00","kind":"webhook","payload":"892e29982d9a2921e8a7424b178efa9e68d48f32322e9b03dc6cec8f29eaf086","subjects":"564451b8096bdaac4d56c4eefe9309bd29d28ff10b165d06246ff4fe9cd2b13d"}','06383f2203650cb543f704e9625ad2b4','7bb4bd6cdc7a8d49cc1075f65606f54d',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(46,'ba4302c4ce9e1357def9bb21f2a9b34db71a0f92f49d22b120c5225c19c38dda','79491875bfefaa23361c2e8b85dcabdacdbd9436e19dd4035e54eb3cec60a6eb',NULL,32,NULL,'{"at":"2027-01-01T07:19:00.013000+00:00","kind":"webhook","payload":"c1e3f0b1e700863de96d1d0fdfcaa1421c7bb4d129f8dbd6316ac53b07cd024d","subjects":"5e3233c34e9bdc88effc783bede80973173b4d424e413d8a382b8d314461b050"}','182053da3a9967370a5704fc2bbf00ad','841931de9f7a2258212a1f68411285a5',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(47,'937665652fe88fd0ca5b3be4f9554ca545d9306a76ca755b9badcb6e7e0431ad','06fbefadd0a7c5f9fdcb26559d7cb492f1c1763a9497d7fb14be9c4ea4c9e670','29f44bf593c85e64e70034e0a08dbc33abdebfc04932e438e9a62ec6890daca5',33,NULL,'{"at":"2027-01-01T07:19:00.013000+00:00","kind":"refund","note":"502f8d862745c8595860bd982d012a45e795e64894f14168af8cc93abf05071a","payload":"326f9afea973e4bb42d6289d7747cf5e87329b097c1f41aa6a82cdaa87d31583","row":"b6b74523cbb677c7a4a908a21f660873ab73350d98dd949bb588b76c4eafbc75","subjects":"d1bf3ee1628f917c67f7cfb7d8b8c6292e0a309a833a550cd8ac5915e45ec243"}','cd8a32f6cc840dff09a52d6b4c5ba369','4b51a2433d633686a49e61ee44118ab3',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(48,'e1365279793f6601d9d52083187cc2c9babab8cca9012ed47bc3697c2189e6c8','77f8073455b28c34d2fbe692650e18f80563b12575272eda811525b33821a442',NULL,34,NULL,'{"at":"2027-01-01T07:19:00.013000+00:00","kind":"webhook","payload":"2b33b541220ce679ee8253edd6f0c09e852773cb92a3a2df16ddb48e29abebbf"}','4dfd922befe1b90dc7ca91bc9fea38d9',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(49,'90f1794426774da80bccdd8dbee12ff3af0b8a43e6a542f965b539432c8fa8b7','1ac3d5f346bb9c11fa007dcb476eb790562c25fd8dbb3a06be285824d2abc0c7','5cc2583a5715a0c566146e38d8a2f6f814a88c7cfb0f427c2649542d5816e517',35,NULL,'{"at":"2027-01-01T07:19:00.013000+00:00","kind":"webhook","payload":"06f624700c1165f9997610da37465fdd8e59b206b264b6a1a48538ae24ca692e","subjects":"2c86f86ac7b040b2ed50fbbf230bde4619edae42886dce3b0a8ba9dcd30a0ad0"}','c55d87021b2d5bdd6897083a326d9aa2','3113034d7ff31bc3b95fcb302864fa54',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(50,'d910f258f2cbab404d015abc6c1616e29616ea3d54972ff3b4e346399074e67b','5db049d8965bd46fdaf3979be00ee164b84ec7168f4137294d1a4776e025eddf',NULL,36,NULL,'{"at":"2027-01-01T07:19:00.013000+00:00","kind":"webhook","payload":"6de9876348ac8a4d31ac708f6baec85bb3326b1ea1f09fe6ea4f1aaf87ede17a","subjects":"ebfbf7d4ec69ac22741fb0d83a7f56b1e77feae5ca577da6330d7fa594210c5c"}','d3285471b12b0ee208de41c0e38e4767','444f95a6d5efdf4787a468190eabdeda',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(51,'ad9a5437c92a1098b3fb82dddde38f21d9fb6a70e674b33d68115d25cd7cf312','c17dbe5914a461b72982ae43bc2ddbeea356d84cb6f5da5c841b102eaff2944c','6e85edee285fe4b75241217b7d90df6718a70ab1174758b17adb3e96be576fd1',37,NULL,'{"at":"2027-01-01T07:19:00.013000+00:00","kind":"webhook","payload":"0156b6172d917c7b4ed8d16fe76e6c8fa7968f90f0db79615eb05df45f42b244","subjects":"0c824259d3262881cda3dbb3181df06359bc4bfdfaa97dfc2a3cbe65dbefac26"}','8f9639b5c2c27da87ea8ad93d22075eb','ee770830d415302a42c39ac647fa33e8',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(52,'9ab618098851a591cdf9bacb22304112a9a0bd2923cf64869dd2269ffe3a5166','d0875d3c1f34dd175ee94bacc7bdc7c599878f0ab8d52deac4cadbfdfa11f01a',NULL,38,NULL,'{"at":"2027-01-01T07:19:00.013000+00:00","kind":"webhook","payload":"cdb231b596783d4095ab2ce5a48d96e4479a9b52d908186bd29e8cd14dfdc269","subjects":"92839e957f13d7d2118a22263d64353c0c4f627a456a9ad030b225e411533cd3"}','a807a56ae8caaac0d062611e728605cd','b9887e08c42b6e2355cbf6078e2d991a',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(53,'3009656c2266caaae3a91008610d85ab42b7de5778beb1b1b4af1ac79d141ec8','34a9977c677b67fd0bf355d7144914a0a2e6a52b02c6b6a76564da6cde15c3c9','e744f296c4ca50aa38142795c93220740086d53f79f81d9401eaa48b516a1666',39,NULL,'{"at":"2027-01-01T07:19:00.013000+00:00","kind":"webhook","payload":"dd767317a0d9eea2b92803622df558381e785a7c835027e93c3cbaa9dd103b18"}','f758ab2457e812d99de6f1f333cbddc1',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(54,'a1fd7197fd8eef79874f0ed5f3ca8d24821bbb17935d7a7db00f27d49e2472fb','e7420cb43549b8365fd1f5c40cc47b76fa860191b8cd911a104ac82fa06ab99c',NULL,40,NULL,'{"at":"2027-01-01T07:19:00.013000+00:00","kind":"webhook","payload":"a10188f65ac17478f8fdf199157ca068cb2230c31ba51f8e93c9c986c56d0521","row":"e817f0158db40377fa78a447f94978ba065bfe3ce11264fa8015fa5313a7f182","subjects":"f557b6983762ff19207b3e434680eea099ba4c8ce5846da0db3e8d6e3c72eb13"}','67b1089118b68a6df38499d29d096955','030e5cb9202c0c0f5b29cf75db465b7b',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(55,'74fa88301f61d8be5c45fad2279bc4d2e711220f376c980cbd0eb064a9c096e0','d3d80e62c803d36f69941a23ae24ce898ffacf5c1db5b0af0c554c7c3266f847','a3f0d43132e9fdc35403905ea2693bcebcd7930a39549d45f733d118e0c61bbc',41,NULL,'{"at":"2027-01-01T07:19:00.013000+00:00","kind":"webhook","payload":"0c7008f300c3d2d9d9fc0e182b90e11c414496ca805da71714899273280f4a66","row":"e1a6291e9baac9d739710f911df9c19c9a4787c29604413356a019bd499a3736","subjects":"88273af8b89528bf910b6db7ac9934a49014db05e3798c411b967a7d0ac67126"}','9a20f33669455cf59b6df562a0eaa97b','ae7522aefc9a9a29b9982e1196843b43',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(56,'4e134c7aa61d1b7b79a2e1335ea96a86f2b77db8eaf87a21b1d4a8ca1065ee0a','5f9e8a9c021ee7b7d9238066fbecfae70ac8e1f51a1d8c45ed7b59b2210a336c',NULL,42,NULL,'{"at":"2027-01-01T07:19:00.013000+00:00","kind":"webhook","payload":"ee13cabc5fe89e8c39489f9581b132ad02c7bc380c7395ca988b8d5b2fc9a07d","row":"d9c71bcfdf8d3c70a48ae79cb3b01e4b5ade025e118c5fe06e4389fb3dcf99ff","subjects":"867d880813144335217248fd494ae8904d14a4e81b0b11abdc53223cb3492fdd"}','8b6fc58e21cd3924524179f1e837de93','5887e7eaed024dfaab9d5783053542c5',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(57,'2bec2d356000066e99a7523cbf5eb7df938eede7bccdc5074f926bd9687bea3a','79ee0915bb7b9eae4ca1a938928051fef3bcaa9055971732373ffc84bb62f64c','bc57f3a1ee35f27d7abbf92deeccfacb5af64eaffa70a63535bfe870608cc30f',43,NULL,'{"at":"2027-01-01T07:19:00.013000+00:00","kind":"webhook","payload":"59b80d215aece31d95656680002dfa63b8b5ae8f7df7e2cce5726f1e1047ed8c","row":"e57d28e40541bcb0f75ac76b23c7fb05b18511b9a3deb9c73b8147902ae5ef66","subjects":"50eadf7c6e147507c487fcc5c791b434e91694bfe19c360ce6acb684cbfcb2e0"}','e69eb791dba36aa7dd2618428c89b257','7113dcb462e14c9837b9e86d7d29ce18',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(58,'0d61374507805c5dae93411705e158e8c5b1f23e1da69c5df8cd293cd089724f','2e6d86a72573db343ea580ab9bba074ddb49c2a1e37d84ead6a74b9ef92e2273',NULL,44,NULL,'{"at":"2027-01-01T07:19:00.013000+00:00","kind":"webhook","payload":"051afb76a288d3a5f7cfd2c9c977f841b6bc3ffb84aaf6cab3e7e977fe621343","row":"0be335e0b0fb7a55ed65bf9e379fabbb175e1aa816851eb688f4c3adc4bc35e5"}','ea5042bf0c8fbcb0ca4c9576f60ad36d',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(59,'ef649c90427111ee6153e37b7b6d0ce1aba1597e7105fa71fc798a92b87d972c','183d4f738e992fa48866e3d238fd7bcdd3001411a0d9efa314751c3053f5bd1d','01b1c416e971b12112e661d64dd92d7c274bfb0ef50eca15d47bdedc629324b3',45,NULL,'{"at":"2027-01-01T07:19:01.291000+00:00","kind":"webhook","payload":"89b76692640e05c5213deba1cdefd74712e04c4612e9ae08a3bba4ffbbeaaeef"}','cb53306bda702eacf8932a74b26ea961',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(60,'43246358f0490804b2f7dc6e82077201ada87a0085f6528e76411da0d1d9e8ca','f7817bac506a951e5972023aa63278a741af1248ccc70bd25022c84e0c275988',NULL,46,NULL,'{"at":"2027-01-01T07:19:01.291000+00:00","kind":"webhook","payload":"fdc313d995abe7612ac8471697bbea355728cce21f9755cea6528320d5d57aba"}','a82c434b3f8e481a0627e41542c17bc2',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(61,'9bc8c87e37c9b0e43a7723e9e1d31ac30f765433bdb3798bab091bf42a6c65e4','c28efbc3de10c46a0ab662434c2ccfbd4477c7798f204385b880921726dbfe1d','a2839ef5fa6b24659b3d7db4d1e2794da2e1070c554aa5b4c45c92ce93631fd9',47,NULL,'{"at":"2027-01-01T07:19:01.291000+00:00","kind":"webhook","payload":"5c8f8f08878732f7bb3f195e81926fc9e5d2b1d6bcadf097426f656f9fb367ee"}','eaad7d971742a182cd7897cdcf1c2e50',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(62,'c5c0a2204ebd1deb4a1f4e2b73a48874b03980c92416ba0ddef40c884d056956','7c26be1385a50d49696ed6fea5687dc851958ce5051ff8027d967ab34121c5ba',NULL,48,NULL,'{"at":"2027-01-01T07:19:01.291000+00:00","kind":"webhook","payload":"c7c20579202b1c2e13b4200b6aa1783e4837d14d935a254607f2c32fd4a89873","row":"f7220ba190e09528f58368ac8ffed94db9cacacbb3f542f3d56859ebd7f0ae88"}','9601eae64fddc0c0449134a32836e569',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(63,'bd729728ef1398d431df2603bc1aaa5f9aacccdb716ea7678a80ceac277d5266','1bc86300e4e1fe6b7c320a68f9bdd3fa5aa93d9ae82bcd001732e3915e1d3088','9b804751f1ff7551937952fe9300c7dac1eceb7e5d18728f4a602df707b0638b',49,NULL,'{"at":"2027-01-01T07:19:02.420000+00:00","kind":"webhook","payload":"1ff22cee428de80fbc81b85f46da20660b18a561758fb4d9b763d4afdca31b21"}','fc20fb320600d4def7763a12b83351a1',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(64,'2cbb40653d0f0279a51f71e7063cda9c4fd49fc04af485b47271510d4927ef11','5216ce0aaa9c05ec5dc424a1d412152d35bf343146d8e1ec90ea7c4731d18780',NULL,50,NULL,'{"at":"2027-01-01T07:19:02.420000+00:00","kind":"webhook","note":"b54df282700396a6356c3a6a5549ca682b21daf089cfd7c1b1185f8beaf5fcf8","payload":"0d0aef61551908ba9506fe5522f0553f1a6b40474ecf1d4f18b6cbf9b573b25b","row":"30ec5b5ba21099a1948757d9d07291a33530c0e64889fef04f971064ceac6fc3"}','8aa1a0896e6d468e01f1e27f2744e112',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(65,'27cc3b7b2e5789baada9eb502190f788eb1a52c2c6a63b150bd71ddf7ce664df','58a691285d43f5fef0aa2da575ac0d5813ef57a0ed9aa250cdb1d6419de96c58','1301ddebfa4c33a3ee77b25aee9e48110ac0d5470868cf29fe1cccd0070a8f3e',51,NULL,'{"at":"2027-01-01T07:19:02.420000+00:00","kind":"webhook","payload":"3ffb417bf47a58716c4272451b19f8f014caf5ce3e74344799d4a5fcc966dccb"}','ba130ce58a717b5ceca5f4ab43996e4a',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(66,'0a2d07654e818ebe07b80a0773d1840f8b67630aeb2063488af0edf1cd35f128','05d83aa56c3a9f271a38389b6febd5256dade2f92530a9ab97a21b95945d04f9',NULL,52,NULL,'{"at":"2027-01-01T07:19:02.420000+00:00","kind":"webhook","payload":"414cdc50e4982ba3cd5b1ef1005817adbb96ca84f2d8b6ae7bd1ca637b1c7121"}','7d5f16442b3240f8dd9a3e836ba23233',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(67,'f3dbca3e6fe57476876d12c3ceea8544fbbe91ea4dc780a74e57a8e5237916e4','031e6e5f618c1311d93f0d010d208f429a9dbddb048a4246e24b78f292505e14','0258285cdb58676c0f156aed004571b65d033941fa027935b98f51463fbdeaca',53,NULL,'{"at":"2027-01-01T07:19:02.420000+00:00","kind":"webhook","payload":"92de08344519cd77ea6b017fe1f7948986bdb5d42958ea9b902681610bfb4224"}','1828a08379102d781bef9d13f384195e',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(68,'2e9caa5e52b58e6247e7e15d885be6b9eb2036acdd6b945991832b6a985fe2bf','bb084ae2db7c5bf6fbba196dbdf3f2128f992726c571a6e7a5227fa370d0d600',NULL,54,NULL,'{"at":"2027-01-01T07:19:02.420000+00:00","kind":"webhook","payload":"f2ec9935f6ea38d40f309bfd0997969501b5ba03a6426072bf1fd210e6a80d89","row":"24adcc4d3fdc9bc92574a5627293131456d514e6bda3265acda1eb9a12ec22af"}','3fc7c2cbd73716f1de2564a5fc435f32',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(69,'4d71ac30b808a27f74aa3b55a3a964062bd67ac970bed5e65a7efc8b4ebb629f','aebedf0dc9ff6f9492bb9921d06d837d00cb4e67c30f821a151f5236e4533b5a','d3b45f23d7d03cd1dbc739862265267c5f9cfdf5fc951b79d4d80f17b173b1f8',55,NULL,'{"after":["ybgv5p3jq7cxbij6zmrjgfth"],"at":"2027-01-01T07:19:04.274000+00:00","kind":"webhook","payload":"5ce94fb89a827a98008fa9c90a97cf6179ed070c6309db5f0271ee144ef39383"}','e5a099988d8eacf21a0b0c35b899f714',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(70,'c610914a3e4312e7f4e2dab8ddea45c475f9b72689c0a553e1df116b6fe785c5','674550afa65865e965e8a0dca1ede4407b35a2f7b651f3f648227a90a831f05c',NULL,56,NULL,'{"at":"2027-01-01T07:19:04.274000+00:00","kind":"webhook","payload":"7e3b9d9fa649b861ce42760a14384b03143365a802669e1cc29ac47471887753"}','54f5d01b9b280845d8240d3c5608cda8',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(71,'182fb509b2536290635804f0c69bb6c1df447aed7e7046038dfe3969c9fb11d4','964b5c8abd7107c954b311b6655b9d6585c6f3e6c454588c25e8eb413ed7c369','2eca006e12afeab47df99ba15fb544e896d35621acc9ae43404d043dd6d019ec',57,NULL,'{"at":"2027-01-01T07:19:04.274000+00:00","kind":"webhook","payload":"e812d615f4eee780f0430b611a5cc5c768da4b2861de6f9b12dba78ba8b48564"}','eb8266888856c0ad79a9ca650000b492',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(72,'66a0772b06f047bc6f2c1ba0059ce7b0f5df935c1ce17f4ab125ab43c3e90d7a','c430487a3c6d9d5690aeb9aee044333b6f391a98062c2cf366bfd7264b70908a',NULL,58,NULL,'{"at":"2027-01-01T07:19:04.274000+00:00","kind":"webhook","payload":"a21b498ed8abaab352cafb7d150f60f9c88f771a99ec41cdd47a30a20cd2c251"}','d41bea2e9685061493ae6ab8b39903b7',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(73,'06ee035cb9c9470b1b15baf6e00473260b32bc27c10a845049fbf1c999ad4d64','47b9dadee7f89623e059ceb0c5e37f159e6737cbceacca43ad0fb73ef815a2f5','8c4f943cfb84f7fd705523c6b41dadeb1fa2d8c52dbd7f71a394a1b723aa4624',NULL,16,'{"at":"2027-01-01T07:19:04.274000+00:00"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(74,'dbc9920e34a25b738281bae40b0a604750d3ae3f1fc025a7f62b8ac09e9cd5b2','0361f79fdac8f2014e152a8a029daff6980e932d888897ddf479eaf050487d19',NULL,59,NULL,'{"at":"2027-01-01T07:19:04.274000+00:00","kind":"webhook","payload":"ea1d079a82f7c6cc60385baf48879de0bd0ff4850e997d091c894d8f802c127d","subjects":"5aef2953c20f5ec26132fd88889023148066d8ba66038119df4cc9540740757e"}','03d9afd654473ff75c11d35c31a7e503','c5a6a2b26cba4b4f02b7c08bb619bde4',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(75,'4307321b77c9b6929d43bf96bfd96f2d6b8a8ccf4b8456bb3dde0b9a68274c58','8dfb6ef9875b22278f14ccd5256c2ec3fcd574df8e38f30fec011cbb5700c252','a45e1bacb700dc5cf0d90bfb9019a575fbeaf3a27207cdbeb7e80f5c229d345d',60,NULL,'{"at":"2027-01-01T07:19:04.274000+00:00","kind":"webhook","note":"f8d7eb455e4523a238b2c185f4499ec839e5ee36f0b64e9491005ae1270a3518","payload":"db29d6cc8dd39abf7e51004a8cdf5afbe3c7fae02fbd3295b72b5c5f3ccc00a4","subjects":"9c544a401d91558edb2bb91d0d69cd16c34fa26c8fe599c7ffc5aba43ed48aff"}','3d3a91ae5b81f8b46997e3d6d0d2cbbe','c4060c64a70fa312e49743670cfab5fb',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(76,'44767b7575aa708c2073b2380a97fcfc138aecf641971027701b3cf4963d97be','6bc42e5580821b4df37a3009486d2787db66241f40fc7229989afb53e2b9f93e',NULL,61,NULL,'{"at":"2027-01-01T07:19:04.274000+00:00","kind":"webhook","payload":"928a0770925e529d57266f1a29719bd5536b9eb29af70272a097ec1767f24ffe","subjects":"707e9538d3f17820ca9383527d490bf54b77c8359439ccddd72fe168219c7138"}','e7241b019bcabf14c7216d8d734eac57','340fc78dc54609cb68508a7bccba8074',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(77,'0e150278e13d869b124bc2fd8b6a45ddca3a31d189ed48b1ae567ff5e8ac2042','f171bfde897c513d887c762af25e8ce188e13d6d778b33553ee2e3c1e52a80f9','0e3bc06258557efba3ee34602d205b2d5abf1ec8dadd481027b7de91ec147609',62,NULL,'{"at":"2027-01-01T07:19:04.274000+00:00","kind":"webhook","payload":"2ae80fd3c41fb5257091ebe068638cc69cd39b8e09db556408d8bee00d0215e8"}','e35eb1e2d142021b582a780efe217bc4',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(78,'7af16f18ac4bd7022e5ceb0bdd6a2b08fcb95e629a46bff40daccf0231078fb1','e8c327f84ccd5e10a4c86a08eebe0ce0148ad416665e1a66dcc3d341f16d3b9c',NULL,63,NULL,'{"at":"2027-01-01T07:19:04.274000+00:00","kind":"webhook","note":"3fa7ad8acf9740fc8c65719ddd13cd3d36136b0613bda0b1285859d2ba7756b0","payload":"ebc2fbe4f8cb4cd899e2ce4c45c24331da4a1acf53076be71187e727ad31d4d6"}','fde82edb418e7baf0cee623e1293caf3',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(79,'a3ba926100fb61ccf76f391e8f6addbd10d1ca40a281629e22bdd2800926fb2a','b01719495e5efa99f17ceb716e4e6be6b4716f39bf51cdcbfb82b0f3867e41e8','de2906ae9440118d1dd052d433f7e2fece370dab664c5f0a0452d8db19563f2a',NULL,17,'{"at":"2027-01-01T07:19:04.274000+00:00"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(80,'e70f7bf9e0c075825e93421ac18c2371d4402b9f435acf4caa0d2c2e130a8787','186029ff153ebaa2b55e068f38dc26a17b856384b6c6bf575e3d73c75d3d466d',NULL,64,NULL,'{"at":"2027-01-01T07:19:04.274000+00:00","kind":"webhook","payload":"817702b02e17f4214b80406aa3875f3341ccdfcd54dcc533b89514cfc84076d6"}','4ff2c8c1ddb16596d9917bdb342b6487',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(81,'e55fd5874400f1355907aa127cda43714fef8df79ed1c659e73f2ab7331058f1','ca5ec4df04e07226127ceadd7c5f4b61414ace0f8fce92b8f1f92a4828478f6b','3536b746438822eff5900c79ba7f81dec59cc298c045f17dd8f935c127f2dd4a',65,NULL,'{"at":"2027-01-01T07:19:04.274000+00:00","kind":"webhook","payload":"0c231c082e5df87acd847d08ac29b623f1011bc042f050f3e731a1a0c58843e1"}','7649742799142c8ad857b97ddac28466',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(82,'81febdf0118e388e78b88ef650935622c1229dd0d722347e9464866100ca6a76','449a7d3459b219f226492873c4bf979c5cb1749f590dbf7f26a0ee48d43ccf45',NULL,66,NULL,'{"at":"2027-01-01T07:19:04.274000+00:00","kind":"webhook","payload":"98a1645630d7e5fe7755cfb974cde1b29ca1c29d9171c0719eed704bb2bf2c03"}','cbae571322c6b83c2fd8506676d1020b',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(83,'5e7b3fc64627eaab948ad9d8783c9d29fdda4e77f61e10eb4ce0db3a1d7b26a1','f6d7a4c76c580e065eddeb1dafeeee1082cf454690c804c05d496a212d38ba4b','c00683ebcdbd0a02eb7a8a33f30db3f754aa6b52d19a0a2f8913f83d90ff4c90',NULL,18,'{"at":"2027-01-01T07:19:04.274000+00:00"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(84,'52bca257716d10289e7c57dbe7de63abdc6cc77e800ccbe337b96efc5b45b4be','58c0ada3ef2124d59b33b0a2939f319d26f57ddad25208cd101807203990fd24',NULL,67,NULL,'{"at":"2027-01-01T07:19:04.274000+00:00","kind":"refund","payload":"9be3050ad92ecf769901d06fdcee292f41321018ce48b462fdff816a1a898e88","subjects":"b7a97f90e507f70343d68c0ed0c01f572ce2ee544cbf88cdf9d31807ad7f2166"}','7d3b7ad3f8b3c75f905cea6223eb1180','8737d81ea87dad321c08bc77baab8064',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(85,'1fb83c83c6d2794365c0c5423aec1cabe99f3e8bf01e45afa11024ca7b0ce9f7','aa734fc48a128063401b96fbc4c2217906b10b7f0eb866917b7451aadabe5fad','e5dd23ef56c38b1d491c66a4c7896a4d76794068d555f0aafe6f43b3fd969b64',68,NULL,'{"at":"2027-01-01T07:19:04.274000+00:00","kind":"webhook","payload":"5f17bc529d699a38693f790eb388a40772476bb47453d84f8b20a6ee6ddf1b91"}','9a528a49f257687d6350675c86613f06',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(86,'b71c001a5bec969801a3c1ecc6741f6f1b7cc1c7617fd502a97798790db91528','43a88772fc477e213c0d1222340940921eabb93cdf77469200cda18c1165c5e4',NULL,69,NULL,'{"at":"2027-01-01T07:19:04.274000+00:00","kind":"webhook","payload":"00a7742c019498229daa2cca5ec85bfd4d006782fca788b6e43cb8ba602432d8"}','1eae21fbecdbfbfd4b03e3805a0f08e8',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(87,'68e4f75147ed5b7e57fc62e4fc6b87a30c0b2aa0d06e952d922429da008db696','e0d320e8fdb011bcd1257b477497d89bdf8b0d449240db67eef1bf426580959e','723f69dae4fd3cd744665e7e7ecf3aff018d4120b6f9edcbd2359b346a907663',70,NULL,'{"at":"2027-01-01T07:19:04.274000+00:00","kind":"webhook","payload":"bd0f7af6d84a5179115c27234f6727c893204bcb52a706ab27e8b0455b17a0bf"}','f056921e2e45d71efb5084f4d8f286b7',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(88,'944dd51fa4d3881acefe230e65078c84dec692ba0adbe0468f7968eafdc8ebb8','fed37302d7362399ab601454010da8019ca4d6bbbf6d6cc4231fb60cc987b376',NULL,71,NULL,'{"at":"2027-01-01T07:19:04.274000+00:00","kind":"webhook","payload":"8085b5eec20aaa2cb311f30a6b0be56e8060ea76727b75c420d7a7605e9a55c2"}','ad7d6ec5d10316638f008dab0637d294',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(89,'14a499ad9a14f1c781b0d7ab6e0e3eb358f190ff97a6ebe1ca02dcfebf1d322e','5adedc49dcadbbd2a545ea5250a0952e73f9647cb3df4202714cef2bc07154d6','3d1c5f47632bd5d9dd1a09eccb601656a2def438b1d0b7faa4dd56268e24781d',72,NULL,'{"at":"2027-01-01T07:19:04.274000+00:00","kind":"webhook","payload":"6fe8c9a4d61484df5077416f10512b6f0149fb817d1d1b9938e56dde0eca986e"}','1320a068be6c25471b8c01f683f9b713',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(90,'7253e47045a7969ad11888170b37b70329a422c41a02f257568ba640923dd11a','cf47dd13e7cf55be7fc3a89aaa9eecf6f225345acfac6c2cac926feb99b4f426',NULL,73,NULL,'{"at":"2027-01-01T07:19:04.274000+00:00","kind":"webhook","payload":"f84abac91576ab475cda736a08944c2c4b3be3d2bcbc86c5ea864ed2f52af7d2"}','4a31ff279c333dbf08672049e2f6a162',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(91,'cb4e712a1f8164d8d91de006565e3937fcd90678c59cdcbb89fee98494fa0f32','01b11cc8c1cc30a36cead4ada37ac66a40ba4ed3ef6b96b3a96bcdc48e5830a6','9fdcd11ac4037dfaafb273546317b2a984999f05863285996bc385b38c012e88',74,NULL,'{"at":"2027-01-01T07:19:04.274000+00:00","kind":"webhook","payload":"5d3f21d169c90c751766bc56d497f8423f70ec81e114f06a53ea0d40aca95e1c"}','4356e93085987d371acece2fdd59ebfd',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(92,'ae2e7483fc6940bff8a81c41368bbec94af82c57d1203bbab99bc2223f37b528','5bc70edd86fa67680fd2f9bce6d906902f5ba64dd6d701cee503dd389bea9000',NULL,75,NULL,'{"at":"2027-01-01T07:19:04.274000+00:00","kind":"webhook","payload":"24432e8473fa99ddfa35598e4070d0eb22abe1822565844f0fd23c3fdb5ec997","subjects":"4328a50f06562d4d17a18546ab6a5b40bed3c7bfdb7a793d7fdd452ecb2d33cf"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(93,'07c05c16378328da4e08b04ddad45f95447f792e47ed6c2877f5b03342f282be','bbcd176508037fcb3d04fb68a8d302be1c2da6fc0fda63e5e87b8e130c9f08c0','e5f82260a7bcf0a02d58ff0146506ff3296a5cef815a029ffae878fdcdbc6154',76,NULL,'{"at":"2027-01-01T07:19:04.274000+00:00","kind":"webhook","payload":"4d7033a94a86b16e410bdd94130631ef5b48db7c365b0bc3c172e2c01dcbbf67"}','2c649ed16df33cde276b8e6624d7ead5',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(94,'cbcc9cdf9146836f8667fe9cc7bc70adf4c7a808ae363ed0c0aec2fc67c21294','fc10747ee29788b0578d33487e425af5c67ea8610d10525e4f8874d1366b47d8',NULL,77,NULL,'{"at":"2027-01-01T07:19:04.274000+00:00","kind":"webhook","payload":"1e7780e179627a84de87c9aa58bc6937aefb1961d4724a0fa35f0dfd682516b9"}','0cd1917a5aad47c17a4802a3ecaf642d',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(95,'99e45d652b731bfc43b3f9b391c6ffc954729863c613e1df19e34b94802166ee','8c9e413022f130ff37996093c71b1858197bc99993132de0b90795bd6dbbaf5b','99318abd4dbbcf3a945dcaba7eba33b964e3f2d7fb42dae404dff4521c95c296',78,NULL,'{"at":"2027-01-01T07:19:04.274000+00:00","kind":"email","payload":"8d7d677a462513153743a3d88df61340ca7f8eaa56d8913e476d1f790735c230"}','9795ecf2f1b905a37e236c6e5259a6d8',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(96,'4f10232018cb5ad51a5bf3954e4bd01f6bfb7107123e60a80432630f9fa51009','06a6055903b836cbad540a5b5c6af4a9b77a51568082c843061a73e3b8946764',NULL,79,NULL,'{"at":"2027-01-01T07:19:04.274000+00:00","kind":"webhook","payload":"7f343a66f7b3d204dcaa8f4eb4c4cffc2dfee1b6d5b9acaebe30e59ebf6a3929","subjects":"9a5056291ac52c2e1e7c634639c2f86b0ed4d42942a5a16dce30d54db049ec3e"}','6d485b7a417e1389305a8e23cd4eb9c5','b33fb762e6ccef5af1877381049885a7',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(97,'591fa8ef9ba65cd6d8a4753a0d673bdfefa5bdb26981049e447da73e3855adbd','96dd0edae2cb12cf740efe162df2c6daf08ab090d90088d07c39f085a692df36','02632f53bdc584f20033c6a2e093e8bb7b88fe6f9d03f2d71f23da102b76f266',80,NULL,'{"at":"2027-01-01T07:19:04.274000+00:00","kind":"tool_call","payload":"64596abf54f9df09381b2853ac3bae88b14fe29c752e97e24241be56718e4089"}','eb6192c7acea876b3e4285b1c45300b6',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(98,'d295ea9b638becc1e23471ea0a5edfafb9904972db6ca43310715e830fbdc488','a0ba8a260a412dc9b33ccd44e165c5f8155880ba91f93807c49dfc9449f4360f',NULL,81,NULL,'{"at":"2027-01-01T07:19:04.274000+00:00","kind":"tool_call","payload":"f0d4859467abce949acc07b64f58d168f60d48df3aa067e24232b1af099481d7"}','fd8640056e299397a615bc4e96ba9157',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(99,'f561441ecbbe3af5bcad3cf9aaceb23e39f5ae54202079e4bbfe66479216a6e9','987a57050375138cf12a53d9b7bafd06fa0a0eac8add3dc16130a1f8eb9088cb','dea1318212666bc09c8e39ce2e8069c6a561d41f2c78adc1ddec5ff287e77a96',82,NULL,'{"after":["ybgv5p3jq7cxbij6zmrjgfth"],"at":"2027-01-01T07:19:04.274000+00:00","kind":"webhook","note":"96c2edaab97ec22089b5d4446c564bf2b8ceef5d31bf5b1d6f79f3ae16d1ae14","payload":"e4caa1cd46ba4212f1ee200e2f1430c568869c3ea025f5f5a9699ab0e8ce97f8","row":"ff48e6e6b2e1eef79a9e5953fa833a76e1306621d9d2b39bded29a4621aefaf4"}','e3d520a101297d8e4134ae29a1097e46',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(100,'f9b86c02dfba3ac18c3923eb51076c2d199528a4f3e8124337d0f57ec979d944','19fe0fc1841a1c20acf4bf3716d1710175dc3ca672ca18c653de733284cd0e92',NULL,83,NULL,'{"at":"2027-01-01T07:19:04.274000+00:00","kind":"webhook","payload":"db03e5402f67766df77468d1a1b4bf113badab7f8cbbdd304158292f9ac73630"}','5405bceb01fd773be24b8dd1a064c97f',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(101,'9c1bf230662219229e33b4b3f99cf040a00ffa7ff449a63df37eacac7c0923c8','f65151ad1081c5251968d5f303d7380d719939ce539af7496bf2627f3fc85844','09b6ced39a94a76856bb3102d354c508350b7de9080c08aa28bbfe898e2674d9',84,NULL,'{"at":"2027-01-01T07:19:04.274000+00:00","kind":"webhook","note":"951b657c3942048f1b9ad61f4c8002542be84d17c2f0a74caaeb3163e9470f94","payload":"432e1d5aef47c69c2716914fe126b6b466569638b4f6e70089e27ae5a611b505","row":"f082cb3e88ffae86c1a595b4a7a3e2238c30ec1e882588611892260341cdc672"}','db965008385357e62f9b89bff19012d9',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(102,'0736d94503a1aa8c164edc77ea5cdedf8fdf43d53e0def7b8816f38a9644ec9c','1f65b266430933c4f30597e314d1404d15296ff07fb3ca468fdd281687a9bcf4',NULL,85,NULL,'{"at":"2027-01-01T07:19:04.274000+00:00","kind":"webhook","payload":"718d22ff85f33b065bae7469afab11033f80e4a68dc38fa75c76b60459f9ac94"}','c0b857f60a07e3c3e62f0191507dce28',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(103,'c61e20ad9ccac702d4b69f9d3e32f7063b4d1df368e4b92747f7af2678426dc4','f7886971e363cf9387d5383d4e3afdfab47e5d797840e2d991d17608896749bb','1f25e6fd2e4b86fda019c54ff806b9e27183fc6db4c4114a67f9e338315e20e7',86,NULL,'{"at":"2027-01-01T07:19:04.274000+00:00","kind":"webhook","note":"92344e1d02b886867a3f067e613a312d9323b99dc3d5762b8f4116625569bfb3","payload":"3a6168a66582efa64aad48b653fd6787928946e9306be879bb4fb60f6e1b7851"}','c5238435748c514a0ee3a82344de086f',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(104,'9eca4a1c67e2de6b25c0fbc70301e607679fb3fdeb29dbdcbce762768f9792a8','f57a73eae2ce9ebfc30f0d726dbcf884939bcecce82a86207e10d50efa0b8539',NULL,87,NULL,'{"at":"2027-01-01T07:19:04.274000+00:00","kind":"webhook","note":"8f0b792c09e711bce91998b7036e2dbb4714188ee27c832f745c91a548795595","payload":"3343a1edab2c94e804559775e173c569c02919a22c96ae1d0829d3569c79545a","row":"79f01503e6ad52454c9b4d380bd936924054be5bbabc0c947729654597e7866a"}','4ba7ae7b9786129c4a805c85dd1573ec',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(105,'253e22b183bfacf497d58bff4ab74c605132aada83e2e1f1648c7ff747e51d6a','607b8e7fbb1bfc1f8945064895c052e912c4b9fae64144161990caae2897c49f','df096b1a7d323dc9a507c05281ed5b3bb1ef2346b19c270886d7e7ea6dd0f1e9',88,NULL,'{"at":"2027-01-01T07:19:04.274000+00:00","kind":"refund","payload":"85e18ee7dfbba25d67ecb25fd006afb39217300e3c55c2fa3de25a843bd3cefc","subjects":"8a9c0b69ae9a20522995e46b5c28b0ac72dcdbde05b0b7a9020cda89c2deb757"}','fe9bcc63f63240bbce2fb14e004a52ab','b9b59b0b9e9d635c88ace26910fc18ae',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(106,'f908fd7204480dc259b450b372b616be25c3a34ed5a8496c255fabb3236d449d','52503a1866c212c4a4c4cab3ed4f672901aff1f6620abb24f045413596ee4bf9',NULL,89,NULL,'{"at":"2027-01-01T07:19:04.274000+00:00","kind":"webhook","payload":"d3ee9fc0edbcd5ab512fe9a8a2dfaf1e24dbb068d72a588705c9c9d0a80002d9"}','a6a87e9b594bfc3b19bc1031fe43fc2f',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(107,'991233a1bb5509174415e967296cc191b43f1edf9d7b8d7e2f8ea87b40fec7d6','6e6ff8e4d59028c0e5f14dc18f13cf18a865f2c7aa7038cbcc0c54a58b093d23','b4a413aaad710219fd2e27c3554358a2de05b04710ac938f51644d71452cb1dc',90,NULL,'{"at":"2027-01-01T07:19:04.274000+00:00","kind":"webhook","payload":"c7bdb247dfc32a2209ec688435613875bd062e452d0b155225b24cdb5105b825"}','a7a3f78e9c31d620bd09551da8f18477',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(108,'8e75a2d35648c73d80d78459dd0bb05577a05430e598695a63121ab8d3d432b8','c90967f95e37bc8a670bdbb09ba088c3a5f95488b9ce4672f19102ba31ece4c9',NULL,91,NULL,'{"at":"2027-01-01T07:19:04.274000+00:00","kind":"webhook","payload":"60259a9d6a0451cac6f14dd6cae80cb2d8f06272eac3991648414dfc663975cf"}','861b32b1a0cbc02d5d43335ee6f29cf5',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(109,'909703283ea79ef3f098585d85de7aaa94f23021bf7cb7e5b0de61b7d2ff2ae4','ef6807d07adcbc0f6b48cb09e78437b0654f7730d5dc1b611e5f0b5087978c31','fc84d30561e02826a27b8d397a12d3b91b58fe344e0d123a0fee59cc0b5465ea',92,NULL,'{"at":"2027-01-01T07:19:04.274000+00:00","kind":"webhook","payload":"63e1d7cbc3d41301debe1f5e52b779617bc32f8c599929e101d50fedb1d5ce37"}','482af40ecb6ebcc83c85bbe11e434f8a',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(110,'4557f9057f9a03f6d1016ea74849d50877530693e6fd273172bbc7816fb8ba9f','c6fdefa5a55b4b1c4957a02563b53b794b853c249ab9077a092d7a1b067ab2e5',NULL,93,NULL,'{"at":"2027-01-01T07:19:04.274000+00:00","kind":"webhook","payload":"fd975060bb7f3f1f7d44ea917c14584f2b230f8f1c00cc6025ecf2b9d3d8ce69"}','4bfe6079480c2150f29c82c13ffeaadf',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(111,'293fa6a701de053410edc8c8cb9011c812fb95146103ffb8f262f63f5ff2fa1e','39b123bad2fae830b4c72a1f609cc47060bac69a45b4906cc72c2d0cb1d9c816','d074893ccba43da6cd8fbf289acc0f78aa7b6a4ce221029eb6cc9ef9fc71b901',94,NULL,'{"at":"2027-01-01T07:19:04.274000+00:00","kind":"webhook","payload":"2dfcc2106158fef047653e5e74c1b9eb9626be7a18d84c846988593ee68ce5fc"}','1f5825ccc52021e02162e975a568da26',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(112,'830da531388e0941bf5267b458730949b8a295a04d4161aee3fd276253da46ad','19ff2ef15e39effd2ab9fff07787ad7b9f265ef198b4ba29660762dc775e6e20',NULL,95,NULL,'{"at":"2027-01-01T07:19:04.274000+00:00","kind":"webhook","note":"727d0160389b28430293b6bd3b598de25dddcc7121e19070f567a1235209f634","payload":"5c0c5384aebe929bddd551c857bfb8bc80b5b2ade43d164eb756ad92ecaa7bd5","row":"06f24188d772ed2fa02b04f22198e2412df6561b7648cdd2cac306e6b769e60e"}','6ac95f3001aed513adb8febd3f1628b3',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(113,'a8362ee34d6dea77619181cfd38f6773a5212d5b4e8540e64f331e58fcbadb54','3c997e9937d27d5a050c68f7fc11752c695993d34dd1ba05ccb78561d4938e23','d3822ee7bf5c9d7f1d11a73163bfb7a0db815b5b60e2b945e9e089b3f0a8c52a',96,NULL,'{"at":"2027-01-01T07:19:04.274000+00:00","kind":"webhook","payload":"ce8464c25f92b6b12c7f2765e80dccd4d502ea7846677e38234e09aac0b40b24","subjects":"60c220bf5cb279d7f810590b89b7e806fa317792b687961f8528bf63ada5d4c6"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(114,'2da2552a6162f23d3a26f2076b49edbfcf98b17c630ca5c79aba10de9f2e6a78','edb4dd954855ee83254d6d31cffd394c79c91df68d179f890b604c6a3269c10e',NULL,97,NULL,'{"at":"2027-01-01T07:19:04.274000+00:00","kind":"webhook","payload":"1ec4dcde2cfad1e55fb4193945f0cc0445beca7c5e72e4a45aad9347e35460e2","row":"d4a1f2e01a05d92304afb8ab995cc5fe1efe580a4778ba7dc5398ed5c5b423f7"}','c5f614b491b4c3e5494c1f7f46111e34',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(115,'7098cef95e8f6f2e2076116e0597404808091e5be5b68c617214ad76eea85a3d','fbfdbde52440274909329977178bb0a9ee1f2b6b7a6f5b19027218c0e49e0702','1331c694d4920dbbd0ac6bcf233d3f4798f2f1b7b1f5e05db96f0bd893914f02',98,NULL,'{"at":"2027-01-01T07:19:04.274000+00:00","kind":"webhook","payload":"8714cfe2a974ac537f1db680149558855112063f617fe83fdc745ad07a7b114a"}','d56a1d575817ea81c6af7bcf6733345c',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(116,'7b2c72d7724b339adc7e7cc51e4cd1c4d959c18c01545aa3b42c5cfef87afdea','e2400e8864479b9b7d0b0442e0e1788df8e9cfdee913b864877ec5680363d005',NULL,99,NULL,'{"at":"2027-01-01T07:19:04.274000+00:00","kind":"email","payload":"8190256d66f9232fbe24002dc27eade79701d565511e8714467049c01f32915b"}','25ecd37ff77dbb4a1cccdbdf5dd4f8a3',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(117,'f9d2ced4de360a3cc81313e69c20a3334b82f860b0345c27bbf37f7310b3c71e','54d886abb56cfc7b28f49036768376f24e0136f045cbde97a04855843da60461','534d4d33a660414c8ec694b2bf0bf0e5f16d16b0203887723c1383897455486c',100,NULL,'{"at":"2027-01-01T07:19:04.274000+00:00","kind":"webhook","payload":"d48b14df7f3d16c7d67a942ce5738049222aed4851e076d57fa5d2050281be9c","subjects":"2a8c557923e8bd7fb0d480db769bd3b714307e7666c18e84fb275826d2222f0c"}','d746c8b2cfa5f6358c4dd5b8d8fb3051','c06f76c69954dd72a8b3dd1b23cdc742',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(118,'07d96b3de11a50467840c23dba3632e7f6d474adadc8bf85ebc30c3e0897a087','5e319f541567effa74754f50b3c30e1b66b5f8aeee57c38fc8ec508d8e5875c5',NULL,101,NULL,'{"at":"2027-01-01T07:19:04.274000+00:00","kind":"tool_call","payload":"4f6949b53f48dc3cf2c9570e6b3a2414ec5225b3050ad1bfff3a6cfd5ce653fc"}','65446c6aa7451bddd74a9cddab6e25c3',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(119,'55a77130ded342e4351bb988c573e5d8be1d199b4e1681a3bd9599c28855c716','2d27cfcb9352ddcb9de4a1a2d86988169c3b0c8792742577f956e65952059dc3','f8e7ebed1a0a7cfc80be4c1ad31693b49be338fd862ee088f7c158586754c63a',102,NULL,'{"at":"2027-01-01T07:19:04.274000+00:00","kind":"tool_call","note":"ac70fabac5b2848e938735008174d0cfc79d5b9ee72dd52d3bbc22b19b2c5cb8","payload":"148c935a81f093d00ffae218d280e1a86b3bac941da2bda1fee1285afeabf6af","row":"dee3a8a0c6cba9d4d3d57bfda776ba4bd456257c4f5e8291060de233bb821b9f"}','b963706722d9b04ec9ee78ff464945bc',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(120,'4ba17f7c86c61e8bac3ab46e5e04eba5a1e65f3381534269493458d0390dafef','c3eb61e9d1e74bbd9c4813d97cbe6dfbd3bf2b40e536a19c9822dd9b478dc6f6',NULL,103,NULL,'{"at":"2027-01-01T07:19:04.274000+00:00","kind":"webhook","payload":"0498ab4cbe7c935b4e89dc82cf6938f00a5f20a0d20a9394aa0b98b9f3b9a384","subjects":"8bbdb9c108e9da803b0a1dc7794c4791d2d83cc9a3514e4d472d33970a4b31b3"}','6eac419c5ec271c1f90a12bfd0931ea5','5fe3c20ada398f5d2bdc7277af7dcefc',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(121,'686e076ffd243222943441b2ade6c4943a48bfff0884cff84ed6c8fb4a6e510b','c45b2944f6e0abc06f6051230c6b61352e39ca31999d4d940cd5029956f3f979','284c7dd24009794970fc5a3a1fbc143b45ed58763a69e3367d81a8f8f649a804',104,NULL,'{"at":"2027-01-01T07:19:04.274000+00:00","kind":"webhook","payload":"7d51f74e2977ad7ec8f484ef461dab96773883c894adb90037538260bfa937f6"}','3d1b3b2a9a60d69aef63a8e12231bd7f',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(122,'01d68f927552958dc4478ca22ce87a66cc5a42986339329657d085c7f42d2367','161569e1f4df23fd6fe0a67b8cb47d082420c1dbddddbb65a6d5b3ae6aa0c39c',NULL,105,NULL,'{"at":"2027-01-01T07:19:04.274000+00:00","kind":"webhook","payload":"a22da997f35384d129b277dd8a32b13a9b51067be6694f98c4e220ccce7ba358"}','8b2c8ba22feeff031e7696ebaf0bd6d1',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(123,'8462721c467fdfc7f7f7a9420029f4c7e2490beedd694a909613d2f03c055239','2fe5c812ca523be94b940a3ffb0376bf4db6aba175e2be687084399f45919d43','f1f2a7d640bac4a4265ac2722fff2ee2a8cec5695c2cebbafe6b380f6cc99e28',106,NULL,'{"at":"2027-01-01T07:19:04.274000+00:00","kind":"webhook","payload":"79df74bf2f1a0d3d43ff631c8b0f45ac1fc6368acc3d31b5942ce1c5beb292b8"}','0861edefa506200cc9a61bb946cd9261',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(124,'b55004a52c8dfc66714cd564710953d7619f3f70d7edb2291ce9546cb4e5d4ff','df718f2a7500523d64695be218dedf64e0c7f60cf9b3b1f20d56153e8fd3e655',NULL,107,NULL,'{"at":"2027-01-01T07:19:04.274000+00:00","kind":"webhook","payload":"b406632fbc192baea3aed7c343f8a45730c8c014c34abf6d88ab36119843dee3"}','51f900a8d255d68b27926bbe8e9258a3',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(125,'b0c83a5ef1802e8a4ba35e4475ac933cd8f681fa4ef5b6b60936fe3c85c44040','5305bb906276d6915fade521e33fcbf85c333440acf6fde828388a7984b9ac22','f2d3b41f7f0002c0b37ba205531bcce28bebea2d8a925ff882e100a3e3feb532',108,NULL,'{"at":"2027-01-01T07:19:04.274000+00:00","kind":"webhook","payload":"426852a658d569a38b4dbfbad64c9ad523842189b95538e49126bfc13223a353"}','218729a54ea0b4dd89dffe7c35335b79',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(126,'b5be233ff0f4f2b17db25e2eb8e58e48dd59119b5929fb9636f1b3abf53c4068','7992a3832b6a934efcee59271a16cbbeb759ec166129aa36305ffb4169344f13',NULL,109,NULL,'{"at":"2027-01-01T07:19:04.274000+00:00","kind":"webhook","payload":"7a72c1ea42bbd2ea19d0080c99dcff89dbbcf75e79357e9a3ce82ba7c886999a"}','ef4c1073661f3e6364ba7824baaf7717',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(127,'e28bc8f5ce2ba5732c1d3359d83c70db5aefa22148e36ef7676cafe5bd5d0675','75e8a5c66eece72f3e8474a6299a3dbca41ef3596e7b4b40eea921ecb7df04d2','9c1d04bc67545957d443967e0cab09fd5a51f5d37e817345e19e348aa85924ad',110,NULL,'{"at":"2027-01-01T07:19:04.274000+00:00","kind":"webhook","payload":"320d5fbb4d25e500837bbffcac02fd5382e4508ea12fa3dde4c742121bb8898e"}','9225619978899a14b9ad4994da89d414',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(128,'6e89d844488545360a8ce14d82d90482a78ac452ebfb9a2b8f6001b65bd334ad','4c45af59a4a9e47f07cdccc99723ebec09672c3824cee5662c3425098b2197d1',NULL,111,NULL,'{"at":"2027-01-01T07:19:04.274000+00:00","kind":"webhook","payload":"635d9cf154cce21cb3178bdf5b21fc37571e11cb1c8dfa2e5f63dcd3acbf4766"}','05c456a3ea89309822d4f0d16dfd289a',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(129,'ceb4defc7c28087a216d9c275233b478fa329ff76b6883f96493d5149b8e989e','60741c530679238a099e9bb35f2c1b0a2c9a4897acf8b3484c957e041f83a9d5','4f3cf4c0cdb8e2ee18e22d42663c5ccb9c6fc15b839f4f28e0bbdb6a5c92fa6d',112,NULL,'{"at":"2027-01-01T07:19:04.274000+00:00","kind":"webhook","payload":"85348bacb11dc85a1093c6a7a8d6bec90409f7393dbf02e37d3e699ddaff4cf0"}','447d988555846ee95bc9d651ce31135f',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(130,'27f3f5c36ef288869d46ab7ebd9637e519fa67ef55553ab700bded73d179dfe4','5d7e46a917fe698cd85c923e2967b540010859fda1caa5ce011ffde439704904',NULL,113,NULL,'{"at":"2027-01-01T07:19:04.274000+00:00","kind":"webhook","payload":"9b418157e7ffb4c22984a7043911429d29fd26d7252baffc270a3f18e91f5ed2","subjects":"97825b11b658597060b3b513ed500cee46b2723a373c09d5530335fd5e1c6a7a"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(131,'6f3923d1d6b76ef8942b7ea8fbd0442dbb920326c9fa705366b247aa146d147e','ddb451226689bd5d03a94070eb4fa8c8e4e5dddd89313186b8da9be01eb7aee9','e0d0b48345c16a94510fb27deb439779e2decc34af51c9f60bef22b7e5b3c650',114,NULL,'{"at":"2027-01-01T07:19:04.274000+00:00","kind":"webhook","payload":"7328ff3ffffcdf2ac6915e0a6b734438e681534a1f8e90c3ff1f58861cf979de"}','3b4f9369025d2b2de506a5dd345ff9ef',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(132,'94eeff78d9a71c750d168e202fccb132aa60e6115added281e208be6f5d780cb','ae39c8f0cdf0cafbb090720198fb5e69950c8aed7f31a7aa2f0816c7d26a80db',NULL,115,NULL,'{"at":"2027-01-01T07:19:04.274000+00:00","kind":"email","payload":"ae64a387078d1825669d167b481824977a5fc922c7733a7e4735cbb4b14d3f03"}','7debdf071ca5b71e57a6962676dd0463',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(133,'5897f464c7c5a717e813e9c3945dfa0d396dd95b6035c6177f33d83b9b728cfa','1b98c3e8ef9d14fac087a24cffae3202a3dba8e1a18c555148aa98396be65bf9','83e9088de6cdacb43aa9cb2744d2933d693feb0c122fdf27b0b7ddb9e68c4cf9',116,NULL,'{"at":"2027-01-01T07:19:04.274000+00:00","kind":"webhook","payload":"38e6010d9e7add71f1e0b955dc03f13673243667e25a30e7b43525ea2e735bcd","subjects":"285cadcebf7a47c97b3df0ae51b46f9deddd5a76ae006a1b395cbea2b031d5b6"}','b8ad04dfe994c91dc2b4b7ad00776428','db24a8c358ab228bad6a8938153a21d3',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(134,'2f74266dad98d272c780d36ce204cc05719ae26aac6f3273f74287544a4700b0','6026eddec3f4d2e414b5ae83915e8206fb17685af7ab2f5d5036b1a3a101c0f6',NULL,117,NULL,'{"at":"2027-01-01T07:19:04.274000+00:00","kind":"refund","payload":"bbff0c384d7deaf83c305b80f07a9df3b5755725c5417664edfbbe96fe93e075","subjects":"88b78e401ce40702186080be72f0e3b4b5ceefd1e9dfc9d27ac9d07ecb30006e"}','49479f26c7c6ead8d44b553ea8f26a50','f4f76426a0f49b53f4ddf6758829b515',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(135,'37ea5f2cab2f7dc1998396e82c49a7b7753eafe203a916edf95868e28df2941b','65e4fd5e8c30662accbdc0f696d4b3d686807b631bdb5fedfee0735d372dc926','013eda618c5c9aa8f93a3234bd5272bdd0f14acba57ed9110f93bea663b5bd05',118,NULL,'{"at":"2027-01-01T07:19:04.274000+00:00","kind":"webhook","payload":"efa6dd1221b60207bb80d7206c809c8cc82ae563757fdcc4e97394f8e7781351"}','0690e6ca836ba6f21d460b91ff4ad4a5',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(136,'50f0d7880f07beef1fa8c260d63d1563777bb0dee7fa83d089e3d093e63591b5','53bd08c7a33a0dc1d08a2286ac4f0ed0cf59e9314029c63bf2b22ff93fc284e6',NULL,119,NULL,'{"at":"2027-01-01T07:19:04.274000+00:00","kind":"tool_call","payload":"557ca2974c6804418b3879ce1d225b608b7046b1b78e2ccb048a701e3481ca5b"}','bdeb5d1085c4bbb5d8537079ef8af826',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(137,'7f9c39ad2e41e750a48174fad4838b01e14472fd1c11ee00e5547c644aaa14a3','a56b662574822f0dc52d93f5c43d20f17ae0b3089e57b558c6beae879d6501c1','40b652068e42abd7b0e1b17bf4f8f88ce040cd3d8f2637bafbd9770f182244db',120,NULL,'{"at":"2027-01-01T07:19:04.274000+00:00","kind":"webhook","payload":"93e6dac5c8e5fd1ea3cc52c85c3c36cd3ec15e2f2b24cf9644e6441c99432961","row":"fcc44d0a13f43774a178951de01464d48c13e1dd35241a54065b90e45ea99b36","subjects":"10ba63116dc798e857fc48608974dac4e8718a0e20d9db6ea1803644b2455649"}','d02e857601cbb7b341358e82eaf7c083','64b71d9103f65e71ceb63c5694ee1f35',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(138,'2c259f511526826b6da603ffedd6473b1f3f27e84045d5064445783dbd45ea2c','b7305a42518363738f000fa362c7cb337a786082b229545107ee888fe19932cf',NULL,121,NULL,'{"at":"2027-01-01T07:19:04.274000+00:00","kind":"webhook","payload":"237ebed6c51c8218b941dc2c0827bcf12cef3780116993435eba82bc70704cf2","row":"3126db440770b907cc402c949f8758427323809fb012ffe060c59dc25e8d04a3"}','06445b2af9c9f61b937fb4410b31bccf',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(139,'99f940d7556f1ffc73f9bcdbf175a201bdb9247f9162363157282c6d6cda8668','c426b7c0d125760342d8145f427384ee1ed0d75bace96a0b6d31f83e492f8c3f','d2ad23506e155c523d5f56b21338042ccfe3825cccce1277b54c48860b35e01e',122,NULL,'{"at":"2027-01-01T07:19:04.274000+00:00","kind":"webhook","payload":"624de280add29b56bb309c61b1b69400cb00b1ccb856c2ea5eafc0f430b9fdcc","row":"1ab81d471d93a33de5176c1b108b9d6096c74d704e09ef578bbbc322412d60ce"}','1c536d92d9f70252494789ede630d53a',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(140,'ee235157fafbc2b1140372dafbfa63705bcdfa79841fe9eba78440a8b753ccf9','6ac2421f60fc25a9ecfd57697327c073720c97e334c92a9bebc20633074cceaa',NULL,123,NULL,'{"at":"2027-01-01T07:19:04.274000+00:00","kind":"webhook","payload":"926598a4bf836e85a5c17470d7f070fba129504fd2185cf7e4257ef78d0babfb","row":"39e2f1a3b7fc62c6c2d763407813254ed3b050f0669a598b24614aaf720269c7"}','272468508475ab3375d49c736c5815d2',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(141,'ab8a23c423077803afee58bd0dfe8209002f404d7ed91e0c7e9e5009a0d42a61','d79fca18c2326333319ee94f4ca247c4233b883c285e0b4a053cdb74adc8feca','79bf3cac0b29d876044f731a190c3f817124074ce3433d1025039817eec485b4',124,NULL,'{"at":"2027-01-01T07:19:04.274000+00:00","kind":"webhook","payload":"21e88e53ddbb77451f2a069566e983709faf58f00477951a380aa5f505f9fc68","row":"9ba07231918d816328064ea3e3b551bf58e0f20dc4d8a3311c58827ccc29a736"}','976f8664e22278b7cd453c76684c0bec',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(142,'4c829abef994f622ae7623293f2ec5cd4e4f37c2420d14fbf7df74e6094c7dc2','1b847c6e570e2aefe6c4bb0a25edbeb88ad6490421ed78a60b8cca65ef2d5116',NULL,125,NULL,'{"at":"2027-01-01T07:19:04.274000+00:00","kind":"webhook","payload":"0707c34447dbe98884f7914a6061a6e1bcd26f9e6915f9d8d51e841d7c8c6533","row":"d35c47467b04ce1d0e2be66e4ea8bfc3d47c367b37be439ac876fe64d56b4985"}','58a3076cd67c28c0821784d3f7a27c49',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(143,'8d22bb4eb788da89523b29f091abbd2ab006e7d0a82204c42922a35efb49fd09','2440265652ddac146c7f84f8a203c8251a1a0548a5d7135226292c95d5e9e518','efa1b2cd95b6359cdce6b60da35956ef31c1deb30b9aacd5288b61e8d123831d',126,NULL,'{"at":"2027-01-01T07:19:04.274000+00:00","kind":"webhook","payload":"40f57952cb09bd53a68f921d96ff72026d8704a111666b90d8da5e02e7f79159","row":"dc6a0b5ba648693a1326f91e6afb70c4e5c471bf8f9ba2a50acc2afb8c7ad45a"}','3c7344c0077b427e1d7e9feff5d3bcfe',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(144,'4d6bef4dbd7fb294920338cf30ef3417fd5c52f904e939848c50e906951905ea','68d53aa3cef61daef150ff01a23009a35c258d7cbd74cfd7e00f8b50fa86e285',NULL,127,NULL,'{"at":"2027-01-01T07:19:04.274000+00:00","kind":"webhook","note":"4ed05a2ad53711045e414301f9c2d1223397f62710defd16e0ff69380e36ce6f","payload":"fd085960f4c346d3b42dfd7eadb8a3af064bba63185ad34b507ee1b2c998bfac","row":"9f27f5b0dc9606b3da37a673a5eb41dc3e4afaf473fc7ca0f052571b63dc02d8"}','bbf1a5b916587a300cf686df2d6e30e5',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(145,'ed4ba518607f885ca9e54213a40c28c264cdefed4693e8a5ed20871533e9a082','02ae93e6530dae064d86ead3bf4ee7208dab8c8780b8343a0924bc98fe0fbcdc','394efd781828ea3e5a81fa2cb93bc5570e3088acc25e69b1121c3a0c5522d999',128,NULL,'{"at":"2027-01-01T07:19:04.274000+00:00","kind":"webhook","payload":"62a773c9295b6cb984f0d2701de0c1dd21397d3e056798c4f12deec0eacbbfc4","row":"eb07d785cc20aaea7c28521bb591a81b44233f72d44e0d1082b12841edf309f9"}','12f61ebd50b4f6935fd1848d8e97c5df',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(146,'94e53e8d70bf6039f0f655ef1320a28bc4f69e39bcc275b52a6e8ec35e22c038','3927064f3589342920f1f8514e38cc4effd0104a366d87fc27dcb633c3cc1834',NULL,129,NULL,'{"at":"2027-01-01T07:19:04.274000+00:00","kind":"webhook","payload":"d1f7ec2a1c50d8edc7b1cafe05262a2968d55621b8234dc9f3bce6b306d83f75","row":"7a5e55d8d8ddf88377d39cec3787ca583d389200a95e38ab30887431442609fc"}','dbb4b56f03c17cd4b6b6e69e8a491d09',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(147,'e3023bffe931233d63f8d9b6d5213c022a8fc3ff4c8b62936d71f4b7f1293f06','05cfa5651bd26c4bccef6c2ac8ac2eb4e3b41b3302a896413d26db5c4cdad8fb','7b27368a2eb63996dd9b6c4c5e8a8822c7c571a7830062fd2fa5761e9f0fff6c',130,NULL,'{"at":"2027-01-01T07:19:04.274000+00:00","kind":"webhook","payload":"1d707bac58765d4cfeffb69654e4d3ff40b0525e08e7c2beeadc6f58f3881db1","row":"18c66b6d054d6cba81f14a9899d4804810d5af5234def535cca2525b68053403","subjects":"eb6386b50bc6488992a353efbbb4c9a7ca873904f7cb11401807965c95de0a91"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(148,'8756865e0fbef85624009d7108e371726c7b08da6fea79574480db6fc361752a','faa61a19ed43aefcfcd567e44722a59fef563697dd075cf0cf4d783a0c6ae1be',NULL,131,NULL,'{"at":"2027-01-01T07:19:04.274000+00:00","kind":"webhook","payload":"18b4d454238311e0428459fe4f05369fb5a52b381cd1f065f00ef7e5d9c54ea4","row":"111af1f351a7ca32797fe37b15d1f7974c0606126b178d0446c92dcabbae586c"}','4d9291f7faa8d05e82789007a93a4400',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(149,'35ec8d8de6839072f0766b0bf71f55d846a1f140c3f65aa03026219ed24a55c4','9d47ad1ccedae1a0c8a9ca847dbc362ab34c689ed4ae79d9a0a7e390f92850e3','d98276565f1cf116120a71d90fb769cfe9f87bc3ab0c5bdda936c7bbd460ed85',132,NULL,'{"at":"2027-01-01T07:19:04.274000+00:00","kind":"email","payload":"a2a4c5decda3cc110d0d7f2dac29acb8322d1c8365951525551bba28053a7e63","row":"1b37d23c0ccb37b123a8d58ab58877e68f8d7d556d242c54fcfd96ae6c0a78ff"}','6747a9ce098fd34e06c23638f73fe4a4',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(150,'8d27ee617d89cf0658b2441678aa2b85aec22716c1d347731dc736debf1d4086','537f65cdc771006e08ea5668cc0cd46454757cdb3b1d13a6badf816c9fa13e13',NULL,133,NULL,'{"at":"2027-01-01T07:19:04.274000+00:00","kind":"webhook","payload":"2b14a254ce2c83abba9993608f52b116e008630c31ac1d505ceb6a109dbfe874","row":"7d7eb09c994f8f536b9175e2ce5a8204bf52b874cd5c6a5ce4c883f211a7efaf","subjects":"53e9925d5797c9ba7ffc9df4e91bb4cae00eb48e77280b11d54a9db4eb8ca80b"}','b824c5294c28b1ba1413f137c81593ae','68a6ba70939fec2b05cb781b76574650',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(151,'870b4718023b69877ba2f0511c4004c4874aa41f487551d9b6d47c8ce9ccb09b','ad78d7cfc65efdfce157e8f76504264f99e4acab02e32fb7a8484784be7fc288','7a3949488e994af456e4b5bbc203ba66fda499307b42939f89e697da1f580665',134,NULL,'{"at":"2027-01-01T07:19:04.274000+00:00","kind":"refund","payload":"e48a968f7c3547459ce07e96882aa184e1afbfa6811ed4cd937dbda312d522fd","row":"ccc736f2e16523a5d8c4c37ea9db7165ee7ea50bfe927f7d4e614a8871f21221","subjects":"81cf19134f2ab96df2be67aac0e2e33cdb16fd666c1eb49e8a10a908531a114c"}','8dedf8e7f6fecdceb541914d6a903449','b9eea5bcec29229800d3132ee34ec52b',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(152,'4e0ca6112521dc50ddf59f0e859e5ac52951c707db957706f936b0c2ed2d71ca','f1f3e08a5e4c3aa31016a853c502b6b08bb91686eddae0478254217b1e2a4bfd',NULL,NULL,19,'{"at":"2027-01-01T07:19:04.274000+00:00"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(153,'61bd72d835f5fd00afbae45362fd734f15734f8fcf85e9300f39103c8e37e40e','3ede0ffa0cb8d72cd6746febe777f9a61520702c8ffb094e6ca4a7d7cc456709','ab0331da98736abe502eb4d694a163f188c27201fe440a2a0fe0e9385b1d4004',135,NULL,'{"at":"2027-01-01T07:19:04.274000+00:00","kind":"webhook","payload":"293321de83c9279e553fda61ebd49c2c0a60c13af3a50a13b67cc16745b04263","row":"7156370d684f02d363084e4cc22b05910e2fce39d38502c088c3031388482bec"}','a309ccc25299dcbc08afa2658f96e9ab',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(154,'8e8a36d73fd1773b35f2eb3254fafbabd595aeaf42fccadd9aaf18b19fd3a8bf','6cf132f5fb7123066fb50b9fe9bb9deda23eb7cfa4d0e1854c1c5ab219e45f12',NULL,136,NULL,'{"at":"2027-01-01T07:19:04.274000+00:00","kind":"tool_call","payload":"7186510dfed1734c421d0bbb823603e79226ba034f05dc5fbd0899704c9f2e7e","row":"cf275917a2c5caadeea5321a77e0637d201e711ae4aac98a487cf39dc6642b27"}','01e6cd259de14b6fef809c1d703e6c8e',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(155,'5646733118a0319dcc09c6a861a85665842868a09cbb79f9f15fb2403720a237','db486ea4af347f63e0a098af82ffe22734c3f5e880ca879aa1298b6f770e8e12','b429c4ad8d2678f5a75e5803a3c4594da2668e5d80e29a4ebc80285fc4b8130e',137,NULL,'{"at":"2027-01-01T07:19:04.274000+00:00","kind":"email","payload":"1802a4832ea559f39a3bf0a9962df83deb1265c8cfecc77f884530596538daee"}','8d6aa2d6fd18c5eb243e41b02c56ff58',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(156,'f756195718a6d7110eb97490412dd8944fa70a96a6021fbed830665c0143c977','54fd368e30045edd4fce74bc2ad111b18c08977c09c07734e0bd4bc89f0bac47',NULL,138,NULL,'{"at":"2027-01-01T07:19:04.274000+00:00","kind":"email","note":"2d8d65429b4f23e81b4a8b21365bf5ef2a079ce6455e41ea99fc54c0dfa56173","payload":"d121dee55eaa64593c343e04ef4174f32ce3898777a8a298a4a28e0ec3a7849d"}','5956acd002386f2853cee9f03c1dacdc',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(157,'0fe94024d7ccc30e249c1224ad7b0115ad9060f7995b5c4ec02c8cada113d017','7e6a8a8101ab83160704d4137ffe1c6a333430b336b32b9bb224bbd6d2a0c2d0','f9d7709cc87d1291bbae56ee5356ef030f9f470c0bc620f23e88502a2a7a042c',139,NULL,'{"at":"2027-01-01T07:19:04.274000+00:00","kind":"email","payload":"2970d89e39abc458b7ed345b2cfaccc09ee96152cf37ea7805ed7b17ea1a1941"}','4ef6a37ae792a40f031327adecba94c2',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(158,'ba02c99d33afd10d6f5aae03557f57ff2d553f24c0169498374e1e09571a6310','d04068b32807809ea693f64ee2c51f305a7a0f5cfea17e495fb2681f5bc0f959',NULL,140,NULL,'{"at":"2027-01-01T07:19:04.274000+00:00","kind":"email","payload":"b9f20490c3c0b79d703b533a4e3e9be0c671d583e64761c5d64e340614d78bdc","row":"b294c6d6c3bd7d34e38dd7a70206cdf388a03b762b60ff533fc01f59996f79da"}','30161df41483c916b4cc838751aa0c0e',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(159,'6ec76ed55a168d4fdeaafb3e97b2e8567ee8fcf0fc713713fa80e2ae658149f5','c780ff88340e1c812b50c65b3c353ad125ff9417b693dd82a487dba73fd68734','c48e1176586d785152e3ac20c690c96d8fab3c66c340d1ed3f76079c89e24b52',141,NULL,'{"at":"2027-01-01T07:19:07.567000+00:00","kind":"webhook","row":"5094e236f8ffdbd99c72b48f6a93b5dc0d66659bb49e1148a6f5e31b096fa3d9"}','465e62f550241e3ac51af8f8dbc83786',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(160,'07193763eb01d2123bc0d55547d81b06b88df049391d1b257385faa07dd53889','002dfd93311ebc331d5e1c3c0d1d89e965b4ec4d0fc64b5f89245889b02fa1e2',NULL,NULL,20,'{"at":"2027-01-01T07:19:07.567000+00:00"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(161,'e78dcdf82307796d3a3d713cf88bb0b1d10121a58bf0796cfe49a7a67793495e','1eda4e734b5119c1f8d237efb199527b4409b8d5deb4ad987c386d507f4373cb','77ea8fac7c4ae723103ec8319709918cf961a51fd7282a668763b34be0fa233c',142,NULL,'{"at":"2027-01-01T07:19:07.567000+00:00","kind":"webhook","payload":"bb80fc9838311bad0674dc28334e2c07105f4d8a9eb900ae0e20c3d9135b5d89"}','6b8352616754fbc0a1a707ac4265ce7a',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(162,'d5f8ef85085d87a01b4eb98d3019517fde37e55deecd12ab355b374de79fe17c','7f2322b2dc6b331000e035cc7fb4a377a8c7e7a3649c1b41ca7f35aadf7866eb',NULL,143,NULL,'{"at":"2027-01-01T07:19:07.567000+00:00","kind":"webhook","payload":"7a353333f60847c85acc066db6a863f203f3ed25b1d465683d83672c495d0ce6"}','33cf207bae35da4ade747ee2acaca641',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(163,'0ef55bc96c5650b5e6a93fe7305cd802e774115575bf054c7a37d57bb89b6116','1b1c498b1b7bf3a38238be86addf35aed8ef188b2ccef43e3475873fe9c2008d','06a4f00ab9e60bdab674b256a26ea907ada5c391cd5a153eb6455fd3aeb27560',144,NULL,'{"at":"2027-01-01T07:19:07.567000+00:00","kind":"webhook","payload":"08ee479a6a0f91eb8c2f19dbb0ddd2aca0b489b11c827c61d1264a20ef99410c","row":"ae4de16bf499fc8b63e6e51c18e5002e883ec8847ea61d7c29e434b3a865d4fb"}','8319c46f9006fd1fe7c4e78300f09e5a',NULL,NULL,NULL);
CREATE TABLE outbox_sent_ids (
	id TEXT NOT NULL, 
	action_id TEXT NOT NULL, 
	generation INTEGER NOT NULL, 
	CONSTRAINT outbox_sent_ids_pk PRIMARY KEY (id)
);
INSERT INTO "outbox_sent_ids" VALUES('13885cdbfe9690b0101c25fd75d013287721aa17','je244oicdmwl7dd2jhgfhvzh',0);
INSERT INTO "outbox_sent_ids" VALUES('5409360535180359f5e27b76a94121ee0f65c3fd','k7fxtovfsb6sy7c7zwmwhglq',0);
INSERT INTO "outbox_sent_ids" VALUES('db2b28ff28027ff84186ca184dcaddae4cb927f3','iazoogx7jvl5vg6fkho55obh',0);
INSERT INTO "outbox_sent_ids" VALUES('e6026ac7040758bb20f6821725bcc35ed3e88dd5','uxkr5pmd6atlm5hbxgczyy6h',0);
INSERT INTO "outbox_sent_ids" VALUES('e9539055f063f608652ff8e4a7e89a1e7a123dc3','mlwxl5ictgj4u3tiwqxvqhxx',0);
INSERT INTO "outbox_sent_ids" VALUES('7355fce75970f77771d059a2aadfb708edbfdbce','dcyazjpfpvkxbk5hfb5cgpue',0);
INSERT INTO "outbox_sent_ids" VALUES('ce9b67cb07ad3f2300e573e0953b884db039b324','6kxth5c3ivpwkqgv7agmfbuh',0);
INSERT INTO "outbox_sent_ids" VALUES('cfa297c8edb7505f19a599d9bbb85fe1bbcb8a66','f57xq4wsopqocmoesnt4xice',0);
INSERT INTO "outbox_sent_ids" VALUES('335c0127f8919681d02a9ecb7f03ebbe94b1cf2a','wo3zwzez2dgpfdjghkukkl2y',0);
INSERT INTO "outbox_sent_ids" VALUES('64da482e3bd36580e81f368b9319947c1041b1cc','gju7z7r5idngmfhlpkxfr7uc',0);
INSERT INTO "outbox_sent_ids" VALUES('4e6391127a4ae26f13cea472d721049f017c7be0','ybgv5p3jq7cxbij6zmrjgfth',0);
INSERT INTO "outbox_sent_ids" VALUES('04d347aeb7cd08aef2aca1a6920e9b8eac0ae5f0','r5ba3jalyfzn57627eirkapo',0);
INSERT INTO "outbox_sent_ids" VALUES('c6a63d5b61669c2179c379fd41784b63c60aa091','4oqtu6arz4syqgxygusbfoot',0);
INSERT INTO "outbox_sent_ids" VALUES('8f02492c01a53b9f655cf05d4532e5a872164361','tnaezg3so4pssk37a2xyijoc',0);
INSERT INTO "outbox_sent_ids" VALUES('8a6e97df6c1a2e9e7cd5df6de19caa9d0169eb66','dw2l5mxtgl4kedjxtpg2ko5b',0);
INSERT INTO "outbox_sent_ids" VALUES('380eb41b89d91e82a6e005b6414e256da1916775','3dadojcx5v7smvaan55gdbto',0);
INSERT INTO "outbox_sent_ids" VALUES('710f8f7e8ce7735e6badbd80957c254d2c9d13f5','sdbstw4ljji3msaliyoacqhy',0);
INSERT INTO "outbox_sent_ids" VALUES('98bcdc6753b2bbc0d248b82040016e8c9b703062','ns7depjoigo255leqwsc5llr',0);
INSERT INTO "outbox_sent_ids" VALUES('fac5c37ce27da88bc2a70434c95bbca0e562762c','2udmotzo3sdoqxpc4m4mg5lh',0);
INSERT INTO "outbox_sent_ids" VALUES('a96274c4ca048d7e967dea1c265264dc6d7107fc','hbc7gkze7khmnc22xkvvrkxr',0);
INSERT INTO "outbox_sent_ids" VALUES('f0f50f895936fbfe511a9da3587a95ba22f86f22','dcrjdy2tx3dpyheamcz7zswk',0);
INSERT INTO "outbox_sent_ids" VALUES('2e28d7d886af42c97b2422735c1601190fa028da','n22h623iz63rvmb5lavmy7fm',0);
INSERT INTO "outbox_sent_ids" VALUES('bfd2b77d10380fc7cd6a6d316011f029794a1ed2','wzkqsp2224qcex6nzae2pun6',0);
INSERT INTO "outbox_sent_ids" VALUES('d04d1207b880c3dc47dac5d374f4247299afca35','oneeolme4mwh44dsrlzu4evd',0);
INSERT INTO "outbox_sent_ids" VALUES('ff9ca1b52500c10c596103678933be0babbe556c','tqy6pjr3puzfprf2qbr35gh2',0);
INSERT INTO "outbox_sent_ids" VALUES('75bae27e47b1dc27767854c2ceda719e836a1e57','q6dophb2cdriumgusvmcmuop',0);
INSERT INTO "outbox_sent_ids" VALUES('daa310bf6a6254951441286c7028cef9adb95780','imtayzqusose22mfpncbvher',0);
INSERT INTO "outbox_sent_ids" VALUES('90bf229096e2de1d4b6215e24b8dde2d4db17f15','tjisus27xgfhl4yafgeaebxb',0);
INSERT INTO "outbox_sent_ids" VALUES('99952eca359915d458c347431390c5825d4b19a9','2rpxbsabmtsy2s7pnwos3kf3',0);
INSERT INTO "outbox_sent_ids" VALUES('14cd2d9968d53c16ce55c9fcc84ff428fbf75df0','cd3zfdrdjvxcmxqrjbduomhe',0);
CREATE TABLE outbox_slack_clicks (
	digest TEXT NOT NULL, 
	at TEXT NOT NULL, 
	CONSTRAINT outbox_slack_clicks_pk PRIMARY KEY (digest)
);
INSERT INTO "outbox_slack_clicks" VALUES('5555555555555555555555555555555555555555555555555555555555555555','2022-01-02T07:18:58.952000+00:00');
CREATE TABLE outbox_spot_checks (
	action_id TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	scope TEXT NOT NULL, 
	instead_of TEXT, 
	at TEXT NOT NULL, 
	CONSTRAINT outbox_spot_checks_pk PRIMARY KEY (action_id)
);
INSERT INTO "outbox_spot_checks" VALUES('qesim7jadhbiqyxopeg6y6xh',1,'1:3261cc5a2b0415125e187ebd06d63f765ffb4b1f3b757a25f00c374e3ad840fb',NULL,'2022-01-02T07:19:03.357000+00:00');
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
INSERT INTO "outbox_standing_approvals" VALUES('3xewfszblgcuyhpo5kzdxcls','4oqtu6arz4syqgxygusbfoot','','1:b75a1f76ec7aea3af7f51742898642746b652f4ebccf8fddba7b6cce91a57121',1,'{"rules":["credits"],"caps":[[["data","cents"],500]],"free":[],"fixed":"1:f50732df8678aeca673fd688c659f4065c9826cb2f49e2ee209087e8ac8b237e","what":"''webhook'' actions that the agent ''support-bot'' proposes, to ''shop'' at shop.example.com/actions, account main (552111)","fields":{"event":"only \"credit\"","data.cents":"above zero, and at most 500 (5,000 in all)"},"most":null}','{"": 1}','Ana','operator','2022-01-02T07:19:02.857000+00:00','2104-02-22T07:19:02.857000+00:00',10,1,NULL);
CREATE TABLE outbox_subjects (
	subject TEXT NOT NULL, 
	action_id TEXT NOT NULL, 
	CONSTRAINT outbox_subjects_pk PRIMARY KEY (subject, action_id), 
	CONSTRAINT outbox_subjects_action_id_fk FOREIGN KEY(action_id) REFERENCES outbox_actions (id)
);
INSERT INTO "outbox_subjects" VALUES('order:1','llvebvbo7gpjzdvhwcfkovuy');
INSERT INTO "outbox_subjects" VALUES('supplier:9','r5ba3jalyfzn57627eirkapo');
INSERT INTO "outbox_subjects" VALUES('order:42','q6dophb2cdriumgusvmcmuop');
INSERT INTO "outbox_subjects" VALUES('order:43','tqy6pjr3puzfprf2qbr35gh2');
CREATE TABLE outbox_sums (
	bucket TEXT NOT NULL, 
	amount TEXT NOT NULL, 
	CONSTRAINT outbox_sums_pk PRIMARY KEY (bucket)
);
INSERT INTO "outbox_sums" VALUES('754c5ea82fa1e77ac755a1ce3306ef39','500');
INSERT INTO "outbox_sums" VALUES('e8fd5e600b5c52281e9c9f42de81f7f7','30000');
CREATE TABLE outbox_tallies (
	action_id TEXT NOT NULL, 
	total TEXT NOT NULL, 
	bucket TEXT NOT NULL, 
	amount TEXT NOT NULL, 
	running TEXT NOT NULL, 
	expires_at TEXT NOT NULL, 
	CONSTRAINT outbox_tallies_pk PRIMARY KEY (action_id, total)
);
INSERT INTO "outbox_tallies" VALUES('llvebvbo7gpjzdvhwcfkovuy','my27ianjainkqn6gxyn2ieua','754c5ea82fa1e77ac755a1ce3306ef39','500','500','2120-07-27T07:18:59.524000+00:00');
INSERT INTO "outbox_tallies" VALUES('q6dophb2cdriumgusvmcmuop','my27ianjainkqn6gxyn2ieua','e8fd5e600b5c52281e9c9f42de81f7f7','1000','1000','2120-07-27T07:19:03.157000+00:00');
INSERT INTO "outbox_tallies" VALUES('scmbljhxggc3r2w4m4w3dsfc','my27ianjainkqn6gxyn2ieua','e8fd5e600b5c52281e9c9f42de81f7f7','4000','5000','2120-07-27T07:19:08.179000+00:00');
INSERT INTO "outbox_tallies" VALUES('c6fjxqtkwkowjql5aa5tv3ge','my27ianjainkqn6gxyn2ieua','e8fd5e600b5c52281e9c9f42de81f7f7','25000','30000','2120-07-27T07:19:08.213000+00:00');
PRAGMA writable_schema=ON;
INSERT INTO sqlite_master(type,name,tbl_name,rootpage,sql)VALUES('table','outbox_terms','outbox_terms',0,'CREATE VIRTUAL TABLE outbox_terms USING fts5(terms, content=outbox_listings, content_rowid=position, tokenize=ascii, detail=none, columnsize=0)');
CREATE TABLE 'outbox_terms_config'(k PRIMARY KEY, v) WITHOUT ROWID;
INSERT INTO "outbox_terms_config" VALUES('version',4);
CREATE TABLE 'outbox_terms_data'(id INTEGER PRIMARY KEY, block BLOB);
INSERT INTO "outbox_terms_data" VALUES(1,X'258351');
INSERT INTO "outbox_terms_data" VALUES(10,X'0000000002010800000001070101');
INSERT INTO "outbox_terms_data" VALUES(962072674305,X'00000B0D0D3030333137643965653633373610030A6337633061636533393523020B38306636353165336663631D030A3431396265383937343027020B396564653065316532626102020301010102010202020501010101010103010101020B626134343339656539613417020B6338336635376337383661051E04030A646235623861643536620B0D020B6431343962393065373339051E04020B653361386433386436613018030A6362333030303839353423020B66303138653139356563621204096333326164376561391101030A3532363430333832303504010C3130616539666337643435330801020B31313264623061326638652501030A6530656564386433363901020B32616561383533353363380522020B333833303834646139326407020B34313862616164653565660F01020B363139663032336562633702030A3739303931633561383812020B376536323136366663383524020B38366661653662656364330B0502050F020B6137396134643630646536051E04030A6563396335643036343416020B623761393466636532613811020B63333539326363666333660D01030A3961343465623265386501020B653131623938396261326623030A3434643830316631653017010C32303263623936326163353904020B3264303535323966393065010102020101010102010101010101010101010102010101010101020102020B33393063616431373536370C030A6131336230313433356313020B343134343165313834636118020B36393334656233373730301B01020B373361396632346662663705020B393463656235373535383727030A653131656138656336630E020B61633730303864306539321F020B646365386635343365386310020B653562626164636131363318020B6666383065393135396235010102020101010102010101010101010101010102010101010101020102010C3332623261623636373736621501020B3434353530643836653234051E04020B35306639643638323231611F020B373930323939326233656601010201010101010101010101010101010101010101010101010101010102010101010101020B39616233326335616562350801011B01020B626631303731366162613805020B633130386639366637656225030A6431356638663239343001020B653464383931613564663319010C34313863353530396532313705020B32383835636336353636340F01020B33343939306338613235640522020B356334386363653265326414020B36396262613061353634320E02020B613861303866303964333723020B633132323833316566656614030A346139666437663461340522030A396139633933643463340101020101010101010101010101010101010101010102010101010101030101010101020B6432333664396132643130051E04020B663333323532373432323825010C3530633166353862653766351E020B31613433383461363036340104020B323433306334306530356521030A3630346161663964306618020B33623965393637396138650401021E0101020B346464633363376430363418020B37376332626562303766361101020B38323338653961653264640C030A34383236653730343835010D0213020B64343134303261626334620D020B65303536633530306131630522010C36326363306234656262306223020B36306362366665373433371501020B39393061353433323264390522020B633938383262626163316323030A6330306630663839613504020B643061353738636132663204010C3730613137666661373232610B0D0C020B316363623761333561343501030A6433653862343237393223020B32616238616635366264640B0D020B33643830383030336635391F020B34386239306162383231620B0D020B366365633431363865323023020B37663666626331626339650C020B383764356630353935336526030A393138336237653938360522020B636566386137333438353505200101020B653466313137636139623617020B666538366263303538626605010C38326438386331653866323807020B336636373462393165393913020B356531373562666661363427020B37303131383230333462660B020B62303464356533373735640809030A633162326638343235321D020B63303063313965363661370522020B643839363364623234643227030A656534393136353135330A020B663134653435666365656118030A63343263366464663939010422010C39303237326464613234356127030A623165616530396338391E020B313838393035653734633205030A6261346134343738613611020B33633438663530393839660F020B343363353239333565613922030A6636643765303461346416020B353830313964366663613307020B38626431633435363834630522020B396230653864613234653214020B6134623666383834393731010422020B62303464313532383435650C010C61316430633665383366303218020B35333130386637353433620C01010101010101020B3631303563306136313162070101010201020201010101010101010101010101010201010101020B37376233353938393431630E02030A656434623165333665621C020B39663065363161313337640909020B623162353031666163316123020B63316464323039636263630E020B643735333264356233383623030A393231643630343836331A0A03020B656531656333303138616607020B66316364393934646663620522010C62306261356334346161663611020B326531383961626638356517020B33336165643866333133340522020B3432646164353435336232010422020B353061326435636239373404020B616438343164626265623710010C6330643231333163343933650A020B313131316264353132623223030A383738386332663237341D020B346266623261306261623006030A63613432333861306239040102040D0D020B353330653637363861356610020B37343232663830313335320522020B3831653732386439643463091D01030A3362373264643030313423030A373766376634356465630E030A38613635313230333330180B020B39353165626537363933300C020B623030393961336432363312030A356531303065356139610522020B633237396333643631616404020B6466656532626334336436180D01020B65313364343435633330650D030A6536333131323163326515020B66636432303834393564350C010101010102010C64313363336637626165643521020B336439343436383032613418020B35323965393431353039650522020B66366638353638376130640B0D0B010C6532656666366332646166641C020B34646133623766626263650B020B38313566396538656461640704096334653466326237620522030A3232356538326662643914030A343738393738323663650522030A653236663033663532350E020B623136306465316465383912030A623637613432373161620522020B63636263383765346235630B030A6539636164326138663114020B6432623563303133396365051E04020B65656165613933363663341501020B663537356538383337643004030A643261663630633835300522010C66316532313531303334343113020B32356538303332343564380C020B33303334316566306562330E030A3561303433336134313704020B35353466356639383434380E02020B383939313339646635653123030A643764643135386231390F01020B61626361613937383731350522030A6664643466626233666524020B62353466336335393932620522020B653133316437663561366227040F0D0E0D230E100E100E0D0E0D0D100F0D0F0E0F0E0D0E12100D0E0F0D0E0D0F2B0E0D0E0F0E0E0D0E0E0E2B10100E32120E0E0D0E0F0F0F0E0F0E0E0E2F100E0F0F0E0D130E0F0E100E0F0F0F0F0E0D0E110E0D0F0E0F0E0E0E0E110E0E0F0E0E0E0F0D0F0E0D0E0F0F0D0E0D0E0E0D0E0F0E100E0F15280F0D0F0E0E0E0F0E0F0F0E0F100E0E0F0E0D0E120E0F100D0D0E0E0E0E0E100E0D140F0E0F100F0E0E0D0D0E0D0E0E0E0D100F0E0E0F0E0E0D0F0E0E0F0D0F');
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
INSERT INTO "outbox_tokens" VALUES('fef8e04cc6f9','0e0339228df0e06c4adbda656783e988587ba208395cbfcf7b579816aeb04b6a',NULL,'far-bot','acme','2022-01-02T07:18:58.921000+00:00','olga',NULL,0);
INSERT INTO "outbox_tokens" VALUES('f74be898cbda','23d196695698c420bcddd60bcde46af24575d652b32f00cd232419767c55f156',NULL,'wide-bot',NULL,'2022-01-02T07:18:58.942000+00:00','olga',NULL,1);
INSERT INTO "outbox_tokens" VALUES('fea181902ed6','f7f1f31093d16986bc12b9f9a06628f2e9f7aefbbee132e9c646b3aac8235cd8','bo',NULL,NULL,'2022-01-02T07:18:58.980000+00:00','olga',NULL,0);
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
INSERT INTO "outbox_tool_lists" VALUES('tools','','sample-host:23319:318c','1:11a4a60b518bf24989d481468076e5d5982884626aed9faeb35b8576fcd223e1','{"open_ticket": "1:a2e1209523850c3e763f55c73076820b12f02cada245bacc3d51427fa3e36c4a"}',NULL,'2022-01-02T07:19:07.396000+00:00');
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
INSERT INTO "outbox_totals" VALUES('1:9e91470fcee94996e119e24d98f8dafe68ea64cbfe1980e68380942b5e5fc384','my27ianjainkqn6gxyn2ieua',NULL);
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
INSERT INTO "outbox_traffic" VALUES('','2021-12-31T07:00:00.000000+00:00','shop','sample-host:23219:4ee5',2,0,'++','2021-12-31T07:18:58.072000+00:00','2021-12-31T07:18:58.072000+00:00',NULL);
INSERT INTO "outbox_traffic" VALUES(' ','2021-12-31T07:00:00.000000+00:00','shop','sample-host:23219:4ee5',2,0,'++','2021-12-31T07:18:58.072000+00:00','2021-12-31T07:18:58.072000+00:00',NULL);
INSERT INTO "outbox_traffic" VALUES('','2021-12-31T07:00:00.000000+00:00','alerts','sample-host:23219:4ee5',0,0,'+','2021-12-31T07:18:58.098000+00:00','2021-12-31T07:18:58.098000+00:00',NULL);
INSERT INTO "outbox_traffic" VALUES(' ','2021-12-31T07:00:00.000000+00:00','alerts','sample-host:23219:4ee5',0,0,'+','2021-12-31T07:18:58.098000+00:00','2021-12-31T07:18:58.098000+00:00',NULL);
INSERT INTO "outbox_traffic" VALUES('','2022-01-02T07:00:00.000000+00:00','shop','sample-host:23219:5e31',5,0,'+++++','2022-01-02T07:18:59.772000+00:00','2022-01-02T07:18:59.772000+00:00',NULL);
INSERT INTO "outbox_traffic" VALUES(' ','2022-01-02T07:00:00.000000+00:00','shop','sample-host:23219:5e31',5,0,'+++++','2022-01-02T07:18:59.772000+00:00','2022-01-02T07:18:59.772000+00:00',NULL);
INSERT INTO "outbox_traffic" VALUES('','2022-01-02T07:00:00.000000+00:00','shop','sample-host:23219:e63e',1,0,'+','2022-01-02T07:19:01.149000+00:00','2022-01-02T07:19:01.149000+00:00',NULL);
INSERT INTO "outbox_traffic" VALUES(' ','2022-01-02T07:00:00.000000+00:00','shop','sample-host:23219:e63e',1,0,'+','2022-01-02T07:19:01.149000+00:00','2022-01-02T07:19:01.149000+00:00',NULL);
INSERT INTO "outbox_traffic" VALUES('','2022-01-02T07:00:00.000000+00:00','shop','sample-host:23219:8e99',1,0,'+','2022-01-02T07:19:02.236000+00:00','2022-01-02T07:19:02.236000+00:00',NULL);
INSERT INTO "outbox_traffic" VALUES(' ','2022-01-02T07:00:00.000000+00:00','shop','sample-host:23219:8e99',1,0,'+','2022-01-02T07:19:02.236000+00:00','2022-01-02T07:19:02.236000+00:00',NULL);
INSERT INTO "outbox_traffic" VALUES('','2022-01-02T07:00:00.000000+00:00','shop','sample-host:23219:d858',9,5,'-+++----++','2022-01-02T07:19:03.745000+00:00','2022-01-02T07:19:03.745000+00:00','timeout');
INSERT INTO "outbox_traffic" VALUES(' ','2022-01-02T07:00:00.000000+00:00','shop','sample-host:23219:d858',10,5,'+-+++----+','2022-01-02T07:19:03.745000+00:00','2022-01-02T07:19:03.745000+00:00','timeout');
INSERT INTO "outbox_traffic" VALUES('acme','2022-01-02T07:00:00.000000+00:00','shop','sample-host:23219:d858',1,0,'+','2022-01-02T07:19:03.745000+00:00','2022-01-02T07:19:03.745000+00:00',NULL);
INSERT INTO "outbox_traffic" VALUES('','2022-01-02T07:00:00.000000+00:00','gone','sample-host:23219:d858',0,1,'-','2022-01-02T07:19:03.829000+00:00',NULL,'http_410');
INSERT INTO "outbox_traffic" VALUES(' ','2022-01-02T07:00:00.000000+00:00','gone','sample-host:23219:d858',0,1,'-','2022-01-02T07:19:03.829000+00:00',NULL,'http_410');
INSERT INTO "outbox_traffic" VALUES('','2022-01-02T07:00:00.000000+00:00','tools','sample-host:23219:d858',1,0,'+','2022-01-02T07:19:03.853000+00:00','2022-01-02T07:19:03.853000+00:00',NULL);
INSERT INTO "outbox_traffic" VALUES(' ','2022-01-02T07:00:00.000000+00:00','tools','sample-host:23219:d858',1,0,'+','2022-01-02T07:19:03.853000+00:00','2022-01-02T07:19:03.853000+00:00',NULL);
INSERT INTO "outbox_traffic" VALUES('','2022-01-02T07:00:00.000000+00:00','alerts','sample-host:23219:d858',0,0,'+','2022-01-02T07:19:03.989000+00:00','2022-01-02T07:19:03.989000+00:00',NULL);
INSERT INTO "outbox_traffic" VALUES(' ','2022-01-02T07:00:00.000000+00:00','alerts','sample-host:23219:d858',0,0,'+','2022-01-02T07:19:03.989000+00:00','2022-01-02T07:19:03.989000+00:00',NULL);
CREATE TABLE outbox_unlisted (
	position INTEGER NOT NULL, 
	action_id TEXT NOT NULL, 
	CONSTRAINT outbox_unlisted_pk PRIMARY KEY (position)
);
INSERT INTO "outbox_unlisted" VALUES(1,'n22h623iz63rvmb5lavmy7fm');
INSERT INTO "outbox_unlisted" VALUES(2,'cd3zfdrdjvxcmxqrjbduomhe');
INSERT INTO "outbox_unlisted" VALUES(3,'hbc7gkze7khmnc22xkvvrkxr');
INSERT INTO "outbox_unlisted" VALUES(4,'wzkqsp2224qcex6nzae2pun6');
INSERT INTO "outbox_unlisted" VALUES(5,'oneeolme4mwh44dsrlzu4evd');
INSERT INTO "outbox_unlisted" VALUES(6,'bk34tlrk4o7b7vn7d5ahmqil');
INSERT INTO "outbox_unlisted" VALUES(7,'bk34tlrk4o7b7vn7d5ahmqil');
INSERT INTO "outbox_unlisted" VALUES(8,'qsyjnnhxu2ltv63v3gczsosa');
INSERT INTO "outbox_unlisted" VALUES(9,'qsyjnnhxu2ltv63v3gczsosa');
INSERT INTO "outbox_unlisted" VALUES(10,'5jhiuyudvtoc6otlikdq3gac');
INSERT INTO "outbox_unlisted" VALUES(11,'wpadolhxctlqasqocmteym5y');
INSERT INTO "outbox_unlisted" VALUES(12,'wpadolhxctlqasqocmteym5y');
INSERT INTO "outbox_unlisted" VALUES(13,'gf4ghpu54a6wbwwmbfwlomls');
INSERT INTO "outbox_unlisted" VALUES(14,'gf4ghpu54a6wbwwmbfwlomls');
INSERT INTO "outbox_unlisted" VALUES(15,'scmbljhxggc3r2w4m4w3dsfc');
INSERT INTO "outbox_unlisted" VALUES(16,'scmbljhxggc3r2w4m4w3dsfc');
INSERT INTO "outbox_unlisted" VALUES(17,'scmbljhxggc3r2w4m4w3dsfc');
INSERT INTO "outbox_unlisted" VALUES(18,'scmbljhxggc3r2w4m4w3dsfc');
INSERT INTO "outbox_unlisted" VALUES(19,'c6fjxqtkwkowjql5aa5tv3ge');
INSERT INTO "outbox_unlisted" VALUES(20,'c6fjxqtkwkowjql5aa5tv3ge');
INSERT INTO "outbox_unlisted" VALUES(21,'c6fjxqtkwkowjql5aa5tv3ge');
INSERT INTO "outbox_unlisted" VALUES(22,'xfrqq3ubyq3crxibygirugvu');
INSERT INTO "outbox_unlisted" VALUES(23,'xfrqq3ubyq3crxibygirugvu');
INSERT INTO "outbox_unlisted" VALUES(24,'uknurjti2cotepdvuohg5jc2');
INSERT INTO "outbox_unlisted" VALUES(25,'uknurjti2cotepdvuohg5jc2');
INSERT INTO "outbox_unlisted" VALUES(26,'dqjp2azeijkunwxzdygbwige');
INSERT INTO "outbox_unlisted" VALUES(27,'dqjp2azeijkunwxzdygbwige');
INSERT INTO "outbox_unlisted" VALUES(28,'snooqgabt762vx6ksre6rnit');
INSERT INTO "outbox_unlisted" VALUES(29,'snooqgabt762vx6ksre6rnit');
INSERT INTO "outbox_unlisted" VALUES(30,'qqdwoo5g6y2mrhx5nwgqwf5a');
INSERT INTO "outbox_unlisted" VALUES(31,'qqdwoo5g6y2mrhx5nwgqwf5a');
INSERT INTO "outbox_unlisted" VALUES(32,'kzaj26zqdraddaqvowtercaz');
INSERT INTO "outbox_unlisted" VALUES(33,'kzaj26zqdraddaqvowtercaz');
INSERT INTO "outbox_unlisted" VALUES(34,'nr7gbya5difimhafe5dx7hg5');
INSERT INTO "outbox_unlisted" VALUES(35,'nr7gbya5difimhafe5dx7hg5');
INSERT INTO "outbox_unlisted" VALUES(36,'27u5xqf3cujakugkjaquz5tu');
INSERT INTO "outbox_unlisted" VALUES(37,'27u5xqf3cujakugkjaquz5tu');
INSERT INTO "outbox_unlisted" VALUES(38,'4jbrea2hb5zgivazgy76i3u4');
INSERT INTO "outbox_unlisted" VALUES(39,'4jbrea2hb5zgivazgy76i3u4');
INSERT INTO "outbox_unlisted" VALUES(40,'ipggq62x2o5yndtisdipsegz');
INSERT INTO "outbox_unlisted" VALUES(41,'ipggq62x2o5yndtisdipsegz');
INSERT INTO "outbox_unlisted" VALUES(42,'5z4cdglxzs5ncpx5ehywvd2t');
INSERT INTO "outbox_unlisted" VALUES(43,'5z4cdglxzs5ncpx5ehywvd2t');
INSERT INTO "outbox_unlisted" VALUES(44,'tqy6pjr3puzfprf2qbr35gh2');
INSERT INTO "outbox_unlisted" VALUES(45,'3nb5dn47m4ux62ipvjmgy3kq');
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
INSERT INTO "outbox_watches" VALUES('q6dophb2cdriumgusvmcmuop',0,'shop','2022-01-02T07:19:03.482000+00:00','2022-01-02T08:19:03.482000+00:00');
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
