"""A project's own tests, which Django's runner runs."""

import asyncio
import tempfile
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from asgiref.sync import sync_to_async
from django.db import IntegrityError, connection, transaction
from django.db.backends.signals import connection_created
from django.test import SimpleTestCase, TestCase, TransactionTestCase
from langchain_core.messages import AIMessage
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.prebuilt import ToolNode

from outbox import ConfigError, UnsafeTransaction, Webhook
from outbox.adapters.langgraph import gated
from outbox.django import box
from outbox.runs import Undo, compensation, undoable
from relay.testing import Kit
from shop.models import Credit, Order
from shop.plugins import committed

PAID = datetime(2026, 1, 2, 3, 4, tzinfo=UTC)


def call(tool, *, awaited=False, **arguments):
    """Call a tool as LangGraph does, which is on a thread."""
    graph = StateGraph(MessagesState).add_node("tools", ToolNode([tool]))
    graph = graph.add_edge(START, "tools").compile()
    asked = AIMessage("", tool_calls=[{"name": tool.name, "args": arguments, "id": "1"}])
    state = {"messages": [asked]}
    state = asyncio.run(graph.ainvoke(state)) if awaited else graph.invoke(state)
    return state["messages"][-1].content


@gated(box, destination="partner", key="credit:{order}")
def credit(session, order: int):
    """Credit an order."""
    Credit.objects.create(order_id=order)
    transaction.on_commit(lambda: committed.append(Credit.objects.count()))
    return Webhook(event="credit", data={"order": order})


def tool_of(function, box=box):
    return gated(box, destination="partner", key="k")(function)


@box.hold(destination="tools", key="thanks:{order}")
def thank(order: int):
    raise AssertionError("only a relay calls this")


@compensation
def remove_order(session, id):
    Order.objects.filter(id=id).delete()


@undoable
def add_order(session):
    return Undo(remove_order, Order.objects.create().id)


class Cases:
    """These hold whether or not the test's transaction commits. All use the same keys."""

    def setUp(self):
        assert box.list() == []
        committed.clear()
        self.order = Order.objects.create(id=1000, details={"a": [1]}, paid=PAID)

    def test_an_action_goes_with_its_block(self):
        with suppress(ZeroDivisionError), transaction.atomic():
            box.enqueue(connection, Webhook(event="a"), destination="partner", key="lost")
            raise ZeroDivisionError
        with transaction.atomic():
            box.enqueue(connection, Webhook(event="a"), destination="partner", key="k")
        assert [action.key for action in box.list()] == ["k"]

    def test_a_held_function_joins_the_block(self):
        with suppress(ZeroDivisionError), transaction.atomic():
            thank(1)
            raise ZeroDivisionError
        with transaction.atomic():
            thank(2)
        thank(3)
        assert {action.key for action in box.list()} == {"thanks:2", "thanks:3"}

    def test_a_repeat_that_meets_its_own_row_is_told_of_the_action(self):
        call(credit, order=self.order.id)
        assert box.find("credit:1000").id in call(credit, order=self.order.id)
        assert Credit.objects.count() == 1

    def test_values_and_savepoints_are_as_anywhere_in_django(self):
        def tool(session):
            """Work."""
            [order] = Order.objects.filter(paid__year=2026).iterator()
            assert (order.details, order.paid) == ({"a": [1]}, PAID)
            with suppress(IntegrityError), transaction.atomic():
                Credit.objects.create(order=order)
                Credit.objects.create(order=order)
            Order.objects.create(details={"b": None}, paid=PAID)
            return Webhook(event="a")

        call(tool_of(tool))
        assert not Credit.objects.exists()
        assert Order.objects.get(details={"b": None}).paid == PAID

    def test_a_tool_that_fails_writes_nothing(self):
        def raises(session):
            """Work."""
            Order.objects.create()
            raise ZeroDivisionError

        def swallows(session):
            """Work."""
            Order.objects.create()
            with suppress(IntegrityError):
                Order.objects.create(id=1000)
            return Webhook(event="a")

        for tool, error in ((raises, ZeroDivisionError), (swallows, UnsafeTransaction)):
            with self.assertRaises(error):
                call(tool_of(tool))
        assert (Order.objects.count(), box.list()) == (1, [])

    def test_what_commits_by_itself_is_refused_inside_atomic(self):
        with box.run("open") as run, transaction.atomic():
            Order.objects.update(credits=1)
            for start in (
                lambda: call(credit, order=self.order.id),
                lambda: call(credit, order=self.order.id, awaited=True),
                lambda: box.run("r").__enter__(),
                lambda: run.do("add", add_order),
            ):
                with self.assertRaisesMessage(UnsafeTransaction, "non_atomic_requests"):
                    start()
            assert box.list() == []
        call(credit, order=self.order.id)
        assert (Order.objects.count(), Credit.objects.count()) == (1, 1)

    def test_a_run_writes_once_and_rolls_back(self):
        for _ in range(2):
            with box.run("r") as run:
                run.do("add", add_order)
                assert Order.objects.count() == 2
        with box.run("undone") as run:
            run.do("add", add_order)
            run.rollback()
        assert Order.objects.count() == 2


class InOneTransaction(Cases, TestCase):
    def test_callbacks_can_be_captured(self):
        with self.captureOnCommitCallbacks(execute=True):
            call(credit, order=self.order.id)
            assert committed == []
        assert committed == [1]

    def test_the_kit_is_refused(self):
        with self.assertRaisesMessage(ConfigError, "TransactionTestCase"):
            Kit(Path(self.enterContext(tempfile.TemporaryDirectory())))


class Committing(Cases, TransactionTestCase):
    def kit(self):
        return self.enterContext(Kit(Path(self.enterContext(tempfile.TemporaryDirectory()))))

    def test_callbacks_run_only_for_what_commits(self):
        def tool(session):
            """Work."""
            transaction.on_commit(lambda: 1 / 0)
            transaction.on_commit(lambda: committed.append(box.find("k").state))
            with suppress(ZeroDivisionError), transaction.atomic():
                transaction.on_commit(lambda: committed.append("undone"))
                raise ZeroDivisionError
            return Webhook(event="a")

        with self.assertLogs("outbox.django"):
            call(tool_of(tool))
        call(tool_of(tool))  # A repeat is rolled back.
        assert committed == ["proposed"]

    def test_a_handler_sets_up_the_connection_that_a_tool_gets(self):
        def set_up(connection, **_):
            connection.cursor().execute("CREATE TEMPORARY TABLE mark AS SELECT %s AS n", [7])

        def tool(session):
            """Work."""
            cursor = connection.cursor()
            cursor.execute("SELECT n FROM mark")
            return Webhook(event="a", data={"n": cursor.fetchone()[0]})

        kit = self.kit()
        connection_created.connect(set_up)
        self.addCleanup(connection_created.disconnect, set_up)
        call(tool_of(tool))
        assert kit.box.find("k").payload.data == {"n": 7}

    def test_an_async_tool_is_refused_the_orm(self):
        async def tool(session):
            """Work."""
            await Order.objects.acreate()

        async def closing():
            await sync_to_async(lambda: connection.close())()

        kit = self.kit()
        with self.assertRaisesMessage(UnsafeTransaction, "write it with `def`"):
            call(tool_of(tool, kit.async_box), awaited=True)
        asyncio.run(closing())
        assert Order.objects.count() == 1


class WithoutDatabase(SimpleTestCase):
    """Run alone, it makes Django set up no test database."""

    def real_database_is_refused(self):
        with self.assertRaisesMessage(ConfigError, "no test database"):
            call(credit, order=1)
