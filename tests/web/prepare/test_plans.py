import asyncio
import json
import re
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import Mock

from playwright.sync_api import expect

import gunbai
from gunbai.errors import BadInput
from gunbai.web.panel import tag
from gunbai.web.prepare import plans
from tests.encounters import misguided
from tests.web.encounters import BRIDGE
from tests.web.prepare.drawn import Drawn, text
from tests.web.prepare.test_pages import choose_file, in_editor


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
    expect(plan.get_by_role("listitem")).to_contain_text(re.compile(r"Guy: .*\+9\d\.\d points"))
    expect(forecast.locator(".meter", has_text="With its best plan")).to_contain_text(re.compile(r"9\d\.\d%"))
    plan.get_by_role("button", name="Adopt this plan").click()
    expect(wins).to_have_text(re.compile(r"9\d\.\d%"))
    page.get_by_role("button", name="Undo").click()
    expect(wins).to_have_text("0.0%")


def test_a_search_that_fails_says_why_and_can_be_tried_again(drafts, monkeypatch):
    def search(side, stop):
        raise BadInput("The workers were stopped.")

    with ThreadPoolExecutor() as thread:  # the browser's driver has this one's event loop
        errand = Mock(start=lambda work: thread.submit(asyncio.run, work).result())
        monkeypatch.setattr(plans, "Errand", lambda: errand)
        monkeypatch.setattr(plans, "site", lambda: Mock(on_workers=lambda *args, **kwargs: search))
        panel = plans.Plans(Drawn(drafts, BRIDGE).bench, lambda: None)
        panel.search()
    assert text(tag("", panel.content())) == "The workers were stopped.Search for the best plans"
