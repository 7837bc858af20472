"""Which SQL functions are ours."""

# Those of migrations/functions.sql: the public ones and their helpers.
FUNCTION_NAMES = "^outbox_(_.*|enqueue|cancel|reopen|get|find)$"
GUARD_PREFIX = "outbox_guard_"  # Those of gate/grants.

# In the search path's first schema.
OUR_FUNCTIONS = f"""SELECT oid::regprocedure FROM pg_proc WHERE proname ~ '{FUNCTION_NAMES}'
    AND pronamespace = (SELECT oid FROM pg_namespace WHERE nspname = current_schema())"""
