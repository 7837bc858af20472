"""Running a migration's steps, and telling whoever waits how far it has got."""

from collections.abc import Callable, Mapping

Progress = Callable[[str], None]


def run_steps(steps: Mapping[str, Callable[[], None]]) -> None:
    """Run each step, after reporting its name."""
    from alembic import context

    progress: Progress = context.config.attributes["progress"]
    for number, (name, step) in enumerate(steps.items(), start=1):
        progress(f"Step {number} of {len(steps)}: {name}")
        step()
