"""Morale, which is written once, as each game plays it."""

import pytest

import gunbai
from gunbai.core import codec
from gunbai.core.combatant import Side
from gunbai.core.dice import SeededDice
from gunbai.core.fight import Outcome
from gunbai.core.log import Log
from gunbai.core.morale import UNSTATED, MoraleJudge
from gunbai.core.tactics import Style
from gunbai.locale import language
from tests.sword_world import scene as sword
from tests.wizards_garden import scene as garden


class SwordWorld:
    encounter = staticmethod(sword.encounter)
    wounded, mindless = "current_life", {"intellect": "none"}
    # Here a side that has the measure of its foe gives up after four rounds of trying.
    retreats_in, parts_in = range(5, 7), range(5, 7)
    why = "there is no way to hurt the foe"

    def hero(self, **more):
        return sword.character(**{"life": 30, "agility": 18, **more})

    def foe(self, name="Orc", *, hurts=False, **more):
        """Nothing but a run of criticals could hurt it, and no ram can keep it down."""
        blow = sword.attack(accuracy=30, damage=6 if hurts else 0)
        return sword.monster(name, **{"defense": 99, "body": "beast", "attacks": [blow], **more})


class Garden:
    encounter = staticmethod(garden.encounter)
    wounded, mindless = "current_durability", {"awareness": -1}
    retreats_in, parts_in = range(16, 200), range(21, 26)  # two of them spend 30 turns first; 20 rounds
    why = "the attacks get nowhere, and the wounds mount"

    def hero(self, **more):
        return garden.wizard(durability=30, **more)

    def foe(self, name="Orc", *, hurts=False, **more):
        attacks = [[garden.attack(accuracy=60, impact=1)]] if hurts else []
        return garden.monster(name, **{"evasion": 99, "awareness": 5, "attacks": attacks, **more})


@pytest.fixture(params=[SwordWorld(), Garden()], ids=["sword-world", "wizards-garden"])
def game(request):
    return request.param


def played(game, party, enemies, **more):
    """The fight at its end, and its log."""
    encounter = game.encounter(party, enemies, **more)
    fight = encounter.opening.copy(SeededDice(1))
    fight.log = Log(listening=True)
    fight.play_out()
    return fight, "\n".join(encounter.game.narrate(fight, fight.log.events))


@pytest.mark.parametrize("tactic", ["smart", "casual", [{"when": "never", "do": "flee"}, "smart"]])
def test_a_party_that_gets_nowhere_and_bleeds_retreats(game, tactic):
    fight, log = played(game, game.hero(count=2, tactic=tactic), game.foe(hurts=True))
    assert fight.outcome is Outcome.ESCAPED
    assert fight.round in game.retreats_in
    assert log.count(f"The party breaks off: {game.why}.") == 1


@pytest.mark.parametrize("keys", [{"tactic": "basic"}, {"flees": "never"}])
def test_basic_and_those_told_never_to_flee_fight_to_the_end(game, keys):
    fight, log = played(game, game.hero(count=2, **keys), game.foe(hurts=True))
    assert fight.outcome is Outcome.ENEMIES
    assert "breaks off" not in log


@pytest.mark.parametrize("mindless", [False, True])
def test_mutual_futility_is_a_draw_whoever_leaves_first_and_the_mindless_stay(game, mindless):
    fight, log = played(game, game.hero(), game.foe(**game.mindless if mindless else {}))
    assert (fight.outcome, fight.timed_out) == (Outcome.DRAW, False)
    assert fight.round in game.parts_in
    assert "Ann breaks off: neither side can get anywhere." in log
    assert ("Orc breaks off" in log) != mindless
    assert log.endswith(f"they part in round {fight.round}: a draw.")


def test_those_who_will_not_leave_a_stalemate_are_parted(game):
    fight, log = played(game, game.hero(), game.foe(**game.mindless), party_flees="never")
    assert (fight.outcome, fight.timed_out) == (Outcome.DRAW, False)
    assert fight.round - 8 in game.parts_in  # it ends as the tenth round of stalemate would begin
    assert "breaks off" not in log


def test_a_fight_of_basic_alone_is_never_called_off(game):
    fight, _log = played(game, game.hero(), game.foe(), tactic="basic")
    assert fight.timed_out


def test_there_is_no_stalemate_while_anyone_is_due(game):
    fight, _log = played(game, game.hero(), [game.foe(), game.foe("Imp", arrives=40)])
    assert fight.round > 40


@pytest.mark.parametrize(
    ("keys", "line"),
    [
        ({"enemies_flee": "half-down"}, "Orc breaks off: the condition “half-down” is met."),
        ({"敵の降伏条件": ["自分が負傷", "自分だけ"]}, "Orc gives in: the condition “alone” is met."),
        ({"enemies_flee": "alone", "enemies_surrender": "alone"}, "Orc gives in"),
    ],
)
def test_a_stated_condition_breaks_even_basic_and_the_mindless(game, keys, line):
    foes = [game.foe(**game.mindless), game.foe("Imp", **{game.wounded: 0})]
    slow = {"agility": 6} if isinstance(game, SwordWorld) else {}
    fight, log = played(game, game.hero(**slow), foes, tactic="basic", **keys)
    assert (fight.outcome, fight.round <= 3) == (Outcome.PARTY, True)
    assert line in log


