"""mypy checks the code against `ActionRow` and `Values`. This checks those against the table."""

from types import NoneType
from typing import get_args, get_type_hints

from tests.support.inside.store import WITH_CONTENT, ActionRow, Values, actions


def test_the_row_type_has_every_column_and_knows_which_may_be_null():
    declared = get_type_hints(ActionRow)
    # Only SQL reads `blocked`.
    assert set(WITH_CONTENT.selected_columns.keys()) - declared.keys() == {"blocked"}
    optional = {name for name, kind in declared.items() if NoneType in get_args(kind)}
    assert optional & set(actions.c.keys()) == {one.key for one in actions.c if one.nullable}


def test_a_change_sets_only_columns_and_none_to_a_forbidden_null():
    for name, kind in get_type_hints(Values).items():
        assert actions.c[name].nullable or NoneType not in get_args(kind), name
