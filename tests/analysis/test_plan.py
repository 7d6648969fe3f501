import json
from concurrent.futures import ThreadPoolExecutor

import pytest

import gunbai
from gunbai.analysis.order_book import OCCASIONS, OrderBook
from gunbai.analysis.plan_report import plan_report, verdict
from gunbai.analysis.planning import Budget
from gunbai.analysis.play_range import with_plan
from gunbai.analysis.rehearsals import Stage, Step, Take
from gunbai.analysis.simulation import Stopped
from gunbai.core import codec
from gunbai.core.combatant import Side
from gunbai.core.tactics import When
from tests.encounters import EXAMPLES, HERO, OGRE, melee_data, misguided
from tests.endings import GAMES
from tests.wizards_garden import scene as garden

SECONDS = 0.02  # of work, under a seed


def quick_plan(data, side="party", **more):
    return gunbai.plan(gunbai.from_data(data), side, **{"seconds": SECONDS, "seed": 1, **more})


def orders_open_to(data, side="party"):
    book = OrderBook(gunbai.from_data(data), Side(side))
    return json.dumps([one.order.rules for one in book.candidates], ensure_ascii=False)


@pytest.fixture(scope="module", params=GAMES)
def found(request):
    return quick_plan(misguided(request.param))


def test_it_finds_the_one_order_that_turns_the_fight(found):
    [order] = found.orders
    assert order.who == ["Guy"]
    assert found.before.high < 0.1 < 0.7 < found.after.low
    assert order.worth == pytest.approx(found.after.estimate - found.before.estimate)
    assert plan_report(found).summary == [f"{order.text} (+{100 * order.worth:.1f} points)"]


def test_the_planned_encounter_wins_as_often_as_the_plan_says(found):
    again = gunbai.simulate(gunbai.from_data(found.planned.data), 200, seed=2).win
    assert again.low < found.after.high
    assert found.after.low < again.high


def test_the_rules_that_were_there_stay_behind_the_orders(found):
    own = found.encounter.data["party"][0]["tactic"]
    assert found.planned.data["party"][0]["tactic"] == [*found.orders[0].rules, *own]
    assert found.planned.data["enemies"] == found.encounter.data["enemies"]


def test_advice_starts_from_a_plan(found):
    def wins(**more):
        referee = gunbai.Referee(found.encounter, seed=1)
        while referee.decider is None or referee.decider.name != "Guy":
            referee.step()
        advice = gunbai.advise(referee, rollouts=100, seed=1, **more)
        return next(one.win.estimate for one in advice.choices if one.usual)

    assert wins() < 0.2 < 0.6 < wins(plan=found)


@pytest.mark.parametrize("game", GAMES)
def test_the_foes_plan_is_told_as_the_partys_chance(game):
    data = misguided(game)
    plan = quick_plan(data | {"party": data["enemies"], "enemies": data["party"]}, "enemies")
    assert plan.after.high < 0.3 < 0.9 < plan.before.low
    assert plan.orders[0].worth > 0.6


def test_a_seed_fixes_the_plan_whoever_plays_the_fights():
    data = misguided("wizards-garden")
    with ThreadPoolExecutor(2) as threads:
        plans = [quick_plan(data), quick_plan(data, jobs=2), quick_plan(data, jobs=2, executor=threads)]
    first, *others = (plan.as_json() | {"seconds": 0} for plan in plans)
    assert others == [first, first]


def test_a_fight_that_cannot_be_lost_needs_no_order():
    harmless = garden.monster(durability=2, attacks=[[garden.attack(accuracy=0, impact=0)]])
    data = {"game": "wizards-garden", "party": [garden.wizard(durability=99)], "enemies": [harmless]}
    plan = quick_plan(data, seconds=0.05)
    assert (plan.orders, plan.after, plan.planned) == ([], plan.before, plan.encounter)


