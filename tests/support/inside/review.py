"""Decisions and access below `Gate`, to race them and to act as any principal."""

from gate.access import sessions, tokens
from gate.access.assignments import assign
from gate.access.covers import give_cover, today
from gate.access.identities import access_ends, admit_from_host
from gate.access.principal import Forbidden, Principal
from gate.access.quorum import Approver, combined, has_a_say, missing, person
from gate.access.sessions import hashed
from gate.access.tokens import token_holder
from gate.admin import audit
from gate.admin.brake import pauses_for_claiming, record_pause, resume
from gate.admin.csv import cell
from gate.gate import decider_of, operator
from gate.grants.access import quoted
from gate.grants.agent_tables import AGENT
from gate.review import drafts, field_paths, verbs
