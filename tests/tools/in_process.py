"""The server of `outbox mcp` in the test's own process, where its waiting can be steered."""

from contextlib import aclosing, asynccontextmanager

from tests.support.inside.gateway import Gateway, GatewayServer, Upstreams, calls
from tests.support.inside.review import Principal
from tests.support.inside.web import AuthorizedGate


@asynccontextmanager
async def gateway_server(gate, agent):
    async with aclosing(Upstreams(gate.config)) as upstreams:
        authorized = AuthorizedGate(gate, Principal.agent(agent, None))
        yield GatewayServer(Gateway(authorized, upstreams, list(gate.config.destinations)))


def stop_calls_waiting(monkeypatch):
    monkeypatch.setattr(calls, "WAIT_SECONDS", 0)


def before_calls_wait(monkeypatch, step):
    """Take this step once a call has its action, and before it looks for the result."""
    outcome = calls.outcome

    async def after_step(*given, **options):
        step()
        return await outcome(*given, **options)

    monkeypatch.setattr(calls, "outcome", after_step)
