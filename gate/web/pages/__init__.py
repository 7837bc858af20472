"""The pages that reviewers use."""

from gate.web.pages import (
    action,
    assign,
    attention,
    audit,
    bulk,
    changes,
    downloads,
    edit,
    operate,
    overview,
    queue,
    row_states,
    rules,
    runs,
    standing_approvals,
    team,
)

_VIEWS = (
    *(queue, action, bulk, edit, changes, downloads, assign, standing_approvals),
    *(attention, overview, rules, runs, operate, audit, team, row_states),
)
routers = [view.router for view in _VIEWS]
