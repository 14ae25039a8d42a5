"""Menus, play and the Studio pass axe-core. Menus and turn-based play work by keyboard alone.

On a phone, text is at least 12 px with a contrast of 4.5 to 1, and controls are at least 44 by 44.
"""

import re
from pathlib import Path

from playwright.sync_api import Locator, Page, expect

from tests.browser import rooms
from tests.browser.arena import Brawler
from tests.browser.dungeon import Dungeon
from tests.browser.legibility import covered_by_keys, too_faint, too_small
from tests.browser.party import Party
from tests.browser.player import PHONE
from tests.browser.studio import Designer

AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"
AUDIT = """async () => {
    // Contrast is judged once things have faded in.
    for (const each of document.getAnimations())
        if (each.effect.getComputedTiming().endTime < Infinity) each.finish();
    const { violations } = await axe.run({ resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}"""
MOST_STOPS = 80
# It opens with a fight.
SEED = "0"


def audit(page: Page, showing: Locator) -> None:
    expect(showing.first).to_be_visible()
    if not page.evaluate("'axe' in window"):
        # The page's policy forbids a script tag.
        page.evaluate(AXE.read_text("utf-8"))
    assert page.evaluate(AUDIT) == []


def inspect(showing: Locator) -> None:
    page = showing.page
    expect(showing.first).to_be_visible()
    # Only what is in the window can be photographed.
    size = PHONE["viewport"]
    page.set_viewport_size({**size, "height": page.evaluate("document.documentElement.scrollHeight")})
    faults = too_small(page) + too_faint(page)
    page.set_viewport_size(size)
    assert faults == []


def open_menu(page: Page, route: str) -> Locator:
    page.evaluate("location.hash = '#/'")
    expect(page.locator(".hero")).to_be_visible()
    page.evaluate("(route) => { location.hash = `#/${route}` }", route)
    expect(page.locator(".hero")).to_be_hidden()
    return page.locator(".page main")


def operate(control: Locator) -> None:
    """Tabs to the control, and presses Enter."""
    keys, element = control.page.keyboard, control.first.element_handle()
    for _ in range(MOST_STOPS):
        if element.evaluate("(element) => element === document.activeElement"):
            return keys.press("Enter")
        keys.press("Tab")
    raise AssertionError(f"Tab doesn't reach {control}")


def test_the_home_page_the_settings_and_a_room(visit):
    player = visit()
    page = player.page
    audit(page, page.locator(".hero"))
    operate(player.button("Settings"))
    audit(page, page.get_by_role("dialog"))
    page.keyboard.press("Escape")
    operate(player.link("Play with friends"))
    audit(page, page.locator(".rooms-game-tiles"))
    page.get_by_label("Your name").press_sequentially("Ada")
    operate(player.button("Create room"))
    audit(page, page.get_by_label("Link to this room"))


def test_each_game_s_menu_and_a_fight_in_arena(visit):
    player = visit()
    page = player.page
    for menu in ("ships/sandbox", "party/skirmish", "dungeon", "blocks", "arena"):
        leaving = page.locator(".primary").first.element_handle()
        page.evaluate("(menu) => { location.hash = `#/setup/${menu}` }", menu)
        leaving.wait_for_element_state("hidden")
        audit(page, page.locator(".primary"))

    ada = Brawler(player)
    operate(player.button("Start"))
    audit(page, page.locator(".arena-roster"))
    operate(player.button("Fight as"))
    audit(page, ada.key(1))
    page.keyboard.press("Escape")
    operate(player.button("Change keys"))
    audit(page, page.locator(".live-keys-form"))


def test_the_studio(visit, workshop):
    designer = Designer(visit(workshop, owner=True))
    designer.create("Party", "Audited")
    designer.cell("attack", "show").click()
    audit(designer.page, designer.page.locator(".studio-chain button"))


def test_the_studio_on_a_phone(visit, workshop):
    player = visit(workshop, owner=True, **PHONE)
    designer = Designer(player)
    designer.create("Ships", "In a pocket")
    expect(player.page.get_by_role("heading", name="In a pocket")).to_be_in_viewport(ratio=1)
    assert too_small(player.page) == []
    player.link("Lab").click()
    inspect(player.button("Run"))


