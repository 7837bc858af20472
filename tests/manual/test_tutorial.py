"""The two ways in, followed to the letter, in processes of their own."""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from standardwebhooks import Webhook

from tests.manual.pages import blocks
from tests.support.programs import on_postgresql
from tests.support.site import SECRET
from tests.support.waiting import eventually

pytest_plugins = ["tests.support.browser"]

TUTORIAL = "docs/tutorial.md"
ID = r"[a-z2-7]{24}"


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    monkeypatch.setenv("COLUMNS", "120")


def typed(command):
    done = subprocess.run(command, shell=True, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def plain(text):
    """Without ages, which depend on the machine, or the padding that depends on them."""
    return " ".join(re.sub(r"\b(\d+m ?)?\d+[sm]\b", "AGE", text).split())


def test_the_tutorial_prints_what_it_shows():
    real_ids = {}

    def as_here(text):
        return re.sub(r"\w+", lambda word: real_ids.get(word[0], word[0]), text)

    for block in blocks(TUTORIAL):
        if block.language != "console":
            Path(block.file).write_text(block.text, "utf-8")
            continue
        for exchange in re.split(r"^\$ ", block.text, flags=re.MULTILINE)[1:]:
            command, _, shown = exchange.partition("\n")
            printed = typed(as_here(command))
            for theirs, ours in zip(re.findall(ID, shown), re.findall(ID, printed), strict=False):
                real_ids.setdefault(theirs, ours)
                real_ids.setdefault(theirs[:8], ours[:8])
            expected = ".*".join(re.escape(plain(part)) for part in as_here(shown).split("…"))
            assert re.fullmatch(expected, plain(printed)), f"$ {command}\n{printed}"
    assert len(Path("bank.txt").read_text().splitlines()) == 3


@on_postgresql
def test_the_readme_takes_an_application_to_its_first_delivery(url, receiver, browse, monkeypatch):
    shop = blocks(TUTORIAL, "python")[0].text
    Path("shop.py").write_text(shop.replace("sqlite:///shop.db", url))
    typed("python shop.py")
    monkeypatch.setenv("DATABASE_URL", url)
    monkeypatch.setenv("PARTNER_SECRET", SECRET)

    _make, setting_up, destination, agent, running = blocks("README.md")[:5]
    commands = (setting_up.text + running.text).splitlines()
    _install, init, propose, serve = commands
    assert len(agent.text.splitlines()) <= 10
    typed(init)
    with Path("outbox.toml").open("a") as config:
        config.write(destination.text.replace("https://partner.example.com", receiver.url))
    Path(agent.file).write_text(agent.text)
    typed(propose)

    log = Path("serve.log")
    words = [*shlex.split(serve, comments=True), "--port", "0"]
    with log.open("w") as output, subprocess.Popen(words, stdout=output) as server:
        try:
            page = browse(eventually(lambda: re.search(r"(http\S+#\S+)\n", log.read_text()))[1])
            eventually(lambda: typed("outbox list --state pending --json").strip() != "[]")
            page.reload()
            page.get_by_role("link", name="credit.issued").click()
            assert receiver.requests == []
            page.get_by_role("button", name="Approve", exact=True).click()
            [request] = eventually(lambda: receiver.requests)
        finally:
            server.terminate()
    assert Webhook(SECRET).verify(request.body, request.headers)["data"]["cents"] == 25_000
