"""The `outbox` command and its reader of files, to call them without the cost of a process."""

from outbox.cli import main
from outbox.cli.json_input import read_records
