"""The journal and registries of runs, to read what is stored and to reset the tools."""

from outbox.runs.admin.answer import command_for
from outbox.runs.journal import chunks
from outbox.runs.model import tools
from outbox.runs.model.entries import EntryType
from outbox.runs.views.timeline import checkpoint_before, runs_behind
