"""No queue at all: an HTTP client with no database, and an INSERT with nobody to read it."""

import asyncio

import psycopg
import sqlalchemy as sa

from benchmarks.clocks import WARM_UP, call_rate, drain_rate, received, require
from benchmarks.databases import count_rows
from benchmarks.peers.clients import with_aiohttp
from benchmarks.work import IN_FLIGHT, body
from outbox.migrations import migrate
from relay.cli.process import run_tuned

_MESSAGES = sa.Table(
    "messages",
    sa.MetaData(),
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("body", sa.Text, nullable=False),
    implicit_returning=False,
)


def send(job):
    backlog = enumerate([body(number).encode() for number in range(job.count)])

    async def keep_posting(post):
        for number, content in backlog:
            await post(number, content)

    async def work():
        async with with_aiohttp(job.receiver.url) as post:
            await asyncio.gather(*(keep_posting(post) for _ in range(IN_FLIGHT)))

    run_tuned(work())
    return drain_rate(job.count, arrived=received(job.receiver, job.count))


def insert(job):
    migrate(job.database)  # It puts SQLite in the journal mode that the outbox has.
    engine = sa.create_engine(job.database)
    _MESSAGES.create(engine)
    statement = _MESSAGES.insert().inline()

    def add(number):
        with engine.begin() as connection:
            connection.execute(statement, {"body": body(number)})

    rate = call_rate(job.count, add)
    require(WARM_UP + job.count, count_rows(job.database, "messages"), "rows")
    return rate


def with_psycopg(database):
    url = sa.make_url(database).set(drivername="postgresql")
    return psycopg.connect(url.render_as_string(hide_password=False))


def insert_on_psycopg(job):
    _MESSAGES.create(sa.create_engine(job.database, poolclass=sa.NullPool))
    with with_psycopg(job.database) as connection:

        def add(number):
            connection.execute("INSERT INTO messages (body) VALUES (%s)", [body(number)])
            connection.commit()

        rate = call_rate(job.count, add)
    require(WARM_UP + job.count, count_rows(job.database, "messages"), "rows")
    return rate
