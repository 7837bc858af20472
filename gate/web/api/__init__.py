"""The HTTP API."""

from gate.web.api import actions, decisions, operations

routers = [actions.for_agents, actions.router, decisions.router, operations.router]
