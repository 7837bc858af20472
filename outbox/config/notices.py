"""How `[[notices]]` and `[slack]` are written. The gate acts on them."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import timedelta
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from outbox.errors import ConfigError
from outbox.model.policy import PolicyText
from outbox.payloads.base import Payload
from outbox.payloads.email import MAX_RECIPIENTS, Email
from outbox.payloads.mail_headers import parse_mailbox
from outbox.payloads.slack import SlackMessage
from outbox.payloads.web import Webhook
from outbox.plugins.destinations import Destinations
from outbox.text.durations import PositiveDuration, format_duration
from outbox.text.environment import Secret, expand, require_variables, unset_variable
from outbox.text.validation import Model, Name, read_settings, suggestion

Occasion = Literal[
    "unknown", "reversed", "escalated", "invalid", "expiring", "overdue", "pending", "rolled_back"
]
OCCASIONS: tuple[Occasion, ...] = get_args(Occasion)  # the most urgent first
RUN_OCCASIONS: tuple[Occasion, ...] = ("escalated", "rolled_back")  # Each is its run's state.

_ADDRESSED_BY: dict[str, str] = {
    Email.kind: "give `to`, and no `channel`",
    SlackMessage.kind: "give `channel`, and no `to`",
    Webhook.kind: "leave out `to` and `channel`",
}


def _listed(value: object) -> object:
    if value == []:
        raise ValueError("must not be empty")
    return [value] if isinstance(value, str) else value


def _known_occasion(word: object) -> object:
    if word not in (known := (*OCCASIONS, "checkpoint")):
        raise ValueError(f"no occasion is called {word!r:.80}; {suggestion(str(word), known)}")
    return word


_Names = Annotated[tuple[Name, ...], BeforeValidator(_listed)]
_Occasion = Annotated[Occasion | Literal["checkpoint"], BeforeValidator(_known_occasion)]
_Address = Annotated[str, AfterValidator(lambda text: parse_mailbox(text).address)]


class Audience(Model):
    """One `[[notices]]` table: who is told of what, and how."""

    destination: Name
    given_name: Name | None = Field(default=None, alias="name")
    to: Annotated[tuple[_Address, ...], BeforeValidator(_listed)] = Field(
        default=(), max_length=MAX_RECIPIENTS
    )
    channel: Name | None = None
    on: Annotated[tuple[_Occasion, ...], BeforeValidator(_listed)] = OCCASIONS
    every: PositiveDuration = timedelta(minutes=5)
    expiring_within: PositiveDuration | None = None
    role: Name | None = None
    tenants: _Names = ()
    destinations: _Names = ()

    @property
    def name(self) -> str:
        return self.given_name or self.destination

    @property
    def gets_checkpoints(self) -> bool:
        return "checkpoint" in self.on

    @property
    def warning(self) -> timedelta:
        """How long before its expiry an action is about to expire."""
        return self.expiring_within or max(timedelta(hours=1), 2 * self.every)

    @property
    def hears_of_runs(self) -> bool:
        """Whether it is told of runs, which have no destination and ask for no role."""
        return not (self.role or self.destinations)

    @property
    def payload_type(self) -> type[Payload]:
        return Email if self.to else SlackMessage if self.channel else Webhook

    @model_validator(mode="before")
    @classmethod
    def _checkpoints_daily(cls, table: object) -> object:
        if isinstance(table, dict) and table.get("on") in ("checkpoint", ["checkpoint"]):
            return {"every": "1d"} | table
        return table

    @model_validator(mode="after")
    def _check_as_a_whole(self) -> Self:
        is_narrowed = self.role or self.tenants or self.destinations
        if self.gets_checkpoints and (len(self.on) > 1 or is_narrowed):
            raise ValueError(
                "a checkpoint binds the whole record on a schedule; give it a table of its own, "
                "with no `role`, `tenants` or `destinations`"
            )
        if self.to and self.channel:
            raise ValueError("give `to` for mail or `channel` for Slack, not both")
        if (
            "on" in self.model_fields_set
            and {*self.on} & {*RUN_OCCASIONS}
            and not self.hears_of_runs
        ):
            raise ValueError("runs have no `role` or `destinations`; give them their own table")
        if self.expiring_within and "expiring" not in self.on:
            raise ValueError('expiring_within needs "expiring" in `on`')
        if self.warning <= self.every:
            raise ValueError(
                f"expiring_within must be longer than `every` ({format_duration(self.every)}), "
                "or an action could expire between two notices"
            )
        return self


def _double_brackets(tables: object) -> object:
    if isinstance(tables, Mapping):
        raise ValueError("start each one with [[notices]], in double brackets")
    return tables


# As written, since a reviewer's machine needn't have the variables that they name.
NoticeTables = Annotated[tuple[dict[str, Any], ...], BeforeValidator(_double_brackets)]


def check_notices(tables: NoticeTables, policy: PolicyText, destinations: Destinations) -> None:
    """Find every mistake that shows without the environment or the plugins."""
    read = {}
    for number, table in enumerate(tables):
        # An unknown key is the one mistake that shows whatever the values are.
        if not unset_variable(table) or table.keys() - _keys():
            read[number] = _audience(table, number)
    _check_together(read, policy, destinations)


def read_notices(
    tables: NoticeTables, policy: PolicyText, destinations: Destinations
) -> list[Audience]:
    """Read and check every `[[notices]]` table, with the plugins and the environment."""
    for number, table in enumerate(tables):
        require_variables(table, f"notices[{number}]")
    read = {number: _audience(table, number) for number, table in enumerate(tables)}
    _check_together(read, policy, destinations)
    return list(read.values())


def tells_of_escalation(tables: NoticeTables, role: str) -> bool:
    """Whether some table is told when an action is escalated to this role."""
    for number, table in enumerate(tables):
        if unset_variable(table):
            return True  # There is no telling here.
        audience = _audience(table, number)
        if audience.role in (None, role) and "overdue" in audience.on:
            return True
        if audience.role == role and "pending" in audience.on:
            return True
    return False


def _keys() -> set[str]:
    return {field.alias or name for name, field in Audience.model_fields.items()}


def _audience(table: dict[str, Any], number: int) -> Audience:
    return read_settings(Audience, expand(table), where=f"notices[{number}]")


def _check_together(
    audiences: Mapping[int, Audience], policy: PolicyText, destinations: Destinations
) -> None:
    roles = [expand(role) for rule in policy.rules for role in rule.roles]
    for number, audience in audiences.items():
        if mistake := _wrong_name(audience, roles, destinations) or _wrong_form(
            audience, destinations
        ):
            raise ConfigError(f"notices[{number}].{mistake}")
    for name, uses in Counter(audience.name for audience in audiences.values()).items():
        if uses > 1:
            raise ConfigError(f"notices: {uses} are named {name!r}; give each its own `name`")


def _wrong_name(audience: Audience, roles: Sequence[str], destinations: Destinations) -> str | None:
    named = {"destination": (audience.destination,), "destinations": audience.destinations}
    for key, names in named.items():
        for name in names:
            if name not in destinations:
                return f"{key}: none is named {name!r}; {suggestion(name, destinations)}"
    if audience.role and audience.role not in roles and not unset_variable(list(roles)):
        hint = suggestion(audience.role, set(roles))
        return f"role: no rule asks for {audience.role!r}; {hint}"
    return None


def _wrong_form(audience: Audience, destinations: Destinations) -> str | None:
    name = audience.destination
    try:
        kinds = [payload.kind for payload in destinations.type_of(name).payloads]
    except ConfigError:
        return None  # Its type is a plugin's, which a daemon loads before it asks again.
    if audience.payload_type.kind not in kinds:
        ways = [way for kind, way in _ADDRESSED_BY.items() if kind in kinds]
        hint = ways[0] if ways else "name one for mail, webhooks or Slack"
        return f"destination: {name!r} carries {', '.join(kinds)}; {hint}"
    if destinations._tables[name].get("per_tenant") is True and len(audience.tenants) != 1:
        return f"tenants: {name!r} is per tenant, so name the one whose receiver is meant"
    return None


def _slack_id(letters: str, what: str) -> AfterValidator:
    def check(text: str) -> str:
        if not re.fullmatch(f"[{letters}][A-Z0-9]+", text):
            raise ValueError(f"must be a Slack {what}'s id, such as {letters[0]}0123ABCD")
        return text

    return AfterValidator(check)


def _origin(url: str) -> str:
    if not re.fullmatch(r"https?://[a-z0-9.-]+(:\d{1,5})?/?", url):
        raise ValueError("must be a scheme and a host, such as https://hooks.slack.com")
    return url.rstrip("/")


_Workspace = Annotated[str, _slack_id("TE", "workspace")]
_Member = Annotated[str, _slack_id("UW", "member")]


class SlackSettings(Model):
    """`[slack]`: who may decide with the buttons on a notice."""

    signing_secret: Secret
    reviewers: dict[_Workspace, dict[_Member, Name]] = Field(min_length=1)
    response_host: Annotated[str, AfterValidator(_origin)] = "https://hooks.slack.com"

    def signing_key(self) -> bytes:
        """The signing secret, filled in. An unset variable must never serve as the secret."""
        written = self.signing_secret.reveal()
        require_variables(written, "slack.signing_secret")
        if not (secret := str(expand(written)).strip()):
            raise ConfigError("slack.signing_secret: must not be blank")
        return secret.encode(errors="replace")
