import pytest
from click.testing import CliRunner

from tests.support import finance
from tests.support.inside.commands import main


@pytest.fixture
def backend():
    return "sqlite"


@pytest.fixture
def outbox(tmp_path, monkeypatch):
    """Run a command in an empty folder, check its exit code, and return all that it printed."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, code=0, input=None):
        result = CliRunner().invoke(main, arguments, input=input, catch_exceptions=False)
        assert result.exit_code == code, result.output
        return result.output

    return run


@pytest.fixture
def shop(site):
    return finance.set_up(site)
