"""The README and the tutorial, followed to the letter, in processes of their own."""

import json
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from standardwebhooks import Webhook

from tests.manual.forked import forked
from tests.manual.pages import blocks
from tests.support.programs import on_postgresql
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


def type_along(console, real_ids):
    """Run a console block's commands, and compare what they print with what it shows."""

    def as_here(text):
        return re.sub(r"\w+", lambda word: real_ids.get(word[0], word[0]), text)

    for exchange in re.split(r"^\$ ", console.text, flags=re.MULTILINE)[1:]:
        command, _, shown = exchange.partition("\n")
        run = forked if re.match(r"outbox |python \w", command) else typed
        printed = run(as_here(command))
        for theirs, ours in zip(re.findall(ID, shown), re.findall(ID, printed), strict=False):
            real_ids.setdefault(theirs, ours)
            real_ids.setdefault(theirs[:8], ours[:8])
        expected = ".*".join(re.escape(plain(part)) for part in as_here(shown).split("…"))
        assert re.fullmatch(expected, plain(printed)), f"$ {command}\n{printed}"


def test_the_tutorial_prints_what_it_shows():
    real_ids = {}
    for block in blocks(TUTORIAL):
        if block.language == "console":
            type_along(block, real_ids)
        else:
            Path(block.file).write_text(block.text, "utf-8")
    assert len(Path("bank.txt").read_text().splitlines()) == 3
    paid = Path("payouts.txt").read_text().splitlines()
    assert paid == ["paid 2000 to acct_courier", "paid 3000 to acct_courier"]


@on_postgresql
def test_the_readme_takes_an_application_to_its_first_delivery(url, receiver, browse, monkeypatch):
    shop = blocks(TUTORIAL, "python")[0].text
    Path("shop.py").write_text(shop.replace("sqlite:///shop.db", url))
    typed("python shop.py")
    monkeypatch.setenv("DATABASE_URL", url)

    _demo, setting_up, destination, agent, running = blocks("README.md")[:5]
    commands = (setting_up.text + running.text).splitlines()
    _install, init, export, propose, serve = commands
    assert len(agent.text.splitlines()) <= 10
    typed(init)
    secret = typed(f"{export}\necho $PARTNER_SECRET").strip()
    monkeypatch.setenv("PARTNER_SECRET", secret)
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
    assert Webhook(secret).verify(request.body, request.headers)["data"]["cents"] == 25_000


def test_the_readme_gates_a_function_in_an_empty_folder():
    tools, destination, console = blocks("README.md")[5:8]
    Path(tools.file).write_text(tools.text)
    forked("outbox init")
    with Path("outbox.toml").open("a") as config:
        config.write(destination.text)
    type_along(console, {})


def test_the_readme_gates_an_mcp_server_in_an_empty_folder():
    add, _serve = blocks("README.md")[8].text.splitlines()
    client = json.loads(typed(f"{add} </dev/null").splitlines()[-1])["mcpServers"]["git"]
    assert client["args"][:3] == ["-m", "outbox", "mcp"]
