"""Django's `flush`, which must also settle what becomes of the outbox."""

from typing import Any

from django.core.management import CommandError, CommandParser
from django.core.management.commands import flush
from django.db import connections, transaction

from outbox.django import databases, tables, testing

_CHOOSE = (
    "the outbox has records, which `dumpdata` doesn't save. If you will load the same data again, "
    "pass --outbox=keep, so that nothing is sent twice. To start afresh, pass --outbox=empty"
)


class Command(flush.Command):
    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument(
            "--outbox",
            choices=("keep", "empty"),
            help="What to do with Gated Outbox's actions, keys and audit record.",
        )

    def handle(self, **options: Any) -> None:
        if options["database"] != databases.alias() or options["outbox"] == "keep":
            return super().handle(**options)
        if not (options["outbox"] or testing.is_running()):
            if tables.have_records():
                raise CommandError(_CHOOSE)
            return super().handle(**options)
        tables.require_owner()
        # Django calls this once the user has agreed, and has no signal for that.
        operations: Any = connections[databases.alias()].ops
        usual = operations.execute_sql_flush

        def execute(statements: list[str]) -> None:
            with transaction.atomic(databases.alias()):
                usual(statements)
                tables.empty()

        operations.execute_sql_flush = execute
        try:
            return super().handle(**options)
        finally:
            del operations.execute_sql_flush
