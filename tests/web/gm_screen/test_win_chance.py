import re

import pytest
from playwright.sync_api import expect

from tests.web.encounters import PARLEY


def test_the_chance_of_winning_counts_a_peace_as_the_advice_beside_it_does(play):
    page = play(PARLEY).page
    page.get_by_role("button", name="Chance of winning").click()
    page.get_by_role("button", name="Advice").click()
    expect(page.locator(".advice .columns")).to_contain_text("Win or peaceEscapes")
    expect(page.locator(".chance")).to_contain_text("Win or peace")
    live = [int(figure) for figure in re.findall(r"(\d+)%", page.locator(".chance").inner_text())]
    advised = [
        int(one[:-1]) for one in page.locator(".advice .offer").first.locator(".figure").all_inner_texts()
    ]
    # Sense 14 reaches success level 1 on 70 or less. Otherwise she runs.
    assert live == pytest.approx([70, 70, 30, 0], abs=4)
    assert advised == pytest.approx([70, 30, 0], abs=4)
    expect(page.locator(".chance")).to_have_attribute("title", re.compile("Not played.*\n.*breathes fire"))
