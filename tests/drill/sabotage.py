"""Safeguards to take out of a relay. Each function runs in that relay's own process."""

from types import SimpleNamespace
from unittest import mock

from tests.support.inside.daemon import last_check, results
from tests.support.inside.store import claims


def without_fencing():
    def give_up_whatever_the_token(connection, ours):
        ids = [claim.attempt.action_id for claim in ours]
        deletion = claims.delete().where(claims.c.action_id.in_(ids))
        return set(connection.scalars(deletion.returning(claims.c.action_id)))

    mock.patch.object(results, "_delete_own_claims", give_up_whatever_the_token).start()


def without_sticky_doubt():
    settle = results.after_attempt

    def settle_by_the_last_attempt_alone(row, *arguments, **options):
        forgetful = SimpleNamespace(**row._asdict() | {"in_doubt": False})
        return settle(forgetful, *arguments, **options)

    mock.patch.object(results, "after_attempt", settle_by_the_last_attempt_alone).start()


def without_the_digest_check():
    mock.patch.object(last_check, "digest", return_value=mock.ANY).start()
