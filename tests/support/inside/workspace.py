"""A workspace's store and restore, to damage the one and interrupt the other."""

from outbox.workspace.capture import moved_files, save
from outbox.workspace.capture.location import Place
from outbox.workspace.files import disk
from outbox.workspace.files.disk import stamp
from outbox.workspace.guard.command import Guard
from outbox.workspace.limits import MAX_DEPTH, Limits
from outbox.workspace.restore.apply import Restorer, restore
from outbox.workspace.store import stamps
from outbox.workspace.workspace import place_of
