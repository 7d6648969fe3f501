from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

import gunbai
from gunbai.analysis.adventure_order_book import AdventureOrderBook
from gunbai.analysis.html_report import html_report
from gunbai.analysis.rehearsals import Stage, Step, Take
from gunbai.core import codec
from gunbai.core.combatant import Side
from gunbai.core.tactics import When
from tests.adventures import adventure_of, against
from tests.sword_world.scene import attack, character, encounter, monster
from tests.wizards_garden import scene as garden

DUEL = {"distance": 0, "tactic": "basic"}
ORC = monster(life=14)
BUNDLED = sorted(gunbai.bundled_adventures())


def duels(*scenes, **more):
    return adventure_of("sword-world", character(), *scenes, **DUEL, **more)


def test_two_fights_agree_with_a_value_worked_out_from_single_fights():
    first, left = encounter(character(), ORC, **DUEL), Counter()
    for seed in range(700):
        referee = gunbai.Referee(first, seed=seed)
        referee.play_out()
        if referee.fight.outcome.value == "party":
            left[referee.combatants[0].life] += 1
    wins = {
        life: gunbai.simulate(encounter(character(current_life=life), ORC, **DUEL), 3 * times, seed=life).win
        for life, times in left.items()
    }
    expected = sum(times * wins[life].estimate for life, times in left.items()) / 700
    forecast = gunbai.simulate(duels(against(ORC), against(ORC), between="nothing"), 1500, seed=1)
    assert forecast.win.estimate == pytest.approx(expected, abs=0.045)
    assert forecast.win.estimate < (left.total() / 700) ** 2 - 0.045  # as if no wound carried on
    mean = sum(life * times for life, times in left.items()) / left.total()
    assert forecast.scenes[1].entering[0].life == pytest.approx(mean, abs=0.4)


@pytest.mark.parametrize(("name", "runs"), [("goblin-camp", 8), ("wolves", 300)])
def test_one_scene_gives_its_encounters_tallies(name, runs):
    single = gunbai.load(name)
    scene = {key: value for key, value in single.data.items() if key not in ("game", "party")}
    whole = gunbai.simulate(adventure_of(single.game.key, single.data["party"], scene), runs, seed=5)
    alone = gunbai.simulate(single, runs, seed=5)
    assert whole.scenes[0].fight.combatants == alone.combatants
    assert whole.combatants == [one for one in alone.combatants if one.side is Side.PARTY]
    for figure in ("outcomes", "rounds", "samples", "any_fall", "any_death", "losses_by"):
        assert getattr(whole, figure) == getattr(alone, figure)


def test_a_scene_happens_by_its_chance_and_every_run_ends_somewhere():
    forecast = gunbai.simulate(
        duels(against(ORC, chance="1/4"), {"rest": "1 hour"}, against(ORC)), 600, seed=1
    )
    first, rest, last = forecast.scenes
    assert first.happens.estimate == pytest.approx(0.25, abs=0.05)
    assert rest.happens.count == last.happens.count == 600 - first.ends_here.count
    assert first.ends_here.count + last.ends_here.count + forecast.gets_through.count == 600


def test_an_escape_ends_the_adventure():
    forecast = gunbai.simulate(
        duels(against(ORC, party_flees="always", distance=30), against(ORC)), 20, seed=1
    )
    assert (forecast.escape.count, forecast.scenes[1].happens.count) == (20, 0)


def test_the_party_goes_on_after_a_peace():
    foe = garden.monster()
    adventure = adventure_of("wizards-garden", garden.wizard(), against(foe, parley="friendly"), against(foe))
    first, second = gunbai.simulate(adventure, 5, seed=1).scenes
    assert (first.fight.peace.count, second.happens.count) == (5, 5)


def test_a_seed_gives_the_same_tallies_on_any_workers():
    adventure = duels(against(ORC), against(ORC, chance="1/2"), {"rest": "2 days"}, against(ORC))
    with ThreadPoolExecutor(2) as threads:
        ways = [{}, {"jobs": 2}, {"executor": threads}]
        tallies = {codec.dumps(gunbai.simulate(adventure, 400, seed=3, **way).tally) for way in ways}
    assert len(tallies) == 1


