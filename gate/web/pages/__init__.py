"""The pages that reviewers use."""

from gate.web.pages import action, attention, downloads, editing, overview, queue, runs, together

_VIEWS = queue, action, together, editing, downloads, attention, overview, runs
routers = [view.router for view in _VIEWS]
