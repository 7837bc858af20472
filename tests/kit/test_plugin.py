"""The plugin in a user's own pytest run."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

pytest_plugins = ["pytester"]

DOCS = (Path(__file__).parents[2] / "docs/guides/agents/testing.md").read_text()
EXAMPLES = dict(re.findall(r"```(?:python|toml)\n# (\S+)\n(.*?)```", DOCS, re.DOTALL))


@pytest.fixture
def run(pytester, monkeypatch):
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")  # Some of ours are slow to load.

    def run(files):
        for name, text in files.items():
            (pytester.path / name).write_text(text)
        return pytester.runpytest_subprocess("-p", "gated_outbox", "-p", "anyio", "-Werror")

    return run


def test_the_docs_examples_pass_and_it_catches_a_double_payment_and_an_unmet_fault(run):
    assert len(EXAMPLES) == len(re.findall("```(?:python|toml)", DOCS))
    careless = "import uuid\n" + EXAMPLES["tools.py"].replace(":{order}", ":{uuid.uuid4()}")
    mistakes = {
        "careless.py": careless,
        "test_twice.py": EXAMPLES["test_refunds.py"].replace("from tools", "from careless"),
        "test_typo.py": "def test_it(gated_outbox):\n gated_outbox.receiver.refuse('strpe')",
    }
    result = run(EXAMPLES | mistakes)
    result.assert_outcomes(passed=5 + 1, failed=1, errors=1)
    result.stdout.fnmatch_lines(["FAILED test_twice.py*", "ERROR test_typo.py*"])
    paid = "refund:* to stripe: delivered, effects: 1"
    result.stdout.fnmatch_lines(["E * assert 2 == 1", "*Captured outbox*", paid, paid])
    result.stdout.fnmatch_lines(["no request met the fault refuse('strpe')"])


def test_a_run_that_does_not_use_it_loads_only_the_plugin(run):
    test = """
import sys

def test_it(pytestconfig):
    ours = {name for name in sys.modules if name.split(".")[0] in ("outbox", "gate", "relay")}
    assert ours == {"relay", "relay.testing", "relay.testing.plugin"}
"""
    run({"test_other.py": test}).assert_outcomes(passed=1)


def test_the_plugin_imports_only_pytest_and_names_only_its_own_fixtures():
    script = """
import sys, pytest
before = set(sys.modules)
import relay.testing.plugin as plugin
print(*sorted(set(sys.modules) - before))
print(*(name for name in vars(plugin) if name.islower() and name[0] != "_" and name != "pytest"))
"""
    modules, names = subprocess.check_output([sys.executable, "-c", script], text=True).splitlines()
    assert modules == "relay relay.testing relay.testing.plugin"
    others = {name for name in names.split() if not name.startswith("gated_outbox")}
    assert others == {"sys", "pytest_itemcollected"}
