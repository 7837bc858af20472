import pytest

from tests.surface.changes import breaks
from tests.surface.describing import SNAPSHOTS, lines_of, pinned


@pytest.mark.parametrize("name", SNAPSHOTS)
def test_the_public_surface_is_as_pinned(name):
    current = lines_of(name)
    assert breaks(name, pinned(name), current) == [], "programs may rely on these"
    assert current == pinned(name), "to pin what you added, run `python -m tests.surface`"
