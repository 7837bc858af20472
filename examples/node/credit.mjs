// Records a credit and proposes its webhook in one transaction, from Node.
//
//     npm install pg
//     DATABASE_URL=postgresql:///shop node credit.mjs order-1 2500
import pg from "pg";

const [order, cents] = [process.argv[2], Number(process.argv[3])];
const client = new pg.Client(process.env.DATABASE_URL);
await client.connect();
try {
  await client.query("CREATE TABLE IF NOT EXISTS credits (order_id text PRIMARY KEY, cents int)");
  await client.query("BEGIN");
  await client.query("INSERT INTO credits VALUES ($1, $2) ON CONFLICT DO NOTHING", [order, cents]);
  const { rows } = await client.query("SELECT id, created FROM outbox_enqueue($1, $2, $3, $4)", [
    "partner",
    `credit:${order}`,
    { kind: "webhook", event: "credit.issued", data: { order, cents } },
    { agent: "shop", about: [`order:${order}`] },
  ]);
  await client.query("COMMIT");
  console.log(JSON.stringify(rows[0]));
} catch (error) {
  // Closing the connection rolls back both. OB409: this order has a credit of another amount.
  console.error(`${error.code}: ${error.message}`);
  process.exitCode = 1;
} finally {
  await client.end();
}
