"""`outbox hook`, which Claude Code runs before a prompt or a tool call.

Claude Code blocks on exit code 2, and hands plain standard output to the model.
"""

import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from itertools import islice
from pathlib import Path
from typing import Any

import click

from outbox.cli.json_input import read_records
from outbox.cli.options import parsed_by
from outbox.cli.terminal import print_json, print_line
from outbox.cli.workspace.claude_settings import BLOCKS, PROMPT, TOOL, WARNS, gaps, settings
from outbox.cli.workspace.options import PRUNING, READING, in_workspace
from outbox.errors import ConfigError, InvalidInput, describe_error
from outbox.workspace import Workspace
from outbox.workspace.limits import parse_age

_MAX_INPUT_CHARACTERS = 64 * 2**20
_LONGEST_NAME = 200
_USUAL_SECONDS = 20
_WORDS = "outbox.hook.words"


class _OutOfTime(BaseException):
    """The time limit passed. It isn't an `Exception`, which the interrupted code might catch."""


class _HookCommand(click.Command):
    """Ends every failure with one line and the code that the user chose. Click's own is 2."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        ctx.meta[_WORDS] = [*args]
        with _failing_as_asked(ctx):
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        with _failing_as_asked(ctx):
            return super().invoke(ctx)


@contextmanager
def _failing_as_asked(context: click.Context) -> Iterator[None]:
    try:
        yield
    except click.exceptions.Exit:
        raise
    except _OutOfTime as late:
        why = str(late)
    except click.ClickException as error:
        why = error.format_message()
    except Exception as error:
        why = describe_error(error)
    else:
        return
    # From the words themselves, since it may be their parsing that failed.
    blocks = "--fail-closed" in context.meta[_WORDS]
    print_line(f"outbox hook: {'blocked, with ' * blocks}no checkpoint: {why}", err=True)
    context.exit(BLOCKS if blocks else WARNS)


@contextmanager
def _time_limit(seconds: float) -> Iterator[None]:
    """Limit the block's time with a signal, which also ends a wait for input or a lock."""
    if sys.platform == "win32":
        raise ConfigError("workspace checkpoints need Linux, macOS or WSL")

    def give_up(*_: object) -> None:
        raise _OutOfTime(
            f"not done in {seconds:g}s; if the project is large, take its first checkpoint with "
            "`outbox workspace create`, or raise --timeout"
        )

    earlier = signal.signal(signal.SIGALRM, give_up)
    signal.setitimer(signal.ITIMER_REAL, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, earlier)


def _on_each_event(command: Callable[..., None]) -> Callable[..., None]:
    """Run the command in the project's folder, and pass it what to call the checkpoint."""

    @wraps(command)
    def on_event(
        print_settings: bool,
        before_tools: bool,
        fail_closed: bool,
        timeout: float | None,
        **options: Any,
    ) -> None:
        timeout = timeout or _USUAL_SECONDS
        if print_settings:
            given = click.get_current_context().meta[_WORDS]
            words = [word for word in given if word not in ("--print-settings", "--before-tools")]
            return print_json(settings(words, before_tools, timeout))
        if before_tools:
            raise click.UsageError("--before-tools goes with --print-settings")
        with _time_limit(timeout):
            event = _read_event()
            if (name := _text(event, "hook_event_name")) not in (PROMPT, TOOL):
                # No failure: on Stop, for one, a block would make Claude go on for ever.
                return print_line(f"outbox hook: nothing to do on {name}", err=True)
            _enter_project(event)
            tool = f"{_text(event, 'tool_name') or 'a tool'} {_text(event, 'tool_use_id')}"
            label = "before a prompt" if name == PROMPT else f"before {tool.strip()}"
            command(label=label, run=_text(event, "session_id") or None, **options)
            if name == PROMPT and (found := gaps(Path.cwd())):
                # Claude Code shows this to the user, and not to the model.
                print_json({"systemMessage": f"outbox hook: {' '.join(found)}"})
            return None

    return on_event


def _seconds(text: str) -> float:
    if not 0 < (seconds := parse_age(text).total_seconds()) <= 3600:
        raise ValueError("must be longer than zero, and at most 1h")
    return seconds


@click.command(cls=_HookCommand)
@click.option("--print-settings", is_flag=True, help="Print the settings that install the hook.")
@click.option("--before-tools", is_flag=True, help="In them, run before edits and commands too.")
@click.option("--fail-closed", is_flag=True, help="Block the prompt or call if this fails.")
@click.option(
    "--timeout",
    callback=parsed_by(_seconds),
    metavar="TIME",
    help=f"Give up after this long.  [default: {_USUAL_SECONDS}s]",
)
@_on_each_event
@in_workspace(*READING, *PRUNING)
def hook(workspace: Workspace, label: str, run: str | None) -> None:
    """Checkpoint the project for Claude Code, which sends the event on standard input.

    A failure exits 1, which doesn't block, or 2 with --fail-closed.
    """
    workspace.create(label=label, run=run, if_changed=True)


def _read_event() -> dict[str, Any]:
    if sys.stdin is None or sys.stdin.isatty():
        raise InvalidInput("this is for Claude Code to run; see --print-settings")
    records = [
        record for _, record in islice(read_records(sys.stdin.buffer, _MAX_INPUT_CHARACTERS), 2)
    ]
    if len(records) != 1 or not isinstance(event := records[0], dict):
        raise InvalidInput("standard input must hold one JSON object")
    if not _text(event, "hook_event_name"):
        raise InvalidInput("the input has no hook_event_name")
    return event


def _text(event: dict[str, Any], field: str) -> str:
    """A field of the event as short text, or "". An odd one mustn't cost the checkpoint."""
    value = event.get(field)
    return value[:_LONGEST_NAME] if isinstance(value, str) else ""


def _enter_project(event: dict[str, Any]) -> None:
    # `cwd` follows each `cd` of Claude's, and would split one project's checkpoints among folders.
    folder = os.environ.get("CLAUDE_PROJECT_DIR") or event.get("cwd")
    if not isinstance(folder, str) or not folder.startswith("/"):
        raise InvalidInput("CLAUDE_PROJECT_DIR, or else the input's cwd, must be an absolute path")
    try:
        os.chdir(folder)
    except (OSError, ValueError) as error:
        why = error.strerror if isinstance(error, OSError) else "not a possible path"
        raise InvalidInput(f"{folder[:1000]}: {why}") from None
