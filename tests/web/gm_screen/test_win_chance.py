import re
from unittest.mock import Mock

import pytest
from playwright.sync_api import expect

import gunbai
from gunbai.web.chances import chances_in_brief, whole_percent
from gunbai.web.gm_screen.advice import advice_drawing
from tests.table.sitting import Sitting
from tests.web.encounters import PARLEY
from tests.web.prepare.drawn import tags, text


def percentages(words):
    return [int(figure) for figure in re.findall(r"(\d+)%", words)]


def test_both_give_the_chance_of_a_parley(store):
    """Sense 14 reaches success level 1 on 70 or less. Otherwise she runs."""
    table = Sitting(store, gunbai.loads(PARLEY)).table
    live = chances_in_brief(gunbai.simulate(table.position(), 2000, seed=1), whole_percent)
    assert percentages(live) == pytest.approx([70, 70, 30, 0], abs=4)
    advice = gunbai.advise(gunbai.Referee(table.position(0)), rollouts=4000, seed=1)
    best = next(one for one in tags(advice_drawing(advice, Mock())) if one.name == "button")
    assert percentages(text(best)) == pytest.approx([70, 30, 0], abs=4)


def test_the_chance_of_winning_counts_a_peace_as_the_advice_beside_it_does(play):
    page = play(PARLEY).page
    page.get_by_role("button", name="Chance of winning").click()
    page.get_by_role("button", name="Advice").click()
    expect(page.locator(".advice .columns")).to_contain_text("Win or peaceEscapes")
    expect(page.locator(".chance")).to_contain_text("Win or peace")
    live = percentages(page.locator(".chance").inner_text())
    advised = percentages(page.locator(".advice .offer").first.inner_text())
    # Either she makes peace or she runs. How many fights were played hangs on the clock.
    peace = live[1]
    assert live == pytest.approx([peace, peace, 100 - peace, 0], abs=1)
    assert advised == pytest.approx([advised[0], 100 - advised[0], 0], abs=1)
    assert peace > 0 < advised[0]
    expect(page.locator(".chance")).to_have_attribute("title", re.compile("Not played.*\n.*breathes fire"))
