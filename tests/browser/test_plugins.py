import re

from playwright.sync_api import expect

from tests.browser.player import PHONE
from tests.browser.studio import Designer
from tests.browser.test_access import inspect
from tests.plugin import install_bells, install_nim, install_overheat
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


def test_a_plugin_with_no_screen_code_gets_the_stock_battle(visit, tmp_path):
    with Server(tmp_path, python_path=install_overheat(tmp_path)) as server:
        player = visit(server, owner=True)
        page = player.page
        furnace, anvil = player.button("Furnace"), player.button("Anvil")
        player.button("overheat").click()
        furnace.hover()
        expect(furnace.locator(".combat-omen")).to_have_text("−4")
        expect(page.get_by_role("tooltip")).to_contain_text(re.compile("Blowout: Burst.*Heat 0 / 8"))
        furnace.click()
        expect(player.log).to_contain_text("Anvil: Piston → Furnace")
        expect(anvil).to_contain_text(re.compile(r"Heat [4-8] / 9"))

        expect(player.button("Bolt on")).to_be_visible()
        for key in ("2", "ArrowRight", "Enter"):
            page.keyboard.press(key)
        expect(player.log).to_contain_text("Anvil: Bolt on → Kettle")
        expect(page.get_by_role("heading", name="Round 3")).to_be_visible()
        page.reload()
        expect(player.log).to_contain_text("Anvil: Piston → Furnace")
        player.button("Resign").click()
        player.button("Resign").last.click()
        expect(page.get_by_role("heading", name="Defeat")).to_be_visible()
        player.link("Watch again").click()
        expect(page.locator(".transport output")).to_contain_text("wins")
        expect(player.log).to_contain_text("Anvil: Bolt on → Kettle")

        page.goto(server.origin)
        designer = Designer(player)
        designer.create("overheat", "hotter")
        designer.write("piston", "effect", "pump(heat, 2, enemies)")
        expect(designer.preview).to_contain_text("Move up to 2 of its own Heat to all enemies.")
        expect(designer.preview.locator("[data-unit]")).to_have_count(6)

        phone = visit(server, **PHONE)
        phone.button("overheat").tap()
        phone.button("Arc").tap()
        phone.button("Buzz").tap()
        expect(phone.button("Buzz").locator(".combat-omen")).to_have_text("−3")
        inspect(phone.button("Arc"))
        phone.button("Buzz").tap()
        expect(phone.log).to_contain_text("Sparky: Arc → Buzz")
