"""An MCP server as a destination, through a client that sends each call at most once.

The SDK's client resends, follows redirects, reads without bound and hides the moment of departure.

Read `destination`, then `servers` (which connection to use), `session` (the protocol), and the two
kinds of `link`: `child` and `remote`.
"""
