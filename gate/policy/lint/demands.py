"""Rules that ask for people who don't exist, or whom nothing would tell."""

from collections.abc import Iterator, Sequence

from gate.access.reviewers import Reviewer
from gate.policy.lint.checks import Mistake
from gate.policy.lint.operators import nearest
from outbox.config.notices import NoticeTables, tells_of_escalation
from outbox.model.policy import PolicyText, Rule, rule_label


def unmet_demands(text: PolicyText, reviewers: Sequence[Reviewer]) -> Iterator[Mistake]:
    """Warn of rules that need more reviewers than exist. Those change without the policy."""
    roles = {role for reviewer in reviewers for role in reviewer.roles}
    for number, rule in enumerate(text.rules, start=1):
        if rule.escalate_to and rule.escalate_to not in roles:
            problem = f"escalate_to: {_nobody_has(rule.escalate_to, roles)}"
            yield Mistake("warning", rule_label(rule, number), problem)
        people = sum(not rule.role or rule.role in reviewer.roles for reviewer in reviewers)
        if rule.role and not people:
            problem = _nobody_has(rule.role, roles)
        elif rule.approvals > max(people, 1):
            among = f"reviewers in {rule.role}" if rule.role else "reviewers"
            problem = f"it needs {rule.approvals} {among}, of {people}; see `outbox reviewer add`"
        elif short := _tenants_short_of_people(rule, reviewers):
            tenants = ", ".join(short)
            problem = f"too few reviewers can approve it for {tenants}; see `outbox reviewer add`"
        else:
            continue
        yield Mistake("warning", rule_label(rule, number), problem)


def untold_escalations(text: PolicyText, notices: NoticeTables) -> Iterator[Mistake]:
    """Warn of rules that escalate to a role which no notice would reach."""
    for number, rule in enumerate(text.rules, start=1):
        if rule.escalate_to and not tells_of_escalation(notices, rule.escalate_to):
            problem = (
                f"no notice tells {rule.escalate_to} when it escalates; "
                f'add a [[notices]] table with role = "{rule.escalate_to}"'
            )
            yield Mistake("warning", rule_label(rule, number), problem)


def _nobody_has(role: str, roles: set[str]) -> str:
    hint = nearest(role, roles)
    hint = hint if hint.startswith("did you") else "give it with `outbox reviewer add`"
    return f"nobody has the role {role!r}; {hint}"


def _tenants_short_of_people(rule: Rule, reviewers: Sequence[Reviewer]) -> list[str]:
    """The tenants with too few reviewers for a rule, unless the rule itself reads `tenant`."""
    if rule.then != "review" or "tenant" in rule.when:
        return []
    able = [reviewer for reviewer in reviewers if not rule.role or rule.role in reviewer.roles]
    return [
        tenant
        for tenant in sorted({name for person in reviewers for name in person.tenants or ()})
        if sum(tenant in (reviewer.tenants or [tenant]) for reviewer in able) < rule.approvals
    ]
