"""A gated tool gets the kind of session that it declares."""

from typing import Annotated

import sqlmodel

from tests.adapters.shop import NOTE, ask, payload
from tests.support.programs import on_sqlite


@on_sqlite
def test_a_tool_that_declares_sqlmodels_session_gets_one(shop):
    def refund(session: Annotated[sqlmodel.Session, "a dependency"], order: int):
        """Refund an order."""
        session.exec(NOTE, params={"order": order})
        return payload(order)

    shop.agent(refund).run([ask()])
    assert (shop.paid, shop.writes) == ([42], [42])
