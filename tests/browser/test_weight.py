"""The first page is light, and the rest loads when it is opened."""

import re

from playwright.sync_api import expect

MOST_BYTES = 300_000
FETCHED = """() => ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type))
    .map(({ name, transferSize }) => [name, transferSize])"""
# A class that only this part's code and styles name.
MARKS = {
    "setup/ships/sandbox": "order-lines",
    "setup/party/skirmish": "muster",
    "setup/dungeon": "title-buttons",
    "setup/blocks": "blocks-well",
    "setup/arena": "arena-field",
    "studio": "studio-sheet",
}


def test_the_home_page_is_light_and_holds_no_game_s_screens_nor_the_studio(visit):
    page = visit(owner=True).page
    expect(page.locator(".shelf li")).to_have_count(8)
    page.wait_for_load_state("networkidle")
    sizes = [size for _, size in page.evaluate(FETCHED)]
    assert min(sizes) > 0 and sum(sizes) < MOST_BYTES

    scripts: dict[str, str] = {}

    def loaded() -> list[str]:
        for url, _ in page.evaluate(FETCHED):
            if url.endswith(".js") and url not in scripts:
                scripts[url] = page.request.get(url).text()
        return [route for route, mark in MARKS.items() if any(mark in text for text in scripts.values())]

    assert loaded() == []
    for count, route in enumerate(MARKS, 1):
        with page.expect_response("**/*.js"):
            page.evaluate("(route) => { location.hash = `#/${route}` }", route)
        expect(page.locator(".top-bar")).to_be_visible()
        expect(page.locator(".loading")).to_be_hidden()
        assert loaded() == list(MARKS)[:count]
    # Only the visitor's own language was fetched. Settings has the others' names.
    chinese = {word for text in scripts.values() for word in re.findall("[\u4e00-\u9fff]{2,}", text)}
    assert chinese == {"简体中文", "繁體中文"}
