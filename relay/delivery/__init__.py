"""An action's path through the daemon, in the order in which to read it.

workers.triage      judge what agents have proposed
lane                one destination's loop, which drives the next steps
claims              read the `preconditions`, pick `due_actions`, give each a `last_check`
fresh_proposals     if none is due, judge proposals in the claim's own transaction
attempts.dispatch   make one attempt for each claim
results             record each result, as the `attempts.next_state` that it leads to
lookups             ask providers about what is left `accepted` or `unknown`
"""
