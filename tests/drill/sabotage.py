"""Safeguards to take out of a relay. Each function runs in that relay's own process."""

from types import SimpleNamespace
from unittest import mock

from tests.support.inside.daemon import last_check, results
from tests.support.inside.store import claims


def without_fencing():
    fenced = results._lock_and_release

    def give_up_whatever_the_token(connection, held):
        rows, ours = fenced(connection, held)
        deletion = claims.delete().where(claims.c.action_id.in_(rows))
        return rows, ours | set(connection.scalars(deletion.returning(claims.c.action_id)))

    mock.patch.object(results, "_lock_and_release", give_up_whatever_the_token).start()


def without_sticky_doubt():
    settle = results.after_attempt

    def settle_by_the_last_attempt_alone(row, *arguments, **options):
        forgetful = SimpleNamespace(**row._asdict() | {"in_doubt": False})
        return settle(forgetful, *arguments, **options)

    mock.patch.object(results, "after_attempt", settle_by_the_last_attempt_alone).start()


def without_the_digest_check():
    mock.patch.object(last_check, "digest", return_value=mock.ANY).start()