def test_a_side_that_plays_basic_is_told_to_play_smart_and_keeps_the_shared_rules():
    shared = [{"when": "never", "do": "flee"}, {"do": "cast", "with": "Fire Bolt"}]
    shaman = HERO | {"name": "Sal", "skills": {"shaman": 2}}
    book = OrderBook(gunbai.from_data(melee_data([HERO, shaman]) | {"tactic": shared}), Side.PARTY)
    tactics = [entry["tactic"] for entry in book.with_steps(()).data["party"]]
    assert tactics == [[shared[0], "smart"], [*shared, "smart"]]


@pytest.mark.parametrize("name", EXAMPLES)
@pytest.mark.parametrize(("side", "language"), [(Side.PARTY, "ja"), (Side.ENEMIES, "en")])
def test_orders_on_trial_play_just_as_they_do_once_written_into_the_file(name, side, language):
    with gunbai.language(language):
        book = OrderBook(gunbai.load(name), side)
        rules = [book.amendments(number) for number in range(len(book.candidates))]
        occasions = [When.ALWAYS, *OCCASIONS]
        steps = tuple(Step(number, occasions[number % len(occasions)]) for number in range(len(rules))[::-23])
        written = book.with_steps(steps)
    stage, played = Stage([written.itinerary(), book.start.itinerary()], rules, side, 1), []
    list(stage.play(((Take(0, ()), Take(1, steps)), 0, 3), played))
    in_file, on_trial = (one.results for one in played)
    assert in_file == on_trial


@pytest.mark.parametrize(
    ("intellect", "names_a_foe", "uses_options"),
    [("animal", False, False), ("low", True, False), ("human", True, True)],
)
def test_a_monster_is_given_only_what_its_intellect_allows(intellect, names_a_foe, uses_options):
    orders = orders_open_to(melee_data(enemies=[OGRE | {"intellect": intellect}]), "enemies")
    assert ("weakest" in orders, "Guy" in orders, "aim-head" in orders) == (True, names_a_foe, uses_options)


def garden_data(foes, **more):
    ann = garden.wizard(spells=[garden.spell("dread", nature="mind"), garden.spell("flame", nature="heat")])
    return {"game": "wizards-garden", "party": [ann], "enemies": foes, **more}


@pytest.mark.parametrize(("awareness", "is_cunning"), [(0, False), (4, True)])
def test_only_the_cunning_name_a_foe_or_choose_a_band(awareness, is_cunning):
    orders = orders_open_to(
        garden_data([garden.monster(awareness=awareness, attacks=[[garden.attack()]])]), "enemies"
    )
    assert ("weakest" in orders, "Ann" in orders, "move" in orders) == (True, is_cunning, is_cunning)


@pytest.mark.parametrize(
    "data",
    [
        melee_data(enemies=[OGRE | {"intellect": "obeys-orders"}]),
        garden_data([garden.monster(awareness=-1, attacks=[[garden.attack()]])]),
    ],
)
def test_the_mindless_have_no_plan(data):
    assert verdict(quick_plan(data, "enemies", seconds=0.001)).startswith("Nobody on this side has the wits")


@pytest.mark.parametrize(
    "data",
    [
        melee_data(enemies=[OGRE | {"name": "Seen"}, OGRE | {"name": "Unseen", "arrives": 3}]),
        melee_data(enemies=[OGRE | {"name": "Seen"}, OGRE | {"name": "Unseen", "conditions": ["hidden"]}])
        | {"distance": 10},
        garden_data([garden.monster("Seen"), garden.monster("Unseen", arrives=3)]),
        garden_data([garden.monster("Seen"), garden.monster("Unseen", hiding=5)]),
    ],
)
def test_no_order_names_a_foe_who_is_hidden_or_yet_to_come(data):
    orders = orders_open_to(data)
    assert ("Seen" in orders, "Unseen" in orders) == (True, False)


