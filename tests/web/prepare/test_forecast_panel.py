import re

from playwright.sync_api import expect

from tests.web.encounters import PARLEY
from tests.web.prepare.test_pages import choose_file, in_editor


def test_the_forecast_leads_with_what_it_leaves_out_and_shows_peace_and_escape(server, new_page):
    page = new_page(f"{server.root}prepare")
    choose_file(page, "Open a file", "gate.yaml", PARLEY.encode())
    result = in_editor(page).locator("#forecast .result")
    expect(result.locator("> :first-child")).to_contain_text("Guard: breathes fire")
    expect(result.locator(".headline")).to_contain_text(re.compile("Settled by talk.*The party escapes"))
    expect(result.locator(".verdict")).to_contain_text("Peaceful")
