from dataclasses import replace

import pytest

import gunbai
from gunbai.analysis.advice_report import advice_report, verdict
from gunbai.analysis.odds import GLANCE
from gunbai.analysis.simulation import Stopped
from gunbai.core import codec
from gunbai.core.dice import ScriptedDice
from gunbai.core.rollouts import Rollouts, Trial
from tests.encounters import EXAMPLES, HERO, OGRE, melee, melee_data, sudden_death
from tests.endings import GAMES, ending
from tests.wizards_garden import scene as garden


def deciding(encounter, name, seed=1):
    referee = gunbai.Referee(encounter, seed=seed)
    while referee.decider is None or referee.decider.name != name:
        assert not referee.over
        referee.step()
    return referee


def test_it_strikes_down_the_deadly_foe_before_the_harmless_one():
    frail = OGRE | {"life": 1, "defense": 0, "evasion": 5}
    harmless = frail | {"name": "Rat", "attacks": [{"name": "nip", "accuracy": 1, "damage": 0}]}
    deadly = frail | {"attacks": [{"name": "club", "accuracy": 30, "damage": 99}]}
    advice = gunbai.advise(deciding(melee(enemies=[harmless, deadly]), "Guy"), rollouts=1500, seed=1)
    assert "Ogre" in advice.best.label
    [usual] = [one for one in advice.choices if one.usual]
    assert ("Rat" in usual.label, usual.close) == (True, False)
    assert usual.rollouts < advice.best.rollouts / 2


def test_a_monster_is_advised_for_its_own_side():
    feeble, deadly = (
        [{"name": name, "accuracy": 30, "damage": n}] for name, n in (("tap", 0), ("crush", 99))
    )
    ogre = OGRE | {"agility": 30, "life": 1, "defense": 0, "evasion": 1, "attacks": [feeble, deadly]}
    advice = gunbai.advise(deciding(melee(enemies=[ogre]), "Ogre"), rollouts=1000, seed=1)
    assert "crush" in advice.best.label
    assert advice.best.win.low > 0.9


def garden_duel(**foe):
    spells = [garden.spell("spark", impact=1), garden.spell("meteor", impact=30)]
    beast = garden.monster(attacks=[[garden.attack(accuracy=3, impact=20)]], **foe)
    scene = garden.Scene(garden.wizard(spells=spells), beast, tactic="basic")
    scene.skip_to("Ann", garden.Phase.DECLARE)
    return scene


def test_it_is_sure_of_a_spell_that_is_plainly_best():
    advice = gunbai.advise(garden_duel(), seed=1)
    assert verdict(advice) == "Best: meteor → Beast"
    assert advice.best.win.estimate == 1


def test_it_says_so_when_the_best_cannot_be_told_apart():
    advice = gunbai.advise(garden_duel(count=2, durability=4), rollouts=600, seed=1)
    assert verdict(advice).startswith("Too close to call")
    assert {one.label for one in advice.choices[:2]} == {"meteor → Beast1", "meteor → Beast2"}


def test_where_every_action_wins_it_picks_the_one_that_saves_life():
    spells = [garden.spell("spark", impact=1), garden.spell("meteor", impact=30)]
    beast = garden.monster(durability=4, attacks=[[garden.attack(accuracy=9, impact=1)]])
    scene = garden.Scene(garden.wizard(spells=spells), beast, tactic="basic")
    scene.skip_to("Ann", garden.Phase.DECLARE)
    advice = gunbai.advise(scene, rollouts=300, seed=1)
    assert verdict(advice) == "Most actions win here. As good as any: meteor → Beast"


def test_the_chances_are_those_of_a_duel_that_can_be_worked_out():
    # Guy hits on 6 and wounds unless he then rolls double ones. The ogre hits unless he rolls 6 or more.
    fells, is_felled = 26 / 36 * 35 / 36, 10 / 36
    wins = fells / (1 - (1 - fells) * (1 - is_felled))
    advice = gunbai.advise(deciding(sudden_death(), "Guy"), rollouts=4000, seed=1, everything=True)
    chances = {one.label: one.win for one in advice.choices}
    for label, chance in {"attack Ogre with sword": wins, "wait": (1 - is_felled) * wins}.items():
        assert chances[label].low < chance < chances[label].high
    assert chances["surrender"].estimate == 0


