import pytest

import gunbai
from gunbai.wizards_garden.narration.log import Narrator
from gunbai.wizards_garden.narration.viewpoint import Viewpoint
from gunbai.wizards_garden.state.terms import Phase
from tests.scenes import order
from tests.wizards_garden.scene import SL1, SL3, Scene, monster, spell, wizard


def duel():
    ann = wizard(techniques={"create": 3}, spells=[spell(impact=4, **{"class": 4})], skills={"shield": 1})
    scene = Scene(ann, {"monster": "Wolf"})
    scene.play(order("Ann", "cast"), order("Wolf", "attack"), dice=[7, SL1, SL3])
    return scene


def test_an_action_is_one_line_with_its_dice_and_each_modifier():
    assert duel().narrate()[1:3] == [
        "Ann casts bolt → Wolf: d100[7,70]/14 SL6 +3 (create) -4 (class) = 5 vs anti-magic 0: hit,"
        " impact 4 vs vigor 2: 2 damage (3 left)",
        "Wolf attacks with bite → Ann: accuracy 5 vs shield d100[42]/14 SL3 +1 (shield) = 4: hit,"
        " impact 2 vs ward 0: 2 damage (8 left)",
    ]


def test_the_same_line_in_japanese():
    scene = duel()
    with gunbai.language("ja"):
        assert scene.narrate()[1] == (
            "Annの魔法「bolt」 → Wolf：d100[7,70]/14 成功Lv6 +3（創造） -4（クラス） = 達成値5"
            "／対魔値0：命中、影響4／体力2：2点のダメージ（残り3）"
        )


def test_a_viewpoint_can_hide_a_foes_name_and_numbers():
    class Veiled(Viewpoint):
        def name(self, who):
            return self.fight.fighters[who].alias

        def figure(self, who, text):
            return text if who == 0 else "?"

    scene = duel()
    assert Narrator(Veiled(scene.fight)).lines(scene.events)[1:3] == [
        "Ann casts bolt → Dog: d100[7,70]/14 SL6 +3 (create) -4 (class) = 5 vs ?: hit,"
        " impact 4 vs ?: 2 damage (? left)",
        "Dog attacks with bite → Ann: ? vs shield d100[42]/14 SL3 +1 (shield) = 4: hit,"
        " impact ? vs ward 0: 2 damage (8 left)",
    ]


def test_a_wanted_roll_is_named():
    referee = gunbai.Referee(gunbai.load("wolves"), [])
    try:
        referee.play_out()
    except gunbai.DiceWanted as wanted:
        message = referee.explain_dice(wanted)
    assert "ミレイユ's create check (1D100)" in message


def test_a_wizards_school_and_a_condition_read_naturally():
    foes = [wizard("Foe", school="life", fame=0), wizard("Other", fame=9)]
    scene = Scene(wizard(spells=[spell(effect="sleep")]), foes, [SL1, SL1], identify=True)
    scene.play(order("Ann", "cast"), dice=[SL3, SL1])
    assert scene.narrate()[1].endswith("durability 10, life school")
    with gunbai.language("ja"):
        text = "\n".join(scene.narrate())
    assert "耐久度10、生命系統" in text
    assert "／防護0：睡眠、戦闘中持続" in text


@pytest.mark.parametrize(
    ("foes", "english", "japanese"),
    [
        ("ABCDEFGH", "bolt → A, B, C, D, E, F, G, H", "bolt → A、B、C、D、E、F、G、H"),
        ("ABCDEFGHI", "bolt → A, B, C and 6 more", "bolt → A、B、C、ほか6体"),
    ],
)
def test_a_choice_aimed_at_a_crowd_names_only_the_first_few(foes, english, japanese):
    scene = Scene(wizard(spells=[spell(medium="word")]), [monster(name) for name in foes], tactic="basic")
    scene.skip_to("Ann", Phase.DECLARE)
    choice = scene.fight.tactic_choice()
    assert scene.describe(choice) == english
    with gunbai.language("ja"):
        assert scene.describe(choice) == japanese
