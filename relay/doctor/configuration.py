"""The checks that need only the configuration and the environment."""

from collections.abc import Iterator
from datetime import timedelta
from math import ceil

from gate.policy.versions import inspect_policy
from gate.seal.checkpoints import signing_key
from gate.upstream import McpServer
from outbox.config.loader import Config
from outbox.config.notices import read_notices
from outbox.errors import ConfigError
from outbox.model.policy import PolicyText
from outbox.plugins.destination import Destination
from outbox.plugins.destinations import Destinations
from outbox.plugins.proxy import Proxies
from outbox.text.durations import parse_duration
from outbox.text.environment import expand, require_variables
from relay.delivery.claims import LEASE_MARGIN
from relay.doctor.finding import Finding
from relay.doctor.proxy import ANY_HOST, examine_destination, examine_route
from relay.doctor.servers import examine_server

_SET_IT = "Set or correct it where the {} runs, and run `outbox doctor` in that environment."
_UNTIL_NOTICED = timedelta(seconds=1)  # the sweep for lapsed claims


def examine(config: Config) -> tuple[list[Finding], PolicyText | None]:
    """Check the configuration. Return the findings, and its policy if that can be read."""
    findings: list[Finding] = []
    try:
        config.load_plugins()
        config.proxies.written()
        findings += _destinations(config)
        findings += _inbox_routes(config)
        findings += _inbox_secrets(config)
        policy, mistakes = inspect_policy(config)
        advice = f"Edit the rules in {config.path.name}, then run `outbox policy apply`."
        findings += [Finding(mistake.level, "policy", str(mistake), advice) for mistake in mistakes]
        audiences = read_notices(config.settings.notices, config.policy, config.destinations)
        if any(audience.gets_checkpoints for audience in audiences):
            signing_key(config)
    except ConfigError as problem:
        return [*findings, unreadable(problem)], None
    return findings, policy


def unreadable(problem: ConfigError) -> Finding:
    advice = "Correct this, and run `outbox doctor` again: it hides other checks."
    return Finding("error", "configuration", str(problem), advice)


def _destinations(config: Config) -> Iterator[Finding]:
    for name, table in config.settings.destinations.items():
        # So that one destination's fault hides no other's.
        alone = Destinations(
            {name: table}, config.path.absolute().parent, config.proxies.installation
        )
        try:
            alone.check_ready_to_send()
        except ConfigError as problem:
            yield Finding("error", "secrets", str(problem), _SET_IT.format("relay"))
        else:
            if isinstance(settings := alone[name], Destination):
                yield from examine_destination(name, settings)
            else:
                proxies = Proxies(config.proxies.installation, settings.proxy)
                yield from examine_route(f"destinations.{name}", ANY_HOST, proxies)
            if isinstance(server := alone[name], McpServer):
                yield from examine_server(name, server)
        try:
            built = alone[name]
            # A per-tenant destination is built only for a tenant.
            window = getattr(built, "dedupe_window", expand(table.get("dedupe_window")))
            yield from _short_window(name, parse_duration(window), built.timeout) if window else ()
        except (ConfigError, ValueError):
            continue  # It is reported above.


def _short_window(name: str, window: timedelta, timeout: timedelta) -> Iterator[Finding]:
    """Warn if no repeat fits the window. One begins only when the first lease has run out."""
    needed = timeout + LEASE_MARGIN + _UNTIL_NOTICED + timeout
    if window <= needed:
        yield Finding(
            "warning",
            "dedupe_window",
            f"destinations.{name}: a dedupe_window of {window.total_seconds():g}s leaves no room "
            "to repeat an attempt that hangs or is cut off, so its action becomes unknown",
            f"Lower `timeout`, or raise the window above {ceil(needed.total_seconds())}s "
            "if the receiver remembers keys for that long.",
        )


def _inbox_routes(config: Config) -> Iterator[Finding]:
    if oidc := config.settings.inbox.oidc:
        yield from examine_route("inbox.oidc", oidc.issuer, config.proxies)
    if slack := config.settings.slack:
        yield from examine_route("slack.response_host", slack.response_host, config.proxies)


def _inbox_secrets(config: Config) -> Iterator[Finding]:
    """Warn of the inbox's unset secrets, which a relay does without."""

    def single_sign_on() -> None:
        if (oidc := config.inbox.oidc) and oidc.client_secret:
            require_variables(oidc.client_secret.reveal(), "inbox.oidc.client_secret")

    slack = config.settings.slack
    for check in (single_sign_on, *([slack.signing_key] if slack else [])):
        try:
            check()
        except ConfigError as problem:
            yield Finding("warning", "secrets", str(problem), _SET_IT.format("inbox"))
