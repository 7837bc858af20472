"""The inbox of a site, served by a real uvicorn on loopback."""

import asyncio
import socket
import threading
import tomllib
from contextlib import ExitStack, contextmanager
from datetime import timedelta
from functools import partial

import httpx
import tomli_w
import uvicorn
from fastapi import FastAPI

from gate import Inbox
from tests.support.inside.review import sessions, tokens
from tests.support.inside.store import Actor, writing
from tests.support.inside.web import SESSION_COOKIE, derived

ADMIN = Actor(type="operator", name="admin")


class _Server(uvicorn.Server):
    """It stops at once. uvicorn's own looks at a flag every 100 ms, and then waits another 100."""

    def __init__(self, app):
        super().__init__(uvicorn.Config(app, log_config=None, loop="asyncio", lifespan="off"))
        self.is_up = threading.Event()

    async def main_loop(self):
        stopped = asyncio.Event()
        self.stop = partial(asyncio.get_running_loop().call_soon_threadsafe, stopped.set)
        self.is_up.set()
        await stopped.wait()

    async def shutdown(self, sockets=None):
        for server in self.servers:
            server.close()
        for connection in list(self.server_state.connections):
            connection.transport.abort()
        await asyncio.gather(*self.server_state.tasks, return_exceptions=True)


@contextmanager
def serving(app, listener):
    server = _Server(app)
    thread = threading.Thread(target=server.run, args=[[listener]], daemon=True)
    thread.start()
    assert server.is_up.wait(60)
    try:
        yield
    finally:
        server.stop()
        thread.join()


class ServedInbox(ExitStack):
    """It reads the site's configuration when it is entered. `url` is known before that."""

    def __init__(self, site, *, prefix="", **options):
        super().__init__()
        self.site, self.prefix, self._options = site, prefix, options
        self.host = FastAPI() if prefix else None
        self.listener = self.enter_context(socket.create_server(("127.0.0.1", 0)))
        self.listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.origin = f"http://127.0.0.1:{self.listener.getsockname()[1]}"
        self.url = self.origin + prefix

    def __enter__(self):
        self.inbox = app = Inbox(self.site.config, **self._options)
        self.gate = self.inbox._gate
        self.callback(self.inbox.close)
        if self.prefix:
            app = self.host
            app.mount(self.prefix, self.inbox)
        self.enter_context(serving(app, self.listener))
        return self

    def client(self, **options):
        """With no credentials. It follows no redirect, and its paths are relative to `url`."""
        return self.enter_context(
            httpx.Client(base_url=self.url, timeout=60, verify=False, trust_env=False, **options)
        )

    def add_reviewer(self, name, roles=None, tenants=None):
        """One who is there already stays as they are, unless roles or tenants are given."""
        known = [one.name for one in self.gate.reviewers()]
        if name not in known or roles is not None or tenants is not None:
            self.gate.add_reviewer(
                name, roles=roles or (), tenants=tenants, all_tenants=not tenants, by=ADMIN.name
            )

    def link(self, name="ana", *, roles=None, tenants=None):
        """A one-time link. In a browser, open it and press the button "Sign in"."""
        self.add_reviewer(name, roles, tenants)
        with writing(self.gate.engine) as connection:
            secret = sessions.make_link(connection, ADMIN, name, timedelta(hours=1))
        return sessions.link_url(self.url, secret)

    def sign_in(self, name="ana", *, roles=None, tenants=None):
        """A client with a session. It sends its `csrf` token as a header."""
        client, link = self.client(), self.link(name, roles=roles, tenants=tenants)
        answer = client.post("/sign-in", data={"link": link})
        assert answer.status_code == 303, answer.text
        client.csrf = derived(client.cookies[SESSION_COOKIE], "csrf")
        client.headers["X-CSRF-Token"] = client.csrf
        return client

    def as_reviewer(self, name="ana", *, roles=None, tenants=None, **token):
        """A client with a reviewer's token."""
        self.add_reviewer(name, roles, tenants)
        return self._with_token(reviewer=name, **token)

    def as_agent(self, name="bot", **token):
        """A client with an agent's token."""
        return self._with_token(agent=name, **token)

    def _with_token(self, **wanted):
        with writing(self.gate.engine) as connection:
            token, secret = tokens.create_token(connection, ADMIN, tokens.TokenRequest(**wanted))
        client = self.client(headers={"Authorization": f"Bearer {secret}"})
        client.token, client.secret = token, secret
        return client


def configure_inbox(site, **settings):
    """Set `[inbox]`, and leave the rest of the file as it is."""
    tables = tomllib.loads(site.config.read_text())
    site.config.write_text(tomli_w.dumps(tables | {"inbox": settings}))


def answered(response, status=200):
    """Its JSON, provided that it has this status."""
    assert response.status_code == status, response.text
    return response.json()


def is_signed_in(client):
    return client.get("/").status_code == 200