@pytest.mark.parametrize("known", [False, True])
def test_no_order_plays_on_a_weakness_that_the_side_cannot_know(known):
    shaman = HERO | {"skills": {"shaman": 2}}
    orders = orders_open_to(melee_data([shaman], [OGRE | {"weak_to": "fire", "identified": known}]))
    assert ("シェイド" in orders, "ファイア・ボルト" in orders) == (True, known)
    setting = {"rules": {"resistances": "signed"}, "identify": "known" if known else "no"}
    orders = orders_open_to(garden_data([garden.monster(awareness=-3)], **setting))
    assert ("flame" in orders, "dread" in orders) == (True, known)


@pytest.mark.parametrize("identified", [False, True])
def test_a_plan_plays_on_low_mind_points_only_if_the_party_knows_of_them(identified):
    # Sal has one action before the club falls. Only Shade can end it, and only on so weak a mind.
    sal = HERO | {"name": "Sal", "skills": {"shaman": 2}, "tactic": [{"do": "wait"}, "smart"]}
    club = [{"name": "club", "accuracy": 30, "damage": 99}]
    ogre = OGRE | {"level": 1, "defense": 99, "mind": 1, "attacks": club, "identified": identified}
    plan = quick_plan(melee_data([sal], [ogre]), seconds=0.05)
    assert any("Shade" in order.text for order in plan.orders) == identified


@pytest.mark.parametrize(
    ("foe", "secrets"),
    [
        (OGRE, {"life": 40, "mind": 2, "mind_resistance": 3, "life_resistance": 20, "weak_to": "fire"}),
        (garden.monster(), {"durability": 30}),
    ],
)
def test_the_fight_that_is_searched_is_the_same_whatever_a_strangers_secrets(foe, secrets):
    def searched(foe):
        encounter = gunbai.from_data(melee_data(enemies=[foe]) if "life" in foe else garden_data([foe]))
        fight = encounter.opening
        return codec.dumps(encounter.game.with_secrets_guessed(fight, fight.enemies))

    assert searched(foe) == searched(foe | secrets)


def test_orders_that_do_no_better_in_the_true_fight_are_not_given():
    # A spark never fells the ogre in time. Guy takes it that a meteor will, but it is far too tough.
    data = misguided("wizards-garden")
    plan = quick_plan(data | {"enemies": [data["enemies"][0] | {"durability": 99}], "identify": "no"})
    assert (plan.orders, plan.after, plan.as_json()["disproved"]) == ([], plan.before, True)
    assert "do no better in the true fight" in verdict(plan)


def test_a_spell_is_written_as_its_sheet_has_it_even_if_the_log_translates_it():
    ann = garden.wizard(spells=[garden.spell("sleep", "condition", condition="sleep")])
    with gunbai.language("ja"):
        assert '"使用": "sleep"' in orders_open_to(garden_data([garden.monster()]) | {"party": [ann]})


def test_it_can_be_stopped():
    with pytest.raises(Stopped):
        quick_plan(misguided("sword-world"), seconds=3600, stop=lambda: True)


def test_with_no_time_it_says_that_it_cannot_be_sure():
    plan = gunbai.plan(gunbai.load("goblin-camp"), seconds=1e-6)
    assert verdict(plan) == "No plan was found, but the time was too short to be sure that there is none."
    assert with_plan(gunbai.simulate(plan.encounter, 1), plan).range == {}


class WarmingUp:
    """Its first fights take a tenth of a second each, and the rest a thousandth."""

    def __init__(self, slow_fights):
        self.slow_fights, self.fights = slow_fights, 0

    def as_believed(self, _plans, fights):
        self.fights += fights

    def clock(self):
        return self.fights / 1000 + min(self.fights, self.slow_fights) * 0.099


@pytest.mark.parametrize(("slow_fights", "fewest", "most"), [(5, 2000, 2500), (7, 2000, 2300), (99, 20, 25)])
def test_slow_first_fights_are_not_taken_for_the_pace(monkeypatch, slow_fights, fewest, most):
    rehearsals = WarmingUp(slow_fights)
    monkeypatch.setattr("gunbai.analysis.planning.perf_counter", rehearsals.clock)
    budget = Budget(rehearsals, 3, began=0.0)
    budget.probe()
    assert fewest <= budget.fights_until(1) <= most
