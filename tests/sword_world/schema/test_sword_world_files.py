"""Sword World's keys, in both languages, and what a mistake in them is told."""

import copy
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import gunbai
from gunbai.core import codec
from gunbai.schema.model import Model
from gunbai.schema.words import Vocabulary
from gunbai.sword_world.schema import armory, words
from gunbai.sword_world.schema.condition_book import situations
from gunbai.sword_world.schema.effects import RECIPIENTS, SHARES
from gunbai.sword_world.schema.monster import Monster
from gunbai.sword_world.schema.spell_book import bundled_spells
from gunbai.sword_world.state import terms
from tests.scenes import order
from tests.sword_world.casters import bears, cast, duel, mage, orc, spent
from tests.sword_world.scene import Scene, attack, character, encounter, monster, problems, weapon

DOCS = Path(__file__).parents[3] / "docs"
SPARK = {"name": "Spark", "school": "ancient", "cost": 10, "range": 10, "kind": "damage", "key": 30}


def test_japanese_keys_and_words_give_the_same_fight():
    english = """
        game: sword-world
        distance: 7.5
        surprise: roll
        rules: {monsters_roll: true, weapon_modifiers: false, two_weapon_limit: one}
        party:
          - name: A
            rank: back
            handedness: both
            abilities: {dexterity: 13, agility: 12, intelligence: 14, strength: 15, life: 16, mind: 17}
            skills: {fighter: 2, priest: 1}
            weapons: [{name: X, class: axe, strength: 12, hands: 1, magic: 1}]
            armor: {name: Y, class: chain, silver: true}
            shield: small
            runes: Protection
        enemies:
          - {monster: ghoul, name: B, weak_to: fire, conditions: blind}
    """
    japanese = """
        ゲーム: ソード・ワールド
        距離: ７．５ｍ
        不意打ち: 判定
        ルール: {モンスターも振る: はい, 武器による修正: いいえ, 両手同時攻撃の筋力制限: 片方}
        パーティ:
          - 名前: A
            隊列: 後衛
            利き腕: 両手利き
            能力値: {器用度: 13, 敏捷度: 12, 知力: 14, 筋力: 15, 生命力: 16, 精神力: 17}
            技能: {ファイター: 2, プリースト: 1}
            武器: [{名前: X, 種別: アックス, 必要筋力: 12, 用法: 1H, 魔法: ＋１}]
            鎧: {名前: Y, 種別: チェインメイル, 銀: はい}
            盾: スモール・シールド
            共通語魔法: プロテクション
        敵:
          - {モンスター: グール, 名前: B, 弱い属性: 炎, 状態: 暗闇}
    """
    assert codec.dumps(gunbai.loads(japanese).opening) == codec.dumps(gunbai.loads(english).opening)


def test_a_sheet_may_say_in_a_word_that_it_has_no_gear():
    fight = encounter(character(weapons=["素手"], armor="なし", shield="none"), monster()).opening
    assert (fight.items, fight.fighters[0].sheet.armor_key) == ((), 0)


def test_a_monster_that_says_little_is_a_humanoid_of_low_intellect_resisting_at_eight_plus_level():
    sheet = encounter(character(), monster(level=4)).opening.fighters[1].sheet
    assert (sheet.life_resistance + 7, sheet.mind_resistance + 7, sheet.move) == (12, 12, 8)
    assert (sheet.traits, sheet.intellect) == (terms.BIPED | terms.HUMANOID, terms.Intellect.LOW)


def test_an_encounters_spell_is_known_by_all_of_its_school_and_level():
    elder = orc(magic={"school": "ancient", "level": 6, "power": 1})
    scene = duel(target=elder, spells=[SPARK, {**SPARK, "name": "Storm", "level": 6}])
    scene.play(cast("Spark", "Orc"), dice=[7, 7])
    assert (scene.lost("Orc"), spent(scene)) == (7 + 7 - 2, 2)
    assert "Storm" not in [spell.name for spell in scene["Mage"].sheet.spells]


