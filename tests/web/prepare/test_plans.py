import json
import re

import pytest
from playwright.sync_api import expect

import gunbai
from tests.encounters import misguided
from tests.web.prepare.test_pages import choose_file, in_editor

pytestmark = pytest.mark.usefixtures("library_emptied_afterwards")


def test_one_click_adopts_a_plan_and_the_forecast_follows(server, new_page):
    page = new_page(f"{server.root}prepare")
    choose_file(page, "Open a file", "duel.yaml", json.dumps(misguided("sword-world")).encode())
    forecast = in_editor(page).locator("#forecast")
    wins = forecast.locator(".headline strong").first
    expect(forecast).to_contain_text("As new players (casual)")
    expect(wins).to_have_text("0.0%")
    if not gunbai.COMPILED:
        forecast.get_by_role("button", name="Search for the best plans").click()
    plan = forecast.get_by_role("region", name="The party’s best plan")
    expect(plan.get_by_role("listitem")).to_contain_text(
        re.compile(r"Guy: .*\+9\d\.\d points"), timeout=50_000
    )
    expect(forecast.locator(".meter", has_text="With its best plan")).to_contain_text(re.compile(r"9\d\.\d%"))
    plan.get_by_role("button", name="Adopt this plan").click()
    expect(wins).to_have_text(re.compile(r"9\d\.\d%"))
    page.get_by_role("button", name="Undo").click()
    expect(wins).to_have_text("0.0%")
