import pytest

from tests.surface.describing import FOLDER, SNAPSHOTS, lines_of


@pytest.mark.parametrize("name", SNAPSHOTS)
def test_the_public_surface_is_as_pinned(name):
    """If you added to it, run `python -m tests.surface`. What is released can't be taken away."""
    assert lines_of(name) == (FOLDER / name).read_text("utf-8").splitlines()
