"""The machine's Chromium, started once. A module asks for it with `pytest_plugins`.

PYTEST_DONT_REWRITE, since it is imported before it becomes a plugin.
"""

import asyncio
import shutil
from contextlib import ExitStack, suppress
from functools import partial

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from tests.support.programs import require
from tests.support.waiting import eventually

PATIENCE_MS = 60_000
_QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


def find_chromium():
    return next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)


def launch(playwright):
    return playwright.chromium.launch(executable_path=find_chromium(), args=_QUIET)


@pytest.fixture(scope="session")
def _chromium():
    require(find_chromium(), "chromium")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        browser, loop = launch(playwright), asyncio.get_running_loop()
        yield browser, loop
        asyncio._set_running_loop(loop)
        browser.close()


@pytest.fixture
def browse(_chromium):
    """`browse(link)` signs in, in a browser profile of its own, and returns the page.

    A script's error or a breach of the content security policy on our own pages fails the test.
    """
    browser, loop = _chromium
    faults = []

    def note(message):
        if "Content Security Policy" in message.text and "/preview" not in message.location["url"]:
            faults.append(message.text)

    def open_page(link=None, **options):
        context = browser.new_context(**options)
        stack.callback(close, context)
        context.set_default_timeout(PATIENCE_MS)
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error.message))
        page.on("console", note)
        if link:
            sign_in(page, link)
        return page

    # Playwright leaves its loop marked as running, which would break other tests' `asyncio.run`.
    asyncio._set_running_loop(loop)
    with ExitStack() as stack:
        stack.callback(asyncio._set_running_loop, None)
        yield open_page
    assert not faults, faults


def close(context):
    """Bring each page to rest first: Chromium forgets to close one that is just arriving anew."""
    for page in context.pages:
        eventually(partial(_goes_blank, page), what="the page to stop navigating")
    context.close()


def _goes_blank(page):
    with suppress(Error):  # The navigation that was under way may get in first.
        page.goto("about:blank")
        return True
    return False


def sign_in(page, link):
    page.goto(link)
    page.get_by_role("button", name="Sign in").click()
    expect(page.get_by_role("heading", name="Inbox")).to_be_visible()
    page.wait_for_load_state()  # The heading shows before the page's scripts listen for keys.


def refresh(page):
    """What its timer does every few seconds, and a return to its tab at once."""
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
