"""The report on rules, for its limits."""

from gate.policy import report as policy_report
