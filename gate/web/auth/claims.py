"""What a provider's claims say of a person. Where they can't tell, the sign-in is refused.

A refusal here comes before the reviewer's entry is touched, so it ends nobody's access.
"""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

from gate.access.identities import Identity
from gate.access.principal import Forbidden
from outbox.config.inbox import OidcSettings

Claims = Mapping[str, Any]


def identity_in(token: Claims, user_info: Callable[[], Claims], settings: OidcSettings) -> Identity:
    """Read the ID token, and ask for the userinfo only if that lacks something."""
    user_info = cache(user_info)

    def find(claim: str) -> object:
        found = _proven(token, claim)
        return _proven(user_info(), claim) if found is None else found

    if settings.domains and _domain_of(token) not in map(str.lower, settings.domains):
        raise Forbidden(f"your account isn't managed by {' or '.join(settings.domains)}")
    if not (isinstance(name := find(settings.name_claim), str) and name):
        raise Forbidden(_lacking(settings.name_claim, "to know you by", "name_claim"))
    if _is_withheld(token, settings.groups_claim):
        raise Forbidden(
            "you are in too many groups for your provider to list them; an operator can have "
            "it send only those that are assigned to this application, or use app roles"
        )
    groups = _groups(find(settings.groups_claim), settings)
    return Identity(settings.issuer, token["sub"], name, groups)


def _proven(claims: Claims, claim: str) -> object:
    """An address counts only if it is verified, since some providers let people type their own."""
    is_proven = claim != "email" or claims.get("email_verified") in (True, "true")
    return claims.get(claim) if is_proven else None


def _domain_of(token: Claims) -> str:
    """Anybody can open a private Google account under a work address, but it gets no `hd`."""
    is_gmail = str(_proven(token, "email")).endswith("@gmail.com")
    return str(token.get("hd", "gmail.com" if is_gmail else "")).lower()


def _is_withheld(token: Claims, claim: str) -> bool:
    """Entra ID leaves out a list of over 200 groups, and says so in one of two ways."""
    elsewhere = token.get("_claim_names")
    is_elsewhere = isinstance(elsewhere, dict) and claim in elsewhere
    return claim not in token and (is_elsewhere or (claim == "groups" and "hasgroups" in token))


def _groups(given: object, settings: OidcSettings) -> list[str]:
    listed = given if isinstance(given, list) else [given]
    groups = [group for group in listed if isinstance(group, str)]
    if listed and not groups:
        raise Forbidden(_lacking(settings.groups_claim, "to tell what you may do", "groups_claim"))
    if not settings.groups.keys() & groups:
        # A near miss gives no access, since it may be another group, and ends none.
        ours = {_loosely(group): group for group in settings.groups}
        for group in groups:
            if meant := ours.get(_loosely(group)):
                raise Forbidden(
                    f"your provider writes {group!r}, where [inbox.oidc.groups] has {meant!r}"
                )
    return groups


def _loosely(group: str) -> str:
    return group.removeprefix("/").casefold()


def _lacking(claim: str, purpose: str, setting: str) -> str:
    what = "verified 'email'" if claim == "email" else repr(claim)
    return (
        f"your provider gave no {what} {purpose}; "
        f"if you should have one, an operator can check the provider and inbox.oidc.{setting}"
    )
