"""Reading `outbox.toml`."""

import importlib
import os
import re
import sys
import tomllib
import unicodedata
from datetime import timedelta
from functools import cached_property
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from pydantic import Field, PositiveInt

from outbox.config.inbox import InboxSettings, without_secret
from outbox.config.notices import NoticeTables, SlackSettings, check_notices
from outbox.config.retention import Retention
from outbox.config.seal import SealSettings
from outbox.errors import ConfigError
from outbox.model.policy import PolicyText
from outbox.payloads.encoding import DEFAULT_MAX_PAYLOAD_BYTES
from outbox.plugins.decorators import registry
from outbox.plugins.destinations import Destinations
from outbox.plugins.proxy import Proxies, ProxySetting
from outbox.store.connections import host
from outbox.store.connections.engines import parse_url, sqlite_file
from outbox.store.sql.home import with_schema
from outbox.text.durations import PositiveDuration
from outbox.text.environment import check_references, expand, require_variables, unset_variable
from outbox.text.text_files import read_text
from outbox.text.validation import Model, Name, Size, Switch, read_settings

DEFAULT_PATH = Path("outbox.toml")
_MAX_FILE_BYTES = 1024 * 1024
_LEAST_GRACE = timedelta(seconds=10)
# Work under way gets 70% of the grace period, and the rest is for recording its results.
_GRACE_PER_TIMEOUT = 1.5


class RelaySettings(Model):
    poll: PositiveDuration = timedelta(milliseconds=100)
    grace: PositiveDuration | None = None

    def grace_for(self, *timeouts: timedelta) -> timedelta:
        """How long a process may take to stop, if its work has these timeouts."""
        return self.grace or max(
            [_LEAST_GRACE, *(timeout * _GRACE_PER_TIMEOUT for timeout in timeouts)]
        )


class Settings(PolicyText):
    database: str | None = None
    # pydantic's models have a method called `schema`.
    schema_name: str | None = Field(None, alias="schema")
    plugins: tuple[Name, ...] = ()
    max_payload_bytes: Size = DEFAULT_MAX_PAYLOAD_BYTES
    max_undecided_actions: PositiveInt = 1000
    proxy: ProxySetting = None
    relay: RelaySettings = RelaySettings()
    inbox: InboxSettings = InboxSettings()
    destinations: dict[Name, dict[str, Any]] = Field(default_factory=dict)
    notices: NoticeTables = ()
    slack: SlackSettings | None = None
    retention: Retention = Retention()
    seal: SealSettings = SealSettings()
    lossless_failover: Switch = False


def _lookalike(text: str, problem: tomllib.TOMLDecodeError) -> str:
    """Name a curly quote or a no-break space, which looks right to whoever pasted it."""
    if place := re.search(r"line (\d+), column (\d+)", str(problem)):
        rest = text.split("\n")[int(place[1]) - 1][int(place[2]) - 1 :]
        if rest.startswith("```"):
            return "; remove the Markdown fence"
        character = rest[:1]
        if not character.isascii():
            return f"; found a {unicodedata.name(character, 'stray character').lower()}"
    return ""


def default_path() -> Path:
    """`outbox.toml` here, or else in the folder of the Django project that is loaded."""
    folder = host.current.folder
    places = [DEFAULT_PATH, *([folder / DEFAULT_PATH] if folder else [])]
    return next(filter(os.path.exists, places), DEFAULT_PATH)


def django_advice(path: Path) -> str:
    """What to run instead, if this file lies in a Django project that isn't loaded."""
    is_project = os.path.exists(path.parent / "manage.py")  # noqa: PTH110
    if is_project and not host.current.has_database:
        return '; with Django, add "outbox.django" and run `python manage.py outbox ...`'
    return ""


