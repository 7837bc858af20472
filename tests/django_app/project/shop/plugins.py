import os
import signal
from pathlib import Path

from django.db import close_old_connections, connection, transaction
from django.db.models import F

from outbox import Webhook, on_outcome, predicate
from outbox.django import box
from shop.models import Credit, Order

committed = []


@predicate
def is_credited(session, action):
    if action.payload.event == "meddle":
        Order.objects.update(credits=99)
    return Credit.objects.filter(order_id=action.payload.data["order"]).exists()


@on_outcome("delivered", timeout="30s")
def count(session, action):
    close_old_connections()
    transaction.on_commit(lambda: committed.append("undone"))
    Order.objects.update(credits=50)
    session.rollback()
    Order.objects.filter(id=action.payload.data["order"]).update(credits=F("credits") + 1)
    transaction.on_commit(lambda: committed.append(action.key))
    if action.payload.event == "credit":
        with transaction.atomic():
            thanks = Webhook(event="thanks", data={"order": 0})
            box.enqueue(connection, thanks, destination="partner", key=f"thanks:{action.key}")
    if (fuse := Path("die")).exists():
        fuse.unlink()
        os.kill(os.getpid(), signal.SIGKILL)


@on_outcome("rejected")
async def count_awaited(session, action):
    await Order.objects.acreate()
