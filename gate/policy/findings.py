"""The report's findings in plain words, the same in the terminal and on the page."""

from math import ceil

from gate.policy.report import ENOUGH, Part, Reason, Report
from outbox.text.numbers import counted

METHOD = (
    "An action that was held for several reasons counts under each. "
    'A figure given as "up to" holds with 95% confidence, if later actions are like these.'
)


def title(reason: Reason) -> str:
    forms = {"sample": "Spot checks of {}", "error": "Errors in {}"}
    name = forms.get(reason.cause, "{}").format(reason.name)
    if reason.in_force:
        return name
    past = "under earlier rules" if reason.cause == "no_rule" else "since changed or removed"
    return f"{name} ({past})"


def headline(report: Report) -> str:
    if not report.counts.held:
        return "Nothing was held for review."
    if not (worst := report.reasons[0]).needless:
        return "No rule is shown to waste anybody's time."
    who = f"the rule {worst.name!r}" if worst.cause == "rule" else "actions that no rule covers"
    share = f"{worst.needless:,} of the {counted(report.counts.held, 'review')}"
    return f"The likeliest waste of time is {who}: {share}, and people said yes to every one."


def alarms(report: Report) -> list[str]:
    """Name the approving rules whose samples people refused."""
    return [
        f"The rule {one.name!r} approves actions that people refuse: they said no to "
        f"{one.counts.refused:,} of {counted(one.counts.held, 'spot check')}."
        for one in report.reasons
        if one.cause == "sample" and one.in_force and one.counts.refused
    ]


def finding(reason: Reason, part: Part) -> str:
    counts = part.counts
    if part.refusal_bound is None:
        return "Nobody has decided any of these."
    decided = counts.approved + counts.refused
    if part.finding == "refused":
        words = f"People said no to {counts.refused:,} of {decided:,}."
        if reason.cause == "sample":
            return f"{words} The rule lets others like them through unseen."
        return f"{words} Without review, such actions would go out."
    words = f"People approved {decided:,} of {decided:,} unchanged"
    if part.looks < decided:
        words += f", but many at once, in {counted(part.looks, 'decision')}"
    if part.finding == "mixed":
        return f"{words}. The record doesn't name their tools, so that proves nothing about any."
    bound = f"up to {_percent(part.refusal_bound)} could still deserve a no"
    if part.finding == "too_few":
        return f"{words}. That is too few to tell: {bound}. It takes {ENOUGH} decisions."
    if part.finding == "unanswered":
        return f"{words}. They left {counts.undecided:,} undecided, which may be the doubtful ones."
    words += f". That is good evidence, though {bound}."
    if reason.needless and counts.held_alone:
        words += " If you can bear that, consider letting a rule approve these, within a limit."
    if part.refused_elsewhere:
        others = counted(part.refused_elsewhere, "other action")
        sort = "tool" if part.tool else "kind"
        words += f" People said no to {others} of this {sort}, so look at those first."
    return words


def _percent(rate: float) -> str:
    """Round up, so that it never claims more than was shown."""
    rate = round(rate, 6)
    return f"{ceil(rate * 1000) / 10:g}%" if rate < 0.1 else f"{ceil(rate * 100)}%"
