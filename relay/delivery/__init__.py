"""An action's path through the daemon, in the order in which to read it.

triage      judge what agents have proposed
lane        one destination's loop, which drives the next three steps
claiming    read the `preconditions`, pick `due_actions`, give each a `last_check`, claim them
sending     make one attempt for each claim that is `in_flight`
settling    record each result, as the `next_state` that it leads to
lookups     ask providers about what is left `accepted` or `unknown`
"""
