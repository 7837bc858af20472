"""Calling the destination without a database."""

import asyncio

from tests.providers.smtp import Provider
from tests.support.attempts import attempt_at
from tests.support.inside.config import validate
from tests.support.inside.destinations import Claim, SmtpDestination, dispatch


def claim_for(server, payload=Provider.payload, *, tenants_url=False, **settings):
    given = {name: value for name, value in (server.settings | settings).items() if value}
    destination = validate(SmtpDestination, given)
    destination._has_tenants_url = tenants_url
    return Claim("token", "", 0, payload, attempt_at(destination), None)


def send(server, payload=Provider.payload, *, run=asyncio.run, **settings):
    return run(dispatch(claim_for(server, payload, **settings)))


def gist(outcome):
    return type(outcome), outcome.code, getattr(outcome, "trouble", None)
