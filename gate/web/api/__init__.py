"""The HTTP API."""

from gate.web.api import actions, decisions, operations, standing

routers = [actions.for_agents, actions.router, decisions.router, standing.router, operations.router]
