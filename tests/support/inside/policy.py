"""Rules, totals and triage, to judge inside a transaction that the test holds open."""

from gate.policy import ledger, predicates
from gate.policy.cel.runtime import run
from gate.policy.cel.syntax import parse
from gate.policy.evaluation import Policy
from gate.policy.lint.checks import find_mistakes
from gate.policy.measures import Measure
from gate.policy.versions import inspect_policy, policy_from, put_in_force
from gate.policy.view import View
from gate.triage import backlog
from gate.triage.backlog import BATCH, Proposals
from gate.triage.judge import Triage
from gate.triage.review_reasons import EDITED
from outbox.model.policy import PolicyText, Total
