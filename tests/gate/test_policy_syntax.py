"""Our reading of an expression agrees with that of the library which runs it."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.inside.policy import parse, run

NUMBERS = st.recursive(
    st.sampled_from(["1", "7", "-2", "0x10", "m.a", "m['a']", "[3, 4,][1]", "size('a,b)')"]),
    lambda inner: (
        st.builds("{} {} {}".format, inner, st.sampled_from("+-*"), inner)
        | st.builds("-({})".format, inner)
    ),
    max_leaves=4,
)
CONDITIONS = st.recursive(
    st.sampled_from(["true", "false", "has(m.b)", "'a' in m", "[1].all(x, x > 0)"])
    | st.builds("{} {} {}".format, NUMBERS, st.sampled_from(["<", ">=", "==", "!="]), NUMBERS),
    lambda inner: (
        st.builds("{} {} // a && 'note\n {}".format, inner, st.sampled_from(["&&", "||"]), inner)
        | st.builds("!({})".format, inner)
        | st.builds("({} ? ({}) : {})".format, inner, inner, inner)
    ),
    max_leaves=6,
)


def bracketed(node):
    if node.form != "operator":
        return node.text
    parts = [f"({bracketed(part)})" for part in node.parts]
    if node.name == "?":
        return "{} ? {} : {}".format(*parts)
    return node.name + parts[0] if len(parts) == 1 else f" {node.name} ".join(parts)


@settings(max_examples=100)
@given(CONDITIONS | NUMBERS)
def test_operators_bind_as_they_do_in_the_library(text):
    assert run(bracketed(parse(text)), m={"a": 5}) == run(text, m={"a": 5})


@pytest.mark.parametrize(
    "literal",
    [r"'a\'b'", r'"\\"', r"r'a\d'", "'''a'b'''", '"""\n"""', "b'//'", "1u", ".5", "1e-3", "-9"],
)
def test_a_literal_is_one_node(literal):
    left, right = parse(f"{literal} == {literal}").parts
    assert (left.form, left.text, right.text) == ("literal", literal, literal)
    assert run(f"{literal} == {literal}")
