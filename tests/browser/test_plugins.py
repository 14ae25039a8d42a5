import re

from playwright.sync_api import expect

from tests.plugin import install_bells, install_nim
from tests.serving import Server


def test_a_plugin_is_played_and_replayed_on_its_own_screen(visit, tmp_path):
    with Server(tmp_path, python_path=install_nim(tmp_path)) as server:
        player = visit(server)
        player.button("pebbles").click()
        stones, again = player.page.locator("[data-own-screen] button"), player.button("Play again")
        expect(stones).to_have_count(15)
        expect(player.page.locator("[data-moves]")).to_have_count(0)
        while not again.is_visible():
            stone = player.page.get_by_role("button", name="Take 1", exact=True).element_handle()
            stone.click()
            stone.wait_for_element_state("hidden")
            expect(player.page.locator("[data-own-screen] button:enabled").first.or_(again)).to_be_visible()
        expect(stones).to_have_count(0)
        player.link("Watch again").click()
        expect(player.page.locator(".transport output")).to_contain_text("wins")


def test_a_screen_that_throws_gives_way_to_the_plain_one(visit, tmp_path):
    with Server(tmp_path, python_path=install_nim(tmp_path)) as server:
        player = visit(server)
        broken = "export default () => () => { throw new Error('no stones today') }"
        player.page.route(
            "**/screen.js", lambda route: route.fulfill(body=broken, content_type="text/javascript")
        )
        player.button("pebbles").click()
        expect(player.page.get_by_role("alert")).to_contain_text("no stones today")
        expect(player.button("take 1")).to_be_enabled()
        player.button("Close").click()
        player.button("Resign").click()
        player.button("Resign").last.click()
        expect(player.page.get_by_role("heading", name="Defeat")).to_be_visible()


def test_a_real_time_plugin_s_screens_follow_the_match(visit, tmp_path):
    with Server(tmp_path, python_path=install_bells(tmp_path)) as server:
        player = visit(server)
        page = player.page
        player.button("bells").click()
        expect(page.locator("dd")).to_have_text(re.compile(r"^\d\d+$"))
        player.button("ring").click()
        expect(player.log).to_contain_text("rang: rings 1")
        player.button("ring").click()
        expect(page.get_by_role("heading", name="Victory")).to_be_visible()

        screen = """export default (root, { send }) => {
            const bell = root.appendChild(document.createElement("button"));
            bell.textContent = "heard";
            bell.onclick = () => send({ verb: "ring" });
            return ({ events }) => events.forEach(({ rings }) => bell.append(` ${rings}`));
        }"""
        page.route("**/screen.js", lambda route: route.fulfill(body=screen, content_type="text/javascript"))
        page.goto(server.origin)
        player.button("belfry").click()
        for heard in ("heard 1", "heard 1 2"):
            player.button("heard").click()
            expect(player.button("heard")).to_have_text(heard)