@pytest.mark.parametrize("name", BUNDLED)
def test_a_run_is_replayed_as_it_was_counted_though_its_fights_had_been_used_before(name):
    adventure = gunbai.load(name)
    forecast = gunbai.simulate(adventure, 4, seed=2)
    replays = [forecast.replay(number).as_json() for number in range(1, 5)]
    assert Counter(replay["outcome"] for replay in replays) == +Counter(forecast.outcomes)
    rounds = [sum(scene.get("rounds", 0) for scene in replay["scenes"]) for replay in replays]
    assert Counter(rounds) == forecast.rounds


def test_a_lost_evening_is_told_from_its_first_scene_to_its_last():
    scenes = (
        against(monster(life=1), title="gate"),
        against(ORC, chance=0),
        against(monster(life=999), title="hall"),
    )
    forecast = gunbai.simulate(duels(*scenes), 20, seed=1)
    lines = forecast.replay("loss").narrate()
    assert [line for line in lines if line.startswith(("==", "The adventure"))] == [
        "== 1. gate ==",
        "== 2. Orc does not happen ==",
        "== 3. hall ==",
        "The adventure ends in defeat, in scene 3. hall.",
    ]


def test_the_page_charts_each_character_on_entering_each_scene():
    page = html_report(gunbai.simulate(duels(against(ORC, title="<gate>"), against(ORC)), 30, seed=1))
    chart = page.split("Life left, on entering each scene")[1].split("</table>")[0]
    assert (chart.count("Ann"), "1. &lt;gate&gt;" in chart, "12.0/12" in chart) == (2, True, True)
    assert "Where it ends" in page
    assert "<gate>" not in page


def test_one_who_is_whole_but_helpless_is_told_of():
    held = character("Bob", conditions=[{"name": "Sleep", "conditions": "paralyzed", "cast_at": 12}])
    weakling = against(monster(life=1, attacks=[attack(damage=0)]))
    forecast = gunbai.simulate(
        adventure_of("sword-world", [character(), held], weakling, weakling), 5, seed=1
    )
    assert [one.unfit.estimate for one in forecast.scenes[1].entering] == [0, 1]
    assert "Bob comes to scene “2. Orc” in no state to fight in 100.0% of runs." in html_report(forecast)
    assert "Bob 12/12 (mind 12/12) [Sleep]" in "".join(forecast.replay(1).narrate()).split("== 2.")[1]


def test_what_takes_one_fight_says_so():
    adventure = duels(against(ORC))
    for use in (gunbai.Referee, gunbai.compare_odds, gunbai.ccfolia_pieces):
        with pytest.raises(gunbai.BadInput, match="is an adventure"):
            use(adventure)


def test_a_plan_saves_the_one_charge_for_the_scene_that_needs_it():
    wand = {
        "name": "wand",
        "medium": "designate",
        "total": 30,
        "impact": 30,
        "effect": "damage",
        "charges": 1,
    }
    ann = garden.wizard(items=[wand], weapons=[{"name": "axe", "impact": 2}], skills={"martial": 3})
    rat = against(garden.monster("Rat", durability=5))
    dragon = against(garden.monster(attacks=[[garden.attack(accuracy=20, impact=6)]]), title="altar")
    adventure = adventure_of("wizards-garden", ann, rat, dragon, band="near")
    plan = gunbai.plan(adventure, seconds=0.05, seed=1)
    assert plan.before.estimate < 0.1 < 0.9 < plan.after.estimate
    assert gunbai.simulate(plan.planned, 30, seed=1).win.estimate > 0.9
    book = AdventureOrderBook(adventure, Side.PARTY)
    told = [book.wording(Step(n, When.ALWAYS)).text for n in range(len(book.candidates))]
    assert "Ann: save wand for scene 2. altar." in told


@pytest.mark.parametrize("name", BUNDLED)
@pytest.mark.parametrize(("side", "language"), [(Side.PARTY, "ja"), (Side.ENEMIES, "en")])
def test_orders_on_trial_play_just_as_they_do_once_written_into_the_file(name, side, language):
    with gunbai.language(language):
        book = AdventureOrderBook(gunbai.load(name), side)
        orders = [book.amendments(number) for number in range(len(book.candidates))]
        steps = tuple(Step(number, When.ALWAYS) for number in [*range(0, 14, 3), *range(20, len(orders), 97)])
        written = book.with_steps(steps).itinerary()
    stage, played = Stage([written, book.start.itinerary()], orders, side, 1), []
    list(stage.play(((Take(0, ()), Take(1, steps), Take(1, ())), 0, 3), played))
    in_file, on_trial, usual = (one.results for one in played)
    assert in_file == on_trial != usual