def test_a_turn_of_ships(visit):
    player = visit()
    page = player.page
    operate(player.button("Start Ships"))
    audit(page, player.dock)
    page.keyboard.press("a")
    expect(player.button("Fire!")).to_be_enabled()
    operate(player.button("Fire!"))
    expect(player.log).to_contain_text(re.compile(r"loses \d+ HP"))


def test_a_turn_of_party(visit):
    player = visit()
    party, page = Party(player), player.page
    operate(player.button("Start Party"))
    audit(page, party.scene)
    page.keyboard.press("s")
    audit(page, party.muster)
    operate(party.muster.locator(".primary"))
    audit(page, party.actor)
    operate(party.skill("Hush"))
    expect(party.area).to_have_text(["Gault"])
    page.keyboard.press("Enter")
    expect(player.log).to_contain_text("Sable: Hush → Gault")


def test_a_turn_of_dungeon(visit):
    player = visit()
    run, page = Dungeon(player), player.page
    run.go_to("#/setup/dungeon/characters")
    audit(page, run.screen("character_select"))
    page.locator(".dungeon-embark input").press_sequentially(SEED)
    operate(page.locator(".dungeon-embark .primary"))
    run.follow(SEED)
    audit(page, run.main)
    operate(run.main)
    run.did("roll")
    audit(page, run.dice)


def test_the_shell_and_a_room_on_a_phone(visit):
    player = visit(**PHONE)
    page = player.page
    inspect(page.locator(".hero"))
    player.button("Settings").tap()
    inspect(page.get_by_role("dialog"))
    player.button("Close").tap()
    rooms.enter_lobby(player, "Ada")
    inspect(page.locator(".rooms-game-tiles"))
    player.button("Create room").tap()
    inspect(page.locator(".rooms-room-settings .ships-mode-blurb"))


def test_ships_on_a_phone(visit):
    player = visit(**PHONE)
    page = player.page
    inspect(open_menu(page, "codex/ships"))
    inspect(open_menu(page, "setup/ships/sandbox"))
    player.set_up("Advanced")
    player.button("Start").tap()
    player.button("Auto").tap()
    inspect(player.button("Remove"))
    open_menu(page, "setup/ships/battle")
    player.button("Start").tap()
    player.give_order()
    inspect(player.dock)
    player.button("Resign").tap()
    player.button("Resign").last.tap()
    inspect(player.result)
    player.link("Watch again").tap()
    inspect(page.locator(".transport output", has_text="wins"))


def test_party_on_a_phone(visit):
    player = visit(**PHONE)
    party, page = Party(player), player.page
    party.open_campaign()
    inspect(party.scene)
    party.skip_scenes()
    inspect(party.muster)
    party.fight()
    inspect(party.actor)
    for route in ("setup/party/skirmish", "setup/party/battle", "codex/party"):
        inspect(open_menu(page, route))


def test_dungeon_on_a_phone(visit):
    run = Dungeon(visit(**PHONE))
    for menu in ("", "characters", "guide"):
        inspect(open_menu(run.page, f"setup/dungeon/{menu}"))
    run.begin(SEED)
    run.do("roll")
    inspect(run.dice)
    run.play_until(lambda view: view["stage"] == "move")
    inspect(run.room(0))


def test_the_real_time_games_on_a_phone(visit):
    player = visit(**PHONE)
    page = player.page
    for route in ("setup/blocks/records", "codex/blocks", "codex/arena", "setup/blocks"):
        inspect(open_menu(page, route))
    player.button("Start").tap()
    inspect(page.locator(".blocks-well"))
    inspect(open_menu(page, "setup/arena/practice"))
    player.button("Start").tap()
    inspect(Brawler(player).key(1))


def test_no_key_covers_a_word_in_ships_dock_or_party_s_tray(visit):
    player = visit()
    for begin in (player.play, Party(player).first_battle):
        begin()
        for width, height in ((720, 520), (1024, 640), (1280, 720)):
            player.page.set_viewport_size({"width": width, "height": height})
            assert covered_by_keys(player.page) == []
        player.link("Home").click()