def test_a_seed_fixes_the_advice_whatever_the_live_dice():
    one, other = (gunbai.advise(deciding(melee(), "Guy", seed), rollouts=300, seed=5) for seed in (1, 2))
    assert [each.as_json() for each in one.choices] == [each.as_json() for each in other.choices]


@pytest.mark.parametrize("name", EXAMPLES)
def test_odds_and_advice_leave_the_live_fight_and_its_dice_alone(name):
    referee = gunbai.Referee(gunbai.load(name), seed=3)
    while referee.decider is None or referee.fight.round < 2:
        referee.step()
    before, events = codec.dumps(referee.fight), list(referee.events)
    for choice in referee.legal_choices()[:12]:
        gunbai.odds(referee, choice, cut=GLANCE)
    answers = [gunbai.compare_odds(referee), gunbai.advise(referee, seconds=0.01)]
    assert (codec.dumps(referee.fight), referee.events) == (before, events)
    for answer in answers:
        assert codec.dumps(answer.encounter.opening.dice) == codec.dumps(ScriptedDice())


def test_with_no_time_left_only_the_tactics_own_choice_is_tried():
    referee = deciding(melee(), "Guy")
    advice = gunbai.advise(referee, seconds=1e-9)
    assert [(one.usual, one.rollouts) for one in advice.choices] == [(True, 1)]
    assert advice.untried == len(referee.legal_choices()) - advice.dominated - 1
    report = advice_report(advice)
    assert report.verdict == "Too few rollouts were played to judge."
    assert f"Actions that there was no time to try: {advice.untried}." in report.notes


def test_a_rollout_has_the_same_dice_each_time_that_it_is_played():
    fight = deciding(gunbai.load("goblin-camp"), "アルト").fight
    rollouts = Rollouts(fight, 1)
    first, again = Trial(fight.tactic_choice()), Trial(fight.tactic_choice())
    for trial in (first, again):
        rollouts.extend(trial, 20, 10**9)
    assert first.margins == again.margins
    assert len(set(first.margins)) > 1


def test_it_needs_somebody_who_must_decide():
    with pytest.raises(gunbai.BadInput, match="Nobody has to decide"):
        gunbai.advise(gunbai.Referee(melee([HERO])))


def test_it_can_be_stopped():
    with pytest.raises(Stopped):
        gunbai.advise(deciding(melee(), "Guy"), stop=lambda: True)
    looks = iter(range(10**9))
    assert gunbai.advise(deciding(melee(), "Guy"), seed=1, stop=lambda: next(looks) > 100).rollouts < 200


def worth_of(game, party, enemies, decider):
    """Of the decider's own tactic, as a share of a win."""
    fight = deciding(ending(game, party, enemies), decider).fight
    rollouts, trial = Rollouts(fight, 1), Trial(fight.tactic_choice())
    rollouts.extend(trial, 1, 10**9)
    return trial.worths[0] / rollouts.full_worth


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    ("own", "others", "worth"),
    [
        (["flees", "flees"], ["stays"], 1 / 2),
        (["flees", "falls"], ["stays"], 1 / 4),
        (["surrenders", "falls"], ["stays"], 0),
        (["stays"], ["flees"], 1),
        (["stays", "falls"], ["stays"], 1 / 4),  # still standing after the last round
    ],
)
def test_either_side_values_getting_away_at_half_a_win_less_those_left_behind(game, own, others, worth):
    assert worth_of(game, own, others, f"Friend {own[0]} 0") == worth
    assert worth_of(game, others, own, f"Foe {own[0]} 0") == worth


