import pytest

from gunbai.core import save_upgrades
from gunbai.core.upgrading import Member, Tagged, add, change, drop, rename, rename_member, retag, upgraded


def saved(name, **fields):
    return {"class": f"core.{name}", "fields": fields}


@pytest.fixture
def upgrade(monkeypatch):
    def run(data, **edits):
        monkeypatch.setitem(save_upgrades.UPGRADES, 0, edits)
        return upgraded(data, 0)

    return run


def test_a_field_is_added_with_a_default_or_worked_out_from_upgraded_parts(upgrade):
    edits = [
        add("marks", ()),
        add("side", Member("core.Side", name="PARTY")),
        add("twice", lambda old: Tagged("core.Part", size=2 * old["part"]["size"])),
    ]
    assert upgrade(
        saved("Whole", part=saved("Part", old=4)), Whole=edits, Part=[rename("old", "size")]
    ) == saved(
        "Whole",
        part=saved("Part", size=4),
        marks={"tuple": []},
        side={"enum": "core.Side", "name": "PARTY"},
        twice=saved("Part", size=8),
    )


def test_what_is_shared_is_edited_once_and_outlives_the_field_that_first_held_it(upgrade):
    whole = saved(
        "Whole", first=saved("Part", n=0), cache=saved("Part", n=5), kept=[{"same": 1}, {"same": 1}]
    )
    assert upgrade(whole, Whole=[drop("first cache")], Part=[change("n", lambda n: n + 1)]) == saved(
        "Whole", kept=[saved("Part", n=6), {"same": 0}]
    )


def test_a_member_and_a_tag_can_be_renamed(upgrade):
    sides = [{"enum": "core.Team", "name": name} for name in ("HEROES", "ENEMIES")]
    assert upgrade(sides, Team=[rename_member("HEROES", "PARTY"), retag("core.Side")]) == [
        {"enum": "core.Side", "name": name} for name in ("PARTY", "ENEMIES")
    ]
