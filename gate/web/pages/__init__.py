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
    runs,
    standings,
    team,
)

_VIEWS = (
    *(queue, action, bulk, edit, changes, downloads, assign),
    *(attention, overview, runs, operate, audit, team, standings),
)
routers = [view.router for view in _VIEWS]
