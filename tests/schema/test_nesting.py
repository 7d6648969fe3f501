import pytest
from pydantic import ValidationError

from gunbai.schema.model import Model
from gunbai.schema.problems import problems_in


def test_a_nested_model_is_built_only_when_it_is_given():
    class Rider(Model):
        level: int

    class Horse(Model):
        riders: tuple[Rider, ...] = ()

    Horse.model_validate({})
    assert not Rider.__pydantic_complete__
    assert Horse.model_validate({"riders": [{"level": 2}]}).riders == (Rider(level=2),)
    with pytest.raises(ValidationError) as raised:
        Horse.model_validate({"riders": [{"level": 2}, {"level": "high"}]})
    assert [problem.place for problem in problems_in(raised.value)] == [("riders", 1, "level")]