def test_it_runs_from_a_hopeless_fight_and_stays_for_a_likely_win():
    giant = OGRE | {"life": 999, "attacks": [{"name": "club", "accuracy": 30, "damage": 99}]}
    hopeless = gunbai.from_data(melee_data(enemies=[giant]) | {"distance": 10})
    advice = gunbai.advise(deciding(hopeless, "Guy"), rollouts=1500, seed=1)
    best = advice.best
    assert (best.label, best.win.estimate, best.escapes.estimate, best.worth) == ("flee", 0, 1, 0.5)
    assert advice_report(advice).summary[0].startswith("It gets away in 100.0%.")
    assert (
        "attack" in gunbai.advise(deciding(sudden_death(evasion=1), "Guy"), rollouts=1500, seed=1).best.label
    )


def test_what_is_plainly_pointless_is_not_tried_unless_everything_is_asked_for():
    def labels(**more):
        return {one.label for one in gunbai.advise(deciding(melee(), "Guy"), rollouts=1, **more).choices}

    assert {"drop sword", "sheathe sword", "surrender", "wait"} <= labels(everything=True) - labels()
    assert {"flee", "attack Ogre with sword"} <= labels()


def test_healing_the_unhurt_is_not_tried():
    spells = [garden.spell("mend", "healing"), garden.spell("spark")]
    scene = garden.Scene(garden.wizard(spells=spells), garden.monster(attacks=[[garden.attack(impact=20)]]))
    scene.skip_to("Ann", garden.Phase.DECLARE)
    advice = gunbai.advise(scene, rollouts=1)
    assert ({one.label for one in advice.choices}, advice.dominated) == ({"spark → Beast", "Cast nothing"}, 1)


@pytest.mark.parametrize("seed", range(3))
def test_the_tactics_choice_stays_first_among_its_equals(seed):
    twin = OGRE | {
        "life": 1,
        "defense": 0,
        "count": 3,
        "attacks": [{"name": "club", "accuracy": 10, "damage": 99}],
    }
    assert gunbai.advise(deciding(melee(enemies=[twin]), "Guy"), rollouts=600, seed=seed).best.usual


def test_a_tie_goes_to_fewer_deaths_before_more_life():
    """Either foe can be felled at once. One would kill a frail ally, the other maul a tough one."""
    bolt = garden.spell(impact=30)
    party = [
        garden.wizard(durability=90, spells=[bolt]),
        garden.wizard("Tim", durability=2, tactic=[{"do": "pass"}]),
    ]
    foes = [
        garden.monster(
            name, attacks=[[garden.attack(accuracy=30, impact=30)]], tactic=[{"do": "attack", "target": prey}]
        )
        for name, prey in (("Bruiser", "Ann"), ("Killer", "Tim"))
    ]
    scene = garden.Scene(party, foes, tactic="basic")
    scene.skip_to("Ann", garden.Phase.DECLARE)
    advice = gunbai.advise(scene, rollouts=300, seed=1)
    [usual] = [one for one in advice.choices if one.usual]
    assert (advice.best.label, usual.label) == ("bolt → Killer", "bolt → Bruiser")
    assert advice.best.win.estimate == usual.win.estimate


def test_it_names_whose_chance_it_shows():
    advice = gunbai.advise(deciding(melee(), "Ogre"), rollouts=1)
    assert advice_report(advice).summary[-1] == "The chances are those of Ogre’s side, the enemies."


def test_five_asks_all_see_a_lead_of_a_little_over_two_points():
    # Aiming at the leg misses on 5 more falls of the dice in 36, and then the ogre fells him 6 times in 36.
    guy = HERO | {"tactic": [{"when": "first-round", "do": "attack", "options": ["aim-leg"]}]}
    club = [{"name": "club", "accuracy": 10, "damage": 99}]
    duel = melee([guy], [OGRE | {"life": 1, "defense": 0, "evasion": 8, "attacks": club}])
    asks = [gunbai.advise(deciding(duel, "Guy"), rollouts=6000, seed=seed) for seed in range(5)]
    assert [advice.best.label for advice in asks if "aiming" in advice.best.label] == []


@pytest.mark.parametrize("tried", [1, 2])
def test_it_claims_nothing_of_the_actions_that_it_had_no_time_for(tried):
    whole = gunbai.advise(garden_duel(), seed=1)
    summary = advice_report(replace(whole, choices=whole.choices[:tried], untried=3)).summary[0]
    assert "no other choice" not in summary
    assert "100" in summary
