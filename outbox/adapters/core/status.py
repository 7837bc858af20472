"""The tool with which a model reads what has become of an action."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from outbox.adapters.core.database import Box, database_of
from outbox.adapters.core.signatures import Arguments, Signature
from outbox.client.answers import report
from outbox.client.tenants import TenantOf, for_tenant
from outbox.errors import ConfigError, NotFound
from outbox.store.actions.rows import could_be_an_id
from outbox.store.schema.version import check_schema
from outbox.text.escape import visible_json
from outbox.text.validation import storable


# Only its name, arguments and words are used.
def action_status(session: Any, action: str) -> None:
    """Find out what has become of an action: its receipt, an edit, or why it wasn't sent.

    Pass the action's whole id. This changes nothing.
    """


def status_function(
    box: Box, tenant: TenantOf | None, context_annotation: Any
) -> Callable[..., Any]:
    """Build the status tool, for the box's agent's actions in one tenant, or those with none.

    It takes no key: one customer could have the model guess another's.
    """
    database, signature = database_of(box), Signature(action_status, type(None))
    if not (tenant is None or callable(tenant)):
        raise ConfigError("status_tool: tenant= takes a function of the framework's context")

    def handle(context: object, arguments: Arguments) -> str:
        ours = for_tenant(database.operations, tenant, context, signature.name)
        name = storable(arguments["action"].strip())
        with database.engine.connect() as connection, suppress(NotFound):
            check_schema(connection)
            answer = report(connection, [name])
            [found] = answer.actions
            if (found.agent, found.tenant) == (ours.agent, ours.tenant):
                return answer.text
        advice = "" if could_be_an_id(name) else " Pass its whole id, not its key."
        return f"No action of yours has the id {visible_json(name[:80])}.{advice}"

    async def handle_async(context: object, arguments: Arguments) -> str:
        return await database.awaited(handle, context, arguments)

    return signature.wrap(handle_async if database.is_async else handle, context_annotation)