@pytest.mark.parametrize("name", ["エネルギー・ボルト", "エネルギーボルト", "energy bolt"])
def test_a_spell_replaces_the_bundled_one_by_any_of_its_names(name):
    scene = duel(mage(spells=[{**SPARK, "name": name}]))
    scene.play(cast(name, "Orc"), dice=[7, 7])
    assert scene.lost("Orc") == 7 + 7 - 2


@pytest.mark.parametrize(
    ("entry", "named"),
    [
        (character(skills={"sorcerer": 5, "shaman": 5, "priest": 5}), []),
        (character(skills={"bard": 1}), ["a bard's songs"]),
        (character(skills={"bard": 1}, songs="Morale"), []),
        (character(skills={"sorcerer": 10, "shaman": 10, "dark_priest": 10}), []),
        (monster("Ann", notes=["不眠", "炎が無効", "恐怖の咆哮"]), ["恐怖の咆哮"]),
    ],
)
def test_what_a_sheet_implies_and_the_engine_does_not_play_is_named(entry, named):
    loaded = encounter(entry, monster())
    notes = loaded.game.left_out(loaded.opening)
    assert len(notes) == len(named)
    assert all(thing in note for thing, note in zip(named, notes, strict=True))


@pytest.mark.parametrize(("skills", "power"), [({"dark_priest": 2}, 4), ({"dark_priest": 2, "priest": 3}, 5)])
def test_a_dark_priest_casts_the_holy_list_with_the_higher_skill(skills, power):
    scene = Scene(character(skills=skills, current_life=1), monster())
    scene.play(order("Ann", "cast", "Cure Wounds", target="Ann"), dice=[7, 7])
    assert scene["Ann"].life == 1 + 3 + power


def test_only_spells_narrows_what_a_caster_knows():
    scene = duel(mage(only_spells=["Force", "スネア", "フォース"]))
    assert [spell.name for spell in scene["Mage"].sheet.spells] == ["フォース", "スネア"]


@pytest.mark.parametrize(
    ("traits", "dice", "bearing"), [([], [7, 7], 1), ([], [6, 7], 0), ("mind-immune", [7, 7], 0)]
)
def test_an_effect_beside_damage_lands_on_one_who_fails_and_can_feel_it(traits, dice, bearing):
    scene = duel(target=orc(traits=traits), spells=[{**SPARK, "effect": {"attack": -1, "slot": "mind"}}])
    scene.play(cast("Spark", "Orc"), dice=dice)
    assert (scene.lost("Orc"), len(bears(scene, "Orc"))) == (12 if dice[0] == 7 else 10, bearing)


@pytest.mark.parametrize(("traits", "dice", "bearing"), [([], [], []), ("undead", [7], ["Spark"])])
def test_an_effect_for_the_undead_passes_over_the_living(traits, dice, bearing):
    spell = {
        **SPARK,
        "kind": "effect",
        "only_undead": True,
        "effect": {"attack": -1},
        "持続時間": "3ラウンド",
    }
    scene = duel(target=orc(traits=traits), spells=[spell])
    scene.play(cast("Spark", "Orc"), dice=dice)
    assert bears(scene, "Orc") == bearing