class Config:
    """A configuration file, checked for all that can be checked without the environment."""

    def __init__(self, path: str | os.PathLike[str] | None = None) -> None:
        chosen = path or os.environ.get("OUTBOX_CONFIG")
        self.path = Path(chosen or default_path())
        self.found = os.path.exists(self.path)  # noqa: PTH110 (it never raises)
        if not self.found and (chosen or not os.environ.get("OUTBOX_DATABASE_URL")):
            raise ConfigError(
                f"{self.path} doesn't exist; create it with `outbox init`, or pass --config"
                f"{django_advice(self.path)}"
            )
        self._folder = self.path.absolute().parent
        self._unresolved: dict[str, object] = {}
        try:
            self._settings = self._parse() if self.found else Settings()
            self.proxies = Proxies(proxy := self._settings.proxy)
            self.destinations = Destinations(self._settings.destinations, self._folder, proxy)
            plugins = self._settings.plugins or "plugins" in self._unresolved
            self.destinations.check_spelling(plugins_to_come=bool(plugins))
            check_notices(self._settings.notices, self._settings, self.destinations)
        except ConfigError as problem:
            raise ConfigError(f"{self.path}: {problem}") from None

    def _parse(self) -> Settings:
        try:
            text = read_text(self.path, _MAX_FILE_BYTES)
            tables = tomllib.loads(text)
        except tomllib.TOMLDecodeError as problem:
            raise ConfigError(f"not valid TOML: {problem}{_lookalike(text, problem)}") from None
        except (ValueError, RecursionError) as problem:
            raise ConfigError(str(problem)) from None
        check_references(tables, self._folder)
        for name in ("plugins", "max_payload_bytes", "retention", "relay", "inbox"):
            needed = without_secret(tables.get(name)) if name == "inbox" else tables.get(name)
            if unset_variable(needed):
                self._unresolved[name] = needed
                del tables[name]
            elif name in tables:
                tables[name] = expand(tables[name])
        if isinstance(tables.get("rules"), dict):
            raise ConfigError("rules: start each rule with [[rules]], in double brackets")
        return read_settings(Settings, tables)

    def _having(self, *names: str) -> Settings:
        """The settings, provided that the variables which these ones name are set."""
        for name in names:
            require_variables(self._unresolved.get(name), name)
        return self._settings

    @property
    def settings(self) -> Settings:
        """The settings, with their variables set. For `[inbox]`, use `inbox`."""
        return self._having(*(name for name in self._unresolved if name != "inbox"))

    @cached_property
    def inbox(self) -> InboxSettings:
        return self._having("inbox").inbox

    @property
    def max_payload_bytes(self) -> int:
        return self._having("max_payload_bytes").max_payload_bytes

    @property
    def lossless_failover(self) -> bool:
        return self._settings.lossless_failover

    @property
    def grace(self) -> timedelta:
        """How long a relay may take to stop. It needs the plugins loaded."""
        return self.settings.relay.grace_for(
            *(settings.timeout for settings in self.destinations.values()),
            *(hook.timeout for hook in registry.hooks.values()),
        )

    @property
    def policy(self) -> PolicyText:
        """The policy as written in this file, which needn't be the one in force."""
        return PolicyText(
            **{name: getattr(self._settings, name) for name in PolicyText.model_fields}
        )

    @property
    def notices(self) -> NoticeTables:
        """The `[[notices]]` tables as written, which needs no variable."""
        return self._settings.notices

    @property
    def seal(self) -> SealSettings:
        return self._settings.seal

    @property
    def holds_only_a_policy(self) -> bool:
        written = self._settings.model_fields_set | self._unresolved.keys()
        return written <= PolicyText.model_fields.keys()

    @property
    def kinds_carried(self) -> dict[str, list[str]]:
        """The kinds that each destination carries. It needs the plugins, but no variables."""
        return {
            name: [payload.kind for payload in self.destinations.type_of(name).payloads]
            for name in self.destinations
        }

    @cached_property
    def database(self) -> sa.URL:
        configured = None
        if text := os.environ.get("OUTBOX_DATABASE_URL"):
            configured = parse_url(text)
        elif self._settings.database:
            configured = self.locate(self._settings.database)
        if url := host.current.database(configured):
            return with_schema(url, self.schema)
        raise ConfigError(
            f"{self.path}: set `database`, or OUTBOX_DATABASE_URL{django_advice(self.path)}"
        )

    @property
    def schema(self) -> str | None:
        """The PostgreSQL schema of the tables, if the file names one."""
        written = self._settings.schema_name
        require_variables(written, "schema")
        return written and expand(written)

    def locate(self, database: str) -> sa.URL:
        """The database that this text would name, if it stood in the file."""
        require_variables(database, "database")
        url = with_schema(parse_url(expand(database)), self.schema)
        if file := sqlite_file(url):
            # Beside the file, so that every command finds the same database from any folder.
            return url.set(database=str(self._folder / os.path.expanduser(file)))  # noqa: PTH111
        return url

    def load_plugins(self) -> None:
        """Import the user's modules, looking beside the configuration file too."""
        plugins = self._having("plugins").plugins
        has_functions = any("functions" in table for table in self._settings.destinations.values())
        if (plugins or has_functions) and str(self._folder) not in sys.path:
            sys.path.append(str(self._folder))
        for name in plugins:
            try:
                importlib.import_module(name)
            except Exception as error:
                raise ConfigError(
                    f"plugins: importing {name!r} failed with {type(error).__name__}: {error}"
                ) from error
        if plugins:
            self.destinations.check_spelling()
