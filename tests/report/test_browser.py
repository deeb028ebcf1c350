import pytest
from playwright.sync_api import expect

from whylever.report.overview import render_domain
from whylever.report.page import render_report

pytestmark = pytest.mark.browser


@pytest.fixture
def show(page, tmp_path):
    """Open a page from disk. An error in its console, or a request for anything else, fails the test."""
    file, requests = tmp_path / "page.html", set()
    page.on("request", lambda request: requests.add(request.url))

    def load(html):
        file.write_text(html, encoding="utf-8")
        page.goto(file.as_uri())
        return page

    yield load
    assert page.evaluate("window.ran") is None
    assert page.console_errors == []
    assert requests == {file.as_uri()}


def test_a_reader_clicks_through_the_report(show, answered, odd):
    page = show(render_report(answered))
    expect(page.get_by_role("heading", name="What could overturn it")).to_be_in_viewport()
    for link in page.locator("nav a").all():
        link.click()
        expect(page.locator(link.get_attribute("href"))).to_be_in_viewport()

    profile = page.locator(".profile:visible")
    page.get_by_role("button", name=odd.script).click()
    expect(profile).to_contain_text("A lever")
    expect(profile).to_contain_text("percentage points (95% interval")
    page.get_by_role("button", name="workload").click()
    expect(profile).to_contain_text("leap: no estimate")

    expect(page.locator(".links.true")).to_be_hidden()
    page.get_by_label("Overlay the true graph").check()
    expect(page.locator(".links.true")).to_be_visible()

    profile.get_by_role("link", name="overwork").click()
    expect(page.locator("#action-1").get_by_text("Identified by")).to_be_in_viewport()


def test_the_graph_works_by_keyboard(show, answered):
    page = show(render_report(answered))
    page.locator(".explorer .drawing").focus()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator(".profile:visible")).to_have_count(1)
    page.keyboard.press("Escape")
    expect(page.locator(".profile:visible")).to_have_count(0)


def test_no_page_is_wider_than_a_phone(show, answered, refused):
    for html in (render_report(answered), render_report(refused), render_domain([answered, refused])):
        page = show(html)
        page.set_viewport_size({"width": 360, "height": 740})
        page.evaluate("document.querySelectorAll('details').forEach((part) => (part.open = true))")
        assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_printing_unfolds_everything_and_folds_it_again(show, answered):
    page = show(render_report(answered))
    count = "document.querySelectorAll('details:not([open])').length"
    folded = page.evaluate(count)
    page.evaluate(f"addEventListener('beforeprint', () => {{ window.foldedInPrint = {count}; }})")
    page.pdf(page_ranges="1")
    assert (page.evaluate("window.foldedInPrint"), page.evaluate(count)) == (0, folded)
    assert folded > 0
