"""The pages that reviewers use."""

from gate.web.pages import (
    action,
    attention,
    bulk,
    changes,
    downloads,
    edit,
    overview,
    queue,
    runs,
    standings,
)

_VIEWS = queue, action, bulk, edit, changes, downloads, attention, overview, runs, standings
routers = [view.router for view in _VIEWS]