@pytest.mark.parametrize(
    ("sheet", "told"),
    [
        ({"weapons": [weapon(strength=13)]}, "needs a strength of 13, and the character has 12"),
        ({"armor": "plate"}, "needs a strength of 13"),
        ({"shield": "large"}, "needs a strength of 13"),
        ({"weapons": "pike", "shield": "small"}, "more than two hands"),
        ({"weapons": "brodsword"}, "Did you mean “broadsword”?"),
        ({"weapons": "エクスカリバー"}, "give its “class”"),
        ({"weapons": [weapon(hands=2)]}, "used in 1 hand"),
        ({"weapons": {"class": "dart", "hands": 2}}, "used in 1 hand"),
        ({"weapons": {"class": "bow", "hands": 1}}, "used in 2 hand"),
        ({"weapons": "broadsword+4"}, "from 0 to 3"),
        ({"shield": {"class": "small", "carried": "sheath"}}, "in the hand or on the back"),
        ({"skills": {"fighter": 11}}, "from 0 to 10"),
        ({"current_life": 13}, "above the maximum, which is 12"),
        ({"runes": "Fireball"}, "runes"),
        ({"only_spells": "Force"}, "only_spells"),
        ({"conditions": "blnd"}, "Did you mean “blind”?"),
        ({"position": [1, 2000]}, "from -1000 to 1000"),
        ({"tactic": [{"do": "attack", "target": "Ork"}]}, "Did you mean “Orc”?"),
        ({"spells": [{**SPARK, "kind": "effect"}]}, "needs an “effect”"),
        ({"spells": [{**SPARK, "key": None}]}, "needs a “key”"),
        ({"spells": [{**SPARK, "kind": "heal", "resist": "reduces"}]}, "Only damage can be reduced"),
        ({"spells": [{**SPARK, "radius": 3, "line": 3}]}, "only one of"),
        ({"spells": [{**SPARK, "radius": 3, "zone": True}]}, "A zone needs"),
    ],
)
def test_a_mistake_on_a_sheet_is_told_with_its_place(sheet, told):
    message = problems(character(**sheet), monster())
    assert "party > Ann" in message
    assert told in message


@pytest.mark.parametrize(
    ("block", "told"),
    [
        ({"monster": "ゴブリソ"}, "Did you mean “ゴブリン”?"),
        (monster(attacks=[{"accuracy": 9}]), "“damage” is missing"),
        (monster(attacks=[[attack()], []]), "at least 1"),
        (monster(life=0), "from 1 to 9999"),
        (monster(breath={"range": 5, "key": 10}), "needs a “power”"),
    ],
)
def test_a_mistake_in_a_block_is_told(block, told):
    assert told in problems(character(), block)


EVERYTHING = {
    "game": "sword-world",
    "distance": 6,
    "frontage": 2,
    "surprise": "roll",
    "monster_check": True,
    "conditions": [{"name": "fog", "attack": -1, "conditions": "elusive"}],
    "spells": [
        {**SPARK, "kind": "effect", "radius": 3, "zone": True, "rune": True, "effect": {"agility": -6}}
    ],
    "tactic": [{"do": "cast", "with": "Spark", "expand": {"area": 2}, "stone": 1}],
    "party": [
        mage(
            weapons=[
                {"name": "X", "class": "dart", "hands": 1, "count": 2, "critical": 9, "carried": "hand"}
            ],
            armor={"class": "cloth", "quality": 1},
            shield={"class": "small", "carried": "back"},
            runes=["Spark"],
            mana_stones=[2],
            only_spells=["Spark"],
            position=[0, 1],
            current_mind=9,
        )
    ],
    "enemies": [
        monster(
            attacks=[[attack(range=5, traits="strangles", poison={"toxicity": 9, "effect": {"attack": -1}})]],
            breath={"range": "self", "line": 5, "key": 5, "power": 1},
            magic=[{"school": "spirit", "level": 1, "power": 1}],
            notes=[["a", "b"]],
            mind=9,
            tactic=[{"do": "breathe", "with": "breath"}],
        ),
        {"monster": "goblin", "count": 1},
    ],
}
ODDITIES = [
    None,
    True,
    0,
    -1,
    2,
    10**9,
    1.5,
    "",
    "x",
    "-",
    "self",
    "nan",
    [],
    [[]],
    [None],
    ["x", 2],
    {},
    {"x": 1},
]


def places_in(value, place=()):
    children = (
        value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else []
    )
    for step, child in children:
        yield (*place, step)
        yield from places_in(child, (*place, step))


