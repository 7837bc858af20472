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
INSERT INTO "outbox_actions" VALUES(1,'tjichq4zob5vbntxzpigd43x','unknown',1,'2026-12-30T07:31:49.795000+00:00','2022-01-02T07:31:52.187000+00:00','','recovered','shop','webhook','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'2022-01-02T13:31:52.183000+00:00',0,1,0,0,0,0,'2021-12-29T07:31:49.795000+00:00',NULL,'restored',NULL,NULL,NULL,NULL,0,0,'1:739405a2e5caa9d9c62a9440eb194142fee5f25d2a9a2332582c7697fe101a9e',NULL,0);
INSERT INTO "outbox_actions" VALUES(2,'634o3teofmaxtvr2jefsn4zo','delivered',1,'2026-12-30T07:31:49.935000+00:00','2021-12-31T07:31:50.779000+00:00','','emptied','shop','webhook','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:7fb6ad4dfd14fb1c94a75a1bca846c27419dc72d1943bef51f51dd497bb58538',1,'{"rules":["routine"],"receiver":"shop.example.com/actions, account main (552111)"}',NULL,'policy','policy','2027-01-01T07:31:50.475000+00:00',NULL,'2021-12-31T07:31:50.475000+00:00',0,0,0,0,0,1,'2021-12-31T07:31:50.635000+00:00','id_1',NULL,NULL,NULL,NULL,NULL,0,0,'1:6052f1fc3c375dc905c306b074d076e9c87151140380108fbae6fab3589b07b7',NULL,0);
INSERT INTO "outbox_actions" VALUES(4,'ndpyeualmvfsshubqjrugbxe','delivered',1,'2026-12-30T07:31:49.976000+00:00','2021-12-31T07:31:50.801000+00:00','','call:cd94958106d472f57eea:2d8da95f123f35913a28:1','shop','webhook','support-bot',NULL,'long-ago',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:cd8475892ce6bce1dda6aab1174726cd5af629a6fad0cf49e5d3d9d6077b4657',1,'{"rules":["routine"],"receiver":"shop.example.com/actions, account main (552111)"}',NULL,'policy','policy','2027-01-01T07:31:50.475000+00:00',NULL,'2021-12-31T07:31:50.475000+00:00',0,0,0,0,0,1,'2021-12-31T07:31:50.754000+00:00','id_2',NULL,NULL,NULL,NULL,NULL,0,1,'1:7887a5fb5a5b070bf54e2109042f459cfd95db1194e7a6f17db3ccc2c7ad2dab',NULL,0);
INSERT INTO "outbox_actions" VALUES(5,'uez6e2aev5oniuxdtle7g4fz','delivered',1,'2027-01-01T07:31:50.882000+00:00','2021-12-31T07:31:50.926000+00:00','','notice:ub67ygytl7wanqzhny5gtt6b','alerts','email','outbox-notices',NULL,NULL,NULL,'{"notice": "on call"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994','1:c35e7ae086b3df97d7abe95be49f475d52df770e45b431980f260b3e8fecab64',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'2021-12-31T07:31:50.882000+00:00',0,0,0,0,0,1,'2021-12-31T07:31:50.912000+00:00','id_3',NULL,NULL,NULL,NULL,NULL,0,0,'1:0e857d268e94e6d9d10f027f2016114e2fc9ac1f9f719322e796da5df0f0021c',NULL,0);
INSERT INTO "outbox_actions" VALUES(6,'qiudval5iowxrhocqiauesqh','expired',1,'2027-01-01T07:31:51.118000+00:00','2022-01-02T07:31:52.146000+00:00','','expired','shop','webhook','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'2021-12-31T08:31:51.117000+00:00',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'policy','policy','2027-01-01T07:31:52.101000+00:00',NULL,'2021-12-31T07:31:51.118000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'1:b94551ff067bd3af30c318c9be0cc8c748b86d3e18611f188efb0c47d6146e19',NULL,0);
INSERT INTO "outbox_actions" VALUES(7,'bfisftzov45yiztx432cnxiq','delivered',1,'2027-01-01T07:31:51.706000+00:00','2022-01-02T07:31:52.340000+00:00','','call:8022316adb1c4b70ffb5:a70f51904cbd75a6d2d2:1','shop','webhook','support-bot',NULL,'keyless',NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:2d95b51c9430669a6c21048f4ae216b21f502389bef02ee8d1ee1893e0fa6683',1,'{"rules":["routine"],"receiver":"shop.example.com/actions, account main (552111)"}',NULL,'policy','policy','2027-01-01T07:31:52.101000+00:00','matched ''routine''','2022-01-02T07:31:52.101000+00:00',0,0,0,0,0,1,'2022-01-02T07:31:52.231000+00:00','id_4',NULL,NULL,NULL,NULL,NULL,0,1,'1:5099fad3387aaf6c7eb77fb827128f9a5a6dc61917f978c742630a946816edf6',NULL,0);
INSERT INTO "outbox_actions" VALUES(8,'ll3sjmj7smvjgx4r77mi7rtw','delivered',1,'2027-01-01T07:31:51.729000+00:00','2022-01-02T07:31:52.340000+00:00','','tool-list','shop','webhook','support-bot',NULL,'list',NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:fc034c012fed6fe2b51c49b1b3de790384038c37b9b20fd5c335bfcd5ed71389',1,'{"rules":["routine"],"receiver":"shop.example.com/actions, account main (552111)"}',NULL,'policy','policy','2027-01-01T07:31:52.101000+00:00','matched ''routine''','2022-01-02T07:31:52.101000+00:00',0,0,0,0,0,1,'2022-01-02T07:31:52.231000+00:00','id_5',NULL,NULL,NULL,NULL,NULL,0,0,'1:5eab98757304a37faa7886d566b17645a19f8d02b325ce6ddf0c692d5555a940',NULL,0);
INSERT INTO "outbox_actions" VALUES(9,'zlx6jhabriv5gls7s3lhhiju','delivered',1,'2027-01-01T07:31:51.729000+00:00','2022-01-02T07:31:52.340000+00:00','','tool-list#2','shop','webhook','support-bot',NULL,'list',NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:31edee3bcb580e8f69a1889e7e81991dc3cd846541d33a2ff72618fa2a5e11b1',1,'{"rules":["routine"],"receiver":"shop.example.com/actions, account main (552111)"}',NULL,'policy','policy','2027-01-01T07:31:52.101000+00:00','matched ''routine''','2022-01-02T07:31:52.101000+00:00',0,0,0,0,0,1,'2022-01-02T07:31:52.231000+00:00','id_6',NULL,NULL,NULL,NULL,NULL,0,0,'1:bce384c52cb5820d8520fc1e3a009decd5f74eff26321b540b6222b738ea1cc4',NULL,0);
INSERT INTO "outbox_actions" VALUES(10,'ykwx6gsflsnrso2dfqeu4ce2','delivered',2,'2027-01-01T07:31:51.749000+00:00','2022-01-02T07:31:52.340000+00:00','','tool-reopening','shop','webhook','support-bot',NULL,'reopening',NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:fef90988aec218c6517e425a8ac58b9f3d02f8ed0cc713f57737e7a609212ba3',1,'{"rules":["routine"],"receiver":"shop.example.com/actions, account main (552111)"}',NULL,'policy','policy','2027-01-01T07:31:52.101000+00:00','matched ''routine''','2022-01-02T07:31:52.101000+00:00',0,0,0,0,0,1,'2022-01-02T07:31:52.231000+00:00','id_7',NULL,NULL,NULL,NULL,NULL,0,0,'1:86b716a7adfd6fdb344e8ddff0e8f1396c7e99264b97e7b45c05cadaffa8c12b',NULL,0);
INSERT INTO "outbox_actions" VALUES(11,'ysjftz7zqfomeuxmuxp2q46s','pending',1,'2027-01-01T07:31:51.912000+00:00','2022-01-02T07:31:52.151000+00:00','','refund:order-1','shop','refund','support-bot',NULL,NULL,'["order:1"]',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL,1,'{"totals":{"refunded":500},"receiver":"shop.example.com/actions, account main (552111)","why_held":"no rule matched","needs":{"":1},"missing":"a reviewer''s decision"}',NULL,'policy','policy','2027-01-01T07:31:52.101000+00:00','no rule matched',NULL,0,0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'1:e4780a555e5571c492b85bd1e492583b98552b611667faae76a88539a490f60a',NULL,0);
INSERT INTO "outbox_actions" VALUES(12,'keiccboih7po6gre4kvjb5z7','delivered',1,'2027-01-01T07:31:51.938000+00:00','2022-01-02T07:31:52.340000+00:00','','run:y5cnnjwzrky5mvvqvqi72kte:0:231bf89d726826891c15','shop','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:630024aa1411da24e8b308f6d4cdc1d6cca6003db1147d51ff97c6a1e53d8afb',1,'{"rules":["routine"],"receiver":"shop.example.com/actions, account main (552111)"}',NULL,'policy','policy','2027-01-01T07:31:52.101000+00:00','matched ''routine''','2022-01-02T07:31:52.101000+00:00',0,0,0,0,0,1,'2022-01-02T07:31:52.231000+00:00','id_8',NULL,NULL,NULL,NULL,NULL,0,1,'1:89af3be50a39961a6519b7278d94db851810e3870bfa42a4bb195c987e42aa3b',NULL,0);
INSERT INTO "outbox_actions" VALUES(13,'nvuibpqxdo7nefyfkil3laa3','delivered',1,'2027-01-01T07:31:53.016000+00:00','2022-01-02T07:31:53.324000+00:00','','run:cux2xalrtkpjbmhlwyvemxk3:0:2cf24dba5fb0a30e26e8','shop','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:3d01de7c8a14eae94ab86d758c107160a71760d9e549d64e482a928ae72667f7',1,'{"rules":["routine"],"receiver":"shop.example.com/actions, account main (552111)"}',NULL,'policy','policy','2027-01-01T07:31:53.190000+00:00','matched ''routine''','2022-01-02T07:31:53.190000+00:00',0,0,0,0,0,1,'2022-01-02T07:31:53.275000+00:00','id_9',NULL,NULL,NULL,NULL,NULL,0,1,'1:727b9432b3b33dc46ea74199d17bf42fb93262dd8afa5ec878d557e6365edb5a',NULL,0);
INSERT INTO "outbox_actions" VALUES(14,'liwbnvxejr5crdb73bsmmdll','cancelled',1,'2027-01-01T07:31:53.533000+00:00','2022-01-02T07:31:53.538000+00:00','','run:cux2xalrtkpjbmhlwyvemxk3:0:4a801232e7072ed7a238','shop','webhook','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'support-bot','agent','2027-01-01T07:31:53.537000+00:00','its run was rolled back','2022-01-02T07:31:53.533000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,1,'1:e5639af4e2e3e07940e4243240a52dc6f218d8c3dda4e0696662652b93f844c8',NULL,0);
INSERT INTO "outbox_actions" VALUES(15,'cqna6moqndopvj36sfpult77','delivered',1,'2027-01-01T07:31:53.576000+00:00','2022-01-02T07:31:54.254000+00:00','','run:butxrtogbdwpozcdlbnajcth:0:6796883fecf6b1accddf','shop','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:7e5235c14f7e6f9290ef45ada47f166c97de4ddf526cbdd16c85a1fe0c308968',1,'{"rules":["routine"],"receiver":"shop.example.com/actions, account main (552111)"}',NULL,'policy','policy','2027-01-01T07:31:54.093000+00:00','matched ''routine''','2022-01-02T07:31:54.093000+00:00',0,0,0,0,0,1,'2022-01-02T07:31:54.182000+00:00','id_10',NULL,NULL,NULL,NULL,NULL,0,1,'1:7952adf917ee2ed0293b50291f4475ea29171ab2c86f0a27cb3751572d4115e8',NULL,0);
INSERT INTO "outbox_actions" VALUES(16,'xv4bmbxzpna6kykz23nmkuwj','pending',1,'2027-01-01T07:31:54.469000+00:00','2022-01-02T07:31:55.172000+00:00','','undo:cqna6moqndopvj36sfpult77','shop','webhook','support-bot',NULL,NULL,NULL,NULL,'["cqna6moqndopvj36sfpult77"]',NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL,1,'{"receiver":"shop.example.com/actions, account main (552111)","why_held":"no rule matched","needs":{"":1},"missing":"a reviewer''s decision"}',NULL,'policy','policy','2027-01-01T07:31:54.942000+00:00','no rule matched',NULL,0,0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'1:4fceac220ce8e4f1c21601893b942e6f5a6b4f54eaf2b100a7adc75395e07a8f',NULL,0);
INSERT INTO "outbox_actions" VALUES(17,'z62gt2nidcxs2vw3opozi3og','delivered',1,'2027-01-01T07:31:54.508000+00:00','2022-01-02T07:31:55.521000+00:00','','run:dzogz6xjtr5m3sjjiy474ydb:0:ea7f6006cfc6807f4f2a','shop','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:cf7e3fb3d391d56f85fc59642595723e1c7577617de2197413dd0d2c8ef3c19e',1,'{"rules":["routine"],"receiver":"shop.example.com/actions, account main (552111)"}',NULL,'policy','policy','2027-01-01T07:31:54.942000+00:00','matched ''routine''','2022-01-02T07:31:54.942000+00:00',0,0,0,0,0,1,'2022-01-02T07:31:55.277000+00:00','id_14',NULL,NULL,NULL,NULL,NULL,0,1,'1:993e80c3f64b291120ca9e781e4525eb159aa17b128d654e2b6380d2a60f15eb',NULL,0);
INSERT INTO "outbox_actions" VALUES(18,'3c6qo674qe3l5n3pdcy6upfh','pending',1,'2027-01-01T07:31:54.521000+00:00','2022-01-02T07:31:55.172000+00:00','','run:dzogz6xjtr5m3sjjiy474ydb:6:117fe6a0a1e396930e2d','shop','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,'it may repeat action z62gt2nidcxs2vw3opozi3og, which its agent forgot','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL,1,'{"receiver":"shop.example.com/actions, account main (552111)","why_held":"it may repeat action z62gt2nidcxs2vw3opozi3og, which its agent forgot","concerns":["required"],"needs":{"":1},"missing":"a reviewer''s decision"}',NULL,'policy','policy','2027-01-01T07:31:54.942000+00:00','it may repeat action z62gt2nidcxs2vw3opozi3og, which its agent forgot',NULL,0,0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,1,'1:3571c9ea811370989e8c3dfce748c24b8f89d5c50e64765b7af865ee687b512c',NULL,0);
INSERT INTO "outbox_actions" VALUES(19,'bozt2n24747kq3xazj7mj4pq','delivered',1,'2027-01-01T07:31:54.547000+00:00','2022-01-02T07:31:55.521000+00:00','','run:wwqwfy4krddqrdsdx3wkagp2:0:54f93ded12d9e3de6f17','shop','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:fa5476abf2256ae5e02bc179a98267d0a2f40bd0fd8df557bde8d30aab580b98',1,'{"rules":["routine"],"receiver":"shop.example.com/actions, account main (552111)"}',NULL,'policy','policy','2027-01-01T07:31:54.942000+00:00','matched ''routine''','2022-01-02T07:31:54.942000+00:00',0,0,0,0,0,1,'2022-01-02T07:31:55.277000+00:00','id_15',NULL,NULL,NULL,NULL,NULL,0,1,'1:ff0c2ce0dd4bb328280c6ed1772de2537b11a22037a95e6c9b922db737c7d4db',NULL,0);
INSERT INTO "outbox_actions" VALUES(20,'yujqmhtzw6znoffu6lalk2kh','delivered',1,'2027-01-01T07:31:54.572000+00:00','2022-01-02T07:31:55.521000+00:00','','taught','shop','webhook','support-bot',NULL,NULL,'["supplier:9"]','{"payee": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:93e58219aaf475540fa0d61d53b97b3d864cf7a24e3139a5d21e51f75fecd7d2',1,'{"receiver":"shop.example.com/actions, account main (552111)","why_held":"first time to this payee; no rule matched","concerns":["stranger:payee:1474da39"],"needs":{"":1}}','[{"by":"Ana","by_type":"operator","at":"2027-01-01T07:31:54.608000Z","with_edit":false}]','Ana','operator','2027-01-01T07:31:54.608000+00:00',NULL,'2022-01-02T07:31:54.608000+00:00',0,0,0,0,0,1,'2022-01-02T07:31:55.277000+00:00','id_11',NULL,NULL,'2022-01-02T07:31:54.608000+00:00',NULL,NULL,0,0,'1:9729ae0221e1515f9cdb776a1f485c0bb107536449d97a5ee10ff57b62ca51bb',NULL,0);
INSERT INTO "outbox_actions" VALUES(21,'kiquavwx3z4wh4dndbyu7cm3','delivered',1,'2027-01-01T07:31:54.632000+00:00','2022-01-02T07:31:55.521000+00:00','','standing','shop','webhook','support-bot',NULL,NULL,NULL,'{"credit": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:10c23b825caf0867689d5187e2f8460f06aa060f1c94b1db403da2c9dc432cff',1,'{"rules":["credits"],"receiver":"shop.example.com/actions, account main (552111)","why_held":"matched ''credits''","concerns":["rule:credits"],"needs":{"":1}}','[{"by":"Ana","by_type":"operator","at":"2027-01-01T07:31:54.660000Z","with_edit":false}]','Ana','operator','2027-01-01T07:31:54.660000+00:00',NULL,'2022-01-02T07:31:54.660000+00:00',0,0,0,0,0,1,'2022-01-02T07:31:55.277000+00:00','id_12',NULL,NULL,'2022-01-02T07:31:54.660000+00:00',NULL,NULL,0,0,'1:e44472a8dd2ba4bdbb405173f5bcf07bed7a7d3e8e8a28a2f95bb30746b97806',NULL,0);
INSERT INTO "outbox_actions" VALUES(22,'jlvgnh7dhndxpjx6xjqjcait','delivered',1,'2027-01-01T07:31:54.681000+00:00','2022-01-02T07:31:55.521000+00:00','','standing-used','shop','webhook','support-bot',NULL,NULL,NULL,'{"credit": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:b2e91e2b1b60211823d00de280c9b903e12a8cc1a958531c13472fe877e4cefc',1,'{"rules":["credits"],"receiver":"shop.example.com/actions, account main (552111)","why_held":"matched ''credits''","concerns":["rule:credits"],"needs":{"":1},"standing":"zqwd6mljpwdhhhr7frqrusoi"}',NULL,'policy','policy','2027-01-01T07:31:54.942000+00:00','standing approval zqwd6mljpwdhhhr7frqrusoi, given by Ana','2022-01-02T07:31:54.942000+00:00',0,0,0,0,0,1,'2022-01-02T07:31:55.277000+00:00','id_16',NULL,NULL,NULL,NULL,NULL,0,0,'1:5b3f358ec52c514942adbc50d15916b87203ac4ea0b1f8294b2e99e4dafeb3a6',NULL,0);
INSERT INTO "outbox_actions" VALUES(23,'czhsloc6t6x4ldgokna5wceg','pending',1,'2027-01-01T07:31:54.685000+00:00','2022-01-02T07:31:55.185000+00:00','','spot-check','shop','webhook','support-bot',NULL,NULL,NULL,'{"sampled": "yes"}',NULL,NULL,NULL,NULL,NULL,'it is a spot check of ''sampled'', which sends 100% of what it approves to review','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL,1,'{"rules":["sampled"],"receiver":"shop.example.com/actions, account main (552111)","why_held":"it is a spot check of ''sampled'', which sends 100% of what it approves to review","concerns":["sample:sampled"],"needs":{"":1},"missing":"a reviewer''s decision"}',NULL,'policy','policy','2027-01-01T07:31:54.942000+00:00','it is a spot check of ''sampled'', which sends 100% of what it approves to review',NULL,0,0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'1:e4e830188fa4799a16d5fe7724346d7b401357759cd9393a7218256e886e2e12',NULL,0);
INSERT INTO "outbox_actions" VALUES(24,'hpwv7als3zzhstib2pjjs5h6','delivered',1,'2027-01-01T07:31:54.693000+00:00','2022-01-02T07:31:55.521000+00:00','acme','delivered','shop','refund','support-bot','zoe','ticket-7','["order:42"]','{"routine": "yes"}',NULL,'order:42',NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:c438bf8e2562a7a0246a795d3df24e86c6fc46e97c666838ba80d4932894b847',1,'{"rules":["routine"],"totals":{"refunded":1000},"receiver":"shop.example.com/actions, account main (552111)"}',NULL,'policy','policy','2027-01-01T07:31:54.942000+00:00','matched ''routine''','2022-01-02T07:31:54.942000+00:00',0,0,0,0,0,1,'2022-01-02T07:31:55.277000+00:00','id_25',NULL,NULL,NULL,NULL,NULL,0,0,'1:1ff1db68a580e91763fb2ba5474cb5b78c2bf048d6a93dc1094551785dd56bf1',NULL,0);
INSERT INTO "outbox_actions" VALUES(25,'xbupvz4egcl5ra5xgzl4m6cy','accepted',1,'2027-01-01T07:31:54.696000+00:00','2022-01-02T07:31:58.774000+00:00','','accepted','shop','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:9d2e3545f46071d1541bca086a95b27ddf886d0d34f00077fe066eb797e969cd',1,'{"rules":["routine"],"receiver":"shop.example.com/actions, account main (552111)"}',NULL,'policy','policy','2027-01-01T07:31:54.942000+00:00','matched ''routine''','2022-01-02T07:32:00.513500+00:00',0,0,0,0,0,1,'2022-01-02T07:31:55.277000+00:00','op_1',NULL,NULL,NULL,NULL,NULL,0,0,'1:e55c04a2b141bb388996b024faa2946c19516c7d9dcc9f1131db5bc14bf7f3c1',NULL,0);
INSERT INTO "outbox_actions" VALUES(26,'umqvrh67kmmiwyj2drf5cz5v','unknown',1,'2027-01-01T07:31:54.700000+00:00','2022-01-02T07:31:58.774000+00:00','','unknown','shop','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:61d8822299f1483ac3e1754ef8dc70537f8c6543f5da6e35cba93ad83ee387f1',1,'{"rules":["routine"],"receiver":"shop.example.com/actions, account main (552111)"}',NULL,'policy','policy','2027-01-01T07:31:54.942000+00:00','matched ''routine''','2022-01-02T07:32:00.513500+00:00',0,1,0,0,0,1,'2022-01-02T07:31:55.277000+00:00',NULL,'timeout',NULL,NULL,NULL,NULL,0,0,'1:1c8c92a231e79136a86952a65bb0fc9e480da5240b2c87501cba24aa85dc04fe',NULL,0);
INSERT INTO "outbox_actions" VALUES(27,'73if73rti75voqlzju4p6yxq','failed',1,'2027-01-01T07:31:54.703000+00:00','2022-01-02T07:31:55.526000+00:00','','failed','shop','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:dfe89204222100e48aceb7d638b0dddd4bc777b24c9c1aa50c62b5171f60b379',1,'{"rules":["routine"],"receiver":"shop.example.com/actions, account main (552111)"}',NULL,'policy','policy','2027-01-01T07:31:54.942000+00:00','matched ''routine''','2022-01-02T07:31:55.510000+00:00',0,0,0,0,0,1,'2022-01-02T07:31:55.277000+00:00',NULL,'declined','No such order',NULL,NULL,NULL,0,0,'1:811756814ef2887a898bbb3280e59a2b90b05289fb19bbcbbc23b663bd7b3438',NULL,0);
INSERT INTO "outbox_actions" VALUES(28,'yzcak3djh3y4uwfryydz43bu','proposed',1,'2027-01-01T07:31:54.707000+00:00','2022-01-02T07:31:59.004000+00:00','','retried','shop','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'2022-01-02T07:31:58.998000+00:00',0,0,0,0,1,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'1:e4ede625bb37a0a4eae59ca3e0df579b4a5794fbf45c0b704e2a868a521e8322',NULL,0);
INSERT INTO "outbox_actions" VALUES(29,'u5njgsfskq3zsspyslpgw3t5','approved',1,'2027-01-01T07:31:54.711000+00:00','2022-01-02T07:31:55.526000+00:00','','try-later','shop','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:42cbdce70456f3bf337bca5ad93de14cbb20a9940df70eea69a178ecad86fe07',1,'{"rules":["routine"],"receiver":"shop.example.com/actions, account main (552111)"}',NULL,'policy','policy','2027-01-01T07:31:54.942000+00:00','matched ''routine''','2022-01-02T08:37:05.651094+00:00',0,0,0,0,0,1,'2022-01-02T07:31:55.277000+00:00',NULL,'busy',NULL,NULL,NULL,NULL,0,0,'1:ebfe14db881f146de88afb4aa15f8661cd321fdd1798aa3cb7469dca194b2956',NULL,0);
INSERT INTO "outbox_actions" VALUES(30,'n5rt33spq7a732g4rc36w262','approved',1,'2027-01-01T07:31:54.714000+00:00','2022-01-02T07:31:55.566000+00:00','','breaker','gone','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994','1:5c44994078152a778a6b1af6359f57ab1532de00a3066d9734ba8466aedd7829',1,'{"rules":["routine"],"receiver":"stand_in (44c994)"}',NULL,'policy','policy','2027-01-01T07:31:54.942000+00:00','matched ''routine''','2022-01-02T07:31:55.558000+00:00',0,0,0,0,0,0,'2022-01-02T07:31:55.321000+00:00',NULL,'http_410',NULL,NULL,NULL,NULL,0,0,'1:aefaa779da3f4b986ca1b80ac3b8ec999fdc87c60245ee1cb6263ef439af0c00',NULL,0);
INSERT INTO "outbox_actions" VALUES(31,'rkytnhsa5tv5757xye75fuk4','rejected',1,'2027-01-01T07:31:54.717000+00:00','2022-01-02T07:31:55.189000+00:00','','forbidden','shop','webhook','support-bot',NULL,NULL,NULL,'{"forbidden": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL,1,'{"rules":["forbidden"],"receiver":"shop.example.com/actions, account main (552111)"}',NULL,'policy','policy','2027-01-01T07:31:54.942000+00:00','matched ''forbidden''','2022-01-02T07:31:54.717000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'1:5aadeee3eea1efde3c3a5fc0949c0f37ee182d9f34daafd92d66151143e3d4c0',NULL,0);
INSERT INTO "outbox_actions" VALUES(32,'okxgzbycqsvxpmfuufvjjsz6','delivered',1,'2027-01-01T07:31:54.721000+00:00','2022-01-02T07:31:56.147000+00:00','','erased','shop','webhook','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:a8d26c196a625ac7b880fae329f510dd62c41aae0936a6be168206deb13b36e4',1,NULL,NULL,'policy','policy','2027-01-01T07:31:54.942000+00:00',NULL,'2022-01-02T07:31:54.942000+00:00',0,0,0,1,0,1,'2022-01-02T07:31:55.277000+00:00','id_22',NULL,NULL,NULL,NULL,NULL,0,0,'1:dee7b24db45bf106b03a2706338391cf40900fc5f96a7e2f446e5968893db490',NULL,0);
INSERT INTO "outbox_actions" VALUES(33,'ejvqofuffuw3cycjpwwctac5','approved',1,'2027-01-01T07:31:54.724000+00:00','2022-01-02T07:31:55.176000+00:00','globex','paused','shop','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:8f947ae9824274cdbe03c44ffb9f33b5c4beadc10b5ad5250d68a7f6c56f138d',1,'{"rules":["routine"],"receiver":"shop.example.com/actions, account main (552111)"}',NULL,'policy','policy','2027-01-01T07:31:54.942000+00:00','matched ''routine''','2022-01-02T07:31:54.942000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,0,'1:e0d48ca91dcdd8a8b3572a668ca434d61c45c42a62963e39a2961876ca4062bd',NULL,0);
INSERT INTO "outbox_actions" VALUES(34,'ay5v7j2atjbiebd4vvyj5653','reversed',1,'2027-01-01T07:31:54.726000+00:00','2022-01-02T07:31:59.033000+00:00','','reversed','shop','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:5b6517dd43d6797071f8942158163a965dc6795e0e9fb4bdce51a06d6d1e1996',1,'{"rules":["routine"],"receiver":"shop.example.com/actions, account main (552111)"}',NULL,'policy','policy','2027-01-01T07:31:54.942000+00:00','matched ''routine''','2022-01-02T07:31:54.942000+00:00',0,0,0,0,0,1,'2022-01-02T07:31:55.277000+00:00','id_23','reversed','Returned',NULL,NULL,NULL,0,0,'1:366170f41ac661e06fd830302d622e2da9f97c81e43820f9357133abe2ce7140',NULL,1);
INSERT INTO "outbox_actions" VALUES(35,'ma2gnafhd4cssvwmgkd4e5pr','delivered',1,'2027-01-01T07:31:54.729000+00:00','2022-01-02T07:31:55.521000+00:00','','bounced','shop','email','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:219eac71d2d69dc8e23f6c8670be99ddd8f19e76852dbca9b5ce57d1f5d85a76',1,'{"rules":["routine"],"receiver":"shop.example.com/actions, account main (552111)"}',NULL,'policy','policy','2027-01-01T07:31:54.942000+00:00','matched ''routine''','2022-01-02T07:31:54.942000+00:00',0,0,0,0,0,1,'2022-01-02T07:31:55.277000+00:00','id_24',NULL,NULL,NULL,NULL,NULL,0,0,'1:b5ad176c0aa9b8b6ddc9c723c609fc84eb042956688f2e09192a11bdbec27974',NULL,0);
INSERT INTO "outbox_actions" VALUES(36,'qlq6ieubigcffguahdnmaj7u','delivered',1,'2027-01-01T07:31:54.732000+00:00','2022-01-02T07:31:59.875000+00:00','','resolved','shop','webhook','support-bot',NULL,NULL,'["order:43"]',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:61d8822299f1483ac3e1754ef8dc70537f8c6543f5da6e35cba93ad83ee387f1',1,'{"receiver":"shop.example.com/actions, account main (552111)","why_held":"no rule matched","needs":{"":1}}','[{"by":"Ana","by_type":"operator","at":"2027-01-01T07:31:54.751000Z","with_edit":false}]','Ana','operator','2027-01-01T07:31:54.751000+00:00',NULL,'2022-01-02T07:32:00.513500+00:00',0,0,0,0,0,1,'2022-01-02T07:31:55.277000+00:00',NULL,NULL,'They have it','2022-01-02T07:31:54.751000+00:00',NULL,NULL,0,0,'1:1c8c92a231e79136a86952a65bb0fc9e480da5240b2c87501cba24aa85dc04fe',NULL,0);
INSERT INTO "outbox_actions" VALUES(37,'nc5mlyqljwips2jldaygk4ns','delivered',1,'2027-01-01T07:31:54.758000+00:00','2022-01-02T07:31:55.578000+00:00','','called','tools','tool_call','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:11a4a60b518bf24989d481468076e5d5982884626aed9faeb35b8576fcd223e1','1:f2958a4f8621104aa3c1601ef3ecab812c7ed08c0c4b25acbaa0b7049acf7be3',1,'{"rules":["routine tickets"],"receiver":"python (d223e1)","tool":"1:a2e1209523850c3e763f55c73076820b12f02cada245bacc3d51427fa3e36c4a"}',NULL,'policy','policy','2027-01-01T07:31:55.048000+00:00','matched ''routine tickets''','2022-01-02T07:31:55.048000+00:00',0,0,0,0,0,1,'2022-01-02T07:31:55.393000+00:00',NULL,NULL,NULL,NULL,NULL,NULL,0,0,'1:ba084a3ef4565b0817f0d00827f6f7bf9854c9483aeafd47b344a0430471ab14',NULL,0);
INSERT INTO "outbox_actions" VALUES(38,'dcu7exxf4dtc3pcne2wmo6nx','approved',1,'2027-01-01T07:31:54.762000+00:00','2022-01-02T07:31:59.171000+00:00','','call-approved','tools','tool_call','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'1:11a4a60b518bf24989d481468076e5d5982884626aed9faeb35b8576fcd223e1','1:d35715ec9558925f33bf0af92e493aaada25dddcfb162e62a5f158948f83d8bb',1,'{"receiver":"python (d223e1)","tool":"1:a2e1209523850c3e763f55c73076820b12f02cada245bacc3d51427fa3e36c4a","why_held":"no rule matched","needs":{"":1}}','[{"by":"Ana","by_type":"operator","at":"2027-01-01T07:31:59.169000Z","with_edit":false}]','Ana','operator','2027-01-01T07:31:59.169000+00:00',NULL,'2022-01-02T07:31:59.169000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL,'2022-01-02T07:31:59.169000+00:00',NULL,NULL,0,0,'1:56a6b1d43c280d2b89dde8fa670a12348007de249d12dc21226acca8cc66ce1c',NULL,0);
INSERT INTO "outbox_actions" VALUES(39,'6rljdgvkje7b5fbjzlpe2vuk','delivered',1,'2027-01-01T07:31:55.662000+00:00','2022-01-02T07:31:55.723000+00:00','','notice:ygcbbi7f3jacvietbivrlwxt','alerts','email','outbox-notices',NULL,NULL,NULL,'{"notice": "on call"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994','1:b9039de69e84e338e75953ff380207898ecb5cfc9863ac18f13722f1256c55cc',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'2022-01-02T07:31:55.662000+00:00',0,0,0,0,0,1,'2022-01-02T07:31:55.702000+00:00','id_27',NULL,NULL,NULL,NULL,NULL,0,0,'1:7269778e8f10a5f7170638f13b972f3eaa6060042c6a6ab38149ae86d4364748',NULL,0);
INSERT INTO "outbox_actions" VALUES(40,'j5qlisxv3vkrvgrayx7uur57','sending',1,'2027-01-01T07:31:58.201000+00:00','2022-01-02T07:31:58.847000+00:00','','sending','shop','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:c19a67e79d4daef3ee16c4371c963390dab0658fe3e9733ebaf930bf85c329dc',1,'{"rules":["routine"],"receiver":"shop.example.com/actions, account main (552111)"}',NULL,'policy','policy','2027-01-01T07:31:58.713000+00:00','matched ''routine''','2022-01-02T07:31:58.713000+00:00',0,0,0,0,0,1,'2022-01-02T07:31:58.840000+00:00',NULL,NULL,NULL,NULL,NULL,NULL,0,0,'1:bd91d3153bb6cf8c43529e78ae1a52cb025a1d8106b674fa524e5c3282206b71',NULL,0);
INSERT INTO "outbox_actions" VALUES(41,'l2wh5xifs3yghewaebygrhom','pending',1,'2027-01-01T07:31:59.056000+00:00','2022-01-02T07:31:59.076000+00:00','','sent-back','shop','webhook','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'a reviewer asked for changes','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL,1,'{"receiver":"shop.example.com/actions, account main (552111)","why_held":"no rule matched; a reviewer asked for changes","concerns":["changes_requested:0"],"needs":{"":1},"missing":"a reviewer''s decision"}',NULL,'policy','policy','2027-01-01T07:31:59.066000+00:00','no rule matched',NULL,0,0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,1,NULL,0,0,'1:8bd51bec6dc026f39b7be8c3f04b7106f8e335d2ad278f2131f2b85ead997cf7',NULL,0);
INSERT INTO "outbox_actions" VALUES(42,'kr7ul3aiwtjsmjiepje4k756','rejected',1,'2027-01-01T07:31:59.177000+00:00','2022-01-02T07:31:59.183000+00:00','','rejected','shop','webhook','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'Ana','operator','2027-01-01T07:31:59.180000+00:00','Not ours','2022-01-02T07:31:59.177000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'1:2d5891563e0e29b1933efc9dca29d42040f542348e07bcb0ecc2e23ce90c923c',NULL,0);
INSERT INTO "outbox_actions" VALUES(43,'uginrxyeeo7tp55mcav5qhln','rejected',1,'2027-01-01T07:31:59.188000+00:00','2022-01-02T07:31:59.197000+00:00','','deleted','shop','webhook','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'Ana','operator','2027-01-01T07:31:59.191000+00:00','Prompt injection','2022-01-02T07:31:59.188000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'1:2bdee4b1b01064a91f0f0ef422a4ce851144ee6bc241c31f22438773733fbe50',NULL,0);
INSERT INTO "outbox_actions" VALUES(44,'eitsmgcuuox73xfyrf7rq45k','proposed',2,'2027-01-01T07:31:59.202000+00:00','2022-01-02T07:31:59.212000+00:00','','reopened','shop','webhook','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'2022-01-02T07:31:59.210000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'1:8cb9e19c3cb7de3237ead4148abce6834feac991feedf0794d9039b673853ba9',NULL,0);
INSERT INTO "outbox_actions" VALUES(45,'45hcqzbosrm2aocrtcl53vhe','approved',2,'2027-01-01T07:31:59.217000+00:00','2022-01-02T07:31:59.571000+00:00','','edited','shop','refund','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:4243283e4e318153b85479854b13c7ecf8c6f260210d6f9187192a2ee0e3e5b1',1,'{"totals":{"refunded":5000},"receiver":"shop.example.com/actions, account main (552111)","why_held":"no rule matched","needs":{"":1}}','[{"by":"bo","by_type":"operator","at":"2027-01-01T07:31:59.570000Z","with_edit":false}]','bo','operator','2027-01-01T07:31:59.570000+00:00',NULL,'2022-01-02T07:31:59.570000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL,'2022-01-02T07:31:59.570000+00:00',NULL,NULL,0,0,'1:fea58b83c4bacebbd7cb86aaf1fd0c8953121b3f8184d394e73e7f88a2e2f3a6','1:59c3798e8aaaf2bc3d66f585c195bf74c7a077b83a7062f4503efa7eb508dc73',0);
INSERT INTO "outbox_actions" VALUES(46,'7qu7evfv6qli3nf74hxkcd3i','pending',1,'2027-01-01T07:31:59.577000+00:00','2022-01-02T07:31:59.600000+00:00','','pending','shop','refund','support-bot',NULL,NULL,NULL,'{"large": "yes"}',NULL,NULL,NULL,'2120-07-27T07:31:59.577000+00:00',NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL,1,'{"rules":["two in finance"],"totals":{"refunded":30000},"receiver":"shop.example.com/actions, account main (552111)","why_held":"matched ''two in finance''","concerns":["rule:two in finance"],"needs":{"":1,"finance":2},"missing":"further approval by 1 person in finance"}','[{"by":"Ana","by_type":"operator","at":"2027-01-01T07:31:59.592000Z","with_edit":false}]','policy','policy','2027-01-01T07:31:59.584000+00:00','matched ''two in finance''',NULL,0,0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,'bo',0,0,'1:3054daeab46ec81db35e506f1607df407b6b44336dd9914f6aac5dcabbb8e46a',NULL,0);
INSERT INTO "outbox_actions" VALUES(47,'njfer4oih4cj63ysvnqrwt5e','proposed',1,'2027-01-01T07:31:59.606000+00:00','2022-01-02T07:31:59.606000+00:00','','follower','shop','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}','["7qu7evfv6qli3nf74hxkcd3i"]',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'2022-01-02T07:31:59.606000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'1:fd7b17e86d3157a3a77c1a50d4b90ded5f7b1cb97336216b35137fa605003ccd',NULL,0);
INSERT INTO "outbox_actions" VALUES(48,'2kmlhyqskeapzfhl26724vmc','approved',1,'2027-01-01T07:31:59.609000+00:00','2022-01-02T07:31:59.625000+00:00','','approved','shop','sms','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','1:b7424e41e3b1ffddf3430c4d39c0f6b71aebdef3363ba189e0a66eaccd0a6ee0',1,'{"receiver":"shop.example.com/actions, account main (552111)","why_held":"no rule matched","needs":{"":1}}','[{"by":"Ana","by_type":"operator","at":"2027-01-01T07:31:59.624000Z","with_edit":false}]','Ana','operator','2027-01-01T07:31:59.624000+00:00',NULL,'2022-01-02T07:31:59.624000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL,'2022-01-02T07:31:59.624000+00:00',NULL,NULL,0,0,'1:7fb14aa90de2208c1dcf6604320d8cbbebf05a17c14108a088ffd28fb0966d09',NULL,0);
INSERT INTO "outbox_actions" VALUES(49,'zvh4eskfqbw22t2hjlkkzsel','approved',1,'2027-01-01T07:31:59.630000+00:00','2022-01-02T07:31:59.647000+00:00','','webhook:webhook','webhook','webhook','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'1:4762ab23c72240023bcc984acbf20f460db8e4efa4b740c1597043867bebbdcd','1:a504169cac8c3b33f9a63b189d61b803f3daaae582847028bd6b8cdd3c2977fb',1,'{"receiver":"partner.example.com/hooks (ebbdcd)","why_held":"the action holds a NUL character, which rules can''t read","concerns":["unreadable"],"needs":{"":1}}','[{"by":"Ana","by_type":"operator","at":"2027-01-01T07:31:59.646000Z","with_edit":false}]','Ana','operator','2027-01-01T07:31:59.646000+00:00',NULL,'2022-01-02T07:31:59.646000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL,'2022-01-02T07:31:59.646000+00:00',NULL,NULL,0,0,'1:404808b047ae3f8337bda42475b539cb651b15dc15eb68e6902228c2c8cb223a',NULL,0);
INSERT INTO "outbox_actions" VALUES(50,'3v6gqjc7a5ghdlqmjk3o2rde','approved',1,'2027-01-01T07:31:59.652000+00:00','2022-01-02T07:31:59.671000+00:00','','smtp:email','smtp','email','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'1:8703cb522e5521267715dfbb895c4f1535a32a5c3c3d4740b195d48cca36cbc0','1:219eac71d2d69dc8e23f6c8670be99ddd8f19e76852dbca9b5ce57d1f5d85a76',1,'{"receiver":"mail.example.com:587 (36cbc0)","why_held":"no rule matched","needs":{"":1}}','[{"by":"Ana","by_type":"operator","at":"2027-01-01T07:31:59.669000Z","with_edit":false}]','Ana','operator','2027-01-01T07:31:59.669000+00:00',NULL,'2022-01-02T07:31:59.669000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL,'2022-01-02T07:31:59.669000+00:00',NULL,NULL,0,0,'1:2fa7be7a2f506419a527b3734a1429fa7cbd194fcabcdb19b4c495fbb32ff7f0',NULL,0);
INSERT INTO "outbox_actions" VALUES(51,'dp6c2sgp4r5o5gfjnd6eqfcn','approved',1,'2027-01-01T07:31:59.675000+00:00','2022-01-02T07:31:59.702000+00:00','','resend:email','resend','email','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'1:5bc83e8b9598597914ec1d116a9436b2bed02e6f0207e6d30dda41cfe070a3c2','1:219eac71d2d69dc8e23f6c8670be99ddd8f19e76852dbca9b5ce57d1f5d85a76',1,'{"receiver":"api.resend.com (70a3c2)","why_held":"no rule matched","needs":{"":1}}','[{"by":"Ana","by_type":"operator","at":"2027-01-01T07:31:59.700000Z","with_edit":false}]','Ana','operator','2027-01-01T07:31:59.700000+00:00',NULL,'2022-01-02T07:31:59.700000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL,'2022-01-02T07:31:59.700000+00:00',NULL,NULL,0,0,'1:a705e99e1df08cffd0c11d633df601ffb06d3bd3dc735f36b6af6d3c69c59465',NULL,0);
INSERT INTO "outbox_actions" VALUES(52,'65tbojc4hxbdx32x5lo4t6ow','approved',1,'2027-01-01T07:31:59.707000+00:00','2022-01-02T07:31:59.725000+00:00','','stripe:payment','stripe','payment','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'1:a0fc0651c87fbb6712cb3346ca6987ad8fe75da61437799c22cfd786c7eeace3','1:8eed01b170bc13d5c2f780712a902a0eb8d1469bbcdc46dbd26b34af91f097d8',1,'{"receiver":"api.stripe.com (eeace3)","why_held":"no rule matched","needs":{"":1}}','[{"by":"Ana","by_type":"operator","at":"2027-01-01T07:31:59.724000Z","with_edit":false}]','Ana','operator','2027-01-01T07:31:59.724000+00:00',NULL,'2022-01-02T07:31:59.724000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL,'2022-01-02T07:31:59.724000+00:00',NULL,NULL,0,0,'1:e547f59892c9348c7a942e3a6642c3b9775f68e8bde241a42dbf97c0ab79d72e',NULL,0);
INSERT INTO "outbox_actions" VALUES(53,'ycw6h4k3bqyqgzvbyvlgp6ub','approved',1,'2027-01-01T07:31:59.729000+00:00','2022-01-02T07:31:59.747000+00:00','','stripe:capture','stripe','capture','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'1:a0fc0651c87fbb6712cb3346ca6987ad8fe75da61437799c22cfd786c7eeace3','1:83785ca8b6652aca8124e9ec046de422597f51e552dc4bb18e648ff47fa782bb',1,'{"receiver":"api.stripe.com (eeace3)","why_held":"no rule matched","needs":{"":1}}','[{"by":"Ana","by_type":"operator","at":"2027-01-01T07:31:59.746000Z","with_edit":false}]','Ana','operator','2027-01-01T07:31:59.746000+00:00',NULL,'2022-01-02T07:31:59.746000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL,'2022-01-02T07:31:59.746000+00:00',NULL,NULL,0,0,'1:441e88d92df4109c114af80037b30fff90a8964a652fa593d0163f44f53da639',NULL,0);
INSERT INTO "outbox_actions" VALUES(54,'hzwet663nbiu2eddxj3c5yd3','approved',1,'2027-01-01T07:31:59.752000+00:00','2022-01-02T07:31:59.769000+00:00','','stripe:transfer','stripe','transfer','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'1:a0fc0651c87fbb6712cb3346ca6987ad8fe75da61437799c22cfd786c7eeace3','1:fbd4a9813e7dc897d1d7095a7840a29dad1b84e542ad8a2694d1fd11eec7354c',1,'{"receiver":"api.stripe.com (eeace3)","why_held":"no rule matched","needs":{"":1}}','[{"by":"Ana","by_type":"operator","at":"2027-01-01T07:31:59.768000Z","with_edit":false}]','Ana','operator','2027-01-01T07:31:59.768000+00:00',NULL,'2022-01-02T07:31:59.768000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL,'2022-01-02T07:31:59.768000+00:00',NULL,NULL,0,0,'1:e01277084dcdace4706f09e096d5012eb5f61a9e4be1fbddbe13e9a6a0a5b874',NULL,0);
INSERT INTO "outbox_actions" VALUES(55,'gs4r773a2lj3lx3rshafy5j3','approved',1,'2027-01-01T07:31:59.774000+00:00','2022-01-02T07:31:59.792000+00:00','','hubspot:crm_upsert','hubspot','crm_upsert','support-bot',NULL,NULL,NULL,NULL,NULL,'outbox-record:54308b934e24e2967f2c1f63',NULL,NULL,NULL,NULL,'1:631e206870d774b4620d642aa1a6652e3bf370d03e2a756282ebd35109b93ef9','1:0dcf108cbdb88b5548f092d60f33aabfe8ac9f2a1c1a0b6c23d406dfec308122',1,'{"receiver":"api.hubapi.com, account 12345678 (b93ef9)","why_held":"no rule matched","needs":{"":1}}','[{"by":"Ana","by_type":"operator","at":"2027-01-01T07:31:59.791000Z","with_edit":false}]','Ana','operator','2027-01-01T07:31:59.791000+00:00',NULL,'2022-01-02T07:31:59.791000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL,'2022-01-02T07:31:59.791000+00:00',NULL,NULL,0,0,'1:3be984bf9a2e5194d88b8435086e0d9e87a32d5cc6efcc49002ce1409b8a1634',NULL,0);
INSERT INTO "outbox_actions" VALUES(56,'utyz4dxxzoxbvu5ytironrf3','approved',1,'2027-01-01T07:31:59.802000+00:00','2022-01-02T07:31:59.819000+00:00','','salesforce:crm_upsert','salesforce','crm_upsert','support-bot',NULL,NULL,NULL,NULL,NULL,'outbox-record:51823e52821f018a971548de',NULL,NULL,NULL,NULL,'1:10c59dfae436b42262bbaa5ee3f7960ef52d5c7de8fad00f737047febaaded8e','1:6a77d3ca0c5a7eb8177d81a6189ab1b96ce7fbe15a70f2053ec38abfe5de315a',1,'{"receiver":"crm.example.com (aded8e)","why_held":"no rule matched","needs":{"":1}}','[{"by":"Ana","by_type":"operator","at":"2027-01-01T07:31:59.817000Z","with_edit":false}]','Ana','operator','2027-01-01T07:31:59.817000+00:00',NULL,'2022-01-02T07:31:59.817000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL,'2022-01-02T07:31:59.817000+00:00',NULL,NULL,0,0,'1:35f9169a2ef4c4175232c9e34220d30b4e961b4cca7de61c1687ca1daf1be871',NULL,0);
INSERT INTO "outbox_actions" VALUES(57,'hwdhg6crxmyqi5ugtwylmmky','approved',1,'2027-01-01T07:31:59.824000+00:00','2022-01-02T07:31:59.843000+00:00','','http:http_request','http','http_request','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'1:c8cfba6d659fc9ab7e01aea2e0879a407743e36410d3f219044505824be87646','1:eb5820262fe6888be365ea5708c62e59f944d97013f937a1c8151a0a2c24dfdb',1,'{"receiver":"api.example.com/v1 (e87646)","why_held":"no rule matched","needs":{"":1}}','[{"by":"Ana","by_type":"operator","at":"2027-01-01T07:31:59.842000Z","with_edit":false}]','Ana','operator','2027-01-01T07:31:59.842000+00:00',NULL,'2022-01-02T07:31:59.842000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL,'2022-01-02T07:31:59.842000+00:00',NULL,NULL,0,0,'1:5d4778c6d245fc4c0331ada1bf82ed7c863cb68c1a7165098e5f9861692f3598',NULL,0);
INSERT INTO "outbox_actions" VALUES(58,'cl237j3w65jbrysjyy4x4i3x','approved',1,'2027-01-01T07:31:59.847000+00:00','2022-01-02T07:31:59.866000+00:00','','slack:slack_message','slack','slack_message','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'1:5b8694a7a1b1579758646f4052677c397ecadf0c7b0b88302b2c815e7f29c8f0','1:64368a19206570cc23c9cfa7f451cb586024f4754e5bfb12383e6bfe287ff3db',1,'{"receiver":"slack.com/api (29c8f0)","why_held":"no rule matched","needs":{"":1}}','[{"by":"Ana","by_type":"operator","at":"2027-01-01T07:31:59.865000Z","with_edit":false}]','Ana','operator','2027-01-01T07:31:59.865000+00:00',NULL,'2022-01-02T07:31:59.865000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL,'2022-01-02T07:31:59.865000+00:00',NULL,NULL,0,0,'1:9e88780d3eca12497f6fd997e2a25123fb43f535fa67ec6269f00feb1de7951b',NULL,0);
INSERT INTO "outbox_actions" VALUES(59,'64lucbrgrjbgqrebsa4bfz2j','cancelled',1,'2027-01-01T07:31:59.881000+00:00','2022-01-02T07:31:59.883000+00:00','','cancelled','shop','webhook','support-bot',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'support-bot','agent','2027-01-01T07:31:59.883000+00:00','A mistake','2022-01-02T07:31:59.881000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'1:7f898dd1d3682ff24905276658512b6c966ddea9aee5ca8f902e8971428486b3',NULL,0);
INSERT INTO "outbox_actions" VALUES(60,'w6rqlzgqlhxwm2dijetjft47','proposed',1,'2027-01-01T07:31:59.886000+00:00','2022-01-02T07:31:59.886000+00:00','','proposed','shop','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'2022-01-02T07:31:59.886000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'1:c48772e992cec4c193c190a31afc7004d1c7dfa64ea1e7af8d1ff14a63954652',NULL,0);
INSERT INTO "outbox_actions" VALUES(61,'2axqjla44erx74ycnmew2bsg','proposed',1,'2027-01-01T07:31:59.889000+00:00','2022-01-02T07:31:59.889000+00:00','','repeat','shop','webhook','support-bot',NULL,NULL,NULL,'{"routine": "yes"}',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'2022-01-02T07:31:59.889000+00:00',0,0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,1,'1:1c8c92a231e79136a86952a65bb0fc9e480da5240b2c87501cba24aa85dc04fe',NULL,0);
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
INSERT INTO "outbox_audiences" VALUES('on call','1:751d0c41f9d102376383020403bdce8b9e02adead17a696bea14fe43a4bdbca8','2022-01-02T07:31:58.654000+00:00',1,NULL,0,'ogvk7bvg3s24pxcmyizwexdz',NULL,'6rljdgvkje7b5fbjzlpe2vuk','2022-01-02T08:31:55.620000+00:00');
CREATE TABLE outbox_chunks (
	run TEXT NOT NULL, 
	hash TEXT NOT NULL, 
	text TEXT NOT NULL, 
	CONSTRAINT outbox_chunks_pk PRIMARY KEY (run, hash)
);
INSERT INTO "outbox_chunks" VALUES('en2dh3ydyoizsixshtmbptjv','ab0cc44c371eae4006b6790218e96a34','[{"role":"user","content":"Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? Where is my order? "}]');
CREATE TABLE outbox_claims (
	action_id TEXT NOT NULL, 
	token TEXT NOT NULL, 
	relay TEXT NOT NULL, 
	lease_until TEXT NOT NULL, 
	CONSTRAINT outbox_claims_pk PRIMARY KEY (action_id)
);
INSERT INTO "outbox_claims" VALUES('j5qlisxv3vkrvgrayx7uur57','msv6d2lhc2ctm3ex4wrk4ogu','sample-host:13892:d822','2022-01-02T07:32:16.840000+00:00');
CREATE TABLE outbox_covers (
	person TEXT NOT NULL, 
	role TEXT NOT NULL, 
	starts_at TEXT NOT NULL, 
	ends_at TEXT NOT NULL, 
	given_by TEXT NOT NULL, 
	CONSTRAINT outbox_covers_pk PRIMARY KEY (person, role, starts_at), 
	CONSTRAINT outbox_covers_person_fk FOREIGN KEY(person) REFERENCES outbox_reviewers (person) ON DELETE CASCADE
);
INSERT INTO "outbox_covers" VALUES('cy','finance','2022-01-02T07:31:51.676000+00:00','2022-01-03T00:00:00.000000+00:00','olga');
CREATE TABLE outbox_dependencies (
	action_id TEXT NOT NULL, 
	parent_id TEXT NOT NULL, 
	CONSTRAINT outbox_dependencies_pk PRIMARY KEY (action_id, parent_id), 
	CONSTRAINT outbox_dependencies_action_id_fk FOREIGN KEY(action_id) REFERENCES outbox_actions (id), 
	CONSTRAINT outbox_dependencies_parent_id_fk FOREIGN KEY(parent_id) REFERENCES outbox_actions (id)
);
INSERT INTO "outbox_dependencies" VALUES('xv4bmbxzpna6kykz23nmkuwj','cqna6moqndopvj36sfpult77');
INSERT INTO "outbox_dependencies" VALUES('njfer4oih4cj63ysvnqrwt5e','7qu7evfv6qli3nf74hxkcd3i');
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
INSERT INTO "outbox_events" VALUES(1,'tjichq4zob5vbntxzpigd43x',1,'2027-01-01T07:31:49.800000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(2,'tjichq4zob5vbntxzpigd43x',1,'2027-01-01T07:31:49.880000+00:00','recovered','olga','operator','proposed','unknown','restored',NULL,NULL,'ufnd6c3lpsn6gabowejucfad',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(3,'634o3teofmaxtvr2jefsn4zo',1,'2027-01-01T07:31:49.936000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(6,'ndpyeualmvfsshubqjrugbxe',1,'2027-01-01T07:31:49.976000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(7,'634o3teofmaxtvr2jefsn4zo',1,'2027-01-01T07:31:50.549000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL,NULL,'{"rules":["routine"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(8,'ndpyeualmvfsshubqjrugbxe',1,'2027-01-01T07:31:50.549000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL,NULL,'{"rules":["routine"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(9,'634o3teofmaxtvr2jefsn4zo',1,'2027-01-01T07:31:50.647000+00:00','claimed','sample-host:13793:5360','relay','approved','sending',NULL,NULL,'fbqlxnk4xyjt5fn67xs7vzau',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(10,'ndpyeualmvfsshubqjrugbxe',1,'2027-01-01T07:31:50.760000+00:00','claimed','sample-host:13793:5360','relay','approved','sending',NULL,NULL,'ayfl7l52ueg4qmhyvmefthym',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(11,'634o3teofmaxtvr2jefsn4zo',1,'2027-01-01T07:31:50.780000+00:00','delivered','sample-host:13793:5360','relay','sending','delivered',NULL,NULL,'fbqlxnk4xyjt5fn67xs7vzau',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','id_1');
INSERT INTO "outbox_events" VALUES(12,'ndpyeualmvfsshubqjrugbxe',1,'2027-01-01T07:31:50.801000+00:00','delivered','sample-host:13793:5360','relay','sending','delivered',NULL,NULL,'ayfl7l52ueg4qmhyvmefthym',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','id_2');
INSERT INTO "outbox_events" VALUES(13,'uez6e2aev5oniuxdtle7g4fz',1,'2027-01-01T07:31:50.885000+00:00','proposed','outbox-notices','relay',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(14,'uez6e2aev5oniuxdtle7g4fz',1,'2027-01-01T07:31:50.890000+00:00','approved','outbox-notices','relay','proposed','approved','notice',NULL,NULL,'fc7pbrtnhkm4flvy3zac4hrw',NULL,NULL,'1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994',NULL);
INSERT INTO "outbox_events" VALUES(15,'uez6e2aev5oniuxdtle7g4fz',1,'2027-01-01T07:31:50.913000+00:00','claimed','sample-host:13793:5360','relay','approved','sending',NULL,NULL,'ummuecg7wsixywp2pe2m35io',NULL,NULL,NULL,'1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994',NULL);
INSERT INTO "outbox_events" VALUES(16,'uez6e2aev5oniuxdtle7g4fz',1,'2027-01-01T07:31:50.927000+00:00','delivered','sample-host:13793:5360','relay','sending','delivered',NULL,NULL,'ummuecg7wsixywp2pe2m35io',NULL,NULL,NULL,'1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994','id_3');
INSERT INTO "outbox_events" VALUES(17,'qiudval5iowxrhocqiauesqh',1,'2027-01-01T07:31:51.118000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(18,'634o3teofmaxtvr2jefsn4zo',1,'2027-01-01T07:31:51.539000+00:00','content_pruned','olga','operator','delivered','delivered',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(19,'ndpyeualmvfsshubqjrugbxe',1,'2027-01-01T07:31:51.539000+00:00','content_pruned','olga','operator','delivered','delivered',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(20,'bfisftzov45yiztx432cnxiq',1,'2027-01-01T07:31:51.707000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(21,'ll3sjmj7smvjgx4r77mi7rtw',1,'2027-01-01T07:31:51.733000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(22,'zlx6jhabriv5gls7s3lhhiju',1,'2027-01-01T07:31:51.733000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(23,'ykwx6gsflsnrso2dfqeu4ce2',1,'2027-01-01T07:31:51.749000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(24,'ykwx6gsflsnrso2dfqeu4ce2',1,'2027-01-01T07:31:51.760000+00:00','cancelled','support-bot','agent','proposed','cancelled',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(25,'ykwx6gsflsnrso2dfqeu4ce2',2,'2027-01-01T07:31:51.797000+00:00','reopened','support-bot','agent','cancelled','proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(26,'ysjftz7zqfomeuxmuxp2q46s',1,'2027-01-01T07:31:51.915000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(27,'keiccboih7po6gre4kvjb5z7',1,'2027-01-01T07:31:51.938000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(28,'qiudval5iowxrhocqiauesqh',1,'2027-01-01T07:31:52.155000+00:00','expired','policy','policy','proposed','expired',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(29,'bfisftzov45yiztx432cnxiq',1,'2027-01-01T07:31:52.155000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL,NULL,'{"rules":["routine"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(30,'ll3sjmj7smvjgx4r77mi7rtw',1,'2027-01-01T07:31:52.155000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL,NULL,'{"rules":["routine"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(31,'zlx6jhabriv5gls7s3lhhiju',1,'2027-01-01T07:31:52.155000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL,NULL,'{"rules":["routine"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(32,'ykwx6gsflsnrso2dfqeu4ce2',2,'2027-01-01T07:31:52.155000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL,NULL,'{"rules":["routine"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(33,'ysjftz7zqfomeuxmuxp2q46s',1,'2027-01-01T07:31:52.155000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'3ivqd3bljzo7rrg6k7hwb2vu',NULL,'{}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(34,'keiccboih7po6gre4kvjb5z7',1,'2027-01-01T07:31:52.155000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL,NULL,'{"rules":["routine"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(35,'bfisftzov45yiztx432cnxiq',1,'2027-01-01T07:31:52.241000+00:00','claimed','sample-host:13793:217c','relay','approved','sending',NULL,NULL,'6ypfuy4s35nxqqwbanrvqwhq',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(36,'ll3sjmj7smvjgx4r77mi7rtw',1,'2027-01-01T07:31:52.241000+00:00','claimed','sample-host:13793:217c','relay','approved','sending',NULL,NULL,'6ypfuy4s35nxqqwbanrvqwhq',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(37,'zlx6jhabriv5gls7s3lhhiju',1,'2027-01-01T07:31:52.241000+00:00','claimed','sample-host:13793:217c','relay','approved','sending',NULL,NULL,'6ypfuy4s35nxqqwbanrvqwhq',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(38,'ykwx6gsflsnrso2dfqeu4ce2',2,'2027-01-01T07:31:52.241000+00:00','claimed','sample-host:13793:217c','relay','approved','sending',NULL,NULL,'6ypfuy4s35nxqqwbanrvqwhq',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(39,'keiccboih7po6gre4kvjb5z7',1,'2027-01-01T07:31:52.241000+00:00','claimed','sample-host:13793:217c','relay','approved','sending',NULL,NULL,'6ypfuy4s35nxqqwbanrvqwhq',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(40,'bfisftzov45yiztx432cnxiq',1,'2027-01-01T07:31:52.344000+00:00','delivered','sample-host:13793:217c','relay','sending','delivered',NULL,NULL,'6ypfuy4s35nxqqwbanrvqwhq',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','id_4');
INSERT INTO "outbox_events" VALUES(41,'ll3sjmj7smvjgx4r77mi7rtw',1,'2027-01-01T07:31:52.344000+00:00','delivered','sample-host:13793:217c','relay','sending','delivered',NULL,NULL,'6ypfuy4s35nxqqwbanrvqwhq',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','id_5');
INSERT INTO "outbox_events" VALUES(42,'zlx6jhabriv5gls7s3lhhiju',1,'2027-01-01T07:31:52.344000+00:00','delivered','sample-host:13793:217c','relay','sending','delivered',NULL,NULL,'6ypfuy4s35nxqqwbanrvqwhq',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','id_6');
INSERT INTO "outbox_events" VALUES(43,'ykwx6gsflsnrso2dfqeu4ce2',2,'2027-01-01T07:31:52.344000+00:00','delivered','sample-host:13793:217c','relay','sending','delivered',NULL,NULL,'6ypfuy4s35nxqqwbanrvqwhq',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','id_7');
INSERT INTO "outbox_events" VALUES(44,'keiccboih7po6gre4kvjb5z7',1,'2027-01-01T07:31:52.344000+00:00','delivered','sample-host:13793:217c','relay','sending','delivered',NULL,NULL,'6ypfuy4s35nxqqwbanrvqwhq',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','id_8');
INSERT INTO "outbox_events" VALUES(45,'nvuibpqxdo7nefyfkil3laa3',1,'2027-01-01T07:31:53.016000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(46,'nvuibpqxdo7nefyfkil3laa3',1,'2027-01-01T07:31:53.226000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL,NULL,'{"rules":["routine"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(47,'nvuibpqxdo7nefyfkil3laa3',1,'2027-01-01T07:31:53.280000+00:00','claimed','sample-host:13793:ed78','relay','approved','sending',NULL,NULL,'nxegqpnsaerkjul5hggoxyh3',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(48,'nvuibpqxdo7nefyfkil3laa3',1,'2027-01-01T07:31:53.331000+00:00','delivered','sample-host:13793:ed78','relay','sending','delivered',NULL,NULL,'nxegqpnsaerkjul5hggoxyh3',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','id_9');
INSERT INTO "outbox_events" VALUES(49,'liwbnvxejr5crdb73bsmmdll',1,'2027-01-01T07:31:53.533000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(50,'liwbnvxejr5crdb73bsmmdll',1,'2027-01-01T07:31:53.538000+00:00','cancelled','support-bot','agent','proposed','cancelled',NULL,NULL,NULL,'6gqi2asxtv5pigt2ka6oqtx7',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(51,'cqna6moqndopvj36sfpult77',1,'2027-01-01T07:31:53.577000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(52,'cqna6moqndopvj36sfpult77',1,'2027-01-01T07:31:54.131000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL,NULL,'{"rules":["routine"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(53,'cqna6moqndopvj36sfpult77',1,'2027-01-01T07:31:54.189000+00:00','claimed','sample-host:13793:aa57','relay','approved','sending',NULL,NULL,'jqt7ju7kuqzf5il26c72jn64',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(54,'cqna6moqndopvj36sfpult77',1,'2027-01-01T07:31:54.255000+00:00','delivered','sample-host:13793:aa57','relay','sending','delivered',NULL,NULL,'jqt7ju7kuqzf5il26c72jn64',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','id_10');
INSERT INTO "outbox_events" VALUES(55,'xv4bmbxzpna6kykz23nmkuwj',1,'2027-01-01T07:31:54.472000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(56,'z62gt2nidcxs2vw3opozi3og',1,'2027-01-01T07:31:54.508000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(57,'3c6qo674qe3l5n3pdcy6upfh',1,'2027-01-01T07:31:54.521000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(58,'bozt2n24747kq3xazj7mj4pq',1,'2027-01-01T07:31:54.547000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(59,'yujqmhtzw6znoffu6lalk2kh',1,'2027-01-01T07:31:54.572000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(60,'yujqmhtzw6znoffu6lalk2kh',1,'2027-01-01T07:31:54.605000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'66d6icvhtulavahp5nzygxm3',NULL,'{"concerns":["stranger:payee:1474da39"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(61,'yujqmhtzw6znoffu6lalk2kh',1,'2027-01-01T07:31:54.620000+00:00','approved','Ana','operator','pending','approved',NULL,1,NULL,NULL,NULL,'{"click":"xt6npl2b7gveoq6ctsfvar7p"}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(62,'kiquavwx3z4wh4dndbyu7cm3',1,'2027-01-01T07:31:54.632000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(63,'kiquavwx3z4wh4dndbyu7cm3',1,'2027-01-01T07:31:54.657000+00:00','held_for_review','policy','policy','proposed','pending','credits',1,NULL,'5rhqunpm5f5a2u36dysol23m',NULL,'{"rules":["credits"],"concerns":["rule:credits"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(64,'kiquavwx3z4wh4dndbyu7cm3',1,'2027-01-01T07:31:54.676000+00:00','approved','Ana','operator','pending','approved',NULL,1,NULL,NULL,NULL,'{"rules":["credits"],"click":"teytyjdbw2kmy4qztgei5plh"}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(65,'jlvgnh7dhndxpjx6xjqjcait',1,'2027-01-01T07:31:54.682000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(66,'czhsloc6t6x4ldgokna5wceg',1,'2027-01-01T07:31:54.685000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(67,'hpwv7als3zzhstib2pjjs5h6',1,'2027-01-01T07:31:54.693000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(68,'xbupvz4egcl5ra5xgzl4m6cy',1,'2027-01-01T07:31:54.697000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(69,'umqvrh67kmmiwyj2drf5cz5v',1,'2027-01-01T07:31:54.700000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(70,'73if73rti75voqlzju4p6yxq',1,'2027-01-01T07:31:54.704000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(71,'yzcak3djh3y4uwfryydz43bu',1,'2027-01-01T07:31:54.708000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(72,'u5njgsfskq3zsspyslpgw3t5',1,'2027-01-01T07:31:54.711000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(73,'n5rt33spq7a732g4rc36w262',1,'2027-01-01T07:31:54.714000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(74,'rkytnhsa5tv5757xye75fuk4',1,'2027-01-01T07:31:54.718000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(75,'okxgzbycqsvxpmfuufvjjsz6',1,'2027-01-01T07:31:54.721000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(76,'ejvqofuffuw3cycjpwwctac5',1,'2027-01-01T07:31:54.724000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(77,'ay5v7j2atjbiebd4vvyj5653',1,'2027-01-01T07:31:54.726000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(78,'ma2gnafhd4cssvwmgkd4e5pr',1,'2027-01-01T07:31:54.729000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(79,'qlq6ieubigcffguahdnmaj7u',1,'2027-01-01T07:31:54.732000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(80,'qlq6ieubigcffguahdnmaj7u',1,'2027-01-01T07:31:54.749000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'nq2jo3o6xpl5buc5vmjtxmii',NULL,'{}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(81,'qlq6ieubigcffguahdnmaj7u',1,'2027-01-01T07:31:54.753000+00:00','approved','Ana','operator','pending','approved',NULL,1,NULL,NULL,NULL,'{"click":"74rlj6ktca7sdqunbcg3iaj7"}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(82,'nc5mlyqljwips2jldaygk4ns',1,'2027-01-01T07:31:54.759000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(83,'dcu7exxf4dtc3pcne2wmo6nx',1,'2027-01-01T07:31:54.762000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(84,'xv4bmbxzpna6kykz23nmkuwj',1,'2027-01-01T07:31:55.194000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'njv5yhwrdltuzt7ynbzukmom',NULL,'{}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(85,'z62gt2nidcxs2vw3opozi3og',1,'2027-01-01T07:31:55.194000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL,NULL,'{"rules":["routine"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(86,'3c6qo674qe3l5n3pdcy6upfh',1,'2027-01-01T07:31:55.194000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'6fbjuabrmirl27anrm5o255o',NULL,'{"concerns":["required"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(87,'bozt2n24747kq3xazj7mj4pq',1,'2027-01-01T07:31:55.194000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL,NULL,'{"rules":["routine"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(88,'jlvgnh7dhndxpjx6xjqjcait',1,'2027-01-01T07:31:55.194000+00:00','approved','policy','policy','proposed','approved','standing approval zqwd6mljpwdhhhr7frqrusoi, given by Ana',1,NULL,'guvimu63tns46odlipehikn4',NULL,'{"rules":["credits"],"concerns":["rule:credits"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(89,'czhsloc6t6x4ldgokna5wceg',1,'2027-01-01T07:31:55.194000+00:00','held_for_review','policy','policy','proposed','pending','sampled',1,NULL,'3yqho5fuzmtufvv7x7d2nrsf',NULL,'{"rules":["sampled"],"concerns":["sample:sampled"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(90,'hpwv7als3zzhstib2pjjs5h6',1,'2027-01-01T07:31:55.194000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL,NULL,'{"rules":["routine"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(91,'xbupvz4egcl5ra5xgzl4m6cy',1,'2027-01-01T07:31:55.194000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL,NULL,'{"rules":["routine"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(92,'umqvrh67kmmiwyj2drf5cz5v',1,'2027-01-01T07:31:55.194000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL,NULL,'{"rules":["routine"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(93,'73if73rti75voqlzju4p6yxq',1,'2027-01-01T07:31:55.194000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL,NULL,'{"rules":["routine"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(94,'yzcak3djh3y4uwfryydz43bu',1,'2027-01-01T07:31:55.194000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL,NULL,'{"rules":["routine"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(95,'u5njgsfskq3zsspyslpgw3t5',1,'2027-01-01T07:31:55.194000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL,NULL,'{"rules":["routine"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(96,'n5rt33spq7a732g4rc36w262',1,'2027-01-01T07:31:55.194000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL,NULL,'{"rules":["routine"]}','1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994',NULL);
INSERT INTO "outbox_events" VALUES(97,'rkytnhsa5tv5757xye75fuk4',1,'2027-01-01T07:31:55.194000+00:00','rejected','policy','policy','proposed','rejected','forbidden',1,NULL,'tciwipplszlehuqtu2dv6r2s',NULL,'{"rules":["forbidden"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(98,'okxgzbycqsvxpmfuufvjjsz6',1,'2027-01-01T07:31:55.194000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL,NULL,'{"rules":["routine"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(99,'ejvqofuffuw3cycjpwwctac5',1,'2027-01-01T07:31:55.194000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL,NULL,'{"rules":["routine"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(100,'ay5v7j2atjbiebd4vvyj5653',1,'2027-01-01T07:31:55.194000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL,NULL,'{"rules":["routine"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(101,'ma2gnafhd4cssvwmgkd4e5pr',1,'2027-01-01T07:31:55.194000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL,NULL,'{"rules":["routine"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(102,'nc5mlyqljwips2jldaygk4ns',1,'2027-01-01T07:31:55.194000+00:00','approved','policy','policy','proposed','approved','routine tickets',1,NULL,NULL,NULL,'{"rules":["routine tickets"],"tool":"open_ticket"}','1:11a4a60b518bf24989d481468076e5d5982884626aed9faeb35b8576fcd223e1',NULL);
INSERT INTO "outbox_events" VALUES(103,'dcu7exxf4dtc3pcne2wmo6nx',1,'2027-01-01T07:31:55.194000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'ifueyv6lisg33fux4iavtdov',NULL,'{"tool":"open_ticket"}','1:11a4a60b518bf24989d481468076e5d5982884626aed9faeb35b8576fcd223e1',NULL);
INSERT INTO "outbox_events" VALUES(104,'yujqmhtzw6znoffu6lalk2kh',1,'2027-01-01T07:31:55.292000+00:00','claimed','sample-host:13793:7a47','relay','approved','sending',NULL,NULL,'kak3oqep5eazz4iknv5bkobm',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(105,'kiquavwx3z4wh4dndbyu7cm3',1,'2027-01-01T07:31:55.292000+00:00','claimed','sample-host:13793:7a47','relay','approved','sending',NULL,NULL,'kak3oqep5eazz4iknv5bkobm',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(106,'qlq6ieubigcffguahdnmaj7u',1,'2027-01-01T07:31:55.292000+00:00','claimed','sample-host:13793:7a47','relay','approved','sending',NULL,NULL,'kak3oqep5eazz4iknv5bkobm',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(107,'z62gt2nidcxs2vw3opozi3og',1,'2027-01-01T07:31:55.292000+00:00','claimed','sample-host:13793:7a47','relay','approved','sending',NULL,NULL,'kak3oqep5eazz4iknv5bkobm',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(108,'bozt2n24747kq3xazj7mj4pq',1,'2027-01-01T07:31:55.292000+00:00','claimed','sample-host:13793:7a47','relay','approved','sending',NULL,NULL,'kak3oqep5eazz4iknv5bkobm',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(109,'jlvgnh7dhndxpjx6xjqjcait',1,'2027-01-01T07:31:55.292000+00:00','claimed','sample-host:13793:7a47','relay','approved','sending',NULL,NULL,'kak3oqep5eazz4iknv5bkobm',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(110,'xbupvz4egcl5ra5xgzl4m6cy',1,'2027-01-01T07:31:55.292000+00:00','claimed','sample-host:13793:7a47','relay','approved','sending',NULL,NULL,'kak3oqep5eazz4iknv5bkobm',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(111,'umqvrh67kmmiwyj2drf5cz5v',1,'2027-01-01T07:31:55.292000+00:00','claimed','sample-host:13793:7a47','relay','approved','sending',NULL,NULL,'kak3oqep5eazz4iknv5bkobm',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(112,'73if73rti75voqlzju4p6yxq',1,'2027-01-01T07:31:55.292000+00:00','claimed','sample-host:13793:7a47','relay','approved','sending',NULL,NULL,'kak3oqep5eazz4iknv5bkobm',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(113,'yzcak3djh3y4uwfryydz43bu',1,'2027-01-01T07:31:55.292000+00:00','claimed','sample-host:13793:7a47','relay','approved','sending',NULL,NULL,'kak3oqep5eazz4iknv5bkobm',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(114,'u5njgsfskq3zsspyslpgw3t5',1,'2027-01-01T07:31:55.292000+00:00','claimed','sample-host:13793:7a47','relay','approved','sending',NULL,NULL,'kak3oqep5eazz4iknv5bkobm',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(115,'okxgzbycqsvxpmfuufvjjsz6',1,'2027-01-01T07:31:55.292000+00:00','claimed','sample-host:13793:7a47','relay','approved','sending',NULL,NULL,'kak3oqep5eazz4iknv5bkobm',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(116,'ay5v7j2atjbiebd4vvyj5653',1,'2027-01-01T07:31:55.292000+00:00','claimed','sample-host:13793:7a47','relay','approved','sending',NULL,NULL,'kak3oqep5eazz4iknv5bkobm',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(117,'ma2gnafhd4cssvwmgkd4e5pr',1,'2027-01-01T07:31:55.292000+00:00','claimed','sample-host:13793:7a47','relay','approved','sending',NULL,NULL,'kak3oqep5eazz4iknv5bkobm',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(118,'hpwv7als3zzhstib2pjjs5h6',1,'2027-01-01T07:31:55.292000+00:00','claimed','sample-host:13793:7a47','relay','approved','sending',NULL,NULL,'kak3oqep5eazz4iknv5bkobm',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(119,'n5rt33spq7a732g4rc36w262',1,'2027-01-01T07:31:55.327000+00:00','claimed','sample-host:13793:7a47','relay','approved','sending',NULL,NULL,'ydyv2pdqagggrs5nr5tnxdw4',NULL,NULL,NULL,'1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994',NULL);
INSERT INTO "outbox_events" VALUES(120,'nc5mlyqljwips2jldaygk4ns',1,'2027-01-01T07:31:55.398000+00:00','claimed','sample-host:13793:7a47','relay','approved','sending',NULL,NULL,'kzvkgdrnz3de4qbyxa4qhxax',NULL,NULL,NULL,'1:11a4a60b518bf24989d481468076e5d5982884626aed9faeb35b8576fcd223e1',NULL);
INSERT INTO "outbox_events" VALUES(121,'yujqmhtzw6znoffu6lalk2kh',1,'2027-01-01T07:31:55.533000+00:00','delivered','sample-host:13793:7a47','relay','sending','delivered',NULL,NULL,'kak3oqep5eazz4iknv5bkobm',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','id_11');
INSERT INTO "outbox_events" VALUES(122,'kiquavwx3z4wh4dndbyu7cm3',1,'2027-01-01T07:31:55.533000+00:00','delivered','sample-host:13793:7a47','relay','sending','delivered',NULL,NULL,'kak3oqep5eazz4iknv5bkobm',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','id_12');
INSERT INTO "outbox_events" VALUES(123,'qlq6ieubigcffguahdnmaj7u',1,'2027-01-01T07:31:55.533000+00:00','unknown','sample-host:13793:7a47','relay','sending','unknown','timeout',NULL,'kak3oqep5eazz4iknv5bkobm',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(124,'z62gt2nidcxs2vw3opozi3og',1,'2027-01-01T07:31:55.533000+00:00','delivered','sample-host:13793:7a47','relay','sending','delivered',NULL,NULL,'kak3oqep5eazz4iknv5bkobm',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','id_14');
INSERT INTO "outbox_events" VALUES(125,'bozt2n24747kq3xazj7mj4pq',1,'2027-01-01T07:31:55.533000+00:00','delivered','sample-host:13793:7a47','relay','sending','delivered',NULL,NULL,'kak3oqep5eazz4iknv5bkobm',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','id_15');
INSERT INTO "outbox_events" VALUES(126,'jlvgnh7dhndxpjx6xjqjcait',1,'2027-01-01T07:31:55.533000+00:00','delivered','sample-host:13793:7a47','relay','sending','delivered',NULL,NULL,'kak3oqep5eazz4iknv5bkobm',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','id_16');
INSERT INTO "outbox_events" VALUES(127,'xbupvz4egcl5ra5xgzl4m6cy',1,'2027-01-01T07:31:55.533000+00:00','accepted','sample-host:13793:7a47','relay','sending','accepted',NULL,NULL,'kak3oqep5eazz4iknv5bkobm',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','op_1');
INSERT INTO "outbox_events" VALUES(128,'umqvrh67kmmiwyj2drf5cz5v',1,'2027-01-01T07:31:55.533000+00:00','unknown','sample-host:13793:7a47','relay','sending','unknown','timeout',NULL,'kak3oqep5eazz4iknv5bkobm',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(129,'73if73rti75voqlzju4p6yxq',1,'2027-01-01T07:31:55.533000+00:00','failed','sample-host:13793:7a47','relay','sending','failed','declined',NULL,'kak3oqep5eazz4iknv5bkobm','oz6k7hzbi3vouhg3luk6bbri',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(130,'yzcak3djh3y4uwfryydz43bu',1,'2027-01-01T07:31:55.533000+00:00','failed','sample-host:13793:7a47','relay','sending','failed','declined',NULL,'kak3oqep5eazz4iknv5bkobm',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(131,'u5njgsfskq3zsspyslpgw3t5',1,'2027-01-01T07:31:55.533000+00:00','retry_scheduled','sample-host:13793:7a47','relay','sending','approved','busy',NULL,'kak3oqep5eazz4iknv5bkobm',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(132,'okxgzbycqsvxpmfuufvjjsz6',1,'2027-01-01T07:31:55.533000+00:00','delivered','sample-host:13793:7a47','relay','sending','delivered',NULL,NULL,'kak3oqep5eazz4iknv5bkobm',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','id_22');
INSERT INTO "outbox_events" VALUES(133,'ay5v7j2atjbiebd4vvyj5653',1,'2027-01-01T07:31:55.533000+00:00','delivered','sample-host:13793:7a47','relay','sending','delivered',NULL,NULL,'kak3oqep5eazz4iknv5bkobm',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','id_23');
INSERT INTO "outbox_events" VALUES(134,'ma2gnafhd4cssvwmgkd4e5pr',1,'2027-01-01T07:31:55.533000+00:00','delivered','sample-host:13793:7a47','relay','sending','delivered',NULL,NULL,'kak3oqep5eazz4iknv5bkobm',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','id_24');
INSERT INTO "outbox_events" VALUES(135,'hpwv7als3zzhstib2pjjs5h6',1,'2027-01-01T07:31:55.533000+00:00','delivered','sample-host:13793:7a47','relay','sending','delivered',NULL,NULL,'kak3oqep5eazz4iknv5bkobm',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','id_25');
INSERT INTO "outbox_events" VALUES(136,'n5rt33spq7a732g4rc36w262',1,'2027-01-01T07:31:55.566000+00:00','retry_scheduled','sample-host:13793:7a47','relay','sending','approved','http_410',NULL,'ydyv2pdqagggrs5nr5tnxdw4',NULL,NULL,NULL,'1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994',NULL);
INSERT INTO "outbox_events" VALUES(137,'nc5mlyqljwips2jldaygk4ns',1,'2027-01-01T07:31:55.578000+00:00','delivered','sample-host:13793:7a47','relay','sending','delivered',NULL,NULL,'kzvkgdrnz3de4qbyxa4qhxax',NULL,NULL,NULL,'1:11a4a60b518bf24989d481468076e5d5982884626aed9faeb35b8576fcd223e1',NULL);
INSERT INTO "outbox_events" VALUES(138,'6rljdgvkje7b5fbjzlpe2vuk',1,'2027-01-01T07:31:55.665000+00:00','proposed','outbox-notices','relay',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(139,'6rljdgvkje7b5fbjzlpe2vuk',1,'2027-01-01T07:31:55.668000+00:00','approved','outbox-notices','relay','proposed','approved','notice',NULL,NULL,'pk3xpzaoquekmp3drsooxhzb',NULL,NULL,'1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994',NULL);
INSERT INTO "outbox_events" VALUES(140,'6rljdgvkje7b5fbjzlpe2vuk',1,'2027-01-01T07:31:55.703000+00:00','claimed','sample-host:13793:7a47','relay','approved','sending',NULL,NULL,'spzhghijgpuh57u6g2lgtlae',NULL,NULL,NULL,'1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994',NULL);
INSERT INTO "outbox_events" VALUES(141,'6rljdgvkje7b5fbjzlpe2vuk',1,'2027-01-01T07:31:55.724000+00:00','delivered','sample-host:13793:7a47','relay','sending','delivered',NULL,NULL,'spzhghijgpuh57u6g2lgtlae',NULL,NULL,NULL,'1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994','id_27');
INSERT INTO "outbox_events" VALUES(142,'okxgzbycqsvxpmfuufvjjsz6',1,'2027-01-01T07:31:56.147000+00:00','erased','olga','operator','delivered','delivered',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(143,'j5qlisxv3vkrvgrayx7uur57',1,'2027-01-01T07:31:58.206000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(144,'j5qlisxv3vkrvgrayx7uur57',1,'2027-01-01T07:31:58.746000+00:00','approved','policy','policy','proposed','approved','routine',1,NULL,NULL,NULL,'{"rules":["routine"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(145,'j5qlisxv3vkrvgrayx7uur57',1,'2027-01-01T07:31:58.847000+00:00','claimed','sample-host:13892:d822','relay','approved','sending',NULL,NULL,'msv6d2lhc2ctm3ex4wrk4ogu',NULL,NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(146,'yzcak3djh3y4uwfryydz43bu',1,'2027-01-01T07:31:59.005000+00:00','retried','olga','operator','failed','proposed',NULL,NULL,NULL,'pzbm72gvsuc72ldx3hfy3rni',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(147,'ay5v7j2atjbiebd4vvyj5653',1,'2027-01-01T07:31:59.034000+00:00','reversed','shop','operator','delivered','reversed','reversed',NULL,NULL,'hicp32mo4tj5lgqzinrvhztt',NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111','id_23');
INSERT INTO "outbox_events" VALUES(148,'ma2gnafhd4cssvwmgkd4e5pr',1,'2027-01-01T07:31:59.050000+00:00','bounced','shop','operator','delivered','delivered','recipient_2',NULL,NULL,'jedwojjc6f2wxcnnstl4qxeg',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(149,'l2wh5xifs3yghewaebygrhom',1,'2027-01-01T07:31:59.057000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(150,'l2wh5xifs3yghewaebygrhom',1,'2027-01-01T07:31:59.071000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'uzu3jz3sif6cuuh3pondqpqz',NULL,'{}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(151,'l2wh5xifs3yghewaebygrhom',1,'2027-01-01T07:31:59.077000+00:00','changes_requested','Ana','operator','pending','pending',NULL,NULL,NULL,'646rjxehtgzskgbfimpdvyz5',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(152,'dcu7exxf4dtc3pcne2wmo6nx',1,'2027-01-01T07:31:59.172000+00:00','approved','Ana','operator','pending','approved',NULL,1,NULL,NULL,NULL,'{"click":"sidetc3ta234wdynpdh5kpyz"}','1:11a4a60b518bf24989d481468076e5d5982884626aed9faeb35b8576fcd223e1',NULL);
INSERT INTO "outbox_events" VALUES(153,'kr7ul3aiwtjsmjiepje4k756',1,'2027-01-01T07:31:59.177000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(154,'kr7ul3aiwtjsmjiepje4k756',1,'2027-01-01T07:31:59.183000+00:00','rejected','Ana','operator','proposed','rejected',NULL,NULL,NULL,'sbw3np4zhvnclo4mc6sef6gn',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(155,'uginrxyeeo7tp55mcav5qhln',1,'2027-01-01T07:31:59.188000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(156,'uginrxyeeo7tp55mcav5qhln',1,'2027-01-01T07:31:59.198000+00:00','rejected','Ana','operator','proposed','rejected','deleted',NULL,NULL,'siz5xr7qgbkkl643lrxeafg3',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(157,'eitsmgcuuox73xfyrf7rq45k',1,'2027-01-01T07:31:59.202000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(158,'eitsmgcuuox73xfyrf7rq45k',1,'2027-01-01T07:31:59.206000+00:00','cancelled','support-bot','agent','proposed','cancelled',NULL,NULL,NULL,'skwj62hvupodknoh34dto62o',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(159,'eitsmgcuuox73xfyrf7rq45k',2,'2027-01-01T07:31:59.213000+00:00','reopened','support-bot','agent','cancelled','proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(160,'45hcqzbosrm2aocrtcl53vhe',1,'2027-01-01T07:31:59.217000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(161,'45hcqzbosrm2aocrtcl53vhe',1,'2027-01-01T07:31:59.547000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'kj53k7kzk3mkmjxz2ztvq5t7',NULL,'{}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(162,'45hcqzbosrm2aocrtcl53vhe',2,'2027-01-01T07:31:59.556000+00:00','edited','Ana','operator','pending','proposed',NULL,NULL,NULL,'seborwbewk62zx3l5w5neki6',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(163,'45hcqzbosrm2aocrtcl53vhe',2,'2027-01-01T07:31:59.562000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'upz5dqyjlpfr2eo2ngjvodmb',NULL,'{}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(164,'45hcqzbosrm2aocrtcl53vhe',2,'2027-01-01T07:31:59.572000+00:00','approved','bo','operator','pending','approved',NULL,1,NULL,NULL,NULL,'{"click":"ljwqmmetx5keyqmuahj34wdy"}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(165,'7qu7evfv6qli3nf74hxkcd3i',1,'2027-01-01T07:31:59.577000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(166,'7qu7evfv6qli3nf74hxkcd3i',1,'2027-01-01T07:31:59.590000+00:00','held_for_review','policy','policy','proposed','pending','two in finance',1,NULL,'hm32loker2ef4kegjoicmtdo',NULL,'{"rules":["two in finance"],"concerns":["rule:two in finance"]}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(167,'7qu7evfv6qli3nf74hxkcd3i',1,'2027-01-01T07:31:59.595000+00:00','voted','Ana','operator','pending','pending',NULL,1,NULL,'wr6wfpdah6bue52msigpgfww',NULL,'{"rules":["two in finance"],"click":"cts2ylbuviiqks7qmilknvhm"}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(168,'7qu7evfv6qli3nf74hxkcd3i',1,'2027-01-01T07:31:59.602000+00:00','assigned','olga','operator','pending','pending',NULL,NULL,NULL,'reem26dpjpcj6qcnfbnohpfx',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(169,'njfer4oih4cj63ysvnqrwt5e',1,'2027-01-01T07:31:59.606000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(170,'2kmlhyqskeapzfhl26724vmc',1,'2027-01-01T07:31:59.609000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(171,'2kmlhyqskeapzfhl26724vmc',1,'2027-01-01T07:31:59.622000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'ffegd3lqvdnergasksmfjv7h',NULL,'{}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(172,'2kmlhyqskeapzfhl26724vmc',1,'2027-01-01T07:31:59.626000+00:00','approved','Ana','operator','pending','approved',NULL,1,NULL,NULL,NULL,'{"click":"hrggyonk25mpsyiv4rc7wchn"}','1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(173,'zvh4eskfqbw22t2hjlkkzsel',1,'2027-01-01T07:31:59.630000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(174,'zvh4eskfqbw22t2hjlkkzsel',1,'2027-01-01T07:31:59.644000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'jmwl5n4hrupm2i7wbvz7mg5a',NULL,'{"concerns":["unreadable"]}','1:4762ab23c72240023bcc984acbf20f460db8e4efa4b740c1597043867bebbdcd',NULL);
INSERT INTO "outbox_events" VALUES(175,'zvh4eskfqbw22t2hjlkkzsel',1,'2027-01-01T07:31:59.647000+00:00','approved','Ana','operator','pending','approved',NULL,1,NULL,NULL,NULL,'{"click":"nris6a45la5zqsplagsgsqbe"}','1:4762ab23c72240023bcc984acbf20f460db8e4efa4b740c1597043867bebbdcd',NULL);
INSERT INTO "outbox_events" VALUES(176,'3v6gqjc7a5ghdlqmjk3o2rde',1,'2027-01-01T07:31:59.653000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(177,'3v6gqjc7a5ghdlqmjk3o2rde',1,'2027-01-01T07:31:59.667000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'6vh3bbqeude4zwjenc7lsthu',NULL,'{}','1:8703cb522e5521267715dfbb895c4f1535a32a5c3c3d4740b195d48cca36cbc0',NULL);
INSERT INTO "outbox_events" VALUES(178,'3v6gqjc7a5ghdlqmjk3o2rde',1,'2027-01-01T07:31:59.671000+00:00','approved','Ana','operator','pending','approved',NULL,1,NULL,NULL,NULL,'{"click":"hdz6movoqtmmmrltwdzlyna7"}','1:8703cb522e5521267715dfbb895c4f1535a32a5c3c3d4740b195d48cca36cbc0',NULL);
INSERT INTO "outbox_events" VALUES(179,'dp6c2sgp4r5o5gfjnd6eqfcn',1,'2027-01-01T07:31:59.676000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(180,'dp6c2sgp4r5o5gfjnd6eqfcn',1,'2027-01-01T07:31:59.698000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'ljnftmo7dlywz7hwfdxf5vms',NULL,'{}','1:5bc83e8b9598597914ec1d116a9436b2bed02e6f0207e6d30dda41cfe070a3c2',NULL);
INSERT INTO "outbox_events" VALUES(181,'dp6c2sgp4r5o5gfjnd6eqfcn',1,'2027-01-01T07:31:59.702000+00:00','approved','Ana','operator','pending','approved',NULL,1,NULL,NULL,NULL,'{"click":"jx2n7zksh57in7425lvwoekl"}','1:5bc83e8b9598597914ec1d116a9436b2bed02e6f0207e6d30dda41cfe070a3c2',NULL);
INSERT INTO "outbox_events" VALUES(182,'65tbojc4hxbdx32x5lo4t6ow',1,'2027-01-01T07:31:59.707000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(183,'65tbojc4hxbdx32x5lo4t6ow',1,'2027-01-01T07:31:59.721000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'rg53eethoowwhi3quuw35moo',NULL,'{}','1:a0fc0651c87fbb6712cb3346ca6987ad8fe75da61437799c22cfd786c7eeace3',NULL);
INSERT INTO "outbox_events" VALUES(184,'65tbojc4hxbdx32x5lo4t6ow',1,'2027-01-01T07:31:59.725000+00:00','approved','Ana','operator','pending','approved',NULL,1,NULL,NULL,NULL,'{"click":"jqyn7izdg5wsun3qmu5ybrb2"}','1:a0fc0651c87fbb6712cb3346ca6987ad8fe75da61437799c22cfd786c7eeace3',NULL);
INSERT INTO "outbox_events" VALUES(185,'ycw6h4k3bqyqgzvbyvlgp6ub',1,'2027-01-01T07:31:59.729000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(186,'ycw6h4k3bqyqgzvbyvlgp6ub',1,'2027-01-01T07:31:59.743000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'ky4wzhdrvuztcytlyv4kzutr',NULL,'{}','1:a0fc0651c87fbb6712cb3346ca6987ad8fe75da61437799c22cfd786c7eeace3',NULL);
INSERT INTO "outbox_events" VALUES(187,'ycw6h4k3bqyqgzvbyvlgp6ub',1,'2027-01-01T07:31:59.747000+00:00','approved','Ana','operator','pending','approved',NULL,1,NULL,NULL,NULL,'{"click":"rzrzvo4rf3q5npeod37woezi"}','1:a0fc0651c87fbb6712cb3346ca6987ad8fe75da61437799c22cfd786c7eeace3',NULL);
INSERT INTO "outbox_events" VALUES(188,'hzwet663nbiu2eddxj3c5yd3',1,'2027-01-01T07:31:59.752000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(189,'hzwet663nbiu2eddxj3c5yd3',1,'2027-01-01T07:31:59.766000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'yqvoydprkgauwdbltfh7iepo',NULL,'{}','1:a0fc0651c87fbb6712cb3346ca6987ad8fe75da61437799c22cfd786c7eeace3',NULL);
INSERT INTO "outbox_events" VALUES(190,'hzwet663nbiu2eddxj3c5yd3',1,'2027-01-01T07:31:59.770000+00:00','approved','Ana','operator','pending','approved',NULL,1,NULL,NULL,NULL,'{"click":"35cdzgsog4njzndf2vn6smul"}','1:a0fc0651c87fbb6712cb3346ca6987ad8fe75da61437799c22cfd786c7eeace3',NULL);
INSERT INTO "outbox_events" VALUES(191,'gs4r773a2lj3lx3rshafy5j3',1,'2027-01-01T07:31:59.774000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(192,'gs4r773a2lj3lx3rshafy5j3',1,'2027-01-01T07:31:59.789000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'7sudrdd6ac4lm5k3dtwhj6a7',NULL,'{}','1:631e206870d774b4620d642aa1a6652e3bf370d03e2a756282ebd35109b93ef9',NULL);
INSERT INTO "outbox_events" VALUES(193,'gs4r773a2lj3lx3rshafy5j3',1,'2027-01-01T07:31:59.792000+00:00','approved','Ana','operator','pending','approved',NULL,1,NULL,NULL,NULL,'{"click":"mulormp6wpiamfxyg5sclsaw"}','1:631e206870d774b4620d642aa1a6652e3bf370d03e2a756282ebd35109b93ef9',NULL);
INSERT INTO "outbox_events" VALUES(194,'utyz4dxxzoxbvu5ytironrf3',1,'2027-01-01T07:31:59.802000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(195,'utyz4dxxzoxbvu5ytironrf3',1,'2027-01-01T07:31:59.815000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'22s4byr4zg3jat4wxhbopj2a',NULL,'{}','1:10c59dfae436b42262bbaa5ee3f7960ef52d5c7de8fad00f737047febaaded8e',NULL);
INSERT INTO "outbox_events" VALUES(196,'utyz4dxxzoxbvu5ytironrf3',1,'2027-01-01T07:31:59.819000+00:00','approved','Ana','operator','pending','approved',NULL,1,NULL,NULL,NULL,'{"click":"ldo5dwrgnbsgqcewvdjix3pz"}','1:10c59dfae436b42262bbaa5ee3f7960ef52d5c7de8fad00f737047febaaded8e',NULL);
INSERT INTO "outbox_events" VALUES(197,'hwdhg6crxmyqi5ugtwylmmky',1,'2027-01-01T07:31:59.824000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(198,'hwdhg6crxmyqi5ugtwylmmky',1,'2027-01-01T07:31:59.839000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'cqquwe6u7quontuajto5mivu',NULL,'{}','1:c8cfba6d659fc9ab7e01aea2e0879a407743e36410d3f219044505824be87646',NULL);
INSERT INTO "outbox_events" VALUES(199,'hwdhg6crxmyqi5ugtwylmmky',1,'2027-01-01T07:31:59.843000+00:00','approved','Ana','operator','pending','approved',NULL,1,NULL,NULL,NULL,'{"click":"lmhb3sikzijsjdrcmpuftvpa"}','1:c8cfba6d659fc9ab7e01aea2e0879a407743e36410d3f219044505824be87646',NULL);
INSERT INTO "outbox_events" VALUES(200,'cl237j3w65jbrysjyy4x4i3x',1,'2027-01-01T07:31:59.848000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(201,'cl237j3w65jbrysjyy4x4i3x',1,'2027-01-01T07:31:59.863000+00:00','held_for_review','policy','policy','proposed','pending',NULL,1,NULL,'pnlemw5nr4ekruaygititjem',NULL,'{}','1:5b8694a7a1b1579758646f4052677c397ecadf0c7b0b88302b2c815e7f29c8f0',NULL);
INSERT INTO "outbox_events" VALUES(202,'cl237j3w65jbrysjyy4x4i3x',1,'2027-01-01T07:31:59.867000+00:00','approved','Ana','operator','pending','approved',NULL,1,NULL,NULL,NULL,'{"click":"kfds6prxbvdzsqemnqse6qad"}','1:5b8694a7a1b1579758646f4052677c397ecadf0c7b0b88302b2c815e7f29c8f0',NULL);
INSERT INTO "outbox_events" VALUES(203,'qlq6ieubigcffguahdnmaj7u',1,'2027-01-01T07:31:59.876000+00:00','resolved','olga','operator','unknown','delivered',NULL,NULL,NULL,'3os5salkdhfnpdhcn23x63ky',NULL,NULL,'1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111',NULL);
INSERT INTO "outbox_events" VALUES(204,'64lucbrgrjbgqrebsa4bfz2j',1,'2027-01-01T07:31:59.881000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(205,'64lucbrgrjbgqrebsa4bfz2j',1,'2027-01-01T07:31:59.884000+00:00','cancelled','support-bot','agent','proposed','cancelled',NULL,NULL,NULL,'j63vm7xpjddzthidejc3as6y',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(206,'w6rqlzgqlhxwm2dijetjft47',1,'2027-01-01T07:31:59.887000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_events" VALUES(207,'2axqjla44erx74ycnmew2bsg',1,'2027-01-01T07:31:59.889000+00:00','proposed','support-bot','agent',NULL,'proposed',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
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
INSERT INTO "outbox_hook_jobs" VALUES(1,'release_order','rkytnhsa5tv5757xye75fuk4',1,'rejected','webhook','2022-01-02T07:31:55.408000+00:00','2022-01-02T07:32:05.469069+00:00',2,'e672fe62a485658da9d3a4c6','ConnectionError at stored_shop.py:158');
INSERT INTO "outbox_hook_jobs" VALUES(2,'release_order','73if73rti75voqlzju4p6yxq',1,'failed','webhook','2022-01-02T07:31:55.611000+00:00','2022-01-02T07:31:56.610024+00:00',1,NULL,'ConnectionError at stored_shop.py:158');
INSERT INTO "outbox_hook_jobs" VALUES(3,'release_order','yzcak3djh3y4uwfryydz43bu',1,'failed','webhook','2022-01-02T07:31:55.611000+00:00','2022-01-02T07:31:56.810970+00:00',1,NULL,'ConnectionError at stored_shop.py:158');
CREATE TABLE outbox_hooks (
	name TEXT NOT NULL, 
	state TEXT NOT NULL, 
	kind TEXT NOT NULL, renewed_at TEXT, 
	CONSTRAINT outbox_hooks_pk PRIMARY KEY (name, state, kind)
);
INSERT INTO "outbox_hooks" VALUES('release_order','failed','','2022-01-02T07:31:58.652000+00:00');
INSERT INTO "outbox_hooks" VALUES('release_order','rejected','','2022-01-02T07:31:58.652000+00:00');
INSERT INTO "outbox_hooks" VALUES('wake','run_ready','','2022-01-02T07:31:58.652000+00:00');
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
INSERT INTO "outbox_installation" VALUES('3f3f3eed220ea19ab99c05f9d7becd0e',NULL,'2148756','113','1798788709126887630',NULL,NULL,NULL,NULL,NULL);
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
INSERT INTO "outbox_journal" VALUES('43pylfywzqmxuxyyyylgrxsu',1,'2022-01-02T07:31:51.709000+00:00','sent','support-bot','agent',NULL,'a70f51904cbd75a6d2d2d4cce87b1148/1',3,'gated_tool','1:2cc7405178f2977295ca10ac4cdd53a421080e7f8ed886cb158ee0d37d45a8ce',NULL,'bfisftzov45yiztx432cnxiq',NULL,'finished','{"call": "a70f51904cbd75a6d2d2d4cce87b1148", "wording": "42e5b71bcef72d4913b9367d51afe5dd", "turn": "f731077425175b5042abb0577bb76710", "own": true, "submission": "1:5099fad3387aaf6c7eb77fb827128f9a5a6dc61917f978c742630a946816edf6"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('jyxfc5lhuxm2xidzobr6apsv',1,'2022-01-02T07:31:51.737000+00:00','sent','support-bot','agent',NULL,'13ec76dc766ea58a521a2341ff0f3ad8/1',3,'gated_tool',NULL,NULL,'ll3sjmj7smvjgx4r77mi7rtw',NULL,'finished','{"call": "13ec76dc766ea58a521a2341ff0f3ad8", "wording": "0429f948f2bf9abdd2da50ed51c5b092", "turn": "25580d9dd6f47ecbb1602fcb7ca5cae1", "own": true, "submission": "1:5eab98757304a37faa7886d566b17645a19f8d02b325ce6ddf0c692d5555a940"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('jyxfc5lhuxm2xidzobr6apsv',2,'2022-01-02T07:31:51.737000+00:00','sent','support-bot','agent',NULL,'13ec76dc766ea58a521a2341ff0f3ad8/2',3,'gated_tool',NULL,NULL,'zlx6jhabriv5gls7s3lhhiju',NULL,'finished','{"call": "13ec76dc766ea58a521a2341ff0f3ad8", "wording": "0429f948f2bf9abdd2da50ed51c5b092", "turn": "25580d9dd6f47ecbb1602fcb7ca5cae1", "own": true, "submission": "1:bce384c52cb5820d8520fc1e3a009decd5f74eff26321b540b6222b738ea1cc4"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('cfcrtrkasvwp3ybeuqrwz6lk',1,'2022-01-02T07:31:51.752000+00:00','sent','support-bot','agent',NULL,'c153e44a1db6f0d7e1594eb06be7521b/1',3,'gated_tool',NULL,NULL,'ykwx6gsflsnrso2dfqeu4ce2',NULL,'finished','{"call": "c153e44a1db6f0d7e1594eb06be7521b", "wording": "4c0b98feb490ebacd08b59dbd19f3641", "turn": "a34cf0894d60ca0ef6dfdb598e82f340", "own": true, "submission": "1:bf283343e4f688b3c0da6933737d246764be887e4ca5a5f74a0fb9b666d1ac86"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('cfcrtrkasvwp3ybeuqrwz6lk',2,'2022-01-02T07:31:51.800000+00:00','sent','support-bot','agent',NULL,'5307c7e0ad7fa315a056238a63d4253f/1',3,'gated_tool',NULL,NULL,'ykwx6gsflsnrso2dfqeu4ce2',NULL,'finished','{"call": "5307c7e0ad7fa315a056238a63d4253f", "wording": "f97c56c6fdd873a2ae1f23a065468a25", "turn": "1ed852bd67aa52cd40263cd563d1bf6f", "own": true, "submission": "1:86b716a7adfd6fdb344e8ddff0e8f1396c7e99264b97e7b45c05cadaffa8c12b"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('en2dh3ydyoizsixshtmbptjv',1,'2022-01-02T07:31:51.849000+00:00','started','support-bot','agent','11111111111111111111111111111111',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'running','{"workspace": {"checkpoint": "73da71705257", "place": {"roots": ["/srv/sample/project"], "exclude": ["/srv/sample/app.db", "/srv/sample/app.db-journal", "/srv/sample/app.db-shm", "/srv/sample/app.db-wal"], "home": "/srv/sample/state/gated-outbox", "limits": {"max_file_size": 536870912, "max_files": 200000, "max_store_size": 5368709120, "max_checkpoints": 100, "max_age": 2592000.0}}}}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('en2dh3ydyoizsixshtmbptjv',2,'2022-01-02T07:31:51.867000+00:00','checkpoint','support-bot','agent','11111111111111111111111111111111','start',NULL,NULL,'1:47320987f9a49d5b00119b960f247a956773f57543982b8bfcb6da5bb3afd9ef',NULL,NULL,NULL,NULL,'{"workspace": {"checkpoint": "29cb18d5f2bb", "place": {"roots": ["/srv/sample/project"], "exclude": ["/srv/sample/app.db", "/srv/sample/app.db-journal", "/srv/sample/app.db-shm", "/srv/sample/app.db-wal"], "home": "/srv/sample/state/gated-outbox", "limits": {"max_file_size": 536870912, "max_files": 200000, "max_store_size": 5368709120, "max_checkpoints": 100, "max_age": 2592000.0}}}}',NULL,'#ab0cc44c371eae4006b6790218e96a34',NULL,NULL);
INSERT INTO "outbox_journal" VALUES('en2dh3ydyoizsixshtmbptjv',3,'2022-01-02T07:31:51.870000+00:00','done','support-bot','agent','11111111111111111111111111111111','plan',0,'plan','1:daab9b8daa96222f22299a240fa53a0c18549fefec2e13c6381d0c0f926a40f0',8.34940001368522644042e-05,NULL,NULL,NULL,NULL,'{"args":["ticket-7"],"kwargs":{}}','{"cents":500,"why":"ticket-7 arrived late"}',NULL,NULL);
INSERT INTO "outbox_journal" VALUES('en2dh3ydyoizsixshtmbptjv',4,'2022-01-02T07:31:51.885000+00:00','began','support-bot','agent','11111111111111111111111111111111','note',1,'add_note','1:d74c5db13021130b71b7f47b56435238b4cc15c493a621ef88bbe28b592e4d48',NULL,NULL,NULL,NULL,'{"workspace": {"checkpoint": "684d87907142", "place": {"roots": ["/srv/sample/project"], "exclude": ["/srv/sample/app.db", "/srv/sample/app.db-journal", "/srv/sample/app.db-shm", "/srv/sample/app.db-wal"], "home": "/srv/sample/state/gated-outbox", "limits": {"max_file_size": 536870912, "max_files": 200000, "max_store_size": 5368709120, "max_checkpoints": 100, "max_age": 2592000.0}}}}','{"args":["refund asked for\n"],"kwargs":{}}',NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('en2dh3ydyoizsixshtmbptjv',5,'2022-01-02T07:31:51.887000+00:00','done','support-bot','agent','11111111111111111111111111111111','note',1,'add_note','1:d74c5db13021130b71b7f47b56435238b4cc15c493a621ef88bbe28b592e4d48',4.16119999499642290174e-04,NULL,4,NULL,NULL,'{"args":["refund asked for\n"],"kwargs":{}}','null',NULL,NULL);
INSERT INTO "outbox_journal" VALUES('en2dh3ydyoizsixshtmbptjv',6,'2022-01-02T07:31:51.917000+00:00','checkpoint','support-bot','agent','11111111111111111111111111111111','auto:request',NULL,NULL,'1:47320987f9a49d5b00119b960f247a956773f57543982b8bfcb6da5bb3afd9ef',NULL,NULL,NULL,NULL,'{"workspace": {"checkpoint": "27101c6f3f5c", "place": {"roots": ["/srv/sample/project"], "exclude": ["/srv/sample/app.db", "/srv/sample/app.db-journal", "/srv/sample/app.db-shm", "/srv/sample/app.db-wal"], "home": "/srv/sample/state/gated-outbox", "limits": {"max_file_size": 536870912, "max_files": 200000, "max_store_size": 5368709120, "max_checkpoints": 100, "max_age": 2592000.0}}}, "automatic": true}',NULL,'#ab0cc44c371eae4006b6790218e96a34',NULL,NULL);
INSERT INTO "outbox_journal" VALUES('en2dh3ydyoizsixshtmbptjv',7,'2022-01-02T07:31:51.917000+00:00','done','support-bot','agent','11111111111111111111111111111111','request/1',2,'set_status','1:4c4e96b284524dad4f367cd5231c33728653cb22fa9dbc1b938daca5d685fe77',1.51807300062500871717e-03,NULL,NULL,NULL,NULL,'{"args":[1,"refund_pending"],"kwargs":{}}','null',NULL,'{"name":"restore_status","args":[1],"kwargs":{"to":"paid","how":"restore"}}');
INSERT INTO "outbox_journal" VALUES('en2dh3ydyoizsixshtmbptjv',8,'2022-01-02T07:31:51.917000+00:00','remembered','support-bot','agent','11111111111111111111111111111111','request/2',2,'remember','1:938d9d963fd5da7e4a1ef12b32ac1fb17fa554b8d240560c310deec3d913d866',NULL,NULL,NULL,NULL,'{"key": "mood", "version": 1}','{"customer":"upset"}',NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('en2dh3ydyoizsixshtmbptjv',9,'2022-01-02T07:31:51.917000+00:00','sent','support-bot','agent','11111111111111111111111111111111','request/3',3,'refund','1:4f658f0aaddd4390ed188e28259ce1647bbffd137cceb2aae5f4c3ce5ed276f6',NULL,'ysjftz7zqfomeuxmuxp2q46s',NULL,NULL,'{"pivot": null, "own": true}','{"destination":"shop","payload":{"amount":500,"currency":"usd","kind":"refund","metadata":{},"payment":"pi_3","reason":null,"refund_application_fee":false,"reverse_transfer":false}}',NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('en2dh3ydyoizsixshtmbptjv',10,'2022-01-02T07:31:51.917000+00:00','committed','support-bot','agent','11111111111111111111111111111111','request',NULL,NULL,'1:ce922519a3c3ecaf9b0986c2449c7680895c15f4b0e9818e994e14a4d28b6aaf',NULL,NULL,NULL,NULL,'{"calls": 3}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('en2dh3ydyoizsixshtmbptjv',11,'2022-01-02T07:31:51.922000+00:00','parked','support-bot','agent','11111111111111111111111111111111',NULL,NULL,NULL,NULL,NULL,'ysjftz7zqfomeuxmuxp2q46s',NULL,'parked',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('y5cnnjwzrky5mvvqvqi72kte',1,'2022-01-02T07:31:51.935000+00:00','started','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'running',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('y5cnnjwzrky5mvvqvqi72kte',2,'2022-01-02T07:31:51.940000+00:00','checkpoint','support-bot','agent',NULL,'auto:greet',NULL,NULL,'1:47320987f9a49d5b00119b960f247a956773f57543982b8bfcb6da5bb3afd9ef',NULL,NULL,NULL,NULL,'{"automatic": true}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('y5cnnjwzrky5mvvqvqi72kte',3,'2022-01-02T07:31:51.940000+00:00','sent','support-bot','agent',NULL,'greet',3,'webhook','1:37b97a2466d32a0787f8113ea07f38cc9ecf85689276fa9a7f3900abdba3dbf4',NULL,'keiccboih7po6gre4kvjb5z7',NULL,NULL,'{"pivot": null, "own": true}','{"destination":"shop","payload":{"data":{},"event":"greet","kind":"webhook"}}',NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('y5cnnjwzrky5mvvqvqi72kte',4,'2022-01-02T07:31:51.943000+00:00','parked','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,'keiccboih7po6gre4kvjb5z7',NULL,'parked',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('y5cnnjwzrky5mvvqvqi72kte',5,'2022-01-02T07:31:52.639000+00:00','resumed','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'running',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('y5cnnjwzrky5mvvqvqi72kte',6,'2022-01-02T07:31:52.641000+00:00','waited','support-bot','agent',NULL,'wait:keiccboih7po6gre4kvjb5z7:1',NULL,NULL,NULL,NULL,'keiccboih7po6gre4kvjb5z7',NULL,NULL,'{"state": "delivered"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('y5cnnjwzrky5mvvqvqi72kte',7,'2022-01-02T07:31:52.644000+00:00','done','support-bot','agent',NULL,'recall',0,'recall','1:59ddd7c6ee6e8c20868cad455de36211ca627a8aec93a8e9a27a6578c7e3291d',1.37348799944447819143e-03,NULL,NULL,NULL,NULL,'{"args":["mood"],"kwargs":{}}','{"customer":"upset"}',NULL,NULL);
INSERT INTO "outbox_journal" VALUES('y5cnnjwzrky5mvvqvqi72kte',8,'2022-01-02T07:31:52.645000+00:00','finished','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'finished',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('y5cnnjwzrky5mvvqvqi72kte',9,'2022-01-02T07:31:52.995000+00:00','rollback_refused','olga','operator',NULL,'greet',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('cux2xalrtkpjbmhlwyvemxk3',1,'2022-01-02T07:31:53.002000+00:00','started','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'running',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('cux2xalrtkpjbmhlwyvemxk3',2,'2022-01-02T07:31:53.005000+00:00','remembered','support-bot','agent',NULL,'plan',2,'remember','1:4a5136da86d8c4bd2ea397ce9c8d79b24ad73bd198c0bc42e27b673ce4f8bce7',NULL,NULL,NULL,NULL,'{"key": "plan", "version": 1}','"a refund"',NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('cux2xalrtkpjbmhlwyvemxk3',3,'2022-01-02T07:31:53.009000+00:00','done','support-bot','agent',NULL,'mark',2,'set_status','1:9a8bc0cd7e077818789380014224c4b61f897cdbc45893668d1b7951ba7a5795',1.32837999990442767739e-03,NULL,NULL,NULL,NULL,'{"args":[2,"held"],"kwargs":{}}','null',NULL,'{"name":"restore_status","args":[2],"kwargs":{"to":"paid","how":"restore"}}');
INSERT INTO "outbox_journal" VALUES('cux2xalrtkpjbmhlwyvemxk3',4,'2022-01-02T07:31:53.012000+00:00','done','support-bot','agent',NULL,'overtaken',2,'set_status','1:c2ad2ff54bcdf885fa48049be8f8bc54137b8858a605a3327a452eef8e7fcf8e',0.000945009000133723,NULL,NULL,NULL,NULL,'{"args":[3,"held","conflict"],"kwargs":{}}','null',NULL,'{"name":"restore_status","args":[3],"kwargs":{"to":"paid","how":"conflict"}}');
INSERT INTO "outbox_journal" VALUES('cux2xalrtkpjbmhlwyvemxk3',5,'2022-01-02T07:31:53.017000+00:00','checkpoint','support-bot','agent',NULL,'auto:hello',NULL,NULL,'1:47320987f9a49d5b00119b960f247a956773f57543982b8bfcb6da5bb3afd9ef',NULL,NULL,NULL,NULL,'{"automatic": true}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('cux2xalrtkpjbmhlwyvemxk3',6,'2022-01-02T07:31:53.017000+00:00','sent','support-bot','agent',NULL,'hello',3,'webhook','1:229afb2988a5264c4eae7a078260ed04ecff1f2da9282c48a90fa240f716ac4c',NULL,'nvuibpqxdo7nefyfkil3laa3',NULL,NULL,'{"pivot": false, "own": true}','{"destination":"shop","payload":{"data":{},"event":"hello","kind":"webhook"}}',NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('cux2xalrtkpjbmhlwyvemxk3',7,'2022-01-02T07:31:53.534000+00:00','checkpoint','support-bot','agent',NULL,'auto:unsent',NULL,NULL,'1:47320987f9a49d5b00119b960f247a956773f57543982b8bfcb6da5bb3afd9ef',NULL,NULL,NULL,NULL,'{"automatic": true}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('cux2xalrtkpjbmhlwyvemxk3',8,'2022-01-02T07:31:53.534000+00:00','sent','support-bot','agent',NULL,'unsent',3,'webhook','1:6ad76b953a9d879db646a68190bb4ebde97ca22399bec7e979a42e3e193576fc',NULL,'liwbnvxejr5crdb73bsmmdll',NULL,NULL,'{"pivot": null, "own": true}','{"destination":"shop","payload":{"data":{},"event":"unsent","kind":"webhook"}}',NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('cux2xalrtkpjbmhlwyvemxk3',9,'2022-01-02T07:31:53.540000+00:00','checkpoint','support-bot','agent',NULL,'safety:rollback:9',NULL,NULL,'1:47320987f9a49d5b00119b960f247a956773f57543982b8bfcb6da5bb3afd9ef',NULL,NULL,NULL,NULL,'{"safety": true}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('cux2xalrtkpjbmhlwyvemxk3',10,'2022-01-02T07:31:53.540000+00:00','rollback_began','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'rolling_back','{"to": 0}',NULL,NULL,'out of stock',NULL);
INSERT INTO "outbox_journal" VALUES('cux2xalrtkpjbmhlwyvemxk3',11,'2022-01-02T07:31:53.540000+00:00','stopped','support-bot','agent',NULL,'unsent',NULL,NULL,NULL,NULL,'liwbnvxejr5crdb73bsmmdll',8,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('cux2xalrtkpjbmhlwyvemxk3',12,'2022-01-02T07:31:53.543000+00:00','too_late','support-bot','agent',NULL,'hello',NULL,NULL,NULL,NULL,'nvuibpqxdo7nefyfkil3laa3',6,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('cux2xalrtkpjbmhlwyvemxk3',13,'2022-01-02T07:31:53.546000+00:00','conflict','support-bot','agent',NULL,'overtaken',NULL,NULL,NULL,NULL,NULL,4,NULL,NULL,NULL,NULL,'somebody has changed the order',NULL);
INSERT INTO "outbox_journal" VALUES('cux2xalrtkpjbmhlwyvemxk3',14,'2022-01-02T07:31:53.553000+00:00','undone','support-bot','agent',NULL,'mark',NULL,NULL,NULL,NULL,NULL,3,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('cux2xalrtkpjbmhlwyvemxk3',15,'2022-01-02T07:31:53.560000+00:00','undone','support-bot','agent',NULL,'plan',NULL,NULL,NULL,NULL,NULL,2,NULL,'{"key": "plan", "version": 2}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('cux2xalrtkpjbmhlwyvemxk3',16,'2022-01-02T07:31:53.565000+00:00','rolled_back','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'rolled_back',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('butxrtogbdwpozcdlbnajcth',1,'2022-01-02T07:31:53.574000+00:00','started','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'running',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('butxrtogbdwpozcdlbnajcth',2,'2022-01-02T07:31:53.578000+00:00','checkpoint','support-bot','agent',NULL,'auto:booked',NULL,NULL,'1:47320987f9a49d5b00119b960f247a956773f57543982b8bfcb6da5bb3afd9ef',NULL,NULL,NULL,NULL,'{"automatic": true}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('butxrtogbdwpozcdlbnajcth',3,'2022-01-02T07:31:53.578000+00:00','sent','support-bot','agent',NULL,'booked',3,'webhook','1:6eace3d94dcec15680a4274af7ed01218b0c97385c48caff8f9cf2df4550a4e7',NULL,'cqna6moqndopvj36sfpult77',NULL,NULL,'{"pivot": null, "own": true}','{"destination":"shop","payload":{"data":{},"event":"booked","kind":"webhook"}}',NULL,NULL,'{"name":"take_back","args":[],"kwargs":{}}');
INSERT INTO "outbox_journal" VALUES('butxrtogbdwpozcdlbnajcth',4,'2022-01-02T07:31:54.453000+00:00','checkpoint','support-bot','agent',NULL,'safety:rollback:4',NULL,NULL,'1:47320987f9a49d5b00119b960f247a956773f57543982b8bfcb6da5bb3afd9ef',NULL,NULL,NULL,NULL,'{"safety": true}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('butxrtogbdwpozcdlbnajcth',5,'2022-01-02T07:31:54.453000+00:00','rollback_began','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'rolling_back','{"to": 0}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('butxrtogbdwpozcdlbnajcth',6,'2022-01-02T07:31:54.474000+00:00','compensating','support-bot','agent',NULL,'booked',NULL,NULL,NULL,NULL,'xv4bmbxzpna6kykz23nmkuwj',3,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('butxrtogbdwpozcdlbnajcth',7,'2022-01-02T07:31:54.474000+00:00','parked','support-bot','agent',NULL,'booked',NULL,NULL,NULL,NULL,'xv4bmbxzpna6kykz23nmkuwj',NULL,'rolling_back',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('kuvrwmn6xgxgw3vkd5uhzsfk',1,'2022-01-02T07:31:54.482000+00:00','started','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'running',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('kuvrwmn6xgxgw3vkd5uhzsfk',2,'2022-01-02T07:31:54.485000+00:00','done','support-bot','agent',NULL,'mark',2,'set_status','1:c5487d83ca40b933a785f918b44058b7c160480cc9f62cacd2ee5ef2ef999f0d',1.04756099972291849553e-03,NULL,NULL,NULL,NULL,'{"args":[4,"held","fail"],"kwargs":{}}','null',NULL,'{"name":"restore_status","args":[4],"kwargs":{"to":"paid","how":"fail"}}');
INSERT INTO "outbox_journal" VALUES('kuvrwmn6xgxgw3vkd5uhzsfk',3,'2022-01-02T07:31:54.487000+00:00','checkpoint','support-bot','agent',NULL,'safety:rollback:3',NULL,NULL,'1:47320987f9a49d5b00119b960f247a956773f57543982b8bfcb6da5bb3afd9ef',NULL,NULL,NULL,NULL,'{"safety": true}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('kuvrwmn6xgxgw3vkd5uhzsfk',4,'2022-01-02T07:31:54.487000+00:00','rollback_began','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'rolling_back','{"to": 0}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('kuvrwmn6xgxgw3vkd5uhzsfk',5,'2022-01-02T07:31:54.489000+00:00','rollback_failed','support-bot','agent',NULL,'mark',NULL,NULL,NULL,NULL,NULL,NULL,'escalated',NULL,NULL,NULL,'the order is locked',NULL);
INSERT INTO "outbox_journal" VALUES('f5ityxqxjwh4tkn4ig2mzuzo',1,'2022-01-02T07:31:54.497000+00:00','started','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'running',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('f5ityxqxjwh4tkn4ig2mzuzo',2,'2022-01-02T07:31:54.498000+00:00','failed','support-bot','agent',NULL,'parse',0,'int','1:2086733ee5ebe0a05c51049967bc1ef0b9ac28658a993ffe7889ad6d9ef26ef0',2.3245000193128362298e-05,NULL,NULL,'failed','{"looks": "PERMANENT", "destructive": false}','{"args":["many"],"kwargs":{}}',NULL,'ValueError',NULL);
INSERT INTO "outbox_journal" VALUES('f5ityxqxjwh4tkn4ig2mzuzo',3,'2022-01-02T07:31:54.499000+00:00','recovery','support-bot','agent',NULL,'parse',NULL,NULL,NULL,NULL,NULL,NULL,'running','{"remedy": "RETRY"}',NULL,'{"failure":"TRANSIENT","reason":"A slip","partial_effects":[],"remedy":"RETRY","fallback":null}',NULL,NULL);
INSERT INTO "outbox_journal" VALUES('f5ityxqxjwh4tkn4ig2mzuzo',4,'2022-01-02T07:31:54.501000+00:00','failed','support-bot','agent',NULL,'parse',0,'int','1:2086733ee5ebe0a05c51049967bc1ef0b9ac28658a993ffe7889ad6d9ef26ef0',1.38810000862577e-05,NULL,NULL,'failed','{"looks": "PERMANENT", "destructive": false}','{"args":["many"],"kwargs":{}}',NULL,'ValueError',NULL);
INSERT INTO "outbox_journal" VALUES('dzogz6xjtr5m3sjjiy474ydb',1,'2022-01-02T07:31:54.505000+00:00','started','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'running',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('dzogz6xjtr5m3sjjiy474ydb',2,'2022-01-02T07:31:54.506000+00:00','checkpoint','support-bot','agent',NULL,'start',NULL,NULL,'1:47320987f9a49d5b00119b960f247a956773f57543982b8bfcb6da5bb3afd9ef',NULL,NULL,NULL,NULL,NULL,NULL,'["hello"]',NULL,NULL);
INSERT INTO "outbox_journal" VALUES('dzogz6xjtr5m3sjjiy474ydb',3,'2022-01-02T07:31:54.509000+00:00','checkpoint','support-bot','agent',NULL,'auto:first.wording',NULL,NULL,'1:47320987f9a49d5b00119b960f247a956773f57543982b8bfcb6da5bb3afd9ef',NULL,NULL,NULL,NULL,'{"automatic": true}',NULL,'["hello"]',NULL,NULL);
INSERT INTO "outbox_journal" VALUES('dzogz6xjtr5m3sjjiy474ydb',4,'2022-01-02T07:31:54.509000+00:00','sent','support-bot','agent',NULL,'first.wording',3,'webhook','1:69f767b09d7530b55a80206a5a1259fde21df48adb790d9bcc4627ed20dff111',NULL,'z62gt2nidcxs2vw3opozi3og',NULL,NULL,'{"pivot": null, "own": true}','{"destination":"shop","payload":{"data":{},"event":"first.wording","kind":"webhook"}}',NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('dzogz6xjtr5m3sjjiy474ydb',5,'2022-01-02T07:31:54.510000+00:00','checkpoint','support-bot','agent',NULL,'safety:restore:5',NULL,NULL,'1:47320987f9a49d5b00119b960f247a956773f57543982b8bfcb6da5bb3afd9ef',NULL,NULL,NULL,NULL,'{"safety": true}',NULL,'["hello"]',NULL,NULL);
INSERT INTO "outbox_journal" VALUES('dzogz6xjtr5m3sjjiy474ydb',6,'2022-01-02T07:31:54.512000+00:00','restored','support-bot','agent',NULL,'start',NULL,NULL,NULL,NULL,NULL,NULL,'running','{"checkpoint": 2, "context": true, "memory": true, "files": true}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('dzogz6xjtr5m3sjjiy474ydb',7,'2022-01-02T07:31:54.524000+00:00','checkpoint','support-bot','agent',NULL,'auto:second.wording',NULL,NULL,'1:47320987f9a49d5b00119b960f247a956773f57543982b8bfcb6da5bb3afd9ef',NULL,NULL,NULL,NULL,'{"automatic": true}',NULL,'["hello"]',NULL,NULL);
INSERT INTO "outbox_journal" VALUES('dzogz6xjtr5m3sjjiy474ydb',8,'2022-01-02T07:31:54.524000+00:00','sent','support-bot','agent',NULL,'second.wording',3,'webhook','1:4b1c8ab49ab06bacf953b5e152b126d3c519273250c7ea38a5cfa92701b1e5d1',NULL,'3c6qo674qe3l5n3pdcy6upfh',NULL,NULL,'{"pivot": null, "own": true}','{"destination":"shop","payload":{"data":{},"event":"second.wording","kind":"webhook"}}',NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('dzogz6xjtr5m3sjjiy474ydb',9,'2022-01-02T07:31:54.526000+00:00','finished','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'finished',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('k23tealz56342ao6pqfisizg',1,'2022-01-02T07:31:54.534000+00:00','started','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'running',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('k23tealz56342ao6pqfisizg',2,'2022-01-02T07:31:54.536000+00:00','done','support-bot','agent',NULL,'plan',0,'plan','1:2e08c3740e68b713e07db915f69d3768ed63fa959e92e9a86a97605d241d0fa0',1.82969997695181518793e-05,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('k23tealz56342ao6pqfisizg',3,'2022-01-02T07:31:54.537000+00:00','finished','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'finished',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('wwqwfy4krddqrdsdx3wkagp2',1,'2022-01-02T07:31:54.544000+00:00','started','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'running',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('wwqwfy4krddqrdsdx3wkagp2',2,'2022-01-02T07:31:54.548000+00:00','checkpoint','support-bot','agent',NULL,'auto:awaited',NULL,NULL,'1:47320987f9a49d5b00119b960f247a956773f57543982b8bfcb6da5bb3afd9ef',NULL,NULL,NULL,NULL,'{"automatic": true}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('wwqwfy4krddqrdsdx3wkagp2',3,'2022-01-02T07:31:54.548000+00:00','sent','support-bot','agent',NULL,'awaited',3,'webhook','1:b36a5f9aa0840556d58de9d80d2d5bb1af5863d4f3ee9b80327707398ee0084c',NULL,'bozt2n24747kq3xazj7mj4pq',NULL,NULL,'{"pivot": null, "own": true}','{"destination":"shop","payload":{"data":{},"event":"awaited","kind":"webhook"}}',NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('wwqwfy4krddqrdsdx3wkagp2',4,'2022-01-02T07:31:54.552000+00:00','parked','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,'bozt2n24747kq3xazj7mj4pq',NULL,'parked',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('ymvcdxmsc5q5sswfsnneout4',1,'2022-01-02T07:31:58.183000+00:00','started','support-bot','agent',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'running',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "outbox_journal" VALUES('ymvcdxmsc5q5sswfsnneout4',2,'2022-01-02T07:31:58.189000+00:00','done','support-bot','agent',NULL,'mark',2,'set_status','1:3d907996b00c48e77c8c6ee9fbc2f7de4531ccda27f654a46eeca9ac5af0a261',1.69279300007474375888e-03,NULL,NULL,NULL,NULL,'{"args":[5,"held"],"kwargs":{}}','null',NULL,'{"name":"restore_status","args":[5],"kwargs":{"to":"paid","how":"restore"}}');
CREATE TABLE outbox_keys (
	tenant TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	action_id TEXT NOT NULL, 
	submission TEXT NOT NULL, 
	CONSTRAINT outbox_keys_pk PRIMARY KEY (tenant, "key")
);
INSERT INTO "outbox_keys" VALUES('','recovered','tjichq4zob5vbntxzpigd43x','1:739405a2e5caa9d9c62a9440eb194142fee5f25d2a9a2332582c7697fe101a9e');
INSERT INTO "outbox_keys" VALUES('','emptied','634o3teofmaxtvr2jefsn4zo','1:6052f1fc3c375dc905c306b074d076e9c87151140380108fbae6fab3589b07b7');
INSERT INTO "outbox_keys" VALUES('','pruned','2vsuxh7nteanvnhxyuyeeg4t','1:144da50d7c7f205a43272963da3a4f6a94ba0de2ae927559dfe7e24cb38a73e2');
INSERT INTO "outbox_keys" VALUES('','call:cd94958106d472f57eea:2d8da95f123f35913a28:1','ndpyeualmvfsshubqjrugbxe','1:7887a5fb5a5b070bf54e2109042f459cfd95db1194e7a6f17db3ccc2c7ad2dab');
INSERT INTO "outbox_keys" VALUES('','notice:ub67ygytl7wanqzhny5gtt6b','uez6e2aev5oniuxdtle7g4fz','1:0e857d268e94e6d9d10f027f2016114e2fc9ac1f9f719322e796da5df0f0021c');
INSERT INTO "outbox_keys" VALUES('','expired','qiudval5iowxrhocqiauesqh','1:b94551ff067bd3af30c318c9be0cc8c748b86d3e18611f188efb0c47d6146e19');
INSERT INTO "outbox_keys" VALUES('','call:8022316adb1c4b70ffb5:a70f51904cbd75a6d2d2:1','bfisftzov45yiztx432cnxiq','1:5099fad3387aaf6c7eb77fb827128f9a5a6dc61917f978c742630a946816edf6');
INSERT INTO "outbox_keys" VALUES('','tool-list','ll3sjmj7smvjgx4r77mi7rtw','1:5eab98757304a37faa7886d566b17645a19f8d02b325ce6ddf0c692d5555a940');
INSERT INTO "outbox_keys" VALUES('','tool-list#2','zlx6jhabriv5gls7s3lhhiju','1:bce384c52cb5820d8520fc1e3a009decd5f74eff26321b540b6222b738ea1cc4');
INSERT INTO "outbox_keys" VALUES('','tool-reopening','ykwx6gsflsnrso2dfqeu4ce2','1:bf283343e4f688b3c0da6933737d246764be887e4ca5a5f74a0fb9b666d1ac86');
INSERT INTO "outbox_keys" VALUES('','refund:order-1','ysjftz7zqfomeuxmuxp2q46s','1:e4780a555e5571c492b85bd1e492583b98552b611667faae76a88539a490f60a');
INSERT INTO "outbox_keys" VALUES('','run:y5cnnjwzrky5mvvqvqi72kte:0:231bf89d726826891c15','keiccboih7po6gre4kvjb5z7','1:89af3be50a39961a6519b7278d94db851810e3870bfa42a4bb195c987e42aa3b');
INSERT INTO "outbox_keys" VALUES('','run:cux2xalrtkpjbmhlwyvemxk3:0:2cf24dba5fb0a30e26e8','nvuibpqxdo7nefyfkil3laa3','1:727b9432b3b33dc46ea74199d17bf42fb93262dd8afa5ec878d557e6365edb5a');
INSERT INTO "outbox_keys" VALUES('','run:cux2xalrtkpjbmhlwyvemxk3:0:4a801232e7072ed7a238','liwbnvxejr5crdb73bsmmdll','1:e5639af4e2e3e07940e4243240a52dc6f218d8c3dda4e0696662652b93f844c8');
INSERT INTO "outbox_keys" VALUES('','run:butxrtogbdwpozcdlbnajcth:0:6796883fecf6b1accddf','cqna6moqndopvj36sfpult77','1:7952adf917ee2ed0293b50291f4475ea29171ab2c86f0a27cb3751572d4115e8');
INSERT INTO "outbox_keys" VALUES('','undo:cqna6moqndopvj36sfpult77','xv4bmbxzpna6kykz23nmkuwj','1:4fceac220ce8e4f1c21601893b942e6f5a6b4f54eaf2b100a7adc75395e07a8f');
INSERT INTO "outbox_keys" VALUES('','run:dzogz6xjtr5m3sjjiy474ydb:0:ea7f6006cfc6807f4f2a','z62gt2nidcxs2vw3opozi3og','1:993e80c3f64b291120ca9e781e4525eb159aa17b128d654e2b6380d2a60f15eb');
INSERT INTO "outbox_keys" VALUES('','run:dzogz6xjtr5m3sjjiy474ydb:6:117fe6a0a1e396930e2d','3c6qo674qe3l5n3pdcy6upfh','1:3571c9ea811370989e8c3dfce748c24b8f89d5c50e64765b7af865ee687b512c');
INSERT INTO "outbox_keys" VALUES('','run:wwqwfy4krddqrdsdx3wkagp2:0:54f93ded12d9e3de6f17','bozt2n24747kq3xazj7mj4pq','1:ff0c2ce0dd4bb328280c6ed1772de2537b11a22037a95e6c9b922db737c7d4db');
INSERT INTO "outbox_keys" VALUES('','taught','yujqmhtzw6znoffu6lalk2kh','1:9729ae0221e1515f9cdb776a1f485c0bb107536449d97a5ee10ff57b62ca51bb');
INSERT INTO "outbox_keys" VALUES('','standing','kiquavwx3z4wh4dndbyu7cm3','1:e44472a8dd2ba4bdbb405173f5bcf07bed7a7d3e8e8a28a2f95bb30746b97806');
INSERT INTO "outbox_keys" VALUES('','standing-used','jlvgnh7dhndxpjx6xjqjcait','1:5b3f358ec52c514942adbc50d15916b87203ac4ea0b1f8294b2e99e4dafeb3a6');
INSERT INTO "outbox_keys" VALUES('','spot-check','czhsloc6t6x4ldgokna5wceg','1:e4e830188fa4799a16d5fe7724346d7b401357759cd9393a7218256e886e2e12');
INSERT INTO "outbox_keys" VALUES('acme','delivered','hpwv7als3zzhstib2pjjs5h6','1:1ff1db68a580e91763fb2ba5474cb5b78c2bf048d6a93dc1094551785dd56bf1');
INSERT INTO "outbox_keys" VALUES('','accepted','xbupvz4egcl5ra5xgzl4m6cy','1:e55c04a2b141bb388996b024faa2946c19516c7d9dcc9f1131db5bc14bf7f3c1');
INSERT INTO "outbox_keys" VALUES('','unknown','umqvrh67kmmiwyj2drf5cz5v','1:1c8c92a231e79136a86952a65bb0fc9e480da5240b2c87501cba24aa85dc04fe');
INSERT INTO "outbox_keys" VALUES('','failed','73if73rti75voqlzju4p6yxq','1:811756814ef2887a898bbb3280e59a2b90b05289fb19bbcbbc23b663bd7b3438');
INSERT INTO "outbox_keys" VALUES('','retried','yzcak3djh3y4uwfryydz43bu','1:e4ede625bb37a0a4eae59ca3e0df579b4a5794fbf45c0b704e2a868a521e8322');
INSERT INTO "outbox_keys" VALUES('','try-later','u5njgsfskq3zsspyslpgw3t5','1:ebfe14db881f146de88afb4aa15f8661cd321fdd1798aa3cb7469dca194b2956');
INSERT INTO "outbox_keys" VALUES('','breaker','n5rt33spq7a732g4rc36w262','1:aefaa779da3f4b986ca1b80ac3b8ec999fdc87c60245ee1cb6263ef439af0c00');
INSERT INTO "outbox_keys" VALUES('','forbidden','rkytnhsa5tv5757xye75fuk4','1:5aadeee3eea1efde3c3a5fc0949c0f37ee182d9f34daafd92d66151143e3d4c0');
INSERT INTO "outbox_keys" VALUES('','erased','okxgzbycqsvxpmfuufvjjsz6','1:dee7b24db45bf106b03a2706338391cf40900fc5f96a7e2f446e5968893db490');
INSERT INTO "outbox_keys" VALUES('globex','paused','ejvqofuffuw3cycjpwwctac5','1:e0d48ca91dcdd8a8b3572a668ca434d61c45c42a62963e39a2961876ca4062bd');
INSERT INTO "outbox_keys" VALUES('','reversed','ay5v7j2atjbiebd4vvyj5653','1:366170f41ac661e06fd830302d622e2da9f97c81e43820f9357133abe2ce7140');
INSERT INTO "outbox_keys" VALUES('','bounced','ma2gnafhd4cssvwmgkd4e5pr','1:b5ad176c0aa9b8b6ddc9c723c609fc84eb042956688f2e09192a11bdbec27974');
INSERT INTO "outbox_keys" VALUES('','resolved','qlq6ieubigcffguahdnmaj7u','1:1c8c92a231e79136a86952a65bb0fc9e480da5240b2c87501cba24aa85dc04fe');
INSERT INTO "outbox_keys" VALUES('','called','nc5mlyqljwips2jldaygk4ns','1:ba084a3ef4565b0817f0d00827f6f7bf9854c9483aeafd47b344a0430471ab14');
INSERT INTO "outbox_keys" VALUES('','call-approved','dcu7exxf4dtc3pcne2wmo6nx','1:56a6b1d43c280d2b89dde8fa670a12348007de249d12dc21226acca8cc66ce1c');
INSERT INTO "outbox_keys" VALUES('','notice:ygcbbi7f3jacvietbivrlwxt','6rljdgvkje7b5fbjzlpe2vuk','1:7269778e8f10a5f7170638f13b972f3eaa6060042c6a6ab38149ae86d4364748');
INSERT INTO "outbox_keys" VALUES('','sending','j5qlisxv3vkrvgrayx7uur57','1:bd91d3153bb6cf8c43529e78ae1a52cb025a1d8106b674fa524e5c3282206b71');
INSERT INTO "outbox_keys" VALUES('','sent-back','l2wh5xifs3yghewaebygrhom','1:8bd51bec6dc026f39b7be8c3f04b7106f8e335d2ad278f2131f2b85ead997cf7');
INSERT INTO "outbox_keys" VALUES('','rejected','kr7ul3aiwtjsmjiepje4k756','1:2d5891563e0e29b1933efc9dca29d42040f542348e07bcb0ecc2e23ce90c923c');
INSERT INTO "outbox_keys" VALUES('','deleted','uginrxyeeo7tp55mcav5qhln','1:2bdee4b1b01064a91f0f0ef422a4ce851144ee6bc241c31f22438773733fbe50');
INSERT INTO "outbox_keys" VALUES('','reopened','eitsmgcuuox73xfyrf7rq45k','1:3e37a7a809376eb2066c10f64b5d424aac32285d0a18bcab66e63feff7992f12');
INSERT INTO "outbox_keys" VALUES('','edited','45hcqzbosrm2aocrtcl53vhe','1:fea58b83c4bacebbd7cb86aaf1fd0c8953121b3f8184d394e73e7f88a2e2f3a6');
INSERT INTO "outbox_keys" VALUES('','pending','7qu7evfv6qli3nf74hxkcd3i','1:3054daeab46ec81db35e506f1607df407b6b44336dd9914f6aac5dcabbb8e46a');
INSERT INTO "outbox_keys" VALUES('','follower','njfer4oih4cj63ysvnqrwt5e','1:fd7b17e86d3157a3a77c1a50d4b90ded5f7b1cb97336216b35137fa605003ccd');
INSERT INTO "outbox_keys" VALUES('','approved','2kmlhyqskeapzfhl26724vmc','1:7fb14aa90de2208c1dcf6604320d8cbbebf05a17c14108a088ffd28fb0966d09');
INSERT INTO "outbox_keys" VALUES('','webhook:webhook','zvh4eskfqbw22t2hjlkkzsel','1:404808b047ae3f8337bda42475b539cb651b15dc15eb68e6902228c2c8cb223a');
INSERT INTO "outbox_keys" VALUES('','smtp:email','3v6gqjc7a5ghdlqmjk3o2rde','1:2fa7be7a2f506419a527b3734a1429fa7cbd194fcabcdb19b4c495fbb32ff7f0');
INSERT INTO "outbox_keys" VALUES('','resend:email','dp6c2sgp4r5o5gfjnd6eqfcn','1:a705e99e1df08cffd0c11d633df601ffb06d3bd3dc735f36b6af6d3c69c59465');
INSERT INTO "outbox_keys" VALUES('','stripe:payment','65tbojc4hxbdx32x5lo4t6ow','1:e547f59892c9348c7a942e3a6642c3b9775f68e8bde241a42dbf97c0ab79d72e');
INSERT INTO "outbox_keys" VALUES('','stripe:capture','ycw6h4k3bqyqgzvbyvlgp6ub','1:441e88d92df4109c114af80037b30fff90a8964a652fa593d0163f44f53da639');
INSERT INTO "outbox_keys" VALUES('','stripe:transfer','hzwet663nbiu2eddxj3c5yd3','1:e01277084dcdace4706f09e096d5012eb5f61a9e4be1fbddbe13e9a6a0a5b874');
INSERT INTO "outbox_keys" VALUES('','hubspot:crm_upsert','gs4r773a2lj3lx3rshafy5j3','1:3be984bf9a2e5194d88b8435086e0d9e87a32d5cc6efcc49002ce1409b8a1634');
INSERT INTO "outbox_keys" VALUES('','salesforce:crm_upsert','utyz4dxxzoxbvu5ytironrf3','1:35f9169a2ef4c4175232c9e34220d30b4e961b4cca7de61c1687ca1daf1be871');
INSERT INTO "outbox_keys" VALUES('','http:http_request','hwdhg6crxmyqi5ugtwylmmky','1:5d4778c6d245fc4c0331ada1bf82ed7c863cb68c1a7165098e5f9861692f3598');
INSERT INTO "outbox_keys" VALUES('','slack:slack_message','cl237j3w65jbrysjyy4x4i3x','1:9e88780d3eca12497f6fd997e2a25123fb43f535fa67ec6269f00feb1de7951b');
INSERT INTO "outbox_keys" VALUES('','cancelled','64lucbrgrjbgqrebsa4bfz2j','1:7f898dd1d3682ff24905276658512b6c966ddea9aee5ca8f902e8971428486b3');
INSERT INTO "outbox_keys" VALUES('','proposed','w6rqlzgqlhxwm2dijetjft47','1:c48772e992cec4c193c190a31afc7004d1c7dfa64ea1e7af8d1ff14a63954652');
INSERT INTO "outbox_keys" VALUES('','repeat','2axqjla44erx74ycnmew2bsg','1:1c8c92a231e79136a86952a65bb0fc9e480da5240b2c87501cba24aa85dc04fe');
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
INSERT INTO "outbox_known_values" VALUES('556dc2dcf13b19805c173e55850c3b910d6b645beb8287e82d178a502cbb66ee','payee','added','','acct_1','e848bc2ef223efd34b30f4b4795c9889','2022-01-02T07:31:54.563000+00:00','olga',NULL);
INSERT INTO "outbox_known_values" VALUES('93765ef363250c6aef697c9b257800ec1094c6ae903934fcfcfa0f392956055a','payee','1:eec913295a849fdc4409ba33ec99a6784f715760d0e9a0e8591a7b72c5122418','','acct_9','8d9331fb756e96c6cf9f62bbbf520878','2022-01-02T07:31:54.608000+00:00','Ana','yujqmhtzw6znoffu6lalk2kh');
CREATE TABLE outbox_lessons (
	position INTEGER NOT NULL, 
	action_id TEXT NOT NULL, 
	CONSTRAINT outbox_lessons_pk PRIMARY KEY (position)
);
INSERT INTO "outbox_lessons" VALUES(1,'qlq6ieubigcffguahdnmaj7u');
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
INSERT INTO "outbox_listings" VALUES(5,0,'email','',0.0,'8994-12-31T00:00:00.000000+00:00','0c83f57c786a ed2b5c0139ce 53b9e9679a8e efd2af60c850 d59124800dfb e847897826ce 12aea85353c8 1a79a4d60de6 4d236d9a2d10 c4ca4238a0b9 418c5509e217 9a4b6f884971 e81c4e4f2b7b d529e941509e b42dad5453b2 8c00c19e66a7 789183b7e986 51a4384a6064 6990a54322d9 fb54f3c5992b b33aed8f3134 434990c8a25d fabcaa978715 98bd1c45684c cb5e100e5a9a 273a9f24fbf7 7cef8a734855 0d149b90e739 5e056c500a1c c7422f801352 ebb67a4271ab c6b39b3e43ca 8fc42c6ddf99 af1cd994dfcb 4c4a9fd7f4a4 344550d86e24 4c9a9c93d4c4 37902992b3ef');
INSERT INTO "outbox_listings" VALUES(6,0,'webhook','',0.0,'8995-01-02T00:00:00.000000+00:00','c4bfb2a0bab0 2ff80e9159b5 22d05529f90e 4c9a9c93d4c4 37902992b3ef');
INSERT INTO "outbox_listings" VALUES(7,0,'webhook','routine',0.0,'8995-01-02T00:00:00.000000+00:00','a6105c0a611b 2ff80e9159b5 aee1ec3018af 53b9e9679a8e 1383084da92d 82d88c1e8f28 e815f9e8edad 958019d6fca3 c4ca4238a0b9 09ede0e1e2ba 22d05529f90e 4c9a9c93d4c4 37902992b3ef');
INSERT INTO "outbox_listings" VALUES(8,0,'webhook','routine',0.0,'8995-01-02T00:00:00.000000+00:00','a6105c0a611b 10ae9fc7d453 2ff80e9159b5 39ab32c5aeb5 8b04d5e3775d 09ede0e1e2ba 22d05529f90e 4c9a9c93d4c4 37902992b3ef');
INSERT INTO "outbox_listings" VALUES(9,0,'webhook','routine',0.0,'8995-01-02T00:00:00.000000+00:00','a6105c0a611b 10ae9fc7d453 2ff80e9159b5 39ab32c5aeb5 c81e728d9d4c a9f0e61a137d 09ede0e1e2ba 22d05529f90e 4c9a9c93d4c4 37902992b3ef');
INSERT INTO "outbox_listings" VALUES(10,0,'webhook','routine',0.0,'8995-01-02T00:00:00.000000+00:00','a6105c0a611b 2ff80e9159b5 c0d2131c493e 39ab32c5aeb5 8dee49165153 09ede0e1e2ba 22d05529f90e 4c9a9c93d4c4 37902992b3ef');
INSERT INTO "outbox_listings" VALUES(11,1,'refund','',-5.0,'8995-01-02T00:00:00.000000+00:00','8701182034bf e4da3b7fbbce df6f85687a0d 70a17ffa722a c4ca4238a0b9 0cdb5b8ad56b 72ab8af56bdd eccbc87e4b5c 748b90ab821b 4c9a9c93d4c4 37902992b3ef 186fae6becd3');
INSERT INTO "outbox_listings" VALUES(12,0,'webhook','routine',0.0,'8995-01-02T00:00:00.000000+00:00','a6105c0a611b 2ff80e9159b5 a53108f7543b 1ef281e7f11a cfcd208495d5 9b04d152845e c951ebe76930 f25e803245d8 77f6fbc1bc9e 09ede0e1e2ba 22d05529f90e 4c9a9c93d4c4 37902992b3ef');
INSERT INTO "outbox_listings" VALUES(13,0,'webhook','routine',0.0,'8995-01-02T00:00:00.000000+00:00','a6105c0a611b 2ff80e9159b5 a53108f7543b 039a7b7d63e3 cfcd208495d5 ce13d445c30e 5d41402abc4b 09ede0e1e2ba 22d05529f90e 4c9a9c93d4c4 37902992b3ef');
INSERT INTO "outbox_listings" VALUES(14,0,'webhook','',0.0,'8995-01-02T00:00:00.000000+00:00','2ff80e9159b5 584826e70485 a53108f7543b a77b3598941c f554f5f98448 469bba0a5642 039a7b7d63e3 cfcd208495d5 c877f7f45dec e8e26f03f525 29e11ea8ec6c ac1dd209cbcc f30341ef0eb3 22d05529f90e 4c9a9c93d4c4 37902992b3ef');
INSERT INTO "outbox_listings" VALUES(15,0,'webhook','routine',0.0,'8995-01-02T00:00:00.000000+00:00','a6105c0a611b 2ff80e9159b5 a53108f7543b ec8b37d8d609 cfcd208495d5 42885cc65664 1418baade5ef 93c48f50989f 09ede0e1e2ba 22d05529f90e 4c9a9c93d4c4 37902992b3ef');
INSERT INTO "outbox_listings" VALUES(16,1,'webhook','',0.0,'8995-01-02T00:00:00.000000+00:00','2ff80e9159b5 2dce8f543e8c 2a6a9523c22b c530e6768a5f a53108f7543b ec8b37d8d609 cfcd208495d5 42885cc65664 1418baade5ef 584826e70485 a77b3598941c f554f5f98448 469bba0a5642 bad841dbbeb7 22d05529f90e 4c9a9c93d4c4 37902992b3ef 186fae6becd3');
INSERT INTO "outbox_listings" VALUES(17,0,'webhook','routine',0.0,'8995-01-02T00:00:00.000000+00:00','a6105c0a611b 2ff80e9159b5 a53108f7543b 377a1ef01f99 25ddc0f8c9d3 cfcd208495d5 1b7a94fce2a8 91ba4a4478a6 b0ba5c44aaf6 8b04d5e3775d 577c2beb07f6 09ede0e1e2ba 22d05529f90e 4c9a9c93d4c4 37902992b3ef');
INSERT INTO "outbox_listings" VALUES(18,1,'webhook','',0.0,'8995-01-02T00:00:00.000000+00:00','a6105c0a611b 2ff80e9159b5 a53108f7543b 377a1ef01f99 25ddc0f8c9d3 1679091c5a88 eb160de1de89 cb0099a3d263 0f018e195ecb a9f0e61a137d 577c2beb07f6 22d05529f90e 4c9a9c93d4c4 37902992b3ef 186fae6becd3');
INSERT INTO "outbox_listings" VALUES(19,0,'webhook','routine',0.0,'8995-01-02T00:00:00.000000+00:00','a6105c0a611b 2ff80e9159b5 a53108f7543b c121ed251d47 cfcd208495d5 f1e215103441 23a13b01435c 09ede0e1e2ba 22d05529f90e 4c9a9c93d4c4 37902992b3ef');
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
INSERT INTO "outbox_listings" VALUES(36,0,'webhook','',0.0,'8995-01-02T00:00:00.000000+00:00','2ff80e9159b5 fafdd4fbb3fe 70a17ffa722a 17e62166fc85 ad921d604863 22d05529f90e 4c9a9c93d4c4 37902992b3ef');
INSERT INTO "outbox_listings" VALUES(37,0,'tool_call','routine tickets',0.0,'8995-01-02T00:00:00.000000+00:00','a6105c0a611b 4f3325274228 39ab32c5aeb5 53b9e9679a8e c4ca4238a0b9 7cef8a734855 cdfee2bc43d6 3c108f96f7eb 1112db0a2f8e 4c9a9c93d4c4 37902992b3ef');
INSERT INTO "outbox_listings" VALUES(38,1,'tool_call','',0.0,'8995-01-02T00:00:00.000000+00:00','39ab32c5aeb5 53b9e9679a8e 787d5f05953e c81e728d9d4c 7cef8a734855 cdfee2bc43d6 1112db0a2f8e 4c9a9c93d4c4 37902992b3ef 186fae6becd3');
INSERT INTO "outbox_listings" VALUES(39,0,'email','',0.0,'8995-01-02T00:00:00.000000+00:00','0c83f57c786a ed2b5c0139ce 53b9e9679a8e efd2af60c850 5b5b655c2fcc e847897826ce 12aea85353c8 1a79a4d60de6 4d236d9a2d10 c81e728d9d4c ebb67a4271ab 9a4b6f884971 e81c4e4f2b7b d529e941509e b42dad5453b2 8c00c19e66a7 789183b7e986 ad921d604863 6990a54322d9 fb54f3c5992b b33aed8f3134 434990c8a25d fabcaa978715 98bd1c45684c cb5e100e5a9a 90272dda245a 7cef8a734855 0d149b90e739 5e056c500a1c c7422f801352 474209c77bff 8860523b2b8f 8fc42c6ddf99 af1cd994dfcb 4c4a9fd7f4a4 344550d86e24 4c9a9c93d4c4 37902992b3ef');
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
INSERT INTO "outbox_lookalikes" VALUES('3c6qo674qe3l5n3pdcy6upfh','z62gt2nidcxs2vw3opozi3og',0);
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
INSERT INTO "outbox_memory" VALUES('mood','',1,1,NULL,'2022-01-02T07:31:51.896000+00:00','en2dh3ydyoizsixshtmbptjv','request/2','{"customer":"upset"}');
INSERT INTO "outbox_memory" VALUES('plan','',1,1,NULL,'2022-01-02T07:31:53.005000+00:00','cux2xalrtkpjbmhlwyvemxk3','plan','"a refund"');
INSERT INTO "outbox_memory" VALUES('plan','',2,0,1,'2022-01-02T07:31:53.559000+00:00','cux2xalrtkpjbmhlwyvemxk3','plan',NULL);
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
INSERT INTO "outbox_mentions" VALUES('tjichq4zob5vbntxzpigd43x','on call','unknown',1,0,'','uez6e2aev5oniuxdtle7g4fz',1);
INSERT INTO "outbox_mentions" VALUES('qlq6ieubigcffguahdnmaj7u','on call','unknown',1,0,'','6rljdgvkje7b5fbjzlpe2vuk',1);
INSERT INTO "outbox_mentions" VALUES('umqvrh67kmmiwyj2drf5cz5v','on call','unknown',1,0,'','6rljdgvkje7b5fbjzlpe2vuk',1);
CREATE TABLE outbox_news (
	position INTEGER NOT NULL, 
	audience TEXT NOT NULL, 
	action_id TEXT NOT NULL, 
	due_at TEXT NOT NULL, 
	CONSTRAINT outbox_news_pk PRIMARY KEY (position)
);
INSERT INTO "outbox_news" VALUES(1,'on call','ay5v7j2atjbiebd4vvyj5653','2022-01-02T07:31:59.035000+00:00');
INSERT INTO "outbox_news" VALUES(2,'on call','l2wh5xifs3yghewaebygrhom','2022-01-02T07:31:59.071000+00:00');
INSERT INTO "outbox_news" VALUES(3,'on call','l2wh5xifs3yghewaebygrhom','2022-01-02T07:31:59.083000+00:00');
INSERT INTO "outbox_news" VALUES(4,'on call','45hcqzbosrm2aocrtcl53vhe','2022-01-02T07:31:59.548000+00:00');
INSERT INTO "outbox_news" VALUES(5,'on call','45hcqzbosrm2aocrtcl53vhe','2022-01-02T07:31:59.562000+00:00');
INSERT INTO "outbox_news" VALUES(6,'on call','7qu7evfv6qli3nf74hxkcd3i','2022-01-02T07:31:59.590000+00:00');
INSERT INTO "outbox_news" VALUES(7,'on call','2kmlhyqskeapzfhl26724vmc','2022-01-02T07:31:59.622000+00:00');
INSERT INTO "outbox_news" VALUES(8,'on call','zvh4eskfqbw22t2hjlkkzsel','2022-01-02T07:31:59.644000+00:00');
INSERT INTO "outbox_news" VALUES(9,'on call','3v6gqjc7a5ghdlqmjk3o2rde','2022-01-02T07:31:59.667000+00:00');
INSERT INTO "outbox_news" VALUES(10,'on call','dp6c2sgp4r5o5gfjnd6eqfcn','2022-01-02T07:31:59.698000+00:00');
INSERT INTO "outbox_news" VALUES(11,'on call','65tbojc4hxbdx32x5lo4t6ow','2022-01-02T07:31:59.722000+00:00');
INSERT INTO "outbox_news" VALUES(12,'on call','ycw6h4k3bqyqgzvbyvlgp6ub','2022-01-02T07:31:59.744000+00:00');
INSERT INTO "outbox_news" VALUES(13,'on call','hzwet663nbiu2eddxj3c5yd3','2022-01-02T07:31:59.766000+00:00');
INSERT INTO "outbox_news" VALUES(14,'on call','gs4r773a2lj3lx3rshafy5j3','2022-01-02T07:31:59.789000+00:00');
INSERT INTO "outbox_news" VALUES(15,'on call','utyz4dxxzoxbvu5ytironrf3','2022-01-02T07:31:59.816000+00:00');
INSERT INTO "outbox_news" VALUES(16,'on call','hwdhg6crxmyqi5ugtwylmmky','2022-01-02T07:31:59.840000+00:00');
INSERT INTO "outbox_news" VALUES(17,'on call','cl237j3w65jbrysjyy4x4i3x','2022-01-02T07:31:59.864000+00:00');
CREATE TABLE outbox_notes (
	action_id TEXT NOT NULL, 
	id TEXT NOT NULL, 
	text TEXT NOT NULL, 
	CONSTRAINT outbox_notes_pk PRIMARY KEY (action_id, id), 
	CONSTRAINT outbox_notes_action_id_fk FOREIGN KEY(action_id) REFERENCES outbox_actions (id)
);
INSERT INTO "outbox_notes" VALUES('tjichq4zob5vbntxzpigd43x','ufnd6c3lpsn6gabowejucfad','the database may have lost its latest history');
INSERT INTO "outbox_notes" VALUES('uez6e2aev5oniuxdtle7g4fz','fc7pbrtnhkm4flvy3zac4hrw','the daemon wrote it for the notices named ''on call'', so it needs no review');
INSERT INTO "outbox_notes" VALUES('ysjftz7zqfomeuxmuxp2q46s','3ivqd3bljzo7rrg6k7hwb2vu','no rule matched');
INSERT INTO "outbox_notes" VALUES('liwbnvxejr5crdb73bsmmdll','6gqi2asxtv5pigt2ka6oqtx7','its run was rolled back');
INSERT INTO "outbox_notes" VALUES('yujqmhtzw6znoffu6lalk2kh','66d6icvhtulavahp5nzygxm3','first time to this payee; no rule matched');
INSERT INTO "outbox_notes" VALUES('kiquavwx3z4wh4dndbyu7cm3','5rhqunpm5f5a2u36dysol23m','matched ''credits''');
INSERT INTO "outbox_notes" VALUES('qlq6ieubigcffguahdnmaj7u','nq2jo3o6xpl5buc5vmjtxmii','no rule matched');
INSERT INTO "outbox_notes" VALUES('xv4bmbxzpna6kykz23nmkuwj','njv5yhwrdltuzt7ynbzukmom','no rule matched');
INSERT INTO "outbox_notes" VALUES('3c6qo674qe3l5n3pdcy6upfh','6fbjuabrmirl27anrm5o255o','it may repeat action z62gt2nidcxs2vw3opozi3og, which its agent forgot');
INSERT INTO "outbox_notes" VALUES('jlvgnh7dhndxpjx6xjqjcait','guvimu63tns46odlipehikn4','standing approval zqwd6mljpwdhhhr7frqrusoi, given by Ana');
INSERT INTO "outbox_notes" VALUES('czhsloc6t6x4ldgokna5wceg','3yqho5fuzmtufvv7x7d2nrsf','it is a spot check of ''sampled'', which sends 100% of what it approves to review');
INSERT INTO "outbox_notes" VALUES('rkytnhsa5tv5757xye75fuk4','tciwipplszlehuqtu2dv6r2s','matched ''forbidden''');
INSERT INTO "outbox_notes" VALUES('dcu7exxf4dtc3pcne2wmo6nx','ifueyv6lisg33fux4iavtdov','no rule matched');
INSERT INTO "outbox_notes" VALUES('73if73rti75voqlzju4p6yxq','oz6k7hzbi3vouhg3luk6bbri','No such order');
INSERT INTO "outbox_notes" VALUES('6rljdgvkje7b5fbjzlpe2vuk','pk3xpzaoquekmp3drsooxhzb','the daemon wrote it for the notices named ''on call'', so it needs no review');
INSERT INTO "outbox_notes" VALUES('yzcak3djh3y4uwfryydz43bu','pzbm72gvsuc72ldx3hfy3rni','The order exists now');
INSERT INTO "outbox_notes" VALUES('ay5v7j2atjbiebd4vvyj5653','hicp32mo4tj5lgqzinrvhztt','Returned');
INSERT INTO "outbox_notes" VALUES('ma2gnafhd4cssvwmgkd4e5pr','jedwojjc6f2wxcnnstl4qxeg','bo@example.com: no reason given');
INSERT INTO "outbox_notes" VALUES('l2wh5xifs3yghewaebygrhom','uzu3jz3sif6cuuh3pondqpqz','no rule matched');
INSERT INTO "outbox_notes" VALUES('l2wh5xifs3yghewaebygrhom','646rjxehtgzskgbfimpdvyz5','Name the order');
INSERT INTO "outbox_notes" VALUES('kr7ul3aiwtjsmjiepje4k756','sbw3np4zhvnclo4mc6sef6gn','Not ours');
INSERT INTO "outbox_notes" VALUES('uginrxyeeo7tp55mcav5qhln','siz5xr7qgbkkl643lrxeafg3','Prompt injection');
INSERT INTO "outbox_notes" VALUES('eitsmgcuuox73xfyrf7rq45k','skwj62hvupodknoh34dto62o','A mistake');
INSERT INTO "outbox_notes" VALUES('45hcqzbosrm2aocrtcl53vhe','kj53k7kzk3mkmjxz2ztvq5t7','no rule matched');
INSERT INTO "outbox_notes" VALUES('45hcqzbosrm2aocrtcl53vhe','seborwbewk62zx3l5w5neki6','Only a part');
INSERT INTO "outbox_notes" VALUES('45hcqzbosrm2aocrtcl53vhe','upz5dqyjlpfr2eo2ngjvodmb','no rule matched');
INSERT INTO "outbox_notes" VALUES('7qu7evfv6qli3nf74hxkcd3i','hm32loker2ef4kegjoicmtdo','matched ''two in finance''');
INSERT INTO "outbox_notes" VALUES('7qu7evfv6qli3nf74hxkcd3i','wr6wfpdah6bue52msigpgfww','Saw the photos');
INSERT INTO "outbox_notes" VALUES('7qu7evfv6qli3nf74hxkcd3i','reem26dpjpcj6qcnfbnohpfx','To bo');
INSERT INTO "outbox_notes" VALUES('2kmlhyqskeapzfhl26724vmc','ffegd3lqvdnergasksmfjv7h','no rule matched');
INSERT INTO "outbox_notes" VALUES('zvh4eskfqbw22t2hjlkkzsel','jmwl5n4hrupm2i7wbvz7mg5a','the action holds a NUL character, which rules can''t read');
INSERT INTO "outbox_notes" VALUES('3v6gqjc7a5ghdlqmjk3o2rde','6vh3bbqeude4zwjenc7lsthu','no rule matched');
INSERT INTO "outbox_notes" VALUES('dp6c2sgp4r5o5gfjnd6eqfcn','ljnftmo7dlywz7hwfdxf5vms','no rule matched');
INSERT INTO "outbox_notes" VALUES('65tbojc4hxbdx32x5lo4t6ow','rg53eethoowwhi3quuw35moo','no rule matched');
INSERT INTO "outbox_notes" VALUES('ycw6h4k3bqyqgzvbyvlgp6ub','ky4wzhdrvuztcytlyv4kzutr','no rule matched');
INSERT INTO "outbox_notes" VALUES('hzwet663nbiu2eddxj3c5yd3','yqvoydprkgauwdbltfh7iepo','no rule matched');
INSERT INTO "outbox_notes" VALUES('gs4r773a2lj3lx3rshafy5j3','7sudrdd6ac4lm5k3dtwhj6a7','no rule matched');
INSERT INTO "outbox_notes" VALUES('utyz4dxxzoxbvu5ytironrf3','22s4byr4zg3jat4wxhbopj2a','no rule matched');
INSERT INTO "outbox_notes" VALUES('hwdhg6crxmyqi5ugtwylmmky','cqquwe6u7quontuajto5mivu','no rule matched');
INSERT INTO "outbox_notes" VALUES('cl237j3w65jbrysjyy4x4i3x','pnlemw5nr4ekruaygititjem','no rule matched');
INSERT INTO "outbox_notes" VALUES('qlq6ieubigcffguahdnmaj7u','3os5salkdhfnpdhcn23x63ky','They have it');
INSERT INTO "outbox_notes" VALUES('64lucbrgrjbgqrebsa4bfz2j','j63vm7xpjddzthidejc3as6y','A mistake');
CREATE TABLE outbox_operations (
	position INTEGER NOT NULL, 
	at TEXT NOT NULL, 
	type TEXT NOT NULL, 
	actor TEXT NOT NULL, 
	actor_type TEXT NOT NULL, 
	subject TEXT NOT NULL, login TEXT DEFAULT NULL, 
	CONSTRAINT outbox_operations_pk PRIMARY KEY (position)
);
INSERT INTO "outbox_operations" VALUES(1,'2027-01-01T07:31:49.840000+00:00','recovery_began','olga','operator','{"cause": "restored"}',NULL);
INSERT INTO "outbox_operations" VALUES(2,'2027-01-01T07:31:49.842000+00:00','paused','olga','operator','{"destination": "", "agent": "", "tenant": "", "reason": "a lost action that is proposed again would be sent twice; once the agents have caught up, run `outbox recover` again before you resume"}',NULL);
INSERT INTO "outbox_operations" VALUES(3,'2027-01-01T07:31:49.900000+00:00','recovery_ended','olga','operator','{"cause": "restored"}',NULL);
INSERT INTO "outbox_operations" VALUES(4,'2027-01-01T07:31:49.929000+00:00','resumed','olga','operator','{"destination": "", "agent": "", "tenant": ""}',NULL);
INSERT INTO "outbox_operations" VALUES(5,'2027-01-01T07:31:50.390000+00:00','policy_applied','sample-host:13793:5360','relay','{"version": 1}',NULL);
INSERT INTO "outbox_operations" VALUES(6,'2027-01-01T07:31:51.520000+00:00','pruned','olga','operator','{"actions": 1, "entries": [[7, 8]], "remains": "b52f8db2b8a83f817e722d5b252eb68987de896ffdd04adf5e90f69f54215222"}',NULL);
INSERT INTO "outbox_operations" VALUES(7,'2027-01-01T07:31:51.574000+00:00','runs_pruned','olga','operator','{"runs": 2}',NULL);
INSERT INTO "outbox_operations" VALUES(8,'2027-01-01T07:31:51.590000+00:00','reviewer_added','olga','operator','{"name": "Ana", "roles": ["finance"], "tenants": null}',NULL);
INSERT INTO "outbox_operations" VALUES(9,'2027-01-01T07:31:51.601000+00:00','reviewer_added','olga','operator','{"name": "bo", "roles": ["finance", "operator"], "tenants": null}',NULL);
INSERT INTO "outbox_operations" VALUES(10,'2027-01-01T07:31:51.606000+00:00','reviewer_added','olga','operator','{"name": "cy", "roles": [], "tenants": ["acme"]}',NULL);
INSERT INTO "outbox_operations" VALUES(11,'2027-01-01T07:31:51.627000+00:00','link_made','olga','operator','{"name": "cy"}',NULL);
INSERT INTO "outbox_operations" VALUES(12,'2027-01-01T07:31:51.651000+00:00','token_created','olga','operator','{"id": "2469f51f78a4", "agent": "far-bot", "tenant": "acme", "all_tenants": false}',NULL);
INSERT INTO "outbox_operations" VALUES(13,'2027-01-01T07:31:51.667000+00:00','token_created','olga','operator','{"id": "8b102c005559", "agent": "wide-bot", "tenant": null, "all_tenants": true}',NULL);
INSERT INTO "outbox_operations" VALUES(14,'2027-01-01T07:31:51.677000+00:00','cover_given','olga','operator','{"name": "cy", "role": "finance", "until": "2027-01-02T00:00:00+00:00"}',NULL);
INSERT INTO "outbox_operations" VALUES(15,'2027-01-01T07:31:51.698000+00:00','token_created','olga','operator','{"id": "35da11f89d25", "reviewer": "bo", "tenant": null, "all_tenants": false}',NULL);
INSERT INTO "outbox_operations" VALUES(16,'2027-01-01T07:31:54.569000+00:00','known_added','olga','operator','{"list": "payee", "tenant": null, "values": 1}',NULL);
INSERT INTO "outbox_operations" VALUES(17,'2027-01-01T07:31:54.666000+00:00','standing_given','Ana','operator','{"id": "zqwd6mljpwdhhhr7frqrusoi", "action": "kiquavwx3z4wh4dndbyu7cm3", "uses": 10, "until": "2109-02-20T07:31:54.660000+00:00", "rules": ["credits"]}',NULL);
INSERT INTO "outbox_operations" VALUES(18,'2027-01-01T07:31:54.690000+00:00','paused','olga','operator','{"destination": "", "agent": "", "tenant": "globex", "reason": "An audit"}',NULL);
INSERT INTO "outbox_operations" VALUES(19,'2027-01-01T07:31:55.564000+00:00','paused','sample-host:13793:7a47','relay','{"destination": "gone", "agent": "", "tenant": "", "reason": "the receiver is gone (http_410)"}',NULL);
INSERT INTO "outbox_operations" VALUES(20,'2027-01-01T07:31:56.185000+00:00','erased','olga','operator','{"actions": 1, "cancelled": 0, "runs": 1}',NULL);
CREATE TABLE outbox_outcomes (
	position INTEGER NOT NULL, 
	action_id TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	state TEXT NOT NULL, 
	CONSTRAINT outbox_outcomes_pk PRIMARY KEY (position)
);
INSERT INTO "outbox_outcomes" VALUES(1,'yzcak3djh3y4uwfryydz43bu',1,'retried');
INSERT INTO "outbox_outcomes" VALUES(2,'ay5v7j2atjbiebd4vvyj5653',1,'reversed');
INSERT INTO "outbox_outcomes" VALUES(3,'l2wh5xifs3yghewaebygrhom',1,'changes_requested');
INSERT INTO "outbox_outcomes" VALUES(4,'kr7ul3aiwtjsmjiepje4k756',1,'rejected');
INSERT INTO "outbox_outcomes" VALUES(5,'uginrxyeeo7tp55mcav5qhln',1,'rejected');
INSERT INTO "outbox_outcomes" VALUES(6,'eitsmgcuuox73xfyrf7rq45k',1,'cancelled');
INSERT INTO "outbox_outcomes" VALUES(7,'eitsmgcuuox73xfyrf7rq45k',2,'reopened');
INSERT INTO "outbox_outcomes" VALUES(8,'64lucbrgrjbgqrebsa4bfz2j',1,'cancelled');
CREATE TABLE outbox_passes (
	digest TEXT NOT NULL, 
	purpose TEXT NOT NULL, 
	person TEXT NOT NULL, 
	expires_at TEXT NOT NULL, 
	CONSTRAINT outbox_passes_pk PRIMARY KEY (digest), 
	CONSTRAINT outbox_passes_person_fk FOREIGN KEY(person) REFERENCES outbox_reviewers (person) ON DELETE CASCADE
);
INSERT INTO "outbox_passes" VALUES('d5b2776d10dd45009bcedd61af76e2ad1ca9cc18813cacb5f64008e2b99ef73a','link','cy','2022-01-02T08:31:51.628000+00:00');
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
INSERT INTO "outbox_pauses" VALUES('','','globex',0,'2022-01-02T07:31:54.689000+00:00','olga','An audit',NULL,NULL,0);
INSERT INTO "outbox_pauses" VALUES('gone','','',0,'2022-01-02T07:31:55.563000+00:00','sample-host:13793:7a47','the receiver is gone (http_410)',NULL,NULL,0);
CREATE TABLE outbox_policies (
	version INTEGER NOT NULL, 
	text TEXT NOT NULL, 
	applied_at TEXT NOT NULL, 
	applied_by TEXT NOT NULL, 
	CONSTRAINT outbox_policies_pk PRIMARY KEY (version)
);
INSERT INTO "outbox_policies" VALUES(1,'{"rules":[{"name":"known payees","when":"kind == ''webhook'' && ''payee'' in labels && known.payee","then":"approve"},{"name":"routine tickets","when":"kind == ''tool_call'' && payload.tool == ''open_ticket'' && ''routine'' in labels","then":"approve"},{"name":"sampled","when":"''sampled'' in labels","then":"approve","sample":"100%"},{"name":"credits","when":"''credit'' in labels","then":"review","standing_for":3110400000.0,"standing_uses":20},{"name":"routine","when":"''routine'' in labels","then":"approve"},{"name":"two in finance","when":"''large'' in labels","then":"review","role":"finance","approvals":2},{"name":"forbidden","when":"''forbidden'' in labels","then":"reject"}],"totals":{"refunded":{"when":"kind == ''refund''","sum":"payload.amount","by":"payload.payment","over":3110400000.0}},"known":{"payee":{"when":"kind == ''webhook'' && ''payee'' in labels","values":"payload.data.payee"}},"approvals_last":3110400000.0}','2021-12-31T07:31:50.383000+00:00','sample-host:13793:5360');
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
INSERT INTO "outbox_pruned" VALUES('2vsuxh7nteanvnhxyuyeeg4t',3,'cancelled',1,'2026-12-30T07:31:49.940000+00:00','2026-12-28T07:31:49.948000+00:00','','pruned','shop','webhook','support-bot',NULL,NULL,'1:144da50d7c7f205a43272963da3a4f6a94ba0de2ae927559dfe7e24cb38a73e2 1:1845421f17261d284e51439ccebb092c12b5f09d399cb8bb71f9fff7d047d25c',0);
CREATE TABLE outbox_rates (
	destination TEXT NOT NULL, 
	next_at TEXT NOT NULL, 
	CONSTRAINT outbox_rates_pk PRIMARY KEY (destination)
);
INSERT INTO "outbox_rates" VALUES('shop','2022-01-02T07:31:58.766050+00:00');
CREATE TABLE outbox_recounts (
	position INTEGER NOT NULL, 
	action_id TEXT NOT NULL, 
	CONSTRAINT outbox_recounts_pk PRIMARY KEY (position)
);
INSERT INTO "outbox_recounts" VALUES(1,'cl237j3w65jbrysjyy4x4i3x');
INSERT INTO "outbox_recounts" VALUES(2,'64lucbrgrjbgqrebsa4bfz2j');
CREATE TABLE outbox_recovered (
	action_id TEXT NOT NULL, 
	generation INTEGER NOT NULL, 
	was TEXT NOT NULL, 
	cause TEXT NOT NULL, 
	CONSTRAINT outbox_recovered_pk PRIMARY KEY (action_id)
);
INSERT INTO "outbox_recovered" VALUES('tjichq4zob5vbntxzpigd43x',0,'proposed','restored');
CREATE TABLE outbox_rejections (
	mark TEXT NOT NULL, 
	action_id TEXT NOT NULL, 
	at TEXT NOT NULL, 
	CONSTRAINT outbox_rejections_pk PRIMARY KEY (mark, action_id)
);
INSERT INTO "outbox_rejections" VALUES('1:f86417d5029e364d6ff2216ab9429fe3582e37ca16dc77b08405298365309855','l2wh5xifs3yghewaebygrhom','2022-01-02T07:31:59.082000+00:00');
INSERT INTO "outbox_rejections" VALUES('1:145c15eea23b3a36facf819e7e9972c12cdb7ffcd11ae3fb7058a81ff720aa7f','l2wh5xifs3yghewaebygrhom','2022-01-02T07:31:59.082000+00:00');
INSERT INTO "outbox_rejections" VALUES('=1:26de1c43e76c0b03e97b94a6369bf1d2e188bce5124640f972c7ee7a5d1762ce','kr7ul3aiwtjsmjiepje4k756','2022-01-02T07:31:59.181000+00:00');
INSERT INTO "outbox_rejections" VALUES('=1:7b8899aaa993bf3a558176c67fdf977dace2f041d2fdc541ef2bc4819cd569b0','kr7ul3aiwtjsmjiepje4k756','2022-01-02T07:31:59.181000+00:00');
INSERT INTO "outbox_rejections" VALUES('=1:bb9b30f9612060d591a4168a8adc7f4a8dd46b07da97d25db8e396ba18abd99a','uginrxyeeo7tp55mcav5qhln','2022-01-02T07:31:59.191000+00:00');
INSERT INTO "outbox_rejections" VALUES('=1:24b1f621b444eb27ef2000c2ae14e806e0f8fc6e04a53bc5d0a00e4ab167d6aa','uginrxyeeo7tp55mcav5qhln','2022-01-02T07:31:59.191000+00:00');
CREATE TABLE outbox_relays (
	name TEXT NOT NULL, 
	destinations TEXT NOT NULL, 
	hooks TEXT DEFAULT '[]' NOT NULL, 
	started_at TEXT NOT NULL, 
	seen_at TEXT NOT NULL, 
	stopped BOOLEAN DEFAULT 0 NOT NULL, receivers TEXT DEFAULT '{}' NOT NULL, policy_differs BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT outbox_relays_pk PRIMARY KEY (name)
);
INSERT INTO "outbox_relays" VALUES('sample-host:13793:5360','["shop", "gone", "alerts", "tools"]','["release_order", "wake"]','2021-12-31T07:31:50.407000+00:00','2021-12-31T07:31:50.407000+00:00',1,'{"shop": "1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111", "gone": "1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994", "alerts": "1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994", "tools": "1:11a4a60b518bf24989d481468076e5d5982884626aed9faeb35b8576fcd223e1"}',0);
INSERT INTO "outbox_relays" VALUES('sample-host:13793:217c','["shop", "gone", "alerts", "tools"]','["release_order", "wake"]','2022-01-02T07:31:52.056000+00:00','2022-01-02T07:31:52.056000+00:00',1,'{"shop": "1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111", "gone": "1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994", "alerts": "1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994", "tools": "1:11a4a60b518bf24989d481468076e5d5982884626aed9faeb35b8576fcd223e1"}',0);
INSERT INTO "outbox_relays" VALUES('sample-host:13793:1006','["shop", "gone", "alerts", "tools"]','["release_order", "wake"]','2022-01-02T07:31:52.755000+00:00','2022-01-02T07:31:52.755000+00:00',1,'{"shop": "1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111", "gone": "1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994", "alerts": "1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994", "tools": "1:11a4a60b518bf24989d481468076e5d5982884626aed9faeb35b8576fcd223e1"}',0);
INSERT INTO "outbox_relays" VALUES('sample-host:13793:ed78','["shop", "gone", "alerts", "tools"]','["release_order", "wake"]','2022-01-02T07:31:53.137000+00:00','2022-01-02T07:31:53.137000+00:00',1,'{"shop": "1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111", "gone": "1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994", "alerts": "1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994", "tools": "1:11a4a60b518bf24989d481468076e5d5982884626aed9faeb35b8576fcd223e1"}',0);
INSERT INTO "outbox_relays" VALUES('sample-host:13793:aa57','["shop", "gone", "alerts", "tools"]','["release_order", "wake"]','2022-01-02T07:31:54.041000+00:00','2022-01-02T07:31:54.041000+00:00',1,'{"shop": "1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111", "gone": "1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994", "alerts": "1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994", "tools": "1:11a4a60b518bf24989d481468076e5d5982884626aed9faeb35b8576fcd223e1"}',0);
INSERT INTO "outbox_relays" VALUES('sample-host:13793:7a47','["shop", "gone", "alerts", "tools"]','["release_order", "wake"]','2022-01-02T07:31:54.883000+00:00','2022-01-02T07:31:54.883000+00:00',1,'{"shop": "1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111", "gone": "1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994", "alerts": "1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994", "tools": "1:11a4a60b518bf24989d481468076e5d5982884626aed9faeb35b8576fcd223e1"}',0);
INSERT INTO "outbox_relays" VALUES('sample-host:13892:d822','["shop", "gone", "alerts", "tools"]','["release_order", "wake"]','2022-01-02T07:31:58.649000+00:00','2022-01-02T07:31:58.649000+00:00',0,'{"shop": "1:647984fc5632ac5417c7196d2b74e13d67089c5aa061a32f7df1500e4e552111", "gone": "1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994", "alerts": "1:9b47073285da2063b00c065c150a7cf49afac37a8083e9df296c0d0aab44c994", "tools": "1:11a4a60b518bf24989d481468076e5d5982884626aed9faeb35b8576fcd223e1"}',0);
CREATE TABLE outbox_results (
	action_id TEXT NOT NULL, 
	generation INTEGER NOT NULL, 
	state TEXT NOT NULL, 
	value TEXT NOT NULL, 
	CONSTRAINT outbox_results_pk PRIMARY KEY (action_id)
);
INSERT INTO "outbox_results" VALUES('nc5mlyqljwips2jldaygk4ns',0,'delivered','{"ticket": 101, "queue": "support"}');
CREATE TABLE outbox_reversals (
	provider_id TEXT NOT NULL, 
	action_id TEXT NOT NULL, 
	CONSTRAINT outbox_reversals_pk PRIMARY KEY (provider_id, action_id)
);
INSERT INTO "outbox_reversals" VALUES('id_23','ay5v7j2atjbiebd4vvyj5653');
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
INSERT INTO "outbox_revisions" VALUES('tjichq4zob5vbntxzpigd43x',1,'2021-12-31T07:31:49.798000+00:00','{"event":"recovered","kind":"webhook"}','1:aa15c0bb39928b57f968086aa0f73ac988d4bf61c2d614fe1e081adffb147aee',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('634o3teofmaxtvr2jefsn4zo',1,'2021-12-31T07:31:49.936000+00:00',NULL,'1:7fb6ad4dfd14fb1c94a75a1bca846c27419dc72d1943bef51f51dd497bb58538',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('ndpyeualmvfsshubqjrugbxe',1,'2021-12-31T07:31:49.976000+00:00',NULL,'1:cd8475892ce6bce1dda6aab1174726cd5af629a6fad0cf49e5d3d9d6077b4657',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('uez6e2aev5oniuxdtle7g4fz',1,'2021-12-31T07:31:50.883000+00:00','{"kind":"email","subject":"1 action may or may not have been sent","text":"1 action may or may not have been sent.\n\nMay or may not have been sent: recovered {}\n  Destination: shop\n  Agent: support-bot\n  Last error: restored\n  Open it: https://outbox.example.com/actions/tjichq4zob5vbntxzpigd43x\n\nThe inbox: https://outbox.example.com/attention\n","to":["ops@example.com"]}','1:c35e7ae086b3df97d7abe95be49f475d52df770e45b431980f260b3e8fecab64',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('qiudval5iowxrhocqiauesqh',1,'2021-12-31T07:31:51.118000+00:00','{"event":"expired","kind":"webhook"}','1:f093796dde7a4c6b19057b830d6a8b5ddaac2e566cbeb49440d1ad34291b7f98',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('bfisftzov45yiztx432cnxiq',1,'2022-01-02T07:31:51.706000+00:00','{"event":"keyless","kind":"webhook"}','1:2d95b51c9430669a6c21048f4ae216b21f502389bef02ee8d1ee1893e0fa6683',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('ll3sjmj7smvjgx4r77mi7rtw',1,'2022-01-02T07:31:51.731000+00:00','{"event":"list.first","kind":"webhook"}','1:fc034c012fed6fe2b51c49b1b3de790384038c37b9b20fd5c335bfcd5ed71389',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('zlx6jhabriv5gls7s3lhhiju',1,'2022-01-02T07:31:51.731000+00:00','{"event":"list.second","kind":"webhook"}','1:31edee3bcb580e8f69a1889e7e81991dc3cd846541d33a2ff72618fa2a5e11b1',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('ykwx6gsflsnrso2dfqeu4ce2',1,'2022-01-02T07:31:51.749000+00:00','{"event":"stopped","kind":"webhook"}','1:c17138660c4ea2efff3ad18a6c08c7de33b28a6ec9d576ceb7b1f5f3ad5fd5b7',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('ykwx6gsflsnrso2dfqeu4ce2',2,'2022-01-02T07:31:51.791000+00:00','{"event":"instead","kind":"webhook"}','1:fef90988aec218c6517e425a8ac58b9f3d02f8ed0cc713f57737e7a609212ba3','1:86b716a7adfd6fdb344e8ddff0e8f1396c7e99264b97e7b45c05cadaffa8c12b',NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('ysjftz7zqfomeuxmuxp2q46s',1,'2022-01-02T07:31:51.913000+00:00','{"amount":500,"currency":"usd","kind":"refund","payment":"pi_3"}','1:7bc9feee17d0ffc24f3652c43a957b45ca9672891e6ae60eda3f69931b2a74da',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('keiccboih7po6gre4kvjb5z7',1,'2022-01-02T07:31:51.938000+00:00','{"event":"greet","kind":"webhook"}','1:630024aa1411da24e8b308f6d4cdc1d6cca6003db1147d51ff97c6a1e53d8afb',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('nvuibpqxdo7nefyfkil3laa3',1,'2022-01-02T07:31:53.016000+00:00','{"event":"hello","kind":"webhook"}','1:3d01de7c8a14eae94ab86d758c107160a71760d9e549d64e482a928ae72667f7',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('liwbnvxejr5crdb73bsmmdll',1,'2022-01-02T07:31:53.533000+00:00','{"event":"unsent","kind":"webhook"}','1:fa71ff2d417cadc29fabc6c3d60bd1afdf22b7d16ed412c6374d7141bf28493d',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('cqna6moqndopvj36sfpult77',1,'2022-01-02T07:31:53.576000+00:00','{"event":"booked","kind":"webhook"}','1:7e5235c14f7e6f9290ef45ada47f166c97de4ddf526cbdd16c85a1fe0c308968',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('xv4bmbxzpna6kykz23nmkuwj',1,'2022-01-02T07:31:54.469000+00:00','{"event":"taken.back","kind":"webhook"}','1:db74c4ddfd4135cedf3c532edd9121f7d8ddb35c854d6d9ac297ce53acf4762f',NULL,'Undoes run:butxrtogbdwpozcdlbnajcth:0:6796883fecf6b1accddf: its run was rolled back',NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('z62gt2nidcxs2vw3opozi3og',1,'2022-01-02T07:31:54.508000+00:00','{"event":"first.wording","kind":"webhook"}','1:cf7e3fb3d391d56f85fc59642595723e1c7577617de2197413dd0d2c8ef3c19e',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('3c6qo674qe3l5n3pdcy6upfh',1,'2022-01-02T07:31:54.521000+00:00','{"event":"second.wording","kind":"webhook"}','1:9995bc262d1ff333588ca78e8687f8555f685a992820f9054a20de8ec104a147',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('bozt2n24747kq3xazj7mj4pq',1,'2022-01-02T07:31:54.547000+00:00','{"event":"awaited","kind":"webhook"}','1:fa5476abf2256ae5e02bc179a98267d0a2f40bd0fd8df557bde8d30aab580b98',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('yujqmhtzw6znoffu6lalk2kh',1,'2022-01-02T07:31:54.572000+00:00','{"data":{"payee":"acct_9"},"event":"payout","kind":"webhook"}','1:93e58219aaf475540fa0d61d53b97b3d864cf7a24e3139a5d21e51f75fecd7d2',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('kiquavwx3z4wh4dndbyu7cm3',1,'2022-01-02T07:31:54.632000+00:00','{"data":{"cents":500},"event":"credit","kind":"webhook"}','1:10c23b825caf0867689d5187e2f8460f06aa060f1c94b1db403da2c9dc432cff',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('jlvgnh7dhndxpjx6xjqjcait',1,'2022-01-02T07:31:54.682000+00:00','{"data":{"cents":300},"event":"credit","kind":"webhook"}','1:b2e91e2b1b60211823d00de280c9b903e12a8cc1a958531c13472fe877e4cefc',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('czhsloc6t6x4ldgokna5wceg',1,'2022-01-02T07:31:54.685000+00:00','{"event":"sampled","kind":"webhook"}','1:3a07356c2ea634aef6e2d4d3415bb3afaa60851a05dab807efbe91fc4aaed19b',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('hpwv7als3zzhstib2pjjs5h6',1,'2022-01-02T07:31:54.693000+00:00','{"amount":1000,"currency":"usd","kind":"refund","payment":"pi_1"}','1:c438bf8e2562a7a0246a795d3df24e86c6fc46e97c666838ba80d4932894b847',NULL,'Arrived broken',NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('xbupvz4egcl5ra5xgzl4m6cy',1,'2022-01-02T07:31:54.697000+00:00','{"event":"accepted","kind":"webhook"}','1:9d2e3545f46071d1541bca086a95b27ddf886d0d34f00077fe066eb797e969cd',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('umqvrh67kmmiwyj2drf5cz5v',1,'2022-01-02T07:31:54.700000+00:00','{"event":"unknown","kind":"webhook"}','1:61d8822299f1483ac3e1754ef8dc70537f8c6543f5da6e35cba93ad83ee387f1',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('73if73rti75voqlzju4p6yxq',1,'2022-01-02T07:31:54.704000+00:00','{"event":"failed","kind":"webhook"}','1:dfe89204222100e48aceb7d638b0dddd4bc777b24c9c1aa50c62b5171f60b379',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('yzcak3djh3y4uwfryydz43bu',1,'2022-01-02T07:31:54.707000+00:00','{"event":"failed.once","kind":"webhook"}','1:c95c5aeb108a7b71c72e397ff85534803a299de4cfc146fe4f9686af7aa3d079',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('u5njgsfskq3zsspyslpgw3t5',1,'2022-01-02T07:31:54.711000+00:00','{"event":"busy","kind":"webhook"}','1:42cbdce70456f3bf337bca5ad93de14cbb20a9940df70eea69a178ecad86fe07',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('n5rt33spq7a732g4rc36w262',1,'2022-01-02T07:31:54.714000+00:00','{"event":"gone","kind":"webhook"}','1:5c44994078152a778a6b1af6359f57ab1532de00a3066d9734ba8466aedd7829',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('rkytnhsa5tv5757xye75fuk4',1,'2022-01-02T07:31:54.718000+00:00','{"event":"forbidden","kind":"webhook"}','1:fc6fffbc02359636b50b8578441aaa056d252da2e011cee35b2bc8107790173f',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('okxgzbycqsvxpmfuufvjjsz6',1,'2022-01-02T07:31:54.721000+00:00',NULL,'1:a8d26c196a625ac7b880fae329f510dd62c41aae0936a6be168206deb13b36e4',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('ejvqofuffuw3cycjpwwctac5',1,'2022-01-02T07:31:54.724000+00:00','{"event":"paused","kind":"webhook"}','1:8f947ae9824274cdbe03c44ffb9f33b5c4beadc10b5ad5250d68a7f6c56f138d',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('ay5v7j2atjbiebd4vvyj5653',1,'2022-01-02T07:31:54.726000+00:00','{"event":"reversed","kind":"webhook"}','1:5b6517dd43d6797071f8942158163a965dc6795e0e9fb4bdce51a06d6d1e1996',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('ma2gnafhd4cssvwmgkd4e5pr',1,'2022-01-02T07:31:54.729000+00:00','{"attachments":[{"content":"AP8=","filename":"receipt.bin"}],"cc":["bo@example.com"],"html":"<p>Thanks</p>","kind":"email","names":{"zoe@example.com":"Zoë"},"subject":"Your refund: 250 €","text":"It''s on its way.\nC:\\100%","to":["zoe@example.com"]}','1:219eac71d2d69dc8e23f6c8670be99ddd8f19e76852dbca9b5ce57d1f5d85a76',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('qlq6ieubigcffguahdnmaj7u',1,'2022-01-02T07:31:54.732000+00:00','{"event":"unknown","kind":"webhook"}','1:61d8822299f1483ac3e1754ef8dc70537f8c6543f5da6e35cba93ad83ee387f1',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('nc5mlyqljwips2jldaygk4ns',1,'2022-01-02T07:31:54.758000+00:00','{"arguments":{"order":1},"kind":"tool_call","tool":"open_ticket"}','1:f2958a4f8621104aa3c1601ef3ecab812c7ed08c0c4b25acbaa0b7049acf7be3',NULL,NULL,NULL,NULL,'{"arguments":{"order":1,"queue":"support"},"kind":"tool_call","tool":"open_ticket"}',0,'[[82, {"with_defaults": null}]]');
INSERT INTO "outbox_revisions" VALUES('dcu7exxf4dtc3pcne2wmo6nx',1,'2022-01-02T07:31:54.762000+00:00','{"arguments":{"order":2},"kind":"tool_call","tool":"open_ticket"}','1:d35715ec9558925f33bf0af92e493aaada25dddcfb162e62a5f158948f83d8bb',NULL,NULL,NULL,NULL,'{"arguments":{"order":2,"queue":"support"},"kind":"tool_call","tool":"open_ticket"}',0,'[[83, {"with_defaults": null}]]');
INSERT INTO "outbox_revisions" VALUES('6rljdgvkje7b5fbjzlpe2vuk',1,'2022-01-02T07:31:55.664000+00:00','{"kind":"email","subject":"2 actions may or may not have been sent","text":"2 actions may or may not have been sent.\n\nMay or may not have been sent: unknown {}\n  Destination: shop\n  Agent: support-bot\n  Last error: timeout\n  Open it: https://outbox.example.com/actions/umqvrh67kmmiwyj2drf5cz5v\n\nMay or may not have been sent: unknown {}\n  Destination: shop\n  Agent: support-bot\n  Last error: timeout\n  Open it: https://outbox.example.com/actions/qlq6ieubigcffguahdnmaj7u\n\nThe inbox: https://outbox.example.com/attention\n","to":["ops@example.com"]}','1:b9039de69e84e338e75953ff380207898ecb5cfc9863ac18f13722f1256c55cc',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('j5qlisxv3vkrvgrayx7uur57',1,'2022-01-02T07:31:58.204000+00:00','{"event":"crash","kind":"webhook"}','1:c19a67e79d4daef3ee16c4371c963390dab0658fe3e9733ebaf930bf85c329dc',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('l2wh5xifs3yghewaebygrhom',1,'2022-01-02T07:31:59.057000+00:00','{"event":"sent.back","kind":"webhook"}','1:f0c95884b1df8e6948282f1a721e3b32e1bc10883e9940326e873e57a1a00402',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('kr7ul3aiwtjsmjiepje4k756',1,'2022-01-02T07:31:59.177000+00:00','{"event":"rejected","kind":"webhook"}','1:34524aa516a4da9d9dabcfc18c1de0354c05fa4e1375243e2890a1ab13dd603a',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('uginrxyeeo7tp55mcav5qhln',1,'2022-01-02T07:31:59.188000+00:00',NULL,'1:1edf086ff353ae56047fe6d6236347e849806e69c3c0d4367b19a207921e507b',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('eitsmgcuuox73xfyrf7rq45k',1,'2022-01-02T07:31:59.202000+00:00','{"event":"reopened","kind":"webhook"}','1:c7c03b79eef407e0f9a299e8301150ade6bc2cbe25149cc65e7bdf65e5921d92',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('eitsmgcuuox73xfyrf7rq45k',2,'2022-01-02T07:31:59.211000+00:00','{"event":"reopened.otherwise","kind":"webhook"}','1:f9bd5161b07e7ab0fbaa0796f74be5bb2c0a3d64ffabf0c77779c04185e5795d','1:8cb9e19c3cb7de3237ead4148abce6834feac991feedf0794d9039b673853ba9',NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('45hcqzbosrm2aocrtcl53vhe',1,'2022-01-02T07:31:59.217000+00:00','{"amount":9000,"currency":"usd","kind":"refund","payment":"pi_1"}','1:8d780f97cafc6be9773698864a2e0e7299eb05b8b7a5b4283c2183d7670bd6b6',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('45hcqzbosrm2aocrtcl53vhe',2,'2022-01-02T07:31:59.552000+00:00','{"amount":4000,"currency":"usd","kind":"refund","payment":"pi_1"}','1:4243283e4e318153b85479854b13c7ecf8c6f260210d6f9187192a2ee0e3e5b1',NULL,NULL,'Ana','Only a part',NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('7qu7evfv6qli3nf74hxkcd3i',1,'2022-01-02T07:31:59.577000+00:00','{"amount":25000,"currency":"usd","kind":"refund","payment":"pi_1"}','1:3e93fc8fea20ec811d3814bdc017d91682753a4217e292e42091113c152e3ae7',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('njfer4oih4cj63ysvnqrwt5e',1,'2022-01-02T07:31:59.606000+00:00','{"event":"follower","kind":"webhook"}','1:76d7378a9b910078e335609b59f373c2a6f4caca730069b325e8d0f0919819e1',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('2kmlhyqskeapzfhl26724vmc',1,'2022-01-02T07:31:59.609000+00:00','{"kind":"sms","text":"Refunded","to":"+15550100"}','1:b7424e41e3b1ffddf3430c4d39c0f6b71aebdef3363ba189e0a66eaccd0a6ee0',NULL,NULL,NULL,NULL,'{"kind":"sms","sender":"Shop","text":"Refunded","to":"+15550100"}',0,NULL);
INSERT INTO "outbox_revisions" VALUES('zvh4eskfqbw22t2hjlkkzsel',1,'2022-01-02T07:31:59.630000+00:00','{"data":{"a":"\u0000é","z":[1.5,null,9007199254740991]},"event":"odd","kind":"webhook"}','1:a504169cac8c3b33f9a63b189d61b803f3daaae582847028bd6b8cdd3c2977fb',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('3v6gqjc7a5ghdlqmjk3o2rde',1,'2022-01-02T07:31:59.653000+00:00','{"attachments":[{"content":"AP8=","filename":"receipt.bin"}],"cc":["bo@example.com"],"html":"<p>Thanks</p>","kind":"email","names":{"zoe@example.com":"Zoë"},"subject":"Your refund: 250 €","text":"It''s on its way.\nC:\\100%","to":["zoe@example.com"]}','1:219eac71d2d69dc8e23f6c8670be99ddd8f19e76852dbca9b5ce57d1f5d85a76',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('dp6c2sgp4r5o5gfjnd6eqfcn',1,'2022-01-02T07:31:59.676000+00:00','{"attachments":[{"content":"AP8=","filename":"receipt.bin"}],"cc":["bo@example.com"],"html":"<p>Thanks</p>","kind":"email","names":{"zoe@example.com":"Zoë"},"subject":"Your refund: 250 €","text":"It''s on its way.\nC:\\100%","to":["zoe@example.com"]}','1:219eac71d2d69dc8e23f6c8670be99ddd8f19e76852dbca9b5ce57d1f5d85a76',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('65tbojc4hxbdx32x5lo4t6ow',1,'2022-01-02T07:31:59.707000+00:00','{"amount":700,"currency":"eur","customer":"cus_1","hold":true,"kind":"payment","payment_method":"pm_1"}','1:8eed01b170bc13d5c2f780712a902a0eb8d1469bbcdc46dbd26b34af91f097d8',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('ycw6h4k3bqyqgzvbyvlgp6ub',1,'2022-01-02T07:31:59.729000+00:00','{"amount":700,"currency":"eur","kind":"capture","metadata":{"order":"42"},"payment":"pi_2"}','1:83785ca8b6652aca8124e9ec046de422597f51e552dc4bb18e648ff47fa782bb',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('hzwet663nbiu2eddxj3c5yd3',1,'2022-01-02T07:31:59.752000+00:00','{"amount":700,"currency":"eur","kind":"transfer","recipient":"acct_1"}','1:fbd4a9813e7dc897d1d7095a7840a29dad1b84e542ad8a2694d1fd11eec7354c',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('gs4r773a2lj3lx3rshafy5j3',1,'2022-01-02T07:31:59.774000+00:00','{"fields":{"plan":"pro"},"id":"42","id_field":"customer_id","kind":"crm_upsert","object":"contacts"}','1:0dcf108cbdb88b5548f092d60f33aabfe8ac9f2a1c1a0b6c23d406dfec308122',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('utyz4dxxzoxbvu5ytironrf3',1,'2022-01-02T07:31:59.802000+00:00','{"fields":{"plan":"pro"},"id":"42","id_field":"customer_id","kind":"crm_upsert","object":"Contact"}','1:6a77d3ca0c5a7eb8177d81a6189ab1b96ce7fbe15a70f2053ec38abfe5de315a',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('hwdhg6crxmyqi5ugtwylmmky',1,'2022-01-02T07:31:59.824000+00:00','{"body":{"n":1},"kind":"http_request","method":"PUT","path":"/orders/1","query":{"a":"b"}}','1:eb5820262fe6888be365ea5708c62e59f944d97013f937a1c8151a0a2c24dfdb',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('cl237j3w65jbrysjyy4x4i3x',1,'2022-01-02T07:31:59.848000+00:00','{"channel":"#ops","kind":"slack_message","text":"Refunded"}','1:64368a19206570cc23c9cfa7f451cb586024f4754e5bfb12383e6bfe287ff3db',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('64lucbrgrjbgqrebsa4bfz2j',1,'2022-01-02T07:31:59.881000+00:00','{"event":"cancelled","kind":"webhook"}','1:d66d9fe72ba1da934db491ef4d9bde22103316424e53c293d34e14a8b69407c5',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('w6rqlzgqlhxwm2dijetjft47',1,'2022-01-02T07:31:59.887000+00:00','{"event":"proposed","kind":"webhook"}','1:acab22f5554bdcfd04699b7ed7cb716b016ad69d7bc2c395571548c0e0032278',NULL,NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "outbox_revisions" VALUES('2axqjla44erx74ycnmew2bsg',1,'2022-01-02T07:31:59.889000+00:00','{"event":"unknown","kind":"webhook"}','1:61d8822299f1483ac3e1754ef8dc70537f8c6543f5da6e35cba93ad83ee387f1',NULL,NULL,NULL,NULL,NULL,0,NULL);
CREATE TABLE outbox_run_calls (
	run TEXT NOT NULL, 
	hook TEXT NOT NULL, 
	entry INTEGER NOT NULL, 
	answer BIGINT NOT NULL, 
	CONSTRAINT outbox_run_calls_pk PRIMARY KEY (run, hook)
);
INSERT INTO "outbox_run_calls" VALUES('y5cnnjwzrky5mvvqvqi72kte','wake',4,44);
INSERT INTO "outbox_run_calls" VALUES('wwqwfy4krddqrdsdx3wkagp2','wake',4,125);
CREATE TABLE outbox_run_mentions (
	run TEXT NOT NULL, 
	audience TEXT NOT NULL, 
	entry INTEGER NOT NULL, 
	occasion TEXT NOT NULL, 
	notice_id TEXT, 
	CONSTRAINT outbox_run_mentions_pk PRIMARY KEY (run, audience, entry)
);
INSERT INTO "outbox_run_mentions" VALUES('kuvrwmn6xgxgw3vkd5uhzsfk','on call',5,'escalated',NULL);
CREATE TABLE outbox_run_subjects (
	subject TEXT NOT NULL, 
	run TEXT NOT NULL, 
	CONSTRAINT outbox_run_subjects_pk PRIMARY KEY (subject, run)
);
INSERT INTO "outbox_run_subjects" VALUES('order:1','en2dh3ydyoizsixshtmbptjv');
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
INSERT INTO "outbox_runs" VALUES(1,'tvuyf7noqqr64nxjf43m6baw','','conversation:cd94958106d472f57eea4728165daee0:1','support-bot',NULL,'pruned',0,1,0,0,0,0,NULL,NULL,NULL,'2021-12-31T07:31:49.983000+00:00','2021-12-31T07:31:49.983000+00:00');
INSERT INTO "outbox_runs" VALUES(2,'qr7zd5plsadvveucxocjj2xl','','pruned','support-bot',NULL,'pruned',3,3,0,0,0,0,NULL,NULL,300.0,'2021-12-31T07:31:50.004000+00:00','2021-12-31T07:31:50.027000+00:00');
INSERT INTO "outbox_runs" VALUES(3,'43pylfywzqmxuxyyyylgrxsu','','conversation:8022316adb1c4b70ffb565c15e635e04:1','support-bot',NULL,'finished',0,1,0,0,0,0,NULL,NULL,NULL,'2022-01-02T07:31:51.709000+00:00','2022-01-02T07:31:51.709000+00:00');
INSERT INTO "outbox_runs" VALUES(4,'jyxfc5lhuxm2xidzobr6apsv','','conversation:d3cca28df0a4b4d417723869e5aad6cd:1','support-bot',NULL,'finished',0,2,0,0,0,0,NULL,NULL,NULL,'2022-01-02T07:31:51.736000+00:00','2022-01-02T07:31:51.737000+00:00');
INSERT INTO "outbox_runs" VALUES(5,'cfcrtrkasvwp3ybeuqrwz6lk','','conversation:9281cc94fec007f6541c55c4b4146195:1','support-bot',NULL,'finished',0,2,0,0,0,0,NULL,NULL,NULL,'2022-01-02T07:31:51.751000+00:00','2022-01-02T07:31:51.800000+00:00');
INSERT INTO "outbox_runs" VALUES(6,'en2dh3ydyoizsixshtmbptjv','','parked','support-bot','v1','parked',11,11,0,0,0,0,NULL,NULL,300.0,'2022-01-02T07:31:51.806000+00:00','2022-01-02T07:31:51.929000+00:00');
INSERT INTO "outbox_runs" VALUES(7,'y5cnnjwzrky5mvvqvqi72kte','','finished','support-bot',NULL,'finished',8,9,0,0,0,0,NULL,NULL,300.0,'2022-01-02T07:31:51.931000+00:00','2022-01-02T07:31:52.997000+00:00');
INSERT INTO "outbox_runs" VALUES(8,'cux2xalrtkpjbmhlwyvemxk3','','rolled-back','support-bot',NULL,'rolled_back',16,16,16,0,0,0,NULL,NULL,300.0,'2022-01-02T07:31:52.999000+00:00','2022-01-02T07:31:53.567000+00:00');
INSERT INTO "outbox_runs" VALUES(9,'butxrtogbdwpozcdlbnajcth','','rolling-back','support-bot',NULL,'rolling_back',6,7,0,0,0,0,NULL,NULL,300.0,'2022-01-02T07:31:53.569000+00:00','2022-01-02T07:31:54.476000+00:00');
INSERT INTO "outbox_runs" VALUES(10,'kuvrwmn6xgxgw3vkd5uhzsfk','','escalated','support-bot',NULL,'escalated',5,5,5,0,0,0,NULL,NULL,300.0,'2022-01-02T07:31:54.477000+00:00','2022-01-02T07:31:54.491000+00:00');
INSERT INTO "outbox_runs" VALUES(11,'f5ityxqxjwh4tkn4ig2mzuzo','','failed','support-bot',NULL,'failed',4,4,0,0,0,0,NULL,NULL,300.0,'2022-01-02T07:31:54.493000+00:00','2022-01-02T07:31:54.502000+00:00');
INSERT INTO "outbox_runs" VALUES(12,'dzogz6xjtr5m3sjjiy474ydb','','repeated','support-bot',NULL,'finished',9,9,0,0,0,0,NULL,NULL,300.0,'2022-01-02T07:31:54.503000+00:00','2022-01-02T07:31:54.528000+00:00');
INSERT INTO "outbox_runs" VALUES(13,'k23tealz56342ao6pqfisizg','','erased','support-bot',NULL,'finished',3,3,0,0,0,1,NULL,NULL,300.0,'2022-01-02T07:31:54.530000+00:00','2022-01-02T07:31:54.539000+00:00');
INSERT INTO "outbox_runs" VALUES(14,'wwqwfy4krddqrdsdx3wkagp2','','ready','support-bot',NULL,'parked',4,4,0,0,0,0,NULL,NULL,300.0,'2022-01-02T07:31:54.540000+00:00','2022-01-02T07:31:54.554000+00:00');
INSERT INTO "outbox_runs" VALUES(15,'ymvcdxmsc5q5sswfsnneout4','','running','support-bot',NULL,'running',1,2,0,0,0,0,'f4yajfv3gljnns3j4jlhcoxl','sample-host/4026531836:13892',300.0,'2022-01-02T07:31:58.168000+00:00','2022-01-02T07:31:58.189000+00:00');
CREATE TABLE outbox_sealer (
	id INTEGER NOT NULL, 
	progress TEXT NOT NULL, 
	CONSTRAINT outbox_sealer_pk PRIMARY KEY (id)
);
INSERT INTO "outbox_sealer" VALUES(1,'{"tree":{"size":165,"peaks":["60f9ebc7d0218f283c80c08203cd7c32eb163669fe91ec42d7462b183cf09cf0","7690c8cf6a84d32a3771abae57a4bf64105ce1f1fb2569ed6d414f792dda1c2c","7a1611fea28eb7763b4f17237d86c20e8570e6639ee9dfa4c7116eca6435c13e","bd8671f3c3e2f2c2c09f63707f2e0ae0cf5679622cac8ad691f0ee71bb25f955"]},"reach":{"event":{"to":145,"gaps":[],"marked":145},"operation":{"to":20,"gaps":[],"marked":20}},"complete_to":"2027-01-01T07:31:58.907000Z","behind_since":null,"checkpointed":165,"marked_at":"2027-01-01T07:31:58.907000Z","writers":[]}');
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
INSERT INTO "outbox_seals" VALUES(0,'787d9d7ce6ea80603e5e83eee5645f7b00f6d48b7cfdb94a810f9efe1235dd84','6b73961b1abbdd6370e47d506207d9fc5caf5433330f67fbf92743b786fe688f',NULL,1,NULL,'{"at":"2027-01-01T07:31:51.040000+00:00","kind":"webhook","payload":"7adc1e08b647274ebe7f5700731e08986952591f5173dce89b79f8108bbabcaf"}','1aaa892dae63159904a1e779b83515a4',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(1,'5220be8c26ed385606ace9a66a970b5d0d9dd1396c28d0977ab17821b031939d','bd51682239a84c80fc3a1bd8d5beed56110323ba06aa8a7972f45e633ff5e497','602ad37c92bede65f0440075242df4591fcb40590f5ed1bca0817dfcc2dceb30',NULL,1,'{"at":"2027-01-01T07:31:51.040000+00:00"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(2,'bc3f2c62c96b01f92000b9451aa3e715a6f1b4378530777f696cdeefa8cfc334','6bf7e7dceeca2de90c6544fc3211a0e2e250287b639ea97cc7911560465e4bda',NULL,NULL,2,'{"at":"2027-01-01T07:31:51.040000+00:00"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(3,'28bbb2d1d40a84e4b35a98b56964a31bb9aa338ca2a4be463ae62405c85b1ae8','eb244bce5a3f7b37bb7c2aaea5a276cf9643f374ea7c2226a258b844770364f9','0511d9da630c581f581398d5c115da3f2687863155dbf4187750cfc454c9cfcf',2,NULL,'{"at":"2027-01-01T07:31:51.040000+00:00","kind":"webhook","note":"1b5425f5babdfee245c1f009f80d1345490df0fb2a763ba2be277ff71a0f7c7e","payload":"af52598b3fa11762449d3c2ecd3a22a906b8cf9dcfd564131cd9b1c45f00effa","row":"b2e5ab6753721489c15ad5231de48f02aa9fdff06ab8e02a4a48078b62f0a206"}','1c9612cb5c03fb510e8296662eb4dfc0',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(4,'6b9afdf04fe9d18656eb1aebaed29737fa978d49470dfc1b6fc381aed95029fa','f85d92761524dc0a0489d9f5d5e45442a906e15c024b9469361a68c59f9d0a7c',NULL,NULL,3,'{"at":"2027-01-01T07:31:51.040000+00:00"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(5,'bb7410c30b88d2031e2f99a08df55c6dff020c098b82ea65e11bc4cb77311357','14ee907b751864593a90d6bf6cdd4e7c1e2f84c1385e86d391827f5f5ef368ca','36ce712687e180aee5d96df54aac773df67780180f80525a3bcdc6ea68b605d3',NULL,4,'{"at":"2027-01-01T07:31:51.040000+00:00"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(6,'52a60509340611f51b59c60f1f8b5ddce747d7824e271f1671d66474a60ba4e0','d0ef4d2f8d94def9b9bbfa0d1e84fb9289ea243fef0b0eef942020537dae1174',NULL,3,NULL,'{"at":"2027-01-01T07:31:51.040000+00:00","kind":"webhook","payload":"5b22a6febfbf1cac54ae24afa6dfd8d65f06005000ba0bc644271be4e189b585"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(7,'85c86587a7cb7c67075a8821d62850cc6c6ff6d79c97d4d56969db489c307203','b2acf9cf8c6d0c8cfac28970a60120438e60f3cae37ea8688d6cfa60a7b8a803','cf050e067400aa8c5961cebe1c05e8aaaec8fc4b2a733843a10344432fc8ce44',NULL,NULL,NULL,NULL,NULL,6,'2vsuxh7nteanvnhxyuyeeg4t');
INSERT INTO "outbox_seals" VALUES(8,'fa29dce9ca09d5101f0396424ac4c8844fd6ef56d6120ba19288ee0ef31d0a80','24061f10a0c69d54f8c6d9999d788b99662e75053a591d49da215b2ab11310b8',NULL,NULL,NULL,NULL,NULL,NULL,6,'2vsuxh7nteanvnhxyuyeeg4t');
INSERT INTO "outbox_seals" VALUES(9,'e30a4bf1c51a80875019da7a8e129bba311f5dd3767aa2555cc1ba6686cd30a1','0d852c2423f6e5e4498a7727906c506c174ac51c5d6a6ecef83f13bcd75f3a51','6497856fd4bdd1a50f4b77881d9339fecd70d073e261412996d6d568faee04ed',6,NULL,'{"at":"2027-01-01T07:31:51.040000+00:00","kind":"webhook","payload":"4877064f2b0b4b7357b02c5f095c710f0d90eec59feafb8174806e08df571683","subjects":"f5b58fa1287d30412294f86c037f5c020139a3608fce6cd1d0989858e48dd48c"}',NULL,'91e8f1434ffa2eb9097abdad5e335f3f',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(10,'eebd9a7e157a2a8648b5480046898d88b3bf061186ee86c9ceb2b776d14c8a95','6246c36593d333477f6c0438156d3e686d694fa748ba6005eb3fe0f4534e13db',NULL,NULL,5,'{"at":"2027-01-01T07:31:51.040000+00:00"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(11,'cce866a563c242eda6c204db7435117e4cbfeea6af8c2e7ecfef25b959683f71','a9b3928ee35a8c9cd70c101a1ca0d9fd93cbd1be1a3b89f09f445a014915f405','803c3accd3947d0982fc35a7b1ff9e34fa2f801f1808ebef9a02a934e9e28219',7,NULL,'{"at":"2027-01-01T07:31:51.040000+00:00","kind":"webhook","payload":"03e65ac9fb02d3e5aaf3a007667a870ec9d6b9eb8e7a0bc993f0baf7717a93c0"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(12,'497b1c7788c861ed9e5e5a12b773e4c62c9207189420f743908efa5d6b08a950','72fb15bee00d1d16d4c60ab46aa5b04050a213b9a3e5cb343289793a4d134cc6',NULL,8,NULL,'{"at":"2027-01-01T07:31:51.040000+00:00","kind":"webhook","payload":"fe9d928f2b496c2f1bab666fa7e4bdd689d125ea7165d874dc20b85d07597a41","subjects":"3494e4a77b91bc00c89f1cbc76cc1fd2eeb88c80094a5946b62381fb1ffb94ad"}',NULL,'f57deee60eabcbf62825a67ca412cf58',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(13,'f18ce349dde877dea17a42fe7c3b7484dd3bb7a917b2983e3b82979ce1218ab6','f8606a01e237fae8a7b9ad0fb4a119b9281f01bd7a54bc3240f21e1f9c3e35c6','38ae8bcdf6a007446b10053fbb1f96f9f0646198d66a77e06fa1fd819619eb8b',9,NULL,'{"at":"2027-01-01T07:31:51.040000+00:00","kind":"webhook","payload":"293c46397769f7ec2d066fda383eda4fb2506bfe5a11e7f6307b80c0f840dd2a"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(14,'1e1ef78f1b2b350bce5ea93c70d5069169c20a19ff79f910f829a563d309fad3','4fb048b64636a0592ae4438d77ccd64545fa73056a72e994849d4d5574cd2de4',NULL,10,NULL,'{"at":"2027-01-01T07:31:51.040000+00:00","kind":"webhook","payload":"cb161412c6d131868182d4434c8ee32f6c603b8dd5414c83b1ab9c406d69833f","subjects":"d9f372dc6fc7e80af0549ea59381e0bc6b8f515ad66854f7411de66526866125"}',NULL,'4a7167d2b839ca986a7e41a656e64dee',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(15,'0c774171ba90b66f0f053b49e13c92ce2bb925f0c7f23377e12455b335d18720','ea2715cdef05e2838ff13dace057a640b6243b84b18552e6303d2f329b38d804','cfdc328964735d4f8085574f2e976d23e6a5bcf680ca85db41c7db531cf280b0',11,NULL,'{"at":"2027-01-01T07:31:51.040000+00:00","kind":"webhook","payload":"9583fb1665892801be870553756e5700e711b5dd40827a2b28006f401da4cc1f","row":"cdda274da176b5a6444ab592f8de3210824c8f7230955d5a436f49eb2cce8e6d"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(16,'58adec874e206dd31ef1b166997e97cf4e4e34493805fd4c3fc8a1aa6c75f26f','ca84bb6bf2d6f5d19f200eb6163b31d57a014d4cf984ea56e8099d0dbb71f53b',NULL,12,NULL,'{"at":"2027-01-01T07:31:51.040000+00:00","kind":"webhook","payload":"b21bac8712413982005c31001a7792a922d74d927da2c413890ee89830828c8e","row":"94a5de98550165e4a06c1754a15e3ecf17531d757c51535a4bb56790e51efa4b","subjects":"194f602395e32b68354dbf17101a78ad553c46a2ae55783811ef46c9c847a523"}',NULL,'b75c191b2a7cb6d485e502a232ed0e54',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(17,'9b0adad260362b5f74d8f450f38ed4353e18f190a9c2d9c5348f97112e039cbe','27dd63b77f3e2ba38711574ba1871d31f682e9cfb879cd26efcfc9018deb36d2','6d1fd46360fcba848c1437dcd17a6cf5dd01f02878512bd43ec9f7b2c49be45c',13,NULL,'{"at":"2027-01-01T07:31:51.040000+00:00","kind":"email","payload":"d0f250a78bbe74565bf22f6c697dd99c32a5d6d7df78e4008a2f0926471dd178"}','a65bcbe8ee044a1d23e305bd56fce75a',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(18,'303bb0498c48401d271e395c070e9aba099311a9bf513087dae18a9e2e0b4966','917e43007b86cce4db07b70fa384c923b31efa9dc6c4a463953478fe7d66c44d',NULL,14,NULL,'{"at":"2027-01-01T07:31:51.040000+00:00","kind":"email","note":"b61a4f3461f3e23e9d2be9b1deeab1b61d9f3fdbc2252db60353974320027678","payload":"58b5335d45345904b34776e5debd497d24e694034c40b96bbe685bb719c927a0"}','c11d1a54adf070233bef40acfd017db1',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(19,'b044cb39ae1d2fd9db850f7a7e08636523d13af807df8ddc17110323f1db56b0','8a720af7d20a8fb355ae81c039f6c61bd613fddcf65c55e299bde0642bc03637','3948404555c098450dfe0fd7b10ffefe4fff7bfb134b2ec7b7b58659559c6557',15,NULL,'{"at":"2027-01-01T07:31:51.040000+00:00","kind":"email","payload":"fcf295df63beb299e0dab0f9a75e0a4ae42568bc8ff50be12a64b46b1a43a158"}','d6ccea76a9edc32d04636457b5c6dd8a',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(20,'3f012b99aa356fde5e9f71b1264bb4160e73e5c871dd8ccafd317cb37824153c','deeac3232f0aecb1f3a1601f6be8375314898a02979e5fd7f57ccfc362436e5d',NULL,16,NULL,'{"at":"2027-01-01T07:31:51.040000+00:00","kind":"email","payload":"d24ba55cd8eea5d0fbc38c888747b0ce1a3aa1640dfeffa1395fd6f0c51f63da","row":"2c3f68ea663bb6befce1036d5998cdf96eacd09cad604b8b8f624c7e70dbb4d0"}','5eeaf342e31fb3ba7d597911e3369b54',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(21,'f9f8a44182fa2490f39a31b2e578983299607d54ee8f02cceb71229035241586','6935e0290fb187828f46c255d93f3bda13cd6141ca46a9bc7f316da970512976','ab133ea4a76cc8f3d07ad225913c357a333d32878ce433463e6ff83546c4ac57',17,NULL,'{"at":"2027-01-01T07:31:51.446000+00:00","kind":"webhook","payload":"f05d11ae48102d49708adc64ffd53dc925bbfb29e9be72e5fc5aef321770c852","row":"ee3fc3f447a0ab89d58f1db86d26b78e10683a14e9f705b1dcad020302018b96"}','f299681df790234682ae667d6d4c646d',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(22,'27a43c461d35b3c07acfd60ec9fc6b0230fb3919a7599bda92e5f94e77e4ee2b','ef10a25cac605792305c615a393f402059e8d104d40fd971d076d4ca8ec62df6',NULL,NULL,6,'{"at":"2027-01-01T07:31:52.465000+00:00"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(23,'b699e918a5c38ba5b9455d204e3a483c6fdc1f8a8fabe437b19c7cc15b371ce6','0f1973a4aa05f9015ec329fdfc6dd8f86174555bc2668f187b2f9467f9afac65','cc406dc4973d286d260a831dc0c01aeec1251ba3dfa405f7f9480fb4e0655b8b',18,NULL,'{"at":"2027-01-01T07:31:52.465000+00:00","kind":"webhook","row":"9f2582378648e82b87e6084c604f0da7ca1dbc52cb6b35032cf86dbe262186d1"}','8311782354a891ce0afdd58e09930b68',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(24,'5a9df24cf5cb3cb9c956536ba88355914be15cae6568865bfd72934dcce3a83b','1292a2d75ab6cd88231a4a39b250ce46da02756ef3f14d3f4904103092986407',NULL,19,NULL,'{"at":"2027-01-01T07:31:52.465000+00:00","kind":"webhook","row":"6451c13f36f3c45ab0484c4281f02374c2eadb06b8b6615a5754596fac9bc5a4","subjects":"c18f2fee0ccfda51f5d383af29e11d56a688e836e93369700d4a13def691149c"}','26d58309c070b5ef84e41c7b2642a129','29ec13528902124c632d88757f8ada07',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(25,'7f8409d820aa7b942b75b69a041f363be3a4b6f6f6dd74f96917663e4f3e6d95','ca0eb36bc13f0ff27ef5dc977bc9e1f5437d48d289620df9c620d2dad8fdeb3b','284a54ed0278ceda33717295764702cb15d4e8cb8543d1f2f38ac7ddcdd39005',NULL,7,'{"at":"2027-01-01T07:31:52.465000+00:00"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(26,'0cfb7a337cc8a2cfb6c0bae86919f028f4125e685f0435d267742744fceef143','0f50e784448cc3f35e1b5732e6498fb477d2ae5d1f0c28cd6c29b2610b554c01',NULL,NULL,8,'{"at":"2027-01-01T07:31:52.465000+00:00"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(27,'c0fbc70768e6f0e4e3e34fbc5e211ca00ad43ad477933ca5cd007ab0632da918','9544abc35bc94572e67326cf3f11a414e6f3d551b4cc8c9ec1ad71de45fff85d','b69ea9a7e55b99e1ae9ce3a590ac7ec0e27cb50249e657afcb2bcd4c7fe89ce7',NULL,9,'{"at":"2027-01-01T07:31:52.465000+00:00"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(28,'f30a92fa9b46e8356f0c3d495d637d8ff2041a80f8076b40de0639fd76247dd7','947e0f9fcc586dcbfcc59a78bd8f9ff025a66030d0908cea73660e215efa2659',NULL,NULL,10,'{"at":"2027-01-01T07:31:52.465000+00:00"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(29,'07905e2d941597ed443013d116aff868e83fbdc6812f907ef0d0c4703d86322e','93d3c0691dde39fcac8b785379624345519cfac79c81f2edbfcb35020eb4ebac','232741a44c80f23d7fc40d74183228f872742820fc1cbe63e94c6f286a8d3991',NULL,11,'{"at":"2027-01-01T07:31:52.465000+00:00"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(30,'de8c6a1a36af2dcf880341334a7a13dcc86d0ebcd2deee0db2fc7cef387a59f4','abe1e8f710745d01e3011482b2c1f3f3c52ecfc53b4c9507a32d6c7c8c6c8512',NULL,NULL,12,'{"at":"2027-01-01T07:31:52.465000+00:00"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(31,'35720417982aada1e35773379becde615a3cda474e8e46b7ed6da850c16b3739','6b07ca87b1fb9c97d6dded9d65d5d279d44250fb3c36c486ba826a4357a1ad66','d3699050640352eb160f2b80a8c7543a960c94a2e49cafc6bed657d4d738b10d',NULL,13,'{"at":"2027-01-01T07:31:52.465000+00:00"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(32,'5210d994ebf8cce40a96b83edf76fc8baacd22c464dc1f272c7741d350c9e149','97cebd28b05fa1e4268bee33cb1168c2b7cd004edfcd2e4faa2f8933fffa1f38',NULL,NULL,14,'{"at":"2027-01-01T07:31:52.465000+00:00"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(33,'c5bdcf3ed9c457c0760b0134185a129b3d71986464d7f2a82b81446a300cdf28','224fdcaa05e80168e1e569213f8388322d4fecc9cceb8bfe00dd95272140cb2f','a77344805d44f3432277a1f4e340bbbc8e72bc9dd27706e2ff70c77beed1310c',NULL,15,'{"at":"2027-01-01T07:31:52.465000+00:00"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(34,'f206b10be130170278baa657bfaf2e0a7d56e06e17c73c80e6b14846be80a023','59a5d49efcb956b687cd62d83b17afd4151edd18173a55c87d1930ea46ed7b81',NULL,20,NULL,'{"at":"2027-01-01T07:31:52.465000+00:00","kind":"webhook","payload":"1c676b777ec5b44e738728ffd622d21a25ba249c1fe95f8f37cc08e785ef6a42","subjects":"fe205448029e123802c73279f058fc884f3c324caca6d790975107da1611ef99"}','5f333f5b7451814ca68e8bbcc5e08984','5590a9c5c781d62e6cd02d017718eea6',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(35,'5c9fe289055f83719459111f9ac77a48eb9ad7d6b1304d7f8c66ec7b277b3393','4a4af84bca89c506421d8b8a8b4e97baadf82f9a101dc86494ca5da09ddc885b','54159e34ccfecca0037ebac8abc41d12f551dbb8f015f27a28c6ec693ef5aacd',21,NULL,'{"at":"2027-01-01T07:31:52.465000+00:00","kind":"webhook","payload":"75e12d74fc67d0ea1c84e2c55f3b2c5b64e52bb074801b545747eeb6e8b36ab5","subjects":"997e1b76e7d8339427e58d5518a0cff39ac0fe0bf29b3dd31df9b2feaebd1b07"}','41742b0e5837cddc56adebd51a4aaadb','df3fe68984f0949d1f2d1341563a6a9b',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(36,'7c7d95486dd7571e47bf43f79ca19285d8ad78263690f1f8bffb9225fd66f7be','40ae22ed046ec9030a2a92cddd73e54028d746b85b7bd4bf639f58f29ced5e68',NULL,22,NULL,'{"at":"2027-01-01T07:31:52.465000+00:00","kind":"webhook","payload":"c68716b22132bb49d2c5a62e1b0c38f8613c71740ad248f2326c33dd933ead73","subjects":"9f0564ecfeb3dcae1da6b4e4dbbc9090e6aa209e2630e946750023ab55f10359"}','38d0ed0074cf1b148130fda532b7c670','8e208d204a0506d4013d2f2b38f9cb7c',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(37,'be6b24845d7621577e1ca109ebbfdd281779b34c06ee9590badc309bbf3ec82b','db827d90ea133f49355c9f9dd667cf3d03915dc0ffe00333a860455dc5228add','108f6e191e3c93b7cb6fd08325f90f346abfb59c6b03838d65e4ad808ae515ec',23,NULL,'{"at":"2027-01-01T07:31:52.465000+00:00","kind":"webhook","payload":"85508790b50df26d34e86160d1932d072bbe9e9bf58420fe38919378f2ae43e9","subjects":"d0e1358ed2afb27b14e989f463a41d494dc76f9066cb9fc4bcda0df5fda8c260"}','efea8a8dc2c3e743bfe0020c6157e031','34fbe9ee1bb355f0c4b535fc90592ff6',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(38,'57461d3896f4ae0186e0f2dda247cb41a8a3315039591529deafb1dc2f321a22','670458c2b5a9290ec0f02e92a6e55dff92d2fcf0e456b05af95ad4e442a16425',NULL,24,NULL,'{"at":"2027-01-01T07:31:52.465000+00:00","kind":"webhook","payload":"deeed68645f9a0df32f94b7255476fbc53b31a08e6f29fbe864bf854e90cc9f6","subjects":"e1322ea71225b300e84e8efb0a9af166f96b6624c056572d6abb23e125881d79"}','50a6b5d777a1a80a39e499d07ed38c32','42332800dc00bcfbf51397af14d593a0',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(39,'c4f7119c313dcb9596ce55375b2b446e5ff5067cf2a3b9a3187e21f808485b30','ab063624e4133fe6ca700002bde318682fcd9f63af4abe9903cdc6573861695c','9e3fa1f7799154a17c90ce8cb37c625f4b4789a62a745e13873f18247e5bf6b3',25,NULL,'{"at":"2027-01-01T07:31:52.465000+00:00","kind":"webhook","payload":"70a71adc33173346d28ca941afebd8f1f4e55bb9f55ccca60ea4a21438a4e979","subjects":"810ed8627fdd3bd8dd2171ead55c36eaec3ffe13105a9f97b0549dc586861346"}','11b25eeb00a37214116ebeac8e942b94','e3bc6185266c0168c8a6b9038f84a9f4',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(40,'98a259a9b28f75acc5c2db538327f04354e0f97b703fa3552eaf2b92f3b1af02','ccb24f1fa9cf6a69243ca8e4d9fd2c33f60f56897a28902c0de364d8f877d7f5',NULL,26,NULL,'{"at":"2027-01-01T07:31:52.465000+00:00","kind":"refund","payload":"dff725ec47dd1805704e8c89781c4a3f08c2c13dc96e8bb2e5a0496bb7118ee2","subjects":"f3f392a8eab529be8be0e8f69aaa68aa4a1aeca48f62c79afa9cde8cbdac6a54"}','964143704b7d9a52addb356b51494d82','53a7752a61cedda49ed06bb7455ca39b',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(41,'c16d11203b34a3687c5654981cc367d53bebd1973105404b75005039bcf87ffa','fd9843ef2af08001f8578fef8113e9072a134a06db35b7f5f892ab25d7eb1cd2','06da2dffa293d13661fc91bb229bf459ad3f0812cbc211aa33d2b8549811b341',27,NULL,'{"at":"2027-01-01T07:31:52.465000+00:00","kind":"webhook","payload":"3ed00a641b80d24ccb8b55361d2304225ae73558aee4821fe24cac2be0b5bbec"}','5e8d7bd7dea58a6489a9fe2e0f276c3a',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(42,'d3769853cbac9908677adae69cc7ab2ab3cac0ee21f2f1e1c8fb4b3923332d9f','afd8cbfdf49d7aacfd7b4b19e35cef8dd3088fb9e24ffcf4de437f661bdda01b',NULL,28,NULL,'{"at":"2027-01-01T07:31:52.465000+00:00","kind":"webhook","payload":"991cc72a1af387ded6338b09ab33dc394bbd17cadca5bccd6e8511edee1ed7cf","row":"ab8066126803e34c8193fca284a04ff711d12e73ea816269cc380bd2c43b4ed2"}','948fcf07702266ad7ec663ece304f8a9',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(43,'67076fc8b7f532cf4b85e88237f65efd2b4e23eba2211f67ad2cd5dd6b8dc4f5','8fe06de607b0eb99d29d910c6a0d452b302fb12c38c9dc53c9a430544f795c5b','93f971d56bb614aa65c7ac10adbdc5c399c3325195f7547259028682bfe104d3',29,NULL,'{"at":"2027-01-01T07:31:52.465000+00:00","kind":"webhook","payload":"b8bce1de2997da8a5b189622e9e9c95d8ea6ee82d0185b6d5030f87795a1113b","subjects":"55e6af9b798b90f3108556c5b012058e603798b690970d688d7871d389bad228"}','fc9704e07f44eb7fa97279299d712131','83ae96a6a18bfca6dc8b2fee037b0e5c',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(44,'5ae475b0d8356feee4787e9887de7425b9b589c1d01af76e0ecce05c9e3f01d4','f8e7336ba2ca9683e4c278010c1eae4d3f31646e0d82c60342a4ba0c9d33238b',NULL,30,NULL,'{"at":"2027-01-01T07:31:52.465000+00:00","kind":"webhook","payload":"14a6f878da566f183378e322660a0c5e11175cd22f38f3741d4147e32a44f783","subjects":"366b52cad76c86cbdb3a21028b1d2c9fc15571d14e987eb7be43f1c73f827dd1"}','7793c3fa5771597a2ddd18cbb8c1d5eb','91ce6091323d809132cdf3c5a1375063',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(45,'49b3600eedea4ccbdbd7f026c901401d36b05499019577961f0fecd1380326f2','c0f1699f52a2f5fda39c6b1310c43c7403a3be29d7e6043ec5730851e12b768c','479aab523d427ef09446e74da266c7d6d8d18e494dcfccf6686b2ea444edc435',31,NULL,'{"at":"2027-01-01T07:31:52.465000+00:00","kind":"webhook","payload":"aa04e4b5c8ca07897111176da7f21535d77040589cd863595f39610f346a0990","subjects":"c38864a3993cc679df65ee84800dc8b0e893c74fa18dfb7fe362041af10d22f6"}','55704e639c4f9985bab94e2ba75fe8f6','924891e7ee5841cf5297c4114e8ca7a9',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(46,'f80ca3c17ef2c79d4098f998f2dfb792e56fe5af82f1106a5ac274930895d08a','4b9b15aca69a4fbac598a84012665c22946353a28a95142c48a84f23de288b37',NULL,32,NULL,'{"at":"2027-01-01T07:31:52.465000+00:00","kind":"webhook","payload":"bbb34b84d5b0bb56be2465594039d3529c56a9cfabafdaacc880e687c95c7dc5","subjects":"504adb8fd3637182d2c5a7d23f090efe049965343c0922452f850e570369da6a"}','82685dbff9eeedb0130adad3d5b184b3','00d11c618b608ed0b621ef5ae83558dd',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(47,'634086ab12aaf3e05c6eea031914b9a989b4d67429647dceec887e0e0cee2de4','53a6d42476ed7194a3e694d683c4edcd21c803a0a1d2a3d01f0b8c09a9b39f9a','bc2684f849ab0a6c61cc90161a49c85ee70f60c440a40e7afbc9e4d9bf317339',33,NULL,'{"at":"2027-01-01T07:31:52.465000+00:00","kind":"refund","note":"0a4725782e7a19dcf92132bb6e7cc42487646112cc805a0b5ea06bbcb01dc08f","payload":"b99d512f2e6abcdc15842426e5b0efb66e766f8c7e376920863eeff4dd54c35d","row":"fd6424df07b527e77936d1080f68e081ca1d3550abc22b25585762d5bac2fdb3","subjects":"b9147ef9529bf014e370fd198070f30ff1ebcd312b37c920ca4d099119e03714"}','7cc022536ec830c53ee8ad443ad196c3','bd1e011c9355b72cf4c5ba457b925f47',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(48,'e3083d1574e7d52a3e67662393146e99e373cca1819db262e4110193c78a117d','c26d9a25c0164c7ba9c6cdc3b285afc130b2035f8c2526e0c14568d6333265c5',NULL,34,NULL,'{"at":"2027-01-01T07:31:52.465000+00:00","kind":"webhook","payload":"4763b267ccba2dc3a0109fcf3ca8742c01ed6da5f9ffd796a6cf791fdbc8e9ca"}','2730f00d50899819e83d1ad4d86db34e',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(49,'70ea1f4aeef5d05a74482e4d0be3bdde35fcc2953b16f2361fb2511881399342','86548f1a397d2c807d6fdad7eac7ee1aeb22eb1dd3d7d92c482495b6f29c2331','45ed33ee344c59476bf6f34cc0786ea38a64537ec7776904471cb133487c584b',35,NULL,'{"at":"2027-01-01T07:31:52.465000+00:00","kind":"webhook","payload":"2a56a481a19151375a6a75f7a3bc21fb0175714f7d40adae58664cc4fa45423e","subjects":"5ca502674d86bc1cda17b64617e3e96d8d0b4eda3f0684ca900140f2b86100d1"}','f67c790042e27c4e80000f7a9c9d1a1c','06122e380db9128d4b28c7bd53be743b',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(50,'404718aebac59c4981341bf9395a12f9d1c793f7fc9924b70430d3a9986e7715','bc9b16d9cee142e9e05f86b6c3d92926712a6691244d6217830b2d372c28e5a7',NULL,36,NULL,'{"at":"2027-01-01T07:31:52.465000+00:00","kind":"webhook","payload":"850038cebd5cbf718e88c7b6e91813d04ac71f831adb12ddf16e9e6d45bfafc0","subjects":"a033045514afee7d3f333d291e03776e2569331fb1ff8fc7f207bea13d7b410e"}','3021a86572f8656acfb1a25a6f38d563','c1412fad264dc391831159e4b14058a2',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(51,'7bc6953c1a8ad74c0785d11fe55832e74a47fb4b0248d82934a2f31eb2b1b418','8ba3ade7c4464ae64b7c72ad3c3fdaf87f4d796981cd94bb43885ad6eb356d8a','e5408f2f05c75d432be184cdc83a394a0ddd1410124982af54f62d5408800b64',37,NULL,'{"at":"2027-01-01T07:31:52.465000+00:00","kind":"webhook","payload":"e8d87dd538f3e5d0b8947aeb8aee4eff02af0ed6d8c5861d17704a033addb3a3","subjects":"d06c6bcf202f6140d7c29e1d3faf4a2763313a7754efc0c6ae5e995c8c20d12e"}','2a45713827d321d625bfc9737c7da9b9','07578a96777927de29ff2026d7e6be91',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(52,'6f483252f1e52288407ab37a8689dff6350b9e5c5aa36be655a01d787e523abd','8ae5360596ef87864eb716fe4beeda76ec2874f56c64897c1eda343e23f1815f',NULL,38,NULL,'{"at":"2027-01-01T07:31:52.465000+00:00","kind":"webhook","payload":"a5bec85716d9476591d4531bd032974de011b7bfc44004e0af1a4ab9fde07248","subjects":"22342b0f2dd97dc0db9a1a3c3162c2fd28fd77e9c0642ad6dbc98327826ecc83"}','88dfd4cfe7e2364c53e2d760bef764cf','46a25acb300d210ba133a89268847875',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(53,'84e6bb35e5dad3d67d3ac46270d3a39333748d080949fc2395416891c0d1e20c','fd18e3fc0fd90be8669790e32dad5cc9a1fbe3593c59b06db474f2f0256b9133','ff406a5536a70fe1a4f1168b1a0bc41ef341af1e35c4823435d14338545cecda',39,NULL,'{"at":"2027-01-01T07:31:52.465000+00:00","kind":"webhook","payload":"62c0fb929c9045dc2119dd6ab46a32336df42fbea07d24c5ffc9dc8c2f2f2da3"}','1673c52240fc66e628159d9f64e14c84',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(54,'2be7375fcaf52cf5320ae60d81d0cc947edd6397b2f5f7ebf19db7ea1c15c035','5b63f1d00459fe1c91d6eed199bd86b3c8f66c1238f6c566506e5e8dfb6e5a84',NULL,40,NULL,'{"at":"2027-01-01T07:31:52.465000+00:00","kind":"webhook","payload":"c249c286b0596d5c5da070baa1818f45e7884ff00f607e23b9939396bdd65d80","row":"f453658c2097fe089348195ccf74191fa4dbf557c829fa6599d8dfe994680dbb","subjects":"b5172b7fb387d7b30eac511a1025b8aa61211c381e43bcc6562b469284c5576e"}','d8b2545323cf2ede92e030188d782540','d1137d40e8b211250fddef541b4fb993',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(55,'c30e5825fe252fdaa1bbac864962fdb0d92855775efcf00f0eeedc8a0ea9b580','3f629bdaf6cb2d5d304412022acabb837083133b9edfeede0fb2b9db1f369dbf','ba1e5455a5e49c796d6cf0373bcef7837c530226ab8e97b919fc82e48f0079ef',41,NULL,'{"at":"2027-01-01T07:31:52.465000+00:00","kind":"webhook","payload":"5ec9c1c54b9283715ec84c9606ebd4c4cbe45fba5feaea3f9604d7dbcaa642e3","row":"852f31048d33732cf30a16ed29dc9bda7c22e33389081e40ebf5f3fdb5da8722","subjects":"385855955671435af2e47ff39128ab48d99520196af6799229abcb11d70cc470"}','59454dceab2a1cf19417caa226d72f2a','257b96fa0a18aff2d11ecdb75e898059',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(56,'ab4e98e6b87fec18d4e2ed512872a3f785dc9993e3cb3e7aa6ae3cdfb6764bea','e5f5075e9756bc18a19e94b38af37df92a36403c6d29726d271316916cc87d20',NULL,42,NULL,'{"at":"2027-01-01T07:31:52.465000+00:00","kind":"webhook","payload":"3dc1bce0914121f1de27b0ce0f42b66cb5dc370e39d507ff181effea1225d106","row":"ff598a216830948c0d2f2cf16774bedc500fb386f5751ee554456b41fc261381","subjects":"382ef7fc932f5bd39e6af5c53525283f6c410522294e1f887f3964c5dbad1d94"}','cb38822321c96712cc6718ae193d7d8e','336ee9dc405aa62ad529926706363d55',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(57,'104b55462750b6960779edefe036ab048dce4b7820597e32412e4d0799c89aa1','81d332391e717db2ed6400be75dcf3aade0cbc47b5c47b8ce7ee0e47bc292334','bba0389e1a7b2e4314d7e570f37481411671d28b0d557d95e8e4ef957846ebbb',43,NULL,'{"at":"2027-01-01T07:31:52.465000+00:00","kind":"webhook","payload":"dba7873c6cafaddcc552b6064c3ae1815449b803e961ab8e2ab4d7a2b0e6198c","row":"c48c3712ca7e316c954ce3add80963b27c94cb67191cae6f40818d4238cadea6","subjects":"eb073e3f80d3e32afda9f1df41680249b3a7f29e9219ee8beee64a085964ea30"}','2b755f54225d3af887b06a7c1bfbf8d8','28cf39f3ecf3cecd9134c5725308c222',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(58,'8f64f3952a18d23e84c1e0b8cb39cb404d31803e19d5ac51416ddf2892a5a226','b388190ba4fb67366bfbe42748ea4a8d5327738bd2f36c7d7893e3cd46023f8a',NULL,44,NULL,'{"at":"2027-01-01T07:31:52.465000+00:00","kind":"webhook","payload":"128d7dbd937739a90f6d3fad738ff495a1aa2a3e32c5e937c6474751b30ddac9","row":"59077a72a5de9152be698f493210e0374f308a7db14fe1c4bfab7e3158e5382d"}','ab9423f216a9438c7a91d0ad7d8be3fa',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(59,'cb0590bb04f1dddf26eeacaa60c8fefe23db65e79c3436220233c7505205c568','6600a1c9e33a7a411f84128b3a963ddf4b83466af566b5d041dcd1430b7981ef','6ac8a1c24ccf78cdecad2e2d73a353601168f5ca5fa6863f69b4f1ff33022749',45,NULL,'{"at":"2027-01-01T07:31:53.462000+00:00","kind":"webhook","payload":"813149836cb247f7e87d6dd5fc5f8b58c740e93a40efd110f8445e3bd11766d8"}','3135ec2132f6ab3686fce98b8261e3b8',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(60,'c2bc67aec41841a9c4a86696e7e989f482f1fb5c455f3d709ad9b2bfdc6cd288','c5eea1463de3aaf4560098334a6473e6a7d9491f37223f5d1062cdc6f9e461ae',NULL,46,NULL,'{"at":"2027-01-01T07:31:53.462000+00:00","kind":"webhook","payload":"8127010250f0db075484462482a4a319e4b6a8a7c36d302cdc9b0b34bb7611c3"}','a6b2c3cdae28a8b8004e7ed0823cd49f',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(61,'cf0e3e3085203b117d900ca8527bdf1aa7b7497dd06385a7c5289100588bd57c','bbc589475620a1a1e9556ebfde3e3b68b490e38690ab5e24b0e0fd9866b8dc8c','e8546f789b8c4142280a642d5b2b2b397616f9c656711207d1aece8e73eae1d4',47,NULL,'{"at":"2027-01-01T07:31:53.462000+00:00","kind":"webhook","payload":"2bf38ee54a150dfbbe9292176f3be644af7480081e2f3e66173159f39a2a8dd5"}','c0f794ae448d8886be615c04b1e5c1ff',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(62,'e71e6d29448a8a57648da74986a4a767ca9a57160619c84954bc54df33b5c663','ffdb84d0fc732545328e70027f26f8055baabf9b678edc154fa0db5d1ae2ad43',NULL,48,NULL,'{"at":"2027-01-01T07:31:53.462000+00:00","kind":"webhook","payload":"5901a28e27822b186173ad63b9bf537942cde28967e0735b71b06ff3926e1b73","row":"a0466d0b96e7bc5ddd563067a8d0762eae151cabaf801a51ccaca6793434e204"}','5262956e8dd37198f48363fdce7c4576',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(63,'d21a5dd1e69771f28f15de24822120b84294ce07a26e0802e32577a2e9c6dbbc','f86bf29ffb9d12c11c89c9a1d8d8de3351095a52d1c5c209e1181429d09ced69','9821bb2a7fc66c0dfd4168fa33e1c35faebb938c74925c75d302893cac0a481e',49,NULL,'{"at":"2027-01-01T07:31:54.382000+00:00","kind":"webhook","payload":"54e4520d56dd75c47544ce9af56a227eea2f9e39cd7225cfec32c02fcf922e0b"}','c70639d1f30fb0b2f28990222284235e',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(64,'43e9db64685e0f7aa5feb69f9eea2e83dc5f9dc6367ab3167235a7d69165e4ac','a17ee47f48491edf04e03764c80ddad9ebb56c901d5ad90da2339571ace3794d',NULL,50,NULL,'{"at":"2027-01-01T07:31:54.382000+00:00","kind":"webhook","note":"a4ff8eafe92b8fe0cd8c8660afde8a572cd5ac0786248c8ebcc955d57b4a8d57","payload":"96038c85d76ab11dd127640aec16b121e51f62e3bf440d450283cc8f5283644f","row":"f4d3d0412db6d4be6e6fd50f839aeb71697b17d0716f1e25d1be10449af18cc4"}','2a4deda43627e1156763cde0241e14c6',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(65,'d842c09a6d9e5509279d7a9f584ce591cc480649256bd18049d144ec91183469','5a1a5f4609955232e49828108eeda7d684410d89d11afbfbbfc6f5d60e7a8605','02bdf00458b770faf3cf019c525b7e20cb9cadcae91763a41dd7c9a26c453a3d',51,NULL,'{"at":"2027-01-01T07:31:54.382000+00:00","kind":"webhook","payload":"bfa69e91a13ebfeef5ac87228531d6cdfdb09ca453e903a47db4dfc4f71fbf23"}','bdef3e9a2fbe029459556ac3643e5095',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(66,'1f2cb3861b6aa81b81f241445a734542d308ed1ef3c2efc629b38f50d6d483f4','368f91c50c7f9782d22b7d2eb01db2a1d43b992775b0b1c1de48916fff9c1732',NULL,52,NULL,'{"at":"2027-01-01T07:31:54.382000+00:00","kind":"webhook","payload":"20290e1136a2822ec2663ea0338e3f5927edc1ac1aa514239ff256ba860d4b0d"}','ea6fdcb27c69c38e7d25ae251ca042a2',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(67,'c9d8880e64d0c5507a34789dea33d50dca5cec0c1dab331dad02fedd582c03d5','692099a8071631a23e5a53d7028f5d4645525df497c0f12aa5f81b6283f47085','a9fe3b7366ecb8b9cd5385bc355c76c862a32473248365ad460d398cb82ea5a8',53,NULL,'{"at":"2027-01-01T07:31:54.382000+00:00","kind":"webhook","payload":"76c53326b5f2ffe135978dcbde58d064696905cf402327ccd63409ccc862a320"}','d00cb15f88d62c43368984757536ced6',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(68,'fecb47fd53162f15c1ed37b778aa02d32ab38550c6e8771561b61cacbf5327d5','5032b72ae2e58b8c471c645ebe7233fe1ed387a6eee95a3b61d826b9f836b83a',NULL,54,NULL,'{"at":"2027-01-01T07:31:54.382000+00:00","kind":"webhook","payload":"e06e1768e5517489bc2b6b9bc03f2b55b08b9ed5352337f85475b5d8430f80d4","row":"4c98a700617b6c1f7016916f983f1685ed580699b25a60dad9439fcd8c76639e"}','52db308b5a9d4dd628e3e2839641f42d',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(69,'09789993f721257c2de74db8f57f7b5de5ca8585f64e82307c4d676b09be87e8','a80c9389127a61e6761bad1668e2432413359e9bdeff4ee478c182c8d4f654bd','b4531ecf7a94876474abb42093f47835c124c4cac49f96fa339211e1a3ef51a7',55,NULL,'{"after":["cqna6moqndopvj36sfpult77"],"at":"2027-01-01T07:31:55.847000+00:00","kind":"webhook","payload":"44195567d0b00638c31dfbd3c02557f5be675ecbaac74cdda40c56324ff51439"}','f00d2eb9f1c39ae43bfe506e71c7836f',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(70,'42e5d153c152c73b0f0709e0489fa5d2387c3c82eadc716836e7245536192483','023e71934913ed4d251bd9f957c4d8ecaa78d57a92abe8abe0abaf061315e5e4',NULL,56,NULL,'{"at":"2027-01-01T07:31:55.847000+00:00","kind":"webhook","payload":"6a4614ceae858ddc26bdce53836ebed1f6e9d0145c1efdd4fbfe23888c6a2ce8"}','544e4919a404b35b96413ba5e4b8fccb',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(71,'57be7260ffbde6df3dceaca2227149cdc3c9bb78c05d5e808284bbb7222687b0','e2e8a055a255f793f2bc5d32b113f62f1de1eb53218a12ff654e64fe3c30e662','318927c95b5ef1f423cf005672da5bb5edf718ed9c617d71687093fb8d61762e',57,NULL,'{"at":"2027-01-01T07:31:55.847000+00:00","kind":"webhook","payload":"548c5dc94e0c14f478f67f085d694a68787a6d814cc06086038e727fde4886cd"}','2a32e660f1e358af9d9014d2dbe3e3fd',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(72,'8893d31d9e925136c41e786f12daf600c0fd4cd3f87eb9debaa7d7f4852a3f53','65f71c2bbc9c7f04d744de628232f5ebb0532b75aa7c5b74dd80a3f386ca4945',NULL,58,NULL,'{"at":"2027-01-01T07:31:55.847000+00:00","kind":"webhook","payload":"183d970c9eaefbbcee595dee3ca02fc9a19c6da70d898900e4ab91eb22853f13"}','012b51c9c3e7b916302f9e07b7b252a1',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(73,'8a26f9994a05620b4b5df1c19d1646a47665eaab7b0e79aaea345e9b343c6fd7','28d00b3aea607c816afeb00ebe807d43c5b3ed4f4d2589ed868452ba62e07862','39591e2439d2164b5c240312a1be8222ce88a5f8ef4acbfdf60f0c99e9fdf19a',NULL,16,'{"at":"2027-01-01T07:31:55.847000+00:00"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(74,'7fb0222ff311d42f58757100b762d1531a9793bde343f9cf87f9e29f83840735','908eab28c1f03f34a7450d28b46fee47fbfef58125c4634d45072327784e47a4',NULL,59,NULL,'{"at":"2027-01-01T07:31:55.847000+00:00","kind":"webhook","payload":"eefe3426acdc2ac2fdd8959dc2e8c2745688d63a2aaaea12f65c949c18ada961","subjects":"cb5f1734673edcdb5a04f07e4ca168110f23b103ad1cdac8ee242f3d2b595453"}','86c0dafb59aa1bf0babccfa943c5dbab','8ff07ff7cc4b45a757d8f79dadf6cb5b',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(75,'4b7e78682f157530af410402d17238c8cce4d328800f5abef82c025533ecf7f9','6d5515e2311d99667ea4d7b273c7506e50f60256ae8189f600f6f1cbc8239429','84bb2a263ee7f0548d4b2b48d76574d49960b5f542baeea9328f717f11056e10',60,NULL,'{"at":"2027-01-01T07:31:55.847000+00:00","kind":"webhook","note":"8fd48ec3714cc330fa703cf4f848dc81cd03cfc95f63148de8cb7f09d4f8ea24","payload":"cf73a7dd7acfd5573ab63810e2f7f09e80717833132e600249f2b0067c0ff06e","subjects":"492a2069be39baecf41532d7f5c5fe1f3ce76ce4bf341f46d010cdc893489408"}','58d10ed0646f08751861fb900bfdec64','de68b81b2e72a03782f075ceabc8f7ce',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(76,'6c529a427c92796b64601b293a135eb7ffb8866035f4c103dd333043dabe5160','902f34193fc231ed038e1de6c1d6f90d73694b1e776f2487215851fde9841f39',NULL,61,NULL,'{"at":"2027-01-01T07:31:55.847000+00:00","kind":"webhook","payload":"7286c56c523e29387baa3ef45b06c52e02e989340514af6f025472f0ac9b3329","subjects":"4a9575a452f4d28471477c0396f7a2930f3b20936850f316aad304efda662bed"}','985c9406556faa88d3bb38194c1a29c2','a51b231368d4f6c71be988af20c3e980',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(77,'bf8449968a146ab1356f0093e0332312ffc692f48d53649bfbbf431e192b0821','d094010608ac13ecda4e9f8569ebdae017b34b4c14601e29bbe483ec4745eccb','6825c9607718e9228a6e175fabe193165cb38fb78f7d0a9327bb166edfad6a49',62,NULL,'{"at":"2027-01-01T07:31:55.847000+00:00","kind":"webhook","payload":"e646b29bf101d3e90c8f9f8bedba52e8824b2671cdfc7826afbb58e1ef1c3564"}','ace232186a348493fd3481f573fd9012',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(78,'270cc5293e646e58f3c24ba6d86a8b05a5afaf4266a2cd57ef569d918fff477d','ee4322dd7d05456979afaff45808bea305cd3caadec711d5839ec0b74ca364f8',NULL,63,NULL,'{"at":"2027-01-01T07:31:55.847000+00:00","kind":"webhook","note":"08a54649db73e16aae0cafeadc54f5aeafb6bd21aae7f482264be28f8619b9a1","payload":"5ec8a877e2fe701717243c1296d19d2f6b544f84fd6f06d210983d71daebc940"}','04e2040083bae34c8075621533ee15de',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(79,'f498ea33d6944270aeebffa41f11acb6068f2b90492c08c5169d6549d7554c5c','374dd3a9d684cafe2e549f533db33a4b9b83c304a1451f50164bd836fdd7cab9','57810fcc9950e37bba32bd6480ae09c5d6430c00fc87be7d02a4312d9e577d48',NULL,17,'{"at":"2027-01-01T07:31:55.847000+00:00"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(80,'a1bf56108c744787bd51496930337b0b129157fb11b63aff0248de9ba9cb751a','c84f13d7ac573ef1642e02395b6ff7e4e571f920e9267ae54bf1bd72630f09b4',NULL,64,NULL,'{"at":"2027-01-01T07:31:55.847000+00:00","kind":"webhook","payload":"b5719167e493925b068d1ea1006f88da31f5554df9054547a49ce45ddf5d8560"}','e0dae588ca37ec9d4ad8360bd4add3ae',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(81,'7e8ec89033e6bec7f486cec385b4b0bd7f8a95565855b4220a512fe9e0e963e0','24d50169b6b10063168792f3f3babc9424b01ce5aedcab3d5b56d978845432a9','64547538e213606b6a29e88896d5e99d5a65f6a8bdedf931404f376e4068e00b',65,NULL,'{"at":"2027-01-01T07:31:55.847000+00:00","kind":"webhook","payload":"cc97cc4d8136620feaf3d99cce8d1e99f07f958c5cbfe9f119c7b7f7d2bc5339"}','4021ae9ef0e787d69331133fe55f2623',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(82,'cfeb8af0b31e015468bc7bcbbb97aa97ce74ae992fab24fd7013d4359aa14dad','f829ad03fa1cb5b023a2cf3e402fb762c0cf9e9ac2f851cde2c5f36760ef18d6',NULL,66,NULL,'{"at":"2027-01-01T07:31:55.847000+00:00","kind":"webhook","payload":"350dfa52c113fc43c5b623bbe6a2b0222e2af91fa72da62bf0ae99edbafbdcca"}','33e3516c7f1372d8e20d0028e869c6b6',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(83,'18ad10b417f81686c5a6343529586d8df036dc8adf9c1c1899a0be046151c3e9','e4d0ed6915d599f304e0d711ccd0b9c0814943a7be28b62f573c4d7e69c1d287','bd205c69bf2b1d7a788b374a4927aaeed45bc22e203dbb77f78af99f2fb083a1',NULL,18,'{"at":"2027-01-01T07:31:55.847000+00:00"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(84,'73cbfae44c38cde0371a69056ffd09ddaa6f46d89c6f275d592fcad250e823d6','e8c65b308b567afd6440db5b2b1ff5b89a78d01622d49c5e16f51f1a04d96db4',NULL,67,NULL,'{"at":"2027-01-01T07:31:55.847000+00:00","kind":"refund","payload":"32262f8e341d6ca5f8787ad0585c5ffc39ec89452ccb7254fd028c22587cf7cc","subjects":"99024baa92684b637ff4b574590e0614253b79404ff42ebec55e91dec0c0204d"}','e523c2ec3fe7ad3c289a12e65951d6ce','21c56ea8b70fd9e764c3ce097689ce9d',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(85,'42c341fa7426cc9e2567617e4f0a7bd83ab0390a236ec14fa739965645926dff','2c9fced1e88fe773a3323131a70be1644d68ac9fa37cfedb4ee4d32e7bcda9a1','f01a60a643a8a8a21775f1367def4da4c338294879cdc47ee7b8e507b36c97c3',68,NULL,'{"at":"2027-01-01T07:31:55.847000+00:00","kind":"webhook","payload":"914e5248a9ef46d1f8331b385c3bdd4f1fe79c8def13e882076526c86ee5489d"}','98a9790bdefa359674cae175f82f0e52',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(86,'44bab6cfc3ac9a592f88914087114e729d30f37fbaca9710d9deaa50b7c59c40','dfaf891b84e0945e2b70dbb2cbf364f6bc559d828055289b128ca4bce80c2837',NULL,69,NULL,'{"at":"2027-01-01T07:31:55.847000+00:00","kind":"webhook","payload":"838a1d8e7c96e6e31c4a56d1def7d3054e7eab8c28f46b053abbd27f253318dc"}','2952233eb657800884bc88a9671635ac',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(87,'c5521b220db0f5b0f09ad8a5b18cc08b17a91971a0061bd8df4faa477c741a37','b2986a84c9f19d881fe0f6f43810f190bb345446ab587a8ba411ad68fb28c56f','a401c8c5356f322c23496998981c25bdfac176959c8221f5c7c683cd5ce33c90',70,NULL,'{"at":"2027-01-01T07:31:55.847000+00:00","kind":"webhook","payload":"74990d6193802340c21b58a8bf2369831de87e47c11a6f11ae17d5304f1e0529"}','0287a65ad6f6af6068f5ad7cbc7ab076',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(88,'91a91b6f8e6135a457f2bcf861516a7ddce510e304d189f2689895e3f6cfead7','66315aa3835c84608daf0da299c699d421a194f1a7a6a2d48891e39688522d47',NULL,71,NULL,'{"at":"2027-01-01T07:31:55.847000+00:00","kind":"webhook","payload":"c5bf08aba360b1d8e1f05d56be7f7c642b1a71cc012dcc69ab3a011996e5ef38"}','3c25ed471b167038c76711f90bd78e7c',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(89,'aed198d99f6669dad82fd70a2144665e8f7f979ebdc7c464a499bbb9be844ed2','40ecd5025ffef107d8cf912f4c9ce2df197da0f55dc93096089654007cde2d3b','b30c613b68e4db9f2229745fd7e9c0cd4f22fab008a682e92294071ae7e7a869',72,NULL,'{"at":"2027-01-01T07:31:55.847000+00:00","kind":"webhook","payload":"40ed2bda085c3924b8c20f749857c3ef8d6f5e99661867b09016374512d44fc6"}','af53b14f14a480b0de3276132ab237b2',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(90,'7d50ecb3fe8f827493aae8f30c7d0ecfc85557ed2022a9b8904d3d5511edf599','caba874b31a4d2ffca41b6fbae26c50cc9e4e54c48ceefde6c4937277ac49792',NULL,73,NULL,'{"at":"2027-01-01T07:31:55.847000+00:00","kind":"webhook","payload":"954c89cf48794e7da60a80c1c52b50b1d8d31859ef1c8d0adfec18714d5caf69"}','d641ef9564eb99c311d9263f4861e4fd',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(91,'4fa8599b4586392e77f854a664e90d5a42322e590b0f44044a07557889958e82','9b21c70d7efc2b3993ee6096d1dc493f3ff8e7da6fb751d6769068f5b30aa6ab','c7339de2e69ff8c2ce24d455aaab62fd57a0317f979ae6e244b57664e9f3562c',74,NULL,'{"at":"2027-01-01T07:31:55.847000+00:00","kind":"webhook","payload":"463d4278e711864235d939d5095322ceaa9edde239a17e154c2e02d602e21129"}','c4a5a6905eaf2d6ca6e37a731eaf978b',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(92,'599d3dd4655d5c78d482a187148e0de8173c4a5064ae08060cc870e4208fa958','66a1f79c46c1f75f988df30ed8af4f5aff09c017f26991bae5efdd15d25448df',NULL,75,NULL,'{"at":"2027-01-01T07:31:55.847000+00:00","kind":"webhook","payload":"ab53f12e6817811552c2a5395d1ee6a8275b002b03de6de22a20433b8f2f4dd8","subjects":"44120080929e8d5c412c69664186728dab66a1427652ed0c53e870cd69b7ab61"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(93,'bac31ae6314bf4a1bfb9c83eaca8a6568c4e42ae09550ab168e307bc75184a15','91a36efc0c05e8f47c65432bb12d18c4f94151619ee82a900c4d0bd2407052a8','e955d5dc82b2c9a923cbf791b7efa85556379c04450c24e68a8d80660e52eda6',76,NULL,'{"at":"2027-01-01T07:31:55.847000+00:00","kind":"webhook","payload":"648ee1d930619433e4dd2584ab35198e611e1154924ef033a3c628ce536f35cd"}','a77f12186f4f474ee9abd2c5002774b2',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(94,'7975ffb0362cfba429c696300341b8a47093d79e79ed4fa912c4c57e073d5599','c90b0177dc5114e106ebb2d11cb08228078fac1eb0ae166afd565dec898c405f',NULL,77,NULL,'{"at":"2027-01-01T07:31:55.847000+00:00","kind":"webhook","payload":"540ef1f5fb12f66df67a57da05b518391a9f65097c0a6642b0db004032f0bc31"}','041761d86648261523c013eb2c6558f7',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(95,'8b3b02aaa73ff7f4896829f430d6018f9ea60a41c2831e6ad70fd6394698c73c','ac89b27fa920302f40db86609c17cdc084d06c470b1112131891ba0b5755e310','6baba5ce8fe30b57110bf450b2f7e7c92957e9d1eacba80de1ce2f4232bcfcd2',78,NULL,'{"at":"2027-01-01T07:31:55.847000+00:00","kind":"email","payload":"4e226622c1f8938e39da34900f3d321a4d6042e9b12952a4d2a86b6d77d87aed"}','bded5aee9f9ee588a0a0dfd2c7e19455',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(96,'2999a1cce29344ca411d4faecb6fdea14d95436f3a95a98bade0cafc9c18837f','c3b4f25f7ba37102eaeb405bbde6cce22214239ef033fdc7bf24d20c403d43a1',NULL,79,NULL,'{"at":"2027-01-01T07:31:55.847000+00:00","kind":"webhook","payload":"090ad6c0b9599f33512a5e8dd7039c7eebf766762360c8df62d0a8659ae79480","subjects":"c97bb5998a3b531b72aaa3f598610393b2a6973a4bc00230c05e9d611005d9ad"}','cd8d38e1754b7e934d618827a6aa537c','90caf87204d54619d79b54f9f1fff69c',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(97,'c132df3f1388997f0441d63dbd5a2942b4dd8a081171a85e0f36a811b72222d6','464a206ee8b21620ccb14ad4bf7670b3973a00bd6ae17bedd035b701c2156392','9b2282541fc27ef35435715a5b9be62f090664fbba18db2dc0416066984bc2fb',80,NULL,'{"at":"2027-01-01T07:31:55.847000+00:00","kind":"webhook","note":"00a9eddc19a74e075eeb48f1a10ab56dc151581db17f1538665c9e59cc57d2db","payload":"a4fbb1480a9d56041178f9aac5a743cb1fa8575ef8f4a2bc35e83fc79d5fe1f0","subjects":"86e3a1993a5583c705699c530df6a378dbca7daba520db5ff66c32a0f27a5490"}','d1b2ddffb32817c04ba410f842888825','3292030bd1379d6fbe92b4900cbae131',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(98,'bb28984d7955afc3cb3339edb9aca66014437ecf57db96bac14663e7c6aa1b61','593109789bee2d8b6a4328bf6217db76775f78be7dbf1a70b54e58299809018f',NULL,81,NULL,'{"at":"2027-01-01T07:31:55.847000+00:00","kind":"webhook","payload":"41b35a3a651fe7f55e446a7d9842c826f24c88912c57891e4f38eff4f501068b","subjects":"711d5ba30dd9462de0d582e8cb6f0cd41a66a89109c36b7909650984ab36e0c8"}','2cc1af724e8221f27b87e5e8ca863bb8','9704532c421ba695bc424e530fb991e4',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(99,'52f4e4a482654de233c6394d8f421d88a06f8db2179f0bf181af768704750a87','28564430db7b9a100a0c95a55ae889def6b0501f7873e4fb781c959003fed859','8c693e398e08945a76f8d592dfdec3612e81349516644cf4415ad9f843c09647',82,NULL,'{"at":"2027-01-01T07:31:55.847000+00:00","kind":"tool_call","payload":"4893cea0b114c7cb39d36a816d3312037518be640fcae5ab614a343d14e16dc8"}','25b57f9c544e03dd2fe1aa032041d5e3',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(100,'e76b51e85486f57bc2c770b9126c53f07224b9f7545c8932f86b0361c99afc5d','c4a0e9323ba7a777f7d0dfafdd22a960c23ae5ed93b94454eb8495a14ae53bf1',NULL,83,NULL,'{"at":"2027-01-01T07:31:55.847000+00:00","kind":"tool_call","payload":"50017866a468dcc0829f1576982c57cf3267f1682f16f6e6206c492bfe8d681f"}','861293f45db4a3a072340dd27f4119b8',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(101,'94709d46506e67727f436e43f34651f917185f884b9391b752c996d663a31420','7d13134cde6baab4ea865a3abd573ba50df3d8e8de0d8b45e0cd77a72e0793f7','053cc3dec4c7a29733d7807a96bdb7c22351c70f3ffce036f38cdfce4d62c96f',84,NULL,'{"after":["cqna6moqndopvj36sfpult77"],"at":"2027-01-01T07:31:55.847000+00:00","kind":"webhook","note":"73eab2cd6efa569b6e84df7fb9302cd49c3271987d556f1841e8d74eb8adaf94","payload":"97d3c1f0499edee839ed312b61cf76ef927b66a870905ee8adf57782abbc3f4d","row":"11bfb371d23bfa4ac433379d1bdc163e81c4bb07986033efc2232e03b1d81533"}','d73735349a082f2ebaff87edb61218c6',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(102,'7048dc7fd7f4b75b4fc235ca13efaca3b584afafa3b0a04a0d5e92ef5c7ed3fd','a20bd3c816394dca8d8b99dd4c15ad0cbeb88182fdae5b8b4c08d3d71ecac2d2',NULL,85,NULL,'{"at":"2027-01-01T07:31:55.847000+00:00","kind":"webhook","payload":"9378bcdadff46919c29b5d2c46904668faf0075f73255bb6d94de2560c237477"}','014e2cc5eac8c3783c0c280c94eb0ff9',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(103,'5242633bec027a94f7f790c0ff0903e9e2ccceb6f122ac47ef9518486469e7c5','61459fd1ddd44f12d1d849c38bbaf1d1eafe093312454ea547d48defa136cb0b','c76024ab1ba13437d84e2e28e47bc8271bb2232882a8bc09a4a035e27c0f508f',86,NULL,'{"at":"2027-01-01T07:31:55.847000+00:00","kind":"webhook","note":"21e875609c4b7b6c8d5bbeef6351e263ca9ec2905c052d1386c1b53d1cdcf528","payload":"76051133c53335e3effa61a5f115f90eb963fd81e3c40c23536749f7bbaa4920","row":"b6e691cf72de1d2c418d36b058b85880cf3d543e5b65ae14555539efe4531efe"}','2a0e0767db940d83607732a7b7341059',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(104,'3ea530e5357f5b09b6313c6d6b753ba20efc17e322835ac6e7efe59729b75ece','147d7e1266fbf103f33f415803c31e19c85685d96b5d8627efbb7c837b3a168e',NULL,87,NULL,'{"at":"2027-01-01T07:31:55.847000+00:00","kind":"webhook","payload":"a7bb2d8f88e4871c033ce85b2e164cbc290de34ddd5c252f5485a53235712fe3"}','332b689e6c80b7b2ab908e572abaafae',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(105,'f014e90fd00cc7aaa9469626d2eae14c4f92f78ee288e7919026fc22314f0abe','8ac7afb9d48bc94db1f272a6acc5cd16d2837b4f3bf20f17097fe751aac690c5','275c9673d96035182a747c3da3d0bcba96ebff300be4a5a3260bfac2065dae68',88,NULL,'{"at":"2027-01-01T07:31:55.847000+00:00","kind":"webhook","note":"400b4443b5e2c7a77b4b76f5fe0ee29d1599811ca57d5d7c99b33474e967d9bc","payload":"7f00b35466d561a17814ba40965ef0b7860ac8e10ac7f912375be24db8c16b0b"}','8e717417b4121198bb7372df5a1ee7cc',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(106,'db4da93c6c3b9231febc9e6936254444e43e8dd58b75606551e53beb5e3606b3','3a7880f84f0d9fbf510b6661998c15bd2b5094936ef9782717ac7df32b496ac6',NULL,89,NULL,'{"at":"2027-01-01T07:31:55.847000+00:00","kind":"webhook","note":"d6b1f05dc68b6b021c326fd67abc4d7d19a86c544130aad1e145598cf17bcef5","payload":"c77fe6f52a1fefdc33141a0318533fee739cef6b211a346084b12097656f3771","row":"61422bbf6cbe1d7de210140a8de600253fdce89dd2d58d76398f3b4e5f08275c"}','f9dd3a9ae00d161a8f03dabaa6967d19',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(107,'bb2262bdd022abda6edf28763bb3b1adcdf79073a288bb06abc7a1695a43824e','45746a840c6bb56962027ee25eeb5a24438459853c5dbf301e16fe0d2f439ada','5af11ad37b7bbfa77d9715555d9230935d9873e503e34bde0b1f85287b586d78',90,NULL,'{"at":"2027-01-01T07:31:55.847000+00:00","kind":"refund","payload":"02af76530bbbd27bc1f8df50a57a185538d704d044445d1b00afe87152ee2f35","subjects":"f43d12dafa5cc4292385bb919b1d8952e63aeee11a59880e6a74c236e14a94c1"}','22616ff4516393a028f20e1632ff44a1','1c0c0ad211c9bbfee54ee6334ee83fa0',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(108,'6aad334dca2aee9963898bddeefae72fa705a41d1e8853e065ee58f431fedb42','f1690b266f87ee3caf58f4afab28d78fa3f0030ac7116a2dfccfc39e8b4e6e8c',NULL,91,NULL,'{"at":"2027-01-01T07:31:55.847000+00:00","kind":"webhook","payload":"a0332026b2c7eb9db461b6653b573d999783e54eb496d4627b0bb2d53e65d3ab"}','b5af4ca7dce1df295694a4b2bf5f5317',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(109,'e63df6a185975dd3d50466e572dd8e28056a4cf411237c54ee0bbb60c41ea1eb','995e63ad79ead7dd9ab4f01e0f944a8d677309a196f87db484fda64f075b52e0','833591db16edf2cec68ae73bb45c069d0b9c106eb1ccebfa02388caf4f716e55',92,NULL,'{"at":"2027-01-01T07:31:55.847000+00:00","kind":"webhook","payload":"e70322f00371ec12a95ccd6b7ee52e1015ba8cedc2246c882090f0f859a82706"}','855e957b3aac4cd28421195075cc8722',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(110,'8e18ca2cc9ae15911ce3c87cf10eb8f375454f27789671edffcd3df8f3e5de9a','5c7db3fb425caffd21084dfb4ee3fa28e4530393188a3390d6cc2127adead94e',NULL,93,NULL,'{"at":"2027-01-01T07:31:55.847000+00:00","kind":"webhook","payload":"c667c239f8abe040d53270a103c412ef4aebe2119b49bf8c692e6d1a41b0a783"}','2ed5d44c92005e161b6d0441e453391d',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(111,'f65a7815aa414d705a9b0e987c6ed9b56663092544b80cbc0d6827280b39a387','7eed9599fd25c7682e537bc74343cd1ee3a8b6a5ecb991a304abe63845d42843','ea703de11b2e7890668d8e4ed5b3ce8b1c36d4598bd5f594b81b3bb2cfd654f6',94,NULL,'{"at":"2027-01-01T07:31:55.847000+00:00","kind":"webhook","payload":"c105c389149580547d3e9bcb376cac1192d63239723f0292506e44edc55f71f4"}','b8b3f832ed38bd36175193118cd90983',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(112,'12837cfbb815f1522d71062d183c59b02f7df5b46ab298894b80d2b500dbfd4a','bc6f8005dfdbda6ac8352877c0813a1b99c9fde48ba6836f87a0bff468c2f9c8',NULL,95,NULL,'{"at":"2027-01-01T07:31:55.847000+00:00","kind":"webhook","payload":"47101fa84c66937ee6e61abe60b24d13b3e73cf33973f1bcf74bc5b67ad1b0ff"}','2c339c435b1f52b5d800d4fd43ca6315',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(113,'fd433c75113dd4bb088410d107811363b11aee5a476be5d1d0843fc08a8bbd5d','c42f1f36299feab693ea7c271546a3d8df9f0d834b71099511512f1782c177f2','1385e04fdba6041b421da786f0e9f7ab4c7e3986177c302799bf6857f6a08c0c',96,NULL,'{"at":"2027-01-01T07:31:55.847000+00:00","kind":"webhook","payload":"9dcf9aa601fabf382180804afc8cd7e003e394d30248f8d337405ffa722aeb50"}','6aa2bf235de129719f71f3c25f7a6dbe',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(114,'63f3b07b245c8ac70ded8fd88f6bb1e832a58f30f91f789a4bada92dfabb65e9','618635b2c2411496071bee5a86938653de3bdaaa5dc0433bc250264cee8c37f9',NULL,97,NULL,'{"at":"2027-01-01T07:31:55.847000+00:00","kind":"webhook","note":"0c0c1c5f9c41a3df80cd28cea913f3805df194ca5109f567761b98c7bdb612ad","payload":"ae6cf134e88b83ec109801e6d927770d0673025b1e71fed7809c6566b9e1a41a","row":"fe85eb218d129f828735309a7ee4593bcfab791cf05b3f88c028f279f34c9cd3"}','dd3f421d5c825301faa7877410e8e5f4',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(115,'aab7c04dc71629705df5ab734028b2e9dcbe60a1153692f5f01ae1ad0bdf57fb','9f148cb21a0aa16830e5c84633cd9424c2e3da7eac9aa9fe9d6960fcf0cbff25','446ca597ae8a764583d01e16b1c2a9fd4195b95df5544f7f950c9c326c5fb608',98,NULL,'{"at":"2027-01-01T07:31:55.847000+00:00","kind":"webhook","payload":"443a98ea953f8b997abe35a82776da26e3631aa3df1a4edd9217d6c68d11620a","subjects":"2132ae83793afd2a379cb8a59002ae3a26ba8209d73159ed964a6228ad5a7e24"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(116,'8f7d6179208bc0b1302b2795a067fd25ac0bdb49e059a9648c68f3f94b0be405','d01660f8721148efdd0c64cc3276a29d7ec4b1b901475f18e2241b899c542670',NULL,99,NULL,'{"at":"2027-01-01T07:31:55.847000+00:00","kind":"webhook","payload":"6f001f9deb374f0ccd75c70c8fb7b4d719c20a9babc573cb9b99d085c0f8814d","row":"58f4b808187acb4518f25e9d85d8083d657ac027cafa48c7744fd0370d490fc1"}','290c07ee196875d295c29901c44b615b',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(117,'931f1c3625af39ae3f7491896f4d1b631c11f916af8d79a3ef62aacc47956e82','e9010ef9579c3c09b16fb3dbdd8fcac86754c140744781322591c618b96be6ca','71e20a540334d08dae23f736eb8194da1c3d2ad7d7f1004b6dd9bcfe86305578',100,NULL,'{"at":"2027-01-01T07:31:55.847000+00:00","kind":"webhook","payload":"91551b90abe114f38c27b73a9eedc1cbbb4947cc09fd9aec58f033e0c19a6019"}','437d3a2ae11a7403511861821db46da0',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(118,'434b2e7298591d6f1339e660a66faca2c5ba3a7c04324b0a2a3ae66288c28225','34c3623bc32d99b184bdc9a506d7af3edc9d856f1c56d9457000e7961b250318',NULL,101,NULL,'{"at":"2027-01-01T07:31:55.847000+00:00","kind":"email","payload":"246b1bced787ed14f86bcf28bd0eb2e1ba94b66457f310a141a6623e681ae1ed"}','d2928b04ca626f476282f189bc8fb142',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(119,'fd3923cdbcd4451269bff1e73bbae2b15b21eb1d2e6ef2f5f523cbac2050496c','e5df7b6718d99c603042bb99e653112adb28252da8b471a789c281d183a922c9','e87a4444f08f8db8a3a2b54fab77d7697861554826b367bec7db084f6d569772',102,NULL,'{"at":"2027-01-01T07:31:55.847000+00:00","kind":"tool_call","payload":"f1b1aa32b12f40e17e9d9ea7e34699762d72a76709bfe3bedb929fd0535dc94d"}','dac8497e867ddede44789d2ffddc890d',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(120,'a1535d46a499e14a50143e56e674e3f272b036eb77bc6aa2aaf10722bb33d194','b128fac63f91717fc8b876e72c721a724c0db0b1f7ed23977d5f32235b239b37',NULL,103,NULL,'{"at":"2027-01-01T07:31:55.847000+00:00","kind":"tool_call","note":"91c21e68a4d7f360119d464187f5711ff39951d8ef60b58bc86f292fc923be4e","payload":"a01266ed173db05cc783792f25772e611f9518a702c9db2cc19c9090ef2c680b","row":"e94e1d2097300d2af0c9d3bcb7eb25dc678799b5e626c71b82c86755d661db08"}','6f263ab6d6579f30beb47a90160c48ee',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(121,'0d53725f8f4b2a3e9f3d68198f3f1b2da0673508a85bc5ea7fb9c3abf6c5cf36','f74ec69969b836d6ca3362feaebdcf61bde078f95afb373b39bd5dac904c806f','e1a7c099d0705a642ed13497e1fa8a35a7dba80bc2617b4b447878ce9ca2a95f',104,NULL,'{"at":"2027-01-01T07:31:55.847000+00:00","kind":"webhook","payload":"3480adcf9a5c3dfa6753ed204e7d7a4ceca6cdaa8aeb118471607f2f4860267e","subjects":"a12e99b7814f1021f63b63f6f7963cad3930038253901bc38b51a7054ec30ddd"}','e5a3af8a3d5a1da665d9b1d47d7030db','8d3b04c5f7d533272d7fdb07becf75a2',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(122,'ecacc72978e9a943a3d6d8e65acb5b11177bdc8667abf465791c79c7bd1ac867','ff32ff2579154aff26017b437dc100c9f0303553473ccdf12543d67faa8a352f',NULL,105,NULL,'{"at":"2027-01-01T07:31:55.847000+00:00","kind":"webhook","payload":"daa85a054aacf2d225327a1866305001d71dc384035f28be96babe87c78b4ff3"}','16e186c2eb759028391f0814a20572b0',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(123,'fb9b538fe2c6ea58b4e68a897cbaff1ecef61f6c67e86918a2f0b09bc5c81fe9','eff80f47d577e979537ef7c32ad086ee78e93224bb2be99983eea23c08892e52','cb445aaddbec287c5468c15f0b08712a6052823d2d515ee07e4d94481525aad2',106,NULL,'{"at":"2027-01-01T07:31:55.847000+00:00","kind":"webhook","payload":"ca068aeaf2b191d1f4d4d2671c73c85245ac1f3723f41e7d1569fbc3478bb768","subjects":"d60590c7ad132459f007234eb12739e3f13973e331dfd83ba4f2742a42984504"}','5ced4c0c4c8180de67d3c747ed53eb15','76bb46d06223194270abb76519d4dea2',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(124,'e3da2f5210d7def5ee67f46323e9fd3952be20b846fc034c64be0b78b8e91756','85ea766c7f34c1378ee708688a42f82ac0fb1af684ae68358c0a96baf327a70b',NULL,107,NULL,'{"at":"2027-01-01T07:31:55.847000+00:00","kind":"webhook","payload":"58d58320c1573d282e34161d69802bddb04baff1e05adafd873e686803fcb6f8"}','6206ab294e58b297e1019837d87a478a',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(125,'948ce5034db1c6602d7357a045d4279bc46f5a5b9166a84d56fecc34d69e41a5','69ce3d31d3fa675b655ad6e06da5cdd46d580645102ef357b795da8d847cff32','12de458f56e5df37b56588e3f59fd7c02bb0b62fe6f07b66ec69a50ea0688d07',108,NULL,'{"at":"2027-01-01T07:31:55.847000+00:00","kind":"webhook","payload":"6991b37474d42abdf90e2aee3471c972b99143dffd58d4843bdd41ce96cbbfe6"}','26ead371a81f8369d2b9e523533d3bb8',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(126,'7a7ad4d1f5a582838b744a5125a868b9e4e0bc0f2eb3a36de9d0869efacdbdf6','eb6e0e0b67b56fbcfaeac85988f4a87150bf5862f96e1af9937f87e3eb03f5ad',NULL,109,NULL,'{"at":"2027-01-01T07:31:55.847000+00:00","kind":"webhook","payload":"fe284cb1a3b9a19e6bc7954ffb1ad855674c19cb53c9796d411ff29e5bca5954"}','c443b6c988c6a7e622a297db3b19d57b',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(127,'92cce6f46790cea64d41f6498a746eb694dcd967e3cbf0223b59bbacec0b6d2b','c034715d0381b9dc26d9aff874033d7e17a9a6fd1daf40d5ef27ae83abc021ee','60f9ebc7d0218f283c80c08203cd7c32eb163669fe91ec42d7462b183cf09cf0',110,NULL,'{"at":"2027-01-01T07:31:55.847000+00:00","kind":"webhook","payload":"627c3d713aa2f569779461aa99280979f8a6d605de96c309f61281707f3f4ff2"}','cf41874c91bdaf8a86b21d868edde1b6',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(128,'fe1d3bdd0ef61f15a75399596beb9065455af2a5c325f25013d966dbdd1dd1fe','e2cd2c1f45966709561e73da22fb76d23945bf536af235b9bef9359097f6f95c',NULL,111,NULL,'{"at":"2027-01-01T07:31:55.847000+00:00","kind":"webhook","payload":"be9db066a43cc328723730f451ed7f9ec1e3216bae048e283109e63fc05432e7"}','117e75d0603a0bd18a9fba88a780e4f1',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(129,'2f9484044ddc0b640204e22b412b7c580075b04dcec26f3dcfdad931b58ef637','10bfba46a8f1035d944a5e87e9b39abb5d1cae8a127ac61bfc6335a4dd363657','72322baf48ec2674bc35538f3c131c39a29cd5bc684b53e3ceff949abb9260f0',112,NULL,'{"at":"2027-01-01T07:31:55.847000+00:00","kind":"webhook","payload":"464521572bc427b4464474b7767caab6c2ccf478fe4074be7f470fd7b7611cc3"}','02e816e25505a4c9ce4f073dba5a1c89',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(130,'a3a1a0dd3a09d134e7a4aea4691b4978577f279656f71dce11a75dd2a725a93c','ebcc12b98c1e9f868dd414a466bac5e2f39a923b8b0da3ef47f59f234effbec7',NULL,113,NULL,'{"at":"2027-01-01T07:31:55.847000+00:00","kind":"webhook","payload":"f2e6d8a4b2d1186013ed14946fc5c32126a2633f8aa6a2477c566fa32e8cc7e3"}','e18a55e6bf97f2ed1dda9dac7a72373c',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(131,'27e99b5d4c8d7603749f39057f3a47b2570e873c524df8e48b2ba7a15786a53d','c4a827d1fbf56c17cef3268c897dd226847fbfaa57c183ed810d661a292f15a5','df7ac23a6d707e3c54e0f5e1eee920501501198f820b8bc479cb62dd23de95e7',114,NULL,'{"at":"2027-01-01T07:31:55.847000+00:00","kind":"webhook","payload":"e5e74c445db8388f6e07c0d83884394551b62af25d43a1f84762ca6e462a941a"}','2108c15b91e7db8de2dc43451b2930e8',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(132,'bc4d00ca75ceb30e9ffc49425d83628ddfeb11d49fc7569ba6b9e9b020751a22','2472b8ceaa615cc96c28b9de0a24d2e210ce37d48c89a777b12ccca669af0e1d',NULL,115,NULL,'{"at":"2027-01-01T07:31:55.847000+00:00","kind":"webhook","payload":"2ce3eb4c0c532e939f516e2b0668cf19dc65b6500d4b45fcced6984dab240441","subjects":"7120b18dea85677008c100ab4ce97365df0be262183df9731fe59450bf38f730"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(133,'702ca197576e81491ed6996d20f9c0a87910568e842ce375d4c4649801769667','87442c0ac4c141b66f70311978b6a38f357584d964ba0ed29d70b5041e8b51af','6ce6b60e6f48db68d22ce39bfeac4e09c8e95c4abde2879378fce7bc54942c6c',116,NULL,'{"at":"2027-01-01T07:31:55.847000+00:00","kind":"webhook","payload":"dd8d5c2937d1b654454f2831fa67b7d9aea4b09fc964152d25f8a0fee2d46d13"}','c493783551509f573d0c0946cc7379d1',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(134,'11280b52f111be2785593b20be3debc06ec72c08d979441f94faefca9c7ac87e','eb67265978cc58fadfddce38b31c99f70c59fbc06c86d6da755c9b325a2b978a',NULL,117,NULL,'{"at":"2027-01-01T07:31:55.847000+00:00","kind":"email","payload":"c0ba3bd009c895cda6400569d4ee0e19810ade05f3ed30f5d797d0320612fab3"}','bab0e033d4eb1b174451512a9cffbad1',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(135,'c131d9996a6891e0844f8bd88b6b88899b4297deab2f9d14e7cfbc0d35c335a7','e950c981809d8269707183891620a6600b28ebc01aadc8cf34f98adae83ed1d0','dd93ae3ca6f21211c14f999787baee847129da4a7f282874cda12c25d4a4eecd',118,NULL,'{"at":"2027-01-01T07:31:55.847000+00:00","kind":"refund","payload":"29d20c72c94b46394639c8ad7c77d626d268b017bf9d9d0f762df32ab8d24309","subjects":"b01857590506147f1ab29e34b2656e844f3bd3b066ae8c0d3b8c90455fd3505b"}','7d27210eceb978811d43b9e427b66345','7dd78b7cc1f51e9eaad977d7e231a75f',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(136,'10aa75d8fb3d63bc5312c93f01c75bbf1ce5041d6d82736a9cd517c661bac371','708c12703c0b87779b6bd6dfa04bc156b57deeb660d05aee5e4c520a447d19bc',NULL,119,NULL,'{"at":"2027-01-01T07:31:55.847000+00:00","kind":"webhook","payload":"3918ee410ea9f436206cda17df9c495fa8efa293bf6718eed29f80ff3b286be4"}','0abd02101ce1cf1b5b6fe0dc5b31225c',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(137,'a949f115dcb300718cc83d0e03b6f437af1f10140c99a741d4e2eab00f91b5b6','ef572c10be9858e0c2d9301dbef06ffd52e468e76c3e09f38a76ca12706fc0ea','2ae8411555bdafa1c1f53b7103a8890228c42567802ac43d7061c26b96687d33',120,NULL,'{"at":"2027-01-01T07:31:55.847000+00:00","kind":"tool_call","payload":"a622674987529c170eccab69063bf3e4c5e37bef7c1db2c3150e0df7579de938"}','4facd14d68b031f7985c9beaff86f5cd',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(138,'0499c53b54f496ff82c873fefee0aae99523f4ea14a3620b09a161afd94bfd28','b1f9eac2f7e81bdd669c0f2cca25026a90c1eb74872ced0c7aedef006320c879',NULL,121,NULL,'{"at":"2027-01-01T07:31:55.847000+00:00","kind":"webhook","payload":"9b9602f04af1ddd1ac84696f63afcb19a1ffa9e192b9d732f25cd6d72f272138","row":"0a8ef1f3fe25ae5cb6cd8b5944c653655f6967bdf7665647d163010f8b9e4db7","subjects":"243fd037b241d636d6b347897fef7a948ca4a61caed49abfa2ed2f68bbcd4059"}','f5461f0b51cbba8204856a96597d7f52','6e4cf9e20cb12eb3bcb367788b3668ed',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(139,'2983f915dcd8e8443bafb286a728271f54a85f77d0ffc990707ccddca348ae9c','291cef49aa6d2103be3d2555ccf2b6b42a442367590ca69fa4befa06f0b68583','93b76b76b9f998284af7f4c2b4e702579ce6bd1068271134bfadbc8ec1875915',122,NULL,'{"at":"2027-01-01T07:31:55.847000+00:00","kind":"webhook","payload":"0d2c8c9efad8ed3f75af523fd4612bda38717ec95e8434e94f2eeb25f17cc051","row":"842f532f7e772a038775ca091266c86d2af58de941eebd5c49a5c25e0aa91ddf"}','c23ef183bd3013b3933505f19c6223d8',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(140,'eca50afa764228aaf44144713257111584aa7c3e1b0490a1f5fb658dff7ca040','c8390f00dd395a31774dc80e8b6267bb3e18c8353e35b8a9041018e10e37f27d',NULL,123,NULL,'{"at":"2027-01-01T07:31:55.847000+00:00","kind":"webhook","payload":"d52043489f6be52412b08edf8ff732832c25c20194ae64ab301bd50c59a006bd","row":"46762610c258ded1215f255358bc20324ea0f9594956ed47281a227d3785708f","subjects":"e7ad55be2a311d7d522ac96536910f54b71ffd66a8d05a93ff4001b7b7de6dda"}','19274e77beaf919428856f4170f31f68','cd164de062ab8eb44f1d195bd1b6d246',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(141,'44fc12ffeccb9c75f535546ab74f87a1153cff89686afda17144acd85f7b0899','3560f1956cbec12e2d513eff8fcaedcd353f549f8541009a51dd63df3a6ea002','b90310b395871d331c8f74cbfe9b013b1b762309e6bdb1483490b50c91633a21',124,NULL,'{"at":"2027-01-01T07:31:55.847000+00:00","kind":"webhook","payload":"21bed02f4cc08b396ad53cd60cd644ac25a744e4bb18747d087bdc3b31655838","row":"24a164f2d19860ddd001a39b334e0ae69a43f9bfa3800196a3995343f467b2a0"}','cc01e7126174505af6c0607d9500dfd9',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(142,'9000c8787b0d53de72404c43b5b29eb5b117043372911eabaa1d8ab054f7535b','44e566a1f1f4fa68148139d6ee2ce2f54f1cfafce25a14b7e3f8e71eaac26a0b',NULL,125,NULL,'{"at":"2027-01-01T07:31:55.847000+00:00","kind":"webhook","payload":"630a57f3abf64f2c9423aebaad8a5814d56d1aa29719e6471609e1e72b98836e","row":"9a9dfe96c5c3b802863065a21f753de98a765d26f0c7bf99f2fd188b285a4a94"}','777140f3321a91a97d3a8fabfd21db53',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(143,'ef65442a723fee87091730036e78e515ba9233ef8146738b792219726ee94e07','489f085229d3b960524cb93bb4c3da3c70cb86bd12de2fb126d2e1989f9a6b84','1e2c88c3da13def341764c26710fe0d80644a5224841cda020332acd4f2194db',126,NULL,'{"at":"2027-01-01T07:31:55.847000+00:00","kind":"webhook","payload":"ce9d25a27a21217d46126633d575234b28c48b9ab92ffb098fa0785ca7c36c92","row":"eb2c2e837900ec8c3245a68d381bb0f6c62e0b73b7357fb6ebd6315087170547"}','3b15813ecb01ae9e5db26ff416f5f502',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(144,'173b4d19eb88681299f6fa9f0adefad140ba8101ea145b7d707723d00659f50b','169948bfbbe453bfaca2c89f1c5bbc1b3d2a87a91747203826935f08517e7420',NULL,127,NULL,'{"at":"2027-01-01T07:31:55.847000+00:00","kind":"webhook","payload":"1f1baebc45ff5789335e0270fa45c06a1c20d499252b1f67dd98e1b565663ba1","row":"5589bc575b50f3b8af0c0ddbcc5db1f499d26c8ed94de451a81ab2ec4337ceb1"}','56e410aa424eecc8eaba172302537cbb',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(145,'30505347960e2f04df07b28ab50e092aea4e88c8e544a2cf197fb54e946fd5be','8bee8be6b05a554a62b7db0806054a474a3cfc49e3f70253e956905b6e0c69f1','f7eab82e6b7291c6d180eb2c71559bd15ab1b0b55d0fe545a2f6903fb0c057fa',128,NULL,'{"at":"2027-01-01T07:31:55.847000+00:00","kind":"webhook","payload":"23adc852509165d0129c5b89e385b116ff764be0f029b6d3820f7ca5e3a92743","row":"b749b1a8e36d992890c7c1f7a16da9b8099a7318090008ea0fa853ed461a8b1d"}','ec95943701c3faf89327d0a18130dd2e',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(146,'19982259e8daceb3d6cf9c4c25602c4818ae384cce0c8fc53856e9e322ea84cd','0ced9dae59ec88e1739d7a1a02bf9492a970e4253c7b17917d1db04d4b3567d3',NULL,129,NULL,'{"at":"2027-01-01T07:31:55.847000+00:00","kind":"webhook","note":"aa402e07a9bff3c97dfe48dee01326a6933b025bf576737852343b7390361baf","payload":"5a674a2730af25ec727fbb10217e14a44ef5871583a9d1184a395f89f1a544bc","row":"023df42103541d839c4e412ece534b39f67704d93a0dbcd5030c0de38a64d08b"}','fce74218dad2f40505a6cd5d073a6f55',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(147,'e2de61aed0d15fa54d25b125f95863cfc3825165e6ab406473f0c1a1dafcda94','96f405cfcc2b46078837d46549643f36de8ca8e5bb0e332b736f58d0e76ceeae','5361db9acbb12c658d9c2c99f5385379127b7232194b867671b8eb047e59ffc2',130,NULL,'{"at":"2027-01-01T07:31:55.847000+00:00","kind":"webhook","payload":"9dbc491f8fa664feb77f35f84f6e09c979d74a44987408a313c3cabc43674b48","row":"96dba968acc1a9087a82d521d537a39f31aada74e05e14edec9b38f37d324c3a"}','7f3d9ae2e2d17135788346e75b266872',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(148,'8768f994f745732ff6db2513531581c4e44e18cd918b63f60d94dddb173e4ce4','ba7d43606d1c6f9e0c7b4606b174f4fb1cbca81ba2082de298982a090ba068ee',NULL,131,NULL,'{"at":"2027-01-01T07:31:55.847000+00:00","kind":"webhook","payload":"8fd515b0ec35c6da8bb3c9fe3b2759e0a2b2f01b95dbf80fcfa7e8e4a7fd91a2","row":"da10e0ee28f890c04e1b051a83491730cc28fc8ae3f0f6f1b08067b24c289d52"}','8a9579f8ca5a1ffde41db047f8488ae8',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(149,'b21673e59ebe7c07874981fc5d8ee0f05fe9097f1544ca46ea82760232d8dc3c','f5043181085f517d01f572c21d6f69fc0068900cf886e4a80752bd58c4f80f5a','0764368f902254dc69fb04c42386e9037e9250b1459aaafaf95d7d4a11e2a6c1',132,NULL,'{"at":"2027-01-01T07:31:55.847000+00:00","kind":"webhook","payload":"a8ef85df81053add76abe3cfe5c552d8586f5069fe938e646d9b487b1f8e6769","row":"631c7311f98fb2674b7bbd1cf47e1ca622f6c4c9dacb5aea90534c7b8adff3fa","subjects":"b4d613f27aaa9aaf494555c62e599aa1f787f9dd022450558a4f02c802f74a47"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(150,'2d02d08d0301bbe9526155dd2b8b3b2b24f0c3c2f4b124fca37c7e98f5179489','6046c7845c024169413a94534703e908ff5962606c99fff6c01e37506429edae',NULL,133,NULL,'{"at":"2027-01-01T07:31:55.847000+00:00","kind":"webhook","payload":"4333fdaf9f8c754af769e5d3ec6c9db8ef7880d8fea222c92547acd54de24089","row":"00fc391f9c15b370413fbc057c3e8e30d7bfc91749d509d719b2bcdfcc5e3e4e"}','df69cec92bb37747f8244758220eb17a',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(151,'065b63cd244c8df09c973ac7484262b5d1605990ee24be295f6ff7730e5fb8d1','09a18c051e2a738234a85c9caabb709ba1bcf92ca14c7ffbcccbc8924ee2577e','ef1b5688de28458c9379ef343f75ab9b87b6e946ce4e1c45f9fdc5493bec8799',134,NULL,'{"at":"2027-01-01T07:31:55.847000+00:00","kind":"email","payload":"f9481c064162f3242c9d2a5da74e423b86ad383d984f0635b8c9b3c8ae7bd9fc","row":"e8d55f5f7b923161150003b0821000448fa3c46d5b15361889036d8eacfeb61a"}','4102198eae5f3272351af2050cb0788c',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(152,'5b07fca9de0391844e2817b59705400473010f078abe78cf1f1466f1418bec24','abd93ce8c76e6c95702af66afc04c8ec940889acc45d3b9db802749dd5bcd58c',NULL,135,NULL,'{"at":"2027-01-01T07:31:55.847000+00:00","kind":"refund","payload":"b4a806be71218fb20e1bd6ebcb21126fff5f2e19ab4360ff80aec1af42a4e486","row":"fc960d19c55fceef23b3c4497016fb67098683bceb2e881381006ca797f7f0c8","subjects":"cc4a58045681bceab38e2c84aed249799e1f05dd15a19713b923632314e54d54"}','98e9da00cbffed075e00c64411dabab9','eed8a71cfbf4c76341f07258920c7dd9',NULL,NULL);
INSERT INTO "outbox_seals" VALUES(153,'6f6874c80b7abb8442edf6556fbee7d70d322140b32f5d00bf3ac491234fe3a1','6aa9a80b90e2a5ac0aa1bee888b8e6d7543bcc5b7e790af871b116f0ff5796af','185a7e514b5e0c6ff7047652a8c066c5850d3f3db595130b437c4295b306791c',NULL,19,'{"at":"2027-01-01T07:31:55.847000+00:00"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(154,'b171997391799ac1d00e4e8d78683d94647e1199d3cf61ae7183a742800e4a1f','56d575d81b3191996e916363aa17e590d2a7548a20a836549ede17a636290c8c',NULL,136,NULL,'{"at":"2027-01-01T07:31:55.847000+00:00","kind":"webhook","payload":"67625a82816a840e0648a48942f46b52a263059e5b5e350af2359bf169fa8700","row":"e13c5a826c4aef0f5ea14ec7996eb1e481065baf5975253a3ab4bee2d041636b"}','1be9a7c24aba289be84bf616abf9ad19',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(155,'ddf86964344d57ed24c671216ee502a7670db6f4ddb38f319bcb6e59908ed807','715097b916fce0cc9613b661a405f4cd58d51ac3572d31ad1a0288a33c0b0a5a','56a8bc48bc84a658713e0a451911cea497bb6932db9585edcd1a5953cc695474',137,NULL,'{"at":"2027-01-01T07:31:55.847000+00:00","kind":"tool_call","payload":"a406649eea624ed4c069b78174195b13b649983ef1078571a449b1f4366817e4","row":"36aebb6d9c410f3145f5c3da352624ac167f4c04e3ee32b1e13ac6776def7d8d"}','2de35b905a501c01cb7619d71738d7a4',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(156,'6c2e3c37d279d935760f52e31310560fae208b6b4b13d3fec69ceb25bf204850','f1da606c98db818123ada8fb330c2306631bb6a1dcdb5bcc3d8b5a855c7cb261',NULL,138,NULL,'{"at":"2027-01-01T07:31:55.847000+00:00","kind":"email","payload":"da1be02df94fbb992cf4e4de5b9d516a580e7bd47db72383c288abd376c052cd"}','341e6f92752e769d6b4ad03ea81b4ee7',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(157,'2c1bbf6c007520b85c86bbf751023512d6c17081cc3005d37ef336515f52a2de','10a0ac6f32996e8ab5c4e01097f2d39ecb749eb3d1e0113b7951a8d1bb3f0546','c0221ed1063ffc9701689991d969646396e69dbd68f46c040b07de26ccd3a233',139,NULL,'{"at":"2027-01-01T07:31:55.847000+00:00","kind":"email","note":"f1524497fd1c7c6107fc002a73804d6f6065177927298cc3de990e4169d8e074","payload":"a9d64d8db039c5ca4384054f0847c8d39dfb2c566ab897fd8e860ec695023dfd"}','06787c8a4a5ee38f32511fba7074f356',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(158,'50f11caab2c643a0b2391ca23c29e5037572e42a92449285b4d69e78f96e1529','fcbbefaefb515737b043b4003acc122344a013e3792f0cf5ae88deff2b3fd528',NULL,140,NULL,'{"at":"2027-01-01T07:31:55.847000+00:00","kind":"email","payload":"b73c136f34c7e9b9ac5c10b757eb0e065db095cfea0226c8908d4b1103981264"}','9f0302e1fc1355823a505204bac362a8',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(159,'2c83c613c6041622b07f955123caf800b7093edc42aa2d8007f1c7556a8c77e0','ca65344ef5ea3a79122208e959c4be71a5aca0a623a765a141c8d68915e2ed6f','7690c8cf6a84d32a3771abae57a4bf64105ce1f1fb2569ed6d414f792dda1c2c',141,NULL,'{"at":"2027-01-01T07:31:55.847000+00:00","kind":"email","payload":"255d17cd8563b910e2bad834fed50d835007d788d29a8c849f65b2cfce7e4876","row":"74c2c6b433bb52db48db4519144319fae950b4e9b68e2d86e3d81eab0c5c5dea"}','06eb390abd852c46d03bb35065f36a09',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(160,'d521ba24af4afa06d42ba296e24644b49e01971d46a93a7122f2d23db0b3c7ec','6a0943f528bda62ac80bd14fa3454c2f6d67915176c71ee1b4fdb94391974e83',NULL,142,NULL,'{"at":"2027-01-01T07:31:58.907000+00:00","kind":"webhook","row":"8cb32e3a715ebec4094c211adb253f4ba8cbfc3032089d11bf3b29ffbfa5cbeb"}','18b3aeb62bfdc68ba2f2db4e9d91f747',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(161,'97d3e4e80e1af10f27491648485242731aa2cde9f2afe52247c311d72c608be6','41288f72325820083def1c4c03e24646331408580082996bfcf0fe71e5689d8e','a75f81c27206376ea43b8385394cba10d3c204b8d0604c7605463f0810cb4223',NULL,20,'{"at":"2027-01-01T07:31:58.907000+00:00"}',NULL,NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(162,'d7e1bde5335a3d33662116ada231936ab11021f20fa82d5fb85f6d197bfc84ff','cb39a5fe1e558a99919e9582be0e560a81eedeb625c41e3112be267edcf19f87',NULL,143,NULL,'{"at":"2027-01-01T07:31:58.907000+00:00","kind":"webhook","payload":"75ea7804286b705b412b51ffa53873a16dceab519cc473674d7644e731f81e7f"}','665db2125e0cc200eb9e74725f864761',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(163,'058ba53b188c93c6b1b5e11df59225f9158e816836c817e4f61485a7a70118d1','777cdfab17446a85994e4e9de84e24ee713d0fea9751c0588de8f6b5c9e9fccf','7a1611fea28eb7763b4f17237d86c20e8570e6639ee9dfa4c7116eca6435c13e',144,NULL,'{"at":"2027-01-01T07:31:58.907000+00:00","kind":"webhook","payload":"ef3fcb95966607da6c2947ac908f4a33ea8a8d54de6d66dd3a2b30999fb45451"}','462be26d420a8cc0a5eba5107cea0b6d',NULL,NULL,NULL);
INSERT INTO "outbox_seals" VALUES(164,'c0b34bf0181b4e05387857e695dcc4945daacb4a0fb12be3fd32aa703e83115d','bd8671f3c3e2f2c2c09f63707f2e0ae0cf5679622cac8ad691f0ee71bb25f955',NULL,145,NULL,'{"at":"2027-01-01T07:31:58.907000+00:00","kind":"webhook","payload":"f2d0ae971598ce1f111d4b93994c386205148cec785d8bdddb34547870662921","row":"1196bf839607d5fd9c3a7b0df69e58cd8409bb1116e0cf26997fc97cf03e1fcc"}','663e8e012643fd6c0d96c527a922a2cb',NULL,NULL,NULL);
CREATE TABLE outbox_sent_ids (
	id TEXT NOT NULL, 
	action_id TEXT NOT NULL, 
	generation INTEGER NOT NULL, 
	CONSTRAINT outbox_sent_ids_pk PRIMARY KEY (id)
);
INSERT INTO "outbox_sent_ids" VALUES('a8b1933e3d6a87e9e0514069cd4f1822a7a9e234','tjichq4zob5vbntxzpigd43x',0);
INSERT INTO "outbox_sent_ids" VALUES('43c859ffff9a6101a86cdf835ec10cec5a313dae','634o3teofmaxtvr2jefsn4zo',0);
INSERT INTO "outbox_sent_ids" VALUES('5e3e536e9759234f60a4872b9eba87b19e7ea491','ndpyeualmvfsshubqjrugbxe',0);
INSERT INTO "outbox_sent_ids" VALUES('8200dc502c0af02b578d2a3c8bfc249dc1582d80','uez6e2aev5oniuxdtle7g4fz',0);
INSERT INTO "outbox_sent_ids" VALUES('bed02efb08bc5e86403c277f00831d6b9044a735','bfisftzov45yiztx432cnxiq',0);
INSERT INTO "outbox_sent_ids" VALUES('3ab2bc56b756a80948440170d530f79d09507714','ll3sjmj7smvjgx4r77mi7rtw',0);
INSERT INTO "outbox_sent_ids" VALUES('8c09a3d074ada4d7ddd4344b90bd68a25846dda2','zlx6jhabriv5gls7s3lhhiju',0);
INSERT INTO "outbox_sent_ids" VALUES('0e96210dba027f66fe8efb7b3bf7e976b4c83ff5','ykwx6gsflsnrso2dfqeu4ce2',0);
INSERT INTO "outbox_sent_ids" VALUES('feed7f379dd9d0a8439bf9fc0d334d2653780481','keiccboih7po6gre4kvjb5z7',0);
INSERT INTO "outbox_sent_ids" VALUES('30c16229dc8c64ee94ce4fd392e3cdca30ec21d5','nvuibpqxdo7nefyfkil3laa3',0);
INSERT INTO "outbox_sent_ids" VALUES('2311c9f9f35db175d7bced38e4b5f464f1f20cd6','cqna6moqndopvj36sfpult77',0);
INSERT INTO "outbox_sent_ids" VALUES('29a393681df9a585b054c7e927bb490dfac817e8','yujqmhtzw6znoffu6lalk2kh',0);
INSERT INTO "outbox_sent_ids" VALUES('1d8ee215bf5622b1239756eef854e32c886a227c','kiquavwx3z4wh4dndbyu7cm3',0);
INSERT INTO "outbox_sent_ids" VALUES('db7b219ba39d221ff3f7d8f1b807bbe07ce5b647','qlq6ieubigcffguahdnmaj7u',0);
INSERT INTO "outbox_sent_ids" VALUES('20dd41d0cc29cdbbd7bad8bd6bab2f4e4cc01099','z62gt2nidcxs2vw3opozi3og',0);
INSERT INTO "outbox_sent_ids" VALUES('d79562bf722c46958ebf6a575fdf1b1aeff75d46','bozt2n24747kq3xazj7mj4pq',0);
INSERT INTO "outbox_sent_ids" VALUES('272d162feb4ae45d25c2774c9a173656423d6f1f','jlvgnh7dhndxpjx6xjqjcait',0);
INSERT INTO "outbox_sent_ids" VALUES('b9b04131ea07670930a8377974fd8104718113a9','xbupvz4egcl5ra5xgzl4m6cy',0);
INSERT INTO "outbox_sent_ids" VALUES('8afc98418b6c78a08d13065a51faf622dc83a998','umqvrh67kmmiwyj2drf5cz5v',0);
INSERT INTO "outbox_sent_ids" VALUES('0e5d44093de5191da2d48ce36a5cda2bb983a26c','73if73rti75voqlzju4p6yxq',0);
INSERT INTO "outbox_sent_ids" VALUES('4481a79ea5cf6ece8cf7a5ac0fd2d4c85ffc78cc','yzcak3djh3y4uwfryydz43bu',0);
INSERT INTO "outbox_sent_ids" VALUES('4d53e370fb0d9b2b821c777d7f0079bc78eef74e','u5njgsfskq3zsspyslpgw3t5',0);
INSERT INTO "outbox_sent_ids" VALUES('da7c6a2c19292598b05f586b094f7e8a10ff5e21','okxgzbycqsvxpmfuufvjjsz6',0);
INSERT INTO "outbox_sent_ids" VALUES('6ad199beb570aaabb00d5ade836619cb022ef522','ay5v7j2atjbiebd4vvyj5653',0);
INSERT INTO "outbox_sent_ids" VALUES('ebe7ca9b4c05fe7242e7562fd5f7e607840019bd','ma2gnafhd4cssvwmgkd4e5pr',0);
INSERT INTO "outbox_sent_ids" VALUES('7c752f7f7c2ca8f266450c92085462f1474a7f6b','hpwv7als3zzhstib2pjjs5h6',0);
INSERT INTO "outbox_sent_ids" VALUES('215f284bfee294eefddb3377d1fc1eebeb161cdf','n5rt33spq7a732g4rc36w262',0);
INSERT INTO "outbox_sent_ids" VALUES('30f6d720e5170385550bd82c5e52db248dce405f','nc5mlyqljwips2jldaygk4ns',0);
INSERT INTO "outbox_sent_ids" VALUES('a0358dd7d86715446beeb5d33a0fac905771ed76','6rljdgvkje7b5fbjzlpe2vuk',0);
INSERT INTO "outbox_sent_ids" VALUES('c868535942a14138b8dc91854936e3430ae5c75c','j5qlisxv3vkrvgrayx7uur57',0);
CREATE TABLE outbox_slack_clicks (
	digest TEXT NOT NULL, 
	at TEXT NOT NULL, 
	CONSTRAINT outbox_slack_clicks_pk PRIMARY KEY (digest)
);
INSERT INTO "outbox_slack_clicks" VALUES('5555555555555555555555555555555555555555555555555555555555555555','2022-01-02T07:31:51.672000+00:00');
CREATE TABLE outbox_spot_checks (
	action_id TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	scope TEXT NOT NULL, 
	instead_of TEXT, 
	at TEXT NOT NULL, 
	CONSTRAINT outbox_spot_checks_pk PRIMARY KEY (action_id)
);
INSERT INTO "outbox_spot_checks" VALUES('czhsloc6t6x4ldgokna5wceg',1,'1:3261cc5a2b0415125e187ebd06d63f765ffb4b1f3b757a25f00c374e3ad840fb',NULL,'2022-01-02T07:31:55.160000+00:00');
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
INSERT INTO "outbox_standing_approvals" VALUES('zqwd6mljpwdhhhr7frqrusoi','kiquavwx3z4wh4dndbyu7cm3','','1:b75a1f76ec7aea3af7f51742898642746b652f4ebccf8fddba7b6cce91a57121',1,'{"rules":["credits"],"caps":[[["data","cents"],500]],"free":[],"fixed":"1:f50732df8678aeca673fd688c659f4065c9826cb2f49e2ee209087e8ac8b237e","what":"''webhook'' actions that the agent ''support-bot'' proposes, to ''shop'' at shop.example.com/actions, account main (552111)","fields":{"event":"only \"credit\"","data.cents":"above zero, and at most 500 (5,000 in all)"},"most":null}','{"": 1}','Ana','operator','2022-01-02T07:31:54.660000+00:00','2104-02-22T07:31:54.660000+00:00',10,1,NULL);
CREATE TABLE outbox_subjects (
	subject TEXT NOT NULL, 
	action_id TEXT NOT NULL, 
	CONSTRAINT outbox_subjects_pk PRIMARY KEY (subject, action_id), 
	CONSTRAINT outbox_subjects_action_id_fk FOREIGN KEY(action_id) REFERENCES outbox_actions (id)
);
INSERT INTO "outbox_subjects" VALUES('order:1','ysjftz7zqfomeuxmuxp2q46s');
INSERT INTO "outbox_subjects" VALUES('supplier:9','yujqmhtzw6znoffu6lalk2kh');
INSERT INTO "outbox_subjects" VALUES('order:42','hpwv7als3zzhstib2pjjs5h6');
INSERT INTO "outbox_subjects" VALUES('order:43','qlq6ieubigcffguahdnmaj7u');
CREATE TABLE outbox_sums (
	bucket TEXT NOT NULL, 
	amount TEXT NOT NULL, 
	CONSTRAINT outbox_sums_pk PRIMARY KEY (bucket)
);
INSERT INTO "outbox_sums" VALUES('8a779f31b04cab327763674c52947daa','500');
INSERT INTO "outbox_sums" VALUES('68ff57f6360d0147319c3f471f5ae2cc','30000');
CREATE TABLE outbox_tallies (
	action_id TEXT NOT NULL, 
	total TEXT NOT NULL, 
	bucket TEXT NOT NULL, 
	amount TEXT NOT NULL, 
	running TEXT NOT NULL, 
	expires_at TEXT NOT NULL, 
	CONSTRAINT outbox_tallies_pk PRIMARY KEY (action_id, total)
);
INSERT INTO "outbox_tallies" VALUES('ysjftz7zqfomeuxmuxp2q46s','mn56is24rjkfdhzelppei75j','8a779f31b04cab327763674c52947daa','500','500','2120-07-27T07:31:52.101000+00:00');
INSERT INTO "outbox_tallies" VALUES('hpwv7als3zzhstib2pjjs5h6','mn56is24rjkfdhzelppei75j','68ff57f6360d0147319c3f471f5ae2cc','1000','1000','2120-07-27T07:31:54.942000+00:00');
INSERT INTO "outbox_tallies" VALUES('45hcqzbosrm2aocrtcl53vhe','mn56is24rjkfdhzelppei75j','68ff57f6360d0147319c3f471f5ae2cc','4000','5000','2120-07-27T07:31:59.557000+00:00');
INSERT INTO "outbox_tallies" VALUES('7qu7evfv6qli3nf74hxkcd3i','mn56is24rjkfdhzelppei75j','68ff57f6360d0147319c3f471f5ae2cc','25000','30000','2120-07-27T07:31:59.584000+00:00');
PRAGMA writable_schema=ON;
INSERT INTO sqlite_master(type,name,tbl_name,rootpage,sql)VALUES('table','outbox_terms','outbox_terms',0,'CREATE VIRTUAL TABLE outbox_terms USING fts5(terms, content=outbox_listings, content_rowid=position, tokenize=ascii, detail=none, columnsize=0)');
CREATE TABLE 'outbox_terms_config'(k PRIMARY KEY, v) WITHOUT ROWID;
INSERT INTO "outbox_terms_config" VALUES('version',4);
CREATE TABLE 'outbox_terms_data'(id INTEGER PRIMARY KEY, block BLOB);
INSERT INTO "outbox_terms_data" VALUES(1,X'25834D');
INSERT INTO "outbox_terms_data" VALUES(10,X'0000000002010800000001070101');
INSERT INTO "outbox_terms_data" VALUES(962072674305,X'00000AE60D303033396137623764363365330D01030A6337633061636533393523020B38306636353165336663631D020B3965646530653165326261020203010101020102020205010101010101030101020B626134343339656539613417020B6338336635376337383661051E04030A646235623861643536620B0D020B6431343962393065373339051E04020B653361386433386436613018030A6362333030303839353423020B663031386531393565636212030A3532363430333832303504010C3130616539666337643435330801020B31313264623061326638652501030A6530656564386433363901020B32616561383533353363380522020B333833303834646139326407020B34313862616164653565660F01020B363139663032336562633702030A3739303931633561383812020B376536323136366663383524020B38366661653662656364330B0502050F020B6137396134643630646536051E04030A6563396335643036343416020B623761393466636532613811020B633961343465623265386501020B653131623938396261326623030A3434643830316631653017030A663238316537663131610C010C32303263623936326163353904020B3264303535323966393065010102020101010102010101010101010101010102010101010101020102020B336131336230313433356313020B343134343165313834636118020B35646463306638633964331101020B36393334656233373730301B01020B373361396632346662663705020B39653131656138656336630E020B613661393532336332326210030A633730303864306539321F020B646365386635343365386310020B653562626164636131363318020B6666383065393135396235010102020101010102010101010101010101010102010101010101020102010C3332623261623636373736621501020B3434353530643836653234051E04020B35306639643638323231611F020B37376131656630316639391101030A3930323939326233656601010201010101010101010101010101010101010101010101010101010102010101010101020B39616233326335616562350801011B01020B633130386639366637656225030A6431356638663239343001020B653464383931613564663319010C34313863353530396532313705020B32383835636336353636340F01020B33343939306338613235640522020B356334386363653265326414020B36396262613061353634320E02020B373432303963373762666627020B613861303866303964333723020B633132323833316566656614030A346139666437663461340522030A396139633933643463340101020101010101010101010101010101010101010102010101010101030101010101020B6432333664396132643130051E04020B663333323532373432323825010C3530633166353862653766351E020B31613433383461363036340104020B323433306334306530356521030A3630346161663964306618020B33623965393637396138650401021E0101020B346464633363376430363418020B37376332626562303766361101020B3834383236653730343835010D0213020B623562363535633266636327020B64343134303261626334620D020B65303536633530306131630522010C36326363306234656262306223020B36306362366665373433371501020B39393061353433323264390522020B633938383262626163316323030A6330306630663839613504020B643061353738636132663204010C3730613137666661373232610B0D0C020B316363623761333561343501030A6433653862343237393223020B32616238616635366264640B0D020B33643830383030336635391F020B34386239306162383231620B0D020B366365633431363865323023020B37663666626331626339650C020B383764356630353935336526030A393138336237653938360522020B636566386137333438353505200101020B653466313137636139623617010C38326438386331653866323807020B37303131383230333462660B020B383630353233623262386627020B62303464356533373735640809030A633162326638343235321D020B63303063313965363661370522020B64656534393136353135330A020B663134653435666365656118030A63343263366464663939010422010C39303237326464613234356127030A623165616530396338391E020B316261346134343738613611020B33633438663530393839660F020B343363353239333565613922030A6636643765303461346416020B353830313964366663613307020B38626431633435363834630522020B396230653864613234653214020B6134623666383834393731010422020B62303464313532383435650C010C61316430633665383366303218020B35333130386637353433620C01010101010101020B36313035633061363131620701010102010202010101010101010101010101010102010102020B37376233353938393431630E02030A656434623165333665621C020B39663065363161313337640909020B623162353031666163316123020B63316464323039636263630E020B643735333264356233383623030A393231643630343836331A0A03020B656531656333303138616607020B66316364393934646663620522010C62306261356334346161663611020B326531383961626638356517020B33336165643866333133340522020B3432646164353435336232010422020B353061326435636239373404020B616438343164626265623710010C6330643231333163343933650A020B313131316264353132623223030A3231656432353164343713030A383738386332663237341D020B346266623261306261623006030A63613432333861306239040102040D0D020B353330653637363861356610020B366233396233653433636105020B37343232663830313335320522020B3831653732386439643463091D01030A3362373264643030313423030A373766376634356465630E030A38613635313230333330180B020B39353165626537363933300C020B623030393961336432363312030A356531303065356139610522020B633237396333643631616404020B6466656532626334336436180D01020B65313364343435633330650D030A6536333131323163326515020B66636432303834393564350C010101010102010C64313363336637626165643521020B336439343436383032613418020B35323965393431353039650522030A3931323438303064666205020B66366638353638376130640B0D0B010C6532656666366332646166641C020B34646133623766626263650B020B38313566396538656461640704096334653466326237620522030A3232356538326662643914030A343738393738323663650522030A653236663033663532350E020B623136306465316465383912030A623637613432373161620522020B63386233376438643630390F01030A636263383765346235630B030A6539636164326138663114020B6432623563303133396365051E04020B65656165613933363663341501020B663537356538383337643004030A643261663630633835300522010C66316532313531303334343113020B32356538303332343564380C020B33303334316566306562330E030A3561303433336134313704020B35353466356639383434380E02020B383939313339646635653123020B61626361613937383731350522030A6664643466626233666524020B6235346633633539393262052204100D0E220E100E100E0D0E0D100F0D0F0E0F0E0D0E12100D0E0E0E0D0D0F2B0E0E0F0F0E0E0E0D0E0E2B10100E0F31120E0D0E0F0F0F0E0F0E0E0E0E2F100E0F0F0E0D130E0F110E0E0F0F0F0F0E0D0E110E0D0F0E0F0E0E0E0E110E0F0E0E0F0D0F0E0E0F0F0D0E0E0E0D0E0F0E100E0F15270F0D0F0E0E0E0F0E0F0F0E0F100E0E0F0E0D0D0E120E0E0F100D0D0E0E0E0E0E100E0D140F0E0F0D100F0E0E0D0D0E0D0E0E0F0D0D100F0E0E0F0E0E0D0F0E0F0D');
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
INSERT INTO "outbox_tokens" VALUES('2469f51f78a4','067142c8548c4724ac6f02ea66ead0c8d9a1dc535cb0839d99bc81e89e6a10ea',NULL,'far-bot','acme','2022-01-02T07:31:51.647000+00:00','olga',NULL,0);
INSERT INTO "outbox_tokens" VALUES('8b102c005559','1cf46d178833d39953597b4e3e3d15617fad2c6a498d75c34d295b2f1b136898',NULL,'wide-bot',NULL,'2022-01-02T07:31:51.664000+00:00','olga',NULL,1);
INSERT INTO "outbox_tokens" VALUES('35da11f89d25','b872a16ce82023fd3a12f6e94b1715f1d1d60807c1aebf8d4f35bd8fe621be94','bo',NULL,NULL,'2022-01-02T07:31:51.696000+00:00','olga',NULL,0);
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
INSERT INTO "outbox_tool_lists" VALUES('tools','','sample-host:13892:d822','1:11a4a60b518bf24989d481468076e5d5982884626aed9faeb35b8576fcd223e1','{"open_ticket": "1:a2e1209523850c3e763f55c73076820b12f02cada245bacc3d51427fa3e36c4a"}',NULL,'2022-01-02T07:31:58.759000+00:00');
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
INSERT INTO "outbox_totals" VALUES('1:9e91470fcee94996e119e24d98f8dafe68ea64cbfe1980e68380942b5e5fc384','mn56is24rjkfdhzelppei75j',NULL);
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
INSERT INTO "outbox_traffic" VALUES('','2021-12-31T07:00:00.000000+00:00','shop','sample-host:13793:5360',2,0,'++','2021-12-31T07:31:50.800000+00:00','2021-12-31T07:31:50.800000+00:00',NULL);
INSERT INTO "outbox_traffic" VALUES(' ','2021-12-31T07:00:00.000000+00:00','shop','sample-host:13793:5360',2,0,'++','2021-12-31T07:31:50.800000+00:00','2021-12-31T07:31:50.800000+00:00',NULL);
INSERT INTO "outbox_traffic" VALUES('','2021-12-31T07:00:00.000000+00:00','alerts','sample-host:13793:5360',0,0,'+','2021-12-31T07:31:50.925000+00:00','2021-12-31T07:31:50.925000+00:00',NULL);
INSERT INTO "outbox_traffic" VALUES(' ','2021-12-31T07:00:00.000000+00:00','alerts','sample-host:13793:5360',0,0,'+','2021-12-31T07:31:50.925000+00:00','2021-12-31T07:31:50.925000+00:00',NULL);
INSERT INTO "outbox_traffic" VALUES('','2022-01-02T07:00:00.000000+00:00','shop','sample-host:13793:217c',5,0,'+++++','2022-01-02T07:31:52.315000+00:00','2022-01-02T07:31:52.315000+00:00',NULL);
INSERT INTO "outbox_traffic" VALUES(' ','2022-01-02T07:00:00.000000+00:00','shop','sample-host:13793:217c',5,0,'+++++','2022-01-02T07:31:52.315000+00:00','2022-01-02T07:31:52.315000+00:00',NULL);
INSERT INTO "outbox_traffic" VALUES('','2022-01-02T07:00:00.000000+00:00','shop','sample-host:13793:ed78',1,0,'+','2022-01-02T07:31:53.312000+00:00','2022-01-02T07:31:53.312000+00:00',NULL);
INSERT INTO "outbox_traffic" VALUES(' ','2022-01-02T07:00:00.000000+00:00','shop','sample-host:13793:ed78',1,0,'+','2022-01-02T07:31:53.312000+00:00','2022-01-02T07:31:53.312000+00:00',NULL);
INSERT INTO "outbox_traffic" VALUES('','2022-01-02T07:00:00.000000+00:00','shop','sample-host:13793:aa57',1,0,'+','2022-01-02T07:31:54.245000+00:00','2022-01-02T07:31:54.245000+00:00',NULL);
INSERT INTO "outbox_traffic" VALUES(' ','2022-01-02T07:00:00.000000+00:00','shop','sample-host:13793:aa57',1,0,'+','2022-01-02T07:31:54.245000+00:00','2022-01-02T07:31:54.245000+00:00',NULL);
INSERT INTO "outbox_traffic" VALUES('','2022-01-02T07:00:00.000000+00:00','shop','sample-host:13793:7a47',9,5,'+++----+++','2022-01-02T07:31:55.510000+00:00','2022-01-02T07:31:55.510000+00:00','busy');
INSERT INTO "outbox_traffic" VALUES(' ','2022-01-02T07:00:00.000000+00:00','shop','sample-host:13793:7a47',10,5,'++++----++','2022-01-02T07:31:55.510000+00:00','2022-01-02T07:31:55.510000+00:00','busy');
INSERT INTO "outbox_traffic" VALUES('acme','2022-01-02T07:00:00.000000+00:00','shop','sample-host:13793:7a47',1,0,'+','2022-01-02T07:31:55.510000+00:00','2022-01-02T07:31:55.510000+00:00',NULL);
INSERT INTO "outbox_traffic" VALUES('','2022-01-02T07:00:00.000000+00:00','gone','sample-host:13793:7a47',0,1,'-','2022-01-02T07:31:55.558000+00:00',NULL,'http_410');
INSERT INTO "outbox_traffic" VALUES(' ','2022-01-02T07:00:00.000000+00:00','gone','sample-host:13793:7a47',0,1,'-','2022-01-02T07:31:55.558000+00:00',NULL,'http_410');
INSERT INTO "outbox_traffic" VALUES('','2022-01-02T07:00:00.000000+00:00','tools','sample-host:13793:7a47',1,0,'+','2022-01-02T07:31:55.576000+00:00','2022-01-02T07:31:55.576000+00:00',NULL);
INSERT INTO "outbox_traffic" VALUES(' ','2022-01-02T07:00:00.000000+00:00','tools','sample-host:13793:7a47',1,0,'+','2022-01-02T07:31:55.576000+00:00','2022-01-02T07:31:55.576000+00:00',NULL);
INSERT INTO "outbox_traffic" VALUES('','2022-01-02T07:00:00.000000+00:00','alerts','sample-host:13793:7a47',0,0,'+','2022-01-02T07:31:55.721000+00:00','2022-01-02T07:31:55.721000+00:00',NULL);
INSERT INTO "outbox_traffic" VALUES(' ','2022-01-02T07:00:00.000000+00:00','alerts','sample-host:13793:7a47',0,0,'+','2022-01-02T07:31:55.721000+00:00','2022-01-02T07:31:55.721000+00:00',NULL);
CREATE TABLE outbox_unlisted (
	position INTEGER NOT NULL, 
	action_id TEXT NOT NULL, 
	CONSTRAINT outbox_unlisted_pk PRIMARY KEY (position)
);
INSERT INTO "outbox_unlisted" VALUES(1,'okxgzbycqsvxpmfuufvjjsz6');
INSERT INTO "outbox_unlisted" VALUES(2,'j5qlisxv3vkrvgrayx7uur57');
INSERT INTO "outbox_unlisted" VALUES(3,'yzcak3djh3y4uwfryydz43bu');
INSERT INTO "outbox_unlisted" VALUES(4,'ay5v7j2atjbiebd4vvyj5653');
INSERT INTO "outbox_unlisted" VALUES(5,'ma2gnafhd4cssvwmgkd4e5pr');
INSERT INTO "outbox_unlisted" VALUES(6,'l2wh5xifs3yghewaebygrhom');
INSERT INTO "outbox_unlisted" VALUES(7,'l2wh5xifs3yghewaebygrhom');
INSERT INTO "outbox_unlisted" VALUES(8,'dcu7exxf4dtc3pcne2wmo6nx');
INSERT INTO "outbox_unlisted" VALUES(9,'dcu7exxf4dtc3pcne2wmo6nx');
INSERT INTO "outbox_unlisted" VALUES(10,'kr7ul3aiwtjsmjiepje4k756');
INSERT INTO "outbox_unlisted" VALUES(11,'uginrxyeeo7tp55mcav5qhln');
INSERT INTO "outbox_unlisted" VALUES(12,'uginrxyeeo7tp55mcav5qhln');
INSERT INTO "outbox_unlisted" VALUES(13,'eitsmgcuuox73xfyrf7rq45k');
INSERT INTO "outbox_unlisted" VALUES(14,'eitsmgcuuox73xfyrf7rq45k');
INSERT INTO "outbox_unlisted" VALUES(15,'45hcqzbosrm2aocrtcl53vhe');
INSERT INTO "outbox_unlisted" VALUES(16,'45hcqzbosrm2aocrtcl53vhe');
INSERT INTO "outbox_unlisted" VALUES(17,'45hcqzbosrm2aocrtcl53vhe');
INSERT INTO "outbox_unlisted" VALUES(18,'45hcqzbosrm2aocrtcl53vhe');
INSERT INTO "outbox_unlisted" VALUES(19,'7qu7evfv6qli3nf74hxkcd3i');
INSERT INTO "outbox_unlisted" VALUES(20,'7qu7evfv6qli3nf74hxkcd3i');
INSERT INTO "outbox_unlisted" VALUES(21,'7qu7evfv6qli3nf74hxkcd3i');
INSERT INTO "outbox_unlisted" VALUES(22,'2kmlhyqskeapzfhl26724vmc');
INSERT INTO "outbox_unlisted" VALUES(23,'2kmlhyqskeapzfhl26724vmc');
INSERT INTO "outbox_unlisted" VALUES(24,'zvh4eskfqbw22t2hjlkkzsel');
INSERT INTO "outbox_unlisted" VALUES(25,'zvh4eskfqbw22t2hjlkkzsel');
INSERT INTO "outbox_unlisted" VALUES(26,'3v6gqjc7a5ghdlqmjk3o2rde');
INSERT INTO "outbox_unlisted" VALUES(27,'3v6gqjc7a5ghdlqmjk3o2rde');
INSERT INTO "outbox_unlisted" VALUES(28,'dp6c2sgp4r5o5gfjnd6eqfcn');
INSERT INTO "outbox_unlisted" VALUES(29,'dp6c2sgp4r5o5gfjnd6eqfcn');
INSERT INTO "outbox_unlisted" VALUES(30,'65tbojc4hxbdx32x5lo4t6ow');
INSERT INTO "outbox_unlisted" VALUES(31,'65tbojc4hxbdx32x5lo4t6ow');
INSERT INTO "outbox_unlisted" VALUES(32,'ycw6h4k3bqyqgzvbyvlgp6ub');
INSERT INTO "outbox_unlisted" VALUES(33,'ycw6h4k3bqyqgzvbyvlgp6ub');
INSERT INTO "outbox_unlisted" VALUES(34,'hzwet663nbiu2eddxj3c5yd3');
INSERT INTO "outbox_unlisted" VALUES(35,'hzwet663nbiu2eddxj3c5yd3');
INSERT INTO "outbox_unlisted" VALUES(36,'gs4r773a2lj3lx3rshafy5j3');
INSERT INTO "outbox_unlisted" VALUES(37,'gs4r773a2lj3lx3rshafy5j3');
INSERT INTO "outbox_unlisted" VALUES(38,'utyz4dxxzoxbvu5ytironrf3');
INSERT INTO "outbox_unlisted" VALUES(39,'utyz4dxxzoxbvu5ytironrf3');
INSERT INTO "outbox_unlisted" VALUES(40,'hwdhg6crxmyqi5ugtwylmmky');
INSERT INTO "outbox_unlisted" VALUES(41,'hwdhg6crxmyqi5ugtwylmmky');
INSERT INTO "outbox_unlisted" VALUES(42,'cl237j3w65jbrysjyy4x4i3x');
INSERT INTO "outbox_unlisted" VALUES(43,'cl237j3w65jbrysjyy4x4i3x');
INSERT INTO "outbox_unlisted" VALUES(44,'qlq6ieubigcffguahdnmaj7u');
INSERT INTO "outbox_unlisted" VALUES(45,'64lucbrgrjbgqrebsa4bfz2j');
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
INSERT INTO "outbox_watches" VALUES('hpwv7als3zzhstib2pjjs5h6',0,'shop','2022-01-02T07:31:55.277000+00:00','2022-01-02T08:31:55.277000+00:00');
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
