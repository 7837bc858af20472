"""Running git so that neither the environment nor a repository's settings can steer it."""

import os
import subprocess
from collections.abc import Mapping

from outbox.workspace.errors import WorkspaceError

_SYSTEM_FOLDERS = (
    "/usr/local/bin",
    "/opt/homebrew/bin",
    "/usr/bin",
    "/bin",
    "/run/current-system/sw/bin",
)
_ENVIRONMENT = {
    "LC_ALL": "C",
    "GIT_CONFIG_NOSYSTEM": "1",
    "GIT_ATTR_NOSYSTEM": "1",
    "GIT_OPTIONAL_LOCKS": "0",  # Or `status` would rewrite the index.
    "GIT_LITERAL_PATHSPECS": "1",
    # A partial clone fetches what it lacks, through a program that its settings name.
    "GIT_ALLOW_PROTOCOL": "",
    "GIT_NO_LAZY_FETCH": "1",
}
_SETTINGS = (
    "core.fsmonitor=",
    "core.hooksPath=/dev/null",
    "core.untrackedCache=false",
    "gc.auto=0",
    "maintenance.auto=false",
    "status.submoduleSummary=false",
    "submodule.recurse=false",
)
_SWITCHES = {
    "filter": ("clean=", "smudge=", "process=", "required=false"),
    "hook": ("enabled=false",),
}
_TIMEOUT_SECONDS = 300


class GitError(WorkspaceError):
    """Git is missing, or couldn't answer."""


class Git:
    def __init__(self, top: str, git_dir: str) -> None:
        self._top = top
        # Given outright, these also overrule `core.worktree` and `core.bare`.
        self._options = ["--no-pager", f"--git-dir={git_dir}", f"--work-tree={top}"]
        self._options += [word for setting in _SETTINGS for word in ("-c", setting)]

    def ask(self, *arguments: str) -> list[str]:
        """Run a command that looks at no working file, and return its NUL-separated answers."""
        return self._run(arguments)

    def work(self, *arguments: str) -> list[str]:
        """Run a command that reads or writes working files, with filters and hooks switched off."""
        off = []
        for key in self.ask("config", "-z", "--list", "--name-only"):
            section = key.rpartition(".")[0]
            for switch in _SWITCHES.get(key.partition(".")[0], ()):
                if "=" in section:
                    raise GitError(f"git's setting {key} can't be switched off")
                off += ["-c", f"{section}.{switch}"]
        return self._run((*off, *arguments))

    def users_path_setting(self, key: str) -> str:
        """Read a path from the user's own git settings, which no other command here sees."""
        home = {
            name: os.environ[name] for name in ("HOME", "XDG_CONFIG_HOME") if name in os.environ
        }
        return "".join(self._run(("config", "-z", "--type=path", "--default=", "--get", key), home))

    def _run(self, arguments: tuple[str, ...], variables: Mapping[str, str] = {}) -> list[str]:
        programs = (f"{folder}/git" for folder in _SYSTEM_FOLDERS)
        program = next((path for path in programs if os.access(path, os.X_OK)), None)
        if not program:
            raise GitError(f"git isn't installed in any of {', '.join(_SYSTEM_FOLDERS)}")
        try:
            done = subprocess.run(
                [program, *self._options, *arguments],
                cwd=self._top,
                env={"PATH": ":".join(_SYSTEM_FOLDERS), **_ENVIRONMENT, **variables},
                stdin=subprocess.DEVNULL,
                capture_output=True,
                timeout=_TIMEOUT_SECONDS,
            )
        except subprocess.TimeoutExpired:
            raise GitError(
                f"git gave no answer in {self._top} for {_TIMEOUT_SECONDS} seconds"
            ) from None
        except OSError as error:
            raise GitError(f"git couldn't start in {self._top}: {error.strerror}") from None
        if done.returncode:
            complaint = os.fsdecode(done.stderr).strip().rpartition("\n")[2]
            raise GitError(f"git failed in {self._top}: {complaint}")
        return [answer for answer in os.fsdecode(done.stdout).split("\0") if answer]
