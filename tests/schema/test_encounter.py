from typing import Annotated

import pytest
from pydantic import ValidationError, model_validator

from gunbai.core.combatant import Side
from gunbai.core.tactics import Style, When
from gunbai.schema.bestiary import Bestiary, MonsterEntry
from gunbai.schema.encounter import EncounterModel, Entry, numbered
from gunbai.schema.fields import Flag, Several, Within, one_of
from gunbai.schema.model import Model, key
from gunbai.schema.problems import error_at, problems_in
from gunbai.schema.tactics import Tactic, WhenWord


class Rule(Model):
    when: WhenWord = key("条件")


class Hero(Entry):
    luck: Annotated[int, Within(-3, 20)] = key("運")
    brave: Flag = False
    items: Several[str] = key("持ち物", default=[])
    tactic: Tactic[Rule] | None = key("戦術", default=None)

    @model_validator(mode="after")
    def _nothing_cursed(self):
        if "cursed" in self.items:
            raise error_at(["items", self.items.index("cursed")], "cursed {item}")
        return self


class Beast(MonsterEntry):
    life: Annotated[int, Within(1, 99)] = key("生命点")
    speed: int = 0


class Scene(
    EncounterModel[
        Annotated[Hero | Beast, one_of(lambda data: Hero if Hero.mentions(data, "luck") else Beast)]
    ]
):
    pass


@pytest.fixture(autouse=True)
def bestiary(tmp_path):
    built = tmp_path / "monsters.yaml.json"
    built.write_text('[{"names": ["Goblin", "ゴブリン"], "life": 12, "speed": 13}]', encoding="utf-8")
    Beast.bestiary = Bestiary({tmp_path / "monsters.yaml": ("youma", "妖魔")})


def scene(hero=None, enemies=({"monster": "goblin"},)):
    party = [{"name": "A", "運": 1, **(hero or {})}]
    return Scene.model_validate({"game": "toy", "party": party, "敵": list(enemies)})


def problems(*arguments, **keywords):
    with pytest.raises(ValidationError) as caught:
        scene(*arguments, **keywords)
    return {problem.place: problem.message for problem in problems_in(caught.value)}


@pytest.mark.parametrize(
    ("names", "unique"),
    [
        (["a", "b"], ["a", "b"]),
        (["ゴブリン", "狼", "ｺﾞﾌﾞﾘﾝ"], ["ゴブリン1", "狼", "ｺﾞﾌﾞﾘﾝ2"]),
        (["a", "a", "a1"], ["a2", "a3", "a1"]),
        (["r2", "r2"], ["r2-1", "r2-2"]),
    ],
)
def test_only_names_that_repeat_are_numbered(names, unique):
    assert numbered(names) == unique


def test_a_bundled_monster_keeps_the_typed_name_and_takes_overrides():
    _hero, first, second = scene(enemies=[{"モンスター": "ｺﾞﾌﾞﾘﾝ", "数": 2, "生命点": 5}]).participants()
    assert (first.index, first.side, first.name, second.name) == (1, Side.ENEMIES, "ｺﾞﾌﾞﾘﾝ1", "ｺﾞﾌﾞﾘﾝ2")
    assert (first.entry.life, first.entry.speed) == (5, 13)


def test_an_unknown_monster_is_one_problem_with_the_nearest_name():
    assert problems(enemies=[{"monster": "gobrin"}]) == {
        ("enemies", 0, "monster"): "“gobrin” is not known here. Did you mean “Goblin”?"
    }


@pytest.mark.parametrize(
    ("typed", "number"), [("+2", 2), ("１３", 13), ("－２", -2), ("ー1", -1), ("±0", 0), (7.0, 7)]
)
def test_numbers_are_read_as_typed(typed, number):
    assert scene({"運": typed}).party[0].luck == number


@pytest.mark.parametrize("typed", [True, 1.5, "many", 21, -4, [1], "1_0"])
def test_other_values_are_no_number_in_range(typed):
    assert list(problems({"運": typed})) == [("party", 0, "luck")]


def test_a_tactic_is_a_style_or_rules():
    assert scene({"戦術": "ＢＡＳＩＣ"}).party[0].tactic is Style.BASIC
    assert scene({"戦術": [{"条件": "常に"}]}).party[0].tactic == [Rule(when=When.ALWAYS)]


def test_every_problem_is_reported_at_its_own_place():
    found = problems({"luck": 2, "bravo": 1, "tactic": [{"when": "someday"}]}, [{"name": "B"}])
    assert set(found) == {
        ("party", 0, "luck"),
        ("party", 0, "bravo"),
        ("party", 0, "tactic", 0, "when"),
        ("enemies", 0, "life"),
    }
    assert "Did you mean “brave”?" in found["party", 0, "bravo"]
    assert "same as “運”" in found["party", 0, "luck"]


def test_a_validator_can_point_inside_its_value():
    assert problems({"items": "cursed"}) == {("party", 0, "items", 0): "cursed {item}"}


def test_each_side_needs_somebody():
    assert list(problems({"count": 0}, [])) == [("party",), ("enemies",)]


def test_five_hundred_combatants_is_the_limit():
    assert len(scene(enemies=[{"monster": "goblin", "count": 499}]).participants()) == 500
    assert "limit is 500" in problems(enemies=[{"monster": "goblin", "count": 500}])["enemies",]
