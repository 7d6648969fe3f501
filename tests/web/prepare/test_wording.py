"""The forms speak the page's language, and mark a mistake where it is to be mended."""

import re

import pytest

import gunbai
from tests.web.prepare.drawn import Drawn, tags, text

KNIGHT = """
game: sw
party:
  - name: ガイ
    abilities: {dexterity: 14, agility: 12, intelligence: 9, strength: 16, life: 18, mind: 11}
    skills: {fighter: 2, sorcerer: 1}
    armor: chain
    shield: small
    spells: [{name: 火花, school: ancient, cost: 5, kind: damage, key: 10, range: touch}]
    tactic: [{do: attack, options: [power-damage], target: weakest}]
enemies: [{monster: ゴブリン}]
"""
BEAR = """
game: sw
party: [{monster: ゴブリン}]
enemies:
  - monster: グリズリー
    traits:
      - undead
      - name: 毒の棘
        triggers: {when: struck, kind: effect, rounds: until-dispelled, effect: {conditions: paralyzed}}
    spells:
      - {name: 吸血, school: innate, cost: 3, range: 10, effect: {attack: -1},
        do: [{kind: damage, key: 10}, {kind: heal, points: half-dealt, to: self}, {kind: effect}]}
"""
WIZARD = """
game: wg
party:
  - name: オズ
    abilities: {power: 13, control: 13, sense: 13}
    durability: 7
    techniques: {manipulate: 3}
    spells: [{name: 子守歌, technique: manipulate, class: 1, medium: word,
      impact: 1, effect: condition, condition: sleep}]
enemies: [{monster: ウルフ}]
"""


def shown(drawn):
    """What stands in the labels, lists and boxes."""
    for one in tags(drawn.page()):
        if one.name in ("label", "legend", "option", "button"):
            yield text(one)
        elif one.name == "input":
            yield from (one.attributes.get(key, "") for key in ("value", "placeholder"))


@pytest.mark.parametrize(
    ("file", "side"), [(KNIGHT, "party"), (KNIGHT, "enemies"), (BEAR, "enemies"), (WIZARD, "party")]
)
def test_a_japanese_form_has_no_english(drafts, file, side):
    with gunbai.language("ja"):
        assert [said for said in shown(Drawn(drafts, file, (side, 0))) if re.search("[a-z]{2}", said)] == []


def test_an_english_form_says_a_files_terse_words_in_full(drafts):
    said = set(shown(Drawn(drafts, KNIGHT, ("party", 0))))
    assert {"chain mail", "small shield", "power attack (damage)", "Action"} <= said
    assert said.isdisjoint({"chain", "(chain)", "small", "power-damage", "power damage", "Do"})


def test_an_english_form_says_when_a_trigger_works(drafts):
    said = set(shown(Drawn(drafts, BEAR, ("enemies", 0))))
    assert {"it is struck in melee", "a round ends", "half dealt", "Not while"} <= said
    assert [one for one in said if re.search("[a-z][-_][a-z]", one)] == []


@pytest.mark.parametrize(
    ("file", "path", "typed", "marked"),
    [
        (KNIGHT, "party-0-spells-0-key_", "", "party-0-spells-0-key_"),
        (KNIGHT, "party-0-armor-strength", "19", "party-0-armor-strength"),
        (WIZARD, "party-0-spells-0-condition", "", "party-0-spells-0-condition"),
    ],
    ids=["key", "strength", "condition"],
)
def test_a_mistake_is_marked_on_the_field_to_mend(drafts, file, path, typed, marked):
    drawn = Drawn(drafts, file, ("party", 0))
    drawn.type(path, typed)
    invalid = [one.attributes["id"] for one in tags(drawn.page()) if one.attributes.get("aria-invalid")]
    assert invalid == [f"at-{marked}"]


@pytest.mark.parametrize("name", ["basilisk", "cockatrice", "dullahan", "lesser dragon", "vampire", "wight"])
def test_all_of_a_bundled_monster_fits_its_fields(drafts, name):
    page = Drawn(
        drafts, f"game: sw\nparty: [{{monster: {name}}}]\nenemies: [{{monster: ogre}}]", ("party", 0)
    ).page()
    assert [text(one) for one in tags(page) if one.attributes.get("class") in ("stranger", "problem")] == []


def test_a_bard_picks_songs_and_a_priest_a_god(drafts):
    drawn = Drawn(drafts, KNIGHT.replace("sorcerer: 1", "sorcerer: 1, bard: 1, priest: 1"), ("party", 0))
    drawn.bench.unfolded = set()
    drawn.click("Peace")
    drawn.type("party-0-god", "Cha Za")
    known = gunbai.from_data({"game": "sw", **drawn.draft.data}).opening.fighters[0].sheet.spells
    assert {"Peace (song)", "Luck"} <= {spell.english for spell in known}