def test_a_combatants_own_key_takes_the_place_of_its_sides(game):
    foes = [game.foe(), game.foe("Imp", surrenders="never")]
    fight, log = played(game, game.hero(), foes, enemies_surrender="always")
    assert "Orc gives in" in log
    assert "Imp gives in" not in log
    assert fight.outcome is Outcome.DRAW


def test_the_party_retreats_when_told_and_the_log_says_why_in_japanese(game):
    with language("ja"):
        fight, log = played(game, game.hero(count=2), game.foe(hurts=True), 撤退条件="味方が負傷")
    assert (fight.outcome, fight.round <= 5) == (Outcome.ESCAPED, True)
    assert "パーティは撤退を決めた（条件「味方が負傷」を満たした）。" in log


def test_an_unknown_condition_is_named(game):
    with pytest.raises(gunbai.BadInput, match="half-down"):
        game.encounter(game.hero(), game.foe(), enemies_flee="half-dawn")


def test_a_saved_fight_remembers_how_long_it_has_got_nowhere(game):
    fight = game.encounter(game.hero(), game.foe()).opening.copy(SeededDice(1))
    while fight.round < game.parts_in.start - 2:
        fight.play_round()
    loaded = codec.loads(codec.dumps(fight))
    fight.play_out()
    loaded.play_out()
    assert loaded.round == fight.round


class KnowsItCannot(MoraleJudge):
    def is_powerless(self, fight, side):
        return side is Side.PARTY


@pytest.mark.skipif(
    gunbai.core.morale.__file__[-3:] != ".py", reason="a compiled class has no interpreted subclass"
)
@pytest.mark.parametrize("hurt", [False, True])
def test_a_side_that_knows_it_is_powerless_leaves_as_soon_as_it_is_hurt(game, hurt):
    fight, judge = game.encounter(game.hero(), game.foe()).opening, KnowsItCannot()
    judge.enrol(fight.combatant(0), UNSTATED, Style.SMART, mindless=False)
    judge.review(fight)
    fight.combatant(0).life -= hurt
    judge.review(fight)
    assert fight.morale.causes == (((0, "powerless"),) if hurt else ())


def test_points_that_can_only_heal_do_not_keep_a_powerless_party_in_the_fight():
    rules = SwordWorld()
    healer = sword.character("Cas", skills={"priest": 1}, mind=99, only_spells="Cure Wounds", rank="back")
    fight, log = played(rules, [rules.hero(), healer], rules.foe(hurts=True), distance=3)
    assert rules.why in log
    assert fight.round < 10


def test_one_whose_power_attack_gets_through_is_not_powerless():
    """Key 10 gives 7 at most. With 4 extra damage that is no wound past 11, unless 強打 adds its 2."""
    rules = SwordWorld()
    foe = rules.foe(hurts=True, defense=11, evasion=2, traits=["critical-proof"], identified=True)
    _fight, log = played(rules, [rules.hero(name=name) for name in ("Ann", "Bo", "Cy")], foe, distance=0)
    assert rules.why not in log


def test_nobody_runs_from_a_foe_whom_it_has_dropped_down_a_pit():
    digs = [{"when": "first-round", "do": "cast", "with": "Tunnel"}, "smart"]
    shaman = sword.character(
        "Cas", skills={"shaman": 9}, only_spells="Tunnel", agility=6, mind=3, tactic=digs
    )
    foe = sword.monster(attacks=[sword.attack(accuracy=30, damage=12)], identified=True)
    _fight, log = played(SwordWorld(), [SwordWorld().hero(), shaman], foe, distance=0)
    assert "Orc: Tunnel" in log
    assert "breaks off" not in log


def test_gains_too_slow_to_win_do_not_put_off_a_stalemate():
    rules = SwordWorld()
    fight, _log = played(rules, rules.hero(), rules.foe(defense=0, life=9999))
    assert (fight.outcome, fight.round < 60) == (Outcome.DRAW, True)


def test_a_long_approach_is_no_stalemate():
    slow = sword.character(agility=3, skills={"fighter": 5})
    fight, log = played(SwordWorld(), slow, sword.monster(life=1, agility=1, move=1), distance=300)
    assert fight.round > 21
    assert "breaks off" not in log


def test_one_who_is_run_down_fights_on():
    rules = SwordWorld()
    orc = rules.foe(hurts=True, agility=20, defense=0)
    _fight, log = played(rules, sword.character(), orc, party_flees="always")
    assert "Ann: attack Orc" in log.partition("Ann: flee")[2]
