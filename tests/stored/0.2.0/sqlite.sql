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
INSERT INTO "outbox_actions" VALUES(1,'tywripdeyrwjvet4irj4kxfd','unknown',1,'2026-12-29T22:20:56.225000+00:00','2022-01-01T22:20:58.104000+00:00','','recovered','shop','webhook','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'2022-01-02T04:20:58.101000+00:00',0,1,0,0,0,0,'2021-12-28T22:20:56.225000+00:00',NULL,'restored',NULL,NULL,NULL,NULL,0,0,'1:739405a2e5caa9d9c62a9440eb194142fee5f25d2a9a2332582c7697fe101a9e',NULL,0);
INSERT INTO "outbox_actions" VALUES(2,'fenyxglghk5q3a4okjmc3yt7','delivered',1,'2026-12-29T22:20:56.352000+00:00','2021-12-30T22:20:56.846000+00:00','','emptied','shop','webhook','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:7fb6ad4dfd14fb1c94a75a1bca846c27419dc72d1943bef51f51dd497bb58538',1,'{"rules":["routine"],"receiver":"shop.example.com/actions, account main (552111)"}',NULL,'policy','policy','2026-12-31T22:20:56.674000+00:00',NULL,'2021-12-30T22:20:56.674000+00:00',0,0,0,0,0,1,'2021-12-30T22:20:56.773000+00:00','id_1',NULL,NULL,NULL,NULL,NULL,0,0,'1:6052f1fc3c375dc905c306b074d076e9c87151140380108fbae6fab3589b07b7',NULL,0);
INSERT INTO "outbox_actions" VALUES(4,'2bvr3gmqk4kw7usu4mxmkysp','delivered',1,'2026-12-29T22:20:56.387000+00:00','2021-12-30T22:20:56.892000+00:00','','call:cd94958106d472f57eea:2d8da95f123f35913a28:1','shop','webhook','support-bot',NULL,'long-ago',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:cd8475892ce6bce1dda6aab1174726cd5af629a6fad0cf49e5d3d9d6077b4657',1,'{"rules":["routine"],"receiver":"shop.example.com/actions, account main (552111)"}',NULL,'policy','policy','2026-12-31T22:20:56.674000+00:00',NULL,'2021-12-30T22:20:56.674000+00:00',0,0,0,0,0,1,'2021-12-30T22:20:56.821000+00:00','id_2',NULL,NULL,NULL,NULL,NULL,0,1,'1:7887a5fb5a5b070bf54e2109042f459cfd95db1194e7a6f17db3ccc2c7ad2dab',NULL,0);
INSERT INTO "outbox_actions" VALUES(5,'3h5m6zpu32qn27vzg7s3lte7','delivered',1,'2026-12-31T22:20:56.882000+00:00','2021-12-30T22:20:56.918000+00:00','','notice:r5b6nipbymyaozoyud4o7yme','alerts','email','outbox-notices',NULL,NULL,NULL,'{"notice": "on call"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994','1:d4e41e05b37ec4aba4767fbaeb95fae1d7855737c1abd8df904d5f18f7885d67',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'2021-12-30T22:20:56.882000+00:00',0,0,0,0,0,1,'2021-12-30T22:20:56.905000+00:00','id_3',NULL,NULL,NULL,NULL,NULL,0,0,'1:106d4da414b0ebb6aeb25789e0f9a5669f1232937df2d701588a3e4b50efd289',NULL,0);
INSERT INTO "outbox_actions" VALUES(6,'2h3de4kdv6kqbs7tqzzzxout','expired',1,'2026-12-31T22:20:57.084000+00:00','2022-01-01T22:20:58.060000+00:00','','expired','shop','webhook','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'2021-12-30T23:20:57.084000+00:00',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'policy','policy','2026-12-31T22:20:58.006000+00:00',NULL,'2021-12-30T22:20:57.084000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'1:b94551ff067bd3af30c318c9be0cc8c748b86d3e18611f188efb0c47d6146e19',NULL,0);
INSERT INTO "outbox_actions" VALUES(7,'33cpyrkajyoxqo7owcbh7k6i','delivered',1,'2026-12-31T22:20:57.571000+00:00','2022-01-01T22:20:58.216000+00:00','','call:8022316adb1c4b70ffb5:a70f51904cbd75a6d2d2:1','shop','webhook','support-bot',NULL,'keyless',NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:2d95b51c9430669a6c21048f4ae216b21f502389bef02ee8d1ee1893e0fa6683',1,'{"rules":["routine"],"receiver":"shop.example.com/actions, account main (552111)"}',NULL,'policy','policy','2026-12-31T22:20:58.006000+00:00','matched ''routine''','2022-01-01T22:20:58.006000+00:00',0,0,0,0,0,1,'2022-01-01T22:20:58.156000+00:00','id_4',NULL,NULL,NULL,NULL,NULL,0,1,'1:5099fad3387aaf6c7eb77fb827128f9a5a6dc61917f978c742630a946816edf6',NULL,0);
INSERT INTO "outbox_actions" VALUES(8,'qngxl7otyl65bjgvnof3yxlh','delivered',1,'2026-12-31T22:20:57.596000+00:00','2022-01-01T22:20:58.216000+00:00','','tool-list','shop','webhook','support-bot',NULL,'list',NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:fc034c012fed6fe2b51c49b1b3de790384038c37b9b20fd5c335bfcd5ed71389',1,'{"rules":["routine"],"receiver":"shop.example.com/actions, account main (552111)"}',NULL,'policy','policy','2026-12-31T22:20:58.006000+00:00','matched ''routine''','2022-01-01T22:20:58.006000+00:00',0,0,0,0,0,1,'2022-01-01T22:20:58.156000+00:00','id_5',NULL,NULL,NULL,NULL,NULL,0,0,'1:5eab98757304a37faa7886d566b17645a19f8d02b325ce6ddf0c692d5555a940',NULL,0);
INSERT INTO "outbox_actions" VALUES(9,'33euhjqlhfbfahg4klbfsy7o','delivered',1,'2026-12-31T22:20:57.596000+00:00','2022-01-01T22:20:58.216000+00:00','','tool-list#2','shop','webhook','support-bot',NULL,'list',NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:31edee3bcb580e8f69a1889e7e81991dc3cd846541d33a2ff72618fa2a5e11b1',1,'{"rules":["routine"],"receiver":"shop.example.com/actions, account main (552111)"}',NULL,'policy','policy','2026-12-31T22:20:58.006000+00:00','matched ''routine''','2022-01-01T22:20:58.006000+00:00',0,0,0,0,0,1,'2022-01-01T22:20:58.156000+00:00','id_6',NULL,NULL,NULL,NULL,NULL,0,0,'1:bce384c52cb5820d8520fc1e3a009decd5f74eff26321b540b6222b738ea1cc4',NULL,0);
INSERT INTO "outbox_actions" VALUES(10,'7jvnylcfg5rnl6qjhu7zlpvs','delivered',2,'2026-12-31T22:20:57.626000+00:00','2022-01-01T22:20:58.216000+00:00','','tool-reopening','shop','webhook','support-bot',NULL,'reopening',NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:fef90988aec218c6517e425a8ac58b9f3d02f8ed0cc713f57737e7a609212ba3',1,'{"rules":["routine"],"receiver":"shop.example.com/actions, account main (552111)"}',NULL,'policy','policy','2026-12-31T22:20:58.006000+00:00','matched ''routine''','2022-01-01T22:20:58.006000+00:00',0,0,0,0,0,1,'2022-01-01T22:20:58.156000+00:00','id_7',NULL,NULL,NULL,NULL,NULL,0,0,'1:86b716a7adfd6fdb344e8ddff0e8f1396c7e99264b97e7b45c05cadaffa8c12b',NULL,0);
INSERT INTO "outbox_actions" VALUES(11,'34odqk7dzrnp5xix23drjkrl','pending',1,'2026-12-31T22:20:57.814000+00:00','2022-01-01T22:20:58.065000+00:00','','refund:order-1','shop','refund','support-bot',NULL,NULL,'["order:1"]',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL,1,'{"totals":{"refunded":500},"receiver":"shop.example.com/actions, account main (552111)","why_held":"no rule matched","needs":{"":1},"missing":"a reviewer''s decision"}',NULL,'policy','policy','2026-12-31T22:20:58.006000+00:00','no rule matched',NULL,0,0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'1:e4780a555e5571c492b85bd1e492583b98552b611667faae76a88539a490f60a',NULL,0);
INSERT INTO "outbox_actions" VALUES(12,'6pthn2q4c6xrzmgl4xbkfhlu','delivered',1,'2026-12-31T22:20:57.842000+00:00','2022-01-01T22:20:58.216000+00:00','','run:q64hpqcr2okj6a4vzejxagwr:0:231bf89d726826891c15','shop','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:630024aa1411da24e8b308f6d4cdc1d6cca6003db1147d51ff97c6a1e53d8afb',1,'{"rules":["routine"],"receiver":"shop.example.com/actions, account main (552111)"}',NULL,'policy','policy','2026-12-31T22:20:58.006000+00:00','matched ''routine''','2022-01-01T22:20:58.006000+00:00',0,0,0,0,0,1,'2022-01-01T22:20:58.156000+00:00','id_8',NULL,NULL,NULL,NULL,NULL,0,1,'1:89af3be50a39961a6519b7278d94db851810e3870bfa42a4bb195c987e42aa3b',NULL,0);
INSERT INTO "outbox_actions" VALUES(13,'2nuos32wnu62u3zqf5loynxn','delivered',1,'2026-12-31T22:20:58.888000+00:00','2022-01-01T22:20:59.168000+00:00','','run:pox4rxebmgts6cnxayt4bong:0:2cf24dba5fb0a30e26e8','shop','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:3d01de7c8a14eae94ab86d758c107160a71760d9e549d64e482a928ae72667f7',1,'{"rules":["routine"],"receiver":"shop.example.com/actions, account main (552111)"}',NULL,'policy','policy','2026-12-31T22:20:59.055000+00:00','matched ''routine''','2022-01-01T22:20:59.055000+00:00',0,0,0,0,0,1,'2022-01-01T22:20:59.129000+00:00','id_9',NULL,NULL,NULL,NULL,NULL,0,1,'1:727b9432b3b33dc46ea74199d17bf42fb93262dd8afa5ec878d557e6365edb5a',NULL,0);
INSERT INTO "outbox_actions" VALUES(14,'w3pfvlbxko5cmupw5vojdsw6','cancelled',1,'2026-12-31T22:20:59.290000+00:00','2022-01-01T22:20:59.295000+00:00','','run:pox4rxebmgts6cnxayt4bong:0:4a801232e7072ed7a238','shop','webhook','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'support-bot','agent','2026-12-31T22:20:59.294000+00:00','its run was rolled back','2022-01-01T22:20:59.290000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,1,'1:e5639af4e2e3e07940e4243240a52dc6f218d8c3dda4e0696662652b93f844c8',NULL,0);
INSERT INTO "outbox_actions" VALUES(15,'yojqeazermzyfdqhziyl3umu','delivered',1,'2026-12-31T22:20:59.344000+00:00','2022-01-01T22:20:59.971000+00:00','','run:z47jbv5czwsyrpfb4np2mo7i:0:6796883fecf6b1accddf','shop','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:7e5235c14f7e6f9290ef45ada47f166c97de4ddf526cbdd16c85a1fe0c308968',1,'{"rules":["routine"],"receiver":"shop.example.com/actions, account main (552111)"}',NULL,'policy','policy','2026-12-31T22:20:59.825000+00:00','matched ''routine''','2022-01-01T22:20:59.825000+00:00',0,0,0,0,0,1,'2022-01-01T22:20:59.908000+00:00','id_10',NULL,NULL,NULL,NULL,NULL,0,1,'1:7952adf917ee2ed0293b50291f4475ea29171ab2c86f0a27cb3751572d4115e8',NULL,0);
INSERT INTO "outbox_actions" VALUES(16,'vggdtjlydozckq7plmhx33l5','pending',1,'2026-12-31T22:21:00.171000+00:00','2022-01-01T22:21:00.988000+00:00','','undo:yojqeazermzyfdqhziyl3umu','shop','webhook','support-bot',NULL,NULL,NULL,NULL,'["yojqeazermzyfdqhziyl3umu"]',NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL,1,'{"receiver":"shop.example.com/actions, account main (552111)","why_held":"no rule matched","needs":{"":1},"missing":"a reviewer''s decision"}',NULL,'policy','policy','2026-12-31T22:21:00.641000+00:00','no rule matched',NULL,0,0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'1:4fceac220ce8e4f1c21601893b942e6f5a6b4f54eaf2b100a7adc75395e07a8f',NULL,0);
INSERT INTO "outbox_actions" VALUES(17,'gccax56vn42tms5tythbhtqn','delivered',1,'2026-12-31T22:21:00.213000+00:00','2022-01-01T22:21:01.320000+00:00','','run:27cqjkd6ucborakscvdnbues:0:ea7f6006cfc6807f4f2a','shop','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:cf7e3fb3d391d56f85fc59642595723e1c7577617de2197413dd0d2c8ef3c19e',1,'{"rules":["routine"],"receiver":"shop.example.com/actions, account main (552111)"}',NULL,'policy','policy','2026-12-31T22:21:00.641000+00:00','matched ''routine''','2022-01-01T22:21:00.641000+00:00',0,0,0,0,0,1,'2022-01-01T22:21:01.084000+00:00','id_13',NULL,NULL,NULL,NULL,NULL,0,1,'1:993e80c3f64b291120ca9e781e4525eb159aa17b128d654e2b6380d2a60f15eb',NULL,0);
INSERT INTO "outbox_actions" VALUES(18,'w2y67w7nhppi7ph3iayro2vq','pending',1,'2026-12-31T22:21:00.226000+00:00','2022-01-01T22:21:00.988000+00:00','','run:27cqjkd6ucborakscvdnbues:6:117fe6a0a1e396930e2d','shop','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,'it may repeat action gccax56vn42tms5tythbhtqn, which its agent forgot','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL,1,'{"receiver":"shop.example.com/actions, account main (552111)","why_held":"it may repeat action gccax56vn42tms5tythbhtqn, which its agent forgot","concerns":["required"],"needs":{"":1},"missing":"a reviewer''s decision"}',NULL,'policy','policy','2026-12-31T22:21:00.641000+00:00','it may repeat action gccax56vn42tms5tythbhtqn, which its agent forgot',NULL,0,0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,1,'1:3571c9ea811370989e8c3dfce748c24b8f89d5c50e64765b7af865ee687b512c',NULL,0);
INSERT INTO "outbox_actions" VALUES(19,'mqmict5kgok6zhthv2k7gtto','delivered',1,'2026-12-31T22:21:00.259000+00:00','2022-01-01T22:21:01.320000+00:00','','run:x4zpadaoechya5prbx33h3t7:0:54f93ded12d9e3de6f17','shop','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:fa5476abf2256ae5e02bc179a98267d0a2f40bd0fd8df557bde8d30aab580b98',1,'{"rules":["routine"],"receiver":"shop.example.com/actions, account main (552111)"}',NULL,'policy','policy','2026-12-31T22:21:00.641000+00:00','matched ''routine''','2022-01-01T22:21:00.641000+00:00',0,0,0,0,0,1,'2022-01-01T22:21:01.084000+00:00','id_14',NULL,NULL,NULL,NULL,NULL,0,1,'1:ff0c2ce0dd4bb328280c6ed1772de2537b11a22037a95e6c9b922db737c7d4db',NULL,0);
INSERT INTO "outbox_actions" VALUES(20,'6f432f7ydqck7jsxhqzt2utn','delivered',1,'2026-12-31T22:21:00.284000+00:00','2022-01-01T22:21:01.320000+00:00','','taught','shop','webhook','support-bot',NULL,NULL,'["supplier:9"]','{"payee": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:93e58219aaf475540fa0d61d53b97b3d864cf7a24e3139a5d21e51f75fecd7d2',1,'{"receiver":"shop.example.com/actions, account main (552111)","why_held":"first time to this payee; no rule matched","concerns":["stranger:payee:1474da39"],"needs":{"":1}}','[{"by":"Ana","by_type":"operator","at":"2026-12-31T22:21:00.328000Z","with_edit":false}]','Ana','operator','2026-12-31T22:21:00.328000+00:00',NULL,'2022-01-01T22:21:00.328000+00:00',0,0,0,0,0,1,'2022-01-01T22:21:01.084000+00:00','id_11',NULL,NULL,'2022-01-01T22:21:00.328000+00:00',NULL,NULL,0,0,'1:9729ae0221e1515f9cdb776a1f485c0bb107536449d97a5ee10ff57b62ca51bb',NULL,0);
INSERT INTO "outbox_actions" VALUES(21,'bew55d7lkhj3p63j3j67lw2y','delivered',1,'2026-12-31T22:21:00.343000+00:00','2022-01-01T22:21:01.320000+00:00','','standing','shop','webhook','support-bot',NULL,NULL,NULL,'{"credit": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:10c23b825caf0867689d5187e2f8460f06aa060f1c94b1db403da2c9dc432cff',1,'{"rules":["credits"],"receiver":"shop.example.com/actions, account main (552111)","why_held":"matched ''credits''","concerns":["rule:credits"],"needs":{"":1}}','[{"by":"Ana","by_type":"operator","at":"2026-12-31T22:21:00.363000Z","with_edit":false}]','Ana','operator','2026-12-31T22:21:00.363000+00:00',NULL,'2022-01-01T22:21:00.363000+00:00',0,0,0,0,0,1,'2022-01-01T22:21:01.084000+00:00','id_12',NULL,NULL,'2022-01-01T22:21:00.363000+00:00',NULL,NULL,0,0,'1:e44472a8dd2ba4bdbb405173f5bcf07bed7a7d3e8e8a28a2f95bb30746b97806',NULL,0);
INSERT INTO "outbox_actions" VALUES(22,'bg3l6ssadkyiuixub5gxpulo','delivered',1,'2026-12-31T22:21:00.377000+00:00','2022-01-01T22:21:01.320000+00:00','','standing-used','shop','webhook','support-bot',NULL,NULL,NULL,'{"credit": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:b2e91e2b1b60211823d00de280c9b903e12a8cc1a958531c13472fe877e4cefc',1,'{"rules":["credits"],"receiver":"shop.example.com/actions, account main (552111)","why_held":"matched ''credits''","concerns":["rule:credits"],"needs":{"":1},"standing":"yyd743lrarac5evzrui5mw5n"}',NULL,'policy','policy','2026-12-31T22:21:00.641000+00:00','standing approval yyd743lrarac5evzrui5mw5n, given by Ana','2022-01-01T22:21:00.641000+00:00',0,0,0,0,0,1,'2022-01-01T22:21:01.084000+00:00','id_15',NULL,NULL,NULL,NULL,NULL,0,0,'1:5b3f358ec52c514942adbc50d15916b87203ac4ea0b1f8294b2e99e4dafeb3a6',NULL,0);
INSERT INTO "outbox_actions" VALUES(23,'6xummisyahsgj2k6bhuvsc3y','pending',1,'2026-12-31T22:21:00.383000+00:00','2022-01-01T22:21:00.996000+00:00','','spot-check','shop','webhook','support-bot',NULL,NULL,NULL,'{"sampled": "yes"}',NULL,NULL,NULL,NULL,NULL,'it is a spot check of ''sampled'', which sends 100% of what it approves to review','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL,1,'{"rules":["sampled"],"receiver":"shop.example.com/actions, account main (552111)","why_held":"it is a spot check of ''sampled'', which sends 100% of what it approves to review","concerns":["sample:sampled"],"needs":{"":1},"missing":"a reviewer''s decision"}',NULL,'policy','policy','2026-12-31T22:21:00.641000+00:00','it is a spot check of ''sampled'', which sends 100% of what it approves to review',NULL,0,0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'1:e4e830188fa4799a16d5fe7724346d7b401357759cd9393a7218256e886e2e12',NULL,0);
INSERT INTO "outbox_actions" VALUES(24,'m6w2ji3yh655hys3yvflmjmc','delivered',1,'2026-12-31T22:21:00.391000+00:00','2022-01-01T22:21:01.320000+00:00','acme','delivered','shop','refund','support-bot','zoe','ticket-7','["order:42"]','{"routine": "yes"}',NULL,'order:42',NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:c438bf8e2562a7a0246a795d3df24e86c6fc46e97c666838ba80d4932894b847',1,'{"rules":["routine"],"totals":{"refunded":1000},"receiver":"shop.example.com/actions, account main (552111)"}',NULL,'policy','policy','2026-12-31T22:21:00.641000+00:00','matched ''routine''','2022-01-01T22:21:00.641000+00:00',0,0,0,0,0,1,'2022-01-01T22:21:01.084000+00:00','id_25',NULL,NULL,NULL,NULL,NULL,0,0,'1:1ff1db68a580e91763fb2ba5474cb5b78c2bf048d6a93dc1094551785dd56bf1',NULL,0);
INSERT INTO "outbox_actions" VALUES(25,'xfitam6tkw6uqx7t6ryu5e2r','accepted',1,'2026-12-31T22:21:00.393000+00:00','2022-01-01T22:21:04.388000+00:00','','accepted','shop','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:9d2e3545f46071d1541bca086a95b27ddf886d0d34f00077fe066eb797e969cd',1,'{"rules":["routine"],"receiver":"shop.example.com/actions, account main (552111)"}',NULL,'policy','policy','2026-12-31T22:21:00.641000+00:00','matched ''routine''','2022-01-01T22:21:06.031000+00:00',0,0,0,0,0,1,'2022-01-01T22:21:01.084000+00:00','op_1',NULL,NULL,NULL,NULL,NULL,0,0,'1:e55c04a2b141bb388996b024faa2946c19516c7d9dcc9f1131db5bc14bf7f3c1',NULL,0);
INSERT INTO "outbox_actions" VALUES(26,'zs2zmnkql6z2a44wea2jcwcr','unknown',1,'2026-12-31T22:21:00.394000+00:00','2022-01-01T22:21:04.388000+00:00','','unknown','shop','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:61d8822299f1483ac3e1754ef8dc70537f8c6543f5da6e35cba93ad83ee387f1',1,'{"rules":["routine"],"receiver":"shop.example.com/actions, account main (552111)"}',NULL,'policy','policy','2026-12-31T22:21:00.641000+00:00','matched ''routine''','2022-01-01T22:21:06.031000+00:00',0,1,0,0,0,1,'2022-01-01T22:21:01.084000+00:00',NULL,'timeout',NULL,NULL,NULL,NULL,0,0,'1:1c8c92a231e79136a86952a65bb0fc9e480da5240b2c87501cba24aa85dc04fe',NULL,0);
INSERT INTO "outbox_actions" VALUES(27,'ayiclxif6a6e3nvndjhxcpkr','failed',1,'2026-12-31T22:21:00.399000+00:00','2022-01-01T22:21:01.324000+00:00','','failed','shop','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:dfe89204222100e48aceb7d638b0dddd4bc777b24c9c1aa50c62b5171f60b379',1,'{"rules":["routine"],"receiver":"shop.example.com/actions, account main (552111)"}',NULL,'policy','policy','2026-12-31T22:21:00.641000+00:00','matched ''routine''','2022-01-01T22:21:01.310000+00:00',0,0,0,0,0,1,'2022-01-01T22:21:01.084000+00:00',NULL,'declined','No such order',NULL,NULL,NULL,0,0,'1:811756814ef2887a898bbb3280e59a2b90b05289fb19bbcbbc23b663bd7b3438',NULL,0);
INSERT INTO "outbox_actions" VALUES(28,'hv4bvkjis7qr3mtdjxej3ezs','proposed',1,'2026-12-31T22:21:00.400000+00:00','2022-01-01T22:21:04.613000+00:00','','retried','shop','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'2022-01-01T22:21:04.605000+00:00',0,0,0,0,1,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'1:e4ede625bb37a0a4eae59ca3e0df579b4a5794fbf45c0b704e2a868a521e8322',NULL,0);
INSERT INTO "outbox_actions" VALUES(29,'qyqkybjefmh4qgfnmmfra6nd','approved',1,'2026-12-31T22:21:00.405000+00:00','2022-01-01T22:21:01.324000+00:00','','try-later','shop','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:42cbdce70456f3bf337bca5ad93de14cbb20a9940df70eea69a178ecad86fe07',1,'{"rules":["routine"],"receiver":"shop.example.com/actions, account main (552111)"}',NULL,'policy','policy','2026-12-31T22:21:00.641000+00:00','matched ''routine''','2022-01-01T23:19:33.403990+00:00',0,0,0,0,0,1,'2022-01-01T22:21:01.084000+00:00',NULL,'busy',NULL,NULL,NULL,NULL,0,0,'1:ebfe14db881f146de88afb4aa15f8661cd321fdd1798aa3cb7469dca194b2956',NULL,0);
INSERT INTO "outbox_actions" VALUES(30,'2dydc4xi6k7s6i4tvjnpafrf','approved',1,'2026-12-31T22:21:00.410000+00:00','2022-01-01T22:21:01.352000+00:00','','breaker','gone','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994','1:5c44994078152a778a6b1af6359f57ab1532de00a3066d9734ba8466aedd7829',1,'{"rules":["routine"],"receiver":"stand_in (44c994)"}',NULL,'policy','policy','2026-12-31T22:21:00.641000+00:00','matched ''routine''','2022-01-01T22:21:01.346000+00:00',0,0,0,0,0,0,'2022-01-01T22:21:01.138000+00:00',NULL,'http_410',NULL,NULL,NULL,NULL,0,0,'1:aefaa779da3f4b986ca1b80ac3b8ec999fdc87c60245ee1cb6263ef439af0c00',NULL,0);
INSERT INTO "outbox_actions" VALUES(31,'7eeaoo43k57qrv3p24sto6zy','rejected',1,'2026-12-31T22:21:00.412000+00:00','2022-01-01T22:21:00.997000+00:00','','forbidden','shop','webhook','support-bot',NULL,NULL,NULL,'{"forbidden": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL,1,'{"rules":["forbidden"],"receiver":"shop.example.com/actions, account main (552111)"}',NULL,'policy','policy','2026-12-31T22:21:00.641000+00:00','matched ''forbidden''','2022-01-01T22:21:00.412000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'1:5aadeee3eea1efde3c3a5fc0949c0f37ee182d9f34daafd92d66151143e3d4c0',NULL,0);
INSERT INTO "outbox_actions" VALUES(32,'uuxh4ibev4ycn5mhpdle3ipm','delivered',1,'2026-12-31T22:21:00.413000+00:00','2022-01-01T22:21:01.874000+00:00','','erased','shop','webhook','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:a8d26c196a625ac7b880fae329f510dd62c41aae0936a6be168206deb13b36e4',1,NULL,NULL,'policy','policy','2026-12-31T22:21:00.641000+00:00',NULL,'2022-01-01T22:21:00.641000+00:00',0,0,0,1,0,1,'2022-01-01T22:21:01.084000+00:00','id_21',NULL,NULL,NULL,NULL,NULL,0,0,'1:dee7b24db45bf106b03a2706338391cf40900fc5f96a7e2f446e5968893db490',NULL,0);
INSERT INTO "outbox_actions" VALUES(33,'caqrinaytixwjogu7ynhlbrq','approved',1,'2026-12-31T22:21:00.419000+00:00','2022-01-01T22:21:00.994000+00:00','globex','paused','shop','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:8f947ae9824274cdbe03c44ffb9f33b5c4beadc10b5ad5250d68a7f6c56f138d',1,'{"rules":["routine"],"receiver":"shop.example.com/actions, account main (552111)"}',NULL,'policy','policy','2026-12-31T22:21:00.641000+00:00','matched ''routine''','2022-01-01T22:21:00.641000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,0,'1:e0d48ca91dcdd8a8b3572a668ca434d61c45c42a62963e39a2961876ca4062bd',NULL,0);
INSERT INTO "outbox_actions" VALUES(34,'2o6oeatq6tvbe2ko2d6wfct4','reversed',1,'2026-12-31T22:21:00.420000+00:00','2022-01-01T22:21:04.651000+00:00','','reversed','shop','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,'the provider gave it back after an earlier attempt','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:5b6517dd43d6797071f8942158163a965dc6795e0e9fb4bdce51a06d6d1e1996',1,'{"rules":["routine"],"receiver":"shop.example.com/actions, account main (552111)"}',NULL,'policy','policy','2026-12-31T22:21:00.641000+00:00','matched ''routine''','2022-01-01T22:21:00.641000+00:00',0,0,0,0,0,1,'2022-01-01T22:21:01.084000+00:00','id_22','reversed','Returned',NULL,NULL,NULL,0,0,'1:366170f41ac661e06fd830302d622e2da9f97c81e43820f9357133abe2ce7140',NULL,1);
INSERT INTO "outbox_actions" VALUES(35,'dhtgf7d4kz3tqgenuvqzqlb5','delivered',1,'2026-12-31T22:21:00.422000+00:00','2022-01-01T22:21:01.320000+00:00','','bounced','shop','email','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:219eac71d2d69dc8e23f6c8670be99ddd8f19e76852dbca9b5ce57d1f5d85a76',1,'{"rules":["routine"],"receiver":"shop.example.com/actions, account main (552111)"}',NULL,'policy','policy','2026-12-31T22:21:00.641000+00:00','matched ''routine''','2022-01-01T22:21:00.641000+00:00',0,0,0,0,0,1,'2022-01-01T22:21:01.084000+00:00','id_23',NULL,NULL,NULL,NULL,NULL,0,0,'1:b5ad176c0aa9b8b6ddc9c723c609fc84eb042956688f2e09192a11bdbec27974',NULL,0);
INSERT INTO "outbox_actions" VALUES(36,'kgewnc5lh5dwlbhyf5mzyoxb','delivered',1,'2026-12-31T22:21:00.427000+00:00','2022-01-01T22:21:05.608000+00:00','','resolved','shop','webhook','support-bot',NULL,NULL,'["order:43"]','{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:61d8822299f1483ac3e1754ef8dc70537f8c6543f5da6e35cba93ad83ee387f1',1,'{"rules":["routine"],"receiver":"shop.example.com/actions, account main (552111)"}',NULL,'policy','policy','2026-12-31T22:21:00.641000+00:00','matched ''routine''','2022-01-01T22:21:06.031000+00:00',0,0,0,0,0,1,'2022-01-01T22:21:01.084000+00:00',NULL,NULL,'They have it',NULL,NULL,NULL,0,0,'1:1c8c92a231e79136a86952a65bb0fc9e480da5240b2c87501cba24aa85dc04fe',NULL,0);
INSERT INTO "outbox_actions" VALUES(37,'bahwiabycwh5mmdoyvmobypb','delivered',1,'2026-12-31T22:21:00.431000+00:00','2022-01-01T22:21:01.363000+00:00','','called','tools','tool_call','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:11a4a60b518bf24989d481468076e5d5982884626aed9faeb35b8576fcd223e1','1:f2958a4f8621104aa3c1601ef3ecab812c7ed08c0c4b25acbaa0b7049acf7be3',1,'{"rules":["routine tickets"],"receiver":"python (d223e1)","tool":"1:a2e1209523850c3e763f55c73076820b12f02cada245bacc3d51427fa3e36c4a"}',NULL,'policy','policy','2026-12-31T22:21:00.841000+00:00','matched ''routine tickets''','2022-01-01T22:21:00.841000+00:00',0,0,0,0,0,1,'2022-01-01T22:21:01.213000+00:00',NULL,NULL,NULL,NULL,NULL,NULL,0,0,'1:ba084a3ef4565b0817f0d00827f6f7bf9854c9483aeafd47b344a0430471ab14',NULL,0);
INSERT INTO "outbox_actions" VALUES(38,'dbymmwluyfzzjekkbac5s2a7','approved',1,'2026-12-31T22:21:00.432000+00:00','2022-01-01T22:21:04.779000+00:00','','call-approved','tools','tool_call','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'1:11a4a60b518bf24989d481468076e5d5982884626aed9faeb35b8576fcd223e1','1:d35715ec9558925f33bf0af92e493aaada25dddcfb162e62a5f158948f83d8bb',1,'{"receiver":"python (d223e1)","tool":"1:a2e1209523850c3e763f55c73076820b12f02cada245bacc3d51427fa3e36c4a","why_held":"no rule matched","needs":{"":1}}','[{"by":"Ana","by_type":"operator","at":"2026-12-31T22:21:04.773000Z","with_edit":false}]','Ana','operator','2026-12-31T22:21:04.773000+00:00',NULL,'2022-01-01T22:21:04.773000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL,'2022-01-01T22:21:04.773000+00:00',NULL,NULL,0,0,'1:56a6b1d43c280d2b89dde8fa670a12348007de249d12dc21226acca8cc66ce1c',NULL,0);
INSERT INTO "outbox_actions" VALUES(39,'o2vmm54vokzb54qxpw2tv572','delivered',1,'2026-12-31T22:21:01.437000+00:00','2022-01-01T22:21:01.490000+00:00','','notice:rikrvef2gias6yweqmykuv6p','alerts','email','outbox-notices',NULL,NULL,NULL,'{"notice": "on call"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994','1:cf2162fc633eedcf913400a5eb0334ccf8be66cdc13609cdca648c0e69c685fd',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'2022-01-01T22:21:01.437000+00:00',0,0,0,0,0,1,'2022-01-01T22:21:01.471000+00:00','id_27',NULL,NULL,NULL,NULL,NULL,0,0,'1:4ea894f9f20409d0c708b02d434b303f58629b9ca3eecd56e8e897319e42dc68',NULL,0);
INSERT INTO "outbox_actions" VALUES(40,'6fp3fnrpq2wqt425ui2kk5bg','sending',1,'2026-12-31T22:21:03.899000+00:00','2022-01-01T22:21:04.459000+00:00','','sending','shop','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:c19a67e79d4daef3ee16c4371c963390dab0658fe3e9733ebaf930bf85c329dc',1,'{"rules":["routine"],"receiver":"shop.example.com/actions, account main (552111)"}',NULL,'policy','policy','2026-12-31T22:21:04.334000+00:00','matched ''routine''','2022-01-01T22:21:04.334000+00:00',0,0,0,0,0,1,'2022-01-01T22:21:04.444000+00:00',NULL,NULL,NULL,NULL,NULL,NULL,0,0,'1:bd91d3153bb6cf8c43529e78ae1a52cb025a1d8106b674fa524e5c3282206b71',NULL,0);
INSERT INTO "outbox_actions" VALUES(41,'sk72uud565k2uvqppzc7g3r3','pending',1,'2026-12-31T22:21:04.680000+00:00','2022-01-01T22:21:04.700000+00:00','','sent-back','shop','webhook','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'a reviewer asked for changes','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL,1,'{"receiver":"shop.example.com/actions, account main (552111)","why_held":"no rule matched; a reviewer asked for changes","concerns":["changes_requested:0"],"needs":{"":1},"missing":"a reviewer''s decision"}',NULL,'policy','policy','2026-12-31T22:21:04.685000+00:00','no rule matched',NULL,0,0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,1,NULL,0,0,'1:8bd51bec6dc026f39b7be8c3f04b7106f8e335d2ad278f2131f2b85ead997cf7',NULL,0);
INSERT INTO "outbox_actions" VALUES(42,'glszdskobf7uu4uo6pg52o6s','rejected',1,'2026-12-31T22:21:04.787000+00:00','2022-01-01T22:21:04.792000+00:00','','rejected','shop','webhook','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'Ana','operator','2026-12-31T22:21:04.789000+00:00','Not ours','2022-01-01T22:21:04.787000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'1:2d5891563e0e29b1933efc9dca29d42040f542348e07bcb0ecc2e23ce90c923c',NULL,0);
INSERT INTO "outbox_actions" VALUES(43,'hs4xwoyx524avlh7bijm5kgb','rejected',1,'2026-12-31T22:21:04.799000+00:00','2022-01-01T22:21:04.816000+00:00','','deleted','shop','webhook','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'Ana','operator','2026-12-31T22:21:04.805000+00:00','Prompt injection','2022-01-01T22:21:04.799000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'1:2bdee4b1b01064a91f0f0ef422a4ce851144ee6bc241c31f22438773733fbe50',NULL,0);
INSERT INTO "outbox_actions" VALUES(44,'nzxgt4eenzzcvsq436p4lbyl','proposed',2,'2026-12-31T22:21:04.823000+00:00','2022-01-01T22:21:04.836000+00:00','','reopened','shop','webhook','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'2022-01-01T22:21:04.835000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'1:8cb9e19c3cb7de3237ead4148abce6834feac991feedf0794d9039b673853ba9',NULL,0);
INSERT INTO "outbox_actions" VALUES(45,'d4g65l5ii3ajca7tjlbenvur','approved',2,'2026-12-31T22:21:04.839000+00:00','2022-01-01T22:21:05.221000+00:00','','edited','shop','refund','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:4243283e4e318153b85479854b13c7ecf8c6f260210d6f9187192a2ee0e3e5b1',1,'{"totals":{"refunded":5000},"receiver":"shop.example.com/actions, account main (552111)","why_held":"no rule matched","needs":{"":1}}','[{"by":"bo","by_type":"operator","at":"2026-12-31T22:21:05.220000Z","with_edit":false}]','bo','operator','2026-12-31T22:21:05.220000+00:00',NULL,'2022-01-01T22:21:05.220000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL,'2022-01-01T22:21:05.220000+00:00',NULL,NULL,0,0,'1:fea58b83c4bacebbd7cb86aaf1fd0c8953121b3f8184d394e73e7f88a2e2f3a6','1:59c3798e8aaaf2bc3d66f585c195bf74c7a077b83a7062f4503efa7eb508dc73',0);
INSERT INTO "outbox_actions" VALUES(46,'6i7fqamutj742p7my5rewyn7','pending',1,'2026-12-31T22:21:05.228000+00:00','2022-01-01T22:21:05.255000+00:00','','pending','shop','refund','support-bot',NULL,NULL,NULL,'{"large": "yes"}',NULL,NULL,NULL,'2120-07-26T22:21:05.227000+00:00',NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL,1,'{"rules":["two in finance"],"totals":{"refunded":30000},"receiver":"shop.example.com/actions, account main (552111)","why_held":"matched ''two in finance''","concerns":["rule:two in finance"],"needs":{"":1,"finance":2},"missing":"further approval by 1 person in finance"}','[{"by":"Ana","by_type":"operator","at":"2026-12-31T22:21:05.246000Z","with_edit":false}]','policy','policy','2026-12-31T22:21:05.237000+00:00','matched ''two in finance''',NULL,0,0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,'bo',0,0,'1:3054daeab46ec81db35e506f1607df407b6b44336dd9914f6aac5dcabbb8e46a',NULL,0);
INSERT INTO "outbox_actions" VALUES(47,'4kfzy3o73cpmnvtwiq3qwlkl','proposed',1,'2026-12-31T22:21:05.265000+00:00','2022-01-01T22:21:05.265000+00:00','','follower','shop','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}','["6i7fqamutj742p7my5rewyn7"]',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'2022-01-01T22:21:05.265000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'1:fd7b17e86d3157a3a77c1a50d4b90ded5f7b1cb97336216b35137fa605003ccd',NULL,0);
INSERT INTO "outbox_actions" VALUES(48,'yfrv5lfajhixl2nzvrxypgsj','approved',1,'2026-12-31T22:21:05.272000+00:00','2022-01-01T22:21:05.302000+00:00','','approved','shop','sms','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:b7424e41e3b1ffddf3430c4d39c0f6b71aebdef3363ba189e0a66eaccd0a6ee0',1,'{"receiver":"shop.example.com/actions, account main (552111)","why_held":"no rule matched","needs":{"":1}}','[{"by":"Ana","by_type":"operator","at":"2026-12-31T22:21:05.300000Z","with_edit":false}]','Ana','operator','2026-12-31T22:21:05.300000+00:00',NULL,'2022-01-01T22:21:05.300000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL,'2022-01-01T22:21:05.300000+00:00',NULL,NULL,0,0,'1:7fb14aa90de2208c1dcf6604320d8cbbebf05a17c14108a088ffd28fb0966d09',NULL,0);
INSERT INTO "outbox_actions" VALUES(49,'qqpjnoww45n543blzavvqci5','approved',1,'2026-12-31T22:21:05.312000+00:00','2022-01-01T22:21:05.336000+00:00','','webhook:webhook','webhook','webhook','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'1:4762ab23c72240023bcc984acbf20f460db8e4efa4b740c1597043867bebbdcd','1:a504169cac8c3b33f9a63b189d61b803f3daaae582847028bd6b8cdd3c2977fb',1,'{"receiver":"partner.example.com/hooks (ebbdcd)","why_held":"the action holds a NUL character, which rules can''t read","concerns":["unreadable"],"needs":{"":1}}','[{"by":"Ana","by_type":"operator","at":"2026-12-31T22:21:05.334000Z","with_edit":false}]','Ana','operator','2026-12-31T22:21:05.334000+00:00',NULL,'2022-01-01T22:21:05.334000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL,'2022-01-01T22:21:05.334000+00:00',NULL,NULL,0,0,'1:404808b047ae3f8337bda42475b539cb651b15dc15eb68e6902228c2c8cb223a',NULL,0);
INSERT INTO "outbox_actions" VALUES(50,'74tcnzg3bundb2tkrgvjh47e','approved',1,'2026-12-31T22:21:05.341000+00:00','2022-01-01T22:21:05.355000+00:00','','smtp:email','smtp','email','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'1:8703cb522e5521267715dfbb895c4f1535a32a5c3c3d4740b195d48cca36cbc0','1:219eac71d2d69dc8e23f6c8670be99ddd8f19e76852dbca9b5ce57d1f5d85a76',1,'{"receiver":"mail.example.com:587 (36cbc0)","why_held":"no rule matched","needs":{"":1}}','[{"by":"Ana","by_type":"operator","at":"2026-12-31T22:21:05.354000Z","with_edit":false}]','Ana','operator','2026-12-31T22:21:05.354000+00:00',NULL,'2022-01-01T22:21:05.354000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL,'2022-01-01T22:21:05.354000+00:00',NULL,NULL,0,0,'1:2fa7be7a2f506419a527b3734a1429fa7cbd194fcabcdb19b4c495fbb32ff7f0',NULL,0);
INSERT INTO "outbox_actions" VALUES(51,'ndetv4wbw3abgn45km6tiabu','approved',1,'2026-12-31T22:21:05.361000+00:00','2022-01-01T22:21:05.386000+00:00','','resend:email','resend','email','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'1:5bc83e8b9598597914ec1d116a9436b2bed02e6f0207e6d30dda41cfe070a3c2','1:219eac71d2d69dc8e23f6c8670be99ddd8f19e76852dbca9b5ce57d1f5d85a76',1,'{"receiver":"api.resend.com (70a3c2)","why_held":"no rule matched","needs":{"":1}}','[{"by":"Ana","by_type":"operator","at":"2026-12-31T22:21:05.386000Z","with_edit":false}]','Ana','operator','2026-12-31T22:21:05.386000+00:00',NULL,'2022-01-01T22:21:05.386000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL,'2022-01-01T22:21:05.386000+00:00',NULL,NULL,0,0,'1:a705e99e1df08cffd0c11d633df601ffb06d3bd3dc735f36b6af6d3c69c59465',NULL,0);
INSERT INTO "outbox_actions" VALUES(52,'zuvg4mvszjdubbjhz5nje4jy','approved',1,'2026-12-31T22:21:05.390000+00:00','2022-01-01T22:21:05.414000+00:00','','stripe:payment','stripe','payment','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'1:a0fc0651c87fbb6712cb3346ca6987ad8fe75da61437799c22cfd786c7eeace3','1:8eed01b170bc13d5c2f780712a902a0eb8d1469bbcdc46dbd26b34af91f097d8',1,'{"receiver":"api.stripe.com (eeace3)","why_held":"no rule matched","needs":{"":1}}','[{"by":"Ana","by_type":"operator","at":"2026-12-31T22:21:05.413000Z","with_edit":false}]','Ana','operator','2026-12-31T22:21:05.413000+00:00',NULL,'2022-01-01T22:21:05.413000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL,'2022-01-01T22:21:05.413000+00:00',NULL,NULL,0,0,'1:e547f59892c9348c7a942e3a6642c3b9775f68e8bde241a42dbf97c0ab79d72e',NULL,0);
INSERT INTO "outbox_actions" VALUES(53,'rug4gkcycs6dwu5hixkbolvl','approved',1,'2026-12-31T22:21:05.421000+00:00','2022-01-01T22:21:05.442000+00:00','','stripe:capture','stripe','capture','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'1:a0fc0651c87fbb6712cb3346ca6987ad8fe75da61437799c22cfd786c7eeace3','1:83785ca8b6652aca8124e9ec046de422597f51e552dc4bb18e648ff47fa782bb',1,'{"receiver":"api.stripe.com (eeace3)","why_held":"no rule matched","needs":{"":1}}','[{"by":"Ana","by_type":"operator","at":"2026-12-31T22:21:05.442000Z","with_edit":false}]','Ana','operator','2026-12-31T22:21:05.442000+00:00',NULL,'2022-01-01T22:21:05.442000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL,'2022-01-01T22:21:05.442000+00:00',NULL,NULL,0,0,'1:441e88d92df4109c114af80037b30fff90a8964a652fa593d0163f44f53da639',NULL,0);
INSERT INTO "outbox_actions" VALUES(54,'h5ghg47m3qmbe3qtoqrr5pzu','approved',1,'2026-12-31T22:21:05.451000+00:00','2022-01-01T22:21:05.475000+00:00','','stripe:transfer','stripe','transfer','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'1:a0fc0651c87fbb6712cb3346ca6987ad8fe75da61437799c22cfd786c7eeace3','1:fbd4a9813e7dc897d1d7095a7840a29dad1b84e542ad8a2694d1fd11eec7354c',1,'{"receiver":"api.stripe.com (eeace3)","why_held":"no rule matched","needs":{"":1}}','[{"by":"Ana","by_type":"operator","at":"2026-12-31T22:21:05.474000Z","with_edit":false}]','Ana','operator','2026-12-31T22:21:05.474000+00:00',NULL,'2022-01-01T22:21:05.474000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL,'2022-01-01T22:21:05.474000+00:00',NULL,NULL,0,0,'1:e01277084dcdace4706f09e096d5012eb5f61a9e4be1fbddbe13e9a6a0a5b874',NULL,0);
INSERT INTO "outbox_actions" VALUES(55,'yr2pky3m555wxcmykisioqkz','approved',1,'2026-12-31T22:21:05.483000+00:00','2022-01-01T22:21:05.507000+00:00','','hubspot:crm_upsert','hubspot','crm_upsert','support-bot',NULL,NULL,NULL,NULL,NULL,'outbox-record:54308b934e24e2967f2c1f63',NULL,NULL,NULL,NULL,'1:631e206870d774b4620d642aa1a6652e3bf370d03e2a756282ebd35109b93ef9','1:0dcf108cbdb88b5548f092d60f33aabfe8ac9f2a1c1a0b6c23d406dfec308122',1,'{"receiver":"api.hubapi.com, account 12345678 (b93ef9)","why_held":"no rule matched","needs":{"":1}}','[{"by":"Ana","by_type":"operator","at":"2026-12-31T22:21:05.506000Z","with_edit":false}]','Ana','operator','2026-12-31T22:21:05.506000+00:00',NULL,'2022-01-01T22:21:05.506000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL,'2022-01-01T22:21:05.506000+00:00',NULL,NULL,0,0,'1:3be984bf9a2e5194d88b8435086e0d9e87a32d5cc6efcc49002ce1409b8a1634',NULL,0);
INSERT INTO "outbox_actions" VALUES(56,'njmfz4gvrrjx5zinwgmu7bi4','approved',1,'2026-12-31T22:21:05.522000+00:00','2022-01-01T22:21:05.539000+00:00','','salesforce:crm_upsert','salesforce','crm_upsert','support-bot',NULL,NULL,NULL,NULL,NULL,'outbox-record:51823e52821f018a971548de',NULL,NULL,NULL,NULL,'1:10c59dfae436b42262bbaa5ee3f7960ef52d5c7de8fad00f737047febaaded8e','1:6a77d3ca0c5a7eb8177d81a6189ab1b96ce7fbe15a70f2053ec38abfe5de315a',1,'{"receiver":"crm.example.com (aded8e)","why_held":"no rule matched","needs":{"":1}}','[{"by":"Ana","by_type":"operator","at":"2026-12-31T22:21:05.538000Z","with_edit":false}]','Ana','operator','2026-12-31T22:21:05.538000+00:00',NULL,'2022-01-01T22:21:05.538000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL,'2022-01-01T22:21:05.538000+00:00',NULL,NULL,0,0,'1:35f9169a2ef4c4175232c9e34220d30b4e961b4cca7de61c1687ca1daf1be871',NULL,0);
INSERT INTO "outbox_actions" VALUES(57,'s5jceemjhb3qgactkd56isne','approved',1,'2026-12-31T22:21:05.545000+00:00','2022-01-01T22:21:05.569000+00:00','','http:http_request','http','http_request','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'1:c8cfba6d659fc9ab7e01aea2e0879a407743e36410d3f219044505824be87646','1:eb5820262fe6888be365ea5708c62e59f944d97013f937a1c8151a0a2c24dfdb',1,'{"receiver":"api.example.com/v1 (e87646)","why_held":"no rule matched","needs":{"":1}}','[{"by":"Ana","by_type":"operator","at":"2026-12-31T22:21:05.569000Z","with_edit":false}]','Ana','operator','2026-12-31T22:21:05.569000+00:00',NULL,'2022-01-01T22:21:05.569000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL,'2022-01-01T22:21:05.569000+00:00',NULL,NULL,0,0,'1:5d4778c6d245fc4c0331ada1bf82ed7c863cb68c1a7165098e5f9861692f3598',NULL,0);
INSERT INTO "outbox_actions" VALUES(58,'zcvww2qzk4k2h556rje5qey7','approved',1,'2026-12-31T22:21:05.575000+00:00','2022-01-01T22:21:05.602000+00:00','','slack:slack_message','slack','slack_message','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'1:5b8694a7a1b1579758646f4052677c397ecadf0c7b0b88302b2c815e7f29c8f0','1:64368a19206570cc23c9cfa7f451cb586024f4754e5bfb12383e6bfe287ff3db',1,'{"receiver":"slack.com/api (29c8f0)","why_held":"no rule matched","needs":{"":1}}','[{"by":"Ana","by_type":"operator","at":"2026-12-31T22:21:05.597000Z","with_edit":false}]','Ana','operator','2026-12-31T22:21:05.597000+00:00',NULL,'2022-01-01T22:21:05.597000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL,'2022-01-01T22:21:05.597000+00:00',NULL,NULL,0,0,'1:9e88780d3eca12497f6fd997e2a25123fb43f535fa67ec6269f00feb1de7951b',NULL,0);
INSERT INTO "outbox_actions" VALUES(59,'yshplv5sk7f6jmwmdd2mzcwf','cancelled',1,'2026-12-31T22:21:05.612000+00:00','2022-01-01T22:21:05.614000+00:00','','cancelled','shop','webhook','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'support-bot','agent','2026-12-31T22:21:05.614000+00:00','A mistake','2022-01-01T22:21:05.612000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'1:7f898dd1d3682ff24905276658512b6c966ddea9aee5ca8f902e8971428486b3',NULL,0);
INSERT INTO "outbox_actions" VALUES(60,'6gey4euwlcbydkblbtf7w4ns','proposed',1,'2026-12-31T22:21:05.618000+00:00','2022-01-01T22:21:05.618000+00:00','','proposed','shop','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'2022-01-01T22:21:05.618000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'1:c48772e992cec4c193c190a31afc7004d1c7dfa64ea1e7af8d1ff14a63954652',NULL,0);
INSERT INTO "outbox_actions" VALUES(61,'p6ixs7rcsxc2sie6oc6reqwi','proposed',1,'2026-12-31T22:21:05.621000+00:00','2022-01-01T22:21:05.621000+00:00','','repeat','shop','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'2022-01-01T22:21:05.621000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,1,'1:1c8c92a231e79136a86952a65bb0fc9e480da5240b2c87501cba24aa85dc04fe',NULL,0);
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
INSERT INTO "outbox_audiences" VALUES('on call','1:751d0c41f9d102376383020403bdce8b9e02adead17a696bea14fe43a4bdbca8','2022-01-01T22:21:04.279000+00:00',1,NULL,0,'cbopeq3iqfrw4lcw4gow43dm',NULL,'o2vmm54vokzb54qxpw2tv572','2022-01-01T23:21:01.401000+00:00');
CREATE TABLE outbox_chunks (
	run TEXT NOT NULL, 
	hash TEXT NOT NULL, 
	text TEXT NOT NULL, 
	CONSTRAINT outbox_chunks_pk PRIMARY KEY (run, hash)
);
INSERT INTO "outbox_chunks" VALUES('ykshlhtvdda6vda5ridumqt5','ab0cc44c371eae4006b6790218e96a34','[{"role":"user","content":"Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? "}]');
CREATE TABLE outbox_claims (
	action_id TEXT NOT NULL, 
	token TEXT NOT NULL, 
	relay TEXT NOT NULL, 
	lease_until TEXT NOT NULL, 
	CONSTRAINT outbox_claims_pk PRIMARY KEY (action_id)
);
INSERT INTO "outbox_claims" VALUES('6fp3fnrpq2wqt425ui2kk5bg','kyrsqh6zggz2ilxxydj5rmm5','sample-host:25414:1a6c','2022-01-01T22:21:22.444000+00:00');
CREATE TABLE outbox_covers (
	person TEXT NOT NULL, 
	role TEXT NOT NULL, 
	starts_at TEXT NOT NULL, 
	ends_at TEXT NOT NULL, 
	given_by TEXT NOT NULL, 
	CONSTRAINT outbox_covers_pk PRIMARY KEY (person, role, starts_at), 
	CONSTRAINT outbox_covers_person_fk FOREIGN KEY(person) REFERENCES outbox_reviewers (person) ON DELETE CASCADE
);
INSERT INTO "outbox_covers" VALUES('cy','finance','2022-01-01T22:20:57.536000+00:00','2022-01-02T00:00:00.000000+00:00','olga');
CREATE TABLE outbox_dependencies (
	action_id TEXT NOT NULL, 
	parent_id TEXT NOT NULL, 
	CONSTRAINT outbox_dependencies_pk PRIMARY KEY (action_id, parent_id), 
	CONSTRAINT outbox_dependencies_action_id_fk FOREIGN KEY(action_id) REFERENCES outbox_actions (id), 
	CONSTRAINT outbox_dependencies_parent_id_fk FOREIGN KEY(parent_id) REFERENCES outbox_actions (id)
);
INSERT INTO "outbox_dependencies" VALUES('vggdtjlydozckq7plmhx33l5','yojqeazermzyfdqhziyl3umu');
INSERT INTO "outbox_dependencies" VALUES('4kfzy3o73cpmnvtwiq3qwlkl','6i7fqamutj742p7my5rewyn7');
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
INSERT INTO "outbox_events" VALUES(1,'tywripdeyrwjvet4irj4kxfd',1,'2026-12-31T22:20:56.229000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(2,'tywripdeyrwjvet4irj4kxfd',1,'2026-12-31T22:20:56.293000+00:00','recovered','olga','operator','proposed','unknown','restored',NULL,NULL,'xnvjnm5pgz322fisqnzm5jv5',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(3,'fenyxglghk5q3a4okjmc3yt7',1,'2026-12-31T22:20:56.352000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(6,'2bvr3gmqk4kw7usu4mxmkysp',1,'2026-12-31T22:20:56.387000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(7,'fenyxglghk5q3a4okjmc3yt7',1,'2026-12-31T22:20:56.704000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL,NULL,'{"rules":["routine"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(8,'2bvr3gmqk4kw7usu4mxmkysp',1,'2026-12-31T22:20:56.704000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL,NULL,'{"rules":["routine"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(9,'fenyxglghk5q3a4okjmc3yt7',1,'2026-12-31T22:20:56.784000+00:00','claimed','sample-host:25295:0bb4','relay','approved','sending',NULL,NULL,'xzjpfihx7pcp3epcknkqp6xw',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(10,'2bvr3gmqk4kw7usu4mxmkysp',1,'2026-12-31T22:20:56.822000+00:00','claimed','sample-host:25295:0bb4','relay','approved','sending',NULL,NULL,'eawcqmfs66yn2zhsttkxaz6t',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(11,'fenyxglghk5q3a4okjmc3yt7',1,'2026-12-31T22:20:56.846000+00:00','delivered','sample-host:25295:0bb4','relay','sending','delivered',NULL,NULL,'xzjpfihx7pcp3epcknkqp6xw',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','id_1');
INSERT INTO "outbox_events" VALUES(12,'3h5m6zpu32qn27vzg7s3lte7',1,'2026-12-31T22:20:56.884000+00:00','proposed','outbox-notices','relay',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(13,'3h5m6zpu32qn27vzg7s3lte7',1,'2026-12-31T22:20:56.886000+00:00','approved','outbox-notices','relay','proposed','approved','notice',NULL,NULL,'x7j3rlnfanpeyjlhapsi3pw6',NULL,NULL,'1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994',NULL);
INSERT INTO "outbox_events" VALUES(14,'2bvr3gmqk4kw7usu4mxmkysp',1,'2026-12-31T22:20:56.892000+00:00','delivered','sample-host:25295:0bb4','relay','sending','delivered',NULL,NULL,'eawcqmfs66yn2zhsttkxaz6t',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','id_2');
INSERT INTO "outbox_events" VALUES(15,'3h5m6zpu32qn27vzg7s3lte7',1,'2026-12-31T22:20:56.910000+00:00','claimed','sample-host:25295:0bb4','relay','approved','sending',NULL,NULL,'5lmxxqqoyheva3jb6gyivmzy',NULL,NULL,NULL,'1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994',NULL);
INSERT INTO "outbox_events" VALUES(16,'3h5m6zpu32qn27vzg7s3lte7',1,'2026-12-31T22:20:56.919000+00:00','delivered','sample-host:25295:0bb4','relay','sending','delivered',NULL,NULL,'5lmxxqqoyheva3jb6gyivmzy',NULL,NULL,NULL,'1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994','id_3');
INSERT INTO "outbox_events" VALUES(17,'2h3de4kdv6kqbs7tqzzzxout',1,'2026-12-31T22:20:57.084000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(18,'fenyxglghk5q3a4okjmc3yt7',1,'2026-12-31T22:20:57.410000+00:00','content_pruned','olga','operator','delivered','delivered',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(19,'2bvr3gmqk4kw7usu4mxmkysp',1,'2026-12-31T22:20:57.410000+00:00','content_pruned','olga','operator','delivered','delivered',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(20,'33cpyrkajyoxqo7owcbh7k6i',1,'2026-12-31T22:20:57.572000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(21,'qngxl7otyl65bjgvnof3yxlh',1,'2026-12-31T22:20:57.603000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(22,'33euhjqlhfbfahg4klbfsy7o',1,'2026-12-31T22:20:57.603000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(23,'7jvnylcfg5rnl6qjhu7zlpvs',1,'2026-12-31T22:20:57.626000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(24,'7jvnylcfg5rnl6qjhu7zlpvs',1,'2026-12-31T22:20:57.638000+00:00','cancelled','support-bot','agent','proposed','cancelled',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(25,'7jvnylcfg5rnl6qjhu7zlpvs',2,'2026-12-31T22:20:57.688000+00:00','reopened','support-bot','agent','cancelled','proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(26,'34odqk7dzrnp5xix23drjkrl',1,'2026-12-31T22:20:57.815000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(27,'6pthn2q4c6xrzmgl4xbkfhlu',1,'2026-12-31T22:20:57.842000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(28,'2h3de4kdv6kqbs7tqzzzxout',1,'2026-12-31T22:20:58.072000+00:00','expired','policy','policy','proposed','expired',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(29,'33cpyrkajyoxqo7owcbh7k6i',1,'2026-12-31T22:20:58.072000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL,NULL,'{"rules":["routine"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(30,'qngxl7otyl65bjgvnof3yxlh',1,'2026-12-31T22:20:58.072000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL,NULL,'{"rules":["routine"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(31,'33euhjqlhfbfahg4klbfsy7o',1,'2026-12-31T22:20:58.072000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL,NULL,'{"rules":["routine"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(32,'7jvnylcfg5rnl6qjhu7zlpvs',2,'2026-12-31T22:20:58.072000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL,NULL,'{"rules":["routine"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(33,'34odqk7dzrnp5xix23drjkrl',1,'2026-12-31T22:20:58.072000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'rhsikh3sswosntc6aahloocn',NULL,'{}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(34,'6pthn2q4c6xrzmgl4xbkfhlu',1,'2026-12-31T22:20:58.072000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL,NULL,'{"rules":["routine"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(35,'33cpyrkajyoxqo7owcbh7k6i',1,'2026-12-31T22:20:58.170000+00:00','claimed','sample-host:25295:1dc2','relay','approved','sending',NULL,NULL,'76j6eqnbzmtnt4o6yg2gduqh',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(36,'qngxl7otyl65bjgvnof3yxlh',1,'2026-12-31T22:20:58.170000+00:00','claimed','sample-host:25295:1dc2','relay','approved','sending',NULL,NULL,'76j6eqnbzmtnt4o6yg2gduqh',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(37,'33euhjqlhfbfahg4klbfsy7o',1,'2026-12-31T22:20:58.170000+00:00','claimed','sample-host:25295:1dc2','relay','approved','sending',NULL,NULL,'76j6eqnbzmtnt4o6yg2gduqh',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(38,'7jvnylcfg5rnl6qjhu7zlpvs',2,'2026-12-31T22:20:58.170000+00:00','claimed','sample-host:25295:1dc2','relay','approved','sending',NULL,NULL,'76j6eqnbzmtnt4o6yg2gduqh',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(39,'6pthn2q4c6xrzmgl4xbkfhlu',1,'2026-12-31T22:20:58.170000+00:00','claimed','sample-host:25295:1dc2','relay','approved','sending',NULL,NULL,'76j6eqnbzmtnt4o6yg2gduqh',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(40,'33cpyrkajyoxqo7owcbh7k6i',1,'2026-12-31T22:20:58.218000+00:00','delivered','sample-host:25295:1dc2','relay','sending','delivered',NULL,NULL,'76j6eqnbzmtnt4o6yg2gduqh',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','id_4');
INSERT INTO "outbox_events" VALUES(41,'qngxl7otyl65bjgvnof3yxlh',1,'2026-12-31T22:20:58.218000+00:00','delivered','sample-host:25295:1dc2','relay','sending','delivered',NULL,NULL,'76j6eqnbzmtnt4o6yg2gduqh',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','id_5');
INSERT INTO "outbox_events" VALUES(42,'33euhjqlhfbfahg4klbfsy7o',1,'2026-12-31T22:20:58.218000+00:00','delivered','sample-host:25295:1dc2','relay','sending','delivered',NULL,NULL,'76j6eqnbzmtnt4o6yg2gduqh',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','id_6');
INSERT INTO "outbox_events" VALUES(43,'7jvnylcfg5rnl6qjhu7zlpvs',2,'2026-12-31T22:20:58.218000+00:00','delivered','sample-host:25295:1dc2','relay','sending','delivered',NULL,NULL,'76j6eqnbzmtnt4o6yg2gduqh',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','id_7');
INSERT INTO "outbox_events" VALUES(44,'6pthn2q4c6xrzmgl4xbkfhlu',1,'2026-12-31T22:20:58.218000+00:00','delivered','sample-host:25295:1dc2','relay','sending','delivered',NULL,NULL,'76j6eqnbzmtnt4o6yg2gduqh',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','id_8');
INSERT INTO "outbox_events" VALUES(45,'2nuos32wnu62u3zqf5loynxn',1,'2026-12-31T22:20:58.888000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(46,'2nuos32wnu62u3zqf5loynxn',1,'2026-12-31T22:20:59.078000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL,NULL,'{"rules":["routine"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(47,'2nuos32wnu62u3zqf5loynxn',1,'2026-12-31T22:20:59.132000+00:00','claimed','sample-host:25295:0002','relay','approved','sending',NULL,NULL,'ke6chdrzwg3amweqjisrku6w',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(48,'2nuos32wnu62u3zqf5loynxn',1,'2026-12-31T22:20:59.168000+00:00','delivered','sample-host:25295:0002','relay','sending','delivered',NULL,NULL,'ke6chdrzwg3amweqjisrku6w',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','id_9');
INSERT INTO "outbox_events" VALUES(49,'w3pfvlbxko5cmupw5vojdsw6',1,'2026-12-31T22:20:59.291000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(50,'w3pfvlbxko5cmupw5vojdsw6',1,'2026-12-31T22:20:59.295000+00:00','cancelled','support-bot','agent','proposed','cancelled',NULL,NULL,NULL,'iu7rkft33rojbogdj3ymixab',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(51,'yojqeazermzyfdqhziyl3umu',1,'2026-12-31T22:20:59.344000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(52,'yojqeazermzyfdqhziyl3umu',1,'2026-12-31T22:20:59.847000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL,NULL,'{"rules":["routine"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(53,'yojqeazermzyfdqhziyl3umu',1,'2026-12-31T22:20:59.916000+00:00','claimed','sample-host:25295:86ba','relay','approved','sending',NULL,NULL,'4pdz3xeca72jfarc2kbglc6u',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(54,'yojqeazermzyfdqhziyl3umu',1,'2026-12-31T22:20:59.971000+00:00','delivered','sample-host:25295:86ba','relay','sending','delivered',NULL,NULL,'4pdz3xeca72jfarc2kbglc6u',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','id_10');
INSERT INTO "outbox_events" VALUES(55,'vggdtjlydozckq7plmhx33l5',1,'2026-12-31T22:21:00.172000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(56,'gccax56vn42tms5tythbhtqn',1,'2026-12-31T22:21:00.213000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(57,'w2y67w7nhppi7ph3iayro2vq',1,'2026-12-31T22:21:00.227000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(58,'mqmict5kgok6zhthv2k7gtto',1,'2026-12-31T22:21:00.259000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(59,'6f432f7ydqck7jsxhqzt2utn',1,'2026-12-31T22:21:00.284000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(60,'6f432f7ydqck7jsxhqzt2utn',1,'2026-12-31T22:21:00.321000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'gcabydgscgau4qpyqradwlo5',NULL,'{"concerns":["stranger:payee:1474da39"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(61,'6f432f7ydqck7jsxhqzt2utn',1,'2026-12-31T22:21:00.332000+00:00','approved','Ana','operator','pending','approved',NULL,1,NULL,NULL,NULL,'{"click":"tybsaew4afoqpc4bli6jytow"}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(62,'bew55d7lkhj3p63j3j67lw2y',1,'2026-12-31T22:21:00.343000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(63,'bew55d7lkhj3p63j3j67lw2y',1,'2026-12-31T22:21:00.361000+00:00','held_for_review','policy','policy','proposed','pending','credits',1,NULL,'dyyi2r2gz2npmz3w4knhoy7t',NULL,'{"rules":["credits"],"concerns":["rule:credits"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(64,'bew55d7lkhj3p63j3j67lw2y',1,'2026-12-31T22:21:00.373000+00:00','approved','Ana','operator','pending','approved',NULL,1,NULL,NULL,NULL,'{"rules":["credits"],"click":"uyt64myahn34tl2jpuco5ur2"}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(65,'bg3l6ssadkyiuixub5gxpulo',1,'2026-12-31T22:21:00.377000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(66,'6xummisyahsgj2k6bhuvsc3y',1,'2026-12-31T22:21:00.383000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(67,'m6w2ji3yh655hys3yvflmjmc',1,'2026-12-31T22:21:00.391000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(68,'xfitam6tkw6uqx7t6ryu5e2r',1,'2026-12-31T22:21:00.393000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(69,'zs2zmnkql6z2a44wea2jcwcr',1,'2026-12-31T22:21:00.394000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(70,'ayiclxif6a6e3nvndjhxcpkr',1,'2026-12-31T22:21:00.399000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(71,'hv4bvkjis7qr3mtdjxej3ezs',1,'2026-12-31T22:21:00.400000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(72,'qyqkybjefmh4qgfnmmfra6nd',1,'2026-12-31T22:21:00.405000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(73,'2dydc4xi6k7s6i4tvjnpafrf',1,'2026-12-31T22:21:00.411000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(74,'7eeaoo43k57qrv3p24sto6zy',1,'2026-12-31T22:21:00.412000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(75,'uuxh4ibev4ycn5mhpdle3ipm',1,'2026-12-31T22:21:00.413000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(76,'caqrinaytixwjogu7ynhlbrq',1,'2026-12-31T22:21:00.419000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(77,'2o6oeatq6tvbe2ko2d6wfct4',1,'2026-12-31T22:21:00.420000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(78,'dhtgf7d4kz3tqgenuvqzqlb5',1,'2026-12-31T22:21:00.422000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(79,'kgewnc5lh5dwlbhyf5mzyoxb',1,'2026-12-31T22:21:00.427000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(80,'bahwiabycwh5mmdoyvmobypb',1,'2026-12-31T22:21:00.431000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(81,'dbymmwluyfzzjekkbac5s2a7',1,'2026-12-31T22:21:00.432000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(82,'vggdtjlydozckq7plmhx33l5',1,'2026-12-31T22:21:01.007000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'feypulua4dxw27sap65jyoby',NULL,'{}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(83,'gccax56vn42tms5tythbhtqn',1,'2026-12-31T22:21:01.007000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL,NULL,'{"rules":["routine"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(84,'w2y67w7nhppi7ph3iayro2vq',1,'2026-12-31T22:21:01.007000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'sxvkvkhc2xtz4u6opbrkm7rh',NULL,'{"concerns":["required"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(85,'mqmict5kgok6zhthv2k7gtto',1,'2026-12-31T22:21:01.007000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL,NULL,'{"rules":["routine"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(86,'bg3l6ssadkyiuixub5gxpulo',1,'2026-12-31T22:21:01.007000+00:00','approved','policy','policy','proposed','approved','standing approval yyd743lrarac5evzrui5mw5n, given by Ana',1,NULL,'vcbzzrxmlzc3gkbifbl77cuy',NULL,'{"rules":["credits"],"concerns":["rule:credits"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(87,'6xummisyahsgj2k6bhuvsc3y',1,'2026-12-31T22:21:01.007000+00:00','held_for_review','policy','policy','proposed','pending','sampled',1,NULL,'m7mfoaeutn43yuvxttd47ngg',NULL,'{"rules":["sampled"],"concerns":["sample:sampled"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(88,'m6w2ji3yh655hys3yvflmjmc',1,'2026-12-31T22:21:01.007000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL,NULL,'{"rules":["routine"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(89,'xfitam6tkw6uqx7t6ryu5e2r',1,'2026-12-31T22:21:01.007000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL,NULL,'{"rules":["routine"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(90,'zs2zmnkql6z2a44wea2jcwcr',1,'2026-12-31T22:21:01.007000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL,NULL,'{"rules":["routine"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(91,'ayiclxif6a6e3nvndjhxcpkr',1,'2026-12-31T22:21:01.007000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL,NULL,'{"rules":["routine"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(92,'hv4bvkjis7qr3mtdjxej3ezs',1,'2026-12-31T22:21:01.007000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL,NULL,'{"rules":["routine"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(93,'qyqkybjefmh4qgfnmmfra6nd',1,'2026-12-31T22:21:01.007000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL,NULL,'{"rules":["routine"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(94,'2dydc4xi6k7s6i4tvjnpafrf',1,'2026-12-31T22:21:01.007000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL,NULL,'{"rules":["routine"]}','1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994',NULL);
INSERT INTO "outbox_events" VALUES(95,'7eeaoo43k57qrv3p24sto6zy',1,'2026-12-31T22:21:01.007000+00:00','rejected','policy','policy','proposed','rejected','forbidden',1,NULL,'3i4awwriu2lomqmz27pk67ei',NULL,'{"rules":["forbidden"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(96,'uuxh4ibev4ycn5mhpdle3ipm',1,'2026-12-31T22:21:01.007000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL,NULL,'{"rules":["routine"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(97,'caqrinaytixwjogu7ynhlbrq',1,'2026-12-31T22:21:01.007000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL,NULL,'{"rules":["routine"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(98,'2o6oeatq6tvbe2ko2d6wfct4',1,'2026-12-31T22:21:01.007000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL,NULL,'{"rules":["routine"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(99,'dhtgf7d4kz3tqgenuvqzqlb5',1,'2026-12-31T22:21:01.007000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL,NULL,'{"rules":["routine"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(100,'kgewnc5lh5dwlbhyf5mzyoxb',1,'2026-12-31T22:21:01.007000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL,NULL,'{"rules":["routine"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(101,'bahwiabycwh5mmdoyvmobypb',1,'2026-12-31T22:21:01.007000+00:00','approved','policy','policy','proposed','approved','routine tickets',1,NULL,NULL,NULL,'{"rules":["routine tickets"],"tool":"open_ticket"}','1:11a4a60b518bf24989d481468076e5d5982884626aed9faeb35b8576fcd223e1',NULL);
INSERT INTO "outbox_events" VALUES(102,'dbymmwluyfzzjekkbac5s2a7',1,'2026-12-31T22:21:01.007000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'7vko6uyhrayobbg7mkmlmgvd',NULL,'{"tool":"open_ticket"}','1:11a4a60b518bf24989d481468076e5d5982884626aed9faeb35b8576fcd223e1',NULL);
INSERT INTO "outbox_events" VALUES(103,'6f432f7ydqck7jsxhqzt2utn',1,'2026-12-31T22:21:01.107000+00:00','claimed','sample-host:25295:6c3c','relay','approved','sending',NULL,NULL,'lswd2qadylf5fg6fufk32wze',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(104,'bew55d7lkhj3p63j3j67lw2y',1,'2026-12-31T22:21:01.107000+00:00','claimed','sample-host:25295:6c3c','relay','approved','sending',NULL,NULL,'lswd2qadylf5fg6fufk32wze',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(105,'gccax56vn42tms5tythbhtqn',1,'2026-12-31T22:21:01.107000+00:00','claimed','sample-host:25295:6c3c','relay','approved','sending',NULL,NULL,'lswd2qadylf5fg6fufk32wze',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(106,'mqmict5kgok6zhthv2k7gtto',1,'2026-12-31T22:21:01.107000+00:00','claimed','sample-host:25295:6c3c','relay','approved','sending',NULL,NULL,'lswd2qadylf5fg6fufk32wze',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(107,'bg3l6ssadkyiuixub5gxpulo',1,'2026-12-31T22:21:01.107000+00:00','claimed','sample-host:25295:6c3c','relay','approved','sending',NULL,NULL,'lswd2qadylf5fg6fufk32wze',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(108,'xfitam6tkw6uqx7t6ryu5e2r',1,'2026-12-31T22:21:01.107000+00:00','claimed','sample-host:25295:6c3c','relay','approved','sending',NULL,NULL,'lswd2qadylf5fg6fufk32wze',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(109,'zs2zmnkql6z2a44wea2jcwcr',1,'2026-12-31T22:21:01.107000+00:00','claimed','sample-host:25295:6c3c','relay','approved','sending',NULL,NULL,'lswd2qadylf5fg6fufk32wze',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(110,'ayiclxif6a6e3nvndjhxcpkr',1,'2026-12-31T22:21:01.107000+00:00','claimed','sample-host:25295:6c3c','relay','approved','sending',NULL,NULL,'lswd2qadylf5fg6fufk32wze',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(111,'hv4bvkjis7qr3mtdjxej3ezs',1,'2026-12-31T22:21:01.107000+00:00','claimed','sample-host:25295:6c3c','relay','approved','sending',NULL,NULL,'lswd2qadylf5fg6fufk32wze',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(112,'qyqkybjefmh4qgfnmmfra6nd',1,'2026-12-31T22:21:01.107000+00:00','claimed','sample-host:25295:6c3c','relay','approved','sending',NULL,NULL,'lswd2qadylf5fg6fufk32wze',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(113,'uuxh4ibev4ycn5mhpdle3ipm',1,'2026-12-31T22:21:01.107000+00:00','claimed','sample-host:25295:6c3c','relay','approved','sending',NULL,NULL,'lswd2qadylf5fg6fufk32wze',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(114,'2o6oeatq6tvbe2ko2d6wfct4',1,'2026-12-31T22:21:01.107000+00:00','claimed','sample-host:25295:6c3c','relay','approved','sending',NULL,NULL,'lswd2qadylf5fg6fufk32wze',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(115,'dhtgf7d4kz3tqgenuvqzqlb5',1,'2026-12-31T22:21:01.107000+00:00','claimed','sample-host:25295:6c3c','relay','approved','sending',NULL,NULL,'lswd2qadylf5fg6fufk32wze',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(116,'kgewnc5lh5dwlbhyf5mzyoxb',1,'2026-12-31T22:21:01.107000+00:00','claimed','sample-host:25295:6c3c','relay','approved','sending',NULL,NULL,'lswd2qadylf5fg6fufk32wze',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(117,'m6w2ji3yh655hys3yvflmjmc',1,'2026-12-31T22:21:01.107000+00:00','claimed','sample-host:25295:6c3c','relay','approved','sending',NULL,NULL,'lswd2qadylf5fg6fufk32wze',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(118,'2dydc4xi6k7s6i4tvjnpafrf',1,'2026-12-31T22:21:01.141000+00:00','claimed','sample-host:25295:6c3c','relay','approved','sending',NULL,NULL,'at2ztvdw2jinye6w3fqoenaw',NULL,NULL,NULL,'1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994',NULL);
INSERT INTO "outbox_events" VALUES(119,'bahwiabycwh5mmdoyvmobypb',1,'2026-12-31T22:21:01.215000+00:00','claimed','sample-host:25295:6c3c','relay','approved','sending',NULL,NULL,'yimfihrxamnz3fi3hp73erjg',NULL,NULL,NULL,'1:11a4a60b518bf24989d481468076e5d5982884626aed9faeb35b8576fcd223e1',NULL);
INSERT INTO "outbox_events" VALUES(120,'6f432f7ydqck7jsxhqzt2utn',1,'2026-12-31T22:21:01.327000+00:00','delivered','sample-host:25295:6c3c','relay','sending','delivered',NULL,NULL,'lswd2qadylf5fg6fufk32wze',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','id_11');
INSERT INTO "outbox_events" VALUES(121,'bew55d7lkhj3p63j3j67lw2y',1,'2026-12-31T22:21:01.327000+00:00','delivered','sample-host:25295:6c3c','relay','sending','delivered',NULL,NULL,'lswd2qadylf5fg6fufk32wze',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','id_12');
INSERT INTO "outbox_events" VALUES(122,'gccax56vn42tms5tythbhtqn',1,'2026-12-31T22:21:01.327000+00:00','delivered','sample-host:25295:6c3c','relay','sending','delivered',NULL,NULL,'lswd2qadylf5fg6fufk32wze',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','id_13');
INSERT INTO "outbox_events" VALUES(123,'mqmict5kgok6zhthv2k7gtto',1,'2026-12-31T22:21:01.327000+00:00','delivered','sample-host:25295:6c3c','relay','sending','delivered',NULL,NULL,'lswd2qadylf5fg6fufk32wze',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','id_14');
INSERT INTO "outbox_events" VALUES(124,'bg3l6ssadkyiuixub5gxpulo',1,'2026-12-31T22:21:01.327000+00:00','delivered','sample-host:25295:6c3c','relay','sending','delivered',NULL,NULL,'lswd2qadylf5fg6fufk32wze',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','id_15');
INSERT INTO "outbox_events" VALUES(125,'xfitam6tkw6uqx7t6ryu5e2r',1,'2026-12-31T22:21:01.327000+00:00','accepted','sample-host:25295:6c3c','relay','sending','accepted',NULL,NULL,'lswd2qadylf5fg6fufk32wze',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','op_1');
INSERT INTO "outbox_events" VALUES(126,'zs2zmnkql6z2a44wea2jcwcr',1,'2026-12-31T22:21:01.327000+00:00','unknown','sample-host:25295:6c3c','relay','sending','unknown','timeout',NULL,'lswd2qadylf5fg6fufk32wze',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(127,'ayiclxif6a6e3nvndjhxcpkr',1,'2026-12-31T22:21:01.327000+00:00','failed','sample-host:25295:6c3c','relay','sending','failed','declined',NULL,'lswd2qadylf5fg6fufk32wze','e5t67gfwi2m6adjvjkh5dmb5',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(128,'hv4bvkjis7qr3mtdjxej3ezs',1,'2026-12-31T22:21:01.327000+00:00','failed','sample-host:25295:6c3c','relay','sending','failed','declined',NULL,'lswd2qadylf5fg6fufk32wze',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(129,'qyqkybjefmh4qgfnmmfra6nd',1,'2026-12-31T22:21:01.327000+00:00','retry_scheduled','sample-host:25295:6c3c','relay','sending','approved','busy',NULL,'lswd2qadylf5fg6fufk32wze',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(130,'uuxh4ibev4ycn5mhpdle3ipm',1,'2026-12-31T22:21:01.327000+00:00','delivered','sample-host:25295:6c3c','relay','sending','delivered',NULL,NULL,'lswd2qadylf5fg6fufk32wze',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','id_21');
INSERT INTO "outbox_events" VALUES(131,'2o6oeatq6tvbe2ko2d6wfct4',1,'2026-12-31T22:21:01.327000+00:00','delivered','sample-host:25295:6c3c','relay','sending','delivered',NULL,NULL,'lswd2qadylf5fg6fufk32wze',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','id_22');
INSERT INTO "outbox_events" VALUES(132,'dhtgf7d4kz3tqgenuvqzqlb5',1,'2026-12-31T22:21:01.327000+00:00','delivered','sample-host:25295:6c3c','relay','sending','delivered',NULL,NULL,'lswd2qadylf5fg6fufk32wze',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','id_23');
INSERT INTO "outbox_events" VALUES(133,'kgewnc5lh5dwlbhyf5mzyoxb',1,'2026-12-31T22:21:01.327000+00:00','unknown','sample-host:25295:6c3c','relay','sending','unknown','timeout',NULL,'lswd2qadylf5fg6fufk32wze',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(134,'m6w2ji3yh655hys3yvflmjmc',1,'2026-12-31T22:21:01.327000+00:00','delivered','sample-host:25295:6c3c','relay','sending','delivered',NULL,NULL,'lswd2qadylf5fg6fufk32wze',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','id_25');
INSERT INTO "outbox_events" VALUES(135,'2dydc4xi6k7s6i4tvjnpafrf',1,'2026-12-31T22:21:01.352000+00:00','retry_scheduled','sample-host:25295:6c3c','relay','sending','approved','http_410',NULL,'at2ztvdw2jinye6w3fqoenaw',NULL,NULL,NULL,'1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994',NULL);
INSERT INTO "outbox_events" VALUES(136,'bahwiabycwh5mmdoyvmobypb',1,'2026-12-31T22:21:01.363000+00:00','delivered','sample-host:25295:6c3c','relay','sending','delivered',NULL,NULL,'yimfihrxamnz3fi3hp73erjg',NULL,NULL,NULL,'1:11a4a60b518bf24989d481468076e5d5982884626aed9faeb35b8576fcd223e1',NULL);
INSERT INTO "outbox_events" VALUES(137,'o2vmm54vokzb54qxpw2tv572',1,'2026-12-31T22:21:01.443000+00:00','proposed','outbox-notices','relay',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(138,'o2vmm54vokzb54qxpw2tv572',1,'2026-12-31T22:21:01.444000+00:00','approved','outbox-notices','relay','proposed','approved','notice',NULL,NULL,'ajwqoqc3lb4rzywmuhqkrizq',NULL,NULL,'1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994',NULL);
INSERT INTO "outbox_events" VALUES(139,'o2vmm54vokzb54qxpw2tv572',1,'2026-12-31T22:21:01.473000+00:00','claimed','sample-host:25295:6c3c','relay','approved','sending',NULL,NULL,'auqa4jfbw46znnf66nl4ijzs',NULL,NULL,NULL,'1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994',NULL);
INSERT INTO "outbox_events" VALUES(140,'o2vmm54vokzb54qxpw2tv572',1,'2026-12-31T22:21:01.490000+00:00','delivered','sample-host:25295:6c3c','relay','sending','delivered',NULL,NULL,'auqa4jfbw46znnf66nl4ijzs',NULL,NULL,NULL,'1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994','id_27');
INSERT INTO "outbox_events" VALUES(141,'uuxh4ibev4ycn5mhpdle3ipm',1,'2026-12-31T22:21:01.874000+00:00','erased','olga','operator','delivered','delivered',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(142,'6fp3fnrpq2wqt425ui2kk5bg',1,'2026-12-31T22:21:03.901000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(143,'6fp3fnrpq2wqt425ui2kk5bg',1,'2026-12-31T22:21:04.358000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL,NULL,'{"rules":["routine"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(144,'6fp3fnrpq2wqt425ui2kk5bg',1,'2026-12-31T22:21:04.459000+00:00','claimed','sample-host:25414:1a6c','relay','approved','sending',NULL,NULL,'kyrsqh6zggz2ilxxydj5rmm5',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(145,'hv4bvkjis7qr3mtdjxej3ezs',1,'2026-12-31T22:21:04.613000+00:00','retried','olga','operator','failed','proposed',NULL,NULL,NULL,'gjioivwxeoynlnuagoprhlnu',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(146,'2o6oeatq6tvbe2ko2d6wfct4',1,'2026-12-31T22:21:04.652000+00:00','reversed','shop','operator','delivered','reversed','reversed',NULL,NULL,'utkc36unveqgt5vlr7gwd667',NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','id_22');
INSERT INTO "outbox_events" VALUES(147,'dhtgf7d4kz3tqgenuvqzqlb5',1,'2026-12-31T22:21:04.665000+00:00','bounced','shop','operator','delivered','delivered','recipient_2',NULL,NULL,'6wchkiiub5cy2jklby2heojk',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(148,'sk72uud565k2uvqppzc7g3r3',1,'2026-12-31T22:21:04.680000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(149,'sk72uud565k2uvqppzc7g3r3',1,'2026-12-31T22:21:04.695000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'hjqrz7exfikis3mtunv3sh5u',NULL,'{}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(150,'sk72uud565k2uvqppzc7g3r3',1,'2026-12-31T22:21:04.700000+00:00','changes_requested','Ana','operator','pending','pending',NULL,NULL,NULL,'e2clvfru37lsdy7tfvz6x7s3',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(151,'dbymmwluyfzzjekkbac5s2a7',1,'2026-12-31T22:21:04.779000+00:00','approved','Ana','operator','pending','approved',NULL,1,NULL,NULL,NULL,'{"click":"yatyizewvsveg2schjue4ecn"}','1:11a4a60b518bf24989d481468076e5d5982884626aed9faeb35b8576fcd223e1',NULL);
INSERT INTO "outbox_events" VALUES(152,'glszdskobf7uu4uo6pg52o6s',1,'2026-12-31T22:21:04.788000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(153,'glszdskobf7uu4uo6pg52o6s',1,'2026-12-31T22:21:04.792000+00:00','rejected','Ana','operator','proposed','rejected',NULL,NULL,NULL,'c2i5ptkrzt2nt5z5o6agq3n2',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(154,'hs4xwoyx524avlh7bijm5kgb',1,'2026-12-31T22:21:04.799000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(155,'hs4xwoyx524avlh7bijm5kgb',1,'2026-12-31T22:21:04.816000+00:00','rejected','Ana','operator','proposed','rejected','deleted',NULL,NULL,'gfcdnt22zks5skquzxemdxtw',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(156,'nzxgt4eenzzcvsq436p4lbyl',1,'2026-12-31T22:21:04.823000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(157,'nzxgt4eenzzcvsq436p4lbyl',1,'2026-12-31T22:21:04.826000+00:00','cancelled','support-bot','agent','proposed','cancelled',NULL,NULL,NULL,'qkh7lw5hswrce7l3dpfc3vgt',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(158,'nzxgt4eenzzcvsq436p4lbyl',2,'2026-12-31T22:21:04.836000+00:00','reopened','support-bot','agent','cancelled','proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(159,'d4g65l5ii3ajca7tjlbenvur',1,'2026-12-31T22:21:04.840000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(160,'d4g65l5ii3ajca7tjlbenvur',1,'2026-12-31T22:21:04.874000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'4nq4ubrzrld32qyghh5gooi3',NULL,'{}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(161,'d4g65l5ii3ajca7tjlbenvur',2,'2026-12-31T22:21:04.887000+00:00','edited','Ana','operator','pending','proposed',NULL,NULL,NULL,'jg24ysidw4mils4df4rhfhmr',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(162,'d4g65l5ii3ajca7tjlbenvur',2,'2026-12-31T22:21:04.894000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'tybltcgr7c4kqa2zojd4wugp',NULL,'{}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(163,'d4g65l5ii3ajca7tjlbenvur',2,'2026-12-31T22:21:05.221000+00:00','approved','bo','operator','pending','approved',NULL,1,NULL,NULL,NULL,'{"click":"kk7bujwhwtpmn5tjwk6gi4ja"}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(164,'6i7fqamutj742p7my5rewyn7',1,'2026-12-31T22:21:05.228000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(165,'6i7fqamutj742p7my5rewyn7',1,'2026-12-31T22:21:05.241000+00:00','held_for_review','policy','policy','proposed','pending','two in finance',1,NULL,'ktheo74b44mep4ucg4qqwtcm',NULL,'{"rules":["two in finance"],"concerns":["rule:two in finance"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(166,'6i7fqamutj742p7my5rewyn7',1,'2026-12-31T22:21:05.248000+00:00','voted','Ana','operator','pending','pending',NULL,1,NULL,'skaq75hmtq4qs2nevfibplrj',NULL,'{"rules":["two in finance"],"click":"xkimnip3zk77qqjivb6n63g2"}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(167,'6i7fqamutj742p7my5rewyn7',1,'2026-12-31T22:21:05.259000+00:00','assigned','olga','operator','pending','pending',NULL,NULL,NULL,'ssu7hj672dx233dlec2doikk',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(168,'4kfzy3o73cpmnvtwiq3qwlkl',1,'2026-12-31T22:21:05.265000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(169,'yfrv5lfajhixl2nzvrxypgsj',1,'2026-12-31T22:21:05.272000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(170,'yfrv5lfajhixl2nzvrxypgsj',1,'2026-12-31T22:21:05.298000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'vga3sjsnbh2z42bmjv5vzhkh',NULL,'{}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(171,'yfrv5lfajhixl2nzvrxypgsj',1,'2026-12-31T22:21:05.303000+00:00','approved','Ana','operator','pending','approved',NULL,1,NULL,NULL,NULL,'{"click":"hyiyweqiqotpnkvpulmx6ryi"}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(172,'qqpjnoww45n543blzavvqci5',1,'2026-12-31T22:21:05.312000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(173,'qqpjnoww45n543blzavvqci5',1,'2026-12-31T22:21:05.332000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'wz6rulkagqhavuiowgmfmnrj',NULL,'{"concerns":["unreadable"]}','1:4762ab23c72240023bcc984acbf20f460db8e4efa4b740c1597043867bebbdcd',NULL);
INSERT INTO "outbox_events" VALUES(174,'qqpjnoww45n543blzavvqci5',1,'2026-12-31T22:21:05.336000+00:00','approved','Ana','operator','pending','approved',NULL,1,NULL,NULL,NULL,'{"click":"xbh7n6rjkp6zazznrgsbjzw7"}','1:4762ab23c72240023bcc984acbf20f460db8e4efa4b740c1597043867bebbdcd',NULL);
INSERT INTO "outbox_events" VALUES(175,'74tcnzg3bundb2tkrgvjh47e',1,'2026-12-31T22:21:05.342000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(176,'74tcnzg3bundb2tkrgvjh47e',1,'2026-12-31T22:21:05.353000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'2bh7dnoiz753zyosibm62s7l',NULL,'{}','1:8703cb522e5521267715dfbb895c4f1535a32a5c3c3d4740b195d48cca36cbc0',NULL);
INSERT INTO "outbox_events" VALUES(177,'74tcnzg3bundb2tkrgvjh47e',1,'2026-12-31T22:21:05.355000+00:00','approved','Ana','operator','pending','approved',NULL,1,NULL,NULL,NULL,'{"click":"ptlptvqitwnxpdk5hsfdh4wg"}','1:8703cb522e5521267715dfbb895c4f1535a32a5c3c3d4740b195d48cca36cbc0',NULL);
INSERT INTO "outbox_events" VALUES(178,'ndetv4wbw3abgn45km6tiabu',1,'2026-12-31T22:21:05.361000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(179,'ndetv4wbw3abgn45km6tiabu',1,'2026-12-31T22:21:05.383000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'mlddxxrsioibff6cw67jvv4t',NULL,'{}','1:5bc83e8b9598597914ec1d116a9436b2bed02e6f0207e6d30dda41cfe070a3c2',NULL);
INSERT INTO "outbox_events" VALUES(180,'ndetv4wbw3abgn45km6tiabu',1,'2026-12-31T22:21:05.387000+00:00','approved','Ana','operator','pending','approved',NULL,1,NULL,NULL,NULL,'{"click":"5fd2pmv2hfinwp4lwiwlljfy"}','1:5bc83e8b9598597914ec1d116a9436b2bed02e6f0207e6d30dda41cfe070a3c2',NULL);
INSERT INTO "outbox_events" VALUES(181,'zuvg4mvszjdubbjhz5nje4jy',1,'2026-12-31T22:21:05.390000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(182,'zuvg4mvszjdubbjhz5nje4jy',1,'2026-12-31T22:21:05.409000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'ks7vyxa523l3m4f3waaa2svi',NULL,'{}','1:a0fc0651c87fbb6712cb3346ca6987ad8fe75da61437799c22cfd786c7eeace3',NULL);
INSERT INTO "outbox_events" VALUES(183,'zuvg4mvszjdubbjhz5nje4jy',1,'2026-12-31T22:21:05.414000+00:00','approved','Ana','operator','pending','approved',NULL,1,NULL,NULL,NULL,'{"click":"b4dyb2iaaje6o3tb7cexdbat"}','1:a0fc0651c87fbb6712cb3346ca6987ad8fe75da61437799c22cfd786c7eeace3',NULL);
INSERT INTO "outbox_events" VALUES(184,'rug4gkcycs6dwu5hixkbolvl',1,'2026-12-31T22:21:05.421000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(185,'rug4gkcycs6dwu5hixkbolvl',1,'2026-12-31T22:21:05.440000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'dy5e3ds7qw66ishzr2o242b4',NULL,'{}','1:a0fc0651c87fbb6712cb3346ca6987ad8fe75da61437799c22cfd786c7eeace3',NULL);
INSERT INTO "outbox_events" VALUES(186,'rug4gkcycs6dwu5hixkbolvl',1,'2026-12-31T22:21:05.442000+00:00','approved','Ana','operator','pending','approved',NULL,1,NULL,NULL,NULL,'{"click":"werywxy23semvl3fezpgo3eh"}','1:a0fc0651c87fbb6712cb3346ca6987ad8fe75da61437799c22cfd786c7eeace3',NULL);
INSERT INTO "outbox_events" VALUES(187,'h5ghg47m3qmbe3qtoqrr5pzu',1,'2026-12-31T22:21:05.451000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(188,'h5ghg47m3qmbe3qtoqrr5pzu',1,'2026-12-31T22:21:05.468000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'3fjhu74pn5rjvlqgnf6ny3p3',NULL,'{}','1:a0fc0651c87fbb6712cb3346ca6987ad8fe75da61437799c22cfd786c7eeace3',NULL);
INSERT INTO "outbox_events" VALUES(189,'h5ghg47m3qmbe3qtoqrr5pzu',1,'2026-12-31T22:21:05.475000+00:00','approved','Ana','operator','pending','approved',NULL,1,NULL,NULL,NULL,'{"click":"66yjiccai4owjhkxckszi2ed"}','1:a0fc0651c87fbb6712cb3346ca6987ad8fe75da61437799c22cfd786c7eeace3',NULL);
INSERT INTO "outbox_events" VALUES(190,'yr2pky3m555wxcmykisioqkz',1,'2026-12-31T22:21:05.483000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(191,'yr2pky3m555wxcmykisioqkz',1,'2026-12-31T22:21:05.500000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'5xbmptnrlkbwl7yhefcaincu',NULL,'{}','1:631e206870d774b4620d642aa1a6652e3bf370d03e2a756282ebd35109b93ef9',NULL);
INSERT INTO "outbox_events" VALUES(192,'yr2pky3m555wxcmykisioqkz',1,'2026-12-31T22:21:05.507000+00:00','approved','Ana','operator','pending','approved',NULL,1,NULL,NULL,NULL,'{"click":"vvzwbzkung2dyphhsrwwlkpq"}','1:631e206870d774b4620d642aa1a6652e3bf370d03e2a756282ebd35109b93ef9',NULL);
INSERT INTO "outbox_events" VALUES(193,'njmfz4gvrrjx5zinwgmu7bi4',1,'2026-12-31T22:21:05.522000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(194,'njmfz4gvrrjx5zinwgmu7bi4',1,'2026-12-31T22:21:05.536000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'pufhtwono5vl42b757cfapcp',NULL,'{}','1:10c59dfae436b42262bbaa5ee3f7960ef52d5c7de8fad00f737047febaaded8e',NULL);
INSERT INTO "outbox_events" VALUES(195,'njmfz4gvrrjx5zinwgmu7bi4',1,'2026-12-31T22:21:05.539000+00:00','approved','Ana','operator','pending','approved',NULL,1,NULL,NULL,NULL,'{"click":"753gdomj35ijhtyfordnz6tv"}','1:10c59dfae436b42262bbaa5ee3f7960ef52d5c7de8fad00f737047febaaded8e',NULL);
INSERT INTO "outbox_events" VALUES(196,'s5jceemjhb3qgactkd56isne',1,'2026-12-31T22:21:05.545000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(197,'s5jceemjhb3qgactkd56isne',1,'2026-12-31T22:21:05.568000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'jqebxd3wytndp5zn6qw4ze3k',NULL,'{}','1:c8cfba6d659fc9ab7e01aea2e0879a407743e36410d3f219044505824be87646',NULL);
INSERT INTO "outbox_events" VALUES(198,'s5jceemjhb3qgactkd56isne',1,'2026-12-31T22:21:05.570000+00:00','approved','Ana','operator','pending','approved',NULL,1,NULL,NULL,NULL,'{"click":"djc3vcmecfoh4f6d2wqtcomz"}','1:c8cfba6d659fc9ab7e01aea2e0879a407743e36410d3f219044505824be87646',NULL);
INSERT INTO "outbox_events" VALUES(199,'zcvww2qzk4k2h556rje5qey7',1,'2026-12-31T22:21:05.575000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(200,'zcvww2qzk4k2h556rje5qey7',1,'2026-12-31T22:21:05.592000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'7mewtkhxstzd5dlvc2zje2dq',NULL,'{}','1:5b8694a7a1b1579758646f4052677c397ecadf0c7b0b88302b2c815e7f29c8f0',NULL);
INSERT INTO "outbox_events" VALUES(201,'zcvww2qzk4k2h556rje5qey7',1,'2026-12-31T22:21:05.602000+00:00','approved','Ana','operator','pending','approved',NULL,1,NULL,NULL,NULL,'{"click":"vam5gev3f3vp6yhd5c6ymuvp"}','1:5b8694a7a1b1579758646f4052677c397ecadf0c7b0b88302b2c815e7f29c8f0',NULL);
INSERT INTO "outbox_events" VALUES(202,'kgewnc5lh5dwlbhyf5mzyoxb',1,'2026-12-31T22:21:05.609000+00:00','resolved','olga','operator','unknown','delivered',NULL,NULL,NULL,'w4rrewqtvf275jksowl3xwgf',NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(203,'yshplv5sk7f6jmwmdd2mzcwf',1,'2026-12-31T22:21:05.613000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(204,'yshplv5sk7f6jmwmdd2mzcwf',1,'2026-12-31T22:21:05.615000+00:00','cancelled','support-bot','agent','proposed','cancelled',NULL,NULL,NULL,'itcjsdseqmjnxqd3o2eyowhx',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(205,'6gey4euwlcbydkblbtf7w4ns',1,'2026-12-31T22:21:05.618000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(206,'p6ixs7rcsxc2sie6oc6reqwi',1,'2026-12-31T22:21:05.621000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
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
INSERT INTO "outbox_hook_jobs" VALUES(1,'release_order','7eeaoo43k57qrv3p24sto6zy',1,'rejected','webhook','2022-01-01T22:21:01.242000+00:00','2022-01-01T22:21:11.540000+00:00',2,'45bc420f6295ee29941ac075','ConnectionError at stored_shop.py:158');
INSERT INTO "outbox_hook_jobs" VALUES(2,'release_order','ayiclxif6a6e3nvndjhxcpkr',1,'failed','webhook','2022-01-01T22:21:01.396000+00:00','2022-01-01T22:21:02.347159+00:00',1,NULL,'ConnectionError at stored_shop.py:158');
INSERT INTO "outbox_hook_jobs" VALUES(3,'release_order','hv4bvkjis7qr3mtdjxej3ezs',1,'failed','webhook','2022-01-01T22:21:01.396000+00:00','2022-01-01T22:21:02.585886+00:00',1,NULL,'ConnectionError at stored_shop.py:158');
CREATE TABLE outbox_hooks (
	name TEXT NOT NULL, 
	state TEXT NOT NULL, 
	kind TEXT NOT NULL, renewed_at TEXT, 
	CONSTRAINT outbox_hooks_pk PRIMARY KEY (name, state, kind)
);
INSERT INTO "outbox_hooks" VALUES('release_order','failed','','2022-01-01T22:21:04.278000+00:00');
INSERT INTO "outbox_hooks" VALUES('release_order','rejected','','2022-01-01T22:21:04.278000+00:00');
INSERT INTO "outbox_hooks" VALUES('wake','run_ready','','2022-01-01T22:21:04.278000+00:00');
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
INSERT INTO "outbox_installation" VALUES('3b53c59d60e74242c77a635d309f03b6',NULL,'2235139','111','1798755655607612549',NULL,NULL,NULL,NULL,NULL);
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
INSERT INTO "outbox_journal" VALUES('wzseehy2ptqkrwbyrjmj5lx7',1,'2022-01-01T22:20:57.573000+00:00','sent','support-bot','agent',NULL,'a70f51904cbd75a6d2d2d4cce87b1148/1',3,'gated_tool','1:2cc7405178f2977295ca10ac4cdd53a421080e7f8ed886cb158ee0d37d45a8ce',NULL,'33cpyrkajyoxqo7owcbh7k6i',NULL,'finished','{"call": "a70f51904cbd75a6d2d2d4cce87b1148", "wording": "42e5b71bcef72d4913b9367d51afe5dd", "turn": "f731077425175b5042abb0577bb76710", "own": true, "submission": "1:5099fad3387aaf6c7eb77fb827128f9a5a6dc61917f978c742630a946816edf6"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('dborren4sgyxlfuno2sblgzt',1,'2022-01-01T22:20:57.605000+00:00','sent','support-bot','agent',NULL,'13ec76dc766ea58a521a2341ff0f3ad8/1',3,'gated_tool',NULL,NULL,'qngxl7otyl65bjgvnof3yxlh',NULL,'finished','{"call": "13ec76dc766ea58a521a2341ff0f3ad8", "wording": "0429f948f2bf9abdd2da50ed51c5b092", "turn": "25580d9dd6f47ecbb1602fcb7ca5cae1", "own": true, "submission": "1:5eab98757304a37faa7886d566b17645a19f8d02b325ce6ddf0c692d5555a940"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('dborren4sgyxlfuno2sblgzt',2,'2022-01-01T22:20:57.605000+00:00','sent','support-bot','agent',NULL,'13ec76dc766ea58a521a2341ff0f3ad8/2',3,'gated_tool',NULL,NULL,'33euhjqlhfbfahg4klbfsy7o',NULL,'finished','{"call": "13ec76dc766ea58a521a2341ff0f3ad8", "wording": "0429f948f2bf9abdd2da50ed51c5b092", "turn": "25580d9dd6f47ecbb1602fcb7ca5cae1", "own": true, "submission": "1:bce384c52cb5820d8520fc1e3a009decd5f74eff26321b540b6222b738ea1cc4"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('pe2bf2spqkjmh3oubhmteqre',1,'2022-01-01T22:20:57.628000+00:00','sent','support-bot','agent',NULL,'c153e44a1db6f0d7e1594eb06be7521b/1',3,'gated_tool',NULL,NULL,'7jvnylcfg5rnl6qjhu7zlpvs',NULL,'finished','{"call": "c153e44a1db6f0d7e1594eb06be7521b", "wording": "4c0b98feb490ebacd08b59dbd19f3641", "turn": "a34cf0894d60ca0ef6dfdb598e82f340", "own": true, "submission": "1:bf283343e4f688b3c0da6933737d246764be887e4ca5a5f74a0fb9b666d1ac86"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('pe2bf2spqkjmh3oubhmteqre',2,'2022-01-01T22:20:57.692000+00:00','sent','support-bot','agent',NULL,'5307c7e0ad7fa315a056238a63d4253f/1',3,'gated_tool',NULL,NULL,'7jvnylcfg5rnl6qjhu7zlpvs',NULL,'finished','{"call": "5307c7e0ad7fa315a056238a63d4253f", "wording": "f97c56c6fdd873a2ae1f23a065468a25", "turn": "1ed852bd67aa52cd40263cd563d1bf6f", "own": true, "submission": "1:86b716a7adfd6fdb344e8ddff0e8f1396c7e99264b97e7b45c05cadaffa8c12b"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('ykshlhtvdda6vda5ridumqt5',1,'2022-01-01T22:20:57.751000+00:00','started','support-bot','agent','11111111111111111111111111111111',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'running','{"workspace": {"checkpoint": "b36caf095ebf", "place": {"roots": ["/srv/sample/project"], "exclude": ["/srv/sample/app.db", "/srv/sample/app.db-journal", "/srv/sample/app.db-shm", "/srv/sample/app.db-wal"], "home": "/srv/sample/state/gated-outbox", "limits": {"max_file_size": 536870912, "max_files": 200000, "max_store_size": 5368709120, "max_checkpoints": 100, "max_age": 2592000.0}}}}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('ykshlhtvdda6vda5ridumqt5',2,'2022-01-01T22:20:57.767000+00:00','checkpoint','support-bot','agent','11111111111111111111111111111111','start',NULL,NULL,'1:47320987f9a49d5b00119b960f247a956773f57543982b8bfcb6da5bb3afd9ef',NULL,NULL,NULL,NULL,'{"workspace": {"checkpoint": "b29b563d04c9", "place": {"roots": ["/srv/sample/project"], "exclude": ["/srv/sample/app.db", "/srv/sample/app.db-journal", "/srv/sample/app.db-shm", "/srv/sample/app.db-wal"], "home": "/srv/sample/state/gated-outbox", "limits": {"max_file_size": 536870912, "max_files": 200000, "max_store_size": 5368709120, "max_checkpoints": 100, "max_age": 2592000.0}}}}',NULL,'#ab0cc44c371eae4006b6790218e96a34',NULL,NULL);
INSERT INTO "outbox_journal" VALUES('ykshlhtvdda6vda5ridumqt5',3,'2022-01-01T22:20:57.770000+00:00','done','support-bot','agent','11111111111111111111111111111111','plan',0,'plan','1:daab9b8daa96222f22299a240fa53a0c18549fefec2e13c6381d0c0f926a40f0',5.94790000150169362314e-05,NULL,NULL,NULL,NULL,'{"args":["ticket-7"],"kwargs":{}}','{"cents":500,"why":"ticket-7 arrived late"}',NULL,NULL);
INSERT INTO "outbox_journal" VALUES('ykshlhtvdda6vda5ridumqt5',4,'2022-01-01T22:20:57.785000+00:00','began','support-bot','agent','11111111111111111111111111111111','note',1,'add_note','1:d74c5db13021130b71b7f47b56435238b4cc15c493a621ef88bbe28b592e4d48',NULL,NULL,NULL,NULL,'{"workspace": {"checkpoint": "8a952f6d42b4", "place": {"roots": ["/srv/sample/project"], "exclude": ["/srv/sample/app.db", "/srv/sample/app.db-journal", "/srv/sample/app.db-shm", "/srv/sample/app.db-wal"], "home": "/srv/sample/state/gated-outbox", "limits": {"max_file_size": 536870912, "max_files": 200000, "max_store_size": 5368709120, "max_checkpoints": 100, "max_age": 2592000.0}}}}','{"args":["refund asked for\n"],"kwargs":{}}',NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('ykshlhtvdda6vda5ridumqt5',5,'2022-01-01T22:20:57.789000+00:00','done','support-bot','agent','11111111111111111111111111111111','note',1,'add_note','1:d74c5db13021130b71b7f47b56435238b4cc15c493a621ef88bbe28b592e4d48',1.92066000067825370933e-04,NULL,4,NULL,NULL,'{"args":["refund asked for\n"],"kwargs":{}}','null',NULL,NULL);
INSERT INTO "outbox_journal" VALUES('ykshlhtvdda6vda5ridumqt5',6,'2022-01-01T22:20:57.816000+00:00','checkpoint','support-bot','agent','11111111111111111111111111111111','auto:request',NULL,NULL,'1:47320987f9a49d5b00119b960f247a956773f57543982b8bfcb6da5bb3afd9ef',NULL,NULL,NULL,NULL,'{"workspace": {"checkpoint": "d1f440a71303", "place": {"roots": ["/srv/sample/project"], "exclude": ["/srv/sample/app.db", "/srv/sample/app.db-journal", "/srv/sample/app.db-shm", "/srv/sample/app.db-wal"], "home": "/srv/sample/state/gated-outbox", "limits": {"max_file_size": 536870912, "max_files": 200000, "max_store_size": 5368709120, "max_checkpoints": 100, "max_age": 2592000.0}}}, "automatic": true}',NULL,'#ab0cc44c371eae4006b6790218e96a34',NULL,NULL);
INSERT INTO "outbox_journal" VALUES('ykshlhtvdda6vda5ridumqt5',7,'2022-01-01T22:20:57.816000+00:00','done','support-bot','agent','11111111111111111111111111111111','request/1',2,'set_status','1:4c4e96b284524dad4f367cd5231c33728653cb22fa9dbc1b938daca5d685fe77',8.32604000038372760172e-04,NULL,NULL,NULL,NULL,'{"args":[1,"refund_pending"],"kwargs":{}}','null',NULL,'{"name":"restore_status","args":[1],"kwargs":{"to":"paid","how":"restore"}}');
INSERT INTO "outbox_journal" VALUES('ykshlhtvdda6vda5ridumqt5',8,'2022-01-01T22:20:57.816000+00:00','remembered','support-bot','agent','11111111111111111111111111111111','request/2',2,'remember','1:938d9d963fd5da7e4a1ef12b32ac1fb17fa554b8d240560c310deec3d913d866',NULL,NULL,NULL,NULL,'{"key": "mood", "version": 1}','{"customer":"upset"}',NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('ykshlhtvdda6vda5ridumqt5',9,'2022-01-01T22:20:57.816000+00:00','sent','support-bot','agent','11111111111111111111111111111111','request/3',3,'refund','1:4f658f0aaddd4390ed188e28259ce1647bbffd137cceb2aae5f4c3ce5ed276f6',NULL,'34odqk7dzrnp5xix23drjkrl',NULL,NULL,'{"pivot": null, "own": true}','{"destination":"shop","payload":{"amount":500,"currency":"usd","kind":"refund","metadata":{},"payment":"pi_3","reason":null,"refund_application_fee":false,"reverse_transfer":false}}',NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('ykshlhtvdda6vda5ridumqt5',10,'2022-01-01T22:20:57.816000+00:00','committed','support-bot','agent','11111111111111111111111111111111','request',NULL,NULL,'1:ce922519a3c3ecaf9b0986c2449c7680895c15f4b0e9818e994e14a4d28b6aaf',NULL,NULL,NULL,NULL,'{"calls": 3}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('ykshlhtvdda6vda5ridumqt5',11,'2022-01-01T22:20:57.824000+00:00','parked','support-bot','agent','11111111111111111111111111111111',NULL,NULL,NULL,NULL,NULL,'34odqk7dzrnp5xix23drjkrl',NULL,'parked',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('q64hpqcr2okj6a4vzejxagwr',1,'2022-01-01T22:20:57.839000+00:00','started','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'running',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('q64hpqcr2okj6a4vzejxagwr',2,'2022-01-01T22:20:57.843000+00:00','checkpoint','support-bot','agent',NULL,'auto:greet',NULL,NULL,'1:47320987f9a49d5b00119b960f247a956773f57543982b8bfcb6da5bb3afd9ef',NULL,NULL,NULL,NULL,'{"automatic": true}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('q64hpqcr2okj6a4vzejxagwr',3,'2022-01-01T22:20:57.843000+00:00','sent','support-bot','agent',NULL,'greet',3,'webhook','1:37b97a2466d32a0787f8113ea07f38cc9ecf85689276fa9a7f3900abdba3dbf4',NULL,'6pthn2q4c6xrzmgl4xbkfhlu',NULL,NULL,'{"pivot": null, "own": true}','{"destination":"shop","payload":{"data":{},"event":"greet","kind":"webhook"}}',NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('q64hpqcr2okj6a4vzejxagwr',4,'2022-01-01T22:20:57.847000+00:00','parked','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,'6pthn2q4c6xrzmgl4xbkfhlu',NULL,'parked',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('q64hpqcr2okj6a4vzejxagwr',5,'2022-01-01T22:20:58.496000+00:00','resumed','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'running',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('q64hpqcr2okj6a4vzejxagwr',6,'2022-01-01T22:20:58.502000+00:00','waited','support-bot','agent',NULL,'wait:6pthn2q4c6xrzmgl4xbkfhlu:1',NULL,NULL,NULL,NULL,'6pthn2q4c6xrzmgl4xbkfhlu',NULL,NULL,'{"state": "delivered"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('q64hpqcr2okj6a4vzejxagwr',7,'2022-01-01T22:20:58.504000+00:00','done','support-bot','agent',NULL,'recall',0,'recall','1:59ddd7c6ee6e8c20868cad455de36211ca627a8aec93a8e9a27a6578c7e3291d',6.95489000008819857612e-04,NULL,NULL,NULL,NULL,'{"args":["mood"],"kwargs":{}}','{"customer":"upset"}',NULL,NULL);
INSERT INTO "outbox_journal" VALUES('q64hpqcr2okj6a4vzejxagwr',8,'2022-01-01T22:20:58.506000+00:00','finished','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'finished',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('q64hpqcr2okj6a4vzejxagwr',9,'2022-01-01T22:20:58.869000+00:00','rollback_refused','olga','operator',NULL,'greet',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('pox4rxebmgts6cnxayt4bong',1,'2022-01-01T22:20:58.880000+00:00','started','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'running',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('pox4rxebmgts6cnxayt4bong',2,'2022-01-01T22:20:58.881000+00:00','remembered','support-bot','agent',NULL,'plan',2,'remember','1:4a5136da86d8c4bd2ea397ce9c8d79b24ad73bd198c0bc42e27b673ce4f8bce7',NULL,NULL,NULL,NULL,'{"key": "plan", "version": 1}','"a refund"',NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('pox4rxebmgts6cnxayt4bong',3,'2022-01-01T22:20:58.883000+00:00','done','support-bot','agent',NULL,'mark',2,'set_status','1:9a8bc0cd7e077818789380014224c4b61f897cdbc45893668d1b7951ba7a5795',5.95479000025989080313e-04,NULL,NULL,NULL,NULL,'{"args":[2,"held"],"kwargs":{}}','null',NULL,'{"name":"restore_status","args":[2],"kwargs":{"to":"paid","how":"restore"}}');
INSERT INTO "outbox_journal" VALUES('pox4rxebmgts6cnxayt4bong',4,'2022-01-01T22:20:58.887000+00:00','done','support-bot','agent',NULL,'overtaken',2,'set_status','1:c2ad2ff54bcdf885fa48049be8f8bc54137b8858a605a3327a452eef8e7fcf8e',0.000519065000048613,NULL,NULL,NULL,NULL,'{"args":[3,"held","conflict"],"kwargs":{}}','null',NULL,'{"name":"restore_status","args":[3],"kwargs":{"to":"paid","how":"conflict"}}');
INSERT INTO "outbox_journal" VALUES('pox4rxebmgts6cnxayt4bong',5,'2022-01-01T22:20:58.889000+00:00','checkpoint','support-bot','agent',NULL,'auto:hello',NULL,NULL,'1:47320987f9a49d5b00119b960f247a956773f57543982b8bfcb6da5bb3afd9ef',NULL,NULL,NULL,NULL,'{"automatic": true}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('pox4rxebmgts6cnxayt4bong',6,'2022-01-01T22:20:58.889000+00:00','sent','support-bot','agent',NULL,'hello',3,'webhook','1:229afb2988a5264c4eae7a078260ed04ecff1f2da9282c48a90fa240f716ac4c',NULL,'2nuos32wnu62u3zqf5loynxn',NULL,NULL,'{"pivot": false, "own": true}','{"destination":"shop","payload":{"data":{},"event":"hello","kind":"webhook"}}',NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('pox4rxebmgts6cnxayt4bong',7,'2022-01-01T22:20:59.291000+00:00','checkpoint','support-bot','agent',NULL,'auto:unsent',NULL,NULL,'1:47320987f9a49d5b00119b960f247a956773f57543982b8bfcb6da5bb3afd9ef',NULL,NULL,NULL,NULL,'{"automatic": true}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('pox4rxebmgts6cnxayt4bong',8,'2022-01-01T22:20:59.291000+00:00','sent','support-bot','agent',NULL,'unsent',3,'webhook','1:6ad76b953a9d879db646a68190bb4ebde97ca22399bec7e979a42e3e193576fc',NULL,'w3pfvlbxko5cmupw5vojdsw6',NULL,NULL,'{"pivot": null, "own": true}','{"destination":"shop","payload":{"data":{},"event":"unsent","kind":"webhook"}}',NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('pox4rxebmgts6cnxayt4bong',9,'2022-01-01T22:20:59.296000+00:00','checkpoint','support-bot','agent',NULL,'safety:rollback:9',NULL,NULL,'1:47320987f9a49d5b00119b960f247a956773f57543982b8bfcb6da5bb3afd9ef',NULL,NULL,NULL,NULL,'{"safety": true}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('pox4rxebmgts6cnxayt4bong',10,'2022-01-01T22:20:59.296000+00:00','rollback_began','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'rolling_back','{"to": 0}',NULL,NULL,'out of stock',NULL);
INSERT INTO "outbox_journal" VALUES('pox4rxebmgts6cnxayt4bong',11,'2022-01-01T22:20:59.296000+00:00','stopped','support-bot','agent',NULL,'unsent',NULL,NULL,NULL,NULL,'w3pfvlbxko5cmupw5vojdsw6',8,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('pox4rxebmgts6cnxayt4bong',12,'2022-01-01T22:20:59.302000+00:00','too_late','support-bot','agent',NULL,'hello',NULL,NULL,NULL,NULL,'2nuos32wnu62u3zqf5loynxn',6,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('pox4rxebmgts6cnxayt4bong',13,'2022-01-01T22:20:59.311000+00:00','conflict','support-bot','agent',NULL,'overtaken',NULL,NULL,NULL,NULL,NULL,4,NULL,NULL,NULL,NULL,'somebody has changed the order',NULL);
INSERT INTO "outbox_journal" VALUES('pox4rxebmgts6cnxayt4bong',14,'2022-01-01T22:20:59.315000+00:00','undone','support-bot','agent',NULL,'mark',NULL,NULL,NULL,NULL,NULL,3,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('pox4rxebmgts6cnxayt4bong',15,'2022-01-01T22:20:59.326000+00:00','undone','support-bot','agent',NULL,'plan',NULL,NULL,NULL,NULL,NULL,2,NULL,'{"key": "plan", "version": 2}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('pox4rxebmgts6cnxayt4bong',16,'2022-01-01T22:20:59.334000+00:00','rolled_back','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'rolled_back',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('z47jbv5czwsyrpfb4np2mo7i',1,'2022-01-01T22:20:59.342000+00:00','started','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'running',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('z47jbv5czwsyrpfb4np2mo7i',2,'2022-01-01T22:20:59.344000+00:00','checkpoint','support-bot','agent',NULL,'auto:booked',NULL,NULL,'1:47320987f9a49d5b00119b960f247a956773f57543982b8bfcb6da5bb3afd9ef',NULL,NULL,NULL,NULL,'{"automatic": true}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('z47jbv5czwsyrpfb4np2mo7i',3,'2022-01-01T22:20:59.344000+00:00','sent','support-bot','agent',NULL,'booked',3,'webhook','1:6eace3d94dcec15680a4274af7ed01218b0c97385c48caff8f9cf2df4550a4e7',NULL,'yojqeazermzyfdqhziyl3umu',NULL,NULL,'{"pivot": null, "own": true}','{"destination":"shop","payload":{"data":{},"event":"booked","kind":"webhook"}}',NULL,NULL,'{"name":"take_back","args":[],"kwargs":{}}');
INSERT INTO "outbox_journal" VALUES('z47jbv5czwsyrpfb4np2mo7i',4,'2022-01-01T22:21:00.147000+00:00','checkpoint','support-bot','agent',NULL,'safety:rollback:4',NULL,NULL,'1:47320987f9a49d5b00119b960f247a956773f57543982b8bfcb6da5bb3afd9ef',NULL,NULL,NULL,NULL,'{"safety": true}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('z47jbv5czwsyrpfb4np2mo7i',5,'2022-01-01T22:21:00.147000+00:00','rollback_began','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'rolling_back','{"to": 0}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('z47jbv5czwsyrpfb4np2mo7i',6,'2022-01-01T22:21:00.173000+00:00','compensating','support-bot','agent',NULL,'booked',NULL,NULL,NULL,NULL,'vggdtjlydozckq7plmhx33l5',3,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('z47jbv5czwsyrpfb4np2mo7i',7,'2022-01-01T22:21:00.173000+00:00','parked','support-bot','agent',NULL,'booked',NULL,NULL,NULL,NULL,'vggdtjlydozckq7plmhx33l5',NULL,'rolling_back',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('xjslvyf3clayiedpb2gggjf6',1,'2022-01-01T22:21:00.187000+00:00','started','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'running',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('xjslvyf3clayiedpb2gggjf6',2,'2022-01-01T22:21:00.189000+00:00','done','support-bot','agent',NULL,'mark',2,'set_status','1:c5487d83ca40b933a785f918b44058b7c160480cc9f62cacd2ee5ef2ef999f0d',6.86866000023655942641e-04,NULL,NULL,NULL,NULL,'{"args":[4,"held","fail"],"kwargs":{}}','null',NULL,'{"name":"restore_status","args":[4],"kwargs":{"to":"paid","how":"fail"}}');
INSERT INTO "outbox_journal" VALUES('xjslvyf3clayiedpb2gggjf6',3,'2022-01-01T22:21:00.190000+00:00','checkpoint','support-bot','agent',NULL,'safety:rollback:3',NULL,NULL,'1:47320987f9a49d5b00119b960f247a956773f57543982b8bfcb6da5bb3afd9ef',NULL,NULL,NULL,NULL,'{"safety": true}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('xjslvyf3clayiedpb2gggjf6',4,'2022-01-01T22:21:00.190000+00:00','rollback_began','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'rolling_back','{"to": 0}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('xjslvyf3clayiedpb2gggjf6',5,'2022-01-01T22:21:00.193000+00:00','rollback_failed','support-bot','agent',NULL,'mark',NULL,NULL,NULL,NULL,NULL,NULL,'escalated',NULL,NULL,NULL,'the order is locked',NULL);
INSERT INTO "outbox_journal" VALUES('w4h67klqzkgrevhj5yexyhrl',1,'2022-01-01T22:21:00.202000+00:00','started','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'running',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('w4h67klqzkgrevhj5yexyhrl',2,'2022-01-01T22:21:00.202000+00:00','failed','support-bot','agent',NULL,'parse',0,'int','1:2086733ee5ebe0a05c51049967bc1ef0b9ac28658a993ffe7889ad6d9ef26ef0',1.52830000388348707929e-05,NULL,NULL,'failed','{"looks": "PERMANENT", "destructive": false}','{"args":["many"],"kwargs":{}}',NULL,'ValueError',NULL);
INSERT INTO "outbox_journal" VALUES('w4h67klqzkgrevhj5yexyhrl',3,'2022-01-01T22:21:00.203000+00:00','recovery','support-bot','agent',NULL,'parse',NULL,NULL,NULL,NULL,NULL,NULL,'running','{"remedy": "RETRY"}',NULL,'{"failure":"TRANSIENT","reason":"A slip","partial_effects":[],"remedy":"RETRY","fallback":null}',NULL,NULL);
INSERT INTO "outbox_journal" VALUES('w4h67klqzkgrevhj5yexyhrl',4,'2022-01-01T22:21:00.204000+00:00','failed','support-bot','agent',NULL,'parse',0,'int','1:2086733ee5ebe0a05c51049967bc1ef0b9ac28658a993ffe7889ad6d9ef26ef0',6.7199999875811045058e-06,NULL,NULL,'failed','{"looks": "PERMANENT", "destructive": false}','{"args":["many"],"kwargs":{}}',NULL,'ValueError',NULL);
INSERT INTO "outbox_journal" VALUES('27cqjkd6ucborakscvdnbues',1,'2022-01-01T22:21:00.211000+00:00','started','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'running',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('27cqjkd6ucborakscvdnbues',2,'2022-01-01T22:21:00.212000+00:00','checkpoint','support-bot','agent',NULL,'start',NULL,NULL,'1:47320987f9a49d5b00119b960f247a956773f57543982b8bfcb6da5bb3afd9ef',NULL,NULL,NULL,NULL,NULL,NULL,'["hello"]',NULL,NULL);
INSERT INTO "outbox_journal" VALUES('27cqjkd6ucborakscvdnbues',3,'2022-01-01T22:21:00.218000+00:00','checkpoint','support-bot','agent',NULL,'auto:first.wording',NULL,NULL,'1:47320987f9a49d5b00119b960f247a956773f57543982b8bfcb6da5bb3afd9ef',NULL,NULL,NULL,NULL,'{"automatic": true}',NULL,'["hello"]',NULL,NULL);
INSERT INTO "outbox_journal" VALUES('27cqjkd6ucborakscvdnbues',4,'2022-01-01T22:21:00.218000+00:00','sent','support-bot','agent',NULL,'first.wording',3,'webhook','1:69f767b09d7530b55a80206a5a1259fde21df48adb790d9bcc4627ed20dff111',NULL,'gccax56vn42tms5tythbhtqn',NULL,NULL,'{"pivot": null, "own": true}','{"destination":"shop","payload":{"data":{},"event":"first.wording","kind":"webhook"}}',NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('27cqjkd6ucborakscvdnbues',5,'2022-01-01T22:21:00.219000+00:00','checkpoint','support-bot','agent',NULL,'safety:restore:5',NULL,NULL,'1:47320987f9a49d5b00119b960f247a956773f57543982b8bfcb6da5bb3afd9ef',NULL,NULL,NULL,NULL,'{"safety": true}',NULL,'["hello"]',NULL,NULL);
INSERT INTO "outbox_journal" VALUES('27cqjkd6ucborakscvdnbues',6,'2022-01-01T22:21:00.220000+00:00','restored','support-bot','agent',NULL,'start',NULL,NULL,NULL,NULL,NULL,NULL,'running','{"checkpoint": 2, "context": true, "memory": true, "files": true}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('27cqjkd6ucborakscvdnbues',7,'2022-01-01T22:21:00.228000+00:00','checkpoint','support-bot','agent',NULL,'auto:second.wording',NULL,NULL,'1:47320987f9a49d5b00119b960f247a956773f57543982b8bfcb6da5bb3afd9ef',NULL,NULL,NULL,NULL,'{"automatic": true}',NULL,'["hello"]',NULL,NULL);
INSERT INTO "outbox_journal" VALUES('27cqjkd6ucborakscvdnbues',8,'2022-01-01T22:21:00.228000+00:00','sent','support-bot','agent',NULL,'second.wording',3,'webhook','1:4b1c8ab49ab06bacf953b5e152b126d3c519273250c7ea38a5cfa92701b1e5d1',NULL,'w2y67w7nhppi7ph3iayro2vq',NULL,NULL,'{"pivot": null, "own": true}','{"destination":"shop","payload":{"data":{},"event":"second.wording","kind":"webhook"}}',NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('27cqjkd6ucborakscvdnbues',9,'2022-01-01T22:21:00.233000+00:00','finished','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'finished',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('aqf2sq3csu2tcnsprxvzwtdy',1,'2022-01-01T22:21:00.241000+00:00','started','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'running',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('aqf2sq3csu2tcnsprxvzwtdy',2,'2022-01-01T22:21:00.246000+00:00','done','support-bot','agent',NULL,'plan',0,'plan','1:2e08c3740e68b713e07db915f69d3768ed63fa959e92e9a86a97605d241d0fa0',1.45019999990836367942e-05,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('aqf2sq3csu2tcnsprxvzwtdy',3,'2022-01-01T22:21:00.247000+00:00','finished','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'finished',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('x4zpadaoechya5prbx33h3t7',1,'2022-01-01T22:21:00.254000+00:00','started','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'running',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('x4zpadaoechya5prbx33h3t7',2,'2022-01-01T22:21:00.260000+00:00','checkpoint','support-bot','agent',NULL,'auto:awaited',NULL,NULL,'1:47320987f9a49d5b00119b960f247a956773f57543982b8bfcb6da5bb3afd9ef',NULL,NULL,NULL,NULL,'{"automatic": true}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('x4zpadaoechya5prbx33h3t7',3,'2022-01-01T22:21:00.260000+00:00','sent','support-bot','agent',NULL,'awaited',3,'webhook','1:b36a5f9aa0840556d58de9d80d2d5bb1af5863d4f3ee9b80327707398ee0084c',NULL,'mqmict5kgok6zhthv2k7gtto',NULL,NULL,'{"pivot": null, "own": true}','{"destination":"shop","payload":{"data":{},"event":"awaited","kind":"webhook"}}',NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('x4zpadaoechya5prbx33h3t7',4,'2022-01-01T22:21:00.263000+00:00','parked','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,'mqmict5kgok6zhthv2k7gtto',NULL,'parked',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('zs5o3tapwgltyjd3xzbwg6l2',1,'2022-01-01T22:21:03.876000+00:00','started','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'running',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('zs5o3tapwgltyjd3xzbwg6l2',2,'2022-01-01T22:21:03.881000+00:00','done','support-bot','agent',NULL,'mark',2,'set_status','1:3d907996b00c48e77c8c6ee9fbc2f7de4531ccda27f654a46eeca9ac5af0a261',1.13312099995255266549e-03,NULL,NULL,NULL,NULL,'{"args":[5,"held"],"kwargs":{}}','null',NULL,'{"name":"restore_status","args":[5],"kwargs":{"to":"paid","how":"restore"}}');
CREATE TABLE outbox_keys (
	tenant TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	action_id TEXT NOT NULL, 
	submission TEXT NOT NULL, 
	CONSTRAINT outbox_keys_pk PRIMARY KEY (tenant, "key")
);
INSERT INTO "outbox_keys" VALUES('','recovered','tywripdeyrwjvet4irj4kxfd','1:739405a2e5caa9d9c62a9440eb194142fee5f25d2a9a2332582c7697fe101a9e');
INSERT INTO "outbox_keys" VALUES('','emptied','fenyxglghk5q3a4okjmc3yt7','1:6052f1fc3c375dc905c306b074d076e9c87151140380108fbae6fab3589b07b7');
INSERT INTO "outbox_keys" VALUES('','pruned','6bbbvpsx7comsmeqeju4kvsn','1:144da50d7c7f205a43272963da3a4f6a94ba0de2ae927559dfe7e24cb38a73e2');
INSERT INTO "outbox_keys" VALUES('','call:cd94958106d472f57eea:2d8da95f123f35913a28:1','2bvr3gmqk4kw7usu4mxmkysp','1:7887a5fb5a5b070bf54e2109042f459cfd95db1194e7a6f17db3ccc2c7ad2dab');
INSERT INTO "outbox_keys" VALUES('','notice:r5b6nipbymyaozoyud4o7yme','3h5m6zpu32qn27vzg7s3lte7','1:106d4da414b0ebb6aeb25789e0f9a5669f1232937df2d701588a3e4b50efd289');
INSERT INTO "outbox_keys" VALUES('','expired','2h3de4kdv6kqbs7tqzzzxout','1:b94551ff067bd3af30c318c9be0cc8c748b86d3e18611f188efb0c47d6146e19');
INSERT INTO "outbox_keys" VALUES('','call:8022316adb1c4b70ffb5:a70f51904cbd75a6d2d2:1','33cpyrkajyoxqo7owcbh7k6i','1:5099fad3387aaf6c7eb77fb827128f9a5a6dc61917f978c742630a946816edf6');
INSERT INTO "outbox_keys" VALUES('','tool-list','qngxl7otyl65bjgvnof3yxlh','1:5eab98757304a37faa7886d566b17645a19f8d02b325ce6ddf0c692d5555a940');
INSERT INTO "outbox_keys" VALUES('','tool-list#2','33euhjqlhfbfahg4klbfsy7o','1:bce384c52cb5820d8520fc1e3a009decd5f74eff26321b540b6222b738ea1cc4');
INSERT INTO "outbox_keys" VALUES('','tool-reopening','7jvnylcfg5rnl6qjhu7zlpvs','1:bf283343e4f688b3c0da6933737d246764be887e4ca5a5f74a0fb9b666d1ac86');
INSERT INTO "outbox_keys" VALUES('','refund:order-1','34odqk7dzrnp5xix23drjkrl','1:e4780a555e5571c492b85bd1e492583b98552b611667faae76a88539a490f60a');
INSERT INTO "outbox_keys" VALUES('','run:q64hpqcr2okj6a4vzejxagwr:0:231bf89d726826891c15','6pthn2q4c6xrzmgl4xbkfhlu','1:89af3be50a39961a6519b7278d94db851810e3870bfa42a4bb195c987e42aa3b');
INSERT INTO "outbox_keys" VALUES('','run:pox4rxebmgts6cnxayt4bong:0:2cf24dba5fb0a30e26e8','2nuos32wnu62u3zqf5loynxn','1:727b9432b3b33dc46ea74199d17bf42fb93262dd8afa5ec878d557e6365edb5a');
INSERT INTO "outbox_keys" VALUES('','run:pox4rxebmgts6cnxayt4bong:0:4a801232e7072ed7a238','w3pfvlbxko5cmupw5vojdsw6','1:e5639af4e2e3e07940e4243240a52dc6f218d8c3dda4e0696662652b93f844c8');
INSERT INTO "outbox_keys" VALUES('','run:z47jbv5czwsyrpfb4np2mo7i:0:6796883fecf6b1accddf','yojqeazermzyfdqhziyl3umu','1:7952adf917ee2ed0293b50291f4475ea29171ab2c86f0a27cb3751572d4115e8');
INSERT INTO "outbox_keys" VALUES('','undo:yojqeazermzyfdqhziyl3umu','vggdtjlydozckq7plmhx33l5','1:4fceac220ce8e4f1c21601893b942e6f5a6b4f54eaf2b100a7adc75395e07a8f');
INSERT INTO "outbox_keys" VALUES('','run:27cqjkd6ucborakscvdnbues:0:ea7f6006cfc6807f4f2a','gccax56vn42tms5tythbhtqn','1:993e80c3f64b291120ca9e781e4525eb159aa17b128d654e2b6380d2a60f15eb');
INSERT INTO "outbox_keys" VALUES('','run:27cqjkd6ucborakscvdnbues:6:117fe6a0a1e396930e2d','w2y67w7nhppi7ph3iayro2vq','1:3571c9ea811370989e8c3dfce748c24b8f89d5c50e64765b7af865ee687b512c');
INSERT INTO "outbox_keys" VALUES('','run:x4zpadaoechya5prbx33h3t7:0:54f93ded12d9e3de6f17','mqmict5kgok6zhthv2k7gtto','1:ff0c2ce0dd4bb328280c6ed1772de2537b11a22037a95e6c9b922db737c7d4db');
INSERT INTO "outbox_keys" VALUES('','taught','6f432f7ydqck7jsxhqzt2utn','1:9729ae0221e1515f9cdb776a1f485c0bb107536449d97a5ee10ff57b62ca51bb');
INSERT INTO "outbox_keys" VALUES('','standing','bew55d7lkhj3p63j3j67lw2y','1:e44472a8dd2ba4bdbb405173f5bcf07bed7a7d3e8e8a28a2f95bb30746b97806');
INSERT INTO "outbox_keys" VALUES('','standing-used','bg3l6ssadkyiuixub5gxpulo','1:5b3f358ec52c514942adbc50d15916b87203ac4ea0b1f8294b2e99e4dafeb3a6');
INSERT INTO "outbox_keys" VALUES('','spot-check','6xummisyahsgj2k6bhuvsc3y','1:e4e830188fa4799a16d5fe7724346d7b401357759cd9393a7218256e886e2e12');
INSERT INTO "outbox_keys" VALUES('acme','delivered','m6w2ji3yh655hys3yvflmjmc','1:1ff1db68a580e91763fb2ba5474cb5b78c2bf048d6a93dc1094551785dd56bf1');
INSERT INTO "outbox_keys" VALUES('','accepted','xfitam6tkw6uqx7t6ryu5e2r','1:e55c04a2b141bb388996b024faa2946c19516c7d9dcc9f1131db5bc14bf7f3c1');
INSERT INTO "outbox_keys" VALUES('','unknown','zs2zmnkql6z2a44wea2jcwcr','1:1c8c92a231e79136a86952a65bb0fc9e480da5240b2c87501cba24aa85dc04fe');
INSERT INTO "outbox_keys" VALUES('','failed','ayiclxif6a6e3nvndjhxcpkr','1:811756814ef2887a898bbb3280e59a2b90b05289fb19bbcbbc23b663bd7b3438');
INSERT INTO "outbox_keys" VALUES('','retried','hv4bvkjis7qr3mtdjxej3ezs','1:e4ede625bb37a0a4eae59ca3e0df579b4a5794fbf45c0b704e2a868a521e8322');
INSERT INTO "outbox_keys" VALUES('','try-later','qyqkybjefmh4qgfnmmfra6nd','1:ebfe14db881f146de88afb4aa15f8661cd321fdd1798aa3cb7469dca194b2956');
INSERT INTO "outbox_keys" VALUES('','breaker','2dydc4xi6k7s6i4tvjnpafrf','1:aefaa779da3f4b986ca1b80ac3b8ec999fdc87c60245ee1cb6263ef439af0c00');
INSERT INTO "outbox_keys" VALUES('','forbidden','7eeaoo43k57qrv3p24sto6zy','1:5aadeee3eea1efde3c3a5fc0949c0f37ee182d9f34daafd92d66151143e3d4c0');
INSERT INTO "outbox_keys" VALUES('','erased','uuxh4ibev4ycn5mhpdle3ipm','1:dee7b24db45bf106b03a2706338391cf40900fc5f96a7e2f446e5968893db490');
INSERT INTO "outbox_keys" VALUES('globex','paused','caqrinaytixwjogu7ynhlbrq','1:e0d48ca91dcdd8a8b3572a668ca434d61c45c42a62963e39a2961876ca4062bd');
INSERT INTO "outbox_keys" VALUES('','reversed','2o6oeatq6tvbe2ko2d6wfct4','1:366170f41ac661e06fd830302d622e2da9f97c81e43820f9357133abe2ce7140');
INSERT INTO "outbox_keys" VALUES('','bounced','dhtgf7d4kz3tqgenuvqzqlb5','1:b5ad176c0aa9b8b6ddc9c723c609fc84eb042956688f2e09192a11bdbec27974');
INSERT INTO "outbox_keys" VALUES('','resolved','kgewnc5lh5dwlbhyf5mzyoxb','1:1c8c92a231e79136a86952a65bb0fc9e480da5240b2c87501cba24aa85dc04fe');
INSERT INTO "outbox_keys" VALUES('','called','bahwiabycwh5mmdoyvmobypb','1:ba084a3ef4565b0817f0d00827f6f7bf9854c9483aeafd47b344a0430471ab14');
INSERT INTO "outbox_keys" VALUES('','call-approved','dbymmwluyfzzjekkbac5s2a7','1:56a6b1d43c280d2b89dde8fa670a12348007de249d12dc21226acca8cc66ce1c');
INSERT INTO "outbox_keys" VALUES('','notice:rikrvef2gias6yweqmykuv6p','o2vmm54vokzb54qxpw2tv572','1:4ea894f9f20409d0c708b02d434b303f58629b9ca3eecd56e8e897319e42dc68');
INSERT INTO "outbox_keys" VALUES('','sending','6fp3fnrpq2wqt425ui2kk5bg','1:bd91d3153bb6cf8c43529e78ae1a52cb025a1d8106b674fa524e5c3282206b71');
INSERT INTO "outbox_keys" VALUES('','sent-back','sk72uud565k2uvqppzc7g3r3','1:8bd51bec6dc026f39b7be8c3f04b7106f8e335d2ad278f2131f2b85ead997cf7');
INSERT INTO "outbox_keys" VALUES('','rejected','glszdskobf7uu4uo6pg52o6s','1:2d5891563e0e29b1933efc9dca29d42040f542348e07bcb0ecc2e23ce90c923c');
INSERT INTO "outbox_keys" VALUES('','deleted','hs4xwoyx524avlh7bijm5kgb','1:2bdee4b1b01064a91f0f0ef422a4ce851144ee6bc241c31f22438773733fbe50');
INSERT INTO "outbox_keys" VALUES('','reopened','nzxgt4eenzzcvsq436p4lbyl','1:3e37a7a809376eb2066c10f64b5d424aac32285d0a18bcab66e63feff7992f12');
INSERT INTO "outbox_keys" VALUES('','edited','d4g65l5ii3ajca7tjlbenvur','1:fea58b83c4bacebbd7cb86aaf1fd0c8953121b3f8184d394e73e7f88a2e2f3a6');
INSERT INTO "outbox_keys" VALUES('','pending','6i7fqamutj742p7my5rewyn7','1:3054daeab46ec81db35e506f1607df407b6b44336dd9914f6aac5dcabbb8e46a');
INSERT INTO "outbox_keys" VALUES('','follower','4kfzy3o73cpmnvtwiq3qwlkl','1:fd7b17e86d3157a3a77c1a50d4b90ded5f7b1cb97336216b35137fa605003ccd');
INSERT INTO "outbox_keys" VALUES('','approved','yfrv5lfajhixl2nzvrxypgsj','1:7fb14aa90de2208c1dcf6604320d8cbbebf05a17c14108a088ffd28fb0966d09');
INSERT INTO "outbox_keys" VALUES('','webhook:webhook','qqpjnoww45n543blzavvqci5','1:404808b047ae3f8337bda42475b539cb651b15dc15eb68e6902228c2c8cb223a');
INSERT INTO "outbox_keys" VALUES('','smtp:email','74tcnzg3bundb2tkrgvjh47e','1:2fa7be7a2f506419a527b3734a1429fa7cbd194fcabcdb19b4c495fbb32ff7f0');
INSERT INTO "outbox_keys" VALUES('','resend:email','ndetv4wbw3abgn45km6tiabu','1:a705e99e1df08cffd0c11d633df601ffb06d3bd3dc735f36b6af6d3c69c59465');
INSERT INTO "outbox_keys" VALUES('','stripe:payment','zuvg4mvszjdubbjhz5nje4jy','1:e547f59892c9348c7a942e3a6642c3b9775f68e8bde241a42dbf97c0ab79d72e');
INSERT INTO "outbox_keys" VALUES('','stripe:capture','rug4gkcycs6dwu5hixkbolvl','1:441e88d92df4109c114af80037b30fff90a8964a652fa593d0163f44f53da639');
INSERT INTO "outbox_keys" VALUES('','stripe:transfer','h5ghg47m3qmbe3qtoqrr5pzu','1:e01277084dcdace4706f09e096d5012eb5f61a9e4be1fbddbe13e9a6a0a5b874');
INSERT INTO "outbox_keys" VALUES('','hubspot:crm_upsert','yr2pky3m555wxcmykisioqkz','1:3be984bf9a2e5194d88b8435086e0d9e87a32d5cc6efcc49002ce1409b8a1634');
INSERT INTO "outbox_keys" VALUES('','salesforce:crm_upsert','njmfz4gvrrjx5zinwgmu7bi4','1:35f9169a2ef4c4175232c9e34220d30b4e961b4cca7de61c1687ca1daf1be871');
INSERT INTO "outbox_keys" VALUES('','http:http_request','s5jceemjhb3qgactkd56isne','1:5d4778c6d245fc4c0331ada1bf82ed7c863cb68c1a7165098e5f9861692f3598');
INSERT INTO "outbox_keys" VALUES('','slack:slack_message','zcvww2qzk4k2h556rje5qey7','1:9e88780d3eca12497f6fd997e2a25123fb43f535fa67ec6269f00feb1de7951b');
INSERT INTO "outbox_keys" VALUES('','cancelled','yshplv5sk7f6jmwmdd2mzcwf','1:7f898dd1d3682ff24905276658512b6c966ddea9aee5ca8f902e8971428486b3');
INSERT INTO "outbox_keys" VALUES('','proposed','6gey4euwlcbydkblbtf7w4ns','1:c48772e992cec4c193c190a31afc7004d1c7dfa64ea1e7af8d1ff14a63954652');
INSERT INTO "outbox_keys" VALUES('','repeat','p6ixs7rcsxc2sie6oc6reqwi','1:1c8c92a231e79136a86952a65bb0fc9e480da5240b2c87501cba24aa85dc04fe');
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
INSERT INTO "outbox_known_values" VALUES('556dc2dcf13b19805c173e55850c3b910d6b645beb8287e82d178a502cbb66ee','payee','added','','acct_1','e848bc2ef223efd34b30f4b4795c9889','2022-01-01T22:21:00.275000+00:00','olga',NULL);
CREATE TABLE outbox_lessons (
	position INTEGER NOT NULL, 
	action_id TEXT NOT NULL, 
	CONSTRAINT outbox_lessons_pk PRIMARY KEY (position)
);
INSERT INTO "outbox_lessons" VALUES(1,'6f432f7ydqck7jsxhqzt2utn');
INSERT INTO "outbox_lessons" VALUES(2,'bew55d7lkhj3p63j3j67lw2y');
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
INSERT INTO "outbox_listings" VALUES(5,0,'email','',0.0,'8994-12-31T00:00:00.000000+00:00','0c83f57c786a ed2b5c0139ce 53b9e9679a8e efd2af60c850 f07cefd31f94 e847897826ce 12aea85353c8 1a79a4d60de6 4d236d9a2d10 c4ca4238a0b9 418c5509e217 9a4b6f884971 e81c4e4f2b7b d529e941509e b42dad5453b2 8c00c19e66a7 789183b7e986 51a4384a6064 6990a54322d9 fb54f3c5992b b33aed8f3134 434990c8a25d fabcaa978715 98bd1c45684c cb5e100e5a9a 273a9f24fbf7 7cef8a734855 0d149b90e739 5e056c500a1c c7422f801352 ebb67a4271ab a2d1493fce98 8fc42c6ddf99 af1cd994dfcb 4c4a9fd7f4a4 344550d86e24 4c9a9c93d4c4 37902992b3ef');
INSERT INTO "outbox_listings" VALUES(6,0,'webhook','',0.0,'8995-01-02T00:00:00.000000+00:00','c4bfb2a0bab0 2ff80e9159b5 22d05529f90e 4c9a9c93d4c4 37902992b3ef');
INSERT INTO "outbox_listings" VALUES(7,0,'webhook','routine',0.0,'8995-01-02T00:00:00.000000+00:00','a6105c0a611b 2ff80e9159b5 aee1ec3018af 53b9e9679a8e 1383084da92d 82d88c1e8f28 e815f9e8edad 958019d6fca3 c4ca4238a0b9 09ede0e1e2ba 22d05529f90e 4c9a9c93d4c4 37902992b3ef');
INSERT INTO "outbox_listings" VALUES(8,0,'webhook','routine',0.0,'8995-01-02T00:00:00.000000+00:00','a6105c0a611b 10ae9fc7d453 2ff80e9159b5 39ab32c5aeb5 8b04d5e3775d 09ede0e1e2ba 22d05529f90e 4c9a9c93d4c4 37902992b3ef');
INSERT INTO "outbox_listings" VALUES(9,0,'webhook','routine',0.0,'8995-01-02T00:00:00.000000+00:00','a6105c0a611b 10ae9fc7d453 2ff80e9159b5 39ab32c5aeb5 c81e728d9d4c a9f0e61a137d 09ede0e1e2ba 22d05529f90e 4c9a9c93d4c4 37902992b3ef');
INSERT INTO "outbox_listings" VALUES(10,0,'webhook','routine',0.0,'8995-01-02T00:00:00.000000+00:00','a6105c0a611b 2ff80e9159b5 c0d2131c493e 39ab32c5aeb5 8dee49165153 09ede0e1e2ba 22d05529f90e 4c9a9c93d4c4 37902992b3ef');
INSERT INTO "outbox_listings" VALUES(11,1,'refund','',-5.0,'8995-01-02T00:00:00.000000+00:00','8701182034bf e4da3b7fbbce df6f85687a0d 70a17ffa722a c4ca4238a0b9 0cdb5b8ad56b 72ab8af56bdd eccbc87e4b5c 748b90ab821b 4c9a9c93d4c4 37902992b3ef 186fae6becd3');
INSERT INTO "outbox_listings" VALUES(12,0,'webhook','routine',0.0,'8995-01-02T00:00:00.000000+00:00','a6105c0a611b 2ff80e9159b5 a53108f7543b 86b202fa9f41 cfcd208495d5 9b04d152845e c951ebe76930 f25e803245d8 77f6fbc1bc9e 09ede0e1e2ba 22d05529f90e 4c9a9c93d4c4 37902992b3ef');
INSERT INTO "outbox_listings" VALUES(13,0,'webhook','routine',0.0,'8995-01-02T00:00:00.000000+00:00','a6105c0a611b 2ff80e9159b5 a53108f7543b 74e6e6804ed7 cfcd208495d5 ce13d445c30e 5d41402abc4b 09ede0e1e2ba 22d05529f90e 4c9a9c93d4c4 37902992b3ef');
INSERT INTO "outbox_listings" VALUES(14,0,'webhook','',0.0,'8995-01-02T00:00:00.000000+00:00','2ff80e9159b5 584826e70485 a53108f7543b a77b3598941c f554f5f98448 469bba0a5642 74e6e6804ed7 cfcd208495d5 c877f7f45dec e8e26f03f525 29e11ea8ec6c ac1dd209cbcc f30341ef0eb3 22d05529f90e 4c9a9c93d4c4 37902992b3ef');
INSERT INTO "outbox_listings" VALUES(15,0,'webhook','routine',0.0,'8995-01-02T00:00:00.000000+00:00','a6105c0a611b 2ff80e9159b5 a53108f7543b b6f8ac7f00d5 cfcd208495d5 42885cc65664 1418baade5ef 93c48f50989f 09ede0e1e2ba 22d05529f90e 4c9a9c93d4c4 37902992b3ef');
INSERT INTO "outbox_listings" VALUES(16,1,'webhook','',0.0,'8995-01-02T00:00:00.000000+00:00','2ff80e9159b5 2dce8f543e8c 2c7e8430c740 c530e6768a5f a53108f7543b b6f8ac7f00d5 cfcd208495d5 42885cc65664 1418baade5ef 584826e70485 a77b3598941c f554f5f98448 469bba0a5642 bad841dbbeb7 22d05529f90e 4c9a9c93d4c4 37902992b3ef 186fae6becd3');
INSERT INTO "outbox_listings" VALUES(17,0,'webhook','routine',0.0,'8995-01-02T00:00:00.000000+00:00','a6105c0a611b 2ff80e9159b5 a53108f7543b aa6c19bf5973 cfcd208495d5 1b7a94fce2a8 91ba4a4478a6 b0ba5c44aaf6 8b04d5e3775d 577c2beb07f6 09ede0e1e2ba 22d05529f90e 4c9a9c93d4c4 37902992b3ef');
INSERT INTO "outbox_listings" VALUES(18,1,'webhook','',0.0,'8995-01-02T00:00:00.000000+00:00','a6105c0a611b 2ff80e9159b5 a53108f7543b aa6c19bf5973 1679091c5a88 eb160de1de89 cb0099a3d263 0f018e195ecb a9f0e61a137d 577c2beb07f6 22d05529f90e 4c9a9c93d4c4 37902992b3ef 186fae6becd3');
INSERT INTO "outbox_listings" VALUES(19,0,'webhook','routine',0.0,'8995-01-02T00:00:00.000000+00:00','a6105c0a611b 2ff80e9159b5 a53108f7543b 896d153e5fff cfcd208495d5 f1e215103441 23a13b01435c 09ede0e1e2ba 22d05529f90e 4c9a9c93d4c4 37902992b3ef');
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
INSERT INTO "outbox_listings" VALUES(39,0,'email','',0.0,'8995-01-02T00:00:00.000000+00:00','0c83f57c786a ed2b5c0139ce 53b9e9679a8e efd2af60c850 17edf90c2748 e847897826ce 12aea85353c8 1a79a4d60de6 4d236d9a2d10 c81e728d9d4c ebb67a4271ab 9a4b6f884971 e81c4e4f2b7b d529e941509e b42dad5453b2 8c00c19e66a7 789183b7e986 ad921d604863 6990a54322d9 fb54f3c5992b b33aed8f3134 434990c8a25d fabcaa978715 98bd1c45684c cb5e100e5a9a 90272dda245a 7cef8a734855 0d149b90e739 5e056c500a1c c7422f801352 39e35e3aed69 52850165d89b 8fc42c6ddf99 af1cd994dfcb 4c4a9fd7f4a4 344550d86e24 4c9a9c93d4c4 37902992b3ef');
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
INSERT INTO "outbox_lookalikes" VALUES('w2y67w7nhppi7ph3iayro2vq','gccax56vn42tms5tythbhtqn',0);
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
INSERT INTO "outbox_memory" VALUES('mood','',1,1,NULL,'2022-01-01T22:20:57.798000+00:00','ykshlhtvdda6vda5ridumqt5','request/2','{"customer":"upset"}');
INSERT INTO "outbox_memory" VALUES('plan','',1,1,NULL,'2022-01-01T22:20:58.881000+00:00','pox4rxebmgts6cnxayt4bong','plan','"a refund"');
INSERT INTO "outbox_memory" VALUES('plan','',2,0,1,'2022-01-01T22:20:59.326000+00:00','pox4rxebmgts6cnxayt4bong','plan',NULL);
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
INSERT INTO "outbox_mentions" VALUES('tywripdeyrwjvet4irj4kxfd','on call','unknown',1,0,'','3h5m6zpu32qn27vzg7s3lte7',1);
INSERT INTO "outbox_mentions" VALUES('kgewnc5lh5dwlbhyf5mzyoxb','on call','unknown',1,0,'','o2vmm54vokzb54qxpw2tv572',1);
INSERT INTO "outbox_mentions" VALUES('zs2zmnkql6z2a44wea2jcwcr','on call','unknown',1,0,'','o2vmm54vokzb54qxpw2tv572',1);
CREATE TABLE outbox_news (
	position INTEGER NOT NULL, 
	audience TEXT NOT NULL, 
	action_id TEXT NOT NULL, 
	due_at TEXT NOT NULL, 
	CONSTRAINT outbox_news_pk PRIMARY KEY (position)
);
INSERT INTO "outbox_news" VALUES(1,'on call','2o6oeatq6tvbe2ko2d6wfct4','2022-01-01T22:21:04.652000+00:00');
INSERT INTO "outbox_news" VALUES(2,'on call','sk72uud565k2uvqppzc7g3r3','2022-01-01T22:21:04.696000+00:00');
INSERT INTO "outbox_news" VALUES(3,'on call','sk72uud565k2uvqppzc7g3r3','2022-01-01T22:21:04.706000+00:00');
INSERT INTO "outbox_news" VALUES(4,'on call','d4g65l5ii3ajca7tjlbenvur','2022-01-01T22:21:04.874000+00:00');
INSERT INTO "outbox_news" VALUES(5,'on call','d4g65l5ii3ajca7tjlbenvur','2022-01-01T22:21:04.894000+00:00');
INSERT INTO "outbox_news" VALUES(6,'on call','6i7fqamutj742p7my5rewyn7','2022-01-01T22:21:05.241000+00:00');
INSERT INTO "outbox_news" VALUES(7,'on call','yfrv5lfajhixl2nzvrxypgsj','2022-01-01T22:21:05.298000+00:00');
INSERT INTO "outbox_news" VALUES(8,'on call','qqpjnoww45n543blzavvqci5','2022-01-01T22:21:05.332000+00:00');
INSERT INTO "outbox_news" VALUES(9,'on call','74tcnzg3bundb2tkrgvjh47e','2022-01-01T22:21:05.353000+00:00');
INSERT INTO "outbox_news" VALUES(10,'on call','ndetv4wbw3abgn45km6tiabu','2022-01-01T22:21:05.384000+00:00');
INSERT INTO "outbox_news" VALUES(11,'on call','zuvg4mvszjdubbjhz5nje4jy','2022-01-01T22:21:05.409000+00:00');
INSERT INTO "outbox_news" VALUES(12,'on call','rug4gkcycs6dwu5hixkbolvl','2022-01-01T22:21:05.441000+00:00');
INSERT INTO "outbox_news" VALUES(13,'on call','h5ghg47m3qmbe3qtoqrr5pzu','2022-01-01T22:21:05.468000+00:00');
INSERT INTO "outbox_news" VALUES(14,'on call','yr2pky3m555wxcmykisioqkz','2022-01-01T22:21:05.501000+00:00');
INSERT INTO "outbox_news" VALUES(15,'on call','njmfz4gvrrjx5zinwgmu7bi4','2022-01-01T22:21:05.536000+00:00');
INSERT INTO "outbox_news" VALUES(16,'on call','s5jceemjhb3qgactkd56isne','2022-01-01T22:21:05.568000+00:00');
INSERT INTO "outbox_news" VALUES(17,'on call','zcvww2qzk4k2h556rje5qey7','2022-01-01T22:21:05.592000+00:00');
CREATE TABLE outbox_notes (
	action_id TEXT NOT NULL, 
	id TEXT NOT NULL, 
	text TEXT NOT NULL, 
	CONSTRAINT outbox_notes_pk PRIMARY KEY (action_id, id), 
	CONSTRAINT outbox_notes_action_id_fk FOREIGN KEY(action_id) REFERENCES outbox_actions (id)
);
INSERT INTO "outbox_notes" VALUES('tywripdeyrwjvet4irj4kxfd','xnvjnm5pgz322fisqnzm5jv5','the database may have lost its latest history');
INSERT INTO "outbox_notes" VALUES('3h5m6zpu32qn27vzg7s3lte7','x7j3rlnfanpeyjlhapsi3pw6','the daemon wrote it for the notices named ''on call'', so it needs no review');
INSERT INTO "outbox_notes" VALUES('34odqk7dzrnp5xix23drjkrl','rhsikh3sswosntc6aahloocn','no rule matched');
INSERT INTO "outbox_notes" VALUES('w3pfvlbxko5cmupw5vojdsw6','iu7rkft33rojbogdj3ymixab','its run was rolled back');
INSERT INTO "outbox_notes" VALUES('6f432f7ydqck7jsxhqzt2utn','gcabydgscgau4qpyqradwlo5','first time to this payee; no rule matched');
INSERT INTO "outbox_notes" VALUES('bew55d7lkhj3p63j3j67lw2y','dyyi2r2gz2npmz3w4knhoy7t','matched ''credits''');
INSERT INTO "outbox_notes" VALUES('vggdtjlydozckq7plmhx33l5','feypulua4dxw27sap65jyoby','no rule matched');
INSERT INTO "outbox_notes" VALUES('w2y67w7nhppi7ph3iayro2vq','sxvkvkhc2xtz4u6opbrkm7rh','it may repeat action gccax56vn42tms5tythbhtqn, which its agent forgot');
INSERT INTO "outbox_notes" VALUES('bg3l6ssadkyiuixub5gxpulo','vcbzzrxmlzc3gkbifbl77cuy','standing approval yyd743lrarac5evzrui5mw5n, given by Ana');
INSERT INTO "outbox_notes" VALUES('6xummisyahsgj2k6bhuvsc3y','m7mfoaeutn43yuvxttd47ngg','it is a spot check of ''sampled'', which sends 100% of what it approves to review');
INSERT INTO "outbox_notes" VALUES('7eeaoo43k57qrv3p24sto6zy','3i4awwriu2lomqmz27pk67ei','matched ''forbidden''');
INSERT INTO "outbox_notes" VALUES('dbymmwluyfzzjekkbac5s2a7','7vko6uyhrayobbg7mkmlmgvd','no rule matched');
INSERT INTO "outbox_notes" VALUES('ayiclxif6a6e3nvndjhxcpkr','e5t67gfwi2m6adjvjkh5dmb5','No such order');
INSERT INTO "outbox_notes" VALUES('o2vmm54vokzb54qxpw2tv572','ajwqoqc3lb4rzywmuhqkrizq','the daemon wrote it for the notices named ''on call'', so it needs no review');
INSERT INTO "outbox_notes" VALUES('hv4bvkjis7qr3mtdjxej3ezs','gjioivwxeoynlnuagoprhlnu','The order exists now');
INSERT INTO "outbox_notes" VALUES('2o6oeatq6tvbe2ko2d6wfct4','utkc36unveqgt5vlr7gwd667','Returned');
INSERT INTO "outbox_notes" VALUES('dhtgf7d4kz3tqgenuvqzqlb5','6wchkiiub5cy2jklby2heojk','bo@example.com: no reason given');
INSERT INTO "outbox_notes" VALUES('sk72uud565k2uvqppzc7g3r3','hjqrz7exfikis3mtunv3sh5u','no rule matched');
INSERT INTO "outbox_notes" VALUES('sk72uud565k2uvqppzc7g3r3','e2clvfru37lsdy7tfvz6x7s3','Name the order');
INSERT INTO "outbox_notes" VALUES('glszdskobf7uu4uo6pg52o6s','c2i5ptkrzt2nt5z5o6agq3n2','Not ours');
INSERT INTO "outbox_notes" VALUES('hs4xwoyx524avlh7bijm5kgb','gfcdnt22zks5skquzxemdxtw','Prompt injection');
INSERT INTO "outbox_notes" VALUES('nzxgt4eenzzcvsq436p4lbyl','qkh7lw5hswrce7l3dpfc3vgt','A mistake');
INSERT INTO "outbox_notes" VALUES('d4g65l5ii3ajca7tjlbenvur','4nq4ubrzrld32qyghh5gooi3','no rule matched');
INSERT INTO "outbox_notes" VALUES('d4g65l5ii3ajca7tjlbenvur','jg24ysidw4mils4df4rhfhmr','Only a part');
INSERT INTO "outbox_notes" VALUES('d4g65l5ii3ajca7tjlbenvur','tybltcgr7c4kqa2zojd4wugp','no rule matched');
INSERT INTO "outbox_notes" VALUES('6i7fqamutj742p7my5rewyn7','ktheo74b44mep4ucg4qqwtcm','matched ''two in finance''');
INSERT INTO "outbox_notes" VALUES('6i7fqamutj742p7my5rewyn7','skaq75hmtq4qs2nevfibplrj','Saw the photos');
INSERT INTO "outbox_notes" VALUES('6i7fqamutj742p7my5rewyn7','ssu7hj672dx233dlec2doikk','To bo');
INSERT INTO "outbox_notes" VALUES('yfrv5lfajhixl2nzvrxypgsj','vga3sjsnbh2z42bmjv5vzhkh','no rule matched');
INSERT INTO "outbox_notes" VALUES('qqpjnoww45n543blzavvqci5','wz6rulkagqhavuiowgmfmnrj','the action holds a NUL character, which rules can''t read');
INSERT INTO "outbox_notes" VALUES('74tcnzg3bundb2tkrgvjh47e','2bh7dnoiz753zyosibm62s7l','no rule matched');
INSERT INTO "outbox_notes" VALUES('ndetv4wbw3abgn45km6tiabu','mlddxxrsioibff6cw67jvv4t','no rule matched');
INSERT INTO "outbox_notes" VALUES('zuvg4mvszjdubbjhz5nje4jy','ks7vyxa523l3m4f3waaa2svi','no rule matched');
INSERT INTO "outbox_notes" VALUES('rug4gkcycs6dwu5hixkbolvl','dy5e3ds7qw66ishzr2o242b4','no rule matched');
INSERT INTO "outbox_notes" VALUES('h5ghg47m3qmbe3qtoqrr5pzu','3fjhu74pn5rjvlqgnf6ny3p3','no rule matched');
INSERT INTO "outbox_notes" VALUES('yr2pky3m555wxcmykisioqkz','5xbmptnrlkbwl7yhefcaincu','no rule matched');
INSERT INTO "outbox_notes" VALUES('njmfz4gvrrjx5zinwgmu7bi4','pufhtwono5vl42b757cfapcp','no rule matched');
INSERT INTO "outbox_notes" VALUES('s5jceemjhb3qgactkd56isne','jqebxd3wytndp5zn6qw4ze3k','no rule matched');
INSERT INTO "outbox_notes" VALUES('zcvww2qzk4k2h556rje5qey7','7mewtkhxstzd5dlvc2zje2dq','no rule matched');
INSERT INTO "outbox_notes" VALUES('kgewnc5lh5dwlbhyf5mzyoxb','w4rrewqtvf275jksowl3xwgf','They have it');
INSERT INTO "outbox_notes" VALUES('yshplv5sk7f6jmwmdd2mzcwf','itcjsdseqmjnxqd3o2eyowhx','A mistake');
CREATE TABLE outbox_operations (
	position INTEGER NOT NULL, 
	at TEXT NOT NULL, 
	type TEXT NOT NULL, 
	actor TEXT NOT NULL, 
	actor_type TEXT NOT NULL, 
	subject TEXT NOT NULL, login TEXT DEFAULT NULL, 
	CONSTRAINT outbox_operations_pk PRIMARY KEY (position)
);
INSERT INTO "outbox_operations" VALUES(1,'2026-12-31T22:20:56.258000+00:00','recovery_began','olga','operator','{"cause": "restored"}',NULL);
INSERT INTO "outbox_operations" VALUES(2,'2026-12-31T22:20:56.260000+00:00','paused','olga','operator','{"destination": "", "agent": "", "tenant": "", "reason": "a lost action that is proposed again would be sent twice; once the agents have caught up, run `outbox recover` again before you resume"}',NULL);
INSERT INTO "outbox_operations" VALUES(3,'2026-12-31T22:20:56.305000+00:00','recovery_ended','olga','operator','{"cause": "restored"}',NULL);
INSERT INTO "outbox_operations" VALUES(4,'2026-12-31T22:20:56.345000+00:00','resumed','olga','operator','{"destination": "", "agent": "", "tenant": ""}',NULL);
INSERT INTO "outbox_operations" VALUES(5,'2026-12-31T22:20:56.613000+00:00','policy_applied','sample-host:25295:0bb4','relay','{"version": 1}',NULL);
INSERT INTO "outbox_operations" VALUES(6,'2026-12-31T22:20:57.398000+00:00','pruned','olga','operator','{"actions": 1, "entries": [[7, 8]], "remains": "2e22d27a5da698d5541ecfb279f07d0b0093b4782535af29e327761033599138"}',NULL);
INSERT INTO "outbox_operations" VALUES(7,'2026-12-31T22:20:57.449000+00:00','runs_pruned','olga','operator','{"runs": 2}',NULL);
INSERT INTO "outbox_operations" VALUES(8,'2026-12-31T22:20:57.461000+00:00','reviewer_added','olga','operator','{"name": "Ana", "roles": ["finance"], "tenants": null}',NULL);
INSERT INTO "outbox_operations" VALUES(9,'2026-12-31T22:20:57.480000+00:00','reviewer_added','olga','operator','{"name": "bo", "roles": ["finance", "operator"], "tenants": null}',NULL);
INSERT INTO "outbox_operations" VALUES(10,'2026-12-31T22:20:57.489000+00:00','reviewer_added','olga','operator','{"name": "cy", "roles": [], "tenants": ["acme"]}',NULL);
INSERT INTO "outbox_operations" VALUES(11,'2026-12-31T22:20:57.503000+00:00','link_made','olga','operator','{"name": "cy"}',NULL);
INSERT INTO "outbox_operations" VALUES(12,'2026-12-31T22:20:57.518000+00:00','token_created','olga','operator','{"id": "f05ee6e53705", "agent": "far-bot", "tenant": "acme", "all_tenants": false}',NULL);
INSERT INTO "outbox_operations" VALUES(13,'2026-12-31T22:20:57.531000+00:00','token_created','olga','operator','{"id": "2bb02fa0ad66", "agent": "wide-bot", "tenant": null, "all_tenants": true}',NULL);
INSERT INTO "outbox_operations" VALUES(14,'2026-12-31T22:20:57.539000+00:00','cover_given','olga','operator','{"name": "cy", "role": "finance", "until": "2027-01-01T00:00:00+00:00"}',NULL);
INSERT INTO "outbox_operations" VALUES(15,'2026-12-31T22:20:57.563000+00:00','token_created','olga','operator','{"id": "85125409e41c", "reviewer": "bo", "tenant": null, "all_tenants": false}',NULL);
INSERT INTO "outbox_operations" VALUES(16,'2026-12-31T22:21:00.282000+00:00','known_added','olga','operator','{"list": "payee", "tenant": null, "values": 1}',NULL);
INSERT INTO "outbox_operations" VALUES(17,'2026-12-31T22:21:00.366000+00:00','standing_given','Ana','operator','{"id": "yyd743lrarac5evzrui5mw5n", "action": "bew55d7lkhj3p63j3j67lw2y", "uses": 10, "until": "2109-02-19T22:21:00.363000+00:00", "rules": ["credits"]}',NULL);
INSERT INTO "outbox_operations" VALUES(18,'2026-12-31T22:21:00.386000+00:00','paused','olga','operator','{"destination": "", "agent": "", "tenant": "globex", "reason": "An audit"}',NULL);
INSERT INTO "outbox_operations" VALUES(19,'2026-12-31T22:21:01.351000+00:00','paused','sample-host:25295:6c3c','relay','{"destination": "gone", "agent": "", "tenant": "", "reason": "the receiver is gone (http_410)"}',NULL);
INSERT INTO "outbox_operations" VALUES(20,'2026-12-31T22:21:01.918000+00:00','erased','olga','operator','{"actions": 1, "cancelled": 0, "runs": 1}',NULL);
CREATE TABLE outbox_outcomes (
	position INTEGER NOT NULL, 
	action_id TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	state TEXT NOT NULL, 
	CONSTRAINT outbox_outcomes_pk PRIMARY KEY (position)
);
INSERT INTO "outbox_outcomes" VALUES(1,'hv4bvkjis7qr3mtdjxej3ezs',1,'retried');
INSERT INTO "outbox_outcomes" VALUES(2,'2o6oeatq6tvbe2ko2d6wfct4',1,'reversed');
INSERT INTO "outbox_outcomes" VALUES(3,'sk72uud565k2uvqppzc7g3r3',1,'changes_requested');
INSERT INTO "outbox_outcomes" VALUES(4,'glszdskobf7uu4uo6pg52o6s',1,'rejected');
INSERT INTO "outbox_outcomes" VALUES(5,'hs4xwoyx524avlh7bijm5kgb',1,'rejected');
INSERT INTO "outbox_outcomes" VALUES(6,'nzxgt4eenzzcvsq436p4lbyl',1,'cancelled');
INSERT INTO "outbox_outcomes" VALUES(7,'nzxgt4eenzzcvsq436p4lbyl',2,'reopened');
INSERT INTO "outbox_outcomes" VALUES(8,'yshplv5sk7f6jmwmdd2mzcwf',1,'cancelled');
CREATE TABLE outbox_passes (
	digest TEXT NOT NULL, 
	purpose TEXT NOT NULL, 
	person TEXT NOT NULL, 
	expires_at TEXT NOT NULL, 
	CONSTRAINT outbox_passes_pk PRIMARY KEY (digest), 
	CONSTRAINT outbox_passes_person_fk FOREIGN KEY(person) REFERENCES outbox_reviewers (person) ON DELETE CASCADE
);
INSERT INTO "outbox_passes" VALUES('7215e92b87c62c463ebe1ce13b861ff53f21e121f124a351087037ca815a7472','link','cy','2022-01-01T23:20:57.503000+00:00');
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
INSERT INTO "outbox_pauses" VALUES('','','globex',0,'2022-01-01T22:21:00.385000+00:00','olga','An audit',NULL,NULL,0);
INSERT INTO "outbox_pauses" VALUES('gone','','',0,'2022-01-01T22:21:01.350000+00:00','sample-host:25295:6c3c','the receiver is gone (http_410)',NULL,NULL,0);
CREATE TABLE outbox_policies (
	version INTEGER NOT NULL, 
	text TEXT NOT NULL, 
	applied_at TEXT NOT NULL, 
	applied_by TEXT NOT NULL, 
	CONSTRAINT outbox_policies_pk PRIMARY KEY (version)
);
INSERT INTO "outbox_policies" VALUES(1,'{"rules":[{"name":"known payees","when":"kind == ''webhook'' && ''payee'' in labels && known.payee","then":"approve"},{"name":"routine tickets","when":"kind == ''tool_call'' && payload.tool == ''open_ticket'' && ''routine'' in labels","then":"approve"},{"name":"sampled","when":"''sampled'' in labels","then":"approve","sample":"100%"},{"name":"credits","when":"''credit'' in labels","then":"review","standing_for":3110400000.0,"standing_uses":20},{"name":"routine","when":"''routine'' in labels","then":"approve"},{"name":"two in finance","when":"''large'' in labels","then":"review","role":"finance","approvals":2},{"name":"forbidden","when":"''forbidden'' in labels","then":"reject"}],"totals":{"refunded":{"when":"kind == ''refund''","sum":"payload.amount","by":"payload.payment","over":3110400000.0}},"known":{"payee":{"when":"kind == ''webhook'' && ''payee'' in labels","values":"payload.data.payee"}},"approvals_last":3110400000.0}','2021-12-30T22:20:56.611000+00:00','sample-host:25295:0bb4');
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
INSERT INTO "outbox_pruned" VALUES('6bbbvpsx7comsmeqeju4kvsn',3,'cancelled',1,'2026-12-29T22:20:56.357000+00:00','2026-12-27T22:20:56.363000+00:00','','pruned','shop','webhook','support-bot',NULL,NULL,'1:144da50d7c7f205a43272963da3a4f6a94ba0de2ae927559dfe7e24cb38a73e2 1:1845421f17261d284e51439ccebb092c12b5f09d399cb8bb71f9fff7d047d25c',0);
CREATE TABLE outbox_rates (
	destination TEXT NOT NULL, 
	next_at TEXT NOT NULL, 
	CONSTRAINT outbox_rates_pk PRIMARY KEY (destination)
);
INSERT INTO "outbox_rates" VALUES('shop','2022-01-01T22:21:04.376050+00:00');
CREATE TABLE outbox_recounts (
	position INTEGER NOT NULL, 
	action_id TEXT NOT NULL, 
	CONSTRAINT outbox_recounts_pk PRIMARY KEY (position)
);
INSERT INTO "outbox_recounts" VALUES(1,'zcvww2qzk4k2h556rje5qey7');
INSERT INTO "outbox_recounts" VALUES(2,'yshplv5sk7f6jmwmdd2mzcwf');
CREATE TABLE outbox_recovered (
	action_id TEXT NOT NULL, 
	generation INTEGER NOT NULL, 
	was TEXT NOT NULL, 
	cause TEXT NOT NULL, 
	CONSTRAINT outbox_recovered_pk PRIMARY KEY (action_id)
);
INSERT INTO "outbox_recovered" VALUES('tywripdeyrwjvet4irj4kxfd',0,'proposed','restored');
CREATE TABLE outbox_rejections (
	mark TEXT NOT NULL, 
	action_id TEXT NOT NULL, 
	at TEXT NOT NULL, 
	CONSTRAINT outbox_rejections_pk PRIMARY KEY (mark, action_id)
);
INSERT INTO "outbox_rejections" VALUES('=1:26de1c43e76c0b03e97b94a6369bf1d2e188bce5124640f972c7ee7a5d1762ce','glszdskobf7uu4uo6pg52o6s','2022-01-01T22:21:04.791000+00:00');
INSERT INTO "outbox_rejections" VALUES('=1:7b8899aaa993bf3a558176c67fdf977dace2f041d2fdc541ef2bc4819cd569b0','glszdskobf7uu4uo6pg52o6s','2022-01-01T22:21:04.791000+00:00');
INSERT INTO "outbox_rejections" VALUES('=1:24b1f621b444eb27ef2000c2ae14e806e0f8fc6e04a53bc5d0a00e4ab167d6aa','hs4xwoyx524avlh7bijm5kgb','2022-01-01T22:21:04.806000+00:00');
INSERT INTO "outbox_rejections" VALUES('=1:bb9b30f9612060d591a4168a8adc7f4a8dd46b07da97d25db8e396ba18abd99a','hs4xwoyx524avlh7bijm5kgb','2022-01-01T22:21:04.806000+00:00');
CREATE TABLE outbox_relays (
	name TEXT NOT NULL, 
	destinations TEXT NOT NULL, 
	hooks TEXT DEFAULT '[]' NOT NULL, 
	started_at TEXT NOT NULL, 
	seen_at TEXT NOT NULL, 
	stopped BOOLEAN DEFAULT 0 NOT NULL, receivers TEXT DEFAULT '{}' NOT NULL, policy_differs BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT outbox_relays_pk PRIMARY KEY (name)
);
INSERT INTO "outbox_relays" VALUES('sample-host:25295:0bb4','["shop", "gone", "alerts", "tools"]','["release_order", "wake"]','2021-12-30T22:20:56.628000+00:00','2021-12-30T22:20:56.628000+00:00',1,'{"shop": "1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111", "gone": "1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994", "alerts": "1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994", "tools": "1:11a4a60b518bf24989d481468076e5d5982884626aed9faeb35b8576fcd223e1"}',0);
INSERT INTO "outbox_relays" VALUES('sample-host:25295:1dc2','["shop", "gone", "alerts", "tools"]','["release_order", "wake"]','2022-01-01T22:20:57.972000+00:00','2022-01-01T22:20:57.972000+00:00',1,'{"shop": "1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111", "gone": "1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994", "alerts": "1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994", "tools": "1:11a4a60b518bf24989d481468076e5d5982884626aed9faeb35b8576fcd223e1"}',0);
INSERT INTO "outbox_relays" VALUES('sample-host:25295:e0f9','["shop", "gone", "alerts", "tools"]','["release_order", "wake"]','2022-01-01T22:20:58.631000+00:00','2022-01-01T22:20:58.631000+00:00',1,'{"shop": "1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111", "gone": "1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994", "alerts": "1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994", "tools": "1:11a4a60b518bf24989d481468076e5d5982884626aed9faeb35b8576fcd223e1"}',0);
INSERT INTO "outbox_relays" VALUES('sample-host:25295:0002','["shop", "gone", "alerts", "tools"]','["release_order", "wake"]','2022-01-01T22:20:59.008000+00:00','2022-01-01T22:20:59.008000+00:00',1,'{"shop": "1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111", "gone": "1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994", "alerts": "1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994", "tools": "1:11a4a60b518bf24989d481468076e5d5982884626aed9faeb35b8576fcd223e1"}',0);
INSERT INTO "outbox_relays" VALUES('sample-host:25295:86ba','["shop", "gone", "alerts", "tools"]','["release_order", "wake"]','2022-01-01T22:20:59.777000+00:00','2022-01-01T22:20:59.777000+00:00',1,'{"shop": "1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111", "gone": "1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994", "alerts": "1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994", "tools": "1:11a4a60b518bf24989d481468076e5d5982884626aed9faeb35b8576fcd223e1"}',0);
INSERT INTO "outbox_relays" VALUES('sample-host:25295:6c3c','["shop", "gone", "alerts", "tools"]','["release_order", "wake"]','2022-01-01T22:21:00.589000+00:00','2022-01-01T22:21:00.589000+00:00',1,'{"shop": "1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111", "gone": "1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994", "alerts": "1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994", "tools": "1:11a4a60b518bf24989d481468076e5d5982884626aed9faeb35b8576fcd223e1"}',0);
INSERT INTO "outbox_relays" VALUES('sample-host:25414:1a6c','["shop", "gone", "alerts", "tools"]','["release_order", "wake"]','2022-01-01T22:21:04.275000+00:00','2022-01-01T22:21:04.275000+00:00',0,'{"shop": "1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111", "gone": "1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994", "alerts": "1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994", "tools": "1:11a4a60b518bf24989d481468076e5d5982884626aed9faeb35b8576fcd223e1"}',0);
CREATE TABLE outbox_results (
	action_id TEXT NOT NULL, 
	generation INTEGER NOT NULL, 
	state TEXT NOT NULL, 
	value TEXT NOT NULL, 
	CONSTRAINT outbox_results_pk PRIMARY KEY (action_id)
);
INSERT INTO "outbox_results" VALUES('bahwiabycwh5mmdoyvmobypb',0,'delivered','{"ticket": 101, "queue": "support"}');
CREATE TABLE outbox_reversals (
	provider_id TEXT NOT NULL, 
	action_id TEXT NOT NULL, 
	CONSTRAINT outbox_reversals_pk PRIMARY KEY (provider_id, action_id)
);
INSERT INTO "outbox_reversals" VALUES('id_22','2o6oeatq6tvbe2ko2d6wfct4');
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
INSERT INTO "outbox_revisions" VALUES('tywripdeyrwjvet4irj4kxfd',1,'2021-12-30T22:20:56.228000+00:00','{"event":"recovered","kind":"webhook"}','1:aa15c0bb39928b57f968086aa0f73ac988d4bf61c2d614fe1e081adffb147aee',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('fenyxglghk5q3a4okjmc3yt7',1,'2021-12-30T22:20:56.352000+00:00',NULL,'1:7fb6ad4dfd14fb1c94a75a1bca846c27419dc72d1943bef51f51dd497bb58538',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('2bvr3gmqk4kw7usu4mxmkysp',1,'2021-12-30T22:20:56.387000+00:00',NULL,'1:cd8475892ce6bce1dda6aab1174726cd5af629a6fad0cf49e5d3d9d6077b4657',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('3h5m6zpu32qn27vzg7s3lte7',1,'2021-12-30T22:20:56.883000+00:00','{"kind":"email","subject":"1 action may or may not have been sent","text":"1 action may or may not have been sent.\n\nMay or may not have been sent: recovered {}\n  Destination: shop\n  Agent: support-bot\n  Last error: restored\n  Open it: https://outbox.example.com/actions/tywripdeyrwjvet4irj4kxfd\n\nThe inbox: https://outbox.example.com/attention\n","to":["ops@example.com"]}','1:d4e41e05b37ec4aba4767fbaeb95fae1d7855737c1abd8df904d5f18f7885d67',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('2h3de4kdv6kqbs7tqzzzxout',1,'2021-12-30T22:20:57.084000+00:00','{"event":"expired","kind":"webhook"}','1:f093796dde7a4c6b19057b830d6a8b5ddaac2e566cbeb49440d1ad34291b7f98',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('33cpyrkajyoxqo7owcbh7k6i',1,'2022-01-01T22:20:57.571000+00:00','{"event":"keyless","kind":"webhook"}','1:2d95b51c9430669a6c21048f4ae216b21f502389bef02ee8d1ee1893e0fa6683',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('qngxl7otyl65bjgvnof3yxlh',1,'2022-01-01T22:20:57.601000+00:00','{"event":"list.first","kind":"webhook"}','1:fc034c012fed6fe2b51c49b1b3de790384038c37b9b20fd5c335bfcd5ed71389',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('33euhjqlhfbfahg4klbfsy7o',1,'2022-01-01T22:20:57.601000+00:00','{"event":"list.second","kind":"webhook"}','1:31edee3bcb580e8f69a1889e7e81991dc3cd846541d33a2ff72618fa2a5e11b1',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('7jvnylcfg5rnl6qjhu7zlpvs',1,'2022-01-01T22:20:57.626000+00:00','{"event":"stopped","kind":"webhook"}','1:c17138660c4ea2efff3ad18a6c08c7de33b28a6ec9d576ceb7b1f5f3ad5fd5b7',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('7jvnylcfg5rnl6qjhu7zlpvs',2,'2022-01-01T22:20:57.677000+00:00','{"event":"instead","kind":"webhook"}','1:fef90988aec218c6517e425a8ac58b9f3d02f8ed0cc713f57737e7a609212ba3','1:86b716a7adfd6fdb344e8ddff0e8f1396c7e99264b97e7b45c05cadaffa8c12b',NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('34odqk7dzrnp5xix23drjkrl',1,'2022-01-01T22:20:57.814000+00:00','{"amount":500,"currency":"usd","kind":"refund","payment":"pi_3"}','1:7bc9feee17d0ffc24f3652c43a957b45ca9672891e6ae60eda3f69931b2a74da',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('6pthn2q4c6xrzmgl4xbkfhlu',1,'2022-01-01T22:20:57.842000+00:00','{"event":"greet","kind":"webhook"}','1:630024aa1411da24e8b308f6d4cdc1d6cca6003db1147d51ff97c6a1e53d8afb',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('2nuos32wnu62u3zqf5loynxn',1,'2022-01-01T22:20:58.888000+00:00','{"event":"hello","kind":"webhook"}','1:3d01de7c8a14eae94ab86d758c107160a71760d9e549d64e482a928ae72667f7',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('w3pfvlbxko5cmupw5vojdsw6',1,'2022-01-01T22:20:59.290000+00:00','{"event":"unsent","kind":"webhook"}','1:fa71ff2d417cadc29fabc6c3d60bd1afdf22b7d16ed412c6374d7141bf28493d',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('yojqeazermzyfdqhziyl3umu',1,'2022-01-01T22:20:59.344000+00:00','{"event":"booked","kind":"webhook"}','1:7e5235c14f7e6f9290ef45ada47f166c97de4ddf526cbdd16c85a1fe0c308968',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('vggdtjlydozckq7plmhx33l5',1,'2022-01-01T22:21:00.171000+00:00','{"event":"taken.back","kind":"webhook"}','1:db74c4ddfd4135cedf3c532edd9121f7d8ddb35c854d6d9ac297ce53acf4762f',NULL,'Undoes run:z47jbv5czwsyrpfb4np2mo7i:0:6796883fecf6b1accddf: its run was rolled back',NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('gccax56vn42tms5tythbhtqn',1,'2022-01-01T22:21:00.213000+00:00','{"event":"first.wording","kind":"webhook"}','1:cf7e3fb3d391d56f85fc59642595723e1c7577617de2197413dd0d2c8ef3c19e',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('w2y67w7nhppi7ph3iayro2vq',1,'2022-01-01T22:21:00.226000+00:00','{"event":"second.wording","kind":"webhook"}','1:9995bc262d1ff333588ca78e8687f8555f685a992820f9054a20de8ec104a147',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('mqmict5kgok6zhthv2k7gtto',1,'2022-01-01T22:21:00.259000+00:00','{"event":"awaited","kind":"webhook"}','1:fa5476abf2256ae5e02bc179a98267d0a2f40bd0fd8df557bde8d30aab580b98',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('6f432f7ydqck7jsxhqzt2utn',1,'2022-01-01T22:21:00.284000+00:00','{"data":{"payee":"acct_9"},"event":"payout","kind":"webhook"}','1:93e58219aaf475540fa0d61d53b97b3d864cf7a24e3139a5d21e51f75fecd7d2',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('bew55d7lkhj3p63j3j67lw2y',1,'2022-01-01T22:21:00.343000+00:00','{"data":{"cents":500},"event":"credit","kind":"webhook"}','1:10c23b825caf0867689d5187e2f8460f06aa060f1c94b1db403da2c9dc432cff',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('bg3l6ssadkyiuixub5gxpulo',1,'2022-01-01T22:21:00.377000+00:00','{"data":{"cents":300},"event":"credit","kind":"webhook"}','1:b2e91e2b1b60211823d00de280c9b903e12a8cc1a958531c13472fe877e4cefc',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('6xummisyahsgj2k6bhuvsc3y',1,'2022-01-01T22:21:00.383000+00:00','{"event":"sampled","kind":"webhook"}','1:3a07356c2ea634aef6e2d4d3415bb3afaa60851a05dab807efbe91fc4aaed19b',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('m6w2ji3yh655hys3yvflmjmc',1,'2022-01-01T22:21:00.391000+00:00','{"amount":1000,"currency":"usd","kind":"refund","payment":"pi_1"}','1:c438bf8e2562a7a0246a795d3df24e86c6fc46e97c666838ba80d4932894b847',NULL,'Arrived broken',NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('xfitam6tkw6uqx7t6ryu5e2r',1,'2022-01-01T22:21:00.393000+00:00','{"event":"accepted","kind":"webhook"}','1:9d2e3545f46071d1541bca086a95b27ddf886d0d34f00077fe066eb797e969cd',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('zs2zmnkql6z2a44wea2jcwcr',1,'2022-01-01T22:21:00.394000+00:00','{"event":"unknown","kind":"webhook"}','1:61d8822299f1483ac3e1754ef8dc70537f8c6543f5da6e35cba93ad83ee387f1',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('ayiclxif6a6e3nvndjhxcpkr',1,'2022-01-01T22:21:00.399000+00:00','{"event":"failed","kind":"webhook"}','1:dfe89204222100e48aceb7d638b0dddd4bc777b24c9c1aa50c62b5171f60b379',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('hv4bvkjis7qr3mtdjxej3ezs',1,'2022-01-01T22:21:00.400000+00:00','{"event":"failed.once","kind":"webhook"}','1:c95c5aeb108a7b71c72e397ff85534803a299de4cfc146fe4f9686af7aa3d079',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('qyqkybjefmh4qgfnmmfra6nd',1,'2022-01-01T22:21:00.405000+00:00','{"event":"busy","kind":"webhook"}','1:42cbdce70456f3bf337bca5ad93de14cbb20a9940df70eea69a178ecad86fe07',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('2dydc4xi6k7s6i4tvjnpafrf',1,'2022-01-01T22:21:00.411000+00:00','{"event":"gone","kind":"webhook"}','1:5c44994078152a778a6b1af6359f57ab1532de00a3066d9734ba8466aedd7829',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('7eeaoo43k57qrv3p24sto6zy',1,'2022-01-01T22:21:00.412000+00:00','{"event":"forbidden","kind":"webhook"}','1:fc6fffbc02359636b50b8578441aaa056d252da2e011cee35b2bc8107790173f',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('uuxh4ibev4ycn5mhpdle3ipm',1,'2022-01-01T22:21:00.413000+00:00',NULL,'1:a8d26c196a625ac7b880fae329f510dd62c41aae0936a6be168206deb13b36e4',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('caqrinaytixwjogu7ynhlbrq',1,'2022-01-01T22:21:00.419000+00:00','{"event":"paused","kind":"webhook"}','1:8f947ae9824274cdbe03c44ffb9f33b5c4beadc10b5ad5250d68a7f6c56f138d',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('2o6oeatq6tvbe2ko2d6wfct4',1,'2022-01-01T22:21:00.420000+00:00','{"event":"reversed","kind":"webhook"}','1:5b6517dd43d6797071f8942158163a965dc6795e0e9fb4bdce51a06d6d1e1996',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('dhtgf7d4kz3tqgenuvqzqlb5',1,'2022-01-01T22:21:00.422000+00:00','{"attachments":[{"content":"AP8=","filename":"receipt.bin"}],"cc":["bo@example.com"],"html":"<p>Thanks</p>","kind":"email","names":{"zoe@example.com":"Zoë"},"subject":"Your refund: 250 €","text":"It''s on its way.\nC:\\100%","to":["zoe@example.com"]}','1:219eac71d2d69dc8e23f6c8670be99ddd8f19e76852dbca9b5ce57d1f5d85a76',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('kgewnc5lh5dwlbhyf5mzyoxb',1,'2022-01-01T22:21:00.427000+00:00','{"event":"unknown","kind":"webhook"}','1:61d8822299f1483ac3e1754ef8dc70537f8c6543f5da6e35cba93ad83ee387f1',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('bahwiabycwh5mmdoyvmobypb',1,'2022-01-01T22:21:00.431000+00:00','{"arguments":{"order":1},"kind":"tool_call","tool":"open_ticket"}','1:f2958a4f8621104aa3c1601ef3ecab812c7ed08c0c4b25acbaa0b7049acf7be3',NULL,NULL,NULL,NULL,'{"arguments":{"order":1,"queue":"support"},"kind":"tool_call","tool":"open_ticket"}',0,'[[80, {"with_defaults": null}]]');
INSERT INTO "outbox_revisions" VALUES('dbymmwluyfzzjekkbac5s2a7',1,'2022-01-01T22:21:00.432000+00:00','{"arguments":{"order":2},"kind":"tool_call","tool":"open_ticket"}','1:d35715ec9558925f33bf0af92e493aaada25dddcfb162e62a5f158948f83d8bb',NULL,NULL,NULL,NULL,'{"arguments":{"order":2,"queue":"support"},"kind":"tool_call","tool":"open_ticket"}',0,'[[81, {"with_defaults": null}]]');
INSERT INTO "outbox_revisions" VALUES('o2vmm54vokzb54qxpw2tv572',1,'2022-01-01T22:21:01.442000+00:00','{"kind":"email","subject":"2 actions may or may not have been sent","text":"2 actions may or may not have been sent.\n\nMay or may not have been sent: unknown {}\n  Destination: shop\n  Agent: support-bot\n  Last error: timeout\n  Open it: https://outbox.example.com/actions/zs2zmnkql6z2a44wea2jcwcr\n\nMay or may not have been sent: unknown {}\n  Destination: shop\n  Agent: support-bot\n  Last error: timeout\n  Open it: https://outbox.example.com/actions/kgewnc5lh5dwlbhyf5mzyoxb\n\nThe inbox: https://outbox.example.com/attention\n","to":["ops@example.com"]}','1:cf2162fc633eedcf913400a5eb0334ccf8be66cdc13609cdca648c0e69c685fd',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('6fp3fnrpq2wqt425ui2kk5bg',1,'2022-01-01T22:21:03.900000+00:00','{"event":"crash","kind":"webhook"}','1:c19a67e79d4daef3ee16c4371c963390dab0658fe3e9733ebaf930bf85c329dc',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('sk72uud565k2uvqppzc7g3r3',1,'2022-01-01T22:21:04.680000+00:00','{"event":"sent.back","kind":"webhook"}','1:f0c95884b1df8e6948282f1a721e3b32e1bc10883e9940326e873e57a1a00402',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('glszdskobf7uu4uo6pg52o6s',1,'2022-01-01T22:21:04.788000+00:00','{"event":"rejected","kind":"webhook"}','1:34524aa516a4da9d9dabcfc18c1de0354c05fa4e1375243e2890a1ab13dd603a',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('hs4xwoyx524avlh7bijm5kgb',1,'2022-01-01T22:21:04.799000+00:00',NULL,'1:1edf086ff353ae56047fe6d6236347e849806e69c3c0d4367b19a207921e507b',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('nzxgt4eenzzcvsq436p4lbyl',1,'2022-01-01T22:21:04.823000+00:00','{"event":"reopened","kind":"webhook"}','1:c7c03b79eef407e0f9a299e8301150ade6bc2cbe25149cc65e7bdf65e5921d92',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('nzxgt4eenzzcvsq436p4lbyl',2,'2022-01-01T22:21:04.835000+00:00','{"event":"reopened.otherwise","kind":"webhook"}','1:f9bd5161b07e7ab0fbaa0796f74be5bb2c0a3d64ffabf0c77779c04185e5795d','1:8cb9e19c3cb7de3237ead4148abce6834feac991feedf0794d9039b673853ba9',NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('d4g65l5ii3ajca7tjlbenvur',1,'2022-01-01T22:21:04.840000+00:00','{"amount":9000,"currency":"usd","kind":"refund","payment":"pi_1"}','1:8d780f97cafc6be9773698864a2e0e7299eb05b8b7a5b4283c2183d7670bd6b6',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('d4g65l5ii3ajca7tjlbenvur',2,'2022-01-01T22:21:04.879000+00:00','{"amount":4000,"currency":"usd","kind":"refund","payment":"pi_1"}','1:4243283e4e318153b85479854b13c7ecf8c6f260210d6f9187192a2ee0e3e5b1',NULL,NULL,'Ana','Only a part',NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('6i7fqamutj742p7my5rewyn7',1,'2022-01-01T22:21:05.228000+00:00','{"amount":25000,"currency":"usd","kind":"refund","payment":"pi_1"}','1:3e93fc8fea20ec811d3814bdc017d91682753a4217e292e42091113c152e3ae7',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('4kfzy3o73cpmnvtwiq3qwlkl',1,'2022-01-01T22:21:05.265000+00:00','{"event":"follower","kind":"webhook"}','1:76d7378a9b910078e335609b59f373c2a6f4caca730069b325e8d0f0919819e1',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('yfrv5lfajhixl2nzvrxypgsj',1,'2022-01-01T22:21:05.272000+00:00','{"kind":"sms","text":"Refunded","to":"+15550100"}','1:b7424e41e3b1ffddf3430c4d39c0f6b71aebdef3363ba189e0a66eaccd0a6ee0',NULL,NULL,NULL,NULL,'{"kind":"sms","sender":"Shop","text":"Refunded","to":"+15550100"}',0,NULL);
INSERT INTO "outbox_revisions" VALUES('qqpjnoww45n543blzavvqci5',1,'2022-01-01T22:21:05.312000+00:00','{"data":{"a":"\u0000é","z":[1.5,null,9007199254740991]},"event":"odd","kind":"webhook"}','1:a504169cac8c3b33f9a63b189d61b803f3daaae582847028bd6b8cdd3c2977fb',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('74tcnzg3bundb2tkrgvjh47e',1,'2022-01-01T22:21:05.341000+00:00','{"attachments":[{"content":"AP8=","filename":"receipt.bin"}],"cc":["bo@example.com"],"html":"<p>Thanks</p>","kind":"email","names":{"zoe@example.com":"Zoë"},"subject":"Your refund: 250 €","text":"It''s on its way.\nC:\\100%","to":["zoe@example.com"]}','1:219eac71d2d69dc8e23f6c8670be99ddd8f19e76852dbca9b5ce57d1f5d85a76',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('ndetv4wbw3abgn45km6tiabu',1,'2022-01-01T22:21:05.361000+00:00','{"attachments":[{"content":"AP8=","filename":"receipt.bin"}],"cc":["bo@example.com"],"html":"<p>Thanks</p>","kind":"email","names":{"zoe@example.com":"Zoë"},"subject":"Your refund: 250 €","text":"It''s on its way.\nC:\\100%","to":["zoe@example.com"]}','1:219eac71d2d69dc8e23f6c8670be99ddd8f19e76852dbca9b5ce57d1f5d85a76',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('zuvg4mvszjdubbjhz5nje4jy',1,'2022-01-01T22:21:05.390000+00:00','{"amount":700,"currency":"eur","customer":"cus_1","hold":true,"kind":"payment","payment_method":"pm_1"}','1:8eed01b170bc13d5c2f780712a902a0eb8d1469bbcdc46dbd26b34af91f097d8',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('rug4gkcycs6dwu5hixkbolvl',1,'2022-01-01T22:21:05.421000+00:00','{"amount":700,"currency":"eur","kind":"capture","metadata":{"order":"42"},"payment":"pi_2"}','1:83785ca8b6652aca8124e9ec046de422597f51e552dc4bb18e648ff47fa782bb',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('h5ghg47m3qmbe3qtoqrr5pzu',1,'2022-01-01T22:21:05.451000+00:00','{"amount":700,"currency":"eur","kind":"transfer","recipient":"acct_1"}','1:fbd4a9813e7dc897d1d7095a7840a29dad1b84e542ad8a2694d1fd11eec7354c',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('yr2pky3m555wxcmykisioqkz',1,'2022-01-01T22:21:05.483000+00:00','{"fields":{"plan":"pro"},"id":"42","id_field":"customer_id","kind":"crm_upsert","object":"contacts"}','1:0dcf108cbdb88b5548f092d60f33aabfe8ac9f2a1c1a0b6c23d406dfec308122',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('njmfz4gvrrjx5zinwgmu7bi4',1,'2022-01-01T22:21:05.522000+00:00','{"fields":{"plan":"pro"},"id":"42","id_field":"customer_id","kind":"crm_upsert","object":"Contact"}','1:6a77d3ca0c5a7eb8177d81a6189ab1b96ce7fbe15a70f2053ec38abfe5de315a',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('s5jceemjhb3qgactkd56isne',1,'2022-01-01T22:21:05.545000+00:00','{"body":{"n":1},"kind":"http_request","method":"PUT","path":"/orders/1","query":{"a":"b"}}','1:eb5820262fe6888be365ea5708c62e59f944d97013f937a1c8151a0a2c24dfdb',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('zcvww2qzk4k2h556rje5qey7',1,'2022-01-01T22:21:05.575000+00:00','{"channel":"#ops","kind":"slack_message","text":"Refunded"}','1:64368a19206570cc23c9cfa7f451cb586024f4754e5bfb12383e6bfe287ff3db',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('yshplv5sk7f6jmwmdd2mzcwf',1,'2022-01-01T22:21:05.612000+00:00','{"event":"cancelled","kind":"webhook"}','1:d66d9fe72ba1da934db491ef4d9bde22103316424e53c293d34e14a8b69407c5',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('6gey4euwlcbydkblbtf7w4ns',1,'2022-01-01T22:21:05.618000+00:00','{"event":"proposed","kind":"webhook"}','1:acab22f5554bdcfd04699b7ed7cb716b016ad69d7bc2c395571548c0e0032278',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('p6ixs7rcsxc2sie6oc6reqwi',1,'2022-01-01T22:21:05.621000+00:00','{"event":"unknown","kind":"webhook"}','1:61d8822299f1483ac3e1754ef8dc70537f8c6543f5da6e35cba93ad83ee387f1',NULL,NULL,NULL,NULL,NULL,0,NULL);
CREATE TABLE outbox_run_calls (
	run TEXT NOT NULL, 
	hook TEXT NOT NULL, 
	entry INTEGER NOT NULL, 
	answer BIGINT NOT NULL, 
	CONSTRAINT outbox_run_calls_pk PRIMARY KEY (run, hook)
);
INSERT INTO "outbox_run_calls" VALUES('q64hpqcr2okj6a4vzejxagwr','wake',4,44);
INSERT INTO "outbox_run_calls" VALUES('x4zpadaoechya5prbx33h3t7','wake',4,123);
CREATE TABLE outbox_run_mentions (
	run TEXT NOT NULL, 
	audience TEXT NOT NULL, 
	entry INTEGER NOT NULL, 
	occasion TEXT NOT NULL, 
	notice_id TEXT, 
	CONSTRAINT outbox_run_mentions_pk PRIMARY KEY (run, audience, entry)
);
INSERT INTO "outbox_run_mentions" VALUES('xjslvyf3clayiedpb2gggjf6','on call',5,'escalated',NULL);
CREATE TABLE outbox_run_subjects (
	subject TEXT NOT NULL, 
	run TEXT NOT NULL, 
	CONSTRAINT outbox_run_subjects_pk PRIMARY KEY (subject, run)
);
INSERT INTO "outbox_run_subjects" VALUES('order:1','ykshlhtvdda6vda5ridumqt5');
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
INSERT INTO "outbox_runs" VALUES(1,'sat3jgc5zvxmzbkyaj6yqyx4','','conversation:cd94958106d472f57eea4728165daee0:1','support-bot',NULL,'pruned',0,1,0,0,0,0,NULL,NULL,NULL,'2021-12-30T22:20:56.390000+00:00','2021-12-30T22:20:56.390000+00:00');
INSERT INTO "outbox_runs" VALUES(2,'d3afdwutq2lnlmhmminbaghl','','pruned','support-bot',NULL,'pruned',3,3,0,0,0,0,NULL,NULL,300.0,'2021-12-30T22:20:56.400000+00:00','2021-12-30T22:20:56.412000+00:00');
INSERT INTO "outbox_runs" VALUES(3,'wzseehy2ptqkrwbyrjmj5lx7','','conversation:8022316adb1c4b70ffb565c15e635e04:1','support-bot',NULL,'finished',0,1,0,0,0,0,NULL,NULL,NULL,'2022-01-01T22:20:57.573000+00:00','2022-01-01T22:20:57.573000+00:00');
INSERT INTO "outbox_runs" VALUES(4,'dborren4sgyxlfuno2sblgzt','','conversation:d3cca28df0a4b4d417723869e5aad6cd:1','support-bot',NULL,'finished',0,2,0,0,0,0,NULL,NULL,NULL,'2022-01-01T22:20:57.604000+00:00','2022-01-01T22:20:57.605000+00:00');
INSERT INTO "outbox_runs" VALUES(5,'pe2bf2spqkjmh3oubhmteqre','','conversation:9281cc94fec007f6541c55c4b4146195:1','support-bot',NULL,'finished',0,2,0,0,0,0,NULL,NULL,NULL,'2022-01-01T22:20:57.627000+00:00','2022-01-01T22:20:57.691000+00:00');
INSERT INTO "outbox_runs" VALUES(6,'ykshlhtvdda6vda5ridumqt5','','parked','support-bot','v1','parked',11,11,0,0,0,0,NULL,NULL,300.0,'2022-01-01T22:20:57.696000+00:00','2022-01-01T22:20:57.830000+00:00');
INSERT INTO "outbox_runs" VALUES(7,'q64hpqcr2okj6a4vzejxagwr','','finished','support-bot',NULL,'finished',8,9,0,0,0,0,NULL,NULL,300.0,'2022-01-01T22:20:57.835000+00:00','2022-01-01T22:20:58.873000+00:00');
INSERT INTO "outbox_runs" VALUES(8,'pox4rxebmgts6cnxayt4bong','','rolled-back','support-bot',NULL,'rolled_back',16,16,16,0,0,0,NULL,NULL,300.0,'2022-01-01T22:20:58.878000+00:00','2022-01-01T22:20:59.335000+00:00');
INSERT INTO "outbox_runs" VALUES(9,'z47jbv5czwsyrpfb4np2mo7i','','rolling-back','support-bot',NULL,'rolling_back',6,7,0,0,0,0,NULL,NULL,300.0,'2022-01-01T22:20:59.336000+00:00','2022-01-01T22:21:00.177000+00:00');
INSERT INTO "outbox_runs" VALUES(10,'xjslvyf3clayiedpb2gggjf6','','escalated','support-bot',NULL,'escalated',5,5,5,0,0,0,NULL,NULL,300.0,'2022-01-01T22:21:00.179000+00:00','2022-01-01T22:21:00.199000+00:00');
INSERT INTO "outbox_runs" VALUES(11,'w4h67klqzkgrevhj5yexyhrl','','failed','support-bot',NULL,'failed',4,4,0,0,0,0,NULL,NULL,300.0,'2022-01-01T22:21:00.200000+00:00','2022-01-01T22:21:00.204000+00:00');
INSERT INTO "outbox_runs" VALUES(12,'27cqjkd6ucborakscvdnbues','','repeated','support-bot',NULL,'finished',9,9,0,0,0,0,NULL,NULL,300.0,'2022-01-01T22:21:00.205000+00:00','2022-01-01T22:21:00.234000+00:00');
INSERT INTO "outbox_runs" VALUES(13,'aqf2sq3csu2tcnsprxvzwtdy','','erased','support-bot',NULL,'finished',3,3,0,0,0,1,NULL,NULL,300.0,'2022-01-01T22:21:00.238000+00:00','2022-01-01T22:21:00.250000+00:00');
INSERT INTO "outbox_runs" VALUES(14,'x4zpadaoechya5prbx33h3t7','','ready','support-bot',NULL,'parked',4,4,0,0,0,0,NULL,NULL,300.0,'2022-01-01T22:21:00.251000+00:00','2022-01-01T22:21:00.266000+00:00');
INSERT INTO "outbox_runs" VALUES(15,'zs5o3tapwgltyjd3xzbwg6l2','','running','support-bot',NULL,'running',1,2,0,0,0,0,'i3bpnlbpmsdmzpmsqupobjij','sample-host/4026531836:25414',300.0,'2022-01-01T22:21:03.858000+00:00','2022-01-01T22:21:03.880000+00:00');
CREATE TABLE outbox_sealer (
	id INTEGER NOT NULL, 
	progress TEXT NOT NULL, 
	CONSTRAINT outbox_sealer_pk PRIMARY KEY (id)
);
INSERT INTO "outbox_sealer" VALUES(1,'{"tree":{"size":164,"peaks":["e5e5195a056da6b96c7b68a575af768d869297462d5db53fb6c6544b8bd10445","b1cf4a85f29dcab630eb404f9c213618c1e88c767977d9b8053f148faf4627aa","dca31f4e5dbcc7e8965e6ef371919694dc97c6dad8d58fce96b242c7cd083f52"]},"reach":{"event":{"to":144,"gaps":[],"marked":144},"operation":{"to":20,"gaps":[],"marked":20}},"complete_to":"2026-12-31T22:21:04.520000Z","behind_since":null,"checkpointed":164,"marked_at":"2026-12-31T22:21:04.520000Z","writers":[]}');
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
INSERT INTO "outbox_seals" VALUES(0,'2e158719dca79fd25786e8c531c5201ec07d45fd67deea46d7312e5c84c15d58','ab11f2c41a81faaa8e5ae7b44b74b81526418d443503cc4fc2a666092788b19f',NULL,1,NULL,'{"at":"2026-12-31T22:20:56.999000+00:00","kind":"webhook","payload":"010f062eae70d39fbe2d03bab7f2f63f222a76556cf09318ff2c831b361c9e9d"}','4c196effd4e22a084b55420293bfce0c',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(1,'cbbd81e9a7da1d4c42a633d02d0254a517898e94f77acf13681528cceea68103','1b3781f0ae4682b81f0da10517e4372d9976db440dbee2cc9a4befdd6a662eb8','9183c306317863fa1a7ccc4fbb9bdd9c288cc32ad4646bcee18aed19af03d974',NULL,1,'{"at":"2026-12-31T22:20:56.999000+00:00"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(2,'27a64eb89c59a11db94e045ebf23c1eeb4a0ad56eb18c811de6162ff9ab4accd','097ce2fd896b686adeda1140f3812b5dbf54e9dfaa305ad9288dd8abec40ea9e',NULL,NULL,2,'{"at":"2026-12-31T22:20:56.999000+00:00"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(3,'cf1f4c8d8ec5bddb6e2edfa6242cf7ea9ca871b0ba1b6b1231ec8a57d161aab0','ecb9a58b30246f4271034e34b7d07c8ea0c9b7d04fcf9b042eaf8d2c6cfedba6','db2de81ecbce7c482087cee822c3b22cc0124459e570874d6d0f56f6ea144d41',2,NULL,'{"at":"2026-12-31T22:20:56.999000+00:00","kind":"webhook","note":"0377a139ed5b3d31f575959d593c09007bcee1df4934362143f86e878149f7b8","payload":"cf353065e306b91ea22a103eecefe0f283fbd7a353829cfe6f9ef8a4b6f0e10c","row":"4eabe7ff97013c9dd9967ed05d644374552543dc1a299892b92c5a09ce597609"}','060faeb7383f17b9852325a49552661a',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(4,'d70c911069778193a2ede1d27221261fd4ef31c8dfe09dda4363fbdf2031e62d','fb055ad3ce0570e0e920474b7ca3bcb60c2fd6b9b73a771d064259e85cc37836',NULL,NULL,3,'{"at":"2026-12-31T22:20:56.999000+00:00"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(5,'49c1927660f27eb2a217476cffee61e26abfdc2065fa79a3c756ce542f405bd5','26ed04b09bf7b3d2f2be5e962d9fff7cb6ad6a1a01e7118940b86e5fd2c8f0da','a500c6ee361a7daec16f23762fb45ebd8cdd30ecea1c659e85fa5306327c9069',NULL,4,'{"at":"2026-12-31T22:20:56.999000+00:00"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(6,'4413175ef5201eec450f2dbc4fe3bc4cdf169772f01fcb2a5fc144976de8c3c6','31ab6dacf9cf81343d25b189d6594dafcf18d99bce5147e90308f1525c355027',NULL,3,NULL,'{"at":"2026-12-31T22:20:56.999000+00:00","kind":"webhook","payload":"b9c98f45c02081e58d1bc1ef5030201ab9eb6c1f7bf5536da1c5540ab6655763"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(7,'b1e21e94e44ac4fb22a990e8451088902321406f12dea71605564788526a29ea','4ae908a460f59d8f77b19c4fdd24e06e8211346bc818f684c89f3ee27d534fbc','dce9dd9f2465c6fd9ea0d05fc9770ebc5ebb91cfcdd280ed40dfe7f33f376c1b',NULL,NULL,NULL,NULL,NULL,6,'6bbbvpsx7comsmeqeju4kvsn');
INSERT INTO "outbox_seals" VALUES(8,'4e8b65a13185cc5a544a338513348bb783db8ff4969d025370a2c7f1e1e8746a','27480f9e8ef5f7a898ed393cdadebea4f0d955779e59f02a57b4504db067d0bc',NULL,NULL,NULL,NULL,NULL,NULL,6,'6bbbvpsx7comsmeqeju4kvsn');
INSERT INTO "outbox_seals" VALUES(9,'b38b58304e7b3753ba785cb3c1e1f40a3bb0d75a7d5b570dbfca2567396c50ff','665c9e348379ed9e1d1530d93ef06288ad6b4beb8023b0585778ec700b4eab4c','223cf3b88a31152fdf9259e2bef4bb0763429ed5afefd4c71945115a451f59f6',6,NULL,'{"at":"2026-12-31T22:20:56.999000+00:00","kind":"webhook","payload":"55d13cd38631c9a5e186d9c95c87a152bd9999d8ed79fb0b04406cc724f9b079","subjects":"36a297708cd7f18c66a0599dbb4434cfd020e4a399babe822adb8c77c708de37"}',NULL,'a3dc9e7e578ecb02b60ffc72de2f5d4c',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(10,'9c855c9c7907f5c2a8103367231c09aec0fb74db873f2232acbb66a159c07288','16af531776f04bfbbe86e76320a6807193c97612655b32f71591a3a173fa7a2f',NULL,NULL,5,'{"at":"2026-12-31T22:20:56.999000+00:00"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(11,'362f31b5164c57347582a8159f2ab8b3662e5dea302ca25fb3ccc7c6a8ce16e8','cfa7a919bb7eaaf69e2b3c998c37419cb63c0450b80b1a28d8bf8628776f54b3','bf81ce02933557bd8678d208a182e5ebb60cf0c1b7cc28a3e436eab884ff4639',7,NULL,'{"at":"2026-12-31T22:20:56.999000+00:00","kind":"webhook","payload":"566c255fbd55d865051119e354afc37604ed552164f84f37d046873e92979f9b"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(12,'45d91d2a5f984d102fc5a3f510b9391d827f99f555d7771404bd99140e99d07a','1c06e43b0b60f5b15aed26c037f9d1559fcbb976b6c30571a24a9b6bd025b1d7',NULL,8,NULL,'{"at":"2026-12-31T22:20:56.999000+00:00","kind":"webhook","payload":"235286021fccf202c57e4a21083e908a2b348b241edbb690cddc24a85bc04bed","subjects":"405ab78e0da3e983fee3204eea393903b97425bd8699629b612900cff1bf3b16"}',NULL,'75726c7c86ee56f7444ddb6328b26dad',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(13,'ba06f1c7c6019db4205faa91deca3f581b4b5de6fe1a1fe137d46981f83d52d0','11b012469bf356ecb62f19d2b46291764011406cb1ce81c7a5ad7ee484a05b11','1f1274da83ffd3e82425e398b4869697df7a86a0d92c45b80698eb21817f91c2',9,NULL,'{"at":"2026-12-31T22:20:56.999000+00:00","kind":"webhook","payload":"8a95886576b12444709598c1aae17a6fbdcac4ec100d4889cc4bf1ec07cad362"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(14,'8d5c77d9c970ee986f09b36163a235d20f749d857a387e3adc5225e405c0f3ae','68ea354cabb6db3f3d7974427bd459c1862bd3a43094cb359c8f903e124dbf2e',NULL,10,NULL,'{"at":"2026-12-31T22:20:56.999000+00:00","kind":"webhook","payload":"5eee7670a15db2b52834fd8cb60751fc5ff61e28ba6ebc4220b738939ed9f679","subjects":"eec5b9648800df240b2c33a439d671f260a4119cb61a31c72bf4dfc991d75695"}',NULL,'82a35edfe3532843751ff5947aa73fc8',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(15,'64c2aac1d03507f3cddcaba42d61f5ebb2b3138795a545a3e5fad214e4d4b44f','5224faea0008c425fb1c3dca6e4301e3a9d6267bcb0c7d2b53d66470d53bc834','07c709379d243137418b57de2e3a87211082558b6cd839efb11ddaaf52eb152a',11,NULL,'{"at":"2026-12-31T22:20:56.999000+00:00","kind":"webhook","payload":"328910660ed42267cfaa8043c4c6042262d0556dfb4e7e49b6c8f8992d7878f5","row":"fcd990fe25cc787b807892e4d5132d7f733aaaa6988d2cb9487326c3659b8d2e"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(16,'45e53d0488b49cc0696cfb08313aae7bbd9bb3afe490b64f1618b22d53bb94f6','60ff1840521dbd15dbb41ae65f0318ddbdcf9aedc3df2e772579568ed8540b86',NULL,12,NULL,'{"at":"2026-12-31T22:20:56.999000+00:00","kind":"email","payload":"2abb2bad38314357f196fb318fa5cb5d6049735d6c6de1d8125d5c0bd5910fca"}','fc7ab68641062186e0c63a13bc24402c',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(17,'870e7067c4cb4a1d4d7053a66a24bc9d0cff6d52ebbae2a47c6e766972a166e5','242c130acb467abd58fd88baeb912fd16f6b85d7f327b989dfb685620580e70a','352917fb2e5acbfcf4728faff17082a669ba05aadfc87ef180b5b92cc17b60cc',13,NULL,'{"at":"2026-12-31T22:20:56.999000+00:00","kind":"email","note":"15830494d981d19f969412037c37d8f7a37c5de2fdcbedb8191f64d24ca4abb3","payload":"dadf25915a9021d8a7b8bb66e6a89f79ba4d7e4b7010139268670c7cec0146b7"}','47f5171229038a9ed09a53ea160eb9ae',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(18,'3a6e280437d4342a25c529ace96171734b37954de475c1bcb50e4c4d471bf375','49db10488ec005fe6259f0f5b990a0800267361b43caf3b4e31124f396dc1ba4',NULL,14,NULL,'{"at":"2026-12-31T22:20:56.999000+00:00","kind":"webhook","payload":"ba5ed849e5a716256a54514de4a9c69724b7de9620f8ba3aa38372947a86250a","row":"66823ccae7ec15a0d9f64cd4d22ba761fd2f52ab71fbbabe5eabef37dd55728d","subjects":"5920660dcbd4e5cc3ecaef392628f73cc126612abe147bb4be81f0f39b21e6e7"}',NULL,'baf18b4c6936acd282ba5388dec0012b',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(19,'9a8ab68f4387e049450cfda18306874b4f3bc7edea5a0c891b678d0c349cc9bd','b45da04465236c21d6a304c3b8449c1ab75d9b6a1f585772fe1fc816b4d68846','8d6f9925db96117c2e204ecda7f800f99bc19d0b738af9e248142285e3294c0e',15,NULL,'{"at":"2026-12-31T22:20:56.999000+00:00","kind":"email","payload":"ab9b86cd16ea6750ca0d50b07b27521b3fd29acf36322c1baf2b9fea2878c087"}','3c1e7e733f912fc6c07f075670028d94',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(20,'7d3b76e07df44cb914f188a6d1f8e159671e2c5269c608fe067872f303f8737a','bf68400e8d43919407f510d24041825104ab592f974f438409616e8a95f28ea9',NULL,16,NULL,'{"at":"2026-12-31T22:20:56.999000+00:00","kind":"email","payload":"a47d38ac44535238689e7be9730c3d55aeacb19d4cac3bd65ad08549664e39a7","row":"0bab91b256229c3de686aabf8e236f57a3a383560c8b7c6bb341498254edc3c8"}','213a3b30accdfd6d7a6b44cdcd29e2eb',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(21,'b2f2f1e52356a94f6418b53acd734a7f542b0e394ee0510db427505a842e4419','f6b7daa6313a9c6aad132841e745ad0c1f4232c79ac7b94497f48e3d7e8f0ff4','57ae4c6f92b79226cb26e7308e1cfc730909efa175a5d060d195bc322d09e571',17,NULL,'{"at":"2026-12-31T22:20:57.343000+00:00","kind":"webhook","payload":"68bcbb89cfaa223310c29bec27e51eace6b4635eacda52ef2f8ccbff51953c7f","row":"103bdb3e64fee868bb243b78b5d2fcc169e2fb98690bcd583925a5faf8b3ce9b"}','1ddfd3c4de7d71f3c14fc3284b9a0fa3',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(22,'fdb5c231adb0392e793486862ca2a86fa673bec6cf9554c9e6f2f24a4e0b39da','061e29c486aec5006c7f5df67e78b53755111ee7340cfbae185a663ded5ddcd5',NULL,NULL,6,'{"at":"2026-12-31T22:20:58.348000+00:00"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(23,'4fb2ed67130cb844b4744312106aeaf74ce243335fa5a472b376e4abe36c4af2','4bcc9c5b08b00e2807ad084735f8ce750b8edc7343536feaf7025d8f15aada1f','e50af736b2e6441afc5844b6baece7f8d5af1ada1b3b91135b7059d841ca390c',18,NULL,'{"at":"2026-12-31T22:20:58.348000+00:00","kind":"webhook","row":"85eb4265174e0a311d55bf97554538a20bf8b2305c7399f46bd0eac63e28401d"}','15ba5ad3013962ca552f6547c648ddd9',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(24,'cf5c1f22bbca035bf322e01fb2f1bcfc3ae1b014b7ba18b9e86e4b3d6e62d435','7dda9678190b996721d1c5040101d530afb82f51f67babc477b4f519569c64b2',NULL,19,NULL,'{"at":"2026-12-31T22:20:58.348000+00:00","kind":"webhook","row":"4640a73a679cc3931772d85a4334567f2a085abb2bce1cdd7d9c1b42e59349b1","subjects":"da5444bf9bf6b77bb29bed2166e7f53240c42dc8d366077fb9a6704499fe3a95"}','3a8483fe2d288fb48d312b18154a77bc','ed72139c7c99eb9f457514c8409bd91b',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(25,'d1a282a51b027358e6546d1f137236ca193f4dc35ab28a88508c9c138c9a98ac','168ba1546ad7b8d7f1142639310bf625ae3de7711604ca5d39c0a107324917f9','ccab11f095f0f313df7ef3cdafeea59761115960a573f8a2288f74fed9a4f310',NULL,7,'{"at":"2026-12-31T22:20:58.348000+00:00"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(26,'0e2462035595863dd316ace4ab4fb6ed3d34af282475b5bbe0e12a337ece1d90','6aceee8b87a8c257d0e44d94005d6ed8bed0bba71eab6a090ca6363801811d3a',NULL,NULL,8,'{"at":"2026-12-31T22:20:58.348000+00:00"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(27,'24a5938074e77cd21a4e1f89da5721299e9934bd856d242b97947e35b2ec8d98','9b678cd3793d55d4876f0594bb302b009ebdc2b7cd33827c5a00ffc4668fcca4','3f4819c628c0d46062e0e97b084b865f6d3b242e4ed4a8a056394618a716e160',NULL,9,'{"at":"2026-12-31T22:20:58.348000+00:00"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(28,'f6a9d7379dd7a1bfff82c9376f441c790b053028bf682a1319f2f3f4ec87ed73','1f228d302d9348768a179e7204cb2d41139bbea1fb482fd4a2bfc66884625e80',NULL,NULL,10,'{"at":"2026-12-31T22:20:58.348000+00:00"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(29,'707cf5ad80ddbc51c4054199a4e44245d71bad8fde6dfbceaadc9420e0b1af4e','80358528f6a5c7cfc7a4c8461d8d3662a3665256fadb7ed4da44bf443198304c','035f0b0a6f8ec11246a2294021f3021c829e8fb6895e57edccc69781034e6932',NULL,11,'{"at":"2026-12-31T22:20:58.348000+00:00"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(30,'3cb822c4b64d79ccee67add70f9c1031d65111fb2ee29d32f8f59f97ba6b4ee9','cf045526f8494cc37df962013253fb9ba7ce60604e62cdcd43c4181ec4ec4f9d',NULL,NULL,12,'{"at":"2026-12-31T22:20:58.348000+00:00"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(31,'627b4b3178b467df2658e1d35ca34a9c7b4567ca2e8b6ec604310ef5d9340e94','f085e3dbd3a7e196fc147f36086b4a19f1dc416f346ba1fe4cc924f1e6e6a101','77892b6f7c0c021008b4d84cd2cf8081c39c372c26bb078cb96fb8b5f7b36ef1',NULL,13,'{"at":"2026-12-31T22:20:58.348000+00:00"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(32,'b30683e0f042e748ca5a391fec6d4c2912a6bf6cc65c55cce34b1c50b44f146a','c1bf8e059c229ea210a6f0fc1a07561ba47804813679a9cbc48989153eebbbcf',NULL,NULL,14,'{"at":"2026-12-31T22:20:58.348000+00:00"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(33,'7371b720c022d404979c109ab2f67a0aa39d14812794d9c4cc81ec990be96f1a','9f786fe6ff9d920ebcd39c28085d4358c987468018cd80664e0b7448593033fc','b0c4e78f197fa07daa0d19e6fa93a499e064953599feeb7cb913442bc694b57f',NULL,15,'{"at":"2026-12-31T22:20:58.348000+00:00"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(34,'7b859d5d7a779477fc4f4095059b9e179ffb7fe821e4ece22c578c800db3af4f','0b20c09f8b4767eb8ca9f0b28231332a19d32d499e337dc244174d31da305f02',NULL,20,NULL,'{"at":"2026-12-31T22:20:58.348000+00:00","kind":"webhook","payload":"b8a1fd946354376696c738daa1a039686cb27940f87ec64d2f7298eb9a240dd4","subjects":"f765d0f2e0ec9bafd9c0baacf34fcf7657736c46b0c3228fb0d6b96e9c672f4f"}','10d971299349f724d35e9d09b969e8b9','adcbcfd2334710871ed159299f9f0394',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(35,'a7e7e17ef70ff7ddd4156b432a32a1ae7cad0c92b1335c06c905aaddd2b631f6','146b85d15363300a7e932561a56b0ad95173ac5934323ee5706d61afd8a6edfa','e916a2599f07f870d9188641b345677a451be22bb48cf3182792e046ccd5ed52',21,NULL,'{"at":"2026-12-31T22:20:58.348000+00:00","kind":"webhook","payload":"45ce06a4033526de175ace448ae9c9c277f6639a6031e5d494b4a640f9deaed7","subjects":"0ea951a1af3969e787f0f6e021d2cf370c927f301387a2d0114856ea63e1e944"}','307e974742303d260abbb4ba6d2c9dc6','9f0ea25680f7b3464cf364918823cd15',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(36,'90e6f5bdeff64aaae9e58d733b5bea032530e217b2e2c7c9b9c5724b09ce68dc','71ab0fed8cd84b966fc337080ffebf8a23ff96bc6de4e90526cf5e4c27da2e48',NULL,22,NULL,'{"at":"2026-12-31T22:20:58.348000+00:00","kind":"webhook","payload":"142a1dfd29c56c92b0878b51406904688e6d66d163a2c04372cba7afe1b13386","subjects":"66fbaf190b90f3b36babc92cb9d9b8a2cb1eb11eb42b14b9e222c7c4e1b63eb1"}','81ecc8d9d0dbc8f1b46c6734280b7b2f','460d195b13c314db4f138dd0e10a9928',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(37,'a164d7324a438a0a056f4a1981699f430a639216bfd751dec572644ef910b487','f2d579715e8fb303f4162cf65a65e6a2bfd93a9f1336fe9614ce88226540437d','b69065753572f82e4f53852b3febc11a9b3d78dd6b0ec8adcf9976665a74564a',23,NULL,'{"at":"2026-12-31T22:20:58.348000+00:00","kind":"webhook","payload":"2b75bf250db5b84f5565922655885d9f71648182756eb4bf5dc4095a1b6586a5","subjects":"fbfa5bd6a57ac6dd492e293333d8fb6a27c5d3a75d1563ad8006d87099c41f8f"}','78cb5d8de296acab88192f5cce3fee50','7ad563f150f237cdf905ed2cbcbb1f24',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(38,'d4ea10f1912f91a25ce2498fe66ff75e4920caf4ab737c1dc2c9dc865f8282e3','515ecb696f7b9645ee040377827005ea7fd6f889cb2a39d27a7a1fd49a43cfa4',NULL,24,NULL,'{"at":"2026-12-31T22:20:58.348000+00:00","kind":"webhook","payload":"244ea488a2490e33ef6a383987413f0f52fe03a2879ca12f1f83ace74b4bc9a1","subjects":"9d88252ac746a537425bf98c5da888cd3cda96a474e9fae5b2e23c27fdadaa04"}','d2c91b475e4edf9702088d2b7975cb4a','512e2b4b5bffc8337fa7ccdefe7b20ef',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(39,'1eb971b01e7f4b8f2cd4e17b96af697a6026ae4614a7ac55c89878dd1f55dde8','97a1a3452eaa66218e4a03ccf8c00434fd2dac3be6b778f6f1571c0ade283e6b','84bd4513deccdc460c035c12c8c92fdbcc661f9897dfad9066a33ff6cd849a7d',25,NULL,'{"at":"2026-12-31T22:20:58.348000+00:00","kind":"webhook","payload":"b0ef5fc9a4d2b68f1354ed0117dc454b048b6f0535fe0464cd511eb0331568ad","subjects":"5503f5f5f1ef74708682455df280e69ea278ccb0ab21d0073761ee2f48f54d76"}','c7be91d7056f4c7171f978e37e64b7bc','6f9c6c765397331abd2729d7d0baa11f',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(40,'8dbf97dd742f5a7f43344c32e9223e4b8895831bd575ac812d404a519743bf1a','8bb8deb5e8036aa6d4c94cdfd549c450ecd3e80f5e067009053e11460c760c4b',NULL,26,NULL,'{"at":"2026-12-31T22:20:58.348000+00:00","kind":"refund","payload":"ac1ff1852fd83ae69a19962da1fca619f5cbf36d9433bc217356fb5c6804e73c","subjects":"3172651beac9357882886171fa6aba07b634a0684b9be03f86a826afc8e198f5"}','bbd8a8bb0fc4de05102e400d1799ef76','0a5daf24298199a26fbff77738267b36',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(41,'22b354c269185b13b3f388fd5fe5ee18aebd25cb61d1bd85373459c58200396a','4b1429e0425c3dbbf9aebcc3d67bb3e95b2f0e3a57d7018d1aa05e95c48bd383','c3528a1b98386445f12db86c990dc1e49de450e248ed78612f28fb1c5a208ed3',27,NULL,'{"at":"2026-12-31T22:20:58.348000+00:00","kind":"webhook","payload":"963f6d55e98a32fd9bf2b0864f94c482c4b287fed7c3e4ec820a0aa0bf6181d3"}','6e8be96dc8ff7b4647bdec64e12b331a',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(42,'b2e8c825cd74901726504163a84d312707916e73c9df857143b66e829dd371c0','e9dee961cc12868c2458a70fe757bdbf63b32a5b9e38c5d1fca59344074503a4',NULL,28,NULL,'{"at":"2026-12-31T22:20:58.348000+00:00","kind":"webhook","payload":"b95d5b2dbe7e75cdc7b4b699edef28c077a6eb2c51c4c914b254ca14c10196bb","row":"bc89c41ef8f9cbcf312f50c6bdb32d0b6bc75e531386dc4884837ff6841d6878"}','4de8f2caebb4874fb7a9c6e4c970c43b',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(43,'216b57bdd0917cd7d64123c281e4b062a5bd58d89afdba6b91bb17e9e2d62c0e','ae4a74d018f50f949e26ecb645203b87e7368e7ec977e92662ab2e0b2821da6c','9898fa5fe883573fe3cf3bf8abaf4b969c40c0ba51adbae2195eb3799809424a',29,NULL,'{"at":"2026-12-31T22:20:58.348000+00:00","kind":"webhook","payload":"8893b9d7c8fb9cbf7e96fc879f381316e535deff29667a5061c24ddc53cf185d","subjects":"e28ed60269d58fef59192bac634aeb7b107103ce492e2a99cc99552f89526e50"}','19addfcd19f1a1c993d70b493da11fc9','c53c868818192505b0ad30da23621dfd',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(44,'99b19773d21b4ecbf4710c11d14393d8ae8a43b3060a3e4eb84b7c59268283d5','b197d19730f6825e48a0082503e4300f23c472f36f71b950d86c3bc7924f5991',NULL,30,NULL,'{"at":"2026-12-31T22:20:58.348000+00:00","kind":"webhook","payload":"e859a5b359322b183e623a8cc0951285cb85f5ffbd8cd75b9507b8e9031a78f7","subjects":"17a2b80eb751f007f58e722c6e2729619d1b97b3f0e5a498c0063df33fcc439a"}','5a385dbd822087e5bc858d7dd7628c35','540482bb82a6df53a85a311a19b67fa9',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(45,'c7c699fd6c5f6e140031082f0c85f76001e60fbe14deedefc2b9dc91abae0996','2c20673cf6d85c5909602d6c937a973fc6b2e91242254a37cfe688f50b354caf','f0596ee4d0409e748137a3b4551c9e03bb8e9a0b9d3264b39f4d1f8ade4540de',31,NULL,'{"at":"2026-12-31T22:20:58.348000+00:00","kind":"webhook","payload":"af4cedbf6ea1a8e72934be6b05f5d372159474ffbc302c8614724dfbdc6c1834","subjects":"ef4841307a3848928fbe917a049ec9e48fb744d518273941c968d8a347f839fe"}','1160034e9f0bc4aea312214b88a4f77d','a93b7ee50188b73681dc259c68d525ed',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(46,'a655962e64351a133c4ea70a6217815c58eadf37adeb1dd0d0ee1b4e94d2fbac','97d8b367b585b00fbf3cea4990e6e125993ccc8093462ec66eec84775dfa579d',NULL,32,NULL,'{"at":"2026-12-31T22:20:58.348000+00:00","kind":"webhook","payload":"9fcd739fe50b9af5f63201534e6c5bf41c0b291cf7086455619851de6e273113","subjects":"3325f708819da1ea93f19b96197cac3f5fe4c649fcddfcf1cb8272e4fc85276d"}','18b29b69ead6e4339b943d97e5733e41','d21f5a995547da297f2346abad0138a3',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(47,'1683f34d40f9374eef890d6404594a3bb3ead3cdcb15645d24214d95bd83f5fd','bb0461e328202d705054f06d28bad9c5786cf626691293426b0ffd4e6d2283a2','f4df0732ba3ec06c99ca1754caf952de547e09cbfde99e95b0188408ee836d7c',33,NULL,'{"at":"2026-12-31T22:20:58.348000+00:00","kind":"refund","note":"e25f03ffdc2ba2c3d3e305daab442d6b78af43b3ea3d0eaa890c81cc0d3cbaa6","payload":"b24dbafb8245ef52bbc83112d9bc7f1dd30df890e795c7a74910cd67ce51dd5d","row":"c7fccfdafc1de4feb256135b086325f0395ff25c1dcfa008a1f24ccf2b9cabd8","subjects":"df92f509a6d0f147a85842acd63bc616675d8e2a02b66b4bab6a8b21f0233fda"}','f36f805af479e4fcbe961401774ecbec','4f391c275d23c9f1d53e50b6afc3b286',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(48,'30876a2cd8bce9c518ecdc4998e14959637db647d96ba7c5aab43ff7b7845b36','b8a517a529139950b656d1f172c7a5a2594a39bfc3d9f876a4e02d10300165fa',NULL,34,NULL,'{"at":"2026-12-31T22:20:58.348000+00:00","kind":"webhook","payload":"31a90af5b58d5c2d042502ca849e8bc523cfe4dc55bc58f594e3ebc0eabeb484"}','0b865d420ee59855d109da24e7acf989',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(49,'89ce04715416cb7d558e5ea6e3f9db6040253fa23dd4f08f220c587d31bbf4ae','2fefd798d00a293bacb0bee28fc291e5a78afcadb533faf5e437c545b7aedb11','64687bb5e7fb1a83733bf3a2b2fa875828ce25de770c30c3fcbd3b37a755f9c8',35,NULL,'{"at":"2026-12-31T22:20:58.348000+00:00","kind":"webhook","payload":"62e476bf678965efa0f52419c371180f1cafe78f7579515cbffe8f0642d83686","subjects":"2f31e1e7068b20b96470c135671cd3dab85bb3d2025f4ad004068a4a7a4b18e9"}','41f10356e7e4aaba35ef2b3eccefac3b','2d27ad58dbe41811f51bd507a46fc6c7',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(50,'1a892dabe418570f79993364f4f0043957f41f8f963f2dff98d6d33a210ce069','cb88d8afdf279542a9b9fc8a39955c627e42db795f4653b21b98479ace30d2c2',NULL,36,NULL,'{"at":"2026-12-31T22:20:58.348000+00:00","kind":"webhook","payload":"fb2e9794551c8314f5cbfa95d5284360126526d84df1637f831a0c4f5bcde652","subjects":"4dbd98aa6bcc5cb438a894d44cf75e3027e0dbfa7818cb18a0282c60b50e4021"}','969223729e0e54da823469f5d3c3ea5f','f38fad5a0ef68fc20656b9c14aacc89a',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(51,'4a439672ca08b2c2bc2264a81386c9a3668e5a582ea3a89aad7c48c25bca0849','ff209d98334e4a282daa493d1b6f938cf0986642523387a5a1d51f1f582e7a2e','c5c2949e30bce2c9d31c476e5088c417e1a119c92bf311aa4a302a37985538fa',37,NULL,'{"at":"2026-12-31T22:20:58.348000+00:00","kind":"webhook","payload":"31251cfd4762cf8aaf623eeed6638ee4a1d8b438924882cff29dec958e2c932c","subjects":"b0fcdc99881df8f77a1c058e823f83b9433c84404decf312ead9646a8e158216"}','2f004528f46a8331ca40961779554f3b','7505a1d40783db0620cc482232702566',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(52,'9e51132b4f03954d81b9b04d5f473d73941e72251d80c615dae69a33834e2504','9f379c0abb70412598719346e81e4d12788bc901effa29ab127b045d351e941d',NULL,38,NULL,'{"at":"2026-12-31T22:20:58.348000+00:00","kind":"webhook","payload":"3b8e67efe9b619e18d6e8624a3cc3f30bc2d8d82bd7371df58d1ddf2c22a5af5","subjects":"045f1171e0e118895b7f56fe5536de16aefac3a82e0fed4ea5d9ce21a3498852"}','3752cea3f39e581ed1980833609c99ae','68bfc5951788a50ce22f58459c4d571a',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(53,'66c10cd84c3ef7b5375b123aebad2448475da3fc8ba73bb4b909f447f638599e','d2d3730c0aa9c39a7b0fc8f5967548d998f7525ccb3a9179836b622fbfb5960b','e252bcdfc87c19e5de95dd412600be8963937ac83a7386f4c40a1f457f86a166',39,NULL,'{"at":"2026-12-31T22:20:58.348000+00:00","kind":"webhook","payload":"b17d721534fc76cd24ec0fb2200d15f2da8c6fd46c87d8ce351f8ec279f44fef"}','d8f0ff9972b1f7c8f8a434f793d24bee',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(54,'c39e20ec51ffd60b4bccfbcb1e33ba1993a008875b822e50f08288f19e4a681b','647bc830be84668d34470327220e0a2b2bfbd5ede7caaa1c1ddfd203c6c9cc9c',NULL,40,NULL,'{"at":"2026-12-31T22:20:58.348000+00:00","kind":"webhook","payload":"7f41badff2ce7f3f5060643d7424155ce2d394ad3c0c7120b7107ccec59028e8","row":"9a0964440ccb31646d7a41edbb19d7d624bc13d0a0ec7c86a9474be7be06909d","subjects":"388d863b3a7a7df3c0df77acb2f4d7a351d02e693f303a5921e5c55d2df897d0"}','79959ca7b72ab929d3ed0b50edeb2094','106cd85eae4785b87ff3d7297b4a85cc',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(55,'586ba49c50fdbbde0db959431babcfb55fc98bdf2590ef2e0989208f6374e453','264ff8ce1ddb84d4253aae431ba7ca7f5eefda00a63e63ff42d4b99477006ab4','acec41b4b70f9dad7248d278f894dac98f36b5ffb2ccb114b7dcd1ff8117716e',41,NULL,'{"at":"2026-12-31T22:20:58.348000+00:00","kind":"webhook","payload":"6f7e66c982660513a4dd51668adb7eb642d4e16fa5665da297c5b428c80cb281","row":"48b29406288b8f300734658992e97aa0e25cb2a6dc1eda14dc08592e6ceaff75","subjects":"9adc0800b55d8344b87ac213899d58a86c75c0f1492616e454fc8442825b2155"}','c328cbb2a47841c5ffb203d110d0c975','e021abc149696ec58c4c6a4b5737fd2d',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(56,'8c5f50f94c55414f1e64b85fca36eb969c640682c7fdf97dfa181fedc49767fb','7a0a5c72db1c9f56d138f306bae696128c79d63394039b71ad22470f5f0b2b20',NULL,42,NULL,'{"at":"2026-12-31T22:20:58.348000+00:00","kind":"webhook","payload":"206a88d281e27aa5aefe6cc3cd7fc0247c40bc1bd5e538e9508831d4c4f91303","row":"5968c1a230a1a31774eb58ca5d0772a9ea1b5c03ae53b5fb37c6a2922bbb7eb1","subjects":"63f023f6987fbf6f21d5a5968055a9a5c32decd7923c5f4a7bf5f37d1b737efa"}','a31411171c6b89e447855742341ef94a','52a0ecf886e3a9041b36cd67324d23bf',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(57,'0b7455153bd33ca7d95b7eeac46aa62e812aeffc060a5b2872383034ab2cd4a8','e2819f63a5848e65d57be3dfaa5c13f5af98d4c300a0937f53259aa109f756f5','83b1cf581ccb7d3e1593df247ad66c7e0e6866f8e30d8a32607d641f81162b36',43,NULL,'{"at":"2026-12-31T22:20:58.348000+00:00","kind":"webhook","payload":"5bf40eac62826571965cd0899431bf698ab5e24e1c3244aba137608797f3a025","row":"b22f70f3089c271fc319b2509648e711c40baa0629c3b98e18daba637dc9920e","subjects":"6a23772a1fca31997b6a314c7d8c2530346720a91b3fea502400f73e88d924cb"}','b61396c512885f1b067c4bb95426222e','87234f6c09ee0b04c4dbbdc2abc29c34',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(58,'66830e3bfad3ae3f9daa45acfb8e7d6138d5548905c5467c5932017130995192','0649030c4e089773032403729825b0f10df3cb9338c1803062b1e4f2c7a5d5c8',NULL,44,NULL,'{"at":"2026-12-31T22:20:58.348000+00:00","kind":"webhook","payload":"5ba069527e52c5259e82485ddabf4f81567cd75c2f6852236b0fdd05dd5c6591","row":"ee390d3c6c0ab01cb27a315895b723ec45310ce11c4dcd6bcd6b586adbd62f04"}','2a9ec27659df4c825ecb29158571a8a5',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(59,'4133bd537a4d476468f1fbdef054a672ab0f2c97e5f75eb55c72471e02fd335c','d1d56fd5d15e9092eae79fd39d2fe8feb6d5e7fed65260ee4f470a9c7e562965','c25206c914aeb9c7828eb5c78bfae320ff46f004f89303d3262c5715e94a2c11',45,NULL,'{"at":"2026-12-31T22:20:59.230000+00:00","kind":"webhook","payload":"7da689723bd76ddee7c34acaebe1c1a69563ee727458876d0244a09040c7f406"}','000bb19bd657a6d7f723f8f521680266',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(60,'081ca81007070088c5a92eb46ae0ac54a1d96a581cf63daf305c486b83776d1f','7c55548e1644a34d386160efd1c17e47d830d8604e07806ab54c3473d4a4e5c8',NULL,46,NULL,'{"at":"2026-12-31T22:20:59.230000+00:00","kind":"webhook","payload":"eb48ed90a28bdd4d521a9a4338ff180afbb2be5d68ca2da6b7239095a60f5c05"}','73ea1c6d5a1048a461258d31062f536b',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(61,'892c452089858108febebff7a5074a29218ef0cfae60487bdf0cb49bb9adbbd6','0136722dd1c5f592d1bc92617c03464d1f9d208d4951f6c74036596a3a3d5127','556884287e1457ce3fdae95d2ca9c46aee2887963cfd2b0d42c236a711266538',47,NULL,'{"at":"2026-12-31T22:20:59.230000+00:00","kind":"webhook","payload":"bfb1ce2996c44ee28d79db20f9f9281be4173be6bce301c9b520f0a67b123fb6"}','2d26033e738fd8c5c7b666ed9474c8c9',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(62,'389786a0a9deefd31a00c0417a60d004d4a6f41b8656e930c6048a7f4185260a','ba43c72d0922dad45595e98a91f73c4afd480f8547bd534db13774dacfedcdb0',NULL,48,NULL,'{"at":"2026-12-31T22:20:59.230000+00:00","kind":"webhook","payload":"8dd32af57a8545568499279b4f159dc33249f2fbf3af9f03a7d66701d4c55628","row":"5585ce46d1c644398c6c891a17cefe7c0c59656e0221eccfb8a3aaed16291f2f"}','1ea7c5241f11acd91ffd8ab58f87ae29',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(63,'535c7ae901d7d6510d2ee76e26b6d2ea7c861955952bcfbd2e75b0194710401a','d5a4aa5b2187792e0a9d361e04b1197a6bebce82b64ce5ca90c2cb9d20be9411','522342408420cadd6797ba5500af354b0305596e324bc4276e551bca1efe107c',49,NULL,'{"at":"2026-12-31T22:21:00.072000+00:00","kind":"webhook","payload":"7a29e39ff53dd78cdbdb53487aeceb89d0dcc4a5d0b858a3890c9dc339fab529"}','a2be1737727ddcc83e6db723e3c5bd1e',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(64,'da306ce4aa1b4e53cff8f3a708a0c2dd6a5f441958272854cfeddccacf07692f','1087e24e448923b7bfad575f7a98ff5f554693060eaa7751e356fd88f2f5afef',NULL,50,NULL,'{"at":"2026-12-31T22:21:00.072000+00:00","kind":"webhook","note":"ccd563de49526c11771868f9b1ec5b645a863d054521a853eac055d93a7a0658","payload":"2c3c6c9f5ae071a286beef5d7e332e3d01063af01d9183283cb18785c48939e1","row":"df3ac73e5966a04f23af12b8d8010f3fcabd367f9364cfd271d1f5d22514ddb3"}','4f958249fe7b8bb64a8fb88f41916a1c',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(65,'b5d9e1af1e1b7baac334c77fe4ea8e945180517fd94b4e521a13256812c2cf81','843f534de7c86bed197440a0c1afbe3dc80a35b46f2b6ec66b2df788190d8737','7fa66248592cf2b432efa41a604b5a9784680d155045cc7e5c8ff947e931712f',51,NULL,'{"at":"2026-12-31T22:21:00.072000+00:00","kind":"webhook","payload":"5b4082ecebe4c10d19c59d1e09ca6cdbd42f7cad9dfea2ec41ec8ab0a00efcb4"}','7083a470a640723949aa8ab6f962f3b0',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(66,'3b911a1c9fc9b78a408522e7cd9b9fa84a8a9648ee766e298277be19b0267612','2b5ba179a3f836f404218d6c5004bc8eac1175f33cec5ad892045e8a043e3fcd',NULL,52,NULL,'{"at":"2026-12-31T22:21:00.072000+00:00","kind":"webhook","payload":"f9d4ae49f29a9d0e3d13d5a27a3fd9cf64b147f61c39c06a9fb251b99f61fd88"}','023dcfe37bd7cc314be4c0a3ab4acd2b',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(67,'10c46847cede646665351a0a31a8d470a2c66db852ac40ba02b5f18e12baa5b2','58fbbe1d186ebb7bd1b5d537ade5ae88ee5865cb1813c4b8c89c7458de2a1682','cab2a762648e5736982eeb6d0627c9012aa3d4715daabebe32a3eab5177b0cdd',53,NULL,'{"at":"2026-12-31T22:21:00.072000+00:00","kind":"webhook","payload":"52f8703485d5e25f22345d5dd541963fbdaec8166d8b9ac8033649a80f5cdf76"}','46d84e4b4ef9daa57c056e628d88b78c',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(68,'62273ef46cdb5f3dafe355af59f79db18e67bbe107fe72d171b95652427194ee','d3c9a7cff74d6d5327b205f2996090b71e11ba28ec648cdbfae6ea334195f10c',NULL,54,NULL,'{"at":"2026-12-31T22:21:00.072000+00:00","kind":"webhook","payload":"774fc0cc185e1199f24268816be8a91fa121d829885842075b6dc5366e9fcd9a","row":"74dad20722d04ac8e1370d1b64993a29750c883e2db3392384c3efe793fa5ff3"}','1c22a9fc4669ceba1fe77d9c84e01c26',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(69,'9e1986b1d4dd432cc7fd4625e510997556d8958334d94bfe7bc21e16bf82ff31','114bba481c72a9768d8fe67629337f3ebc59cf0ff5e57dd334dc0bc6c7b29daa','6661b08b9bb052e06ff79907e74138e24d15a662bb6239cc2cfc2c7bdd03a8bb',55,NULL,'{"after":["yojqeazermzyfdqhziyl3umu"],"at":"2026-12-31T22:21:01.715000+00:00","kind":"webhook","payload":"efaeb7779b62fc9787df03d2f631716fe05520f0d901ddc9eed64c63584ede6c"}','b22fcfacebdbb9b14e33de390008f0af',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(70,'0cf510c74b7e214a84638459a830c111c9b77c220165e47ed2e5bdbf93938472','b965aa0707a3ddc1265202e109ac30c01ddd2b4b276d3a1f2afdec74d6f85d12',NULL,56,NULL,'{"at":"2026-12-31T22:21:01.715000+00:00","kind":"webhook","payload":"303b7c36361f126ac629c9385b4c44ae5c6d3c6575c3b18a87819e210d300d59"}','10b8d771ccc37f627237a50ee149d602',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(71,'215c870fc8498bb0ba93bace571feb8a9df984e8d267f8b2e14d2ac055e5e48d','2be77901a30e1951c527873adf826adf4b3d789a188d1d0f03c6781775557722','d3de7faf8109663c745d9d91597a3e82f014dee550e88be49584b9388458ef12',57,NULL,'{"at":"2026-12-31T22:21:01.715000+00:00","kind":"webhook","payload":"6af15f4c005a911868b72cc93c71566cceb95f343715308b946c02a2d6150671"}','0d29f6c710c1caa666366ca63b10277b',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(72,'3edc875fb57a3ad23cc57ea3578adfe1f6cc8509d319af3d39fe3ac12f253850','d52a983de0173df16c94755bd0a90fc744cae9f87a7cabbe35a955f044816ec2',NULL,58,NULL,'{"at":"2026-12-31T22:21:01.715000+00:00","kind":"webhook","payload":"81100bf63d2da593ed2b63c6a01725dc77245626cdd52692f468664054c6abaf"}','ace6408ca604eeb6414370bde5032d3a',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(73,'15ad52a97456f72d98178d3391bbf6b46988307e04a71d653e794a0c5ae0076f','6ecf5d96c5bfce3d6ecbc5eb45fa4743f09fa528f5b07f994bce94e53f6f7fff','6446d79b8db742722efc1ce6848ea5545da3902f57768aebbe5142ea2699c3a3',NULL,16,'{"at":"2026-12-31T22:21:01.715000+00:00"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(74,'ab796f862c0a0a6b9f6eb0b03ede76867ecace427044ab72da581c6cefe9a3bd','f47a5695f9b2e7236ab0a3ac075d800226720497611b21b0607f23e5271f58b9',NULL,59,NULL,'{"at":"2026-12-31T22:21:01.715000+00:00","kind":"webhook","payload":"d6ddf36d6d891f89e2709f37ce5b3bdd0781fb18305274b17dd5bee10dbfb0d8","subjects":"a7d70b52f28d1cb803b8fcaaa5e9f745bff1fc7ca35d3b49722ffb414b363a71"}','c3a5112fe417b6955ff859942c41dd38','6623fcfec2f1df6cb84e5d95de1908aa',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(75,'9f4551cbd740615d86816ead895f9e4d3ec768d3d6684c8f36ed9f82dd3a76c2','88c7dcd842b1f4f52a5cf528ef70e872a1a222f27b8b08b366daa2e771aa0ad0','474c37f3cbc6e1dbff2e73896f5076aacda77ab8ba7c4a0b7955382c48ec1666',60,NULL,'{"at":"2026-12-31T22:21:01.715000+00:00","kind":"webhook","note":"b29bdc9274d26e19a27c6bbec087cac19b10c595ee253c4af488e5120906ba87","payload":"876b9d85c85f5465030de73fd46cf9fc419ec4e9c5985c9e49c1c648e6f2d45e","subjects":"a5af02dbc480db8520ff4eed6e32b3ce794343dba8c5ffdb506962f7ba2ad7a3"}','47990abc5db826f648c99bf3921c0d08','fcb85cb8f8df62e34c4b6dceafeb5d18',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(76,'34f136d9d211d617eec4583c55e8390121996d7dc6cb31b3b79ad0ff5a90f5f7','6578091a205456298cfea83b9fb1b6a7a1a92cb359ff16ade73ba659c9d264a3',NULL,61,NULL,'{"at":"2026-12-31T22:21:01.715000+00:00","kind":"webhook","payload":"9f2788918cc5e92052ff43c9b115d2cedd9766e1fc421cae5ad6135c3542e60d","subjects":"aec12108d9b7911d5caa3f784739152e6a08f03cbbd7cf4fc8924056d22728e0"}','9649d39acbc7af8c6adefc0fa223a6f0','fe9d29f2f939ae26fcd8470c95bbc0af',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(77,'ec8b31744a65351fc47c6ea78347b7c4e56b083778d6ba3c432f51f7c21bf5f3','9fcc8b1d3ad716320c025a48a7cbfb389dd4fccbfbda94b6236f6df278f3137f','de069aaaa16d5d930485f46a16babfb78e72695ffcce3c30fde6e168e711488b',62,NULL,'{"at":"2026-12-31T22:21:01.715000+00:00","kind":"webhook","payload":"2ca25628ae1cf8551d039ef34d3477be6a59398149502e2f2c61f10231b726d6"}','4cc0c0456a9c2c736adc12a99dc464e1',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(78,'92b93860f5e87dbda2e1a8714903f7c7b4fbb1a0124d922dff232f07c209d878','4c67ccd6f4fa8b6a75fd69c9a4a734c6db8de27a19e0f0783241e0173cf45a84',NULL,63,NULL,'{"at":"2026-12-31T22:21:01.715000+00:00","kind":"webhook","note":"83863a08c6298ac07bac5069e8d379a1305e651d5118fad5241d3032b5acae4e","payload":"8a291a3da09b0182ba4f9cec27bb9ae5684605571a9f981720ccaf5b0d01b010"}','104da901f9fddc560e00619a0e8fbc8c',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(79,'2798de4d88011dd334daeb65c46827a11c978cbe6be58ef7f2b3641a09bbc81c','affe4e3634d53bfd241eb951d1b263a5391d34ca7c1339786ee32576cee2840d','32117785a8a9a302be80e81a2b57c407075d3fe6c3b0b76e48f92cfe04e11cb2',NULL,17,'{"at":"2026-12-31T22:21:01.715000+00:00"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(80,'0762d5d85a81bf58bff2dd6c17a99b7f3d6e14e3e28625d2ea3e8958bea5bde3','17e366bef5eecac8158e50af4b2c2cac14076687d597b9d40bc9369175e65b60',NULL,64,NULL,'{"at":"2026-12-31T22:21:01.715000+00:00","kind":"webhook","payload":"e2ef547d7c67db94e86330b79d6d7cf9d2f709dc3713ba49c80ab48ae4e148c5"}','14d29f51a70d192af30cec77d6f04220',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(81,'43109ee0a03083d28e6395904479d05c0118e9622b0f1adf6827d58b00ea7786','ebc2704be88aaf99681a2cdc26c068c62c12e36930cd4da1b139ed636b697fc2','d4a48980800dab83e83dd70d7c2bd5876b806f48eb3f0d1eae11489b18612283',65,NULL,'{"at":"2026-12-31T22:21:01.715000+00:00","kind":"webhook","payload":"3dde8420c3b55d0c40403af0ceb754101d4c661119ca9be8dd214954744b96c6"}','4064c5afb2aa1ef7b764773956543f69',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(82,'1972c132a1bd0977a01c98a276f88d14fc6bd1c6abcb796552a870bd38efd009','ca4460c23aec3ca3dce6c9a532870a23f9783ea4b274a05abd5e66734ac96786',NULL,66,NULL,'{"at":"2026-12-31T22:21:01.715000+00:00","kind":"webhook","payload":"cfb887142d80ead1af84856930acfc1f0f4cc6efed263c56d2f43c808c86eb63"}','7bae11b04ecb11097237b1656808d479',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(83,'1fb1b5736dfef4dedc1bed1184d4aaa369f0960d158e4840364becd05526d1bd','0f2cee6df6e51488bd146ab52873b8fd98814e66b23fcf5b1370fcf06268bd7d','ba13ff8780393ebcc0860ccb25ee737454be149858844f80d6041a21299f8aa6',NULL,18,'{"at":"2026-12-31T22:21:01.715000+00:00"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(84,'a1b0eddcc668796aaefa3b17e6b1fe1c757e61e4e88df05939b78958081c8482','16f083c2f2c8d7fba773b218b34fca84f6eead5051ae013dd6eab327c6f278d9',NULL,67,NULL,'{"at":"2026-12-31T22:21:01.715000+00:00","kind":"refund","payload":"95141de6820724ed921748a48e12b2f25c0c5b3b01ad504788f9d29a83f4b996","subjects":"71a93483e93931f1c0f0827331c7839fb5605bfdff5d07c4aabefa3b67f267d4"}','cf3117142e9252dc96c9480fc40c2fe1','7082a42f21e596b01981b823ead423b8',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(85,'e6015db9ea8e4ff72f57d7a4c24209e189db7a564e367c9a36bee2f8b37943e9','8179669b383fe7c0ed280f7d6206e51545341043b2601bebc27e7583245235b7','8a0043dae11bcc6fabaafc806b54bdd9b8081d4e93d079b5300a429155f59433',68,NULL,'{"at":"2026-12-31T22:21:01.715000+00:00","kind":"webhook","payload":"46ab585b6995757da5ef44bcd27809d151e311db6fc4137f51eb546fb5cd7164"}','81eb901d33e4b5a21fe78e03340cabfa',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(86,'4f0c33995ed2f13255144dae487551b2c9da0266d7430bc2c81eaa7b75c92f03','0bdea864f9043a67fa6cc1358d2af4fb3278d3534a0c758b2b44f0eb96b1edff',NULL,69,NULL,'{"at":"2026-12-31T22:21:01.715000+00:00","kind":"webhook","payload":"e39a8c65fd39775f87df122f069fa17b947fd53e18e81d2e1cb7a232bb05a8e3"}','f644c35a2dc7a2a52f2f611287d00826',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(87,'eaf26859acc3a806989614b05e976ddacdb1cda036e0a9c77e46829f29799992','b59ed13ffed83058258a13de9db12fb677b27fd715365341529922e45fe9b8bf','6af4c776332a2c33bd796084977866cef9eae8fa5f3693a94f9146e67eed559a',70,NULL,'{"at":"2026-12-31T22:21:01.715000+00:00","kind":"webhook","payload":"35aa8d270de8b6785a4db6d15b89f4eb75ce8d2a426ce3535691ed5fb8077861"}','6cdb385a5673964d3140a433edb3f2e4',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(88,'6e7de29c18e1378976293e2bec7a5dd6309b09b674fd1623e62209faea687483','85cd016863c50ec11a8f7e89ee09d43a9174b0d640a820cdea2b275029fd0fa6',NULL,71,NULL,'{"at":"2026-12-31T22:21:01.715000+00:00","kind":"webhook","payload":"3928615819e8c0ba19e15ddf30d3295c1febfc2c63e58dec7d7311f6044ca7d4"}','ac38e56780a0066c3e84cd847ec53a38',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(89,'b7da4c48870161c525f011e901caefb6a7c10d67d5523a39a1581a318261fa06','a15bfdec7e439fa9120b09cc28ef1c1fff855b01b582d80aae8d927f874c2b68','5adf8ecc60f68b3dd116ca38b39e84ab64d689c65ebf9e12cefbcbae6a8d7498',72,NULL,'{"at":"2026-12-31T22:21:01.715000+00:00","kind":"webhook","payload":"2ee145f0fa67351d6aaeb8c0c3c16eea819106c41f2d53e82151f8d8142e4834"}','489f0b1048555649741d2cbcf5da1681',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(90,'1ddba75e4323e9988a72d851818d5f92c258030a0b341194b04f2a194c58acf8','c84be1b6fdd166d4f7b77d86c32ae19d4d8aba49f90bb97f228df33d8bfd8fd7',NULL,73,NULL,'{"at":"2026-12-31T22:21:01.715000+00:00","kind":"webhook","payload":"215493b4cc2098f328ea94cf4f2c76d54358292b6763ee609646a68ba2b5b820"}','89fafbdb29eee9bd678a2004f77d3771',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(91,'af72c2f0f81cf5ff1b19061f8fd0cbaf2cd49625c0a9b9ce9d18c1eac471beb6','58774aeb9645fea23b605a995bac642f1a6f906e80d29194b4eb2202a42ca966','4ad3a1ece168e964031b65aa1c540000e8860a84ca2a26cc6814cdf74b52eaa4',74,NULL,'{"at":"2026-12-31T22:21:01.715000+00:00","kind":"webhook","payload":"68de87b522a314f0b3e3f52431390c83717092b43002d3608482ea1a8988aa26"}','0449a3dc0fc9cc04c1f5cf4985ae0436',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(92,'78dd659be917d15ea044a658b2e80787cab660982a95bacfd11e232597418c68','b7075e9886f29f4a0d691f9eebf4e079bab1c1bbb7987c5b1cb3a6e339b8461a',NULL,75,NULL,'{"at":"2026-12-31T22:21:01.715000+00:00","kind":"webhook","payload":"b45798dec8b51589cfcfc3a32794b3c8b7ce3120c80f62adb45060d8e274f91d","subjects":"c972523c30da28aba8462ee3a5e4f0686269e6485a2969fd64638ff2c5e609b5"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(93,'574de55ce2e5ab7d0a123f15aba4c20d761d6f4ed57beee54db465841159ce37','8b7fa07f4649d5846abbbacdcf13e62c10f9a25affc79f7a0d7850aec7f5734e','10eff054354daeddf5f74420e956038a1f11d82e566913c2acf2082f716ba3e2',76,NULL,'{"at":"2026-12-31T22:21:01.715000+00:00","kind":"webhook","payload":"f1258047b8610e08ccf218990bf3dd6e40df1d76a92827bb11c17a1cd9465e12"}','8318f793a038caa5f7596ae1fa2d9f1c',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(94,'904193ba2acfa41808e9f3a8fc5379ad534022d1fc15cb18f99f45ddc1c29264','439ad98189ab2541c1903f1aaffbda237ff1fb99ee05daa5108669990bc6ce2f',NULL,77,NULL,'{"at":"2026-12-31T22:21:01.715000+00:00","kind":"webhook","payload":"4106817364dfe0e01bee261341b63a3202c11550e4ff5deb0e68fb43e0ee8453"}','464dd7872285183107af9c6d5ad929de',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(95,'b86abd5705ce531ac29480b1f67992571902df72d08dbc5034e7cf92f811c1a8','cf3a1e45a98fc0f1dee496cd3a3307a3fcd6a3334e76d243946b61465114d6ba','494046ee1edf30a8c484b442dfb217fce78d13e7893673a960b35b2efd72b712',78,NULL,'{"at":"2026-12-31T22:21:01.715000+00:00","kind":"email","payload":"c7820894e096fa3c82abf9b862d00edd544d56d60574ba5185f58e538a7025da"}','bfef2d46f30614288cfe13ff1b316baa',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(96,'c53d161363c0ea79ad297a527eaceeccc3b4bc9c8c8f7c0f7e02a8187ef05d39','6edd4612bf9d98787fc8aa20c5f0037ca1cb90cc31d8c270529bc1f5339d88b1',NULL,79,NULL,'{"at":"2026-12-31T22:21:01.715000+00:00","kind":"webhook","payload":"fff9bd7e09c76a013101d4f9ea1e1e0ba9cd32a102456e84a3822958340177d9","subjects":"c85d86cba872cc0e1d4ee1524f44c3a00caf185c5c68fdfed37cc8e994f372f9"}','eb54ad6b93404c28633b8ddf0f310e39','dd5cfc9ed0a3d0443eaa5556e6c55f45',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(97,'7a2ba445267fcef4f440498d7d73ffc3fb059aa526c7703dae5971c53ac57bfd','81a6adc9eda11dd324d6fd7adf974898e03a01b3ff6142ddf69803a8ac7a2b7b','b35d6313e3daca72f4cee2b8c4d9ea49089932a942a56465f2ec586ed76900a0',80,NULL,'{"at":"2026-12-31T22:21:01.715000+00:00","kind":"tool_call","payload":"d591eb99b64269b08128343dd1d97831fcb1f436cc3c02d7c1720882cf6ce96c"}','a90e1881fc5c21e14e8339f70c13acd0',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(98,'aa42b8f1473dc476c9363e9e3794026b460e241bedff1f24e9bccdcde7057704','c1f6902d047723192620ad0aad47eb14f64c6e15f286d6aac52ffe20f9531036',NULL,81,NULL,'{"at":"2026-12-31T22:21:01.715000+00:00","kind":"tool_call","payload":"b7945521eaae71af304fa4bc480ce72ab21c777a3eb5093be2699810d5d3c1d1"}','9d4def4142a5252f97498446e6c3db9e',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(99,'67b4d8d1a784f8accd064483cadd139740aa7bd5a94c11d629e02620f15d8721','a955a401a2f0922ec64d4e2114260bd4c690e963451da2629e6c751d13f1e75c','518a0e98c0e2d798624dd2be9c3766a8eaf97c18e01fe55a0020f3a72fa4bc2b',82,NULL,'{"after":["yojqeazermzyfdqhziyl3umu"],"at":"2026-12-31T22:21:01.715000+00:00","kind":"webhook","note":"d56083ae7d8a7b8e83ec99c971253d5c512e7dd35abb4c7933c589e982ed2f85","payload":"2177d0fbdda110bf84203956717f220f5b5e1e523456bbc70c6dbedf7320245b","row":"caa8eb573ab75fe311e3be0192bcde0d3ae945bdf539fef2503579624e20eab8"}','acdf7c639e6fa9e729ad926b1acbc44e',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(100,'81cf5e2f8c7ee3cbe34274a1b4c1230e5755f5556ef7e9d9dbd4952818745e8d','5dee9da1b3657c75ca493106e8a56aa8763ddaeb656f7b00e6a97231f93d6532',NULL,83,NULL,'{"at":"2026-12-31T22:21:01.715000+00:00","kind":"webhook","payload":"ae8e0327a696f6e2f99388f332d59f988be6e57db53e3b9416da88e53b0dafb7"}','49c8d40ce99237c1378feae765828377',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(101,'d65723338c40644bb8d067aef559eb1838d93d91d62357c89412569c55b4ad8f','6f073350d6081225a29e691276f04d8f7e6db3de7f105302a824ea888b674684','5b0e873f83fa967cdf02d948f8b7a3e345a0e6904967c5cafbcda9bc50013ef7',84,NULL,'{"at":"2026-12-31T22:21:01.715000+00:00","kind":"webhook","note":"1d8c604657db50e581573a477cf1aeb4a3cc3000c49c736c981c166f6a5f0dd6","payload":"dc58dda3fbb93fde7f142809b33ded48fdaafffebb80b2e7c124fbe669d1462c","row":"0b5aa36102d44a460d492e8f3d29a4af6c47d8a2b2e6be858458e93f7cf3ed07"}','17dc64bd070ca8a4ff35917310b56667',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(102,'fa2cf554e3f92042877f684362c248af31d463fd222794dda2dea5f97e76c90a','05e598537d2902629d8921e6bf3a97d48fad3fa7463947f86b94641c32a29300',NULL,85,NULL,'{"at":"2026-12-31T22:21:01.715000+00:00","kind":"webhook","payload":"3fec8ffad6a83238108d51ab3a1ae5e0adddfd6ba6a39fda06677bd767d45a6e"}','4c957875277122bb8e4c665133ee312a',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(103,'c9bd4303bd764483c072c364c345bae9b87cd55857164d87abfe442834a4dd9f','5e0c48e71d574614b05a1c14ab0f9aff0e1539e47a6392d7de56ecb429d2e4b4','f717fe0317eb2a364766c740fcb96798821cfcc579dd9501f3e5d7ed70c387ef',86,NULL,'{"at":"2026-12-31T22:21:01.715000+00:00","kind":"webhook","note":"a561c7c5dfb7142d0e7f67d57bf44b0665abae7c03940b14042e6fbb9e27e71e","payload":"6546b276bab9eac7a2f3a55d54b637cee2e6d81361770b81c00d2e57ec2d77bc"}','997084db17456a8ae7bebd2149ee88b8',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(104,'d0ee94e04aa82644822c46ed3b34bf3c8cf172234c4291f5d0da16e78c592b3f','49d21f3827e65127d3acc7ca0f9d81aacf8338ce58b9c053cb06833eb5536d1d',NULL,87,NULL,'{"at":"2026-12-31T22:21:01.715000+00:00","kind":"webhook","note":"6bdb5845463593ca4b4e222dc3f81d1b94a7b5e259c3b702ec2468595c3b305a","payload":"1093ed439d9ae53b18a9d9b3aebf848969f66b66200d44b5ca0ba1d58b8a0471","row":"c8082d01504408ffee1b6109be4aefc8c4d5ba46532c5c8c8536fd14586ce98d"}','7fc794034e8d15d2da3cd4f9d4c93ff6',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(105,'bd67bd5a720d55d5f7f861b3daa80e4bf4d8455259d5a0c634f1e366b64fabc6','1df0be2d1cd7925a9b661ffacd0993c5cbcaa3b27045aa117d65908c808fdc1e','96bb2e320f6470a8aa327f9497f820b1b1663f5b2e7e7e293e043e409f945b0d',88,NULL,'{"at":"2026-12-31T22:21:01.715000+00:00","kind":"refund","payload":"1ed74773636c1bf90987aae2b52ee3297f46300fd74527fd4bde9bdba7bcfebb","subjects":"f81fc595792c1464241d3b6705eeaebefe4a9435b0708be06b542d03945fde73"}','2fdbb301fa26f05cbdc882b11800736f','2c72da1d0820f8031540506612f2d85f',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(106,'9a3991f27daac56a76bffeedd045d4ddfe56ff212953e412e0436665fef93185','5f79bd21ff48965fe01ec8423ff76b2d36de7ec94dc99eabd8446a87b6eed8a1',NULL,89,NULL,'{"at":"2026-12-31T22:21:01.715000+00:00","kind":"webhook","payload":"57770b52a9261cd65150c3d30b2353d8b0c2ff2ba997573149fe6ae626245131"}','5ff06d944869f51b1ff8ca2228fac68a',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(107,'2e216993758e20adfbb2a66fe5d350942c3c5c19e70d35028048bc9cb8a4c581','1204362f87645e1341d8ae98d9ea65ef7fe7057169e6151da22c13f8db0c5b0c','4cd2365841673f0a94fa82c5cd3811514fbbf55ca5c27f076d40da34a3c454ee',90,NULL,'{"at":"2026-12-31T22:21:01.715000+00:00","kind":"webhook","payload":"a8f4aeb848b413354eb121e67b0479398b0044d9b1b193c8c786d9b3565f720f"}','ca7f331ea0aff2e2a6cbef5a620102b6',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(108,'9f5554b7ae91b18d770680ea1332813594fc88b3c00ce19a06431fbce1420f6a','55e35ca2a2f877226bb6f5664aa1a9f5a26aa602ebe3b51b71241a3171d63b0b',NULL,91,NULL,'{"at":"2026-12-31T22:21:01.715000+00:00","kind":"webhook","payload":"c8dc14f4a4592b3fe395fc469ec6ed93eaaca1aab00e2b511790f0e345910ac1"}','fd40434d07f53e6f56a2f3fde38e4565',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(109,'eda718424fc7de028e18e5a7392e08faddbb6111d50e3dfce605fd43b91cb0ee','5241685964701e2016fc3298a8e8494976333cacfda8ae5c79c5a69fad4d8484','dc9eed4f11bc86ad4f1da2f5c48303607177cac1879afa95640d3a22162e36f1',92,NULL,'{"at":"2026-12-31T22:21:01.715000+00:00","kind":"webhook","payload":"1af3eea9439314a30a3c9aff1601e8afe656efb1b891704234f8ad108e9049ad"}','2ccdaf48a353d0199b7a73a55de66e23',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(110,'2a7e10abdcb74d562c6a5a64f15dc5906f56af95ae3062f078109134658b90a9','db0733036f380ce3e1a7293686ee88d7a7d61ab7ed064168f7a1b117ccff4c13',NULL,93,NULL,'{"at":"2026-12-31T22:21:01.715000+00:00","kind":"webhook","payload":"60007037393376147062c09f3f8e7c74408fb3d066d66ef74e5ca89d5365ca10"}','914133eed8135d077abe27487b6ae0db',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(111,'b56c4987eef79e352a01ae1c3361e9b60500f55b8768981a3c1b799d61e04765','aaa925821eb7ebd8f1b347b27a221e6a5a5d4bfad7da2c7a6b5f9f4453595605','c953b349cbd4d060e6dffa4b7446d9e42270eb2a1e846659e2e769377b782f9d',94,NULL,'{"at":"2026-12-31T22:21:01.715000+00:00","kind":"webhook","payload":"3bb02e81feef57d94c63dbcf96c02483cfbd4369b34b2c81d84ad1f35c51bfbe"}','9c11d8c5d084b67d1a58a264f99af84d',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(112,'547eb38c4cccfa3a9314bb4e2e440abbd713483aec2566c9ebbb7868481c3175','bcb6a96c6d494ec48dc469a7ae33db13ca0b85bd4130ca356a77f4cdc7c317e7',NULL,95,NULL,'{"at":"2026-12-31T22:21:01.715000+00:00","kind":"webhook","note":"b18d7460a744aa2d67468c6b0e3c98967f37d8495e50e8a50dc6a9bcc4718b71","payload":"9607183c0e143b168562ff8b0d0c655848607101eaeaedeca22325f3bc33547e","row":"c8a7c5649df4686fce1943be6b94fd88d5c6d866d77c952e8a3c3deda531a554"}','f968c6ae9e6a50dc8d5b13c39e59e07e',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(113,'f5584b0648b94e9e47c57f015569c2ac58df2932feaf41b28c34bd93a552ec2b','36dfd96e5314e50611cf2adabdbb9ec06d6bb80205d220bf475367b3549e0b6f','2a9b4a8f0d25ecfe9bfe7e81f852e2eb8fd188fabbb467868244f3b01f05852e',96,NULL,'{"at":"2026-12-31T22:21:01.715000+00:00","kind":"webhook","payload":"df7a6701efa37e88f1cf63c94129df1e8e47538607ce240fa70f7f3773acb089","subjects":"6c5853034d1672e392d780d2f1d778bb4bd431dd7cd821c350e6bfd62e4363d1"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(114,'f73875c2e273590cb30bfaaa7618545d8066f51b8ad620aa3e9040dae7c67d83','5ed957fd0f3d408629c188e5b6e35473e943c17ae73e27ef17ebeacee3340033',NULL,97,NULL,'{"at":"2026-12-31T22:21:01.715000+00:00","kind":"webhook","payload":"d816388552668a781fd45cd5bbab3f06df22f4f8228d560b4bf67e926c64161c","row":"c69ec48ffa333815c6fef21a2cd42ad370d3fd3ad05b64fcceb2884ad1b3e5e9"}','005233c3bb88f672111321b64032b30b',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(115,'7a1e25cb5cf10a7b696e06503834ddfb0631a2cea526b356b3f1f7b18d2618f3','cab3d46d5209781290fb8b76737c499e6293d7ba0d4353ab043ccb6c0903aec4','9566d27c109cd51406dcd82d5f42676c4883c2ddcdbccc6de1ee6f09cbf4b5c7',98,NULL,'{"at":"2026-12-31T22:21:01.715000+00:00","kind":"webhook","payload":"be176385a0ef3a0a4a51ff6b88ad053e91a33bf8861e4d61f7da6423e8d91df0"}','8b4452826fcc8f38e288f6573b48418a',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(116,'f556ccfb3fbb92711ca16651638439b01959072b03e36ed1d8b00ae79445776c','a9da376f96ec3e456e30e4119f2931dcee98fafde6bec7260819ffddd730ee00',NULL,99,NULL,'{"at":"2026-12-31T22:21:01.715000+00:00","kind":"email","payload":"15c37f57d65875f333bd430627e0f92a5b605f6ddc34b7a991b2c20519499e14"}','aefaacc7c7b7b508bea84827d921276a',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(117,'536ff8c8ee5fe9cd7779e5b5872540665a931e771a9d7166fe31440514eb07a5','dd4fb7302c0ab09adf5ce33d9107107d0707b2bb4aea26095aa502f60471136b','7b8d9f2c59b5de23d21863497ba4083676b299e1899e0220c4deeb008800f5d9',100,NULL,'{"at":"2026-12-31T22:21:01.715000+00:00","kind":"webhook","payload":"f5e10569a504a1a0f5f0a52667e37b53ca76b6227169775c66946ae7c8d1dfd2","subjects":"935cf92768c8707920ffe9d15588ba09614927fb0b29d3c3b33d7e7c5bf30f49"}','99c42ef8cd4b3981be5c6216fa564dcb','a0c630f29a0ae517ad3b866b1d490ae3',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(118,'bbdb291e398a9a7f7a6b97faa2f33d28ca667a2502db0cdd3a1ec279ac630a86','bff6112bfad34a3f07cad2157021631c3cf276665280a265eca9c38677c3019d',NULL,101,NULL,'{"at":"2026-12-31T22:21:01.715000+00:00","kind":"tool_call","payload":"b5424cb990ac1b40d60fed8b5aee9071d741d39e9cff83235226a7b5e05fbfda"}','8ba3809f3f7b1d2140983c5568bd3b7b',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(119,'0871bd0acaebfbe5e864c74eac956969e6a205e0d8fa10688bd4a079654afe8c','ca316bed433e37ddeb4443865aaf8785865d952ffacd85a1a253eeac9a3c902c','677a9f559ff05e94fa95c488de06feec12d28834da4aa842005ca87b59e62659',102,NULL,'{"at":"2026-12-31T22:21:01.715000+00:00","kind":"tool_call","note":"78c9ee116cee7dd0f72db81f61e2ee4aa086a2a479fb8ceaddf8f950d92c1cac","payload":"4a3d48bc8ee4cc6d607c1f3c7d31bd712e78d6619d6240dd2828ffa2f456d8af","row":"a0789eb8dd2130b3c5194ad84915d4139ea1379f632626d280c6c51e4a481514"}','98f71e3454294b27a5c66d469877b4b1',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(120,'10c37020136bb3ac5242699b2a915a53e8172da3d27eddb13cdfd0d1f376be25','644cfe47c6aa9f29c78c1a073ba6c507702116b1ebeed08bb3b6547374bb2a99',NULL,103,NULL,'{"at":"2026-12-31T22:21:01.715000+00:00","kind":"webhook","payload":"db47167ff5a5f54484c5b79b02a23b643231da895e552b7eba1b6840507f67e3","subjects":"05d02eccccc48b5b393adb8e6277cdec60d3af65d180113c89ec54ee4aaa3f9e"}','1fadfcbeb2bcbbac3778d787b2b3dd57','452986f45c6b033504a9421102b291ca',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(121,'572cf2e31f95c13019e56e8bc6ef795adb9113fcf469fd4b0167608ba0cf65c8','49a2a44ea0d148e2ad995007485c61e4709d48453d9dfe26af56eaac2aa414a2','56f3ff9afcda137deb06fc4054441de545adedd0332d9b9aa7ba931aa862cf6a',104,NULL,'{"at":"2026-12-31T22:21:01.715000+00:00","kind":"webhook","payload":"afdd9215837f94936c324b2837c4b8a9f6c77723bd473d86b7cc4a8fdfa08d60"}','09ca9d3bc15870b804908cfbd4ddded5',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(122,'55efce355c967dba38ead71b40ab3a35da0ae1a4f0c6d4b7ca86eafc4e30f9f4','db1052fa04a2062982e8f409e20f29a9a5b38f1b2f29ffd5d3d5685143672517',NULL,105,NULL,'{"at":"2026-12-31T22:21:01.715000+00:00","kind":"webhook","payload":"0df7685de508018df347c96282214d4eee3ce6db01b1f9b0400026fa7c5da853"}','6ae188dcef55648da861dc98d047edb3',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(123,'1f08a6046da56f7cbb4ca17468be999ab4c27904e6cf4099f7c008dc84b356c1','a611ac1a322029d195437dad96ec0d8ba5c02d34e3a9e6045900ad3fae80f929','53c666c800c9f63e2945b331410aa4c05bbdd0836500c1355f735b2a883e0684',106,NULL,'{"at":"2026-12-31T22:21:01.715000+00:00","kind":"webhook","payload":"af1f3effc47a1694e6416024a5b44a002511431e90401944734adc823fea71fe"}','94f951bbdeb3bf684795409493d07c4c',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(124,'ec836e9c8402b80367c1fec572466e18ae6d4a0748132914a9833d57e8d5f93e','f949e651c79d7044b00c5a54f518d43b464c121713b29d2976d5c562124beb2f',NULL,107,NULL,'{"at":"2026-12-31T22:21:01.715000+00:00","kind":"webhook","payload":"0aa4b25f0ab9a806f3c6db3d664ce83d41808facdc8b0c88283786b192333208"}','71fdd572bbb4c89925ae955269063c97',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(125,'346a503cd524b41b351ca3f86b10f0214fdbedf0dca5427be7712fc8ffdaeb05','4a9627ff636b8156e1627af948b5ecd5b769344ff0220ad22071b5f17ef35410','f72d9997ba648cdb0e85f2b04ffa0f56b29d1e780d12c1a6763d9af417283304',108,NULL,'{"at":"2026-12-31T22:21:01.715000+00:00","kind":"webhook","payload":"8168e774932cc8f9bf584e01b214b9d2117b2c1fafb04e902f0b7762577b49f1"}','2673d7593e31f6c15cedbcd437b56a15',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(126,'10f80b855b16edeabf66c479a264f5ed975dfb6e4da6d4909be9c91aa09e007d','4ea768fffd8f90a2a24817c09bea9ec7d1b70650932960cf442c89129914f644',NULL,109,NULL,'{"at":"2026-12-31T22:21:01.715000+00:00","kind":"webhook","payload":"a8d8cfa1ce2b0f6a9b51b1b4b2e3583407a20c59eb637a15a8a520e57208549f"}','333d7c6ea5cb78c7592299ed492eefe8',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(127,'0235a166d76fc6d7a3b52d50c9e8bd527d2787719a396056170136f8a1a9f9db','71af5729bd4add025ec4d683997fc6ac86b26dc248bbbfff72a6f6bee43c1cc6','e5e5195a056da6b96c7b68a575af768d869297462d5db53fb6c6544b8bd10445',110,NULL,'{"at":"2026-12-31T22:21:01.715000+00:00","kind":"webhook","payload":"41ab0c987b5d7056af6a60344b90cdc6661a29d3e95cbe2c2156fad262aa8d9b"}','81d95d20b0eb8d3ec9cc558d62b053ea',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(128,'6259ec95378f24027eb5f4b044b4aa38e2e601d16cb5ec39546cd17990101a30','3116947b79a931de64ad5aa2288db9344db0584bdd5d701160056ec699c81a47',NULL,111,NULL,'{"at":"2026-12-31T22:21:01.715000+00:00","kind":"webhook","payload":"66775a7640c72194b878dba3aedbdf5ea831e7a917731c7d0cf128f704d375fa"}','b2a819888f30665fe29da7a626b33e88',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(129,'a3761c564b6f762a69b482c1103d7b26328a60275752bc658693735f62e5306f','9a8b6a583e063d7d5ad95ec2d7e80ebf4a475a0a0ac55695ce8e2103ca5f82df','754caaf9b4f403894279473701e1be0d6db74d1afcca4cbc20832e1ec017133d',112,NULL,'{"at":"2026-12-31T22:21:01.715000+00:00","kind":"webhook","payload":"53b5718871a3191fcff2877b4c7544f8374154a65ff3dcc6ad56da0d8438056f"}','75a2b0819c30b73095c5d0fc062ba9a0',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(130,'5feb4679e97b39f83759c61c7a90c29213421b3406d495d58746129cdeca7db1','651d3cb4dba26693da7406282c8c732fec42495904e396f267c53c230988a442',NULL,113,NULL,'{"at":"2026-12-31T22:21:01.715000+00:00","kind":"webhook","payload":"fbd332661c9092622d281976d613101b39945969e60227e5b0c4f71d40fcc19e","subjects":"c405be4c61dbeabf2827b8b9d606cf8c5f9dbb687679583b528ce5dc0749c91c"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(131,'c4962bdf180d3ad53b4a55c80af81ea3dc4dd89ab4745bb1d08596022b8fee01','471f0187c300f02f7d4ff9ef18dac071a3504805965a60898b6649f7aff6528c','d062fa34eb377d3fec0198df5998304644c6505b986c731f3f53ae64bf178901',114,NULL,'{"at":"2026-12-31T22:21:01.715000+00:00","kind":"webhook","payload":"bba1882dca6ee4995147a21565b3d49a1e7110d6dee97971abdc1a6b4f27371e"}','0e141986fcdc74283b7848c4e0cc5be2',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(132,'71699de78b99616083d777dac7f4ce688b857ea9d3e7dd80cf2ce46798ef62e4','e89c9a18108c6ca8d3a7605eaf4c0f3c906ba2a33a5a78edf71e61fd22fde62d',NULL,115,NULL,'{"at":"2026-12-31T22:21:01.715000+00:00","kind":"email","payload":"b226664e5971f58146c1d3c6766f3c6975ffb0dbc55ffba20b01ab686665c764"}','da161985de429df88a2909dd351f5d93',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(133,'2226ba4636f6a6df6707d5b43d58b2b21c169e6a7ec568004af32bbd31719420','3722780c7be2edc326ad2111f830eea85686d82ff88ef793ed2f3249e38e77bc','948424007197b32e51ed2febbf4d2c1020267f5b0cdb02a4b337bc78612cda2f',116,NULL,'{"at":"2026-12-31T22:21:01.715000+00:00","kind":"webhook","payload":"6f516b26fa31493771c9cf82aa5ed9ea9daa312c946cdffa9b455ba845ce7351","subjects":"807da65a06b31e544f13c4acbbe57ed2a6de7727382b5cc0a05f6e1dfa4aaf4c"}','edaaa059da560dbce4992381a63bf5d9','1b11fe94a7cd655e0b2bdd8f2f0c4260',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(134,'3d6382e6cd0c4daaf3828347224fa17d3c08b8126058c889fac1f22b24e30cd4','23c4fb3a913fcdebbeaad4b42c1d330719d61b4abe8ac268bf891dc4eb1e330c',NULL,117,NULL,'{"at":"2026-12-31T22:21:01.715000+00:00","kind":"refund","payload":"03b52a74749ccb79d80e0707ca872f8aae948dae14122b48bf59d5acc42d84e5","subjects":"4ed422ee3bac5247f5e121f2dfd8f9a5977fd8404335b95b743c6d43cb6e6144"}','028da83fc5cb471a144c8502d528e99a','7cb0306ed9a75b612033e095ffe59c8f',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(135,'394a319def9229fcf5421112df2825256229a9642abe008af04b0d35202d24ba','f61d644f278d17fc60bd2cae2a07ebe4910165184a46b5a52b200156281d5382','b32fb24672f97196f7f3e690d9017013136871b8b79bf656eaf05e9db3bbf3c7',118,NULL,'{"at":"2026-12-31T22:21:01.715000+00:00","kind":"webhook","payload":"ccf00ef916a0f8b36324790b761e7394e9aa9a567f9521ba0957c289ec5d5daf"}','0a3b984fa98a9cb8bac6c818feb74381',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(136,'5a64fd099bac523f9fcee37f4204b75dbcfef272088bb77f9480d41ccace6189','0a9709bc09a689d2eeb3b160e77839a2e82988cfd4ab6681c01fad572494d24e',NULL,119,NULL,'{"at":"2026-12-31T22:21:01.715000+00:00","kind":"tool_call","payload":"0aee7e3757b0841de210c983e00b0b57b40327ca0d05a30e737b78ef43c4dc93"}','52c40fe68a946acf1c87bb5b3d562315',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(137,'25a4e0353d6857d25a604b376034e9b3ab1f5bf5645759d3cdc41689876f6271','0a64ce8ec8c397559e26779122dc8940b7ccfc6604e6acd231e75ca289bf698f','79f91015047fb3e4704606a992c35e14e16dc755033ed33dec567a426fbfc0d2',120,NULL,'{"at":"2026-12-31T22:21:01.715000+00:00","kind":"webhook","payload":"e6e1931e6318c4166e5ac86ad49df66b81d4389c9c77653cc87133821c280a43","row":"13ea02f6e49bc24300bdedc2735dbe48d4b4ebdc4d65971c8cbc357ba0b09e1f","subjects":"3a1744f9d6a9191ea069886826f7d4f0ee8a7e4f97187074bbaba7278e3fae7b"}','970fcc906e585453f061a1254cb755a6','0b39ffce86b23a1e29433382ae367d84',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(138,'ad345343c1b626d103b064759ccea13572cd5755284bd7d1da4f9fe77da4658f','88a388ea80bc94f375d89a86d66c75a2bd943723211493dbda6cfd90d1cfb018',NULL,121,NULL,'{"at":"2026-12-31T22:21:01.715000+00:00","kind":"webhook","payload":"1a65b209570c14edba5cfa3c5f43d6b02cc35e1a218561aeb955359e1f5f27f8","row":"83d88e5ce0f6d330e46e3092f647c936888494922a11a5cb8763c54f338f3ea7"}','24f4909cfd633eb809f1df2a4ba5d53c',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(139,'982c56fb68322d45d4d04acdcc89ae16a302bd932191d6fec0fe1d165a00f33a','d038bc5ee4adfb6767b095ef934fb6a50be11b2dfdc7bec4d99a126a8a11e353','cc98429c35d9cb0e201be07292b57ab6c20053f2d67ce271bf35038323328063',122,NULL,'{"at":"2026-12-31T22:21:01.715000+00:00","kind":"webhook","payload":"8bd9fa21bfedaecaa48d1c64ddc1a9b77121fe4092c476ed1b4ae319dd1cdd98","row":"2887747993be0ad032a2f6c22ec74a3a4adabc1b93c1ee757a6e995f2dbcfa9c"}','33222f8666d3da00f65148f7ca69539d',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(140,'0dc1302b652f79ccda51d8723e07f907a131d51dc100c6d40c3a895a0e21b487','d590a9326be47fb3f4e2d35aef7de1f3ee14f7cdaf085f71991d0ef1b76ceadd',NULL,123,NULL,'{"at":"2026-12-31T22:21:01.715000+00:00","kind":"webhook","payload":"c81c7904dcdfcfd2a40433ff38aa7bcfd688d13ec922d56135a8ac006d53b194","row":"c755aeae535b8b19f0280f6d65979d60cb3fbc37bc6778c795f3fc29c3a0f49c"}','ec53139fc99ca547437afbafad9dfb0f',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(141,'5cf322cd462c4488912c4a58c04ba85f5545e3453f014a6d11ac69a4a928b734','8adce0d80c13de1e9bf1165bc32e70646df861582b1bd501398101e891ca51b6','6590d9b1445c43476e4123723d387984051b7efd2f5e416dce3416e898e4d09f',124,NULL,'{"at":"2026-12-31T22:21:01.715000+00:00","kind":"webhook","payload":"bb918ca4327e502ca2721aa8e7b964e75c131671af55d7603317b6667bd4e3c6","row":"aca7dde41eb90f99a6fb96147ab30b3f3c9c072b45beab71b7161ca9420262db"}','0c79bbab68a94123fc1be2bd49146239',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(142,'13ab4ca8e0837015c6c62c6bf39fe325d8947626fea7fd650ea9a05c0bcb8f41','e1c91c2b5fa384f61ef3c051e26cba4303b8adb97bb0eba8a9ce8ac108021151',NULL,125,NULL,'{"at":"2026-12-31T22:21:01.715000+00:00","kind":"webhook","payload":"e8dc49f8681e46dfcd64e63387bb31b08fc01c91849e617099d5a6d2f1786605","row":"3ce7fdcb373cd1c7b9a1a55e2f355457515ff92352095b345a5b456f131307da"}','39ad9d2b43f804ca384cba96bc3b0fff',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(143,'9d564db3557a2fff9a169b0dc95a98456ae136b0ee869f48ab602d748c2c3749','c35f2e8c87149ad4462296a0610ee669a1204c7c04bda41a8433f6433e4bcdbd','9680863cf867e4940f4028de9ae9d4a15b10f6741cea2b235a689b44c1380b39',126,NULL,'{"at":"2026-12-31T22:21:01.715000+00:00","kind":"webhook","payload":"3e22edfee99207f09dd96792c25e5d15373f8429a901dce4ac8a4ff79b8a57c8","row":"dec0fee69542b1a4981986b9cf9d0e729956cab6dd4806345b4c0dbc8d69cb65"}','cac413dcf077bb734d173a116f924363',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(144,'426c21f00cc35865dd83c8eed14d8b3e7efb081906cff1bebb95d964328e8172','996b93b192365bd5e3d8aa9915b8c0a8d0cb0dd3fa17ac2d01d8d385d86e02f5',NULL,127,NULL,'{"at":"2026-12-31T22:21:01.715000+00:00","kind":"webhook","note":"0cd9f64f106b2a7298ddd793313558627abea94723a90a808288f8a4de5b76ba","payload":"0ab96b5b38ae930507fe4822886e0a547b0e424cb0102119ba3f9c9905905242","row":"9881c31a8ea6ee229a9c254230fbd6fefaae266774f9630953acab9ff64a6481"}','bfe8d71de4b021881b5e322c75a52019',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(145,'a573c0915ba8cf0ef66451afc2c53aff7b3ec0123344d53c7c37a0302c1d21f5','a1224652ea31369b616bd09dd3b44712bb502349b58924196db80afd07cf754a','862d27421df679c967ad701626c6b7580cbaf043b4edd6d3ded495c7de4f114d',128,NULL,'{"at":"2026-12-31T22:21:01.715000+00:00","kind":"webhook","payload":"0738f177f0de9e0386381c917f87343f08f1d3163b2ea2cf86f447eeffb707aa","row":"2b9a477bad739210a37e949f492f2b71b19e2d50282aeeda51b63673e0a36720"}','ffa5b7a53b8d98d12ac768c7296741a3',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(146,'6a5ea07421de92dd327fe5ce8f6d9ef83551d7dce8e633d0cece0681c2f1b052','5359725d2eadc76df8160c38e90064f9b050507be7c5a1afb22b041ee849acf0',NULL,129,NULL,'{"at":"2026-12-31T22:21:01.715000+00:00","kind":"webhook","payload":"069604b99d2decb911304a40ff7fb0a411f8b56077560ef5942d95e369c1a64a","row":"7203c978a423cd05001afa074ccef912e836efe425565b592758d0813422ceb1"}','d9d94ca2a47a69b912749dfec768d6e2',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(147,'a4fa4a6740c1f660131a358f6b9256d4bfa94ae8637eaa5ff5b50f4d827e29d7','c4aca79c091692d8eb50865c768d723697fd7f7b0afab32f563322babbfb9f5d','ddf5ebd5c5afa0f8d55bbfc626346b225f984265a1ca12df105d337bba09c669',130,NULL,'{"at":"2026-12-31T22:21:01.715000+00:00","kind":"webhook","payload":"d72fe3d780cca5cd35a2d3d6d588e48991d3c1a639d03a180d974af1cfefb84e","row":"cf0be10b30c7fc6622ef49d8d5b64c14b459c6ad0a9295403f9615e9f22989f7","subjects":"91bfc92978cc1e15714b8075fa7d0dd86be68b1eaee508a7262fea54b8de17b5"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(148,'b497b9aaa2c9fa660a02278ff520e3b642f8f8a58064de1b9f55c76c9e082a55','6ae7d04f50a5c66594c953f8baa4cca6fc62376880cd8f9ec39c93ebd362e19f',NULL,131,NULL,'{"at":"2026-12-31T22:21:01.715000+00:00","kind":"webhook","payload":"3c5b65f3f6dde36bb5203ac18ff30e317eb7eac0f548735423dfb6ba360e9206","row":"0a311bfeb6a576390b0bef809564cd5bff36049fbbd4c9f8aa6407b7fa4f8f44"}','0e5f99f389e1692636b6a6836035d471',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(149,'9e9e646eb01cb0cf17b8f22a629c945d73e0e021393aeaf37b090cf144ce618f','edf612e1c8be59b1cc00432ac24009bbd9ae3215a4d33db58ceddce348f639de','e3a88b90da87228a793ee6a8cc0edda1dc7a9e53375d2280d7e2ec525768a66b',132,NULL,'{"at":"2026-12-31T22:21:01.715000+00:00","kind":"email","payload":"5129d8a51ac13eb9e0b37f31673b83ecb2fbcd9950fb764b6fcf7f370b06bc4d","row":"4f17673db94c130959ab4e240290af3d74a2913fb6dcc6c4ad7c8065ded55a3f"}','1eac75ba71520592e2bf1f786265c0ba',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(150,'96aa230988dea8a6f40fd1a6fb559216edc238b1452f15358a462a8ee373f5e5','4b3106c48451649633b019d802140a64627222de3070ffdc7bedd0d30f7a530d',NULL,133,NULL,'{"at":"2026-12-31T22:21:01.715000+00:00","kind":"webhook","payload":"b21ced5d7758f0198188e1d7261f9331a581fd4f703a84ce1e0e07b93b3a96f3","row":"a419690c2e58a0e7998d266a7869f881050181bee4b06eac3ef572b16286af8c","subjects":"08a81f2dfa8200bfa5a652c8b730229e66a488afaa3b5371cde397c256343f14"}','ada99b4725fb6346431a7373218f05a3','73623e4f6ddac7efe435382ee80c6fb5',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(151,'f6c2e2e6e2dcddd59ff3521426e3d3d836558cf43810e58d8dd35737f580f9dc','806e5aae242e9ac66b7e5de5200588b9cbb0ee3730d62eeded66e4120d37f030','75043dd384f71c58a73daec70141dcbbd3504f54543ffcc85d005a09e27cfcbe',134,NULL,'{"at":"2026-12-31T22:21:01.715000+00:00","kind":"refund","payload":"09704038d2eaa5b0b227f926a1a146b09445beaec9b60d6a324940ec53b08443","row":"8c1c8b42b13015b88df2999aa8fc5e96fe579dd49d75a55e11bb3f8ef5a87b09","subjects":"69d5c76bddb3695232625f63d74466513b4f4357a0f5f61c63c55f7c88c65a46"}','db03dd10289d622509b745c31e7c5193','02af1ebf8a6fddf37e7663f9a1b29f31',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(152,'3fd91f9f705c0b1ada4b94703cab2166c86b097780f77fb2f37eae7cd324d6e5','5a66655d264ba4256d083eb499be31b3ddcac84f085ccad33557d3d8db9e7801',NULL,NULL,19,'{"at":"2026-12-31T22:21:01.715000+00:00"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(153,'2610bae3762632cd632abc01336b97830a14fdce3f21c7b07824298d2f7b3ff9','175ec33918126c655b4c4155354d73c234a1509168c8a220c1cdd61f7c8b1453','2585e65f45992f1607c502169b7cc6897f34cbfcbd19920e6b7241f6f969e644',135,NULL,'{"at":"2026-12-31T22:21:01.715000+00:00","kind":"webhook","payload":"32b32bc86acf0a53fb69f73a91c0a83bd7c0cf34114817bf0648e3098e930f5f","row":"aea89405288490133362d9e006a993dce41bf2ea9ef03f5f61fcc7e8026e098b"}','37287453bb02bfc0dcd955a37af6293a',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(154,'821aefc8e4dbbc415ebd90a673c3df967f2b8e66ff750187e027839606281c18','e2382fb90ac80ce0ebc384b195666c7656b024c4245f0d0a8ffc299d5b4d9154',NULL,136,NULL,'{"at":"2026-12-31T22:21:01.715000+00:00","kind":"tool_call","payload":"be7af12612855948932794ea226f59eef66a9d4edcd5f5c08f57e83a8b230e10","row":"5447e50dbbd5d005cdc45b8415643e41e0ca52ef7c25c29cf75ef9976b7a8287"}','51c37955b8989b57a3aae9fb920ccde2',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(155,'894fd2d6ddc5a35c2f614e3fe8644187799642517eb0108e909b2bae25b2a23a','6c96a9fd0c5783a24c560925d432779741cfb37c181647b40c2db0246af33d77','a4340504f40dbadee11f12a33c5d0d09dca90ffc7a33ed1efec61519cf06aa4e',137,NULL,'{"at":"2026-12-31T22:21:01.715000+00:00","kind":"email","payload":"cdd024a3f5c27ffe08aaa122c93aba4dcebb72f764134e4e97e2bd8dec013292"}','377dc7cb84bba2df7ad79c85285b2059',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(156,'7aa00d1755e3b885640c69c93636c5a9909234d8aa256fe13445aa68356ae9e0','f5490216f0c030995519b2e27ad665eea15dc72d11bb96273621e15c8e404e3c',NULL,138,NULL,'{"at":"2026-12-31T22:21:01.715000+00:00","kind":"email","note":"46783f08cc7200d71299d40cc53ede34dbd696f4385d22349f1fac757de11121","payload":"18aa0ca39b4f94d81a35a80d1264509b12444e513e1c73e8d0c5e3e976498bef"}','fba4b17935d67cfe0f07141b2f65f225',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(157,'3297327c8d132f1c662b8f6a435c9be6af6b1a32bb4a1caa914422b4191fb496','3af4395e6d0b64de3883614db7364d40e0595ac334021d6ba8dee291d09b682e','b589cfe345ef8b80ba80964df534b293337a96b65e60970b715fdfc8111ff890',139,NULL,'{"at":"2026-12-31T22:21:01.715000+00:00","kind":"email","payload":"ef06046e6a8c735770a369df9f2724814d9807fd1c23ec0c490b4a063b83a4aa"}','cc3087b7a3cf50e204c38eb720309a57',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(158,'7b7b60e9843eb3c282d1cc402e3eac12fe1ecd96240a4de22c0118a4b268ce9c','583eadc166cb1ac98a8b5c5e59be8d0ad43562d9815f28dd3b046b66dc312e2e',NULL,140,NULL,'{"at":"2026-12-31T22:21:01.715000+00:00","kind":"email","payload":"29371a653e7b5b8745be71ce90d795417d4a1e4766aca88304eed3c6a3e09bc1","row":"e8e688c0783be293ce58547f1323101cbc242f1bb3185cc42a12e472bf10c38e"}','017246bf0c03d59a3f91ed90fb556770',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(159,'c2f82be8adc956bc00c6b446148518ee10c3bf8fff624ca24cf1ac9a5a63b2ec','4f5354e67bec7f9965231f76458359d57990d3b15e46411b38a9ed59be82d678','b1cf4a85f29dcab630eb404f9c213618c1e88c767977d9b8053f148faf4627aa',141,NULL,'{"at":"2026-12-31T22:21:04.520000+00:00","kind":"webhook","row":"77677a12616e390c7d316f9c2ca0a3416dee869886e56548c00a25040addc72a"}','565f3b969c9c085a4fc8b8c25e92ed29',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(160,'5e0d756517e2549679a321e09fae900cda994a43f6617b80311a22cfc9ec284c','c4f48e9b05132145c327c9a1a93b3549bc81ceca281b14cb220b37fe9ac8a59b',NULL,NULL,20,'{"at":"2026-12-31T22:21:04.520000+00:00"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(161,'53ae6c0fbba23640bc2a99f19ba7c389ae8b47a7fbb2ec2f82c4b63142983498','9a546d2af59cbdb838d7653005af2d88bdaea6f564eb81bd7924b1078c18ca72','28228bb2756a18ff299e5616ccf6cd9c019ceb3987ffa68096464ba7175c86a0',142,NULL,'{"at":"2026-12-31T22:21:04.520000+00:00","kind":"webhook","payload":"f95044a633240537d1a6b228d3cdd75bed32d540b733394b57bea4f21029f3e7"}','2895bada5b90217bba275d672ff88f23',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(162,'7e94d294d3fc0c458d65b420e5d76f12ecd1b536d1e2ab5947c029d8395b8f77','9d797ebef9ba5cfb9a0cb4e5466d2c1961b93c5129dc55ad16331600b9ec2c7c',NULL,143,NULL,'{"at":"2026-12-31T22:21:04.520000+00:00","kind":"webhook","payload":"050769f6f6d865712d9550a8d7bb7ef7f277fcbab6fe69dac60feec0d020943b"}','8bf804224e6e9a48553a460c5d0ac333',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(163,'f64f0222fb66f02a46b696719610d4ad1b27a103621872d16a7b4ed6f2ee8d4e','bbf3b6bc13ac9a98fc0e0721f3a1d79d7f936b6d85987288a264424c37ca43af','dca31f4e5dbcc7e8965e6ef371919694dc97c6dad8d58fce96b242c7cd083f52',144,NULL,'{"at":"2026-12-31T22:21:04.520000+00:00","kind":"webhook","payload":"47560b5f84c8dacab1f424417cf490e75b05e306a89f7323a253d895d440eae3","row":"73f3584d4289fe8a9634234a0ee59caaf9d49d359da4811c4ec136f4f025bd73"}','636c6080bcff54749dd8eba2d821d209',NULL,NULL,NULL);
CREATE TABLE outbox_sent_ids (
	id TEXT NOT NULL, 
	action_id TEXT NOT NULL, 
	generation INTEGER NOT NULL, 
	CONSTRAINT outbox_sent_ids_pk PRIMARY KEY (id)
);
INSERT INTO "outbox_sent_ids" VALUES('ceb0d593f7fb6fe0ac2232f84b7253b4dbb6f471','tywripdeyrwjvet4irj4kxfd',0);
INSERT INTO "outbox_sent_ids" VALUES('f6921cd4dd5843d4f873719a57412d744c6d08b1','fenyxglghk5q3a4okjmc3yt7',0);
INSERT INTO "outbox_sent_ids" VALUES('b2e95e3ffe0b463626df0c8e3d9f950263e30cc4','2bvr3gmqk4kw7usu4mxmkysp',0);
INSERT INTO "outbox_sent_ids" VALUES('dcadf741f6c25f1014cb99e2bcd79863f578daf6','3h5m6zpu32qn27vzg7s3lte7',0);
INSERT INTO "outbox_sent_ids" VALUES('c796bec75abd80e66a0dd48265532cf948d04401','33cpyrkajyoxqo7owcbh7k6i',0);
INSERT INTO "outbox_sent_ids" VALUES('218663d39ba756e4820ead53418ac7defc191085','qngxl7otyl65bjgvnof3yxlh',0);
INSERT INTO "outbox_sent_ids" VALUES('6a9d99e14668cbc6ede173861a0244a25e2ea623','33euhjqlhfbfahg4klbfsy7o',0);
INSERT INTO "outbox_sent_ids" VALUES('efcab1fe0fffd81780fa178538e5eccf3f164c74','7jvnylcfg5rnl6qjhu7zlpvs',0);
INSERT INTO "outbox_sent_ids" VALUES('5ba6bdc70e5362021778b21005360bc94722b507','6pthn2q4c6xrzmgl4xbkfhlu',0);
INSERT INTO "outbox_sent_ids" VALUES('9783f6d8eaeb34927f2cedf20172f4352bc0ee1d','2nuos32wnu62u3zqf5loynxn',0);
INSERT INTO "outbox_sent_ids" VALUES('558e19137c06ff5b127cfd71c930b218af1a277e','yojqeazermzyfdqhziyl3umu',0);
INSERT INTO "outbox_sent_ids" VALUES('e6ab0f2d97acbf1124b12c2f8448db8403cf3cc0','6f432f7ydqck7jsxhqzt2utn',0);
INSERT INTO "outbox_sent_ids" VALUES('d937b2c3669fe802d66742402e1d103b60fd74bd','bew55d7lkhj3p63j3j67lw2y',0);
INSERT INTO "outbox_sent_ids" VALUES('a3b4c0a5572477402a0de0b27a8ac116eb6f64eb','gccax56vn42tms5tythbhtqn',0);
INSERT INTO "outbox_sent_ids" VALUES('bbab832dfbc4a4bfb05a26d52f93df27143e09be','mqmict5kgok6zhthv2k7gtto',0);
INSERT INTO "outbox_sent_ids" VALUES('c8f6e1be43db31159a13580b426debfbf6436ffc','bg3l6ssadkyiuixub5gxpulo',0);
INSERT INTO "outbox_sent_ids" VALUES('e6cc3444cdb194d40f8344afbfae7bfc2ca03013','xfitam6tkw6uqx7t6ryu5e2r',0);
INSERT INTO "outbox_sent_ids" VALUES('d2e31ff6c1bbb7a8a4baeb5354c5452c58005d7e','zs2zmnkql6z2a44wea2jcwcr',0);
INSERT INTO "outbox_sent_ids" VALUES('3062a1e6fdca9c566954b3ee4e90a36321895f03','ayiclxif6a6e3nvndjhxcpkr',0);
INSERT INTO "outbox_sent_ids" VALUES('2dea80376221b39294032a9d594d08c93080389a','hv4bvkjis7qr3mtdjxej3ezs',0);
INSERT INTO "outbox_sent_ids" VALUES('12991f52a28126d26fc285c3d661704a0d4eeac1','qyqkybjefmh4qgfnmmfra6nd',0);
INSERT INTO "outbox_sent_ids" VALUES('8504a3c9626882d9a84fd80473e1451df6639f58','uuxh4ibev4ycn5mhpdle3ipm',0);
INSERT INTO "outbox_sent_ids" VALUES('34813fa447f07eec4b4f2146fc3f230214c9c7cb','2o6oeatq6tvbe2ko2d6wfct4',0);
INSERT INTO "outbox_sent_ids" VALUES('010e3fe6e78fc937b8feafa6dd7a67f071aa7dbb','dhtgf7d4kz3tqgenuvqzqlb5',0);
INSERT INTO "outbox_sent_ids" VALUES('ae637fadd4ccdacbf677fd675907a0271a996881','kgewnc5lh5dwlbhyf5mzyoxb',0);
INSERT INTO "outbox_sent_ids" VALUES('81ac83fd260a92d00cd33d226bc623a8190a96b7','m6w2ji3yh655hys3yvflmjmc',0);
INSERT INTO "outbox_sent_ids" VALUES('3394c77578a7a3380942276cdf8780ee21503d4b','2dydc4xi6k7s6i4tvjnpafrf',0);
INSERT INTO "outbox_sent_ids" VALUES('98c9b09fa4b8e4b97165723a3cb376c565f5cca5','bahwiabycwh5mmdoyvmobypb',0);
INSERT INTO "outbox_sent_ids" VALUES('3e5d2f641deda5a37531ebb65df208140e1fd4c5','o2vmm54vokzb54qxpw2tv572',0);
INSERT INTO "outbox_sent_ids" VALUES('d926d37005bde302486d88e188486905ce101e12','6fp3fnrpq2wqt425ui2kk5bg',0);
CREATE TABLE outbox_slack_clicks (
	digest TEXT NOT NULL, 
	at TEXT NOT NULL, 
	CONSTRAINT outbox_slack_clicks_pk PRIMARY KEY (digest)
);
INSERT INTO "outbox_slack_clicks" VALUES('5555555555555555555555555555555555555555555555555555555555555555','2022-01-01T22:20:57.535000+00:00');
CREATE TABLE outbox_spot_checks (
	action_id TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	scope TEXT NOT NULL, 
	instead_of TEXT, 
	at TEXT NOT NULL, 
	CONSTRAINT outbox_spot_checks_pk PRIMARY KEY (action_id)
);
INSERT INTO "outbox_spot_checks" VALUES('6xummisyahsgj2k6bhuvsc3y',1,'1:3261cc5a2b0415125e187ebd06d63f765ffb4b1f3b757a25f00c374e3ad840fb',NULL,'2022-01-01T22:21:00.965000+00:00');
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
INSERT INTO "outbox_standing_approvals" VALUES('yyd743lrarac5evzrui5mw5n','bew55d7lkhj3p63j3j67lw2y','','1:b75a1f76ec7aea3af7f51742898642746b652f4ebccf8fddba7b6cce91a57121',1,'{"rules":["credits"],"caps":[[["data","cents"],500]],"free":[],"fixed":"1:f50732df8678aeca673fd688c659f4065c9826cb2f49e2ee209087e8ac8b237e","what":"''webhook'' actions that the agent ''support-bot'' proposes, to ''shop'' at shop.example.com/actions, account main (552111)","fields":{"event":"only \"credit\"","data.cents":"above zero, and at most 500 (5,000 in all)"},"most":null}','{"": 1}','Ana','operator','2022-01-01T22:21:00.363000+00:00','2104-02-21T22:21:00.363000+00:00',10,1,NULL);
CREATE TABLE outbox_subjects (
	subject TEXT NOT NULL, 
	action_id TEXT NOT NULL, 
	CONSTRAINT outbox_subjects_pk PRIMARY KEY (subject, action_id), 
	CONSTRAINT outbox_subjects_action_id_fk FOREIGN KEY(action_id) REFERENCES outbox_actions (id)
);
INSERT INTO "outbox_subjects" VALUES('order:1','34odqk7dzrnp5xix23drjkrl');
INSERT INTO "outbox_subjects" VALUES('supplier:9','6f432f7ydqck7jsxhqzt2utn');
INSERT INTO "outbox_subjects" VALUES('order:42','m6w2ji3yh655hys3yvflmjmc');
INSERT INTO "outbox_subjects" VALUES('order:43','kgewnc5lh5dwlbhyf5mzyoxb');
CREATE TABLE outbox_sums (
	bucket TEXT NOT NULL, 
	amount TEXT NOT NULL, 
	CONSTRAINT outbox_sums_pk PRIMARY KEY (bucket)
);
INSERT INTO "outbox_sums" VALUES('8605fc135e7649205df39df90549c1fe','500');
INSERT INTO "outbox_sums" VALUES('1e9f361c38a24423d340c54e32728277','30000');
CREATE TABLE outbox_tallies (
	action_id TEXT NOT NULL, 
	total TEXT NOT NULL, 
	bucket TEXT NOT NULL, 
	amount TEXT NOT NULL, 
	running TEXT NOT NULL, 
	expires_at TEXT NOT NULL, 
	CONSTRAINT outbox_tallies_pk PRIMARY KEY (action_id, total)
);
INSERT INTO "outbox_tallies" VALUES('34odqk7dzrnp5xix23drjkrl','elzb7lxsza6d6gyl4opszf23','8605fc135e7649205df39df90549c1fe','500','500','2120-07-26T22:20:58.006000+00:00');
INSERT INTO "outbox_tallies" VALUES('m6w2ji3yh655hys3yvflmjmc','elzb7lxsza6d6gyl4opszf23','1e9f361c38a24423d340c54e32728277','1000','1000','2120-07-26T22:21:00.641000+00:00');
INSERT INTO "outbox_tallies" VALUES('d4g65l5ii3ajca7tjlbenvur','elzb7lxsza6d6gyl4opszf23','1e9f361c38a24423d340c54e32728277','4000','5000','2120-07-26T22:21:04.888000+00:00');
INSERT INTO "outbox_tallies" VALUES('6i7fqamutj742p7my5rewyn7','elzb7lxsza6d6gyl4opszf23','1e9f361c38a24423d340c54e32728277','25000','30000','2120-07-26T22:21:05.237000+00:00');
PRAGMA writable_schema=ON;
INSERT INTO sqlite_master(type,name,tbl_name,rootpage,sql)VALUES('table','outbox_terms','outbox_terms',0,'CREATE VIRTUAL TABLE outbox_terms USING fts5(terms, content=outbox_listings, content_rowid=position, tokenize=ascii, detail=none, columnsize=0)');
CREATE TABLE 'outbox_terms_config'(k PRIMARY KEY, v) WITHOUT ROWID;
INSERT INTO "outbox_terms_config" VALUES('version',4);
CREATE TABLE 'outbox_terms_data'(id INTEGER PRIMARY KEY, block BLOB);
INSERT INTO "outbox_terms_data" VALUES(1,X'25834D');
INSERT INTO "outbox_terms_data" VALUES(10,X'0000000002010800000001070101');
INSERT INTO "outbox_terms_data" VALUES(962072674305,X'00000ADB0D3030336337633061636533393523020B38306636353165336663631D020B396564653065316532626102020301010102010202020501010101010103010101020B626134343339656539613417020B6338336635376337383661051E04030A646235623861643536620B0D020B6431343962393065373339051E04020B653361386433386436613018030A6362333030303839353423020B663031386531393565636212030A3532363430333832303504010C3130616539666337643435330801020B31313264623061326638652501030A6530656564386433363901020B32616561383533353363380522020B333833303834646139326407020B34313862616164653565660F01020B363139663032336562633702030A3739303931633561383812020B376536323136366663383524040964663930633237343827020B38366661653662656364330B0502050F020B6137396134643630646536051E04030A6563396335643036343416020B623761393466636532613811020B633961343465623265386501020B653131623938396261326623030A3434643830316631653017010C32303263623936326163353904020B3264303535323966393065010102020101010102010101010101010101010102010101010101020102020B336131336230313433356313020B343134343165313834636118020B36393334656233373730301B01020B373361396632346662663705020B39653131656138656336630E020B61633730303864306539321F020B633765383433306337343010020B646365386635343365386310020B653562626164636131363318020B6666383065393135396235010102020101010102010101010101010101010102010101010101020102010C3332623261623636373736621501020B3434353530643836653234051E04020B35306639643638323231611F020B373930323939326233656601010201010101010101010101010101010101010101010101010101010102010101010101020B39616233326335616562350801011B01030A6533356533616564363927020B633130386639366637656225030A6431356638663239343001020B653464383931613564663319010C34313863353530396532313705020B32383835636336353636340F01020B33343939306338613235640522020B356334386363653265326414020B36396262613061353634320E02020B613861303866303964333723020B633132323833316566656614030A346139666437663461340522030A396139633933643463340101020101010101010101010101010101010101010102010101010101030101010101020B6432333664396132643130051E04020B663333323532373432323825010C3530633166353862653766351E020B31613433383461363036340104020B323433306334306530356521030A3630346161663964306618030A3835303136356438396227020B33623965393637396138650401021E0101020B346464633363376430363418020B37376332626562303766361101020B3834383236653730343835010D0213020B64343134303261626334620D020B65303536633530306131630522010C36326363306234656262306223020B36306362366665373433371501020B39393061353433323264390522020B633938383262626163316323030A6330306630663839613504020B643061353738636132663204010C3730613137666661373232610B0D0C020B316363623761333561343501030A6433653862343237393223020B32616238616635366264640B0D020B33643830383030336635391F020B34386239306162383231620B0D030A653665363830346564370D01020B366365633431363865323023020B37663666626331626339650C020B383764356630353935336526030A393138336237653938360522020B636566386137333438353505200101020B653466313137636139623617010C38326438386331653866323807020B36623230326661396634310C020B37303131383230333462660B020B393664313533653566666613020B62303464356533373735640809030A633162326638343235321D020B63303063313965363661370522020B64656534393136353135330A020B663134653435666365656118030A63343263366464663939010422010C39303237326464613234356127030A623165616530396338391E020B316261346134343738613611020B33633438663530393839660F020B343363353239333565613922030A6636643765303461346416020B353830313964366663613307020B38626431633435363834630522020B396230653864613234653214020B6134623666383834393731010422020B62303464313532383435650C010C61316430633665383366303218020B326431343933666365393805020B35333130386637353433620C01010101010101020B3631303563306136313162070101010201020201010101010101010101010101010201010101020B37376233353938393431630E02030A656434623165333665621C020B39663065363161313337640909020B61366331396266353937331101020B623162353031666163316123020B63316464323039636263630E020B643735333264356233383623030A393231643630343836331A0A03020B656531656333303138616607020B66316364393934646663620522010C62306261356334346161663611020B326531383961626638356517020B33336165643866333133340522020B3432646164353435336232010422020B353061326435636239373404020B36663861633766303064350F01020B616438343164626265623710010C6330643231333163343933650A020B313131316264353132623223030A383738386332663237341D020B346266623261306261623006030A63613432333861306239040102040D0D020B353330653637363861356610020B37343232663830313335320522020B3831653732386439643463091D01030A3362373264643030313423030A373766376634356465630E030A38613635313230333330180B020B39353165626537363933300C020B623030393961336432363312030A356531303065356139610522020B633237396333643631616404020B6466656532626334336436180D01020B65313364343435633330650D030A6536333131323163326515020B66636432303834393564350C010101010102010C64313363336637626165643521020B336439343436383032613418020B35323965393431353039650522020B66366638353638376130640B0D0B010C6532656666366332646166641C020B34646133623766626263650B020B38313566396538656461640704096334653466326237620522030A3232356538326662643914030A343738393738323663650522030A653236663033663532350E020B623136306465316465383912030A623637613432373161620522020B63636263383765346235630B030A6539636164326138663114020B6432623563303133396365051E04020B65656165613933363663341501020B663537356538383337643004030A643261663630633835300522010C66303763656664333166393405020B316532313531303334343113020B32356538303332343564380C020B33303334316566306562330E030A3561303433336134313704020B35353466356639383434380E02020B383939313339646635653123020B61626361613937383731350522030A6664643466626233666524020B62353466336335393932620522040F0E230E100E100E0D0E0D100F0D0F0E0F0E0D0E0C12100D0E0E0E0D0F2B0E0E0F0E0E0E0E0E0E2B10100E32120D0E0D0E0F0F0F0E0F0E0E0E2F100E0F0F0E0D0D130E0F110E0F0F0F0F0E0D0E110E0D0F0E0F0E0E0E0E0E110E0F0E0E0E0F0D0F0E0E0F0F0D0E0E0E0D0E0F0E100E0F0E15280F0D0F0F0E0E0E0F0E0F0F0E0F100E0F0E0F0E0D0E120E0F100D0D0E0E0E0E0E100E0D140F0E0F100F0E0E0D0D0E0D0E0E0E0D100F0E0E0F0E0E0E0D0F0E0F0D');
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
INSERT INTO "outbox_tokens" VALUES('f05ee6e53705','3d0777adecaca0fc14b0ee5d1e69e339b25675ec39197cfdfc37728a91f20013',NULL,'far-bot','acme','2022-01-01T22:20:57.516000+00:00','olga',NULL,0);
INSERT INTO "outbox_tokens" VALUES('2bb02fa0ad66','90391f53989c2d9961e4787dd0a8f571fd81b1e39b803c0a2c134331daab2d9b',NULL,'wide-bot',NULL,'2022-01-01T22:20:57.528000+00:00','olga',NULL,1);
INSERT INTO "outbox_tokens" VALUES('85125409e41c','92bea221dc963d4a1d37191ac3fd6403dbf4738d0b0801056c16003db1476cb0','bo',NULL,NULL,'2022-01-01T22:20:57.562000+00:00','olga',NULL,0);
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
INSERT INTO "outbox_tool_lists" VALUES('tools','','sample-host:25414:1a6c','1:11a4a60b518bf24989d481468076e5d5982884626aed9faeb35b8576fcd223e1','{"open_ticket": "1:a2e1209523850c3e763f55c73076820b12f02cada245bacc3d51427fa3e36c4a"}',NULL,'2022-01-01T22:21:04.371000+00:00');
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
INSERT INTO "outbox_totals" VALUES('1:9e91470fcee94996e119e24d98f8dafe68ea64cbfe1980e68380942b5e5fc384','elzb7lxsza6d6gyl4opszf23',NULL);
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
INSERT INTO "outbox_traffic" VALUES('','2021-12-30T22:00:00.000000+00:00','shop','sample-host:25295:0bb4',2,0,'++','2021-12-30T22:20:56.891000+00:00','2021-12-30T22:20:56.891000+00:00',NULL);
INSERT INTO "outbox_traffic" VALUES(' ','2021-12-30T22:00:00.000000+00:00','shop','sample-host:25295:0bb4',2,0,'++','2021-12-30T22:20:56.891000+00:00','2021-12-30T22:20:56.891000+00:00',NULL);
INSERT INTO "outbox_traffic" VALUES('','2021-12-30T22:00:00.000000+00:00','alerts','sample-host:25295:0bb4',0,0,'+','2021-12-30T22:20:56.918000+00:00','2021-12-30T22:20:56.918000+00:00',NULL);
INSERT INTO "outbox_traffic" VALUES(' ','2021-12-30T22:00:00.000000+00:00','alerts','sample-host:25295:0bb4',0,0,'+','2021-12-30T22:20:56.918000+00:00','2021-12-30T22:20:56.918000+00:00',NULL);
INSERT INTO "outbox_traffic" VALUES('','2022-01-01T22:00:00.000000+00:00','shop','sample-host:25295:1dc2',5,0,'+++++','2022-01-01T22:20:58.208000+00:00','2022-01-01T22:20:58.208000+00:00',NULL);
INSERT INTO "outbox_traffic" VALUES(' ','2022-01-01T22:00:00.000000+00:00','shop','sample-host:25295:1dc2',5,0,'+++++','2022-01-01T22:20:58.208000+00:00','2022-01-01T22:20:58.208000+00:00',NULL);
INSERT INTO "outbox_traffic" VALUES('','2022-01-01T22:00:00.000000+00:00','shop','sample-host:25295:0002',1,0,'+','2022-01-01T22:20:59.166000+00:00','2022-01-01T22:20:59.166000+00:00',NULL);
INSERT INTO "outbox_traffic" VALUES(' ','2022-01-01T22:00:00.000000+00:00','shop','sample-host:25295:0002',1,0,'+','2022-01-01T22:20:59.166000+00:00','2022-01-01T22:20:59.166000+00:00',NULL);
INSERT INTO "outbox_traffic" VALUES('','2022-01-01T22:00:00.000000+00:00','shop','sample-host:25295:86ba',1,0,'+','2022-01-01T22:20:59.965000+00:00','2022-01-01T22:20:59.965000+00:00',NULL);
INSERT INTO "outbox_traffic" VALUES(' ','2022-01-01T22:00:00.000000+00:00','shop','sample-host:25295:86ba',1,0,'+','2022-01-01T22:20:59.965000+00:00','2022-01-01T22:20:59.965000+00:00',NULL);
INSERT INTO "outbox_traffic" VALUES('','2022-01-01T22:00:00.000000+00:00','shop','sample-host:25295:6c3c',9,5,'-+++----++','2022-01-01T22:21:01.310000+00:00','2022-01-01T22:21:01.310000+00:00','timeout');
INSERT INTO "outbox_traffic" VALUES(' ','2022-01-01T22:00:00.000000+00:00','shop','sample-host:25295:6c3c',10,5,'+-+++----+','2022-01-01T22:21:01.310000+00:00','2022-01-01T22:21:01.310000+00:00','timeout');
INSERT INTO "outbox_traffic" VALUES('acme','2022-01-01T22:00:00.000000+00:00','shop','sample-host:25295:6c3c',1,0,'+','2022-01-01T22:21:01.310000+00:00','2022-01-01T22:21:01.310000+00:00',NULL);
INSERT INTO "outbox_traffic" VALUES('','2022-01-01T22:00:00.000000+00:00','gone','sample-host:25295:6c3c',0,1,'-','2022-01-01T22:21:01.346000+00:00',NULL,'http_410');
INSERT INTO "outbox_traffic" VALUES(' ','2022-01-01T22:00:00.000000+00:00','gone','sample-host:25295:6c3c',0,1,'-','2022-01-01T22:21:01.346000+00:00',NULL,'http_410');
INSERT INTO "outbox_traffic" VALUES('','2022-01-01T22:00:00.000000+00:00','tools','sample-host:25295:6c3c',1,0,'+','2022-01-01T22:21:01.357000+00:00','2022-01-01T22:21:01.357000+00:00',NULL);
INSERT INTO "outbox_traffic" VALUES(' ','2022-01-01T22:00:00.000000+00:00','tools','sample-host:25295:6c3c',1,0,'+','2022-01-01T22:21:01.357000+00:00','2022-01-01T22:21:01.357000+00:00',NULL);
INSERT INTO "outbox_traffic" VALUES('','2022-01-01T22:00:00.000000+00:00','alerts','sample-host:25295:6c3c',0,0,'+','2022-01-01T22:21:01.485000+00:00','2022-01-01T22:21:01.485000+00:00',NULL);
INSERT INTO "outbox_traffic" VALUES(' ','2022-01-01T22:00:00.000000+00:00','alerts','sample-host:25295:6c3c',0,0,'+','2022-01-01T22:21:01.485000+00:00','2022-01-01T22:21:01.485000+00:00',NULL);
CREATE TABLE outbox_unlisted (
	position INTEGER NOT NULL, 
	action_id TEXT NOT NULL, 
	CONSTRAINT outbox_unlisted_pk PRIMARY KEY (position)
);
INSERT INTO "outbox_unlisted" VALUES(1,'uuxh4ibev4ycn5mhpdle3ipm');
INSERT INTO "outbox_unlisted" VALUES(2,'6fp3fnrpq2wqt425ui2kk5bg');
INSERT INTO "outbox_unlisted" VALUES(3,'hv4bvkjis7qr3mtdjxej3ezs');
INSERT INTO "outbox_unlisted" VALUES(4,'2o6oeatq6tvbe2ko2d6wfct4');
INSERT INTO "outbox_unlisted" VALUES(5,'dhtgf7d4kz3tqgenuvqzqlb5');
INSERT INTO "outbox_unlisted" VALUES(6,'sk72uud565k2uvqppzc7g3r3');
INSERT INTO "outbox_unlisted" VALUES(7,'sk72uud565k2uvqppzc7g3r3');
INSERT INTO "outbox_unlisted" VALUES(8,'dbymmwluyfzzjekkbac5s2a7');
INSERT INTO "outbox_unlisted" VALUES(9,'dbymmwluyfzzjekkbac5s2a7');
INSERT INTO "outbox_unlisted" VALUES(10,'glszdskobf7uu4uo6pg52o6s');
INSERT INTO "outbox_unlisted" VALUES(11,'hs4xwoyx524avlh7bijm5kgb');
INSERT INTO "outbox_unlisted" VALUES(12,'hs4xwoyx524avlh7bijm5kgb');
INSERT INTO "outbox_unlisted" VALUES(13,'nzxgt4eenzzcvsq436p4lbyl');
INSERT INTO "outbox_unlisted" VALUES(14,'nzxgt4eenzzcvsq436p4lbyl');
INSERT INTO "outbox_unlisted" VALUES(15,'d4g65l5ii3ajca7tjlbenvur');
INSERT INTO "outbox_unlisted" VALUES(16,'d4g65l5ii3ajca7tjlbenvur');
INSERT INTO "outbox_unlisted" VALUES(17,'d4g65l5ii3ajca7tjlbenvur');
INSERT INTO "outbox_unlisted" VALUES(18,'d4g65l5ii3ajca7tjlbenvur');
INSERT INTO "outbox_unlisted" VALUES(19,'6i7fqamutj742p7my5rewyn7');
INSERT INTO "outbox_unlisted" VALUES(20,'6i7fqamutj742p7my5rewyn7');
INSERT INTO "outbox_unlisted" VALUES(21,'6i7fqamutj742p7my5rewyn7');
INSERT INTO "outbox_unlisted" VALUES(22,'yfrv5lfajhixl2nzvrxypgsj');
INSERT INTO "outbox_unlisted" VALUES(23,'yfrv5lfajhixl2nzvrxypgsj');
INSERT INTO "outbox_unlisted" VALUES(24,'qqpjnoww45n543blzavvqci5');
INSERT INTO "outbox_unlisted" VALUES(25,'qqpjnoww45n543blzavvqci5');
INSERT INTO "outbox_unlisted" VALUES(26,'74tcnzg3bundb2tkrgvjh47e');
INSERT INTO "outbox_unlisted" VALUES(27,'74tcnzg3bundb2tkrgvjh47e');
INSERT INTO "outbox_unlisted" VALUES(28,'ndetv4wbw3abgn45km6tiabu');
INSERT INTO "outbox_unlisted" VALUES(29,'ndetv4wbw3abgn45km6tiabu');
INSERT INTO "outbox_unlisted" VALUES(30,'zuvg4mvszjdubbjhz5nje4jy');
INSERT INTO "outbox_unlisted" VALUES(31,'zuvg4mvszjdubbjhz5nje4jy');
INSERT INTO "outbox_unlisted" VALUES(32,'rug4gkcycs6dwu5hixkbolvl');
INSERT INTO "outbox_unlisted" VALUES(33,'rug4gkcycs6dwu5hixkbolvl');
INSERT INTO "outbox_unlisted" VALUES(34,'h5ghg47m3qmbe3qtoqrr5pzu');
INSERT INTO "outbox_unlisted" VALUES(35,'h5ghg47m3qmbe3qtoqrr5pzu');
INSERT INTO "outbox_unlisted" VALUES(36,'yr2pky3m555wxcmykisioqkz');
INSERT INTO "outbox_unlisted" VALUES(37,'yr2pky3m555wxcmykisioqkz');
INSERT INTO "outbox_unlisted" VALUES(38,'njmfz4gvrrjx5zinwgmu7bi4');
INSERT INTO "outbox_unlisted" VALUES(39,'njmfz4gvrrjx5zinwgmu7bi4');
INSERT INTO "outbox_unlisted" VALUES(40,'s5jceemjhb3qgactkd56isne');
INSERT INTO "outbox_unlisted" VALUES(41,'s5jceemjhb3qgactkd56isne');
INSERT INTO "outbox_unlisted" VALUES(42,'zcvww2qzk4k2h556rje5qey7');
INSERT INTO "outbox_unlisted" VALUES(43,'zcvww2qzk4k2h556rje5qey7');
INSERT INTO "outbox_unlisted" VALUES(44,'kgewnc5lh5dwlbhyf5mzyoxb');
INSERT INTO "outbox_unlisted" VALUES(45,'yshplv5sk7f6jmwmdd2mzcwf');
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
INSERT INTO "outbox_watches" VALUES('m6w2ji3yh655hys3yvflmjmc',0,'shop','2022-01-01T22:21:01.084000+00:00','2022-01-01T23:21:01.084000+00:00');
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