@settings(max_examples=400)
@given(st.sampled_from(list(places_in(EVERYTHING))), st.sampled_from(ODDITIES))
def test_any_value_anywhere_is_either_refused_in_words_or_played(place, value):
    data = holder = copy.deepcopy(EVERYTHING)
    for step in place[:-1]:
        holder = holder[step]
    holder[place[-1]] = value
    try:
        referee = gunbai.Referee(gunbai.from_data(data), seed=1)
    except gunbai.BadInput as error:
        told = str(error)
    else:
        while not referee.over and referee.fight.round < 4:
            referee.step()
        told = "".join(referee.narrate())
    assert told
    assert not re.search("Input should|Value error", told)


def test_the_file_that_is_varied_is_itself_valid():
    assert gunbai.from_data(EVERYTHING).opening.headcount() == 3


@pytest.mark.parametrize(
    ("language", "sheet", "shown"),
    [
        ("en", {"weapons": "ブロードソード"}, "ブロードソード (1H)"),
        ("ja", {"weapons": {"class": "war-hammer"}}, "ウォーハンマー (1H)"),
        ("en", {"weapons": {"name": "村正", "class": "sword"}}, "村正 (1H)"),
        (
            "en",
            {"skills": {"ranger": 1}, "armor": {"class": "ring", "strength": 7}},
            "too heavy for the ranger",
        ),
        ("en", {"skills": {"thief": 1}}, "fights unskilled"),
        ("en", {"skills": {"priest": 2}}, "Transfer Mental Power 1+N, Force 5"),
    ],
)
def test_a_summary_speaks_the_readers_language_and_warns(language, sheet, shown):
    loaded = encounter(character(**sheet), monster())
    with gunbai.language(language):
        assert shown in str(loaded.game.summarize(loaded.opening, 0))


def test_a_monsters_summary_shows_its_special_abilities():
    loaded = encounter(character(), {"monster": "imp", "weak_to": ["fire", "cold"], "regeneration": 3})
    numbers = dict(loaded.game.summarize(loaded.opening, 1).numbers)
    assert numbers["attack / strike points"] == "tail 8 / 4 + poison (toxicity 10)"
    assert (numbers["weak to"], numbers["regeneration"]) == ("fire, cold", "3")


def models(base=Model):
    for model in base.__subclasses__():
        if model.__module__.startswith("gunbai.sword_world") and "_book" not in model.__module__:
            yield model
        yield from models(model)


def test_the_manual_has_every_key_and_word_in_both_languages():
    pages = [*DOCS.glob("sword-world-*.md"), DOCS / "encounter-files.md", DOCS / "tactics.md"]
    manual = "".join(page.read_text(encoding="utf-8") for page in pages)
    vocabularies = [
        *(model.known_keys() for model in models()),
        *(
            value
            for module in (words, armory)
            for value in vars(module).values()
            if isinstance(value, Vocabulary)
        ),
        Monster.bestiary.names,
        situations(),
        SHARES,
        RECIPIENTS,
    ]
    names = [
        word for known in vocabularies for spellings in known.spellings.values() for word in spellings[:2]
    ]
    names += [re.split(r" \(|（", name)[0] for spell in bundled_spells() for name in spell.names()]
    assert sorted({name for name in names if name not in manual}) == []


def test_a_known_creature_does_not_give_away_that_of_another_casters_spell_of_the_same_name():
    def caller(name, identified):
        creature = monster("Imp", identified=identified)
        spell = {
            "name": "Call",
            "school": "ancient",
            "cost": 1,
            "range": "self",
            "summons": {"creature": creature},
        }
        return monster(name, spells=[spell])

    data = {"game": "sword-world", "party": [character()], "enemies": [caller("A", False), caller("B", True)]}
    fight = gunbai.from_data(data).opening
    assert [one.name for one in fight.fighters if fight.identified & one.bit] == ["B’s Imp"]
