"""The configured destinations, by name and tenant."""

import json
from collections.abc import Iterator, Mapping
from functools import cached_property
from pathlib import Path
from typing import Any, get_args

from pydantic import ValidationError

from outbox.errors import ConfigError, OutboxError
from outbox.payloads.encoding import digest
from outbox.plugins.decorators import registry
from outbox.plugins.destination import DeliverySettings, Destination
from outbox.plugins.function_destination import FunctionDestination
from outbox.plugins.proxy import Proxies, ProxySetting
from outbox.plugins.tenant_cache import TenantCache
from outbox.system.entry_points import declared
from outbox.text.environment import Secret, expand, require_variables, unset_variable
from outbox.text.numbers import parse_boolean
from outbox.text.validation import CONFIGURATION, explain, read_settings, suggestion, validate

_BUILT_IN = "outbox.destinations"
_FOR_ALL_TENANTS = tuple(DeliverySettings.model_fields)


class TenantUnresolved(OutboxError):
    """A tenant has no usable settings now. Its actions wait."""


class Destinations(Mapping[str, DeliverySettings]):
    """The destinations by name. Each is built on first use, which may need variables or plugins."""

    def __init__(
        self,
        tables: Mapping[str, dict[str, Any]],
        folder: Path = Path(),
        proxy: ProxySetting = None,
    ) -> None:
        self._tables, self._folder, self._proxy = tables, folder, proxy
        self._types: dict[str, type[Destination]] = {}
        self._built: dict[str, DeliverySettings] = {}
        self._tenants = TenantCache(self._ask_plugin)

    def __iter__(self) -> Iterator[str]:
        return iter(self._tables)

    def __len__(self) -> int:
        return len(self._tables)

    def __contains__(self, name: object) -> bool:
        return name in self._tables

    def __getitem__(self, name: str) -> DeliverySettings:
        """The whole `Destination`, or if `per_tenant` its shared settings. Secrets may be unset."""
        if name not in self._built:
            table, model, where = self._tables[name], self.type_of(name), f"destinations.{name}"
            for setting, value in table.items():
                if not _is_secret(model, setting):
                    require_variables(value, f"{where}.{setting}")
            shared = {setting: table[setting] for setting in _FOR_ALL_TENANTS if setting in table}
            settings = read_settings(DeliverySettings, expand(shared), where=where)
            if name in registry.tenant_settings and "per_tenant" not in table:
                # Or every tenant's actions would go to one receiver, and nobody would be told.
                raise ConfigError(
                    f'{where}.per_tenant: a plugin has @tenant_settings("{name}"), '
                    "so set this to true, or to false to ignore it"
                )
            if not settings.per_tenant:
                settings = read_settings(model, expand(table), where=where)
                settings._folder, settings._installation_proxy = self._folder, self._proxy
            elif name not in registry.tenant_settings:
                raise ConfigError(f'{where}.per_tenant: no plugin has @tenant_settings("{name}")')
            self._built[name] = settings
        return self._built[name]

    def is_per_tenant(self, name: str) -> bool:
        """Ask the table, since the destination may need variables that this process lacks."""
        written = self._tables[name].get("per_tenant", False)
        try:
            return parse_boolean(expand(written))
        except ValueError:  # Its variable is missing, which building the destination reports.
            return True

    def resolve(self, name: str, tenant: str) -> Destination:
        """Where this tenant's actions go. Raises `TenantUnresolved`."""
        if isinstance(settings := self[name], Destination):
            return settings
        found = self._tenants.get(name, tenant)
        if not isinstance(found, Destination):
            raise TenantUnresolved(found or f"the plugin is slow to answer for tenant {tenant!r}")
        return found

    @cached_property
    def receivers(self) -> dict[str, str]:
        """Each destination's fingerprint, by which relays find out whether they agree.

        One that is per tenant has a digest of the settings that its tenants share.
        """
        return {
            name: built.fingerprint if isinstance(built, Destination) else self._shared_digest(name)
            for name, built in self.items()
        }

    def _shared_digest(self, name: str) -> str:
        shared = {
            setting: expand(value)
            for setting, value in self._tables[name].items()
            if setting not in _FOR_ALL_TENANTS and not _is_secret(self.type_of(name), setting)
        }
        return digest(self[name].type, json.dumps(shared, sort_keys=True, default=str))

    def _ask_plugin(self, name: str, tenant: str) -> Destination | str:
        """The tenant's destination, or why there is none."""
        if not tenant:
            return f"destination {name!r} is per tenant, and this action has no tenant"
        try:
            answer = registry.tenant_settings[name](tenant)
            own = None if answer is None else dict(answer)
        except BaseException as error:  # This thread is the plugin's, so sys.exit() ends nothing.
            # Not its text, which could quote a secret.
            return f"the plugin failed with {type(error).__name__}"
        if own is None:
            return f"the plugin has no settings for tenant {tenant!r}"
        if fixed := sorted(own.keys() & _FOR_ALL_TENANTS):
            return f"the plugin can't set {fixed[0]}, which is the same for all tenants"
        if "url" in own and (shared := self._shared_credentials(name, own)):
            return (
                f"the plugin gives tenant {tenant!r} a url, which would get the table's "
                f"{shared[0]}; have the plugin give {shared[0]} too"
            )
        try:
            # A tenant's values are never expanded, or a customer could ask for our variables.
            model = self.type_of(name)
            destination = validate(model, model.for_tenant(expand(self._tables[name]), own))
            if not unset_variable(self._tables[name]):
                destination.check_secrets()
        except ValueError as problem:
            return f"the plugin's settings for tenant {tenant!r} are wrong: {problem}"
        destination._has_tenants_url = "url" in own
        destination._folder, destination._installation_proxy = self._folder, self._proxy
        return destination

    def _shared_credentials(self, name: str, own: Mapping[str, Any]) -> list[str]:
        """The table's secrets that a tenant with these settings would get.

        One that only signs counts too: the tenant needs it to verify, and can then sign for others.
        """
        model = self.type_of(name)
        left_out = {*own, *_FOR_ALL_TENANTS}
        kept = (setting for setting in self._tables[name] if setting not in left_out)
        return [setting for setting in kept if _is_secret(model, setting)]

    def check_spelling(self, *, plugins_to_come: bool = False) -> None:
        """Find every mistake that shows without the environment."""
        for name, table in self._tables.items():
            if plugins_to_come and str(table.get("type")) not in declared(_BUILT_IN):
                continue
            try:
                self.type_of(name).model_validate(expand(table), context=CONFIGURATION)
            except ValidationError as invalid:
                mistakes = [
                    problem
                    for problem in invalid.errors()
                    if not (problem["loc"] and unset_variable(table.get(str(problem["loc"][0]))))
                    and not (problem["type"] == "missing" and self.is_per_tenant(name))
                ]
                if mistakes:
                    raise ConfigError(explain(mistakes, f"destinations.{name}")) from None

    def check_ready_to_send(self) -> None:
        Proxies(self._proxy).written()
        for name, table in self._tables.items():
            for setting, value in table.items():
                require_variables(value, f"destinations.{name}.{setting}")
            Proxies(own=self[name].proxy).written(f"destinations.{name}.proxy")
            if isinstance(destination := self[name], Destination):
                try:
                    if destination.proxy and not destination.takes_proxy:
                        raise ValueError("proxy: it makes its own connections, which take none")
                    destination.check_secrets()
                except ValueError as problem:
                    raise ConfigError(f"destinations.{name}.{problem}") from None

    def type_of(self, name: str) -> type[Destination]:
        if name not in self._types:
            wanted, built_in = str(self._tables[name].get("type", "")), declared(_BUILT_IN)
            if wanted in built_in and wanted in registry.senders:
                raise ConfigError(f"plugins: {wanted!r} is a built-in type; rename the @sender")
            if wanted in built_in:
                self._types[name] = built_in[wanted].load()
            elif wanted in registry.senders:
                self._types[name] = FunctionDestination.around(registry.senders[wanted])
            else:
                problem = f"unknown type {wanted!r}" if wanted else "required"
                hint = suggestion(wanted, [*built_in, *registry.senders])
                raise ConfigError(f"destinations.{name}.type: {problem}; {hint}")
        return self._types[name]


def _is_secret(destination_type: type[Destination], setting: str) -> bool:
    field = destination_type.model_fields.get(setting)
    return field is not None and _mentions_secret(field.annotation)


def _mentions_secret(annotation: Any) -> bool:
    return annotation is Secret or any(map(_mentions_secret, get_args(annotation)))
