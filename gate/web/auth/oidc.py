"""The OpenID Connect provider: the authorization code flow, with PKCE, state and a nonce."""

from typing import Any
from urllib.parse import quote_plus

import httpx
from authlib.common.urls import add_params_to_uri
from authlib.oauth2.rfc7636 import create_s256_code_challenge
from authlib.oidc.core import CodeIDToken
from joserfc import jwt
from joserfc.errors import JoseError
from joserfc.jwk import KeySet
from joserfc.jws import JWSRegistry

from gate.access.identities import Identity
from gate.web.auth.claims import Claims, identity_in
from gate.web.auth.credentials import derived
from gate.web.outbound import transport_for
from outbox.config.inbox import OidcSettings, ProviderUrl
from outbox.errors import OutboxError
from outbox.plugins.proxy import Proxies
from outbox.text.environment import require_variables
from outbox.text.validation import Model, validate

_TIMEOUT_SECONDS = 10
_CLOCK_SKEW_SECONDS = 60
# Only those with a public key. "none" proves nothing, and HS256 only that one knows the key set.
_ALGORITHMS = [f"{family}{bits}" for family in ("RS", "PS", "ES") for bits in (256, 384, 512)]


class ProviderTrouble(OutboxError):
    """The provider can't be reached, or can't be trusted. The text holds no secret."""


class _Metadata(Model, extra="ignore"):
    issuer: str
    authorization_endpoint: ProviderUrl
    token_endpoint: ProviderUrl
    jwks_uri: ProviderUrl
    userinfo_endpoint: ProviderUrl | None = None
    token_endpoint_auth_methods_supported: tuple[str, ...] = ("client_secret_basic",)


class Provider:
    """The OIDC client. State, nonce and verifier derive from `flow`, the secret of a sign-in."""

    def __init__(self, settings: OidcSettings, redirect_uri: str, proxies: Proxies) -> None:
        self._proxies = proxies
        self._settings = settings
        self._client = {"client_id": settings.client_id, "redirect_uri": redirect_uri}
        self._secret = settings.client_secret and settings.client_secret.reveal()
        require_variables(self._secret, "inbox.oidc.client_secret")
        self._discovered: _Metadata | None = None

    def authorization_url(self, flow: str) -> str:
        parameters = self._client | {
            "response_type": "code",
            "scope": " ".join(dict.fromkeys(("openid", *self._settings.scopes))),
            "state": derived(flow, "state"),
            "nonce": derived(flow, "nonce"),
            "code_challenge": create_s256_code_challenge(derived(flow, "verifier")),
            "code_challenge_method": "S256",
        }
        return add_params_to_uri(self._metadata().authorization_endpoint, parameters)

    def identify(self, flow: str, code: str) -> Identity:
        tokens = self._exchange(flow, code)
        claims = self._verified(flow, tokens)
        return identity_in(claims, lambda: self._user_info(tokens, claims["sub"]), self._settings)

    def _metadata(self) -> _Metadata:
        if self._discovered is None:
            issuer = self._settings.issuer
            found = _ask(
                self._proxies, "discovery", f"{issuer.rstrip('/')}/.well-known/openid-configuration"
            )
            metadata = validate(_Metadata, found, where="discovery", error=ProviderTrouble)
            if metadata.issuer != issuer:
                raise ProviderTrouble(f"it calls itself {metadata.issuer!r}, not {issuer!r}")
            self._discovered = metadata
        return self._discovered

    def _exchange(self, flow: str, code: str) -> Claims:
        metadata, auth = self._metadata(), None
        form = self._client | {"grant_type": "authorization_code", "code": code}
        form["code_verifier"] = derived(flow, "verifier")
        if self._secret and "client_secret_basic" in metadata.token_endpoint_auth_methods_supported:
            auth = quote_plus(form.pop("client_id")), quote_plus(self._secret)
        elif self._secret:
            form["client_secret"] = self._secret
        return _ask(
            self._proxies,
            "the token endpoint",
            metadata.token_endpoint,
            "POST",
            data=form,
            auth=auth,
        )

    def _verified(self, flow: str, tokens: Claims) -> Claims:
        # Read at each sign-in, so that a key which the provider has withdrawn ends at once.
        keys: Any = _ask(self._proxies, "the key set", self._metadata().jwks_uri)
        registry = JWSRegistry(algorithms=_ALGORITHMS, strict_check_header=False)
        expected = {"client_id": self._settings.client_id, "nonce": derived(flow, "nonce")}
        try:
            token = jwt.decode(tokens["id_token"], KeySet.import_key_set(keys), registry=registry)
            claims = CodeIDToken(
                token.claims,
                token.header,
                {"iss": {"values": [self._settings.issuer]}, "sub": {"essential": True}},
                expected | {"access_token": tokens.get("access_token")},
            )
            claims.validate(leeway=_CLOCK_SKEW_SECONDS)
        except JoseError as error:
            raise ProviderTrouble(f"its ID token isn't valid: {error}") from None
        except (KeyError, TypeError, ValueError):
            raise ProviderTrouble("its ID token or its key set is missing or malformed") from None
        return claims

    def _user_info(self, tokens: Claims, subject: str) -> Claims:
        if not (endpoint := self._metadata().userinfo_endpoint):
            return {}
        bearer = {"Authorization": f"Bearer {tokens.get('access_token')}"}
        claims = _ask(self._proxies, "the userinfo endpoint", endpoint, headers=bearer)
        if claims.get("sub") != subject:
            raise ProviderTrouble("its userinfo is about somebody else than its ID token")
        return claims


def _ask(proxies: Proxies, what: str, url: str, method: str = "GET", **options: Any) -> Claims:
    try:
        with httpx.Client(
            transport=transport_for(url, proxies), timeout=_TIMEOUT_SECONDS
        ) as client:
            response = client.request(method, url, **options)
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        raise ProviderTrouble(f"{what} can't be reached: {type(error).__name__}") from None
    try:
        answer = response.json()
    except ValueError:
        answer = None
    if not isinstance(answer, dict):
        raise ProviderTrouble(f"{what} answered {response.status_code}, with no JSON object")
    if not response.is_success:
        code = answer.get("error", "")
        raise ProviderTrouble(f"{what} answered {response.status_code} {code!s:.60}".strip())
    return answer
