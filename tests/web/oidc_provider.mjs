// A real OpenID Connect server on loopback. It prints its issuer, and signs in whoever is
// described in the `person` parameter of its sign-in page.
import { createServer } from "node:http";
import Provider from "oidc-provider";

const { path, client, scopes, thin } = JSON.parse(process.argv[2]);
const server = createServer();
await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
const issuer = `http://127.0.0.1:${server.address().port}${path}`;
const mount = path.replace(/\/$/, "");
const people = new Map();

const provider = new Provider(issuer, {
  clients: [client],
  claims: scopes,
  conformIdTokenClaims: thin,
  features: { devInteractions: { enabled: false } },
  findAccount: (_, accountId) => ({ accountId, claims: () => people.get(accountId) }),
});
const answer = provider.callback();

server.on("request", async (request, response) => {
  if (!request.url.startsWith("/interaction/")) {
    request.originalUrl = request.url;
    request.url = request.url.slice(mount.length);
    return answer(request, response);
  }
  const person = JSON.parse(new URL(request.url, issuer).searchParams.get("person"));
  const { params } = await provider.interactionDetails(request, response);
  if (person.error) return provider.interactionFinished(request, response, person);
  people.set(person.sub, person);
  const grant = new provider.Grant({ accountId: person.sub, clientId: client.client_id });
  grant.addOIDCScope(params.scope);
  await provider.interactionFinished(request, response, {
    login: { accountId: person.sub },
    consent: { grantId: await grant.save() },
  });
});
console.log(issuer);
