"""The HTTP API."""

from gate.web.api import actions, decisions, operating

routers = [actions.for_agents, actions.router, decisions.router, operating.router]
