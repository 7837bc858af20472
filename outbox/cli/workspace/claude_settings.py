"""Claude Code's settings for `outbox hook`: those to install, and installed ones with gaps."""

import json
import math
import os
import shlex
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

WARNS, BLOCKS = 1, 2
PROMPT, TOOL = "UserPromptSubmit", "PreToolUse"

# Every tool but these, so that an MCP server's, and one that Claude Code adds, are covered too.
_TOOLS = "^(?!(Read|Glob|Grep|WebFetch|WebSearch|TodoWrite|AskUserQuestion)$)"
_TOO_FEW_TOOLS = "Bash|Edit|MultiEdit|NotebookEdit|Write"
# Claude Code's limit comes after ours, which can say what took so long.
_SECONDS_TO_START_AND_STOP = 10


def settings(options: Sequence[str], before_tools: bool, timeout: float) -> dict[str, Any]:
    fail_closed = "--fail-closed" in options
    # Without -P, a module in the project could take the place of one of ours.
    command = shlex.join([sys.executable, "-P", "-m", "outbox", "hook", *options])
    handler = {
        "type": "command",
        # The shell answers for a command that can't even start.
        "command": f"{command} || exit {BLOCKS if fail_closed else WARNS}",
        "timeout": math.ceil(timeout) + _SECONDS_TO_START_AND_STOP,
    }
    if fail_closed:
        handler["onFailure"] = "block"
    events: dict[str, Any] = {PROMPT: [{"hooks": [handler]}]}
    if before_tools:
        events[TOOL] = [{"matcher": _TOOLS, "hooks": [handler]}]
    return {"hooks": events}


def gaps(project: Path) -> list[str]:
    """Say what to change in each settings file whose hook promises more than it does."""
    users = os.environ.get("CLAUDE_CONFIG_DIR") or os.path.expanduser("~/.claude")
    found = []
    for path in (
        project / ".claude/settings.local.json",
        project / ".claude/settings.json",
        Path(users, "settings.json"),
    ):
        # A file that isn't what we expect is Claude Code's to complain of.
        with suppress(OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
            if path.is_file():
                events = json.loads(path.read_bytes())["hooks"]
                found += [f"In {path}, {gap}." for gap in _gaps_in(events)]
    return list(dict.fromkeys(found))


def _gaps_in(events: dict[str, Any]) -> Iterator[str]:
    for group in (*events.get(PROMPT, ()), *events.get(TOOL, ())):
        for handler in group.get("hooks", ()):
            if "outbox hook" not in (command := handler.get("command", "")):
                continue
            if "--fail-closed" in command and handler.get("onFailure") != "block":
                yield 'add "onFailure": "block" beside each "command", or a timeout blocks nothing'
            if group.get("matcher", "").startswith(_TOO_FEW_TOOLS):
                yield f'set "matcher" to "{_TOOLS}", or some tools run with no checkpoint'
