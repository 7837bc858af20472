"""What a failover would do, said while there is still time to choose."""

from collections.abc import Iterator

import sqlalchemy as sa

from relay.doctor.finding import Finding

# Any role sees that a sender exists, though not whether its standby is synchronous.
_STANDBYS = sa.text("""SELECT
    EXISTS (SELECT FROM pg_replication_slots WHERE slot_type = 'physical' AND NOT temporary)
    OR EXISTS (SELECT FROM pg_stat_replication r
        WHERE application_name NOT IN ('pg_basebackup', 'pg_receivewal') AND NOT EXISTS (
            SELECT FROM pg_replication_slots WHERE active_pid = r.pid AND slot_type = 'logical')),
    current_setting('synchronous_standby_names') <> '',
    (SELECT reset_val NOT IN ('off', 'local')
        FROM pg_settings WHERE name = 'synchronous_commit')""")


def failover(connection: sa.Connection, *, is_lossless: bool) -> Iterator[Finding]:
    if connection.dialect.name != "postgresql":
        return
    is_followed, is_named, is_awaited = connection.execute(_STANDBYS).one()
    if not (is_followed or is_named):
        return
    if not is_lossless:
        message = "this server has a standby, and a failover would stop sending until you recover"
        advice = "If only a synchronous standby can take over, set `lossless_failover = true`."
        if not (is_named and is_awaited):
            advice = f"Commits wait for no standby: see synchronous_standby_names. {advice}"
        yield Finding("warning", "lossless_failover", message, advice)
    elif not (is_named and is_awaited):
        message = (
            "lossless_failover is set, but commits wait for no standby, "
            "so an action could be sent twice after a failover to one"
        )
        advice = "Set synchronous_standby_names and synchronous_commit = on, or remove the setting."
        yield Finding("warning", "lossless_failover", message, advice)
