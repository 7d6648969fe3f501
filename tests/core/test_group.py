from hypothesis import given
from hypothesis import strategies as st

from gunbai.core.group import NOBODY, first, has, members, only, rest, size


@given(st.sets(st.integers(0, 499) | st.integers(60, 66)), st.integers(0, 499))
def test_a_group_behaves_as_a_sorted_set(indexes, other):
    group = sum(only(index) for index in indexes)
    assert members(group) == sorted(indexes)
    assert members(rest(group)) == sorted(indexes)[1:]
    assert first(group) == min(indexes, default=NOBODY)
    assert size(group) == len(indexes)
    assert has(group, other) == (other in indexes)
