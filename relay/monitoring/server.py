"""The metrics and the health checks over HTTP.

They are served on the relay's own event loop, so a loop that is stuck fails every check.
"""

import asyncio
import logging
import socket
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

import sqlalchemy as sa
from aiohttp import web
from aiohttp.http import HttpProcessingError
from aiohttp.typedefs import Handler
from prometheus_client import CollectorRegistry, ProcessCollector, generate_latest

from outbox.config.inbox import local_address
from relay.monitoring.metrics import Metrics
from relay.monitoring.sampler import Sampler
from relay.monitoring.vitals import Vitals

log = logging.getLogger("relay")

_TEXT_FORMAT = "text/plain; version=0.0.4; charset=utf-8"

# aiohttp would log a traceback for each malformed request, and quote it.
_request_log = logging.getLogger("relay.monitoring")
_request_log.addFilter(
    lambda record: not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError))
)


@asynccontextmanager
async def monitoring(listener: socket.socket, vitals: Vitals, url: sa.URL) -> AsyncIterator[None]:
    sampler = Sampler(url, vitals)
    registry = CollectorRegistry()
    registry.register(Metrics(vitals, sampler))
    ProcessCollector(registry=registry)

    async def metrics(request: web.Request) -> web.Response:
        return web.Response(body=generate_latest(registry), headers={"Content-Type": _TEXT_FORMAT})

    app = web.Application()
    app.router.add_get("/metrics", metrics)
    app.router.add_get("/livez", _check(lambda: None))
    app.router.add_get("/healthz", _check(vitals.why_unhealthy))
    app.router.add_get("/readyz", _check(vitals.why_not_ready))
    runner = web.AppRunner(app, access_log=None, logger=_request_log, shutdown_timeout=0.1)
    await runner.setup()
    sampling = asyncio.create_task(sampler.run())
    try:
        await web.SockSite(runner, listener).start()
        log.info("metrics are at %s/metrics", local_address(*listener.getsockname()[:2]))
        yield
    finally:
        sampling.cancel()
        await asyncio.wait([sampling])
        await runner.cleanup()


def _check(find_trouble: Callable[[], str | None]) -> Handler:
    async def answer(request: web.Request) -> web.Response:
        trouble = find_trouble()
        return web.Response(status=503 if trouble else 200, text=f"{trouble or 'ok'}\n")

    return answer
