"""A site on PostgreSQL whose agent and daemon each have only the role from `outbox grants`."""

from contextlib import contextmanager

from outbox import Outbox
from tests.support.inside.store import open_engine
from tests.support.postgres import Roles, run_script


@contextmanager
def separated(site, *options, names=("agent", "daemon")):
    """`site.box` and `site.sql` become the agent's. Relays, the gate and commands: the daemon's."""
    with Roles(site.url) as site.roles:
        site.owner_url = site.url
        site.agent_role, site.daemon_role = agent, daemon = list(map(site.roles.name, names))
        site.grants = site.cli("grants", "--agent-role", agent, "--daemon-role", daemon, *options)
        run_script(site.owner_url, site.grants.stdout)
        site.url = site.roles.login(daemon).render_as_string(hide_password=False)
        site.configure()
        site.box = Outbox(site.roles.login(agent), agent="bot")
        site.engine, site.daemon = site.box.engine, open_engine(site.url)
        site.callback(site.engine.dispose)
        site.callback(site.daemon.dispose)
        yield site
