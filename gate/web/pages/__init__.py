"""The pages that reviewers use."""

from gate.web.pages import (
    action,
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
)

_VIEWS = queue, action, bulk, edit, changes, downloads, attention, overview, runs, operate, audit
routers = [view.router for view in _VIEWS]
